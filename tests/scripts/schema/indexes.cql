CREATE TYPE u (a int);
----
created type ks.u

CREATE TABLE t (k int, j int, c int, d frozen<list<int>>, s int STATIC, v int, "V w" text, l list<int>, e set<int>, m map<int, text>, f frozen<map<int, int>>, x u, y frozen<u>, p duration, ps list<duration>, pt tuple<duration>, pm map<int, duration>, b blob, vec vector<float, 2>, PRIMARY KEY ((k, j), c, d));
----
created table ks.t

CREATE TABLE flat (k int PRIMARY KEY, v int, w int);
----
created table ks.flat

CREATE TABLE counts (k int, c int, n counter, PRIMARY KEY (k, c));
----
created table ks.counts

CREATE TYPE span (d duration);
----
created type ks.span

ALTER TABLE t ADD pu frozen<span>;
----
updated table ks.t

# The table and the target.
CREATE INDEX ON nope (v);
----
error Invalid (0x2200): Table 'nope' doesn't exist

CREATE INDEX ON nowhere.nope (v);
----
error Invalid (0x2200): Keyspace 'nowhere' doesn't exist

CREATE INDEX IF NOT EXISTS ON nope (v);
----
error Invalid (0x2200): Table 'nope' doesn't exist

CREATE INDEX ON t ("Nope");
----
error Invalid (0x2200): Undefined column name "Nope" in table ks.t

CREATE INDEX ON t ();
----
error Invalid (0x2200): Only CUSTOM indexes can be created without specifying a target column

CREATE INDEX ON t (v, c);
----
error Invalid (0x2200): Only CUSTOM indexes support multiple columns

CREATE INDEX ON t (v, v);
----
error Invalid (0x2200): Only CUSTOM indexes support multiple columns

CREATE INDEX ON counts (c);
----
error Invalid (0x2200): Secondary indexes on counter tables aren't supported

CREATE INDEX ON counts (nope);
----
error Invalid (0x2200): Secondary indexes on counter tables aren't supported

CREATE INDEX ON flat (k);
----
error Invalid (0x2200): Cannot create secondary index on the only partition key column k

CREATE INDEX ON t (x);
----
error Invalid (0x2200): Cannot create index on non-frozen UDT column x

CREATE INDEX ON t (p);
----
error Invalid (0x2200): Secondary indexes are not supported on duration columns

CREATE INDEX ON t (ps);
----
error Invalid (0x2200): Secondary indexes are not supported on collections containing durations

CREATE INDEX ON t (KEYS(pm));
----
error Invalid (0x2200): Secondary indexes are not supported on collections containing durations

CREATE INDEX ON t (pt);
----
error Invalid (0x2200): Secondary indexes are not supported on tuples containing durations

CREATE INDEX ON t (pu);
----
error Invalid (0x2200): Secondary indexes are not supported on UDTs containing durations

CREATE INDEX ON t (f);
----
error Invalid (0x2200): Cannot create values() index on frozen column f. Frozen collections are immutable and must be fully indexed by using the 'full(f)' modifier

CREATE INDEX ON t (KEYS(f));
----
error Invalid (0x2200): Cannot create keys() index on frozen column f. Frozen collections are immutable and must be fully indexed by using the 'full(f)' modifier

CREATE INDEX ON t (VALUES(f));
----
error Invalid (0x2200): Cannot create values() index on frozen column f. Frozen collections are immutable and must be fully indexed by using the 'full(f)' modifier

CREATE INDEX ON t (FULL(l));
----
error Invalid (0x2200): full() indexes can only be created on frozen collections

CREATE INDEX ON t (FULL(v));
----
error Invalid (0x2200): full() indexes can only be created on frozen collections

CREATE INDEX ON t (FULL(y));
----
error Invalid (0x2200): full() indexes can only be created on frozen collections

CREATE INDEX ON t (KEYS(l));
----
error Invalid (0x2200): Cannot create index on keys of column l with non-map type

CREATE INDEX ON t (ENTRIES(e));
----
error Invalid (0x2200): Cannot create index on entries of column e with non-map type

CREATE INDEX ON t (KEYS("V w"));
----
error Invalid (0x2200): Cannot create keys() index on V w. Non-collection columns only support simple indexes

CREATE INDEX ON t (VALUES(v));
----
error Invalid (0x2200): Cannot create values() index on v. Non-collection columns only support simple indexes

CREATE INDEX ON t (vec);
----
updated table ks.t

# Default names.
CREATE INDEX ON t (k);
----
updated table ks.t

CREATE INDEX ON t (c);
----
updated table ks.t

CREATE INDEX ON t (FULL(d));
----
updated table ks.t

CREATE INDEX ON t (s);
----
updated table ks.t

CREATE INDEX ON t ("V w");
----
updated table ks.t

CREATE INDEX ON t (l);
----
updated table ks.t

CREATE INDEX ON t (VALUES(e));
----
updated table ks.t

CREATE INDEX ON t (m);
----
updated table ks.t

CREATE INDEX ON t (KEYS(m));
----
updated table ks.t

CREATE INDEX ON t (ENTRIES(m));
----
updated table ks.t

CREATE INDEX ON t (y);
----
updated table ks.t

# Duplicates.
CREATE INDEX ON t (VALUES(l));
----
error Invalid (0x2200): Index t_l_idx_1 is a duplicate of existing index t_l_idx

CREATE INDEX again ON t (k);
----
error Invalid (0x2200): Index again is a duplicate of existing index t_k_idx

CREATE INDEX IF NOT EXISTS again ON t (k);
----
ok

CREATE INDEX t_k_idx ON flat (v);
----
error Invalid (0x2200): Index 't_k_idx' already exists

CREATE INDEX t_k_idx ON flat (nope);
----
error Invalid (0x2200): Index 't_k_idx' already exists

CREATE INDEX IF NOT EXISTS t_k_idx ON flat (nope);
----
ok

CREATE INDEX flat ON flat (v);
----
updated table ks.flat

CREATE INDEX "a-b" ON flat (w);
----
error Config (0x2300): Illegal index name a-b

CREATE INDEX "a-b" ON flat (nope);
----
error Invalid (0x2200): Undefined column name nope in table ks.flat

CREATE INDEX nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn ON flat (w);
----
updated table ks.flat

# Classes and options.
CREATE CUSTOM INDEX ON t (v);
----
error Config (0x2300): Unable to find custom indexer class 'legacy_local_table'

CREATE CUSTOM INDEX ON nope (v);
----
error Invalid (0x2200): Table 'nope' doesn't exist

CREATE INDEX ON t (v) WITH OPTIONS = {'a': 'b'};
----
error Invalid (0x2200): Cannot specify options for a non-CUSTOM index

CREATE INDEX ON t (v) USING 'legacy_local_table' WITH OPTIONS = {'a': 'b'};
----
error Invalid (0x2200): Cannot specify options for a non-CUSTOM index

CREATE CUSTOM INDEX ON t (v) USING 'Nope';
----
error Config (0x2300): Unable to find custom indexer class 'Nope'

CREATE INDEX ON t (v) USING 'a.Nope';
----
error Config (0x2300): Unable to find custom indexer class 'a.Nope'

CREATE CUSTOM INDEX ON t () USING 'a.Nope';
----
error Config (0x2300): Unable to find custom indexer class 'a.Nope'

CREATE CUSTOM INDEX ON t (v, v) USING 'a.Nope';
----
error Invalid (0x2200): Duplicate column 'v' in index target list

CREATE CUSTOM INDEX ON t (v) USING 'SASIIndex';
----
error Config (0x2300): Unable to find custom indexer class 'SASIIndex'

CREATE CUSTOM INDEX ON t (v) USING 'sasi';
----
error Config (0x2300): Unable to find custom indexer class 'sasi'

CREATE CUSTOM INDEX ON t (v) USING 'sai' WITH nope = 1;
----
error Syntax (0x2000): Unknown property 'nope'

CREATE CUSTOM INDEX ON t (v) USING 'sai' WITH OPTIONS = 1;
----
error Syntax (0x2000): Invalid value for property 'options'. It should be a map.

CREATE CUSTOM INDEX ON t (v) USING 'sai' WITH OPTIONS = {'class_name': 'x'};
----
error Invalid (0x2200): Cannot specify class_name as a CUSTOM option

CREATE CUSTOM INDEX ON t (v) USING 'sai' WITH OPTIONS = {'target': 'x'};
----
error Invalid (0x2200): Cannot specify target as a CUSTOM option

CREATE INDEX ON t (v) USING 'legacy_local_table';
----
updated table ks.t

CREATE CUSTOM INDEX ON t (b) USING 'LEGACY_local_table';
----
error Config (0x2300): Unable to find custom indexer class 'LEGACY_local_table'

SELECT index_name, kind, options FROM system_schema.indexes WHERE keyspace_name = 'ks';
----
index_name text | kind text | options map<text, text>
'flat' | 'COMPOSITES' | {'target': 'v'}
'nnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnnn' | 'COMPOSITES' | {'target': 'w'}
't_Vw_idx' | 'COMPOSITES' | {'target': '"V w"'}
't_c_idx' | 'COMPOSITES' | {'target': 'c'}
't_d_idx' | 'COMPOSITES' | {'target': 'full(d)'}
't_e_idx' | 'COMPOSITES' | {'target': 'values(e)'}
't_k_idx' | 'COMPOSITES' | {'target': 'k'}
't_l_idx' | 'COMPOSITES' | {'target': 'values(l)'}
't_m_idx' | 'COMPOSITES' | {'target': 'values(m)'}
't_m_idx_1' | 'COMPOSITES' | {'target': 'keys(m)'}
't_m_idx_2' | 'COMPOSITES' | {'target': 'entries(m)'}
't_s_idx' | 'COMPOSITES' | {'target': 's'}
't_v_idx' | 'COMPOSITES' | {'target': 'v'}
't_vec_idx' | 'COMPOSITES' | {'target': 'vec'}
't_y_idx' | 'COMPOSITES' | {'target': 'y'}
(15 rows)

# DROP.
DROP INDEX nope;
----
error Invalid (0x2200): Index 'ks.nope' doesn't exist'

DROP INDEX nowhere.nope;
----
error Invalid (0x2200): Index 'nowhere.nope' doesn't exist'

DROP INDEX IF EXISTS nope;
----
ok

DROP INDEX IF EXISTS nowhere.nope;
----
ok

DROP INDEX t_k_idx;
----
updated table ks.t

DROP INDEX ks.flat;
----
updated table ks.flat
