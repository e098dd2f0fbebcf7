"""Keywords, and how names and strings are written in CQL."""

from typing import Final


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


RESERVED: Final = _words("""
    add allow alter and apply asc authorize batch begin by columnfamily create delete desc describe drop entries
    execute from full grant if in index infinity insert into is keyspace limit materialized modify nan norecursive
    not null of on or order primary rename revoke schema select set table to token truncate unlogged update use
    using view where with
""")

NATIVE_TYPES: Final = _words("""
    ascii bigint blob boolean counter date decimal double duration float inet int smallint text time timestamp
    timeuuid tinyint uuid varchar varint
""")

# Words with a meaning of their own in a SELECT clause. They can name a column, but not a type.
SELECTOR_WORDS: Final = _words("cast count distinct json maxwritetime ttl writetime")

UNRESERVED: Final = (
    NATIVE_TYPES
    | SELECTOR_WORDS
    | _words("""
        access aggregate aggregates all ann as called cidrs cluster clustering columnfamilies compact contains custom
        datacenters default exists filtering finalfunc frozen function functions group hashed identity initcond input
        internals key keys keyspaces language like list login map masked mbean mbeans nologin nosuperuser only options
        partition password per permission permissions replace returns role roles select_masked sfunc static storage
        stype superuser tables trigger tuple type types unmask unset user users values vector
    """)
)


def quote_if_needed(name: str) -> str:
    """A name as Cassandra prints it: bare only if it is lower-case and not reserved."""
    plain = name.isascii() and name.isidentifier() and name.islower() and name[0] != "_"
    if plain and name not in RESERVED:
        return name
    return '"' + name.replace('"', '""') + '"'


def identifier(written: str) -> str:
    """The name that is meant: letter case counts only within double quotes."""
    quoted = len(written) > 1 and written[0] == written[-1] == '"'
    return written[1:-1].replace('""', '"') if quoted else written.lower()


def quote_string(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"
