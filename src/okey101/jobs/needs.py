"""What a worker must load, and perhaps compile, before a job. The imports are inside: they bring Numba."""


def solver() -> None:
    from okey101 import solver

    solver.warm_up()


def search() -> None:
    from okey101 import bots

    bots.warm_up_search()
