"""Progress, Ctrl-C and other threads."""

import contextlib
import io
import signal
import subprocess
import threading

import bricks
import pytest

ENDLESS = {
    "period": lambda **more: bricks.period([3, 24, 91, 112, 115], max_heaps=2**50, **more),
    "values": lambda **more: bricks.values(".007", 2**27, **more),
    "solve": lambda **more: bricks.solve(".007(10^8)", max_heaps=2**27, **more),
    "count": lambda **more: bricks.count(".007(n) for n=1..10^8", max_heaps=2**27, **more),
    "rows": lambda **more: bricks.sweep([[3, 24, 91, 112, 115]], max_heaps=2**50, **more),
    "summary": lambda **more: bricks.sweep("sets with max 44", summary=True, **more),
    "check": lambda **more: bricks.check("period > 0", "sets with max 44", **more),
    "fit": lambda **more: bricks.fit("{3,24,91,112,c} for c=115..116", max_heaps=2**50, **more),
    "areas": lambda **more: bricks.prove("{a,b,c}", areas=True, max_cases=5_000_000, **more),
}


@pytest.mark.parametrize("name", ENDLESS)
def test_ctrl_c_stops_a_call_while_other_threads_run(name):
    # The timer's thread can send the signal only if the call has released the GIL.
    timer = threading.Timer(0.3, signal.raise_signal, [signal.SIGINT])
    with pytest.raises(KeyboardInterrupt):
        timer.start()
        ENDLESS[name](progress=False)
    assert bricks.period([2, 4, 7]).period == 3


def test_progress_is_reported_and_may_end_the_call():
    def report(done, total):
        if done > 0:
            raise LookupError(total)

    with pytest.raises(LookupError, match=str(2**43)):
        ENDLESS["summary"](progress=report)


def test_a_terminal_gets_a_bar():
    class Terminal(io.StringIO):
        def isatty(self):
            return True

        def write(self, text):
            if "8.80T" in text:
                signal.raise_signal(signal.SIGINT)
            return super().write(text)

    with contextlib.redirect_stderr(Terminal()), pytest.raises(KeyboardInterrupt):
        ENDLESS["summary"]()


def test_the_command_has_its_exit_statuses(command):
    assert command("--version").stdout == f"bricks {bricks.__version__}\n"
    statuses = [
        command(*words).returncode for words in (["period", "2,4"], ["check", "a = 1", "{a,b}"], ["period", "0"])
    ]
    assert statuses == [0, 1, 2]


def test_ctrl_c_ends_the_command(program):
    with subprocess.Popen([program, "sweep", "sets with max 44"], stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == -signal.SIGINT
