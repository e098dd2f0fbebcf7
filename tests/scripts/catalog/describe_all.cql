# The forms that list every keyspace. The masks leave only this script's.
CREATE TYPE u (a int);
----
created type ks.u

@mask /(?s)(?<=name text).*?(?='ks' \| )/
@mask /(?s)\n(?!'ks' \| ).*/
DESCRIBE KEYSPACES;
----
keyspace_name text*'ks' | 'keyspace' | 'ks'*

@mask /(?s)(?<=statement text).*?(?='ks' \| )/
@mask /(?s)\n(?!'ks' \| ).*/
DESCRIBE SCHEMA;
----
keyspace_name text | type text | name text | create_statement text*'ks' | 'keyspace' | 'ks' | 'CREATE KEYSPACE ks WITH replication = {''class'': ''SimpleStrategy'', ''replication_factor'': ''1''}  AND durable_writes = true;'
'ks' | 'type' | 'u' | 'CREATE TYPE ks.u (\n
        a int\n
    );'*

@mask /(?s)(?<=statement text).*?(?='ks' \| )/
@mask /(?s)\n(?!'ks' \| ).*/
DESCRIBE FULL SCHEMA;
----
keyspace_name text | type text | name text | create_statement text*'ks' | 'keyspace' | 'ks' | 'CREATE KEYSPACE ks WITH replication = {''class'': ''SimpleStrategy'', ''replication_factor'': ''1''}  AND durable_writes = true;'
'ks' | 'type' | 'u' | 'CREATE TYPE ks.u (\n
        a int\n
    );'*

DESCRIBE KEYSPACE ks;
----
keyspace_name text | type text | name text | create_statement text
'ks' | 'keyspace' | 'ks' | 'CREATE KEYSPACE ks WITH replication = {''class'': ''SimpleStrategy'', ''replication_factor'': ''1''}  AND durable_writes = true;'
'ks' | 'type' | 'u' | 'CREATE TYPE ks.u (\n
        a int\n
    );'
(2 rows)
