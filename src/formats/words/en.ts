export const en = {
  file: {
    tooLarge: (wavMegabytes: number, otherMegabytes: number) =>
      `The file is too large: the limit is ${wavMegabytes} MB for a WAV, and ${otherMegabytes} MB for a listing or an image.`,
    otherAudio: (format: string) =>
      `This recording is ${format}, not a WAV file. Save it as WAV first, or drop it on the page.`,
    picture: (format: string) => `This is a ${format} picture, not a program or a recording.`,
    document: (format: string) => `This file is ${format}, not plain text. Save the listing as .txt first.`,
    moreNotices: (count: number, row: number) => `There are ${count} more notices, from row ${row} on.`,
    tooLongToTransfer: (bytes: number, most: number) =>
      `The file has ${bytes} bytes, and one on a tape or for the CE-158 holds ${most} at most.`,
    noLine: 'The file holds no program line.',
    notBasic: 'There is no BASIC program in it.',
    nothingLoaded: 'Nothing was loaded.',
    notShelved: (names: string, cause: string) => `Not put on the shelf: ${names}. ${cause}`,
    tooMany: (most: number) => `The image holds too many files: the limit is ${most}.`,
    title: (number: number, name: string | undefined, kind: string, isDamaged: boolean) =>
      `${number} ${name ?? 'without a name'} (${kind}${isDamaged ? ', damaged' : ''})`,
    holds: (files: string) => `It holds: ${files}.`,
    alsoHolds: (files: string) => `It also holds: ${files}.`,
  },

  kinds: { basic: 'BASIC', code: 'machine code', data: 'data', reserve: 'RESERVE' },

  wav: {
    damaged: 'The header of the WAV file is damaged or cut off.',
    coding: 'The WAV file is compressed, or has an unusual depth. Save it as PCM with 8, 16, 24 or 32 bits.',
    shape: (channels: number, rateHz: number, mostChannels: number, leastHz: number, mostHz: number) =>
      `The WAV file says that it has ${channels} channels at ${rateHz} Hz. A tape has 1 to ${mostChannels}, at ${leastHz} to ${mostHz} Hz.`,
    tooLong: (minutes: number) => `The recording is too long: the limit is ${minutes} minutes.`,
  },

  tape: {
    nothingHeard: 'No start of a PC-1500 program can be heard in the recording.',
    rateTooLow: (rateHz: number, advisedHz: number) =>
      `The recording's sample rate of ${rateHz} Hz is too low for the tape's tones. Record it again at ${advisedHz} Hz or more.`,
  },

  damage: {
    blocks: (first: number, last: number, blocks: number) =>
      first === last ? `block ${first} of ${blocks}` : `blocks ${first} to ${last} of ${blocks}`,
    header: 'the header',
    badChecksum: (place: string, time: string) => `The tape has a bad checksum in ${place}, at ${time}.`,
    cutOff: (place: string, time: string) => `The tape is cut off in ${place}, at ${time}.`,
    noHeader: (time: string) =>
      `The tape has lost the header of the file at ${time}, so its start, kind and address are not known.`,
    inVariable: (variable: number, fault: string) => `Variable ${variable}: ${fault}`,
    lostVariable: (variable: number, time?: string) =>
      `Variable ${variable} is lost${time ? `, at ${time}` : ''}, and perhaps more than one.`,
    noEndMark: 'The data has no end mark. If the recording was stopped there, later variables are missing.',
    cutShort: (bytes: number, promised: number) =>
      `The file is cut off at byte ${bytes}: its header promises ${promised}.`,
    broken: (byte: number, line: number | undefined) =>
      `The program is damaged or cut off at byte ${byte}${line ? `, after line ${line}` : ''}.`,
    rescued: 'It was rescued from damage, and still has its marks.',
    marked: {
      lines: (lines: string) => `Lines marked as damaged: ${lines}.`,
      variables: (variables: string) => `Variables in doubt: ${variables}.`,
      addresses: (spans: string) => `Addresses in doubt: ${spans}.`,
    },
  },
};
