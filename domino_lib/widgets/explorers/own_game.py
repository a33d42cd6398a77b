"""Lesson 8: type or tap in a game, and step through it. It is kept in the learner's work."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import sha256
from textwrap import dedent

from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.seats import TABLE_KINDS
from domino_lib.dominoes.tiles import Tiles, one_tile
from domino_lib.errors import Impossible
from domino_lib.widgets.controls import button, heading, menu, row
from domino_lib.widgets.explorers.draft import Draft
from domino_lib.widgets.explorers.fields import Menu
from domino_lib.widgets.explorers.layout import joined, side_by_side
from domino_lib.widgets.explorers.own_table import shown_for
from domino_lib.widgets.explorers.record_box import record_box
from domino_lib.widgets.explorers.recording import Recording
from domino_lib.widgets.explorers.settings import Settings
from domino_lib.widgets.view import Action, Control, Part, View, live_html
from domino_lib.work.games import KeptRecord, keep_record, kept_records, last_record

GIVEN, UNKEPT = "The one in this cell", "A new one"
NEW_RECORD = (
    Menu("table", "Table for a new record", TABLE_KINDS, start="pairs, Latin American"),
    Menu("opening", "Opening tile", {"highest double": "highest", "any": "free"}, start="highest double"),
)


@dataclass(frozen=True, repr=False)
class OwnGame(View[Recording]):
    record: str | None = None

    title = "Your own game"
    shows_work = True

    @property
    def _place(self) -> str:
        """A view is known by its record, and opens on the game that was last changed in it."""
        return "" if self.record is None else sha256(ascii(self.record).encode()).hexdigest()[:12]

    def _kept_games(self) -> dict[str, KeptRecord]:
        """Each under its words on the menu."""
        games = {}
        for number, kept in enumerate(kept_records(self.work), 1):
            begun = kept.begun.astimezone()
            games[f"Game {number}, {begun.day} {begun:%b}"] = kept
        return games

    def _opened(self, kept: KeptRecord | None, choices: Settings) -> Recording:
        if kept:
            return Recording.opened(Draft(kept.text), choices, kept)
        return _blank(choices) if self.record is None else Recording.opened(Draft(self.record), choices)

    def start(self) -> Recording:
        return self._opened(last_record(self.work, self._place), Settings.of(NEW_RECORD))

    def update(self, state: Recording, action: Action) -> Recording:
        if action.name == "record":
            return state.typed(Draft.typed(action.value))
        if state.is_typing:
            state = self._kept(state)
        if state.new_record.owns(action):
            return replace(state, new_record=state.new_record.after(action))
        if state.turn.owns(action):
            return replace(state, turn=state.turn.after(action), tapped="")
        if action.name == "new":
            return _blank(state.new_record)
        if action.name == "game":
            return self._opened(self._kept_games().get(action.value), state.new_record)
        if action.name == "undo" and state.earlier:
            return self._kept(state.undone())
        return self._after_a_tap(state, action)

    def _after_a_tap(self, state: Recording, action: Action) -> Recording:
        if action.name == "hold":
            return self._edited(state, state.draft.toggled(one_tile(action.value)))
        if action.name == "dealt":
            return self._edited(state, state.draft.on_a_new_line())
        if action.name == "opener":
            return replace(state, opener=action.value, tapped="")
        match state.offer.picked(action):
            case [move]:
                return self._edited(state, state.draft.with_turn(state.mover, move))
            case [_, _]:
                return replace(state, tapped=action.value)
        return state

    def _edited(self, state: Recording, draft: Draft) -> Recording:
        return state if draft == state.draft else self._kept(state.edited(draft))

    def _kept(self, state: Recording) -> Recording:
        text, kept = state.draft.text, state.kept
        if text.strip() and not (kept and kept.text == text):
            kept = keep_record(self.work, text, self._place, kept)
        return replace(state, kept=kept, is_typing=False)

    def _games_menu(self, state: Recording) -> Control:
        games = self._kept_games()
        chosen = GIVEN if state.draft.text == self.record else UNKEPT
        for label, kept in games.items():
            if state.kept and kept.name == state.kept.name:
                chosen = label
        options = list(games) if self.record is None else [GIVEN, *games]
        if chosen == UNKEPT:
            options.append(UNKEPT)
        return menu("Game on show", "game", options, chosen)

    def render(self, state: Recording) -> Iterator[Part]:
        menus = state.new_record.controls(button("New record", "new"), self._games_menu(state))
        box = record_box("record", state.draft.text, settled="settled")
        undo = button("Undo", "undo", repeats=True, disabled=not state.earlier)
        has_turns = isinstance(state.draft.reading, Table) and bool(state.draft.reading.turns)
        stepping = joined(*state.turn.controls(undo)) if has_turns else row(undo)
        message, details = shown_for(state)
        yield heading(self.title)
        yield Control(live_html(menus))
        yield side_by_side(box, joined(stepping, message))
        yield from details


def _blank(choices: Settings) -> Recording:
    return Recording.opened(Draft.blank(choices["table"], choices["opening"]), choices)


def own_game(record: str | None = None) -> OwnGame:
    """It opens on `record`, or on a blank one, unless the learner has since entered something there."""
    if record is None:
        return OwnGame()
    if not isinstance(record, str):
        raise Impossible("a record must be text: for a file, pass Path(name).read_text()")
    draft = Draft.typed(dedent("\n".join(record.splitlines())).strip())
    awaits_a_hand = draft.hand_so_far == Tiles()
    return OwnGame(draft.text if awaits_a_hand else draft.on_a_new_line().text)
