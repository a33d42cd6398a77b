"""From a key press on a slider to the repaint: the U, k, h explorer beside `interact` with a new figure."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import nbformat

from domino_course.launch.refresh import PORTABLE_METADATA
from tests.browser.lab import chromium, jupyter_lab

MOVES = 40
OURS = "from domino_lib import explore\nexplore.odds()"
# The words, tiles and formulas are the explorer's own. Only the distribution is a new figure.
USUAL = """
import matplotlib.pyplot as plt
from IPython.display import HTML, display
from ipywidgets import interact
from domino_lib import p_exactly
from domino_lib.widgets.explorers.odds import render_odds

@interact(U=(15, 27), k=(0, 6), h=(1, 13))
def usual(U=21, k=3, h=7):
    display(HTML(render_odds(U, k, h).rpartition("<img")[0]))
    figure, axes = plt.subplots(figsize=(6.8, 2))
    chances = [float(p_exactly(j, U, k, h)) for j in range(k + 1)]
    axes.bar_label(axes.barh(range(k + 1), chances), [f"{chance:.1%}" for chance in chances])
    plt.show()
"""
TIME_ONE_MOVE = """async (output, key) => {
    const last = () => [...output.querySelectorAll('img')][1];
    const frame = () => new Promise(requestAnimationFrame);
    const before = last().src, start = performance.now();
    output.querySelector('[role=slider]').dispatchEvent(new KeyboardEvent('keydown', {key, bubbles: true}));
    while (!last()?.complete || last().src == before) await frame();
    await frame();
    return performance.now() - start;
}"""


def main():
    with TemporaryDirectory() as folder, chromium() as browser:
        path = Path(folder) / "speed.ipynb"
        cells = [nbformat.v4.new_code_cell(source) for source in (OURS, USUAL)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=PORTABLE_METADATA), path)
        with jupyter_lab(browser, [path], height=2400) as lab:
            lab.open(path.name)
            lab.run_all()
            outputs = {"explorer": lab.output("explore.odds"), "interact": lab.output("@interact")}
            times = {name: [] for name in outputs}
            for output in outputs.values():
                output.locator("img").nth(1).wait_for()
            for move in range(MOVES):
                for name, output in outputs.items():
                    times[name].append(
                        output.evaluate(TIME_ONE_MOVE, ("ArrowRight", "ArrowLeft")[move // 5 % 2])
                    )
                    lab.page.wait_for_timeout(400)  # or one view pays for the end of the other's painting
    for name, taken in times.items():
        print(f"{name}: median {median(taken):.0f} ms over {len(taken)} moves")
    print(f"ratio: {median(times['interact']) / median(times['explorer']):.1f}")


if __name__ == "__main__":
    main()
