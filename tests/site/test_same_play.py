"""The browser plays exactly as the native code does."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import Error

from tests.site.seeded_play import advice, transcript
from tests.site.site_python import SitePython

pytestmark = pytest.mark.slow


@pytest.fixture
def site_python(new_page, static_host):
    return SitePython(new_page(), static_host)


@pytest.mark.parametrize(("function", "seeds"), [(transcript, range(50)), (advice, range(2))])
def test_views_moves_scores_and_advice_equal_the_native_ones(site_python, function, seeds):
    with ThreadPoolExecutor(1) as meanwhile:
        for seed, native in zip(seeds, meanwhile.map(function, seeds), strict=True):
            assert site_python.call(function, seed) == native, f"seed {seed}"


def test_a_kernel_refuses_an_array_that_it_was_not_compiled_for(site_python):
    call = """import numpy as np
from okey101.bots import simulator as s
s.simulate(s.book_of_runs(True), s.new_record(s.state.SIM), np.zeros(1, s.state.GAME), np.empty((0, 1), "i8"))"""
    with pytest.raises(Error, match="simulate was compiled for"):
        site_python.run(call)
