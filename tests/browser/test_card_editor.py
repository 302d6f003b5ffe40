import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tests.browser.test_admin_pages import save, staff
from tests.browser.test_pages import inspect

pytestmark = pytest.mark.slow

PLAYED = """
    import random
    from django.db import transaction
    from django.utils import timezone
    from game.duel import matches
    from game.duel.rules.pairing import Pairing

    dice, slugs = random.Random(1), list(Card.objects.values_list("pk", flat=True))
    with transaction.atomic():
        for number in range(150):
            drawn = [dice.sample(slugs, 16) for side in (0, 1)]
            match = Match.objects.create(
                room=Room.objects.create(game="duel"), snapshot={}, rated=True, turn=14,
                finished_at=timezone.now(), reason="slain",
                winner=0 if slugs[0] in drawn[0] and number % 4 else int(dice.random() < 0.65),
            )
            for side, name in enumerate(["Ann", "W" * 30]):
                match.participants.create(side=side, name=name, drawn=drawn[side])
        players = [Player.objects.create_user(name).pk for name in ("Ann", "W" * 30)]
        matches.start(Pairing("k3x9", players, None, True))
        for slot, player in enumerate(players, 1):
            Seat.objects.create(game="duel", room_id="k3x9", slot=slot, player_id=player)
"""


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_game_master_makes_a_card_and_puts_it_in_the_deck(site, person, screen, tmp_path):
    site.shell(PLAYED)
    master = staff(site, person(screen))
    page = master.page
    card, verdict = page.locator("#card-preview"), page.locator("#card-verdict")
    page.goto("/admin/")
    inspect(master, "duel-dashboard")
    master.press(page.get_by_role("link", name="Make a card"))

    page.get_by_label("Name:").fill("Вълк")
    page.locator("#id_attack").fill("2")
    page.locator("#id_health").fill("4")
    page.get_by_role("checkbox", name="Taunt +1 Enemies that can reach it").check()
    page.get_by_role("checkbox", name="Shield").check()
    page.get_by_label("Or an emoji").fill("🐺")
    expect(verdict).to_contain_text("Taunt+1Shield+1Suggested cost3")
    master.press(master.button("Make it 3"))
    expect(card.get_by_role("img", name="Вълк, 3 mana, 2 attack, 4 health.")).to_contain_text("🐺")
    inspect(master, "duel-card")

    page.get_by_role("radio", name="Spell", exact=True).check()
    expect(page.locator("#id_health")).to_be_hidden()
    expect(page.get_by_role("checkbox")).to_have_count(3)
    page.get_by_role("checkbox", name="Healer +2 Heals a friend instead").check()
    page.get_by_role("checkbox", name="Poison").check()
    expect(verdict).to_contain_text("A spell heals or poisons, but not both.")
    Image.new("RGB", (300, 300), "magenta").save(tmp_path / "art.png")
    page.get_by_label("Or upload one").set_input_files(tmp_path / "art.png")
    master.until("document.querySelector('.card-art img')?.naturalWidth === 256")
    expect(page.get_by_label("Or an emoji")).to_have_value("")
    master.press(page.get_by_role("button", name="Save", exact=True))
    expect(page.locator(".errorlist")).to_have_text("A spell heals or poisons, but not both.")
    page.get_by_role("checkbox", name="Poison").uncheck()
    save(master)
    expect(page.locator(".messagelist .warning")).to_contain_text("Вълк is not published yet")
    inspect(master, "duel-cards")

    master.press(page.locator("#result_list").get_by_role("link", name="Вълк"))
    master.press(page.get_by_role("link", name="Edit the deck"))
    page.get_by_label("Find a card").fill("вълк")
    expect(page.locator("#deck tbody tr:visible")).to_have_count(1)
    at_three = page.locator("#curve b").nth(3)
    before = int(at_three.text_content() or 0)
    page.get_by_label("Copies of Вълк").fill("2")
    expect(page.get_by_role("status")).to_have_text("32 of 30 cards: take out 2.")
    expect(at_three).to_have_text(str(before + 2))
    inspect(master, "duel-deck")
    page.get_by_label("Cards in the deck").fill("32")
    save(master)
    assert site.query("Deck.objects.get().copies[Card.objects.get(name='Вълк').pk]") == 2

    for name in "duelsettings", "balance", "match":
        page.goto(f"/admin/duel/{name}/")
        inspect(master, f"duel-{name}")


def options(select):
    return select.locator("option").evaluate_all("all => all.map(it => it.value)")


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_card_with_two_effects_is_simulated_published_and_given_to_an_opponent(
    site, person, screen
):
    master = staff(site, person(screen))
    page = master.page
    page.goto("/admin/duel/card/add/")
    one, two, three = (page.locator(".effect").nth(it) for it in range(3))
    page.get_by_label("Name:").fill("Pack Elder")
    page.get_by_label("Family:").select_option("pack")
    page.locator("#id_cost").fill("3")
    page.get_by_role("radio", name="Black alpha").check()
    expect(one.get_by_label("What")).to_be_hidden()
    expect(two).to_be_hidden()

    one.get_by_label("When").select_option("on_board")
    assert options(one.get_by_label("What")) == ["boost", "grant"]
    assert options(one.get_by_label("On whom")) == ["neighbours", "friends"]
    expect(one.locator("label:visible")).to_have_text(
        ["When", "What", "On whom", "More attack", "More health"]
    )
    two.get_by_label("When").select_option("dies")
    two.get_by_label("What").select_option("summon")
    expect(two.locator(".fault")).to_have_text("It needs a card.")
    assert not {"fireball", "young-wolf"} & set(options(two.get_by_label("Which card")))
    two.get_by_label("Which card").select_option("cub")
    two.get_by_label("Amount").fill("2")
    expect(two.locator(".reading")).to_contain_text(re.compile("When it dies:.*Cub"))
    expect(page.locator("#card-preview")).to_contain_text("Cub")
    expect(page.locator("#card-verdict")).to_contain_text("Effects+")
    expect(three.get_by_label("When")).to_have_value("")

    page.get_by_role("radio", name="Spell", exact=True).check()
    expect(one.locator(".fault")).to_contain_text("A spell never stands on the board")
    assert options(three.get_by_label("When")) == ["", "played"]
    page.get_by_role("radio", name="Creature", exact=True).check()

    master.press(master.button("Simulate this card"))
    master.until("document.querySelector('#trial-progress').value >= 10")
    inspect(master, "duel-trial-running")
    page.locator("#trial-count").get_by_text(re.compile(r": \d{3} of")).wait_for(timeout=120_000)
    master.press(master.button("Stop the simulation"))
    result = page.locator("#trial-result")
    expect(result).to_contain_text("A player who drew it won", timeout=30_000)
    expect(result.get_by_text("The card has changed since.")).to_be_hidden()
    page.get_by_role("radio", name="Published Players can").check()
    inspect(master, "duel-effects")
    page.locator("#id_cost").fill("4")
    expect(result.get_by_text("The card has changed since.")).to_be_visible()
    save(master)
    assert site.query("Card.objects.get(pk='pack-elder', status='published').effects") == [
        {"when": "on_board", "do": "boost", "on": "neighbours", "attack": 1},
        {"when": "dies", "do": "summon", "on": "own_hero", "amount": 2, "card": "cub"},
    ]

    page.goto("/admin/duel/opponent/red-hood/change/")
    page.get_by_label("Only those in the deck").check()
    first = page.locator("#deck tbody input:visible").first
    first.fill(str(int(first.input_value()) - 1))
    page.get_by_label("Find a card").fill("elder")
    page.get_by_label("Copies of Pack Elder").fill("1")
    expect(page.get_by_role("status")).to_contain_text("30 of 30 cards.")
    page.get_by_label("Find a card").fill("")
    inspect(master, "duel-opponent")
    save(master)
    inspect(master, "duel-opponents")
    assert "pack-elder" in site.shell(
        "from game.duel.models import Opponent; print(Opponent.objects.get(pk='red-hood').cards)"
    )
