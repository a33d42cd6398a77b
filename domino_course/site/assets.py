"""Files that browsers may keep for ever, because their folder is named after its contents."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

HERE = Path(__file__).parent
FOLDER = "assets"


def fingerprint(files: Mapping[str, bytes]) -> str:
    listing = [(name, sha256(content).hexdigest()) for name, content in sorted(files.items())]
    return sha256(repr(listing).encode()).hexdigest()[:12]


def own_files(*patterns: str) -> dict[str, bytes]:
    """This package's files that match, by their paths within it."""
    paths = [path for pattern in patterns for path in sorted(HERE.glob(pattern))]
    return {path.relative_to(HERE).as_posix(): path.read_bytes() for path in paths}


@dataclass
class Assets:
    files: dict[str, bytes] = field(default_factory=dict)

    def add(self, label: str, files: Mapping[str, bytes]) -> str:
        """Add a folder of files, and give its address from a page."""
        folder = f"{FOLDER}/{label}-{fingerprint(files)}/"
        self.files |= {folder + name: content for name, content in files.items()}
        return folder

    def add_file(self, name: str, content: bytes) -> str:
        return self.add(Path(name).stem, {name: content}) + name
