CREATE TYPE "P" (x int, "Y y" list<text>);
----
created type ks.P

CREATE TYPE q (p frozen<"P">, t tuple<int, set<int>>);
----
created type ks.q

CREATE TABLE t (k int, j text, c int, d text, s int static, m map<text, frozen<"P">>, v vector<float, 3>, gone list<frozen<"P">>, gone_static int static, PRIMARY KEY ((k, j), c, d)) WITH CLUSTERING ORDER BY (c DESC, d ASC) AND ID = 5a1c395e-b41f-11e5-9f22-ba0be0483c1c AND cdc = true AND allow_auto_snapshot = false AND incremental_backups = false AND comment = 'noted' AND gc_grace_seconds = 5;
----
created table ks.t

CREATE TABLE n (k int PRIMARY KEY, n counter) WITH ID = 5a1c395e-b41f-11e5-9f22-ba0be0483c1d;
----
created table ks.n

CREATE INDEX ON t (entries(m));
----
updated table ks.t

CREATE INDEX near ON t (v) USING 'sai' WITH OPTIONS = {'similarity_function': 'euclidean'};
----
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
updated table ks.t

ALTER TABLE t DROP (gone, gone_static) USING TIMESTAMP 1234567;
----
updated table ks.t

SELECT * FROM system_schema.keyspaces WHERE keyspace_name = 'ks';
----
keyspace_name text | durable_writes boolean | replication map<text, text>
'ks' | true | {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '1'}
(1 row)

SELECT * FROM system_schema.tables WHERE keyspace_name = 'ks';
----
keyspace_name text | table_name text | additional_write_policy text | allow_auto_snapshot boolean | bloom_filter_fp_chance double | caching map<text, text> | cdc boolean | comment text | compaction map<text, text> | compression map<text, text> | crc_check_chance double | dclocal_read_repair_chance double | default_time_to_live int | extensions map<text, blob> | flags set<text> | gc_grace_seconds int | id uuid | incremental_backups boolean | max_index_interval int | memtable text | memtable_flush_period_in_ms int | min_index_interval int | read_repair text | read_repair_chance double | speculative_retry text
'ks' | 'n' | '99p' | null | 0.01 | {'keys': 'ALL', 'rows_per_partition': 'NONE'} | null | '' | {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'max_threshold': '32', 'min_threshold': '4'} | {'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor'} | 1.0 | 0.0 | 0 | {} | {'compound', 'counter'} | 864000 | 5a1c395e-b41f-11e5-9f22-ba0be0483c1d | null | 2048 | null | 0 | 128 | 'BLOCKING' | 0.0 | '99p'
'ks' | 't' | '99p' | false | 0.01 | {'keys': 'ALL', 'rows_per_partition': 'NONE'} | null | 'noted' | {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'max_threshold': '32', 'min_threshold': '4'} | {'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor'} | 1.0 | 0.0 | 0 | {} | {'compound'} | 5 | 5a1c395e-b41f-11e5-9f22-ba0be0483c1c | false | 2048 | null | 0 | 128 | 'BLOCKING' | 0.0 | '99p'
(2 rows)

SELECT * FROM system_schema.columns WHERE keyspace_name = 'ks';
----
keyspace_name text | table_name text | column_name text | clustering_order text | column_name_bytes blob | kind text | position int | type text
'ks' | 'n' | 'k' | 'none' | 0x6b | 'partition_key' | 0 | 'int'
'ks' | 'n' | 'n' | 'none' | 0x6e | 'regular' | -1 | 'counter'
'ks' | 't' | 'c' | 'desc' | 0x63 | 'clustering' | 0 | 'int'
'ks' | 't' | 'd' | 'asc' | 0x64 | 'clustering' | 1 | 'text'
'ks' | 't' | 'j' | 'none' | 0x6a | 'partition_key' | 1 | 'text'
'ks' | 't' | 'k' | 'none' | 0x6b | 'partition_key' | 0 | 'int'
'ks' | 't' | 'm' | 'none' | 0x6d | 'regular' | -1 | 'map<text, frozen<"P">>'
'ks' | 't' | 's' | 'none' | 0x73 | 'static' | -1 | 'int'
'ks' | 't' | 'v' | 'none' | 0x76 | 'regular' | -1 | 'vector<float, 3>'
(9 rows)

SELECT * FROM system_schema.dropped_columns WHERE keyspace_name IN ('ks', 'system');
----
keyspace_name text | table_name text | column_name text | dropped_time timestamp | kind text | type text
'ks' | 't' | 'gone' | '1970-01-01T00:00:01.234Z' | 'regular' | 'list<frozen<tuple<int, frozen<list<text>>>>>'
'ks' | 't' | 'gone_static' | '1970-01-01T00:00:01.234Z' | 'static' | 'int'
'system' | 'local' | 'thrift_version' | 9223372036854775 | 'regular' | 'text'
(3 rows)

SELECT * FROM system_schema.indexes WHERE keyspace_name IN ('ks', 'system');
----
keyspace_name text | table_name text | index_name text | kind text | options map<text, text>
'ks' | 't' | 'near' | 'CUSTOM' | {'class_name': 'sai', 'similarity_function': 'euclidean', 'target': 'v'}
'ks' | 't' | 't_m_idx' | 'COMPOSITES' | {'target': 'entries(m)'}
'system' | 'paxos' | 'PaxosUncommittedIndex' | 'CUSTOM' | {'class_name': 'org.apache.cassandra.service.paxos.uncommitted.PaxosUncommittedIndex', 'target': ''}
(3 rows)

SELECT * FROM system_schema.types WHERE keyspace_name = 'ks';
----
keyspace_name text | type_name text | field_names list<text> | field_types list<text>
'ks' | 'P' | ['x', 'Y y'] | ['int', 'list<text>']
'ks' | 'q' | ['p', 't'] | ['frozen<"P">', 'frozen<tuple<int, frozen<set<int>>>>']
(2 rows)

SELECT * FROM system_schema.functions WHERE keyspace_name = 'ks';
----
keyspace_name text | function_name text | argument_types list<text> | argument_names list<text> | body text | called_on_null_input boolean | language text | return_type text
(0 rows)

SELECT * FROM system_schema.aggregates WHERE keyspace_name = 'ks';
----
keyspace_name text | aggregate_name text | argument_types list<text> | final_func text | initcond text | return_type text | state_func text | state_type text
(0 rows)

SELECT * FROM system_schema.triggers WHERE keyspace_name = 'ks';
----
keyspace_name text | table_name text | trigger_name text | options map<text, text>
(0 rows)

@bind ['ks', 'nowhere']
@page 1
SELECT table_name FROM system_schema.tables WHERE keyspace_name IN ?;
----
prepared (in(keyspace_name) list<text>)
returns (table_name text)
table_name text
'n'
(more)
't'
(more)
(2 rows)

# The tables follow each change.
ALTER TABLE n ADD more counter;
----
updated table ks.n

SELECT column_name FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'n';
----
column_name text
'k'
'more'
'n'
(3 rows)

DROP TABLE n;
----
dropped table ks.n

SELECT table_name FROM system_schema.tables WHERE keyspace_name = 'ks';
----
table_name text
't'
(1 row)

SELECT * FROM system_schema.keyspaces WHERE keyspace_name IN ('system', 'system_auth', 'system_distributed', 'system_schema', 'system_traces', 'system_views');
----
keyspace_name text | durable_writes boolean | replication map<text, text>
'system' | true | {'class': 'org.apache.cassandra.locator.LocalStrategy'}
'system_auth' | true | {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '1'}
'system_distributed' | true | {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '3'}
'system_schema' | true | {'class': 'org.apache.cassandra.locator.LocalStrategy'}
'system_traces' | true | {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '2'}
(5 rows)

SELECT keyspace_name, table_name, id, gc_grace_seconds, default_time_to_live, memtable_flush_period_in_ms FROM system_schema.tables WHERE keyspace_name IN ('system', 'system_auth', 'system_distributed', 'system_schema', 'system_traces');
----
keyspace_name text | table_name text | id uuid | gc_grace_seconds int | default_time_to_live int | memtable_flush_period_in_ms int
'system' | 'IndexInfo' | 9f5c6374-d485-3229-9a0a-5094af9ad1e3 | 0 | 0 | 3600000
'system' | 'available_ranges' | c539fcab-d65a-31d1-8133-d25605643ee3 | 0 | 0 | 3600000
'system' | 'available_ranges_v2' | 4224a088-2ac9-3d0c-889d-fbb5f0facda0 | 0 | 0 | 3600000
'system' | 'batches' | 919a4bc5-7a33-3573-b03e-13fc3f68b465 | 0 | 0 | 3600000
'system' | 'built_views' | 4b3c50a9-ea87-3d76-9101-6dbc9c38494a | 0 | 0 | 3600000
'system' | 'compaction_history' | b4dbb7b4-dc49-3fb5-b3bf-ce6e434832ca | 0 | 604800 | 3600000
'system' | 'local' | 7ad54392-bcdd-35a6-8417-4e047860b377 | 0 | 0 | 3600000
'system' | 'paxos' | b7b7f0c2-fd0a-3410-8c05-3ef614bb7c2d | 0 | 0 | 3600000
'system' | 'paxos_repair_history' | ecb86667-40b2-3316-bb91-e612c8047457 | 0 | 0 | 3600000
'system' | 'peer_events' | 59dfeaea-8db2-3341-91ef-109974d81484 | 0 | 0 | 3600000
'system' | 'peer_events_v2' | 0e65065f-e401-38ed-9507-b9213fae8d11 | 0 | 0 | 3600000
'system' | 'peers' | 37f71aca-7dc2-383b-a706-72528af04d4f | 0 | 0 | 3600000
'system' | 'peers_v2' | c4325fbb-8e5e-3baf-bd07-0f9250ed818e | 0 | 0 | 3600000
'system' | 'prepared_statements' | 18a9c257-6a0c-3841-ba71-8cd529849fef | 0 | 0 | 3600000
'system' | 'repairs' | a3d277d1-cfaf-36f5-a2a7-38d5eea9ad6a | 0 | 0 | 3600000
'system' | 'size_estimates' | 618f817b-005f-3678-b8a4-53f3930b8e86 | 0 | 0 | 3600000
'system' | 'sstable_activity' | 5a1ff267-ace0-3f12-8563-cfae6103c65e | 0 | 0 | 3600000
'system' | 'sstable_activity_v2' | 62efe31f-3be8-310c-8d29-8963439c1288 | 0 | 0 | 3600000
'system' | 'table_estimates' | 176c39cd-b93d-33a5-a218-8eb06a56f66e | 0 | 0 | 3600000
'system' | 'top_partitions' | 7e5a361c-317c-351f-b15f-ffd8afd3dd4b | 0 | 0 | 3600000
'system' | 'transferred_ranges' | 6cad20f7-d4f5-3af2-b6e2-0da33c6c1f83 | 0 | 0 | 3600000
'system' | 'transferred_ranges_v2' | 1ff78f1a-7df1-3a2a-a998-6f4932270af5 | 0 | 0 | 3600000
'system' | 'view_builds_in_progress' | 6c22df66-c3bd-3df6-b74d-21179c6a9fe9 | 0 | 0 | 3600000
'system_auth' | 'cidr_groups' | 9c48af00-13f6-3059-bb0e-8fcabba6eecb | 7776000 | 0 | 0
'system_auth' | 'cidr_permissions' | b8b43d5f-d6c0-331c-8f7d-765ea658f4c4 | 7776000 | 0 | 0
'system_auth' | 'identity_to_role' | 0bd47a48-d6ba-3c8e-b442-0f6349329bda | 7776000 | 0 | 0
'system_auth' | 'network_permissions' | d46780c2-2f1c-3db9-b4c1-b8d9fbc0cc23 | 7776000 | 0 | 0
'system_auth' | 'resource_role_permissons_index' | 5f2fbdad-91f1-3946-bd25-d5da3a5c35ec | 7776000 | 0 | 0
'system_auth' | 'role_members' | 0ecdaa87-f8fb-3e60-88d1-74fb36fe5c0d | 7776000 | 0 | 0
'system_auth' | 'role_permissions' | 3afbe79f-2194-31a7-add7-f5ab90d8ec9c | 7776000 | 0 | 0
'system_auth' | 'roles' | 5bc52802-de25-35ed-aeab-188eecebb090 | 7776000 | 0 | 0
'system_distributed' | 'parent_repair_history' | deabd734-b99d-3b9c-92e5-fd92eb5abf14 | 864000 | 2592000 | 0
'system_distributed' | 'partition_denylist' | d6123acc-8649-3496-9d4e-f3fe39a6018b | 864000 | 0 | 0
'system_distributed' | 'repair_history' | 759fffad-624b-3181-80ee-fa9a52d1f627 | 864000 | 2592000 | 0
'system_distributed' | 'view_build_status' | 5582b59f-8e4e-35e1-b913-3acada51eb04 | 864000 | 0 | 0
'system_schema' | 'aggregates' | 924c5587-2e3a-345b-b10c-12f37c1ba895 | 604800 | 0 | 3600000
'system_schema' | 'column_masks' | 738cc5ed-0168-3268-b9d1-853d4bc278af | 604800 | 0 | 3600000
'system_schema' | 'columns' | 24101c25-a2ae-3af7-87c1-b40ee1aca33f | 604800 | 0 | 3600000
'system_schema' | 'dropped_columns' | 5e7583b5-f3f4-3af1-9a39-b7e1d6f5f11f | 604800 | 0 | 3600000
'system_schema' | 'functions' | 96489b79-80be-3e14-a701-66a0b9159450 | 604800 | 0 | 3600000
'system_schema' | 'indexes' | 0feb57ac-311f-382f-ba6d-9024d305702f | 604800 | 0 | 3600000
'system_schema' | 'keyspaces' | abac5682-dea6-31c5-b535-b3d6cffd0fb6 | 604800 | 0 | 3600000
'system_schema' | 'tables' | afddfb9d-bc1e-3068-8056-eed6c302ba09 | 604800 | 0 | 3600000
'system_schema' | 'triggers' | 4df70b66-6b05-3251-95a1-32b54005fd48 | 604800 | 0 | 3600000
'system_schema' | 'types' | 5a8b1ca8-6602-3f77-a045-9273d308917a | 604800 | 0 | 3600000
'system_schema' | 'views' | 9786ac1c-dd58-3201-a7cd-ad556410c985 | 604800 | 0 | 3600000
'system_traces' | 'events' | 8826e8e9-e16a-3728-8753-3bc1fc713c25 | 0 | 0 | 0
'system_traces' | 'sessions' | c5e99f16-8677-3914-b17e-960613512345 | 0 | 0 | 0
(48 rows)

SELECT count(*) FROM system_schema.columns WHERE keyspace_name = 'system';
----
count bigint
138
(1 row)

SELECT * FROM system_schema.scylla_tables;
----
error Invalid (0x2200): table scylla_tables does not exist
