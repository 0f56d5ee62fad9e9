import { expect, test } from 'vitest';
import { readNameList, readWordList } from '../../../src/formats/node.js';

test.each([
  ['class\ntotal\nname\nword\nice cream', undefined, ['class', 'total', 'name', 'word', 'ice cream']],
  ['Week 3\nSpelling words\n1. cat\n2. dog', undefined, ['cat', 'dog']],
  ['Word,Points\ncat,1\ndog,2\nTotal,3', undefined, ['cat', 'dog']],
  ['cat, dog, fish', undefined, ['cat', 'dog', 'fish']],
  ['Name;Wort\nMia;Haus\nBen;Maus', undefined, ['Haus', 'Maus']],
  ['English,French\ncat,chat', 'french', ['chat']],
  ['word\ncat', 1, ['word', 'cat']],
])('readWordList reads %j with the column %s', async (text, column, expectedWords) => {
  expect((await readWordList(text, { column })).names).toEqual(expectedWords);
});

test.each([
  ['cat,chat\ndog,chien', 'the word column is ambiguous'],
  ['Term,Level\ncat,1\ndog,2', 'could be a header or a word'],
  ['Word,Level\ncat,1\n,2', 'line 3 has no word in column 1'],
  ['Words\n', 'at least one word'],
])('readWordList rejects %j', async (text, message) => {
  await expect(readWordList(text)).rejects.toThrow(message);
});

test.each([
  ['Class 3B\nName,Word\nOlivia,cat\nNoah,total', 'word'],
  ['Olivia,cat\nNoah,total', 2],
])('readNameList reads a word per name from %j', async (text, wordColumn) => {
  expect(await readNameList(text, { wordColumn })).toMatchObject({
    names: ['Olivia', 'Noah'],
    words: ['cat', 'total'],
  });
});

test('readNameList names wordColumn in its errors', async () => {
  await expect(readNameList('Word\ncat', { wordColumn: 'Word' })).rejects.toThrow('wordColumn option selects the only');
  await expect(readNameList('Name,Word\nMia,cat\nBo', { wordColumn: 2 })).rejects.toThrow(
    /line 3 has no word.*wordColumn/,
  );
});
