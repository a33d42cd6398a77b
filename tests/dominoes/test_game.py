import gc
import random

import pytest

from domino_lib.dominoes.game import Game, ask
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.playout import play_out
from domino_lib.dominoes.strategies import at_random, heaviest
from domino_lib.dominoes.tiles import Tile, domino_set, tiles
from domino_lib.errors import Impossible
from tests.dominoes.plain_play import TABLES, as_tiles, package_game, positions, worked_hand


def test_the_worked_hand():
    games = [worked_hand(turns) for turns in range(9)]
    end = games[-1]
    assert [hand.weight for hand in games[0].hands] == [43, 44]
    assert [hand.weight for hand in end.hands] == [11, 26]
    assert (end.ends, end.result.winners, end.result.points, end.result.blocked) == ((0, 0), (0,), 26, True)
    declined = [[], []]
    for game, turn in zip(games, end.history, strict=False):
        best = heaviest(None, game.moves, None).tile
        if best.weight > turn.move.tile.weight:
            declined[turn.seat].append(best)
    assert declined == [[], list(tiles("5-4 6-3 6-2"))]
    assert set(end.hands[1]) == set(declined[1])


def test_who_opens():
    hands = ["5-4 1-0", "6-3 2-0"]
    assert (Game.start(hands).turn, Game.start(hands).moves) == (1, (Move(Tile(6, 3)),))
    assert Game.start([*hands, "0-0"]).turn == 2
    free = Game.start(hands, opening="free")
    assert (free.turn, [move.tile for move in free.moves]) == (0, list(free.hands[0]))


@pytest.mark.parametrize(("players", "rules"), TABLES)
def test_every_position_agrees_with_its_line(players, rules):
    for seed in range(40):
        games = positions(Game.deal(players, seed, rules), seed)
        for game in games[1:]:
            line, view = game.line, game.view(game.turn)
            assert game.ends == line.ends
            assert game.is_over == (not all(game.hands) or not any(h.showing(*line.ends) for h in game.hands))
            fits = {(tile, end) for tile in view.hand for end in line.ends if end in tile}
            assert sorted(game.moves) == ([] if game.is_over else sorted(fits))
            assert view.sizes == tuple(map(len, game.hands))
            assert sorted(view.unseen + view.hand + line.tiles) == sorted(domino_set())
            assert not any(hand.showing(*lacks) for hand, lacks in zip(game.hands, view.lacks, strict=True))
        assert games[-1].history[-1].move is not None
        assert play_out(games[0], [at_random] * players, seed) == play_out(
            games[0], [at_random] * players, seed
        )


def test_whole_games_agree_with_the_dominoes_package():
    for seed in range(200):
        theirs, ours = package_game(seed, tiles_left=0)
        assert ours.hands == tuple(map(as_tiles, theirs.hands))
        assert ours.result.blocked != theirs.result.won
        if theirs.result.points:
            assert ours.result.winners == ((0, 2) if theirs.result.points > 0 else (1, 3))


@pytest.mark.parametrize(
    "move", ["5-4 on 5", "[4|5] on five", (Tile(5, 4), 5), ("5-4", 5), Move(Tile(5, 4), 5)]
)
def test_ways_to_give_a_move(move):
    game = worked_hand(3)
    assert game.play(move).ends == (4, 4)
    assert game == worked_hand(3)


@pytest.mark.parametrize(
    ("turns", "move", "cause"),
    [
        (0, "6-5", "must open with 4-4"),
        (3, "5-4", "fits both ends"),
        (3, "1-0", "does not fit"),
        (3, "5-5", "not in the hand"),
        (3, "4-1 on 1", "cannot go on 1"),
        (3, "pass", "can play must"),
        (3, 7, "not a move"),
        (8, None, "hand is over"),
    ],
)
def test_illegal_moves(turns, move, cause):
    with pytest.raises(Impossible, match=cause):
        worked_hand(turns).play(move)


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (["6-5", "5-6"], "twice"),
        (["6-5", ""], "empty"),
        ("6-5 4-3", "one hand for each"),
        (["6-5"], "less than 2"),
    ],
)
def test_impossible_deals(hands, cause):
    with pytest.raises(Impossible, match=cause):
        Game.start(hands)


@pytest.mark.parametrize(
    ("strategy", "fault"),
    [
        (lambda view, moves, rng: "1-0", "returned “1-0”, but 1-0 does not fit"),
        (lambda view, moves, rng: None, "returned “None”"),
        (lambda view, moves, rng: moves.append(Move(Tile(5, 5), 5)) or moves[-1], "not in the hand"),
        (lambda view, moves, rng: moves[9], "raised IndexError"),
    ],
)
def test_a_faulty_strategy_is_reported_with_the_position(strategy, fault):
    with pytest.raises(Impossible, match=fault) as caught:
        ask(strategy, worked_hand(3), random.Random(0))
    assert "holds 4-1 1-0 2-0 6-3 6-2 5-4, facing [4-4] [4-6] [6-5], and may play 4-1" in str(caught.value)


def test_a_view_leads_to_no_hidden_tile():
    game = positions(Game.deal(4, 3, "latin"), 3)[9]
    found, waiting = set(), [game.view(1)]
    while waiting:
        item = waiting.pop()
        if isinstance(item, Tile):
            found.add(item)
        elif not isinstance(item, type):
            waiting += gc.get_referents(item)
    assert found == {*game.hands[1], *game.line.tiles}
    assert (game.view(1).partner, worked_hand(1).view(1).partner) == (3, None)


def test_a_strategy_gets_the_view_of_its_seat_and_numbers_apart_from_the_shuffle():
    asked = []

    def nosy(view, moves, rng):
        asked.append((view, sorted(domino_set(), key=lambda _: rng.random())))
        return moves[0]

    game = Game.deal(4, 5)
    end = play_out(game, [nosy] * 4, 5)
    assert len(asked) > 3
    for view, shuffled in asked:
        then = game
        for turn in end.history[: len(view.history)]:
            then = then.play(turn.move)
        assert view == then.view(then.turn)
        assert set(shuffled[:7]) != set(game.hands[0])
