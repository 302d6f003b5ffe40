from game.dungeon.rules.playtest import CampaignPlaytest
from tests.dungeon.campaigns.table import Table, on, story


def test_a_portal_out_of_the_campaign_is_refused_but_shows_what_its_trigger_did():
    legend = {">": {"id": "road", "type": "portal", "to": "camp"}}
    table = Table(story(on('use = "road"', '{ end = "Farewell." }'), yard="@ >", legend=legend))
    realm = table.realm("yard")
    realm.game = CampaignPlaytest(realm.state, None, {})
    assert table.hero().uses("road") == "playtest"
    assert realm.heard("you_changed")[-1]["changes"] == {"ended": True}
