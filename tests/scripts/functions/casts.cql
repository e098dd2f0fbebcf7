# CAST. Between numbers it narrows as Java does.

CREATE TABLE t (k int PRIMARY KEY, i int, b bigint, de decimal, f float, d double, tx text, a ascii, bl blob,
  bo boolean, ts timestamp, dt date, tm time, id uuid, tid timeuuid, ip inet, l list<int>, n int);
----
created table ks.t

INSERT INTO t (k, i, b, de, f, d, tx, a, bl, bo, ts, dt, tm, id, tid, ip, l) VALUES (1, 7, 8, 1.50, 1.5, 2.5, 'hé',
  'as', 0x01, true, '2020-03-04 05:06:07.089+0000', '2020-03-04', '05:06:07.000000123',
  123e4567-e89b-42d3-a456-426614174000, 50554d6e-29bb-11e5-b345-feff819cdc9f, '::1', [3, 1, 2]) USING TIMESTAMP 5;
SELECT cast(i as text), cast(i as int), cast(cast(i as float) as text), cast(i + 1 as ascii), cast(tx as varchar), cast(n as text) FROM t WHERE k = 1;
----
cast(i as text) text | i int | cast(cast(i as float) as text) text | cast(i + 1 as ascii) ascii | tx text | cast(n as text) text
'7' | 7 | '7.0' | '8' | 'hé' | null
(1 row)

SELECT cast(a as text), cast(bo as text), cast(ip as text), cast(id as text), cast(tid as text), cast(de as text), cast(f as text) FROM t WHERE k = 1;
----
cast(a as text) text | cast(bo as text) text | cast(ip as text) text | cast(id as text) text | cast(tid as text) text | cast(de as text) text | cast(f as text) text
'as' | 'true' | '0:0:0:0:0:0:0:1' | '123e4567-e89b-42d3-a456-426614174000' | '50554d6e-29bb-11e5-b345-feff819cdc9f' | '1.50' | '1.5'
(1 row)

SELECT cast(ts as text), cast(dt as text), cast(tm as ascii), cast((timestamp)-1 as text), cast((date)0 as text) FROM t WHERE k = 1;
----
cast(ts as text) text | cast(dt as text) text | cast(tm as ascii) ascii | cast((timestamp)-1 as text) text | cast((date)0 as text) text
'2020-03-04T05:06:07.089Z' | '2020-03-04' | '05:06:07.000000123' | '1969-12-31T23:59:59.999Z' | '-5877641-06-23'
(1 row)

SELECT cast((decimal)1e3 as text), cast((decimal)1e-7 as text), cast((double)1e7 as text), cast((float)NaN as text) FROM t WHERE k = 1;
----
cast((decimal)1e3 as text) text | cast((decimal)1e-7 as text) text | cast((double)1e7 as text) text | cast((float)NaN as text) text
'1E+3' | '1E-7' | '1.0E7' | 'NaN'
(1 row)

SELECT cast(ts as date), cast(tid as date), cast(tid as timestamp), cast(dt as timestamp), cast((timestamp)-1 as date), cast(ts as bigint) FROM t WHERE k = 1;
----
cast(ts as date) date | cast(tid as date) date | cast(tid as timestamp) timestamp | cast(dt as timestamp) timestamp | cast((timestamp)-1 as date) date | cast(ts as bigint) bigint
'2020-03-04' | '2015-07-14' | '2015-07-14T00:00:18.805Z' | '2020-03-04T00:00:00.000Z' | '1970-01-01' | 1583298367089
(1 row)

SELECT cast((double)1e20 as int), cast((double)1e20 as smallint), cast((double)1e20 as bigint), cast((double)1e20 as varint) FROM t WHERE k = 1;
----
cast((double)1e20 as int) int | cast((double)1e20 as smallint) smallint | cast((double)1e20 as bigint) bigint | cast((double)1e20 as varint) varint
2147483647 | -1 | 9223372036854775807 | 9223372036854775807
(1 row)

SELECT cast((double)NaN as int), cast((double)-Infinity as varint), cast((double)-1.9 as varint), cast((double)1e300 as float) FROM t WHERE k = 1;
----
cast((double)NaN as int) int | cast((double)-Infinity as varint) varint | cast((double)-1.9 as varint) varint | cast((double)1e300 as float) float
0 | -9223372036854775808 | -1 | Infinity
(1 row)

SELECT cast((float)0.1 as decimal), cast((float)0.1 as double), cast((double)1e20 as decimal), cast((double)100 as decimal), cast(b as decimal) FROM t WHERE k = 1;
----
cast((float)0.1 as decimal) decimal | cast((float)0.1 as double) double | cast((double)1e20 as decimal) decimal | cast((double)100 as decimal) decimal | cast(b as decimal) decimal
0.1 | 0.10000000149011612 | 1.0E+20 | 100.0 | 8
(1 row)

SELECT cast((decimal)1e20 as int), cast((decimal)-1.9 as tinyint), cast((decimal)1e30 as varint), cast((decimal)1e-300 as int), cast((int)300 as tinyint) FROM t WHERE k = 1;
----
cast((decimal)1e20 as int) int | cast((decimal)-1.9 as tinyint) tinyint | cast((decimal)1e30 as varint) varint | cast((decimal)1e-300 as int) int | cast((int)300 as tinyint) tinyint
1661992960 | -1 | 5076944270305263616 | 0 | 44
(1 row)

SELECT cast((bigint)9007199791611905 as float), cast((varint)100000000000000000000 as bigint), cast((decimal)0.1 as float) FROM t WHERE k = 1;
----
cast((bigint)9007199791611905 as float) float | cast((varint)100000000000000000000 as bigint) bigint | cast((decimal)0.1 as float) float
9007200000000000.0 | 7766279631452241920 | 0.1
(1 row)

SELECT cast(blob_as_int(0x) as text), cast(blob_as_int(0x) as bigint), cast((ascii)'' as text) FROM t WHERE k = 1;
----
cast(system.blob_as_int(0x) as text) text | cast(system.blob_as_int(0x) as bigint) bigint | cast((ascii)'' as text) text
null | null | ''
(1 row)

SELECT cast((double)NaN as decimal) FROM t WHERE k = 1;
----
error Server (0x0000): java.lang.NumberFormatException: Character N is neither a decimal digit number, decimal point, nor "e" notation exponential mark.

SELECT cast(i as varchar) FROM t WHERE k = 1;
----
error Invalid (0x2200): i cannot be cast to varchar

SELECT cast(i as blob) FROM t WHERE k = 1;
----
error Invalid (0x2200): i cannot be cast to blob

SELECT cast(i as counter) FROM t WHERE k = 1;
----
error Invalid (0x2200): i cannot be cast to counter

SELECT k, cast(i as duration) FROM t WHERE k = 1;
----
error Invalid (0x2200): k cannot be cast to duration

SELECT cast(tid as uuid) FROM t WHERE k = 1;
----
error Invalid (0x2200): tid cannot be cast to uuid

SELECT cast(tx as int) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid call to function system.cast_as_int, none of its type signatures match (known type signatures: system.cast_as_int : (bigint) -> int, system.cast_as_int : (counter) -> int, system.cast_as_int : (decimal) -> int, system.cast_as_int : (double) -> int, system.cast_as_int : (float) -> int, system.cast_as_int : (smallint) -> int, system.cast_as_int : (tinyint) -> int, system.cast_as_int : (varint) -> int)

SELECT cast(tx as ascii) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid call to function system.cast_as_ascii, none of its type signatures match (known type signatures: system.cast_as_ascii : (bigint) -> ascii, system.cast_as_ascii : (boolean) -> ascii, system.cast_as_ascii : (counter) -> ascii, system.cast_as_ascii : (date) -> ascii, system.cast_as_ascii : (decimal) -> ascii, system.cast_as_ascii : (double) -> ascii, system.cast_as_ascii : (float) -> ascii, system.cast_as_ascii : (inet) -> ascii, system.cast_as_ascii : (int) -> ascii, system.cast_as_ascii : (smallint) -> ascii, system.cast_as_ascii : (time) -> ascii, system.cast_as_ascii : (timestamp) -> ascii, system.cast_as_ascii : (timeuuid) -> ascii, system.cast_as_ascii : (tinyint) -> ascii, system.cast_as_ascii : (uuid) -> ascii, system.cast_as_ascii : (varint) -> ascii)

SELECT cast(bl as text) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid call to function system.cast_as_text, none of its type signatures match (known type signatures: system.cast_as_text : (ascii) -> text, system.cast_as_text : (bigint) -> text, system.cast_as_text : (boolean) -> text, system.cast_as_text : (counter) -> text, system.cast_as_text : (date) -> text, system.cast_as_text : (decimal) -> text, system.cast_as_text : (double) -> text, system.cast_as_text : (float) -> text, system.cast_as_text : (inet) -> text, system.cast_as_text : (int) -> text, system.cast_as_text : (smallint) -> text, system.cast_as_text : (time) -> text, system.cast_as_text : (timestamp) -> text, system.cast_as_text : (timeuuid) -> text, system.cast_as_text : (tinyint) -> text, system.cast_as_text : (uuid) -> text, system.cast_as_text : (varint) -> text)

SELECT cast(l as text) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid call to function system.cast_as_text, none of its type signatures match (known type signatures: system.cast_as_text : (ascii) -> text, system.cast_as_text : (bigint) -> text, system.cast_as_text : (boolean) -> text, system.cast_as_text : (counter) -> text, system.cast_as_text : (date) -> text, system.cast_as_text : (decimal) -> text, system.cast_as_text : (double) -> text, system.cast_as_text : (float) -> text, system.cast_as_text : (inet) -> text, system.cast_as_text : (int) -> text, system.cast_as_text : (smallint) -> text, system.cast_as_text : (time) -> text, system.cast_as_text : (timestamp) -> text, system.cast_as_text : (timeuuid) -> text, system.cast_as_text : (tinyint) -> text, system.cast_as_text : (uuid) -> text, system.cast_as_text : (varint) -> text)

SELECT cast(b as timestamp) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid call to function system.cast_as_timestamp, none of its type signatures match (known type signatures: system.cast_as_timestamp : (date) -> timestamp, system.cast_as_timestamp : (timeuuid) -> timestamp)

SELECT cast(tm as date) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid call to function system.cast_as_date, none of its type signatures match (known type signatures: system.cast_as_date : (timestamp) -> date, system.cast_as_date : (timeuuid) -> date)

SELECT cast(ts as int) FROM t WHERE k = 1;
----
error Invalid (0x2200): Ambiguous call to function system.cast_as_int (can be matched by following signatures: system.cast_as_int : (bigint) -> int, system.cast_as_int : (varint) -> int): use type casts to disambiguate

SELECT cast(1 as text) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term 1 in selection clause (try using a cast to force a type)

SELECT cast((i) as text) FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type for term (i) in selection clause (try using a cast to force a type)

UPDATE t SET i = cast(1.5 as int), tx = cast(1 as text), d = cast((float)0.1 as double) WHERE k = 9;
SELECT i, tx, d FROM t WHERE k = 9;
----
i int | tx text | d double
1 | '1' | 0.10000000149011612
(1 row)

UPDATE t SET i = cast(1 as int) WHERE k = 9;
----
error Invalid (0x2200): Ambiguous call to function system.cast_as_int (can be matched by following signatures: system.cast_as_int : (bigint) -> int, system.cast_as_int : (counter) -> int, system.cast_as_int : (decimal) -> int, system.cast_as_int : (double) -> int, system.cast_as_int : (float) -> int, system.cast_as_int : (smallint) -> int, system.cast_as_int : (tinyint) -> int, system.cast_as_int : (varint) -> int): use type casts to disambiguate

UPDATE t SET i = cast(1 as text) WHERE k = 9;
----
error Invalid (0x2200): Invalid call to function system.cast_as_text, none of its type signatures match (known type signatures: system.cast_as_text : (ascii) -> text, system.cast_as_text : (bigint) -> text, system.cast_as_text : (boolean) -> text, system.cast_as_text : (counter) -> text, system.cast_as_text : (date) -> text, system.cast_as_text : (decimal) -> text, system.cast_as_text : (double) -> text, system.cast_as_text : (float) -> text, system.cast_as_text : (inet) -> text, system.cast_as_text : (int) -> text, system.cast_as_text : (smallint) -> text, system.cast_as_text : (time) -> text, system.cast_as_text : (timestamp) -> text, system.cast_as_text : (timeuuid) -> text, system.cast_as_text : (tinyint) -> text, system.cast_as_text : (uuid) -> text, system.cast_as_text : (varint) -> text)

@prepare
UPDATE t SET i = cast((bigint)? as int) WHERE k = 9;
----
prepared (arg0(system.cast_as_int) bigint)

UPDATE t SET tx = cast(1 as varchar) WHERE k = 9;
----
error Invalid (0x2200): Unknown function system.cast_as_varchar called

UPDATE t SET bl = cast(1 as blob) WHERE k = 9;
----
error Invalid (0x2200): Unknown function system.cast_as_blob called
