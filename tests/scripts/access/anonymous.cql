# Without authentication nobody is logged in, so roles cannot be managed.
CREATE TABLE t (k int PRIMARY KEY);
----
created table ks.t

CREATE ROLE a;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

CREATE ROLE '';
----
error Invalid (0x2200): Role name can't be an empty string

CREATE ROLE a WITH PASSWORD = 'a';
----
error Invalid (0x2200): org.apache.cassandra.auth.CassandraRoleManager doesn't support PASSWORD

CREATE USER a WITH PASSWORD 'a';
----
error Invalid (0x2200): org.apache.cassandra.auth.CassandraRoleManager doesn't support PASSWORD

CREATE ROLE a WITH HASHED PASSWORD = 'a';
----
error Invalid (0x2200): org.apache.cassandra.auth.CassandraRoleManager doesn't support HASHED_PASSWORD

ALTER ROLE a WITH LOGIN = true;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

ALTER ROLE a;
----
error Invalid (0x2200): ALTER [ROLE|USER] can't be empty

ALTER ROLE cassandra WITH SUPERUSER = false;
----
error Unauthorized (0x2100): Only superusers are allowed to alter superuser status

DROP ROLE a;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

GRANT a TO b;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

REVOKE a FROM b;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

GRANT SELECT ON t TO a;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

REVOKE SELECT ON t FROM a;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

LIST ROLES;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

LIST USERS;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

LIST ALL;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

ADD IDENTITY 'a' TO ROLE 'a';
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

DROP IDENTITY 'a';
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

@prepare
CREATE ROLE a;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

@prepare
LIST ROLES;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

CREATE ROLE a WITH SUPERUSER = true;
----
error Unauthorized (0x2100): Only superusers can create a role with superuser status

ALTER ROLE a WITH PASSWORD = 'a';
----
error Invalid (0x2200): org.apache.cassandra.auth.CassandraRoleManager doesn't support PASSWORD

ALTER ROLE a WITH ACCESS TO ALL DATACENTERS;
----
error Unauthorized (0x2100): Only superusers are allowed to alter access to datacenters.

ALTER ROLE a WITH OPTIONS = {};
----
error Invalid (0x2200): org.apache.cassandra.auth.CassandraRoleManager doesn't support OPTIONS

# Which of two unsupported options is named changes from one start of Cassandra to the next.
@mask /PASSWORD|OPTIONS/
CREATE ROLE a WITH PASSWORD = 'a' AND OPTIONS = {};
----
error Invalid (0x2200): org.apache.cassandra.auth.CassandraRoleManager doesn't support *

@prepare
CREATE ROLE '';
----
error Invalid (0x2200): Role name can't be an empty string

@prepare
DROP ROLE a;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

@prepare
GRANT a TO b;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

@prepare
GRANT SELECT ON t TO b;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request

@prepare
ALTER ROLE cassandra WITH SUPERUSER = false;
----
error Unauthorized (0x2100): You have to be logged in and not anonymous to perform this request
