"""The built wheel, installed away from the checkout. It borrows the dependencies already installed here."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest

from domino_course.launch import START_PAGE
from tests.browser.lab import NOTEBOOKS, private_jupyter, serve


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    source = tmp_path_factory.mktemp("source")
    unwanted = shutil.ignore_patterns(".*", "my-course", "tests", "docs")
    shutil.copytree(NOTEBOOKS.parent, source, ignore=unwanted, dirs_exist_ok=True)
    (source / "notebooks/.ipynb_checkpoints").mkdir()
    (source / "notebooks/.ipynb_checkpoints/one-checkpoint.ipynb").touch()
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel"], cwd=source, check=True)
    return next((source / "dist").glob("*.whl"))


def test_the_wheel_holds_every_lesson_and_no_checkpoint(wheel):
    with ZipFile(wheel) as archive:
        shipped = {name for name in archive.namelist() if name.endswith(".ipynb")}
    assert shipped == {f"domino_course/lessons/{path.name}" for path in NOTEBOOKS.glob("*.ipynb")}


def test_the_installed_course_starts_and_a_lesson_runs(wheel, tmp_path):
    home = tmp_path / "environment"
    venv.create(home, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    python, command = Path(paths["scripts"], "python"), Path(paths["scripts"], "domino-course")
    install = ["install", "--no-deps", "--no-index", wheel]
    subprocess.run([sys.executable, "-m", "pip", "--python", home, *install], check=True)
    # A folder named in a .pth file is searched, but its own .pth files, one of them the checkout, are not.
    Path(paths["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))

    with serve([command, "start"], tmp_path) as server:
        assert Path(server["root_dir"]) == tmp_path / "my-course"
        assert server["token"]
    assert "domino_course.server | extension was successfully loaded" in (tmp_path / "server.log").read_text(
        "utf-8"
    )

    lesson = tmp_path / "my-course" / START_PAGE
    script = f"""
import nbclient, nbformat
notebook = nbformat.read({str(lesson)!r}, as_version=4)
notebook.cells.append(nbformat.v4.new_code_cell("import domino_lib; print(domino_lib.__file__)"))
print(nbclient.execute(notebook).cells[-1].outputs[0].text)
"""
    ran = subprocess.check_output([python, "-c", script], cwd=lesson.parent, env=private_jupyter(tmp_path))
    assert Path(ran.decode().strip()).is_relative_to(home)
