"""Lesson 7: what a take is worth as the chances vary."""

from fractions import Fraction

from domino_lib.backgammon import take_point
from domino_lib.pictures import plots
from domino_lib.pictures.markup import percent
from domino_lib.widgets.explorers.explorer import Explorer, Result
from domino_lib.widgets.explorers.fields import Number
from domino_lib.widgets.explorers.layout import signed

MOST_WINS = 60
PASSING = -1


def _decision(taking: Fraction) -> str:
    if taking == PASSING:
        return "Take or pass"
    return "Take" if taking > PASSING else "Pass"


class TakeOrPass(Explorer):
    title = "You have been doubled"
    inputs = (
        Number("wins", "Chance of winning, %", start=30, least=0, most=MOST_WINS, is_percentage=True),
        Number("gammon_losses", "Gammons, % of losses", start=0, least=0, most=100, is_percentage=True),
        Number("gammon_wins", "Gammons, % of wins", start=0, least=0, most=100, is_percentage=True),
    )

    def result(self, wins: Fraction, gammon_losses: Fraction, gammon_wins: Fraction) -> Result:
        W, L = 1 + Fraction(gammon_wins, 100), 1 + Fraction(gammon_losses, 100)

        def taking(chance: Fraction | int) -> Fraction:
            return 2 * (chance * W - (100 - chance) * L) / 100

        series = {
            "take": {float(chance): float(taking(chance)) for chance in range(0, MOST_WINS + 1, 20)},
            "your position": {float(wins): float(taking(wins))},
        }
        return Result(
            f"**{_decision(taking(wins))}.** Winning {float(wins):g}% of the time, taking is worth"
            f" {signed(taking(wins), 3)} and passing −1. With no redoubles, the take point is"
            f" {percent(take_point(W, L))}.",
            [plots.lines(series, "your chance of winning (%)", "equity", levels={"pass": PASSING}).html],
        )


def take_or_pass() -> TakeOrPass:
    return TakeOrPass()
