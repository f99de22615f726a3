/**
 * Workloads that both our BASIC and wwwbasic run unchanged, each with its answer worked out here.
 * `rounds` is a loop's limit, so it stays below 32768.
 */
export interface Workload {
  readonly name: string;
  readonly isWhole: boolean;
  /** The usual size. */
  readonly rounds: number;
  listing(rounds: number): string;
  answer(rounds: number): number;
}

const sumOver = (count: number, term: (index: number) => number) =>
  Array.from({ length: count }, (_, index) => term(index + 1)).reduce((a, b) => a + b, 0);

const commonDivisor = (a: number, b: number) => (b === 0 ? a : commonDivisor(b, a % b));

const collatzSteps = (n: number) => (n === 1 ? 0 : 1 + collatzSteps(n % 2 ? 3 * n + 1 : n / 2));

function bestLoad(): number {
  let best = new Array(251).fill(0);
  for (let item = 1; item <= 40; item++) {
    const [weight, value] = [((item * 7) & 31) + 1, ((item * item) & 63) + item];
    best = best.map((without, room) =>
      room < weight ? without : Math.max(without, best[room - weight] + value),
    );
  }
  return best[250];
}

function medianOfRound(round: number): number {
  let seed = round % 1009;
  const values = Array.from({ length: 101 }, () => (seed = (seed * 31 + 7) % 1009));
  return values.sort((a, b) => a - b)[50];
}

/** The original's `term` is K/2, which has a fraction every other time. */
const ruggFeldman7 = (rounds: number, term: string) => `
  10 DIM M(5)
  20 FOR R=1 TO ${rounds}
  30 K=0
  40 K=K+1
  50 A=${term}*3+4-5
  60 GOSUB 130
  70 FOR L=1 TO 5
  80 M(L)=A
  90 NEXT L
  100 IF K<1000 THEN GOTO 40
  110 T=T+M(5):NEXT R
  120 PRINT T:END
  130 RETURN`;

/** @param before Lines numbered below 100 to put in front. */
const bubbleSort = (rounds: number, before = '') => `${before}
  110 DIM A(100)
  120 FOR R=1 TO ${rounds}:Z=R
  130 FOR I=0 TO 100:Z=Z*31+7:Z=Z-INT(Z/1009)*1009:A(I)=Z:NEXT I
  140 FOR I=99 TO 0 STEP -1:FOR J=0 TO I
  150 IF A(J)>A(J+1) THEN LET W=A(J):A(J)=A(J+1):A(J+1)=W
  160 NEXT J:NEXT I
  170 C=C+A(50):NEXT R
  180 PRINT C:END`;

/** With this many lines in front, the sort's inner loop starts in one compiled chunk and ends in the next. */
const OPENING_LINES = Array.from({ length: 50 }, (_, index) => `\n${index + 2} X=0`).join('');

export const WORKLOADS: readonly Workload[] = [
  {
    name: 'Rugg/Feldman 7',
    isWhole: true,
    rounds: 100,
    listing: (rounds) => ruggFeldman7(rounds, 'K/2'),
    answer: (rounds) => 1499 * rounds,
  },
  {
    name: 'Rugg/Feldman 7 with K*2 for K/2',
    isWhole: true,
    rounds: 100,
    listing: (rounds) => ruggFeldman7(rounds, 'K*2'),
    answer: (rounds) => 5999 * rounds,
  },
  {
    name: 'sieve to 2999',
    isWhole: true,
    rounds: 60,
    listing: (rounds) => `
      10 DIM F(29,99)
      20 FOR R=1 TO ${rounds}
      30 FOR H=0 TO 29:FOR L=0 TO 99:F(H,L)=1:NEXT L:NEXT H
      40 FOR N=2 TO 2999
      50 H=INT(N/100):L=N-H*100
      60 IF F(H,L)=0 THEN GOTO 120
      70 C=C+1:A=H:B=L
      80 A=A+H:B=B+L
      90 IF B>99 THEN LET B=B-100:A=A+1
      100 IF A>29 THEN GOTO 120
      110 F(A,B)=0:GOTO 80
      120 NEXT N:NEXT R
      130 PRINT C:END`,
    answer: (rounds) => 430 * rounds,
  },
  {
    name: 'eight queens',
    isWhole: true,
    rounds: 8,
    listing: (rounds) => `
      10 DIM Q(8)
      20 FOR R=1 TO ${rounds}
      30 X=1:Q(1)=0
      40 Q(X)=Q(X)+1
      50 IF Q(X)>8 THEN GOTO 130
      60 Y=X
      70 Y=Y-1:IF Y=0 THEN GOTO 110
      80 D=Q(X)-Q(Y):IF D=0 THEN GOTO 40
      90 IF ABS(D)=X-Y THEN GOTO 40
      100 GOTO 70
      110 IF X=8 THEN LET C=C+1:GOTO 40
      120 X=X+1:Q(X)=0:GOTO 40
      130 X=X-1:IF X>0 THEN GOTO 40
      140 NEXT R
      150 PRINT C:END`,
    answer: (rounds) => 92 * rounds,
  },
  {
    name: 'bubble sort of 101',
    isWhole: true,
    rounds: 100,
    listing: (rounds) => bubbleSort(rounds),
    answer: (rounds) => sumOver(rounds, medianOfRound),
  },
  {
    name: 'bubble sort in a longer program',
    isWhole: true,
    rounds: 100,
    listing: (rounds) => bubbleSort(rounds, OPENING_LINES),
    answer: (rounds) => sumOver(rounds, medianOfRound),
  },
  {
    name: "Euclid's algorithm",
    isWhole: true,
    rounds: 200,
    listing: (rounds) => `
      10 FOR R=1 TO ${rounds}:FOR K=1 TO 200:A=K*7+R:B=K+300
      20 IF B=0 THEN GOTO 40
      30 W=A-B*INT(A/B):A=B:B=W:GOTO 20
      40 C=C+A:NEXT K:NEXT R
      50 PRINT C:END`,
    answer: (rounds) =>
      sumOver(rounds, (round) => sumOver(200, (k) => commonDivisor(k * 7 + round, k + 300))),
  },
  {
    name: 'matrix product',
    isWhole: true,
    rounds: 200,
    listing: (rounds) => `
      10 DIM A(12,12):FOR I=1 TO 12:FOR J=1 TO 12:A(I,J)=I-J+1:NEXT J:NEXT I
      20 FOR R=1 TO ${rounds}:C=0:FOR I=1 TO 12:FOR J=1 TO 12:SU=0
      30 FOR K=1 TO 12:SU=SU+A(I,K)*A(K,J):NEXT K
      40 C=C+SU:NEXT J:NEXT I:NEXT R
      50 PRINT C:END`,
    answer: () => sumOver(12, (i) => sumOver(12, (j) => sumOver(12, (k) => (i - k + 1) * (k - j + 1)))),
  },
  {
    name: 'Collatz steps, untuned',
    isWhole: true,
    rounds: 20,
    listing: (rounds) => `
      10 FOR R=1 TO ${rounds}:C=0:FOR K=1 TO 700:N=K
      20 IF N=1 THEN GOTO 60
      30 C=C+1:H=INT(N/2)
      40 IF H+H=N THEN LET N=H:GOTO 20
      50 N=3*N+1:GOTO 20
      60 NEXT K:NEXT R
      70 PRINT C:END`,
    answer: () => sumOver(700, collatzSteps),
  },
  {
    name: 'knapsack, untuned',
    isWhole: true,
    rounds: 60,
    listing: (rounds) => `
      10 DIM B(250)
      20 FOR R=1 TO ${rounds}:FOR J=0 TO 250:B(J)=0:NEXT J
      30 FOR I=1 TO 40:GOSUB 90:FOR J=250 TO W STEP -1
      40 U=B(J-W)+V:IF U>B(J) THEN LET B(J)=U
      50 NEXT J:NEXT I
      60 C=C+B(250):NEXT R
      70 PRINT C:END
      90 W=(I*7 AND 31)+1:V=(I*I AND 63)+I:RETURN`,
    answer: (rounds) => rounds * bestLoad(),
  },
  {
    name: 'fractions',
    isWhole: false,
    rounds: 200,
    listing: (rounds) => `
      10 FOR R=1 TO ${rounds}:P=0:G=1
      20 FOR K=0 TO 999:P=P+G/(2*K+1)*1.25:G=-G:NEXT K
      30 C=C+INT(P*1000):NEXT R
      40 PRINT C:END`,
    answer: (rounds) => rounds * Math.floor(1250 * sumOver(1000, (k) => (-1) ** (k - 1) / (2 * k - 1))),
  },
  {
    name: 'functions',
    isWhole: false,
    rounds: 50,
    listing: (rounds) => `
      10 FOR R=1 TO ${rounds}:P=0
      20 FOR K=1 TO 1000:P=P+SQR(K)+SIN(K)+EXP(K/1000)+K^0.3:NEXT K
      30 C=C+INT(P):NEXT R
      40 PRINT C:END`,
    answer: (rounds) =>
      rounds * Math.floor(sumOver(1000, (k) => Math.sqrt(k) + Math.sin(k) + Math.exp(k / 1000) + k ** 0.3)),
  },
  {
    name: 'strings',
    isWhole: false,
    rounds: 300,
    listing: (rounds) => `
      10 FOR R=1 TO ${rounds}:A$="POCKETCOMPUTER"
      20 FOR K=1 TO 700:A$=RIGHT$(A$,13)+LEFT$(A$,1)
      30 IF MID$(A$,3,1)="T" THEN LET C=C+LEN(A$)
      40 NEXT K:NEXT R
      50 PRINT C:END`,
    answer: (rounds) => rounds * 100 * 14,
  },
];
