# The edges of option values, and which fault is reported when there are several.
CREATE TABLE t (k int PRIMARY KEY);
----
created table ks.t

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': 1, 'nope': 1};
----
error Config (0x2300): Properties specified [nope] are not understood by SizeTieredCompactionStrategy

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': 'x', 'enabled': 'x'};
----
error Config (0x2300): enabled should either be 'true' or 'false', not x

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'compaction_window_size': 1, 'compaction_window_unit': 'DAYS'};
----
error Config (0x2300): Properties specified [compaction_window_size, compaction_window_unit] are not understood by SizeTieredCompactionStrategy

ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'compaction_window_size': 1, 'compaction_window_unit': 'DAYS', 'base_shard_count': 1};
----
error Config (0x2300): Properties specified [compaction_window_size, compaction_window_unit, base_shard_count] are not understood by LeveledCompactionStrategy

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': '10MiB'};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': '1 GiB'};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': '1.5GiB', 'min_sstable_size': '100KB'};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': 'xB'};
----
error Config (0x2300): target_sstable_size xB is not a valid size in bytes: null

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': '1e9B'};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'min_sstable_size': '-1B'};
----
error Config (0x2300): Invalid configuration, min_sstable_size should be greater than or equal to 0 (zero)

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'scaling_parameters': ''};
----
error Config (0x2300): Scaling parameter  must match N|L[0-9]+|T[0-9]+|[+-]?[0-9]+

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'sstable_growth': '150%'};
----
error Config (0x2300): sstable_growth 150% must be between 0 and 1

ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'sstable_size_in_mb': 100000};
----
error Config (0x2300): At most 9223372036854775807 bytes may be in a compaction level; your maxSSTableSize must be absurdly high to compute 10485760000000000000

ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'fanout_size': 30};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'timestamp_resolution': 'NANOSECONDS'};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': ''};
----
error Config (0x2300): Unable to find compaction strategy class 'org.apache.cassandra.db.compaction.'

ALTER TABLE t WITH compression = {'class': 'ZstdCompressor', 'compression_level': -131073};
----
error Config (0x2300): ZstdCompressor.create() threw an error: java.lang.IllegalArgumentException compression_level=-131073 is invalid

ALTER TABLE t WITH compression = {'class': 'ZstdCompressor', 'compression_level': -131072};
----
updated table ks.t

ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'a': 1, 'zeta': 2, 'mid': 1};
----
error Config (0x2300): Unknown compression options zeta

ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'enabled': 'TRUE', 'chunk_length_in_kb': 1};
----
updated table ks.t

ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'enabled': 'x'};
----
error Config (0x2300): If the 'enabled' option is set to false no other options must be specified

ALTER TABLE t WITH caching = {'keys': 'all', 'zeta': 1, 'alpha': 2, 'mid': 3};
----
error Config (0x2300): Invalid caching sub-options [zeta, mid, alpha]: only 'keys' and 'rows_per_partition' are allowed

ALTER TABLE t WITH speculative_retry = 'MAX(99p,NEVER)';
----
error Config (0x2300): Invalid value MAX(99p,NEVER) for option 'speculative_retry'

ALTER TABLE t WITH speculative_retry = 'MAX( 99p,5ms)';
----
error Config (0x2300): Invalid value MAX( 99p,5ms) for option 'speculative_retry'

ALTER TABLE t WITH speculative_retry = 'MAX(99p ,5ms)';
----
updated table ks.t

ALTER TABLE t WITH speculative_retry = 'MAX(99p,98p)';
----
error Config (0x2300): Invalid value MAX(99p,98p) for option 'speculative_retry': MIN()/MAX() arguments should be of different types, but both are of type PERCENTILE

ALTER TABLE t WITH speculative_retry = '.5p';
----
updated table ks.t

ALTER TABLE t WITH speculative_retry = '99.99999p';
----
updated table ks.t

ALTER TABLE t WITH crc_check_chance = NaN;
----
updated table ks.t

ALTER TABLE t WITH bloom_filter_fp_chance = NaN;
----
updated table ks.t

ALTER TABLE t WITH gc_grace_seconds = '';
----
error Syntax (0x2000): Invalid integer value  for 'gc_grace_seconds'

ALTER TABLE t WITH comment = true;
----
updated table ks.t

ALTER TABLE t WITH gc_grace_seconds = -1 AND compaction = {'class': 'SizeTieredCompactionStrategy', 'nope': 1};
----
error Config (0x2300): Properties specified [nope] are not understood by SizeTieredCompactionStrategy

ALTER TABLE t WITH gc_grace_seconds = 'x' AND compaction = {'class': 'SizeTieredCompactionStrategy', 'nope': 1};
----
error Syntax (0x2000): Invalid integer value x for 'gc_grace_seconds'

ALTER KEYSPACE ks WITH replication = {'class': 'NetworkTopologyStrategy', 'zeta': 1, 'alpha': 1};
----
error Config (0x2300): Unrecognized strategy option {zeta} passed to NetworkTopologyStrategy for keyspace ks

ALTER KEYSPACE ks WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 2, 'nowhere': 0};
----
warning: Your replication factor 2 for keyspace ks is higher than the number of nodes 1 for datacenter datacenter1
warning: When increasing replication factor you need to run a full (-full) repair to distribute the data.
updated keyspace ks

ALTER KEYSPACE ks WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': -1};
----
warning: Your replication factor 2 for keyspace ks is higher than the number of nodes 1 for datacenter datacenter1
ok

ALTER KEYSPACE ks WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': '3/1'};
----
warning: Your replication factor 2 for keyspace ks is higher than the number of nodes 1 for datacenter datacenter1
ok

ALTER KEYSPACE ks WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 'x', 'datacenter1': 1};
----
updated keyspace ks

ALTER KEYSPACE ks WITH replication = {'class': 'SimpleStrategy'};
----
updated keyspace ks

ALTER KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': '1/'};
----
error Config (0x2300): Replication factor format is <replicas> or <replicas>/<transient>

ALTER KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': '1/-1'};
----
error Config (0x2300): Transient replication is not enabled on this node

ALTER KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': ' 1'};
----
error Config (0x2300): For input string: " 1"

ALTER KEYSPACE ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 'x', 'y': 1};
----
error Config (0x2300): For input string: "x"

ALTER KEYSPACE ks WITH replication = {'class': 'simplestrategy', 'replication_factor': 1};
----
error Config (0x2300): Unable to find replication strategy class 'org.apache.cassandra.locator.simplestrategy'

ALTER KEYSPACE ks WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 0};
----
error Config (0x2300): Configuration for at least one datacenter must be present

ALTER KEYSPACE ks WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 0};
----
error Config (0x2300): Configuration for at least one datacenter must be present

ALTER KEYSPACE ks WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1, 'nowhere': '00'};
----
error Config (0x2300): Unrecognized strategy option {nowhere} passed to NetworkTopologyStrategy for keyspace ks

ALTER KEYSPACE ks WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1, 'nowhere': 0};
----
updated keyspace ks

SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = 'ks';
----
replication map<text, text>
{'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '1'}
(1 row)

# Numbers are read by Java's rules, which take the digits of any script, and fractions in hexadecimal.
CREATE TABLE digits (k int PRIMARY KEY) WITH gc_grace_seconds = '١٢' AND crc_check_chance = '0x1p-1';
----
created table ks.digits

SELECT gc_grace_seconds, crc_check_chance FROM system_schema.tables WHERE keyspace_name = 'ks' AND table_name = 'digits';
----
gc_grace_seconds int | crc_check_chance double
12 | 0.5
(1 row)

ALTER TABLE digits WITH caching = {'rows_per_partition': '٤'};
----
updated table ks.digits
