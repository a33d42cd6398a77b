"""Lesson 10: one strategy against another, with an interval."""

from collections.abc import Mapping

import ipywidgets as w

from domino_lib.dominoes import strategies
from domino_lib.dominoes.game import Strategy
from domino_lib.dominoes.simulation import simulate
from domino_lib.pictures import chart
from domino_lib.pictures.markup import block, percent, prose
from domino_lib.widgets.explorers.puzzles import TABLES
from domino_lib.widgets.live import LiveView, menu, number, row

BUILT_IN: Mapping[str, Strategy] = {
    strategy.__name__: strategy
    for strategy in (
        strategies.heaviest,
        strategies.at_random,
        strategies.doubles_first,
        strategies.keep_options,
    )
}


def lab(**entries: Strategy) -> LiveView:
    """Strategies of your own, given by name, join the menus."""
    known, progress = {**BUILT_IN, **entries}, w.HTML()

    def report(done: int, total: int) -> None:
        progress.value = f"Played {done:,} of {total:,} hands…" * (done < total)

    def render(first: str, second: str, table: tuple[int, str], games: int, seed: int, swap: bool) -> str:
        players, rules = table
        run = simulate([known[first], known[second]] * (players // 2), games, seed, rules, report, swap)
        low, high = run.points_interval
        leader = first if low > 0 else second if high < 0 else ""
        verdict = (
            f"The interval leaves out 0, which is evidence that `{leader}` is better."
            if leader
            else "The interval includes 0, so this run cannot tell them apart."
        )
        return prose(
            f"`{first}` won {percent(run.won / games)} and lost {percent(run.lost / games)}, and averaged"
            f" **{run.points:+.2f} points a hand** (95% interval {low:+.2f} to {high:+.2f}). {verdict}"
        ) + block(chart.intervals({first: run.points_interval}, "points a hand", 0).html)

    controls = {
        "first": menu("Strategy", list(known)),
        "second": menu("against", list(known), value="at_random"),
        "table": menu("Table", TABLES),
        "games": menu("Hands", {f"{games:,}": games for games in (100, 400, 1_600, 6_400, 25_600)}),
        "swap": w.Checkbox(description="Play each deal from both sides", indent=False),
        "seed": number("Seed", 1, 1, 100),
    }
    first, second, table, games, swap, seed = controls.values()
    return LiveView("Strategy against strategy", render, controls).arranged(
        [row(first, second), row(table, games, swap), seed, progress]
    )
