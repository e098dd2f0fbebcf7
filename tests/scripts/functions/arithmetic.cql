# The operators. A result is as wide as its wider operand, and whole numbers wrap around.

CREATE TABLE t (k int PRIMARY KEY, i int, b bigint, ti tinyint, si smallint, vi varint, de decimal, f float,
  d double, tx text, a ascii, bl blob, ts timestamp, dt date, tm time, du duration, tid timeuuid, n int);
----
created table ks.t

INSERT INTO t (k, i, b, ti, si, vi, de, f, d, tx, a, bl, ts, dt, tm, du, tid) VALUES (1, 7, 8, 3, 4, 9, 1.50, 1.5,
  2.5, 'hé', 'as', 0x01, '2020-03-04 05:06:07.089+0000', '2020-03-04', '05:06:07.000000123', 1mo2d3h,
  50554d6e-29bb-11e5-b345-feff819cdc9f) USING TIMESTAMP 5;
SELECT i + 1, i - (1 + i) * 2, i % 2, i / 2, i / 2.0, i - -1, - i, -(i + 1) FROM t WHERE k = 1;
----
i + 1 int | i - (1 + i) * 2 int | i % 2 int | i / 2 int | i / 2.0 double | i - -1 int | -i int | -(i + 1) int
8 | -9 | 1 | 3 | 3.5 | 8 | -7 | -8
(1 row)

SELECT ti + ti, ti + si, ti + 1, si + f, i * f, b + f, b + vi, vi + f, vi + d, de + i FROM t WHERE k = 1;
----
ti + ti tinyint | ti + si smallint | ti + 1 int | si + f float | i * f float | b + f double | b + vi varint | vi + f decimal | vi + d decimal | de + i decimal
6 | 7 | 4 | 5.5 | 10.5 | 9.5 | 17 | 10.5 | 11.5 | 8.50
(1 row)

SELECT 1 + 1, 1.5 + 1, 10000000000 + 1, 100000000000000000000 + 1 FROM t WHERE k = 1;
----
1 + 1 int | 1.5 + 1 double | 10000000000 + 1 bigint | 100000000000000000000 + 1 varint
2 | 2.5 | 10000000001 | 100000000000000000001
(1 row)

SELECT (tinyint)127 + (tinyint)1, (int)2147483647 + 1, (bigint)9223372036854775807 * 2, -(int)-2147483648, (int)-2147483648 / -1 FROM t WHERE k = 1;
----
(tinyint)127 + (tinyint)1 tinyint | (int)2147483647 + 1 int | (bigint)9223372036854775807 * 2 bigint | -(int)-2147483648 int | (int)-2147483648 / -1 int
-128 | -2147483648 | -2 | -2147483648 | -2147483648
(1 row)

SELECT (int)-7 / 2, (int)-7 % 2, (int)7 % -2, (varint)-7 / 2, (varint)-7 % 2, (double)-7.5 % 2, (float)7.5 % -2 FROM t WHERE k = 1;
----
(int)-7 / 2 int | (int)-7 % 2 int | (int)7 % -2 int | (varint)-7 / 2 varint | (varint)-7 % 2 varint | (double)-7.5 % 2 double | (float)7.5 % -2 float
-3 | -1 | 1 | -3 | -1 | -1.5 | 1.5
(1 row)

SELECT d / 0, -d / 0, (double)0 / 0, d % 0, d / -0.0, (double)Infinity % 2, d % Infinity, -(double)0, (double)NaN / 0 FROM t WHERE k = 1;
----
d / 0 double | -d / 0 double | (double)0 / 0 double | d % 0 double | d / -0.0 double | (double)Infinity % 2 double | d % Infinity double | -(double)0 double | (double)NaN / 0 double
Infinity | -Infinity | NaN | NaN | -Infinity | NaN | 2.5 | -0.0 | NaN
(1 row)

SELECT (int)16777217 + (float)0, (float)3e38 * 10, (float)0.1 + (float)0.2, (float)0.1 + (double)0, (bigint)9007199254740993 + f FROM t WHERE k = 1;
----
(int)16777217 + (float)0 float | (float)3e38 * 10 float | (float)0.1 + (float)0.2 float | (float)0.1 + (double)0 double | (bigint)9007199254740993 + f double
16777216.0 | Infinity | 0.3 | 0.10000000149011612 | 9007199254740994.0
(1 row)

SELECT n + 1, -(n), blob_as_int(0x) + 1, -blob_as_int(0x), (int)null + 1 FROM t WHERE k = 1;
----
n + 1 int | -(n) int | system.blob_as_int(0x) + 1 int | -system.blob_as_int(0x) int | (int)NULL + 1 int
null | null | null | null | null
(1 row)

SELECT i / 0 FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'int / int' failed: / by zero

SELECT b / 0 FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'bigint / int' failed: / by zero

SELECT ti % (tinyint)0 FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'tinyint % tinyint' failed: / by zero

SELECT vi / 0 FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'varint / int' failed: BigInteger divide by zero

SELECT vi % 0 FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'varint % int' failed: BigInteger divide by zero

# Decimals. A whole operand other than a varint comes by way of a double.
SELECT de / 3, de * de, de % 1, de - de, -de, de + f, de + (float)0.1, de + (double)0.1 FROM t WHERE k = 1;
----
de / 3 decimal | de * de decimal | de % 1 decimal | de - de decimal | -de decimal | de + f decimal | de + (float)0.1 decimal | de + (double)0.1 decimal
0.5 | 2.2500 | 0.50 | 0.00 | -1.50 | 3.00 | 1.60000000149011612 | 1.60
(1 row)

SELECT (decimal)1 / 3, (decimal)2 / 3, (decimal)1e10 / 3, (decimal)100 / 1, (decimal)1e-40 / 3, (decimal)0.00 / 3 FROM t WHERE k = 1;
----
(decimal)1 / 3 decimal | (decimal)2 / 3 decimal | (decimal)1e10 / 3 decimal | (decimal)100 / 1 decimal | (decimal)1e-40 / 3 decimal | (decimal)0.00 / 3 decimal
0.33333333333333333333333333333333 | 0.66666666666666666666666666666667 | 3333333333.33333333333333333333333333333333 | 1E+2 | 3.3333333333333333333333333333333E-41 | 0
(1 row)

SELECT (decimal)1e100 / 7 FROM t WHERE k = 1;
----
(decimal)1e100 / 7 decimal
1428571428571428571428571428571428571428571428571428571428571428571428571428571428571428571428571428.57142857142857142857142857142857
(1 row)

SELECT (decimal)7.5 % -2, (decimal)1e3 % 7, (decimal)1e3 % (decimal)1e2, (decimal)-1 % 5, (decimal)-4 % 2 FROM t WHERE k = 1;
----
(decimal)7.5 % -2 decimal | (decimal)1e3 % 7 decimal | (decimal)1e3 % (decimal)1e2 decimal | (decimal)-1 % 5 decimal | (decimal)-4 % 2 decimal
1.5 | 6.0 | 0E+3 | -1 | 0.0
(1 row)

SELECT (decimal)0 + ti, (decimal)0 + vi, (decimal)0 + (bigint)9007199254740993, (decimal)0 + (int)100000000 FROM t WHERE k = 1;
----
(decimal)0 + ti decimal | (decimal)0 + vi decimal | (decimal)0 + (bigint)9007199254740993 decimal | (decimal)0 + (int)100000000 decimal
3.0 | 9 | 9007199254740992 | 100000000
(1 row)

SELECT de / 0 FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'decimal / int' failed: BigInteger divide by zero

SELECT de % 0 FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'decimal % int' failed: Division by zero

SELECT (decimal)0 % 0 FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'decimal % int' failed: Division undefined

SELECT de + (double)NaN FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'decimal + double' failed: A NaN cannot be converted into a decimal

SELECT vi + (float)Infinity FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'varint + float' failed: An infinite number cannot be converted into a decimal

SELECT blob_as_decimal(0x7735940001) * blob_as_decimal(0x7735940001) FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'decimal * decimal' failed: Underflow

SELECT blob_as_decimal(0x88ca6c0001) * blob_as_decimal(0x88ca6c0001) FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'decimal * decimal' failed: Overflow

# Text, and times.
SELECT tx + a, a + a, tx + 'x', 'a' + 'b', (text)'' + 'a', (text)null + 'a' FROM t WHERE k = 1;
----
tx + a text | a + a ascii | tx + 'x' text | 'a' + 'b' ascii | (text)'' + 'a' text | (text)NULL + 'a' text
'héas' | 'asas' | 'héx' | 'ab' | 'a' | null
(1 row)

SELECT tx + i FROM t WHERE k = 1;
----
error Invalid (0x2200): the '+' operation is not supported between tx and i

SELECT -tx FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid call to function system._negate, none of its type signatures match (known type signatures: system."_negate" : (bigint) -> bigint, system."_negate" : (counter) -> counter, system."_negate" : (decimal) -> decimal, system."_negate" : (double) -> double, system."_negate" : (float) -> float, system."_negate" : (int) -> int, system."_negate" : (smallint) -> smallint, system."_negate" : (tinyint) -> tinyint, system."_negate" : (varint) -> varint)

SELECT ts + du, ts - 1d, ts - 1ms, dt + 1d, dt - 1mo, b + 1d FROM t WHERE k = 1;
----
ts + du timestamp | ts - 1d timestamp | ts - 1ms timestamp | dt + 1d date | dt - 1mo date | b + 1d timestamp
'2020-04-06T08:06:07.089Z' | '2020-03-03T05:06:07.089Z' | '2020-03-04T05:06:07.088Z' | '2020-03-05' | '2020-02-04' | '1970-01-02T00:00:00.008Z'
(1 row)

SELECT (date)'2020-01-31' + 1mo, (timestamp)'2020-01-31' + 1mo1d, (timestamp)'2020-03-31' - 1mo1d, ts + -1y FROM t WHERE k = 1;
----
(date)'2020-01-31' + 1mo date | (timestamp)'2020-01-31' + 1mo1d timestamp | (timestamp)'2020-03-31' - 1mo1d timestamp | ts + -1y timestamp
'2020-02-29' | '2020-03-01T00:00:00.000Z' | '2020-02-28T00:00:00.000Z' | '2019-03-04T05:06:07.089Z'
(1 row)

SELECT (timestamp)'1582-10-01' + 10d, (timestamp)'1500-01-31' + 1mo, (date)'1582-09-10' + 1mo, (date)'1582-11-10' - 1mo FROM t WHERE k = 1;
----
(timestamp)'1582-10-01' + 10d timestamp | (timestamp)'1500-01-31' + 1mo timestamp | (date)'1582-09-10' + 1mo date | (date)'1582-11-10' - 1mo date
'1582-10-11T00:00:00.000Z' | '1500-03-03T00:00:00.000Z' | '1582-10-11' | '1582-10-20'
(1 row)

SELECT (timestamp)9223372036854775807 + 1d, (date)4294967295 + 1d, (date)0 - 1d FROM t WHERE k = 1;
----
(timestamp)9223372036854775807 + 1d timestamp | (date)4294967295 + 1d date | (date)0 - 1d date
-9223372036768375809 | 0 | 4294967295
(1 row)

SELECT ts + 1ns FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'timestamp + duration' failed: The duration must have a millisecond precision. Was: 1ns

SELECT dt + 24h FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'date + duration' failed: The duration must have a day precision. Was: 24h

SELECT dt - 1h FROM t WHERE k = 1;
----
error FunctionFailure (0x1400): the operation 'date - duration' failed: The duration must have a day precision. Was: 1h

SELECT tid + 1d FROM t WHERE k = 1;
----
error Invalid (0x2200): the '+' operation is not supported between tid and 1d

SELECT tm + 1h FROM t WHERE k = 1;
----
error Invalid (0x2200): the '+' operation is not supported between tm and 1h

SELECT du + du FROM t WHERE k = 1;
----
error Invalid (0x2200): the '+' operation is not supported between du and du

SELECT ts + 1 FROM t WHERE k = 1;
----
error Invalid (0x2200): Ambiguous '+' operation with args ts and 1: use type hint to disambiguate, example '(int) ?'

SELECT ts - ts FROM t WHERE k = 1;
----
error Invalid (0x2200): Ambiguous '-' operation with args ts and ts: use type hint to disambiguate, example '(int) ?'

SELECT -ts FROM t WHERE k = 1;
----
error Invalid (0x2200): Ambiguous negation: use type casts to disambiguate

@prepare
SELECT i + ? FROM t WHERE k = 1;
----
error Invalid (0x2200): Ambiguous '+' operation with args i and ?: use type hint to disambiguate, example '(int) ?'

@bind 1
@bind null
@bind unset
SELECT i + (int)? FROM t WHERE k = 1;
----
prepared ([selection] int)
returns (i + (int)? int)
i + (int)? int
8
(1 row)
i + (int)? int
null
(1 row)
error Invalid (0x2200): Invalid unset value for argument in call to function _add

# In a term the receiver chooses.
UPDATE t SET i = 7 / 2, d = 7 / 2, ti = 100 + 100, de = 1 / 3, bl = 1 + 1, tx = 'a' + 'é', ts = '2020-01-01' + 1d, si = (tinyint)1 + 1 WHERE k = 9;
SELECT i, d, ti, de, bl, tx, ts, si FROM t WHERE k = 9;
----
i int | d double | ti tinyint | de decimal | bl blob | tx text | ts timestamp | si smallint
3 | 3.5 | -56 | 0.33333333333333333333333333333333 | 0x00000002 | 'aé' | '2020-01-02T00:00:00.000Z' | 2
(1 row)

UPDATE t SET i = 1 + 'a' WHERE k = 9;
----
error Invalid (0x2200): the '+' operation is not supported between 1 and 'a'

UPDATE t SET i = 1 + 1.5 WHERE k = 9;
----
error Invalid (0x2200): the '+' operation is not supported between 1 and 1.5

UPDATE t SET i = (int)1 + (bigint)1 WHERE k = 9;
----
error Invalid (0x2200): the '+' operation is not supported between (int)1 and (bigint)1

UPDATE t SET tx = 1 + 1 WHERE k = 9;
----
error Invalid (0x2200): the '+' operation is not supported between 1 and 1

@prepare
UPDATE t SET i = ? + 1 WHERE k = 9;
----
error Invalid (0x2200): Ambiguous '+' operation with args ? and 1: use type hint to disambiguate, example '(int) ?'

@prepare
UPDATE t SET vi = -? WHERE k = 9;
----
error Invalid (0x2200): Ambiguous negation: use type casts to disambiguate

@prepare
UPDATE t SET i = -?, b = (bigint)? * (int)?, tx = (text)? + 'a' WHERE k = 9;
----
prepared (arg0(system._negate) int, arg0(system._multiply) bigint, arg1(system._multiply) int, arg0(system._add) text)

UPDATE t SET i = 1 / 0 WHERE k = 9;
----
error FunctionFailure (0x1400): the operation 'int / int' failed: / by zero

@prepare
UPDATE t SET i = 1 / 0 WHERE k = 9;
----
prepared ()

UPDATE t SET i = 1 + 1 + 1 + 1 + 1 + 1 + 1 + 1, b = 2 * (3 + 4) - -(5) WHERE k = 9;
SELECT i, b FROM t WHERE k = 9;
----
i int | b bigint
8 | 19
(1 row)

# Counters count as bigints.
CREATE TABLE hits (k int PRIMARY KEY, c counter);
----
created table ks.hits

UPDATE hits SET c = c + abs(-5) WHERE k = 1;
SELECT c + 1, c + c, c + (float)1, c + (varint)1, -c, abs(c), sum(c), avg(c), max(c), cast(c as bigint), to_json(c) AS a FROM hits;
----
warning: Aggregation query used without partition key
c + 1 bigint | c + c bigint | c + (float)1 double | c + (varint)1 varint | -c counter | system.abs(c) counter | system.sum(c) counter | system.avg(c) counter | system.max(c) counter | cast(c as bigint) bigint | a text
6 | 10 | 6.0 | 6 | -5 | 5 | 5 | 5 | 5 | 5 | '5'
(1 row)

SELECT bigint_as_blob(c) FROM hits;
----
error Invalid (0x2200): Type error: c cannot be passed as argument 0 of function system.bigint_as_blob of type bigint

UPDATE hits SET c = c + (bigint)1 WHERE k = 1;
----
error Invalid (0x2200): Cannot assign value (bigint)1 to c of type counter
