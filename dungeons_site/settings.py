from pathlib import Path
from typing import Any

import django_stubs_ext
from django.http.request import split_domain_port

from dungeons_site import environment as env
from dungeons_site.operating import throttles
from game.languages import spoken

# Lets `ModelAdmin[Hero]` and its like be written for the type checker.
django_stubs_ext.monkeypatch()

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates and static files inside this package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

DATA_DIR = env.data_folder()
SECRET_KEY = env.secret_key(DATA_DIR)
DEBUG = env.text("DEBUG").lower() in ("1", "true", "yes", "on")
LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
NAMED_HOSTS = env.words("ALLOWED_HOSTS")
# Where none are named, `serve` adds those that fit its --host.
ALLOWED_HOSTS = [*LOOPBACK_HOSTS, *NAMED_HOSTS]
# Set by `serve`. Invitations use it when their sender has the site open as localhost.
NETWORK_ORIGIN = ""
METRICS_TOKEN = env.metrics_token()

PUBLIC_URL = env.public_url()
HTTPS = PUBLIC_URL.startswith("https:")
# In place of SECURE_PROXY_SSL_HEADER, which would believe that header from anyone.
TRUSTED_PROXIES = env.trusted_proxies(HTTPS)
if PUBLIC_URL:
    NETWORK_ORIGIN = PUBLIC_URL
    SECURE_SSL_HOST = PUBLIC_URL.partition("://")[2]
    ALLOWED_HOSTS = [*ALLOWED_HOSTS, split_domain_port(SECURE_SSL_HOST)[0]]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = HTTPS
if HTTPS:
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # These ask for HSTS on subdomains and in browsers' preload lists. Both would bind other
    # sites of the operator's domain, which is not for a game to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

# Each is an app that has `urls`, `consumers` and `messages`. See docs/new-game.md.
GAMES = ["game.dungeon", "game.duel", "game.forest"]
INSTALLED_APPS = [
    "dungeons_site",
    "allauth",
    "allauth.account",
    "accounts",
    "game.rooms",
    "game.languages",
    "game.workshop",
    "game.lobby",
    "game.parties",
    *GAMES,
    "game.crossgame",
    "reversion",
    "servestatic",
    "dungeons_site.admin_site.AdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "dungeons_site.operating.static.VersionedStaticMiddleware",
    "dungeons_site.operating.pages.end_static_misses",
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "dungeons_site.operating.nul.keep_out",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "game.languages.middleware.speak_their_language",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.middleware.turn_away_the_banned",
    "accounts.middleware.note_visits",
    "accounts.known_browsers.remember",
    "accounts.invitations.InvitationOnlyMiddleware",
]
CSRF_FAILURE_VIEW = "accounts.csrf.failure"
ROOT_URLCONF = "dungeons_site.urls"
ASGI_APPLICATION = "dungeons_site.asgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [_ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

DATABASES = {"default": env.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = env.redis_url()
REDIS_PREFIX = env.redis_prefix(SECRET_KEY, REDIS_URL)
CHANNEL_LAYERS: dict[str, Any] = {
    "default": {
        "BACKEND": "game.rooms.layer.backend.LocalFirstChannelLayer",
        "CONFIG": {"redis_url": REDIS_URL, "prefix": REDIS_PREFIX},
    }
}
# The cache holds the counts that throttle logins.
CACHES: dict[str, Any] = {
    "default": {
        "BACKEND": "django.core.cache.backends.locmem.LocMemCache",
        "OPTIONS": {"MAX_ENTRIES": 100_000},
    }
}
if REDIS_URL:
    CACHES["default"] = {
        "BACKEND": "django.core.cache.backends.db.DatabaseCache",
        "LOCATION": throttles.TABLE,
        # Every write counts the rows. Past this number, the expired ones go first.
        "OPTIONS": {"MAX_ENTRIES": 20_000},
    }
    if DATABASES["default"]["ENGINE"] == env.SQLITE:
        DATABASES[throttles.ALIAS] = throttles.sqlite_file_beside(DATABASES["default"])
        DATABASE_ROUTERS = ["dungeons_site.operating.throttles.Router"]

STATIC_URL = "/static/"
STATICFILES_DIRS = [_ASSETS / "static"]
SERVESTATIC_USE_FINDERS = True
# For addresses without the current version. Those with it are cached for good.
SERVESTATIC_MAX_AGE = 0
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "dungeons_site.operating.static.VersionedStaticStorage"},
}

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
        "object-src": ["'none'"],
    }
}
# Browsers ignore this header, with an error in the console, on plain HTTP in a home network.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if HTTPS else None
# Room for a file of 4 MB, and the form around it.
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = 5 * 1024 * 1024

AUTH_USER_MODEL = "accounts.Player"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
# By name, because neither the lobby nor another game imports the Dungeon.
PORTRAIT_OF = "game.crossgame.portraits.of"
FACES_OF = "game.crossgame.portraits.faces"
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "dungeon"
SESSION_COOKIE_AGE = 90 * 24 * 3600

MAIL_IS_SET_UP = bool(env.text("EMAIL_URL"))
vars().update(env.mail())
EMAIL_TIMEOUT = 10
DEFAULT_FROM_EMAIL = env.text("EMAIL_FROM") or "dungeons@localhost"

ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "login": "accounts.forms.LoginForm",
    "signup": "accounts.forms.SignupForm",
    "reset_password": "accounts.forms.ResetPasswordForm",
}
ACCOUNT_SIGNUP_FORM_CLASS = "game.crossgame.forms.NewHeroForm"
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "email"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
ACCOUNT_SESSION_REMEMBER = True
# A whole school may share one address, so the tight limit is the one on each name.
ACCOUNT_RATE_LIMITS = {
    "signup": "300/m/ip",
    "quick_start": "300/m/ip,1000/d/ip",
    "login": "600/m/ip",
    # The adapter's message names these five minutes.
    "login_failed": "100/m/ip,5/5m/key",
    "try_mail": "20/m/ip",
}

LANGUAGE_CODE = spoken.SOURCE
LANGUAGES = list(spoken.NAMES.items())
LANGUAGE_COOKIE_NAME = "language"
LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {
        "console": {
            "()": "dungeons_site.operating.logs.Console",
            "secrets": [SECRET_KEY, METRICS_TOKEN, *env.passwords()],
            "formatter": "plain",
            "level": env.log_level(),
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        # Libraries stay at WARNING, below which they log queries and whole requests.
        "game": {"level": env.log_level()},
        "dungeons_site": {"level": env.log_level()},
        # It has a traceback for each second without Redis. The rooms report that outage.
        "channels_redis.pubsub": {"level": "CRITICAL"},
        "django": {"handlers": [], "level": "WARNING"},
        # Its warnings are 404s, whose paths may hold the secret of a link.
        "django.request": {"level": "ERROR"},
    },
}
