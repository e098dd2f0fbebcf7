# In a conditional batch, deleting the partition spares the batch's own cells, also in a table with no clustering.
CREATE TABLE t (k int PRIMARY KEY, v int, w int);
----
created table ks.t

INSERT INTO t (k, v, w) VALUES (1, 1, 1);
BEGIN BATCH INSERT INTO t (k, v) VALUES (1, 2); DELETE FROM t WHERE k = 1 IF EXISTS; APPLY BATCH;
----
[applied] boolean
true
(1 row)

SELECT * FROM t;
----
k int | v int | w int
1 | 2 | null
(1 row)
