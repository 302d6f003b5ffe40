"""`dungeons ARGS`, which is also `python manage.py ARGS`."""

import os
import sqlite3
import sys
from contextlib import suppress

from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import Error as DatabaseError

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
    try:
        execute_from_command_line([program, *arguments])
        sys.stdout.flush()  # At exit it would be too late to report a full disk.
    except (DatabaseError, sqlite3.Error, OSError) as error:  # The serving lock is SQLite's too.
        if "--traceback" in arguments:
            raise
        with suppress(OSError):
            sys.stdout.close()
        sys.exit(_in_one_line(error))


def _in_one_line(error: Exception) -> str:
    if not isinstance(error, OSError):
        return f"Cannot use the database: {error}".splitlines()[0]
    what = f"use {error.filename}" if error.filename else "go on"
    return f"Cannot {what}: {error.strerror or error}."
