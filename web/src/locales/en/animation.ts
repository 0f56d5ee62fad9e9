export default {
  play: 'Play',
  pause: 'Pause',
  stepBack: 'One step back',
  stepForward: 'One step forward',
  timelinePosition: 'Position in the animation',
  speed: 'Speed',
  stepsPerSecond: '{count, plural, one {# step} other {# steps}} per second',
  tooLong: 'This run is too long to watch.',
  useSmallerMaze: 'Watch a smaller maze',
  mazeOptions: 'Grid and size',
  mode: 'What to watch',
  generationMode: 'Making',
  solvingMode: 'Solving',
  downloadGif: 'Download as GIF',
  encodingGif: 'Making the GIF…',
  loopsStep: 'The maze is now perfect. For loops, open one more wall at some of its dead ends.',
  perfectMazeDefinition:
    'In a perfect maze exactly one route joins any two cells. There is no loop, and no cell is cut off, so any two cells can be the start and the finish. Mathematicians call it a spanning tree.',
  readArticle: 'Read the article on this algorithm',
  headings: {
    origin: 'History',
    appearance: 'How its mazes look',
    complexity: 'Time and memory',
    perfect: 'What is a perfect maze?',
  },
  legend: {
    outside: 'Not yet in the maze',
    sets: 'One colour per set',
    rooms: 'Rooms still to divide',
    room: 'The selected room',
    weight: 'The weight of a wall',
    runs: 'One colour per run',
    route: 'The route',
    decoys: 'One colour per decoy',
    root: 'The first cell',
    changed: 'The latest change',
    active: 'May still grow',
    frontier: 'Frontier',
    walk: 'The walk',
    erased: 'An erased loop',
    kept: 'A wall that stays',
    hunt: 'The row where the hunt ends',
    untouched: 'The origin has not been here',
    origin: 'The origin',
    pointer: 'Points toward the origin',
    visited: 'Visited',
    opposite: 'Visited from the finish',
    filled: 'Filled in',
    marks: 'One mark per pass',
    trail: 'The path from the start',
    queue: 'In the queue',
    candidate: 'Candidates',
  },
  algorithms: {
    eller: {
      steps: [
        'Give each cell of the first row a set of its own.',
        'Join some neighbours at random, but only those in different sets, or a loop would form.',
        'From every set, open at least one cell downward.',
        'Move down. A cell below an opening keeps its set; every other cell gets a new one.',
        'Repeat steps 2 to 4.',
        'In the last row, join all sets that are still apart.',
      ],
      origin: 'It is usually credited to Marlin Eller, who devised it in 1982 but did not publish it.',
      appearance:
        'The texture is even, and about 30% of the cells are dead ends. Only the last row stands out, with its longer corridors.',
      complexity:
        'The time is proportional to the number of cells, and it needs memory for only one row. It could run for ever, but the maze is complete only after the last step.',
    },
    wilson: {
      steps: [
        'Start with every wall closed.',
        'Put one cell into the maze. Any cell will do.',
        'Walk at random from a cell outside the maze. Where the walk crosses itself, erase the loop. When it reaches the maze, carve the remaining path.',
        'Repeat until every cell is in the maze.',
      ],
      origin: 'David Bruce Wilson published it in 1996.',
      appearance:
        'No direction or pattern is favoured, because every possible maze is equally likely. On a square grid, 29% of the cells are dead ends.',
      complexity:
        'The first walk is long, since its target is one cell; later ones are short. On a thin shape the time grows with the square of the length.',
    },
    'wilson-walls': {
      steps: [
        'Start with the border alone, and no inner wall.',
        'Walk at random from a post (a corner of a cell) that no wall touches. Where the walk crosses itself, erase the loop.',
        'When it reaches a wall, build a wall along the remaining path.',
        'Repeat until a wall touches every post.',
      ],
      origin:
        'It is David Bruce Wilson’s method of 1996, applied to the walls: those of a perfect maze form a tree too.',
      appearance: 'Exactly like Wilson’s: every maze is equally likely.',
      complexity:
        'The whole border is the target, so walks end soon, even on a long, thin rectangle. On such a rectangle, Mazewright uses this method for Wilson’s algorithm automatically.',
    },
    kruskal: {
      steps: [
        'Make each cell a set of its own, and list the walls.',
        'Put the walls in random order.',
        'Take each wall in turn. If its two cells are in different sets, remove it and merge the sets; otherwise keep it.',
        'Stop when one set is left.',
      ],
      origin: 'Joseph Kruskal published it in 1956, to find the cheapest network that joins a set of points.',
      appearance:
        'There are many short dead ends: about 31% of the cells. No direction is favoured, but not every maze is equally likely.',
      complexity:
        'It must shuffle all walls and store the set of every cell. With union-find, testing whether two cells are connected takes almost constant time.',
    },
    prim: {
      steps: [
        'Give each wall a random weight.',
        'Put one cell into the maze.',
        'List the walls between the newest cell and the cells outside.',
        'Take the lightest wall on the list. Open it if it leads to a cell outside the maze; otherwise keep it.',
        'Repeat steps 3 and 4 until every cell is in the maze.',
      ],
      origin: 'Vojtěch Jarník found it in 1930, and Robert Prim again in 1957.',
      appearance: 'Exactly like Kruskal’s: with the same seed, both produce the same maze, in a different order.',
      complexity: 'It keeps the listed walls in order of weight, which makes it several times slower than Kruskal’s.',
    },
    'prim-frontier': {
      steps: [
        'Put a random cell into the maze.',
        'Add its neighbours outside the maze to the frontier.',
        'Take a random cell of the frontier, and join it to a random neighbour inside.',
        'Repeat steps 2 and 3 until the frontier is empty.',
      ],
      origin: 'It is the usual simplification of Robert Prim’s algorithm of 1957, without the weights.',
      appearance:
        'Passages radiate from the first cell, and about 36% of the cells are dead ends. Solutions are short and direct.',
      complexity: 'The time is proportional to the number of cells. It stores a list of the frontier cells.',
    },
    'aldous-broder': {
      steps: [
        'Start in a random cell.',
        'Step to a random neighbour, visited or not.',
        'If that cell is new, open the wall that you came through.',
        'Repeat until every cell has been visited.',
      ],
      origin: 'Andrei Broder (1989) and David Aldous (1990) found it independently.',
      appearance: 'Like Wilson’s: every maze is equally likely.',
      complexity:
        'It starts fast and ends very slowly, since it has to stumble on the last few cells by chance. Thin shapes are the slowest.',
    },
    'origin-shift': {
      steps: [
        'Start with any perfect maze. Let each cell point along its route to one cell, the origin.',
        'Let the origin point to a random neighbour, which becomes the origin.',
        'Take away that neighbour’s old pointer. A wall stands wherever no pointer crosses, so the maze is perfect again.',
        'Repeat until the origin has been to every cell.',
      ],
      origin: 'CaptainLuma showed it in a video in 2024. Mathematicians knew it as the Aldous-Broder walk in reverse.',
      appearance: 'Like Wilson’s: once the origin has been everywhere, every maze is equally likely.',
      complexity:
        'As slow as Aldous-Broder. But one step costs almost nothing, so a game can keep its maze changing for ever.',
    },
    'growing-tree': {
      steps: [
        'Put a random cell into the maze, and on a list.',
        'Pick the newest, the oldest or a random cell of the list. Open a wall to an unvisited neighbour, and add that neighbour to the list.',
        'Drop a cell from the list once it has no unvisited neighbour.',
        'Repeat until the list is empty.',
      ],
      origin: 'Walter Pullen describes it on his site Think Labyrinth.',
      appearance:
        'The texture depends on which cell is picked. The newest cell gives winding corridors, a random one short spokes, and the oldest long straight rays.',
      complexity: 'The time is proportional to the number of cells. It stores a list of the cells that may still grow.',
    },
    backtracker: {
      steps: [
        'Start in a random cell.',
        'Open the wall to a random unvisited neighbour, and move there.',
        'Where there is none, go back until a cell has one.',
        'Stop when you are back at the first cell with nowhere to go.',
      ],
      origin: 'It is depth-first search, which Charles Pierre Trémaux described in the 19th century for solving mazes.',
      appearance:
        'Long, winding corridors with few forks. Only a tenth of the cells are dead ends, and solutions are very long.',
      complexity: 'Each cell is entered once and left once. The path back is stored on a stack, which can grow long.',
    },
    'hunt-and-kill': {
      steps: [
        'Start in the first cell.',
        'Open the wall to a random unvisited neighbour, and move there.',
        'When stuck, hunt row by row for an unvisited cell beside the maze. Join it, and walk on from there.',
        'Stop when the hunt finds nothing.',
      ],
      origin: 'Walter Pullen describes it on his site Think Labyrinth.',
      appearance: 'Long, winding corridors like the backtracker’s, and about a tenth of the cells are dead ends.',
      complexity:
        'It needs no stack. Each hunt continues where the last one ended, so the time is proportional to the number of cells.',
    },
    sidewinder: {
      steps: [
        'Make the top row one corridor.',
        'Cut the next row into runs of random length.',
        'From each run, open one random cell to the north.',
        'Move down, and repeat to the last row.',
      ],
      origin: 'Walter Pullen describes it on his site Think Labyrinth.',
      appearance:
        'An unbroken corridor along the top, which every cell reaches without a step down. About 28% of the cells are dead ends.',
      complexity: 'It is very fast, and needs memory for only one row.',
    },
    'binary-tree': {
      steps: [
        'Go row by row, and toss a coin for each cell. At the top and at the right there is only one choice.',
        'Heads: open the cell to the east.',
        'Tails: open it to the north.',
        'Stop after the last row.',
      ],
      origin:
        'It has no known author, and is the simplest method. Seen from the top right corner, its passages form a binary tree.',
      appearance:
        'A strong diagonal bias, with unbroken corridors along the top and the right. A quarter of the cells are dead ends.',
      complexity: 'It needs one random bit per cell, and no working memory.',
    },
    division: {
      steps: [
        'Start with one empty room.',
        'Take a room that is at least two cells wide and high.',
        'Build a wall across it at random, and leave one door.',
        'Repeat with both halves, until only corridors are left.',
      ],
      origin:
        'It has no known author, and is also called recursive division. It builds walls where most others carve passages.',
      appearance: 'Long straight walls and boxes within boxes. The first doors are bottlenecks that reveal the route.',
      complexity: 'The time is proportional to the number of cells. It stores a short list of rooms.',
    },
    puzzle: {
      steps: [
        'Choose a start and a finish.',
        'Lay a route between them that winds through every part of the page.',
        'Open decoys along the route. The harder the level, the fewer and longer they are.',
        'Grow the decoys in turns, until no cell is free.',
        'Move the dead ends at random, thousands of times, until the route and the decoys look alike.',
      ],
      origin:
        'It was written for Mazewright. People who draw mazes by hand often work in this order too: first the solution, then what hides it.',
      appearance:
        'The route and the wrong branches look alike. At the easy level a wrong turn soon ends; at the expert level it runs on for dozens of cells. The levels are based on a model of a solver, and have not been tried on people.',
      complexity:
        'The time is proportional to the number of cells. A small maze is designed several times, and the design that best suits the level is kept.',
    },
  },
} as const;
