CREATE TABLE bike (station text, number int, PRIMARY KEY (station, number));
CREATE TABLE hold (number int PRIMARY KEY, rider text, code uuid);
CREATE TABLE rides (number int PRIMARY KEY, total counter);
