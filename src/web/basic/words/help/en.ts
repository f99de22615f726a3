export const en = {
  help: {
    lead: 'BASIC is a calculator that also runs programs. MODE switches between the two: RUN works, PRO writes.',
    steps: { calculate: 'Calculate:', write: 'Write a line:', run: 'Run it:' },
    more: 'ENTER goes on after each PRINT, and CL clears an error. DEF and a key of the top row types the keyword above it. The shelf has programs to try.',
    keywords: 'Every keyword',
  },
};
