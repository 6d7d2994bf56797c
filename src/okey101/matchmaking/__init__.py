"""The queue, which seats strangers together."""
