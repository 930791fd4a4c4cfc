"""The package installs the hanoi command, which behaves as the program of that name does."""

import os
import shutil
import signal
import subprocess
import sys
import sysconfig

import pytest

import anyhanoi

HANOI = shutil.which("hanoi", path=sysconfig.get_path("scripts"))


def run(*command, stdin=""):
    done = subprocess.run(command, input=stdin, capture_output=True, text=True)
    return done.returncode, done.stdout


@pytest.mark.parametrize("hanoi", [[HANOI], [sys.executable, "-m", "anyhanoi"]])
def test_it_reads_writes_and_gives_its_status(hanoi):
    assert run(*hanoi, "distance", stdin='{"start": "ACC", "goal": "CAA"}') == (0, "5\n")
    assert run(*hanoi, "distance", "--disks", "2", "--rules", "AB") == (1, "unreachable\n")
    assert run(*hanoi, "distance", "--disks", "many") == (2, "")
    assert run(*hanoi, "judge") == (3, "")
    assert run(*hanoi, "--version") == (0, f"hanoi {anyhanoi.__version__}\n")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems may refuse the name")
def test_a_file_name_need_not_be_unicode(tmp_path):
    path = tmp_path / os.fsdecode(b"\xff")
    assert run(HANOI, "solve", "--disks", "1", "-o", path) == (0, "")
    assert path.read_text() == "move 1 from A to C\n1\n"


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
def test_ctrl_c_ends_it():
    with subprocess.Popen(
        [HANOI, "solve", "--disks", "64"],
        stdout=subprocess.PIPE,
        # A shell has its background jobs ignore Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert process.stdout.readline() == b"move 1 from A to B\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == -signal.SIGINT
