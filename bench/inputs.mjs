// Measures the inputs that are not options, such as graphs, routes, lists, images and projects, at two sizes. Each run
// is one process. "growth" is the time at the full size divided by the time at 10% of it.

import { fileURLToPath } from 'node:url';
import { CLI_CASES } from './inputs/cli-cases.mjs';
import { LIBRARY_CASES } from './inputs/library-cases.mjs';
import { CLI_PATH, measureProcess } from './processes.mjs';
import { formatMeasurement, printTableHeader, printTableRow } from './report.mjs';

const childScriptPath = fileURLToPath(new URL('./inputs/library-process.mjs', import.meta.url));

const measureLibraryCase = ([name], size) => measureProcess([childScriptPath, name, String(size)]);

async function measureCliCase([, , commandLine, createFiles], size) {
  return measureProcess([CLI_PATH, ...commandLine.split(' ')], await createFiles(size));
}

const INTERFACES = { library: [LIBRARY_CASES, measureLibraryCase], command: [CLI_CASES, measureCliCase] };

export async function runSuite({ only, via }) {
  for (const [interfaceName, [cases, measureCase]] of Object.entries(INTERFACES)) {
    if (via && via !== interfaceName) continue;
    printTableHeader(interfaceName, 'size', 'ms at 10%', 'ms', 'growth', 'MB at 10%', 'MB');
    for (const inputCase of cases.filter(([name]) => name.includes(only))) {
      const [name, size] = inputCase;
      const [medium, large] = [await measureCase(inputCase, size / 10), await measureCase(inputCase, size)];
      const failedResult = [medium, large].find(({ status }) => status !== 0);
      if (failedResult)
        throw new Error(`case "${name}" exited with status ${failedResult.status}, expected 0\n${failedResult.stderr}`);
      const times = [1000 * medium.seconds, 1000 * large.seconds, large.seconds / medium.seconds];
      const measurements = [...times, medium.megabytes, large.megabytes].map(formatMeasurement);
      printTableRow(name, size.toLocaleString('en'), ...measurements);
    }
    console.log();
  }
}
