@set sasi_indexes_enabled=true
CREATE TYPE u (a int);
----
created type ks.u

CREATE TABLE t (k int, j int, c text, s text STATIC, v int, w text, a ascii, b blob, l list<int>, f frozen<list<int>>, y frozen<u>, vec vector<float, 2>, PRIMARY KEY ((k, j), c));
----
created table ks.t

# Targets.
CREATE CUSTOM INDEX ON t () USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
error Config (0x2300): failed to retrieve target column for:\u{20}

CREATE CUSTOM INDEX ON t (v, w) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
error Config (0x2300): failed to retrieve target column for: v, w

CREATE CUSTOM INDEX ON t (k) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
error Config (0x2300): partition key columns are not yet supported by SASI

CREATE CUSTOM INDEX ON t (l) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
error Config (0x2300): complex columns are not yet supported by SASI

CREATE CUSTOM INDEX ON t (FULL(f)) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (y) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (vec) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (b) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (c) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (s) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
error Invalid (0x2200): Index t_v_idx_1 is a duplicate of existing index t_v_idx

# Modes and analyzers.
CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'x'};
----
error Config (0x2300): Incorrect index mode: x

CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'SPARSE'};
----
error Config (0x2300): SPARSE mode is only supported on non-literal columns.

CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'sparse'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'CONTAINS'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'contains'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'nope': 1};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'Nope'};
----
error Config (0x2300): Unable to find analyzer class 'Nope'

CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.NonTokenizingAnalyzer', 'case_sensitive': false};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.NonTokenizingAnalyzer'};
----
error Config (0x2300): NonTokenizingAnalyzer does not support type int

CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.StandardAnalyzer'};
----
error Config (0x2300): StandardAnalyzer does not support type int

CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.DelimiterAnalyzer'};
----
error Config (0x2300): DelimiterAnalyzer does not support type int

CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.NoOpAnalyzer'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.StandardAnalyzer'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (a) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.DelimiterAnalyzer', 'delimiter': '|'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.NonTokenizingAnalyzer', 'case_sensitive': false, 'normalize_lowercase': true};
----
error Config (0x2300): case_sensitive option cannot be specified together with either normalize_lowercase or normalize_uppercase

CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'SPARSE', 'is_literal': true};
----
error Config (0x2300): SPARSE mode is only supported on non-literal columns.

CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'SPARSE', 'analyzed': true};
----
error Config (0x2300): SPARSE mode doesn't support analyzers.

CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'SPARSE', 'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.NoOpAnalyzer'};
----
error Config (0x2300): SPARSE mode doesn't support analyzers.

CREATE CUSTOM INDEX ON t (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'max_compaction_flush_memory_in_mb': 'x'};
----
error Config (0x2300): Failed to validate custom indexer options: {max_compaction_flush_memory_in_mb=x, class_name=org.apache.cassandra.index.sasi.SASIIndex, target=w}

SELECT index_name FROM system_schema.indexes WHERE keyspace_name = 'ks';
----
index_name text
't_a_idx'
't_b_idx'
't_c_idx'
't_f_idx'
't_s_idx'
't_v_idx'
't_v_idx_1'
't_v_idx_2'
't_v_idx_3'
't_vec_idx'
't_w_idx'
't_w_idx_1'
't_w_idx_2'
't_w_idx_3'
't_y_idx'
(15 rows)
