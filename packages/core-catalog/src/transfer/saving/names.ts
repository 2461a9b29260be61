/** Numbers the names that repeat: `ID`, `ID_2`. */
export function distinctNames(names: readonly string[], fold = (name: string): string => name): string[] {
  const [given, used] = [new Set(names.map(fold)), new Set<string>()];
  return names.map((name) => {
    let free = name;
    for (let number = 2; used.has(fold(free)) || (free !== name && given.has(fold(free))); number++)
      free = `${name}_${number}`;
    used.add(fold(free));
    return free;
  });
}

/** An object's name as part of a file name on any system: `/BIC/AZSALES00` becomes `_BIC_AZSALES00`. */
export const fileNameOf = (name: string): string => name.replace(/^\.|[^\p{L}\p{N}_.#$-]/gu, "_").slice(0, 80);
