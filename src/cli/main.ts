#!/usr/bin/env node
/** The `pocket1500` command. Each subcommand's code loads only when it is used. */
import { Command, InvalidArgumentError, Option } from 'commander';
import { description, version } from '../../package.json';
import { LANGUAGES } from '../machine/language.ts';
import { MEMORY_SIZES } from '../machine/memory-sizes.ts';
import type { ConvertOptions } from './convert.ts';
import type { RpsOptions } from './rps.ts';
import type { RunOptions } from './run.ts';
import type { ClassOptions } from './turtle-class.ts';
import type { ServeOptions } from './serve.ts';
import { fail, printable } from './terminal.ts';

function wholeNumber(max: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 0 to ${max}.`);
  };
}

function positiveNumber(text: string): number {
  if (Number(text) > 0) return Number(text);
  throw new InvalidArgumentError('Give a number above 0.');
}

function address(text: string): number {
  const digits = /^(?:&|0x|\$)?([\da-f]{1,4})$/i.exec(text)?.[1];
  if (digits) return parseInt(digits, 16);
  throw new InvalidArgumentError('Give an address in hex, such as 40C5.');
}

const languageOption = new Option('--lang <L>', 'the language').choices(LANGUAGES).default('en');

const program = new Command('pocket1500')
  .description(description)
  .version(version)
  .configureOutput({ outputError: (message, write) => write(printable(message)) });

program
  .command('serve')
  .description('serve the pocket computer to a browser (the default)')
  .option('--port <N>', 'the port; 0 takes any free one', wholeNumber(65535), 1500)
  .option('--host <H>', 'the address to listen on', '127.0.0.1')
  .option('--exhibit <FILE>', "serve this file as the site's exhibit.json, which every kiosk follows")
  .action(async (options: ServeOptions) => {
    await (await import('./serve.ts')).serve(options);
  });

program
  .command('turtle')
  .description(
    'draw with the turtle; the first two lines give floor (20/20) and start (0,0,R). Or check hand-ins',
  )
  .argument('[FILE...]', 'a turtle program, or hand-ins and folders of them; without it, standard input')
  .option('--csv', 'write the table of the hand-ins as CSV')
  .addOption(languageOption)
  .action(async (files: string[], options: ClassOptions) =>
    (await import('./turtle.ts')).runTurtle(files, options),
  );

program
  .command('rps')
  .description('play three rounds of rock, paper, scissors')
  .option('--seed <N>', "fix the computer's moves", wholeNumber(2 ** 32 - 1))
  .option('--spock', 'add lizard and Spock')
  .addOption(languageOption)
  .action(async (options: RpsOptions) => (await import('./rps.ts')).playRps(options));

program
  .command('run')
  .description('run a BASIC program at full speed; INPUT and INKEY$ read standard input')
  .argument('<FILE>', 'a listing, an image or a WAV; - is standard input')
  .option('--seed <N>', 'fix the numbers that RND gives', wholeNumber(2 ** 32 - 1))
  .option('--file <WHICH>', 'run the file of this number or name, rather than the first program')
  .option('--start <AT>', 'start at a label, such as that of a DEF key, or at a line number')
  .option('--seconds <N>', "stop after this much of the machine's time", positiveNumber)
  .addOption(
    new Option('--memory <KB>', "the kilobytes of a real machine's memory").choices(MEMORY_SIZES.map(String)),
  )
  .option('--paper <OUT>', 'write what was plotted: a picture if OUT ends in .svg, else text')
  .addOption(languageOption)
  .action(async (file: string, options: RunOptions) => (await import('./run.ts')).runBasic(file, options));

program
  .command('list')
  .description('list the files on a tape or in an image')
  .argument('<FILE...>', 'a WAV, an image or a listing; - is standard input')
  .action(async (files: string[]) => (await import('./list.ts')).list(files));

program
  .command('convert')
  .description('convert a file between listing, image and cassette recording')
  .argument(
    '<IN>',
    'a listing, assembly source, an image or a WAV, told apart by content; - is standard input',
  )
  .argument('<OUT>', 'the file to write: .bas, .asm, .img or .wav; with --all also a folder')
  .option('--file <WHICH>', 'take the file of this number or name, rather than the first program')
  .addOption(new Option('--all', 'write each file of IN on its own').conflicts(['file', 'name']))
  .option('--damaged', 'take what can be read of a damaged file, and mark the rest')
  .option('--address <HEX>', 'take IN as bare machine code for this address', address)
  .option('--entry <HEX>', 'where that code starts once it is loaded', address)
  .option('--force', 'replace OUT if it exists')
  .option('--ce158', 'put the header of the CE-158 serial interface before an image')
  .option('--name <NAME>', "the file's name on the tape or in that header")
  .action(async (input: string, output: string, options: ConvertOptions) =>
    (await import('./convert.ts')).convert(input, output, options),
  );

// As commander's default command, `serve` would swallow a misspelt one with a baffling message.
const words = process.argv.slice(2);
const isBare = /^(--(port|host|exhibit)|$)/.test(words[0] ?? '');
program.parseAsync(isBare ? ['serve', ...words] : words, { from: 'user' }).catch(fail);
