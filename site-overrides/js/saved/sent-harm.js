// What is left of harm from the screen, once someone has tried to undo it.

/** @type {(harm: string) => string} Among a sheet's `applied`, it says that the harm has gone again. */
export const undoneMark = (harm) => `${harm}-undone`;

/**
 * The campaign's action for an Undo that came too late. The GM's copy and the player's phone may
 * both refuse, so its id is the harm's, and the journal says it once.
 * @type {(harm: {id: string, record: string, action: string}, line: string) => {id: string, action: string, fields: Record<string, string[]>}}
 */
export const standing = ({ id, record, action }, line) => ({
  id: `${id}-stands`,
  action: `stands:${record}`,
  fields: { tap: [action], line: [line] },
});
