"""Builds the game that needs no server: `make site`. docs/offline.md describes what comes out."""
