"""What the page makes of followers, chases, called packs and a campaign's gear."""

from tests.client import node

RED = {"id": "r", "name": "Red", "x": 1, "y": 0, "ally": 1, "thing": "red"}
HAWK = {"id": "h", "name": "Hawk", "x": 1, "y": 1, "ally": 1}
RAT = {"id": "m", "name": "Rat", "x": 3, "y": 0, "role": "chaser", "awake": True, "thing": "wave"}
FALLEN = "Red has fallen, and has gone back to where you met. Go there, and set out again together."


def run(*given):
    return node.run("company.js", given)


def state(*minions, health=9, things=(), **you):
    hero = {"slot": 1, "x": 0, "y": 0, "health": health, "fighting": True, "class": "knight"}
    basic, *powers = (move(it) for it in ("cut", "cry", "hook", "bash", "wall"))
    knight = {"slug": "knight", "basic": basic, "powers": [powers[:2], powers[2:]]}
    return {
        "you": {"slot": 1, "health": health} | you,
        "heroes": [hero],
        "minions": minions,
        "things": things,
        "adventure": {"classes": [knight]},
    }


def move(slug, **fields):
    return {"slug": slug, "name": slug, "picture": slug, "look": "cry", "shape": "circle"} | fields


def test_a_follower_is_mourned_when_it_or_its_leader_falls_but_not_when_it_is_dismissed():
    died, vanished = (
        {"kind": it, "id": "r", "by": {}} for it in ("minion_died", "minion_vanished")
    )

    assert run("tell", state(RED, HAWK), [died, died | {"id": "h"}, vanished]) == [FALLEN]
    assert run("tell", state(RED, health=0), [vanished]) == [FALLEN]


def test_a_called_pack_gets_one_line_and_one_that_only_returns_gets_none():
    come = [{"kind": "minion_appeared", "minion": RAT}] * 2

    assert run("tell", state(), come) == ["Monsters arrive (Rat): 3 east."]
    assert run("tell", state(things=[{"id": "wave"}]), come) == []


def test_a_dismissed_pack_is_not_said_to_go_home():
    ended = {"kind": "fight_ended", "won": False, "boss": None, "slots": [1]}

    lines = run("tell", state(), [ended | {"dismissed": True}, ended])

    assert lines == ["The fight is over.", "The monsters go home and heal."]


def test_only_a_warning_over_the_hero_says_to_stand_still():
    warned = {"kind": "warned", "by": {"minion": "m"}, "name": "Stare", "intent": "still"}
    events = [warned | {"tiles": [tile]} for tile in ([0, 0], [5, 5])]

    assert run("tell", state(RAT), events) == ["Rat winds up Stare. Stand still!"]


def test_a_pursuer_is_run_from_once_it_is_awake_and_is_never_a_target():
    pursuer = RAT | {"id": "p", "role": "pursuer"}

    assert run("chase", state(pursuer, RAT, RED)) == ["p", ["m"]]
    assert run("chase", state(pursuer | {"awake": False})) == [None, []]


def test_gear_swaps_only_the_chosen_variant():
    swaps = {it: move(it, name=it.upper(), source="tale.x") for it in ("cut", "hook", "bash")}

    assert run("moves", state(swaps=swaps)) == ["CUT", "cry", "BASH"]


def test_a_swapped_power_is_not_drawn_as_the_one_that_it_replaces():
    swaps = {"cry": move("cry", source="tale.x")}
    act = {"by": {"hero": 2}, "move": "cry", "look": "cry", "shape": "circle"}
    acts = [act, act | {"by": {"hero": 1}}, act | {"look": "fire"}, act | {"shape": "line"}]

    assert run("accents", state(swaps=swaps), acts) == ["cry", "", "", ""]


def test_only_a_legendary_that_is_found_or_given_is_celebrated():
    item = {"id": "a", "rarity": "legendary"}
    given = {"kind": "received", "reason": "loot", "item": item}
    dropped = {"kind": "treasure_appeared", "treasure": {"item": item, "yours": True}}
    others = given | {"reason": "bought"}, given | {"item": item | {"rarity": "epic"}}

    assert run("prizes", [given, dropped, *others]) == [True] * 2 + [False] * 2


def test_the_offer_goes_to_the_goal_then_a_quest_giver_then_a_person_and_never_to_the_absent():
    def offered(goals=(), **you):
        sign, cat = {"id": "sign", "x": 1, "y": 0}, {"id": "cat", "x": 0, "y": 1}
        people = [it | {"type": "person"} for it in (cat, {"id": "clerk", "x": 1, "y": 1})]
        ground = {"map": {"rows": ["..", ".."], "stairs": []}, "treasures": []}
        here = state(things=[sign | {"type": "sign"}, *people], **you) | ground
        return run("offered", here, [{"id": it} for it in goals])

    assert offered(["sign"], marks={"clerk": "quest"}) == "sign"
    assert offered(marks={"clerk": "quest", "cat": "news"}) == "clerk"
    assert offered() == "cat"
    assert offered(absent=["cat", "clerk"]) == "sign"


def test_an_own_affix_is_the_first_and_of_the_items_campaign():
    pairs = ("tale.pick", "tale.dizzy"), ("tale.pick", "keen"), ("pick", "tale.dizzy")
    items = [{"slug": item, "affixes": [{"slug": affix}]} for item, affix in pairs]

    assert run("ownAffixes", items) == ["tale.dizzy", None, None]
