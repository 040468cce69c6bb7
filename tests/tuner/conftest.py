from dataclasses import replace

import pytest

from opgen.compiler import pipeline
from opgen.tuner import choosing, loading, workers


@pytest.fixture(autouse=True)
def untuned(empty_cache, monkeypatch):
    """Every test starts with nothing tuned and its whole quick budget, and leaves no worker behind."""
    monkeypatch.setattr(choosing, "_quick_seconds_spent", 0.0)
    monkeypatch.setattr(loading, "_activity", loading.Activity())
    for name in ("OPGEN_TUNE_BUDGET", "OPGEN_TUNE_WORKERS", "OPGEN_GENERATOR"):
        monkeypatch.delenv(name, raising=False)
    yield
    workers.stop_all()


@pytest.fixture
def spoil(monkeypatch):
    """`spoil(change)` passes the source of every kernel but the portable ones through `change`, in this process."""
    plan_of = pipeline.plan_of

    def install(change):
        def spoilt(*arguments):
            plan = plan_of(*arguments)
            launches = [
                launch if "portable" in launch.schedule else replace(launch, source=change(launch.source))
                for launch in plan.launches
            ]
            return replace(plan, launches=tuple(launches))

        monkeypatch.setattr(pipeline, "plan_of", spoilt)

    return install
