"""A worker process: `python -m okey101.jobs.worker_main NICENESS`. It ends when its input does."""

import os
import pickle
import signal
import sys
import traceback
from contextlib import suppress

from okey101.rules.refusal import Refusal


def main() -> None:
    # Ctrl-C reaches the whole process group; the server decides when its workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    results, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, pickle.UnpicklingError, BrokenPipeError):
        while True:
            job, arguments = pickle.load(sys.stdin.buffer)
            try:
                result = job(*arguments)
            except Refusal as refusal:
                result = refusal
            except Exception:
                traceback.print_exc()
                result = Refusal("worker_unavailable")
            results.write(pickle.dumps(result))
            results.flush()
    # Nothing needs cleaning up, and a last flush to a dead server would only print an error.
    os._exit(0)


if __name__ == "__main__":
    main()
