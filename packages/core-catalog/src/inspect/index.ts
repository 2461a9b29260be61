import { cds } from "./formats/cds.ts";
import { massConvert } from "./formats/mass-convert.ts";
import { codeTemplate } from "./generate/code-template.ts";
import { generateDocs } from "./generate/generate-docs.ts";
import { dataLineage } from "./graphs/data-lineage.ts";
import { dependencies } from "./graphs/dependencies.ts";
import { erdDiagram } from "./graphs/erd-diagram.ts";
import { functions, libraries, procedures, triggers } from "./listings/code.ts";
import { graphWorkspaces, objects, sequences, synonyms } from "./listings/objects.ts";
import { sdiTasks } from "./listings/sdi-tasks.ts";
import { ftIndexes, partitions, spatialData } from "./listings/storage.ts";
import { columns, constraints, dataTypes, indexes } from "./listings/structure.ts";
import { tableGroups } from "./listings/table-groups.ts";
import { schemas, tables, views } from "./listings/tables.ts";
import { findData } from "./meaning/find-data.ts";
import { joinPath } from "./meaning/join-path.ts";
import { calcViewAnalyzer } from "./objects/calc-view-analyzer.ts";
import { callProcedure } from "./objects/call-procedure.ts";
import { ddl } from "./objects/ddl.ts";
import { inspectIndex, inspectTrigger } from "./objects/inspect-attached.ts";
import { inspectLibMember, inspectLibrary } from "./objects/inspect-library.ts";
import { inspectFunction, inspectProcedure } from "./objects/inspect-routines.ts";
import { inspectTable } from "./objects/inspect-table.ts";
import { inspectView } from "./objects/inspect-view.ts";
import { sampleRows } from "./objects/sample-rows.ts";

export const inspectCommands = [
  schemas,
  tables,
  views,
  inspectTable,
  inspectView,
  sampleRows,
  findData,
  joinPath,
  columns,
  constraints,
  ddl,
  objects,
  procedures,
  functions,
  triggers,
  libraries,
  indexes,
  ftIndexes,
  sequences,
  synonyms,
  partitions,
  dataTypes,
  spatialData,
  graphWorkspaces,
  tableGroups,
  sdiTasks,
  inspectProcedure,
  inspectFunction,
  inspectTrigger,
  inspectIndex,
  inspectLibrary,
  inspectLibMember,
  calcViewAnalyzer,
  callProcedure,
  dependencies,
  dataLineage,
  erdDiagram,
  cds,
  massConvert,
  generateDocs,
  codeTemplate,
] as const;
