"""Tools for working on Ringlet. None of this is installed with it."""
