"""The locks by which a site's processes and commands keep out of each other's way.

They are files, and on PostgreSQL also advisory locks, which reach other folders and machines.
Either kind goes when its process does, however that ends.
"""

import logging
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db import Error, connection
from filelock import FileLock, ReadWriteLock, Timeout

if TYPE_CHECKING:  # psycopg may be missing, so only the code for PostgreSQL imports it.
    from psycopg import Connection

log = logging.getLogger(__name__)

# Any two numbers will do, as long as every release uses the same.
_PREPARING, _SERVING = 0x44554E01, 0x44554E02
_CHECK_SECONDS = 1.0


class Taken(Exception):
    """A server holds the lock. The argument names what it is using."""


@contextmanager
def preparing() -> Iterator[None]:
    """Wait for the turn to migrate, to restore, or to start serving."""
    with FileLock(_folder() / "migrate.lock"), ExitStack() as stack:
        if connection.vendor == "postgresql":
            session = stack.enter_context(_connect(_address()))
            with connection.wrap_database_errors:
                session.execute("SELECT pg_advisory_lock(%s)", [_PREPARING])
        yield


@contextmanager
def serving(*, shared: bool, patience: float = 2) -> Iterator[None]:
    """Hold the site, alone or with others who share it. Enter it while `preparing`."""
    file = ReadWriteLock(_folder() / "serve.lock", is_singleton=False)
    with ExitStack() as stack:
        stack.callback(file.close)
        try:
            (file.acquire_read if shared else file.acquire_write)(patience)
        except Timeout:
            raise Taken(_folder()) from None
        if connection.vendor == "postgresql":
            stack.enter_context(_advisory(shared, patience))
        yield


def nobody_serves() -> bool:
    """The answer holds while `preparing`."""
    try:
        with serving(shared=False, patience=0):
            return True
    except Taken:
        return False


@contextmanager
def _advisory(shared: bool, patience: float) -> Iterator[None]:
    import psycopg

    address, done = _address(), threading.Event()
    session = _take(address, shared, patience)

    def keep() -> None:
        """A restart of PostgreSQL forgets the lock."""
        nonlocal session
        while not done.wait(_CHECK_SECONDS):
            try:
                if session.closed:
                    session = _take(address, shared, _CHECK_SECONDS)
                session.execute("SELECT 1")
            except Taken:
                log.error("another server took the database during its outage: stop one of us")
            except (psycopg.Error, Error):
                session.close()

    keeper = threading.Thread(target=keep, name="serving-lock", daemon=True)
    keeper.start()
    try:
        yield
    finally:
        done.set()
        keeper.join(_CHECK_SECONDS)
        if not keeper.is_alive():  # Otherwise the database hangs, and our exit will free the lock.
            _release(session)


def _take(address: dict[str, Any], shared: bool, patience: float) -> "Connection[Any]":
    import psycopg

    session = _connect(address)
    function = "pg_advisory_lock_shared" if shared else "pg_advisory_lock"
    try:
        with connection.wrap_database_errors:
            # With the last three, the lock of a machine that vanished goes in about 20 s.
            session.execute(
                f"SET lock_timeout = {max(1, int(patience * 1000))}; SET tcp_keepalives_idle = 10;"
                " SET tcp_keepalives_interval = 3; SET tcp_keepalives_count = 3"
            )
            try:
                session.execute(f"SELECT {function}(%s)", [_SERVING])
            except psycopg.errors.LockNotAvailable:
                raise Taken("the database") from None
    except BaseException:
        session.close()
        raise
    return session


def _release(session: "Connection[Any]") -> None:
    import psycopg

    # Closing alone would free it a moment later, when the next in turn may have looked already.
    with suppress(psycopg.Error):
        session.execute("SELECT pg_advisory_unlock_all()")
    session.close()


def _address() -> dict[str, Any]:
    # Under another name, since `restore` refuses to run beside a connection with the usual one.
    return connection.get_connection_params() | {"application_name": "dungeons-online-lock"}


def _connect(address: dict[str, Any]) -> "Connection[Any]":
    """Not Django's connection, which is closed after any error."""
    import psycopg

    with connection.wrap_database_errors:
        return psycopg.connect(**address, autocommit=True)


def _folder() -> Path:
    if connection.vendor == "sqlite":
        return Path(connection.settings_dict["NAME"]).resolve().parent
    return Path(settings.DATA_DIR)
