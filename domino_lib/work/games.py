"""A learner's games: the records that they have entered, and their hand against the computer.

Each event holds a whole game as it then stood, so the latest of a name is all that is needed.
"""

import json
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple
from uuid import uuid4

from domino_lib.dominoes.game import Game
from domino_lib.dominoes.line import Move
from domino_lib.dominoes.seats import TABLE_KINDS
from domino_lib.work.events import Event
from domino_lib.work.log import Work

RECORD, HAND = "record ", "hand "  # how the names of each kind begin


class KeptRecord(NamedTuple):
    name: str
    text: str
    begun: datetime


def _versions(work: Work, name: str) -> list[Event]:
    return [event for event in work.events(name) if event.act == "game"]


def _histories(work: Work) -> list[list[Event]]:
    histories = (_versions(work, name) for name in work.names() if name.startswith(RECORD))
    return [versions for versions in histories if versions]


def kept_records(work: Work) -> list[KeptRecord]:
    """Each as it was last kept, in the order that they were begun."""
    records = [KeptRecord(past[0].name, past[-1].text, past[0].at) for past in _histories(work)]
    return sorted(records, key=lambda record: record.begun)


def last_record(work: Work, place: str) -> KeptRecord | None:
    """The record that was last changed in that place."""
    changes = [event for versions in _histories(work) for event in versions if event.place == place]
    if not changes:
        return None
    latest = max(changes, key=lambda event: event.at)
    return next(record for record in kept_records(work) if record.name == latest.name)


def _is_another_game(old: str, new: str) -> bool:
    """Whether so much of the old text has gone that it was written over, and not merely corrected."""
    lines = {line.strip() for line in old.splitlines()} - {""}
    lost = lines - {line.strip() for line in new.splitlines()}
    return len(lost) >= max(2, len(lines) / 2)


def keep_record(work: Work, text: str, place: str, before: KeptRecord | None) -> KeptRecord:
    """Keep `text` as the next version of `before`, or as a new game if that would put one out of reach."""
    records = kept_records(work)
    # If `before` is not among them, it has since been changed somewhere else.
    if before and before in records and not _is_another_game(before.text, text):
        name = before.name
    elif twins := [record for record in records if record.text == text]:
        name = twins[0].name
    else:
        name = RECORD + uuid4().hex[:12]
    work.add(Event("game", name, text, place=place))
    return KeptRecord(name, text, _versions(work, name)[0].at)


@dataclass(frozen=True)
class Hand:
    """A game, with the kind of table and the seed from which it can be dealt again."""

    table: str
    deal: int
    game: Game

    @staticmethod
    def dealt(table: str, deal: int) -> "Hand":
        players, rules = TABLE_KINDS[table]
        return Hand(table, deal, Game.deal(players, deal, rules))

    def after(self, move: Move | str | None) -> "Hand":
        return replace(self, game=self.game.play(move))


def keep_hand(work: Work, name: str, hand: Hand) -> None:
    turns = [str(turn.move) if turn.move else "pass" for turn in hand.game.history]
    work.add(Event("game", HAND + name, json.dumps({"table": hand.table, "deal": hand.deal, "turns": turns})))


def last_hand(work: Work, name: str) -> Hand | None:
    """The hand as it was left. Anyone can edit a file, so one that does not replay is passed over."""
    for event in reversed(_versions(work, HAND + name)):
        try:
            stored = json.loads(event.text)
            hand = Hand.dealt(stored["table"], stored["deal"])
            for move in stored["turns"]:
                hand = hand.after(move)
        except (ValueError, TypeError, KeyError):
            continue
        return hand
    return None
