import random
from collections import Counter
from statistics import mean

import pytest
from scipy import stats
from sympy import Rational

from domino_lib.dominoes.game import Game
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.odds import p_none
from domino_lib.dominoes.tiles import Tile, domino_set, tiles
from domino_lib.errors import Impossible
from tests.dominoes.plain_play import ENDGAME, as_tiles, every_split, mover_table, package_game, positions

DEALS_AFTER_EACH_TURN = [
    133024320, 54609984, 54609984, 29405376, 8984976, 3699696, 3699696, 1261260, 378378, 162162, 162162,
    55440, 7056, 4410, 4410, 1050, 525, 185, 185, 60, 50, 24, 24, 3, 2, 1,
]  # fmt: skip


def as_sets(deals):
    return Counter(tuple(map(frozenset, hands)) for hands in deals)


def test_the_endgame_narrows_to_one_deal():
    table = Table.parse(ENDGAME)
    assert [table.after(turns).deals for turns in range(1, 27)] == DEALS_AFTER_EACH_TURN
    assert (table.turn, sorted(table.ends), str(table.moves)) == ("me", [1, 5], "(6-5 on 5, 3-1 on 1)")
    assert table.sizes == {"me": 2, "left": 2, "partner": 1, "right": 2}
    assert [table.lacks[name] for name in table.players[1:]] == [{5, 3}, {0, 6}, {6, 4}]
    assert as_sets(table.each_deal()) == as_sets([map(tiles, ["6-5 3-1", "2-2 6-2", "5-2", "5-0 3-0"])])
    assert [table.p_can_play(name) for name in table.players] == [1, 0, 1, 1]
    assert [table.p_holds("Me", tile) for tile in ("6-5", "6-6", "2-2")] == [1, 0, 0]
    assert (table.after(0).turn, table.after(0).ends, table.after(1).moves) == (None, None, ())


@pytest.mark.parametrize(
    ("double", "stuck"),
    list(enumerate(["8/65", "3/20", "3/17", "55/272", "220/969", "143/570", "26/95"])),
)
def test_the_opening_is_evidence(double, stuck):
    mixed = [tile for tile in domino_set() if not tile.is_double]
    hand = [
        Tile(double, double),
        *tiles(mixed).showing(double)[:3],
        *[t for t in mixed if double not in t][:3],
    ]
    record = f"players: me you\nhand: {tiles(hand)}\nme {double}-{double}\n"
    assert 1 - Table.parse(record).p_can_play("you") == Rational(stuck)
    assert 1 - Table.parse(record + "opening: free").p_can_play("you") == Rational(26, 95)


def could_be_dealt(game, others):
    """Whether the engine would play the same turns with these tiles now in the other hands."""
    played = [[move.tile for who, move, _ in game.history if move and who == seat] for seat in range(4)]
    hands = [[*hand, *gone] for hand, gone in zip([game.hands[0], *others], played, strict=False)]
    replay = Game.start(hands, highest=game.setup.highest)
    for seat, move, _ in game.history:
        if replay.is_over:  # at a real table a block shows only when everyone has passed
            return not any(later.move for later in game.history[len(replay.history) :])
        if replay.turn != seat or (move not in replay.moves if move else replay.moves):
            return False
        replay = replay.play(move)
    return True


@pytest.mark.parametrize(("players", "size", "highest"), [(2, 3, 4), (2, 4, 4), (3, 3, 3), (4, 2, 3)])
def test_against_replaying_every_deal(players, size, highest):
    for seed in range(8):
        pool = random.Random(seed).sample(domino_set(highest), players * size)
        start = Game.start([pool[seat::players] for seat in range(players)], highest=highest)
        for game in positions(start, seed)[1::2]:
            table = Table.parse(game.record(0))
            splits = every_split(table.unseen, game.view(0).sizes[1:])
            fitting = [split for split in splits if could_be_dealt(game, split)]
            assert table.deals == len(fitting)
            assert as_sets(hands[1:] for hands in table.each_deal()) == as_sets(fitting)
            for place, (name, odds) in enumerate(table.odds().items()):
                hands = [split[place] for split in fitting]
                assert odds == {t: Rational(sum(t in h for h in hands), len(hands)) for t in table.unseen}
                answers = sum(any(0 in tile or 2 in tile for tile in hand) for hand in hands)
                assert table.p_can_play(name, (0, 2)) == Rational(answers, len(hands))


def test_against_the_dominoes_package():
    games = [package_game(seed, tiles_left=11) for seed in range(25)]
    unfinished = [(theirs, ours) for theirs, ours in games if not ours.is_over]
    assert len(unfinished) > 20
    for theirs, ours in unfinished:
        turned = (hands[ours.turn :] + hands[: ours.turn] for hands in theirs.all_possible_hands())
        assert as_sets(mover_table(ours).each_deal()) == as_sets(map(as_tiles, hands) for hands in turned)


def test_samples_are_uniform_and_seeded():
    table = Table.parse(ENDGAME).after(20)
    counts = as_sets(table.sample_deals(6000, seed=1))
    assert counts.keys() == as_sets(table.each_deal()).keys()
    assert stats.chisquare(list(counts.values())).pvalue > 0.01
    assert table.sample_deals(5, 1) == table.sample_deals(5, 1) != table.sample_deals(5, 2)


def test_a_double_twelve_table():
    hand = domino_set(12)[-15:]
    table = Table.parse(f"set: 12\nhand: {hand}\nme 12-12\nleft pass")
    odds = table.odds()
    assert [sum(chances.values()) for chances in odds.values()] == [15, 15, 15]
    assert (odds["left"][Tile(12, 0)], odds["left"][Tile(1, 0)]) == (0, Rational(15, 68))


def test_forecasts_against_what_happens_in_two_player_random_play():
    counted, stuck, after_a_pass = [], [], []
    for seed in range(600):
        games = positions(Game.deal(2, seed), seed)
        table = Table.parse(games[-1].record(0))
        for turns, game in enumerate(games[1:], 1):
            if game.turn == 1 and game.history[-1].move and game.hands[0]:
                now = table.after(turns)
                counted.append(1 - float(now.p_can_play("opponent")))
                stuck.append(not game.hands[1].showing(*game.ends))
                if now.lacks["opponent"]:
                    plain = p_none(len(now.unseen), len(now.unseen.showing(*now.ends)), len(game.hands[1]))
                    after_a_pass.append((float(plain), stuck[-1]))
    assert mean(counted) == pytest.approx(0.16, abs=0.015)
    assert mean(stuck) == pytest.approx(0.18, abs=0.025)
    formula, truth = map(mean, zip(*after_a_pass, strict=True))
    assert formula == pytest.approx(0.17, abs=0.025)
    assert truth == pytest.approx(0.33, abs=0.07)


@pytest.mark.parametrize(
    ("question", "cause"),
    [
        (lambda table: table.p_holds("Ann", "5-2"), "not one of the players"),
        (lambda table: table.p_holds("left", "9-2"), "not in a double-6 set"),
        (lambda table: table.p_can_play("left", (9, 2)), "more than 6"),
        (lambda table: table.p_can_play("left", (1, 2, 3)), "two numbers"),
        (lambda table: table.after(0).p_can_play("left"), "no tile has been played"),
        (lambda table: table.after(27), "more than 26"),
    ],
)
def test_refusals(question, cause):
    with pytest.raises(Impossible, match=cause):
        question(Table.parse(ENDGAME))


def can_be_written(record):
    try:
        Table.parse(record)
    except Impossible:
        return False
    return True


@pytest.mark.parametrize(("players", "size"), [(2, 4), (2, 7), (3, 4), (4, 3)])
@pytest.mark.parametrize("opening", ["highest", "free"])
def test_the_possible_turns_are_those_that_a_record_accepts(players, size, opening):
    every_tile = domino_set(4)
    for seed in range(3):
        pool = random.Random(seed).sample(every_tile, players * size)
        start = Game.start([pool[seat::players] for seat in range(players)], opening=opening, highest=4)
        for game in positions(start, seed):
            record = game.record(0)
            table = Table.parse(record)
            if game.history:
                names = [table.turn] if table.turn else []
                moves = [None, *(Move(tile, on) for tile in every_tile for on in set(tile))]
            else:
                names, moves = table.players, [Move(tile) for tile in every_tile]
            accepted = Counter(
                (name, move)
                for name in names
                for move in moves
                if can_be_written(f"{record}{name} {move or 'pass'}")
            )
            assert Counter(table.possible_turns()) == accepted
            assert game.is_over or (table.players[game.turn], next(iter(game.moves), None)) in accepted
