import type en from '../en/editor';
import type { Translation } from '../types';

export default {
  tools: {
    walls: 'Paredes',
    route: 'Camino',
    area: 'Zona',
  },
  toolHints: {
    walls: 'Toca una pared para abrirla, o un hueco para cerrarlo. Arrastra un marcador para moverlo.',
    route:
      'Dibuja la solución de la salida a la meta y luego diseña un reto a su alrededor. Retrocede por la línea para borrar. Con dos dedos mueves y amplías el laberinto.',
    area: 'Arrastra sobre la parte que debe tener paredes nuevas, o toca dos esquinas. Con dos dedos mueves y amplías el laberinto.',
  },
  keyboardHints: {
    walls:
      'Editor de laberintos. Las flechas mueven el cursor. Mayús con una flecha, o el dígito de una celda vecina, abre o cierra esa pared.',
    route:
      'Editor de laberintos. Las flechas y los dígitos mueven el cursor. Espacio empieza el camino, Intro diseña el reto y Esc borra el camino.',
    area: 'Editor de laberintos. Las flechas y los dígitos mueven el cursor. Espacio fija una esquina, Intro regenera la zona y Esc borra la selección.',
  },
  apply: {
    route: 'Diseñar el reto',
    area: 'Regenerar la zona',
  },
  clearDraft: 'Borrar',
  undo: 'Deshacer',
  redo: 'Rehacer',
  undoHint: 'Ctrl+Z deshace y Ctrl+Mayús+Z rehace.',
  keyboard: 'Teclado',
  keepPerfect: 'Mantener el laberinto perfecto',
  keepPerfectHint: 'Otra pared cambia con la tuya, para que no aparezcan bucles ni partes aisladas.',
  freeModeHint: 'Solo cambia tu pared. Se resaltan los bucles y las celdas inalcanzables.',
  showSolution: 'Mostrar la solución',
  passageRequired:
    'Este paso es la única unión entre dos partes de la forma. Para cerrarlo, desactiva «Mantener el laberinto perfecto».',
  noRoute: 'Ningún camino une la salida y la meta.',
  done: 'Listo',
  startOver: 'Empezar de nuevo',
  emptyGrid: 'Cuadrícula vacía',
  openFile: 'Abrir un archivo de laberinto',
  editFile: 'Editarlo',
  editFileDescription: 'Es un laberinto. Cambia sus paredes a mano.',
  legend: {
    opened: 'Pared abierta',
    closed: 'Pared cerrada',
    loop: 'Celdas en un bucle',
    unreachable: 'Celdas inalcanzables',
  },
  status: {
    opened: 'Se abrió la pared entre {from} y {to}.',
    closed: 'Se cerró la pared entre {from} y {to}.',
    cursor: 'Celda {position}. Lados abiertos: {sides}.',
    designed: 'Se diseñó un reto alrededor del camino.',
    regenerated: 'Se regeneró la zona.',
    cleared: 'Se cerraron todas las paredes.',
    undone: 'Cambio deshecho.',
    redone: 'Cambio rehecho.',
  },
  uneditable: {
    notFlat: 'Solo se puede editar un laberinto plano. Este tiene pisos, bordes unidos o puentes.',
    dependsOnWalls: 'Este laberinto no se puede editar, porque sus llaves, letras o preguntas dependen de sus paredes.',
    tooLarge: 'Solo se puede editar un laberinto de {limit} celdas como máximo.',
    noGrid: 'Esta imagen no se puede editar, porque no se encontró en ella una cuadrícula de celdas.',
  },
  discardDialog: {
    title: '¿Descartar tus cambios?',
    description: 'Esto sustituye el laberinto que editaste. El botón Atrás del navegador lo recupera.',
    keep: 'Conservar mis cambios',
    discard: 'Descartar los cambios',
  },
  uneditedNote:
    'Estos laberintos se crean a partir de las opciones, sin tus cambios. Tu laberinto editado sigue igual.',
  linkTooLong:
    'Este laberinto editado es demasiado grande para un enlace (más de {limit} caracteres). Se conserva hasta que cierres esta pestaña. Para guardarlo o compartirlo, descárgalo como JSON.',
  snippetNote: 'Ninguna semilla da un laberinto editado, así que el comando y el código lo leen de {name}.',
  editedWalls: 'Paredes editadas a mano',
} satisfies Translation<typeof en>;
