@set dynamic_data_masking_enabled=true
@set materialized_views_enabled=true
CREATE TABLE t (k int MASKED WITH DEFAULT PRIMARY KEY, v text MASKED WITH mask_inner(1, null), w int);
----
created table ks.t

CREATE TABLE x (k int PRIMARY KEY, v int MASKED WITH mask_inner(1, 2));
----
error Invalid (0x2200): Function system.mask_inner requires an argument of type [text|varchar|ascii], but found argument org.apache.cassandra.db.marshal.Int32Type of type int

CREATE TABLE x (k int PRIMARY KEY, v int MASKED WITH nope());
----
error Invalid (0x2200): Unable to find masking function for v, no declared function matches the signature nope()

ALTER TABLE t ADD z int MASKED WITH mask_replace(7);
----
updated table ks.t

ALTER TABLE t ALTER w MASKED WITH mask_null();
----
updated table ks.t

ALTER TABLE t ALTER w MASKED WITH mask_null();
----
ok

ALTER TABLE t ALTER w MASKED WITH mask_hash();
----
error Invalid (0x2200): Masking function mask_hash() return type is blob. This is different to the type of the masked column w of type int. Masking functions can only be attached to table columns if they return the same data type as the masked column.

ALTER TABLE t ALTER "Nope" MASKED WITH DEFAULT;
----
error Invalid (0x2200): Column with name 'Nope' doesn't exist on table 't'

ALTER TABLE t ALTER nope DROP MASKED;
----
error Invalid (0x2200): Column with name 'nope' doesn't exist on table 't'

ALTER TABLE t ALTER IF EXISTS nope MASKED WITH DEFAULT;
----
ok

ALTER TABLE t ALTER k DROP MASKED;
----
updated table ks.t

ALTER TABLE t ALTER k DROP MASKED;
----
ok

SELECT * FROM system_schema.column_masks WHERE keyspace_name = 'ks';
----
keyspace_name text | table_name text | column_name text | function_argument_nulls list<boolean> | function_argument_types list<text> | function_argument_values list<text> | function_keyspace text | function_name text
'ks' | 't' | 'v' | [false, true] | ['int', 'int'] | ['1', ''] | 'system' | 'mask_inner'
'ks' | 't' | 'w' | [] | [] | [] | 'system' | 'mask_null'
'ks' | 't' | 'z' | [false] | ['int'] | ['7'] | 'system' | 'mask_replace'
(3 rows)

# Views take the masks of their base.
CREATE MATERIALIZED VIEW by_w AS SELECT * FROM t WHERE k IS NOT NULL AND w IS NOT NULL PRIMARY KEY (w, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.by_w

ALTER TABLE t ALTER z DROP MASKED;
----
updated table ks.t

ALTER TABLE t ADD y int MASKED WITH DEFAULT;
----
updated table ks.t

ALTER TABLE t ALTER k MASKED WITH DEFAULT;
----
updated table ks.t

SELECT table_name, column_name, function_name FROM system_schema.column_masks WHERE keyspace_name = 'ks';
----
table_name text | column_name text | function_name text
'by_w' | 'k' | 'mask_default'
'by_w' | 'v' | 'mask_inner'
'by_w' | 'w' | 'mask_null'
'by_w' | 'y' | 'mask_default'
't' | 'k' | 'mask_default'
't' | 'v' | 'mask_inner'
't' | 'w' | 'mask_null'
't' | 'y' | 'mask_default'
(8 rows)
