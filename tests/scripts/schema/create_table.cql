CREATE TYPE u (a int);
----
created type ks.u

CREATE TYPE span (d duration);
----
created type ks.span

CREATE TABLE t (k int PRIMARY KEY);
----
created table ks.t

# A table that exists already.
CREATE TABLE t (k int PRIMARY KEY);
----
error AlreadyExists (0x2400): Cannot add already existing table "t" to keyspace "ks"

CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY, v nope);
----
ok

CREATE TABLE IF NOT EXISTS t (k int);
----
error Invalid (0x2200): No PRIMARY KEY specifed for table 't' (exactly one required)

CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY, k int);
----
error Invalid (0x2200): Duplicate column 'k' declaration for table 't'

CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY) WITH nope = 1;
----
ok

# Names.
CREATE TABLE nowhere.x (k int PRIMARY KEY);
----
error Invalid (0x2200): Keyspace 'nowhere' doesn't exist

CREATE TABLE IF NOT EXISTS nowhere.x (k int PRIMARY KEY);
----
error Invalid (0x2200): Keyspace 'nowhere' doesn't exist

CREATE TABLE "a-b".x (k int PRIMARY KEY);
----
error Invalid (0x2200): Keyspace name must not be empty and must contain alphanumeric or underscore characters only (got "a-b")

CREATE TABLE "a-b" (k int PRIMARY KEY);
----
error Config (0x2300): ks.a-b: Table name must not be empty or not contain non-alphanumeric-underscore characters (got "a-b")

CREATE TABLE "a-b" (k nope PRIMARY KEY);
----
error Invalid (0x2200): Unknown type ks.nope

CREATE TABLE "é" (k int PRIMARY KEY);
----
error Config (0x2300): ks.é: Table name must not be empty or not contain non-alphanumeric-underscore characters (got "é")

CREATE TABLE "Mixed_1" ("a b" int PRIMARY KEY, "é" int, "Z" int, "日本" int, "aé" int, az int, "select" int);
----
created table ks.Mixed_1

SELECT * FROM "Mixed_1";
----
a b int | é int | 日本 int | Z int | az int | aé int | select int
(0 rows)

CREATE TABLE nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn (k int PRIMARY KEY);
----
created table ks.nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn

CREATE TABLE nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn (k int PRIMARY KEY);
----
error Config (0x2300): ks.nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn: Table name must not be more than 222 characters long (got 223 characters for "nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn")

# The primary key.
CREATE TABLE x (k int);
----
error Invalid (0x2200): No PRIMARY KEY specifed for table 'x' (exactly one required)

CREATE TABLE nowhere.x (k int);
----
error Invalid (0x2200): No PRIMARY KEY specifed for table 'nowhere.x' (exactly one required)

CREATE TABLE x (k int PRIMARY KEY, v int PRIMARY KEY);
----
error Invalid (0x2200): Multiple PRIMARY KEY specified for table 'x' (exactly one required)

CREATE TABLE x (k int PRIMARY KEY, PRIMARY KEY (k));
----
error Invalid (0x2200): Multiple PRIMARY KEY specified for table 'x' (exactly one required)

CREATE TABLE x (k int PRIMARY KEY, "V" int, "V" text);
----
error Invalid (0x2200): Duplicate column 'V' declaration for table 'x'

CREATE TABLE x (k int, PRIMARY KEY ("V"));
----
error Invalid (0x2200): Unknown column 'V' referenced in PRIMARY KEY for table 'x'

CREATE TABLE x (k int, PRIMARY KEY (k, v));
----
error Invalid (0x2200): Unknown column 'v' referenced in PRIMARY KEY for table 'x'

CREATE TABLE x (k int, PRIMARY KEY (k, k));
----
error Invalid (0x2200): Duplicate column 'k' in PRIMARY KEY clause for table 'x'

CREATE TABLE x (k int, PRIMARY KEY ((k, k)));
----
error Invalid (0x2200): Duplicate column 'k' in PRIMARY KEY clause for table 'x'

CREATE TABLE x (k list<int> PRIMARY KEY);
----
error Invalid (0x2200): Invalid non-frozen collection type list<int> for PRIMARY KEY column 'k'

CREATE TABLE x (k int, "C" map<int, varchar>, PRIMARY KEY (k, "C"));
----
error Invalid (0x2200): Invalid non-frozen collection type map<int, text> for PRIMARY KEY column 'C'

CREATE TABLE x (k u PRIMARY KEY);
----
error Invalid (0x2200): Invalid non-frozen user-defined type "ks.u" for PRIMARY KEY column 'k'

CREATE TABLE x (k counter PRIMARY KEY);
----
error Invalid (0x2200): counter type is not supported for PRIMARY KEY column 'k'

CREATE TABLE x (k duration PRIMARY KEY);
----
error Invalid (0x2200): duration type is not supported for PRIMARY KEY column 'k'

CREATE TABLE x (k frozen<list<duration>> PRIMARY KEY);
----
error Invalid (0x2200): duration type is not supported for PRIMARY KEY column 'k'

CREATE TABLE x (k int, c frozen<span>, PRIMARY KEY (k, c));
----
error Invalid (0x2200): duration type is not supported for PRIMARY KEY column 'c'

CREATE TABLE x (k tuple<int, duration> PRIMARY KEY);
----
error Invalid (0x2200): duration type is not supported for PRIMARY KEY column 'k'

CREATE TABLE t1 (k vector<duration, 2> PRIMARY KEY);
----
created table ks.t1

CREATE TABLE t2 (k vector<float, 2> PRIMARY KEY);
----
created table ks.t2

CREATE TABLE x (k int STATIC PRIMARY KEY);
----
error Invalid (0x2200): Static column 'k' cannot be part of the PRIMARY KEY

CREATE TABLE x (k int, c int STATIC, PRIMARY KEY (k, c));
----
error Invalid (0x2200): Static column 'c' cannot be part of the PRIMARY KEY

# Static columns and counters.
CREATE TABLE x (k int PRIMARY KEY, s int STATIC);
----
error Invalid (0x2200): Static columns are only useful (and thus allowed) if the table has at least one clustering column

CREATE TABLE x (k int PRIMARY KEY, n counter, v int);
----
error Invalid (0x2200): Cannot mix counter and non counter columns in the same table

CREATE TABLE x (k int, c int, n counter, s int STATIC, PRIMARY KEY (k, c));
----
error Invalid (0x2200): Cannot mix counter and non counter columns in the same table

CREATE TABLE x (k int PRIMARY KEY, n counter, v int STATIC);
----
error Invalid (0x2200): Static columns are only useful (and thus allowed) if the table has at least one clustering column

CREATE TABLE x (k int PRIMARY KEY, n counter) WITH default_time_to_live = 5;
----
error Invalid (0x2200): Cannot set default_time_to_live on a table with counters

CREATE TABLE t3 (k int, c int, n counter, s counter STATIC, PRIMARY KEY (k, c));
----
created table ks.t3

# Clustering order.
CREATE TABLE x (k int, a int, b int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (b DESC);
----
error Invalid (0x2200): Missing CLUSTERING ORDER for column a

CREATE TABLE x (k int, a int, b int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (b DESC, a ASC);
----
error Invalid (0x2200): The order of columns in the CLUSTERING ORDER directive must match that of the clustering columns (a must appear before b)

CREATE TABLE x (k int, a int, b int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (k DESC, "Z" ASC, a ASC);
----
error Invalid (0x2200): Only clustering key columns can be defined in CLUSTERING ORDER directive: [k, Z] are not clustering columns

CREATE TABLE x (k int PRIMARY KEY, a int) WITH CLUSTERING ORDER BY (a DESC);
----
error Invalid (0x2200): Only clustering key columns can be defined in CLUSTERING ORDER directive: [a] are not clustering columns

CREATE TABLE t4 (k int, a int, b int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (a DESC, a ASC);
----
error Invalid (0x2200): Duplicate column 'a' in CLUSTERING ORDER BY clause for table 't4'

CREATE TABLE sorted (z int, y int, b int, a int, s int STATIC, r int, l list<int>, PRIMARY KEY ((z, y), b, a)) WITH CLUSTERING ORDER BY (b DESC);
----
created table ks.sorted

SELECT column_name, kind, position, clustering_order FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'sorted';
----
column_name text | kind text | position int | clustering_order text
'a' | 'clustering' | 1 | 'asc'
'b' | 'clustering' | 0 | 'desc'
'l' | 'regular' | -1 | 'none'
'r' | 'regular' | -1 | 'none'
's' | 'static' | -1 | 'none'
'y' | 'partition_key' | 1 | 'none'
'z' | 'partition_key' | 0 | 'none'
(7 rows)

SELECT * FROM sorted;
----
z int | y int | b int | a int | s int | l list<int> | r int
(0 rows)

# Table ids.
CREATE TABLE x (k int PRIMARY KEY) WITH id = 55;
----
error Config (0x2300): Invalid table id

ALTER TABLE t WITH id = 5a1c395e-b41f-11e5-9f22-ba0be0483c19;
----
error Config (0x2300): Cannot alter table id.

# Masks are switched off by default.
CREATE TABLE x (k int PRIMARY KEY, v text MASKED WITH DEFAULT);
----
error Invalid (0x2200): Cannot mask columns because dynamic data masking is not enabled. You can enable it with the dynamic_data_masking_enabled property on cassandra.yaml

ALTER TABLE t ADD v text MASKED WITH DEFAULT;
----
updated table ks.t

ALTER TABLE t ALTER k MASKED WITH DEFAULT;
----
error Invalid (0x2200): Cannot mask columns because dynamic data masking is not enabled. You can enable it with the dynamic_data_masking_enabled property on cassandra.yaml

ALTER TABLE t ALTER k DROP MASKED;
----
ok

ALTER TABLE nope ALTER k DROP MASKED;
----
error Invalid (0x2200): Table 'ks.nope' doesn't exist

# DROP and TRUNCATE.
DROP TABLE nope;
----
error Invalid (0x2200): Table 'ks.nope' doesn't exist

DROP TABLE nowhere.nope;
----
error Invalid (0x2200): Table 'nowhere.nope' doesn't exist

DROP TABLE IF EXISTS nope;
----
ok

DROP TABLE IF EXISTS nowhere.nope;
----
ok

TRUNCATE nope;
----
error Invalid (0x2200): table nope does not exist

TRUNCATE nowhere.nope;
----
error Invalid (0x2200): keyspace nowhere does not exist

INSERT INTO t (k) VALUES (1);
----
ok

TRUNCATE t;
----
ok

SELECT * FROM t;
----
k int | v text
(0 rows)

INSERT INTO t (k) VALUES (2);
----
ok

DROP TABLE t;
----
dropped table ks.t

CREATE TABLE t (k int PRIMARY KEY);
----
created table ks.t

SELECT * FROM t;
----
k int
(0 rows)
