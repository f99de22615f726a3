/** BASIC's subject, for an editor that has assembly beside it. */
import { checkLength, looksLikeAssembly } from '../../../formats/assembly/recognise.ts';
import { rangeOf, type Subject } from '../../editor/subject.ts';
import { attempt } from '../../messages.ts';
import { basicSubject } from '../subject.ts';
import { words } from '../words.ts';
import { Sides } from './Sides.tsx';
import type { Sources } from './sources.ts';

/** Assembly that is written here leaves the BASIC program alone, and moves over when it is run. */
export function basicBesideAssembly(sources: Sources, loadAssembly: () => Promise<Subject>): Subject {
  const { basic, page } = sources;
  const subject = basicSubject(basic);
  const orMoving = (command: 'run' | 'step') => (): void => {
    const text = subject.read();
    if (!looksLikeAssembly(text)) return subject[command]();
    attempt(async () => {
      const assembly = await loadAssembly();
      checkLength(text);
      basic.dropDraft();
      sources.open({ text });
      page.change(() => assembly[command]());
    });
  };
  return {
    ...subject,
    Head: () => <Sides sources={sources} />,
    write: (text, replaces) =>
      looksLikeAssembly(text) ? basic.edit(text, () => basic.image, replaces) : subject.write(text, replaces),
    mistakes: (doc) =>
      looksLikeAssembly(doc.toString())
        ? [{ ...rangeOf(doc, { row: 1 }), severity: 'info', message: words().isAssembly }]
        : subject.mistakes(doc),
    run: orMoving('run'),
    step: orMoving('step'),
  };
}
