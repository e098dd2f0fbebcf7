# A view's rows follow the base table's, through updates, deletions, expiry and late writes.
@set materialized_views_enabled=true
CREATE TABLE t (k int, c int, v text, w int, x int, m map<int, int>, s int STATIC, PRIMARY KEY (k, c));
----
created table ks.t

INSERT INTO t (k, c, v, w, m, s) VALUES (1, 1, 'a', 1, {1: 1}, 1) USING TIMESTAMP 10;
CREATE MATERIALIZED VIEW by_v AS SELECT k, c, v, w, m FROM t WHERE v IS NOT NULL AND k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (v, c, k) WITH CLUSTERING ORDER BY (c DESC, k ASC);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.by_v

CREATE MATERIALIZED VIEW by_c AS SELECT k, c, w FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND w IS NOT NULL PRIMARY KEY (c, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.by_c

CREATE MATERIALIZED VIEW some AS SELECT k, c, w FROM t WHERE k IN (1, 3) AND c > 1 AND w IS NOT NULL PRIMARY KEY ((w, k), c);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.some

INSERT INTO t (k, c, v, w) VALUES (1, 2, 'a', 2) USING TIMESTAMP 10;
UPDATE t USING TIMESTAMP 10 SET v = 'b', w = 2 WHERE k = 2 AND c = 2;
UPDATE t USING TIMESTAMP 10 SET x = 1 WHERE k = 3 AND c = 3;
INSERT INTO t (k, s) VALUES (4, 1);
SELECT * FROM by_v;
----
v text | c int | k int | m map<int, int> | w int
'a' | 2 | 1 | null | 2
'a' | 1 | 1 | {1: 1} | 1
'b' | 2 | 2 | null | 2
(3 rows)

SELECT * FROM by_c;
----
c int | k int | w int
1 | 1 | 1
2 | 1 | 2
2 | 2 | 2
3 | 3 | null
(4 rows)

SELECT * FROM some;
----
w int | k int | c int
2 | 1 | 2
(1 row)

SELECT * FROM by_v WHERE v = 'a' AND c = 1 AND k = 1;
----
v text | c int | k int | m map<int, int> | w int
'a' | 1 | 1 | {1: 1} | 1
(1 row)

SELECT * FROM by_v WHERE v = 'a' ORDER BY c ASC;
----
v text | c int | k int | m map<int, int> | w int
'a' | 1 | 1 | {1: 1} | 1
'a' | 2 | 1 | null | 2
(2 rows)

@page 1
SELECT * FROM by_v WHERE v IN ('a', 'b') AND c > 0;
----
v text | c int | k int | m map<int, int> | w int
'a' | 2 | 1 | null | 2
(more)
'a' | 1 | 1 | {1: 1} | 1
(more)
'b' | 2 | 2 | null | 2
(more)
(3 rows)

SELECT DISTINCT v FROM by_v;
----
v text
'a'
'b'
(2 rows)

SELECT v, count(*) FROM by_v GROUP BY v;
----
warning: Aggregation query used without partition key
v text | count bigint
'a' | 2
'b' | 1
(2 rows)

SELECT * FROM by_v WHERE w = 2;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM by_v WHERE w = 2 ALLOW FILTERING;
----
v text | c int | k int | m map<int, int> | w int
'a' | 2 | 1 | null | 2
'b' | 2 | 2 | null | 2
(2 rows)

SELECT x FROM by_v;
----
error Invalid (0x2200): Undefined column name x in table ks.by_v

SELECT writetime(w), ttl(w), writetime(m) FROM by_v;
----
writetime(w) bigint | ttl(w) int | writetime(m) list<bigint>
10 | null | null
10 | null | [10]
10 | null | null
(3 rows)

SELECT writetime(v) FROM by_v;
----
error Invalid (0x2200): Cannot use selection function writetime on PRIMARY KEY part v

UPDATE t USING TIMESTAMP 5 SET v = 'late' WHERE k = 1 AND c = 1;
UPDATE t USING TIMESTAMP 20 SET v = 'b' WHERE k = 1 AND c = 2;
UPDATE t USING TIMESTAMP 20 AND TTL 10 SET v = '' WHERE k = 2 AND c = 2;
UPDATE t USING TIMESTAMP 20 SET x = null WHERE k = 3 AND c = 3;
SELECT v, c, k, w, writetime(w) FROM by_v;
----
v text | c int | k int | w int | writetime(w) bigint
'' | 2 | 2 | 2 | 10
'a' | 1 | 1 | 1 | 10
'b' | 2 | 1 | 2 | 10
(3 rows)

SELECT * FROM by_c;
----
c int | k int | w int
1 | 1 | 1
2 | 1 | 2
2 | 2 | 2
(3 rows)

@clock +10
SELECT * FROM by_v;
----
v text | c int | k int | m map<int, int> | w int
'a' | 1 | 1 | {1: 1} | 1
'b' | 2 | 1 | null | 2
(2 rows)

SELECT * FROM by_c;
----
c int | k int | w int
1 | 1 | 1
2 | 1 | 2
2 | 2 | 2
(3 rows)

DELETE FROM t USING TIMESTAMP 15 WHERE k = 1;
SELECT * FROM by_v;
----
v text | c int | k int | m map<int, int> | w int
'b' | 2 | 1 | null | null
(1 row)

SELECT * FROM some;
----
w int | k int | c int
(0 rows)

INSERT INTO by_v (v, c, k) VALUES ('a', 1, 1);
----
error Invalid (0x2200): Cannot directly modify a materialized view

DELETE FROM by_v WHERE v = 'a';
----
error Invalid (0x2200): Cannot directly modify a materialized view

UPDATE by_v SET w = 1 WHERE v = 'a' AND c = 1 AND k = 1;
----
error Invalid (0x2200): Cannot directly modify a materialized view

BEGIN BATCH DELETE FROM by_v WHERE v = 'a' APPLY BATCH;
----
error Invalid (0x2200): Cannot directly modify a materialized view

TRUNCATE t;
SELECT * FROM by_c;
----
c int | k int | w int
(0 rows)

# A view of all columns gains the table's new ones.
CREATE TABLE u (k int, a int, b int, v int, PRIMARY KEY (k, a, b));
----
created table ks.u

CREATE MATERIALIZED VIEW whole AS SELECT * FROM u WHERE k IS NOT NULL AND (a, b) > (1, 1) PRIMARY KEY (b, a, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.whole

CREATE MATERIALIZED VIEW gap AS SELECT * FROM u WHERE k > 0 AND a IS NOT NULL AND b = 2 PRIMARY KEY (b, a, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.gap

INSERT INTO u (k, a, b, v) VALUES (1, 1, 1, 1);
INSERT INTO u (k, a, b, v) VALUES (1, 1, 2, 1);
ALTER TABLE u ADD added text;
----
updated table ks.u

INSERT INTO u (k, a, b, added) VALUES (0, 2, 2, 'x');
ALTER TABLE u RENAME b TO z;
----
updated table ks.u

SELECT * FROM whole;
----
z int | a int | k int | added text | v int
2 | 1 | 1 | null | 1
2 | 2 | 0 | 'x' | null
(2 rows)

SELECT * FROM gap;
----
z int | a int | k int | added text | v int
2 | 1 | 1 | null | 1
(1 row)
