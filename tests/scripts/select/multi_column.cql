# Relations on a tuple of clustering columns.

CREATE TABLE t (k int, a int, b int, s int STATIC, v int, PRIMARY KEY (k, a, b));
----
created table ks.t

BEGIN BATCH
  INSERT INTO t (k, a, b, s, v) VALUES (1, 1, 1, 10, 1);
  INSERT INTO t (k, a, b, v) VALUES (1, 1, 2, 2);
  INSERT INTO t (k, a, b, v) VALUES (1, 2, 1, 3);
  INSERT INTO t (k, a, b) VALUES (1, 2, 2);
  INSERT INTO t (k, a, b, v) VALUES (2, 1, 1, 1);
  INSERT INTO t (k, a, b, v) VALUES (2, 3, 1, 5);
  INSERT INTO t (k, s) VALUES (3, 30);
  INSERT INTO t (k, a, b, s, v) VALUES (5, 2, 2, 50, 2);
APPLY BATCH;
----
ok

SELECT a, b FROM t WHERE k = 1 AND (a, b) = (1, 2);
----
a int | b int
1 | 2
(1 row)

SELECT a, b FROM t WHERE k = 1 AND (a) = (1);
----
a int | b int
1 | 1
1 | 2
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND (a, b) > (1, 1);
----
a int | b int
1 | 2
2 | 1
2 | 2
(3 rows)

SELECT a, b FROM t WHERE k = 1 AND (a, b) >= (1, 2) AND (a, b) < (2, 2);
----
a int | b int
1 | 2
2 | 1
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND (a, b) > (1, 1) AND (a) < (2);
----
a int | b int
1 | 2
(1 row)

SELECT a, b FROM t WHERE k = 1 AND (a, b) > (1, 1) AND a <= 2;
----
a int | b int
1 | 2
2 | 1
2 | 2
(3 rows)

SELECT a, b FROM t WHERE k = 1 AND a < 2 AND (a, b) > (1, 1);
----
a int | b int
1 | 2
(1 row)

SELECT a, b FROM t WHERE k = 1 AND (a, b) > (2, 1) AND (a, b) < (1, 1);
----
a int | b int
(0 rows)

SELECT a, b FROM t WHERE k = 1 AND (a, b) IN ((2, 1), (1, 2), (2, 1));
----
a int | b int
1 | 2
2 | 1
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND (a) IN ((2), (1)) AND b = 1;
----
a int | b int
1 | 1
2 | 1
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND (a, b) IN ();
----
a int | b int
(0 rows)

SELECT a, b FROM t WHERE k = 1 AND a = 1 AND (b) > (1);
----
a int | b int
1 | 2
(1 row)

SELECT a, b FROM t WHERE k = 1 AND (a) = (1) AND (b) IN ((1), (2));
----
a int | b int
1 | 1
1 | 2
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND a IN (1, 2) AND (b) >= (2);
----
a int | b int
1 | 2
2 | 2
(2 rows)

# The columns are clustering columns, adjacent and in order.
SELECT a, b FROM t WHERE k = 1 AND (b, a) = (1, 1);
----
error Invalid (0x2200): Clustering columns must appear in the PRIMARY KEY order in multi-column relations: (b, a) = (1, 1)

SELECT a, b FROM t WHERE k = 1 AND (a, a) > (1, 1);
----
error Invalid (0x2200): Column "a" appeared twice in a relation: (a, a) > (1, 1)

SELECT a, b FROM t WHERE k = 1 AND (a, v) IN ((1, 1));
----
error Invalid (0x2200): Multi-column relations can only be applied to clustering columns but was applied to: v

SELECT a, b FROM t WHERE (k, a) = (1, 1);
----
error Invalid (0x2200): Multi-column relations can only be applied to clustering columns but was applied to: k

SELECT a, b FROM t WHERE k = 1 AND (a, w) = (1, 1);
----
error Invalid (0x2200): Undefined column name w in table ks.t

SELECT a, b FROM t WHERE k = 1 AND (a, b) != (1, 1);
----
error Invalid (0x2200): Unsupported "!=" relation: (a, b) != (1, 1)

# The values match them.
SELECT a, b FROM t WHERE k = 1 AND (a, b) = (1);
----
error Invalid (0x2200): Expected 2 elements in value tuple, but got 1: (1)

SELECT a, b FROM t WHERE k = 1 AND (a, b) > (1, 1, 1);
----
error Invalid (0x2200): Expected 2 elements in value tuple, but got 3: (1, 1, 1)

SELECT a, b FROM t WHERE k = 1 AND (a, b) IN ((1, 1), (1));
----
error Invalid (0x2200): Expected 2 elements in value tuple, but got 1: (1)

SELECT a, b FROM t WHERE k = 1 AND (a, b) = (1, 'x');
----
error Invalid (0x2200): Invalid STRING constant (x) for "b" of type int

SELECT a, b FROM t WHERE k = 1 AND (a, b) = (1, null);
----
error Invalid (0x2200): Invalid null value for column b

SELECT a, b FROM t WHERE k = 1 AND (a, b) > (1, null);
----
error Invalid (0x2200): Invalid null value in condition for column b

SELECT a, b FROM t WHERE k = 1 AND (a, b) < (null, 1);
----
error Invalid (0x2200): Invalid null value in condition for column a

SELECT a, b FROM t WHERE k = 1 AND (a, b) IN ((1, 1), (1, null));
----
error Invalid (0x2200): Invalid null value in condition for columns: [a, b]

# Restrictions that do not combine.
SELECT a, b FROM t WHERE k = 1 AND (a, b) = (1, 1) AND a = 1;
----
error Invalid (0x2200): a cannot be restricted by more than one relation if it includes an Equal

SELECT a, b FROM t WHERE k = 1 AND b = 1 AND (a, b) = (1, 1);
----
error Invalid (0x2200): b cannot be restricted by more than one relation if it includes an Equal

# Cassandra lists the shared columns in hash order.
@mask /[ab] ,[ab]/
SELECT a, b FROM t WHERE k = 1 AND (a, b) = (1, 1) AND (a, b) > (1, 1);
----
error Invalid (0x2200): * cannot be restricted by more than one relation if it includes an Equal

SELECT a, b FROM t WHERE k = 1 AND (a, b) IN ((1, 1), (1, 2)) AND b = 1;
----
error Invalid (0x2200): b cannot be restricted by more than one relation if it includes a IN

SELECT a, b FROM t WHERE k = 1 AND (a, b) IN ((1, 1)) AND b = 1;
----
error Invalid (0x2200): b cannot be restricted by more than one relation if it includes an Equal

@mask /[ab] ,[ab]/
SELECT a, b FROM t WHERE k = 1 AND (a, b) > (1, 1) AND (a, b) = (1, 1);
----
error Invalid (0x2200): Column "*" cannot be restricted by both an equality and an inequality relation

SELECT a, b FROM t WHERE k = 1 AND (a, b) > (1, 1) AND a = 1;
----
error Invalid (0x2200): Column "a" cannot be restricted by both an equality and an inequality relation

SELECT a, b FROM t WHERE k = 1 AND (a, b) > (1, 1) AND b = 1;
----
error Invalid (0x2200): Column "b" cannot be restricted by both an equality and an inequality relation

SELECT a, b FROM t WHERE k = 1 AND (a, b) > (1, 1) AND (a) > (0);
----
error Invalid (0x2200): More than one restriction was found for the start bound on a

SELECT a, b FROM t WHERE k = 1 AND (a) < (1) AND (a, b) < (1, 1);
----
error Invalid (0x2200): More than one restriction was found for the end bound on a

SELECT a, b FROM t WHERE k = 1 AND a > 0 AND (a, b) > (1, 1);
----
error Invalid (0x2200): More than one restriction was found for the start bound on a

SELECT a, b FROM t WHERE k = 1 AND (a, b) > (1, 1) AND (b) < (5);
----
error Invalid (0x2200): Column "b" cannot be restricted by two inequalities not starting with the same column

SELECT a, b FROM t WHERE k = 1 AND (a, b) > (1, 1) AND b < 5;
----
error Invalid (0x2200): Column "b" cannot be restricted by two inequalities not starting with the same column

SELECT a, b FROM t WHERE k = 1 AND b < 5 AND (a, b) > (1, 1);
----
error Invalid (0x2200): Column "b" cannot be restricted by two inequalities not starting with the same column

SELECT a, b FROM t WHERE k = 1 AND (a) > (1) AND b = 1;
----
error Invalid (0x2200): Clustering column "b" cannot be restricted (preceding column "a" is restricted by a non-EQ relation)

SELECT a, b FROM t WHERE k = 1 AND a > 1 AND (b) > (1);
----
error Invalid (0x2200): Clustering column "b" cannot be restricted (preceding column "a" is restricted by a non-EQ relation)

# Filtering.
SELECT a, b FROM t WHERE k = 1 AND (b) = (1);
----
error Invalid (0x2200): PRIMARY KEY column "b" cannot be restricted as preceding column "a" is not restricted

SELECT a, b FROM t WHERE k = 1 AND (b) = (1) ALLOW FILTERING;
----
a int | b int
1 | 1
2 | 1
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND (b) > (1) ALLOW FILTERING;
----
error Invalid (0x2200): Multi-column slice restrictions cannot be used for filtering.

SELECT a, b FROM t WHERE k = 1 AND (b) IN ((2), (3)) ALLOW FILTERING;
----
a int | b int
1 | 2
2 | 2
(2 rows)

SELECT a, b FROM t WHERE k = 1 AND (a) > (1) AND b = 1 ALLOW FILTERING;
----
a int | b int
2 | 1
(1 row)

SELECT k, a, b FROM t WHERE (a, b) > (2, 1);
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k, a, b FROM t WHERE (a, b) > (2, 1) ALLOW FILTERING;
----
k int | a int | b int
5 | 2 | 2
1 | 2 | 2
2 | 3 | 1
(3 rows)

SELECT k, a, b FROM t WHERE (a, b) IN ((1, 1), (2, 2)) ALLOW FILTERING;
----
k int | a int | b int
5 | 2 | 2
1 | 1 | 1
1 | 2 | 2
2 | 1 | 1
(4 rows)

# Bound as a whole or in parts.
@bind (1, 2)
@bind (1, null)
@bind null
@bind unset
SELECT a, b FROM t WHERE k = 1 AND (a, b) = ?;
----
prepared ((a,b) tuple<int, int>)
returns (a int, b int)
a int | b int
1 | 2
(1 row)
error Invalid (0x2200): Invalid null value for column b
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "org.apache.cassandra.cql3.Tuples$Value.getElements()" because "t" is null
error Invalid (0x2200): Invalid unset value for tuple (a,b)

@bind (1, 2)
@bind (1)
@bind (1, null)
@bind null
@bind unset
SELECT a, b FROM t WHERE k = 1 AND (a, b) > ?;
----
prepared ((a,b) tuple<int, int>)
returns (a int, b int)
a int | b int
2 | 1
2 | 2
(2 rows)
a int | b int
2 | 1
2 | 2
(2 rows)
error Invalid (0x2200): Invalid null value in condition for column b
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "org.apache.cassandra.cql3.Term$Terminal.get(org.apache.cassandra.transport.ProtocolVersion)" because "terminal" is null
error Invalid (0x2200): Invalid unset value for tuple (a,b)

@bind 1, 2
@bind 1, null
@bind 1, unset
SELECT a, b FROM t WHERE k = 1 AND (a, b) >= (?, ?);
----
prepared (a int, b int)
returns (a int, b int)
a int | b int
1 | 2
2 | 1
2 | 2
(3 rows)
error Invalid (0x2200): Invalid null value in condition for column b
error Invalid (0x2200): Invalid unset value for tuple field number 1

@bind [(2, 2), (1, 1)]
@bind []
@bind [(1, null)]
@bind null
@bind unset
SELECT a, b FROM t WHERE k = 1 AND (a, b) IN ?;
----
prepared (in(a,b) list<tuple<int, int>>)
returns (a int, b int)
a int | b int
1 | 1
2 | 2
(2 rows)
a int | b int
(0 rows)
error Invalid (0x2200): Invalid null value in condition for columns: [a, b]
error Invalid (0x2200): Invalid null value for IN restriction
error Invalid (0x2200): Invalid unset value for in(a,b)

@bind (1, 1), (2, 1)
@bind (1, 1), null
@bind (1, 1), unset
SELECT a, b FROM t WHERE k = 1 AND (a, b) IN (?, :second);
----
prepared ((a,b) tuple<int, int>, second tuple<int, int>)
returns (a int, b int)
a int | b int
1 | 1
2 | 1
(2 rows)
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "org.apache.cassandra.cql3.Term$MultiItemTerminal.getElements()" because "term" is null
error Invalid (0x2200): Invalid unset value for tuple (a,b)

@bind 1, 2
@bind 1, unset
SELECT a, b FROM t WHERE k = 1 AND (a, b) IN ((?, 1), (2, ?));
----
prepared (a int, b int)
returns (a int, b int)
a int | b int
1 | 1
2 | 2
(2 rows)
error Invalid (0x2200): Invalid unset value for tuple field number 1

# A bound tuple without fields restricts nothing.
CREATE TABLE fieldless (k int, a int, b int, PRIMARY KEY (k, a, b));
----
created table ks.fieldless

INSERT INTO fieldless (k, a, b) VALUES (1, 1, 1);
@bind empty
SELECT b FROM fieldless WHERE k = 1 AND (a, b) < ?;
----
prepared ((a,b) tuple<int, int>)
returns (b int)
b int
1
(1 row)

@bind empty
SELECT b FROM fieldless WHERE k = 1 AND a = 1 AND (b) < ?;
----
prepared ((b) tuple<int>)
returns (b int)
b int
1
(1 row)

@bind empty
SELECT b FROM fieldless WHERE k = 1 AND a = 1 AND (b) >= ?;
----
prepared ((b) tuple<int>)
returns (b int)
b int
1
(1 row)
