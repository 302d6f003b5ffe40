"""Effects in a card's form, what names a card, and the simulation."""

import json
import threading
from concurrent.futures import BrokenExecutor, Future
from typing import get_args

import pytest
from django.contrib.auth.models import Permission
from django.core.cache import cache
from reversion.models import Version

from accounts.models import Player
from game.duel import loading, models
from game.duel.admin import checks, effect_labels, effect_rows, trials
from game.duel.admin.card_preview import TypedCard
from game.duel.balance import Outcome
from game.duel.content.shorthand import card, played, when
from game.duel.rules import effects
from game.duel.simulation import Played
from tests.harness.forms import game_master, open_form, words

CARDS = "/admin/duel/card/"
TRIAL = f"{CARDS}trial/"
WOLF = {"name": "Wolf", "slug": "wolf", "attack": 2, "health": 4, "cost": 3, "emoji": "🐺"}
TYPED = WOLF | {"type": "creature", "rarity": "rare", "family": "pack"}
ZAP = {"when": "played", "do": "damage", "on": "chosen_enemy", "amount": 2}
BROOD = {"when": "dies", "do": "summon", "on": "own_hero", "amount": 2, "card": "imp"}


def rows(*stored):
    return effect_rows.values(stored)


@pytest.fixture
def master(client):
    return game_master(client)


@pytest.fixture
def small_game():
    """Classic is thirty ogres. A hag summons imps."""
    for model in models.Card, models.ReadyDeck, models.Opponent:
        model.objects.all().delete()
    for slug, more in {
        "ogre": {},
        "imp": {"status": "token"},
        "hag": {"effects": [BROOD]},
        "bolt": {"type": "spell", "health": 0},
    }.items():
        fields = {"name": slug.title(), "emoji": "⚡", "status": "published"} | more
        models.Card.objects.create(slug=slug, **fields)
    models.Deck.objects.update(copies={"ogre": 30})


def restore(master, slug):
    first = Version.objects.get_for_object(models.Card(pk=slug)).last()
    return open_form(master, f"{CARDS}{slug}/history/{first.pk}/")


def test_the_lists_name_the_whole_vocabulary():
    words = {"when": effects.When, "do": effects.Action, "on": effects.Whom}
    for part, literal in (words | {"only": effects.Only, "per": effects.Per}).items():
        assert set(effect_labels.LISTS[part]) == set(get_args(literal))


def test_the_lists_offer_every_shipped_effect_and_nothing_that_the_rules_refuse():
    cards = loading.cards()
    offers = effect_rows.offers(cards)
    for it in cards.values():
        for effect in it.effects:
            optional = offers["aims"][it.type][effect.when][effect.do][effect.on]
            assert {part for part in ("only", "per") if getattr(effect, part)} <= set(optional)
            assert not effect.card or effect.card.slug in offers["cards"][effect.do]
    assert list(offers["aims"]["spell"]) == ["played"]
    assert offers["aims"]["creature"]["on_board"]["grant"] == {"neighbours": [], "friends": []}
    assert "fireball" in set(offers["cards"]["give"]) - set(offers["cards"]["summon"])
    assert "stealth" not in offers["abilities"]


def test_shipped_cards_with_effects_pass_their_form_unchanged(master):
    for slug in "young-wolf", "thorn-boar", "shatter", "rat-king", "cub":
        assert open_form(master, f"{CARDS}{slug}/change/")().status_code == 302, slug
    assert not Version.objects.exclude(revision__user=None).exists()


def test_the_list_is_filtered_and_its_queries_are_few(master, django_assert_max_num_queries):
    with django_assert_max_num_queries(14):
        assert len(master.get(CARDS).context["cl"].result_list) == models.Card.objects.count()
    found = master.get(CARDS, {"family__exact": "pack", "status__exact": "token"})
    assert "cub" in [it.pk for it in found.context["cl"].result_list]
    assert "Young Wolf" not in words(found)


@pytest.mark.parametrize(
    ("effect", "hurts"),
    [
        (played("damage", "random_enemy", 1), True),
        (played("bury", "enemy_hero", 1), True),
        (when("turn_end", "boost", "itself", attack=1), True),
        (played("summon", "own_hero", 1, card=card("a", "A", "rare", (1, 1, 1), "")), True),
        (played("summon", "own_hero", 1, card=card("a", "A", "rare", (1, 0, 1), "")), False),
        (played("damage", "enemy_creatures", 1), False),
        (played("draw", "own_hero", 1), False),
    ],
)
def test_a_deck_with_no_attack_may_hurt_a_hero_by_its_effects(effect, hurts):
    assert bool(list(checks.harmless([card("w", "W", "rare", (1, 0, 1), "", effect)]))) != hurts


@pytest.mark.usefixtures("small_game")
class TestEffects:
    def test_rows_are_stored_with_only_what_their_actions_use(self, master):
        typed = rows(ZAP | {"attack": "many", "card": "imp"}, {"do": "heal"}, BROOD)
        open_form(master, f"{CARDS}add/")(**WOLF | typed, earned_from="grey-wolf")
        row = models.Card.objects.get(pk="wolf")
        assert (row.effects, row.earned_from) == ([ZAP, BROOD], "grey-wolf")
        assert row.status == "unpublished"

    @pytest.mark.parametrize(
        ("second", "reason"),
        [
            ({"when": "dies"}, "Choose what it does, and to whom."),
            (ZAP | {"do": "dance"}, "Select a valid choice"),
            (ZAP | {"amount": 21}, "less than or equal to 20"),
            (ZAP | {"amount": ""}, "would do nothing"),
            (ZAP | {"when": "dies"}, "only as the card is played"),
            (ZAP | {"on": "chosen_friend"}, "chosen alike"),
            (BROOD | {"card": ""}, "It needs a card."),
            (BROOD | {"card": "bolt"}, "Only a creature can stand on the board."),
            (BROOD | {"card": "hag"}, "cannot make cards of its own"),
            (BROOD | {"card": "gone"}, "There is no card “gone”."),
            (BROOD | {"card": "ogre"}, "A card cannot make itself."),
        ],
    )
    def test_a_fault_is_shown_by_its_row(self, second, reason):
        preview = TypedCard(TYPED | {"slug": "ogre"} | rows(ZAP, second)).preview()
        first, (said,), third = preview["effect_faults"]
        assert (first, third, preview["face"]["effects"]) == ([], [], [ZAP])
        assert reason in said

    def test_a_refused_form_keeps_its_rows(self, master):
        refused = open_form(master, f"{CARDS}add/")(**WOLF | rows(BROOD), type="spell")
        assert "Effect 1 A spell never stands on the board" in words(refused)
        assert '<option value="imp" selected>' in refused.text
        assert not models.Card.objects.filter(pk="wolf").exists()

    def test_a_spell_needs_no_attack_if_it_has_an_effect(self):
        spell = TYPED | {"type": "spell", "attack": 0}
        assert TypedCard(spell).faults == ["A spell with no attack value would do nothing."]
        assert TypedCard(spell | rows(ZAP)).faults == []

    def test_the_preview_has_the_made_card_and_the_cost_of_effects(self, master):
        preview = master.get(f"{CARDS}preview/", TYPED | rows(BROOD)).json()
        assert preview["face"]["effects"][0]["card"]["name"] == "Imp"
        (_body, body), (label, cost) = preview["sum"]
        assert (label, body + cost) == ("Effects", preview["suggested"])
        assert cost > 0

    def test_a_made_card_is_checked_against_those_that_make_it(self, master):
        save = open_form(master, f"{CARDS}imp/change/")
        assert "Hag makes this card. Only a creature can" in words(save(type="spell"))
        making = save(**rows(BROOD | {"card": "ogre"}))
        assert "Hag makes this card. A card that an effect makes cannot" in words(making)
        models.Card.objects.filter(pk="hag").update(attack=0)
        models.Deck.objects.update(copies={"hag": 30})
        assert "could hurt a hero" in words(save(attack=0))
        assert save(**rows(ZAP)).status_code == 302

    def test_a_card_is_not_deleted_while_anything_names_it(self, master):
        models.ReadyDeck.objects.create(slug="starter", name="Starter", cards=["imp"])
        models.Opponent.objects.create(slug="al", name="Al", rung=1, cards=["imp"], prize="imp")
        refused = words(master.post(f"{CARDS}imp/delete/", {"post": "yes"}))
        assert "Hag : an effect makes it Starter : a ready deck holds it" in refused
        assert "Al : a ladder opponent plays it Al : it is the prize" in refused
        master.post(CARDS, {"action": "delete_selected", "_selected_action": "imp", "post": "yes"})
        assert "imp" in loading.cards()

    def test_a_version_whose_made_card_is_gone_is_not_restored(self, master):
        open_form(master, f"{CARDS}hag/change/")(effect1_when="")
        history = words(master.get(f"{CARDS}hag/history/"))
        assert "Effect 1: When: It dies, What: Summon creatures, On whom: Your hero," in history
        master.post(f"{CARDS}imp/delete/", {"post": "yes"})
        assert "There is no card “imp”." in words(restore(master, "hag")())
        assert loading.cards()["hag"].effects == ()

    def test_a_version_from_before_statuses_does_not_unpublish(self, master):
        open_form(master, f"{CARDS}ogre/change/")(cost=5, family="pack")
        old = Version.objects.last()
        saved = json.loads(old.serialized_data)
        for name in "status", "family", "effects", "effects_version", "earned_from":
            del saved[0]["fields"][name]
        Version.objects.filter(pk=old.pk).update(serialized_data=json.dumps(saved))
        assert "Not published" not in words(master.get(f"{CARDS}ogre/history/"))
        restore(master, "ogre")()
        row = models.Card.objects.get(pk="ogre")
        assert (row.cost, row.status, row.family) == (1, "published", "pack")


@pytest.mark.usefixtures("small_game")
class TestTrial:
    @pytest.fixture(autouse=True)
    def short(self, monkeypatch):
        monkeypatch.setattr(trials, "MATCHES", 40)
        yield
        self.wait()
        cache.clear()

    @pytest.fixture
    def batch(self, monkeypatch):
        """Stands for each batch that the process would play."""
        future = Future()
        monkeypatch.setattr(trials.Workers, "run", lambda _self, _work: future)
        yield future
        if not future.done():
            future.set_exception(BrokenExecutor())

    @staticmethod
    def wait():
        for thread in threading.enumerate():
            if thread.name == "card-trial":
                thread.join(60)

    @staticmethod
    def ten_matches():
        """Its drawer wins nine, and plays it in eight."""
        sides, idle = (frozenset({trials._SLUG}), frozenset()), (frozenset(), frozenset())
        return [
            Played(Outcome(sides, int(it == 0)), 9, idle if it < 2 else sides, False)
            for it in range(10)
        ]

    def test_an_unsaved_card_is_played_in_a_process(self, master, monkeypatch):
        monkeypatch.setattr(trials, "MATCHES", 4)
        monkeypatch.setattr(trials, "BATCH", 2)
        monkeypatch.setattr(trials.chart, "FEWEST", 1)
        key = master.post(TRIAL, TYPED | rows(ZAP, BROOD)).json()["key"]
        self.wait()
        report = master.get(TRIAL, {"key": key}).json()
        assert report["matches"] == 4
        assert report["lines"][0].startswith("A player who drew it won")
        assert not models.Card.objects.filter(pk="wolf").exists()

    def test_one_runs_at_a_time_and_its_result_is_put_in_words(self, master, batch):
        begun = master.post(TRIAL, TYPED).json()
        assert (begun["running"], begun["matches"], begun["of"]) == (True, 0, 40)
        assert "Another simulation is running" in master.post(TRIAL, TYPED).json()["refusal"]
        batch.set_result(self.ten_matches())
        self.wait()
        report = master.get(TRIAL, {"key": begun["key"]}).json()
        assert report["verdict"] == "Too strong"
        assert report["lines"][:2] == [
            "A player who drew it won 90.0% of the time, give or take 9.5.",
            "It was played by 80% of those who drew it.",
        ]
        assert "key" in master.post(TRIAL, TYPED).json()

    def test_one_that_is_stopped_reports_what_it_has(self, master, batch):
        key = master.post(TRIAL, TYPED).json()["key"]
        master.post(TRIAL, {"key": key})
        batch.set_result(self.ten_matches())
        self.wait()
        report = master.get(TRIAL, {"key": key}).json()
        assert report["lines"] == ["Too few players drew it to tell: 10, where 30 are needed."]

    def test_one_whose_process_dies_says_so_and_frees_the_lock(self, master, batch):
        key = master.post(TRIAL, TYPED).json()["key"]
        batch.set_exception(BrokenExecutor())
        self.wait()
        for asked in key, "", "card-trial:unknown":
            assert "cut short" in master.get(TRIAL, {"key": asked}).json()["refusal"]
        assert cache.get("card-trial") is None

    def test_it_is_refused_for_a_faulty_card_and_for_staff_who_only_look(self, master):
        refusal = master.post(TRIAL, TYPED | {"health": 0}).json()["refusal"]
        assert "would die as it is played" in refusal
        clerk = Player.objects.create_user("clerk", is_staff=True)
        clerk.user_permissions.set(Permission.objects.filter(codename="view_card"))
        master.force_login(clerk)
        assert master.post(TRIAL, TYPED).status_code == 403
        assert master.get(f"{CARDS}hag/change/").context["preview"]["face"]["effects"]
