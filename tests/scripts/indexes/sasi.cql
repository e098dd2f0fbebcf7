# SASI: LIKE, ranges and analyzers.
@set sasi_indexes_enabled=true
CREATE TABLE t (k int, c int, p text, n text, i text, d text, u text, x int, y bigint, w int, PRIMARY KEY (k, c));
----
created table ks.t

CREATE CUSTOM INDEX ON t (p) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (n) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'CONTAINS'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (i) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.NonTokenizingAnalyzer', 'case_sensitive': 'false'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (u) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'CONTAINS', 'analyzed': 'true', 'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.NonTokenizingAnalyzer', 'normalize_uppercase': 'true'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (d) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.DelimiterAnalyzer', 'delimiter': '░'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (x) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (y) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'SPARSE'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

CREATE CUSTOM INDEX ON t (c) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.t

INSERT INTO t (k, c, p, n, i, u, d, x, y, w) VALUES (1, 1, 'apple', 'apple', 'Apple', 'Apple', 'error░http.path=/a░', 1, 1, 1);
INSERT INTO t (k, c, p, n, i, u, d, x, y, w) VALUES (1, 2, 'app', 'app', 'APP', 'APP', '░http.path░░x', 2, 2, 1);
INSERT INTO t (k, c, p, n, i, u, d, x, y, w) VALUES (2, 1, 'pine apple%', 'a very long pine apple of many letters', 'pineapple', 'pineapple', 'Error', -3, 3, 2);
INSERT INTO t (k, c, p, n, i, u, d) VALUES (3, 1, '', '', '', '', '');
SELECT k, c FROM t WHERE p LIKE 'app%';
----
k int | c int
1 | 1
1 | 2
(2 rows)

SELECT k, c FROM t WHERE p LIKE '%ple';
----
error Invalid (0x2200): p LIKE '%<term>' ple is only supported on properly indexed columns

SELECT k, c FROM t WHERE p LIKE '%ppl%';
----
error Invalid (0x2200): p LIKE '%<term>%' ppl is only supported on properly indexed columns

SELECT k, c FROM t WHERE p LIKE 'app';
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE p = 'app';
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE p > 'app';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k, c FROM t WHERE n LIKE 'app%';
----
k int | c int
1 | 1
1 | 2
(2 rows)

SELECT k, c FROM t WHERE n LIKE '%ple';
----
k int | c int
1 | 1
(1 row)

SELECT k, c FROM t WHERE n LIKE '%ppl%';
----
k int | c int
1 | 1
2 | 1
(2 rows)

SELECT k, c FROM t WHERE n LIKE 'app';
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE n = 'app';
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE n > 'app';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k, c FROM t WHERE i LIKE 'app%';
----
k int | c int
1 | 1
1 | 2
(2 rows)

SELECT k, c FROM t WHERE i LIKE '%ple';
----
error Invalid (0x2200): i LIKE '%<term>' ple is only supported on properly indexed columns

SELECT k, c FROM t WHERE i LIKE '%ppl%';
----
error Invalid (0x2200): i LIKE '%<term>%' ppl is only supported on properly indexed columns

SELECT k, c FROM t WHERE i LIKE 'app';
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE i = 'app';
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE i > 'app';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k, c FROM t WHERE u LIKE 'app%';
----
k int | c int
1 | 1
1 | 2
(2 rows)

SELECT k, c FROM t WHERE u LIKE '%ple';
----
k int | c int
1 | 1
2 | 1
(2 rows)

SELECT k, c FROM t WHERE u LIKE '%ppl%';
----
k int | c int
1 | 1
2 | 1
(2 rows)

SELECT k, c FROM t WHERE u LIKE 'app';
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE u = 'app';
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE u > 'app';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k, c FROM t WHERE d LIKE 'error';
----
k int | c int
1 | 1
(1 row)

SELECT k, c FROM t WHERE d LIKE 'http.path';
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE d LIKE 'http%';
----
k int | c int
1 | 1
1 | 2
(2 rows)

SELECT k, c FROM t WHERE d LIKE '%path';
----
error Invalid (0x2200): d LIKE '%<term>' path is only supported on properly indexed columns

SELECT k, c FROM t WHERE d = 'error';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k, c FROM t WHERE d = 'error' ALLOW FILTERING;
----
k int | c int
(0 rows)

SELECT k, c FROM t WHERE d = 'Error' AND x < 0 ALLOW FILTERING;
----
k int | c int
2 | 1
(1 row)

SELECT k, c FROM t WHERE d LIKE 'error░x';
----
k int | c int
1 | 1
1 | 2
(2 rows)

SELECT k, c FROM t WHERE d LIKE '░';
----
k int | c int
(0 rows)

SELECT k, c FROM t WHERE d > 'a';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k, c FROM t WHERE p LIKE '%';
----
error Invalid (0x2200): LIKE value can't be empty.

SELECT k, c FROM t WHERE p LIKE '%%';
----
error Invalid (0x2200): LIKE value can't be empty.

SELECT k, c FROM t WHERE n LIKE '%%%';
----
k int | c int
(0 rows)

SELECT k, c FROM t WHERE p LIKE '';
----
error Invalid (0x2200): LIKE value can't be empty.

SELECT k, c FROM t WHERE p = '';
----
k int | c int
(0 rows)

SELECT k, c FROM t WHERE n = '';
----
k int | c int
(0 rows)

SELECT k, c FROM t WHERE p LIKE 'a%e';
----
k int | c int
(0 rows)

SELECT k, c FROM t WHERE p LIKE 'pine apple%%';
----
k int | c int
2 | 1
(1 row)

SELECT k, c FROM t WHERE p LIKE null;
----
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.nio.ByteBuffer.position()" because "value" is null

SELECT k, c FROM t WHERE p LIKE '%ple' ALLOW FILTERING;
----
error Invalid (0x2200): p LIKE '%<term>' ple is only supported on properly indexed columns

SELECT k, c FROM t WHERE n LIKE '%long pine apple of many%';
----
k int | c int
2 | 1
(1 row)

SELECT k, c FROM t WHERE n LIKE '%long pine apple of more%';
----
k int | c int
(0 rows)

SELECT k, c FROM t WHERE p > 'app' ALLOW FILTERING;
----
k int | c int
1 | 1
2 | 1
(2 rows)

@differs Cassandra loses the rows when SASI meets a range on indexed text
SELECT k, c FROM t WHERE i > 'app' AND x > -9 ALLOW FILTERING;
----
k int | c int
(0 rows)
---- ringlet
k int | c int
2 | 1
(1 row)

SELECT k, c FROM t WHERE x > 1;
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE x >= -3 AND x < 2;
----
k int | c int
1 | 1
2 | 1
(2 rows)

SELECT k, c FROM t WHERE x = 1;
----
k int | c int
1 | 1
(1 row)

SELECT k, c FROM t WHERE x LIKE 1;
----
error Invalid (0x2200): LIKE restriction is only supported on properly indexed columns. x LIKE 1 is not valid.

SELECT k, c FROM t WHERE x LIKE '1%';
----
error Invalid (0x2200): Invalid STRING constant (1%) for "x" of type int

SELECT k, c FROM t WHERE x IN (1, 2);
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

@differs Cassandra ignores an IN in a query that uses SASI
SELECT k, c FROM t WHERE x IN (1, 2) AND y > 0 ALLOW FILTERING;
----
k int | c int
1 | 1
1 | 2
2 | 1
(3 rows)
---- ringlet
k int | c int
1 | 1
1 | 2
(2 rows)

SELECT k, c FROM t WHERE y > 1;
----
k int | c int
1 | 2
2 | 1
(2 rows)

SELECT k, c FROM t WHERE y = 1;
----
k int | c int
1 | 1
(1 row)

SELECT k, c FROM t WHERE c > 1;
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE k = 1 AND c > 1;
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE c = 1;
----
k int | c int
1 | 1
2 | 1
3 | 1
(3 rows)

SELECT k, c FROM t WHERE x > 0 AND y > 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k, c FROM t WHERE x > 0 AND y > 1 ALLOW FILTERING;
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE p LIKE 'a%' AND w = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k, c FROM t WHERE p LIKE 'a%' AND w = 1 ALLOW FILTERING;
----
k int | c int
1 | 1
1 | 2
(2 rows)

SELECT k, c FROM t WHERE p LIKE 'a%' AND k = 1;
----
k int | c int
1 | 1
1 | 2
(2 rows)

SELECT k, c FROM t WHERE p LIKE 'a%' AND k = 1 AND c = 2;
----
k int | c int
1 | 2
(1 row)

SELECT k, c FROM t WHERE p LIKE 'a%' AND k IN (1, 2);
----
error Invalid (0x2200): Select on indexed columns and with IN clause for the PRIMARY KEY are not supported

SELECT k, c FROM t WHERE p LIKE 'a%' AND p LIKE 'b%';
----
error Invalid (0x2200): p cannot be restricted by more than one relation if it includes a LIKE

SELECT k, c FROM t WHERE p LIKE '%ple' AND x = 1 ALLOW FILTERING;
----
error Invalid (0x2200): p LIKE '%<term>' ple is only supported on properly indexed columns

SELECT k, c FROM t WHERE w LIKE 1;
----
error Invalid (0x2200): LIKE restriction is only supported on properly indexed columns. w LIKE 1 is not valid.

SELECT k, c FROM t WHERE expr(t_p_idx, 'a');
----
error Invalid (0x2200): Index t_p_idx does not support custom expressions

@bind 'app%'
@bind '%ple'
@bind 'app'
@bind '%'
@bind null
@bind unset
SELECT k, c FROM t WHERE p LIKE ?;
----
prepared (p text)
returns (k int, c int)
k int | c int
1 | 1
1 | 2
(2 rows)
error Invalid (0x2200): p LIKE '%<term>' ple is only supported on properly indexed columns
k int | c int
1 | 2
(1 row)
error Invalid (0x2200): LIKE value can't be empty.
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.nio.ByteBuffer.position()" because "value" is null
error Invalid (0x2200): LIKE value can't be empty.

@page 1
SELECT k, c FROM t WHERE n LIKE '%p%';
----
k int | c int
1 | 1
(more)
1 | 2
(more)
2 | 1
(more)
(3 rows)

CREATE TABLE s (k int, c text, s text STATIC, b blob, w text, PRIMARY KEY (k, c));
----
created table ks.s

CREATE CUSTOM INDEX ON s (c) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.s

CREATE CUSTOM INDEX ON s (s) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.s

CREATE CUSTOM INDEX ON s (b) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.s

CREATE CUSTOM INDEX ON s (w) USING 'org.apache.cassandra.index.sasi.SASIIndex' WITH OPTIONS = {'mode': 'CONTAINS', 'analyzer_class': 'org.apache.cassandra.index.sasi.analyzer.StandardAnalyzer'};
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.s

INSERT INTO s (k, c, s, b, w) VALUES (1, 'ab', 'st', 0x0102, 'The quick, brown fox');
INSERT INTO s (k, c, w) VALUES (1, 'b', 'foxes don''t');
SELECT * FROM s WHERE c LIKE 'a%';
----
k int | c text | s text | b blob | w text
1 | 'ab' | 'st' | 0x0102 | 'The quick, brown fox'
(1 row)

SELECT * FROM s WHERE k = 1 AND c LIKE 'a%';
----
k int | c text | s text | b blob | w text
1 | 'ab' | 'st' | 0x0102 | 'The quick, brown fox'
(1 row)

SELECT * FROM s WHERE s LIKE 's%';
----
k int | c text | s text | b blob | w text
1 | 'ab' | 'st' | 0x0102 | 'The quick, brown fox'
1 | 'b' | 'st' | null | 'foxes don''t'
(2 rows)

SELECT * FROM s WHERE b > 0x01;
----
k int | c text | s text | b blob | w text
1 | 'ab' | 'st' | 0x0102 | 'The quick, brown fox'
(1 row)

SELECT * FROM s WHERE b LIKE 0x0125;
----
error Invalid (0x2200): LIKE restriction is only supported on properly indexed columns. b LIKE 0x0125 is not valid.

SELECT c FROM s WHERE w LIKE 'fox';
----
c text
'ab'
(1 row)

SELECT c FROM s WHERE w LIKE 'the';
----
c text
(0 rows)

SELECT c FROM s WHERE w LIKE '%ick%';
----
c text
'ab'
(1 row)

SELECT c FROM s WHERE w LIKE 'quick foxes';
----
c text
'ab'
'b'
(2 rows)

SELECT c FROM s WHERE w = 'fox';
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

# Descending text is not text to SASI, and a zero-length number is not indexed.
CREATE TABLE d (k int, c text, v varint, m map<int, int>, PRIMARY KEY (k, c)) WITH CLUSTERING ORDER BY (c DESC);
----
created table ks.d

CREATE CUSTOM INDEX ON d (c) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.d

CREATE CUSTOM INDEX ON d (v) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
warning: SASI indexes are experimental and are not recommended for production use.
updated table ks.d

@bind empty
INSERT INTO d (k, c, v) VALUES (1, 'a', ?);
----
prepared (v varint)
ok

INSERT INTO d (k, c, v, m) VALUES (1, 'c', 5, {1: 1});
SELECT c FROM d WHERE c LIKE 'a%';
----
error Invalid (0x2200): LIKE restriction is only supported on properly indexed columns. c LIKE 'a%' is not valid.

SELECT c FROM d WHERE c = 'a';
----
c text
'a'
(1 row)

SELECT c FROM d WHERE c > 'b';
----
c text
'c'
(1 row)

@differs Cassandra finds an empty value in a range only by way of another value
SELECT c FROM d WHERE v <= 1;
----
c text
(0 rows)
---- ringlet
c text
'a'
(1 row)

SELECT c FROM d WHERE v = 5 AND m CONTAINS 1 ALLOW FILTERING;
----
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

SELECT c FROM d WHERE v = 5 AND m CONTAINS KEY 1 ALLOW FILTERING;
----
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

SELECT c FROM d WHERE v = 5 AND m[1] = 1 ALLOW FILTERING;
----
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000
