"""A cause is something that a player at the table can see in one move and not in another."""

from typing import Literal, NamedTuple, get_args

from domino_lib.dominoes.coach.explanation.candidate import Candidate

UNLIKELY = 0.42  # a chance of holding a number
HEAVY = 8  # pips
FEW_TILES = 3  # for them to be named one by one

YourEnd = Literal["free turn", "own end", "long suit", "follow", "freed tile", "both ends", "way out"]
ForLater = Literal["run", "link", "lone tile", "spare move"]
TheirNumber = Literal["known lack", "lacks", "holds", "their suit", "scarce end"]
Block = Literal["block", "closing tile", "no block", "open"]
Kind = Literal[YourEnd, ForLater, TheirNumber, Block, "double", "pips", "dead double"]
YOUR_ENDS, FOR_LATER, NUMBERS = (set(get_args(one)) for one in (YourEnd, ForLater, TheirNumber))


class Cause(NamedTuple):
    """It reads “It {action}, and {fact}”. The fact may be empty."""

    kind: Kind
    action: str
    fact: str = ""
    size: float = 0  # how far it sets the two moves apart: in tiles, in pips, in points or as a chance
    seat: int = 0  # on whom it bears
    number: int | None = None  # the end that it is about

    @property
    def words(self) -> str:
        return f"{self.action}, and {self.fact}" if self.fact else self.action


def a_number(number: int) -> str:
    return f"an {number}" if number in (8, 11, 18) else f"a {number}"


def both_ends(left: int, right: int) -> str:
    return f"{left}s at both ends" if left == right else f"{a_number(left)} and {a_number(right)}"


def leaves(choice: Candidate, number: int) -> str:
    if choice.ends.count(number) > 1:
        return f"leaves {both_ends(number, number)}"
    is_new = choice.move.on is None or (number == choice.opened and not choice.move.tile.is_double)
    return f"leaves {a_number(number)}" if is_new else f"keeps the {number} open"


def avoids(choice: Candidate, number: int) -> str:
    return f"covers the {number}" if number == choice.move.on else f"avoids leaving {a_number(number)}"


def lacks(choice: Candidate, seat: int, number: int) -> str:
    """That the player has no such number, or probably has none, or else ""."""
    name = choice.names[seat]
    if number in choice.table.view.lacks[seat]:
        return f"{name} has passed on {number}s"
    if not choice.is_possible([seat], number):
        return f"{name} cannot have {a_number(number)}"
    return f"{name} probably has no {number}" if choice.chance_of(seat, number) < UNLIKELY else ""
