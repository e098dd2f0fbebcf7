# Bind markers: their names and types, and null, unset and empty values.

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

@bind 2
@bind null
@bind unset
@bind empty
@bind raw(0x01)
SELECT a FROM t WHERE k = ?;
----
prepared (k int) with partition key [0]
returns (a int)
a int
1
3
(2 rows)
error Invalid (0x2200): Invalid null value in condition for column k
error Invalid (0x2200): Invalid unset value for column k
error Invalid (0x2200): Key may not be empty
error Invalid (0x2200): Expected 4 or 0 byte int (1)

@bind [2, 5, 2]
@bind []
@bind null
@bind unset
@bind [empty]
@bind [null]
SELECT a FROM t WHERE k IN ?;
----
prepared (in(k) list<int>)
returns (a int)
a int
1
3
2
(3 rows)
a int
(0 rows)
error Invalid (0x2200): Invalid null value for column k
error Invalid (0x2200): Invalid unset value for column k
error Invalid (0x2200): Invalid null value in condition for column k
error Invalid (0x2200): Invalid null value in condition for column k

@bind 2, 5
@bind 2, null
@bind 2, unset
SELECT a FROM t WHERE k IN (?, ?);
----
prepared (k int, k int) with partition key [1]
returns (a int)
a int
1
3
2
(3 rows)
error Invalid (0x2200): Invalid null value in condition for column k
error Invalid (0x2200): Invalid unset value for column k

@bind 2
@bind null
@bind unset
SELECT a FROM t WHERE k IN (?);
----
prepared (k int) with partition key [0]
returns (a int)
a int
1
3
(2 rows)
error Invalid (0x2200): Invalid null value in condition for column k
error Invalid (0x2200): Invalid unset value for column k

@bind 3
@bind null
@bind unset
@bind empty
@bind raw(0x01)
SELECT a FROM t WHERE k = 2 AND a = ?;
----
prepared (a int)
returns (a int)
a int
3
(1 row)
error Invalid (0x2200): Invalid null value in condition for column a
error Invalid (0x2200): Invalid unset value for column a
a int
(0 rows)
error Invalid (0x2200): Expected 4 or 0 byte int (1)

@bind 1, 5
@bind null, 5
@bind 1, unset
@bind empty, 5
@bind 0, empty
SELECT a FROM t WHERE k = 2 AND a > ? AND a < ?;
----
prepared (a int, a int)
returns (a int)
a int
3
(1 row)
a int
1
3
(2 rows)
error Invalid (0x2200): Invalid unset value for column a
a int
1
3
(2 rows)
a int
(0 rows)

@bind [3, 1]
@bind null
@bind unset
@bind [1, null]
SELECT a FROM t WHERE k = 2 AND a IN :wanted;
----
prepared (wanted list<int>)
returns (a int)
a int
1
3
(2 rows)
error Invalid (0x2200): Invalid null value for column a
error Invalid (0x2200): Invalid unset value for column a
error Invalid (0x2200): Invalid null value in condition for column a

@bind 1, null
@bind unset, 1
SELECT a FROM t WHERE k = 2 AND a IN (?, ?);
----
prepared (a int, a int)
returns (a int)
error Invalid (0x2200): Invalid null value in condition for column a
error Invalid (0x2200): Invalid unset value for column a

@bind 5
@bind null
@bind unset
@bind empty
SELECT a FROM t WHERE v = ? ALLOW FILTERING;
----
prepared (v int)
returns (a int)
a int
3
(1 row)
error Invalid (0x2200): Unsupported null value for column v
error Invalid (0x2200): Unsupported unset value for column v
a int
(0 rows)

@bind null
@bind unset
@bind empty
SELECT a FROM t WHERE k = 2 AND v > ? ALLOW FILTERING;
----
prepared (v int)
returns (a int)
error Invalid (0x2200): Unsupported null value for column v
error Invalid (0x2200): Unsupported unset value for column v
a int
1
3
(2 rows)

@bind [5]
@bind null
@bind unset
SELECT a FROM t WHERE v IN ? ALLOW FILTERING;
----
prepared (in(v) list<int>)
returns (a int)
a int
3
(1 row)
error Invalid (0x2200): Invalid null value for column v
error Invalid (0x2200): Invalid unset value for column v

@bind null
@bind unset
SELECT a FROM t WHERE k > ? ALLOW FILTERING;
----
prepared (k int) with partition key [0]
returns (a int)
error Invalid (0x2200): Unsupported null value for column k
error Invalid (0x2200): Unsupported unset value for column k

@bind null
@bind unset
SELECT a FROM t WHERE k = 1 AND b = ? ALLOW FILTERING;
----
prepared (b int)
returns (a int)
error Invalid (0x2200): Unsupported null value for column b
error Invalid (0x2200): Unsupported unset value for column b

# Refusals that need no values come when preparing.
@prepare
SELECT a FROM t WHERE v = ?;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

@prepare
SELECT a FROM t WHERE k = ? AND b = ?;
----
error Invalid (0x2200): PRIMARY KEY column "b" cannot be restricted as preceding column "a" is not restricted

@prepare
SELECT a FROM t WHERE k = null;
----
prepared ()
returns (a int)

@prepare
SELECT a FROM t LIMIT 0;
----
prepared ()
returns (a int)

SELECT a FROM t WHERE k = ?;
----
error Invalid (0x2200): Invalid amount of bind variables

# Drivers route by the markers that make up the partition key.
CREATE TABLE p (x int, y text, "C" int, PRIMARY KEY ((x, y), "C")) WITH CLUSTERING ORDER BY ("C" DESC);
----
created table ks.p

@prepare
SELECT * FROM p WHERE "C" = ? AND y = ? AND x = ?;
----
prepared (C int, y text, x int) with partition key [2, 1]
returns (x int, y text, C int)

@prepare
SELECT * FROM p WHERE x = :First AND y = :"Second" AND "C" IN ?;
----
prepared (first int, Second text, in(C) list<int>) with partition key [0, 1]
returns (x int, y text, C int)

@prepare
SELECT * FROM p WHERE x = :same AND y = :same;
----
prepared (same int, same text) with partition key [0, 1]
returns (x int, y text, C int)

@prepare
SELECT * FROM p WHERE x = 1 AND y = ?;
----
prepared (y text)
returns (x int, y text, C int)

@prepare
SELECT * FROM p WHERE x IN (?, ?) AND y = ?;
----
prepared (x int, x int, y text) with partition key [1, 2]
returns (x int, y text, C int)

@prepare
SELECT * FROM p WHERE x IN ? AND y = ?;
----
prepared (in(x) list<int>, y text)
returns (x int, y text, C int)

@prepare
SELECT * FROM p WHERE x = (int)? AND y = blob_as_text(?);
----
prepared (x int, arg0(system.blob_as_text) blob)
returns (x int, y text, C int)

@prepare
SELECT * FROM p WHERE x = ? + 1 AND y = ?;
----
error Invalid (0x2200): Ambiguous '+' operation with args ? and 1: use type hint to disambiguate, example '(int) ?'

@prepare
SELECT * FROM p WHERE x > ? AND y > ? ALLOW FILTERING;
----
prepared (x int, y text) with partition key [0, 1]
returns (x int, y text, C int)

@prepare
SELECT * FROM p WHERE token(x, y) > token(?, ?) AND token(x, y) < ?;
----
prepared (arg0(system.token) int, arg1(system.token) text, partition key token bigint)
returns (x int, y text, C int)

@prepare
SELECT * FROM p WHERE x = ? AND y = ? AND ("C") > ?;
----
prepared (x int, y text, (C) tuple<int>) with partition key [0, 1]
returns (x int, y text, C int)

@bind 1, ''
@bind empty, ''
@bind 1, null
SELECT * FROM p WHERE x = ? AND y = ?;
----
prepared (x int, y text) with partition key [0, 1]
returns (x int, y text, C int)
x int | y text | C int
(0 rows)
x int | y text | C int
(0 rows)
error Invalid (0x2200): Invalid null value in condition for column y
