# A storage-attached index serves ranges on a uuid only if the column is descending.
CREATE TABLE t (k int, up uuid, down uuid, name text, PRIMARY KEY (k, up, down, name)) WITH CLUSTERING ORDER BY (up ASC, down DESC, name DESC);
----
created table ks.t

CREATE INDEX ON t (up) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (down) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (name) USING 'sai';
----
updated table ks.t

INSERT INTO t (k, up, down, name) VALUES (1, 00000000-0000-0000-0000-000000000000, ffffffff-0000-1000-8000-000000000000, 'a');
INSERT INTO t (k, up, down, name) VALUES (2, 00000000-0000-0000-0000-000000000000, 00000001-0001-1000-8000-000000000000, 'a');
INSERT INTO t (k, up, down, name) VALUES (3, 00000000-0000-0000-0000-000000000000, 7fffffff-0000-4000-8000-000000000000, 'a');
INSERT INTO t (k, up, down, name) VALUES (4, 00000000-0000-0000-0000-000000000000, 80000000-0000-4000-8000-000000000000, 'a');
INSERT INTO t (k, up, down, name) VALUES (5, 00000000-0000-0000-0000-000000000000, 00000000-0000-0000-0000-000000000000, 'a');
----
ok

SELECT k FROM t WHERE down > ffffffff-0000-1000-8000-000000000000;
----
k int
2
4
3
(3 rows)

SELECT k FROM t WHERE down <= 7fffffff-0000-4000-8000-000000000000;
----
k int
5
1
2
3
(4 rows)

SELECT k FROM t WHERE down > 00000000-0000-0000-0000-000000000000 AND down < 80000000-0000-4000-8000-000000000000;
----
k int
1
2
3
(3 rows)

SELECT k FROM t WHERE down = 00000001-0001-1000-8000-000000000000;
----
k int
2
(1 row)

SELECT k FROM t WHERE up >= 00000000-0000-0000-0000-000000000000;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE name >= 'a';
----
error Invalid (0x2200): PRIMARY KEY column "name" cannot be restricted as preceding column "up" is not restricted

# A descending collection has no default target.
CREATE TABLE f (k int, l frozen<list<int>>, PRIMARY KEY (k, l)) WITH CLUSTERING ORDER BY (l DESC);
----
created table ks.f

CREATE INDEX ON f (l) USING 'sai';
----
error Invalid (0x2200): Cannot create () index on frozen column l. Frozen collections are immutable and must be fully indexed by using the 'full(l)' modifier

CREATE INDEX ON f (l);
----
error Invalid (0x2200): Cannot create () index on frozen column l. Frozen collections are immutable and must be fully indexed by using the 'full(l)' modifier

CREATE INDEX ON f (VALUES(l));
----
error Invalid (0x2200): Cannot create values() index on frozen column l. Frozen collections are immutable and must be fully indexed by using the 'full(l)' modifier

CREATE TABLE above (k int, a int, c int, PRIMARY KEY (k, a, c)) WITH CLUSTERING ORDER BY (a ASC, c DESC);
----
created table ks.above

INSERT INTO above (k, a, c) VALUES (1, 1, 1);
SELECT k FROM above WHERE c > blob_as_int(0x) ALLOW FILTERING;
----
k int
1
(1 row)

CREATE INDEX ON above (c) USING 'sai';
----
updated table ks.above

@differs on a descending column, Cassandra's index finds nothing above a zero-length value
SELECT k FROM above WHERE c > blob_as_int(0x);
----
k int
(0 rows)
---- ringlet
k int
1
(1 row)
