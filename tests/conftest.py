"""Tests never touch the user's cache, and tune only where they ask to.

Their own cache lasts between runs, in `.pytest_cache`, so that kernels are built once.
"""

import os
import sys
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
