CREATE TABLE t (k int PRIMARY KEY);
----
created table ks.t

# The class.
ALTER TABLE t WITH compaction = {};
----
error Config (0x2300): Missing sub-option 'class' for the 'compaction' option

ALTER TABLE t WITH compaction = 'x';
----
error Syntax (0x2000): Invalid value for property 'compaction'. It should be a map.

ALTER TABLE t WITH compaction = {'min_threshold': 4};
----
error Config (0x2300): Missing sub-option 'class' for the 'compaction' option

ALTER TABLE t WITH compaction = {'class': 'Nope'};
----
error Config (0x2300): Unable to find compaction strategy class 'org.apache.cassandra.db.compaction.Nope'

ALTER TABLE t WITH compaction = {'class': 'a.Nope'};
----
error Config (0x2300): Unable to find compaction strategy class 'a.Nope'

ALTER TABLE t WITH compaction = {'class': 'DateTieredCompactionStrategy'};
----
error Config (0x2300): Unable to find compaction strategy class 'org.apache.cassandra.db.compaction.DateTieredCompactionStrategy'

# Options that every class takes.
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': '08', 'enabled': 'FALSE'};
----
updated table ks.t

SELECT compaction FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compaction map<text, text>
{'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'enabled': 'FALSE', 'max_threshold': '32', 'min_threshold': '08'}
(1 row)

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': 1};
----
error Config (0x2300): Min compaction threshold cannot be less than 2 (got 1)

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': 0};
----
error Config (0x2300): Disabling compaction by setting compaction thresholds to 0 has been removed, set the compaction option 'enabled' to false instead.

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'max_threshold': 0};
----
error Config (0x2300): Disabling compaction by setting compaction thresholds to 0 has been removed, set the compaction option 'enabled' to false instead.

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': 'x'};
----
error Config (0x2300): Invalid value x for 'min_threshold' compaction sub-option - must be an integer

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'max_threshold': 'x'};
----
error Config (0x2300): Invalid value x for 'max_threshold' compaction sub-option - must be an integer

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': -1};
----
error Config (0x2300): Invalid value -1 for 'min_threshold' compaction sub-option - must be an integer

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_threshold': 33};
----
error Config (0x2300): Min compaction threshold (got 33) cannot be greater than max compaction threshold (got 32)

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'max_threshold': 3};
----
error Config (0x2300): Min compaction threshold (got 4) cannot be greater than max compaction threshold (got 3)

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'enabled': 'x'};
----
error Config (0x2300): enabled should either be 'true' or 'false', not x

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'tombstone_threshold': 'x'};
----
error Config (0x2300): x is not a parsable int (base10) for tombstone_threshold

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'tombstone_threshold': -1};
----
error Config (0x2300): tombstone_threshold must be greater than 0, but was -1.000000

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'tombstone_compaction_interval': 1.5};
----
error Config (0x2300): 1.5 is not a parsable int (base10) for tombstone_compaction_interval

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'tombstone_compaction_interval': -1};
----
error Config (0x2300): tombstone_compaction_interval must be greater than 0, but was -1

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'unchecked_tombstone_compaction': 'x'};
----
error Config (0x2300): 'unchecked_tombstone_compaction' should be either 'true' or 'false', not 'x'

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'log_all': 'x'};
----
error Config (0x2300): 'log_all' should either be 'true' or 'false', not x

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'only_purge_repaired_tombstones': 'x'};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'provide_overlapping_tombstones': 'x'};
----
error Config (0x2300): Invalid value X for 'provide_overlapping_tombstones' compaction sub-option - must be one of the following [NONE, ROW, CELL].

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'provide_overlapping_tombstones': 'row', 'tombstone_threshold': 2};
----
updated table ks.t

SELECT compaction FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compaction map<text, text>
{'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'max_threshold': '32', 'min_threshold': '4', 'provide_overlapping_tombstones': 'row', 'tombstone_threshold': '2'}
(1 row)

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'nope': 1};
----
error Config (0x2300): Properties specified [nope] are not understood by SizeTieredCompactionStrategy

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'nope': 1, 'other': 1, 'a': 1};
----
error Config (0x2300): Properties specified [a, other, nope] are not understood by SizeTieredCompactionStrategy

# Size-tiered.
ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_sstable_size': 'x'};
----
error Config (0x2300): x is not a parsable int (base10) for min_sstable_size

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'min_sstable_size': -1};
----
error Config (0x2300): min_sstable_size must be non negative: -1

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'bucket_low': 'x'};
----
error Config (0x2300): x is not a parsable float for bucket_low

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'bucket_high': 'x'};
----
error Config (0x2300): x is not a parsable float for bucket_high

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'bucket_low': 2};
----
error Config (0x2300): bucket_high value (1.5) is less than or equal to the bucket_low value (2.0)

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'bucket_high': 0.5};
----
error Config (0x2300): bucket_high value (0.5) is less than or equal to the bucket_low value (0.5)

ALTER TABLE t WITH compaction = {'class': 'SizeTieredCompactionStrategy', 'sstable_size_in_mb': 1};
----
error Config (0x2300): Properties specified [sstable_size_in_mb] are not understood by SizeTieredCompactionStrategy

# Leveled.
ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy'};
----
updated table ks.t

SELECT compaction, bloom_filter_fp_chance FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compaction map<text, text> | bloom_filter_fp_chance double
{'class': 'org.apache.cassandra.db.compaction.LeveledCompactionStrategy', 'max_threshold': '32', 'min_threshold': '4'} | 0.01
(1 row)

ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'sstable_size_in_mb': 0};
----
error Config (0x2300): sstable_size_in_mb must be larger than 0, but was 0

ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'sstable_size_in_mb': 'x'};
----
error Config (0x2300): x is not a parsable int (base10) for sstable_size_in_mb

ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'fanout_size': 0};
----
error Config (0x2300): fanout_size must be larger than 0, but was 0

ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'fanout_size': 'x'};
----
error Config (0x2300): x is not a parsable int (base10) for fanout_size

ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'fanout_size': 1000};
----
error Config (0x2300): At most 9223372036854775807 bytes may be in a compaction level; your maxSSTableSize must be absurdly high to compute 1048576000000000000000000000000

ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'single_sstable_uplevel': 'x'};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'min_threshold': 2, 'bucket_low': 0.1};
----
updated table ks.t

SELECT compaction, bloom_filter_fp_chance FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compaction map<text, text> | bloom_filter_fp_chance double
{'bucket_low': '0.1', 'class': 'org.apache.cassandra.db.compaction.LeveledCompactionStrategy', 'max_threshold': '32', 'min_threshold': '2'} | 0.01
(1 row)

ALTER TABLE t WITH compaction = {'class': 'LeveledCompactionStrategy', 'bucket_low': 2};
----
error Config (0x2300): bucket_high value (1.5) is less than or equal to the bucket_low value (2.0)

# Time windows.
ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'HOURS', 'compaction_window_size': 2};
----
updated table ks.t

SELECT compaction FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compaction map<text, text>
{'class': 'org.apache.cassandra.db.compaction.TimeWindowCompactionStrategy', 'compaction_window_size': '2', 'compaction_window_unit': 'HOURS', 'max_threshold': '32', 'min_threshold': '4'}
(1 row)

ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'hours'};
----
error Config (0x2300): hours is not valid for compaction_window_unit

ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_unit': 'SECONDS'};
----
error Config (0x2300): SECONDS is not valid for compaction_window_unit

ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_size': 0};
----
error Config (0x2300): 0 must be greater than 1 for compaction_window_size

ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'compaction_window_size': 'x'};
----
error Config (0x2300): x is not a parsable int (base10) for compaction_window_size

ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'timestamp_resolution': 'x'};
----
error Config (0x2300): x is not valid for timestamp_resolution

ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'timestamp_resolution': 'DAYS'};
----
error Config (0x2300): DAYS is not valid for timestamp_resolution

ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'timestamp_resolution': 'SECONDS'};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'expired_sstable_check_frequency_seconds': -1};
----
error Config (0x2300): expired_sstable_check_frequency_seconds must not be negative, but was -1

ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'expired_sstable_check_frequency_seconds': 'x'};
----
error Config (0x2300): x is not a parsable int (base10) for expired_sstable_check_frequency_seconds

ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'unsafe_aggressive_sstable_expiration': 'x'};
----
error Config (0x2300): unsafe_aggressive_sstable_expiration is not 'true' or 'false' (x)

ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'unsafe_aggressive_sstable_expiration': true};
----
error Config (0x2300): unsafe_aggressive_sstable_expiration is requested but not allowed, restart cassandra with -Dcassandra.allow_unsafe_aggressive_sstable_expiration=true to allow it

ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'unsafe_aggressive_sstable_expiration': false};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'TimeWindowCompactionStrategy', 'bucket_low': 2};
----
error Config (0x2300): bucket_high value (1.5) is less than or equal to the bucket_low value (2.0)

# Unified.
ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'scaling_parameters': 'T4, L10, N, -2'};
----
updated table ks.t

SELECT compaction FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compaction map<text, text>
{'class': 'org.apache.cassandra.db.compaction.UnifiedCompactionStrategy', 'scaling_parameters': 'T4, L10, N, -2'}
(1 row)

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'scaling_parameters': 'x'};
----
error Config (0x2300): Scaling parameter x must match N|L[0-9]+|T[0-9]+|[+-]?[0-9]+

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'scaling_parameters': 'T1'};
----
error Config (0x2300): Fan factor cannot be lower than 2 in T1

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'scaling_parameters': 't4'};
----
error Config (0x2300): Scaling parameter t4 must match N|L[0-9]+|T[0-9]+|[+-]?[0-9]+

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'base_shard_count': 0};
----
error Config (0x2300): Invalid configuration, base_shard_count should be positive: 0

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'base_shard_count': 'x'};
----
error Config (0x2300): x is not a parsable int (base10) for base_shard_count

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': '1GiB'};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': '1KiB'};
----
error Config (0x2300): target_sstable_size 1KiB is not acceptable, size must be at least 1.000MiB

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': 'x'};
----
error Config (0x2300): target_sstable_size x is not a valid size in bytes: x does not end in unit B

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': '100MB'};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'target_sstable_size': 5};
----
error Config (0x2300): target_sstable_size 5 is not a valid size in bytes: 5 does not end in unit B

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'min_sstable_size': '1GiB'};
----
error Config (0x2300): Invalid configuration, min_sstable_size (1.000GiB) should be less than 70% of the targetSSTableSize (1.000GiB)

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'min_sstable_size': 'x'};
----
error Config (0x2300): x is not a valid size in bytes for min_sstable_size

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'min_sstable_size': '0B'};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'flush_size_override': '1KiB'};
----
error Config (0x2300): flush_size_override 1KiB is not acceptable, size must be at least 1.000MiB

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'flush_size_override': 'x'};
----
error Config (0x2300): flush_size_override x is not a valid size in bytes: x does not end in unit B

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'max_sstables_to_compact': 'x'};
----
error Config (0x2300): x is not a parsable int (base10) for max_sstables_to_compact

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'max_sstables_to_compact': -1};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'expired_sstable_check_frequency_seconds': 0};
----
error Config (0x2300): Invalid configuration, expired_sstable_check_frequency_seconds should be positive: 0

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'expired_sstable_check_frequency_seconds': 'x'};
----
error Config (0x2300): x is not a parsable long (base10) for expired_sstable_check_frequency_seconds

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'unsafe_aggressive_sstable_expiration': 'x'};
----
error Config (0x2300): unsafe_aggressive_sstable_expiration should either be 'true' or 'false', not x

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'unsafe_aggressive_sstable_expiration': true};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'overlap_inclusion_method': 'x'};
----
error Config (0x2300): Invalid overlap inclusion method x. The valid options are [NONE, SINGLE, TRANSITIVE].

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'overlap_inclusion_method': 'single'};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'sstable_growth': 2};
----
error Config (0x2300): sstable_growth 2 must be between 0 and 1

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'sstable_growth': 'x'};
----
error Config (0x2300): sstable_growth is not a valid number between 0 and 1: For input string: "x"

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'sstable_growth': '50%'};
----
updated table ks.t

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'parallelize_output_shards': 'x'};
----
error Config (0x2300): Properties specified [parallelize_output_shards] are not understood by UnifiedCompactionStrategy

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'min_threshold': 2};
----
error Config (0x2300): Properties specified [min_threshold] are not understood by UnifiedCompactionStrategy

ALTER TABLE t WITH compaction = {'class': 'UnifiedCompactionStrategy', 'bucket_low': 0.1};
----
error Config (0x2300): Properties specified [bucket_low] are not understood by UnifiedCompactionStrategy

CREATE TABLE leveled (k int PRIMARY KEY) WITH compaction = {'class': 'org.apache.cassandra.db.compaction.LeveledCompactionStrategy'};
----
created table ks.leveled

SELECT bloom_filter_fp_chance FROM system_schema.tables WHERE keyspace_name = 'ks';
----
bloom_filter_fp_chance double
0.1
0.01
(2 rows)
