"""Work a widget as a learner would, without a browser."""

import re
from html import unescape

import ipywidgets as w


def visible(widget):
    if widget.layout.display != "none":
        yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child)


def find(view, label):
    return next(part for part in visible(view) if getattr(part, "description", "").startswith(label))


def press(view, label):
    find(view, label).click()


def moves(view):
    return [
        part
        for part in visible(view)
        if isinstance(part, w.Button) and part.description.startswith(("Play", "Knock", "Next:"))
    ]


def shown(view):
    """All the words on show, with each picture's alt text."""
    html = " ".join(part.value for part in visible(view) if isinstance(part, w.HTML))
    return unescape(re.sub(r"<[^>]*>", "", re.sub(r'<img alt="([^"]*)"[^>]*>', r" \1 ", html)))
