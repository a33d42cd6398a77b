"""Writing a command's files: all of them or none, and never over somebody's work."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from domino_course.paths import writing_in
from domino_lib.errors import Impossible

# A fingerprint of each file that was written in a folder. Once edited, a file is the teacher's.
RECORD = ".domino-course.json"


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    with writing_in(folder):
        record = json.dumps(_fingerprints(folder, files), indent=1).encode()
        _replace_together(folder, {**files, RECORD: record})


def _fingerprints(folder: Path, files: Mapping[str, bytes]) -> dict[str, str]:
    """The folder's record once `files` are written. They may replace only what it vouches for."""
    try:
        made: dict[str, str] = dict(json.loads((folder / RECORD).read_bytes()))
    except (FileNotFoundError, ValueError, TypeError):
        made = {}
    for name, content in files.items():
        path, fingerprint = folder / name, sha256(content).hexdigest()
        ours = path.is_file() and sha256(path.read_bytes()).hexdigest() in (made.get(name), fingerprint)
        if path.is_symlink() or (path.exists() and not ours):
            raise Impossible(f"{path} is not as this command left it, so move it or choose another --out")
        made[name] = fingerprint
    return made


def _replace_together(folder: Path, files: Mapping[str, bytes]) -> None:
    with TemporaryDirectory(prefix=".draft-", dir=folder) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        for name, content in files.items():
            for place in (new, old, folder):
                (place / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).write_bytes(content)
        try:
            for name in files:
                if (folder / name).exists():
                    (folder / name).replace(old / name)
                (new / name).replace(folder / name)
        except BaseException:
            # Windows will not move a file that is open, and new sheets must not be left with an old key.
            for name in files:
                if (old / name).exists():
                    (old / name).replace(folder / name)
                elif not (new / name).exists():
                    (folder / name).unlink()
            raise
