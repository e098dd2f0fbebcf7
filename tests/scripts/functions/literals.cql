# Which literal suits which column, and the names that their markers get.

CREATE TYPE pair (x int, y text);
----
created type ks.pair

CREATE TABLE t (k int PRIMARY KEY, i int, b bigint, vi varint, tx text, a ascii, bl blob, ts timestamp, id uuid,
  l list<int>, s set<int>, m map<int, text>, fl frozen<list<int>>, fs frozen<set<int>>, fm frozen<map<int, text>>,
  tu tuple<int, text>, u pair, fu frozen<pair>, v vector<float, 2>, ll list<frozen<list<int>>>,
  mu map<text, frozen<pair>>);
----
created table ks.t

INSERT INTO t (k, i, b, vi, tx, a, bl, ts, id, l, s, m, fl, fs, fm, tu, u, fu, v, ll, mu) VALUES (1, 7, 8, 9, 'hé',
  'as', 0x01, '2020-03-04 05:06:07.089+0000', 123e4567-e89b-42d3-a456-426614174000, [3, 1, 2], {1, 2, 3},
  {1: 'a', 2: 'b'}, [3, 1], {1, 2}, {1: 'a'}, (1, 'x'), {x: 1, y: 'y'}, {x: 2}, [1, 2], [[1]], {'k': {x: 1}}) USING
  TIMESTAMP 5;
UPDATE t SET i = 'a' WHERE k = 9;
----
error Invalid (0x2200): Invalid STRING constant (a) for "i" of type int

UPDATE t SET i = [1] WHERE k = 9;
----
error Invalid (0x2200): Unexpected receiver type 'int'; only list and vector are expected

UPDATE t SET i = {1} WHERE k = 9;
----
error Invalid (0x2200): Invalid set literal for i of type int

UPDATE t SET i = {} WHERE k = 9;
----
error Invalid (0x2200): Invalid set literal for i of type int

UPDATE t SET i = {1: 2} WHERE k = 9;
----
error Invalid (0x2200): Invalid map literal for i of type int

UPDATE t SET i = (1, 2) WHERE k = 9;
----
error Invalid (0x2200): Invalid tuple type literal for i of type int

UPDATE t SET i = {x: 1} WHERE k = 9;
----
error Invalid (0x2200): Invalid user type literal for i of type int

UPDATE t SET i = ('a') WHERE k = 9;
----
error Invalid (0x2200): Invalid STRING constant (a) for "i" of type int

UPDATE t SET i = ((1)), l = ([1]), tu = (1), fm = {}, fs = {2, 1, 2}, m = {2: 'a', 1: 'b'}, fu = {y: 'b'}, v = [1, 2.5] WHERE k = 9;
SELECT i, l, tu, fm, fs, m, fu, v FROM t WHERE k = 9;
----
i int | l list<int> | tu tuple<int, text> | fm map<int, text> | fs set<int> | m map<int, text> | fu pair{x int, y text} | v vector<float, 2>
1 | [1] | (1) | {} | {1, 2} | {1: 'b', 2: 'a'} | {x: null, y: 'b'} | [1.0, 2.5]
(1 row)

@prepare
UPDATE t SET i = (?), tu = (?, ?), u = {x: ?, y: :named}, v = [?, ?] WHERE k = 9;
----
prepared (i int, tu[0] int, tu[1] text, u.x int, named text, value(v) float, value(v) float)

# Collections take no nulls and no markers, at any depth.
UPDATE t SET l = ['a'] WHERE k = 9;
----
error Invalid (0x2200): Invalid list literal for l: value 'a' is not of type int

UPDATE t SET l = [null] WHERE k = 9;
----
error Invalid (0x2200): null is not supported inside collections

@prepare
UPDATE t SET l = [?] WHERE k = 9;
----
error Invalid (0x2200): Invalid list literal for l: bind variables are not supported inside collection literals

@prepare
UPDATE t SET l = [(int)?] WHERE k = 9;
----
error Invalid (0x2200): Invalid list literal for l: bind variables are not supported inside collection literals

@prepare
UPDATE t SET l = [blob_as_int(?)] WHERE k = 9;
----
error Invalid (0x2200): Invalid list literal for l: bind variables are not supported inside collection literals

UPDATE t SET l = [blob_as_int(null)] WHERE k = 9;
----
error Invalid (0x2200): null is not supported inside collections

UPDATE t SET l = [now()] WHERE k = 9;
----
error Invalid (0x2200): Invalid list literal for l: value now() is not of type int

UPDATE t SET l = [[1]] WHERE k = 9;
----
error Invalid (0x2200): Unexpected receiver type 'int'; only list and vector are expected

UPDATE t SET l = [{1, 2}] WHERE k = 9;
----
error Invalid (0x2200): Invalid list literal for l: value {1, 2} is not of type int

UPDATE t SET l = [(1, 2)] WHERE k = 9;
----
error Invalid (0x2200): Invalid list literal for l: value (1, 2) is not of type int

UPDATE t SET l = [{x: 1, "B": 2}] WHERE k = 9;
----
error Invalid (0x2200): Invalid list literal for l: value {B: 2, x: 1} is not of type int

UPDATE t SET l = [1 + 1.5] WHERE k = 9;
----
error Invalid (0x2200): the '+' operation is not supported between 1 and 1.5

UPDATE t SET l = {} WHERE k = 9;
----
error Invalid (0x2200): Invalid set literal for l of type list<int>

UPDATE t SET l = 1 WHERE k = 9;
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "l" of type list<int>

UPDATE t SET ll = [['a']] WHERE k = 9;
----
error Invalid (0x2200): Invalid list literal for ll: value ['a'] is not of type frozen<list<int>>

@prepare
UPDATE t SET ll = [[?]] WHERE k = 9;
----
error Invalid (0x2200): Invalid list literal for value(ll): bind variables are not supported inside collection literals

UPDATE t SET s = {'a'} WHERE k = 9;
----
error Invalid (0x2200): Invalid set literal for s: value 'a' is not of type int

UPDATE t SET s = {null} WHERE k = 9;
----
error Invalid (0x2200): null is not supported inside collections

@prepare
UPDATE t SET s = {?} WHERE k = 9;
----
error Invalid (0x2200): Invalid set literal for s: bind variables are not supported inside collection literals

UPDATE t SET s = [1] WHERE k = 9;
----
error Invalid (0x2200): Unexpected receiver type 'set<int>'; only list and vector are expected

UPDATE t SET m = {'a': 'a'} WHERE k = 9;
----
error Invalid (0x2200): Invalid map literal for m: key 'a' is not of type int

UPDATE t SET m = {1: 1} WHERE k = 9;
----
error Invalid (0x2200): Invalid map literal for m: value 1 is not of type text

UPDATE t SET m = {1} WHERE k = 9;
----
error Invalid (0x2200): Invalid set literal for m of type map<int, text>

@prepare
UPDATE t SET m = {?: ?} WHERE k = 9;
----
error Invalid (0x2200): Invalid map literal for m: bind variables are not supported inside collection literals

UPDATE t SET m = {1: null} WHERE k = 9;
----
error Invalid (0x2200): null is not supported inside collections

@prepare
UPDATE t SET mu = {'a': {x: ?}} WHERE k = 9;
----
error Invalid (0x2200): Invalid map literal for mu: bind variables are not supported inside collection literals

UPDATE t SET l = [1 + 1, abs(-3)], s = {2 * 2, 1, 4}, m = {1 + 1: 'a' + 'b'}, mu = {'a': (1, 'b')} WHERE k = 9;
SELECT l, s, m, mu FROM t WHERE k = 9;
----
l list<int> | s set<int> | m map<int, text> | mu map<text, pair{x int, y text}>
[2, 3] | {1, 4} | {2: 'ab'} | {'a': {x: 1, y: 'b'}}
(1 row)

# Tuples, user types and vectors.
UPDATE t SET tu = (1, 2) WHERE k = 9;
----
error Invalid (0x2200): Invalid tuple literal for tu: component 1 is not of type text

UPDATE t SET tu = (1, 'a', 3) WHERE k = 9;
----
error Invalid (0x2200): Invalid tuple literal for tu: too many elements. Type frozen<tuple<int, text>> expects 2 but got 3

UPDATE t SET tu = ((1, 'a')) WHERE k = 9;
----
error Invalid (0x2200): Invalid tuple literal for tu: component 0 is not of type int

UPDATE t SET tu = {x: 1} WHERE k = 9;
----
error Invalid (0x2200): Invalid user type literal for tu of type frozen<tuple<int, text>>

UPDATE t SET tu = 1.5 WHERE k = 9;
----
error Invalid (0x2200): Unable to make int from '1.5'

UPDATE t SET tu = '1:a:b' WHERE k = 9;
----
error Invalid (0x2200): Invalid tuple literal: too many elements. Type frozen<tuple<int, text>> expects 2 but got 3

UPDATE t SET tu = '@:a\:b' WHERE k = 9;
SELECT tu FROM t WHERE k = 9;
----
tu tuple<int, text>
(null, 'a:b')
(1 row)

UPDATE t SET u = {x: 'x'} WHERE k = 9;
----
error Invalid (0x2200): Invalid user type literal for u: field x is not of type int

UPDATE t SET u = {z: 1} WHERE k = 9;
----
error Invalid (0x2200): Unknown field 'z' in value of user defined type pair

UPDATE t SET u = {} WHERE k = 9;
----
error Invalid (0x2200): Invalid set literal for u of type pair

UPDATE t SET u = 1 WHERE k = 9;
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "u" of type pair

UPDATE t SET fu = ({x: 1}) WHERE k = 9;
----
error Invalid (0x2200): Invalid tuple literal for fu: component 0 is not of type int

UPDATE t SET v = [1] WHERE k = 9;
----
error Invalid (0x2200): Invalid vector literal for v of type vector<float, 2>; expected 2 elements, but given 1

UPDATE t SET v = [] WHERE k = 9;
----
error Invalid (0x2200): Invalid vector literal for v of type vector<float, 2>; expected 2 elements, but given 0

UPDATE t SET v = [1, 'a'] WHERE k = 9;
----
error Invalid (0x2200): Invalid vector literal for v: value 'a' is not of type float

UPDATE t SET v = [1, null] WHERE k = 9;
----
error Invalid (0x2200): null is not supported inside vectors

UPDATE t SET v = 1 WHERE k = 9;
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "v" of type vector<float, 2>

@bind 1, null
@bind 1, unset
UPDATE t SET tu = (?, ?) WHERE k = 9;
----
prepared (tu[0] int, tu[1] text)
ok
error Invalid (0x2200): Invalid unset value for tuple field number 1

@bind 1, null
@bind 1, unset
UPDATE t SET fu = {x: ?, y: ?} WHERE k = 9;
----
prepared (fu.x int, fu.y text)
ok
error Invalid (0x2200): Invalid unset value for field 'y' of user defined type pair

@bind 3, 4
@bind 5, null
@bind 5, unset
UPDATE t SET v = [?, ?] WHERE k = 9;
----
prepared (value(v) float, value(v) float)
ok
error Invalid (0x2200): null is not supported inside vectors
error Invalid (0x2200): null is not supported inside vectors

@bind 1, unset
UPDATE t SET u = {x: ?, y: ?} WHERE k = 9;
----
prepared (u.x int, u.y text)
ok

SELECT tu, fu, v, u FROM t WHERE k = 9;
----
tu tuple<int, text> | fu pair{x int, y text} | v vector<float, 2> | u pair{x int, y text}
(1, null) | {x: 1, y: null} | [3.0, 4.0] | {x: 1, y: ''}
(1 row)

# A type hint must suit both the value and the column.
UPDATE t SET i = (text)'a' WHERE k = 9;
----
error Invalid (0x2200): Cannot assign value (text)'a' to i of type int

UPDATE t SET i = (int)'a' WHERE k = 9;
----
error Invalid (0x2200): Cannot cast value 'a' to type int

UPDATE t SET i = (bigint)1 WHERE k = 9;
----
error Invalid (0x2200): Cannot assign value (bigint)1 to i of type int

UPDATE t SET b = (int)1 WHERE k = 9;
----
error Invalid (0x2200): Cannot assign value (int)1 to b of type bigint

UPDATE t SET bl = (int)1 WHERE k = 9;
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "bl" of type blob

UPDATE t SET a = (text)'a' WHERE k = 9;
----
error Invalid (0x2200): Cannot assign value (text)'a' to a of type ascii

UPDATE t SET l = (frozen<list<int>>)[1] WHERE k = 9;
----
error Invalid (0x2200): Cannot assign value (frozen<list<int>>)[1] to l of type list<int>

UPDATE t SET fl = (list<int>)[1] WHERE k = 9;
----
error Invalid (0x2200): Cannot assign value (list<int>)[1] to fl of type frozen<list<int>>

UPDATE t SET l = (list<text>)['a'] WHERE k = 9;
----
error Invalid (0x2200): Cannot assign value (list<text>)['a'] to l of type list<int>

UPDATE t SET u = (nope){x: 1} WHERE k = 9;
----
error Invalid (0x2200): Unknown type ks.nope

UPDATE t SET i = (pair){x: 1} WHERE k = 9;
----
error Invalid (0x2200): Cannot assign value (ks.pair){x: 1} to i of type int

UPDATE t SET u = (pair)1 WHERE k = 9;
----
error Invalid (0x2200): Cannot cast value 1 to type ks.pair

UPDATE t SET vi = (int)1, tx = (ascii)'a', ts = (bigint)1, b = (timestamp)1, l = (list<int>)[1], u = (pair){x: 1}, i = (int)null WHERE k = 9;
SELECT vi, tx, ts, b, l, u, i FROM t WHERE k = 9;
----
vi varint | tx text | ts timestamp | b bigint | l list<int> | u pair{x int, y text} | i int
1 | 'a' | '1970-01-01T00:00:00.001Z' | 1 | [1] | {x: 1, y: null} | null
(1 row)

@prepare
UPDATE t SET id = (timeuuid)?, i = (int)? WHERE k = 9;
----
prepared (id uuid, i int)
