# The grammar of SELECT, INSERT, UPDATE, DELETE and BATCH. The table is missing, so what parses is Invalid.

SELECT JSON DISTINCT a, b AS c FROM t WHERE a = 1 GROUP BY a, f(b) ORDER BY b DESC, c PER PARTITION LIMIT 1 LIMIT ? ALLOW FILTERING;
----
error Invalid (0x2200): table t does not exist

SELECT count(*), count(1), ks.f(), token(a, b), CAST(a + 1 AS text), writetime(m['a']), maxwritetime(p.x), -a * (b + c) % 2 FROM t;
----
error Invalid (0x2200): table t does not exist

SELECT m[1..2], m[..2], m[1..], m[1].x[2], (a).b, [a, 1], {a}, {a: b, 1: 2}, {}, (a, b), (list<int>) [], (ks.u) ?, :x, null FROM t;
----
error Invalid (0x2200): table t does not exist

SELECT * FROM t WHERE ((a = 1)) AND (b) IN () AND (b, c) IN (?, :x) AND ((b, c) > ?) AND token(a) >= 1 AND m[1] = 2;
----
error Invalid (0x2200): table t does not exist

SELECT * FROM t WHERE a LIKE 'a' AND b IS NOT NULL AND c CONTAINS KEY 1 AND d IN ? AND expr(i, 'x') ORDER BY v ANN OF [1] LIMIT 1;
----
error Invalid (0x2200): table t does not exist

SELECT * FROM t WHERE a = (frozen<map<int, u>>) {1: {x: (1, null), "Y": - f(:z)}} AND b = CAST(1 AS text) AND c = (1) + (2);
----
error Invalid (0x2200): table t does not exist

SELECT *, a FROM t;
----
error Syntax (0x2000): line 1:8 mismatched input ',' expecting K_FROM (SELECT *[,]...)

SELECT a b FROM t;
----
error Syntax (0x2000): line 1:9 no viable alternative at input 'b' (SELECT [a] b...)

SELECT a, FROM t;
----
error Syntax (0x2000): line 1:10 no viable alternative at input 'FROM' (SELECT a, [FROM]...)

SELECT count(DISTINCT a) FROM t;
----
error Syntax (0x2000): line 1:22 no viable alternative at input 'a' (SELECT count([DISTINCT] a...)

SELECT sum(*) FROM t;
----
error Syntax (0x2000): line 1:11 mismatched input '*' expecting ')' (SELECT sum([*]...)

SELECT writetime(f(a)) FROM t;
----
error Syntax (0x2000): line 1:18 no viable alternative at input '(' (SELECT writetime(f[(]...)

SELECT CAST(a AS list<int>) FROM t;
----
error Syntax (0x2000): line 1:17 no viable alternative at input 'list' (SELECT CAST(a AS [list]...)

SELECT m[..] FROM t;
----
error Syntax (0x2000): line 1:8 mismatched input '[' expecting K_FROM (SELECT m[[]..]...)

SELECT 1;
----
error Syntax (0x2000): line 1:8 mismatched input ';' expecting K_FROM

SELECT * FROM t, u;
----
error Syntax (0x2000): line 1:15 no viable alternative at input ',' (SELECT * FROM [t],...)

SELECT * FROM t JOIN u ON a = b;
----
error Syntax (0x2000): line 1:16 no viable alternative at input 'JOIN' (SELECT * FROM [t] JOIN...)

SELECT * FROM a.b.c;
----
error Syntax (0x2000): line 1:17 mismatched input '.' expecting EOF (SELECT * FROM a.b[.]...)

SELECT * FROM ?;
----
error Syntax (0x2000): Bind variables cannot be used for table names

SELECT * FROM t WHERE a = 1 OR a = 2;
----
error Syntax (0x2000): line 1:28 no viable alternative at input 'OR' (...t WHERE a = 1 [OR]...)

SELECT * FROM t WHERE (a = 1 AND b = 2);
----
error Syntax (0x2000): line 1:29 mismatched input 'AND' expecting ')' (... WHERE (a = 1 [AND] b...)

SELECT * FROM t WHERE a = b;
----
error Syntax (0x2000): line 1:27 no viable alternative at input ';' (...FROM t WHERE a = [b];)

SELECT * FROM t WHERE 1 = a;
----
error Syntax (0x2000): line 1:22 no viable alternative at input '1' (SELECT * FROM t WHERE [1]...)

SELECT * FROM t WHERE a.b = 1;
----
error Syntax (0x2000): line 1:23 no viable alternative at input '.' (SELECT * FROM t WHERE [a]....)

SELECT * FROM t WHERE a IS NULL;
----
error Syntax (0x2000): line 1:27 mismatched input 'NULL' expecting K_NOT (...FROM t WHERE a IS [NULL]...)

SELECT * FROM t WHERE a NOT IN (1);
----
error Syntax (0x2000): line 1:24 no viable alternative at input 'NOT' (SELECT * FROM t WHERE [a] NOT...)

SELECT * FROM t WHERE a BETWEEN 1 AND 2;
----
error Syntax (0x2000): line 1:24 no viable alternative at input 'BETWEEN' (SELECT * FROM t WHERE [a] BETWEEN...)

SELECT * FROM t WHERE a IN 1;
----
error Syntax (0x2000): line 1:27 no viable alternative at input '1' (SELECT * FROM t WHERE [a] IN...)

SELECT * FROM t WHERE a IN [1];
----
error Syntax (0x2000): line 1:27 no viable alternative at input '[' (SELECT * FROM t WHERE [a] IN...)

SELECT * FROM t WHERE a IN (SELECT a FROM t);
----
error Syntax (0x2000): line 1:28 mismatched input 'SELECT' expecting ')' (... t WHERE a IN ([SELECT]...)

SELECT * FROM t WHERE m[1] IN (1);
----
error Syntax (0x2000): line 1:27 no viable alternative at input 'IN' (... t WHERE m[1] [IN]...)

SELECT * FROM t WHERE token(a) IN (1);
----
error Syntax (0x2000): line 1:31 no viable alternative at input 'IN' (... t WHERE token(a) [IN]...)

SELECT * FROM t WHERE (a, b) = 1;
----
error Syntax (0x2000): line 1:31 no viable alternative at input '1' (... WHERE (a, b) [=] 1...)

SELECT * FROM t WHERE (a, b) IN ((1, 2), ?);
----
error Syntax (0x2000): line 1:41 mismatched input '?' expecting '(' (... ((1, 2), [?]...)

SELECT * FROM t WHERE a = ();
----
error Syntax (0x2000): line 1:27 no viable alternative at input ')' (...FROM t WHERE a = [(])...)

SELECT * FROM t WHERE a = [1,];
----
error Syntax (0x2000): line 1:29 no viable alternative at input ']' (... WHERE a = [1,[]]...)

SELECT * FROM t WHERE a = - - 1;
----
error Syntax (0x2000): line 1:28 no viable alternative at input '-' (...t WHERE a = - [-]...)

SELECT * FROM t WHERE a = CAST(1 + 1 AS int);
----
error Syntax (0x2000): line 1:33 mismatched input '+' expecting K_AS (...WHERE a = CAST(1 [+]...)

SELECT * FROM t WHERE EXPR(i, 'x');
----
error Syntax (0x2000): line 1:26 no viable alternative at input '(' (SELECT * FROM t WHERE [EXPR](...)

SELECT * FROM t LIMIT 1 ORDER BY a;
----
error Syntax (0x2000): line 1:24 mismatched input 'ORDER' expecting EOF (...* FROM t LIMIT 1 [ORDER]...)

SELECT * FROM t LIMIT 1 PER PARTITION LIMIT 1;
----
error Syntax (0x2000): line 1:24 mismatched input 'PER' expecting EOF (...* FROM t LIMIT 1 [PER]...)

SELECT * FROM t ALLOW FILTERING LIMIT 1;
----
error Syntax (0x2000): line 1:32 mismatched input 'LIMIT' expecting EOF (...* FROM t ALLOW FILTERING [LIMIT]...)

SELECT * FROM t LIMIT '1';
----
error Syntax (0x2000): line 1:22 no viable alternative at input '1' (SELECT * FROM t LIMIT [']...)

SELECT * FROM t LIMIT 1 + 1;
----
error Syntax (0x2000): line 1:24 mismatched input '+' expecting EOF (...* FROM t LIMIT 1 [+]...)

SELECT * FROM t LIMIT 1 OFFSET 1;
----
error Syntax (0x2000): line 1:24 mismatched input 'OFFSET' expecting EOF (...* FROM t LIMIT 1 [OFFSET]...)

SELECT * FROM t GROUP BY a HAVING a > 1;
----
error Syntax (0x2000): line 1:27 no viable alternative at input 'HAVING' (...* FROM t GROUP BY [a] HAVING...)

INSERT INTO t (a) VALUES (1) IF NOT EXISTS USING TTL 1 AND TIMESTAMP :at AND TTL ?;
----
error Invalid (0x2200): table t does not exist

INSERT INTO t JSON :row DEFAULT UNSET IF NOT EXISTS USING TTL 1;
----
error Invalid (0x2200): table t does not exist

INSERT INTO t VALUES (1);
----
error Syntax (0x2000): line 1:14 no viable alternative at input 'VALUES' (INSERT INTO [t] VALUES...)

INSERT INTO t () VALUES ();
----
error Syntax (0x2000): line 1:15 no viable alternative at input ')' (INSERT INTO t ([)]...)

INSERT INTO t (a) VALUES (1), (2);
----
error Syntax (0x2000): line 1:28 mismatched input ',' expecting EOF (... (a) VALUES (1)[,]...)

INSERT INTO t (a) VALUES (1) USING TTL 1 IF NOT EXISTS;
----
error Syntax (0x2000): line 1:41 mismatched input 'IF' expecting EOF (...(1) USING TTL 1 [IF]...)

INSERT INTO t (a) VALUES (1) IF a = 1;
----
error Syntax (0x2000): line 1:32 mismatched input 'a' expecting K_NOT (...) VALUES (1) IF [a]...)

INSERT INTO t (a) VALUES (1) USING TTL null;
----
error Syntax (0x2000): line 1:39 no viable alternative at input 'null' (...VALUES (1) USING TTL [null]...)

INSERT INTO t (a.b) VALUES (1);
----
error Syntax (0x2000): line 1:16 mismatched input '.' expecting ')' (INSERT INTO t (a[.]...)

INSERT INTO t JSON 1;
----
error Syntax (0x2000): line 1:19 no viable alternative at input '1' (INSERT INTO t JSON [1]...)

UPDATE t USING TTL 1 SET a = 1, b = b + 1, c = c -1, d = [1] + d, e += 1, f -= 1, g[1] = 1, h.x = 1 WHERE k = 1 IF a[1] IN ? AND b.c != 1;
----
error Invalid (0x2200): table t does not exist

UPDATE t SET a = 1;
----
error Syntax (0x2000): line 1:18 mismatched input ';' expecting K_WHERE

UPDATE t SET a = 1 USING TTL 1 WHERE k = 1;
----
error Syntax (0x2000): line 1:19 no viable alternative at input 'USING' (...t SET a = 1 [USING]...)

UPDATE t SET a = b WHERE k = 1;
----
error Syntax (0x2000): line 1:19 no viable alternative at input 'WHERE' (UPDATE t SET a = [b] WHERE...)

UPDATE t SET a = b + 1 WHERE k = 1;
----
error Syntax (0x2000): Only expressions of the form X = X +<value> are supported.

UPDATE t SET a = b -1 WHERE k = 1;
----
error Syntax (0x2000): Only expressions of the form X = X - <value> are supported.

UPDATE t SET a = [1] + b WHERE k = 1;
----
error Syntax (0x2000): Only expressions of the form X = <value> + X are supported.

UPDATE t SET a = [1] - a WHERE k = 1;
----
error Syntax (0x2000): line 1:25 no viable alternative at input 'WHERE' (...a = [1] - [a] WHERE...)

UPDATE t SET a = a * 2 WHERE k = 1;
----
error Syntax (0x2000): line 1:19 no viable alternative at input '*' (UPDATE t SET a = [a] *...)

UPDATE t SET a[1] += 1 WHERE k = 1;
----
error Syntax (0x2000): line 1:18 mismatched input '+=' expecting '=' (... t SET a[1] [+=]...)

UPDATE t SET a[1][2] = 1 WHERE k = 1;
----
error Syntax (0x2000): line 1:17 mismatched input '[' expecting '=' (UPDATE t SET a[1][[]...)

UPDATE t SET a += 1, a = 1 WHERE k = 1;
----
error Syntax (0x2000): Multiple incompatible setting of column a

UPDATE t SET a = 1 WHERE k = 1 IF NOT EXISTS;
----
error Syntax (0x2000): line 1:34 no viable alternative at input 'NOT' (...WHERE k = 1 IF [NOT]...)

UPDATE t SET a = 1 WHERE k = 1 IF EXISTS AND a = 1;
----
error Syntax (0x2000): line 1:41 no viable alternative at input 'AND' (...WHERE k = 1 IF [EXISTS] AND...)

UPDATE t SET a = 1 WHERE k = 1 IF a LIKE 'a';
----
error Syntax (0x2000): line 1:36 no viable alternative at input 'LIKE' (...k = 1 IF a [LIKE]...)

UPDATE t SET a = 1 WHERE k = 1 IF a[1] CONTAINS 1;
----
error Syntax (0x2000): line 1:39 no viable alternative at input 'CONTAINS' (... 1 IF a[1] [CONTAINS]...)

UPDATE t SET a = 1 WHERE k = 1 ALLOW FILTERING;
----
error Syntax (0x2000): line 1:31 mismatched input 'ALLOW' expecting EOF (...1 WHERE k = 1 [ALLOW] FILTERING...)

DELETE a, b[1], c.d FROM t USING TIMESTAMP 1 WHERE k = 1 IF EXISTS;
----
error Invalid (0x2200): table t does not exist

DELETE FROM t;
----
error Syntax (0x2000): line 1:13 mismatched input ';' expecting K_WHERE

DELETE * FROM t WHERE k = 1;
----
error Syntax (0x2000): line 1:7 mismatched input '*' expecting K_FROM (DELETE [*]...)

DELETE a[1..2] FROM t WHERE k = 1;
----
error Syntax (0x2000): line 1:10 mismatched input '..' expecting ']' (DELETE a[1[..]2...)

DELETE FROM t USING TTL 1 WHERE k = 1;
----
error Syntax (0x2000): line 1:20 mismatched input 'TTL' expecting K_TIMESTAMP (DELETE FROM t USING [TTL]...)

DELETE FROM t WHERE k = 1 LIMIT 1;
----
error Syntax (0x2000): line 1:26 mismatched input 'LIMIT' expecting EOF (...t WHERE k = 1 [LIMIT] 1...)

BEGIN UNLOGGED BATCH USING TIMESTAMP 1 DELETE FROM t WHERE k = 1 DELETE FROM t WHERE k = 2; APPLY BATCH;
----
error Invalid (0x2200): table t does not exist

BEGIN LOGGED BATCH APPLY BATCH;
----
error Syntax (0x2000): line 1:6 mismatched input 'LOGGED' expecting K_BATCH (BEGIN [LOGGED]...)

BEGIN BATCH; APPLY BATCH;
----
error Syntax (0x2000): line 1:11 mismatched input ';' expecting K_APPLY (BEGIN BATCH[;]...)

BEGIN BATCH SELECT * FROM t; APPLY BATCH;
----
error Syntax (0x2000): line 1:12 mismatched input 'SELECT' expecting K_APPLY (BEGIN BATCH [SELECT]...)

BEGIN BATCH DELETE FROM t WHERE k = 1;; APPLY BATCH;
----
error Syntax (0x2000): line 1:38 mismatched input ';' expecting K_APPLY (...t WHERE k = 1;[;]...)

# A colon after parentheses starts a marker only if a name follows.
SELECT {(a): 1} FROM t WHERE a = {('a'): 'b', ('c'): f()};
----
error Invalid (0x2200): table t does not exist
