import shutil
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import pytest
from django.db import connection
from servestatic.middleware import ServeStaticMiddleware

pytest.register_assert_rewrite("tests.harness")

from game.rooms.engine.quota import quota  # noqa: E402
from tests.choice import ON_POSTGRESQL  # noqa: E402
from tests.harness.site import Site, migrated_postgresql, sqlite_template  # noqa: E402


def pytest_report_header():
    return f"database: {'PostgreSQL' if ON_POSTGRESQL else 'SQLite'}"


@pytest.fixture(scope="session")
def django_db_setup(tmp_path_factory):
    """Copies a template, where pytest-django would migrate a new database in each process."""
    if ON_POSTGRESQL:
        url = urlsplit(migrated_postgresql())
        connection.settings_dict.update(PORT=url.port, NAME=url.path.lstrip("/"))
    else:
        # Never the settings' own file, which is the developer's if other settings are in force.
        file = shutil.copy(sqlite_template(), tmp_path_factory.mktemp("database") / "test.sqlite3")
        connection.settings_dict.update(NAME=str(file))


@pytest.fixture
def transactional_db(request, django_db_setup, django_db_blocker):
    """Restores the template afterwards, which is far quicker than Django's flush and reload."""
    if ON_POSTGRESQL:
        yield request.getfixturevalue("transactional_db")
        return
    with django_db_blocker.unblock():
        yield
        connection.ensure_connection()
        template = f"{sqlite_template().as_uri()}?immutable=1"
        with closing(sqlite3.connect(template, uri=True)) as source:
            source.backup(connection.connection, progress=_fail_if_locked)
        connection.close()


def _fail_if_locked(status, *pages):
    """`backup` would otherwise retry for ever."""
    assert status == sqlite3.SQLITE_DONE, "The test left a transaction open."


@pytest.fixture(scope="session", autouse=True)
def _static_files_indexed_once():
    """Each test client loads the middleware anew, and listing the files is slow."""
    index, files = ServeStaticMiddleware.add_files_from_finders, {}

    def reuse(middleware):
        if not files:
            index(middleware)
            files.update(middleware.unprepared)
        middleware.unprepared.update(files)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ServeStaticMiddleware, "add_files_from_finders", reuse)
        yield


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
