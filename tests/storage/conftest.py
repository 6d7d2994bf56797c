import pytest

from okey101.storage.engine import open_engine
from okey101.storage.migrate import migrate


@pytest.fixture
def engine(database):
    opened = open_engine(database)
    migrate(opened)
    yield opened
    opened.dispose()
