# A factor may have the digits of any script in the Basic Multilingual Plane.
CREATE KEYSPACE ks2 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': '١'};
----
created keyspace ks2

SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = 'ks2';
----
replication map<text, text>
{'class': 'org.apache.cassandra.locator.SimpleStrategy', 'replication_factor': '١'}
(1 row)

CREATE KEYSPACE ks3 WITH replication = {'class': 'NetworkTopologyStrategy', 'datacenter1': '１/٠'};
----
created keyspace ks3

SELECT replication FROM system_schema.keyspaces WHERE keyspace_name = 'ks3';
----
replication map<text, text>
{'class': 'org.apache.cassandra.locator.NetworkTopologyStrategy', 'datacenter1': '１/٠'}
(1 row)

CREATE KEYSPACE ks4 WITH replication = {'class': 'SimpleStrategy', 'replication_factor': '𝟏'};
----
error Config (0x2300): For input string: "𝟏"

# So may any other integer in text.
CREATE TABLE t (k int PRIMARY KEY, v varint);
----
created table ks.t

INSERT INTO t JSON '{"k": "١", "v": "-٢"}';
SELECT * FROM t;
----
k int | v varint
1 | -2
(1 row)

INSERT INTO t JSON '{"k": "𝟏"}';
----
error Invalid (0x2200): Error decoding JSON value for k: Unable to make int from '𝟏'

INSERT INTO t JSON '{"k": 1, "v": "𝟏"}';
----
error Invalid (0x2200): Error decoding JSON value for v: Value '𝟏' is not a valid representation of a varint value

ALTER TABLE t WITH gc_grace_seconds = '𝟏';
----
error Syntax (0x2000): Invalid integer value 𝟏 for 'gc_grace_seconds'
