/** What people want done in SQL, by the function, statement or page that does it. See `Signposts` for the form. */
export const SQL_TASKS = `
substr_after: string + after behind following
substr_before: string + before preceding until
substring, left, right: string + substring extract cut first last part beginning
locate: string substring word character + position where occur find contain
length: string + length long count size
upper, ucase: upper capital caps
lower, lcase: lower + string convert case
initcap: first each + letter + upper capital
trim, ltrim, rtrim: trim + string drop leading trailing
lpad, rpad: pad fill + string zero left right number
replace function: replace + string character word substring
concat: concat combine join merge + string name
string_agg: concat combine join merge aggregate collapse + row group + string list value comma
soundex: sound phonetic pronounce
occurrences_regexpr: count often many + occur appear occurrence pattern + string character regexpr
substring_regexpr: regexpr + extract pull get substring split
like_regexpr: regexpr + match filter where test check
like predicate: wildcard pattern + where filter find match string
contains predicate, create fuzzy search index: fuzzy typo tolerant approximate similar fulltext + find search match
in predicate: value + in among one + list set
exists predicate: subquery + exist any
null predicate: check test filter whether + null
ascii, unicode, char: code codepoint + character letter
escape_single_quotes, escape_double_quotes, is_sql_injection_safe: escape injection + quote sql string
hash_sha256, hash_md5: hash + string value password column compute
to_date: string timestamp + convert parse + date
to_date: drop strip cut truncate without only + time date + timestamp
to_timestamp: string + convert parse + timestamp
to_varchar, to_nvarchar: date number timestamp + format as + string
to_varchar, to_nvarchar: format + date number timestamp
to_integer, to_decimal, cast: string + convert parse + number integer numeric
cast: convert + type datatype
bintohex, hextobin: hex hexadecimal + binary convert
days_between: day + between difference apart until since from number many + date
months_between: month + between difference apart many
years_between: year + between difference apart many
years_between: age old + birth birthday birthdate
seconds_between: second minute hour time + between difference elapsed duration
workdays_between: workdays + between many count
add_days: add ago later earlier tomorrow yesterday + day week date
add_months: add ago later earlier + month
add_years: add ago later earlier + year
add_seconds: add ago later earlier + second minute hour
add_workdays: add next later + workdays
last_day: last end + month
extract, year, month: year month + part extract get only out + date timestamp
extract, hour, minute: hour minute + part extract get only out + time timestamp
weekday, dayname: weekday monday sunday weekend
monthname: month + name
week, isoweek: week + number calendar iso year
quarter: quarter + date year
current_date: today current + date
current_timestamp, now, current_time: current what + time timestamp clock
utctolocal, localtoutc: timezone utc + convert local another different
series_generate: generate create list range sequence series every + date day number integer + between from range series consecutive calendar
series_round: round truncate bucket + timestamp time interval minute hour
linear_approx, cubic_spline_approx: interpolate interpolation fill + gap missing null
ifnull, coalesce: null missing empty + default replace substitute fallback instead otherwise zero first
nullif: null + equal same
ndiv0, nullif: divide division + zero 0
greatest: larger bigger greater higher later max + two several value column + of
least: smaller lower earlier min + two several value column + of
floor: round + down
ceil: round + up
round: round + decimal digit place number
mod: remainder mod even odd + divide division number
rand: rand + number value row
median: middle median + value column
percentile_cont, percentile_disc: percentile quantile
count: count many + distinct unique different
expressions: case if conditional + else then expression
map function: map translate lookup + value code
sysuuid, newuid: uuid + generate create new
current_identity_value: identity id key + last just generated new + insert
convert_currency: currency exchange + convert rate amount
convert_unit: unit + convert measure
row_number: number numbering enumerate + row + each within per consecutive
rank, dense_rank: rank + row tie gap group
ntile, width_bucket, binning: split divide distribute + equal bucket bin + row value group
lag: previous prior preceding before + row
lead: next following + row
first_value, last_value: first last earliest latest + value + group partition window
window aggregate functions, window functions and: running cumulative moving rolling + sum total average
json_value: json + value field attribute property scalar extract
json_table: json + row table column relational flatten
json_query: json + object array fragment nested
xmltable, xmlextractvalue, xmlextract: xml + row table value extract parse read
hierarchy functions: hierarchy ancestor descendant
vector functions, vector data type: vector cosine
cardinality: array + length size many count
current_user, session_user: who which current + i am my + user logged connected
current_schema: which current + schema + am my current
session_context, set session: session + variable context
select statement: limit first top only skip + row result + return select query n
select statement: union combine intersect except + result query select
select statement: join sort subtotal rollup cube pivot + table result row query
select statement: lock + row + read select
insert statement: insert add + row record
update statement: update + row value + existing table column
delete statement: drop + row + where condition some match certain
truncate table: drop truncate empty + all every quick fast everything + row table
upsert, merge into: insert + update exist
create table: create copy + table + like copy same another existing temporary query
create table, create sequence: identity automatic automatically + number id key increment
alter table: add drop update + column constraint key + table existing
alter table: update + column + type length default
rename table: rename + table
rename table: update + name + table
rename column: update rename + name rename + column
drop table: drop + table
non heterogeneous create partition, non heterogeneous alter partition: partition split + table
create view: create save store + view query + view reuse named
refresh view: refresh + view
create index: create speed + index lookup
create sequence: create generate + sequence
alter sequence: restart reset update + sequence
create synonym: synonym alternative another second short + name synonym + table object create give
create trigger: automatically trigger whenever react + insert update drop
create procedure: create write + procedure
create function: create write own custom + function
create type: create + table + type
call statement: run + procedure
do begin: run + sqlscript script block + without anonymous adhoc
create scheduler job: scheduler regularly daily + run procedure job
comment on: comment description document note + column table view + add put set attach give write
set schema: update switch set use + default current another different + schema
commit: commit permanent persist save + change transaction
rollback: rollback revert discard cancel + change transaction
savepoint, rollback to savepoint: rollback + part partial partially point halfway
set transaction: isolation + level
lock table: lock prevent exclusive + table + other exclusive write explicit
explain plan: plan how + query statement + execute executed execution explain
hint details: force influence tell hint + optimizer engine plan join
load: load preload + memory
unload: unload free evict release drop + memory + table column
merge delta: delta + merge main + run force trigger manually start
import from: import + file
export into: export write save + file
export statement, import statement: export + schema object catalog
create remote source, create virtual table: another other remote external + database system + query table connect access read
grant statement: grant let + privilege role user
revoke statement: revoke away drop + privilege role
create user: create + user
alter user: update unlock deactivate disable enable lock + user password
create role: create + role
create usergroup, alter usergroup: password + policy rule + group set different
create audit policy: audit log track record monitor + who access + read update table select
create structured privilege, create structured filter: restrict filter limit level + row + user security see
create table, alter table, effective_mask_expressions: mask + column value data
create workload class: limit restrict cap + memory cpu thread + user statement query application
alter system disconnect session, alter system cancel: cancel end stop close drop + session connection
alter system cancel: cancel stop + query statement
alter system alter configuration: update set + configuration
alter system clear sql plan: clear empty flush reset drop + plan + cache
alter system clear traces, alter system remove traces: drop + trace
create statistics, refresh statistics: create refresh update + statistics
create certificate, create pse: add create import trust + certificate
numeric data types: tinyint smallint bigint integer decimal smalldecimal double float + range precision type largest max size
character string data types: string + long max type length size + type max can store
datetime data types: date time timestamp + type range + store support data
boolean data type: true + false
large object: lob large + store type document image
data type conversion: implicit automatic + convert
reserved words: reserved forbidden cannot + word identifier name
sql notation conventions, introduction to sql: quote quoting sensitive + identifier name
system limitations, m_system_limits: limitation max limit + many number size + column table row partition index
sql error codes: error + code number mean
operators: operator + precedence arithmetic logical
abs, uminus, sign: negative positive sign + number value
power, sqrt, exp: power square sqrt + number value raise
log function, ln: logarithm
bitand, bitor, bitxor: bitwise bit + and or xor operation mask
numtohex, hextonum: hex hexadecimal + number integer
strtobin, bintostr, to_binary: binary bytes + string convert
to_boolean: convert + boolean
to_dats: abap dats yyyymmdd + date
dayofyear: day + year + which number what
dayofmonth: day + month + which number what only
next_day: next following + day
nano100_between: millisecond microsecond nanosecond + between difference
current_utctimestamp: current + utc
avg, weighted_avg: average + column value weighted group
stddev, var: stddev var spread + value column group
nth_value: nth second third + value row + window group partition
cume_dist, percent_rank: relative percentage share + rank below distribution
grouping function, select statement: subtotal rollup cube grouping + set group total
member of predicate, member_at: array + element contain member in
between predicate: within between + range bound + check test filter whether
generate_password: generate create + password + rand strong secure
current_connection: my current own + connection + id number
record_commit_timestamp: when + row + update commit insert
select statement: duplicate distinct unique + result select query
select statement: past earlier history + as travel + of time
operators, concat: concat + operator
binary data types, large object: store + picture image photo pdf file binary
spatial data types: spatial + type store
data types: which list supported + type + data
drop schema: drop + schema
drop user: drop + user
drop index: drop + index
drop view: drop + view
drop procedure: drop + procedure
create schema: create + schema
rename schema: rename + schema
alter view: update + view + definition existing
alter user: stop off suspend expire valid temporarily + user
connect statement: connect switch + another different other + user
create table, alter table, hdbsystemversioning: history old versioned versioning + row table + keep track automatically system
create table: computed calculated generated + column
alter table: move + table + host node server location
alter table: convert switch + row + column + store
create view, alter view, result_cache: cache materialize materialized + view result
create library: share reuse common + procedure function code variable
create credential: store save + password credential + remote
create ldap provider: ldap directory + authenticate login user
create saml provider, create jwt provider: jwt saml + create enable configure login
alter scheduler job, drop scheduler job: stop disable drop update + scheduler
alter system pin, abstract_sql_plans: pin freeze stable stability keep + plan
alter system recompile: recompile
alter system create runtimedump: dump + create write runtime support
alter system reclaim lob: reclaim + lob
alter system clear audit log: drop clear + audit + log entry old
alter system stop service: stop start + service
set transaction autocommit: autocommit
upper, lower: ignore insensitive regardless + case
substr_before, substr_after, substring_regexpr: split tokenize + string delimiter separator comma
like_regexpr: check test whether + string + numeric digit letter format valid
replace_regexpr: regexpr + replace drop
replace_regexpr: drop trim + special digit numeric + character
locate_regexpr: regexpr + position where find
score function, hamming_distance, soundex: similar similarity alike + string name word
rank, row_number, dense_rank: top best latest first + per each + group category partition business
select statement, exists predicate: row + not missing + other another second + table
select statement: json xml + result row + as return convert output
select statement: with + subquery reuse named temporary + result query
select statement: sample rand + row + table
add_seconds, seconds_between: epoch unix
add_months, last_day, add_days: first start beginning + month + day
to_time: string + convert parse + time
to_decimal, round: decimal + convert fixed two
min function, max function: min max earliest latest + value + column
sum function: sum + column value
corr, corr_spearman: corr + column two between
create function: return + table scalar + function
create procedure, do begin: loop cursor exception variable raise handler + sqlscript procedure
create view: view + parameter + with create define pass
create table, alter table: column + default + value + give set define add
create table, alter table: foreign unique check + key constraint + create define
create table, alter table: warm cold rarely loadable nse + data table + disk keep page store
create table: temporary + table
alter table: table + read + only
alter table: drop + column partition
alter index, rename index: rebuild rename + index
alter user: password + expire lifetime + stop never disable prevent
alter system alter configuration: update turn enable disable + parameter trace ini
alter audit policy, create audit policy: enable disable turn + audit
create workload class: timeout time + limit set + query statement
create workload mapping: assign map attach + workload
create usergroup, alter user: user + group + add put create move
export statement, export into: backup dump + table schema
import from: parquet s3 azure bucket + read import
numeric data types: money amount decimal number + type + which what best
character string data types: unicode string + type + which what best
json document store: json + document collection + store create
drop role: drop + role
drop trigger, alter table: drop disable + trigger
drop synonym: drop + synonym
drop sequence: drop + sequence
drop function: drop + function
`;
