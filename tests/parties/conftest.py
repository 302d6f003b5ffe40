import pytest
from django.core.cache import cache

from tests.parties.person import Person


@pytest.fixture(autouse=True)
def _database_and_fresh_throttles(db):
    cache.clear()


@pytest.fixture
def ann():
    return Person("Ann")


@pytest.fixture
def bob():
    return Person("Bob")


@pytest.fixture
def cat():
    return Person("Катя")


@pytest.fixture
def trio(ann, bob, cat):
    """A party that Ann leads."""
    ann.gather(bob, cat)
