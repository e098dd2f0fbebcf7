@set materialized_views_enabled=true
CREATE TYPE u (a int);
----
created type ks.u

CREATE TABLE t (k int, c int, v int, w text, l list<int>, x u, p duration, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC) AND comment = 'base';
----
created table ks.t

CREATE TABLE statics (k int, c int, s int STATIC, v int, PRIMARY KEY (k, c));
----
created table ks.statics

CREATE TABLE counts (k int PRIMARY KEY, n counter);
----
created table ks.counts

CREATE TABLE hasty (k int PRIMARY KEY) WITH gc_grace_seconds = 0;
----
created table ks.hasty

CREATE TABLE compact_t (k int, c int, v int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
----
created table ks.compact_t

CREATE MATERIALIZED VIEW by_v AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.by_v

CREATE MATERIALIZED VIEW narrow AS SELECT k, c, w FROM t WHERE k > 1 AND c IN (1, 2) PRIMARY KEY (c, k) WITH CLUSTERING ORDER BY (k DESC) AND comment = 'view';
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.narrow

# The name and the base.
CREATE MATERIALIZED VIEW by_v AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error AlreadyExists (0x2400): Cannot add already existing table "by_v" to keyspace "ks"

CREATE MATERIALIZED VIEW IF NOT EXISTS by_v AS SELECT nope FROM t PRIMARY KEY (c, k);
----
warning: Materialized views are experimental and are not recommended for production use.
ok

CREATE MATERIALIZED VIEW IF NOT EXISTS by_v AS SELECT * FROM nope PRIMARY KEY (c, k);
----
error Invalid (0x2200): Base table 'nope' doesn't exist

CREATE MATERIALIZED VIEW t AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Cannot create materialized view 't' - a table with the same name already exists

CREATE MATERIALIZED VIEW IF NOT EXISTS t AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Cannot create materialized view 't' - a table with the same name already exists

CREATE MATERIALIZED VIEW "a-b" AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Config (0x2300): ks.a-b: Table name must not be empty or not contain non-alphanumeric-underscore characters (got "a-b")

CREATE MATERIALIZED VIEW x AS SELECT * FROM nope WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Base table 'nope' doesn't exist

CREATE MATERIALIZED VIEW nowhere.x AS SELECT * FROM nowhere.t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Keyspace 'nowhere' doesn't exist

CREATE MATERIALIZED VIEW nowhere.x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Keyspace 'nowhere' doesn't exist

CREATE MATERIALIZED VIEW x AS SELECT * FROM nowhere.t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Cannot create a materialized view on a table in a different keyspace

CREATE MATERIALIZED VIEW x AS SELECT * FROM by_v WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Base table 'by_v' doesn't exist

CREATE MATERIALIZED VIEW x AS SELECT * FROM counts WHERE k IS NOT NULL PRIMARY KEY (k);
----
error Invalid (0x2200): Materialized views are not supported on counter tables

CREATE MATERIALIZED VIEW x AS SELECT * FROM hasty WHERE k IS NOT NULL PRIMARY KEY (k);
----
error Invalid (0x2200): Cannot create materialized view 'x' for base table 'hasty' with gc_grace_seconds of 0, since this value is used to TTL undelivered updates. Setting gc_grace_seconds too low might cause undelivered updates to expire before being replayed.

CREATE MATERIALIZED VIEW v1 AS SELECT * FROM compact_t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v1

# Selectors.
CREATE MATERIALIZED VIEW x AS SELECT k, c, "Nope" FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Undefined column name "Nope" in table ks.t

@mask /\(got .*/
CREATE MATERIALIZED VIEW x AS SELECT k, c, v AS z FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Cannot use aliases when defining a materialized view *

@mask /\(got .*/
CREATE MATERIALIZED VIEW x AS SELECT k, c, ttl(v) FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Can only select columns by name when defining a materialized view *

@mask /\(got .*/
CREATE MATERIALIZED VIEW x AS SELECT k, c, x.a FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Can only select columns by name when defining a materialized view *

@mask /\(got .*/
CREATE MATERIALIZED VIEW x AS SELECT k, c, 1 FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Can only select columns by name when defining a materialized view *

CREATE MATERIALIZED VIEW x AS SELECT * FROM statics WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Cannot include static column 's' in materialized view 'x'

CREATE MATERIALIZED VIEW x AS SELECT k, c, s FROM statics WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Cannot include static column 's' in materialized view 'x'

CREATE MATERIALIZED VIEW v2 AS SELECT k, c, v, v FROM statics WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v2

CREATE MATERIALIZED VIEW x AS SELECT v FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Unknown column 'c' referenced in PRIMARY KEY for materialized view 'x'

# The primary key.
CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k, nope);
----
error Invalid (0x2200): Unknown column 'nope' referenced in PRIMARY KEY for materialized view 'x'

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k, k);
----
error Invalid (0x2200): Duplicate column 'k' in PRIMARY KEY clause for materialized view 'x'

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k, l);
----
error Invalid (0x2200): Invalid non-frozen collection type 'org.apache.cassandra.db.marshal.ListType(org.apache.cassandra.db.marshal.Int32Type)' for PRIMARY KEY column 'l'

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k, x);
----
error Invalid (0x2200): Invalid non-frozen user-defined type 'org.apache.cassandra.db.marshal.UserType(ks,75,61:org.apache.cassandra.db.marshal.Int32Type)' for PRIMARY KEY column 'x'

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k, p);
----
error Invalid (0x2200): duration type is not supported for PRIMARY KEY column 'p'

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c);
----
error Invalid (0x2200): Cannot create materialized view 'x' without primary key columns k from base table 't'

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (v);
----
error Invalid (0x2200): Cannot create materialized view 'x' without primary key columns k, c from base table 't'

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (w, c, k, v);
----
error Invalid (0x2200): Cannot include more than one non-primary key column in materialized view primary key (got v, w)

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k) WITH CLUSTERING ORDER BY (c ASC);
----
error Invalid (0x2200): Clustering key columns must exactly match columns in CLUSTERING ORDER BY directive

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, c, k) WITH CLUSTERING ORDER BY (c ASC);
----
error Invalid (0x2200): Clustering key columns must exactly match columns in CLUSTERING ORDER BY directive

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, c, k) WITH CLUSTERING ORDER BY (k ASC, c ASC);
----
error Invalid (0x2200): Clustering key columns must exactly match columns in CLUSTERING ORDER BY directive

# The WHERE clause.
CREATE MATERIALIZED VIEW x AS SELECT * FROM t PRIMARY KEY (c, k);
----
error Invalid (0x2200): Primary key columns c, k must be restricted with 'IS NOT NULL' or otherwise

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (v, c, k);
----
error Invalid (0x2200): Primary key columns v must be restricted with 'IS NOT NULL' or otherwise

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND nope IS NOT NULL PRIMARY KEY (c, k);
----
error Invalid (0x2200): Undefined column name nope in table ks.t

@mask /[vw],[vw]/
CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND w = 'a' AND v = 1 PRIMARY KEY (c, k);
----
error Invalid (0x2200): Non-primary key columns can only be restricted with 'IS NOT NULL' (got: * restricted illegally)

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v = 1 PRIMARY KEY (v, c, k);
----
error Invalid (0x2200): Non-primary key columns can only be restricted with 'IS NOT NULL' (got: v restricted illegally)

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND token(k) > 1 PRIMARY KEY (c, k);
----
error Invalid (0x2200): Cannot use token relation when defining a materialized view

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND expr(i, 'a') PRIMARY KEY (c, k);
----
error Invalid (0x2200): WHERE clause for materialized view 'x' cannot contain custom index expressions

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k = ? AND c = 1 PRIMARY KEY (c, k);
----
error Invalid (0x2200): Bind variables are not allowed in CREATE MATERIALIZED VIEW statements

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k = 'a' AND c = 1 PRIMARY KEY (c, k);
----
error Invalid (0x2200): Invalid STRING constant (a) for "k" of type int

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k != 1 AND c = 1 PRIMARY KEY (c, k);
----
error Invalid (0x2200): Unsupported "!=" relation: k != 1

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k = 1 AND k = 2 AND c = 1 PRIMARY KEY (c, k);
----
error Invalid (0x2200): k cannot be restricted by more than one relation if it includes an Equal

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k CONTAINS 1 AND c = 1 PRIMARY KEY (c, k);
----
error Invalid (0x2200): Cannot use CONTAINS on non-collection column k

CREATE MATERIALIZED VIEW v3 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND w IS NOT NULL PRIMARY KEY (c, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v3

CREATE MATERIALIZED VIEW v4 AS SELECT * FROM t WHERE k = (int) 1 AND (c) > (1) AND (c) <= (1 + 2) PRIMARY KEY (k, c);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v4

CREATE MATERIALIZED VIEW v5 AS SELECT * FROM t WHERE k = blobAsInt(0x00000001) AND (c) IN ((1), (2)) PRIMARY KEY (k, c);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v5

# Options.
CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k) WITH default_time_to_live = 1;
----
error Invalid (0x2200): Cannot set default_time_to_live for a materialized view. Data in a materialized view always expire at the same time than the corresponding data in the parent table.

CREATE MATERIALIZED VIEW v6 AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k) WITH gc_grace_seconds = 0 AND default_time_to_live = 0;
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v6

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k) WITH COMPACT STORAGE;
----
error Syntax (0x2000): COMPACT STORAGE tables are not allowed starting with version 4.0

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k) WITH nope = 1;
----
error Syntax (0x2000): Unknown property 'nope'

SELECT view_name, base_table_name, include_all_columns, where_clause, comment FROM system_schema.views WHERE keyspace_name = 'ks';
----
view_name text | base_table_name text | include_all_columns boolean | where_clause text | comment text
'by_v' | 't' | true | 'k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL' | ''
'narrow' | 't' | false | 'k > 1 AND c IN (1, 2)' | 'view'
'v1' | 'compact_t' | true | 'k IS NOT NULL AND c IS NOT NULL' | ''
'v2' | 'statics' | false | 'k IS NOT NULL AND c IS NOT NULL' | ''
'v3' | 't' | true | 'k IS NOT NULL AND c IS NOT NULL AND w IS NOT NULL' | ''
'v4' | 't' | true | 'k = (int)1 AND (c) > (1) AND (c) <= (system."_add"(1, 2))' | ''
'v5' | 't' | true | 'k = blobasint(0x00000001) AND (c) IN ((1), (2))' | ''
'v6' | 't' | true | 'k IS NOT NULL AND c IS NOT NULL' | ''
(8 rows)

SELECT column_name, kind, position, clustering_order FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name IN ('by_v', 'narrow');
----
column_name text | kind text | position int | clustering_order text
'c' | 'clustering' | 1 | 'desc'
'k' | 'clustering' | 0 | 'asc'
'l' | 'regular' | -1 | 'none'
'p' | 'regular' | -1 | 'none'
'v' | 'partition_key' | 0 | 'none'
'w' | 'regular' | -1 | 'none'
'x' | 'regular' | -1 | 'none'
'c' | 'partition_key' | 0 | 'none'
'k' | 'clustering' | 0 | 'desc'
'w' | 'regular' | -1 | 'none'
(10 rows)

ALTER MATERIALIZED VIEW by_v WITH comment = 'x';
----
updated table ks.by_v

ALTER MATERIALIZED VIEW by_v WITH comment = 'x';
----
ok

ALTER MATERIALIZED VIEW by_v WITH gc_grace_seconds = 0;
----
error Invalid (0x2200): Cannot alter gc_grace_seconds of a materialized view to 0, since this value is used to TTL undelivered updates. Setting gc_grace_seconds too low might cause undelivered updates to expire before being replayed.

ALTER MATERIALIZED VIEW by_v WITH default_time_to_live = 1;
----
error Invalid (0x2200): Forbidden default_time_to_live detected for a materialized view. Data in a materialized view always expire at the same time than the corresponding data in the parent table. default_time_to_live must be set to zero, see CASSANDRA-12868 for more information

ALTER MATERIALIZED VIEW t WITH comment = 'x';
----
error Invalid (0x2200): Materialized view 'ks.t' doesn't exist

ALTER MATERIALIZED VIEW nowhere.x WITH comment = 'x';
----
error Invalid (0x2200): Materialized view 'nowhere.x' doesn't exist

ALTER MATERIALIZED VIEW IF EXISTS x WITH comment = 'x';
----
ok

# A view is not a table.
ALTER TABLE by_v ADD z int;
----
error Invalid (0x2200): Cannot use ALTER TABLE on a materialized view; use ALTER MATERIALIZED VIEW instead

DROP TABLE by_v;
----
error Invalid (0x2200): Cannot use DROP TABLE on a materialized view. Please use DROP MATERIALIZED VIEW instead.

DROP TABLE IF EXISTS by_v;
----
error Invalid (0x2200): Cannot use DROP TABLE on a materialized view. Please use DROP MATERIALIZED VIEW instead.

TRUNCATE by_v;
----
error Invalid (0x2200): Cannot TRUNCATE materialized view directly; must truncate base table instead

CREATE INDEX ON by_v (w);
----
error Invalid (0x2200): Secondary indexes on materialized views aren't supported

DROP MATERIALIZED VIEW t;
----
error Invalid (0x2200): Materialized view 'ks.t' doesn't exist

DROP MATERIALIZED VIEW IF EXISTS t;
----
ok

DROP MATERIALIZED VIEW nowhere.x;
----
error Invalid (0x2200): Materialized view 'nowhere.x' doesn't exist

# Views follow their base.
CREATE TABLE base (k int, c int, v int, w int, y frozen<u>, PRIMARY KEY (k, c));
----
created table ks.base

CREATE MATERIALIZED VIEW whole AS SELECT * FROM base WHERE k IS NOT NULL AND (c) > (0) PRIMARY KEY (c, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.whole

CREATE MATERIALIZED VIEW part AS SELECT k, c, v FROM base WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.part

ALTER TABLE base ADD z int;
----
updated table ks.base

ALTER TABLE base ADD s int STATIC;
----
updated table ks.base

ALTER TABLE base DROP w;
----
error Invalid (0x2200): Cannot drop column w on base table base with materialized views

ALTER TABLE base DROP IF EXISTS nope;
----
ok

ALTER TABLE base RENAME c TO "C" AND k TO j;
----
updated table ks.base

ALTER TABLE base WITH gc_grace_seconds = 0;
----
error Invalid (0x2200): Cannot alter gc_grace_seconds of the base table of a materialized view to 0, since this value is used to TTL undelivered updates. Setting gc_grace_seconds too low might cause undelivered updates to expire before being replayed.

ALTER TABLE base WITH default_time_to_live = 5;
----
updated table ks.base

ALTER TYPE u ADD b int;
----
updated type ks.u

SELECT * FROM whole;
----
C int | j int | v int | w int | y u{a int, b int} | z int
(0 rows)

SELECT * FROM part;
----
C int | j int | v int
(0 rows)

SELECT where_clause, default_time_to_live FROM system_schema.views WHERE keyspace_name = 'ks' AND view_name IN ('whole', 'part');
----
where_clause text | default_time_to_live int
'j IS NOT NULL AND "C" IS NOT NULL' | 0
'j IS NOT NULL AND ("C") > (0)' | 0
(2 rows)

DROP TYPE u;
----
error Invalid (0x2200): Cannot drop user type 'ks.u' as it is still used by tables t, base

DROP TABLE base;
----
error Invalid (0x2200): Cannot drop a table when materialized views still depend on it (ks)

DROP MATERIALIZED VIEW whole;
----
dropped table ks.whole

DROP MATERIALIZED VIEW part;
----
dropped table ks.part

DROP TABLE base;
----
dropped table ks.base

# A type in a view's partition key.
CREATE TYPE pair (a int);
----
created type ks.pair

CREATE TABLE pairs (k int PRIMARY KEY, v frozen<pair>);
----
created table ks.pairs

CREATE MATERIALIZED VIEW by_pair AS SELECT * FROM pairs WHERE k IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.by_pair

ALTER TYPE pair ADD b int;
----
error Invalid (0x2200): Cannot add new field b of type int to user type ks.pair as the type is being used in partition key by the following tables: ks.by_pair
