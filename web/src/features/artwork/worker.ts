import { expose } from 'comlink';
import { traceIllustration } from 'mazewright/formats';
import { withSerializedErrors } from '../../store/maze/worker-client';

const tracingWorkerApi = { traceIllustration: withSerializedErrors(traceIllustration) };

export type TracingWorkerApi = typeof tracingWorkerApi;

expose(tracingWorkerApi);
