# A later page goes on after the last row, even a deleted one, and sees what was written since.
CREATE TABLE t (k int, c int, s int STATIC, v int, PRIMARY KEY (k, c));
----
created table ks.t

BEGIN BATCH INSERT INTO t (k, c, s, v) VALUES (1, 1, 1, 1); INSERT INTO t (k, c, s, v) VALUES (1, 3, 1, 3); INSERT INTO t (k, c, s, v) VALUES (1, 5, 1, 5); INSERT INTO t (k, c, s, v) VALUES (2, 1, 2, 1); INSERT INTO t (k, c, s, v) VALUES (2, 3, 2, 3); INSERT INTO t (k, c, s, v) VALUES (2, 5, 2, 5); INSERT INTO t (k, c, s, v) VALUES (3, 1, 3, 1); INSERT INTO t (k, c, s, v) VALUES (3, 3, 3, 3); INSERT INTO t (k, c, s, v) VALUES (3, 5, 3, 5); DELETE FROM t WHERE k IN (1, 2, 3) AND c IN (2, 4); APPLY BATCH;
@page 2
@pause
SELECT DISTINCT k, s FROM t;
----
k int | s int
1 | 1
2 | 2
(more)

DELETE FROM t WHERE k = 2;
UPDATE t SET s = 9 WHERE k = 3;
@page 9
SELECT DISTINCT k, s FROM t;
----
k int | s int
3 | 9
(1 row)

BEGIN BATCH INSERT INTO t (k, c, s, v) VALUES (1, 1, 1, 1); INSERT INTO t (k, c, s, v) VALUES (1, 3, 1, 3); INSERT INTO t (k, c, s, v) VALUES (1, 5, 1, 5); INSERT INTO t (k, c, s, v) VALUES (2, 1, 2, 1); INSERT INTO t (k, c, s, v) VALUES (2, 3, 2, 3); INSERT INTO t (k, c, s, v) VALUES (2, 5, 2, 5); INSERT INTO t (k, c, s, v) VALUES (3, 1, 3, 1); INSERT INTO t (k, c, s, v) VALUES (3, 3, 3, 3); INSERT INTO t (k, c, s, v) VALUES (3, 5, 3, 5); DELETE FROM t WHERE k IN (1, 2, 3) AND c IN (2, 4); APPLY BATCH;
@page 2
@pause
SELECT k, sum(v) FROM t GROUP BY k;
----
warning: Aggregation query used without partition key
k int | system.sum(v) int
1 | 9
2 | 9
(more)

DELETE FROM t WHERE k = 2 AND c = 5;
UPDATE t SET v = 10 WHERE k = 3 AND c = 2;
@page 9
SELECT k, sum(v) FROM t GROUP BY k;
----
warning: Aggregation query used without partition key
k int | system.sum(v) int
3 | 19
(1 row)

BEGIN BATCH INSERT INTO t (k, c, s, v) VALUES (1, 1, 1, 1); INSERT INTO t (k, c, s, v) VALUES (1, 3, 1, 3); INSERT INTO t (k, c, s, v) VALUES (1, 5, 1, 5); INSERT INTO t (k, c, s, v) VALUES (2, 1, 2, 1); INSERT INTO t (k, c, s, v) VALUES (2, 3, 2, 3); INSERT INTO t (k, c, s, v) VALUES (2, 5, 2, 5); INSERT INTO t (k, c, s, v) VALUES (3, 1, 3, 1); INSERT INTO t (k, c, s, v) VALUES (3, 3, 3, 3); INSERT INTO t (k, c, s, v) VALUES (3, 5, 3, 5); DELETE FROM t WHERE k IN (1, 2, 3) AND c IN (2, 4); APPLY BATCH;
@page 2
@pause
SELECT k, c FROM t PER PARTITION LIMIT 3;
----
k int | c int
1 | 1
1 | 3
(more)

DELETE FROM t WHERE k = 1 AND c = 3;
UPDATE t SET v = 4 WHERE k = 1 AND c = 4;
@page 9
SELECT k, c FROM t PER PARTITION LIMIT 3;
----
k int | c int
1 | 4
2 | 1
2 | 3
2 | 5
3 | 1
3 | 3
3 | 5
(7 rows)

BEGIN BATCH INSERT INTO t (k, c, s, v) VALUES (1, 1, 1, 1); INSERT INTO t (k, c, s, v) VALUES (1, 3, 1, 3); INSERT INTO t (k, c, s, v) VALUES (1, 5, 1, 5); INSERT INTO t (k, c, s, v) VALUES (2, 1, 2, 1); INSERT INTO t (k, c, s, v) VALUES (2, 3, 2, 3); INSERT INTO t (k, c, s, v) VALUES (2, 5, 2, 5); INSERT INTO t (k, c, s, v) VALUES (3, 1, 3, 1); INSERT INTO t (k, c, s, v) VALUES (3, 3, 3, 3); INSERT INTO t (k, c, s, v) VALUES (3, 5, 3, 5); DELETE FROM t WHERE k IN (1, 2, 3) AND c IN (2, 4); APPLY BATCH;
@page 2
@pause
SELECT c FROM t WHERE k = 1 ORDER BY c DESC;
----
c int
5
3
(more)

DELETE FROM t WHERE k = 1 AND c = 3;
UPDATE t SET v = 0 WHERE k = 1 AND c IN (2, 4);
@page 9
SELECT c FROM t WHERE k = 1 ORDER BY c DESC;
----
c int
2
1
(2 rows)

BEGIN BATCH INSERT INTO t (k, c, s, v) VALUES (1, 1, 1, 1); INSERT INTO t (k, c, s, v) VALUES (1, 3, 1, 3); INSERT INTO t (k, c, s, v) VALUES (1, 5, 1, 5); INSERT INTO t (k, c, s, v) VALUES (2, 1, 2, 1); INSERT INTO t (k, c, s, v) VALUES (2, 3, 2, 3); INSERT INTO t (k, c, s, v) VALUES (2, 5, 2, 5); INSERT INTO t (k, c, s, v) VALUES (3, 1, 3, 1); INSERT INTO t (k, c, s, v) VALUES (3, 3, 3, 3); INSERT INTO t (k, c, s, v) VALUES (3, 5, 3, 5); DELETE FROM t WHERE k IN (1, 2, 3) AND c IN (2, 4); APPLY BATCH;
@page 2
@pause
SELECT k, c FROM t WHERE v > 1 ALLOW FILTERING;
----
k int | c int
1 | 3
1 | 5
(more)

UPDATE t SET v = 0 WHERE k = 2 AND c = 3;
UPDATE t SET v = 7 WHERE k = 3 AND c = 1;
@page 9
SELECT k, c FROM t WHERE v > 1 ALLOW FILTERING;
----
k int | c int
2 | 5
3 | 1
3 | 3
3 | 5
(4 rows)

BEGIN BATCH INSERT INTO t (k, c, s, v) VALUES (1, 1, 1, 1); INSERT INTO t (k, c, s, v) VALUES (1, 3, 1, 3); INSERT INTO t (k, c, s, v) VALUES (1, 5, 1, 5); INSERT INTO t (k, c, s, v) VALUES (2, 1, 2, 1); INSERT INTO t (k, c, s, v) VALUES (2, 3, 2, 3); INSERT INTO t (k, c, s, v) VALUES (2, 5, 2, 5); INSERT INTO t (k, c, s, v) VALUES (3, 1, 3, 1); INSERT INTO t (k, c, s, v) VALUES (3, 3, 3, 3); INSERT INTO t (k, c, s, v) VALUES (3, 5, 3, 5); DELETE FROM t WHERE k IN (1, 2, 3) AND c IN (2, 4); APPLY BATCH;
@page 2
@pause
SELECT k, c FROM t WHERE k IN (3, 1) AND c > 1;
----
k int | c int
1 | 3
1 | 5
(more)

DELETE FROM t WHERE k = 1;
UPDATE t SET v = 2 WHERE k = 3 AND c = 2;
@page 9
SELECT k, c FROM t WHERE k IN (3, 1) AND c > 1;
----
k int | c int
3 | 2
3 | 3
3 | 5
(3 rows)

BEGIN BATCH INSERT INTO t (k, c, s, v) VALUES (1, 1, 1, 1); INSERT INTO t (k, c, s, v) VALUES (1, 3, 1, 3); INSERT INTO t (k, c, s, v) VALUES (1, 5, 1, 5); INSERT INTO t (k, c, s, v) VALUES (2, 1, 2, 1); INSERT INTO t (k, c, s, v) VALUES (2, 3, 2, 3); INSERT INTO t (k, c, s, v) VALUES (2, 5, 2, 5); INSERT INTO t (k, c, s, v) VALUES (3, 1, 3, 1); INSERT INTO t (k, c, s, v) VALUES (3, 3, 3, 3); INSERT INTO t (k, c, s, v) VALUES (3, 5, 3, 5); DELETE FROM t WHERE k IN (1, 2, 3) AND c IN (2, 4); APPLY BATCH;
@page 2
@pause
SELECT k, c FROM t WHERE token(k) > token(1);
----
k int | c int
2 | 1
2 | 3
(more)

DELETE FROM t WHERE k = 2 AND c > 1;
UPDATE t SET v = 4 WHERE k = 3 AND c = 4;
@page 9
SELECT k, c FROM t WHERE token(k) > token(1);
----
k int | c int
3 | 1
3 | 3
3 | 4
3 | 5
(4 rows)
