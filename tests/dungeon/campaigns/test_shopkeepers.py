from tests.dungeon.campaigns.table import on, play


def test_a_keeper_who_asks_shows_the_wares_after_the_last_answer():
    sure = '{ ask = "Sure?", answers = [{ text = "Yes.", then = [] }] }'
    ask = f'{{ ask = "Buying?", answers = [{{ text = "Yes.", then = [{sure}] }}] }}'
    hero = play(on('talk = "pedlar"', ask), yard="@ S")

    def wares_shown():
        return [it["kind"] for it in hero.stage.seen_by(hero.slot)].count("shop_opened")

    hero.uses("pedlar")
    hero.answers(0)
    assert wares_shown() == 0
    hero.answers(0)
    assert wares_shown() == 1
