# A tour of the script format.

CREATE TABLE t (k int, c int, v text, m map<text, decimal>, PRIMARY KEY (k, c));
----
created table ks.t

INSERT INTO t (k, c, v) VALUES (1, 1, 'it''s') USING TTL 100;
BEGIN BATCH
  INSERT INTO t (k, c, m) VALUES (1, 2, {'a': 1.50});
  INSERT INTO t (k, c, v) VALUES (1, 3, '');
APPLY BATCH;
SELECT * FROM ks.t;
----
k int | c int | m map<text, decimal> | v text
1 | 1 | null | 'it''s'
1 | 2 | {'a': 1.50} | null
1 | 3 | null | ''
(3 rows)

# Each @bind executes the prepared statement once.
@bind 2, 1, 'two\nlines', {'b': 1E+3}
@bind 2, 2, null, unset
@bind 2, raw(0x01), 'a', {}
INSERT INTO t (k, c, v, m) VALUES (?, ?, ?, :prices);
----
prepared (k int, c int, v text, prices map<text, decimal>) with partition key [0]
ok
ok
error Invalid (0x2200): Expected 4 or 0 byte int (1)

@bind [1, 2]
@page 2
SELECT k, c, v FROM t WHERE k IN ?;
----
prepared (in(k) list<int>)
returns (k int, c int, v text)
k int | c int | v text
1 | 1 | 'it''s'
1 | 2 | null
(more)
1 | 3 | ''
2 | 1 | 'two\n
    lines'
(more)
2 | 2 | null
(5 rows)

# A paused query goes on from where it stopped.
@page 1
@pause
SELECT c FROM t WHERE k = 1;
----
c int
1
(more)

DELETE FROM t WHERE k = 1 AND c = 2;
@page 1
SELECT c FROM t WHERE k = 1;
----
c int
3
(more)
(1 row)

@clock +40
@mask writetime(v), id
SELECT ttl(v), writetime(v), uuid() AS id FROM t WHERE k = 1 AND c = 1;
----
ttl(v) int | writetime(v) bigint | id uuid
60 | * | *
(1 row)

@consistency ANY
SELECT * FROM t WHERE k = 1;
----
error Invalid (0x2200): ANY ConsistencyLevel is only supported for writes

SELECT count(*) FROM t;
----
warning: Aggregation query used without partition key
count bigint
4
(1 row)

SELECT FROM t;
----
error Syntax (0x2000): line 1:7 no viable alternative at input 'FROM' (SELECT [FROM]...)

CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
----
created keyspace ks2

USE ks2;
----
using ks2

SELECT * FROM t;
----
error Invalid (0x2200): table t does not exist
