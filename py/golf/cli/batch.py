"""Many deals on many cores, in order and in constant memory."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children, parent_process
from threading import Thread
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_AHEAD = 16
"""Tasks in hand for each process, so that one slow deal leaves no core idle."""
MOST_JOBS_ON_WINDOWS = 61
"""Windows waits on at most 63 things at once, and the pool needs two for itself."""


class WorkerError(Exception):
    """A process was ended from outside, so its results will never come."""


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def in_order(function: Callable[[T], R], items: Iterable[T], jobs: int) -> Iterator[Iterator[R]]:
    """Give the function's result for each item. Leaving the block ends the processes."""
    if jobs == 1:
        yield map(function, items)
        return
    if sys.platform == "win32":
        jobs = min(jobs, MOST_JOBS_ON_WINDOWS)
    strangers = set(active_children())
    with ProcessPoolExecutor(jobs, initializer=_follow_parent) as pool:
        try:
            yield _streamed(pool, function, items, jobs * _AHEAD)
        except BrokenExecutor:
            raise WorkerError("A worker process was killed, so the results stop here.") from None
        finally:
            # The pool would finish every task in hand first.
            for worker in set(active_children()) - strangers:
                worker.kill()


def _streamed(
    pool: Executor, function: Callable[[T], R], items: Iterable[T], ahead: int
) -> Iterator[R]:
    # Executor.map would run ahead of a slow reader without limit.
    pending: deque[Future[R]] = deque()
    for item in items:
        pending.append(pool.submit(function, item))
        if len(pending) >= ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


def _follow_parent() -> None:
    """Make a worker leave Ctrl-C to its parent, and end silently when its parent does."""

    def end_with_parent() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    Thread(target=end_with_parent, daemon=True).start()
