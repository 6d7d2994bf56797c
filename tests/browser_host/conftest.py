from types import SimpleNamespace

import pytest

from okey101.tables import seeds


@pytest.fixture(autouse=True)
def known_deal(monkeypatch):
    """In a random one a bot may finish before a test has had its turns."""
    monkeypatch.setattr(seeds, "secrets", SimpleNamespace(token_hex=lambda size: "ab" * size))
