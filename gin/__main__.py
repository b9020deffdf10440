"""`python -m gin`. Old Pythons must be able to read this file, to be told that they are too old."""

import sys

OLDEST_PYTHON = (3, 11)

if __name__ == "__main__":
    if sys.version_info < OLDEST_PYTHON:
        message = "gin-rummy: needs Python {}.{} or later, and {} is Python {}.{}\n"
        sys.stderr.write(message.format(*OLDEST_PYTHON, sys.executable, *sys.version_info))
        raise SystemExit(2)
    from gin.cli.main import main

    raise SystemExit(main())
