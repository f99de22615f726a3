/** Commander writes its headings and errors in English only. These put them into the command's language. */
import { Help, type HelpConfiguration, type Option } from 'commander';
import { words } from './words.ts';

export function helpInLanguage(): HelpConfiguration {
  const { titles, options } = words();
  const headings: Partial<Record<string, string>> = {
    'Usage:': titles.usage,
    'Arguments:': titles.arguments,
    'Options:': titles.options,
    'Commands:': titles.commands,
  };
  return {
    styleTitle: (title) => headings[title] ?? title,
    optionDescription: (option: Option) =>
      new Help()
        .optionDescription(option)
        .replace('(choices:', () => `(${options.choices}:`)
        .replace(/(?<=\(|, )default:/, () => `${options.default}:`),
  };
}

export function errorInLanguage(english: string): string {
  const { usage } = words();
  const wordings: [RegExp, (...found: string[]) => string][] = [
    [/unknown command '(.*)'/, usage.unknownCommand],
    [/unknown option '(.*)'/, usage.unknownOption],
    [/missing required argument '(.*)'/, usage.missingArgument],
    [/option '(.*)' argument missing/, usage.missingValue],
    [/option '(.*)' argument '(.*)' is invalid\./, usage.badValue],
    [/option '(.*)' cannot be used with option '(.*)'/, usage.conflict],
    [/too many arguments for '(.*)'\. Expected (\d+) arguments? but got (\d+)\./, usage.tooMany],
    [/Allowed choices are (.*)\./, usage.choices],
    [/\(Did you mean (\S*)\?\)/, usage.guess],
    [/^error: (.*)/, usage.error],
  ];
  return wordings.reduce(
    (text, [pattern, word]) => text.replace(pattern, (_, ...found: string[]) => word(...found)),
    english,
  );
}
