"""The process behind `Site.shell`. It stays alive, because starting Django takes a second."""

import contextlib
import io
import json
import traceback

import django

from dungeons_site import collector


def serve(pipe):
    collector.relax()
    django.setup()
    from django.apps import apps
    from django.core.management import call_command
    from django.db import connection

    names = {model.__name__: model for model in apps.get_models()} | {"call_command": call_command}
    while True:
        code, values = json.loads(pipe.recv())
        printed, failure = io.StringIO(), None
        try:
            with contextlib.redirect_stdout(printed):
                exec(code, names | values)
        except Exception:
            failure = traceback.format_exc()
        # While a connection is open, a restart after a kill would skip SQLite's WAL recovery.
        connection.close()
        pipe.send((printed.getvalue(), failure))
