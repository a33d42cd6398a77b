"""The sentences in favour of one move over another."""

from collections.abc import Iterator, Sequence

from domino_lib.dominoes.coach.explanation.candidate import NOTABLE
from domino_lib.dominoes.coach.explanation.causes import Cause, Kind, both_ends, lacks
from domino_lib.dominoes.coach.explanation.contrast import MANY_PASSES, Contrast
from domino_lib.dominoes.coach.explanation.endings import may_close
from domino_lib.dominoes.coach.explanation.own_hand import EVERYONE_PASSES, your_end
from domino_lib.dominoes.coach.explanation.reasons import Reason, causes

# Of the facts about one player only one is told. These kinds are passed over, the last most readily.
VAGUER: list[Kind] = ["known", "their suit", "guess", "likely", "ends", "reply", "light"]


def _told(pair: Contrast, reason: Reason) -> list[Cause]:
    """Your own tiles come first, since you can see them. Then one fact for each player that matters most."""
    found = [cause for cause in reason.causes if cause.fact]
    yours = [cause for cause in found if cause.kind in ("suit", "hand")][:1]
    theirs: dict[int, Cause] = {}
    for cause in sorted(found, key=lambda one: VAGUER.index(one.kind) if one.kind in VAGUER else -1):
        least = max(reason.points, pair.point) / 2 if cause.kind == "light" else reason.points / 12
        if cause.points >= least and cause.kind not in ("suit", "hand"):
            theirs.setdefault(cause.seat, cause)

    def importance(cause: Cause) -> tuple[bool, bool, bool, float]:
        points = sum(one.points for one in found if one.seat == cause.seat)
        return pair.is_racing(cause.seat), pair.passes(cause.seat) >= 0.3, cause.kind == "known", points

    first, *more = [*yours, *sorted(theirs.values(), key=importance, reverse=True)] or reason.causes
    # A third fact is needed only for your partner's suit, or a partner who would be shut out.
    partners = [one for one in more if one.seat and one.seat not in pair.best.opponents]
    partners = [one for one in partners if one.kind == "their suit" or pair.passes(one.seat) > 0.2]
    facts = dict.fromkeys(one.fact for one in [first, *more[:1], *partners])
    return [cause for fact in facts for cause in reason.causes if cause.fact == fact]


def passing(pair: Contrast, seat: int, start: str = "", facts: Sequence[str] = ()) -> str:
    """With an opponent's pass on the end that both moves leave, unless that is among the facts told."""
    best, when = pair.best, {0: "then pass at your next turn", 1: "then pass at once"}.get(seat)
    shared = {*best.ends} & {*pair.rival.ends} & best.table.view.lacks[seat]
    known = [lacks(best, seat, end) for end in sorted(shared)[:1] if seat in best.opponents]
    name = best.names[seat]
    clause = f"{start}{name} must {when}" if when else f"after {best.move}, {name} must pass in this round"
    news = "".join(f"Also, {fact}. " for fact in known if fact not in facts)
    return news + pair.how_often(clause, lambda one: one.passes_next(seat))


def _passing_after_the_rival(pair: Contrast, seat: int) -> str:
    """Beside a pass that is certain, only the other move needs a figure."""
    best, passes = pair.best, pair.rival.passes_next(seat)
    chance = best.percent(best.mean(passes))
    basis = best.by_reading if best.needs_reading(passes) else ""
    return f"After {pair.rival.move}, {best.names[seat]} must pass {chance} of the time{basis}."


def _most_affected(pair: Contrast, chosen: list[Reason]) -> tuple[Reason | None, int]:
    """Of the players whose next turn is changed, the one who matters most, with any reason for it."""
    opponents = pair.best.opponents
    # One opponent passes more but another less, or the pass is told as a close.
    is_offset = sum(map(pair.passes, opponents)) <= 0 or (pair.best.players == 2 and may_close(pair.best))
    found: list[tuple[Reason | None, int]] = [
        (reason, cause.seat)
        for reason in chosen
        for cause in _told(pair, reason)
        if pair.passes(cause.seat) >= MANY_PASSES and cause.explains(pair.passes(cause.seat))
        if not (is_offset and cause.seat in opponents)
    ]
    later = [seat for seat in pair.best.others[1:] if not (is_offset and seat in opponents)]
    matters = [seat for seat in later if pair.going_out(seat) > NOTABLE / 2 or pair.pips(seat) > 1]
    found += [(None, seat) for seat in matters if pair.passes(seat) > 2 * MANY_PASSES and not pair.is_lost]
    return max(found, key=lambda one: pair.share(one[1]), default=(None, 0))


def _being_stuck(pair: Contrast) -> Iterator[str]:
    best, tile = pair.best, pair.best.move.tile
    if (stuck := best.mean(pair.rival.never_played(tile))) >= 0.3 and tile.weight:
        yield f"After {pair.rival.move}, you are left with the {tile} {best.percent(stuck)} of the time."


def _description(pair: Contrast) -> str:
    """What a move does, when the trials bear out no cause."""
    best, saved, ends = pair.best, pair.rival.move.tile, f"leaves {both_ends(*pair.best.ends)}"
    # A small merit would be taken for the cause, and the tiles that you keep may no longer matter.
    if not pair.is_tie or best.is_your_last or best.will_go_out_next():
        return ends
    if best.move.tile.is_double:
        return "gets rid of a double"
    is_heavier = best.pips_matter and not best.rules.one_point and best.move.tile.weight > saved.weight + 1
    if is_heavier and not pair.rival.stops_everyone():
        return f"{ends}, and gets rid of {pair.more_pips()}"
    if best.opened in pair.left and best.follows_with(best.kept.showing(best.opened)) > 0.2:
        return your_end(best, best.opened).words
    if slight := [cause for seat in best.others if pair.passes(seat) > 0.02 for cause in causes(pair, seat)]:
        return max(slight, key=lambda cause: cause.weight).words
    return ends


def merits(pair: Contrast, chosen: list[Reason], subject: str, has_figures: bool) -> Iterator[str]:
    """Each reason. With figures, also the clearest change in a pass, and the risk of keeping a double."""
    if not chosen:
        yield f"{subject} {_description(pair)}."
    most_telling, seat = _most_affected(pair, chosen)
    told_of_each = [_told(pair, reason) for reason in chosen]
    again, facts = "It also", [cause.fact for told in told_of_each for cause in told]
    is_direct = seat < 2 or (EVERYONE_PASSES in facts and bool(most_telling))
    for place, (reason, told) in enumerate(zip(chosen, told_of_each, strict=True)):
        first, *further = dict.fromkeys(cause.fact for cause in told)
        sentences = [f"{again if place else subject} {told[0].words}."]
        sentences += [f"Also, {fact}." for fact in further]
        if has_figures and reason is most_telling and is_direct:
            is_certain = seat > 0 and first == EVERYONE_PASSES
            figure = _passing_after_the_rival(pair, seat) if is_certain else passing(pair, seat, "", facts)
            again = f"{pair.best.move} also" if is_certain else again
            # A player's chance of a pass must not seem to follow from a fact about someone else.
            about_them = [cause.fact for cause in told if cause.seat == seat][-1]
            sentences.insert([first, *further].index(about_them) + 1, figure)
        yield from sentences
    if has_figures and not is_direct:  # Others play first, so the pass follows from the move as a whole.
        yield passing(pair, seat, "", facts)
    is_told = pair.passes(seat) > pair.passes(0) if seat else most_telling
    if has_figures and not is_told and pair.passes(0) > (2.5 if chosen else 1) * NOTABLE:
        yield passing(pair, 0, "Also, " if chosen else "")
    if has_figures and any(one.kind == "double" and one.causes[0].weight > 0.5 for one in chosen[:2]):
        yield from _being_stuck(pair)
