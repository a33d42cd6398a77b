"""Reads a picture as an eye would, from its shapes alone."""

import re
from base64 import b64decode
from dataclasses import dataclass
from xml.etree import ElementTree

from domino_lib.pictures.canvas import AMBER, WHITE


@dataclass
class Shape:
    """An SVG element, and how far the groups round it have moved it."""

    kind: str
    attributes: dict
    words: str
    shift: tuple

    def __getitem__(self, name):
        return float(self.attributes[name].removesuffix("%"))

    @property
    def x(self):
        return self["cx" if self.kind == "circle" else "x"] + self.shift[0]

    @property
    def y(self):
        return self["cy" if self.kind == "circle" else "y"] + self.shift[1]

    @property
    def fill(self):
        return self.attributes.get("fill")

    def holds(self, x, y):
        return self.x < x < self.x + self["width"] and self.y < y < self.y + self["height"]


def _walk(element, shift):
    if moved := re.fullmatch(r"translate\((\S+) (\S+)\)", element.get("transform", "")):
        shift = shift[0] + float(moved[1]), shift[1] + float(moved[2])
    yield Shape(element.tag.split("}")[1], element.attrib, element.text, shift)
    for child in element:
        yield from _walk(child, shift)


def shapes(svg, kind):
    return [shape for shape in _walk(ElementTree.fromstring(svg), (0, 0)) if shape.kind == kind]


def pieces(html):
    """The SVG of each image in some HTML, apart from the one that carries the description."""
    found = re.findall(r'<img alt="" [^>]*svg\+xml;base64,([^"]*)', html)
    return [b64decode(data).decode() for data in found]


@dataclass
class Face:
    """A tile or a die, with the pips in each square from the left or the top."""

    body: Shape
    pips: tuple

    @property
    def lit(self):
        return self.body.fill == AMBER

    @property
    def name(self):
        return f"{max(self.pips)}-{min(self.pips)}"


def faces(svg):
    dots = {
        (float(x) + path.shift[0], float(y) + path.shift[1])
        for path in shapes(svg, "path")
        for x, y in re.findall(r"M([\d.]+) ([\d.]+)h\.01", path.attributes["d"])
    }
    found = []
    for body in shapes(svg, "rect"):
        if body.fill in (WHITE, AMBER) and min(body["width"], body["height"]) == 30:
            pips = [0] * int(max(body["width"], body["height"]) / 30)
            for x, y in dots:
                if body.holds(x, y):
                    pips[int(max(x - body.x, y - body.y) // 30)] += 1
            found.append(Face(body, tuple(pips)))
    return found


def faces_on_screen(html):
    return [face for svg in pieces(html) for face in faces(svg)]


def nearest(texts, x, y):
    return min(texts, key=lambda text: abs(text.x - x) + abs(text.y - y)).words
