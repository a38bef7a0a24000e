"""Makes the manual's pictures. Run it from the repository's root: python docs/images/make.py"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from pypdfium2 import PdfDocument

HEIGHT, GAP = 440, 10
FOUR = "dragon draugr fen-wolf heatherback"
# Each picture is a row of pages: what follows `meadhall print`, and the numbers of the pages to show.
PICTURES = {
    "kit": [
        ("rulebook -g low-water", [1, 5]),
        ("rulebook", [5]),
        ("heroes --count 2", [1]),
        ("cards --only monsters", [1]),
    ],
    "printing-themes": [
        (f"heroes --count 1 --size full --theme {theme}", [1]) for theme in ("saga", "modern", "low-ink")
    ]
    + [("heroes --count 1 --large-print", [1])],
    "printing-cards": [
        (f"cards {FOUR} --layout duplex", [1, 2]),
        ("cards --only actions --layout fold -g small-hours", [1]),
        ("cards knight --layout shop -g feud", [1]),
    ],
    "printing-booklet": [("rulebook --booklet -g small-hours", [1, 6])],
}


def pages(command: str, numbers: list[int]) -> list[Image.Image]:
    with TemporaryDirectory() as folder:
        out = Path(folder, "pages.pdf")
        subprocess.run(
            [sys.executable, "-m", "generator", "print", *command.split(), "--out", out], check=True
        )
        document = PdfDocument(out.read_bytes())
    chosen = [document[number - 1] for number in numbers]
    return [page.render(scale=2 * HEIGHT / page.get_height()).to_pil().reduce(2) for page in chosen]


def row(pictures: list[Image.Image]) -> Image.Image:
    whole = Image.new("RGB", (sum(each.width + GAP for each in pictures) + GAP, HEIGHT + 2 * GAP), "#d8d5d0")
    left = GAP
    for each in pictures:
        whole.paste(each, (left, GAP))
        left += each.width + GAP
    return whole


if __name__ == "__main__":
    for name, commands in PICTURES.items():
        shown = row([page for command, numbers in commands for page in pages(command, numbers)])
        small = shown.quantize(255)
        small.save(Path(__file__).with_name(f"{name}.png"), optimize=True)
