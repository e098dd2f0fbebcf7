# Which types a value of another type may be assigned to, and the names of types by class.

CREATE TYPE short (a int);
----
created type ks.short

CREATE TYPE long (x int, y text);
----
created type ks.long

CREATE TABLE t (k int PRIMARY KEY,
  c0 text,
  c1 ascii,
  c2 blob,
  c3 varint,
  c4 varint,
  c5 varint,
  c6 bigint,
  c7 bigint,
  c8 timestamp,
  c9 date,
  c10 int,
  c11 time,
  c12 uuid,
  c13 timeuuid,
  c14 list<varint>,
  c15 list<blob>,
  c16 frozen<list<varint>>,
  c17 frozen<set<varint>>,
  c18 set<blob>,
  c19 tuple<varint, text>,
  c20 tuple<int>,
  c21 frozen<long>,
  c22 frozen<short>,
  c23 vector<blob, 2>);
----
created table ks.t

@prepare
UPDATE t SET c0 = (ascii) ? WHERE k = 0;
----
prepared (c0 text)

@prepare
UPDATE t SET c1 = (text) ? WHERE k = 0;
----
error Invalid (0x2200): Cannot assign value (text)? to c1 of type ascii

@prepare
UPDATE t SET c2 = (list<int>) ? WHERE k = 0;
----
prepared (c2 blob)

@prepare
UPDATE t SET c3 = (int) ? WHERE k = 0;
----
prepared (c3 varint)

@prepare
UPDATE t SET c4 = (timestamp) ? WHERE k = 0;
----
prepared (c4 varint)

@prepare
UPDATE t SET c5 = (smallint) ? WHERE k = 0;
----
error Invalid (0x2200): Cannot assign value (smallint)? to c5 of type varint

@prepare
UPDATE t SET c6 = (int) ? WHERE k = 0;
----
error Invalid (0x2200): Cannot assign value (int)? to c6 of type bigint

@prepare
UPDATE t SET c7 = (timestamp) ? WHERE k = 0;
----
prepared (c7 bigint)

@prepare
UPDATE t SET c8 = (bigint) ? WHERE k = 0;
----
prepared (c8 timestamp)

@prepare
UPDATE t SET c9 = (int) ? WHERE k = 0;
----
prepared (c9 date)

@prepare
UPDATE t SET c10 = (date) ? WHERE k = 0;
----
error Invalid (0x2200): Cannot assign value (date)? to c10 of type int

@prepare
UPDATE t SET c11 = (bigint) ? WHERE k = 0;
----
prepared (c11 time)

@prepare
UPDATE t SET c12 = (timeuuid) ? WHERE k = 0;
----
prepared (c12 uuid)

@prepare
UPDATE t SET c13 = (uuid) ? WHERE k = 0;
----
error Invalid (0x2200): Cannot assign value (uuid)? to c13 of type timeuuid

@prepare
UPDATE t SET c14 = (list<int>) ? WHERE k = 0;
----
error Invalid (0x2200): Cannot assign value (list<int>)? to c14 of type list<varint>

@prepare
UPDATE t SET c15 = (list<text>) ? WHERE k = 0;
----
prepared (c15 list<blob>)

@prepare
UPDATE t SET c16 = (frozen<list<int>>) ? WHERE k = 0;
----
prepared (c16 list<varint>)

@prepare
UPDATE t SET c17 = (frozen<set<int>>) ? WHERE k = 0;
----
error Invalid (0x2200): Cannot assign value (frozen<set<int>>)? to c17 of type frozen<set<varint>>

@prepare
UPDATE t SET c18 = (set<text>) ? WHERE k = 0;
----
prepared (c18 set<blob>)

@prepare
UPDATE t SET c19 = (tuple<int>) ? WHERE k = 0;
----
prepared (c19 tuple<varint, text>)

@prepare
UPDATE t SET c20 = (tuple<int, text>) ? WHERE k = 0;
----
error Invalid (0x2200): Cannot assign value (tuple<int, text>)? to c20 of type frozen<tuple<int>>

@prepare
UPDATE t SET c21 = (frozen<short>) ? WHERE k = 0;
----
prepared (c21 long{x int, y text})

@prepare
UPDATE t SET c22 = (frozen<long>) ? WHERE k = 0;
----
error Invalid (0x2200): Cannot assign value (frozen<ks.long>)? to c22 of type frozen<short>

@prepare
UPDATE t SET c23 = (vector<text, 2>) ? WHERE k = 0;
----
error Invalid (0x2200): Cannot assign value (vector<text, 2>)? to c23 of type vector<blob, 2>

# A dropped column may come back only with a type that stores its values alike.

CREATE TABLE again (k int PRIMARY KEY,
  c0 text,
  c1 int,
  c2 int,
  c3 bigint,
  c4 int,
  c5 frozen<list<int>>,
  c6 tuple<int>,
  c7 frozen<list<int>>,
  c8 list<text>);
----
created table ks.again

ALTER TABLE again DROP (c0, c1, c2, c3, c4, c5, c6, c7, c8);
----
updated table ks.again

ALTER TABLE again ADD c0 blob;
----
updated table ks.again

ALTER TABLE again ADD c1 blob;
----
error Invalid (0x2200): Cannot add a column 'c1' of type blob, incompatible with previously dropped column 'c1' of type int

ALTER TABLE again ADD c2 varint;
----
error Invalid (0x2200): Cannot add a column 'c2' of type varint, incompatible with previously dropped column 'c2' of type int

ALTER TABLE again ADD c3 timestamp;
----
updated table ks.again

ALTER TABLE again ADD c4 date;
----
error Invalid (0x2200): Cannot add a column 'c4' of type date, incompatible with previously dropped column 'c4' of type int

ALTER TABLE again ADD c5 blob;
----
error Invalid (0x2200): Cannot add a column 'c5' of type blob, incompatible with previously dropped column 'c5' of type frozen<list<int>>

ALTER TABLE again ADD c6 blob;
----
updated table ks.again

ALTER TABLE again ADD c7 frozen<list<varint>>;
----
error Invalid (0x2200): Cannot add a column 'c7' of type frozen<list<varint>>, incompatible with previously dropped column 'c7' of type frozen<list<int>>

ALTER TABLE again ADD c8 list<blob>;
----
updated table ks.again

CREATE TABLE classes (k 'Int32Type' PRIMARY KEY, a 'org.apache.cassandra.db.marshal.UTF8Type', b '', c 'DateType',
  d 'FrozenType(MapType(Int32Type, ListType(UUIDType)))', e 'VectorType(FloatType, 2)', f 'TupleType(LongType)');
----
created table ks.classes

SELECT * FROM classes;
----
k int | a text | b blob | c timestamp | d map<int, list<uuid>> | e vector<float, 2> | f tuple<bigint>
(0 rows)

CREATE TABLE bad (k int PRIMARY KEY, v 'Nope');
----
error Syntax (0x2000): Error setting type Nope: Unable to find abstract-type class 'org.apache.cassandra.db.marshal.Nope'

CREATE TABLE bad (k int PRIMARY KEY, v 'ListType');
----
error Syntax (0x2000): Error setting type ListType: Invalid definition for comparator org.apache.cassandra.db.marshal.ListType.

CREATE TABLE bad (k int PRIMARY KEY, v 'MapType(Int32Type)');
----
error Syntax (0x2000): Error setting type MapType(Int32Type): Invalid definition for comparator org.apache.cassandra.db.marshal.MapType.

CREATE TABLE bad (k int PRIMARY KEY, v 'Int32Type(');
----
error Syntax (0x2000): Cannot parse type Int32Type(: Syntax error parsing 'Int32Type(' at char 10: unexpected end of string

CREATE TABLE bad (k int PRIMARY KEY, v 'VectorType(FloatType, 0)');
----
error Syntax (0x2000): Error setting type VectorType(FloatType, 0): Invalid definition for comparator org.apache.cassandra.db.marshal.VectorType.
