/** Joins what a program needs at its start into few files. Each file costs a header, and packs worse alone. */
import type { Rolldown } from 'vite';

/** What an address may need at once: a program, named after its folder, or what opens a link. */
export function partStartedBy(id: string): string | undefined {
  return /(?<=\/src\/web\/)(\w+(?=\/app\.tsx$)|links(?=\.ts$))/.exec(id)?.[0];
}

/** The parts that lead to a module through static imports. */
function partsNeeding(id: string, context: Rolldown.ChunkingContext): string[] {
  const reached = new Set([id]);
  for (const module of reached) context.getModuleInfo(module)?.importers.forEach((by) => reached.add(by));
  return [...reached].flatMap((module) => partStartedBy(module) ?? []).sort();
}

export const codeSplitting: Rolldown.CodeSplittingOptions = {
  includeDependenciesRecursively: false,
  groups: [
    { name: 'start', tags: ['$initial'] },
    // Their index imports them all, so every part would seem to need each.
    { name: 'icons', test: /lucide-preact/ },
    { debugName: 'parts', name: (id, context) => partsNeeding(id, context).join('-') || null },
  ],
};
