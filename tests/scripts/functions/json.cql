# Values and whole rows as JSON. For each type, Cassandra goes on using whichever of to_json and toJson it met first,
# and likewise from_json, so these names are kept out of the answers.

CREATE TYPE pair (x int, y text);
----
created type ks.pair

CREATE TABLE t (k int PRIMARY KEY, i int, b bigint, tx text, a ascii, ts timestamp, l list<int>, m map<int, text>,
  tu tuple<int, text>, u pair, n int, "Q" int);
----
created table ks.t

INSERT INTO t (k, i, b, tx, a, ts, l, m, tu, u, "Q") VALUES (1, 7, 8, 'hé', 'as', '2020-03-04 05:06:07.089+0000',
  [3, 1, 2], {1: 'a', 2: 'b'}, (1, 'x'), {x: 1, y: 'y'}, 5) USING TIMESTAMP 5;
SELECT to_json(i) AS a, to_json(n) AS b, to_json(m) AS c, to_json(u) AS d, to_json(ts) AS e, to_json(tu) AS f, to_json('a') AS g, to_json([1, 2]) AS h, to_json((1, 2)) AS i, to_json(0x01) AS j FROM t WHERE k = 1;
----
a text | b text | c text | d text | e text | f text | g text | h text | i text | j text
'7' | 'null' | '{"1": "a", "2": "b"}' | '{"x": 1, "y": "y"}' | '"2020-03-04 05:06:07.089Z"' | '[1, "x"]' | '"a"' | '[1, 2]' | '[1, 2]' | '1'
(1 row)

SELECT to_json(blob_as_int(0x)) AS a, to_json('') AS b, to_json((blob)0x) AS c, to_json(blob_as_uuid(0x)) AS d, to_json(blob_as_inet(0x)) AS e, to_json(blob_as_timestamp(0x)) AS f FROM t WHERE k = 1;
----
a text | b text | c text | d text | e text | f text
'null' | '""' | '"0x"' | 'null' | 'null' | 'null'
(1 row)

SELECT to_json(blob_as_boolean(0x)) AS a, to_json(blob_as_varint(0x)) AS b, to_json(blob_as_decimal(0x)) AS c, to_json(blob_as_double(0x)) AS d FROM t WHERE k = 1;
----
a text | b text | c text | d text
'null' | 'null' | 'null' | 'null'
(1 row)

SELECT to_json([l]) AS a, to_json([u]) AS b FROM t WHERE k = 1;
----
a text | b text
'[[3, 1, 2]]' | '[{"x": 1, "y": "y"}]'
(1 row)

SELECT to_json((l, i)) AS a FROM t WHERE k = 1;
----
error Invalid (0x2200): Type error: (l, i) cannot be passed as argument 0 of function system.to_json of type frozen<tuple<frozen<list<int>>, int>>

SELECT to_json([n]) AS a FROM t WHERE k = 1;
----
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.nio.ByteBuffer.remaining()" because "value" is null

SELECT to_json([1, 'a']) AS a FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type of argument [1, 'a'] in call to function system.to_json(any): use type casts to disambiguate

SELECT to_json((1)) AS a FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type of argument (1) in call to function system.to_json(any): use type casts to disambiguate

SELECT to_json({1: 'a'}) AS a FROM t WHERE k = 1;
----
error Invalid (0x2200): Cannot infer type of argument {1: 'a'} in call to function system.to_json(any): use type casts to disambiguate

SELECT from_json('1') FROM t WHERE k = 1;
----
error Invalid (0x2200): from_json() cannot be used in the selection clause of a SELECT statement

SELECT fromJson('1') FROM t WHERE k = 1;
----
error Invalid (0x2200): fromjson() cannot be used in the selection clause of a SELECT statement

UPDATE t SET i = from_json('1') + 1, l = from_json('[1]'), u = fromJson('{"y": "b"}'), tx = from_json('null'), b = from_json(null) WHERE k = 9;
SELECT i, l, u, tx, b FROM t WHERE k = 9;
----
i int | l list<int> | u pair{x int, y text} | tx text | b bigint
2 | [1] | {x: null, y: 'b'} | null | null
(1 row)

@mask /from_?json/
@bind '1'
@bind '"x"'
@bind 'x'
@bind ''
UPDATE t SET i = from_json(?) WHERE k = 9;
----
prepared (arg0(system.*) text)
ok
error FunctionFailure (0x1400): org.apache.cassandra.serializers.MarshalException: Unable to make int from 'x'
error FunctionFailure (0x1400): execution of 'system.*[text]' failed: Could not decode JSON string 'x': com.fasterxml.jackson.core.JsonParseException: Unrecognized token 'x': was expecting (JSON String, Number, Array, Object or token 'null', 'true' or 'false')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error FunctionFailure (0x1400): execution of 'system.*[text]' failed: Could not decode JSON string '': com.fasterxml.jackson.databind.exc.MismatchedInputException: No content to map due to end-of-input\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1]

UPDATE t SET i = from_json(1) WHERE k = 9;
----
error Invalid (0x2200): Function system.from_json requires an argument of type text, but found argument 1 of type int

UPDATE t SET i = from_json('1', '2') WHERE k = 9;
----
error Invalid (0x2200): Invalid number of arguments for function system.from_json(text)

UPDATE t SET tx = to_json(from_json('1')) WHERE k = 9;
----
error Invalid (0x2200): Cannot infer type of argument from_json('1') in call to function system.to_json(any): use type casts to disambiguate

SELECT JSON * FROM t WHERE k = 1;
----
[json] text
'{"k": 1, "\\"Q\\"": 5, "a": "as", "b": 8, "i": 7, "l": [3, 1, 2], "m": {"1": "a", "2": "b"}, "n": null, "ts": "2020-03-04 05:06:07.089Z", "tu": [1, "x"], "tx": "hé", "u": {"x": 1, "y": "y"}}'
(1 row)

SELECT JSON "Q", i AS "X y", i AS "a""b", i + 1, abs(i), cast(i as text), m[1], u.x, writetime(i), i, i, (text)'A' FROM t WHERE k = 1;
----
[json] text
'{"\\"Q\\"": 5, "\\"X y\\"": 7, "a\\"b": 7, "i + 1": 8, "system.abs(i)": 7, "cast(i as text)": "7", "m[1]": "a", "u.x": 1, "writetime(i)": 5, "i": 7, "i": 7, "\\"(text)''A''\\"": "A"}'
(1 row)

SELECT JSON blob_as_int(0x), blob_as_text(0x), blob_as_uuid(0x), (blob)0x FROM t WHERE k = 1;
----
[json] text
'{"system.blob_as_int(0x)": "", "system.blob_as_text(0x)": "", "system.blob_as_uuid(0x)": "", "(blob)0x": "0x"}'
(1 row)

SELECT JSON count(*), max(i), k FROM t WHERE k = 2;
----
[json] text
'{"count": 0, "system.max(i)": null, "k": null}'
(1 row)

# INSERT JSON.
INSERT INTO t JSON '{"k": 9, "I": 1, "\"Q\"": 2, "l": [4]}';
SELECT i, "Q", l, u FROM t WHERE k = 9;
----
i int | Q int | l list<int> | u pair{x int, y text}
1 | 2 | [4] | null
(1 row)

INSERT INTO t JSON '{"k": 9, "i": 1, "I": 3, "l": null}' DEFAULT UNSET;
SELECT i, "Q", l FROM t WHERE k = 9;
----
i int | Q int | l list<int>
3 | 2 | null
(1 row)

INSERT INTO t JSON '{"k": 9, "z": 1, "y": 2}';
----
error Invalid (0x2200): JSON values map contains unrecognized column: z

INSERT INTO t JSON '{"k": 9, "Q": 1}';
----
error Invalid (0x2200): JSON values map contains unrecognized column: q

INSERT INTO t JSON '{"k": 9, "i": "x"}';
----
error Invalid (0x2200): Error decoding JSON value for i: Unable to make int from 'x'

INSERT INTO t JSON '{"k": 9, "tx": 1, "i": "x", "z": 1}';
----
error Invalid (0x2200): Error decoding JSON value for i: Unable to make int from 'x'

INSERT INTO t JSON '{"k": 9, "l": 1, "b": "x", "m": 1, "ts": [], "u": 1}';
----
error Invalid (0x2200): Error decoding JSON value for b: Unable to make long from 'x'

INSERT INTO t JSON '{"k": 9, "l": 1, "b": "x", "m": 1}';
----
error Invalid (0x2200): Error decoding JSON value for b: Unable to make long from 'x'

INSERT INTO t JSON '{"k": 9, "l": [null]}';
----
error Invalid (0x2200): Error decoding JSON value for l: Invalid null element in list

INSERT INTO t JSON '{"i": 9}';
----
error Invalid (0x2200): Invalid null value in condition for column k

INSERT INTO t JSON '{"i": 9}' DEFAULT UNSET;
----
error Invalid (0x2200): Invalid unset value for column k

INSERT INTO t JSON 'null';
----
error Invalid (0x2200): Got null for INSERT JSON values

INSERT INTO t JSON '[1]';
----
error Invalid (0x2200): Could not decode JSON string as a map: com.fasterxml.jackson.databind.exc.MismatchedInputException: Cannot deserialize value of type `java.util.LinkedHashMap<java.lang.Object,java.lang.Object>` from Array value (token `JsonToken.START_ARRAY`)\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 1]. (String was: [1])

INSERT INTO t JSON ' [1';
----
error Invalid (0x2200): Could not decode JSON string as a map: com.fasterxml.jackson.databind.exc.MismatchedInputException: Cannot deserialize value of type `java.util.LinkedHashMap<java.lang.Object,java.lang.Object>` from Array value (token `JsonToken.START_ARRAY`)\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]. (String was:  [1)

INSERT INTO t JSON '1';
----
error Invalid (0x2200): Could not decode JSON string as a map: com.fasterxml.jackson.databind.exc.MismatchedInputException: Cannot deserialize value of type `java.util.LinkedHashMap<java.lang.Object,java.lang.Object>` from Integer value (token `JsonToken.VALUE_NUMBER_INT`)\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 1]. (String was: 1)

INSERT INTO t JSON '1.5';
----
error Invalid (0x2200): Could not decode JSON string as a map: com.fasterxml.jackson.databind.exc.MismatchedInputException: Cannot deserialize value of type `java.util.LinkedHashMap<java.lang.Object,java.lang.Object>` from Floating-point value (token `JsonToken.VALUE_NUMBER_FLOAT`)\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 1]. (String was: 1.5)

INSERT INTO t JSON 'true';
----
error Invalid (0x2200): Could not decode JSON string as a map: com.fasterxml.jackson.databind.exc.MismatchedInputException: Cannot deserialize value of type `java.util.LinkedHashMap<java.lang.Object,java.lang.Object>` from Boolean value (token `JsonToken.VALUE_TRUE`)\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 1]. (String was: true)

INSERT INTO t JSON '"a"';
----
error Invalid (0x2200): Could not decode JSON string as a map: com.fasterxml.jackson.databind.exc.MismatchedInputException: Cannot construct instance of `java.util.LinkedHashMap` (although at least one Creator exists): no String-argument constructor/factory method to deserialize from String value ('a')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 1]. (String was: "a")

INSERT INTO t JSON '""';
----
error Invalid (0x2200): Could not decode JSON string as a map: com.fasterxml.jackson.databind.exc.InvalidFormatException: Cannot coerce empty String ("") to element of `java.util.LinkedHashMap` (but could if coercion was enabled using `CoercionConfig`)\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 1]. (String was: "")

INSERT INTO t JSON '{';
----
error Invalid (0x2200): Could not decode JSON string as a map: com.fasterxml.jackson.core.io.JsonEOFException: Unexpected end-of-input: expected close marker for Object (start marker at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 1])\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]. (String was: {)

INSERT INTO t JSON '';
----
error Invalid (0x2200): Could not decode JSON string as a map: com.fasterxml.jackson.databind.exc.MismatchedInputException: No content to map due to end-of-input\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1]. (String was: )

@prepare
INSERT INTO t JSON '{"z": 1}';
----
error Invalid (0x2200): JSON values map contains unrecognized column: z

@bind '{"k": 9, "i": 4}'
@bind '{"z": 1}'
@bind null
@bind unset
INSERT INTO t JSON ?;
----
prepared ([json] text)
ok
error Invalid (0x2200): JSON values map contains unrecognized column: z
error Invalid (0x2200): Got null for INSERT JSON values
error Invalid (0x2200): Could not decode JSON string as a map: com.fasterxml.jackson.databind.exc.MismatchedInputException: No content to map due to end-of-input\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1]. (String was: )

SELECT i FROM t WHERE k = 9;
----
i int
4
(1 row)
