"""The players that the servers' benchmarks share: real sockets, real hands, and what they leave stored."""
