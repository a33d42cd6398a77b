"""Lesson 5: keep a running count of one suit while tiles go by."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from domino_lib import pictures as draw
from domino_lib.dominoes.rules import HAND_SIZE
from domino_lib.dominoes.tiles import Tiles, domino_set
from domino_lib.errors import whole_number
from domino_lib.pictures.markup import block, counted
from domino_lib.widgets.controls import button, heading, row, status
from domino_lib.widgets.explorers.counting import CountBox, is_judged
from domino_lib.widgets.explorers.layout import headline
from domino_lib.widgets.view import Action, Part, View

EVERY = domino_set()
TO_TURN = len(EVERY) - HAND_SIZE


@dataclass(frozen=True)
class Turning:
    deal: int
    turned: int = 1
    count: CountBox = field(default_factory=CountBox)


@dataclass(frozen=True, repr=False)
class SoloDrill(View[Turning]):
    seed: int = 0

    title = "Count one suit"

    def start(self) -> Turning:
        return Turning(self.seed)

    def update(self, state: Turning, action: Action) -> Turning:
        if action.name == "turn":
            return Turning(state.deal, min(state.turned + 1, TO_TURN))
        if action.name == "deal":
            return Turning(state.deal + 1)
        return replace(state, count=state.count.after(action))

    def render(self, state: Turning) -> Iterator[Part]:
        shuffled = Tiles(Random(state.deal).sample(EVERY, len(EVERY)))
        hand, pile = shuffled[:HAND_SIZE], shuffled[HAND_SIZE:]
        gone, unseen = pile[: state.turned], pile[state.turned :]
        suit = max(range(7), key=lambda number: len(hand.showing(number)))
        left = len(unseen.showing(suit))
        working = (
            f"Seven, less {len(hand.showing(suit))} in your hand and {len(gone.showing(suit))} turned, leaves"
            f" {counted(left, 'tile')}."
        )
        feedback = state.count.feedback(left, working)

        yield heading(self.title)
        yield row(
            button("Turn the next tile", "turn", primary=True, repeats=True, disabled=not unseen),
            button("New deal", "deal", primary=not unseen),
        )
        yield headline(
            f"You have turned {state.turned} of {TO_TURN}, and the latest is {gone[-1]}. How many tiles that"
            f" show **{suit}** are still unseen? No suit of yours is longer."
        )
        if is_judged(feedback):
            yield block(draw.hands({"You": hand, "All turned": gone}, lit=shuffled.showing(suit)).html)
        else:
            yield block(draw.hands({"You": hand, "Just turned": gone[-1:]}).html)
        yield state.count.controls()
        yield status(feedback.html if feedback else "", name="verdict")


def solo_drill(seed: int = 0) -> SoloDrill:
    return SoloDrill(whole_number(seed, "the seed"))
