# A compact table has hidden columns, which take the first names that are free.
CREATE TABLE a (k int PRIMARY KEY, v int, w int) WITH COMPACT STORAGE;
----
created table ks.a

CREATE TABLE b (k int, c int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
----
created table ks.b

CREATE TABLE c (k int, c int, v int, PRIMARY KEY (k, c)) WITH COMPACT STORAGE AND CLUSTERING ORDER BY (c DESC);
----
created table ks.c

CREATE TABLE d (k int, c int, d int, v counter, PRIMARY KEY (k, c, d)) WITH COMPACT STORAGE;
----
created table ks.d

CREATE TABLE e (k int, j int, v counter, PRIMARY KEY ((k, j))) WITH COMPACT STORAGE;
----
created table ks.e

CREATE TABLE f (k int PRIMARY KEY, column1 int, value int, value1 int) WITH COMPACT STORAGE;
----
created table ks.f

CREATE TABLE g (k int, value int, PRIMARY KEY (k, value)) WITH COMPACT STORAGE;
----
created table ks.g

CREATE INDEX ON a (v);
----
updated table ks.a

SELECT table_name, flags FROM system_schema.tables WHERE keyspace_name = 'ks';
----
table_name text | flags set<text>
'a' | {}
'b' | {'dense'}
'c' | {'dense'}
'd' | {'compound', 'counter', 'dense'}
'e' | {'counter'}
'f' | {}
'g' | {'dense'}
(7 rows)

SELECT table_name, column_name, kind, position, clustering_order, type FROM system_schema.columns WHERE keyspace_name = 'ks';
----
table_name text | column_name text | kind text | position int | clustering_order text | type text
'a' | 'column1' | 'clustering' | 0 | 'asc' | 'text'
'a' | 'k' | 'partition_key' | 0 | 'none' | 'int'
'a' | 'v' | 'static' | -1 | 'none' | 'int'
'a' | 'value' | 'regular' | -1 | 'none' | 'blob'
'a' | 'w' | 'static' | -1 | 'none' | 'int'
'b' | 'c' | 'clustering' | 0 | 'asc' | 'int'
'b' | 'k' | 'partition_key' | 0 | 'none' | 'int'
'b' | 'value' | 'regular' | -1 | 'none' | 'empty'
'c' | 'c' | 'clustering' | 0 | 'desc' | 'int'
'c' | 'k' | 'partition_key' | 0 | 'none' | 'int'
'c' | 'v' | 'regular' | -1 | 'none' | 'int'
'd' | 'c' | 'clustering' | 0 | 'asc' | 'int'
'd' | 'd' | 'clustering' | 1 | 'asc' | 'int'
'd' | 'k' | 'partition_key' | 0 | 'none' | 'int'
'd' | 'v' | 'regular' | -1 | 'none' | 'counter'
'e' | 'column1' | 'clustering' | 0 | 'asc' | 'text'
'e' | 'j' | 'partition_key' | 1 | 'none' | 'int'
'e' | 'k' | 'partition_key' | 0 | 'none' | 'int'
'e' | 'v' | 'static' | -1 | 'none' | 'counter'
'e' | 'value' | 'regular' | -1 | 'none' | 'counter'
'f' | 'column1' | 'static' | -1 | 'none' | 'int'
'f' | 'column2' | 'clustering' | 0 | 'asc' | 'text'
'f' | 'k' | 'partition_key' | 0 | 'none' | 'int'
'f' | 'value' | 'static' | -1 | 'none' | 'int'
'f' | 'value1' | 'static' | -1 | 'none' | 'int'
'f' | 'value2' | 'regular' | -1 | 'none' | 'blob'
'g' | 'k' | 'partition_key' | 0 | 'none' | 'int'
'g' | 'value' | 'clustering' | 0 | 'asc' | 'int'
'g' | 'value1' | 'regular' | -1 | 'none' | 'empty'
(29 rows)

SELECT * FROM system_schema.indexes WHERE keyspace_name = 'ks';
----
keyspace_name text | table_name text | index_name text | kind text | options map<text, text>
'ks' | 'a' | 'a_v_idx' | 'COMPOSITES' | {'target': 'v'}
(1 row)

DESCRIBE a;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'table' | 'a' | '/*\n
    Warning: Table ks.a omitted because it has constructs not compatible with CQL (was created via legacy API).\n
    Approximate structure, for reference:\n
    (this should not be used to reproduce this schema)\n
    \n
    CREATE TABLE ks.a (\n
        k int,\n
        v int,\n
        w int,\n
        PRIMARY KEY (k)\n
    ) WITH COMPACT STORAGE\n
        AND CLUSTERING ORDER BY (column1 ASC)\n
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
    */'
'ks' | 'index' | 'a_v_idx' | 'CREATE INDEX a_v_idx ON ks.a (v);'
(2 rows)

DESCRIBE b;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'table' | 'b' | '/*\n
    Warning: Table ks.b omitted because it has constructs not compatible with CQL (was created via legacy API).\n
    Approximate structure, for reference:\n
    (this should not be used to reproduce this schema)\n
    \n
    CREATE TABLE ks.b (\n
        k int,\n
        c int,\n
        PRIMARY KEY (k, c)\n
    ) WITH COMPACT STORAGE\n
        AND CLUSTERING ORDER BY (c ASC)\n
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
    */'
(1 row)

DESCRIBE c;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'table' | 'c' | '/*\n
    Warning: Table ks.c omitted because it has constructs not compatible with CQL (was created via legacy API).\n
    Approximate structure, for reference:\n
    (this should not be used to reproduce this schema)\n
    \n
    CREATE TABLE ks.c (\n
        k int,\n
        c int,\n
        v int,\n
        PRIMARY KEY (k, c)\n
    ) WITH COMPACT STORAGE\n
        AND CLUSTERING ORDER BY (c DESC)\n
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
    */'
(1 row)

DESCRIBE f;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'table' | 'f' | '/*\n
    Warning: Table ks.f omitted because it has constructs not compatible with CQL (was created via legacy API).\n
    Approximate structure, for reference:\n
    (this should not be used to reproduce this schema)\n
    \n
    CREATE TABLE ks.f (\n
        k int,\n
        column1 int,\n
        value int,\n
        value1 int,\n
        PRIMARY KEY (k)\n
    ) WITH COMPACT STORAGE\n
        AND CLUSTERING ORDER BY (column2 ASC)\n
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
    */'
(1 row)
