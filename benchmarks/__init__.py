"""Speed and load checks. Run one as `python -m benchmarks.NAME`, or all with `make bench`."""
