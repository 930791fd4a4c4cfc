"""The `hanoi` command, which `python -m anyhanoi` runs too."""

import os
import signal
import sys

from ._core import run_command


def main() -> int:
    """Runs the command as its own program would, and returns the exit status."""
    # Python's handler only raises an exception, which would wait for the command to finish.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # A closed stream's number would go to the first file that the command opens.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if stream is None:
            os.open(os.devnull, os.O_RDWR)
    return run_command(["hanoi", *sys.argv[1:]])


if __name__ == "__main__":
    sys.exit(main())
