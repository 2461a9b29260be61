/** Plain English: other words for actions and things, and symptoms by what they point to. */
export const EVERYDAY = `
list: enumerate, inventory, what are the, all the, exist, are there, do we have, available, browse, catalogue, deployed, defined, installed
show: display, print, see, view the, tell me, give me, look at, get me, paste
find: search, look for, locate, lookup, look up, where is, looking for, hunt, grep, spot, detect, identify, discover, forgot, somewhere
inspect: describe, desc, details, structure, layout, metadata, properties, look like, examine, made of, consist of, expose
create: make, new, add, set up, setup, provision, spin up, build, scaffold, initialise, initialize, bootstrap, define, register, onboard, fresh
drop delete: remove, get rid of, wipe, purge, erase, destroy, tear down, clean up, cleanup, throw away, decommission, nuke, blow away, zap, ditch, trash, scrap, do away with, discard, leftover, obsolete, no longer need, not needed, delete, drop, deprovision, retire
update alter: change, modify, edit, amend, overwrite, adjust, correct, patch, alter, update
copy: clone, replica of, duplicate the, duplicate schema, duplicate table, duplicate a, replicate the, mirror, twin, cp
compare difference: diff, differ, different, versus, vs, mismatch, discrepancy, drift, deviate, diverge, out of sync, same as, identical, reconcile, reconciliation, side by side, between two, disagree, compare, difference, line up
sync: synchronise, synchronize, in line with, up to date, align, catch up, keep in step, keep current, keep updated, only the changes, incrementally, propagate, refresh
import: load, upload, ingest, bring in, read in, feed, get into, pull in, put into, go into, goes into, push into, bulk insert, sent me, received
export: download, as a spreadsheet, in excel, into excel, extract, dump to, dump the, comma separated, semicolon, tab separated, dump all, save to, save as, write out, pull out, unload to, hand over, send to, to a file, as a file, as csv, as excel, as json, to csv, to excel, to json
file excel: spreadsheet, xlsx, xls, workbook, sheet, worksheet
file: csv, tsv, parquet, jsonl, ndjson, excel, flat file, delimited
folder: directory, dir
mass many: bulk, at once, in one go, every, each of, all of them, hundreds, dozens, lots of, bunch of, wholesale, several, multiple, whole schema, entire schema
pattern name: starts with, starting with, begins with, beginning with, ends with, ending with, ending in, prefix, suffix, wildcard, matching, named like, called something
start: boot, power on, wake, wake up, bring up, turn on, switch on, resume, fire up, launch, restart, back up and running, asleep, hibernated, is stopped, was stopped, got stopped
stop: shut down, shutdown, power off, turn off, switch off, halt, pause, suspend, hibernate, save cost, save money
cancel: kill, abort, terminate, interrupt, kick, end session, end the session, disconnect, force off, log off
run execute: call, invoke, fire, trigger the, kick off, exec, execute, run
check: verify, validate, test, confirm, make sure, ensure, assess, review
restore: recover, bring back, put back, roll back to, undelete, get back, revert, reload from, accidentally
backup: back up, safety copy, snapshot, bkp, save a copy, safeguard
enable: activate, turn on, switch on
disable deactivate: deactivated, inactive, locked out, suspended, dormant, disabled
grant: give, allow, authorise, authorize, permit, assign, entitle, hand out, needs access, access to
revoke: take away, withdraw
privilege: permission, right, authorization, authorisation, authorized, authorised, access, entitlement, allowed, priv, privs, perms, auth, permitted, privileged
privilege error: not authorized, not authorised, access denied, permission denied, insufficient, forbidden, unauthorized, unauthorised, 258, guid
privilege excessive: too many rights, too much access, too powerful, overprivileged, superuser, excessive, least privilege, unneeded, trim
role chain: inherit, inheritance, inherited, nested, indirect, indirectly, hierarchy, via, through
user: account, login, logon, colleague, person, people, employee, developer, somebody, someone, who, username, userid
password: pwd, passwd, pw, passphrase
password policy: expire, expiry, expiration, lifetime, lockout, complexity, failed logon, failed login, minimum length, rotation, rotate
credential: login details, logon data, secret, service key, binding, creds
security: secure, hardening, harden, vulnerability, vulnerable, risky, risk, insecure, weak, compliance, compliant, pentest, auditor, sox, baseline, exposure, unsafe, misconfiguration, ciso
audit log: trail, who changed, who altered, who ran, who touched, who removed, someone changed, someone deleted, someone dropped, somebody changed, who did, who dropped, who deleted, who granted, who accessed, who modified, forensic, tamper, accountability
encryption: encrypt, encrypted, at rest, in transit, cipher, root key, tde, tls, ssl, unencrypted, plaintext, crypto, byok
certificate: cert, x509, pem, ca, truststore, trust store, pse, ssl, tls
mask: anonymise, anonymize, anonymisation, anonymization, pseudonymise, pseudonymize, obfuscate, redact, scramble, hide, conceal, gdpr, pii, personal data, sensitive, blur, blank out, sanitise, sanitize, deidentify, privacy
slow: sluggish, lag, laggy, crawl, forever, ages, too long, slower, slowly, slowness, slowdown, degraded, unresponsive, latency, performance, timeout, time out, timing out, perf, bottleneck
slow expensive: slowest, longest, heaviest, heavy, costly, costliest, worst, offender, hog, hungry, intensive, top sql, most time, most cpu
long running: still running, runaway, never finish, never end, for hours, for minutes, going on, in flight, currently executing, active statement, not finishing
current: now, currently, at the moment, right now, presently, ongoing
history: yesterday, last night, last week, this week, overnight, earlier, past, previous, ago, recent, recently, lately, last month, weekend, historical, this morning
block lock: hang, hung, stuck, frozen, freeze, stall, wait, contention, blocker, locked, blocked, lock, block, uncommitted, standstill, sit there, not going through, never returns, does not return, no progress, spinning, pile up, piling up, queue up
deadlock: deadly embrace, each other, circular wait, 133, mutual
health: healthy, ok, okay, fine, alright, all right, all good, in good shape, sanity, checkup, check up, pulse, vitals, traffic light, green, wellbeing
diagnose problem: wrong, broken, weird, strange, odd, acting up, trouble, troubleshoot, issue, misbehave, flaky, unstable, root cause, triage, incident, ticket, investigate, outage
error: fail, failure, exception, fault, throws, refused, rejected
crash dump: crashed, core dump, coredump, went down, died, segfault, abend, restarted unexpectedly, keeps restarting, restarts by itself, goes down, fell over, unexpected restart, emergency, stack trace, callstack
alert: warning, alarm, notification, red flag, threshold exceeded
recommendation: recommend, advice, advise, suggest, suggestion, tip, optimise, optimize, optimisation, optimization, tune, tuning, improve, speed up, faster, quick win, best practice, low hanging
memory: ram, mem, heap, resident, allocator, allocation, allocate, footprint, oom, swap, swapping
usage: use, consume, consumption, eat, ate, occupy, take up, utilisation, utilization, chew, hog, burn, consumer
leak grow: leak, creep, climbing, keeps rising, keeps increasing, keeps going up, never released, never freed, never goes down, steadily, ever growing, growth, grow, day by day
disk: storage, filesystem, file system, mount, drive, free space, no space, out of space, disk space, capacity, filling up, full, hana log, hana data, hana shared
size: big, large, largest, biggest, huge, gb, tb, mb, gigabyte, terabyte, bytes, space, weight, bigger, larger, fat
reclaim: shrink, free up, defragment, defrag, compact, give back, release space, vacuum, housekeeping, garbage
host: machine, box, hardware, node, vm, operating system, os, kernel, linux, suse, sles, rhel, cpu, core, socket, processor, physical, hostname
port: firewall, listening, listen, tcp, network, endpoint
connection session: logged on, logged in, connected, signed in, online, client, conn, pool, session, connection, ip
connect: log in, log on, sign in, hook up, point at, reach, reachable, ping, attach, connectivity, first time, getting started
current user: whoami, who am i, am i, my session, this session, my user, logged in as, connected as
version: revision, release, sps, patch level, build, rev, qrc, edition, upgrade
configuration parameter: setting, config, configured, ini, set to, param, knob, preference
hot access: hottest, busiest, busy, hotspot, hot spot, hit, most used, most read, most written, frequently, traffic, popular, hammered, heavily used, cold, rarely used
duplicate: dupe, dup, doubles, twice, repeated, repeat, redundant, dedupe, dedup, deduplicate, deduplication, more than once, sharing the, share the same, have the same, with the same, several times, many times, same person, same people, same customer, same record, look alike, clash, collide, near identical, not unique, uniqueness, unique constraint violated, 301, double entry, multiple times
orphan referential: orphaned, dangling, parent, child, without a parent, no matching, nonexistent, non existent, broken reference, integrity, point to nothing, have a valid, without a matching, no longer exists, that were deleted, fk, foreign key
profile: distribution, statistics, stats, cardinality, distinct, null, histogram, min and max, completeness, missing values, empty values, blank values, how complete, gaps, fill rate, characterise, summarise, summarize, feel for, frequent values
quality: dirty, messy, clean, bad data, garbage, trustworthy, plausibility, plausible
validate rule: invalid, valid, should be, should have, supposed to be, must not, wrong format, bad format, malformed, conform, violate, violation, well formed, out of range, must be, mandatory, business rule, regex
sample row: preview, peek, first rows, few rows, example rows, head, glimpse, some rows, some data, look inside
generate test data: fake, dummy data, dummy rows, mock, synthetic, seed, made up, realistic, fixture, populate, random data, sample data, demo data, faker, lorem
lineage source: come from, comes from, origin, originate, originally, upstream, downstream, provenance, feeds, derived, flow, fed by
dependency: depend, dependent, rely, relies, on top of, built on, based on, knock on, ripple, refer to, reads from, writes to, who calls, called by, consumers, impact, where used, used by, uses, using, break, affected, referenced, safe to, safely
diagram: draw, picture, visualise, visualize, erd, er, entity relationship, mermaid, plantuml, graphviz, data model, sketch, map of, relate, relationship
chart: plot, graph of, bar, pie, visualise, visualize
documentation: docs, doc, manual, handbook, guide, wiki, document, data dictionary, knowledge base, write up
example: sample call, usage, how to use, how do i use, demo
template code: boilerplate, starter, skeleton, stub, scaffold, crud, dto, codegen, typescript, java, interface
definition source: ddl, source code, code, body, logic, create statement, implementation, script, sql behind, defined, computed, formula
query select: fetch, retrieve, total, sum, average, median, percentage of, how many, count, top, latest, newest, per month, per year, group by, number of
business: customer, order, invoice, revenue, sales, turnover, product, material, vendor, supplier, employee, payment, delivery, price, amount, booking, purchase, bought, sold, spent, shipped, paid, profit, margin, salary, quarter, region
time series: timeseries, trend, forecast, seasonality, seasonal, sensor, over time, moving average, bucket, outlier, anomaly, spike, iot, hourly
convert: transform, turn into, translate to, migrate, port to, reverse engineer
rename: naming, camel case, snake case, pascal case, lower case names, naming convention
create: introduce, establish, prepare, stand up, need a, need another, want a new
update alter: bump, raise, increase, decrease, lower the, reduce, reset, rename, unlock, widen, enlarge, extend, fix the, replace, mark as, flip, toggle, reactivate
drop delete: clear out, clear, prune, sweep, dispose, throw out, bin, eliminate, dismantle
copy: second schema, second table, another schema, carry over, bring over, move over, transfer, just like, fork, lookalike
compare difference: do not match, don't match, doesn't match, does not match, not the same, equal, agree, tally, consistent with, inconsistent, against, unlike, parity
sync: in step, in sync, top up, level with, bring over changes, upsert, apply the differences, fallen behind, stay current
import: file into, csv into, excel into, sheet into, json into, from a file, from the file, from csv, from excel, slurp, stage the
export: give me a file, into a file, separated file, delimited file, write to, offload, spool, as parquet, to parquet, as xlsx, to xlsx, take out, mail
length column type: how wide, width, wide, how many characters, how many digits, precision, too long for, too large for, overflow, truncated, nullable, max length
exist find: is there a, is there any, do we have a, does it exist, not found, could not find, cannot find, can't find
find business: where do we keep, where do we store, where is stored, which table holds, which table has, which table contains, which table stores, no idea which, don't know which, stored in, kept in, lives
join path: link, linked, get from, route, navigate, tie together, connect the tables, relate to, related to, hop, bridge
connect error: econnrefused, econnreset, etimedout, enotfound, ehostunreach, socket, handshake, unreachable, cannot connect, can't connect, unable to connect, could not connect, connection failed, connection refused, connection reset, cannot reach, can't reach, allowlist, whitelist, authentication failed, 10709, 89006, 89008, 89013
connect login: hdbuserstore, userstore, user store
user deactivate: account locked, user locked, user is locked, account is locked, getting locked, gets locked, locked user, locked account, cannot log, can't log
dependency: sit on, sits on, underneath, underlying, base table, base object, built from, invalidated, became invalid, relying, touch, needed by, fallout, blast radius, unused
trigger: automatically, by itself, on its own, behind my back, side effect, whenever, fires, magically, on insert, on update
job: background, you started, task id, progress
status: done yet, finished yet, how far, state, condition
slow: takes seconds, takes minutes, takes hours, snail, glacial, grinding, creeping, dragging, response time, not responding, choking
plan: this query, this select, this join, this statement, this sql, my query, my select, my statement
query select: ranking, best selling, most sold, per customer, per day, per week, per country, per region, by month, by year, by country, by region, breakdown, highest, lowest, cheapest, oldest, hired, ordered, last quarter, last year, this year, year to date, ytd, share of, ratio
business: client name, contract, shipment, article, stock, warehouse, store, plant, cost center, cost centre, budget, discount, refund, claim, patient, department, country, city, address, bank, tax, currency, balance, credit, ledger, posting, headcount, basket, campaign, subscriber, overdue, unpaid, quantity
sample row: handful, a couple of, taste, typical, typically, eyeball, skim, glance, quick look
definition source: exactly do, actually do, what it does, under the hood, inner workings, sqlscript, how it works
memory: cannot allocate, allocation failed, in memory, main memory
orphan referential: no header, without header, no parent, without parent, missing parent, missing master, unmatched, stray, widowed, unknown customer, does not exist in, don't exist in
duplicate: entered twice, loaded twice, double booked, doubled, similar names, spelling, misspelt, misspelled, near duplicate, two records
grant: let read, let execute, read access, write access, open up, share with, empower
security: dangerous, critical privilege, powerful, attack, breach, hacker, loophole, weak spot, iso, nist, cis
version: which release, how old is, up to date version, patched
certificate: expiring cert, signing key, chain of trust, self signed
documentation: write down, handover, hand book, markdown, confluence page, onboarding document
cancel: shoot, zap the session, boot out, throw out, cut off, call off, never mind
partition: 2 billion, two billion, row limit, record limit, sliced
join: combine, fields connect, columns connect, belong together, fit together, tie, associate, cross reference
find business: anywhere, do we record, do we track, do we store, do we keep, do we hold, do we capture
list table: new to, explore, get to know, familiarise, familiarize, orient, look around
`;
