import re
import sys

from playwright.sync_api import expect

from domino_course.launch import START_PAGE
from tests.browser.lab import Lab, serve


def test_the_printed_address_opens_the_start_page_uncovered_and_only_with_its_token(browser, tmp_path):
    command = [sys.executable, "-m", "domino_course.cli", "start", "my lessons"]
    with serve(command, tmp_path) as server, browser.new_context() as context:
        lab = Lab(context.new_page(), server)
        assert lab.folder == tmp_path / "my lessons"
        assert context.request.get(f"{server['url']}api/contents").status == 403

        lab.page.goto(re.search(r"http://\S+token=\w+", (tmp_path / "server.log").read_text("utf-8"))[0])
        expect(lab.notebook.locator("h1").first).to_be_visible()
        assert lab.page.evaluate("jupyterapp.shell.currentWidget.context.path") == START_PAGE
        lab.wait_until_idle()  # JupyterLab asks about its news long before this.
        expect(lab.page.get_by_text("Jupyter news")).to_have_count(0)
