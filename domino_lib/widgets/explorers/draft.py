"""A record while it is being written: what it says so far, and what a tap would add to it."""

import re
from dataclasses import dataclass
from functools import cached_property

from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.rules import HAND_SIZE
from domino_lib.dominoes.seats import DEFAULT_NAMES, TableKind
from domino_lib.dominoes.tiles import Tile, Tiles, domino_set
from domino_lib.errors import Impossible
from domino_lib.exercises.problem import sentence

LONGEST_RECORD = 20_000
# A last line that gives the hand, with no comment that a tap would wipe out.
_HAND_LINE = re.compile(r"^[ \t]*hand:(?P<tiles>[^\n#/]*)\Z", re.IGNORECASE | re.MULTILINE)


@dataclass(frozen=True)
class Draft:
    text: str

    @staticmethod
    def typed(text: str) -> "Draft":
        if len(text) > LONGEST_RECORD:
            raise Impossible(f"a record in this box cannot be longer than {LONGEST_RECORD:,} characters")
        return Draft(text)

    @staticmethod
    def blank(kind: TableKind, opening: str) -> "Draft":
        lines = [f"players: {' '.join(DEFAULT_NAMES[kind.players])}", f"rules: {kind.rules}"]
        if opening != "highest":
            lines.append(f"opening: {opening}")
        return Draft("\n".join([*lines, "hand:"]))

    @property
    def _has_empty_hand(self) -> bool:
        line = _HAND_LINE.search(self.text)
        return line is not None and not line["tiles"].strip()

    @cached_property
    def reading(self) -> Table | str:
        """The table, or the sentence that says why there is none."""
        try:
            # A hand needs a tile before the settings above it can be read.
            return Table.parse(f"{self.text} 0-0" if self._has_empty_hand else self.text)
        except Impossible as error:
            return sentence(error)

    @property
    def hand_so_far(self) -> Tiles | None:
        """The tiles on a last line that is a hand with room for more. Otherwise None."""
        table = self.reading
        if isinstance(table, str) or table.turns or not _HAND_LINE.search(self.text):
            return None
        if self._has_empty_hand:
            return Tiles()
        # With a larger set there is no one usual size.
        full = HAND_SIZE if table.highest == 6 else len(domino_set(table.highest)) // len(table.players)
        return table.dealt if len(table.dealt) < full else None

    def toggled(self, tile: Tile) -> "Draft":
        """With the tile added to the hand, or taken out of it."""
        hand = self.hand_so_far
        if hand is None:
            return self
        held = hand - [tile] if tile in hand else [*hand, tile]
        return Draft(_HAND_LINE.sub(" ".join(["hand:", *map(str, held)]), self.text))

    def on_a_new_line(self) -> "Draft":
        return Draft(self.text.rstrip() + "\n")

    @cached_property
    def next_turns(self) -> dict[str, list[Move | None]]:
        """What each player who may be next could do."""
        turns: dict[str, list[Move | None]] = {}
        if isinstance(self.reading, Table) and self.hand_so_far is None:
            for name, move in self.reading.possible_turns():
                turns.setdefault(name, []).append(move)
        return turns

    def with_turn(self, name: str, move: Move | None) -> "Draft":
        written = "pass" if move is None else move
        return Draft(f"{self.on_a_new_line().text}{name} {written}\n")
