"""Start page: one whole hand, a turn at a time."""

from domino_lib import pictures as draw
from domino_lib.dominoes.examples import example
from domino_lib.dominoes.seats import SEAT_NAMES
from domino_lib.pictures.markup import block
from domino_lib.pictures.narration import outcome, turn_in_words
from domino_lib.widgets.explorers.explorer import Explorer, Result
from domino_lib.widgets.explorers.fields import Number


class FirstGame(Explorer):
    title = "A whole hand, face up"
    inputs = (Number("turn", "Turn", start=3, least=1, most=len(example("first game").history)),)

    def result(self, turn: int) -> Result:
        game, names = example("first game", turn), SEAT_NAMES[2]
        last = game.history[-1]
        left, right = game.line.ends
        then = outcome(game, names) if game.is_over else f"The ends are {left} and {right}."
        hands = dict(zip(names, game.hands, strict=True))
        picture = draw.position(game.line, hands, lit=[last.move.tile] if last.move else [])
        return Result(f"{turn_in_words(last, names)} {then}", [block(picture.html)])


def first_game() -> FirstGame:
    return FirstGame()
