"""Downloading one's data, and deleting one's account."""

import json

import pytest
from asgiref.sync import async_to_sync
from django.apps import apps
from django.contrib.admin.models import LogEntry
from django.core import serializers
from django.test import Client

from accounts.models import Ignore, Player, Report, Sanction, Token
from game.duel.models import Match
from game.dungeon.audit import audit
from game.dungeon.campaigns import checking, publishing
from game.dungeon.loading import hero_row
from game.dungeon.models import Hero
from game.dungeon.realms import open_realm
from game.dungeon.rules.campaigns.document import Campaign
from game.forest import runs
from game.forest.models import Run
from game.lobby import deletion
from game.rooms.models import Seat
from tests.dungeon.campaigns.table import ferry
from tests.harness import past
from tests.harness.forms import open_form

PASSWORD = "torch and tallow"
# Each column that points at a player or a hero: where the download has it, and what deletion does.
# "gone" and "cleared" follow from `on_delete`; the others take code in a game's `LobbyPart`.
KNOWN = {
    "account.EmailAddress.user": ("account.email_addresses", "gone"),
    "accounts.Player_groups.player": ("account.groups", "gone"),
    "accounts.Player_user_permissions.player": ("account.permissions", "gone"),
    "accounts.Token.player": ("account.tokens", "gone"),
    "accounts.Ignore.player": ("moderation.ignored", "gone"),
    "accounts.Ignore.ignored": (None, "gone"),  # Another's private choice.
    "accounts.Sanction.player": ("moderation.sanctions", "gone"),
    "accounts.Sanction.by": ("admin_work.log", "cleared"),
    "accounts.Sanction.lifted_by": ("admin_work.log", "cleared"),
    "accounts.Report.accused": ("moderation.reports_received", "gone"),
    "accounts.Report.by": ("moderation.reports_made", "cleared"),
    "accounts.Report.closed_by": ("admin_work.log", "cleared"),
    "accounts.Announcement.by": ("admin_work.announcements", "cleared"),
    "admin.LogEntry.user": ("admin_work.log", "gone"),
    "reversion.Revision.user": ("admin_work.revisions", "cleared"),
    "rooms.Seat.player": ("seats", "given up first"),
    "rooms.PendingEffect.player": ("letters", "gone"),
    "dungeon.Hero.player": ("dungeon.hero", "gone"),
    "dungeon.Item.hero": ("dungeon.items", "given up first"),
    "dungeon.GoldEntry.hero": ("dungeon.gold", "gone"),
    "dungeon.Realm.opened_by": ("dungeon.private_realms", "cleared"),
    "dungeon.Reward.hero": ("dungeon.rewards", "gone"),
    "dungeon.Stake.hero": ("dungeon.wagers", "cleared"),
    "dungeon.Draft.author": ("admin_work.map_drafts", "cleared"),
    "dungeon.MapVersion.author": ("admin_work.map_versions", "cleared"),
    "dungeon.CampaignDraft.author": ("admin_work.campaign_drafts", "cleared"),
    "dungeon.CampaignVersion.author": ("admin_work.campaign_versions", "cleared"),
    "dungeon.Playtest.tester": ("admin_work.playtests", "gone"),
    "duel.Participant.player": ("duel.matches", "cleared"),
    "duel.Rating.player": ("duel.skill", "gone"),
    "duel.BroughtDeck.player": ("duel.skill", "gone"),
    "duel.OwnedCard.player": ("duel.cards", "gone"),
    "duel.KillCount.player": ("duel.kills", "gone"),
    "duel.PlayerDeck.player": ("duel.skill", "gone"),
    "duel.Entrant.player": ("duel.tournaments", "cleared"),
    "duel.Tournament.host": ("duel.tournaments_made", "cleared"),
    "forest.Runner.player": ("forest.runs", "cleared"),
    "parties.Member.player": ("parties.party", "gone"),
    "parties.Friendship.player": ("parties.friends", "gone"),
    "parties.Friendship.friend": ("parties.friends", "gone"),
    "parties.Request.sender": ("parties.requests_sent", "gone"),
    "parties.Request.recipient": ("parties.requests_received", "gone"),
    "parties.Line.speaker": ("parties.said", "gone"),
    "parties.Line.owner": (None, "gone"),  # What others said.
    "parties.Line.to": (None, "gone"),
    "lobby.Award.player": ("achievements", "gone"),
    "lobby.Total.player": (None, "gone"),  # Counts of the matches and runs that it lists.
}


@pytest.fixture
def browser(ann):
    client = Client()
    client.force_login(ann)
    return client


@async_to_sync
async def text_of(response):
    return b"".join([chunk async for chunk in response]).decode()


def downloaded(client):
    return json.loads(text_of(client.get("/profile/data.json")))


def everything():
    """The whole database as text, with the replays unpacked."""
    rows = [row for model in apps.get_models() for row in model._base_manager.all()]
    replays = [Client().get(f"/duel/{it.pk}/replay.json").text for it in Match.objects.all()]
    return serializers.serialize("json", rows, ensure_ascii=False) + "".join(replays)


def test_download_and_deletion_know_all_that_points_at_a_player(browser):
    fates = {"CASCADE": "gone", "SET_NULL": "cleared", "PROTECT": "given up first"}
    found = {
        f"{model._meta.label}.{field.name}": fates[field.remote_field.on_delete.__name__]
        for model in apps.get_models(include_auto_created=True)
        for field in model._meta.fields
        if field.related_model in (Player, Hero)
    }
    assert found == {column: fate for column, (_, fate) in KNOWN.items()}
    data = downloaded(browser)
    for path in filter(None, (path for path, _ in KNOWN.values())):
        part, _, key = path.partition(".")
        assert key in data[part] if key else part in data


def test_the_download_has_their_play_and_no_secret_or_anothers_business(browser, ann, bob):
    past.give(past.find(bob, "oak-club"), ann)
    match = past.duel(ann, bob, rated=True)
    past.duel(ann, bob, finished=False)
    past.run(ann, bob, score=777)
    Token.issue(ann, "my bot")
    tell_tale = Player.objects.create_user("Telltale")
    Ignore.objects.create(player=tell_tale, ignored=ann)
    Sanction.objects.create(player=ann, kind="mute", reason="Shouting", by=tell_tale)
    Report.objects.create(accused=ann, by=tell_tale, reason="In confidence")
    Report.objects.create(accused=bob, by=ann, reason="Rude", chat="Bob: overheard")

    response = browser.get("/profile/data.json")

    data = json.loads(text := text_of(response))
    assert int(response["Content-Length"]) == len(text.encode())
    assert response["Content-Disposition"].startswith("attachment")
    assert (data["version"], data["account"]["email"]) == (1, "ann@example.com")
    assert data["dungeon"]["items"][0]["kind"] == "oak-club"
    assert [it["source"] for it in data["dungeon"]["ledger"]] == ["hero"]
    assert (data["duel"]["matches"][0]["match"], data["duel"]["skill"]["rating"] > 1000) == (
        match,
        True,
    )
    assert data["duel"]["matches"][0]["opponent"] == "Bob"
    [run] = data["forest"]["runs"]
    assert (run["score"], run["name"], run["stayed"]) == (777, "Анна", True)
    assert data["moderation"]["sanctions"][0]["reason"] == "Shouting"
    secrets = ann.password, Token.objects.get().digest, browser.session.session_key, '"deck"'
    for private in *secrets, "bob@example.com", "Telltale", "In confidence", "overheard":
        assert private not in text
    assert Client().get("/profile/data.json").status_code == 302


def test_the_download_has_their_progress_under_todays_names_and_their_campaigns(browser, ann):
    renamed = json.loads(json.dumps(ferry()).replace('"toad-beaten"', '"thief-caught"'))
    for version in ferry(), renamed:
        publishing.publish(checking.check(Campaign.of(version)), author=ann)
    publishing.save_draft("sequel", "Sequel", {}, ann, None)
    variables = ["flag:hired", "flag:toad-beaten", "key:boathouse-key", "quest_item:mussel"]
    played = {slug: {"variables": dict.fromkeys(variables, 1)} for slug in ("the-ferry", "gone")}
    hero = hero_row(ann.pk)
    hero.progress = {"version": 1, "progress": {"campaigns": played}}
    hero.save()

    data = downloaded(browser)

    steps = ["Find what took the bell.", "Search its hoard."]
    assert data["dungeon"]["campaigns"] == [
        {
            "slug": "the-ferry",
            "name": "The Last Ferry",
            "ended": False,
            "quests": [{"name": "No Bell, No Boat", "steps": steps, "done": False}],
            "keys": ["The boathouse key"],
            "quest_items": [{"name": "A basket of mussels", "count": 1}],
            "flags": {"hired": 1, "thief-caught": 1},
        }
    ]
    assert data["dungeon"]["hero"]["progress"] == hero.progress
    assert [it["number"] for it in data["admin_work"]["campaign_versions"]] == [1, 2]
    assert [it["campaign"] for it in data["admin_work"]["campaign_drafts"]] == ["sequel"]


def test_deletion_leaves_no_trace_of_the_name_and_others_lose_nothing(
    browser, keeper, ann, bob, monkeypatch
):
    monkeypatch.setattr(deletion, "BATCHES_A_STEP", 1)
    monkeypatch.setattr(deletion, "PAUSE", 0)
    past.find(ann, "oak-club", "hand")
    past.give(past.find(ann, "spark"), bob)
    matches = [past.duel(ann, bob, rated=True), past.duel(bob, ann)]
    party, _ = past.run(ann, bob), past.run(ann)
    Report.objects.create(accused=bob, by=ann, reason="Rude", chat="Анна: hello\nBob: go away")
    open_form(keeper, "/admin/accounts/sanction/add/")(name="Анна", kind="mute")
    open_form(keeper, f"/admin/dungeon/hero/{ann.pk}/change/")(level=3)
    before = [keeper.get(f"/duel/{it}/replay.json").text for it in matches]

    page = browser.post("/profile/delete/", {"password": PASSWORD}, follow=True)

    assert "Your account is deleted" in page.text
    assert "Анна" not in (left := everything())
    assert "ann@example.com" not in left
    assert [keeper.get(f"/duel/{it}/replay.json").json() for it in matches] == [
        json.loads(it.replace("Анна", "???")) for it in before
    ]
    assert audit() == (2, [])
    assert [it.pk for it in Run.objects.all()] == [party]
    assert keeper.get("/players/Bob/").text.count("A deleted player") == 3
    for path in "/forest/", f"/duel/{matches[0]}/replay/":
        assert "A deleted player" in keeper.get(path).text
    assert Player.objects.create_user("Анна").pk != ann.pk


def test_a_party_that_plays_on_does_not_write_the_name_back(browser, ann, bob):
    party = past.run(ann, bob, ending=None)
    in_memory = Run.objects.get().saved
    browser.post("/profile/delete/", {"password": PASSWORD})

    runs.save(party, in_memory | {"phase": "ended", "ending": "won", "level": 6})

    assert "Анна" not in everything()


def test_a_replay_of_two_deleted_players_still_tells_them_apart(client, ann, bob):
    match = past.duel(ann, bob)
    deletion.close([ann.pk, bob.pk])
    deletion.finish([ann.pk, bob.pk])
    state = client.get(f"/duel/{match}/replay.json").json()["steps"][0]["state"]
    assert [it["name"] == state["active"] for it in state["players"]] == [True, False]


def test_deletion_takes_the_password_and_guesses_are_throttled(browser, ann):
    assert "This field is required" in browser.post("/profile/delete/", {"name": "Анна"}).text
    for _ in range(5):
        assert "not your password" in browser.post("/profile/delete/", {"password": "x"}).text
    assert "Too many" in browser.post("/profile/delete/", {"password": PASSWORD}).text
    assert Player.named("Анна").is_active


def test_a_guest_types_their_name(client):
    client.post("/accounts/guest/", {"name": "Sir Ann"})
    assert downloaded(client)["account"]["is_guest"]
    assert "not your name" in client.post("/profile/delete/", {"name": "Ann"}).text
    client.post("/profile/delete/", {"name": "sir ann"})
    assert not Player.objects.exists()


def test_the_last_admin_stays(keeper):
    admin = Player.named("keeper")
    assert "last admin" in keeper.post("/profile/delete/", {"name": "keeper"}).text
    url = f"/admin/accounts/player/{admin.pk}/delete/"
    assert "last admin" in keeper.post(url, {"post": "yes"}).text
    assert Player.named("keeper").is_active

    Player.objects.create_superuser("heir")
    keeper.post("/profile/delete/", {"name": "keeper"})
    assert not Player.named("keeper")


@pytest.mark.parametrize("by_action", [False, True])
def test_the_admin_deletes_by_the_same_path(
    keeper, ann, bob, by_action, django_capture_on_commit_callbacks
):
    past.find(ann, "oak-club")
    past.duel(ann, bob)
    action = {"action": "delete_selected", "_selected_action": ann.pk} if by_action else {}
    url = "/admin/accounts/player/" + ("" if by_action else f"{ann.pk}/delete/")

    with django_capture_on_commit_callbacks(execute=True):
        keeper.post(url, {"post": "yes", **action})

    assert "Анна" not in everything()
    assert audit() == (1, [])
    assert LogEntry.objects.get().is_deletion()


def test_an_account_whose_room_is_slow_is_closed_now_and_erased_later(browser, ann, monkeypatch):
    monkeypatch.setattr(deletion, "REQUEST_SECONDS", 0)
    Seat.objects.create(room=open_realm("default").room, game="dungeon", slot=1, player=ann)

    page = browser.post("/profile/delete/", {"password": PASSWORD}, follow=True)

    assert "will be erased shortly" in page.text
    assert "Анна" not in page.text
    assert browser.get("/players/Анна/").status_code == 404
    assert not deletion.chore()
    assert not Player.named("Анна").is_active
    Seat.objects.all().delete()
    deletion.chore()
    assert not Player.named("Анна")
