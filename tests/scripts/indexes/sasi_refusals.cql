@set sasi_indexes_enabled=true
CREATE TABLE t (k int, c text, v int, n int, l list<int>, f frozen<list<int>>, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
----
created table ks.t

CREATE CUSTOM INDEX ON t (v) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (FULL(f)) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (c) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'CONTAINS'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (n) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'CONTAINS'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

UPDATE t SET v = 1, n = 1, l = [1], f = [1] WHERE k = 1 AND c IN ('a', 'ab', 'b');
----
ok

# CONTAINS mode has no ranges, whatever the type.
SELECT c FROM t WHERE c > 'a';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT c FROM t WHERE k = 1 AND c > 'a' ORDER BY c ASC;
----
c text
'ab'
'b'
(2 rows)

SELECT c FROM t WHERE c = 'a';
----
c text
'a'
(1 row)

SELECT c FROM t WHERE n > 0;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT c FROM t WHERE n = 1;
----
c text
'b'
'ab'
'a'
(3 rows)

@prepare
SELECT c FROM t WHERE f CONTAINS 1 ALLOW FILTERING;
----
error Server (0x0000): java.lang.IllegalArgumentException: unknown operator: CONTAINS

# A filter on a collection fails only when the query runs, so other faults come first.
@bind 1
SELECT c FROM t WHERE v = ? AND l CONTAINS 1 ALLOW FILTERING;
----
prepared (v int)
returns (c text)
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

SELECT ttl(k) FROM t WHERE v = 1 AND l CONTAINS 1 ALLOW FILTERING;
----
error Invalid (0x2200): Cannot use selection function ttl on PRIMARY KEY part k

@differs Cassandra fails only once a row gets as far as the filter, so it can never return one
SELECT c FROM t WHERE v = 2 AND l CONTAINS 1 ALLOW FILTERING;
----
c text
(0 rows)
---- ringlet
error Invalid (0x2200): A query that uses a SASI index cannot filter on collection l
