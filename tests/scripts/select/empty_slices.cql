# Bounds that contradict each other end a read before its key is checked. Bounds with nothing between them do not.
CREATE TABLE t (k text, c int, PRIMARY KEY (k, c));
----
created table ks.t

SELECT * FROM t WHERE k = '' AND c > 1 AND c < 2;
----
error Invalid (0x2200): Key may not be empty

SELECT * FROM t WHERE k = '' AND c > 1 AND c < 1;
----
k text | c int
(0 rows)

SELECT * FROM t WHERE k = '' AND c >= 1 AND c < 1;
----
k text | c int
(0 rows)

SELECT * FROM t WHERE k = '' AND c > 2 AND c < 1;
----
k text | c int
(0 rows)

SELECT * FROM t WHERE k = 'a' AND c > 1 AND c < 2;
----
k text | c int
(0 rows)

SELECT count(*) FROM t WHERE k = '' AND c > 1 AND c < 2;
----
error Invalid (0x2200): Key may not be empty
