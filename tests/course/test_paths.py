import os
import shutil
import subprocess
import sys

import pytest

import course

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="links, ~NAME and modes are as on Unix")


def refusal(folder, *words):
    """The last line of a command that fails. Root gives up its right to write anywhere."""
    as_anyone = []
    if os.geteuid() == 0:
        if not shutil.which("setpriv"):
            pytest.skip("root can write in any folder")
        as_anyone = ["setpriv", "--bounding-set=-dac_override"]
    environment = os.environ | {"PYTHONPATH": str(course.ROOT)}
    command = [*as_anyone, sys.executable, *words]
    result = subprocess.run(command, cwd=folder, env=environment, capture_output=True, text=True, timeout=90)
    assert result.returncode != 0
    assert "Traceback" not in result.stderr
    return result.stderr.splitlines()[-1]


@pytest.mark.parametrize("command", [["start"], ["cutout", "--out"]], ids=["start", "out"])
@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("~no-such-user/x", "there is no home folder for ~no-such-user"),
        ("loop/x", "loop/x leads into a loop of links"),
        ("read-only", "read-only: it is read-only"),
        ("read-only/x", "read-only/x: it is read-only"),
    ],
)
def test_an_unusable_folder_gets_a_sentence(tmp_path, command, path, cause):
    (tmp_path / "loop").symlink_to("loop")
    (tmp_path / "read-only").mkdir(mode=0o555)
    assert cause in refusal(tmp_path, "-m", "domino_course.cli", *command, path)


def test_so_does_a_read_only_clone(tmp_path):
    for name in ("course.py", "pyproject.toml", "requirements.txt"):
        shutil.copy(course.ROOT / name, tmp_path)
    tmp_path.chmod(0o555)
    assert refusal(tmp_path, "course.py", "start").endswith(
        "Copy the course to a folder that you can write in."
    )
