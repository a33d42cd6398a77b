"""A cause is something that a player at the table can see in one move and not in another."""

from typing import Literal, NamedTuple

from domino_lib.dominoes.coach.explanation.candidate import Candidate

UNLIKELY = 0.42  # a chance of holding a number

Kind = Literal[
    "suit",  # an end that you control
    "hand",  # anything else about the tiles that you keep
    "later",  # a suit that you save
    "link",  # how those tiles join on to one another
    "way out",
    "double",
    "pips",
    "known",  # what the passes or a count of the tiles prove of another hand
    "likely",  # what is only likely of it
    "their suit",  # an end that is your partner's, by an earlier choice or because they hold its last tile
    "guess",  # a number that a player's choices suggest, whose points are measured from the deals
    "ends",  # that the two ends together suit it, or do not
    "tile",  # a heavy tile that it may hold
    "reply",  # where the others' replies tend to lead
    "light",  # an end on which the others can play only light tiles
    "block",
    "no block",
    "open",  # that the rival move lets the game be closed at once
]


class Cause(NamedTuple):
    """It reads “It {action}, and {fact}”. The fact may be empty."""

    kind: Kind
    action: str
    fact: str = ""
    weight: float = 0  # how much a player would make of it, from 0 to 1
    seat: int = 0  # on whom it bears
    points: float = 0  # of the gap, besides its part of that player's share

    def explains(self, more_passes: float) -> bool:
        """Whether it could by itself change its player's chance of a pass so much."""
        is_about_playing = self.kind not in ("double", "pips", "link", "later", "light", "block", "no block")
        return is_about_playing and self.weight > more_passes / 3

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
