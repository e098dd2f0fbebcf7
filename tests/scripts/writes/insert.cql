# INSERT merges cells into a row, and marks the row as present.

CREATE TABLE t (k int, a int, b int, s int STATIC, v int, w text, PRIMARY KEY (k, a, b));
----
created table ks.t

INSERT INTO t (k, a, b, v) VALUES (1, 1, 1, 1);
INSERT INTO t (w, b, a, k) VALUES ('x', 1, 1, 1);
INSERT INTO t (k, a, b) VALUES (1, 1, 2);
INSERT INTO t (k, a, b, v) VALUES (1, 1, 3, null);
INSERT INTO t (k, s) VALUES (1, 7);
SELECT * FROM t;
----
k int | a int | b int | s int | v int | w text
1 | 1 | 1 | 7 | 1 | 'x'
1 | 1 | 2 | 7 | null | null
1 | 1 | 3 | 7 | null | null
(3 rows)

# A row made by UPDATE goes with its last cell. One made by INSERT stays.
UPDATE t SET v = 1 WHERE k = 1 AND a = 2 AND b = 1;
UPDATE t SET v = null WHERE k = 1 AND a = 2 AND b = 1;
DELETE v, w FROM t WHERE k = 1 AND a = 1 AND b = 1;
SELECT a, b, v, w FROM t;
----
a int | b int | v int | w text
1 | 1 | null | null
1 | 2 | null | null
1 | 3 | null | null
(3 rows)

# The whole primary key is needed, unless only static columns are set.
INSERT INTO t (a, b) VALUES (1, 1);
----
error Invalid (0x2200): Some partition key parts are missing: k

INSERT INTO t (k) VALUES (1);
----
error Invalid (0x2200): Some clustering keys are missing: a, b

INSERT INTO t (k, v) VALUES (1, 1);
----
error Invalid (0x2200): Some clustering keys are missing: a, b

INSERT INTO t (k, a, v) VALUES (1, 1, 1);
----
error Invalid (0x2200): Some clustering keys are missing: b

INSERT INTO t (k, b, v) VALUES (1, 1, 1);
----
error Invalid (0x2200): Some clustering keys are missing: a

INSERT INTO t (k, a, s) VALUES (1, 1, 1);
----
error Invalid (0x2200): Some clustering keys are missing: b

INSERT INTO t (k, b, s) VALUES (1, 1, 1);
----
error Invalid (0x2200): Some clustering keys are missing: a

INSERT INTO t (k, s, v) VALUES (1, 1, 1);
----
error Invalid (0x2200): Some clustering keys are missing: a, b

INSERT INTO t (k, a, b, s) VALUES (2, 1, 1, 1);
SELECT * FROM t WHERE k = 2;
----
k int | a int | b int | s int | v int | w text
2 | 1 | 1 | 1 | null | null
(1 row)

INSERT INTO t (k, a, b) VALUES (null, 1, 1);
----
error Invalid (0x2200): Invalid null value in condition for column k

INSERT INTO t (k, a, b) VALUES (1, 1, null);
----
error Invalid (0x2200): Invalid null value in condition for column b

INSERT INTO t (k, a, b, s) VALUES (1, null, null, 1);
----
error Invalid (0x2200): Invalid null value in condition for column a

# Columns and values must pair up.
INSERT INTO t (k, a, b) VALUES (1, 1);
----
error Invalid (0x2200): Unmatched column names/values

INSERT INTO t (k, a) VALUES (1, 1, 1);
----
error Invalid (0x2200): Unmatched column names/values

INSERT INTO t (k, a, b, v, v) VALUES (1, 1, 1, 1, 1);
----
error Invalid (0x2200): The column names contains duplicates

INSERT INTO t (k, k, a, b) VALUES (1, 1, 1, 1);
----
error Invalid (0x2200): The column names contains duplicates

INSERT INTO t (k, a, b, x) VALUES (1, 1, 1, 1);
----
error Invalid (0x2200): Undefined column name x in table ks.t

INSERT INTO t (k, a, b, v) VALUES (1, 1, 1, 'a');
----
error Invalid (0x2200): Invalid STRING constant (a) for "v" of type int

INSERT INTO t (k, a, b, w) VALUES (1, 1, 1, 1);
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "w" of type text

INSERT INTO t (k, a, b, v) VALUES (1, 1, 1, count(1));
----
error Invalid (0x2200): Type error: 1 cannot be passed as argument 0 of function system.count of type blob

INSERT INTO missing (k) VALUES (1);
----
error Invalid (0x2200): table missing does not exist

INSERT INTO nowhere.t (k) VALUES (1);
----
error Invalid (0x2200): keyspace nowhere does not exist

# Null deletes, unset leaves alone, and empty is a value.
@bind 3, 1, 1, 1, 'a'
@bind 3, 1, 1, unset, null
@bind 3, 1, 2, empty, ''
@bind 3, empty, 1, 1, unset
@bind empty, 1, 1, 1, 'a'
@bind null, 1, 1, 1, 'a'
@bind unset, 1, 1, 1, 'a'
@bind 3, null, 1, 1, 'a'
@bind 3, 1, unset, 1, 'a'
@bind 3, 9, 9, 1, raw(0xff)
INSERT INTO t (k, a, b, v, w) VALUES (?, ?, ?, ?, ?);
----
prepared (k int, a int, b int, v int, w text) with partition key [0]
ok
ok
ok
ok
error Invalid (0x2200): Key may not be empty
error Invalid (0x2200): Invalid null value in condition for column k
error Invalid (0x2200): Invalid unset value for column k
error Invalid (0x2200): Invalid null value in condition for column a
error Invalid (0x2200): Invalid unset value for column b
error Invalid (0x2200): String didn't validate.

SELECT a, b, v, w FROM t WHERE k = 3;
----
a int | b int | v int | w text
empty | 1 | 1 | null
1 | 1 | 1 | null
1 | 2 | empty | ''
(3 rows)

@bind 4, unset
INSERT INTO t (k, s) VALUES (?, ?);
----
prepared (k int, s int) with partition key [0]
ok

SELECT * FROM t WHERE k = 4;
----
k int | a int | b int | s int | v int | w text
(0 rows)

@prepare
INSERT INTO t (v, b, a, k) VALUES (:first, ?, 1 + ?, ?) USING TTL ? AND TIMESTAMP ?;
----
error Invalid (0x2200): Ambiguous '+' operation with args 1 and ?: use type hint to disambiguate, example '(int) ?'

INSERT INTO t (k, a, b) VALUES (?, 1, 1);
----
error Invalid (0x2200): Invalid amount of bind variables

# Only a whole partition key cannot be empty.
CREATE TABLE n (k text, c text, PRIMARY KEY (k, c));
----
created table ks.n

CREATE TABLE p (x text, y text, PRIMARY KEY ((x, y)));
----
created table ks.p

INSERT INTO n (k, c) VALUES ('', 'a');
----
error Invalid (0x2200): Key may not be empty

INSERT INTO n (k, c) VALUES ('a', '');
INSERT INTO p (x, y) VALUES ('', '');
INSERT INTO p (x) VALUES ('a');
----
error Invalid (0x2200): Some partition key parts are missing: y

INSERT INTO p (x, y) VALUES ('a', null);
----
error Invalid (0x2200): Invalid null value in condition for column y

SELECT * FROM n;
----
k text | c text
'a' | ''
(1 row)

SELECT * FROM p;
----
x text | y text
'' | ''
(1 row)
