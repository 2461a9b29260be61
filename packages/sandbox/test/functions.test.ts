import { startSandbox } from "@hana-mcp/testkit";
import { afterAll, expect, test } from "vitest";

const TABLES = [
  "CREATE TABLE T (ID INTEGER PRIMARY KEY, NAME NVARCHAR(30), VAL INTEGER)",
  "INSERT INTO T SELECT 1, 'Green wool hat', 10 FROM DUMMY UNION ALL SELECT 2, 'Grey cat', 25 FROM DUMMY UNION ALL SELECT 3, 'Blue sky', NULL FROM DUMMY",
];
const hana = await startSandbox(TABLES, { empty: true });
afterAll(() => hana.stop());

/** Where a function's reference page gives a result, the case is that one. */
const RESULTS = [
  ["LOCATE('length in char', '')", 1],
  ["LOCATE('AAA', 'A', -1)", 3],
  ["LOCATE('AAA', 'A', -4)", 0],
  ["LOCATE('ABABAC', 'A', -2)", 5],
  ["LOCATE('ABABAC', 'A', 2)", 3],
  ["LOCATE('ABABAC', 'A', 0, 3)", 5],
  ["LOCATE('ABABAC', 'A', 1, 0)", 0],
  ["LOCATE(NULL, 'A', 1)", null],
  ["INITCAP('the EXAMPLE one-two')", "The Example One-Two"],
  ["INITCAP(NULL)", null],
  [
    "SOUNDEX('Smith') || SOUNDEX('Smythe') || SOUNDEX('Ashcraft') || SOUNDEX('Pfister') || SOUNDEX('Lee')",
    "S530S530A261P236L000",
  ],
  ["CONCAT_NAZ('C', NULL)", "C"],
  ["ABAP_ALPHANUM('12', 3) || ABAP_ALPHANUM('12x', 13)", "01212x"],
  ["ABAP_NUMC(1234, 3) || ABAP_NUMC(-1234.5, 6)", "234001235"],
  ["BINTOSTR('416E74')", "Ant"],
  ["BINTOHEX(SUBSTRING(x'ABCDEF', 1, 2))", "ABCD"],
  ["HAMMING_DISTANCE('abc', 'ca') || HAMMING_DISTANCE('abc', 'cab') || HAMMING_DISTANCE(4, 9)", "-133"],
  ["HAMMING_DISTANCE(TO_BINARY('abc'), TO_BINARY('cab'))", 4],
  ["CAST('seven' AS NVARCHAR)", "seven"],
  ["LOCATE_REGEXPR(START '([[:digit:]]{4})([[:digit:]]{2})([[:digit:]]{2})' IN '20140401' GROUP 3)", 7],
  ["LOCATE_REGEXPR(AFTER '[0-9]+' IN 'a12b345c' OCCURRENCE 2)", 8],
  ["LOCATE_REGEXPR('B' FLAG 'i' IN 'abab' FROM 3)", 4],
  ["LOCATE_REGEXPR('x' IN 'abab')", 0],
  ["SUBSTR_REGEXPR('([[:digit:]]{4})([[:digit:]]{2})([[:digit:]]{2})' IN '20140401' GROUP 3)", "01"],
  [String.raw`REPLACE_REGEXPR('(\d+)-(\d+)-(\d+)' IN '2014-04-01' WITH '\3/\2/\1' OCCURRENCE ALL)`, "01/04/2014"],
  ["REPLACE_REGEXPR('a' IN 'a-a-a' WITH 'x' OCCURRENCE 2)", "a-x-a"],
  ["REPLACE_REGEXPR('a' IN 'a-a-a' WITH 'x' FROM 2)", "a-x-x"],
  ["OCCURRENCES_REGEXPR('([[:digit:]])' IN 'a1b2')", 2],
  ["WEEK('2011-05-30') || WEEK('2016-12-31') || WEEK('2017-01-01') || WEEK('2017-01-02')", "235312"],
  ["QUARTER(TO_DATE('2012-01-01'), 2)", "2011-Q4"],
  ["HOUR('12:34:56') || MINUTE('12:34:56') || SECOND('12:34:56')", "123456"],
  ["TO_DOUBLE(SECOND('2014-03-25 12:34:56.789'))", 56.789],
  ["NEXT_DAY('2009-12-31')", "2010-01-01"],
  ["ADD_MONTHS_LAST('2009-02-28', 1)", "2009-03-31"],
  ["TO_NVARCHAR(ADD_NANO100('1900-01-01 10:00:00', 864000000001))", "1900-01-02 10:00:00.0000001"],
  ["NANO100_BETWEEN('2021-01-31 00:00:00.0000176', '2021-01-31 00:00:00.0000653')", 477],
  ["MONTHS_BETWEEN('2003-10-03', '2003-01-14') || MONTHS_BETWEEN('2003-10-15', '2003-01-14')", "-8-9"],
  ["DAYS_BETWEEN('2018-02-07 23:00:00', '2018-02-08 01:00:00')", 0],
  ["TO_SECONDDATE(UTCTOLOCAL('2012-01-01 01:00:00', 'EST'))", "2011-12-31T20:00:00"],
  ["TO_SECONDDATE(LOCALTOUTC('2012-01-01 01:00:00', 'EST', 'sap'))", "2012-01-01T06:00:00"],
  ["TO_NVARCHAR(TO_DATE('2009/12/31'), 'YY-MM-DD')", "09-12-31"],
  [`TO_NVARCHAR(DATE '2011-05-30', 'DY Mon YYYY "Q"Q WW')`, "MON May 2011 Q2 23"],
  ["TO_NVARCHAR(TO_TIME('08:30 PM', 'HH:MI AM'), 'HH24.MI')", "20.30"],
  ["TO_SECONDDATE('11-Jan-2010 01:30 PM', 'DD-Mon-YYYY HH:MI AM')", "2010-01-11T13:30:00"],
  [
    "TO_NVARCHAR(1, '00.00') || ' ' || TO_NVARCHAR(100, '00.00') || ' ' || TO_NVARCHAR(100, '9999.00')",
    "01.00 100.00 100.00",
  ],
  ["TO_NVARCHAR(100, 'S0000.00') || TO_NVARCHAR(-100, '000.00')", "+0100.00-100.00"],
  ["TO_NVARCHAR(-100, 'S0.0E0') || TO_NVARCHAR(-0.001, 'S0.0E00')", "-1.0E2-1.0E-03"],
  ["TO_NVARCHAR(1000, '$9,999.00') || TO_NVARCHAR(1000, '$9,999.99')", "$1,000.00$1,000."],
  ["TO_NVARCHAR(1, '0.00%') || TO_NVARCHAR(1, '100%')", "100.00%1100%"],
  ["TO_DOUBLE(ROUND(16.16, -1))", 20],
  ["TO_DOUBLE(ROUND(438.75, 1, ROUND_HALF_DOWN))", 438.7],
  ["TO_DOUBLE(ROUND(438.75, 1, ROUND_HALF_EVEN))", 438.8],
  ["TO_DOUBLE(ROUND(438.71, 1, ROUND_UP))", 438.8],
  ["TO_DOUBLE(ROUND(-438.75, 1, ROUND_CEILING))", -438.7],
  ["TO_DOUBLE(ROUND(-438.71, 1, ROUND_FLOOR))", -438.8],
  ["BITNOT(255) || BITCOUNT(255) || UMINUS(-765)", "-2568765"],
  ["ATAN2(1.0, 2.0)", 0.4636476090008061],
  ["WIDTH_BUCKET(-1, 0, 10, 5) || WIDTH_BUCKET(2, 0, 10, 5) || WIDTH_BUCKET(10, 0, 10, 5)", "026"],
  ["TO_INT(SERIES_ROUND(4.5, 3, ROUND_HALF_UP)) || TO_INT(SERIES_ROUND(4.5, 3, ROUND_HALF_DOWN))", "63"],
  ["SERIES_ROUND('2013-05-24', 'INTERVAL 1 YEAR', ROUND_DOWN)", "2013-01-01"],
  ["SERIES_ROUND(DATE '1913-05-24', 'INTERVAL 1 MONTH')", "1913-06-01"],
  ["SERIES_ROUND('04:25:01', 'INTERVAL 10 MINUTE')", "04:30:00"],
  [`JSON_VALUE('{"item1":10}', '$.item1')`, "10"],
  [`JSON_VALUE('{"item1":{"sub1":10}, "item2":{"sub2":5}}', '$.*.sub2' RETURNING INTEGER)`, 5],
  [`JSON_VALUE('{"a":"b"}', '$.c' DEFAULT 'none' ON EMPTY)`, "none"],
  [`JSON_VALUE('{"a":[1]}', '$.a')`, null],
  [`JSON_VALUE('not JSON', '$.a')`, null],
  [`JSON_QUERY('{"item1":1, "item2":2}', '$')`, '{"item1":1,"item2":2}'],
  [`JSON_QUERY('{"item1":1, "item2":2}', '$.item1' WITH WRAPPER)`, "[1]"],
  ["(SELECT TO_DOUBLE(MEDIAN(VAL)) FROM T)", 17.5],
  ["(SELECT NTH_VALUE(NAME, 2 ORDER BY ID) FROM T)", "Grey cat"],
  ["(SELECT PERCENTILE_CONT(0.2) WITHIN GROUP (ORDER BY VAL) OVER () FROM T LIMIT 1)", 13],
  ["(SELECT PERCENTILE_DISC(0.2) WITHIN GROUP (ORDER BY VAL DESC) OVER () FROM T LIMIT 1)", 25],
  ["(SELECT ID, VAL FROM T WHERE ID > 1 ORDER BY ID FOR JSON)", '[{"ID":2,"VAL":25},{"ID":3}]'],
  [
    "(SELECT NAME, VAL FROM T WHERE ID = 3 FOR JSON ('omitnull' = 'no', 'arraywrap' = 'no'))",
    '{"NAME":"Blue sky","VAL":null}',
  ],
  ["(SELECT COUNT(*) FROM T A LEFT OUTER MANY TO ONE JOIN T B ON B.ID = A.ID + 1)", 3],
];

test.each(RESULTS)("%s is %s", async (expression, result) => {
  expect(await hana.sql(`SELECT ${expression} FROM DUMMY`)).toEqual([[result]]);
});

test.each([
  `JSON_VALUE('{"item":"string"}', '$.item' RETURNING DECIMAL ERROR ON ERROR)`,
  `JSON_VALUE('{"a":"b"}', 'strict $.c' ERROR ON ERROR)`,
  "ROUND(1.5, 0, ROUND_SOMEHOW)",
  "SCORE()",
])("%s fails", async (expression) => {
  await expect(hana.sql(`SELECT ${expression} FROM DUMMY`)).rejects.toMatchObject({ name: "DatabaseError" });
});

test("a series has periods that are closed at the start and open at the end", async () => {
  const periods = (series) =>
    hana.sql(`SELECT GENERATED_PERIOD_START, GENERATED_PERIOD_END, ELEMENT_NUMBER FROM SERIES_GENERATE_${series}`);
  expect(await periods("DATE('INTERVAL 1 MONTH', '2024-01-01', '2024-03-01')")).toEqual([
    ["2024-01-01", "2024-02-01", 1],
    ["2024-02-01", "2024-03-01", 2],
  ]);
  expect((await periods("DECIMAL(2.5, 0, 10)")).map(([start]) => Number(start))).toEqual([0, 2.5, 5, 7.5]);
  expect((await periods("TIME('INTERVAL 30 MINUTE', '08:00:00', '09:00:00')"))[1]).toEqual(["08:30:00", "09:00:00", 2]);
});

test("CONTAINS finds words and misspellings, and SCORE ranks them", async () => {
  const found = async (search) =>
    (await hana.sql(`SELECT ID, SCORE() FROM T WHERE CONTAINS(${search}) ORDER BY SCORE() DESC`)).map(([id]) => id);
  expect(await found("NAME, 'cat', FUZZY(0.6)")).toEqual([2, 1]);
  expect(await found("*, 'BLU*'")).toEqual([3]);
});

test("UPDATE with FROM runs on premise, and not in the cloud", async () => {
  const update = "UPDATE T SET VAL = B.VAL + 1 FROM T, T B WHERE B.ID = T.ID - 1";
  await using onPremise = await startSandbox([...TABLES, update], { empty: true, platform: "on-premise" });
  expect(await onPremise.sql("SELECT VAL FROM T ORDER BY ID")).toEqual([[10], [11], [26]]);
  await expect(hana.sql(update)).rejects.toMatchObject({ code: 257 });
});
