"""The shipped Adventure content, as a fresh site has it."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.dungeon import loading, models
from game.dungeon.content import adventure, places
from game.dungeon.content.tables import catalog
from game.dungeon.maps import publishing
from game.dungeon.maps.blueprint import Blueprint
from game.dungeon.rules import spec_fields
from game.dungeon.rules.adventure import areas, things
from game.dungeon.rules.adventure.bots.routes import route
from game.dungeon.rules.adventure.bots.trials import Member, Trial, Visit
from game.dungeon.rules.adventure.catalog import ROLES
from game.dungeon.rules.adventure.grid import Grid
from game.dungeon.rules.layout import Layout
from game.workshop.models import Shipped
from tests.dungeon.adventure.field import draw

ART = Path(__file__).parents[2] / "static" / "art"
SHIPPED = catalog()
LAIRS = "granary", "abbey", "hollow"


def test_everything_that_it_names_exists(db):
    stored = loading.catalog()
    assert stored == SHIPPED
    known = vars(stored) | {
        "items": set(models.ItemKind.objects.values_list("pk", flat=True)),
        "maps": set(models.Map.objects.values_list("pk", flat=True)),
    }
    parts = [(spec, known) for table in models.TABLES for spec in known[table].values()]
    for slug in places.SLUGS:
        blueprint = publishing.published(models.Map.objects.get(pk=slug))
        own = {"keys": blueprint.keys, "things": {it.id for it in blueprint.things}}
        parts += [(thing, known | own) for thing in blueprint.things]
    pictures = {("items", it.picture) for it in models.ItemKind.objects.all()}
    for part, tables in parts:
        assert [it for it in spec_fields.references(part) if it[1] not in tables[it[0]]] == []
        pictures.update(spec_fields.pictures(part))
    assert [it for it in pictures if not (ART / it[0] / f"{it[1]}.svg").exists()] == []


def test_it_has_every_role_enough_affixes_and_a_move_for_each_spell(db):
    assert {it.role for it in SHIPPED.monsters.values()} == set(ROLES) - {"pursuer"}
    assert all(2 <= len(it.members) <= 5 for it in SHIPPED.packs.values())
    for_gear = [it for it in SHIPPED.affixes.values() if "elite" not in it.bearers]
    assert len(for_gear) >= 20
    assert sum(bool(it.move) for it in for_gear) >= len(for_gear) / 3
    spells = models.ItemKind.objects.filter(kind="spell").values_list("pk", flat=True)
    assert set(SHIPPED.spells) == set(spells)


def test_a_hero_can_walk_off_every_warning_in_time_on_open_floor():
    """The toll is hidden from, and a shared blow is stood on."""
    grid = Grid(Layout(("." * 31,) * 31), set(), set())
    powers = {slug for it in SHIPPED.classes.values() for slug in it.first + it.second}
    for move in SHIPPED.moves.values():
        if move.warning and not move.shared and move.slug not in {"toll", *powers}:
            marked = set(areas.covered(grid, move, (15, 15), (16, 15)).tiles)
            steps = max(len(route(grid, it, (grid.open - marked).__contains__)) for it in marked)
            assert max(0.8, 0.35 + 0.2 * steps) <= move.warning <= 1.5, move.slug


def test_some_monster_roams_at_every_level():
    ranges = [it.roams for it in SHIPPED.monsters.values() if it.roams]
    assert all(any(low <= level <= high for low, high in ranges) for level in range(1, 101))


@pytest.mark.parametrize("look", SHIPPED.classes)
def test_a_new_hero_beats_a_roaming_monster_by_only_attacking(look):
    for slug in (slug for slug, it in SHIPPED.monsters.items() if it.roams[:1] == (1,)):
        legend = {"X": {"type": "monster", "kind": slug, "level": 1}}
        field = draw(". 1 X .", legend=legend, tables=SHIPPED, look=look)
        field.hero(1).attacks()
        field.until("minion_died")
        assert field.hero(1).health > 50


def test_a_new_hero_can_finish_the_maps_in_order_and_is_of_each_ones_level(db):
    """With monsters that barely hurt: `simulate_adventure` measures how hard they are."""
    heroes = None
    for slug in LAIRS:
        content = loading.content(slug)
        mild = replace(content.tuning, monster_attack=1, monster_attack_per_level=0)
        trial = Trial(replace(content, tuning=mild), "1", (Member("mage"),), 1, geared=False)
        [hero] = heroes = heroes or trial.heroes()
        assert hero.level >= content.map.min_level
        hero.next_step_at = 0
        outcome = Visit(trial, heroes).play()
        chests = {it.id for it in content.map.adventure_things if isinstance(it, things.Chest)}
        assert (outcome.won, len(outcome.boss_fights)) == (True, 1)
        assert outcome.upgrades >= 1
        assert set(hero.progress.chests[slug]) == chests


def test_a_sites_own_map_keeps_its_slug_and_no_portal_leads_into_it(db):
    Shipped.objects.filter(key__in=[f"map:{it}" for it in places.SLUGS]).delete()
    models.Map.objects.filter(pk__in=places.SLUGS).delete()
    for slug in "camp", "camp-2", "abbey":
        publishing.publish(slug, Blueprint(name="Ours", rows=("@.",)))
    adventure.install()
    adventure.install()

    def portals(slug):
        placed = publishing.published(models.Map.objects.get(pk=slug)).things
        return {it.to for it in placed if isinstance(it, things.Portal)}

    assert models.Map.objects.filter(name="Ours").count() == 3
    assert adventure.camp_slug() == "camp-3"
    assert portals("camp-3") == {"granary", "abbey-2", "hollow", "arena", "default"}
    assert portals("abbey-2") == portals("granary") == portals("arena") == {"camp-3"}
