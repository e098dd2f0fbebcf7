# Which of several bad values is reported, and whether any is when the query can find no row.
CREATE TABLE t (k text, c int, d int, s int STATIC, v int, m map<int, int>, PRIMARY KEY (k, c, d)) WITH CLUSTERING ORDER BY (c DESC, d ASC);
----
created table ks.t

@bind unset
SELECT v FROM t WHERE k = '' AND c = ? AND d = 1;
----
prepared (c int)
returns (v int)
error Invalid (0x2200): Invalid unset value for column c

# The start of a slice comes first, but of tuples, filters and tokens the lower bound.
@bind unset, raw(0x01)
SELECT v FROM t WHERE k = 'a' AND c > ? AND c < ?;
----
prepared (c int, c int)
returns (v int)
error Invalid (0x2200): Expected 4 or 0 byte int (1)

@bind unset, raw(0x01)
SELECT v FROM t WHERE k = 'a' AND c = 1 AND d < ? AND d > ?;
----
prepared (d int, d int)
returns (v int)
error Invalid (0x2200): Expected 4 or 0 byte int (1)

@bind unset, raw(0x01)
SELECT v FROM t WHERE k = 'a' AND (c, d) < (?, 1) AND (c) > (?);
----
prepared (c int, c int)
returns (v int)
error Invalid (0x2200): Expected 4 or 0 byte int (1)

@bind null, unset
SELECT v FROM t WHERE k = 'a' AND (c) > (?) AND (c, d) < (1, ?);
----
prepared (c int, d int)
returns (v int)
error Invalid (0x2200): Invalid unset value for tuple field number 1

@bind null, unset
SELECT v FROM t WHERE v < ? AND v > ? ALLOW FILTERING;
----
prepared (v int, v int)
returns (v int)
error Invalid (0x2200): Unsupported unset value for column v

@bind unset, null
SELECT v FROM t WHERE token(k) < ? AND token(k) > ?;
----
prepared (partition key token bigint, partition key token bigint)
returns (v int)
error Invalid (0x2200): Invalid null token value

@bind null, raw(0x01), unset
SELECT v FROM t WHERE m[?] = 1 AND m CONTAINS KEY ? AND m CONTAINS ? ALLOW FILTERING;
----
prepared (key(m) int, key(m) int, value(m) int)
returns (v int)
error Invalid (0x2200): Unsupported unset value for column m

@bind raw(0x01), raw(0x0102)
SELECT v FROM t WHERE m[?] = ? ALLOW FILTERING;
----
prepared (key(m) int, value(m) int)
returns (v int)
error Invalid (0x2200): Expected 4 or 0 byte int (1)

# A read of no named rows still looks at the partition key if it fetches the static row.
SELECT * FROM t WHERE k = '' AND (c, d) IN ();
----
error Invalid (0x2200): Key may not be empty

SELECT c FROM t WHERE k = '' AND (c, d) IN ();
----
error Invalid (0x2200): Key may not be empty

SELECT v FROM t WHERE k = '' AND (c, d) IN ();
----
v int
(0 rows)

@bind null
SELECT v FROM t WHERE token(k) > ? AND c IN () AND s = 1 ALLOW FILTERING;
----
prepared (partition key token bigint)
returns (v int)
v int
(0 rows)

@bind null
SELECT v FROM t WHERE k = '' AND c = 1 AND d < ?;
----
prepared (d int)
returns (v int)
error Invalid (0x2200): Key may not be empty

# A literal among the selectors is put together for each row, unless it is the argument of a call.
@bind null
SELECT (vector<float, 2>) [?, 1], (map<int, int>) {null: 1} FROM t;
----
prepared ([selection] float)
returns ((vector<float, 2>)[?, 1] vector<float, 2>, (map<int, int>){NULL: 1} map<int, int>)
(vector<float, 2>)[?, 1] vector<float, 2> | (map<int, int>){NULL: 1} map<int, int>
(0 rows)

@bind null
SELECT to_json((vector<float, 2>) [?, 1]) FROM t;
----
prepared ([selection] float)
returns (system.to_json((vector<float, 2>)[?, 1]) text)
error Server (0x0000): org.apache.cassandra.serializers.MarshalException: Element at index 0 is null (expected type float); given [null, java.nio.HeapByteBuffer[pos=0 lim=4 cap=4]]

@bind null, raw(0x01)
SELECT m[? .. ?] FROM t;
----
prepared (key(m) int, key(m) int)
returns (m[?..?] map<int, int>)
error Invalid (0x2200): Expected 4 or 0 byte int (1)

@bind unset, raw(0x01)
SELECT mask_inner(k, ?, ?) FROM t;
----
prepared ([selection] int, [selection] int)
returns (system.mask_inner(k, ?, ?) text)
error Invalid (0x2200): Expected 4 or 0 byte int (1)

SELECT similarity_cosine(v, []) FROM t;
----
error Invalid (0x2200): vectors may only have positive dimensions; given 0

@bind unset
SELECT sum((int) ?) FROM t WHERE k = 'a';
----
prepared ([selection] int)
returns (system.sum((int)?) int)
system.sum((int)?) int
0
(1 row)

INSERT INTO t (k, c, d) VALUES ('a', 1, 1);
@bind unset
SELECT sum((int) ?) FROM t WHERE k = 'a';
----
prepared ([selection] int)
returns (system.sum((int)?) int)
error Invalid (0x2200): Invalid unset value for argument in call to function sum

# Beside a tuple, a single column's bound may not be null, and unset is an empty value.
@bind null
@bind unset
SELECT d FROM t WHERE k = 'a' AND c = 1 AND (d) < (5) AND d > ?;
----
prepared (d int)
returns (d int)
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "org.apache.cassandra.cql3.Term$Terminal.get(org.apache.cassandra.transport.ProtocolVersion)" because "terminal" is null
d int
1
(1 row)

# The name of a function keeps its case if it is a keyword, other than a type's.
SELECT Exists(v) FROM t;
----
error Invalid (0x2200): Unknown function 'Exists'

SELECT Text(v) FROM t;
----
error Invalid (0x2200): Unknown function 'text'

# Bounds on either side of one value leave nothing to read. Bounds on neighbouring values are read.
SELECT v FROM t WHERE k = '' AND (c, d) < (1, 2) AND (c) > (1);
----
v int
(0 rows)

SELECT v FROM t WHERE k = '' AND (c, d) > (1, 1) AND (c, d) < (1, 2);
----
error Invalid (0x2200): Key may not be empty
