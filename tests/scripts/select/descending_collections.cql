# To Cassandra, a clustering column in descending order has a type of its own.
CREATE TABLE t (k int, s frozen<set<int>>, m frozen<map<int, int>>, n bigint, PRIMARY KEY (k, s, m, n))
    WITH CLUSTERING ORDER BY (s DESC, m DESC, n DESC);
----
created table ks.t

SELECT k FROM t WHERE s CONTAINS 1 ALLOW FILTERING;
----
error Invalid (0x2200): Cannot use CONTAINS on non-collection column s

SELECT k FROM t WHERE m CONTAINS KEY 1 ALLOW FILTERING;
----
error Invalid (0x2200): Cannot use CONTAINS KEY on non-map column m

SELECT k FROM t WHERE m[1] = 1 ALLOW FILTERING;
----
error Invalid (0x2200): Column m cannot be used as a map

SELECT k FROM t WHERE m = {} ALLOW FILTERING;
----
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.db.marshal.MapType cannot be cast to class org.apache.cassandra.db.marshal.SetType (org.apache.cassandra.db.marshal.MapType and org.apache.cassandra.db.marshal.SetType are in unnamed module of loader 'app')

SELECT k FROM t WHERE n = 1 + 1 ALLOW FILTERING;
----
error Invalid (0x2200): Ambiguous '+' operation with args 1 and 1: use type hint to disambiguate, example '(int) ?'

# A bound set is not sorted, so each order of its elements is another row.
@bind {1, 2}
@bind {2, 1}
INSERT INTO t (k, s, m, n) VALUES (1, ?, {1: 1}, 1);
----
prepared (s set<int>)
ok
ok

SELECT s FROM t;
----
s set<int>
{2, 1}
{1, 2}
(2 rows)

DELETE FROM t WHERE k = 1 AND s = {1} AND m = {1: 1} AND n = 1 IF s CONTAINS 1;
----
error Invalid (0x2200): Cannot use CONTAINS on non-collection column s
