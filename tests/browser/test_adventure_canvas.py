PUBLISH = """
    from game.dungeon.maps import publishing
    from game.dungeon.maps.blueprint import Blueprint
    publishing.publish("default", Blueprint.read(fields))
"""
VAULT = {
    "name": "Vault",
    "rules": "adventure",
    "theme": "crypt",
    "rows": [".#.......", "@........", ".#......."],
    "things": [
        {"type": "door", "id": "door", "x": 1, "y": 1},
        {"type": "monster", "id": "rat", "x": 8, "y": 1, "kind": "rat", "level": 1},
    ],
}
BRIGHTNESS_AT_THE_RAT = """(() => {
    const { camera, canvas } = gameClient.play;
    const { x, y } = camera.pointOf({ x: 8, y: 1 });
    const { data } = canvas.getContext("2d").getImageData(x - 10, y - 10, 20, 20);
    return Math.max(...data.filter((_, n) => n % 4 < 3));
})()"""
PICK_THE_RAT = """() => {
    const { x, y } = gameClient.play.camera.pointOf({ x: 8, y: 1 });
    return gameClient.play.world.pick(gameClient.state, x, y).minion?.slug;
}"""


def test_what_is_behind_a_shut_door_is_dark_and_only_this_maps_art_is_loaded(site, person):
    site.shell(PUBLISH, fields=VAULT)
    ann = person()
    ann.context.add_init_script("performance.setResourceTimingBufferSize(1000)")
    ann.register("ann").playing()
    assert ann.page.evaluate(BRIGHTNESS_AT_THE_RAT) < 25
    assert ann.page.evaluate(PICK_THE_RAT) is None

    ann.page.evaluate("gameClient.sendToServer({type: 'interact', thing: 'door'})")
    ann.until(f"{BRIGHTNESS_AT_THE_RAT} > 150")
    assert ann.page.evaluate(PICK_THE_RAT) == "rat"

    ann.until(
        "performance.getEntriesByType('resource').some((it) => /poses.minions/.test(it.name))"
    )
    asked = ann.page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")

    def loaded(folder):
        return {url.split(folder)[1].split("/")[0] for url in asked if folder in url}

    assert loaded("/art/terrain/") == {"crypt"}
    assert loaded("/art/poses/minions/") == {"rat.svg"}
    assert loaded("/art/poses/heroes/") == {"knight.svg"}


YARD = {
    "name": "Yard",
    "rules": "adventure",
    "theme": "village",
    "rows": [".......", ".......", ".......", ".......", "...@..."],
    "things": [{"type": "prop", "id": "inn", "x": 3, "y": 3, "picture": "inn"}],
}
# The inn's roof is red and the grass is green. This tile is two above the inn's own, and one aside.
REDNESS_OF_THE_ROOF = """(() => {
    const { camera, canvas } = gameClient.play;
    const { x, y } = camera.pointOf({ x: 2, y: 1 });
    const { data } = canvas.getContext("2d").getImageData(x, y + 4, 10, 10);
    const mean = (channel) => data.reduce((sum, it, n) => sum + (n % 4 === channel) * it, 0) / 100;
    return mean(0) - mean(1);
})()"""


def test_a_landmark_covers_nine_tiles_and_thins_while_a_hero_is_behind_it(site, person):
    site.shell(PUBLISH, fields=YARD)
    ann = person()
    ann.context.add_init_script("performance.setResourceTimingBufferSize(1000)")
    ann.register("ann").playing()
    ann.until(f"{REDNESS_OF_THE_ROOF} > 70")
    ann.walk_to(4, 2)
    ann.until(f"{REDNESS_OF_THE_ROOF} < 45")
    ann.walk_to(4, 4)
    ann.until(f"{REDNESS_OF_THE_ROOF} > 70")

    asked = ann.page.evaluate("performance.getEntriesByType('resource').map((it) => it.name)")
    assert {url.split("/")[-1] for url in asked if "/art/scenery/" in url} == {"inn.svg"}
