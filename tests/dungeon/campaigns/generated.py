"""Small campaigns at random. Some can be finished, and more cannot."""

from random import Random

FLAGS, KEYS, ITEMS = ("a", "b", "c"), ("iron", "brass"), ("token", "potion")
ROWS = ["@...#....", ".........", "....#....", "....#...."]
"""Two rooms, with a doorway at (4, 1)."""
_SPOTS = [(1, 3), (3, 3), (2, 0), (6, 0), (8, 0), (6, 3), (8, 3)]
_MORE_SPOTS = [(3, 0), (5, 3)]


def campaign(seed):
    dice = Random(seed)
    slugs = ["yard", "cellar"][: dice.randint(1, 2)]
    maps = {
        slug: {"name": slug, "rows": ROWS, "things": _things(dice, slug, slugs)} for slug in slugs
    }
    triggers = []
    for slug, the_map in maps.items():
        here = {it["id"].partition("-")[2]: it["id"] for it in the_map["things"]}
        occasions = [
            {_VERBS[it["type"]]: it["id"]} for it in the_map["things"] if it["type"] in _VERBS
        ]
        for when in dice.choices([*occasions, {"enter": slug}], k=dice.randint(3, 6)):
            asks = 0 if when == {"use": here["portal"]} else 2
            triggers.append({"when": when} | _block(dice, here, asks))
    last = dice.choice(triggers)
    escorted = [it for it in last["if"] if "called" in it]
    conditions = [*escorted, *_conditions(dice, {}, 1 - len(escorted), 2 - len(escorted))]
    ending = {"when": last["when"], "if": conditions, "then": [{"end": "Done."}]}
    triggers.insert(dice.choice([0, 0, len(triggers)]), ending)
    return {
        **{"format": 1, "slug": "tale", "name": "Tale", "start": "yard", "maps": maps},
        "keys": {key: key for key in KEYS},
        "quest_items": {"token": {"name": "Token", "most": 2}},
        "monsters": {"post": {"name": "Post", "picture": "rat", "step_seconds": 0, "health": 1}},
        "triggers": triggers,
    }


_VERBS = {
    "person": "talk",
    "lever": "use",
    "chest": "use",
    "door": "use",
    "plate": "enter",
    "monster": "kill",
    "portal": "use",
}


def _things(dice, slug, slugs):
    other = slugs[slugs.index(slug) - 1]
    guard = dice.choice(["", "", f"{slug}-monster"])
    doorway = dice.choice(
        [("door", {"key": dice.choice(["", *KEYS]), "after": guard})] * 3 + [("plate", {})]
    )
    kinds = [
        ("person", {"name": "Someone", "shop": dice.choice(["", "", "cart"])}),
        ("lever", {}),
        ("chest", {"key": dice.choice(["", *KEYS]), "after": dice.choice(["", guard])}),
        ("monster", {"kind": "post", "level": 1}),
        ("portal", {"to": other, "at": dice.choice([None, [7, 1], [1, 1]])}),
    ]
    placed = zip([doorway, *kinds], [(4, 1), *dice.sample(_SPOTS, len(kinds))], strict=True)
    found = [
        {"id": f"{slug}-{kind}", "type": kind, "x": x, "y": y} | more
        for (kind, more), (x, y) in placed
    ]
    wave = {"type": "monster", "kind": "post", "level": 1}
    extras = {
        "wave": wave | {"after": dice.choice(["", f"{slug}-monster"])},
        "friend": {"type": "person", "name": "Friend", "fights_as": "post"},
    }
    for (name, more), (x, y) in zip(extras.items(), dice.sample(_MORE_SPOTS, 2), strict=True):
        if dice.random() < 0.6:
            found.append({"id": f"{slug}-{name}", "x": x, "y": y} | more)
    for thing in found:
        if thing["type"] in ("person", "chest", "portal") and dice.random() < 0.25:
            thing[dice.choice(["once", "until"])] = dice.choice(FLAGS)
    return found


def _callable(here):
    return [here[name] for name in ("wave", "friend") if name in here]


def _conditions(dice, here, least=0, most=1):
    options = [{word: flag} for word in ("flag", "not_flag") for flag in FLAGS]
    options += [{"flag": "a", "at_least": 2}, {"gold": 5}, {"level": 3}, {"not_key": "iron"}]
    options += [{"key": key} for key in KEYS] + [{"item": item} for item in ITEMS]
    options += [{word: here["lever"]} for word in ("pulled", "not_pulled") if here]
    options += [{word: it} for word in ("called", "called", "not_called") for it in _callable(here)]
    return dice.sample(options, dice.randint(least, most))


def _block(dice, here, asks):
    options = [{word: flag} for word in ("set", "add") for flag in FLAGS] + [{"clear": "a"}]
    options += [{"give_key": key} for key in KEYS] + [{"gold": 5}, {"gold": -5}, {"say": "Hm."}]
    options += [{word: item} for word in ("give_item", "take_item") for item in ITEMS]
    options += [{"open": here["door"]}] * 3 if "door" in here else []
    options += [{word: it} for word in ("call", "call", "dismiss") for it in _callable(here)]
    actions = dice.sample(options, dice.randint(1, 3))
    if asks and dice.random() < 0.3:
        answers = [{"text": text} | _block(dice, here, asks - 1) for text in ("Yes.", "No.")]
        actions.insert(dice.randrange(len(actions) + 1), {"ask": "Well?", "answers": answers})
    return {"if": _conditions(dice, here), "then": actions}
