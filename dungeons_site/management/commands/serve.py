import socket
from collections.abc import Callable
from functools import partial
from typing import Any

from django.conf import settings
from django.core.management import CommandError, CommandParser
from django.urls import reverse

from dungeons_site import addresses, collector, joining
from dungeons_site.management.base import SiteCommand
from dungeons_site.servers import common


class Command(SiteCommand):
    help = "Migrate, load the starting content, and serve the site in this process."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets your network in")
        parser.add_argument("--port", type=int, default=8000, help="0 takes any free port")
        parser.add_argument("--server", choices=["daphne", "uvicorn"], default="daphne")

    def handle(self, *args: Any, host: str, port: int, server: str, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError("A port is a number from 0 to 65535.")
        interface = _resolve(host)
        serve = _load(server)
        _check_redis()
        if not settings.NAMED_HOSTS:
            settings.ALLOWED_HOSTS += addresses.names_for(host)
        with joining.joined() as secret:
            from dungeons_site.asgi import application

            common.allow_many_files()
            collector.settle()
            serve(application, interface, port, partial(self._greet, host, secret))

    def _greet(self, host: str, secret: str | None, port: int) -> None:
        own = "127.0.0.1" if host in addresses.EVERYWHERE else addresses.in_url(host)
        site = f"http://{own}:{port}"
        lines = [f"Dungeons Online is at {site}/"]
        if settings.PUBLIC_URL:
            site = settings.PUBLIC_URL
            lines.append(f"Players open {site}/")
        elif addresses.is_loopback(host):
            lines.append(
                "Only this machine can reach it. To let friends on your network in, start it with\n"
                "    make run HOST=0.0.0.0    or    dungeons serve --host 0.0.0.0"
            )
        else:
            shared = addresses.on_network() if host in addresses.EVERYWHERE else [own]
            lines += [f"Friends on your network can open http://{ip}:{port}/" for ip in shared]
            settings.NETWORK_ORIGIN = f"http://{shared[0]}:{port}" if shared else ""
        if secret:
            lines.append("There is no admin yet. This link creates one, and works once:")
            lines.append(f"    {site}{reverse('first_admin', args=[secret])}")
        lines.append(f"Data is kept in {settings.DATA_DIR}. Ctrl+C stops the server.")
        self.stdout.write("\n".join(lines))
        self.stdout.flush()


def _load(server: str) -> Callable[[Any, str, int, Callable[[int], None]], None]:
    """Only the chosen one, since importing Daphne takes memory and installs Twisted's reactor."""
    if server == "daphne":
        from dungeons_site.servers import on_daphne

        return on_daphne.serve
    try:
        from dungeons_site.servers import on_uvicorn
    except ModuleNotFoundError as error:
        raise CommandError(
            f"--server uvicorn needs {error.name}. Install it with: "
            "pip install 'dungeons-online[uvicorn]' (in a clone: make run SERVER=uvicorn)"
        ) from None
    return on_uvicorn.serve


def _resolve(host: str) -> str:
    if ":" in host:
        return host
    try:
        return socket.gethostbyname(host)
    except (OSError, UnicodeError):
        raise CommandError(f"{host!r} is not an address or a name of this machine.") from None


def _check_redis() -> None:
    if settings.REDIS_URL:
        import redis

        try:
            with redis.Redis.from_url(settings.REDIS_URL, socket_connect_timeout=5) as client:
                client.ping()
        except (redis.RedisError, ValueError) as error:
            raise CommandError(f"Cannot use Redis: {error}") from error
