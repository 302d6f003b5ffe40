"""Writing a file that holds secrets."""

import io
import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any


class _Synced(io.FileIO):
    """Syncs each write. One sync of a large file at its end would delay the server's commits."""

    def write(self, data: Any, /) -> int:
        written = super().write(data)
        os.fsync(self.fileno())
        return written


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A file for its owner alone, which takes the place of `path` only if the block succeeds."""
    handle, name = tempfile.mkstemp(prefix=".dungeons-", suffix=".part", dir=path.parent)
    part = Path(name)
    try:
        with io.BufferedWriter(_Synced(handle, "wb"), 2 * 1024 * 1024) as file:
            yield file
        part.replace(path)
    finally:
        part.unlink(missing_ok=True)
    if os.name == "posix":  # The new name has to outlast a power cut too.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
