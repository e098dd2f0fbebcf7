# Text, address and UUID literals.

CREATE TABLE text_1 (k int, n int, literal text, v text, PRIMARY KEY (k, n));
----
created table ks.text_1

INSERT INTO text_1 (k, n, literal, v) VALUES (0, 0, '', '');
INSERT INTO text_1 (k, n, literal, v) VALUES (0, 1, 'it''s', 'it''s');
INSERT INTO text_1 (k, n, literal, v) VALUES (0, 2, 'é€😀', 'é€😀');
INSERT INTO text_1 (k, n, literal, v) VALUES (0, 3, '"/\', '"/\');
SELECT literal, v, toJson(v) AS json_text FROM text_1;
----
literal text | v text | json_text text
'' | '' | '""'
'it''s' | 'it''s' | '"it''s"'
'é€😀' | 'é€😀' | '"é€😀"'
'"/\\' | '"/\\' | '"\\"/\\\\"'
(4 rows)

INSERT INTO text_1 (k, n, v) VALUES (1, 0, 1);
----
error Invalid (0x2200): Invalid INTEGER constant (1) for "v" of type text

CREATE TABLE ascii_4 (k int, n int, literal text, v ascii, PRIMARY KEY (k, n));
----
created table ks.ascii_4

INSERT INTO ascii_4 (k, n, literal, v) VALUES (0, 0, 'a', 'a');
SELECT literal, v, toJson(v) AS json_text FROM ascii_4;
----
literal text | v ascii | json_text text
'a' | 'a' | '"a"'
(1 row)

INSERT INTO ascii_4 (k, n, v) VALUES (1, 0, 'é');
----
error Invalid (0x2200): Invalid ASCII character in string literal: java.nio.charset.UnmappableCharacterException: Input length = 1

INSERT INTO ascii_4 (k, n, v) VALUES (1, 0, '😀');
----
error Invalid (0x2200): Invalid ASCII character in string literal: java.nio.charset.UnmappableCharacterException: Input length = 2

CREATE TABLE inet_8 (k int, n int, literal text, v inet, PRIMARY KEY (k, n));
----
created table ks.inet_8

INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 0, '', '');
INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 1, '1.2.3.4', '1.2.3.4');
INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 2, '1', '1');
INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 3, '1.2', '1.2');
INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 4, '1.2.3', '1.2.3');
INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 5, '01.2.3.4', '01.2.3.4');
INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 6, '::', '::');
INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 7, '::1', '::1');
INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 8, '[::1]', '[::1]');
INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 9, '::1%1', '::1%1');
INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 10, '1:0:0:2::3', '1:0:0:2::3');
INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 11, '00001::', '00001::');
INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 12, '::1.2.3.4', '::1.2.3.4');
INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 13, '::ffff:1.2.3.4', '::ffff:1.2.3.4');
INSERT INTO inet_8 (k, n, literal, v) VALUES (0, 14, 'ABCD::', 'ABCD::');
SELECT literal, v, toJson(v) AS json_text FROM inet_8;
----
literal text | v inet | json_text text
'' | empty | 'null'
'1.2.3.4' | '1.2.3.4' | '"1.2.3.4"'
'1' | '0.0.0.1' | '"0.0.0.1"'
'1.2' | '1.0.0.2' | '"1.0.0.2"'
'1.2.3' | '1.2.0.3' | '"1.2.0.3"'
'01.2.3.4' | '1.2.3.4' | '"1.2.3.4"'
'::' | '::' | '"0:0:0:0:0:0:0:0"'
'::1' | '::1' | '"0:0:0:0:0:0:0:1"'
'[::1]' | '::1' | '"0:0:0:0:0:0:0:1"'
'::1%1' | '::1' | '"0:0:0:0:0:0:0:1"'
'1:0:0:2::3' | '1:0:0:2::3' | '"1:0:0:2:0:0:0:3"'
'00001::' | '1::' | '"1:0:0:0:0:0:0:0"'
'::1.2.3.4' | '::102:304' | '"0:0:0:0:0:0:102:304"'
'::ffff:1.2.3.4' | '1.2.3.4' | '"1.2.3.4"'
'ABCD::' | 'abcd::' | '"abcd:0:0:0:0:0:0:0"'
(15 rows)

INSERT INTO inet_8 (k, n, v) VALUES (1, 0, ':::');
----
error Invalid (0x2200): Unable to make inet address from ':::'

INSERT INTO inet_8 (k, n, v) VALUES (1, 0, '1::2::3');
----
error Invalid (0x2200): Unable to make inet address from '1::2::3'

INSERT INTO inet_8 (k, n, v) VALUES (1, 0, '1:2:3:4:5:6:7');
----
error Invalid (0x2200): Unable to make inet address from '1:2:3:4:5:6:7'

INSERT INTO inet_8 (k, n, v) VALUES (1, 0, '12345::');
----
error Invalid (0x2200): Unable to make inet address from '12345::'

INSERT INTO inet_8 (k, n, v) VALUES (1, 0, '[::1');
----
error Invalid (0x2200): Unable to make inet address from '[::1'

CREATE TABLE uuid_15 (k int, n int, literal text, v uuid, PRIMARY KEY (k, n));
----
created table ks.uuid_15

INSERT INTO uuid_15 (k, n, literal, v) VALUES (0, 0, '5F0A5E30-0000-4000-8000-00000000000a', 5F0A5E30-0000-4000-8000-00000000000a);
INSERT INTO uuid_15 (k, n, literal, v) VALUES (0, 1, '00000000-0000-0000-0000-000000000000', 00000000-0000-0000-0000-000000000000);
SELECT literal, v, toJson(v) AS json_text FROM uuid_15;
----
literal text | v uuid | json_text text
'5F0A5E30-0000-4000-8000-00000000000a' | 5f0a5e30-0000-4000-8000-00000000000a | '"5f0a5e30-0000-4000-8000-00000000000a"'
'00000000-0000-0000-0000-000000000000' | 00000000-0000-0000-0000-000000000000 | '"00000000-0000-0000-0000-000000000000"'
(2 rows)

INSERT INTO uuid_15 (k, n, v) VALUES (1, 0, '5f0a5e30-0000-4000-8000-000000000000');
----
error Invalid (0x2200): Invalid STRING constant (5f0a5e30-0000-4000-8000-000000000000) for "v" of type uuid

CREATE TABLE timeuuid_18 (k int, n int, literal text, v timeuuid, PRIMARY KEY (k, n));
----
created table ks.timeuuid_18

INSERT INTO timeuuid_18 (k, n, literal, v) VALUES (0, 0, '5f0a5e30-0000-1000-8000-000000000000', 5f0a5e30-0000-1000-8000-000000000000);
SELECT literal, v, toJson(v) AS json_text FROM timeuuid_18;
----
literal text | v timeuuid | json_text text
'5f0a5e30-0000-1000-8000-000000000000' | 5f0a5e30-0000-1000-8000-000000000000 | '"5f0a5e30-0000-1000-8000-000000000000"'
(1 row)

INSERT INTO timeuuid_18 (k, n, v) VALUES (1, 0, 5f0a5e30-0000-4000-8000-000000000000);
----
error Invalid (0x2200): TimeUUID supports only version 1 UUIDs
