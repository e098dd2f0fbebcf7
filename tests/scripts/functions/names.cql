# Every type's pair of blob functions, under both names.
CREATE TABLE t (k int PRIMARY KEY, n counter);
----
created table ks.t

UPDATE t SET n = n + 3 WHERE k = 1;
SELECT ascii_as_blob((ascii) 'a') AS a, blob_as_ascii(asciiAsBlob((ascii) 'a')) AS b, blobAsAscii(ascii_as_blob((ascii) 'a')) AS c FROM t;
----
a blob | b ascii | c ascii
0x61 | 'a' | 'a'
(1 row)

SELECT bigint_as_blob((bigint) 1) AS a, blob_as_bigint(bigintAsBlob((bigint) 1)) AS b, blobAsBigint(bigint_as_blob((bigint) 1)) AS c FROM t;
----
a blob | b bigint | c bigint
0x0000000000000001 | 1 | 1
(1 row)

SELECT boolean_as_blob((boolean) false) AS a, blob_as_boolean(booleanAsBlob((boolean) false)) AS b, blobAsBoolean(boolean_as_blob((boolean) false)) AS c FROM t;
----
a blob | b boolean | c boolean
0x00 | false | false
(1 row)

SELECT date_as_blob((date) '1969-12-31') AS a, blob_as_date(dateAsBlob((date) '1969-12-31')) AS b, blobAsDate(date_as_blob((date) '1969-12-31')) AS c FROM t;
----
a blob | b date | c date
0x7fffffff | '1969-12-31' | '1969-12-31'
(1 row)

SELECT decimal_as_blob((decimal) 0.00) AS a, blob_as_decimal(decimalAsBlob((decimal) 0.00)) AS b, blobAsDecimal(decimal_as_blob((decimal) 0.00)) AS c FROM t;
----
a blob | b decimal | c decimal
0x0000000200 | 0.00 | 0.00
(1 row)

SELECT double_as_blob((double) -0.0) AS a, blob_as_double(doubleAsBlob((double) -0.0)) AS b, blobAsDouble(double_as_blob((double) -0.0)) AS c FROM t;
----
a blob | b double | c double
0x8000000000000000 | -0.0 | -0.0
(1 row)

SELECT duration_as_blob((duration) 1d) AS a, blob_as_duration(durationAsBlob((duration) 1d)) AS b, blobAsDuration(duration_as_blob((duration) 1d)) AS c FROM t;
----
a blob | b duration | c duration
0x000200 | 1d | 1d
(1 row)

SELECT float_as_blob((float) -0.0) AS a, blob_as_float(floatAsBlob((float) -0.0)) AS b, blobAsFloat(float_as_blob((float) -0.0)) AS c FROM t;
----
a blob | b float | c float
0x80000000 | -0.0 | -0.0
(1 row)

SELECT inet_as_blob((inet) '127.0.0.1') AS a, blob_as_inet(inetAsBlob((inet) '127.0.0.1')) AS b, blobAsInet(inet_as_blob((inet) '127.0.0.1')) AS c FROM t;
----
a blob | b inet | c inet
0x7f000001 | '127.0.0.1' | '127.0.0.1'
(1 row)

SELECT int_as_blob((int) 1) AS a, blob_as_int(intAsBlob((int) 1)) AS b, blobAsInt(int_as_blob((int) 1)) AS c FROM t;
----
a blob | b int | c int
0x00000001 | 1 | 1
(1 row)

SELECT smallint_as_blob((smallint) 1) AS a, blob_as_smallint(smallintAsBlob((smallint) 1)) AS b, blobAsSmallint(smallint_as_blob((smallint) 1)) AS c FROM t;
----
a blob | b smallint | c smallint
0x0001 | 1 | 1
(1 row)

SELECT text_as_blob((text) 'a') AS a, blob_as_text(textAsBlob((text) 'a')) AS b, blobAsText(text_as_blob((text) 'a')) AS c FROM t;
----
a blob | b text | c text
0x61 | 'a' | 'a'
(1 row)

SELECT time_as_blob((time) '00:00:00.000000001') AS a, blob_as_time(timeAsBlob((time) '00:00:00.000000001')) AS b, blobAsTime(time_as_blob((time) '00:00:00.000000001')) AS c FROM t;
----
a blob | b time | c time
0x0000000000000001 | '00:00:00.000000001' | '00:00:00.000000001'
(1 row)

SELECT timestamp_as_blob((timestamp) 1) AS a, blob_as_timestamp(timestampAsBlob((timestamp) 1)) AS b, blobAsTimestamp(timestamp_as_blob((timestamp) 1)) AS c FROM t;
----
a blob | b timestamp | c timestamp
0x0000000000000001 | '1970-01-01T00:00:00.001Z' | '1970-01-01T00:00:00.001Z'
(1 row)

SELECT timeuuid_as_blob((timeuuid) ffffffff-0000-1000-8000-000000000000) AS a, blob_as_timeuuid(timeuuidAsBlob((timeuuid) ffffffff-0000-1000-8000-000000000000)) AS b, blobAsTimeuuid(timeuuid_as_blob((timeuuid) ffffffff-0000-1000-8000-000000000000)) AS c FROM t;
----
a blob | b 'org.apache.cassandra.db.marshal.LegacyTimeUUIDType' | c 'org.apache.cassandra.db.marshal.LegacyTimeUUIDType'
0xffffffff000010008000000000000000 | 0xffffffff000010008000000000000000 | 0xffffffff000010008000000000000000
(1 row)

SELECT tinyint_as_blob((tinyint) 1) AS a, blob_as_tinyint(tinyintAsBlob((tinyint) 1)) AS b, blobAsTinyint(tinyint_as_blob((tinyint) 1)) AS c FROM t;
----
a blob | b tinyint | c tinyint
0x01 | 1 | 1
(1 row)

SELECT uuid_as_blob((uuid) 00000001-0001-1000-8000-000000000000) AS a, blob_as_uuid(uuidAsBlob((uuid) 00000001-0001-1000-8000-000000000000)) AS b, blobAsUuid(uuid_as_blob((uuid) 00000001-0001-1000-8000-000000000000)) AS c FROM t;
----
a blob | b uuid | c uuid
0x00000001000110008000000000000000 | 00000001-0001-1000-8000-000000000000 | 00000001-0001-1000-8000-000000000000
(1 row)

SELECT varint_as_blob((varint) 1) AS a, blob_as_varint(varintAsBlob((varint) 1)) AS b, blobAsVarint(varint_as_blob((varint) 1)) AS c FROM t;
----
a blob | b varint | c varint
0x01 | 1 | 1
(1 row)

SELECT varchar_as_blob((varchar) 'é') AS a, blob_as_varchar(varcharAsBlob((varchar) 'é')) AS b, blobAsVarchar(varchar_as_blob((varchar) 'é')) AS c FROM t;
----
a blob | b text | c text
0xc3a9 | 'é' | 'é'
(1 row)

SELECT counter_as_blob(n) AS a, blob_as_counter(counterAsBlob(n)) AS b, blobAsCounter(counter_as_blob(n)) AS c FROM t;
----
a blob | b counter | c counter
0x0000000000000003 | 3 | 3
(1 row)

# The other older names, and the functions of the current time.
SELECT maxTimeuuid('2024-02-29') AS a, toTimestamp((date) '2024-02-29') AS b FROM t;
----
a timeuuid | b timestamp
7b2be70f-d695-11ee-7f7f-7f7f7f7f7f7f | '2024-02-29T00:00:00.000Z'
(1 row)

@mask *
SELECT current_timestamp(), current_time(), currentDate(), currentTimeUUID() FROM t;
----
system.current_timestamp() timestamp | system.current_time() time | system.currentdate() date | system.currenttimeuuid() timeuuid
* | * | * | *
(1 row)

# The older class of timeuuid is no uuid.
SELECT uuid_as_blob(blob_as_timeuuid(0x)) FROM t;
----
error Invalid (0x2200): Type error: system.blob_as_timeuuid(0x) cannot be passed as argument 0 of function system.uuid_as_blob of type uuid
