"""The shape of the committed notebooks."""

import re
from itertools import pairwise
from pathlib import Path

import nbformat
import pytest

from domino_lib import all_exercises

FOLDER = Path(__file__).parents[2] / "notebooks"
NOTEBOOKS = {path.stem: nbformat.read(path, as_version=4) for path in sorted(FOLDER.glob("*.ipynb"))}
LESSONS = [name for name in NOTEBOOKS if name[:2].isdigit()]


def code(name):
    return [cell for cell in NOTEBOOKS[name].cells if cell.cell_type == "code"]


@pytest.mark.parametrize("name", LESSONS)
def test_each_exercise_is_asked_in_order_and_left_unanswered(name):
    cells, expected = code(name), [found for found in all_exercises() if found.lesson == int(name[:2])]
    asked = [
        (cell, answer)
        for cell, answer in pairwise(cells)
        if re.fullmatch(r'exercise\(".*"\)', cell.source) and ".check" not in cell.source
    ]
    assert [cell.source for cell, _ in asked] == [f'exercise("{found.name}")' for found in expected]
    for (cell, answer), found in zip(asked, expected, strict=True):
        assert cell.outputs[0].data["text/plain"] == repr(found)
        assert "<details open" not in cell.outputs[0].data["text/html"]
        assert f"{cell.source}.check(" in answer.source
        assert answer.outputs[0].data["text/plain"].startswith("No answer yet.")
    assert cells[-1].source == f"summary({int(name[:2])})"


@pytest.mark.parametrize("name", LESSONS)
def test_every_guess_is_revealed_later(name):
    source = "\n".join(cell.source for cell in code(name))
    guesses = re.findall(r'guess\("([^"]*)", ""\)', source)
    assert guesses
    assert sorted(set(guesses)) == sorted(re.findall(r'reveal\(\s*"([^"]*)"', source))
    assert all(source.index(f'guess("{key}"') < source.rindex(f'"{key}"') for key in guesses)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_it_can_be_read_before_it_is_run(name):
    outputs = [output for cell in code(name) for output in cell.outputs]
    assert all(cell.execution_count for cell in code(name))
    assert not any(output.output_type == "error" or output.get("name") == "stderr" for output in outputs)
    for data in (output.get("data", {}) for output in outputs):
        assert set(data) <= {"text/plain", "text/html", "text/latex"}
        html = data.get("text/html", "")
        assert not re.search("<svg|<style|Something went wrong", html)
        assert len(re.findall('<img alt="[^"]{8}', html)) == html.count("<img")
        assert "Explorer" not in data.get("text/plain", "") or "still picture" in html


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_links_lead_to_notebooks(name):
    links = re.findall(r"\]\((?!https:)([^)]*)\)", "\n".join(cell.source for cell in NOTEBOOKS[name].cells))
    assert links
    assert [link for link in links if not (FOLDER / link).exists()] == []
