const hint = (guess: string | undefined) => (guess ? ` Did you mean ${guess}?` : '');

export const en = {
  at: (row: number, place: number, text: string) => `Row ${row}, place ${place}: ${text}`,
  included: (file: string, row: number, text: string) => `In ${file}, row ${row}: ${text}`,
  more: 'There are more mistakes.',
  tooDeep: (most: number) => `This is nested more than ${most} deep, or refers to itself.`,
  noOrigin: (address: string) =>
    `With no .ORG, the code is for &${address}. Of the real machines, only the PC-1500A has room there.`,
  gaps: (bytes: number) =>
    `The file has zeros for the ${bytes} bytes that .ORG skips, and loading it writes those too.`,
  outOfTurn: 'This sign is worked out first, while TASM goes from left to right. Brackets make it certain.',
  noCode: 'The source makes no bytes.',

  unexpected: (found: string) => `${found} does not belong here. A comment starts with a semicolon.`,
  missing: (sign: string) => `${sign} is missing here.`,
  noValue: 'A number or a name is missing here.',
  noName: 'A name is missing here.',
  noText: 'A text in quotes is missing here.',
  badNumber: (text: string) => `${text} is no number. Write 255, $FF, 0xFF, &FF or %11111111.`,
  badCharacter: (char: string) => `The PC-1500 has no ${char}.`,
  oneCharacter: 'Only one character can stand for a number.',
  byZero: 'This divides by zero.',
  tooLarge: 'This does not fit into 32 bits.',
  outOfRange: (value: number, least: number, most: number) =>
    `This is ${value}, but must be ${least} to ${most}.`,

  unknownName: (name: string, guess?: string) => `${name} is not defined.${hint(guess)}`,
  notYet: (name: string) => `${name} must be defined above this row.`,
  twice: (name: string, row: number) => `${name} is defined already, in row ${row}.`,
  register: (name: string) => `${name} is a register, and cannot be a name.`,

  unknownInstruction: (name: string, guess?: string) =>
    `${name} is no instruction of the LH5801.${hint(guess)}`,
  unknownDirective: (name: string, guess?: string) => `The directive ${name} is not known.${hint(guess)}`,
  noOperands: (name: string) => `${name} takes no operand.`,
  badOperands: (name: string, forms: string) => `${name} takes one of these: ${forms}`,
  tooFar: (bytes: number) => `The target is ${bytes} bytes away, and a branch reaches 255. JMP reaches all.`,
  onlyBack: 'LOP only branches back.',
  badVector: 'VEJ takes an even number from $C0 to $F6. VMJ takes the others.',

  pastTheEnd: 'The code runs past $FFFF.',
  overlap: (address: string, row: number) => `${address} is filled already, by row ${row}.`,
  arguments: (name: string, count: number) => `${name} takes ${count} in its brackets.`,
  noIf: (name: string) => `${name} has no #ifdef or #ifndef before it.`,
  noFile: (name: string) =>
    `${name} cannot be included. Only pocket1500 convert does that, and only from the source's folder.`,
};
