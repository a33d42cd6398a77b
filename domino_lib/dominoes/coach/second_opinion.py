"""Whether a move deserves blame.

More deals take the luck out of a judgement, but not its guesses about how people play. So a move is an
error only if it is still worse without them.
"""

from collections.abc import Iterator

from domino_lib.dominoes.coach.judgement import Judgement, has_two_sides, point
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import RULES
from domino_lib.dominoes.search import Search

LEAST_COST = 2  # points
LEAST_FACE_UP_COST = 1
FACE_UP_DEALS = 100
MOST_FACE_UP_TILES = 20  # in all the hands; more would take too long


def confirming(judgement: Judgement, played: Move, seed: int) -> Iterator[bool]:
    """In short steps, whether the move was a clear error. The last step has the answer."""
    table = judgement.table
    cost = min(judgement.cost(played), judgement.unread_cost(played))
    is_suspect = played not in judgement.close and cost >= LEAST_COST * point(table)
    yield is_suspect
    if not is_suspect or not has_two_sides(table) or sum(table.view.sizes) > MOST_FACE_UP_TILES:
        return
    deals = table.each_deal() if table.deals <= FACE_UP_DEALS else table.sample_deals(FACE_UP_DEALS, seed)
    total_cost = 0
    for solved, hands in enumerate(deals, 1):
        search = Search(hands, RULES[table.rules])
        total_cost += search.value(table.ends, judgement.best) - search.value(table.ends, played)
        yield total_cost / solved >= LEAST_FACE_UP_COST * point(table)
