# The spellings of a timestamp. With a time its fields may have any width; a bare date is ISO 8601.

CREATE TABLE timestamp_1 (k int, n int, literal text, v timestamp, PRIMARY KEY (k, n));
----
created table ks.timestamp_1

INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 0, '-1', -1);
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 1, '9223372036854775807', 9223372036854775807);
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 2, '-9223372036854775808', -9223372036854775808);
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 3, '', '');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 4, '2020', '2020');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 5, '-5', '-5');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 6, '2020-01-02', '2020-01-02');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 7, '2020-01-02 03:04', '2020-01-02 03:04');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 8, '2020-01-02T03:04', '2020-01-02T03:04');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 9, '2020-01-02 3:4:5', '2020-01-02 3:4:5');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 10, '2020-01-02 03:04:05.', '2020-01-02 03:04:05.');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 11, '2020-01-02 03:04:05.1', '2020-01-02 03:04:05.1');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 12, '2020-01-02 03:04:05.123999999', '2020-01-02 03:04:05.123999999');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 13, '2020-01-02 24:00', '2020-01-02 24:00');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 14, '2020-1-2 0:0', '2020-1-2 0:0');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 15, '20-1-2 0:0', '20-1-2 0:0');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 16, '12020-01-01 00:00', '12020-01-01 00:00');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 17, '+12020-01-01', '+12020-01-01');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 18, '0000-01-01', '0000-01-01');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 19, '-0001-02-30', '-0001-02-30');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 20, '2020-02-30', '2020-02-30');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 21, '2021-04-31 00:00', '2021-04-31 00:00');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 22, '1500-03-01', '1500-03-01');
INSERT INTO timestamp_1 (k, n, literal, v) VALUES (0, 23, '1969-12-31 23:59:59.9999', '1969-12-31 23:59:59.9999');
SELECT literal, v, toJson(v) AS json_text FROM timestamp_1;
----
literal text | v timestamp | json_text text
'-1' | '1969-12-31T23:59:59.999Z' | '"1969-12-31 23:59:59.999Z"'
'9223372036854775807' | 9223372036854775807 | '"+292278994-08-17 07:12:55.807Z"'
'-9223372036854775808' | -9223372036854775808 | '"+292275056-05-16 16:47:04.192Z"'
'' | empty | 'null'
'2020' | '1970-01-01T00:00:02.020Z' | '"1970-01-01 00:00:02.020Z"'
'-5' | '1969-12-31T23:59:59.995Z' | '"1969-12-31 23:59:59.995Z"'
'2020-01-02' | '2020-01-02T00:00:00.000Z' | '"2020-01-02 00:00:00.000Z"'
'2020-01-02 03:04' | '2020-01-02T03:04:00.000Z' | '"2020-01-02 03:04:00.000Z"'
'2020-01-02T03:04' | '2020-01-02T03:04:00.000Z' | '"2020-01-02 03:04:00.000Z"'
'2020-01-02 3:4:5' | '2020-01-02T03:04:05.000Z' | '"2020-01-02 03:04:05.000Z"'
'2020-01-02 03:04:05.' | '2020-01-02T03:04:05.000Z' | '"2020-01-02 03:04:05.000Z"'
'2020-01-02 03:04:05.1' | '2020-01-02T03:04:05.100Z' | '"2020-01-02 03:04:05.100Z"'
'2020-01-02 03:04:05.123999999' | '2020-01-02T03:04:05.123Z' | '"2020-01-02 03:04:05.123Z"'
'2020-01-02 24:00' | '2020-01-03T00:00:00.000Z' | '"2020-01-03 00:00:00.000Z"'
'2020-1-2 0:0' | '2020-01-02T00:00:00.000Z' | '"2020-01-02 00:00:00.000Z"'
'20-1-2 0:0' | '0020-01-02T00:00:00.000Z' | '"0020-01-02 00:00:00.000Z"'
'12020-01-01 00:00' | 317147356800000 | '"+12020-01-01 00:00:00.000Z"'
'+12020-01-01' | 317147356800000 | '"+12020-01-01 00:00:00.000Z"'
'0000-01-01' | -62167219200000 | '"0001-01-01 00:00:00.000Z"'
'-0001-02-30' | -62193744000000 | '"0002-02-28 00:00:00.000Z"'
'2020-02-30' | '2020-02-29T00:00:00.000Z' | '"2020-02-29 00:00:00.000Z"'
'2021-04-31 00:00' | '2021-04-30T00:00:00.000Z' | '"2021-04-30 00:00:00.000Z"'
'1500-03-01' | '1500-03-01T00:00:00.000Z' | '"1500-03-01 00:00:00.000Z"'
'1969-12-31 23:59:59.9999' | '1969-12-31T23:59:59.999Z' | '"1969-12-31 23:59:59.999Z"'
(24 rows)

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, 1.5);
----
error Invalid (0x2200): Invalid FLOAT constant (1.5) for "v" of type timestamp

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, 9223372036854775808);
----
error Invalid (0x2200): Unable to make long (for date) from: '9223372036854775808'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '2020-01-02 ');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 '

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '2020-01-02T');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02T'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '2020-01-02 03');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '2020-01-02t03:04');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02t03:04'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '2020-01-02 03:04.5');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04.5'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '2020-01-02 03:04:05.1234567891');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04:05.1234567891'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '2020-01-02 24:01');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 24:01'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '2020-01-02 23:59:60');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 23:59:60'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '2020-01-02  03:04');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02  03:04'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '2020-1-2');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-1-2'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '2020-02-32');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-02-32'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '2020-13-01');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-13-01'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '12020-01-01');
----
error Invalid (0x2200): Unable to parse a date/time from '12020-01-01'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '+2020-01-01');
----
error Invalid (0x2200): Unable to parse a date/time from '+2020-01-01'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '+12020-01-01 00:00');
----
error Invalid (0x2200): Unable to parse a date/time from '+12020-01-01 00:00'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '0000-01-01 00:00');
----
error Invalid (0x2200): Unable to parse a date/time from '0000-01-01 00:00'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '+5');
----
error Invalid (0x2200): Unable to parse a date/time from '+5'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, ' 2020-01-02');
----
error Invalid (0x2200): Unable to parse a date/time from ' 2020-01-02'

INSERT INTO timestamp_1 (k, n, v) VALUES (1, 0, '+999999999-01-01');
----
error Server (0x0000): java.lang.ArithmeticException: long overflow

# An abbreviation stands for a region, summer time included, and not always for the one expected.

CREATE TABLE timestamp_25 (k int, n int, literal text, v timestamp, PRIMARY KEY (k, n));
----
created table ks.timestamp_25

INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 0, '2020-01-02Z', '2020-01-02Z');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 1, '2020-01-02z', '2020-01-02z');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 2, '2020-01-02 Z', '2020-01-02 Z');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 3, '2020-01-02+01', '2020-01-02+01');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 4, '2020-01-02 +0130', '2020-01-02 +0130');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 5, '2020-01-02-01:30', '2020-01-02-01:30');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 6, '2020-01-02+01:30:15', '2020-01-02+01:30:15');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 7, '2020-01-02 UTC', '2020-01-02 UTC');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 8, '2020-01-02 PST', '2020-01-02 PST');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 9, '2020-01-02 03:04Z', '2020-01-02 03:04Z');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 10, '2020-01-02 03:04 Z', '2020-01-02 03:04 Z');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 11, '2020-01-02 03:04+01', '2020-01-02 03:04+01');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 12, '2020-01-02 03:04-0130', '2020-01-02 03:04-0130');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 13, '2020-01-02 03:04 +01:30', '2020-01-02 03:04 +01:30');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 14, '2020-01-02 03:04 +01:30:15', '2020-01-02 03:04 +01:30:15');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 15, '2020-01-02 03:04 +18:00', '2020-01-02 03:04 +18:00');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 16, '2020-01-02 03:04 UT', '2020-01-02 03:04 UT');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 17, '2020-01-02 03:04 GMT+01:00', '2020-01-02 03:04 GMT+01:00');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 18, '2020-01-02 03:04 Europe/Paris', '2020-01-02 03:04 Europe/Paris');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 19, '2020-01-02 03:04 EST5EDT', '2020-01-02 03:04 EST5EDT');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 20, '2020-01-02 03:04 EDT', '2020-01-02 03:04 EDT');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 21, '2020-01-02 03:04 CEST', '2020-01-02 03:04 CEST');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 22, '2020-01-02 03:04 BST', '2020-01-02 03:04 BST');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 23, '2020-01-02 03:04 IST', '2020-01-02 03:04 IST');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 24, '2020-07-02 03:04 PST', '2020-07-02 03:04 PST');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 25, '2020-03-08 02:30 PST', '2020-03-08 02:30 PST');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 26, '2020-11-01 01:30 PST', '2020-11-01 01:30 PST');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 27, '1800-01-01 00:00 Europe/Paris', '1800-01-01 00:00 Europe/Paris');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 28, '12020-07-01 00:00 Europe/Paris', '12020-07-01 00:00 Europe/Paris');
INSERT INTO timestamp_25 (k, n, literal, v) VALUES (0, 29, '1-1-1 0:0 Asia/Tokyo', '1-1-1 0:0 Asia/Tokyo');
SELECT literal, v, toJson(v) AS json_text FROM timestamp_25;
----
literal text | v timestamp | json_text text
'2020-01-02Z' | '2020-01-02T00:00:00.000Z' | '"2020-01-02 00:00:00.000Z"'
'2020-01-02z' | '2020-01-02T00:00:00.000Z' | '"2020-01-02 00:00:00.000Z"'
'2020-01-02 Z' | '2020-01-02T00:00:00.000Z' | '"2020-01-02 00:00:00.000Z"'
'2020-01-02+01' | '2020-01-01T23:00:00.000Z' | '"2020-01-01 23:00:00.000Z"'
'2020-01-02 +0130' | '2020-01-01T22:30:00.000Z' | '"2020-01-01 22:30:00.000Z"'
'2020-01-02-01:30' | '2020-01-02T01:30:00.000Z' | '"2020-01-02 01:30:00.000Z"'
'2020-01-02+01:30:15' | '2020-01-01T22:29:45.000Z' | '"2020-01-01 22:29:45.000Z"'
'2020-01-02 UTC' | '2020-01-02T00:00:00.000Z' | '"2020-01-02 00:00:00.000Z"'
'2020-01-02 PST' | '2020-01-02T08:00:00.000Z' | '"2020-01-02 08:00:00.000Z"'
'2020-01-02 03:04Z' | '2020-01-02T03:04:00.000Z' | '"2020-01-02 03:04:00.000Z"'
'2020-01-02 03:04 Z' | '2020-01-02T03:04:00.000Z' | '"2020-01-02 03:04:00.000Z"'
'2020-01-02 03:04+01' | '2020-01-02T02:04:00.000Z' | '"2020-01-02 02:04:00.000Z"'
'2020-01-02 03:04-0130' | '2020-01-02T04:34:00.000Z' | '"2020-01-02 04:34:00.000Z"'
'2020-01-02 03:04 +01:30' | '2020-01-02T01:34:00.000Z' | '"2020-01-02 01:34:00.000Z"'
'2020-01-02 03:04 +01:30:15' | '2020-01-02T01:33:45.000Z' | '"2020-01-02 01:33:45.000Z"'
'2020-01-02 03:04 +18:00' | '2020-01-01T09:04:00.000Z' | '"2020-01-01 09:04:00.000Z"'
'2020-01-02 03:04 UT' | '2020-01-02T03:04:00.000Z' | '"2020-01-02 03:04:00.000Z"'
'2020-01-02 03:04 GMT+01:00' | '2020-01-02T02:04:00.000Z' | '"2020-01-02 02:04:00.000Z"'
'2020-01-02 03:04 Europe/Paris' | '2020-01-02T02:04:00.000Z' | '"2020-01-02 02:04:00.000Z"'
'2020-01-02 03:04 EST5EDT' | '2020-01-02T08:04:00.000Z' | '"2020-01-02 08:04:00.000Z"'
'2020-01-02 03:04 EDT' | '2020-01-02T08:04:00.000Z' | '"2020-01-02 08:04:00.000Z"'
'2020-01-02 03:04 CEST' | '2020-01-02T02:04:00.000Z' | '"2020-01-02 02:04:00.000Z"'
'2020-01-02 03:04 BST' | '2020-01-01T16:04:00.000Z' | '"2020-01-01 16:04:00.000Z"'
'2020-01-02 03:04 IST' | '2020-01-02T03:04:00.000Z' | '"2020-01-02 03:04:00.000Z"'
'2020-07-02 03:04 PST' | '2020-07-02T10:04:00.000Z' | '"2020-07-02 10:04:00.000Z"'
'2020-03-08 02:30 PST' | '2020-03-08T10:30:00.000Z' | '"2020-03-08 10:30:00.000Z"'
'2020-11-01 01:30 PST' | '2020-11-01T08:30:00.000Z' | '"2020-11-01 08:30:00.000Z"'
'1800-01-01 00:00 Europe/Paris' | '1799-12-31T23:50:39.000Z' | '"1799-12-31 23:50:39.000Z"'
'12020-07-01 00:00 Europe/Paris' | 317163074400000 | '"+12020-06-30 22:00:00.000Z"'
'1-1-1 0:0 Asia/Tokyo' | -62135630339000 | '"0001-12-31 14:41:01.000Z"'
(30 rows)

INSERT INTO timestamp_25 (k, n, v) VALUES (1, 0, '2020-01-02 03:04z');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04z'

INSERT INTO timestamp_25 (k, n, v) VALUES (1, 0, '2020-01-02 03:04UTC');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04UTC'

INSERT INTO timestamp_25 (k, n, v) VALUES (1, 0, '2020-01-02 03:04 utc');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04 utc'

INSERT INTO timestamp_25 (k, n, v) VALUES (1, 0, '2020-01-02 03:04+1');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04+1'

INSERT INTO timestamp_25 (k, n, v) VALUES (1, 0, '2020-01-02 03:04+01:30:15');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04+01:30:15'

INSERT INTO timestamp_25 (k, n, v) VALUES (1, 0, '2020-01-02 03:04+013015');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04+013015'

INSERT INTO timestamp_25 (k, n, v) VALUES (1, 0, '2020-01-02 03:04 +18:01');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04 +18:01'

INSERT INTO timestamp_25 (k, n, v) VALUES (1, 0, '2020-01-02 03:04 +01:60');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04 +01:60'

INSERT INTO timestamp_25 (k, n, v) VALUES (1, 0, '2020-01-02 03:04 GMT+1');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04 GMT+1'

INSERT INTO timestamp_25 (k, n, v) VALUES (1, 0, '2020-01-02 03:04 Etc/GMT+1');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04 Etc/GMT+1'

INSERT INTO timestamp_25 (k, n, v) VALUES (1, 0, '2020-01-02 03:04 europe/paris');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04 europe/paris'

INSERT INTO timestamp_25 (k, n, v) VALUES (1, 0, '2020-01-02 03:04 Europe');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04 Europe'

INSERT INTO timestamp_25 (k, n, v) VALUES (1, 0, '2020-01-02 03:04+01:00[Europe/Paris]');
----
error Invalid (0x2200): Unable to parse a date/time from '2020-01-02 03:04+01:00[Europe/Paris]'
