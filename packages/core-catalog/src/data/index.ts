import { dataMask } from "./change/data-mask.ts";
import { massDelete } from "./change/mass-delete.ts";
import { massUpdate } from "./change/mass-update.ts";
import { compareData, dataDiff } from "./compare/compare-data.ts";
import { compareSchema } from "./compare/compare-schema.ts";
import { dataSync } from "./copy/data-sync.ts";
import { schemaClone } from "./copy/schema-clone.ts";
import { tableCopy } from "./copy/table-copy.ts";
import { generateTestData } from "./generate/generate-test-data.ts";
import { columnStats } from "./quality/column-stats.ts";
import { dataProfile } from "./quality/data-profile.ts";
import { dataValidator } from "./quality/data-validator.ts";
import { duplicateDetection } from "./quality/duplicate-detection.ts";
import { referentialCheck } from "./quality/referential-check.ts";
import { timeSeriesTools } from "./series/time-series-tools.ts";

export const dataCommands = [
  dataProfile,
  columnStats,
  dataValidator,
  duplicateDetection,
  referentialCheck,
  timeSeriesTools,
  compareSchema,
  compareData,
  dataDiff,
  dataSync,
  tableCopy,
  schemaClone,
  dataMask,
  massUpdate,
  massDelete,
  generateTestData,
] as const;
