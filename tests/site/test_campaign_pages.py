"""Campaigns on the home page, and their translations."""

import tomllib

import msgspec
import pytest

from game.dungeon import loading, models, saved
from game.dungeon.campaigns import checking, phrases, playtest, publishing, stories
from game.dungeon.rules.campaigns.document import Campaign
from game.dungeon.rules.fighters import CampaignProgress, Progress
from tests.dungeon.campaigns.table import FERRY
from tests.harness import past

DATA = tomllib.loads(FERRY.read_text(encoding="utf-8"))
IN_RUSSIAN = {
    "The Last Ferry": "Последний паром",
    "The Landing": "Причал",
    "Boat Hook": "Багор",
    "Find what took the bell.": "Найди вора.",
    "Will you get it back?": "Вернёшь его?",
}
RUSSIAN = {"accept-language": "ru"}


def publish(**changes):
    publishing.publish(checking.check(Campaign.of(DATA | changes)))
    return stories.story(changes.get("slug", "the-ferry"))


@pytest.fixture
def ferry():
    return publish(translations={"ru": IN_RUSSIAN | {"Health Potion": "Чужое"}})


def played(player, *variables):
    progress = CampaignProgress(dict.fromkeys(variables, 1), "the-ferry.landing")
    row = loading.hero_row(player.pk)
    row.progress = msgspec.to_builtins(
        saved.HeroProgress(Progress(campaigns={"the-ferry": progress}))
    )
    row.save()


def test_the_home_page_shows_each_player_their_own_progress(client, ferry, ann, bob):
    def page():
        return " ".join(client.get("/").text.split())

    assert DATA["text"] in page()
    assert "Levels 1 to 2 · 2 quests · <span>Not begun" in page()
    assert 'href="/dungeon/?campaign=the-ferry">Start' in page()

    client.force_login(ann)
    played(ann, "flag:hired", "flag:toad-beaten", "flag:supper-asked", "flag:supper-made")
    assert "Quests done: 1 of 2" in page()
    assert "Next: Search its hoard." in page()
    assert 'the-ferry">Continue' in page()
    assert "Finished" not in page()

    played(ann, "flag:hired", "flag:toad-beaten", "flag:bell-hung", "ended:")
    assert "Finished" in page()
    assert "Next:" not in page()

    client.force_login(bob)
    assert "Not begun" in page()


def test_a_hidden_campaign_is_listed_only_for_those_who_have_begun_it(client, ferry, ann):
    models.Campaign.objects.update(hidden=True)
    client.force_login(ann)
    assert "The Last Ferry" not in client.get("/").text

    played(ann)
    assert "The Last Ferry" in client.get("/").text


def test_more_campaigns_cost_the_home_page_no_more_queries(
    client, ferry, ann, django_assert_max_num_queries
):
    client.force_login(ann)
    played(ann, "flag:hired")
    with django_assert_max_num_queries(99) as one:
        client.get("/")
    publish(slug="second", name="<b>Second</b>")

    with django_assert_max_num_queries(len(one)):
        assert "&lt;b&gt;Second" in client.get("/").text


def test_its_names_are_translated_everywhere_and_its_speech_only_on_its_page(client, ferry, ann):
    client.force_login(ann)
    played(ann, "flag:hired")
    past.find(ann, "the-ferry.boat-hook")
    models.Hero.objects.update(map="the-ferry.landing")

    home, catalog = (client.get(it, headers=RUSSIAN).text for it in ("/", "/catalog.js"))
    book = client.get(f"/campaigns/the-ferry/phrases.json?language=ru&edition={ferry.edition}")

    assert all(it in home for it in ("Последний паром", "Найди вора.", "Причал"))
    assert "Багор" in client.get(f"/players/{ann.username}/", headers=RUSSIAN).text
    assert "content the-ferry.boat-hook" in catalog
    assert "Will you get it back?" not in catalog
    assert book.json() == IN_RUSSIAN
    assert "immutable" in book["Cache-Control"]
    assert client.get("/campaigns/the-ferry/phrases.json?language=ru").status_code == 404


def test_what_its_gear_brings_is_translated_everywhere(without_the_campaign):
    swap = {"gives": "swap", "move": "tongue", "replaces": "sword-cut"}
    affix = swap | {"name": "Sticky", "text": "You lick."}
    book = {"Sticky": "Липкий", "You lick.": "Ты лижешь.", "Tongue": "Язык", "Old Toad": "Жаба"}
    publish(affixes={"sticky": affix}, translations={"ru": book})

    assert phrases.names("ru") == {
        ("the-ferry.sticky", "Sticky"): "Липкий",
        ("the-ferry.sticky", "You lick."): "Ты лижешь.",
        ("the-ferry.tongue", "Tongue"): "Язык",
    }


def test_a_namesake_is_not_translated_by_another_campaign(without_the_campaign, client, ferry):
    models.Map.objects.filter(pk="default").update(name="The Landing")
    assert {name for scope, name in phrases.names("ru") if scope == "places"} == {"The Last Ferry"}

    publish(slug="second")

    assert phrases.names("ru") == {
        ("the-ferry.boat-hook", "Boat Hook"): "Багор",
        ("the-ferry.landing", "The Landing"): "Причал",
    }
    assert "The Last Ferry" in client.get("/", headers=RUSSIAN).text


def test_a_play_test_gets_its_drafts_translations_and_nobody_else_does(client, ferry, ann, bob):
    draft = Campaign.of(DATA | {"translations": {"ru": {"Boat Hook": "Крюк"}}})
    path = playtest.start(draft, stories.site(), ann) + "phrases.json?language=ru"

    client.force_login(ann)
    assert client.get(path).json() == {"Boat Hook": "Крюк"}
    client.force_login(bob)
    assert client.get(path).status_code == 404
