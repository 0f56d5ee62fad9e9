// The drawing of illustrations and photographs, which is not part of the initial load.

export { composeLayers } from 'mazewright/internal';
