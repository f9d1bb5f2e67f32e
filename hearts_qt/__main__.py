"""The `hearts-qt` command."""

import gc
import signal
import sys
from collections.abc import Sequence

from hearts_qt.app.options import parse_options
from hearts_qt.app.system_check import start_qt
from hearts_qt.bots.blas import use_one_thread


def main(arguments: Sequence[str] | None = None) -> int:
    # A launch makes many objects and little garbage. Collection resumes once the app is built.
    gc.disable()
    options = parse_options(sys.argv[1:] if arguments is None else arguments)
    # Qt's event loop would keep Python from ever seeing Ctrl+C.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    use_one_thread()
    application = start_qt()
    if options.self_check:
        from hearts_qt.app.self_check import self_check

        gc.enable()
        return self_check(application)

    from hearts_qt.app.startup import run

    return run(application, options)


if __name__ == "__main__":
    sys.exit(main())
