# A secondary index compares bytes, where filtering compares values.
CREATE TABLE t (k int PRIMARY KEY, d decimal, s set<decimal>, f frozen<list<int>>, i inet, v int);
----
created table ks.t

INSERT INTO t (k, d, s, f, i, v) VALUES (1, 1.0, {1.0}, [1], '200.0.0.1', 1);
INSERT INTO t (k, d, s, f, i, v) VALUES (2, 1.00, {1.00}, [2], '2001::1', 1);
SELECT k FROM t WHERE d = 1.0 ALLOW FILTERING;
----
k int
1
2
(2 rows)

CREATE INDEX ON t (d);
----
updated table ks.t

CREATE INDEX ON t (s);
----
updated table ks.t

SELECT k FROM t WHERE d = 1.0;
----
k int
1
(1 row)

SELECT k FROM t WHERE s CONTAINS 1.0;
----
k int
1
(1 row)

# Where Cassandra's indexes lose rows, Ringlet answers as filtering does.
CREATE INDEX ON t (i) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (v) USING 'sai';
----
updated table ks.t

@differs Cassandra's storage-attached index loses addresses of the other IP version from a range
SELECT k FROM t WHERE i < '200.0.0.1';
----
k int
(0 rows)
---- ringlet
k int
2
(1 row)

@differs Cassandra finds nothing in a frozen collection once a query uses a storage-attached index
SELECT k FROM t WHERE v = 1 AND f CONTAINS 1 ALLOW FILTERING;
----
k int
(0 rows)
---- ringlet
k int
1
(1 row)
