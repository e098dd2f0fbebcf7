-- The data model: partitions, cells with their timestamps and expiry, and every kind of type.
-- Run it:  ringlet shell :memory: -f orchard.cql
-- Statements marked "Refused" fail on purpose, and the script goes on.

CREATE KEYSPACE orchard WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};

-- A plot is a partition, and its trees are the rows. A static column has one value for the whole partition.
CREATE TABLE orchard.tree (plot text, tag text, soil text STATIC, variety text, PRIMARY KEY (plot, tag));
USE orchard;
INSERT INTO tree (plot, tag, soil, variety) VALUES ('brook', 'b1', 'clay', 'russet');
INSERT INTO tree (plot, tag, variety) VALUES ('brook', 'b2', 'pippin');
-- Only the key is required. A cell that is left out is not stored, and reads as null.
INSERT INTO tree (plot, tag) VALUES ('hill', 'h1');
SELECT * FROM tree WHERE plot = 'brook';
SELECT * FROM tree WHERE plot = 'brook' AND tag = 'b1';
SELECT * FROM tree WHERE plot = 'brook' AND tag > 'b1';
SELECT * FROM tree WHERE plot IN ('brook', 'hill');

-- Two INSERTs with one key make one row, and an UPDATE makes a row that was missing.
ALTER TABLE tree ADD health text;
INSERT INTO tree (plot, tag, health) VALUES ('brook', 'b1', 'fair');
INSERT INTO tree (plot, tag, health) VALUES ('brook', 'b1', 'good');
UPDATE tree SET health = 'young' WHERE plot = 'hill' AND tag = 'h2';
INSERT INTO tree (plot, tag, health) VALUES ('brook', 'b1', 'poor') IF NOT EXISTS;
SELECT * FROM tree;

-- Each cell has a write time in microseconds, and the latest write wins. An older one is ignored without a word.
SELECT tag, variety, writetime(variety) FROM tree;
UPDATE tree USING TIMESTAMP 1000 SET variety = 'crab' WHERE plot = 'brook' AND tag = 'b1';
UPDATE tree USING TIMESTAMP 1000 SET variety = 'quince' WHERE plot = 'hill' AND tag = 'h1';
SELECT tag, variety FROM tree;
-- Refused: key columns have no write time, and no time to live.
SELECT WRITETIME(tag) FROM tree;
SELECT TTL(tag) FROM tree;

-- A time to live covers the cells that the write lists. A row inserted with one is gone when it runs out.
UPDATE tree USING TTL 7200 SET health = 'sprayed' WHERE plot = 'brook' AND tag = 'b2';
INSERT INTO tree (plot, tag, variety, health) VALUES ('brook', 'b3', 'graft', 'potted') USING TTL 7200;
SELECT tag, health, TTL(health), TTL(variety) FROM tree WHERE plot = 'brook';

-- A DELETE can take a range of rows, or several partitions.
DELETE FROM tree WHERE plot = 'brook' AND tag >= 'b3';
DELETE FROM tree WHERE plot IN ('hill', 'marsh');
SELECT plot, tag FROM tree;

-- Numbers and text. With no clustering column, each partition is one row.
CREATE TABLE harvest (
    id int PRIMARY KEY, crates smallint, grade tinyint, apples bigint, pips varint,
    sugar float, weight_kg double, price decimal, picker varchar, code ascii
);
INSERT INTO harvest (id, crates, grade, apples, pips, sugar, weight_kg, price, picker, code)
    VALUES (1, 32767, -128, 9223372036854775807, 92233720368547758070, 12.5, 1830.25, 0.10, 'Zoë', 'EU');
SELECT * FROM harvest;
-- Refused: too large for a tinyint; not ASCII; an enumerated type, for which text is the usual stand-in.
INSERT INTO harvest (id, grade) VALUES (2, 128);
INSERT INTO harvest (id, code) VALUES (2, 'Zoë');
ALTER TABLE harvest ADD colour enum;

-- Time. Always give a timestamp its zone.
CREATE TABLE frost (id int PRIMARY KEY, began timestamp, day date, at time, lasted duration);
INSERT INTO frost (id, began, day, at, lasted) VALUES (1, '2021-04-07 03:10+0200', '2021-04-07', '03:10:00', 2h30m);
INSERT INTO frost (id, began, lasted) VALUES (2, '2021-04-07 03:10:45-0500', 1mo2d);
INSERT INTO frost (id, began) VALUES (3, '2021-04-07T03:10:45.250+0000');
INSERT INTO frost (id, began) VALUES (4, 1617765045250);
SELECT * FROM frost WHERE id IN (1, 2, 3, 4);
-- Refused: durations have no order, so they cannot be keys.
CREATE TABLE frost_by_length (lasted duration PRIMARY KEY);

-- Identity. uuid() is random; now() makes a timeuuid, which holds its time.
CREATE TABLE visit (id int PRIMARY KEY, pass uuid, stamp timeuuid, seen timestamp, day date, at time, millis bigint);
INSERT INTO visit (id, pass, stamp) VALUES (1, uuid(), 7d8f0a00-96d1-11eb-8000-00000000cafe);
SELECT pass, toTimestamp(stamp), toDate(stamp), toUnixTimestamp(stamp) FROM visit WHERE id = 1;
INSERT INTO visit (id, stamp, seen, day, at)
    VALUES (2, currentTimeUUID(), currentTimestamp(), currentDate(), currentTime());
SELECT stamp, seen FROM visit WHERE id = 2;
-- Cassandra 5.0 refuses these two old names. Ringlet's shell runs them, and names their replacements.
UPDATE visit SET seen = dateOf(now()) WHERE id = 3;
UPDATE visit SET millis = unixTimestampOf(now()) WHERE id = 3;

-- Booleans in any letter case, bytes, addresses and vectors.
CREATE TABLE sensor (id int PRIMARY KEY, working boolean, firmware blob, address inet, leaf vector<float, 3>);
INSERT INTO sensor (id, working, firmware, address, leaf) VALUES (1, TRUE, 0x00c0ffee, '198.51.100.7', [0.25, 1, 0]);
INSERT INTO sensor (id, working, firmware, address) VALUES (2, false, textAsBlob('v2'), '2001:db8:0:0:0:0:0:7');
INSERT INTO sensor (id, address) VALUES (3, '3325256711');
SELECT * FROM sensor WHERE id IN (1, 2, 3);

-- A counter can only go up or down, and needs a table of its own.
CREATE TABLE picked (plot text PRIMARY KEY, baskets counter);
UPDATE picked SET baskets = baskets + 5 WHERE plot = 'brook';
UPDATE picked SET baskets = baskets - 2 WHERE plot = 'brook';
SELECT * FROM picked;
-- Refused: setting a counter, twice; a counter in the key, beside other columns, or in a collection.
UPDATE picked SET baskets = 0 WHERE plot = 'brook';
INSERT INTO picked (plot, baskets) VALUES ('hill', 1);
CREATE TABLE wrong (baskets counter PRIMARY KEY);
CREATE TABLE wrong (plot text PRIMARY KEY, baskets counter, note text);
CREATE TABLE wrong (plot text PRIMARY KEY, baskets map<text, counter>);

-- A set is returned sorted. It can be replaced, added to, taken from and cleared.
CREATE TABLE grower (name text PRIMARY KEY, fruits set<text>, rounds list<text>, shifts map<timeuuid, int>);
UPDATE grower SET fruits = {'pear'} WHERE name = 'coop';
UPDATE grower SET fruits = fruits + {'plum', 'apple'} WHERE name = 'coop';
UPDATE grower SET fruits = fruits - {'pear'} WHERE name = 'coop';
SELECT fruits FROM grower;
-- Refused: looking inside a collection takes an index, or filtering.
SELECT name FROM grower WHERE fruits CONTAINS 'plum';
UPDATE grower SET fruits = {} WHERE name = 'coop';

-- A list keeps its order. Changes by position must read the list first.
UPDATE grower SET rounds = ['prune'] WHERE name = 'coop';
UPDATE grower SET rounds = rounds + ['thin', 'pick'] WHERE name = 'coop';
UPDATE grower SET rounds = ['plant'] + rounds WHERE name = 'coop';
UPDATE grower SET rounds[1] = 'graft' WHERE name = 'coop';
UPDATE grower SET rounds = rounds - ['thin'] WHERE name = 'coop';
DELETE rounds[0] FROM grower WHERE name = 'coop';
SELECT fruits, rounds FROM grower;

-- Each now() is a different key.
UPDATE grower SET shifts = {now(): 6, now(): 6} WHERE name = 'coop';
SELECT shifts FROM grower;
UPDATE grower SET shifts[7d8f0a00-96d1-11eb-8000-00000000cafe] = 8 WHERE name = 'coop';
SELECT shifts[7d8f0a00-96d1-11eb-8000-00000000cafe] AS hours FROM grower;

-- A tuple is written whole. The second UPDATE is refused.
ALTER TABLE grower ADD gate tuple<text, text, int>;
UPDATE grower SET gate = ('Mill Lane', 'east', 4) WHERE name = 'coop';
UPDATE grower SET gate[2] = 5 WHERE name = 'coop';
SELECT gate FROM grower;
ALTER TABLE grower DROP gate;

-- A user-defined type names its fields, and belongs to a keyspace.
CREATE TYPE orchard.barn (lane text, side text, bays int);
-- Refused: inside a collection or a key, it must be frozen.
ALTER TABLE grower ADD barns map<text, barn>;
CREATE TABLE wrong (place barn PRIMARY KEY);
ALTER TABLE grower ADD barns map<text, frozen<barn>>;
UPDATE grower SET barns = barns + {'cold': {lane: 'Mill Lane', side: 'east', bays: 4}} WHERE name = 'coop';

-- Unfrozen, its fields can be written one by one. Frozen, the same write is refused.
ALTER TABLE grower ADD (office barn, shed frozen<barn>);
UPDATE grower SET office.side = 'west', shed = {bays: 1} WHERE name = 'coop';
UPDATE grower SET shed.side = 'west' WHERE name = 'coop';
SELECT barns, office, shed FROM grower;
-- Refused: an unfrozen type cannot hold an unfrozen collection.
CREATE TYPE crew (names set<text>);
CREATE TABLE wrong (id int PRIMARY KEY, crew crew);
DROP TYPE crew;

-- Frozen collections can nest, and can be keys. The options are those that DESCRIBE prints.
CREATE TABLE blend (
    varieties frozen<set<text>>, year int, pressings set<frozen<list<int>>>,
    PRIMARY KEY (varieties, year)
) WITH CLUSTERING ORDER BY (year ASC)
    AND bloom_filter_fp_chance = 0.02
    AND caching = {'keys': 'ALL', 'rows_per_partition': 'NONE'}
    AND compaction = {'class': 'SizeTieredCompactionStrategy', 'max_threshold': '16', 'min_threshold': '4'}
    AND compression = {'chunk_length_in_kb': '32', 'class': 'LZ4Compressor'}
    AND gc_grace_seconds = 86400
    AND read_repair = 'NONE';
INSERT INTO blend (varieties, year, pressings) VALUES ({'russet', 'pippin'}, 2021, {[3, 1], [2]});
SELECT * FROM blend WHERE varieties = {'pippin', 'russet'};
-- Refused: an option that went away in Cassandra 4.0.
ALTER TABLE blend WITH read_repair_chance = 0.1;

DROP TABLE harvest;
DROP TABLE frost;
DROP TABLE visit;
DROP TABLE sensor;
DESCRIBE KEYSPACE;
