import subprocess
import sys
from copy import deepcopy

from domino_course.server.saving import WIDGET_STATE, WIDGET_VIEW, keep_stills

LIVE = {"domino_lib": {"live": True, "exercise": "no-six"}}


def view(model, metadata):
    return {"data": {WIDGET_VIEW: {"model_id": model}, "text/html": "still"}, "metadata": metadata}


def notebook(*outputs, **parts):
    models = {
        name: {"state": {"children": [f"IPY_MODEL_{p}" for p in parts[name].split()]}} for name in parts
    }
    metadata = {"widgets": {WIDGET_STATE: {"state": models}}} if models else {}
    return {"cells": [{"cell_type": "markdown"}, {"outputs": list(outputs)}], "metadata": metadata}


def test_our_widget_leaves_its_picture_and_its_metadata():
    saved = notebook(view("box", LIVE), box="slider number", slider="", number="", link="slider number")
    keep_stills(saved)
    assert saved == notebook({"data": {"text/html": "still"}, "metadata": LIVE})


def test_other_widgets_keep_all_that_they_are_built_from():
    parts = {"theirs": "shared", "shared": "", "their_link": "theirs shared", "unshown": ""}
    saved = notebook(view("ours", LIVE), view("theirs", {}), ours="shared slider", slider="", **parts)
    keep_stills(saved)
    assert saved == notebook({"data": {"text/html": "still"}, "metadata": LIVE}, view("theirs", {}), **parts)


def test_a_notebook_without_our_widgets_is_unchanged():
    saved = notebook(view("a", {"domino_lib": {"verdict": "right"}}), {"text": "hello"}, a="b", b="")
    before = deepcopy(saved)
    keep_stills(saved)
    assert saved == before


def test_the_server_is_spared_the_library():
    code = "import sys, domino_course.server; print({'domino_lib', 'sympy', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_plain_sliders_in_a_lesson_are_saved_as_a_sentence():
    saved = notebook({"data": {WIDGET_VIEW: {"model_id": "box"}}}, box="slider", slider="")
    saved["cells"][1]["metadata"] = {"tags": ["needs-kernel"]}
    keep_stills(saved)
    (output,) = saved["cells"][1]["outputs"]
    assert list(output["data"]) == ["text/html"]
    assert "Run All Cells" in output["data"]["text/html"]
    assert saved["metadata"] == {}
