CREATE TYPE u (a int);
----
created type ks.u

CREATE TYPE holder (l list<int>);
----
created type ks.holder

CREATE TABLE t (k int, c int, s int STATIC, v int, w text, l list<int>, x u, f frozen<u>, PRIMARY KEY (k, c));
----
created table ks.t

CREATE TABLE flat (k int PRIMARY KEY, v int);
----
created table ks.flat

CREATE TABLE counts (k int PRIMARY KEY, n counter, m counter);
----
created table ks.counts

ALTER TABLE nope ADD a int;
----
error Invalid (0x2200): Table 'ks.nope' doesn't exist

ALTER TABLE nowhere.nope ADD a int;
----
error Invalid (0x2200): Table 'nowhere.nope' doesn't exist

ALTER TABLE IF EXISTS nope ADD a int;
----
ok

ALTER TABLE IF EXISTS nowhere.nope ADD a int;
----
ok

ALTER TABLE t ALTER v TYPE blob;
----
error Invalid (0x2200): Altering column types is no longer supported

ALTER TABLE t ALTER nope TYPE blob;
----
error Invalid (0x2200): Altering column types is no longer supported

ALTER TABLE nope ALTER v TYPE blob;
----
error Invalid (0x2200): Table 'ks.nope' doesn't exist

# ADD.
ALTER TABLE t ADD v int;
----
error Invalid (0x2200): Column with name 'v' already exists

ALTER TABLE t ADD k int;
----
error Invalid (0x2200): Column with name 'k' already exists

ALTER TABLE t ADD v nope;
----
error Invalid (0x2200): Unknown type ks.nope

ALTER TABLE t ADD IF NOT EXISTS v text;
----
ok

ALTER TABLE t ADD (a int, a int);
----
error Invalid (0x2200): Column with name 'a' already exists

ALTER TABLE t ADD IF NOT EXISTS ("A" int, v int, "A" text);
----
updated table ks.t

ALTER TABLE t ADD "A" int;
----
error Invalid (0x2200): Column with name 'A' already exists

ALTER TABLE flat ADD s int STATIC;
----
error Invalid (0x2200): Static columns are only useful (and thus allowed) if the table has at least one clustering column

ALTER TABLE t ADD n counter;
----
error Config (0x2300): ks.t: Cannot have a counter column ("n") in a non counter table

ALTER TABLE counts ADD "V" int;
----
error Config (0x2300): ks.counts: Cannot have a non counter column ("V") in a counter table

ALTER TABLE counts ADD o counter;
----
updated table ks.counts

ALTER TABLE counts WITH default_time_to_live = 1;
----
error Invalid (0x2200): Cannot set default_time_to_live on a table with counters

ALTER TABLE t ADD h holder;
----
error Invalid (0x2200): Non-frozen UDTs with nested non-frozen collections are not supported for column h

CREATE TABLE x (k int PRIMARY KEY, h holder);
----
error Invalid (0x2200): Non-frozen UDTs with nested non-frozen collections are not supported

# DROP.
ALTER TABLE t DROP "Nope";
----
error Invalid (0x2200): Column Nope was not found in table 'ks.t'

ALTER TABLE t DROP IF EXISTS nope;
----
ok

ALTER TABLE t DROP k;
----
error Invalid (0x2200): Cannot drop PRIMARY KEY column k

ALTER TABLE t DROP c;
----
error Invalid (0x2200): Cannot drop PRIMARY KEY column c

ALTER TABLE t DROP x;
----
error Invalid (0x2200): Cannot drop non-frozen column x of user type u

ALTER TABLE t DROP ("A", "A");
----
updated table ks.t

ALTER TABLE t DROP (s, l, f) USING TIMESTAMP 5000;
----
updated table ks.t

ALTER TABLE t DROP IF EXISTS (nope, v) USING TIMESTAMP 7;
----
updated table ks.t

SELECT column_name, dropped_time, kind, type FROM system_schema.dropped_columns WHERE keyspace_name = 'ks' AND table_name = 't' AND column_name IN ('s', 'l', 'f', 'v');
----
column_name text | dropped_time timestamp | kind text | type text
'f' | '1970-01-01T00:00:00.005Z' | 'regular' | 'frozen<tuple<int>>'
'l' | '1970-01-01T00:00:00.005Z' | 'regular' | 'list<int>'
's' | '1970-01-01T00:00:00.005Z' | 'static' | 'int'
'v' | '1970-01-01T00:00:00.000Z' | 'regular' | 'int'
(4 rows)

# A dropped name comes back only with the same kind and a compatible type.
ALTER TABLE t ADD s int;
----
error Invalid (0x2200): Cannot re-add previously dropped column 's' of kind REGULAR, incompatible with previous kind STATIC

ALTER TABLE t ADD v int STATIC;
----
error Invalid (0x2200): Cannot re-add previously dropped column 'v' of kind STATIC, incompatible with previous kind REGULAR

ALTER TABLE t ADD v text STATIC;
----
error Invalid (0x2200): Cannot add a column 'v' of type text, incompatible with previously dropped column 'v' of type int

ALTER TABLE t ADD v text;
----
error Invalid (0x2200): Cannot add a column 'v' of type text, incompatible with previously dropped column 'v' of type int

ALTER TABLE t ADD l frozen<list<int>>;
----
error Invalid (0x2200): Cannot add a column 'l' of type frozen<list<int>>, incompatible with previously dropped column 'l' of type list<int>

ALTER TABLE t ADD l set<int>;
----
error Invalid (0x2200): Cannot add a column 'l' of type set<int>, incompatible with previously dropped column 'l' of type list<int>

ALTER TABLE t ADD f frozen<u>;
----
error Invalid (0x2200): Cannot add a column 'f' of type frozen<u>, incompatible with previously dropped column 'f' of type frozen<tuple<int>>

ALTER TABLE t ADD (s int STATIC, l list<int>, v int);
----
updated table ks.t

ALTER TABLE counts DROP n;
----
updated table ks.counts

ALTER TABLE counts ADD n counter;
----
error Invalid (0x2200): Cannot re-add previously dropped counter column n

ALTER TABLE counts DROP (m, o);
----
updated table ks.counts

ALTER TABLE counts ADD v int;
----
error Config (0x2300): ks.counts: Cannot have a non counter column ("v") in a counter table

SELECT * FROM t;
----
k int | c int | s int | l list<int> | v int | w text | x u{a int}
(0 rows)

# Cells stamped up to the drop stay hidden.
INSERT INTO flat (k, v) VALUES (1, 1) USING TIMESTAMP 10;
----
ok

INSERT INTO flat (k, v) VALUES (2, 2) USING TIMESTAMP 11;
----
ok

ALTER TABLE flat DROP v USING TIMESTAMP 10;
----
updated table ks.flat

ALTER TABLE flat ADD v int;
----
updated table ks.flat

SELECT * FROM flat;
----
k int | v int
1 | null
2 | 2
(2 rows)

# RENAME.
ALTER TABLE t RENAME v TO y;
----
error Invalid (0x2200): Cannot rename non PRIMARY KEY column v

ALTER TABLE t RENAME "Nope" TO y;
----
error Invalid (0x2200): Undefined column name "Nope" in table ks.t

ALTER TABLE t RENAME IF EXISTS nope TO y;
----
error Invalid (0x2200): Undefined column name nope in table ks.t

ALTER TABLE t RENAME k TO v;
----
error Invalid (0x2200): Cannot rename column k to v in table 'ks.t'; another column with that name already exists

ALTER TABLE t RENAME k TO k;
----
error Invalid (0x2200): Cannot rename column k to k in table 'ks.t'; another column with that name already exists

ALTER TABLE t RENAME k TO y AND c TO y;
----
error Server (0x0000): java.lang.IllegalArgumentException

ALTER TABLE t RENAME k TO c AND c TO k;
----
error Invalid (0x2200): Cannot rename column c to k in table 'ks.t'; another column with that name already exists

ALTER TABLE t RENAME k TO y AND y TO z;
----
error Invalid (0x2200): Undefined column name y in table ks.t

INSERT INTO flat (k, v) VALUES (3, 3);
----
ok

ALTER TABLE flat RENAME k TO "Key";
----
updated table ks.flat

SELECT * FROM flat WHERE "Key" = 3;
----
Key int | v int
3 | 3
(1 row)

ALTER TABLE flat DROP v;
----
updated table ks.flat

ALTER TABLE flat RENAME "Key" TO v;
----
updated table ks.flat

SELECT * FROM flat;
----
v int
1
2
3
(3 rows)

SELECT * FROM t;
----
k int | c int | s int | l list<int> | v int | w text | x u{a int}
(0 rows)

# Indexes hold on to their columns.
CREATE TABLE indexed (k int, c int, "V" int, PRIMARY KEY (k, c));
----
created table ks.indexed

CREATE INDEX by_v ON indexed ("V");
----
updated table ks.indexed

CREATE INDEX by_c ON indexed (c);
----
updated table ks.indexed

ALTER TABLE indexed DROP "V";
----
error Invalid (0x2200): Cannot drop column V because it has dependent secondary indexes (by_v)

ALTER TABLE indexed RENAME c TO d;
----
error Invalid (0x2200): Can't rename column c because it has dependent secondary indexes (by_c)

CREATE INDEX also_by_v ON indexed ("V") USING 'sai';
----
updated table ks.indexed

@mask /(also_)?by_v/
ALTER TABLE indexed DROP "V";
----
error Invalid (0x2200): Cannot drop column V because it has dependent secondary indexes (*, *)

# A change of nothing.
ALTER TABLE t WITH comment = '';
----
ok

ALTER TABLE t WITH comment = 'x';
----
updated table ks.t

ALTER TABLE t DROP COMPACT STORAGE;
----
error Invalid (0x2200): DROP COMPACT STORAGE is disabled. Enable in cassandra.yaml to use.
