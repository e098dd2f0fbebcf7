CREATE KEYSPACE app WITH replication = {'class': 'NetworkTopologyStrategy', 'replication_factor': 3};
CREATE TABLE app.login (id int PRIMARY KEY) WITH default_time_to_live = 3600;
