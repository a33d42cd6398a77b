"""Counting the ways to deal the unseen tiles, when some hands cannot hold some of them.

Give each hand a letter. A tile that can lie in hand x or hand z, or else sleep, is the factor (1 + x + z).
Multiply the factors of all the tiles: the coefficient of x⁵y⁴z⁵ counts the deals with hands of 5, 4 and 5.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate
from math import prod
from typing import TYPE_CHECKING, TypeAlias

from domino_lib.dominoes.tiles import LARGEST_SET, MOST_TILES, Tile, Tiles, TilesLike, tiles
from domino_lib.errors import Impossible, short_list, whole_number

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MOST_TERMS = 30_000  # three hands of 30, or four of 12

Holders = tuple[int, ...]
# The coefficients, by the power of each letter. They are Python's ints, which cannot overflow.
Polynomial: TypeAlias = "NDArray[np.object_]"


def _times(product: Polynomial, holders: Holders) -> Polynomial:
    """The product with one more tile's factor."""
    result = product.copy()
    for hand in holders:
        result.swapaxes(0, hand)[1:] += product.swapaxes(0, hand)[:-1]
    return result


def _one_fewer(sizes: tuple[int, ...], hand: int) -> tuple[int, ...]:
    return (*sizes[:hand], sizes[hand] - 1, *sizes[hand + 1 :])


@dataclass(frozen=True)
class Deals:
    """Every way to fill hands of these sizes. `holders` gives the hands in which each tile could lie."""

    holders: Mapping[Tile, Holders]
    sizes: tuple[int, ...]

    def _one(self) -> Polynomial:
        import numpy as np  # only when needed, since a browser has to fetch it

        one = np.zeros([size + 1 for size in self.sizes], dtype=object)
        one.flat[0] = 1
        return one

    @cached_property
    def count(self) -> int:
        return int(reduce(_times, self.holders.values(), self._one())[self.sizes])

    def without(self, hand: int, barred: Iterable[Tile]) -> "Deals":
        """The deals in which that hand has none of those tiles."""
        fewer = {tile: tuple(other for other in self.holders[tile] if other != hand) for tile in barred}
        return Deals({**self.holders, **fewer}, self.sizes)

    @cached_property
    def holding(self) -> dict[Tile, list[int]]:
        """For each tile, the number of deals that put it in each hand."""
        # Tiles with the same factor have the same counts, which come from the product without that factor.
        factors = Counter(self.holders.values())
        repeats = factors - Counter(set(factors))
        shared = reduce(_times, repeats.elements(), self._one())
        counts = {}
        for holders in factors:
            product = reduce(_times, factors.keys() - {holders}, shared)
            counts[holders] = [
                product[_one_fewer(self.sizes, hand)] if size and hand in holders else 0
                for hand, size in enumerate(self.sizes)
            ]
        return {tile: counts[holders] for tile, holders in self.holders.items()}

    def numbered(self, numbers: Iterable[int]) -> Iterable[tuple[Tiles, ...]]:
        """The deals with these numbers. Each number below `count` stands for a different deal."""
        products = list(accumulate(self.holders.values(), _times, initial=self._one()))
        steps = list(zip(self.holders.items(), products, strict=False))[::-1]
        for number in numbers:
            hands: list[list[Tile]] = [[] for _ in self.sizes]
            room = self.sizes
            for (tile, holders), earlier in steps:
                # The first numbers put this tile in its first hand, and so on; the last leave it asleep.
                for hand in holders:
                    ways = earlier[_one_fewer(room, hand)] if room[hand] else 0
                    if number < ways:
                        hands[hand].append(tile)
                        room = _one_fewer(room, hand)
                        break
                    number -= ways
            yield tuple(map(Tiles, hands))


def holders_of(tile: Tile, lacks: Sequence[frozenset[int]]) -> Holders:
    return tuple(hand for hand, numbers in enumerate(lacks) if numbers.isdisjoint(tile))


def count_deals(unseen: TilesLike, sizes: Sequence[int], lacks: Sequence[Iterable[int]] | None = None) -> int:
    """In how many ways the unseen tiles can fill hands of these sizes, each lacking its own numbers.

    >>> count_deals("5-0 5-2 3-0 2-2 6-2", sizes=[2, 1, 2], lacks=[[5, 3], [0, 6], [6, 4]])
    1
    """
    unseen = tiles(unseen, None)
    if not isinstance(sizes, Sequence) or not 1 <= len(sizes) <= 4:
        raise Impossible("give a list with the sizes of one to four hands, such as [2, 1, 2]")
    sizes = tuple(whole_number(size, "the number of tiles in a hand") for size in sizes)
    if sum(sizes) > len(unseen):
        raise Impossible(f"the hands cannot hold {sum(sizes)} tiles when only {len(unseen)} are unseen")
    if prod(size + 1 for size in sizes) > MOST_TERMS:
        raise Impossible("those hands are too large to count: the limit is three of 30 tiles, or four of 12")
    if lacks is None:
        lacks = [()] * len(sizes)
    numbers = _read_lacks(lacks, len(sizes))
    return Deals({tile: holders_of(tile, numbers) for tile in unseen}, sizes).count


def _read_lacks(lacks: Sequence[Iterable[int]], hands: int) -> list[frozenset[int]]:
    how = "give a list of lacking numbers for each hand, such as [[5, 3], [], [6]]"
    if not isinstance(lacks, Sequence) or len(lacks) != hands:
        raise Impossible(how)
    if not all(isinstance(numbers, Iterable) for numbers in lacks):
        raise Impossible(how)
    return [
        frozenset(
            whole_number(number, "a lacking number", most=LARGEST_SET)
            for number in short_list(numbers, MOST_TILES, how)
        )
        for numbers in lacks
    ]
