"""What a game must say about where its rules and its words come from."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.game.folders import NO_SYSTEM
from generator.game.licence import Licence
from generator.game.settings import Settings, Source
from generator.game.words import Words


@dataclass(frozen=True)
class Attribution:
    # What the system and the sources require, letter for letter.
    notices: Sequence[str]
    # The game's own terms, and then a credit for each source.
    credits: Sequence[str]

    @property
    def notice(self) -> str:
        return " ".join(self.notices)

    @property
    def terms(self) -> str:
        return " ".join(self.credits)


def attribute(
    licence: Licence,
    settings: Settings,
    extended: Sequence[Settings],
    sources: Sequence[tuple[Source, Licence]],
    words: Words,
) -> Attribution:
    # In a right-to-left game, what is owed in English has to read as English.
    apart = words.grammar.language.apart
    names = {"title": apart(settings.title), "author": apart(settings.author)}
    if settings.system == NO_SYSTEM:
        stated = f"{words('credits.licence')}: {apart(_named(licence))}" if licence.link else licence.name
        own = [_stopped(words("credits.by", **names)), settings.authorship, _stopped(stated)]
    else:
        own = [
            licence.terms.format(**names),
            settings.authorship or words("credits.text_by", author=settings.author),
        ]
    for parent in () if licence.own_words else extended:
        adapted = words("credits.adapted", title=apart(parent.title), author=apart(parent.author))
        own += [adapted, parent.authorship]
    notices = [apart(licence.notice.format(**names), is_english=True)]
    notices += (apart(source.notice) for source, _ in sources)
    credits = (apart(_credit(source, theirs, words)) for source, theirs in sources)
    terms = " ".join(map(apart, filter(None, [*own, settings.rights])))
    return Attribution(
        [*filter(None, notices)], [apart(terms, is_english=True) if licence.terms else terms, *credits]
    )


def _credit(source: Source, licence: Licence, words: Words) -> str:
    work = words("credits.by", title=source.title, author=source.author)
    return f"{words('credits.based_on')} {_with_address(work, source.address)}, {_stopped(_named(licence))}"


def _named(licence: Licence) -> str:
    return _with_address(licence.name, licence.link)


def _with_address(name: str, address: str) -> str:
    return f"{name} ({address})" if address else name


def _stopped(words: str) -> str:
    return words if words.endswith((".", "!", "?")) or not words else f"{words}."
