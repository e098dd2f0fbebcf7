CREATE TYPE u (a int, b text);
----
created type ks.u

CREATE TYPE u (a int);
----
error Invalid (0x2200): A user type with name 'u' already exists

CREATE TYPE IF NOT EXISTS u (a nope, a int);
----
ok

CREATE TYPE nowhere.u (a int);
----
error Invalid (0x2200): Keyspace 'nowhere' doesn't exist

CREATE TYPE x ("A" int, "A" text);
----
error Invalid (0x2200): Duplicate field name 'A' in type 'x'

CREATE TYPE x (a counter);
----
error Invalid (0x2200): A user type cannot contain counters

CREATE TYPE x (a u);
----
error Invalid (0x2200): A user type cannot contain non-frozen UDTs

CREATE TYPE x (a nope);
----
error Invalid (0x2200): A user type cannot contain non-frozen UDTs

CREATE TYPE x (a frozen<x>);
----
error Invalid (0x2200): Unknown type ks.x

CREATE TYPE x (a list<u>);
----
error Invalid (0x2200): Non-frozen UDTs are not allowed inside collections: list<u>

CREATE TYPE x (a other.u);
----
error Invalid (0x2200): A user type cannot contain non-frozen UDTs

CREATE TYPE "a-b" (a int);
----
created type ks.a-b

CREATE TYPE "int" (a int);
----
created type ks.int

CREATE TYPE holder (l list<int>, m map<int, frozen<u>>, f frozen<u>, t tuple<int, u>);
----
created type ks.holder

CREATE TYPE outermost (h frozen<holder>);
----
created type ks.outermost

CREATE TABLE t (k int, c frozen<u>, v u, h frozen<outermost>, l list<frozen<u>>, PRIMARY KEY (k, c));
----
created table ks.t

CREATE TABLE t1 (k int PRIMARY KEY, h holder);
----
error Invalid (0x2200): Non-frozen UDTs with nested non-frozen collections are not supported

SELECT type_name, field_names, field_types FROM system_schema.types WHERE keyspace_name = 'ks';
----
type_name text | field_names list<text> | field_types list<text>
'a-b' | ['a'] | ['int']
'holder' | ['l', 'm', 'f', 't'] | ['list<int>', 'map<int, frozen<u>>', 'frozen<u>', 'frozen<tuple<int, frozen<u>>>']
'int' | ['a'] | ['int']
'outermost' | ['h'] | ['frozen<holder>']
'u' | ['a', 'b'] | ['int', 'text']
(5 rows)

INSERT INTO t (k, c, v, h, l) VALUES (1, {a: 1}, {b: 'x'}, {h: {f: {a: 2}}}, [{a: 3}]);
----
ok

# ALTER reaches every use of the type.
ALTER TYPE nope ADD a int;
----
error Invalid (0x2200): Type ks.nope doesn't exist

ALTER TYPE nowhere.nope ADD a int;
----
error Invalid (0x2200): Type nowhere.nope doesn't exist

ALTER TYPE IF EXISTS nope ADD a int;
----
ok

ALTER TYPE IF EXISTS nowhere.nope ADD a int;
----
ok

ALTER TYPE u ADD a int;
----
error Invalid (0x2200): Cannot add field a to type ks.u: a field with name a already exists

ALTER TYPE u ADD a counter;
----
error Invalid (0x2200): A user type cannot contain counters

ALTER TYPE u ADD IF NOT EXISTS a nope;
----
error Invalid (0x2200): A user type cannot contain non-frozen UDTs

ALTER TYPE u ADD "N" counter;
----
error Invalid (0x2200): A user type cannot contain counters

ALTER TYPE u ADD n holder;
----
error Invalid (0x2200): A user type cannot contain non-frozen UDTs

ALTER TYPE u ADD n nope;
----
error Invalid (0x2200): A user type cannot contain non-frozen UDTs

ALTER TYPE u ADD n frozen<u>;
----
error Invalid (0x2200): Cannot add new field n of type frozen<ks.u> to user type ks.u as it would create a circular reference

ALTER TYPE u ADD n list<frozen<outermost>>;
----
error Invalid (0x2200): Cannot add new field n of type list<frozen<ks.outermost>> to user type ks.u as it would create a circular reference

ALTER TYPE u ADD c int;
----
updated type ks.u

ALTER TYPE u ALTER a TYPE blob;
----
error Invalid (0x2200): Altering field types is no longer supported

ALTER TYPE nope ALTER a TYPE blob;
----
error Invalid (0x2200): Type ks.nope doesn't exist

ALTER TYPE u RENAME "Nope" TO z;
----
error Invalid (0x2200): Unkown field Nope in user type ks.u

ALTER TYPE u RENAME IF EXISTS nope TO z;
----
ok

ALTER TYPE u RENAME a TO b;
----
error Invalid (0x2200): Duplicate field name b in type ks

ALTER TYPE u RENAME a TO a;
----
ok

ALTER TYPE u RENAME a TO b AND b TO a;
----
updated type ks.u

ALTER TYPE u RENAME a TO y AND y TO z;
----
error Invalid (0x2200): Unkown field y in user type ks.u

ALTER TYPE u RENAME c TO "C";
----
updated type ks.u

SELECT * FROM t;
----
k int | c u{b int, a text, C int} | h outermost{h holder{l list<int>, m map<int, u{b int, a text, C int}>, f u{b int, a text, C int}, t tuple<int, u{b int, a text, C int}>}} | l list<u{b int, a text, C int}> | v u{b int, a text, C int}
1 | {b: 1, a: null} | {h: {l: null, m: null, f: {b: 2, a: null}, t: null}} | [{b: 3, a: null}] | {b: null, a: 'x', C: null}
(1 row)

ALTER TYPE u ADD n list<int>;
----
updated type ks.u

ALTER TYPE u ADD d duration;
----
updated type ks.u

SELECT type_name, field_names, field_types FROM system_schema.types WHERE keyspace_name = 'ks' AND type_name = 'u';
----
type_name text | field_names list<text> | field_types list<text>
'u' | ['b', 'a', 'C', 'n', 'd'] | ['int', 'text', 'int', 'list<int>', 'duration']
(1 row)

# A type in a partition key cannot grow.
CREATE TYPE "Key" (a int);
----
created type ks.Key

CREATE TABLE keyed (k frozen<list<"Key">> PRIMARY KEY);
----
created table ks.keyed

ALTER TYPE "Key" ADD b int;
----
error Invalid (0x2200): Cannot add new field b of type int to user type ks."Key" as the type is being used in partition key by the following tables: ks.keyed

CREATE TABLE also_keyed (k frozen<"Key"> PRIMARY KEY);
----
created table ks.also_keyed

ALTER TYPE "Key" ADD b int;
----
error Invalid (0x2200): Cannot add new field b of type int to user type ks."Key" as the type is being used in partition key by the following tables: ks.keyed, ks.also_keyed

ALTER TYPE "Key" RENAME a TO b;
----
updated type ks.Key

# DROP.
DROP TYPE nope;
----
error Invalid (0x2200): Type 'ks.nope' doesn't exist

DROP TYPE nowhere.nope;
----
error Invalid (0x2200): Type 'nowhere.nope' doesn't exist

DROP TYPE IF EXISTS nope;
----
ok

DROP TYPE IF EXISTS nowhere.nope;
----
ok

DROP TYPE u;
----
error Invalid (0x2200): Cannot drop user type 'ks.u' as it is still used by user types holder, outermost

DROP TYPE outermost;
----
error Invalid (0x2200): Cannot drop user type 'ks.outermost' as it is still used by tables t

DROP TYPE "Key";
----
error Invalid (0x2200): Cannot drop user type 'ks.Key' as it is still used by tables keyed, also_keyed

DROP TABLE keyed;
----
dropped table ks.keyed

ALTER TABLE t DROP h;
----
updated table ks.t

DROP TYPE outermost;
----
dropped type ks.outermost

# Cassandra does not look for user types inside vectors.
CREATE TYPE point (x int);
----
created type ks.point

CREATE TABLE paths (k int PRIMARY KEY, v vector<frozen<point>, 1>);
----
created table ks.paths

ALTER TYPE point ADD y int;
----
updated type ks.point

INSERT INTO paths (k, v) VALUES (1, [{x: 1, y: 2}]);
----
error Invalid (0x2200): Unknown field 'y' in value of user defined type point

SELECT * FROM paths;
----
k int | v vector<point{x int}, 1>
(0 rows)

@differs the table would be left with a type that the keyspace does not have
DROP TYPE point;
----
dropped type ks.point
---- ringlet
error Invalid (0x2200): Cannot drop user type 'ks.point' as it is still used by tables paths
