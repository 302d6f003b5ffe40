"""Cards earned by duels and by kills."""

import json
from collections import Counter
from itertools import count

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from game.duel import collection, earning, ladder, quarry
from game.duel.content import catalog
from game.duel.matches import Finisher, Outcome
from game.duel.models import Card, DuelSettings, KillCount, Opponent, OwnedCard
from game.duel.signals import match_ended
from game.dungeon import loading
from game.dungeon.campaigns import stories
from game.dungeon.maps import publishing
from game.dungeon.models import Map
from game.dungeon.realms import open_realm
from game.dungeon.rules.adventure.things import PlacedMonster, PlacedPack
from game.dungeon.rules.commands import Attack
from game.dungeon.store import RealmStore
from game.forest import runs
from game.forest.content.starting import LEVELS
from game.forest.models import Runner
from game.forest.rules import waves
from game.forest.rules.commands import GiveUp
from game.forest.rules.heroine import Build
from game.forest.rules.names import BOSS
from game.forest.rules.world import KIND
from game.lobby import achievements, download, totals
from game.parties import news
from tests.forest.test_store import Visit
from tests.rooms import seats

_matches = count()


def earned(player):
    return list(
        OwnedCard.objects.filter(player=player).order_by("pk").values_list("card", flat=True)
    )


def counted(player):
    return dict(KillCount.objects.filter(player=player).values_list("kind", "count"))


def duel(winner, loser, reason="slain", cards=9, **terms):
    """A side is a player, or a computer's level."""

    def side(who, won):
        player, computer = (None, who) if isinstance(who, str) else (who.pk, None)
        return Finisher(player, computer, won, cards, 1 if won or reason != "slain" else 0)

    sides = [side(winner, True), side(loser, False)]
    match_ended.send(None, outcome=Outcome(f"m{next(_matches)}", False, reason, sides, **terms))


def kill(player, slug, times=1):
    earning.for_kills("dungeon", {(player.pk, slug): times})


def commit_after_a_rollback(write):
    """As the rooms' writer does when another job of the same transaction has failed."""
    with transaction.atomic():
        write()
        transaction.set_rollback(True)
    write()


def test_each_win_earns_a_card_and_so_does_every_second_loss(ann, bob):
    gains = []
    for _ in range(4):
        duel(ann, bob)
        gains.append((len(earned(ann)), len(earned(bob))))
    assert gains == [(1, 0), (2, 1), (3, 1), (4, 2)]
    assert not set(earned(ann)) & collection.starting_cards()


@pytest.mark.parametrize("how", [{"reason": "conceded"}, {"reason": "abandoned"}, {"cards": 2}])
def test_a_duel_that_was_not_played_out_earns_nothing(ann, bob, how):
    duel(ann, bob, **how)
    duel(ann, bob, **how)
    duel("hard", bob)
    assert earned(ann) == earned(bob) == []


def test_duels_alone_give_every_published_card_and_the_commoner_ones_sooner(ann):
    Card.objects.filter(pk="bat").update(status="retired")
    own = collection.Collection(ann.pk)
    for number in range(len(own.published) - len(own.owned) + 1):
        sides = [Finisher(ann.pk, None, True, 9, 1), Finisher(None, "easy", False, 9, 0)]
        earning.for_duel(Outcome(f"seed{number}", False, "slain", sides))
    assert set(earned(ann)) == own.published.keys() - own.owned.keys()
    turns = {it: [] for it in earning.WEIGHTS}
    for turn, slug in enumerate(earned(ann)):
        turns[own.published[slug].rarity].append(turn)
    common, legendary = (sum(turns[it]) / len(turns[it]) for it in ("common", "legendary"))
    assert common < legendary
    assert "collector" in {it.achievement.slug for it in achievements.review(ann.pk) if it.earned}


def test_a_first_win_on_the_ladder_opens_the_next_rung_and_earns_the_prize(ann):
    first, second, *_ = Opponent.objects.all()
    duel("easy", ann, opponent=first.slug)
    assert totals.of(ann.pk)[ladder.DEED] == 0
    duel(ann, "easy", opponent=first.slug)
    assert (earned(ann), ladder.of(ann.pk)[second]) == ([first.prize], "next")

    Opponent.objects.filter(pk=second.pk).update(prize=first.prize)
    duel(ann, "easy", opponent=second.slug)
    duel(ann, "easy", opponent=first.slug)
    sources = OwnedCard.objects.order_by("pk").values_list("source", flat=True)
    assert (list(sources), totals.of(ann.pk)[ladder.DEED]) == (["ladder", "ladder", "duel"], 2)

    duel(ann, "hard", opponent=Opponent.objects.last().slug)
    reached = {it.achievement.slug for it in achievements.review(ann.pk) if it.earned}
    assert "top-of-the-ladder" in reached


def test_the_tenth_kill_earns_the_card_and_the_first_of_a_boss(ann, django_assert_num_queries):
    kill(ann, "bat", 8)
    kill(ann, "some-campaign.bat")
    assert (earned(ann), counted(ann)) == ([], {"bat": 9})
    kill(ann, "bat")
    kill(ann, "the-last-page.rat-king")
    assert earned(ann) == ["bat", "rat-king"]
    with django_assert_num_queries(2):
        kill(ann, "bat")
    with django_assert_num_queries(1):
        kill(ann, "ballista")


def test_where_all_is_unlocked_a_card_is_kept_without_a_word(ann):
    DuelSettings.objects.update(all_unlocked=True)
    kill(ann, "rat-king")
    assert (earned(ann), news.games_with(ann.pk)) == (["rat-king"], [])


def test_a_realm_counts_a_kill_once_in_the_commit_that_stores_it(ann):
    Map.objects.filter(pk="default").update(text="@ M", max_level=1)
    loading.hero_row(ann.pk)
    realm_id = open_realm("default").pk
    KillCount.objects.bulk_create(KillCount(player=ann, kind=it, count=9) for it in ("rat", "bat"))

    def fight():
        store = RealmStore(realm_id)
        game = store.load({1: ann.pk}, 0)
        seats.seat(game, 1, ann.pk)
        seats.set_away(game, 1, False)
        [hero], [minion] = store._realm.heroes.values(), store._realm.minions.values()
        hero.tile, minion.health = minion.tile, 1
        with CaptureQueriesContext(connection) as queries:
            store.changes()()
        assert not any("duel_" in it["sql"] for it in queries)
        game.apply(1, Attack(minion=minion.id))
        game.advance(2)
        assert minion.health == 0
        return store, minion.kind.slug

    fight()  # A crash loses the kill and its count together.
    assert earned(ann) == []
    store, kind = fight()
    commit_after_a_rollback(store.changes())
    if later := store.changes():
        later()
    assert (earned(ann), counted(ann)[kind]) == ([kind], 10)


def slay(visit, slug, times):
    world = visit.game.run.world
    world.pack.add([0j] * times, kind=KIND[slug], health=0)
    waves.remove_dead(world)


def reach_totem(visit):
    world = visit.game.run.world
    world.heroines[0].at = world.terrain.goal
    visit.walk()


def test_a_run_counts_a_level_once_through_a_crash_a_pause_and_a_resumed_totem(ann):
    run = runs.open_run(ann.pk)
    slay(Visit(run, ann.pk), "hungry-wolf", 50)  # Lost in a crash, with the level.
    visit = Visit(run, ann.pk)
    slay(visit, "hungry-wolf", 4)
    visit.game.leave(1, "dropped")
    visit.commit()

    visit = Visit(run, ann.pk)
    slay(visit, "hungry-wolf", 3)
    reach_totem(visit)
    commit_after_a_rollback(visit.store.changes())
    assert (earned(ann), counted(ann)) == ([], {"hungry-wolf": 7})

    visit = Visit(run, ann.pk)
    visit.game._draw_lots()
    with CaptureQueriesContext(connection) as queries:
        visit.commit()
    assert not any("duel_" in it["sql"] for it in queries)
    slay(visit, "hungry-wolf", 3)
    visit.game.run.saved.builds[0].health = 0
    visit.game.apply(1, GiveUp())
    visit.commit()
    assert (earned(ann), counted(ann)) == (["hungry-wolf"], {"hungry-wolf": 10})


def test_the_level_on_which_a_run_is_given_up_counts_for_nothing(ann):
    visit = Visit(runs.open_run(ann.pk), ann.pk)
    slay(visit, "hungry-wolf", 10)
    visit.game.apply(1, GiveUp())
    visit.commit()
    assert counted(ann) == {}


def test_a_party_shares_its_kills_but_not_with_the_absent_or_the_deleted(ann, bob):
    away, deleted = (Player.objects.create_user(it) for it in ("away", "deleted"))
    run = runs.open_run(ann.pk)
    visit = Visit(run, ann.pk)
    visit.game.run.regroup([Build(it.pk, it.username, 100) for it in (ann, bob, away, deleted)])
    visit.game.run.world.heroines[2].ticks_away = 100
    Runner.objects.create(run_id=run, index=3, player=deleted, name="deleted")
    deleted.delete()
    slay(visit, BOSS, 1)
    reach_totem(visit)
    visit.commit()
    assert sorted(OwnedCard.objects.values_list("player", "card")) == [
        (ann.pk, BOSS),
        (bob.pk, BOSS),
    ]


def test_shipped_content_has_enough_of_each_kind_that_earns_a_card():
    """In three visits or runs, since an empty realm starts afresh. Heroes flee from pursuers."""
    supply = Counter({BOSS: 1})
    for wave in (wave for level in LEVELS for wave in level.waves):
        supply[wave.enemy] += quarry.KILLS if wave.every else wave.count
    [story], site = stories.listed(), loading.catalog()
    own = story.campaign
    adventure = Map.objects.filter(rules="adventure")
    for maps, packs, monsters in (
        (map(publishing.published, adventure), site.packs, site.monsters),
        (own.maps.values(), site.packs | own.packs, site.monsters | own.monsters),
    ):
        for thing in (thing for it in maps for thing in it.things):
            kinds = [thing.kind] if isinstance(thing, PlacedMonster) else []
            if isinstance(thing, PlacedPack):
                kinds = packs[thing.kind].members
            supply.update(it for it in kinds if monsters[it].role != "pursuer")
    needed = {it: quarry.needed(catalog.PUBLISHED[it].rarity) for it in catalog.EARNED_BY_KILLS}
    assert [slug for slug, kills in needed.items() if 3 * supply[slug] < kills] == []
    assert not needed.keys() & collection.starting_cards()


def test_a_new_card_is_shown_by_the_first_page_that_claims_it(client, ann, bob):
    kill(ann, "bat", 10)
    kill(bob, "rat", 10)
    duel(ann, "hard", opponent=(first := Opponent.objects.first()).slug)
    assert client.post("/duel/earned.json", {"card": "bat"}).status_code == 401
    client.force_login(ann)
    bat, prize = client.get("/duel/earned.json").json()
    assert (bat["card"]["card"], bat["why"], bat["name"], bat["kills"]) == (
        "bat",
        "kills",
        "Cave Bat",
        10,
    )
    assert (prize["why"], prize["name"]) == ("ladder", first.name)
    claims = [
        client.post("/duel/earned.json", {"card": it}) for it in ("bat", "bat", first.prize, "")
    ]
    assert [it.json()["first"] for it in claims] == [True, False, True, False]
    assert (news.games_with(ann.pk), news.games_with(bob.pk)) == ([], ["duel"])


def test_counts_are_in_the_download_and_go_with_the_account(ann):
    kill(ann, "bat", 3)
    kill(ann, "rat-king")
    kills = json.loads("".join(download.as_json(ann)))["duel"]["kills"]
    assert kills == [{"kind": "bat", "count": 3}, {"kind": "rat-king", "count": 1}]
    Player.objects.filter(pk=ann.pk).delete()
    assert (KillCount.objects.count(), OwnedCard.objects.count()) == (0, 0)


def test_the_list_of_cards_says_how_each_is_earned(client, ann):
    KillCount.objects.create(player=ann, kind="bat", count=4)
    Opponent.objects.filter(rung=1).update(prize="warrior", name="Pip")
    Card.objects.filter(pk="knight").update(earned_from="no-such-monster")
    client.force_login(ann)
    cards = {it["id"]: it for it in client.get("/api/v1/cards").json()}
    bat = {"monster": "Cave Bat", "places": ["The Dungeon"], "kills": 4, "needed": 10}
    assert cards["bat"]["hunt"] == bat
    king = cards["rat-king"]["hunt"]
    assert (king["places"], king["needed"]) == (["The Dungeon", "The Last Page"], 1)
    assert cards["hungry-wolf"]["hunt"]["places"] == ["The Forest"]
    assert (cards["warrior"]["prize_of"], cards["knight"]["hunt"]) == ("Pip", None)
