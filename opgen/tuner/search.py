"""Which candidates to try for one task: good starting points, then steps away from the best so far."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from opgen.compiler import schedules
from opgen.compiler.target import Target
from opgen.compiler.task import PORTABLE, Choice, Task
from opgen.tuner.reference import Expected
from opgen.tuner.results import Outcome

# A smaller gain than this is as likely to be noise.
REAL_GAIN = 1.02
_RIVAL = 1.35
# Values beyond one that was this much slower are not tried.
_CLIFF = 1.4
_GROUP_SIZES = 4
Move = tuple[str, str, int]
# The preferred schedule, another one, and whether the task does much arithmetic for each byte.
Contest = tuple[str, str, bool]
_CHANCES, _HEAVY = 2, 8


@dataclass
class Experience:
    """What the searches of one process teach each other: which changes have paid, and each family's winners."""

    tried: Counter[Move] = field(default_factory=Counter)
    paid: Counter[Move] = field(default_factory=Counter)
    winners: dict[str, dict[str, Choice]] = field(default_factory=dict)
    entered: Counter[Contest] = field(default_factory=Counter)
    close: set[Contest] = field(default_factory=set)

    def is_open(self, contest: Contest) -> bool:
        """A schedule that has twice come nowhere near the preferred one is slow to time, and is left out."""
        return contest[0] == contest[1] or contest in self.close or self.entered[contest] < _CHANCES

    def promise(self, move: Move, prior: float) -> float:
        return (self.paid[move] + 2 * prior) / (self.tried[move] + 2)


class Search:
    """The state of one task. With `limit` 0 it only looks for the first candidate that works.

    `starts` come from like tasks, `history` from earlier runs, and `weight` is how often the task runs.
    """

    def __init__(
        self,
        task: Task,
        target: Target,
        limit: int,
        starts: Sequence[Choice] = (),
        history: Iterable[Outcome] = (),
        weight: int = 1,
        name: str = "",
        evenly: bool = False,
    ) -> None:
        self.name, self._evenly = name, evenly
        self.task, self.target, self.limit, self.weight = task, target, limit, weight
        spaces = [space for space in schedules.options(task, target) if space.default.schedule != PORTABLE.schedule]
        self._spaces = {space.default.schedule: space for space in reversed(spaces)}
        self._offers = [*(choice for space in spaces for choice in (space.default, *space.seeds)), PORTABLE]
        self.outcomes = {outcome.choice: outcome for outcome in history}
        self.pending: set[Choice] = set()
        self.expected: Expected | None = None
        self.tried = self.stale = 0
        self.exhausted = self.starved = False
        self.suspects: list[Choice] = []
        self.excused: set[Choice] = set()
        self._confirmed: set[Choice] = set()
        self._moves: dict[Choice, tuple[Choice, Move]] = {}
        adapted = list(dict.fromkeys(choice for start in starts if (choice := self._adapt(start))))
        self._nearest = adapted[:1]
        others = [*adapted[1:3], *(space.default for space in spaces), *(s for space in spaces for s in space.seeds)]
        self._queue = [*self._nearest, *others]
        self._defaults = [space.default for space in spaces]

    @property
    def default(self) -> Choice:
        """The first offer that fits. Finding that out means generating code, which is left to the workers."""
        return next(c for c in self._offers if c not in self.outcomes or self.outcomes[c].status != "unfit")

    @property
    def _first(self) -> list[Choice]:
        return [*self._nearest, self.default]

    @property
    def _fallbacks(self) -> Iterator[Choice]:
        """What to try until something works. A built kernel may allow a smaller group than its device does."""
        yield from self._first
        if any(outcome.status == "refused" for outcome in self.outcomes.values()):
            yield from self._for_smaller_groups
        yield from self._defaults

    @cached_property
    def _for_smaller_groups(self) -> list[Choice]:
        limits = (limit for limit in (128, 64, 32, 8, 1) if limit < self.target.group_limit)
        choices = (schedules.default_choice(self.task, replace(self.target, max_group=limit)) for limit in limits)
        return [choice for choice in choices if choice != PORTABLE]

    @property
    def ranking(self) -> list[Outcome]:
        """Candidates that work, fastest first. The default keeps its place against a gain that may be noise."""
        working = (outcome for outcome in self.outcomes.values() if outcome.status == "ok")
        bonus = {self.default: REAL_GAIN}
        return sorted(working, key=lambda o: (o.choice not in self._confirmed, o.seconds / bonus.get(o.choice, 1)))

    @property
    def finalists(self) -> tuple[Choice, ...]:
        """The winner, a close second and the default, if they are still to be timed side by side."""
        ranking = self.ranking
        if self._confirmed or not self.limit or self.pending or not ranking or ranking[0].choice == self.default:
            return ()
        close = [outcome for outcome in ranking[:2] if outcome.seconds <= 1.1 * ranking[0].seconds]
        choices = tuple(o.choice for o in ranking if o in close or o.choice == self.default)
        return choices if len(choices) > 1 and self.tried else ()

    def confirm(self, outcomes: Sequence[Outcome]) -> None:
        """Takes the finalists' new times, and moves the other candidates' times in step with the winner's."""
        if any(outcome.status == "no memory" for outcome in outcomes):
            return
        timed = min(outcomes, key=lambda outcome: outcome.seconds)
        drift = timed.seconds / max(self.ranking[0].seconds, 1e-9) if timed.status == "ok" else 1.0
        self.outcomes = {choice: replace(old, seconds=old.seconds * drift) for choice, old in self.outcomes.items()}
        self.outcomes |= {outcome.choice: outcome for outcome in outcomes}
        self._confirmed = {outcome.choice for outcome in outcomes}

    @property
    def best(self) -> Outcome | None:
        return next(iter(self.ranking), None)

    @property
    def choice(self) -> Choice:
        """The answer as things stand. Without the memory to check anything, it is the default."""
        best = self.best
        return best.choice if best else self.default if self.starved else PORTABLE

    @property
    def guess(self) -> Choice:
        return next(self._untried(self._fallbacks), PORTABLE)

    @property
    def unsettled(self) -> bool:
        """Whether no candidate is known to work yet, and some are left."""
        left = self.pending or self.suspects or any(self._untried(self._fallbacks))
        return self.best is None and not self.starved and bool(left)

    @property
    def urgency(self) -> float:
        """The gain to hope for from one more candidate: high for a costly task that has been tried little."""
        best = self.best
        if best is None or self.starved or self.exhausted or self.tried + len(self.pending) >= self.limit:
            return 0.0
        if math.isinf(best.seconds):
            return 0.0 if self.pending else math.inf
        stake = 1.0 if self._evenly else self.weight * max(best.seconds - 2e-6, best.seconds / 10)
        return stake / (len(self.outcomes) + 2 * len(self.pending) + self.stale + 2)

    def propose(self, count: int, experience: Experience) -> list[Choice]:
        best = self.best
        if self.suspects:
            choices = [self.suspects.pop()]
        elif best is None:
            choices = (self.limit and list(self._untried(self._first))) or list(self._untried(self._fallbacks))[:1]
        elif math.isinf(best.seconds) and best.choice not in self.pending:
            choices = list(dict.fromkeys([best.choice, *self._untried(self._first)]))
        else:
            found = self._untried(self._candidates(best, experience))
            choices = [choice for _, choice in zip(range(count), found, strict=False)]
            self.exhausted = not choices and not self.pending
        self.pending.update(choices)
        experience.entered.update({self._contest(choice) for choice in choices})
        return choices

    def learn(self, outcomes: Sequence[Outcome], experience: Experience) -> None:
        before = self.best
        gains: dict[str, int] = {}
        for outcome in outcomes:
            self.pending.discard(outcome.choice)
            self.outcomes[outcome.choice] = outcome
            self.starved |= outcome.status == "no memory" and before is None
            if outcome.status == "unfit":
                continue
            self.tried, self.stale = self.tried + 1, self.stale + 1
            if outcome.choice in self._moves:
                base, move = self._moves[outcome.choice]
                experience.tried[move] += 1
                if outcome.seconds * REAL_GAIN < self.outcomes[base].seconds:
                    experience.paid[move] += 1
                    gains[move[1]] = move[2]
        best = self.best
        for outcome in outcomes:
            if best is not None and outcome.status == "ok" and outcome.seconds < 2 * best.seconds:
                experience.close.add(self._contest(outcome.choice))
            elif outcome.status == "unfit":
                experience.entered[self._contest(outcome.choice)] -= 1
        if best is not None and before is not None and best.seconds * REAL_GAIN < before.seconds:
            self.stale = 0
            experience.winners.setdefault(self.task.family, {})[self.task.key] = best.choice
        # Changes that paid one by one may pay together.
        own = {name: value for name, value in gains.items() if best and name in dict(best.choice.parameters)}
        if best is not None and own and (joined := self._adapt(best.choice.changed(**(own | self._own_move(best))))):
            self._queue.insert(0, joined)

    def _contest(self, choice: Choice) -> Contest:
        return self.default.schedule, choice.schedule, self.task.flops > _HEAVY * self.task.traffic

    def _own_move(self, outcome: Outcome) -> dict[str, int]:
        _, (_, name, value) = self._moves.get(outcome.choice, (None, ("", "", 0)))
        return {name: value} if name else {}

    def _untried(self, choices: Iterable[Choice]) -> Iterator[Choice]:
        seen = self.pending | self.outcomes.keys()
        for choice in choices:
            if choice not in seen:
                seen.add(choice)
                yield choice

    def _candidates(self, best: Outcome, experience: Experience) -> Iterator[Choice]:
        yield self.default
        relatives = list(experience.winners.get(self.task.family, {}).values())[-2:]
        yield from filter(None, map(self._adapt, reversed(relatives)))
        yield from (choice for choice in self._queue if experience.is_open(self._contest(choice)))
        leaders = {outcome.choice.schedule: outcome for outcome in reversed(self.ranking)}
        steps = [
            (promise * (best.seconds / max(leader.seconds, 1e-9)) ** 4, choice, leader.choice, move)
            for leader in leaders.values()
            if leader.seconds <= best.seconds * _RIVAL and leader.choice.schedule in self._spaces
            for promise, choice, move in self._steps(leader.choice, experience)
        ]
        for _, choice, base, move in sorted(steps, key=lambda step: -step[0]):
            if choice not in self.outcomes and choice not in self.pending:
                self._moves[choice] = (base, move)
            yield choice

    def _steps(self, base: Choice, experience: Experience) -> Iterator[tuple[float, Choice, Move]]:
        """Each change of one parameter, with its chance of paying. Near values and early parameters come first."""
        current = dict(base.parameters)
        known = [choice for choice in (*self.outcomes, *self.pending) if choice.schedule == base.schedule]
        groups = {dict(choice.parameters).get("group") for choice in known}
        for rank, (name, allowed) in enumerate(self._spaces[base.schedule].values.items()):
            values = sorted({*allowed, current[name]})
            for place, value in enumerate(values):
                low, high = sorted((value, current[name]))
                on_the_way = (self.outcomes.get(base.changed(**{name: v})) for v in values if low < v < high)
                slow = self.outcomes[base].seconds * _CLIFF
                if low < high and not any(o and o.status == "ok" and o.seconds > slow for o in on_the_way):
                    move = (base.schedule, name, value)
                    reach = abs(place - values.index(current[name]))
                    promise = experience.promise(move, 0.4 * 0.88**rank) * 0.35 ** (reach - 1)
                    # A value that has lost beside other settings will probably lose again.
                    promise *= 0.4 ** sum(dict(choice.parameters).get(name) == value for choice in known)
                    if name == "group" and self.target.kind == "gpu" and len(groups) < _GROUP_SIZES:
                        promise += (value not in groups) * 0.25 / reach
                    yield promise, base.changed(**{name: value}), move

    def _adapt(self, choice: Choice) -> Choice | None:
        """Another task's choice, moved to the nearest point of this task's space."""
        space = self._spaces.get(choice.schedule)
        if space is None:
            return None
        wanted = {name: value for name, value in choice.parameters if space.values.get(name)}
        return space.default.changed(**{name: _nearest(space.values[name], value) for name, value in wanted.items()})


def _nearest(values: Sequence[int], wanted: int) -> int:
    return min(values, key=lambda value: abs(value - wanted))
