"""Lesson 7: what a take is worth as the chances vary."""

from sympy import Rational

from domino_lib.backgammon import take_point
from domino_lib.pictures import chart
from domino_lib.pictures.markup import block, percent, prose
from domino_lib.widgets.live import LiveView, number


def _render(wins: int, gammon_losses: int, gammon_wins: int) -> str:
    W, L = 1 + Rational(gammon_wins, 100), 1 + Rational(gammon_losses, 100)

    def equity(chance: int) -> Rational:
        return 2 * (chance * W - (100 - chance) * L) / 100

    action = "Take" if equity(wins) > -1 else "Pass" if equity(wins) < -1 else "Take or pass"
    series = {
        "take": {chance: equity(chance) for chance in range(0, 61, 20)},
        "your position": {wins: equity(wins)},
    }
    return prose(
        f"**{action}.** Taking is worth {float(equity(wins)):+.3f} and passing -1. With no redoubles, the"
        f" take point is {percent(take_point(W, L))}."
    ) + block(chart.lines(series, "your chance of winning (%)", "equity", levels={"pass": -1}).html)


def take_or_pass() -> LiveView:
    controls = {
        "wins": number("Chance of winning, %", 30, 0, 60),
        "gammon_losses": number("Gammons, % of losses", 0, 0, 100),
        "gammon_wins": number("Gammons, % of wins", 0, 0, 100),
    }
    return LiveView("You have been doubled", _render, controls).arranged()
