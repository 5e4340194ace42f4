"""The golf command's entry: `golf`, or `python -m golf.cli`."""

import sys

_INTERRUPTED = 130


def run() -> int:
    try:
        from golf.cli.main import main  # Here, so that Ctrl-C during the imports is quiet too.

        return main()
    except KeyboardInterrupt:
        return _INTERRUPTED


if __name__ == "__main__":
    sys.exit(run())
