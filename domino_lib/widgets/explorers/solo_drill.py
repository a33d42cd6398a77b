"""Lesson 5: keep a running count of one suit while tiles go by."""

from random import Random

from domino_lib import pictures as draw
from domino_lib.dominoes.tiles import Tiles, domino_set
from domino_lib.exercises.problem import count_feedback
from domino_lib.pictures.markup import block, counted, prose
from domino_lib.widgets.live import Held, LiveView, row, text_box


def _render(deal: int, turned: int, count: str) -> str:
    shuffled = Tiles(Random(deal).sample(domino_set(), 28))
    hand, gone, unseen = shuffled[:7], shuffled[7 : 7 + turned], shuffled[7 + turned :]
    suit = max(range(7), key=lambda number: len(hand.showing(number)))
    words = prose(
        f"Count the tiles that show **{suit}**: no suit of yours is longer. How many are still unseen? You"
        f" have turned {turned} of 21."
    )
    if not count.strip():
        return words + block(draw.hands({"You": hand, "Just turned": gone[-1:]}).html)
    left = len(unseen.showing(suit))
    working = (
        f"Seven, less {len(hand.showing(suit))} in your hand and {len(gone.showing(suit))} turned, leaves"
        f" {counted(left, 'tile')}."
    )
    feedback = count_feedback(count, left, working)
    return (
        words
        + feedback.html
        + block(draw.hands({"You": hand, "All turned": gone}, lit=shuffled.showing(suit)).html)
    )


def solo_drill(seed: int = 0) -> LiveView:
    deal, turned, count = Held(value=seed), Held(value=1), text_box("My count (then Enter)", width=230)
    view = LiveView("Count one suit", _render, {"deal": deal, "turned": turned, "count": count})

    def turn() -> None:
        turned.value, count.value = min(turned.value + 1, 21), ""

    def redeal() -> None:
        deal.value, turned.value, count.value = deal.value + 1, 1, ""

    return view.arranged(
        [row(view.button("Turn the next tile", turn), view.button("New deal", redeal), count)]
    )
