"""Queries and changes that reach across the other features' tables."""
