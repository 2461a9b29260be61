import { dataProfile } from "./quality/data-profile.ts";
import { dataValidator } from "./quality/data-validator.ts";
import { duplicateDetection } from "./quality/duplicate-detection.ts";
import { referentialCheck } from "./quality/referential-check.ts";

export const dataCommands = [dataProfile, dataValidator, duplicateDetection, referentialCheck] as const;
