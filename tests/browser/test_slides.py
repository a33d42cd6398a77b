"""Presenting with jupyterlab-deck."""

import json
from pathlib import Path

import pytest
from jupyterlab.commands import get_app_dir
from playwright.sync_api import expect

from tests.browser.lab import NOTEBOOKS, PANEL

ACTIVE = f"{PANEL}.content.activeCellIndex"


def slide_types(path):
    cells = json.loads(path.read_bytes())["cells"]
    return [cell["metadata"].get("slideshow", {}).get("slide_type") for cell in cells]


@pytest.mark.parametrize("path", sorted(NOTEBOOKS.glob("[0-9]*.ipynb")), ids=lambda path: path.stem)
def test_a_lesson_is_divided_into_slides_that_the_deck_can_show(path):
    types = slide_types(path)
    assert types[0] == "slide"
    assert types.count("slide") >= 3
    # The deck never shows a cell of type "-", and loses its way among subslides.
    assert set(types) <= {"slide", "fragment", "skip", None}


def test_a_lesson_is_presented_with_its_explorer_live(start_lab):
    # The other browser tests turn windowing off, but a teacher has JupyterLab's default.
    schema = Path(get_app_dir(), "schemas/@jupyterlab/notebook-extension/tracker.json")
    windowing = json.loads(schema.read_bytes())["properties"]["windowingMode"]["default"]
    settings = {"@jupyterlab/notebook-extension:tracker": {"windowingMode": windowing}}
    lab = start_lab(NOTEBOOKS / "03-hypergeometric-odds.ipynb", settings=settings, height=720)
    page, menu = lab.page, lab.page.get_by_role("menuitem", name="Kernel")
    lab.run_all()
    page.evaluate(f"{ACTIVE} = 0")
    page.get_by_title("Toggle Deck").click()
    expect(menu).not_to_be_in_viewport()
    expect(lab.notebook.locator("h1")).to_be_in_viewport()
    expect(lab.notebook.locator(".jp-OutputArea img").first).to_be_in_viewport()

    page.get_by_title("Go to next slide/fragment in Deck").click()
    for at, slide_type in enumerate(slide_types(lab.folder / lab.name)[: lab.index("explore.odds()") + 1]):
        if slide_type != "skip" and at > page.evaluate(ACTIVE):
            page.evaluate(f"{PANEL}.content.activeCell.node.focus()")  # as after a click on the slide
            page.keyboard.press(("Space", "PageDown")[at % 2])
            page.wait_for_function(f"{ACTIVE} === {at}")
    expect(lab.notebook.locator("h1")).to_be_hidden()
    lab.notebook.get_by_role("button", name="Mid-hand").click()
    expect(lab.notebook.get_by_text("They must knock with chance 14/33")).to_be_in_viewport()

    page.get_by_title("Exit Deck").click()
    expect(menu).to_be_in_viewport()

    # The keys added for slides leave JupyterLab's own in place.
    commands = page.evaluate("jupyterapp.commands.keyBindings.map(binding => binding.command)")
    assert {"notebook:run-cell-and-select-next", "docmanager:save"} <= set(commands)
