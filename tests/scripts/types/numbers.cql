# Number, boolean and blob literals: what each type reads, writes back, and refuses.

CREATE TABLE tinyint_1 (k int, n int, literal text, v tinyint, PRIMARY KEY (k, n));
----
created table ks.tinyint_1

INSERT INTO tinyint_1 (k, n, literal, v) VALUES (0, 0, '-128', -128);
INSERT INTO tinyint_1 (k, n, literal, v) VALUES (0, 1, '-0', -0);
INSERT INTO tinyint_1 (k, n, literal, v) VALUES (0, 2, '0000000000000000000000007', 0000000000000000000000007);
INSERT INTO tinyint_1 (k, n, literal, v) VALUES (0, 3, '127', 127);
INSERT INTO tinyint_1 (k, n, literal, v) VALUES (0, 4, '0xff', 0xff);
SELECT literal, v, toJson(v) AS json_text FROM tinyint_1;
----
literal text | v tinyint | json_text text
'-128' | -128 | '-128'
'-0' | 0 | '0'
'0000000000000000000000007' | 7 | '7'
'127' | 127 | '127'
'0xff' | -1 | '-1'
(5 rows)

INSERT INTO tinyint_1 (k, n, v) VALUES (1, 0, 128);
----
error Invalid (0x2200): Unable to make byte from '128'

INSERT INTO tinyint_1 (k, n, v) VALUES (1, 0, -129);
----
error Invalid (0x2200): Unable to make byte from '-129'

INSERT INTO tinyint_1 (k, n, v) VALUES (1, 0, 1.0);
----
error Invalid (0x2200): Invalid FLOAT constant (1.0) for "v" of type tinyint

INSERT INTO tinyint_1 (k, n, v) VALUES (1, 0, '1');
----
error Invalid (0x2200): Invalid STRING constant (1) for "v" of type tinyint

CREATE TABLE smallint_7 (k int, n int, literal text, v smallint, PRIMARY KEY (k, n));
----
created table ks.smallint_7

INSERT INTO smallint_7 (k, n, literal, v) VALUES (0, 0, '-32768', -32768);
INSERT INTO smallint_7 (k, n, literal, v) VALUES (0, 1, '-0', -0);
INSERT INTO smallint_7 (k, n, literal, v) VALUES (0, 2, '0000000000000000000000007', 0000000000000000000000007);
INSERT INTO smallint_7 (k, n, literal, v) VALUES (0, 3, '32767', 32767);
SELECT literal, v, toJson(v) AS json_text FROM smallint_7;
----
literal text | v smallint | json_text text
'-32768' | -32768 | '-32768'
'-0' | 0 | '0'
'0000000000000000000000007' | 7 | '7'
'32767' | 32767 | '32767'
(4 rows)

INSERT INTO smallint_7 (k, n, v) VALUES (1, 0, 32768);
----
error Invalid (0x2200): Unable to make short from '32768'

INSERT INTO smallint_7 (k, n, v) VALUES (1, 0, -32769);
----
error Invalid (0x2200): Unable to make short from '-32769'

INSERT INTO smallint_7 (k, n, v) VALUES (1, 0, 1.0);
----
error Invalid (0x2200): Invalid FLOAT constant (1.0) for "v" of type smallint

INSERT INTO smallint_7 (k, n, v) VALUES (1, 0, '1');
----
error Invalid (0x2200): Invalid STRING constant (1) for "v" of type smallint

CREATE TABLE int_13 (k int, n int, literal text, v int, PRIMARY KEY (k, n));
----
created table ks.int_13

INSERT INTO int_13 (k, n, literal, v) VALUES (0, 0, '-2147483648', -2147483648);
INSERT INTO int_13 (k, n, literal, v) VALUES (0, 1, '-0', -0);
INSERT INTO int_13 (k, n, literal, v) VALUES (0, 2, '0000000000000000000000007', 0000000000000000000000007);
INSERT INTO int_13 (k, n, literal, v) VALUES (0, 3, '2147483647', 2147483647);
SELECT literal, v, toJson(v) AS json_text FROM int_13;
----
literal text | v int | json_text text
'-2147483648' | -2147483648 | '-2147483648'
'-0' | 0 | '0'
'0000000000000000000000007' | 7 | '7'
'2147483647' | 2147483647 | '2147483647'
(4 rows)

INSERT INTO int_13 (k, n, v) VALUES (1, 0, 2147483648);
----
error Invalid (0x2200): Unable to make int from '2147483648'

INSERT INTO int_13 (k, n, v) VALUES (1, 0, -2147483649);
----
error Invalid (0x2200): Unable to make int from '-2147483649'

INSERT INTO int_13 (k, n, v) VALUES (1, 0, 1.0);
----
error Invalid (0x2200): Invalid FLOAT constant (1.0) for "v" of type int

INSERT INTO int_13 (k, n, v) VALUES (1, 0, '1');
----
error Invalid (0x2200): Invalid STRING constant (1) for "v" of type int

CREATE TABLE bigint_19 (k int, n int, literal text, v bigint, PRIMARY KEY (k, n));
----
created table ks.bigint_19

INSERT INTO bigint_19 (k, n, literal, v) VALUES (0, 0, '-9223372036854775808', -9223372036854775808);
INSERT INTO bigint_19 (k, n, literal, v) VALUES (0, 1, '-0', -0);
INSERT INTO bigint_19 (k, n, literal, v) VALUES (0, 2, '0000000000000000000000007', 0000000000000000000000007);
INSERT INTO bigint_19 (k, n, literal, v) VALUES (0, 3, '9223372036854775807', 9223372036854775807);
SELECT literal, v, toJson(v) AS json_text FROM bigint_19;
----
literal text | v bigint | json_text text
'-9223372036854775808' | -9223372036854775808 | '-9223372036854775808'
'-0' | 0 | '0'
'0000000000000000000000007' | 7 | '7'
'9223372036854775807' | 9223372036854775807 | '9223372036854775807'
(4 rows)

INSERT INTO bigint_19 (k, n, v) VALUES (1, 0, 9223372036854775808);
----
error Invalid (0x2200): Unable to make long from '9223372036854775808'

INSERT INTO bigint_19 (k, n, v) VALUES (1, 0, -9223372036854775809);
----
error Invalid (0x2200): Unable to make long from '-9223372036854775809'

INSERT INTO bigint_19 (k, n, v) VALUES (1, 0, 1.0);
----
error Invalid (0x2200): Invalid FLOAT constant (1.0) for "v" of type bigint

INSERT INTO bigint_19 (k, n, v) VALUES (1, 0, '1');
----
error Invalid (0x2200): Invalid STRING constant (1) for "v" of type bigint

CREATE TABLE varint_25 (k int, n int, literal text, v varint, PRIMARY KEY (k, n));
----
created table ks.varint_25

INSERT INTO varint_25 (k, n, literal, v) VALUES (0, 0, '0', 0);
INSERT INTO varint_25 (k, n, literal, v) VALUES (0, 1, '127', 127);
INSERT INTO varint_25 (k, n, literal, v) VALUES (0, 2, '128', 128);
INSERT INTO varint_25 (k, n, literal, v) VALUES (0, 3, '-128', -128);
INSERT INTO varint_25 (k, n, literal, v) VALUES (0, 4, '-129', -129);
INSERT INTO varint_25 (k, n, literal, v) VALUES (0, 5, '999999999999999999999999999999', 999999999999999999999999999999);
SELECT literal, v, toJson(v) AS json_text FROM varint_25;
----
literal text | v varint | json_text text
'0' | 0 | '0'
'127' | 127 | '127'
'128' | 128 | '128'
'-128' | -128 | '-128'
'-129' | -129 | '-129'
'999999999999999999999999999999' | 999999999999999999999999999999 | '999999999999999999999999999999'
(6 rows)

INSERT INTO varint_25 (k, n, v) VALUES (1, 0, 1e3);
----
error Invalid (0x2200): Invalid FLOAT constant (1e3) for "v" of type varint

CREATE TABLE decimal_28 (k int, n int, literal text, v decimal, PRIMARY KEY (k, n));
----
created table ks.decimal_28

INSERT INTO decimal_28 (k, n, literal, v) VALUES (0, 0, '1', 1);
INSERT INTO decimal_28 (k, n, literal, v) VALUES (0, 1, '1.', 1.);
INSERT INTO decimal_28 (k, n, literal, v) VALUES (0, 2, '1.50', 1.50);
INSERT INTO decimal_28 (k, n, literal, v) VALUES (0, 3, '-0.0', -0.0);
INSERT INTO decimal_28 (k, n, literal, v) VALUES (0, 4, '0e5', 0e5);
INSERT INTO decimal_28 (k, n, literal, v) VALUES (0, 5, '1e3', 1e3);
INSERT INTO decimal_28 (k, n, literal, v) VALUES (0, 6, '1.5E+3', 1.5E+3);
INSERT INTO decimal_28 (k, n, literal, v) VALUES (0, 7, '0.000001', 0.000001);
INSERT INTO decimal_28 (k, n, literal, v) VALUES (0, 8, '1e-7', 1e-7);
INSERT INTO decimal_28 (k, n, literal, v) VALUES (0, 9, '123456789012345678901234567890.1', 123456789012345678901234567890.1);
INSERT INTO decimal_28 (k, n, literal, v) VALUES (0, 10, '1e308', 1e308);
INSERT INTO decimal_28 (k, n, literal, v) VALUES (0, 11, '1e-2147483647', 1e-2147483647);
SELECT literal, v, toJson(v) AS json_text FROM decimal_28;
----
literal text | v decimal | json_text text
'1' | 1 | '1'
'1.' | 1 | '1'
'1.50' | 1.50 | '1.50'
'-0.0' | 0.0 | '0.0'
'0e5' | 0E+5 | '0E+5'
'1e3' | 1E+3 | '1E+3'
'1.5E+3' | 1.5E+3 | '1.5E+3'
'0.000001' | 0.000001 | '0.000001'
'1e-7' | 1E-7 | '1E-7'
'123456789012345678901234567890.1' | 123456789012345678901234567890.1 | '123456789012345678901234567890.1'
'1e308' | 1E+308 | '1E+308'
'1e-2147483647' | 1E-2147483647 | '1E-2147483647'
(12 rows)

INSERT INTO decimal_28 (k, n, v) VALUES (1, 0, NaN);
----
error Invalid (0x2200): unable to make BigDecimal from 'NaN'

INSERT INTO decimal_28 (k, n, v) VALUES (1, 0, -Infinity);
----
error Invalid (0x2200): unable to make BigDecimal from '-Infinity'

INSERT INTO decimal_28 (k, n, v) VALUES (1, 0, 1e309);
----
error Syntax (0x2000): Failed parsing statement: [INSERT INTO decimal_28 (k, n, v) VALUES (1, 0, 1e309);] reason: NumberFormatException Character I is neither a decimal digit number, decimal point, nor "e" notation exponential mark.

INSERT INTO decimal_28 (k, n, v) VALUES (1, 0, 1e-2147483648);
----
error Syntax (0x2000): Failed parsing statement: [INSERT INTO decimal_28 (k, n, v) VALUES (1, 0, 1e-2147483648);] reason: NumberFormatException Scale out of range.

# Java does not always print the shortest digits.

CREATE TABLE double_35 (k int, n int, literal text, v double, PRIMARY KEY (k, n));
----
created table ks.double_35

INSERT INTO double_35 (k, n, literal, v) VALUES (0, 0, '-0', -0);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 1, '1.', 1.);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 2, '0.001', 0.001);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 3, '0.00099', 0.00099);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 4, '9999999', 9999999);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 5, '1e7', 1e7);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 6, '1e23', 1e23);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 7, '2e23', 2e23);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 8, '5e-324', 5e-324);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 9, '1e-323', 1e-323);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 10, '1e-400', 1e-400);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 11, '1.7976931348623157e308', 1.7976931348623157e308);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 12, '9007199254740993', 9007199254740993);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 13, '1152921504606846976', 1152921504606846976);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 14, '3.5668490204731163e25', 3.5668490204731163e25);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 15, '9.771258944667233e-4', 9.771258944667233e-4);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 16, 'NaN', NaN);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 17, '-NaN', -NaN);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 18, 'infinity', infinity);
INSERT INTO double_35 (k, n, literal, v) VALUES (0, 19, '-Infinity', -Infinity);
SELECT literal, v, toJson(v) AS json_text FROM double_35;
----
literal text | v double | json_text text
'-0' | -0.0 | '-0.0'
'1.' | 1.0 | '1.0'
'0.001' | 0.001 | '0.001'
'0.00099' | 0.00099 | '9.9E-4'
'9999999' | 9999999.0 | '9999999.0'
'1e7' | 10000000.0 | '1.0E7'
'1e23' | 1e+23 | '9.999999999999999E22'
'2e23' | 2e+23 | '1.9999999999999998E23'
'5e-324' | 5e-324 | '4.9E-324'
'1e-323' | 1e-323 | '1.0E-323'
'1e-400' | 0.0 | '0.0'
'1.7976931348623157e308' | 1.7976931348623157e+308 | '1.7976931348623157E308'
'9007199254740993' | 9007199254740992.0 | '9.007199254740992E15'
'1152921504606846976' | 1.152921504606847e+18 | '1.15292150460684698E18'
'3.5668490204731163e25' | 3.5668490204731164e+25 | '3.5668490204731163E25'
'9.771258944667233e-4' | 0.0009771258944667233 | '9.771258944667233E-4'
'NaN' | NaN | 'null'
'-NaN' | NaN | 'null'
'infinity' | Infinity | 'null'
'-Infinity' | -Infinity | 'null'
(20 rows)

INSERT INTO double_35 (k, n, v) VALUES (1, 0, 1e309);
----
error Syntax (0x2000): Failed parsing statement: [INSERT INTO double_35 (k, n, v) VALUES (1, 0, 1e309);] reason: NumberFormatException Character I is neither a decimal digit number, decimal point, nor "e" notation exponential mark.

INSERT INTO double_35 (k, n, v) VALUES (1, 0, 0e99999999999);
----
error Syntax (0x2000): Failed parsing statement: [INSERT INTO double_35 (k, n, v) VALUES (1, 0, 0e99999999999);] reason: NumberFormatException Too many nonzero exponent digits.

# A float is rounded once, from the digits.

CREATE TABLE float_40 (k int, n int, literal text, v float, PRIMARY KEY (k, n));
----
created table ks.float_40

INSERT INTO float_40 (k, n, literal, v) VALUES (0, 0, '0.1', 0.1);
INSERT INTO float_40 (k, n, literal, v) VALUES (0, 1, '16777217', 16777217);
INSERT INTO float_40 (k, n, literal, v) VALUES (0, 2, '1e23', 1e23);
INSERT INTO float_40 (k, n, literal, v) VALUES (0, 3, '1e50', 1e50);
INSERT INTO float_40 (k, n, literal, v) VALUES (0, 4, '-1e50', -1e50);
INSERT INTO float_40 (k, n, literal, v) VALUES (0, 5, '1e-50', 1e-50);
INSERT INTO float_40 (k, n, literal, v) VALUES (0, 6, '1.4e-45', 1.4e-45);
INSERT INTO float_40 (k, n, literal, v) VALUES (0, 7, '9.8e-45', 9.8e-45);
INSERT INTO float_40 (k, n, literal, v) VALUES (0, 8, '1e-43', 1e-43);
INSERT INTO float_40 (k, n, literal, v) VALUES (0, 9, '4.7880534e25', 4.7880534e25);
INSERT INTO float_40 (k, n, literal, v) VALUES (0, 10, '9.6714065e24', 9.6714065e24);
INSERT INTO float_40 (k, n, literal, v) VALUES (0, 11, '3.4028235e38', 3.4028235e38);
INSERT INTO float_40 (k, n, literal, v) VALUES (0, 12, '1.000000059604644775390625', 1.000000059604644775390625);
INSERT INTO float_40 (k, n, literal, v) VALUES (0, 13, '1.00000005960464477539062500000001', 1.00000005960464477539062500000001);
INSERT INTO float_40 (k, n, literal, v) VALUES (0, 14, 'NaN', NaN);
SELECT literal, v, toJson(v) AS json_text FROM float_40;
----
literal text | v float | json_text text
'0.1' | 0.1 | '0.1'
'16777217' | 16777216.0 | '1.6777216E7'
'1e23' | 1e+23 | '1.0E23'
'1e50' | Infinity | 'null'
'-1e50' | -Infinity | 'null'
'1e-50' | 0.0 | '0.0'
'1.4e-45' | 1.4013e-45 | '1.4E-45'
'9.8e-45' | 9.80909e-45 | '9.8E-45'
'1e-43' | 9.94922e-44 | '1.0E-43'
'4.7880534e25' | 4.7880535e+25 | '4.7880534E25'
'9.6714065e24' | 9.671407e+24 | '9.6714065E24'
'3.4028235e38' | 3.4028235e+38 | '3.4028235E38'
'1.000000059604644775390625' | 1.0 | '1.0'
'1.00000005960464477539062500000001' | 1.0000001 | '1.0000001'
'NaN' | NaN | 'null'
(15 rows)

CREATE TABLE boolean_42 (k int, n int, literal text, v boolean, PRIMARY KEY (k, n));
----
created table ks.boolean_42

INSERT INTO boolean_42 (k, n, literal, v) VALUES (0, 0, 'true', true);
INSERT INTO boolean_42 (k, n, literal, v) VALUES (0, 1, 'FALSE', FALSE);
SELECT literal, v, toJson(v) AS json_text FROM boolean_42;
----
literal text | v boolean | json_text text
'true' | true | 'true'
'FALSE' | false | 'false'
(2 rows)

INSERT INTO boolean_42 (k, n, v) VALUES (1, 0, 'true');
----
error Invalid (0x2200): Invalid STRING constant (true) for "v" of type boolean

INSERT INTO boolean_42 (k, n, v) VALUES (1, 0, 1);
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "v" of type boolean

CREATE TABLE blob_46 (k int, n int, literal text, v blob, PRIMARY KEY (k, n));
----
created table ks.blob_46

INSERT INTO blob_46 (k, n, literal, v) VALUES (0, 0, '0x', 0x);
INSERT INTO blob_46 (k, n, literal, v) VALUES (0, 1, '0XaB00', 0XaB00);
SELECT literal, v, toJson(v) AS json_text FROM blob_46;
----
literal text | v blob | json_text text
'0x' | 0x | '"0x"'
'0XaB00' | 0xab00 | '"0xab00"'
(2 rows)

INSERT INTO blob_46 (k, n, v) VALUES (1, 0, 0x1);
----
error Invalid (0x2200): cannot parse '1' as hex bytes

INSERT INTO blob_46 (k, n, v) VALUES (1, 0, 'ab');
----
error Invalid (0x2200): Invalid STRING constant (ab) for "v" of type blob
