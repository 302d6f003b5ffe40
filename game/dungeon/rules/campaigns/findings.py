"""What is wrong with a campaign, as data. `game.dungeon.campaigns.wording` puts it into words."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Literal, NamedTuple

from game.dungeon.rules.layout import Tile

Verb = Literal[
    "walk", "enter", "use", "kill", "travel", "wait", "buy", "lose", "level",
    "answer", "gain", "leap", "fall", "restart",
]  # fmt: skip


class Deed(NamedTuple):
    """One thing that a hero does on a way through a campaign."""

    verb: Verb
    subject: str = ""
    """A thing's id, an item's slug or a level."""
    map: str = ""
    at: Tile | None = None
    """Where the hero stands to do it."""
    to: Tile | None = None
    """Where it steps."""
    answers: tuple[str, ...] = ()
    gold: int | None = None
    """What the hero has, if a trigger asks."""
    trigger: int | None = None


@dataclass(frozen=True)
class Finding:
    code: str
    template: str
    """English, marked for translation, and to be filled with `params`."""
    params: Mapping[str, object] = field(default_factory=dict)
    fault: bool = True
    """A fault stops the campaign from being published. Anything else is only a note."""
    path: str = ""
    """Its place in the file, such as `triggers[2].then[0]`. Lists count from 0."""
    nearest: str = ""
    """The known word that is most like an unknown one."""
    known: tuple[str, ...] = ()
    """All the words that would do, to list if none is near."""
    involved: tuple[str, ...] = ()
    """The flags, keys and items that bring a dead end about."""
    map: str = ""
    thing: str = ""
    quest: str = ""
    trigger: int | None = None
    flag: str = ""
    way: tuple[Deed, ...] = ()
    shortest: bool = False
    """False if the campaign is too large to be sure that no way is shorter."""


def nearest(word: str, known: Iterable[str]) -> str:
    by_case = {it.lower(): it for it in known}
    return next((by_case[it] for it in get_close_matches(word.lower(), by_case, 1, 0.5)), "")
