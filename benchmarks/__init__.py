"""Each module is one `make bench-NAME`, or serves one. docs/benchmarks.md has the figures."""
