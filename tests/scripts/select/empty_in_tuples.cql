# A zero-length value in an IN of tuples counts as unset, once = or IN on a single column follows.
CREATE TABLE t (k int, a text, b int, c int, v int, PRIMARY KEY (k, a, b, c)) WITH CLUSTERING ORDER BY (a ASC, b DESC, c ASC);
----
created table ks.t

INSERT INTO t (k, a, b, c) VALUES (1, '', 1, 1);
SELECT k FROM t WHERE k = 1 AND (a) IN ((''), ('a')) AND b = 1;
----
error Invalid (0x2200): Invalid unset value for column b

SELECT k FROM t WHERE k = 1 AND (a) IN ((''), ('a')) AND b IN ();
----
error Invalid (0x2200): Invalid unset value for column b

SELECT k FROM t WHERE (a) IN ((''), ('a')) AND (b) = (1) AND c IN (1, 2) ALLOW FILTERING;
----
error Invalid (0x2200): Invalid unset value for column c

@bind [('')]
SELECT k FROM t WHERE k = 1 AND (a) IN ? AND b = 1;
----
prepared (in(a) list<tuple<text>>)
returns (k int)
error Invalid (0x2200): Invalid unset value for column b

UPDATE t SET v = 1 WHERE k = 1 AND (a, b) IN (('', 1), ('a', 1)) AND c = 1;
----
error Invalid (0x2200): Invalid unset value for column c

@bind empty
DELETE FROM t WHERE k = 1 AND (a, b) IN (('b', ?), ('a', 1)) AND c = 1;
----
prepared (b int)
error Invalid (0x2200): Invalid unset value for column c

# A null comes first.
SELECT k FROM t WHERE k = 1 AND (a) IN ((''), ('a')) AND b IN (1, null);
----
error Invalid (0x2200): Invalid null value in condition for column b

# These are served.
SELECT k FROM t WHERE k = 1 AND (a) IN (('')) AND b = 1;
----
k int
1
(1 row)

SELECT k FROM t WHERE k = 1 AND a IN ('', 'a') AND b = 1;
----
k int
1
(1 row)

SELECT k FROM t WHERE k = 1 AND (a) IN ((''), ('a')) AND (b) IN ((1), (2));
----
k int
1
(1 row)

SELECT k FROM t WHERE k = 1 AND (a) IN ((''), ('a')) AND b > 0;
----
k int
1
(1 row)

SELECT k FROM t WHERE k = 1 AND (a) IN ((''), ('a')) AND c = 1 ALLOW FILTERING;
----
k int
1
(1 row)

# A zero-length tuple bounds nothing.
@bind empty
SELECT k FROM t WHERE k = 1 AND a > '' AND (a) < ?;
----
prepared ((a) tuple<text>)
returns (k int)
k int
(0 rows)

@differs over columns of both directions, it makes Cassandra take the other bound for inclusive
@bind empty
SELECT k FROM t WHERE k = 1 AND a > '' AND (a, b) < ?;
----
prepared ((a,b) tuple<text, int>)
returns (k int)
k int
1
(1 row)
---- ringlet
prepared ((a,b) tuple<text, int>)
returns (k int)
k int
(0 rows)
