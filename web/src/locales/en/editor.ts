export default {
  tools: {
    walls: 'Walls',
    route: 'Draw route',
    area: 'Area',
  },
  toolHints: {
    walls: 'Tap a wall to open it, or a gap to close it. Drag a marker to move it.',
    route:
      'Draw the solution from start to finish, then design a puzzle around it. Go back along the line to erase. Two fingers move and zoom the maze.',
    area: 'Drag across the part that should get new walls, or tap two corners. Two fingers move and zoom the maze.',
  },
  keyboardHints: {
    walls:
      'Maze editor. The arrow keys move the cursor. Shift with an arrow key, or the digit shown in a neighbouring cell, opens or closes that wall.',
    route:
      'Maze editor. The arrow keys and the digits move the cursor. Space starts the route, Enter designs the puzzle, and Escape clears the route.',
    area: 'Maze editor. The arrow keys and the digits move the cursor. Space sets a corner, Enter regenerates the area, and Escape clears the selection.',
  },
  apply: {
    route: 'Design puzzle',
    area: 'Regenerate area',
  },
  clearDraft: 'Clear',
  undo: 'Undo',
  redo: 'Redo',
  undoHint: 'Ctrl+Z undoes, and Ctrl+Shift+Z redoes.',
  keyboard: 'Keyboard',
  keepPerfect: 'Keep the maze perfect',
  keepPerfectHint: 'A second wall changes with yours, so that no loop or closed-off part appears.',
  freeModeHint: 'Only your wall changes. Loops and unreachable cells are highlighted.',
  showSolution: 'Show the solution',
  passageRequired:
    'This passage is the only way between two parts of the shape. To close it, turn off “Keep the maze perfect”.',
  noRoute: 'No route joins the start and the finish.',
  done: 'Done',
  startOver: 'Start again',
  emptyGrid: 'Empty grid',
  openFile: 'Open a maze file',
  editFile: 'Edit it',
  editFileDescription: 'It is a maze. Change its walls by hand.',
  legend: {
    opened: 'Wall opened',
    closed: 'Wall closed',
    loop: 'Cells on a loop',
    unreachable: 'Unreachable cells',
  },
  status: {
    opened: 'Opened the wall between {from} and {to}.',
    closed: 'Closed the wall between {from} and {to}.',
    cursor: 'Cell {position}. Open sides: {sides}.',
    designed: 'Designed a puzzle around the route.',
    regenerated: 'Regenerated the area.',
    cleared: 'Closed every wall.',
    undone: 'Undone.',
    redone: 'Redone.',
  },
  uneditable: {
    notFlat: 'Only a flat maze can be edited. This one has floors, joined edges or bridges.',
    dependsOnWalls: 'This maze cannot be edited, because its keys, letters or questions depend on its walls.',
    tooLarge: 'Only a maze of at most {limit} cells can be edited.',
    noGrid: 'This picture cannot be edited, because no grid of cells was found in it.',
  },
  discardDialog: {
    title: 'Discard your edits?',
    description: 'This change replaces the maze that you edited. The browser’s Back button brings it back.',
    keep: 'Keep my edits',
    discard: 'Discard edits',
  },
  uneditedNote: 'These mazes are made from the options, without your edits. Your edited maze is unchanged.',
  linkTooLong:
    'This edited maze is too large for a link (over {limit} characters). It is kept until this tab is closed. To keep or share it, download it as JSON.',
  snippetNote: 'No seed gives an edited maze, so the command and the code read it from {name}.',
  editedWalls: 'Walls edited by hand',
} as const;
