"""Work spread over the cores."""

import os
import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import pytest

from generator.engine import cores
from generator.engine.cores import map_on_cores


@pytest.fixture(autouse=True)
def _three_cores(monkeypatch):
    monkeypatch.setattr(cores, "usable_cores", lambda: 3)


def wait_for(*names):
    for _ in range(3000):
        if all(Path(name).exists() for name in names):
            return
        time.sleep(0.02)
    raise TimeoutError(names)


def squared(number):
    """The first item lasts until both workers have begun."""
    print("Noise on standard output.")
    Path(f"begun-{number}").touch()
    wait_for(*(("begun-8", "begun-9") if number == 0 else ()))
    return number * number, os.getpid()


def fatal_to_workers(parent, number):
    square, pid = squared(number)
    if pid != parent:
        os._exit(1)
    return square


def endless(number):
    Path(f"pid-{number}").write_text(str(os.getpid()))
    Path(f"begun-{number}").touch()
    wait_for("never")


def pid_of(_):
    return os.getpid()


def test_results_come_in_order_from_every_core_and_are_counted():
    Path("pickle.py").write_text("open('ran', 'w')")
    told = []
    squares, pids = zip(*map_on_cores(squared, range(10), 60, lambda *each: told.append(each)), strict=True)
    assert squares == tuple(number * number for number in range(10))
    assert len({os.getpid(), pids[8], pids[9]}) == 3
    assert list(dict.fromkeys(told)) == [(done, 10) for done in range(1, 11)]
    assert not Path("ran").exists()


@pytest.mark.parametrize(("count", "seconds", "items"), [(1, 60, 4), (3, 0.6, 4), (3, 60, 1), (3, 60, 0)])
def test_no_worker_starts_for_one_core_or_little_work(monkeypatch, count, seconds, items):
    monkeypatch.setattr(cores, "usable_cores", lambda: count)
    monkeypatch.setattr(cores, "Popen", None)
    assert map_on_cores(pid_of, range(items), seconds) == [os.getpid()] * items


def test_what_a_dead_worker_left_is_done_here():
    squares = map_on_cores(partial(fatal_to_workers, os.getpid()), range(10), 60)
    assert squares == [number * number for number in range(10)]


def test_an_error_is_raised_as_it_would_be_on_one_core():
    with pytest.raises(ValueError, match="'x'"):
        map_on_cores(int, ["1", "2", "x"], 60)


@pytest.mark.skipif(sys.platform == "win32", reason="It signals a process group.")
@pytest.mark.parametrize("send", ["kill", "killpg"])
def test_ctrl_c_stops_the_workers_in_silence(send):
    Path("script.py").write_text(
        "import signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from generator.engine import cores\nfrom tests.test_cores import endless\n"
        "cores.usable_cores = lambda: 2\n"
        "try:\n    cores.map_on_cores(endless, [0, 1], 60)\nexcept KeyboardInterrupt:\n    print('stopped')"
    )
    environment = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1])}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "script.py"], env=environment, start_new_session=True, **pipes
    ) as process:
        wait_for("begun-0", "begun-1")
        getattr(os, send)(process.pid, signal.SIGINT)
        assert process.communicate() == (b"stopped\n", b"")
    with pytest.raises(ProcessLookupError):
        os.kill(int(Path("pid-1").read_text()), 0)
