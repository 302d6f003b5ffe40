"""Outside programs that some tests need."""

import os

import pytest


def need(thing, install_hint):
    """Return `thing`. If it is missing, skip; under CI fail, since nobody reads a skip there."""
    if thing:
        return thing
    if os.environ.get("CI"):
        pytest.fail(f"Missing under CI: {install_hint}", pytrace=False)
    pytest.skip(install_hint)
