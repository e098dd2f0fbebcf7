-- Three made-up weather stations, and a few days of their readings.
CREATE KEYSPACE sample WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 1};

CREATE TYPE sample.position (latitude double, longitude double);

CREATE TABLE sample.station (
    name text PRIMARY KEY,
    height_m int,
    position position,
    sensors set<text>
);

-- One partition for each station, with the newest day first.
CREATE TABLE sample.reading (
    station text,
    day date,
    low_c float,
    high_c float,
    rain_mm float,
    sky text,
    PRIMARY KEY (station, day)
) WITH CLUSTERING ORDER BY (day DESC);

INSERT INTO sample.station (name, height_m, position, sensors)
    VALUES ('Gull Point', 12, {latitude: 54.21, longitude: -4.87}, {'rain', 'temperature', 'wind'});
INSERT INTO sample.station (name, height_m, position, sensors)
    VALUES ('Larch Pass', 1840, {latitude: 46.52, longitude: 10.45}, {'snow', 'temperature'});
INSERT INTO sample.station (name, height_m, position, sensors)
    VALUES ('Mill Valley', 210, {latitude: 48.03, longitude: 7.62}, {'rain', 'temperature'});

INSERT INTO sample.reading (station, day, low_c, high_c, rain_mm, sky) VALUES ('Gull Point', '2024-03-01', 4.5, 9, 6.5, 'rain');
INSERT INTO sample.reading (station, day, low_c, high_c, rain_mm, sky) VALUES ('Gull Point', '2024-03-02', 5, 10.5, 1.5, 'cloud');
INSERT INTO sample.reading (station, day, low_c, high_c, rain_mm, sky) VALUES ('Gull Point', '2024-03-03', 3.5, 11, 0, 'clear');
INSERT INTO sample.reading (station, day, low_c, high_c, rain_mm, sky) VALUES ('Gull Point', '2024-03-04', 6, 9.5, 12, 'rain');
INSERT INTO sample.reading (station, day, low_c, high_c, rain_mm, sky) VALUES ('Larch Pass', '2024-03-01', -9, -2.5, null, 'snow');
INSERT INTO sample.reading (station, day, low_c, high_c, rain_mm, sky) VALUES ('Larch Pass', '2024-03-02', -12.5, -4, null, 'clear');
INSERT INTO sample.reading (station, day, low_c, high_c, rain_mm, sky) VALUES ('Larch Pass', '2024-03-03', -7, 0.5, null, 'cloud');
INSERT INTO sample.reading (station, day, low_c, high_c, rain_mm, sky) VALUES ('Mill Valley', '2024-03-01', 1, 12, 0, 'fog');
INSERT INTO sample.reading (station, day, low_c, high_c, rain_mm, sky) VALUES ('Mill Valley', '2024-03-02', 2.5, 14.5, 0, 'clear');
INSERT INTO sample.reading (station, day, low_c, high_c, rain_mm, sky) VALUES ('Mill Valley', '2024-03-03', 5, 13, 3, 'rain');
