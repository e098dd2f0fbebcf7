# Bound collections, tuples, user types and vectors: malformed ones, and what is kept of sound ones.

CREATE TYPE u (a int, "B" text);
----
created type ks.u

CREATE TABLE l (k int, n int, v list<int>, PRIMARY KEY (k, n));
----
created table ks.l

@bind 0, empty
@bind 1, raw(0x00)
@bind 2, raw(0x00000000)
@bind 3, raw(0xffffffff)
@bind 4, raw(0x00000001)
@bind 5, raw(0x00000003000000040000000200000004000000010000000400000002)
@bind 6, raw(0x00000001000000040000000100)
@bind 7, raw(0x000000010000000100)
@bind 8, raw(0x000000010000000900)
@bind 9, raw(0x00000001ffffffff)
@bind 10, raw(0x0000000100000000)
INSERT INTO l (k, n, v) VALUES (0, ?, ?);
----
prepared (n int, v list<int>)
error Invalid (0x2200): Not enough bytes to read a list
error Invalid (0x2200): Not enough bytes to read a list
ok
error Invalid (0x2200): The data cannot be deserialized as a list
error Invalid (0x2200): Not enough bytes to read a list
ok
error Invalid (0x2200): Unexpected extraneous bytes after list value
error Invalid (0x2200): Expected 4 or 0 byte int (1)
error Invalid (0x2200): Not enough bytes to read a list
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.nio.ByteBuffer.remaining()" because "value" is null
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.nio.ByteBuffer.remaining()" because "value" is null

SELECT n, v FROM l;
----
n int | v list<int>
2 | null
5 | [2, 1, 2]
(2 rows)

CREATE TABLE fl (k int, n int, v frozen<list<int>>, PRIMARY KEY (k, n));
----
created table ks.fl

@bind 0, raw(0x00000000)
@bind 1, raw(0x00000003000000040000000200000004000000010000000400000002)
INSERT INTO fl (k, n, v) VALUES (0, ?, ?);
----
prepared (n int, v list<int>)
ok
ok

SELECT n, v FROM fl;
----
n int | v list<int>
0 | []
1 | [2, 1, 2]
(2 rows)

CREATE TABLE s (k int, n int, v set<int>, PRIMARY KEY (k, n));
----
created table ks.s

@bind 0, empty
@bind 1, raw(0x00)
@bind 2, raw(0x00000000)
@bind 3, raw(0xffffffff)
@bind 4, raw(0x00000001)
@bind 5, raw(0x00000003000000040000000200000004000000010000000400000002)
@bind 6, raw(0x00000001000000040000000100)
@bind 7, raw(0x000000010000000100)
@bind 8, raw(0x000000010000000900)
@bind 9, raw(0x00000001ffffffff)
@bind 10, raw(0x00000002000000040000000100000000)
INSERT INTO s (k, n, v) VALUES (0, ?, ?);
----
prepared (n int, v set<int>)
error Invalid (0x2200): Not enough bytes to read a set
error Invalid (0x2200): Not enough bytes to read a set
ok
error Invalid (0x2200): The data cannot be deserialized as a set
error Invalid (0x2200): Not enough bytes to read a set
ok
error Invalid (0x2200): Unexpected extraneous bytes after set value
error Invalid (0x2200): Expected 4 or 0 byte int (1)
error Invalid (0x2200): Not enough bytes to read a set
error Invalid (0x2200): Null value read when not allowed
ok

SELECT n, v FROM s;
----
n int | v set<int>
2 | null
5 | {1, 2}
10 | {empty, 1}
(3 rows)

CREATE TABLE fs (k int, n int, v frozen<set<int>>, PRIMARY KEY (k, n));
----
created table ks.fs

@bind 0, empty
@bind 1, raw(0x00)
@bind 2, raw(0x00000000)
@bind 3, raw(0xffffffff)
@bind 4, raw(0x00000001)
@bind 5, raw(0x00000003000000040000000200000004000000010000000400000002)
@bind 6, raw(0x00000001000000040000000100)
@bind 7, raw(0x000000010000000100)
@bind 8, raw(0x000000010000000900)
@bind 9, raw(0x00000001ffffffff)
@bind 10, raw(0x00000002000000040000000100000000)
INSERT INTO fs (k, n, v) VALUES (0, ?, ?);
----
prepared (n int, v set<int>)
error Invalid (0x2200): Not enough bytes to read a set
error Invalid (0x2200): Not enough bytes to read a set
ok
error Invalid (0x2200): The data cannot be deserialized as a set
error Invalid (0x2200): Not enough bytes to read a set
ok
error Invalid (0x2200): Unexpected extraneous bytes after set value
error Invalid (0x2200): Expected 4 or 0 byte int (1)
error Invalid (0x2200): Not enough bytes to read a set
error Invalid (0x2200): Null value read when not allowed
ok

SELECT n, v FROM fs;
----
n int | v set<int>
2 | {}
5 | {1, 2}
10 | {empty, 1}
(3 rows)

CREATE TABLE m (k int, n int, v map<int, int>, PRIMARY KEY (k, n));
----
created table ks.m

@bind 0, empty
@bind 1, raw(0x00000000)
@bind 2, raw(0xffffffff)
@bind 3, raw(0x00000003000000040000000200000004000000010000000400000001000000040000000100000004000000020000000400000000)
@bind 4, raw(0x000000010000000400000001000000040000000100)
@bind 5, raw(0x00000001ffffffff0000000400000001)
@bind 6, raw(0x000000010000000400000001ffffffff)
@bind 7, raw(0x0000000100000001000000000400000001)
INSERT INTO m (k, n, v) VALUES (0, ?, ?);
----
prepared (n int, v map<int, int>)
error Invalid (0x2200): Not enough bytes to read a map
ok
error Invalid (0x2200): The data cannot be deserialized as a map
ok
error Invalid (0x2200): Unexpected extraneous bytes after map value
error Invalid (0x2200): Null value read when not allowed
error Invalid (0x2200): Null value read when not allowed
error Invalid (0x2200): Expected 4 or 0 byte int (1)

SELECT n, v FROM m;
----
n int | v map<int, int>
1 | null
3 | {1: 1, 2: 0}
(2 rows)

CREATE TABLE fm (k int, n int, v frozen<map<int, int>>, PRIMARY KEY (k, n));
----
created table ks.fm

@bind 0, empty
@bind 1, raw(0x00000000)
@bind 2, raw(0xffffffff)
@bind 3, raw(0x00000003000000040000000200000004000000010000000400000001000000040000000100000004000000020000000400000000)
@bind 4, raw(0x000000010000000400000001000000040000000100)
@bind 5, raw(0x00000001ffffffff0000000400000001)
@bind 6, raw(0x000000010000000400000001ffffffff)
@bind 7, raw(0x0000000100000001000000000400000001)
INSERT INTO fm (k, n, v) VALUES (0, ?, ?);
----
prepared (n int, v map<int, int>)
error Invalid (0x2200): Not enough bytes to read a map
ok
error Invalid (0x2200): The data cannot be deserialized as a map
ok
error Invalid (0x2200): Unexpected extraneous bytes after map value
error Invalid (0x2200): Null value read when not allowed
error Invalid (0x2200): Null value read when not allowed
error Invalid (0x2200): Expected 4 or 0 byte int (1)

SELECT n, v FROM fm;
----
n int | v map<int, int>
1 | {}
3 | {1: 1, 2: 0}
(2 rows)

CREATE TABLE tu (k int, n int, v tuple<int, text>, PRIMARY KEY (k, n));
----
created table ks.tu

@bind 0, empty
@bind 1, raw(0x00)
@bind 2, raw(0x0000000400000001)
@bind 3, raw(0x0000000400000001ffffffff)
@bind 4, raw(0x000000040000000100000005)
@bind 5, raw(0x0000000400000001000000016100)
@bind 6, raw(0x0000000100)
@bind 7, raw(0x000000040000000100000004ffffffff)
INSERT INTO tu (k, n, v) VALUES (0, ?, ?);
----
prepared (n int, v tuple<int, text>)
ok
error Invalid (0x2200): Not enough bytes to read size of 0th component
ok
ok
error Invalid (0x2200): Not enough bytes to read 1th component
error Invalid (0x2200): Invalid remaining data after end of tuple value
error Invalid (0x2200): Expected 4 or 0 byte int (1)
error Invalid (0x2200): String didn't validate.

SELECT n, v FROM tu;
----
n int | v tuple<int, text>
0 | empty
2 | (1)
3 | (1, null)
(3 rows)

CREATE TABLE fu (k int, n int, v frozen<u>, PRIMARY KEY (k, n));
----
created table ks.fu

@bind 0, empty
@bind 1, raw(0x00)
@bind 2, raw(0x0000000400000001)
@bind 3, raw(0x0000000400000001ffffffff)
@bind 4, raw(0x000000040000000100000005)
@bind 5, raw(0x0000000400000001000000016100)
@bind 6, raw(0x0000000100)
@bind 7, raw(0x000000040000000100000004ffffffff)
INSERT INTO fu (k, n, v) VALUES (0, ?, ?);
----
prepared (n int, v u{a int, B text})
ok
error Server (0x0000): org.apache.cassandra.serializers.MarshalException: Not enough bytes to read size of 0th field a
ok
ok
error Server (0x0000): org.apache.cassandra.serializers.MarshalException: Not enough bytes to read 1th field B
error Server (0x0000): org.apache.cassandra.serializers.MarshalException: Invalid remaining data after end of UDT value
error Server (0x0000): org.apache.cassandra.serializers.MarshalException: Failure validating the 0th field a; Expected 4 or 0 byte int (1)
error Server (0x0000): org.apache.cassandra.serializers.MarshalException: Failure validating the 1th field B; String didn't validate.

SELECT n, v FROM fu;
----
n int | v u{a int, B text}
0 | empty
2 | {a: 1}
3 | {a: 1, B: null}
(3 rows)

CREATE TABLE vf (k int, n int, v vector<float, 2>, PRIMARY KEY (k, n));
----
created table ks.vf

@bind 0, empty
@bind 1, raw(0x00000000)
@bind 2, raw(0x0000000000000000)
@bind 3, raw(0x000000000000000000)
INSERT INTO vf (k, n, v) VALUES (0, ?, ?);
----
prepared (n int, v vector<float, 2>)
error Invalid (0x2200): Invalid empty vector value
error Invalid (0x2200): Not enough bytes to read a vector<float, 2>
ok
error Invalid (0x2200): Unexpected 1 extraneous bytes after vector<float, 2> value

SELECT n, v FROM vf;
----
n int | v vector<float, 2>
2 | [0.0, 0.0]
(1 row)

CREATE TABLE vt (k int, n int, v vector<text, 2>, PRIMARY KEY (k, n));
----
created table ks.vt

@bind 0, raw(0x0161)
@bind 1, raw(0x01610162)
@bind 2, raw(0x0161016200)
@bind 3, raw(0x0000)
@bind 4, raw(0x01ff0161)
@bind 5, raw(0x01610562)
INSERT INTO vt (k, n, v) VALUES (0, ?, ?);
----
prepared (n int, v vector<text, 2>)
error Invalid (0x2200): Not enough bytes to read a vector<text, 2>
ok
error Invalid (0x2200): Unexpected 1 extraneous bytes after vector<text, 2> value
ok
error Invalid (0x2200): String didn't validate.
error Server (0x0000): java.lang.IndexOutOfBoundsException: Attempted to read 5, but the size is 1

SELECT n, v FROM vt;
----
n int | v vector<text, 2>
1 | ['a', 'b']
3 | ['', '']
(2 rows)

CREATE TABLE vs (k int, n int, v vector<smallint, 2>, PRIMARY KEY (k, n));
----
created table ks.vs

@bind 0, raw(0x020001020001)
@bind 1, raw(0x0100020001)
INSERT INTO vs (k, n, v) VALUES (0, ?, ?);
----
prepared (n int, v vector<smallint, 2>)
ok
error Invalid (0x2200): Expected 2 bytes for a smallint (1)

SELECT n, v FROM vs;
----
n int | v vector<smallint, 2>
0 | [1, 1]
(1 row)

# A collection's elements are decoded and encoded again; a tuple's fields are kept as they came.

CREATE TABLE of_boolean (k int PRIMARY KEY, v list<boolean>);
----
created table ks.of_boolean

@bind raw(0x000000010000000102)
INSERT INTO of_boolean (k, v) VALUES (0, ?);
----
prepared (v list<boolean>)
ok

SELECT v FROM of_boolean;
----
v list<boolean>
[true]
(1 row)

CREATE TABLE of_varint (k int PRIMARY KEY, v list<varint>);
----
created table ks.of_varint

@bind raw(0x00000001000000020001)
INSERT INTO of_varint (k, v) VALUES (0, ?);
----
prepared (v list<varint>)
ok

SELECT v FROM of_varint;
----
v list<varint>
[1]
(1 row)

CREATE TABLE of_decimal (k int PRIMARY KEY, v list<decimal>);
----
created table ks.of_decimal

@bind raw(0x0000000100000006000000010001)
INSERT INTO of_decimal (k, v) VALUES (0, ?);
----
prepared (v list<decimal>)
ok

SELECT v FROM of_decimal;
----
v list<decimal>
[0.1]
(1 row)

CREATE TABLE of_inet (k int PRIMARY KEY, v list<inet>);
----
created table ks.of_inet

@bind raw(0x000000010000001000000000000000000000ffff01020304)
INSERT INTO of_inet (k, v) VALUES (0, ?);
----
prepared (v list<inet>)
ok

SELECT v FROM of_inet;
----
v list<inet>
['1.2.3.4']
(1 row)

CREATE TABLE of_duration (k int PRIMARY KEY, v list<duration>);
----
created table ks.of_duration

@bind raw(0x000000010000000480000000)
INSERT INTO of_duration (k, v) VALUES (0, ?);
----
prepared (v list<duration>)
ok

SELECT v FROM of_duration;
----
v list<duration>
[0s]
(1 row)

CREATE TABLE of_text (k int PRIMARY KEY, v list<text>);
----
created table ks.of_text

@bind raw(0x0000000100000002c080)
INSERT INTO of_text (k, v) VALUES (0, ?);
----
prepared (v list<text>)
error Invalid (0x2200): Invalid UTF-8 bytes c080

SELECT v FROM of_text;
----
v list<text>
(0 rows)

CREATE TABLE of_set (k int PRIMARY KEY, v list<frozen<set<int>>>);
----
created table ks.of_set

@bind raw(0x00000001000000140000000200000004000000020000000400000001)
INSERT INTO of_set (k, v) VALUES (0, ?);
----
prepared (v list<set<int>>)
ok

SELECT v FROM of_set;
----
v list<set<int>>
[{1, 2}]
(1 row)

CREATE TABLE of_tuple (k int PRIMARY KEY, v list<frozen<tuple<frozen<set<int>>>>>);
----
created table ks.of_tuple

@bind raw(0x0000000100000018000000140000000200000004000000020000000400000001)
INSERT INTO of_tuple (k, v) VALUES (0, ?);
----
prepared (v list<tuple<set<int>>>)
ok

SELECT v FROM of_tuple;
----
v list<tuple<set<int>>>
[({2, 1})]
(1 row)

CREATE TABLE of_vector (k int PRIMARY KEY, v list<vector<boolean, 1>>);
----
created table ks.of_vector

@bind raw(0x000000010000000102)
INSERT INTO of_vector (k, v) VALUES (0, ?);
----
prepared (v list<vector<boolean, 1>>)
ok

SELECT v FROM of_vector;
----
v list<vector<boolean, 1>>
[[true]]
(1 row)

# Of equal elements the first stays.

CREATE TABLE sd (k int, n int, v frozen<set<decimal>>, PRIMARY KEY (k, n));
----
created table ks.sd

@bind 0, raw(0x0000000200000005000000010a000000050000000264)
INSERT INTO sd (k, n, v) VALUES (0, ?, ?);
----
prepared (n int, v set<decimal>)
ok

SELECT n, v FROM sd;
----
n int | v set<decimal>
0 | {1.0}
(1 row)

CREATE TABLE md (k int, n int, v frozen<map<decimal, int>>, PRIMARY KEY (k, n));
----
created table ks.md

@bind 0, raw(0x0000000200000005000000010a00000004000000010000000500000002640000000400000002)
INSERT INTO md (k, n, v) VALUES (0, ?, ?);
----
prepared (n int, v map<decimal, int>)
ok

SELECT n, v FROM md;
----
n int | v map<decimal, int>
0 | {1.0: 2}
(1 row)

CREATE TABLE spelled (k int PRIMARY KEY, t tuple<int, frozen<list<int>>>);
----
created table ks.spelled

@differs Cassandra stores one byte as the list, and cannot read it back
INSERT INTO spelled (k, t) VALUES (1, '1:00');
----
ok
---- ringlet
error Invalid (0x2200): Not enough bytes to read a list
