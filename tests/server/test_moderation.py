"""Announcements, sanctions, ignoring and reports, on real sockets."""

from tests.harness.stage import carried
from tests.harness.waiting import until

BARRED = 4006


def impose(stage, account, kind, reason=""):
    code = "Sanction.objects.create(player_id=pk, kind=kind, reason=reason)"
    stage.site.shell(code, pk=account.id, kind=kind, reason=reason)


def lift(stage, account):
    code = """
        from django.utils import timezone
        Sanction.objects.filter(player=pk).update(lifted_at=timezone.now())
    """
    stage.site.shell(code, pk=account.id)


def heard(client):
    client.look()
    return [frame["text"] for frame in client.frames if frame["type"] == "chat_message"]


def test_an_announcement_reaches_players_and_watchers_once(stage):
    player = stage.join(stage.hero("ann"))
    watcher = stage.join(stage.hero("bob"), player.realm, watch=True)
    for text in "<b>Dinner</b>", "Now":
        stage.site.shell("Announcement.objects.create(text=text)", text=text)
        player.frame("announcement", text=text)
    watcher.frame("announcement", text="Now")
    told = [frame["text"] for frame in watcher.frames if frame["type"] == "announcement"]
    assert told == ["<b>Dinner</b>", "Now"]


def test_a_muted_player_plays_on_in_silence_on_any_socket_until_it_is_lifted(stage):
    client = stage.join(ann := stage.hero("ann"))
    impose(stage, ann, "mute", "Spam")
    until(lambda: client.tries("chat_message", text="hi") == "muted")
    assert client.frame("error", code="muted")["reason"] == "Spam"
    client.walk("east")
    assert stage.join(ann, client.realm, watch=True).tries("chat_message", text="hi") == "muted"
    lift(stage, ann)
    until(lambda: client.tries("chat_message", text="hi") == "ok")


def test_a_kick_frees_the_slot_in_mid_fight_and_costs_nothing(stage):
    stage.map = stage.publish("pit", "@ M")
    stage.site.tune(blow_seconds=10)
    client = stage.join(ann := stage.hero("ann", ["oak-club"]))
    other = stage.join(stage.hero("bob"))
    client.walk("east")
    client.do("attack", minion=client.state["minions"][0]["id"])
    impose(stage, ann, "kick")
    assert (client.closed(), client.frames[-1]["code"]) == (BARRED, "kicked")
    assert other.event("left", slot=1)["reason"] == "kicked"
    assert stage.connect(ann).closed() == BARRED
    lift(stage, ann)
    assert carried(stage.join(ann).state) == carried(client.state)


def test_a_ban_frees_the_seat_of_a_player_who_is_not_even_connected(stage):
    stage.join(ann := stage.hero("ann")).close()
    other = stage.join(stage.hero("bob"))
    impose(stage, ann, "ban", "Cheating")
    other.event("left", slot=1, reason="kicked")
    refused = stage.connect(ann, other.realm, watch=True)
    assert refused.frame("error", code="banned")["reason"] == "Cheating"
    assert stage.me(ann)["code"] == "not_logged_in"


def test_who_is_ignored_is_not_heard_live_or_in_the_history_and_cannot_give(stage):
    ann, pest = stage.hero("ann"), stage.hero("pest", ["oak-club"])
    victim, talker, bystander = stage.join(ann), stage.join(pest), stage.join(stage.hero("bob"))
    [gift] = carried(talker.state)
    victim.do("ignore", name=pest.name.upper())
    talker.do("chat_message", text="boo")
    bystander.do("chat_message", text="hello")
    assert (heard(victim), heard(bystander)) == (["hello"], ["boo", "hello"])

    victim.close()
    bystander.event("hero_changed", slot=1, changes={"away": True})
    assert talker.tries("give", item=gift, to=1) == "gift_refused"
    victim = stage.join(ann)
    welcome = victim.frame("game_state")
    assert [line["text"] for line in welcome["chat"]] == ["hello"]
    assert welcome["ignoring"] == [pest.name]

    victim.do("unignore", name=pest.name)
    talker.do("give", item=gift, to=1)


def test_a_report_carries_the_chat_as_the_server_heard_it_and_finds_a_renamed_speaker(stage):
    pest = stage.hero("pest")
    reporter, talker = stage.join(stage.hero("ann")), stage.join(pest)
    talker.do("chat_message", text="something vile")
    stage.site.shell("it = Player.objects.get(pk=pk); it.username += '.new'; it.save()", pk=pest.id)
    reporter.do("report", name=pest.name, reason=" Rude\0 ")
    query = "list(Report.objects.filter(accused=pk).values_list('reason', 'chat', 'room'))"
    assert stage.site.query(query, pk=pest.id) == [
        ["Rude", f"{pest.name}: something vile", reporter.realm]
    ]


def test_complaints_that_make_no_sense_or_have_no_end_are_refused(stage):
    ann, bob = stage.hero("ann"), stage.hero("bob")
    client = stage.join(ann)
    assert client.tries("ignore", name="nobody at all") == "no_such_player"
    assert client.tries("ignore", name="\0") == "no_such_player"
    assert client.tries("ignore", name=ann.name) == "yourself"
    assert client.tries("ignore") == "bad_message"
    assert client.tries("report", name=bob.name, reason=" ") == "bad_reason"
    answers = [client.tries("report", name=bob.name, reason="Again") for _ in range(11)]
    assert answers == ["ok"] * 10 + ["too_many_reports"]
