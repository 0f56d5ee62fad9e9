import type { Catalog } from '../types';
import animation from './animation';
import artwork from './artwork';
import assumptions from './assumptions';
import book from './book';
import classSet from './class-set';
import common from './common';
import compare from './compare';
import editor from './editor';
import endless from './endless';
import errors from './errors';
import exportMessages from './export';
import files from './files';
import firstPerson from './first-person';
import generator from './generator';
import icons from './icons';
import locks from './locks';
import mask from './mask';
import menu from './menu';
import nonPlanarLinks from './non-planar-links';
import options from './options';
import play from './play';
import print from './print';
import project from './project';
import solve from './solve';
import solverAnimation from './solver-animation';
import statistics from './statistics';
import transforms from './transforms';

export default {
  animation,
  artwork,
  assumptions,
  book,
  classSet,
  common,
  compare,
  editor,
  endless,
  errors,
  files,
  firstPerson,
  icons,
  export: exportMessages,
  nonPlanarLinks,
  locks,
  generator,
  menu,
  play,
  print,
  project,
  options,
  mask,
  solve,
  solverAnimation,
  statistics,
  transforms,
} satisfies Catalog;
