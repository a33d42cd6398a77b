"""A learner's own tally of real dice. Each event holds the whole of it, so only the latest is needed."""

import json
from typing import NamedTuple

from domino_lib.work.events import Event
from domino_lib.work.log import Work

NAME = "tally of doubles"


class Tally(NamedTuple):
    rolls: int
    doubles: int


def last_tally(work: Work) -> Tally | None:
    """Anyone can edit a file, so one that cannot be read is passed over."""
    for event in reversed(work.events(NAME)):
        try:
            return Tally(**json.loads(event.text))
        except (ValueError, TypeError):
            continue
    return None


def keep_tally(work: Work, tally: Tally) -> None:
    if tally != last_tally(work):
        work.add(Event("game", NAME, json.dumps(tally._asdict())))
