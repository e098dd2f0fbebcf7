# Counters change only by addition.

CREATE TABLE t (k int, c int, n counter, m counter, s counter STATIC, PRIMARY KEY (k, c));
----
created table ks.t

UPDATE t SET n = n + 5 WHERE k = 1 AND c = 1;
UPDATE t SET n = n - 2, m += 0 WHERE k = 1 AND c = 1;
UPDATE t SET n = n -1, n -= -10 WHERE k = 1 AND c = 1;
UPDATE t SET s = s + 1 WHERE k IN (1, 2, 2);
UPDATE t SET n = n + 6, s = s + 10 WHERE k = 1 AND c IN (2, 3, 3);
----
ok

SELECT * FROM t;
----
k int | c int | s counter | m counter | n counter
1 | 1 | 21 | 0 | 12
1 | 2 | 21 | null | 6
1 | 3 | 21 | null | 6
2 | null | 1 | null | null
(4 rows)

# They wrap around.
UPDATE t SET n = n + 9223372036854775807 WHERE k = 3 AND c = 1;
UPDATE t SET n = n + 1 WHERE k = 3 AND c = 1;
SELECT n FROM t WHERE k = 3;
----
n counter
-9223372036854775808
(1 row)

UPDATE t SET n = n - -9223372036854775808 WHERE k = 3 AND c = 1;
----
error Invalid (0x2200): The negation of -9223372036854775808 overflows supported counter precision (signed 8 bytes integer)

UPDATE t SET n = n + 9223372036854775808 WHERE k = 3 AND c = 1;
----
error Invalid (0x2200): Unable to make long from '9223372036854775808'

# Refusals.
INSERT INTO t (k, c, n) VALUES (1, 1, 1);
----
error Invalid (0x2200): INSERT statements are not allowed on counter tables, use UPDATE instead

INSERT INTO t (k, c) VALUES (1, 1);
----
error Invalid (0x2200): INSERT statements are not allowed on counter tables, use UPDATE instead

INSERT INTO t JSON '{"k": 1, "c": 1}';
----
error Invalid (0x2200): INSERT statements are not allowed on counter tables, use UPDATE instead

UPDATE t SET n = 1 WHERE k = 1 AND c = 1;
----
error Invalid (0x2200): Cannot set the value of counter column n (counters can only be incremented/decremented, not set)

UPDATE t SET n = null WHERE k = 1 AND c = 1;
----
error Invalid (0x2200): Invalid null value for counter increment/decrement

UPDATE t SET n = 1 + n WHERE k = 1 AND c = 1;
----
error Invalid (0x2200): Invalid operation (n = 1 - n) for non list column n

UPDATE t SET n = n + 1.5 WHERE k = 1 AND c = 1;
----
error Invalid (0x2200): Invalid FLOAT constant (1.5) for "n" of type counter

UPDATE t SET n = n + '1' WHERE k = 1 AND c = 1;
----
error Invalid (0x2200): Invalid STRING constant (1) for "n" of type counter

UPDATE t SET n = n + null WHERE k = 1 AND c = 1;
----
error Invalid (0x2200): Invalid null value for counter increment/decrement

UPDATE t SET n = n - null WHERE k = 1 AND c = 1;
----
error Invalid (0x2200): Invalid null value for counter increment/decrement

UPDATE t USING TTL 1 SET n = n + 1 WHERE k = 1 AND c = 1;
----
error Invalid (0x2200): Cannot provide custom TTL for counter updates

UPDATE t USING TTL 0 SET n = n + 1 WHERE k = 1 AND c = 1;
----
error Invalid (0x2200): Cannot provide custom TTL for counter updates

UPDATE t USING TIMESTAMP 1 SET n = n + 1 WHERE k = 1 AND c = 1;
----
error Invalid (0x2200): Cannot provide custom timestamp for counter updates

DELETE FROM t USING TIMESTAMP 1 WHERE k = 1;
----
error Invalid (0x2200): Cannot provide custom timestamp for counter updates

UPDATE t SET n = n + 1 WHERE k = 1 AND c = 1 IF n = 1;
----
error Invalid (0x2200): Conditions on counters are not supported

UPDATE t SET n = n + 1 WHERE k = 1 AND c = 1 IF EXISTS;
----
error Invalid (0x2200): Conditional updates are not supported on counter tables

DELETE FROM t WHERE k = 1 AND c = 1 IF EXISTS;
----
error Invalid (0x2200): Conditional updates are not supported on counter tables

@bind 7, 2
@bind unset, unset
@bind null, 1
@bind 1, null
@bind raw(0x00000001), 1
UPDATE t SET n = n + ?, m = m - ? WHERE k = 4 AND c = 1;
----
prepared (n counter, m counter)
ok
ok
error Invalid (0x2200): Invalid null value for counter increment
error Invalid (0x2200): Invalid null value for counter increment
error Invalid (0x2200): Expected 8 or 0 byte long (4)

SELECT n, m, ttl(n) FROM t WHERE k = 4;
----
n counter | m counter | ttl(n) int
7 | -2 | null
(1 row)

# A deleted counter cell stays deleted.
DELETE n FROM t WHERE k = 4 AND c = 1;
UPDATE t SET n = n + 1 WHERE k = 4 AND c = 1;
SELECT n, m FROM t WHERE k = 4;
----
n counter | m counter
null | -2
(1 row)

DELETE FROM t WHERE k = 1 AND c > 1;
DELETE FROM t WHERE k IN (2, 3);
DELETE m FROM t WHERE k = 4 AND c = 1;
SELECT * FROM t;
----
k int | c int | s counter | m counter | n counter
1 | 1 | 21 | 0 | 12
(1 row)

TRUNCATE t;
UPDATE t SET n = n + 1 WHERE k = 4 AND c = 1;
SELECT * FROM t;
----
k int | c int | s counter | m counter | n counter
4 | 1 | null | null | 1
(1 row)

@differs Cassandra never answers
DELETE FROM t WHERE k = 99 AND c > null;
----
error WriteTimeout (0x1100): Operation timed out - received only 0 responses.
---- ringlet
error Invalid (0x2200): Invalid null value in condition for column c
