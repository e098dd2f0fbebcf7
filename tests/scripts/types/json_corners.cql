CREATE TABLE t (k int PRIMARY KEY, a timestamp, l list<decimal>);
----
created table ks.t

# A timestamp past the year 9999 has JSON that does not read back.
INSERT INTO t (k, a) VALUES (1, 253402300800000);
SELECT to_json(a) FROM t;
----
system.to_json(a) text
'"+10000-01-01 00:00:00.000Z"'
(1 row)

INSERT INTO t JSON '{"k": 1, "a": "+10000-01-01 00:00:00.000Z"}';
----
error Invalid (0x2200): Error decoding JSON value for a: Unable to parse a date/time from '+10000-01-01 00:00:00.000Z'

@differs JSON is checked as a bound value is
INSERT INTO t JSON '{"k": 2, "l": [""]}';
----
ok
---- ringlet
error Invalid (0x2200): null is not supported inside collections
