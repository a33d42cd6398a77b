"""A game in words, from the seat of “you”, who is seat 0."""

from domino_lib.dominoes.game import Game
from domino_lib.exercises.positions import listed, names_at
from domino_lib.pictures.markup import counted


def latest_turns(game: Game) -> str:
    """What has happened since your last turn, and including it."""
    names = names_at(game)
    mine = [place for place, turn in enumerate(game.history) if turn.seat == 0] or [0]
    return " ".join(
        f"{names[seat]} {f'played {move}' if move else 'knocked'}."
        for seat, move, _ in game.history[mine[-1] :]
    )


def outcome(game: Game) -> str:
    names, result = names_at(game), game.result
    ending = "The hand is blocked." if result.blocked else f"{names[game.history[-1].seat]} went out."
    if not result.winners:
        return f"{ending} **It is a tie.**"
    return (
        f"{ending} **{listed(names[seat] for seat in result.winners)} won"
        f" {counted(result.points, 'point')}.**"
    )
