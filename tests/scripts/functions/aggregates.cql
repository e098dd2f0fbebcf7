# Aggregates leave out nulls. Sums and averages keep their argument's type.

CREATE TYPE pair (x int, y text);
----
created type ks.pair

CREATE TABLE t (k int PRIMARY KEY, i int, tx text, bo boolean, du duration, tid timeuuid, l list<int>,
  m map<int, text>, fu frozen<pair>, v vector<float, 2>);
----
created table ks.t

INSERT INTO t (k, i, tx, bo, du, tid, l, m, fu, v) VALUES (1, 7, 'hé', true, 1mo2d3h,
  50554d6e-29bb-11e5-b345-feff819cdc9f, [3, 1, 2], {1: 'a', 2: 'b'}, {x: 2}, [1, 2]) USING TIMESTAMP 5;
CREATE TABLE g (k int, c int, i int, ti tinyint, b bigint, vi varint, de decimal, f float, d double, tx text, PRIMARY KEY (k, c));
----
created table ks.g

INSERT INTO g (k, c, i, ti, b, vi, de, f, d, tx) VALUES (1, 1, 2147483647, 127, 9223372036854775807, -1, 1, 0.1, 1e16, 'b');
INSERT INTO g (k, c, i, ti, b, vi, de, f, d, tx) VALUES (1, 2, 2147483647, 127, 9223372036854775807, -2, 2, 0.2, 1, 'é');
INSERT INTO g (k, c, i, ti, b, vi, de, f, d, tx) VALUES (1, 3, 1, 1, 1, -2, 2.00, 16777216, 1, '');
INSERT INTO g (k, c, i) VALUES (1, 4, blob_as_int(0x));
INSERT INTO g (k, c) VALUES (1, 5);
SELECT count(*), count(1), count('a'), count(i), count(tx), count(null), count(1 + 1), system.count(1) FROM g WHERE k = 1;
----
count bigint | count bigint | count bigint | system.count(i) bigint | system.count(tx) bigint | system.count(NULL) bigint | system.count(1 + 1) bigint | count bigint
5 | 5 | 5 | 4 | 3 | 0 | 5 | 5
(1 row)

SELECT sum(i), sum(ti), sum(b), sum(vi), sum(de), sum(f), sum(d) FROM g WHERE k = 1;
----
system.sum(i) int | system.sum(ti) tinyint | system.sum(b) bigint | system.sum(vi) varint | system.sum(de) decimal | system.sum(f) float | system.sum(d) double
-1 | -1 | -1 | -5 | 5.00 | 16777216.0 | 1.0000000000000002e+16
(1 row)

SELECT avg(i), avg(ti), avg(b), avg(vi), avg(de), avg(f), avg(d) FROM g WHERE k = 1;
----
system.avg(i) int | system.avg(ti) tinyint | system.avg(b) bigint | system.avg(vi) varint | system.avg(de) decimal | system.avg(f) float | system.avg(d) double
1431655765 | 85 | 6148914691236517205 | -1 | 1.33 | 5592405.5 | 3333333333333334.0
(1 row)

SELECT min(i), max(i), min(tx), max(tx), max(de), min(vi), max(1), max([c, k]), min((c, tx)) FROM g WHERE k = 1;
----
system.min(i) int | system.max(i) int | system.min(tx) text | system.max(tx) text | system.max(de) decimal | system.min(vi) varint | system.max(1) int | system.max([c, k]) list<int> | system.min((c, tx)) tuple<int, text>
empty | 2147483647 | '' | 'é' | 2 | -2 | 1 | [5, 1] | (1, 'b')
(1 row)

SELECT c, tx, sum(c) + 1, abs(sum(- c)), sum(c + 1), sum(c) + c, [max(c)], max(c) - min(c), cast(sum(c) as text), avg(cast(c as double)) FROM g WHERE k = 1;
----
c int | tx text | system.sum(c) + 1 int | system.abs(system.sum(-c)) int | system.sum(c + 1) int | system.sum(c) + c int | [system.max(c)] list<int> | system.max(c) - system.min(c) int | cast(system.sum(c) as text) text | system.avg(cast(c as double)) double
1 | 'b' | 16 | 15 | 20 | 16 | [5] | 4 | '15' | 3.0
(1 row)

# With no rows there is still one result.
SELECT count(*), sum(i), avg(i), sum(de), avg(de), avg(f), avg(vi), min(i), k, i + 1, (int)1, to_json(i) AS a, writetime(i), [i], (i, k) FROM g WHERE k = 2;
----
count bigint | system.sum(i) int | system.avg(i) int | system.sum(de) decimal | system.avg(de) decimal | system.avg(f) float | system.avg(vi) varint | system.min(i) int | k int | i + 1 int | (int)1 int | a text | writetime(i) bigint | [i] list<int> | (i, k) tuple<int, int>
0 | 0 | 0 | 0 | 0 | 0.0 | 0 | null | null | null | 1 | 'null' | null | [null] | (null, null)
(1 row)

# Doubles that overflow, or are not numbers.
INSERT INTO g (k, c, d, f) VALUES (3, 1, 1.7e308, 3e38);
INSERT INTO g (k, c, d, f) VALUES (3, 2, 1.7e308, 3e38);
INSERT INTO g (k, c, d, f) VALUES (3, 3, 1e308, Infinity);
SELECT sum(d), avg(d), sum(f), avg(f) FROM g WHERE k = 3;
----
system.sum(d) double | system.avg(d) double | system.sum(f) float | system.avg(f) float
Infinity | 1.5e+308 | Infinity | Infinity
(1 row)

INSERT INTO g (k, c, d, f) VALUES (4, 1, NaN, -0.0);
INSERT INTO g (k, c, d, f) VALUES (4, 2, 1, 0.0);
SELECT sum(d), avg(d), min(d), max(d), min(f), max(f), sum(f) FROM g WHERE k = 4;
----
system.sum(d) double | system.avg(d) double | system.min(d) double | system.max(d) double | system.min(f) float | system.max(f) float | system.sum(f) float
NaN | NaN | 1.0 | NaN | -0.0 | 0.0 | 0.0
(1 row)

SELECT count(l), count(m[9]), max(l), max(fu).x, max(m)[1], min(v), max(du), max(bo), max(tid), to_timestamp(max(tid)), sum(writetime(i)) FROM t WHERE k = 1;
----
system.count(l) bigint | system.count(m[9]) bigint | system.max(l) list<int> | system.max(fu).x int | system.max(m)[1] text | system.min(v) vector<float, 2> | system.max(du) duration | system.max(bo) boolean | system.max(tid) 'org.apache.cassandra.db.marshal.LegacyTimeUUIDType' | system.to_timestamp(system.max(tid)) timestamp | system.sum(writetime(i)) bigint
1 | 0 | [3, 1, 2] | 2 | 'a' | [1.0, 2.0] | 1mo2d3h | true | 0x50554d6e29bb11e5b345feff819cdc9f | '2015-07-14T00:00:18.805Z' | 5
(1 row)

SELECT sum(sum(i)) FROM t WHERE k = 1;
----
error Invalid (0x2200): aggregate functions cannot be used as arguments of aggregate functions

SELECT sum(1 + count(*)) FROM t WHERE k = 1;
----
error Invalid (0x2200): aggregate functions cannot be used as arguments of aggregate functions

SELECT sum(tx) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid call to function sum, none of its type signatures match (known type signatures: system.sum : (bigint) -> bigint, system.sum : (counter) -> counter, system.sum : (decimal) -> decimal, system.sum : (double) -> double, system.sum : (float) -> float, system.sum : (int) -> int, system.sum : (smallint) -> smallint, system.sum : (tinyint) -> tinyint, system.sum : (varint) -> varint)

@prepare
SELECT max(?) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type of argument ? in call to function system.max(any): use type casts to disambiguate

SELECT max(i, i) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid number of arguments for function system.max(any)

SELECT count() FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid number of arguments in call to function system.count: 1 required but 0 provided

SELECT count((1)) FROM t WHERE k = 1;
----
error Invalid (0x2200): Type error: (1) cannot be passed as argument 0 of function system.count of type blob

@prepare
SELECT count(?) FROM t WHERE k = 1;
----
prepared ([selection] blob)
returns (system.count(?) bigint)
