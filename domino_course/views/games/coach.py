"""What the coach says. All of it starts from a `Table`, which knows no hidden tile."""

from functools import lru_cache
from html import escape
from typing import NamedTuple

from domino_course.views import draw
from domino_course.views.controls import quiet, status
from domino_course.views.games.coach_words import meanings, said
from domino_course.views.games.thinking import Thinking
from domino_course.views.layout import figures, joined, section
from domino_course.views.view import Control, Html
from domino_lib.dominoes.coach.advice import Misplay, Recommendation
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.line import Ends, Move
from domino_lib.dominoes.odds import p_none
from domino_lib.dominoes.records.referee import would_have_opened
from domino_lib.dominoes.rules import ends_after
from domino_lib.pictures.markup import Columns, block
from domino_lib.text import capitalised, counted, listed, percent

# A view is drawn again after each slice of thinking, and its table has not changed.
remembered = lru_cache(maxsize=8)


def names_at(table: Table) -> list[str]:
    """Each seat as a sentence names it. They may be the learner's own words, so are never read for marks."""
    return ["You", *(capitalised(name) for name in table.players[1:])]


def advice(thinking: Thinking[Recommendation] | None) -> Control:
    if thinking is None:
        return section("advice", status(name="advice"))
    if thinking.result is None:
        return section("advice", status(name="advice"), thinking.bar("The coach is thinking"))
    move, close = thinking.result.move, thinking.result.close
    if move is None:
        verdict = "Knock."
    elif close and thinking.result.exact:
        verdict = f"Play {' or '.join(map(str, (move, *close)))}."
    else:
        verdict = f"Play {move}."
    words = status(said(verdict, thinking.result.reason), name="advice")
    return joined(section("advice", words), meanings())


def errors_found(mistakes: list[Misplay]) -> str:
    if not mistakes:
        return "The review found no clear error."
    turns = listed(mistake.turn for mistake in mistakes)
    at = "turn" if len(mistakes) == 1 else "turns"
    return f"The review found {counted(len(mistakes), 'clear error')}, at {at} {turns}."


def error_in_words(mistake: Misplay) -> Control:
    verdict = f"At turn {mistake.turn} you played {mistake.played}. Better was {mistake.better}."
    return said(verdict, mistake.reason)


class Prospect(NamedTuple):
    """What a move would leave for the next player, with their chance of a knock worked out in two ways."""

    move: Move
    ends: Ends
    fitting: int
    knock: str
    knock_by_formula: str


def _prospect(table: Table, move: Move) -> Prospect:
    ends, fitting = ends_after(table.ends, move), len(table.view.tiles_that_answer(move))
    knock = 1 - table.p_can_play(table.players[1], ends)
    by_formula = p_none(U=len(table.unseen), k=fitting, h=table.view.sizes[1])
    return Prospect(move, ends, fitting, percent(knock), percent(by_formula))


def _passes(table: Table) -> list[str]:
    others = zip(names_at(table)[1:], table.view.lacks[1:], strict=True)
    return [f"{name} has passed on {listed(sorted(lacks))}." for name, lacks in others if lacks]


def _known(table: Table) -> list[str]:
    """All that makes some deals of the unseen tiles impossible."""
    asleep = [tile for tile in table.unseen if would_have_opened(table.view, tile)]
    if not asleep:
        return _passes(table)
    return [*_passes(table), f"The opening shows that nobody was dealt {' or '.join(map(str, asleep))}."]


def _prospects(table: Table) -> Html:
    prospects, name = [_prospect(table, move) for move in table.moves], names_at(table)[1]
    columns = {
        "If you play": [str(prospect.move) for prospect in prospects],
        "The ends are": [listed(prospect.ends) for prospect in prospects],
        "Unseen tiles that fit": [str(prospect.fitting) for prospect in prospects],
        f"{name} must knock next": [prospect.knock for prospect in prospects],
    }
    if all(prospect.knock == prospect.knock_by_formula for prospect in prospects):
        return joined(figures(columns), block("Lesson 3 shows how to work out the last column."))
    columns["If we forget the clues"] = [prospect.knock_by_formula for prospect in prospects]
    why = (
        f"You have some clues about who holds each tile. {' '.join(_known(table))}"
        f" The column “{name} must knock next” uses those clues. The last column forgets them. It supposes"
        f" that {name} could hold any {table.view.sizes[1]} of the {len(table.unseen)} unseen tiles,"
        " as the formula of lesson 3 does."
    )
    return joined(figures(columns), block(escape(why)))


@remembered
def counts(table: Table) -> Html:
    """The unseen tiles of each number, the passes, and what each of your moves would leave."""
    columns: Columns = {
        "Number": ["Unseen tiles with this number"],
        **{str(number): [len(table.unseen.showing(number))] for number in range(table.highest + 1)},
    }
    passes = " ".join(_passes(table)) or "None of the others has passed."
    has_a_next_turn = bool(table.moves) and len(table.hand) > 1
    return joined(figures(columns), block(escape(passes)), _prospects(table) if has_a_next_turn else "")


@remembered
def holdings(table: Table) -> Html:
    key = (
        "Each percentage is the chance that this player holds this tile. A dash means that they cannot"
        " have it. After each name is the number of tiles in that hand."
    )
    if len(table.unseen) > sum(table.view.sizes[1:]):
        key += " A tile is asleep if nobody holds it."
    return section("holdings", quiet(key), block(draw.holdings(table).html))
