"""course.py's decisions about setting up. The commands that it would run are recorded instead."""

import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import course


class Machine:
    def __init__(self):
        self.pip = lambda: True

    def set_up(self, *extras):
        self.did = []
        course.set_up(set(extras))
        return self.did

    def succeeds(self, program, *words, quiet=False):
        if "venv" in words:
            shutil.rmtree(words[-1], ignore_errors=True)
            words[-1].mkdir()
            self.did.append("venv")
        elif "install" in words:
            self.did.append(words[-1])
            return self.pip()
        return (course.ROOT / ".venv").exists()


@pytest.fixture
def machine(tmp_path, monkeypatch):
    for name in ("pyproject.toml", "requirements.txt"):
        shutil.copy(course.ROOT / name, tmp_path)
    machine = Machine()
    monkeypatch.setattr(course, "ROOT", tmp_path)
    monkeypatch.setattr(course, "succeeds", machine.succeeds)
    return machine


def test_it_sets_up_again_only_for_more_extras_or_new_pins(machine):
    assert machine.set_up() == ["venv", "."]
    assert machine.set_up() == []
    assert machine.set_up("test") == [".[test]"]
    assert machine.set_up() == []
    (course.ROOT / "requirements.txt").write_text("sympy==1.13.0\n")
    assert machine.set_up() == [".[test]"]


def test_an_interrupted_set_up_begins_afresh(machine):
    def interrupt():
        raise KeyboardInterrupt

    machine.set_up()
    machine.pip = interrupt
    with pytest.raises(KeyboardInterrupt):
        machine.set_up("test")
    machine.pip = lambda: True
    assert machine.set_up() == ["venv", "."]


def test_trying_the_tests_offline_does_not_cost_a_working_course(machine):
    machine.set_up()
    machine.pip = lambda: False
    with pytest.raises(SystemExit, match="set-up failed"):
        machine.set_up("test")
    assert machine.set_up() == []


def test_an_old_python_is_told_so():
    code = f"import sys, runpy; sys.version_info = (3, 10); runpy.run_path({course.__file__!r})"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("The course needs Python 3.11 or later")


def test_every_dependency_has_a_lower_bound_and_a_pin_within_its_range():
    def read(versions):
        lines = re.findall(r"^\w.*", course.constraints(versions), re.MULTILINE)
        return [Requirement(line) for line in lines]

    project = tomllib.loads(Path(course.ROOT, "pyproject.toml").read_text(encoding="utf-8"))["project"]
    groups = [project["dependencies"], *project["optional-dependencies"].values()]
    for need in (Requirement(line) for group in groups for line in group):
        for versions in ("pinned", "lowest"):
            pins = [
                pin for pin in read(versions) if canonicalize_name(pin.name) == canonicalize_name(need.name)
            ]
            assert pins, f"{need.name} has no {versions} version"
            for (exact,) in (pin.specifier for pin in pins):
                assert exact.operator == "=="
                assert exact.version in need.specifier
