from functools import partial

import pytest


@pytest.fixture
def new_page(new_page):
    return partial(new_page, service_workers="allow")
