import type en from '../en/statistics';
import type { Translation } from '../types';

export default {
  cells: 'Celdas',
  deadEnds: 'Callejones sin salida',
  loops: 'Bucles',
  meanCorridor: 'Pasillo medio',
  longestCorridor: 'Pasillo más largo',
  longestRoute: 'Camino más largo',
  steps: 'Longitud de la solución',
  turns: 'Giros',
  decisions: 'Cruces en el camino',
  difficulty: 'Índice de dificultad',
  cellsByDegree: 'Celdas por número de aberturas',
  wasted: 'Explorado por error',
  traps: 'Trampas',
  modelDisclaimer:
    '«Explorado por error» es la parte del laberinto que se recorre por ramales falsos con la mejor de 32 reglas prácticas. Una trampa es un ramal falso y largo que parece la mejor opción. Ambos datos y el índice de dificultad proceden de modelos que no se han probado con personas.',
} satisfies Translation<typeof en>;
