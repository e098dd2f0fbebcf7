# A storage-attached index on a user type that gains a field.
CREATE TYPE u (a int);
----
created type ks.u

CREATE TABLE t (k int PRIMARY KEY, v frozen<u>);
----
created table ks.t

CREATE INDEX ON t (v) USING 'sai';
----
updated table ks.t

ALTER TYPE u ADD b int;
----
updated type ks.u

INSERT INTO t (k, v) VALUES (1, {a: 1, b: 2});
@differs Cassandra's index finds nothing once the type has changed
SELECT k FROM t WHERE v = {a: 1, b: 2};
----
k int
(0 rows)
---- ringlet
k int
1
(1 row)

DROP INDEX t_v_idx;
----
updated table ks.t

CREATE INDEX again ON t (v) USING 'sai';
----
updated table ks.t

SELECT k FROM t WHERE v = {a: 1, b: 2};
----
k int
1
(1 row)
