"""A migrated SQLite database with the starting content, made once and shared by all test runs."""

import hashlib
import sys
import time
from pathlib import Path
from sysconfig import get_path

from filelock import FileLock
from platformdirs import user_cache_path

_PACKAGES = "accounts", "dungeons_site", "game"
_KEEP_SECONDS = 24 * 3600


def cached(root, build):
    """The template's path. If the source has changed, `build()` gives the file of a new one."""
    folder = user_cache_path("dungeons-online-tests", ensure_exists=True)
    template = folder / f"{_source_hash(root)}.sqlite3"
    with FileLock(folder / "lock"):
        for old in folder.glob("*.sqlite3"):
            if old.stat().st_mtime < time.time() - _KEEP_SECONDS:
                old.unlink()
        if not template.exists():
            (partial := folder / "partial").write_bytes(build().read_bytes())
            partial.replace(template)
        template.touch()
    return template


def _source_hash(root):
    """Covers more than migrations, since the models and the rules shape the starting content."""
    libraries = sorted(it.name for it in Path(get_path("purelib")).glob("*.dist-info"))
    digest = hashlib.sha256(f"{sys.version} {libraries}".encode())
    for package in _PACKAGES:
        for path in sorted((root / package).rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(f"{path.relative_to(root)}\0".encode() + path.read_bytes())
    return digest.hexdigest()
