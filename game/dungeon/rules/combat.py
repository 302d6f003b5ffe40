"""What a realm needs from a set of combat rules. `classic` is the one that exists."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from game.core.contract import Command
from game.dungeon.rules.fighters import Hero

if TYPE_CHECKING:
    from game.dungeon.rules.realm import Realm


class Combat(ABC):
    """Each realm has an instance of its own.

    It keeps each fighter's `foes` and `health` up to date. The rest of the rules read those to
    know who may rest, leave or offer a duel.
    """

    @abstractmethod
    def start(self, realm: "Realm") -> None:
        """The realm starts or resumes. Subscribe to its events here."""

    @abstractmethod
    def apply(self, realm: "Realm", hero: Hero, command: Command) -> None:
        """Carry out a command that the rest of the rules do not know, such as an attack."""

    @abstractmethod
    def timer_due(self, realm: "Realm", subject: Any) -> None:
        """The agenda's entry `(Timer.COMBAT, subject)` is due."""

    @abstractmethod
    def spend_turn(self, realm: "Realm", hero: Hero) -> None:
        """The hero is about to drink a potion. Raise `NotYet` if that has to wait."""

    @abstractmethod
    def break_off(self, realm: "Realm", hero: Hero) -> None:
        """End the hero's fights with no winner, since it has to leave at once."""

    @abstractmethod
    def review(self, realm: "Realm") -> None:
        """Called after every change to the realm, so it has to be quick."""

    @abstractmethod
    def save(self, realm: "Realm") -> list[Any]:
        """The fights under way, as values that msgspec can store."""

    @abstractmethod
    def restore(self, realm: "Realm", saved: list[Any]) -> None:
        """Take up what `save` gave, now as JSON. It is called before `start`."""
