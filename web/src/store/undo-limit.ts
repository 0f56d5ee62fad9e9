/** The maximum number of edits that can be undone, in the maze editor and in a book project. */
export const MAX_UNDO_COUNT = 200;
