"""Taking turns with another start. course.py uses this before anything is installed."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


def _acquired(file: BinaryIO) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Wait until no other process holds `path`. The system lets go of it if a process dies."""
    with path.open("ab") as file:
        if not _acquired(file):
            print("Waiting for another start of the course to finish.", file=sys.stderr, flush=True)
            while not _acquired(file):
                time.sleep(0.1)
        yield
