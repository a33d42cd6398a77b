"""Open a working copy in JupyterLab, at the start page."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

from domino_course.launch import START_PAGE
from domino_course.launch.working_copy import RECORD, shipped_lessons, update
from domino_course.paths import typed_path
from domino_lib.errors import Impossible


def split_arguments(words: list[str]) -> tuple[str | None, list[str]]:
    """The folder, if one is named, and the options that are JupyterLab's.

    >>> split_arguments(["--port", "9000", "--no-browser", "maths"])
    ('maths', ['--port', '9000', '--no-browser'])
    """
    folders: list[str] = []
    options: list[str] = []
    for before, word in zip(["", *words], words, strict=False):
        if word == "--":
            continue
        if word.startswith("-") or _takes_a_value(before):
            options.append(word)
        else:
            folders.append(word)
    if len(folders) > 1:
        raise Impossible(f"name one folder, not {len(folders)}: a name with spaces goes between quotes")
    return (folders[0] if folders else None), options


def _takes_a_value(word: str) -> bool:
    if not word.startswith("-") or word == "--" or "=" in word:
        return False
    from jupyterlab.labapp import LabApp  # Slow to load, and seldom needed.

    # A flag is one name, or a tuple of names that mean the same.
    flags = [(flag,) if isinstance(flag, str) else flag for flag in LabApp.flags]
    return not any(word.lstrip("-") in names for names in flags)


def default_folder() -> str:
    """Where the lessons go when no folder is named. From inside a working copy, that is the copy."""
    return "." if Path(RECORD).exists() else os.environ.get("DOMINO_COURSE_FOLDER", "my-course")


def start(words: list[str]) -> NoReturn:
    """Bring the working copy up to date, then give this process over to JupyterLab."""
    named, options = split_arguments(words)
    folder = typed_path(named or default_folder()).resolve()
    for sentence in update(folder, shipped_lessons()):
        print(sentence)
    print(f"Your lessons are in {folder}. To stop JupyterLab, press Ctrl+C twice.", flush=True)

    # -P, or a learner's own random.py in this folder would be imported by the server.
    command = [sys.executable, "-P", "-m", "jupyterlab", str(folder)]
    command += [f"--LabApp.default_url=/lab/tree/{START_PAGE}", *options]
    # Another "python3" kernel that the learner once installed would not have the library.
    os.environ["JUPYTER_PREFER_ENV_PATH"] = "1"
    if sys.platform == "win32":
        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for JupyterLab to answer.
        sys.exit(subprocess.call(command))
    os.execv(sys.executable, command)
