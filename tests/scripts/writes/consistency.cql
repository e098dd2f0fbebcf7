# Consistency levels are checked against the kind of statement.

CREATE TABLE t (k int PRIMARY KEY, v int);
----
created table ks.t

CREATE TABLE n (k int PRIMARY KEY, n counter);
----
created table ks.n

INSERT INTO t (k, v) VALUES (1, 1);
----
ok

# Writes.
@consistency ANY
INSERT INTO t (k, v) VALUES (1, 1);
@consistency QUORUM
INSERT INTO t (k, v) VALUES (1, 1);
@consistency ALL
INSERT INTO t (k, v) VALUES (1, 1);
@consistency LOCAL_ONE
INSERT INTO t (k, v) VALUES (1, 1);
@consistency LOCAL_QUORUM
INSERT INTO t (k, v) VALUES (1, 1);
@consistency EACH_QUORUM
INSERT INTO t (k, v) VALUES (1, 1);
@consistency SERIAL
INSERT INTO t (k, v) VALUES (1, 1);
----
error Invalid (0x2200): You must use conditional updates for serializable writes

@consistency LOCAL_SERIAL
INSERT INTO t (k, v) VALUES (1, 1);
----
error Invalid (0x2200): You must use conditional updates for serializable writes

@consistency TWO
INSERT INTO t (k, v) VALUES (1, 1);
----
error Unavailable (0x1000): Cannot achieve consistency level TWO

@consistency THREE
INSERT INTO t (k, v) VALUES (1, 1);
----
error Unavailable (0x1000): Cannot achieve consistency level THREE

# Reads.
@consistency ANY
SELECT v FROM t WHERE k = 1;
----
error Invalid (0x2200): ANY ConsistencyLevel is only supported for writes

@consistency ALL
SELECT v FROM t WHERE k = 1;
----
v int
1
(1 row)

@consistency EACH_QUORUM
SELECT v FROM t WHERE k = 1;
----
v int
1
(1 row)

@consistency SERIAL
SELECT v FROM t WHERE k = 1;
----
v int
1
(1 row)

@consistency LOCAL_SERIAL
SELECT v FROM t WHERE k = 1;
----
v int
1
(1 row)

@consistency TWO
SELECT v FROM t WHERE k = 1;
----
error Unavailable (0x1000): Cannot achieve consistency level TWO

# A serial read is of one partition.
@consistency SERIAL
SELECT v FROM t WHERE k IN (1, 2);
----
error Invalid (0x2200): SERIAL/LOCAL_SERIAL consistency may only be requested for one partition at a time

# Scans.
@consistency ANY
SELECT v FROM t;
----
error Invalid (0x2200): ANY ConsistencyLevel is only supported for writes

@consistency QUORUM
SELECT v FROM t;
----
v int
1
(1 row)

@consistency SERIAL
SELECT v FROM t;
----
v int
1
(1 row)

# Counters.
@consistency ANY
UPDATE n SET n = n + 1 WHERE k = 1;
----
error Invalid (0x2200): Consistency level ANY is not yet supported for counter table n

@consistency QUORUM
UPDATE n SET n = n + 1 WHERE k = 1;
@consistency SERIAL
UPDATE n SET n = n + 1 WHERE k = 1;
----
error Invalid (0x2200): Counter operations are inherently non-serializable

# A conditional write has two levels.
@consistency ANY
UPDATE t SET v = 1 WHERE k = 1 IF v = 1;
----
[applied] boolean
true
(1 row)

@consistency SERIAL
UPDATE t SET v = 1 WHERE k = 1 IF v = 1;
----
error Invalid (0x2200): SERIAL is not supported as conditional update commit consistency. Use ANY if you mean "make sure it is accepted but I don't care how many replicas commit it for non-SERIAL reads"

@consistency LOCAL_SERIAL
UPDATE t SET v = 1 WHERE k = 1 IF v = 1;
----
error Invalid (0x2200): LOCAL_SERIAL is not supported as conditional update commit consistency. Use ANY if you mean "make sure it is accepted but I don't care how many replicas commit it for non-SERIAL reads"

@consistency EACH_QUORUM
UPDATE t SET v = 1 WHERE k = 1 IF v = 1;
----
error Invalid (0x2200): consistency level EACH_QUORUM not compatible with replication strategy (org.apache.cassandra.locator.SimpleStrategy)

@consistency ONE LOCAL_SERIAL
UPDATE t SET v = 1 WHERE k = 1 IF v = 1;
----
[applied] boolean
true
(1 row)

@consistency ONE QUORUM
UPDATE t SET v = 1 WHERE k = 1 IF v = 1;
----
error Invalid (0x2200): Invalid consistency for conditional update. Must be one of SERIAL or LOCAL_SERIAL

# Other writes ignore the second.
@consistency ONE QUORUM
UPDATE t SET v = 1 WHERE k = 1;
----
ok

# Batches.
@consistency ANY
BEGIN BATCH INSERT INTO t (k) VALUES (1); INSERT INTO t (k) VALUES (2); APPLY BATCH;
@consistency SERIAL
BEGIN BATCH INSERT INTO t (k) VALUES (1); INSERT INTO t (k) VALUES (2); APPLY BATCH;
----
ok

# Counter batches.
@consistency ANY
BEGIN COUNTER BATCH UPDATE n SET n = n + 1 WHERE k = 1; APPLY BATCH;
@consistency SERIAL
BEGIN COUNTER BATCH UPDATE n SET n = n + 1 WHERE k = 1; APPLY BATCH;
----
ok

# Conditional batches.
@consistency SERIAL
BEGIN BATCH UPDATE t SET v = 1 WHERE k = 1 IF v = 1; APPLY BATCH;
----
error Invalid (0x2200): SERIAL is not supported as conditional update commit consistency. Use ANY if you mean "make sure it is accepted but I don't care how many replicas commit it for non-SERIAL reads"

@consistency ONE ONE
BEGIN BATCH UPDATE t SET v = 1 WHERE k = 1 IF v = 1; APPLY BATCH;
----
error Invalid (0x2200): Invalid consistency for conditional update. Must be one of SERIAL or LOCAL_SERIAL
