import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE
from tests.browser.test_admin_pages import save, staff
from tests.browser.test_pages import inspect

PLAYED = """
    import random
    from django.db import transaction
    from django.utils import timezone
    from game.duel import matches
    from game.duel.rules.pairing import Pairing

    dice, slugs = random.Random(1), list(Card.objects.values_list("pk", flat=True))
    with transaction.atomic():
        for number in range(150):
            drawn = [dice.sample(slugs, 6) for side in (0, 1)]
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
    expect(page.locator(".messagelist .warning")).to_contain_text("Вълк is not in the deck yet")
    inspect(master, "duel-cards")

    master.press(page.get_by_role("link", name="Edit the deck"))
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
