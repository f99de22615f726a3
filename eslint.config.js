import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import ts from 'typescript-eslint';

const PROGRAMS = ['home', 'labyrinth', 'turtle', 'rps', 'basic'];
const HOSTS = ['web', 'cli'];

/** BASIC's folders. Each imports only from those before it. */
const BASIC = ['text', 'numbers', 'syntax', 'memory', 'files', 'compiler', 'machine-code', 'run', 'console'];
const BESIDE_BASIC = [...PROGRAMS.filter((name) => name !== 'basic'), 'formats', ...HOSTS];

/** Imports run one way: machine < programs < formats < hosts. */
const forbidImports = (files, folders) => ({
  files,
  rules: {
    'no-restricted-imports': [
      'error',
      { patterns: [{ regex: `\\.\\./(${folders.join('|')})/`, message: 'Imports run one way.' }] },
    ],
  },
});

const NAMES_A_LANGUAGE = {
  selector: ':matches(Property[key.name=/^(en|de|fr)$/], BinaryExpression > Literal[value=/^(en|de|fr)$/])',
  message: 'Words belong in assets/languages/, and logic names no language.',
};
const IMPORTS_WITHOUT_WORDS = {
  selector: ':not(CallExpression[callee.name="withWords"]) > ImportExpression[source.value=/^[.]/]',
  message: 'Wrap it in withWords(), or the code may run before its words are there.',
};

export default defineConfig(
  { ignores: ['dist', '.bench', 'test-results', '**/*.generated.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { 'no-undef': 'off', 'no-eval': 'error', 'no-new-func': 'error', eqeqeq: 'error' } },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }] } },
  {
    files: ['src/**/*.{ts,tsx}'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      'no-void': ['error', { allowAsStatement: true }],
    },
  },
  {
    files: ['src/{machine,programs,formats}/**', 'src/programs.ts'],
    rules: {
      'no-restricted-globals': ['error', { name: 'Date', message: 'Time comes from the host.' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use the seeded Random.' },
      ],
    },
  },
  { files: ['src/**'], rules: { 'no-restricted-syntax': ['error', NAMES_A_LANGUAGE] } },
  {
    files: ['src/web/**'],
    // What storage loads shows no words.
    ignores: ['src/web/storage/**'],
    rules: { 'no-restricted-syntax': ['error', NAMES_A_LANGUAGE, IMPORTS_WITHOUT_WORDS] },
  },
  forbidImports(['src/machine/**'], ['programs', 'formats', ...HOSTS]),
  ...PROGRAMS.map((name) =>
    forbidImports(
      [`src/programs/${name}/**`],
      [...PROGRAMS.filter((other) => other !== name), 'formats', ...HOSTS],
    ),
  ),
  ...BASIC.map((folder, index) =>
    forbidImports(
      [`src/programs/basic/${folder}/**`],
      [
        ...BASIC.slice(index + 1),
        ...BESIDE_BASIC,
        ...(['numbers', 'syntax'].includes(folder) ? ['machine'] : []),
      ],
    ),
  ),
  // Lessons join BASIC to the turtle's workbook, and keep their programs as listings.
  forbidImports(['src/programs/lessons/**'], ['home', 'labyrinth', 'rps', ...HOSTS]),
  forbidImports(['src/formats/**'], HOSTS),
  forbidImports(['src/web/**'], ['cli']),
  // The shell knows programs only by their descriptions, which apps.ts lists.
  {
    ...forbidImports(['src/web/**'], ['cli', 'programs', 'lessons', ...PROGRAMS]),
    ignores: ['src/web/apps.ts', ...[...PROGRAMS, 'lessons'].map((name) => `src/web/${name}/**`)],
  },
  forbidImports(['src/cli/**'], ['web']),
  // A fixed wait is too long on a fast machine and too short on a busy one. Only benchmarks need real time.
  {
    files: ['test/**'],
    ignores: ['test/bench/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        ...[
          'MemberExpression[property.name="waitForTimeout"]',
          'CallExpression[arguments.length>1]:matches([callee.name="setTimeout"], [callee.property.name="setTimeout"])',
          'CallExpression[callee.property.name=/^(sleep|pause)$/][arguments.0.type="Literal"]',
          'CallExpression > ObjectExpression > Property[key.name="delay"]',
          'ImportDeclaration[source.value=/timers.promises$/]',
        ].map((selector) => ({ selector, message: 'Wait for the condition, or drive the clock.' })),
      ],
    },
  },
);
