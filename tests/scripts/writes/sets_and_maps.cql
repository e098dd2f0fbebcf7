# Operations on sets and maps.

CREATE TABLE t (k int PRIMARY KEY, s set<int>, m map<text, int>, fs frozen<set<int>>, fm frozen<map<text, int>>);
----
created table ks.t

INSERT INTO t (k, s, m, fs, fm) VALUES (1, {3, -1, 3}, {'b': 3, 'a': 2}, {3, -1, 3}, {'b': 3, 'a': 2});
SELECT * FROM t;
----
k int | fm map<text, int> | fs set<int> | m map<text, int> | s set<int>
1 | {'a': 2, 'b': 3} | {-1, 3} | {'a': 2, 'b': 3} | {-1, 3}
(1 row)

UPDATE t SET s = s + {2}, s -= {3, 9}, m += {'c': 4, 'a': 0}, m = m - {'b', 'z'}, m[''] = 5 WHERE k = 1;
SELECT s, m FROM t;
----
s set<int> | m map<text, int>
{-1, 2} | {'': 5, 'a': 0, 'c': 4}
(1 row)

DELETE s[2], m['a'], m['z'] FROM t WHERE k = 1;
UPDATE t SET m['c'] = null WHERE k = 1;
UPDATE t SET s = s + {}, s = s - {}, m = m + {}, m = m - {} WHERE k = 1;
UPDATE t SET s = s + null, s = s - null, m = m + null, m = m - null WHERE k = 1;
SELECT s, m FROM t;
----
s set<int> | m map<text, int>
{-1} | {'': 5}
(1 row)

# Within a statement all share a timestamp: removal wins, and then the larger value.
UPDATE t SET s = s - {7}, s = s + {7, 8}, m['x'] = 2, m['x'] = 1 WHERE k = 1;
SELECT s, m FROM t;
----
s set<int> | m map<text, int>
{-1, 8} | {'': 5, 'x': 2}
(1 row)

# An empty collection is null, unless it is frozen. It does not keep a row alive.
UPDATE t SET s = {}, m = {}, fs = {}, fm = {} WHERE k = 1;
UPDATE t SET s = {1} WHERE k = 2;
UPDATE t SET s = s - {1} WHERE k = 2;
SELECT * FROM t;
----
k int | fm map<text, int> | fs set<int> | m map<text, int> | s set<int>
1 | {} | {} | null | null
(1 row)

# Refusals.
UPDATE t SET s = {1, null} WHERE k = 1;
----
error Invalid (0x2200): null is not supported inside collections

UPDATE t SET s = s - {null} WHERE k = 1;
----
error Invalid (0x2200): null is not supported inside collections

UPDATE t SET m = {'a': null} WHERE k = 1;
----
error Invalid (0x2200): null is not supported inside collections

UPDATE t SET m = m + {null: 1} WHERE k = 1;
----
error Invalid (0x2200): Value for a map addition has to be a map, but was: '{NULL: 1}'

UPDATE t SET m[null] = 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid null map key

DELETE m[null] FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid null map key

DELETE s[null] FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid null set element

UPDATE t SET s[1] = 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (s[1] = 1) for set column s

UPDATE t SET s = {1} + s WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (s = {1} - s) for non list column s

UPDATE t SET s = [1] + s WHERE k = 1;
----
error Invalid (0x2200): Unexpected receiver type 'set<int>'; only list and vector are expected

UPDATE t SET m = {'a': 1} + m WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (m = {'a': 1} - m) for non list column m

UPDATE t SET s = s + [1] WHERE k = 1;
----
error Invalid (0x2200): Unexpected receiver type 'set<int>'; only list and vector are expected

UPDATE t SET s = s + 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "s" of type set<int>

UPDATE t SET s = {1: 1} WHERE k = 1;
----
error Invalid (0x2200): Invalid map literal for s of type set<int>

UPDATE t SET s = {'a'} WHERE k = 1;
----
error Invalid (0x2200): Invalid set literal for s: value 'a' is not of type int

UPDATE t SET m = m + {'a'} WHERE k = 1;
----
error Invalid (0x2200): Value for a map addition has to be a map, but was: '{'a'}'

UPDATE t SET m = m - {'a': 1} WHERE k = 1;
----
error Invalid (0x2200): Value for a map substraction has to be a set, but was: '{'a': 1}'

UPDATE t SET m = m - {1} WHERE k = 1;
----
error Invalid (0x2200): Value for a map substraction has to be a set, but was: '{1}'

UPDATE t SET m = m - ['a'] WHERE k = 1;
----
error Invalid (0x2200): Value for a map substraction has to be a set, but was: '['a']'

UPDATE t SET m = m - 'a' WHERE k = 1;
----
error Invalid (0x2200): Value for a map substraction has to be a set, but was: ''a''

UPDATE t SET m = {1: 1} WHERE k = 1;
----
error Invalid (0x2200): Invalid map literal for m: key 1 is not of type text

UPDATE t SET m = {'a': 'b'} WHERE k = 1;
----
error Invalid (0x2200): Invalid map literal for m: value 'b' is not of type int

UPDATE t SET m[1] = 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "key(m)" of type text

UPDATE t SET m['a'] = 'b' WHERE k = 1;
----
error Invalid (0x2200): Invalid STRING constant (b) for "value(m)" of type int

UPDATE t SET m.a = 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (m.a = 1) for non-UDT column m

DELETE m[1] FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "key(m)" of type text

DELETE s['a'] FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid STRING constant (a) for "value(s)" of type int

DELETE m.a FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid field deletion operation for non-UDT column m

UPDATE t SET fs = fs + {1} WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (fs = fs + {1}) for frozen collection column fs

UPDATE t SET fm = fm - {'a'} WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (fm = fm - {'a'}) for frozen collection column fm

UPDATE t SET fm['a'] = 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (fm['a'] = 1) for frozen collection column fm

DELETE fm['a'] FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid deletion operation for frozen collection column fm

# Bound collections are sorted and lose their repeats, frozen or not.
@bind {3, 1, 3}, {'b': 1, 'a': 2, 'b': 3}, {3, 1, 3}, {'b': 1, 'a': 2, 'b': 3}
@bind unset, unset, unset, unset
@bind {1, null}, unset, unset, unset
@bind unset, {'a': null}, unset, unset
UPDATE t SET s = ?, m = ?, fs = ?, fm = ? WHERE k = 3;
----
prepared (s set<int>, m map<text, int>, fs set<int>, fm map<text, int>)
ok
ok
error Invalid (0x2200): Null value read when not allowed
error Invalid (0x2200): Null value read when not allowed

@bind {5}, {1}, {'c': 1}, {'a'}
@bind null, null, null, null
@bind unset, unset, unset, unset
UPDATE t SET s += ?, s -= ?, m += ?, m -= ? WHERE k = 3;
----
prepared (s set<int>, s set<int>, m map<text, int>, m set<text>)
ok
ok
ok

@bind 'd', 4
@bind 'c', unset
@bind 'b', null
@bind 'e', empty
@bind null, 1
@bind unset, 1
UPDATE t SET m[?] = ? WHERE k = 3;
----
prepared (key(m) text, value(m) int)
ok
ok
ok
ok
error Invalid (0x2200): Invalid null map key
error Invalid (0x2200): Invalid unset map key

@bind 'd', 5
@bind unset, 5
@bind 'd', unset
DELETE m[?], s[?] FROM t WHERE k = 3;
----
prepared (key(m) text, value(s) int)
ok
error Invalid (0x2200): Invalid unset map key
ok

@bind 6, 'f', 6
@bind unset, 'f', 6
@bind 6, unset, 6
@bind 6, 'f', unset
UPDATE t SET s += {?}, m += {?: ?} WHERE k = 3;
----
error Invalid (0x2200): Invalid set literal for s: bind variables are not supported inside collection literals

SELECT * FROM t WHERE k = 3;
----
k int | fm map<text, int> | fs set<int> | m map<text, int> | s set<int>
3 | {'a': 2, 'b': 3} | {1, 3} | {'c': 1, 'e': empty} | {3}
(1 row)

# Elements that compare equal are one element. (Which of two in one literal stays is left to chance.)
CREATE TABLE d (k int PRIMARY KEY, s set<decimal>, m map<decimal, int>);
----
created table ks.d

UPDATE d SET s = {1.0, 2}, m = {1.0: 2} WHERE k = 1;
SELECT * FROM d;
----
k int | m map<decimal, int> | s set<decimal>
1 | {1.0: 2} | {1.0, 2}
(1 row)

UPDATE d SET s = s - {2.00}, m[1] = 3 WHERE k = 1;
SELECT * FROM d;
----
k int | m map<decimal, int> | s set<decimal>
1 | {1: 3} | {1.0}
(1 row)
