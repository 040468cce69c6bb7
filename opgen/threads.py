"""Waiting for other threads in a way that Ctrl-C always ends."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_WAKE_SECONDS = 0.1


def result_of(future: Future[_Result]) -> _Result:
    """A signal may wake any thread, but Python handles it in the main one, which therefore must not sleep for long."""
    while not future.done():
        wait([future], _WAKE_SECONDS)
    return future.result()


def each(
    work: Callable[[_Item], _Result],
    items: Iterable[_Item],
    threads: int | None = None,
    stop: Callable[[], None] = lambda: None,
) -> Iterator[_Result]:
    """The results in order. After an error or Ctrl-C, no further item starts, and `stop` ends those that run."""
    pool = ThreadPoolExecutor(threads)
    try:
        for future in [pool.submit(work, item) for item in items]:
            yield result_of(future)
    except BaseException:
        pool.shutdown(wait=False, cancel_futures=True)
        stop()
        raise
    finally:
        pool.shutdown()
