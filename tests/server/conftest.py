import pytest

from tests.harness.site import Site
from tests.harness.stage import Stage


@pytest.fixture(scope="session")
def shared_site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("shared")) as site:
        yield site.start()


@pytest.fixture
def stage(shared_site):
    """A stage on a server that other tests use too, and which must log no error meanwhile."""
    earlier = len(shared_site.log)
    with Stage(shared_site) as stage:
        stage.draw("@ . . . . . . . . .")
        yield stage
    log = shared_site.log[earlier:]
    print(log)
    assert "Traceback" not in log
    assert " ERROR " not in log


@pytest.fixture
def own_stage(site):
    """A stage on a server that may be killed."""
    with Stage(site) as stage:
        yield stage
