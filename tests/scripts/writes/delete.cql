# DELETE of cells, rows, ranges and partitions.

CREATE TABLE t (k int, a int, b int, s int STATIC, v int, PRIMARY KEY (k, a, b)) WITH CLUSTERING ORDER BY (a ASC, b DESC);
----
created table ks.t

@bind 1, 1, 1
@bind 1, 1, 2
@bind 1, 1, 3
@bind 1, 2, 1
@bind 1, 2, 2
@bind 1, 3, 1
@bind 1, 4, 1
@bind 1, 4, 2
@bind 1, 5, 1
@bind 2, 1, 1
@bind 3, 1, 1
INSERT INTO t (k, a, b, s, v) VALUES (?, ?, ?, 0, 0);
----
prepared (k int, a int, b int) with partition key [0]
ok
ok
ok
ok
ok
ok
ok
ok
ok
ok
ok

DELETE v FROM t WHERE k = 1 AND a = 1 AND b IN (1, 2);
DELETE FROM t WHERE k = 1 AND a = 1 AND b > 2;
DELETE FROM t WHERE k = 1 AND a = 3;
SELECT a, b, v FROM t WHERE k = 1;
----
a int | b int | v int
1 | 2 | null
1 | 1 | null
2 | 2 | 0
2 | 1 | 0
4 | 2 | 0
4 | 1 | 0
5 | 1 | 0
(7 rows)

# These name nothing.
DELETE FROM t WHERE k = 1 AND a > 4 AND a < 2;
DELETE FROM t WHERE k = 1 AND a >= 2 AND a < 2;
DELETE FROM t WHERE k = 1 AND a IN ();
DELETE FROM t WHERE k = 1 AND a IN () AND b > 0;
DELETE FROM t WHERE k IN ();
SELECT count(*) FROM t WHERE k = 1;
----
count bigint
7
(1 row)

DELETE FROM t WHERE k = 1 AND a IN (2, 4) AND b <= 1;
DELETE FROM t WHERE k = 1 AND (a, b) IN ((1, 1), (9, 9));
SELECT a, b FROM t WHERE k = 1;
----
a int | b int
1 | 2
2 | 2
4 | 2
5 | 1
(4 rows)

DELETE FROM t WHERE k = 1 AND (a, b) > (2, 2) AND a < 5;
DELETE s FROM t WHERE k = 2;
DELETE s, v, v FROM t WHERE k = 3 AND a = 1 AND b = 1;
SELECT * FROM t;
----
k int | a int | b int | s int | v int
1 | 1 | 2 | 0 | null
1 | 2 | 2 | 0 | 0
1 | 5 | 1 | 0 | 0
2 | 1 | 1 | null | 0
3 | 1 | 1 | null | null
(5 rows)

DELETE FROM t WHERE k = 1 AND a > 0;
DELETE FROM t WHERE k IN (2, 3);
SELECT * FROM t;
----
k int | a int | b int | s int | v int
1 | null | null | 0 | null
(1 row)

# Refusals.
DELETE FROM t WHERE a = 1;
----
error Invalid (0x2200): Some partition key parts are missing: k

DELETE FROM t WHERE k > 1;
----
error Invalid (0x2200): Only EQ and IN relation are supported on the partition key (unless you use the token() function) for DELETE statements

DELETE FROM t WHERE token(k) = 1;
----
error Invalid (0x2200): The token function cannot be used in WHERE clauses for DELETE statements

DELETE FROM t WHERE k = 1 AND b = 1;
----
error Invalid (0x2200): PRIMARY KEY column "b" cannot be restricted as preceding column "a" is not restricted

DELETE FROM t WHERE k = 1 AND a > 1 AND b = 1;
----
error Invalid (0x2200): Clustering column "b" cannot be restricted (preceding column "a" is restricted by a non-EQ relation)

DELETE FROM t WHERE k = 1 AND v = 1;
----
error Invalid (0x2200): Non PRIMARY KEY columns found in where clause: v\u{20}

DELETE FROM t WHERE k = 1 AND s = 1;
----
error Invalid (0x2200): Non PRIMARY KEY columns found in where clause: s\u{20}

DELETE FROM t WHERE k = 1 AND a != 1;
----
error Invalid (0x2200): Unsupported "!=" relation: a != 1

DELETE FROM t WHERE k = 1 AND a CONTAINS 1;
----
error Invalid (0x2200): Cannot use DELETE with CONTAINS

DELETE FROM t WHERE k = 1 AND expr(i, 'a');
----
error Invalid (0x2200): Custom index expressions cannot be used in WHERE clauses for UPDATE or DELETE statements

DELETE FROM t WHERE k = null;
----
error Invalid (0x2200): Invalid null value in condition for column k

DELETE FROM t WHERE k = 1 AND a = null;
----
error Invalid (0x2200): Invalid null value in condition for column a

DELETE FROM t WHERE k = 1 AND a > null;
----
error WriteFailure (0x1500): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

DELETE v FROM t WHERE k = 1;
----
error Invalid (0x2200): Range deletions are not supported for specific columns

DELETE v FROM t WHERE k = 1 AND a = 1;
----
error Invalid (0x2200): Range deletions are not supported for specific columns

DELETE v FROM t WHERE k = 1 AND a = 1 AND b > 1;
----
error Invalid (0x2200): Range deletions are not supported for specific columns

DELETE s, v FROM t WHERE k = 1;
----
error Invalid (0x2200): Range deletions are not supported for specific columns

DELETE s FROM t WHERE k = 1 AND a = 1;
----
error Invalid (0x2200): Invalid restrictions on clustering columns since the DELETE statement modifies only static columns

DELETE s FROM t WHERE k = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): Invalid restrictions on clustering columns since the DELETE statement modifies only static columns

DELETE k FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid identifier k for deletion (should not be a PRIMARY KEY part)

DELETE a FROM t WHERE k = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): Invalid identifier a for deletion (should not be a PRIMARY KEY part)

DELETE x FROM t WHERE k = 1;
----
error Invalid (0x2200): Undefined column name x in table ks.t

DELETE v[1] FROM t WHERE k = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): Invalid deletion operation for non collection column v

DELETE v.x FROM t WHERE k = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): Invalid field deletion operation for non-UDT column v

@bind 1, 1, 1
@bind 1, empty, 1
@bind 1, unset, 1
@bind 1, 1, unset
@bind 1, 1, null
DELETE FROM t USING TIMESTAMP ? WHERE k = ? AND a < ?;
----
prepared ([timestamp] bigint, k int, a int) with partition key [1]
ok
error Invalid (0x2200): Key may not be empty
error Invalid (0x2200): Invalid unset value for column k
error Invalid (0x2200): Invalid unset value for column a
error WriteFailure (0x1500): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

# Each width of deletion shadows writes up to its timestamp, also those that arrive later.
DELETE FROM t USING TIMESTAMP 10 WHERE k = 7;
DELETE FROM t USING TIMESTAMP 20 WHERE k = 7 AND a >= 2 AND a <= 6;
DELETE FROM t USING TIMESTAMP 30 WHERE k = 7 AND a > 3 AND a < 6;
DELETE FROM t USING TIMESTAMP 15 WHERE k = 7 AND a >= 5;
DELETE FROM t USING TIMESTAMP 40 WHERE k = 7 AND a = 5 AND b = 0;
@bind 1, 0, 10
@bind 1, 1, 11
@bind 2, 0, 20
@bind 3, 0, 21
@bind 4, 0, 30
@bind 5, 0, 40
@bind 5, 1, 31
@bind 6, 0, 21
@bind 7, 0, 15
@bind 7, 1, 16
INSERT INTO t (k, a, b, v) VALUES (7, ?, ?, 0) USING TIMESTAMP ?;
----
prepared (a int, b int, [timestamp] bigint)
ok
ok
ok
ok
ok
ok
ok
ok
ok
ok

UPDATE t USING TIMESTAMP 10 SET s = 1 WHERE k = 7;
SELECT a, b, s, writetime(v) FROM t WHERE k = 7;
----
a int | b int | s int | writetime(v) bigint
1 | 1 | null | 11
3 | 0 | null | 21
5 | 1 | null | 31
6 | 0 | null | 21
7 | 1 | null | 16
(5 rows)

SELECT a, b FROM t WHERE k = 7 ORDER BY a DESC;
----
a int | b int
7 | 1
6 | 0
5 | 1
3 | 0
1 | 1
(5 rows)

# A newer cell outlives the deletion of its row.
UPDATE t USING TIMESTAMP 100 SET v = 1 WHERE k = 7 AND a = 3 AND b = 0;
DELETE FROM t USING TIMESTAMP 99 WHERE k = 7;
SELECT a, b, v FROM t WHERE k = 7;
----
a int | b int | v int
3 | 0 | 1
(1 row)

DELETE v FROM t USING TIMESTAMP 100 WHERE k = 7 AND a = 3 AND b = 0;
SELECT a, b, v FROM t WHERE k = 7;
----
a int | b int | v int
(0 rows)
