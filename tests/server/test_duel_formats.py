"""Constructed matches, drafts and the ladder on real sockets."""

from tests.server.duels import api, connect, enters, set_rules


def own(client):
    return client.state["players"][client.state["you"]]


def test_an_illegal_or_unowned_deck_is_refused_with_its_fault_and_the_queue_is_kept(stage):
    ann = stage.hero("ann")
    cards, ready = api(stage, ann, "cards"), api(stage, ann, "decks")
    assert [(len(it["cards"]), it["faults"]) for it in ready] == [(30, [])] * 5
    deck = ready[0]["cards"]
    locked = next(it["card"] for it in cards if it["family"] == "neutral" and not it["owned"])
    client = connect(stage, ann).joined()
    client.do("join_queue", format="draft")
    for wrong, fault, card in [
        (None, "size", ""),
        (deck[1:], "size", ""),
        ([locked, *deck[1:]], "not_owned", locked),
        (["cub", *deck[1:]], "unavailable", "cub"),
        (["a\0b", *deck[1:]], "unavailable", "a\0b"),
        ([deck[0]] * 30, "copies", deck[0]),
    ]:
        assert client.tries("join_queue", format="constructed", deck=wrong) == "bad_deck"
        error = next(it for it in reversed(client.frames) if it["type"] == "error")
        assert (error["fault"], error["card"]) == (fault, card)
    assert (client.look()["queued"], client.state["format"]) == (True, "draft")

    set_rules(stage, all_unlocked=True)
    try:
        assert all(it["owned"] for it in api(stage, ann, "cards"))
        client.do("join_queue", format="constructed", deck=[locked, *deck[1:]])
    finally:
        set_rules(stage, all_unlocked=False)
    client.do("leave_queue")
    assert stage.http("/api/v1/decks").status == 401


def test_each_plays_their_own_deck_in_a_rematch_too_and_formats_do_not_mix(stage):
    set_rules(stage, opening_hand=10)
    accounts = stage.heroes(3, "duellist")
    decks = [it["cards"] for it in api(stage, accounts[0], "decks")[:2]]
    *clients, classic = [connect(stage, it).joined() for it in accounts]
    classic.do("challenge", code=(code := f"code-{accounts[0].id}"))
    try:
        for client, deck in zip(clients, decks, strict=True):
            client.do("challenge", code=code, format="constructed", deck=deck)
        match = None
        for _ in range(2):
            for client, deck in zip(clients, decks, strict=True):
                assert enters(client, but=match).state["phase"] == "mulligan"
                assert {it["card"] for it in own(client)["hand"]} <= set(deck)
            match = clients[0].state["match"]
            clients[0].do("concede")
            for client in clients:
                client.do("rematch")
    finally:
        set_rules(stage, opening_hand=3)
    assert classic.look()["challenge"] == code


def test_the_ladder_opens_from_the_bottom(stage):
    ann = stage.hero("ann")
    first, second, *_ = ladder = api(stage, ann, "ladder")
    assert [it["state"] for it in ladder] == ["next"] + ["locked"] * 9
    terms = {"format": "constructed", "deck": api(stage, ann, "decks")[0]["cards"]}
    client = connect(stage, ann).joined()
    assert client.tries("play_computer", opponent=second["slug"], **terms) == "locked"
    assert client.tries("play_computer", opponent="nobody", **terms) == "no_such_opponent"
    assert client.tries("play_computer", opponent=first["slug"]) == "no_such_opponent"
    client.do("play_computer", opponent=first["slug"], level="hard", **terms)
    rival = enters(client).state["players"][1 - client.state["you"]]
    assert (rival["title"], rival["computer"]) == (first["name"], first["level"])
    client.do("mulligan")
    assert client.look()["turn"] == 1
    client.do("concede")


def test_a_draft_and_a_place_in_its_queue_outlive_a_kill_and_an_edit_of_the_cards(own_stage):
    stage, site = own_stage, own_stage.site
    set_rules(stage)
    ann, bob = stage.heroes(2)
    client = connect(stage, ann).joined()
    client.do("play_computer", format="draft")
    for _ in range(4):
        client.do("pick", card=enters(client).state["draft"]["offer"][1]["card"])
    before = client.look()["draft"]
    connect(stage, bob).joined().do("join_queue", format="draft")
    site.kill()
    site.shell("Card.objects.update(cost=77, effects=[], status='retired')")

    site.start()
    assert connect(stage, bob).joined().state["format"] == "draft"
    client = connect(stage, ann).joined()
    assert (len(before["picks"]), client.state["draft"]) == (4, before)
    while draft := client.state.get("draft"):
        client.do("pick", card=draft["offer"][0]["card"])
    assert max(it["cost"] for it in own(client)["hand"]) < 77
    assert "Traceback" not in site.log
