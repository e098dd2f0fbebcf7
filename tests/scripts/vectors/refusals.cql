CREATE TABLE t (k int, c int, v vector<float, 2>, w vector<float, 2>, o vector<float, 2>, n vector<int, 2>, a int, b int, l int, PRIMARY KEY (k, c));
----
created table ks.t

CREATE INDEX ON t (a) USING 'sai';
----
updated table ks.t

CREATE INDEX ON t (l);
----
updated table ks.t

CREATE INDEX ON t (o);
----
updated table ks.t

CREATE INDEX ON t (n);
----
updated table ks.t

CREATE INDEX ON t (v) USING 'sai';
----
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
updated table ks.t

INSERT INTO t (k, c, v, o, a, b, l) VALUES (1, 1, [1, 0], [1, 0], 1, 1, 1);
----
ok

# The column.
SELECT k FROM t ORDER BY w ANN OF [1, 1] LIMIT 2 ALLOW FILTERING;
----
error Invalid (0x2200): ANN ordering by vector requires the column to be indexed

SELECT k FROM t ORDER BY o ANN OF [1, 1] LIMIT 2;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t ORDER BY o ANN OF [1, 1] LIMIT 2 ALLOW FILTERING;
----
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "org.apache.cassandra.index.Index$QueryPlan.getIndexes()" because "indexQueryPlan" is null

SELECT k FROM t ORDER BY n ANN OF [1, 1] LIMIT 2;
----
error Invalid (0x2200): ANN ordering is only supported on float vector indexes

SELECT k FROM t ORDER BY a ANN OF [1, 1] LIMIT 2;
----
error Invalid (0x2200): Unexpected receiver type 'int'; only list and vector are expected

SELECT k FROM t ORDER BY a ANN OF 1 LIMIT 2;
----
error Invalid (0x2200): ANN ordering is only supported on float vector indexes

SELECT k FROM t ORDER BY nope ANN OF 1 LIMIT 2;
----
error Invalid (0x2200): Undefined column name nope in table ks.t

# Other orderings.
SELECT k FROM t ORDER BY v ANN OF [1, 1] DESC LIMIT 1;
----
error Invalid (0x2200): Descending ANN ordering is not supported

SELECT k FROM t WHERE k = 1 ORDER BY c, v ANN OF [1, 1] LIMIT 1;
----
error Invalid (0x2200): ANN ordering does not support any other ordering

SELECT k FROM t ORDER BY v ANN OF [1, 1], v LIMIT 1;
----
error Invalid (0x2200): ANN ordering does not support any other ordering

SELECT k FROM t ORDER BY v ANN OF [1, 1], v ANN OF [1, 0] LIMIT 1;
----
error Invalid (0x2200): Cannot specify more than one ANN ordering

# Limits and aggregates are refused only when the statement runs.
@prepare
SELECT count(*) FROM t ORDER BY v ANN OF [1, 1];
----
prepared ()
returns (count bigint)

SELECT count(*) FROM t ORDER BY v ANN OF [1, 1];
----
error Invalid (0x2200): Top-K queries can not be run with aggregation

SELECT k FROM t GROUP BY k ORDER BY v ANN OF [1, 0] PER PARTITION LIMIT 1 LIMIT 1;
----
error Invalid (0x2200): Top-K queries can not be run with aggregation

SELECT DISTINCT k FROM t ORDER BY v ANN OF [1, 1] LIMIT 3;
----
error Invalid (0x2200): SELECT DISTINCT with WHERE clause only supports restriction by partition key and/or static columns.

SELECT k FROM t ORDER BY v ANN OF [1, 1] PER PARTITION LIMIT 1;
----
error Invalid (0x2200): Top-K queries do not support per-partition limits

@bind unset, unset
@bind unset, null
@bind unset, 0
@bind unset, 1001
@bind unset, 1000
SELECT k FROM t ORDER BY v ANN OF [1, 1] PER PARTITION LIMIT ? LIMIT ?;
----
prepared ([per_partition_limit] int, [limit] int)
returns (k int)
error Invalid (0x2200): Top-K queries must have a limit specified and the limit must be less than the query page size
error Invalid (0x2200): Invalid null value of limit
error Invalid (0x2200): LIMIT must be strictly positive
error Invalid (0x2200): Use of ANN OF in an ORDER BY clause requires a LIMIT that is not greater than 1000. LIMIT was 1001
k int
1
(1 row)

@consistency LOCAL_SERIAL
SELECT k FROM t ORDER BY v ANN OF [1, 0];
----
error Invalid (0x2200): Top-K queries can only be run with consistency level ONE/LOCAL_ONE. Consistency level LOCAL_SERIAL was used.

@consistency ANY
SELECT k FROM t ORDER BY v ANN OF [1, 0] LIMIT 1;
----
error Invalid (0x2200): ANY ConsistencyLevel is only supported for writes

@page 2
@consistency QUORUM
SELECT k FROM t ORDER BY v ANN OF [1, 0] LIMIT 2000;
----
warning: Top-K queries can only be run with consistency level ONE / LOCAL_ONE / NODE_LOCAL. Consistency level QUORUM was requested. Downgrading the consistency level to ONE.
warning: Top-K queries do not support paging and the page size is set to 2, which is less than LIMIT 2000. The page size has been set to 2000 to match the LIMIT.
error Invalid (0x2200): Use of ANN OF in an ORDER BY clause requires a LIMIT that is not greater than 1000. LIMIT was 2000

# Restrictions need storage-attached indexes.
SELECT k FROM t WHERE k IN (1, 2) ORDER BY v ANN OF [0, 1] LIMIT 3;
----
error Invalid (0x2200): Select on indexed columns and with IN clause for the PRIMARY KEY are not supported

SELECT k FROM t WHERE k > 1 ORDER BY v ANN OF [0, 1] LIMIT 3 ALLOW FILTERING;
----
error Invalid (0x2200): ANN ordering by vector requires all restricted column(s) to be indexed

SELECT k FROM t WHERE c = 1 ORDER BY v ANN OF [0, 1] LIMIT 3 ALLOW FILTERING;
----
error Invalid (0x2200): ANN ordering by vector requires all restricted column(s) to be indexed

SELECT k FROM t WHERE k = 1 AND a = 1 AND b = 1 ORDER BY v ANN OF [0, 1] LIMIT 3 ALLOW FILTERING;
----
error Invalid (0x2200): ANN ordering by vector requires all restricted column(s) to be indexed

SELECT k FROM t WHERE a IN (1, 2) ORDER BY v ANN OF [0, 1] LIMIT 3;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE l = 1 ORDER BY v ANN OF [0, 1] LIMIT 3;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE l = 1 ORDER BY v ANN OF [0, 1] LIMIT 3 ALLOW FILTERING;
----
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "org.apache.cassandra.index.Index.getPostQueryOrdering(org.apache.cassandra.cql3.restrictions.Restriction, org.apache.cassandra.cql3.QueryOptions)" because "index" is null

@differs Cassandra finds nothing under a range that no index serves
SELECT k FROM t WHERE l > 0 ORDER BY v ANN OF [0, 1] LIMIT 3 ALLOW FILTERING;
----
k int
(0 rows)
---- ringlet
k int
1
(1 row)

SELECT k FROM t WHERE v = [1, 1] ORDER BY v ANN OF [0, 1] LIMIT 3;
----
error Invalid (0x2200): v cannot be restricted by more than one relation if it includes an Equal

SELECT k FROM t WHERE v > [1, 1] ORDER BY v ANN OF [0, 1] LIMIT 3;
----
error Invalid (0x2200): Column "v" cannot be restricted by both an equality and an inequality relation

SELECT k FROM t WHERE v IN ([1, 1], [1, 2]) ORDER BY v ANN OF [0, 1] LIMIT 3;
----
error Invalid (0x2200): v cannot be restricted by more than one relation if it includes a IN

# An indexed vector cannot be restricted.
SELECT k FROM t WHERE k IN (1, 2) AND v = [1, 1];
----
error Invalid (0x2200): Vector indexes only support ANN queries

SELECT k FROM t WHERE k = 1 AND c = 1 AND v > [1, 1] ALLOW FILTERING;
----
error Invalid (0x2200): Vector indexes only support ANN queries

SELECT k FROM t WHERE n = [1, 1];
----
error Invalid (0x2200): Vector indexes only support ANN queries

SELECT k FROM t WHERE w = [1, 1] ALLOW FILTERING;
----
k int
(0 rows)

# Which of two mistakes is reported.
SELECT nope FROM t ORDER BY w ANN OF [1, 0] LIMIT 1;
----
error Invalid (0x2200): ANN ordering by vector requires the column to be indexed

SELECT k FROM t WHERE nope = 1 ORDER BY v ANN OF [1, 0, 1] LIMIT 1;
----
error Invalid (0x2200): Invalid vector literal for v of type vector<float, 2>; expected 2 elements, but given 3

SELECT k FROM t WHERE nope = 1 ORDER BY v ANN OF [1, 0] DESC LIMIT 1;
----
error Invalid (0x2200): Undefined column name nope in table ks.t

SELECT k FROM t ORDER BY w ANN OF [1, 0] DESC LIMIT 1;
----
error Invalid (0x2200): Descending ANN ordering is not supported

SELECT k FROM t WHERE k > 1 ORDER BY w ANN OF [1, 0] LIMIT 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE k IN (1, 2) AND b = 1 ORDER BY v ANN OF [1, 0] LIMIT 1;
----
error Invalid (0x2200): ANN ordering by vector requires all restricted column(s) to be indexed

SELECT k FROM t ORDER BY v ANN OF null;
----
error Invalid (0x2200): Top-K queries must have a limit specified and the limit must be less than the query page size

SELECT k FROM t ORDER BY v ANN OF null LIMIT 2000;
----
error Invalid (0x2200): Unsupported null value for column v

# Indexes on parts of the primary key.
CREATE TABLE u (k int, j int, c int, d int, v vector<float, 2>, PRIMARY KEY ((k, j), c, d));
----
created table ks.u

CREATE INDEX ON u (j) USING 'sai';
----
updated table ks.u

CREATE INDEX ON u (d) USING 'sai';
----
updated table ks.u

CREATE INDEX ON u (v) USING 'sai';
----
warning: SAI ANN indexes on vector columns are experimental and are not recommended for production use.\n
    They don't yet support SELECT queries with:\n
     * Consistency level higher than ONE/LOCAL_ONE.\n
     * Paging.\n
     * No LIMIT clauses.\n
     * PER PARTITION LIMIT clauses.\n
     * GROUP BY clauses.\n
     * Aggregation functions.\n
     * Filters on columns without a SAI index.
updated table ks.u

INSERT INTO u (k, j, c, d, v) VALUES (1, 1, 1, 1, [1, 1]);
SELECT k FROM u WHERE j = 1 ORDER BY v ANN OF [1, 0] LIMIT 1;
----
error Invalid (0x2200): ANN ordering by vector requires all restricted column(s) to be indexed

SELECT k FROM u WHERE d = 1 ORDER BY v ANN OF [1, 0] LIMIT 1;
----
k int
1
(1 row)

SELECT k FROM u WHERE c = 1 AND d = 1 ORDER BY v ANN OF [1, 0] LIMIT 1;
----
error Invalid (0x2200): ANN ordering by vector requires all restricted column(s) to be indexed

SELECT k FROM u WHERE k = 1 AND j = 1 AND d = 1 ORDER BY v ANN OF [1, 0] LIMIT 1;
----
k int
1
(1 row)

SELECT k FROM u WHERE k = 1 AND j = 1 AND c > 0 AND d = 1 ORDER BY v ANN OF [1, 0] LIMIT 1;
----
error Invalid (0x2200): ANN ordering by vector requires all restricted column(s) to be indexed
