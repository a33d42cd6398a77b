import re

import pytest

from domino_course.classroom.typeset import paragraphs, pieces
from domino_lib import all_exercises


@pytest.mark.parametrize(
    ("text", "maths"),
    [
        ("The chance is 26/95.", ["26/95"]),
        ("C(18, 7)/C(21, 7) = 31,824/116,280, so", ['C(18, 7)/C(21, 7) = "31,824"/"116,280"']),
        ("7! orders, or (5/6)^3, or 3²", ["7!", "(5/6)^3", "3^2"]),
        ("√(0.36 × 0.64 ÷ 400) is small", ["√(0.36 × 0.64 ÷ 400)"]),
        ("2mp = m − 1, so p = (m − 1)/(2m).", ["2m p = m − 1", "p = (m − 1)/(2m)"]),
        ("A hand of h tiles loses -4/5", ["h", "-4/5"]),
        ("Play 6-5 on 5, or 12-10 (twice). A wins 65% of 1,600 (28 tiles), by Kazaross-XG2", []),
    ],
)
def test_mathematics_is_told_from_words_and_tiles(text, maths):
    assert [words for style, words in pieces(text) if style == "maths"] == maths


def test_no_exercise_leaves_a_fraction_or_a_power_as_plain_text():
    texts = [
        text
        for found in all_exercises()
        if not found.needs_code
        for text in (found.question, found.solution, found.variant(1).solution)
    ]
    plain = [
        words for text in texts for part in paragraphs(text) for style, words in part if style == "words"
    ]
    assert len(plain) > 500
    assert [words for words in plain if re.search(r"[/^√*`]|C\(|\d!", words)] == []
