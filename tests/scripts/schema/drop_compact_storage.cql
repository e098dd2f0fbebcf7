@set drop_compact_storage_enabled=true
CREATE TABLE plain (k int PRIMARY KEY);
----
created table ks.plain

CREATE TABLE dense (k int, c int, v int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
----
created table ks.dense

CREATE TABLE keys_only (k int, c int, d int, PRIMARY KEY (k, c, d)) WITH COMPACT STORAGE;
----
created table ks.keys_only

INSERT INTO dense (k, c, v) VALUES (1, 2, 3);
----
ok

INSERT INTO keys_only (k, c, d) VALUES (1, 2, 3);
----
ok

ALTER TABLE plain DROP COMPACT STORAGE;
----
error Invalid (0x2200): Cannot DROP COMPACT STORAGE on table without COMPACT STORAGE

ALTER TABLE dense DROP COMPACT STORAGE;
----
updated table ks.dense

ALTER TABLE keys_only DROP COMPACT STORAGE;
----
updated table ks.keys_only

SELECT table_name, flags FROM system_schema.tables WHERE keyspace_name = 'ks';
----
table_name text | flags set<text>
'dense' | {'compound'}
'keys_only' | {'compound'}
'plain' | {'compound'}
(3 rows)

SELECT table_name, column_name, kind, position, type FROM system_schema.columns WHERE keyspace_name = 'ks';
----
table_name text | column_name text | kind text | position int | type text
'dense' | 'c' | 'clustering' | 0 | 'int'
'dense' | 'k' | 'partition_key' | 0 | 'int'
'dense' | 'v' | 'regular' | -1 | 'int'
'keys_only' | 'c' | 'clustering' | 0 | 'int'
'keys_only' | 'd' | 'clustering' | 1 | 'int'
'keys_only' | 'k' | 'partition_key' | 0 | 'int'
'keys_only' | 'value' | 'regular' | -1 | 'empty'
'plain' | 'k' | 'partition_key' | 0 | 'int'
(8 rows)

SELECT * FROM dense;
----
k int | c int | v int
1 | 2 | 3
(1 row)

ALTER TABLE dense ADD w int;
----
updated table ks.dense

@differs rows written before have no cell in the column that appears
SELECT * FROM keys_only;
----
k int | c int | d int | value 'org.apache.cassandra.db.marshal.EmptyType'
1 | 2 | 3 | 0x
(1 row)
---- ringlet
k int | c int | d int | value 'org.apache.cassandra.db.marshal.EmptyType'
1 | 2 | 3 | null
(1 row)

CREATE TABLE flat (k int PRIMARY KEY, a int) WITH COMPACT STORAGE;
----
created table ks.flat

@differs its columns would become static, which means rewriting every row
ALTER TABLE flat DROP COMPACT STORAGE;
----
updated table ks.flat
---- ringlet
error Invalid (0x2200): Ringlet cannot DROP COMPACT STORAGE on a table without clustering columns. Copy its rows to a table created without COMPACT STORAGE.
