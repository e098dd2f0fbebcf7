# A conditional write sees a list only in the rows that its conditions name.
CREATE TABLE t (k int, c int, s int STATIC, sl list<int> STATIC, v int, l list<int>, PRIMARY KEY (k, c));
----
created table ks.t

INSERT INTO t (k, c, s, sl, v, l) VALUES (1, 1, 0, [1, 2, 3, 4, 5], 0, [1, 2, 3, 4, 5]);
INSERT INTO t (k, c, v, l) VALUES (1, 2, 0, [1, 2, 3, 4, 5]);
UPDATE t SET l[0] = 9 WHERE k = 1 AND c = 1 IF s = 0;
----
[applied] boolean
true
(1 row)

UPDATE t SET l[0] = 8 WHERE k = 1 AND c = 2 IF s = 0;
----
error Invalid (0x2200): Attempted to set an element on a list which is null

UPDATE t SET l = l - [2] WHERE k = 1 AND c = 2 IF s = 0;
----
[applied] boolean
true
(1 row)

DELETE l[4] FROM t WHERE k = 1 AND c = 2 IF s = 0;
----
error Invalid (0x2200): Attempted to delete an element from a list which is null

UPDATE t SET l[2] = 7 WHERE k = 1 AND c = 2 IF s = 0 AND v = 0;
----
[applied] boolean
true
(1 row)

UPDATE t SET sl[0] = 6 WHERE k = 1 AND c = 2 IF v = 0;
----
[applied] boolean
true
(1 row)

SELECT * FROM t;
----
k int | c int | s int | sl list<int> | l list<int> | v int
1 | 1 | 0 | [6, 2, 3, 4, 5] | [9, 2, 3, 4, 5] | 0
1 | 2 | 0 | [6, 2, 3, 4, 5] | [1, 2, 7, 4, 5] | 0
(2 rows)

BEGIN BATCH UPDATE t SET v = 0 WHERE k = 1 AND c = 1 IF v = 0; UPDATE t SET l[3] = 0 WHERE k = 1 AND c = 2; APPLY BATCH;
----
error Invalid (0x2200): Attempted to set an element on a list which is null

BEGIN BATCH UPDATE t SET v = 0 WHERE k = 1 AND c = 2 IF v = 0; UPDATE t SET l[3] = 1 WHERE k = 1 AND c = 2; APPLY BATCH;
----
[applied] boolean
true
(1 row)

BEGIN BATCH UPDATE t SET v = 0 WHERE k = 1 AND c = 2 IF v = 0; UPDATE t SET sl[3] = 1 WHERE k = 1; APPLY BATCH;
----
error Invalid (0x2200): Attempted to set an element on a list which is null

BEGIN BATCH UPDATE t SET v = 0 WHERE k = 1 AND c = 2 IF s = 0; UPDATE t SET sl[4] = 1 WHERE k = 1; APPLY BATCH;
----
error Invalid (0x2200): Attempted to set an element on a list which is null

SELECT * FROM t;
----
k int | c int | s int | sl list<int> | l list<int> | v int
1 | 1 | 0 | [6, 2, 3, 4, 5] | [9, 2, 3, 4, 5] | 0
1 | 2 | 0 | [6, 2, 3, 4, 5] | [1, 2, 7, 1, 5] | 0
(2 rows)
