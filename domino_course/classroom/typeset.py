"""An exercise's plain text, divided into words, tiles and mathematics for the printed page."""

import re

Piece = tuple[str, str]

_NUMBER = r"\d+(?:,\d{3})*(?:\.\d+)?%?"
# The letters that the course uses for quantities. No word is made of these alone.
_LETTERS = "ULWhjkmnpr"
_INSIDE = rf"[\d{_LETTERS}C +−×÷/^!,.√²³-]"
_BRACKETS = rf"\((?:{_INSIDE}|\({_INSIDE}+\))+\)"
_TERM = rf"[-−+]?(?:√?(?:C?{_BRACKETS}|{_NUMBER}|[{_LETTERS}])[!²³]?)++"
_MARKS = re.compile(
    r"\*\*(?P<bold>\S.*?)\*\*|`(?P<code>.+?)`|(?P<tile>\b\d+-\d+\b)"
    rf"|(?<![\w'’-])(?P<maths>{_TERM}(?:(?: [+−×÷=] |[/^*]){_TERM})*)(?!\w|-\d)"
)


def _for_typst(maths: str) -> str:
    # Typst would put a space after the comma in 31,824, and would read mp as one name.
    maths = re.sub(r"\d+(?:,\d{3})+(?:\.\d+)?", r'"\g<0>"', maths)
    maths = re.sub(r"(?<=[A-Za-z])(?=[A-Za-z\d])", " ", maths)
    return maths.replace("*", " × ").replace("²", "^2").replace("³", "^3")


def pieces(paragraph: str) -> list[Piece]:
    """Each piece with its style. Mathematics is in Typst's notation, which is close to the plain text.

    >>> pieces("The 6-5 is in C(20, 6) = 38,760 hands")
    [('words', 'The '), ('tile', '6-5'), ('words', ' is in '), ('maths', 'C(20, 6) = "38,760"'), ('words', ' hands')]
    """  # noqa: E501
    found: list[Piece] = []
    done = 0
    for mark in _MARKS.finditer(paragraph):
        style = str(mark.lastgroup)
        if style == "maths" and re.fullmatch(_NUMBER, mark[0]):
            continue
        found += [("words", paragraph[done : mark.start()])]
        found += [(style, _for_typst(mark[0]) if style == "maths" else mark[style])]
        done = mark.end()
    return [(style, text) for style, text in [*found, ("words", paragraph[done:])] if text]


def paragraphs(text: str) -> list[list[Piece]]:
    return [
        [("listing", part)] if part.startswith("    ") else pieces(part)
        for part in text.split("\n\n")
        if part.strip()
    ]
