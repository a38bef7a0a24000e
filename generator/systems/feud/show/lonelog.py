"""A fray in Lonelog notation, for a player's own notebook."""

from collections.abc import Iterator
from itertools import pairwise

from generator.battle.lonelog import safe_name, scene, tag
from generator.systems.feud.play.episode import Episode
from generator.systems.feud.rules.events import Round, Saved
from generator.systems.feud.show.cast import Cast
from generator.systems.feud.show.ending import verdict
from generator.systems.feud.show.facts import save_working, shown_roll
from generator.systems.feud.show.passages import Facts, Passage, passages
from generator.systems.feud.show.wording import grade_name


def lonelog(episode: Episode) -> str:
    record, cast = episode.record, Cast(episode.feud, episode.record.setup, episode.side_names)
    cast.names = list(map(safe_name, cast.names))
    start = list(_tags(cast, record.rounds[0], None))
    for each in record.rounds[0].events:
        assert isinstance(each, Saved)
        result = cast.words("names.pass" if each.save.passed else "names.fail")
        roll = f"{cast.words('titles.initiative')} {cast.names[each.who]} {len(each.save.faces)}d6"
        working = save_working(cast.words, each.save)
        start.append(f"d: {roll}={each.save.total} ({working}) vs {each.save.target} -> {result}")
    rounds = (
        [
            *(line for each in passages(played.events) for line in _passage(cast, each)),
            *_tags(cast, played, before),
        ]
        for before, played in pairwise(record.rounds)
    )
    after = [*verdict(episode, cast, plain=True), *Facts(cast).account(Passage(None, list(record.aftermath)))]
    return scene(1, cast.title, (), start, rounds, after)


def _passage(cast: Cast, passage: Passage) -> Iterator[str]:
    words, facts, events, exchange = cast.words, Facts(cast), passage.events, passage.exchange
    cut = events.index(exchange) + 1 if exchange else len(events)
    for event in events[:cut]:
        alone = len(cast.setup.party) == 1 and event.who == 0
        numbers = list(facts.numbers(event))
        aside = f" ({'; '.join(numbers)})" if numbers else ""
        yield f"{'@' if alone else f'@({cast.names[event.who]})'} {facts.deed(event)}{aside}"
    for what, roll in facts.tests(passage):
        yield f"d: {what} d100={shown_roll(words, roll)} vs {roll.target} -> {grade_name(words, roll.grade, 'long')}"
    if exchange:
        yield "=> " + ". ".join([facts.result(passage), *facts.account(Passage(None, events[cut:]))])


def _tags(cast: Cast, played: Round, before: Round | None) -> Iterator[str]:
    """Only for those who have changed."""
    words = cast.words
    for number, token in enumerate(played.tokens):
        if before is None or before.tokens[number]._replace(at=token.at) != token:
            totals = (f"{words.term(key)} {getattr(token, key)}" for key in ("wear", "tear"))
            state = words(f"report.states.{token.state}")
            yield tag(number < len(cast.setup.party), cast.names[number], *totals, state)
