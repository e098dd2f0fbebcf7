# The schema of the system keyspaces is not the user's to change.
CREATE KEYSPACE system WITH replication = {'class': 'SimpleStrategy'};
----
error Invalid (0x2200): System keyspace 'system' is not user-modifiable

CREATE KEYSPACE "System" WITH replication = {'class': 'SimpleStrategy'};
----
error Invalid (0x2200): System keyspace 'System' is not user-modifiable

CREATE KEYSPACE system_auth WITH replication = {'class': 'SimpleStrategy'};
----
error AlreadyExists (0x2400): Cannot add existing keyspace "system_auth"

CREATE KEYSPACE system_views WITH replication = {'class': 'SimpleStrategy'};
----
error Invalid (0x2200): System keyspace 'system_views' is not user-modifiable

CREATE KEYSPACE IF NOT EXISTS system_traces WITH replication = {'class': 'SimpleStrategy'};
----
ok

ALTER KEYSPACE system WITH durable_writes = true;
----
error Unauthorized (0x2100): system keyspace is not user-modifiable.

ALTER KEYSPACE system_views WITH durable_writes = true;
----
error Unauthorized (0x2100): system_views keyspace is not user-modifiable.

DROP KEYSPACE system_schema;
----
error Unauthorized (0x2100): system_schema keyspace is not user-modifiable.

DROP KEYSPACE system_traces;
----
error Unauthorized (0x2100): Cannot DROP <keyspace system_traces>

DROP KEYSPACE system_views;
----
error Unauthorized (0x2100): system_views keyspace is not user-modifiable.

CREATE TABLE system.x (k int PRIMARY KEY);
----
error Unauthorized (0x2100): system keyspace is not user-modifiable.

CREATE TABLE system_traces.x (k int PRIMARY KEY);
----
error Unauthorized (0x2100): Cannot CREATE <all tables in system_traces>

CREATE TABLE system_views.x (k int PRIMARY KEY);
----
error Unauthorized (0x2100): system_views keyspace is not user-modifiable.

CREATE TYPE system.x (a int);
----
error Unauthorized (0x2100): system keyspace is not user-modifiable.

CREATE TYPE system_traces.x (a int);
----
error Unauthorized (0x2100): Cannot CREATE <all tables in system_traces>

CREATE TYPE system_views.x (a int);
----
error Unauthorized (0x2100): system_views keyspace is not user-modifiable.

ALTER TYPE system_traces.x ADD b int;
----
error Unauthorized (0x2100): Cannot ALTER <all tables in system_traces>

DROP TYPE system.x;
----
error Unauthorized (0x2100): system keyspace is not user-modifiable.

DROP TYPE system_traces.x;
----
error Unauthorized (0x2100): Cannot DROP <all tables in system_traces>

ALTER TABLE system.local ADD x int;
----
error Unauthorized (0x2100): system keyspace is not user-modifiable.

ALTER TABLE system.nope ADD x int;
----
error Unauthorized (0x2100): system keyspace is not user-modifiable.

ALTER TABLE system_traces.events ADD x int;
----
error Unauthorized (0x2100): Cannot ALTER <table system_traces.events>

ALTER TABLE system_traces.nope ADD x int;
----
error Unauthorized (0x2100): Cannot ALTER <table system_traces.nope>

ALTER TABLE system_views.settings ADD x int;
----
error Unauthorized (0x2100): system_views keyspace is not user-modifiable.

DROP TABLE system.local;
----
error Unauthorized (0x2100): system keyspace is not user-modifiable.

DROP TABLE IF EXISTS system.nope;
----
error Unauthorized (0x2100): system keyspace is not user-modifiable.

DROP TABLE system_traces.events;
----
error Unauthorized (0x2100): Cannot DROP <table system_traces.events>

DROP TABLE IF EXISTS system_traces.nope;
----
error Unauthorized (0x2100): Cannot DROP <table system_traces.nope>

DROP TABLE system_views.settings;
----
error Unauthorized (0x2100): system_views keyspace is not user-modifiable.

CREATE INDEX ON system.local (rack);
----
error Unauthorized (0x2100): system keyspace is not user-modifiable.

CREATE INDEX ON system_traces.events (thread);
----
error Unauthorized (0x2100): Cannot ALTER <table system_traces.events>

CREATE INDEX ON system_views.settings (value);
----
error Unauthorized (0x2100): system_views keyspace is not user-modifiable.

DROP INDEX system.nope;
----
error Invalid (0x2200): System keyspace 'system' is not user-modifiable

DROP INDEX system_traces.nope;
----
error Invalid (0x2200): Index 'system_traces.nope' doesn't exist'

DROP MATERIALIZED VIEW system.nope;
----
error Invalid (0x2200): System keyspace 'system' is not user-modifiable

TRUNCATE system_views.settings;
----
error Invalid (0x2200): Truncation is not supported by table system_views.settings
