# Restrictions on the token.

CREATE TABLE t (k int, c int, v int, PRIMARY KEY (k, c));
----
created table ks.t

CREATE TABLE p (x int, y int, PRIMARY KEY ((x, y)));
----
created table ks.p

INSERT INTO t (k, c, v) VALUES (1, 1, 1);
INSERT INTO t (k, c, v) VALUES (2, 1, 2);
INSERT INTO t (k, c, v) VALUES (3, 2, 3);
INSERT INTO t (k, c, v) VALUES (5, 2, 5);
INSERT INTO p (x, y) VALUES (1, 1);
INSERT INTO p (x, y) VALUES (1, 2);
INSERT INTO p (x, y) VALUES (2, 1);
SELECT k, token(k) FROM t;
----
k int | system.token(k) bigint
5 | -7509452495886106294
1 | -4069959284402364209
2 | -3248873570005575792
3 | 9010454139840013625
(4 rows)

SELECT x, y, token(x, y) FROM p;
----
x int | y int | system.token(x, y) bigint
2 | 1 | 1222388547083740924
1 | 2 | 4881097376275569167
1 | 1 | 5765203080415074583
(3 rows)

SELECT k FROM t WHERE token(k) = token(1);
----
k int
1
(1 row)

SELECT k FROM t WHERE token(k) > token(1);
----
k int
2
3
(2 rows)

SELECT k FROM t WHERE token(k) >= token(1);
----
k int
1
2
3
(3 rows)

SELECT k FROM t WHERE token(k) < token(2);
----
k int
5
1
(2 rows)

SELECT k FROM t WHERE token(k) <= token(2);
----
k int
5
1
2
(3 rows)

SELECT k FROM t WHERE token(k) > 0;
----
k int
3
(1 row)

SELECT k FROM t WHERE token(k) <= token(2) AND token(k) > token(5);
----
k int
1
2
(2 rows)

SELECT * FROM p WHERE token(x, y) > token(1, 2);
----
x int | y int
1 | 1
(1 row)

# Ranges do not wrap around, but the smallest token as an upper bound means the end of the ring.
SELECT k FROM t WHERE token(k) > token(3) AND token(k) < token(1);
----
k int
(0 rows)

SELECT k FROM t WHERE token(k) > token(1) AND token(k) <= token(1);
----
k int
(0 rows)

SELECT k FROM t WHERE token(k) >= token(1) AND token(k) < token(1);
----
k int
(0 rows)

SELECT k FROM t WHERE token(k) >= token(1) AND token(k) <= token(1);
----
k int
1
(1 row)

SELECT k FROM t WHERE token(k) > -9223372036854775808;
----
k int
5
1
2
3
(4 rows)

SELECT k FROM t WHERE token(k) < -9223372036854775808;
----
k int
5
1
2
3
(4 rows)

SELECT k FROM t WHERE token(k) <= -9223372036854775808;
----
k int
5
1
2
3
(4 rows)

SELECT k FROM t WHERE token(k) = -9223372036854775808;
----
k int
5
1
2
3
(4 rows)

SELECT k FROM t WHERE token(k) > 0 AND token(k) <= -9223372036854775808;
----
k int
3
(1 row)

SELECT k FROM t WHERE token(k) > -9223372036854775808 AND token(k) < -9223372036854775808;
----
k int
5
1
2
3
(4 rows)

SELECT k FROM t WHERE token(k) > 9223372036854775807;
----
k int
(0 rows)

SELECT k FROM t WHERE token(k) <= 9223372036854775807;
----
k int
5
1
2
3
(4 rows)

# With restrictions on the key itself, the token narrows the keys.
SELECT k FROM t WHERE k IN (1, 2, 3, 5) AND token(k) > token(1);
----
k int
2
3
(2 rows)

SELECT k FROM t WHERE token(k) = token(2) AND k IN (1, 2);
----
k int
2
(1 row)

SELECT k FROM t WHERE token(k) > token(1) AND k = 1;
----
k int
(0 rows)

SELECT k FROM t WHERE token(k) >= token(1) AND k = 1 AND token(k) < 0;
----
k int
1
(1 row)

SELECT k FROM t WHERE token(k) > token(5) AND k > 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE token(k) > token(5) AND k > 1 ALLOW FILTERING;
----
k int
2
3
(2 rows)

SELECT * FROM p WHERE token(x, y) > 0 AND x = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM p WHERE token(x, y) > 0 AND x = 1 ALLOW FILTERING;
----
x int | y int
1 | 2
1 | 1
(2 rows)

SELECT * FROM p WHERE token(x, y) > 0 AND x IN (1, 2) AND y = 1;
----
x int | y int
1 | 1
2 | 1
(2 rows)

SELECT k FROM t WHERE token(k) > token(5) AND c = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE token(k) = token(1) AND c = 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE token(k) > token(5) AND c = 1 ALLOW FILTERING;
----
k int
1
2
(2 rows)

SELECT k FROM t WHERE token(k) > token(5) AND v = 2 ALLOW FILTERING;
----
k int
2
(1 row)

SELECT k FROM t WHERE token(k) = token(1) ORDER BY c;
----
error Invalid (0x2200): ORDER BY is only supported when the partition key is restricted by an EQ or an IN.

SELECT k FROM t WHERE token(k) = token(1) AND k = 1 ORDER BY c;
----
k int
1
(1 row)

SELECT DISTINCT k FROM t WHERE token(k) > token(1);
----
k int
2
3
(2 rows)

# token() takes the whole partition key, in order.
SELECT * FROM p WHERE token(x) > 0;
----
error Invalid (0x2200): The token() function must be applied to all partition key components or none of them

SELECT * FROM p WHERE token(y, x) > 0;
----
error Invalid (0x2200): The token function arguments must be in the partition key order: x, y

SELECT * FROM p WHERE token(x, x) > 0;
----
error Invalid (0x2200): The token() function must be applied to all partition key components or none of them

SELECT * FROM p WHERE token(x, y, x) > 0;
----
error Invalid (0x2200): The token() function contains duplicate partition key components

SELECT * FROM t WHERE token(c) > 0;
----
error Invalid (0x2200): The token() function must be applied to all partition key components or none of them

SELECT * FROM t WHERE token(k, c) > 0;
----
error Invalid (0x2200): The token() function must contains only partition key components

SELECT * FROM t WHERE token(w) > 0;
----
error Invalid (0x2200): Undefined column name w in table ks.t

SELECT * FROM p WHERE token(x, y) > token(1);
----
error Invalid (0x2200): Invalid number of arguments in call to function system.token: 2 required but 1 provided

SELECT * FROM t WHERE token(k) != 0;
----
error Invalid (0x2200): Unsupported "!=" relation: token(k) != 0

SELECT * FROM t WHERE token(k) > 0 AND token(k) >= 1;
----
error Invalid (0x2200): More than one restriction was found for the start bound on k

SELECT * FROM p WHERE token(x, y) < 0 AND token(x, y) < 1;
----
error Invalid (0x2200): More than one restriction was found for the end bound on x, y

SELECT * FROM t WHERE token(k) = 0 AND token(k) = 0;
----
error Invalid (0x2200): k cannot be restricted by more than one relation if it includes an Equal

SELECT * FROM t WHERE token(k) = 0 AND token(k) > 0;
----
error Invalid (0x2200): k cannot be restricted by more than one relation if it includes an Equal

SELECT * FROM t WHERE token(k) > 0 AND token(k) = 0;
----
error Invalid (0x2200): Columns "k" cannot be restricted by both an equality and an inequality relation

SELECT * FROM t WHERE token(k) > 'a';
----
error Invalid (0x2200): Invalid STRING constant (a) for "partition key token" of type bigint

SELECT * FROM t WHERE token(k) > 9223372036854775808;
----
error Invalid (0x2200): Unable to make long from '9223372036854775808'

SELECT * FROM t WHERE token(k) > token('a');
----
error Invalid (0x2200): Type error: 'a' cannot be passed as argument 0 of function system.token of type int

SELECT * FROM t WHERE token(k) > null;
----
error Invalid (0x2200): Invalid null token value

SELECT * FROM t WHERE token(k) > token(null);
----
error Invalid (0x2200): Invalid null token value

@bind 0
@bind null
@bind unset
SELECT k FROM t WHERE token(k) > ?;
----
prepared (partition key token bigint)
returns (k int)
k int
3
(1 row)
error Invalid (0x2200): Invalid null token value
error Server (0x0000): java.lang.IndexOutOfBoundsException

@bind 1
@bind null
@bind unset
SELECT k FROM t WHERE token(k) = token(?);
----
prepared (arg0(system.token) int)
returns (k int)
k int
1
(1 row)
error Invalid (0x2200): Invalid null token value
error Invalid (0x2200): Invalid unset value for argument in call to function token

# On named partitions, crossed bounds wrap around the ring, and the least token is not its end.
CREATE TABLE ring (k int PRIMARY KEY, v int);
----
created table ks.ring

UPDATE ring SET v = 0 WHERE k IN (1, 2, 3, 4, 5);
SELECT k FROM ring WHERE k IN (1, 2, 3, 4, 5) AND token(k) > token(4) AND token(k) < token(1);
----
k int
3
5
(2 rows)

SELECT k FROM ring WHERE k IN (1, 2, 3, 4, 5) AND token(k) <= -9223372036854775808;
----
k int
(0 rows)

# They narrow a write too.
UPDATE ring SET v = 1 WHERE k IN (1, 2, 3, 4, 5) AND token(k) > token(2);
SELECT * FROM ring;
----
k int | v int
5 | 0
1 | 0
2 | 0
4 | 1
3 | 1
(5 rows)

UPDATE ring SET v = 2 WHERE k = 1 AND token(k) > 0 IF EXISTS;
----
error Server (0x0000): java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0

@bind empty
SELECT k FROM ring WHERE token(k) > ?;
----
prepared (partition key token bigint)
returns (k int)
error Server (0x0000): java.lang.IndexOutOfBoundsException
