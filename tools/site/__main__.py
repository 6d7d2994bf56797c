"""`python -m tools.site FOLDER` builds the site, and replaces an earlier one in that folder."""

import hashlib
import json
import shutil
import sys
from pathlib import Path, PurePosixPath

from okey101.server.files import TYPES, WEB
from okey101.server.packing.paths import version
from okey101.server.static_site import is_site
from tools.site.engine import engine_files
from tools.site.licences import licences
from tools.site.pages import page_files

_SERVICE_WORKER = "sw.js"


def build() -> dict[str, bytes]:
    """Every file, by its path."""
    engine = engine_files()
    # Under a name of their own, the files of two builds cannot be mixed by any cache.
    folder = f"engine-{_version_of(engine)}/"
    files = page_files(folder) | {folder + name: body for name, body in engine.items()}
    files["licences.txt"] = licences()
    return files | {_SERVICE_WORKER: _service_worker(files)}


def _service_worker(files: dict[str, bytes]) -> bytes:
    """It carries the pages' HTML in itself, since some hosts alter theirs and no hash would then fit."""
    release = {
        "version": _version_of(files),
        "pages": {path: body.decode() for path, body in files.items() if path.endswith(".html")},
        "files": {
            path: {"hash": hashlib.sha256(body).hexdigest(), "size": len(body), "type": TYPES[suffix]}
            for path, body in files.items()
            if (suffix := PurePosixPath(path).suffix) != ".html"
        },
    }
    head = f"self.release = {json.dumps(release, sort_keys=True)};\n"
    return head.encode() + (WEB / "standalone" / _SERVICE_WORKER).read_bytes()


def _version_of(files: dict[str, bytes]) -> str:
    return version(b"".join(path.encode() + body for path, body in sorted(files.items())))


def main(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()) and not is_site(folder):
        raise SystemExit(f"{folder} holds something other than a built site, and is left alone")
    files = build()
    shutil.rmtree(folder, ignore_errors=True)
    for path, body in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(body)
    print(f"Built {len(files)} files in {folder}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
