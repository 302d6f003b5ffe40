"""How good a player is, by openskill."""

from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """As players are shown it: 1000 to begin with."""
        return round(40 * self.mu)


def after(skills: list[Skill], winner: int | None) -> list[Skill]:
    ranks = [float(winner is not None and player != winner) for player in (0, 1)]
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=ranks)
    return [Skill(it.mu, it.sigma) for [it] in teams]
