INSERT INTO bike (station, number) VALUES ('harbour', 1);
INSERT INTO bike (station, number) VALUES ('harbour', 2);
INSERT INTO bike (station, number) VALUES ('market', 3);
