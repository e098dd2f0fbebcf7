"""Indexes and views: entries that lead to rows, and change in the same atomic write as they do."""
