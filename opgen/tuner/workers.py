"""The parent's side of the tuning workers. A worker that crashes or hangs costs the call that it was serving."""

from __future__ import annotations

import atexit
import contextlib
import os
import pickle
import subprocess
import sys
import tempfile
import threading
from pathlib import Path
from typing import Any

import filelock

import opgen
from opgen import storage
from opgen.driver import Device
from opgen.driver.programs import cores

ENTRY = ["-m", "opgen.tuner.worker"]
START_SECONDS = 120.0
_IDLE_SECONDS = 30.0
_MOST_WORKERS = 16
_MEMORY_EACH = 3 * 2**30


class WorkerFailed(Exception):
    """The worker died, hung or raised. It is gone in any case."""


class Worker:
    def __init__(self, device: Device, seat: filelock.BaseFileLock | None = None) -> None:
        self._seat = seat
        self._identity, self._output = _identity(device), tempfile.TemporaryFile()  # noqa: SIM115
        threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")
        environment = os.environ | threads
        home = str(Path(opgen.__file__).parents[1])
        # The parent may have found opgen through a change to its own path.
        if home in sys.path and not home.startswith(sys.prefix):
            environment["PYTHONPATH"] = os.pathsep.join(filter(None, [os.environ.get("PYTHONPATH"), home]))
        self._process = subprocess.Popen(
            [sys.executable, "-P", *ENTRY, device.selector],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._output,
            env=environment,
            start_new_session=True,
        )
        _alive.add(self)
        if self._exchange(None, START_SECONDS) != device.key:
            self.stop()
            raise WorkerFailed("it opened another device")

    def call(self, method: str, *arguments: object, timeout: float) -> Any:
        return self._exchange(pickle.dumps((method, arguments)), timeout)

    def _exchange(self, request: bytes | None, timeout: float) -> Any:
        assert self._process.stdin is not None and self._process.stdout is not None
        alarm = threading.Timer(timeout, self._process.kill)
        alarm.daemon = True
        alarm.start()
        try:
            if request is not None:
                self._process.stdin.write(request)
                self._process.stdin.flush()
            served, reply = pickle.load(self._process.stdout)
        except (OSError, ValueError, EOFError, pickle.UnpicklingError):
            served, reply = False, f"it hung for {timeout:.0f} s" if alarm.finished.wait(0.05) else self._last_words()
        finally:
            alarm.cancel()
        if not served:
            self.stop()
            raise WorkerFailed(reply)
        return reply

    def _last_words(self) -> str:
        with contextlib.suppress(OSError, ValueError):
            self._output.seek(0)
            return f"it ended with status {self._process.poll()}. {self._output.read()[-600:].decode(errors='replace')}"
        return "it was stopped"

    def kill(self) -> None:
        """Ends the process from any thread. The call in progress fails."""
        self._process.kill()

    def stop(self) -> None:
        _alive.discard(self)
        self._process.kill()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(5)
        for stream in (self._process.stdin, self._process.stdout, self._output):
            with contextlib.suppress(OSError):
                stream and stream.close()
        if self._seat is not None:
            self._seat.release()


_alive: set[Worker] = set()
_idle: dict[Worker, threading.Timer] = {}


def _identity(device: Device) -> tuple[object, ...]:
    return (device.selector, os.environ.get("OPGEN_CACHE"), *ENTRY)


def usual_count(device: Device) -> int:
    """One for each core, as far as the device has memory for their scratch buffers."""
    return max(1, min(cores(), _MOST_WORKERS, (device.pool.total - device.pool.in_use) // _MEMORY_EACH))


def hire(device: Device, crew: int = 0) -> Worker:
    """With `crew`, a new worker needs one of so many seats, which all processes with this cache and device share."""
    for worker in list(_idle):
        if worker._identity == _identity(device) and (timer := _idle.pop(worker, None)):
            timer.cancel()
            return worker
    seat = _take_seat(device, crew) if crew else None
    try:
        return Worker(device, seat)
    except OSError as error:
        raise WorkerFailed(str(error)) from None


def _take_seat(device: Device, seats: int) -> filelock.BaseFileLock | None:
    """Each worker holds device memory, so several runs with a full crew each would starve one another."""
    for number in range(seats):
        seat = filelock.FileLock(storage.cache_folder() / f"worker-{device.info.key}-{number}.lock", thread_local=False)
        try:
            seat.acquire(timeout=0)
            return seat
        except filelock.Timeout:
            continue
        except (OSError, NotImplementedError):
            return None
    raise WorkerFailed("other processes have all the workers")


def dismiss(worker: Worker) -> None:
    """Keeps the worker for a while, since one job to tune is usually followed by another."""
    with contextlib.suppress(WorkerFailed):
        worker.call("release", timeout=START_SECONDS)
        _idle[worker] = timer = threading.Timer(_IDLE_SECONDS, _retire, (worker,))
        timer.daemon = True
        timer.start()


def _retire(worker: Worker) -> None:
    if _idle.pop(worker, None):
        worker.stop()


@atexit.register
def stop_all() -> None:
    _idle.clear()
    for worker in list(_alive):
        worker.kill()
    for worker in list(_alive):
        worker.stop()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_alive.clear)
