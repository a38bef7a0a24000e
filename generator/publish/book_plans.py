"""Paging a book before it is drawn.

Typst keeps all that it measures until a compilation ends, which for a long book is gigabytes. So a few runs are
paged at a time, and each run's pages are kept for as long as it is unchanged.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from generator.files.cache import fingerprint, recall, remember
from generator.publish.book_runs import length_of, runs_of

BOOK, PLANNER = "print/book.typ", "print/book-plan.typ"
# In bytes of JSON.
LARGEST_BATCH = 600_000

Job = Mapping[str, Any]


def book_plan(job: Job, key: str, ask: Callable[[Job], list[Any]]) -> dict[str, Any]:
    """`key` changes with the templates, fonts and art. `ask` gives the pages of each run in a job."""
    (section,) = job["sections"]
    length = length_of(section["data"])
    runs = runs_of(section["data"], job["imprint"]["labels"], job["options"].get("chapters"))
    setting = json.dumps([job["imprint"], job["options"], length])
    typed = [json.dumps(run) for run in runs]
    keys = [fingerprint(key, PLANNER, setting, each) for each in typed]
    plans = {own: json.loads(kept) for own in keys if (kept := recall(own))}
    for batch in _batches([at for at, own in enumerate(keys) if own not in plans], list(map(len, typed))):
        data = {"runs": [runs[at] for at in batch], "length": length}
        for at, plan in zip(batch, ask({**job, "sections": [{**section, "data": data}]}), strict=True):
            plans[keys[at]] = plan
            remember(keys[at], json.dumps(plan).encode())
    return {"runs": [plans[own] for own in keys], "length": length}


def _batches(numbers: Sequence[int], sizes: Sequence[int]) -> Iterator[list[int]]:
    batch: list[int] = []
    for at in numbers:
        if batch and sum(sizes[each] for each in (*batch, at)) > LARGEST_BATCH:
            yield batch
            batch = []
        batch.append(at)
    yield from [batch] if batch else []
