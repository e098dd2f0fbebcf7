# UPDATE names whole rows, or partitions when it sets only static columns.

CREATE TABLE t (k int, a int, b int, s int STATIC, v int, PRIMARY KEY (k, a, b));
----
created table ks.t

UPDATE t SET v = 1 WHERE k = 1 AND a = 1 AND b = 1;
UPDATE t SET v = 2, s = 2 WHERE k IN (1, 2) AND a IN (2, 2) AND b IN (1, 2);
UPDATE t SET v = 3 WHERE k = 1 AND (a, b) = (3, 3);
UPDATE t SET v = 3 WHERE k = 1 AND (a, b) IN ((3, 4), (4, 3));
UPDATE t SET s = 5 WHERE k IN (3, 5);
UPDATE t SET v = 9 WHERE k IN () AND a = 1 AND b = 1;
UPDATE t SET v = 9, s = 9 WHERE k = 1 AND a IN () AND b = 1;
SELECT * FROM t;
----
k int | a int | b int | s int | v int
5 | null | null | 5 | null
1 | 1 | 1 | 2 | 1
1 | 2 | 1 | 2 | 2
1 | 2 | 2 | 2 | 2
1 | 3 | 3 | 2 | 3
1 | 3 | 4 | 2 | 3
1 | 4 | 3 | 2 | 3
2 | 2 | 1 | 2 | 2
2 | 2 | 2 | 2 | 2
3 | null | null | 5 | null
(10 rows)

UPDATE t SET v = 1 WHERE a = 1 AND b = 1;
----
error Invalid (0x2200): Some partition key parts are missing: k

UPDATE t SET v = 1 WHERE k = 1;
----
error Invalid (0x2200): Some clustering keys are missing: a, b

UPDATE t SET v = 1 WHERE k = 1 AND a = 1;
----
error Invalid (0x2200): Some clustering keys are missing: b

UPDATE t SET v = 1 WHERE k = 1 AND b = 1;
----
error Invalid (0x2200): Some clustering keys are missing: a

UPDATE t SET v = 1, s = 1 WHERE k = 1;
----
error Invalid (0x2200): Some clustering keys are missing: a, b

UPDATE t SET s = 1 WHERE k = 1 AND a = 1;
----
error Invalid (0x2200): Invalid restrictions on clustering columns since the UPDATE statement modifies only static columns

UPDATE t SET s = 1 WHERE k = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): Invalid restrictions on clustering columns since the UPDATE statement modifies only static columns

UPDATE t SET s = 1 WHERE k = 1 AND a > 1;
----
error Invalid (0x2200): Invalid restrictions on clustering columns since the UPDATE statement modifies only static columns

UPDATE t SET v = 1 WHERE k > 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): Only EQ and IN relation are supported on the partition key (unless you use the token() function) for UPDATE statements

UPDATE t SET v = 1 WHERE k = 1 AND a = 1 AND b > 1;
----
error Invalid (0x2200): Slice restrictions are not supported on the clustering columns in UPDATE statements

UPDATE t SET v = 1 WHERE k = 1 AND a > 1 AND b = 1;
----
error Invalid (0x2200): Clustering column "b" cannot be restricted (preceding column "a" is restricted by a non-EQ relation)

UPDATE t SET v = 1 WHERE k = 1 AND (a, b) > (1, 1);
----
error Invalid (0x2200): Slice restrictions are not supported on the clustering columns in UPDATE statements

UPDATE t SET v = 1 WHERE token(k) = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): The token function cannot be used in WHERE clauses for UPDATE statements

UPDATE t SET v = 1 WHERE token(k) > 1 AND k = 1 AND a = 1 AND b = 1;
UPDATE t SET v = 1 WHERE k = 1 AND a = 1 AND b = 1 AND v = 1;
----
error Invalid (0x2200): Non PRIMARY KEY columns found in where clause: v\u{20}

UPDATE t SET v = 1 WHERE k = 1 AND a = 1 AND b = 1 AND v > 1 AND s = 1;
----
error Invalid (0x2200): Non PRIMARY KEY columns found in where clause: s, v\u{20}

UPDATE t SET v = 1 WHERE k = 1 AND a = 1 AND v = 1;
----
error Invalid (0x2200): Some clustering keys are missing: b

UPDATE t SET v = 1 WHERE k = 1 AND k = 2 AND a = 1 AND b = 1;
----
error Invalid (0x2200): k cannot be restricted by more than one relation if it includes an Equal

UPDATE t SET v = 1 WHERE k = 1 AND a = 1 AND b != 1;
----
error Invalid (0x2200): Unsupported "!=" relation: b != 1

UPDATE t SET v = 1 WHERE k = 1 AND a = 1 AND b IS NOT NULL;
----
error Invalid (0x2200): Unsupported restriction: b IS NOT NULL

UPDATE t SET v = 1 WHERE k = 1 AND a = 1 AND b CONTAINS 1;
----
error Invalid (0x2200): Cannot use UPDATE with CONTAINS

UPDATE t SET v = 1 WHERE k = 1 AND a = 1 AND b = 1 AND x = 1;
----
error Invalid (0x2200): Undefined column name x in table ks.t

UPDATE t SET v = 1 WHERE k = 1 AND a = 1 AND b = 1 AND expr(i, 'a');
----
error Invalid (0x2200): Custom index expressions cannot be used in WHERE clauses for UPDATE or DELETE statements

UPDATE t SET v = 1 WHERE k = null AND a = 1 AND b = 1;
----
error Invalid (0x2200): Invalid null value in condition for column k

UPDATE t SET v = 1 WHERE k = 1 AND a IN (1, null) AND b = 1;
----
error Invalid (0x2200): Invalid null value in condition for column a

# What can be set.
UPDATE t SET k = 2 WHERE k = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): PRIMARY KEY part k found in SET part

UPDATE t SET b = 2 WHERE k = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): PRIMARY KEY part b found in SET part

UPDATE t SET b = b + 1 WHERE k = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): PRIMARY KEY part b found in SET part

UPDATE t SET x = 2 WHERE k = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): Undefined column name x in table ks.t

UPDATE t SET v = 'a' WHERE k = 1;
----
error Invalid (0x2200): Invalid STRING constant (a) for "v" of type int

UPDATE t SET v = 1, v = 2 WHERE k = 1 AND a = 1 AND b = 1;
----
error Syntax (0x2000): Multiple incompatible setting of column v

UPDATE t SET v = v + 1 WHERE k = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): Invalid operation (v = v + 1) for non counter column v

UPDATE t SET v -= 1 WHERE k = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): Invalid operation (v = v - 1) for non counter column v

UPDATE t SET v = 1 + v WHERE k = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): Invalid operation (v = 1 - v) for non list column v

UPDATE t SET v[0] = 1 WHERE k = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): Invalid operation (v[0] = 1) for non collection column v

UPDATE t SET v.x = 1 WHERE k = 1 AND a = 1 AND b = 1;
----
error Invalid (0x2200): Invalid operation (v.x = 1) for non-UDT column v

@bind 7, 7, [7, 8], 1
@bind unset, unset, [9], 1
@bind null, unset, [8], 1
@bind 1, 1, null, 1
@bind 1, 1, unset, 1
@bind 1, 1, [7], unset
UPDATE t SET v = ?, s = ? WHERE k IN ? AND a = ? AND b = 1;
----
prepared (v int, s int, in(k) list<int>, a int)
ok
ok
ok
error Invalid (0x2200): Invalid null value for column k
error Invalid (0x2200): Invalid unset value for column k
error Invalid (0x2200): Invalid unset value for column a

SELECT * FROM t WHERE k IN (7, 8, 9);
----
k int | a int | b int | s int | v int
7 | 1 | 1 | 7 | 7
8 | null | null | 7 | null
(2 rows)

@prepare
UPDATE t USING TIMESTAMP ? AND TTL :life SET v = ? WHERE k = ? AND a IN ? AND b = ?;
----
prepared ([timestamp] bigint, life int, v int, k int, in(a) list<int>, b int) with partition key [3]

CREATE TABLE p (x int, y frozen<set<int>>, c frozen<set<int>>, v text, PRIMARY KEY ((x, y), c));
----
created table ks.p

UPDATE p SET v = 'a' WHERE x = 1 AND c = {1};
----
error Invalid (0x2200): Some partition key parts are missing: y

UPDATE p SET v = 'a' WHERE x = 1 AND y CONTAINS 1 AND c = {1};
----
error Invalid (0x2200): Cannot use UPDATE with CONTAINS

UPDATE p SET v = 'a' WHERE x = 1 AND y = {1} AND c CONTAINS 1;
----
error Invalid (0x2200): Cannot use UPDATE with CONTAINS

UPDATE p SET v = v + 'a' WHERE x = 1 AND y = {1} AND c = {1};
----
error Invalid (0x2200): Invalid operation (v = v + 'a') for non counter column v
