"""The built wheel, installed outside the checkout and run where no compiler and no Node can be found."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from okey101.app.features import PAGES
from okey101.server.files import WEB
from okey101.server.pages import Pages
from tests.servers import Server

ROOT = Path(__file__).parents[1]


def install(folder):
    """Gives the installed command."""
    uv = os.environ.get("UV") or shutil.which("uv")
    subprocess.run([uv, "build", "--quiet", "--wheel", "--out-dir", folder, ROOT], check=True)
    subprocess.run([uv, "venv", "--quiet", "--python", sys.executable, folder / "venv"], check=True)
    (wheel,) = folder.glob("*.whl")
    only_wheels = ["--only-binary", ":all:", "--python", folder / "venv"]
    subprocess.run([uv, "pip", "install", "--quiet", *only_wheels, wheel], check=True, cwd=folder)
    return folder / "venv/bin/okey101"


def start_bare(command, folder):
    server = Server(folder)
    environment = {
        "PATH": str(command.parent),
        "HOME": str(folder / "home"),
        "OKEY101_PORT": str(server.port),
        "OKEY101_NO_BROWSER": "1",
    }
    with server.log.open("wb") as log:
        server.process = subprocess.Popen([command], env=environment, cwd=folder, stdout=log, stderr=log)
    return server


@pytest.mark.slow
async def test_the_bare_command_of_the_wheel_serves_a_playable_game(tmp_path, guests):
    server = start_bare(install(tmp_path), tmp_path)
    try:
        server.wait_until_up()
        files = [route.path for route in Pages(PAGES).routes() if "{" not in route.path]
        assert len(files) > len(list(WEB.rglob("*.js")))
        for path in [*files, "/locales/tr/table"]:
            async with guests.session.get(server.url + path) as response:
                assert (path, response.status, len(await response.read()) > 2) == (path, 200, True)
        player = await guests.host(server, bots=["novice", "greedy", "expert"], pace="fast")
        await player.play_match()
    finally:
        server.stop()
    assert len(player.room["sheet"]) == 1
    assert list((tmp_path / "home").rglob("okey101.db"))
    assert "Traceback" not in server.log.read_text()
