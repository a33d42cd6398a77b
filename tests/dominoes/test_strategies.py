import random
from collections import Counter

import pytest

from domino_lib.dominoes.game import Game, ask
from domino_lib.dominoes.strategies import at_random, doubles_first, heaviest, keep_options
from tests.dominoes.plain_play import worked_hand


@pytest.mark.parametrize(
    ("strategy", "tile"), [(heaviest, "6-5"), (doubles_first, "0-0"), (keep_options, "6-1")]
)
def test_each_strategy_has_its_own_choice(strategy, tile):
    # keep_options scores 6-5 as 11 + 4 × 2, 0-0 as 10, and 6-1 as 7 + 4 × 5.
    game = Game.start(["6-5 0-0 6-1 2-1 3-1 4-1 5-1", "4-4"], opening="free")
    assert str(ask(strategy, game, random.Random(0))) == tile


def test_random_play_is_uniform_over_tile_and_end():
    game, rng = worked_hand(3), random.Random(0)
    counts = Counter(str(ask(at_random, game, rng)) for _ in range(3000))
    assert counts == pytest.approx({"4-1 on 4": 1000, "5-4 on 4": 1000, "5-4 on 5": 1000}, abs=90)
