import type en from '../en/class-set';
import type { Translation } from '../types';

export default {
  title: 'Fichas para una clase',
  hint: 'Laberintos distintos con estos ajustes, en un solo PDF. Si activas «{solution}», las soluciones van después.',
  sheetCount: 'Fichas',
  download: 'Descargar las fichas',
  uploadNames: 'Desde una lista de nombres (.txt o .csv)',
  namesHint: 'Cada ficha toma la forma de un nombre.',
  uploadWords: 'A partir de una lista de palabras (.txt o .csv)',
  wordsHint: 'El camino de cada hoja forma una palabra.',
  wordColumn: 'Columna con las palabras que se deletrean',
  noWords: 'Sin palabras',
  wordCount: 'Palabras leídas: {count}',
  removeList: 'Quitar la lista',
  nameColumn: 'Columna de los nombres',
  chooseColumn: 'Elige una columna',
  numberedColumn: 'Columna {number}',
  belowHeader: 'Bajo el encabezado «{header}»',
  nameCount: 'Nombres leídos: {count}',
  skippedRow: 'Línea {line} omitida ({kind}):',
  rowKinds: { title: 'título', header: 'encabezado', total: 'total', separator: 'separador' },
} satisfies Translation<typeof en>;
