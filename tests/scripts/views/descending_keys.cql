# A descending clustering column stays descending in a view's partition key.
@set materialized_views_enabled=true
CREATE TABLE t (k int, c int, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
----
created table ks.t

CREATE MATERIALIZED VIEW v AS SELECT * FROM t WHERE k IS NOT NULL AND c IS NOT NULL PRIMARY KEY (c, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.v

INSERT INTO t (k, c) VALUES (1, 1);
INSERT INTO t (k, c) VALUES (1, 2);
INSERT INTO t (k, c) VALUES (1, 3);
SELECT * FROM v WHERE c IN (1, 3, 2);
----
c int | k int
3 | 1
2 | 1
1 | 1
(3 rows)

SELECT * FROM v WHERE c > 1 ALLOW FILTERING;
----
c int | k int
2 | 1
3 | 1
(2 rows)

SELECT * FROM v;
----
c int | k int
1 | 1
2 | 1
3 | 1
(3 rows)

SELECT column_name, clustering_order, kind, type FROM system_schema.columns WHERE keyspace_name = 'ks' AND table_name = 'v';
----
column_name text | clustering_order text | kind text | type text
'c' | 'none' | 'partition_key' | 'int'
'k' | 'asc' | 'clustering' | 'int'
(2 rows)
