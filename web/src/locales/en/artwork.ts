export default {
  illustration: 'Illustration',
  photo: 'Photo',
  emoji: 'Any emoji',
  chooseFile: { illustration: 'Choose or drop a drawing', photo: 'Choose or drop a photo' },
  useFile: { illustration: 'Use it as an illustration', photo: 'Use it as a photo' },
  fileHints: {
    illustration: 'Flat colours or a line drawing. The maze fills its areas.',
    photo: 'The walls show its light and shade. A face works best.',
  },
  reading: 'Reading the picture',
  remove: 'Remove the picture',
  sampleCredit: 'Astronaut Eileen Collins. Photo: NASA, public domain.',
  notShareable:
    'A link cannot hold your picture {name}, which stays on your device. To share the maze, download it as a PDF, an image or JSON.',
} as const;
