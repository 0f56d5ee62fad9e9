// Child process of ../inputs.mjs: runs one library case once, and prints its seconds.
// Arguments: NAME SIZE

import { LIBRARY_CASES } from './library-cases.mjs';

const [caseName, size] = process.argv.slice(2);
const [, , createOperation] = LIBRARY_CASES.find(([name]) => name === caseName);
const operation = await createOperation(Number(size));
const startTime = performance.now();
await operation();
console.log((performance.now() - startTime) / 1000);
