"""The players that the load, chaos and cluster benchmarks share: real sockets, and real hands."""
