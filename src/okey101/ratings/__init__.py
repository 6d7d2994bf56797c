"""Ratings, from the results of matched games."""
