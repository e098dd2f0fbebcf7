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

# Beside a multi-column bound, Cassandra spreads the fields of a tuple literal over the columns.
CREATE TABLE pairs (k int, c tuple<int, int>, d int, PRIMARY KEY (k, c, d));
----
created table ks.pairs

INSERT INTO pairs (k, c, d) VALUES (1, (-1, 1), 1);
SELECT d FROM pairs WHERE k = 1 AND (c) <= ((3, 3)) AND c >= (2, 2);
----
error Server (0x0000): java.lang.IndexOutOfBoundsException: Attempted to read 2, but the size is 0

SELECT d FROM pairs WHERE k = 1 AND (c) <= ((3, 3)) AND c >= (null, 2);
----
error Invalid (0x2200): Invalid null value in condition for column c

DELETE FROM pairs WHERE k = 1 AND c >= (2, null) AND (c, d) <= ((3, 3), 1);
----
error Invalid (0x2200): Invalid null value in condition for column d

@differs Cassandra reads the 0 as a tuple with an empty first field
SELECT d FROM pairs WHERE k = 1 AND (c) <= ((3, 3)) AND c >= (0, 2);
----
d int
1
(1 row)
---- ringlet
error Invalid (0x2200): A tuple literal cannot bound c beside a multi-column relation: write (c) on the left, and put the tuple in parentheses too

@bind (0, 2)
SELECT d FROM pairs WHERE k = 1 AND (c) <= ((3, 3)) AND c >= ?;
----
prepared (c tuple<int, int>)
returns (d int)
d int
(0 rows)

SELECT d FROM pairs WHERE k = 1 AND (c) <= ((3, 3)) AND (c) >= ((-1, 0));
----
d int
1
(1 row)
