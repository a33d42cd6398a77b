"""The library behind Dominoes and Dice, a notebook course in probability.

A name is loaded when it is first used, so that a formula does not bring the pictures and questions with it.
"""

import sys
from importlib import import_module
from typing import Any

_MODULES = {
    "backgammon": "backgammon",
    "strategies": "dominoes.strategies",
    "draw": "pictures",
    "chart": "pictures.chart",
    "explore": "widgets.explorers",
}
_DEFINED_IN = {
    "Tile": "dominoes.tiles",
    "domino_set": "dominoes.tiles",
    "tiles": "dominoes.tiles",
    "Line": "dominoes.line",
    "p_at_least": "dominoes.odds",
    "p_exactly": "dominoes.odds",
    "p_none": "dominoes.odds",
    "weight_distribution": "dominoes.odds",
    "Game": "dominoes.game",
    "play_out": "dominoes.playout",
    "example": "dominoes.examples",
    "Table": "dominoes.inference",
    "advise": "dominoes.solver",
    "solve": "dominoes.solver",
    "recommend": "dominoes.coach.advice",
    "review": "dominoes.coach.advice",
    "simulate": "dominoes.simulation",
    "tournament": "dominoes.simulation",
    "forecasts": "dominoes.forecasts",
    "say": "pictures.working",
    "steps": "pictures.working",
    "all_exercises": "widgets.exercise",
    "exercise": "widgets.exercise",
    "guess": "widgets.guess",
    "reveal": "widgets.reveal",
    "summary": "widgets.summary",
}

__all__ = [*_MODULES, *_DEFINED_IN]


def __getattr__(name: str) -> Any:
    if name in _MODULES:
        return import_module(f"{__name__}.{_MODULES[name]}")
    if name in _DEFINED_IN:
        return getattr(import_module(f"{__name__}.{_DEFINED_IN[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__


if "ipykernel" in sys.modules:
    from domino_lib.widgets.jupyter import join_kernel

    join_kernel()
