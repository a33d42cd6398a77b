"""A build needs only Python: with no working Node.js, it fetches Deno and makes the same pages."""

import sys
from pathlib import Path

import pytest

from domino_course.site import bytecode, downloads
from domino_course.site.assets import Assets
from domino_course.site.runtime import add_runtime


def test_without_node_the_runtime_is_the_same_to_the_byte(monkeypatch, capsys):
    usual = add_runtime(Assets())
    sound_copy = downloads.cached
    monkeypatch.setattr(downloads, "cached", lambda name: None if "." in name else sound_copy(name))
    monkeypatch.setattr(downloads, "keep", lambda *_: None)
    monkeypatch.setenv("PATH", "")
    capsys.readouterr()
    assert add_runtime(Assets()) == usual  # Each address holds its file's hash.
    assert usual["bytecode"]
    assert "Compiling sympy" in capsys.readouterr().err


def test_a_node_that_fails_is_passed_over(monkeypatch, tmp_path, capsys):
    (tmp_path / "compile.mjs").write_text('Deno.writeTextFileSync("made", "by Deno");')
    monkeypatch.setattr(bytecode.shutil, "which", lambda _: sys.executable)
    bytecode.run_the_compiler(str(tmp_path))
    assert (tmp_path / "made").read_text() == "by Deno"
    assert "Trying another way, because Node.js failed" in capsys.readouterr().err


def test_a_deno_that_is_not_the_pinned_one_is_never_unpacked(monkeypatch, tmp_path):
    monkeypatch.setenv("DOMINO_COURSE_CACHE", str(tmp_path))
    monkeypatch.setattr(downloads, "run", lambda *given: Path(given[-1], "deno.whl").write_bytes(b"another"))
    with pytest.raises(downloads.Unavailable, match=r"deno\.whl is not the file that the course has pinned"):
        downloads.deno(tmp_path)
    assert list(tmp_path.iterdir()) == []
