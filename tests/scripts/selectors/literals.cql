# Literals and type hints as selectors. A literal needs a type from somewhere.

CREATE TYPE pair (x int, y text);
----
created type ks.pair

CREATE TABLE t (k int PRIMARY KEY, i int, f float, tx text, du duration, l list<int>, m map<int, text>,
  fl frozen<list<int>>, u pair, fu frozen<pair>, n int, "Q" int);
----
created table ks.t

INSERT INTO t (k, i, f, tx, du, l, m, fl, u, fu, "Q") VALUES (1, 7, 1.5, 'hé', 1mo2d3h, [3, 1, 2], {1: 'a', 2: 'b'},
  [3, 1], {x: 1, y: 'y'}, {x: 2}, 5) USING TIMESTAMP 5;
SELECT 1 FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term 1 in selection clause (try using a cast to force a type)

SELECT null FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term NULL in selection clause (try using a cast to force a type)

@prepare
SELECT ? FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term ? in selection clause (try using a cast to force a type)

SELECT [1] FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term [1] in selection clause (try using a cast to force a type)

SELECT {1} FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term {1} in selection clause (try using a cast to force a type)

SELECT {} FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term {} in selection clause (try using a cast to force a type)

SELECT {1: 2} FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term {1: 2} in selection clause (try using a cast to force a type)

SELECT (1, 2) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term (1, 2) in selection clause (try using a cast to force a type)

SELECT (i) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term (i) in selection clause (try using a cast to force a type)

SELECT (i, 1) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term (i, 1) in selection clause (try using a cast to force a type)

SELECT {x: i} FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term {x: i} in selection clause (try using a cast to force a type)

SELECT {abs(i): tx} FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term {system.abs(i): tx} in selection clause (try using a cast to force a type)

SELECT (int)1, (text)'a', (int)null, (int)i, (blob)i, (int)(1), (int)(1 + 1), (int)abs(1), (bigint)1 + 1, (i) + 1 FROM t WHERE k = 1;
----
(int)1 int | (text)'a' text | (int)NULL int | (int)i int | (blob)i blob | (int)(1) int | (int)(1 + 1) int | (int)system.abs(1) int | (bigint)1 + 1 bigint | (i) + 1 int
1 | 'a' | null | 7 | 0x00000007 | 1 | 2 | 1 | 2 | 8
(1 row)

SELECT (list<int>)[1, 2], (set<int>){}, (map<int, int>){}, (map<int, text>){1: 'a'}, (vector<float, 2>)[f, 1], (list<int>)[] FROM t WHERE k = 1;
----
(list<int>)[1, 2] list<int> | (set<int>){} set<int> | (map<int, int>){} map<int, int> | (map<int, text>){1: 'a'} map<int, text> | (vector<float, 2>)[f, 1] vector<float, 2> | (list<int>)[] list<int>
[1, 2] | {} | {} | {1: 'a'} | [1.5, 1.0] | []
(1 row)

SELECT (tuple<int, text>)(1, 'a'), (tuple<int>)(i), (tuple<int, text, int>)(i, tx), (pair){x: 1}, (frozen<pair>){y: tx}, (pair)fu FROM t WHERE k = 1;
----
(tuple<int, text>)(1, 'a') tuple<int, text> | (tuple<int>)(i) tuple<int> | (tuple<int, text, int>)(i, tx) tuple<int, text, int> | (ks.pair){x: 1} pair{x int, y text} | (frozen<ks.pair>){y: tx} pair{x int, y text} | (ks.pair)fu pair{x int, y text}
(1, 'a') | (7) | (7, 'hé') | {x: 1, y: null} | {x: null, y: 'hé'} | {x: 2, y: null}
(1 row)

SELECT [i, k], {i, k, i}, (i, tx), [1, i], {i, 1}, [i, n], (i, n), [fl], (l, u), (list<frozen<list<int>>>)[[1], fl] FROM t WHERE k = 1;
----
[i, k] list<int> | {i, k, i} set<int> | (i, tx) tuple<int, text> | [1, i] list<int> | {i, 1} set<int> | [i, n] list<int> | (i, n) tuple<int, int> | [fl] list<list<int>> | (l, u) tuple<list<int>, pair{x int, y text}> | (list<frozen<list<int>>>)[[1], fl] list<list<int>>
[7, 1] | {1, 7} | (7, 'hé') | [1, 7] | {1, 7} | [7, null] | (7, null) | [[3, 1]] | ([3, 1, 2], {x: 1, y: 'y'}) | [[1], [3, 1]]
(1 row)

SELECT (map<int, text>){i: tx, k: 'a', 2 + 3: 'b'}, (map<int, text>){i: null}, (list<int>)fl FROM t WHERE k = 1;
----
(map<int, text>){i: tx, k: 'a', 2 + 3: 'b'} map<int, text> | (map<int, text>){i: NULL} map<int, text> | (list<int>)fl list<int>
{1: 'a', 5: 'b', 7: 'hé'} | {7: null} | [3, 1]
(1 row)

@bind 1, 2, 3, 4, 'a'
@bind null, null, 3, null, null
SELECT (int)?, (list<int>)[?], (set<int>){?}, (pair){x: ?, y: :y} FROM t WHERE k = 1;
----
prepared ([selection] int, [selection] int, [selection] int, [selection] int, y text)
returns ((int)? int, (list<int>)[?] list<int>, (set<int>){?} set<int>, (ks.pair){x: ?, y: ?} pair{x int, y text})
(int)? int | (list<int>)[?] list<int> | (set<int>){?} set<int> | (ks.pair){x: ?, y: ?} pair{x int, y text}
1 | [2] | {3} | {x: 4, y: 'a'}
(1 row)
(int)? int | (list<int>)[?] list<int> | (set<int>){?} set<int> | (ks.pair){x: ?, y: ?} pair{x int, y text}
null | [null] | {3} | {x: null, y: null}
(1 row)

@bind unset
SELECT (int)? FROM t WHERE k = 1;
----
prepared ([selection] int)
returns ((int)? int)
(int)? int
empty
(1 row)

SELECT (int)'a' FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (int)'a' to (int)'a' of type int

SELECT (bigint)i FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (bigint)i to (bigint)i of type bigint

SELECT (bigint)(1 + 1) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (bigint)(1 + 1) to (bigint)(1 + 1) of type bigint

SELECT (tinyint)abs(1) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (tinyint)system.abs(1) to (tinyint)system.abs(1) of type tinyint

SELECT (list<int>)l FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (list<int>)l to (list<int>)l of type frozen<list<int>>

SELECT (pair)u FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (ks.pair)u to (ks.pair)u of type frozen<pair>

SELECT (list<text>)[i] FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (list<text>)[i] to (list<text>)[i] of type frozen<list<text>>

SELECT (list<int>)[i, 1.5] FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (list<int>)[i, 1.5] to (list<int>)[i, 1.5] of type frozen<list<int>>

SELECT (list<list<int>>)[[1]] FROM t WHERE k = 1;
----
error Invalid (0x2200): Non-frozen collections are not allowed inside collections: list<list<int>>

SELECT (int){i} FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (int){i} to (int){i} of type int

SELECT (int)[i] FROM t WHERE k = 1;
----
error Server (0x0000): java.lang.IllegalArgumentException: Unsupported target type: int

SELECT (int){i: i} FROM t WHERE k = 1;
----
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.db.marshal.Int32Type cannot be cast to class org.apache.cassandra.db.marshal.MapType (org.apache.cassandra.db.marshal.Int32Type and org.apache.cassandra.db.marshal.MapType are in unnamed module of loader 'app')

SELECT (int)(i, i) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (int)(i, i) to (int)(i, i) of type int

SELECT (tuple<int>)(i, i) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (tuple<int>)(i, i) to (tuple<int>)(i, i) of type frozen<tuple<int>>

SELECT (tuple<int, text>)(i, i) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (tuple<int, text>)(i, i) to (tuple<int, text>)(i, i) of type frozen<tuple<int, text>>

SELECT (pair){z: i} FROM t WHERE k = 1;
----
error Invalid (0x2200): Unknown field 'z' in value of user defined type pair

SELECT (pair){x: tx} FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (ks.pair){x: tx} to (ks.pair){x: tx} of type frozen<pair>

SELECT (map<int, text>){i: i} FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (map<int, text>){i: i} to (map<int, text>){i: i} of type frozen<map<int, text>>

SELECT (map<int, text>){nope: tx} FROM t WHERE k = 1;
----
error Invalid (0x2200): Undefined column name nope in table ks.t

SELECT (map<int, text>){n: tx} FROM t WHERE k = 1;
----
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.nio.ByteBuffer.remaining()" because "value" is null

SELECT {i, n} FROM t WHERE k = 1;
----
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.nio.ByteBuffer.remaining()" because "value" is null

SELECT {du} FROM t WHERE k = 1;
----
error Invalid (0x2200): Durations are not allowed inside sets: frozen<set<duration>>

SELECT (vector<float, 2>)[f, null] FROM t WHERE k = 1;
----
error Server (0x0000): org.apache.cassandra.serializers.MarshalException: Element at index 1 is null (expected type float); given [java.nio.HeapByteBuffer[pos=0 lim=4 cap=4], null]

# Names of result columns.
SELECT "Q", "Q" + 1, abs("Q"), writetime("Q"), i AS "X y", i AS Upper, i, i FROM t WHERE k = 1;
----
Q int | Q + 1 int | system.abs(Q) int | writetime(Q) bigint | X y int | upper int | i int | i int
5 | 6 | 5 | 5 | 7 | 7 | 7 | 7
(1 row)

SELECT nope FROM t WHERE k = 1;
----
error Invalid (0x2200): Undefined column name nope in table ks.t

# Of several errors, those of the WHERE clause come first, unless the table has a static column.
SELECT (int)'a', nope FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (int)'a' to (int)'a' of type int

SELECT nope FROM t WHERE other = 1;
----
error Invalid (0x2200): Undefined column name other in table ks.t

CREATE TABLE shared (k int, c int, st int STATIC, PRIMARY KEY (k, c));
----
created table ks.shared

SELECT c, nope FROM shared WHERE other = 1;
----
error Invalid (0x2200): Undefined column name nope in table ks.shared

SELECT st, c, nope FROM shared WHERE other = 1;
----
error Invalid (0x2200): Undefined column name other in table ks.shared

SELECT (int)'a' FROM shared WHERE other = 1;
----
error Invalid (0x2200): Undefined column name other in table ks.shared

SELECT tx + (abs(i), count(*), cast(i as text), - i, (int)1, m[1..], u.x, [i], "Q", ttl(i), {x: 1}, {i}, null, m[1 + 1]) FROM t WHERE k = 1;
----
error Invalid (0x2200): the '+' operation is not supported between tx and (system.abs(i), count, cast(i as text), -i, (int)1, m[1..], u.x, [i], Q, ttl(i), {x: 1}, {i}, NULL, m[system."_add"(1, 1)])
