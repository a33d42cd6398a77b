"""A judgement as a few sentences: how the moves compare, and why."""

from itertools import islice

from domino_lib.dominoes.coach.judgement import Judgement
from domino_lib.dominoes.coach.reasons import reasons
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import RULES

MOST_REASONS = 2


def verdict(judgement: Judgement) -> str:
    """What to say for the best move."""
    best, *rivals = judgement.outlooks
    if len(judgement.table.hand) == 1:
        return "It is your last tile, so you go out."
    if not rivals:
        return "It is your only move."
    if not judgement.close:
        return comparison(judgement, rivals[0])
    close = " or ".join(map(str, judgement.close))
    sentences = [f"Over {_deals(judgement)}, {best} cannot be told from {close}."]
    if worse := [move for move in rivals if move not in judgement.close]:
        sentences += [f"But {best} {_beats(judgement, worse[0])}.", *_why(judgement, worse[0])]
    return " ".join(sentences)


def comparison(judgement: Judgement, rival: Move) -> str:
    """By how much the best move beats a clearly worse one, and why."""
    lead = f"Over {_deals(judgement)}, {judgement.best} {_beats(judgement, rival)}."
    return " ".join([lead, *_why(judgement, rival)])


def _beats(judgement: Judgement, rival: Move) -> str:
    places = 2 if RULES[judgement.table.rules].one_point else 1
    return f"is worth {judgement.cost(rival):.{places}f} points more than {rival}"


def _why(judgement: Judgement, rival: Move) -> list[str]:
    sentences = list(islice(reasons(judgement, rival), MOST_REASONS))
    if judgement.unread_cost(rival) <= 0:
        sentences.append("Its lead rests on what the others’ choices of tile suggest about their hands.")
    return sentences


def _deals(judgement: Judgement) -> str:
    if not judgement.exact:
        return f"{judgement.deals:,} sampled deals"
    return "the only deal that fits" if judgement.deals == 1 else f"the {judgement.deals:,} deals that fit"
