"""Python for the browser: fetched once at pinned versions, checked against pinned hashes, and cached."""

import os
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Collection, Sequence
from hashlib import sha256
from http.client import HTTPException
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from urllib.request import urlopen
from zipfile import ZipFile

from platformdirs import user_cache_path

PYODIDE_VERSION = "314.0.8"
PYODIDE_ADDRESS = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
PYODIDE_FILES = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
}
PYTHON_VERSION, ABI = "3.14", "2026_0"
PLATFORM = f"pyemscripten_{ABI}_wasm32"
SECONDS_FOR_A_PROGRAM, SECONDS_OF_SILENCE = 300, 30


class Wheel(NamedTuple):
    version: str
    sha256: str


WHEELS = {
    "sympy": Wheel("1.14.0", "e091cc3e99d2141a0ba2847328f5479b05d94a6635cb96148ccb3f34671bd8f5"),
    "mpmath": Wheel("1.3.0", "a0b2b9fe80bbcd81a6647ff13108738cfb482d481d826cc0e02f5b35e5c88d2c"),
    "numpy": Wheel("2.6.0", "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc"),
}
DENO_VERSION = "2.9.9"
DENO_WHEELS = {
    "Linux on x86": "f7ecb463b29d75a766566ef8cb70b1c0ca22985c99e6039fcf1155157eaf3cd1",
    "Linux on Arm": "f693a51b9181a30ec4d5c93dbe56783663a0557ba2c7cba45115cbf35d1d48bc",
    "macOS on x86": "11b9e12f11afccf78349357ac350db09f48e0c2573a81cc917e8557b513a3c71",
    "macOS on Arm": "587a79f0ea985e6515b4955c6cb03afd634ee7c4e4ac9eca068dc5b37bd0e69b",
    "Windows on x86": "76e2b0446b16010c93a6e21c7f690d6111056e9f072bcb2dc21731fe1654d22b",
}


class Unavailable(Exception):
    """Something that the live pages need could not be had. The message says why."""


def cache_folder() -> Path:
    return Path(os.environ.get("DOMINO_COURSE_CACHE") or user_cache_path("dominoes-and-dice"))


def keep(name: str, content: bytes) -> None:
    """Put a file in the cache whole, even if two builds run at once."""
    folder = cache_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            Path(scratch, name).write_bytes(content)
            Path(scratch, name).replace(folder / name)
    except OSError as error:
        print(f"Nothing can be kept in {folder} for next time: {error.strerror}.", file=sys.stderr)


def cached(name: str) -> bytes | None:
    try:
        return (cache_folder() / name).read_bytes()
    except OSError:
        return None


def run(program: str, command: list[str], folder: str, **variables: str) -> None:
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env=os.environ | variables,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=SECONDS_FOR_A_PROGRAM,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Unavailable(f"{program} did not finish ({error})") from None
    if done.returncode:
        complaint = " ".join(done.stderr.decode(errors="replace").split())
        raise Unavailable(f"{program} failed ({complaint[-300:]})")


def _sound_copy(pinned: str) -> bytes | None:
    content = cached(pinned)
    return content if content and sha256(content).hexdigest() == pinned else None


def _accept(name: str, content: bytes, *pinned: str) -> bytes:
    digest = sha256(content).hexdigest()
    if digest not in pinned:
        raise Unavailable(f"{name} is not the file that the course has pinned")
    keep(digest, content)
    return content


def _from_npm(npm: str) -> dict[str, bytes]:
    with TemporaryDirectory() as scratch:
        run("npm", [npm, "pack", "--ignore-scripts", f"pyodide@{PYODIDE_VERSION}"], scratch)
        try:
            with tarfile.open(Path(scratch, f"pyodide-{PYODIDE_VERSION}.tgz")) as package:
                members = {name: package.extractfile(f"package/{name}") for name in PYODIDE_FILES}
                found = {name: member.read() if member else b"" for name, member in members.items()}
        except (OSError, KeyError, tarfile.TarError) as error:
            raise Unavailable(f"npm's package cannot be read ({error})") from None
    return {name: _accept(f"npm's {name}", found[name], pinned) for name, pinned in PYODIDE_FILES.items()}


def _from_the_web(name: str) -> bytes:
    folder = os.environ.get("DOMINO_COURSE_PYODIDE") or PYODIDE_ADDRESS
    address = f"{folder.rstrip('/')}/{name}"
    try:
        with urlopen(address, timeout=SECONDS_OF_SILENCE) as response:
            return _accept(address, response.read(), PYODIDE_FILES[name])
    except (OSError, ValueError, HTTPException) as error:
        raise Unavailable(f"{address} cannot be fetched ({error})") from None


def pyodide() -> dict[str, bytes]:
    """The files of the runtime, by name."""
    found = {name: content for name, pinned in PYODIDE_FILES.items() if (content := _sound_copy(pinned))}
    if len(found) == len(PYODIDE_FILES):
        return found
    print(f"Fetching Pyodide {PYODIDE_VERSION}. This is done once.", file=sys.stderr)
    if npm := shutil.which("npm"):
        try:
            return _from_npm(npm)
        except Unavailable as trouble:
            print(f"Trying another way, because {trouble}.", file=sys.stderr)
    return {name: found.get(name) or _from_the_web(name) for name in PYODIDE_FILES}


def _from_pip(package: str, version: str, pinned: Collection[str], options: Sequence[str] = ()) -> bytes:
    for digest in pinned:
        if content := _sound_copy(digest):
            return content
    print(f"Fetching {package} {version}. This is done once.", file=sys.stderr)
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"]
    with TemporaryDirectory() as scratch:
        run("pip", [*command, "--disable-pip-version-check", *options, f"{package}=={version}"], scratch)
        (path,) = Path(scratch).glob("*.whl")
        return _accept(path.name, path.read_bytes(), *pinned)


def wheel(package: str) -> bytes:
    """A package's wheel for the browser."""
    version, pinned = WHEELS[package]
    return _from_pip(package, version, [pinned], ["--platform", PLATFORM, "--python-version", PYTHON_VERSION])


def deno(folder: Path) -> Path:
    """Put Deno in a folder. It is a program that runs JavaScript, which its makers publish as a wheel."""
    with ZipFile(BytesIO(_from_pip("deno", DENO_VERSION, DENO_WHEELS.values()))) as package:
        (name,) = (name for name in package.namelist() if ".data/scripts/" in name)
        program = Path(package.extract(name, folder))
    program.chmod(0o700)
    return program
