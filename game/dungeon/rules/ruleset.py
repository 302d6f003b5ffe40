"""What differs between Classic and Adventure. The rest of the rules hold on every map."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any, ClassVar

from game.core.contract import Command
from game.dungeon.rules import shapes
from game.dungeon.rules.fighters import Hero
from game.dungeon.rules.layout import Tile
from game.dungeon.rules.things import Way

if TYPE_CHECKING:
    from game.dungeon.rules.realm import Realm


class Ruleset(ABC):
    """Each realm has an instance of its own. It keeps `Hero.in_fight` and `Hero.strength` true."""

    name: ClassVar[shapes.Rules]
    saved_as: ClassVar[str]
    """The field of the realm's saved state that holds what `save` gives."""

    def __init__(self, realm: "Realm") -> None:
        self.realm = realm

    @abstractmethod
    def start(self) -> None:
        """The realm starts, resumes or has changed to these rules. Subscribe to its events here."""

    @abstractmethod
    def stop(self) -> None:
        """The map has changed to other rules."""

    @abstractmethod
    def save(self) -> Any:
        """Values that msgspec can store."""

    @abstractmethod
    def restore(self, saved: Any) -> None:
        """Take up what `save` gave, now as JSON. It is called before `start`."""

    @abstractmethod
    def lay_out(self) -> None:
        """Fill the map with its minions, in place of any that there were."""

    @abstractmethod
    def respawn(self, tile: Tile) -> None:
        """The minion of this spawn point is due back."""

    @abstractmethod
    def adopt(self) -> None:
        """Bring the minions into line with the realm's content, which may have been edited."""

    @abstractmethod
    def apply(self, hero: Hero, command: Command) -> Way | None:
        """Carry out a command that the shared rules do not know. Returns a map to leave for."""

    @abstractmethod
    def timer_due(self, subject: Any) -> None:
        """The agenda's entry `(Timer.RULES, subject)` is due."""

    @abstractmethod
    def review(self) -> None:
        """Called after every change to the realm, so it has to be quick."""

    @abstractmethod
    def arrive(self, hero: Hero) -> None:
        """Called before the hero is placed."""

    @abstractmethod
    def depart(self, hero: Hero) -> None:
        """Called before the hero is removed."""

    @abstractmethod
    def break_off(self, hero: Hero) -> None:
        """End the hero's fights with no winner, since it has to leave at once."""

    @abstractmethod
    def spend_turn(self, hero: Hero) -> None:
        """The hero is about to drink a potion. Raise `NotYet` or `Refusal` if it cannot."""

    @abstractmethod
    def spend_step(self, hero: Hero, tile: Tile) -> float:
        """The seconds that a step onto this floor takes. Raise `Refusal` if it cannot be taken."""

    @abstractmethod
    def share_treasure(self, finder: Hero) -> None:
        """The hero has opened the chest on its tile."""

    @abstractmethod
    def blocks(self, tile: Tile) -> bool:
        """Whether something stands on this floor that a hero cannot share it with."""

    @abstractmethod
    def rest_percents(self, hero: Hero) -> tuple[int, int]:
        """The health and the mana that a living hero regains a second now."""

    @abstractmethod
    def card(self, hero: Hero) -> shapes.Card: ...

    @abstractmethod
    def sheet(self, hero: Hero) -> shapes.You: ...

    @abstractmethod
    def odds(self, hero: Hero) -> shapes.Odds: ...

    @abstractmethod
    def complete(self, state: shapes.Realm) -> None:
        """Add the minions, and whatever else only these rules know."""
