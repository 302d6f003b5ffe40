from game.dungeon.rules.adventure.ruleset import Adventure
from game.dungeon.rules.classic.ruleset import Classic
from game.dungeon.rules.realm import Realm
from game.dungeon.rules.ruleset import Ruleset

_BY_NAME: dict[str, type[Classic] | type[Adventure]] = {"classic": Classic, "adventure": Adventure}


def for_map_of(realm: Realm) -> Ruleset:
    return _BY_NAME[realm.content.map.rules](realm)
