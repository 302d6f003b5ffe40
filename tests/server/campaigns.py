"""A campaign that needs no walking, and a hero who plays it on a socket."""

from tests.dungeon.campaigns.table import data, on

QUICK = {"monster_health": 1, "monster_health_per_level": 0, "monster_attack": 1, "calm_seconds": 0}
_TABLES = """
quest_items.bell = { name = "The bell" }
items.hook = { name = "Hook", kind = "weapon", picture = "miners-pick", attack = 14 }

[monsters.toad]
name = "Toad"
picture = "cave-toad"
role = "boss"
phases = [{ below = 100 }, { below = 60 }, { below = 30 }]

[quests.errand]
name = "The Errand"
begins = "hired"
steps = [
  { text = "Beat the toad.", done = { flag = "beaten" } },
  { text = "Find the bell.", done = { item = "bell" } },
  { text = "Bring it back.", done = { flag = "paid" } },
]
"""
_HIRE = '{ set = "hired" }, { give_key = "iron" }, { gold = 5 }'
_PAY = '{ take_item = "bell" }, { set = "paid" }, { gold = 25 }, { give_item = "hook" }'
_TRIGGERS = (
    on('talk = "ann"', _PAY + ', { end = "It rings." }', '{ flag = "beaten" }'),
    on('talk = "ann"', '{ say = "Well?" }', '{ flag = "hired" }'),
    on(
        'talk = "ann"',
        '{ ask = "Will you?", answers = [{ text = "Yes.", then = [' + _HIRE + "] }, "
        '{ text = "No." }] }',
    ),
    on('enter = "yard"', '{ say = "It is windy." }'),
    on('enter = "cellar"', '{ say = "It is dark." }'),
    on('kill = "beast"', '{ add = "beaten" }'),
    on('use = "chest"', '{ give_item = "bell" }, { gold = 7 }'),
)
_LEGEND = {
    "m": {"id": "beast", "type": "monster", "kind": "toad", "level": 1},
    "^": {"id": "ladder", "type": "portal", "to": "loft", "at": [0, 0]},
    "v": {"id": "hatch", "type": "portal", "to": "yard"},
}


def tale(slug, loft=True):
    """The story does not need its loft, which has no arrival tile."""
    maps = {"yard": "K A . / > @ .", "cellar": ". m . / < @ C"}
    if loft:
        maps |= {"yard": "K A . / > @ ^", "loft": ". v"}
    return data("\n".join([_TABLES, *_TRIGGERS]), _LEGEND, **maps) | {"slug": slug}


def publish(site, campaign):
    code = """
        from game.dungeon.campaigns import checking, publishing, stories
        from game.dungeon.rules.campaigns import document
        checked = checking.check(document.Campaign.of(campaign))
        assert checked.report.verdict == "proved", checked.report
        publishing.publish(checked)
        print(stories.story(campaign["slug"]).edition)
    """
    return site.shell(code, campaign=campaign).strip()


def goes(client, command, **fields):
    """Returns the state that follows the command's `ok`."""
    key = client.send(command, **fields)
    assert client.answer(key) == "ok"
    answered = next(n for n, it in enumerate(client.frames) if it.get("id") == key)
    client.until(lambda: any(it["type"] == "game_state" for it in client.frames[answered:]))
    return client.state


def takes_the_job(client):
    client.do("interact", thing="ann")
    client.do("answer", choice=0)


def beats_the_toad(client):
    client.do("attack", minion=client.state["minions"][0]["id"])
    client.event("fight_ended", won=True)


def fetches_the_bell(client):
    """From the yard, and back to it."""
    goes(client, "interact", thing="down")
    beats_the_toad(client)
    client.do("interact", thing="chest")
    goes(client, "interact", thing="up")


def steps(you):
    return [(it["slug"], it["step"], it["done"]) for it in you["quests"]]
