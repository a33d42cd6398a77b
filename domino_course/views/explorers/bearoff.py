"""Lesson 7: set up a bear-off, or a race, and see the cube action."""

from functools import cache

from domino_course import diagrams
from domino_course.views import plots
from domino_course.views.explorers.explorer import Display, Explorer
from domino_course.views.inputs.fields import Menu, NumberField
from domino_course.views.layout import figures, off_slides, side_by_side
from domino_course.views.view import Html
from domino_lib import backgammon
from domino_lib.backgammon import CubeDecision
from domino_lib.backgammon.bearing_off import FEW_CHECKERS
from domino_lib.backgammon.racing import MOST_PIPS, WIDEST_LEAD
from domino_lib.pictures.markup import block
from domino_lib.text import percent, signed

POINTS = {str(point): point for point in range(1, 7)}
ORDINALS = ("1st", "2nd", "3rd", "4th")
FEWEST_PIPS = 20
LONGEST_FRACTION = 10**10  # beyond this denominator, the exact chance tells a reader nothing


def _best_play(position: CubeDecision) -> str:
    if not position.doubles:
        centred = "**you should not double**."
    elif position.double_take == 1:
        centred = "**you should double**. For Black, taking and passing are equally good."
    else:
        centred = f"**you should double, and Black should {'take' if position.takes else 'pass'}**."
    owned = "redouble" if position.redoubles else "not redouble"
    return f"If the cube is in the centre, {centred} If you own the cube, **you should {owned}**."


def _cube_result(position: CubeDecision, picture: Html) -> Display:
    chance = f"**{percent(position.win)}**"
    if not isinstance(position.win, float) and 1 < position.win.q < LONGEST_FRACTION:
        chance += f", or ${position.win}$"
    taken, passed = signed(position.double_take, 3), signed(1, 3)
    equities = {
        "Your equity": ["You just roll", "You double, and Black takes", "You double, and Black passes"],
        "Cube in the centre": [signed(position.no_double, 3), taken, passed],
        "You own it": [signed(position.no_redouble, 3), taken, passed],
    }
    return Display(
        f"It is your roll. If the game is played to the end, your probability of winning is {chance}."
        f" {_best_play(position)}",
        [side_by_side(figures(equities), picture)],
    )


def _checkers(side: str, *start: str) -> tuple[Menu, ...]:
    """A menu for each checker. The first cannot be off, or the game would be over."""
    first, *others = [*start, *["off"] * (FEW_CHECKERS - len(start))]
    menus = [Menu(f"{side}_1", f"{side} 1st checker", POINTS, start=first)]
    for place, point in enumerate(others, 2):
        label = f"{side} {ORDINALS[place - 1]} checker"
        menus.append(Menu(f"{side}_{place}", label, {**POINTS, "off": None}, start=point))
    return tuple(menus)


class Bearoff(Explorer):
    title = "A bear-off: choose the point of each checker"
    inputs = (_checkers("Your", "5", "2"), _checkers("Black's", "6"))

    def result(self, **points: int | None) -> Display:
        mine = [point for name, point in points.items() if point and name.startswith("Your")]
        theirs = [point for name, point in points.items() if point and name.startswith("Black")]
        board = off_slides(block(diagrams.board(mine, theirs).html))
        return _cube_result(backgammon.bearoff(mine, theirs), board)


@cache
def _window_edges() -> dict[str, dict[int, int | None]]:
    windows = {pips: backgammon.doubling_window(pips) for pips in range(FEWEST_PIPS, MOST_PIPS + 1, 10)}
    return {
        "first double": {pips: window.double for pips, window in windows.items()},
        "first redouble": {pips: window.redouble for pips, window in windows.items()},
        "last take": {pips: window.last_take for pips, window in windows.items()},
    }


class Race(Explorer):
    title = "The one-checker race"
    inputs = (
        NumberField("pips", "Your pips", start=100, least=FEWEST_PIPS, most=MOST_PIPS - WIDEST_LEAD),
        NumberField("lead", "Your lead", start=9, least=-5, most=WIDEST_LEAD),
    )

    def result(self, pips: int, lead: int) -> Display:
        chart = plots.lines(_window_edges() | {"this race": {pips: lead}}, "your pips", "your lead in pips")
        return _cube_result(backgammon.race(pips, pips + lead), block(chart.html))


def bearoff() -> Bearoff:
    """Set up the last few checkers of a game, and see whether to double and whether to take."""
    return Bearoff()


def race() -> Race:
    """See when to double and when to take, in a race with one checker each."""
    return Race()
