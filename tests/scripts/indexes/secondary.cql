# Secondary indexes on each kind of column: answers, their order and paging.
CREATE TABLE t (a int, b int, c int, d int, s int STATIC, v text, w int, PRIMARY KEY ((a, b), c, d)) WITH CLUSTERING ORDER BY (c ASC, d DESC);
----
created table ks.t

INSERT INTO t (a, b, c, d, s, v, w) VALUES (1, 1, 1, 1, 7, 'x', 1);
INSERT INTO t (a, b, c, d, v, w) VALUES (1, 1, 1, 2, 'x', 2);
INSERT INTO t (a, b, c, d, v, w) VALUES (1, 1, 2, 1, 'y', 1);
INSERT INTO t (a, b, c, d, s, v, w) VALUES (1, 2, 1, 1, 8, 'x', 1);
CREATE INDEX ON t (v);
----
updated table ks.t

CREATE INDEX ON t (s);
----
updated table ks.t

CREATE INDEX ON t (b);
----
updated table ks.t

CREATE INDEX ON t (d);
----
updated table ks.t

CREATE INDEX ON t (w);
----
updated table ks.t

INSERT INTO t (a, b, c, d, s, v) VALUES (2, 1, 2, 2, 7, 'x');
INSERT INTO t (a, b, c, d, v) VALUES (2, 1, 2, 3, '');
INSERT INTO t (a, b, s) VALUES (3, 1, 7);
SELECT * FROM t WHERE v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 2 | 7 | 'x' | null
1 | 2 | 1 | 1 | 8 | 'x' | 1
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(4 rows)

SELECT * FROM t WHERE v = '';
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 3 | 7 | '' | null
(1 row)

SELECT * FROM t WHERE s = 7;
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 3 | 7 | '' | null
2 | 1 | 2 | 2 | 7 | 'x' | null
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
1 | 1 | 2 | 1 | 7 | 'y' | 1
3 | 1 | null | null | 7 | null | null
(6 rows)

SELECT * FROM t WHERE b = 1;
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 3 | 7 | '' | null
2 | 1 | 2 | 2 | 7 | 'x' | null
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
1 | 1 | 2 | 1 | 7 | 'y' | 1
3 | 1 | null | null | 7 | null | null
(6 rows)

SELECT * FROM t WHERE d = 1;
----
a int | b int | c int | d int | s int | v text | w int
1 | 2 | 1 | 1 | 8 | 'x' | 1
1 | 1 | 1 | 1 | 7 | 'x' | 1
1 | 1 | 2 | 1 | 7 | 'y' | 1
(3 rows)

@page 1
SELECT * FROM t WHERE v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 2 | 7 | 'x' | null
(more)
1 | 2 | 1 | 1 | 8 | 'x' | 1
(more)
1 | 1 | 1 | 2 | 7 | 'x' | 2
(more)
1 | 1 | 1 | 1 | 7 | 'x' | 1
(more)
(4 rows)

@page 2
SELECT * FROM t WHERE s = 7;
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 3 | 7 | '' | null
2 | 1 | 2 | 2 | 7 | 'x' | null
(more)
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(more)
1 | 1 | 2 | 1 | 7 | 'y' | 1
3 | 1 | null | null | 7 | null | null
(more)
(6 rows)

@page 2
SELECT * FROM t WHERE b = 1;
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 3 | 7 | '' | null
2 | 1 | 2 | 2 | 7 | 'x' | null
(more)
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(more)
1 | 1 | 2 | 1 | 7 | 'y' | 1
3 | 1 | null | null | 7 | null | null
(more)
(6 rows)

SELECT * FROM t WHERE v = 'x' PER PARTITION LIMIT 1;
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 2 | 7 | 'x' | null
1 | 2 | 1 | 1 | 8 | 'x' | 1
1 | 1 | 1 | 2 | 7 | 'x' | 2
(3 rows)

SELECT * FROM t WHERE s = 7 PER PARTITION LIMIT 1;
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 3 | 7 | '' | null
1 | 1 | 1 | 2 | 7 | 'x' | 2
3 | 1 | null | null | 7 | null | null
(3 rows)

SELECT * FROM t WHERE v = 'x' LIMIT 2;
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 2 | 7 | 'x' | null
1 | 2 | 1 | 1 | 8 | 'x' | 1
(2 rows)

SELECT count(*) FROM t WHERE v = 'x';
----
warning: Aggregation query used without partition key
count bigint
4
(1 row)

SELECT count(*) FROM t WHERE a = 1 AND b = 1 AND v = 'x';
----
count bigint
2
(1 row)

SELECT a, b, count(*) FROM t WHERE v = 'x' GROUP BY a, b;
----
warning: Aggregation query used without partition key
a int | b int | count bigint
2 | 1 | 1
1 | 2 | 1
1 | 1 | 2
(3 rows)

SELECT DISTINCT a, b, s FROM t WHERE s = 7;
----
a int | b int | s int
2 | 1 | 7
1 | 1 | 7
3 | 1 | 7
(3 rows)

SELECT DISTINCT a, b FROM t WHERE b = 1;
----
a int | b int
2 | 1
1 | 1
3 | 1
(3 rows)

SELECT s FROM t WHERE s = 7;
----
s int
7
7
7
7
7
7
(6 rows)

SELECT s FROM t WHERE v = 'x';
----
s int
7
8
7
7
(4 rows)

SELECT s FROM t WHERE d = 1;
----
error Invalid (0x2200): Cannot restrict clustering columns when selecting only static columns

SELECT * FROM t WHERE a = 3 AND b = 1 AND s = 7;
----
a int | b int | c int | d int | s int | v text | w int
3 | 1 | null | null | 7 | null | null
(1 row)

SELECT * FROM t WHERE a = 1 AND b = 1 AND s = 7;
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
1 | 1 | 2 | 1 | 7 | 'y' | 1
(3 rows)

@differs Cassandra loses the rows when a static column's index meets a partition key and a lower clustering bound
SELECT * FROM t WHERE a = 1 AND b = 1 AND c = 1 AND s = 7;
----
a int | b int | c int | d int | s int | v text | w int
(0 rows)
---- ringlet
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(2 rows)

SELECT * FROM t WHERE token(a, b) > token(1, 1) AND v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
(0 rows)

SELECT * FROM t WHERE token(a, b) <= token(1, 1) AND v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 2 | 7 | 'x' | null
1 | 2 | 1 | 1 | 8 | 'x' | 1
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(4 rows)

# What one index cannot answer takes ALLOW FILTERING.
SELECT * FROM t WHERE a = 1 AND b = 1 AND v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(2 rows)

SELECT * FROM t WHERE a = 1 AND b = 1 AND c = 1 AND v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(2 rows)

SELECT * FROM t WHERE a = 1 AND b = 1 AND c > 0 AND v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(2 rows)

SELECT * FROM t WHERE a = 1 AND b = 1 AND c IN (1, 2) AND v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(2 rows)

SELECT * FROM t WHERE a = 1 AND b = 1 AND c = 1 AND d = 1 AND v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 1 | 7 | 'x' | 1
(1 row)

SELECT * FROM t WHERE a = 1 AND b = 1 AND c = 1 AND d > 1 AND v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 2 | 7 | 'x' | 2
(1 row)

SELECT * FROM t WHERE a = 1 AND b = 1 AND (c, d) > (1, 1) AND v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 2 | 7 | 'x' | 2
(1 row)

SELECT * FROM t WHERE a = 1 AND b = 1 AND (c, d) = (1, 1) AND v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 1 | 7 | 'x' | 1
(1 row)

SELECT * FROM t WHERE a = 1 AND b = 1 AND d = 1;
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 1 | 7 | 'x' | 1
1 | 1 | 2 | 1 | 7 | 'y' | 1
(2 rows)

SELECT * FROM t WHERE a = 1 AND b = 1 AND c > 1 AND d = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE a = 1 AND b = 1 AND d = 1 AND c > 1;
----
error Invalid (0x2200): PRIMARY KEY column "d" cannot be restricted (preceding column "c" is restricted by a non-EQ relation)

SELECT * FROM t WHERE a = 1 AND b = 1 AND d = 1 AND v = 'x';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE a = 1 AND v = 'x';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE b = 1 AND v = 'x';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE a > 1 AND b = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE a > 1 AND b = 1 ALLOW FILTERING;
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 3 | 7 | '' | null
2 | 1 | 2 | 2 | 7 | 'x' | null
3 | 1 | null | null | 7 | null | null
(3 rows)

SELECT * FROM t WHERE b > 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE c = 1 AND v = 'x';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE c = 1 AND v = 'x' ALLOW FILTERING;
----
a int | b int | c int | d int | s int | v text | w int
1 | 2 | 1 | 1 | 8 | 'x' | 1
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(3 rows)

SELECT * FROM t WHERE c = 1 AND d = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE (c, d) = (1, 1);
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE (c, d) = (1, 1) ALLOW FILTERING;
----
a int | b int | c int | d int | s int | v text | w int
1 | 2 | 1 | 1 | 8 | 'x' | 1
1 | 1 | 1 | 1 | 7 | 'x' | 1
(2 rows)

SELECT * FROM t WHERE (d) = (1);
----
a int | b int | c int | d int | s int | v text | w int
1 | 2 | 1 | 1 | 8 | 'x' | 1
1 | 1 | 1 | 1 | 7 | 'x' | 1
1 | 1 | 2 | 1 | 7 | 'y' | 1
(3 rows)

SELECT * FROM t WHERE (c, d) > (1, 1) AND v = 'x' ALLOW FILTERING;
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 2 | 7 | 'x' | null
1 | 1 | 1 | 2 | 7 | 'x' | 2
(2 rows)

SELECT * FROM t WHERE d > 1;
----
error Invalid (0x2200): PRIMARY KEY column "d" cannot be restricted as preceding column "c" is not restricted

SELECT * FROM t WHERE v = 'x' AND w = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE v = 'x' AND w = 1 ALLOW FILTERING;
----
a int | b int | c int | d int | s int | v text | w int
1 | 2 | 1 | 1 | 8 | 'x' | 1
1 | 1 | 1 | 1 | 7 | 'x' | 1
(2 rows)

SELECT * FROM t WHERE v = 'x' AND w > 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE s = 7 AND v = 'x' ALLOW FILTERING;
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 2 | 7 | 'x' | null
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(3 rows)

SELECT * FROM t WHERE s = 7 AND c = 2 ALLOW FILTERING;
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 3 | 7 | '' | null
2 | 1 | 2 | 2 | 7 | 'x' | null
1 | 1 | 2 | 1 | 7 | 'y' | 1
(3 rows)

SELECT * FROM t WHERE w > 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE w > 1 ALLOW FILTERING;
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 2 | 7 | 'x' | 2
(1 row)

SELECT * FROM t WHERE v LIKE 'x%';
----
error Invalid (0x2200): LIKE restriction is only supported on properly indexed columns. v LIKE 'x%' is not valid.

# IN and ORDER BY.
SELECT * FROM t WHERE v IN ('x');
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 2 | 7 | 'x' | null
1 | 2 | 1 | 1 | 8 | 'x' | 1
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(4 rows)

SELECT * FROM t WHERE v IN ('x', 'y');
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE v IN ('x', 'y') ALLOW FILTERING;
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 2 | 7 | 'x' | null
1 | 2 | 1 | 1 | 8 | 'x' | 1
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
1 | 1 | 2 | 1 | 7 | 'y' | 1
(5 rows)

SELECT * FROM t WHERE v IN ('x', 'y') AND w = 1 ALLOW FILTERING;
----
a int | b int | c int | d int | s int | v text | w int
1 | 2 | 1 | 1 | 8 | 'x' | 1
1 | 1 | 1 | 1 | 7 | 'x' | 1
1 | 1 | 2 | 1 | 7 | 'y' | 1
(3 rows)

SELECT * FROM t WHERE a IN (1, 2) AND b = 1 AND v = 'x';
----
error Invalid (0x2200): Select on indexed columns and with IN clause for the PRIMARY KEY are not supported

SELECT * FROM t WHERE a IN (1, 2) AND b = 1 AND v = 'x' ALLOW FILTERING;
----
error Invalid (0x2200): Select on indexed columns and with IN clause for the PRIMARY KEY are not supported

SELECT * FROM t WHERE a IN (1, 2) AND b = 1 AND c = 1;
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(2 rows)

SELECT * FROM t WHERE a IN (1, 2) AND b = 1 AND w > 1 ALLOW FILTERING;
----
error Invalid (0x2200): Select on indexed columns and with IN clause for the PRIMARY KEY are not supported

SELECT * FROM t WHERE a IN (1, 2) AND v = 'x' ALLOW FILTERING;
----
error Invalid (0x2200): Select on indexed columns and with IN clause for the PRIMARY KEY are not supported

SELECT * FROM t WHERE b IN (1, 2);
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE a = 1 AND b = 1 AND v = 'x' ORDER BY c DESC;
----
error Invalid (0x2200): ORDER BY with 2ndary indexes is not supported, except for ANN queries.

SELECT * FROM t WHERE a = 1 AND b = 1 AND w > 0 ORDER BY c DESC ALLOW FILTERING;
----
error Invalid (0x2200): ORDER BY with 2ndary indexes is not supported, except for ANN queries.

SELECT * FROM t WHERE a = 1 AND b = 1 AND c = 1 AND d = 1 ORDER BY c DESC;
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 1 | 7 | 'x' | 1
(1 row)

SELECT * FROM t WHERE v = 'x' ORDER BY c DESC;
----
error Invalid (0x2200): ORDER BY with 2ndary indexes is not supported, except for ANN queries.

@bind null
@bind unset
SELECT * FROM t WHERE v = ?;
----
prepared (v text)
returns (a int, b int, c int, d int, s int, v text, w int)
error Invalid (0x2200): Unsupported null value for column v
error Invalid (0x2200): Unsupported unset value for column v

@bind null
@bind unset
SELECT * FROM t WHERE d = ?;
----
prepared (d int)
returns (a int, b int, c int, d int, s int, v text, w int)
error Invalid (0x2200): Unsupported null value for column d
error Invalid (0x2200): Unsupported unset value for column d

@bind null
@bind unset
SELECT * FROM t WHERE b = ?;
----
prepared (b int)
returns (a int, b int, c int, d int, s int, v text, w int)
error Invalid (0x2200): Unsupported null value for column b
error Invalid (0x2200): Unsupported unset value for column b

@consistency SERIAL
SELECT * FROM t WHERE v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | 2 | 2 | 7 | 'x' | null
1 | 2 | 1 | 1 | 8 | 'x' | 1
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(4 rows)

@consistency SERIAL
SELECT * FROM t WHERE a = 1 AND b = 1 AND v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'x' | 1
(2 rows)

# Custom expressions.
SELECT * FROM t WHERE expr(t_v_idx, 'x');
----
error Invalid (0x2200): Only CUSTOM indexes may be used in custom index expressions, t_v_idx is not valid

SELECT * FROM t WHERE expr(nothing, 'x');
----
error Invalid (0x2200): Invalid index expression, index nothing not found for ks.t

SELECT * FROM t WHERE expr(t_v_idx, 'x') AND expr(t_w_idx, 'x');
----
error Invalid (0x2200): Multiple custom index expressions in a single query are not supported

SELECT * FROM t WHERE expr(ks2.t_v_idx, 'x');
----
error Syntax (0x2000): line 1:40 mismatched input '.' expecting ',' (...* FROM t WHERE expr(ks2[.]...)

SELECT * FROM t WHERE expr(ks.t_v_idx, 'x') AND nothing = 1;
----
error Syntax (0x2000): line 1:39 mismatched input '.' expecting ',' (...* FROM t WHERE expr(ks[.]...)

DELETE FROM t WHERE a = 1 AND b = 1 AND expr(t_v_idx, 'x');
----
error Invalid (0x2200): Custom index expressions cannot be used in WHERE clauses for UPDATE or DELETE statements

UPDATE t SET w = 1 WHERE a = 1 AND b = 1 AND expr(t_v_idx, 'x');
----
error Invalid (0x2200): Custom index expressions cannot be used in WHERE clauses for UPDATE or DELETE statements

DELETE FROM t WHERE v = 'x';
----
error Invalid (0x2200): Some partition key parts are missing: a, b

# The index follows updates, deletions and expiry.
UPDATE t SET v = 'y' WHERE a = 1 AND b = 1 AND c = 1 AND d = 1;
UPDATE t USING TIMESTAMP 1 SET v = 'z' WHERE a = 1 AND b = 1 AND c = 1 AND d = 2;
UPDATE t USING TTL 10 SET v = 'x' WHERE a = 4 AND b = 1 AND c = 1 AND d = 1;
DELETE FROM t WHERE a = 1 AND b = 2;
DELETE FROM t WHERE a = 2 AND b = 1 AND c > 1;
SELECT * FROM t WHERE v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
4 | 1 | 1 | 1 | null | 'x' | null
1 | 1 | 1 | 2 | 7 | 'x' | 2
(2 rows)

SELECT * FROM t WHERE v = 'z';
----
a int | b int | c int | d int | s int | v text | w int
(0 rows)

@clock +10
SELECT * FROM t WHERE v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 2 | 7 | 'x' | 2
(1 row)

SELECT * FROM t WHERE d = 1;
----
a int | b int | c int | d int | s int | v text | w int
1 | 1 | 1 | 1 | 7 | 'y' | 1
1 | 1 | 2 | 1 | 7 | 'y' | 1
(2 rows)

SELECT * FROM t WHERE b = 1;
----
a int | b int | c int | d int | s int | v text | w int
2 | 1 | null | null | 7 | null | null
1 | 1 | 1 | 2 | 7 | 'x' | 2
1 | 1 | 1 | 1 | 7 | 'y' | 1
1 | 1 | 2 | 1 | 7 | 'y' | 1
3 | 1 | null | null | 7 | null | null
(5 rows)

TRUNCATE t;
INSERT INTO t (a, b, c, d, v) VALUES (9, 9, 9, 9, 'x');
SELECT * FROM t WHERE v = 'x';
----
a int | b int | c int | d int | s int | v text | w int
9 | 9 | 9 | 9 | null | 'x' | null
(1 row)

DROP INDEX t_v_idx;
----
updated table ks.t

SELECT * FROM t WHERE v = 'x';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING
