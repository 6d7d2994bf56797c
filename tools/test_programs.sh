#!/bin/sh
# Makes sure of the programs that the tests drive. As root on Debian it installs them; otherwise it names them.
# The arguments are the command that runs the project's Python.
set -eu

missing=""
"$@" -c 'from tests.browsers import chromium_path; chromium_path()' 2>/dev/null || missing="chromium-headless-shell"
"$@" -c 'from tests.postgres import programs; programs()' 2>/dev/null || missing="$missing postgresql"
[ -n "$missing" ] || exit 0

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update -qq
    # shellcheck disable=SC2086
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
else
    echo "The tests need:" $missing >&2
    echo "Install with your package manager, such as: sudo apt-get install" $missing >&2
    exit 1
fi
