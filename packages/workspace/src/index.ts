import { contentReplace, searchContent } from "./commands/content.ts";
import { directoryTree, editFile, getFileInfo, readFiles, writeFile } from "./commands/files.ts";
import { editNotebook, projectAnalyze, readNotebook, think } from "./commands/project.ts";
import { gitIngest, vectorDelete, vectorIndex, vectorList, vectorSearch } from "./commands/search-index.ts";
import { runCommand, runScript, scriptTool } from "./commands/shell.ts";

/** The commands of the `workspace` and `shell` toolsets. */
export const workspaceCommands = [
  readFiles,
  writeFile,
  editFile,
  directoryTree,
  getFileInfo,
  searchContent,
  contentReplace,
  projectAnalyze,
  readNotebook,
  editNotebook,
  think,
  vectorIndex,
  vectorSearch,
  vectorList,
  vectorDelete,
  gitIngest,
  runCommand,
  runScript,
  scriptTool,
] as const;
