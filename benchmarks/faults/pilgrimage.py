"""The run's own campaign. Each trigger pays its own sum, so the gold ledger shows which ran."""

from game.core.contract import Json

SLUG = "pilgrimage"
GOLD = {"vows": 3, "kills": 5, "chests": 7, "laps": 11, "pawned": 17}
"""By the flag that counts the trigger's runs, under its first name."""
EXPERIENCE = 13
"""For a lap."""
HOME = 1, 1
"""On either map, every thing is in reach of this tile."""
_ROWS = ["...", ".@.", "..."]


def version(number: int) -> Json:
    """From 0. Each renames a flag, the quest and a map, and has two chests that are new."""
    laps, den = f"laps-{number}" if number else "laps", f"den-{number}"
    # On other tiles than the last version's, or they would count as renamed.
    chests = [_thing(f"chest-{number}-{y}", "chest", number % 2 * 2, y) for y in (0, 2)]
    vow = [{"set": "sworn"}, {"give_key": "seal"}, *_counted("vows")]
    answers = [{"text": "Yes.", "then": vow}, {"text": "No."}]
    lap = [
        {"take_item": "tooth"},
        {"give_item": "token"},
        {"experience": EXPERIENCE},
        {"clear": "sworn"},
        {"add": laps},
        {"gold": GOLD["laps"]},
        {"end": "Once more?"},
    ]
    hall = [
        _thing("abbot", "person", 1, 0, name="Abbot"),
        _thing("broker", "person", 1, 2, name="Broker"),
        _thing("down", "portal", 2, 1, to=den),
        *chests,
    ]
    below = [
        _thing("up", "portal", 0, 1, to="hall"),
        _thing("toad", "monster", 2, 1, kind="toad", level=1),
    ]
    toad = {"name": "Toad", "picture": "cave-toad", "step_seconds": 0, "experience": 0}
    steps = [{"text": "Get a tooth.", "done": {"item": "tooth"}}]
    steps.append({"text": "Hand it in.", "done": {"not_flag": "sworn"}})
    return {
        "format": 1,
        "slug": SLUG,
        "name": "Pilgrimage",
        "start": "hall",
        "maps": {
            "hall": {"name": "Hall", "rows": _ROWS, "things": hall},
            den: {"name": "Den", "rows": _ROWS, "things": below, "packs_return_seconds": 5},
        },
        "keys": {"seal": "Seal"},
        "quest_items": {"tooth": {"name": "Tooth"}},
        "items": {"token": {"name": "Token", "kind": "weapon", "picture": "miners-pick"}},
        "monsters": {"toad": toad},
        "quests": {f"vow-{number}": {"name": "The Vow", "begins": "vows", "steps": steps}},
        "triggers": [
            _on("talk", "abbot", [{"ask": "Go?", "answers": answers}], {"not_flag": "sworn"}),
            _on("talk", "abbot", [{"ask": "Got it?", "answers": [{"text": "Here.", "then": lap}]}]),
            _on("talk", "broker", [{"take_item": "token"}, *_counted("pawned")]),
            _on(
                "kill",
                "toad",
                [{"give_item": "tooth"}, *_counted("kills")],
                {"flag": "sworn"},
                {"not_item": "tooth"},
            ),
            *(_on("use", chest["id"], _counted("chests")) for chest in chests),
        ],
    }


def publish_next() -> None:
    """It runs in a process that has the site's settings."""
    from dungeons_site.loadtest.stage import publish
    from game.dungeon.models import CampaignVersion

    publish(version(CampaignVersion.objects.filter(campaign=SLUG).count()))


def _thing(key: str, type: str, x: int, y: int, **fields: object) -> Json:
    return {"id": key, "type": type, "x": x, "y": y, **fields}


def _on(verb: str, thing: str, actions: list[Json], *conditions: Json) -> Json:
    return {"when": {verb: thing}, "if": conditions, "then": actions}


def _counted(flag: str) -> list[Json]:
    return [{"add": flag}, {"gold": GOLD[flag]}]
