@set materialized_views_enabled=true
@set dynamic_data_masking_enabled=true
@set sasi_indexes_enabled=true
CREATE TABLE u (k int MASKED WITH DEFAULT, c int, z set<int>, y int, b list<int>, w text MASKED WITH mask_inner(1, null), PRIMARY KEY (k, c));
----
created table ks.u

CREATE MATERIALIZED VIEW everything AS SELECT * FROM u WHERE k IS NOT NULL AND c > 3 AND y IS NOT NULL PRIMARY KEY (y, k, c) WITH CLUSTERING ORDER BY (k DESC, c ASC);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.everything

CREATE MATERIALIZED VIEW "Some" AS SELECT z, y, b, k, c FROM u WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY ((c, k)) WITH ID = 5a1c395e-b41f-11e5-9f22-ba0be0483c1a AND comment = 'a view';
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.Some

CREATE CUSTOM INDEX ON u (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'CONTAINS', 'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.NonTokenizingAnalyzer', 'case_sensitive': 'false'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.u

DESCRIBE TABLE u;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'table' | 'u' | 'CREATE TABLE ks.u (\n
        k int MASKED WITH system.mask_default(),\n
        c int,\n
        w text MASKED WITH system.mask_inner(1, null),\n
        y int,\n
        b list<int>,\n
        z set<int>,\n
        PRIMARY KEY (k, c)\n
    ) WITH CLUSTERING ORDER BY (c ASC)\n
        AND additional_write_policy = ''99p''\n
        AND allow_auto_snapshot = true\n
        AND bloom_filter_fp_chance = 0.01\n
        AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n
        AND cdc = false\n
        AND comment = ''''\n
        AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n
        AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n
        AND memtable = ''default''\n
        AND crc_check_chance = 1.0\n
        AND default_time_to_live = 0\n
        AND extensions = {}\n
        AND gc_grace_seconds = 864000\n
        AND incremental_backups = true\n
        AND max_index_interval = 2048\n
        AND memtable_flush_period_in_ms = 0\n
        AND min_index_interval = 128\n
        AND read_repair = ''BLOCKING''\n
        AND speculative_retry = ''99p'';'
'ks' | 'index' | 'u_w_idx' | 'CREATE CUSTOM INDEX u_w_idx ON ks.u (w) USING ''org.apache.cassandra.index.sasi.SASIIndex'' WITH OPTIONS = {''analyzer_class'': ''org.apache.cassandra.index.sasi.analyzer.NonTokenizingAnalyzer'', ''case_sensitive'': ''false'', ''mode'': ''CONTAINS''};'
'ks' | 'materialized_view' | 'everything' | 'CREATE MATERIALIZED VIEW ks.everything AS\n
        SELECT *\n
        FROM ks.u\n
        WHERE k IS NOT NULL AND c > 3 AND y IS NOT NULL\n
        PRIMARY KEY (y, k, c)\n
     WITH CLUSTERING ORDER BY (k DESC, c ASC)\n
        AND additional_write_policy = ''99p''\n
        AND allow_auto_snapshot = true\n
        AND bloom_filter_fp_chance = 0.01\n
        AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n
        AND cdc = false\n
        AND comment = ''''\n
        AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n
        AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n
        AND memtable = ''default''\n
        AND crc_check_chance = 1.0\n
        AND extensions = {}\n
        AND gc_grace_seconds = 864000\n
        AND incremental_backups = true\n
        AND max_index_interval = 2048\n
        AND memtable_flush_period_in_ms = 0\n
        AND min_index_interval = 128\n
        AND read_repair = ''BLOCKING''\n
        AND speculative_retry = ''99p'';'
'ks' | 'materialized_view' | '"Some"' | 'CREATE MATERIALIZED VIEW ks."Some" AS\n
        SELECT c, k, b, y, z\n
        FROM ks.u\n
        WHERE k IS NOT NULL AND c IS NOT NULL\n
        PRIMARY KEY ((c, k))\n
     WITH additional_write_policy = ''99p''\n
        AND allow_auto_snapshot = true\n
        AND bloom_filter_fp_chance = 0.01\n
        AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n
        AND cdc = false\n
        AND comment = ''a view''\n
        AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n
        AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n
        AND memtable = ''default''\n
        AND crc_check_chance = 1.0\n
        AND extensions = {}\n
        AND gc_grace_seconds = 864000\n
        AND incremental_backups = true\n
        AND max_index_interval = 2048\n
        AND memtable_flush_period_in_ms = 0\n
        AND min_index_interval = 128\n
        AND read_repair = ''BLOCKING''\n
        AND speculative_retry = ''99p'';'
(4 rows)

@mask /[0-9a-f]{8}-[0-9a-f-]{27}/
DESCRIBE MATERIALIZED VIEW "Some" WITH INTERNALS;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'materialized_view' | '"Some"' | 'CREATE MATERIALIZED VIEW ks."Some" AS\n
        SELECT c, k, b, y, z\n
        FROM ks.u\n
        WHERE k IS NOT NULL AND c IS NOT NULL\n
        PRIMARY KEY ((c, k))\n
     WITH ID = *\n
        AND additional_write_policy = ''99p''\n
        AND allow_auto_snapshot = true\n
        AND bloom_filter_fp_chance = 0.01\n
        AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n
        AND cdc = false\n
        AND comment = ''a view''\n
        AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n
        AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n
        AND memtable = ''default''\n
        AND crc_check_chance = 1.0\n
        AND extensions = {}\n
        AND gc_grace_seconds = 864000\n
        AND incremental_backups = true\n
        AND max_index_interval = 2048\n
        AND memtable_flush_period_in_ms = 0\n
        AND min_index_interval = 128\n
        AND read_repair = ''BLOCKING''\n
        AND speculative_retry = ''99p'';'
(1 row)

DESCRIBE everything;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'materialized_view' | 'everything' | 'CREATE MATERIALIZED VIEW ks.everything AS\n
        SELECT *\n
        FROM ks.u\n
        WHERE k IS NOT NULL AND c > 3 AND y IS NOT NULL\n
        PRIMARY KEY (y, k, c)\n
     WITH CLUSTERING ORDER BY (k DESC, c ASC)\n
        AND additional_write_policy = ''99p''\n
        AND allow_auto_snapshot = true\n
        AND bloom_filter_fp_chance = 0.01\n
        AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n
        AND cdc = false\n
        AND comment = ''''\n
        AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n
        AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n
        AND memtable = ''default''\n
        AND crc_check_chance = 1.0\n
        AND extensions = {}\n
        AND gc_grace_seconds = 864000\n
        AND incremental_backups = true\n
        AND max_index_interval = 2048\n
        AND memtable_flush_period_in_ms = 0\n
        AND min_index_interval = 128\n
        AND read_repair = ''BLOCKING''\n
        AND speculative_retry = ''99p'';'
(1 row)

DESCRIBE TABLE everything;
----
error Invalid (0x2200): Table 'everything' not found in keyspace 'ks'

DESCRIBE TABLES;
----
keyspace_name text | type text | name text
'ks' | 'table' | 'u'
(1 row)

@mask id, base_table_id
SELECT * FROM system_schema.views WHERE keyspace_name = 'ks';
----
keyspace_name text | view_name text | additional_write_policy text | allow_auto_snapshot boolean | base_table_id uuid | base_table_name text | bloom_filter_fp_chance double | caching map<text, text> | cdc boolean | comment text | compaction map<text, text> | compression map<text, text> | crc_check_chance double | dclocal_read_repair_chance double | default_time_to_live int | extensions map<text, blob> | gc_grace_seconds int | id uuid | include_all_columns boolean | incremental_backups boolean | max_index_interval int | memtable text | memtable_flush_period_in_ms int | min_index_interval int | read_repair text | read_repair_chance double | speculative_retry text | where_clause text
'ks' | 'Some' | '99p' | null | * | 'u' | 0.01 | {'keys': 'ALL', 'rows_per_partition': 'NONE'} | null | 'a view' | {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'max_threshold': '32', 'min_threshold': '4'} | {'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor'} | 1.0 | 0.0 | 0 | {} | 864000 | * | false | null | 2048 | null | 0 | 128 | 'BLOCKING' | 0.0 | '99p' | 'k IS NOT NULL AND c IS NOT NULL'
'ks' | 'everything' | '99p' | null | * | 'u' | 0.01 | {'keys': 'ALL', 'rows_per_partition': 'NONE'} | null | '' | {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'max_threshold': '32', 'min_threshold': '4'} | {'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor'} | 1.0 | 0.0 | 0 | {} | 864000 | * | true | null | 2048 | null | 0 | 128 | 'BLOCKING' | 0.0 | '99p' | 'k IS NOT NULL AND c > 3 AND y IS NOT NULL'
(2 rows)

SELECT table_name FROM system_schema.tables WHERE keyspace_name = 'ks';
----
table_name text
'u'
(1 row)

SELECT * FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'everything';
----
keyspace_name text | table_name text | column_name text | clustering_order text | column_name_bytes blob | kind text | position int | type text
'ks' | 'everything' | 'b' | 'none' | 0x62 | 'regular' | -1 | 'list<int>'
'ks' | 'everything' | 'c' | 'asc' | 0x63 | 'clustering' | 1 | 'int'
'ks' | 'everything' | 'k' | 'desc' | 0x6b | 'clustering' | 0 | 'int'
'ks' | 'everything' | 'w' | 'none' | 0x77 | 'regular' | -1 | 'text'
'ks' | 'everything' | 'y' | 'none' | 0x79 | 'partition_key' | 0 | 'int'
'ks' | 'everything' | 'z' | 'none' | 0x7a | 'regular' | -1 | 'set<int>'
(6 rows)

CREATE TABLE masked (k int MASKED WITH DEFAULT PRIMARY KEY, a text MASKED WITH mask_outer(1, 2, '#'), b timestamp MASKED WITH mask_replace('2020-01-01'), c blob MASKED WITH mask_replace(0xab), d list<int> MASKED WITH mask_null(), f blob MASKED WITH mask_hash('MD5'), g double MASKED WITH mask_replace(1e10), h boolean MASKED WITH mask_replace(true), i date MASKED WITH mask_replace('2020-01-01'), j inet MASKED WITH mask_replace('1.2.3.4'), n time MASKED WITH mask_replace('01:02:03'), o duration MASKED WITH mask_replace(1h), p decimal MASKED WITH mask_replace(1e10), q text MASKED WITH mask_replace('null'), back int MASKED WITH mask_null()) WITH ID = 5a1c395e-b41f-11e5-9f22-ba0be0483c1b;
----
created table ks.masked

ALTER TABLE masked DROP back USING TIMESTAMP 1000;
----
updated table ks.masked

ALTER TABLE masked ADD back int MASKED WITH DEFAULT;
----
updated table ks.masked

DESCRIBE masked WITH INTERNALS;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'table' | 'masked' | 'CREATE TABLE ks.masked (\n
        k int MASKED WITH system.mask_default() PRIMARY KEY,\n
        a text MASKED WITH system.mask_outer(1, 2, ''#''),\n
        b timestamp MASKED WITH system.mask_replace(''2020-01-01T00:00:00.000Z''),\n
        c blob MASKED WITH system.mask_replace(0xab),\n
        f blob MASKED WITH system.mask_hash(''MD5''),\n
        g double MASKED WITH system.mask_replace(1.0E10),\n
        h boolean MASKED WITH system.mask_replace(true),\n
        i date MASKED WITH system.mask_replace(''2020-01-01''),\n
        j inet MASKED WITH system.mask_replace(''1.2.3.4''),\n
        n time MASKED WITH system.mask_replace(''01:02:03.000000000''),\n
        o duration MASKED WITH system.mask_replace(1h),\n
        p decimal MASKED WITH system.mask_replace(1E+10),\n
        q text MASKED WITH system.mask_replace(''null''),\n
        d list<int> MASKED WITH system.mask_null(),\n
        back int MASKED WITH system.mask_null()\n
    ) WITH ID = 5a1c395e-b41f-11e5-9f22-ba0be0483c1b\n
        AND additional_write_policy = ''99p''\n
        AND allow_auto_snapshot = true\n
        AND bloom_filter_fp_chance = 0.01\n
        AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n
        AND cdc = false\n
        AND comment = ''''\n
        AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n
        AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n
        AND memtable = ''default''\n
        AND crc_check_chance = 1.0\n
        AND default_time_to_live = 0\n
        AND extensions = {}\n
        AND gc_grace_seconds = 864000\n
        AND incremental_backups = true\n
        AND max_index_interval = 2048\n
        AND memtable_flush_period_in_ms = 0\n
        AND min_index_interval = 128\n
        AND read_repair = ''BLOCKING''\n
        AND speculative_retry = ''99p'';\n
    ALTER TABLE ks.masked DROP back USING TIMESTAMP 1000;\n
    ALTER TABLE ks.masked ADD back int MASKED WITH system.mask_default();'
(1 row)

SELECT * FROM system_schema.column_masks WHERE keyspace_name = 'ks';
----
keyspace_name text | table_name text | column_name text | function_argument_nulls list<boolean> | function_argument_types list<text> | function_argument_values list<text> | function_keyspace text | function_name text
'ks' | 'Some' | 'k' | [] | [] | [] | 'system' | 'mask_default'
'ks' | 'everything' | 'k' | [] | [] | [] | 'system' | 'mask_default'
'ks' | 'everything' | 'w' | [false, true] | ['int', 'int'] | ['1', ''] | 'system' | 'mask_inner'
'ks' | 'masked' | 'a' | [false, false, false] | ['int', 'int', 'text'] | ['1', '2', '#'] | 'system' | 'mask_outer'
'ks' | 'masked' | 'b' | [false] | ['timestamp'] | ['2020-01-01T00:00:00.000Z'] | 'system' | 'mask_replace'
'ks' | 'masked' | 'back' | [] | [] | [] | 'system' | 'mask_default'
'ks' | 'masked' | 'c' | [false] | ['blob'] | ['ab'] | 'system' | 'mask_replace'
'ks' | 'masked' | 'd' | [] | [] | [] | 'system' | 'mask_null'
'ks' | 'masked' | 'f' | [false] | ['text'] | ['MD5'] | 'system' | 'mask_hash'
'ks' | 'masked' | 'g' | [false] | ['double'] | ['1.0E10'] | 'system' | 'mask_replace'
'ks' | 'masked' | 'h' | [false] | ['boolean'] | ['true'] | 'system' | 'mask_replace'
'ks' | 'masked' | 'i' | [false] | ['date'] | ['2020-01-01'] | 'system' | 'mask_replace'
'ks' | 'masked' | 'j' | [false] | ['inet'] | ['1.2.3.4'] | 'system' | 'mask_replace'
'ks' | 'masked' | 'k' | [] | [] | [] | 'system' | 'mask_default'
'ks' | 'masked' | 'n' | [false] | ['time'] | ['01:02:03.000000000'] | 'system' | 'mask_replace'
'ks' | 'masked' | 'o' | [false] | ['duration'] | ['1h'] | 'system' | 'mask_replace'
'ks' | 'masked' | 'p' | [false] | ['decimal'] | ['1E+10'] | 'system' | 'mask_replace'
'ks' | 'masked' | 'q' | [false] | ['text'] | ['null'] | 'system' | 'mask_replace'
'ks' | 'u' | 'k' | [] | [] | [] | 'system' | 'mask_default'
'ks' | 'u' | 'w' | [false, true] | ['int', 'int'] | ['1', ''] | 'system' | 'mask_inner'
(20 rows)
