@set materialized_views_enabled=true
@set sasi_indexes_enabled=true
@set dynamic_data_masking_enabled=true
# Views over a long key, and the warnings that indexes bring to later statements.
CREATE TABLE t (k int, j int, c int, d int, zeta int, alpha int, "Mid" text, f frozen<list<int>>, PRIMARY KEY ((k, j), c, d));
----
created table ks.t

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL PRIMARY KEY (zeta, alpha, "Mid", k, j, c, d);
----
error Invalid (0x2200): Cannot include more than one non-primary key column in materialized view primary key (got alpha, zeta, Mid)

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL PRIMARY KEY (d);
----
error Invalid (0x2200): Cannot create materialized view 'x' without primary key columns k, j, c from base table 't'

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL PRIMARY KEY ("Mid", k, j, c, d);
----
error Invalid (0x2200): Primary key columns Mid must be restricted with 'IS NOT NULL' or otherwise

CREATE MATERIALIZED VIEW x AS SELECT * FROM t PRIMARY KEY ((d, "Mid"), j, k, c);
----
error Invalid (0x2200): Primary key columns c, d, Mid, j, k must be restricted with 'IS NOT NULL' or otherwise

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL AND "Mid" LIKE 'a%' PRIMARY KEY (k, j, c, d);
----
error Invalid (0x2200): LIKE restriction is only supported on properly indexed columns. "Mid" LIKE 'a%' is not valid.

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL AND f CONTAINS 1 PRIMARY KEY (k, j, c, d);
----
error Invalid (0x2200): Non-primary key columns can only be restricted with 'IS NOT NULL' (got: f restricted illegally)

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL PRIMARY KEY (k, j, c, d) WITH CLUSTERING ORDER BY (j ASC, j DESC, c ASC, d ASC);
----
error Invalid (0x2200): Duplicate column 'j' in CLUSTERING ORDER BY clause for view 'x'

CREATE MATERIALIZED VIEW x AS SELECT * FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL PRIMARY KEY (nope, k, k);
----
error Invalid (0x2200): Unknown column 'nope' referenced in PRIMARY KEY for materialized view 'x'

CREATE MATERIALIZED VIEW v1 AS SELECT * FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL AND d > 1 PRIMARY KEY (k, j, c, d);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v1

CREATE MATERIALIZED VIEW v2 AS SELECT * FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL AND c > 1 AND d = 1 PRIMARY KEY (k, j, c, d);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v2

CREATE MATERIALIZED VIEW v3 AS SELECT * FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL AND j IN (1, 2) PRIMARY KEY (k, j, c, d);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v3

CREATE MATERIALIZED VIEW v4 AS SELECT * FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL AND k = null PRIMARY KEY (k, j, c, d);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v4

CREATE MATERIALIZED VIEW v5 AS SELECT * FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL AND k IN () PRIMARY KEY (k, j, c, d);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v5

CREATE MATERIALIZED VIEW v6 AS SELECT * FROM t WHERE k = 1 AND j = 1 AND (c, d) > (1, 2) PRIMARY KEY (k, j, c, d);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v6

CREATE MATERIALIZED VIEW v7 AS SELECT k, j, c, d FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL AND zeta IS NOT NULL PRIMARY KEY (k, j, c, d);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v7

CREATE MATERIALIZED VIEW v8 AS SELECT * FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL AND f IS NOT NULL PRIMARY KEY (f, k, j, c, d);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v8

CREATE MATERIALIZED VIEW named AS SELECT * FROM t WHERE k IS NOT NULL AND j IS NOT NULL AND c IS NOT NULL AND d IS NOT NULL PRIMARY KEY (k, j, c, d) WITH gc_grace_seconds = 0;
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.named

ALTER MATERIALIZED VIEW named WITH comment = 'x';
----
error Invalid (0x2200): Cannot alter gc_grace_seconds of a materialized view to 0, since this value is used to TTL undelivered updates. Setting gc_grace_seconds too low might cause undelivered updates to expire before being replayed.

ALTER MATERIALIZED VIEW named WITH nope = 'x';
----
error Syntax (0x2000): Unknown property 'nope'

ALTER MATERIALIZED VIEW nope WITH nope = 'x';
----
error Invalid (0x2200): Materialized view 'ks.nope' doesn't exist

ALTER MATERIALIZED VIEW named WITH id = 55;
----
error Config (0x2300): Invalid table id

ALTER TABLE t RENAME k TO z;
----
updated table ks.t

ALTER TABLE t ALTER zeta MASKED WITH mask_replace(1);
----
updated table ks.t

ALTER TABLE t ALTER zeta MASKED WITH mask_replace(1);
----
ok

ALTER TABLE named ALTER zeta MASKED WITH DEFAULT;
----
error Invalid (0x2200): Cannot use ALTER TABLE on a materialized view; use ALTER MATERIALIZED VIEW instead

ALTER TABLE t ADD IF NOT EXISTS zeta int MASKED WITH DEFAULT;
----
ok

CREATE TABLE counts (k int PRIMARY KEY, n counter MASKED WITH DEFAULT);
----
created table ks.counts

CREATE TABLE s (k int PRIMARY KEY, v text, w int, d double);
----
created table ks.s

CREATE INDEX ON s (v) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.s

CREATE INDEX IF NOT EXISTS ON s (v) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
ok

CREATE INDEX IF NOT EXISTS s_v_idx ON s (v) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
ok

CREATE INDEX ON s (w);
----
updated table ks.s

ALTER TABLE s ADD z int;
----
updated table ks.s

CREATE CUSTOM INDEX ON s (k) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
error Invalid (0x2200): Cannot create secondary index on the only partition key column k

CREATE TABLE vectors (k int PRIMARY KEY, a vector<float, 2>, v int, w int);
----
created table ks.vectors

CREATE INDEX ON vectors (a) USING 'sai';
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
updated table ks.vectors

CREATE INDEX "a b" ON vectors (v);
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
error Config (0x2300): Illegal index name a b

ALTER TABLE vectors ADD n counter;
----
error Config (0x2300): ks.vectors: Cannot have a counter column ("n") in a non counter table

ALTER TABLE vectors ADD IF NOT EXISTS v int;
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
ok

ALTER TABLE vectors DROP w;
----
updated table ks.vectors

ALTER TABLE vectors RENAME k TO j;
----
updated table ks.vectors

ALTER TABLE vectors ALTER v MASKED WITH DEFAULT;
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
updated table ks.vectors

CREATE INDEX ON vectors (a);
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
updated table ks.vectors
