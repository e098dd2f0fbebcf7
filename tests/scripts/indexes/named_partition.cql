# With its partition key given, a query on an index is a read of that one partition.
CREATE TABLE t (a int, b int, c int, v int, w int, PRIMARY KEY ((a, b), c));
----
created table ks.t

CREATE INDEX ON t (v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (w);
----
updated table ks.t

UPDATE t SET v = 1, w = 1 WHERE a IN (1, 2, 3) AND b IN (1, 2) AND c IN (1, 2, 3);
----
ok

# No page is announced once the partition has had its share.
@page 2
SELECT c FROM t WHERE a = 1 AND b = 1 AND v = 1 PER PARTITION LIMIT 2;
----
c int
1
2
(2 rows)

@page 2
SELECT c FROM t WHERE a = 1 AND b = 1 AND w = 1 PER PARTITION LIMIT 2;
----
c int
1
2
(2 rows)

@page 3
SELECT c FROM t WHERE a = 1 AND b = 1 AND w = 1;
----
c int
1
2
3
(more)
(3 rows)

# The key is bound before an empty IN ends the query.
@bind null
SELECT c FROM t WHERE a = ? AND b = 1 AND v = 1 AND c IN ();
----
prepared (a int)
returns (c int)
error Invalid (0x2200): Invalid null value in condition for column a

# Crossed token bounds wrap around.
SELECT c FROM t WHERE a = 1 AND b = 1 AND v = 1 AND token(a, b) > 1 AND token(a, b) < 0;
----
c int
1
2
3
(3 rows)

SELECT c FROM t WHERE a = 1 AND b = 1 AND w = 1 AND token(a, b) = 5;
----
c int
(0 rows)

# Beside a token range, an IN on part of the key is a filter, which goes with an index.
SELECT a, b FROM t WHERE token(a, b) > 0 AND a IN (1, 2) AND v = 1 PER PARTITION LIMIT 1 ALLOW FILTERING;
----
a int | b int
2 | 1
1 | 2
1 | 1
(3 rows)

SELECT a, b FROM t WHERE token(a, b) > 0 AND a IN (1, 2) AND b > 0 AND w = 1 PER PARTITION LIMIT 1 ALLOW FILTERING;
----
a int | b int
2 | 1
1 | 2
1 | 1
(3 rows)

SELECT a, b FROM t WHERE token(a, b) > 0 AND a IN (1, 2) AND v = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT a, b FROM t WHERE token(a, b) > 0 AND a IN (1, 2) AND b = 1 AND v = 1 ALLOW FILTERING;
----
error Invalid (0x2200): Select on indexed columns and with IN clause for the PRIMARY KEY are not supported

SELECT a, b FROM t WHERE a IN (1, 2) AND v = 1 ALLOW FILTERING;
----
error Invalid (0x2200): Select on indexed columns and with IN clause for the PRIMARY KEY are not supported

SELECT count(*) FROM t WHERE token(a, b) > 0 AND a IN (1, 2) ALLOW FILTERING;
----
count bigint
9
(1 row)
