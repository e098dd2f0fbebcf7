# Which of several faults is reported, and which values are never looked at.
CREATE TABLE t (k int, c int, a int, b int, l list<int>, s list<int> STATIC, m map<int, int>, PRIMARY KEY (k, c));
----
created table ks.t

# The timestamp is bound first, then the partition key, the clustering columns and the TTL.
@bind empty, null, -1, null
@bind empty, null, -1, 1
@bind 1, null, -1, 1
@bind 1, 1, -1, 1
INSERT INTO t (k, c) VALUES (?, ?) USING TTL ? AND TIMESTAMP ?;
----
prepared (k int, c int, [ttl] int, [timestamp] bigint) with partition key [0]
error Invalid (0x2200): Invalid null value of timestamp
error Invalid (0x2200): Key may not be empty
error Invalid (0x2200): Invalid null value in condition for column c
error Invalid (0x2200): A TTL must be greater or equal to 0, but was -1

UPDATE t USING TTL -1 SET a = 1 WHERE k = 1 AND c IN ();
UPDATE t USING TTL -1 SET a = 1 WHERE k IN () AND c = 1;
----
error Invalid (0x2200): A TTL must be greater or equal to 0, but was -1

UPDATE t SET l = l - [1] WHERE k IN () AND c = 1;
----
error Server (0x0000): java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0

# A batch binds all its partition keys first.
@bind null, null, null
BEGIN BATCH USING TIMESTAMP ? DELETE FROM t WHERE k = 1 AND c = ?; DELETE FROM t WHERE k = ?; APPLY BATCH;
----
prepared ([timestamp] bigint, c int, k int)
error Invalid (0x2200): Invalid null value in condition for column k

# Regular columns are changed before static ones.
UPDATE t SET l = [1] WHERE k = 1 AND c = 1;
DELETE s[0], l[5] FROM t WHERE k = 1 AND c = 1;
----
error Invalid (0x2200): List index 5 out of bound, list has size 1

@prepare
DELETE a FROM t WHERE k = ? AND c > 1;
----
prepared (k int) with partition key [0]

INSERT INTO t (k) VALUES (1) IF NOT EXISTS USING TIMESTAMP 1;
----
error Invalid (0x2200): Some clustering keys are missing: c

UPDATE t USING TIMESTAMP 1 SET a = 1 WHERE k = 1 IF nope = 1;
----
error Invalid (0x2200): Cannot provide custom timestamp for conditional updates

UPDATE t SET a = 1 WHERE k = 1 AND c = 1 IF k = {};
----
error Invalid (0x2200): Invalid set literal for k of type int

# Conditions are tested in hash order (here b, a, m), and the first that fails hides the faults of the rest.
UPDATE t SET a = 1 WHERE k = 1 AND c = 1 IF a = 2 AND b > null;
----
error Invalid (0x2200): Invalid comparison with null for operator ">"

UPDATE t SET a = 1 WHERE k = 1 AND c = 1 IF a > null AND b = 2;
----
[applied] boolean | a int | b int
false | null | null
(1 row)

UPDATE t SET a = 1 WHERE k = 1 AND c = 1 IF m[1] > null AND m[2] = 5;
----
error Invalid (0x2200): Invalid comparison with null for operator ">"

UPDATE t SET a = 1 WHERE k = 1 AND c = 1 IF m[1] > null AND m[17] = 5;
----
[applied] boolean | m map<int, int>
false | null
(1 row)

UPDATE t SET a = 1 WHERE k = 1 AND c = 1 IF a > null AND m[17] = 5;
----
[applied] boolean | a int | m map<int, int>
false | null | null
(1 row)

@bind unset
UPDATE t SET a = 1 WHERE k = 1 AND c = 1 IF a = ? AND b = 2;
----
prepared (a int)
[applied] boolean | a int | b int
false | null | null
(1 row)

# A descending collection has no elements to test.
CREATE TABLE descending (k int, l frozen<list<int>>, s frozen<set<int>>, v int, PRIMARY KEY (k, l, s)) WITH CLUSTERING ORDER BY (l DESC, s DESC);
----
created table ks.descending

DELETE FROM descending WHERE k = 1 IF l[0] = 1;
----
error Invalid (0x2200): Invalid element access syntax for non-collection column l

DELETE FROM descending WHERE k = 1 IF s[0] = 1;
----
error Invalid (0x2200): Invalid element access syntax for non-collection column s
