"""The paths that people type, with a sentence for each way in which one can be unusable."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from domino_lib.errors import Impossible

MOST_MEGABYTES = 50


def typed_path(text: str) -> Path:
    """The path, with ~ written out. It need not exist yet."""
    try:
        path = Path(text).expanduser()
    except RuntimeError:
        user = Path(text).parts[0]
        raise Impossible(f"there is no home folder for {user}: for your own, begin with ~/") from None
    try:
        path.stat()
    except OSError as error:
        if error.errno == errno.ELOOP:
            raise Impossible(f"{path} leads into a loop of links, so choose another place") from None
    return path


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Make the folder if need be, and blame it for any writing that is not allowed."""
    if os.path.lexists(folder) and not folder.is_dir():
        what = "a file" if folder.exists() else "a broken link"
        raise Impossible(f"{folder} is {what}, where a folder is needed")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        if error.errno not in (errno.EACCES, errno.EPERM, errno.EROFS):
            raise
        raise Impossible(
            f"cannot write in {folder}: it is read-only, or another program has one of its files open"
        ) from None


def read_modest_file(path: Path) -> bytes:
    """A file that someone has handed over. A pipe or a huge file would never finish."""
    if not path.is_file():
        raise Impossible("it is not an ordinary file")
    if path.stat().st_size > MOST_MEGABYTES * 10**6:
        raise Impossible(f"it is over {MOST_MEGABYTES} MB")
    return path.read_bytes()
