"""A clone under a path with accents, where the local code page is Windows' CP1252."""

import os
import shutil
import subprocess
import sys
import sysconfig

import pytest

import course


@pytest.fixture
def code_page(tmp_path):
    """The variables that give Python that code page, while file names stay Unicode as on Windows."""
    if sys.platform == "win32":
        return {}
    command = ["localedef", "-i", "en_US", "-f", "CP1252", tmp_path / "en_US.CP1252"]
    if sys.platform != "linux" or not shutil.which("localedef") or subprocess.call(command):
        pytest.skip("no CP1252 locale can be made here")
    return {"LOCPATH": str(tmp_path), "LC_ALL": "en_US.CP1252", "PYTHONUTF8": "1"}


def test_two_first_commands_at_once_set_up_once_and_both_run(tmp_path, code_page):
    # In CP1252, the bytes of é are other letters, and one of Á is no letter at all.
    clone = tmp_path / "Ángel" / "dominó é"
    shutil.copytree(course.ROOT, clone, ignore=shutil.ignore_patterns(".*", "my-course", "tests", "docs"))
    # Only the course is installed. The tools that build it are borrowed from this environment.
    offline = {"PIP_NO_INDEX": "1", "PIP_NO_DEPS": "1", "PIP_IGNORE_INSTALLED": "1"}
    borrowing = {"PIP_NO_BUILD_ISOLATION": "0", "PYTHONPATH": sysconfig.get_path("purelib")}
    command = [sys.executable, clone / "course.py", "link", "github.com/OWNER/REPO"]
    environment = os.environ | code_page | offline | borrowing
    runs = [
        subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        for _ in range(2)
    ]
    printed = b"".join(run.communicate()[0] for run in runs).decode(errors="replace")
    assert [run.returncode for run in runs] == [0, 0], printed
    assert printed.count("Setting up") == 1
    assert printed.count("Open the course on Binder") == 2
