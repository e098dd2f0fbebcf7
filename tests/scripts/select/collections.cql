# Restrictions on collections, tuples and user types.

CREATE TYPE point (x int, y int);
----
created type ks.point

CREATE TABLE t (k int PRIMARY KEY, l list<int>, s set<int>, m map<text, int>, fl frozen<list<int>>, fs frozen<set<int>>, fm frozen<map<text, int>>, p point, fp frozen<point>, u tuple<int, int>);
----
created table ks.t

INSERT INTO t (k, l, s, m, fl, fs, fm, p, fp, u) VALUES (1, [1, 2], {1, 2}, {'a': 1, 'b': 2}, [1, 2], {1, 2}, {'a': 1, 'b': 2}, {x: 1}, {x: 1}, (1, 2));
INSERT INTO t (k, l, s, m, fl, fs, fm, p, fp, u) VALUES (2, [2, 3], {2, 3}, {'b': 3}, [], {2, 3}, {'b': 3}, {x: 2}, {x: 2, y: 1}, (1));
INSERT INTO t (k) VALUES (3);
SELECT k FROM t WHERE l CONTAINS 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE k = 1 AND s CONTAINS 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT k FROM t WHERE l CONTAINS 2 ALLOW FILTERING;
----
k int
1
2
(2 rows)

SELECT k FROM t WHERE s CONTAINS 2 AND s CONTAINS 3 ALLOW FILTERING;
----
k int
2
(1 row)

SELECT k FROM t WHERE m CONTAINS 3 ALLOW FILTERING;
----
k int
2
(1 row)

SELECT k FROM t WHERE m CONTAINS KEY 'a' ALLOW FILTERING;
----
k int
1
(1 row)

SELECT k FROM t WHERE m['b'] = 3 ALLOW FILTERING;
----
k int
2
(1 row)

SELECT k FROM t WHERE m['b'] = 2 AND m CONTAINS 1 AND m CONTAINS KEY 'a' AND m['a'] = 1 ALLOW FILTERING;
----
k int
1
(1 row)

SELECT k FROM t WHERE fl CONTAINS 1 ALLOW FILTERING;
----
k int
1
(1 row)

SELECT k FROM t WHERE fs CONTAINS 3 ALLOW FILTERING;
----
k int
2
(1 row)

SELECT k FROM t WHERE fm CONTAINS 2 AND fm CONTAINS KEY 'b' ALLOW FILTERING;
----
k int
1
(1 row)

# Only frozen values compare as a whole.
SELECT k FROM t WHERE fl = [] ALLOW FILTERING;
----
k int
2
(1 row)

SELECT k FROM t WHERE fs = {2, 1} ALLOW FILTERING;
----
k int
1
(1 row)

SELECT k FROM t WHERE fs > {1, 2} ALLOW FILTERING;
----
k int
2
(1 row)

SELECT k FROM t WHERE fm IN ({'b': 3}, {}) ALLOW FILTERING;
----
k int
2
(1 row)

SELECT k FROM t WHERE fp = {x: 1} ALLOW FILTERING;
----
k int
1
(1 row)

SELECT k FROM t WHERE fp > {x: 2} ALLOW FILTERING;
----
k int
2
(1 row)

SELECT k FROM t WHERE u = (1, null) ALLOW FILTERING;
----
k int
2
(1 row)

SELECT k FROM t WHERE u > (1) ALLOW FILTERING;
----
k int
1
(1 row)

SELECT k FROM t WHERE l = [1, 2] ALLOW FILTERING;
----
error Invalid (0x2200): Collection column 'l' (list<int>) cannot be restricted by a '=' relation

SELECT k FROM t WHERE s > {1} ALLOW FILTERING;
----
error Invalid (0x2200): Collection column 's' (set<int>) cannot be restricted by a '>' relation

SELECT k FROM t WHERE m IN ({'b': 3}) ALLOW FILTERING;
----
error Invalid (0x2200): Collection column 'm' (map<text, int>) cannot be restricted by a 'IN' relation

SELECT k FROM t WHERE m != {} ALLOW FILTERING;
----
error Invalid (0x2200): Unsupported "!=" relation: m != {}

SELECT k FROM t WHERE s LIKE 'a' ALLOW FILTERING;
----
error Invalid (0x2200): Collection column 's' (set<int>) cannot be restricted by a 'LIKE' relation

SELECT k FROM t WHERE p = {x: 1} ALLOW FILTERING;
----
error Invalid (0x2200): Non-frozen UDT column 'p' (point) cannot be restricted by any relation

SELECT k FROM t WHERE p IN ({x: 1}) ALLOW FILTERING;
----
error Invalid (0x2200): Non-frozen UDT column 'p' (point) cannot be restricted by any relation

SELECT k FROM t WHERE p CONTAINS 1 ALLOW FILTERING;
----
error Invalid (0x2200): Cannot use CONTAINS on non-collection column p

# Operators that need a map, or any collection.
SELECT k FROM t WHERE l CONTAINS KEY 0 ALLOW FILTERING;
----
error Invalid (0x2200): Cannot use CONTAINS KEY on non-map column l

SELECT k FROM t WHERE fs CONTAINS KEY 0 ALLOW FILTERING;
----
error Invalid (0x2200): Cannot use CONTAINS KEY on non-map column fs

SELECT k FROM t WHERE u CONTAINS 1 ALLOW FILTERING;
----
error Invalid (0x2200): Cannot use CONTAINS on non-collection column u

SELECT k FROM t WHERE l[0] = 1 ALLOW FILTERING;
----
error Invalid (0x2200): Indexes on list entries (l[index] = value) are not currently supported.

SELECT k FROM t WHERE s[1] = 1 ALLOW FILTERING;
----
error Invalid (0x2200): Column s cannot be used as a map

SELECT k FROM t WHERE fm['a'] = 1 ALLOW FILTERING;
----
error Invalid (0x2200): Map-entry equality predicates on frozen map column fm are not supported

SELECT k FROM t WHERE m['a'] > 1 ALLOW FILTERING;
----
error Invalid (0x2200): Only EQ relations are supported on map entries

SELECT k FROM t WHERE fs CONTAINS 1 AND fs = {1} ALLOW FILTERING;
----
error Invalid (0x2200): Collection column fs can only be restricted by CONTAINS, CONTAINS KEY, or map-entry equality

SELECT k FROM t WHERE fs = {1} AND fs CONTAINS 1 ALLOW FILTERING;
----
error Invalid (0x2200): fs cannot be restricted by more than one relation if it includes an Equal

SELECT k FROM t WHERE fs > {1} AND fs CONTAINS 1 ALLOW FILTERING;
----
error Invalid (0x2200): Column "fs" cannot be restricted by both an equality and an inequality relation

# Values.
SELECT k FROM t WHERE l CONTAINS 'a' ALLOW FILTERING;
----
error Invalid (0x2200): Invalid STRING constant (a) for "value(l)" of type int

SELECT k FROM t WHERE s CONTAINS {1} ALLOW FILTERING;
----
error Invalid (0x2200): Invalid set literal for value(s) of type int

SELECT k FROM t WHERE m CONTAINS KEY 1 ALLOW FILTERING;
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "key(m)" of type text

SELECT k FROM t WHERE m[1] = 1 ALLOW FILTERING;
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "key(m)" of type text

SELECT k FROM t WHERE m['a'] = 'b' ALLOW FILTERING;
----
error Invalid (0x2200): Invalid STRING constant (b) for "value(m)" of type int

SELECT k FROM t WHERE fl = [1, null] ALLOW FILTERING;
----
error Invalid (0x2200): null is not supported inside collections

@bind 1
@bind null
@bind unset
@bind empty
SELECT k FROM t WHERE s CONTAINS ? ALLOW FILTERING;
----
prepared (value(s) int)
returns (k int)
k int
1
(1 row)
error Invalid (0x2200): Unsupported null value for column s
error Invalid (0x2200): Unsupported unset value for column s
k int
(0 rows)

@bind 'a'
@bind null
@bind unset
SELECT k FROM t WHERE m CONTAINS KEY ? ALLOW FILTERING;
----
prepared (key(m) text)
returns (k int)
k int
1
(1 row)
error Invalid (0x2200): Unsupported null value for column m
error Invalid (0x2200): Unsupported unset value for column m

@bind 'a', 1
@bind null, 1
@bind unset, 1
@bind 'a', null
@bind 'a', unset
SELECT k FROM t WHERE m[?] = ? ALLOW FILTERING;
----
prepared (key(m) text, value(m) int)
returns (k int)
k int
1
(1 row)
error Invalid (0x2200): Unsupported null map key for column m
error Invalid (0x2200): Unsupported unset map key for column m
error Invalid (0x2200): Unsupported null map value for column m
error Invalid (0x2200): Unsupported unset map value for column m

# Frozen collections in the primary key.
CREATE TABLE f (k frozen<set<int>>, c frozen<map<int, int>>, d int, PRIMARY KEY (k, c, d));
----
created table ks.f

INSERT INTO f (k, c, d) VALUES ({2, 1}, {1: 1}, 1);
INSERT INTO f (k, c, d) VALUES ({1, 2}, {2: 1}, 2);
INSERT INTO f (k, c, d) VALUES ({}, {}, 3);
SELECT * FROM f WHERE k = {2, 1, 2};
----
k set<int> | c map<int, int> | d int
{1, 2} | {1: 1} | 1
{1, 2} | {2: 1} | 2
(2 rows)

SELECT * FROM f WHERE k IN ({1, 2}, {});
----
k set<int> | c map<int, int> | d int
{} | {} | 3
{1, 2} | {1: 1} | 1
{1, 2} | {2: 1} | 2
(3 rows)

SELECT * FROM f WHERE k = {1, 2} AND c > {1: 1};
----
k set<int> | c map<int, int> | d int
{1, 2} | {2: 1} | 2
(1 row)

SELECT * FROM f WHERE k CONTAINS 1;
----
error Invalid (0x2200): Cannot execute this query as it might involve data filtering and thus may have unpredictable performance. If you want to execute this query despite the performance unpredictability, use ALLOW FILTERING

SELECT * FROM f WHERE k CONTAINS 1 ALLOW FILTERING;
----
k set<int> | c map<int, int> | d int
{1, 2} | {1: 1} | 1
{1, 2} | {2: 1} | 2
(2 rows)

SELECT * FROM f WHERE k = {1, 2} AND c CONTAINS KEY 2;
----
error Invalid (0x2200): Clustering columns can only be restricted with CONTAINS with a secondary index or filtering

SELECT * FROM f WHERE k = {1, 2} AND c CONTAINS KEY 2 ALLOW FILTERING;
----
k set<int> | c map<int, int> | d int
{1, 2} | {2: 1} | 2
(1 row)

SELECT * FROM f WHERE k = {1, 2} AND c CONTAINS 1 AND d = 1;
----
error Invalid (0x2200): Clustering columns can only be restricted with CONTAINS with a secondary index or filtering

SELECT * FROM f WHERE k = {1, 2} AND c CONTAINS 1 AND d = 1 ALLOW FILTERING;
----
k set<int> | c map<int, int> | d int
{1, 2} | {1: 1} | 1
(1 row)

SELECT * FROM f WHERE k = {1, 2} AND c[1] = 1 ALLOW FILTERING;
----
error Invalid (0x2200): Map-entry equality predicates on frozen map column c are not supported
