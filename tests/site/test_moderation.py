"""What a game master and an admin may do, and the pages that they do it on."""

from datetime import timedelta

import pytest
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.utils import timezone

from accounts.models import GAME_MASTER, Announcement, Ignore, Player, Report, Sanction
from game.dungeon import loading
from game.dungeon.content.install import install
from game.dungeon.realms import open_realm
from game.rooms.models import Seat

SANCTIONS = "/admin/accounts/sanction/"


@pytest.fixture
def master(client):
    player = Player.objects.create_user("master", is_staff=True)
    player.groups.add(Group.objects.get(name=GAME_MASTER))
    client.force_login(player)
    return client


def impose(browser, name, kind, minutes=60):
    form = {"name": name, "kind": kind, "minutes": minutes, "reason": "<i>Spam</i>"}
    return browser.post(f"{SANCTIONS}add/", form)


def act(browser, page, action, *rows):
    form = {"action": action, "_selected_action": [row.pk for row in rows]}
    return browser.post(page, form, follow=True)


@pytest.mark.parametrize(
    ("page", "status"),
    [
        ("dungeon/map/add", 200),
        ("dungeon/itemkind/add", 200),
        ("dungeon/minionkind/add", 200),
        ("dungeon/number", 200),
        ("dungeon/hero", 200),
        ("accounts/report", 200),
        ("accounts/player", 403),
        ("accounts/player/add", 403),
        ("auth/group", 403),
    ],
)
def test_a_game_master_edits_content_but_not_accounts(master, page, status):
    assert master.get(f"/admin/{page}/").status_code == status


def test_an_admin_makes_a_game_master_in_one_step(keeper, ann):
    act(keeper, "/admin/accounts/player/", "make_game_masters", ann)
    ann.refresh_from_db()
    assert (ann.is_staff, ann.has_perm("dungeon.change_map")) == (True, True)


def test_a_permission_taken_from_the_group_stays_away():
    granted = Group.objects.get(name=GAME_MASTER).permissions
    granted.remove(granted.get(codename="delete_map"))
    install()
    assert not granted.filter(codename="delete_map").exists()


def test_the_dashboard_lists_realms_with_players_and_a_link_to_watch(master, ann):
    realm = open_realm("crypt")
    loading.hero_row(ann.pk)
    Seat.objects.create(game="dungeon", room_id=realm.pk, slot=1, player=ann)
    Report.objects.create(accused=ann, reason="Rude")
    for page in "/admin/", "/admin/live/":
        text = master.get(page).text
        for part in "The Bone Crypt", "Анна", f"/dungeon/{realm.pk}/?watch=1", "1 open report":
            assert part in text
        assert ("kind=kick" in text, "kind=ban" in text) == (True, False)


def test_staff_with_no_permissions_see_no_players(client):
    client.force_login(Player.objects.create_user("clerk", is_staff=True))
    assert 'id="live"' not in client.get("/admin/").text
    assert client.get("/admin/live/").status_code == 403


def test_an_announcement_is_signed_and_logged(master):
    master.post("/admin/accounts/announcement/add/", {"text": "Dinner"})
    assert Announcement.objects.get().by.username == "master"
    assert LogEntry.objects.get().object_repr == "Dinner"


@pytest.mark.parametrize(("kind", "minutes"), [("mute", 60), ("kick", 1)])
def test_a_sanction_runs_out_by_itself_and_stays_in_the_log(master, ann, kind, minutes):
    impose(master, "АННА", kind)
    sanction = Sanction.in_force().get(player=ann, kind=kind, by__username="master")
    assert round((sanction.until - sanction.created_at) / timedelta(minutes=1)) == minutes
    page = f"{SANCTIONS}{sanction.pk}/"
    assert "&lt;i&gt;Spam" in master.get(f"{page}change/").text
    assert master.post(f"{page}change/", {"reason": "Other"}).status_code == 403
    Sanction.objects.update(until=timezone.now())
    assert not Sanction.in_force().exists()
    assert "Over" in master.get(SANCTIONS).text


@pytest.mark.parametrize(
    ("name", "kind", "error"),
    [
        ("Анна", "ban", "You may not"),
        ("owner", "mute", "You may not"),
        ("master", "kick", "You may not"),
        ("nobody", "mute", "Nobody has that name"),
    ],
)
def test_a_game_master_bans_nobody_and_leaves_staff_alone(master, ann, name, kind, error):
    Player.objects.create_superuser("owner")
    assert error in impose(master, name, kind).text
    assert not Sanction.objects.exists()


def test_a_game_master_lifts_a_mute_but_not_a_ban(master, ann):
    both = [Sanction.objects.create(player=ann, kind=kind) for kind in ("mute", "ban")]
    assert "You may not lift" in act(master, SANCTIONS, "lift", *both).text
    assert [sanction.kind for sanction in Sanction.in_force()] == ["ban"]
    assert Sanction.objects.get(kind="mute").lifted_by.username == "master"


def test_not_even_an_admin_deletes_the_log_but_it_goes_with_its_player(
    keeper, ann, django_capture_on_commit_callbacks
):
    impose(keeper, "Анна", "ban", minutes=0)
    sanction = Sanction.objects.get(until=None)
    assert keeper.post(f"{SANCTIONS}{sanction.pk}/delete/", {"post": "yes"}).status_code == 403
    with django_capture_on_commit_callbacks(execute=True):
        keeper.post(f"/admin/accounts/player/{ann.pk}/delete/", {"post": "yes"})
    assert not Sanction.objects.exists()


def test_a_ban_ends_a_login_and_prevents_another(client, ann):
    client.force_login(ann)
    Sanction.objects.create(player=ann, kind="ban", reason="<i>Spam</i>")
    login = {"login": "Анна", "password": "torch and tallow"}
    for response in client.get("/dungeon/"), client.post("/accounts/login/", login, follow=True):
        assert (response.status_code, "&lt;i&gt;Spam" in response.text) == (403, True)
    assert client.get("/api/v1/me").status_code == 401


def test_a_report_is_read_and_closed(master, ann):
    report = Report.objects.create(accused=ann, reason="Rude", chat="Анна: <script>")
    text = master.get(f"/admin/accounts/report/{report.pk}/change/").text
    assert ("Анна: &lt;script&gt;" in text, "kind=mute" in text) == (True, True)
    act(master, "/admin/accounts/report/", "close", report)
    assert Report.objects.get().closed_by.username == "master"


def test_the_profile_stops_ones_own_ignoring_and_nobody_elses(client, ann):
    pest = Player.objects.create_user("pest")
    own = Ignore.objects.create(player=ann, ignored=pest)
    theirs = Ignore.objects.create(player=pest, ignored=ann)
    client.force_login(ann)
    assert "pest" in client.get("/profile/settings/").text
    for row in own, theirs:
        client.post(f"/accounts/ignored/{row.pk}/lift/")
    assert list(Ignore.objects.all()) == [theirs]


def test_lifting_a_ban_that_was_saved_twice_lets_the_player_back(keeper, ann, bob):
    for player, kind in (ann, "ban"), (ann, "ban"), (ann, "mute"), (bob, "ban"):
        Sanction.objects.create(player=player, kind=kind)

    act(keeper, SANCTIONS, "lift", ann.ban)

    left = Sanction.in_force().values_list("player", "kind")
    assert sorted(left) == [(ann.pk, "mute"), (bob.pk, "ban")]
