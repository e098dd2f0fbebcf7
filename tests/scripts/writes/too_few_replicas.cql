# TWO needs a second replica only once a request is valid and has rows to read or write.

CREATE TABLE t (k int, c int, v int, PRIMARY KEY (k, c));
----
created table ks.t

CREATE TABLE n (k int PRIMARY KEY, n counter);
----
created table ks.n

@consistency TWO
SELECT * FROM t WHERE k IN ();
----
k int | c int | v int
(0 rows)

@consistency TWO
SELECT count(*) FROM t WHERE k IN ();
----
warning: Aggregation query used on multiple partition keys (IN restriction)
count bigint
0
(1 row)

@consistency TWO
SELECT * FROM t WHERE k = 1 AND c IN ();
----
k int | c int | v int
(0 rows)

@consistency TWO
SELECT * FROM t WHERE k = 1 AND c > 2 AND c < 1;
----
k int | c int | v int
(0 rows)

@consistency TWO
SELECT * FROM t WHERE c IN () ALLOW FILTERING;
----
k int | c int | v int
(0 rows)

@consistency TWO
SELECT * FROM t WHERE token(k) > 5 AND token(k) < 1;
----
k int | c int | v int
(0 rows)

@consistency TWO
SELECT * FROM t WHERE k = 1 LIMIT 0;
----
error Invalid (0x2200): LIMIT must be strictly positive

@consistency TWO
SELECT * FROM t WHERE k = null;
----
error Invalid (0x2200): Invalid null value in condition for column k

@consistency TWO
DELETE FROM t WHERE k IN ();
----
ok

@consistency TWO
UPDATE t SET v = 1 WHERE k = 1 AND c IN ();
----
ok

@consistency TWO
DELETE FROM t WHERE k = 1 AND c > 2 AND c < 1;
----
ok

@consistency TWO
INSERT INTO t (k, c) VALUES (null, 1);
----
error Invalid (0x2200): Invalid null value in condition for column k

@consistency TWO
BEGIN BATCH DELETE FROM t WHERE k IN (); APPLY BATCH;
----
ok

@consistency TWO
BEGIN BATCH UPDATE t SET v = 1 WHERE k = 1 AND c = 1 IF v = 2; APPLY BATCH;
----
[applied] boolean
false
(1 row)

@consistency TWO
UPDATE t SET v = 1 WHERE k = 1 AND c = 1 IF v = 2;
----
[applied] boolean
false
(1 row)

@consistency TWO
UPDATE n SET n = n + 1 WHERE k IN ();
----
ok

@consistency TWO
BEGIN BATCH INSERT INTO t (k, c) VALUES (null, 1); APPLY BATCH;
----
error Invalid (0x2200): Invalid null value in condition for column k

@consistency TWO
SELECT count(*) FROM t;
----
warning: Aggregation query used without partition key
error Unavailable (0x1000): Cannot achieve consistency level TWO

@consistency TWO
SELECT * FROM t WHERE k = 1 AND c > 1;
----
error Unavailable (0x1000): Cannot achieve consistency level TWO

@consistency TWO
SELECT * FROM t WHERE token(k) > 5;
----
error Unavailable (0x1000): Cannot achieve consistency level TWO

@consistency TWO
UPDATE n SET n = n + 1 WHERE k = 1;
----
error Unavailable (0x1000): Cannot achieve consistency level TWO

@consistency TWO
DELETE FROM t WHERE k = 1 AND c > 1;
----
error Unavailable (0x1000): Cannot achieve consistency level TWO

@consistency TWO
BEGIN BATCH INSERT INTO t (k, c) VALUES (7, 1) IF NOT EXISTS; APPLY BATCH;
----
error Unavailable (0x1000): Cannot achieve consistency level TWO

@consistency TWO
INSERT INTO t (k, c) VALUES (8, 1) IF NOT EXISTS;
----
error Unavailable (0x1000): Cannot achieve consistency level TWO
