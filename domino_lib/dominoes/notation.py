"""The one grammar for tiles as people type them."""

import re
import unicodedata

from domino_lib.errors import Impossible, quoted

NUMBER_NAMES = (
    "blank", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen",
)  # fmt: skip
LONGEST_TEXT = 10_000

_WORDS = {name: str(number) for number, name in enumerate(NUMBER_NAMES)} | {"zero": "0", "and": ","}
_DASHES = dict.fromkeys(map(ord, "‐‑‒–—―−"), "-")
# Unicode has the double-six set twice, lying and standing, each in the order 0-0, 0-1, ... 6-6.
_DOMINO_CHARACTERS = {
    first + 7 * left + right: f" {left}-{right} "
    for first in (0x1F031, 0x1F063)
    for left in range(7)
    for right in range(7)
}


def plain(text: str) -> str:
    """Text in lower case, with digits for number words and one kind of dash."""
    if len(text) > LONGEST_TEXT:
        raise Impossible(f"a list of tiles cannot be longer than {LONGEST_TEXT:,} characters")
    text = unicodedata.normalize("NFKC", text).casefold().translate(_DASHES | _DOMINO_CHARACTERS)
    return " ".join(re.sub(r"[a-z]+", lambda word: _WORDS.get(word[0], word[0]), text).split())


def read_pairs(text: str, one_digit: bool = True) -> list[tuple[int, int]]:
    """The two numbers of each tile in `text`, in the order written.

    Where every number has `one_digit`, as up to double-nine, 65 can only mean 6-5.

    >>> read_pairs("[6|5], double two; three-blank 41")
    [(6, 5), (2, 2), (3, 0), (4, 1)]
    """
    number = r"(\d)" if one_digit else r"(\d\d?)"
    text = re.sub(r"double[ -]?(\d+)", r" \1-\1 ", plain(text))
    text = re.sub(rf"[(\[] ?{number} ?[, ] ?{number} ?[)\]]", r" \1-\2 ", text)
    text = re.sub(r"(?<=\d) ?[-|:/] ?(?=\d)", "-", text)
    pairs = []
    for word in re.findall(r"""[^\s,;()\[\]{}"'“”‘’]+""", text.rstrip(". ")):
        match = re.fullmatch(r"(\d\d?)-(\d\d?)", word)
        if one_digit and not match:
            match = re.fullmatch(r"(\d)(\d)", word)
        if not match:
            raise Impossible(f"{quoted(word)} is not a tile: write two numbers with a dash, such as 6-5")
        pairs.append((int(match[1]), int(match[2])))
    return pairs
