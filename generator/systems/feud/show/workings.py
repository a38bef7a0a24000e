"""Each step of a passage as a referee would work it out, in sentences."""

from collections.abc import Iterator

from generator.systems.feud.rules.events import Burdens, Exchange, Hit, Moved, Note, Saved
from generator.systems.feud.rules.kinds import Stat
from generator.systems.feud.rules.rolls import Percentile
from generator.systems.feud.show.cast import Cast
from generator.systems.feud.show.facts import after_effects, save_sum, score, shown_roll, with_bonuses
from generator.systems.feud.show.passages import Facts, Passage
from generator.systems.feud.show.wording import cell_name, damage_dice, grade_name, place_name, signed


class Workings:
    """Give it every passage of a fray, in order. Each step is its name, a colon and its sum."""

    def __init__(self, cast: Cast) -> None:
        self.words, self.names, self.facts = cast.words, cast.names, Facts(cast)
        self.rules, self.weapons = cast.feud.rules, cast.feud.gear.weapons
        # Only their Wear is kept up to date.
        self.people = [each.copy() for each in cast.setup.roster]

    def of(self, passage: Passage) -> Iterator[str]:
        words = self.words
        for event in passage.events:
            name = self.names[event.who]
            match event:
                case Moved() if event.how != "pushed":
                    key, hexes = "charge" if event.how == "charge" else "move", len(event.path)
                    yield words(f"example.{key}", name=name, die=event.die, hexes=words.count(hexes, "hex"))
                case Exchange():
                    yield from self._exchange(event)
                case Hit():
                    yield from self._hit(event)
                case Saved() if event.against != "dying":
                    result = words("example.passes" if event.save.passed else "example.fails")
                    total = save_sum(words, event.save)
                    yield words(
                        "example.stun", name=name, total=total, target=event.save.target, result=result
                    )
                case Note(kind="marked" | "breaks", die=0) if passage.exchange:
                    yield self._breakage(event, passage.exchange)
                case _ if facts := list(self.facts.numbers(event)):
                    yield words("example.also", facts="; ".join(facts))

    def _exchange(self, event: Exchange) -> Iterator[str]:
        words, weapon, guard = self.words, self.weapons[event.weapon].melee, self.weapons[event.guard].melee
        is_shot = event.how in ("shoot", "throw")
        stat: Stat = "move" if event.how == "shoot" else "body"
        adds = {} if is_shot else {"atk": weapon.attack}
        yield self._test(self.facts.attack_name(event), event.who, event.attack, stat, adds, event.burdens[0])
        if event.answer:
            adds = {"def": guard.defence, "counter": guard.counter * (event.defence == "counter")}
            stat, adds = ("move", {}) if event.defence == "dodge" else ("body", adds)
            what = next(self.facts.guard(event), words.term(event.defence))
            yield self._test(what, event.whom, event.answer, stat, adds, event.burdens[1])
        yield words(
            "example.duel",
            attack=grade_name(words, event.attack.grade),
            defence=grade_name(words, event.answer.grade) if event.answer else words("names.no_defence"),
            cell=cell_name(words, event.outcome.cell),
            meaning=words(f"example.means.{_meaning(event)}"),
        )

    def _test(
        self, what: str, who: int, roll: Percentile, stat: Stat, adds: dict[str, int], burdens: Burdens
    ) -> str:
        words, person, per_point = self.words, self.people[who], self.rules.test.per_point
        adds["other"] = (
            roll.target - person.stats[stat] * per_point - sum(adds.values()) + sum(burdens.values())
        )
        terms = [words("example.stat", stat=score(words, person, stat), per_point=per_point)]
        terms += [words(f"example.{key}", points=signed(points)) for key, points in adds.items() if points]
        terms += [words(f"facts.burden.{key}", points=signed(-points)) for key, points in burdens.items()]
        return words(
            "example.test",
            what=what,
            name=self.names[who],
            target=words("facts.sum", terms=" ".join(terms), total=roll.target),
            roll=shown_roll(words, roll),
            grade=grade_name(words, roll.grade, "long").lower(),
            short=grade_name(words, roll.grade),
        )

    def _hit(self, event: Hit) -> Iterator[str]:
        words, wound, victim, name = self.words, event.wound, self.people[event.whom], self.names[event.whom]
        spot, weary = wound.spot, victim.weary
        side = words("example.side", place=place_name(words, spot)) if spot.detail else ""
        yield f"{words('example.location', roll=spot.roll, location=words.term(spot.location))} {side}".rstrip()
        yield words(
            "example.damage",
            dice=damage_dice(words, self.rules, wound.blow.weight),
            faces=self._faces(wound.faces),
            result=with_bonuses(words, self.rules, wound, str(wound.kept)),
        )
        if dice := wound.armour_faces:
            key = "example.armour" if wound.saved else "example.armour_fails"
            yield words(key, ac=len(dice), faces=self._faces(dice), saved=wound.saved)
        victim.wear += wound.wear
        said = [
            words(
                "example.injury",
                severity=words.term(wound.injury),
                name=name,
                wear=wound.wear,
                tear=wound.tear,
            )
        ]
        if victim.weary > weary and not wound.killed:
            said.append(
                words("example.weary", total=victim.load + victim.wear, name=name, marks=victim.weary)
            )
        yield " ".join(said)
        if facts := list(after_effects(words, victim, wound)):
            yield words("example.also", facts="; ".join(facts))

    def _breakage(self, note: Note, exchange: Exchange) -> str:
        words = self.words
        one, other = (self.weapons[each] for each in (exchange.weapon, exchange.guard))
        return words(
            "example.breakage",
            one=words.term(one.melee.type),
            other=words.term(other.melee.type),
            tie=words("example.tie") + " " if one.heft == other.heft else "",
            name=self.names[note.who],
            item=self.weapons[note.item].name.lower(),
            marks=words.count(note.number, "mark"),
        )

    def _faces(self, faces: tuple[int, ...]) -> str:
        return self.words.all_of(list(map(str, faces)))


def _meaning(event: Exchange) -> str:
    outcome, cell = event.outcome, event.outcome.cell
    if outcome.defender_hits:
        return "both" if outcome.attacker_hits else "countered"
    if outcome.attacker_hits:
        return "strong" if cell.strong else "hit"
    return "mishap" if cell.mishap else "free" if cell.strong else "none"
