CREATE TYPE u (a int);
----
created type ks.u

CREATE TABLE t (k int, j text, c int, s int STATIC, v int, a ascii, w text, z text, l list<text>, m map<int, text>, f frozen<list<text>>, x u, y frozen<u>, p duration, b blob, o boolean, tu tuple<int, blob>, lb list<blob>, mb map<blob, int>, ll list<frozen<list<int>>>, PRIMARY KEY ((k, j), c));
----
created table ks.t

CREATE TABLE vectors (k int PRIMARY KEY, one vector<float, 1>, a vector<float, 2>, b vector<float, 2>, c vector<float, 2>, i vector<int, 2>, l list<vector<float, 2>>, large vector<float, 9000>);
----
created table ks.vectors

# Targets.
CREATE INDEX ON t () USING 'sai';
----
error Invalid (0x2200): Failed to retrieve target column for:\u{20}

CREATE INDEX ON t (v, c) USING 'sai';
----
error Invalid (0x2200): A storage-attached index cannot be created over multiple columns: v, c

CREATE INDEX ON vectors (k) USING 'sai';
----
error Invalid (0x2200): Cannot create secondary index on the only partition key column k

CREATE INDEX ON t (x) USING 'sai';
----
error Invalid (0x2200): Cannot create index on non-frozen UDT column x

CREATE INDEX ON t (p) USING 'sai';
----
error Invalid (0x2200): Secondary indexes are not supported on duration columns

CREATE INDEX ON t (b) USING 'sai';
----
error Invalid (0x2200): Unsupported type: blob

CREATE INDEX ON t (lb) USING 'sai';
----
error Invalid (0x2200): Unsupported type: blob

CREATE INDEX ON t (KEYS(mb)) USING 'sai';
----
error Invalid (0x2200): Unsupported type: blob

CREATE INDEX ON t (ENTRIES(mb)) USING 'sai';
----
error Invalid (0x2200): Unsupported type: blob

CREATE INDEX ON t (VALUES(mb)) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (ll) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (tu) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (f) USING 'sai';
----
error Invalid (0x2200): Cannot create values() index on frozen column f. Frozen collections are immutable and must be fully indexed by using the 'full(f)' modifier

CREATE INDEX ON t (y) USING 'SAI';
----
updated table ks.t

CREATE INDEX ON t (o) USING 'StorageAttachedIndex';
----
updated table ks.t

CREATE CUSTOM INDEX ON t (k) USING 'storageattachedindex';
----
updated table ks.t

CREATE CUSTOM INDEX ON t (s) USING 'org.apache.cassandra.index.sai.StorageAttachedIndex';
----
updated table ks.t

# Text options.
CREATE INDEX ON t (w) USING 'sai' WITH OPTIONS = {'nope': 1};
----
error Config (0x2300): Properties specified [nope] are not understood by StorageAttachedIndex

CREATE INDEX ON t (w) USING 'sai' WITH OPTIONS = {'nope': 1, 'index_analyzer': 'standard', 'a': 1};
----
error Config (0x2300): Properties specified [a, nope, index_analyzer] are not understood by StorageAttachedIndex

CREATE INDEX ON t (w) USING 'sai' WITH OPTIONS = {'case_sensitive': 'x'};
----
error Invalid (0x2200): Illegal value for boolean option 'case_sensitive': x

CREATE INDEX ON t (w) USING 'sai' WITH OPTIONS = {'normalize': ''};
----
error Invalid (0x2200): Empty value for boolean option 'normalize'

CREATE INDEX ON t (w) USING 'sai' WITH OPTIONS = {'ascii': 1};
----
error Invalid (0x2200): Illegal value for boolean option 'ascii': 1

CREATE INDEX ON t (v) USING 'sai' WITH OPTIONS = {'case_sensitive': false};
----
error Invalid (0x2200): CQL type int cannot be analyzed.

CREATE INDEX ON t (v) USING 'sai' WITH OPTIONS = {'case_sensitive': 'x'};
----
error Invalid (0x2200): CQL type int cannot be analyzed.

CREATE INDEX ON t (j) USING 'sai' WITH OPTIONS = {'case_sensitive': false, 'ascii': true};
----
error Invalid (0x2200): Analysis options are not supported on primary key columns, but found {'ascii': 'true', 'case_sensitive': 'false'}

CREATE INDEX ON t (c) USING 'sai' WITH OPTIONS = {'case_sensitive': true};
----
error Invalid (0x2200): Analysis options are not supported on primary key columns, but found {'case_sensitive': 'true'}

CREATE INDEX ON t (KEYS(m)) USING 'sai' WITH OPTIONS = {'case_sensitive': false};
----
error Invalid (0x2200): CQL type int cannot be analyzed.

CREATE INDEX ON t (ENTRIES(m)) USING 'sai' WITH OPTIONS = {'case_sensitive': false};
----
error Invalid (0x2200): CQL type 'org.apache.cassandra.db.marshal.CompositeType(org.apache.cassandra.db.marshal.Int32Type,org.apache.cassandra.db.marshal.UTF8Type)' cannot be analyzed.

CREATE INDEX ON t (FULL(f)) USING 'sai' WITH OPTIONS = {'case_sensitive': false};
----
error Invalid (0x2200): CQL type frozen<list<text>> cannot be analyzed.

CREATE INDEX ON t (l) USING 'sai' WITH OPTIONS = {'case_sensitive': 'FALSE'};
----
updated table ks.t

CREATE INDEX ON t (a) USING 'sai' WITH OPTIONS = {'normalize': true};
----
updated table ks.t

CREATE INDEX ON t (z) USING 'sai' WITH OPTIONS = {'similarity_function': 'x'};
----
error Invalid (0x2200): CQL type text cannot have vector options

CREATE INDEX ON t (z) USING 'sai' WITH OPTIONS = {'similarity_function': 'cosine'};
----
error Invalid (0x2200): CQL type text cannot have vector options

CREATE INDEX ON t (z) USING 'sai' WITH OPTIONS = {'optimize_for': 'recall'};
----
error Invalid (0x2200): CQL type text cannot have vector options

# One per column and target.
CREATE INDEX ON t (w) USING 'sai' WITH OPTIONS = {};
----
updated table ks.t

CREATE INDEX ON t (w) USING 'sai';
----
error Invalid (0x2200): Index t_w_idx_1 is a duplicate of existing index t_w_idx

CREATE INDEX ON t (w) USING 'SAI';
----
error Invalid (0x2200): Cannot create more than one storage-attached index on the same column: w

CREATE INDEX IF NOT EXISTS ON t (w) USING 'StorageAttachedIndex';
----
error Invalid (0x2200): Cannot create more than one storage-attached index on the same column: w

CREATE INDEX ON t (w) USING 'sai' WITH OPTIONS = {'ascii': true};
----
error Invalid (0x2200): Cannot create more than one storage-attached index on the same column: w

CREATE INDEX ON t (w);
----
updated table ks.t

CREATE INDEX ON t (m) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (KEYS(m)) USING 'sai';
----
updated table ks.t

# Vectors.
CREATE INDEX ON vectors (i) USING 'sai';
----
error Invalid (0x2200): SAI ANN indexes are only allowed on vector columns with float elements

CREATE INDEX ON vectors (l) USING 'sai';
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
updated table ks.vectors

CREATE INDEX ON vectors (large) USING 'sai';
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
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
updated table ks.vectors

CREATE INDEX ON vectors (one) USING 'sai';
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
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
error Invalid (0x2200): Cosine similarity is not supported for single-dimension vectors

CREATE INDEX ON vectors (a) USING 'sai' WITH OPTIONS = {'similarity_function': 'x'};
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
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
error Invalid (0x2200): Similarity function X was not recognized for index null. Valid values are: EUCLIDEAN, DOT_PRODUCT, COSINE

CREATE INDEX ON vectors (a) USING 'sai' WITH OPTIONS = {'case_sensitive': true};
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
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
error Invalid (0x2200): CQL type vector<float, 2> cannot be analyzed.

CREATE INDEX ON vectors (a) USING 'sai' WITH OPTIONS = {'maximum_node_connections': 8};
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
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
error Invalid (0x2200): Maximum node connections cannot be set without enabling SAI_VECTOR_ALLOW_CUSTOM_PARAMETERS

CREATE INDEX ON vectors (a) USING 'sai' WITH OPTIONS = {'maximum_node_connections': 'x'};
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
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
error Invalid (0x2200): Maximum node connections cannot be set without enabling SAI_VECTOR_ALLOW_CUSTOM_PARAMETERS

CREATE INDEX ON vectors (a) USING 'sai' WITH OPTIONS = {'construction_beam_width': 0};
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
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
error Invalid (0x2200): Construction beam width cannot be set without enabling SAI_VECTOR_ALLOW_CUSTOM_PARAMETERS

CREATE INDEX ON vectors (a) USING 'sai' WITH OPTIONS = {'optimize_for': 'x'};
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
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
error Invalid (0x2200): optimize_for 'X' was not recognized for index null. Valid values are: LATENCY, RECALL

CREATE INDEX ON vectors (b) USING 'sai' WITH OPTIONS = {'optimize_for': 'recall', 'similarity_function': 'dot_PRODUCT'};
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
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
updated table ks.vectors

CREATE INDEX ON vectors (one) USING 'sai' WITH OPTIONS = {'similarity_function': 'euclidean'};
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
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
updated table ks.vectors

CREATE INDEX ON vectors (c) USING 'sai';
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
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
updated table ks.vectors

CREATE INDEX IF NOT EXISTS ON vectors (c) USING 'sai';
----
ok

SELECT index_name, kind, options FROM system_schema.indexes WHERE keyspace_name = 'ks';
----
index_name text | kind text | options map<text, text>
't_a_idx' | 'CUSTOM' | {'class_name': 'sai', 'normalize': 'true', 'target': 'a'}
't_k_idx' | 'CUSTOM' | {'class_name': 'storageattachedindex', 'target': 'k'}
't_l_idx' | 'CUSTOM' | {'case_sensitive': 'FALSE', 'class_name': 'sai', 'target': 'values(l)'}
't_ll_idx' | 'CUSTOM' | {'class_name': 'sai', 'target': 'values(ll)'}
't_m_idx' | 'CUSTOM' | {'class_name': 'sai', 'target': 'values(m)'}
't_m_idx_1' | 'CUSTOM' | {'class_name': 'sai', 'target': 'keys(m)'}
't_mb_idx' | 'CUSTOM' | {'class_name': 'sai', 'target': 'values(mb)'}
't_o_idx' | 'CUSTOM' | {'class_name': 'StorageAttachedIndex', 'target': 'o'}
't_s_idx' | 'CUSTOM' | {'class_name': 'org.apache.cassandra.index.sai.StorageAttachedIndex', 'target': 's'}
't_tu_idx' | 'CUSTOM' | {'class_name': 'sai', 'target': 'tu'}
't_w_idx' | 'CUSTOM' | {'class_name': 'sai', 'target': 'w'}
't_w_idx_1' | 'COMPOSITES' | {'target': 'w'}
't_y_idx' | 'CUSTOM' | {'class_name': 'SAI', 'target': 'y'}
'vectors_b_idx' | 'CUSTOM' | {'class_name': 'sai', 'optimize_for': 'recall', 'similarity_function': 'dot_PRODUCT', 'target': 'b'}
'vectors_c_idx' | 'CUSTOM' | {'class_name': 'sai', 'target': 'c'}
'vectors_l_idx' | 'CUSTOM' | {'class_name': 'sai', 'target': 'values(l)'}
'vectors_large_idx' | 'CUSTOM' | {'class_name': 'sai', 'target': 'large'}
'vectors_one_idx' | 'CUSTOM' | {'class_name': 'sai', 'similarity_function': 'euclidean', 'target': 'one'}
(18 rows)
