"""The docs point at things that exist, and their examples run."""

import re
from pathlib import Path

import domino_lib
from domino_lib.exercises import definition
from tests.views.using import Using

ROOT = Path(__file__).parents[1]
PAGES = {path.name: path for path in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]}


def text(name):
    return PAGES[name].read_text(encoding="utf-8")


def run_examples(name):
    names = {"__name__": "example"}
    exec("\n".join(re.findall(r"```python\n(.*?)```", text(name), re.DOTALL)), names)
    return names


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    if not anchor or not target.exists():
        return target.exists()
    headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_links_lead_to_files_and_headings():
    links = [(name, link) for name in PAGES for link in re.findall(r"\]\((?!https?:)([^)]+)", text(name))]
    assert links
    assert [(name, link) for name, link in links if not leads_somewhere(PAGES[name], link)] == []


def test_the_teachers_example_exercise_works(monkeypatch):
    monkeypatch.setattr(definition, "_defined", dict(definition._defined))
    added = run_examples("exercises.md")["exercise"]("no-double")
    assert added.check("C(21,5)/C(28,5)").verdict == "right"
    assert added.check("(3/4)^5").mistake == "drawing with replacement"


def test_the_other_examples_work():
    assert len(run_examples("library.md")["unseen"]) == 22
    assert "Highlighted, 4" in Using(run_examples("CONTRIBUTING.md")["Weights"]()).text


def test_every_public_name_is_documented():
    names = [*domino_lib.__all__, *domino_lib.draw.__all__, *domino_lib.explore.__all__]
    assert [name for name in names if not re.search(rf"[`.]{name}\b", text("library.md"))] == []
