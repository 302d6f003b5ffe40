"""Settings that come from the environment or the data folder. See docs/configuration.md."""

import os
import secrets
import warnings
from pathlib import Path
from typing import Any

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

_SQLITE, _POSTGRESQL = "django.db.backends.sqlite3", "django.db.backends.postgresql"


def text(name: str) -> str:
    return os.environ.get(name, "").strip()


def data_folder() -> Path:
    named = text("DUNGEONS_DATA_DIR") or platformdirs.user_data_dir("dungeons-online", False)
    folder = Path(named).expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    if given := text("SECRET_KEY"):
        return given
    file = folder / "secret_key"
    with FileLock(folder / "secret_key.lock"):
        file.touch(mode=0o600)
        if not (key := file.read_text().strip()):
            key = secrets.token_urlsafe(48)
            file.write_text(key)
    return key


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": _SQLITE, "NAME": folder / "dungeons.sqlite3"}
    if url := text("DATABASE_URL"):
        with warnings.catch_warnings(action="ignore"):
            try:
                config = environ.Env.db_url_config(url)
            except ValueError:
                config = {}
    if config.get("ENGINE") == _SQLITE:
        options: dict[str, Any] = {
            # A deferred transaction that starts to write fails at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    elif config.get("ENGINE") == _POSTGRESQL:
        # By the name, `restore` sees a server that runs on another folder or machine.
        options = {"connect_timeout": 5, "application_name": "dungeons-online"}
    else:
        raise ImproperlyConfigured("DATABASE_URL must look like postgres://USER:PASS@HOST/NAME.")
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}


def redis_url() -> str:
    url = text("REDIS_URL")
    if url and not url.startswith(("redis://", "rediss://", "unix://")):
        raise ImproperlyConfigured("REDIS_URL must look like redis://HOST:6379/0.")
    return url


def mail() -> dict[str, Any]:
    if not (url := text("EMAIL_URL")):
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    config: dict[str, Any] = environ.Env.email_url_config(url)
    return config
