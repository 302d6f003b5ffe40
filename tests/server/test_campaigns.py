"""Campaigns on a real server: what a socket is told, and what outlives a crash or a new version."""

import json
from http.client import HTTPConnection
from itertools import count

import pytest

from tests.harness.client import Client
from tests.harness.waiting import PATIENCE
from tests.server import campaigns
from tests.server.campaigns import beats_the_toad, fetches_the_bell, goes, steps, takes_the_job
from tests.server.test_adventure import party

_serial = count(1)


@pytest.fixture
def tale(stage):
    """Its slug."""
    stage.site.tune(**campaigns.QUICK)
    campaigns.publish(stage.site, campaigns.tale(slug := f"tale-{next(_serial)}"))
    return slug


def begin(stage, account, tale):
    goes(client := stage.join(account), "enter", campaign=tale)
    return client


def said(client):
    return [it["text"] for it in client.events if it["kind"] == "said"]


def realm_by_link(stage, account, tale):
    connection = HTTPConnection("127.0.0.1", stage.site.port, timeout=PATIENCE)
    try:
        cookie = {"Cookie": stage.log_in(account)}
        connection.request("GET", f"/dungeon/?campaign={tale}", headers=cookie)
        return connection.getresponse().headers["Location"].split("/")[-2]
    finally:
        connection.close()


def test_a_campaign_is_listed_entered_and_played_to_its_end(stage, tale):
    listed = next(it for it in stage.http("/api/v1/campaigns").json if it["slug"] == tale)
    counts = {"name": "Tale", "maps": 3, "quests": 1, "people": 1, "bosses": 1}
    assert counts.items() <= listed.items()

    client = stage.join(ann := stage.hero("ann"))
    assert client.tries("enter", campaign="none") == "no_such_campaign"
    state = goes(client, "enter", campaign=tale)
    assert (state["map"]["slug"], state["map"]["rules"]) == (f"{tale}.yard", "adventure")
    assert (state["you"]["gold"], state["you"]["keys"], state["you"]["quests"]) == (0, [], [])
    client.event("said", text="It is windy.")

    assert client.tries("interact", thing="gate") == "locked"
    takes_the_job(client)
    client.event("said", thing="ann", text="Will you?", answers=["Yes.", "No."])
    client.do("interact", thing="gate")
    again = goes(client, "enter", campaign=tale)
    assert again["realm"] == state["realm"]
    assert next(it for it in again["things"] if it["id"] == "gate")["open"]
    assert (again["you"]["keys"], steps(again["you"])) == (["iron"], [("errand", 0, False)])
    assert said(client).count("It is windy.") == 1  # A page starts afresh at a state.
    client.until(lambda: said(client).count("It is windy.") == 2)

    fetches_the_bell(client)
    client.do("interact", thing="ann")
    client.event("campaign_ended", campaign=tale, text="It rings.")
    for you in client.look()["you"], stage.me(ann):
        assert (you["gold"], you["keys"], steps(you)) == (37, ["iron"], [("errand", 3, True)])
        assert "Hook" in [it["name"] for it in you["backpack"]]
    stage.audit()


def test_a_party_shares_a_realm_and_a_kill_and_a_strangers_link_is_refused(stage, tale):
    ann, bob, eve = stage.heroes(3)
    party(stage, ann, bob)
    host = stage.join(ann, realm_by_link(stage, ann, tale))
    host.event("said", text="It is windy.")  # In a realm that was loaded for it.
    friend = stage.join(bob, realm_by_link(stage, bob, tale))
    friend.event("said", text="It is windy.")  # In one that was running.
    assert friend.realm == host.realm != realm_by_link(stage, eve, tale)

    for client in host, friend:
        takes_the_job(client)
        goes(client, "interact", thing="down")
        client.event("said", text="It is dark.")
    assert friend.realm == host.realm == realm_by_link(stage, bob, tale)
    assert stage.connect(eve, host.realm).frame("error")["code"] == "not_there_yet"
    beats_the_toad(host)
    assert steps(friend.look()["you"]) == steps(host.look()["you"]) == [("errand", 1, False)]
    assert said(host) == said(friend) == ["It is windy.", "Will you?", "It is dark."]


def test_a_second_tab_and_a_repeated_answer_pay_once(stage, tale):
    first = begin(stage, ann := stage.hero("ann"), tale)
    first.do("interact", thing="ann")
    second = stage.join(ann)
    assert second.state["you"]["question"]["answers"] == ["Yes.", "No."]
    first.closed()

    presses = [second.send("answer", choice=0) for _ in range(2)]
    assert [*map(second.answer, presses)] == ["ok", "no_question"]
    assert stage.join(ann).tries("answer", choice=0) == "no_question"
    assert stage.me(ann)["gold"] == 5


def test_progress_outlives_a_kill_and_a_version_published_meanwhile(own_stage):
    stage, site = own_stage, own_stage.site
    site.tune(**campaigns.QUICK)
    campaigns.publish(site, campaigns.tale("tale"))
    goes(begin(stage, bob := stage.hero("bob"), "tale"), "interact", thing="ladder")
    takes_the_job(client := begin(stage, ann := stage.hero("ann"), "tale"))
    goes(client, "interact", thing="down")
    beats_the_toad(client)
    client.do("interact", thing="chest")
    site.kill()
    campaigns.publish(site, campaigns.tale("tale", loft=False))

    site.start()
    client, other = stage.join(ann), stage.join(bob)
    other.until(lambda: other.state["map"]["slug"] == "tale.yard")
    you = client.state["you"]
    assert (you["gold"], you["keys"], steps(you)) == (12, ["iron"], [("errand", 2, False)])
    assert client.state["minions"] == []
    assert client.tries("interact", thing="chest") == "already_opened"
    goes(client, "interact", thing="up")
    for _ in range(2):
        client.do("interact", thing="ann")
    assert (said(client)[-1], stage.me(ann)["gold"]) == ("Well?", 37)
    stage.audit()
    assert "Traceback" not in site.log


def test_a_new_version_keeps_progress_under_new_names_and_clears_a_removed_map(stage, tale):
    accounts = stage.heroes(3)
    below, above, absent = clients = [begin(stage, it, tale) for it in accounts]
    for client, portal in zip(clients, ["down", "ladder", "ladder"], strict=True):
        takes_the_job(client)
        goes(client, "interact", thing=portal)
    beats_the_toad(below)
    absent.do("leave")
    cellar = below.realm

    text = json.dumps(campaigns.tale(tale, loft=False))
    for old, new in ("beaten", "routed"), ("errand", "chore"), ("cellar", "vault"):
        text = text.replace(f'"{old}"', f'"{new}"')
    edition = campaigns.publish(stage.site, json.loads(text))

    below.until(lambda: below.state["campaign"]["edition"] == edition)
    assert (below.realm, steps(below.state["you"])) == (cellar, [("chore", 1, False)])
    above.until(lambda: above.state["map"]["slug"] == f"{tale}.yard")
    for state in above.state, stage.join(accounts[2]).state:
        assert (state["map"]["slug"], state["you"]["keys"]) == (f"{tale}.yard", ["iron"])
        assert steps(state["you"]) == [("chore", 0, False)]
    below.do("interact", thing="chest")
    goes(below, "interact", thing="up")
    below.do("interact", thing="ann")
    below.event("campaign_ended")


def test_a_portal_to_a_map_that_has_just_been_removed_leads_to_the_start(stage, tale):
    party(stage, *(accounts := stage.heroes(2)))
    client, friend = (begin(stage, it, tale) for it in accounts)
    # As between a publishing and the realm's next poll: `update` tells no realm.
    stage.site.shell("Map.everything.filter(pk=pk).update(published=False)", pk=f"{tale}.loft")
    client.expect_reloads = True
    assert goes(client, "interact", thing="ladder")["realm"] == friend.realm
    takes_the_job(client)


def test_a_playtest_starts_at_a_later_step_goes_through_portals_and_saves_nothing(stage, tale):
    code = """
        from game.dungeon.campaigns import playtest, stories
        tester, campaign = Player.objects.get(pk=tester), stories.story(tale).campaign
        print(playtest.start(campaign, stories.site(), tester, ("errand", 2)))
    """
    ann = stage.hero("ann")
    room = stage.site.shell(code, tester=ann.id, tale=tale).strip().split("/")[-2]
    with Client(stage.site, ann.token, f"/ws/playtest/{room}/") as client:
        you = client.joined().state["you"]
        assert (client.state["map"]["name"], steps(you)) == ("Cellar", [("errand", 2, False)])
        assert {it["slug"] for it in you["flags"] if it["value"]} == {"hired", "beaten"}
        assert goes(client, "interact", thing="up")["map"]["name"] == "Yard"
        client.event("said", text="It is windy.")
        client.do("interact", thing="ann")
        client.event("campaign_ended")
        client.event("trigger_ran", trigger=0, number=1, subject="ann")
    assert stage.me(ann)["gold"] == 0
    assert stage.site.query("Hero.objects.get(pk=pk).progress", pk=ann.id) is None
