# Restrictions on regular and static columns.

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

SELECT * FROM t WHERE v = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE k = 1 AND v = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE k = 1 AND a = 1 AND b = 1 AND v = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE k IN () AND v = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE v = 1 ALLOW FILTERING;
----
k int | a int | b int | s int | v int
1 | 1 | 1 | 10 | 1
2 | 1 | 1 | null | 1
(2 rows)

SELECT * FROM t WHERE k = 1 AND a = 1 AND b = 1 AND v = 2 ALLOW FILTERING;
----
k int | a int | b int | s int | v int
(0 rows)

SELECT * FROM t WHERE k = 2 ALLOW FILTERING;
----
k int | a int | b int | s int | v int
2 | 1 | 1 | null | 1
2 | 3 | 1 | null | 5
(2 rows)

# A missing value matches nothing.
SELECT k, a, b FROM t WHERE v < 3 ALLOW FILTERING;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 1
1 | 1 | 2
2 | 1 | 1
(4 rows)

SELECT k, a, b FROM t WHERE v > 1 AND v <= 3 ALLOW FILTERING;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 2
1 | 2 | 1
(3 rows)

SELECT k, a, b FROM t WHERE v IN (5, 3) ALLOW FILTERING;
----
k int | a int | b int
1 | 2 | 1
2 | 3 | 1
(2 rows)

SELECT k, a, b FROM t WHERE v IN (5, 3);
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k, a, b FROM t WHERE v IN () ALLOW FILTERING;
----
k int | a int | b int
(0 rows)

SELECT k, a, b FROM t WHERE v = 1 LIMIT 1 ALLOW FILTERING;
----
k int | a int | b int
1 | 1 | 1
(1 row)

SELECT k, a, b FROM t WHERE v > 1 PER PARTITION LIMIT 1 ALLOW FILTERING;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 2
2 | 3 | 1
(3 rows)

SELECT k, a, b FROM t WHERE k = 1 AND v > 1 ORDER BY a DESC ALLOW FILTERING;
----
k int | a int | b int
1 | 2 | 1
1 | 1 | 2
(2 rows)

SELECT * FROM t WHERE s = 10;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE k = 1 AND s = 10;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE s > 10 ALLOW FILTERING;
----
k int | a int | b int | s int | v int
5 | 2 | 2 | 50 | 2
3 | null | null | 30 | null
(2 rows)

SELECT * FROM t WHERE s > 10 AND v > 0 ALLOW FILTERING;
----
k int | a int | b int | s int | v int
5 | 2 | 2 | 50 | 2
(1 row)

SELECT * FROM t WHERE s > 10 AND a > 0 ALLOW FILTERING;
----
k int | a int | b int | s int | v int
5 | 2 | 2 | 50 | 2
(1 row)

SELECT * FROM t WHERE k > 2 ALLOW FILTERING;
----
k int | a int | b int | s int | v int
5 | 2 | 2 | 50 | 2
3 | null | null | 30 | null
(2 rows)

SELECT s FROM t WHERE s IN (10, 30) ALLOW FILTERING;
----
s int
10
10
10
10
30
(5 rows)

SELECT s FROM t WHERE v = 3 ALLOW FILTERING;
----
s int
10
(1 row)

# Refusals.
SELECT * FROM t WHERE v = null;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE v = null ALLOW FILTERING;
----
error Invalid (0x2200): Unsupported null value for column v

SELECT * FROM t WHERE v > null ALLOW FILTERING;
----
error Invalid (0x2200): Unsupported null value for column v

SELECT * FROM t WHERE v IN (1, null) ALLOW FILTERING;
----
k int | a int | b int | s int | v int
1 | 1 | 1 | 10 | 1
2 | 1 | 1 | null | 1
(2 rows)

SELECT * FROM t WHERE s = null ALLOW FILTERING;
----
error Invalid (0x2200): Unsupported null value for column s

SELECT * FROM t WHERE v != 1 ALLOW FILTERING;
----
error Invalid (0x2200): Unsupported "!=" relation: v != 1

SELECT * FROM t WHERE v IS NOT NULL ALLOW FILTERING;
----
error Invalid (0x2200): Unsupported restriction: v IS NOT NULL

SELECT * FROM t WHERE v = 1 AND v = 1 ALLOW FILTERING;
----
error Invalid (0x2200): v cannot be restricted by more than one relation if it includes an Equal

SELECT * FROM t WHERE v > 1 AND v = 1 ALLOW FILTERING;
----
error Invalid (0x2200): Column "v" cannot be restricted by both an equality and an inequality relation

SELECT * FROM t WHERE v > 1 AND v > 2 ALLOW FILTERING;
----
error Invalid (0x2200): More than one restriction was found for the start bound on v

SELECT * FROM t WHERE v IN (1, 2) AND v > 0 ALLOW FILTERING;
----
error Invalid (0x2200): v cannot be restricted by more than one relation if it includes a IN

# Values compare as their type does.
CREATE TYPE span (length duration);
----
created type ks.span

CREATE TABLE u (k int PRIMARY KEY, n decimal, f double, x text, d duration, dl frozen<list<duration>>, dt tuple<int, duration>, du frozen<span>, e vector<float, 2>);
----
created table ks.u

INSERT INTO u (k, n, f, x, d, e) VALUES (1, 1.0, 0.0, '', 1h, [1, 2]);
INSERT INTO u (k, n, f, x, d, e) VALUES (2, 1.00, -0.0, 'a', 60m, [1, 3]);
INSERT INTO u (k, n, f, x, d) VALUES (3, 2, NaN, 'é', 1d);
SELECT k FROM u WHERE n = 1 ALLOW FILTERING;
----
k int
1
2
(2 rows)

SELECT k FROM u WHERE n IN (1, 3) ALLOW FILTERING;
----
k int
1
2
(2 rows)

SELECT k FROM u WHERE f = 0.0 ALLOW FILTERING;
----
k int
1
(1 row)

SELECT k FROM u WHERE f = NaN ALLOW FILTERING;
----
k int
3
(1 row)

SELECT k FROM u WHERE f > Infinity ALLOW FILTERING;
----
k int
3
(1 row)

SELECT k FROM u WHERE x = '' ALLOW FILTERING;
----
k int
1
(1 row)

SELECT k FROM u WHERE x > 'a' ALLOW FILTERING;
----
k int
3
(1 row)

SELECT k FROM u WHERE x LIKE 'a%' ALLOW FILTERING;
----
error Invalid (0x2200): LIKE restriction is only supported on properly indexed columns. x LIKE 'a%' is not valid.

SELECT k FROM u WHERE x LIKE '%' ALLOW FILTERING;
----
error Invalid (0x2200): LIKE restriction is only supported on properly indexed columns. x LIKE '%' is not valid.

SELECT k FROM u WHERE d = 1h ALLOW FILTERING;
----
k int
1
2
(2 rows)

SELECT k FROM u WHERE d IN (1d, 24h) ALLOW FILTERING;
----
k int
3
(1 row)

SELECT k FROM u WHERE d > 1h ALLOW FILTERING;
----
error Invalid (0x2200): Slice restrictions are not supported on duration columns

SELECT k FROM u WHERE dl > [1h] ALLOW FILTERING;
----
error Invalid (0x2200): Slice restrictions are not supported on collections containing durations

SELECT k FROM u WHERE dt > (1, 1h) ALLOW FILTERING;
----
error Invalid (0x2200): Slice restrictions are not supported on tuples containing durations

SELECT k FROM u WHERE du > {length: 1h} ALLOW FILTERING;
----
error Invalid (0x2200): Slice restrictions are not supported on UDTs containing durations

SELECT k FROM u WHERE e = [1, 2] ALLOW FILTERING;
----
k int
1
(1 row)

SELECT k FROM u WHERE e > [1, 2] ALLOW FILTERING;
----
k int
2
(1 row)

SELECT k FROM u WHERE e CONTAINS 1 ALLOW FILTERING;
----
error Invalid (0x2200): Cannot use CONTAINS on non-collection column e

CREATE TABLE hits (k int PRIMARY KEY, n counter);
----
created table ks.hits

UPDATE hits SET n = n + 2 WHERE k = 1;
UPDATE hits SET n = n - 2 WHERE k = 2;
SELECT * FROM hits WHERE n = 2 ALLOW FILTERING;
----
k int | n counter
1 | 2
(1 row)

SELECT * FROM hits WHERE n < 0 ALLOW FILTERING;
----
k int | n counter
2 | -2
(1 row)

SELECT * FROM hits WHERE n IN (2, 3) ALLOW FILTERING;
----
k int | n counter
1 | 2
(1 row)

CREATE TABLE exact (k int PRIMARY KEY, v int, f frozen<list<decimal>>, m frozen<map<decimal, decimal>>, l list<decimal>);
----
created table ks.exact

INSERT INTO exact (k, v, f, m, l) VALUES (1, 1, [1.0], {1.0: 1.0}, [1.0]);
----
ok

# A frozen collection's elements are found by their bytes, but for a map's keys.
SELECT k FROM exact WHERE f CONTAINS 1 ALLOW FILTERING;
----
k int
(0 rows)

SELECT k FROM exact WHERE m CONTAINS 1 ALLOW FILTERING;
----
k int
(0 rows)

SELECT k FROM exact WHERE m CONTAINS KEY 1 AND l CONTAINS 1 ALLOW FILTERING;
----
k int
1
(1 row)

# The list of an IN ends at a null.
@bind null
@bind unset
SELECT k FROM exact WHERE v IN (?, 1) ALLOW FILTERING;
----
prepared (v int)
returns (k int)
k int
(0 rows)
k int
1
(1 row)
