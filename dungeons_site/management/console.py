"""The streams that commands print to."""

import io
import sys


def speak_utf8() -> None:
    """Whatever the console's code page and line ends, since the output may be meant for a file."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
