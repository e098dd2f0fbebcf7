# The masking functions, called and attached to columns.
@set dynamic_data_masking_enabled=true

CREATE TYPE pair (x int, y text);
----
created type ks.pair

CREATE TABLE t (k int PRIMARY KEY, i int, b bigint, ti tinyint, si smallint, vi varint, de decimal, f float,
  d double, tx text, a ascii, bl blob, bo boolean, ts timestamp, dt date, tm time, du duration, id uuid,
  tid timeuuid, ip inet, l list<int>, fm frozen<map<int, text>>, tu tuple<int, text>, u pair, v vector<float, 2>,
  n int);
----
created table ks.t

INSERT INTO t (k, i, b, ti, si, vi, de, f, d, tx, a, bl, bo, ts, dt, tm, du, id, tid, ip, l, fm, tu, u, v) VALUES
  (1, 7, 8, 3, 4, 9, 1.50, 1.5, 2.5, 'hé', 'as', 0x01, true, '2020-03-04 05:06:07.089+0000', '2020-03-04',
  '05:06:07.000000123', 1mo2d3h, 123e4567-e89b-42d3-a456-426614174000, 50554d6e-29bb-11e5-b345-feff819cdc9f, '::1',
  [3, 1, 2], {1: 'a'}, (1, 'x'), {x: 1, y: 'y'}, [1, 2]) USING TIMESTAMP 5;
SELECT mask_default(i), mask_default(n), mask_default(tx), mask_default(bl), mask_default(bo), mask_default(ip), mask_default(id) FROM t WHERE k = 1;
----
system.mask_default(i) int | system.mask_default(n) int | system.mask_default(tx) text | system.mask_default(bl) blob | system.mask_default(bo) boolean | system.mask_default(ip) inet | system.mask_default(id) uuid
0 | 0 | '****' | 0x | false | '0.0.0.0' | 00000000-0000-0000-0000-000000000000
(1 row)

SELECT mask_default(ts), mask_default(dt), mask_default(tm), mask_default(du), mask_default(tid) FROM t WHERE k = 1;
----
system.mask_default(ts) timestamp | system.mask_default(dt) date | system.mask_default(tm) time | system.mask_default(du) duration | system.mask_default(tid) 'org.apache.cassandra.db.marshal.LegacyTimeUUIDType'
'1970-01-01T00:00:00.000Z' | '1970-01-01' | '00:00:00.000000000' | 0s | 0x138140001dd211b28080808080808080
(1 row)

SELECT mask_default(ti), mask_default(si), mask_default(b), mask_default(vi), mask_default(de), mask_default(f), mask_default(d) FROM t WHERE k = 1;
----
system.mask_default(ti) tinyint | system.mask_default(si) smallint | system.mask_default(b) bigint | system.mask_default(vi) varint | system.mask_default(de) decimal | system.mask_default(f) float | system.mask_default(d) double
0 | 0 | 0 | 0 | 0 | 0.0 | 0.0
(1 row)

SELECT mask_default(l), mask_default(fm), mask_default(tu), mask_default(u), mask_default(v) FROM t WHERE k = 1;
----
system.mask_default(l) list<int> | system.mask_default(fm) map<int, text> | system.mask_default(tu) tuple<int, text> | system.mask_default(u) pair{x int, y text} | system.mask_default(v) vector<float, 2>
[] | {} | (0, '****') | {x: 0, y: '****'} | [0.0, 0.0]
(1 row)

SELECT mask_null(l), mask_replace(i, 1), mask_replace(n, 1), mask_replace(i, null), mask_replace(l, [1]), mask_replace(d, 1) FROM t WHERE k = 1;
----
system.mask_null(l) list<int> | system.mask_replace(i, 1) int | system.mask_replace(n, 1) int | system.mask_replace(i, NULL) int | system.mask_replace(l, [1]) list<int> | system.mask_replace(d, 1) double
null | 1 | 1 | null | [1] | 1.0
(1 row)

SELECT mask_replace(i, tx) FROM t WHERE k = 1;
----
error Invalid (0x2200): Type error: tx cannot be passed as argument 1 of function system.mask_replace of type int

SELECT mask_replace(i) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid number of arguments for function system.mask_replace(any, any)

SELECT mask_hash(i), mask_hash(n), mask_hash(i, 'md5'), mask_hash(i, null) FROM t WHERE k = 1;
----
system.mask_hash(i) blob | system.mask_hash(n) blob | system.mask_hash(i, 'md5') blob | system.mask_hash(i, NULL) blob
0x1561ade0621c5acf44b780521f95a1e0b19b4e5032945b860c4032fc28a3a23b | null | 0x679e19234b295ee432a3920c30fda6ac | 0x1561ade0621c5acf44b780521f95a1e0b19b4e5032945b860c4032fc28a3a23b
(1 row)

SELECT mask_hash('', 'SHA-1'), mask_hash(i, 'SHA256'), mask_hash(i, 'SHA3-224'), mask_hash(i, 'SHA-512/224') FROM t WHERE k = 1;
----
system.mask_hash('', 'SHA-1') blob | system.mask_hash(i, 'SHA256') blob | system.mask_hash(i, 'SHA3-224') blob | system.mask_hash(i, 'SHA-512/224') blob
0xda39a3ee5e6b4b0d3255bfef95601890afd80709 | 0x1561ade0621c5acf44b780521f95a1e0b19b4e5032945b860c4032fc28a3a23b | 0x15e14ae9331867e9e81910e1fbcd2440ab198d6299ae714853a4d86a | 0xc377792a7f2dde7a0145a86ed0da42594308422e2eb2482a036302c2
(1 row)

SELECT mask_hash(n, 'nope') FROM t WHERE k = 1;
----
error Invalid (0x2200): Hash algorithm not found: nope

SELECT mask_hash(i, 1) FROM t WHERE k = 1;
----
error Invalid (0x2200): Function system.mask_hash requires an argument of type text, but found argument 1 of type int

SELECT mask_hash() FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid number of arguments for function system.mask_hash(any, [text])

SELECT mask_inner('hello', 1, 2), mask_outer('hello', 1, 2, '#'), mask_inner('hello', -1, 2), mask_outer('hello', 9, 9), mask_inner(tx, 1, null) FROM t WHERE k = 1;
----
system.mask_inner('hello', 1, 2) ascii | system.mask_outer('hello', 1, 2, '#') ascii | system.mask_inner('hello', -1, 2) ascii | system.mask_outer('hello', 9, 9) ascii | system.mask_inner(tx, 1, NULL) text
'h**lo' | '#el##' | '***lo' | '*****' | 'h*'
(1 row)

SELECT mask_outer('hello', null, null), mask_inner('hello', 1, 1, null), mask_inner('a😀b😀', 1, 1), mask_inner(a, 1, 0, 'é'), mask_inner('', 1, 1) FROM t WHERE k = 1;
----
system.mask_outer('hello', NULL, NULL) ascii | system.mask_inner('hello', 1, 1, NULL) ascii | system.mask_inner('a😀b😀', 1, 1) text | system.mask_inner(a, 1, 0, 'é') ascii | system.mask_inner('', 1, 1) ascii
'hello' | 'h***o' | 'a****?' | 'a?' | ''
(1 row)

SELECT mask_inner(null, 1, 1) FROM t WHERE k = 1;
----
system.mask_inner(NULL, 1, 1) text
null
(1 row)

SELECT mask_inner(tx, 1, 1, 'ab') FROM t WHERE k = 1;
----
error Invalid (0x2200): The padding argument for function system.mask_inner should be single-character, but 'ab' has 2 characters.

SELECT mask_inner(tx, 1, 1, '') FROM t WHERE k = 1;
----
error Invalid (0x2200): The padding argument for function system.mask_inner should be single-character, but '' has 0 characters.

SELECT mask_inner(i, 1, 1) FROM t WHERE k = 1;
----
error Invalid (0x2200): Function system.mask_inner requires an argument of type [text|varchar|ascii], but found argument i of type int

SELECT mask_inner(tx, b, 1) FROM t WHERE k = 1;
----
error Invalid (0x2200): Function system.mask_inner requires an argument of type int, but found argument b of type bigint

SELECT mask_outer(tx, 1, 1, 1) FROM t WHERE k = 1;
----
error Invalid (0x2200): Function system.mask_outer requires an argument of type text, but found argument 1 of type int

SELECT mask_inner(tx) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid number of arguments for function system.mask_inner([text|varchar|ascii], int, int, [text])

@prepare
SELECT mask_inner(?, ?, ?, ?) FROM t WHERE k = 1;
----
prepared ([selection] text, [selection] int, [selection] int, [selection] text)
returns (system.mask_inner(?, ?, ?, ?) text)

@prepare
UPDATE t SET i = mask_null(?) WHERE k = 9;
----
error Invalid (0x2200): Cannot infer type of argument ? in call to function system.mask_null(any): use type casts to disambiguate

@prepare
UPDATE t SET i = mask_replace(?, ?), tx = mask_inner(?, ?, ?, ?) WHERE k = 9;
----
prepared (arg0(system.mask_replace) int, arg1(system.mask_replace) int, arg0(system.mask_inner) text, arg1(system.mask_inner) int, arg2(system.mask_inner) int, arg3(system.mask_inner) text)

UPDATE t SET tid = mask_default(now()), i = mask_default(1) WHERE k = 9;
SELECT tid, i FROM t WHERE k = 9;
----
tid timeuuid | i int
13814000-1dd2-11b2-8080-808080808080 | 0
(1 row)

CREATE TABLE m1 (k int PRIMARY KEY, w text MASKED WITH nope());
----
error Invalid (0x2200): Unable to find masking function for w, no declared function matches the signature nope()

CREATE TABLE m1 (k int PRIMARY KEY, w text MASKED WITH to_json());
----
error Invalid (0x2200): Not-masking function to_json() cannot be used for masking table columns

CREATE TABLE m1 (k int PRIMARY KEY, w int MASKED WITH max());
----
error Invalid (0x2200): Aggregate function max() cannot be used for masking table columns

CREATE TABLE m1 (k int PRIMARY KEY, w text MASKED WITH mask_hash());
----
error Invalid (0x2200): Masking function mask_hash() return type is blob. This is different to the type of the masked column w of type text. Masking functions can only be attached to table columns if they return the same data type as the masked column.

CREATE TABLE m1 (k int PRIMARY KEY, w int MASKED WITH mask_inner(1, 1));
----
error Invalid (0x2200): Function system.mask_inner requires an argument of type [text|varchar|ascii], but found argument org.apache.cassandra.db.marshal.Int32Type of type int

CREATE TABLE m1 (k int PRIMARY KEY, w int MASKED WITH mask_replace('a'));
----
error Invalid (0x2200): Type error: 'a' cannot be passed as argument 1 of function system.mask_replace of type int

CREATE TABLE m1 (k int PRIMARY KEY, w ascii MASKED WITH mask_replace('é'));
----
error Invalid (0x2200): Invalid ASCII character in string literal: java.nio.charset.UnmappableCharacterException: Input length = 1

CREATE TABLE m1 (k int PRIMARY KEY, w list<int> MASKED WITH mask_replace([null]));
----
error Invalid (0x2200): null is not supported inside collections

# Without authentication everybody sees the real values.
CREATE TABLE card (k int PRIMARY KEY, no text MASKED WITH mask_inner(0, 2), pin int MASKED WITH mask_replace(1 + 1));
----
created table ks.card

INSERT INTO card (k, no, pin) VALUES (1, '12345', 99);
SELECT * FROM card;
----
k int | no text | pin int
1 | '12345' | 99
(1 row)
