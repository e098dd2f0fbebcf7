# Restrictions on single clustering columns.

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

SELECT * FROM t WHERE k = 1 AND a = 1;
----
k int | a int | b int | s int | v int
1 | 1 | 1 | 10 | 1
1 | 1 | 2 | 10 | 2
(2 rows)

SELECT * FROM t WHERE b = 2 AND a = 1 AND k = 1;
----
k int | a int | b int | s int | v int
1 | 1 | 2 | 10 | 2
(1 row)

SELECT a, b FROM t WHERE k = 1 AND a > 1;
----
a int | b int
2 | 1
2 | 2
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND a >= 1 AND a < 2;
----
a int | b int
1 | 1
1 | 2
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND a <= 1;
----
a int | b int
1 | 1
1 | 2
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND a = 2 AND b > 1;
----
a int | b int
2 | 2
(1 row)

SELECT a, b FROM t WHERE k = 1 AND a > 2 AND a < 1;
----
a int | b int
(0 rows)

SELECT a, b FROM t WHERE k = 1 AND a >= 1 AND a < 1;
----
a int | b int
(0 rows)

SELECT a, b FROM t WHERE k = 1 AND a IN (2, 1, 2);
----
a int | b int
1 | 1
1 | 2
2 | 1
2 | 2
(4 rows)

SELECT a, b FROM t WHERE k = 1 AND a IN (2, 1) AND b IN (2, 1);
----
a int | b int
1 | 1
1 | 2
2 | 1
2 | 2
(4 rows)

SELECT a, b FROM t WHERE k = 1 AND a IN (2, 1) AND b = 2;
----
a int | b int
1 | 2
2 | 2
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND a IN (2, 1) AND b <= 1;
----
a int | b int
1 | 1
2 | 1
(2 rows)

SELECT k, a, b FROM t WHERE k IN (2, 1) AND a IN (1, 3) AND b = 1;
----
k int | a int | b int
1 | 1 | 1
2 | 1 | 1
2 | 3 | 1
(3 rows)

SELECT a, b FROM t WHERE k = 1 AND a IN ();
----
a int | b int
(0 rows)

SELECT a, b FROM t WHERE k = 1 AND a IN () AND b > 1;
----
a int | b int
(0 rows)

SELECT a, b FROM t WHERE k = 1 AND a = 1 AND b IN ();
----
a int | b int
(0 rows)

# A column needs = or IN on all those before it, unless filtering is allowed.
SELECT a, b FROM t WHERE k = 1 AND b = 1;
----
error Invalid (0x2200): PRIMARY KEY column "b" cannot be restricted as preceding column "a" is not restricted

SELECT a, b FROM t WHERE k = 1 AND b = 1 ALLOW FILTERING;
----
a int | b int
1 | 1
2 | 1
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND b IN (2, 3) ALLOW FILTERING;
----
a int | b int
1 | 2
2 | 2
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND a > 1 AND b = 1;
----
error Invalid (0x2200): Clustering column "b" cannot be restricted (preceding column "a" is restricted by a non-EQ relation)

SELECT a, b FROM t WHERE k = 1 AND b = 1 AND a > 1;
----
error Invalid (0x2200): PRIMARY KEY column "b" cannot be restricted (preceding column "a" is restricted by a non-EQ relation)

SELECT a, b FROM t WHERE k = 1 AND a > 1 AND b > 1;
----
error Invalid (0x2200): Clustering column "b" cannot be restricted (preceding column "a" is restricted by a non-EQ relation)

SELECT a, b FROM t WHERE k = 1 AND b > 1 AND a > 1;
----
error Invalid (0x2200): PRIMARY KEY column "b" cannot be restricted (preceding column "a" is restricted by a non-EQ relation)

SELECT a, b FROM t WHERE k = 1 AND a > 1 AND b IN (1, 2);
----
error Invalid (0x2200): Clustering column "b" cannot be restricted (preceding column "a" is restricted by a non-EQ relation)

SELECT a, b FROM t WHERE k = 1 AND a > 1 AND b = 1 ALLOW FILTERING;
----
a int | b int
2 | 1
(1 row)

SELECT a, b FROM t WHERE k = 1 AND a > 0 AND b > 1 ALLOW FILTERING;
----
a int | b int
1 | 2
2 | 2
(2 rows)

# Without the partition key, it is filtering.
SELECT k, a, b FROM t WHERE a = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k, a, b FROM t WHERE a = 1 AND b = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k, a, b FROM t WHERE b = 1;
----
error Invalid (0x2200): PRIMARY KEY column "b" cannot be restricted as preceding column "a" is not restricted

SELECT k, a, b FROM t WHERE a > 1 AND b = 1;
----
error Invalid (0x2200): Clustering column "b" cannot be restricted (preceding column "a" is restricted by a non-EQ relation)

SELECT k, a, b FROM t WHERE a IN ();
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k, a, b FROM t WHERE a = 1 ALLOW FILTERING;
----
k int | a int | b int
1 | 1 | 1
1 | 1 | 2
2 | 1 | 1
(3 rows)

SELECT k, a, b FROM t WHERE a IN (3, 2) AND b = 1 ALLOW FILTERING;
----
k int | a int | b int
1 | 2 | 1
2 | 3 | 1
(2 rows)

SELECT k, a, b FROM t WHERE b = 2 ALLOW FILTERING;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 2
1 | 2 | 2
(3 rows)

# Restrictions that do not combine.
SELECT * FROM t WHERE k = 1 AND a = 1 AND a = 2;
----
error Invalid (0x2200): a cannot be restricted by more than one relation if it includes an Equal

SELECT * FROM t WHERE k = 1 AND a = 1 AND a > 0;
----
error Invalid (0x2200): a cannot be restricted by more than one relation if it includes an Equal

SELECT * FROM t WHERE k = 1 AND a > 0 AND a = 1;
----
error Invalid (0x2200): Column "a" cannot be restricted by both an equality and an inequality relation

SELECT * FROM t WHERE k = 1 AND a IN (1, 2) AND a > 0;
----
error Invalid (0x2200): a cannot be restricted by more than one relation if it includes a IN

SELECT * FROM t WHERE k = 1 AND a > 0 AND a IN (1, 2);
----
error Invalid (0x2200): Column "a" cannot be restricted by both an equality and an inequality relation

SELECT * FROM t WHERE k = 1 AND a > 0 AND a >= 1;
----
error Invalid (0x2200): More than one restriction was found for the start bound on a

SELECT * FROM t WHERE k = 1 AND a > 0 AND a < 5 AND a < 4;
----
error Invalid (0x2200): More than one restriction was found for the end bound on a

SELECT * FROM t WHERE k = 1 AND a != 1;
----
error Invalid (0x2200): Unsupported "!=" relation: a != 1

SELECT * FROM t WHERE k = 1 AND a IS NOT NULL;
----
error Invalid (0x2200): Unsupported restriction: a IS NOT NULL

SELECT * FROM t WHERE k = 1 AND a CONTAINS 1;
----
error Invalid (0x2200): Cannot use CONTAINS on non-collection column a

SELECT * FROM t WHERE k = 1 AND a = null;
----
error Invalid (0x2200): Invalid null value in condition for column a

SELECT * FROM t WHERE k = 1 AND a IN (1, null);
----
error Invalid (0x2200): Invalid null value in condition for column a

SELECT * FROM t WHERE k = 1 AND a > null;
----
k int | a int | b int | s int | v int
1 | 1 | 1 | 10 | 1
1 | 1 | 2 | 10 | 2
1 | 2 | 1 | 10 | 3
1 | 2 | 2 | 10 | null
(4 rows)

SELECT * FROM t WHERE k = 1 AND a = 1 AND b <= null;
----
k int | a int | b int | s int | v int
(0 rows)

SELECT * FROM t WHERE k = 1 AND b = null ALLOW FILTERING;
----
error Invalid (0x2200): Unsupported null value for column b

# Bounds are about values, whatever the order on disk. The empty value is the smallest, and comes first either way.
CREATE TABLE d (k int, c text, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
----
created table ks.d

INSERT INTO d (k, c) VALUES (1, 'a');
INSERT INTO d (k, c) VALUES (1, 'ab');
INSERT INTO d (k, c) VALUES (1, 'b');
INSERT INTO d (k, c) VALUES (1, '');
SELECT c FROM d WHERE k = 1;
----
c text
'b'
'ab'
'a'
''
(4 rows)

SELECT c FROM d WHERE k = 1 ORDER BY c ASC;
----
c text
''
'a'
'ab'
'b'
(4 rows)

SELECT c FROM d WHERE k = 1 AND c > 'a';
----
c text
'b'
'ab'
(2 rows)

SELECT c FROM d WHERE k = 1 AND c <= 'ab';
----
c text
'ab'
'a'
''
(3 rows)

SELECT c FROM d WHERE k = 1 AND c >= 'a' AND c < 'b';
----
c text
'ab'
'a'
(2 rows)

SELECT c FROM d WHERE k = 1 AND c IN ('a', '', 'b');
----
c text
'b'
'a'
''
(3 rows)

SELECT c FROM d WHERE k = 1 AND c = '';
----
c text
''
(1 row)

SELECT c FROM d WHERE k = 1 AND c > '';
----
c text
'b'
'ab'
'a'
(3 rows)

SELECT c FROM d WHERE k = 1 AND c <= '';
----
c text
''
(1 row)

SELECT c FROM d WHERE c > 'a' ALLOW FILTERING;
----
c text
'b'
'ab'
(2 rows)

SELECT c FROM d WHERE k = 1 AND c LIKE 'a%';
----
error Invalid (0x2200): LIKE restriction is only supported on properly indexed columns. c LIKE 'a%' is not valid.

SELECT c FROM d WHERE k = 1 AND c = 1;
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "c" of type text
