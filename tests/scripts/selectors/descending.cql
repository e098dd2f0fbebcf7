# To Cassandra a descending clustering column has a type of its own, which casts and some functions do not see through.

CREATE TABLE r (k int, a int, b text, m frozen<map<int, int>>, v vector<float, 2>, at timeuuid, PRIMARY KEY (k, a, b, m, v, at)) WITH CLUSTERING ORDER BY (a DESC, b DESC, m DESC, v DESC, at DESC);
----
created table ks.r

INSERT INTO r (k, a, b, m, v, at) VALUES (1, 1, 'a', {1: 1, 2: 2}, [1, 2], 50554d6e-29bb-11e5-b345-feff819cdc9f);
INSERT INTO r (k, a, b, m, v, at) VALUES (1, 2, 'b', {1: 1}, [1, 2], 50554d6e-29bb-11e5-b345-feff819cdc9f);
SELECT max(a), min(b), max(at), sum(a), collection_count(max(m)) FROM r WHERE k = 1;
----
system.max(a) int | system.min(b) text | system.max(at) timeuuid | system.sum(a) int | system.collection_count(system.max(m)) int
2 | 'a' | 50554d6e-29bb-11e5-b345-feff819cdc9f | 3 | 2
(1 row)

SELECT m[1], m[1..2], a + 1, b + 'x', mask_inner(b, 0, 0), collection_count((map<int, int>)m) FROM r;
----
m[1] int | m[1..2] map<int, int> | a + 1 int | b + 'x' text | system.mask_inner(b, 0, 0) text | system.collection_count((map<int, int>)m) int
1 | {1: 1} | 3 | 'bx' | '*' | 1
1 | {1: 1, 2: 2} | 2 | 'ax' | '*' | 2
(2 rows)

SELECT cast(a as int), cast(a as text), cast(at as date), cast(m[1] as int) FROM r;
----
cast(a as int) int | cast(a as text) text | cast(at as date) date | m[1] int
2 | '2' | '2015-07-14' | 1
1 | '1' | '2015-07-14' | 1
(2 rows)

SELECT cast(b as text) FROM r;
----
error Invalid (0x2200): Invalid call to function system.cast_as_text, none of its type signatures match (known type signatures: system.cast_as_text : (ascii) -> text, system.cast_as_text : (bigint) -> text, system.cast_as_text : (boolean) -> text, system.cast_as_text : (counter) -> text, system.cast_as_text : (date) -> text, system.cast_as_text : (decimal) -> text, system.cast_as_text : (double) -> text, system.cast_as_text : (float) -> text, system.cast_as_text : (inet) -> text, system.cast_as_text : (int) -> text, system.cast_as_text : (smallint) -> text, system.cast_as_text : (time) -> text, system.cast_as_text : (timestamp) -> text, system.cast_as_text : (timeuuid) -> text, system.cast_as_text : (tinyint) -> text, system.cast_as_text : (uuid) -> text, system.cast_as_text : (varint) -> text)

SELECT cast(at as timeuuid) FROM r;
----
error Invalid (0x2200): at cannot be cast to timeuuid

SELECT map_keys(m) FROM r;
----
error Invalid (0x2200): Function system.map_keys requires a map argument, but found argument m of type frozen<map<int, int>>

SELECT collection_count(m) FROM r;
----
error Invalid (0x2200): Function system.collection_count requires a collection argument, but found argument m of type frozen<map<int, int>>

SELECT collection_count(m[1..2]) FROM r;
----
error Invalid (0x2200): Cannot infer type of argument m[1..2] in call to function system.collection_count(collection): use type casts to disambiguate

SELECT similarity_cosine(v, [1, 2]) FROM r;
----
error Invalid (0x2200): Function system.similarity_cosine requires a float vector argument, but found argument v of type vector<float, 2>
