"""Routes."""

from okey101.server.feature import Feature

FEATURE = Feature()
