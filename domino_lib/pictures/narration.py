"""A game in words. `names` are in the order of the seats."""

from collections.abc import Iterable, Sequence

from domino_lib.dominoes.game import Game
from domino_lib.dominoes.seats import seats_by_name
from domino_lib.dominoes.view import SeatView, Turn
from domino_lib.pictures.markup import counted


def listed(items: Iterable[object]) -> str:
    """Words for a short list.

    >>> listed([0, 3, 5]), listed([4])
    ('0, 3 and 5', '4')
    """
    *most, final = map(str, items)
    return f"{', '.join(most)} and {final}" if most else final


def turn_in_words(turn: Turn, names: Sequence[str]) -> str:
    if turn.move is None:
        return f"{names[turn.seat]} knocked."
    if turn.ends is None:
        return f"{names[turn.seat]} opened with {turn.move}."
    return f"{names[turn.seat]} played {turn.move}."


def latest_turns(game: Game, names: Sequence[str]) -> str:
    """What has happened since seat 0's last turn, and including it."""
    mine = [place for place, turn in enumerate(game.history) if turn.seat == 0] or [0]
    return " ".join(turn_in_words(turn, names) for turn in game.history[mine[-1] :])


def outcome(game: Game, names: Sequence[str]) -> str:
    result = game.result
    ending = "The hand is blocked." if result.blocked else f"{names[game.history[-1].seat]} went out."
    if not result.winners:
        return f"{ending} **It is a tie.**"
    winners = listed(names[seat] for seat in result.winners)
    return f"{ending} **{winners} won {counted(result.points, 'point')}.**"


def pass_list(view: SeatView) -> str:
    others = list(seats_by_name(view).items())[1:]
    if not any(view.lacks[seat] for _, seat in others):
        return "Nobody else has passed." if view.lacks[view.seat] else "Nobody has passed."
    return " ".join(
        f"{name} has passed on {listed(sorted(view.lacks[seat]))}."
        if view.lacks[seat]
        else f"{name} has not passed."
        for name, seat in others
    )
