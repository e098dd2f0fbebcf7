CREATE TABLE t (k int PRIMARY KEY);
----
created table ks.t

CREATE FUNCTION f(a int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return a;';
----
error Invalid (0x2200): User-defined functions are disabled in cassandra.yaml - set user_defined_functions_enabled=true to enable

CREATE FUNCTION nowhere.f(a int) CALLED ON NULL INPUT RETURNS int LANGUAGE java AS 'return a;';
----
error Invalid (0x2200): User-defined functions are disabled in cassandra.yaml - set user_defined_functions_enabled=true to enable

@differs an aggregate needs Java functions
CREATE AGGREGATE g(int) SFUNC f STYPE int;
----
error Invalid (0x2200): State function ks.f(int, int) doesn't exist
---- ringlet
error Invalid (0x2200): Cannot create aggregate 'g': its state function is Java code, and Ringlet has no JVM

@differs a trigger is a Java class
CREATE TRIGGER r ON t USING 'example.Audit';
----
error Invalid (0x2200): Trigger class 'example.Audit' couldn't be loaded
---- ringlet
error Invalid (0x2200): Cannot create trigger 'r': it is a Java class, and Ringlet has no JVM

CREATE TRIGGER r ON nope USING 'example.Audit';
----
error Invalid (0x2200): Table 'nope' doesn't exist

CREATE TRIGGER r ON nowhere.nope USING 'example.Audit';
----
error Invalid (0x2200): Keyspace 'nowhere' doesn't exist

DROP FUNCTION f;
----
error Invalid (0x2200): Function 'ks.f' doesn't exist

DROP FUNCTION f(int, list<varchar>);
----
error Invalid (0x2200): Function 'ks.f(int, list<varchar>)' doesn't exist

DROP FUNCTION f();
----
error Invalid (0x2200): Function 'ks.f()' doesn't exist

DROP FUNCTION nowhere.f;
----
error Invalid (0x2200): Function 'nowhere.f' doesn't exist

DROP FUNCTION system.now;
----
error Invalid (0x2200): System keyspace 'system' is not user-modifiable

DROP FUNCTION IF EXISTS f;
----
ok

DROP AGGREGATE g;
----
error Invalid (0x2200): Aggregate 'ks.g' doesn't exist

DROP AGGREGATE g(int);
----
error Invalid (0x2200): Aggregate 'ks.g(int)' doesn't exist

DROP AGGREGATE IF EXISTS g;
----
ok

DROP TRIGGER r ON t;
----
error Invalid (0x2200): Trigger 'r' on 'ks.t' doesn't exist

DROP TRIGGER r ON nope;
----
error Invalid (0x2200): Trigger 'r' on 'ks.nope' doesn't exist

DROP TRIGGER IF EXISTS r ON t;
----
ok

CREATE MATERIALIZED VIEW v AS SELECT * FROM t WHERE k IS NOT NULL PRIMARY KEY (k);
----
error Invalid (0x2200): Materialized views are disabled. Enable in cassandra.yaml to use.

CREATE MATERIALIZED VIEW nowhere.v AS SELECT * FROM nowhere.t WHERE k IS NOT NULL PRIMARY KEY (k);
----
error Invalid (0x2200): Materialized views are disabled. Enable in cassandra.yaml to use.

CREATE CUSTOM INDEX ON t (k) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
error Invalid (0x2200): SASI indexes are disabled. Enable in cassandra.yaml to use.

CREATE CUSTOM INDEX ON nope (k) USING 'org.apache.cassandra.index.sasi.SASIIndex';
----
error Invalid (0x2200): SASI indexes are disabled. Enable in cassandra.yaml to use.
