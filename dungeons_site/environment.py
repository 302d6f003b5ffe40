"""Settings that come from the environment or the data folder. See docs/configuration.md."""

import hmac
import os
import re
import secrets
import warnings
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, unquote, urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock

SQLITE, POSTGRESQL = "django.db.backends.sqlite3", "django.db.backends.postgresql"
_ESCAPE = "In a password, percent-encode / ? # [ and ]."

VARIABLES = (
    "ALLOWED_HOSTS",
    "DATABASE_URL",
    "DEBUG",
    "DUNGEONS_DATA_DIR",
    "EMAIL_FROM",
    "EMAIL_URL",
    "LOG_LEVEL",
    "METRICS_TOKEN",
    "PUBLIC_URL",
    "REDIS_URL",
    "SECRET_KEY",
    "TRUSTED_PROXIES",
)


def text(name: str) -> str:
    assert name in VARIABLES
    return os.environ.get(name, "").strip()


def words(name: str) -> list[str]:
    return text(name).replace(",", " ").split()


def public_url() -> str:
    """Written as a browser writes an origin."""
    if not (url := text("PUBLIC_URL").lower()):
        return ""
    found = re.fullmatch(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?/?", url)
    if not found or int(found[3] or 0) > 65535:
        raise ImproperlyConfigured("PUBLIC_URL must look like https://HOST[:PORT], with no path.")
    scheme, host, port = found.groups()
    usual = port in (None, "443" if scheme == "https" else "80")
    return f"{scheme}://{host}" if usual else f"{scheme}://{host}:{port}"


def trusted_proxies(https: bool) -> list[IPv4Network | IPv6Network]:
    named = words("TRUSTED_PROXIES") or (["127.0.0.1", "::1"] if https else [])
    try:
        return [ip_network(it, strict=False) for it in named]
    except ValueError:
        raise ImproperlyConfigured(
            "TRUSTED_PROXIES must be addresses or networks, such as 127.0.0.1,10.0.0.0/8."
        ) from None


def metrics_token() -> str:
    if (token := text("METRICS_TOKEN")) and not re.fullmatch(r"[!-~]{16,}", token):
        raise ImproperlyConfigured("METRICS_TOKEN must be 16 or more ASCII characters, no spaces.")
    return token


def log_level() -> str:
    if (level := text("LOG_LEVEL").upper() or "INFO") not in ("DEBUG", "INFO", "WARNING", "ERROR"):
        raise ImproperlyConfigured("LOG_LEVEL must be debug, info, warning or error.")
    return level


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


def fingerprint(key: str) -> str:
    return hmac.new(key.encode(errors="replace"), b"dungeons-online", "sha256").hexdigest()


def database(folder: Path) -> dict[str, Any]:
    config: dict[str, Any] = {"ENGINE": SQLITE, "NAME": folder / "dungeons.sqlite3"}
    if url := text("DATABASE_URL"):
        with warnings.catch_warnings(action="ignore"):
            try:
                config = environ.Env.db_url_config(url)
            except ValueError:
                config = {}
    if config.get("ENGINE") == SQLITE:
        options: dict[str, Any] = {
            # A deferred transaction that starts to write fails at once instead of waiting.
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
        }
    elif config.get("ENGINE") == POSTGRESQL:
        try:
            import psycopg  # noqa: F401
        except ImportError:
            raise ImproperlyConfigured(
                "DATABASE_URL names PostgreSQL, which needs psycopg and libpq. "
                "Install it with: pip install psycopg"
            ) from None
        options = {
            # By the name, `restore` sees a command that runs on another folder or machine.
            "application_name": "dungeons-online",
            "connect_timeout": 5,
            # A machine that vanishes sends no reset. With these, waiting for it ends in 10 s.
            "keepalives_idle": 4,
            "keepalives_interval": 2,
            "keepalives_count": 3,
            "tcp_user_timeout": 10_000,
        }
    else:
        raise ImproperlyConfigured(
            f"DATABASE_URL must look like postgres://USER:PASS@HOST/NAME. {_ESCAPE}"
        )
    return config | {"OPTIONS": options | config.get("OPTIONS", {})}


def redis_url() -> str:
    url = text("REDIS_URL")
    if url and not (url.startswith(("redis://", "rediss://", "unix://")) and _parses(url)):
        raise ImproperlyConfigured(f"REDIS_URL must look like redis://HOST:6379/0. {_ESCAPE}")
    return url


def redis_prefix(key: str, url: str) -> str:
    """Keeps sites apart on one Redis, whose pub/sub ignores the database number."""
    parts = urlsplit(url)
    in_path = "" if parts.scheme == "unix" else parts.path.strip("/")
    number = parse_qs(parts.query).get("db", [in_path or "0"])[0]
    return f"dungeons-{fingerprint(key)[:12]}-{number}"


def mail() -> dict[str, Any]:
    if not (url := text("EMAIL_URL")):
        return {"EMAIL_BACKEND": "django.core.mail.backends.dummy.EmailBackend"}
    if not (_parses(url) and urlsplit(url).scheme in environ.Env.EMAIL_SCHEMES):
        raise ImproperlyConfigured(
            f"EMAIL_URL must look like smtp+tls://USER:PASS@HOST:587. {_ESCAPE}"
        )
    config: dict[str, Any] = environ.Env.email_url_config(url)
    return config


def passwords() -> list[str]:
    urls = map(text, ["DATABASE_URL", "REDIS_URL", "EMAIL_URL"])
    written = [urlsplit(url).password or "" for url in urls if _parses(url)]
    return [*written, *map(unquote, written)]


def _parses(url: str) -> bool:
    """The parser's own complaint would quote a part of the password."""
    try:
        return urlsplit(url).port != 0
    except ValueError:
        return False
