# Text that is not JSON. What follows a whole value is ignored.

CREATE TABLE t (k int PRIMARY KEY, v int);
----
created table ks.t

@bind '1 2'
@bind ''
@bind 'tru'
@bind 'truex'
@bind '[1,]'
@bind '[1,}'
@bind '[1 2]'
@bind '[1'
@bind '[1,'
@bind '{"a"'
@bind '{"a" 1}'
@bind '{a: 1}'
@bind '{"a": 1,}'
@bind '{"a": 1 "b"}'
@bind '{"a": 1]'
@bind ']'
@bind '"a'
@bind '{"a'
@bind '"\\x"'
@bind '"\\u12g4"'
@bind '"\\'
@bind '"\t"'
@bind '-'
@bind '-a'
@bind '+1'
@bind '01'
@bind '1.'
@bind '1e'
@bind '[1.5e]'
@bind '.5'
@bind '1x'
@bind 'NaN'
@bind '[-Infinity]'
@bind '''a'''
@bind '/*'
@bind '\n [\n x'
INSERT INTO t (k, v) VALUES (0, fromJson(?));
----
prepared (arg0(system.from_json) text)
ok
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '': com.fasterxml.jackson.databind.exc.MismatchedInputException: No content to map due to end-of-input\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string 'tru': com.fasterxml.jackson.core.JsonParseException: Unrecognized token 'tru': was expecting (JSON String, Number, Array, Object or token 'null', 'true' or 'false')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 4]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string 'truex': com.fasterxml.jackson.core.JsonParseException: Unrecognized token 'truex': was expecting (JSON String, Number, Array, Object or token 'null', 'true' or 'false')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 6]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '[1,]': com.fasterxml.jackson.core.JsonParseException: Unexpected character (']' (code 93)): expected a valid value (JSON String, Number, Array, Object or token 'null', 'true' or 'false')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 4]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '[1,}': com.fasterxml.jackson.core.JsonParseException: Unexpected character ('}' (code 125)): expected a value\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 4]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '[1 2]': com.fasterxml.jackson.core.JsonParseException: Unexpected character ('2' (code 50)): was expecting comma to separate Array entries\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 4]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '[1': com.fasterxml.jackson.core.io.JsonEOFException: Unexpected end-of-input: expected close marker for Array (start marker at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 1])\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 3]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '[1,': com.fasterxml.jackson.core.JsonParseException: Unexpected end-of-input within/between Array entries\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 4]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '{"a"': com.fasterxml.jackson.core.io.JsonEOFException: Unexpected end-of-input within/between Object entries\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 5]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '{"a" 1}': com.fasterxml.jackson.core.JsonParseException: Unexpected character ('1' (code 49)): was expecting a colon to separate field name and value\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 6]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '{a: 1}': com.fasterxml.jackson.core.JsonParseException: Unexpected character ('a' (code 97)): was expecting double-quote to start field name\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '{"a": 1,}': com.fasterxml.jackson.core.JsonParseException: Unexpected character ('}' (code 125)): was expecting double-quote to start field name\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 9]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '{"a": 1 "b"}': com.fasterxml.jackson.core.JsonParseException: Unexpected character ('"' (code 34)): was expecting comma to separate Object entries\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 9]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '{"a": 1]': com.fasterxml.jackson.core.JsonParseException: Unexpected close marker ']': expected '}' (for Object starting at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 1])\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 8]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string ']': com.fasterxml.jackson.core.JsonParseException: Unexpected close marker ']': no open Array to close\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 1]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '"a': com.fasterxml.jackson.core.io.JsonEOFException: Unexpected end-of-input: was expecting closing quote for a string value\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 3]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '{"a': com.fasterxml.jackson.core.io.JsonEOFException: Unexpected end-of-input in field name\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 4]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '"\\x"': com.fasterxml.jackson.core.JsonParseException: Unrecognized character escape 'x' (code 120)\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 3]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '"\\u12g4"': com.fasterxml.jackson.core.JsonParseException: Unexpected character ('g' (code 103)): expected a hex-digit for character escape sequence\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 6]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '"\\': com.fasterxml.jackson.core.io.JsonEOFException: Unexpected end-of-input in character escape sequence\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 3]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '"\t"': com.fasterxml.jackson.core.JsonParseException: Illegal unquoted character ((CTRL-CHAR, code 9)): has to be escaped using backslash to be included in string value\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '-': com.fasterxml.jackson.core.io.JsonEOFException: Unexpected end-of-inputNo digit following sign\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '-a': com.fasterxml.jackson.core.JsonParseException: Unexpected character ('a' (code 97)) in numeric value: expected digit (0-9) to follow minus sign, for valid numeric value\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '+1': com.fasterxml.jackson.core.JsonParseException: Unexpected character ('+' (code 43)) in numeric value: JSON spec does not allow numbers to have plus signs: enable `JsonReadFeature.ALLOW_LEADING_PLUS_SIGN_FOR_NUMBERS` to allow\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '01': com.fasterxml.jackson.core.JsonParseException: Invalid numeric value: Leading zeroes not allowed\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '1.': com.fasterxml.jackson.core.JsonParseException: Unexpected character ('.' (code 46)) in numeric value: Decimal point not followed by a digit\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '1e': com.fasterxml.jackson.core.io.JsonEOFException: Unexpected end-of-inputexpected a digit for number exponent\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 3]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '[1.5e]': com.fasterxml.jackson.core.JsonParseException: Unexpected character (']' (code 93)) in numeric value: Exponent indicator not followed by a digit\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 3]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '.5': com.fasterxml.jackson.core.JsonParseException: Unexpected character ('.' (code 46)): expected a valid value (JSON String, Number, Array, Object or token 'null', 'true' or 'false')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 1]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '1x': com.fasterxml.jackson.core.JsonParseException: Unexpected character ('x' (code 120)): Expected space separating root-level values\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 2]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string 'NaN': com.fasterxml.jackson.core.JsonParseException: Non-standard token 'NaN': enable `JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS` to allow\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 4]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '[-Infinity]': com.fasterxml.jackson.core.JsonParseException: Non-standard token '-Infinity': enable `JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS` to allow\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 11]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string ''a'': com.fasterxml.jackson.core.JsonParseException: Unexpected character (''' (code 39)): expected a valid value (JSON String, Number, Array, Object or token 'null', 'true' or 'false')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 1]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '/*': com.fasterxml.jackson.core.JsonParseException: Unexpected character ('/' (code 47)): maybe a (non-standard) comment? (not recognized as one since Feature 'ALLOW_COMMENTS' not enabled for parser)\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 1, column: 1]
error FunctionFailure (0x1400): execution of 'system.from_json[text]' failed: Could not decode JSON string '\n
     [\n
     x': com.fasterxml.jackson.core.JsonParseException: Unrecognized token 'x': was expecting (JSON String, Number, Array, Object or token 'null', 'true' or 'false')\n
     at [Source: REDACTED (`StreamReadFeature.INCLUDE_SOURCE_IN_LOCATION` disabled); line: 3, column: 3]

SELECT v FROM t;
----
v int
1
(1 row)
