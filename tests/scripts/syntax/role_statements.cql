# Role statements that do not parse.

CREATE ROLE a WITH LOGIN;
----
error Syntax (0x2000): line 1:24 mismatched input ';' expecting '=' (CREATE ROLE a WITH LOGIN[;])

CREATE ROLE a WITH LOGIN = 'true';
----
error Syntax (0x2000): line 1:27 mismatched input 'true' expecting BOOLEAN (...ROLE a WITH LOGIN = ['tru]...)

CREATE ROLE a WITH LOGIN = true AND LOGIN = true;
----
error Syntax (0x2000): Multiple definition for property 'LOGIN'

CREATE ROLE a WITH PASSWORD 'p';
----
error Syntax (0x2000): line 1:28 mismatched input 'p' expecting '=' (CREATE ROLE a WITH PASSWORD [']...)

CREATE ROLE a WITH PASSWORD = ?;
----
error Syntax (0x2000): line 1:30 mismatched input '?' expecting STRING_LITERAL (...ROLE a WITH PASSWORD = [?]...)

CREATE ROLE a WITH PASSWORD = 'p' AND HASHED PASSWORD = 'h';
----
error Syntax (0x2000): Options 'password' and 'hashed password' are mutually exclusive

CREATE ROLE a WITH ACCESS TO DATACENTERS {};
----
error Syntax (0x2000): line 1:42 mismatched input '}' expecting STRING_LITERAL (... WITH ACCESS TO DATACENTERS {[}]...)

CREATE ROLE a WITH ACCESS TO DATACENTERS {'a'} AND ACCESS TO ALL DATACENTERS;
----
error Syntax (0x2000): Failed parsing statement: [CREATE ROLE a WITH ACCESS TO DATACENTERS {'a'} AND ACCESS TO ALL DATACENTERS;] reason: IllegalArgumentException DCs have already been set

CREATE USER a WITH PASSWORD = 'p';
----
error Syntax (0x2000): line 1:28 mismatched input '=' expecting STRING_LITERAL (CREATE USER a WITH PASSWORD [=]...)

CREATE USER "a";
----
error Syntax (0x2000): Quoted strings are are not supported for user names and USER is deprecated, please use ROLE

CREATE USER user;
----
error Syntax (0x2000): line 1:12 no viable alternative at input 'user' (CREATE USER [user]...)

ADD IDENTITY "a" TO ROLE b;
----
error Syntax (0x2000): Quoted strings are are not supported for identity

GRANT SELECT TO a;
----
error Syntax (0x2000): line 1:13 mismatched input 'TO' expecting K_ON (GRANT SELECT [TO]...)

GRANT INSERT ON t TO a;
----
error Syntax (0x2000): line 1:6 no viable alternative at input 'INSERT' ([GRANT] INSERT...)

GRANT SELECT ON ALL TABLES TO a;
----
error Syntax (0x2000): line 1:27 mismatched input 'TO' expecting K_IN (GRANT SELECT ON ALL TABLES [TO]...)

GRANT EXECUTE ON TABLE t TO a;
----
error Syntax (0x2000): Resource type DataResource does not support any of the requested permissions

GRANT CREATE ON TABLE t TO a;
----
error Syntax (0x2000): Resource type DataResource does not support any of the requested permissions

GRANT EXECUTE ON FUNCTION ks.f TO a;
----
error Syntax (0x2000): line 1:41 mismatched input 'TO' expecting '(' (...EXECUTE ON FUNCTION ks.f [TO]...)

REVOKE a TO b;
----
error Syntax (0x2000): line 1:9 mismatched input 'TO' expecting K_FROM (REVOKE a [TO]...)

LIST USERS OF a;
----
error Syntax (0x2000): line 1:11 mismatched input 'OF' expecting EOF (LIST USERS [OF]...)

LIST PERMISSIONS;
----
error Syntax (0x2000): line 1:5 no viable alternative at input 'PERMISSIONS' ([LIST] PERMISSIONS...)

ADD IDENTITY 'a' TO ROLE user;
----
error Syntax (0x2000): line 1:25 no viable alternative at input 'user' (ADD IDENTITY 'a' TO ROLE [user]...)

GRANT SELECT ON MBEAN 'no colon' TO a;
----
error Syntax (0x2000): no colon is not a valid JMX object name
