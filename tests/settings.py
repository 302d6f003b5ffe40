"""The site's settings, kept away from the developer's own data folder and servers."""

import atexit
import os
import shutil
import tempfile

from dungeons_site import collector
from dungeons_site.environment import VARIABLES
from tests.choice import ON_POSTGRESQL

collector.relax()
for _name in VARIABLES:
    os.environ.pop(_name, None)
os.environ["DUNGEONS_DATA_DIR"] = _folder = tempfile.mkdtemp(prefix="dungeons-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
if ON_POSTGRESQL:
    # conftest.py starts the server when a test first needs it, and puts in its port and database.
    os.environ["DATABASE_URL"] = "postgres://dungeons@127.0.0.1:1/postgres"

from dungeons_site.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
