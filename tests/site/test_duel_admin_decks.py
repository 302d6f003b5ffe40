"""Ready decks, ladder opponents, and the decks that an edit makes illegal."""

import pytest
from reversion.models import Version

from game.duel import models
from tests.harness.forms import game_master, open_form, words

CARDS, READY, LADDER = (f"/admin/duel/{it}/" for it in ("card", "readydeck", "opponent"))
FAMILIES = ["pack", "pack", "crypt", *["neutral"] * 12, "frost"]
DECK = sorted(f"c{it}" for it in range(15) for _copy in "12")
COPIES = {f"copies-{slug}": 2 for slug in DECK}
ONE_DECK = "This makes 1 player’s deck illegal."


@pytest.fixture
def master(client):
    return game_master(client)


@pytest.fixture
def small_game():
    """Sixteen cards, of which the ready deck has the first fifteen."""
    for model in models.Card, models.ReadyDeck, models.Opponent:
        model.objects.all().delete()
    models.Card.objects.bulk_create(
        models.Card(f"c{number}", f"Card {number}", family=it, status="published", emoji="⚡")
        for number, it in enumerate(FAMILIES)
    )
    models.Deck.objects.update(copies={"c14": 30})
    models.ReadyDeck.objects.create(slug="starter", name="Starter", cards=DECK)


def test_shipped_ones_pass_their_forms_unchanged_and_can_be_translated(master):
    for address, model in (READY, models.ReadyDeck), (LADDER, models.Opponent):
        row = model.objects.first()
        assert open_form(master, f"{address}{row.pk}/change/")().status_code == 302
        assert "illegal" not in words(master.get(address))
        assert f"{address}add/" in master.get("/admin/").text
        book = master.get("/admin/languages/phrase/", {"of": model._meta.label_lower})
        assert f"{address}{row.pk}/change/" in book.text
    assert not Version.objects.exclude(revision__user=None).exists()


@pytest.mark.usefixtures("small_game")
class TestNamedDecks:
    def test_an_opponent_is_made_on_the_next_rung_with_its_translation(self, master):
        save = open_form(master, f"{LADDER}add/")
        own = COPIES | {"name": "Мечо", "slug": "bear", "portrait": "cook", "prize": "c15"}
        assert "Select a valid choice" in words(save(**own | {"portrait": "nobody"}))
        save(**own, name_in_en="Bear")
        row = models.Opponent.objects.get()
        assert (row.rung, row.cards, row.prize) == (1, DECK, "c15")
        assert "Bear 1 Hard The Pack, The Crypt" in words(master.get(LADDER))
        assert "already exists" in words(save(**own | {"slug": "other"}))

    def test_an_illegal_one_is_refused_with_every_reason(self, master):
        models.Card.objects.filter(pk="c3").update(status="retired")
        models.Card.objects.filter(pk="c4").update(rarity="legendary")
        assert "illegal" in words(master.get(READY))
        refused = words(open_form(master, f"{READY}starter/change/")(**{"copies-c15": 1}))
        for reason in (
            "Card 3 is not published",
            "Too many of Card 4",
            "at most two families, besides",
            "add up to 31, but the deck holds 30",
        ):
            assert reason in refused
        assert models.ReadyDeck.objects.get().cards == DECK

    def test_a_version_is_restored_only_with_cards_that_exist(self, master):
        open_form(master, f"{READY}starter/change/")(**{"copies-c2": 0, "copies-c15": 2})
        assert "Card 15: 0 → 2 Card 2: 2 → 0" in words(master.get(f"{READY}starter/history/"))
        restore = open_form(master, f"{READY}starter/history/{Version.objects.last().pk}/")
        master.post(f"{CARDS}c2/delete/", {"post": "yes"})
        assert "There is no card “c2”." in words(restore())
        open_form(master, f"{CARDS}recover/{Version.objects.first().pk}/")()
        restore()
        assert models.ReadyDeck.objects.get().cards == DECK


@pytest.mark.usefixtures("small_game")
class TestIllegalDecks:
    @pytest.fixture(autouse=True)
    def decks(self, ann):
        """The short one is illegal already, and is never counted."""
        for cards in DECK, DECK[:29]:
            models.PlayerDeck.objects.create(player=ann, name="Mine", cards=cards)

    @pytest.mark.parametrize(
        ("change", "breaks"),
        [
            ({"status": "retired"}, True),
            ({"family": "frost"}, True),
            ({"rarity": "legendary"}, True),
            ({"family": "crypt", "rarity": "epic"}, False),
        ],
    )
    def test_a_cards_page_counts_them_before_and_after_the_save(self, master, change, breaks):
        typed = vars(models.Card.objects.get(pk="c3")) | change
        warnings = " ".join(master.get(f"{CARDS}preview/", typed).json()["warnings"])
        saved = words(master.get(open_form(master, f"{CARDS}c3/change/")(**change).url))
        for said in warnings, saved:
            assert (ONE_DECK in said, "illegal: Starter." in said) == (breaks, breaks)

    def test_deleting_a_card_counts_them_first(self, master):
        models.ReadyDeck.objects.all().delete()
        models.DuelSettings.objects.update(all_unlocked=True)
        assert ONE_DECK in words(master.get(f"{CARDS}c3/delete/"))

    def test_taking_cards_from_everyone_counts_them(self, master):
        settings = "/admin/duel/duelsettings/"
        assert ONE_DECK in words(master.post(f"{READY}starter/delete/", {"post": 1}, follow=True))
        open_form(master, settings)(all_unlocked=True)
        assert models.DuelSettings.objects.get().all_unlocked
        assert ONE_DECK in words(master.get(open_form(master, settings)(all_unlocked=False).url))
