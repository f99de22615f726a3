#!/usr/bin/env node
/** The `pocket1500` command. Each subcommand's code loads only when it is used. */
import { parseArgs } from 'node:util';
import { Command, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { BUILT_IN_LANGUAGES } from '../built-in-languages.ts';
import { ENGLISH } from '../machine/catalogue.ts';
import { MEMORY_SIZES } from '../machine/memory-sizes.ts';
import type { SiteOptions } from './built-site.ts';
import type { ConvertOptions } from './convert.ts';
import type { RpsOptions } from './rps.ts';
import type { RunOptions } from './run.ts';
import type { ClassOptions } from './turtle-class.ts';
import type { ServeOptions } from './serve.ts';
import { fail, printable } from './terminal.ts';
import { errorInLanguage, helpInLanguage } from './usage.ts';
import { useLanguage, words } from './words.ts';

const given = process.argv.slice(2);
// The help is worded before the arguments are parsed.
const { lang } = parseArgs({ args: given, options: { lang: { type: 'string' } }, strict: false }).values;
const language = BUILT_IN_LANGUAGES.find((one) => one === lang) ?? ENGLISH;
useLanguage(language);
const texts = words();

function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(texts.usage.wholeNumber(max));
  };
}

function positiveNumber(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError(texts.usage.positiveNumber);
}

function address(text: string): number {
  const digits = /^(?:&|0x|\$)?([\da-f]{1,4})$/i.exec(text)?.[1];
  if (digits) return parseInt(digits, 16);
  throw new InvalidArgumentError(texts.usage.address);
}

const languageOption = new Option('--lang <L>', texts.options.lang)
  .choices(BUILT_IN_LANGUAGES)
  .default(ENGLISH);
const addedLanguageOption = new Option('--language <FILE>', texts.options.language).argParser(
  (path: string, earlier: string[] | undefined) => [...(earlier ?? []), path],
);

const program = new Command('pocket1500')
  .description(texts.about)
  .version(version, undefined, texts.options.version)
  .helpOption(undefined, texts.options.help)
  .helpCommand('help [command]', texts.options.help)
  .configureHelp(helpInLanguage())
  .configureOutput({
    outputError: (message, write) =>
      write(printable(language === ENGLISH ? message : errorInLanguage(message))),
  });

program
  .command('serve')
  .description(texts.serve.about)
  .option('--port <N>', texts.serve.port, wholeNumber(65535), 1500)
  .option('--host <H>', texts.serve.host, '127.0.0.1')
  .option('--exhibit <FILE>', texts.serve.exhibit)
  .option('--programs <FOLDER>', texts.options.programs)
  .addOption(addedLanguageOption)
  .addOption(languageOption)
  .action(async (options: ServeOptions) => {
    await (await import('./serve.ts')).serve(options);
  });

program
  .command('site')
  .description(texts.site.about)
  .argument('<OUT>', texts.site.out)
  .option('--exhibit <FILE>', texts.site.exhibit)
  .option('--programs <FOLDER>', texts.options.programs)
  .addOption(addedLanguageOption)
  .addOption(languageOption)
  .action(async (out: string, options: SiteOptions) => (await import('./site.ts')).writeSite(out, options));

program
  .command('turtle')
  .description(texts.turtle.about)
  .argument('[FILE...]', texts.turtle.files)
  .option('--csv', texts.turtle.csv)
  .addOption(languageOption)
  .action(async (files: string[], options: ClassOptions) =>
    (await import('./turtle.ts')).runTurtle(files, options),
  );

program
  .command('rps')
  .description(texts.rps.about)
  .option('--seed <N>', texts.rps.seed, wholeNumber(2 ** 32 - 1))
  .option('--spock', texts.rps.spock)
  .addOption(languageOption)
  .action(async (options: RpsOptions) => (await import('./rps.ts')).playRps(options));

program
  .command('run')
  .description(texts.run.about)
  .argument('<FILE>', texts.run.program)
  .option('--seed <N>', texts.run.seed, wholeNumber(2 ** 32 - 1))
  .option('--file <WHICH>', texts.run.file)
  .option('--start <AT>', texts.run.start)
  .option('--seconds <N>', texts.run.seconds, positiveNumber)
  .addOption(new Option('--memory <KB>', texts.run.memory).choices(MEMORY_SIZES.map(String)))
  .option('--paper <OUT>', texts.run.paper)
  .addOption(languageOption)
  .action(async (file: string, options: RunOptions) => (await import('./run.ts')).runBasic(file, options));

program
  .command('list')
  .description(texts.list.about)
  .argument('<FILE...>', texts.list.files)
  .addOption(languageOption)
  .action(async (files: string[]) => (await import('./list.ts')).list(files));

program
  .command('check')
  .description(texts.check.about)
  .argument('<FILE...>', texts.list.files)
  .addOption(languageOption)
  .action(async (files: string[]) => (await import('./check.ts')).check(files));

program
  .command('convert')
  .description(texts.convert.about)
  .argument('<IN>', texts.convert.input)
  .argument('<OUT>', texts.convert.output)
  .option('--file <WHICH>', texts.convert.file)
  .addOption(new Option('--all', texts.convert.all).conflicts(['file', 'name']))
  .option('--damaged', texts.convert.damaged)
  .option('--address <HEX>', texts.convert.address, address)
  .option('--entry <HEX>', texts.convert.entry, address)
  .option('--force', texts.convert.force)
  .option('--ce158', texts.convert.ce158)
  .option('--name <NAME>', texts.convert.name)
  .addOption(languageOption)
  .action(async (input: string, output: string, options: ConvertOptions) =>
    (await import('./convert.ts')).convert(input, output, options),
  );

// As commander's default command, `serve` would swallow a misspelt one with a baffling message.
const isBare = /^(--(port|host|exhibit|language|programs)|$)/.test(given[0] ?? '');
program.parseAsync(isBare ? ['serve', ...given] : given, { from: 'user' }).catch(fail);
