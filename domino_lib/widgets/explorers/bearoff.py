"""Lesson 7: set up a bear-off, or a race, and see the cube action."""

from functools import cache

from domino_lib import backgammon
from domino_lib import pictures as draw
from domino_lib.backgammon.bearing_off import MOST_CHECKERS
from domino_lib.backgammon.racing import MOST_PIPS
from domino_lib.pictures import chart
from domino_lib.pictures.markup import block, percent, prose
from domino_lib.widgets.live import LiveView, menu, number, row


def _verdict(position: backgammon.CubeDecision) -> str:
    equities = {
        "Cube": ["in the centre", "yours"],
        "Just roll": [f"{float(equity):+.3f}" for equity in (position.no_double, position.no_redouble)],
        "Double, take": [f"{float(position.double_take):+.3f}"] * 2,
        "Double, pass": ["+1.000"] * 2,
        "Best play": [position.action, position.redouble_action],
    }
    exact = f" ({position.win})" if not isinstance(position.win, float) and position.win.q < 10**10 else ""
    return (
        prose(f"It is your roll. Played to the end, you win **{percent(position.win)}**{exact}.")
        + draw.table(equities).html
    )


def bearoff() -> LiveView:
    sides = {"Yours": (5, 2), "Theirs": (6,)}
    points = {str(point): point for point in range(1, 7)}
    menus = {
        side: [
            menu(
                f"{side} {place + 1}", points | ({"off": 0} if place else {}), value=(*start, 0, 0, 0)[place]
            )
            for place in range(MOST_CHECKERS)
        ]
        for side, start in sides.items()
    }

    def render(**checkers: int) -> str:
        mine, theirs = (
            [point for name, point in checkers.items() if point and name.startswith(side)] for side in sides
        )
        return _verdict(backgammon.bearoff(mine, theirs)) + block(draw.board(mine, theirs).html)

    controls = {checker.description: checker for side in menus.values() for checker in side}
    return LiveView("A bear-off: choose the point of each checker", render, controls).arranged(
        [row(*side) for side in menus.values()]
    )


@cache
def _windows() -> dict[str, dict[int, int | None]]:
    windows = {pips: backgammon.doubling_window(pips) for pips in range(20, MOST_PIPS + 1, 10)}
    names = ("first double", "first redouble", "last take")
    return {name: {pips: window[edge] for pips, window in windows.items()} for edge, name in enumerate(names)}


def race() -> LiveView:
    pips, lead = number("Your pips", 100, 20, MOST_PIPS - 20), number("Your lead", 9, -5, 20)

    def render(pips: int, lead: int) -> str:
        series = _windows() | {"this race": {pips: lead}}
        return _verdict(backgammon.race(pips, pips + lead)) + block(
            chart.lines(series, "your pips", "your lead in pips").html
        )

    return LiveView("The one-checker race", render, {"pips": pips, "lead": lead}).arranged()
