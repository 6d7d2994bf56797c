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
games, too_wide = np.zeros(1, s.dtype_of(s.Game)), np.empty((0, 1, 4), "i8")
s.simulate(s.book_of_runs(True), s.as_rows(s.new_record(s.Sim)), games, 0, too_wide)"""
    with pytest.raises(Error, match="simulate was compiled for"):
        site_python.run(call)


def test_the_trimmed_python_can_still_report_a_fault_of_ours(site_python):
    call = """import contextlib, io, numpy
from okey101.browser import host
with contextlib.redirect_stderr(log := io.StringIO()):
    try:
        numpy.zeros(2) + numpy.zeros(3)
    except ValueError as error:
        refusal = host._refusal_text(error)
json.loads(refusal)["error"] + log.getvalue()"""
    said = site_python.run(call)
    assert said.startswith("failed_on_deviceTraceback")
    assert "could not be broadcast" in said
