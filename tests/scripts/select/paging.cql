# Pages. A full page announces another, unless a limit shows that there is none.

CREATE TABLE t (k int, a int, b int, s int STATIC, v int, PRIMARY KEY (k, a, b));
----
created table ks.t

BEGIN BATCH
  INSERT INTO t (k, a, b, s, v) VALUES (1, 1, 1, 10, 1);
  INSERT INTO t (k, a, b, v) VALUES (1, 1, 2, 2);
  INSERT INTO t (k, a, b, v) VALUES (1, 2, 1, 3);
  INSERT INTO t (k, a, b) VALUES (1, 2, 2);
  INSERT INTO t (k, a, b, v) VALUES (2, 1, 1, 1);
  INSERT INTO t (k, a, b, v) VALUES (2, 3, 1, 5);
  INSERT INTO t (k, s) VALUES (3, 30);
  INSERT INTO t (k, a, b, s, v) VALUES (5, 2, 2, 50, 2);
APPLY BATCH;
----
ok

@page 1
SELECT k, a, b, s FROM t;
----
k int | a int | b int | s int
5 | 2 | 2 | 50
(more)
1 | 1 | 1 | 10
(more)
1 | 1 | 2 | 10
(more)
1 | 2 | 1 | 10
(more)
1 | 2 | 2 | 10
(more)
2 | 1 | 1 | null
(more)
2 | 3 | 1 | null
(more)
3 | null | null | 30
(more)
(8 rows)

@page 3
SELECT k, a, b FROM t;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 1
1 | 1 | 2
(more)
1 | 2 | 1
1 | 2 | 2
2 | 1 | 1
(more)
2 | 3 | 1
3 | null | null
(8 rows)

@page 4
SELECT k, a, b FROM t;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 1
1 | 1 | 2
1 | 2 | 1
(more)
1 | 2 | 2
2 | 1 | 1
2 | 3 | 1
3 | null | null
(more)
(8 rows)

@page 8
SELECT k FROM t;
----
k int
5
1
1
1
1
2
2
3
(more)
(8 rows)

@page 9
SELECT k FROM t;
----
k int
5
1
1
1
1
2
2
3
(8 rows)

@page 2
SELECT a, b FROM t WHERE k = 1;
----
a int | b int
1 | 1
1 | 2
(more)
2 | 1
2 | 2
(more)
(4 rows)

@page 3
SELECT a, b, s FROM t WHERE k = 1 ORDER BY a DESC;
----
a int | b int | s int
2 | 2 | 10
2 | 1 | 10
1 | 2 | 10
(more)
1 | 1 | 10
(4 rows)

@page 1
SELECT a, b FROM t WHERE k = 1 AND a = 1 AND b = 1;
----
a int | b int
1 | 1
(more)
(1 row)

@page 1
SELECT * FROM t WHERE k = 3;
----
k int | a int | b int | s int | v int
3 | null | null | 30 | null
(1 row)

@page 1
SELECT * FROM t WHERE k = 9;
----
k int | a int | b int | s int | v int
(0 rows)

@page 1
SELECT a, b FROM t WHERE k = 1 AND a IN (1, 2) AND b = 2;
----
a int | b int
1 | 2
(more)
2 | 2
(more)
(2 rows)

@page 1
SELECT a, b FROM t WHERE k = 1 AND a IN (1, 2) AND b > 1 ORDER BY a DESC;
----
a int | b int
2 | 2
(more)
1 | 2
(more)
(2 rows)

@page 1
SELECT k, a FROM t WHERE k IN (2, 3, 4, 5);
----
k int | a int
2 | 1
(more)
2 | 3
(more)
3 | null
(more)
5 | 2
(more)
(4 rows)

@page 2
SELECT k, a FROM t WHERE k IN (2, 3, 4, 5, 6);
----
k int | a int
2 | 1
2 | 3
(more)
3 | null
5 | 2
(more)
(4 rows)

@page 2
SELECT k, a FROM t WHERE token(k) > token(1);
----
k int | a int
2 | 1
2 | 3
(more)
3 | null
(3 rows)

@page 2
SELECT k, a, b FROM t LIMIT 2;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 1
(2 rows)

@page 2
SELECT k, a, b FROM t LIMIT 4;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 1
(more)
1 | 1 | 2
1 | 2 | 1
(4 rows)

@page 2
SELECT k, a, b FROM t LIMIT 5;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 1
(more)
1 | 1 | 2
1 | 2 | 1
(more)
1 | 2 | 2
(5 rows)

@page 2
SELECT k, a, b FROM t WHERE k IN (1, 2) LIMIT 4;
----
k int | a int | b int
1 | 1 | 1
1 | 1 | 2
(more)
1 | 2 | 1
1 | 2 | 2
(4 rows)

@page 1
SELECT k, a, b FROM t PER PARTITION LIMIT 2;
----
k int | a int | b int
5 | 2 | 2
(more)
1 | 1 | 1
(more)
1 | 1 | 2
(more)
2 | 1 | 1
(more)
2 | 3 | 1
(more)
3 | null | null
(more)
(6 rows)

@page 2
SELECT k, a, b FROM t PER PARTITION LIMIT 3 LIMIT 5;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 1
(more)
1 | 1 | 2
1 | 2 | 1
(more)
2 | 1 | 1
(5 rows)

@page 1
SELECT a, b FROM t WHERE k = 1 PER PARTITION LIMIT 2;
----
a int | b int
1 | 1
(more)
1 | 2
(2 rows)

@page 2
SELECT k, a, b FROM t WHERE k IN (1, 2) PER PARTITION LIMIT 3;
----
k int | a int | b int
1 | 1 | 1
1 | 1 | 2
(more)
1 | 2 | 1
2 | 1 | 1
(more)
2 | 3 | 1
(5 rows)

@page 1
SELECT DISTINCT k, s FROM t;
----
k int | s int
5 | 50
(more)
1 | 10
(more)
2 | null
(more)
3 | 30
(more)
(4 rows)

@page 3
SELECT DISTINCT k FROM t;
----
k int
5
1
2
(more)
3
(4 rows)

@page 1
SELECT DISTINCT k FROM t WHERE k IN (1, 2);
----
k int
1
(more)
2
(2 rows)

@page 1
SELECT DISTINCT k FROM t WHERE k = 1;
----
k int
1
(1 row)

@page 1
SELECT k, a, b FROM t WHERE v < 3 ALLOW FILTERING;
----
k int | a int | b int
5 | 2 | 2
(more)
1 | 1 | 1
(more)
1 | 1 | 2
(more)
2 | 1 | 1
(more)
(4 rows)

@page 2
SELECT k, a, b FROM t WHERE s >= 10 ALLOW FILTERING;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 1
(more)
1 | 1 | 2
1 | 2 | 1
(more)
1 | 2 | 2
3 | null | null
(more)
(6 rows)

@page 1
SELECT count(*), sum(v) FROM t;
----
warning: Aggregation query used without partition key
count bigint | system.sum(v) int
8 | 14
(1 row)

@page 1
SELECT JSON a FROM t WHERE k = 2;
----
[json] text
'{"a": 1}'
(more)
'{"a": 3}'
(more)
(2 rows)

CREATE TABLE one (k int PRIMARY KEY);
----
created table ks.one

INSERT INTO one (k) VALUES (1);
INSERT INTO one (k) VALUES (2);
@page 1
SELECT * FROM one;
----
k int
1
(more)
2
(more)
(2 rows)

@page 1
SELECT * FROM one WHERE k = 1;
----
k int
1
(1 row)

@page 1
SELECT * FROM one WHERE k IN (1, 2);
----
k int
1
(more)
2
(2 rows)

# The next page starts after the last row sent, and sees what was written since.
@page 2
@pause
SELECT a, b, s FROM t WHERE k = 1;
----
a int | b int | s int
1 | 1 | 10
1 | 2 | 10
(more)

DELETE FROM t WHERE k = 1 AND a = 1 AND b = 2;
INSERT INTO t (k, a, b) VALUES (1, 0, 0);
INSERT INTO t (k, a, b, s) VALUES (1, 1, 3, 11);
@page 2
SELECT a, b, s FROM t WHERE k = 1;
----
a int | b int | s int
1 | 3 | 11
2 | 1 | 11
(more)
2 | 2 | 11
(3 rows)

# A partition that has lost its remaining rows does not come back as a static row.
@page 2
@pause
SELECT k, a, b, s FROM t;
----
k int | a int | b int | s int
5 | 2 | 2 | 50
1 | 0 | 0 | 11
(more)

DELETE FROM t WHERE k = 1 AND a >= 0;
@page 2
SELECT k, a, b, s FROM t;
----
k int | a int | b int | s int
2 | 1 | 1 | null
2 | 3 | 1 | null
(more)
3 | null | null | 30
(3 rows)

CREATE TABLE flat (k int PRIMARY KEY, v int);
----
created table ks.flat

UPDATE flat SET v = 0 WHERE k IN (1, 2, 3);
----
ok

# A query whose LIMIT fits the page ignores the paging state.
@page 1
@pause
SELECT k FROM flat LIMIT 2;
----
k int
1
(more)

@page 2
SELECT k FROM flat LIMIT 2;
----
k int
1
2
(2 rows)

# Without clustering columns, a scan's groups have no second page.
@page 2
SELECT k FROM flat GROUP BY k;
----
warning: Aggregation query used without partition key
k int
1
2
(more)
error Protocol (0x000A): Invalid value for the paging state

# A page that ends on a partition's lone static row is done with that partition.
CREATE TABLE lone (k int, c int, s int STATIC, PRIMARY KEY (k, c));
----
created table ks.lone

UPDATE lone SET s = 0 WHERE k IN (1, 2);
@page 1
@pause
SELECT * FROM lone;
----
k int | c int | s int
1 | null | 0
(more)

INSERT INTO lone (k, c) VALUES (1, 1);
@page 5
SELECT * FROM lone;
----
k int | c int | s int
2 | null | 0
(1 row)
