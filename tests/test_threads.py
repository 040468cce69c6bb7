"""Waiting for threads."""

import os
import signal
import threading
import time

import pytest

from opgen import threads


def test_results_come_in_order():
    assert list(threads.each(lambda n: time.sleep(0.15 * n) or n, [2, 0, 1], 3)) == [2, 0, 1]


def test_an_error_ends_the_work():
    stopped, started = threading.Event(), []

    def work(number):
        started.append(number)
        return stopped.wait(60) if number else 1 / 0

    with pytest.raises(ZeroDivisionError):
        list(threads.each(work, range(9), 1, stopped.set))
    assert stopped.is_set() and started in ([0], [0, 1])


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_ctrl_c_acts_whichever_thread_it_reaches():
    stopped, was_stopped = threading.Event(), []

    def work(_):
        time.sleep(0.3)
        signal.pthread_kill(threading.get_ident(), signal.SIGINT)
        was_stopped.append(stopped.wait(60))

    # A job in the background inherits an ignored SIGINT.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            list(threads.each(work, [0], 1, stopped.set))
    finally:
        signal.signal(signal.SIGINT, before)
    assert was_stopped == [True]
