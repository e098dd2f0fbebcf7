# Date, time and duration literals.

CREATE TABLE date_1 (k int, n int, literal text, v date, PRIMARY KEY (k, n));
----
created table ks.date_1

INSERT INTO date_1 (k, n, literal, v) VALUES (0, 0, '0', 0);
INSERT INTO date_1 (k, n, literal, v) VALUES (0, 1, '2147483648', 2147483648);
INSERT INTO date_1 (k, n, literal, v) VALUES (0, 2, '4294967295', 4294967295);
INSERT INTO date_1 (k, n, literal, v) VALUES (0, 3, '5', '5');
INSERT INTO date_1 (k, n, literal, v) VALUES (0, 4, '2020-02-29', '2020-02-29');
INSERT INTO date_1 (k, n, literal, v) VALUES (0, 5, '0000-01-01', '0000-01-01');
INSERT INTO date_1 (k, n, literal, v) VALUES (0, 6, '-0001-01-01', '-0001-01-01');
INSERT INTO date_1 (k, n, literal, v) VALUES (0, 7, '+12020-01-01', '+12020-01-01');
INSERT INTO date_1 (k, n, literal, v) VALUES (0, 8, '+5881580-07-11', '+5881580-07-11');
INSERT INTO date_1 (k, n, literal, v) VALUES (0, 9, '-5877641-06-23', '-5877641-06-23');
SELECT literal, v, toJson(v) AS json_text FROM date_1;
----
literal text | v date | json_text text
'0' | 0 | '"-5877641-06-23"'
'2147483648' | '1970-01-01' | '"1970-01-01"'
'4294967295' | 4294967295 | '"+5881580-07-11"'
'5' | 5 | '"-5877641-06-28"'
'2020-02-29' | '2020-02-29' | '"2020-02-29"'
'0000-01-01' | 2146764120 | '"0000-01-01"'
'-0001-01-01' | 2146763755 | '"-0001-01-01"'
'+12020-01-01' | 2151154335 | '"+12020-01-01"'
'+5881580-07-11' | 4294967295 | '"+5881580-07-11"'
'-5877641-06-23' | 0 | '"-5877641-06-23"'
(10 rows)

INSERT INTO date_1 (k, n, v) VALUES (1, 0, -1);
----
error Invalid (0x2200): Unable to make unsigned int (for date) from: '-1'

INSERT INTO date_1 (k, n, v) VALUES (1, 0, 4294967296);
----
error Invalid (0x2200): Unable to make unsigned int (for date) from: '4294967296'

INSERT INTO date_1 (k, n, v) VALUES (1, 0, '');
----
error Invalid (0x2200): Unable to coerce '' to a formatted date (long)

INSERT INTO date_1 (k, n, v) VALUES (1, 0, '2020-1-1');
----
error Invalid (0x2200): Unable to coerce '2020-1-1' to a formatted date (long)

INSERT INTO date_1 (k, n, v) VALUES (1, 0, '2021-02-29');
----
error Invalid (0x2200): Unable to coerce '2021-02-29' to a formatted date (long)

INSERT INTO date_1 (k, n, v) VALUES (1, 0, '12020-01-01');
----
error Invalid (0x2200): Unable to coerce '12020-01-01' to a formatted date (long)

INSERT INTO date_1 (k, n, v) VALUES (1, 0, '+2020-01-01');
----
error Invalid (0x2200): Unable to coerce '+2020-01-01' to a formatted date (long)

INSERT INTO date_1 (k, n, v) VALUES (1, 0, '-0000-01-01');
----
error Invalid (0x2200): Unable to coerce '-0000-01-01' to a formatted date (long)

INSERT INTO date_1 (k, n, v) VALUES (1, 0, '2020-01-01 ');
----
error Invalid (0x2200): Unable to coerce '2020-01-01 ' to a formatted date (long)

INSERT INTO date_1 (k, n, v) VALUES (1, 0, '+5881580-07-12');
----
error Invalid (0x2200): Input date +5881580-07-12 is greater than max supported date +5881580-07-11T00:00Z

INSERT INTO date_1 (k, n, v) VALUES (1, 0, '-5877641-06-22');
----
error Invalid (0x2200): Input date -5877641-06-22 is less than min supported date -5877641-06-23T00:00Z

CREATE TABLE time_14 (k int, n int, literal text, v time, PRIMARY KEY (k, n));
----
created table ks.time_14

INSERT INTO time_14 (k, n, literal, v) VALUES (0, 0, '0', 0);
INSERT INTO time_14 (k, n, literal, v) VALUES (0, 1, '86399999999999', 86399999999999);
INSERT INTO time_14 (k, n, literal, v) VALUES (0, 2, '5', '5');
INSERT INTO time_14 (k, n, literal, v) VALUES (0, 3, '1:2:3', '1:2:3');
INSERT INTO time_14 (k, n, literal, v) VALUES (0, 4, '23:59:59.999999999', '23:59:59.999999999');
INSERT INTO time_14 (k, n, literal, v) VALUES (0, 5, '1:2:3.5', '1:2:3.5');
INSERT INTO time_14 (k, n, literal, v) VALUES (0, 6, ' 1:2:3 ', ' 1:2:3 ');
INSERT INTO time_14 (k, n, literal, v) VALUES (0, 7, '+1:-0:3', '+1:-0:3');
SELECT literal, v, toJson(v) AS json_text FROM time_14;
----
literal text | v time | json_text text
'0' | '00:00:00.000000000' | '"00:00:00.000000000"'
'86399999999999' | '23:59:59.999999999' | '"23:59:59.999999999"'
'5' | '00:00:00.000000005' | '"00:00:00.000000005"'
'1:2:3' | '01:02:03.000000000' | '"01:02:03.000000000"'
'23:59:59.999999999' | '23:59:59.999999999' | '"23:59:59.999999999"'
'1:2:3.5' | '01:02:03.500000000' | '"01:02:03.500000000"'
' 1:2:3 ' | '01:02:03.000000000' | '"01:02:03.000000000"'
'+1:-0:3' | '01:00:03.000000000' | '"01:00:03.000000000"'
(8 rows)

INSERT INTO time_14 (k, n, v) VALUES (1, 0, -1);
----
error Invalid (0x2200): Unable to make long (for time) from: '-1'

INSERT INTO time_14 (k, n, v) VALUES (1, 0, 86400000000000);
----
error Invalid (0x2200): Unable to make long (for time) from: '86400000000000'

INSERT INTO time_14 (k, n, v) VALUES (1, 0, '');
----
error Invalid (0x2200): (TimeType) Unable to coerce '' to a formatted time (long)

INSERT INTO time_14 (k, n, v) VALUES (1, 0, '24:00:00');
----
error Invalid (0x2200): (TimeType) Unable to coerce '24:00:00' to a formatted time (long)

INSERT INTO time_14 (k, n, v) VALUES (1, 0, '1:60:0');
----
error Invalid (0x2200): (TimeType) Unable to coerce '1:60:0' to a formatted time (long)

INSERT INTO time_14 (k, n, v) VALUES (1, 0, '1:1:60');
----
error Invalid (0x2200): (TimeType) Unable to coerce '1:1:60' to a formatted time (long)

INSERT INTO time_14 (k, n, v) VALUES (1, 0, '1:2');
----
error Invalid (0x2200): (TimeType) Unable to coerce '1:2' to a formatted time (long)

INSERT INTO time_14 (k, n, v) VALUES (1, 0, '1:2:3.');
----
error Invalid (0x2200): (TimeType) Unable to coerce '1:2:3.' to a formatted time (long)

INSERT INTO time_14 (k, n, v) VALUES (1, 0, '1:2:3.1234567890');
----
error Invalid (0x2200): (TimeType) Unable to coerce '1:2:3.1234567890' to a formatted time (long)

INSERT INTO time_14 (k, n, v) VALUES (1, 0, '1:2:3:4');
----
error Invalid (0x2200): (TimeType) Unable to coerce '1:2:3:4' to a formatted time (long)

CREATE TABLE duration_26 (k int, n int, literal text, v duration, PRIMARY KEY (k, n));
----
created table ks.duration_26

INSERT INTO duration_26 (k, n, literal, v) VALUES (0, 0, '1y2mo3w4d5h6m7s8ms9us10ns', 1y2mo3w4d5h6m7s8ms9us10ns);
INSERT INTO duration_26 (k, n, literal, v) VALUES (0, 1, '-1d', -1d);
INSERT INTO duration_26 (k, n, literal, v) VALUES (0, 2, '0s', 0s);
INSERT INTO duration_26 (k, n, literal, v) VALUES (0, 3, '1µs', 1µs);
INSERT INTO duration_26 (k, n, literal, v) VALUES (0, 4, '1D', 1D);
INSERT INTO duration_26 (k, n, literal, v) VALUES (0, 5, '90m', 90m);
INSERT INTO duration_26 (k, n, literal, v) VALUES (0, 6, '25h', 25h);
INSERT INTO duration_26 (k, n, literal, v) VALUES (0, 7, 'P1Y2M3DT4H5M6S', P1Y2M3DT4H5M6S);
INSERT INTO duration_26 (k, n, literal, v) VALUES (0, 8, '-P2W', -P2W);
INSERT INTO duration_26 (k, n, literal, v) VALUES (0, 9, 'P0001-13-03T25:05:06', P0001-13-03T25:05:06);
INSERT INTO duration_26 (k, n, literal, v) VALUES (0, 10, '9223372036854775807ns', 9223372036854775807ns);
INSERT INTO duration_26 (k, n, literal, v) VALUES (0, 11, '2147483647mo', 2147483647mo);
SELECT literal, v, toJson(v) AS json_text FROM duration_26;
----
literal text | v duration | json_text text
'1y2mo3w4d5h6m7s8ms9us10ns' | 1y2mo25d5h6m7s8ms9us10ns | '"1y2mo25d5h6m7s8ms9us10ns"'
'-1d' | -1d | '"-1d"'
'0s' | 0s | '""'
'1µs' | 1us | '"1us"'
'1D' | 1d | '"1d"'
'90m' | 1h30m | '"1h30m"'
'25h' | 25h | '"25h"'
'P1Y2M3DT4H5M6S' | 1y2mo3d4h5m6s | '"1y2mo3d4h5m6s"'
'-P2W' | -14d | '"-14d"'
'P0001-13-03T25:05:06' | 2y1mo3d25h5m6s | '"2y1mo3d25h5m6s"'
'9223372036854775807ns' | 2562047h47m16s854ms775us807ns | '"2562047h47m16s854ms775us807ns"'
'2147483647mo' | 178956970y7mo | '"178956970y7mo"'
(12 rows)

INSERT INTO duration_26 (k, n, v) VALUES (1, 0, 1);
----
error Invalid (0x2200): Unable to convert '1' to a duration

INSERT INTO duration_26 (k, n, v) VALUES (1, 0, '1h');
----
error Invalid (0x2200): Invalid STRING constant (1h) for "v" of type duration

INSERT INTO duration_26 (k, n, v) VALUES (1, 0, 1d1d);
----
error Invalid (0x2200): Invalid duration. The days are specified multiple times

INSERT INTO duration_26 (k, n, v) VALUES (1, 0, 1d1y);
----
error Invalid (0x2200): Invalid duration. The days should be after years

INSERT INTO duration_26 (k, n, v) VALUES (1, 0, 1s1m);
----
error Invalid (0x2200): Invalid duration. The seconds should be after minutes

INSERT INTO duration_26 (k, n, v) VALUES (1, 0, 2147483648mo);
----
error Invalid (0x2200): Invalid duration. The total number of months must be less or equal to 2147483647

INSERT INTO duration_26 (k, n, v) VALUES (1, 0, 178956971y);
----
error Invalid (0x2200): Invalid duration. The total number of months must be less or equal to 2147483647

INSERT INTO duration_26 (k, n, v) VALUES (1, 0, -2147483648d);
----
error Invalid (0x2200): Invalid duration. The total number of days must be less or equal to 2147483647

INSERT INTO duration_26 (k, n, v) VALUES (1, 0, 306783378w2d);
----
error Invalid (0x2200): Invalid duration. The total number of days must be less or equal to 2147483647

INSERT INTO duration_26 (k, n, v) VALUES (1, 0, 9999999999h);
----
error Invalid (0x2200): Invalid duration. The total number of nanoseconds must be less or equal to 2147483647

INSERT INTO duration_26 (k, n, v) VALUES (1, 0, 99999999999999999999ns);
----
error Server (0x0000): java.lang.NumberFormatException: For input string: "99999999999999999999"
