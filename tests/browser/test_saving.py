"""The save hook, under plain `jupyter lab`, beside a widget that is not the course's."""

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from domino_course.launch.refresh import PORTABLE_METADATA
from domino_course.server.saving import WIDGET_STATE

OURS = """
from ipywidgets import HTML, Button, VBox

ours = VBox([HTML("alive")])
still = {"text/html": "<p>a still picture</p>"}
display(ours._repr_mimebundle_() | still, metadata={"domino_lib": {"live": True}}, raw=True)
"""
THEIRS = "Button(description='theirs')"


def test_our_widget_reopens_as_its_picture_and_another_as_itself(start_lab, tmp_path):
    path = tmp_path / "mixed.ipynb"
    cells = [new_code_cell(OURS), new_code_cell(THEIRS)]
    nbformat.write(new_notebook(cells=cells, metadata=PORTABLE_METADATA), path)
    lab = start_lab(path, settings={"@jupyter-widgets/jupyterlab-manager:plugin": {"saveState": True}})
    lab.run_all()
    expect(lab.output("ours")).to_have_text("alive")

    models = lab.save()["metadata"]["widgets"][WIDGET_STATE]["state"].values()
    assert sorted(model["model_name"] for model in models) == [
        "ButtonModel",
        "ButtonStyleModel",
        "LayoutModel",
    ]

    lab.restart_kernel()
    lab.reopen()
    expect(lab.output("ours")).to_have_text("a still picture")
    expect(lab.output(THEIRS).get_by_role("button", name="theirs")).to_be_visible()
