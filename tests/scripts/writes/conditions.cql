# Conditional writes. A failure shows the values that the conditions looked at.

CREATE TABLE t (k int PRIMARY KEY, v int, w text, a int, d duration);
----
created table ks.t

INSERT INTO t (k, v, w) VALUES (1, 5, 'x') IF NOT EXISTS;
----
[applied] boolean
true
(1 row)

INSERT INTO t (k, v) VALUES (1, 6) IF NOT EXISTS;
----
[applied] boolean | k int | a int | d duration | v int | w text
false | 1 | null | null | 5 | 'x'
(1 row)

UPDATE t SET v = 5 WHERE k = 1 IF EXISTS;
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 5 WHERE k = 2 IF EXISTS;
----
[applied] boolean
false
(1 row)

DELETE FROM t WHERE k = 2 IF EXISTS;
----
[applied] boolean
false
(1 row)

UPDATE t SET v = 5 WHERE k = 1 IF v = 5 AND w = 'x';
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 6 WHERE k = 1 IF w = 'y' AND v = 5 AND a = null;
----
[applied] boolean | w text | v int | a int
false | 'x' | 5 | null
(1 row)

UPDATE t SET v = 6 WHERE k = 1 IF v > 1 AND v < 3;
----
[applied] boolean | v int
false | 5
(1 row)

UPDATE t SET v = 6 WHERE k = 1 IF v = 5 AND v = 6;
----
[applied] boolean | v int
false | 5
(1 row)

UPDATE t SET v = 5 WHERE k = 1 IF v >= 5 AND v <= 5 AND v != 4 AND v IN (4, 5);
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 6 WHERE k = 1 IF v != 5;
----
[applied] boolean | v int
false | 5
(1 row)

UPDATE t SET v = 6 WHERE k = 1 IF v IN ();
----
[applied] boolean | v int
false | 5
(1 row)

# Null is equal to a missing value, and has no order.
UPDATE t SET v = 5 WHERE k = 1 IF a = null AND a != 1 AND v != null AND a IN (1, null);
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 6 WHERE k = 1 IF a != null;
----
[applied] boolean | a int
false | null
(1 row)

UPDATE t SET v = 6 WHERE k = 1 IF a < 1;
----
[applied] boolean | a int
false | null
(1 row)

UPDATE t SET v = 6 WHERE k = 1 IF v > null;
----
error Invalid (0x2200): Invalid comparison with null for operator ">"

UPDATE t SET v = 6 WHERE k = 1 IF v = 0 AND a > null;
----
error Invalid (0x2200): Invalid comparison with null for operator ">"

# A missing row has only nulls, and a failure then shows no values.
UPDATE t SET v = 1 WHERE k = 2 IF v = 1;
----
[applied] boolean
false
(1 row)

UPDATE t SET v = 1 WHERE k = 2 IF v = null;
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 3 IF v != 1;
----
[applied] boolean
true
(1 row)

DELETE FROM t WHERE k = 4 IF v = null;
----
[applied] boolean
true
(1 row)

DELETE v FROM t WHERE k = 3 IF v = 2;
----
[applied] boolean | v int
false | 1
(1 row)

DELETE v FROM t WHERE k = 3 IF EXISTS;
----
[applied] boolean
true
(1 row)

DELETE FROM t WHERE k = 2 IF v = 1;
----
[applied] boolean
true
(1 row)

INSERT INTO t (k) VALUES (5) IF NOT EXISTS;
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 5 IF v = 1;
----
[applied] boolean | v int
false | null
(1 row)

SELECT k, v FROM t;
----
k int | v int
5 | null
1 | 5
(2 rows)

# Refusals.
UPDATE t SET v = 1 WHERE k = 1 IF k = 1;
----
error Invalid (0x2200): PRIMARY KEY column 'k' cannot have IF conditions

UPDATE t SET v = 1 WHERE k = 1 IF x = 1;
----
error Invalid (0x2200): Undefined column name x in table ks.t

UPDATE t SET v = 1 WHERE k = 1 IF v = 'a';
----
error Invalid (0x2200): Invalid STRING constant (a) for "v" of type int

UPDATE t SET v = 1 WHERE k = 1 IF v IN (1, 'a');
----
error Invalid (0x2200): Invalid STRING constant (a) for "v" of type int

UPDATE t SET v = 1 WHERE k = 1 IF v CONTAINS 1;
----
error Invalid (0x2200): Cannot use CONTAINS on non-collection column v

UPDATE t SET v = 1 WHERE k = 1 IF v CONTAINS KEY 1;
----
error Invalid (0x2200): Cannot use CONTAINS KEY on non-map column v

UPDATE t SET v = 1 WHERE k = 1 IF v[0] = 1;
----
error Invalid (0x2200): Invalid element access syntax for non-collection column v

UPDATE t SET v = 1 WHERE k = 1 IF v.x = 1;
----
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.db.marshal.Int32Type cannot be cast to class org.apache.cassandra.db.marshal.UserType (org.apache.cassandra.db.marshal.Int32Type and org.apache.cassandra.db.marshal.UserType are in unnamed module of loader 'app')

UPDATE t SET v = 1 WHERE k = 1 IF d > 1h;
----
error Invalid (0x2200): Slice conditions ( > ) are not supported on durations

UPDATE t SET v = 1 WHERE k = 1 IF d = 1h;
----
[applied] boolean | d duration
false | null
(1 row)

UPDATE t SET v = 1 WHERE k IN (1, 2) IF v = 1;
----
error Invalid (0x2200): IN on the partition key is not supported with conditional updates

UPDATE t SET v = 1 WHERE k IN (1) IF v = 1;
----
[applied] boolean | v int
false | 5
(1 row)

UPDATE t SET v = 1 WHERE k IN () IF v = 1;
----
error Invalid (0x2200): IN on the partition key is not supported with conditional updates

DELETE FROM t WHERE k IN (1, 2) IF EXISTS;
----
error Invalid (0x2200): IN on the partition key is not supported with conditional deletions

UPDATE t USING TIMESTAMP 1 SET v = 1 WHERE k = 1 IF v = 1;
----
error Invalid (0x2200): Cannot provide custom timestamp for conditional updates

INSERT INTO t (k) VALUES (1) IF NOT EXISTS USING TIMESTAMP 1;
----
error Invalid (0x2200): Cannot provide custom timestamp for conditional updates

DELETE FROM t USING TIMESTAMP 1 WHERE k = 1 IF EXISTS;
----
error Invalid (0x2200): Cannot provide custom timestamp for conditional updates

UPDATE t SET v = 1 WHERE k = null IF EXISTS;
----
error Invalid (0x2200): Invalid null value in condition for column k

@bind 5, 1, 5
@bind 5, 1, null
@bind 5, 1, empty
@bind 5, 1, unset
@bind unset, 1, 5
UPDATE t SET v = ? WHERE k = ? IF v = ?;
----
prepared (v int, k int, v int) with partition key [1]
[applied] boolean
true
(1 row)
[applied] boolean | v int
false | 5
(1 row)
[applied] boolean | v int
false | 5
(1 row)
error Invalid (0x2200): Invalid 'unset' value in condition
[applied] boolean
true
(1 row)

@bind [4, 5]
@bind []
@bind null
@bind unset
UPDATE t SET v = 5 WHERE k = 1 IF v IN ?;
----
prepared (in(v) list<int>)
[applied] boolean
true
(1 row)
[applied] boolean | v int
false | 5
(1 row)
error Invalid (0x2200): Invalid null list in IN condition
error Invalid (0x2200): Invalid 'unset' value in condition

@bind 5, null
@bind 5, unset
@bind unset, 4
UPDATE t SET v = 5 WHERE k = 1 IF v IN (?, ?);
----
prepared (v int, v int)
[applied] boolean
true
(1 row)
[applied] boolean
true
(1 row)
[applied] boolean | v int
false | 5
(1 row)

@bind [1]
UPDATE t SET v = 5 WHERE k IN ? IF EXISTS;
----
prepared (in(k) list<int>)
error Invalid (0x2200): IN on the partition key is not supported with conditional updates

# The write is stamped by the server, and loses to a cell from the future although it is applied.
UPDATE t USING TIMESTAMP 9000000000000000000 SET v = 1 WHERE k = 6;
UPDATE t SET v = 2 WHERE k = 6 IF v = 1;
----
[applied] boolean
true
(1 row)

@timestamp 1
UPDATE t SET v = 7 WHERE k = 1 IF v = 5;
----
[applied] boolean
true
(1 row)

SELECT k, v FROM t WHERE k IN (1, 6);
----
k int | v int
1 | 7
6 | 1
(2 rows)
