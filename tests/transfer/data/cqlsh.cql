CREATE TYPE spot (name text, "Depth" double, tags frozen<set<text>>);
CREATE TABLE t (
  k int PRIMARY KEY, a ascii, bi bigint, bl blob, bo boolean, da date, de decimal, do double, du duration, f float,
  ip inet, t text, ti time, ts timestamp, u uuid, vi varint, l list<text>, m map<text, frozen<list<timestamp>>>,
  md map<time, date>, s set<inet>, tu tuple<int, text, date, time, blob, duration, boolean, double>, ud spot,
  v vector<float, 2>
);
INSERT INTO t (k, a, bi, bl, bo, da, de, do, du, f, ip, t, ti, ts, u, vi, l, m, md, s, tu, ud, v) VALUES (
  1, 'plain', -9000000000, 0x00ff, true, '2024-03-04', 12.50, 0.1, 1y2mo3d4h5ms, 1.5, '::1',
  'say "hi", it''s C:\new\table', '01:02:03.000000004', '2024-03-04 05:06:07.089+0000',
  5b6962dd-3f90-4c93-8f61-eabfa4a803e2, 123456789012345678901234567890, ['a,b', 'it''s', 'q"r', 'b\s', ''],
  {'x': ['2024-01-01 00:00:00+0000']}, {'01:02:03': '2020-01-01'}, {'10.0.0.1'},
  (1, 't', '2020-02-03', '04:05:06', 0x01, 3d, false, 1e30), {name: 'n', "Depth": 2.5, tags: {'z'}}, [0.25, -1]
);
INSERT INTO t (k, t, bl, l, ud, da, ts, do, f, de, du) VALUES (
  2, $$two
lines é 日本$$, 0x, ['null'], {name: 'm', "Depth": 1}, '0001-01-01', '1969-12-31 23:59:59.999+0000', NaN, -Infinity,
  1e-20, -2h
);
INSERT INTO t (k, t, ts) VALUES (3, blobAsText(0x61000962011b7f0dc285c2a0), 300000000000000);
INSERT INTO t (k, t, ts, da) VALUES (4, ' pad ', '0099-01-01 00:00:00+0000', 5);
INSERT INTO t (k, t) VALUES (5, 'ends\');
