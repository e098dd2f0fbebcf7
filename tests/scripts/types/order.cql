# The order of every type: as an ascending and a descending clustering column, and as a set's element.

CREATE TYPE u (a int, b frozen<list<int>>);
----
created type ks.u

CREATE TABLE ascii_keys (k int, up ascii, down ascii, s set<ascii> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.ascii_keys

INSERT INTO ascii_keys (k, up, down) VALUES (0, 'b', 'b');
INSERT INTO ascii_keys (k, up, down) VALUES (0, '', 'b');
INSERT INTO ascii_keys (k, up, down) VALUES (0, 'ab', 'b');
INSERT INTO ascii_keys (k, up, down) VALUES (0, 'a', 'b');
INSERT INTO ascii_keys (k, up, down) VALUES (0, 'B', 'b');
INSERT INTO ascii_keys (k, up, down) VALUES (1, 'b', 'b');
INSERT INTO ascii_keys (k, up, down) VALUES (1, 'b', '');
INSERT INTO ascii_keys (k, up, down) VALUES (1, 'b', 'ab');
INSERT INTO ascii_keys (k, up, down) VALUES (1, 'b', 'a');
INSERT INTO ascii_keys (k, up, down) VALUES (1, 'b', 'B');
SELECT up FROM ascii_keys WHERE k = 0;
----
up ascii
''
'B'
'a'
'ab'
'b'
(5 rows)

SELECT down FROM ascii_keys WHERE k = 1;
----
down ascii
'b'
'ab'
'a'
'B'
''
(5 rows)

UPDATE ascii_keys SET s = {'b', '', 'ab', 'a', 'B'} WHERE k = 2;
SELECT s FROM ascii_keys WHERE k = 2;
----
s set<ascii>
{'', 'B', 'a', 'ab', 'b'}
(1 row)

CREATE TABLE text_keys (k int, up text, down text, s set<text> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.text_keys

INSERT INTO text_keys (k, up, down) VALUES (0, 'é', 'é');
INSERT INTO text_keys (k, up, down) VALUES (0, '', 'é');
INSERT INTO text_keys (k, up, down) VALUES (0, 'a', 'é');
INSERT INTO text_keys (k, up, down) VALUES (0, 'z', 'é');
INSERT INTO text_keys (k, up, down) VALUES (0, '😀', 'é');
INSERT INTO text_keys (k, up, down) VALUES (0, '￮', 'é');
INSERT INTO text_keys (k, up, down) VALUES (0, 'aa', 'é');
INSERT INTO text_keys (k, up, down) VALUES (1, 'é', 'é');
INSERT INTO text_keys (k, up, down) VALUES (1, 'é', '');
INSERT INTO text_keys (k, up, down) VALUES (1, 'é', 'a');
INSERT INTO text_keys (k, up, down) VALUES (1, 'é', 'z');
INSERT INTO text_keys (k, up, down) VALUES (1, 'é', '😀');
INSERT INTO text_keys (k, up, down) VALUES (1, 'é', '￮');
INSERT INTO text_keys (k, up, down) VALUES (1, 'é', 'aa');
SELECT up FROM text_keys WHERE k = 0;
----
up text
''
'a'
'aa'
'z'
'é'
'￮'
'😀'
(7 rows)

SELECT down FROM text_keys WHERE k = 1;
----
down text
'😀'
'￮'
'é'
'z'
'aa'
'a'
''
(7 rows)

UPDATE text_keys SET s = {'é', '', 'a', 'z', '😀', '￮', 'aa'} WHERE k = 2;
SELECT s FROM text_keys WHERE k = 2;
----
s set<text>
{'', 'a', 'aa', 'z', 'é', '￮', '😀'}
(1 row)

CREATE TABLE blob_keys (k int, up blob, down blob, s set<blob> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.blob_keys

INSERT INTO blob_keys (k, up, down) VALUES (0, 0xff, 0xff);
INSERT INTO blob_keys (k, up, down) VALUES (0, 0x, 0xff);
INSERT INTO blob_keys (k, up, down) VALUES (0, 0x00, 0xff);
INSERT INTO blob_keys (k, up, down) VALUES (0, 0x0000, 0xff);
INSERT INTO blob_keys (k, up, down) VALUES (0, 0x00ff, 0xff);
INSERT INTO blob_keys (k, up, down) VALUES (0, 0x0001, 0xff);
INSERT INTO blob_keys (k, up, down) VALUES (0, 0x01, 0xff);
INSERT INTO blob_keys (k, up, down) VALUES (0, 0x80, 0xff);
INSERT INTO blob_keys (k, up, down) VALUES (1, 0xff, 0xff);
INSERT INTO blob_keys (k, up, down) VALUES (1, 0xff, 0x);
INSERT INTO blob_keys (k, up, down) VALUES (1, 0xff, 0x00);
INSERT INTO blob_keys (k, up, down) VALUES (1, 0xff, 0x0000);
INSERT INTO blob_keys (k, up, down) VALUES (1, 0xff, 0x00ff);
INSERT INTO blob_keys (k, up, down) VALUES (1, 0xff, 0x0001);
INSERT INTO blob_keys (k, up, down) VALUES (1, 0xff, 0x01);
INSERT INTO blob_keys (k, up, down) VALUES (1, 0xff, 0x80);
SELECT up FROM blob_keys WHERE k = 0;
----
up blob
0x
0x00
0x0000
0x0001
0x00ff
0x01
0x80
0xff
(8 rows)

SELECT down FROM blob_keys WHERE k = 1;
----
down blob
0xff
0x80
0x01
0x00ff
0x0001
0x0000
0x00
0x
(8 rows)

UPDATE blob_keys SET s = {0xff, 0x, 0x00, 0x0000, 0x00ff, 0x0001, 0x01, 0x80} WHERE k = 2;
SELECT s FROM blob_keys WHERE k = 2;
----
s set<blob>
{0x, 0x00, 0x0000, 0x0001, 0x00ff, 0x01, 0x80, 0xff}
(1 row)

CREATE TABLE boolean_keys (k int, up boolean, down boolean, s set<boolean> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.boolean_keys

INSERT INTO boolean_keys (k, up, down) VALUES (0, true, true);
INSERT INTO boolean_keys (k, up, down) VALUES (0, false, true);
INSERT INTO boolean_keys (k, up, down) VALUES (0, blobAsBoolean(0x), true);
INSERT INTO boolean_keys (k, up, down) VALUES (1, true, true);
INSERT INTO boolean_keys (k, up, down) VALUES (1, true, false);
INSERT INTO boolean_keys (k, up, down) VALUES (1, true, blobAsBoolean(0x));
SELECT up FROM boolean_keys WHERE k = 0;
----
up boolean
empty
false
true
(3 rows)

SELECT down FROM boolean_keys WHERE k = 1;
----
down boolean
true
false
empty
(3 rows)

UPDATE boolean_keys SET s = {true, false, blobAsBoolean(0x)} WHERE k = 2;
SELECT s FROM boolean_keys WHERE k = 2;
----
s set<boolean>
{empty, false, true}
(1 row)

CREATE TABLE tinyint_keys (k int, up tinyint, down tinyint, s set<tinyint> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.tinyint_keys

INSERT INTO tinyint_keys (k, up, down) VALUES (0, 1, 1);
INSERT INTO tinyint_keys (k, up, down) VALUES (0, -128, 1);
INSERT INTO tinyint_keys (k, up, down) VALUES (0, 127, 1);
INSERT INTO tinyint_keys (k, up, down) VALUES (0, 0, 1);
INSERT INTO tinyint_keys (k, up, down) VALUES (0, -1, 1);
INSERT INTO tinyint_keys (k, up, down) VALUES (1, 1, 1);
INSERT INTO tinyint_keys (k, up, down) VALUES (1, 1, -128);
INSERT INTO tinyint_keys (k, up, down) VALUES (1, 1, 127);
INSERT INTO tinyint_keys (k, up, down) VALUES (1, 1, 0);
INSERT INTO tinyint_keys (k, up, down) VALUES (1, 1, -1);
SELECT up FROM tinyint_keys WHERE k = 0;
----
up tinyint
-128
-1
0
1
127
(5 rows)

SELECT down FROM tinyint_keys WHERE k = 1;
----
down tinyint
127
1
0
-1
-128
(5 rows)

UPDATE tinyint_keys SET s = {1, -128, 127, 0, -1} WHERE k = 2;
SELECT s FROM tinyint_keys WHERE k = 2;
----
s set<tinyint>
{-128, -1, 0, 1, 127}
(1 row)

CREATE TABLE smallint_keys (k int, up smallint, down smallint, s set<smallint> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.smallint_keys

INSERT INTO smallint_keys (k, up, down) VALUES (0, 256, 256);
INSERT INTO smallint_keys (k, up, down) VALUES (0, -32768, 256);
INSERT INTO smallint_keys (k, up, down) VALUES (0, 32767, 256);
INSERT INTO smallint_keys (k, up, down) VALUES (0, 0, 256);
INSERT INTO smallint_keys (k, up, down) VALUES (0, -1, 256);
INSERT INTO smallint_keys (k, up, down) VALUES (1, 256, 256);
INSERT INTO smallint_keys (k, up, down) VALUES (1, 256, -32768);
INSERT INTO smallint_keys (k, up, down) VALUES (1, 256, 32767);
INSERT INTO smallint_keys (k, up, down) VALUES (1, 256, 0);
INSERT INTO smallint_keys (k, up, down) VALUES (1, 256, -1);
SELECT up FROM smallint_keys WHERE k = 0;
----
up smallint
-32768
-1
0
256
32767
(5 rows)

SELECT down FROM smallint_keys WHERE k = 1;
----
down smallint
32767
256
0
-1
-32768
(5 rows)

UPDATE smallint_keys SET s = {256, -32768, 32767, 0, -1} WHERE k = 2;
SELECT s FROM smallint_keys WHERE k = 2;
----
s set<smallint>
{-32768, -1, 0, 256, 32767}
(1 row)

CREATE TABLE int_keys (k int, up int, down int, s set<int> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.int_keys

INSERT INTO int_keys (k, up, down) VALUES (0, 256, 256);
INSERT INTO int_keys (k, up, down) VALUES (0, -2147483648, 256);
INSERT INTO int_keys (k, up, down) VALUES (0, 2147483647, 256);
INSERT INTO int_keys (k, up, down) VALUES (0, 0, 256);
INSERT INTO int_keys (k, up, down) VALUES (0, -1, 256);
INSERT INTO int_keys (k, up, down) VALUES (0, blobAsInt(0x), 256);
INSERT INTO int_keys (k, up, down) VALUES (1, 256, 256);
INSERT INTO int_keys (k, up, down) VALUES (1, 256, -2147483648);
INSERT INTO int_keys (k, up, down) VALUES (1, 256, 2147483647);
INSERT INTO int_keys (k, up, down) VALUES (1, 256, 0);
INSERT INTO int_keys (k, up, down) VALUES (1, 256, -1);
INSERT INTO int_keys (k, up, down) VALUES (1, 256, blobAsInt(0x));
SELECT up FROM int_keys WHERE k = 0;
----
up int
empty
-2147483648
-1
0
256
2147483647
(6 rows)

SELECT down FROM int_keys WHERE k = 1;
----
down int
2147483647
256
0
-1
-2147483648
empty
(6 rows)

UPDATE int_keys SET s = {256, -2147483648, 2147483647, 0, -1, blobAsInt(0x)} WHERE k = 2;
SELECT s FROM int_keys WHERE k = 2;
----
s set<int>
{empty, -2147483648, -1, 0, 256, 2147483647}
(1 row)

CREATE TABLE bigint_keys (k int, up bigint, down bigint, s set<bigint> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.bigint_keys

INSERT INTO bigint_keys (k, up, down) VALUES (0, 1, 1);
INSERT INTO bigint_keys (k, up, down) VALUES (0, -9223372036854775808, 1);
INSERT INTO bigint_keys (k, up, down) VALUES (0, 9223372036854775807, 1);
INSERT INTO bigint_keys (k, up, down) VALUES (0, 0, 1);
INSERT INTO bigint_keys (k, up, down) VALUES (0, -1, 1);
INSERT INTO bigint_keys (k, up, down) VALUES (0, blobAsBigint(0x), 1);
INSERT INTO bigint_keys (k, up, down) VALUES (1, 1, 1);
INSERT INTO bigint_keys (k, up, down) VALUES (1, 1, -9223372036854775808);
INSERT INTO bigint_keys (k, up, down) VALUES (1, 1, 9223372036854775807);
INSERT INTO bigint_keys (k, up, down) VALUES (1, 1, 0);
INSERT INTO bigint_keys (k, up, down) VALUES (1, 1, -1);
INSERT INTO bigint_keys (k, up, down) VALUES (1, 1, blobAsBigint(0x));
SELECT up FROM bigint_keys WHERE k = 0;
----
up bigint
empty
-9223372036854775808
-1
0
1
9223372036854775807
(6 rows)

SELECT down FROM bigint_keys WHERE k = 1;
----
down bigint
9223372036854775807
1
0
-1
-9223372036854775808
empty
(6 rows)

UPDATE bigint_keys SET s = {1, -9223372036854775808, 9223372036854775807, 0, -1, blobAsBigint(0x)} WHERE k = 2;
SELECT s FROM bigint_keys WHERE k = 2;
----
s set<bigint>
{empty, -9223372036854775808, -1, 0, 1, 9223372036854775807}
(1 row)

CREATE TABLE varint_keys (k int, up varint, down varint, s set<varint> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.varint_keys

INSERT INTO varint_keys (k, up, down) VALUES (0, 128, 128);
INSERT INTO varint_keys (k, up, down) VALUES (0, -129, 128);
INSERT INTO varint_keys (k, up, down) VALUES (0, -128, 128);
INSERT INTO varint_keys (k, up, down) VALUES (0, 127, 128);
INSERT INTO varint_keys (k, up, down) VALUES (0, 0, 128);
INSERT INTO varint_keys (k, up, down) VALUES (0, -1, 128);
INSERT INTO varint_keys (k, up, down) VALUES (0, 99999999999999999999, 128);
INSERT INTO varint_keys (k, up, down) VALUES (0, -99999999999999999999, 128);
INSERT INTO varint_keys (k, up, down) VALUES (0, blobAsVarint(0x), 128);
INSERT INTO varint_keys (k, up, down) VALUES (1, 128, 128);
INSERT INTO varint_keys (k, up, down) VALUES (1, 128, -129);
INSERT INTO varint_keys (k, up, down) VALUES (1, 128, -128);
INSERT INTO varint_keys (k, up, down) VALUES (1, 128, 127);
INSERT INTO varint_keys (k, up, down) VALUES (1, 128, 0);
INSERT INTO varint_keys (k, up, down) VALUES (1, 128, -1);
INSERT INTO varint_keys (k, up, down) VALUES (1, 128, 99999999999999999999);
INSERT INTO varint_keys (k, up, down) VALUES (1, 128, -99999999999999999999);
INSERT INTO varint_keys (k, up, down) VALUES (1, 128, blobAsVarint(0x));
SELECT up FROM varint_keys WHERE k = 0;
----
up varint
empty
-99999999999999999999
-129
-128
-1
0
127
128
99999999999999999999
(9 rows)

SELECT down FROM varint_keys WHERE k = 1;
----
down varint
99999999999999999999
128
127
0
-1
-128
-129
-99999999999999999999
empty
(9 rows)

UPDATE varint_keys SET s = {128, -129, -128, 127, 0, -1, 99999999999999999999, -99999999999999999999, blobAsVarint(0x)} WHERE k = 2;
SELECT s FROM varint_keys WHERE k = 2;
----
s set<varint>
{empty, -99999999999999999999, -129, -128, -1, 0, 127, 128, 99999999999999999999}
(1 row)

CREATE TABLE decimal_keys (k int, up decimal, down decimal, s set<decimal> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.decimal_keys

INSERT INTO decimal_keys (k, up, down) VALUES (0, 1.0, 1.0);
INSERT INTO decimal_keys (k, up, down) VALUES (0, 1.01, 1.0);
INSERT INTO decimal_keys (k, up, down) VALUES (0, -1.01, 1.0);
INSERT INTO decimal_keys (k, up, down) VALUES (0, -1, 1.0);
INSERT INTO decimal_keys (k, up, down) VALUES (0, 0.0, 1.0);
INSERT INTO decimal_keys (k, up, down) VALUES (0, 1e300, 1.0);
INSERT INTO decimal_keys (k, up, down) VALUES (0, -1e300, 1.0);
INSERT INTO decimal_keys (k, up, down) VALUES (0, 1e-300, 1.0);
INSERT INTO decimal_keys (k, up, down) VALUES (0, -1e-300, 1.0);
INSERT INTO decimal_keys (k, up, down) VALUES (0, 9.9, 1.0);
INSERT INTO decimal_keys (k, up, down) VALUES (0, 10, 1.0);
INSERT INTO decimal_keys (k, up, down) VALUES (0, blobAsDecimal(0x), 1.0);
INSERT INTO decimal_keys (k, up, down) VALUES (1, 1.0, 1.0);
INSERT INTO decimal_keys (k, up, down) VALUES (1, 1.0, 1.01);
INSERT INTO decimal_keys (k, up, down) VALUES (1, 1.0, -1.01);
INSERT INTO decimal_keys (k, up, down) VALUES (1, 1.0, -1);
INSERT INTO decimal_keys (k, up, down) VALUES (1, 1.0, 0.0);
INSERT INTO decimal_keys (k, up, down) VALUES (1, 1.0, 1e300);
INSERT INTO decimal_keys (k, up, down) VALUES (1, 1.0, -1e300);
INSERT INTO decimal_keys (k, up, down) VALUES (1, 1.0, 1e-300);
INSERT INTO decimal_keys (k, up, down) VALUES (1, 1.0, -1e-300);
INSERT INTO decimal_keys (k, up, down) VALUES (1, 1.0, 9.9);
INSERT INTO decimal_keys (k, up, down) VALUES (1, 1.0, 10);
INSERT INTO decimal_keys (k, up, down) VALUES (1, 1.0, blobAsDecimal(0x));
SELECT up FROM decimal_keys WHERE k = 0;
----
up decimal
empty
-1E+300
-1.01
-1
-1E-300
0.0
1E-300
1.0
1.01
9.9
10
1E+300
(12 rows)

SELECT down FROM decimal_keys WHERE k = 1;
----
down decimal
1E+300
10
9.9
1.01
1.0
1E-300
0.0
-1E-300
-1
-1.01
-1E+300
empty
(12 rows)

UPDATE decimal_keys SET s = {1.0, 1.01, -1.01, -1, 0.0, 1e300, -1e300, 1e-300, -1e-300, 9.9, 10, blobAsDecimal(0x)} WHERE k = 2;
SELECT s FROM decimal_keys WHERE k = 2;
----
s set<decimal>
{empty, -1E+300, -1.01, -1, -1E-300, 0.0, 1E-300, 1.0, 1.01, 9.9, 10, 1E+300}
(1 row)

CREATE TABLE float_keys (k int, up float, down float, s set<float> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.float_keys

INSERT INTO float_keys (k, up, down) VALUES (0, NaN, NaN);
INSERT INTO float_keys (k, up, down) VALUES (0, Infinity, NaN);
INSERT INTO float_keys (k, up, down) VALUES (0, -Infinity, NaN);
INSERT INTO float_keys (k, up, down) VALUES (0, 0.0, NaN);
INSERT INTO float_keys (k, up, down) VALUES (0, -0.0, NaN);
INSERT INTO float_keys (k, up, down) VALUES (0, 1.5, NaN);
INSERT INTO float_keys (k, up, down) VALUES (0, -1.5, NaN);
INSERT INTO float_keys (k, up, down) VALUES (0, blobAsFloat(0x), NaN);
INSERT INTO float_keys (k, up, down) VALUES (1, NaN, NaN);
INSERT INTO float_keys (k, up, down) VALUES (1, NaN, Infinity);
INSERT INTO float_keys (k, up, down) VALUES (1, NaN, -Infinity);
INSERT INTO float_keys (k, up, down) VALUES (1, NaN, 0.0);
INSERT INTO float_keys (k, up, down) VALUES (1, NaN, -0.0);
INSERT INTO float_keys (k, up, down) VALUES (1, NaN, 1.5);
INSERT INTO float_keys (k, up, down) VALUES (1, NaN, -1.5);
INSERT INTO float_keys (k, up, down) VALUES (1, NaN, blobAsFloat(0x));
SELECT up FROM float_keys WHERE k = 0;
----
up float
empty
-Infinity
-1.5
-0.0
0.0
1.5
Infinity
NaN
(8 rows)

SELECT down FROM float_keys WHERE k = 1;
----
down float
NaN
Infinity
1.5
0.0
-0.0
-1.5
-Infinity
empty
(8 rows)

UPDATE float_keys SET s = {NaN, Infinity, -Infinity, 0.0, -0.0, 1.5, -1.5, blobAsFloat(0x)} WHERE k = 2;
SELECT s FROM float_keys WHERE k = 2;
----
s set<float>
{empty, -Infinity, -1.5, -0.0, 0.0, 1.5, Infinity, NaN}
(1 row)

CREATE TABLE double_keys (k int, up double, down double, s set<double> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.double_keys

INSERT INTO double_keys (k, up, down) VALUES (0, NaN, NaN);
INSERT INTO double_keys (k, up, down) VALUES (0, Infinity, NaN);
INSERT INTO double_keys (k, up, down) VALUES (0, -Infinity, NaN);
INSERT INTO double_keys (k, up, down) VALUES (0, 0.0, NaN);
INSERT INTO double_keys (k, up, down) VALUES (0, -0.0, NaN);
INSERT INTO double_keys (k, up, down) VALUES (0, 1.5, NaN);
INSERT INTO double_keys (k, up, down) VALUES (0, -1.5, NaN);
INSERT INTO double_keys (k, up, down) VALUES (0, 5e-324, NaN);
INSERT INTO double_keys (k, up, down) VALUES (0, blobAsDouble(0x), NaN);
INSERT INTO double_keys (k, up, down) VALUES (1, NaN, NaN);
INSERT INTO double_keys (k, up, down) VALUES (1, NaN, Infinity);
INSERT INTO double_keys (k, up, down) VALUES (1, NaN, -Infinity);
INSERT INTO double_keys (k, up, down) VALUES (1, NaN, 0.0);
INSERT INTO double_keys (k, up, down) VALUES (1, NaN, -0.0);
INSERT INTO double_keys (k, up, down) VALUES (1, NaN, 1.5);
INSERT INTO double_keys (k, up, down) VALUES (1, NaN, -1.5);
INSERT INTO double_keys (k, up, down) VALUES (1, NaN, 5e-324);
INSERT INTO double_keys (k, up, down) VALUES (1, NaN, blobAsDouble(0x));
SELECT up FROM double_keys WHERE k = 0;
----
up double
empty
-Infinity
-1.5
-0.0
0.0
5e-324
1.5
Infinity
NaN
(9 rows)

SELECT down FROM double_keys WHERE k = 1;
----
down double
NaN
Infinity
1.5
5e-324
0.0
-0.0
-1.5
-Infinity
empty
(9 rows)

UPDATE double_keys SET s = {NaN, Infinity, -Infinity, 0.0, -0.0, 1.5, -1.5, 5e-324, blobAsDouble(0x)} WHERE k = 2;
SELECT s FROM double_keys WHERE k = 2;
----
s set<double>
{empty, -Infinity, -1.5, -0.0, 0.0, 5e-324, 1.5, Infinity, NaN}
(1 row)

CREATE TABLE inet_keys (k int, up inet, down inet, s set<inet> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.inet_keys

INSERT INTO inet_keys (k, up, down) VALUES (0, '200.0.0.1', '200.0.0.1');
INSERT INTO inet_keys (k, up, down) VALUES (0, '::1', '200.0.0.1');
INSERT INTO inet_keys (k, up, down) VALUES (0, '1.2.3.4', '200.0.0.1');
INSERT INTO inet_keys (k, up, down) VALUES (0, '102:304::', '200.0.0.1');
INSERT INTO inet_keys (k, up, down) VALUES (0, 'ff00::', '200.0.0.1');
INSERT INTO inet_keys (k, up, down) VALUES (0, '', '200.0.0.1');
INSERT INTO inet_keys (k, up, down) VALUES (1, '200.0.0.1', '200.0.0.1');
INSERT INTO inet_keys (k, up, down) VALUES (1, '200.0.0.1', '::1');
INSERT INTO inet_keys (k, up, down) VALUES (1, '200.0.0.1', '1.2.3.4');
INSERT INTO inet_keys (k, up, down) VALUES (1, '200.0.0.1', '102:304::');
INSERT INTO inet_keys (k, up, down) VALUES (1, '200.0.0.1', 'ff00::');
INSERT INTO inet_keys (k, up, down) VALUES (1, '200.0.0.1', '');
SELECT up FROM inet_keys WHERE k = 0;
----
up inet
empty
'::1'
'1.2.3.4'
'102:304::'
'200.0.0.1'
'ff00::'
(6 rows)

SELECT down FROM inet_keys WHERE k = 1;
----
down inet
'ff00::'
'200.0.0.1'
'102:304::'
'1.2.3.4'
'::1'
empty
(6 rows)

UPDATE inet_keys SET s = {'200.0.0.1', '::1', '1.2.3.4', '102:304::', 'ff00::', ''} WHERE k = 2;
SELECT s FROM inet_keys WHERE k = 2;
----
s set<inet>
{empty, '::1', '1.2.3.4', '102:304::', '200.0.0.1', 'ff00::'}
(1 row)

CREATE TABLE date_keys (k int, up date, down date, s set<date> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.date_keys

INSERT INTO date_keys (k, up, down) VALUES (0, 0, 0);
INSERT INTO date_keys (k, up, down) VALUES (0, 4294967295, 0);
INSERT INTO date_keys (k, up, down) VALUES (0, '1970-01-01', 0);
INSERT INTO date_keys (k, up, down) VALUES (0, '1969-12-31', 0);
INSERT INTO date_keys (k, up, down) VALUES (1, 0, 0);
INSERT INTO date_keys (k, up, down) VALUES (1, 0, 4294967295);
INSERT INTO date_keys (k, up, down) VALUES (1, 0, '1970-01-01');
INSERT INTO date_keys (k, up, down) VALUES (1, 0, '1969-12-31');
SELECT up FROM date_keys WHERE k = 0;
----
up date
0
'1969-12-31'
'1970-01-01'
4294967295
(4 rows)

SELECT down FROM date_keys WHERE k = 1;
----
down date
4294967295
'1970-01-01'
'1969-12-31'
0
(4 rows)

UPDATE date_keys SET s = {0, 4294967295, '1970-01-01', '1969-12-31'} WHERE k = 2;
SELECT s FROM date_keys WHERE k = 2;
----
s set<date>
{0, '1969-12-31', '1970-01-01', 4294967295}
(1 row)

CREATE TABLE time_keys (k int, up time, down time, s set<time> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.time_keys

INSERT INTO time_keys (k, up, down) VALUES (0, 0, 0);
INSERT INTO time_keys (k, up, down) VALUES (0, '23:59:59', 0);
INSERT INTO time_keys (k, up, down) VALUES (0, 128, 0);
INSERT INTO time_keys (k, up, down) VALUES (0, blobAsTime(0xffffffffffffffff), 0);
INSERT INTO time_keys (k, up, down) VALUES (1, 0, 0);
INSERT INTO time_keys (k, up, down) VALUES (1, 0, '23:59:59');
INSERT INTO time_keys (k, up, down) VALUES (1, 0, 128);
INSERT INTO time_keys (k, up, down) VALUES (1, 0, blobAsTime(0xffffffffffffffff));
SELECT up FROM time_keys WHERE k = 0;
----
up time
'00:00:00.000000000'
'00:00:00.000000128'
'23:59:59.000000000'
-1
(4 rows)

SELECT down FROM time_keys WHERE k = 1;
----
down time
-1
'23:59:59.000000000'
'00:00:00.000000128'
'00:00:00.000000000'
(4 rows)

UPDATE time_keys SET s = {0, '23:59:59', 128, blobAsTime(0xffffffffffffffff)} WHERE k = 2;
SELECT s FROM time_keys WHERE k = 2;
----
s set<time>
{'00:00:00.000000000', '00:00:00.000000128', '23:59:59.000000000', -1}
(1 row)

CREATE TABLE timestamp_keys (k int, up timestamp, down timestamp, s set<timestamp> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.timestamp_keys

INSERT INTO timestamp_keys (k, up, down) VALUES (0, 1, 1);
INSERT INTO timestamp_keys (k, up, down) VALUES (0, -1, 1);
INSERT INTO timestamp_keys (k, up, down) VALUES (0, 0, 1);
INSERT INTO timestamp_keys (k, up, down) VALUES (0, '', 1);
INSERT INTO timestamp_keys (k, up, down) VALUES (1, 1, 1);
INSERT INTO timestamp_keys (k, up, down) VALUES (1, 1, -1);
INSERT INTO timestamp_keys (k, up, down) VALUES (1, 1, 0);
INSERT INTO timestamp_keys (k, up, down) VALUES (1, 1, '');
SELECT up FROM timestamp_keys WHERE k = 0;
----
up timestamp
empty
'1969-12-31T23:59:59.999Z'
'1970-01-01T00:00:00.000Z'
'1970-01-01T00:00:00.001Z'
(4 rows)

SELECT down FROM timestamp_keys WHERE k = 1;
----
down timestamp
'1970-01-01T00:00:00.001Z'
'1970-01-01T00:00:00.000Z'
'1969-12-31T23:59:59.999Z'
empty
(4 rows)

UPDATE timestamp_keys SET s = {1, -1, 0, ''} WHERE k = 2;
SELECT s FROM timestamp_keys WHERE k = 2;
----
s set<timestamp>
{empty, '1969-12-31T23:59:59.999Z', '1970-01-01T00:00:00.000Z', '1970-01-01T00:00:00.001Z'}
(1 row)

CREATE TABLE timeuuid_keys (k int, up timeuuid, down timeuuid, s set<timeuuid> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.timeuuid_keys

INSERT INTO timeuuid_keys (k, up, down) VALUES (0, 00000001-0000-1000-8000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (0, 00000000-0001-1000-8000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (0, ffffffff-0000-1000-8000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (0, 00000000-0000-1001-8000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (0, 00000001-0000-1000-7f00-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (0, 00000001-0000-1000-8080-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (0, 00000001-0000-1000-807f-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (0, blobAsTimeuuid(0x), 00000001-0000-1000-8000-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000000-0001-1000-8000-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, ffffffff-0000-1000-8000-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000000-0000-1001-8000-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000001-0000-1000-7f00-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000001-0000-1000-8080-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000001-0000-1000-807f-000000000000);
INSERT INTO timeuuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, blobAsTimeuuid(0x));
SELECT up FROM timeuuid_keys WHERE k = 0;
----
up timeuuid
empty
00000001-0000-1000-8080-000000000000
00000001-0000-1000-8000-000000000000
00000001-0000-1000-807f-000000000000
00000001-0000-1000-7f00-000000000000
ffffffff-0000-1000-8000-000000000000
00000000-0001-1000-8000-000000000000
00000000-0000-1001-8000-000000000000
(8 rows)

SELECT down FROM timeuuid_keys WHERE k = 1;
----
down timeuuid
00000000-0000-1001-8000-000000000000
00000000-0001-1000-8000-000000000000
ffffffff-0000-1000-8000-000000000000
00000001-0000-1000-7f00-000000000000
00000001-0000-1000-807f-000000000000
00000001-0000-1000-8000-000000000000
00000001-0000-1000-8080-000000000000
empty
(8 rows)

UPDATE timeuuid_keys SET s = {00000001-0000-1000-8000-000000000000, 00000000-0001-1000-8000-000000000000, ffffffff-0000-1000-8000-000000000000, 00000000-0000-1001-8000-000000000000, 00000001-0000-1000-7f00-000000000000, 00000001-0000-1000-8080-000000000000, 00000001-0000-1000-807f-000000000000, blobAsTimeuuid(0x)} WHERE k = 2;
SELECT s FROM timeuuid_keys WHERE k = 2;
----
s set<timeuuid>
{empty, 00000001-0000-1000-8080-000000000000, 00000001-0000-1000-8000-000000000000, 00000001-0000-1000-807f-000000000000, 00000001-0000-1000-7f00-000000000000, ffffffff-0000-1000-8000-000000000000, 00000000-0001-1000-8000-000000000000, 00000000-0000-1001-8000-000000000000}
(1 row)

CREATE TABLE uuid_keys (k int, up uuid, down uuid, s set<uuid> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.uuid_keys

INSERT INTO uuid_keys (k, up, down) VALUES (0, 00000001-0000-1000-8000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (0, 00000000-0001-1000-8000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (0, ffffffff-0000-1000-8000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (0, 00000000-0000-1001-8000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (0, 00000001-0000-1000-7f00-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (0, 00000001-0000-1000-8080-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (0, 00000001-0000-1000-807f-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (0, ffffffff-0000-4000-8000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (0, 00000000-0000-4000-8000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (0, 00000000-0000-4000-7000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (0, ffffffff-0000-0000-0000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (0, 00000000-0000-f000-0000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (0, blobAsUuid(0x), 00000001-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000001-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000000-0001-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, ffffffff-0000-1000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000000-0000-1001-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000001-0000-1000-7f00-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000001-0000-1000-8080-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000001-0000-1000-807f-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, ffffffff-0000-4000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000000-0000-4000-8000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000000-0000-4000-7000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, ffffffff-0000-0000-0000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, 00000000-0000-f000-0000-000000000000);
INSERT INTO uuid_keys (k, up, down) VALUES (1, 00000001-0000-1000-8000-000000000000, blobAsUuid(0x));
SELECT up FROM uuid_keys WHERE k = 0;
----
up uuid
empty
ffffffff-0000-0000-0000-000000000000
00000001-0000-1000-7f00-000000000000
00000001-0000-1000-8000-000000000000
00000001-0000-1000-807f-000000000000
00000001-0000-1000-8080-000000000000
ffffffff-0000-1000-8000-000000000000
00000000-0001-1000-8000-000000000000
00000000-0000-1001-8000-000000000000
00000000-0000-4000-7000-000000000000
00000000-0000-4000-8000-000000000000
ffffffff-0000-4000-8000-000000000000
00000000-0000-f000-0000-000000000000
(13 rows)

SELECT down FROM uuid_keys WHERE k = 1;
----
down uuid
00000000-0000-f000-0000-000000000000
ffffffff-0000-4000-8000-000000000000
00000000-0000-4000-8000-000000000000
00000000-0000-4000-7000-000000000000
00000000-0000-1001-8000-000000000000
00000000-0001-1000-8000-000000000000
ffffffff-0000-1000-8000-000000000000
00000001-0000-1000-8080-000000000000
00000001-0000-1000-807f-000000000000
00000001-0000-1000-8000-000000000000
00000001-0000-1000-7f00-000000000000
ffffffff-0000-0000-0000-000000000000
empty
(13 rows)

UPDATE uuid_keys SET s = {00000001-0000-1000-8000-000000000000, 00000000-0001-1000-8000-000000000000, ffffffff-0000-1000-8000-000000000000, 00000000-0000-1001-8000-000000000000, 00000001-0000-1000-7f00-000000000000, 00000001-0000-1000-8080-000000000000, 00000001-0000-1000-807f-000000000000, ffffffff-0000-4000-8000-000000000000, 00000000-0000-4000-8000-000000000000, 00000000-0000-4000-7000-000000000000, ffffffff-0000-0000-0000-000000000000, 00000000-0000-f000-0000-000000000000, blobAsUuid(0x)} WHERE k = 2;
SELECT s FROM uuid_keys WHERE k = 2;
----
s set<uuid>
{empty, ffffffff-0000-0000-0000-000000000000, 00000001-0000-1000-7f00-000000000000, 00000001-0000-1000-8000-000000000000, 00000001-0000-1000-807f-000000000000, 00000001-0000-1000-8080-000000000000, ffffffff-0000-1000-8000-000000000000, 00000000-0001-1000-8000-000000000000, 00000000-0000-1001-8000-000000000000, 00000000-0000-4000-7000-000000000000, 00000000-0000-4000-8000-000000000000, ffffffff-0000-4000-8000-000000000000, 00000000-0000-f000-0000-000000000000}
(1 row)

CREATE TABLE list_int_keys (k int, up frozen<list<int>>, down frozen<list<int>>, s set<frozen<list<int>>> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.list_int_keys

INSERT INTO list_int_keys (k, up, down) VALUES (0, [1], [1]);
INSERT INTO list_int_keys (k, up, down) VALUES (0, [], [1]);
INSERT INTO list_int_keys (k, up, down) VALUES (0, [1, -1], [1]);
INSERT INTO list_int_keys (k, up, down) VALUES (0, [-1, 5], [1]);
INSERT INTO list_int_keys (k, up, down) VALUES (0, [1, 0], [1]);
INSERT INTO list_int_keys (k, up, down) VALUES (1, [1], [1]);
INSERT INTO list_int_keys (k, up, down) VALUES (1, [1], []);
INSERT INTO list_int_keys (k, up, down) VALUES (1, [1], [1, -1]);
INSERT INTO list_int_keys (k, up, down) VALUES (1, [1], [-1, 5]);
INSERT INTO list_int_keys (k, up, down) VALUES (1, [1], [1, 0]);
SELECT up FROM list_int_keys WHERE k = 0;
----
up list<int>
[]
[-1, 5]
[1]
[1, -1]
[1, 0]
(5 rows)

SELECT down FROM list_int_keys WHERE k = 1;
----
down list<int>
[1, 0]
[1, -1]
[1]
[-1, 5]
[]
(5 rows)

UPDATE list_int_keys SET s = {[1], [], [1, -1], [-1, 5], [1, 0]} WHERE k = 2;
SELECT s FROM list_int_keys WHERE k = 2;
----
s set<list<int>>
{[], [-1, 5], [1], [1, -1], [1, 0]}
(1 row)

CREATE TABLE set_text_keys (k int, up frozen<set<text>>, down frozen<set<text>>, s set<frozen<set<text>>> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.set_text_keys

INSERT INTO set_text_keys (k, up, down) VALUES (0, {'b'}, {'b'});
INSERT INTO set_text_keys (k, up, down) VALUES (0, {}, {'b'});
INSERT INTO set_text_keys (k, up, down) VALUES (0, {'b', 'a'}, {'b'});
INSERT INTO set_text_keys (k, up, down) VALUES (0, {'a'}, {'b'});
INSERT INTO set_text_keys (k, up, down) VALUES (0, {''}, {'b'});
INSERT INTO set_text_keys (k, up, down) VALUES (1, {'b'}, {'b'});
INSERT INTO set_text_keys (k, up, down) VALUES (1, {'b'}, {});
INSERT INTO set_text_keys (k, up, down) VALUES (1, {'b'}, {'b', 'a'});
INSERT INTO set_text_keys (k, up, down) VALUES (1, {'b'}, {'a'});
INSERT INTO set_text_keys (k, up, down) VALUES (1, {'b'}, {''});
SELECT up FROM set_text_keys WHERE k = 0;
----
up set<text>
{}
{''}
{'a'}
{'a', 'b'}
{'b'}
(5 rows)

SELECT down FROM set_text_keys WHERE k = 1;
----
down set<text>
{'b'}
{'a', 'b'}
{'a'}
{''}
{}
(5 rows)

UPDATE set_text_keys SET s = {{'b'}, {}, {'b', 'a'}, {'a'}, {''}} WHERE k = 2;
SELECT s FROM set_text_keys WHERE k = 2;
----
s set<set<text>>
{{}, {''}, {'a'}, {'a', 'b'}, {'b'}}
(1 row)

CREATE TABLE map_int_int_keys (k int, up frozen<map<int, int>>, down frozen<map<int, int>>, s set<frozen<map<int, int>>> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.map_int_int_keys

INSERT INTO map_int_int_keys (k, up, down) VALUES (0, {1: 2}, {1: 2});
INSERT INTO map_int_int_keys (k, up, down) VALUES (0, {1: -1, 2: 0}, {1: 2});
INSERT INTO map_int_int_keys (k, up, down) VALUES (0, {1: -1}, {1: 2});
INSERT INTO map_int_int_keys (k, up, down) VALUES (0, {0: 9}, {1: 2});
INSERT INTO map_int_int_keys (k, up, down) VALUES (1, {1: 2}, {1: 2});
INSERT INTO map_int_int_keys (k, up, down) VALUES (1, {1: 2}, {1: -1, 2: 0});
INSERT INTO map_int_int_keys (k, up, down) VALUES (1, {1: 2}, {1: -1});
INSERT INTO map_int_int_keys (k, up, down) VALUES (1, {1: 2}, {0: 9});
SELECT up FROM map_int_int_keys WHERE k = 0;
----
up map<int, int>
{0: 9}
{1: -1}
{1: -1, 2: 0}
{1: 2}
(4 rows)

SELECT down FROM map_int_int_keys WHERE k = 1;
----
down map<int, int>
{1: 2}
{1: -1, 2: 0}
{1: -1}
{0: 9}
(4 rows)

UPDATE map_int_int_keys SET s = {{1: 2}, {1: -1, 2: 0}, {1: -1}, {0: 9}} WHERE k = 2;
SELECT s FROM map_int_int_keys WHERE k = 2;
----
s set<map<int, int>>
{{0: 9}, {1: -1}, {1: -1, 2: 0}, {1: 2}}
(1 row)

CREATE TABLE tuple_int_text_keys (k int, up frozen<tuple<int, text>>, down frozen<tuple<int, text>>, s set<frozen<tuple<int, text>>> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.tuple_int_text_keys

INSERT INTO tuple_int_text_keys (k, up, down) VALUES (0, (1, 'a'), (1, 'a'));
INSERT INTO tuple_int_text_keys (k, up, down) VALUES (0, (null, 'z'), (1, 'a'));
INSERT INTO tuple_int_text_keys (k, up, down) VALUES (0, (1, null), (1, 'a'));
INSERT INTO tuple_int_text_keys (k, up, down) VALUES (0, (null, null), (1, 'a'));
INSERT INTO tuple_int_text_keys (k, up, down) VALUES (0, (-1, 'z'), (1, 'a'));
INSERT INTO tuple_int_text_keys (k, up, down) VALUES (0, (1, ''), (1, 'a'));
INSERT INTO tuple_int_text_keys (k, up, down) VALUES (0, (blobAsInt(0x), 'a'), (1, 'a'));
INSERT INTO tuple_int_text_keys (k, up, down) VALUES (1, (1, 'a'), (1, 'a'));
INSERT INTO tuple_int_text_keys (k, up, down) VALUES (1, (1, 'a'), (null, 'z'));
INSERT INTO tuple_int_text_keys (k, up, down) VALUES (1, (1, 'a'), (1, null));
INSERT INTO tuple_int_text_keys (k, up, down) VALUES (1, (1, 'a'), (null, null));
INSERT INTO tuple_int_text_keys (k, up, down) VALUES (1, (1, 'a'), (-1, 'z'));
INSERT INTO tuple_int_text_keys (k, up, down) VALUES (1, (1, 'a'), (1, ''));
INSERT INTO tuple_int_text_keys (k, up, down) VALUES (1, (1, 'a'), (blobAsInt(0x), 'a'));
SELECT up FROM tuple_int_text_keys WHERE k = 0;
----
up tuple<int, text>
(null, null)
(null, 'z')
(empty, 'a')
(-1, 'z')
(1, null)
(1, '')
(1, 'a')
(7 rows)

SELECT down FROM tuple_int_text_keys WHERE k = 1;
----
down tuple<int, text>
(1, 'a')
(1, '')
(1, null)
(-1, 'z')
(empty, 'a')
(null, 'z')
(null, null)
(7 rows)

UPDATE tuple_int_text_keys SET s = {(1, 'a'), (null, 'z'), (1, null), (null, null), (-1, 'z'), (1, ''), (blobAsInt(0x), 'a')} WHERE k = 2;
SELECT s FROM tuple_int_text_keys WHERE k = 2;
----
s set<tuple<int, text>>
{(null, null), (null, 'z'), (empty, 'a'), (-1, 'z'), (1, null), (1, ''), (1, 'a')}
(1 row)

CREATE TABLE u_keys (k int, up frozen<u>, down frozen<u>, s set<frozen<u>> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.u_keys

INSERT INTO u_keys (k, up, down) VALUES (0, {a: 1}, {a: 1});
INSERT INTO u_keys (k, up, down) VALUES (0, {b: [1]}, {a: 1});
INSERT INTO u_keys (k, up, down) VALUES (0, {a: 1, b: []}, {a: 1});
INSERT INTO u_keys (k, up, down) VALUES (0, {a: -1, b: [2]}, {a: 1});
INSERT INTO u_keys (k, up, down) VALUES (1, {a: 1}, {a: 1});
INSERT INTO u_keys (k, up, down) VALUES (1, {a: 1}, {b: [1]});
INSERT INTO u_keys (k, up, down) VALUES (1, {a: 1}, {a: 1, b: []});
INSERT INTO u_keys (k, up, down) VALUES (1, {a: 1}, {a: -1, b: [2]});
SELECT up FROM u_keys WHERE k = 0;
----
up u{a int, b list<int>}
{a: null, b: [1]}
{a: -1, b: [2]}
{a: 1, b: null}
{a: 1, b: []}
(4 rows)

SELECT down FROM u_keys WHERE k = 1;
----
down u{a int, b list<int>}
{a: 1, b: []}
{a: 1, b: null}
{a: -1, b: [2]}
{a: null, b: [1]}
(4 rows)

UPDATE u_keys SET s = {{a: 1}, {b: [1]}, {a: 1, b: []}, {a: -1, b: [2]}} WHERE k = 2;
SELECT s FROM u_keys WHERE k = 2;
----
s set<u{a int, b list<int>}>
{{a: null, b: [1]}, {a: -1, b: [2]}, {a: 1, b: null}, {a: 1, b: []}}
(1 row)

CREATE TABLE vector_float_keys (k int, up vector<float, 2>, down vector<float, 2>, s set<vector<float, 2>> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.vector_float_keys

INSERT INTO vector_float_keys (k, up, down) VALUES (0, [1, 2], [1, 2]);
INSERT INTO vector_float_keys (k, up, down) VALUES (0, [-1, 3], [1, 2]);
INSERT INTO vector_float_keys (k, up, down) VALUES (0, [1, -2], [1, 2]);
INSERT INTO vector_float_keys (k, up, down) VALUES (0, [-2, 0], [1, 2]);
INSERT INTO vector_float_keys (k, up, down) VALUES (1, [1, 2], [1, 2]);
INSERT INTO vector_float_keys (k, up, down) VALUES (1, [1, 2], [-1, 3]);
INSERT INTO vector_float_keys (k, up, down) VALUES (1, [1, 2], [1, -2]);
INSERT INTO vector_float_keys (k, up, down) VALUES (1, [1, 2], [-2, 0]);
SELECT up FROM vector_float_keys WHERE k = 0;
----
up vector<float, 2>
[-2.0, 0.0]
[-1.0, 3.0]
[1.0, -2.0]
[1.0, 2.0]
(4 rows)

SELECT down FROM vector_float_keys WHERE k = 1;
----
down vector<float, 2>
[1.0, 2.0]
[1.0, -2.0]
[-1.0, 3.0]
[-2.0, 0.0]
(4 rows)

UPDATE vector_float_keys SET s = {[1, 2], [-1, 3], [1, -2], [-2, 0]} WHERE k = 2;
SELECT s FROM vector_float_keys WHERE k = 2;
----
s set<vector<float, 2>>
{[-2.0, 0.0], [-1.0, 3.0], [1.0, -2.0], [1.0, 2.0]}
(1 row)

CREATE TABLE vector_text_keys (k int, up vector<text, 2>, down vector<text, 2>, s set<vector<text, 2>> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.vector_text_keys

INSERT INTO vector_text_keys (k, up, down) VALUES (0, ['b', 'a'], ['b', 'a']);
INSERT INTO vector_text_keys (k, up, down) VALUES (0, ['aa', 'z'], ['b', 'a']);
INSERT INTO vector_text_keys (k, up, down) VALUES (0, ['a', 'z'], ['b', 'a']);
INSERT INTO vector_text_keys (k, up, down) VALUES (0, ['a', ''], ['b', 'a']);
INSERT INTO vector_text_keys (k, up, down) VALUES (1, ['b', 'a'], ['b', 'a']);
INSERT INTO vector_text_keys (k, up, down) VALUES (1, ['b', 'a'], ['aa', 'z']);
INSERT INTO vector_text_keys (k, up, down) VALUES (1, ['b', 'a'], ['a', 'z']);
INSERT INTO vector_text_keys (k, up, down) VALUES (1, ['b', 'a'], ['a', '']);
SELECT up FROM vector_text_keys WHERE k = 0;
----
up vector<text, 2>
['a', '']
['a', 'z']
['aa', 'z']
['b', 'a']
(4 rows)

SELECT down FROM vector_text_keys WHERE k = 1;
----
down vector<text, 2>
['b', 'a']
['aa', 'z']
['a', 'z']
['a', '']
(4 rows)

UPDATE vector_text_keys SET s = {['b', 'a'], ['aa', 'z'], ['a', 'z'], ['a', '']} WHERE k = 2;
SELECT s FROM vector_text_keys WHERE k = 2;
----
s set<vector<text, 2>>
{['a', ''], ['a', 'z'], ['aa', 'z'], ['b', 'a']}
(1 row)

CREATE TABLE vector_smallint_keys (k int, up vector<smallint, 1>, down vector<smallint, 1>, s set<vector<smallint, 1>> STATIC, PRIMARY KEY (k, up, down))
  WITH CLUSTERING ORDER BY (up ASC, down DESC);
----
created table ks.vector_smallint_keys

INSERT INTO vector_smallint_keys (k, up, down) VALUES (0, [1], [1]);
INSERT INTO vector_smallint_keys (k, up, down) VALUES (0, [-1], [1]);
INSERT INTO vector_smallint_keys (k, up, down) VALUES (1, [1], [1]);
INSERT INTO vector_smallint_keys (k, up, down) VALUES (1, [1], [-1]);
SELECT up FROM vector_smallint_keys WHERE k = 0;
----
up vector<smallint, 1>
[-1]
[1]
(2 rows)

SELECT down FROM vector_smallint_keys WHERE k = 1;
----
down vector<smallint, 1>
[1]
[-1]
(2 rows)

UPDATE vector_smallint_keys SET s = {[1], [-1]} WHERE k = 2;
SELECT s FROM vector_smallint_keys WHERE k = 2;
----
s set<vector<smallint, 1>>
{[-1], [1]}
(1 row)

# Equal values with other bytes are one clustering key, but two partition keys.

CREATE TABLE same (k decimal, c decimal, t tuple<int, int>, v int, PRIMARY KEY (k, c, t));
----
created table ks.same

INSERT INTO same (k, c, t, v) VALUES (1.0, 1.0, (1), 1);
INSERT INTO same (k, c, t, v) VALUES (1.0, 1.00, (1, null), 2);
INSERT INTO same (k, c, t, v) VALUES (1.00, 1.0, (1), 3);
SELECT k, v FROM same;
----
k decimal | v int
1.0 | 2
1.00 | 3
(2 rows)
