# How text is cut into tokens.

CREATE TABLE t (k int PRIMARY KEY, v int, n int, "a ""b""" text);
----
created table ks.t

insert into T (K, "v", n, "a ""b""") values (1, 2, 3, 'it''s');
----
ok

SELECT/* a comment; */v -- another
  FROM t // and a third
  WHERE k=1;;
----
v int
2
(1 row)

SELECT "a ""b""" FROM "ks"."t";
----
a "b" text
'it''s'
(1 row)

SELECT v /* /* comments do not nest */ */ FROM t;
----
error Syntax (0x2000): line 1:40 no viable alternative at input '/' (SELECT v /* /* comments do not nest */ *[/]...)

SELECT v FROM t; SELECT v FROM t;
----
error Syntax (0x2000): line 1:17 mismatched input 'SELECT' expecting EOF (SELECT v FROM t; [SELECT]...)

SELECT _v FROM t;
----
error Syntax (0x2000): line 1:7 no viable alternative at character '_'

SELECT é FROM t;
----
error Syntax (0x2000): line 1:7 no viable alternative at character 'é'

SELECT `v` FROM t;
----
error Syntax (0x2000): line 1:7 no viable alternative at character '`'

SELECT "" FROM t;
----
error Syntax (0x2000): line 1:7 no viable alternative at input '""' (SELECT [""]...)

SELECT v FROM t WHERE "" = 1;
----
error Invalid (0x2200): Undefined column name "" in table ks.t

SELECT v FROM t WHERE k == 1;
----
error Syntax (0x2000): line 1:25 no viable alternative at input '=' (... FROM t WHERE k =[=]...)

SELECT v FROM t WHERE k <> 1;
----
error Syntax (0x2000): line 1:25 no viable alternative at input '>' (... FROM t WHERE k <[>]...)

SELECT v FROM t WHERE k = "1";
----
error Syntax (0x2000): line 1:29 no viable alternative at input ';' (...FROM t WHERE k = ["]1";)

# Strings.
SELECT (text) $$it's $1; \n$$ AS a, (text) $$$$ AS b, (text) '--' AS c, (text) '\' AS d FROM t;
----
a text | b text | c text | d text
'it''s $1; \\n
    ' | '' | '--' | '\\'
(1 row)

SELECT (text) 'a' 'b' FROM t;
----
error Syntax (0x2000): line 1:18 mismatched input 'b' expecting K_FROM (SELECT (text) 'a' [']...)

# Numbers.
SELECT (double) 1. AS a, (double) 1.e2 AS b, (double) -1E-2 AS c, (int) 007 AS d, (int) -0 AS e FROM t;
----
a double | b double | c double | d int | e int
1.0 | 100.0 | -0.01 | 7 | 0
(1 row)

SELECT (double) nan AS a, (double) -NAN AS b, (double) INFINITY AS c, (double) -infinity AS d FROM t;
----
a double | b double | c double | d double
NaN | NaN | Infinity | -Infinity
(1 row)

SELECT (blob) 0x AS a, (blob) 0XaB AS b, (boolean) TRUE AS c FROM t;
----
a blob | b blob | c boolean
0x | 0xab | true
(1 row)

SELECT (double) .5 FROM t;
----
error Syntax (0x2000): line 1:16 mismatched input '.' expecting K_FROM (SELECT (double) [.]5...)

SELECT (double) 1e FROM t;
----
error Syntax (0x2000): line 1:18 no viable alternative at character ' '

SELECT (int) +1 FROM t;
----
error Invalid (0x2200): Undefined column name int in table ks.t

SELECT (int) 1_000 FROM t;
----
error Syntax (0x2000): line 1:14 no viable alternative at character '_'

SELECT (blob) 0xg FROM t;
----
error Syntax (0x2000): line 1:16 mismatched input 'g' expecting K_FROM (SELECT (blob) 0x[g]...)

SELECT (decimal) 1e308 AS a, (decimal) 1e-400 AS b FROM t;
----
a decimal | b decimal
1E+308 | 1E-400
(1 row)

SELECT (decimal) 1e309 FROM t;
----
error Syntax (0x2000): Failed parsing statement: [SELECT (decimal) 1e309 FROM t;] reason: NumberFormatException Character I is neither a decimal digit number, decimal point, nor "e" notation exponential mark.

SELECT (decimal) 1e-2147483648 FROM t;
----
error Syntax (0x2000): Failed parsing statement: [SELECT (decimal) 1e-2147483648 FROM t;] reason: NumberFormatException Scale out of range.

# A minus sign belongs to the number after it.
SELECT v - 1 AS a, v- 1 AS b, v - -1 AS c, - -v AS d FROM t;
----
a int | b int | c int | d int
1 | 1 | 3 | 2
(1 row)

SELECT v-1 FROM t;
----
error Syntax (0x2000): line 1:8 no viable alternative at input '-1' (SELECT [v]-1 ...)

# It is also taken for the start of -NaN, -Infinity or a duration, and hex digits for the start of a uuid.
SELECT - n FROM t;
----
-n int
-3
(1 row)

SELECT -n FROM t;
----
error Syntax (0x2000): line 1:9 mismatched character ' ' expecting set null

SELECT v-i FROM t;
----
error Syntax (0x2000): line 1:10 mismatched character ' ' expecting set null

SELECT -P FROM t;
----
error Syntax (0x2000): line 1:9 no viable alternative at character ' '

SELECT v FROM t WHERE k = 1LIMIT 1;
----
v int
2
(1 row)

SELECT v FROM t LIMIT 1ALLOW FILTERING;
----
error Syntax (0x2000): line 1:24 mismatched character 'L' expecting set null

SELECT v FROM t LIMIT 10000000ALLOW FILTERING;
----
v int
2
(1 row)

SELECT deadbeef-v FROM t;
----
error Syntax (0x2000): line 1:16 mismatched character 'v' expecting set null

SELECT deadbee-v FROM t;
----
error Invalid (0x2200): Undefined column name deadbee in table ks.t

SELECT (uuid) DEADBEEF-0000-4000-8000-00000000000a AS a FROM t;
----
a uuid
deadbeef-0000-4000-8000-00000000000a
(1 row)

SELECT (uuid) deadbeef-0000-4000-8000-00000000000 FROM t;
----
error Syntax (0x2000): line 1:49 mismatched character ' ' expecting set null

# Durations. Those in ISO 8601 are upper-case; what only starts like one is a name.
SELECT (duration) 1Y2MO3w4d5H6m7s8ms9us1ns AS a, (duration) -1µs AS b FROM t;
----
a duration | b duration
1y2mo25d5h6m7s8ms9us1ns | -1us
(1 row)

SELECT (duration) P1Y2M3DT4H5M6S AS a, (duration) -P2W AS b, (duration) PT1M AS c, (duration) P0001-02-03T04:05:06 AS d FROM t;
----
a duration | b duration | c duration | d duration
1y2mo3d4h5m6s | -14d | 1m | 1y2mo3d4h5m6s
(1 row)

SELECT P FROM t;
----
error Invalid (0x2200): Undefined column name p in table ks.t

SELECT PT FROM t;
----
error Invalid (0x2200): Undefined column name pt in table ks.t

SELECT P1DT FROM t;
----
error Invalid (0x2200): Undefined column name p1dt in table ks.t

SELECT P1Dx FROM t;
----
error Invalid (0x2200): Undefined column name p1dx in table ks.t

SELECT p1d FROM t;
----
error Invalid (0x2200): Undefined column name p1d in table ks.t

SELECT v AS P1D FROM t;
----
error Syntax (0x2000): line 1:12 no viable alternative at input 'P1D' (SELECT v AS [P1D]...)

SELECT (duration) 1.5h FROM t;
----
error Syntax (0x2000): line 1:21 mismatched input 'h' expecting K_FROM (SELECT (duration) 1.5[h]...)

SELECT (duration) 1h 30m FROM t;
----
error Syntax (0x2000): line 1:21 mismatched input '30m' expecting K_FROM (SELECT (duration) 1h [30m]...)

# A NaN loses its sign in a column's name.
SELECT (double) -NaN FROM t;
----
(double)NaN double
NaN
(1 row)
