# INSERT JSON names columns as CQL does, and sets those left out to null unless told otherwise.

CREATE TABLE t (k int, c int, s int STATIC, v int, "Big" text, l list<int>, PRIMARY KEY (k, c));
----
created table ks.t

INSERT INTO t JSON '{"k": 1, "c": 1, "s": 5, "V": 2, "\"Big\"": "x", "l": [1, 2]}';
SELECT * FROM t;
----
k int | c int | s int | Big text | l list<int> | v int
1 | 1 | 5 | 'x' | [1, 2] | 2
(1 row)

INSERT INTO t JSON '{"k": 1, "c": 1, "v": 3, "l": null}' DEFAULT UNSET;
SELECT * FROM t;
----
k int | c int | s int | Big text | l list<int> | v int
1 | 1 | 5 | 'x' | null | 3
(1 row)

INSERT INTO t JSON '{"k": "1", "c": "1", "v": "4"}' DEFAULT NULL;
SELECT * FROM t;
----
k int | c int | s int | Big text | l list<int> | v int
1 | 1 | null | null | null | 4
(1 row)

INSERT INTO t JSON $${"k": 2, "c": 1, "v": 1}$$ USING TTL 60 AND TIMESTAMP 7;
SELECT ttl(v), writetime(v) FROM t WHERE k = 2;
----
ttl(v) int | writetime(v) bigint
60 | 7
(1 row)

INSERT INTO t JSON '{"k": 2, "c": 2}' IF NOT EXISTS;
----
[applied] boolean
true
(1 row)

INSERT INTO t JSON '{"k": 2, "c": 1}' DEFAULT UNSET IF NOT EXISTS;
----
[applied] boolean | k int | c int | s int | Big text | l list<int> | v int
false | 2 | 1 | null | null | null | 1
(1 row)

# The whole primary key is needed, even for a static column.
INSERT INTO t JSON '{"k": 1, "s": 1}';
----
error Invalid (0x2200): Invalid null value in condition for column c

INSERT INTO t JSON '{"k": 1, "s": 1}' DEFAULT UNSET;
----
error Invalid (0x2200): Invalid unset value for column c

INSERT INTO t JSON '{"c": 1}';
----
error Invalid (0x2200): Invalid null value in condition for column k

INSERT INTO t JSON '{"c": 1}' DEFAULT UNSET;
----
error Invalid (0x2200): Invalid unset value for column k

INSERT INTO t JSON '{"k": null, "c": 1}';
----
error Invalid (0x2200): Invalid null value in condition for column k

INSERT INTO t JSON '{}';
----
error Invalid (0x2200): Invalid null value in condition for column k

# Unknown columns and bad values.
INSERT INTO t JSON '{"k": 1, "c": 1, "x": 1}';
----
error Invalid (0x2200): JSON values map contains unrecognized column: x

INSERT INTO t JSON '{"k": 1, "c": 1, "Big": "x"}';
----
error Invalid (0x2200): JSON values map contains unrecognized column: big

INSERT INTO t JSON '{"k": 1, "c": 1, "\"X\"": null}';
----
error Invalid (0x2200): JSON values map contains unrecognized column: X

INSERT INTO t JSON '{"k": 1, "c": 1, "v": "a"}';
----
error Invalid (0x2200): Error decoding JSON value for v: Unable to make int from 'a'

INSERT INTO t JSON '{"k": 1, "c": 1, "v": 1.5}';
----
error Invalid (0x2200): Error decoding JSON value for v: Expected an int value, but got a Double: 1.5

INSERT INTO t JSON '{"k": 1, "c": 1, "l": [1, null]}';
----
error Invalid (0x2200): Error decoding JSON value for l: Invalid null element in list

INSERT INTO t JSON 'null';
----
error Invalid (0x2200): Got null for INSERT JSON values

# The last of two equal names counts.
INSERT INTO t JSON '{"k": 3, "c": 1, "v": 1, "v": 2}';
INSERT INTO t JSON '{"k": 3, "c": 2, "\"v\"": 1}';
SELECT c, v FROM t WHERE k = 3;
----
c int | v int
1 | 2
2 | 1
(2 rows)

@bind '{"k": 4, "c": 1, "v": 1}'
@bind '{"k": 4, "c": 2, "x": 1}'
@bind '{"k": 4}'
@bind null
INSERT INTO t JSON ?;
----
prepared ([json] text)
ok
error Invalid (0x2200): JSON values map contains unrecognized column: x
error Invalid (0x2200): Invalid null value in condition for column c
error Invalid (0x2200): Got null for INSERT JSON values

@bind '{"k": 4, "c": 1, "s": 9}', 10
@bind '{"k": 4}', 10
INSERT INTO t JSON :row DEFAULT UNSET USING TTL ?;
----
prepared (row text, [ttl] int)
ok
error Invalid (0x2200): Invalid unset value for column c

SELECT * FROM t WHERE k = 4;
----
k int | c int | s int | Big text | l list<int> | v int
4 | 1 | 9 | null | null | 1
(1 row)
