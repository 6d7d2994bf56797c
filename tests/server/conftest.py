import pytest

from tests.servers import Server


@pytest.fixture(scope="module")
def server(new_database, tmp_path_factory):
    """In this folder, a module's tests run twice: on SQLite and on PostgreSQL."""
    with Server(tmp_path_factory.mktemp("server"), database=new_database()) as running:
        yield running
