# Cassandra's secondary index goes wrong through what was written and read before. A newly built one is right.
CREATE TABLE t (k int, c int, l list<int>, m map<int, int>, s list<int> STATIC, d decimal, PRIMARY KEY (k, c));
----
created table ks.t

CREATE INDEX ON t (d);
----
updated table ks.t

INSERT INTO t (k, c, d) VALUES (1, 1, 1.0);
# Building these flushes that row.
CREATE INDEX ON t (l);
----
updated table ks.t

CREATE INDEX ON t (m);
----
updated table ks.t

CREATE INDEX ON t (s);
----
updated table ks.t

UPDATE t SET d = 1.00 WHERE k = 1 AND c = 1;
@differs Cassandra keeps the flushed entry of an equal value
SELECT c FROM t WHERE d = 1.0;
----
c int
1
(1 row)
---- ringlet
c int
(0 rows)

INSERT INTO t (k, c, l, m, s) VALUES (1, 1, [0, 0], {1: 0, 2: 0}, [0, 0]);
INSERT INTO t (k, c, l, m) VALUES (1, 2, [0], {1: 0});
SELECT c FROM t WHERE l CONTAINS 0;
----
c int
1
2
(2 rows)

SELECT c FROM t WHERE m CONTAINS 0;
----
c int
1
2
(2 rows)

DELETE l[0], m[1], s[0] FROM t WHERE k = 1 AND c = 1;
@differs the first read made Cassandra drop the entry of the second 0
SELECT c FROM t WHERE l CONTAINS 0;
----
c int
2
(1 row)
---- ringlet
c int
1
2
(2 rows)

@differs as for the list
SELECT c FROM t WHERE m CONTAINS 0;
----
c int
2
(1 row)
---- ringlet
c int
1
2
(2 rows)

@differs Cassandra has one entry for equal values of a static collection
SELECT c FROM t WHERE s CONTAINS 0;
----
c int
(0 rows)
---- ringlet
c int
1
2
(2 rows)

DROP INDEX t_l_idx;
----
updated table ks.t

DROP INDEX t_d_idx;
----
updated table ks.t

CREATE INDEX ON t (l);
----
updated table ks.t

CREATE INDEX ON t (d);
----
updated table ks.t

SELECT c FROM t WHERE l CONTAINS 0;
----
c int
1
2
(2 rows)

SELECT c FROM t WHERE d = 1.0;
----
c int
(0 rows)
