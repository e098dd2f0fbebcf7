-- The primary key decides everything: where a row lives, its order, and which queries are allowed.
-- Run it from this folder:  ringlet shell :memory: -f ferries.cql
-- Statements marked "Refused" fail on purpose, and the script goes on.

-- A keyspace says how many copies of each row a cluster keeps. Three copies on one node earn a warning.
CREATE KEYSPACE ferries WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3};
DESCRIBE KEYSPACES;
ALTER KEYSPACE ferries WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
DESCRIBE ferries;
USE ferries;

-- Refused: replication is the one property that has no default.
CREATE KEYSPACE scratch WITH durable_writes = true;
CREATE KEYSPACE scratch WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
CREATE TABLE scratch.note (id int PRIMARY KEY);
DROP KEYSPACE scratch;

-- One partition for each route, with its rows sorted by trip number.
CREATE TABLE sailing (route text, trip varint, skipper text, deck text, PRIMARY KEY (route, trip));
-- COLUMNFAMILY is another word for TABLE. Here the rows are kept in falling order.
CREATE COLUMNFAMILY latest_sailing (route text, trip varint, PRIMARY KEY (route, trip))
    WITH CLUSTERING ORDER BY (trip DESC);
DESCRIBE TABLES;
DESCRIBE latest_sailing;

-- Columns outside the key come and go.
ALTER TABLE sailing ADD pier text;
ALTER COLUMNFAMILY sailing ADD fuel_l int;
ALTER TABLE sailing DROP fuel_l;
-- Refused: the key never changes.
ALTER TABLE sailing DROP trip;

-- Every write is an upsert. The second INSERT changes the cell that it lists, and keeps the others.
INSERT INTO sailing (route, trip, skipper, deck, pier) VALUES ('north', 1, 'Ada', 'open', 'A');
INSERT INTO sailing (route, trip, pier) VALUES ('north', 1, 'B');
-- To refuse a duplicate, ask.
INSERT INTO sailing (route, trip, pier) VALUES ('north', 1, 'C') IF NOT EXISTS;
INSERT INTO sailing (route, trip, skipper, deck) VALUES ('north', 2, 'Bo', 'covered') IF NOT EXISTS;
-- An UPDATE of a row that is not there creates it.
UPDATE sailing SET pier = 'D' WHERE route = 'north' AND trip = 3;
INSERT INTO sailing (route, trip, skipper, deck) VALUES ('south', 1, 'Cy', 'open') USING TTL 86400;
SELECT * FROM sailing WHERE route = 'north';
-- Refused, three times: a write names the whole key, and cannot change it.
INSERT INTO sailing (route, pier) VALUES ('north', 'E');
UPDATE sailing SET pier = 'E' WHERE route = 'north';
UPDATE sailing SET trip = 9 WHERE route = 'north' AND trip = 1;

-- Refused: no partition is named, so every row would have to be read.
SELECT * FROM sailing WHERE deck = 'open';
SELECT * FROM sailing WHERE deck = 'open' ALLOW FILTERING;
-- An index is the other way. Cassandra builds it in the background, so it is put to use further down.
CREATE INDEX sailing_deck ON sailing (deck);

-- One fact in two tables: a batch writes both copies or neither.
BEGIN BATCH
    INSERT INTO sailing (route, trip, skipper) VALUES ('east', 1, 'Di');
    UPDATE sailing SET pier = 'F' WHERE route = 'east' AND trip = 1;
    INSERT INTO latest_sailing (route, trip) VALUES ('east', 1);
    INSERT INTO latest_sailing (route, trip) VALUES ('east', 2);
    DELETE FROM sailing WHERE route = 'west';
APPLY BATCH;
SELECT * FROM latest_sailing WHERE route = 'east';
-- Refused: CQL has no JOIN, and no FOREIGN KEY.
SELECT * FROM sailing JOIN latest_sailing ON sailing.route = latest_sailing.route;
CREATE TABLE ticket (id int PRIMARY KEY, route text, FOREIGN KEY (route) REFERENCES sailing);

-- The inner brackets make one partition key out of two columns.
CREATE TABLE crossing (
    route text, season int, week int, trip int, passengers int,
    PRIMARY KEY ((route, season), week, trip)
);
INSERT INTO crossing (route, season, week, trip, passengers) VALUES ('north', 2023, 30, 1, 88);
INSERT INTO crossing (route, season, week, trip, passengers) VALUES ('north', 2024, 30, 1, 140);
INSERT INTO crossing (route, season, week, trip, passengers) VALUES ('north', 2024, 30, 2, 95);
INSERT INTO crossing (route, season, week, trip, passengers) VALUES ('north', 2024, 31, 1, 121);
SELECT * FROM crossing WHERE route = 'north' AND season IN (2023, 2024);
SELECT * FROM crossing WHERE route = 'north' AND season = 2024 AND week = 30 AND trip > 1;
-- Refused: half a partition key; a skipped clustering column; a column after a range; OR; a range with a hole.
SELECT * FROM crossing WHERE route = 'north';
SELECT * FROM crossing WHERE route = 'north' AND season = 2024 AND trip = 1;
SELECT * FROM crossing WHERE route = 'north' AND season = 2024 AND week > 29 AND trip = 1;
SELECT * FROM crossing WHERE route = 'north' AND season = 2024 AND (week < 30 OR week > 30);
SELECT * FROM crossing WHERE route = 'north' AND season = 2024 AND week != 30;
DROP TABLE crossing;

-- With the index on deck, = needs no filtering. A range on the same column is still refused.
SELECT * FROM sailing WHERE deck = 'open';
SELECT * FROM sailing WHERE deck > 'a';
DROP INDEX sailing_deck;

-- The more that WHERE names, the less a DELETE removes: one cell, one row, a whole partition.
DELETE pier FROM sailing WHERE route = 'north' AND trip = 1;
DELETE FROM sailing WHERE route = 'north' AND trip = 2;
DELETE FROM sailing WHERE route = 'south';
-- Refused: the partition must be named.
DELETE FROM sailing WHERE trip = 1;
SELECT * FROM sailing;
TRUNCATE TABLE latest_sailing;
TRUNCATE COLUMNFAMILY latest_sailing;
SELECT * FROM latest_sailing;
DROP COLUMNFAMILY latest_sailing;

-- Each vessel is a partition of its own, so knots sorts nothing.
CREATE TABLE vessel (
    id uuid, yard text, knots varint, cost float, draught_m double, electric boolean,
    PRIMARY KEY (id, knots)
) WITH CLUSTERING ORDER BY (knots ASC);
CREATE INDEX vessel_cost ON vessel (cost);
CREATE INDEX vessel_yard ON vessel (yard);

-- A type is defined before it is used. The first ALTER is refused for that reason.
ALTER TABLE vessel ADD fittings list<frozen<fitting>>;
CREATE TYPE fitting (name text, purpose text);
ALTER TYPE fitting ADD maker text;
DESCRIBE TYPE fitting;
ALTER TABLE vessel ADD fittings list<frozen<fitting>>;
-- Refused: a table still uses the type.
DROP TYPE fitting;
ALTER TABLE vessel DROP fittings;
DROP TYPE fitting;

CREATE TABLE timetable (id int PRIMARY KEY, stops list<text>, days set<text>, fares map<text, float>);
UPDATE timetable SET stops = stops + ['quay', 'isle', 'quay'], days = days + {'sat'}, fares = fares + {'bike': 1.5}
    WHERE id = 1;
SELECT * FROM timetable;

SOURCE 'ferries_fleet.cql';

-- With no WHERE, partitions come in the order of their tokens. ORDER BY is refused: it sorts within a partition.
SELECT yard, knots, cost FROM vessel;
SELECT yard, knots FROM vessel ORDER BY knots;
SELECT yard, cost FROM vessel WHERE cost > 100000 ALLOW FILTERING;

-- An aggregate over all partitions earns a warning. A float this large prints with an exponent.
SELECT SUM(cost) FROM vessel;

-- The repair is a table for the query: its equalities become the partition key, its order the clustering.
-- The id stays in the key, or two vessels of one yard and one speed would be one row.
CREATE TABLE vessel_by_yard (yard text, knots varint, id uuid, PRIMARY KEY (yard, knots, id));
INSERT INTO vessel_by_yard (yard, knots, id) VALUES ('Alder', 24, uuid());
INSERT INTO vessel_by_yard (yard, knots, id) VALUES ('Alder', 11, uuid());
INSERT INTO vessel_by_yard (yard, knots, id) VALUES ('Alder', 11, uuid());
SELECT * FROM vessel_by_yard WHERE yard = 'Alder';
SELECT yard, knots FROM vessel_by_yard WHERE yard = 'Alder' ORDER BY knots DESC LIMIT 2;

-- EXPAND prints one column to a line.
EXPAND ON;
SELECT * FROM vessel WHERE cost = 64000;
EXPAND OFF;

-- A count through an index still asks every node, and is warned about.
SELECT COUNT(*) FROM vessel WHERE yard = 'Alder';

-- CAPTURE sends results to a file.
CAPTURE 'alder_count.txt';
SELECT COUNT(*) FROM vessel_by_yard WHERE yard = 'Alder';
CAPTURE OFF;
