# Which of several faults is reported, and which values are never looked at.
CREATE TABLE t (k int, c int, d int, s int STATIC, v int, PRIMARY KEY (k, c, d));
----
created table ks.t

INSERT INTO t (k, c, d, v) VALUES (1, 1, 1, 1);
----
ok

# ORDER BY's names come first, then WHERE, then the selectors.
SELECT v FROM t WHERE nope = 1 ORDER BY neither;
----
error Invalid (0x2200): Undefined column name neither in table ks.t

SELECT 1 FROM t WHERE nope = 1;
----
error Invalid (0x2200): Undefined column name nope in table ks.t

SELECT s FROM t WHERE k = 1 AND d = 1 AND v = 1;
----
error Invalid (0x2200): Cannot restrict clustering columns when selecting only static columns

# The values in a map selector count the wrong way round towards "only static columns"; a subscript does not count.
SELECT (map<int, int>) {1: v}, s FROM t WHERE k = 1 AND c = 1;
----
error Invalid (0x2200): Cannot restrict clustering columns when selecting only static columns

SELECT (map<int, int>) {1: s}, s FROM t WHERE k = 1 AND c = 1;
----
(map<int, int>){1: s} map<int, int> | s int
{1: null} | null
(1 row)

SELECT (int) {nope: 1} FROM t;
----
error Invalid (0x2200): Undefined column name nope in table ks.t

# Filters are bound first, then the partition key, then the clustering columns.
@bind null, null, null
@bind null, null, 1
@bind 1, null, 1
SELECT * FROM t WHERE k = ? AND c = ? AND v = ? ALLOW FILTERING;
----
prepared (k int, c int, v int) with partition key [0]
returns (k int, c int, d int, s int, v int)
error Invalid (0x2200): Unsupported null value for column v
error Invalid (0x2200): Invalid null value in condition for column k
error Invalid (0x2200): Invalid null value in condition for column c

# Nothing is bound after an empty IN or range.
@bind null
SELECT * FROM t WHERE k IN () AND c = ?;
----
prepared (c int)
returns (k int, c int, d int, s int, v int)
k int | c int | d int | s int | v int
(0 rows)

@bind null
SELECT * FROM t WHERE k = 1 AND c IN () AND d = ?;
----
prepared (d int)
returns (k int, c int, d int, s int, v int)
k int | c int | d int | s int | v int
(0 rows)

@bind empty
SELECT * FROM t WHERE k = ? AND c > 2 AND c < 1;
----
prepared (k int) with partition key [0]
returns (k int, c int, d int, s int, v int)
k int | c int | d int | s int | v int
(0 rows)

# A bad value comes before the warning about aggregates.
@bind unset
SELECT count(*) FROM t WHERE k IN (1, ?);
----
prepared (k int) with partition key [0]
returns (count bigint)
error Invalid (0x2200): Invalid unset value for column k

# A query that names no rows is not paged, unless it names them in full and selects a static column.
@page 2
SELECT v FROM t WHERE k IN (1, 2) AND (c, d) IN () ORDER BY c DESC;
----
v int
(0 rows)

@page 2
SELECT s, v FROM t WHERE k IN (1, 2) AND (c, d) IN () ORDER BY c DESC;
----
error Invalid (0x2200): Cannot page queries with both ORDER BY and a IN restriction on the partition key; you must either remove the ORDER BY or the IN and sort client side, or disable paging for this query

@bind empty
SELECT * FROM t WHERE k IN ?;
----
prepared (in(k) list<int>)
returns (k int, c int, d int, s int, v int)
error Invalid (0x2200): Not enough bytes to read a list

@bind unset, null
SELECT * FROM t WHERE k IN (?, ?);
----
prepared (k int, k int) with partition key [1]
returns (k int, c int, d int, s int, v int)
error Invalid (0x2200): Invalid null value in condition for column k

# The limits are bound before the selectors.
SELECT v + 1 / 0 FROM t LIMIT 0;
----
error Invalid (0x2200): LIMIT must be strictly positive

@prepare
SELECT (vector<int, 1>) [1, 2] FROM t;
----
error Invalid (0x2200): Unable to create a vector selector of type vector<int, 1> from 2 elements
