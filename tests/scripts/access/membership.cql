# Roles granted to roles.
@login cassandra
CREATE ROLE a WITH PASSWORD = 'a' AND LOGIN = true;
CREATE ROLE b;
CREATE ROLE c;
CREATE ROLE root WITH SUPERUSER = true;
CREATE TABLE t (k int PRIMARY KEY);
----
created table ks.t

GRANT b TO a;
GRANT c TO b;
GRANT b TO a;
----
error Invalid (0x2200): a is a member of b

GRANT c TO a;
----
error Invalid (0x2200): a is a member of c

GRANT a TO c;
----
error Invalid (0x2200): a is a member of c

GRANT a TO a;
----
error Invalid (0x2200): a is a member of a

GRANT nobody TO a;
----
error Invalid (0x2200): nobody doesn't exist

GRANT a TO nobody;
----
error Invalid (0x2200): nobody doesn't exist

REVOKE c FROM a;
----
error Invalid (0x2200): a is not a member of c

REVOKE nobody FROM a;
----
error Invalid (0x2200): nobody doesn't exist

REVOKE a FROM nobody;
----
error Invalid (0x2200): nobody doesn't exist

LIST ROLES OF a;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'a' | false | true | {} | 'ALL'
'b' | false | false | {} | 'ALL'
'c' | false | false | {} | 'ALL'
(3 rows)

LIST ROLES OF a NORECURSIVE;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'a' | false | true | {} | 'ALL'
'b' | false | false | {} | 'ALL'
(2 rows)

LIST ROLES NORECURSIVE;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'a' | false | true | {} | 'ALL'
'b' | false | false | {} | 'ALL'
'c' | false | false | {} | 'ALL'
'cassandra' | true | true | {} | 'ALL'
'root' | true | false | {} | 'ALL'
(5 rows)

SELECT role, member_of FROM system_auth.roles;
----
role text | member_of set<text>
'a' | {'b'}
'c' | null
'cassandra' | null
'root' | null
'b' | {'c'}
(5 rows)

SELECT * FROM system_auth.role_members;
----
role text | member text
'c' | 'b'
'b' | 'a'
(2 rows)

GRANT SELECT ON t TO c;
GRANT MODIFY ON KEYSPACE ks TO b;
GRANT DROP ON ALL KEYSPACES TO a;
GRANT ALTER ON ALL TABLES IN KEYSPACE ks TO a;
LIST ALL OF a;
----
role text | username text | resource text | permission text
'a' | 'a' | '<all keyspaces>' | 'DROP'
'a' | 'a' | '<all tables in ks>' | 'ALTER'
'b' | 'b' | '<keyspace ks>' | 'MODIFY'
'c' | 'c' | '<table ks.t>' | 'SELECT'
(4 rows)

LIST ALL OF a NORECURSIVE;
----
role text | username text | resource text | permission text
'a' | 'a' | '<all keyspaces>' | 'DROP'
'a' | 'a' | '<all tables in ks>' | 'ALTER'
'b' | 'b' | '<keyspace ks>' | 'MODIFY'
'c' | 'c' | '<table ks.t>' | 'SELECT'
(4 rows)

LIST ALL ON t OF a;
----
role text | username text | resource text | permission text
'a' | 'a' | '<all keyspaces>' | 'DROP'
'a' | 'a' | '<all tables in ks>' | 'ALTER'
'b' | 'b' | '<keyspace ks>' | 'MODIFY'
'c' | 'c' | '<table ks.t>' | 'SELECT'
(4 rows)

LIST ALL ON t OF a NORECURSIVE;
----
role text | username text | resource text | permission text
'c' | 'c' | '<table ks.t>' | 'SELECT'
(1 row)

LIST SELECT, MODIFY ON t;
----
role text | username text | resource text | permission text
'b' | 'b' | '<keyspace ks>' | 'MODIFY'
'c' | 'c' | '<table ks.t>' | 'SELECT'
'cassandra' | 'cassandra' | '<keyspace ks>' | 'SELECT'
'cassandra' | 'cassandra' | '<keyspace ks>' | 'MODIFY'
'cassandra' | 'cassandra' | '<table ks.t>' | 'SELECT'
'cassandra' | 'cassandra' | '<table ks.t>' | 'MODIFY'
(6 rows)

LIST ALL ON KEYSPACE ks OF b;
----
role text | username text | resource text | permission text
'b' | 'b' | '<keyspace ks>' | 'MODIFY'
(1 row)

LIST EXECUTE OF a;
@page 1
LIST ROLES;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'a' | false | true | {} | 'ALL'
'b' | false | false | {} | 'ALL'
'c' | false | false | {} | 'ALL'
'cassandra' | true | true | {} | 'ALL'
'root' | true | false | {} | 'ALL'
(5 rows)

@prepare
LIST ROLES;
----
prepared ()

@prepare
LIST ALL;
----
prepared ()

@prepare
LIST USERS;
----
prepared ()

@login a
SELECT * FROM t;
----
k int
(0 rows)

LIST ROLES;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'a' | false | true | {} | 'ALL'
'b' | false | false | {} | 'ALL'
'c' | false | false | {} | 'ALL'
(3 rows)

LIST ROLES NORECURSIVE;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'a' | false | true | {} | 'ALL'
'b' | false | false | {} | 'ALL'
(2 rows)

LIST ROLES OF c;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'c' | false | false | {} | 'ALL'
(1 row)

LIST ROLES OF root;
----
error Unauthorized (0x2100): You are not authorized to view roles granted to root\u{20}

LIST ALL OF c;
----
role text | username text | resource text | permission text
'c' | 'c' | '<table ks.t>' | 'SELECT'
(1 row)

LIST ALL OF root;
----
error Unauthorized (0x2100): You are not authorized to view root's permissions

LIST ALL OF nobody;
----
error Invalid (0x2200): <role nobody> doesn't exist

LIST ALL;
----
error Unauthorized (0x2100): You are not authorized to view everyone's permissions

LIST ALL ON t;
----
error Unauthorized (0x2100): You are not authorized to view everyone's permissions

@login cassandra
GRANT DESCRIBE ON ROLE root TO a;
GRANT AUTHORIZE ON ROLE root TO a;
@login a
LIST ROLES OF root;
----
error Unauthorized (0x2100): You are not authorized to view roles granted to root\u{20}

LIST ALL OF root;
LIST ALL;
----
error Unauthorized (0x2100): You are not authorized to view everyone's permissions

GRANT root TO c;
LIST USERS;
----
name text | super boolean | datacenters text
'a' | true | 'ALL'
'cassandra' | true | 'ALL'
(2 rows)

CREATE ROLE d WITH SUPERUSER = true;
ALTER ROLE root WITH SUPERUSER = false;
----
error Unauthorized (0x2100): You aren't allowed to alter your own superuser status or that of a role granted to you

LIST ALL OF d;
REVOKE root FROM c;
@login cassandra
GRANT DESCRIBE ON ALL ROLES TO a;
@login a
LIST MODIFY;
----
role text | username text | resource text | permission text
'b' | 'b' | '<keyspace ks>' | 'MODIFY'
'cassandra' | 'cassandra' | '<keyspace ks>' | 'MODIFY'
'cassandra' | 'cassandra' | '<table ks.t>' | 'MODIFY'
(3 rows)

LIST ROLES;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'a' | false | true | {} | 'ALL'
'b' | false | false | {} | 'ALL'
'c' | false | false | {} | 'ALL'
'cassandra' | true | true | {} | 'ALL'
'd' | true | false | {} | 'ALL'
'root' | true | false | {} | 'ALL'
(6 rows)

@login cassandra
DROP ROLE b;
SELECT role, member_of FROM system_auth.roles;
----
role text | member_of set<text>
'a' | null
'c' | null
'd' | null
'cassandra' | null
'root' | null
(5 rows)

@differs Cassandra leaves the memberships of a dropped role in this table
SELECT * FROM system_auth.role_members;
----
role text | member text
'c' | 'b'
(1 row)
---- ringlet
role text | member text
(0 rows)

@login a
SELECT * FROM t;
----
error Unauthorized (0x2100): User a has no SELECT permission on <table ks.t> or any of its parents

# Preparing checks that the statement makes sense, but not who may run it.
@prepare
CREATE ROLE b;
----
prepared ()

@prepare
CREATE ROLE c;
----
error Invalid (0x2200): c already exists

@prepare
DROP ROLE nobody;
----
error Invalid (0x2200): nobody doesn't exist

@prepare
GRANT SELECT ON nope TO a;
----
error Invalid (0x2200): Resource <table ks.nope> doesn't exist

@prepare
LIST ROLES OF nobody;
----
error Invalid (0x2200): <role nobody> doesn't exist
