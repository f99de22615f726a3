import { freshSeed } from '../host-defaults.ts';
import type { Language } from '../machine/catalogue.ts';
import { Random } from '../machine/random.ts';
import { Match, MOVES, type Move } from '../programs/rps/rules.ts';
import { describeRound, markedMoves } from '../programs/rps/wording.ts';
import { wordsIn } from '../programs/rps/words.ts';
import { LineReader, printable } from './terminal.ts';

export interface RpsOptions {
  readonly seed?: number;
  readonly spock?: boolean;
  readonly lang: Language;
}

/** A terminal names the moves in English in every language, as their letters do. */
const nameOf = (move: Move): string => MOVES[move].name;

export async function playRps({ seed = freshSeed(), spock = false, lang }: RpsOptions): Promise<void> {
  const words = wordsIn(lang);
  const match = new Match(new Random(seed), spock);
  const input = new LineReader();
  try {
    while (!match.isOver) {
      const question = words.question(match.round, markedMoves(match).join(', '));
      // Piped answers are echoed, so that the output reads as the game would on a terminal.
      if (!input.isTerminal) process.stdout.write(question);
      const answer = await input.read(question);
      if (!input.isTerminal) console.log(printable(answer ?? ''));
      if (answer === undefined) throw new Error(words.unfinished);
      const move = match.moveFor(answer);
      if (move !== undefined) console.log(describeRound(match.play(move), words, nameOf));
    }
    console.log(words.totals(match.points.you, match.points.computer));
  } finally {
    input.close();
  }
}
