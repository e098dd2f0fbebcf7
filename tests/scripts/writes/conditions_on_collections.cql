# Conditions on collections, their elements, and fields.

CREATE TYPE point (x int, y int);
----
created type ks.point

CREATE TABLE t (k int PRIMARY KEY, v int, l list<int>, s set<int>, m map<text, int>, fl frozen<list<int>>, fs frozen<set<int>>, fm frozen<map<text, int>>, p point, fp frozen<point>, u tuple<int, int>);
----
created table ks.t

INSERT INTO t (k, l, s, m, fl, fs, fm, p, fp, u) VALUES (1, [1, 2], {1, 2}, {'a': 1}, [1, 2], {1, 2}, {'a': 1}, {x: 1}, {x: 1}, (1, 2));
INSERT INTO t (k) VALUES (2);
UPDATE t SET v = 1 WHERE k = 1 IF l = [1, 2] AND s = {2, 1} AND m = {'a': 1} AND p = {x: 1};
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF fl = [1, 2] AND fs = {2, 1} AND fm = {'a': 1} AND fp = {x: 1} AND u = (1, 2);
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF l > [1] AND l < [2] AND s >= {1, 2} AND m < {'a': 2} AND m > {'': 9} AND p < {x: 2};
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF fl > [1] AND fs < {2} AND fm <= {'b': 0} AND fp > {x: 0} AND u > (1);
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF l != [2, 1] AND s != null AND m IN ({'b': 1}, null, {'a': 1}) AND p IN ({x: 1});
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF l = [2, 1];
----
[applied] boolean | l list<int>
false | [1, 2]
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF p = {x: 1, y: 2};
----
[applied] boolean | p point{x int, y int}
false | {x: 1, y: null}
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF l > [];
----
error Invalid (0x2200): Invalid comparison with an empty list for operator ">"

UPDATE t SET v = 1 WHERE k = 1 IF s > {};
----
error Invalid (0x2200): Invalid comparison with an empty set for operator ">"

UPDATE t SET v = 1 WHERE k = 1 IF l > null;
----
error Invalid (0x2200): Invalid comparison with null for operator ">"

UPDATE t SET v = 1 WHERE k = 1 IF p > null;
----
error Invalid (0x2200): Invalid comparison with null for operator ">"

# A missing collection equals null and the empty one, unless it is frozen.
UPDATE t SET v = 1 WHERE k = 2 IF l = null AND s = null AND m = null AND p = null AND fl = null;
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 2 IF l = [] AND s = {} AND m = {};
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 2 IF fl = [];
----
[applied] boolean | fl list<int>
false | null
(1 row)

UPDATE t SET v = 1 WHERE k = 2 IF l != [];
----
[applied] boolean | l list<int>
false | null
(1 row)

UPDATE t SET v = 1 WHERE k = 2 IF l < [1];
----
[applied] boolean | l list<int>
false | null
(1 row)

UPDATE t SET v = 1 WHERE k = 2 IF s <= {1};
----
[applied] boolean | s set<int>
false | null
(1 row)

UPDATE t SET v = 1 WHERE k = 2 IF fl < [1];
----
[applied] boolean | fl list<int>
false | null
(1 row)

UPDATE t SET v = 1 WHERE k = 2 IF p < {x: 1};
----
[applied] boolean | p point{x int, y int}
false | null
(1 row)

UPDATE t SET v = 1 WHERE k = 2 IF p = {x: null};
----
[applied] boolean | p point{x int, y int}
false | null
(1 row)

UPDATE t SET v = 1 WHERE k = 2 IF l != [1] AND p != {x: 1};
----
[applied] boolean
true
(1 row)

# CONTAINS.
UPDATE t SET v = 1 WHERE k = 1 IF l CONTAINS 2 AND s CONTAINS 1 AND m CONTAINS 1 AND m CONTAINS KEY 'a';
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF fl CONTAINS 2 AND fs CONTAINS 1 AND fm CONTAINS 1 AND fm CONTAINS KEY 'a';
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF s CONTAINS 3;
----
[applied] boolean | s set<int>
false | {1, 2}
(1 row)

UPDATE t SET v = 1 WHERE k = 2 IF s CONTAINS 3;
----
[applied] boolean | s set<int>
false | null
(1 row)

UPDATE t SET v = 1 WHERE k = 2 IF fs CONTAINS 3;
----
[applied] boolean | fs set<int>
false | null
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF s CONTAINS null;
----
error Invalid (0x2200): Invalid comparison with null for operator "CONTAINS"

UPDATE t SET v = 1 WHERE k = 1 IF m CONTAINS KEY null;
----
error Invalid (0x2200): Invalid comparison with null for operator "CONTAINS KEY"

UPDATE t SET v = 1 WHERE k = 1 IF fl CONTAINS null;
----
error Invalid (0x2200): Invalid comparison with null for operator "CONTAINS"

UPDATE t SET v = 1 WHERE k = 1 IF l CONTAINS KEY 0;
----
error Invalid (0x2200): Cannot use CONTAINS KEY on non-map column l

UPDATE t SET v = 1 WHERE k = 1 IF s CONTAINS 'a';
----
error Invalid (0x2200): Invalid STRING constant (a) for "value(s)" of type int

UPDATE t SET v = 1 WHERE k = 1 IF p CONTAINS 1;
----
error Invalid (0x2200): Cannot use CONTAINS on non-collection column p

# Elements and fields. A failure shows the whole column.
UPDATE t SET v = 1 WHERE k = 1 IF l[0] = 1 AND l[1] > 1 AND l[2] = null AND m['a'] IN (1, 2) AND m['b'] != 1;
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF fl[1] = 2 AND fl[9] = null AND fm['a'] >= 1 AND fm['b'] = null;
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF p.x = 1 AND p.y = null AND fp.x IN (1) AND fp.y != 1;
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 2 IF l[0] = null AND fl[0] = null AND m['a'] = null AND p.x = null AND fp.x = null;
----
[applied] boolean
true
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF m['a'] = 2 AND m['b'] = 2 AND p.x = 1;
----
[applied] boolean | m map<text, int> | p point{x int, y int}
false | {'a': 1} | {x: 1, y: null}
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF l[5] < 1;
----
[applied] boolean | l list<int>
false | [1, 2]
(1 row)

UPDATE t SET v = 1 WHERE k = 1 IF l[-1] = 1;
----
error Invalid (0x2200): Invalid negative list index -1

UPDATE t SET v = 1 WHERE k = 1 IF l[null] = 1;
----
error Invalid (0x2200): Invalid null value for list element access

UPDATE t SET v = 1 WHERE k = 1 IF m[null] = 1;
----
error Invalid (0x2200): Invalid null value for map element access

UPDATE t SET v = 1 WHERE k = 1 IF m['a'] > null;
----
error Invalid (0x2200): Invalid comparison with null for operator ">"

UPDATE t SET v = 1 WHERE k = 1 IF l['a'] = 1;
----
error Invalid (0x2200): Invalid STRING constant (a) for "idx(l)" of type int

UPDATE t SET v = 1 WHERE k = 1 IF m['a'] = 'b';
----
error Invalid (0x2200): Invalid STRING constant (b) for "value(m)" of type int

UPDATE t SET v = 1 WHERE k = 1 IF s[1] = 1;
----
error Invalid (0x2200): Invalid element access syntax for set column s

UPDATE t SET v = 1 WHERE k = 1 IF u[0] = 1;
----
error Invalid (0x2200): Invalid element access syntax for non-collection column u

UPDATE t SET v = 1 WHERE k = 1 IF p.z = 1;
----
error Invalid (0x2200): Unknown field z for column p

UPDATE t SET v = 1 WHERE k = 1 IF p.x = 'a';
----
error Invalid (0x2200): Invalid STRING constant (a) for "p.x" of type int

UPDATE t SET v = 1 WHERE k = 1 IF m.a = 1;
----
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.db.marshal.MapType cannot be cast to class org.apache.cassandra.db.marshal.UserType (org.apache.cassandra.db.marshal.MapType and org.apache.cassandra.db.marshal.UserType are in unnamed module of loader 'app')

UPDATE t SET l[0] = 9, l = l + [3] WHERE k = 1 IF l[0] = 1;
----
[applied] boolean
true
(1 row)

UPDATE t SET l[7] = 9 WHERE k = 1 IF l[0] = 1;
----
[applied] boolean | l list<int>
false | [9, 2, 3]
(1 row)

UPDATE t SET l[7] = 9 WHERE k = 1 IF l[0] = 9;
----
error Invalid (0x2200): List index 7 out of bound, list has size 3

SELECT l FROM t WHERE k = 1;
----
l list<int>
[9, 2, 3]
(1 row)

@prepare
UPDATE t SET v = 1 WHERE k = 1 IF l[?] = ? AND m[?] IN ? AND p.x > ? AND s CONTAINS ? AND m CONTAINS KEY ? AND l IN ?;
----
prepared (idx(l) int, value(l) int, key(m) text, in(value(m)) list<int>, p.x int, value(s) int, key(m) text, in(l) list<list<int>>)

@bind 'a', 1
@bind unset, 1
@bind 'a', unset
UPDATE t SET v = 1 WHERE k = 1 IF m[?] = ?;
----
prepared (key(m) text, value(m) int)
[applied] boolean
true
(1 row)
[applied] boolean | m map<text, int>
false | {'a': 1}
(1 row)
error Invalid (0x2200): Invalid 'unset' value in condition

@bind {1, 2}
@bind {}
@bind unset
UPDATE t SET v = 1 WHERE k = 1 IF s = ?;
----
prepared (s set<int>)
[applied] boolean
true
(1 row)
[applied] boolean | s set<int>
false | {1, 2}
(1 row)
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.cql3.Constants$Value cannot be cast to class org.apache.cassandra.cql3.Sets$Value (org.apache.cassandra.cql3.Constants$Value and org.apache.cassandra.cql3.Sets$Value are in unnamed module of loader 'app')

# A map's values are compared as if they had the type of its keys.
CREATE TABLE misread (k int PRIMARY KEY, v int, t map<text, int>, i map<int, text>, u map<uuid, int>, y map<tinyint, int>,
    d map<double, int>, f frozen<map<decimal, decimal>>, l list<duration>);
----
created table ks.misread

INSERT INTO misread (k, t, i, u, y, d, f)
    VALUES (1, {'a': -1}, {1: 'é'}, {00000000-0000-0000-0000-000000000000: 1}, {1: 1}, {1: 1}, {1.0: 1.0});
UPDATE misread SET v = 1 WHERE k = 1 IF t['a'] < 0;
----
[applied] boolean | t map<text, int>
false | {'a': -1}
(1 row)

UPDATE misread SET v = 1 WHERE k = 1 IF i[1] > 'a';
----
[applied] boolean | i map<int, text>
false | {1: 'é'}
(1 row)

UPDATE misread SET v = 1 WHERE k = 1 IF u[00000000-0000-0000-0000-000000000000] = 2;
----
[applied] boolean
true
(1 row)

UPDATE misread SET v = 1 WHERE k = 1 IF y[1] = 2;
----
[applied] boolean
true
(1 row)

UPDATE misread SET v = 1 WHERE k = 1 IF d[1] = 1;
----
error Server (0x0000): java.lang.IndexOutOfBoundsException

# A frozen map is searched by bytes.
UPDATE misread SET v = 1 WHERE k = 1 IF f CONTAINS KEY 1;
----
[applied] boolean | f map<decimal, decimal>
false | {1.0: 1.0}
(1 row)

UPDATE misread SET v = 1 WHERE k = 1 IF l > [1d];
----
error Invalid (0x2200): Slice conditions are not supported on collections containing durations
