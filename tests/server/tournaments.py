"""A tournament on a running site, and bots that play in it."""

import json

from tests.harness.waiting import until


class Tournament:
    """The first account makes it, unless it has an `id` already. The others join."""

    def __init__(self, stage, accounts, format=None, id=None):
        self.stage, self.accounts, self.viewer = stage, accounts, accounts[0]
        self.id = id or self._call(accounts[0], "/api/v1/tournaments", {"format": format})["id"]
        for account in accounts:
            self.ask(account, "/join")

    def _call(self, account, path, fields):
        headers = {"Authorization": f"Bearer {account.token}"}
        method, body = ("GET", None) if fields is None else ("POST", json.dumps(fields))
        response = self.stage.http(path, method, headers, body)
        assert response.status == 200, response.text
        return response.json

    def ask(self, account, command, **fields):
        return self._call(account, f"/api/v1/tournaments/{self.id}{command}", fields)

    def state(self):
        return self._call(self.viewer, f"/api/v1/tournaments/{self.id}", None)

    def row(self, column):
        return self.stage.site.query(f"Tournament.objects.get(pk=key).{column}", key=self.id)

    def draft(self, account, picks):
        """Returns the slugs of all that is picked by then."""
        draft = self._call(account, f"/api/v1/tournaments/{self.id}/draft", None)
        for _ in range(picks):
            draft = self.ask(account, "/draft", card=_choice(draft))
        return [it["card"] for it in draft["picks"]]

    def skip_the_wait(self):
        until(lambda: self.row("counted_at is not None"), "the round to end")
        # Under the lock, or the server might write back the count that it has just read.
        code = """
            from django.db import transaction
            from game.rooms.storage.seating import lock_seating
            with transaction.atomic():
                lock_seating()
                Tournament.objects.filter(pk=key).update(waited=1000)
        """
        self.stage.site.shell(code, key=self.id)

    def round(self, number):
        """The state once that round has begun."""
        if self.row("round") < number:
            self.skip_the_wait()
            until(lambda: self.row("round") == number, "the next round")
        return self.state()

    def players_at(self, state, table):
        by_name = {it.name: it for it in self.accounts}
        names = {it["id"]: it["name"] for it in state["entrants"]}
        return [by_name.get(names.get(table[it])) for it in ("first", "second")]


def _choice(draft):
    return max(draft["offer"], key=lambda it: it.get("attack") or 0)["card"]


def act(client):
    """Whatever is due of this player: a pick, keeping the hand, or a turn. Returns the result."""
    state = client.look()
    own = state["players"][state["you"]]
    if state["result"]:
        return state["result"]
    if state["phase"] == "draft" and state["draft"]["offer"]:
        client.tries("pick", card=_choice(state["draft"]))
    elif state["phase"] == "mulligan" and own["swapping"]:
        client.tries("mulligan")
    elif state["legal"]:
        for card in own["hand"]:
            client.tries("play_card", card=card["id"])
        client.tries("auto_attack")
        client.tries("end_turn")
    return None


def play_out(first, second):
    while not (act(first) or act(second)):
        pass
