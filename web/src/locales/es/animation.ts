import type en from '../en/animation';
import type { Translation } from '../types';

export default {
  play: 'Reproducir',
  pause: 'Pausa',
  stepBack: 'Un paso atrás',
  stepForward: 'Un paso adelante',
  timelinePosition: 'Posición en la animación',
  speed: 'Velocidad',
  stepsPerSecond: '{count, plural, one {# paso} many {# de pasos} other {# pasos}} por segundo',
  tooLong: 'Esta animación es demasiado larga.',
  useSmallerMaze: 'Ver un laberinto más pequeño',
  mazeOptions: 'Cuadrícula y tamaño',
  mode: 'Qué ver',
  generationMode: 'Creación',
  solvingMode: 'Resolución',
  downloadGif: 'Descargar como GIF',
  encodingGif: 'Creando el GIF…',
  loopsStep: 'El laberinto ya es perfecto. Para crear bucles, abre una pared más en algunos callejones sin salida.',
  perfectMazeDefinition:
    'En un laberinto perfecto, un solo camino une dos celdas cualesquiera. No hay bucles ni celdas aisladas, así que cualquier par de celdas sirve de salida y meta. En matemáticas se llama árbol de expansión.',
  readArticle: 'Leer el artículo sobre este algoritmo',
  headings: {
    origin: 'Historia',
    appearance: 'Cómo son sus laberintos',
    complexity: 'Tiempo y memoria',
    perfect: '¿Qué es un laberinto perfecto?',
  },
  legend: {
    outside: 'Aún fuera del laberinto',
    sets: 'Un color por conjunto',
    rooms: 'Salas por dividir',
    room: 'La sala elegida',
    weight: 'El peso de una pared',
    runs: 'Un color por tramo',
    route: 'El camino',
    decoys: 'Un color por señuelo',
    root: 'La primera celda',
    changed: 'El último cambio',
    active: 'Aún puede crecer',
    frontier: 'Frontera',
    walk: 'El recorrido',
    erased: 'Un bucle borrado',
    kept: 'Una pared que se queda',
    hunt: 'La fila donde acaba la caza',
    untouched: 'El origen no ha pasado por aquí',
    origin: 'El origen',
    pointer: 'Apunta hacia el origen',
    visited: 'Visitada',
    opposite: 'Visitada desde la meta',
    filled: 'Rellenada',
    marks: 'Una marca por cada paso',
    trail: 'El camino desde la salida',
    queue: 'En la cola',
    candidate: 'Candidatas',
  },
  algorithms: {
    eller: {
      steps: [
        'Da a cada celda de la primera fila su propio conjunto.',
        'Une algunas vecinas al azar, pero solo si son de conjuntos distintos; si no, se formaría un bucle.',
        'Abre hacia abajo al menos una celda de cada conjunto.',
        'Baja una fila. La celda bajo una abertura conserva su conjunto; las demás reciben uno nuevo.',
        'Repite los pasos 2 a 4.',
        'En la última fila, une todos los conjuntos que sigan separados.',
      ],
      origin: 'Suele atribuirse a Marlin Eller (1982), que no lo publicó.',
      appearance:
        'De textura regular, con cerca de un 30 % de callejones sin salida. La última fila lo delata por sus pasillos más largos.',
      complexity:
        'Tiempo proporcional al número de celdas y memoria para una sola fila. Podría seguir sin fin, pero el laberinto solo queda completo tras el último paso.',
    },
    wilson: {
      steps: [
        'Empieza con todas las paredes en pie.',
        'Añade una celda al laberinto. Sirve cualquiera.',
        'Camina al azar desde una celda de fuera. Si el recorrido se cruza consigo mismo, borra el bucle. Cuando llegue al laberinto, abre el camino que queda.',
        'Repite hasta que todas las celdas estén dentro.',
      ],
      origin: 'David Bruce Wilson lo publicó en 1996.',
      appearance:
        'No tienen ningún sesgo, porque todos los laberintos posibles son igual de probables. Con cuadrados, el 29 % de las celdas son callejones sin salida.',
      complexity:
        'El primer recorrido es largo, porque su objetivo es una sola celda; los siguientes son cortos. En una forma estrecha, el tiempo crece con el cuadrado de la longitud.',
    },
    'wilson-walls': {
      steps: [
        'Empieza solo con el borde, sin paredes interiores.',
        'Camina al azar desde un poste que no toque ninguna pared. Si el recorrido se cruza consigo mismo, borra el bucle.',
        'Cuando llegue a una pared, levanta otra a lo largo del camino que queda.',
        'Repite hasta que todos los postes toquen una pared.',
      ],
      origin:
        'Es el método de David Bruce Wilson (1996) aplicado a las paredes: las de un laberinto perfecto también forman un árbol.',
      appearance: 'Idénticos a los de Wilson: todos los laberintos son igual de probables.',
      complexity:
        'El objetivo es todo el borde, así que los recorridos acaban pronto, incluso en un rectángulo largo y estrecho. En ese caso, Wilson pasa a este método automáticamente.',
    },
    kruskal: {
      steps: [
        'Haz de cada celda un conjunto y anota las paredes en una lista.',
        'Ordena las paredes al azar.',
        'Tómalas una a una. Si sus dos celdas son de conjuntos distintos, quita la pared y únelos; si no, se queda.',
        'Para cuando quede un solo conjunto.',
      ],
      origin: 'Joseph Kruskal lo publicó en 1956 para hallar la red más barata que une un conjunto de puntos.',
      appearance:
        'Muchos callejones cortos, cerca del 31 % de las celdas. No hay una dirección dominante, pero no todos los laberintos son igual de probables.',
      complexity:
        'Debe ordenar todas las paredes y recordar todos los conjuntos. Con union-find, saber si dos celdas están unidas es casi instantáneo.',
    },
    prim: {
      steps: [
        'Da a cada pared un peso al azar.',
        'Añade una celda al laberinto.',
        'Anota las paredes entre la celda más reciente y las de fuera.',
        'Toma la pared más ligera de la lista. Ábrela si da afuera; si no, se queda.',
        'Repite los pasos 3 y 4 hasta que todas las celdas estén dentro.',
      ],
      origin: 'Vojtěch Jarník lo descubrió en 1930, y Robert Prim de nuevo en 1957.',
      appearance:
        'Como los de Kruskal, hasta la última pared: con la misma semilla, ambos llegan al mismo laberinto por vías distintas.',
      complexity:
        'Mantiene las paredes de la lista ordenadas por peso, por lo que es varias veces más lento que Kruskal.',
    },
    'prim-frontier': {
      steps: [
        'Añade una celda al azar al laberinto.',
        'Añade a la frontera sus vecinas de fuera del laberinto.',
        'Toma una celda de la frontera al azar y únela a una vecina de dentro, también al azar.',
        'Repite los pasos 2 y 3 hasta vaciar la frontera.',
      ],
      origin: 'Es la simplificación habitual del algoritmo de Robert Prim (1957), sin los pesos.',
      appearance:
        'De la primera celda parten radios, y cerca del 36 % de las celdas son callejones sin salida. Las soluciones son cortas y directas.',
      complexity: 'Tiempo proporcional al número de celdas y una lista con la frontera.',
    },
    'aldous-broder': {
      steps: [
        'Empieza en una celda al azar.',
        'Pasa a una vecina al azar, visitada o no.',
        'Si esa celda es nueva, abre la pared que has cruzado.',
        'Repite hasta visitar todas las celdas.',
      ],
      origin: 'Andrei Broder (1989) y David Aldous (1990) lo descubrieron por separado.',
      appearance: 'Como los de Wilson: todos los laberintos son igual de probables.',
      complexity:
        'Empieza rápido y acaba muy despacio, porque debe dar con las últimas celdas por casualidad. Las formas estrechas son las más lentas.',
    },
    'origin-shift': {
      steps: [
        'Parte de cualquier laberinto perfecto. Haz que cada celda apunte por su camino hacia una misma celda, el origen.',
        'Haz que el origen apunte a una vecina al azar, que pasa a ser el origen.',
        'Quita la flecha anterior de esa vecina. Hay pared donde no cruza ninguna flecha, así que el laberinto vuelve a ser perfecto.',
        'Repite hasta que el origen haya pasado por todas las celdas.',
      ],
      origin:
        'CaptainLuma lo mostró en un vídeo en 2024. En matemáticas ya se conocía como el recorrido de Aldous-Broder al revés.',
      appearance:
        'Como los de Wilson: cuando el origen ha pasado por todas partes, todos los laberintos son igual de probables.',
      complexity:
        'Tan lento como Aldous-Broder. Pero un paso no cuesta casi nada, así que un juego puede cambiar su laberinto sin parar.',
    },
    'growing-tree': {
      steps: [
        'Añade una celda al azar al laberinto y a una lista.',
        'Elige la celda más nueva de la lista, la más antigua o una al azar. Abre la pared hacia una vecina sin visitar y anótala también.',
        'Quita una celda de la lista cuando no le queden vecinas sin visitar.',
        'Repite hasta vaciar la lista.',
      ],
      origin: 'Walter Pullen lo describe en su sitio Think Labyrinth.',
      appearance:
        'Depende de la elección. La celda más nueva da pasillos sinuosos; una al azar, radios cortos; y la más antigua, rayos largos y rectos.',
      complexity: 'Tiempo proporcional al número de celdas y una lista de las que aún pueden crecer.',
    },
    backtracker: {
      steps: [
        'Empieza en una celda al azar.',
        'Abre la pared hacia una vecina sin visitar, elegida al azar, y pasa a ella.',
        'Si no hay ninguna, retrocede hasta una celda que la tenga.',
        'Para cuando vuelvas a la primera celda y no tengas adónde ir.',
      ],
      origin:
        'Es la búsqueda en profundidad, que Charles Pierre Trémaux describió en el siglo XIX para resolver laberintos.',
      appearance:
        'Pasillos largos y sinuosos con pocas bifurcaciones. Solo una de cada diez celdas es un callejón sin salida, y las soluciones son muy largas.',
      complexity: 'Entra una vez en cada celda y sale una vez. Debe recordar el camino de vuelta, que puede ser largo.',
    },
    'hunt-and-kill': {
      steps: [
        'Empieza en la primera celda.',
        'Abre la pared hacia una vecina sin visitar, elegida al azar, y pasa a ella.',
        'Si te atascas, busca fila por fila una celda sin visitar junto al laberinto. Únela y sigue desde ahí.',
        'Para cuando la caza no encuentre nada.',
      ],
      origin: 'Walter Pullen lo describe en su sitio Think Labyrinth.',
      appearance:
        'Pasillos largos y sinuosos, como los de la vuelta atrás; cerca de una de cada diez celdas es un callejón sin salida.',
      complexity:
        'No necesita camino de vuelta. Cada caza sigue donde acabó la anterior, así que el tiempo es proporcional al número de celdas.',
    },
    sidewinder: {
      steps: [
        'Convierte la fila superior en un solo pasillo.',
        'Corta la fila siguiente en tramos de longitud aleatoria.',
        'En cada tramo, abre hacia el norte una celda al azar.',
        'Baja y repite hasta la última fila.',
      ],
      origin: 'Walter Pullen lo describe en su sitio Think Labyrinth.',
      appearance:
        'Un pasillo continuo arriba, al que se llega desde cualquier celda sin bajar nunca. Cerca del 28 % son callejones sin salida.',
      complexity: 'Muy rápido, sin más memoria que una fila.',
    },
    'binary-tree': {
      steps: [
        'Ve fila por fila y lanza una moneda por celda. Arriba y a la derecha solo hay una opción.',
        'Cara: abre la celda hacia el este.',
        'Cruz: ábrela hacia el norte.',
        'Para tras la última fila.',
      ],
      origin:
        'No tiene autor conocido y es el método más sencillo que existe. Vistos desde la esquina superior derecha, sus pasillos forman un árbol binario.',
      appearance:
        'Un fuerte sesgo diagonal, con pasillos continuos arriba y a la derecha. Una de cada cuatro celdas es un callejón sin salida.',
      complexity: 'Un bit aleatorio por celda y nada que recordar.',
    },
    division: {
      steps: [
        'Empieza con una sala vacía.',
        'Toma una sala de al menos dos celdas de ancho y de alto.',
        'Divídela con una pared al azar y deja una puerta.',
        'Repite con las dos mitades hasta que solo queden pasillos.',
      ],
      origin:
        'No tiene autor conocido y se llama división recursiva. Levanta paredes, mientras que casi todos los demás abren pasillos.',
      appearance:
        'Paredes largas y rectas, y cajas dentro de cajas. Las primeras puertas son cuellos de botella que delatan el camino.',
      complexity: 'Tiempo proporcional al número de celdas y una lista corta de salas.',
    },
    puzzle: {
      steps: [
        'Elige una salida y una meta.',
        'Traza entre ellas un camino que serpentee por toda la página.',
        'Abre señuelos a lo largo del camino. Cuanto más difícil es el nivel, menos hay y más largos son.',
        'Alarga los señuelos por turnos, hasta que no quede ninguna celda libre.',
        'Mueve los callejones sin salida al azar, miles de veces, hasta que el camino y los señuelos se parezcan.',
      ],
      origin:
        'Se escribió para Mazewright. Quienes dibujan laberintos a mano suelen seguir el mismo orden: primero la solución y luego lo que la oculta.',
      appearance:
        'El camino y los ramales falsos se parecen. En el nivel fácil, un desvío acaba pronto; en el experto, sigue durante decenas de celdas. Los niveles se basan en un modelo de jugador y no se han probado con personas.',
      complexity:
        'Tiempo proporcional al número de celdas. Un laberinto pequeño se diseña varias veces y se conserva el diseño que mejor se ajusta al nivel.',
    },
  },
} satisfies Translation<typeof en>;
