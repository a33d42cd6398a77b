"""The save hook, under plain `jupyter lab`, beside a widget that is not the course's."""

import nbformat
from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import expect

from domino_course.launch.refresh import PORTABLE_METADATA
from domino_course.server.saving import WIDGET_STATE

IMPORTS = "from ipywidgets import Button\nfrom domino_lib import exercise"
OURS = "exercise('no-six')"
THEIRS = "Button(description='theirs')"


def test_a_view_reopens_as_its_picture_and_another_widget_as_itself(start_lab, tmp_path):
    path = tmp_path / "mixed.ipynb"
    cells = [new_code_cell(source) for source in (IMPORTS, OURS, THEIRS)]
    nbformat.write(new_notebook(cells=cells, metadata=PORTABLE_METADATA), path)
    lab = start_lab(path, settings={"@jupyter-widgets/jupyterlab-manager:plugin": {"saveState": True}})
    lab.run_all()
    expect(lab.output(OURS).get_by_role("textbox", name="Your answer")).to_be_editable()

    saved = lab.save()
    models = saved["metadata"]["widgets"][WIDGET_STATE]["state"].values()
    assert sorted(model["model_name"] for model in models) == [
        "ButtonModel",
        "ButtonStyleModel",
        "LayoutModel",
    ]
    (output,) = saved["cells"][1]["outputs"]
    assert sorted(output["data"]) == ["text/html", "text/plain"]
    assert output["metadata"]["domino_lib"]["recipe"]

    lab.restart_kernel()
    lab.reopen()
    expect(lab.output(OURS)).to_contain_text("Exercise")
    expect(lab.output(OURS)).to_contain_text("Run All Cells")
    expect(lab.output(THEIRS).get_by_role("button", name="theirs")).to_be_visible()
