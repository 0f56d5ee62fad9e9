import type en from '../en/generator';
import type { Translation } from '../types';

export default {
  labelsHint: 'La letra o el número correcto indica el camino en cada bifurcación. Juega aquí o imprímelo en PDF.',
  questionsHint:
    'Una pregunta por línea: la pregunta, su respuesta y las respuestas incorrectas, separadas por punto y coma. Puedes pegar filas de una hoja de cálculo.',
  questionsExample: '¿Capital de Francia?;París;Lyon;Roma',
  openQuestions: 'Abrir un archivo de preguntas',
  disabledByOption: 'Incompatible con «{name}»',
  optionGroups: {
    length: 'Longitud de la solución',
    passages: 'Puentes, bucles y bifurcaciones',
    surface: 'Pisos y bordes unidos',
    level: 'Salas y llaves',
  },
} satisfies Translation<typeof en>;
