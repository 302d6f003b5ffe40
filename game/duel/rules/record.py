"""A match together with all else that has to be saved: who plays it, and on what terms."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Literal

from msgspec import to_builtins

from game.core.contract import Json
from game.duel.rules import opening, ratings, views
from game.duel.rules.commands import Format, Level
from game.duel.rules.computer import picking
from game.duel.rules.drafts import Draft
from game.duel.rules.match import Match
from game.duel.rules.ratings import Skill

Phase = Literal["draft", "mulligan", "play"]
TURNS_FOR_A_DRAFT = 3
"""A draft may take as long as so many turns."""
MULLIGAN_SECONDS = 45


@dataclass(slots=True)
class Duellist:
    name: str
    picture: str
    player: int | None = None
    skill: Skill | None = None
    """As it was at the start."""
    computer: Level | None = None
    idle_turns: int = 0
    """Turns in a row that ran out with no action."""
    awaited: bool = False
    """Whether the player was summoned, by a wager or a tournament, and has yet to come."""
    title: str | None = None
    """The name of the ladder's opponent whom the computer plays."""


@dataclass(eq=False, slots=True)
class MatchRecord:
    id: str
    match: Match
    duellists: list[Duellist]
    rated: bool
    seconds_left: float
    """Of this turn, as of the clock's last update."""
    acted: bool = False
    """Whether the active player has done anything this turn."""
    wager: bool = False
    """Whether it was agreed in another game, where something may depend on it."""
    format: Format = "classic"
    drafts: list[Draft] = field(default_factory=list)
    """By side, in a draft."""
    opponent: str | None = None
    """The slug of the ladder's opponent."""
    tournament: str | None = None

    @property
    def phase(self) -> Phase:
        if self.match.turn:
            return "play"
        return "draft" if any(it.offers for it in self.drafts) else "mulligan"

    @property
    def to_act(self) -> list[int]:
        """The sides whose time runs. Before the first turn, that is all who have yet to choose."""
        match self.phase:
            case "draft":
                return [side for side, it in enumerate(self.drafts) if it.offers]
            case "mulligan":
                return [side for side, it in enumerate(self.match.sides) if it.swapping]
        return [self.match.active]

    def reset_clock(self) -> None:
        turn = self.match.settings.turn_seconds
        limits = {"draft": TURNS_FOR_A_DRAFT * turn, "mulligan": min(MULLIGAN_SECONDS, turn)}
        self.seconds_left, self.acted = limits.get(self.phase, turn), False

    def prepare(self, for_all: bool = False) -> None:
        """Choose for the computer before the first turn, and deal once both decks are drafted.

        With `for_all` time has run out: people's picks are made for them, or their hands kept.
        """
        match, dice = self.match, self.match.dice
        assert dice
        drafting = self.phase == "draft"
        for side in self.to_act if drafting else ():
            if for_all or self.duellists[side].computer:
                picking.complete(self.drafts[side], dice)
        if self.phase == "mulligan" and not self.to_act:
            opening.deal(match, [it.deck for it in self.drafts])
        for side in self.to_act if self.phase == "mulligan" else ():
            if self.duellists[side].computer:
                opening.swap(match, side, picking.swaps(match, side))
            elif for_all and not drafting:
                opening.swap(match, side, ())

    @property
    def new_skills(self) -> list[Skill] | None:
        """Both sides' new skills. None unless the match is rated and decided."""
        result = self.match.result
        if not (self.rated and result) or result.reason == "abandoned":
            return None
        return ratings.after([it.skill or Skill() for it in self.duellists], result.winner)

    def view(self, hands: Collection[int]) -> Json:
        """The state for a spectator or a replay, with the hands of these sides."""
        match, skills = self.match, self.new_skills
        players = views.board(match, hands)
        for index, (entry, it) in enumerate(zip(players, self.duellists, strict=True)):
            entry |= {
                "name": it.name,
                "picture": it.picture,
                "computer": it.computer,
                "title": it.title,
                "picked": len(self.drafts[index].picks) if self.drafts else None,
                "rating": it.skill.rating if it.skill else None,
                "rating_change": skills[index].rating - it.skill.rating
                if skills and it.skill
                else None,
                "away": None,
                "rematch": None,
            }
        shown = "turn_seconds", "draw_cost", "board_size", "hand_size"
        return {
            "match": self.id,
            "format": self.format,
            "phase": self.phase,
            "opponent": self.opponent,
            "tournament": self.tournament,
            "turn": match.turn,
            "rated": self.rated,
            "wager": self.wager,
            "next_match": None,
            "active": self.duellists[match.active].name,
            "you": None,
            "seconds_left": round(self.seconds_left),
            "paused": False,
            "settings": {name: getattr(match.settings, name) for name in shown},
            "players": players,
            "legal": None,
            "result": match.result._asdict() if match.result else None,
        }

    def take_step(self) -> Json:
        """Drain the match's events into a step of the replay."""
        events, self.match.log = self.match.log, []
        return {"events": to_builtins(events), "state": self.view(hands=(0, 1))}
