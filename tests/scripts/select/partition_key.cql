# Restrictions on the partition key.

CREATE TABLE t (k int PRIMARY KEY, v int);
----
created table ks.t

CREATE TABLE p (x int, y text, c int, v int, PRIMARY KEY ((x, y), c));
----
created table ks.p

CREATE TABLE n (k text PRIMARY KEY);
----
created table ks.n

INSERT INTO t (k, v) VALUES (1, 1);
INSERT INTO t (k, v) VALUES (2, 2);
INSERT INTO t (k, v) VALUES (-3, 3);
INSERT INTO t (k, v) VALUES (5, 5);
INSERT INTO p (x, y, c) VALUES (1, 'a', 1);
INSERT INTO p (x, y, c) VALUES (1, 'b', 2);
INSERT INTO p (x, y, c) VALUES (2, 'a', 3);
INSERT INTO p (x, y, c) VALUES (2, '', 4);
----
ok

# A scan is in token order; IN is in the order of the values, without repeats.
SELECT * FROM t;
----
k int | v int
5 | 5
1 | 1
-3 | 3
2 | 2
(4 rows)

SELECT * FROM p;
----
x int | y text | c int | v int
1 | 'b' | 2 | null
2 | '' | 4 | null
2 | 'a' | 3 | null
1 | 'a' | 1 | null
(4 rows)

SELECT * FROM t WHERE k IN (5, -3, 1, 5, 9);
----
k int | v int
-3 | 3
1 | 1
5 | 5
(3 rows)

SELECT * FROM p WHERE x IN (2, 1) AND y IN ('b', 'a', '');
----
x int | y text | c int | v int
1 | 'a' | 1 | null
1 | 'b' | 2 | null
2 | '' | 4 | null
2 | 'a' | 3 | null
(4 rows)

SELECT * FROM p WHERE y = 'a' AND x IN (2, 1);
----
x int | y text | c int | v int
1 | 'a' | 1 | null
2 | 'a' | 3 | null
(2 rows)

SELECT * FROM t WHERE k IN ();
----
k int | v int
(0 rows)

SELECT * FROM p WHERE x = 1 AND y IN ();
----
x int | y text | c int | v int
(0 rows)

SELECT * FROM t WHERE ((k = 1));
----
k int | v int
1 | 1
(1 row)

# Unknown names.
SELECT * FROM missing;
----
error Invalid (0x2200): table missing does not exist

SELECT * FROM nowhere.t;
----
error Invalid (0x2200): keyspace nowhere does not exist

SELECT * FROM t WHERE w = 1;
----
error Invalid (0x2200): Undefined column name w in table ks.t

SELECT * FROM t WHERE "K" = 1;
----
error Invalid (0x2200): Undefined column name "K" in table ks.t

SELECT v AS w FROM t WHERE w = 1;
----
error Invalid (0x2200): Undefined column name w in table ks.t

# Anything short of the whole key by = or IN is filtering.
SELECT * FROM p WHERE x = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM p WHERE x = 1 ALLOW FILTERING;
----
x int | y text | c int | v int
1 | 'b' | 2 | null
1 | 'a' | 1 | null
(2 rows)

SELECT * FROM p WHERE y = 'a';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM p WHERE y = 'a' ALLOW FILTERING;
----
x int | y text | c int | v int
2 | 'a' | 3 | null
1 | 'a' | 1 | null
(2 rows)

SELECT * FROM p WHERE x IN (1, 2);
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM p WHERE x IN (1, 3) ALLOW FILTERING;
----
x int | y text | c int | v int
1 | 'b' | 2 | null
1 | 'a' | 1 | null
(2 rows)

SELECT * FROM p WHERE x IN () ALLOW FILTERING;
----
x int | y text | c int | v int
(0 rows)

SELECT * FROM p WHERE x = 1 AND y > 'a';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM p WHERE x = 1 AND y > 'a' ALLOW FILTERING;
----
x int | y text | c int | v int
1 | 'b' | 2 | null
(1 row)

SELECT * FROM p WHERE x > 1 AND y = 'a' ALLOW FILTERING;
----
x int | y text | c int | v int
2 | 'a' | 3 | null
(1 row)

SELECT * FROM p WHERE x > 0 AND y IN ('a', '') ALLOW FILTERING;
----
x int | y text | c int | v int
2 | '' | 4 | null
2 | 'a' | 3 | null
1 | 'a' | 1 | null
(3 rows)

SELECT * FROM p WHERE x = 1 AND c = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM p WHERE x = 1 AND c = 1 ALLOW FILTERING;
----
x int | y text | c int | v int
1 | 'a' | 1 | null
(1 row)

SELECT * FROM t WHERE k > 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM t WHERE k >= 1 AND k < 5 ALLOW FILTERING;
----
k int | v int
1 | 1
2 | 2
(2 rows)

# A column takes one restriction, or two bounds.
SELECT * FROM t WHERE k = 1 AND k = 1;
----
error Invalid (0x2200): k cannot be restricted by more than one relation if it includes an Equal

SELECT * FROM t WHERE k = 1 AND k IN (1, 2);
----
error Invalid (0x2200): k cannot be restricted by more than one relation if it includes an Equal

SELECT * FROM t WHERE k IN (1, 2) AND k = 1;
----
error Invalid (0x2200): k cannot be restricted by more than one relation if it includes a IN

SELECT * FROM t WHERE k IN (1) AND k = 1;
----
error Invalid (0x2200): k cannot be restricted by more than one relation if it includes an Equal

SELECT * FROM t WHERE k IN (1, 2) AND k IN (1, 2);
----
error Invalid (0x2200): k cannot be restricted by more than one relation if it includes a IN

SELECT * FROM t WHERE k = 1 AND k > 0;
----
error Invalid (0x2200): k cannot be restricted by more than one relation if it includes an Equal

SELECT * FROM t WHERE k > 0 AND k = 1;
----
error Invalid (0x2200): Column "k" cannot be restricted by both an equality and an inequality relation

SELECT * FROM t WHERE k > 0 AND k >= 1 ALLOW FILTERING;
----
error Invalid (0x2200): More than one restriction was found for the start bound on k

SELECT * FROM t WHERE k < 0 AND k <= 1 ALLOW FILTERING;
----
error Invalid (0x2200): More than one restriction was found for the end bound on k

# Operators that a key does not take.
SELECT * FROM t WHERE k != 1;
----
error Invalid (0x2200): Unsupported "!=" relation: k != 1

SELECT * FROM t WHERE k IS NOT NULL;
----
error Invalid (0x2200): Unsupported restriction: k IS NOT NULL

SELECT * FROM t WHERE k CONTAINS 1;
----
error Invalid (0x2200): Cannot use CONTAINS on non-collection column k

SELECT * FROM t WHERE k CONTAINS KEY 1;
----
error Invalid (0x2200): Cannot use CONTAINS KEY on non-map column k

SELECT * FROM t WHERE k[1] = 1;
----
error Invalid (0x2200): Column k cannot be used as a map

SELECT * FROM n WHERE k LIKE 'a%';
----
error Invalid (0x2200): LIKE restriction is only supported on properly indexed columns. k LIKE 'a%' is not valid.

SELECT * FROM n WHERE k LIKE 'a%' ALLOW FILTERING;
----
error Invalid (0x2200): LIKE restriction is only supported on properly indexed columns. k LIKE 'a%' is not valid.

SELECT * FROM t WHERE (k) = (1);
----
error Invalid (0x2200): Multi-column relations can only be applied to clustering columns but was applied to: k

SELECT * FROM p WHERE (x, y) IN ((1, 'a'));
----
error Invalid (0x2200): Multi-column relations can only be applied to clustering columns but was applied to: x

SELECT * FROM t WHERE expr(i, 'a');
----
error Invalid (0x2200): Invalid index expression, index i not found for ks.t

SELECT * FROM t WHERE expr(i, 'a') AND expr(j, 'b');
----
error Invalid (0x2200): Multiple custom index expressions in a single query are not supported

# Values.
SELECT * FROM t WHERE k = 'a';
----
error Invalid (0x2200): Invalid STRING constant (a) for "k" of type int

SELECT * FROM t WHERE k = 1.0;
----
error Invalid (0x2200): Invalid FLOAT constant (1.0) for "k" of type int

SELECT * FROM t WHERE k = 2147483648;
----
error Invalid (0x2200): Unable to make int from '2147483648'

SELECT * FROM t WHERE k IN (1, 'a');
----
error Invalid (0x2200): Invalid STRING constant (a) for "k" of type int

SELECT * FROM t WHERE k = (1);
----
k int | v int
1 | 1
(1 row)

SELECT * FROM t WHERE k = (1, 2);
----
error Invalid (0x2200): Invalid tuple type literal for k of type int

SELECT * FROM t WHERE k = [1];
----
error Invalid (0x2200): Unexpected receiver type 'int'; only list and vector are expected

SELECT * FROM t WHERE k = 1 + 1;
----
k int | v int
2 | 2
(1 row)

SELECT * FROM t WHERE k = null;
----
error Invalid (0x2200): Invalid null value in condition for column k

SELECT * FROM t WHERE k IN (null);
----
error Invalid (0x2200): Invalid null value in condition for column k

SELECT * FROM t WHERE k IN (1, null);
----
error Invalid (0x2200): Invalid null value in condition for column k

SELECT * FROM t WHERE k > null ALLOW FILTERING;
----
error Invalid (0x2200): Unsupported null value for column k

SELECT * FROM p WHERE x = 1 AND y = null;
----
error Invalid (0x2200): Invalid null value in condition for column y

SELECT * FROM p WHERE x = null ALLOW FILTERING;
----
error Invalid (0x2200): Unsupported null value for column x

SELECT * FROM n WHERE k = '';
----
error Invalid (0x2200): Key may not be empty

SELECT * FROM n WHERE k IN ('a', '');
----
error Invalid (0x2200): Key may not be empty

SELECT * FROM n WHERE k > '' ALLOW FILTERING;
----
k text
(0 rows)
