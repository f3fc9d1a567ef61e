import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _no_real_data_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


def pytest_sessionfinish(session):
    """In CI a skip means that something was not installed, which must not pass unseen."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("RUMMI_NO_SKIPS") and reporter and reporter.stats.get("skipped"):
        reporter.write_line("\nRUMMI_NO_SKIPS is set, so the skipped tests fail the run.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
