# A write may have a token relation only beside a whole partition key.
CREATE TABLE t (a int, b int, c int, v int, PRIMARY KEY ((a, b), c));
----
created table ks.t

UPDATE t SET v = 1 WHERE a = 1 AND c = 1 AND token(a, b) > 0;
----
error Invalid (0x2200): The token function cannot be used in WHERE clauses for UPDATE statements

UPDATE t SET v = 1 WHERE token(a, b) = 0 AND a = 1 AND b > 1 AND c = 1;
----
error Invalid (0x2200): The token function cannot be used in WHERE clauses for UPDATE statements

DELETE FROM t WHERE b IN (1, 2) AND token(a, b) > 0;
----
error Invalid (0x2200): The token function cannot be used in WHERE clauses for DELETE statements

DELETE FROM t WHERE a > 1 AND b > 1 AND token(a, b) > 0;
----
error Invalid (0x2200): The token function cannot be used in WHERE clauses for DELETE statements

UPDATE t SET v = 1 WHERE a IN (1, 2, 3, 4) AND b = 1 AND c = 1 AND token(a, b) > 0;
SELECT a, token(a, b) FROM t;
----
a int | system.token(a, b) bigint
2 | 1222388547083740924
1 | 5765203080415074583
3 | 8740098777817515610
(3 rows)
