# In a filter, IN takes an unset value for a zero-length one, which some types cannot compare.
CREATE TABLE t (k int PRIMARY KEY, i int, b tinyint, s smallint, e vector<float, 1>, f vector<text, 1>);
----
created table ks.t

INSERT INTO t (k, i, b, s, e, f) VALUES (1, 1, 1, 1, [1], ['a']);
@bind unset, 1
SELECT k FROM t WHERE i IN (?, ?) ALLOW FILTERING;
----
prepared (i int, i int)
returns (k int)
k int
1
(1 row)

@bind unset, 1
SELECT k FROM t WHERE b IN (?, ?) ALLOW FILTERING;
----
prepared (b tinyint, b tinyint)
returns (k int)
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

@bind 2, unset
SELECT k FROM t WHERE s IN (?, ?) ALLOW FILTERING;
----
prepared (s smallint, s smallint)
returns (k int)
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

@bind unset, [1]
SELECT k FROM t WHERE e IN (?, ?) ALLOW FILTERING;
----
prepared (e vector<float, 1>, e vector<float, 1>)
returns (k int)
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

@bind unset, ['a']
SELECT k FROM t WHERE f IN (?, ?) ALLOW FILTERING;
----
prepared (f vector<text, 1>, f vector<text, 1>)
returns (k int)
error ReadFailure (0x1300): Operation failed - received 0 responses and 1 failures: UNKNOWN from /127.0.0.1:7000

# A null ends the list before the unset value.
@bind 1, null, unset
SELECT k FROM t WHERE b IN (?, ?, ?) ALLOW FILTERING;
----
prepared (b tinyint, b tinyint, b tinyint)
returns (k int)
k int
1
(1 row)

@differs Cassandra fails only once it compares a row with the unset value
@bind 1, unset
SELECT k FROM t WHERE b IN (?, ?) ALLOW FILTERING;
----
prepared (b tinyint, b tinyint)
returns (k int)
k int
1
(1 row)
---- ringlet
prepared (b tinyint, b tinyint)
returns (k int)
error Invalid (0x2200): Unsupported unset value in an IN filter on a tinyint
