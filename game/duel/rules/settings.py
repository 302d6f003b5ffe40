"""The numbers of a match. It keeps those that it started with."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Settings:
    """The size of a deck is that of the standard deck."""

    spectators: int = 20
    health: int = 30
    opening_hand: int = 3
    cards_a_turn: int = 1
    first_mana: int = 3
    mana_growth: int = 1
    max_mana: int = 10
    draw_cost: int = 1
    turn_seconds: int = 120

    # What makes up for going second.
    reserve: int = 3
    extra_cards: int = 0
    extra_health: int = 3

    board_size: int = 7
    hand_size: int = 10
    return_seconds: int = 60
    """For a player whose connection dropped."""
    idle_turns: int = 2
    """This many in a row that run out with no action forfeit the match."""
