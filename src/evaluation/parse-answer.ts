// Parses a model's answer. The whole answer must consist of moves: picking direction words out of prose would be a guess.

import type { GridSize } from '../grids/size.js';
import { SQUARE_MOVES } from './moves.js';

/** The reference answer of a maze without a route, as in reasoning-gym's `shortest_path` task. */
export const INFEASIBLE = 'infeasible';

/** The names of the moves, the claim that no route exists, or undefined if the text cannot be parsed. */
export type ParsedAnswer = readonly string[] | typeof INFEASIBLE | undefined;

/** The spellings of each direction: its side name first, then words, abbreviations and arrows. */
const DIRECTIONS = [
  { words: 'north up n u', arrows: '↑⬆^' },
  { words: 'east right e r', arrows: '→➡⮕>' },
  { words: 'south down s d', arrows: '↓⬇v' },
  { words: 'west left w l', arrows: '←⬅<' },
  { words: 'north-east northeast ne', arrows: '↗' },
  { words: 'south-east southeast se', arrows: '↘' },
  { words: 'south-west southwest sw', arrows: '↙' },
  { words: 'north-west northwest nw', arrows: '↖' },
  { words: 'anticlockwise counterclockwise counter-clockwise', arrows: '' },
  ...['clockwise', 'inward', 'outward', 'outward-clockwise', 'upstairs', 'downstairs'].map((words) => ({
    words,
    arrows: '',
  })),
];

const CARDINAL_DIRECTION_COUNT = 4;

/** Maps from each spelling to the name of its move. */
interface Vocabulary {
  readonly words: ReadonlyMap<string, string>;
  readonly arrows: ReadonlyMap<string, string>;
  /** Matches letters that each stand for one move. */
  readonly letterRunPattern: RegExp;
}

function createVocabulary(isSquare: boolean): Vocabulary {
  const [words, arrows] = [new Map<string, string>(), new Map<string, string>()];
  for (const [index, direction] of DIRECTIONS.entries()) {
    const spellings = direction.words.split(' ');
    const name = isSquare && index < CARDINAL_DIRECTION_COUNT ? SQUARE_MOVES[index] : spellings[0];
    for (const word of spellings) words.set(word, name);
    for (const arrow of direction.arrows) arrows.set(arrow, name);
  }
  // `ne` is two moves on the square grid, and one move on a grid with diagonal sides.
  return { words, arrows, letterRunPattern: isSquare ? /^([udlr]+|[nesw]+)$/ : /^[udlr]+$/ };
}

const vocabularies = new Map<boolean, Vocabulary>();

/** A token ends at white space, punctuation, quotes, brackets and Markdown emphasis. */
const TOKEN_PATTERN = /[^\s,;.!'"`*()[\]“”‘’，、]+/g;
/** `->` between words, the hyphen of a list item, and the selector that follows an emoji arrow. */
const OTHER_SEPARATOR_PATTERN = /(?<=[a-z] ?)->(?= ?[a-z])|^ {0,8}- |\ufe0f/gm;
const TWO_WORD_DIRECTION_PATTERN = /\b(north|south) (east|west)\b/g;
const INFEASIBLE_PATTERN = /^(infeasible|unsolvable|impossible|(there is )?no[ _-](path|route|solution)( exists)?)$/;
const NUMBERED_MOVE_PATTERN = /^(.+)(-[1-8])$/;

/** Returns the content of the last `<answer>` element after any reasoning, or all text after the reasoning. */
function extractAnswerText(response: string): string {
  const reasoningEnd = response.lastIndexOf('</think>');
  const text = reasoningEnd < 0 ? response : response.slice(reasoningEnd + '</think>'.length);
  const answerEnd = text.lastIndexOf('</answer>');
  const answerStart = text.lastIndexOf('<answer>');
  // A tag that is still open belongs to a truncated response, and stays in the text so that parsing fails.
  const isTruncated = answerEnd < answerStart || text.includes('<think>');
  return answerStart < 0 || isTruncated ? text : text.slice(answerStart + '<answer>'.length, answerEnd);
}

function findMoveByWord({ words }: Vocabulary, token: string): string | undefined {
  const name = words.get(token);
  if (name) return name;
  const [, word, numberSuffix] = NUMBERED_MOVE_PATTERN.exec(token) ?? [];
  return words.has(word) ? words.get(word) + numberSuffix : undefined;
}

/** Returns the move of each token, or undefined if `findMove` does not know one of them. */
function mapTokens(tokens: Iterable<string>, findMove: (token: string) => string | undefined): string[] | undefined {
  const moves: string[] = [];
  for (const token of tokens) {
    const move = findMove(token);
    if (!move) return undefined;
    moves.push(move);
  }
  return moves;
}

function splitIntoTokens(text: string, gridType: GridSize['type']): string[] {
  // `south east` is one move if commas separate the moves, or if the grid has no side named `south`.
  const joinsWords = gridType === 'hex' || (gridType !== 'square' && text.includes(','));
  const joinedText = joinsWords ? text.replace(TWO_WORD_DIRECTION_PATTERN, '$1-$2') : text;
  // Patterns are several times slower than `split`, and most answers have the requested form.
  if (!/[^a-z ]/.test(joinedText)) return joinedText.split(' ').filter(Boolean);
  return joinedText.replace(OTHER_SEPARATOR_PATTERN, ' ').match(TOKEN_PATTERN) ?? [];
}

export function parseAnswer(response: string, gridType: GridSize['type']): ParsedAnswer {
  const isSquare = gridType === 'square';
  const vocabulary = vocabularies.get(isSquare) ?? createVocabulary(isSquare);
  vocabularies.set(isSquare, vocabulary);
  const tokens = splitIntoTokens(extractAnswerText(response.toLowerCase()), gridType);
  const characters = tokens.join('');
  if (vocabulary.letterRunPattern.test(characters))
    return mapTokens(characters, (letter) => vocabulary.words.get(letter));
  return (
    mapTokens(tokens, (token) => findMoveByWord(vocabulary, token)) ??
    // Arrows cannot be mixed with words, because `up → left` may be two moves or three.
    mapTokens(characters, (arrow) => vocabulary.arrows.get(arrow)) ??
    (INFEASIBLE_PATTERN.test(tokens.join(' ')) ? INFEASIBLE : undefined)
  );
}
