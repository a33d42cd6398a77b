"""The text of a game record: reading it as people type it, and writing it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from domino_lib.dominoes.line import Move
from domino_lib.dominoes.notation import plain
from domino_lib.dominoes.rules import OPENINGS, one_of, read_move, rules_for
from domino_lib.dominoes.seats import SEAT_NAMES
from domino_lib.dominoes.tiles import Tiles, domino_set, tiles
from domino_lib.dominoes.view import SeatView, Setup
from domino_lib.errors import Impossible, quoted, whole_number

MOST_LINES = 1_000
LONGEST_LINE = 1_000
LARGEST_RECORDED_SET = 12
DEFAULT_NAMES = {players: ("me", *map(str.lower, names[1:])) for players, names in SEAT_NAMES.items()}

_SETTING = re.compile(r"(?:my )?(players?|rules?|hand|set|opening)(?: ?[:=] ?| |$)(.*)", re.IGNORECASE)
_TURN_NUMBER = re.compile(r"^(?:(?:turn |move )?\(?\d+(?: ?[.):,;] ?| )|[-*•] )", re.IGNORECASE)
_VERB = re.compile(r"^(?:play(?:s|ed)?|open(?:s|ed)?(?: with)?|leads?|led) ", re.IGNORECASE)


class Written(NamedTuple):
    """One turn of a record, and the line that it stands on."""

    line_number: int
    seat: int
    move: Move | None


class Record(NamedTuple):
    """What a record says, before anyone has asked whether it can be true."""

    players: tuple[str, ...]
    setup: Setup
    hand: Tiles
    turns: tuple[Written, ...]


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Put the line's number in front of any refusal."""
    try:
        yield
    except Impossible as error:
        raise Impossible(f"line {number}: {error}") from None


def _tidy(text: str) -> str:
    """Text without odd spaces, or invisible marks such as the one that Notepad puts first."""
    text = unicodedata.normalize("NFKC", text)
    return " ".join(re.sub("[\ufeff\u200b\u200e\u200f]", "", text).split())


def _lines(record: str) -> Iterator[tuple[int, str]]:
    if not isinstance(record, str):
        raise Impossible("a record must be text: for a file, pass Path(name).read_text()")
    lines = record[: (MOST_LINES + 1) * (LONGEST_LINE + 2)].splitlines()
    if len(lines) > MOST_LINES:
        raise Impossible(f"a record cannot have more than {MOST_LINES:,} lines")
    for number, line in enumerate(lines, 1):
        if len(line) > LONGEST_LINE:
            raise Impossible(f"line {number}: a line cannot be longer than {LONGEST_LINE:,} characters")
        if text := re.split("#|//", _tidy(line))[0].strip(" .,;"):
            yield number, text


def _checked_names(names: Sequence[str]) -> tuple[str, ...]:
    if not 2 <= len(names) <= 4:
        raise Impossible(f"a record needs 2 to 4 players, with names of one word, not {len(names)}")
    keys = [name.casefold() for name in names]
    for name, key in zip(names, keys, strict=True):
        if not re.fullmatch(r"[^\s#,;:]*[^\s#,;:.]", name) or "//" in name:
            raise Impossible(
                f"the name {quoted(name)} must be one word, with no punctuation that a record uses"
            )
        if _SETTING.fullmatch(name) or name in ("and", "&"):
            raise Impossible(f"{quoted(name)} means something else in a record, so it cannot be a name")
        if keys.count(key) > 1:
            raise Impossible(f"two players are called {quoted(name)}")
    return tuple(names)


def _read_players(text: str) -> tuple[str, ...]:
    if text in ("2", "3", "4"):
        return DEFAULT_NAMES[int(text)]
    # Where commas part the names, "Mary Ann" is one name of two words, and not two players.
    names = re.split(" and | & |" + ("[,;]" if re.search("[,;]", text) else " "), text.replace(", ", " , "))
    return _checked_names([name.strip(" .") for name in names if name.strip(" .")])


def seat_of(name: str, players: Sequence[str]) -> int:
    """The seat of the player with that name, in any letter case."""
    keys = [player.casefold() for player in players]
    key = _tidy(str(name)).casefold().rstrip(".")
    if key not in keys:
        raise Impossible(f"{quoted(name)} is not one of the players, who are {', '.join(players)}")
    return keys.index(key)


def _read_turn(text: str, players: Sequence[str], highest: int) -> tuple[int, Move | None]:
    def name_and_move(text: str) -> list[str]:
        return re.split(r" ?[:,;] ?| [-–—] | |$", text, maxsplit=1)

    name, move = name_and_move(_TURN_NUMBER.sub("", text))
    # Where players are called 1, 2 and so on, what looked like a turn number may be the name.
    keys = [player.casefold() for player in players]
    first, rest = name_and_move(text)
    if first in keys and (name.casefold() not in keys or re.fullmatch(r"\d+ ?[-–|:] ?\d+( on.*)?", rest)):
        name, move = first, rest
    seat = seat_of(name, players)
    if not move:
        raise Impossible(f"write a tile or “pass” after {players[seat]}")
    move = re.sub(r"\((on .*)\)|, (on .*)", r" \1\2", _VERB.sub("", move.casefold()))
    return seat, read_move(move.rstrip("!"), highest)


def _read_set(text: str) -> int:
    found = re.fullmatch(r"(?:double[ -]?)?(\d\d?)", plain(text))
    if not found:
        raise Impossible(f"write the set's highest number, as in “set: 9”, not {quoted(text)}")
    return whole_number(int(found[1]), "the highest number in a record's set", most=LARGEST_RECORDED_SET)


def read_record(record: str) -> Record:
    """The settings and turns of a record. Settings may come in any order."""
    settings: dict[str, tuple[int, str]] = {}
    turn_lines = []
    for number, text in _lines(record):
        if setting := _SETTING.fullmatch(text):
            key = setting[1].casefold().removesuffix("s")
            if key in settings:
                raise Impossible(f"line {number}: {quoted(setting[1])} was given on line {settings[key][0]}")
            settings[key] = number, setting[2]
        else:
            turn_lines.append((number, text))
    if "hand" not in settings:
        raise Impossible("the record needs a line with your tiles as dealt, such as “hand: 6-5 6-4 3-1”")

    number, text = settings.get("player", (0, "4"))
    with on_line(number):
        players = _read_players(text)
    number, text = settings.get("rule", (0, "block"))
    with on_line(number):
        rules = rules_for(text, len(players)).name
    number, text = settings.get("opening", (0, "highest"))
    with on_line(number):
        opening = one_of(OPENINGS, text, "the opening")
    number, text = settings.get("set", (0, "6"))
    with on_line(number):
        highest = _read_set(text)
    number, text = settings["hand"]
    with on_line(number):
        hand = tiles(text, highest)
        if not hand:
            raise Impossible("write your tiles after “hand:”, on the same line")
        if len(hand) * len(players) > len(domino_set(highest)):
            raise Impossible(
                f"a double-{highest} set cannot give {len(players)} players {len(hand)} tiles each"
            )
    turns = []
    for number, text in turn_lines:
        with on_line(number):
            turns.append(Written(number, *_read_turn(text, players, highest)))
    return Record(players, Setup(rules, opening, highest, (len(hand),) * len(players)), hand, tuple(turns))


def write_record(view: SeatView, names: Sequence[str] | None = None) -> str:
    """The record that a seat could have kept. `names` are in the order of the seats."""
    rules, opening, highest, dealt = view.setup
    players = len(dealt)
    if len(set(dealt)) > 1 or highest > LARGEST_RECORDED_SET:
        raise Impossible("a record needs hands of one size, from a set no larger than double-twelve")
    if names is None:
        names = [DEFAULT_NAMES[players][(seat - view.seat) % players] for seat in range(players)]
    if len(names) != players:
        raise Impossible(f"{players} players need {players} names, not {len(names)}")
    names = _checked_names([_tidy(name) for name in names])
    played = [move.tile for seat, move, _ in view.history if move and seat == view.seat]
    lines = [f"players: {' '.join(names[view.seat :] + names[: view.seat])}", f"rules: {rules}"]
    lines += [f"set: {highest}"] * (highest != 6) + [f"opening: {opening}"] * (opening != "highest")
    lines.append(f"hand: {Tiles(sorted(view.hand + played, reverse=True))}")
    for seat, move, ends in view.history:
        needs_end = move and ends and ends[0] != ends[1] and set(ends) == set(move.tile)
        lines.append(f"{names[seat]} {move if needs_end else move.tile if move else 'pass'}")
    return "\n".join(lines) + "\n"
