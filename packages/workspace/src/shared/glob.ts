import picomatch from "picomatch";

/** A glob with no slash matches a file's name at any depth; one with a slash, its way from the searched folder. */
export function globMatcher(glob: string | undefined): (way: string) => boolean {
  return glob ? picomatch(glob, { dot: true, basename: !glob.includes("/"), windows: false }) : () => true;
}
