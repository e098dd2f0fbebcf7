# Only reserved keywords need quotes as names.

CREATE TABLE type (key int PRIMARY KEY, json int, distinct int, as int, count int, ttl int, text text, list list<int>, exists int, contains int, "select" int, "Key" int);
----
created table ks.type

INSERT INTO type (key, json, distinct, as, count, ttl, text, list, "select", "Key") VALUES (1, 2, 3, 4, 5, 6, 'a', [7], 8, 9);
SELECT KEY, count, ttl, ttl(ttl), text, list, "select", "Key" FROM type;
----
key int | count int | ttl int | ttl(ttl) int | text text | list list<int> | select int | Key int
1 | 5 | 6 | null | 'a' | [7] | 8 | 9
(1 row)

UPDATE type SET exists = 1, contains = 2 WHERE key = 1 IF exists = null;
----
[applied] boolean
true
(1 row)

SELECT key FROM type WHERE contains = 2 AND list CONTAINS 7 ALLOW FILTERING;
----
key int
1
(1 row)

# JSON, DISTINCT and AS are names unless selectors follow.
SELECT json FROM type;
----
json int
2
(1 row)

SELECT json, distinct FROM type;
----
json int | distinct int
2 | 3
(1 row)

SELECT json json FROM type;
----
[json] text
'{"json": 2}'
(1 row)

SELECT json distinct FROM type;
----
[json] text
'{"distinct": 3}'
(1 row)

SELECT json distinct key FROM type;
----
[json] text
'{"key": 1}'
(1 row)

SELECT distinct json key FROM type;
----
error Syntax (0x2000): line 1:16 no viable alternative at input 'json' (SELECT [distinct] json...)

SELECT json as j FROM type;
----
j int
2
(1 row)

SELECT json as FROM type;
----
[json] text
'{"as": 4}'
(1 row)

SELECT json as as j FROM type;
----
[json] text
'{"j": 4}'
(1 row)

SELECT as as as FROM type;
----
as int
4
(1 row)

SELECT distinct + json FROM type;
----
distinct + json int
5
(1 row)

SELECT json - as FROM type;
----
[json] text
'{"-as": -4}'
(1 row)

SELECT json * as FROM type;
----
error Syntax (0x2000): line 1:14 mismatched input 'as' expecting K_FROM (SELECT json * [as]...)

# Reserved words.
SELECT select FROM type;
----
error Syntax (0x2000): line 1:7 no viable alternative at input 'select' (SELECT [select]...)

SELECT key AS order FROM type;
----
error Syntax (0x2000): line 1:14 no viable alternative at input 'order' (SELECT key AS [order]...)

SELECT key AS true FROM type;
----
error Syntax (0x2000): line 1:14 no viable alternative at input 'true' (SELECT key AS [true]...)

SELECT key AS nan FROM type;
----
error Syntax (0x2000): line 1:14 no viable alternative at input 'nan' (SELECT key AS [nan]...)

SELECT * FROM table;
----
error Syntax (0x2000): line 1:14 no viable alternative at input 'table' (SELECT * FROM [table]...)

CREATE TABLE x (token int PRIMARY KEY);
----
error Syntax (0x2000): line 1:16 no viable alternative at input 'token' (CREATE TABLE x ([token]...)

CREATE TABLE x (columnfamily int PRIMARY KEY);
----
error Syntax (0x2000): line 1:16 no viable alternative at input 'columnfamily' (CREATE TABLE x ([columnfamily]...)

SELECT key AS replace, key AS default, key AS unset, key AS mbean, key AS between, key AS columnfamilies FROM type;
----
replace int | default int | unset int | mbean int | between int | columnfamilies int
1 | 1 | 1 | 1 | 1 | 1
(1 row)

# Types and functions have a few more.
CREATE TYPE key (a int);
----
created type ks.key

CREATE TYPE list (a int);
----
created type ks.list

CREATE TABLE uses (k int PRIMARY KEY, a key, b list<frozen<list>>, c frozen<ks.key>);
----
created table ks.uses

CREATE TYPE text (a int);
----
error Syntax (0x2000): line 1:17 mismatched input '(' expecting '.' (CREATE TYPE text [(]...)

CREATE TYPE json (a int);
----
error Syntax (0x2000): line 1:17 mismatched input '(' expecting '.' (CREATE TYPE json [(]...)

CREATE TYPE byte (a int);
----
error Syntax (0x2000): Invalid (reserved) user type name byte

CREATE TYPE BYTE (a int);
----
created type ks.byte

SELECT key(1) FROM type;
----
error Syntax (0x2000): line 1:10 no viable alternative at input '(' (SELECT [key](1...)

SELECT * FROM type WHERE key = ttl(1);
----
error Syntax (0x2000): line 1:34 no viable alternative at input '(' (...FROM type WHERE key = [ttl](...)

SELECT expr(1) FROM type;
----
error Syntax (0x2000): line 1:7 no viable alternative at input 'expr(' (SELECT [expr(]...)

# COLUMNFAMILY stands for TABLE, but SCHEMA does not stand for KEYSPACE.
CREATE COLUMNFAMILY t (k int PRIMARY KEY);
----
created table ks.t

ALTER COLUMNFAMILY t ADD v int;
----
updated table ks.t

TRUNCATE COLUMNFAMILY t;
DROP COLUMNFAMILY t;
----
dropped table ks.t

CREATE SCHEMA ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
----
error Syntax (0x2000): line 1:7 no viable alternative at input 'SCHEMA' ([CREATE] SCHEMA...)

DROP SCHEMA ks2;
----
error Syntax (0x2000): line 1:5 no viable alternative at input 'SCHEMA' ([DROP] SCHEMA...)
