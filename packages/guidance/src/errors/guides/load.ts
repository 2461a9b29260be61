import { type ErrorGuide, follow, run, SEE_BLOCKERS, SEE_PLAN } from "./guide.ts";

const seeClasses = run("workloadManagement", "See the workload classes and their limits.");
const seeTraces = run("traces", "Find the trace file of that time.");

/** Errors that come from the state of the system, not from the statement's text. */
export const load: readonly ErrorGuide[] = [
  {
    codes: [131, 146],
    wording: /lock wait timeout|resource busy/i,
    issue: "A lock was not granted in time",
    causes: [
      "Another transaction holds a lock on these rows.",
      "Often it is an idle session, whose user has not committed.",
    ],
    fix: "Have that session commit or roll back, then repeat the whole transaction.",
    steps: [SEE_BLOCKERS, follow("blocked-sessions", "Free the blocked sessions.")],
    prevention: "Keep transactions short, and never open while a person thinks.",
  },
  {
    codes: [133],
    wording: /detected deadlock/i,
    issue: "Deadlock",
    causes: ["Two transactions each waited for a lock of the other, so HANA rolled this one back."],
    fix: "Repeat the whole transaction.",
    steps: [run("deadlocks", "See the statements that were involved.")],
    prevention: "Change tables and rows in the same order everywhere, and split parallel jobs by key.",
  },
  {
    codes: [138, 143],
    wording: /serialization failure/i,
    issue: "Serialization failure",
    causes: ["Another transaction changed the row after this one's snapshot, under REPEATABLE READ or SERIALIZABLE."],
    fix: "Repeat the whole transaction.",
    steps: [run("connections", "See who else is at work.")],
    prevention: "Use READ COMMITTED where it will do, and retry elsewhere.",
  },
  {
    codes: [613],
    category: "TIMEOUT",
    wording: /request timeout|statement timeout/i,
    issue: "The statement ran out of time",
    causes: ["It reads or joins more rows than it needs, waits for a lock, or the system is busy."],
    fix: "Filter or aggregate earlier. A command that takes timeout can be given longer.",
    steps: [SEE_PLAN, run("diagnose", "See whether the system is slow, and why.")],
    prevention: "On a large table, filter on the partitioning column. A row limit does not limit the work.",
  },
  {
    codes: [139],
    wording: /operation cancell?ed by request/i,
    issue: "The statement was cancelled",
    causes: ["The statement was cancelled in the database, by its client, an administrator or a time limit."],
    fix: "Its transaction was rolled back. Find out why it was stopped before you repeat it.",
    steps: [seeClasses, SEE_PLAN],
    prevention: "Run long work at a quiet time, under a workload class that allows it.",
  },
  {
    codes: [4],
    wording:
      /cannot allocate enough memory|memory allocation failed|allocation failed|out of memory|statement memory limit/i,
    issue: "Out of memory",
    causes: [
      "The statement needed more memory than it may use. Filter or aggregate earlier.",
      "A join may lack a condition, or the whole system may be at its limit.",
    ],
    fix: "Select fewer columns, check each join, or work in ranges. Raise a limit only after that.",
    steps: [
      run("memoryAnalysis", "See whether the whole system is short of memory."),
      SEE_PLAN,
      follow("out-of-memory", "Find the cause."),
    ],
    prevention: "Limit the memory of ad hoc statements with a workload class.",
  },
  {
    codes: [616, 1038],
    wording: /rejected (by|as) (workload class|server is temporarily overloaded)|server is temporarily overloaded/i,
    issue: "The database turned the request away",
    causes: ["CPU or memory use is above a threshold of admission control or of the user's workload class."],
    fix: "Wait, and try again with growing pauses.",
    steps: [run("diagnose", "See what causes the load."), seeClasses],
    prevention: "Spread batch jobs over time.",
  },
  {
    codes: [14],
    wording: /disk ?full|no space left on device|cannot allocate enough disk/i,
    issue: "A disk is full",
    causes: ["The data, log or trace disk is full. The log disk fills when log backups fail."],
    fix: "Mend the log backups, or enlarge the disk. Never delete log or data files by hand.",
    steps: [run("disks", "See which disk it is."), follow("disk-full", "Find what fills it.")],
    prevention: "Follow the workflow daily-health-check.",
  },
  {
    codes: [2048],
    wording: /column store error/i,
    issue: "Column store error",
    causes: [
      "This code wraps another error, whose number is in brackets: mostly lack of memory, a failed conversion or a missing input parameter.",
    ],
    fix: "Act on the inner error. For a calculation view, pass each mandatory input parameter.",
    steps: [run("inspectView", "See a view's input parameters.", { schema: "<schema>", view: "<view>" }), seeTraces],
    prevention: "Keep the whole message: its end says most.",
  },
  {
    codes: [129],
    wording: /rolled back by an internal error/i,
    issue: "The transaction was rolled back by an internal error",
    causes: [
      "The text after the colon has the reason, such as lack of memory or a partition that reached two billion rows.",
    ],
    fix: "Nothing of the transaction was kept. Remove the reason, then repeat it in smaller parts.",
    steps: [run("healthCheck", "Rate the system."), seeTraces],
    prevention: "Commit very large changes in ranges, and partition a table before it nears the limit.",
  },
  {
    codes: [403, 476, 3589],
    wording: /unable to connect remote source|invalid remote object|remote query execution failure/i,
    issue: "An internal error, often at a remote source",
    causes: [
      "If a virtual table is involved, its remote source is down, refuses the stored login, or has lost the object.",
    ],
    fix: "Check the source and its credentials. With no remote source, report the message and the trace to SAP.",
    steps: [run("certificates", "See whether a certificate has expired."), seeTraces],
    prevention: "Renew a remote source's password and certificate before they expire.",
  },
];
