CREATE TYPE address (street text, number int);
CREATE TABLE every_type (
    id int PRIMARY KEY,
    c_ascii ascii, c_bigint bigint, c_blob blob, c_boolean boolean, c_date date, c_decimal decimal, c_double double,
    c_duration duration, c_float float, c_inet inet, c_smallint smallint, c_text text, c_time time,
    c_timestamp timestamp, c_timeuuid timeuuid, c_tinyint tinyint, c_uuid uuid, c_varint varint,
    c_list list<int>, c_set set<text>, c_map map<text, int>, c_tuple tuple<int, text>, c_udt frozen<address>,
    c_vector vector<float, 3>
);
CREATE TABLE readings (sensor text, tick int, value text, PRIMARY KEY (sensor, tick)) WITH CLUSTERING ORDER BY (tick DESC);
CREATE TABLE visits (page text PRIMARY KEY, hits counter);
CREATE TABLE accounts (name text PRIMARY KEY, balance int);
