"""A diagram with the learner's answers drawn in its blanks."""

import re
from base64 import b64decode
from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from html import escape

from domino_course.diagrams.labels import blank_box
from domino_lib.pictures import maths
from domino_lib.pictures.canvas import GREEN, INK, Picture
from domino_lib.pictures.flow import data_url


def _redrawn(html: str, change: Callable[[str], str]) -> str:
    """The HTML with a change made to the SVG of each image in it."""
    pattern = r"data:image/svg\+xml;base64,([\w+/=]+)"
    return re.sub(pattern, lambda url: data_url(change(b64decode(url[1]).decode()).encode(), "svg+xml"), html)


def with_blanks_filled(picture: Picture, answers: Mapping[str, str], right: Collection[str] = ()) -> Picture:
    """The picture with the answer for each letter in its blank. Those in `right` are green."""

    def in_svg(svg: str) -> str:
        for letter, answer in answers.items():
            svg = svg.replace(blank_box(f"({letter})"), blank_box(answer, GREEN if letter in right else INK))
        return svg

    def in_html(html: str) -> str:
        for letter, answer in answers.items():
            html = html.replace(
                maths.blank(letter), maths.blank(letter).replace(f"({letter})", escape(answer))
            )
        return _redrawn(html, in_svg)

    alt = picture.alt
    for letter, answer in answers.items():
        alt = alt.replace(f"blank ({letter})", f"{answer} in blank ({letter})")
    flow = tuple(in_html(part) if isinstance(part, str) else part for part in picture.flow)
    return replace(picture, body=in_svg(picture.body), alt=alt, flow=flow, markup=in_html(picture.markup))
