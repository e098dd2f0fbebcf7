# What each statement needs, and in what order it is refused.
@login cassandra
@set materialized_views_enabled=true
CREATE ROLE a WITH PASSWORD = 'a' AND LOGIN = true;
CREATE TABLE t (k int PRIMARY KEY, v int, l list<int>);
----
created table ks.t

CREATE TABLE u (k int PRIMARY KEY, v int);
----
created table ks.u

CREATE TABLE c (k int PRIMARY KEY, n counter);
----
created table ks.c

CREATE TYPE y (a int);
----
created type ks.y

CREATE INDEX i ON t (v);
----
updated table ks.t

CREATE MATERIALIZED VIEW w AS SELECT * FROM u WHERE k IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks.w

@login a
SELECT * FROM t WHERE k = 1;
----
error Unauthorized (0x2100): User a has no SELECT permission on <table ks.t> or any of its parents

SELECT * FROM t WHERE k = 2;
----
error Unauthorized (0x2100): User a has no SELECT permission on <table ks.t> or any of its parents

SELECT * FROM t WHERE k = 3;
----
error Unauthorized (0x2100): User a has no SELECT permission on <table ks.t> or any of its parents

SELECT nope FROM t;
----
error Invalid (0x2200): Undefined column name nope in table ks.t

SELECT * FROM nope;
----
error Invalid (0x2200): table nope does not exist

SELECT * FROM t LIMIT 0;
----
error Unauthorized (0x2100): User a has no SELECT permission on <table ks.t> or any of its parents

SELECT * FROM w;
----
error Unauthorized (0x2100): User a has no SELECT permission on <table ks.u> or any of its parents

@bind 1
SELECT * FROM t WHERE k = ?;
----
prepared (k int) with partition key [0]
returns (k int, l list<int>, v int)
error Unauthorized (0x2100): User a has no SELECT permission on <table ks.t> or any of its parents

@bind 1
DELETE FROM t WHERE k = ?;
----
prepared (k int) with partition key [0]
error Unauthorized (0x2100): User a has no MODIFY permission on <table ks.t> or any of its parents

INSERT INTO t (k) VALUES (1);
----
error Unauthorized (0x2100): User a has no MODIFY permission on <table ks.t> or any of its parents

INSERT INTO t (k) VALUES (1) IF NOT EXISTS;
----
error Unauthorized (0x2100): User a has no MODIFY permission on <table ks.t> or any of its parents

@differs a table that nobody may write is refused before permissions are checked
INSERT INTO w (k, v) VALUES (1, 1);
----
error Unauthorized (0x2100): User a has no MODIFY permission on <table ks.w> or any of its parents
---- ringlet
error Invalid (0x2200): Cannot directly modify a materialized view

BEGIN BATCH INSERT INTO u (k) VALUES (1); INSERT INTO t (k) VALUES (1); APPLY BATCH;
----
error Unauthorized (0x2100): User a has no MODIFY permission on <table ks.u> or any of its parents

BEGIN BATCH APPLY BATCH;
TRUNCATE t;
----
error Unauthorized (0x2100): User a has no MODIFY permission on <table ks.t> or any of its parents

TRUNCATE nope;
----
error Unauthorized (0x2100): User a has no MODIFY permission on <table ks.nope> or any of its parents

TRUNCATE w;
----
error Unauthorized (0x2100): User a has no MODIFY permission on <table ks.w> or any of its parents

CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
----
error Unauthorized (0x2100): User a has no CREATE permission on <all keyspaces> or any of its parents

CREATE KEYSPACE ks2 WITH durable_writes = true;
----
error Unauthorized (0x2100): User a has no CREATE permission on <all keyspaces> or any of its parents

CREATE KEYSPACE "a b" WITH durable_writes = true;
----
error Unauthorized (0x2100): User a has no CREATE permission on <all keyspaces> or any of its parents

CREATE KEYSPACE system WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
----
error Unauthorized (0x2100): User a has no CREATE permission on <all keyspaces> or any of its parents

ALTER KEYSPACE ks WITH durable_writes = true;
----
error Unauthorized (0x2100): User a has no ALTER permission on <keyspace ks> or any of its parents

ALTER KEYSPACE system_auth WITH durable_writes = true;
----
error Unauthorized (0x2100): User a has no ALTER permission on <keyspace system_auth> or any of its parents

ALTER KEYSPACE system WITH durable_writes = true;
----
error Unauthorized (0x2100): system keyspace is not user-modifiable.

DROP KEYSPACE ks;
----
error Unauthorized (0x2100): User a has no DROP permission on <keyspace ks> or any of its parents

DROP KEYSPACE IF EXISTS ks2;
----
error Unauthorized (0x2100): User a has no DROP permission on <keyspace ks2> or any of its parents

DROP KEYSPACE system_auth;
----
error Unauthorized (0x2100): Cannot DROP <keyspace system_auth>

CREATE TABLE x (k int PRIMARY KEY);
----
error Unauthorized (0x2100): User a has no CREATE permission on <all tables in ks> or any of its parents

CREATE TABLE ks2.x (k int PRIMARY KEY);
----
error Unauthorized (0x2100): User a has no CREATE permission on <all tables in ks2> or any of its parents

CREATE TABLE system.x (k int PRIMARY KEY);
----
error Unauthorized (0x2100): system keyspace is not user-modifiable.

ALTER TABLE t ADD z int;
----
error Unauthorized (0x2100): User a has no ALTER permission on <table ks.t> or any of its parents

ALTER TABLE nope ADD z int;
----
error Unauthorized (0x2100): User a has no ALTER permission on <table ks.nope> or any of its parents

DROP TABLE t;
----
error Unauthorized (0x2100): User a has no DROP permission on <table ks.t> or any of its parents

DROP TABLE IF EXISTS nope;
----
error Unauthorized (0x2100): User a has no DROP permission on <table ks.nope> or any of its parents

DROP TABLE system_auth.roles;
----
error Unauthorized (0x2100): Cannot DROP <table system_auth.roles>

CREATE TYPE z (a int);
----
error Unauthorized (0x2100): User a has no CREATE permission on <all tables in ks> or any of its parents

ALTER TYPE y ADD b int;
----
error Unauthorized (0x2100): User a has no ALTER permission on <all tables in ks> or any of its parents

DROP TYPE y;
----
error Unauthorized (0x2100): User a has no DROP permission on <all tables in ks> or any of its parents

CREATE INDEX ON u (v);
----
error Unauthorized (0x2100): User a has no ALTER permission on <table ks.u> or any of its parents

DROP INDEX i;
----
error Unauthorized (0x2100): User a has no ALTER permission on <table ks.t> or any of its parents

DROP INDEX nope;
----
error Invalid (0x2200): Index 'ks.nope' doesn't exist'

DROP INDEX IF EXISTS nope;
CREATE MATERIALIZED VIEW w2 AS SELECT * FROM u WHERE k IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k);
----
error Unauthorized (0x2100): User a has no ALTER permission on <table ks.u> or any of its parents

ALTER MATERIALIZED VIEW w WITH comment = 'x';
----
error Unauthorized (0x2100): User a has no ALTER permission on <table ks.u> or any of its parents

ALTER MATERIALIZED VIEW nope WITH comment = 'x';
----
error Invalid (0x2200): Materialized view 'ks.nope' doesn't exist

DROP MATERIALIZED VIEW w;
----
error Unauthorized (0x2100): User a has no ALTER permission on <table ks.u> or any of its parents

DROP MATERIALIZED VIEW IF EXISTS nope;
CREATE FUNCTION f(a int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return a;';
----
error Unauthorized (0x2100): User a has no CREATE permission on <all functions in ks> or any of its parents

CREATE AGGREGATE g(int) SFUNC f STYPE int;
----
error Unauthorized (0x2100): User a has no CREATE permission on <all functions in ks> or any of its parents

DROP FUNCTION IF EXISTS f;
DROP AGGREGATE IF EXISTS g;
CREATE TRIGGER r ON t USING 'x';
----
error Unauthorized (0x2100): Only superusers are allowed to perform CREATE TRIGGER queries

DROP TRIGGER IF EXISTS r ON t;
----
error Unauthorized (0x2100): Only superusers are allowed to perfrom DROP TRIGGER queries

SELECT key FROM system.local;
----
key text
'local'
(1 row)

SELECT keyspace_name FROM system_schema.keyspaces WHERE keyspace_name = 'ks';
----
keyspace_name text
'ks'
(1 row)

SELECT keyspace_name FROM system_virtual_schema.keyspaces;
----
keyspace_name text
'system_views'
'system_virtual_schema'
(2 rows)

SELECT * FROM system_traces.sessions WHERE session_id = 00000000-0000-1000-8000-000000000000;
----
session_id uuid | client inet | command text | coordinator inet | coordinator_port int | duration int | parameters map<text, text> | request text | started_at timestamp
(0 rows)

SELECT salted_hash FROM system_auth.roles;
----
error Unauthorized (0x2100): User a has no SELECT permission on <table system_auth.roles> or any of its parents

SELECT * FROM system_views.clients;
----
error Unauthorized (0x2100): User a has no SELECT permission on <table system_views.clients> or any of its parents

SELECT * FROM system.built_views;
----
error Unauthorized (0x2100): User a has no SELECT permission on <table system.built_views> or any of its parents

DESCRIBE TYPE y;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'type' | 'y' | 'CREATE TYPE ks.y (\n
        a int\n
    );'
(1 row)

USE ks;
----
using ks

@differs a table that nobody may write is refused before permissions are checked
INSERT INTO system_auth.roles (role, is_superuser) VALUES ('a', true);
----
error Unauthorized (0x2100): User a has no MODIFY permission on <table system_auth.roles> or any of its parents
---- ringlet
error Unauthorized (0x2100): system_auth keyspace is not user-modifiable.

@differs a table that nobody may write is refused before permissions are checked
INSERT INTO system.local (key) VALUES ('x');
----
error Unauthorized (0x2100): User a has no MODIFY permission on <table system.local> or any of its parents
---- ringlet
error Unauthorized (0x2100): system keyspace is not user-modifiable.

@login cassandra
GRANT MODIFY ON KEYSPACE ks TO a;
@login a
INSERT INTO t (k, l) VALUES (1, [1, 2]);
UPDATE t SET l[0] = 3 WHERE k = 1;
UPDATE c SET n = n + 1 WHERE k = 1;
UPDATE t SET v = 1 WHERE k = 1 IF EXISTS;
----
error Unauthorized (0x2100): User a has no SELECT permission on <table ks.t> or any of its parents

BEGIN BATCH UPDATE t SET v = 1 WHERE k = 1 IF v = 2; APPLY BATCH;
----
error Unauthorized (0x2100): User a has no SELECT permission on <table ks.t> or any of its parents

INSERT INTO u (k, v) VALUES (1, 1);
----
error Unauthorized (0x2100): User a has no SELECT permission on <table ks.u> or any of its parents

TRUNCATE u;
@login cassandra
REVOKE MODIFY ON KEYSPACE ks FROM a;
GRANT SELECT, MODIFY ON u TO a;
GRANT SELECT ON t TO a;
@login a
SELECT k FROM t WHERE k = 1;
----
k int
1
(1 row)

SELECT * FROM w;
----
v int | k int
(0 rows)

INSERT INTO u (k, v) VALUES (1, 1);
----
error Unauthorized (0x2100): User a has no MODIFY permission on <table ks.w> or any of its parents

@login cassandra
GRANT MODIFY ON w TO a;
GRANT SELECT ON w TO a;
REVOKE SELECT ON t FROM a;
@login a
INSERT INTO u (k, v) VALUES (1, 1);
SELECT k FROM t WHERE k = 1;
----
error Unauthorized (0x2100): User a has no SELECT permission on <table ks.t> or any of its parents

@login cassandra
REVOKE SELECT ON u FROM a;
GRANT CREATE, ALTER, DROP ON ALL TABLES IN KEYSPACE ks TO a;
@login a
SELECT * FROM w;
----
error Unauthorized (0x2100): User a has no SELECT permission on <table ks.u> or any of its parents

CREATE TABLE x (k int PRIMARY KEY);
----
created table ks.x

ALTER TYPE y ADD b int;
----
updated type ks.y

DROP INDEX i;
----
updated table ks.t

DROP MATERIALIZED VIEW w;
----
dropped table ks.w

DROP KEYSPACE ks;
----
error Unauthorized (0x2100): User a has no DROP permission on <keyspace ks> or any of its parents
