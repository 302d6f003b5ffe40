"""A match together with all else that has to be saved: who plays it, and on what terms."""

from collections.abc import Collection
from dataclasses import dataclass

from msgspec import to_builtins

from game.core.contract import Json
from game.duel.rules import ratings, views
from game.duel.rules.commands import Level
from game.duel.rules.match import Match
from game.duel.rules.ratings import Skill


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
    """Whether the player agreed to this match in another game, and has yet to come to it."""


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
