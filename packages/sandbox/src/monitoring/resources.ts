import type { Database } from "../engine/database.ts";
import { HOST, SYSTEM_ID, versionOf } from "../options.ts";
import { defineViews, type Row, type SystemView } from "../system-views/define.ts";
import { RESOURCE_COLUMNS } from "./columns/resources.ts";
import { ago, GB, HOUR, MB, MEMORY_LIMIT, ofService, privileged, usedMemory } from "./scenario.ts";

/** Component, allocator, and gigabytes when healthy and when troubled. They add up to the used memory. */
const ALLOCATORS = [
  ["Column Store Tables", "Pool/ColumnStore/Main/Compressed", 12, 24],
  ["Column Store Tables", "Pool/ColumnStore/Delta/Dictionary", 1, 7],
  ["Statement Execution & Intermediate Results", "Pool/itab", 2, 22],
  ["System", "Pool/PersistenceManager/PersistentSpace/DefaultLPA/DataPage", 4, 5],
  ["Caches", "Pool/RowEngine/QueryCompilation", 2, 3],
  ["Row Store Tables", "Pool/RowStoreTables/CpbTree", 1, 1],
] as const;

const DISKS = [
  ["DATA", "/hana/data/", 256, 96],
  ["LOG", "/hana/log/", 64, 12],
  ["TRACE", "/hana/trace/", 32, 2],
] as const;

const VOLUME_SIZE = 96 * GB;

function allocators(database: Database, troubled: boolean): Row[] {
  return ALLOCATORS.map(([COMPONENT, CATEGORY, healthy, strained]) => ({
    ...ofService(database),
    COMPONENT,
    CATEGORY,
    EXCLUSIVE_SIZE_IN_USE: (troubled ? strained : healthy) * GB,
    EXCLUSIVE_PEAK_ALLOCATION_SIZE: ((troubled ? strained : healthy) + 1) * GB,
  }));
}

export const RESOURCE_VIEWS: SystemView[] = defineViews(RESOURCE_COLUMNS, {
  M_SERVICES: privileged((database) => [
    {
      ...ofService(database),
      SERVICE_NAME: "indexserver",
      PROCESS_ID: 4101,
      ACTIVE_STATUS: "YES",
      SQL_PORT: database.port,
      COORDINATOR_TYPE: "MASTER",
    },
    {
      HOST,
      PORT: 30_010,
      SERVICE_NAME: "compileserver",
      PROCESS_ID: 4102,
      ACTIVE_STATUS: "YES",
      SQL_PORT: 0,
      COORDINATOR_TYPE: "NONE",
    },
  ]),
  M_SYSTEM_OVERVIEW: privileged((database, troubled) => [
    { SECTION: "System", NAME: "Instance ID", STATUS: "", VALUE: SYSTEM_ID },
    { SECTION: "System", NAME: "Version", STATUS: "", VALUE: versionOf(database.options) },
    { SECTION: "Services", NAME: "All Started", STATUS: "OK", VALUE: "Yes" },
    {
      SECTION: "Memory",
      NAME: "Memory",
      STATUS: troubled ? "ERROR" : "OK",
      VALUE: `Used ${usedMemory(database) / GB} GB of ${MEMORY_LIMIT / GB} GB`,
    },
  ]),
  M_HOST_INFORMATION: privileged((database) =>
    Object.entries({
      sid: SYSTEM_ID,
      build_version: versionOf(database.options),
      cpu_cores: 8,
      cpu_threads: 16,
      mem_phys: 72 * GB,
      timezone_name: "UTC",
    }).map(([KEY, VALUE]) => ({ HOST, KEY, VALUE })),
  ),
  M_HOST_RESOURCE_UTILIZATION: privileged((database) => [
    {
      HOST,
      FREE_PHYSICAL_MEMORY: 70 * GB - usedMemory(database),
      USED_PHYSICAL_MEMORY: usedMemory(database) + 2 * GB,
      FREE_SWAP_SPACE: 2 * GB,
      USED_SWAP_SPACE: 0,
      ALLOCATION_LIMIT: MEMORY_LIMIT,
      INSTANCE_TOTAL_MEMORY_USED_SIZE: usedMemory(database),
      INSTANCE_TOTAL_MEMORY_PEAK_USED_SIZE: usedMemory(database) + 2 * GB,
    },
  ]),
  M_SERVICE_MEMORY: privileged((database) =>
    [
      { ...ofService(database), SERVICE_NAME: "indexserver", TOTAL_MEMORY_USED_SIZE: usedMemory(database) },
      { HOST, PORT: 30_010, SERVICE_NAME: "compileserver", TOTAL_MEMORY_USED_SIZE: 256 * MB },
    ].map((service) => ({ ...service, ALLOCATION_LIMIT: MEMORY_LIMIT, EFFECTIVE_ALLOCATION_LIMIT: MEMORY_LIMIT })),
  ),
  M_HEAP_MEMORY: privileged(allocators),
  M_SERVICE_COMPONENT_MEMORY: privileged((database, troubled) =>
    [...new Set(ALLOCATORS.map(([component]) => component))].map((COMPONENT) => ({
      ...ofService(database),
      COMPONENT,
      USED_MEMORY_SIZE: allocators(database, troubled)
        .filter((row) => row.COMPONENT === COMPONENT)
        .reduce((sum, row) => sum + Number(row.EXCLUSIVE_SIZE_IN_USE), 0),
    })),
  ),
  M_DISKS: privileged(() =>
    DISKS.map(([USAGE_TYPE, PATH, total, used], at) => ({
      DISK_ID: at + 1,
      HOST,
      PATH,
      FILESYSTEM_TYPE: "xfs",
      USAGE_TYPE,
      TOTAL_SIZE: total * GB,
      USED_SIZE: used * GB,
    })),
  ),
  M_DISK_USAGE: privileged(() => DISKS.map(([USAGE_TYPE, , , used]) => ({ HOST, USAGE_TYPE, USED_SIZE: used * GB }))),
  M_DATA_VOLUMES: privileged((database) => [
    {
      ...ofService(database),
      PARTITION_ID: 0,
      VOLUME_ID: 2,
      FILE_NAME: "/hana/data/datavolume_0000.dat",
      FILE_ID: 0,
      STATE: "ACTIVE",
      SIZE: VOLUME_SIZE,
    },
  ]),
  M_DATA_VOLUME_STATISTICS: privileged((database) => [
    {
      ...ofService(database),
      VOLUME_ID: 2,
      PARTITION_COUNT: 1,
      USED_SIZE: VOLUME_SIZE * 0.75,
      TOTAL_SIZE: VOLUME_SIZE,
      FILL_RATIO: 0.75,
    },
  ]),
  M_FEATURES: () =>
    ["COLUMN STORE", "SQLSCRIPT", "WORKLOAD CLASSES"].map((FEATURE_NAME) => ({
      COMPONENT_NAME: "SANDBOX",
      FEATURE_NAME,
      FEATURE_VERSION: 1,
    })),
  M_FEATURE_USAGE: privileged((database, troubled) => [
    {
      COMPONENT_NAME: "SQLSCRIPT",
      FEATURE_NAME: "PROCEDURE",
      IS_DEPRECATED: false,
      CALL_COUNT: 5210,
      LAST_TIMESTAMP: ago(database, HOUR),
      LAST_USER_NAME: "SHOP",
    },
    {
      COMPONENT_NAME: "SQLSCRIPT",
      FEATURE_NAME: "PROCEDURE WITH RESULT VIEW",
      IS_DEPRECATED: true,
      CALL_COUNT: troubled ? 96 : 0,
    },
  ]),
});
