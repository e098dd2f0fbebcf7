# Masked columns show their values only with UNMASK, and can be searched only with it or SELECT_MASKED.
@login cassandra
@set dynamic_data_masking_enabled=true
@set materialized_views_enabled=true
CREATE ROLE a WITH PASSWORD = 'a' AND LOGIN = true;
CREATE TABLE t (k int MASKED WITH DEFAULT, c int MASKED WITH DEFAULT, v text MASKED WITH mask_inner(1, 1), p int, PRIMARY KEY (k, c));
----
created table ks.t

CREATE MATERIALIZED VIEW w AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL AND p IS NOT NULL PRIMARY KEY (p, k, c);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.w

CREATE TABLE u (k int PRIMARY KEY, v text MASKED WITH DEFAULT, s set<int> MASKED WITH DEFAULT);
----
created table ks.u

INSERT INTO t (k, c, v, p) VALUES (1, 2, 'secret', 3);
INSERT INTO u (k, v, s) VALUES (1, 'secret', {1});
SELECT * FROM t;
----
k int | c int | p int | v text
1 | 2 | 3 | 'secret'
(1 row)

GRANT SELECT, MODIFY ON KEYSPACE ks TO a;
@login a
SELECT * FROM t;
----
k int | c int | p int | v text
0 | 0 | 3 | 's****t'
(1 row)

SELECT JSON * FROM t;
----
[json] text
'{"k": 0, "c": 0, "p": 3, "v": "s****t"}'
(1 row)

SELECT max(v), token(k), c + 1 FROM t;
----
warning: Aggregation query used without partition key
system.max(v) text | system.token(k) bigint | c + 1 int
's****t' | -3485513579396041028 | 1
(1 row)

SELECT DISTINCT k FROM t;
----
k int
0
(1 row)

SELECT * FROM w WHERE p = 3;
----
p int | k int | c int | v text
3 | 0 | 0 | 's****t'
(1 row)

SELECT * FROM w WHERE p = 3 AND k = 1;
----
error Unauthorized (0x2100): User a has no UNMASK nor SELECT_MASKED permission on table ks.w, cannot query masked columns [k]

SELECT * FROM u WHERE k = 1;
----
k int | s set<int> | v text
1 | {} | '****'
(1 row)

SELECT p FROM t WHERE k = 1;
----
error Unauthorized (0x2100): User a has no UNMASK nor SELECT_MASKED permission on table ks.t, cannot query masked columns [k]

SELECT p FROM t WHERE token(k) > 0;
----
error Unauthorized (0x2100): User a has no UNMASK nor SELECT_MASKED permission on table ks.t, cannot query masked columns [k]

SELECT p FROM t WHERE v = 'secret' AND c = 2 AND k = 1 ALLOW FILTERING;
----
error Unauthorized (0x2100): User a has no UNMASK nor SELECT_MASKED permission on table ks.t, cannot query masked columns [c, v, k]

SELECT p FROM t WHERE (c) > (1) ALLOW FILTERING;
----
error Unauthorized (0x2100): User a has no UNMASK nor SELECT_MASKED permission on table ks.t, cannot query masked columns [c]

SELECT p FROM t WHERE p = 3 ALLOW FILTERING;
----
p int
3
(1 row)

SELECT k FROM u WHERE s CONTAINS 1 AND v = 'a' ALLOW FILTERING;
----
error Unauthorized (0x2100): User a has no UNMASK nor SELECT_MASKED permission on table ks.u, cannot query masked columns [s, v]

SELECT k, c FROM t GROUP BY k;
----
warning: Aggregation query used without partition key
k int | c int
0 | 0
(1 row)

UPDATE t SET p = 3 WHERE k = 1 AND c = 2;
UPDATE u SET v = 'x' WHERE k = 1 IF v = 'guess';
----
[applied] boolean | v text
false | 'secret'
(1 row)

INSERT INTO u (k) VALUES (1) IF NOT EXISTS;
----
[applied] boolean | k int | s set<int> | v text
false | 1 | {1} | 'secret'
(1 row)

UPDATE u SET v = 'x' WHERE k = 2 IF EXISTS;
----
[applied] boolean
false
(1 row)

BEGIN BATCH UPDATE u SET v = 'x' WHERE k = 1 IF v = 'guess'; APPLY BATCH;
----
[applied] boolean | k int | v text
false | 1 | 'secret'
(1 row)

@login cassandra
GRANT SELECT_MASKED ON t TO a;
GRANT UNMASK ON u TO a;
@login a
SELECT * FROM t WHERE k = 1 AND c = 2;
----
k int | c int | p int | v text
0 | 0 | 3 | 's****t'
(1 row)

SELECT * FROM w WHERE p = 3 AND k = 1;
----
error Unauthorized (0x2100): User a has no UNMASK nor SELECT_MASKED permission on table ks.w, cannot query masked columns [k]

SELECT * FROM u WHERE v = 'secret' ALLOW FILTERING;
----
k int | s set<int> | v text
1 | {1} | 'secret'
(1 row)

@login cassandra
GRANT UNMASK ON t TO a;
REVOKE UNMASK ON u FROM a;
@login a
SELECT * FROM w;
----
p int | k int | c int | v text
3 | 0 | 0 | 's****t'
(1 row)

SELECT * FROM u WHERE k = 1;
----
k int | s set<int> | v text
1 | {} | '****'
(1 row)

@login cassandra
REVOKE UNMASK ON t FROM a;
GRANT UNMASK ON w TO a;
@login a
SELECT * FROM w;
----
p int | k int | c int | v text
3 | 1 | 2 | 'secret'
(1 row)
