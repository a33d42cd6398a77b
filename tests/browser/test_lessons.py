"""The course as a learner meets it, in real JupyterLab."""

import nbformat
from playwright.sync_api import expect

from tests.browser.lab import NOTEBOOKS


def step_to(output, name, value):
    slider = output.get_by_role("slider", name=name)
    now = round(float(slider.get_attribute("aria-valuenow")))
    for _ in range(abs(value - now)):
        slider.press("ArrowRight" if value > now else "ArrowLeft")


def expect_a_still(lab):
    still = lab.output("explore.odds()")
    expect(still).to_contain_text("A still picture")
    expect(still.get_by_alt_text("over all 116,280 hands")).to_be_visible()
    expect(lab.notebook).not_to_contain_text("model not found")


def test_the_explorer_before_during_and_after_a_run(start_lab):
    lab = start_lab(NOTEBOOKS / "03-hypergeometric-odds.ipynb")
    expect_a_still(lab)
    lab.run_all()
    explorer = lab.output("explore.odds()")
    for name, value in {"U, unseen": 12, "k, unseen": 2, "h, tiles": 4}.items():
        step_to(explorer, name, value)
    expect(explorer).to_contain_text("knock with chance 14/33")
    lab.save()
    lab.restart_kernel()
    lab.reopen()
    expect_a_still(lab)


def test_a_wrong_answer_a_hint_the_right_answer_and_a_reopening(start_lab):
    lab = start_lab(NOTEBOOKS / "02-deal-arithmetic.ipynb")
    question, call = lab.output('exercise("no-six")'), 'exercise("no-six").check('
    expect(question).to_contain_text("the player on your left has no six")
    lab.run_cell("from domino_lib import")
    lab.set_source(call, f'{call}"69/95")')
    expect(lab.run_cell(call).get_by_role("alert")).to_contain_text("the chance of the opposite event")

    first, second = (
        question.get_by_text(words) for words in ("tiles that you cannot see", "Divide the number")
    )
    expect(first).to_be_hidden()
    question.get_by_text("Hint 1").click()
    expect(first).to_be_visible()
    expect(second).to_be_hidden()
    expect(question.get_by_text("26/95")).to_be_hidden()

    lab.set_source(call, f'{call}"C(18,7)/C(21,7)")')
    expect(lab.run_cell(call)).to_contain_text("Right.")
    lab.save()
    lab.restart_kernel()
    lab.reopen()
    expect(lab.cell(call)).to_contain_text("C(18,7)/C(21,7)")
    expect(lab.output(call)).to_contain_text("Right.")


def test_a_question_and_a_whole_hand_by_keyboard(start_lab):
    lab = start_lab(NOTEBOOKS / "practice.ipynb")
    lab.run_all()
    keys, drills, table = lab.page.keyboard, lab.output("explore.drills()"), lab.output("explore.play()")
    drills.locator("summary").first.press("Enter")
    expect(drills.get_by_text("A suit has seven tiles.")).to_be_visible()
    drills.get_by_label("Your answer").focus()
    keys.type("99\n")
    expect(drills.get_by_role("alert")).to_contain_text("Not yet.")

    table.get_by_role("button", name="New hand").focus()
    keys.press("Tab")
    status = table.get_by_role("status")
    while "Your turn" in (before := status.inner_text()):
        expect(table.locator("button:focus")).to_be_visible()
        keys.press("Enter")
        expect(status).not_to_have_text(before)
    expect(table.locator("button:focus")).to_have_text("Review my moves")
    keys.press("Enter")
    expect(table).to_contain_text("Each move was averaged")
    table.locator("summary").last.press("Enter")
    expect(table.locator("pre")).to_be_visible()
    expect(table.locator("pre")).to_contain_text("players: You Left Partner Right")

    # Keys in a menu choose from it, and are not taken for JupyterLab's commands.
    drills.get_by_label("Drill").press("2")
    expect(drills).to_contain_text("counting the ends")
    drills.get_by_label("Drill").press("ArrowDown")
    expect(drills).to_contain_text("Which numbers has Left passed on?")


def test_impatient_use(start_lab, tmp_path):
    sources = [
        "from domino_lib import *",
        "explore.odds()  # first",
        "explore.odds()  # second",
        "explore.lab(stuck=lambda view, moves, rng: __import__('time').sleep(600))",
        "hand = explore.play(); hand",
        "p_none(7, 2, 9)",
    ]
    path = tmp_path / "impatient.ipynb"
    notebook = nbformat.read(NOTEBOOKS / "practice.ipynb", as_version=4)
    notebook.cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(notebook, path)
    lab = start_lab(path, height=2400)
    lab.run_all()
    expect(lab.output("p_none")).to_have_text("the opponent cannot hold 9 tiles when only 7 are unseen")
    first, second, experiment = lab.run_cell("# first"), lab.output("# second"), lab.output("explore.lab")

    # While the kernel is stuck in one widget, drag wildly in another, and then interrupt.
    experiment.get_by_label("Strategy").select_option("stuck")
    lab.page.wait_for_function(
        "jupyterapp.shell.currentWidget.sessionContext.session.kernel.status === 'busy'"
    )
    handle = first.get_by_role("slider", name="U, unseen")
    handle.hover()
    box, mouse = handle.bounding_box(), lab.page.mouse
    mouse.down()
    for offset in (150, -200, 100, -60, 40, 400):
        mouse.move(box["x"] + offset, box["y"], steps=6)
    mouse.up()
    lab.command("notebook:interrupt-kernel")
    expect(experiment).to_contain_text("Interrupted.")
    expect(first.get_by_alt_text("U = 48 unseen")).to_be_visible()
    expect(first.get_by_role("spinbutton", name="U, unseen")).to_have_value("48")
    expect(second).to_contain_text("26/95")
    experiment.get_by_label("Strategy").select_option("heaviest")
    expect(experiment).to_contain_text("points a hand")

    # A slow double click, whose second half comes after the next turn's buttons have arrived.
    table = lab.output("hand = explore")
    table.get_by_role("button", name="Play").first.click()
    expect(table.get_by_alt_text("You, 6 tiles")).to_be_visible()
    table.get_by_role("button", name="Play").first.hover()
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    lab.set_source("p_none", 'len(hand.controls["game"].value.hands[0])')
    expect(lab.run_cell("len(hand")).to_contain_text("6")
