/** The programs that come with BASIC, each as a link would carry it. */
import { ASSEMBLY_SAMPLES } from '../../formats/assembly/samples.ts';
import { BASIC_SAMPLES } from '../../formats/basic-samples.ts';
import type { KeyName } from '../../machine/keys.ts';
import { phrasesOf } from '../../machine/phrase.ts';
import type { Published } from '../app.ts';
import { withWords } from '../load-words.ts';

type SampleName = keyof typeof BASIC_SAMPLES | keyof typeof ASSEMBLY_SAMPLES;

const say = phrasesOf('basicSamples');
const KEYS: Partial<Record<SampleName, KeyName[]>> = {
  HURDLES: ['SPACE'],
  TENS: ['SPACE', '1', '2', '3', '4', '5', '6', '7', '8', '9'],
  ECHO: ['SPACE', '1', '2', '3', '4'],
};

function sample(name: SampleName, content: Published['content']): Published {
  const about = { title: say[name].title(), instructions: say[name].about(), keys: KEYS[name] };
  return { name: name.toLowerCase(), about, content };
}

function ofListing([name, listing]: [string, string]): Published {
  return sample(name as SampleName, () => Promise.resolve({ app: 'basic', program: { listing, name } }));
}

function ofSource([name, source]: [string, string]): Published {
  return sample(name as SampleName, async () => {
    const [{ assembledFile }, { linkOfFiles }] = await Promise.all([
      withWords(import('../../formats/assembly/file.ts')),
      withWords(import('../../formats/files-as-link.ts')),
    ]);
    return { ...linkOfFiles([assembledFile(source)], name).content, assembly: source };
  });
}

export const SAMPLES = [
  ...Object.entries(BASIC_SAMPLES).map(ofListing),
  ...Object.entries(ASSEMBLY_SAMPLES).map(ofSource),
];
