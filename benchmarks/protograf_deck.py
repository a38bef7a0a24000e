"""The benchmark's cards as a protograf script. It runs in protograf's own environment, beside cards.csv."""

import csv
from pathlib import Path

from protograf import Card, Create, Data, Deck, Save, T, circle, image, rectangle, text

Create(filename="protograf.pdf", paper="A4", margin=0.9, margin_top=1.4)
Data(filename="cards.csv")
Deck(width=6.35, height=8.89, grid_marks=True)

Card("*", rectangle(x=0.2, y=0.2, width=5.95, height=8.49, rounding=0.2, stroke="#8c2a1c", fill=None))
Card("*", text(text=T("{{ name }}"), x=3.175, y=0.9, font_size=13, stroke="#8c2a1c"))
Card("*", text(text=T("Danger {{ danger }}"), x=3.175, y=1.3, font_size=7))
Card("*", circle(cx=3.175, cy=2.6, radius=1.1, stroke="#8c2a1c", fill=None))
Card("*", image(T("{{ icon }}"), x=2.575, y=2, width=1.2, height=1.2))
Card("*", text(text=T("{{ description }}"), x=0.45, y=3.8, width=5.45, height=1.6, wrap=True, font_size=7))
Card(
    "*",
    text(text=T("{{ rules }}"), x=0.45, y=5.3, width=5.45, height=2.6, wrap=True, font_size=7, align="left"),
)

with Path("cards.csv").open(encoding="utf-8", newline="") as file:
    totals = [int(row["hp"]) for row in csv.DictReader(file)]
for point in range(1, max(totals) + 1):
    cards, x = [number for number, hp in enumerate(totals, 1) if hp >= point], 0.25 + point * 0.45
    Card(cards, circle(cx=x, cy=8.25, radius=0.2, label=str(point), label_size=6, fill=None))

Save()
