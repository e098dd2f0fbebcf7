# LIMIT, PER PARTITION LIMIT and DISTINCT.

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

SELECT k, a, b FROM t LIMIT 2;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 1
(2 rows)

SELECT k, a, b FROM t WHERE k IN (3, 2, 5) LIMIT 3;
----
k int | a int | b int
2 | 1 | 1
2 | 3 | 1
3 | null | null
(3 rows)

SELECT k, a, b FROM t WHERE k = 2 LIMIT 2147483647;
----
k int | a int | b int
2 | 1 | 1
2 | 3 | 1
(2 rows)

SELECT k, a, b FROM t PER PARTITION LIMIT 1;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 1
2 | 1 | 1
3 | null | null
(4 rows)

SELECT k, a, b FROM t PER PARTITION LIMIT 2 LIMIT 4;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 1
1 | 1 | 2
2 | 1 | 1
(4 rows)

SELECT k, a, b FROM t WHERE k = 1 ORDER BY a DESC PER PARTITION LIMIT 3;
----
k int | a int | b int
1 | 2 | 2
1 | 2 | 1
1 | 1 | 2
(3 rows)

SELECT k, a, b FROM t WHERE a > 1 PER PARTITION LIMIT 1 ALLOW FILTERING;
----
k int | a int | b int
5 | 2 | 2
1 | 2 | 1
2 | 3 | 1
(3 rows)

SELECT k FROM t LIMIT 0;
----
error Invalid (0x2200): LIMIT must be strictly positive

SELECT k FROM t LIMIT -1;
----
error Invalid (0x2200): LIMIT must be strictly positive

SELECT k FROM t LIMIT 2147483648;
----
error Invalid (0x2200): Unable to make int from '2147483648'

SELECT k FROM t PER PARTITION LIMIT 0;
----
error Invalid (0x2200): LIMIT must be strictly positive

SELECT k FROM t PER PARTITION LIMIT 2147483648;
----
error Invalid (0x2200): Unable to make int from '2147483648'

SELECT k FROM t WHERE k IN () LIMIT 0;
----
error Invalid (0x2200): LIMIT must be strictly positive

@bind 1
@bind 0
@bind null
@bind unset
@bind empty
@bind raw(0x01)
SELECT a FROM t WHERE k = 2 LIMIT ?;
----
prepared ([limit] int)
returns (a int)
a int
1
(1 row)
error Invalid (0x2200): LIMIT must be strictly positive
error Invalid (0x2200): Invalid null value of limit
a int
1
3
(2 rows)
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.lang.Integer.intValue()" because the return value of "org.apache.cassandra.db.marshal.Int32Type.compose(java.nio.ByteBuffer)" is null
error Invalid (0x2200): Expected 4 or 0 byte int (1)

@bind 1, 5
@bind -1, 5
@bind null, 5
@bind unset, unset
SELECT a FROM t WHERE k = 2 PER PARTITION LIMIT ? LIMIT :most;
----
prepared ([per_partition_limit] int, most int)
returns (a int)
a int
1
(1 row)
error Invalid (0x2200): LIMIT must be strictly positive
error Invalid (0x2200): Invalid null value of limit
a int
1
3
(2 rows)

# An aggregate sees every row: LIMIT is about its result.
SELECT count(*) FROM t WHERE k = 1 LIMIT 1;
----
count bigint
4
(1 row)

SELECT count(*) FROM t WHERE k IN (1, 2, 3) LIMIT 1;
----
warning: Aggregation query used on multiple partition keys (IN restriction)
count bigint
7
(1 row)

SELECT count(*) FROM t WHERE k = 1 PER PARTITION LIMIT 1;
----
error Invalid (0x2200): PER PARTITION LIMIT is not allowed with aggregate queries.

SELECT k, a, count(*) FROM t WHERE k = 9;
----
k int | a int | count bigint
null | null | 0
(1 row)

SELECT count(*) FROM t WHERE k IN ();
----
warning: Aggregation query used on multiple partition keys (IN restriction)
count bigint
0
(1 row)

SELECT k, a, count(*) FROM t;
----
warning: Aggregation query used without partition key
k int | a int | count bigint
5 | 2 | 8
(1 row)

# DISTINCT is about partitions.
SELECT DISTINCT k FROM t;
----
k int
5
1
2
3
(4 rows)

SELECT DISTINCT s, k FROM t;
----
s int | k int
50 | 5
10 | 1
null | 2
30 | 3
(4 rows)

SELECT DISTINCT k FROM t LIMIT 2;
----
k int
5
1
(2 rows)

SELECT DISTINCT k, s FROM t WHERE k IN (3, 2, 9);
----
k int | s int
2 | null
3 | 30
(2 rows)

SELECT DISTINCT s FROM t WHERE k = 1;
----
s int
10
(1 row)

SELECT DISTINCT s FROM t WHERE k IN (1, 2);
----
s int
10
null
(2 rows)

SELECT DISTINCT s FROM t;
----
error Invalid (0x2200): SELECT DISTINCT queries must request all the partition key columns (missing k)

SELECT DISTINCT token(k) FROM t WHERE k = 1;
----
system.token(k) bigint
-4069959284402364209
(1 row)

SELECT DISTINCT count(k) FROM t;
----
warning: Aggregation query used without partition key
system.count(k) bigint
4
(1 row)

SELECT DISTINCT count(*) FROM t;
----
error Invalid (0x2200): SELECT DISTINCT queries must request all the partition key columns (missing k)

SELECT DISTINCT k, s FROM t WHERE s > 10 ALLOW FILTERING;
----
k int | s int
5 | 50
3 | 30
(2 rows)

SELECT DISTINCT k FROM t WHERE k > 2 ALLOW FILTERING;
----
k int
5
3
(2 rows)

SELECT DISTINCT k FROM t WHERE k = 1 ORDER BY a DESC;
----
k int
1
(1 row)

SELECT DISTINCT k FROM t WHERE k IN (1, 2) ORDER BY a DESC;
----
error Invalid (0x2200): SELECT DISTINCT queries must only request partition key columns and/or static columns (not a)

SELECT JSON DISTINCT k, s FROM t WHERE k = 1;
----
[json] text
'{"k": 1, "s": 10}'
(1 row)

SELECT DISTINCT * FROM t;
----
error Invalid (0x2200): SELECT DISTINCT queries must only request partition key columns and/or static columns (not a)

SELECT DISTINCT k, a FROM t;
----
error Invalid (0x2200): SELECT DISTINCT queries must only request partition key columns and/or static columns (not a)

SELECT DISTINCT k, v FROM t;
----
error Invalid (0x2200): SELECT DISTINCT queries must only request partition key columns and/or static columns (not v)

SELECT DISTINCT k FROM t WHERE k = 1 AND a = 1;
----
error Invalid (0x2200): SELECT DISTINCT with WHERE clause only supports restriction by partition key and/or static columns.

SELECT DISTINCT k FROM t WHERE v = 1 ALLOW FILTERING;
----
error Invalid (0x2200): SELECT DISTINCT with WHERE clause only supports restriction by partition key and/or static columns.

SELECT DISTINCT k FROM t PER PARTITION LIMIT 1;
----
error Invalid (0x2200): PER PARTITION LIMIT is not allowed with SELECT DISTINCT queries

# A partition with nothing left in it is not listed.
DELETE FROM t WHERE k = 2 AND a > 0;
DELETE s FROM t WHERE k = 3;
DELETE FROM t WHERE k = 5 AND a = 2;
SELECT DISTINCT k FROM t;
----
k int
5
1
(2 rows)

CREATE TABLE p (x int, y int, PRIMARY KEY ((x, y)));
----
created table ks.p

INSERT INTO p (x, y) VALUES (1, 2);
SELECT DISTINCT * FROM p;
----
x int | y int
1 | 2
(1 row)

SELECT DISTINCT x FROM p;
----
error Invalid (0x2200): SELECT DISTINCT queries must request all the partition key columns (missing y)

SELECT DISTINCT x FROM p WHERE x = 1 AND y = 2;
----
x int
1
(1 row)

SELECT DISTINCT y FROM p WHERE x = 1 ALLOW FILTERING;
----
error Invalid (0x2200): SELECT DISTINCT queries must request all the partition key columns (missing x)

SELECT * FROM p PER PARTITION LIMIT 1;
----
x int | y int
1 | 2
(1 row)
