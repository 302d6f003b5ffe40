"""Cards earned by duels and by kills."""

from game.duel.models import Card, KillCount, Opponent


def test_the_list_of_cards_says_how_each_is_earned(client, ann):
    KillCount.objects.create(player=ann, kind="bat", count=4)
    Opponent.objects.filter(rung=1).update(prize="warrior", name="Pip")
    Card.objects.filter(pk="knight").update(earned_from="no-such-monster")
    client.force_login(ann)
    cards = {it["id"]: it for it in client.get("/api/v1/cards").json()}
    bat = {"monster": "Cave Bat", "places": ["The Dungeon"], "kills": 4, "needed": 10}
    assert cards["bat"]["hunt"] == bat
    king = cards["rat-king"]["hunt"]
    assert (king["places"], king["needed"]) == (["The Dungeon", "The Last Page"], 1)
    assert cards["hungry-wolf"]["hunt"]["places"] == ["The Forest"]
    assert (cards["warrior"]["prize_of"], cards["knight"]["hunt"]) == ("Pip", None)
