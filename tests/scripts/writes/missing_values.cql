CREATE TYPE u (a int);
----
created type ks.u

CREATE TABLE t (k int PRIMARY KEY, v int, d duration, f frozen<u>, s set<tinyint>, m map<int, int>);
----
created table ks.t

# In the list of a condition's IN, null is a value, and an empty number is null.
INSERT INTO t (k, f, s) VALUES (1, {a: 1}, {1});
@bind empty, [1, null]
UPDATE t SET m[1] = ? WHERE k = 1 IF v IN ?;
----
prepared (value(m) int, in(v) list<int>)
[applied] boolean
true
(1 row)

@bind [empty]
DELETE v FROM t WHERE k = 1 IF v IN ?;
----
prepared (in(v) list<int>)
[applied] boolean
true
(1 row)

@bind [empty]
DELETE v FROM t WHERE k = 1 IF d IN ?;
----
prepared (in(d) list<duration>)
error Invalid (0x2200): Expected at least 3 bytes for a duration (0)

SELECT map_values(m) FROM t;
----
error Server (0x0000): java.lang.NullPointerException: at index 0

@bind unset
DELETE s[?] FROM t WHERE k = 1;
----
prepared (value(s) tinyint)
error WriteFailure (0x1500): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

# A frozen value that is older than a field cannot be tested for it.
ALTER TYPE u ADD b int;
----
updated type ks.u

DELETE v FROM t WHERE k = 1 IF f.b = null;
----
error Server (0x0000): java.lang.ArrayIndexOutOfBoundsException: Index 1 out of bounds for length 1

# A compact table's row may lack its last clustering columns, also under a condition.
CREATE TABLE c (k int, a int, b int, v int, PRIMARY KEY (k, a, b)) WITH COMPACT STORAGE;
----
created table ks.c

INSERT INTO c (k, a, b, v) VALUES (1, 1, 1, 1);
UPDATE c SET v = 2 WHERE k = 1 AND a = 1 IF v = 1;
----
[applied] boolean
false
(1 row)

INSERT INTO c (k, a, v) VALUES (1, 1, 3) IF NOT EXISTS;
----
[applied] boolean
true
(1 row)

INSERT INTO c (k, a, v) VALUES (1, 1, 4) IF NOT EXISTS;
----
[applied] boolean | k int | a int | b int | v int
false | 1 | 1 | null | 3
(1 row)

UPDATE c SET v = v + 2 WHERE k = 1 AND a = 1 IF v = 3;
----
[applied] boolean
true
(1 row)

SELECT * FROM c;
----
k int | a int | b int | v int
1 | 1 | null | 5
1 | 1 | 1 | 1
(2 rows)

# A map's value is compared as if it were a key. An empty one is less than any double, and is no smallint.
CREATE TABLE e (k int PRIMARY KEY, v int, d map<double, text>, s map<smallint, text>);
----
created table ks.e

INSERT INTO e (k, d, s) VALUES (1, {1: 'a'}, {1: 'a'});
DELETE v FROM e WHERE k = 1 IF d[1] > '';
----
[applied] boolean
true
(1 row)

DELETE v FROM e WHERE k = 1 IF s[1] > '';
----
error Server (0x0000): java.lang.IndexOutOfBoundsException: 0

# A conditional batch cannot delete the row of a compact table that has no clustering columns.
CREATE TABLE flat (k int PRIMARY KEY, v int) WITH COMPACT STORAGE;
----
created table ks.flat

BEGIN BATCH UPDATE flat SET v = 1 WHERE k = 1 IF v = 2; DELETE FROM flat WHERE k = 1; APPLY BATCH;
----
error Server (0x0000): java.util.NoSuchElementException

# Taken for uuids, all values that are not 16 bytes long are equal.
CREATE TABLE g (k int PRIMARY KEY, v int, m map<uuid, text>);
----
created table ks.g

INSERT INTO g (k, m) VALUES (1, {00000000-0000-0000-0000-000000000000: 'longer than sixteen bytes'});
DELETE v FROM g WHERE k = 1 IF m[00000000-0000-0000-0000-000000000000] = 'a';
----
[applied] boolean
true
(1 row)
