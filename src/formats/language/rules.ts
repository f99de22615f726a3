/** What the comment above an English message demands of it in every language. docs/languages.md lists the forms. */
import type { Entry } from './entries.ts';

export interface MessageVariable {
  readonly name: string;
  readonly type: 'string' | 'number' | 'boolean';
  readonly isOptional: boolean;
}

export interface Rules {
  /** In the order in which the code gives them. */
  readonly parameters: readonly MessageVariable[];
  /** For a message that the LCD shows: how many cells it may fill. */
  readonly lcdCells: number | undefined;
  readonly pattern: RegExp | undefined;
}

export function rulesOf({ comment }: Entry): Rules {
  const parameters = [...comment.matchAll(/\$(\w+) \((String|Number|Boolean)(, optional)?\)/g)].map(
    ([, name = '', type = '', optional]): MessageVariable => ({
      name,
      type: type.toLowerCase() as MessageVariable['type'],
      isOptional: optional !== undefined,
    }),
  );
  const lcd = /^On the LCD(?:, in at most (\d+) cells)?\./m.exec(comment);
  const pattern = /^Must match \/(.*)\/$/m.exec(comment)?.[1];
  return {
    parameters,
    lcdCells: lcd ? Number(lcd[1] ?? Infinity) : undefined,
    pattern: pattern === undefined ? undefined : new RegExp(`^(?:${pattern})$`, 'u'),
  };
}
