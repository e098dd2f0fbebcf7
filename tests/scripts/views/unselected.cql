# Cassandra's view misjudges rows that live through the cells of a column that it leaves out.
@set materialized_views_enabled=true
CREATE TABLE t (k int, c int, v int, PRIMARY KEY (k, c));
----
created table ks.t

CREATE MATERIALIZED VIEW by_c AS SELECT k, c FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.by_c

UPDATE t USING TIMESTAMP 2 AND TTL 5 SET v = 1 WHERE k = 1 AND c = 1;
INSERT INTO t (k, c) VALUES (1, 1) USING TIMESTAMP 1;
INSERT INTO t (k, c) VALUES (2, 2) USING TIMESTAMP 1 AND TTL 5;
----
ok

@clock +10
UPDATE t USING TIMESTAMP 2 SET v = 1 WHERE k = 2 AND c = 2;
UPDATE t USING TIMESTAMP 3 SET v = null WHERE k = 2 AND c = 2;
----
ok

SELECT k FROM t;
----
k int
1
(1 row)

@differs Cassandra's view loses the row along with its newest unselected cell
SELECT k FROM by_c WHERE c = 1;
----
k int
(0 rows)
---- ringlet
k int
1
(1 row)

@differs Cassandra's view keeps the row after its last unselected cell
SELECT k FROM by_c WHERE c = 2;
----
k int
2
(1 row)
---- ringlet
k int
(0 rows)
