# A partition with static cells and no rows shows as one row, unless rows were asked for.

CREATE TABLE t (k int, a int, b int, s int STATIC, v int, PRIMARY KEY (k, a, b));
----
created table ks.t

BEGIN BATCH
  INSERT INTO t (k, a, b, s, v) VALUES (1, 1, 1, 10, 1);
  INSERT INTO t (k, a, b, v) VALUES (1, 1, 2, 2);
  INSERT INTO t (k, a, b, v) VALUES (1, 2, 1, 3);
  INSERT INTO t (k, a, b) VALUES (1, 2, 2);
  INSERT INTO t (k, a, b, v) VALUES (2, 1, 1, 1);
  INSERT INTO t (k, a, b, v) VALUES (2, 3, 1, 5);
  INSERT INTO t (k, s) VALUES (3, 30);
  INSERT INTO t (k, a, b, s, v) VALUES (5, 2, 2, 50, 2);
APPLY BATCH;
----
ok

SELECT * FROM t;
----
k int | a int | b int | s int | v int
5 | 2 | 2 | 50 | 2
1 | 1 | 1 | 10 | 1
1 | 1 | 2 | 10 | 2
1 | 2 | 1 | 10 | 3
1 | 2 | 2 | 10 | null
2 | 1 | 1 | null | 1
2 | 3 | 1 | null | 5
3 | null | null | 30 | null
(8 rows)

SELECT * FROM t WHERE k = 3;
----
k int | a int | b int | s int | v int
3 | null | null | 30 | null
(1 row)

SELECT v FROM t WHERE k = 3;
----
v int
null
(1 row)

SELECT a FROM t WHERE k = 3;
----
a int
null
(1 row)

SELECT k FROM t WHERE k = 3;
----
k int
3
(1 row)

SELECT count(*), count(a), count(s) FROM t WHERE k = 3;
----
count bigint | system.count(a) bigint | system.count(s) bigint
1 | 0 | 1
(1 row)

SELECT * FROM t WHERE k = 3 AND a = 1;
----
k int | a int | b int | s int | v int
(0 rows)

SELECT * FROM t WHERE k = 3 AND a > 0;
----
k int | a int | b int | s int | v int
(0 rows)

SELECT * FROM t WHERE k = 3 AND a = 1 AND b = 1;
----
k int | a int | b int | s int | v int
(0 rows)

SELECT * FROM t WHERE k = 1 AND a = 9;
----
k int | a int | b int | s int | v int
(0 rows)

SELECT * FROM t WHERE k = 3 AND v = 1 ALLOW FILTERING;
----
k int | a int | b int | s int | v int
(0 rows)

SELECT * FROM t WHERE k = 3 AND s = 30 ALLOW FILTERING;
----
k int | a int | b int | s int | v int
3 | null | null | 30 | null
(1 row)

# Static columns repeat for each row, and alone cannot be narrowed by clustering columns.
SELECT s FROM t WHERE k = 1;
----
s int
10
10
10
10
(4 rows)

SELECT k, s FROM t WHERE k = 1 LIMIT 2;
----
k int | s int
1 | 10
1 | 10
(2 rows)

SELECT s FROM t WHERE k = 1 AND a = 1;
----
error Invalid (0x2200): Cannot restrict clustering columns when selecting only static columns

SELECT k, s FROM t WHERE k = 1 AND a > 1;
----
error Invalid (0x2200): Cannot restrict clustering columns when selecting only static columns

SELECT ttl(s) FROM t WHERE k = 1 AND (a, b) = (1, 1);
----
error Invalid (0x2200): Cannot restrict clustering columns when selecting only static columns

SELECT k FROM t WHERE k = 1 AND a = 1;
----
k int
1
1
(2 rows)

SELECT s, a FROM t WHERE k = 1 AND a = 1;
----
s int | a int
10 | 1
10 | 1
(2 rows)

SELECT s FROM t WHERE k = 1 AND a = 1 ORDER BY a DESC;
----
error Invalid (0x2200): Cannot restrict clustering columns when selecting only static columns

SELECT s FROM t WHERE k IN (1, 5) AND a = 2 ORDER BY a DESC;
----
error Invalid (0x2200): Cannot restrict clustering columns when selecting only static columns

SELECT s FROM t WHERE b = 1 ALLOW FILTERING;
----
error Invalid (0x2200): Cannot restrict clustering columns when selecting only static columns

# Deleting every row leaves the static cells; deleting the partition does not.
DELETE FROM t WHERE k = 5 AND a = 2;
SELECT * FROM t WHERE k = 5;
----
k int | a int | b int | s int | v int
5 | null | null | 50 | null
(1 row)

DELETE FROM t WHERE k = 5;
SELECT * FROM t WHERE k = 5;
----
k int | a int | b int | s int | v int
(0 rows)

# Static cells have no row marker.
INSERT INTO t (k, s) VALUES (3, null);
SELECT * FROM t WHERE k = 3;
----
k int | a int | b int | s int | v int
(0 rows)

INSERT INTO t (k, s) VALUES (4, 1) USING TTL 10;
SELECT k, s, ttl(s) FROM t WHERE k = 4;
----
k int | s int | ttl(s) int
4 | 1 | 10
(1 row)

@clock +10
SELECT * FROM t WHERE k = 4;
----
k int | a int | b int | s int | v int
(0 rows)
