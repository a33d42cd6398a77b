import re

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from domino_course.classroom.site import NEEDS_KERNEL, REWORDED, pages
from domino_course.launch.working_copy import shipped_lessons
from domino_lib import all_exercises
from domino_lib.errors import Impossible


@pytest.fixture(scope="module")
def site():
    return {name: page.decode() for name, page in pages(shipped_lessons()).items()}


def test_every_link_inside_the_course_arrives(site):
    links = [link for page in site.values() for link in re.findall(r'<a href="(?!https://)([^"]*)"', page)]
    assert "03-hypergeometric-odds.html" in links
    assert {link.partition("#")[0] for link in links} == set(site)


def test_no_latex_is_left_and_every_solution_is_folded(site):
    everything = "".join(re.sub(r"<style>.*?</style>", "", page, flags=re.DOTALL) for page in site.values())
    assert re.findall(r"\$|\\[a-z]{3,}", everything) == []
    lessons = "".join(page for name, page in site.items() if name != "practice.html")
    assert lessons.count("<b>Solution</b></summary>") == len(all_exercises())
    assert not re.search(r"<details[^>]* open", everything)


def test_nothing_waits_for_an_answer_that_cannot_be_typed(site):
    everything = "".join(site.values())
    assert re.findall("No answer yet|Type your guess|right so far|Run this cell in", everything) == []
    assert [still for still in REWORDED.values() if still not in everything] == []


def test_code_and_printed_text_stay_text_and_tagged_cells_are_left_out(tmp_path):
    cells = [
        new_markdown_cell("Press Shift+Enter.", metadata={"tags": [NEEDS_KERNEL]}),
        new_code_cell("print('<b>')", execution_count=1, outputs=[new_output("stream", text="<b>")]),
    ]
    nbformat.write(new_notebook(cells=cells), tmp_path / "own.ipynb")
    main = pages(tmp_path)["own.html"].decode().partition("<main>")[2]
    assert main.count("&lt;b&gt;") == 2
    assert "Shift+Enter" not in main


def test_a_lesson_that_was_never_run_is_refused(tmp_path):
    nbformat.write(new_notebook(cells=[new_code_cell("1 + 1")]), tmp_path / "own.ipynb")
    with pytest.raises(Impossible, match=r"own\.ipynb has cells with no saved result"):
        pages(tmp_path)
