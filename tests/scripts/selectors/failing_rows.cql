# Which rows a selector or a grouping function gets to fail on.
CREATE TABLE t (k int, c date, v int, w int, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
----
created table ks.t

INSERT INTO t (k, c, v, w) VALUES (1, '2020-03-01', 1, 1);
INSERT INTO t (k, c, v, w) VALUES (1, '2020-02-01', 0, 1);
INSERT INTO t (k, c, v) VALUES (1, '2020-01-01', 1);
# The first row with an error decides, not the first column.
SELECT {w}, 1 / v FROM t;
----
error FunctionFailure (0x1400): the operation 'int / int' failed: / by zero

SELECT 1 / v FROM t LIMIT 1;
----
1 / v int
1
(1 row)

# Rows that are sorted across partitions are all computed, whatever the limit.
SELECT 1 / v FROM t WHERE k IN (1, 2) ORDER BY c DESC LIMIT 1;
----
error FunctionFailure (0x1400): the operation 'int / int' failed: / by zero

# A partition is read up to the row that starts one group too many.
SELECT count(*) FROM t WHERE k = 1 GROUP BY floor(c, 1mo, '2020-02-01') PER PARTITION LIMIT 1;
----
count bigint
1
(1 row)

SELECT count(*) FROM t WHERE k = 1 GROUP BY floor(c, 1mo, '2020-02-01') PER PARTITION LIMIT 2;
----
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000
