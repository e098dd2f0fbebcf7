# With an index, a range of tokens lets clustering columns be restricted without ALLOW FILTERING.
CREATE TABLE t (a int, b int, c int, d int, v int, w int, PRIMARY KEY ((a, b), c, d));
----
created table ks.t

CREATE INDEX ON t (v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (w);
----
updated table ks.t

CREATE INDEX ON t (a) USING 'sai';
----
updated table ks.t

INSERT INTO t (a, b, c, d, v, w) VALUES (1, 1, 1, 1, 1, 1);
INSERT INTO t (a, b, c, d, v, w) VALUES (1, 1, 3, 1, 1, 1);
SELECT * FROM t WHERE token(a, b) > -9000000000000000000 AND c = 1 AND v = 1;
----
a int | b int | c int | d int | v int | w int
1 | 1 | 1 | 1 | 1 | 1
(1 row)

SELECT * FROM t WHERE token(a, b) > -9000000000000000000 AND c IN (1, 2) AND w = 1;
----
a int | b int | c int | d int | v int | w int
1 | 1 | 1 | 1 | 1 | 1
(1 row)

SELECT * FROM t WHERE token(a, b) > -9000000000000000000 AND (c, d) > (1, 1) AND w = 1;
----
a int | b int | c int | d int | v int | w int
1 | 1 | 3 | 1 | 1 | 1
(1 row)

SELECT * FROM t WHERE token(a, b) > -9000000000000000000 AND d = 1 AND v = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE token(a, b) > -9000000000000000000 AND a = 1 AND c = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE token(a, b) > -9000000000000000000 AND a = 1 AND v = 1;
----
a int | b int | c int | d int | v int | w int
1 | 1 | 1 | 1 | 1 | 1
1 | 1 | 3 | 1 | 1 | 1
(2 rows)

# An indexed clustering column and those after it are filters.
CREATE INDEX ON t (c);
----
updated table ks.t

SELECT * FROM t WHERE token(a, b) > -9000000000000000000 AND c = 1 AND w = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE token(a, b) > -9000000000000000000 AND c = 1 AND d = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE c = 1 AND (d) > (0) ALLOW FILTERING;
----
error Invalid (0x2200): Multi-column slice restrictions cannot be used for filtering.

SELECT * FROM t WHERE a = 1 AND b = 1 AND c = 1 AND (d) > (0) AND w = 1;
----
a int | b int | c int | d int | v int | w int
1 | 1 | 1 | 1 | 1 | 1
(1 row)

# Those before it are not.
CREATE INDEX ON t (d);
----
updated table ks.t

SELECT * FROM t WHERE a = 1 AND b = 1 AND (c) > (0) AND d = 1 ALLOW FILTERING;
----
a int | b int | c int | d int | v int | w int
1 | 1 | 1 | 1 | 1 | 1
1 | 1 | 3 | 1 | 1 | 1
(2 rows)
