"""A client past a limit is told or dropped, and nobody else notices."""

import contextlib
import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.rooms import frames, limits
from tests.harness.client import Client
from tests.harness.stage import tiles
from tests.harness.waiting import PATIENCE, until

MOVE = '"type": "move", "direction": "east"'
# Each frame, and the id that its error has to echo.
MALFORMED = [
    ("", None),
    (" ", None),
    (b"", None),
    (f"{{{MOVE}}}".encode(), None),
    ("east", None),
    (f"{{{MOVE}", None),
    (f"{{{MOVE}}} x", None),
    ("null", None),
    ("7", None),
    ('"move"', None),
    (f"[{{{MOVE}}}]", None),
    ("{}", None),
    ("[" * 2000 + "]" * 2000, None),
    ('{"a":' * 20_000 + "1" + "}" * 20_000, None),
    (f'{{{MOVE}, "a": {"[" * 2000}{"]" * 2000}}}', None),
    (f'{{{MOVE}, "id": NaN}}', None),
    (f'{{{MOVE}, "id": 1e999}}', None),
    (f'{{{MOVE}, "id": {"9" * 5000}}}', None),
    (f'{{{MOVE}, "id": [1]}}', None),
    (f'{{{MOVE}, "id": true}}', None),
    (f'{{{MOVE}, "id": "{"x" * 5000}"}}', None),
    ('{"type": "chat_message", "text": "\\ud800"}', None),
    ('{"id": "no type"}', "no type"),
    ('{"id": 0, "type": 5}', 0),
    ('{"id": -1, "type": "fly"}', -1),
    ('{"type": "move", "id": 1.5}', 1.5),
    ('{"type": "move", "direction": "up", "id": "a"}', "a"),
    ('{"type": "move", "direction": ["east"], "id": "b"}', "b"),
    ('{"type": "drop", "item": null, "id": "c"}', "c"),
    ('{"type": "give", "item": "x", "to": "2", "id": "d"}', "d"),
    ('{"type": "give", "item": "x", "to": true, "id": "e"}', "e"),
    ('{"type": "attack", "id": "f"}', "f"),
    ('{"type": "attack", "hero": 2, "minion": "m", "id": "g"}', "g"),
    ('{"type": "cast", "hero": 2, "id": "h"}', "h"),
    ('{"type": "chat_message", "text": 5, "id": "ъ"}', "ъ"),
]


def errors(client):
    return [frame for frame in client.frames if frame["type"] == "error"]


def test_a_malformed_frame_gets_bad_message_and_changes_nothing(stage):
    neighbour, client = stage.join(stage.hero("ann")), stage.join(stage.hero("bob"))
    before, seq = client.look(), client.seq
    for count, (frame, echo) in enumerate(MALFORMED, start=1):
        client.socket.send(frame)
        client.until(lambda count=count: len(errors(client)) == count)
        error = errors(client)[-1]
        assert (error["code"], error["id"]) == ("bad_message", echo), frame[:80]
    assert (client.look(), client.seq) == (before, seq)
    neighbour.look()
    assert not errors(neighbour)
    client.walk("east")


def test_an_impossible_command_is_refused_and_changes_nothing(stage):
    client = stage.join(stage.hero("ann", ["oak-club"]))
    before = client.look()
    club = before["you"]["backpack"][0]["id"]
    assert client.tries("move", direction="west") == "blocked"
    assert client.tries("pick_up", item=club) == "nothing_here"
    assert client.tries("use", item="\0") == "no_such_item"
    assert client.tries("unequip") == "no_weapon"
    assert client.tries("give", item=club, to=1) == "no_such_hero"
    assert client.tries("give", item=club, to=10**30) == "no_such_hero"
    assert client.tries("attack", minion="") == "no_such_minion"
    assert client.tries("cast", spell=club, hero=1) == "unknown_spell"
    assert client.look() == before


def test_a_frame_may_have_4096_bytes(stage):
    client = stage.join(stage.hero("ann"))
    for size, answer in (4096, "ok"), (4097, "bad_message"):
        # Two bytes a letter, so that counting characters would let both through.
        frame = f'{{{MOVE}, "id": {size}, "padding": "{"ъ" * 1000}"}}'
        client.socket.send(frame + " " * (size - len(frame.encode())))
        assert client.answer(size) == answer
    assert tiles(client.look()) == {1: (1, 0)}


def test_a_huge_frame_is_not_read(stage):
    neighbour, client = stage.join(stage.hero("ann")), stage.join(stage.hero("bob"))
    with contextlib.suppress(ConnectionClosed):
        client.socket.send(" " * 300_000)
    client.closed()
    assert not errors(client)
    neighbour.walk("east")


def test_chat_is_plain_text_of_at_most_300_characters(stage):
    speaker, listener = stage.join(ann := stage.hero("ann")), stage.join(stage.hero("bob"))
    assert speaker.tries("chat_message", text="я" * 301) == "chat_too_long"
    assert speaker.tries("chat_message", text=" \n") == "chat_empty"
    speaker.do("chat_message", text="я" * 300)
    speaker.do("chat_message", text="<b>a\0b\u202ec</b>", **{"from": "admin"})
    listener.look()
    assert [(it["from"], it["text"]) for it in listener.frames if it["type"] == "chat_message"] == [
        (ann.name, "я" * 300),
        (ann.name, "<b>a b c</b>"),
    ]


def test_a_client_past_the_rate_limit_is_told_and_may_go_on(stage):
    client = stage.join(stage.hero("ann"))
    sent = [client.send("ping") for _ in range(limits.COMMAND_BURST + 150)]
    answers = [client.answer(command) for command in sent]
    assert set(answers[: limits.COMMAND_BURST]) == {"ok"}
    assert set(answers) == {"ok", "rate_limited"}
    until(lambda: client.tries("move", direction="east") == "ok")


def test_a_player_may_have_eight_sockets(stage):
    realm, ann = stage.join(stage.hero("host")).realm, stage.hero("ann")
    eight = [stage.join(ann, realm, watch=True) for _ in range(8)]
    ninth = stage.connect(ann)
    assert ninth.closed() == frames.REFUSED
    assert ninth.frame("error", code="too_many_sockets")

    eight[0].close()
    until(lambda: stage.site.log.count(f"{ann.name} disconnected") == 2)
    assert stage.join(ann).slot == 2


@pytest.mark.parametrize(
    "rest",
    [
        b"Content-Length: 40000000\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n500001\r\n" + b"x" * 0x500001,
    ],
    ids=["announced", "chunked"],
)
def test_an_oversized_body_gets_413_before_it_has_all_come(stage, rest):
    with socket.create_connection(("127.0.0.1", stage.site.port), PATIENCE) as connection:
        connection.sendall(b"POST /accounts/login/ HTTP/1.1\r\nHost: 127.0.0.1\r\n" + rest)
        assert connection.recv(100).startswith(b"HTTP/1.1 413 ")
    assert stage.http("/healthz").status == 200


def browse(stage, cookie):
    return stage.join(None, headers={"Cookie": cookie}, origin=stage.site.url)


def test_a_cookie_opens_a_socket_only_from_the_sites_own_origin(stage):
    cookie, port = stage.log_in(ann := stage.hero("ann")), stage.site.port
    for origin in (
        None,
        "null",
        "http://[",
        "http://127.0.0.1",
        f"http://127.0.0.1:{port + 1}",
        f"http://elsewhere.example:{port}",
        f"http://127.0.0.1:{port}.elsewhere.example",
    ):
        # Autobahn answers 400 by itself to an origin that it cannot parse.
        with pytest.raises(InvalidStatus, match=r"40[03]"):
            stage.connect(None, headers={"Cookie": cookie}, origin=origin)
    assert browse(stage, cookie).state["you"]["name"] == ann.name


@pytest.mark.parametrize(
    "headers", [{}, {"Authorization": "Bearer dgn_wrong"}, {"Cookie": "sessionid=" + "a" * 32}]
)
def test_a_socket_needs_a_login(stage, headers):
    with pytest.raises(InvalidStatus, match="403"):
        stage.connect(None, headers=headers, origin=stage.site.url)


def test_a_socket_at_an_unknown_path_is_refused(stage):
    with pytest.raises(InvalidStatus, match="403"):
        Client(stage.site, stage.hero("ann").token, "/ws/nothing/")


def test_logging_out_closes_that_logins_sockets_and_no_others(stage):
    ann = stage.hero("ann")
    at_school, at_home = stage.log_in(ann), stage.log_in(ann)
    leaving = browse(stage, at_school)
    watch = {"realm": leaving.realm, "watch": True}
    others = [
        stage.join(None, headers={"Cookie": at_home}, origin=stage.site.url, **watch),
        stage.join(ann, **watch),
    ]
    csrf = "c" * 32
    headers = {"Cookie": f"{at_school}; csrftoken={csrf}", "X-CSRFToken": csrf}
    assert stage.http("/accounts/logout/", "POST", headers).status == 302

    assert leaving.closed() == frames.LOGGED_OUT
    assert leaving.frame("error", code="logged_out")
    assert [client.tries("ping") for client in others] == ["ok", "ok"]
    with pytest.raises(InvalidStatus, match="403"):
        browse(stage, at_school)


def test_a_new_password_closes_browsers_and_a_revoked_token_closes_programs(stage):
    ann = stage.hero("ann")
    browser = browse(stage, stage.log_in(ann))
    program = stage.join(ann, browser.realm, watch=True)
    stage.site.shell("Player.objects.filter(pk=player).update(password='!new')", player=ann.id)
    assert browser.closed() == frames.LOGGED_OUT
    program.do("ping")

    stage.site.shell("Token.objects.filter(player=player).delete()", player=ann.id)
    assert program.closed() == frames.LOGGED_OUT
    with pytest.raises(InvalidStatus, match="403"):
        stage.connect(ann)
