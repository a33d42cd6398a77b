"""The state of lesson 8's own game: the record, the turn on show, and a move that is half chosen."""

from dataclasses import dataclass, replace
from functools import cached_property

from domino_lib.dominoes.inference import Table
from domino_lib.widgets.explorers.draft import Draft
from domino_lib.widgets.explorers.fields import Number
from domino_lib.widgets.explorers.offer import Offer
from domino_lib.widgets.explorers.settings import Settings
from domino_lib.work.games import KeptRecord


def _at_the_last_turn(draft: Draft) -> Settings:
    turns = 0 if isinstance(draft.reading, str) else len(draft.reading.turns)
    return Settings.of([Number("turn", "After turn", start=turns, least=0, most=turns)])


@dataclass(frozen=True)
class Recording:
    draft: Draft
    turn: Settings
    new_record: Settings
    kept: KeptRecord | None = None  # this game as the learner's work has it
    earlier: tuple[str, ...] = ()  # the texts that Undo goes back through
    is_typing: bool = False  # whether the box has changed since it last settled
    opener: str = ""
    tapped: str = ""

    @staticmethod
    def opened(draft: Draft, new_record: Settings, kept: KeptRecord | None = None) -> "Recording":
        return Recording(draft, _at_the_last_turn(draft), new_record, kept)

    def _rewritten(self, draft: Draft, earlier: tuple[str, ...]) -> "Recording":
        return replace(Recording.opened(draft, self.new_record, self.kept), earlier=earlier)

    def edited(self, draft: Draft) -> "Recording":
        return self._rewritten(draft, (*self.earlier, self.draft.text))

    def typed(self, draft: Draft) -> "Recording":
        """Undo takes back a stretch of typing, and not one key."""
        if draft == self.draft:
            return self
        changed = self._rewritten(draft, self.earlier) if self.is_typing else self.edited(draft)
        return replace(changed, is_typing=True)

    def undone(self) -> "Recording":
        return self._rewritten(Draft(self.earlier[-1]), self.earlier[:-1])

    @cached_property
    def table(self) -> Table | None:
        """As it stood after the chosen turn."""
        whole = self.draft.reading
        if isinstance(whole, str):
            return None
        return whole if self.turn["turn"] == len(whole.turns) else whole.after(self.turn["turn"])

    @property
    def movers(self) -> list[str]:
        """Who may take the next turn. It can be added only at the end of the record."""
        return list(self.draft.next_turns) if self.table == self.draft.reading else []

    @property
    def mover(self) -> str:
        return self.movers[0] if len(self.movers) == 1 else self.opener

    @property
    def offer(self) -> Offer:
        moves = self.draft.next_turns[self.mover] if self.mover in self.movers else []
        return Offer(f"{self.turn['turn']} {self.mover}", tuple(moves), self.tapped)
