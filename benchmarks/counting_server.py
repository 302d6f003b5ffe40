"""`manage.py`, but it writes the name of the thread to a file for each SQL statement."""

import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from django.db.backends.signals import connection_created

from dungeons_site.cli import main
from game.rooms import limits


def count(execute: Callable[..., Any], *statement: Any) -> Any:
    with Path(os.environ["DUNGEONS_DATA_DIR"], "statements.txt").open("a") as file:
        print(threading.current_thread().name, file=file)
    return execute(*statement)


def watch(connection: Any, **signal: Any) -> None:
    if count not in connection.execute_wrappers:
        connection.execute_wrappers.append(count)


if __name__ == "__main__":
    if sys.argv.pop(1) == "timer-off":
        limits.SAVE_SECONDS = 3600
    connection_created.connect(watch)
    main()
