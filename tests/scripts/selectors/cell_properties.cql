# writetime, maxwritetime and ttl. A value of many cells gives a list.

CREATE TYPE pair (x int, y text);
----
created type ks.pair

CREATE TABLE t (k int PRIMARY KEY, i int, tx text, l list<int>, s set<int>, m map<int, text>, fl frozen<list<int>>,
  fm frozen<map<int, text>>, tu tuple<int, text>, u pair, fu frozen<pair>, v vector<float, 2>,
  mu map<text, frozen<pair>>, n int);
----
created table ks.t

INSERT INTO t (k, i, tx, l, s, m, fl, fm, tu, u, fu, v, mu) VALUES (1, 7, 'hé', [3, 1, 2], {1, 2, 3},
  {1: 'a', 2: 'b'}, [3, 1], {1: 'a'}, (1, 'x'), {x: 1, y: 'y'}, {x: 2}, [1, 2], {'k': {x: 1}}) USING TIMESTAMP 5;
UPDATE t USING TIMESTAMP 9 AND TTL 100 SET m[2] = 'c', l = l + [4], tx = 'b', fm = {1: 'a', 2: 'b'} WHERE k = 1;
UPDATE t USING TIMESTAMP 8 SET u.x = null WHERE k = 1;
@clock +10
SELECT writetime(i), ttl(i), maxwritetime(i), writetime(tx), ttl(tx), writetime(n), ttl(n), maxwritetime(n) FROM t WHERE k = 1;
----
writetime(i) bigint | ttl(i) int | maxwritetime(i) bigint | writetime(tx) bigint | ttl(tx) int | writetime(n) bigint | ttl(n) int | maxwritetime(n) bigint
5 | null | 5 | 9 | 90 | null | null | null
(1 row)

SELECT writetime(l), ttl(l), writetime(m), ttl(m), maxwritetime(m), writetime(s) FROM t WHERE k = 1;
----
writetime(l) list<bigint> | ttl(l) list<int> | writetime(m) list<bigint> | ttl(m) list<int> | maxwritetime(m) bigint | writetime(s) list<bigint>
[5, 5, 5, 9] | [null, null, null, 90] | [5, 9] | [null, 90] | 9 | [5, 5, 5]
(1 row)

SELECT writetime(fl), writetime(tu), writetime(v), ttl(fm), maxwritetime(fm), writetime(fu) FROM t WHERE k = 1;
----
writetime(fl) bigint | writetime(tu) bigint | writetime(v) bigint | ttl(fm) int | maxwritetime(fm) bigint | writetime(fu) bigint
5 | 5 | 5 | 90 | 9 | 5
(1 row)

SELECT writetime(u), ttl(u), maxwritetime(u), writetime(u.x), writetime(u.y), writetime(fu.x), writetime(fu.y) FROM t WHERE k = 1;
----
writetime(u) list<bigint> | ttl(u) list<int> | maxwritetime(u) bigint | writetime(u.x) bigint | writetime(u.y) bigint | writetime(fu.x) bigint | writetime(fu.y) bigint
[null, 5] | [null, null] | 5 | null | 5 | 5 | null
(1 row)

SELECT writetime(m[1]), ttl(m[2]), writetime(m[9]), writetime(s[1]), writetime(fm[1]), writetime(fm[9]), writetime(mu['k'].x), writetime(mu['k'].y) FROM t WHERE k = 1;
----
writetime(m[1]) bigint | ttl(m[2]) int | writetime(m[9]) bigint | writetime(s[1]) bigint | writetime(fm[1]) bigint | writetime(fm[9]) bigint | writetime(mu['k'].x) bigint | writetime(mu['k'].y) bigint
5 | 90 | null | 5 | 9 | null | 5 | null
(1 row)

SELECT writetime(m[2..]), ttl(m[..2]), maxwritetime(m[..1]), writetime(fm[1..2]) FROM t WHERE k = 1;
----
writetime(m[2..]) list<bigint> | ttl(m[..2]) list<int> | maxwritetime(m[..1]) bigint | writetime(fm[1..2]) bigint
[9] | [null, 90] | 5 | 9
(1 row)

SELECT writetime(s[8..9]), maxwritetime(s[8..9]), writetime(fm[8..9]) FROM t WHERE k = 1;
----
writetime(s[8..9]) list<bigint> | maxwritetime(s[8..9]) bigint | writetime(fm[8..9]) bigint
null | null | null
(1 row)

SELECT writetime(i) + 1, max(ttl(tx)), collection_max(writetime(m)), to_json(writetime(l)) AS a FROM t WHERE k = 1;
----
writetime(i) + 1 bigint | system.max(ttl(tx)) int | system.collection_max(writetime(m)) bigint | a text
6 | 90 | 9 | '[5, 5, 5, 9]'
(1 row)

UPDATE t USING TIMESTAMP 10 SET u = {x: 1}, l = null WHERE k = 1;
SELECT writetime(u), ttl(u), writetime(l), maxwritetime(l) FROM t WHERE k = 1;
----
writetime(u) list<bigint> | ttl(u) list<int> | writetime(l) list<bigint> | maxwritetime(l) bigint
[10, null] | [null, null] | null | null
(1 row)

SELECT writetime(k) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot use selection function writetime on PRIMARY KEY part k

SELECT ttl(k) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot use selection function ttl on PRIMARY KEY part k

SELECT maxwritetime(k) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot use selection function maxwritetime on PRIMARY KEY part k

SELECT writetime(nope) FROM t WHERE k = 1;
----
error Invalid (0x2200): Undefined column name nope in table ks.t

SELECT writetime(l[0]) FROM t WHERE k = 1;
----
error Invalid (0x2200): Element selection is only allowed on sets and maps, but l is a list

SELECT writetime(m)[1] FROM t WHERE k = 1;
----
error Invalid (0x2200): Element selection is only allowed on sets and maps, but writetime(m) is a list

@prepare
SELECT writetime(m[?]) FROM t WHERE k = 1;
----
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.cql3.Constants$Marker cannot be cast to class org.apache.cassandra.cql3.Term$Terminal (org.apache.cassandra.cql3.Constants$Marker and org.apache.cassandra.cql3.Term$Terminal are in unnamed module of loader 'app')

SELECT ttl(m[1 + 1..]) FROM t WHERE k = 1;
----
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.cql3.functions.FunctionCall cannot be cast to class org.apache.cassandra.cql3.Term$Terminal (org.apache.cassandra.cql3.functions.FunctionCall and org.apache.cassandra.cql3.Term$Terminal are in unnamed module of loader 'app')

@bind 1
SELECT writetime(fm[?]), writetime(m[(int)1]) FROM t WHERE k = 1;
----
prepared (key(fm) int)
returns (writetime(fm[?]) bigint, writetime(m[(int)1]) bigint)
writetime(fm[?]) bigint | writetime(m[(int)1]) bigint
9 | 5
(1 row)

CREATE TABLE shared (k int, c int, st int STATIC, sm set<int> STATIC, PRIMARY KEY (k, c));
----
created table ks.shared

INSERT INTO shared (k, st, sm) VALUES (1, 1, {1}) USING TIMESTAMP 3 AND TTL 50;
SELECT writetime(st), ttl(st), ttl(sm) FROM shared;
----
writetime(st) bigint | ttl(st) int | ttl(sm) list<int>
3 | 50 | [50]
(1 row)

SELECT ttl(c) FROM shared;
----
error Invalid (0x2200): Cannot use selection function ttl on PRIMARY KEY part c
