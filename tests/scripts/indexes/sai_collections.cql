# Storage-attached indexes on collections.
CREATE TABLE t (k int PRIMARY KEY, l list<int>, s set<text>, m map<text, int>, f frozen<list<int>>, u frozen<tuple<int, text>>);
----
created table ks.t

CREATE INDEX ON t (l) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (s) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (KEYS(m)) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (FULL(f)) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (u) USING 'sai';
----
updated table ks.t

INSERT INTO t (k, l, s, m, f, u) VALUES (1, [1, 1, 2], {'a', 'b'}, {'a': 1, 'b': 1}, [1, 2], (1, 'a'));
INSERT INTO t (k, l, s, m, f, u) VALUES (2, [2, 3], {'b'}, {'a': 2}, [], (1, null));
SELECT k FROM t WHERE l CONTAINS 1;
----
k int
1
(1 row)

@page 1
SELECT k FROM t WHERE l CONTAINS 2;
----
k int
1
(more)
2
(more)
(2 rows)

SELECT k FROM t WHERE s CONTAINS 'b';
----
k int
1
2
(2 rows)

SELECT k FROM t WHERE s CONTAINS 'a' AND s CONTAINS 'b';
----
k int
1
(1 row)

SELECT k FROM t WHERE s CONTAINS 'a' AND s CONTAINS 'b' ALLOW FILTERING;
----
k int
1
(1 row)

SELECT k FROM t WHERE m CONTAINS KEY 'a';
----
k int
1
2
(2 rows)

SELECT k FROM t WHERE m CONTAINS 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE m['a'] = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE m CONTAINS KEY 'a' AND m CONTAINS 2;
----
k int
2
(1 row)

SELECT k FROM t WHERE m CONTAINS KEY 'a' AND m CONTAINS 2 ALLOW FILTERING;
----
k int
2
(1 row)

SELECT k FROM t WHERE f = [1, 2];
----
k int
1
(1 row)

SELECT k FROM t WHERE f = [];
----
k int
2
(1 row)

SELECT k FROM t WHERE f CONTAINS 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE f CONTAINS 1 ALLOW FILTERING;
----
k int
1
(1 row)

SELECT k FROM t WHERE u = (1, null);
----
k int
2
(1 row)

SELECT k FROM t WHERE u = (1);
----
k int
(0 rows)

CREATE INDEX ON t (VALUES(m)) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (ENTRIES(m)) USING 'sai';
----
updated table ks.t

SELECT k FROM t WHERE m CONTAINS 1;
----
k int
1
(1 row)

SELECT k FROM t WHERE m['a'] = 2;
----
k int
2
(1 row)

SELECT k FROM t WHERE m['a'] = 2 AND m['b'] = 1;
----
k int
(0 rows)

SELECT k FROM t WHERE m CONTAINS null;
----
error Invalid (0x2200): Unsupported null value for column m

SELECT k FROM t WHERE m[null] = 1;
----
error Invalid (0x2200): Unsupported null map key for column m

# A value stays indexed as long as any element has it.
DELETE l[0], m['a'] FROM t WHERE k = 1;
SELECT k FROM t WHERE l CONTAINS 1;
----
k int
1
(1 row)

SELECT k FROM t WHERE m CONTAINS 1;
----
k int
1
(1 row)

SELECT k FROM t WHERE m CONTAINS KEY 'a';
----
k int
2
(1 row)

UPDATE t SET l = [4], s = s - {'b'} WHERE k = 1;
SELECT k FROM t WHERE l CONTAINS 1;
----
k int
(0 rows)

SELECT k FROM t WHERE s CONTAINS 'b';
----
k int
2
(1 row)

CREATE TABLE c (k int, c frozen<set<int>>, s set<int> STATIC, PRIMARY KEY (k, c));
----
created table ks.c

CREATE INDEX ON c (FULL(c)) USING 'sai';
----
updated table ks.c

CREATE INDEX ON c (s) USING 'sai';
----
updated table ks.c

INSERT INTO c (k, c, s) VALUES (1, {1}, {1, 2});
INSERT INTO c (k, c) VALUES (1, {2});
INSERT INTO c (k, s) VALUES (2, {2});
SELECT * FROM c WHERE c = {1};
----
k int | c set<int> | s set<int>
1 | {1} | {1, 2}
(1 row)

SELECT * FROM c WHERE c CONTAINS 1;
----
error Invalid (0x2200): Clustering columns can only be restricted with CONTAINS with a secondary index or filtering

SELECT * FROM c WHERE k = 1 AND c CONTAINS 1;
----
error Invalid (0x2200): Clustering columns can only be restricted with CONTAINS with a secondary index or filtering

SELECT * FROM c WHERE k = 1 AND c CONTAINS 1 AND s CONTAINS 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM c WHERE s CONTAINS 2;
----
k int | c set<int> | s set<int>
1 | {1} | {1, 2}
1 | {2} | {1, 2}
2 | null | {2}
(3 rows)
