/** The views and procedures that we use and SAP's HANA Cloud reference lacks, each with its public source. */
export const OUTSIDE_THE_REFERENCE: Record<string, string> = {};
