"""Workshop A: roll a die again and again, and decide whether it is fair."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random

from domino_course import diagrams
from domino_course.views import plots
from domino_course.views.controls import button, heading, quiet, row, status
from domino_course.views.layout import figures, headline, joined, prompt, section, side_by_side
from domino_course.views.view import Action, Html, View
from domino_lib import pictures as draw
from domino_lib.pictures.markup import block
from domino_lib.text import counted, decimal

FACES = range(1, 7)
VERDICTS = ("fair", "biased")
BATCHES = (1, 10, 100)
MOST_ROLLS, MOST_SHOWN = 10_000, 6
FAIR, FAVOURED = Fraction(1, 6), Fraction(3, 10)


@dataclass(frozen=True)
class DieExperiment:
    is_mystery: bool = False
    number: int = 0  # each die has its own rolls, and its own secret
    rolls: tuple[int, ...] = ()
    latest: int = 0  # how many rolls the last tap made
    decision: str = ""

    @property
    def favourite(self) -> int | None:
        """The face that the die favours. About half of the mystery dice have one."""
        rng = Random(f"secret {self.number}")
        return rng.choice(FACES) if self.is_mystery and rng.random() < 0.5 else None

    def with_more(self, count: int) -> "DieExperiment":
        count = min(count, MOST_ROLLS - len(self.rolls))
        weights = [float(FAVOURED if face == self.favourite else (1 - FAVOURED) / 5) for face in FACES]
        more = Random(f"rolls {self.number} {len(self.rolls)}").choices(FACES, weights, k=count)
        return replace(self, rolls=(*self.rolls, *more), latest=count)


def _progress(state: DieExperiment) -> str:
    if not state.rolls:
        return "This die may be fair, or it may be biased. Roll it until you can decide."
    face, rolls = max(FACES, key=state.rolls.count) if state.is_mystery else 6, len(state.rolls)
    count = state.rolls.count(face)
    return (
        f"In {counted(rolls, 'roll')}, the {face} came up {counted(count, 'time')}.\n"
        f"Its relative frequency is **${count}/{rolls}$**."
    )


def _secret(state: DieExperiment) -> str:
    verdict = "You are right." if (state.decision == "biased") == bool(state.favourite) else "Not this time."
    if state.favourite:
        return (
            f"{verdict} **The die is biased.** The probability of a {state.favourite} is {decimal(FAVOURED)}."
        )
    return f"{verdict} **The die is fair.** The bars differ only by chance."


def _deciding(state: DieExperiment) -> Iterator[Html]:
    if state.decision:
        yield headline(_secret(state))
        yield row(button("Try another die", "again", primary=True))
    else:
        choices = (button(f"It is {word}", "decide", word, disabled=not state.rolls) for word in VERDICTS)
        yield status()
        yield row(prompt("Decide:"), *choices)


class TrialsView(View[DieExperiment]):
    title = "Roll a die"

    def start(self) -> DieExperiment:
        return DieExperiment().with_more(1)

    def update(self, state: DieExperiment, action: Action) -> DieExperiment:
        if action.name == "roll":
            return state.with_more(int(action.value))
        if action.name == "decide" and state.is_mystery and state.rolls and not state.decision:
            return replace(state, decision=action.value)
        if action.name == "again" or (action.name == "die" and bool(action.value) != state.is_mystery):
            is_mystery = state.is_mystery if action.name == "again" else bool(action.value)
            fresh = DieExperiment(is_mystery, state.number + 1)
            return fresh if is_mystery else fresh.with_more(1)
        return state

    def _controls(self, state: DieExperiment) -> Iterator[Html]:
        is_full = len(state.rolls) == MOST_ROLLS
        yield row(
            button("Fair die", "die", pressed=not state.is_mystery),
            button("Mystery die", "die", "mystery", pressed=state.is_mystery),
            button("New die", "again"),
        )
        yield row(*(button(f"Roll {n}", "roll", str(n), repeats=True, disabled=is_full) for n in BATCHES))
        if is_full:
            yield quiet(f"It stops at {MOST_ROLLS:,} rolls.")
        if state.rolls:
            shown = diagrams.dice(state.rolls[-min(state.latest or 1, MOST_SHOWN) :])
            title = draw.caption(f"The last {MOST_SHOWN} rolls" if state.latest > 1 else "The last roll")
            yield section("dice", block(draw.stack(title, shown, gap=4).html))

    def render(self, state: DieExperiment) -> Iterator[Html]:
        counts = {face: state.rolls.count(face) for face in FACES}
        chart = plots.bars(
            {face: Fraction(count, len(state.rolls) or 1) for face, count in counts.items()},
            "score",
            "relative frequency",
            chances=True,
            lit=[state.favourite] if state.decision and state.favourite else [],
            levels={"1/6, for a fair die": FAIR},
        )
        tally = figures({"Score": ["Frequency"], **{str(face): [count] for face, count in counts.items()}})
        yield heading(self.title)
        yield side_by_side(
            joined(*self._controls(state), headline(_progress(state))), joined(block(chart.html), tally)
        )
        if state.is_mystery:
            yield section("deciding", *_deciding(state))


def trials() -> TrialsView:
    """Roll a fair die or a mystery die, and watch the relative frequencies settle."""
    return TrialsView()
