"""A mixed test in real JupyterLab, from the keyboard."""

from playwright.sync_api import expect

from tests.browser.lab import jupyter_lab, write_notebook


def test_a_sitting_from_the_first_key_to_the_result(browser, tmp_path):
    cells = ["from domino_lib import explore", "explore.mixed_test()"]
    path = write_notebook(tmp_path / "tests.ipynb", cells)
    with jupyter_lab(browser, [path]) as lab:
        lab.open(path.name)
        lab.run_all()
        view, keys = lab.notebook.locator(".dd-view"), lab.page.keyboard
        box = view.get_by_role("textbox", name="Your answer")
        view.get_by_role("button", name="Start the test").click()
        box.click()
        keys.type("3/", delay=60)
        keys.press("Enter")
        expect(view.get_by_role("alert")).to_contain_text("cannot be read")
        keys.type("1001", delay=60)
        # A pause is enough for the answer to be kept.
        expect(view.get_by_role("button", name="Question 1, answered")).to_be_visible()
        for number in range(2, 9):
            keys.press("Enter")
            expect(view).to_contain_text(f"Question {number} of 8")
            expect(box).to_be_focused()
            expect(box).to_have_value("")
        keys.press("Enter")
        expect(view).to_contain_text("Ready to hand in?")
        keys.press("Enter")
        view.get_by_role("button", name="Question 1, answered").click()
        expect(box).to_have_value("3/1001")
        view.get_by_role("button", name="Question 8").click()
        view.get_by_role("button", name="Next").click()
        view.get_by_role("button", name="Hand in").click()
        expect(view).to_contain_text("0 of 8 right.")
        expect(view.get_by_role("link", name="Reread lesson")).to_have_count(4)
