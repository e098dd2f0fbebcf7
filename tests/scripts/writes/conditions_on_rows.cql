# Conditions in a table with clustering and static columns.

CREATE TABLE t (k int, a int, b int, s int STATIC, v int, PRIMARY KEY (k, a, b));
----
created table ks.t

# Without clustering columns, existence is about the static row.
INSERT INTO t (k, a, b, v) VALUES (1, 1, 1, 1) IF NOT EXISTS;
----
[applied] boolean
true
(1 row)

UPDATE t SET s = 1 WHERE k = 1 IF EXISTS;
----
[applied] boolean | k int | a int | b int | s int | v int
false | 1 | 1 | 1 | null | null
(1 row)

DELETE s FROM t WHERE k = 1 IF EXISTS;
----
[applied] boolean | k int | a int | b int | s int | v int
false | 1 | 1 | 1 | null | null
(1 row)

UPDATE t SET s = 1 WHERE k = 1 IF s = 1;
----
[applied] boolean | s int
false | null
(1 row)

INSERT INTO t (k, s) VALUES (1, 10) IF NOT EXISTS;
----
[applied] boolean
true
(1 row)

INSERT INTO t (k, s) VALUES (1, 11) IF NOT EXISTS;
----
[applied] boolean | k int | a int | b int | s int | v int
false | 1 | 1 | 1 | 10 | null
(1 row)

INSERT INTO t (k, a, b) VALUES (1, 1, 1) IF NOT EXISTS;
----
[applied] boolean | k int | a int | b int | s int | v int
false | 1 | 1 | 1 | null | 1
(1 row)

INSERT INTO t (k, a, b, s) VALUES (1, 2, 2, 12) IF NOT EXISTS;
----
[applied] boolean
true
(1 row)

UPDATE t SET s = 13 WHERE k = 1 IF EXISTS;
----
[applied] boolean
true
(1 row)

UPDATE t SET s = 14 WHERE k = 1 IF s = 0;
----
[applied] boolean | s int
false | 13
(1 row)

UPDATE t SET s = 20 WHERE k = 2 IF s = null;
----
[applied] boolean
true
(1 row)

UPDATE t SET s = 30 WHERE k = 3 IF s = 1;
----
[applied] boolean
false
(1 row)

INSERT INTO t (k, s) VALUES (2, 21) IF NOT EXISTS;
----
[applied] boolean | k int | a int | b int | s int | v int
false | 2 | null | null | 20 | null
(1 row)

# A missing row in a partition with static cells.
UPDATE t SET v = 1 WHERE k = 1 AND a = 9 AND b = 9 IF EXISTS;
----
[applied] boolean
false
(1 row)

UPDATE t SET v = 1 WHERE k = 1 AND a = 9 AND b = 9 IF v = 1;
----
[applied] boolean
false
(1 row)

UPDATE t SET v = 1 WHERE k = 1 AND a = 9 AND b = 9 IF s = 0;
----
[applied] boolean | s int
false | 13
(1 row)

UPDATE t SET v = 1 WHERE k = 1 AND a = 9 AND b = 9 IF v = 1 AND s = 13;
----
[applied] boolean | v int | s int
false | null | 13
(1 row)

UPDATE t SET v = 1, s = 1 WHERE k = 1 AND a = 9 AND b = 9 IF v = 1;
----
[applied] boolean | v int
false | null
(1 row)

UPDATE t SET v = 1, s = 1 WHERE k = 1 AND a = 9 AND b = 9 IF EXISTS;
----
[applied] boolean | k int | a int | b int | s int | v int
false | 1 | null | null | 13 | null
(1 row)

DELETE FROM t WHERE k = 1 AND a = 9 AND b = 9 IF EXISTS;
----
[applied] boolean
false
(1 row)

UPDATE t SET v = 3 WHERE k = 1 AND a = 3 AND b = 3 IF s = 13;
----
[applied] boolean
true
(1 row)

UPDATE t SET s = 14 WHERE k = 1 AND a = 1 AND b = 1 IF v = 1;
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 2 WHERE k = 1 AND (a, b) = (1, 1) IF s = 0 AND v = 1;
----
[applied] boolean | v int | s int
false | 1 | 14
(1 row)

SELECT * FROM t;
----
k int | a int | b int | s int | v int
1 | 1 | 1 | 14 | 1
1 | 2 | 2 | 14 | null
1 | 3 | 3 | 14 | 3
2 | null | null | 20 | null
(4 rows)

# A condition is about one row.
UPDATE t SET s = 1 WHERE k = 1 IF v = 1;
----
error Invalid (0x2200): Some clustering keys are missing: a, b

UPDATE t SET s = 1 WHERE k = 1 AND a = 1 AND b = 1 IF s = 1;
----
error Invalid (0x2200): Invalid restrictions on clustering columns since the UPDATE statement modifies only static columns

UPDATE t SET s = 1 WHERE k = 1 AND a = 1 AND b = 1 IF EXISTS;
----
error Invalid (0x2200): Invalid restrictions on clustering columns since the UPDATE statement modifies only static columns

UPDATE t SET v = 1 WHERE k = 1 IF s = 1;
----
error Invalid (0x2200): Some clustering keys are missing: a, b

UPDATE t SET v = 1 WHERE k = 1 AND a = 1 AND b = 1 IF a = 1;
----
error Invalid (0x2200): PRIMARY KEY column 'a' cannot have IF conditions

UPDATE t SET v = 1 WHERE k = 1 AND a = 1 AND b IN (1, 2) IF v = 1;
----
error Invalid (0x2200): IN on the clustering key columns is not supported with conditional updates

UPDATE t SET v = 1 WHERE k = 1 AND a = 1 AND b IN (1) IF v = 0;
----
[applied] boolean | v int
false | 1
(1 row)

UPDATE t SET v = 1 WHERE k = 1 AND (a, b) IN ((1, 1), (2, 2)) IF EXISTS;
----
error Invalid (0x2200): IN on the clustering key columns is not supported with conditional updates

UPDATE t SET v = 1 WHERE k = 1 AND a = 1 AND b IN () IF EXISTS;
----
error Invalid (0x2200): IN on the clustering key columns is not supported with conditional updates

DELETE FROM t WHERE k = 1 AND a IN (1, 2) AND b = 1 IF EXISTS;
----
error Invalid (0x2200): IN on the clustering key columns is not supported with conditional deletions

DELETE FROM t WHERE k = 1 IF EXISTS;
----
error Invalid (0x2200): DELETE statements must restrict all PRIMARY KEY columns with equality relations in order to delete non static columns

DELETE FROM t WHERE k = 1 IF v = 1;
----
error Invalid (0x2200): DELETE statements must restrict all PRIMARY KEY columns with equality relations in order to delete non static columns

DELETE FROM t WHERE k = 1 IF s = 0;
----
error Invalid (0x2200): DELETE statements must restrict all PRIMARY KEY columns with equality relations in order to delete non static columns

DELETE FROM t WHERE k = 1 AND a = 1 IF EXISTS;
----
error Invalid (0x2200): DELETE statements must restrict all PRIMARY KEY columns with equality relations in order to delete non static columns

DELETE FROM t WHERE k = 1 AND a = 1 IF s = 0;
----
error Invalid (0x2200): DELETE statements must restrict all PRIMARY KEY columns with equality relations in order to delete non static columns

DELETE FROM t WHERE k = 1 AND a = 1 AND b > 0 IF v = 1;
----
error Invalid (0x2200): DELETE statements must restrict all PRIMARY KEY columns with equality relations in order to delete non static columns

DELETE v FROM t WHERE k = 1 IF s = 0;
----
error Invalid (0x2200): DELETE statements must restrict all PRIMARY KEY columns with equality relations in order to delete non static columns

DELETE s FROM t WHERE k = 1 IF v = 1;
----
error Invalid (0x2200): DELETE statements must restrict all PRIMARY KEY columns with equality relations in order to use IF condition on non static columns

DELETE s FROM t WHERE k = 1 AND a = 1 AND b = 1 IF s = 0;
----
error Invalid (0x2200): Invalid restrictions on clustering columns since the DELETE statement modifies only static columns

DELETE s FROM t WHERE k = 1 AND a = 1 AND b = 1 IF v = 0;
----
[applied] boolean | v int
false | 1
(1 row)

DELETE FROM t WHERE k = 1 AND a = 1 AND b = 1 IF s = 14;
----
[applied] boolean
true
(1 row)

DELETE s FROM t WHERE k = 2 IF s = 20;
----
[applied] boolean
true
(1 row)

SELECT * FROM t;
----
k int | a int | b int | s int | v int
1 | 2 | 2 | 14 | null
1 | 3 | 3 | 14 | 3
(2 rows)

# A write of static columns alone sees only the rows that have a marker.
CREATE TABLE marked (k int, c int, s int STATIC, v int, PRIMARY KEY (k, c));
----
created table ks.marked

UPDATE marked SET v = 1 WHERE k = 1 AND c = 1;
UPDATE marked SET s = 1 WHERE k = 1 IF s = 1;
----
[applied] boolean
false
(1 row)

INSERT INTO marked (k, c) VALUES (1, 2);
UPDATE marked SET s = 1 WHERE k = 1 IF EXISTS;
----
[applied] boolean | k int | c int | s int | v int
false | 1 | 2 | null | null
(1 row)
