"""A teacher's own version of the course, live on the pages."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.browser.site.phone import open_my_work, press
from tests.course.classroom.test_own_course import write_own_course


def test_progress_counts_only_what_the_teacher_kept_or_added(page, server, tmp_path):
    lessons, out = tmp_path / "lessons", tmp_path / "pages"
    with ThreadPoolExecutor() as apart:  # Jupyter's client needs an event loop that is not Playwright's.
        apart.submit(write_own_course, lessons).result()
    site = ["site", "--strict", "--lessons", lessons, "--out", out]
    subprocess.run([sys.executable, "-m", "domino_course.cli", *site], check=True)
    paths = [path for path in out.rglob("*") if path.is_file()]
    server.files = {path.relative_to(out).as_posix(): path.read_bytes() for path in paths}
    assert "0 of the course's 2 exercises" in server.files["02-deal-arithmetic.html"].decode()

    page.goto("02-deal-arithmetic.html")
    question = page.locator("main .exercise .dd-view", has_text="red counters")
    question.get_by_label("Your answer").fill("3/8 * 2/7")
    press(question, "Check")
    expect(question.locator(".dd-right")).to_be_visible(timeout=90_000)
    my_work = open_my_work(page)
    expect(my_work.locator(".dd-view")).to_contain_text("1 of the course's 2 exercises")
    expect(my_work.locator(".dd-view .dd-list a")).to_have_count(1)
