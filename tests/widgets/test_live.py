"""What every explorer promises."""

import gc
from random import Random

import ipywidgets as w
import pytest

from domino_lib import explore
from domino_lib.errors import Impossible
from domino_lib.widgets.live import LiveView, number
from tests.widgets.driving import find, press, shown, visible

MOST_STOPS = 6


def settings_of(control):
    if isinstance(control, w.IntSlider):
        values = range(control.min, control.max + 1)
        return [*values[:: max(1, len(values) // MOST_STOPS)], control.max, control.value]
    if isinstance(control, w.Dropdown):
        return [*control._options_values[: MOST_STOPS + 1], control.value]
    return [not control.value, control.value] if isinstance(control, w.Checkbox) else []


@pytest.mark.parametrize("name", explore.__all__)
def test_no_control_or_button_breaks_it(name):
    view = getattr(explore, name)()
    for control in list(visible(view)):
        for value in settings_of(control):
            if value not in (6_400, 25_600):  # the lab's long runs differ only in length
                control.value = value
            assert view.error.value == "", (control, value)
            assert view.picture.value
    rng = Random(0)
    for _ in range(15):
        if buttons := [part for part in visible(view) if isinstance(part, w.Button)]:
            rng.choice(buttons).click()
            assert view.error.value == ""


@pytest.mark.parametrize("name", explore.__all__)
def test_it_carries_a_still_picture_and_the_mark_for_the_save_hook(name):
    view = getattr(explore, name)()
    data, metadata = view._repr_mimebundle_()
    assert view.picture.value in data["text/html"]
    assert metadata == {"domino_lib": {"live": True}}
    assert data["text/html"] == getattr(explore, name)()._repr_mimebundle_()[0]["text/html"]


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (Impossible("no <such> tile"), "No <such> tile."),
        (KeyError(3), "KeyError"),
        (KeyboardInterrupt(), "Interrupted"),
    ],
)
def test_a_failure_shows_in_the_widget_in_place_of_the_old_picture(error, words):
    def fail():
        raise error

    view = LiveView("Test", lambda n: fail() if n == 2 else f"got {n}", {"n": number("n", 1, 1, 3)})
    view.arranged(below=[view.button("Break", fail)])
    for cause in (lambda: setattr(find(view, "n"), "value", 2), lambda: press(view, "Break")):
        find(view, "n").value = 1
        cause()
        assert words in shown(view)
        assert "got" not in shown(view)
        find(view, "n").value = 3
        assert "got 3" in shown(view)
        assert words not in shown(view)


def test_two_copies_do_not_share_their_state():
    first, second = explore.odds(), explore.odds()
    press(first, "Mid-hand")
    assert "14/33" in shown(first)
    assert "26/95" in shown(second)


def test_a_thousand_moves_leave_nothing_behind():
    view = explore.odds()

    def sweep(moves):
        for move in range(moves):
            find(view, "U").value = 21 + move % 2 + move // 2 % 20
        gc.collect()
        return len(gc.get_objects())

    settled = sweep(100)
    assert sweep(1000) - settled < 200
