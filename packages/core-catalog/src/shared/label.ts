/** An object's name for a message. For SQL, see `tableId`. */
export function labelOf({ schema, name }: { schema?: string | null; name: string }): string {
  return schema ? `${schema}.${name}` : name;
}
