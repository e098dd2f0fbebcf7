# A batch with conditions stays in one partition, and applies only if all of them hold.

CREATE TABLE t (k int, c int, s int STATIC, v int, w int, PRIMARY KEY (k, c));
----
created table ks.t

CREATE TABLE u (k int PRIMARY KEY, v int);
----
created table ks.u

BEGIN BATCH
  INSERT INTO t (k, c, v) VALUES (1, 1, 1) IF NOT EXISTS;
  INSERT INTO t (k, c, v) VALUES (1, 2, 2);
  UPDATE t SET s = 10 WHERE k = 1 IF s = null;
APPLY BATCH;
----
[applied] boolean
true
(1 row)

# A failure shows each existing row that has a condition, with its primary key.
BEGIN BATCH UPDATE t SET v = 5 WHERE k = 1 AND c = 1 IF v = 0; APPLY BATCH;
----
[applied] boolean | k int | c int | v int
false | 1 | 1 | 1
(1 row)

BEGIN BATCH
  UPDATE t SET v = 5 WHERE k = 1 AND c = 2 IF w = 0;
  UPDATE t SET v = 5 WHERE k = 1 AND c = 1 IF v = 1;
  UPDATE t SET v = 5 WHERE k = 1 AND c = 3 IF v = null;
APPLY BATCH;
----
[applied] boolean | k int | c int | w int | v int
false | 1 | 1 | null | 1
false | 1 | 2 | null | 2
(2 rows)

BEGIN BATCH UPDATE t SET v = 5 WHERE k = 1 AND c = 1 IF v = 0; UPDATE t SET v = 5 WHERE k = 1 AND c = 2; APPLY BATCH;
----
[applied] boolean | k int | c int | v int
false | 1 | 1 | 1
(1 row)

BEGIN BATCH INSERT INTO t (k, c) VALUES (1, 1) IF NOT EXISTS; UPDATE t SET v = 5 WHERE k = 1 AND c = 2 IF v = 2; APPLY BATCH;
----
[applied] boolean | k int | c int | s int | v int | w int
false | 1 | 1 | null | 1 | null
false | 1 | 2 | null | 2 | null
(2 rows)

BEGIN BATCH UPDATE t SET s = 5 WHERE k = 1 IF s = 0; INSERT INTO t (k, c) VALUES (1, 3); APPLY BATCH;
----
[applied] boolean | k int | c int | s int
false | 1 | 1 | 10
(1 row)

BEGIN BATCH UPDATE t SET s = 5 WHERE k = 1 IF s = 0; UPDATE t SET v = 5 WHERE k = 1 AND c = 2 IF v = 2; APPLY BATCH;
----
[applied] boolean | k int | c int | s int | v int
false | 1 | 2 | 10 | 2
(1 row)

BEGIN BATCH UPDATE t SET s = 5 WHERE k = 1 IF s = 10; UPDATE t SET v = 5 WHERE k = 1 AND c = 9 IF v = 2; APPLY BATCH;
----
[applied] boolean | k int | c int | s int | v int
false | 1 | null | 10 | null
(1 row)

BEGIN BATCH DELETE FROM t WHERE k = 1 AND c = 9 IF EXISTS; APPLY BATCH;
----
[applied] boolean
false
(1 row)

BEGIN BATCH DELETE FROM t WHERE k = 1 AND c = 9 IF EXISTS; DELETE FROM t WHERE k = 1 AND c = 1 IF EXISTS; APPLY BATCH;
----
[applied] boolean | k int | c int | s int | v int | w int
false | 1 | 1 | null | 1 | null
(1 row)

BEGIN BATCH UPDATE t SET v = 5 WHERE k = 9 AND c = 1 IF v = 0; APPLY BATCH;
----
[applied] boolean
false
(1 row)

INSERT INTO u (k, v) VALUES (1, 1);
BEGIN BATCH UPDATE u SET v = 5 WHERE k = 1 IF v = 0; APPLY BATCH;
----
[applied] boolean | k int | v int
false | 1 | 1
(1 row)

# Several conditions on one row.
BEGIN BATCH UPDATE t SET v = 3 WHERE k = 1 AND c = 1 IF v = 1; UPDATE t SET w = 3 WHERE k = 1 AND c = 1 IF w = null; APPLY BATCH;
----
[applied] boolean
true
(1 row)

BEGIN BATCH INSERT INTO t (k, c) VALUES (1, 4) IF NOT EXISTS; INSERT INTO t (k, c, v) VALUES (1, 4, 4) IF NOT EXISTS; APPLY BATCH;
----
[applied] boolean
true
(1 row)

BEGIN BATCH INSERT INTO t (k, c) VALUES (1, 5) IF NOT EXISTS; DELETE FROM t WHERE k = 1 AND c = 5 IF EXISTS; APPLY BATCH;
----
error Invalid (0x2200): Cannot mix IF EXISTS and IF NOT EXISTS conditions for the same row

BEGIN BATCH DELETE FROM t WHERE k = 1 AND c = 5 IF EXISTS; INSERT INTO t (k, c) VALUES (1, 5) IF NOT EXISTS; APPLY BATCH;
----
error Invalid (0x2200): Cannot mix IF EXISTS and IF NOT EXISTS conditions for the same row

BEGIN BATCH INSERT INTO t (k, c) VALUES (1, 5) IF NOT EXISTS; UPDATE t SET v = 1 WHERE k = 1 AND c = 5 IF v = null; APPLY BATCH;
----
error Invalid (0x2200): Cannot mix IF conditions and IF NOT EXISTS for the same row

BEGIN BATCH UPDATE t SET v = 1 WHERE k = 1 AND c = 5 IF v = null; INSERT INTO t (k, c) VALUES (1, 5) IF NOT EXISTS; APPLY BATCH;
----
error Invalid (0x2200): Cannot mix IF conditions and IF NOT EXISTS for the same row

BEGIN BATCH UPDATE t SET v = 1 WHERE k = 1 AND c = 5 IF EXISTS; UPDATE t SET v = 1 WHERE k = 1 AND c = 5 IF v = 1; APPLY BATCH;
----
error Invalid (0x2200): Cannot mix IF conditions and IF NOT EXISTS for the same row

BEGIN BATCH UPDATE t SET v = 1 WHERE k = 1 AND c = 5 IF v = 1; UPDATE t SET v = 1 WHERE k = 1 AND c = 5 IF EXISTS; APPLY BATCH;
----
error Invalid (0x2200): Cannot mix IF conditions and IF EXISTS for the same row

# Statements without conditions may delete ranges, but not use IN.
BEGIN UNLOGGED BATCH UPDATE t SET s = 11 WHERE k = 1 IF s = 10; DELETE FROM t WHERE k = 1 AND c > 2; APPLY BATCH;
----
[applied] boolean
true
(1 row)

BEGIN BATCH UPDATE t SET s = 12 WHERE k = 1 IF s = 11; UPDATE t SET w = 7 WHERE k = 1 AND c IN (1, 2); APPLY BATCH;
----
error Invalid (0x2200): IN on the clustering key columns is not supported with conditional updates

SELECT * FROM t;
----
k int | c int | s int | v int | w int
1 | 1 | 11 | 3 | 3
1 | 2 | 11 | 2 | null
(2 rows)

# Deletions in a conditional batch are stamped just before its cells, so the update survives.
BEGIN BATCH UPDATE t SET v = 1 WHERE k = 1 AND c = 2 IF v = 2; DELETE FROM t WHERE k = 1; APPLY BATCH;
----
[applied] boolean
true
(1 row)

SELECT * FROM t;
----
k int | c int | s int | v int | w int
1 | 2 | null | 1 | null
(1 row)

# Refusals.
BEGIN BATCH INSERT INTO t (k, c) VALUES (1, 1) IF NOT EXISTS; INSERT INTO t (k, c) VALUES (2, 1); APPLY BATCH;
----
error Invalid (0x2200): Batch with conditions cannot span multiple partitions

BEGIN BATCH INSERT INTO t (k, c) VALUES (1, 1) IF NOT EXISTS; INSERT INTO u (k) VALUES (1); APPLY BATCH;
----
error Invalid (0x2200): Batch with conditions cannot span multiple tables

BEGIN BATCH INSERT INTO t (k, c) VALUES (1, 1) IF NOT EXISTS; DELETE FROM t WHERE k IN (1, 2); APPLY BATCH;
----
error Server (0x0000): java.lang.IllegalArgumentException: Batch with conditions cannot span multiple partitions (you cannot use IN on the partition key)

BEGIN BATCH UPDATE t SET v = 1 WHERE k IN (1, 2) AND c = 1 IF v = 1; APPLY BATCH;
----
error Server (0x0000): java.lang.IllegalArgumentException: Batch with conditions cannot span multiple partitions (you cannot use IN on the partition key)

BEGIN BATCH UPDATE t SET v = 1 WHERE k = 1 AND c IN (1, 2) IF v = 1; APPLY BATCH;
----
error Invalid (0x2200): IN on the clustering key columns is not supported with conditional updates

BEGIN BATCH USING TIMESTAMP 1 INSERT INTO t (k, c) VALUES (1, 1) IF NOT EXISTS; APPLY BATCH;
----
error Invalid (0x2200): Cannot provide custom timestamp for conditional BATCH

BEGIN BATCH INSERT INTO t (k, c) VALUES (1, 1) IF NOT EXISTS USING TIMESTAMP 1; APPLY BATCH;
----
error Invalid (0x2200): Cannot provide custom timestamp for conditional updates

BEGIN BATCH INSERT INTO t (k, c) VALUES (1, 1) IF NOT EXISTS; INSERT INTO t (k, c, v) VALUES (1, 2, 2) USING TIMESTAMP 1; APPLY BATCH;
----
[applied] boolean
true
(1 row)

SELECT * FROM t;
----
k int | c int | s int | v int | w int
1 | 1 | null | null | null
1 | 2 | null | 2 | null
(2 rows)

# The deletion of a row or a collection beats what the same batch writes to it. That of a range does not.
CREATE TABLE ties (k int, c int, v int, s set<int>, PRIMARY KEY (k, c));
----
created table ks.ties

BEGIN BATCH
    DELETE FROM ties WHERE k = 1 AND c = 1 IF v = null;
    UPDATE ties SET v = 1 WHERE k = 1 AND c = 1;
    DELETE s FROM ties WHERE k = 1 AND c = 2;
    UPDATE ties SET v = 2, s = s + {2} WHERE k = 1 AND c = 2;
    DELETE FROM ties WHERE k = 1 AND c > 2;
    UPDATE ties SET v = 3 WHERE k = 1 AND c = 3;
    UPDATE ties USING TIMESTAMP 1 SET v = 9 WHERE k = 1 AND c = 3;
APPLY BATCH;
----
[applied] boolean
true
(1 row)

SELECT * FROM ties;
----
k int | c int | s set<int> | v int
1 | 2 | null | 2
1 | 3 | null | 9
(2 rows)

# A refusal shows the static columns only if a conditional statement writes one.
CREATE TABLE shown (k int, c int, s int STATIC, PRIMARY KEY (k, c));
----
created table ks.shown

INSERT INTO shown (k, c, s) VALUES (1, 1, 1);
BEGIN BATCH INSERT INTO shown (k, c) VALUES (1, 1) IF NOT EXISTS; UPDATE shown SET s = 2 WHERE k = 1; APPLY BATCH;
----
[applied] boolean | k int | c int | s int
false | 1 | 1 | null
(1 row)

# Any write of a row makes it read the regular columns, so that a row without a marker shows.
UPDATE ties SET v = 1 WHERE k = 9 AND c = 1;
ALTER TABLE ties ADD z int STATIC;
----
updated table ks.ties

BEGIN BATCH INSERT INTO ties (k, c) VALUES (9, 2); UPDATE ties SET z = 1 WHERE k = 9 IF z = 1; APPLY BATCH;
----
[applied] boolean | k int | c int | z int
false | 9 | 1 | null
(1 row)
