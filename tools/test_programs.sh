#!/bin/sh
# Makes sure of the programs that the tests drive. As root on Debian it installs them; otherwise it names them.
# The arguments are the command that runs the project's Python.
# With ENGINES=1 it adds what only the long tests need: WebKit, Firefox and Caddy.
set -eu

missing=""
"$@" -c 'from tests.browsers import chromium_path; chromium_path()' 2>/dev/null || missing="chromium-headless-shell"
"$@" -c 'from tests.postgres import programs; programs()' 2>/dev/null || missing="$missing postgresql"
if [ -n "${ENGINES:-}" ]; then
    command -v caddy >/dev/null || missing="$missing caddy"
    command -v WebKitWebDriver >/dev/null || missing="$missing webkit2gtk-driver"
    command -v Xvfb >/dev/null || missing="$missing xvfb"
    command -v firefox-esr >/dev/null || command -v firefox >/dev/null || missing="$missing firefox-esr"
fi
[ -n "$missing" ] || exit 0

if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
    apt-get update -qq
    # shellcheck disable=SC2086
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
    # The package enables a web server on port 80. The tests start their own, on loopback.
    case "$missing" in *caddy*)
        systemctl disable caddy 2>/dev/null || true
        systemctl stop caddy 2>/dev/null || true
    esac
else
    echo "The tests need:" $missing >&2
    echo "Install with your package manager, such as: sudo apt-get install" $missing >&2
    exit 1
fi
