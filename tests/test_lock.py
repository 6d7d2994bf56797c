"""`make run` installs from the lock with no compiler, so each Python and platform needs its wheels in it."""

import tomllib
from pathlib import Path

import pytest
from packaging.markers import Marker
from packaging.utils import parse_wheel_filename

PACKAGES = tomllib.loads((Path(__file__).parents[1] / "uv.lock").read_text(encoding="utf-8"))["package"]
PLATFORMS = {
    "Linux": ("linux", "x86_64", "manylinux"),
    "Linux on Arm": ("linux", "aarch64", "manylinux"),
    "Windows": ("win32", "AMD64", "win"),
    "Apple silicon": ("darwin", "arm64", "macosx"),
    "Intel Mac": ("darwin", "x86_64", "macosx"),
}
SUPPORTED = [(name, minor) for name in PLATFORMS for minor in (11, 12, 13, 14)]
SUPPORTED.remove(("Intel Mac", 14))


def installed(dependency, environment):
    """The locked package that a dependency names, and all that it needs in turn."""
    if "marker" in dependency and not Marker(dependency["marker"]).evaluate(environment):
        return
    (package,) = (
        each
        for each in PACKAGES
        if each["name"] == dependency["name"] and dependency.get("version") in (None, each["version"])
    )
    yield package
    for needed in package.get("dependencies", []):
        yield from installed(needed, environment)


def has_wheel(package, minor, family, machine):
    tags = [
        tag for wheel in package["wheels"] for tag in parse_wheel_filename(wheel["url"].split("/")[-1])[3]
    ]
    return any(
        tag.abi in ("none", "abi3", f"cp3{minor}")
        and (
            tag.platform == "any"
            or (tag.platform.startswith(family) and tag.platform.endswith((machine.lower(), "universal2")))
        )
        for tag in tags
    )


@pytest.mark.parametrize(("platform", "minor"), SUPPORTED)
def test_every_locked_package_has_a_wheel(platform, minor):
    system, machine, family = PLATFORMS[platform]
    environment = {"sys_platform": system, "platform_machine": machine, "python_full_version": f"3.{minor}.0"}
    _, *packages = installed({"name": "okey101"}, environment)
    assert "numba" in {package["name"] for package in packages}
    assert {
        package["name"] for package in packages if not has_wheel(package, minor, family, machine)
    } == set()
