"""The state of kernels: NumPy records, declared as classes so that their fields are typed.

>>> class Pile(Record):
...     size: int
...     tiles: Annotated[list[Int32], 3]
>>> pile = new_record(Pile)
>>> pile["tiles"].tolist(), dtype_of(Pile).itemsize
([0, 0, 0], 24)
"""

from functools import cache
from typing import (
    TYPE_CHECKING,
    Annotated,
    Any,
    Protocol,
    TypeVar,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

import numpy as np

Int16 = Annotated[int, np.int16]
Int32 = Annotated[int, np.int32]
Byte = Annotated[int, np.uint8]
Unsigned = Annotated[np.uint64, np.uint64]

_SCALARS = {int: np.int64, float: np.float32}


class Record:
    """Its fields are attributes in a kernel and keys in Python. `Annotated[list[T], n]` is an array of n."""

    if TYPE_CHECKING:

        def __getitem__(self, field: str) -> Any: ...

        def __setitem__(self, field: str, value: object) -> None: ...


class Features(Record):
    """A record of 16-bit numbers, which can also be read as one array."""

    values: list[int]
    """A 0 makes their count even, if need be."""


R = TypeVar("R", bound=Record)


class Rows(Protocol[R]):
    """A NumPy array of records, as a kernel sees it."""

    def __len__(self) -> int: ...

    def __getitem__(self, index: int, /) -> R: ...

    def __setitem__(self, index: int, record: R, /) -> None: ...


def new_record(kind: type[R]) -> R:
    """With every field at 0."""
    as_key: type = kind  # To mypy, a plain `type` can be a key of the cache.
    dtype = dtype_of(as_key)
    # `np.zeros` would go through the fields, which takes several times as long.
    return cast(R, np.frombuffer(bytearray(dtype.itemsize), dtype)[0])


def as_rows(record: R) -> Rows[R]:
    """The array of one that `new_record` made. A record that holds `Features` can reach a kernel only so."""
    return cast(Rows[R], cast(np.void, record).base)


@cache
def dtype_of(kind: type[Record]) -> np.dtype[np.void]:
    hints = get_type_hints(kind, include_extras=True)
    if not issubclass(kind, Features):
        return np.dtype([(name, *_element_and_shape(hint)) for name, hint in hints.items()], align=True)
    names, size = names_of(kind), np.int16().itemsize
    return np.dtype(
        {
            "names": [*names, "values"],
            "formats": [*[np.int16] * len(names), (np.int16, len(names) + len(names) % 2)],
            "offsets": [*range(0, size * len(names), size), 0],
        }
    )


def names_of(kind: type[Record]) -> list[str]:
    """The fields that this class itself declares, in order."""
    return [name for name in get_type_hints(kind) if name not in get_type_hints(kind.__mro__[1])]


def _element_and_shape(hint: Any) -> tuple[Any, tuple[int, ...]]:
    if get_origin(hint) is not Annotated:
        return _SCALARS.get(hint) or dtype_of(hint), ()
    inner, detail = get_args(hint)
    if get_origin(inner) is not list:
        return detail, ()
    element, shape = _element_and_shape(*get_args(inner))
    return element, (detail, *shape)
