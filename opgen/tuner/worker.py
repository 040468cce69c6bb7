"""A tuning worker: `python -m opgen.tuner.worker DEVICE` serves a `Bench` over its standard streams.

It is started afresh, not forked, and imports nothing of the user's, so a script needs no `__main__` guard.
"""

from __future__ import annotations

import os
import pickle
import sys
import threading
import time
import traceback

from opgen.driver import open_device
from opgen.tuner.bench import Bench


def main() -> None:
    # Drivers print to the standard output, so the replies move to a descriptor of their own.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    threading.Thread(target=_end_with, args=(os.getppid(),), daemon=True).start()
    sys.setrecursionlimit(20_000)
    bench = Bench(open_device(sys.argv[1]))
    reply: tuple[bool, object] = (True, bench.device.key)
    while True:
        pickle.dump(reply, replies)
        replies.flush()
        try:
            method, arguments = pickle.load(sys.stdin.buffer)
            reply = (True, getattr(bench, method)(*arguments))
        except EOFError:
            os._exit(0)
        except Exception:
            reply = (False, traceback.format_exc())


def _end_with(parent: int) -> None:
    """A worker that hangs in the driver would otherwise outlive a parent that was killed."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(1)


if __name__ == "__main__":
    main()
