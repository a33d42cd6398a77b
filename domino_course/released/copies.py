"""The names that the course, Jupyter, browsers and file managers give to a copy of a file."""

import re
from pathlib import Path

_ENDINGS = re.compile(r"(?:-version-\d+|-Copy\d+| ?\(\d+\)| - Copy| copy(?: \d+)?)+$")


def original_name(path: Path) -> str:
    """The name of the file that this is a copy of, or else its own.

    >>> original_name(Path("03-odds-version-2 (1).ipynb"))
    '03-odds.ipynb'
    """
    return _ENDINGS.sub("", path.stem) + path.suffix


def copy_number(path: Path) -> list[int]:
    """A key that sorts an original first, and then its copies as they are numbered."""
    endings = _ENDINGS.search(path.stem)
    if not endings:
        return []
    return [int(number) for number in re.findall(r"\d+", endings[0])] or [1]
