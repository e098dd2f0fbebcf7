CREATE TABLE t (k int PRIMARY KEY);
----
created table ks.t

# Switching compression off.
ALTER TABLE t WITH compression = {'enabled': false};
----
updated table ks.t

SELECT compression FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compression map<text, text>
{'enabled': 'false'}
(1 row)

ALTER TABLE t WITH compression = {};
----
ok

SELECT compression FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compression map<text, text>
{'enabled': 'false'}
(1 row)

ALTER TABLE t WITH compression = {'enabled': false, 'class': 'LZ4Compressor'};
----
error Config (0x2300): If the 'enabled' option is set to false no other options must be specified

ALTER TABLE t WITH compression = {'enabled': false, 'chunk_length_in_kb': 4};
----
error Config (0x2300): If the 'enabled' option is set to false no other options must be specified

ALTER TABLE t WITH compression = {'enabled': 'x'};
----
ok

ALTER TABLE t WITH compression = {'enabled': true};
----
error Config (0x2300): Missing sub-option 'class' for the 'compression' option.

ALTER TABLE t WITH compression = {'chunk_length_in_kb': 4};
----
error Config (0x2300): Missing sub-option 'class' for the 'compression' option.

ALTER TABLE t WITH compression = {'class': ''};
----
error Config (0x2300): The 'class' option must not be empty. To disable compression use 'enabled' : false

ALTER TABLE t WITH compression = {'class': 'Nope'};
----
error Config (0x2300): Could not create Compression for type org.apache.cassandra.io.compress.Nope

ALTER TABLE t WITH compression = {'class': 'a.Nope'};
----
error Config (0x2300): Could not create Compression for type a.Nope

ALTER TABLE t WITH compression = 'x';
----
error Syntax (0x2000): Invalid value for property 'compression'. It should be a map.

ALTER TABLE t WITH compression = {'sstable_compression': 'LZ4Compressor'};
----
error Config (0x2300): Missing sub-option 'class' for the 'compression' option.

ALTER TABLE t WITH compression = {'sstable_compression': ''};
----
error Config (0x2300): Missing sub-option 'class' for the 'compression' option.

# Options that every class takes.
ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'enabled': true, 'chunk_length_in_kb': '064'};
----
updated table ks.t

SELECT compression FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compression map<text, text>
{'chunk_length_in_kb': '64', 'class': 'org.apache.cassandra.io.compress.SnappyCompressor'}
(1 row)

ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'chunk_length_kb': 4};
----
error Config (0x2300): Unknown compression options chunk_length_kb

ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'chunk_length_in_kb': 3};
----
error Config (0x2300): chunk_length_in_kb must be a power of 2

ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'chunk_length_in_kb': 0};
----
error Config (0x2300): Invalid negative or null chunk_length_in_kb

ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'chunk_length_in_kb': -4};
----
error Config (0x2300): Invalid negative or null chunk_length_in_kb

ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'chunk_length_in_kb': 'x'};
----
error Config (0x2300): Invalid value for chunk_length_in_kb

ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'chunk_length_in_kb': 2097152};
----
error Config (0x2300): Value of chunk_length_in_kb is too large (2097152)

ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'chunk_length_in_kb': '16KiB'};
----
error Config (0x2300): Invalid value for chunk_length_in_kb

ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'min_compress_ratio': 2};
----
updated table ks.t

SELECT compression FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compression map<text, text>
{'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.SnappyCompressor', 'min_compress_ratio': '2.0'}
(1 row)

ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'min_compress_ratio': 0};
----
updated table ks.t

SELECT compression FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compression map<text, text>
{'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.SnappyCompressor'}
(1 row)

ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'min_compress_ratio': 0.5};
----
error Config (0x2300): min_compress_ratio can either be 0 or greater than or equal to 1

ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'min_compress_ratio': -1};
----
error Config (0x2300): Invalid negative min_compress_ratio

ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'min_compress_ratio': 'x'};
----
error Server (0x0000): java.lang.NumberFormatException: For input string: "x"

ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'crc_check_chance': 0.5};
----
error Config (0x2300): Unknown compression options crc_check_chance

ALTER TABLE t WITH compression = {'class': 'SnappyCompressor', 'nope': 1};
----
error Config (0x2300): Unknown compression options nope

# Each class.
ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'lz4_compressor_type': 'high', 'lz4_high_compressor_level': 17};
----
updated table ks.t

SELECT compression FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compression map<text, text>
{'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor', 'lz4_compressor_type': 'high', 'lz4_high_compressor_level': '17'}
(1 row)

ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'lz4_compressor_type': 'x'};
----
error Config (0x2300): Invalid compressor type 'x' specified for LZ4 parameter 'lz4_compressor_type'. Valid options are [high, fast].

ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'lz4_high_compressor_level': 18};
----
error Config (0x2300): Invalid value [18] for parameter 'lz4_high_compressor_level'. Value must be between 1 and 17.

ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'lz4_high_compressor_level': 'x'};
----
error Config (0x2300): Invalid value [x] for parameter 'lz4_high_compressor_level'. Value must be between 1 and 17.

ALTER TABLE t WITH compression = {'class': 'LZ4Compressor', 'compression_level': 1};
----
error Config (0x2300): Unknown compression options compression_level

ALTER TABLE t WITH compression = {'class': 'org.apache.cassandra.io.compress.ZstdCompressor', 'compression_level': -5};
----
updated table ks.t

SELECT compression FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compression map<text, text>
{'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.ZstdCompressor', 'compression_level': '-5'}
(1 row)

ALTER TABLE t WITH compression = {'class': 'org.apache.cassandra.io.compress.ZstdCompressor', 'compression_level': 23};
----
error Config (0x2300): ZstdCompressor.create() threw an error: java.lang.IllegalArgumentException compression_level=23 is invalid

ALTER TABLE t WITH compression = {'class': 'org.apache.cassandra.io.compress.ZstdCompressor', 'compression_level': 'x'};
----
error Config (0x2300): ZstdCompressor.create() threw an error: java.lang.NumberFormatException For input string: "x"

ALTER TABLE t WITH compression = {'class': 'DeflateCompressor'};
----
updated table ks.t

SELECT compression FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compression map<text, text>
{'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.DeflateCompressor'}
(1 row)

ALTER TABLE t WITH compression = {'class': 'NoopCompressor'};
----
updated table ks.t

SELECT compression FROM system_schema.tables WHERE keyspace_name = 'ks';
----
compression map<text, text>
{'chunk_length_in_kb': '16', 'class': 'org.apache.cassandra.io.compress.NoopCompressor'}
(1 row)
