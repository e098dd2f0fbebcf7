CREATE TABLE t (k int, a int, b int, c int, PRIMARY KEY (k, a, b, c));
----
created table ks.t

INSERT INTO t (k, a, b, c) VALUES (1, 1, 1, 1);
INSERT INTO t (k, a, b, c) VALUES (1, 1, 2, 1);
SELECT b FROM t WHERE k = 1 AND a IN (1, 2) AND (b) > (1) AND (b, c) < (3, 2);
----
b int
2
(1 row)

@differs after a repeated value, Cassandra takes the shorter bound's > for >=
SELECT b FROM t WHERE k = 1 AND a IN (1, 1) AND (b) > (1) AND (b, c) < (3, 2);
----
b int
1
2
(2 rows)
---- ringlet
b int
2
(1 row)

@differs Cassandra leaves the columns that a tuple lacks out of the key
@bind (1)
SELECT b FROM t WHERE k = 1 AND (a, b) = ?;
----
prepared ((a,b) tuple<int, int>)
returns (b int)
b int
1
2
(2 rows)
---- ringlet
prepared ((a,b) tuple<int, int>)
returns (b int)
error Invalid (0x2200): Expected 2 elements in the tuple for (a,b), but got 1

@differs Cassandra leaves the columns that a tuple lacks out of the key
@bind [(1)]
SELECT b FROM t WHERE k = 1 AND (a, b) IN ?;
----
prepared (in(a,b) list<tuple<int, int>>)
returns (b int)
b int
1
2
(2 rows)
---- ringlet
prepared (in(a,b) list<tuple<int, int>>)
returns (b int)
error Invalid (0x2200): Expected 2 elements in the tuple for (a,b), but got 1

@differs Cassandra deletes the whole partition
@bind empty
DELETE FROM t WHERE k = 1 AND (a, b, c) = ?;
----
prepared ((a,b,c) tuple<int, int, int>)
ok
---- ringlet
prepared ((a,b,c) tuple<int, int, int>)
error Invalid (0x2200): Expected 3 elements in the tuple for (a,b,c), but got 0
