-- How values, tables and commands are laid out. The expected output is recorded from cqlsh.
CREATE KEYSPACE layout WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
USE layout;
DESCRIBE TABLES
CREATE TABLE n (k int, c int, f float, d double, PRIMARY KEY (k, c));
INSERT INTO n (k, c, f, d) VALUES (1, 0, 0, 0);
INSERT INTO n (k, c, f, d) VALUES (1, 1, -0.0, -0.0);
INSERT INTO n (k, c, f, d) VALUES (1, 2, 1, 1);
INSERT INTO n (k, c, f, d) VALUES (1, 3, 0.1, 0.1);
INSERT INTO n (k, c, f, d) VALUES (1, 4, 0.123456789012345678, 0.123456789012345678);
INSERT INTO n (k, c, f, d) VALUES (1, 5, 1.23456789012345678, 1.23456789012345678);
INSERT INTO n (k, c, f, d) VALUES (1, 6, 12.3456789012345678, 12.3456789012345678);
INSERT INTO n (k, c, f, d) VALUES (1, 7, 99999.5, 99999.5);
INSERT INTO n (k, c, f, d) VALUES (1, 8, 99999.999999, 99999.999999);
INSERT INTO n (k, c, f, d) VALUES (1, 9, 100000, 100000);
INSERT INTO n (k, c, f, d) VALUES (1, 10, 123456.789, 123456.789);
INSERT INTO n (k, c, f, d) VALUES (1, 11, 1e-5, 1e-5);
INSERT INTO n (k, c, f, d) VALUES (1, 12, 1.23456789e-5, 1.23456789e-5);
INSERT INTO n (k, c, f, d) VALUES (1, 13, 0.000123456789, 0.000123456789);
INSERT INTO n (k, c, f, d) VALUES (1, 14, -12345.6789, -12345.6789);
INSERT INTO n (k, c, f, d) VALUES (1, 15, 1e12, 1e12);
INSERT INTO n (k, c, f, d) VALUES (1, 16, 1.23456789e-17, 1.23456789e-17);
INSERT INTO n (k, c, f, d) VALUES (1, 17, 0.99999999, 0.99999999);
INSERT INTO n (k, c, f, d) VALUES (1, 18, 3e38, 3e38);
INSERT INTO n (k, c, f, d) VALUES (1, 19, 1e-40, 1e-40);
INSERT INTO n (k, c, f, d) VALUES (1, 20, 9999.99999, 9999.99999);
INSERT INTO n (k, c, f, d) VALUES (1, 21, 1000, 1000);
INSERT INTO n (k, c, f, d) VALUES (1, 22, NaN, NaN);
INSERT INTO n (k, c, f, d) VALUES (1, 23, Infinity, Infinity);
INSERT INTO n (k, c, f, d) VALUES (1, 24, -Infinity, -Infinity);
SELECT c, f, d FROM n;

CREATE TABLE t (
    k int, c text, s int STATIC, f float, de decimal, ts timestamp, da date, ti time, du duration, b blob, i inet,
    bo boolean, PRIMARY KEY (k, c)
);
INSERT INTO t (k, c, de, ts, da, ti, du, b, i, bo) VALUES (1, 'a''b\c
d	é漢字😀', 1.2300e10, '2020-01-02 03:04:05.678+0100', '2020-01-02', '01:02:03.000000004', 1y2mo3d4h5m6s7ms8us9ns,
    0x00ff, '::ffff:1.2.3.4', true);
INSERT INTO t (k, c, de, ts, da, ti, du, b, i, bo)
    VALUES (1, '', 0.00000001, -1, '0001-01-01', '00:00:00', -15d, 0x, '2001:db8::1', false);
INSERT INTO t (k, c, de, ts, da, du, i) VALUES (1, 'z', -1.50, '0500-01-01', 0, 0s, '1:0:0:2:0:0:0:3');
INSERT INTO t (k, c, da, du) VALUES (1, blobastext(0x1b5b33316d7f00c285c2a0c2ade2808b0d07), 4294967295, 25h);
INSERT INTO t (k, c, f, de, ts, s, bo, i) VALUES (2, 'empty', blobasfloat(0x), blobasdecimal(0x), blobastimestamp(0x),
    blobasint(0x), blobasboolean(0x), blobasinet(0x));
SELECT * FROM t;
SELECT * FROM t WHERE k = 9;
SELECT JSON k, c FROM t LIMIT 2;
SELECT k, k, k AS "漢", k AS "x\y" FROM t LIMIT 1;
SELECT blobastext(0x65cc81) AS a, (text)'👨‍👩‍👧❤️' AS b, (text)'ｱＡ한' AS c, (text)'☕' AS d FROM t LIMIT 1;
SELECT count(*) FROM t WHERE k IN (1, 2);

CREATE TYPE u (a text, "Bb" int, f float);
CREATE TABLE "Mixed" (
    k int PRIMARY KEY, l list<text>, s set<float>, m map<text, frozen<u>>, u u, v vector<float, 2>,
    t tuple<int, text, timestamp, date, time, inet, blob, duration, boolean, decimal, ascii>,
    ids set<timeuuid>, hosts map<inet, int>, nested set<frozen<list<int>>>, none frozen<list<int>>
);
INSERT INTO "Mixed" (k, l, s, m, u, v, t, ids, hosts, nested, none) VALUES (1, ['a''b', 'x\y', ''], {1.5, 1e10, -2},
    {'k': {a: 'x'}}, {a: 'q', f: 2}, [1, 2.123456789],
    (null, 't', 0, '2020-01-01', '01:00:00', '1.2.3.4', 0x01, 1w, true, 1.0, 'a'),
    {00000001-0000-1000-8000-000000000000, 00000000-0001-1000-8000-000000000000},
    {'10.0.0.1': 1, '9.0.0.1': 2}, {[2], [1, 5]}, []);
UPDATE "Mixed" SET s = {} WHERE k = 1 IF l = ['b'];
EXPAND on;
EXPAND ON
EXPAND
SELECT * FROM "Mixed";
SELECT k FROM t WHERE k = 9;
INSERT INTO t (k, c) VALUES (3, 'x') IF NOT EXISTS;
PAGING 2
SELECT k, c FROM t;
EXPAND OFF
SELECT k, c FROM t;
SELECT k, c FROM t WHERE k = 1;
PAGING
PAGING OFF
PAGING OFF
SELECT k, c FROM t;
PAGING ON
CONSISTENCY
consistency local_one;
SERIAL CONSISTENCY
SERIAL CONSISTENCY LOCAL_SERIAL
CAPTURE
DESC TABLES
DESC TYPES;
DESC TYPE u
DESC nothing
CREATE TABLE t (k int PRIMARY KEY);
CREATE KEYSPACE layout WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
CREATE KEYSPACE other WITH replication = {'class': 'Nothing'};
DROP KEYSPACE system;
EXIT
SELECT k FROM t;
