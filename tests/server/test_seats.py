"""Who gets which seat in which realm, and for how long."""

from concurrent.futures import ThreadPoolExecutor

from game.rooms import frames
from tests.harness.stage import carried, tiles
from tests.harness.waiting import until


def fill_realm(stage):
    return [stage.join(account) for account in stage.heroes(9)]


def test_d1_a_hero_gets_the_lowest_free_number(stage):
    clients = [stage.join(account) for account in stage.heroes(4)]
    assert [client.slot for client in clients] == [1, 2, 3, 4]
    clients[2].do("leave")
    clients[0].do("leave")
    assert [stage.join(account).slot for account in stage.heroes(3, "late")] == [1, 3, 5]


def test_d1_nine_share_a_realm_and_a_tenth_may_watch_or_play_in_another(stage):
    # A copy, since other tests leave heroes on the default map.
    stage.draw(stage.site.query("Map.objects.get(pk='default').text"))
    nine = fill_realm(stage)
    realm = nine[0].realm
    assert [(client.realm, client.slot) for client in nine] == [(realm, n) for n in range(1, 10)]
    tenth = stage.hero("tenth")

    by_link = stage.connect(tenth, realm)
    assert by_link.closed() == frames.REFUSED
    assert [frame.get("code") for frame in by_link.frames] == ["realm_full"]
    assert len(stage.join(tenth, realm, watch=True).state["heroes"]) == 9
    by_play = stage.join(tenth)
    assert by_play.realm != realm
    assert by_play.slot == 1
    assert list(tiles(nine[0].look())) == list(range(1, 10))


def test_eighteen_who_press_play_at_once_fill_two_realms(stage):
    with ThreadPoolExecutor(18) as pool:
        clients = list(pool.map(stage.join, stage.heroes(18)))
    realms = {client.realm for client in clients}
    assert len(realms) == 2
    seats = {(client.realm, client.slot) for client in clients}
    assert seats == {(realm, slot) for realm in realms for slot in range(1, 10)}


def test_play_picks_the_fullest_realm_that_has_room(stage):
    older = fill_realm(stage)
    newer = [stage.join(account) for account in stage.heroes(3, "newer")]
    older.pop().do("leave")
    assert stage.join(stage.hero("ann")).realm == older[0].realm
    for client in older[1:]:
        client.do("leave")
    assert stage.join(stage.hero("bob")).realm == newer[0].realm


def test_a_link_to_no_realm_is_refused(stage):
    client = stage.connect(stage.hero("ann"), "nowhere")
    assert client.closed() == frames.REFUSED
    assert client.frame("error", code="no_such_realm")


def test_a_link_to_another_realm_moves_the_hero_with_its_backpack(stage):
    ann = stage.hero("ann", ["oak-club"])
    first_tab, stays = stage.join(ann), stage.join(stage.hero("bob"))
    stage.draw("@ .")
    host = stage.join(stage.hero("cat"))

    second_tab = stage.join(ann, host.realm)
    assert (second_tab.realm, second_tab.slot) == (host.realm, 2)
    assert carried(second_tab.state) == carried(first_tab.state)
    assert first_tab.closed() == frames.REPLACED
    assert stays.event("left", slot=1, reason="moved")


def test_a_link_is_no_escape_from_a_fight(stage):
    stage.site.tune(blow_seconds=10)
    host = stage.join(stage.hero("bob"))
    stage.draw("@ M")
    fighter = stage.join(ann := stage.hero("ann"))
    fighter.walk("east")
    fighter.do("attack", minion=fighter.state["minions"][0]["id"])

    assert stage.connect(ann, host.realm).frame("error")["code"] == "in_fight"
    assert fighter.tries("leave") == "in_fight"
    assert fighter.look()["heroes"][0]["target"]
    assert list(tiles(host.look())) == [1]


def test_a_link_to_a_full_realm_does_not_cost_the_old_seat(stage):
    full = fill_realm(stage)[0].realm
    playing = stage.join(ann := stage.hero("ann"))
    assert stage.connect(ann, full).frame("error")["code"] == "realm_full"
    playing.walk("east")


def test_of_two_who_race_for_a_last_slot_the_loser_keeps_its_old_seat(stage):
    crowd = fill_realm(stage)
    racers = stage.heroes(2, "racer")
    old_tabs = [stage.join(racer) for racer in racers]
    crowd.pop().do("leave")

    new_tabs = [stage.connect(racer, crowd[0].realm) for racer in racers]

    answers = [tab.receive().get("code", "seated") for tab in new_tabs]
    assert sorted(answers) == ["realm_full", "seated"]
    old_tabs[answers.index("realm_full")].walk("east")


def test_a_second_tab_takes_the_hero_over_where_it_stands(stage):
    ann = stage.hero("ann")
    first, other = stage.join(ann), stage.join(stage.hero("bob"))
    first.walk("east")

    second = stage.join(ann)
    assert (second.realm, second.slot) == (first.realm, 1)
    assert first.closed() == frames.REPLACED
    assert first.frame("error", code="replaced")
    until(lambda: f"{ann.name} disconnected" in stage.site.log)
    second.walk("east")
    assert tiles(other.look()) == {1: (2, 0), 2: (0, 0)}
    assert {event["kind"] for event in other.events} <= {"moved"}


def test_tabs_opened_at_once_make_one_hero(stage):
    ann = stage.hero("ann")
    with ThreadPoolExecutor(5) as pool:
        tabs = list(pool.map(stage.connect, [ann] * 5))
    until(lambda: stage.site.log.count(f"{ann.name} connected") == 5)
    assert list(tiles(stage.join(ann).state)) == [1]
    assert [tab.closed() for tab in tabs] == [frames.REPLACED] * 5


def test_a_seat_survives_a_drop(stage):
    ann = stage.hero("ann")
    dropping, other = stage.join(ann), stage.join(stage.hero("bob"))
    dropping.walk("east")
    dropping.close()
    other.event("hero_changed", slot=1, changes={"away": True})
    assert stage.join(stage.hero("cat")).slot == 3

    back = stage.join(ann)
    assert (back.slot, tiles(back.state)[1]) == (1, (1, 0))
    other.event("hero_changed", slot=1, changes={"away": False})


def test_a_dropped_seat_is_freed_after_its_grace(stage):
    stage.site.tune(grace_seconds=1)
    dropping, other = stage.join(stage.hero("ann")), stage.join(stage.hero("bob"))
    dropping.close()
    other.event("left", slot=1, reason="dropped")
    assert stage.join(stage.hero("cat")).slot == 1


def test_an_idle_hero_loses_its_seat(stage):
    stage.site.tune(idle_seconds=1)
    idler = stage.join(ann := stage.hero("ann"))
    assert idler.closed() == frames.LEFT
    assert idler.frame("error", code="idle")
    assert stage.me(ann)["slot"] is None


def test_leave_frees_the_seat_at_once(stage):
    leaving, other = stage.join(ann := stage.hero("ann")), stage.join(stage.hero("bob"))
    leaving.do("leave")
    assert stage.me(ann)["slot"] is None
    assert leaving.closed() == frames.LEFT
    assert other.event("left", slot=1, reason="left")


def test_twenty_may_watch_a_realm(stage):
    realm = stage.join(stage.hero("ann")).realm
    *twenty, late = stage.heroes(21)
    watchers = [stage.join(account, realm, watch=True) for account in twenty]
    assert stage.connect(late, realm, watch=True).frame("error")["code"] == "watchers_full"

    watchers[0].close()
    until(lambda: f"{twenty[0].name} disconnected" in stage.site.log)
    assert stage.join(late, realm, watch=True).realm == realm


def test_a_watcher_can_only_chat_and_sees_no_backpack(stage):
    stage.draw("@ T")
    player = stage.join(stage.hero("ann", ["dragonfang"]))
    watcher = stage.join(bob := stage.hero("bob"), player.realm, watch=True)
    assert watcher.tries("move", direction="east") == "watching"
    watcher.do("chat_message", text="Go on!")
    assert player.frame("chat_message", text="Go on!", watcher=True)["from"] == bob.name

    player.walk("east")
    player.do("pick_up")
    assert watcher.event("picked_up", slot=1)
    assert watcher.look()["you"] is None
    assert "dragonfang" in str(player.events)
    assert "dragonfang" not in str(watcher.frames)
    assert stage.me(bob)["slot"] is None


def test_the_log_tells_of_connections_and_rooms(stage):
    client = stage.join(ann := stage.hero("ann"))
    client.do("leave")
    for line in (
        f"room {client.realm} opened",
        f"{ann.name} connected to {client.realm} from 127.0.0.1",
        f"{ann.name} disconnected",
        f"room {client.realm} closed",
    ):
        until(lambda line=line: line in stage.site.log, line)
    assert ann.token not in stage.site.log
