# Which types may take the name of a dropped column.
CREATE TYPE u (a int);
----
created type ks.u

CREATE TABLE t (k int PRIMARY KEY, c0 ascii, c1 text, c2 text, c3 int, c4 int, c5 varint, c6 bigint, c7 timestamp, c8 bigint, c9 timeuuid, c10 uuid, c11 date, c12 list<ascii>, c13 list<int>, c14 list<varint>, c15 set<varint>, c16 set<text>, c17 map<text, varint>, c18 map<varint, int>, c19 frozen<list<int>>, c20 frozen<list<varint>>, c21 frozen<set<ascii>>, c22 tuple<int>, c23 tuple<int, int>, c24 tuple<int, bigint>, c25 frozen<u>, c26 frozen<u>, c27 list<frozen<u>>, c28 vector<float, 2>, c29 vector<float, 2>, c30 vector<text, 2>, c31 vector<frozen<u>, 2>);
----
created table ks.t

ALTER TABLE t DROP (c0, c1, c2, c3, c4, c5, c6, c7, c8, c9, c10, c11, c12, c13, c14, c15, c16, c17, c18, c19, c20, c21, c22, c23, c24, c25, c26, c27, c28, c29, c30, c31);
----
updated table ks.t

# Was ascii.
ALTER TABLE t ADD c0 text;
----
updated table ks.t

# Was text.
ALTER TABLE t ADD c1 ascii;
----
error Invalid (0x2200): Cannot add a column 'c1' of type ascii, incompatible with previously dropped column 'c1' of type text

# Was text.
ALTER TABLE t ADD c2 blob;
----
updated table ks.t

# Was int.
ALTER TABLE t ADD c3 blob;
----
error Invalid (0x2200): Cannot add a column 'c3' of type blob, incompatible with previously dropped column 'c3' of type int

# Was int.
ALTER TABLE t ADD c4 varint;
----
error Invalid (0x2200): Cannot add a column 'c4' of type varint, incompatible with previously dropped column 'c4' of type int

# Was varint.
ALTER TABLE t ADD c5 blob;
----
updated table ks.t

# Was bigint.
ALTER TABLE t ADD c6 timestamp;
----
updated table ks.t

# Was timestamp.
ALTER TABLE t ADD c7 bigint;
----
updated table ks.t

# Was bigint.
ALTER TABLE t ADD c8 time;
----
error Invalid (0x2200): Cannot add a column 'c8' of type time, incompatible with previously dropped column 'c8' of type bigint

# Was timeuuid.
ALTER TABLE t ADD c9 uuid;
----
updated table ks.t

# Was uuid.
ALTER TABLE t ADD c10 timeuuid;
----
error Invalid (0x2200): Cannot add a column 'c10' of type timeuuid, incompatible with previously dropped column 'c10' of type uuid

# Was date.
ALTER TABLE t ADD c11 blob;
----
updated table ks.t

# Was list<ascii>.
ALTER TABLE t ADD c12 list<text>;
----
updated table ks.t

# Was list<int>.
ALTER TABLE t ADD c13 list<blob>;
----
error Invalid (0x2200): Cannot add a column 'c13' of type list<blob>, incompatible with previously dropped column 'c13' of type list<int>

# Was list<varint>.
ALTER TABLE t ADD c14 list<blob>;
----
updated table ks.t

# Was set<varint>.
ALTER TABLE t ADD c15 set<blob>;
----
error Invalid (0x2200): Cannot add a column 'c15' of type set<blob>, incompatible with previously dropped column 'c15' of type set<varint>

# Was set<text>.
ALTER TABLE t ADD c16 set<blob>;
----
updated table ks.t

# Was map<text, varint>.
ALTER TABLE t ADD c17 map<blob, blob>;
----
updated table ks.t

# Was map<varint, int>.
ALTER TABLE t ADD c18 map<blob, int>;
----
error Invalid (0x2200): Cannot add a column 'c18' of type map<blob, int>, incompatible with previously dropped column 'c18' of type map<varint, int>

# Was frozen<list<int>>.
ALTER TABLE t ADD c19 blob;
----
error Invalid (0x2200): Cannot add a column 'c19' of type blob, incompatible with previously dropped column 'c19' of type frozen<list<int>>

# Was frozen<list<varint>>.
ALTER TABLE t ADD c20 frozen<list<blob>>;
----
updated table ks.t

# Was frozen<set<ascii>>.
ALTER TABLE t ADD c21 frozen<set<text>>;
----
updated table ks.t

# Was tuple<int>.
ALTER TABLE t ADD c22 tuple<varint, int>;
----
updated table ks.t

# Was tuple<int, int>.
ALTER TABLE t ADD c23 tuple<int>;
----
error Invalid (0x2200): Cannot add a column 'c23' of type frozen<tuple<int>>, incompatible with previously dropped column 'c23' of type frozen<tuple<int, int>>

# Was tuple<int, bigint>.
ALTER TABLE t ADD c24 tuple<date, time>;
----
updated table ks.t

# Was frozen<u>.
ALTER TABLE t ADD c25 tuple<int>;
----
updated table ks.t

# Was frozen<u>.
ALTER TABLE t ADD c26 blob;
----
updated table ks.t

# Was list<frozen<u>>.
ALTER TABLE t ADD c27 list<frozen<u>>;
----
error Invalid (0x2200): Cannot add a column 'c27' of type list<frozen<u>>, incompatible with previously dropped column 'c27' of type list<frozen<tuple<int>>>

# Was vector<float, 2>.
ALTER TABLE t ADD c28 vector<float, 3>;
----
error Invalid (0x2200): Cannot add a column 'c28' of type vector<float, 3>, incompatible with previously dropped column 'c28' of type vector<float, 2>

# Was vector<float, 2>.
ALTER TABLE t ADD c29 blob;
----
error Invalid (0x2200): Cannot add a column 'c29' of type blob, incompatible with previously dropped column 'c29' of type vector<float, 2>

# Was vector<text, 2>.
ALTER TABLE t ADD c30 blob;
----
updated table ks.t

# Was vector<frozen<u>, 2>.
ALTER TABLE t ADD c31 vector<frozen<u>, 2>;
----
updated table ks.t
