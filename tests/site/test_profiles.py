import json
import re

import pytest
from django.contrib.staticfiles import finders

from accounts.models import Player
from game.duel.lobby import chart
from game.duel.models import OwnedCard, Rating
from game.dungeon.game_type import edit_hero
from game.dungeon.models import Affix, Item, Wager
from game.lobby import achievements, totals
from tests.harness import past


def earned(player):
    return {it.achievement.slug for it in achievements.review(player.pk) if it.earned}


def test_anyone_opens_a_profile_but_not_its_backpack(client, ann, bob):
    past.find(ann, "oak-club", "hand")
    past.find(ann, "war-hammer")
    match = past.duel(ann, bob)
    past.run(ann, bob, score=4321)

    page = client.get("/players/АННА/").text

    for shown in "Oak Club", f"/duel/{match}/replay/", "/players/Bob/", "4,321", "Victory":
        assert shown in page
    for hidden in "War Hammer", "ann@example.com", "/profile/settings/":
        assert hidden not in page
    assert "Defeat" in client.get("/players/Bob/").text
    client.force_login(ann)
    assert "War Hammer" in client.get("/profile/").text


@pytest.mark.parametrize("name", ["nobody", "%3F%3F%3F"])
def test_no_such_profile(client, name):
    assert client.get(f"/players/{name}/").status_code == 404


def test_the_chart_follows_the_last_rated_duels_and_says_so_in_words(client, ann, bob, monkeypatch):
    assert chart.rating_charts(ann.pk) == []
    ratings = []
    for players in (ann, bob), (ann, bob), (bob, ann):
        past.duel(*players, rated=True)
        ratings.append(int(str(Rating.objects.get(player=ann))))
    past.duel(ann, bob)

    page = client.get("/players/Анна/").text

    assert f"In 3 rated duels, the rating went from 1000 to {ratings[-1]}." in page
    points = re.search(r'<polyline points="([^"]+)', page)[1].split()
    heights = [float(point.split(",")[1]) for point in points]
    assert 100 > heights[0] > heights[1] > heights[2] < heights[3]
    monkeypatch.setattr(chart, "MATCHES", 2)
    assert chart.rating_charts(ann.pk)[0]["first"] == ratings[0]


def test_each_achievement_comes_with_its_deed_and_no_sooner(ann, bob):
    def gains():
        new = earned(ann) - had
        had.update(new)
        return new

    had = set()
    past.duel(bob, ann)
    past.duel(ann, computer="easy")
    past.duel(ann, bob, finished=False)
    past.give(past.find(bob, "oak-club"), ann)
    past.run(ann, level=3, ending=None)
    assert gains() == set()

    potion = past.find(ann, "health-potion")
    assert gains() == {"finder"}
    past.give(potion, bob)
    assert gains() == {"open-hand"}
    for spell in "spark", "fireball", "starfall":
        assert gains() == set()
        past.find(ann, spell, "spell_book")
    assert gains() == {"scholar"}
    for level, slugs in (4, set()), (5, {"seasoned"}), (15, {"legend"}):
        edit_hero(ann.pk, {"level": level})
        assert gains() == slugs

    past.duel(ann, computer="hard")
    assert gains() == {"clockwork"}
    past.duel(ann, bob, rated=True)
    assert gains() == {"first-win"}
    for number in range(8):
        past.duel(ann, Player.objects.create_user(f"rival{number}"), rated=True)
    assert gains() == {"card-sharp"}
    past.duel(bob, ann, rated=True)
    assert gains() == {"regular"}

    for number in range(25):
        assert number < 24 or gains() == set()
        OwnedCard.objects.create(player=ann, card=f"card-{number}")
    assert gains() == {"collector"}
    for rung, slugs in (9, set()), (10, {"top-of-the-ladder"}):
        totals.keep_highest(ann.pk, "ladder", rung)
        assert gains() == slugs
    totals.add_one(ann.pk, tournaments_won=True)
    assert gains() == {"champion"}

    past.run(ann)
    assert gains() == {"wayfarer"}
    past.run(bob, ann, level=2)
    assert gains() == {"totem", "company"}
    for day in 1, 2, 2, 3:
        assert gains() == set()
        past.run(ann, day=f"2020-01-0{day}")
    assert gains() == {"daily"}
    past.run(ann, level=6, ending="won")
    assert gains() == {"homecoming"}
    Wager.objects.create(match="m").stakes.create(hero_id=ann.pk, won=True)
    assert gains() == {"stakes"}
    assert had == {it.slug for it in achievements.registered()}


def test_an_achievement_outlasts_what_earned_it_though_nobody_looked(ann):
    edit_hero(ann.pk, {"level": 5})
    edit_hero(ann.pk, {"level": 1})
    assert earned(ann) == {"seasoned"}


def test_every_achievement_has_its_picture():
    slugs = [it.slug for it in achievements.registered()]
    assert [it for it in slugs if not finders.find(f"art/achievements/{it}.svg")] == []


def test_a_profile_stacks_items_of_one_kind(client, ann):
    for slug in "health-potion", "spark", "health-potion":
        past.find(ann, slug)
    client.force_login(ann)
    page = client.get("/profile/", follow=True).text
    assert "Health Potion ×2</li>" in page
    assert "Spark</li>" in page


def test_a_match_that_was_called_off_is_no_draw_and_no_duel(client, ann, bob):
    past.end_duel(past.duel(ann, bob, finished=False), None, "abandoned")
    past.find(ann, "spark")
    past.run(ann)
    assert "<b>Called off</b>" in client.get("/players/Анна/").text
    assert "wayfarer" not in earned(ann)

    past.end_duel(past.duel(ann, bob, finished=False), None, "slain")
    assert "<b>A draw</b>" in client.get("/players/Анна/").text
    assert "wayfarer" in earned(ann)


def test_a_run_counts_only_for_those_who_stayed(client, ann, bob):
    past.run(ann, bob, left=[bob], level=6, ending="won")

    assert (earned(ann), earned(bob)) == ({"totem", "homecoming"}, set())
    assert "Reached the house" not in client.get("/players/Bob/").text
    assert "/players/Bob/" not in client.get("/players/Анна/").text


def test_old_matches_and_replays_show_a_players_present_name(client, ann, bob):
    match = past.duel(ann, bob)
    before = client.get(f"/duel/{match}/replay.json").text
    bob.username = "Robert"
    bob.save()

    page = client.get(f"/duel/{match}/replay/").text
    assert "Robert" in page
    assert "Bob" not in page
    replay = client.get(f"/duel/{match}/replay.json").json()
    assert replay == json.loads(before.replace("Bob", "Robert"))


def test_each_piece_of_adventure_gear_shows_its_rarity_and_affixes(client, ann):
    affix = Affix.objects.first()
    for place in "armour", "stash":
        past.find(ann, "padded-coat", place)
    Item.objects.update(roll={"level": 3, "rarity": "rare", "affixes": [[affix.pk, 17]]})

    page = client.get("/players/АННА/").text

    assert page.count("Rare · Level 3") == 1
    assert "Armour, which does nothing on a Classic map" in page
    assert "Affixes do nothing" in page
    assert "{amount}" not in page
