"""The `ninefold` command, which `python -m ninefold` also runs."""

import signal
import sys

from . import _native


def main() -> None:
    """Run the command line and exit with its status."""
    # Python's own handler would only note an interrupt, for after the command has ended.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.exit(_native.run_command(sys.argv))


if __name__ == "__main__":
    main()
