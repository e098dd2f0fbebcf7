@mask broadcast_port, listen_port, rpc_port, gossip_generation, host_id, schema_version, tokens
SELECT key, bootstrapped, broadcast_address, broadcast_port, cluster_name, cql_version, data_center, gossip_generation, host_id, listen_address, listen_port, native_protocol_version, partitioner, rack, release_version, rpc_address, rpc_port, schema_version, tokens FROM system.local WHERE key = 'local';
----
key text | bootstrapped text | broadcast_address inet | broadcast_port int | cluster_name text | cql_version text | data_center text | gossip_generation int | host_id uuid | listen_address inet | listen_port int | native_protocol_version text | partitioner text | rack text | release_version text | rpc_address inet | rpc_port int | schema_version uuid | tokens set<text>
'local' | 'COMPLETED' | '127.0.0.1' | * | 'Test Cluster' | '3.4.7' | 'datacenter1' | * | * | '127.0.0.1' | * | '5' | 'org.apache.cassandra.dht.Murmur3Partitioner' | 'rack1' | '5.0.9' | '127.0.0.1' | * | * | *
(1 row)

SELECT * FROM system.local WHERE key = 'other';
----
key text | bootstrapped text | broadcast_address inet | broadcast_port int | cluster_name text | cql_version text | data_center text | gossip_generation int | host_id uuid | listen_address inet | listen_port int | native_protocol_version text | partitioner text | rack text | release_version text | rpc_address inet | rpc_port int | schema_version uuid | tokens set<text> | truncated_at map<uuid, blob>
(0 rows)

SELECT key FROM system.local WHERE rack = 'rack1';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM system.peers;
----
peer inet | data_center text | host_id uuid | preferred_ip inet | rack text | release_version text | rpc_address inet | schema_version uuid | tokens set<text>
(0 rows)

SELECT * FROM system.peers_v2;
----
peer inet | peer_port int | data_center text | host_id uuid | native_address inet | native_port int | preferred_ip inet | preferred_port int | rack text | release_version text | schema_version uuid | tokens set<text>
(0 rows)

SELECT * FROM system.size_estimates WHERE keyspace_name = 'nowhere';
----
keyspace_name text | table_name text | range_start text | range_end text | mean_partition_size bigint | partitions_count bigint
(0 rows)

SELECT * FROM system.table_estimates WHERE keyspace_name = 'system';
----
keyspace_name text | table_name text | range_type text | range_start text | range_end text | mean_partition_size bigint | partitions_count bigint
(0 rows)

SELECT * FROM system.built_views WHERE keyspace_name = 'ks';
----
keyspace_name text | view_name text | status_replicated boolean
(0 rows)

SELECT * FROM system."IndexInfo" WHERE table_name = 'nowhere';
----
table_name text | index_name text | value blob
(0 rows)

# Virtual tables are in the order of their keys, and filter without being asked.
SELECT * FROM system_virtual_schema.keyspaces WHERE keyspace_name IN ('system_views', 'system_virtual_schema', 'ks');
----
keyspace_name text
'system_views'
'system_virtual_schema'
(2 rows)

SELECT table_name FROM system_virtual_schema.tables WHERE keyspace_name = 'system_views';
----
table_name text
'batch_metrics'
'caches'
'cidr_filtering_metrics_counts'
'cidr_filtering_metrics_latencies'
'clients'
'coordinator_read_latency'
'coordinator_scan_latency'
'coordinator_write_latency'
'cql_metrics'
'credentials_cache_keys'
'disk_usage'
'gossip_info'
'internode_inbound'
'internode_outbound'
'jmx_permissions_cache_keys'
'local_read_latency'
'local_scan_latency'
'local_write_latency'
'max_partition_size'
'max_sstable_duration'
'max_sstable_size'
'network_permissions_cache_keys'
'pending_hints'
'permissions_cache_keys'
'queries'
'repair_jobs'
'repair_participates'
'repair_sessions'
'repair_validations'
'repairs'
'roles_cache_keys'
'rows_per_read'
'sai_column_indexes'
'sai_sstable_index_segments'
'sai_sstable_indexes'
'settings'
'snapshots'
'sstable_tasks'
'streaming'
'system_logs'
'system_properties'
'thread_pools'
'tombstones_per_read'
(43 rows)

SELECT * FROM system_virtual_schema.columns WHERE keyspace_name = 'system_virtual_schema';
----
keyspace_name text | table_name text | column_name text | clustering_order text | column_name_bytes blob | kind text | position int | type text
'system_virtual_schema' | 'columns' | 'clustering_order' | 'none' | 0x636c7573746572696e675f6f72646572 | 'regular' | -1 | 'text'
'system_virtual_schema' | 'columns' | 'column_name' | 'asc' | 0x636f6c756d6e5f6e616d65 | 'clustering' | 1 | 'text'
'system_virtual_schema' | 'columns' | 'column_name_bytes' | 'none' | 0x636f6c756d6e5f6e616d655f6279746573 | 'regular' | -1 | 'blob'
'system_virtual_schema' | 'columns' | 'keyspace_name' | 'none' | 0x6b657973706163655f6e616d65 | 'partition_key' | 0 | 'text'
'system_virtual_schema' | 'columns' | 'kind' | 'none' | 0x6b696e64 | 'regular' | -1 | 'text'
'system_virtual_schema' | 'columns' | 'position' | 'none' | 0x706f736974696f6e | 'regular' | -1 | 'int'
'system_virtual_schema' | 'columns' | 'table_name' | 'asc' | 0x7461626c655f6e616d65 | 'clustering' | 0 | 'text'
'system_virtual_schema' | 'columns' | 'type' | 'none' | 0x74797065 | 'regular' | -1 | 'text'
'system_virtual_schema' | 'keyspaces' | 'keyspace_name' | 'none' | 0x6b657973706163655f6e616d65 | 'partition_key' | 0 | 'text'
'system_virtual_schema' | 'tables' | 'comment' | 'none' | 0x636f6d6d656e74 | 'regular' | -1 | 'text'
'system_virtual_schema' | 'tables' | 'keyspace_name' | 'none' | 0x6b657973706163655f6e616d65 | 'partition_key' | 0 | 'text'
'system_virtual_schema' | 'tables' | 'table_name' | 'asc' | 0x7461626c655f6e616d65 | 'clustering' | 0 | 'text'
(12 rows)

SELECT table_name FROM system_virtual_schema.tables WHERE comment = 'current settings';
----
table_name text
'settings'
(1 row)

SELECT * FROM system_views.settings WHERE name IN ('cluster_name', 'materialized_views_enabled', 'batch_size_warn_threshold', 'max_mutation_size', 'native_transport_max_frame_size', 'partitioner', 'tombstone_warn_threshold', 'nothing');
----
name text | value text
'batch_size_warn_threshold' | '5KiB'
'cluster_name' | 'Test Cluster'
'materialized_views_enabled' | 'false'
'max_mutation_size' | '16384KiB'
'native_transport_max_frame_size' | '16MiB'
'partitioner' | 'org.apache.cassandra.dht.Murmur3Partitioner'
'tombstone_warn_threshold' | '1000'
(7 rows)

SELECT name FROM system_views.settings WHERE name > 'tombstone' AND name < 'tombstonf' ALLOW FILTERING;
----
name text
'tombstone_failure_threshold'
'tombstone_warn_threshold'
(2 rows)
