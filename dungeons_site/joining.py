"""Before a server starts: take its locks, migrate, and agree on the secret key with the others."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import Error, connection, transaction

from accounts.models import SetupLink
from dungeons_site import environment, locks
from dungeons_site.backups import private, saving
from dungeons_site.migrating import migrate
from dungeons_site.models import SiteKey
from dungeons_site.operating import throttles


@contextmanager
def joined() -> Iterator[str | None]:
    """Serve inside this. It gives the secret of a link that makes the first admin, if need be."""
    with ExitStack() as stack:
        try:
            with locks.preparing():
                alone = locks.nobody_serves()
                stack.enter_context(locks.serving(shared=bool(settings.REDIS_URL)))
                # With no Redis, we have waited for the last one to leave.
                alone = alone or not settings.REDIS_URL
                migrate(lambda: alone)
                _agree_on_key(alone)
                call_command("clearsessions")
                if settings.REDIS_URL:
                    throttles.create_table()
                secret = _setup_secret(alone)
        except locks.Taken as used:
            who = "that one has" if settings.REDIS_URL else "this one has"
            raise CommandError(
                f"Another server is using {used}, and {who} no Redis. "
                "To run several, give each the same REDIS_URL."
            ) from None
        except Error as error:
            raise CommandError(f"Cannot use the database: {error}".splitlines()[0]) from error
        connection.close()
        yield secret


def _agree_on_key(alone: bool) -> None:
    given, agreed = environment.text("SECRET_KEY"), SiteKey.objects.first()
    if agreed and agreed.generated and not given and agreed.generated != settings.SECRET_KEY:
        _adopt(agreed.generated)
    ours = environment.fingerprint(settings.SECRET_KEY)
    if agreed and not alone and agreed.fingerprint != ours:
        raise CommandError(
            "SECRET_KEY is not that of the servers which are running, so logins would not carry "
            "over. Give each the same one. To change it, stop them all first."
        )
    if alone or not agreed:
        SiteKey(pk=1, fingerprint=ours, generated="" if given else settings.SECRET_KEY).save()


def _adopt(key: str) -> None:
    """Take the key that was generated in another data folder."""
    with private.replacing(settings.DATA_DIR / saving.KEY_FILE) as file:
        file.write(key.encode())
    settings.SECRET_KEY = key
    if settings.REDIS_URL:
        settings.REDIS_PREFIX = prefix = environment.redis_prefix(key, settings.REDIS_URL)
        settings.CHANNEL_LAYERS["default"]["CONFIG"]["prefix"] = prefix


@transaction.atomic
def _setup_secret(alone: bool) -> str | None:
    printed_by_others = [] if alone else list(SetupLink.objects.all())
    if secret := SetupLink.renew():
        SetupLink.objects.bulk_create(printed_by_others)
    return secret
