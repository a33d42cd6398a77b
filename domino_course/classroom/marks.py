"""The answer that counts for each of one learner's exercises, and its verdict."""

from dataclasses import dataclass

from domino_course.classroom.handed_in import HandedIn, Report
from domino_course.released.events import events_in
from domino_lib.exercises.definition import Exercise
from domino_lib.questions import all_exercises
from domino_lib.work.attempts import Attempt, attempt_at
from domino_lib.work.events import Event, is_from_a_notebook
from domino_lib.work.log import Work
from domino_lib.work.stores import FILE_NAME, MemoryStore


@dataclass(frozen=True)
class Mark:
    verdict: str
    typed: str = ""
    mistake: str = ""
    # False for code in a notebook, which may have been edited since its verdict was saved.
    rechecked: bool = True

    @property
    def counts_as_right(self) -> bool:
        return self.verdict == "right" and self.rechecked


def marks_of(learner: str, files: HandedIn, report: Report) -> dict[str, Mark]:
    """A mark for each exercise that the files speak of. A work file speaks of them all."""
    notebooks = list(files.notebooks.values())
    if not files.works and any(notebook.has_boxes for notebook in notebooks):
        report(f"Ask {learner} for {FILE_NAME}: answers typed in boxes are kept there, not in the notebook.")
        notebooks = [notebook for notebook in notebooks if notebook.is_filled_in or not notebook.has_boxes]
    work = Work(MemoryStore())
    for other in files.works.values():
        work.merge(other.content())
    in_cells = [event for notebook in notebooks for event in events_in(notebook) if event.act == "answer"]
    checked = {check.name for notebook in notebooks for check in notebook.checks}

    marks = {}
    for exercise in all_exercises():
        answers = attempt_at(work, exercise).answers
        if not answers:
            answers = [event for event in in_cells if event.name == exercise.name]
        if files.works or exercise.name in checked:
            marks[exercise.name] = _mark(exercise, answers)
        if len({answer.text for answer in answers}) > 1 and answers[0] in in_cells:
            report(
                f"{learner} has different answers to {exercise.name}, and notebooks do not show which is"
                " the latest. The lowest on the page counts, in the copy with the highest number."
            )
    return marks


def _mark(exercise: Exercise, answers: list[Event]) -> Mark:
    if not answers:
        return Mark("unanswered")
    attempt = Attempt(exercise, events=tuple(answers))
    last = attempt.last_answer or answers[-1]
    if last.verdict and is_from_a_notebook(last):
        verdict = "no result" if last.verdict == "unanswered" else last.verdict
        return Mark(verdict, last.text, last.mistake, rechecked=False)
    return Mark(attempt.feedback.verdict, last.text, attempt.feedback.mistake)
