"""A widget as plain HTML, to stand in for it wherever there is no kernel."""

from html import escape

import ipywidgets as w

from domino_lib.pictures.markup import GREY

_SPACED = "display:inline-block;vertical-align:middle;margin:2px 10px 2px 0"
_BOXED = f"{_SPACED};border:1px solid {GREY};border-radius:3px;padding:1px 8px"


def _drawn(widget: w.Widget) -> str:
    if widget.layout.display == "none":
        return ""
    if isinstance(widget, w.Box):
        return f"<div>{''.join(map(_drawn, widget.children))}</div>"
    if isinstance(widget, w.HTML):
        return f"<div>{widget.value}</div>" if widget.value else ""
    if isinstance(widget, w.IntSlider):
        before = round(160 * (widget.value - widget.min) / max(widget.max - widget.min, 1))
        track = f"display:inline-block;vertical-align:middle;border-top:2px solid {GREY};width:"
        drawn = f'<span style="{track}{before}px"></span>●<span style="{track}{160 - before}px"></span>'
        return f'<span style="display:inline-block">{drawn}</span>'
    label = escape(widget.description)
    if isinstance(widget, w.Button):
        return f'<span style="{_BOXED}">{label}</span>'
    if isinstance(widget, w.Checkbox):
        return f'<span style="{_SPACED}">{"☑" if widget.value else "☐"} {label}</span>'
    shown = f"{widget.label} ▾" if isinstance(widget, w.Dropdown) else str(widget.value)
    lines = shown.splitlines() or ["…"]
    shown = "<br>".join(map(escape, lines[:4] + ["…"] * (len(lines) > 4)))
    width = ";width:170px" * isinstance(widget, w.BoundedIntText)
    return f'<span style="{_SPACED}{width}">{label}</span><span style="{_BOXED}">{shown}</span>'


def still(widget: w.Widget) -> str:
    return (
        f'<div style="border:1px dashed {GREY};padding:6px 10px;max-width:800px"><div><i>A still picture. Run'
        f" this cell in JupyterLab to use the controls.</i></div>{_drawn(widget)}</div>"
    )
