"""The slugs and pictures that a campaign names."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.dungeon.rules import spec_fields
from game.dungeon.rules.campaigns.document import TABLES, Campaign
from game.dungeon.rules.campaigns.triggers import Action, Condition

S = TypeVar("S", bound=Struct)
_WITH_NAMES = *TABLES, "quest_items"


def pictures(campaign: Campaign) -> set[str]:
    return {name for part in _parts(campaign) for _folder, name in spec_fields.pictures(part)}


def of_the_site(campaign: Campaign) -> set[tuple[str, str]]:
    """Each table and slug that it names and does not have of its own."""
    named = {it for part in _parts(campaign) for it in spec_fields.references(part)}
    named |= {("items", it) for it in items_in_triggers(campaign) - set(campaign.quest_items)}
    return {(table, slug) for table, slug in named if slug not in getattr(campaign, table, ())}


def items_in_triggers(campaign: Campaign) -> set[str]:
    parts = [part for trigger in campaign.triggers for _path, part in trigger.parts()]
    parts += [step.done for quest in campaign.quests.values() for step in quest.steps]
    words = (it for it in parts if isinstance(it, Action | Condition))
    return {it.value for it in words if it.word.endswith("item")}


def rewritten(campaign: Campaign, rewrite: Callable[[spec_fields.Field, Any], Any]) -> Campaign:
    """As `spec_fields.rewritten`, for its things and its own content. Triggers stay as they are."""

    def copy(part: S) -> S:
        return spec_fields.rewritten(part, rewrite)

    maps = {
        slug: replace(it, things=tuple(map(copy, it.things))) for slug, it in campaign.maps.items()
    }
    tables = {
        table: {slug: copy(it) for slug, it in getattr(campaign, table).items()}
        for table in _WITH_NAMES
    }
    return replace(campaign, maps=maps, **tables)


def _parts(campaign: Campaign) -> Iterator[Struct]:
    yield from (thing for _map, thing in campaign.placed())
    yield from (it for table in _WITH_NAMES for it in getattr(campaign, table).values())
