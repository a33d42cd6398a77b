"""One whole hand, a turn at a time."""

from domino_course.dominoes.examples import example
from domino_course.dominoes.narration import outcome, turn_in_words
from domino_course.views.explorers.explorer import Display, Explorer
from domino_course.views.inputs.fields import NumberField
from domino_lib import pictures as draw
from domino_lib.dominoes.seats import SEAT_NAMES
from domino_lib.pictures.markup import block


class FirstGame(Explorer):
    title = "A whole hand, face up"
    inputs = (NumberField("turn", "Turn", start=3, least=1, most=len(example("first game").history)),)

    def result(self, turn: int) -> Display:
        game, names = example("first game", turn), SEAT_NAMES[2]
        last = game.history[-1]
        left, right = game.line.ends
        then = outcome(game, names) if game.is_over else f"The ends are {left} and {right}."
        hands = dict(zip(names, game.hands, strict=True))
        picture = draw.position(game.line, hands, lit=[last.move.tile] if last.move else [])
        return Display(f"{turn_in_words(last, names)} {then}", [block(picture.html)])


def first_game() -> FirstGame:
    """Step through one whole hand, with every tile face up."""
    return FirstGame()
