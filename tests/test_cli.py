import pytest

from domino_lib.cli import main


def test_link_prints_the_link_and_its_badge(capsys):
    assert main(["link", "https://github.com/OWNER/REPO", "--branch", "v1"]) == 0
    link, badge = capsys.readouterr().out.splitlines()
    assert link.startswith("https://mybinder.org/v2/gh/OWNER/REPO/v1?")
    assert badge == f"[![Open the course on Binder](https://mybinder.org/badge_logo.svg)]({link})"


def test_link_to_a_hub(capsys):
    assert main(["link", "--hub", "hub.example.org", "https://github.com/OWNER/REPO"]) == 0
    assert capsys.readouterr().out.startswith("https://hub.example.org/hub/user-redirect/git-pull?repo=")


@pytest.mark.parametrize("words", [["link", "nowhere"], ["start", "a-file"], ["start", "a-file/below"]])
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
