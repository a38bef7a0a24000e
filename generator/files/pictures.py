"""A game's pictures, made ready to publish."""

import warnings
from base64 import b64decode, b64encode
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from io import BytesIO
from typing import TYPE_CHECKING
from urllib.parse import unquote, unquote_to_bytes

from generator.files.faults import Place, fault

if TYPE_CHECKING:
    from PIL.Image import Image

SVG = ".svg"
PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", SVG)
FORMATS = "PNG, JPEG, WebP, GIF or SVG"
LARGEST_PICTURE = 40_000_000
MOST_PIXELS = 60_000_000
# A full page at 300 dpi.
LONGEST_SIDE = 3600


@contextmanager
def _opened(content: bytes, place: Place) -> Iterator["Image"]:
    from PIL import Image

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(content), formats=["PNG", "JPEG", "WEBP", "GIF"]) as opened,
        ):
            if opened.width * opened.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            yield opened
    except Image.DecompressionBombError:
        raise fault(
            place, f"This picture is over the limit of {MOST_PIXELS // 1_000_000} megapixels."
        ) from None
    except (OSError, SyntaxError, ValueError):
        raise fault(place, "This is not a whole PNG, JPEG, WebP or GIF picture. Export it again.") from None


def size_of(content: bytes, place: Place) -> tuple[int, int]:
    with _opened(content, place) as opened:
        return opened.size


def from_data_address(address: str) -> bytes:
    """Empty if it cannot be read."""
    kind, _, data = address.partition(",")
    try:
        return b64decode(unquote(data) + "==") if "base64" in kind.lower() else unquote_to_bytes(data)
    except ValueError:
        return b""


def data_address(path: str, content: bytes) -> str:
    kind = {"jpg": "jpeg", "svg": "svg+xml"}.get(suffix := path.rpartition(".")[2], suffix)
    return f"data:image/{kind};base64,{b64encode(content).decode()}"


@lru_cache(maxsize=64)
def prepared(content: bytes, place: Place) -> tuple[str, bytes]:
    """Its suffix and bytes: upright, in sRGB, no larger than print needs, and without the camera's notes."""
    from PIL import ImageOps

    with _opened(content, place) as opened:
        suffix = ".jpg" if opened.format in ("JPEG", "MPO") else ".png"
        picture = _in_srgb(ImageOps.exif_transpose(opened))
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture.info.clear()
    picture.save(out := BytesIO(), "JPEG" if suffix == ".jpg" else "PNG", quality=92)
    return suffix, out.getvalue()


def _in_srgb(picture: "Image") -> "Image":
    from PIL import ImageCms

    profile = picture.info.get("icc_profile")
    alpha = picture.convert("RGBA").getchannel("A") if picture.has_transparency_data else None
    if picture.mode.startswith("I"):
        # Converting would clip 16 bits to 8, where they need to be scaled.
        picture = picture.point(lambda level: level / 257 + 0.5)
    picture = picture.convert({"C": "CMYK", "L": "L", "I": "L", "1": "L"}.get(picture.mode[0], "RGB"))
    if profile:
        # A viewer, too, passes over a profile that is damaged or made for other inks.
        with suppress(ImageCms.PyCMSError):
            srgb, intent = ImageCms.createProfile("sRGB"), ImageCms.Intent.PERCEPTUAL
            picture = ImageCms.profileToProfile(picture, BytesIO(profile), srgb, intent, "RGB") or picture
    picture = picture.convert("RGB")
    if alpha:
        picture.putalpha(alpha)
    return picture
