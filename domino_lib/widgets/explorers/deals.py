"""Lesson 2: deal again and again, and watch the averages settle."""

from collections.abc import Callable
from functools import partial
from itertools import accumulate
from random import Random

from domino_lib import pictures as draw
from domino_lib.dominoes.tiles import Tiles, domino_set
from domino_lib.pictures import chart
from domino_lib.pictures.markup import block, counted, prose
from domino_lib.widgets.live import Held, LiveView, menu, row

MOST_DEALS = 5_000
EVERY = domino_set()
MEASURES: dict[str, Callable[[Tiles], int]] = {
    "weight of your hand": lambda hand: hand.weight,
    "sixes in your hand": lambda hand: len(hand.showing(6)),
}


def _render(players: int, measure: str, dealt: int, seed: int) -> str:
    rng = Random(seed)
    shuffles = [Tiles(rng.sample(EVERY, len(EVERY))) for _ in range(dealt)]
    last, value = shuffles[-1], MEASURES[measure]
    rows = {
        f"Player {seat + 1} (unseen)" if seat else "You (seen)": last[7 * seat : 7 * seat + 7]
        for seat in range(players)
    }
    totals = accumulate(value(tiles[:7]) for tiles in shuffles)
    averages = {count: total / count for count, total in enumerate(totals, 1)}
    expected = value(EVERY) * 7 / len(EVERY)
    return (
        prose(
            f"Of the 21 tiles that you cannot see, **{7 * players - 7} are held** and **{28 - 7 * players}"
            f" sleep**. After {counted(dealt, 'deal')} the average is **{averages[dealt]:.2f}**; the expected"
            f" value is {expected:g}."
        )
        + block(draw.hands(rows | {"Asleep (unseen)": last[7 * players :]}, lit=last[:7]).html)
        + block(
            chart.lines(
                {"average so far": averages}, "deals", measure, levels={"expected value": expected}
            ).html
        )
    )


def deals() -> LiveView:
    players, measure = menu("Players", [2, 3, 4]), menu("Average the", list(MEASURES))
    dealt, seed = Held(value=10), Held(value=0)
    view = LiveView(
        "Deal after deal", _render, {"players": players, "measure": measure, "dealt": dealt, "seed": seed}
    )

    def deal(more: int) -> None:
        dealt.value = min(dealt.value + more, MOST_DEALS)

    def start_again() -> None:
        dealt.value, seed.value = 1, seed.value + 1

    buttons = [view.button(f"Deal {more} more", partial(deal, more)) for more in (1, 10, 500)]
    return view.arranged([row(players, measure), row(*buttons, view.button("Start again", start_again))])
