"""Homework from start to finish, with no Python but the browser's."""

import csv
import re
from dataclasses import replace
from fractions import Fraction
from io import BytesIO
from zipfile import ZipFile

from playwright.sync_api import expect
from pypdf import PdfReader

from domino_course.work.events import from_line
from tests.browser.axe import serious_violations
from tests.browser.site.phone import (
    LESSON_3,
    PHONE,
    downloaded,
    give_name,
    open_my_work,
    press,
    wait_for_python,
)
from tests.course.classroom.homeworking import HOMEWORK, right_answer
from tests.course.learners import answer, work_file

MARKUP = "<img src=x>"
TICKED = {
    "Lesson 2: The arithmetic of the deal": ["count-hands", "no-six"],
    "Lesson 3: Will they have to knock?": ["two-draws"],
}


def set_homework(page):
    page.goto("teacher.html")
    setting = page.get_by_role("group", name="Choose questions")
    wait_for_python(setting)
    for lesson, names in TICKED.items():
        setting.get_by_label("Questions from").select_option(lesson)
        for name in names:
            setting.locator(f'input[name="ask {name}"]').check()
    second_thought = setting.locator('input[name="ask two-opponents"]')
    second_thought.click()
    expect(setting).to_contain_text("4 questions.")
    second_thought.click()
    expect(setting).to_contain_text("3 questions.")
    setting.get_by_label("Title").fill("Week 3")
    expect(setting.get_by_role("link")).to_contain_text("Week%203")
    return setting.get_by_role("link").inner_text()


def begin(page, name):
    doing = page.get_by_role("group", name="Homework")
    doing.get_by_label("Your name").fill(name)
    press(doing, "Begin")
    wait_for_python(doing)
    expect(doing.locator(".dd-title")).to_contain_text(name)
    return doing


def check(doing, typed, verdict):
    doing.get_by_label("Your answer").fill(str(typed))
    doing.get_by_label("Your answer").press("Enter")
    expect(doing.locator(f".dd-verdict.dd-{verdict}")).to_be_visible()


def go_to(doing, number):
    """The question's words."""
    doing.get_by_role("button", name=f"Question {number}:").tap()
    expect(doing).to_contain_text(f"Question {number} of")
    return " ".join(doing.inner_text().split())


def with_replacement(words):
    tiles, fives = map(int, re.search(r"(\d+) tiles face down, and (\d+)", words).groups())
    return Fraction(tiles - fives, tiles) ** 2


def work_through(doing, *last_tries):
    """Get two questions right, and give these tries to the third. The right answers are returned."""
    answers = []
    for number in (1, 2):
        answers.append(right_answer(go_to(doing, number)))
        check(doing, answers[-1], "right")
    words = go_to(doing, 3)
    for verdict in last_tries:
        check(doing, right_answer(words) if verdict == "right" else with_replacement(words), verdict)
    return (*answers, right_answer(words))


def saved(within, label, folder):
    with within.page.expect_download() as download:
        within.get_by_role("button", name=label).click()
    path = folder / download.value.suggested_filename
    download.value.save_as(path)
    return path


def hand_in(doing, folder):
    press(doing, "Hand in")
    path = saved(doing, "Download my homework", folder)
    press(doing, "Someone else's turn")
    return path


def drop(page, paths):
    """Drag files in from outside the browser, which Playwright's mouse cannot do."""
    target = page.get_by_text("Choose the files")
    target.scroll_into_view_if_needed()
    box = target.bounding_box()
    dragged = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    hand = page.context.new_cdp_session(page)
    for step in ("dragEnter", "dragOver", "drop"):
        hand.send("Input.dispatchDragEvent", {"type": step, "x": box["x"], "y": box["y"], "data": dragged})


def rows(table):
    return [row.locator("th, td").all_text_contents() for row in table.locator("tbody tr").all()]


def test_homework_is_set_answered_handed_in_read_and_followed_up(device, server, tmp_path):
    teacher = device()
    link = set_homework(teacher)
    teacher.reload()
    expect(teacher.get_by_role("link", name=link)).to_be_visible(timeout=90_000)

    tablet = device(**PHONE)
    tablet.goto(link)
    doing = begin(tablet, "Ana Ruiz")
    numbers = {work_through(doing, "right")}
    files = [hand_in(doing, tmp_path)]
    numbers.add(work_through(begin(tablet, "Ben"), "wrong", "right"))
    files.append(hand_in(doing, tmp_path))
    numbers.add(work_through(begin(tablet, MARKUP), "wrong"))
    press(doing, "Hint 1")
    wait_for_python(doing)
    tablet.reload()
    expect(doing).to_contain_text("Question 3 of 3")
    assert serious_violations(tablet) == []
    files.append(hand_in(doing, tmp_path))
    assert len(numbers) == 3
    assert files[0].name == "Ana Ruiz - Week 3.jsonl"
    assert "Ana" not in files[1].read_text()

    drop(teacher, files)
    report = teacher.locator(".report")
    expect(report).to_contain_text("3 learners")
    (tmp_path / "essay.txt").write_text("My holidays")
    with teacher.expect_file_chooser() as chooser:
        teacher.get_by_text("Choose the files").click()
    chooser.value.set_files([work_file(tmp_path / "Dee.jsonl", answer("1/2")), tmp_path / "essay.txt"])
    expect(report).to_contain_text("4 learners")
    expect(report.get_by_text("Left out essay.txt: it is empty, damaged, or not a work")).to_be_visible()
    work_file(tmp_path / "Eve" / "my-work.jsonl", answer("26/95"))
    drop(teacher, [tmp_path / "Eve"])
    expect(report).to_contain_text("5 learners")
    names = {row[0] for row in rows(report.locator(".grid"))} - {"First try"}
    assert names == {MARKUP, "Ana Ruiz", "Ben", "Dee", "Eve"}

    teacher.get_by_label("Report on").select_option(index=1)
    expect(report).to_contain_text("3 learners")
    assert rows(report.locator(".grid")) == [
        [MARKUP, "✓", "✓", "✗1", "2", "2", "1"],
        ["Ana Ruiz", "✓", "✓", "✓", "3", "3", "0"],
        ["Ben", "✓", "✓", "○", "3", "2", "0"],
        ["First try", "3", "3", "1", "of 3"],
    ]
    assert [row[:2] for row in rows(report.locator(".needs"))] == [[MARKUP, "2 of 3"]]
    mistake = report.locator(".misconception", has_text="drawing with replacement")
    expect(mistake).to_contain_text(f"Still to mend (1): {MARKUP}")
    expect(mistake).to_contain_text("Put right since (1): Ben")
    assert serious_violations(teacher) == []

    table = saved(teacher.locator("main"), "Save the table", tmp_path).read_text("utf-8-sig")
    totals = [row[:2] for row in csv.reader(table.splitlines())]
    assert totals[1:] == [[MARKUP, "2"], ["Ana Ruiz", "3"], ["Ben", "3"]]
    assert "&lt;img src=x&gt;" in saved(teacher.locator("main"), "Save the report", tmp_path).read_text(
        "utf-8"
    )

    mistake.get_by_role("link", name="Make follow-up work").click()
    follow_up = teacher.get_by_role("group", name="Choose questions").get_by_role("link")
    expect(follow_up).to_contain_text("More%20on")
    expect(follow_up).to_be_in_viewport()
    tablet.goto(follow_up.inner_text())
    expect(doing).to_contain_text("More on")
    check(doing, right_answer(go_to(begin(tablet, "Ben"), 1)), "right")
    # Had a name become a picture, the browser would have asked for it.
    assert server.missed == []


def test_homework_on_a_shared_tablet_is_only_its_owners_to_download_or_remove(page, tmp_path):
    link = f"homework.html#{HOMEWORK.fragment}"
    page.goto(LESSON_3)
    give_name(page, "Ana")
    page.goto(link)
    for name in ("Sam", "Tia"):
        doing = begin(page, name)
        check(doing, right_answer(go_to(doing, 1)), "right")
        hand_in(doing, tmp_path)

    page.goto(LESSON_3)
    assert [from_line(line).text for line in downloaded(page, open_my_work(page)).splitlines()] == ["Ana"]
    page.on("dialog", lambda question: question.accept())
    with page.expect_navigation():
        press(page, "Remove my work from this device")

    page.goto(link)
    begin(page, "Sam")
    press(doing, "Hand in")
    expect(doing).to_contain_text("1 of 3 right")
    with page.expect_navigation():
        press(doing, "Remove it from this device")
    begin(page, "Tia")
    press(doing, "Hand in")
    expect(doing).to_contain_text("1 of 3 right")
    assert "Sam" not in page.evaluate("JSON.stringify(localStorage)")


def test_lesson_work_reaches_the_report_under_the_learners_name(device, tmp_path):
    tablet = device(**PHONE)
    tablet.goto(LESSON_3)
    check(tablet.locator('main [id="two-draws"] .dd-view'), "1/3", "right")
    panel = open_my_work(tablet)
    panel.get_by_role("button", name="Download my work").click()
    nameless = saved(panel, "Download without a name", tmp_path)
    panel.get_by_role("button", name="Download my work").click()
    panel.locator(".dd-view").get_by_label("Your name").fill("Zoë")
    named = saved(panel, re.compile("^Download$"), tmp_path)
    expect(tablet.locator("#open-my-work")).to_have_text("My work Zoë")

    teacher = device()
    teacher.goto("teacher.html")
    wait_for_python(teacher.locator("#marking .dd-view"))
    drop(teacher, [named])
    expect(teacher.locator(".report .grid")).to_contain_text("Zoë")
    expect(teacher.locator(".report")).not_to_contain_text("does not say whose")
    drop(teacher, [nameless])
    expect(teacher.locator(".report")).to_contain_text("my-work.jsonl does not say whose it is")


def printed(page):
    """The words of each page that the browser prints, once the page has asked it to."""
    page.wait_for_function("window.wasAsked")
    page.evaluate("window.wasAsked = false")
    return [" ".join(leaf.extract_text().split()) for leaf in PdfReader(BytesIO(page.pdf(format="A4"))).pages]


def test_a_sittings_plan_slides_and_sheets_are_a_tap_from_the_teachers_page(device):
    page = device(**PHONE)
    page.add_init_script("window.print = () => (window.wasAsked = true)")  # No test can reach its dialog.
    page.goto("index.html")
    link = page.locator("main").get_by_role("link", name="For teachers", exact=True)
    expect(link).to_be_in_viewport()
    link.tap()
    page.get_by_label("Sitting or test").select_option("3/2")
    expect(page.get_by_role("link", name="Slides")).to_have_attribute("href", f"{LESSON_3}#slides-2")
    page.get_by_role("link", name="Plan", exact=True).tap()
    expect(page.locator("#sitting-2 h2")).to_be_in_viewport()
    assert serious_violations(page) == []
    press(page.locator("#sitting-2"), "Print this sitting")
    plan = " ".join(printed(page))
    assert (plan.count("Aims."), "More help." in plan, "Print this" in plan) == (1, True, False)

    page.locator("#sitting-2").get_by_role("link", name="Worksheet").tap()
    expect(page.get_by_label("Sitting or test")).to_have_value("3/2")
    setting = page.get_by_role("group", name="Choose questions")
    expect(setting.get_by_label("Title")).to_have_value(re.compile("Lesson 3, sitting 2"), timeout=90_000)
    expect(setting.get_by_label("Different sheets")).to_be_in_viewport()
    setting.get_by_text("Write a question of your own").tap()
    setting.get_by_role("textbox", name="Question", exact=True).fill(f"Is {MARKUP} fair?")
    setting.get_by_label("Right answer").fill("3/8")
    expect(setting).to_contain_text("The answer is read as")
    page.reload()
    expect(setting.get_by_label("Right answer")).to_have_value("3/8", timeout=90_000)
    press(setting, "Add this question")
    setting.get_by_label("Different sheets").fill("3")
    press(setting, "Make the sheets")
    expect(setting).to_contain_text("3 sheets and the key are ready", timeout=90_000)
    assert serious_violations(page) == []

    press(setting, "Print the sheets")
    sheets = printed(page)
    assert [re.findall(r"Sheet (\d)", leaf) for leaf in sheets if "Date" in leaf] == [["1"], ["2"], ["3"]]
    assert all(len(re.findall(r"Sheet \d", leaf)) == 1 for leaf in sheets)
    assert [" ".join(sheets).count(words) for words in (MARKUP, "Watch for", "teacher")] == [3, 0, 0]
    press(page, "Back to the teacher's page")
    press(setting, "Print the key")
    key = printed(page)
    assert ("All answers" in key[0], "Watch for" in key[1]) == (True, True)
    press(page, "Back to the teacher's page")
    press(page, "Print a set to cut out")
    assert len(printed(page)) == 1


def test_two_questions_with_diagrams_share_a_printed_page(device):
    page = device()
    page.add_init_script("window.print = () => (window.wasAsked = true)")
    page.goto("teacher.html#worksheet=C/1")
    page.get_by_role("button", name="Make the sheets").click(timeout=90_000)
    page.get_by_role("button", name="Print the sheets").click()
    first, *others = printed(page)
    assert (first.count("tree diagram"), len(others)) == (2, 1)


def test_a_test_is_sat_and_zipped_and_the_class_list_shows_who_is_missing(device, tmp_path):
    tablet = device(**PHONE)
    tablet.goto(f"homework.html#{replace(HOMEWORK, is_test=True).fragment}")
    doing = begin(tablet, "Ana Ruiz")
    doing.get_by_label("Your answer").fill(str(right_answer(go_to(doing, 1))))
    doing.get_by_label("Your answer").press("Enter")
    expect(doing).to_contain_text("Question 2 of 3")
    tablet.reload()
    expect(doing).to_contain_text("Question 2 of 3", timeout=90_000)
    press(doing, "Hand in")
    press(doing, "Finish the test")
    expect(doing).to_contain_text("1 of 3 right")
    with ZipFile(tmp_path / "class.zip", "w") as archive:
        archive.write(saved(doing, "Download my homework", tmp_path), "ruiz_1204_file.txt")

    teacher = device()
    teacher.goto("teacher.html")
    teacher.get_by_text("Class list").click()
    teacher.get_by_label("One name on each line").fill("Ruiz, Ana\nOkafor, Ben")
    teacher.reload()
    wait_for_python(teacher.locator("#marking .dd-view"))
    drop(teacher, [tmp_path / "class.zip"])
    expect(teacher.locator(".report .absent")).to_have_text("Okafor, Ben.")
    assert rows(teacher.locator(".report .grid"))[0] == ["Ana Ruiz", "✓", "·", "·", "1", "1", "0"]
    assert "1204" not in teacher.evaluate("JSON.stringify(localStorage)")


def test_a_sitting_that_is_chosen_before_the_pages_script_arrives_is_kept(page, server):
    server.python_may_start.clear()
    held = []
    page.route("**/teacher.js", lambda request: held.append(request), times=1)
    with page.expect_request("**/teacher.js"):
        page.goto("teacher.html", wait_until="commit")
    page.get_by_label("Sitting or test").select_option("3/2")
    held.pop().continue_()
    slides = page.get_by_role("link", name="Slides")
    expect(slides).to_have_attribute("href", f"{LESSON_3}#slides-2")
    page.goto("index.html")
    page.goto("teacher.html")
    expect(slides).to_have_attribute("href", f"{LESSON_3}#slides-2")


def test_the_class_list_and_the_sitting_survive_a_reload_before_the_pages_script_arrives(page, server):
    server.python_may_start.clear()
    page.route("**/teacher.js", lambda request: None, times=1)
    with page.expect_request("**/teacher.js"):
        page.goto("teacher.html", wait_until="commit")
    page.get_by_text("Class list").click()
    page.get_by_label("One name on each line").fill("Okafor, Ben")
    (sitting,) = page.get_by_label("Sitting or test").select_option(index=3)
    page.reload()
    expect(page.get_by_label("One name on each line")).to_have_value("Okafor, Ben", timeout=10_000)
    expect(page.get_by_label("Sitting or test")).to_have_value(sitting)
