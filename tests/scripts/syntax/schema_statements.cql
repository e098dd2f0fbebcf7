# The grammar of schema statements. The keyspace is missing, so what parses gets another error.

CREATE TABLE IF NOT EXISTS no.t (a int, b vector<float, 2>, c tuple<int, set<int>> STATIC,, PRIMARY KEY ((a), b),) WITH COMPACT STORAGE AND CLUSTERING ORDER BY (b DESC) AND comment = 'a';
----
error Invalid (0x2200): Keyspace 'no' doesn't exist

CREATE TABLE no.t ();
----
error Syntax (0x2000): line 1:19 no viable alternative at input ')' (CREATE TABLE no.t ([)]...)

CREATE TABLE no.t (, a int PRIMARY KEY);
----
error Syntax (0x2000): line 1:19 no viable alternative at input ',' (CREATE TABLE no.t ([,]...)

CREATE TABLE no.t (a int PRIMARY KEY STATIC);
----
error Syntax (0x2000): line 1:37 mismatched input 'STATIC' expecting ')' (... (a int PRIMARY KEY [STATIC]...)

CREATE TABLE no.t (a int NOT NULL PRIMARY KEY);
----
error Syntax (0x2000): line 1:25 no viable alternative at input 'NOT' (... TABLE no.t (a [int] NOT...)

CREATE TABLE no.t (a varchar(10) PRIMARY KEY);
----
error Syntax (0x2000): line 1:28 no viable alternative at input '(' (... TABLE no.t (a [varchar](...)

CREATE TABLE no.t (a int, PRIMARY KEY (a, (b)));
----
error Syntax (0x2000): line 1:42 no viable alternative at input '(' (..., PRIMARY KEY (a, [(]...)

CREATE TABLE no.t (a frozen<int> PRIMARY KEY);
----
error Syntax (0x2000): frozen<> is only allowed on collections, tuples, and user-defined types (got int)

CREATE TABLE no.t (a map<int> PRIMARY KEY);
----
error Syntax (0x2000): line 1:28 mismatched input '>' expecting ',' (...no.t (a map<int[>] PRIMARY...)

CREATE TABLE no.t (a set PRIMARY KEY);
----
error Syntax (0x2000): line 1:25 mismatched input 'PRIMARY' expecting '<' (... no.t (a set [PRIMARY]...)

CREATE TABLE no.t (a tuple<> PRIMARY KEY);
----
error Syntax (0x2000): Failed parsing statement: [CREATE TABLE no.t (a tuple<> PRIMARY KEY);] reason: NullPointerException Cannot invoke "org.apache.cassandra.cql3.CQL3Type$Raw.supportsFreezing()" because "t" is null

CREATE TABLE no.t (a vector<float> PRIMARY KEY);
----
error Syntax (0x2000): line 1:33 mismatched input '>' expecting ',' (...no.t (a vector<float[>] PRIMARY...)

CREATE TABLE no.t (a vector<float, 2147483648> PRIMARY KEY);
----
error Syntax (0x2000): Failed parsing statement: [CREATE TABLE no.t (a vector<float, 2147483648> PRIMARY KEY);] reason: NumberFormatException For input string: "2147483648"

CREATE TABLE no.t (a int PRIMARY KEY) WITH CLUSTERING ORDER BY (a);
----
error Syntax (0x2000): line 1:65 no viable alternative at input ')' (...WITH CLUSTERING ORDER BY (a[)]...)

# An option is given once, and is a constant, a keyword or a map of constants.
ALTER TABLE no.t WITH comment = static AND caching = {} AND compaction = {'a': 1, 2: true};
----
error Config (0x2300): Missing sub-option 'class' for the 'compaction' option

ALTER TABLE no.t WITH comment = word;
----
error Syntax (0x2000): line 1:32 no viable alternative at input 'word' (ALTER TABLE no.t WITH [comment] =...)

ALTER TABLE no.t WITH comment = null;
----
error Syntax (0x2000): line 1:32 no viable alternative at input 'null' (ALTER TABLE no.t WITH [comment] =...)

ALTER TABLE no.t WITH comment = ?;
----
error Syntax (0x2000): line 1:32 no viable alternative at input '?' (ALTER TABLE no.t WITH [comment] =...)

ALTER TABLE no.t WITH comment = 'a' AND COMMENT = 'a';
----
error Syntax (0x2000): Multiple definitions for property 'comment'

ALTER TABLE no.t WITH compaction = {'a': 1, 'a': 1};
----
error Syntax (0x2000): Multiple definition for property a

ALTER TABLE no.t WITH compaction = {'a': [1]};
----
error Syntax (0x2000): Invalid property value: [1] for property: 'a'

ALTER TABLE no.t WITH compaction = {'a': null};
----
error Syntax (0x2000): Invalid property value: NULL for property: 'a'

ALTER TABLE no.t WITH compaction = {a: 1};
----
error Syntax (0x2000): line 1:37 no viable alternative at input ':' (....t WITH compaction = {[a]:...)

ALTER TABLE no.t WITH compaction = {'a'};
----
error Syntax (0x2000): line 1:39 mismatched input '}' expecting ':' (...t WITH compaction = {'a'[}];)

ALTER TABLE no.t WITH COMPACT STORAGE;
----
error Syntax (0x2000): line 1:30 no viable alternative at input 'STORAGE' (ALTER TABLE no.t WITH [COMPACT] STORAGE...)

CREATE KEYSPACE ks2;
----
error Syntax (0x2000): line 1:29 mismatched input ';' expecting K_WITH (CREATE KEYSPACE ks2[;])

ALTER TABLE no.t ADD IF NOT EXISTS (a int STATIC, b text);
----
error Invalid (0x2200): Table 'no.t' doesn't exist

ALTER TABLE no.t DROP IF EXISTS (a, b) USING TIMESTAMP 1;
----
error Invalid (0x2200): Table 'no.t' doesn't exist

ALTER TABLE no.t RENAME IF EXISTS a TO b AND c TO d;
----
error Invalid (0x2200): Table 'no.t' doesn't exist

ALTER TABLE no.t ALTER a TYPE int;
----
error Invalid (0x2200): Table 'no.t' doesn't exist

ALTER TABLE no.t DROP compact;
----
error Invalid (0x2200): Table 'no.t' doesn't exist

ALTER TABLE no.t ADD a int, b int;
----
error Syntax (0x2000): line 1:26 mismatched input ',' expecting EOF (... no.t ADD a int[,] b...)

ALTER TABLE no.t ADD COLUMN a int;
----
error Syntax (0x2000): line 1:30 mismatched input 'int' expecting EOF (...no.t ADD COLUMN a [int]...)

ALTER TABLE no.t DROP a, b;
----
error Syntax (0x2000): line 1:23 mismatched input ',' expecting EOF (... TABLE no.t DROP a[,]...)

ALTER TABLE no.t DROP a USING TIMESTAMP 9223372036854775808;
----
error Syntax (0x2000): Failed parsing statement: [ALTER TABLE no.t DROP a USING TIMESTAMP 9223372036854775808;] reason: NumberFormatException For input string: "9223372036854775808"

ALTER TABLE no.t RENAME TO u;
----
error Syntax (0x2000): line 1:24 no viable alternative at input 'TO' (ALTER TABLE no.t RENAME [TO]...)

ALTER TABLE no.t ALTER IF EXISTS a TYPE int;
----
error Syntax (0x2000): line 1:35 no viable alternative at input 'TYPE' (...t ALTER IF EXISTS a [TYPE]...)

CREATE TYPE IF NOT EXISTS no.u (a int,, b text,);
----
error Invalid (0x2200): Keyspace 'no' doesn't exist

CREATE TYPE no.u ();
----
error Syntax (0x2000): line 1:18 no viable alternative at input ')' (CREATE TYPE no.u ([)]...)

ALTER TYPE no.u ADD IF NOT EXISTS a int;
----
error Invalid (0x2200): Type no.u doesn't exist

ALTER TYPE no.u RENAME IF EXISTS a TO b AND c TO d;
----
error Invalid (0x2200): Type no.u doesn't exist

ALTER TYPE no.u ADD (a int);
----
error Syntax (0x2000): line 1:20 no viable alternative at input '(' (ALTER TYPE no.u ADD [(]...)

ALTER TYPE no.u DROP a;
----
error Syntax (0x2000): line 1:16 no viable alternative at input 'DROP' (ALTER TYPE no.u [DROP]...)

CREATE CUSTOM INDEX IF NOT EXISTS i ON no.t (keys(a), VALUES(b), ENTRIES(c), FULL(d), keys) USING 'sai' WITH OPTIONS = {};
----
error Invalid (0x2200): Keyspace 'no' doesn't exist

CREATE INDEX no.i ON no.t (a);
----
error Syntax (0x2000): line 1:15 mismatched input '.' expecting K_ON (CREATE INDEX no[.]...)

CREATE INDEX ON no.t (a) USING sai;
----
error Syntax (0x2000): line 1:31 mismatched input 'sai' expecting STRING_LITERAL (...no.t (a) USING [sai]...)

CREATE UNIQUE INDEX ON no.t (a);
----
error Syntax (0x2000): line 1:7 no viable alternative at input 'UNIQUE' ([CREATE] UNIQUE...)

CREATE MATERIALIZED VIEW no.v AS SELECT * FROM no.t WHERE a IS NOT NULL;
----
error Syntax (0x2000): line 1:71 mismatched input ';' expecting K_PRIMARY (... WHERE a IS NOT NULL[;])

CREATE VIEW no.v AS SELECT * FROM no.t PRIMARY KEY (a);
----
error Syntax (0x2000): line 1:7 no viable alternative at input 'VIEW' ([CREATE] VIEW...)

CREATE FUNCTION no.f(a int) RETURNS int LANGUAGE java AS 'return a;';
----
error Syntax (0x2000): line 1:36 mismatched input 'int' expecting K_NULL (....f(a int) RETURNS [int]...)

CREATE AGGREGATE no.f(int) SFUNC no.g STYPE int;
----
error Syntax (0x2000): line 1:35 mismatched input '.' expecting K_STYPE (...no.f(int) SFUNC no[.]...)

CREATE TRIGGER g ON no.t;
----
error Syntax (0x2000): line 1:24 mismatched input ';' expecting K_USING (... TRIGGER g ON no.t[;])

DROP TABLE IF EXISTS no.t;
DROP TYPE IF EXISTS no.u;
DROP INDEX IF EXISTS no.i;
DROP MATERIALIZED VIEW IF EXISTS no.v;
DROP FUNCTION IF EXISTS no.f(int, list<text>);
DROP AGGREGATE IF EXISTS no.f;
DROP TRIGGER IF EXISTS g ON no.t;
DROP TABLE no.t, no.u;
----
error Syntax (0x2000): line 1:15 mismatched input ',' expecting EOF (DROP TABLE no.t[,]...)

DROP TABLE no.t CASCADE;
----
error Syntax (0x2000): line 1:16 mismatched input 'CASCADE' expecting EOF (DROP TABLE no.t [CASCADE]...)

DROP DATABASE no;
----
error Syntax (0x2000): line 1:5 no viable alternative at input 'DATABASE' ([DROP] DATABASE...)

TRUNCATE TABLE IF EXISTS no.t;
----
error Syntax (0x2000): line 1:15 no viable alternative at input 'IF' (TRUNCATE TABLE [IF]...)

USE 'no';
----
error Syntax (0x2000): line 1:4 no viable alternative at input 'no' (USE ['n]...)

USE no.t;
----
error Syntax (0x2000): line 1:6 mismatched input '.' expecting EOF (USE no[.]...)

DESCRIBE;
----
error Syntax (0x2000): line 1:8 no viable alternative at input ';' (DESCRIBE[;])

DESCRIBE TABLE;
----
error Syntax (0x2000): line 1:14 no viable alternative at input ';' (DESCRIBE TABLE[;])

DESCRIBE FULL KEYSPACE no;
----
error Syntax (0x2000): line 1:14 mismatched input 'KEYSPACE' expecting K_SCHEMA (DESCRIBE FULL [KEYSPACE]...)

SHOW TABLES;
----
error Syntax (0x2000): line 1:0 no viable alternative at input 'SHOW' ([SHOW]...)
