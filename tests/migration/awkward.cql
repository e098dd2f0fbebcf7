-- What a migration could get wrong: cells of many ages, rows of nothing but a key, names that need quotes.
CREATE KEYSPACE moving WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};
USE moving;
CREATE TYPE point (x int, "Label" text, z int);
CREATE TYPE area (corners list<frozen<point>>);

CREATE TABLE mixed (
    k int, c int, s int STATIC, sl list<text> STATIC, v text, l list<int>, e set<text>, m map<int, text>, u point,
    f frozen<area>, PRIMARY KEY (k, c)
) WITH CLUSTERING ORDER BY (c DESC);
CREATE INDEX by_v ON mixed (v);
CREATE INDEX by_e ON mixed (e) USING 'sai';
INSERT INTO mixed (k, c, v, l, e, m, u, f)
    VALUES (1, 1, '', [1, 1, 2], {'', 'b'}, {1: ''}, {x: 1, z: 3}, {corners: [{x: 1}]}) USING TIMESTAMP 10;
INSERT INTO mixed (k, c, v, l, e, m, u) VALUES (1, 2, 'a', [1, 2], {'a', 'c'}, {1: 'a'}, {x: 1}) USING TIMESTAMP 10;
UPDATE mixed USING TIMESTAMP 20 AND TTL 100000 SET l = [0] + l, e = e + {'b'}, m[5] = 'b', u."Label" = 'b'
    WHERE k = 1 AND c = 2;
UPDATE mixed USING TIMESTAMP 5 AND TTL 200000 SET l = l + [3] WHERE k = 1 AND c = 3;
UPDATE mixed USING TIMESTAMP 4 SET l = l + [4, 3] WHERE k = 1 AND c = 3;
INSERT INTO mixed (k, c) VALUES (1, 4);
INSERT INTO mixed (k, c, v) VALUES (1, 5, 'old') USING TIMESTAMP -9223372036854775807;
INSERT INTO mixed (k, c, v, l) VALUES (1, 6, 'ends', [1]) USING TIMESTAMP -1 AND TTL 100000;
INSERT INTO mixed (k, s, sl) VALUES (1, 7, ['a']) USING TIMESTAMP 30;
UPDATE mixed USING TIMESTAMP 31 AND TTL 100000 SET sl = sl + ['b'] WHERE k = 1;
INSERT INTO mixed (k, s) VALUES (2, blobAsInt(0x)) USING TIMESTAMP 40;
INSERT INTO mixed (k, c, v) VALUES (3, 1, 'deleted');
DELETE FROM mixed WHERE k = 3;
INSERT INTO mixed (k, c, v) VALUES (4, 1, 'no statics');

CREATE TABLE "OddNames" ("distinct" text, "json" blob, "a""b" decimal, ttl int, gone int,
    PRIMARY KEY (("distinct", "json"), "a""b")) WITH default_time_to_live = 300000;
INSERT INTO "OddNames" ("distinct", "json", "a""b", ttl, gone) VALUES ('', 0x, 1.00, 1, 1) USING TTL 0;
INSERT INTO "OddNames" ("distinct", "json", "a""b", ttl) VALUES ('it''s', 0xff, 2, 2);
INSERT INTO "OddNames" ("distinct", "json", "a""b") VALUES ('key', 0x00, 3);
ALTER TABLE "OddNames" DROP gone;

CREATE TABLE keys (k int, c text, PRIMARY KEY (k, c));
INSERT INTO keys (k, c) VALUES (1, '');
INSERT INTO keys (k, c) VALUES (2, 'b');

CREATE TABLE tally (k int, c int, total counter STATIC, a counter, b counter, PRIMARY KEY (k, c));
UPDATE tally SET a = a + 0, total = total + 2 WHERE k = 1 AND c = 1;
UPDATE tally SET a = a - 9223372036854775807, b = b + 5 WHERE k = 1 AND c = 2;
UPDATE tally SET a = a - 1 WHERE k = 1 AND c = 2;
UPDATE tally SET total = total - 3 WHERE k = 2;

CREATE TABLE person (k int PRIMARY KEY, town text, phone text MASKED WITH mask_inner(1, 1));
CREATE MATERIALIZED VIEW by_town AS SELECT k, town FROM person WHERE town IS NOT NULL AND k IS NOT NULL
    PRIMARY KEY (town, k);
INSERT INTO person (k, town, phone) VALUES (1, 'Oslo', '555');
INSERT INTO person (k, phone) VALUES (2, '556') USING TTL 100000;
INSERT INTO person (k, town) VALUES (3, 'Bergen') USING TIMESTAMP 1;
UPDATE person USING TIMESTAMP 2 SET phone = '557' WHERE k = 3;

CREATE TABLE vacant (k int PRIMARY KEY, v int);
