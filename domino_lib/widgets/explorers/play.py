"""The practice page: a hand against the computer."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from domino_lib import pictures as draw
from domino_lib.dominoes.chance import generator
from domino_lib.dominoes.coach.advice import reviewing
from domino_lib.dominoes.game import Game, Strategy, ask
from domino_lib.dominoes.inference import Table
from domino_lib.dominoes.seats import TABLE_KINDS, names_by_seat
from domino_lib.dominoes.strategies import keep_options
from domino_lib.errors import whole_number
from domino_lib.pictures.markup import folded, listing, prose
from domino_lib.pictures.narration import latest_turns, outcome
from domino_lib.pictures.positions import in_order
from domino_lib.widgets.controls import button, heading, menu, row, status, tick_box
from domino_lib.widgets.explorers.coach import Review, advice, who_holds_what
from domino_lib.widgets.explorers.counting import CountBox, is_judged
from domino_lib.widgets.explorers.layout import headline, section
from domino_lib.widgets.explorers.offer import offer_in
from domino_lib.widgets.explorers.players import Player, player_for, strategy_of
from domino_lib.widgets.view import Action, Part, View
from domino_lib.work.games import Hand, keep_hand, last_hand

FIRST_TABLE = "pairs, Latin American"
ASKS_EVERY = 3  # of your turns


@dataclass(frozen=True)
class Playing:
    hand: Hand
    is_coached: bool = True
    tapped: str = ""
    count: CountBox = field(default_factory=CountBox)
    review: Review | None = None

    @property
    def game(self) -> Game:
        return self.hand.game

    @property
    def table(self) -> Table:
        """All that you, and so the coach, can know."""
        return Table.seen_from(self.game.view(0))


def _coaching(table: Table, count: CountBox) -> Iterator[Part]:
    """Now and then the coach asks before it tells."""
    your_turn = 1 + sum(turn.seat == 0 for turn in table.turns)
    if table.ends and your_turn % ASKS_EVERY == 0:
        fitting = table.unseen.showing(*table.ends)
        feedback = count.feedback(len(fitting), f"Unseen, and fit: {fitting}.")
        yield prose("**The coach asks first:** how many unseen tiles fit the ends as they stand?")
        yield count.controls()
        yield status(feedback.html if feedback else "", name="verdict")
        if not is_judged(feedback):
            return
    yield advice(table)
    yield who_holds_what(table)


@dataclass(frozen=True, repr=False)
class Play(View[Playing]):
    opponent: Player = "keep_options"
    seed: int | None = None

    title = "Play a hand"
    shows_work = True

    @property
    def _name(self) -> str:
        """What its hand is kept under."""
        opponent = getattr(strategy_of(self.opponent), "__name__", "a strategy")
        return f"against {opponent}" if self.seed is None else f"against {opponent}, seed {self.seed}"

    def start(self) -> Playing:
        hand = last_hand(self.work, self._name)
        if hand is None:
            # The first deal is fixed, so that the notebook reads the same each time that it is run.
            hand = Hand.dealt(FIRST_TABLE, 0 if self.seed is None else self.seed)
        return Playing(self._until_your_turn(hand))

    def _until_your_turn(self, hand: Hand) -> Hand:
        rng = generator(hand.deal + len(hand.game.history), "play")
        # The opening tile is forced, so it is played for you too.
        while not hand.game.is_over and (hand.game.turn != 0 or not hand.game.history):
            hand = hand.after(ask(strategy_of(self.opponent), hand.game, rng))
        return hand

    def _kept(self, state: Playing, hand: Hand) -> Playing:
        hand = self._until_your_turn(hand)
        keep_hand(self.work, self._name, hand)
        return Playing(hand, state.is_coached)

    def _new_hand(self, state: Playing, table: str) -> Playing:
        rng = Random() if self.seed is None else Random(state.hand.deal)
        return self._kept(state, Hand.dealt(table, rng.getrandbits(32)))

    def update(self, state: Playing, action: Action) -> Playing:
        if action.name == "table":
            return self._new_hand(state, action.value)
        if action.name == "deal":
            return self._new_hand(state, state.hand.table)
        if action.name == "coach":
            return replace(state, is_coached=bool(action.value))
        if action.name == "review" and state.game.is_over:
            return replace(state, review=Review(state.table, reviewing(state.table)))
        if state.count.owns(action):
            return replace(state, count=state.count.after(action))
        match offer_in(state.game, state.tapped).picked(action):
            case [move]:
                return self._kept(state, state.hand.after(move))
            case [_, _]:
                return replace(state, tapped=action.value)
        return state

    def is_busy(self, state: Playing) -> bool:
        return state.review is not None and not state.review.is_done

    def step(self, state: Playing) -> Playing:
        return replace(state, review=state.review.one_step_on()) if state.review else state

    def render(self, state: Playing) -> Iterator[Part]:
        game, offer = state.game, offer_in(state.game, state.tapped)
        names = names_by_seat(game.view(0))
        others = {
            name: in_order(hand) if game.is_over else len(hand)
            for name, hand in zip(names[1:], game.hands[1:], strict=True)
        }
        # Yours come last, next to the buttons that finish a move.
        rows = others | {names[0]: in_order(game.hands[0])}
        yield heading(self.title)
        yield row(
            menu("Table", "table", TABLE_KINDS, state.hand.table),
            tick_box("Coach", "coach", state.is_coached),
            button("New hand", "deal", primary=state.review is not None),
        )
        then = outcome(game, names) if game.is_over else "**Your turn.**"
        yield headline(f"{latest_turns(game, names)} {then}")
        yield offer.on(draw.position(game.line, rows, lit=offer.lit))
        if game.is_over and state.review is None:
            yield offer.buttons(button("Review my moves", "review", primary=True))
        else:
            yield offer.buttons()
        if state.is_coached and not game.is_over:
            yield from _coaching(state.table, state.count)
        if state.review:
            yield from state.review.render()
        if game.is_over:
            record = prose(listing(game.record(0, names)))
            yield section("transcript", folded("The record of this hand, to paste into lesson 8", record))


def play(opponent: Strategy = keep_options, seed: int | None = None) -> Play:
    """The computer plays every other seat with the `opponent` strategy."""
    return Play(player_for(opponent), None if seed is None else whole_number(seed, "the seed"))
