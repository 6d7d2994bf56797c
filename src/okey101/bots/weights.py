"""The file of the heuristic's weights. Each row in it bears the name of its feature."""

import json
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from okey101.bots.rollout.policy.network import UNITS
from okey101.bots.rollout.policy.state import MOST_FEATURES, PARTS, TOPICS, Network
from okey101.solver.records import dtype_of, names_of

Networks = NDArray[np.void]
"""A `Network` for each of `TOPICS`."""

FILE = "weights.json"


class Weights(NamedTuple):
    inner: NDArray[np.float64]
    """By the topic, the part, the feature and the unit."""
    outer: NDArray[np.float64]
    """By the topic and the unit."""


@cache
def trained_networks() -> Networks:
    return networks_of(read_weights((files("okey101.bots") / FILE).read_bytes()))


def blank_weights() -> Weights:
    return Weights(np.zeros((len(TOPICS), len(PARTS), MOST_FEATURES, UNITS)), np.zeros((len(TOPICS), UNITS)))


def read_weights(text: str | bytes) -> Weights:
    """Raises `ValueError` unless the text has a row for every feature of the code, and for no other."""
    weights, given = blank_weights(), json.loads(text)
    rows = _rows(weights)
    if missing := rows.keys() - given.keys():
        raise ValueError(f"The weights lack {', '.join(sorted(missing))}: run `make train`")
    if unknown := given.keys() - rows.keys():
        raise ValueError(f"The code has no feature {', '.join(sorted(unknown))}: run `make train`")
    for name, row in rows.items():
        if len(given[name]) != UNITS:
            raise ValueError(f"{name} has {len(given[name])} weights, not {UNITS}: run `make train`")
        row[:] = given[name]
    return weights


def text_of(weights: Weights) -> str:
    # Adding 0 turns -0 into 0.
    lines = (
        f'"{name}": [{",".join(f"{weight:.4g}" for weight in row.round(5) + 0)}]'
        for name, row in _rows(weights).items()
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def networks_of(weights: Weights) -> Networks:
    """As the kernels take them. Each unit's inner weights are scaled to fill 16 bits."""
    networks = np.zeros(len(TOPICS), dtype_of(Network))
    steps = np.maximum(np.abs(weights.inner).max(axis=(1, 2)), 1e-3) / np.iinfo(np.int16).max
    whole = (weights.inner / steps[:, None, None]).round()
    in_pairs = whole.reshape(len(TOPICS), len(PARTS), -1, 2, UNITS).swapaxes(3, 4)
    for index, part in enumerate(PARTS):
        networks[part] = in_pairs[:, index].reshape(networks[part].shape)
    networks["output"] = weights.outer * steps
    return networks


def _rows(weights: Weights) -> dict[str, NDArray[np.float64]]:
    """The rows by name, such as `open.rack.okeys`. Writing to one changes the weights."""
    rows: dict[str, NDArray[np.float64]] = {}
    for number, (topic, groups) in enumerate(TOPICS.items()):
        for part, group, layer in zip(PARTS, groups, weights.inner[number], strict=True):
            rows |= {f"{topic}.{part}.{name}": layer[index] for index, name in enumerate(names_of(group))}
        rows[f"{topic}.output"] = weights.outer[number]
    return rows
