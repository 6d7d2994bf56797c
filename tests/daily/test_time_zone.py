import zoneinfo

import pytest
from typer.testing import CliRunner

from okey101.cli import app


@pytest.mark.parametrize("name", ["Mars/Olympus", "Europe", "../zone", "/zone", "", "+03:00"])
def test_an_unknown_zone_is_named(name, tmp_path):
    flags = ["--time-zone", name, "--lang", "en", "--database", str(tmp_path / "okey101.db")]
    result = CliRunner().invoke(app, ["serve", *flags])
    assert result.exit_code == 2
    assert f"there is no zone named “{name}”" in result.output


def test_a_system_with_no_zones_of_its_own_still_has_them(monkeypatch, tmp_path):
    configs = []
    monkeypatch.setattr("okey101.app.run.run", lambda config, *_: configs.append(config))
    zoneinfo.reset_tzpath([])
    try:
        env = {"OKEY101_TIME_ZONE": "Pacific/Chatham", "OKEY101_DATABASE": str(tmp_path / "okey101.db")}
        assert CliRunner().invoke(app, ["serve"], env=env).exit_code == 0
    finally:
        zoneinfo.reset_tzpath()
    assert configs[0].time_zone.key == "Pacific/Chatham"
