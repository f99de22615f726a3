/** Writes the types of the English messages, by which the compiler catches a wrong id or argument. */
import { readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { runnerImport } from 'vite';

const SOURCE = 'assets/languages/en.ftl';

const { module: tools } = await runnerImport(resolve('scripts/vite/language-tools.ts'));
const types = tools.messageTypes(readFileSync(SOURCE, 'utf8'));
writeFileSync(
  'src/machine/messages.generated.ts',
  `// \`npm run words\` writes this from ${SOURCE}.\nexport interface Messages ${types}\n`,
);
