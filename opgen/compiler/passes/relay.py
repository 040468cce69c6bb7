"""Joins short launches that follow each other into one, where the device would else wait for the host to queue them."""

from __future__ import annotations

from collections.abc import Sequence

from opgen.compiler.codegen.render import shared_group_size
from opgen.compiler.passes.batch import Leg, Part, Queue, length_of
from opgen.compiler.target import Target

# A job whose launches are this long on average keeps the device busy, even behind a slow host.
_BUSY, _FEWEST_LEGS = 1.5, 8
# Each work-group pays for its ticket and its hand-over, and has the registers of the most demanding leg.
_MOST_ITEMS_FOR_UNIT = 2048
_WORTH_REORDERING, _MOST_ABREAST = 0.7, 8
_MAX_TEXT, _MAX_PARTS, _MAX_ARGUMENT_BYTES = 200_000, 96, 8192


def relay(legs: Sequence[Leg], target: Target) -> list[list[Leg]]:
    """The legs of each launch."""
    lengths = [sum(part.length(target) for part in leg) for leg in legs]
    if "relay" not in target.features or len(legs) < _FEWEST_LEGS or sum(lengths) > _BUSY * len(legs):
        return [[leg] for leg in legs]
    # Work that starts sooner holds its results for longer, so it has to save much.
    if len(abreast := _abreast(legs, target)) <= _WORTH_REORDERING * len(legs):
        legs = abreast
    launches: list[list[Leg]] = []
    open_to_more = False
    for leg in legs:
        short = _is_small(leg, target)
        if short and open_to_more and _fit_together([*launches[-1], leg], target):
            launches[-1].append(leg)
        else:
            launches.append([leg])
        open_to_more = short
    return launches


def is_short(flops: int, traffic: int, target: Target) -> bool:
    return length_of(flops, traffic, target) <= 1


def _is_small(leg: Leg, target: Target) -> bool:
    items = sum(part.kernel.groups * part.kernel.group_size for part in leg)
    fixed = all(part.kernel.groups and not (part.kernel.any_group_size or part.kernel.joined) for part in leg)
    short = sum(part.length(target) for part in leg) <= 1
    return fixed and short and items <= _MOST_ITEMS_FOR_UNIT * target.compute_units


def _abreast(legs: Sequence[Leg], target: Target) -> list[Leg]:
    """Each part in the first leg with room after all that it needs, so that independent chains run side by side."""

    def has_room(leg: Leg, part: Part) -> bool:
        return len(leg) < _MOST_ABREAST and _is_small([*leg, part], target) and _fit_together([leg, [part]], target)

    queue = Queue(has_room)
    for leg in legs:
        for part in leg:
            queue.add_early(part)
    return list(queue.launches)


def _fit_together(legs: Sequence[Leg], target: Target) -> bool:
    if legs[-1][0].lane != legs[0][0].lane:
        return False
    kernels = [part.kernel for leg in legs for part in leg]
    size = shared_group_size(kernels)
    if size is None or size < max(kernel.group_size for kernel in kernels) or len(kernels) > _MAX_PARTS:
        return False
    # Each array may come with an offset, and the counters are one more.
    arguments = 2 * sum(len(kernel.parameters) for kernel in kernels) + 1
    text = sum(map(len, {kernel.body for kernel in kernels}))
    local = max(sum(local.bytes + local.alignment for local in kernel.locals) for kernel in kernels)
    return (
        8 * arguments <= min(target.argument_bytes, _MAX_ARGUMENT_BYTES)
        and text <= _MAX_TEXT
        and local < target.local_limit
    )
