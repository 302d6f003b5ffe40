import itertools

from django.contrib.staticfiles import finders
from django.template.loader import render_to_string
from django.templatetags.static import static
from PIL import Image

from accounts.models import Player
from game.dungeon.models import Map, Playtest
from game.dungeon.realms import open_realm
from game.forest import runs
from game.lobby import playing
from game.rooms.models import Room, Seat
from tests.harness import past

_slots = itertools.count(1)


def seat(room_id, *players, **columns):
    game = Room.objects.get(pk=room_id).game
    for player in players:
        Seat.objects.create(room_id=room_id, game=game, slot=next(_slots), player=player, **columns)
    return room_id


def test_each_game_shows_its_players_and_a_way_in(client, ann, bob):
    realm = seat(open_realm("default").pk, ann)
    deep = seat(open_realm("crypt").pk, bob)
    match = seat(past.duel(ann, computer="hard", finished=False), ann)
    run = seat(past.run(bob, ending=None), bob)

    for page in client.get("/").text, client.get("/playing/").text:
        for link in f"/dungeon/{realm}/", f"/duel/{match}/", f"/forest/{run}/?watch=1":
            assert f'href="{link}"' in page
        assert f'href="/dungeon/{deep}/?watch=1"' in page
        assert f'href="/dungeon/{deep}/"' not in page
        for words in "Needs level 3", "Computer (hard)", "/players/Bob/", "2 players are here":
            assert words in page


def test_the_camp_is_offered_while_it_exists_and_no_private_realm_is_listed(client, ann):
    Map.objects.filter(pk="crypt").update(rules="adventure", shared=False)
    private = seat(open_realm("crypt").pk, ann)

    page = client.get("/").text
    assert ('href="/dungeon/?map=camp"' in page, private in page) == (True, False)
    Map.objects.filter(pk="camp").update(published=False)
    assert "?map=camp" not in client.get("/").text


def test_what_only_a_link_leads_to_is_not_listed(client, ann, bob):
    party = seat(runs.open_run(ann.pk, party=True), ann)
    trial = seat(Room.objects.create(game="playtest").pk, bob)
    Playtest.objects.create(room_id=trial, tester=bob, slug="secret", blueprint={}, level=1)
    seat(Room.objects.create(pk="hall", game="duel").pk, ann, destination="hall:c0de-word")

    page = client.get("/").text

    for private in party, trial, "Bob", "c0de-word":
        assert private not in page


def test_join_is_offered_only_beside_those_who_are_in_the_queue(client, ann, bob):
    hall = seat(Room.objects.create(pk="hall", game="duel").pk, ann)
    assert "?queue=1" not in client.get("/playing/").text
    seat(hall, bob, destination="hall:queue")
    page = client.get("/playing/").text
    assert ("?queue=1" in page, "Bob" in page, "Анна" in page) == (True, True, False)


def test_a_crowd_costs_no_more_than_a_few(client, django_assert_max_num_queries, monkeypatch):
    monkeypatch.setattr(playing, "SEATS_READ", 20)
    for number in range(30):
        seat(open_realm("default").pk, Player.objects.create(username=f"p{number}"))

    with django_assert_max_num_queries(7):
        page = client.get("/playing/").text

    assert page.count("?watch=1") == playing.ROOMS_SHOWN
    assert "Hundreds are playing" in page


def test_the_manifest_names_icons_of_the_sizes_that_it_says(client):
    icons = client.get("/manifest.webmanifest").json()["icons"]
    assert {it["purpose"] for it in icons} == {"any", "maskable"}
    for icon in icons:
        with Image.open(finders.find(icon["src"].removeprefix(static("")))) as image:
            assert "{}x{}".format(*image.size) == icon["sizes"]


def test_the_manifest_has_a_shortcut_to_each_game(client):
    assert client.get("/manifest.webmanifest").json()["shortcuts"][:3] == [
        {"name": "The Dungeon", "url": "/dungeon/"},
        {"name": "BattleScript", "url": "/duel/"},
        {"name": "The Forest", "url": "/forest/"},
    ]


def test_the_page_for_a_fault_needs_neither_a_request_nor_the_database(django_assert_num_queries):
    with django_assert_num_queries(0):
        assert "The ceiling fell in" in render_to_string("500.html")
