"""The normal curve, and the placing of labels along a number line."""

from collections.abc import Collection, Mapping
from math import exp, inf
from typing import Any

from domino_course.diagrams.labels import centred, drawn, spoken, written
from domino_lib.errors import Impossible
from domino_lib.pictures.canvas import AMBER, BLUE, INK, MUTED, RUST, Picture, path
from domino_lib.pictures.checks import few, named, number
from domino_lib.text import quoted

WIDTH, PEAK, MOST_MARKS = 330, 130, 12


def tiers(labels: list[tuple[float, Picture]]) -> list[tuple[float, int]]:
    """Where each label's middle stands, and in which tier, so that none overlaps or leaves the picture."""
    placed: list[tuple[float, int]] = []
    for x, label in labels:
        middle = min(max(x, label.width / 2), WIDTH - label.width / 2)
        taken = {
            tier
            for (other, tier), (_, before) in zip(placed, labels, strict=False)
            if abs(middle - other) < (label.width + before.width) / 2 + 4
        }
        placed.append((middle, min(set(range(len(labels))) - taken)))
    return placed


def _stretch(pair: Any) -> tuple[float, float]:
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise Impossible(
            f"shading is a list of pairs, such as [(50, None)], and {quoted(pair)} is not a pair"
        )
    low = -inf if pair[0] is None else number(pair[0], "the end of the shading")
    high = inf if pair[1] is None else number(pair[1], "the end of the shading")
    if low > high:
        raise Impossible("shading needs its lower end first")
    return low, high


def normal_curve(
    mean: Any = 0,
    sd: Any = 1,
    shade: Collection[tuple[Any, Any]] = (),
    label: str = "",
    marks: Mapping[Any, object] | None = None,
) -> Picture:
    """A normal curve, shaded between each (low, high). None is an open end.

    `marks` maps values to their labels, in place of the axis's own. The description then tells no more.
    """
    mean, sd = number(mean, "the mean"), number(sd, "the standard deviation")
    if sd <= 0:
        raise Impossible("the standard deviation must be above 0")
    stretches = [_stretch(pair) for pair in few(shade, "shaded parts", MOST_MARKS)]
    ends = [end for stretch in stretches for end in stretch if abs(end) < inf]
    alt = f"A normal curve{f' of {label}' if label else ''}"
    if marks is None:
        steps = [mean + z * sd for z in range(-3, 4)]
        marks = {
            at: at
            for at in [*ends, *(at for at in steps if all(abs(at - end) > 0.7 * sd for end in ends)), mean]
        }
        alt += f", with mean {written(mean)} and standard deviation {written(sd)}"
    named(marks, "marks", 3 * MOST_MARKS, least=0)
    names = dict(sorted((number(at, "the place of a mark"), written(name)) for at, name in marks.items()))
    reach = max([3.5, *(abs(at - mean) / sd + 0.3 for at in names)])

    def x_of(value: float) -> float:
        return round(WIDTH / 2 * (1 + min(max((value - mean) / sd / reach, -1), 1)), 1)

    def curve(left: float, right: float) -> str:
        xs = (left + (right - left) * step / 80 for step in range(81))
        return "L".join(
            f"{x:.1f} {PEAK * (1 - exp(-((reach * (2 * x / WIDTH - 1)) ** 2) / 2)):.1f}" for x in xs
        )

    def spot(value: float) -> str:
        return spoken(names.get(value, f"a point {'below' if value < mean else 'at or above'} the mean"))

    on_axis = [f"{spoken(name)}{' at the centre' if at == mean else ''}" for at, name in names.items()]
    alt += f". The axis shows {', '.join(on_axis) or 'no values'}."
    body = path(f"M{WIDTH / 2} 0V{PEAK}", MUTED, 0.7)
    for low, high in stretches:
        body = path(f"M{x_of(low)} {PEAK}L{curve(x_of(low), x_of(high))}V{PEAK}z", RUST, 1.3, AMBER) + body
        sides = [f"{side} {spot(end)}" for side, end in (("above", low), ("below", high)) if abs(end) < inf]
        alt += f" Shaded: the area {' and '.join(sides) or 'under the whole curve'}."
    body += path(f"M{curve(0, WIDTH)}", BLUE, 2.2) + path(f"M0 {PEAK}H{WIDTH}", INK, 1.3)
    labels = [
        (x_of(at), drawn(name.replace("-", "−"), RUST if at in ends else INK)) for at, name in names.items()
    ]
    pitch, bottom = max((words.height for _, words in labels), default=0) + 3, PEAK + 8.0
    for (x, words), (middle, tier) in zip(labels, tiers(labels), strict=True):
        body += path(f"M{x} {PEAK}v{5 + tier * pitch}", MUTED) + centred(
            words, middle, PEAK + 6 + (tier + 0.5) * pitch
        )
        bottom = max(bottom, PEAK + 8 + (tier + 1) * pitch)
    title = drawn(label, MUTED, letters=36)
    return Picture(
        body + centred(title, WIDTH / 2, bottom + title.height / 2), WIDTH, bottom + title.height, alt
    )
