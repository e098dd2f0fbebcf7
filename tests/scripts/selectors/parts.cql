# Fields, elements and slices.

CREATE TYPE pair (x int, y text);
----
created type ks.pair

CREATE TABLE t (k int PRIMARY KEY, i int, l list<int>, s set<int>, m map<int, text>, fs frozen<set<int>>,
  fm frozen<map<int, text>>, tu tuple<int, text>, u pair, fu frozen<pair>, mu map<text, frozen<pair>>);
----
created table ks.t

INSERT INTO t (k, i, l, s, m, fs, fm, tu, u, fu, mu) VALUES (1, 7, [3, 1, 2], {1, 2, 3}, {1: 'a', 2: 'b'}, {1, 2},
  {1: 'a'}, (1, 'x'), {x: 1, y: 'y'}, {x: 2}, {'k': {x: 1}}) USING TIMESTAMP 5;
SELECT u.x, fu.y, mu['k'], mu['k'].x, mu['z'].x, (u).x, ((pair){x: 1}).x FROM t WHERE k = 1;
----
u.x int | fu.y text | mu['k'] pair{x int, y text} | mu['k'].x int | mu['z'].x int | (u).x int | ((ks.pair){x: 1}).x int
1 | null | {x: 1, y: null} | 1 | null | 1 | 1
(1 row)

SELECT u.z FROM t WHERE k = 1;
----
error Invalid (0x2200): u of type pair has no field z

SELECT mu['k'].z FROM t WHERE k = 1;
----
error Invalid (0x2200): mu['k'] of type frozen<pair> has no field z

SELECT i.x FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid field selection: i of type int is not a user type

SELECT tu.x FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid field selection: tu of type frozen<tuple<int, text>> is not a user type

SELECT (i + 1).x FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid field selection: (i + 1) of type int is not a user type

SELECT m[1], m[9], s[1], s[9], fm[1], fm[9], fs[2], m[1 + 1], m[abs(-1)], m[(int)1] FROM t WHERE k = 1;
----
m[1] text | m[9] text | s[1] int | s[9] int | fm[1] text | fm[9] text | fs[2] int | m[system."_add"(1, 1)] text | m[abs(-1)] text | m[(int)1] text
'a' | null | 1 | null | 'a' | null | 2 | 'b' | 'a' | 'a'
(1 row)

SELECT m[1..2] FROM t WHERE k = 1;
----
m[1..2] map<int, text>
{1: 'a', 2: 'b'}
(1 row)

SELECT s[..2], s[2..], fs[1..1], fm[1..] FROM t WHERE k = 1;
----
s[..2] set<int> | s[2..] set<int> | fs[1..1] set<int> | fm[1..] map<int, text>
{1, 2} | {2, 3} | {1} | {1: 'a'}
(1 row)

SELECT m[5..6], fm[5..6], s[5..], fs[..0] FROM t WHERE k = 1;
----
m[5..6] map<int, text> | fm[5..6] map<int, text> | s[5..] set<int> | fs[..0] set<int>
null | {} | null | {}
(1 row)

SELECT m[2..1], fs[2..1] FROM t WHERE k = 1;
----
m[2..1] map<int, text> | fs[2..1] set<int>
null | {}
(1 row)

SELECT m, m[5..6], m[2..] FROM t WHERE k = 1;
----
m map<int, text> | m[5..6] map<int, text> | m[2..] map<int, text>
{1: 'a', 2: 'b'} | null | {2: 'b'}
(1 row)

SELECT map_keys(m)[1], {i, k}[1], m[1..2][2] FROM t WHERE k = 1;
----
system.map_keys(m)[1] int | {i, k}[1] int | m[1..2][2] text
1 | 1 | 'b'
(1 row)

@bind 1
@bind null
@bind unset
SELECT m[?] FROM t WHERE k = 1;
----
prepared (key(m) int)
returns (m[?] text)
m[?] text
'a'
(1 row)
error Invalid (0x2200): Invalid null value for element selection on m
error Invalid (0x2200): Invalid unset value for element selection on m

@bind 1, 2
@bind unset, 1
@bind 2, unset
@bind null, 2
SELECT s[?..?] FROM t WHERE k = 1;
----
prepared (value(s) int, value(s) int)
returns (s[?..?] set<int>)
s[?..?] set<int>
{1, 2}
(1 row)
s[?..?] set<int>
{1}
(1 row)
s[?..?] set<int>
{2, 3}
(1 row)
error Invalid (0x2200): Invalid null value for slice selection on s

SELECT l[0] FROM t WHERE k = 1;
----
error Invalid (0x2200): Element selection is only allowed on sets and maps, but l is a list

SELECT l[0..1] FROM t WHERE k = 1;
----
error Invalid (0x2200): Slice selection is only allowed on sets and maps, but l is a list

SELECT i[0] FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid element selection: i is of type int is not a collection

SELECT i[0..1] FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid slice selection: i of type int is not a collection

SELECT m[1][1] FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid element selection: m[1] is of type text is not a collection

SELECT m['a'] FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid STRING constant (a) for "key(m)" of type int

SELECT s['a'..] FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid STRING constant (a) for "value(s)" of type int

SELECT m[null] FROM t WHERE k = 1;
----
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.nio.ByteBuffer.remaining()" because "value" is null

SELECT {1, 2}[1] FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term {1, 2} in selection clause (try using a cast to force a type)

# Equal decimals are one key.
CREATE TABLE prices (k int PRIMARY KEY, p map<decimal, int>, q frozen<set<decimal>>);
----
created table ks.prices

INSERT INTO prices (k, p, q) VALUES (1, {1.0: 1, 10: 2}, {1.0, 10});
SELECT p[1.00], q[1] FROM prices;
----
p[1.00] int | q[1] decimal
1 | 1.0
(1 row)

SELECT p[2..1e1], q[..9] FROM prices;
----
p[2..1e1] map<decimal, int> | q[..9] set<decimal>
{10: 2} | {1.0}
(1 row)
