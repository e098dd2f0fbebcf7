CREATE TABLE t (k int, c int, v vector<float, 2>, a int, x text, m set<int>, PRIMARY KEY (k, c));
----
created table ks.t

CREATE INDEX ON t (a) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (x) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (m) USING 'sai';
----
updated table ks.t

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

SELECT k, c FROM t ORDER BY v ANN OF [1, 0] LIMIT 3;
----
k int | c int
(0 rows)

# The nearest row comes first, and a row with no vector never comes.
INSERT INTO t (k, c, v, a, x, m) VALUES (1, 1, [1, 0], 1, 'a', {1});
INSERT INTO t (k, c, v, a, x, m) VALUES (1, 2, [1, 1], 2, 'b', {1, 2});
INSERT INTO t (k, c, v, a, x) VALUES (2, 1, [0, 1], 1, 'b');
INSERT INTO t (k, c, v, a, m) VALUES (2, 2, [-1, 2], 2, {1});
INSERT INTO t (k, c, v, a) VALUES (3, 1, [2, 1], 1);
INSERT INTO t (k, c, a) VALUES (3, 2, 1);
SELECT * FROM t ORDER BY v ANN OF [1, 0.1] LIMIT 1000;
----
k int | c int | a int | m set<int> | v vector<float, 2> | x text
1 | 1 | 1 | {1} | [1.0, 0.0] | 'a'
3 | 1 | 1 | null | [2.0, 1.0] | null
1 | 2 | 2 | {1, 2} | [1.0, 1.0] | 'b'
2 | 1 | 1 | null | [0.0, 1.0] | 'b'
2 | 2 | 2 | {1} | [-1.0, 2.0] | null
(5 rows)

SELECT k, c FROM t ORDER BY v ANN OF [1, 1] ASC LIMIT 1;
----
k int | c int
1 | 2
(1 row)

SELECT JSON k, c FROM t ORDER BY v ANN OF (vector<float, 2>) [1, 1] LIMIT 2;
----
[json] text
'{"k": 1, "c": 2}'
'{"k": 3, "c": 1}'
(2 rows)

SELECT k, c, ttl(v), similarity_cosine(v, [1, 1]) FROM t ORDER BY v ANN OF [1, 1] LIMIT 2;
----
k int | c int | ttl(v) int | system.similarity_cosine(v, [1, 1]) float
1 | 2 | null | 1.0
3 | 1 | null | 0.97434163
(2 rows)

@bind 1, 2, [0, 1], 1
@bind 2, 1, [0, 1], 5
SELECT k, c FROM t WHERE a = ? AND k = ? ORDER BY v ANN OF ? LIMIT ?;
----
prepared (a int, k int, v vector<float, 2>, [limit] int) with partition key [1]
returns (k int, c int)
k int | c int
2 | 1
(1 row)
k int | c int
1 | 2
(1 row)

# Within a partition, a slice or a range of tokens.
SELECT k, c FROM t WHERE k = 1 ORDER BY v ANN OF [0, 1] LIMIT 3;
----
k int | c int
1 | 2
1 | 1
(2 rows)

SELECT k, c FROM t WHERE k IN (1) AND c = 1 ORDER BY v ANN OF [0, 1] LIMIT 3;
----
k int | c int
1 | 1
(1 row)

SELECT k, c FROM t WHERE k = 1 AND c > 1 ORDER BY v ANN OF [0, 1] LIMIT 3;
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE k = 1 AND c IN (1, 2) ORDER BY v ANN OF [0, 1] LIMIT 3;
----
k int | c int
1 | 2
1 | 1
(2 rows)

SELECT k, c FROM t WHERE k = 1 AND (c) > (1) ORDER BY v ANN OF [0, 1] LIMIT 3;
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE k = 1 AND c > 2 AND c < 1 ORDER BY v ANN OF [0, 1] LIMIT 3;
----
k int | c int
(0 rows)

SELECT k, c FROM t WHERE token(k) > token(1) ORDER BY v ANN OF [0, 1] LIMIT 3;
----
k int | c int
2 | 1
2 | 2
3 | 1
(3 rows)

SELECT k, c FROM t WHERE token(k) > token(1) AND c = 1 ORDER BY v ANN OF [0, 1] LIMIT 5;
----
k int | c int
2 | 1
3 | 1
(2 rows)

# With other indexes.
SELECT k, c FROM t WHERE a = 1 ORDER BY v ANN OF [0, 1] LIMIT 30;
----
k int | c int
2 | 1
3 | 1
1 | 1
(3 rows)

SELECT k, c FROM t WHERE a > 1 AND m CONTAINS 1 ORDER BY v ANN OF [1, 0] LIMIT 1;
----
k int | c int
1 | 2
(1 row)

@differs Cassandra applies IN after it has chosen the nearest rows, which shortens its answer
SELECT k, c FROM t WHERE a IN (2, 3) ORDER BY v ANN OF [0, 1] LIMIT 2 ALLOW FILTERING;
----
k int | c int
2 | 2
(1 row)
---- ringlet
k int | c int
2 | 2
1 | 2
(2 rows)

@differs Cassandra finds nothing under a range that no index serves
SELECT k, c FROM t WHERE x > 'a' ORDER BY v ANN OF [1, 0] LIMIT 5 ALLOW FILTERING;
----
k int | c int
(0 rows)
---- ringlet
k int | c int
1 | 2
2 | 1
(2 rows)

# There is no paging, and only one replica is asked.
@page 2
SELECT k, c FROM t ORDER BY v ANN OF [0, 1] LIMIT 3;
----
warning: Top-K queries do not support paging and the page size is set to 2, which is less than LIMIT 3. The page size has been set to 3 to match the LIMIT.
k int | c int
2 | 1
2 | 2
1 | 2
(3 rows)

@page 3
SELECT k, c FROM t ORDER BY v ANN OF [0, 1] LIMIT 3;
----
k int | c int
2 | 1
2 | 2
1 | 2
(3 rows)

@page 2
@consistency ALL
SELECT k FROM t WHERE k = 3 ORDER BY v ANN OF [1, 0] LIMIT 3;
----
warning: Top-K queries can only be run with consistency level ONE / LOCAL_ONE / NODE_LOCAL. Consistency level ALL was requested. Downgrading the consistency level to ONE.
warning: Top-K queries do not support paging and the page size is set to 2, which is less than LIMIT 3. The page size has been set to 3 to match the LIMIT.
k int
3
(1 row)

@consistency LOCAL_ONE
SELECT k FROM t ORDER BY v ANN OF [1, 0] LIMIT 1;
----
k int
1
(1 row)

@consistency LOCAL_QUORUM
SELECT k FROM t ORDER BY v ANN OF [1, 0] LIMIT 1;
----
warning: Top-K queries can only be run with consistency level ONE / LOCAL_ONE / NODE_LOCAL. Consistency level LOCAL_QUORUM was requested. Downgrading the consistency level to LOCAL_ONE.
k int
1
(1 row)

@consistency EACH_QUORUM
SELECT k FROM t ORDER BY v ANN OF [1, 0] LIMIT 1;
----
warning: Top-K queries can only be run with consistency level ONE / LOCAL_ONE / NODE_LOCAL. Consistency level EACH_QUORUM was requested. Downgrading the consistency level to ONE.
k int
1
(1 row)

@consistency TWO
SELECT k FROM t ORDER BY v ANN OF [1, 0] LIMIT 1;
----
warning: Top-K queries can only be run with consistency level ONE / LOCAL_ONE / NODE_LOCAL. Consistency level TWO was requested. Downgrading the consistency level to ONE.
k int
1
(1 row)

# What was replaced, deleted or has expired is gone.
UPDATE t SET v = [-1, -1] WHERE k = 1 AND c = 1;
DELETE v FROM t WHERE k = 3 AND c = 1;
UPDATE t USING TTL 10 SET v = [5, 1] WHERE k = 4 AND c = 1;
SELECT k, c FROM t ORDER BY v ANN OF [1, 0] LIMIT 10;
----
k int | c int
4 | 1
1 | 2
2 | 1
2 | 2
1 | 1
(5 rows)

DELETE FROM t WHERE k = 2;
DELETE FROM t WHERE k = 1 AND c > 1;
@clock +20
SELECT k, c FROM t ORDER BY v ANN OF [1, 0] LIMIT 10;
----
k int | c int
1 | 1
(1 row)

TRUNCATE t;
SELECT k, c FROM t ORDER BY v ANN OF [1, 0] LIMIT 10;
----
k int | c int
(0 rows)

# Each similarity has its own order. Ties come in token order.
CREATE TABLE s (k int PRIMARY KEY, d vector<float, 2>, e vector<float, 2>);
----
created table ks.s

CREATE INDEX ON s (d) USING 'sai' WITH OPTIONS = {'similarity_function': 'dot_PRODUCT'};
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
updated table ks.s

CREATE INDEX ON s (e) USING 'sai' WITH OPTIONS = {'similarity_function': 'euclidean'};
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
updated table ks.s

INSERT INTO s (k, d, e) VALUES (1, [1, 0], [1, 0]);
INSERT INTO s (k, d, e) VALUES (2, [9, 9], [9, 9]);
INSERT INTO s (k, d, e) VALUES (3, [0, 0], [0, 0]);
INSERT INTO s (k, d, e) VALUES (4, [-5, 1], [-5, 1]);
INSERT INTO s (k, d, e) VALUES (5, [1, 0], [1, 0]);
SELECT k FROM s ORDER BY d ANN OF [1, 0] LIMIT 10;
----
k int
2
5
1
3
4
(5 rows)

SELECT k FROM s ORDER BY e ANN OF [1, 0] LIMIT 10;
----
k int
5
1
3
4
2
(5 rows)

SELECT k FROM s ORDER BY d ANN OF [0, 0] LIMIT 10;
----
k int
5
1
2
4
3
(5 rows)

# A static vector stands for each row of its partition.
CREATE TABLE st (k int, c int, s vector<float, 2> static, PRIMARY KEY (k, c));
----
created table ks.st

CREATE INDEX ON st (s) USING 'sai';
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
updated table ks.st

INSERT INTO st (k, c, s) VALUES (1, 1, [1, 0]);
INSERT INTO st (k, c, s) VALUES (2, 1, [1, 2]);
INSERT INTO st (k, c) VALUES (2, 2);
INSERT INTO st (k, c) VALUES (3, 1);
INSERT INTO st (k, s) VALUES (4, [-1, -3]);
SELECT * FROM st ORDER BY s ANN OF [0, 1] LIMIT 10;
----
k int | c int | s vector<float, 2>
2 | 1 | [1.0, 2.0]
2 | 2 | [1.0, 2.0]
1 | 1 | [1.0, 0.0]
(3 rows)

SELECT k, s FROM st ORDER BY s ANN OF [0, 1] LIMIT 2;
----
k int | s vector<float, 2>
2 | [1.0, 2.0]
2 | [1.0, 2.0]
(2 rows)

SELECT DISTINCT k FROM st ORDER BY s ANN OF [1, 1] LIMIT 3;
----
error Invalid (0x2200): Top-K queries do not support per-partition limits

# A vector in the primary key.
CREATE TABLE p (k int, c vector<float, 2>, PRIMARY KEY (k, c));
----
created table ks.p

CREATE INDEX ON p (c) USING 'sai';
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
updated table ks.p

INSERT INTO p (k, c) VALUES (1, [1, 1]);
INSERT INTO p (k, c) VALUES (1, [1, 0]);
INSERT INTO p (k, c) VALUES (2, [1, 2]);
SELECT * FROM p ORDER BY c ANN OF [1, 0] LIMIT 2;
----
k int | c vector<float, 2>
1 | [1.0, 0.0]
1 | [1.0, 1.0]
(2 rows)

SELECT * FROM p WHERE k = 1 AND c = [1, 1];
----
k int | c vector<float, 2>
1 | [1.0, 1.0]
(1 row)

@differs Cassandra takes the restriction for an ANN ordering, and complains of its limit
SELECT * FROM p WHERE c = [1, 1];
----
error Invalid (0x2200): Use of ANN OF in an ORDER BY clause requires a LIMIT that is not greater than 1000. LIMIT was 2147483647
---- ringlet
error Invalid (0x2200): Vector indexes only support ANN queries
