"""`python -m okey101.server.tether COMMAND...` runs a command until this process's input ends.

The server holds the other end of that input, so the command ends even if the server is killed.
"""

import os
import signal
import subprocess
import sys
import threading


def main() -> None:
    try:
        child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(str(error))

    def end_child(*_: object) -> None:
        if sys.platform == "win32":
            child.kill()
        else:
            # This process leads a group of its own, which also has whatever a wrapper script started.
            os.killpg(os.getpid(), signal.SIGKILL)

    def wait_for_end_of_input() -> None:
        try:
            os.read(sys.stdin.fileno(), 1)
        finally:
            end_child()

    signal.signal(signal.SIGTERM, end_child)
    threading.Thread(target=wait_for_end_of_input, daemon=True).start()
    sys.exit(child.wait())


if __name__ == "__main__":
    main()
