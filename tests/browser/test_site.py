"""The built pages, opened from a folder as they would be from a USB stick."""

from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from domino_course.cli import main
from tests.browser.axe import serious_violations

PHONE = {"width": 360, "height": 740}
LESSON = "03-hypergeometric-odds.html"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    assert main(["site", "--out", str(folder)]) == 0
    return folder


@pytest.fixture
def page(browser):
    with browser.new_context(viewport=PHONE, offline=True) as context:
        yield context.new_page()


def test_every_page_stands_alone_fits_a_phone_and_passes_axe(page, site):
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    files = sorted(site.glob("*.html"))
    assert len(files) >= 13
    for number, file in enumerate(files):
        page.emulate_media(color_scheme=("light", "dark")[number % 2])
        page.goto(file.as_uri())
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"], file.name
        assert page.evaluate("[...document.images].every(image => image.naturalWidth && image.alt)")
        assert serious_violations(page) == [], file.name
    assert [url for url in requests if not url.startswith("data:")] == [file.as_uri() for file in files]


def test_the_keyboard_reaches_a_lesson_and_unfolds_a_solution(page, site):
    page.goto((site / "index.html").as_uri())
    for key in ["Tab", "Enter", *["Tab"] * 4, "Enter"]:
        page.keyboard.press(key)
    expect(page).to_have_url((site / LESSON).as_uri())
    solution = page.locator("details", has=page.get_by_text("Solution", exact=True)).first
    expect(solution.locator("div").first).to_be_hidden()
    solution.locator("summary").press("Enter")
    expect(solution.locator("div").first).to_be_visible()


def test_fractions_are_stacked_and_cancelled_numbers_struck_out(page, site):
    page.goto((site / LESSON).as_uri())
    fraction = page.locator("mfrac:has(.cancel)").first
    top, bottom = (part.bounding_box() for part in fraction.locator("> *").all())
    assert top["y"] + top["height"] <= bottom["y"]
    assert "gradient" in fraction.locator(".cancel").evaluate(
        "part => getComputedStyle(part).backgroundImage"
    )


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_table_card_prints_on_the_first_sheet_alone(page, site, paper):
    page.goto((site / "reference.html").as_uri())
    margin = dict.fromkeys(["top", "right", "bottom", "left"], "15mm")
    first, second, *_ = (
        sheet.extract_text() for sheet in PdfReader(BytesIO(page.pdf(format=paper, margin=margin))).pages
    )
    assert "Double-six" in first
    assert "Chance needed" in first
    assert second.startswith("Words from")
