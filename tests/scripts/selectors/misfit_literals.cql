CREATE TYPE u (a int, b int);
----
created type ks.u

CREATE TABLE t (k int PRIMARY KEY, z frozen<u>, m map<int, frozen<map<int, int>>>);
----
created table ks.t

# Two or more items in parentheses are the fields of a user type. One is only in parentheses.
INSERT INTO t (k, z) VALUES (1, {a: 1});
SELECT (u) (k, 2), ((u) (1, 2)).b, (u) (z) FROM t;
----
(ks.u)(k, 2) u{a int, b int} | ((ks.u)(1, 2)).b int | (ks.u)(z) u{a int, b int}
{a: 1, b: 2} | 2 | {a: 1, b: null}
(1 row)

SELECT (u) (1) FROM t;
----
error Invalid (0x2200): Cannot assign value (ks.u)(1) to (ks.u)(1) of type frozen<u>

SELECT (vector<int, 2>) [1] FROM t WHERE k = 2;
----
error Invalid (0x2200): Unable to create a vector selector of type vector<int, 2> from 1 elements

SELECT (vector<int, 2>) [k] FROM t WHERE k = 2;
----
(vector<int, 2>)[k] vector<int, 2>
(0 rows)

# The innermost literal with a marker is named.
@prepare
UPDATE t SET m = {?: {1: ?}} WHERE k = 1;
----
error Invalid (0x2200): Invalid map literal for value(m): bind variables are not supported inside collection literals
