"""The checker's verdict on a campaign, with all that it found."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from oxidd.util import DDMemoryError

from game.core.words import gettext_noop as _
from game.dungeon.rules.campaigns import references
from game.dungeon.rules.campaigns.checker import faults, loose_ends
from game.dungeon.rules.campaigns.checker.proof import MOST_WORK, Proof
from game.dungeon.rules.campaigns.checker.sets import TooLarge
from game.dungeon.rules.campaigns.checker.ways import deeds
from game.dungeon.rules.campaigns.findings import Deed, Finding
from game.dungeon.rules.campaigns.script import Variable
from game.dungeon.rules.campaigns.story import Story

Verdict = Literal["proved", "faulty", "not_proved"]
_NAMES_SHOWN = 5


@dataclass(frozen=True)
class Report:
    verdict: Verdict
    findings: list[Finding]
    way: tuple[Deed, ...] = ()
    """The shortest from a new hero to the ending. A large campaign gets none."""


@dataclass(frozen=True)
class InPlay:
    """The version that a new one is to replace, and those who are in the middle of it."""

    story: Story
    heroes: Mapping[str, tuple[Mapping[Variable, int], Mapping[Variable, int]]] = field(
        default_factory=dict
    )
    """By name: its variables as the old version reads them, and as the new one would."""


def check(
    story: Story, site: references.Site, in_play: InPlay | None = None, most_work: int = MOST_WORK
) -> Report:
    if mistakes := references.mistakes(story.campaign, site):
        return Report("faulty", mistakes)
    findings, way = list(loose_ends.find(story)), tuple[Deed, ...]()
    try:
        proof = Proof(story, site, most_work)
        findings += faults.find(proof)
        way = deeds(proof.short_way_to_end())
        if in_play and not any(it.fault for it in findings):
            findings += _stranded(proof, site, in_play)
    except (TooLarge, DDMemoryError):
        template = _(
            "Not proved: the search grew past its limit. Use fewer counted flags and items that "
            "depend on each other, or split the campaign in two."
        )
        return Report("not_proved", [*findings, Finding("not_proved", template)])
    findings.sort(key=lambda it: not it.fault)
    return Report("faulty" if any(it.fault for it in findings) else "proved", findings, way)


def _stranded(proof: Proof, site: references.Site, in_play: InPlay) -> Iterator[Finding]:
    names = _stuck(proof, list(in_play.heroes), in_play, version=1)
    if names and not references.mistakes(in_play.story.campaign, site):
        # One whom friends led astray in the old version must not stop every new one.
        before = set(_stuck(Proof(in_play.story, site), names, in_play, version=0))
        names = [name for name in names if name not in before]
    if names:
        values = in_play.heroes[names[0]][1]
        has = [it.name for it, value in values.items() if value and it.kind in ("flag", "key")]
        template = _(
            "These heroes could no longer reach the ending: %(names)s. The first has: %(has)s. "
            "Add a trigger that gives such a hero what it now lacks."
        )
        shown = ", ".join(names[:_NAMES_SHOWN] + ["…"] * (len(names) > _NAMES_SHOWN))
        yield Finding("strands", template, {"names": shown, "has": ", ".join(has) or "—"})


def _stuck(proof: Proof, names: Sequence[str], in_play: InPlay, version: int) -> list[str]:
    return [names[n] for n in proof.stranded([in_play.heroes[it][version] for it in names])]
