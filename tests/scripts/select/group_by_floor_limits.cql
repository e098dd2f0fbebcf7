# floor fails on a time before 1970, but only if a limit lets the read get that far.
CREATE TABLE t (k int, c timestamp, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
----
created table ks.t

INSERT INTO t (k, c) VALUES (1, 900000000);
INSERT INTO t (k, c) VALUES (1, 1);
INSERT INTO t (k, c) VALUES (1, -1);
SELECT c FROM t WHERE k = 1 GROUP BY k, floor(c, 1d) LIMIT 1;
----
c timestamp
'1970-01-11T10:00:00.000Z'
(1 row)

SELECT c FROM t GROUP BY k, floor(c, 1d) PER PARTITION LIMIT 1;
----
warning: Aggregation query used without partition key
c timestamp
'1970-01-11T10:00:00.000Z'
(1 row)

# A group ends only where the next one starts.
SELECT c FROM t WHERE k = 1 GROUP BY k, floor(c, 1d) LIMIT 2;
----
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

DELETE FROM t WHERE k = 1 AND c = 1;
@differs until it is compacted away, the deleted row ends Cassandra's group
SELECT c FROM t WHERE k = 1 GROUP BY k, floor(c, 1d) LIMIT 1;
----
c timestamp
'1970-01-11T10:00:00.000Z'
(1 row)
---- ringlet
error Invalid (0x2200): The floor function starting time is greater than the provided time
