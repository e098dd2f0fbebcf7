CREATE TYPE u (a int);
----
created type ks.u

# What a collection or tuple cannot hold.
CREATE TABLE x (k int PRIMARY KEY, v frozen<int>);
----
error Syntax (0x2000): frozen<> is only allowed on collections, tuples, and user-defined types (got int)

CREATE TABLE x (k int PRIMARY KEY, v list<list<int>>);
----
error Invalid (0x2200): Non-frozen collections are not allowed inside collections: list<list<int>>

CREATE TABLE x (k int PRIMARY KEY, v map<u, int>);
----
error Invalid (0x2200): Non-frozen UDTs are not allowed inside collections: map<u, int>

CREATE TABLE x (k int PRIMARY KEY, v map<int, set<varchar>>);
----
error Invalid (0x2200): Non-frozen collections are not allowed inside collections: map<int, set<varchar>>

CREATE TABLE x (k int PRIMARY KEY, v list<list<tuple<int, list<u>>>>);
----
error Invalid (0x2200): Non-frozen collections are not allowed inside collections: list<list<tuple<int, frozen<list<frozen<u>>>>>>

CREATE TABLE x (k int PRIMARY KEY, v list<ks.u>);
----
error Invalid (0x2200): Non-frozen UDTs are not allowed inside collections: list<ks.u>

CREATE TABLE x (k int PRIMARY KEY, v list<"U">);
----
error Invalid (0x2200): Non-frozen UDTs are not allowed inside collections: list<U>

CREATE TABLE x (k int PRIMARY KEY, v list<frozen<list<list<counter>>>>);
----
error Invalid (0x2200): Counters are not allowed inside collections: frozen<list<counter>>

CREATE TABLE x (k int PRIMARY KEY, v map<list<int>, counter>);
----
error Invalid (0x2200): Counters are not allowed inside collections: map<list<int>, counter>

CREATE TABLE x (k int PRIMARY KEY, v map<counter, list<int>>);
----
error Invalid (0x2200): Non-frozen collections are not allowed inside collections: map<counter, list<int>>

CREATE TABLE x (k int PRIMARY KEY, v set<duration>);
----
error Invalid (0x2200): Durations are not allowed inside sets: set<duration>

CREATE TABLE x (k int PRIMARY KEY, v frozen<map<duration, int>>);
----
error Invalid (0x2200): Durations are not allowed as map keys: frozen<map<duration, int>>

CREATE TABLE x (k int PRIMARY KEY, v tuple<counter, int>);
----
error Invalid (0x2200): Counters are not allowed inside tuples

CREATE TABLE x (k int PRIMARY KEY, v vector<int, 0>);
----
error Invalid (0x2200): vectors may only have positive dimensions; given 0

# Unknown types.
CREATE TABLE x (k int PRIMARY KEY, v "U");
----
error Invalid (0x2200): Unknown type ks.U

CREATE TABLE x (k int PRIMARY KEY, v other.u);
----
error Invalid (0x2200): Statement on keyspace ks cannot refer to a user type in keyspace other; user types can only be used in the keyspace they are defined in

CREATE TABLE x (k int PRIMARY KEY, v 'Nope');
----
error Syntax (0x2000): Error setting type Nope: Unable to find abstract-type class 'org.apache.cassandra.db.marshal.Nope'

CREATE TABLE x (k int PRIMARY KEY, v 'ListType');
----
error Syntax (0x2000): Error setting type ListType: Invalid definition for comparator org.apache.cassandra.db.marshal.ListType.

# Freezing reaches all the way down, but not into a vector.
CREATE TABLE t (k int PRIMARY KEY, a frozen<vector<list<int>, 2>>, b tuple<list<int>, u>, c frozen<list<list<u>>>, d frozen<frozen<u>>, e list<vector<u, 2>>, f set<frozen<list<duration>>>, g vector<counter, 2>, h varchar);
----
created table ks.t

ALTER TABLE t ADD (i 'Int32Type', j 'ListType(Int32Type)', l 'FrozenType(MapType(Int32Type,UTF8Type))', m 'DateType', n 'VectorType(FloatType,3)', o 'TupleType(Int32Type,ListType(Int32Type))');
----
updated table ks.t

SELECT column_name, type FROM system_schema.columns WHERE keyspace_name = 'ks';
----
column_name text | type text
'a' | 'vector<list<int>, 2>'
'b' | 'frozen<tuple<frozen<list<int>>, frozen<u>>>'
'c' | 'frozen<list<frozen<list<frozen<u>>>>>'
'd' | 'frozen<u>'
'e' | 'list<vector<u, 2>>'
'f' | 'set<frozen<list<duration>>>'
'g' | 'vector<counter, 2>'
'h' | 'text'
'i' | 'int'
'j' | 'list<int>'
'k' | 'int'
'l' | 'frozen<map<int, text>>'
'm' | 'timestamp'
'n' | 'vector<float, 3>'
'o' | 'frozen<tuple<int, frozen<list<int>>>>'
(15 rows)
