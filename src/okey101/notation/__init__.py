"""Typed tiles, typed scores and hand records, to and from the values of `okey101.rules`."""
