"""Fetching Pyodide, with stand-ins for its files, its web address and npm."""

import sys
import tarfile
from hashlib import sha256
from io import BytesIO
from pathlib import Path

import pytest

from domino_course.site import downloads
from domino_course.site.downloads import Unavailable
from tests.browser.site.hosting import hosted

FILES = {name: f"the real {name}".encode() for name in downloads.PYODIDE_FILES}


@pytest.fixture
def server(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("DOMINO_COURSE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(downloads, "PYODIDE_FILES", {name: sha256(FILES[name]).hexdigest() for name in FILES})
    with hosted(dict(FILES)) as server:
        monkeypatch.setenv("DOMINO_COURSE_PYODIDE", server.url)
        yield server


def install_npm(monkeypatch, files):
    def pack(_, command, folder):
        assert command[-1] == f"pyodide@{downloads.PYODIDE_VERSION}"
        with tarfile.open(Path(folder, f"pyodide-{downloads.PYODIDE_VERSION}.tgz"), "w:gz") as package:
            for name, content in files.items():
                member = tarfile.TarInfo(f"package/{name}")
                member.size = len(content)
                package.addfile(member, BytesIO(content))

    monkeypatch.setattr(downloads.shutil, "which", lambda program: program)
    monkeypatch.setattr(downloads, "run", pack)


def test_with_no_npm_pyodide_comes_from_the_web_once(server):
    assert downloads.pyodide() == downloads.pyodide() == FILES
    assert [name for name, _ in server.sent] == list(FILES)


def test_npm_is_preferred(server, monkeypatch):
    install_npm(monkeypatch, FILES)
    assert downloads.pyodide() == FILES
    assert server.sent == []


@pytest.mark.parametrize("package", [{}, FILES | {"pyodide.asm.wasm": b"another"}], ids=["empty", "changed"])
def test_a_wrong_package_from_npm_is_passed_over(package, server, monkeypatch, capsys):
    install_npm(monkeypatch, package)
    assert downloads.pyodide() == FILES
    assert "Trying another way, because npm's" in capsys.readouterr().err


def test_a_changed_or_missing_file_is_refused_by_name_and_not_kept(server):
    server.files["pyodide.asm.wasm"] = b"<html>Sign in to the school's network</html>"
    with pytest.raises(Unavailable, match=r"pyodide\.asm\.wasm is not the file that the course has pinned"):
        downloads.pyodide()
    assert {path.read_bytes() for path in downloads.cache_folder().iterdir()} < set(FILES.values())
    server.leave_out(".wasm")
    with pytest.raises(Unavailable, match=r"pyodide\.asm\.wasm cannot be fetched .*404"):
        downloads.pyodide()


def test_a_damaged_copy_in_the_cache_is_fetched_again(server):
    downloads.pyodide()
    (downloads.cache_folder() / downloads.PYODIDE_FILES["pyodide.mjs"]).write_bytes(b"the re")
    assert downloads.pyodide() == FILES
    assert [name for name, _ in server.sent] == [*FILES, "pyodide.mjs"]


def test_a_cache_that_cannot_be_written_costs_only_time(server, capsys):
    downloads.cache_folder().write_text("a file in the way")
    assert downloads.pyodide() == FILES
    assert "Nothing can be kept in" in capsys.readouterr().err


def test_a_wheel_that_is_not_the_pinned_one_is_refused(server, monkeypatch):
    monkeypatch.setattr(downloads, "run", lambda *given: Path(given[-1], "sympy.whl").write_bytes(b"another"))
    with pytest.raises(Unavailable, match=r"sympy\.whl is not the file that the course has pinned"):
        downloads.wheel("sympy")


def test_a_program_that_fails_is_quoted(tmp_path):
    with pytest.raises(Unavailable, match=r"pip failed \(no connection\)"):
        downloads.run("pip", [sys.executable, "-c", "raise SystemExit('no connection')"], str(tmp_path))
