"""What lesson 8 shows of a record: the hand as it is tapped in, and then the table after each turn."""

from collections.abc import Iterable, Iterator
from html import escape

from domino_lib import pictures as draw
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.tiles import Tiles
from domino_lib.exercises.problem import sentence
from domino_lib.pictures.canvas import Picture
from domino_lib.pictures.markup import block, counted, percent
from domino_lib.pictures.narration import listed, turn_in_words
from domino_lib.pictures.positions import in_order
from domino_lib.widgets.controls import button, row
from domino_lib.widgets.explorers.layout import announced, complaint, figures, headline, prompt, section
from domino_lib.widgets.explorers.recording import Recording
from domino_lib.widgets.view import Control, Part


def _dealing(hand: Tiles, highest: int) -> Iterator[Part]:
    palette = Control(block(draw.palette(highest, "hold", hand)), block(draw.triangle(highest, hand).html))
    yield section("palette", palette)
    yield row(button("That is my whole hand", "dealt", disabled=not hand))


def _names(table: Table) -> dict[str, str]:
    """Each player as a sentence names them. The writer of a record is “You” to its reader."""
    writer, *others = table.players
    return {writer: "You"} | {name: name[0].upper() + name[1:] for name in others}


def _story(table: Table) -> str:
    names, words = _names(table), []
    if table.turns:
        words += [f"Turn {len(table.turns)}.", turn_in_words(table.turns[-1], list(names.values()))]
    if table.turn is None:
        words.append(sentence(table.state))
    elif table.turn == table.players[0]:
        words.append("You are next.")
    else:
        words.append(f"{names[table.turn]} is next.")
    return " ".join([*words, *table.remarks])


def _picture(state: Recording, table: Table) -> Picture:
    names, offer = _names(table), state.offer
    rows: dict[str, Tiles | int] = {"You": in_order(table.hand)}
    if offer.tiles and state.mover != table.players[0]:
        rows[f"{names[state.mover]} could play"] = in_order(offer.tiles)
    if table.turns and table.turn is None:
        rows |= {f"{names[name]} holds": table.sizes[name] for name in table.players[1:]}
    return draw.position(table.line, rows, lit=offer.lit)


def _openers(state: Recording, table: Table) -> Control:
    names = _names(table)
    choices = [
        button(names[name], "opener", name, pressed=name == state.opener, primary=not state.opener)
        for name in state.movers
    ]
    return section("openers", row(prompt("Who opened?"), *choices))


def _answers(table: Table) -> Control:
    others = table.players[1:]
    passes = [sorted(table.lacks[name]) for name in others]
    return figures(
        {
            "Player": [_names(table)[name] for name in others],
            "Has passed on": [listed(numbers) if numbers else "nothing" for numbers in passes],
            "Can answer these ends": [percent(table.p_can_play(name)) for name in others],
        }
    )


def _playing(state: Recording, table: Table) -> Iterator[Part]:
    if len(state.movers) > 1:
        yield _openers(state, table)
    yield state.offer.on(_picture(state, table))
    if state.mover in state.movers:
        yield state.offer.buttons(knock=f"{_names(table)[state.mover]} knocked")
    if table.turns and table.turn:
        yield _answers(table)
    yield block(draw.holdings(table).html)


def shown_for(state: Recording) -> tuple[Control, Iterable[Part]]:
    """What is announced, and the pictures and figures below it."""
    table, hand = state.table, state.draft.hand_so_far
    if table is None:
        return complaint(str(state.draft.reading)), []
    if hand is not None:
        so_far = counted(len(hand), "tile")
        words = f"Tap your tiles as they were dealt, or type them after “hand:”. So far: **{so_far}**."
        return headline(words), _dealing(hand, table.highest)
    if state.turn.trouble:
        return complaint(state.turn.trouble), []
    # The names are the learner's own words, so they are not read for marks.
    return announced(escape(_story(table))), _playing(state, table)
