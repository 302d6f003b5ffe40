"""What happens to heroines whose players leave, drop out or return."""

from dataclasses import dataclass, field
from math import inf

from game.forest.rules.heroine import Heroine
from game.forest.rules.names import SCREEN
from game.forest.rules.run import Run

_SAFE_ON_RETURN = 2
_RECONNECT_SECONDS = 1


@dataclass(slots=True)
class ReconnectWait:
    """After a hand-over, the first player who is back waits briefly for the others."""

    slots: set[int] = field(default_factory=set)
    """Those that were playing at the hand-over and are not back yet."""
    ends_at: float = inf

    def arrive(self, slot: int, now: float) -> None:
        self.slots.discard(slot)
        self.ends_at = min(self.ends_at, now + _RECONNECT_SECONDS)

    def end(self) -> None:
        """Whoever is still missing counts as away, like any player who drops out."""
        self.slots, self.ends_at = set(), inf


def present(run: Run) -> list[Heroine]:
    return [heroine for heroine in run.world.heroines if not heroine.away]


def all_seated_have_fallen(run: Run) -> bool:
    return not any(build.health and not build.left for build in run.saved.builds)


def unseat(run: Run, heroine: Heroine) -> None:
    heroine.away = True
    if run.saved.phase != "ended":
        heroine.build.left = True


def leaves_only_the_fallen(run: Run, leaver: Heroine) -> bool:
    """Whether the last one standing is leaving friends who are connected."""
    unfallen = [it for it in run.world.heroines if it.build.health]
    return run.saved.phase == "running" and unfallen == [leaver] and bool(present(run))


def bring_back(run: Run, heroine: Heroine) -> None:
    """She returns beside a friend if none is on her screen, and is safe for a moment."""
    friends = run.world.standing
    if friends and all(abs(friend.at - heroine.at) > SCREEN for friend in friends):
        heroine.at = friends[0].at
    if present(run):
        heroine.safe_until = run.world.now + _SAFE_ON_RETURN
