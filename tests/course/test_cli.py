import re
import subprocess
import sys

import pytest

import course
from domino_course.cli import main


def test_link_prints_the_link_and_its_badge(capsys):
    assert main(["link", "https://github.com/OWNER/REPO", "--branch", "v1"]) == 0
    link, badge = capsys.readouterr().out.splitlines()
    assert link.startswith("https://mybinder.org/v2/gh/OWNER/REPO/v1?")
    assert badge == f"[![Open the course on Binder](https://mybinder.org/badge_logo.svg)]({link})"


def test_link_to_a_hub(capsys):
    assert main(["link", "--hub", "hub.example.org", "https://github.com/OWNER/REPO"]) == 0
    assert capsys.readouterr().out.startswith("https://hub.example.org/hub/user-redirect/git-pull?repo=")


@pytest.mark.parametrize(
    ("branch", "warned"), [("autumn", True), ("main", False), ("refs/heads/autumn", False)]
)
def test_a_name_that_could_be_a_tag_gets_a_warning(capsys, branch, warned):
    assert main(["link", "--hub", "hub.example.org", "github.com/OWNER/REPO", "--branch", branch]) == 0
    assert ("a tag works only once" in capsys.readouterr().err) == warned


@pytest.mark.parametrize(
    "words",
    [
        ["link", "nowhere"],
        ["start", "a-file"],
        ["start", "a-file/below"],
        ["cutout", "--out", "a-file"],
        ["cutout", "--highest", "99", "--out", "."],
        ["results", ".", "--out", "a-file"],
    ],
)
def test_an_error_is_one_line_and_a_failure(words, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a-file").touch()
    assert main(words) == 1
    out, error = capsys.readouterr()
    assert not out
    assert error.startswith("domino-course: ")
    assert error.count("\n") == 1


def test_only_start_passes_options_on(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["link", "github.com/OWNER/REPO", "--port", "9000"])
    assert "--port 9000" in capsys.readouterr().err


def test_worksheets_and_the_cut_out_share_a_folder_and_can_be_made_again(tmp_path):
    for words in (["worksheet", "2", "--copies", "2"], ["cutout", "--paper", "Letter"], ["worksheet", "2"]):
        assert main([*words, "--out", str(tmp_path / "print")]) == 0
    assert sorted(path.name for path in tmp_path.glob("print/*.pdf")) == [
        "double-6-set.pdf",
        "lesson-02-seed-1-key.pdf",
        "lesson-02-seed-1-sheets.pdf",
    ]


def test_the_help_of_course_py_names_every_command(capsys):
    with pytest.raises(SystemExit):
        main(["--help"])
    commands = set(re.findall(r"^ {4}(\w+)", capsys.readouterr().out, re.MULTILINE))
    course.main(["--help"])
    assert set(re.findall(r"course\.py (\w+)", capsys.readouterr().out)) == commands | {"test", "refresh"}


@pytest.mark.parametrize(("words", "lacking"), [(["worksheet", "3"], "typst"), (["site"], "latex2mathml")])
def test_a_command_that_lacks_the_extra_says_how_to_install_it(words, lacking, tmp_path):
    code = (
        f"import sys; sys.modules[{lacking!r}] = None; from domino_course.cli import main; sys.exit(main())"
    )
    result = subprocess.run(
        [sys.executable, "-c", code, *words, "--out", tmp_path / "out"], capture_output=True, text=True
    )
    assert result.returncode == 1
    assert result.stderr.startswith("domino-course: this command needs the teach extra")
    assert 'pip install -e ".[teach]"' in result.stderr
    assert not (tmp_path / "out").exists()
