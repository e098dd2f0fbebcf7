# Quoted names in refusals, and which fault is reported when a statement has several.
CREATE TYPE u (a int);
----
created type ks.u

CREATE TYPE "U 2" (a int);
----
created type ks.U 2

CREATE TABLE x (k "U 2" PRIMARY KEY);
----
error Invalid (0x2200): Invalid non-frozen user-defined type "ks.U 2" for PRIMARY KEY column 'k'

CREATE TABLE x (k list<frozen<u>> PRIMARY KEY);
----
error Invalid (0x2200): Invalid non-frozen collection type list<frozen<u>> for PRIMARY KEY column 'k'

CREATE TABLE x (k int, c map<int, frozen<list<int>>>, PRIMARY KEY (k, c));
----
error Invalid (0x2200): Invalid non-frozen collection type map<int, frozen<list<int>>> for PRIMARY KEY column 'c'

CREATE TABLE t (k int, "C" int, zeta int, alpha int, "Mid" int, x "U 2", f frozen<list<int>>, "F" frozen<set<int>>, "L" list<int>, "X" u, PRIMARY KEY (k, "C"));
----
created table ks.t

CREATE TABLE x (k int, c int, zeta int, alpha int, mid int, "B" int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
----
error Invalid (0x2200): COMPACT STORAGE with composite PRIMARY KEY allows no more than one column not part of the PRIMARY KEY (got: B, alpha, mid, zeta)

CREATE TABLE x (k int, c int, v1 int, v2 int, v3 int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
----
error Invalid (0x2200): COMPACT STORAGE with composite PRIMARY KEY allows no more than one column not part of the PRIMARY KEY (got: v1, v2, v3)

CREATE TABLE x (k int, c int, zeta int, alpha int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
----
error Invalid (0x2200): COMPACT STORAGE with composite PRIMARY KEY allows no more than one column not part of the PRIMARY KEY (got: alpha, zeta)

CREATE TABLE x (k int, "C" int, "D" int, PRIMARY KEY (k, "C", "D")) WITH CLUSTERING ORDER BY ("D" ASC);
----
error Invalid (0x2200): Missing CLUSTERING ORDER for column C

CREATE TABLE x (k int, a int, b int, c int, PRIMARY KEY (k, a, b, c)) WITH CLUSTERING ORDER BY (a ASC, c ASC);
----
error Invalid (0x2200): Missing CLUSTERING ORDER for column b

CREATE TABLE x (k int, a int, b int, c int, PRIMARY KEY (k, a, b, c)) WITH CLUSTERING ORDER BY (c ASC, b ASC);
----
error Invalid (0x2200): Missing CLUSTERING ORDER for column a

CREATE TABLE x (k int, k int);
----
error Invalid (0x2200): Duplicate column 'k' declaration for table 'x'

CREATE TABLE x (k int, c int, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c ASC) AND CLUSTERING ORDER BY (c DESC);
----
error Invalid (0x2200): Duplicate column 'c' in CLUSTERING ORDER BY clause for table 'x'

CREATE TABLE x (k int PRIMARY KEY, a nope1, b list<counter>, c nope3);
----
error Invalid (0x2200): Unknown type ks.nope1

CREATE TABLE x (k int PRIMARY KEY, zeta nope1, alpha nope2);
----
error Invalid (0x2200): Unknown type ks.nope2

CREATE TABLE x (k int PRIMARY KEY) WITH zeta = 1 AND alpha = 1 AND mid = 2;
----
error Syntax (0x2000): Unknown property 'zeta'

CREATE TABLE x (k int PRIMARY KEY) WITH id = 55 AND comment = {};
----
error Syntax (0x2000): Invalid value for property 'comment'. It should be a string

CREATE TABLE x (k nope PRIMARY KEY) WITH id = 55;
----
error Invalid (0x2200): Unknown type ks.nope

CREATE TABLE x (k int PRIMARY KEY, n counter) WITH default_time_to_live = 0;
----
created table ks.x

DROP TABLE x;
----
dropped table ks.x

ALTER TABLE t DROP x;
----
error Invalid (0x2200): Cannot drop non-frozen column x of user type "U 2"

ALTER TABLE t DROP "C";
----
error Invalid (0x2200): Cannot drop PRIMARY KEY column C

ALTER TABLE t RENAME "Mid" TO y;
----
error Invalid (0x2200): Cannot rename non PRIMARY KEY column Mid

ALTER TABLE t RENAME "C" TO "Mid";
----
error Invalid (0x2200): Cannot rename column C to Mid in table 'ks.t'; another column with that name already exists

ALTER TABLE t DROP (zeta, k, nope);
----
error Invalid (0x2200): Column nope was not found in table 'ks.t'

ALTER TABLE t DROP (nope2, nope1);
----
error Invalid (0x2200): Column nope1 was not found in table 'ks.t'

ALTER TABLE t DROP (nope1, nope2);
----
error Invalid (0x2200): Column nope1 was not found in table 'ks.t'

ALTER TABLE t DROP alpha USING TIMESTAMP -1;
----
updated table ks.t

ALTER TABLE t DROP "Mid";
----
updated table ks.t

ALTER TABLE t ADD "Mid" text;
----
error Invalid (0x2200): Cannot add a column 'Mid' of type text, incompatible with previously dropped column 'Mid' of type int

ALTER TABLE t ADD "Mid" int STATIC;
----
error Invalid (0x2200): Cannot re-add previously dropped column 'Mid' of kind STATIC, incompatible with previous kind REGULAR

ALTER TABLE t ADD (n counter, m counter);
----
error Config (0x2300): ks.t: Cannot have a counter column ("m") in a non counter table

ALTER TABLE t RENAME nope1 TO a AND nope2 TO b;
----
error Invalid (0x2200): Undefined column name nope1 in table ks.t

ALTER TABLE t RENAME nope2 TO a AND nope1 TO b;
----
error Invalid (0x2200): Undefined column name nope1 in table ks.t

CREATE INDEX ON t ("F");
----
error Invalid (0x2200): Cannot create values() index on frozen column F. Frozen collections are immutable and must be fully indexed by using the 'full("F")' modifier

CREATE INDEX ON t (KEYS("L"));
----
error Invalid (0x2200): Cannot create index on keys of column L with non-map type

CREATE INDEX ON t ("X");
----
error Invalid (0x2200): Cannot create index on non-frozen UDT column X

CREATE INDEX ON t (KEYS("X"));
----
error Invalid (0x2200): Cannot create keys() index on X. Non-collection columns only support simple indexes

CREATE INDEX ON t (FULL("X"));
----
error Invalid (0x2200): full() indexes can only be created on frozen collections

CREATE INDEX zeta ON t (zeta);
----
updated table ks.t

CREATE INDEX alpha ON t (zeta) USING 'sai';
----
updated table ks.t

CREATE INDEX alpha2 ON t ("C");
----
updated table ks.t

CREATE INDEX zeta2 ON t ("C") USING 'sai';
----
updated table ks.t

CREATE INDEX ON t ("C") USING 'SAI';
----
error Invalid (0x2200): Cannot create more than one storage-attached index on the same column: C

CREATE INDEX IF NOT EXISTS ON t ("C") USING 'sai' WITH OPTIONS = {'ascii': false};
----
error Invalid (0x2200): Cannot create more than one storage-attached index on the same column: C

CREATE INDEX ON t ("L") USING 'LEGACY_LOCAL_TABLE';
----
updated table ks.t

CREATE INDEX ON t ("L") USING '';
----
error Config (0x2300): Unable to find custom indexer class ''

CREATE INDEX ON t ("L") WITH OPTIONS = {};
----
error Invalid (0x2200): Cannot specify options for a non-CUSTOM index

CREATE CUSTOM INDEX ON t ("L") WITH OPTIONS = {};
----
error Config (0x2300): Unable to find custom indexer class 'legacy_local_table'

CREATE INDEX ON t ("L") WITH nope = 1;
----
error Syntax (0x2000): Unknown property 'nope'

CREATE INDEX ON t (zeta, nope) USING 'sai';
----
error Invalid (0x2200): Undefined column name nope in table ks.t

CREATE INDEX ON t (nope, zeta);
----
error Invalid (0x2200): Undefined column name nope in table ks.t

CREATE INDEX ON t (KEYS(zeta), k);
----
error Invalid (0x2200): Only CUSTOM indexes support multiple columns

CREATE INDEX ON t ("L") USING 'ORG.apache.cassandra.index.sai.StorageAttachedIndex';
----
error Config (0x2300): Unable to find custom indexer class 'ORG.apache.cassandra.index.sai.StorageAttachedIndex'

CREATE INDEX ON t ("L") USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
error Invalid (0x2200): SASI indexes are disabled. Enable in cassandra.yaml to use.

CREATE INDEX "a b" ON t ("L") USING 'Nope';
----
error Config (0x2300): Illegal index name a b

ALTER TYPE "U 2" ADD a int;
----
error Invalid (0x2200): Cannot add field a to type ks."U 2": a field with name a already exists

ALTER TYPE "U 2" RENAME z TO y;
----
error Invalid (0x2200): Unkown field z in user type ks."U 2"

ALTER TYPE "U 2" ADD "B" frozen<"U 2">;
----
error Invalid (0x2200): Cannot add new field B of type frozen<ks.U 2> to user type ks."U 2" as it would create a circular reference

ALTER TYPE "U 2" ADD b tuple<int, "U 2">;
----
error Invalid (0x2200): Cannot add new field b of type tuple<int, frozen<ks.U 2>> to user type ks."U 2" as it would create a circular reference

ALTER TYPE "U 2" ADD b frozen<other.u>;
----
error Invalid (0x2200): Statement on keyspace ks cannot refer to a user type in keyspace other; user types can only be used in the keyspace they are defined in

ALTER TYPE "No pe" ADD b int;
----
error Invalid (0x2200): Type ks.No pe doesn't exist

ALTER TYPE u ADD IF NOT EXISTS a frozen<nope>;
----
ok

DROP TYPE "U 2";
----
error Invalid (0x2200): Cannot drop user type 'ks.U 2' as it is still used by tables t

CREATE TYPE clustered (a int);
----
created type ks.clustered

CREATE TABLE by_type (k int, c frozen<clustered>, PRIMARY KEY (k, c));
----
created table ks.by_type

ALTER TYPE clustered ADD d duration;
----
updated type ks.clustered

CREATE TYPE cv (a vector<counter, 1>, b 'CounterColumnType');
----
created type ks.cv

CREATE TABLE "select" ("from" int PRIMARY KEY, "a""b" int, "é" int);
----
created table ks.select

CREATE INDEX ON "select" ("a""b");
----
updated table ks.select

CREATE INDEX ON "select" ("é");
----
updated table ks.select

DROP INDEX select_ab_idx;
----
updated table ks.select

DROP INDEX select__idx;
----
updated table ks.select

CREATE INDEX ON "select" ("from");
----
error Invalid (0x2200): Cannot create secondary index on the only partition key column from

TRUNCATE "a-b".x;
----
error Invalid (0x2200): keyspace a-b does not exist

DROP TABLE "a-b";
----
error Invalid (0x2200): Table 'ks.a-b' doesn't exist

DROP TABLE IF EXISTS "a-b".x;
----
error Invalid (0x2200): Keyspace name must not be empty and must contain alphanumeric or underscore characters only (got "a-b")

DROP INDEX IF EXISTS "a-b".x;
----
error Invalid (0x2200): Keyspace name must not be empty and must contain alphanumeric or underscore characters only (got "a-b")

# An option's form is checked before the table or keyspace is looked for; its range and name are not.
ALTER TABLE IF EXISTS nope WITH caching = {'a': 1};
----
error Config (0x2300): Invalid caching sub-options [a]: only 'keys' and 'rows_per_partition' are allowed

ALTER TABLE nope WITH default_time_to_live = -1 AND nope = 1;
----
error Invalid (0x2200): Table 'ks.nope' doesn't exist

CREATE TABLE no.t (k int PRIMARY KEY) WITH compaction = {};
----
error Config (0x2300): Missing sub-option 'class' for the 'compaction' option
