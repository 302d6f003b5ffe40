import pytest

from tests.browser.firefox import firefox
from tests.browser.maps import draw
from tests.harness.stage import Stage

pytestmark = pytest.mark.slow

LIVE = "globalThis.gameClient?.play.connection.live"
COUNT_TRIES = """{
    globalThis.tries = {sockets: 0, probes: 0};
    globalThis.WebSocket = new Proxy(WebSocket, {
        construct: (Socket, args) => (tries.sockets++, new Socket(...args)),
    });
    const ask = fetch;
    globalThis.fetch = (...args) => (tries.probes++, ask(...args));
}"""


def test_firefox_plays_each_game_and_opens_no_socket_during_an_outage(site, tmp_path):
    stage = Stage(site)
    draw(site, "@ . .")
    login = stage.log_in(stage.hero("ann"))
    with firefox(tmp_path) as ann:
        ann.open(f"{site.url}/")
        ann.evaluate(f"document.cookie = '{login}'")
        for page in "forest/play", "duel", "dungeon":
            ann.open(f"{site.url}/{page}/")
            ann.until(LIVE)
        ann.until("gameClient.play.camera.tile")
        ann.press("d")
        ann.until("gameClient.state.heroes[0].x === 1")
        assert ann.errors == []

        ann.evaluate(COUNT_TRIES)
        site.stop()
        ann.until("tries.probes >= 3")
        assert ann.evaluate("tries.sockets") == 0
        site.start()
        ann.until(LIVE)
        ann.press("d")
        ann.until("gameClient.state.heroes[0].x === 2")
