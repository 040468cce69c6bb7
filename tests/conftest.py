"""Tests never touch the user's cache, and tune only where they ask to.

Their own cache lasts between runs, in `.pytest_cache`, so that kernels are built once.
"""

import faulthandler
import os
import sys
import tempfile
from pathlib import Path

import pytest

TESTS = Path(__file__).parent

# `import support.x` and `import benchmarks.x` work under any way of starting pytest.
sys.path += [str(TESTS), str(TESTS.parent)]
os.environ.setdefault("OPGEN_TUNE", "off")
os.environ["OPGEN_CACHE"] = os.environ.get("OPGEN_TEST_CACHE") or str(TESTS.parent / ".pytest_cache" / "opgen")


@pytest.fixture(scope="session")
def device():
    """The device that `OPGEN_DEVICE` names, or the default."""
    from opgen.driver import open_device

    return open_device()


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    """An empty cache folder, for this process and for those that it starts."""
    monkeypatch.setenv("OPGEN_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu"):
        from opgen.driver import open_device

        if open_device().info.target.kind != "gpu":
            pytest.skip("needs a GPU")


@pytest.hookimpl(optionalhook=True)
def pytest_configure_node(node):
    descriptor, name = tempfile.mkstemp(prefix="opgen-crash-")
    os.close(descriptor)
    node.workerinput["last_words"] = name
    node.config.add_cleanup(lambda: os.unlink(name))


def pytest_sessionstart(session):
    if name := getattr(session.config, "workerinput", {}).get("last_words"):
        faulthandler.enable(os.open(name, os.O_WRONLY))


@pytest.hookimpl(optionalhook=True)
def pytest_handlecrashitem(report):
    """A driver can take a worker with it. Its signal and stacks belong in the report, not among the dots."""
    last_words = Path(report.node.workerinput["last_words"]).read_text()
    report.longrepr += "\n" + (last_words[:6000] or "It left no stack: it exited, or was killed from outside.")
