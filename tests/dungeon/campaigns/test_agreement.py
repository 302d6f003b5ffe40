"""The checker against the real rules, on generated campaigns. `SEEDS=2000` tries more."""

import os
from collections import Counter
from random import Random

from game.dungeon.rules.adventure import commands as c
from game.dungeon.rules.adventure import packs, spawning, things
from game.dungeon.rules.campaigns.checker import proof, report
from game.dungeon.rules.campaigns.checker.places import Floor
from game.dungeon.rules.campaigns.checker.proof import Proof
from game.dungeon.rules.campaigns.checker.ways import deeds
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.campaigns.story import Story
from tests.dungeon.campaigns import generated
from tests.dungeon.campaigns.table import SITE, Table

SEEDS = range(int(os.environ.get("SEEDS", 60)))


def stories():
    return ((seed, Story(Campaign.of(generated.campaign(seed)))) for seed in SEEDS)


def follow(story, way):
    """Plays a way on the real rules, with every map in a new realm."""
    first = way[0] if way and way[0].verb == "answer" else None
    hero = Table(story).hero(gold=(first and first.gold) or 0)
    hero.fresh_realms = True
    floors = {slug: Floor(story, slug) for slug in story.campaign.maps}
    for deed in way:
        if deed.at:
            assert hero.map == deed.map
            taken = hero.world.blocks_heroes(deed.at)
            goals = hero.world.grid.exits(deed.at) if taken else [deed.at]
            hero.walks(goals, avoid=floors[hero.map].thresholds.keys() - {deed.at})
        if deed.gold is not None and deed is not first:
            hero.edit(gold=deed.gold)
        act(hero, deed)
        for text in deed.answers:
            assert hero.answers(hero.question["answers"].index(text)) == "done"
    return hero


def act(hero, deed):
    match deed.verb:
        case "walk" | "enter":
            hero.walks({deed.to})
        case "use" | "travel":
            # The checker takes it that a hero can shake off a monster that it leaves alive.
            it = hero.world.heroes[hero.hero]
            hero.stage.call(packs.release, hero.world, it, it.packs)
            assert hero.uses(deed.subject) == "done"
        case "kill":
            hero.beats(deed.subject)
        case "buy":
            hero.edit(gold=15)
            hero.does(c.Buy(f"{hero.map}-person", 0))
        case "lose":
            hero.drop(deed.subject)
        case "level":
            hero.edit(level=int(deed.subject))


def wander(story, dice, turns):
    """Whatever a player might do, in realms that are kept or not."""
    hero = Table(story).hero()
    for _ in range(turns):
        yield hero
        hero.fresh_realms, roll = dice.random() < 0.5, dice.random()
        thing = dice.choice(list(hero.world.things.values()))
        if hero.question and roll < 0.8:
            hero.answers(dice.randrange(len(hero.question["answers"])))
        elif roll < 0.03:
            hero.restarts()
        elif roll < 0.1:
            hero.edit(**dice.choice([{"gold": 0}, {"gold": 20}, {"level": 3}]))
        elif roll < 0.14 and hero.backpack:
            hero.drop(hero.carries[0])
        elif roll < 0.18 and hero.world.followers:
            hero.stage.call(spawning.vanish, hero.world, *hero.world.followers.values())
        elif (path := hero.path(hero.around(thing))) is not None and hero.follows(path):
            if isinstance(thing, things.PlacedMonster):
                hero.beats(thing.id)
            elif isinstance(thing, things.Plate):
                hero.walks({thing.tile})
            else:
                hero.uses(thing.id)


def test_a_way_that_the_checker_finds_can_be_played_to_the_end(monkeypatch):
    played = 0
    for seed, story in stories():
        # Half of them get their way as a campaign does that is too large for the shortest.
        monkeypatch.setattr(proof, "_WORK_FOR_SHORTEST", seed % 2 * 10**7)
        found = Proof(story, SITE)
        if ending := found.first_in(found.ended):
            assert follow(story, deeds(ending[0])).count("ended"), seed
            played += 1
    assert played > len(SEEDS) / 4


def test_no_play_reaches_an_ending_that_it_calls_unreachable():
    seen = Counter()
    for seed, story in stories():
        found = report.check(story, SITE)
        unreachable = any(it.code == "no_way_to_end" for it in found.findings)
        if unreachable or (found.way and seed % 2 == 0):
            ended = any(hero.count("ended") for hero in wander(story, Random(seed), 60))
            assert not (ended and unreachable), seed
            seen[unreachable, ended] += 1
    assert seen[True, False] > len(SEEDS) / 8
    assert seen[False, True] > len(SEEDS) / 30  # So this wandering can find an ending.


def test_wherever_play_leads_in_a_campaign_without_dead_ends_the_ending_can_be_reached():
    tried = 0
    for seed, story in stories():
        found = Proof(story, SITE)
        if found.can_be(found.ended) and not any(found.dead_ends(found.ended)):
            *_, hero = wander(story, Random(seed), 12)
            values = {it: hero.count(*it) for it in found.model.space.highest}
            assert found.stranded([values]) == [], seed
            tried += 1
    assert tried > len(SEEDS) / 12
