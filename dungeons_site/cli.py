"""`dungeons ARGS`, which is also `python manage.py ARGS`."""

import os
import sys

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from dungeons_site import collector


def main() -> None:
    collector.relax()
    os.environ["DJANGO_SETTINGS_MODULE"] = "dungeons_site.settings"
    program, *arguments = sys.argv
    if not arguments or arguments[0].split("=")[0] in ("--host", "--port", "--server"):
        arguments.insert(0, "serve")
    try:
        # Django would hide a mistake in the environment behind "Unknown command".
        import dungeons_site.settings  # noqa: F401
    except (ImproperlyConfigured, OSError) as error:
        sys.exit(f"Cannot start: {error}")
    execute_from_command_line([program, *arguments])
