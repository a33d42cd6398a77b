"""A picture with its description, and the few SVG shapes that every drawing is made of."""

from base64 import b64encode
from dataclasses import dataclass
from html import escape

INK = "#1f2933"
MUTED = "#56606b"
RULE = "#c9c2b2"
CARD = "#faf7f0"
WHITE = "#ffffff"
BLUE = "#2563a8"
RUST = "#a84300"
AMBER = "#ffd98a"
GREEN = "#2e7d4f"

MARGIN = 12


def data_url(data: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{b64encode(data).decode()}"


def image(data: bytes, kind: str, alt: str, width: float) -> str:
    """An <img>, which unlike inline SVG still shows in a notebook that has not been run."""
    return (
        f'<img alt="{escape(alt)}" width="{width:.0f}" style="max-width:100%;height:auto" '
        f'src="{data_url(data, kind)}">'
    )


@dataclass(frozen=True, repr=False)
class Picture:
    body: str
    width: float
    height: float
    alt: str

    @property
    def svg(self) -> str:
        """The drawing on an opaque card, so that a dark theme cannot hide it."""
        return self.svg_on(CARD)

    def svg_on(self, colour: str) -> str:
        width, height = self.width + 2 * MARGIN, self.height + 2 * MARGIN
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:g} {height:g}" '
            f'width="{width:g}" height="{height:g}" font-family="Helvetica,Arial,Liberation Sans,sans-serif">'
            f"{box(0, 0, width, height, colour, radius=8)}{self.at(MARGIN, MARGIN)}</svg>"
        )

    @property
    def html(self) -> str:
        return image(self.svg.encode(), "svg+xml", self.alt, self.width + 2 * MARGIN)

    def at(self, x: float, y: float) -> str:
        return f'<g transform="translate({x:g} {y:g})">{self.body}</g>'

    def _repr_html_(self) -> str:
        return self.html

    def __repr__(self) -> str:
        return self.alt


def stack(*pictures: Picture, gap: float = 14) -> Picture:
    """Several pictures on one card, from the top down."""
    body, y = "", 0.0
    for picture in pictures:
        body += picture.at(0, y)
        y += picture.height + gap
    width = max(picture.width for picture in pictures)
    return Picture(body, width, y - gap, " ".join(picture.alt for picture in pictures).strip())


def caption(words: str) -> Picture:
    return Picture(text(0, 12, words, bold=True), text_width(words), 14, words.rstrip(".:") + ".")


def text_width(words: object, size: float = 14) -> float:
    """Room enough for the words. SVG cannot measure text before it is drawn."""
    return round(0.56 * size * len(str(words)))


def text(
    x: float,
    y: float,
    words: object,
    size: float = 14,
    anchor: str = "start",
    colour: str = INK,
    bold: bool = False,
) -> str:
    weight = ' font-weight="bold"' if bold else ""
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size:g}" text-anchor="{anchor}" fill="{colour}"{weight}>'
        f"{escape(str(words))}</text>"
    )


def box(
    x: float,
    y: float,
    width: float,
    height: float,
    fill: str,
    edge: str = "none",
    thickness: float = 1,
    radius: float = 0,
) -> str:
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius:g}" '
        f'fill="{fill}" stroke="{edge}" stroke-width="{thickness:g}"/>'
    )


def disc(x: float, y: float, radius: float, fill: str, edge: str = INK, thickness: float = 1) -> str:
    return (
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:g}" '
        f'fill="{fill}" stroke="{edge}" stroke-width="{thickness:g}"/>'
    )


def path(steps: str, colour: str = INK, thickness: float = 1, fill: str = "none") -> str:
    return (
        f'<path d="{steps}" fill="{fill}" stroke="{colour}" '
        f'stroke-width="{thickness:g}" stroke-linecap="round"/>'
    )


def panel(x: float, y: float, width: float, height: float, lit: bool = False) -> str:
    """The body of a tile, a die or a node. A lit one has a heavy edge too, for those who see no colour."""
    fill, edge, thickness = (AMBER, RUST, 3) if lit else (WHITE, INK, 1)
    return box(x, y, width, height, fill, edge, thickness, radius=4)
