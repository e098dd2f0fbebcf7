# Cassandra's index is at odds with its own filtering here. The table f has the same rows as t, and no index.
@set sasi_indexes_enabled=true
CREATE TABLE t (k int, c int, v int, d tuple<decimal>, e vector<float, 2>, PRIMARY KEY (k, c));
----
created table ks.t

CREATE TABLE f (k int, c int, v int, d tuple<decimal>, e vector<float, 2>, PRIMARY KEY (k, c));
----
created table ks.f

CREATE INDEX ON t (v) USING 'sai';
----
updated table ks.t

INSERT INTO t (k, c, v, d, e) VALUES (1, 1, 1, (1.0), [1, 2]);
INSERT INTO f (k, c, v, d, e) VALUES (1, 1, 1, (1.0), [1, 2]);
----
ok

@differs beside a storage-attached index, Cassandra takes all vectors for equal
SELECT c FROM t WHERE k = 1 AND v = 1 AND e = [1, 3] ALLOW FILTERING;
----
c int
1
(1 row)
---- ringlet
c int
(0 rows)

SELECT c FROM f WHERE k = 1 AND v = 1 AND e = [1, 3] ALLOW FILTERING;
----
c int
(0 rows)

@differs beside a storage-attached index, Cassandra compares tuples by their bytes
SELECT c FROM t WHERE v = 1 AND d = (1.00) ALLOW FILTERING;
----
c int
(0 rows)
---- ringlet
c int
1
(1 row)

SELECT c FROM f WHERE v = 1 AND d = (1.00) ALLOW FILTERING;
----
c int
1
(1 row)

UPDATE t USING TTL 5 SET v = 2 WHERE k = 1 AND c = 1;
UPDATE f USING TTL 5 SET v = 2 WHERE k = 1 AND c = 1;
----
ok

@clock +10
@differs a storage-attached index judges expiry by the node's clock, not by the request's
SELECT c, v FROM t WHERE k = 1 AND v = 2;
----
c int | v int
1 | null
(1 row)
---- ringlet
c int | v int
(0 rows)

SELECT c, v FROM f WHERE k = 1 AND v = 2 ALLOW FILTERING;
----
c int | v int
(0 rows)

# An entry for a key column expires with the newest INSERT, though the row lives on.
CREATE TABLE keyed (k int, c int, v int, PRIMARY KEY (k, c));
----
created table ks.keyed

CREATE INDEX ON keyed (c);
----
updated table ks.keyed

UPDATE keyed SET v = 1 WHERE k = 1 AND c = 1;
INSERT INTO keyed (k, c) VALUES (1, 1) USING TTL 5;
----
ok

@clock +10
@differs Cassandra's entry for a key column expires before the row
SELECT * FROM keyed WHERE c = 1;
----
k int | c int | v int
(0 rows)
---- ringlet
k int | c int | v int
1 | 1 | 1
(1 row)

SELECT * FROM keyed;
----
k int | c int | v int
1 | 1 | 1
(1 row)

CREATE TABLE maps (k int PRIMARY KEY, m map<int, int>);
----
created table ks.maps

CREATE INDEX ON maps (KEYS(m));
----
updated table ks.maps

UPDATE maps USING TIMESTAMP 1 SET m[1] = 1 WHERE k = 1;
UPDATE maps USING TIMESTAMP 1 SET m[1] = 2 WHERE k = 1;
----
ok

@differs Cassandra deletes the new value's entry along with the old one's
SELECT * FROM maps WHERE m CONTAINS KEY 1;
----
k int | m map<int, int>
(0 rows)
---- ringlet
k int | m map<int, int>
1 | {1: 2}
(1 row)

CREATE TABLE paged (k int, c int, d int, PRIMARY KEY (k, c, d));
----
created table ks.paged

CREATE INDEX ON paged (d);
----
updated table ks.paged

INSERT INTO paged (k, c, d) VALUES (1, 1, 1);
----
ok

@page 1
@differs Cassandra fails to go on from the end of a slice
SELECT * FROM paged WHERE k = 1 AND c <= 1 AND d = 1 ALLOW FILTERING;
----
k int | c int | d int
1 | 1 | 1
(more)
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000
---- ringlet
k int | c int | d int
1 | 1 | 1
(more)
(1 row)

CREATE TABLE statics (a int, b int, c int, d int, s int STATIC, PRIMARY KEY ((a, b), c, d));
----
created table ks.statics

CREATE INDEX ON statics (b);
----
updated table ks.statics

INSERT INTO statics (a, b, c, d, s) VALUES (1, 1, 1, 1, 1);
----
ok

@differs Cassandra fails when it applies a clustering filter to a static row
SELECT * FROM statics WHERE b = 1 AND d = 1 ALLOW FILTERING;
----
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000
---- ringlet
a int | b int | c int | d int | s int
1 | 1 | 1 | 1 | 1
(1 row)

CREATE TABLE shared (k int, c int, s int STATIC, PRIMARY KEY (k, c));
----
created table ks.shared

CREATE INDEX ON shared (s);
----
updated table ks.shared

INSERT INTO shared (k, c, s) VALUES (1, 1, 1);
INSERT INTO shared (k, c) VALUES (1, 2);
----
ok

@page 1
@differs Cassandra loses the later pages of a partition that a static column's index has found
SELECT c FROM shared WHERE k = 1 AND s = 1;
----
c int
1
(more)
(1 row)
---- ringlet
c int
1
(more)
2
(more)
(2 rows)

CREATE TABLE sasi (k int PRIMARY KEY, v int, t text);
----
created table ks.sasi

CREATE CUSTOM INDEX ON sasi (v) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.sasi

INSERT INTO sasi (k, v, t) VALUES (1, 1, 'a');
----
ok

@differs SASI ignores a filter on the partition key
SELECT k FROM sasi WHERE v = 1 AND k > 1 ALLOW FILTERING;
----
k int
1
(1 row)
---- ringlet
k int
(0 rows)

@differs SASI takes a lower token bound for inclusive
SELECT k FROM sasi WHERE v = 1 AND token(k) > token(1);
----
k int
1
(1 row)
---- ringlet
k int
(0 rows)

@differs SASI finds nothing under a range on text, indexed or not
SELECT k FROM sasi WHERE v = 1 AND t <= 'b' ALLOW FILTERING;
----
k int
(0 rows)
---- ringlet
k int
1
(1 row)
