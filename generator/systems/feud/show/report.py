"""A fray as a document."""

from collections import Counter
from collections.abc import Iterator, Sequence
from string import ascii_uppercase

from generator.document.blocks import (
    Block,
    Document,
    Gallery,
    Heading,
    Paragraph,
    Span,
    Table,
    cells,
    paragraph,
    strong,
    text,
)
from generator.engine.chance import Seeded
from generator.game.terms import capital
from generator.systems.feud.files.encounters import Encounter
from generator.systems.feud.game import Feud
from generator.systems.feud.rules.events import Event, Hit, Round, Saved, Turn
from generator.systems.feud.rules.fray import Fought
from generator.systems.feud.rules.person import Person
from generator.systems.feud.show.maps import hex_map, rounds_that_matter
from generator.systems.feud.show.narration import Narrator
from generator.systems.feud.show.profiles import panel
from generator.systems.feud.show.sheets import prompts, start_line
from generator.systems.feud.show.wording import commas, injury_name


def fighter_names(feud: Feud, roster: Sequence[Person]) -> list[str]:
    """Those who share a name are numbered."""
    names = [each.name or feud.words("names.nameless") for each in roster]
    counts = Counter(names)
    return [
        feud.words("names.numbered", name=name, number=names[: at + 1].count(name))
        if counts[name] > 1
        else name
        for at, name in enumerate(names)
    ]


class Report:
    def __init__(
        self, feud: Feud, fought: Fought, chance: Seeded, side_names: tuple[str, str] = ("", "")
    ) -> None:
        self.feud, self.words, self.fought, setup = feud, feud.words, fought, fought.setup
        self.names = fighter_names(feud, setup.roster)
        self.labels = [*ascii_uppercase[: len(setup.party)], *(str(at + 1) for at in range(len(setup.foes)))]
        self.narrator = Narrator(feud, self.names, chance.stream("story"))
        self.sides = {
            key: given
            or (self._titled(first) if len(side) == 1 else self.words(f"names.{key}", name=self.names[first]))
            for key, given, first, side in zip(
                ("party", "foes"), side_names, (0, len(setup.party)), (setup.party, setup.foes), strict=True
            )
        }

    def document(self, report_id: str, encounter: Encounter) -> Document:
        words, fought = self.words, self.fought
        mapped = rounds_that_matter(fought) if max(fought.setup.distance, len(self.names) - 1) > 1 else []
        blocks: list[Block] = [
            paragraph(strong(f"{title}:"), " ", prompt) for title, prompt in prompts(self.feud, encounter)
        ]
        if mapped:
            blocks.append(self._map(fought.rounds[0], words("report.start_map", **self.sides)))
        blocks += [self._opening(encounter), Heading(2, text(words("report.sides")), "sides"), self._panels()]
        blocks.append(Paragraph(text(words("report.tactics")), "flavour"))
        for played in fought.rounds[1:]:
            blocks += [
                Heading(2, text(words("report.round", number=played.number)), f"round-{played.number}"),
                self._log(played),
            ]
            if played.number in mapped:
                blocks.append(self._map(played, words("report.round_map", number=played.number)))
        title = words("report.title", first=self.sides["party"], second=self.sides["foes"])
        return Document(report_id, capital(title), (*blocks, *self._ending()))

    def _titled(self, number: int) -> str:
        person, name = self.fought.setup.roster[number], self.names[number]
        return self.words("names.with_role", name=name, role=person.role.lower()) if person.role else name

    def _panels(self) -> Gallery:
        """One for each hero, and one for each kind of foe on a side."""
        roster, party = self.fought.setup.roster, len(self.fought.setup.party)
        groups: dict[tuple[bool, str | int], list[int]] = {}
        for number, person in enumerate(roster):
            groups.setdefault((number < party, person.role or number), []).append(number)
        return Gallery(
            tuple(
                panel(
                    self.feud,
                    roster[group[0]],
                    roster[group[0]].role or self.names[group[0]],
                    commas(self.words, (self.labels[each] for each in group)),
                    brief=True,
                )
                for group in groups.values()
            )
        )

    def _opening(self, encounter: Encounter) -> Paragraph:
        words = self.words
        rolls = (
            words(
                "report.initiative", name=self.names[each.who], total=each.save.total, target=each.save.target
            )
            for each in self.fought.rounds[0].events
            if isinstance(each, Saved)
        )
        order = (
            words("names.counted", name=self._titled(each), count=self.labels[each])
            for each in self.fought.order
        )
        said = (
            words("report.initiatives", rolls=commas(words, rolls)),
            words("report.order", order=commas(words, order)),
        )
        return paragraph(" ".join((start_line(self.feud, encounter), *said)))

    def _map(self, played: Round, caption: str) -> Block:
        return hex_map(self.feud, self.fought, played, self.labels, self.names, caption)

    def _log(self, played: Round) -> Table:
        words, rows = self.words, []
        for who, events in _turns(played.events):
            for at, passage in enumerate(self.narrator.passages(events)):
                story = " ".join(passage.story) or words("story.waits", who=self.names[who])
                facts = ("\n", Span(" · ".join(passage.facts), emphasis=True)) if passage.facts else ()
                label = strong("" if at else self.labels[who])
                rows.append(cells((label, "\n".join(passage.dice), text(story, *facts), passage.result)))
        head = cells(words(f"heads.{key}") for key in ("who", "dice", "story", "result"))
        note = words("report.key") if played.number == 1 else ""
        return Table(head, tuple(rows), ("number", "narrow", "wide", "number"), "log", note)

    def _ending(self) -> Iterator[Block]:
        words, fought = self.words, self.fought
        yield Heading(2, text(words("report.ending")), "ending")
        verdict = words(
            f"report.{fought.ending}", rounds=words.count(len(fought.rounds) - 1, "round"), **self.sides
        )
        # A note stays on the page of the table that follows it.
        yield Paragraph(
            text(strong(" ".join([verdict, *self.narrator.passages(fought.aftermath)[0].story]))), "note"
        )
        hits = [
            each
            for played in fought.rounds
            for each in played.events
            if isinstance(each, Hit) and each.wound.tear
        ]
        rows = []
        for number, token in enumerate(fought.rounds[-1].tokens):
            wounds = "; ".join(injury_name(words, hit.wound).lower() for hit in hits if hit.whom == number)
            name, state = strong(self._titled(number)), capital(words(f"report.states.{token.state}"))
            rows.append(
                cells(
                    (name, state, str(token.wear), str(token.tear), capital(wounds) or words("report.unhurt"))
                )
            )
        head = cells(words(f"heads.{key}") for key in ("name", "state", "wear", "tear", "injuries"))
        yield Table(head, tuple(rows), ("narrow", "narrow", "number", "number", "text"))


def _turns(events: Sequence[Event]) -> list[tuple[int, list[Event]]]:
    turns: list[tuple[int, list[Event]]] = []
    for event in events:
        if isinstance(event, Turn):
            turns.append((event.who, []))
        else:
            turns[-1][1].append(event)
    return turns
