# A batch is applied as one write, at one timestamp.

CREATE TABLE t (k int, c int, v int, l list<int>, PRIMARY KEY (k, c));
----
created table ks.t

CREATE TABLE u (k int PRIMARY KEY, v text);
----
created table ks.u

CREATE TABLE n (k int PRIMARY KEY, n counter);
----
created table ks.n

BEGIN BATCH APPLY BATCH;
BEGIN BATCH INSERT INTO t (k, c, v) VALUES (1, 1, 1) INSERT INTO u (k, v) VALUES (1, 'a') APPLY BATCH;
----
ok

# A deletion wins, and then the larger value, whatever their order. Only appends keep theirs.
BEGIN BATCH
  DELETE FROM t WHERE k = 2;
  INSERT INTO t (k, c, v) VALUES (2, 1, 1);
  UPDATE t SET v = 9, l = l + [2] WHERE k = 1 AND c = 1;
  UPDATE t SET v = 3, l = l + [1] WHERE k = 1 AND c = 1;
APPLY BATCH;
SELECT * FROM t;
----
k int | c int | l list<int> | v int
1 | 1 | [2, 1] | 9
(1 row)

# Statements do not see each other, and one refusal stops them all.
BEGIN BATCH
  UPDATE t SET l = [1] WHERE k = 3 AND c = 1;
  UPDATE t SET l[0] = 2 WHERE k = 3 AND c = 1;
APPLY BATCH;
----
error Invalid (0x2200): Attempted to set an element on a list which is null

BEGIN BATCH INSERT INTO t (k, c) VALUES (3, 1); INSERT INTO t (k, c) VALUES (3, null); APPLY BATCH;
----
error Invalid (0x2200): Invalid null value in condition for column c

BEGIN BATCH INSERT INTO t (k, c) VALUES (3, 1); INSERT INTO missing (k) VALUES (3); APPLY BATCH;
----
error Invalid (0x2200): table missing does not exist

SELECT * FROM t WHERE k = 3;
----
k int | c int | l list<int> | v int
(0 rows)

BEGIN BATCH
  UPDATE t SET l = [3] WHERE k = 3 AND c = 1;
  UPDATE t SET l = [4] WHERE k = 3 AND c = 1;
APPLY BATCH;
SELECT l FROM t WHERE k = 3;
----
l list<int>
[3, 4]
(1 row)

# Timestamps go on the batch or on its statements, TTLs only on statements.
BEGIN BATCH USING TIMESTAMP 5 INSERT INTO t (k, c, v) VALUES (4, 1, 1) USING TTL 9; APPLY BATCH;
@timestamp 7
BEGIN BATCH
  INSERT INTO t (k, c, v) VALUES (4, 2, 1) USING TIMESTAMP 6;
  INSERT INTO t (k, c, v) VALUES (4, 3, 1);
APPLY BATCH;
SELECT c, writetime(v), ttl(v) FROM t WHERE k = 4;
----
c int | writetime(v) bigint | ttl(v) int
1 | 5 | 9
2 | 6 | null
3 | 7 | null
(3 rows)

BEGIN BATCH USING TIMESTAMP 5 INSERT INTO t (k, c) VALUES (4, 1) USING TIMESTAMP 5; APPLY BATCH;
----
error Invalid (0x2200): Timestamp must be set either on BATCH or individual statements

BEGIN BATCH USING TTL 5 INSERT INTO t (k, c) VALUES (4, 1); APPLY BATCH;
----
error Invalid (0x2200): Global TTL on the BATCH statement is not supported.

BEGIN BATCH USING TTL 5 APPLY BATCH;
----
error Invalid (0x2200): Global TTL on the BATCH statement is not supported.

# Counters go in counter or unlogged batches, and alone.
BEGIN COUNTER BATCH UPDATE n SET n += 1 WHERE k = 1; UPDATE n SET n += 2 WHERE k = 1; UPDATE n SET n -= 1 WHERE k = 2; APPLY BATCH;
BEGIN UNLOGGED BATCH UPDATE n SET n += 10 WHERE k = 1; DELETE FROM n WHERE k = 2; APPLY BATCH;
SELECT * FROM n;
----
k int | n counter
1 | 13
(1 row)

BEGIN BATCH UPDATE n SET n += 1 WHERE k = 1; APPLY BATCH;
----
error Invalid (0x2200): Cannot include a counter statement in a logged batch

BEGIN BATCH DELETE FROM n WHERE k = 1; APPLY BATCH;
----
error Invalid (0x2200): Cannot include a counter statement in a logged batch

BEGIN COUNTER BATCH INSERT INTO u (k) VALUES (1); APPLY BATCH;
----
error Invalid (0x2200): Cannot include non-counter statement in a counter batch

BEGIN COUNTER BATCH UPDATE n SET n += 1 WHERE k = 1; INSERT INTO u (k) VALUES (1); APPLY BATCH;
----
error Invalid (0x2200): Cannot include non-counter statement in a counter batch

BEGIN UNLOGGED BATCH UPDATE n SET n += 1 WHERE k = 1; INSERT INTO u (k) VALUES (1); APPLY BATCH;
----
error Invalid (0x2200): Counter and non-counter mutations cannot exist in the same batch

BEGIN BATCH UPDATE n SET n += 1 WHERE k = 1; INSERT INTO u (k) VALUES (1); APPLY BATCH;
----
error Invalid (0x2200): Counter and non-counter mutations cannot exist in the same batch

BEGIN COUNTER BATCH USING TIMESTAMP 1 UPDATE n SET n += 1 WHERE k = 1; APPLY BATCH;
----
error Invalid (0x2200): Cannot provide custom timestamp for counter BATCH

BEGIN UNLOGGED BATCH USING TIMESTAMP 1 UPDATE n SET n += 1 WHERE k = 1; APPLY BATCH;
----
error Invalid (0x2200): Cannot provide custom timestamp for a BATCH containing counters

BEGIN COUNTER BATCH USING TIMESTAMP 1 APPLY BATCH;
----
error Invalid (0x2200): Cannot provide custom timestamp for counter BATCH

# Markers are numbered through the whole batch.
@bind 8, 5, 1, 'x', 5
@bind null, 5, 1, 'x', 5
BEGIN BATCH USING TIMESTAMP ? INSERT INTO t (k, c) VALUES (?, ?); UPDATE u SET v = ? WHERE k = ?; APPLY BATCH;
----
prepared ([timestamp] bigint, k int, c int, v text, k int)
ok
error Invalid (0x2200): Invalid null value of timestamp

SELECT v, writetime(v) FROM u WHERE k = 5;
----
v text | writetime(v) bigint
'x' | 8
(1 row)

@prepare
BEGIN BATCH INSERT INTO t (c, k) VALUES (?, ?); DELETE FROM t WHERE k = ?; APPLY BATCH;
----
prepared (c int, k int, k int) with partition key [2]

# An unlogged batch over more than ten partitions gets a warning.
BEGIN UNLOGGED BATCH DELETE FROM u WHERE k IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10); APPLY BATCH;
BEGIN UNLOGGED BATCH DELETE FROM u WHERE k IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11); APPLY BATCH;
----
warning: Unlogged batch covering 11 partitions detected against table [ks.u]. You should use a logged batch for atomicity, or asynchronous writes for performance.
ok

BEGIN BATCH DELETE FROM u WHERE k IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11); APPLY BATCH;
BEGIN COUNTER BATCH UPDATE n SET n += 1 WHERE k IN (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11); APPLY BATCH;
----
warning: Unlogged batch covering 11 partitions detected against table [ks.n]. You should use a logged batch for atomicity, or asynchronous writes for performance.
ok

@mask /\[ks\.[tu], ks\.[tu]\]/
BEGIN UNLOGGED BATCH DELETE FROM u WHERE k IN (1, 2, 3, 4, 5, 6); DELETE FROM t WHERE k IN (6, 7, 8, 9, 10, 11); APPLY BATCH;
----
warning: Unlogged batch covering 11 partitions detected against tables *. You should use a logged batch for atomicity, or asynchronous writes for performance.
ok

# So does a logged batch on a table with no grace period.
CREATE TABLE g (k int PRIMARY KEY) WITH gc_grace_seconds = 0;
----
created table ks.g

BEGIN BATCH INSERT INTO g (k) VALUES (1); APPLY BATCH;
----
warning: Executing a LOGGED BATCH on table [ks.g], configured with a gc_grace_seconds of 0. The gc_grace_seconds is used to TTL batchlog entries, so setting gc_grace_seconds too low on tables involved in an atomic batch might cause batchlog entries to expire before being replayed.
ok

BEGIN BATCH INSERT INTO g (k) VALUES (1); INSERT INTO g (k) VALUES (2); APPLY BATCH;
----
warning: Executing a LOGGED BATCH on table [ks.g], configured with a gc_grace_seconds of 0. The gc_grace_seconds is used to TTL batchlog entries, so setting gc_grace_seconds too low on tables involved in an atomic batch might cause batchlog entries to expire before being replayed.
ok

BEGIN UNLOGGED BATCH INSERT INTO g (k) VALUES (1); INSERT INTO g (k) VALUES (2); APPLY BATCH;
----
ok

# Drivers route by the last marker of each partition key column, unless the batch's timestamp is bound.
CREATE TABLE routed (k int, j int, PRIMARY KEY ((k, j)));
----
created table ks.routed

@prepare
BEGIN BATCH DELETE FROM routed WHERE k = ? AND j = ?; DELETE FROM routed WHERE k = ? AND j = 1; APPLY BATCH;
----
prepared (k int, j int, k int) with partition key [2, 1]

@prepare
BEGIN BATCH USING TIMESTAMP ? DELETE FROM routed WHERE k = ? AND j = ?; APPLY BATCH;
----
prepared ([timestamp] bigint, k int, j int)
