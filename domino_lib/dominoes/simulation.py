"""Many hands between strategies, and what they show."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations

from domino_lib.dominoes.chance import Interval, Tally, generator
from domino_lib.dominoes.game import Strategy, checked_seats, dealer
from domino_lib.dominoes.rules import RULES, one_of, rules_for
from domino_lib.dominoes.tiles import domino_set
from domino_lib.errors import Impossible, whole_number

MOST_GAMES = 1_000_000
LONG_RUN = 20_000
REPORT_EVERY = 500  # even, so that it falls between deals that are played twice

Progress = Callable[[int, int], object]


def print_progress(done: int, total: int) -> None:
    """Keep one line up to date during a long run."""
    if total >= LONG_RUN:
        print(f"\rPlayed {done:,} of {total:,} hands", end="\n" * (done == total), flush=True)


@dataclass(frozen=True, repr=False)
class Simulation:
    """How the first seat's side fared. `points` is its mean net score, and the intervals are 95%."""

    games: int
    won: int
    lost: int
    blocked: int
    blocked_won: int
    blocked_lost: int
    points: float
    win_interval: Interval
    loss_interval: Interval
    points_interval: Interval

    @property
    def tied(self) -> int:
        return self.games - self.won - self.lost

    def __repr__(self) -> str:
        (low, high), (fewest, most) = self.win_interval, self.points_interval
        return (
            f"{self.games:,} hands: won {self.won:,}, lost {self.lost:,}, tied {self.tied:,}"
            f" ({self.blocked:,} blocked)\n"
            f"share won: {self.won / self.games:.1%} (95% interval {low:.1%} to {high:.1%})\n"
            f"points a hand: {self.points:+.2f} (95% interval {fewest:+.2f} to {most:+.2f})"
        )

    def _for_the_other_side(self) -> "Simulation":
        fewest, most = self.points_interval
        return Simulation(
            self.games, self.lost, self.won, self.blocked, self.blocked_lost, self.blocked_won,
            0 - self.points, self.loss_interval, self.win_interval, (-most, -fewest),
        )  # fmt: skip


def simulate(
    seats: Iterable[Strategy],
    games: int,
    seed: int,
    rules: str = "block",
    progress: Progress | None = print_progress,
    swap: bool = False,
) -> Simulation:
    """Play hands with one strategy in each seat. The same seed gives the same deals to any strategies.

    With `swap`, each deal is played a second time with everyone moved one seat on.
    """
    seats = checked_seats(seats)
    games = whole_number(games, "the number of games", least=1, most=MOST_GAMES)
    if swap and games % 2:
        raise Impossible(f"every deal is played twice, so the number of games must be even, not {games}")
    deal = dealer(len(seats), seed, rules)
    rng = generator(seed, "play")
    seatings = [seats, seats[-1:] + seats[:-1]] if swap else [seats]
    plays = len(seatings)
    # Two plays of one deal are not independent, so the tallies take one value for each deal.
    wins, losses, points = Tally(), Tally(), Tally()
    blocked = blocked_won = blocked_lost = 0
    for done in range(plays, games + 1, plays):
        game = deal()
        won = lost = net = 0
        for seat, seating in enumerate(seatings):
            result = game.continued(seating, rng).result
            net += result.nets[seat]
            blocked += result.blocked
            if seat in result.winners:
                won += 1
                blocked_won += result.blocked
            elif result.winners:
                lost += 1
                blocked_lost += result.blocked
        wins.add(won / plays)
        losses.add(lost / plays)
        points.add(net / plays)
        if progress and (done % REPORT_EVERY == 0 or done == games):
            progress(done, games)
    most = rules_for(rules, len(seats)).most_points(domino_set().weight)
    return Simulation(
        games, round(wins.total * plays), round(losses.total * plays), blocked, blocked_won, blocked_lost,
        points.mean, wins.share_interval(), losses.share_interval(), points.interval(most),
    )  # fmt: skip


def tournament(
    entries: Mapping[str, Strategy],
    games: int,
    seed: int,
    rules: str = "latin",
    progress: Progress | None = print_progress,
) -> dict[tuple[str, str], Simulation]:
    """Every entry against every other for `games` hands, on the same deals and from both sides.

    `results[a, b]` is how a fared against b, and `results[b, a]` is the same match as b saw it.
    """
    if not isinstance(entries, Mapping) or len(entries) < 2:
        raise Impossible(
            'a tournament needs two or more named entries, such as {"mine": mine, "other": other}'
        )
    checked_seats(entries.values())
    pairings = list(combinations(entries, 2))
    games = whole_number(games, "the number of games", least=2)
    total = whole_number(
        games * len(pairings), "the number of games in the whole tournament", most=MOST_GAMES
    )
    partners = 2 if RULES[one_of(RULES, rules, "the rules")].paired else 1
    results: dict[tuple[str, str], Simulation] = {}

    def report(done: int, _: int) -> None:
        if progress:
            progress(len(results) // 2 * games + done, total)

    for first, second in pairings:
        match = simulate([entries[first], entries[second]] * partners, games, seed, rules, report, swap=True)
        results[first, second], results[second, first] = match, match._for_the_other_side()
    return results
