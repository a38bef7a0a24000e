"""A game's pictures, made ready to publish."""

import warnings
from functools import lru_cache
from io import BytesIO
from pathlib import Path

from generator.files.faults import Place, fault
from generator.files.text import read_bytes

PICTURES = (".png", ".jpg", ".jpeg", ".webp")
LARGEST_PICTURE = 40_000_000
MOST_PIXELS = 60_000_000
# A full page at 300 dpi.
LONGEST_SIDE = 3600


def read_picture(path: Path) -> tuple[str, bytes]:
    """Its suffix and bytes: upright, no larger than print needs, and without the camera's private notes."""
    return _prepared(read_bytes(path, LARGEST_PICTURE), path)


@lru_cache(maxsize=64)
def _prepared(content: bytes, path: Path) -> tuple[str, bytes]:
    from PIL import Image, ImageOps

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(BytesIO(content), formats=["PNG", "JPEG", "WEBP"]) as opened,
        ):
            if opened.width * opened.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            suffix = ".jpg" if opened.format in ("JPEG", "MPO") else ".png"
            picture = ImageOps.exif_transpose(opened).convert(
                "RGBA" if opened.has_transparency_data else "RGB"
            )
    except Image.DecompressionBombError:
        raise fault(
            Place(path), f"This picture is over the limit of {MOST_PIXELS // 1_000_000} megapixels."
        ) from None
    except (OSError, SyntaxError, ValueError):
        raise fault(Place(path), "This is not a whole PNG, JPEG or WebP picture. Export it again.") from None
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
    picture.info.clear()
    picture.save(out := BytesIO(), "JPEG" if suffix == ".jpg" else "PNG", quality=92)
    return suffix, out.getvalue()
