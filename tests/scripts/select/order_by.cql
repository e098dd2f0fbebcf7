# ORDER BY follows the clustering order or its exact reverse.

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

SELECT a, b FROM t WHERE k = 1 ORDER BY a;
----
a int | b int
1 | 1
1 | 2
2 | 1
2 | 2
(4 rows)

SELECT a, b FROM t WHERE k = 1 ORDER BY a DESC;
----
a int | b int
2 | 2
2 | 1
1 | 2
1 | 1
(4 rows)

SELECT a, b FROM t WHERE k = 1 ORDER BY a DESC, b DESC LIMIT 3;
----
a int | b int
2 | 2
2 | 1
1 | 2
(3 rows)

SELECT a, b FROM t WHERE k = 1 AND a IN (1, 2) AND b > 1 ORDER BY a DESC;
----
a int | b int
2 | 2
1 | 2
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND (a, b) IN ((1, 1), (2, 2)) ORDER BY a DESC;
----
a int | b int
2 | 2
1 | 1
(2 rows)

SELECT * FROM t WHERE k = 3 ORDER BY a DESC;
----
k int | a int | b int | s int | v int
3 | null | null | 30 | null
(1 row)

SELECT a, b FROM t WHERE k = 1 ORDER BY a ASC, b DESC;
----
error Invalid (0x2200): Unsupported order by relation

SELECT a, b FROM t WHERE k = 1 ORDER BY a DESC, b;
----
error Invalid (0x2200): Unsupported order by relation

SELECT a, b FROM t WHERE k = 1 ORDER BY a ASC, a DESC;
----
a int | b int
2 | 2
2 | 1
1 | 2
1 | 1
(4 rows)

SELECT a, b FROM t WHERE k = 1 ORDER BY b, a;
----
error Invalid (0x2200): Order by currently only supports the ordering of columns following their declared order in the PRIMARY KEY

# A column fixed by = may be left out.
SELECT a, b FROM t WHERE k = 1 ORDER BY b;
----
error Invalid (0x2200): Order by currently only supports the ordering of columns following their declared order in the PRIMARY KEY

SELECT a, b FROM t WHERE k = 1 AND a = 1 ORDER BY b DESC;
----
a int | b int
1 | 2
1 | 1
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND a IN (1) ORDER BY b DESC;
----
a int | b int
1 | 2
1 | 1
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND (a) = (1) ORDER BY b DESC;
----
a int | b int
1 | 2
1 | 1
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND a IN (1, 2) ORDER BY b DESC;
----
error Invalid (0x2200): Order by currently only supports the ordering of columns following their declared order in the PRIMARY KEY

SELECT a, b FROM t WHERE k = 1 AND a > 1 ORDER BY b DESC;
----
error Invalid (0x2200): Order by currently only supports the ordering of columns following their declared order in the PRIMARY KEY

SELECT a, b FROM t WHERE k = 1 AND a = 1 ORDER BY a ASC, b DESC;
----
error Invalid (0x2200): Unsupported order by relation

SELECT a, b FROM t WHERE k = 1 AND a = 1 ORDER BY b, a;
----
error Server (0x0000): java.lang.ArrayIndexOutOfBoundsException: Index 2 out of bounds for length 2

# Only clustering columns, and only within named partitions.
SELECT a FROM t WHERE k = 1 ORDER BY k;
----
error Invalid (0x2200): Order by is currently only supported on the clustered columns of the PRIMARY KEY, got k

SELECT a FROM t WHERE k = 1 ORDER BY v;
----
error Invalid (0x2200): Order by is currently only supported on the clustered columns of the PRIMARY KEY, got v

SELECT a FROM t WHERE k = 1 ORDER BY s;
----
error Invalid (0x2200): Order by is currently only supported on the clustered columns of the PRIMARY KEY, got s

SELECT a FROM t WHERE k = 1 ORDER BY w;
----
error Invalid (0x2200): Undefined column name w in table ks.t

SELECT a AS w FROM t WHERE k = 1 ORDER BY w;
----
error Invalid (0x2200): Undefined column name w in table ks.t

SELECT a FROM t ORDER BY a;
----
error Invalid (0x2200): ORDER BY is only supported when the partition key is restricted by an EQ or an IN.

SELECT a FROM t ORDER BY v;
----
error Invalid (0x2200): ORDER BY is only supported when the partition key is restricted by an EQ or an IN.

SELECT a FROM t WHERE k > 1 ORDER BY a ALLOW FILTERING;
----
error Invalid (0x2200): ORDER BY is only supported when the partition key is restricted by an EQ or an IN.

SELECT a FROM t WHERE k = 1 ORDER BY v ANN OF [1];
----
error Invalid (0x2200): Unexpected receiver type 'int'; only list and vector are expected

# Across partitions the rows are sorted, and only then limited. That cannot be paged.
SELECT k, a, b FROM t WHERE k IN (5, 2, 1) ORDER BY a;
----
k int | a int | b int
1 | 1 | 1
1 | 1 | 2
2 | 1 | 1
1 | 2 | 1
1 | 2 | 2
5 | 2 | 2
2 | 3 | 1
(7 rows)

SELECT k, a, b FROM t WHERE k IN (5, 2, 1) ORDER BY a DESC;
----
k int | a int | b int
2 | 3 | 1
1 | 2 | 2
1 | 2 | 1
5 | 2 | 2
1 | 1 | 2
1 | 1 | 1
2 | 1 | 1
(7 rows)

SELECT k, a, b FROM t WHERE k IN (5, 2, 1) ORDER BY a DESC, b DESC;
----
k int | a int | b int
2 | 3 | 1
1 | 2 | 2
5 | 2 | 2
1 | 2 | 1
1 | 1 | 2
1 | 1 | 1
2 | 1 | 1
(7 rows)

SELECT k, a, b FROM t WHERE k IN (5, 2, 1) ORDER BY a DESC LIMIT 2;
----
k int | a int | b int
2 | 3 | 1
1 | 2 | 2
(2 rows)

SELECT k, a, b FROM t WHERE k IN (5, 2, 1) ORDER BY a DESC PER PARTITION LIMIT 1;
----
k int | a int | b int
2 | 3 | 1
1 | 2 | 2
5 | 2 | 2
(3 rows)

SELECT k, a, b FROM t WHERE k IN (2, 1) AND a = 1 ORDER BY b DESC;
----
k int | a int | b int
1 | 1 | 2
1 | 1 | 1
2 | 1 | 1
(3 rows)

SELECT k, a FROM t WHERE k IN (2, 3) ORDER BY a;
----
k int | a int
3 | null
2 | 1
2 | 3
(3 rows)

SELECT k, a FROM t WHERE k IN (2, 3) ORDER BY a DESC;
----
k int | a int
2 | 3
2 | 1
3 | null
(3 rows)

SELECT v FROM t WHERE k IN (2, 5) ORDER BY a;
----
v int
1
2
5
(3 rows)

SELECT JSON v FROM t WHERE k IN (2, 5) ORDER BY a DESC;
----
[json] text
'{"v": 5}'
'{"v": 2}'
'{"v": 1}'
(3 rows)

SELECT count(*), k FROM t WHERE k IN (1, 2) ORDER BY a DESC LIMIT 1;
----
warning: Aggregation query used on multiple partition keys (IN restriction)
count bigint | k int
6 | 1
(1 row)

SELECT k FROM t WHERE k IN () ORDER BY a;
----
k int
(0 rows)

@page 100
SELECT k, a FROM t WHERE k IN (1, 2) ORDER BY a;
----
error Invalid (0x2200): Cannot page queries with both ORDER BY and a IN restriction on the partition key; you must either remove the ORDER BY or the IN and sort client side, or disable paging for this query

@page 100
SELECT k, a FROM t WHERE k IN (2) ORDER BY a;
----
k int | a int
2 | 1
2 | 3
(2 rows)

@page 100
SELECT k, a FROM t WHERE k IN (1, 2) ORDER BY a LIMIT 3;
----
error Invalid (0x2200): Cannot page queries with both ORDER BY and a IN restriction on the partition key; you must either remove the ORDER BY or the IN and sort client side, or disable paging for this query

@page 2
SELECT k, a FROM t WHERE k IN (1, 2) ORDER BY a LIMIT 3;
----
error Invalid (0x2200): Cannot page queries with both ORDER BY and a IN restriction on the partition key; you must either remove the ORDER BY or the IN and sort client side, or disable paging for this query

@page 100
SELECT count(*) FROM t WHERE k IN (1, 2) ORDER BY a;
----
warning: Aggregation query used on multiple partition keys (IN restriction)
error Invalid (0x2200): Cannot page queries with both ORDER BY and a IN restriction on the partition key; you must either remove the ORDER BY or the IN and sort client side, or disable paging for this query

@page 100
@bind [2]
SELECT k, a FROM t WHERE k IN ? ORDER BY a;
----
prepared (in(k) list<int>)
returns (k int, a int)
error Invalid (0x2200): Cannot page queries with both ORDER BY and a IN restriction on the partition key; you must either remove the ORDER BY or the IN and sort client side, or disable paging for this query

CREATE TABLE m (k int, a int, b int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (a DESC, b ASC);
----
created table ks.m

INSERT INTO m (k, a, b) VALUES (1, 1, 1);
INSERT INTO m (k, a, b) VALUES (1, 1, 3);
INSERT INTO m (k, a, b) VALUES (1, 2, 1);
INSERT INTO m (k, a, b) VALUES (2, 1, 2);
SELECT * FROM m WHERE k = 1 ORDER BY a DESC, b ASC;
----
k int | a int | b int
1 | 2 | 1
1 | 1 | 1
1 | 1 | 3
(3 rows)

SELECT * FROM m WHERE k = 1 ORDER BY a;
----
k int | a int | b int
1 | 1 | 3
1 | 1 | 1
1 | 2 | 1
(3 rows)

SELECT * FROM m WHERE k = 1 ORDER BY a ASC, b ASC;
----
error Invalid (0x2200): Unsupported order by relation

SELECT * FROM m WHERE k IN (1, 2) ORDER BY a DESC, b ASC;
----
k int | a int | b int
1 | 2 | 1
1 | 1 | 1
2 | 1 | 2
1 | 1 | 3
(4 rows)

SELECT * FROM m WHERE k IN (1, 2) ORDER BY a ASC, b DESC;
----
k int | a int | b int
1 | 1 | 3
2 | 1 | 2
1 | 1 | 1
1 | 2 | 1
(4 rows)

SELECT * FROM m WHERE k IN (1, 2) ORDER BY a ASC;
----
k int | a int | b int
1 | 1 | 3
1 | 1 | 1
2 | 1 | 2
1 | 2 | 1
(4 rows)
