"""Trains the heuristic's networks: `make train`."""
