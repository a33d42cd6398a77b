"""The course as pages that need no kernel, no script and no internet, made from the saved outputs."""

import re
from html import escape
from pathlib import Path

import mistune
import nbformat
from jinja2 import Environment, PackageLoader
from latex2mathml.converter import convert
from nbformat import NotebookNode

from domino_course.launch import START_PAGE
from domino_lib.errors import Impossible

# A cell with this tag is about running the notebook, and is left out.
NEEDS_KERNEL = "needs-kernel"
FOR_ANSWERING = r"(guess|summary|exercise\(.*\)\.check)\(.*\)"
SHOWN_WITHOUT_CODE = r"(exercise|explore\.\w+|draw\.card)\(.*\)"
REWORDED = {
    "Things to try:": "Things to try in JupyterLab:",
    "Run this cell in JupyterLab to use the controls.": "Its controls work only in JupyterLab.",
    "Write the function in the cell below.": "The function begins as shown below.",
}


def page_name(notebook: str) -> str:
    return "index.html" if notebook == START_PAGE else notebook.removesuffix(".ipynb") + ".html"


def _mathml(latex: str, display: str = "block") -> str:
    # Chromium has no <menclose>, so the style sheet draws the stroke of \cancel.
    maths = re.sub(r"<menclose[^>]*>", '<mrow class="cancel">', convert(latex, display=display))
    return maths.replace("</menclose>", "</mrow>")


def _scrolling(html: str) -> str:
    """What may be wider than a phone scrolls by itself, and the keyboard can reach it to do so."""
    wide = r'<table.*?</table>|<math[^>]* display="block".*?</math>|<pre style.*?</pre>'
    return re.sub(wide, r'<div class="wide" tabindex="0">\g<0></div>', html, flags=re.DOTALL)


class _Renderer(mistune.HTMLRenderer):
    def link(self, text: str, url: str, title: str | None = None) -> str:
        return super().link(text, re.sub(r"^[^:/]+\.ipynb", lambda found: page_name(found[0]), url), title)

    def heading(self, text: str, level: int, **attrs: object) -> str:
        # JupyterLab's form of anchor, so that one link serves in both.
        anchor = re.sub(r"<[^>]*>", "", text).replace(" ", "-")
        return f'<h{level} id="{anchor}">{text}</h{level}>\n'

    def inline_math(self, latex: str) -> str:
        return _mathml(latex, "inline")

    def block_math(self, latex: str) -> str:
        return _mathml(latex)


_markdown = mistune.create_markdown(renderer=_Renderer(escape=False), plugins=["math", "table"])


def _output(output: NotebookNode) -> str:
    data = output.get("data", {})
    if "text/html" in data:
        return str(data["text/html"])
    if "text/latex" in data:
        return _mathml(data["text/latex"].strip("$"))
    if "image/png" in data:
        alt = escape(data.get("text/plain", ""))
        return f'<img alt="{alt}" src="data:image/png;base64,{data["image/png"]}">'
    return f"<pre>{escape(data.get('text/plain') or output.get('text') or output.get('evalue', ''))}</pre>"


def _cell(cell: NotebookNode) -> str:
    if cell.cell_type == "raw" or NEEDS_KERNEL in cell.metadata.get("tags", []):
        return ""
    if cell.cell_type == "markdown":
        return str(_markdown(cell.source))
    source, outputs = cell.source.strip(), cell.outputs
    before, _, last = source.rpartition("\n")
    if re.fullmatch(FOR_ANSWERING, last):
        source, outputs = before.strip(), []
    code = f'<pre class="code"><code>{escape(source)}</code></pre>'
    if not source or re.fullmatch(SHOWN_WITHOUT_CODE, source):
        code = ""
    elif cell.metadata.get("slideshow", {}).get("slide_type") == "skip":
        code = f'<details class="set-up"><summary>Python set-up</summary>{code}</details>'
    return code + "".join(f'<div class="output">{_output(output)}</div>' for output in outputs)


def pages(lessons: Path) -> dict[str, bytes]:
    """A page for each notebook in the folder, by the name of its file."""
    bodies = {}
    for path in sorted(lessons.glob("*.ipynb")):
        try:
            cells = nbformat.read(path, as_version=4).cells
        except (ValueError, AttributeError, nbformat.ValidationError):
            raise Impossible(f"{path} cannot be read as a notebook") from None
        if any(cell.source.strip() and cell.get("execution_count", 1) is None for cell in cells):
            raise Impossible(f"{path} has cells with no saved result, so run it and save it first")
        body = "\n".join(map(_cell, cells))
        for live, still in REWORDED.items():
            body = body.replace(live, still)
        bodies[page_name(path.name)] = _scrolling(body)
    titles = {
        name: [*re.findall(r"<h1.*?>(.*?)</h1>", body), escape(name)][0] for name, body in bodies.items()
    }
    template = Environment(loader=PackageLoader(__package__), autoescape=True).get_template("page.html")
    return {
        name: template.render(name=name, body=body, titles=titles).encode() for name, body in bodies.items()
    }
