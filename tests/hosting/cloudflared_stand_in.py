"""Stands in for `cloudflared tunnel --url URL` and for Cloudflare behind it, on loopback and without TLS.

It prints what a quick tunnel prints, and passes requests on with the headers that Cloudflare documents.
`python cloudflared_stand_in.py BEHAVIOUR PORT PID_FILE ...`, where PORT takes the place of the link.
"""

import asyncio
import os
import signal
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

HOST = "four-random-words-here.trycloudflare.com"
LINK = f"https://{HOST}"
NO_INTERNET = (
    'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": '
    "dial tcp: lookup api.trycloudflare.com: no such host"
)


def log(text, level="INF"):
    print(f"2025-01-01T20:00:00Z {level} {text}", file=sys.stderr, flush=True)


async def copy(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


async def pass_on(reader, writer):
    first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
    headers = {name.lower(): value for name, _, value in (line.partition(": ") for line in lines)}
    client = writer.get_extra_info("peername")[0]
    headers |= {
        "host": HOST,
        "cf-connecting-ip": client,
        "cf-visitor": '{"scheme":"https"}',
        "x-forwarded-for": ",".join(filter(None, [headers.get("x-forwarded-for"), client])),
        "x-forwarded-proto": "https",
        "connection": "Upgrade" if "upgrade" in headers else "close",
    }
    target = urlsplit(sys.argv[sys.argv.index("--url") + 1])
    answer, onward = await asyncio.open_connection(target.hostname, target.port)
    onward.write("\r\n".join([first, *map(": ".join, headers.items()), "", ""]).encode())
    await asyncio.gather(copy(reader, onward), copy(answer, writer))


async def main(behaviour, port, pid_file):
    # The real one takes 30 s to heed SIGTERM.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    Path(pid_file).write_text(str(os.getpid()))  # noqa: ASYNC240
    log(f"Configuration file {os.devnull} was empty", "ERR")
    log("Thank you for trying Cloudflare Tunnel. (https://www.cloudflare.com/website-terms/)")
    log("Requesting new quick Tunnel on trycloudflare.com...")
    if behaviour == "offline":
        sys.exit(NO_INTERNET)
    if behaviour == "silent":
        await asyncio.Event().wait()
    edge = await asyncio.start_server(pass_on, "127.0.0.1", port)
    log(f"+{'-' * 92}+")
    log("|  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |")
    log(f"|  {LINK:88}  |")
    log(f"+{'-' * 92}+")
    if behaviour == "blocked":
        log('Failed to dial a quic connection error="timeout: no recent network activity"', "ERR")
    else:
        log("Registered tunnel connection connIndex=0 location=ist01 protocol=quic")
    if behaviour == "talkative":
        for length in [100] * 10_000 + [1_000_000]:
            log("x" * length, "ERR")
    await edge.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:4]))
