"""One or more of every picture, with the awkward labels, each under words that its description must hold."""

from domino_lib import Game, Table, draw, example
from domino_lib.pictures import plots

ENDGAME = example("endgame")
HAND = "6-6 6-5 3-0 2-2 4-1 5-5 1-0"
DRAWS = {("3/21", "a six"): {}, ("18/21", "no six"): {("3/20", "a six"): {}, ("17/20", "still no six"): {}}}
CHANCES = {"tiles": {0: 0.1, 1: 0.35, 2: 0.55}, "two dice": {0: 0.2, 1: 0.3, 2: 0.5}}

DRAWINGS = {
    "6-5 18-17 10-10": draw.tiles("6-5 18-17 10-10"),
    "<Them>, 14 tiles face down": draw.hands({"You": HAND, "<Them>": 14, "WWW MMM": 0}, lit="6-5 6-5"),
    "with ends 5 and 1": draw.position(ENDGAME.line, {"You": HAND, "Left": 2}),
    "with ends 18 and 12": draw.line("18-17 17-17 17-12"),
    "An empty line": draw.line(Game.deal(4, seed=1).line),
    "28 tiles of a double-6": draw.triangle(lit="5-2"),
    "91 tiles": draw.triangle(12),
    "49 ordered pairs": draw.square(),
    "121 ordered pairs": draw.square(10),
    "Highlighted, 2: 1-4 4-1": draw.dice_grid([(4, 1), (1, 4)]),
    "Theirs, black: 1 on the bar, 7 on 19": draw.board([24], [25, *[6] * 7], {24: "1 away", 23: "blot"}),
    "In both: 5-4": draw.venn({"Shows a five": "5-4 5-0 5-1 5-2 5-3 5-5", "Shows a four": "5-4 4-1"}),
    "no six, then 17/20: still no six": draw.tree("21 unseen", DRAWS, lit=["no six"]),
    "0 to 18": draw.graph(18, lit=5),
    "what happened: 35.0%": draw.stack(
        draw.caption("Stuck, having passed before, when three others hold equal hands"),
        draw.bars({"forecast": 0.3, "what happened": 0.35}, most=0.5, lit=["what happened"]),
        draw.bars({"no gammons, and a perfect redouble": 1e-9, "WWW": 1}),
    ),
    "5-2: left (2) 0%, partner (1) 100%": draw.holdings(Table.parse(ENDGAME.record())),
    "399,072,960 deals": draw.holdings(Table.parse(Game.deal(4, seed=1).record())),
    "Next player holds 7: 67%, 43%, 27%": draw.card(),
}
PLOTS = {
    "Two dice: 0: 20.0%": plots.bars(CHANCES, "doubles drawn", "chance", chances=True),
    "Highlighted: 6.": plots.bars({"rolls": {n: 25 - n for n in range(1, 25)}}, "distance", "rolls", lit=[6]),
    "expected value, at 42": plots.lines(
        {"average so far": {n: 42 + 9 / n for n in range(1, 10_001)}},
        "deals",
        "weight",
        levels={"expected value": 42},
    ),
    "9: 1,000,000,000": plots.lines({"deals": {n: 10**n for n in range(10)}}, "turns", "deals", log=True),
    "A dashed line marks 0": plots.intervals(
        {"against keep_options": (0.2, 1.4), "against random": (-0.55, 0.3)}, "points a hand", 0
    ),
}
GALLERY = DRAWINGS | PLOTS
