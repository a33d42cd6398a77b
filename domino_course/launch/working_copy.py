"""A learner's own copy of the lessons. Nothing in it is ever overwritten."""

import json
from hashlib import sha256
from itertools import count
from pathlib import Path

from domino_lib.errors import Impossible

# Which version of each lesson the folder was last given. It tells our changes from the learner's.
RECORD = ".shipped.json"


def shipped_lessons() -> Path:
    """The originals: inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "lessons" if (package / "lessons").is_dir() else package.parent / "notebooks"


def update(folder: Path, originals: Path) -> list[str]:
    """Give `folder` each lesson that it lacks, and return a sentence for each that has changed."""
    if folder.resolve().is_relative_to(originals.resolve()):
        raise Impossible(f"{originals} holds the course's originals, so choose another folder to work in")
    if folder.exists() and not folder.is_dir():
        raise Impossible(f"{folder} is a file, and the lessons need a folder")
    given = _read_record(folder / RECORD)
    news = []
    for original in sorted(originals.rglob("*")):
        name = original.relative_to(originals)
        if original.is_dir() or any(part.startswith((".", "__pycache__")) for part in name.parts):
            continue
        lesson, theirs = original.read_bytes(), folder / name
        version = sha256(lesson).hexdigest()
        if not _taken(theirs):
            _write(theirs, lesson)
        elif given.get(name.as_posix()) != version and not _holds(theirs, lesson):
            beside = _place_beside(theirs, lesson)
            _write(beside, lesson)
            news.append(f"{name} has changed in the course. Yours is kept, and the new one is {beside.name}.")
        if given.get(name.as_posix()) != version:
            given[name.as_posix()] = version
            _write(folder / RECORD, json.dumps(given, indent=1).encode())
    return news


def _read_record(path: Path) -> dict[str, str]:
    try:
        return dict(json.loads(path.read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        return {}  # The worst that follows is a spare copy of a lesson.


def _taken(path: Path) -> bool:
    return path.exists() or path.is_symlink()


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content


def _place_beside(theirs: Path, lesson: bytes) -> Path:
    places = (theirs.with_stem(f"{theirs.stem}-version-{number}") for number in count(2))
    return next(place for place in places if not _taken(place) or _holds(place, lesson))


def _write(path: Path, content: bytes) -> None:
    # By way of a draft, since half a lesson left by an interruption would pass for the learner's work.
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    draft.write_bytes(content)
    draft.replace(path)
