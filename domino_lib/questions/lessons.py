"""The lessons in order, so that a summary can name them and link to them."""

from typing import NamedTuple


class Lesson(NamedTuple):
    title: str
    notebook: str


LESSONS = {
    0: Lesson("Start here", "00-start-here.ipynb"),
    1: Lesson("The anatomy of a set", "01-set-anatomy.ipynb"),
    2: Lesson("The arithmetic of the deal", "02-deal-arithmetic.ipynb"),
    3: Lesson("Will they have to knock?", "03-hypergeometric-odds.ipynb"),
    4: Lesson("Weight and blocking", "04-weight-and-blocking.ipynb"),
    5: Lesson("Counting habits", "05-counting-habits.ipynb"),
    6: Lesson("Backgammon dice", "06-backgammon-dice.ipynb"),
    7: Lesson("The doubling cube", "07-doubling-cube.ipynb"),
    8: Lesson("Reading the table", "08-reading-the-table.ipynb"),
    9: Lesson("Go out or block?", "09-go-out-or-block.ipynb"),
    10: Lesson("The strategy lab", "10-strategy-lab.ipynb"),
    11: Lesson("Bayes's rule", "11-bayes.ipynb"),
    12: Lesson("Is it luck?", "12-is-it-luck.ipynb"),
}
PRACTICE = Lesson("Practice", "practice.ipynb")
