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
