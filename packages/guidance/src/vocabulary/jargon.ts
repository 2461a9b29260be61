/** The language of HANA, SAP Basis, BTP and other databases, and abbreviations. */
export const JARGON = `
database: db, hdb, tenant, systemdb, instance
table: tbl, tab, transparent table, dbtab
table column structure: se11, ddic, dd03l
query row: se16, se16n, se16h, sqvi, data browser, sql console, sql editor, data preview
column: field, attribute, col, cols
row: record, entry, line item, tuple
schema: namespace, catalog user
procedure: proc, sproc, sp, stored procedure, routine, amdp, prc
function: udf, tudf, func, fn, scalar, table function, tvf
parameter: argument, signature, input, arg, args, return
index: idx, ix, indices, inverted, btree, cpbtree
sequence: seq, nextval, currval, counter, number range, auto increment, autoincrement, next value
trigger: trg, trig, after insert, before insert, after update, before update, on delete
synonym: alias, syn, hdbsynonym, points to
library: lib
view: vw
calculation view: calc view, calcview, cv, hdbcalculationview, graphical view, analytic view, attribute view, information view, sys bic, cube, modeler
object: artifact, artefact, anything, everything named, catalog, thing
constraint: primary key, pk, foreign key, fk, unique key, check constraint
partition: partitioning, partitioned, billion, round robin, hash partition, range partition, split, skew, pruning, shard
table group placement: colocate, colocation, co locate, table distribution, table placement, group type, subtype, redistribution
fulltext full text index: fulltext, full text, fuzzy search, text search, text analysis, text index, ft, fts, linguistic, contains predicate
spatial: geometry, geo, gis, geospatial, srid, coordinates, polygon, st point, latitude, longitude, bounding box
graph workspace: vertex, vertices, edge, opencypher, graphscript
data type: datatype, nvarchar, varchar, decimal, bigint, seconddate
compression column: compress, compressed, dictionary encoding, run length, rle, sparse, column store size
delta merge fragmentation: delta store, delta storage, mergedog, unmerged, fragmented, bloat, main store, auto merge, smart merge, delta merge
hot access: nse, native storage extension, data tiering, data temperature, warm data, data aging, page loadable
plan: explain, planviz, optimizer, optimiser, execution plan, access path, join order, pushdown, push down, pushed down, hex, olap engine, join engine, row engine, full scan, table scan, estimated cost, operator
cache plan: recompile, recompilation, eviction, evict, hit ratio, hit rate, bind variable, hard parse, reparse, literal, prepared statement, plan cache, compile
expensive statement: st05, sql trace, sqlm, swlt, st03, st03n, stad, awr, slow query log, pg stat statements, top queries
statement: query, sql, stmt, select, report
long running: sm50, sm66, work process, thread
connection session: sm04, al08, processlist, pg stat activity
block lock: sm12, db01, enqueue, lock wait, 131
memory: st02, global allocation limit, out of memory, unload, low memory, used memory, peak, shared memory
crash dump: st22, oom, rte, rtedump, runtime dump, oom dump, crashdump, short dump, fullsysteminfodump
trace file: trc, log file, logfile, diagnosis file, diagnostic file, server log, sm21, st11, dev trace, indexserver log, logs
content: tail, last lines, cat, inside, end of, read the, open the
health: dbacockpit, st04, cockpit, earlywatch, ewa, mini check, minicheck, morning check, daily check
alert: ccms, rz20, statistics server, statisticsserver, solman, solution manager
disk size: db02
hot access: st10
destination: sm59, dbco
host: st06, os07, scale out, numa, saposcol
system information: sid, uptime, instance number, start time, up since, system id, landscape, sm51
configuration parameter ini: rz10, rz11, global ini, indexserver ini, nameserver ini, daemon ini, inifile, layer, log mode
backup catalog: db12, db13, backint, log backup, data backup, full backup, incremental, differential, rpo, last backup, nightly backup
volume: persistence, savepoint, data area, log area, log segment, datavolume, redo
replication: hsr, secondary, standby, takeover, failover, disaster recovery, dr, high availability, ha, log shipping, replica, primary site, sr, syncmem, logreplay, backlog
workload class: workload, throttle, resource limit, thread limit, concurrency, admission control, priority, mapping, quota, resource governor
indexserver service: index server
service: indexserver, nameserver, xsengine, scriptserver, compileserver, preprocessor, dpserver, daemon
user: su01, suim, technical user, service account
role: pfcg, hdbrole, role collection
privilege error: su53, st01, stauthtrace
audit log: sm19, sm20, rsau, audit policy
certificate: strust, sapgenpse
jwt: token, sso, single sign on, identity provider, idp, oauth, issuer, principal propagation, xsuaa, ias, oidc
hdi container: hdi, container, deployment infrastructure, hdi shared, diserver, deploy
hdi container user: rt user, dt user, runtime user, design time user
convert design time: hdbtable, hdbmigrationtable, hdbcds, hdbview, design time, designtime
cds: cap, capire, odata, edmx, csn, entity, cloud application programming, fiori, graphql, swagger, openapi
module project: mta, db module, db folder, hdiconfig, hdi deploy
cloud instance: hana cloud, hc, trial, free tier, cloud central, hcc, cloud database
cloud foundry: cf, space, org, cloudfoundry, vcap
btp: subaccount, sub account, global account, business technology platform, scp
subscription: subscribed, subscribe, saas
user provided service: ups, cups, user provided
secure store: securestore, credential store
env: dotenv, environment variable, vcap services, default env
secret: kubernetes, k8s, kyma, helm
xsa: xs advanced, xs
sdi task: flowgraph, smart data integration, replication task, reptask, data provisioning, dp agent, dpagent, etl, remote subscription
kafka: topic, broker, event stream, streaming
postgres: postgresql, pg, psql
database explorer: dbx, hrtt, db explorer
business application studio: bas, web ide, webide, dev space
mcp client: claude, cursor, copilot, windsurf, cline
tool: cli, hana cli, hana mcp, this server, mcp server
feature: capability, supported, supports, deprecated, licence, license
production: prod, prd, live system, productive
test: qa, qas, uat, staging, dev, sandbox
training user: workshop, classroom, course, participant, student, trainee, attendee, codejam, hackathon
privilege: data admin, user admin, role admin, catalog read, inifile admin, system privilege, sap all
administrator: admin, dba, basis
information: info, overview, summary
business: mara, marc, mard, makt, kna1, knb1, lfa1, vbak, vbap, vbrk, vbrp, likp, lips, ekko, ekpo, bkpf, bseg, acdoca, mseg, mkpf, matdoc, t001, aufk, csks
column: matnr, kunnr, lifnr, bukrs, werks, vbeln, belnr, mandt, gjahr, ebeln
query row: se17, sq01, hdbsql
user: su10, usr02
table copy: scc1, ctas
compare difference: scmp, scu0
index: db05
profile: taana
plan: plan visualizer, sql analyzer, plv, hint, nested loop, hash join
disk: log full, disk full event, diskfull
memory: gal, allocation limit, memory pool, row store size
replication: hdbnsutil, sr state, systemreplicationstatus, pacemaker, async, operation mode
trace file: alert trace, hdbcons, diag file
`;
