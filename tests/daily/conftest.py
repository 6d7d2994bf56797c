import pytest

from okey101.daily import serving
from tests.daily.playing import SEED


@pytest.fixture
def known_deal(monkeypatch):
    """Every day's deal is one in which `play_out` and `throw_away` score differently."""

    async def pick(_self):
        return SEED

    monkeypatch.setattr(serving.DailyDeals, "_pick", pick)
