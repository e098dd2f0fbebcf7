# Types come after those they use; listings go by name, whatever the case.
CREATE TYPE z (a int, "B b" list<int>);
----
created type ks.z

CREATE TYPE m (a int);
----
created type ks.m

CREATE TYPE b (a frozen<z>, t tuple<int, list<int>>, l frozen<list<frozen<m>>>, v vector<float, 2>);
----
created type ks.b

CREATE TYPE "C" (a frozen<b>);
----
created type ks.C

CREATE TYPE a ("select" text, v vector<frozen<m>, 2>);
----
created type ks.a

DESCRIBE KEYSPACE;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'keyspace' | 'ks' | 'CREATE KEYSPACE ks WITH replication = {''class'': ''SimpleStrategy'', ''replication_factor'': ''1''}  AND durable_writes = true;'
'ks' | 'type' | 'z' | 'CREATE TYPE ks.z (\n
        a int,\n
        "B b" list<int>\n
    );'
'ks' | 'type' | 'm' | 'CREATE TYPE ks.m (\n
        a int\n
    );'
'ks' | 'type' | 'b' | 'CREATE TYPE ks.b (\n
        a frozen<z>,\n
        t frozen<tuple<int, frozen<list<int>>>>,\n
        l frozen<list<frozen<m>>>,\n
        v vector<float, 2>\n
    );'
'ks' | 'type' | '"C"' | 'CREATE TYPE ks."C" (\n
        a frozen<b>\n
    );'
'ks' | 'type' | 'a' | 'CREATE TYPE ks.a (\n
        "select" text,\n
        v vector<frozen<m>, 2>\n
    );'
(6 rows)

DESCRIBE TYPES;
----
keyspace_name text | type text | name text
'ks' | 'type' | 'a'
'ks' | 'type' | 'b'
'ks' | 'type' | '"C"'
'ks' | 'type' | 'm'
'ks' | 'type' | 'z'
(5 rows)

DESCRIBE TYPE "C";
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'type' | '"C"' | 'CREATE TYPE ks."C" (\n
        a frozen<b>\n
    );'
(1 row)

DESC TYPE ks.z WITH INTERNALS;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'type' | 'z' | 'CREATE TYPE ks.z (\n
        a int,\n
        "B b" list<int>\n
    );'
(1 row)

# Within static and regular columns, those of several cells come last.
CREATE TABLE t (k int, "K2" text, c int, d text, s int static, ss set<int> static, z m, fz frozen<z>, m map<text, int>, x int, y text, tt tuple<int, z>, "a""b" int, PRIMARY KEY ((k, "K2"), c, d)) WITH CLUSTERING ORDER BY (c DESC, d ASC) AND comment = 'it''s' AND cdc = true AND allow_auto_snapshot = false AND incremental_backups = false AND bloom_filter_fp_chance = 0.0001 AND compression = {'enabled': false} AND speculative_retry = '10ms' AND read_repair = 'none' AND compaction = {'class': 'LeveledCompactionStrategy', 'sstable_size_in_mb': 20} AND caching = {'rows_per_partition': 5} AND default_time_to_live = 60;
----
created table ks.t

CREATE INDEX ON t (keys(m));
----
updated table ks.t

CREATE INDEX ON t (ss);
----
updated table ks.t

CREATE INDEX "Zi" ON t (c);
----
updated table ks.t

CREATE INDEX ai ON t (y) USING 'sai' WITH OPTIONS = {'case_sensitive': 'false', 'ascii': 'true'};
----
updated table ks.t

CREATE CUSTOM INDEX bi ON t (x) USING 'StorageAttachedIndex';
----
updated table ks.t

DESCRIBE TABLE t;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'table' | 't' | 'CREATE TABLE ks.t (\n
        k int,\n
        "K2" text,\n
        c int,\n
        d text,\n
        s int static,\n
        ss set<int> static,\n
        "a""b" int,\n
        fz frozen<z>,\n
        tt frozen<tuple<int, frozen<z>>>,\n
        x int,\n
        y text,\n
        m map<text, int>,\n
        z m,\n
        PRIMARY KEY ((k, "K2"), c, d)\n
    ) WITH CLUSTERING ORDER BY (c DESC, d ASC)\n
        AND additional_write_policy = ''99p''\n
        AND allow_auto_snapshot = false\n
        AND bloom_filter_fp_chance = 1.0E-4\n
        AND caching = {''keys'': ''NONE'', ''rows_per_partition'': ''5''}\n
        AND cdc = true\n
        AND comment = ''it''''s''\n
        AND compaction = {''class'': ''org.apache.cassandra.db.compaction.LeveledCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4'', ''sstable_size_in_mb'': ''20''}\n
        AND compression = {''enabled'': ''false''}\n
        AND memtable = ''default''\n
        AND crc_check_chance = 1.0\n
        AND default_time_to_live = 60\n
        AND extensions = {}\n
        AND gc_grace_seconds = 864000\n
        AND incremental_backups = false\n
        AND max_index_interval = 2048\n
        AND memtable_flush_period_in_ms = 0\n
        AND min_index_interval = 128\n
        AND read_repair = ''NONE''\n
        AND speculative_retry = ''10ms'';'
'ks' | 'index' | 'ai' | 'CREATE CUSTOM INDEX ai ON ks.t (y) USING ''sai'' WITH OPTIONS = {''ascii'': ''true'', ''case_sensitive'': ''false''};'
'ks' | 'index' | 'bi' | 'CREATE CUSTOM INDEX bi ON ks.t (x) USING ''StorageAttachedIndex'';'
'ks' | 'index' | 't_m_idx' | 'CREATE INDEX t_m_idx ON ks.t (keys(m));'
'ks' | 'index' | 't_ss_idx' | 'CREATE INDEX t_ss_idx ON ks.t (values(ss));'
'ks' | 'index' | '"Zi"' | 'CREATE INDEX "Zi" ON ks.t (c);'
(6 rows)

DESCRIBE ai;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'index' | 'ai' | 'CREATE CUSTOM INDEX ai ON ks.t (y) USING ''sai'' WITH OPTIONS = {''ascii'': ''true'', ''case_sensitive'': ''false''};'
(1 row)

DESCRIBE INDEX ks."Zi" WITH INTERNALS;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'index' | '"Zi"' | 'CREATE INDEX "Zi" ON ks.t (c);'
(1 row)

CREATE TABLE "Only" (k int PRIMARY KEY) WITH ID = 5a1c395e-b41f-11e5-9f22-ba0be0483c18;
----
created table ks.Only

DESCRIBE "Only" WITH INTERNALS;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'table' | '"Only"' | 'CREATE TABLE ks."Only" (\n
        k int PRIMARY KEY\n
    ) WITH ID = 5a1c395e-b41f-11e5-9f22-ba0be0483c18\n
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
(1 row)

CREATE TABLE counts (k int, c int, n counter, PRIMARY KEY (k, c));
----
created table ks.counts

DESCRIBE ks.counts;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'table' | 'counts' | 'CREATE TABLE ks.counts (\n
        k int,\n
        c int,\n
        n counter,\n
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
(1 row)

DESCRIBE TABLES;
----
keyspace_name text | type text | name text
'ks' | 'table' | 'counts'
'ks' | 'table' | '"Only"'
'ks' | 'table' | 't'
(3 rows)

@page 2
DESCRIBE TABLES;
----
keyspace_name text | type text | name text
'ks' | 'table' | 'counts'
'ks' | 'table' | '"Only"'
(more)
'ks' | 'table' | 't'
(3 rows)

@page 1
DESCRIBE TABLES;
----
keyspace_name text | type text | name text
'ks' | 'table' | 'counts'
(more)
'ks' | 'table' | '"Only"'
(more)
'ks' | 'table' | 't'
(more)
(3 rows)

@page 3
DESCRIBE TABLES;
----
keyspace_name text | type text | name text
'ks' | 'table' | 'counts'
'ks' | 'table' | '"Only"'
'ks' | 'table' | 't'
(more)
(3 rows)

@prepare
DESCRIBE TYPES;
----
prepared ()

DESCRIBE FUNCTIONS;
----
keyspace_name text | type text | name text
(0 rows)

DESCRIBE AGGREGATES;
----
keyspace_name text | type text | name text
(0 rows)

# Dropped columns show only with the internals, user types as tuples.
CREATE TABLE d (k int, c int, a int, b int, zz int, q int, long_name int, "X y" int, "é" int, s int static, u frozen<z>, l list<frozen<m>>, mm map<int, frozen<m>>, v vector<frozen<m>, 2>, kept int, PRIMARY KEY (k, c)) WITH ID = 5a1c395e-b41f-11e5-9f22-ba0be0483c19;
----
created table ks.d

ALTER TABLE d DROP (a, b, zz, q, long_name, "X y", "é") USING TIMESTAMP 1234567;
----
updated table ks.d

ALTER TABLE d DROP (s, u, l, mm, v) USING TIMESTAMP 2000;
----
updated table ks.d

ALTER TABLE d ADD q int;
----
updated table ks.d

DESCRIBE TABLE d;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'table' | 'd' | 'CREATE TABLE ks.d (\n
        k int,\n
        c int,\n
        kept int,\n
        q int,\n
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
(1 row)

@differs the order of dropped columns follows the size that a Java hash map had after earlier changes
DESCRIBE TABLE d WITH INTERNALS;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'table' | 'd' | 'CREATE TABLE ks.d (\n
        k int,\n
        c int,\n
        kept int,\n
        a int,\n
        b int,\n
        zz int,\n
        mm map<int, frozen<tuple<int>>>,\n
        "é" int,\n
        long_name int,\n
        l list<frozen<tuple<int>>>,\n
        q int,\n
        "X y" int,\n
        s int static,\n
        u frozen<tuple<int, frozen<list<int>>>>,\n
        v vector<frozen<m>, 2>,\n
        PRIMARY KEY (k, c)\n
    ) WITH ID = 5a1c395e-b41f-11e5-9f22-ba0be0483c19\n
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
    ALTER TABLE ks.d DROP a USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP b USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP zz USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP mm USING TIMESTAMP 2000;\n
    ALTER TABLE ks.d DROP "é" USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP long_name USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP l USING TIMESTAMP 2000;\n
    ALTER TABLE ks.d DROP q USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d ADD q int;\n
    ALTER TABLE ks.d DROP "X y" USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP s USING TIMESTAMP 2000;\n
    ALTER TABLE ks.d DROP u USING TIMESTAMP 2000;\n
    ALTER TABLE ks.d DROP v USING TIMESTAMP 2000;'
(1 row)
---- ringlet
keyspace_name text | type text | name text | create_statement text
'ks' | 'table' | 'd' | 'CREATE TABLE ks.d (\n
        k int,\n
        c int,\n
        kept int,\n
        a int,\n
        q int,\n
        b int,\n
        zz int,\n
        mm map<int, frozen<tuple<int>>>,\n
        "X y" int,\n
        s int static,\n
        "é" int,\n
        u frozen<tuple<int, frozen<list<int>>>>,\n
        v vector<frozen<m>, 2>,\n
        long_name int,\n
        l list<frozen<tuple<int>>>,\n
        PRIMARY KEY (k, c)\n
    ) WITH ID = 5a1c395e-b41f-11e5-9f22-ba0be0483c19\n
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
    ALTER TABLE ks.d DROP a USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP q USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d ADD q int;\n
    ALTER TABLE ks.d DROP b USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP zz USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP mm USING TIMESTAMP 2000;\n
    ALTER TABLE ks.d DROP "X y" USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP s USING TIMESTAMP 2000;\n
    ALTER TABLE ks.d DROP "é" USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP u USING TIMESTAMP 2000;\n
    ALTER TABLE ks.d DROP v USING TIMESTAMP 2000;\n
    ALTER TABLE ks.d DROP long_name USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP l USING TIMESTAMP 2000;'
(1 row)

ALTER TABLE d DROP kept USING TIMESTAMP 3000;
----
updated table ks.d

DESCRIBE TABLE d WITH INTERNALS;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'table' | 'd' | 'CREATE TABLE ks.d (\n
        k int,\n
        c int,\n
        a int,\n
        b int,\n
        zz int,\n
        mm map<int, frozen<tuple<int>>>,\n
        "é" int,\n
        kept int,\n
        long_name int,\n
        l list<frozen<tuple<int>>>,\n
        q int,\n
        "X y" int,\n
        s int static,\n
        u frozen<tuple<int, frozen<list<int>>>>,\n
        v vector<frozen<m>, 2>,\n
        PRIMARY KEY (k, c)\n
    ) WITH ID = 5a1c395e-b41f-11e5-9f22-ba0be0483c19\n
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
    ALTER TABLE ks.d DROP a USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP b USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP zz USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP mm USING TIMESTAMP 2000;\n
    ALTER TABLE ks.d DROP "é" USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP kept USING TIMESTAMP 3000;\n
    ALTER TABLE ks.d DROP long_name USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP l USING TIMESTAMP 2000;\n
    ALTER TABLE ks.d DROP q USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d ADD q int;\n
    ALTER TABLE ks.d DROP "X y" USING TIMESTAMP 1234567;\n
    ALTER TABLE ks.d DROP s USING TIMESTAMP 2000;\n
    ALTER TABLE ks.d DROP u USING TIMESTAMP 2000;\n
    ALTER TABLE ks.d DROP v USING TIMESTAMP 2000;'
(1 row)

CREATE KEYSPACE ks2 WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1} AND durable_writes = false;
----
created keyspace ks2

CREATE TYPE ks2.p (x int);
----
created type ks2.p

DESCRIBE ONLY KEYSPACE ks2;
----
keyspace_name text | type text | name text | create_statement text
'ks2' | 'keyspace' | 'ks2' | 'CREATE KEYSPACE ks2 WITH replication = {''class'': ''NetworkTopologyStrategy'', ''datacenter1'': ''1''}  AND durable_writes = false;'
(1 row)

DESCRIBE ks2;
----
keyspace_name text | type text | name text | create_statement text
'ks2' | 'keyspace' | 'ks2' | 'CREATE KEYSPACE ks2 WITH replication = {''class'': ''NetworkTopologyStrategy'', ''datacenter1'': ''1''}  AND durable_writes = false;'
'ks2' | 'type' | 'p' | 'CREATE TYPE ks2.p (\n
        x int\n
    );'
(2 rows)

DESCRIBE ONLY KEYSPACE;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'keyspace' | 'ks' | 'CREATE KEYSPACE ks WITH replication = {''class'': ''SimpleStrategy'', ''replication_factor'': ''1''}  AND durable_writes = true;'
(1 row)

@mask range_ownership
DESCRIBE CLUSTER;
----
cluster text | partitioner text | snitch text | range_ownership map<text, list<text>>
'Test Cluster' | 'Murmur3Partitioner' | 'DynamicEndpointSnitch' | *
(1 row)

# Refusals.
DESCRIBE z;
----
error Invalid (0x2200): 'z' not found in keyspace 'ks'

DESCRIBE "No";
----
error Invalid (0x2200): 'No' not found in keyspace 'ks'

DESCRIBE nowhere.t;
----
error Invalid (0x2200): 'nowhere' not found in keyspaces

DESCRIBE ks.ks;
----
error Invalid (0x2200): 'ks' not found in keyspace 'ks'

DESCRIBE KEYSPACE nowhere;
----
error Invalid (0x2200): 'nowhere' not found in keyspaces

DESCRIBE ONLY KEYSPACE nowhere;
----
error Invalid (0x2200): 'nowhere' not found in keyspaces

DESCRIBE TABLE ai;
----
error Invalid (0x2200): Table 'ai' not found in keyspace 'ks'

DESCRIBE TABLE nowhere.t;
----
error Invalid (0x2200): 'nowhere' not found in keyspaces

DESCRIBE INDEX t;
----
error Invalid (0x2200): Table for existing index 't' not found in 'ks'

DESCRIBE MATERIALIZED VIEW t;
----
error Invalid (0x2200): Materialized view 't' not found in 'ks'

DESCRIBE TYPE t;
----
error Invalid (0x2200): User defined type 't' not found in 'ks'

DESCRIBE TYPE nowhere.t;
----
error Invalid (0x2200): 'nowhere' not found in keyspaces

DESCRIBE FUNCTION f;
----
error Invalid (0x2200): User defined function 'f' not found in 'ks'

DESCRIBE FUNCTION system.now;
----
error Invalid (0x2200): User defined function 'now' not found in 'system'

DESCRIBE AGGREGATE nowhere.f;
----
error Invalid (0x2200): 'nowhere' not found in keyspaces

DESCRIBE AGGREGATE f;
----
error Invalid (0x2200): User defined aggregate 'f' not found in 'ks'

@prepare
DESCRIBE TABLE missing;
----
prepared ()

# Cassandra's own keyspaces.
DESCRIBE ONLY KEYSPACE system;
----
keyspace_name text | type text | name text | create_statement text
'system' | 'keyspace' | 'system' | 'CREATE KEYSPACE system WITH replication = {''class'': ''LocalStrategy''}  AND durable_writes = true;'
(1 row)

DESCRIBE ONLY KEYSPACE system_views;
----
keyspace_name text | type text | name text | create_statement text
'system_views' | 'keyspace' | 'system_views' | '/*\n
    Warning: Keyspace system_views is a virtual keyspace and cannot be recreated with CQL.\n
    Structure, for reference:\n
    VIRTUAL KEYSPACE system_views;\n
    */'
(1 row)

DESCRIBE system_virtual_schema WITH INTERNALS;
----
keyspace_name text | type text | name text | create_statement text
'system_virtual_schema' | 'keyspace' | 'system_virtual_schema' | '/*\n
    Warning: Keyspace system_virtual_schema is a virtual keyspace and cannot be recreated with CQL.\n
    Structure, for reference:\n
    VIRTUAL KEYSPACE system_virtual_schema;\n
    */'
'system_virtual_schema' | 'table' | 'columns' | '/*\n
    Warning: Table system_virtual_schema.columns is a virtual table and cannot be recreated with CQL.\n
    Structure, for reference:\n
    VIRTUAL TABLE system_virtual_schema.columns (\n
        keyspace_name text,\n
        table_name text,\n
        column_name text,\n
        clustering_order text,\n
        column_name_bytes blob,\n
        kind text,\n
        position int,\n
        type text,\n
        PRIMARY KEY (keyspace_name, table_name, column_name)\n
    ) WITH ID = d30576e9-02a9-3735-8daf-ab45e4980183\n
        AND CLUSTERING ORDER BY (table_name ASC, column_name ASC)\n
        AND comment = ''virtual column definitions'';\n
    */'
'system_virtual_schema' | 'table' | 'keyspaces' | '/*\n
    Warning: Table system_virtual_schema.keyspaces is a virtual table and cannot be recreated with CQL.\n
    Structure, for reference:\n
    VIRTUAL TABLE system_virtual_schema.keyspaces (\n
        keyspace_name text PRIMARY KEY\n
    ) WITH ID = 8943287a-b42b-3f26-a2b2-31a1a8cb2a9a\n
        AND comment = ''virtual keyspace definitions'';\n
    */'
'system_virtual_schema' | 'table' | 'tables' | '/*\n
    Warning: Table system_virtual_schema.tables is a virtual table and cannot be recreated with CQL.\n
    Structure, for reference:\n
    VIRTUAL TABLE system_virtual_schema.tables (\n
        keyspace_name text,\n
        table_name text,\n
        comment text,\n
        PRIMARY KEY (keyspace_name, table_name)\n
    ) WITH ID = de8b2957-3de1-3570-8793-6dcbce2e5d6e\n
        AND CLUSTERING ORDER BY (table_name ASC)\n
        AND comment = ''virtual table definitions'';\n
    */'
(4 rows)

DESCRIBE TABLE system.local WITH INTERNALS;
----
keyspace_name text | type text | name text | create_statement text
'system' | 'table' | 'local' | 'CREATE TABLE system.local (\n
        key text PRIMARY KEY,\n
        bootstrapped text,\n
        broadcast_address inet,\n
        broadcast_port int,\n
        cluster_name text,\n
        cql_version text,\n
        data_center text,\n
        gossip_generation int,\n
        host_id uuid,\n
        listen_address inet,\n
        listen_port int,\n
        native_protocol_version text,\n
        partitioner text,\n
        rack text,\n
        release_version text,\n
        rpc_address inet,\n
        rpc_port int,\n
        schema_version uuid,\n
        tokens set<text>,\n
        truncated_at map<uuid, blob>,\n
        thrift_version text\n
    ) WITH ID = 7ad54392-bcdd-35a6-8417-4e047860b377\n
        AND additional_write_policy = ''99p''\n
        AND allow_auto_snapshot = true\n
        AND bloom_filter_fp_chance = 0.01\n
        AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n
        AND cdc = false\n
        AND comment = ''information about the local node''\n
        AND compaction = {''class'': ''org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n
        AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n
        AND memtable = ''default''\n
        AND crc_check_chance = 1.0\n
        AND default_time_to_live = 0\n
        AND extensions = {}\n
        AND gc_grace_seconds = 0\n
        AND incremental_backups = true\n
        AND max_index_interval = 2048\n
        AND memtable_flush_period_in_ms = 3600000\n
        AND min_index_interval = 128\n
        AND read_repair = ''BLOCKING''\n
        AND speculative_retry = ''99p'';\n
    ALTER TABLE system.local DROP thrift_version USING TIMESTAMP 9223372036854775807;'
(1 row)

DESCRIBE system.paxos;
----
keyspace_name text | type text | name text | create_statement text
'system' | 'table' | 'paxos' | 'CREATE TABLE system.paxos (\n
        row_key blob,\n
        cf_id uuid,\n
        in_progress_ballot timeuuid,\n
        in_progress_read_ballot timeuuid,\n
        most_recent_commit blob,\n
        most_recent_commit_at timeuuid,\n
        most_recent_commit_version int,\n
        proposal blob,\n
        proposal_ballot timeuuid,\n
        proposal_version int,\n
        PRIMARY KEY (row_key, cf_id)\n
    ) WITH CLUSTERING ORDER BY (cf_id ASC)\n
        AND additional_write_policy = ''99p''\n
        AND allow_auto_snapshot = true\n
        AND bloom_filter_fp_chance = 0.01\n
        AND caching = {''keys'': ''ALL'', ''rows_per_partition'': ''NONE''}\n
        AND cdc = false\n
        AND comment = ''in-progress paxos proposals''\n
        AND compaction = {''class'': ''org.apache.cassandra.db.compaction.LeveledCompactionStrategy'', ''max_threshold'': ''32'', ''min_threshold'': ''4''}\n
        AND compression = {''chunk_length_in_kb'': ''16'', ''class'': ''org.apache.cassandra.io.compress.LZ4Compressor''}\n
        AND memtable = ''default''\n
        AND crc_check_chance = 1.0\n
        AND default_time_to_live = 0\n
        AND extensions = {}\n
        AND gc_grace_seconds = 0\n
        AND incremental_backups = true\n
        AND max_index_interval = 2048\n
        AND memtable_flush_period_in_ms = 3600000\n
        AND min_index_interval = 128\n
        AND read_repair = ''BLOCKING''\n
        AND speculative_retry = ''99p'';'
'system' | 'index' | '"PaxosUncommittedIndex"' | 'CREATE CUSTOM INDEX "PaxosUncommittedIndex" ON system.paxos () USING ''org.apache.cassandra.service.paxos.uncommitted.PaxosUncommittedIndex'';'
(2 rows)

DESCRIBE system_views.missing;
----
error Invalid (0x2200): 'missing' not found in keyspace 'system_views'

USE system;
----
using system

DESCRIBE TABLES;
----
keyspace_name text | type text | name text
'system' | 'table' | 'available_ranges'
'system' | 'table' | 'available_ranges_v2'
'system' | 'table' | 'batches'
'system' | 'table' | 'built_views'
'system' | 'table' | 'compaction_history'
'system' | 'table' | '"IndexInfo"'
'system' | 'table' | 'local'
'system' | 'table' | 'paxos'
'system' | 'table' | 'paxos_repair_history'
'system' | 'table' | 'peer_events'
'system' | 'table' | 'peer_events_v2'
'system' | 'table' | 'peers'
'system' | 'table' | 'peers_v2'
'system' | 'table' | 'prepared_statements'
'system' | 'table' | 'repairs'
'system' | 'table' | 'size_estimates'
'system' | 'table' | 'sstable_activity'
'system' | 'table' | 'sstable_activity_v2'
'system' | 'table' | 'table_estimates'
'system' | 'table' | 'top_partitions'
'system' | 'table' | 'transferred_ranges'
'system' | 'table' | 'transferred_ranges_v2'
'system' | 'table' | 'view_builds_in_progress'
(23 rows)

DESCRIBE CLUSTER;
----
cluster text | partitioner text | snitch text
'Test Cluster' | 'Murmur3Partitioner' | 'DynamicEndpointSnitch'
(1 row)
