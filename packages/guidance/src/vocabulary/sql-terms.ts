/** What people want of SQL, and the names of other dialects, by the words of HANA's reference. */
export const SQL_TERMS = `
referential constraint: foreign key, fk
concat: concatenate, concatenation, glue, append, join strings, combine strings
string agg: listagg, group concat, comma separated, delimited list
substring: substr, part of a string, piece of a string, portion, slice, mid
length: len, strlen, number of characters, how long
locate position: instr, charindex, index of, strpos, position
trim: strip, whitespace, spaces, blanks
pad lpad: leading zeros, zero fill, padding, fixed width
upper: uppercase, upper case, capital letters, capitals
lower: lowercase, lower case, small letters
initcap: capitalize, capitalise, title case, proper case
replace: substitute, swap
regexpr regular expression: regex, regexp, regular expression, rlike
string: text, varchar, nvarchar, characters
ifnull coalesce: nvl, isnull, fallback, default value, replace null, instead of null, non null, when null, if null
case: if then, if else, iif, decode, conditional
convert cast: conversion, parse, turn into, change the type
format: formatting, pretty
between difference: datediff, difference, elapsed, how many days, duration, apart, age
add: dateadd, plus, subtract, minus, shift
current: now, today, sysdate, getdate
weekday dayname: day of the week, day of week
week: calendar week
workdays: working days, business days, factory calendar
timestamp: datetime, date and time
timezone utc: time zone, tz, gmt
average avg: mean, average
stddev: standard deviation
var: variance
corr: correlation
sum: total, add up, cumulative
max maximum: highest, largest, biggest, greatest, most, maximum
min minimum: lowest, smallest, least, minimum
limitation: maximum number, maximum size, maximum length, max number, max size, max length, upper limit, at most, limits
round: rounding, decimal places, nearest
ceil: round up, ceiling
floor: round down
mod: remainder, modulo, modulus
abs: absolute
sqrt: square root
power: exponent, raise to
rand: random
uuid sysuuid newuid: guid, unique identifier, unique id, uuid
hash: checksum, digest, fingerprint
lag: previous row, prior row, preceding row, row before
lead: next row, following row, row after
window: running total, running sum, moving average, analytic function, sliding
partition window: each group, per group, within a group
row number: rownum, numbering, line number, consecutive number, sequential number
rank: ranking, top n
ntile: quartile, buckets, decile
upsert merge: on conflict, on duplicate, already exists, insert or update, update or insert, if not exists
truncate: empty a table, empty the table, all rows, clear
limit select: paging, pagination, paginate, first n, offset, fetch first
with select: cte, common table expression
hierarchy: recursive, connect by, tree, parent child
identity: auto increment, autoincrement, serial
temporary: temp, tmp
scheduler job: schedule, cron, nightly, recurring, periodic, periodically, every night, every day, every hour
virtual remote: federation, federated, linked server, dblink, database link, sda, smart data access, external database
rollback: undo, roll back
anonymous block: ad hoc script, without creating a procedure
lob: blob, clob, nclob, large object
vector: embedding, similarity, nearest neighbour, nearest neighbor
comment: annotate, description of a column, description of a table
series generate: range of numbers, range of dates, list of dates, generate series, calendar table
session variable context: session context, context variable
reserved word: keyword
workload class: statement memory limit, limit the memory, limit memory, limit cpu, limit threads
`;
