# abs, exp, log, log10 and round keep their argument's type.

CREATE TABLE t (k int PRIMARY KEY, i int, b bigint, ti tinyint, si smallint, vi varint, de decimal, f float,
  d double, tx text, n int);
----
created table ks.t

INSERT INTO t (k, i, b, ti, si, vi, de, f, d, tx) VALUES (1, 7, 8, 3, 4, 9, 1.50, 1.5, 2.5, 'hé') USING TIMESTAMP 5;
SELECT abs(- i), abs((int)-2147483648), abs(-de), abs(-d), abs((varint)-5), abs(n), abs(blob_as_int(0x)) FROM t WHERE k = 1;
----
system.abs(-i) int | system.abs((int)-2147483648) int | system.abs(-de) decimal | system.abs(-d) double | system.abs((varint)-5) varint | system.abs(n) int | system.abs(system.blob_as_int(0x)) int
7 | -2147483648 | 1.50 | 2.5 | 5 | null | null
(1 row)

SELECT exp(i), exp(b), exp(ti), exp(si), exp(vi), exp(de), exp(f), exp(d) FROM t WHERE k = 1;
----
system.exp(i) int | system.exp(b) bigint | system.exp(ti) tinyint | system.exp(si) smallint | system.exp(vi) varint | system.exp(de) decimal | system.exp(f) float | system.exp(d) double
1096 | 2980 | 20 | 54 | 8103 | 4.4816890703380648226020554601193 | 4.481689 | 12.182493960703473
(1 row)

SELECT log(i), log(vi), log(de), log(f), log(d), log10(de), log10((int)1000), log10((varint)1000), log10(d) FROM t WHERE k = 1;
----
system.log(i) int | system.log(vi) varint | system.log(de) decimal | system.log(f) float | system.log(d) double | system.log10(de) decimal | system.log10((int)1000) int | system.log10((varint)1000) varint | system.log10(d) double
1 | 2 | 0.40546510810816438197801311546435 | 0.4054651 | 0.9162907318741551 | 0.17609125905568124208128900853062 | 3 | 3 | 0.3979400086720376
(1 row)

SELECT log((int)0), log((int)-1), log((double)0), log((double)-1), exp((int)1000), exp((tinyint)100), exp((bigint)1000), exp((double)1000) FROM t WHERE k = 1;
----
system.log((int)0) int | system.log((int)-1) int | system.log((double)0) double | system.log((double)-1) double | system.exp((int)1000) int | system.exp((tinyint)100) tinyint | system.exp((bigint)1000) bigint | system.exp((double)1000) double
-2147483648 | 0 | -Infinity | NaN | 2147483647 | -1 | 9223372036854775807 | Infinity
(1 row)

SELECT exp((decimal)0), exp((decimal)100), exp((decimal)-100), exp((decimal)1e-50), exp((varint)100), exp((varint)-1) FROM t WHERE k = 1;
----
system.exp((decimal)0) decimal | system.exp((decimal)100) decimal | system.exp((decimal)-100) decimal | system.exp((decimal)1e-50) decimal | system.exp((varint)100) varint | system.exp((varint)-1) varint
1 | 2.6881171418161354484126255515800E+43 | 3.7200759760208359629596958038631E-44 | 1.0000000000000000000000000000000 | 26881171418161354484126255515800000000000000 | 0
(1 row)

SELECT log((decimal)1), log10((decimal)100), log10((decimal)1e50), log10((decimal)0.001) FROM t WHERE k = 1;
----
system.log((decimal)1) decimal | system.log10((decimal)100) decimal | system.log10((decimal)1e50) decimal | system.log10((decimal)0.001) decimal
0 | 2 | 5E+1 | -3.0000000000000000000000000000000
(1 row)

SELECT round(de), round(f), round(d), round(vi), round(i), round((double)-2.5), round((decimal)-2.5), round((decimal)1e3) FROM t WHERE k = 1;
----
system.round(de) decimal | system.round(f) float | system.round(d) double | system.round(vi) varint | system.round(i) int | system.round((double)-2.5) double | system.round((decimal)-2.5) decimal | system.round((decimal)1e3) decimal
2 | 2.0 | 3.0 | 9 | 7 | -2.0 | -3 | 1000
(1 row)

SELECT round((double)1e30), round((float)1e30), round((double)NaN), round((double)0.49999999999999994), round((double)-0.2) FROM t WHERE k = 1;
----
system.round((double)1e30) double | system.round((float)1e30) float | system.round((double)NaN) double | system.round((double)0.49999999999999994) double | system.round((double)-0.2) double
9.223372036854776e+18 | 2147483600.0 | 0.0 | 0.0 | 0.0
(1 row)

SELECT log((decimal)0) FROM t WHERE k = 1;
----
error Server (0x0000): java.lang.ArithmeticException: Natural log of number zero or less

SELECT log10((varint)-1) FROM t WHERE k = 1;
----
error Server (0x0000): java.lang.ArithmeticException: Log10 of number zero or less

SELECT exp(tx) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid call to function exp, none of its type signatures match (known type signatures: system.exp : (bigint) -> bigint, system.exp : (counter) -> counter, system.exp : (decimal) -> decimal, system.exp : (double) -> double, system.exp : (float) -> float, system.exp : (int) -> int, system.exp : (smallint) -> smallint, system.exp : (tinyint) -> tinyint, system.exp : (varint) -> varint)
