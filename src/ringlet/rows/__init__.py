"""Rows in a store: keys, cells, last-write-wins, deletions, expiry and purging."""
