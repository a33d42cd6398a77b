"""Each cause that the coach can give is checked by playing the moves in the deals that fit."""

import re
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from domino_lib import Table, tiles
from domino_lib.dominoes.coach.explanation.description import description
from domino_lib.dominoes.coach.explanation.reasons import causes
from domino_lib.dominoes.coach.judgement import judging
from tests.dominoes.coach_games import endings, pairs


def named(listed):
    return list(tiles(re.findall(r"\d-\d", listed)))


def holds_just(best, number, listed):
    return set(named(listed)) == set(best.kept.showing(number))


def is_likelier(best, name, number, other):
    return best.chance(name, number) > best.chance(name, other)


def is_a_run(best, listed):
    run = named(listed)
    is_joined = all(set(one) & set(other) for one, other in pairwise([best.ends, *run]))
    return is_joined and set(run) <= set(best.kept) and len(run) >= len(best.kept) - 1


def goes_straight_out(best):
    return best.share(lambda game: not game.hands[0] and all(t.move for t in best.turns(game) if t.seat == 0))


def closes_and_wins(best, tile):
    def test(game):
        last = [turn for turn in best.turns(game) if turn.move][-1]
        return game.result.blocked and game.result.net(0) > 0 and last.move.tile == tiles(tile)[0]

    return best.share(test)


def blocks(after):
    return after.share(lambda game: game.result.blocked)


def won_blocks(after):
    return after.share(lambda game: game.result.blocked and game.result.net(0) > 0)


def own_pips_in_a_block(best, who):
    games = [game for game in best.finished if game.result.blocked]
    weights = [
        weight for weight, game in zip(best.weights, best.finished, strict=True) if game.result.blocked
    ]
    count = {"you": lambda pips: pips[0], "your side": sum, "the lighter hand of your side": min}[who]
    return np.average([count([hand.weight for hand in game.hands[::2]]) for game in games], weights=weights)


def is_held_by_others(best, number):
    is_held = [any(hand.showing(number) for hand in game.hands[1:]) for game in best.games]
    return np.average(is_held, weights=best.weights)


def joined(after, tile):
    return [str(other) for other in after.kept.showing(*tiles(tile)[0]) if str(other) != tile]


def pips_of_the_next_tile(after):
    return after.share(
        lambda game: sum(turn.move.tile.weight for turn in after.turns(game)[1:2] if turn.move)
    )


END = r"(?:leaves a|leaves|keeps the) (\d)(?!-)(?:s at both ends| open)?"
AVOIDS = r"(?:covers the|avoids leaving a) (\d)"
EITHER = r"(?:leaves a|leaves|keeps the|covers the|avoids leaving a) (\d)(?:s at both ends| open)?"
HAS = r"(?:has|probably has)"
PIPS = r"more pips than the \d-\d \((\d+) against (\d+)\)"
BLOCK = (
    r"makes a block more likely(?:, since the others can play only the [-\d, and]+|, with \ds at both ends)?"
)
FEWER = r"makes a block less likely: after \S+ on \d the game is blocked (\d+)% of the time, and"
# Each takes the two moves, and then the words and numbers of the cause.
CAUSES = {
    r"gets rid of a (heavy )?double(?:, your only (\d))?": lambda best, rival, heavy, number: (
        best.move.tile.is_double
        and bool(heavy) == (best.move.tile.weight >= max(8, rival.move.tile.weight))
        and (number is None or (number in best.move.tile and not best.kept.showing(number)))
    ),
    r"gets rid of the harder double, and the (\S+) can wait, as you also hold the (.+)": (
        lambda best, rival, tile, listed: (
            rival.left_with("you", str(best.move.tile)) > best.left_with("you", tile)
            and list(map(str, named(listed))) == joined(best, tile)
        )
    ),
    r"gets rid of the (\S+), which joins on to none of your other tiles": lambda best, rival, tile: (
        tile == str(best.move.tile) and not joined(best, tile) and joined(rival, str(rival.move.tile))
    ),
    r"saves the (\S+) for later, and nobody else can cover the (\d)": lambda best, rival, tile, n: (
        (tiles(tile)[0], n) == rival.move and n in best.ends and best.holders(n) == {0}
    ),
    r"saves the (\S+) for later, and probably nobody else can cover the (\d)": lambda best, rival, tile, n: (
        (tiles(tile)[0], n) == rival.move and n in best.ends and is_held_by_others(best, n) < 0.5
    ),
    rf"gets rid of {PIPS}(?:, and [a-z ]+ wins? if the game is blocked)?": (
        lambda best, rival, more, fewer: best.move.tile.weight == more > fewer == rival.move.tile.weight
    ),
    r"leaves ends that nobody else can play on, and everyone else must pass, .*": lambda best, rival: (
        set.union(*map(best.holders, best.ends)) == {0}
    ),
    rf"{END}, and only you can play there, with your (.+)": lambda best, rival, number, listed: (
        best.holders(number) == {0} and holds_just(best, number, listed)
    ),
    rf"{END}, and you hold the (.+), while only (\d) unseen tiles? can go there": (
        lambda best, rival, number, listed, unseen: (
            holds_just(best, number, listed)
            and unseen == len(best.table.unseen.showing(number))
            and (unseen <= len(best.kept.showing(number)) + 1 or best.ends == (number, number))
        )
    ),
    rf"{END}, and you can follow with your ([-\d, and]+)(?:, so your double .*)?": (
        lambda best, rival, *words: holds_just(best, *words)
    ),
    rf"{END}, and that helps you to get rid of your (\S+)": lambda best, rival, number, tile: (
        number in tiles(tile)[0] and best.left_with("you", tile) < rival.left_with("you", tile)
    ),
    r"leaves you a tile for each end, with the (.+)": lambda best, rival, listed: (
        all(map(best.kept.showing, best.ends))
        and not all(map(rival.kept.showing, rival.ends))
        and named(listed) == list(best.kept.showing(*best.ends))
    ),
    r"leaves two ends that both fit your (\S+)": lambda best, rival, tile: (
        tiles(tile)[0] in best.kept and sorted(tiles(tile)[0]) == sorted(best.ends)
    ),
    r"leaves you tiles that follow one another: the (.+)": lambda best, rival, listed: is_a_run(best, listed),
    r"leaves you ready to go out with the (.+), and you will (?:probably )?not have to pass": (
        lambda best, rival, listed: named(listed) == list(best.kept) and goes_straight_out(best) > 0.5
    ),
    r"leaves you ready to go out with the (\S+), and it fits both ends": lambda best, rival, tile: (
        best.kept == tiles(tile) and set(best.ends) <= set(best.kept[0]) and goes_straight_out(best) > 0.5
    ),
    rf"{EITHER}, and (\w+) has passed on \ds": lambda best, rival, n, name: n in best.passed_on(name),
    rf"{EITHER}, and (\w+) cannot have a \d": lambda best, rival, n, name: best.chance(name, n) == 0,
    rf"{EITHER}, and (\w+) probably has no \d": lambda best, rival, n, name: best.chance(name, n) < 0.5,
    r".*, and (\w+) must have a (\d)": lambda best, rival, name, n: best.chance(name, n) > 0.9999,
    r".*, and (\w+) probably has a (\d), but no (\d)": lambda best, rival, name, n, other: (
        best.chance(name, n) > 0.5 > best.chance(name, other)
    ),
    rf"{EITHER}, and (\w+) chose a \d earlier and probably has another": lambda best, rival, n, name: (
        best.brought_out(name, n) and best.chance(name, n) > 0.5
    ),
    rf"{END}, and Partner is more likely to have a \d than a (\d)": lambda best, rival, n, other: (
        is_likelier(best, "Partner", n, other) and other in rival.ends
    ),
    rf"{END}, and (\w+) is less likely to have a \d than a (\d)": lambda best, rival, n, name, other: (
        is_likelier(best, name, other, n) and other in rival.ends and name != "Partner"
    ),
    r".*, and (\w+) could go out on a (\d), with the (.+)": lambda best, rival, name, n, listed: (
        {game.hands[best.seat(name)].showing(n) for game in best.games} - {tiles([])}
        == {tiles([tile]) for tile in named(listed)}
        and len(best.games[0].hands[best.seat(name)]) == 1
    ),
    rf"{END}, and only (\d) unseen tiles? can be played": lambda best, rival, number, fit: (
        len(best.table.unseen.showing(*best.ends)) == fit <= len(best.table.unseen.showing(*rival.ends))
    ),
    r"leaves only the (\d)-\d to play, and Partner can probably get rid of it before the count": (
        lambda best, rival, number: (
            best.chance("Partner", number) > 0.5
            and all(sum(bool(turn.move) for turn in best.turns(game)) == 2 for game in best.finished)
        )
    ),
    r"keeps the (\S+) as your only link to the (\S+)": lambda best, rival, link, tile: (
        joined(best, tile) == [link] and joined(rival, tile) == []
    ),
    r"keeps the (\S+), which joins on to more of your tiles than the (\S+) does": (
        lambda best, rival, kept, played: len(joined(best, kept)) > len(joined(rival, played))
    ),
    rf"{END}, and only (\d) unseen tiles? can go there": lambda best, rival, n, fit: (
        len(best.table.unseen.showing(n)) == fit
        and len(best.table.unseen.showing(*best.ends)) < len(best.table.unseen.showing(*rival.ends))
    ),
    rf"{AVOIDS}, and nobody can ever play the (\S+), which (\w+) {HAS}": (
        lambda best, rival, n, tile, name: (
            best.left_with(name, tile) == pytest.approx(best.chance(name, n)) and tiles(tile)[0].is_double
        )
    ),
    r".*, and (\w+) probably has the (\S+), the only unseen (\d)": lambda best, rival, name, tile, n: (
        best.table.unseen.showing(n) == tiles(tile) and best.chance(name, n) > 0.5
    ),
    r"(?:.*), and you can often close the game later with the (\S+) and win the count": (
        lambda best, rival, tile: closes_and_wins(best, tile) > 0.15
    ),
    r"keeps the (\S+), and you can often close the game later with it and win the count": (
        lambda best, rival, tile: tile == str(rival.move.tile) and closes_and_wins(best, tile) > 0.15
    ),
    BLOCK: lambda best, rival: blocks(best) > blocks(rival),
    rf"{BLOCK}, and ([a-z ]+) would end with an average of (\d+) pips?, against .*": (
        lambda best, rival, who, pips: (
            blocks(best) > blocks(rival) and abs(own_pips_in_a_block(best, who) - pips) < 0.51
        )
    ),
    rf"{FEWER} you(?:r side)? wins? \D*(\d+)% of those blocks": lambda best, rival, percent, won: (
        abs(100 * blocks(rival) - percent) < 0.51 and abs(100 * won_blocks(rival) / blocks(rival) - won) <= 1
    ),
    r"keeps the game open(?: for now)?": lambda best, rival: (
        rival.share(lambda game: game.result.blocked and len(rival.turns(game)) <= len(game.hands)) > 0.15
    ),
}


def test_every_cause_is_given_is_true_and_separates_the_moves():
    given = Counter()
    for judgement, after in endings():
        for pair in pairs(judgement):
            best, rival = after[pair.best.move], after[pair.rival.move]
            for cause in (cause.words for cause in causes(pair)):
                (pattern,) = [pattern for pattern in CAUSES if re.fullmatch(pattern, cause)] or [cause]
                words = [
                    int(one) if one and one.isdigit() else one
                    for one in re.fullmatch(pattern, cause).groups()
                ]
                assert CAUSES[pattern](best, rival, *words), (cause, best.table)
                if end := re.match(END, cause):
                    assert best.ends.count(int(end[1])) == (2 if "both" in end[0] else 1)
                    assert sorted(best.ends) != sorted(rival.ends), cause
                if end := re.match(AVOIDS, cause):
                    assert int(end[1]) in {*rival.ends} - {*best.ends}
                given[pattern] += 1
    assert [pattern for pattern in CAUSES if not given[pattern]] == []


def test_a_light_end_is_told_only_if_the_next_player_gets_rid_of_fewer_pips():
    told = 0
    for judgement, after in endings():
        for pair in pairs(judgement):
            best, rival = after[pair.best.move], after[pair.rival.move]
            if words := re.search(r"fewer pips than on a (\d)", description(pair, "It")):
                assert min(best.ends) < int(words[1]) and int(words[1]) in rival.ends
                assert pips_of_the_next_tile(best) < pips_of_the_next_tile(rival), best.table
                told += 1
    assert told


def test_a_compulsory_opening_is_not_a_choice_of_suit():
    table = Table.parse("hand: 6-4 6-3 4-4 4-1 3-3 1-1 1-0\npartner 6-6\nright 6-1")
    *_, judgement = judging(table, table.moves, samples=2000, seed=0)
    said = [cause.words for pair in pairs(judgement) for cause in causes(pair)]
    assert "covers the 1, and Right chose a 1 earlier and probably has another" in said
    assert not any("Partner chose" in words for words in said)
