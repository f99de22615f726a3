// Type imports and lazy imports count like any other.
const SHELLS = '^src/web/(owner|kiosk|frame)/';

export default {
  forbidden: [
    { name: 'no-circle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'nothing-below-a-shell-imports-one',
      severity: 'error',
      from: { path: '^src/', pathNot: [SHELLS, '^src/web/main.tsx$'] },
      to: { path: SHELLS },
    },
    {
      // The owner's page alone reaches into another shell: it sets the kiosk up.
      name: 'shells-keep-apart',
      severity: 'error',
      from: { path: '^src/web/(kiosk|frame)/' },
      to: { path: SHELLS, pathNot: '^src/web/$1/' },
    },
  ],
  options: { tsPreCompilationDeps: true, includeOnly: '^src/', tsConfig: { fileName: 'tsconfig.json' } },
};
