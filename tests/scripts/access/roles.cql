# Creating, changing, listing and dropping roles and users.
@login cassandra
LIST ROLES;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'cassandra' | true | true | {} | 'ALL'
(1 row)

CREATE ROLE plain;
CREATE ROLE plain;
----
error Invalid (0x2200): plain already exists

CREATE ROLE IF NOT EXISTS plain WITH LOGIN = true;
CREATE ROLE ann WITH PASSWORD = 'ann' AND LOGIN = true;
CREATE ROLE "Boss" WITH PASSWORD = 'Boss' AND LOGIN = true AND SUPERUSER = true;
CREATE USER bob WITH PASSWORD 'bob' NOSUPERUSER;
CREATE USER nopass;
CREATE ROLE '';
----
error Invalid (0x2200): Role name can't be an empty string

CREATE ROLE 'a/b c';
CREATE ROLE mute WITH PASSWORD = 'mute';
CREATE ROLE blank WITH PASSWORD = '' AND LOGIN = true;
CREATE ROLE opts WITH OPTIONS = {'a': 'b'};
----
error Invalid (0x2200): org.apache.cassandra.auth.CassandraRoleManager doesn't support OPTIONS

CREATE ROLE opts WITH OPTIONS = {};
----
error Invalid (0x2200): org.apache.cassandra.auth.CassandraRoleManager doesn't support OPTIONS

CREATE ROLE dcs WITH ACCESS TO DATACENTERS {'datacenter1'} AND LOGIN = true;
CREATE ROLE dcs2 WITH ACCESS TO DATACENTERS {'nowhere'};
----
error Invalid (0x2200): Invalid value(s) for DATACENTERS '[nowhere]',All values must be valid datacenters

CREATE ROLE dcs3 WITH ACCESS TO ALL DATACENTERS;
CREATE ROLE nets WITH ACCESS FROM CIDRS {'office'};
----
error Invalid (0x2200): Invalid CIDR group(s): [office]. Available CIDR Groups are: []

CREATE ROLE nets2 WITH ACCESS FROM ALL CIDRS;
CREATE ROLE hashed WITH HASHED PASSWORD = 'nonsense';
----
error Invalid (0x2200): Invalid hashed password value. Please use jBcrypt.

CREATE ROLE hashed WITH HASHED PASSWORD = '';
----
error Invalid (0x2200): Invalid hashed password value. Please use jBcrypt.

CREATE ROLE hashed WITH HASHED PASSWORD = '$2b$04$abcdefghijklmnopqrstuuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
----
error Invalid (0x2200): Invalid hashed password value. Please use jBcrypt.

CREATE ROLE hashed WITH HASHED PASSWORD = '$2a$99$abcdefghijklmnopqrstuuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
----
error Invalid (0x2200): Invalid hashed password value. Please use jBcrypt.

CREATE ROLE hashed WITH HASHED PASSWORD = '$2a$03$abcdefghijklmnopqrstuuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
----
error Invalid (0x2200): Invalid hashed password value. Please use jBcrypt.

CREATE ROLE hashed WITH HASHED PASSWORD = '$2a$04$abc';
----
error Invalid (0x2200): Invalid hashed password value. Please use jBcrypt.

CREATE ROLE hashed WITH HASHED PASSWORD = '$3a$04$abcdefghijklmnopqrstuuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
----
error Invalid (0x2200): Invalid hashed password value. Please use jBcrypt.

CREATE ROLE hashed WITH HASHED PASSWORD = '$2a$044abcdefghijklmnopqrstuuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
----
error Invalid (0x2200): Invalid hashed password value. Please use jBcrypt.

CREATE ROLE hashed WITH HASHED PASSWORD = '$2a$04$PSygRDeEZPBG5oa4ppAem.V1IvgivHy6Yvj9yagtVhZekNy5bRwDi' AND LOGIN = true;
CREATE ROLE long WITH LOGIN = true AND PASSWORD = '012345678901234567890123456789012345678901234567890123456789012345678901tail';
LIST ROLES;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'Boss' | true | true | {} | 'ALL'
'a/b c' | false | false | {} | 'ALL'
'ann' | false | true | {} | 'ALL'
'blank' | false | true | {} | 'ALL'
'bob' | false | true | {} | 'ALL'
'cassandra' | true | true | {} | 'ALL'
'dcs' | false | true | {} | 'ALL'
'dcs3' | false | false | {} | 'ALL'
'hashed' | false | true | {} | 'ALL'
'long' | false | true | {} | 'ALL'
'mute' | false | false | {} | 'ALL'
'nets2' | false | false | {} | 'ALL'
'nopass' | false | true | {} | 'ALL'
'plain' | false | false | {} | 'ALL'
(14 rows)

LIST USERS;
----
name text | super boolean | datacenters text
'Boss' | true | 'ALL'
'ann' | false | 'ALL'
'blank' | false | 'ALL'
'bob' | false | 'ALL'
'cassandra' | true | 'ALL'
'dcs' | false | 'ALL'
'hashed' | false | 'ALL'
'long' | false | 'ALL'
'nopass' | false | 'ALL'
(9 rows)

@mask salted_hash
SELECT * FROM system_auth.roles;
----
role text | can_login boolean | is_superuser boolean | member_of set<text> | salted_hash text
'long' | true | false | null | *
'Boss' | true | true | null | *
'nopass' | true | false | null | null
'bob' | true | false | null | *
'nets2' | false | false | null | null
'a/b c' | false | false | null | null
'mute' | false | false | null | *
'hashed' | true | false | null | *
'cassandra' | true | true | null | *
'ann' | true | false | null | *
'dcs3' | false | false | null | null
'plain' | false | false | null | null
'blank' | true | false | null | *
'dcs' | true | false | null | null
(14 rows)

SELECT salted_hash FROM system_auth.roles WHERE role = 'hashed';
----
salted_hash text
'$2a$04$PSygRDeEZPBG5oa4ppAem.V1IvgivHy6Yvj9yagtVhZekNy5bRwDi'
(1 row)

SELECT * FROM system_auth.network_permissions;
----
role text | dcs set<text>
(0 rows)

SELECT * FROM system_auth.cidr_permissions;
----
role text | cidr_groups set<text>
'long' | {}
'Boss' | {}
'nopass' | {}
'bob' | {}
'nets2' | {}
'a/b c' | {}
'mute' | {}
'hashed' | {}
'ann' | {}
'dcs3' | {}
'plain' | {}
'blank' | {}
'dcs' | {}
(13 rows)

# Logging in.
@login hashed secret
LIST ROLES;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'hashed' | false | true | {} | 'ALL'
(1 row)

@login hashed wrong
LIST ROLES;
----
error BadCredentials (0x0100): Provided username hashed and/or password are incorrect

@login nobody
LIST ROLES;
----
error BadCredentials (0x0100): Provided username nobody and/or password are incorrect

@login nopass
LIST ROLES;
----
error BadCredentials (0x0100): Provided username nopass and/or password are incorrect

@login mute
LIST ROLES;
----
error BadCredentials (0x0100): mute is not permitted to log in

@login mute wrong
LIST ROLES;
----
error BadCredentials (0x0100): Provided username mute and/or password are incorrect

@login long 012345678901234567890123456789012345678901234567890123456789012345678901other
LIST ROLES;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'long' | false | true | {} | 'ALL'
(1 row)

# What a role may do to itself and others.
@login ann
LIST USERS;
----
name text | super boolean | datacenters text
'ann' | false | 'ALL'
(1 row)

LIST ROLES OF ann;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'ann' | false | true | {} | 'ALL'
(1 row)

LIST ROLES OF bob;
----
error Unauthorized (0x2100): You are not authorized to view roles granted to bob\u{20}

LIST ROLES OF nobody;
----
error Invalid (0x2200): <role nobody> doesn't exist

CREATE ROLE x;
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

CREATE ROLE plain;
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

CREATE ROLE '';
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

CREATE ROLE x WITH OPTIONS = {'a': 'b'};
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

ALTER ROLE bob WITH PASSWORD = 'x';
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

ALTER ROLE nobody WITH LOGIN = true;
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

ALTER ROLE IF EXISTS nobody WITH LOGIN = true;
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

ALTER ROLE ann WITH LOGIN = true;
----
error Unauthorized (0x2100): You aren't allowed to alter LOGIN

ALTER ROLE ann WITH SUPERUSER = false;
----
error Unauthorized (0x2100): You aren't allowed to alter your own superuser status or that of a role granted to you

ALTER ROLE bob WITH SUPERUSER = false;
----
error Unauthorized (0x2100): Only superusers are allowed to alter superuser status

ALTER ROLE ann WITH ACCESS TO ALL DATACENTERS;
----
error Unauthorized (0x2100): Only superusers are allowed to alter access to datacenters.

ALTER ROLE ann WITH ACCESS FROM ALL CIDRS;
----
error Unauthorized (0x2100): Only superusers are allowed to alter access from CIDR groups.

ALTER ROLE ann WITH HASHED PASSWORD = '$2a$04$PSygRDeEZPBG5oa4ppAem.V1IvgivHy6Yvj9yagtVhZekNy5bRwDi';
ALTER ROLE ann;
----
error Invalid (0x2200): ALTER [ROLE|USER] can't be empty

DROP ROLE ann;
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

DROP ROLE bob;
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

DROP ROLE nobody;
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

DROP ROLE IF EXISTS nobody;
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

GRANT plain TO ann;
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

GRANT nobody TO ann;
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

REVOKE plain FROM ann;
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

ADD IDENTITY 'id' TO ROLE 'ann';
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

DROP IDENTITY 'id';
----
error Unauthorized (0x2100): User ann does not have sufficient privileges to perform the requested operation

@login hashed
ALTER USER hashed WITH PASSWORD 'new';
----
error Syntax (0x2000): line 1:11 no viable alternative at input 'hashed' (ALTER USER [hashed]...)

@login hashed secret
LIST ROLES;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'hashed' | false | true | {} | 'ALL'
(1 row)

@login hashed new
LIST ROLES;
----
error BadCredentials (0x0100): Provided username hashed and/or password are incorrect

@login cassandra
ALTER ROLE cassandra WITH SUPERUSER = false;
----
error Unauthorized (0x2100): You aren't allowed to alter your own superuser status or that of a role granted to you

DROP ROLE cassandra;
----
error Invalid (0x2200): Cannot DROP primary role for current login

ALTER ROLE nobody WITH LOGIN = true;
----
error Invalid (0x2200): Role nobody doesn't exist

ALTER ROLE IF EXISTS nobody WITH LOGIN = true;
ALTER ROLE plain WITH OPTIONS = {'a': 'b'};
----
error Invalid (0x2200): org.apache.cassandra.auth.CassandraRoleManager doesn't support OPTIONS

ALTER ROLE plain WITH ACCESS TO DATACENTERS {'nowhere'};
----
error Invalid (0x2200): Invalid value(s) for DATACENTERS '[nowhere]',All values must be valid datacenters

ALTER ROLE plain WITH HASHED PASSWORD = 'nonsense';
----
error Invalid (0x2200): Invalid hashed password value. Please use jBcrypt.

ALTER USER plain;
----
error Invalid (0x2200): ALTER [ROLE|USER] can't be empty

DROP ROLE nobody;
----
error Invalid (0x2200): nobody doesn't exist

DROP USER IF EXISTS nobody;
DROP ROLE '';
----
error Invalid (0x2200): Key may not be empty

GRANT CREATE ON ALL ROLES TO ann;
@login ann
CREATE ROLE x WITH SUPERUSER = true;
----
error Unauthorized (0x2100): Only superusers can create a role with superuser status

CREATE ROLE x WITH SUPERUSER = false;
LIST ALL PERMISSIONS OF ann;
----
role text | username text | resource text | permission text
'ann' | 'ann' | '<all roles>' | 'CREATE'
'ann' | 'ann' | '<role x>' | 'ALTER'
'ann' | 'ann' | '<role x>' | 'DROP'
'ann' | 'ann' | '<role x>' | 'AUTHORIZE'
'ann' | 'ann' | '<role x>' | 'DESCRIBE'
(5 rows)

ALTER ROLE x WITH LOGIN = true;
GRANT x TO ann;
ALTER ROLE x WITH SUPERUSER = false;
----
error Unauthorized (0x2100): You aren't allowed to alter your own superuser status or that of a role granted to you

LIST ROLES;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'ann' | false | true | {} | 'ALL'
'x' | false | true | {} | 'ALL'
(2 rows)

DROP ROLE x;
LIST ALL PERMISSIONS OF ann;
----
role text | username text | resource text | permission text
'ann' | 'ann' | '<all roles>' | 'CREATE'
(1 row)

LIST ROLES;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'ann' | false | true | {} | 'ALL'
(1 row)

@login cassandra
GRANT ALL ON ALL ROLES TO ann;
----
warning: Role 'ann' was already granted CREATE on <all roles>
ok

@login ann
DROP ROLE "Boss";
----
error Unauthorized (0x2100): Only superusers can drop a role with superuser status

ALTER ROLE "Boss" WITH LOGIN = true;
LIST ROLES OF bob;
----
role text | super boolean | login boolean | options map<text, text> | datacenters text
'bob' | false | true | {} | 'ALL'
(1 row)

ADD IDENTITY 'id' TO ROLE 'Boss';
----
error Unauthorized (0x2100): Only superusers can bind identities to a role with superuser status

ADD IDENTITY 'id' TO ROLE 'bob';
ADD IDENTITY 'id' TO ROLE 'bob';
----
error Invalid (0x2200): id already exists

ADD IDENTITY IF NOT EXISTS 'id' TO ROLE 'ann';
ADD IDENTITY 'id2' TO ROLE 'nobody';
----
error Invalid (0x2200): Can not add identity for non-existent role 'nobody'

ADD IDENTITY 'id3' TO ROLE 'plain';
@login cassandra
ADD IDENTITY 'id4' TO ROLE 'Boss';
SELECT * FROM system_auth.identity_to_role;
----
identity text | role text
'id4' | 'Boss'
'id' | 'bob'
'id3' | 'plain'
(3 rows)

@login ann
DROP IDENTITY 'id4';
----
error Unauthorized (0x2100): Only superusers can remove identity bindings from a role with superuser status

DROP IDENTITY 'none';
----
error Invalid (0x2200): identity 'none' doesn't exist

DROP IDENTITY IF EXISTS 'none';
DROP IDENTITY 'id3';
----
ok

# An open connection outlives its role, with no permissions.
@login bob
USE ks;
----
using ks

@login cassandra
ALTER ROLE ann WITH LOGIN = false;
DROP ROLE bob;
SELECT * FROM system_auth.identity_to_role;
----
identity text | role text
'id4' | 'Boss'
(1 row)

@login ann
SELECT key FROM system.local;
----
key text
'local'
(1 row)

@login bob
SELECT key FROM system.local;
----
key text
'local'
(1 row)

USE ks;
----
using ks

LIST ROLES;
DESCRIBE TYPES;
----
keyspace_name text | type text | name text
(0 rows)

@prepare
SELECT key FROM system.local;
----
prepared ()
returns (key text)

# A password cannot be changed again at once.
@login cassandra
CREATE ROLE hasty WITH PASSWORD = 'one';
ALTER ROLE hasty WITH PASSWORD = 'two';
----
error Overloaded (0x1001): Password for role hasty can only be changed every 5000ms.

ALTER ROLE hasty WITH HASHED PASSWORD = '$2a$04$PSygRDeEZPBG5oa4ppAem.V1IvgivHy6Yvj9yagtVhZekNy5bRwDi';
DROP ROLE hasty;
CREATE ROLE hasty WITH PASSWORD = 'three';
CREATE ROLE odd WITH HASHED PASSWORD = '$2a$04$abcdefghijklmnopqrstuv' AND LOGIN = true;
CREATE ROLE odd2 WITH HASHED PASSWORD = '$2y$04$PSygRDeEZPBG5oa4ppAem.V1IvgivHy6Yvj9yagtVhZekNy5bRwDi';
----
error Invalid (0x2200): Invalid hashed password value. Please use jBcrypt.

ALTER ROLE plain WITH ACCESS TO ALL DATACENTERS;
----
error Invalid (0x2200): ACCESS TO DATACENTERS operations not supported by AllowAllNetworkAuthorizer

ALTER ROLE plain WITH ACCESS FROM CIDRS {'b', 'a'};
----
error Invalid (0x2200): Invalid CIDR group(s): [a, b]. Available CIDR Groups are: []

ALTER ROLE plain WITH ACCESS TO DATACENTERS {'datacenter1', 'q', 'b'};
----
error Invalid (0x2200): Invalid value(s) for DATACENTERS '[q, b, datacenter1]',All values must be valid datacenters

@login odd
LIST ROLES;
----
error BadCredentials (0x0100): Provided username odd and/or password are incorrect
