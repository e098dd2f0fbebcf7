# The write with the highest timestamp wins, cell by cell.

CREATE TABLE t (k int PRIMARY KEY, v int, w text, s set<int>, m map<int, int>);
----
created table ks.t

INSERT INTO t (k, v, w) VALUES (1, 1, 'a') USING TIMESTAMP 10;
UPDATE t USING TIMESTAMP 9 SET v = 2 WHERE k = 1;
UPDATE t USING TIMESTAMP 11 SET w = 'b' WHERE k = 1;
SELECT v, w, writetime(v), writetime(w) FROM t WHERE k = 1;
----
v int | w text | writetime(v) bigint | writetime(w) bigint
1 | 'b' | 10 | 11
(1 row)

# On a tie the larger bytes win, so -1 beats 5.
INSERT INTO t (k, v, w) VALUES (2, -1, 'a') USING TIMESTAMP 10;
INSERT INTO t (k, v, w) VALUES (2, 5, 'ab') USING TIMESTAMP 10;
SELECT v, w FROM t WHERE k = 2;
----
v int | w text
-1 | 'ab'
(1 row)

# But first a deletion wins, then a cell that expires, then the one that expires later.
UPDATE t USING TIMESTAMP 10 SET v = null WHERE k = 2;
UPDATE t USING TIMESTAMP 10 AND TTL 100 SET v = 7, w = 'a' WHERE k = 2;
SELECT v, w, ttl(w) FROM t WHERE k = 2;
----
v int | w text | ttl(w) int
null | 'a' | 100
(1 row)

UPDATE t USING TIMESTAMP 10 AND TTL 50 SET w = 'z' WHERE k = 2;
UPDATE t USING TIMESTAMP 10 SET w = 'z' WHERE k = 2;
SELECT w, ttl(w) FROM t WHERE k = 2;
----
w text | ttl(w) int
'a' | 100
(1 row)

UPDATE t USING TIMESTAMP 10 AND TTL 200 SET w = '' WHERE k = 2;
SELECT w, ttl(w) FROM t WHERE k = 2;
----
w text | ttl(w) int
'' | 200
(1 row)

# Of two row markers that tie, the one that expires wins.
INSERT INTO t (k) VALUES (3) USING TIMESTAMP 10 AND TTL 5;
INSERT INTO t (k) VALUES (3) USING TIMESTAMP 10;
@clock +5
SELECT k FROM t WHERE k = 3;
----
k int
(0 rows)

# Replacing a collection deletes just before its timestamp, so tied replacements merge. Null does the same; DELETE does not.
UPDATE t USING TIMESTAMP 10 SET s = {1}, m = {1: 1, 2: 9} WHERE k = 4;
UPDATE t USING TIMESTAMP 10 SET s = {2}, m = {1: 5, 2: 5} WHERE k = 4;
UPDATE t USING TIMESTAMP 9 SET s = s + {3} WHERE k = 4;
SELECT s, m FROM t WHERE k = 4;
----
s set<int> | m map<int, int>
{1, 2} | {1: 5, 2: 9}
(1 row)

UPDATE t USING TIMESTAMP 10 SET s = null WHERE k = 4;
DELETE m FROM t USING TIMESTAMP 10 WHERE k = 4;
SELECT s, m FROM t WHERE k = 4;
----
s set<int> | m map<int, int>
{1, 2} | null
(1 row)

# The range of timestamps.
INSERT INTO t (k, v) VALUES (5, 1) USING TIMESTAMP -9223372036854775807;
SELECT writetime(v) FROM t WHERE k = 5;
----
writetime(v) bigint
-9223372036854775807
(1 row)

INSERT INTO t (k, v) VALUES (5, 1) USING TIMESTAMP 9223372036854775807;
DELETE FROM t WHERE k = 5;
SELECT writetime(v) FROM t WHERE k = 5;
----
writetime(v) bigint
9223372036854775807
(1 row)

INSERT INTO t (k, v) VALUES (6, 1) USING TIMESTAMP -9223372036854775808;
----
error Invalid (0x2200): Out of bound timestamp, must be in [-9223372036854775807, 9223372036854775807]

INSERT INTO t (k, v) VALUES (6, 1) USING TIMESTAMP 9223372036854775808;
----
error Invalid (0x2200): Unable to make long from '9223372036854775808'

UPDATE t USING TIMESTAMP -9223372036854775807 SET s = {1} WHERE k = 6;
SELECT s FROM t WHERE k = 6;
----
s set<int>
{1}
(1 row)

# USING overrides the client's timestamp, and the last USING counts.
@timestamp 7
INSERT INTO t (k, v) VALUES (7, 1);
@timestamp 99
UPDATE t USING TIMESTAMP 1 AND TIMESTAMP 0 SET w = 'a' WHERE k = 7;
SELECT writetime(v), writetime(w) FROM t WHERE k = 7;
----
writetime(v) bigint | writetime(w) bigint
7 | 0
(1 row)

@timestamp 8
@bind unset
@bind null
@bind raw(0x01)
@bind empty
UPDATE t USING TIMESTAMP ? SET v = 2 WHERE k = 7;
----
prepared ([timestamp] bigint)
ok
error Invalid (0x2200): Invalid null value of timestamp
error Invalid (0x2200): Expected 8 or 0 byte long (1)
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.lang.Long.longValue()" because the return value of "org.apache.cassandra.db.marshal.LongType.compose(java.nio.ByteBuffer)" is null

SELECT v, writetime(v) FROM t WHERE k = 7;
----
v int | writetime(v) bigint
2 | 8
(1 row)
