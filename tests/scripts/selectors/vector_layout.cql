CREATE TABLE t (k int PRIMARY KEY, b bigint, n varint, x text, ts timestamp, f float);
----
created table ks.t

INSERT INTO t (k, b, n, x, ts, f) VALUES (1, 1, 1, 'ab', 5, 2);
----
ok

# A vector selector is laid out by the type of its first typed item, whatever type it is said to have.
SELECT (vector<varint, 1>) [(bigint) 1], (vector<varint, 2>) [2, b], (vector<blob, 1>) [k] FROM t;
----
(vector<varint, 1>)[(bigint)1] vector<varint, 1> | (vector<varint, 2>)[2, b] vector<varint, 2> | (vector<blob, 1>)[k] vector<blob, 1>
raw(0x0000000000000001) | raw(0x00000000000000020000000000000001) | raw(0x00000001)
(1 row)

SELECT (vector<varint, 2>) [n, k], (vector<blob, 2>) [x, k], (vector<bigint, 2>) [ts, 1] FROM t;
----
(vector<varint, 2>)[n, k] vector<varint, 2> | (vector<blob, 2>)[x, k] vector<blob, 2> | (vector<bigint, 2>)[ts, 1] vector<bigint, 2>
[1, raw(0x00000001)] | [0x6162, 0x00000001] | [5, 1]
(1 row)

SELECT (vector<vector<varint, 1>, 1>) [[k]], (vector<frozen<list<varint>>, 1>) [[k]] FROM t;
----
(vector<vector<varint, 1>, 1>)[[k]] vector<vector<varint, 1>, 1> | (vector<frozen<list<varint>>, 1>)[[k]] vector<list<varint>, 1>
[raw(0x000000010000000400000001)] | [[raw(0x00000001)]]
(1 row)

SELECT (vector<vector<float, 1>, 1>) [[f]], (vector<vector<float, 1>, 1>) [[1]] FROM t;
----
(vector<vector<float, 1>, 1>)[[f]] vector<vector<float, 1>, 1> | (vector<vector<float, 1>, 1>)[[1]] vector<vector<float, 1>, 1>
raw(0x0c000000010000000440000000) | [[1.0]]
(1 row)

SELECT (vector<frozen<list<int>>, 1>) [[k]], (vector<frozen<set<int>>, 1>) [{k}], (vector<tuple<int, int>, 1>) [(k, k)] FROM t;
----
(vector<frozen<list<int>>, 1>)[[k]] vector<list<int>, 1> | (vector<frozen<set<int>>, 1>)[{k}] vector<set<int>, 1> | (vector<tuple<int, int>, 1>)[(k, k)] vector<tuple<int, int>, 1>
[[1]] | [{1}] | [(1, 1)]
(1 row)

SELECT (vector<blob, 2>) [x, 0x01] FROM t;
----
error Invalid (0x2200): Invalid HEX constant (0x01) for "[selection]" of type text

SELECT similarity_cosine((vector<float, 2>) [f, 0], [f, f]) FROM t;
----
system.similarity_cosine((vector<float, 2>)[f, 0], [f, f]) float
0.8535534
(1 row)

SELECT to_json((vector<varint, 1>) [k]) FROM t;
----
error Server (0x0000): org.apache.cassandra.serializers.MarshalException: Unexpected 3 extraneous bytes after vector<varint, 1> value

SELECT JSON (vector<varint, 1>) [k] FROM t;
----
error Server (0x0000): org.apache.cassandra.serializers.MarshalException: Unexpected 3 extraneous bytes after vector<varint, 1> value

@differs Cassandra pads the bytes with zeros
SELECT (vector<varint, 2>) [k, n] FROM t;
----
(vector<varint, 2>)[k, n] vector<varint, 2>
raw(0x0000000101000000)
(1 row)
---- ringlet
error Invalid (0x2200): Not enough bytes to read a vector<int, 2>
