"""HELP. A statement's topic is a line on what it does, and examples that run in the sample keyspace."""

import textwrap
from typing import Final

from ringlet.shell.commands import ALIASES, COMMANDS
from ringlet.shell.describe import in_columns
from ringlet.shell.output import ShellError

TOPICS: Final[dict[str, tuple[str, str]]] = {
    "CREATE KEYSPACE": (
        "Makes a container for tables, and says how many copies of each row a cluster keeps.",
        "CREATE KEYSPACE coast WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};",
    ),
    "ALTER KEYSPACE": (
        "Changes a keyspace's replication.",
        "ALTER KEYSPACE coast WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1};",
    ),
    "USE": ("Sets the keyspace in which names are looked up.", "USE sample;"),
    "CREATE TYPE": (
        "Names a group of fields. Inside a collection or a key, write it as frozen<name>.",
        "CREATE TYPE mooring (buoy text, depth_m float);",
    ),
    "ALTER TYPE": ("Adds or renames a field.", "ALTER TYPE mooring ADD chain_m float;"),
    "CREATE TABLE": (
        "The first part of the primary key is the partition key, which decides where rows live. The other parts "
        "are clustering columns, which sort the rows of a partition. The key can never change.",
        "CREATE TABLE tide (\n  harbour text, day date, at time, height_m float,\n"
        "  PRIMARY KEY ((harbour, day), at)\n) WITH CLUSTERING ORDER BY (at DESC);",
    ),
    "ALTER TABLE": (
        "Adds or drops columns outside the key, or changes options.",
        "ALTER TABLE tide ADD note text;\nALTER TABLE tide DROP note;\n"
        "ALTER TABLE tide WITH default_time_to_live = 86400;",
    ),
    "CREATE INDEX": (
        "Lets WHERE test a column outside the key. The plain kind serves =, and 'sai' also serves ranges.",
        "CREATE INDEX tide_height ON tide (height_m) USING 'sai';",
    ),
    "INSERT": (
        "Writes the listed cells, whether or not the row exists. The whole primary key is required.",
        "INSERT INTO station (name, height_m) VALUES ('Reed Flats', 2) USING TTL 3600;\n"
        "INSERT INTO station (name, height_m) VALUES ('Reed Flats', 3) IF NOT EXISTS;",
    ),
    "UPDATE": (
        "Writes cells of the row that WHERE names, and creates the row if it is missing.",
        "UPDATE station SET sensors = sensors + {'rain'} WHERE name = 'Reed Flats';",
    ),
    "SELECT": (
        "WHERE names the whole partition key with = or IN, then clustering columns in their order, of which only "
        "the last may have a range. Anything else needs an index or ALLOW FILTERING.",
        "SELECT * FROM reading WHERE station = 'Gull Point' AND day >= '2024-03-02' LIMIT 10;\n"
        "SELECT name, writetime(height_m), ttl(height_m) FROM station;",
    ),
    "DELETE": (
        "Removes a partition, a range of rows, a row or single cells, according to how much WHERE names.",
        "DELETE sensors FROM station WHERE name = 'Reed Flats';\nDELETE FROM station WHERE name = 'Reed Flats';",
    ),
    "BATCH": (
        "Applies all of its writes or none, under one timestamp.",
        "BEGIN BATCH\n  INSERT INTO station (name) VALUES ('Reed Flats');\n"
        "  INSERT INTO reading (station, day, rain_mm) VALUES ('Reed Flats', '2024-03-01', 0.5);\nAPPLY BATCH;",
    ),
    "TYPES": (
        "Numbers: tinyint, smallint, int, bigint, varint, float, double, decimal, counter. Text: text, ascii. "
        "Time: timestamp, date, time, duration. Others: boolean, blob, inet, uuid, timeuuid. Built from these: "
        "list<T>, set<T>, map<K, V>, tuple<A, B>, vector<T, n>, frozen<T> and user-defined types.",
        "CREATE TABLE log (id timeuuid PRIMARY KEY, tags set<text>, moorings list<frozen<mooring>>);",
    ),
    "TRUNCATE": ("Removes every row, and keeps the table.", "TRUNCATE tide;"),
    "DROP": (
        "Removes an index, a table, a type or a keyspace, with all that it holds.",
        "DROP INDEX tide_height;\nDROP TABLE log;\nDROP TYPE mooring;\nDROP KEYSPACE IF EXISTS coast;",
    ),
}
_SYNONYMS: Final = {"BEGIN": "BATCH", "APPLY": "BATCH"}


def help_text(topic: str) -> str:
    words = topic.upper().replace("_", " ").replace("COLUMNFAMILY", "TABLE").split()
    if not words:
        return _overview()
    if words[0] in COMMANDS:
        command = COMMANDS[words[0]]
        return f"\n{command.usage}\n\n{command.summary}\n"
    name, first = " ".join(words), _SYNONYMS.get(words[0], words[0])
    names = [name] if name in TOPICS else [known for known in TOPICS if known.split()[0] == first]
    if not names:
        raise ShellError(f"There is no help on {topic}; HELP lists the topics.")
    return "".join(
        f"\n{name}\n\n{textwrap.fill(TOPICS[name][0], 80)}\n\n{textwrap.indent(TOPICS[name][1], '    ')}\n"
        for name in names
    )


def _overview() -> str:
    commands = "".join(
        f"  {name:<13}{command.summary.partition('. ')[0].rstrip('.')}\n"
        for name, command in sorted(COMMANDS.items())
        if name not in ALIASES
    )
    topics = textwrap.indent(in_columns(sorted(name.replace(" ", "_") for name in TOPICS)), "  ")
    return f"\nCommands:\n{commands}\nCQL:\n{topics}\nHELP and one of these names says more.\n"
