// The Node entry point of `mazewright/formats`. It has the exports of `index.ts`, with `nodeAdapter` as the default
// platform adapter.

import { nodeAdapter } from '../platform/node.js';
import * as portable from './index.js';

export * from './index.js';

export const readMask: typeof portable.readMask = (bytes, host) =>
  portable.readMask(bytes, { ...nodeAdapter, ...host });

export const readPhoto: typeof portable.readPhoto = (bytes, host) =>
  portable.readPhoto(bytes, { ...nodeAdapter, ...host });

export const readMaze: typeof portable.readMaze = (file, host, symbols) =>
  portable.readMaze(file, { ...nodeAdapter, ...host }, symbols);

export const writeMaze: typeof portable.writeMaze = (format, maze, options, host) =>
  portable.writeMaze(format, maze, options, { ...nodeAdapter, ...host });

export const toBytes: typeof portable.toBytes = (format, maze, options, host) =>
  portable.toBytes(format, maze, options, { ...nodeAdapter, ...host });

export const toFiles: typeof portable.toFiles = (format, maze, name, options, host) =>
  portable.toFiles(format, maze, name, options, { ...nodeAdapter, ...host });

export const toPng: typeof portable.toPng = (maze, options, host) =>
  portable.toPng(maze, options, { ...nodeAdapter, ...host });

export const writeBook: typeof portable.writeBook = (plan, host) =>
  portable.writeBook(plan, { ...nodeAdapter, ...host });

export const prepareBook: typeof portable.prepareBook = (options, host) =>
  portable.prepareBook(options, { ...nodeAdapter, ...host });

export const planBookProject: typeof portable.planBookProject = (project, host) =>
  portable.planBookProject(project, { ...nodeAdapter, ...host });

export const editBookProject: typeof portable.editBookProject = (project, edit, host) =>
  portable.editBookProject(project, edit, { ...nodeAdapter, ...host });

export const writeCover: typeof portable.writeCover = (plan, options, host) =>
  portable.writeCover(plan, options, { ...nodeAdapter, ...host });

export const previewBook: typeof portable.previewBook = (plan, page, options, host) =>
  portable.previewBook(plan, page, options, { ...nodeAdapter, ...host });

export const writeBookPictures: typeof portable.writeBookPictures = (plan, format, host) =>
  portable.writeBookPictures(plan, format, { ...nodeAdapter, ...host });

export const streamMaze: typeof portable.streamMaze = (format, options, host) =>
  portable.streamMaze(format, options, { ...nodeAdapter, ...host });

export const textMask: typeof portable.textMask = (text, options, host) =>
  portable.textMask(text, options, { ...nodeAdapter, ...host });

export const emojiIcon: typeof portable.emojiIcon = (emoji, host) =>
  portable.emojiIcon(emoji, { ...nodeAdapter, ...host });

export const emojiIllustration: typeof portable.emojiIllustration = (emoji, host) =>
  portable.emojiIllustration(emoji, { ...nodeAdapter, ...host });

export const readIcon: typeof portable.readIcon = (bytes, host) =>
  portable.readIcon(bytes, { ...nodeAdapter, ...host });

export const readIllustration: typeof portable.readIllustration = (bytes, host) =>
  portable.readIllustration(bytes, { ...nodeAdapter, ...host });

export const writeSheets: typeof portable.writeSheets = (options, host) =>
  portable.writeSheets(options, { ...nodeAdapter, ...host });

export const fitToAge: typeof portable.fitToAge = (options, host) =>
  portable.fitToAge(options, { ...nodeAdapter, ...host });

export const generateImageMaze: typeof portable.generateImageMaze = (options, host) =>
  portable.generateImageMaze(options, { ...nodeAdapter, ...host });
