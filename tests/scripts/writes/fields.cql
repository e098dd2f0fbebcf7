# Operations on the fields of a user type.

CREATE TYPE point (x int, "Y" text, tags frozen<set<int>>);
----
created type ks.point

CREATE TABLE t (k int PRIMARY KEY, p point, f frozen<point>, u tuple<int, int>);
----
created table ks.t

UPDATE t SET p.x = 1 WHERE k = 1;
UPDATE t SET p."Y" = 'a', p.tags = {2, 1} WHERE k = 1;
SELECT p FROM t;
----
p point{x int, Y text, tags set<int>}
{x: 1, Y: 'a', tags: {1, 2}}
(1 row)

DELETE p.x FROM t WHERE k = 1;
UPDATE t SET p.tags = null WHERE k = 1;
SELECT p FROM t;
----
p point{x int, Y text, tags set<int>}
{x: null, Y: 'a', tags: null}
(1 row)

# Setting the whole value drops the other fields. With none left it is null, unless it is frozen.
UPDATE t SET p = {x: 2}, f = {x: null} WHERE k = 1;
SELECT p, f FROM t;
----
p point{x int, Y text, tags set<int>} | f point{x int, Y text, tags set<int>}
{x: 2, Y: null, tags: null} | {x: null, Y: null, tags: null}
(1 row)

UPDATE t SET p = {x: null} WHERE k = 1;
SELECT p, f FROM t;
----
p point{x int, Y text, tags set<int>} | f point{x int, Y text, tags set<int>}
null | {x: null, Y: null, tags: null}
(1 row)

UPDATE t USING TTL 10 SET p.x = 1 WHERE k = 1;
UPDATE t SET p."Y" = '' WHERE k = 1;
@clock +10
SELECT p FROM t;
----
p point{x int, Y text, tags set<int>}
{x: null, Y: '', tags: null}
(1 row)

DELETE p, f FROM t WHERE k = 1;
SELECT p FROM t;
----
p point{x int, Y text, tags set<int>}
(0 rows)

# Refusals.
UPDATE t SET p.y = 'a' WHERE k = 1;
----
error Invalid (0x2200): UDT column p does not have a field named y

UPDATE t SET p.x = 'a' WHERE k = 1;
----
error Invalid (0x2200): Invalid STRING constant (a) for "p.x" of type int

UPDATE t SET p = {z: 1} WHERE k = 1;
----
error Invalid (0x2200): Unknown field 'z' in value of user defined type point

UPDATE t SET p = {x: 'a'} WHERE k = 1;
----
error Invalid (0x2200): Invalid user type literal for p: field x is not of type int

UPDATE t SET p = {} WHERE k = 1;
----
error Invalid (0x2200): Invalid set literal for p of type point

UPDATE t SET p = (1, 'a') WHERE k = 1;
----
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.cql3.Tuples$Value cannot be cast to class org.apache.cassandra.cql3.UserTypes$Value (org.apache.cassandra.cql3.Tuples$Value and org.apache.cassandra.cql3.UserTypes$Value are in unnamed module of loader 'app')

UPDATE t SET p.x = 1, p.x = 2 WHERE k = 1;
----
error Syntax (0x2000): Multiple incompatible setting of column p

UPDATE t SET p.x = 1, p = {x: 2} WHERE k = 1;
----
error Syntax (0x2000): Multiple incompatible setting of column p

UPDATE t SET p = p + {x: 1} WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (p = p + {x: 1}) for tuple column p

UPDATE t SET p = p - {x: 1} WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (p = p - {x: 1}) for non counter column p

UPDATE t SET p['x'] = 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (p['x'] = 1) for non collection column p

UPDATE t SET f.x = 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (f.x = 1) for frozen UDT column f

UPDATE t SET u[0] = 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (u[0] = 1) for non collection column u

UPDATE t SET u.x = 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (u.x = 1) for non-UDT column u

UPDATE t SET u = u + (1, 1) WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (u = u + (1, 1)) for tuple column u

DELETE p.z FROM t WHERE k = 1;
----
error Invalid (0x2200): UDT column p does not have a field named z

DELETE f.x FROM t WHERE k = 1;
----
error Invalid (0x2200): Frozen UDT column f does not support field deletions

DELETE p['x'] FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid deletion operation for non collection column p

@bind {x: 1, "Y": 'a'}
@bind unset
UPDATE t SET p = ? WHERE k = 2;
----
prepared (p point{x int, Y text, tags set<int>})
ok
ok

@bind unset, null
UPDATE t SET p.x = ?, p."Y" = ? WHERE k = 2;
----
prepared (p.x int, p.Y text)
ok

SELECT p FROM t WHERE k = 2;
----
p point{x int, Y text, tags set<int>}
{x: 1, Y: null, tags: null}
(1 row)

@bind unset, 'b'
UPDATE t SET p = {x: ?, "Y": ?} WHERE k = 2;
----
prepared (p.x int, p.Y text)
ok

@bind unset
UPDATE t SET f = {x: ?} WHERE k = 2;
----
prepared (f.x int)
error Invalid (0x2200): Invalid unset value for field 'x' of user defined type point

@bind null
@bind unset
UPDATE t SET u = (1, ?) WHERE k = 2;
----
prepared (u[1] int)
ok
error Invalid (0x2200): Invalid unset value for tuple field number 1

SELECT * FROM t WHERE k = 2;
----
k int | f point{x int, Y text, tags set<int>} | p point{x int, Y text, tags set<int>} | u tuple<int, int>
2 | null | {x: empty, Y: 'b', tags: null} | (1, null)
(1 row)

# A field added later reads as null in older values.
UPDATE t SET f = {x: 1} WHERE k = 2;
ALTER TYPE point ADD z int;
----
updated type ks.point

UPDATE t SET p.z = 3 WHERE k = 2;
SELECT p, f FROM t WHERE k = 2;
----
p point{x int, Y text, tags set<int>, z int} | f point{x int, Y text, tags set<int>, z int}
{x: empty, Y: 'b', tags: null, z: 3} | {x: 1, Y: null, tags: null}
(1 row)
