# Which of several bad values is reported, and whether any is when the write does not happen.
CREATE TYPE u (a int, b int);
----
created type ks.u

CREATE TABLE t (k int, c int, d int, v int, w smallint, m map<int, int>, n u, f frozen<u>, s set<text>, PRIMARY KEY (k, c, d));
----
created table ks.t

@bind null, raw(0x01)
UPDATE t SET v = 1, m[?] = 1, w = ? WHERE k = 1 AND c = 1 AND d = 1;
----
prepared (key(m) int, w smallint)
error Invalid (0x2200): Invalid null map key

@bind unset, raw(0x01)
UPDATE t SET f = {a: ?, b: ?} WHERE k = 1 AND c = 1 AND d = 1;
----
prepared (f.a int, f.b int)
error Invalid (0x2200): Invalid unset value for field 'a' of user defined type u

# A tuple literal for a user type is prepared, and fails only when it is written.
UPDATE t SET f = (1, 2), n = (u) (1, 2) WHERE k = 1 AND c IN () AND d = 1;
UPDATE t SET f = (1, 2) WHERE k = 1 AND c = 1 AND d = 1 IF v = 7;
----
[applied] boolean
false
(1 row)

UPDATE t SET n = (u) (1, 2) WHERE k = 1 AND c = 1 AND d = 1;
----
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.cql3.Tuples$Value cannot be cast to class org.apache.cassandra.cql3.UserTypes$Value (org.apache.cassandra.cql3.Tuples$Value and org.apache.cassandra.cql3.UserTypes$Value are in unnamed module of loader 'app')

# A batch binds its ranges before it tests its conditions.
@bind unset
BEGIN BATCH UPDATE t SET v = 1 WHERE k = 1 AND c = 1 AND d = 1 IF v = 2; DELETE FROM t WHERE k = 1 AND c > ?; APPLY BATCH;
----
prepared (c int)
error Invalid (0x2200): Invalid unset value for column c

@bind null
BEGIN BATCH UPDATE t SET v = 1 WHERE k = 1 AND c = 1 AND d = 1 IF v = 2; DELETE FROM t WHERE k = 1 AND c = ?; APPLY BATCH;
----
prepared (c int)
error Invalid (0x2200): Invalid null value in condition for column c

# No row fits this range, but it does not count as empty.
DELETE v FROM t WHERE k = 1 AND c > 1 AND c < 2;
----
error Invalid (0x2200): Range deletions are not supported for specific columns

@bind null
DELETE FROM t USING TIMESTAMP ? WHERE k = 1 AND c > 1 AND c < 2;
----
prepared ([timestamp] bigint)
error Invalid (0x2200): Invalid null value of timestamp

# A condition on a field takes its column's turn.
UPDATE t SET v = 1 WHERE k = 1 AND c = 1 AND d = 1 IF n.a = 1 AND v > null;
----
[applied] boolean
false
(1 row)

UPDATE t SET v = 1 WHERE k = 1 AND c = 1 AND d = 1 IF v = 1 AND n.a > null;
----
error Invalid (0x2200): Invalid comparison with null for operator ">"

UPDATE t SET v = 1 WHERE k = 1 AND c = 1 AND d = 1 IF f.b = 1 AND w > null;
----
error Invalid (0x2200): Invalid comparison with null for operator ">"

UPDATE t SET v = 1 WHERE k = 1 AND c = 1 AND d = 1 IF w = 1 AND f.b > null;
----
[applied] boolean
false
(1 row)

# An unset element of a set is the empty one.
INSERT INTO t (k, c, d, s) VALUES (1, 1, 1, {'', 'a'});
@bind unset
DELETE s[?] FROM t WHERE k = 1 AND c = 1 AND d = 1;
----
prepared (value(s) text)
ok

SELECT s FROM t;
----
s set<text>
{'a'}
(1 row)

# A batch takes no TTL, but first reads it.
BEGIN BATCH USING TTL 99999999999 DELETE FROM t WHERE k = 1; APPLY BATCH;
----
error Invalid (0x2200): Unable to make int from '99999999999'
