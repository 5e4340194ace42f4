"""How the golf command ends: with an exit status, and at most one line on standard error."""

import errno
import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn

from golf.cli.batch import WorkerError
from golf.engine.errors import GolfError

FAILED, BAD_INPUT = 1, 2
# What a shell reports for a program that SIGINT, SIGPIPE or SIGTERM has ended.
INTERRUPTED, PIPE_CLOSED, TERMINATED = 130, 141, 143


class _Terminated(BaseException):
    """Is to SIGTERM what KeyboardInterrupt is to SIGINT, so that there is time to tidy up."""


def exit_status(command: Callable[[], None]) -> int:
    """Run the command, and turn whatever stops it into a status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A file's name may hold letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with _sigterm_raised():
            command()
            if sys.stdout:
                sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except _Terminated:
        return TERMINATED
    except GolfError as error:
        return _say(str(error), BAD_INPUT)
    except WorkerError as error:
        return _say(str(error), FAILED)
    except OSError as error:
        _discard_output()
        if _is_closed_pipe(error):
            return PIPE_CLOSED
        return _say(f"Can’t finish: {error.strerror or error}.", FAILED)
    return 0


def require_output() -> None:
    """Stop a command whose results would go nowhere. Python would drop them silently."""
    if sys.stdout is None:
        raise OSError(errno.EBADF, "standard output is closed")


@contextmanager
def _sigterm_raised() -> Iterator[None]:
    def terminate(*_: object) -> NoReturn:
        raise _Terminated

    earlier = signal.signal(signal.SIGTERM, terminate)
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, earlier)


def _is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return isinstance(error, BrokenPipeError) or on_windows


def _discard_output() -> None:
    """Python flushes once more as it exits, and would complain."""
    if sys.stdout:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), sys.stdout.fileno())


def _say(message: str, status: int) -> int:
    # With no standard error, print would put the message among the results.
    if sys.stderr:
        with suppress(OSError):
            print("golf:", " ".join(message.splitlines()), file=sys.stderr)
    return status
