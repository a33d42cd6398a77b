"""A judgement as a few sentences: what decides it, how the hand may end, and last the count of deals."""

import re
from collections.abc import Iterator

from domino_lib.dominoes.coach.explanation.blocks import keeping_open
from domino_lib.dominoes.coach.explanation.candidate import NOTABLE, WIN, Candidate
from domino_lib.dominoes.coach.explanation.causes import both_ends
from domino_lib.dominoes.coach.explanation.contrast import SMALL_LEAD, Contrast
from domino_lib.dominoes.coach.explanation.endings import LEAST_CHANCE, closing, endings, may_close
from domino_lib.dominoes.coach.explanation.guesses import reading
from domino_lib.dominoes.coach.explanation.merits import merits, passing
from domino_lib.dominoes.coach.explanation.plays import deciding_play, likely_play
from domino_lib.dominoes.coach.explanation.reasons import Reason, chosen_reasons
from domino_lib.dominoes.coach.explanation.situation import situation, your_shared_end
from domino_lib.dominoes.coach.explanation.stakes import foresight, stakes
from domino_lib.dominoes.coach.explanation.ties import tie
from domino_lib.dominoes.coach.judgement import Judgement, point
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import RULES

MOST_REASONS = 3
MUCH_HEAVIER = 4  # in pips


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
    small = SMALL_LEAD * point(best.table)
    tied = [choice for choice in choices if choice.move not in worse or judgement.cost(choice.move) < small]
    return _joined(best, _why(*choices) if len(tied) == 1 else _what_each_does(tied, choices), summary)


def comparison(judgement: Judgement, rival: Move) -> str:
    """Why the best move beats a clearly worse one, and by how much."""
    best = Candidate(judgement, judgement.best)
    return _joined(best, _why(best, Candidate(judgement, rival)), [_beats(judgement, rival)])


def _joined(best: Candidate, sentences: list[str], summary: list[str]) -> str:
    """A sentence about a new move starts a line. It is said only once that chances need a reading."""
    sentences = [*sentences, *foresight(best)]
    text = "".join(("\n" if re.match(r"\d|Unlike", words) else " ") + words for words in sentences)
    start, by_reading, rest = text.strip().partition(best.by_reading)
    count = f"Over {_deals(best.judgement)}, {'. But '.join(summary)}."
    return f"{start}{by_reading}{rest.replace(best.by_reading, '')} {count}"


def _own_close(best: Candidate, subject: str = "It") -> list[str]:
    return [closing(best, subject)] if may_close(best) else []


def _against_the_rest(best: Candidate, rest: list[Candidate], sentences: list[str]) -> Iterator[str]:
    """Why the other moves are worse, if that is news. The one least like the best stands for them all."""
    if not rest:
        return
    pair, said = Contrast(best, min(rest, key=best.likeness)), " ".join(sentences)
    if pair.is_tie or pair.rival.closes:
        return
    chosen = [one for one in chosen_reasons(pair, most=1) if one.kind != "open" and one.gist not in said]
    chosen = [one for one in chosen if not any(cause.fact and cause.fact in said for cause in one.causes)]
    if chosen:
        yield from merits(pair, chosen, f"Unlike {pair.rival.move}, {best.move}", has_figures=False)


def _what_each_does(tied: list[Candidate], choices: list[Candidate]) -> list[str]:
    best = tied[0]
    close, worse = _own_close(best, str(best.move)), choices[len(tied) :]
    ends = [ending.words for ending in endings(choices, compared=len(tied))]
    if best.closes:
        return [*close, *tie(tied, worse), *ends]
    sentences = [*situation(Contrast(best, tied[1])), *tie(tied, worse)]
    sentences += _against_the_rest(best, worse, sentences)
    return [*sentences, *close, *ends]


def _price(pair: Contrast) -> Iterator[str]:
    """A clear drawback for your own hand."""
    more_passes = pair.change(lambda one: one.passed[one.players])
    if min(more_passes, -pair.passes(0)) > 3 * NOTABLE and pair.best.chance(WIN) < 0.9:
        yield passing(pair, 0, "The price is that ")


def _in_the_play(pair: Contrast, chosen: list[Reason], subject: str) -> tuple[list[str], list[str]]:
    """The reasons, and a line of play to follow them. If they account for little, the line is the reason."""
    best, play = pair.best, list(deciding_play(pair))
    beyond_luck = pair.lead - min(best.judgement.outlooks[pair.rival.move].margin, pair.lead / 2)
    is_slight = sum(one.points for one in chosen) < beyond_luck / 4
    if is_slight and play:
        return [f"{subject} leaves {both_ends(*best.ends)}.", *play, *_price(pair)], []
    # A long suit, or a much heavier tile, is a reason in itself, and its points are only a rough estimate.
    is_heavy = best.move.tile.weight >= pair.rival.move.tile.weight + MUCH_HEAVIER
    is_slight &= not any(one.kind == "suit" or (one.kind == "pips" and is_heavy) for one in chosen[:1])
    is_slight &= not may_close(best)  # which is told next, and is the reason
    start = ["No single reason stands out."] if is_slight else []
    if is_slight and chosen:
        subject = f"One small thing is that {subject.lower()}"
    sentences = [*start, *merits(pair, chosen, subject, has_figures=True), *_price(pair)]
    is_all_pips = bool(chosen) and chosen[0].kind == "pips" and chosen[0].points > 0.8 * pair.lead
    return sentences, [] if is_all_pips else play or list(likely_play(pair))


def _why(best: Candidate, rival: Candidate, *rest: Candidate) -> list[str]:
    """The reasons, what comes of them, how the hand may end, and whether it all rests on a reading."""
    pair, told = Contrast(best, rival), list(endings([best, rival, *rest], is_clear=True))
    ends = [ending.words for ending in told]
    chosen = chosen_reasons(pair, MOST_REASONS, *rest[:1])
    others = [reason for reason in chosen if reason.kind != "open"]
    if best.closes:
        others = [reason for reason in others if reason.kind != "block"]
        if best.stops_everyone():  # Only the pips are left to compare.
            others = [reason for reason in others if reason.kind == "pips" and rival.closes]
        also = merits(pair, others[:2], "It also", has_figures=False) if others else ()
        return [*_own_close(best), *also, *stakes(pair), *ends, *reading(pair)]
    start = list(situation(pair))
    start += [] if rival.closes else your_shared_end([best, rival], f"Both {best.move} and {rival.move}")
    subject = str(best.move) if start else "It"
    is_free_turn = bool(best.kept.showing(*best.ends)) and best.stops_everyone()
    is_open = not any(ending.is_a_close and best.move in ending.moves for ending in told)
    is_to_stay_open = rival.closes or (is_open and bool(chosen) and chosen[0].kind == "open")
    if is_to_stay_open and not is_free_turn and best.mean(best.last_turn == 0) < LEAST_CHANCE:
        # What the rival allows is why the game should stay open, so it follows that reason at once.
        allowed = [ending.words for ending in told if ending.is_a_close and rival.move in ending.moves]
        ends, play = [words for words in ends if words not in allowed], list(deciding_play(pair))
        sentences = [f"{subject} {keeping_open(best)}.", *allowed]
        if others:
            sentences += merits(pair, others, f"{best.move} also", has_figures=not rival.closes)
    else:
        sentences, play = _in_the_play(pair, others, subject)
    elsewhere = [one for one in rest if {one.move.on} != {best.move.on, rival.move.on}]
    unlike = _against_the_rest(best, elsewhere, sentences)
    results = [*_own_close(best, str(best.move)), *stakes(pair), *play, *unlike, *ends]
    return [*start, *sentences, *results, *reading(pair)]


def _beats(judgement: Judgement, rival: Move) -> str:
    places = 2 if RULES[judgement.table.rules].one_point else 1
    return f"{judgement.best} is worth {judgement.cost(rival):.{places}f} points more than {rival}"


def _deals(judgement: Judgement) -> str:
    if not judgement.exact:
        return f"{judgement.deals:,} random deals"
    if judgement.deals == 1:
        return "the only deal that fits"
    face_up = ", played with every tile face up" if judgement.is_solved else ""
    return f"the {judgement.deals:,} deals that fit{face_up}"
