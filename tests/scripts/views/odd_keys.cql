@set materialized_views_enabled=true
CREATE TABLE t (k int, c int, v text, PRIMARY KEY (k, c));
----
created table ks.t

CREATE MATERIALIZED VIEW by_v AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k, c);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.by_v

UPDATE t SET v = '' WHERE k = 1 AND c IN (1, 2);
UPDATE t SET v = 'a' WHERE k = 2 AND c IN (1, 2);
----
ok

# Unlike a table, a view can have an empty partition key. It has the least token, which no range leaves out.
SELECT v, c FROM by_v WHERE token(v) > -9223372036854775808;
----
v text | c int
'' | 1
'' | 2
'a' | 1
'a' | 2
(4 rows)

SELECT v, c FROM by_v WHERE token(v) > -9223372036854775807;
----
v text | c int
'a' | 1
'a' | 2
(2 rows)

# No page can follow one that ends there.
@page 3
SELECT v, c FROM by_v;
----
v text | c int
'' | 1
'' | 2
'a' | 1
(more)
'a' | 2
(4 rows)

@page 2
SELECT v, c FROM by_v;
----
v text | c int
'' | 1
'' | 2
(more)
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.nio.ByteBuffer.position()" because "key" is null

@page 1
SELECT DISTINCT v FROM by_v;
----
v text
''
(more)
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.nio.ByteBuffer.position()" because "key" is null

@page 1
SELECT v, count(*) FROM by_v GROUP BY v;
----
warning: Aggregation query used without partition key
v text | count bigint
'' | 2
(more)
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.nio.ByteBuffer.position()" because "key" is null

@page 1
SELECT count(*) FROM by_v;
----
warning: Aggregation query used without partition key
count bigint
4
(1 row)

# Some literals do not fit the token of a descending column.
CREATE TYPE one (a int);
----
created type ks.one

CREATE TABLE d (k int, s frozen<set<int>>, l frozen<list<int>>, m frozen<map<int, int>>, u frozen<one>, p tuple<int>, PRIMARY KEY (k, s, l, m, u, p)) WITH CLUSTERING ORDER BY (s DESC, l DESC, m DESC, u DESC, p DESC);
----
created table ks.d

CREATE MATERIALIZED VIEW by_all AS SELECT * FROM d WHERE k IS NOT NULL AND s IS NOT NULL AND l IS NOT NULL AND m IS NOT NULL AND u IS NOT NULL AND p IS NOT NULL PRIMARY KEY ((s, l, m, u, p), k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.by_all

@bind {1}, [1], {a: 1}
SELECT k FROM by_all WHERE token(s, l, m, u, p) > token(?, ?, {1: 1}, ?, (1));
----
prepared (arg0(system.token) set<int>, arg1(system.token) list<int>, arg3(system.token) one{a int})
returns (k int)
k int
(0 rows)

@prepare
SELECT k FROM by_all WHERE token(s, l, m, u, p) > token({1}, ?, ?, ?, ?);
----
error Invalid (0x2200): Type error: {1} cannot be passed as argument 0 of function system.token of type frozen<set<int>>

@prepare
SELECT k FROM by_all WHERE token(s, l, m, u, p) > token(?, [1], ?, ?, ?);
----
error Invalid (0x2200): Type error: [1] cannot be passed as argument 1 of function system.token of type frozen<list<int>>

@prepare
SELECT k FROM by_all WHERE token(s, l, m, u, p) > token(?, ?, {}, ?, ?);
----
error Invalid (0x2200): Type error: {} cannot be passed as argument 2 of function system.token of type frozen<map<int, int>>

@prepare
SELECT k FROM by_all WHERE token(s, l, m, u, p) > token(?, ?, ?, {a: 1}, ?);
----
error Invalid (0x2200): Type error: {a: 1} cannot be passed as argument 3 of function system.token of type frozen<one>

# Nor does its type choose among the overloads of an operator.
CREATE TABLE e (k int, c decimal, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
----
created table ks.e

CREATE MATERIALIZED VIEW by_c AS SELECT * FROM e WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.by_c

SELECT k FROM by_c WHERE token(c) > token(1.5 * 2);
----
error Invalid (0x2200): Ambiguous '*' operation with args 1.5 and 2: use type hint to disambiguate, example '(int) ?'
