"""Dominoes and Dice. Each command first sets up what it needs, in .venv.

  python3 course.py start [FOLDER] [OPTIONS]   open your own copy of the lessons in JupyterLab
  python3 course.py test [PYTEST OPTIONS]      run the tests
  python3 course.py test --versions lowest     run them on the lowest versions allowed (or: newest)
  python3 course.py refresh [NOTEBOOK ...]     run the lessons afresh and tidy them, ready to commit
  python3 course.py link REPO_URL              print the Binder link and badge

Any other command goes to domino-course. On Windows, type py in place of python3.
"""

import sys

# Old Pythons must get this far, so the file keeps to syntax that Python 3.6 can read.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        f"The course needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Get a newer one from https://www.python.org/downloads/"
    )

import argparse
import json
import os
import re
import signal
import subprocess
import tomllib
from hashlib import sha256
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
WINDOWS = sys.platform == "win32"
PYTEST = [
    *("--nbval", "--nbval-current-env", "--nbval-sanitize-with", "tests/notebooks/sanitize.cfg"),
    # By file, because a notebook's cells must run in order on one worker.
    *("--numprocesses", "auto", "--maxprocesses", "4", "--dist", "loadfile"),
]


def succeeds(*command: str | Path, quiet: bool = False) -> bool:
    try:
        # To stderr, so that a command's own output can be piped even on its first run.
        out = subprocess.DEVNULL if quiet else sys.stderr
        return subprocess.call(command, stdout=out, stderr=out, cwd=ROOT) == 0
    except OSError:
        return False


def constraints(versions: str) -> str:
    """What pip is held to, for the `pinned`, `lowest` or `newest` versions."""
    if versions == "pinned":
        return (ROOT / "requirements.txt").read_text(encoding="utf-8")
    if versions == "newest":
        return ""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    return "".join(re.sub(r">=([^,;]+)[^;]*", r"==\1", need) + "\n" for group in groups for need in group)


def fingerprint(pins: str) -> str:
    """Changes when the environment has to. The path counts because the course is installed in place."""
    files = [ROOT / "pyproject.toml", *sorted((ROOT / "jupyter-config").rglob("*.json"))]
    return sha256(repr([str(ROOT), pins, *(file.read_bytes() for file in files)]).encode()).hexdigest()


def set_up(extras: list[str], versions: str = "pinned") -> Path:
    """The Python of an environment that holds the course and those extras, made or mended if need be."""
    home = ROOT / (".venv" if versions == "pinned" else f".venv-{versions}")
    python = home / ("Scripts/python.exe" if WINDOWS else "bin/python")
    record, unfinished = home / "course-installed.json", ROOT / f"{home.name}.unfinished"
    pins = constraints(versions)

    # An interrupted pip can leave half a package that looks whole, so only a fresh start is safe.
    sound = versions != "newest" and not unfinished.exists()
    sound = sound and succeeds(python, "-c", "import sys; assert sys.version_info >= (3, 11)", quiet=True)
    had = json.loads(record.read_bytes()) if sound and record.exists() else {"pins": None, "extras": []}
    wanted = {"pins": fingerprint(pins), "extras": sorted({*extras, *had["extras"]})}
    if had == wanted:
        return python

    print(f"Setting up {home}. This needs the internet and takes a few minutes.", file=sys.stderr, flush=True)
    unfinished.touch()
    if not sound and not succeeds(sys.executable, "-m", "venv", "--clear", "--without-pip", home):
        sys.exit(f"Python could not make {home}, for the reason above.")
    has_pip = succeeds(python, "-c", "import pip", quiet=True)
    if not has_pip and not succeeds(python, "-m", "ensurepip", quiet=True):
        sys.exit("This Python has no pip. On Debian or Ubuntu, install the package python3-venv.")
    (home / "constraints.txt").write_text(pins, encoding="utf-8")
    course = f".[{','.join(wanted['extras'])}]" if wanted["extras"] else "."
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--prefer-binary"]
    installed = succeeds(python, *pip, "--constraint", f"{home.name}/constraints.txt", "--editable", course)
    if installed:
        record.write_text(json.dumps(wanted), encoding="utf-8")
    unfinished.unlink()
    if not installed:
        sys.exit("The set-up failed, for the reason above. Check the connection and run the command again.")
    return python


def become(python: Path, module: str, *arguments: str) -> NoReturn:
    """Give this process over to a module in the environment."""
    os.environ["PATH"] = os.pathsep.join([str(python.parent), os.environ.get("PATH", os.defpath)])
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    command = [str(python), "-P", "-m", module, *arguments]
    if WINDOWS:
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for the child to answer.
        sys.exit(subprocess.call(command))
    os.execv(python, command)


def test(arguments: list[str]) -> NoReturn:
    parser = argparse.ArgumentParser(
        prog="course.py test", epilog="Other arguments go to pytest.", allow_abbrev=False
    )
    parser.add_argument("--versions", choices=["pinned", "lowest", "newest"], default="pinned")
    given, for_pytest = parser.parse_known_args(arguments)
    if given.versions == "lowest" and sys.version_info >= (3, 12):
        sys.exit("The lowest versions are those for the lowest Python, so run this with Python 3.11.")
    python = set_up(["teach", "test"], given.versions)
    os.chdir(ROOT)
    become(python, "pytest", *PYTEST, *for_pytest)


def main(arguments: list[str]) -> None:
    if not arguments or arguments[0] in ("-h", "--help", "help"):
        print(__doc__)
    elif arguments[0] == "test":
        test(arguments[1:])
    elif arguments[0] == "refresh":
        lessons = arguments[1:] or sorted(map(str, (ROOT / "notebooks").glob("*.ipynb")))
        become(set_up([]), "domino_course.launch.refresh", *lessons)
    else:
        os.environ.setdefault("DOMINO_COURSE_FOLDER", str(ROOT / "my-course"))
        extras = ["teach"] if arguments[0] in ("worksheet", "cutout", "site") else []
        become(set_up(extras), "domino_course.cli", *arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run the same command to set up again.")
