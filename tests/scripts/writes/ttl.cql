# A TTL covers the cells that a statement writes, and the row marker of an INSERT.

CREATE TABLE t (k int PRIMARY KEY, v int, w int, s set<int>, l list<int>);
----
created table ks.t

INSERT INTO t (k, v) VALUES (1, 1) USING TTL 10;
INSERT INTO t (k, v) VALUES (2, 1) USING TTL 10;
UPDATE t SET w = 2 WHERE k = 2;
INSERT INTO t (k, v) VALUES (3, 1);
UPDATE t USING TTL 10 SET v = 2 WHERE k = 3;
INSERT INTO t (k, v) VALUES (4, 1) USING TTL 10;
UPDATE t USING TTL 0 SET v = 2 WHERE k = 4;
UPDATE t USING TTL 20 SET s = {1}, l = [1] WHERE k = 5;
UPDATE t USING TTL 10 SET s = s + {2}, l = [2] + l WHERE k = 5;
@clock +9
SELECT k, v, ttl(v), w, s, l FROM t;
----
k int | v int | ttl(v) int | w int | s set<int> | l list<int>
5 | null | null | null | {1, 2} | [2, 1]
1 | 1 | 1 | null | null | null
2 | 1 | 1 | 2 | null | null
4 | 2 | null | null | null | null
3 | 2 | 1 | null | null | null
(5 rows)

@clock +1
SELECT k, v, ttl(v), w, s, l FROM t;
----
k int | v int | ttl(v) int | w int | s set<int> | l list<int>
5 | null | null | null | {1} | [1]
2 | null | null | 2 | null | null
4 | 2 | null | null | null | null
3 | null | null | null | null | null
(4 rows)

# The marker of row 2 has expired, so the row goes with its last cell.
DELETE w FROM t WHERE k = 2;
SELECT k FROM t WHERE k = 2;
----
k int
(0 rows)

# An expired cell still shadows older writes, and conditions see it as absent.
UPDATE t USING TIMESTAMP 1 SET v = 9 WHERE k = 1;
SELECT v FROM t WHERE k = 1;
----
v int
(0 rows)

UPDATE t SET w = 1 WHERE k = 3 IF v = null;
----
[applied] boolean
true
(1 row)

INSERT INTO t (k, v) VALUES (1, 5) IF NOT EXISTS USING TTL 30;
----
[applied] boolean
true
(1 row)

SELECT v, ttl(v) FROM t WHERE k = 1;
----
v int | ttl(v) int
5 | 30
(1 row)

# The range of a TTL.
INSERT INTO t (k, v) VALUES (6, 1) USING TTL -1;
----
error Invalid (0x2200): A TTL must be greater or equal to 0, but was -1

INSERT INTO t (k, v) VALUES (6, 1) USING TTL 630720001;
----
error Invalid (0x2200): ttl is too large. requested (630720001) maximum (630720000)

INSERT INTO t (k, v) VALUES (6, 1) USING TTL 2147483648;
----
error Invalid (0x2200): Unable to make int from '2147483648'

# By default nothing may expire after January 2038.
INSERT INTO t (k, v) VALUES (6, 1) USING TTL 630720000;
----
error Invalid (0x2200): Request on table ks.t with ttl of 630720000 seconds exceeds maximum supported expiration date of 2038-01-19T03:14:06+00:00. In order to avoid this use a lower TTL, change the expiration date overflow policy or upgrade to a version where this limitation is fixed. See CASSANDRA-14092 and CASSANDRA-14227 for more details.

SELECT ttl(v) FROM t WHERE k = 6;
----
ttl(v) int
(0 rows)

# The table's default applies when no TTL is given. Zero and null mean none.
CREATE TABLE d (k int PRIMARY KEY, v int) WITH default_time_to_live = 100;
----
created table ks.d

INSERT INTO d (k, v) VALUES (1, 1);
UPDATE d SET v = 1 WHERE k = 2;
@bind 3, 0
@bind 4, null
@bind 5, unset
@bind 6, 7
@bind 7, empty
@bind 8, -5
@bind 8, raw(0x01)
INSERT INTO d (k, v) VALUES (?, 1) USING TTL ?;
----
prepared (k int, [ttl] int) with partition key [0]
ok
ok
ok
ok
ok
error Invalid (0x2200): A TTL must be greater or equal to 0, but was -5
error Invalid (0x2200): Expected 4 or 0 byte int (1)

SELECT k, ttl(v) FROM d;
----
k int | ttl(v) int
5 | 100
1 | 100
2 | 100
4 | null
7 | null
6 | 7
3 | null
(7 rows)

ALTER TABLE d WITH default_time_to_live = 0;
----
updated table ks.d

INSERT INTO d (k, v) VALUES (2, 2);
@clock +100
SELECT * FROM d;
----
k int | v int
2 | 2
4 | 1
7 | 1
3 | 1
(4 rows)
