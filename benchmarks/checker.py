"""How long the checker takes over a campaign of 25 maps and 40 quests, sound and faulty."""

import argparse
import time
from random import Random
from statistics import median
from typing import Any

from game.dungeon.rules.campaigns.checker import report
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.campaigns.references import Site
from game.dungeon.rules.campaigns.story import Story

TARGET_SECONDS = 5
SITE = Site({"monsters": {"rat"}}, {"people": {"pedlar"}, "keepsakes": {"parcel"}})
_WIDTH, _HEIGHT, _WALL = 40, 30, 30


def campaign(maps: int, quests: int, ending_needs_all: bool, seed: int = 0) -> dict[str, Any]:
    """A row of maps, each with a guardian, a lever's door and a locked gate before the next.

    Each quest is given on one map and done on any other, and has a choice that shows later.
    """
    dice = Random(seed)
    data: dict[str, Any] = {"format": 1, "slug": "long", "name": "Long", "start": "m0"}
    data |= {"maps": {}, "keys": {}, "quests": {}, "quest_items": {}, "triggers": []}

    def put(number: int, thing: str, what: str, **fields: Any) -> None:
        placed = data["maps"][f"m{number}"]["things"]
        tile = {"x": 3 + 2 * (len(placed) % 12), "y": 3 + 2 * (len(placed) // 12)}
        placed.append({"id": thing, "type": what} | tile | fields)

    def on(when: dict[str, str], tests: list[Any], *then: Any) -> None:
        data["triggers"].append({"when": when, "if": tests, "then": then})

    for n in range(maps):
        rows = ["." * _WALL + "#...#" + "." * (_WIDTH - _WALL - 5)] * _HEIGHT
        rows[1] = ".@" + "." * (_WIDTH - 2)
        data["maps"][f"m{n}"] = {"name": f"Map {n}", "rows": rows, "things": []}
        data["keys"][f"key{n}"] = f"Key {n}"
        put(n, f"guard{n}", "monster", kind="rat")
        put(n, f"hoard{n}", "chest", key=f"key{n}", after=f"guard{n}")
        put(n, f"lever{n}", "lever")
        put(n, f"latch{n}", "lever", x=_WALL + 2, y=5)
        put(n, f"grate{n}", "door", x=_WALL, y=1)
        put(n, f"gate{n}", "door", x=_WALL + 4, y=1, key=f"key{n}")
        for lever in f"lever{n}", f"latch{n}":
            on({"use": lever}, [], {"open": f"grate{n}"})
        if n:
            put(n, f"back{n}", "portal", x=0, y=1, to=f"m{n - 1}", at=[_WIDTH - 2, 1])
            put(n - 1, f"on{n}", "portal", x=_WIDTH - 1, y=1, to=f"m{n}")
    for n in range(quests):
        home, far = n * maps // quests, dice.randrange(maps)
        asked, slain, token, done = (f"{it}{n}" for it in ("asked", "slain", "token", "done"))
        put(home, f"giver{n}", "person", name=f"Giver {n}")
        put(far, f"beast{n}", "monster", kind="rat")
        put(far, f"cache{n}", "chest")
        data["quest_items"][token] = {"name": f"Token {n}"}
        tests = {"flag": slain}, {"item": token}, {"flag": done}
        steps = [{"text": "Go on.", "done": it} for it in tests]
        data["quests"][f"q{n}"] = {"name": f"Quest {n}", "begins": asked, "steps": steps}
        talk = {"talk": f"giver{n}"}
        ends = [{"text": it, "then": [{"set": f"{it}{n}"}]} for it in ("kind", "cruel")]
        reward = {"take_item": token}, {"set": done}, {"gold": 20}, {"add": "renown"}
        on(talk, [{"flag": f"kind{n}"}], {"say": "Bless you."})
        on(talk, [{"flag": f"cruel{n}"}], {"say": "Go away."})
        on(talk, [{"flag": slain}, {"item": token}], {"ask": "Well?", "answers": ends}, *reward)
        on(talk, [{"not_flag": asked}], {"set": asked})
        on({"kill": f"beast{n}"}, [{"flag": asked}], {"set": slain})
        on({"use": f"cache{n}"}, [{"flag": asked}], {"give_item": token})
    put(maps - 1, "throne", "person", name="Queen", x=_WIDTH - 2, y=5)
    needs = [{"flag": f"done{n}"} for n in range(quests)] if ending_needs_all else []
    on({"talk": "throne"}, needs, {"end": "Done."})
    return data


def with_a_dead_end(data: dict[str, Any]) -> dict[str, Any]:
    last = data["triggers"][-1]
    last["if"].append({"not_flag": f"cruel{len(data['quests']) - 1}"})
    return data


def with_a_counter(data: dict[str, Any]) -> dict[str, Any]:
    data["triggers"][-1]["if"].append({"flag": "renown", "at_least": len(data["quests"]) // 2})
    return data


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--maps", type=int, default=25)
    parser.add_argument("--quests", type=int, default=40)
    parser.add_argument("--runs", type=int, default=3)
    given = parser.parse_args()
    size, passed = (given.maps, given.quests), True
    cases = {
        "the ending needs no quest": (campaign(*size, False), "proved"),
        "the ending needs every quest": (campaign(*size, True), "proved"),
        "a late answer shuts the ending": (with_a_dead_end(campaign(*size, True)), "faulty"),
    }
    for name, (data, expected) in cases.items():
        times = []
        for _ in range(given.runs):
            began = time.perf_counter()
            found = report.check(Story(Campaign.of(data)), SITE)
            times.append(time.perf_counter() - began)
        print(f"{name}: {found.verdict} in {median(times):.2f} s")
        passed &= found.verdict == expected and median(times) < TARGET_SECONDS
    # These quests do touch each other, through the counter, so the target is not for them.
    began = time.perf_counter()
    found = report.check(Story(Campaign.of(with_a_counter(campaign(*size, False)))), SITE)
    print(f"the ending counts half of them: {found.verdict} in {time.perf_counter() - began:.2f} s")
    return int(not passed)


if __name__ == "__main__":
    raise SystemExit(main())
