"""All of one learner's events, kept in step with a store that other kernels or tabs may be adding to."""

from bisect import insort
from dataclasses import replace
from datetime import timedelta
from threading import RLock
from typing import NamedTuple

from domino_lib.work.events import Event, NewerFormat, from_line, to_line
from domino_lib.work.stores import Store

# So many bytes are read a second time, to notice a file that was deleted or replaced.
OVERLAP = 200


class Merged(NamedTuple):
    """How many lines of another file were new, were here already, and could not be read."""

    added: int
    known: int
    unreadable: int


class Work:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._lock = RLock()  # Jupyter answers a widget on one thread while it runs a cell on another.
        self._unsaved: list[bytes] = []
        self.failure = ""  # why the store cannot be used, if it cannot
        self._forget()
        self.refresh()

    def _forget(self) -> None:
        self._lines: list[bytes] = []
        self._ids: set[str] = set()
        self._by_name: dict[str, list[Event]] = {}
        self._length, self._last_bytes, self._unfinished = 0, b"", b""
        self._damaged: list[int] = []
        self.newer_lines = 0

    def refresh(self) -> None:
        """Take in whatever has been added to the store since the last look."""
        with self._lock:
            try:
                self._read_on()
            except OSError as error:
                self.failure = error.strerror or str(error)
                return
            if not self._unsaved:
                self.failure = ""

    def _read_on(self) -> None:
        content = self._store.read(self._length - len(self._last_bytes))
        if not content.startswith(self._last_bytes):
            self._forget()
            content = self._store.read(0)
        finished, newline, self._unfinished = content.rpartition(b"\n")
        finished += newline
        for line in finished[len(self._last_bytes) :].split(b"\n")[:-1]:
            self._lines.append(line)
            if not self._take_in(line):
                self._damaged.append(len(self._lines))
        self._length += len(finished) - len(self._last_bytes)
        self._last_bytes = finished[-OVERLAP:]
        for line in [self._unfinished, *self._unsaved]:
            self._take_in(line)

    def _take_in(self, line: bytes) -> bool:
        """Learn a line's event, and say whether the line is sound."""
        if not line.strip():
            return True
        try:
            event = from_line(line)
        except NewerFormat:
            self.newer_lines += 1
            return True
        except ValueError:
            return False
        if event.id not in self._ids:
            self._ids.add(event.id)
            insort(self._by_name.setdefault(event.name, []), event, key=lambda known: known.at)
        return True

    @property
    def damaged_lines(self) -> list[int]:
        """The numbers of the lines that were skipped, counting from 1."""
        if self._take_in(self._unfinished):
            return self._damaged
        return [*self._damaged, len(self._lines) + 1]

    def __len__(self) -> int:
        return len(self._ids)

    def names(self) -> list[str]:
        return list(self._by_name)

    def events(self, name: str) -> list[Event]:
        """All that was done to the exercise, guess or game of that name, oldest first."""
        return list(self._by_name.get(name, ()))

    def add(self, event: Event) -> None:
        """Record something that the learner has just done."""
        with self._lock:
            self.refresh()
            # Another device's clock may be fast, and this act must still count as the latest.
            if earlier := self._by_name.get(event.name):
                event = replace(event, at=max(event.at, earlier[-1].at + timedelta(microseconds=1)))
            self._save([to_line(event)])

    def repeats(self, event: Event) -> bool:
        """Whether the event's cell has said the same already, and has not been edited since."""
        for earlier in reversed(self.events(event.name)):
            if (earlier.act, earlier.place, earlier.cell) != (event.act, event.place, event.cell):
                continue
            if earlier.code != event.code:
                return False
            if (earlier.text, earlier.verdict, earlier.seed) == (event.text, event.verdict, event.seed):
                return True
        return False

    def merge(self, content: bytes) -> Merged:
        """Add the events of another work file that this one lacks, with their own dates."""
        with self._lock:
            self.refresh()
            new: dict[str, bytes] = {}
            known = unreadable = 0
            for line in filter(bytes.strip, content.splitlines()):
                try:
                    event = from_line(line)
                except ValueError:
                    unreadable += 1
                    continue
                if event.id in self._ids or event.id in new:
                    known += 1
                else:
                    new[event.id] = to_line(event)
            if new:
                self._save(list(new.values()))
            return Merged(len(new), known, unreadable)

    def _save(self, lines: list[bytes]) -> None:
        """Write these lines, and any that could not be written before. Until then they are held here."""
        self._unsaved += lines
        # A line that a crash cut short must not swallow the next.
        ending = b"\n" if self._unfinished else b""
        try:
            self._store.append(ending + b"\n".join(self._unsaved) + b"\n")
        except OSError as error:
            self.failure = error.strerror or str(error)
            for line in lines:
                self._take_in(line)
            return
        self._unsaved = []
        self.refresh()

    def content(self) -> bytes:
        """The whole file, with whatever could not be saved to it."""
        with self._lock:
            self.refresh()
            lines = [*self._lines, self._unfinished, *self._unsaved]
            return b"".join(line + b"\n" for line in lines if line)
