# Times, and the conversions between them.

CREATE TABLE t (k int PRIMARY KEY, i int, b bigint, tx text, ts timestamp, dt date, tm time, du duration,
  tid timeuuid);
----
created table ks.t

INSERT INTO t (k, i, b, tx, ts, dt, tm, du, tid) VALUES (1, 7, 8, 'hé', '2020-03-04 05:06:07.089+0000',
  '2020-03-04', '05:06:07.000000123', 1mo2d3h, 50554d6e-29bb-11e5-b345-feff819cdc9f) USING TIMESTAMP 5;
@mask *
SELECT now(), uuid(), current_timeuuid(), currentTimestamp(), current_date(), currentTime(), to_timestamp(now()) FROM t WHERE k = 1;
----
system.now() timeuuid | system.uuid() uuid | system.current_timeuuid() timeuuid | system.currenttimestamp() timestamp | system.current_date() date | system.currenttime() time | system.to_timestamp(system.now()) timestamp
* | * | * | * | * | * | *
(1 row)

SELECT to_date(ts), to_date(tid), to_timestamp(tid), to_timestamp(dt), to_unix_timestamp(ts), to_unix_timestamp(tid), to_unix_timestamp(dt) FROM t WHERE k = 1;
----
system.to_date(ts) date | system.to_date(tid) date | system.to_timestamp(tid) timestamp | system.to_timestamp(dt) timestamp | system.to_unix_timestamp(ts) bigint | system.to_unix_timestamp(tid) bigint | system.to_unix_timestamp(dt) bigint
'2020-03-04' | '2015-07-14' | '2015-07-14T00:00:18.805Z' | '2020-03-04T00:00:00.000Z' | 1583298367089 | 1436832018805 | 1583280000000
(1 row)

SELECT to_date((timestamp)-1), to_date((timestamp)-86400001), to_date((timestamp)9223372036854775807), to_date(1), to_date(b) FROM t WHERE k = 1;
----
system.to_date((timestamp)-1) date | system.to_date((timestamp)-86400001) date | system.to_date((timestamp)9223372036854775807) date | system.to_date(1) date | system.to_date(b) date
'1970-01-01' | '1969-12-31' | 1525292415 | '1970-01-01' | '1970-01-01'
(1 row)

SELECT min_timeuuid(ts), max_timeuuid(ts), min_timeuuid(0), min_timeuuid('2020-01-01'), to_timestamp(max_timeuuid(-1)) FROM t WHERE k = 1;
----
system.min_timeuuid(ts) timeuuid | system.max_timeuuid(ts) timeuuid | system.min_timeuuid(0) timeuuid | system.min_timeuuid('2020-01-01') timeuuid | system.to_timestamp(system.max_timeuuid(-1)) timestamp
daf15e10-5dd5-11ea-8080-808080808080 | daf1851f-5dd5-11ea-7f7f-7f7f7f7f7f7f | 13814000-1dd2-11b2-8080-808080808080 | a747c000-2c29-11ea-8080-808080808080 | '1970-01-01T00:00:00.000Z'
(1 row)

SELECT min_timeuuid((timestamp)9223372036854775807), max_timeuuid((timestamp)-99999999999999) FROM t WHERE k = 1;
----
system.min_timeuuid((timestamp)9223372036854775807) timeuuid | system.max_timeuuid((timestamp)-99999999999999) timeuuid
138118f0-1dd2-11b2-8080-808080808080 | 6c1d8e1f-671e-f3d1-7f7f-7f7f7f7f7f7f
(1 row)

SELECT to_date(blob_as_timestamp(0x)), to_date(blob_as_timeuuid(0x)), to_date((timestamp)null), min_timeuuid(null) FROM t WHERE k = 1;
----
system.to_date(system.blob_as_timestamp(0x)) date | system.to_date(system.blob_as_timeuuid(0x)) date | system.to_date((timestamp)NULL) date | system.min_timeuuid(NULL) timeuuid
null | null | null | null
(1 row)

UPDATE t SET tid = max_timeuuid('9999-12-31') WHERE k = 9;
----
error Server (0x0000): java.lang.RuntimeException: Return of function system.max_timeuuid : (timestamp) -> timeuuid (e599670fc58834dc7f7f7f7f7f7f7f7f) is not a valid value for its declared return type timeuuid

UPDATE t SET tid = max_timeuuid('5999-12-31') WHERE k = 9;
SELECT tid, to_timestamp(tid) FROM t WHERE k = 9;
----
tid timeuuid | system.to_timestamp(tid) timestamp
0f6fe70f-424f-1358-7f7f-7f7f7f7f7f7f | '2346-07-15T02:38:59.316Z'
(1 row)

SELECT to_timestamp(ts) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid call to function to_timestamp, none of its type signatures match (known type signatures: system.to_timestamp : (date) -> timestamp, system.to_timestamp : (timeuuid) -> timestamp)

SELECT to_unix_timestamp(1) FROM t WHERE k = 1;
----
error Invalid (0x2200): Ambiguous call to function to_unix_timestamp (can be matched by following signatures: system.to_unix_timestamp : (date) -> bigint, system.to_unix_timestamp : (timestamp) -> bigint): use type casts to disambiguate

SELECT min_timeuuid(dt) FROM t WHERE k = 1;
----
error Invalid (0x2200): Type error: dt cannot be passed as argument 0 of function system.min_timeuuid of type timestamp

# floor.
SELECT floor(ts, 1h), floor(tid, 1d), floor(dt, 1mo), floor(tm, 1h), floor(ts, 7d), floor(ts, 1y), floor(ts, 2mo), floor(ts, du) FROM t WHERE k = 1;
----
system.floor(ts, 1h) timestamp | system.floor(tid, 1d) timestamp | system.floor(dt, 1mo) date | system.floor(tm, 1h) time | system.floor(ts, 7d) timestamp | system.floor(ts, 1y) timestamp | system.floor(ts, 2mo) timestamp | system.floor(ts, du) timestamp
'2020-03-04T05:00:00.000Z' | '2015-07-14T00:00:00.000Z' | '2020-03-01' | '05:00:00.000000000' | '2020-02-27T00:00:00.000Z' | '2020-01-01T00:00:00.000Z' | '2020-03-01T00:00:00.000Z' | '2020-02-08T06:00:00.000Z'
(1 row)

SELECT floor(ts, 5h, '2020-01-01'), floor(dt, 5d, '2020-01-01'), floor(tid, 1mo, '2015-01-20'), floor(ts, 1mo1d, '2019-01-31 03:00:00+0000') FROM t WHERE k = 1;
----
system.floor(ts, 5h, '2020-01-01') timestamp | system.floor(dt, 5d, '2020-01-01') date | system.floor(tid, 1mo, '2015-01-20') timestamp | system.floor(ts, 1mo1d, '2019-01-31 03:00:00+0000') timestamp
'2020-03-04T03:00:00.000Z' | '2020-03-01' | '2015-07-20T00:00:00.000Z' | '2020-02-10T03:00:00.000Z'
(1 row)

SELECT floor(ts, 1mo, '2020-01-31'), floor(ts, 1mo100d), floor(ts, 1mo1d, '1700-01-31'), floor(dt, 12mo400d, '1600-02-29') FROM t WHERE k = 1;
----
system.floor(ts, 1mo, '2020-01-31') timestamp | system.floor(ts, 1mo100d) timestamp | system.floor(ts, 1mo1d, '1700-01-31') timestamp | system.floor(dt, 12mo400d, '1600-02-29') date
'2020-03-31T00:00:00.000Z' | '2019-12-31T00:00:00.000Z' | '2020-03-04T00:00:00.000Z' | '2019-03-12'
(1 row)

SELECT floor(ts, 7y312d, (timestamp)-94043964688062), floor((timestamp)-12219470640201, 261mo, (timestamp)-90821966658317) FROM t WHERE k = 1;
----
system.floor(ts, 7y312d, (timestamp)-94043964688062) timestamp | system.floor((timestamp)-12219470640201, 261mo, (timestamp)-90821966658317) timestamp
'0113-01-15T04:28:31.938Z' | -70230600258317
(1 row)

SELECT floor(ts, 0s), floor(dt, 0d), floor(tm, 0s), floor(tm, 24h), floor(tm, 100ns), floor(ts, null), floor(ts, 1h, null) FROM t WHERE k = 1;
----
system.floor(ts, 0s) timestamp | system.floor(dt, 0d) date | system.floor(tm, 0s) time | system.floor(tm, 24h) time | system.floor(tm, 100ns) time | system.floor(ts, NULL) timestamp | system.floor(ts, 1h, NULL) timestamp
'2020-03-04T05:06:07.089Z' | '2020-03-04' | '05:06:07.000000123' | '00:00:00.000000000' | '05:06:07.000000100' | null | null
(1 row)

@bind 1h
@bind null
SELECT floor(ts, ?) FROM t WHERE k = 1;
----
prepared ([selection] duration)
returns (system.floor(ts, ?) timestamp)
system.floor(ts, ?) timestamp
'2020-03-04T05:00:00.000Z'
(1 row)
system.floor(ts, ?) timestamp
null
(1 row)

SELECT floor(ts, -1h) FROM t WHERE k = 1;
----
error Invalid (0x2200): Negative durations are not supported by the floor function

SELECT floor(ts, 1us) FROM t WHERE k = 1;
----
error Invalid (0x2200): The floor cannot be computed for the 1us duration as precision is below 1 millisecond

SELECT floor(ts, 1h, '2030-01-01') FROM t WHERE k = 1;
----
error Invalid (0x2200): The floor function starting time is greater than the provided time

SELECT floor((timestamp)-5, 1h) FROM t WHERE k = 1;
----
error Invalid (0x2200): The floor function starting time is greater than the provided time

SELECT floor(dt, 24h) FROM t WHERE k = 1;
----
error Invalid (0x2200): The floor on date values cannot be computed for the 24h duration as precision is below 1 day

SELECT floor(dt, -1d) FROM t WHERE k = 1;
----
error Invalid (0x2200): Negative durations are not supported by the floor function

SELECT floor(tm, 1d) FROM t WHERE k = 1;
----
error Invalid (0x2200): For time values, the floor can only be computed for durations smaller that a day

SELECT floor(tm, 25h) FROM t WHERE k = 1;
----
error Invalid (0x2200): For time values, the floor can only be computed for durations smaller that a day

SELECT floor(tm, -1h) FROM t WHERE k = 1;
----
error Invalid (0x2200): Negative durations are not supported by the floor function

SELECT floor(tx, 1h) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid call to function floor, none of its type signatures match (known type signatures: system.floor : (date, duration) -> date, system.floor : (date, duration, date) -> date, system.floor : (time, duration) -> time, system.floor : (timestamp, duration) -> timestamp, system.floor : (timestamp, duration, timestamp) -> timestamp, system.floor : (timeuuid, duration) -> timestamp, system.floor : (timeuuid, duration, timestamp) -> timestamp)

SELECT floor(i, 1) FROM t WHERE k = 1;
----
error Invalid (0x2200): Unable to convert '1' to a duration
