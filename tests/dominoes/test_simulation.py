from statistics import mean, stdev

import pytest

from domino_lib.dominoes.game import Game
from domino_lib.dominoes.playout import play_out
from domino_lib.dominoes.simulation import running, simulate, tournament
from domino_lib.dominoes.strategies import at_random, doubles_first, heaviest, keep_options
from domino_lib.errors import Impossible

GAMES = 10_000
NOISE = 0.015  # three standard errors of a share


@pytest.mark.parametrize(("players", "share"), [(2, 0.656), (3, 0.455), (4, 0.252)])
def test_how_often_random_games_block(players, share):
    result = simulate([at_random] * players, GAMES, seed=1)
    assert result.blocked / GAMES == pytest.approx(share, abs=NOISE)
    assert result.blocked_won + result.blocked_lost + result.tied == result.blocked
    assert result.points == pytest.approx(0, abs=0.7)


@pytest.mark.parametrize(
    ("strategy", "won", "lost", "of_blocked"),
    [(heaviest, 0.538, 0.432, 0.56), (at_random, 0.484, 0.484, 0.48)],
)
def test_two_players_against_random_play(strategy, won, lost, of_blocked):
    result = simulate([strategy, at_random], GAMES, seed=1)
    assert (result.won / GAMES, result.lost / GAMES) == pytest.approx((won, lost), abs=NOISE)
    assert result.blocked_won / result.blocked == pytest.approx(of_blocked, abs=0.02)


@pytest.mark.parametrize(
    ("strategy", "won"), [(heaviest, 0.506), (doubles_first, 0.58), (keep_options, 0.60)]
)
def test_pairs_against_random_play(strategy, won):
    result = simulate([strategy, at_random] * 2, GAMES, seed=1, rules="latin")
    assert result.won / GAMES == pytest.approx(won, abs=NOISE)
    if strategy is heaviest:
        assert result.lost / GAMES == pytest.approx(0.475, abs=NOISE)
        assert result.points == pytest.approx(3.1, abs=0.7)


def test_a_simulated_hand_is_the_hand_that_the_table_would_play():
    seats = [keep_options, at_random] * 2
    for seed in range(30):
        result = play_out(Game.deal(4, seed, "latin"), seats, seed).result
        run = simulate(seats, 1, seed, "latin")
        assert (run.points, run.won, run.blocked) == (result.net(0), 0 in result.winners, result.blocked)


def test_deals_do_not_depend_on_the_strategies():
    def views(meddle):
        seen = []

        def spy(view, moves, rng):
            seen.append(view)
            meddle(rng)
            return moves[0]

        simulate([spy, spy], 30, seed=4)
        return seen

    assert views(lambda rng: None) == views(lambda rng: rng.seed(rng.random()))


def test_swapping_seats_cancels_the_luck_of_the_deal():
    result = simulate([heaviest] * 4, 400, seed=2, rules="latin", swap=True)
    assert (result.games, result.points, result.won) == (400, 0, result.lost)


@pytest.mark.parametrize("swap", [False, True])
def test_intervals_match_the_scatter_of_repeated_runs(swap):
    runs = [simulate([doubles_first, heaviest], 100, seed, swap=swap) for seed in range(200)]
    for values, intervals in [
        ([run.points for run in runs], [run.points_interval for run in runs]),
        ([run.won / run.games for run in runs], [run.win_interval for run in runs]),
    ]:
        width = mean(high - low for low, high in intervals)
        assert width == pytest.approx(2 * 1.96 * stdev(values), rel=0.15)
        assert mean(low <= mean(values) <= high for low, high in intervals) > 0.9


def test_a_tournament():
    reports = []
    entries = {"heavy": heaviest, "doubles": doubles_first, "random": at_random}
    results = tournament(entries, 600, seed=3, progress=lambda *report: reports.append(report))
    assert reports == [(done, 1800) for done in (500, 600, 1100, 1200, 1700, 1800)]
    assert len(results) == 6
    assert results["heavy", "random"] == simulate([heaviest, at_random] * 2, 600, 3, "latin", swap=True)
    assert results["doubles", "heavy"] == simulate([doubles_first, heaviest] * 2, 600, 3, "latin", swap=True)
    alone = tournament(entries, 20, seed=3, rules="block")
    assert alone["heavy", "random"] == simulate([heaviest, at_random], 20, 3, swap=True)


@pytest.mark.parametrize(
    ("run", "cause"),
    [
        (lambda: simulate([heaviest] * 2, 0, 1), "less than 1"),
        (lambda: simulate([heaviest] * 2, 10**9, 1), "more than 1,000,000"),
        (lambda: simulate([heaviest] * 2, 3, 1, swap=True), "must be even"),
        (lambda: simulate([heaviest] * 2, 2, None), "the seed"),
        (lambda: simulate(heaviest, 2, 1), "a function for each seat"),
        (lambda: simulate(["heaviest"] * 2, 2, 1), "a function for each seat"),
        (lambda: tournament({"a": heaviest}, 2, 1), "two or more"),
        (lambda: tournament(dict.fromkeys("abc", heaviest), 500_000, 1), "whole tournament"),
    ],
)
def test_refusals(run, cause):
    with pytest.raises(Impossible, match=cause):
        run()


@pytest.mark.parametrize("swap", [False, True])
def test_each_slice_is_the_shorter_simulation(swap):
    seats = [heaviest, at_random]
    slices = list(running(seats, 1200, 5, swap=swap))
    assert slices == [simulate(seats, games, 5, swap=swap) for games in (500, 1000, 1200)]


def test_slices_refuse_bad_settings_before_the_first_is_asked_for():
    with pytest.raises(Impossible, match="need 4 players"):
        running([heaviest] * 2, 10, 1, "latin")


@pytest.mark.parametrize(
    ("progress", "printed"),
    [(True, "\rPlayed 500 of 600 hands\rPlayed 600 of 600 hands\n"), (False, ""), (None, "")],
)
def test_progress_as_a_switch(progress, printed, capsys):
    simulate([at_random] * 2, 600, 1, progress=progress)
    assert capsys.readouterr().out == printed
    tournament({"a": at_random, "b": heaviest}, 600, 1, progress=progress)
    assert capsys.readouterr().out == printed


def test_only_a_long_run_prints_unasked(capsys):
    simulate([at_random] * 2, 600, 1)
    assert capsys.readouterr().out == ""
    simulate([at_random] * 2, 20_000, 1)
    assert capsys.readouterr().out.endswith("Played 20,000 of 20,000 hands\n")
