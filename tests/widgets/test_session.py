"""What a host can rely on, whatever the view."""

import json
from dataclasses import dataclass
from math import comb

import pytest

from domino_lib import exercise, explore, guess, reveal, summary
from domino_lib.errors import Impossible
from domino_lib.widgets.controls import button
from domino_lib.widgets.recipes import recipe_for, view_from
from domino_lib.widgets.session import Session
from domino_lib.widgets.view import Action, View
from tests.widgets.using import Using, parsed


@dataclass(frozen=True, repr=False)
class Counter(View):
    error: BaseException | None = None
    title = "Counter"

    def start(self):
        return 0

    def update(self, state, action):
        if self.error:
            raise self.error
        return state + 1

    def render(self, state):
        return [f"at {state}", button("Go", "go")]

    def is_busy(self, state):
        return 0 < state < 4

    def step(self, state):
        return state + 1


def test_long_work_goes_by_slices():
    used = Using(Counter()).press("Go")
    assert (used.text, used.screen["busy"]) == ("at 1 Go", True)
    assert used.wait().text == "at 4 Go"


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (Impossible("no <such> tile"), "at 0 Go No <such> tile."),
        (KeyError(3), "Something went wrong (KeyError: 3). Start again"),
        (KeyboardInterrupt(), "This was interrupted. Start again"),
    ],
)
def test_a_failure_is_shown_in_the_view(error, words):
    session = Session(Counter(error))
    assert parsed(session.handle(Action("go"))["html"]).text == words
    assert parsed(session.handle(Action("restart"))["html"]).text == "at 0 Go"


@pytest.mark.parametrize(
    "view", [exercise("no-six"), exercise("no-six").variant(4), guess("knock"), reveal("a", 0.3), summary(2)]
)
def test_a_view_is_built_again_from_its_recipe(view):
    assert view_from(json.loads(json.dumps(recipe_for(view)))) == view


def test_only_the_courses_own_views_have_recipes():
    assert recipe_for(Counter()) is None
    with pytest.raises(ValueError, match="not a view"):
        view_from({"view": "session.Session", "arguments": {}})


def foreseen_by_value(screen):
    return {int(likely["value"]): likely["html"] for likely in screen["foreseen"]}


@pytest.mark.parametrize(("moved_to", "next_value"), [(22, 23), (20, 19)])
def test_a_sliders_next_step_is_drawn_in_advance_and_changes_nothing(moved_to, next_value):
    session = Session(explore.odds())
    screen = session.handle(Action("U slider", str(moved_to)))
    foreseen = foreseen_by_value(screen)
    assert set(foreseen) == {21, next_value}
    assert f"over all {comb(next_value, 7):,} hands" in foreseen[next_value]
    assert session.screen()["html"] == screen["html"]
    assert session.handle(Action("U slider", str(next_value)))["html"] == foreseen[next_value]


def test_a_step_back_is_the_screen_before_unless_the_step_pushed_another_number():
    session = Session(explore.odds(U=8, k=3, h=7))
    opening = session.screen()["html"]
    assert foreseen_by_value(session.handle(Action("U slider", "7")))[8] is None
    assert session.handle(Action("U slider", "8"))["html"] == opening
    session.handle(Action("U slider", "7"))
    back = foreseen_by_value(session.handle(Action("U slider", "6")))[7]
    assert "U = 7 unseen" in back
    assert "any h = 6 of them" in back


def test_no_step_is_foreseen_past_a_sliders_end():
    screen = Session(explore.odds(U=8, k=3, h=7)).handle(Action("h slider", "8"))
    assert set(foreseen_by_value(screen)) == {7}


@pytest.mark.parametrize(
    "action", [Action("U slider", "30"), Action("U", "22"), Action("preset", "Mid-hand")]
)
def test_nothing_is_drawn_in_advance_after_a_jump_or_typing(action):
    assert "foreseen" not in Session(explore.odds()).handle(action)
