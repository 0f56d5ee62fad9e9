export default {
  labelsHint: 'The right letter or number shows the way at each fork. Play it here, or print it as a PDF.',
  questionsHint:
    'One question per line: the question, its answer, then wrong answers, with semicolons between them. You can paste rows from a spreadsheet.',
  questionsExample: 'Capital of France?;Paris;Lyon;Rome',
  openQuestions: 'Open a file of questions',
  disabledByOption: 'Ruled out by “{name}”',
  optionGroups: {
    length: 'Length of the solution',
    passages: 'Bridges, loops and forks',
    surface: 'Floors and joined edges',
    level: 'Rooms and keys',
  },
} as const;
