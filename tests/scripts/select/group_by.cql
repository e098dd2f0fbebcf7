# GROUP BY takes a prefix of the primary key.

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

SELECT k, count(*), max(v) FROM t GROUP BY k;
----
warning: Aggregation query used without partition key
k int | count bigint | system.max(v) int
5 | 1 | 2
1 | 4 | 3
2 | 2 | 5
3 | 1 | null
(4 rows)

SELECT k, a, count(*), count(v), count(s) FROM t GROUP BY k, a;
----
warning: Aggregation query used without partition key
k int | a int | count bigint | system.count(v) bigint | system.count(s) bigint
5 | 2 | 1 | 1 | 1
1 | 1 | 2 | 2 | 2
1 | 2 | 2 | 1 | 2
2 | 1 | 1 | 1 | 0
2 | 3 | 1 | 1 | 0
3 | null | 1 | 0 | 1
(6 rows)

SELECT k, a, b, count(*) FROM t WHERE k IN (2, 3) GROUP BY k, a, b;
----
warning: Aggregation query used on multiple partition keys (IN restriction)
k int | a int | b int | count bigint
2 | 1 | 1 | 1
2 | 3 | 1 | 1
3 | null | null | 1
(3 rows)

SELECT k, count(*) FROM t WHERE k = 9 GROUP BY k;
----
k int | count bigint
(0 rows)

SELECT k, count(*) FROM t WHERE k IN () GROUP BY k;
----
warning: Aggregation query used on multiple partition keys (IN restriction)
k int | count bigint
(0 rows)

SELECT k, count(*) FROM t WHERE v > 1 GROUP BY k ALLOW FILTERING;
----
warning: Aggregation query used without partition key
k int | count bigint
5 | 1
1 | 2
2 | 1
(3 rows)

# Other columns come from each group's first row.
SELECT * FROM t GROUP BY k;
----
warning: Aggregation query used without partition key
k int | a int | b int | s int | v int
5 | 2 | 2 | 50 | 2
1 | 1 | 1 | 10 | 1
2 | 1 | 1 | null | 1
3 | null | null | 30 | null
(4 rows)

SELECT a, b, v FROM t WHERE k = 1 GROUP BY a;
----
a int | b int | v int
1 | 1 | 1
2 | 1 | 3
(2 rows)

SELECT a, b, v FROM t WHERE k = 1 GROUP BY a ORDER BY a DESC;
----
a int | b int | v int
2 | 2 | null
1 | 2 | 2
(2 rows)

# Columns fixed by = may be left out.
SELECT b, count(*) FROM t WHERE k = 1 AND a = 1 GROUP BY b;
----
b int | count bigint
1 | 1
2 | 1
(2 rows)

SELECT b, count(*) FROM t WHERE k = 1 AND a = 1 GROUP BY k, b;
----
b int | count bigint
1 | 1
2 | 1
(2 rows)

SELECT k, b, count(*) FROM t WHERE a = 1 GROUP BY k, b ALLOW FILTERING;
----
warning: Aggregation query used without partition key
k int | b int | count bigint
1 | 1 | 1
1 | 2 | 1
2 | 1 | 1
(3 rows)

SELECT a, count(*) FROM t WHERE k IN (1) GROUP BY a;
----
a int | count bigint
1 | 2
2 | 2
(2 rows)

SELECT a, count(*) FROM t WHERE k IN (1, 2) GROUP BY a;
----
error Invalid (0x2200): Group by currently only support groups of columns following their declared order in the PRIMARY KEY

SELECT count(*) FROM t GROUP BY a;
----
error Invalid (0x2200): Group by currently only support groups of columns following their declared order in the PRIMARY KEY

SELECT count(*) FROM t GROUP BY k, b;
----
error Invalid (0x2200): Group by currently only support groups of columns following their declared order in the PRIMARY KEY

SELECT count(*) FROM t WHERE k = 1 GROUP BY a, k;
----
error Invalid (0x2200): Group by currently only support groups of columns following their declared order in the PRIMARY KEY

SELECT count(*) FROM t GROUP BY k, k;
----
error Invalid (0x2200): Group by currently only support groups of columns following their declared order in the PRIMARY KEY

SELECT count(*) FROM t GROUP BY k, a, b, b;
----
error Invalid (0x2200): Group by currently only support groups of columns following their declared order in the PRIMARY KEY

SELECT count(*) FROM t GROUP BY k, v;
----
error Invalid (0x2200): Group by is currently only supported on the columns of the PRIMARY KEY, got v

SELECT count(*) FROM t GROUP BY s;
----
error Invalid (0x2200): Group by is currently only supported on the columns of the PRIMARY KEY, got s

SELECT count(*) FROM t GROUP BY w;
----
error Invalid (0x2200): Undefined column name w in table ks.t

SELECT k AS w, count(*) FROM t GROUP BY w;
----
error Invalid (0x2200): Undefined column name w in table ks.t

# Limits count groups.
SELECT k, a, count(*) FROM t GROUP BY k, a LIMIT 2;
----
warning: Aggregation query used without partition key
k int | a int | count bigint
5 | 2 | 1
1 | 1 | 2
(2 rows)

SELECT k, a, count(*) FROM t GROUP BY k, a PER PARTITION LIMIT 1;
----
warning: Aggregation query used without partition key
k int | a int | count bigint
5 | 2 | 1
1 | 1 | 2
2 | 1 | 1
3 | null | 1
(4 rows)

SELECT k, a, count(*) FROM t GROUP BY k, a PER PARTITION LIMIT 1 LIMIT 3;
----
warning: Aggregation query used without partition key
k int | a int | count bigint
5 | 2 | 1
1 | 1 | 2
2 | 1 | 1
(3 rows)

SELECT k, count(*) FROM t GROUP BY k PER PARTITION LIMIT 1;
----
warning: Aggregation query used without partition key
k int | count bigint
5 | 1
1 | 4
2 | 2
3 | 1
(4 rows)

SELECT k, a, count(*) FROM t WHERE k IN (1, 2) GROUP BY k, a ORDER BY a DESC;
----
warning: Aggregation query used on multiple partition keys (IN restriction)
k int | a int | count bigint
2 | 3 | 1
1 | 2 | 2
1 | 1 | 2
2 | 1 | 1
(4 rows)

SELECT k, a, count(*) FROM t WHERE k IN (1, 2) GROUP BY k, a ORDER BY a DESC LIMIT 2;
----
warning: Aggregation query used on multiple partition keys (IN restriction)
k int | a int | count bigint
2 | 3 | 1
1 | 2 | 2
(2 rows)

SELECT DISTINCT k, count(s) FROM t GROUP BY k;
----
warning: Aggregation query used without partition key
k int | system.count(s) bigint
5 | 1
1 | 1
2 | 0
3 | 1
(4 rows)

SELECT DISTINCT k FROM t GROUP BY k, a;
----
error Invalid (0x2200): Grouping on clustering columns is not allowed for SELECT DISTINCT queries

# So do pages.
@page 1
SELECT k, count(*) FROM t GROUP BY k;
----
warning: Aggregation query used without partition key
k int | count bigint
5 | 1
(more)
warning: Aggregation query used without partition key
1 | 4
(more)
warning: Aggregation query used without partition key
2 | 2
(more)
warning: Aggregation query used without partition key
3 | 1
(more)
warning: Aggregation query used without partition key
(4 rows)

@page 2
SELECT k, a, count(*) FROM t GROUP BY k, a;
----
warning: Aggregation query used without partition key
k int | a int | count bigint
5 | 2 | 1
1 | 1 | 2
(more)
warning: Aggregation query used without partition key
1 | 2 | 2
2 | 1 | 1
(more)
warning: Aggregation query used without partition key
2 | 3 | 1
3 | null | 1
(more)
warning: Aggregation query used without partition key
(6 rows)

@page 2
SELECT k, a, count(*) FROM t GROUP BY k, a LIMIT 4;
----
warning: Aggregation query used without partition key
k int | a int | count bigint
5 | 2 | 1
1 | 1 | 2
(more)
warning: Aggregation query used without partition key
1 | 2 | 2
2 | 1 | 1
(4 rows)

@page 1
SELECT k, a, count(*) FROM t GROUP BY k, a PER PARTITION LIMIT 1;
----
warning: Aggregation query used without partition key
k int | a int | count bigint
5 | 2 | 1
(more)
warning: Aggregation query used without partition key
1 | 1 | 2
(more)
warning: Aggregation query used without partition key
2 | 1 | 1
(more)
warning: Aggregation query used without partition key
3 | null | 1
(more)
warning: Aggregation query used without partition key
(4 rows)

@page 3
SELECT k, a, count(*) FROM t WHERE k IN (1, 2, 3) GROUP BY k, a;
----
warning: Aggregation query used on multiple partition keys (IN restriction)
k int | a int | count bigint
1 | 1 | 2
1 | 2 | 2
2 | 1 | 1
(more)
warning: Aggregation query used on multiple partition keys (IN restriction)
2 | 3 | 1
3 | null | 1
(5 rows)

@page 1
SELECT a, sum(v) FROM t WHERE k = 1 GROUP BY a ORDER BY a DESC;
----
a int | system.sum(v) int
2 | 3
(more)
1 | 3
(more)
(2 rows)

@page 1
SELECT k, count(*) FROM t WHERE k IN (1, 2) GROUP BY k ORDER BY a;
----
warning: Aggregation query used on multiple partition keys (IN restriction)
error Invalid (0x2200): Cannot page queries with both ORDER BY and a IN restriction on the partition key; you must either remove the ORDER BY or the IN and sort client side, or disable paging for this query

CREATE TABLE p (x int, y int, c int, PRIMARY KEY ((x, y), c));
----
created table ks.p

INSERT INTO p (x, y, c) VALUES (1, 1, 1);
INSERT INTO p (x, y, c) VALUES (1, 2, 1);
SELECT x, count(*) FROM p GROUP BY x;
----
error Invalid (0x2200): Group by is not supported on only a part of the partition key

SELECT x, count(*) FROM p WHERE x = 1 AND y = 1 GROUP BY x;
----
error Invalid (0x2200): Group by is not supported on only a part of the partition key

SELECT y, count(*) FROM p WHERE x = 1 AND y IN (1, 2) GROUP BY y;
----
warning: Aggregation query used on multiple partition keys (IN restriction)
y int | count bigint
1 | 1
2 | 1
(2 rows)

SELECT y, count(*) FROM p GROUP BY y, x;
----
error Invalid (0x2200): Group by currently only support groups of columns following their declared order in the PRIMARY KEY

# The last item may be a monotonic function of a clustering column.
CREATE TABLE e (k int, at timestamp, n int, PRIMARY KEY (k, at, n));
----
created table ks.e

INSERT INTO e (k, at, n) VALUES (1, '2020-01-01 00:10:00Z', 1);
INSERT INTO e (k, at, n) VALUES (1, '2020-01-01 00:50:00Z', 2);
INSERT INTO e (k, at, n) VALUES (1, '2020-01-01 01:10:00Z', 3);
INSERT INTO e (k, at, n) VALUES (2, '2020-01-01 01:20:00Z', 4);
SELECT k, floor(at, 1h), sum(n) FROM e GROUP BY k, floor(at, 1h);
----
warning: Aggregation query used without partition key
k int | system.floor(at, 1h) timestamp | system.sum(n) int
1 | '2020-01-01T00:00:00.000Z' | 3
1 | '2020-01-01T01:00:00.000Z' | 3
2 | '2020-01-01T01:00:00.000Z' | 4
(3 rows)

@page 1
SELECT sum(n) FROM e WHERE k = 1 GROUP BY floor(at, 1h, '2020-01-01 00:00:00Z') ORDER BY at DESC;
----
system.sum(n) int
3
(more)
3
(more)
(2 rows)

@bind 1h
@bind null
@bind unset
SELECT sum(n) FROM e WHERE k = 1 GROUP BY floor(at, ?);
----
prepared ([selection] duration)
returns (system.sum(n) int)
system.sum(n) int
3
3
(2 rows)
system.sum(n) int
6
(1 row)
error Invalid (0x2200): Invalid unset value for argument in call to function floor

SELECT sum(n) FROM e GROUP BY k, floor(at, 1h), n;
----
error Invalid (0x2200): Functions are only supported on the last element of the GROUP BY clause

SELECT sum(n) FROM e GROUP BY floor(at, 1h);
----
error Invalid (0x2200): Group by currently only support groups of columns following their declared order in the PRIMARY KEY

SELECT sum(n) FROM e GROUP BY k, to_date(at);
----
warning: Aggregation query used without partition key
system.sum(n) int
6
4
(2 rows)

SELECT sum(n) FROM e GROUP BY k, at, abs(n);
----
error Invalid (0x2200): Only monotonic functions are supported in the GROUP BY clause. Got: system.abs : (int) -> int\u{20}

SELECT sum(n) FROM e GROUP BY k, at, n + 1;
----
error Invalid (0x2200): Only monotonic functions are supported in the GROUP BY clause. Got: system."_add" : (int, int(constant)) -> int\u{20}

SELECT sum(n) FROM e GROUP BY token(k);
----
error Invalid (0x2200): Group by functions are only supported on clustering columns, got k

SELECT sum(n) FROM e GROUP BY k, max(at);
----
error Invalid (0x2200): Aggregate functions are not supported within the GROUP BY clause, got: system.max

SELECT sum(n) FROM e GROUP BY k, now();
----
error Invalid (0x2200): GROUP BY functions must have one clustering column name as parameter

SELECT sum(n) FROM e GROUP BY 1;
----
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.cql3.selection.Selectable$WithTerm cannot be cast to class org.apache.cassandra.schema.ColumnMetadata (org.apache.cassandra.cql3.selection.Selectable$WithTerm and org.apache.cassandra.schema.ColumnMetadata are in unnamed module of loader 'app')

# The function is applied to one row past the groups that LIMIT lets through, and no further.
CREATE TABLE early (k int, c timestamp, v int, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
----
created table ks.early

UPDATE early SET v = 0 WHERE k = 1 AND c IN (86400000, 0, -1);
SELECT c FROM early GROUP BY k, floor(c, 1d) LIMIT 1;
----
warning: Aggregation query used without partition key
c timestamp
'1970-01-02T00:00:00.000Z'
(1 row)

SELECT c FROM early GROUP BY k, floor(c, 1d) LIMIT 2;
----
warning: Aggregation query used without partition key
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000
