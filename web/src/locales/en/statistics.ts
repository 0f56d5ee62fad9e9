export default {
  cells: 'Cells',
  deadEnds: 'Dead ends',
  loops: 'Loops',
  meanCorridor: 'Mean corridor',
  longestCorridor: 'Longest corridor',
  longestRoute: 'Longest route',
  steps: 'Solution length',
  turns: 'Turns',
  decisions: 'Forks on the way',
  difficulty: 'Difficulty score',
  cellsByDegree: 'Cells by number of passages',
  wasted: 'Explored by mistake',
  traps: 'Traps',
  modelDisclaimer:
    '“Explored by mistake” is the share of the maze that the best of 32 rules of thumb walks in wrong branches. A trap is a long wrong branch that looks like the better way. Both, and the difficulty score, come from models that have not been tried on people.',
} as const;
