"""Duellists on real sockets."""

from tests.harness.client import Client

# Short matches, and nobody forfeits because the machine is slow.
QUICK = {"health": 15, "turn_seconds": 600, "return_seconds": 600, "spectators": 20}


def set_rules(stage, **numbers):
    stage.site.shell("DuelSettings.objects.update(**numbers)", numbers=QUICK | numbers)


def connect(stage, account, match="", query=""):
    client = Client(stage.site, account.token, f"/ws/duel/{match and match + '/'}{query}")
    stage.clients.append(client)
    return client


def api(stage, account, name):
    return stage.http(f"/api/v1/{name}", headers={"Authorization": f"Bearer {account.token}"}).json


def enters(client, but=None):
    """Wait for the state of a new match."""
    client.until(lambda: client.state and client.state["match"] not in (None, but))
    return client


def start(stage, command="challenge"):
    """Returns two accounts and their sockets, each with whoever goes first in front."""
    accounts = stage.heroes(2, "duellist")
    clients = [connect(stage, account) for account in accounts]
    for client in clients:
        client.do(command, code=f"code-{accounts[0].id}")
    order = -1 if enters(clients[0]).state["you"] else 1
    enters(clients[1])
    return accounts[::order], clients[::order]


def take_turn(client):
    """With nothing but the fields that every bot can count on."""
    state = client.look()
    own = next(it for it in state["players"] if it["name"] == state["active"])
    for card in own["hand"]:
        target = {"target": "hero"} if card["type"] == "spell" else {}
        client.tries("play_card", card=card["id"], **target)
    client.tries("auto_attack")
    client.tries("end_turn")


def play_out(first, second):
    while not (state := first.look())["result"]:
        take_turn(first if state["turn"] % 2 else second)
    return state
