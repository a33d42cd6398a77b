"""The coach's advice as it is shown, and the meanings of its words."""

import re
from html import escape

from domino_course.views.controls import element
from domino_course.views.layout import fold
from domino_course.views.paragraphs import prose
from domino_course.views.view import Control
from domino_lib.pictures.markup import block, unbroken

MEANINGS = """\
**6-2 on 6** means: play the 6-2 at the end that shows a 6. This **covers** the 6, and **leaves** a 2. \
The other end **stays open**. You can **follow** if you have another tile for that end. \
Two tiles **join on**, or **link**, if they share a number.

To **pass** is to knock. “Left has passed on 2s” means that Left knocked when a 2 was showing, \
so Left has no 2.

**At once** means on the very next turn. **In this round** means before your own next turn.

An **unseen** tile is not in your hand, and not in the line. A **deal** is one way in which the other \
players could hold the unseen tiles. A deal **fits** if it is still possible, after all the knocks.

To **go out** is to play your last tile. **Your side** is you and your partner.

To **close** the game is to block it, so that nobody can play. Then comes **the count**: \
the players add up their pips, and the smaller number wins.

**60% of the time, against 20%** compares two moves. The chance is 60% after the first move, \
and 20% after the other move.

**Worth 2 points more** is an average over many possible deals. It is also called the **gain**. \
In one deal, the difference can be much larger or smaller.

**Judging by the others’ choices** means that the coach is guessing. For example, a player who chose \
to leave a 5 probably has more 5s. The tables below make no such guess, so their numbers can be different."""


def _paragraph(words: str) -> str:
    """A paragraph is about one move, which stands out. Each sentence has a line, for ease of reading."""
    marked = re.sub(r"^\d+-\d+ on \d+", r"<b>\g<0></b>", escape(words))
    sentences = re.split(r"(?<=\.) (?=[A-Z])", marked)
    lines = "".join(block(unbroken(sentence)) for sentence in sentences)
    return element("div", lines, style="border-top:1px solid #8888")


def said(verdict: str, reason: str) -> Control:
    html = block(f"<b>{unbroken(escape(verdict))}</b>") + "".join(map(_paragraph, reason.splitlines()))
    return Control(element("div", html, class_="dd-help"), html)


def meanings() -> Control:
    return Control(fold("meanings", "What the coach’s words mean", prose(MEANINGS)).live)
