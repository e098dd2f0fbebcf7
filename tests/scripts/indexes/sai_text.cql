# The text options of a storage-attached index change what = and CONTAINS match.
CREATE TABLE t (k int, c int, i text, n text, a text, z text, s set<text>, m map<text, text>, w int, x int, PRIMARY KEY (k, c));
----
created table ks.t

CREATE INDEX ON t (i) USING 'sai' WITH OPTIONS = {'case_sensitive': 'false'};
----
updated table ks.t

CREATE INDEX ON t (n) USING 'sai' WITH OPTIONS = {'normalize': 'true'};
----
updated table ks.t

CREATE INDEX ON t (a) USING 'sai' WITH OPTIONS = {'ascii': 'true'};
----
updated table ks.t

CREATE INDEX ON t (z) USING 'sai' WITH OPTIONS = {'ascii': 'TRUE', 'normalize': 'true', 'case_sensitive': 'false'};
----
updated table ks.t

CREATE INDEX ON t (s) USING 'sai' WITH OPTIONS = {'case_sensitive': 'false'};
----
updated table ks.t

CREATE INDEX ON t (KEYS(m)) USING 'sai' WITH OPTIONS = {'case_sensitive': 'false'};
----
updated table ks.t

CREATE INDEX ON t (x);
----
updated table ks.t

INSERT INTO t (k, c, i, n, a, z, s, m, w, x) VALUES (1, 1, 'Straße É', 'é', 'Éßø', 'ÉÆ', {'A', 'a'}, {'K': 'V'}, 1, 1);
INSERT INTO t (k, c, i, n, a, z) VALUES (2, 1, 'ΟΔΟΣ', 'ﬁ', 'é', 'é');
SELECT k FROM t WHERE i = 'STRAßE é';
----
k int
1
(1 row)

SELECT k FROM t WHERE i = 'strasse é';
----
k int
(0 rows)

SELECT k FROM t WHERE i = 'οδος';
----
k int
2
(1 row)

SELECT k FROM t WHERE i = 'οδοσ';
----
k int
(0 rows)

SELECT k FROM t WHERE n = 'é';
----
k int
1
(1 row)

SELECT k FROM t WHERE n = 'É';
----
k int
(0 rows)

SELECT k FROM t WHERE n = 'fi';
----
k int
(0 rows)

SELECT k FROM t WHERE a = 'Esso';
----
k int
1
(1 row)

SELECT k FROM t WHERE a = 'esso';
----
k int
(0 rows)

SELECT k FROM t WHERE a = 'e';
----
k int
2
(1 row)

SELECT k FROM t WHERE z = 'eae';
----
k int
1
(1 row)

SELECT k FROM t WHERE z = 'E';
----
k int
2
(1 row)

SELECT k FROM t WHERE s CONTAINS 'A';
----
k int
1
(1 row)

UPDATE t SET s = s - {'a'} WHERE k = 1 AND c = 1;
SELECT k FROM t WHERE s CONTAINS 'a';
----
k int
1
(1 row)

SELECT k FROM t WHERE m CONTAINS KEY 'k';
----
k int
1
(1 row)

SELECT k FROM t WHERE m CONTAINS KEY 'k' AND m CONTAINS 'v' ALLOW FILTERING;
----
k int
(0 rows)

SELECT k FROM t WHERE m CONTAINS KEY 'k' AND m CONTAINS 'V' ALLOW FILTERING;
----
k int
1
(1 row)

SELECT k FROM t WHERE m['k'] = 'V' ALLOW FILTERING;
----
k int
(0 rows)

SELECT k FROM t WHERE i = 'straße é' AND w = 1 ALLOW FILTERING;
----
k int
1
(1 row)

SELECT k FROM t WHERE i = 'straße é' AND k = 1 AND c = 1;
----
k int
1
(1 row)

SELECT k FROM t WHERE i IN ('straße é', 'x') ALLOW FILTERING;
----
k int
(0 rows)

SELECT k FROM t WHERE i IN ('straße é', 'x') AND a = 'Esso' ALLOW FILTERING;
----
k int
(0 rows)

SELECT k FROM t WHERE i > 'a' AND i < 'z' ALLOW FILTERING;
----
k int
(0 rows)

SELECT k FROM t WHERE i > 'a' AND i < 'z' AND a = 'Esso' ALLOW FILTERING;
----
k int
(0 rows)

UPDATE t SET w = 2 WHERE k = 1 AND c = 1 IF i = 'straße é';
----
[applied] boolean | i text
false | 'Straße É'
(1 row)

# Indexes of two kinds in one query.
SELECT k FROM t WHERE a = 'Esso' AND x = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE a = 'Esso' AND x = 1 ALLOW FILTERING;
----
k int
(0 rows)

CREATE INDEX legacy_i ON t (i);
----
updated table ks.t

SELECT k FROM t WHERE i = 'straße é';
----
k int
(0 rows)

SELECT k FROM t WHERE i = 'Straße É' AND n = 'é';
----
k int
1
(1 row)

SELECT k FROM t WHERE i = 'Straße É' AND x = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING
