# Values as blobs and back, and tokens.

CREATE TABLE t (k int PRIMARY KEY, i int, b bigint, de decimal, tx text, bl blob, du duration, id uuid, ip inet,
  n int);
----
created table ks.t

INSERT INTO t (k, i, b, de, tx, bl, du, id, ip) VALUES (1, 7, 8, 1.50, 'hé', 0x01, 1mo2d3h,
  123e4567-e89b-42d3-a456-426614174000, '::1') USING TIMESTAMP 5;
SELECT int_as_blob(i), text_as_blob(tx), duration_as_blob(du), decimal_as_blob(de), inet_as_blob(ip), counter_as_blob(1), int_as_blob(n) FROM t WHERE k = 1;
----
system.int_as_blob(i) blob | system.text_as_blob(tx) blob | system.duration_as_blob(du) blob | system.decimal_as_blob(de) blob | system.inet_as_blob(ip) blob | system.counter_as_blob(1) blob | system.int_as_blob(n) blob
0x00000007 | 0x68c3a9 | 0x0204fc13a52453c000 | 0x000000020096 | 0x00000000000000000000000000000001 | 0x0000000000000001 | null
(1 row)

SELECT blob_as_int(0x00000001), blob_as_varchar(0x61), blob_as_counter(bigint_as_blob(b)), blob_as_boolean(0x02), blob_as_int(null) FROM t WHERE k = 1;
----
system.blob_as_int(0x00000001) int | system.blob_as_varchar(0x61) text | system.blob_as_counter(system.bigint_as_blob(b)) counter | system.blob_as_boolean(0x02) boolean | system.blob_as_int(NULL) int
1 | 'a' | 8 | raw(0x02) | null
(1 row)

SELECT blob_as_int(0x), blob_as_text(0x), int_as_blob(blob_as_int(0x)), blob_as_int(i), blob_as_varint(b) FROM t WHERE k = 1;
----
system.blob_as_int(0x) int | system.blob_as_text(0x) text | system.int_as_blob(system.blob_as_int(0x)) blob | system.blob_as_int(i) int | system.blob_as_varint(b) varint
empty | '' | 0x | 7 | raw(0x0000000000000008)
(1 row)

SELECT blob_as_int(0x01) FROM t WHERE k = 1;
----
error Invalid (0x2200): In call to function system.blob_as_int, value 0x01 is not a valid binary representation for type int

SELECT blob_as_text(0xff) FROM t WHERE k = 1;
----
error Invalid (0x2200): In call to function system.blob_as_text, value 0xff is not a valid binary representation for type text

SELECT blobAsVarchar(0xff) FROM t WHERE k = 1;
----
error Invalid (0x2200): In call to function system.blobasvarchar, value 0xff is not a valid binary representation for type varchar

SELECT blob_as_smallint(0x) FROM t WHERE k = 1;
----
error Invalid (0x2200): In call to function system.blob_as_smallint, value 0x is not a valid binary representation for type smallint

SELECT blob_as_duration(0x) FROM t WHERE k = 1;
----
error Invalid (0x2200): In call to function system.blob_as_duration, value 0x is not a valid binary representation for type duration

SELECT blob_as_timeuuid(uuid_as_blob(id)) FROM t WHERE k = 1;
----
error Invalid (0x2200): In call to function system.blob_as_timeuuid, value 0x123e4567e89b42d3a456426614174000 is not a valid binary representation for type timeuuid

SELECT text_as_blob(i) FROM t WHERE k = 1;
----
error Invalid (0x2200): Type error: i cannot be passed as argument 0 of function system.text_as_blob of type text

SELECT blob_as_blob(bl) FROM t WHERE k = 1;
----
error Invalid (0x2200): Unknown function 'blob_as_blob'

UPDATE t SET i = blob_as_int(0x01) WHERE k = 9;
----
error Invalid (0x2200): In call to function system.blob_as_int, value 0x01 is not a valid binary representation for type int

SELECT token(k), token(i), token(1), token(null), token(blob_as_int(0x)) FROM t WHERE k = 1;
----
system.token(k) bigint | system.token(i) bigint | system.token(1) bigint | system.token(NULL) bigint | system.token(system.blob_as_int(0x)) bigint
-4069959284402364209 | 1634052884888577606 | -4069959284402364209 | null | -9223372036854775808
(1 row)

SELECT token(tx) FROM t WHERE k = 1;
----
error Invalid (0x2200): Type error: tx cannot be passed as argument 0 of function system.token of type int

SELECT token(k, i) FROM t WHERE k = 1;
----
error Invalid (0x2200): Invalid number of arguments in call to function system.token: 1 required but 2 provided

UPDATE t SET b = token('a') WHERE k = 9;
----
error Invalid (0x2200): Type error: 'a' cannot be passed as argument 0 of function system.token of type int

UPDATE t SET b = token() WHERE k = 9;
----
error Invalid (0x2200): Invalid number of arguments in call to function system.token: 1 required but 0 provided

CREATE TABLE wide (p int, q text, PRIMARY KEY ((p, q)));
----
created table ks.wide

INSERT INTO wide (p, q) VALUES (1, 'a');
SELECT token(p, q), token(2, 'é'), token(p, ''), token(p, null) FROM wide;
----
system.token(p, q) bigint | system.token(2, 'é') bigint | system.token(p, '') bigint | system.token(p, NULL) bigint
6516349416904725244 | 2965487225269209318 | -6115126023624040605 | null
(1 row)

SELECT token(q, p) FROM wide;
----
error Invalid (0x2200): Type error: q cannot be passed as argument 0 of function system.token of type int
