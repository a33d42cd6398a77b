"""Lesson 3: U, k and h, from the tiles to the whole distribution."""

from functools import cache, partial
from math import comb

from sympy import Rational

from domino_lib import pictures as draw
from domino_lib.dominoes.tiles import Tiles, domino_set
from domino_lib.pictures.canvas import (
    AMBER,
    BLUE,
    INK,
    MUTED,
    RULE,
    RUST,
    WHITE,
    Picture,
    box,
    path,
    text,
    text_width,
)
from domino_lib.pictures.markup import block, counted, fraction, percent, prose
from domino_lib.widgets.live import LiveView, number, row

MOST_UNSEEN, MOST_FITTING = 48, 19
LESSON_HAND = "6-5 6-3 6-1 4-2 3-0 2-1 6-6"
PRESETS = {
    "You opened 6-6": (21, 3, 7),
    "Mid-hand": (12, 2, 4),
    "Two different ends": (21, 11, 7),
    "Double-nine": (45, 6, 10),
}


@cache
def _pool(U: int, k: int) -> tuple[Tiles, Tiles, str]:
    """Real tiles for these numbers, from the smallest set that has them: those that fit, and the rest."""
    for highest in (6, 9, 12):
        ends = (highest,) if k <= highest + 1 else (highest - 1, highest - 2)
        # The lesson's own hand comes last, so that its examples appear with the same tiles.
        pool = (domino_set(highest) - LESSON_HAND) + LESSON_HAND
        fitting = pool.showing(*ends)
        others = pool - fitting
        if k <= len(fitting) and U - k <= len(others):
            break
    return fitting[:k], others[: U - k], " or ".join(map(str, ends))


def _tiles(U: int, k: int, h: int) -> Picture:
    fitting, others, ends = _pool(U, k)
    return draw.stack(
        draw.caption(
            f"U = {U} unseen tiles, of which k = {k} fit (they show {ends}). The hand is any h = {h} of them."
        ),
        draw.tiles(fitting + others, lit=fitting),
    )


def _product(U: int, k: int, h: int) -> str:
    """The chance of a miss on every draw, with the factors that cancel struck out."""
    if h > U - k:
        return (
            f"after {counted(U - k, 'miss', 'misses')} only fitting tiles are left, so the next factor is 0"
        )
    tops, bottoms = range(U - k, U - k - h, -1), range(U, U - h, -1)

    def shown(factor: int, opposite: range) -> str:
        return f"<s>{factor}</s>" if factor in opposite else f"<b>{factor}</b>"

    def left(factors: range, opposite: range) -> str:
        return " × ".join(str(factor) for factor in factors if factor not in opposite) or "1"

    steps = "×".join(
        fraction(shown(top, bottoms), shown(bottom, tops)) for top, bottom in zip(tops, bottoms, strict=True)
    )
    return f"{steps} = {fraction(left(tops, bottoms), left(bottoms, tops))}"


def _distribution(U: int, k: int, h: int) -> Picture:
    """A row for each kind of hand: what it looks like, how many there are, and their share."""
    hands = comb(U, h)
    ways = {j: comb(k, j) * comb(U - k, h - j) for j in range(max(0, h + k - U), min(k, h) + 1)}
    pitch = min(11, 130 / h)
    sums_x = 52 + max(pitch * h, 66)
    count_x = sums_x + 156 + text_width(f"{hands:,}", 13)
    bar_x, width = count_x + 14, 660
    headings = {0: "j fit", 36: "the hand", sums_x: "fitting × others", bar_x: "chance"}
    body = "".join(text(x, 12, words, 13, colour=MUTED) for x, words in headings.items())
    body += text(count_x, 12, "hands", 13, "end", MUTED)
    for place, (j, count) in enumerate(ways.items()):
        y, reach = 24 + 26 * place, (width - bar_x - 76) * count / max(ways.values())
        body += text(10, y + 14, j, anchor="middle", bold=True)
        for slot in range(h):
            fill, edge, thickness = (AMBER, RUST, 2) if slot < j else (WHITE, INK, 0.7)
            body += box(36 + slot * pitch, y + 1, pitch * 0.72, 17, fill, edge, thickness, radius=1.5)
        body += text(sums_x, y + 14, f"C({k}, {j}) × C({U - k}, {h - j})", 13)
        body += text(count_x, y + 14, f"{count:,}", 13, "end", bold=not j)
        body += box(bar_x, y + 1, round(reach, 1), 17, BLUE if j else RUST)
        body += text(round(bar_x + reach + 6), y + 14, percent(count / hands), 13, bold=not j)
    y = 26 + 26 * len(ways)
    body += (
        path(f"M0 {y}H{width}", RULE)
        + text(0, y + 18, "every hand", 13)
        + text(sums_x, y + 18, f"C({U}, {h})", 13)
    )
    body += text(count_x, y + 18, f"{hands:,}", 13, "end") + text(bar_x, y + 18, "100%", 13)
    rows = "; ".join(f"{j} in {count:,} hands, {percent(count / hands)}" for j, count in ways.items())
    return Picture(body, width, y + 22, f"How many fitting tiles are held, over all {hands:,} hands: {rows}.")


def render_odds(U: int, k: int, h: int) -> str:
    stuck, hands = comb(U - k, h), comb(U, h)
    chance = Rational(stuck, hands)
    counting = (
        f"{fraction('C(U − k, h)', 'C(U, h)')} = {fraction(f'C({U - k}, {h})', f'C({U}, {h})')} ="
        f" {fraction(f'{stuck:,}', f'{hands:,}')}"
    )
    return (
        prose(
            f"They must knock with chance **{chance}** ({percent(chance)}), and can play with chance"
            f" {1 - chance} ({percent(1 - chance)})."
        )
        + block(_tiles(U, k, h).html)
        + block(f"<b>Count the hands:</b> {counting}")
        + block(f"<b>Or deal one at a time:</b> {_product(U, k, h)}")
        + block(_distribution(U, k, h).html)
        + prose(f"On average the hand holds h × k ÷ U = **{Rational(h * k, U)}** of the fitting tiles.")
    )


def odds() -> LiveView:
    U = number("U, unseen tiles", 21, 1, MOST_UNSEEN)
    k = number("k, unseen tiles that fit", 3, 0, MOST_FITTING)
    h = number("h, tiles in their hand", 7, 1, 21)

    def settle() -> None:
        k.max, h.max = min(U.value, MOST_FITTING), U.value

    def preset(unseen: int, fitting: int, held: int) -> None:
        U.value = unseen
        settle()
        k.value, h.value = fitting, held

    view = LiveView("Will they have to knock?", render_odds, {"U": U, "k": k, "h": h}, settle)
    return view.arranged(
        [row(*(view.button(name, partial(preset, *case)) for name, case in PRESETS.items())), U, k, h]
    )
