export const en = {
  title: 'The pocket computer of 1981',
  welcome: 'This is the Sharp PC-1500, and it works. What would you like to try?',
  help: 'Touch a card to begin. Back brings you to the cards again. You cannot break anything.',
  back: 'Back',
  again: 'Start again',
  stillThere: 'Still there? Touch the screen, or it resets for the next visitor.',
  operator: "Operator's panel",
  hostedFault: (fault: string) => `The site's exhibit.json was not taken. ${fault}`,
  attract: {
    invitation: 'Touch the screen to play',
    captions: {
      maze: 'It hides a maze. Could you walk it blind?',
      drawing: 'A few words make the turtle draw.',
      plot: 'Four tiny pens plot in colour.',
    },
  },
  activities: {
    labyrinth: { title: 'Labyrinth', about: 'Learn a maze, then walk it blind.' },
    turtle: { title: 'Turtle', about: 'Tell it where to go, and it draws.' },
    rps: { title: 'Hand game', about: 'Rock, paper, scissors. Who wins?' },
    games: { title: 'Games', about: 'Three games, seven dots high.' },
    hurdles: { title: 'Hurdles', about: 'SPACE starts, and jumps. Stay under the birds!' },
    tens: { title: 'Tens', about: 'SPACE starts. Shoot the first digit with the one that makes it ten.' },
    echo: { title: 'Echo', about: 'SPACE starts. Repeat the tune on the keys 1 to 4.' },
    plotter: { title: 'Plotter', about: 'Watch four pens draw a picture.' },
    whirl: { title: 'Whirl', about: 'Four pens draw a whirl in half a minute.' },
    name: { title: 'Name plate', about: 'Type your first name, then press ENTER.' },
    lesson: { title: 'Your first program', about: 'Two lines of BASIC, key by key.' },
    story: { title: 'The story', about: 'How it compares with a phone.' },
    parts: { title: 'What is what?', about: 'Touch a part, and learn its job.' },
    collection: { title: 'Our collection', about: 'Programs and tasks of our own.' },
  },
  takeHome: {
    title: 'Take it home',
    code: 'QR code of a link to this',
    how: "Point your phone's camera at this code, and carry on at home.",
    nothing: 'There is nothing to take home yet. Finish a maze, draw something or write a program first.',
    tooLarge: 'This is more than a QR code can hold. A photo will have to do!',
  },
  lesson: {
    press: 'Press',
    slip: 'Not that one. Press',
    detour: 'No harm done. Press',
    steps: {
      program: {
        title: 'Let us build a die',
        text: 'A program is a list of instructions. MODE switches the computer to PRO, where it stores them.',
      },
      throw: {
        title: 'The first instruction',
        text: 'RND 6 picks a number from 1 to 6, and PRINT shows it. The 10 is the number of the line.',
      },
      repeat: {
        title: 'The second instruction',
        text: 'GOTO 10 sends the computer back to line 10, for another throw.',
      },
      finish: {
        title: 'Your program is stored',
        text: 'MODE switches back to RUN, where programs are carried out.',
      },
      run: { title: 'Start it', text: 'RUN makes the computer follow your instructions, line by line.' },
      play: {
        title: 'You have written a program!',
        text: 'There is your throw, on the right. Can you get a six?',
      },
    },
  },
  parts: {
    name: 'The parts of the computer',
    start: { title: 'Touch any part', text: 'The display, a key or the case: each has its job.' },
    each: {
      display: {
        title: 'Display',
        text: 'One line of 26 characters, made of 156 × 7 dots. A program can switch each dot by itself, which is enough for games.',
      },
      letters: {
        title: 'Letters',
        text: 'They stand as on a typewriter. You wrote your programs right here, in capitals, with one finger.',
      },
      numbers: {
        title: 'Numbers',
        text: 'It is a calculator too: type a sum, press ENTER, and the answer has up to ten digits.',
      },
      functions: {
        title: 'Function keys',
        text: 'Six blank keys that you teach yourself: each types a word or a formula of your choice. With ▲▼ they hold three sets.',
      },
      shift: {
        title: 'SHIFT and DEF',
        text: 'SHIFT gives the orange sign above a key. DEF and a letter start a program, or type a whole word such as PRINT.',
      },
      editing: {
        title: 'Arrows and CL',
        text: 'With one line to see, you leaf through a program by the arrows. The red key clears the display, and any error.',
      },
      enter: {
        title: 'ENTER and MODE',
        text: 'ENTER hands over what you typed. MODE chooses between writing a program and running it.',
      },
      power: {
        title: 'ON and OFF',
        text: 'Switched off, it still keeps your program, for as long as its four batteries last. ON also stops a program that runs.',
      },
      inside: {
        title: 'Inside',
        text: 'An 8-bit processor at 1.3 MHz, 3.5 KB of memory, a clock and a beeper. A socket on the side takes the plotter.',
      },
    },
  },
  story: {
    name: 'The story',
    previous: 'Previous',
    next: 'Next',
    position: (at: number, count: number) => `${at} of ${count}`,
    compared: ['PC-1500', 'A phone of 2024'],
    chapters: {
      pocket: {
        title: 'A computer for the coat pocket',
        text: 'Most computers of 1981 were bulky things. Then Sharp brought out the PC-1500: keyboard, display and the language BASIC in one small case, on four ordinary batteries. In America it was also sold as the TRS-80 PC-2.',
        figures: [] as string[],
      },
      size: {
        title: 'It took a large pocket',
        text: 'It is almost three times as thick as a phone, and with its batteries it weighs 375 grams. Most of its face is keys: there are 65.',
        figures: ['195 × 86 × 25 mm', '152 × 73 × 9 mm'],
      },
      memory: {
        title: 'One page of memory',
        text: 'A program could be 1,850 bytes long, which is about one typed page. Every letter counted. A phone has over two million times the memory.',
        figures: ['3.5 KB', '8,000,000 KB'],
      },
      display: {
        title: 'Seven dots high',
        text: 'The display shows a single line, in a single colour. It holds 26 characters. Yet a program can switch each dot by itself, and so draw tiny pictures.',
        figures: ['1,092 dots', '2,592,000 dots'],
      },
      price: {
        title: 'Cheap, for a computer',
        text: 'In 1983 a British advertisement offered it for 130 pounds. For a computer, that was very little: an Apple II for the desk cost more than a thousand dollars.',
        figures: [] as string[],
      },
      uses: {
        title: 'You wrote your own apps',
        text: 'People taught themselves to program on it, from its manual. Ready-made programs worked out loans and interest, landed on the Moon or played blackjack. They were kept on music cassettes, and the plotter drew graphs in four colours.',
        figures: [] as string[],
      },
    },
  },
};
