"""Ordered bytes to bytes. This layer knows no CQL."""
