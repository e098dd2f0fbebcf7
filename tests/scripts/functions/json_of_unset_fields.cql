# An unset field in the literal of a non-frozen user type is stored with zero length, whatever its type.
CREATE TYPE u (i int, s smallint, d date, t time, p duration);
----
created type ks.u

CREATE TYPE w (b tinyint, l frozen<list<int>>, m frozen<map<int, int>>, e vector<float, 1>);
----
created type ks.w

CREATE TABLE t (k int PRIMARY KEY, v u, x w);
----
created table ks.t

@bind unset, unset, unset, unset, unset, unset, unset, unset, unset
UPDATE t SET v = {i: ?, s: ?, d: ?, t: ?, p: ?}, x = {b: ?, l: ?, m: ?, e: ?} WHERE k = 1;
----
prepared (v.i int, v.s smallint, v.d date, v.t time, v.p duration, x.b tinyint, x.l list<int>, x.m map<int, int>, x.e vector<float, 1>)
ok

SELECT to_json(v), to_json(v.i), to_json(v.s), to_json(v.d), to_json(v.t), to_json(v.p), to_json([v.p]) FROM t;
----
system.to_json(v) text | system.to_json(v.i) text | system.to_json(v.s) text | system.to_json(v.d) text | system.to_json(v.t) text | system.to_json(v.p) text | system.to_json([v.p]) text
'{"i": "", "s": "", "d": "", "t": "null", "p": ""}' | 'null' | '""' | '""' | '"null"' | '""' | '[""]'
(1 row)

SELECT JSON v.i, v.s, v.d, v.t, v.p FROM t;
----
[json] text
'{"v.i": "", "v.s": "", "v.d": "", "v.t": "null", "v.p": ""}'
(1 row)

SELECT JSON x.b FROM t;
----
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.lang.Byte.toString()" because the return value of "org.apache.cassandra.serializers.TypeSerializer.deserialize(java.nio.ByteBuffer)" is null

SELECT to_json(x.b) FROM t;
----
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.lang.Byte.toString()" because the return value of "org.apache.cassandra.serializers.TypeSerializer.deserialize(java.nio.ByteBuffer)" is null

SELECT to_json(x.l) FROM t;
----
error Server (0x0000): java.lang.IndexOutOfBoundsException

SELECT to_json(x.m) FROM t;
----
error Server (0x0000): java.lang.IndexOutOfBoundsException

SELECT to_json(x.e) FROM t;
----
error Server (0x0000): java.lang.IndexOutOfBoundsException: Attempted to read 4, but the size is 0
