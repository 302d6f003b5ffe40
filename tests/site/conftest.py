import pytest
from django.core.cache import cache

from accounts.models import Player
from game.dungeon.campaigns import publishing
from game.dungeon.models import Campaign


@pytest.fixture(autouse=True)
def _database_and_fresh_throttles(db):
    cache.clear()


@pytest.fixture
def without_the_campaign():
    """What the shipped campaign names of the site's content cannot be deleted."""
    publishing.remove(Campaign.objects.get())


@pytest.fixture
def ann():
    return Player.objects.create_user("Анна", "ann@example.com", "torch and tallow")


@pytest.fixture
def keeper(client):
    """A logged-in admin's browser."""
    client.force_login(Player.objects.create_superuser("keeper"))
    return client


@pytest.fixture
def bob():
    return Player.objects.create_user("Bob", "bob@example.com", "ink and parchment")
