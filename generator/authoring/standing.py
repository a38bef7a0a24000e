"""What is private and what is public, under names that last, so that the studio can tell when a mark is lost."""

from generator.files.names import fold
from generator.pipeline.plan import Plan

# One of any other kind may be off the site only because nothing has used it yet.
_ALWAYS_MEANT = ("chapters", "entries", "columns")


def standing(whole: Plan, public: Plan) -> tuple[dict[str, str], list[str]]:
    """The private things, each with what to call it; and the public ones."""
    ledger, shown = whole.game.folders.sieve.ledger, _things(public)
    private = {
        thing: name
        for thing, name in _things(whole, public).items()
        if thing not in shown and (thing in ledger.private or thing.startswith(_ALWAYS_MEANT))
    }
    private |= {_column(each): f"the column {each}" for each in ledger.private_columns}
    with_private_rows = {fold(each.file.stem) for each in ledger.private_rows}
    for table in whole.game.tables.printed:
        if table in with_private_rows:
            private[f"rows/{table}"] = f"some rows of {table}"
        elif f"tables/{table}" in shown:
            shown[f"rows/{table}"] = table
    return private, [each for each in shown if each not in private]


def _things(plan: Plan, public: Plan | None = None) -> dict[str, str]:
    """A collection that the `public` lacks stands for all that is in it."""
    game = plan.game
    by_kind = {
        plan.system.opponents: plan.web.opponents,
        "tables": game.tables.printed,
        "collections": game.collections.by_id,
        "generators": [each.id for each in plan.web.pools],
        "handouts": [each for each in game.handouts if each in plan.printables],
    }
    things = {f"{kind}/{each}": each for kind, ids in by_kind.items() for each in ids}
    for key, collection in game.collections.by_id.items():
        if key in (public or plan).game.collections.by_id:
            things |= {f"entries/{key}/{each.id}": each.name for each in collection.entries}
            things |= {_column(x.label): f"the column {x.label}" for x in collection.columns.values()}
    return things | {f"chapters/{each.id}": each.title for each in plan.chapters}


def _column(heading: str) -> str:
    """The same with "(secret)" after it as without."""
    return f"columns/{fold(heading.partition('(')[0])}"
