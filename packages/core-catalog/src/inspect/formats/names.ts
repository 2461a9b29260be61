/** A name of letters, digits and underscores, as OData, GraphQL and programming languages need. */
export function plainIdentifier(name: string): string {
  const plain = name.replace(/[^A-Za-z0-9_]+/g, "_").replace(/^_+/, "");
  return /^[A-Za-z]/.test(plain) ? plain : `x${plain}`;
}

/** Returns a function that numbers a name if it has been used before, whatever the letter case. */
export function uniqueNames(taken: readonly string[] = []): (name: string) => string {
  const used = new Set(taken.map((name) => name.toUpperCase()));
  return (name) => {
    let free = name;
    for (let count = 2; used.has(free.toUpperCase()); count++) free = `${name}_${count}`;
    used.add(free.toUpperCase());
    return free;
  };
}

/** Text on one line that cannot end the comment that it stands in. */
export const commentText = (text: string): string =>
  text.replace(/\s+/g, " ").replaceAll("*/", "* /").replaceAll("\\", "/");
