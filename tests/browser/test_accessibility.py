"""The course's own output, in both themes and in a narrow window."""

import nbformat
import pytest
from playwright.sync_api import expect

from domino_lib import explore
from tests.browser.axe import serious_violations
from tests.browser.lab import NOTEBOOKS, PANEL

OUTPUTS = ".jp-OutputArea-output"
SAMPLES = [
    'exercise("name-tiles")',
    'exercise("can-play-function")',
    *(f'exercise("no-six").check("{answer}")' for answer in ("26/95", "0.274", "69/95", "?", "")),
    'guess("knock", "1/2")',
    'reveal("knock", p_none(21, 3, 7))',
    "summary(2)",
]
STICKING_OUT = """outputs => outputs.flatMap(output =>
    [...output.querySelectorAll('button, input, select, img, [role=slider]')]
    .filter(part => part.getBoundingClientRect().right > output.getBoundingClientRect().right + 1)
    .map(part => part.outerHTML.slice(0, 80)))"""


@pytest.fixture
def everything(tmp_path):
    """Every explorer to be run live, followed by every saved output of every lesson."""
    live = ["from domino_lib import *", *(f"explore.{name}()" for name in explore.__all__), *SAMPLES]
    saved = [
        cell for path in sorted(NOTEBOOKS.glob("*.ipynb")) for cell in nbformat.read(path, as_version=4).cells
    ]
    notebook = nbformat.read(NOTEBOOKS / "practice.ipynb", as_version=4)
    outputs = [
        output
        for cell in saved
        for output in cell.get("outputs", [])
        if "text/html" in output.get("data", {})
    ]
    for name, cells in {
        "live": [nbformat.v4.new_code_cell(source) for source in live],
        "saved": [
            nbformat.v4.new_code_cell("", outputs=list({o.data["text/html"]: o for o in outputs}.values()))
        ],
    }.items():
        notebook.cells = cells
        nbformat.write(notebook, tmp_path / f"{name}.ipynb")
    return tmp_path / "live.ipynb", tmp_path / "saved.ipynb"


def test_no_serious_violation_and_nothing_out_of_reach(start_lab, everything):
    settings = {"@jupyterlab/notebook-extension:tracker": {"maxNumberOutputs": 5000}}
    lab = start_lab(*everything, width=800, settings=settings)

    def check_both_themes():
        lab.page.evaluate(
            "document.querySelectorAll('.jp-OutputArea details').forEach(part => part.open = true)"
        )
        for theme in ("JupyterLab Dark", "JupyterLab Light"):
            lab.command("apputils:change-theme", theme=theme)
            expect(lab.page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
            lab.page.locator("#jupyterlab-splash").wait_for(state="detached")
            assert serious_violations(lab.page, OUTPUTS) == []

    lab.run_all()
    expect(lab.notebook.locator(".widget-vbox")).to_have_count(len(explore.__all__))
    for width in (640, 800):  # a window of 1,280 pixels at 200% zoom is 640 wide
        lab.page.set_viewport_size({"width": width, "height": 900})
        lab.page.wait_for_function(f"Math.abs({PANEL}.node.offsetWidth - {width - 80}) < 80")
        assert lab.notebook.locator(OUTPUTS).evaluate_all(STICKING_OUT) == []
    check_both_themes()
    lab.open("saved")
    expect(lab.notebook.get_by_alt_text("Shots at a blot")).to_be_attached()
    check_both_themes()
