-- The rows that ferries.cql loads with SOURCE.
INSERT INTO vessel (id, yard, knots, cost, draught_m, electric)
    VALUES (5ea00001-0000-4000-8000-000000000001, 'Alder', 24, 310000.00, 2.4, false);
INSERT INTO vessel (id, yard, knots, cost, draught_m, electric)
    VALUES (5ea00002-0000-4000-8000-000000000002, 'Alder', 11, 64000.00, 1.1, true);
INSERT INTO vessel (id, yard, knots, cost, draught_m, electric)
    VALUES (5ea00003-0000-4000-8000-000000000003, 'Alder', 11, 58500.50, 1.1, true);
INSERT INTO vessel (id, yard, knots, cost, draught_m, electric)
    VALUES (5ea00004-0000-4000-8000-000000000004, 'Birch', 18, 175000.00, 1.9, false);
INSERT INTO vessel (id, yard, knots, cost, draught_m, electric)
    VALUES (5ea00005-0000-4000-8000-000000000005, 'Birch', 9, 64000.00, 0.8, true);
INSERT INTO vessel (id, yard, knots, cost, draught_m, electric)
    VALUES (5ea00006-0000-4000-8000-000000000006, 'Cedar', 31, 268499.50, 2.75, false);
