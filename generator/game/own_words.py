"""Finding Meadhall's own sentences in a game whose licence allows only its author's."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from generator.files.bundle import CONTENT
from generator.files.faults import Fault, Place
from generator.files.text import read_text
from generator.files.yaml_file import read_yaml
from generator.game.folders import Folders
from generator.game.grammar import SLOT
from generator.game.licence import LICENCES
from generator.game.words import Words

LONGEST_LABEL = 2
PHRASE_FILES = ("words", "phrases")
_NOT_PROSE = re.compile(r"(?im)\[\[(?:\w+:[^\]]*|else|end)\]\]|\]\([^)]*\)|^#.*$")
_SENTENCE = re.compile(r"(?:[^.!?\n]|\n(?!\s*(?:\n|[-*]\s|\d+\.\s))|\.(?=\w))+")


def sentences(text: str) -> Iterator[tuple[tuple[str, ...], str, int]]:
    """Each sentence longer than a label: its bare words, how it was typed, and its line from 0."""
    prose = _NOT_PROSE.sub(lambda found: " " * len(found[0]), text)
    for found in _SENTENCE.finditer(prose):
        words = tuple(re.findall(r"[^\W\d_]+|\d+", SLOT.sub(" ", re.sub("['’]", "", found[0])).casefold()))
        if sum(not word.isdigit() for word in words) > LONGEST_LABEL and " " in found[0].strip():
            start = found.end() - len(found[0].lstrip())
            yield words, " ".join(text[start : found.end()].split()), text.count("\n", 0, start)


@cache
def _ours() -> frozenset[tuple[str, ...]]:
    texts = [read_text(path) for path in CONTENT.rglob("*.md")]
    texts += [
        text for path in CONTENT.rglob("*.yaml") if path != LICENCES for text, _ in read_yaml(path).texts()
    ]
    return frozenset(words for text in texts for words, _, _ in sentences(text))


def stock_phrases(words: Words) -> dict[str, str]:
    """The phrases used so far that are still in our wording, each with an example of its use."""
    return {
        key: example
        for key, example in sorted(words.used.items())
        if any(
            each in _ours() for wording in words.phrases[key].wordings for each, _, _ in sentences(wording)
        )
    }


def borrowed(folders: Folders, words: Words) -> list[Fault]:
    """Every sentence of ours that the game would publish, whether it was inherited or copied in."""
    found = []
    for key, example in stock_phrases(words).items():
        said, place = f'The phrase "{key}" is in our words: "{example}"', words.phrases[key].place
        if folders.is_inherited(place):
            advice = f"Run `meadhall copy phrases/{key.partition('.')[0]}` and reword it."
            found.append(Fault(Place(folders.own / "phrases.yaml"), f"{said} {advice}"))
        else:
            found.append(Fault(place, f"{said} Reword it."))
    inherited: dict[Place, list[str]] = {}
    for node in folders.read:
        for text, place in node.texts() if node.place.file.stem not in PHRASE_FILES else ():
            for bare, typed, line in sentences(text):
                if bare not in _ours():
                    continue
                here = place if place.column else replace(place, line=(place.line or 1) + line)
                if folders.is_inherited(place):
                    inherited.setdefault(Place(place.file), []).append(typed)
                else:
                    found.append(Fault(here, f'This sentence is ours: "{typed}". Write your own.'))
    return found + [
        Fault(
            place,
            f'This inherited text is ours, from "{quoted[0]}" on. Replace it, or list it under `remove:` in game.yaml.',
        )
        for place, quoted in inherited.items()
    ]
