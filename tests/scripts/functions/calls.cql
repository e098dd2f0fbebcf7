# How a call finds its overload: in a term by its arguments and receiver, in a selector by its arguments alone.

CREATE TABLE t (k int PRIMARY KEY, i int, b bigint, d double, tx text, bl blob, ts timestamp, tid timeuuid,
  l list<int>, s set<int>, m map<int, text>, fs frozen<set<int>>);
----
created table ks.t

INSERT INTO t (k, i, b, d, tx, bl, ts, tid, l, s, m, fs) VALUES (1, 7, 8, 2.5, 'hé', 0x01,
  '2020-03-04 05:06:07.089+0000', 50554d6e-29bb-11e5-b345-feff819cdc9f, [3, 1, 2], {1, 2, 3}, {1: 'a', 2: 'b'},
  {1, 2}) USING TIMESTAMP 5;
UPDATE t SET i = nope(1) WHERE k = 9;
----
error Invalid (0x2200): Unknown function nope called

UPDATE t SET i = system.nope(1) WHERE k = 9;
----
error Invalid (0x2200): Unknown function system.nope called

UPDATE t SET tid = ks.now() WHERE k = 9;
----
error Invalid (0x2200): Unknown function ks.now called

UPDATE t SET i = abs(nope()) WHERE k = 9;
----
error Invalid (0x2200): Unknown function nope called

UPDATE t SET i = now() WHERE k = 9;
----
error Invalid (0x2200): Type error: cannot assign result of function system.now (type timeuuid) to i (type int)

UPDATE t SET i = now(1) WHERE k = 9;
----
error Invalid (0x2200): Invalid number of arguments in call to function system.now: 0 required but 1 provided

UPDATE t SET i = blobAsInt() WHERE k = 9;
----
error Invalid (0x2200): Invalid number of arguments in call to function system.blobasint: 1 required but 0 provided

UPDATE t SET i = blob_as_int(1) WHERE k = 9;
----
error Invalid (0x2200): Type error: 1 cannot be passed as argument 0 of function system.blob_as_int of type blob

UPDATE t SET i = blob_as_int([1]) WHERE k = 9;
----
error Invalid (0x2200): Unexpected receiver type 'blob'; only list and vector are expected

UPDATE t SET i = blob_as_int((1, 'a', [1], {1: 2}, {x: 1}, null, abs(1), (int)1)) WHERE k = 9;
----
error Invalid (0x2200): Type error: (1, 'a', [1], {1: 2}, {x: 1}, NULL, abs(1), (int)1) cannot be passed as argument 0 of function system.blob_as_int of type blob

UPDATE t SET i = abs('a') WHERE k = 9;
----
error Invalid (0x2200): Invalid call to function abs, none of its type signatures match (known type signatures: system.abs : (bigint) -> bigint, system.abs : (counter) -> counter, system.abs : (decimal) -> decimal, system.abs : (double) -> double, system.abs : (float) -> float, system.abs : (int) -> int, system.abs : (smallint) -> smallint, system.abs : (tinyint) -> tinyint, system.abs : (varint) -> varint)

UPDATE t SET i = abs(1, 2) WHERE k = 9;
----
error Invalid (0x2200): Invalid call to function abs, none of its type signatures match (known type signatures: system.abs : (bigint) -> bigint, system.abs : (counter) -> counter, system.abs : (decimal) -> decimal, system.abs : (double) -> double, system.abs : (float) -> float, system.abs : (int) -> int, system.abs : (smallint) -> smallint, system.abs : (tinyint) -> tinyint, system.abs : (varint) -> varint)

UPDATE t SET i = abs({1: 1}) WHERE k = 9;
----
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.db.marshal.Int32Type cannot be cast to class org.apache.cassandra.db.marshal.MapType (org.apache.cassandra.db.marshal.Int32Type and org.apache.cassandra.db.marshal.MapType are in unnamed module of loader 'app')

UPDATE t SET i = sum(1) WHERE k = 9;
----
error Invalid (0x2200): Aggregation function are not supported in the where clause

UPDATE t SET i = max(1) WHERE k = 9;
----
error Invalid (0x2200): Aggregation function are not supported in the where clause

UPDATE t SET b = count(1) WHERE k = 9;
----
error Invalid (0x2200): Type error: 1 cannot be passed as argument 0 of function system.count of type blob

UPDATE t SET b = count_rows() WHERE k = 9;
----
error Invalid (0x2200): Aggregation function are not supported in the where clause

@prepare
UPDATE t SET ts = to_timestamp(?) WHERE k = 9;
----
error Invalid (0x2200): Ambiguous call to function to_timestamp (can be matched by following signatures: system.to_timestamp : (date) -> timestamp, system.to_timestamp : (timeuuid) -> timestamp): use type casts to disambiguate

UPDATE t SET ts = to_timestamp(null) WHERE k = 9;
----
error Invalid (0x2200): Ambiguous call to function to_timestamp (can be matched by following signatures: system.to_timestamp : (date) -> timestamp, system.to_timestamp : (timeuuid) -> timestamp): use type casts to disambiguate

@prepare
UPDATE t SET i = abs(?), b = token(?), tx = to_json((int)?), bl = mask_hash('a', ?) WHERE k = 9;
----
prepared (arg0(system.abs) int, arg0(system.token) int, arg0(system.to_json) int, arg1(system.mask_hash) text)

@bind -1
@bind null
@bind unset
UPDATE t SET i = abs(?) WHERE k = 9;
----
prepared (arg0(system.abs) int)
ok
ok
error Invalid (0x2200): Invalid unset value for argument in call to function abs

UPDATE t SET i = system.abs((-1)), ts = to_timestamp('2020-01-01'), b = abs(-1), d = abs(-1), bl = abs(-1) WHERE k = 9;
SELECT i, ts, b, d, bl FROM t WHERE k = 9;
----
i int | ts timestamp | b bigint | d double | bl blob
1 | '2020-01-01T00:00:00.000Z' | 1 | 1.0 | 0x00000001
(1 row)

UPDATE t SET s = map_keys({1: 2}) WHERE k = 9;
----
error Invalid (0x2200): Type error: cannot assign result of function system.map_keys (type frozen<set<int>>) to s (type set<int>)

UPDATE t SET l = map_values((map<int, int>){1: 2}) WHERE k = 9;
----
error Invalid (0x2200): Type error: cannot assign result of function system.map_values (type frozen<list<int>>) to l (type list<int>)

UPDATE t SET fs = map_keys((map<int, int>){1: 2}) WHERE k = 9;
SELECT fs FROM t WHERE k = 9;
----
fs set<int>
{1}
(1 row)

# A function made for its argument needs to know that argument's type.
@prepare
UPDATE t SET tx = to_json(?) WHERE k = 9;
----
error Invalid (0x2200): Cannot infer type of argument ? in call to function system.to_json(any): use type casts to disambiguate

UPDATE t SET tx = to_json(null) WHERE k = 9;
----
error Invalid (0x2200): Cannot infer type of argument NULL in call to function system.to_json(any): use type casts to disambiguate

UPDATE t SET tx = to_json([1]) WHERE k = 9;
----
error Invalid (0x2200): Cannot infer type of argument [1] in call to function system.to_json(any): use type casts to disambiguate

UPDATE t SET tx = to_json({}) WHERE k = 9;
----
error Invalid (0x2200): Cannot infer type of argument {} in call to function system.to_json(any): use type casts to disambiguate

UPDATE t SET tx = to_json((1, 2)) WHERE k = 9;
----
error Invalid (0x2200): Cannot infer type of argument (1, 2) in call to function system.to_json(any): use type casts to disambiguate

UPDATE t SET tx = to_json({x: 1}) WHERE k = 9;
----
error Invalid (0x2200): Cannot infer type of argument {x: 1} in call to function system.to_json(any): use type casts to disambiguate

UPDATE t SET tx = to_json({1, 10000000000}) WHERE k = 9;
----
error Invalid (0x2200): Cannot infer type of argument {1, 10000000000} in call to function system.to_json(any): use type casts to disambiguate

@prepare
UPDATE t SET tx = to_json({1, ?}) WHERE k = 9;
----
error Invalid (0x2200): Invalid set literal for arg0(system.to_json): bind variables are not supported inside collection literals

UPDATE t SET tx = to_json() WHERE k = 9;
----
error Invalid (0x2200): Invalid number of arguments for function system.to_json(any)

UPDATE t SET tx = to_json({1: {'a', 'é'}}) WHERE k = 9;
SELECT tx FROM t WHERE k = 9;
----
tx text
'{"1": ["a", "é"]}'
(1 row)

UPDATE t SET tx = to_json(((int)1, (text)'a')) WHERE k = 9;
SELECT tx FROM t WHERE k = 9;
----
tx text
'[1, "a"]'
(1 row)

UPDATE t SET tx = to_json(token(1)) WHERE k = 9;
----
error Invalid (0x2200): Cannot infer type of argument token(1) in call to function system.to_json(any): use type casts to disambiguate

UPDATE t SET tx = to_json(1 + 1.5) WHERE k = 9;
SELECT tx FROM t WHERE k = 9;
----
tx text
'2.5'
(1 row)

SELECT nope(i) FROM t WHERE k = 1;
----
error Invalid (0x2200): Unknown function 'nope'

SELECT ks.abs(i) FROM t WHERE k = 1;
----
error Invalid (0x2200): Unknown function 'ks.abs'

SELECT abs(nope) FROM t WHERE k = 1;
----
error Invalid (0x2200): Undefined column name nope in table ks.t

SELECT abs(nope(1)) FROM t WHERE k = 1;
----
error Invalid (0x2200): Unknown function 'nope'

SELECT abs(tx) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid call to function abs, none of its type signatures match (known type signatures: system.abs : (bigint) -> bigint, system.abs : (counter) -> counter, system.abs : (decimal) -> decimal, system.abs : (double) -> double, system.abs : (float) -> float, system.abs : (int) -> int, system.abs : (smallint) -> smallint, system.abs : (tinyint) -> tinyint, system.abs : (varint) -> varint)

@prepare
SELECT abs(?) FROM t WHERE k = 1;
----
error Invalid (0x2200): Ambiguous call to function abs (can be matched by following signatures: system.abs : (bigint) -> bigint, system.abs : (counter) -> counter, system.abs : (decimal) -> decimal, system.abs : (double) -> double, system.abs : (float) -> float, system.abs : (int) -> int, system.abs : (smallint) -> smallint, system.abs : (tinyint) -> tinyint, system.abs : (varint) -> varint): use type casts to disambiguate

SELECT abs(null) FROM t WHERE k = 1;
----
error Invalid (0x2200): Ambiguous call to function abs (can be matched by following signatures: system.abs : (bigint) -> bigint, system.abs : (decimal) -> decimal, system.abs : (double) -> double, system.abs : (float) -> float, system.abs : (int) -> int, system.abs : (smallint) -> smallint, system.abs : (tinyint) -> tinyint, system.abs : (varint) -> varint): use type casts to disambiguate

@prepare
SELECT (bigint)abs(?) FROM t WHERE k = 1;
----
error Invalid (0x2200): Ambiguous call to function abs (can be matched by following signatures: system.abs : (bigint) -> bigint, system.abs : (counter) -> counter, system.abs : (decimal) -> decimal, system.abs : (double) -> double, system.abs : (float) -> float, system.abs : (int) -> int, system.abs : (smallint) -> smallint, system.abs : (tinyint) -> tinyint, system.abs : (varint) -> varint): use type casts to disambiguate

SELECT abs([1]) FROM t WHERE k = 1;
----
error Server (0x0000): java.lang.IllegalArgumentException: Unsupported target type: float

SELECT abs({}) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid call to function abs, none of its type signatures match (known type signatures: system.abs : (bigint) -> bigint, system.abs : (counter) -> counter, system.abs : (decimal) -> decimal, system.abs : (double) -> double, system.abs : (float) -> float, system.abs : (int) -> int, system.abs : (smallint) -> smallint, system.abs : (tinyint) -> tinyint, system.abs : (varint) -> varint)

SELECT int_as_blob(max(tx)) FROM t WHERE k = 1;
----
error Invalid (0x2200): Type error: system.max(tx) cannot be passed as argument 0 of function system.int_as_blob of type int

SELECT abs(1), system.abs(-10000000000), abs(1.5), abs(100000000000000000000), abs(1.00000000000000000001) FROM t WHERE k = 1;
----
system.abs(1) int | system.abs(-10000000000) bigint | system.abs(1.5) double | system.abs(100000000000000000000) varint | system.abs(1.00000000000000000001) decimal
1 | 10000000000 | 1.5 | 100000000000000000000 | 1.00000000000000000001
(1 row)

SELECT mask_null(123e4567-e89b-42d3-a456-426614174000), mask_null(0x01), mask_null(true), mask_null(1h), mask_null('é') FROM t WHERE k = 1;
----
system.mask_null(123e4567-e89b-42d3-a456-426614174000) uuid | system.mask_null(0x01) tinyint | system.mask_null(true) boolean | system.mask_null(1h) duration | system.mask_null('é') text
null | null | null | null | null
(1 row)

SELECT mask_null(-2147483648), mask_null(2147483648), mask_null(-9223372036854775808), mask_null(9223372036854775808) FROM t WHERE k = 1;
----
system.mask_null(-2147483648) int | system.mask_null(2147483648) bigint | system.mask_null(-9223372036854775808) bigint | system.mask_null(9223372036854775808) varint
null | null | null | null
(1 row)

# What does not depend on a row fails even if there is none.
SELECT i + 1 / 0 FROM t WHERE k = 2;
----
error FunctionFailure (0x1400): the operation 'int / int' failed: / by zero

SELECT max(blob_as_int(0x01)) FROM t WHERE k > 2 ALLOW FILTERING;
----
error Invalid (0x2200): In call to function system.blob_as_int, value 0x01 is not a valid binary representation for type int

SELECT m[1 / 0] FROM t WHERE k = 2;
----
error FunctionFailure (0x1400): the operation 'int / int' failed: / by zero

SELECT mask_hash(tx, 'nope') FROM t WHERE k = 2;
----
error Invalid (0x2200): Hash algorithm not found: nope

SELECT i / 0, floor(ts, 1us) FROM t WHERE k = 2;
----
i / 0 int | system.floor(ts, 1us) timestamp
(0 rows)

# Names from before 5.0, and the ones behind the operators.
SELECT toJson(i) AS a, toUnixTimestamp(tid), toDate(ts), minTimeuuid(ts), intAsBlob(i), varcharAsBlob(tx) FROM t WHERE k = 1;
----
a text | system.tounixtimestamp(tid) bigint | system.todate(ts) date | system.mintimeuuid(ts) timeuuid | system.intasblob(i) blob | system.varcharasblob(tx) blob
'7' | 1436832018805 | '2020-03-04' | daf15e10-5dd5-11ea-8080-808080808080 | 0x00000007 | 0x68c3a9
(1 row)

SELECT "castAsText"(i), cast_as_text(i), "_add"(i, i), "_negate"(i), "countRows"(), count_rows() FROM t WHERE k = 1;
----
cast(i as text) text | cast(i as text) text | i + i int | -i int | count bigint | count bigint
'7' | '7' | 14 | -7 | 1 | 1
(1 row)

SELECT dateOf(tid) FROM t WHERE k = 1;
----
error Invalid (0x2200): Unknown function 'dateof'

SELECT unixTimestampOf(tid) FROM t WHERE k = 1;
----
error Invalid (0x2200): Unknown function 'unixtimestampof'

SELECT castAsText(i) FROM t WHERE k = 1;
----
error Invalid (0x2200): Unknown function 'castastext'

SELECT countRows() FROM t WHERE k = 1;
----
error Invalid (0x2200): Unknown function 'countrows'

SELECT mapKeys(m) FROM t WHERE k = 1;
----
error Invalid (0x2200): Unknown function 'mapkeys'

SELECT maskNull(i) FROM t WHERE k = 1;
----
error Invalid (0x2200): Unknown function 'masknull'

SELECT "toJson"(i) FROM t WHERE k = 1;
----
error Invalid (0x2200): Unknown function 'toJson'
