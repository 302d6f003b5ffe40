"""The bots that measure balance, on content that they have never met."""

from math import inf, nan
from statistics import median

import pytest

from game.dungeon.content.shorthand import does, move
from game.dungeon.rules.adventure import events
from game.dungeon.rules.adventure.bots import lairs, measures
from game.dungeon.rules.adventure.bots.trials import Member, Trial, Visit
from game.dungeon.rules.adventure.catalog import HeroClass
from game.dungeon.rules.events import Hit, MinionDied, Moved
from game.dungeon.rules.game import Dungeon
from tests.dungeon.adventure.field import content, monster

KNIGHT = Member("knight")
ROOM = ". . . . . . . . .", "@ . . . . . . X .", ". . . . . . . . ."


def place(*rows, legend=None, **options):
    """Its knight has no power that slays at a blow."""
    made = content(rows, legend=legend, **options)
    made.catalog.classes["knight"] = HeroClass(
        slug="knight", name="Knight", basic="cut", first=("blast",) * 2, second=("blast",) * 2
    )
    return made


def against(foe, *moves):
    return place(
        *ROOM,
        legend={"X": {"type": "monster", "kind": foe.slug, "level": 1}},
        moves=moves,
        monsters=[foe],
    )


def watch(where, heroes=1, **options):
    """The outcome, and each event with its time."""
    heard = []

    class Watched(Dungeon):
        def _after_change(self):
            super()._after_change()
            seen = {id(event) for _, event in heard}
            heard.extend(
                (self.realm.now, it.data) for it in self.news.events if id(it.data) not in seen
            )

    trial = Trial(where, "1", (KNIGHT,) * heroes, 1, **{"most_seconds": 90} | options)
    return Visit(trial, trial.heroes(), Watched).play(), heard


def of(heard, kind):
    return [(when, event) for when, event in heard if isinstance(event, kind)]


def test_a_bot_finds_the_key_opens_the_door_and_meets_the_boss_last():
    legend = {
        "D": {"type": "door", "key": "brass"},
        "c": {"type": "chest", "key": "brass"},
    }
    where = place("K . . . . . . D @ . . . . . r . c", legend=legend, monster_attack=1)
    outcome, heard = watch(where)
    assert (outcome.won, len(outcome.pack_fights), len(outcome.boss_fights)) == (True, 1, 1)
    assert watch(where)[0] == outcome
    assert [event.thing.open for _, event in of(heard, events.ThingChanged)] == [True]


def test_a_map_whose_key_is_missing_is_not_cleared():
    outcome, _ = watch(place("@ D . r", legend={"D": {"type": "door", "key": "brass"}}))
    assert (outcome.won, outcome.seconds < 2) == (False, True)


def test_a_bot_dodges_after_its_reaction_and_a_reckless_one_falls():
    where = against(monster("brute", "smash", step_seconds=0, health=600))
    outcome, heard = watch(where, lives=1)
    began = of(heard, Hit)[0][0]
    steps = [when for when, _ in of(heard, Moved)]
    warned = [when for when, _ in of(heard, events.Warned) if when > began][:-1]
    delays = [min(step for step in steps if step > when) - when for when in warned]
    assert outcome.won
    assert median(delays) == pytest.approx(0.35)
    assert not watch(where, lives=1, dodges=False)[0].won


def test_bots_gather_on_a_shared_mark():
    hug = move(
        "hug",
        "Hug",
        "quake",
        does("damage", 100),
        shared=True,
        warning=3,
        aim="random_tiles",
        reach=4,
        cooldown=4,
    )
    _, heard = watch(against(monster("aunt", "hug", step_seconds=0, health=900), hug), heroes=2)
    wounds = [hit.damage for _, hit in of(heard, Hit) if hit.on.hero]
    assert len(wounds) >= 4
    assert max(wounds) < 8


def test_a_bot_kills_the_healer_first_though_it_is_farther():
    legend = {"H": {"type": "monster", "kind": "nurse", "level": 1}}
    nurse = monster("nurse", role="healer", step_seconds=0, notice=8)
    where = place(". . . . . .", "@ . r . . H", legend=legend, monsters=[nurse], monster_health=400)
    _, heard = watch(where)
    first_dead = of(heard, MinionDied)[0][1].id
    assert not [it for _, it in of(heard, events.MinionMoved) if it.id == first_dead]


def test_a_bot_drinks_and_raises_a_friend():
    where = against(monster("biter", "bite", attack=290, health=1500))
    _, heard = watch(where, heroes=2, potions=1)
    kinds = {event.__struct_config__.tag for _, event in heard}
    assert {"drank", "raised"} <= kinds


def test_a_boss_is_met_alone_in_its_lair_or_in_a_hall():
    where = place("@ r . . . . . . . . . . . . . . K", monster_attack=1)
    for lair in lairs.of(where)["king"], lairs.hall(where, "king", 2):
        outcome = Trial(lair, "1", (KNIGHT,), lair.map.min_level, lives=1).play()
        assert (outcome.won, outcome.pack_fights, len(outcome.boss_fights)) == (True, [], 1)


@pytest.mark.parametrize(
    ("measure", "figure", "holds"),
    [
        (measures.BOSS_WINS, 90, True),
        (measures.BOSS_WINS, 49, False),
        (measures.RECKLESS_WINS, 10, False),
        (measures.BOSS_SECONDS, inf, False),
        (measures.MIXED_TIME, nan, False),
    ],
)
def test_a_bound_holds_only_for_a_figure_inside_it(measure, figure, holds):
    assert measure.row("", 1, figure, 1).holds == holds
