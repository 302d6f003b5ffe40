"""The process behind `Site.shell`. It stays alive, because starting Django takes a second."""

import contextlib
import io
import json
import traceback

import django

from dungeons_site import collector


def serve(line):
    collector.relax()
    django.setup()
    from django.apps import apps
    from django.core.management import call_command
    from django.db import connection

    names = {model.__name__: model for model in apps.get_models()} | {"call_command": call_command}
    while True:
        code, values = json.loads(line.recv())
        printed, failure = io.StringIO(), None
        try:
            with contextlib.redirect_stdout(printed):
                exec(code, names | values)
        except Exception:
            failure = traceback.format_exc()
        # An open connection would spare a killed server's successor the recovery of its log.
        connection.close()
        line.send((printed.getvalue(), failure))
