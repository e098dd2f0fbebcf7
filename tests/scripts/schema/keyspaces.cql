# Replication is required, and its strategy must exist.
CREATE KEYSPACE ks2 WITH durable_writes = true;
----
error Invalid (0x2200): Missing mandatory option 'replication'

CREATE KEYSPACE ks2 WITH replication = {};
----
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "String.contains(java.lang.CharSequence)" because "cls" is null

CREATE KEYSPACE ks2 WITH replication = 'SimpleStrategy';
----
error Syntax (0x2000): Invalid value for property 'replication'. It should be a map.

CREATE KEYSPACE ks2 WITH replication = {'replication_factor': 1};
----
error Config (0x2300): Missing replication strategy class

CREATE KEYSPACE ks2 WITH replication = {'class': 'Nope'};
----
error Config (0x2300): Unable to find replication strategy class 'org.apache.cassandra.locator.Nope'

CREATE KEYSPACE ks2 WITH replication = {'class': 'a.Nope'};
----
error Config (0x2300): Unable to find replication strategy class 'a.Nope'

CREATE KEYSPACE ks2 WITH replication = {'class': 'LocalStrategy'};
----
error Invalid (0x2200): Unable to use given strategy class: LocalStrategy is reserved for internal use.

CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND nope = 1;
----
error Syntax (0x2000): Unknown property 'nope'

CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1} AND durable_writes = {'a': 1};
----
error Syntax (0x2000): Invalid value for property 'durable_writes'. It should be a string

# Replication factors.
CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 'x'};
----
error Config (0x2300): For input string: "x"

CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': ''};
----
error Config (0x2300): For input string: ""

CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': -1};
----
error Config (0x2300): Replication factor must be non-negative, found -1

CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1.5};
----
error Config (0x2300): For input string: "1.5"

CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3000000000};
----
error Config (0x2300): For input string: "3000000000"

CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': '3/1'};
----
error Config (0x2300): Transient replication is not enabled on this node

CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': '3/1/1'};
----
error Config (0x2300): Replication factor format is <replicas> or <replicas>/<transient>

CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': '3/x'};
----
error Config (0x2300): For input string: "x"

CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1, 'x': 1};
----
error Config (0x2300): Unrecognized strategy option {x} passed to SimpleStrategy for keyspace ks2

CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'datacenter1': 1};
----
error Config (0x2300): Unrecognized strategy option {datacenter1} passed to SimpleStrategy for keyspace ks2

CREATE KEYSPACE ks2 WITH replication = {'class': 'NetworkTopologyStrategy', 'nowhere': 1};
----
error Config (0x2300): Unrecognized strategy option {nowhere} passed to NetworkTopologyStrategy for keyspace ks2

CREATE KEYSPACE ks2 WITH replication = {'class': 'NetworkTopologyStrategy', 'nowhere': 'x'};
----
error Config (0x2300): For input string: "x"

CREATE KEYSPACE ks2 WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 'x'};
----
error Config (0x2300): For input string: "x"

CREATE KEYSPACE ks2 WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': -1};
----
error Config (0x2300): Replication factor must be non-negative, found -1

CREATE KEYSPACE ks2 WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': '3/1'};
----
error Config (0x2300): Transient replication is not enabled on this node

CREATE KEYSPACE ks2 WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 'x'};
----
error Config (0x2300): Configuration for at least one datacenter must be present

CREATE KEYSPACE ks2 WITH replication = {'class': 'NetworkTopologyStrategy', 'Replication_Factor': 1};
----
error Config (0x2300): replication_factor should not appear as an option at construction time for NetworkTopologyStrategy

CREATE KEYSPACE ks3 WITH replication = {'class': 'SimpleStrategy'};
----
created keyspace ks3

CREATE KEYSPACE ks4 WITH replication = {'class': 'NetworkTopologyStrategy'} AND durable_writes = 'no';
----
created keyspace ks4

CREATE KEYSPACE ks5 WITH replication = {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': 3} AND durable_writes = 'YES';
----
warning: Your replication factor 3 for keyspace ks5 is higher than the number of nodes 1
created keyspace ks5

CREATE KEYSPACE ks6 WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': '+02'} AND durable_writes = 1;
----
warning: Your replication factor 2 for keyspace ks6 is higher than the number of nodes 1 for datacenter datacenter1
created keyspace ks6

CREATE KEYSPACE ks7 WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3, 'datacenter1': 0} AND durable_writes = 'maybe';
----
error Syntax (0x2000): Invalid boolean value maybe for 'durable_writes'. Positive values can be '1', 'true' or 'yes'. Negative values can be '0', 'false' or 'no'.

CREATE KEYSPACE ks7 WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3, 'datacenter1': 2};
----
warning: Your replication factor 2 for keyspace ks7 is higher than the number of nodes 1 for datacenter datacenter1
created keyspace ks7

CREATE KEYSPACE ks8 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': '01/0'} AND durable_writes = false;
----
created keyspace ks8

CREATE KEYSPACE ks9 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 0};
----
created keyspace ks9

SELECT * FROM system_schema.keyspaces WHERE keyspace_name IN ('ks3', 'ks4', 'ks5', 'ks6', 'ks7', 'ks8', 'ks9');
----
keyspace_name text | durable_writes boolean | replication map<text, text>
'ks3' | true | {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '1'}
'ks4' | false | {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '1'}
'ks5' | true | {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '3'}
'ks6' | true | {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '2'}
'ks7' | true | {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '2'}
'ks8' | false | {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '01/0'}
'ks9' | true | {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '0'}
(7 rows)

# A keyspace that exists already.
CREATE KEYSPACE ks3 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
----
error AlreadyExists (0x2400): Cannot add existing keyspace "ks3"

CREATE KEYSPACE ks3 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 'x'};
----
error AlreadyExists (0x2400): Cannot add existing keyspace "ks3"

CREATE KEYSPACE IF NOT EXISTS ks3 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 5};
----
ok

CREATE KEYSPACE IF NOT EXISTS ks3 WITH replication = {'class': 'Nope'};
----
ok

CREATE KEYSPACE IF NOT EXISTS ks3 WITH durable_writes = true;
----
error Invalid (0x2200): Missing mandatory option 'replication'

# Names.
CREATE KEYSPACE "a-b" WITH replication = {'class': 'SimpleStrategy'};
----
error Invalid (0x2200): Keyspace name must not be empty and must contain alphanumeric or underscore characters only (got "a-b")

CREATE KEYSPACE "a-b" WITH nope = 1;
----
error Invalid (0x2200): Keyspace name must not be empty and must contain alphanumeric or underscore characters only (got "a-b")

CREATE KEYSPACE a234567890123456789012345678901234567890123456789 WITH replication = {'class': 'SimpleStrategy'};
----
error Invalid (0x2200): Keyspace name must not be more than 48 characters long (got 49 characters for "a234567890123456789012345678901234567890123456789")

DROP KEYSPACE "a-b";
----
error Invalid (0x2200): Keyspace name must not be empty and must contain alphanumeric or underscore characters only (got "a-b")

DROP KEYSPACE IF EXISTS "a-b";
----
error Invalid (0x2200): Keyspace name must not be empty and must contain alphanumeric or underscore characters only (got "a-b")

# ALTER.
ALTER KEYSPACE ks3 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
----
ok

ALTER KEYSPACE ks3 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 2};
----
warning: Your replication factor 2 for keyspace ks3 is higher than the number of nodes 1
warning: When increasing replication factor you need to run a full (-full) repair to distribute the data.
updated keyspace ks3

ALTER KEYSPACE ks3 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 2};
----
warning: Your replication factor 2 for keyspace ks3 is higher than the number of nodes 1
ok

ALTER KEYSPACE ks3 WITH durable_writes = false;
----
warning: Your replication factor 2 for keyspace ks3 is higher than the number of nodes 1
updated keyspace ks3

ALTER KEYSPACE ks3 WITH replication = {'class': 'SimpleStrategy'};
----
warning: Your replication factor 2 for keyspace ks3 is higher than the number of nodes 1
ok

ALTER KEYSPACE ks5 WITH replication = {'class': 'NetworkTopologyStrategy'};
----
warning: Your replication factor 3 for keyspace ks5 is higher than the number of nodes 1 for datacenter datacenter1
updated keyspace ks5

ALTER KEYSPACE ks6 WITH replication = {'class': 'NetworkTopologyStrategy'};
----
warning: Your replication factor 2 for keyspace ks6 is higher than the number of nodes 1 for datacenter datacenter1
ok

ALTER KEYSPACE ks4 WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};
----
ok

ALTER KEYSPACE ks7 WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': 1};
----
updated keyspace ks7

ALTER KEYSPACE ks8 WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};
----
warning: Your replication factor 3 for keyspace ks8 is higher than the number of nodes 1 for datacenter datacenter1
warning: When increasing replication factor you need to run a full (-full) repair to distribute the data.
updated keyspace ks8

ALTER KEYSPACE ks9 WITH replication = {'replication_factor': 1};
----
error Config (0x2300): Missing replication strategy class

ALTER KEYSPACE ks9 WITH replication = {'class': 'LocalStrategy'};
----
error Invalid (0x2200): Unable to use given strategy class: LocalStrategy is reserved for internal use.

ALTER KEYSPACE ks9 WITH replication = {'class': 'NetworkTopologyStrategy', 'nowhere': 1};
----
error Config (0x2300): Unrecognized strategy option {nowhere} passed to NetworkTopologyStrategy for keyspace ks9

ALTER KEYSPACE ks9 WITH replication = {};
----
ok

ALTER KEYSPACE ks9 WITH nope = 1;
----
error Syntax (0x2000): Unknown property 'nope'

SELECT * FROM system_schema.keyspaces WHERE keyspace_name IN ('ks3', 'ks4', 'ks5', 'ks6', 'ks7', 'ks8', 'ks9');
----
keyspace_name text | durable_writes boolean | replication map<text, text>
'ks3' | false | {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '2'}
'ks4' | false | {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '1'}
'ks5' | true | {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '3'}
'ks6' | true | {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '2'}
'ks7' | true | {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '1'}
'ks8' | false | {'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '3'}
'ks9' | true | {'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '0'}
(7 rows)

ALTER KEYSPACE ks2 WITH durable_writes = true;
----
error Invalid (0x2200): Keyspace 'ks2' doesn't exist

ALTER KEYSPACE ks2 WITH nope = true;
----
error Syntax (0x2000): Unknown property 'nope'

ALTER KEYSPACE IF EXISTS ks2 WITH durable_writes = true;
----
ok

# DROP.
DROP KEYSPACE ks2;
----
error Invalid (0x2200): Keyspace 'ks2' doesn't exist

DROP KEYSPACE IF EXISTS ks2;
----
ok

DROP KEYSPACE ks3;
----
dropped keyspace ks3

DROP KEYSPACE ks4;
----
dropped keyspace ks4

DROP KEYSPACE ks5;
----
dropped keyspace ks5

DROP KEYSPACE ks6;
----
dropped keyspace ks6

DROP KEYSPACE ks7;
----
dropped keyspace ks7

DROP KEYSPACE ks8;
----
dropped keyspace ks8

DROP KEYSPACE IF EXISTS ks9;
----
dropped keyspace ks9
