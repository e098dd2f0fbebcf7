# GROUP BY takes functions that keep the order of one clustering column.

CREATE TABLE r (k int, at timestamp, c int, span duration, PRIMARY KEY (k, at));
----
created table ks.r

INSERT INTO r (k, at, c) VALUES (1, '2020-01-01 10:10:00+0000', 1);
INSERT INTO r (k, at, c) VALUES (1, '2020-01-01 10:50:00+0000', 2);
INSERT INTO r (k, at, c) VALUES (1, '2020-01-02 11:00:00+0000', 4);
SELECT floor(at, 1h), c, sum(c) FROM r WHERE k = 1 GROUP BY k, floor(at, 1h);
----
system.floor(at, 1h) timestamp | c int | system.sum(c) int
'2020-01-01T10:00:00.000Z' | 1 | 3
'2020-01-02T11:00:00.000Z' | 4 | 4
(2 rows)

SELECT at, c FROM r WHERE k = 1 GROUP BY to_date(at);
----
at timestamp | c int
'2020-01-01T10:10:00.000Z' | 1
'2020-01-02T11:00:00.000Z' | 4
(2 rows)

SELECT count(*) FROM r WHERE k = 1 GROUP BY k, floor(floor(at, 1h), 30m, '2020-01-01');
----
count bigint
2
1
(2 rows)

@bind 1d
SELECT count(*) FROM r WHERE k = 1 GROUP BY k, floor(at, ?);
----
prepared ([selection] duration)
returns (count bigint)
count bigint
2
1
(2 rows)

SELECT count(*) FROM r WHERE k = 1 GROUP BY k, floor(at, (duration)1d);
----
count bigint
2
1
(2 rows)

SELECT count(*) FROM r WHERE k = 1 GROUP BY k, floor(at, 1d, to_timestamp('2020-01-01'));
----
count bigint
2
1
(2 rows)

SELECT k FROM r WHERE k = 1 GROUP BY k, at + 1h;
----
error Invalid (0x2200): Only monotonic functions are supported in the GROUP BY clause. Got: system."_add" : (timestamp, duration(constant)) -> timestamp\u{20}

SELECT k FROM r WHERE k = 1 GROUP BY k, min_timeuuid(at);
----
error Invalid (0x2200): Only monotonic functions are supported in the GROUP BY clause. Got: system.min_timeuuid : (timestamp) -> timeuuid\u{20}

SELECT k FROM r WHERE k = 1 GROUP BY k, to_date(min_timeuuid(at));
----
error Invalid (0x2200): Only monotonic functions are supported in the GROUP BY clause. Got: system.min_timeuuid : (timestamp) -> timeuuid\u{20}

SELECT k FROM r WHERE k = 1 GROUP BY k, floor(at, 1d, at);
----
error Invalid (0x2200): Only monotonic functions are supported in the GROUP BY clause. Got: system.floor : (timestamp, duration(constant), timestamp) -> timestamp\u{20}

SELECT k FROM r WHERE k = 1 GROUP BY k, floor((timestamp)5, 1d, at);
----
error Invalid (0x2200): Only monotonic functions are supported in the GROUP BY clause. Got: system.floor : (timestamp(constant), duration(constant), timestamp) -> timestamp\u{20}

SELECT k FROM r WHERE k = 1 GROUP BY k, floor(at, span);
----
error Invalid (0x2200): GROUP BY functions accept only one clustering column as parameter, got: at,span

SELECT k FROM r WHERE k = 1 GROUP BY k, abs(c);
----
error Invalid (0x2200): Group by functions are only supported on clustering columns, got c

SELECT k FROM r WHERE k = 1 GROUP BY token(k);
----
error Invalid (0x2200): Group by functions are only supported on clustering columns, got k

SELECT k FROM r WHERE k = 1 GROUP BY k, max(at);
----
error Invalid (0x2200): Aggregate functions are not supported within the GROUP BY clause, got: system.max

SELECT k FROM r WHERE k = 1 GROUP BY k, count(*);
----
error Invalid (0x2200): Aggregate functions are not supported within the GROUP BY clause, got: system.count_rows

SELECT k FROM r WHERE k = 1 GROUP BY k, now();
----
error Invalid (0x2200): GROUP BY functions must have one clustering column name as parameter

SELECT k FROM r WHERE k = 1 GROUP BY k, nope(at);
----
error Invalid (0x2200): Unknown function 'nope'

SELECT k FROM r WHERE k = 1 GROUP BY k, cast(at as date);
----
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.cql3.selection.Selectable$WithCast cannot be cast to class org.apache.cassandra.schema.ColumnMetadata (org.apache.cassandra.cql3.selection.Selectable$WithCast and org.apache.cassandra.schema.ColumnMetadata are in unnamed module of loader 'app')

SELECT k FROM r WHERE k = 1 GROUP BY k, (at);
----
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.cql3.selection.Selectable$BetweenParenthesesOrWithTuple cannot be cast to class org.apache.cassandra.schema.ColumnMetadata (org.apache.cassandra.cql3.selection.Selectable$BetweenParenthesesOrWithTuple and org.apache.cassandra.schema.ColumnMetadata are in unnamed module of loader 'app')
