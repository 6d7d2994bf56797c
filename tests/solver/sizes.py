"""Long seeded tests come in two sizes: a sample for every run, and the whole, which is marked slow."""

import pytest


def slow(*values, id=None):
    return pytest.param(*values, marks=pytest.mark.slow, id=id)


def sized(names, sample, whole):
    """Like `parametrize`. For several names, each size is a tuple."""
    sample, whole = (size if "," in names else (size,) for size in (sample, whole))
    return pytest.mark.parametrize(names, [pytest.param(*sample, id="sample"), slow(*whole, id="whole")])
