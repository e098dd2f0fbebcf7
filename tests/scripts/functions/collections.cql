# Functions of one collection, and of two vectors.

CREATE TABLE t (k int PRIMARY KEY, i int, ti tinyint, de decimal, f float, du duration, tid timeuuid, l list<int>,
  s set<int>, m map<int, text>, fl frozen<list<int>>, fs frozen<set<int>>, fm frozen<map<int, text>>,
  v vector<float, 2>, n int);
----
created table ks.t

INSERT INTO t (k, i, ti, de, f, du, tid, l, s, m, fl, fs, fm, v) VALUES (1, 7, 3, 1.50, 1.5, 1mo2d3h,
  50554d6e-29bb-11e5-b345-feff819cdc9f, [3, 1, 2], {1, 2, 3}, {1: 'a', 2: 'b'}, [3, 1], {1, 2}, {1: 'a'}, [1, 2])
  USING TIMESTAMP 5;
SELECT map_keys(m), map_values(m), map_keys(fm), collection_count(m), collection_count(l), collection_count(fs) FROM t WHERE k = 1;
----
system.map_keys(m) set<int> | system.map_values(m) list<text> | system.map_keys(fm) set<int> | system.collection_count(m) int | system.collection_count(l) int | system.collection_count(fs) int
{1, 2} | ['a', 'b'] | {1} | 2 | 3 | 2
(1 row)

SELECT collection_min(l), collection_max(s), collection_sum(l), collection_avg(fl), collection_max([tid]), collection_max([du]) FROM t WHERE k = 1;
----
system.collection_min(l) int | system.collection_max(s) int | system.collection_sum(l) int | system.collection_avg(fl) int | system.collection_max([tid]) timeuuid | system.collection_max([du]) duration
1 | 3 | 6 | 2 | 50554d6e-29bb-11e5-b345-feff819cdc9f | 1mo2d3h
(1 row)

SELECT collection_min((list<int>)[]), collection_sum((list<int>)[]), collection_avg((list<int>)[]), collection_count((list<int>)[]) FROM t WHERE k = 1;
----
system.collection_min((list<int>)[]) int | system.collection_sum((list<int>)[]) int | system.collection_avg((list<int>)[]) int | system.collection_count((list<int>)[]) int
null | 0 | 0 | 0
(1 row)

SELECT collection_count((list<int>)null), collection_sum((list<int>)null), map_keys((map<int, int>){}), map_keys((map<int, int>)null) FROM t WHERE k = 1;
----
system.collection_count((list<int>)NULL) int | system.collection_sum((list<int>)NULL) int | system.map_keys((map<int, int>){}) set<int> | system.map_keys((map<int, int>)NULL) set<int>
null | null | {} | null
(1 row)

SELECT collection_avg([1.0, 2.0]), collection_sum((list<tinyint>)[ti, 127]), collection_avg((list<decimal>)[de, 1]), collection_max({'a', 'b'}) FROM t WHERE k = 1;
----
system.collection_avg([1.0, 2.0]) double | system.collection_sum((list<tinyint>)[ti, 127]) tinyint | system.collection_avg((list<decimal>)[de, 1]) decimal | system.collection_max({'a', 'b'}) ascii
1.5 | -126 | 1.25 | 'b'
(1 row)

SELECT collection_sum([n, i]) FROM t WHERE k = 1;
----
system.collection_sum([n, i]) int
7
(1 row)

SELECT collection_count([n, i]) FROM t WHERE k = 1;
----
system.collection_count([n, i]) int
2
(1 row)

SELECT collection_count(i) FROM t WHERE k = 1;
----
error Invalid (0x2200): Function system.collection_count requires a collection argument, but found argument i of type int

SELECT collection_max(m) FROM t WHERE k = 1;
----
error Invalid (0x2200): Function system.collection_max requires a set or list argument, but found argument m of type map<int, text>

SELECT collection_max(v) FROM t WHERE k = 1;
----
error Invalid (0x2200): Function system.collection_max requires a set or list argument, but found argument v of type vector<float, 2>

SELECT collection_sum({'a'}) FROM t WHERE k = 1;
----
error Invalid (0x2200): Function system.collection_sum requires a numeric set/list argument, but found argument {'a'} of type frozen<set<ascii>>

SELECT map_keys(s) FROM t WHERE k = 1;
----
error Invalid (0x2200): Function system.map_keys requires a map argument, but found argument s of type set<int>

SELECT map_keys() FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid number of arguments for function system.map_keys(map)

SELECT collection_avg(l, l) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid number of arguments for function system.collection_avg(numeric_set_or_list)

@prepare
SELECT collection_count(?) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type of argument ? in call to function system.collection_count(collection): use type casts to disambiguate

UPDATE t SET i = collection_count([1, 2]) WHERE k = 9;
----
error Invalid (0x2200): Cannot infer type of argument [1, 2] in call to function system.collection_count(collection): use type casts to disambiguate

UPDATE t SET i = collection_count({1, 2}), fl = map_values({1: 2}) WHERE k = 9;
SELECT i, fl FROM t WHERE k = 9;
----
i int | fl list<int>
2 | [2]
(1 row)

SELECT similarity_cosine(v, [2, 1]), similarity_euclidean([0.1, 7], v), similarity_dot_product(v, v), similarity_cosine(v, null) FROM t WHERE k = 1;
----
system.similarity_cosine(v, [2, 1]) float | system.similarity_euclidean([0.1, 7], v) float | system.similarity_dot_product(v, v) float | system.similarity_cosine(v, NULL) float
0.9 | 0.037299518 | 3.0 | null
(1 row)

SELECT similarity_cosine([1.0, 2.0, 0.3], [-1.0, 2.5, 7.7]), similarity_dot_product(v, [0, 0]) FROM t WHERE k = 1;
----
system.similarity_cosine([1.0, 2.0, 0.3], [-1.0, 2.5, 7.7]) float | system.similarity_dot_product(v, [0, 0]) float
0.6714348 | 0.5
(1 row)

@bind [3, 4]
@bind null
SELECT similarity_cosine(v, ?) FROM t WHERE k = 1;
----
prepared ([selection] vector<float, 2>)
returns (system.similarity_cosine(v, ?) float)
system.similarity_cosine(v, ?) float
0.99193496
(1 row)
system.similarity_cosine(v, ?) float
null
(1 row)

SELECT similarity_dot_product((vector<float, 10>)[0.1, 0.7, 1.3, 9.1, 0.3, 1e-3, 7.7, 0.9, 3.3, 1.1], [7.0, 0.3, 0.1, 0.7, 1.9, 3.1, 0.3, 0.1, 1.7, 0.3]) AS dot FROM t WHERE k = 1;
----
dot float
8.6615505
(1 row)

SELECT similarity_euclidean((vector<float, 10>)[0.1, 0.7, 1.3, 9.1, 0.3, 1e-3, 7.7, 0.9, 3.3, 1.1], [7.0, 0.3, 0.1, 0.7, 1.9, 3.1, 0.3, 0.1, 1.7, 0.3]) AS near FROM t WHERE k = 1;
----
near float
0.0052210107
(1 row)

SELECT similarity_cosine(v, [0, 0]) FROM t WHERE k = 1;
----
error Invalid (0x2200): Function system.similarity_cosine doesn't support all-zero vectors.

SELECT similarity_cosine(v, [1, 2, 3]) FROM t WHERE k = 1;
----
error Invalid (0x2200): All arguments must have the same vector dimensions

SELECT similarity_cosine(v, [1, 2.5]) FROM t WHERE k = 1;
----
system.similarity_cosine(v, [1, 2.5]) float
0.9982729
(1 row)

SELECT similarity_cosine(v, [1, 2.5, 3]) FROM t WHERE k = 1;
----
error Invalid (0x2200): All arguments must have the same vector dimensions

SELECT similarity_cosine(v, ['a', 'b']) FROM t WHERE k = 1;
----
error Invalid (0x2200): Type error: ['a', 'b'] cannot be passed as argument 1 of function system.similarity_cosine of type vector<float, 2>

SELECT similarity_cosine(v, (vector<int, 2>)[1, 2]) FROM t WHERE k = 1;
----
error Invalid (0x2200): Function system.similarity_cosine requires a float vector argument, but found argument (vector<int, 2>)[1, 2] of type vector<int, 2>

SELECT similarity_cosine(v, fl) FROM t WHERE k = 1;
----
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.db.marshal.ListType cannot be cast to class org.apache.cassandra.db.marshal.VectorType (org.apache.cassandra.db.marshal.ListType and org.apache.cassandra.db.marshal.VectorType are in unnamed module of loader 'app')

SELECT similarity_cosine(i, v) FROM t WHERE k = 1;
----
error Invalid (0x2200): Function system.similarity_cosine requires a float vector argument, but found argument i of type int

SELECT similarity_cosine(null, null) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type of argument NULL in call to function system.similarity_cosine(vector<float, n>, vector<float, n>): use type casts to disambiguate

SELECT similarity_cosine(v) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid number of arguments for function system.similarity_cosine(vector<float, n>, vector<float, n>)

UPDATE t SET f = similarity_cosine([1, 2], [1, 2]) WHERE k = 9;
----
error Invalid (0x2200): Function system.similarity_cosine requires a float vector argument, but found argument [1, 2] of type float

UPDATE t SET f = similarity_cosine((vector<float, 2>)[1, 2], (vector<float, 2>)[2, 1]) WHERE k = 9;
SELECT f FROM t WHERE k = 9;
----
f float
0.9
(1 row)
