from typing import Any

from django.apps import AppConfig
from django.db import NotSupportedError
from django.db.backends.signals import connection_created


class SiteConfig(AppConfig):
    name = "dungeons_site"

    def ready(self) -> None:
        connection_created.connect(require_utf8)


def require_utf8(connection: Any, **signal: Any) -> None:
    """Any other encoding would fail later, at the first name or text that it cannot hold."""
    if connection.vendor != "postgresql":
        return
    # The server sends this on connecting, so it costs no query.
    encoding = connection.connection.info.parameter_status("server_encoding")
    if encoding != "UTF8":
        connection.close()
        raise NotSupportedError(
            f"its encoding is {encoding}, and has to be UTF8. Create one with: "
            "createdb --encoding=UTF8 --locale=C --template=template0 NAME. "
            "`backup` and `restore` move a site into it."
        )
