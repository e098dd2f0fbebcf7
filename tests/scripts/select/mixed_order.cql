# A tuple compares by value, left to right, whatever the direction of each column.

CREATE TABLE t_dad (k int, a int, b int, c int, PRIMARY KEY (k, a, b, c)) WITH CLUSTERING ORDER BY (a DESC, b ASC, c DESC);
----
created table ks.t_dad

BEGIN BATCH
  INSERT INTO t_dad (k, a, b, c) VALUES (0, 0, 1, 1);
  INSERT INTO t_dad (k, a, b, c) VALUES (0, 1, 0, 1);
  INSERT INTO t_dad (k, a, b, c) VALUES (0, 1, 1, 0);
  INSERT INTO t_dad (k, a, b, c) VALUES (0, 1, 1, 1);
  INSERT INTO t_dad (k, a, b, c) VALUES (0, 1, 1, 2);
  INSERT INTO t_dad (k, a, b, c) VALUES (0, 1, 2, 1);
  INSERT INTO t_dad (k, a, b, c) VALUES (0, 2, 0, 0);
  INSERT INTO t_dad (k, a, b, c) VALUES (0, 2, 1, 1);
APPLY BATCH;
SELECT a, b, c FROM t_dad WHERE k = 0 AND (a, b, c) > (1, 1, 1);
----
a int | b int | c int
2 | 0 | 0
2 | 1 | 1
1 | 1 | 2
1 | 2 | 1
(4 rows)

SELECT a, b, c FROM t_dad WHERE k = 0 AND (a, b, c) <= (1, 1, 1);
----
a int | b int | c int
1 | 0 | 1
1 | 1 | 1
1 | 1 | 0
0 | 1 | 1
(4 rows)

SELECT a, b, c FROM t_dad WHERE k = 0 AND (a, b) >= (1, 1) AND (a, b, c) < (2, 1, 1);
----
a int | b int | c int
2 | 0 | 0
1 | 1 | 2
1 | 1 | 1
1 | 1 | 0
1 | 2 | 1
(5 rows)

SELECT a, b, c FROM t_dad WHERE k = 0 AND (a, b, c) > (1, 0, 1) AND (a, b, c) <= (1, 1, 1);
----
a int | b int | c int
1 | 1 | 1
1 | 1 | 0
(2 rows)

SELECT a, b, c FROM t_dad WHERE k = 0 AND (a, b, c) >= (1, 1, 1) AND (a, b) <= (1, 1);
----
a int | b int | c int
1 | 1 | 2
1 | 1 | 1
(2 rows)

SELECT a, b, c FROM t_dad WHERE k = 0 AND (a, b, c) >= (1, 1, 1) AND (a, b) < (1, 1);
----
a int | b int | c int
(0 rows)

SELECT a, b, c FROM t_dad WHERE k = 0 AND (a, b) > (1, 0) AND a < 2;
----
a int | b int | c int
1 | 1 | 2
1 | 1 | 1
1 | 1 | 0
1 | 2 | 1
(4 rows)

SELECT a, b, c FROM t_dad WHERE k = 0 AND (a, b) > (2, 0) AND (a, b) < (1, 1);
----
a int | b int | c int
(0 rows)

SELECT a, b, c FROM t_dad WHERE k = 0 AND a IN (1, 2) AND (b, c) < (1, 1);
----
a int | b int | c int
2 | 0 | 0
1 | 0 | 1
1 | 1 | 0
(3 rows)

SELECT a, b, c FROM t_dad WHERE k = 0 AND (a, b) IN ((1, 1), (2, 1), (0, 1)) AND c >= 1;
----
a int | b int | c int
2 | 1 | 1
1 | 1 | 2
1 | 1 | 1
0 | 1 | 1
(4 rows)

@page 2
SELECT a, b, c FROM t_dad WHERE k = 0 AND (a, b, c) >= (1, 1, 1) ORDER BY a ASC;
----
a int | b int | c int
1 | 2 | 1
1 | 1 | 1
(more)
1 | 1 | 2
2 | 1 | 1
(more)
2 | 0 | 0
(5 rows)

DELETE FROM t_dad WHERE k = 0 AND (a, b, c) > (1, 1, 0) AND (a, b) <= (2, 0);
SELECT a, b, c FROM t_dad;
----
a int | b int | c int
2 | 1 | 1
1 | 0 | 1
1 | 1 | 0
0 | 1 | 1
(4 rows)

CREATE TABLE t_add (k int, a int, b int, c int, PRIMARY KEY (k, a, b, c)) WITH CLUSTERING ORDER BY (a ASC, b DESC, c DESC);
----
created table ks.t_add

BEGIN BATCH
  INSERT INTO t_add (k, a, b, c) VALUES (0, 0, 1, 1);
  INSERT INTO t_add (k, a, b, c) VALUES (0, 1, 0, 1);
  INSERT INTO t_add (k, a, b, c) VALUES (0, 1, 1, 0);
  INSERT INTO t_add (k, a, b, c) VALUES (0, 1, 1, 1);
  INSERT INTO t_add (k, a, b, c) VALUES (0, 1, 1, 2);
  INSERT INTO t_add (k, a, b, c) VALUES (0, 1, 2, 1);
  INSERT INTO t_add (k, a, b, c) VALUES (0, 2, 0, 0);
  INSERT INTO t_add (k, a, b, c) VALUES (0, 2, 1, 1);
APPLY BATCH;
SELECT a, b, c FROM t_add WHERE k = 0 AND (a, b, c) > (1, 1, 1);
----
a int | b int | c int
1 | 2 | 1
1 | 1 | 2
2 | 1 | 1
2 | 0 | 0
(4 rows)

SELECT a, b, c FROM t_add WHERE k = 0 AND (a, b, c) <= (1, 1, 1);
----
a int | b int | c int
0 | 1 | 1
1 | 1 | 1
1 | 1 | 0
1 | 0 | 1
(4 rows)

SELECT a, b, c FROM t_add WHERE k = 0 AND (a, b) >= (1, 1) AND (a, b, c) < (2, 1, 1);
----
a int | b int | c int
1 | 2 | 1
1 | 1 | 2
1 | 1 | 1
1 | 1 | 0
2 | 0 | 0
(5 rows)

SELECT a, b, c FROM t_add WHERE k = 0 AND (a, b, c) > (1, 0, 1) AND (a, b, c) <= (1, 1, 1);
----
a int | b int | c int
1 | 1 | 1
1 | 1 | 0
(2 rows)

SELECT a, b, c FROM t_add WHERE k = 0 AND (a, b, c) >= (1, 1, 1) AND (a, b) <= (1, 1);
----
a int | b int | c int
1 | 1 | 2
1 | 1 | 1
(2 rows)

SELECT a, b, c FROM t_add WHERE k = 0 AND (a, b, c) >= (1, 1, 1) AND (a, b) < (1, 1);
----
a int | b int | c int
(0 rows)

SELECT a, b, c FROM t_add WHERE k = 0 AND (a, b) > (1, 0) AND a < 2;
----
a int | b int | c int
1 | 2 | 1
1 | 1 | 2
1 | 1 | 1
1 | 1 | 0
(4 rows)

SELECT a, b, c FROM t_add WHERE k = 0 AND (a, b) > (2, 0) AND (a, b) < (1, 1);
----
a int | b int | c int
(0 rows)

SELECT a, b, c FROM t_add WHERE k = 0 AND a IN (1, 2) AND (b, c) < (1, 1);
----
a int | b int | c int
1 | 1 | 0
1 | 0 | 1
2 | 0 | 0
(3 rows)

SELECT a, b, c FROM t_add WHERE k = 0 AND (a, b) IN ((1, 1), (2, 1), (0, 1)) AND c >= 1;
----
a int | b int | c int
0 | 1 | 1
1 | 1 | 2
1 | 1 | 1
2 | 1 | 1
(4 rows)

@page 2
SELECT a, b, c FROM t_add WHERE k = 0 AND (a, b, c) >= (1, 1, 1) ORDER BY a DESC;
----
a int | b int | c int
2 | 0 | 0
2 | 1 | 1
(more)
1 | 1 | 1
1 | 1 | 2
(more)
1 | 2 | 1
(5 rows)

DELETE FROM t_add WHERE k = 0 AND (a, b, c) > (1, 1, 0) AND (a, b) <= (2, 0);
SELECT a, b, c FROM t_add;
----
a int | b int | c int
0 | 1 | 1
1 | 1 | 0
1 | 0 | 1
2 | 1 | 1
(4 rows)

CREATE TABLE t_ddd (k int, a int, b int, c int, PRIMARY KEY (k, a, b, c)) WITH CLUSTERING ORDER BY (a DESC, b DESC, c DESC);
----
created table ks.t_ddd

BEGIN BATCH
  INSERT INTO t_ddd (k, a, b, c) VALUES (0, 0, 1, 1);
  INSERT INTO t_ddd (k, a, b, c) VALUES (0, 1, 0, 1);
  INSERT INTO t_ddd (k, a, b, c) VALUES (0, 1, 1, 0);
  INSERT INTO t_ddd (k, a, b, c) VALUES (0, 1, 1, 1);
  INSERT INTO t_ddd (k, a, b, c) VALUES (0, 1, 1, 2);
  INSERT INTO t_ddd (k, a, b, c) VALUES (0, 1, 2, 1);
  INSERT INTO t_ddd (k, a, b, c) VALUES (0, 2, 0, 0);
  INSERT INTO t_ddd (k, a, b, c) VALUES (0, 2, 1, 1);
APPLY BATCH;
SELECT a, b, c FROM t_ddd WHERE k = 0 AND (a, b, c) > (1, 1, 1);
----
a int | b int | c int
2 | 1 | 1
2 | 0 | 0
1 | 2 | 1
1 | 1 | 2
(4 rows)

SELECT a, b, c FROM t_ddd WHERE k = 0 AND (a, b, c) <= (1, 1, 1);
----
a int | b int | c int
1 | 1 | 1
1 | 1 | 0
1 | 0 | 1
0 | 1 | 1
(4 rows)

SELECT a, b, c FROM t_ddd WHERE k = 0 AND (a, b) >= (1, 1) AND (a, b, c) < (2, 1, 1);
----
a int | b int | c int
2 | 0 | 0
1 | 2 | 1
1 | 1 | 2
1 | 1 | 1
1 | 1 | 0
(5 rows)

SELECT a, b, c FROM t_ddd WHERE k = 0 AND (a, b, c) > (1, 0, 1) AND (a, b, c) <= (1, 1, 1);
----
a int | b int | c int
1 | 1 | 1
1 | 1 | 0
(2 rows)

SELECT a, b, c FROM t_ddd WHERE k = 0 AND (a, b, c) >= (1, 1, 1) AND (a, b) <= (1, 1);
----
a int | b int | c int
1 | 1 | 2
1 | 1 | 1
(2 rows)

SELECT a, b, c FROM t_ddd WHERE k = 0 AND (a, b, c) >= (1, 1, 1) AND (a, b) < (1, 1);
----
a int | b int | c int
(0 rows)

SELECT a, b, c FROM t_ddd WHERE k = 0 AND (a, b) > (1, 0) AND a < 2;
----
a int | b int | c int
1 | 2 | 1
1 | 1 | 2
1 | 1 | 1
1 | 1 | 0
(4 rows)

SELECT a, b, c FROM t_ddd WHERE k = 0 AND (a, b) > (2, 0) AND (a, b) < (1, 1);
----
a int | b int | c int
(0 rows)

SELECT a, b, c FROM t_ddd WHERE k = 0 AND a IN (1, 2) AND (b, c) < (1, 1);
----
a int | b int | c int
2 | 0 | 0
1 | 1 | 0
1 | 0 | 1
(3 rows)

SELECT a, b, c FROM t_ddd WHERE k = 0 AND (a, b) IN ((1, 1), (2, 1), (0, 1)) AND c >= 1;
----
a int | b int | c int
2 | 1 | 1
1 | 1 | 2
1 | 1 | 1
0 | 1 | 1
(4 rows)

@page 2
SELECT a, b, c FROM t_ddd WHERE k = 0 AND (a, b, c) >= (1, 1, 1) ORDER BY a ASC;
----
a int | b int | c int
1 | 1 | 1
1 | 1 | 2
(more)
1 | 2 | 1
2 | 0 | 0
(more)
2 | 1 | 1
(5 rows)

DELETE FROM t_ddd WHERE k = 0 AND (a, b, c) > (1, 1, 0) AND (a, b) <= (2, 0);
SELECT a, b, c FROM t_ddd;
----
a int | b int | c int
2 | 1 | 1
1 | 1 | 0
1 | 0 | 1
0 | 1 | 1
(4 rows)

# Columns may not be skipped.
SELECT a FROM t_ddd WHERE k = 0 AND (a, c) > (1, 1);
----
error Invalid (0x2200): Clustering columns must appear in the PRIMARY KEY order in multi-column relations: (a, c) > (1, 1)

SELECT a FROM t_ddd WHERE k = 0 AND (b, c) > (1, 1);
----
error Invalid (0x2200): PRIMARY KEY column "b" cannot be restricted as preceding column "a" is not restricted

SELECT a FROM t_ddd WHERE k = 0 AND (b, c) = (1, 1) ALLOW FILTERING;
----
a int
2
0
(2 rows)

SELECT a FROM t_ddd WHERE k = 0 AND (b, c) IN ((1, 1), (1, 0)) ALLOW FILTERING;
----
error Invalid (0x2200): Multicolumn IN filters are not supported

SELECT a FROM t_ddd WHERE k = 0 AND (a, b) = (1, 1) AND (b, c) = (1, 1);
----
error Invalid (0x2200): b cannot be restricted by more than one relation if it includes an Equal

SELECT a FROM t_ddd WHERE k = 0 AND (a, b) > (1, 1) AND (b, c) < (1, 1);
----
error Invalid (0x2200): Column "b" cannot be restricted by two inequalities not starting with the same column

SELECT a FROM t_ddd WHERE k = 0 AND (a, b) > (1, 1) AND c = 1;
----
error Invalid (0x2200): Clustering column "c" cannot be restricted (preceding column "a" is restricted by a non-EQ relation)

SELECT a FROM t_ddd WHERE k = 0 AND a = 1 AND c = 1;
----
error Invalid (0x2200): PRIMARY KEY column "c" cannot be restricted as preceding column "b" is not restricted
