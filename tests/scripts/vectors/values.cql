CREATE TABLE t (k int, c int, v vector<float, 2>, e vector<float, 2>, b int, PRIMARY KEY (k, c));
----
created table ks.t

CREATE INDEX ON t (v) USING 'sai';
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

CREATE INDEX ON t (e) USING 'sai' WITH OPTIONS = {'similarity_function': 'euclidean'};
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
updated table ks.t

# Vectors that an index cannot hold are refused, with nothing written.
# Never add a conditional write that would apply: Cassandra keeps retrying its commit.
INSERT INTO t (k, c, v, b) VALUES (9, 1, [0, -0.0], 1);
----
error WriteFailure (0x1500): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

INSERT INTO t (k, c, v, b) VALUES (9, 2, [NaN, 0], 1);
----
error WriteFailure (0x1500): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

INSERT INTO t (k, c, e, b) VALUES (9, 3, [1, -Infinity], 1);
----
error WriteFailure (0x1500): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

INSERT INTO t (k, c, e, b) VALUES (9, 4, [-1.0000001e17, 0], 1);
----
error WriteFailure (0x1500): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

INSERT INTO t (k, c, v, b) VALUES (9, 5, [1, 2, 3], 1);
----
error Invalid (0x2200): Invalid vector literal for v of type vector<float, 2>; expected 2 elements, but given 3

BEGIN UNLOGGED BATCH INSERT INTO t (k, c, v) VALUES (9, 7, [1, 1]); INSERT INTO t (k, c, v) VALUES (9, 8, [0, 0]); APPLY BATCH;
----
error WriteFailure (0x1500): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

UPDATE t SET v = [0, 0] WHERE k = 9 AND c = 9 IF b = 5;
----
[applied] boolean
false
(1 row)

INSERT INTO t (k, c, v, e) VALUES (9, 10, [1e-7, 0], [0, 0]);
INSERT INTO t (k, c, e) VALUES (9, 11, [1e17, 1e17]);
SELECT * FROM t WHERE k = 9;
----
k int | c int | b int | e vector<float, 2> | v vector<float, 2>
9 | 10 | null | [0.0, 0.0] | [1e-07, 0.0]
9 | 11 | null | [1e+17, 1e+17] | null
(2 rows)

# The same holds for the vector of a search.
@bind unset
@bind null
@bind empty
@bind raw(0x3f800000)
@bind raw(0x3f8000003f8000003f800000)
@bind [0, 0]
@bind [NaN, 1]
@bind [1, 1e30]
@bind [1, 1]
SELECT k, c FROM t ORDER BY v ANN OF ? LIMIT 1;
----
prepared (v vector<float, 2>)
returns (k int, c int)
error Invalid (0x2200): Unsupported unset value for column v
error Invalid (0x2200): Unsupported null value for column v
error Invalid (0x2200): Invalid empty vector value
error Invalid (0x2200): Not enough bytes to read a vector<float, 2>
error Invalid (0x2200): Unexpected 4 extraneous bytes after vector<float, 2> value
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000
k int | c int
9 | 10
(1 row)

SELECT k, c FROM t ORDER BY v ANN OF [1, 2, 3] LIMIT 1;
----
error Invalid (0x2200): Invalid vector literal for v of type vector<float, 2>; expected 2 elements, but given 3

SELECT k, c FROM t ORDER BY v ANN OF 'a' LIMIT 1;
----
error Invalid (0x2200): Invalid STRING constant (a) for "v" of type vector<float, 2>

SELECT k, c FROM t ORDER BY e ANN OF [Infinity, 0] LIMIT 1;
----
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

SELECT k, c FROM t ORDER BY e ANN OF [0, 0] LIMIT 1;
----
k int | c int
9 | 10
(1 row)

@differs Cassandra looks at the vector only if the restrictions leave more rows than the limit
SELECT k, c FROM t WHERE k = 99 ORDER BY v ANN OF [0, 0] LIMIT 3;
----
k int | c int
(0 rows)
---- ringlet
error Invalid (0x2200): Index t_v_idx cannot be searched with this vector: a zero vector has no cosine similarity

@differs Cassandra lets it pass while the newer cell that it loses to is in the same memtable
UPDATE t USING TIMESTAMP 1 SET v = [0, 0] WHERE k = 9 AND c = 10;
----
ok
---- ringlet
error Invalid (0x2200): Index t_v_idx cannot hold the vector for v: a zero vector has no cosine similarity

# A new index leaves out the vectors that it cannot hold. Their rows can still be written.
# Keep one good vector here: Cassandra can hang on searching an index that it built from none.
CREATE TABLE old (k int, c int, v vector<float, 2>, b int, PRIMARY KEY (k, c));
----
created table ks.old

INSERT INTO old (k, c, v) VALUES (1, 1, [1, 1]);
INSERT INTO old (k, c, v) VALUES (1, 2, [0, 0]);
INSERT INTO old (k, c, v) VALUES (1, 3, [NaN, 0]);
INSERT INTO old (k, c, v) VALUES (1, 4, [1e30, 0]);
CREATE INDEX ON old (v) USING 'sai';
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
updated table ks.old

UPDATE old SET b = 1 WHERE k = 1 AND c = 2;
SELECT c FROM old ORDER BY v ANN OF [1, 0] LIMIT 10;
----
c int
1
(1 row)

SELECT c FROM old WHERE k = 1 ORDER BY v ANN OF [1, 0] LIMIT 10;
----
c int
1
(1 row)
