"""CQL text to a syntax tree. This layer knows no schema, and accepts what Cassandra 5.0's parser accepts."""

from ringlet.syntax.parser import expected_at, parse, parse_term, parse_type, parse_where
from ringlet.syntax.printing import to_cql

__all__ = ["expected_at", "parse", "parse_term", "parse_type", "parse_where", "to_cql"]
