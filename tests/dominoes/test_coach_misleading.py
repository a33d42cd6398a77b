"""Positions in which a true fact would teach the wrong lesson, and some in which one fact decides."""

import re

import pytest

from tests.dominoes.coach_positions import advice_on

# Each has some words, as a pattern, and then the record.
NOT_THE_REASON = {
    "a game that is blocked as often is not called open": (
        "keeps the game open",
        """rules: latin, hand: 6-5 5-1 4-3 4-2 4-0 2-2 2-1
right 6-6, me 6-5, left 5-0, partner 6-3, right 6-0, me 4-3, left 6-4 on 4, partner pass, right pass
me pass, left 6-2, partner 5-2, right 5-3, me pass, left 6-1, partner 3-1 on 1, right 3-2""",
    ),
    "a pass that loses the count": (
        "Opponent probably has no 5",
        """players: me opponent, rules: block, hand: 6-3 5-5 5-0 4-4 4-3 2-0 1-0
opponent 6-6, me 6-3, opponent 5-3, me 5-5, opponent 5-1, me 1-0, opponent 0-0""",
    ),
    "one opponent goes out less, but the other more": (
        "Left goes out first",
        """rules: latin, hand: 6-3 5-5 5-2 4-3 4-2 3-2 2-2
partner 6-6, right 6-1, me 6-3, left 3-3, partner 4-1, right 4-4, me 4-3 on 3, left pass, partner 5-4
right 5-1, me 4-2, left 6-2, partner pass, right 1-1, me pass, left 6-0, partner 0-0, right 2-1""",
    ),
    "an opponent who can always play": (
        "Right cannot have a 4",
        """rules: jamaican, hand: 6-3 5-1 4-2 4-0 3-1 1-0 0-0
right 6-6, me 6-3, left 5-3, partner 6-0, right 5-5, me 5-1, left 1-1, partner 3-0, right 3-3, me 1-0
left pass, partner 5-0, right 6-5, me 3-1, left 6-2, partner 3-2, right pass, me pass, left 6-1
partner 4-3, right 4-4, me 4-0, left 6-4, partner 5-4, right 5-2""",
    ),
    "an opponent who then passes less": (
        "Left is more likely to have a 0",
        """rules: latin, hand: 6-6 6-4 5-0 4-0 3-0 2-2 0-0
me 6-6, left 6-2, partner 6-5, right 4-2""",
    ),
    "an answer that you will never need": (
        "only answer",
        """rules: latin, hand: 6-6 6-3 5-3 5-2 5-1 5-0 4-4
me 6-6, left 6-2, partner 6-5, right 2-2, me 5-2 on 2, left 5-4, partner 4-0, right 6-0, me 6-3
left 3-3, partner 5-5, right 4-3, me 4-4, left 4-2, partner 2-1, right 1-1, me 5-1 on 1, left pass
partner pass, right pass""",
    ),
    "a win that is only likely": (
        "You will win",
        """rules: latin, hand: 6-6 6-4 6-0 5-5 5-3 3-0 2-0
me 6-6, left 6-1, partner 1-1, right 6-5, me 5-5, left 5-4, partner 2-1, right 4-2 on 2, me 6-4
left 4-4, partner 4-1, right pass, me 6-0, left 5-1, partner 5-2, right 4-0, me 2-0, left pass
partner 1-0, right 4-3""",
    ),
    "a tile that does join another": (
        "none of your tiles",
        """players: me opponent, rules: block, hand: 6-5 6-1 5-2 5-1 4-4 4-2 0-0
opponent 6-6, me 6-5, opponent 5-5""",
    ),
    "a few more passes by a player who is no threat": (
        "a better chance to stay open",
        """players: me left across right, rules: block, hand: 6-0 5-4 4-3 4-1 4-0 3-0 2-1
right 6-6, me 6-0, left 5-0, across 5-1, right 6-4, me 2-1, left 5-2, across 6-5, right pass""",
    ),
    "a pass on both of the numbers": (
        "Right has passed on 4s",
        """rules: latin, hand: 6-4 5-2 4-3 4-2 3-3 3-0 2-2
right 6-6, me 6-4, left 4-4, partner 6-5, right 5-1, me 4-3, left 6-3, partner 3-1, right 3-2, me 2-2
left 6-1, partner 1-0, right 6-2, me 3-0, left pass, partner 5-3, right 6-0, me 5-2, left 5-0
partner 5-4, right pass""",
    ),
    "a guess that hardly changes": (
        "For example",
        """rules: jamaican, hand: 6-4 6-1 5-4 4-2 3-0 2-2 1-1
partner 6-6, right 6-3, me 6-4, left 3-2, partner 5-2, right 5-3, me 4-2, left 6-2, partner 4-3
right 4-4, me 6-1, left 4-1 on 4, partner 5-1, right 3-1, me 5-4, left pass, partner 4-0, right 3-3""",
    ),
    "fewer tiles to follow with than after the rival move": (
        "you can follow",
        """rules: latin, hand: 6-3 5-3 5-0 3-2 2-0 1-1 1-0
partner 6-6, right 6-4, me 6-3, left 4-3 on 3, partner 4-2, right 5-2""",
    ),
    "an opponent who surely has both numbers": (
        "Right chose a 1",
        """rules: latin, hand: 6-4 6-1 4-3 4-2 3-2 2-0 1-0
partner 6-6, right 6-5, me 6-4, left 5-5, partner 5-3, right 4-1, me 3-2, left 6-2, partner 3-1
right pass, me 4-3, left 5-4, partner 5-0, right 0-0""",
    ),
    "a tile that fits the other end": (
        "Right must have a 0",
        """rules: jamaican, hand: 6-6 6-2 5-4 5-1 4-3 3-0 2-2
me 6-6, left 6-4, partner 6-5, right 4-2, me 2-2, left 5-2 on 5, partner 2-1, right 6-1, me 6-2 on 6
left pass, partner pass, right 3-2""",
    ),
    "a line of play that usually ends otherwise": (
        "you win the blocked game",
        """players: me opponent, rules: block, hand: 6-5 5-5 5-0 4-4 3-2 3-0 0-0
opponent 6-6, me 6-5, opponent 5-1, me pass, opponent 1-1, me pass, opponent 1-0, me 0-0, opponent pass""",
    ),
    "a partner who then passes more": (
        "Partner is more likely",
        """rules: latin, hand: 6-6 6-0 5-4 5-3 4-1 3-0 2-2
me 6-6, left 6-1, partner 6-3, right 3-2, me 4-1, left 4-2 on 2, partner 4-3, right 4-4, me 5-4
left 5-5, partner 5-1, right 2-1, me 2-2, left 3-3, partner 6-2, right 6-4""",
    ),
    "passes that win no more hands": (
        "Left must pass",
        """rules: latin, hand: 6-6 6-1 5-4 5-2 4-4 2-2 2-1
me 6-6, left 6-4, partner 6-0, right 4-3, me pass, left 3-0 on 0, partner pass, right 6-3, me 6-1
left 3-3, partner 1-1, right 5-3, me 5-4, left 4-2, partner 6-2, right 6-5, me 5-2, left 2-0
partner 5-0, right 3-1, me pass, left 3-2, partner 5-5, right pass, me 2-2, left pass, partner 5-1
right 4-1""",
    ),
    "your own suit, when you will probably pass": (
        "you hold the 3-2",
        """rules: jamaican, hand: 6-0 5-2 3-2 3-1 3-0 2-2 1-0
left 6-6, partner pass, right 6-3, me 6-0, left pass, partner 4-3, right 4-4, me 3-0, left 6-4
partner 5-3, right 5-5, me 5-2, left 4-2, partner 4-0, right 6-2""",
    ),
    "a number that is nearly as scarce as the other": (
        "Left probably has no 5",
        """rules: jamaican, hand: 5-4 5-3 5-1 4-1 3-3 3-1 1-0
left 6-6, partner 6-2, right 4-2, me 4-1, left 6-4, partner 6-1, right 4-4, me 5-4, left 5-2
partner 2-2, right 6-5, me 5-3, left 2-1, partner 3-2, right pass""",
    ),
    "your own pips in a hand that is won": (
        "gets rid of more pips",
        """rules: latin, hand: 6-5 5-5 5-4 3-3 3-0 1-0 0-0
right 6-6, me 6-5, left 5-2, partner 6-2 on 2, right pass, me pass, left 6-3, partner 4-3, right 4-2
me pass, left 2-0, partner 6-1, right 3-1, me 3-3, left 4-0, partner 6-4, right 5-3, me 5-5, left pass
partner 6-0, right 5-1, me 0-0, left 1-1, partner 5-0, right pass, me 1-0, left pass, partner pass
right pass""",
    ),
    "a double that your other tiles lead to": (
        "harder to play",
        """rules: jamaican, hand: 6-6 6-1 5-0 4-4 3-3 3-1 1-1
me 6-6, left 6-5, partner 5-1, right 6-4""",
    ),
    "your suit, when your partner has passed on it": (
        "keeps the 6 open",
        """rules: latin, hand: 6-4 6-3 5-5 5-4 5-3 3-3 3-1
left 6-6, partner pass, right 6-5""",
    ),
    "a number that you will leave one turn later": (
        "avoids leaving a 3|more pips",
        """players: me opponent, rules: block, hand: 6-5 6-4 6-0 5-3 3-1 2-1 1-1
opponent 4-4, me 6-4, opponent 4-3, me 3-1, opponent 4-1, me 6-5, opponent 4-2, me 2-1, opponent pass""",
    ),
    "links, as the cause of fewer passes": (
        r"does\. After \S+ on \d, you must pass",
        """players: me opponent, rules: block, hand: 6-2 5-4 5-2 5-1 4-2 3-1 1-0
opponent 6-6, me 6-2, opponent 3-2, me 3-1, opponent 4-1""",
    ),
    "a number that the choices say little about": (
        "For example, Opponent probably has a 1",
        """players: me opponent, rules: block, hand: 6-1 5-4 5-3 4-1 4-0 3-0 0-0
me 0-0, opponent 5-0, me 5-4, opponent 2-0""",
    ),
    "a slight difference, as the cause of many passes": (
        "Right chose a 0",
        """rules: latin, hand: 6-4 6-1 5-4 4-3 4-2 2-1 1-0
partner 6-6, right 6-3, me 4-3, left 4-4, partner pass, right 4-0, me 6-4, left 6-0, partner pass
right 6-5, me 5-4 on 5, left pass, partner pass, right 4-1""",
    ),
    "heavy tiles that the opponent cannot have": (
        "their heavy 5s",
        """players: me opponent, rules: block, hand: 6-5 6-3 5-4 5-1 5-0 3-2 3-1
opponent 6-6, me 6-5, opponent 6-2, me 3-2, opponent pass""",
    ),
    "heavy tiles, when the opponent has only one": (
        "harder for the others",
        """players: me opponent, rules: block, hand: 6-3 5-1 4-2 4-0 3-3 3-2 2-1
opponent 6-6, me 6-3, opponent 6-1, me 3-3, opponent 5-3, me 5-1 on 5, opponent 1-1, me 2-1
opponent 1-0, me 4-0, opponent 5-4""",
    ),
    "an opponent's number that you want to see played": (
        "Opponent probably has a 5",
        """players: me opponent, rules: block, hand: 6-3 5-4 4-4 4-1 2-2 2-1 2-0
me 4-4, opponent 6-4, me 6-3, opponent 4-0, me 2-0, opponent 4-3, me 2-2, opponent pass, me 2-1
opponent 6-1""",
    ),
    "a partner who plays the same tile after both moves": (
        "Partner cannot have a 5",
        """rules: latin, hand: 5-5 5-3 4-4 4-0 3-3 3-1 2-2
right 6-6, me pass, left 6-4, partner 5-4, right 5-2, me 2-2, left 6-5, partner 6-2, right 5-0, me 4-0
left 4-1, partner 6-0, right 2-0, me 3-1, left 4-3, partner 2-1, right 4-2, me pass, left 1-1
partner pass, right 6-1, me pass, left 3-2, partner 6-3 on 6, right pass""",
    ),
    "a partner who gets no turn": (
        "Partner must have a 2",
        """rules: latin, hand: 6-0 5-3 4-4 4-0 2-1 2-0 1-1
partner 6-6, right 6-5, me 6-0, left 5-5, partner 5-2, right pass, me 2-0 on 0, left 2-2, partner 6-2
right 6-3, me 5-3, left 5-0, partner 1-0, right 4-1, me 4-4, left 6-4, partner 4-2, right 5-4, me pass
left 6-1, partner 3-1, right 3-3, me pass, left 3-0, partner pass, right 5-1""",
    ),
    "a tile to follow with, when you nearly always pass": (
        "you can follow with your 3-3",
        """rules: jamaican, hand: 6-5 6-2 5-2 4-1 3-3 3-1 1-1
left 6-6, partner 6-4, right 4-2, me 6-2 on 2, left pass, partner 6-0, right 5-0, me 6-5 on 6, left 5-4
partner 5-5, right pass, me 4-1, left 1-0, partner 4-0, right pass, me 5-2, left 4-4, partner 4-3
right 6-3, me pass, left 2-0, partner pass, right 6-1""",
    ),
    "a reply that could follow either move": (
        "may play the 6-1",
        """rules: latin, hand: 5-3 5-0 4-3 4-0 3-2 2-0 0-0
partner 6-6, right 6-4, me 4-0, left 6-5, partner 5-5, right 5-4, me 4-3, left 6-3, partner 6-2
right 2-1, me 0-0, left 6-0, partner 5-1, right pass""",
    ),
    "one pip, early in a hand": (
        "more pips",
        """rules: latin, hand: 4-1 4-0 3-2 3-1 2-0 1-0 0-0
right 6-6, me pass, left pass, partner 6-2, right 5-2, me pass, left 5-4, partner 6-4 on 4, right 6-0""",
    ),
    "a count that is a tie half of the time": (
        "would probably win the count",
        """rules: latin, hand: 6-6 6-4 6-0 5-3 4-3 4-0 3-2
me 6-6, left 6-3, partner 6-5, right 3-1, me 5-3, left 3-3, partner 1-1, right 3-0, me 6-0, left 4-1
partner 5-4, right 6-1, me pass, left 5-5, partner 5-1 on 5, right 2-1, me 3-2, left pass, partner 1-0
right 0-0, me 4-3, left 5-0, partner pass, right 4-4""",
    ),
    "an end, as the cause of a later player's pass": (
        "Right must pass",
        """rules: latin, hand: 6-6 6-4 6-0 5-4 5-3 4-3 1-1
me 6-6, left 6-2, partner 3-2, right pass""",
    ),
    "few tiles that fit, when fewer fit after the best move": (
        "can play only",
        """rules: latin, hand: 6-3 5-4 5-2 5-1 3-0 2-2 2-1
partner 6-6, right 6-0, me 3-0, left 3-2, partner 4-2, right 4-1, me 5-1, left 5-3, partner 3-3
right 4-3, me 5-4, left 6-5 on 5, partner 6-2, right pass""",
    ),
    "a way out that a close could stop": (
        "nobody can stop you|you will go out",
        """players: me opponent, rules: block, hand: 5-3 5-1 4-4 3-2 2-2 2-1 2-0
opponent 5-5, me 5-3, opponent pass, me 3-2, opponent 6-2, me 5-1, opponent 1-1, me 2-1, opponent 6-0
me 2-2, opponent 4-0""",
    ),
    "two figures for one close": (
        "In the end, your side wins",
        """rules: jamaican, hand: 5-2 4-4 4-1 4-0 2-2 2-0 1-0
right 6-6, me pass, left 6-5, partner 6-3, right 5-3 on 3, me 5-2, left 5-4, partner 4-2 on 4
right pass, me 2-2, left 6-2, partner 3-2, right 4-3, me 4-4, left 6-4 on 4, partner pass, right 6-0
me 4-0, left pass, partner pass, right 6-1""",
    ),
    "a forced move, as a choice": (
        "Left chose a 2",
        """rules: jamaican, hand: 6-5 5-3 5-1 4-1 3-3 3-0 2-1
left 6-6, partner 6-4, right 4-3, me 3-3, left 6-3 on 3, partner pass, right 6-1, me 6-5, left 1-1
partner 5-5, right 5-0, me 3-0, left pass, partner 1-0, right 0-0, me 5-3, left 6-0, partner 5-2
right 3-2, me pass, left 6-2, partner 4-2, right 3-1, me 4-1 on 4, left pass, partner pass, right pass""",
    ),
    "blocks that are won, when the other move wins by going out": (
        "wins in a block",
        """rules: jamaican, hand: 6-3 6-2 6-1 5-4 5-0 4-3 4-1
partner 6-6, right 6-4, me 5-4, left 5-5, partner 6-5 on 6, right pass, me 5-0, left 1-0
partner 5-1 on 1, right pass, me pass, left pass, partner 5-2, right 3-2, me 6-3, left pass, partner 6-0
right 3-0, me 4-3, left 4-4, partner 5-3, right 3-1""",
    ),
    "no pass, because you get no turn": (
        "must pass at your next turn",
        """rules: latin, hand: 6-5 6-2 6-1 4-4 3-2 2-0 0-0
left 6-6, partner 6-4, right 4-2, me 6-2 on 2, left pass, partner 6-3, right 3-1, me 6-1 on 1, left pass
partner 6-0, right 1-0, me 6-5, left 5-5, partner 5-4, right 2-1, me 4-4, left 4-1, partner pass
right 2-2, me 2-0, left 1-1, partner 4-0, right 5-1, me pass, left 5-0, partner 4-3, right pass""",
    ),
    "an end for a tile that fits the other end already": (
        "get rid of your 5-3",
        """players: me opponent, rules: block, hand: 6-5 6-4 6-3 5-3 3-2 2-1 1-1
opponent 6-6, me 6-3, opponent pass""",
    ),
    "few tiles that fit, when as few fit after the other move": (
        "only 2 unseen tiles can be played",
        """rules: jamaican, hand: 6-2 6-1 5-5 5-4 4-2 4-0 2-2
left 6-6, partner 6-4, right 4-1, me 6-2, left 3-1, partner 3-2 on 3, right 2-1, me 2-2, left 2-0
partner 1-1, right 6-0""",
    ),
    "an answer, when you go out next": (
        "only answer",
        """players: me opponent, rules: block, hand: 6-4 6-0 5-4 4-4 4-0 3-3 2-2
opponent 6-6, me 6-4, opponent 4-2, me 2-2, opponent 3-2, me 3-3, opponent pass, me 6-0, opponent 5-0
me 5-4, opponent pass""",
    ),
    "a dead end, when the other move leaves one too": (
        "Right has passed on 5s",
        """rules: latin, hand: 6-5 6-1 5-1 4-0 3-1 1-1 1-0
right 6-6, me 6-1, left 4-1, partner 6-2, right 4-4, me 4-0, left 2-2, partner 3-2, right 5-0, me 3-1
left 5-5, partner 5-3, right 2-1, me pass, left 6-3, partner 6-4, right 5-4, me 5-1, left 5-2
partner pass, right pass, me 1-1, left pass, partner pass, right pass""",
    ),
    "a number that the reply to either move may leave": (
        "may play the 5-3",
        """players: me opponent, rules: block, hand: 6-4 6-3 6-1 4-1 3-1 3-0 2-2
me 2-2, opponent 6-2""",
    ),
    "a choice, when the lead is as large without it": (
        r"Across chose a 0[^.]*\. (?!The coach is not sure)",
        """players: me left across right, rules: block, hand: 6-5 6-1 5-5 5-3 5-2 5-1 4-0
right 6-6, me 6-5, left 6-4, across 5-0, right 4-4""",
    ),
    "a pass that helps another opponent to go out": (
        "Across must pass",
        """players: me left across right, rules: block, hand: 6-2 6-0 5-2 5-1 4-2 4-0 3-0
left 6-6, across 6-1, right 6-3, me 3-0, left 1-0 on 1, across pass, right pass, me 6-0, left 6-5
across 5-5, right pass""",
    ),
    "no reason, beside a close that is one": (
        "No single reason",
        """players: me opponent, rules: block, hand: 6-6 6-1 5-3 4-0 2-2 2-1 1-0
me 6-6, opponent 6-4, me 6-1, opponent 4-4, me 4-0, opponent 1-1""",
    ),
    "an opponent who then goes out more": (
        "Right probably has no 5",
        """rules: jamaican, hand: 6-3 5-3 4-3 4-2 3-0 2-2 0-0
right 6-6, me 6-3, left 3-2, partner 6-1, right 6-2, me pass, left 5-1, partner 5-5, right 6-5 on 5
me pass, left 6-4, partner 4-4, right 4-1, me pass, left 6-0, partner 5-0, right 1-0""",
    ),
    "a number that your partner lacks, but passes less on": (
        "Both avoid leaving a 5",
        """rules: latin, hand: 6-0 5-3 5-0 3-3 2-1 1-1 0-0
left 6-6, partner 6-4, right 5-4, me 5-3, left 6-5, partner 5-5, right 5-1, me 3-3, left 3-1 on 3
partner 4-1, right 4-0""",
    ),
    "an answer to a last tile": (
        "only answer",
        """players: me opponent, rules: block, hand: 6-6 6-2 6-1 6-0 5-5 2-2 0-0
me 6-6, opponent 6-5, me 5-5, opponent 6-3, me pass, opponent 5-4, me pass, opponent 4-1, me 6-1
opponent 3-0, me 6-2, opponent 2-0 on 2""",
    ),
    "pips for a block that you win less often": (
        "more pips than the 2-2",
        """rules: jamaican, hand: 6-3 6-1 5-2 4-4 4-2 3-2 2-2
left 6-6, partner 6-5, right 5-1, me 6-3, left 1-0, partner 3-3, right 0-0, me 3-2, left 3-0
partner 2-1, right 1-1, me 6-1, left 6-0, partner 3-1, right 2-0""",
    ),
    "an open game, when either move allows a close": (
        "keeps the game open",
        """rules: latin, hand: 6-6 6-2 5-2 4-1 3-3 2-1 1-0
me 6-6, left 6-4, partner 4-3, right 6-3 on 6, me 3-3, left 3-2, partner 2-2, right 5-3, me 5-2 on 5
left 4-2, partner pass, right 5-4, me 2-1, left 3-1, partner 5-5, right 5-1""",
    ),
    "a double to follow with, on an end that must be covered": (
        "you can follow with your 0-0",
        """players: me opponent, rules: block, hand: 6-6 6-1 6-0 5-5 5-4 3-2 0-0
me 6-6, opponent pass""",
    ),
    "the others' heavy tiles, when you will pay for your own": (
        "their heavy 6s",
        """players: me left across right, rules: block, hand: 6-3 6-2 6-0 4-4 4-3 3-3 3-1
left 6-6, across 6-4, right 4-0""",
    ),
    "heavy tiles that are probably your partner's": (
        "their heavy 5s",
        """rules: latin, hand: 6-6 6-3 6-0 5-3 5-0 4-1 3-1
me 6-6, left 6-2, partner 5-2, right 5-1, me 6-3, left 1-1, partner 3-3, right 2-1, me 5-3, left 3-2
partner 5-5, right pass""",
    ),
    "an end that your partner lacks, when both moves leave one": (
        "Partner cannot have a 2",
        """rules: jamaican, hand: 6-6 4-4 4-2 4-0 2-2 2-1 1-0
me 6-6, left 6-2, partner 2-0, right 6-5, me 4-0, left 5-5, partner 5-4 on 5, right 6-4, me 4-4
left 4-3, partner 3-3, right 6-3 on 6, me pass, left 3-2, partner 5-3, right 5-1, me 2-2, left 5-2
partner 4-1, right 5-0""",
    ),
    "a way out that the other move has too": (
        "ready to go out",
        """rules: jamaican, hand: 6-3 6-1 5-5 5-3 4-0 2-1 1-1
right 6-6, me 6-1, left 3-1, partner 6-5, right 4-3, me 5-5, left 5-4 on 5, partner 4-2, right 4-4
me 2-1, left 1-0, partner 5-0, right 6-4, me 6-3, left 3-2, partner 5-2 on 2, right 5-1, me 1-1
left pass, partner pass, right 4-1""",
    ),
    "a pass that lets the other opponent out": (
        "Left must pass",
        """rules: latin, hand: 6-3 6-2 6-0 4-4 4-0 3-3 1-1
partner 6-6, right 6-1, me 1-1, left 6-5, partner 4-1, right 5-3, me 4-4, left 5-4, partner 4-3
right 5-2, me 6-2, left pass, partner 6-4 on 6, right pass, me 4-0, left 0-0, partner 4-2, right 5-0
me pass, left 5-5, partner 2-2, right 5-1, me pass, left 2-1 on 2, partner pass, right 3-1""",
    ),
    "pips, when your partner's hand wins the count": (
        "more pips",
        """rules: jamaican, hand: 6-4 6-2 6-1 4-4 3-3 3-1 2-1
left 6-6, partner 6-0, right 2-0, me 6-4, left 2-2, partner 4-2 on 2, right 4-3, me 4-4, left 5-4
partner 5-0, right 5-3, me pass, left 4-0, partner pass, right 5-5, me pass, left 6-5, partner 6-3
right 3-2""",
    ),
    "a number that your partner probably lacks too": (
        "Partner is more likely",
        """rules: jamaican, hand: 5-5 5-4 4-3 4-1 3-2 3-1 3-0
right 6-6, me pass, left 6-1, partner 6-4, right 4-4, me 3-1, left 6-3, partner 6-2, right 2-0, me 3-0
left pass, partner 4-2, right 3-3, me 4-3, left 5-2, partner 4-0, right 5-0 on 0""",
    ),
    "a guess, when the win is sure": (
        "depends on guesses",
        """players: me opponent, rules: block, hand: 6-3 6-2 5-2 5-0 3-0 2-0 1-1
me 1-1, opponent 3-1, me 6-3, opponent 6-5, me 5-2, opponent 1-0, me 6-2, opponent 6-0 on 6, me 5-0
opponent 5-3""",
    ),
    "a block that you mostly lose": (
        "plays for a block",
        """rules: latin, hand: 6-6 6-1 5-5 5-2 4-2 4-1 4-0
me 6-6, left 6-5, partner 6-2, right 2-1, me 5-5, left 5-3, partner 5-1, right 3-3, me 5-2
left 3-2 on 2, partner 4-3, right 4-4, me 4-2, left 6-3, partner 2-2, right 6-4""",
    ),
    "a small loss as the aim, when a worse move loses less": (
        "lose as few points",
        """players: me left across right, rules: block, hand: 6-2 5-0 4-4 4-0 3-1 1-1 1-0
right 6-6, me 6-2, left 6-5, across 5-2 on 2, right 5-4, me 4-4, left 5-1, across 4-3, right 6-1, me 3-1
left 4-1, across 6-3, right 6-4, me pass, left 3-0, across 6-0 on 6, right pass""",
    ),
    "a last double with which a player may go out": (
        "then the game is blocked",
        """rules: latin, hand: 6-1 5-3 5-2 5-0 4-4 2-1 2-0
left 6-6, partner 6-4, right 6-5, me 4-4, left 5-1, partner 1-1, right 4-1 on 4, me 2-1, left 4-2
partner 4-3, right 6-3, me 6-1 on 6, left pass, partner 3-1, right 3-2, me 5-2, left 5-4, partner 1-0
right 6-0, me pass, left 4-0, partner 6-2, right 0-0""",
    ),
    "a number that your partner lacks, like the one that is left": (
        "Both avoid leaving a 4",
        """rules: jamaican, hand: 6-4 6-3 6-0 5-2 4-0 2-2 2-0
right 6-6, me 6-0, left 5-0, partner 6-5 on 5, right 6-2, me 2-2, left 4-2, partner pass, right 4-4""",
    ),
    "a comparison with a tied move that is not named": (
        "Left is less likely to have a tile for those ends[.]",
        """rules: jamaican, hand: 6-5 6-2 4-4 4-3 4-2 3-2 2-1
left 6-6, partner 6-3, right 5-3""",
    ),
    "your own end, as a danger to your partner": (
        "Partner cannot have a 2",
        """rules: latin, hand: 6-2 3-2 3-1 3-0 2-0 1-1 0-0
right 6-6, me 6-2, left 2-2, partner 6-1, right pass, me 1-1, left 5-2, partner 5-4, right 4-3, me 3-0
left 2-1, partner 1-0, right pass, me 3-1, left 3-3, partner 4-2, right 4-0""",
    ),
    "a tile to follow with, when you will probably pass": (
        "you can follow with your 0-0",
        """players: me opponent, rules: block, hand: 6-6 6-4 6-0 4-4 2-2 2-1 0-0
me 6-6, opponent 6-1, me 2-1, opponent pass, me 2-2, opponent pass""",
    ),
    "a close that needs a sight of the tiles": (
        "close the game",
        """rules: jamaican, hand: 6-6 4-3 4-2 3-3 3-2 3-1 2-2
me 6-6, left 6-3, partner 6-4, right 5-4, me 3-3, left 5-5, partner 6-5, right 5-3, me pass, left 5-0
partner 1-0, right 5-1, me pass, left 5-2, partner 2-1, right 6-1 on 1, me pass, left pass, partner pass
right 6-0, me pass, left 4-0, partner 4-4, right 6-2, me 2-2, left 2-0, partner 3-0, right pass""",
    ),
    "an only answer, when the rival keeps one too": (
        "only answer",
        """players: me opponent, rules: block, hand: 6-6 6-5 6-4 6-3 6-2 6-1 2-0
me 6-6, opponent pass, me 6-2, opponent pass""",
    ),
    "a second end, as if it shut someone out": (
        "Right probably has no 1",
        """rules: jamaican, hand: 5-5 5-1 4-4 3-2 3-1 1-0 0-0
right 6-6, me pass, left pass, partner 6-4, right 4-2, me 3-2, left 3-3, partner 4-3, right 6-2, me 4-4
left 5-4, partner 6-5, right 2-2, me pass, left 2-1, partner 6-0, right 6-1, me 0-0, left 5-0
partner 6-3, right 5-3 on 3""",
    ),
    "a suit that is no likelier than the other": (
        "Opponent chose a 0",
        """players: me opponent, rules: block, hand: 6-6 5-5 5-3 2-2 2-0 1-1 0-0
me 6-6, opponent 6-3, me 5-3, opponent 5-1, me 1-1, opponent 6-0""",
    ),
    "more time, when you never play again": (
        "less time",
        """players: me left across right, rules: block, hand: 6-1 6-0 4-4 3-2 2-1 1-1 1-0
across 6-6, right 6-3, me 6-1, left 5-1, across 4-3, right 5-4 on 4, me pass, left 5-5, across 5-2
right 5-0, me 2-1, left 3-1, across 4-0, right 5-3, me 4-4, left 6-5, across 4-2, right 6-4, me 3-2
left 3-3, across 4-1, right 3-0""",
    ),
    "your own pips, when the gain is in going out": (
        "gets rid of more pips",
        """rules: latin, hand: 6-5 6-3 6-2 4-1 2-1 1-1 1-0
left 6-6, partner 6-4, right 4-4, me 4-1, left pass, partner 5-1, right 5-0, me 1-0, left pass
partner 6-0, right 3-1, me 6-3, left 0-0, partner pass, right 4-0, me 6-5, left 5-3, partner 4-2
right 4-3""",
    ),
    "your own pips, when your partner goes out": (
        "gets rid of more pips",
        """rules: latin, hand: 6-6 6-5 6-4 3-0 2-2 2-0 0-0
me 6-6, left 6-1, partner 2-1, right 6-3, me 2-2, left 6-2, partner 4-3, right pass, me 6-4 on 4
left pass, partner 6-0, right pass, me 0-0, left 5-0, partner 5-2, right pass""",
    ),
    "a dead double, when you pay for your own tiles": (
        "nobody can ever play",
        """players: me left across right, rules: block, hand: 6-4 6-1 5-2 5-1 5-0 3-2 1-0
across 6-6, right 6-5, me 6-1, left 4-1, across 5-3, right 6-3, me 6-4 on 4, left pass, across 6-2
right 6-0, me 5-2, left 4-0, across 5-4 on 5, right pass, me pass, left 4-4, across 4-3, right 3-0
me 5-0, left 4-2, across 2-0, right 5-5, me 5-1, left 3-1, across pass, right 0-0""",
    ),
    "few tiles to play, when the rival leaves as few": (
        "the others can play only the 4-1",
        """rules: jamaican, hand: 6-4 6-0 5-4 5-1 4-3 4-0 3-1
left 6-6, partner 6-3, right 3-3, me 6-4, left 3-0, partner 4-4, right 2-0, me 4-3, left 2-2
partner 4-2, right 3-2, me 5-4, left 6-5, partner pass, right 6-2 on 6, me pass, left 5-2, partner 5-3
right 2-1, me 5-1, left pass, partner 5-0, right pass""",
    ),
    "pips for a block that both moves reach alike": (
        "low pips win",
        """players: me opponent, rules: block, hand: 6-5 5-3 5-1 4-1 3-3 1-1 0-0
opponent 6-6, me 6-5, opponent 5-2, me pass, opponent 6-0, me 0-0, opponent 2-1, me 5-1, opponent 4-0
me 4-1, opponent 3-1""",
    ),
    "one pip, as the cause of many blocks won": (
        "more pips than the 4-4",
        """players: me opponent, rules: block, hand: 6-3 5-5 5-2 4-4 4-3 4-2 1-1
me 5-5, opponent 5-3, me 4-3, opponent 6-5""",
    ),
    "your own pips, when you win either way": (
        "gets rid of more pips",
        """players: me opponent, rules: block, hand: 6-6 6-2 6-1 5-5 4-2 3-2 0-0
me 6-6, opponent 6-0, me 6-2, opponent pass""",
    ),
    "your own pips, when the gain is in theirs": (
        "gets rid of more pips",
        """rules: latin, hand: 6-6 6-5 5-4 5-0 4-3 4-2 4-1
me 6-6, left 6-3, partner 6-2, right 3-3, me 4-3, left 5-2, partner 4-4, right 4-0, me 5-4, left 0-0
partner 2-0, right 2-1, me 4-2, left 5-1, partner 2-2, right 3-2""",
    ),
    "a reply that follows either move": (
        "cover the 1 with the 2-1",
        """rules: latin, hand: 6-5 6-0 5-5 5-3 5-1 5-0 2-0
right 6-6, me 6-5, left 5-2, partner 6-2 on 2, right 6-3, me 5-3, left pass, partner 6-4, right 5-4 on 5
me pass, left 4-4, partner 4-3, right 3-3, me pass, left 3-2, partner 4-0, right 3-0, me 2-0, left pass
partner 3-1, right 0-0""",
    ),
    "an opponent shut out by a reply that shuts out your partner too": (
        "makes it harder for Right",
        """rules: latin, hand: 6-5 6-4 5-5 5-4 4-3 4-1 2-1
partner 6-6, right pass, me 6-4, left 4-4, partner pass, right 4-2""",
    ),
    "your partner's heavy tile, in the line that loses": (
        "heavy 5-5",
        """rules: latin, hand: 6-6 6-5 6-4 5-3 5-0 4-4 2-0
me 6-6, left 6-1, partner 6-2, right 3-2, me 5-3, left 5-1 on 5, partner pass, right 3-1, me pass
left 1-1, partner 3-0, right 1-0 on 0, me pass, left 4-1, partner 4-2, right pass, me 2-0, left 0-0
partner 6-0, right pass""",
    ),
    "a reply that stops a player who is no threat": (
        "makes it harder for Across",
        """players: me left across right, rules: block, hand: 6-4 5-4 5-3 4-4 3-3 2-2 0-0
right 6-6, me 6-4, left 6-5, across 5-5, right 5-1, me 4-4, left 4-1 on 4, across 1-1, right pass
me pass, left 6-1, across 6-0, right 3-0, me 3-3, left 3-1 on 3, across 1-0, right 2-0, me 2-2, left 5-2
across 2-1, right 6-2""",
    ),
    "a number that the next player lacks, who can always play": (
        "Left probably has no 3",
        """rules: latin, hand: 6-3 6-0 5-4 5-3 4-0 3-2 3-1
partner 6-6, right pass, me 6-3, left 6-1, partner 3-0, right 1-1, me 3-1, left 1-0, partner pass
right 3-3, me 5-3, left 6-5, partner pass, right 2-1""",
    ),
    "a few pips, when a heavier tile does worse": (
        "gets rid of more pips",
        """rules: latin, hand: 6-3 5-2 4-3 4-1 3-2 3-0 0-0
right 6-6, me 6-3, left 6-1, partner 3-3, right 1-1, me 4-1, left 4-4, partner 6-4, right 6-5, me 5-2
left 2-1, partner 3-1 on 1, right 5-3""",
    ),
    "a reply that is seldom played": (
        "cover the 0 with the 6-0",
        """rules: latin, hand: 5-5 5-2 4-4 4-0 3-3 3-1 2-2
partner 6-6, right 6-3, me 3-3, left 6-4, partner 3-2, right 2-1, me 4-4, left 5-1, partner 5-3
right 4-3 on 4, me 3-1, left pass, partner 6-1, right 6-5, me 5-5, left 5-0, partner 2-0, right 3-0""",
    ),
    "a few pips, against a third move": (
        "Unlike 1-1 on 1, 4-2 on 4 gets rid",
        """rules: latin, hand: 6-0 4-2 4-1 3-1 2-2 2-0 1-1
left 6-6, partner 6-3, right 6-2, me 2-2, left 5-2, partner 5-1, right 4-3""",
    ),
    "a close that another player could prevent": (
        "you will close",
        """rules: latin, hand: 6-4 6-2 5-5 4-0 3-1 3-0 0-0
partner 6-6, right 6-3, me 3-0, left 6-5, partner 5-0 on 5, right pass, me 0-0, left pass, partner 6-0
right 6-1, me 3-1, left 5-3, partner 1-0, right 5-4, me 6-4, left 5-1, partner pass, right pass""",
    ),
    "a tile for each end, when you pass more often": (
        "a tile for each end",
        """rules: latin, hand: 6-6 6-4 4-4 4-1 4-0 3-0 1-0
me 6-6, left 6-2, partner 2-2, right 5-2, me 6-4, left 5-5, partner 6-5, right pass, me 4-4, left 5-4
partner 6-0, right 5-3""",
    ),
    "a reply on an end that both moves leave": (
        "cover the 6 with the 6-5",
        """rules: latin, hand: 6-6 6-3 6-2 6-1 5-3 4-4 2-2
me 6-6, left pass, partner 6-4, right 6-0, me 4-4, left 0-0, partner 5-4, right 5-5, me 5-3, left 5-0
partner 3-3, right 5-2, me 2-2, left 4-2, partner 4-0, right 1-0""",
    ),
    "a free turn that a tied move does as well without": (
        "Unlike 5-0 on 0, 0-0 on 0 leaves ends",
        """players: me opponent, rules: block, hand: 5-0 4-3 3-1 3-0 2-2 2-0 0-0
opponent 6-6, me pass, opponent 6-4, me 4-3, opponent 3-3, me 3-0, opponent pass""",
    ),
    "a sure win that needs a sight of the tiles": (
        "wins in every deal",
        """rules: jamaican, hand: 4-2 4-1 3-3 3-2 2-1 2-0 1-1
left 6-6, partner 6-3, right 5-3, me pass, left 5-5, partner 5-0, right 6-5, me 2-0, left 5-2 on 2
partner 5-1, right 3-1, me 3-3, left 4-3, partner 4-4, right 6-4, me pass, left 6-1, partner 1-0
right 6-0, me pass, left pass, partner 6-2, right 5-4, me 4-1, left 2-2, partner pass, right pass""",
    ),
    "a tie with a move that is behind a worse one": (
        "almost equally good",
        """rules: latin, hand: 6-3 5-2 4-2 4-1 4-0 3-3 3-0
right 6-6, me 6-3, left 3-2, partner 6-1, right 5-1, me 4-2, left 6-4, partner 5-0, right 6-5""",
    ),
    "a number compared with an end that both moves leave": (
        "more likely to have a 1 than a 6",
        """rules: jamaican, hand: 6-1 6-0 4-4 4-1 3-2 3-1 0-0
partner 6-6, right 6-3""",
    ),
    "the wrong one of two ends, for your partner": (
        "also keeps the 0 open",
        """rules: latin, hand: 6-6 6-3 6-2 4-2 4-0 3-0 1-1
me 6-6, left pass, partner 6-4, right 4-3, me 6-2, left 2-2, partner 3-1, right 3-2, me 1-1, left 2-1
partner 2-0, right 3-3""",
    ),
    "a few more blocks won, among many more lost": (
        "you win in a block",
        """players: me opponent, rules: block, hand: 6-2 5-3 5-2 5-1 4-2 4-0 3-1
opponent 6-4, me 6-2, opponent 4-3, me 5-3, opponent 2-1, me 5-2, opponent 6-1, me 4-2, opponent 6-3""",
    ),
    "a number that your last tile needs": (
        "avoids leaving a 0",
        """rules: latin, hand: 6-6 6-3 6-1 5-2 4-1 3-0 1-0
me 6-6, left 6-4, partner 4-4, right 6-5, me 4-1, left 2-1, partner 5-4, right 6-2, me 6-1, left 4-0
partner 1-1, right 5-1, me 1-0, left 5-3, partner 3-3, right 3-2, me 5-2, left pass, partner 3-1
right 5-5""",
    ),
    "a lone tile, when the lead is all in a guess": (
        "joins on to none",
        """players: me opponent, rules: block, hand: 6-2 5-4 5-1 5-0 4-0 1-1 0-0
me 1-1, opponent 1-0, me 0-0, opponent 6-0""",
    ),
    "an open game that is about to be closed": (
        "keeps the game open[.]",
        """rules: latin, hand: 6-2 6-1 5-5 5-4 4-4 3-1 2-2
left 6-6, partner 6-5, right 5-0, me 6-2, left 3-2, partner 5-3, right 5-2, me 2-2, left 3-0
partner 2-0, right 6-3, me 6-1, left 2-1, partner 1-0, right 4-1, me 4-4, left 4-3, partner pass
right 4-2, me 5-4, left 3-3, partner 5-1, right pass""",
    ),
    "a tie, with a move that is never better": (
        "almost equally good",
        """players: me opponent, rules: block, hand: 6-0 5-5 4-2 3-1 3-0 2-1 1-1
me 5-5, opponent 6-5, me 6-0, opponent 4-0, me 4-2, opponent 6-2, me pass, opponent 6-3, me 3-1
opponent pass""",
    ),
    "a way out for the 0-0, when you cannot go out": (
        "has a way out",
        """players: me opponent, rules: block, hand: 6-2 5-4 5-2 5-0 3-2 1-1 0-0
opponent 6-6, me 6-2, opponent 2-1, me 1-1, opponent 5-1, me 5-2, opponent pass, me 3-2, opponent 5-3""",
    ),
    "an end for your partner that is covered first": (
        "Partner must have a 2",
        """rules: latin, hand: 6-1 5-5 4-4 4-2 3-3 3-2 1-1
left 6-6, partner 6-5, right 5-0, me 6-1, left 5-1, partner 5-3, right 4-3, me 4-4, left 4-0 on 4
partner 0-0, right 1-0, me 1-1, left 6-0, partner 2-1, right 6-4, me 3-2, left 6-3, partner pass
right 4-1, me pass, left pass, partner 3-1, right 6-2""",
    ),
    "a heavy tile that an opponent only may have": (
        "the heavy 6-3",
        """rules: latin, hand: 6-2 5-1 4-1 4-0 3-1 3-0 2-1
left 6-6, partner 6-4, right 6-0, me 4-0 on 0, left 4-4, partner 4-2, right 3-2""",
    ),
    "a link, when you go out no more often": (
        "only link",
        """rules: latin, hand: 6-4 5-1 5-0 4-4 4-0 3-3 2-1
partner 6-6, right 6-1, me 6-4, left 4-3, partner 3-1 on 1, right pass, me 3-3, left 6-3, partner 6-5
right 5-5""",
    ),
    "an opponent's suit, when they pass no more often": (
        "Opponent chose a 2",
        """players: me opponent, rules: block, hand: 4-1 3-2 3-0 2-2 1-1 1-0 0-0
opponent 5-5, me pass, opponent 5-2""",
    ),
    "pips, against a move that loses for another reason": (
        "more pips than the 2-0",
        """players: me left across right, rules: block, hand: 5-4 5-3 4-0 3-0 2-0 1-0 0-0
right 6-6, me pass, left 6-0, across 6-2, right 5-0""",
    ),
    "your partner's suit, in a sure win": (
        "Partner chose a 3",
        """rules: latin, hand: 6-3 6-2 6-0 5-0 4-0 3-0 2-2
partner 6-6, right 6-5, me 5-0, left 6-1, partner 3-1, right 1-0, me 6-3, left 4-1, partner 4-3
right pass, me 6-2, left 5-3, partner 5-2 on 5, right 2-0, me 2-2, left 4-2, partner 6-4, right pass
me 6-0 on 6, left pass, partner 0-0, right pass""",
    ),
    "pips for a block that you will lose": (
        "lowest hand wins",
        """rules: jamaican, hand: 6-3 5-0 4-4 3-2 3-1 2-2 1-0
right 6-6, me 6-3, left 6-5, partner 5-3 on 5, right 3-0, me 3-2, left 5-2, partner 5-4, right 4-2
me 2-2, left 0-0, partner 2-0 on 0, right 6-2, me pass, left 6-0, partner pass, right 2-1""",
    ),
    "help for a partner who goes out as often": (
        "Partner cannot have a 5",
        """rules: latin, hand: 5-5 5-4 5-1 5-0 4-4 4-2 3-1
left 6-6, partner 6-0, right 3-0, me 3-1, left 1-1, partner 6-4, right 4-3, me 5-1, left 6-5
partner 6-3 on 3, right 6-1, me pass, left 6-2, partner 2-0, right pass, me 5-0, left 5-3, partner 4-1
right 3-3""",
    ),
    "a light end, when the lead is in going out": (
        "fewer pips than on",
        """rules: latin, hand: 6-1 4-2 4-1 3-2 2-0 1-1 1-0
partner 6-6, right 6-4, me 4-2, left 6-0, partner 4-0, right 4-4, me 4-1, left 5-2, partner 3-1
right 6-3, me 6-1, left 5-5, partner 5-3, right 3-3, me 1-1, left 3-0, partner 5-1, right 5-0 on 0
me pass, left 5-4, partner 6-5, right 6-2""",
    ),
    "pips that you would play at the next turn": (
        "more pips than the 4-0",
        """players: me left across right, rules: block, hand: 6-5 6-4 6-1 4-4 4-0 1-1 0-0
across 6-6, right 6-0, me 0-0, left 6-3, across 5-0, right 5-5, me 6-5, left 3-3, across 5-3, right pass
me 6-4, left 5-4 on 5, across 4-3, right 4-2, me pass, left 6-2, across 3-0, right pass""",
    ),
    "the 0-0, when you cannot go out": (
        "gets rid of a double",
        """rules: jamaican, hand: 6-6 6-5 5-3 5-2 4-0 1-1 0-0
me 6-6, left 6-3, partner 3-3, right 6-4, me 5-3, left 5-1, partner 5-4, right 5-5, me 6-5, left 2-1
partner 2-2, right 6-1, me 1-1, left 4-2, partner 4-3, right 3-1 on 1, me pass, left 3-2, partner 6-2
right 3-0""",
    ),
    "a double that is lighter than the tile kept": (
        "gets rid of a heavy double",
        """rules: latin, hand: 6-5 6-4 6-0 5-5 5-1 4-1 2-1
left 6-6, partner 6-2, right 2-0, me 6-0 on 0, left 6-3, partner 3-2, right 6-1, me 5-1, left 5-4
partner 4-2 on 4, right pass, me 2-1, left pass, partner 2-2, right 1-0, me pass, left 0-0, partner 5-2
right 5-3, me pass, left 4-3, partner pass, right 4-0 on 4, me pass, left 5-0, partner pass, right 3-0""",
    ),
    "a safe end, when the other move's is as safe": (
        "nobody else can cover|only you can play",
        """players: me left across right, rules: block, hand: 6-4 5-5 4-3 4-1 3-2 3-1 3-0
right 6-6, me 6-4, left 4-0, across 6-2, right 2-1, me 3-0, left 1-1, across 3-3, right 5-3, me 5-5
left 6-5, across 5-1, right 5-4, me 4-3, left 6-0, across 2-0, right 6-3, me 3-2, left pass, across pass
right 6-1""",
    ),
    "a heavy double, when pips will not be counted": (
        "heavy double",
        """rules: jamaican, hand: 5-2 5-1 4-4 4-0 3-3 3-2 2-2
right 6-6, me pass, left 6-5, partner 5-3, right 3-1, me 5-1, left 5-5, partner 6-0, right pass, me 5-2
left 2-0 on 0, partner pass, right 6-2, me 3-2, left pass, partner 6-4, right 4-1, me 3-3, left 1-1
partner 4-3, right 6-1""",
    ),
    "a close that your partner would win": (
        "would probably lose the count",
        """rules: latin, hand: 6-4 6-3 6-0 5-5 5-4 5-3 2-1
right 6-6, me 6-4, left 4-0, partner 6-1, right 3-1, me 5-3, left 3-0, partner 5-2, right 4-2, me 5-4
left 3-3, partner 6-5, right 4-3, me 6-3, left 3-2, partner 2-2, right 4-4, me 2-1, left 5-1
partner 4-1, right 1-0""",
    ),
    "a pass that only delays a loss": (
        "Right cannot have a 3",
        """rules: latin, hand: 6-4 5-5 5-0 4-3 3-2 2-0 0-0
partner 6-6, right 6-5, me 5-5, left 6-1, partner 1-1, right 5-3, me 4-3, left 5-4, partner pass
right 1-0, me 5-0 on 5, left pass, partner 3-0, right 6-3, me 6-4, left 4-1, partner pass, right 6-0
me pass, left 5-1, partner 6-2, right 2-2""",
    ),
    "the 0-0 to follow with, when you cannot go out": (
        "0-0 to play|follow with your 0-0",
        """rules: latin, hand: 6-2 6-0 4-4 4-2 2-2 2-1 0-0
right 6-6, me 6-2, left 6-1, partner 3-1, right 5-2, me pass, left 5-5, partner 5-4, right 5-3, me 4-4
left 5-1, partner 1-1, right pass, me 4-2, left 4-1, partner 4-3, right 3-2 on 2, me pass, left 3-3
partner 3-0, right 6-3""",
    ),
    "your own double, for a larger win": (
        "get rid of your 2-2",
        """rules: latin, hand: 6-5 6-2 4-0 3-3 2-2 2-1 1-0
left 6-6, partner 6-3, right 6-1, me 3-3, left pass, partner 3-1 on 1, right 5-3, me 6-5, left 6-4
partner 5-4, right 5-1, me 2-1, left 5-2, partner 5-0, right 4-3, me 4-0 on 4, left 6-0, partner 0-0
right pass""",
    ),
    "a count that is often a tie": (
        "would probably lose the count",
        """rules: jamaican, hand: 6-6 6-0 5-5 5-1 4-2 2-1 0-0
me 6-6, left pass, partner 6-3, right 6-5, me 5-5, left 5-3 on 3, partner 5-2, right 3-2, me 5-1
left 1-1, partner 3-3, right 4-3, me 4-2, left 2-2, partner 6-2, right 6-4, me 2-1, left 4-4
partner 5-4, right 5-0""",
    ),
    "an open game, when you pay your own pips either way": (
        "keeps the game open",
        """players: me left across right, rules: block, hand: 6-0 5-4 5-1 4-4 3-2 3-1 0-0
left 6-6, across 6-2, right 6-1, me 5-1, left 6-5, across 2-2, right 6-3, me 3-2 on 2, left 4-3
across 3-3, right pass, me 5-4, left 5-3 on 3, across pass, right 5-5, me pass, left 5-0, across 3-0
right 5-2, me 3-1, left pass, across 1-1, right 2-1 on 2, me pass, left pass, across 4-1, right 1-0""",
    ),
    "a dead double that may be your partner's": (
        "nobody can ever play",
        """rules: jamaican, hand: 5-4 5-3 5-2 4-3 4-2 2-0 1-0
left 6-6, partner 6-5, right 5-1, me 1-0, left 3-0, partner 3-3, right 6-4, me 5-4, left 3-1
partner 5-5, right 1-1, me 5-2, left 2-1 on 2, partner 6-1, right 6-3, me 4-3, left 4-0, partner 5-0
right 4-1""",
    ),
    "a few more passes, for a far better chance to go out": (
        "Right probably has no 0|Right chose a 1",
        """rules: latin, hand: 6-4 6-0 5-4 5-3 5-1 3-3 3-2
left 6-6, partner 6-3, right 4-3, me 5-4, left 6-2, partner 5-2 on 2, right 5-5, me 5-3, left 3-1
partner 5-0, right 4-0, me 6-4, left 1-0, partner 0-0, right 6-1""",
    ),
    "a tile for both ends, when the other move keeps one too": (
        "which fits both ends",
        """rules: jamaican, hand: 6-1 5-4 3-3 3-1 2-2 2-1 1-0
partner 6-6, right 6-0""",
    ),
    "a double, when you are left with a heavier tile instead": (
        "gets rid of a double",
        """rules: latin, hand: 6-6 5-5 5-1 3-3 3-2 2-0 1-1
me 6-6, left 6-0, partner 6-2, right 4-2, me 2-0, left 4-0, partner 2-2, right 3-0, me 3-2 on 3
left pass, partner 5-2, right 5-4, me pass, left 4-4, partner 6-4, right 6-3, me 3-3, left pass
partner 4-3, right 4-1""",
    ),
    "a tile for each end, when you never pass either way": (
        "a tile for each end",
        """players: me opponent, rules: block, hand: 6-6 6-5 6-0 4-3 4-2 2-2 0-0
me 6-6, opponent 6-3, me 4-3, opponent pass""",
    ),
    "the 0-0, early in a hand that you will not finish": (
        "gets rid of a double",
        """players: me left across right, rules: block, hand: 6-2 4-0 3-3 3-1 3-0 1-1 0-0
across 6-6, right 6-3, me 3-3, left 6-5, across 5-2, right 5-3, me 6-2, left 5-5, across 6-4, right 4-4
me 4-0, left 5-4, across 4-1, right 6-1""",
    ),
    "your partner's suit, when the opponents hold it more often": (
        "Partner chose a 0",
        """rules: jamaican, hand: 6-6 6-4 6-1 5-3 5-2 4-1 3-0
me 6-6, left pass, partner pass, right 6-2, me 5-2, left 5-5, partner 5-1, right 6-5, me 6-1, left pass
partner 5-0, right 6-3""",
    ),
    "a lost count, when most blocks are won": (
        "almost surely lose the count",
        """rules: jamaican, hand: 6-5 6-3 5-4 5-3 4-1 3-1 2-0
partner 6-6, right 6-4, me 5-4, left 5-2, partner 6-1, right 2-2, me 3-1, left 3-3, partner 2-1
right 3-0, me 4-1, left 4-4, partner 5-0, right 4-0, me 6-5, left 6-0 on 6, partner pass, right 0-0
me 2-0, left 3-2, partner pass, right 1-0""",
    ),
    "a tied count, when most blocks are won": (
        "would probably tie the count",
        """rules: latin, hand: 6-1 4-4 3-3 2-1 2-0 1-0 0-0
partner 6-6, right 6-5, me 6-1, left 4-1, partner 5-4 on 5, right pass, me 4-4, left 6-4, partner 4-3
right 5-3, me pass, left 6-0, partner 5-5, right 5-0 on 0, me pass, left 5-1, partner 3-1, right 5-2
me 3-3, left 6-3, partner 4-2, right 6-2""",
    ),
    "a move that can wait, when the other leaves one too": (
        "saves the 6-5",
        """players: me opponent, rules: block, hand: 6-6 6-5 6-2 6-1 5-4 3-1 1-1
me 6-6, opponent pass""",
    ),
    "any move, when one of them often loses": (
        "whatever you play",
        """rules: jamaican, hand: 6-5 6-4 5-0 4-1 2-1 2-0 1-0
partner 6-6, right 6-2, me 2-1, left 6-1 on 6, partner pass, right pass, me 4-1, left 1-1, partner 4-4
right 4-2, me 2-0, left 0-0, partner 4-0, right pass, me 6-4, left 6-3, partner 4-3, right pass, me 1-0
left pass, partner 5-4, right 5-5""",
    ),
    "fewer blocks, when you can never win": (
        "block less likely",
        """players: me left across right, rules: block, hand: 6-6 6-4 5-5 5-4 5-2 1-1 0-0
me 6-6, left 6-3, across 3-3, right 6-5, me 5-5, left 5-1, across 2-1, right 3-2 on 2, me pass, left 3-0
across 6-0, right 6-1, me 1-1, left 4-1, across 4-4, right 4-3 on 4, me pass, left pass, across 5-3
right 3-1""",
    ),
    "linked tiles, when you pass more and go out less": (
        "joins on to more",
        """players: me opponent, rules: block, hand: 6-6 4-2 4-1 3-2 3-1 1-1 1-0
me 6-6, opponent 6-1, me 1-1, opponent 5-1, me pass, opponent 5-4, me 4-1, opponent pass""",
    ),
    "a tile to follow with, when the opponent has only that end": (
        "follow with your 1-0",
        """players: me opponent, rules: block, hand: 6-5 5-2 5-0 4-3 4-1 2-2 1-0
opponent 6-6, me 6-5, opponent pass""",
    ),
}
THE_REASON = {
    "two ends that the opponent has passed on": (
        "leaves ends that nobody else can play on, and everyone else must pass",
        """players: me opponent, rules: block, hand: 6-5 5-3 4-2 4-1 3-3 3-2 1-0
me 3-3, opponent 4-3, me 4-1, opponent pass, me 5-3, opponent 5-2""",
    ),
    "a dead double": (
        "covers the 2, and nobody can ever play the 2-2, which Right probably has",
        """rules: latin, hand: 6-6 6-1 5-3 5-2 4-2 3-2 1-0
me 6-6, left pass, partner 6-4, right 4-4, me 4-2, left pass, partner 2-0, right 6-0 on 0, me 6-1
left 4-1, partner 5-4, right 6-5 on 5, me pass, left pass, partner pass, right 6-3, me 3-2, left pass
partner 2-1, right 6-2""",
    ),
    "a heavy tile in a hand that is won": (
        "covers the 5, and nobody can ever play the 5-5, which Left probably has",
        """rules: latin, hand: 6-6 6-5 5-1 4-4 3-2 2-1 2-0
me 6-6, left pass, partner 6-0, right 6-4, me 4-4, left 5-0, partner 5-4 on 5, right 4-3, me 3-2
left 5-2, partner 4-0, right 1-0, me 6-5, left 3-1, partner 3-3, right 6-3 on 6, me pass, left 5-3
partner 3-0, right pass""",
    ),
    "an end that only you, of your side, can play on": (
        "keeps the 6 open, and you can follow with your 6-5",
        """rules: latin, hand: 6-5 5-3 5-2 5-1 4-2 3-2 3-0
left 6-6, partner pass, right 6-1""",
    ),
    "a close in a hand that is nearly lost": (
        "keeps the game open. After 1-0 on 0, Left can close the game with the 6-1",
        """rules: jamaican, hand: 6-2 5-1 4-4 4-2 4-0 1-0 0-0
right 6-6, me 6-2, left 2-0, partner 6-5, right 5-2, me 0-0, left 2-2, partner pass, right 6-0, me 4-2
left 6-4 on 4, partner 6-3, right 3-3, me pass, left 3-0, partner pass, right pass""",
    ),
    "a suit that you hold at both ends": (
        "leaves 3s at both ends, and you hold the 3-2",
        """rules: latin, hand: 6-4 6-3 6-1 6-0 5-0 4-3 3-2
left 6-6, partner 6-5, right pass, me 6-3, left 5-3 on 5, partner pass, right 3-0, me 6-0, left 3-3
partner 6-2, right 4-2""",
    ),
}


@pytest.mark.parametrize(("words", "record"), NOT_THE_REASON.values(), ids=NOT_THE_REASON)
def test_a_fact_that_decides_nothing_is_not_given(words, record):
    assert not re.search(words, advice_on(record))


@pytest.mark.parametrize(("words", "record"), THE_REASON.values(), ids=THE_REASON)
def test_the_fact_that_decides_it_comes_before_any_other_merit(words, record):
    before, found, _ = advice_on(record).partition(words)
    assert found
    assert " also " not in before
