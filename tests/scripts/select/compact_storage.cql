# Compact tables have no row marker, and may have rows with part of a clustering key.

CREATE TABLE d (k int, a int, b int, v int, PRIMARY KEY (k, a, b)) WITH COMPACT STORAGE;
----
created table ks.d

INSERT INTO d (k, a, b, v) VALUES (1, 1, 1, 1);
INSERT INTO d (k, a, b, v) VALUES (1, 2, 1, 2);
INSERT INTO d (k, a, b) VALUES (1, 3, 1);
----
error Invalid (0x2200): Column v is mandatory for this COMPACT STORAGE table

INSERT INTO d (k, a, b, v) VALUES (1, 4, 1, null);
INSERT INTO d (k, v) VALUES (1, 0);
----
error Invalid (0x2200): Some clustering keys are missing: a, b

INSERT INTO d (k, b, v) VALUES (1, 1, 0);
----
error Invalid (0x2200): PRIMARY KEY column "b" cannot be restricted as preceding column "a" is not restricted

INSERT INTO d (k, a, b, v) VALUES (1, 1, null, 0);
----
error Invalid (0x2200): Invalid null value in condition for column b

SELECT * FROM d;
----
k int | a int | b int | v int
1 | 1 | 1 | 1
1 | 2 | 1 | 2
(2 rows)

SELECT * FROM d WHERE k = 1 AND a > 1;
----
k int | a int | b int | v int
1 | 2 | 1 | 2
(1 row)

SELECT * FROM d WHERE v = 2 ALLOW FILTERING;
----
k int | a int | b int | v int
1 | 2 | 1 | 2
(1 row)

SELECT DISTINCT k FROM d;
----
k int
1
(1 row)

DELETE v FROM d WHERE k = 1 AND a = 2 AND b = 1;
SELECT * FROM d WHERE k = 1;
----
k int | a int | b int | v int
1 | 1 | 1 | 1
(1 row)

INSERT INTO d (k, a, v) VALUES (2, 1, 7);
UPDATE d SET v = 8 WHERE k = 2 AND a = 2;
INSERT INTO d (k, a, b, v) VALUES (2, 1, 1, 9);
SELECT * FROM d WHERE k = 2;
----
k int | a int | b int | v int
2 | 1 | null | 7
2 | 1 | 1 | 9
2 | 2 | null | 8
(3 rows)

SELECT * FROM d WHERE k = 2 AND a = 1 ORDER BY a DESC;
----
k int | a int | b int | v int
2 | 1 | 1 | 9
2 | 1 | null | 7
(2 rows)

SELECT * FROM d WHERE k = 2 AND a = 1 AND b < 5;
----
k int | a int | b int | v int
2 | 1 | null | 7
2 | 1 | 1 | 9
(2 rows)

# With no regular column, a hidden one keeps the row.
CREATE TABLE keys_only (k int, c text, PRIMARY KEY (k, c)) WITH COMPACT STORAGE;
----
created table ks.keys_only

INSERT INTO keys_only (k, c) VALUES (1, 'a');
INSERT INTO keys_only (k, c) VALUES (1, '');
----
error Invalid (0x2200): Invalid empty or null value for column c

SELECT * FROM keys_only;
----
k int | c text
1 | 'a'
(1 row)

SELECT value FROM keys_only;
----
error Invalid (0x2200): Undefined column name value in table ks.keys_only

DELETE FROM keys_only WHERE k = 1 AND c = 'a';
SELECT * FROM keys_only;
----
k int | c text
(0 rows)

# With no clustering column, the hidden ones cannot be named.
CREATE TABLE s (k int PRIMARY KEY, x int, y int) WITH COMPACT STORAGE;
----
created table ks.s

INSERT INTO s (k, x, y) VALUES (1, 1, 1);
INSERT INTO s (k, x) VALUES (2, 2);
INSERT INTO s (k) VALUES (3);
----
error Invalid (0x2200): Some clustering keys are missing: column1

SELECT * FROM s;
----
k int | x int | y int
1 | 1 | 1
2 | 2 | null
(2 rows)

SELECT x FROM s WHERE y = 1 ALLOW FILTERING;
----
x int
1
(1 row)

SELECT DISTINCT k FROM s;
----
k int
1
2
(2 rows)

SELECT DISTINCT k, x FROM s;
----
k int | x int
1 | 1
2 | 2
(2 rows)

SELECT k, count(*) FROM s GROUP BY k;
----
warning: Aggregation query used without partition key
k int | count bigint
1 | 1
2 | 1
(2 rows)

SELECT column1 FROM s;
----
error Invalid (0x2200): Undefined column name column1 in table ks.s

SELECT * FROM s WHERE k = 1 AND column1 = 'a';
----
error Invalid (0x2200): Undefined column name column1 in table ks.s

SELECT * FROM s WHERE k = 1 ORDER BY column1;
----
error Invalid (0x2200): Undefined column name column1 in table ks.s

UPDATE s SET value = 0x01 WHERE k = 1;
----
error Invalid (0x2200): Undefined column name value in table ks.s

UPDATE s SET x = 5 WHERE k = 1 IF y = 1;
----
[applied] boolean
true
(1 row)

INSERT INTO s (k, x) VALUES (1, 1) IF NOT EXISTS;
----
[applied] boolean | k int | x int | y int
false | 1 | 5 | 1
(1 row)

UPDATE s SET x = null WHERE k = 2;
@page 1
SELECT * FROM s;
----
k int | x int | y int
1 | 5 | 1
(more)
(1 row)

DELETE FROM s WHERE k = 1 IF EXISTS;
----
error Invalid (0x2200): DELETE statements must restrict all PRIMARY KEY columns with equality relations in order to delete non static columns

SELECT * FROM s;
----
k int | x int | y int
1 | 5 | 1
(1 row)

# Without clustering columns, a hidden one shows through.
CREATE TABLE hidden (k int PRIMARY KEY, v int) WITH COMPACT STORAGE;
----
created table ks.hidden

INSERT INTO hidden JSON '{"k": 1, "v": 1}';
----
error Invalid (0x2200): Undefined column name column1 in table ks.hidden

INSERT INTO hidden (k, v) VALUES (1, 1);
BEGIN BATCH UPDATE hidden SET v = 2 WHERE k = 1 IF v = 3; APPLY BATCH;
----
[applied] boolean | k int | column1 text | v int
false | 1 | null | 1
(1 row)

SELECT DISTINCT k FROM hidden WHERE v = 1 ALLOW FILTERING;
----
k int
1
(1 row)

# The first clustering columns name a row in an INSERT, but a range in a DELETE.
DELETE v FROM d WHERE k = 1 AND a = 2;
----
error Invalid (0x2200): Range deletions are not supported for specific columns
