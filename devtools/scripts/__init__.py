"""Script tests: CQL statements with the answers that the reference gave. docs/testing.md has the format."""
