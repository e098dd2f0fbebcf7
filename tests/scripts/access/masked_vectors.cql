# Ordering by nearness to a masked vector is a search on it.
@login cassandra
@set dynamic_data_masking_enabled=true
CREATE ROLE a WITH PASSWORD = 'a' AND LOGIN = true;
CREATE TABLE t (k int PRIMARY KEY, v vector<float, 2> MASKED WITH DEFAULT);
----
created table ks.t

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

INSERT INTO t (k, v) VALUES (1, [1, 2]);
GRANT SELECT ON t TO a;
@login a a
SELECT * FROM t ORDER BY v ANN OF [1, 1] LIMIT 1;
----
error Unauthorized (0x2100): User a has no UNMASK nor SELECT_MASKED permission on table ks.t, cannot query masked columns [v]

@login cassandra
GRANT SELECT_MASKED ON t TO a;
@login a a
SELECT * FROM t ORDER BY v ANN OF [1, 1] LIMIT 1;
----
k int | v vector<float, 2>
1 | [0.0, 0.0]
(1 row)
