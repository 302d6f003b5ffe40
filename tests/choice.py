"""The database of this run. A test that names its own, or makes a `fresh` site, keeps to that."""

import os

_NAME = os.environ.get("TEST_DATABASE") or "sqlite"
if _NAME not in ("sqlite", "postgresql"):
    raise SystemExit("TEST_DATABASE must be sqlite or postgresql.")
ON_POSTGRESQL = _NAME == "postgresql"
