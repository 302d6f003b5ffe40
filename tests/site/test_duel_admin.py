"""Cards, the deck and the settings. No test here depends on the starting cards' numbers."""

import re
from dataclasses import asdict
from io import BytesIO

import pytest
from django.contrib.auth.models import Permission
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from PIL import Image
from reversion.models import Version

from accounts.models import Player
from game.duel import loading, models
from game.duel.content import starting
from game.duel.content.install import install
from game.duel.rules.cards import SURCHARGES, Card
from game.duel.rules.settings import Settings
from game.workshop.models import Upload
from tests.harness.forms import game_master, open_form, words

CARDS, DECK, SETTINGS = (f"/admin/duel/{it}/" for it in ("card", "deck", "duelsettings"))
WOLF = {"name": "Вълк", "slug": "wolf", "attack": 2, "health": 4, "cost": 3, "emoji": "🐺"}


@pytest.fixture
def master(client):
    return game_master(client)


@pytest.fixture
def small_game():
    """Twenty imps and ten ogres, and a bolt that is not in the deck."""
    for model in models.Card, models.ReadyDeck, models.Opponent:
        model.objects.all().delete()
    for slug, cost in ("imp", 1), ("ogre", 6):
        models.Card.objects.create(slug=slug, name=slug.title(), cost=cost, picture="wolf")
    models.Card.objects.create(slug="bolt", name="Bolt", type="spell", health=0, emoji="⚡")
    models.Deck.objects.update(size=30, copies={"imp": 20, "ogre": 10})
    models.DuelSettings.objects.update(extra_cards=1)


def copies(**counts):
    return {f"copies-{slug}": count for slug, count in counts.items()}


def first_version(address, row):
    return f"{address}{row.pk}/history/{Version.objects.get_for_object(row).last().pk}/"


def test_the_starting_content_passes_its_own_forms_unchanged(master):
    for address in DECK, SETTINGS, *(f"{CARDS}{it.slug}/change/" for it in starting.COPIES):
        assert open_form(master, address)().status_code == 302, address
    assert not Version.objects.exclude(revision__user=None).exists()
    dealt = sorted((it.slug, it.cost, it.powers) for it in loading.deck())
    assert dealt == sorted((it.slug, it.cost, it.powers) for it in starting.DECK)
    assert loading.settings() == Settings()


def test_an_upgrade_adds_its_new_card_and_undoes_no_edit(small_game, monkeypatch):
    monkeypatch.setitem(starting.COPIES, Card("newt", "Newt", "creature", 1, 1, 1), 2)
    models.DuelSettings.objects.update(health=7)
    install()
    assert loading.cards().keys() == {"imp", "ogre", "bolt", "newt"}
    assert models.Deck.objects.get().copies == {"imp": 20, "ogre": 10}
    assert loading.settings().health == 7


@pytest.mark.usefixtures("small_game")
class TestCards:
    def test_a_new_card_is_unpublished_and_can_be_put_in_the_standard_deck(self, master):
        open_form(master, f"{CARDS}add/")(**WOLF, abilities=["shield", "taunt"])
        listing = words(master.get(CARDS))
        assert "Вълк is not published yet, so no player meets it." in listing
        assert "🐺 Вълк Not published yet 3 3 2 4 Common" in listing

        open_form(master, DECK)(**copies(imp=18, wolf=2))

        wolf = Card("wolf", "Вълк", "creature", 3, 2, 4, ("taunt", "shield"), emoji="🐺")
        assert loading.deck().count(wolf) == 2
        assert "The standard deck : 2 copies, in Classic" in words(
            master.get(f"{CARDS}wolf/change/")
        )

    @pytest.mark.parametrize(
        ("changes", "reason"),
        [
            ({"health": 0}, "would die as it is played"),
            ({"type": "spell", "abilities": ["taunt"]}, "A spell can have only"),
            ({"abilities": ["sorcery"]}, "Select a valid choice"),
            ({"cost": 11}, "A player never has more than 10 mana."),
            ({"attack": 100}, "less than or equal to 99"),
            ({"attack": ""}, "This field is required."),
            ({"emoji": ""}, "Choose a picture, upload one, or type an emoji."),
            ({"picture": "wolf"}, "a picture or an emoji, but not both"),
            ({"picture": "unicorn", "emoji": ""}, "Select a valid choice"),
            *(({"emoji": it}, "not one emoji") for it in ("W", "7", "🐺🐺", "🐺!", "🇧")),
            ({"slug": "imp"}, "already exists"),
        ],
    )
    def test_one_that_could_not_be_played_is_refused(self, master, changes, reason):
        refused = open_form(master, f"{CARDS}add/")(**WOLF | changes)
        assert reason in words(refused)
        assert 'value="Вълк"' in refused.text
        assert models.Card.objects.count() == 3

    @pytest.mark.parametrize("emoji", ["🧙🏽‍♀️", "🇧🇬", "❤", "⚡\ufe0f", " 7️⃣ "])
    def test_an_emoji_may_be_of_many_code_points(self, master, emoji):
        open_form(master, f"{CARDS}add/")(**WOLF | {"emoji": emoji})
        assert loading.cards()["wolf"].emoji == emoji.strip()

    def test_the_command_that_a_new_cards_page_gives_tries_it(self, master):
        page = master.get(f"{CARDS}bolt/change/").text
        call_command(*re.search(r"manage\.py ([^<]+)", page)[1].split(), "--matches=3")
        tried = models.Simulation.objects.get()
        assert "with bolt=2" in words(master.get(f"/admin/duel/simulation/{tried.pk}/change/"))

    def test_a_creature_that_becomes_a_spell_loses_its_health(self, master):
        open_form(master, f"{CARDS}ogre/change/")(type="spell", health="many")
        assert (loading.cards()["ogre"].type, loading.cards()["ogre"].health) == ("spell", 0)

    def test_the_decks_last_weapon_cannot_be_blunted(self, master):
        assert open_form(master, f"{CARDS}imp/change/")(attack=0).status_code == 302
        assert "could hurt a hero" in words(open_form(master, f"{CARDS}ogre/change/")(attack=0))

    def test_an_upload_that_a_card_shows_is_kept(self, keeper):
        Image.new("RGB", (9, 9), "red").save(png := BytesIO(), "PNG")
        open_form(keeper, f"{CARDS}imp/change/")(upload=SimpleUploadedFile("a", png.getvalue()))
        digest = Upload.objects.get().pk
        assert loading.cards()["imp"].picture == f"upload-{digest}"
        keeper.post(f"/admin/workshop/upload/{digest}/delete/", {"post": "yes"})
        assert Upload.objects.exists()

    def test_the_preview_spells_out_the_suggested_cost(self, master):
        def preview(**changes):
            values = WOLF | {"type": "creature", "rarity": "epic", "family": "pack"} | changes
            return master.get(f"{CARDS}preview/", values).json()

        golem = preview(abilities=["shield", "taunt"])
        stats = "(2 attack + 4 health) / 2 − 2, at least 0"
        assert golem["sum"] == [[stats, 1], ["Taunt", 1], ["Shield", 1]]
        assert (golem["suggested"], golem["faults"], golem["face"]["name"]) == (3, [], "Вълк")
        assert preview(type="spell", attack=5)["sum"] == [["5 attack / 2", 2.5]]
        assert len(preview(abilities=list(SURCHARGES))["sum"]) == 1 + len(SURCHARGES)
        dear = preview(cost=12)
        assert dear["faults"] == ["Cost: A player never has more than 10 mana."]
        assert dear["face"]["cost"] == 12
        assert len(preview(attack="x", type="trap", abilities=["?"])["faults"]) == 3
        assert master.get(f"{CARDS}preview/").json()["faults"]

    def test_one_in_the_deck_cannot_be_deleted(self, master):
        refused = master.post(f"{CARDS}imp/delete/", {"post": "yes"})
        assert "Imp cannot be deleted while it is in use" in words(refused)
        master.post(CARDS, {"action": "delete_selected", "_selected_action": "imp", "post": "yes"})
        assert "imp" in loading.cards()

    def test_a_deleted_one_is_recovered(self, master):
        bolt = loading.cards()["bolt"]
        master.post(f"{CARDS}bolt/delete/", {"post": "yes"})
        assert "bolt" not in loading.cards()
        open_form(master, f"{CARDS}recover/{Version.objects.first().pk}/")()
        assert loading.cards()["bolt"] == bolt

    def test_a_version_is_restored_only_if_it_can_still_be_played(self, master):
        open_form(master, f"{CARDS}ogre/change/")(cost=4, abilities=["taunt"])
        history = words(master.get(f"{CARDS}ogre/history/"))
        assert "Cost: 6 → 4 Abilities: none → Taunt" in history
        restore = open_form(master, first_version(CARDS, models.Card(pk="ogre")))
        models.DuelSettings.objects.update(max_mana=5)
        assert "never has more than 5 mana" in words(restore())
        models.DuelSettings.objects.update(max_mana=6)
        restore()
        assert (loading.cards()["ogre"].cost, loading.cards()["ogre"].abilities) == (6, ())


@pytest.mark.usefixtures("small_game")
class TestDeck:
    @pytest.mark.parametrize(
        ("changes", "reason"),
        [
            (copies(imp=21), "The copies add up to 31, but the deck holds 30."),
            ({"size": 40}, "The copies add up to 30, but the deck holds 40."),
            (copies(imp=31, ogre=-1), "greater than or equal to 0"),
            (copies(imp=19, gone=1), "There is no card “gone”."),
            (copies(imp=4, ogre="") | {"size": 4}, "take 5 cards, but the deck has 4."),
            (copies(imp=200, ogre=1) | {"size": 201}, "less than or equal to 200"),
        ],
    )
    def test_one_that_could_not_be_played_is_refused(self, master, changes, reason):
        assert reason in words(open_form(master, DECK)(**changes))
        assert models.Deck.objects.get().copies == {"imp": 20, "ogre": 10}

    def test_a_card_that_is_too_dear_or_a_deck_that_only_heals_is_refused(self, master):
        models.Card.objects.filter(pk="bolt").update(cost=11, abilities=["healer"])
        refused = words(open_form(master, DECK)(**copies(imp=0, ogre=0, bolt=30)))
        assert "Bolt costs 11, but a player never has more than 10 mana." in refused
        assert "No card in the deck could hurt a hero" in refused

    def test_a_version_is_restored_whole_once_its_cards_exist(self, master):
        open_form(master, DECK)(size=25, **copies(ogre=0, bolt=5))
        history = words(master.get(f"{DECK}1/history/"))
        assert "Cards in the deck: 30 → 25 Bolt: 0 → 5 Ogre: 10 → 0" in history
        master.post(f"{CARDS}ogre/delete/", {"post": "yes"})
        restore = open_form(master, first_version(DECK, models.Deck(pk=1)))
        assert "There is no card “ogre”." in words(restore())

        open_form(master, f"{CARDS}recover/{Version.objects.first().pk}/")()
        restore()

        assert [it.slug for it in loading.deck()] == ["imp"] * 20 + ["ogre"] * 10


@pytest.mark.usefixtures("small_game")
class TestSettings:
    @pytest.mark.parametrize(
        ("changes", "reason"),
        [
            ({"opening_hand": 11}, "That makes 11 cards, but a hand holds 10."),
            ({"opening_hand": 10}, "That makes 11 cards, but a hand holds 10."),
            ({"cards_a_turn": 12}, "That makes 12 cards, but a hand holds 10."),
            ({"cards_a_turn": 0}, "a match might never end"),
            ({"first_mana": 11}, "This is above the most mana, 10."),
            ({"max_mana": 5}, "Ogre costs 6, but a player never has more than 5 mana."),
            ({"mana_growth": 0}, "Ogre costs 6, but a player never has more than 3 mana."),
            ({"draw_cost": 11}, "A player never has more than 10 mana."),
            ({"opening_hand": 9}, "take 11 cards, but the deck has 10."),
            ({"health": 0}, "greater than or equal to 1"),
            ({"turn_seconds": "soon"}, "Enter a whole number."),
        ],
    )
    def test_those_that_cannot_work_are_refused(self, master, changes, reason):
        models.Deck.objects.update(size=10, copies={"imp": 5, "ogre": 5})
        before = loading.settings()
        assert reason in words(open_form(master, SETTINGS)(**changes))
        assert loading.settings() == before

    def test_each_is_saved_and_all_are_restored_if_they_fit_the_deck(self, master):
        before = loading.settings()
        changed = {name: value + 1 for name, value in asdict(before).items()} | {"board_size": 5}
        open_form(master, SETTINGS)(**changed)
        assert asdict(loading.settings()) == changed

        restore = open_form(master, first_version(SETTINGS, models.DuelSettings(pk=1)))
        models.Card.objects.filter(pk="ogre").update(cost=11)
        assert "Ogre costs 11" in words(restore())
        models.Card.objects.filter(pk="ogre").update(cost=6)
        restore()
        assert loading.settings() == before


def test_staff_who_may_only_look_see_the_pages_and_change_nothing(client, small_game):
    clerk = Player.objects.create_user("clerk", is_staff=True)
    client.force_login(clerk)
    pages = DECK, SETTINGS, f"{CARDS}imp/change/"
    for address in *pages, f"{CARDS}preview/", "/admin/duel/balance/", "/admin/duel/match/":
        assert client.get(address).status_code == 403, address

    clerk.user_permissions.set(Permission.objects.filter(codename__startswith="view_"))
    for address in pages:
        assert "Running matches and replays keep" in client.get(address).text
        assert 'type="number"' not in client.get(address).text
        assert client.post(address, {}).status_code == 403
    assert client.get(pages[2]).context["preview"]["face"]["picture"] == "wolf"
