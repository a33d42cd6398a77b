"""Which causes to give: those that account for most of the gap, and those that anyone would see."""

from collections.abc import Iterator
from typing import NamedTuple

from domino_lib.dominoes.coach.explanation.blocks import in_a_block
from domino_lib.dominoes.coach.explanation.candidate import NOTABLE, Candidate
from domino_lib.dominoes.coach.explanation.causes import Cause, Kind, leaves
from domino_lib.dominoes.coach.explanation.contrast import MANY_PASSES, Contrast
from domino_lib.dominoes.coach.explanation.evidence import is_beside_the_point, is_borne_out
from domino_lib.dominoes.coach.explanation.other_hands import HEAVY, in_another_hand
from domino_lib.dominoes.coach.explanation.own_hand import in_your_hand
from domino_lib.dominoes.coach.explanation.replies import in_a_light_end, in_the_replies
from domino_lib.dominoes.tiles import Tile

FAIR_SHARE = 0.2  # of the largest reason's points, for a second to be given
# A reason that anyone can see comes earlier, and an indirect one later.
PROMINENCE: dict[Kind, float] = {"open": 2, "double": 1.4, "light": 0.7, "no block": 0.6, "later": 0.4}


class Reason(NamedTuple):
    """The causes that share an action, the largest first."""

    points: float
    causes: list[Cause]

    @property
    def kind(self) -> Kind:
        return self.causes[0].kind

    @property
    def action(self) -> str:
        return self.causes[0].action

    @property
    def gist(self) -> str:
        """The action without its comparison, which depends on the rival."""
        return self.action.partition(" than ")[0]


def causes(pair: Contrast, seat: int) -> list[Cause]:
    """All that could help you or your partner in that seat, or hinder an opponent."""
    if seat and is_beside_the_point(pair, seat):
        return []
    found = list(in_another_hand(pair, seat) if seat else in_your_hand(pair))
    is_explained = any(one.kind != "tile" and one.explains(2 * pair.passes(seat)) for one in found)
    if pair.passes(seat) >= MANY_PASSES and not is_explained and seat != 1:
        found += in_the_replies(pair, seat)
    return found if seat else [*found, *in_a_block(pair), *in_a_light_end(pair)]


def _weighed(pair: Contrast) -> Iterator[Cause]:
    """Each player's share is divided among the causes that bear on them. A guess gets what reading adds."""
    by_reading = max(min(pair.lead - pair.unread_lead, pair.lead), 0)
    for seat in range(pair.best.players):
        found = [cause for cause in causes(pair, seat) if is_borne_out(pair, cause)]

        by_weight = pair.point + max(pair.share(seat), 0) / max(sum(cause.weight for cause in found), 0.3)
        # A cause should bear on the player whose going out decides it.
        if seat and pair.going_out(0) > NOTABLE > 2 * pair.going_out(seat) and pair.passes(seat) < 0.3:
            by_weight /= 2
        for cause in found:
            guessed = by_reading / 2 if cause.kind in ("likely", "their suit", "ends") else 0
            yield cause._replace(points=cause.points + cause.weight * (by_weight + guessed))


def reasons(pair: Contrast) -> list[Reason]:
    """Those that gain points, the largest first."""
    by_action: dict[str, list[Cause]] = {}
    for cause in sorted(_weighed(pair), key=lambda cause: -cause.points):
        if cause.points > 0:
            by_action.setdefault(cause.action, []).append(cause)
    found = [Reason(sum(cause.points for cause in group), group) for group in by_action.values()]
    return sorted(found, key=lambda reason: -reason.points)


def _is_noticed(pair: Contrast, reason: Reason) -> bool:
    """Whether any player would remark on it, however little it gains."""
    best, kinds = pair.best, {cause.kind for cause in reason.causes}
    is_followed = reason.action == leaves(best, best.opened) and "hand" in kinds
    is_about_a_block = bool(kinds & {"block", "no block"}) and abs(pair.more_blocks) > 0.3
    most_passes = max((pair.passes(one.seat) for one in reason.causes if one.weight), default=0)
    is_a_pass = reason.kind != "pips" and most_passes > 0.2
    is_plain = bool(kinds & {"double", "pips", "suit", "their suit", "known"})
    return is_followed or is_about_a_block or is_a_pass or is_plain


def _is_repeat(pair: Contrast, reason: Reason, earlier: list[Reason]) -> bool:
    """That a player probably holds one number is the other side of their lacking another."""
    if reason.action.startswith("helps") and any(one.action.startswith("helps") for one in earlier):
        return True  # It would be the same reply again.
    told, sizes = {cause.seat for one in earlier for cause in one.causes}, pair.best.table.view.sizes
    return all(one.kind == "likely" and one.seat in told and sizes[one.seat] > 1 for one in reason.causes)


def _prominence(pair: Contrast, reason: Reason) -> float:
    """What its points count for when the reasons are put in order."""
    best, kinds = pair.best, {cause.kind for cause in reason.causes}
    is_heavy_double = reason.kind == "double" and best.move.tile.weight >= HEAVY
    double = Tile(best.opened, best.opened)
    frees_one = double in best.kept and double.weight >= HEAVY and reason.action == leaves(best, best.opened)
    if is_heavy_double or frees_one or "way out" in kinds:
        return 2.5
    is_a_plan = "block" in kinds and pair.more_blocks > 0.3
    if is_a_plan or any(pair.is_racing(cause.seat) for cause in reason.causes):
        return 2
    if reason.kind == "pips" and not pair.is_lost:
        return 0.25 if reason.points < pair.lead / 3 else 0.6
    is_idle_guess = reason.kind == "guess" and pair.unread_lead > pair.lead / 2
    is_a_side_line = reason.kind == "reply" and pair.passes(reason.causes[0].seat) < 0.5
    return 0.6 if is_idle_guess or is_a_side_line else PROMINENCE.get(reason.kind, 1)


def chosen_reasons(pair: Contrast, most: int, third: Candidate | None = None) -> list[Reason]:
    """The reasons to give, in order. One counts for less if it is true of a third and worse move too."""
    found, chosen = reasons(pair), list[Reason]()
    telling = {reason.gist for reason in (reasons(Contrast(pair.best, third)) if third else found)}
    largest = max((reason.points for reason in found), default=0)
    found.sort(key=lambda one: -one.points * _prominence(pair, one) * (1 if one.gist in telling else 0.6))
    for reason in found:
        is_large = reason.points >= largest * (FAIR_SHARE if len(chosen) < 2 else 0.6)
        if (is_large or _is_noticed(pair, reason)) and not _is_repeat(pair, reason, chosen):
            chosen.append(reason)
    return chosen[:most]
