# Operations on lists.

CREATE TABLE t (k int PRIMARY KEY, l list<int>, f frozen<list<int>>, n list<frozen<list<int>>>);
----
created table ks.t

UPDATE t SET l = l + [3, 4] WHERE k = 1;
UPDATE t SET l = [1, 2] + l WHERE k = 1;
UPDATE t SET l += [3], l += [5], l = [0] + l, l = [-1] + l WHERE k = 1;
SELECT l FROM t;
----
l list<int>
[-1, 0, 1, 2, 3, 4, 3, 5]
(1 row)

UPDATE t SET l = l - [3, 9, -1] WHERE k = 1;
UPDATE t SET l[0] = 7, l[1] = null WHERE k = 1;
SELECT l FROM t;
----
l list<int>
[7, 2, 4, 5]
(1 row)

# Positions refer to the list as the statement's earlier operations left it.
DELETE l[0], l[1] FROM t WHERE k = 1;
UPDATE t SET l = [8] + l, l[0] = 6, l -= [8] WHERE k = 1;
SELECT l FROM t;
----
l list<int>
[2, 5]
(1 row)

UPDATE t SET l[3] = 1 WHERE k = 1;
----
error Invalid (0x2200): List index 3 out of bound, list has size 2

UPDATE t SET l[-1] = 1 WHERE k = 1;
----
error Invalid (0x2200): List index -1 out of bound, list has size 2

UPDATE t SET l[0] = 1 WHERE k = 2;
----
error Invalid (0x2200): Attempted to set an element on a list which is null

DELETE l[3] FROM t WHERE k = 1;
----
error Invalid (0x2200): List index 3 out of bound, list has size 2

DELETE l[-1] FROM t WHERE k = 1;
----
error Invalid (0x2200): List index -1 out of bound, list has size 2

DELETE l[0] FROM t WHERE k = 2;
----
error Invalid (0x2200): Attempted to delete an element from a list which is null

# If one row refuses, none changes.
UPDATE t SET l[0] = 1 WHERE k IN (1, 2);
----
error Invalid (0x2200): Attempted to set an element on a list which is null

UPDATE t SET l = l - [1] WHERE k = 2;
UPDATE t SET l = l + [], l = [] + l, l = l - [] WHERE k = 1;
UPDATE t SET l = l + null, l = null + l, l = l - null WHERE k = 1;
SELECT k, l FROM t;
----
k int | l list<int>
1 | [2, 5]
(1 row)

# An empty list is null, unless it is frozen.
UPDATE t SET l = [], f = [], n = [[], [1]] WHERE k = 1;
UPDATE t SET n = n - [[1]], n = n + [[2, 2]] WHERE k = 1;
SELECT * FROM t;
----
k int | f list<int> | l list<int> | n list<list<int>>
1 | [] | null | [[], [2, 2]]
(1 row)

UPDATE t SET l[0] = 1 WHERE k = 1;
----
error Invalid (0x2200): Attempted to set an element on a list which is null

# Refusals.
UPDATE t SET l = [1, null] WHERE k = 1;
----
error Invalid (0x2200): null is not supported inside collections

UPDATE t SET l = l + [null] WHERE k = 1;
----
error Invalid (0x2200): null is not supported inside collections

UPDATE t SET l = l - [null] WHERE k = 1;
----
error Invalid (0x2200): null is not supported inside collections

UPDATE t SET l = l + 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "l" of type list<int>

UPDATE t SET l = l - 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "l" of type list<int>

UPDATE t SET l = 1 + l WHERE k = 1;
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "l" of type list<int>

UPDATE t SET l = l + {1} WHERE k = 1;
----
error Invalid (0x2200): Invalid set literal for l of type list<int>

UPDATE t SET l = {} WHERE k = 1;
----
error Invalid (0x2200): Invalid set literal for l of type list<int>

UPDATE t SET l = l + ['a'] WHERE k = 1;
----
error Invalid (0x2200): Invalid list literal for l: value 'a' is not of type int

UPDATE t SET l['a'] = 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid STRING constant (a) for "idx(l)" of type int

UPDATE t SET l[0] = 'a' WHERE k = 1;
----
error Invalid (0x2200): Invalid STRING constant (a) for "value(l)" of type int

UPDATE t SET l[null] = 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid null value for list index

DELETE l[null] FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid null value for list index

DELETE l['a'] FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid STRING constant (a) for "idx(l)" of type int

UPDATE t SET l = [1], l = l + [2] WHERE k = 1;
----
error Syntax (0x2000): Multiple incompatible setting of column l

UPDATE t SET f = f + [1] WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (f = f + [1]) for frozen collection column f

UPDATE t SET f = f - [1] WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (f = f - [1]) for frozen collection column f

UPDATE t SET f = [1] + f WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (f = [1] - f) for frozen list column f

UPDATE t SET f[0] = 1 WHERE k = 1;
----
error Invalid (0x2200): Invalid operation (f[0] = 1) for frozen collection column f

DELETE f[0] FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid deletion operation for frozen collection column f

@bind [1, 2, 3]
@bind unset
@bind [1, null]
@bind raw(0x00000001)
UPDATE t SET l = ? WHERE k = 3;
----
prepared (l list<int>)
ok
ok
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.nio.ByteBuffer.remaining()" because "value" is null
error Invalid (0x2200): Not enough bytes to read a list

@bind [4], [0], [2]
@bind null, null, null
@bind unset, unset, unset
UPDATE t SET l = l + ?, l = ? + l, l = l - ? WHERE k = 3;
----
prepared (l list<int>, l list<int>, l list<int>)
ok
ok
error Server (0x0000): java.lang.ClassCastException: class org.apache.cassandra.cql3.Constants$Value cannot be cast to class org.apache.cassandra.cql3.Lists$Value (org.apache.cassandra.cql3.Constants$Value and org.apache.cassandra.cql3.Lists$Value are in unnamed module of loader 'app')

@bind 0, 9
@bind 1, unset
@bind 2, empty
@bind null, 1
@bind unset, 1
UPDATE t SET l[?] = ? WHERE k = 3;
----
prepared (idx(l) int, value(l) int)
ok
ok
ok
error Invalid (0x2200): Invalid null value for list index
error Invalid (0x2200): Invalid unset value for list index

@bind 3
@bind unset
@bind null
DELETE l[?] FROM t WHERE k = 3;
----
prepared (idx(l) int)
ok
ok
error Invalid (0x2200): Invalid null value for list index

@bind 5
@bind null
@bind unset
UPDATE t SET l = l + [?] WHERE k = 3;
----
error Invalid (0x2200): Invalid list literal for l: bind variables are not supported inside collection literals

SELECT l FROM t WHERE k = 3;
----
l list<int>
[9, 1, empty]
(1 row)

# Static lists work on the partition.
CREATE TABLE s (k int, c int, l list<int> STATIC, v int, PRIMARY KEY (k, c));
----
created table ks.s

UPDATE s SET l = [1, 2] WHERE k = 1;
UPDATE s SET l[0] = 3 WHERE k = 1;
UPDATE s SET l = l + [4], v = 1 WHERE k = 1 AND c = 1;
DELETE l[1] FROM s WHERE k = 1;
SELECT * FROM s;
----
k int | c int | l list<int> | v int
1 | 1 | [3, 4] | 1
(1 row)

UPDATE s SET l = l + [5], v = 1 WHERE k = 1 AND c IN (1, 2);
SELECT * FROM s;
----
k int | c int | l list<int> | v int
1 | 1 | [3, 4, 5, 5] | 1
1 | 2 | [3, 4, 5, 5] | 1
(2 rows)

# Only an append minds an unset list.
@bind unset, unset
UPDATE t SET l = ? + l, l = l - ? WHERE k = 3;
----
prepared (l list<int>, l list<int>)
ok
