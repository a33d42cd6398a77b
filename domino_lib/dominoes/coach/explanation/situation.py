"""What a player sees before comparing the moves: who is nearly out, the aim, and an end that is yours."""

from collections.abc import Iterator, Sequence

import numpy as np

from domino_lib.dominoes.coach.explanation.candidate import LOSS, NOTABLE, PROBABLE, WIN, Candidate
from domino_lib.dominoes.coach.explanation.causes import a_number
from domino_lib.dominoes.coach.explanation.contrast import Contrast
from domino_lib.dominoes.coach.explanation.stakes import outcome
from domino_lib.text import counted, listed


def _nearly_out(pair: Contrast) -> Iterator[str]:
    """Who has few tiles, if they will probably go out or if that is what the moves change."""
    best, ending, sizes = pair.best, outcome(pair), pair.best.table.view.sizes
    seats = list(filter(best.is_nearly_out, best.others))
    for seat in seats:
        outs = [choice.goes_out(seat) for choice in (best, pair.rival)]
        if min(map(best.mean, outs)) > PROBABLE:
            will = "will" if all(map(best.is_sure, outs)) else "will probably"
            yield f"{best.names[seat]} has only {counted(sizes[seat], 'tile')}, and {will} go out first."
            return
    if ending.seat in seats and ending.change >= NOTABLE:
        for size in (1, 2):
            names = [
                best.names[one] for one in seats if sizes[one] == size and (size == 1 or one == ending.seat)
            ]
            if names:
                yield f"{listed(names)} {'each have' if names[1:] else 'has'} only {counted(size, 'tile')}."


def _is_best_by_size(best: Candidate, result: int) -> bool:
    """Whether no move has smaller losses, or larger wins. If one has, that cannot be the whole aim."""
    others = (Candidate(best.judgement, move) for move in best.judgement.outlooks if move != best.move)
    return all(result * (best.size(result) - one.size(result)) > -1 for one in others if one.chance(result))


def situation(pair: Contrast) -> Iterator[str]:
    best, rival = pair.best, pair.rival
    yield from _nearly_out(pair)
    if pair.is_lost or pair.is_won:
        result, verb = (WIN, "win") if pair.is_won else (LOSS, "lose")
        is_so = result * best.judgement.trials.nets > 0  # by move and deal
        is_any_move = min(map(best.mean, is_so)) > 0.75
        is_sure = best.is_sure(is_so if is_any_move else result * np.array([best.nets, rival.nets]) > 0)
        will = "will" if is_sure else "will probably"
        is_by_size = not best.rules.one_point and pair.by_size(result) > pair.lead / 2
        is_by_size = is_by_size and _is_best_by_size(best, result)
        after = "whatever you play" if is_any_move else f"after {best.move} or {rival.move}"
        yield f"You {will} {verb} this hand, {after}."
        if is_by_size:
            aim = "leave the others with many pips" if pair.is_won else "lose as few points as you can"
            yield f"So try to {aim}."
    if best.is_sure(best.nets > 0) and rival.chance(WIN) < 1 - NOTABLE:
        yield f"{best.move} wins in every deal that fits."
    if rival.is_sure(rival.nets > 0) and best.chance(LOSS) >= 0.01:
        yield f"{rival.move} is the safe way to win. {best.move} takes a risk, to collect more pips."


def your_shared_end(choices: Sequence[Candidate], subject: str, is_tie: bool = False) -> list[str]:
    """That all the moves leave an end that you control. In a tie, two tiles for it are enough."""
    best, facts = choices[0], []
    for end in sorted(set.intersection(*({*choice.ends} for choice in choices))):
        held, *more = sorted({len(choice.kept.showing(end)) for choice in choices})
        unseen, start = len(best.unseen.showing(end)), f"{subject} leave {a_number(end)} showing"
        yours = f"{start}, and you keep {'at least ' if more else ''}{held} tiles for it"
        if all(choice.is_yours_alone(end) for choice in choices):
            facts.append(f"{start}, and only you can play on it.")
        elif held > 1 and all(choice.ends.count(end) == 1 for choice in choices):
            if held > unseen:
                facts.append(f"{yours}, while only {counted(unseen, 'unseen tile')} can go there.")
            elif is_tie and end == best.opened:
                facts.append(f"{yours}.")
    if all(any(map(choice.is_yours_alone, choice.ends)) for choice in choices):
        facts.append(f"{subject} leave an end that only you can play on.")
    return [] if any(choice.is_your_last for choice in choices) else facts[:1]
