"""The `gridwend` command."""

import signal
import sys

from gridwend._native import run_command


def main() -> int:
    # Python's own handlers would keep Ctrl-C and a closed pipe from ending the C++ program.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    return run_command(sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
