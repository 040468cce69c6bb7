"""The search and the session's sharing of the budget, on a made-up landscape in place of a device."""

import math
from dataclasses import replace

import pytest

from opgen.compiler import pipeline, schedules
from opgen.compiler.task import PORTABLE, Choice, Space
from opgen.doctor.cases import case
from opgen.driver.simulated import PROFILES
from opgen.tuner import choosing, results
from opgen.tuner.results import Outcome, Results
from opgen.tuner.search import Experience, Search
from opgen.tuner.settings import Effort, Settings

GPU = PROFILES["large-gpu"]
POWERS = (1, 2, 4, 8, 16, 32, 64, 128)
SPACE = Space(
    Choice.of("tiles", {"a": 2, "b": 64, "c": 8, "group": 16}), dict.fromkeys(("a", "b", "c", "group"), POWERS)
)
PEAK = Choice.of("tiles", {"a": 16, "b": 8, "c": 8, "group": 32})
(TASK,) = pipeline.prepare(case("wave", x=(1000,), scale=1.0).job, GPU).tasks


@pytest.fixture(autouse=True)
def landscape(monkeypatch):
    monkeypatch.setattr(schedules, "options", lambda *_: [SPACE, Space(PORTABLE, {})])


def timed(choice):
    off = sum(abs(math.log2(value / PEAK[name])) for name, value in choice.parameters)
    return Outcome(choice, "ok", 1e-3 * 1.5**off)


def explore(search, experience=None, outcome=timed, until=None):
    experience = experience or Experience()
    while (search.unsettled or search.urgency) and not (search.best and search.choice == until):
        search.learn([outcome(choice) for choice in search.propose(3, experience)], experience)
    return search


def test_it_finds_the_peak_in_a_hundredth_of_the_grid_and_tries_four_group_sizes():
    search = explore(Search(TASK, GPU, 40))
    assert search.choice == PEAK and search.tried <= len(POWERS) ** 4 // 100 + 2
    assert len({choice["group"] for choice in search.outcomes}) >= 4


def test_a_relatives_winner_is_tried_early():
    experience = Experience()
    explore(Search(TASK, GPU, 100), experience)
    assert explore(Search(replace(TASK, key="other"), GPU, 100), experience, until=PEAK).tried <= 4


def test_a_schedule_that_keeps_losing_badly_is_left_out(monkeypatch):
    slow, experience = Space(Choice("serial"), {}), Experience()
    monkeypatch.setattr(schedules, "options", lambda *_: [SPACE, slow])

    def outcome(choice):
        return Outcome(choice, "ok", 9.0) if choice == slow.default else timed(choice)

    searches = [explore(Search(replace(TASK, key=key), GPU, 9), experience, outcome) for key in "abcd"]
    assert [slow.default in search.outcomes for search in searches] == [True, True, False, False]


def test_a_start_is_moved_into_the_space_and_a_foreign_one_ignored():
    starts = [Choice.of("gone", {"a": 1}), Choice.of("tiles", {"a": 15, "b": 8, "group": 31, "dropped": 1})]
    assert Search(TASK, GPU, 0, starts).guess == PEAK


def test_a_failed_candidate_is_never_offered_again_and_portable_is_the_last_resort():
    offered = []
    search = Search(TASK, GPU, 100, [PEAK], [Outcome(PEAK, "crashed")])
    explore(search, outcome=lambda choice: offered.append(choice) or timed(choice))
    assert PEAK not in offered and len(offered) == len(set(offered)) and search.choice != PEAK
    assert explore(Search(TASK, GPU, 100), outcome=lambda choice: Outcome(choice, "wrong")).choice == PORTABLE


def test_a_winner_that_loses_the_rematch_gives_way_to_the_default():
    search = explore(Search(TASK, GPU, 20))
    assert SPACE.default in search.finalists
    search.confirm([Outcome(choice, "ok", 1.0 if choice == SPACE.default else 1.1) for choice in search.finalists])
    assert search.choice == SPACE.default and not search.finalists


def test_the_budget_goes_where_the_time_is():
    rare, common, experience = Search(TASK, GPU, 100), Search(replace(TASK, key="b"), GPU, 100, weight=20), Experience()
    for _ in range(10):
        search = max((rare, common), key=lambda search: (search.unsettled, search.urgency))
        search.learn([timed(choice) for choice in search.propose(3, experience)], experience)
    assert common.tried > 2 * rare.tried > 0


def test_near_shapes():
    assert results.stands_for((64, 20, 576), (32, 20, 576)) and results.stands_for((64, 20, 576), (1000, 20, 576))
    assert results.stands_for((8, 56, 56), (8, 13, 13)) and results.stands_for((64, 500), (3, 500))
    assert not results.stands_for((64, 64, 64), (4096, 4096, 4096)) and not results.stands_for((8, 512), (512, 8))
    assert not results.is_near((64, 500), (3, 500)) and not results.is_near((1, 2), (1, 2, 3))


def test_results_from_another_driver_or_a_shipped_table_are_only_starts(device, tmp_path, monkeypatch):
    monkeypatch.setattr(results, "STARTS", tmp_path / "starts")
    Results(device, GPU).save(TASK, [timed(PEAK)], PEAK, 2, searched=True)
    assert Results(device, GPU).winner(TASK.key) == (PEAK, 2)
    start = results.Start(PEAK, TASK.sizes, valid=False)
    monkeypatch.setattr(device, "key", "upgraded")
    assert Results(device, GPU).winner(TASK.key) is None and Results(device, GPU).starts(TASK) == [start]
    (table,) = results.export_starts(tmp_path / "starts")
    monkeypatch.setenv("OPGEN_CACHE", str(tmp_path / "elsewhere"))
    assert Results(device, GPU).starts(TASK) == [replace(start, shipped=True)]
    for effort, first in ((Effort.OFF, SPACE.default), (Effort.FULL, PEAK)):
        _, (search,) = choosing._survey([choosing.Demand(TASK, "", 1)], Results(device, GPU), GPU, Settings(effort))
        assert search.guess == first
    table.write_text('{"format": 1, "starts": [[1], 2]}')
    results._shipped.cache_clear()
    assert Results(device, GPU).starts(TASK) == []
