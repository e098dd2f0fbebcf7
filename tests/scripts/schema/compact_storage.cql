CREATE TYPE u (a int);
----
created type ks.u

CREATE TABLE x (k int PRIMARY KEY) WITH COMPACT STORAGE;
----
error Invalid (0x2200): No definition found that is not part of the PRIMARY KEY

CREATE TABLE x (k int, c int, a int, b int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
----
error Invalid (0x2200): COMPACT STORAGE with composite PRIMARY KEY allows no more than one column not part of the PRIMARY KEY (got: a, b)

CREATE TABLE x (k int, c int, s int STATIC, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
----
error Invalid (0x2200): Static columns are not supported in COMPACT STORAGE tables

CREATE TABLE x (k int PRIMARY KEY, s int STATIC) WITH COMPACT STORAGE;
----
error Invalid (0x2200): Static columns are not supported in COMPACT STORAGE tables

CREATE TABLE x (k int PRIMARY KEY, l list<int>) WITH COMPACT STORAGE;
----
error Invalid (0x2200): Non-frozen collections and UDTs are not supported with COMPACT STORAGE

CREATE TABLE x (k int PRIMARY KEY, l u) WITH COMPACT STORAGE;
----
error Invalid (0x2200): Non-frozen collections and UDTs are not supported with COMPACT STORAGE

CREATE TABLE flat (k int PRIMARY KEY, a int, b text) WITH COMPACT STORAGE;
----
created table ks.flat

CREATE TABLE dense (k int, c int, v int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
----
created table ks.dense

CREATE TABLE keys_only (k int, c int, d int, PRIMARY KEY (k, c, d)) WITH COMPACT STORAGE;
----
created table ks.keys_only

CREATE TABLE counts (k int PRIMARY KEY, value counter, column1 counter) WITH COMPACT STORAGE;
----
created table ks.counts

SELECT table_name, flags FROM system_schema.tables WHERE keyspace_name = 'ks';
----
table_name text | flags set<text>
'counts' | {'counter'}
'dense' | {'dense'}
'flat' | {}
'keys_only' | {'compound', 'dense'}
(4 rows)

SELECT table_name, column_name, kind, position, type FROM system_schema.columns WHERE keyspace_name = 'ks';
----
table_name text | column_name text | kind text | position int | type text
'counts' | 'column1' | 'static' | -1 | 'counter'
'counts' | 'column2' | 'clustering' | 0 | 'text'
'counts' | 'k' | 'partition_key' | 0 | 'int'
'counts' | 'value' | 'static' | -1 | 'counter'
'counts' | 'value1' | 'regular' | -1 | 'counter'
'dense' | 'c' | 'clustering' | 0 | 'int'
'dense' | 'k' | 'partition_key' | 0 | 'int'
'dense' | 'v' | 'regular' | -1 | 'int'
'flat' | 'a' | 'static' | -1 | 'int'
'flat' | 'b' | 'static' | -1 | 'text'
'flat' | 'column1' | 'clustering' | 0 | 'text'
'flat' | 'k' | 'partition_key' | 0 | 'int'
'flat' | 'value' | 'regular' | -1 | 'blob'
'keys_only' | 'c' | 'clustering' | 0 | 'int'
'keys_only' | 'd' | 'clustering' | 1 | 'int'
'keys_only' | 'k' | 'partition_key' | 0 | 'int'
'keys_only' | 'value' | 'regular' | -1 | 'empty'
(17 rows)

SELECT * FROM flat;
----
k int | a int | b text
(0 rows)

SELECT * FROM keys_only;
----
k int | c int | d int
(0 rows)

ALTER TABLE flat ADD z int;
----
error Invalid (0x2200): Cannot add new column to a COMPACT STORAGE table

ALTER TABLE flat ADD a int;
----
error Invalid (0x2200): Column with name 'a' already exists

ALTER TABLE flat ADD IF NOT EXISTS a int;
----
ok

ALTER TABLE dense ADD z int;
----
error Invalid (0x2200): Cannot add new column to a COMPACT STORAGE table

ALTER TABLE flat DROP a;
----
updated table ks.flat

ALTER TABLE dense DROP k;
----
error Invalid (0x2200): Cannot drop PRIMARY KEY column k

ALTER TABLE dense RENAME v TO w;
----
error Invalid (0x2200): Cannot rename non PRIMARY KEY column v

ALTER TABLE dense RENAME c TO e;
----
updated table ks.dense

ALTER TABLE flat RENAME b TO z;
----
error Invalid (0x2200): Cannot rename non PRIMARY KEY column b

ALTER TABLE flat RENAME column1 TO z;
----
error Invalid (0x2200): Undefined column name column1 in table ks.flat

ALTER TABLE flat WITH comment = 'x';
----
updated table ks.flat

CREATE INDEX ON flat (b);
----
updated table ks.flat

CREATE INDEX ON flat (value);
----
error Invalid (0x2200): Undefined column name value in table ks.flat

CREATE INDEX ON flat (column1);
----
error Invalid (0x2200): Undefined column name column1 in table ks.flat

CREATE INDEX ON dense (v);
----
error Invalid (0x2200): Secondary indexes are not supported on compact value column of COMPACT STORAGE tables

CREATE INDEX ON keys_only (d);
----
error Invalid (0x2200): Secondary indexes are not supported on PRIMARY KEY columns in COMPACT STORAGE tables

CREATE INDEX ON keys_only (d) USING 'sai';
----
error Invalid (0x2200): Secondary indexes are not supported on PRIMARY KEY columns in COMPACT STORAGE tables

CREATE INDEX ON keys_only (value);
----
error Invalid (0x2200): Undefined column name value in table ks.keys_only

ALTER TABLE flat DROP COMPACT STORAGE;
----
error Invalid (0x2200): DROP COMPACT STORAGE is disabled. Enable in cassandra.yaml to use.

ALTER TABLE nope DROP COMPACT STORAGE;
----
error Invalid (0x2200): Table 'ks.nope' doesn't exist
