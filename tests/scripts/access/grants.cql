# GRANT, REVOKE and LIST on each kind of resource.
@login cassandra
CREATE ROLE a WITH PASSWORD = 'a' AND LOGIN = true;
CREATE ROLE b;
CREATE TABLE t (k int PRIMARY KEY);
----
created table ks.t

LIST ALL OF cassandra;
----
role text | username text | resource text | permission text
'cassandra' | 'cassandra' | '<keyspace ks>' | 'CREATE'
'cassandra' | 'cassandra' | '<keyspace ks>' | 'ALTER'
'cassandra' | 'cassandra' | '<keyspace ks>' | 'DROP'
'cassandra' | 'cassandra' | '<keyspace ks>' | 'SELECT'
'cassandra' | 'cassandra' | '<keyspace ks>' | 'MODIFY'
'cassandra' | 'cassandra' | '<keyspace ks>' | 'AUTHORIZE'
'cassandra' | 'cassandra' | '<keyspace ks>' | 'UNMASK'
'cassandra' | 'cassandra' | '<keyspace ks>' | 'SELECT_MASKED'
'cassandra' | 'cassandra' | '<table ks.t>' | 'ALTER'
'cassandra' | 'cassandra' | '<table ks.t>' | 'DROP'
'cassandra' | 'cassandra' | '<table ks.t>' | 'SELECT'
'cassandra' | 'cassandra' | '<table ks.t>' | 'MODIFY'
'cassandra' | 'cassandra' | '<table ks.t>' | 'AUTHORIZE'
'cassandra' | 'cassandra' | '<table ks.t>' | 'UNMASK'
'cassandra' | 'cassandra' | '<table ks.t>' | 'SELECT_MASKED'
'cassandra' | 'cassandra' | '<all functions in ks>' | 'CREATE'
'cassandra' | 'cassandra' | '<all functions in ks>' | 'ALTER'
'cassandra' | 'cassandra' | '<all functions in ks>' | 'DROP'
'cassandra' | 'cassandra' | '<all functions in ks>' | 'AUTHORIZE'
'cassandra' | 'cassandra' | '<all functions in ks>' | 'EXECUTE'
'cassandra' | 'cassandra' | '<role a>' | 'ALTER'
'cassandra' | 'cassandra' | '<role a>' | 'DROP'
'cassandra' | 'cassandra' | '<role a>' | 'AUTHORIZE'
'cassandra' | 'cassandra' | '<role a>' | 'DESCRIBE'
'cassandra' | 'cassandra' | '<role b>' | 'ALTER'
'cassandra' | 'cassandra' | '<role b>' | 'DROP'
'cassandra' | 'cassandra' | '<role b>' | 'AUTHORIZE'
'cassandra' | 'cassandra' | '<role b>' | 'DESCRIBE'
(28 rows)

LIST ALL OF a;
GRANT SELECT ON t TO a;
GRANT SELECT ON t TO a;
----
warning: Role 'a' was already granted SELECT on <table ks.t>
ok

GRANT ALL ON t TO a;
----
warning: Role 'a' was already granted SELECT on <table ks.t>
ok

GRANT ALL ON t TO a;
----
warning: Role 'a' was already granted ALTER, DROP, SELECT, MODIFY, AUTHORIZE, UNMASK, SELECT_MASKED on <table ks.t>
ok

REVOKE DROP, ALTER ON t FROM a;
REVOKE DROP, ALTER, MODIFY ON t FROM a;
----
warning: Role 'a' was not granted ALTER, DROP on <table ks.t>
ok

REVOKE ALL ON t FROM b;
----
warning: Role 'b' was not granted ALTER, DROP, SELECT, MODIFY, AUTHORIZE, UNMASK, SELECT_MASKED on <table ks.t>
ok

GRANT SELECT ON nope TO a;
----
error Invalid (0x2200): Resource <table ks.nope> doesn't exist

GRANT SELECT ON ks2.t TO a;
----
error Invalid (0x2200): Resource <table ks2.t> doesn't exist

GRANT SELECT ON KEYSPACE ks2 TO a;
----
error Invalid (0x2200): Resource <keyspace ks2> doesn't exist

GRANT SELECT ON ALL TABLES IN KEYSPACE ks2 TO a;
----
error Invalid (0x2200): Resource <all tables in ks2> doesn't exist

GRANT SELECT ON nope TO nobody;
----
error Invalid (0x2200): Role nobody doesn't exist

REVOKE SELECT ON nope FROM a;
----
error Invalid (0x2200): Resource <table ks.nope> doesn't exist

REVOKE SELECT ON t FROM nobody;
----
error Invalid (0x2200): Role nobody doesn't exist

GRANT ALTER ON ROLE nobody TO a;
----
error Invalid (0x2200): Resource <role nobody> doesn't exist

GRANT EXECUTE ON ALL FUNCTIONS IN KEYSPACE ks2 TO a;
----
error Invalid (0x2200): Resource <all functions in ks2> doesn't exist

GRANT EXECUTE ON FUNCTION f(int, list<text>) TO a;
----
error Invalid (0x2200): In this context function name must be explictly qualified by a keyspace

GRANT EXECUTE ON FUNCTION ks.f(int, list<text>) TO a;
----
error Syntax (0x2000): Failed parsing statement: [GRANT EXECUTE ON FUNCTION ks.f(int, list<text>) TO a;] reason: NoSuchElementException No value present

GRANT EXECUTE ON FUNCTION system.now() TO a;
----
error Invalid (0x2200): Altering permissions on builtin functions is not supported

GRANT EXECUTE ON ALL FUNCTIONS IN KEYSPACE system TO a;
----
error Invalid (0x2200): Altering permissions on builtin functions is not supported

GRANT SELECT ON MBEAN 'a:b=c' TO a;
----
error Invalid (0x2200): Resource <mbean a:b=c> doesn't exist

REVOKE SELECT ON MBEAN 'java.lang:type=Runtime' FROM nobody;
----
error Invalid (0x2200): Role nobody doesn't exist

LIST ALL ON nope;
----
error Invalid (0x2200): <table ks.nope> doesn't exist

LIST ALL ON nope OF nobody;
----
error Invalid (0x2200): <table ks.nope> doesn't exist

LIST ALL ON KEYSPACE ks2;
----
error Invalid (0x2200): <keyspace ks2> doesn't exist

LIST ALL ON ROLE nobody;
----
error Invalid (0x2200): <role nobody> doesn't exist

GRANT ALL ON ALL KEYSPACES TO b;
GRANT ALL ON ALL TABLES IN KEYSPACE ks TO b;
GRANT ALL ON ALL FUNCTIONS TO b;
GRANT ALL ON ALL FUNCTIONS IN KEYSPACE ks TO b;
GRANT ALL ON ALL MBEANS TO b;
GRANT ALL ON ROLE a TO b;
GRANT DROP ON ALL ROLES TO b;
GRANT SELECT ON system_auth.roles TO b;
GRANT SELECT ON system_views.clients TO b;
GRANT SELECT ON KEYSPACE system_views TO b;
GRANT ALTER, SELECT ON KEYSPACE system_auth TO b;
REVOKE ALL ON KEYSPACE system_auth FROM b;
----
warning: Role 'b' was not granted CREATE, DROP, MODIFY, AUTHORIZE, UNMASK, SELECT_MASKED on <keyspace system_auth>
ok

GRANT MODIFY ON system_views.settings TO b;
GRANT AUTHORIZE ON system_traces.events TO b;
----
error Unauthorized (0x2100): Granting permissions on system keyspaces is strictly limited, this operation is not permitted

GRANT MODIFY ON system.nope TO b;
----
error Invalid (0x2200): Resource <table system.nope> doesn't exist

GRANT EXECUTE ON ALL FUNCTIONS IN KEYSPACE system_auth TO b;
GRANT ALTER ON ROLE '' TO b;
----
error Invalid (0x2200): Key may not be empty

GRANT SELECT ON MBEAN '' TO b;
----
error Syntax (0x2000): Empty JMX object name supplied

GRANT MODIFY ON system.local TO b;
----
error Unauthorized (0x2100): Granting permissions on system keyspaces is strictly limited, this operation is not permitted

LIST ALL OF b;
----
role text | username text | resource text | permission text
'b' | 'b' | '<all keyspaces>' | 'CREATE'
'b' | 'b' | '<all keyspaces>' | 'ALTER'
'b' | 'b' | '<all keyspaces>' | 'DROP'
'b' | 'b' | '<all keyspaces>' | 'SELECT'
'b' | 'b' | '<all keyspaces>' | 'MODIFY'
'b' | 'b' | '<all keyspaces>' | 'AUTHORIZE'
'b' | 'b' | '<all keyspaces>' | 'UNMASK'
'b' | 'b' | '<all keyspaces>' | 'SELECT_MASKED'
'b' | 'b' | '<all tables in ks>' | 'CREATE'
'b' | 'b' | '<all tables in ks>' | 'ALTER'
'b' | 'b' | '<all tables in ks>' | 'DROP'
'b' | 'b' | '<all tables in ks>' | 'SELECT'
'b' | 'b' | '<all tables in ks>' | 'MODIFY'
'b' | 'b' | '<all tables in ks>' | 'AUTHORIZE'
'b' | 'b' | '<all tables in ks>' | 'UNMASK'
'b' | 'b' | '<all tables in ks>' | 'SELECT_MASKED'
'b' | 'b' | '<table system_auth.roles>' | 'SELECT'
'b' | 'b' | '<keyspace system_views>' | 'SELECT'
'b' | 'b' | '<table system_views.clients>' | 'SELECT'
'b' | 'b' | '<table system_views.settings>' | 'MODIFY'
'b' | 'b' | '<all functions>' | 'CREATE'
'b' | 'b' | '<all functions>' | 'ALTER'
'b' | 'b' | '<all functions>' | 'DROP'
'b' | 'b' | '<all functions>' | 'AUTHORIZE'
'b' | 'b' | '<all functions>' | 'EXECUTE'
'b' | 'b' | '<all functions in ks>' | 'CREATE'
'b' | 'b' | '<all functions in ks>' | 'ALTER'
'b' | 'b' | '<all functions in ks>' | 'DROP'
'b' | 'b' | '<all functions in ks>' | 'AUTHORIZE'
'b' | 'b' | '<all functions in ks>' | 'EXECUTE'
'b' | 'b' | '<all functions in system_auth>' | 'EXECUTE'
'b' | 'b' | '<all mbeans>' | 'SELECT'
'b' | 'b' | '<all mbeans>' | 'MODIFY'
'b' | 'b' | '<all mbeans>' | 'AUTHORIZE'
'b' | 'b' | '<all mbeans>' | 'DESCRIBE'
'b' | 'b' | '<all mbeans>' | 'EXECUTE'
'b' | 'b' | '<all roles>' | 'DROP'
'b' | 'b' | '<role a>' | 'ALTER'
'b' | 'b' | '<role a>' | 'DROP'
'b' | 'b' | '<role a>' | 'AUTHORIZE'
'b' | 'b' | '<role a>' | 'DESCRIBE'
(41 rows)

LIST DROP ON ROLE a OF b;
----
role text | username text | resource text | permission text
'b' | 'b' | '<all roles>' | 'DROP'
'b' | 'b' | '<role a>' | 'DROP'
(2 rows)

LIST DROP ON ALL FUNCTIONS IN KEYSPACE ks OF b;
----
role text | username text | resource text | permission text
'b' | 'b' | '<all functions>' | 'DROP'
'b' | 'b' | '<all functions in ks>' | 'DROP'
(2 rows)

@unordered
SELECT * FROM system_auth.role_permissions WHERE role IN ('a', 'b');
----
role text | resource text | permissions set<text>
'a' | 'data/ks/t' | {'AUTHORIZE', 'SELECT', 'SELECT_MASKED', 'UNMASK'}
'b' | 'data' | {'ALTER', 'AUTHORIZE', 'CREATE', 'DROP', 'MODIFY', 'SELECT', 'SELECT_MASKED', 'UNMASK'}
'b' | 'data/ks/*' | {'ALTER', 'AUTHORIZE', 'CREATE', 'DROP', 'MODIFY', 'SELECT', 'SELECT_MASKED', 'UNMASK'}
'b' | 'data/system_auth/roles' | {'SELECT'}
'b' | 'data/system_views' | {'SELECT'}
'b' | 'data/system_views/clients' | {'SELECT'}
'b' | 'data/system_views/settings' | {'MODIFY'}
'b' | 'functions' | {'ALTER', 'AUTHORIZE', 'CREATE', 'DROP', 'EXECUTE'}
'b' | 'functions/ks' | {'ALTER', 'AUTHORIZE', 'CREATE', 'DROP', 'EXECUTE'}
'b' | 'functions/system_auth' | {'EXECUTE'}
'b' | 'mbean' | {'AUTHORIZE', 'DESCRIBE', 'EXECUTE', 'MODIFY', 'SELECT'}
'b' | 'roles' | {'DROP'}
'b' | 'roles/a' | {'ALTER', 'AUTHORIZE', 'DESCRIBE', 'DROP'}
(13 rows)

SELECT * FROM system_auth.resource_role_permissons_index WHERE resource = 'data/ks/*';
----
resource text | role text
'data/ks/*' | 'b'
(1 row)

# Granting needs AUTHORIZE and the permission itself.
@login a
GRANT SELECT ON t TO b;
GRANT MODIFY ON t TO b;
----
error Unauthorized (0x2100): User a has no MODIFY permission on <table ks.t> or any of its parents

REVOKE MODIFY ON t FROM b;
----
error Unauthorized (0x2100): User a has no MODIFY permission on <table ks.t> or any of its parents

GRANT SELECT ON KEYSPACE ks TO b;
----
error Unauthorized (0x2100): User a has no AUTHORIZE permission on <keyspace ks> or any of its parents

GRANT SELECT ON nope TO b;
----
error Unauthorized (0x2100): User a has no AUTHORIZE permission on <table ks.nope> or any of its parents

GRANT SELECT ON KEYSPACE ks TO nobody;
----
error Unauthorized (0x2100): User a has no AUTHORIZE permission on <keyspace ks> or any of its parents

GRANT ALTER ON ROLE b TO b;
----
error Unauthorized (0x2100): User a has no AUTHORIZE permission on <role b> or any of its parents

GRANT EXECUTE ON ALL FUNCTIONS TO b;
----
error Unauthorized (0x2100): User a has no AUTHORIZE permission on <all functions> or any of its parents

GRANT EXECUTE ON ALL MBEANS TO b;
----
error Unauthorized (0x2100): User a has no AUTHORIZE permission on <all mbeans> or any of its parents

# A creator gets every permission, and they go with what was created.
@login cassandra
REVOKE ALL ON t FROM a;
----
warning: Role 'a' was not granted ALTER, DROP, MODIFY on <table ks.t>
ok

GRANT CREATE ON ALL KEYSPACES TO a;
@login a
CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
----
created keyspace ks2

CREATE TABLE ks2.u (k int PRIMARY KEY, v int);
----
created table ks2.u

CREATE TABLE IF NOT EXISTS t (k int PRIMARY KEY);
CREATE KEYSPACE IF NOT EXISTS ks WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
@set materialized_views_enabled=true
CREATE MATERIALIZED VIEW ks2.w AS SELECT * FROM ks2.u WHERE k IS NOT NULL AND v IS NOT NULL PRIMARY KEY (v, k);
----
warning: Materialized views are experimental and are not recommended for production use.
created table ks2.w

GRANT SELECT ON ks2.w TO a;
CREATE TABLE ks2.x (k int PRIMARY KEY);
----
created table ks2.x

GRANT SELECT ON ALL TABLES IN KEYSPACE ks2 TO a;
LIST ALL OF a;
----
role text | username text | resource text | permission text
'a' | 'a' | '<all keyspaces>' | 'CREATE'
'a' | 'a' | '<keyspace ks2>' | 'CREATE'
'a' | 'a' | '<keyspace ks2>' | 'ALTER'
'a' | 'a' | '<keyspace ks2>' | 'DROP'
'a' | 'a' | '<keyspace ks2>' | 'SELECT'
'a' | 'a' | '<keyspace ks2>' | 'MODIFY'
'a' | 'a' | '<keyspace ks2>' | 'AUTHORIZE'
'a' | 'a' | '<keyspace ks2>' | 'UNMASK'
'a' | 'a' | '<keyspace ks2>' | 'SELECT_MASKED'
'a' | 'a' | '<all tables in ks2>' | 'SELECT'
'a' | 'a' | '<table ks2.u>' | 'ALTER'
'a' | 'a' | '<table ks2.u>' | 'DROP'
'a' | 'a' | '<table ks2.u>' | 'SELECT'
'a' | 'a' | '<table ks2.u>' | 'MODIFY'
'a' | 'a' | '<table ks2.u>' | 'AUTHORIZE'
'a' | 'a' | '<table ks2.u>' | 'UNMASK'
'a' | 'a' | '<table ks2.u>' | 'SELECT_MASKED'
'a' | 'a' | '<table ks2.w>' | 'SELECT'
'a' | 'a' | '<table ks2.x>' | 'ALTER'
'a' | 'a' | '<table ks2.x>' | 'DROP'
'a' | 'a' | '<table ks2.x>' | 'SELECT'
'a' | 'a' | '<table ks2.x>' | 'MODIFY'
'a' | 'a' | '<table ks2.x>' | 'AUTHORIZE'
'a' | 'a' | '<table ks2.x>' | 'UNMASK'
'a' | 'a' | '<table ks2.x>' | 'SELECT_MASKED'
'a' | 'a' | '<all functions in ks2>' | 'CREATE'
'a' | 'a' | '<all functions in ks2>' | 'ALTER'
'a' | 'a' | '<all functions in ks2>' | 'DROP'
'a' | 'a' | '<all functions in ks2>' | 'AUTHORIZE'
'a' | 'a' | '<all functions in ks2>' | 'EXECUTE'
(30 rows)

DROP MATERIALIZED VIEW ks2.w;
----
dropped table ks2.w

DROP TABLE ks2.u;
----
dropped table ks2.u

TRUNCATE ks2.x;
LIST SELECT OF a;
----
role text | username text | resource text | permission text
'a' | 'a' | '<keyspace ks2>' | 'SELECT'
'a' | 'a' | '<all tables in ks2>' | 'SELECT'
'a' | 'a' | '<table ks2.x>' | 'SELECT'
(3 rows)

DROP KEYSPACE ks2;
----
dropped keyspace ks2

LIST ALL OF a;
----
role text | username text | resource text | permission text
'a' | 'a' | '<all keyspaces>' | 'CREATE'
(1 row)

SELECT * FROM system_auth.role_permissions WHERE role = 'a';
----
error Unauthorized (0x2100): User a has no SELECT permission on <table system_auth.role_permissions> or any of its parents
