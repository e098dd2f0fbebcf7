# Writes that name no row.
CREATE TABLE t (k int, c int, s int STATIC, sl list<int> STATIC, l list<int>, v int, PRIMARY KEY (k, c));
----
created table ks.t

# Cassandra fails to read a list from no partition, even for a range that it would refuse.
DELETE s, l[0] FROM t WHERE k IN ();
----
error Server (0x0000): java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0

DELETE sl[0], v FROM t WHERE k IN () AND c > 1;
----
error Server (0x0000): java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0

DELETE l[0] FROM t WHERE k = 1 AND token(k) = 0;
----
error Server (0x0000): java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0

BEGIN BATCH DELETE l[0] FROM t WHERE k IN () AND c > null; APPLY BATCH;
----
error Server (0x0000): java.lang.IndexOutOfBoundsException: Index 0 out of bounds for length 0

# It does not try if there is no list to read, or no row to read it from.
DELETE s, v FROM t WHERE k IN ();
DELETE l[0] FROM t WHERE k IN () AND c IN ();
DELETE l[0] FROM t WHERE k IN () AND c > 1 AND c < 1;
----
ok

# A batch of nothing does not look at its timestamp.
@bind null
@bind empty
@bind raw(0x01)
BEGIN BATCH USING TIMESTAMP ? APPLY BATCH;
----
prepared ([timestamp] bigint)
ok
ok
ok
