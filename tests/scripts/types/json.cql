# Each type read from JSON and written back.

CREATE TYPE u (a int, "B" text);
----
created type ks.u

CREATE TABLE ascii_values (k int, n int, v ascii, PRIMARY KEY (k, n));
----
created table ks.ascii_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": "é"}'
INSERT INTO ascii_values JSON ?;
----
prepared ([json] text)
ok
error Invalid (0x2200): Error decoding JSON value for v: Expected an ascii string, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected an ascii string, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected an ascii string, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: Expected an ascii string, but got a ArrayList: []
error Invalid (0x2200): Error decoding JSON value for v: Invalid ASCII character in string literal: java.nio.charset.UnmappableCharacterException: Input length = 1

SELECT n, v, toJson(v) FROM ascii_values;
----
n int | v ascii | system.to_json(v) text
0 | 'x' | '"x"'
(1 row)

CREATE TABLE text_values (k int, n int, v text, PRIMARY KEY (k, n));
----
created table ks.text_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": "\\u0001\\n\\"é/\\ud800"}'
@bind '{"k": 0, "n": 6, "v": {"a": [1, "b", null]}}'
INSERT INTO text_values JSON ?;
----
prepared ([json] text)
ok
error Invalid (0x2200): Error decoding JSON value for v: Expected a UTF-8 string, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a UTF-8 string, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a UTF-8 string, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: Expected a UTF-8 string, but got a ArrayList: []
ok
error Invalid (0x2200): Error decoding JSON value for v: Expected a UTF-8 string, but got a LinkedHashMap: {a=[1, b, null]}

SELECT n, v, toJson(v) FROM text_values;
----
n int | v text | system.to_json(v) text
0 | 'x' | '"x"'
5 | '\u{1}\n
    "é/?' | '"\\u0001\\n
    \\"é/?"'
(2 rows)

CREATE TABLE bigint_values (k int, n int, v bigint, PRIMARY KEY (k, n));
----
created table ks.bigint_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": "+1"}'
@bind '{"k": 0, "n": 6, "v": 9223372036854775808}'
@bind '{"k": 0, "n": 7, "v": ""}'
INSERT INTO bigint_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Unable to make long from 'x'
error Invalid (0x2200): Error decoding JSON value for v: Expected a bigint value, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a bigint value, but got a Double: 1.5
ok
error Invalid (0x2200): Error decoding JSON value for v: Expected a bigint value, but got a ArrayList: []
ok
error Invalid (0x2200): Error decoding JSON value for v: Expected a bigint value, but got a BigInteger: 9223372036854775808
ok

SELECT n, v, toJson(v) FROM bigint_values;
----
n int | v bigint | system.to_json(v) text
3 | 1 | '1'
5 | 1 | '1'
7 | empty | 'null'
(3 rows)

CREATE TABLE int_values (k int, n int, v int, PRIMARY KEY (k, n));
----
created table ks.int_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": 1e2}'
@bind '{"k": 0, "n": 6, "v": 3000000000}'
@bind '{"k": 0, "n": 7, "v": "١"}'
INSERT INTO int_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Unable to make int from 'x'
error Invalid (0x2200): Error decoding JSON value for v: Expected an int value, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected an int value, but got a Double: 1.5
ok
error Invalid (0x2200): Error decoding JSON value for v: Expected an int value, but got a ArrayList: []
error Invalid (0x2200): Error decoding JSON value for v: Expected an int value, but got a Double: 100.0
error Invalid (0x2200): Error decoding JSON value for v: Expected an int value, but got a Long: 3000000000
ok

SELECT n, v, toJson(v) FROM int_values;
----
n int | v int | system.to_json(v) text
3 | 1 | '1'
7 | 1 | '1'
(2 rows)

CREATE TABLE tinyint_values (k int, n int, v tinyint, PRIMARY KEY (k, n));
----
created table ks.tinyint_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": 128}'
INSERT INTO tinyint_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Unable to make byte from 'x'
error Invalid (0x2200): Error decoding JSON value for v: Expected a byte value, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Unable to make byte from '1.5'
ok
error Invalid (0x2200): Error decoding JSON value for v: Expected a byte value, but got a ArrayList: []
error Invalid (0x2200): Error decoding JSON value for v: Unable to make byte from '128'

SELECT n, v, toJson(v) FROM tinyint_values;
----
n int | v tinyint | system.to_json(v) text
3 | 1 | '1'
(1 row)

CREATE TABLE smallint_values (k int, n int, v smallint, PRIMARY KEY (k, n));
----
created table ks.smallint_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
INSERT INTO smallint_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Unable to make short from 'x'
error Invalid (0x2200): Error decoding JSON value for v: Expected a short value, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Unable to make short from '1.5'
ok
error Invalid (0x2200): Error decoding JSON value for v: Expected a short value, but got a ArrayList: []

SELECT n, v, toJson(v) FROM smallint_values;
----
n int | v smallint | system.to_json(v) text
3 | 1 | '1'
(1 row)

CREATE TABLE varint_values (k int, n int, v varint, PRIMARY KEY (k, n));
----
created table ks.varint_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": ""}'
@bind '{"k": 0, "n": 6, "v": "-0"}'
@bind '{"k": 0, "n": 7, "v": 999999999999999999999999999999}'
INSERT INTO varint_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Value 'x' is not a valid representation of a varint value
error Invalid (0x2200): Error decoding JSON value for v: Value 'true' is not a valid representation of a varint value
error Invalid (0x2200): Error decoding JSON value for v: Value '1.5' is not a valid representation of a varint value
ok
error Invalid (0x2200): Error decoding JSON value for v: Value '[]' is not a valid representation of a varint value
error Invalid (0x2200): Error decoding JSON value for v: Value '' is not a valid representation of a varint value
ok
ok

SELECT n, v, toJson(v) FROM varint_values;
----
n int | v varint | system.to_json(v) text
3 | 1 | '1'
6 | 0 | '0'
7 | 999999999999999999999999999999 | '999999999999999999999999999999'
(3 rows)

CREATE TABLE decimal_values (k int, n int, v decimal, PRIMARY KEY (k, n));
----
created table ks.decimal_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": 1.10}'
@bind '{"k": 0, "n": 6, "v": "1.10"}'
@bind '{"k": 0, "n": 7, "v": 0.12345678901234567890123}'
@bind '{"k": 0, "n": 8, "v": 1e7}'
@bind '{"k": 0, "n": 9, "v": 1e400}'
@bind '{"k": 0, "n": 10, "v": ".5"}'
@bind '{"k": 0, "n": 11, "v": "1e2147483647"}'
INSERT INTO decimal_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Value 'x' is not a valid representation of a decimal value
error Invalid (0x2200): Error decoding JSON value for v: Value 'true' is not a valid representation of a decimal value
ok
ok
error Invalid (0x2200): Error decoding JSON value for v: Value '[]' is not a valid representation of a decimal value
ok
ok
ok
ok
error Invalid (0x2200): Error decoding JSON value for v: Value 'Infinity' is not a valid representation of a decimal value
ok
ok

SELECT n, v, toJson(v) FROM decimal_values;
----
n int | v decimal | system.to_json(v) text
2 | 1.5 | '1.5'
3 | 1 | '1'
5 | 1.1 | '1.1'
6 | 1.10 | '1.10'
7 | 0.12345678901234568 | '0.12345678901234568'
8 | 1.0E+7 | '1.0E+7'
10 | 0.5 | '0.5'
11 | 1E+2147483647 | '1E+2147483647'
(8 rows)

CREATE TABLE double_values (k int, n int, v double, PRIMARY KEY (k, n));
----
created table ks.double_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": "NaN"}'
@bind '{"k": 0, "n": 6, "v": " 1d "}'
@bind '{"k": 0, "n": 7, "v": "0x1p3"}'
@bind '{"k": 0, "n": 8, "v": "nan"}'
@bind '{"k": 0, "n": 9, "v": "1_0"}'
@bind '{"k": 0, "n": 10, "v": -0}'
@bind '{"k": 0, "n": 11, "v": -0.0}'
INSERT INTO double_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Unable to make double from 'x'
error Invalid (0x2200): Error decoding JSON value for v: Expected a double value, but got a Boolean: true
ok
ok
error Invalid (0x2200): Error decoding JSON value for v: Expected a double value, but got a ArrayList: []
ok
ok
ok
error Invalid (0x2200): Error decoding JSON value for v: Unable to make double from 'nan'
error Invalid (0x2200): Error decoding JSON value for v: Unable to make double from '1_0'
ok
ok

SELECT n, v, toJson(v) FROM double_values;
----
n int | v double | system.to_json(v) text
2 | 1.5 | '1.5'
3 | 1.0 | '1.0'
5 | NaN | 'null'
6 | 1.0 | '1.0'
7 | 8.0 | '8.0'
10 | 0.0 | '0.0'
11 | -0.0 | '-0.0'
(7 rows)

CREATE TABLE float_values (k int, n int, v float, PRIMARY KEY (k, n));
----
created table ks.float_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": 1e50}'
@bind '{"k": 0, "n": 6, "v": 1.00000005960464477539062500000001}'
INSERT INTO float_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Unable to make float from 'x'
error Invalid (0x2200): Error decoding JSON value for v: Expected a float value, but got a Boolean: true
ok
ok
error Invalid (0x2200): Error decoding JSON value for v: Expected a float value, but got a ArrayList: []
ok
ok

SELECT n, v, toJson(v) FROM float_values;
----
n int | v float | system.to_json(v) text
2 | 1.5 | '1.5'
3 | 1.0 | '1.0'
5 | Infinity | 'null'
6 | 1.0 | '1.0'
(4 rows)

CREATE TABLE boolean_values (k int, n int, v boolean, PRIMARY KEY (k, n));
----
created table ks.boolean_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": "TRUE"}'
@bind '{"k": 0, "n": 6, "v": ""}'
INSERT INTO boolean_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Unable to make boolean from 'x'
ok
error Invalid (0x2200): Error decoding JSON value for v: Expected a boolean value, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a boolean value, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: Expected a boolean value, but got a ArrayList: []
ok
ok

SELECT n, v, toJson(v) FROM boolean_values;
----
n int | v boolean | system.to_json(v) text
1 | true | 'true'
5 | true | 'true'
6 | false | 'false'
(3 rows)

CREATE TABLE blob_values (k int, n int, v blob, PRIMARY KEY (k, n));
----
created table ks.blob_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": "0xAb"}'
@bind '{"k": 0, "n": 6, "v": "0x1"}'
@bind '{"k": 0, "n": 7, "v": "0X01"}'
INSERT INTO blob_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Value 'x' is not a valid blob representation: String representation of blob is missing 0x prefix: x
error Invalid (0x2200): Error decoding JSON value for v: Value 'true' is not a valid blob representation: class java.lang.Boolean cannot be cast to class java.lang.String (java.lang.Boolean and java.lang.String are in module java.base of loader 'bootstrap')
error Invalid (0x2200): Error decoding JSON value for v: Value '1.5' is not a valid blob representation: class java.lang.Double cannot be cast to class java.lang.String (java.lang.Double and java.lang.String are in module java.base of loader 'bootstrap')
error Invalid (0x2200): Error decoding JSON value for v: Value '1' is not a valid blob representation: class java.lang.Integer cannot be cast to class java.lang.String (java.lang.Integer and java.lang.String are in module java.base of loader 'bootstrap')
error Invalid (0x2200): Error decoding JSON value for v: Value '[]' is not a valid blob representation: class java.util.ArrayList cannot be cast to class java.lang.String (java.util.ArrayList and java.lang.String are in module java.base of loader 'bootstrap')
ok
error Invalid (0x2200): Error decoding JSON value for v: Value '0x1' is not a valid blob representation: cannot parse '1' as hex bytes
error Invalid (0x2200): Error decoding JSON value for v: Value '0X01' is not a valid blob representation: String representation of blob is missing 0x prefix: 0X01

SELECT n, v, toJson(v) FROM blob_values;
----
n int | v blob | system.to_json(v) text
5 | 0xab | '"0xab"'
(1 row)

CREATE TABLE inet_values (k int, n int, v inet, PRIMARY KEY (k, n));
----
created table ks.inet_values

@bind '{"k": 0, "n": 0, "v": true}'
@bind '{"k": 0, "n": 1, "v": 1.5}'
@bind '{"k": 0, "n": 2, "v": 1}'
@bind '{"k": 0, "n": 3, "v": []}'
@bind '{"k": 0, "n": 4, "v": "::1"}'
INSERT INTO inet_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of an inet value, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of an inet value, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of an inet value, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of an inet value, but got a ArrayList: []
ok

SELECT n, v, toJson(v) FROM inet_values;
----
n int | v inet | system.to_json(v) text
4 | '::1' | '"0:0:0:0:0:0:0:1"'
(1 row)

CREATE TABLE date_values (k int, n int, v date, PRIMARY KEY (k, n));
----
created table ks.date_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": "2020-01-02"}'
INSERT INTO date_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Unable to coerce 'x' to a formatted date (long)
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a date value, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a date value, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a date value, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a date value, but got a ArrayList: []
ok

SELECT n, v, toJson(v) FROM date_values;
----
n int | v date | system.to_json(v) text
5 | '2020-01-02' | '"2020-01-02"'
(1 row)

CREATE TABLE time_values (k int, n int, v time, PRIMARY KEY (k, n));
----
created table ks.time_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": "1:2:3"}'
INSERT INTO time_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: (TimeType) Unable to coerce 'x' to a formatted time (long)
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a time value, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a time value, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a time value, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a time value, but got a ArrayList: []
ok

SELECT n, v, toJson(v) FROM time_values;
----
n int | v time | system.to_json(v) text
5 | '01:02:03.000000000' | '"01:02:03.000000000"'
(1 row)

CREATE TABLE timestamp_values (k int, n int, v timestamp, PRIMARY KEY (k, n));
----
created table ks.timestamp_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": "2020-01-02 03:04+01"}'
@bind '{"k": 0, "n": 6, "v": "1"}'
@bind '{"k": 0, "n": 7, "v": 99999999999999999999}'
@bind '{"k": 0, "n": 8, "v": 2147483648}'
INSERT INTO timestamp_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Unable to parse a date/time from 'x'
error Invalid (0x2200): Error decoding JSON value for v: Expected a long or a datestring representation of a timestamp value, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a long or a datestring representation of a timestamp value, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a long or a datestring representation of a timestamp value, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: Expected a long or a datestring representation of a timestamp value, but got a ArrayList: []
ok
ok
error Invalid (0x2200): Error decoding JSON value for v: Expected a long or a datestring representation of a timestamp value, but got a BigInteger: 99999999999999999999
ok

SELECT n, v, toJson(v) FROM timestamp_values;
----
n int | v timestamp | system.to_json(v) text
5 | '2020-01-02T02:04:00.000Z' | '"2020-01-02 02:04:00.000Z"'
6 | '1970-01-01T00:00:00.001Z' | '"1970-01-01 00:00:00.001Z"'
8 | '1970-01-25T20:31:23.648Z' | '"1970-01-25 20:31:23.648Z"'
(3 rows)

CREATE TABLE duration_values (k int, n int, v duration, PRIMARY KEY (k, n));
----
created table ks.duration_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": "1H"}'
@bind '{"k": 0, "n": 6, "v": "P"}'
@bind '{"k": 0, "n": 7, "v": "-P1DT"}'
@bind '{"k": 0, "n": 8, "v": "1h 1m"}'
@bind '{"k": 0, "n": 9, "v": "PT1.5S"}'
@bind '{"k": 0, "n": 10, "v": "-"}'
INSERT INTO duration_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Unable to convert 'x' to a duration
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a duration, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a duration, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a duration, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a duration, but got a ArrayList: []
ok
ok
ok
error Invalid (0x2200): Unable to convert '1h 1m' to a duration
error Invalid (0x2200): Unable to convert 'PT1.5S' to a duration
error Invalid (0x2200): Unable to convert '' to a duration

SELECT n, v, toJson(v) FROM duration_values;
----
n int | v duration | system.to_json(v) text
5 | 1h | '"1h"'
6 | 0s | '""'
7 | -1d | '"-1d"'
(3 rows)

CREATE TABLE uuid_values (k int, n int, v uuid, PRIMARY KEY (k, n));
----
created table ks.uuid_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": "5f0a5e30-0000-4000-8000-000000000000"}'
@bind '{"k": 0, "n": 6, "v": "1-2-3-4-5"}'
INSERT INTO uuid_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Unable to make UUID from 'x'
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a uuid, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a uuid, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a uuid, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a uuid, but got a ArrayList: []
ok
error Invalid (0x2200): Error decoding JSON value for v: Unable to make UUID from '1-2-3-4-5'

SELECT n, v, toJson(v) FROM uuid_values;
----
n int | v uuid | system.to_json(v) text
5 | 5f0a5e30-0000-4000-8000-000000000000 | '"5f0a5e30-0000-4000-8000-000000000000"'
(1 row)

CREATE TABLE timeuuid_values (k int, n int, v timeuuid, PRIMARY KEY (k, n));
----
created table ks.timeuuid_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": "5f0a5e30-0000-1000-8000-000000000000"}'
@bind '{"k": 0, "n": 6, "v": "5f0a5e30-0000-4000-8000-000000000000"}'
INSERT INTO timeuuid_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Unknown timeuuid representation: x
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a timeuuid, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a timeuuid, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a timeuuid, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: Expected a string representation of a timeuuid, but got a ArrayList: []
ok
error Invalid (0x2200): Error decoding JSON value for v: TimeUUID supports only version 1 UUIDs

SELECT n, v, toJson(v) FROM timeuuid_values;
----
n int | v timeuuid | system.to_json(v) text
5 | 5f0a5e30-0000-1000-8000-000000000000 | '"5f0a5e30-0000-1000-8000-000000000000"'
(1 row)

CREATE TABLE list_int_values (k int, n int, v list<int>, PRIMARY KEY (k, n));
----
created table ks.list_int_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": [2, 1]}'
@bind '{"k": 0, "n": 6, "v": "[1]"}'
@bind '{"k": 0, "n": 7, "v": [null]}'
@bind '{"k": 0, "n": 8, "v": ["a"]}'
INSERT INTO list_int_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Error decoding JSON string: Unrecognized token 'x': was expecting (JSON String, Number, Array, Object or token 'null', 'true' or 'false')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error Invalid (0x2200): Error decoding JSON value for v: Expected a list, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a list, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a list, but got a Integer: 1
ok
ok
ok
error Invalid (0x2200): Error decoding JSON value for v: Invalid null element in list
error Invalid (0x2200): Error decoding JSON value for v: Unable to make int from 'a'

SELECT n, v, toJson(v) FROM list_int_values;
----
n int | v list<int> | system.to_json(v) text
4 | null | 'null'
5 | [2, 1] | '[2, 1]'
6 | [1] | '[1]'
(3 rows)

CREATE TABLE set_int_values (k int, n int, v set<int>, PRIMARY KEY (k, n));
----
created table ks.set_int_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": [2, 1, 2]}'
@bind '{"k": 0, "n": 6, "v": [null]}'
INSERT INTO set_int_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Error decoding JSON string: Unrecognized token 'x': was expecting (JSON String, Number, Array, Object or token 'null', 'true' or 'false')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error Invalid (0x2200): Error decoding JSON value for v: Expected a list (representing a set), but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a list (representing a set), but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a list (representing a set), but got a Integer: 1
ok
ok
error Invalid (0x2200): Error decoding JSON value for v: Invalid null element in set

SELECT n, v, toJson(v) FROM set_int_values;
----
n int | v set<int> | system.to_json(v) text
4 | null | 'null'
5 | {1, 2} | '[1, 2]'
(2 rows)

CREATE TABLE map_int_text_values (k int, n int, v map<int, text>, PRIMARY KEY (k, n));
----
created table ks.map_int_text_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": {"2": "a", "1": "b"}}'
@bind '{"k": 0, "n": 6, "v": {"a": "b"}}'
@bind '{"k": 0, "n": 7, "v": {"1": null}}'
INSERT INTO map_int_text_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Error decoding JSON string: Unrecognized token 'x': was expecting (JSON String, Number, Array, Object or token 'null', 'true' or 'false')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error Invalid (0x2200): Error decoding JSON value for v: Expected a map, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a map, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a map, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: Expected a map, but got a ArrayList: []
ok
error Invalid (0x2200): Error decoding JSON value for v: Unable to make int from 'a'
error Invalid (0x2200): Error decoding JSON value for v: Invalid null value in map

SELECT n, v, toJson(v) FROM map_int_text_values;
----
n int | v map<int, text> | system.to_json(v) text
5 | {1: 'b', 2: 'a'} | '{"1": "b", "2": "a"}'
(1 row)

CREATE TABLE map_list_text_blob_values (k int, n int, v map<frozen<list<text>>, blob>, PRIMARY KEY (k, n));
----
created table ks.map_list_text_blob_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": {"[\\"a\\"]": "0x01"}}'
INSERT INTO map_list_text_blob_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Error decoding JSON string: Unrecognized token 'x': was expecting (JSON String, Number, Array, Object or token 'null', 'true' or 'false')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error Invalid (0x2200): Error decoding JSON value for v: Expected a map, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a map, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a map, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: Expected a map, but got a ArrayList: []
ok

SELECT n, v, toJson(v) FROM map_list_text_blob_values;
----
n int | v map<list<text>, blob> | system.to_json(v) text
5 | {['a']: 0x01} | '{"[\\"a\\"]": "0x01"}'
(1 row)

CREATE TABLE tuple_int_text_values (k int, n int, v tuple<int, text>, PRIMARY KEY (k, n));
----
created table ks.tuple_int_text_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": [1, "a"]}'
@bind '{"k": 0, "n": 6, "v": [null, null]}'
@bind '{"k": 0, "n": 7, "v": [1, "a", 2]}'
INSERT INTO tuple_int_text_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Error decoding JSON string: Unrecognized token 'x': was expecting (JSON String, Number, Array, Object or token 'null', 'true' or 'false')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error Invalid (0x2200): Error decoding JSON value for v: Expected a list representation of a tuple, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a list representation of a tuple, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a list representation of a tuple, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: Tuple is missing items (expected 2): []
ok
ok
error Invalid (0x2200): Error decoding JSON value for v: Tuple contains extra items (expected 2): [1, a, 2]

SELECT n, v, toJson(v) FROM tuple_int_text_values;
----
n int | v tuple<int, text> | system.to_json(v) text
5 | (1, 'a') | '[1, "a"]'
6 | (null, null) | '[null, null]'
(2 rows)

CREATE TABLE u_values (k int, n int, v frozen<u>, PRIMARY KEY (k, n));
----
created table ks.u_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": {"A": 1, "\\"B\\"": "x"}}'
@bind '{"k": 0, "n": 6, "v": {}}'
@bind '{"k": 0, "n": 7, "v": {"B": "x"}}'
@bind '{"k": 0, "n": 8, "v": {"A": 2, "a": 1}}'
INSERT INTO u_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Error decoding JSON string: Unrecognized token 'x': was expecting (JSON String, Number, Array, Object or token 'null', 'true' or 'false')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error Invalid (0x2200): Error decoding JSON value for v: Expected a map, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a map, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a map, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: Expected a map, but got a ArrayList: []
ok
ok
error Invalid (0x2200): Error decoding JSON value for v: Unknown field 'b' in value of user defined type u
ok

SELECT n, v, toJson(v) FROM u_values;
----
n int | v u{a int, B text} | system.to_json(v) text
5 | {a: 1, B: 'x'} | '{"a": 1, "\\"B\\"": "x"}'
6 | {a: null, B: null} | '{"a": null, "\\"B\\"": null}'
8 | {a: 2, B: null} | '{"a": 2, "\\"B\\"": null}'
(3 rows)

CREATE TABLE vector_float_values (k int, n int, v vector<float, 2>, PRIMARY KEY (k, n));
----
created table ks.vector_float_values

@bind '{"k": 0, "n": 0, "v": "x"}'
@bind '{"k": 0, "n": 1, "v": true}'
@bind '{"k": 0, "n": 2, "v": 1.5}'
@bind '{"k": 0, "n": 3, "v": 1}'
@bind '{"k": 0, "n": 4, "v": []}'
@bind '{"k": 0, "n": 5, "v": [1, 2.5]}'
@bind '{"k": 0, "n": 6, "v": [1, null]}'
INSERT INTO vector_float_values JSON ?;
----
prepared ([json] text)
error Invalid (0x2200): Error decoding JSON value for v: Error decoding JSON string: Unrecognized token 'x': was expecting (JSON String, Number, Array, Object or token 'null', 'true' or 'false')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error Invalid (0x2200): Error decoding JSON value for v: Expected a list, but got a Boolean: true
error Invalid (0x2200): Error decoding JSON value for v: Expected a list, but got a Double: 1.5
error Invalid (0x2200): Error decoding JSON value for v: Expected a list, but got a Integer: 1
error Invalid (0x2200): Error decoding JSON value for v: List had incorrect size: expected 2 but given 0; []
ok
error Invalid (0x2200): Error decoding JSON value for v: Invalid null element in list

SELECT n, v, toJson(v) FROM vector_float_values;
----
n int | v vector<float, 2> | system.to_json(v) text
5 | [1.0, 2.5] | '[1.0, 2.5]'
(1 row)

# A tuple that lacks its last fields has no JSON. A user type has.
CREATE TYPE two (a int, b int);
----
created type ks.two

CREATE TABLE short (k int PRIMARY KEY, p tuple<int, int, int>, u frozen<two>);
----
created table ks.short

@bind empty
INSERT INTO short (k, p, u) VALUES (1, (1, 2), ?);
----
prepared (u two{a int, b int})
ok

SELECT to_json(p) FROM short;
----
error Server (0x0000): java.lang.IndexOutOfBoundsException

SELECT to_json(u) FROM short;
----
system.to_json(u) text
'{"a": null, "b": null}'
(1 row)
