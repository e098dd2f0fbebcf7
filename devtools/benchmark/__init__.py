"""Ringlet and the reference in turn, under one load generator. See `python -m devtools.benchmark --help`."""
