"""Every command is answered, however odd it is and however its socket ends."""

from tests.harness.client import Client
from tests.harness.stage import Stage


def test_a_stopping_server_answers_waiting_steps_and_says_to_come_back(site):
    with Stage(site) as stage:
        stage.draw("@ . . .")
        site.tune(step_seconds=2)
        ann = stage.join(stage.hero("ann"))
        *_, last = [ann.send("move", direction=way) for way in ("east", "west") * 2]
        ann.do("ping")

        site.stop()

        assert ann.closed() == 4000
        assert ann.answer(last) == "unavailable"


def test_half_an_emoji_is_refused_under_its_id(stage):
    ann = stage.join(stage.hero("ann"))
    ann.socket.send(r'{"type": "chat_message", "id": 5, "text": "hi \ud83d"}')
    assert ann.answer(5) == "bad_message"


def test_a_query_in_another_alphabet_is_ignored(stage):
    with Client(stage.site, stage.hero("ann").token, "/ws/dungeon/?name=%D0%B0") as ann:
        assert ann.joined().state["you"]


def test_brackets_in_chat_are_not_nesting(stage):
    ann = stage.join(stage.hero("ann"))
    ann.do("chat_message", text='"' + "[" * 100)
    assert ann.frame("chat_message")["text"] == '"' + "[" * 100
