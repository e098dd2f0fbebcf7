# A conditional update may add to a number and append to a text.
CREATE TABLE t (k int, c int, s int STATIC, i int, y tinyint, d decimal, x text, b blob, PRIMARY KEY (k, c));
----
created table ks.t

INSERT INTO t (k, c, s, i, y, d, x) VALUES (1, 1, 1, 1, 127, 1.5, 'a');
UPDATE t SET s = s + 1, i += 1, y = y + 1, d = d + 1.25, x = x + 'b' WHERE k = 1 AND c = 1 IF EXISTS;
----
[applied] boolean
true
(1 row)

UPDATE t SET i = i + 1, i = i + 10 WHERE k = 1 AND c = 1 IF i > 0;
----
[applied] boolean
true
(1 row)

SELECT * FROM t;
----
k int | c int | s int | b blob | d decimal | i int | x text | y tinyint
1 | 1 | 2 | null | 2.75 | 13 | 'ab' | -128
(1 row)

# A null stays null.
UPDATE t SET i = i + 1, x = x + 'a' WHERE k = 1 AND c = 2 IF i = null;
----
[applied] boolean
true
(1 row)

SELECT c FROM t;
----
c int
1
(1 row)

# The statements of a batch all start from the stored value.
BEGIN BATCH UPDATE t SET s = s + 1 WHERE k = 1 IF s > 0; UPDATE t SET s = s + 10 WHERE k = 1 IF s > 0; APPLY BATCH;
----
[applied] boolean
true
(1 row)

SELECT s FROM t;
----
s int
12
(1 row)

@bind null, 'a'
@bind unset, 'a'
@bind 1, null
@bind 1, unset
UPDATE t SET i = i + ?, x = x + ? WHERE k = 1 AND c = 1 IF EXISTS;
----
prepared (i int, x text)
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.nio.ByteBuffer.remaining()" because "value" is null
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.lang.Number.intValue()" because "right" is null
error Server (0x0000): java.lang.NullPointerException: Cannot invoke "java.nio.ByteBuffer.remaining()" because "append" is null
[applied] boolean
true
(1 row)

UPDATE t SET i = i + 1 WHERE k = 1 AND c = 1;
----
error Invalid (0x2200): Invalid operation (i = i + 1) for non counter column i

UPDATE t SET i = i - 1 WHERE k = 1 AND c = 1 IF EXISTS;
----
error Invalid (0x2200): Invalid operation (i = i - 1) for non counter column i

UPDATE t SET b = b + 0x00 WHERE k = 1 AND c = 1 IF EXISTS;
----
error Invalid (0x2200): Invalid operation (b = b + 0x00) for non-numeric and non-text type b
