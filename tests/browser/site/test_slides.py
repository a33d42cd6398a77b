"""Presenting, with the keys that a teacher has. Scripts are run only to look."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_violations
from tests.browser.site.phone import (
    EXERCISE,
    LESSON_3,
    PAGES,
    RIGHT,
    WRONG,
    guess_view,
    view,
    wait_for_python,
)

BOARD = {"width": 1280, "height": 720}
KEYS = ["Space", "ArrowRight", "PageDown", "ArrowDown"]
# The size of a slide's type in pixels, and whether all that is on it lies within the screen.
LOOK = """slide => {
    const scale = slide.getBoundingClientRect().width / slide.offsetWidth;
    const size = parseFloat(getComputedStyle(slide).fontSize) * scale;
    const { top, bottom, left, right } = slide.firstChild.getBoundingClientRect();
    const isOnScreen = top >= 0 && left >= 0 && bottom <= 680 && right <= 1280;
    const fits = isOnScreen && slide.scrollWidth <= slide.clientWidth;
    const isProse = !slide.querySelector(".view, .output");
    const place = document.querySelector(".count").textContent;
    return { size, fits, isProse, place, words: slide.innerText };
}"""


@pytest.fixture
def page(device):
    return device(viewport=BOARD)


def slide(page):
    return page.locator(".slide:not([hidden])")


def present(page):
    expect(page.locator("#deck")).to_be_attached()
    for key in ["Tab", "Tab", "Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".count")).to_contain_text("1 of")


def go_on_to(page, wanted):
    for _ in range(200):
        if slide(page).locator(wanted).first.is_visible():
            return slide(page).locator(wanted).first
        page.keyboard.press("PageDown")
    raise AssertionError(f"no slide shows {wanted}")


def squeezed(words):
    return "".join(words.split())


@pytest.mark.parametrize("name", PAGES)
def test_keys_alone_show_the_whole_lesson_and_each_slide_fits_in_large_type(name, page):
    page.goto(name)
    present(page)
    seen, last_look, presses = {}, None, 0
    while (look := slide(page).evaluate(LOOK)) != last_look:
        for explorer in slide(page).locator(".explorer .dd-view").all():
            wait_for_python(explorer)
            look = slide(page).evaluate(LOOK)
        seen[look["place"]] = last_look = look
        page.keyboard.press(KEYS[presses % len(KEYS)])
        presses += 1

    assert list(seen) == [f"{number} of {len(seen)}" for number in range(1, len(seen) + 1)]
    assert [place for place, look in seen.items() if not look["fits"]] == []
    assert [place for place, look in seen.items() if look["size"] < (25 if look["isProse"] else 16)] == []
    shown = squeezed("".join(look["words"] for look in seen.values()))
    lines = page.locator("main .cell > :is(h2, h3, p:not(.remark)), main .cell > :is(ul, ol) > li")
    written = lines.filter(has_not=page.locator("math")).all_text_contents()
    assert [line for line in written if squeezed(line) not in shown] == []


def test_a_list_that_runs_over_several_slides_keeps_its_numbers(page, server):
    """No shipped list is so long, but a teacher's own may be."""
    server.python_may_start.clear()
    steps = [f"Step {number}" for number in range(1, 31)]
    cell = f'<div class="cell" id="steps"><ol><li>{"<li>".join(steps)}</ol></div>'
    lesson = server.files[LESSON_3].replace(b"</main>", f"{cell}</main>".encode())
    server.files = server.files | {LESSON_3: lesson}
    page.goto(LESSON_3)
    present(page)
    page.keyboard.press("End")
    parts = []
    while (part := slide(page).locator("ol[data-cell=steps]")).count():
        first = int(part.get_attribute("start") or 1)
        parts.insert(0, list(enumerate(part.locator("li").all_inner_texts(), first)))
        page.keyboard.press("PageUp")
    assert len(parts) > 2
    assert [item for part in parts for item in part] == list(enumerate(steps, 1))


def test_the_slides_start_from_what_is_in_view_and_not_from_a_closed_fold(page):
    page.goto(f"{LESSON_3}#{EXERCISE}")
    expect(page.locator("#deck")).to_be_attached()
    button = page.get_by_role("button", name="Present").bounding_box()
    page.mouse.click(button["x"] + 10, button["y"] + 10)  # Playwright's own click would scroll first.
    expect(slide(page).locator(f'[data-cell="{EXERCISE}"]')).to_be_visible()


def test_the_keys_still_turn_slides_after_an_explorer_is_used(page):
    page.goto(LESSON_3)
    present(page)
    explorer = go_on_to(page, ".explorer .dd-view")
    place = page.locator(".count").inner_text()
    slider = explorer.get_by_role("slider").first
    for key in KEYS:
        slider.click()
        explorer.get_by_role("button", name="Mid-hand").click()
        expect(explorer).to_contain_text("14/33", timeout=90_000)
        slider.click()
        wait_for_python(explorer)
        assert slide(page).evaluate(LOOK)["fits"]
        page.keyboard.press(key)
        expect(page.locator(".count")).not_to_have_text(place)
        page.keyboard.press("PageUp")
        expect(page.locator(".count")).to_have_text(place)

    # Reached by Tab, a slider has the arrows to itself, and Space goes on.
    while not slider.evaluate("slider => slider === document.activeElement"):
        page.keyboard.press("Tab")
    before = int(slider.input_value())
    page.keyboard.press("ArrowLeft")
    expect(slider).to_have_value(str(before - 1))
    assert serious_violations(page, "#deck") == []
    page.keyboard.press("Space")
    expect(page.locator(".count")).not_to_have_text(place)


def test_results_wait_for_the_teacher_and_nothing_at_the_board_is_a_learners_work(page):
    page.goto(LESSON_3)
    guess_view(page, "knock").get_by_label("Your guess").fill("61%")
    page.keyboard.press("Enter")
    view(page, EXERCISE).get_by_label("Your answer").fill(RIGHT)
    page.keyboard.press("Enter")
    expect(view(page, EXERCISE).locator(".dd-right")).to_be_visible(timeout=90_000)
    page.reload()
    wait_for_python(view(page, EXERCISE))
    page.mouse.wheel(0, -100_000)
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()
    stored = page.evaluate("Object.entries(localStorage).sort()")
    page.get_by_role("button", name="Present").click()
    expect(page.locator(".count")).to_contain_text("1 of")

    guess = go_on_to(page, ".guess .dd-view")
    wait_for_python(guess)
    expect(guess.get_by_label("Your guess")).to_have_value("")
    guess.get_by_label("Your guess").click()
    page.keyboard.type("1 in 5")
    page.keyboard.press("Enter")
    expect(guess).to_contain_text("noted: 1 in 5")
    for _ in range(2):
        assert "27.4%" not in slide(page).inner_text()
        page.keyboard.press("PageDown")
    expect(go_on_to(page, ".result .dd-view")).to_contain_text("You guessed 1 in 5")

    exercise = go_on_to(page, f'[data-cell="{EXERCISE}"] .dd-view')
    wait_for_python(exercise)
    expect(exercise.locator(".dd-verdict")).to_have_count(0)
    exercise.get_by_label("Your answer").fill(WRONG)
    page.keyboard.press("Enter")
    exercise.get_by_role("button", name="Solution").click()
    expect(exercise.locator(".dd-help")).to_be_in_viewport(ratio=0.999)
    assert slide(page).evaluate(LOOK)["fits"]

    page.keyboard.press("Escape")
    expect(page.get_by_role("heading", level=1)).to_be_in_viewport()
    expect(view(page, EXERCISE).get_by_label("Your answer")).to_have_value(RIGHT)
    assert page.evaluate("Object.entries(localStorage).sort()") == stored
