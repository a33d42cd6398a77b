"""A judgement as a few sentences: what decides it, how the hand may end, and last the count of deals."""

import re
from collections.abc import Iterator
from itertools import takewhile

from domino_lib.dominoes.coach.explanation.blocks import keeping_open
from domino_lib.dominoes.coach.explanation.candidate import Candidate
from domino_lib.dominoes.coach.explanation.causes import Cause
from domino_lib.dominoes.coach.explanation.contrast import SMALL_LEAD, Contrast
from domino_lib.dominoes.coach.explanation.description import description
from domino_lib.dominoes.coach.explanation.endings import LEAST_CHANCE, closing, endings, may_close
from domino_lib.dominoes.coach.explanation.guesses import reading
from domino_lib.dominoes.coach.explanation.merits import figures, merits, price
from domino_lib.dominoes.coach.explanation.reasons import chosen_reasons, confidence, plain_merit
from domino_lib.dominoes.coach.explanation.situation import situation, your_shared_end
from domino_lib.dominoes.coach.explanation.stakes import stakes
from domino_lib.dominoes.coach.explanation.ties import tie
from domino_lib.dominoes.coach.judgement import Judgement
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import RULES

MOST_REASONS = 3
OFTEN_CLOSED = 0.35  # the chance that the move closes the game, from which a tie starts with that
SURE = 0.7  # the chance of being real that a reason against a third move needs
DOUBTFUL = 0.4  # the chance that the causes hold a real reason, below which they are left out


def verdict(judgement: Judgement) -> str:
    """What to say for the best move."""
    if len(judgement.table.hand) == 1:
        return "It is your last tile, so you go out."
    best, *others = choices = [Candidate(judgement, move) for move in judgement.outlooks]
    if not others:
        ends = [ending.words for ending in endings(choices)]
        return " ".join(["It is your only move.", *_own_close(best), *ends])
    worse = [choice.move for choice in others if choice.move not in judgement.close]
    summary = []
    if judgement.close:
        summary.append(f"{best.move} is not clearly better than {' or '.join(map(str, judgement.close))}")
    if worse:
        summary.append(_beats(judgement, worse[0]))
    tied = [best, *takewhile(lambda one: Contrast(best, one).is_tie, others)]
    return _joined(best, _why(*choices) if len(tied) == 1 else _what_each_does(tied, choices), summary)


def comparison(judgement: Judgement, rival: Move) -> str:
    """Why the best move beats a clearly worse one, and by how much."""
    best = Candidate(judgement, judgement.best)
    return _joined(best, _why(best, Candidate(judgement, rival)), [_beats(judgement, rival)])


def _joined(best: Candidate, sentences: list[str], summary: list[str]) -> str:
    """A sentence about a new move starts a line. It is said only once that chances need a reading."""
    text = "".join(("\n" if re.match(r"\d|Unlike", words) else " ") + words for words in sentences)
    start, by_reading, rest = text.strip().partition(best.by_reading)
    count = f"Over {_deals(best.judgement)}, {'. But '.join(summary)}."
    return f"{start}{by_reading}{rest.replace(best.by_reading, '')} {count}"


def _own_close(best: Candidate, subject: str = "It") -> list[str]:
    return [closing(best, subject)] if may_close(best) else []


def _against_the_rest(best: Candidate, rest: list[Candidate], sentences: list[str]) -> Iterator[str]:
    """Why another move is worse, if there is a sure reason that is news."""
    pairs, said, news = [Contrast(best, one) for one in rest if not one.closes], " ".join(sentences), {}
    for pair in (pair for pair in pairs if not pair.is_tie):
        for cause, chance in chosen_reasons(pair, most=1):
            is_said = cause.action.partition(" than ")[0] in said or (cause.fact and cause.fact in said)
            is_minor = cause.kind == "pips" and pair.by_your_pips() < 0.5
            if chance > SURE and not (is_said or is_minor or cause.kind in ("open", "free turn")):
                unlike = "" if cause.kind == "pips" else f"Unlike {pair.rival.move}, "
                news[chance] = merits([cause], f"{unlike}{best.move}")
    yield from news[max(news)] if news else ()


def _what_each_does(tied: list[Candidate], choices: list[Candidate]) -> list[str]:
    best = tied[0]
    close, worse = _own_close(best, str(best.move)), choices[len(tied) :]
    ends = [ending.words for ending in endings(choices, compared=len(tied))]
    if best.mean(best.last_turn == 0) > OFTEN_CLOSED:
        return [*close, *tie(tied, worse), *ends]
    sentences = [*situation(Contrast(best, tied[1])), *tie(tied, worse)]
    sentences += _against_the_rest(best, worse, sentences)
    return [*sentences, *close, *ends]


def _with_figures(pair: Contrast, causes: list[Cause], subject: str, is_doubtful: bool) -> list[str]:
    """A doubtful cause is left out, unless the lead is small, comes early and needs no guess."""
    is_small = pair.lead < 2 * SMALL_LEAD * pair.point and pair.unread_lead > 0 and not pair.is_late
    causes = causes if causes and (is_small or not is_doubtful) else plain_merit(pair)
    said = [*merits(causes, subject)] or [description(pair, subject)]
    return [*said, *figures(pair, causes), *price(pair)]


def _why(best: Candidate, rival: Candidate, *rest: Candidate) -> list[str]:
    """The reasons, what comes of them, how the hand may end, and whether it all rests on a reading."""
    pair, told = Contrast(best, rival), list(endings([best, rival, *rest], is_clear=True))
    ends = [ending.words for ending in told]
    reasons = chosen_reasons(pair, most=MOST_REASONS)
    others = [reason.cause for reason in reasons if reason.cause.kind != "open"]
    if best.closes:
        others = [cause for cause in others if cause.kind not in ("block", "closing tile", "no block")]
        if best.stops_everyone():  # Only the pips are left to compare.
            others = [cause for cause in others if cause.kind == "pips" and rival.closes]
        also = merits(others[:2], "It also")
        return [*_own_close(best), *also, *stakes(pair), *ends, *reading(pair, "")]
    start = list(situation(pair))
    start += [] if rival.closes else your_shared_end([best, rival], f"Both {best.move} and {rival.move}")
    subject = str(best.move) if start else "It"
    is_free_turn = bool(best.kept.showing(*best.ends)) and best.stops_everyone()
    is_open = not any(ending.is_a_close and best.move in ending.moves for ending in told)
    leading = [*reasons[:1], *(reason for reason in reasons if reason.chance > SURE)]
    is_to_stay_open = rival.closes or (is_open and any(reason.cause.kind == "open" for reason in leading))
    if is_to_stay_open and not is_free_turn and best.mean(best.last_turn == 0) < LEAST_CHANCE:
        # What the rival allows is why the game should stay open, so it follows that reason at once.
        allowed = [ending.words for ending in told if ending.is_a_close and rival.move in ending.moves]
        ends = [words for words in ends if words not in allowed]
        sentences = [f"{subject} {keeping_open(best)}.", *allowed]
        others = [cause for cause in others if cause.kind != "no block"]
        sentences += merits(others, f"{best.move} also")
        sentences += figures(pair, others) if others and not rival.closes else ()
    else:
        sentences = _with_figures(pair, others, subject, confidence(reasons) < DOUBTFUL)
    elsewhere = [one for one in rest if {one.move.on} != {best.move.on, rival.move.on}]
    unlike = _against_the_rest(best, elsewhere, sentences)
    results = [*_own_close(best, str(best.move)), *stakes(pair), *unlike, *ends]
    return [*start, *sentences, *results, *reading(pair, " ".join(sentences))]


def _beats(judgement: Judgement, rival: Move) -> str:
    places = 2 if RULES[judgement.table.rules].one_point else 1
    return f"{judgement.best} is worth {judgement.cost(rival):.{places}f} points more than {rival}"


def _deals(judgement: Judgement) -> str:
    if not judgement.exact:
        return f"{judgement.deals:,} random deals"
    if judgement.deals == 1:
        return "the only deal that fits"
    perfect = ", with perfect play by the others" if judgement.is_solved else ""
    return f"the {judgement.deals:,} deals that fit{perfect}"
