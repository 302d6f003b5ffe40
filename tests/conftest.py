import pytest
from django.conf import settings

pytest.register_assert_rewrite("tests.harness")

from game.rooms.engine.quota import quota  # noqa: E402
from tests.choice import ON_POSTGRESQL  # noqa: E402
from tests.harness.backends import shared_postgres  # noqa: E402
from tests.harness.site import Site  # noqa: E402


def pytest_report_header():
    return f"database: {'PostgreSQL' if ON_POSTGRESQL else 'SQLite'}"


@pytest.fixture(scope="session")
def django_db_modify_db_settings(django_db_modify_db_settings):
    if ON_POSTGRESQL:
        settings.DATABASES["default"]["PORT"] = shared_postgres().port


@pytest.fixture(autouse=True)
def fresh_quota(monkeypatch):
    """Players' ids repeat from test to test."""
    monkeypatch.setattr(quota, "_full_at", {})


@pytest.fixture
def new_site(tmp_path_factory):
    """Makes sites that are not started yet, with the arguments of `Site`, and ends them."""
    sites = []

    def make(env=None, **options):
        sites.append(Site(tmp_path_factory.mktemp("site"), env, **options))
        return sites[-1]

    yield make
    for site in sites:
        site.close()
        print(site.logs)  # Shown if the test failed.


@pytest.fixture
def site(new_site):
    """A running server that is this test's alone."""
    return new_site().start()
