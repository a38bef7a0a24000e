"""From printables to what Typst draws of them, one document for each."""

from collections.abc import Sequence
from typing import Any, TypeVar

from generator.document.printable import Imprint, Printable, Section
from generator.files.faults import Fault, Faults
from generator.publish.pdf.backend import Output, Refusal, Source, Typst
from generator.publish.pdf.book_keeps import keep_notes, keeps_in
from generator.publish.pdf.book_plans import BOOK, NO_PAGES, PLANNER, book_plan
from generator.publish.pdf.jobs import Job, as_json, job_of
from generator.publish.pdf.keys import Keys
from generator.publish.pdf.long_cards import Trial
from generator.publish.pdf.missing_letters import Letters
from generator.publish.pdf.refusals import faults_in, overflows
from generator.publish.pdf.staging import Stage
from generator.publish.templating import render

T = TypeVar("T")


class Compiler:
    def __init__(self, imprint: Imprint, stage: Stage, typst: Typst) -> None:
        self._imprint, self._stage, self._typst = imprint, stage, typst
        self.keys = Keys(imprint, stage.templates)
        self.letters = Letters(self.keys.of_fonts, stage, typst)

    def compile(self, printables: Sequence[Printable], *outputs: Output) -> list[list[bytes]]:
        """For each, one PDF or a picture of each page. It raises the faults of all."""
        jobs = list(map(self._job, printables))
        sources = [self._source(each.sections, job) for each, job in zip(printables, jobs, strict=True)]
        unprintable = [fault for job in jobs for fault in self.letters.faults(as_json(job))]
        return self._accepted(self._typst.compile(sources, *outputs), unprintable)

    def trials(self, decks: Sequence[Printable]) -> list[Trial]:
        """A card's face that has no way to run on reports none."""
        answers = self._typst.compile(list(map(self.source, decks)), Output(pdf_tags=False))
        reported = (each for answer in answers if isinstance(answer, Refusal) for each in overflows(answer))
        return [Trial(**each) for each in reported if isinstance(each, dict)]

    def source(self, printable: Printable) -> Source:
        return self._source(printable.sections, self._job(printable))

    def unkept(self, printable: Printable) -> list[Fault]:
        """Notes of what a book cannot keep to its page or spread. Only the runs that ask for that are paged."""
        book = printable.sections[0]
        if book.template != BOOK or not (asked := keeps_in(book.data.get("chapters", ()))):
            return []
        job = job_of(printable, self._imprint, self.letters.missing(self.keys.summary(printable)))
        job |= {"sections": job["sections"][:1]}
        return keep_notes(asked, book_plan(job, self.keys.of, self._paged, lambda run: bool(keeps_in(run))))

    def _job(self, printable: Printable) -> Job:
        """With the pages of any book in it dealt."""
        if missing := self.letters.missing(self.keys.summary(printable)):
            Faults(self.letters.unreadable(printable)).stop_if_any()
        job = job_of(printable, self._imprint, missing)
        for section, own in zip(printable.sections, job["sections"], strict=True):
            if section.template == BOOK and section.data is not NO_PAGES:
                own["data"] = book_plan(job | {"sections": [own]}, self.keys.of, self._paged)
        return job

    def _paged(self, jobs: Sequence[Job]) -> list[list[Any]]:
        sources = [self._source([Section(PLANNER, "", {})], job) for job in jobs]
        return self._accepted(self._typst.query(sources, "plan"))

    def _source(self, sections: Sequence[Section], job: Job) -> Source:
        """Typst reuses what it has set only while its inputs are the same, so the sections' data is in a file."""
        file = self._stage.put(as_json(job["sections"]).encode(), ".json")
        main = render("print/main.typ.j2", sections=sections, file=file.name)
        heads = [{"title": x["title"], "labels": x["data"].get("labels", {})} for x in job["sections"]]
        return self._stage.source(main, as_json(job | {"sections": heads}))

    def _accepted(self, answers: Sequence[list[T] | Refusal], known: Sequence[Fault] = ()) -> list[list[T]]:
        refusals = (each for each in answers if isinstance(each, Refusal))
        found = (fault for each in refusals for fault in faults_in(each, self._imprint.templates))
        Faults([*known, *found]).stop_if_any()
        return [each for each in answers if not isinstance(each, Refusal)]
