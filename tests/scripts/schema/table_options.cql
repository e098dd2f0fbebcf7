CREATE TABLE t (k int PRIMARY KEY);
----
created table ks.t

# Unknown and obsolete options.
ALTER TABLE t WITH nope = 0;
----
error Syntax (0x2000): Unknown property 'nope'

ALTER TABLE t WITH read_repair_chance = 0;
----
error Syntax (0x2000): Unknown property 'read_repair_chance'

ALTER TABLE t WITH dclocal_read_repair_chance = 0;
----
error Syntax (0x2000): Unknown property 'dclocal_read_repair_chance'

ALTER TABLE t WITH index_interval = 0;
----
error Syntax (0x2000): Unknown property 'index_interval'

ALTER TABLE t WITH replicate_on_write = 0;
----
error Syntax (0x2000): Unknown property 'replicate_on_write'

ALTER TABLE t WITH populate_io_cache_on_flush = 0;
----
error Syntax (0x2000): Unknown property 'populate_io_cache_on_flush'

# Numbers and text.
ALTER TABLE t WITH comment = 'it''s';
----
updated table ks.t

SELECT comment FROM system_schema.tables WHERE keyspace_name = 'ks';
----
comment text
'it''s'
(1 row)

ALTER TABLE t WITH comment = 5;
----
updated table ks.t

SELECT comment FROM system_schema.tables WHERE keyspace_name = 'ks';
----
comment text
'5'
(1 row)

ALTER TABLE t WITH comment = {'a': 1};
----
error Syntax (0x2000): Invalid value for property 'comment'. It should be a string

ALTER TABLE t WITH bloom_filter_fp_chance = 1;
----
updated table ks.t

SELECT bloom_filter_fp_chance FROM system_schema.tables WHERE keyspace_name = 'ks';
----
bloom_filter_fp_chance double
1.0
(1 row)

ALTER TABLE t WITH bloom_filter_fp_chance = '0.5d';
----
updated table ks.t

SELECT bloom_filter_fp_chance FROM system_schema.tables WHERE keyspace_name = 'ks';
----
bloom_filter_fp_chance double
0.5
(1 row)

ALTER TABLE t WITH bloom_filter_fp_chance = 1e-3;
----
updated table ks.t

SELECT bloom_filter_fp_chance FROM system_schema.tables WHERE keyspace_name = 'ks';
----
bloom_filter_fp_chance double
0.001
(1 row)

ALTER TABLE t WITH bloom_filter_fp_chance = 0;
----
error Config (0x2300): bloom_filter_fp_chance must be larger than 6.71E-5 and less than or equal to 1.0 (got 0.0)

ALTER TABLE t WITH bloom_filter_fp_chance = 0.00001;
----
error Config (0x2300): bloom_filter_fp_chance must be larger than 6.71E-5 and less than or equal to 1.0 (got 1.0E-5)

ALTER TABLE t WITH bloom_filter_fp_chance = 1.5;
----
error Config (0x2300): bloom_filter_fp_chance must be larger than 6.71E-5 and less than or equal to 1.0 (got 1.5)

ALTER TABLE t WITH bloom_filter_fp_chance = 'x';
----
error Syntax (0x2000): Invalid double value x for 'bloom_filter_fp_chance'

ALTER TABLE t WITH bloom_filter_fp_chance = -1;
----
updated table ks.t

ALTER TABLE t WITH bloom_filter_fp_chance = {'a': 1};
----
error Syntax (0x2000): Invalid value for property 'bloom_filter_fp_chance'. It should be a string

ALTER TABLE t WITH crc_check_chance = 0;
----
updated table ks.t

SELECT crc_check_chance FROM system_schema.tables WHERE keyspace_name = 'ks';
----
crc_check_chance double
0.0
(1 row)

ALTER TABLE t WITH crc_check_chance = 1.5;
----
error Config (0x2300): crc_check_chance must be larger than or equal to 0 and smaller than or equal to 1.0 (got 1.5)

ALTER TABLE t WITH crc_check_chance = -0.1;
----
error Config (0x2300): crc_check_chance must be larger than or equal to 0 and smaller than or equal to 1.0 (got -0.1)

ALTER TABLE t WITH crc_check_chance = 'x';
----
error Syntax (0x2000): Invalid double value x for 'crc_check_chance'

ALTER TABLE t WITH default_time_to_live = 630720001;
----
error Config (0x2300): default_time_to_live must be less than or equal to 630720000 (got 630720001)

ALTER TABLE t WITH default_time_to_live = -1;
----
error Config (0x2300): default_time_to_live must be greater than or equal to 0 (got -1)

ALTER TABLE t WITH default_time_to_live = 1.5;
----
error Syntax (0x2000): Invalid integer value 1.5 for 'default_time_to_live'

ALTER TABLE t WITH default_time_to_live = 'x';
----
error Syntax (0x2000): Invalid integer value x for 'default_time_to_live'

ALTER TABLE t WITH default_time_to_live = 3000000000;
----
error Syntax (0x2000): Invalid integer value 3000000000 for 'default_time_to_live'

ALTER TABLE t WITH default_time_to_live = '+5';
----
updated table ks.t

SELECT default_time_to_live FROM system_schema.tables WHERE keyspace_name = 'ks';
----
default_time_to_live int
5
(1 row)

ALTER TABLE t WITH default_time_to_live = 630720000;
----
updated table ks.t

ALTER TABLE t WITH default_time_to_live = 0;
----
updated table ks.t

ALTER TABLE t WITH gc_grace_seconds = -1;
----
error Config (0x2300): gc_grace_seconds must be greater than or equal to 0 (got -1)

ALTER TABLE t WITH gc_grace_seconds = 0;
----
updated table ks.t

SELECT gc_grace_seconds FROM system_schema.tables WHERE keyspace_name = 'ks';
----
gc_grace_seconds int
0
(1 row)

ALTER TABLE t WITH gc_grace_seconds = '';
----
error Syntax (0x2000): Invalid integer value  for 'gc_grace_seconds'

ALTER TABLE t WITH min_index_interval = 0;
----
error Config (0x2300): min_index_interval must be greater than or equal to 1 (got 0)

ALTER TABLE t WITH min_index_interval = 4096;
----
error Config (0x2300): max_index_interval must be greater than or equal to min_index_interval (4096) (got 2048)

ALTER TABLE t WITH min_index_interval = 1;
----
updated table ks.t

SELECT min_index_interval FROM system_schema.tables WHERE keyspace_name = 'ks';
----
min_index_interval int
1
(1 row)

ALTER TABLE t WITH max_index_interval = 0;
----
error Config (0x2300): max_index_interval must be greater than or equal to min_index_interval (128) (got 0)

ALTER TABLE t WITH max_index_interval = 1;
----
error Config (0x2300): max_index_interval must be greater than or equal to min_index_interval (128) (got 1)

SELECT max_index_interval FROM system_schema.tables WHERE keyspace_name = 'ks';
----
max_index_interval int
2048
(1 row)

ALTER TABLE t WITH memtable_flush_period_in_ms = -1;
----
error Config (0x2300): memtable_flush_period_in_ms must be greater than or equal to 0 (got -1)

ALTER TABLE t WITH memtable_flush_period_in_ms = 1;
----
updated table ks.t

SELECT memtable_flush_period_in_ms FROM system_schema.tables WHERE keyspace_name = 'ks';
----
memtable_flush_period_in_ms int
1
(1 row)

# Flags.
ALTER TABLE t WITH cdc = true;
----
updated table ks.t

SELECT cdc FROM system_schema.tables WHERE keyspace_name = 'ks';
----
cdc boolean
null
(1 row)

ALTER TABLE t WITH cdc = 'x';
----
error Syntax (0x2000): Invalid boolean value x for 'cdc'. Positive values can be '1', 'true' or 'yes'. Negative values can be '0', 'false' or 'no'.

SELECT cdc FROM system_schema.tables WHERE keyspace_name = 'ks';
----
cdc boolean
null
(1 row)

ALTER TABLE t WITH allow_auto_snapshot = false;
----
updated table ks.t

SELECT allow_auto_snapshot FROM system_schema.tables WHERE keyspace_name = 'ks';
----
allow_auto_snapshot boolean
false
(1 row)

ALTER TABLE t WITH allow_auto_snapshot = 'yes';
----
updated table ks.t

SELECT allow_auto_snapshot FROM system_schema.tables WHERE keyspace_name = 'ks';
----
allow_auto_snapshot boolean
null
(1 row)

ALTER TABLE t WITH incremental_backups = 0;
----
updated table ks.t

SELECT incremental_backups FROM system_schema.tables WHERE keyspace_name = 'ks';
----
incremental_backups boolean
false
(1 row)

ALTER TABLE t WITH read_repair = 'none';
----
updated table ks.t

SELECT read_repair FROM system_schema.tables WHERE keyspace_name = 'ks';
----
read_repair text
'NONE'
(1 row)

ALTER TABLE t WITH read_repair = 'x';
----
error Server (0x0000): java.lang.IllegalArgumentException: No enum constant org.apache.cassandra.service.reads.repair.ReadRepairStrategy.X

ALTER TABLE t WITH memtable = 'default';
----
ok

SELECT memtable FROM system_schema.tables WHERE keyspace_name = 'ks';
----
memtable text
null
(1 row)

ALTER TABLE t WITH memtable = 'trie';
----
error Config (0x2300): Memtable configuration "trie" not found.

ALTER TABLE t WITH memtable = 'skiplist';
----
error Config (0x2300): Memtable configuration "skiplist" not found.

ALTER TABLE t WITH memtable = '';
----
error Config (0x2300): Memtable configuration "" not found.

ALTER TABLE t WITH memtable = {'class': 'TrieMemtable'};
----
error Syntax (0x2000): Invalid value for property 'memtable'. It should be a string

ALTER TABLE t WITH extensions = {'a': 0x01};
----
ok

SELECT extensions FROM system_schema.tables WHERE keyspace_name = 'ks';
----
extensions map<text, blob>
{}
(1 row)

ALTER TABLE t WITH extensions = {'a': 'x'};
----
ok

SELECT extensions FROM system_schema.tables WHERE keyspace_name = 'ks';
----
extensions map<text, blob>
{}
(1 row)

ALTER TABLE t WITH extensions = {};
----
ok

SELECT extensions FROM system_schema.tables WHERE keyspace_name = 'ks';
----
extensions map<text, blob>
{}
(1 row)

ALTER TABLE t WITH extensions = 'x';
----
ok

# Speculative retry.
ALTER TABLE t WITH speculative_retry = 'none';
----
updated table ks.t

SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
----
speculative_retry text
'NEVER'
(1 row)

ALTER TABLE t WITH speculative_retry = 'Never';
----
ok

SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
----
speculative_retry text
'NEVER'
(1 row)

ALTER TABLE t WITH speculative_retry = 'always';
----
updated table ks.t

SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
----
speculative_retry text
'ALWAYS'
(1 row)

ALTER TABLE t WITH speculative_retry = '95PERCENTILE';
----
updated table ks.t

SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
----
speculative_retry text
'95p'
(1 row)

ALTER TABLE t WITH speculative_retry = '99.90p';
----
updated table ks.t

SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
----
speculative_retry text
'99.9p'
(1 row)

ALTER TABLE t WITH speculative_retry = '99.123456p';
----
updated table ks.t

SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
----
speculative_retry text
'99.1235p'
(1 row)

ALTER TABLE t WITH speculative_retry = '10ms';
----
updated table ks.t

SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
----
speculative_retry text
'10ms'
(1 row)

ALTER TABLE t WITH speculative_retry = '10.7MS';
----
ok

SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
----
speculative_retry text
'10ms'
(1 row)

ALTER TABLE t WITH speculative_retry = 'min(99p, 50ms)';
----
updated table ks.t

SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
----
speculative_retry text
'MIN(99p,50ms)'
(1 row)

ALTER TABLE t WITH speculative_retry = 'MAX(50MS,99.5percentile)';
----
updated table ks.t

SELECT speculative_retry FROM system_schema.tables WHERE keyspace_name = 'ks';
----
speculative_retry text
'MAX(99.5p,50ms)'
(1 row)

ALTER TABLE t WITH speculative_retry = '100p';
----
error Config (0x2300): Invalid value 100p for PERCENTILE option 'speculative_retry': must be between (0.0 and 100.0)

ALTER TABLE t WITH speculative_retry = '0p';
----
error Config (0x2300): Invalid value 0p for PERCENTILE option 'speculative_retry': must be between (0.0 and 100.0)

ALTER TABLE t WITH speculative_retry = '101p';
----
error Config (0x2300): Invalid value 101p for PERCENTILE option 'speculative_retry': must be between (0.0 and 100.0)

ALTER TABLE t WITH speculative_retry = '-1ms';
----
error Config (0x2300): Invalid value -1ms for option 'speculative_retry'

ALTER TABLE t WITH speculative_retry = '1.2.3p';
----
error Config (0x2300): Invalid value 1.2.3p for option 'speculative_retry'

ALTER TABLE t WITH speculative_retry = '1.2.3ms';
----
error Config (0x2300): Invalid value 1.2.3ms for option 'speculative_retry'

ALTER TABLE t WITH speculative_retry = 'x';
----
error Config (0x2300): Invalid value x for option 'speculative_retry'

ALTER TABLE t WITH speculative_retry = 5;
----
error Config (0x2300): Invalid value 5 for option 'speculative_retry'

ALTER TABLE t WITH speculative_retry = '';
----
error Config (0x2300): Invalid value  for option 'speculative_retry'

ALTER TABLE t WITH speculative_retry = 'MIN(1ms,2ms)';
----
error Config (0x2300): Invalid value MIN(1ms,2ms) for option 'speculative_retry': MIN()/MAX() arguments should be of different types, but both are of type FIXED

ALTER TABLE t WITH speculative_retry = 'MIN(1p,x)';
----
error Config (0x2300): Invalid value MIN(1p,x) for option 'speculative_retry'

ALTER TABLE t WITH speculative_retry = 'MIN(100p,1ms)';
----
error Config (0x2300): Invalid value MIN(100p,1ms) for option 'speculative_retry'

ALTER TABLE t WITH speculative_retry = '10 ms';
----
error Config (0x2300): Invalid value 10 ms for option 'speculative_retry'

ALTER TABLE t WITH speculative_retry = ' 10ms';
----
error Config (0x2300): Invalid value  10ms for option 'speculative_retry'

ALTER TABLE t WITH speculative_retry = '1e1p';
----
error Config (0x2300): Invalid value 1e1p for option 'speculative_retry'

ALTER TABLE t WITH additional_write_policy = '0ms';
----
updated table ks.t

SELECT additional_write_policy FROM system_schema.tables WHERE keyspace_name = 'ks';
----
additional_write_policy text
'0ms'
(1 row)

ALTER TABLE t WITH additional_write_policy = 'x';
----
error Config (0x2300): Invalid value x for option 'speculative_retry'

# Caching.
ALTER TABLE t WITH caching = {'keys': 'none'};
----
updated table ks.t

SELECT caching FROM system_schema.tables WHERE keyspace_name = 'ks';
----
caching map<text, text>
{'keys': 'NONE', 'rows_per_partition': 'NONE'}
(1 row)

ALTER TABLE t WITH caching = {'rows_per_partition': 10};
----
updated table ks.t

SELECT caching FROM system_schema.tables WHERE keyspace_name = 'ks';
----
caching map<text, text>
{'keys': 'NONE', 'rows_per_partition': '10'}
(1 row)

ALTER TABLE t WITH caching = {'keys': 'ALL', 'rows_per_partition': 'all'};
----
updated table ks.t

SELECT caching FROM system_schema.tables WHERE keyspace_name = 'ks';
----
caching map<text, text>
{'keys': 'ALL', 'rows_per_partition': 'ALL'}
(1 row)

ALTER TABLE t WITH caching = {};
----
updated table ks.t

SELECT caching FROM system_schema.tables WHERE keyspace_name = 'ks';
----
caching map<text, text>
{'keys': 'NONE', 'rows_per_partition': 'NONE'}
(1 row)

ALTER TABLE t WITH caching = {'rows_per_partition': 0};
----
ok

SELECT caching FROM system_schema.tables WHERE keyspace_name = 'ks';
----
caching map<text, text>
{'keys': 'NONE', 'rows_per_partition': 'NONE'}
(1 row)

ALTER TABLE t WITH caching = {'rows_per_partition': 2147483647};
----
updated table ks.t

SELECT caching FROM system_schema.tables WHERE keyspace_name = 'ks';
----
caching map<text, text>
{'keys': 'NONE', 'rows_per_partition': 'ALL'}
(1 row)

ALTER TABLE t WITH caching = {'rows_per_partition': 2147483648};
----
error Server (0x0000): java.lang.NumberFormatException: For input string: "2147483648"

ALTER TABLE t WITH caching = {'keys': 'x'};
----
error Config (0x2300): Invalid value 'x' for caching sub-option 'keys': only 'ALL' and 'NONE' are allowed

ALTER TABLE t WITH caching = {'rows_per_partition': -1};
----
error Config (0x2300): Invalid value '-1' for caching sub-option 'rows_per_partition': only 'ALL', 'NONE', and integer values are allowed

ALTER TABLE t WITH caching = {'rows_per_partition': ''};
----
error Config (0x2300): Invalid value '' for caching sub-option 'rows_per_partition': only 'ALL', 'NONE', and integer values are allowed

ALTER TABLE t WITH caching = {'x': 1, 'a': 2};
----
error Config (0x2300): Invalid caching sub-options [x, a]: only 'keys' and 'rows_per_partition' are allowed

ALTER TABLE t WITH caching = 'ALL';
----
error Syntax (0x2000): Invalid value for property 'caching'. It should be a map.
