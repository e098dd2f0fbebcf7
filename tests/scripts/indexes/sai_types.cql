# Which types a storage-attached index can search by range.
CREATE TYPE u (a int);
----
created type ks.u

CREATE TABLE t (k int PRIMARY KEY, ascii_v ascii, text_v text, bigint_v bigint, boolean_v boolean, date_v date, decimal_v decimal, double_v double, float_v float, inet_v inet, smallint_v smallint, time_v time, timestamp_v timestamp, timeuuid_v timeuuid, uuid_v uuid, tinyint_v tinyint, varint_v varint, tuple_v tuple<int, text>, u_v frozen<u>, set_v frozen<set<int>>);
----
created table ks.t

CREATE INDEX ON t (ascii_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (text_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (bigint_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (boolean_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (date_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (decimal_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (double_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (float_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (inet_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (smallint_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (time_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (timestamp_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (timeuuid_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (uuid_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (tinyint_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (varint_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (tuple_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (u_v) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (FULL(set_v)) USING 'sai';
----
updated table ks.t

INSERT INTO t (k, ascii_v, text_v, bigint_v, boolean_v, date_v, decimal_v, double_v, float_v, inet_v, smallint_v, time_v, timestamp_v, timeuuid_v, uuid_v, tinyint_v, varint_v, tuple_v, u_v, set_v) VALUES (0, 'a', 'a', -1, false, '1960-01-01', 1.0, -0.0, 1.5, '200.0.0.1', -1, '01:00:00', -1, ffffffff-0000-1000-8000-000000000000, ffffffff-0000-4000-8000-000000000000, -1, -1, (1, 'a'), {a: 1}, {1});
INSERT INTO t (k, ascii_v, text_v, bigint_v, boolean_v, date_v, decimal_v, double_v, float_v, inet_v, smallint_v, time_v, timestamp_v, timeuuid_v, uuid_v, tinyint_v, varint_v, tuple_v, u_v, set_v) VALUES (1, 'b', 'b', 2, true, '2020-01-01', 1.0000000000000000000000000000000000000000000000000000000000000000001, 0.0, NaN, '::2', 2, '02:00:00', 2, 00000000-0001-1000-8000-000000000000, 00000000-0001-1000-8000-000000000000, 2, 100000000000000000000000000000000000000000000000000000000000000, (2, 'a'), {a: 2}, {2});
SELECT k FROM t WHERE ascii_v = 'a';
----
k int
0
(1 row)

SELECT k FROM t WHERE ascii_v > 'a';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE text_v = 'a';
----
k int
0
(1 row)

SELECT k FROM t WHERE text_v > 'a';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE bigint_v = -1;
----
k int
0
(1 row)

SELECT k FROM t WHERE bigint_v > -1;
----
k int
1
(1 row)

SELECT k FROM t WHERE boolean_v = false;
----
k int
0
(1 row)

SELECT k FROM t WHERE boolean_v > false;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE date_v = '1960-01-01';
----
k int
0
(1 row)

SELECT k FROM t WHERE date_v > '1960-01-01';
----
k int
1
(1 row)

SELECT k FROM t WHERE decimal_v = 1.0;
----
k int
0
(1 row)

SELECT k FROM t WHERE decimal_v > 1.0;
----
k int
1
(1 row)

SELECT k FROM t WHERE double_v = -0.0;
----
k int
0
(1 row)

SELECT k FROM t WHERE double_v > -0.0;
----
k int
1
(1 row)

SELECT k FROM t WHERE float_v = 1.5;
----
k int
0
(1 row)

SELECT k FROM t WHERE float_v > 1.5;
----
k int
1
(1 row)

SELECT k FROM t WHERE inet_v = '200.0.0.1';
----
k int
0
(1 row)

SELECT k FROM t WHERE inet_v > '200.0.0.1';
----
k int
(0 rows)

SELECT k FROM t WHERE smallint_v = -1;
----
k int
0
(1 row)

SELECT k FROM t WHERE smallint_v > -1;
----
k int
1
(1 row)

SELECT k FROM t WHERE time_v = '01:00:00';
----
k int
0
(1 row)

SELECT k FROM t WHERE time_v > '01:00:00';
----
k int
1
(1 row)

SELECT k FROM t WHERE timestamp_v = -1;
----
k int
0
(1 row)

SELECT k FROM t WHERE timestamp_v > -1;
----
k int
1
(1 row)

SELECT k FROM t WHERE timeuuid_v = ffffffff-0000-1000-8000-000000000000;
----
k int
0
(1 row)

SELECT k FROM t WHERE timeuuid_v > ffffffff-0000-1000-8000-000000000000;
----
k int
1
(1 row)

SELECT k FROM t WHERE uuid_v = ffffffff-0000-4000-8000-000000000000;
----
k int
0
(1 row)

SELECT k FROM t WHERE uuid_v > ffffffff-0000-4000-8000-000000000000;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE tinyint_v = -1;
----
k int
0
(1 row)

SELECT k FROM t WHERE tinyint_v > -1;
----
k int
1
(1 row)

SELECT k FROM t WHERE varint_v = -1;
----
k int
0
(1 row)

SELECT k FROM t WHERE varint_v > -1;
----
k int
1
(1 row)

SELECT k FROM t WHERE tuple_v = (1, 'a');
----
k int
0
(1 row)

SELECT k FROM t WHERE tuple_v > (1, 'a');
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE u_v = {a: 1};
----
k int
0
(1 row)

SELECT k FROM t WHERE u_v > {a: 1};
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE set_v = {1};
----
k int
0
(1 row)

SELECT k FROM t WHERE set_v > {1};
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE decimal_v = 1.000;
----
k int
0
(1 row)

SELECT k FROM t WHERE text_v > 'a' ALLOW FILTERING;
----
k int
1
(1 row)

SELECT k FROM t WHERE text_v > 'a' AND bigint_v = 2;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE bigint_v >= -1 AND bigint_v < 2;
----
k int
0
(1 row)

SELECT k FROM t WHERE bigint_v > 5 AND bigint_v < 2;
----
k int
(0 rows)

SELECT k FROM t WHERE bigint_v <= 2 AND tinyint_v > 0 AND text_v = 'b';
----
k int
1
(1 row)

# Zero-length values.
@bind 2, empty, empty, empty, empty
INSERT INTO t (k, bigint_v, text_v, uuid_v, boolean_v) VALUES (?, ?, ?, ?, ?);
----
prepared (k int, bigint_v bigint, text_v text, uuid_v uuid, boolean_v boolean) with partition key [0]
ok

@differs Cassandra finds an empty value in a range only by way of another value
SELECT k FROM t WHERE bigint_v < 5;
----
k int
1
0
(2 rows)
---- ringlet
k int
1
0
2
(3 rows)

@bind empty
SELECT k FROM t WHERE bigint_v = ?;
----
prepared (bigint_v bigint)
returns (k int)
k int
(0 rows)

@differs Cassandra finds an empty value in a range only by way of another value
@bind empty
SELECT k FROM t WHERE bigint_v >= ?;
----
prepared (bigint_v bigint)
returns (k int)
k int
1
0
(2 rows)
---- ringlet
prepared (bigint_v bigint)
returns (k int)
k int
1
0
2
(3 rows)

@bind empty
SELECT k FROM t WHERE text_v = ?;
----
prepared (text_v text)
returns (k int)
k int
2
(1 row)

@bind empty
SELECT k FROM t WHERE uuid_v = ?;
----
prepared (uuid_v uuid)
returns (k int)
k int
(0 rows)

@bind empty
SELECT k FROM t WHERE boolean_v = ?;
----
prepared (boolean_v boolean)
returns (k int)
k int
2
(1 row)
