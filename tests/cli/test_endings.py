"""Many processes, and every way in which the command can be stopped."""

import errno
import io
import os
import signal
import sys
from itertools import count, islice
from multiprocessing import active_children

import pytest

from golf.cli.batch import in_order
from golf.cli.main import main
from golf.cli.progress import Progress
from tests.cli.processes import files_up_to, started

ENDLESS = "1-2147483647"


def test_several_processes_give_what_one_gives(capsys):
    main(["solve", "--json", "--jobs", "1", "1-40"])
    with started("solve", "--json", "--jobs", "2", "1-40") as process:
        assert process.stdout.read().decode() == capsys.readouterr().out


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_a_closed_pipe_ends_an_endless_range_quietly(jobs):
    with started("solve", "--jobs", jobs, ENDLESS) as process:
        assert process.stdout.readline().startswith(b"Deal 1 ")
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_ends_every_process_quietly(jobs):
    with started("solve", "--jobs", jobs, ENDLESS) as process:
        for _ in range(10):
            process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        # The pipes close only when the workers have gone too.
        assert process.communicate(timeout=60)[1] == b""
    assert process.returncode == 130


def test_work_is_handed_out_only_a_little_ahead_of_the_reader():
    numbers = count()
    with in_order(abs, numbers, jobs=2) as results:
        assert list(islice(results, 100)) == list(range(100))
    assert next(numbers) < 200


@pytest.mark.parametrize("jobs", ["1", "2"])
@pytest.mark.parametrize(
    ("sent", "status"),
    [(signal.SIGTERM, 143), (signal.SIGKILL, -signal.SIGKILL)],
    ids=["terminated", "killed"],
)
def test_ending_the_parent_alone_ends_every_process_quietly(sent, status, jobs):
    with started("solve", "--jobs", jobs, ENDLESS) as process:
        process.stdout.readline()
        process.send_signal(sent)
        said = process.communicate(timeout=60)[1]
    # Where workers are spawned, Python itself warns of what a killed parent left behind.
    assert said == b"" or (sent == signal.SIGKILL and b"Traceback" not in said)
    assert process.returncode == status


@pytest.mark.parametrize("sent", [signal.SIGKILL, signal.SIGTERM], ids=["killed", "terminated"])
def test_losing_a_worker_gets_one_line_and_a_failing_status(sent, capsys, monkeypatch):
    def kill_a_worker(progress, line):
        monkeypatch.setattr(Progress, "print", lambda progress, line: None)
        os.kill(active_children()[0].pid, sent)

    monkeypatch.setattr(Progress, "print", kill_a_worker)
    assert main(["solve", "--jobs", "2", ENDLESS]) == 1
    assert capsys.readouterr().err == (
        "golf: A worker process was killed, so the results stop here.\n"
    )
    assert active_children() == []


@pytest.mark.parametrize("command", ["deal 1", "solve 1-2", "review --moves d 1"])
def test_a_closed_standard_output_gets_one_line(command):
    with started(*command.split(), prepare=lambda: os.close(1)) as process:
        assert process.stderr.read().decode() == "golf: Can’t finish: standard output is closed.\n"
    assert process.returncode == 1


@pytest.mark.parametrize("command", ["deal 1", "solve --jobs 2 1-3"])
def test_a_full_disk_gets_one_line(command, tmp_path):
    with (
        (tmp_path / "out").open("wb") as out,
        started(*command.split(), stdout=out, prepare=files_up_to(50)) as process,
    ):
        assert process.stderr.read().decode() == "golf: Can’t finish: File too large.\n"
    assert process.returncode == 1


@pytest.mark.parametrize(("deals", "lines", "status"), [("1-2", 2, 0), ("0", 0, 2)])
def test_a_closed_standard_error_changes_no_result(deals, lines, status):
    with started("solve", "--json", "--jobs", "1", deals, prepare=lambda: os.close(2)) as process:
        assert len(process.stdout.readlines()) == lines
    assert process.returncode == status


def test_a_closed_pipe_on_windows_ends_quietly(tmp_path, capsys, monkeypatch):
    class ClosedPipe(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with ClosedPipe((tmp_path / "out").open("wb")) as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        patch.setattr(sys, "platform", "win32")
        assert main(["deal", "1"]) == 141
    assert capsys.readouterr().err == ""


def test_windows_gets_no_more_workers_than_it_can_wait_on(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with in_order(abs, range(100), jobs=64) as results:
        assert list(results) == list(range(100))
        assert len(active_children()) <= 61
