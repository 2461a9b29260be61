/** What people want to know of a system, by the view that tells, and to do in HDI, by its page. */
export const SYSTEM_TASKS = `
tables system view: list which + table + schema all catalog
table_columns: list which show + column + table
views system view: definition source sql + view + see show catalog read
procedures system view: definition source list + procedure
procedure_parameters: parameter + procedure
function_parameters: parameter + function
indexes system view, index_columns: list which show + index
constraints system view: primary unique + key constraint + list which show find
referential_constraints: foreign + key + list which show find view
triggers system view: list which show + trigger
sequences system view, m_sequences: list current which + sequence
synonyms system view: list which show + synonym
objects system view: list find + object + all name catalog
ownership: owner own + object table who
object_dependencies: dependency + object view table procedure
users system view: list last which deactivate + user + all logon login connect lock
effective_privileges, granted_privileges: privilege + user + has have which what list show
granted_roles, effective_roles: role + user + has have which what list show assigned
effective_privilege_grantees: who + privilege
invalid_connect_attempts, authentication_error_details: error invalid wrong unsuccessful bad + login logon connect password authentication
m_password_policy, m_effective_password_policy: password + policy rule
audit_log: audit + entry read show where view
m_connections: who list open which show many + connection
m_transactions: open running list uncommitted active + transaction
m_blocked_transactions: block + who which session transaction show
m_record_locks, m_object_locks: lock + hold held which who + row table object
m_active_statements: running active executing + current + statement
m_active_procedures: running active executing + procedure
m_expensive_statements, m_sql_plan_cache: slow expensive + statement
m_sql_plan_cache: often count many cached + statement + execute run plan
m_service_threads, m_service_thread_samples: thread + running doing active current what
m_job_progress: progress + job operation running
m_cs_tables: memory size + table
m_cs_columns, m_cs_all_columns: memory compression + column + each per single
m_rs_tables: row + store + table size memory
m_tables, m_cs_tables: many count number + row + table
m_table_persistence_statistics: disk + table
m_table_statistics: often many hot + table + read access update write
m_table_partitions, table_partitions: partition + list size row show which
m_cs_unloads: unload unloaded evict + why when which history
m_delta_merge_statistics: merge + history when last error long + delta
m_service_memory, m_host_resource_utilization: memory + usage free total + service host server system database
m_heap_memory: heap allocator
m_out_of_memory_events: out oom + memory
m_host_resource_utilization, m_load_history_host, m_service_statistics: cpu + usage load high much history
m_load_history_service, m_load_history_host: history time + usage load + memory cpu
m_disks, m_disk_usage: disk + usage free full much left
m_data_volumes, m_volume_files: volume + size file usage
m_log_segments: log + segment full
m_backup_catalog: backup + last history list when successful error
m_backup_progress: backup + progress running
m_database: version uptime + hana database system
m_services: service + list which running status port
m_host_information: host + information hardware many
m_system_overview: overview health + system
m_license: license licence
m_inifile_contents, m_configuration_parameter_values: configuration + current value show list which
m_inifile_content_history: configuration + history who when + update
m_service_replication, m_system_replication: replication + status lag state
m_tracefiles, m_tracefile_contents: trace + file read list
m_temporary_tables: temporary + table + list which show
m_client_versions: client driver + version
m_scheduler_jobs, scheduler_jobs: scheduler + status list history error which
hdbtable: table + hdi artifact design project
hdbmigrationtable: table + hdi deploy artifact + update lose losing migrate version
hdbtabledata: file csv initial + hdi deploy artifact + data import
hdbview: view + hdi artifact design project
hdbrole: role + define create write + hdi artifact design project
hdbprocedure: procedure + hdi artifact design project
hdbfunction: function + hdi artifact design project
hdbsequence: sequence + hdi artifact design project
hdbindex: index + hdi artifact design project
hdbtrigger: trigger + hdi artifact design project
hdbconstraint: constraint + hdi artifact design project
hdbsynonym: synonym outside external another other + hdi container project + table object schema synonym
hdbvirtualtable: virtual + hdi artifact design project
hdbschedulerjob: scheduler + hdi artifact design project
hdbanalyticprivilege: analytic + privilege + hdi artifact design project
create an sap hdi container: create + container
drop an sap hdi container: drop + container
create an sap hdi administrator: create + administrator + hdi
export an sap hdi container, import an sap hdi container: copy export import + container
grant access to an sap hdi container: grant let + container + schema table read select
m_messages, m_all_messages: deploy deployment make + error message log why
m_containers, m_all_containers, m_visible_containers: list which + container
cancel a running make: cancel stop + deploy make
the sap hdi container configuration file: map which + suffix extension + plugin plug
run time name spaces, the hdi name space: namespace prefix + hdi artifact runtime
schemas system view: list which show + schema + all exist
roles system view: list which + role + all exist
granted_roles: role + contain nested granted member + which who
partitioned_tables: which list + table + partition
objects system view, ownership: who when + create + table object
m_cs_indexes, m_rs_indexes: index + size memory
m_encryption_overview, m_persistence_encryption_status: encryption + status whether volume enable check
m_feature_usage: feature + usage
m_savepoints: savepoint + long duration history when
m_admission_control_events: request statement + queue reject
m_session_context: session + variable application + other which show
m_remote_statements, m_remote_connections: remote + statement connection + running show which sent
m_events: event + system open
m_table_lob_statistics, m_table_lob_files: lob + size usage
m_mvcc_snapshots, m_mvcc_overview: mvcc garbage + version block collection
grant sap hdi container administrator: administrator + container + create grant let
grant a support user: support + container hdi
grant a user a role from: grant + role + container
sap hdi artifact types and: which list supported + type + hdi deploy artifact
sap hdi sizing: size limitation many + container
list_deployed, read_deployed: deploy + file + list read show
per feature impacts: premise onprem + difference cloud unsupported
ownership: who which + create + object + user
granted_privileges, effective_privileges: role user + privilege may + what which
m_database, m_service_statistics: start restart uptime + when since long + system database service
m_cs_tables: table + loaded + whether memory which
m_cs_tables: delta + size + table
m_active_statements, m_expensive_statements: statement + memory cpu + most which usage
m_connections: idle client application + connection
m_database_history: history + version
m_workload: workload + current statistics rate
m_buffer_cache_statistics: buffer + cache + usage size hit
m_volume_io_total_statistics: io throughput latency + disk volume
m_sql_plan_cache_overview: plan + cache + size hit full
m_error_codes: error + code + view list
certificates system view: certificate + list which expire
remote_sources, virtual_tables: list which + remote virtual + source table
view_columns: column + view + list which
usergroups system view: list which + usergroup
audit_policies: list which + audit + policy
workload_classes: list which + workload
naming conventions in, run time name spaces: name naming + artifact hdi + rule convention build built
sap hdi users: user + hdi + which what technical
make: deploy undeploy activate + file artifact + container api
hdbcalculationview: calculation + view
hdbtabletype: table + type + hdi artifact project
hdblibrary: library + hdi artifact project
`;
