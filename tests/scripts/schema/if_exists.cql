# IF [NOT] EXISTS does not get past a feature that is switched off.
CREATE FUNCTION IF NOT EXISTS f (a int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return a;';
----
error Invalid (0x2200): User-defined functions are disabled in cassandra.yaml - set user_defined_functions_enabled=true to enable

CREATE USER IF NOT EXISTS bob WITH PASSWORD 'a';
----
error Invalid (0x2200): org.apache.cassandra.auth.CassandraRoleManager doesn't support PASSWORD

ALTER USER IF EXISTS bob WITH PASSWORD 'b';
----
error Invalid (0x2200): org.apache.cassandra.auth.CassandraRoleManager doesn't support PASSWORD

CREATE TRIGGER IF NOT EXISTS r ON nope USING 'no.Such';
----
error Invalid (0x2200): Table 'nope' doesn't exist

# It does not go with OR REPLACE.
CREATE OR REPLACE FUNCTION IF NOT EXISTS f (a int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return a;';
----
error Invalid (0x2200): Cannot use both 'OR REPLACE' and 'IF NOT EXISTS' directives

CREATE OR REPLACE AGGREGATE IF NOT EXISTS g (int) SFUNC f STYPE int;
----
error Invalid (0x2200): Cannot use both 'OR REPLACE' and 'IF NOT EXISTS' directives

# It leaves an existing table as it is.
CREATE TABLE t (k int PRIMARY KEY) WITH max_index_interval = 4096;
----
created table ks.t

CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY) WITH max_index_interval = 512;
SELECT max_index_interval FROM system_schema.tables WHERE keyspace_name = 'ks';
----
max_index_interval int
4096
(1 row)
