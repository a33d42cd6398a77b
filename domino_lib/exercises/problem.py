"""One question with its numbers filled in, and how an answer to it is judged."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from html import escape
from itertools import combinations
from typing import Any, Literal, NamedTuple

from domino_lib.errors import Impossible
from domino_lib.exercises.kinds import Count, Formula, Kind, Number
from domino_lib.pictures.canvas import GREEN, RUST, Picture
from domino_lib.pictures.markup import GREY, aside, block, inline

Verdict = Literal["right", "close", "wrong", "unreadable", "unanswered"]

TRY_AGAIN = "Go over your working, or open a hint."
HEADINGS: dict[Verdict, tuple[str, str]] = {
    "right": ("Right.", GREEN),
    "close": ("Close.", "#c98a00"),
    "wrong": ("Not yet.", RUST),
    "unreadable": ("That could not be checked.", RUST),
    "unanswered": ("No answer yet.", GREY),
}


class Mistake(NamedTuple):
    """A wrong value, a short name for the error that gives it, and what to say to someone who made it."""

    value: Any
    name: str
    reasoning: str


@dataclass(frozen=True, repr=False)
class Feedback:
    verdict: Verdict
    message: str
    mistake: str = ""
    exercise: str = ""

    @property
    def html(self) -> str:
        heading, colour = HEADINGS[self.verdict]
        role = "note" if self.verdict == "unanswered" else "alert"
        words = escape(self.message) if self.verdict == "unreadable" else inline(self.message)
        return aside(block(f"<b>{heading}</b> {words}"), colour, role)

    def _repr_html_(self) -> tuple[str, dict[str, Any]]:
        # Saved with the notebook, so that an answer which is code can be reported without running it.
        return self.html, {
            "domino_lib": {"exercise": self.exercise, "verdict": self.verdict, "mistake": self.mistake}
        }

    def __repr__(self) -> str:
        return f"{HEADINGS[self.verdict][0]} {self.message}"


class Preview(NamedTuple):
    """How an answer was read, or the `trouble` with it in plain words. A blank has neither."""

    html: str = ""
    trouble: str = ""


RIGHT = Feedback("right", "Open the solution to compare your reasoning.")


def sentence(words: object) -> str:
    """An error's message, with a capital and a full stop."""
    text = str(words).rstrip(".")
    return f"{text[:1].upper()}{text[1:]}."


@dataclass(frozen=True, kw_only=True)
class Problem:
    question: str
    kind: Kind
    answer: Any
    hints: Sequence[str]
    solution: str
    mistakes: Sequence[Mistake] = ()
    picture: Picture | None = None

    @property
    def how(self) -> str:
        """How to write the answer."""
        if isinstance(self.kind, Number) and self.kind.estimate:
            return "A rounded value will do, to two significant figures or more."
        return self.kind.how

    @property
    def is_fair(self) -> bool:
        """Whether the key and the mistakes all differ, so that an answer shows the reasoning behind it."""
        values = [self.answer, *(mistake.value for mistake in self.mistakes)]
        return not any(self.kind.same(self.kind.read(one), other) for one, other in combinations(values, 2))

    def preview(self, text: str) -> Preview:
        """How `text` is read, with no verdict."""
        if not text.strip():
            return Preview()
        try:
            given = self.kind.read(text)
        except Impossible as error:
            return Preview(trouble=sentence(error))
        return Preview(escape(text if isinstance(self.kind, Number | Formula) else str(given)))

    def judge(self, answer: Any) -> Feedback:
        try:
            blank = answer is None or answer is ... or (isinstance(answer, str) and not answer.strip())
            given = None if blank else self.kind.read(answer)
        except Impossible as error:
            return Feedback("unreadable", sentence(error))
        except Exception:  # any object at all may be handed in, and a check never raises
            return Feedback("unreadable", self.how)
        if given is None:
            return Feedback("unanswered", self.kind.prompt)
        if self.kind.same(given, self.answer):
            return RIGHT
        feedback = self._diagnose(given)
        if feedback.verdict == "wrong" and (objection := self.kind.objection(given, self.answer)):
            return replace(feedback, message=f"{objection} {feedback.message}".removesuffix(f" {TRY_AGAIN}"))
        return feedback

    def _diagnose(self, given: Any) -> Feedback:
        made = [mistake for mistake in self.mistakes if self.kind.same(given, mistake.value)]
        figures = self.kind.rounds(given, self.answer)
        # A decimal may equal a mistake and still be meant as a rounding of the key.
        if not made or (figures and given.is_decimal):
            near = [mistake for mistake in self.mistakes if self.kind.rounds(given, mistake.value)]
            if figures == 1 or (figures and near):
                return Feedback(
                    "wrong",
                    "That is too rough to tell right from wrong. Give more digits, or the exact value.",
                )
            if figures and isinstance(self.kind, Number) and self.kind.estimate:
                return RIGHT
            if figures:
                return Feedback("close", "That is correctly rounded. Now give the exact value.")
            made = [mistake for mistake in near if self.kind.rounds(given, mistake.value) > 1]
        if len(made) == 1:
            return Feedback("wrong", made[0].reasoning, made[0].name)
        return Feedback("wrong", TRY_AGAIN)


def count_feedback(answer: str, count: int, working: str) -> Feedback:
    """The verdict on a count in a drill, which then shows its working."""
    feedback = Problem(question="", kind=Count(), answer=count, hints=(), solution=working).judge(answer)
    return replace(feedback, message=working) if feedback.verdict in ("right", "wrong") else feedback
