# Bound values of the wrong size or content, and zero-length ones.

CREATE TABLE t (k int PRIMARY KEY, a_ascii ascii, a_bigint bigint, a_blob blob, a_boolean boolean, a_date date, a_decimal decimal, a_double double, a_duration duration, a_float float, a_inet inet, a_int int, a_smallint smallint, a_text text, a_time time, a_timestamp timestamp, a_timeuuid timeuuid, a_tinyint tinyint, a_uuid uuid, a_varint varint);
----
created table ks.t

@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_ascii) VALUES (0, ?);
----
prepared (a_ascii ascii)
error Invalid (0x2200): Invalid byte for ascii: -1
ok

@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_bigint) VALUES (0, ?);
----
prepared (a_bigint bigint)
error Invalid (0x2200): Expected 8 or 0 byte long (3)
ok

@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_blob) VALUES (0, ?);
----
prepared (a_blob blob)
ok
ok

@bind raw(0x02)
@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_boolean) VALUES (0, ?);
----
prepared (a_boolean boolean)
ok
error Invalid (0x2200): Expected 1 or 0 byte value (3)
ok

@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_date) VALUES (0, ?);
----
prepared (a_date date)
error Invalid (0x2200): Expected 4 byte long for date (3)
error Invalid (0x2200): Expected 4 byte long for date (0)

@bind raw(0x00000000)
@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_decimal) VALUES (0, ?);
----
prepared (a_decimal decimal)
ok
error Invalid (0x2200): Expected 0 or at least 4 bytes (3)
ok

@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_double) VALUES (0, ?);
----
prepared (a_double double)
error Invalid (0x2200): Expected 8 or 0 byte value for a double (3)
ok

@bind raw(0x020103)
@bind raw(0x0000)
@bind raw(0x00000000)
@bind raw(0xff7f7f7f7f7f7f7f7f0000)
@bind raw(0x00ff7f7f7f7f7f7f7f7f00)
@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_duration) VALUES (0, ?);
----
prepared (a_duration duration)
error Invalid (0x2200): The duration months, days and nanoseconds must be all of the same sign (1, -1, -2)
error Invalid (0x2200): Expected at least 3 bytes for a duration (2)
ok
error Invalid (0x2200): The duration months must be a 32 bits integer but was: -4593600975217868736
error Invalid (0x2200): The duration days must be a 32 bits integer but was: -4593600975217868736
error Server (0x0000): java.lang.AssertionError: Unexpected error
error Invalid (0x2200): Expected at least 3 bytes for a duration (0)

@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_float) VALUES (0, ?);
----
prepared (a_float float)
error Invalid (0x2200): Expected 4 or 0 byte value for a float (3)
ok

@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_inet) VALUES (0, ?);
----
prepared (a_inet inet)
error Invalid (0x2200): Expected 4 or 16 byte inetaddress; got ffffff
ok

@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_int) VALUES (0, ?);
----
prepared (a_int int)
error Invalid (0x2200): Expected 4 or 0 byte int (3)
ok

@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_smallint) VALUES (0, ?);
----
prepared (a_smallint smallint)
error Invalid (0x2200): Expected 2 bytes for a smallint (3)
error Invalid (0x2200): Expected 2 bytes for a smallint (0)

@bind raw(0xeda080)
@bind raw(0xc080)
@bind raw(0xc180)
@bind raw(0xf4908080)
@bind raw(0xf8808080)
@bind raw(0xe08080)
@bind raw(0xe0c280)
@bind raw(0xf0c08080)
@bind raw(0xe282)
@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_text) VALUES (0, ?);
----
prepared (a_text text)
ok
ok
error Invalid (0x2200): String didn't validate.
ok
error Invalid (0x2200): String didn't validate.
error Invalid (0x2200): String didn't validate.
ok
error Invalid (0x2200): String didn't validate.
error Invalid (0x2200): String didn't validate.
error Invalid (0x2200): String didn't validate.
ok

@bind raw(0xffffffffffffffff)
@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_time) VALUES (0, ?);
----
prepared (a_time time)
ok
error Invalid (0x2200): Expected 8 byte long for time (3)
error Invalid (0x2200): Expected 8 byte long for time (0)

@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_timestamp) VALUES (0, ?);
----
prepared (a_timestamp timestamp)
error Invalid (0x2200): Expected 8 or 0 byte long for date (3)
ok

@bind raw(0x00000000000000000000000000000000)
@bind raw(0xa0000000000040000000000000000000)
@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_timeuuid) VALUES (0, ?);
----
prepared (a_timeuuid timeuuid)
error Invalid (0x2200): Invalid version for TimeUUID type: 0x0
error Invalid (0x2200): Invalid version for TimeUUID type: 0xa
error Invalid (0x2200): UUID should be 16 or 0 bytes (3)
ok

@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_tinyint) VALUES (0, ?);
----
prepared (a_tinyint tinyint)
error Invalid (0x2200): Expected 1 byte for a tinyint (3)
error Invalid (0x2200): Expected 1 byte for a tinyint (0)

@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_uuid) VALUES (0, ?);
----
prepared (a_uuid uuid)
error Invalid (0x2200): UUID should be 16 or 0 bytes (3)
ok

@bind raw(0xffffff)
@bind empty
INSERT INTO t (k, a_varint) VALUES (0, ?);
----
prepared (a_varint varint)
ok
ok

# A zero-length value is not null.

SELECT * FROM t;
----
k int | a_ascii ascii | a_bigint bigint | a_blob blob | a_boolean boolean | a_date date | a_decimal decimal | a_double double | a_duration duration | a_float float | a_inet inet | a_int int | a_smallint smallint | a_text text | a_time time | a_timestamp timestamp | a_timeuuid timeuuid | a_tinyint tinyint | a_uuid uuid | a_varint varint
0 | '' | empty | 0x | empty | null | empty | empty | raw(0x00000000) | empty | empty | empty | null | '' | -1 | empty | empty | null | empty | empty
(1 row)

SELECT JSON a_boolean FROM t;
----
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.lang.Boolean.toString()" because the return value of "org.apache.cassandra.serializers.TypeSerializer.deserialize(java.nio.ByteBuffer)" is null

SELECT JSON a_ascii, a_bigint, a_blob, a_decimal, a_double, a_float, a_inet, a_int, a_text, a_timestamp, a_timeuuid, a_uuid, a_varint FROM t;
----
[json] text
'{"a_ascii": "", "a_bigint": "", "a_blob": "0x", "a_decimal": "", "a_double": "", "a_float": "", "a_inet": "", "a_int": "", "a_text": "", "a_timestamp": "", "a_timeuuid": "", "a_uuid": "", "a_varint": ""}'
(1 row)

SELECT toJson(a_ascii) AS ascii, toJson(a_bigint) AS bigint, toJson(a_blob) AS blob, toJson(a_boolean) AS boolean, toJson(a_decimal) AS decimal, toJson(a_double) AS double, toJson(a_float) AS float, toJson(a_inet) AS inet, toJson(a_int) AS int, toJson(a_text) AS text, toJson(a_timestamp) AS timestamp, toJson(a_timeuuid) AS timeuuid, toJson(a_uuid) AS uuid, toJson(a_varint) AS varint FROM t;
----
ascii text | bigint text | blob text | boolean text | decimal text | double text | float text | inet text | int text | text text | timestamp text | timeuuid text | uuid text | varint text
'""' | 'null' | '"0x"' | 'null' | 'null' | 'null' | 'null' | 'null' | 'null' | '""' | 'null' | 'null' | 'null' | 'null'
(1 row)

# A bound time need not lie within the day.

@bind raw(0x7f7f7f7f7f7f7f7f)
@bind raw(0xffffffffffffffff)
@bind raw(0x8000000000000000)
SELECT toJson((time) ?) AS v FROM t;
----
prepared ([selection] time)
returns (v text)
v text
'"08:32:30.435737471"'
(1 row)
v text
'"00:00:00.00000000-1"'
(1 row)
v text
'"0-23:0-47:0-16.00-85400-77500-808"'
(1 row)
