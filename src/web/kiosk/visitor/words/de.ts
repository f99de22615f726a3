import type { en } from './en.ts';

export const de: typeof en = {
  title: 'Der Taschencomputer von 1981',
  welcome: 'Das ist der Sharp PC-1500, und er läuft. Was möchtest du ausprobieren?',
  help: 'Berühre eine Karte, und es geht los. Zurück bringt dich wieder zu den Karten. Du kannst nichts kaputt machen.',
  back: 'Zurück',
  again: 'Von vorn',
  stillThere: 'Noch da? Berühre den Bildschirm, sonst beginnt alles von vorn.',
  operator: 'Bedienfeld',
  hostedFault: (fault) => `Die exhibit.json der Website wurde nicht übernommen. ${fault}`,
  attract: {
    invitation: 'Berühre den Bildschirm und spiel mit',
    captions: {
      maze: 'Er versteckt ein Labyrinth. Findest du blind hindurch?',
      drawing: 'Ein paar Wörter, und die Schildkröte zeichnet.',
      plot: 'Vier winzige Stifte zeichnen in Farbe.',
    },
  },
  activities: {
    labyrinth: { title: 'Labyrinth', about: 'Merk dir den Weg und geh ihn blind.' },
    turtle: { title: 'Turtle', about: 'Lass die Schildkröte zeichnen.' },
    rps: { title: 'Knobeln', about: 'Schere, Stein, Papier. Wer gewinnt?' },
    games: { title: 'Spiele', about: 'Drei Spiele, sieben Punkte hoch.' },
    hurdles: { title: 'Hürdenlauf', about: 'SPACE startet und springt. Bleib unter den Vögeln!' },
    tens: {
      title: 'Zehner',
      about: 'SPACE startet. Triff die vorderste Ziffer mit der, die zur Zehn fehlt.',
    },
    echo: { title: 'Echo', about: 'SPACE startet. Spiel die Melodie auf den Tasten 1 bis 4 nach.' },
    plotter: { title: 'Plotter', about: 'Vier Stifte zeichnen dir ein Bild.' },
    whirl: { title: 'Wirbel', about: 'Vier Stifte zeichnen ihn in einer halben Minute.' },
    name: { title: 'Namensschild', about: 'Tippe deinen Vornamen und drücke ENTER.' },
    lesson: { title: 'Dein erstes Programm', about: 'Zwei Zeilen BASIC, Taste für Taste.' },
    story: { title: 'Die Geschichte', about: 'Im Vergleich mit dem Handy.' },
    parts: { title: 'Was ist was?', about: 'Berühre ein Teil und lerne es kennen.' },
    collection: { title: 'Unsere Sammlung', about: 'Eigene Programme und Aufgaben.' },
  },
  takeHome: {
    title: 'Mitnehmen',
    code: 'QR-Code eines Links hierher',
    how: 'Richte die Kamera deines Handys auf diesen Code und mach zu Hause weiter.',
    nothing:
      'Noch gibt es nichts mitzunehmen. Löse erst ein Labyrinth, zeichne etwas oder schreibe ein Programm.',
    tooLarge: 'So viel passt in keinen QR-Code. Ein Foto tut es auch!',
  },
  lesson: {
    press: 'Drücke',
    slip: 'Die nicht. Drücke',
    detour: 'Macht nichts. Drücke',
    steps: {
      program: {
        title: 'Wir bauen einen Würfel',
        text: 'Ein Programm ist eine Liste von Befehlen. MODE schaltet auf PRO: Dort merkt der Computer sie sich.',
      },
      throw: {
        title: 'Der erste Befehl',
        text: 'RND 6 wählt eine Zahl von 1 bis 6, und PRINT zeigt sie an. Die 10 ist die Nummer der Zeile.',
      },
      repeat: {
        title: 'Der zweite Befehl',
        text: 'GOTO 10 schickt den Computer zurück zu Zeile 10, zum nächsten Wurf.',
      },
      finish: {
        title: 'Dein Programm ist gespeichert',
        text: 'MODE schaltet zurück auf RUN: Dort laufen Programme ab.',
      },
      run: { title: 'Starte es', text: 'Auf RUN hin befolgt der Computer deine Befehle, Zeile für Zeile.' },
      play: {
        title: 'Du hast ein Programm geschrieben!',
        text: 'Rechts steht dein Wurf. Schaffst du eine Sechs?',
      },
    },
  },
  parts: {
    name: 'Die Teile des Computers',
    start: {
      title: 'Berühre ein Teil',
      text: 'Die Anzeige, eine Taste oder das Gehäuse: Alles hat seine Aufgabe.',
    },
    each: {
      display: {
        title: 'Anzeige',
        text: 'Eine Zeile mit 26 Zeichen, aus 156 × 7 Punkten. Ein Programm kann jeden Punkt einzeln schalten, und das reicht für Spiele.',
      },
      letters: {
        title: 'Buchstaben',
        text: 'Sie stehen wie auf einer englischen Schreibmaschine. Programme schrieb man gleich hier, in Großbuchstaben und mit einem Finger.',
      },
      numbers: {
        title: 'Ziffern',
        text: 'Er ist auch ein Taschenrechner: Rechnung tippen, ENTER drücken, und das Ergebnis hat bis zu zehn Stellen.',
      },
      functions: {
        title: 'Funktionstasten',
        text: 'Sechs leere Tasten zum Selbstbelegen: Jede tippt ein Wort oder eine Formel deiner Wahl. Mit ▲▼ fassen sie drei Sätze.',
      },
      shift: {
        title: 'SHIFT und DEF',
        text: 'SHIFT gibt das orange Zeichen über einer Taste. DEF und ein Buchstabe starten ein Programm oder tippen ein ganzes Wort wie PRINT.',
      },
      editing: {
        title: 'Pfeile und CL',
        text: 'Man sieht nur eine Zeile und blättert mit den Pfeilen durchs Programm. Die rote Taste löscht die Anzeige und jeden Fehler.',
      },
      enter: {
        title: 'ENTER und MODE',
        text: 'ENTER übergibt, was du getippt hast. MODE wechselt zwischen dem Schreiben und dem Ausführen eines Programms.',
      },
      power: {
        title: 'ON und OFF',
        text: 'Auch ausgeschaltet behält er dein Programm, solange seine vier Batterien halten. ON stoppt außerdem ein laufendes Programm.',
      },
      inside: {
        title: 'Innenleben',
        text: 'Ein 8-Bit-Prozessor mit 1,3 MHz, 3,5 KB Speicher, eine Uhr und ein Piepser. An der Seite sitzt der Anschluss für den Plotter.',
      },
    },
  },
  story: {
    name: 'Die Geschichte',
    previous: 'Vorherige',
    next: 'Weiter',
    position: (at, count) => `${at} von ${count}`,
    compared: ['PC-1500', 'Ein Handy von 2024'],
    chapters: {
      pocket: {
        title: 'Ein Computer für die Manteltasche',
        text: '1981 waren die meisten Computer klobige Kästen. Da brachte Sharp den PC-1500 heraus: Tastatur, Anzeige und die Sprache BASIC in einem kleinen Gehäuse, mit vier gewöhnlichen Batterien. In Amerika gab es ihn auch als TRS-80 PC-2.',
        figures: [],
      },
      size: {
        title: 'Die Tasche musste groß sein',
        text: 'Er ist fast dreimal so dick wie ein Handy und wiegt mit Batterien 375 Gramm. Den meisten Platz brauchen die 65 Tasten.',
        figures: ['195 × 86 × 25 mm', '152 × 73 × 9 mm'],
      },
      memory: {
        title: 'Speicher für eine Seite',
        text: 'Ein Programm durfte 1850 Byte lang sein, etwa eine Schreibmaschinenseite. Jeder Buchstabe zählte. Ein Handy hat über zwei Millionen Mal so viel Speicher.',
        figures: ['3,5 KB', '8.000.000 KB'],
      },
      display: {
        title: 'Sieben Punkte hoch',
        text: 'Die Anzeige hat eine einzige Zeile und eine einzige Farbe. Sie fasst 26 Zeichen. Doch ein Programm kann jeden Punkt einzeln schalten und so winzige Bilder zeichnen.',
        figures: ['1092 Punkte', '2.592.000 Punkte'],
      },
      price: {
        title: 'Billig, für einen Computer',
        text: '1983 bot ihn eine britische Werbung für 130 Pfund an. Für einen Computer war das sehr wenig: Ein Apple II für den Schreibtisch kostete über tausend Dollar.',
        figures: [],
      },
      uses: {
        title: 'Apps schrieb man selbst',
        text: 'Mit ihm und seinem Handbuch brachte man sich das Programmieren bei. Fertige Programme berechneten Kredite und Zinsen, landeten auf dem Mond oder spielten Blackjack. Gespeichert wurden sie auf Musikkassetten, und der Plotter zeichnete Kurven in vier Farben.',
        figures: [],
      },
    },
  },
};
