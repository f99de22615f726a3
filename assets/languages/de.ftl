### German. The comments in en.ftl say what each message may hold.

## The language

language-name = Deutsch

## The page: toolbar, paper, links and storage

page-programs = Programme
page-home = Start
page-menu = Menü
page-help = Hilfe
page-settings = Einstellungen
page-sound = Ton
page-fullScreen = Vollbild
page-editor = Editor
page-playView = Spielansicht
page-history = Verlauf
page-kiosk = Kiosk
page-shelf = Regal
page-lessons = Lektionen
page-whoIsWorking = Wer arbeitet gerade?
page-justMe = Nur ich
page-fromShelf = { $name }, aus dem Regal
page-undo = Rückgängig
page-redo = Wiederholen
page-close = Schließen
page-dismiss = Ausblenden
page-reload = Neu laden
page-failed = Das hat nicht geklappt: { $cause }
page-crashed = Das Programm ist abgestürzt und wurde beendet: { $error }
page-partMissing = Ein Teil der Seite ließ sich nicht laden. Prüfe die Verbindung und lade dann neu.
page-volume = Lautstärke
page-language = Sprache
page-browsersLanguage = Wie der Browser
page-computer-name = Taschencomputer
page-computer-display = Anzeige
page-computer-typing = Auf dem Taschencomputer tippen
page-computer-switchedOff = Ausgeschaltet · [ON] schaltet ein
page-computer-backspace = Rücktaste
page-computer-ownKeyboard = Tastatur dieses Geräts
page-computer-functionKeys = Die oberen Tasten
page-computer-loupe = Die Anzeige, vergrößert
page-spokenKeys-ON = ON, Abbruch
page-spokenKeys-CL = CL, löschen
page-spokenKeys-SML = SML, Kleinbuchstaben
page-spokenKeys-RCL = RCL, abrufen
page-spokenKeys-BANK = Ebene der Funktionstasten
page-spokenKeys-UP = Nach oben
page-spokenKeys-DOWN = Nach unten
page-spokenKeys-LEFT = Nach links
page-spokenKeys-RIGHT = Nach rechts
page-spokenKeys-opening = Klammer auf
page-spokenKeys-closing = Klammer zu
page-spokenKeys-point = Punkt
page-spokenKeys-minus = Minus
page-spokenKeys-times = Mal
page-spokenKeys-slash = Schrägstrich
page-paper-title = Papier
page-paper-roll = Papierrolle
page-paper-tearOff = Abreißen
page-paper-tornOff = Das Papier ist abgerissen.
page-paper-save = Papier speichern
page-paper-text = Text
page-paper-tooLongForPng = Die Rolle ist zu lang für ein PNG, das etwa 3 m fasst. Bitte als SVG speichern.
page-share-action = Teilen
page-share-title = Teilen und speichern
page-link-banner = Dies stammt aus einem Link. Deine eigene Arbeit bleibt unberührt.
page-link-apart = Dies läuft für sich. Deine eigene Arbeit bleibt unberührt.
page-link-keep = Ins Regal legen
page-link-leave = Zurück zu meiner Arbeit
page-link-shelfName = AUS EINEM LINK
page-link-kept = Es steht in deinem Regal, als { $name }.
page-link-nothingToKeep = Gerade gibt es nichts abzulegen.
page-link-resumed = Deine Änderungen an diesem Link sind wieder da.
page-link-startOver = Von vorn
page-files-open = Datei öffnen
page-files-notLoaded = { $name } wurde nicht geladen. { $cause }
page-files-unknown = Kein Programm hier kann die Datei lesen.
page-files-several = { $count } Dateien wurden nacheinander geöffnet. Was Platz gemacht hat, steht im Verlauf.
page-storage-notSaved = Nicht gespeichert
page-storage-full = Der Speicher des Browsers ist voll oder gesperrt, darum wird Neues nicht gespeichert. Alles andere funktioniert, und in den Einstellungen gibt es eine Sicherungsdatei.
page-storage-unreachable = Der Speicher des Browsers ist gesperrt oder antwortet nicht. Darum kann Gespeichertes hier fehlen, und Neues ist noch nicht gespeichert. Nichts wird überschrieben, und die Seite versucht es weiter.
page-storage-newer = Ein Teil der gespeicherten Daten stammt von einer neueren Version. Er bleibt unberührt; Änderungen daran kommen in den Verlauf.
page-storage-damaged = Ein Teil der gespeicherten Daten war beschädigt. Er wurde beiseitegelegt und kommt mit in die Sicherungsdatei.
page-storage-wiped = Der Speicher des Browsers wurde geleert. Was in diesem Tab offen ist, wird neu gespeichert.
page-storage-displaces = Ein anderer Tab hatte dies auch geändert. Seine Fassung steht im Verlauf.
page-storage-late = Gespeicherte Arbeit ist zurück, an Stelle von Änderungen, die nichts von ihr wussten. Diese stehen im Verlauf.
page-storage-silent = Die letzten Änderungen in einem früheren oder anderen Tab wurden nicht rechtzeitig gespeichert und sind vielleicht verloren. Kommen sie noch, stehen sie im Verlauf.
page-storage-resting = Diese Arbeit ging in einem anderen Tab weiter. Eine Berührung oder Taste holt sie hierher zurück.

## Home, on the LCD

home-greeting = POCKET 1500  DU BIST DRAN
home-titles-labyrinth = Labyrinth
home-titles-turtle = Turtle
home-titles-rps = Knobeln
home-titles-basic = BASIC

## Home, around the computer

homePage-headline = Ein Taschencomputer von 1981, hier in deinem Browser.
homePage-about = Dies ist der Sharp PC-1500 von 1981, neu gebaut: eine Zeile aus 156 × 7 Punkten, 65 Tasten und ein Piepser. Was du machst, wird in diesem Browser gespeichert.
homePage-programs-labyrinth = Erst schauen, dann blind hindurch.
homePage-programs-turtle = Mit Befehlen zeichnen.
homePage-programs-rps = Schere, Stein, Papier.
homePage-programs-basic = Rechnen und programmieren.
homePage-inBasic = In BASIC geschrieben:
homePage-daily-name = Tagesrätsel
homePage-daily-title = Rätsel #{ $number }
homePage-daily-unplayed = noch offen
homePage-daily-underWay = angefangen
homePage-daily-played = gespielt
homePage-daily-streak = Serie { $days }
homePage-games-hurdles = Hürdenlauf
homePage-games-tens = Zehner
homePage-games-echo = Echo
homePage-games-spiro = Rosette
homePage-games-tree = Apfelbaum

## Settings, backup and History

owner-settings-highContrast = LCD mit hohem Kontrast
owner-settings-backup = Sicherung
owner-settings-aboutBackup = Alles wird laufend in diesem Browser gespeichert. Eine Sicherungsdatei enthält alles davon.
owner-settings-save = Sicherung speichern
owner-settings-restore = Sicherung laden
owner-settings-leftOut = Für die { $count } ältesten Fassungen im Verlauf war in der Sicherung kein Platz. Alles andere ist darin.
owner-backup-partial = Der Speicher des Browsers ließ sich nicht lesen. Die Sicherung enthält nur, was in diesem Tab ist.
owner-backup-restored = Die Sicherung ist wiederhergestellt.
owner-backup-unsaved = Die Sicherung ist geöffnet, aber der Speicher des Browsers ist voll oder gesperrt. Beim Verlassen ist sie vielleicht wieder weg.
owner-backup-nothingNew = Alles daraus war schon da.
owner-backup-replaced = Ersetzt, die Fassungen davor stehen im Verlauf: { $names }.
owner-backup-added = Hinzugekommen: { $names }.
owner-backup-changed = Geändert: { $names }.
owner-backup-otherPin = Sie hat eine andere Kiosk-PIN als dieses Gerät. Diese PIN gilt hier nicht.
owner-backup-usePin = PIN der Sicherung nehmen
owner-backup-pinChanged = Der Kiosk hat jetzt die PIN der Sicherung.
owner-backup-ofLinks = Arbeit in Links
owner-kinds-preferences = Einstellungen
owner-kinds-kiosk = Kiosk-Einstellungen
owner-kinds-visits = Kiosk-Besuche
owner-kinds-kioskScores = Bestzeiten des Kiosks
owner-kinds-exhibit = Ausstellung
owner-kinds-pupils = Namen
owner-history-about = Was ersetzt oder gelöscht wird, landet zuerst hier: von jeder Art die letzten { $versions } Fassungen. Was für immer bleiben soll, gehört ins Regal.
owner-history-empty = Bisher wurde nichts ersetzt.
owner-history-bringBack = Zurückholen
owner-history-more = Ältere Fassungen zeigen
owner-history-unreadable = Eine Fassung, die diese Version nicht lesen kann
owner-history-moreLines = und { $count } weitere
owner-history-lacks = Ohne
owner-history-fromLink = aus einem Link oder Beispiel
owner-history-isBack = Zurückgeholt: { $title }.
owner-history-causes-load = vor dem Laden
owner-history-causes-save = vor dem Überschreiben
owner-history-causes-erase = vor dem Löschen
owner-history-causes-edit = vor einer Änderung
owner-history-causes-run = vor einem Lauf
owner-history-causes-undo = vor Rückgängig oder Wiederholen
owner-history-causes-program = bevor ein Programm es ersetzte
owner-history-causes-loop = wie ein laufendes Programm es hinterließ
owner-history-causes-backup = vor dem Laden einer Sicherung
owner-history-causes-tab = bevor ein anderer Tab übernahm
owner-history-causes-late = zu spät, um an seinem Platz gespeichert zu werden
owner-history-causes-damaged = beschädigt
owner-history-causes-upgrade = wie eine frühere Version es gespeichert hat
owner-history-causes-link = vor dem Öffnen eines Links
owner-history-causes-shared = aus einem Link oder Beispiel

## Help, Share and the shelf

dialogs-help-keypad = Die Tasten
dialogs-help-aboutKeypad = Die leeren Tasten unter der Anzeige tun, was über ihnen steht; ▲▼ schaltet sie zur nächsten Ebene. ON ist auch BREAK: Es stoppt, was gerade läuft, oder führt zum Start. SHIFT, vorher getippt, ergibt, was über einer Taste steht:
dialogs-help-keyboard = Deine Tastatur
dialogs-help-aboutKeyboard = Einfach tippen. Buchstaben sind groß, außer mit SML. F1 bis F6 sind die beschrifteten Tasten, bis auf F5, das die Seite neu lädt.
dialogs-help-smallPrint = Pocket 1500 ist freie Software, enthält kein ROM und steht in keiner Verbindung zu Sharp.
dialogs-share-files = Als Datei speichern
dialogs-share-link = Link
dialogs-share-copy = Kopieren
dialogs-share-copied = Kopiert.
dialogs-share-send = Senden
dialogs-share-qr = QR-Code des Links
dialogs-share-tooLongForQr = Dieser Link ist zu lang für einen QR-Code.
dialogs-share-embed = In eine Seite einbetten
dialogs-share-embedCode = Code zum Einbetten
dialogs-share-short = Diese Seite hat das Programm, darum ist die Adresse kurz.
dialogs-share-about-summary = Titel und Anleitung hinzufügen
dialogs-share-about-title = Titel
dialogs-share-about-instructions = Anleitung
dialogs-share-about-start = Es startet mit
dialogs-shelf-keepAs = Dieses Programm ablegen als
dialogs-shelf-keep = Ablegen
dialogs-shelf-empty = Was du unter einem Namen ablegst, steht hier, so lange du willst.
dialogs-shelf-load = Laden
dialogs-shelf-size = { $kind }, { $bytes } Bytes
dialogs-shelf-damaged = beschädigt
dialogs-shelf-save = { $name } als Datei speichern
dialogs-shelf-rename = { $name } umbenennen
dialogs-shelf-newName = Neuer Name
dialogs-shelf-setName = Umbenennen
dialogs-shelf-ofLink = In diesem Link gespeichert, nicht in deinem Regal
dialogs-shelf-remove = { $name } entfernen
dialogs-shelf-removed = Entfernt: { $names }.

## The editor

editor-run = Start
editor-forExample = Tippe hier, zum Beispiel:
editor-goOn = Weiter
editor-step = Schritt
editor-stop = Stopp
editor-breakpoint = Haltepunkt (F9)
editor-close = Editor schließen
editor-program = Programm
editor-variables = Variablen
editor-memory = Belegter Speicher
editor-bytes = { $bytes } von { $room } Bytes
editor-renumber = Nummerieren
editor-renumberAnyway = Trotzdem nummerieren
editor-alreadyNumbered = Die Zeilen sind schon in Zehnerschritten nummeriert.

## When the page cannot start

startFailure-title = Pocket 1500 konnte nicht starten
startFailure-unreachable = Ein Teil der Seite ließ sich nicht abrufen. Prüfe die Verbindung, und lade die Seite neu.
startFailure-oldBrowser = Dieser Browser ist zu alt. Aktualisiere ihn, oder nimm einen anderen.
startFailure-fault = Lade die Seite neu. Hilft das nicht, aktualisiere den Browser, oder nimm einen anderen.
startFailure-reload = Neu laden
startFailure-browsers = Diese und alle neueren eignen sich:

## The machine

machine-badShelfName = Ein Name im Regal hat 1 bis { $most } Zeichen.
machine-shelfNameTaken = Im Regal steht schon eine Datei namens { $name }.
machine-shelfFull = Das Regal ist voll: Es fasst { $entries } Einträge oder { $megabytes } MB. Bitte erst etwas entfernen.
machine-noSuchCharacter = Der Rechner kennt das Zeichen { $char } nicht, darum wurde nichts getippt.
machine-tooMuchToType = Das ist zu viel zum Tippen: Die Grenze liegt bei { $most } Zeichen.
machine-yesKey = J

## Labyrinth, on the computer

labyrinth-modes-classic = KLASSIK
labyrinth-modes-easy = LEICHT
labyrinth-modes-daily = HEUTE
labyrinth-keys-start = START
labyrinth-keys-levels = STUFEN
labyrinth-keys-peek = SPICKEN
labyrinth-keys-giveUp = AUFGEBEN
labyrinth-keys-sure = SICHER?
labyrinth-keys-again = NOCHMAL
labyrinth-keys-next = WEITER
labyrinth-keys-review = DER WEG
labyrinth-keys-done = FERTIG
labyrinth-keys-home = MENÜ
labyrinth-lcd-level = STUFE { $level }
labyrinth-lcd-daily = HEUTE #{ $number }
labyrinth-lcd-duel = DUELL
labyrinth-lcd-ready = { $title }  BEREIT?
labyrinth-lcd-goOn = { $title }  WEITER?
labyrinth-lcd-unsolved = NICHT GELÖST
labyrinth-lcd-wall = WAND!
labyrinth-lcd-lost = VORBEI
labyrinth-lcd-legs = { $won }/{ $all } ETAPPEN
labyrinth-lcd-times = ZEIT { $time }  BEST { $best }
labyrinth-lcd-duelTimes = DU { $time }  GEGNER { $friends }
labyrinth-lcd-initials = DEINE INITIALEN?{ " " }
labyrinth-lcd-again = NOCHMAL? (J/N)
labyrinth-lcd-next = NÄCHSTE STUFE? (J/N)
labyrinth-lcd-layers-passages = GÄNGE
labyrinth-lcd-layers-trail = DEIN WEG
labyrinth-lcd-layers-shortestWay = LÖSUNG
labyrinth-hints-ready = Es geht los, wenn du willst · [ENTER] startet
labyrinth-hints-pickLevel = Es geht los, wenn du willst · [ENTER] startet · [←][→] wählen die Stufe
labyrinth-hints-look = Merk dir den Weg: Dunkle Punkte sind Gänge
labyrinth-hints-lookOrGo = Merk dir den Weg und geh los, wann du willst
labyrinth-hints-lookAtLeg = Merk dir den Weg zum grünen Punkt · Dein erster Schritt verdeckt ihn
labyrinth-hints-walk = Geh zum rechten Rand · [←][↑][↓][→] · [G] gibt auf
labyrinth-hints-walkOrPeek = Geh zum rechten Rand · [←][↑][↓][→] · [SPACE] spickt und kostet 5 s · [G] gibt auf
labyrinth-hints-walkLeg = Geh zum grünen Punkt · [←][↑][↓][→] · [SPACE] spickt und kostet einen Stoß · [G] gibt auf
labyrinth-hints-lastBump = Noch ein Stoß, und die Etappe ist verloren
labyrinth-hints-lost = Diese Etappe ist verloren. An ihrem Ende geht es weiter
labyrinth-hints-sure = Das ganze Labyrinth aufgeben? · Noch einmal drücken beendet das Spiel
labyrinth-hints-topTen = Du bist unter den besten zehn!
labyrinth-hints-initials = Unter den besten zehn! Tippe drei Buchstaben · [ENTER] fertig
labyrinth-hints-newMaze = Ein neues Labyrinth? · [J] ja · [N] Menü
labyrinth-hints-sameMaze = Dasselbe Labyrinth noch einmal? · [J] ja · [N] Stufen
labyrinth-hints-next = Weiter zur nächsten Stufe? · [ENTER] ja · [R] diese noch einmal · [N] Stufen
labyrinth-verdicts-gaveUp = Hier ist der Weg.
labyrinth-verdicts-newBest = { $time } Sekunden: neue Bestzeit!
labyrinth-verdicts-slower = { $time } Sekunden. Die Bestzeit ist { $best }.
labyrinth-verdicts-won = Du gewinnst mit { $margin } Sekunden Vorsprung!
labyrinth-verdicts-lost = Dir fehlen { $margin } Sekunden.
labyrinth-verdicts-tied = Gleichstand!
labyrinth-verdicts-legs = { $won } von { $all } Etappen in { $time } Sekunden.
labyrinth-sides-UP = oben
labyrinth-sides-DOWN = unten
labyrinth-sides-LEFT = links
labyrinth-sides-RIGHT = rechts
labyrinth-spoken-look = Ein Labyrinth wird gezeigt, dann verdeckt. Das Ziel ist die letzte Spalte, in Zeile 3.
labyrinth-spoken-spot =
    { GIVEN($walls) ->
        [yes] Spalte { $x }, Zeile { $y }. Wände: { $walls }.
       *[no] Spalte { $x }, Zeile { $y }. Wände: keine.
    }
labyrinth-spoken-wall = Wand, { $side }!
labyrinth-spoken-sure = Drücke noch einmal, um aufzugeben.
labyrinth-spoken-leg = Etappe { $leg } von { $legs }: { $way }.
labyrinth-spoken-straight = { $side } { $steps }
labyrinth-spoken-position = Spalte { $x }, Zeile { $y }.
labyrinth-spoken-flag = Fahne!
labyrinth-spoken-lost = Die Etappe ist verloren.
labyrinth-noSuchGame = Ein Spiel „{ $place }“ gibt es nicht.
labyrinth-decimalSign = ,

## Labyrinth, around the computer

labyrinthPage-titles-classic = Klassik
labyrinthPage-titles-easy = Leicht
labyrinthPage-titles-start = Labyrinth
labyrinthPage-titles-duel = Duell
labyrinthPage-titles-daily = Rätsel #{ $number }
labyrinthPage-titles-practice = Übung #{ $number }
labyrinthPage-titles-level = Stufe { $level }
labyrinthPage-modes-classic = Klassik
labyrinthPage-modes-easy = Leicht
labyrinthPage-modes-daily = Heute
labyrinthPage-tables-classic = Klassik
labyrinthPage-tables-easy = Leicht
labyrinthPage-tables-dailyLegs = Tagesrätsel
labyrinthPage-tables-daily = Tagesrätsel, früher
labyrinthPage-about-classic = Drei Sekunden für einen Weg von über 200 Schritten, ohne Spicken.
labyrinthPage-about-easy = Ein Drittel so lang wie Klassik, und du darfst spicken.
labyrinthPage-about-daily = Ein Labyrinth in fünf Etappen. Der dritte Stoß verliert eine Etappe. Dein erster Versuch zählt.
labyrinthPage-about-practice = Fünf Etappen, heute für alle dieselben.
labyrinthPage-about-duel = Zu schlagen sind { $time }. Der Geist zeigt, wie weit dein Gegenüber schon war.
labyrinthPage-about-everyLeg = Zum Sieg darfst du keine Etappe verlieren.
labyrinthPage-peekCost = Spicken hebt die Maske für eine Sekunde. In einer Etappe kostet es einen Stoß, bei Leicht 5 s.
labyrinthPage-rule-1 = Dunkle Punkte sind der Weg.
labyrinthPage-rule-2 = Er wird verdeckt.
labyrinthPage-rule-3 = Geh ihn blind.
labyrinthPage-prompts-look = Dunkle Punkte: der Weg
labyrinthPage-prompts-walk = Geh zum grünen Punkt
labyrinthPage-prompts-lost = Das war der Weg
labyrinthPage-aboutGame = Zu diesem Spiel
labyrinthPage-play = Stufe { $level } spielen
labyrinthPage-start = Start
labyrinthPage-practise = Üben
labyrinthPage-nextLevel = Weiter
labyrinthPage-again = Nochmal
labyrinthPage-newMaze = Neues Labyrinth
labyrinthPage-challenge = Duell
labyrinthPage-levels = Stufen
labyrinthPage-bestTimes = Bestzeiten
labyrinthPage-seconds = { $time } s
labyrinthPage-figures-time = Zeit
labyrinthPage-figures-bumps = Stöße
labyrinthPage-figures-moves = Schritte
labyrinthPage-figures-shortest = Kürzester
labyrinthPage-stars = { $count } von { $most } Sternen
labyrinthPage-goals-flag = Komm ans Ziel
labyrinthPage-goals-legs = Gewinne jede Etappe
labyrinthPage-goals-bumps =
    { $most ->
        [one] Höchstens ein Stoß
       *[other] Höchstens { $most } Stöße
    }
labyrinthPage-goals-seconds = In { $most } s
labyrinthPage-cleared = Stufe { $level } geschafft!
labyrinthPage-topCleared = Du hast die letzte Stufe geschafft!
labyrinthPage-typeInitials = Unter den besten zehn! Tippe dein Kürzel.
labyrinthPage-daily-unsolved = Nicht gelöst.
labyrinthPage-daily-practice = Ein früherer Tag ist nur Übung und kommt in keine Liste.
labyrinthPage-daily-figures-streak = Serie
labyrinthPage-daily-figures-longest = Längste
labyrinthPage-daily-figures-played = Gespielt
labyrinthPage-daily-share = Ergebnis teilen
labyrinthPage-daily-copied = Dein Ergebnis ist kopiert.
labyrinthPage-daily-linkCopied = Der Link ist kopiert.
labyrinthPage-daily-result = { $won } von { $all } Etappen in { $time }.
labyrinthPage-daily-underWay = Dein Versuch wartet in Etappe { $leg } von { $all }.
labyrinthPage-daily-solvedWhole = Gelöst in { $time }, nach den früheren Regeln.
labyrinthPage-daily-goOn = Weiter
labyrinthPage-daily-calendar = Kalender
labyrinthPage-daily-spread = Tage nach gewonnenen Etappen
labyrinthPage-daily-earlierMonth = Der Monat davor
labyrinthPage-daily-laterMonth = Der Monat danach
labyrinthPage-daily-pickDay = Wähle einen früheren Tag, um sein Labyrinth zu üben.
labyrinthPage-grades-clean = gewonnen
labyrinthPage-grades-bumped = mit Stoß gewonnen
labyrinthPage-grades-lost = verloren
labyrinthPage-grades-toCome = kommt noch
labyrinthPage-sharing-duel = Wer diesen Link öffnet, läuft in deinem letzten Labyrinth gegen deinen Geist. Deine Zeit: { $time }.
labyrinthPage-sharing-none = Schaffe eine Stufe, Leicht oder Klassik, dann bekommst du einen Link für ein Duell im selben Labyrinth.
labyrinthPage-help-lead = Bring den orangen Punkt zum grünen. Die dunklen Punkte sind der Weg, aber beim Gehen sind sie verdeckt.
labyrinthPage-help-steps-1 = Sieh dir den Weg vom orangen zum grünen Punkt an.
labyrinthPage-help-steps-2 = Eine Maske verdeckt das Labyrinth.
labyrinthPage-help-steps-3 = Geh aus dem Gedächtnis. Eine Wand piept und zählt als Stoß.
labyrinthPage-help-controls = Steuerung
labyrinthPage-help-move = Gehen
labyrinthPage-help-byTouch = Die Pfeile, oder wische über das Labyrinth.
labyrinthPage-help-byKeys = Pfeile, W A S D, 8 4 6 2 oder ein Gamepad.
labyrinthPage-help-giveUp = Zweimal drücken beendet das Spiel und zeigt den Weg.
labyrinthPage-help-games = Spiele
labyrinthPage-help-ladder = Zwanzig Stufen mit immer längeren Etappen. Sterne gibt es für den Sieg, für wenige Stöße und für Tempo.
labyrinthPage-help-folds = Ein langes Labyrinth ist in Zeilen gefaltet. Folge dem Pfeil vom Ende einer Zeile zum Anfang der nächsten.
labyrinthPage-help-legs = Stufen und das Tagesrätsel gehst du in Etappen. Schau, so lange du willst, aber die Uhr läuft. Der dritte Stoß verliert eine Etappe, und du machst an ihrem Ende weiter.

## The hand game, on the computer and in a terminal

rps-names-0 = Stein
rps-names-1 = Papier
rps-names-2 = Schere
rps-names-3 = Echse
rps-names-4 = Spock
rps-you = Du
rps-computer = Computer
rps-winners-you = Du hast gewonnen
rps-winners-computer = Der Computer hat gewonnen
rps-winners-tie = Unentschieden
rps-question = Runde { $round }: Dein Zug ({ $choices })?{ " " }
rps-totals = Ergebnis - Du { $you } Punkt(e), Computer { $computer } Punkt(e)
rps-unfinished = die Eingabe endete vor der dritten Runde
rps-notAMove = Das ist kein Zug. Drücke eine der Tasten { $keys }.
rps-lcd-round = RUNDE
rps-lcd-winners-you = DU GEWINNST
rps-lcd-winners-computer = COMPUTER SIEGT
rps-lcd-winners-tie = UNENTSCHIEDEN
rps-lcd-totals = ERGEBNIS: DU { $you } COMPUTER { $computer }
rps-lcd-again = NOCHMAL? (J/N)
rps-keys-variant = { $moves } ZÜGE
rps-hints-again = [J] neues Spiel · [N] Menü

## The hand game, around the computer

rpsPage-round = Runde { $round } von { $rounds }
rpsPage-yourMove = Wähle deine Hand
rpsPage-shaking = Schnick, Schnack, Schnuck…
rpsPage-beats = { $winner } schlägt { $loser }
rpsPage-beaten = schlägt { $moves }
rpsPage-and = { " " }und{ " " }
rpsPage-verdicts-you = Du gewinnst das Spiel!
rpsPage-verdicts-computer = Der Computer gewinnt das Spiel
rpsPage-verdicts-tie = Das Spiel endet unentschieden
rpsPage-score = Spielstand
rpsPage-again = Wähle eine Hand für ein neues Spiel
rpsPage-spock = Echse und Spock
rpsPage-help-lead = Drei Runden gegen den Computer. Er wählt zufällig und sieht deine Hand nie. Ein Sieg ist ein Punkt.
rpsPage-help-variant = Zwei weitere Hände machen ein Unentschieden seltener. Diese Taste holt sie jederzeit dazu:

## What travels between languages: the turtle's commands, and the title on a hand-in

portable-commands-FORWARD = VORWÄRTS
portable-commands-BACK = RÜCKWÄRTS
portable-commands-LEFT = LINKS
portable-commands-RIGHT = RECHTS
portable-commands-DIRECTION = RICHTUNG
portable-commands-SETPOS = SPRINGE
portable-commands-DRAW = ZEICHNEN
portable-commands-ERASE = LÖSCHEN
portable-commands-UP = STIFTHOCH HOCH
portable-commands-DOWN = STIFTAB RUNTER
portable-commands-REPEAT = WIEDERHOLE
portable-commands-REPCOUNT = RUNDE
portable-commands-TO = LERNE
portable-commands-END = ENDE
portable-commands-MAKE = SETZE
portable-commands-IF = WENN
portable-commands-ELSE = SONST
portable-commands-WHILE = SOLANGE
portable-commands-NOT = NICHT
portable-commands-WALL = WAND
portable-commands-MARKED = MARKIERT
portable-commands-DISPLAY = ANZEIGE
portable-commands-POSITION = POSITION
portable-commands-UNDO = RÜCKGÄNGIG
portable-commands-RESET = LEEREN
portable-commands-NEW = NEU
portable-commands-HELP = HILFE
portable-commands-STOP = STOPP
portable-commands-COLOR = FARBE
portable-commands-RANDOM = ZUFALL
portable-commands-HOME = HEIM
portable-commands-SETXY = AUFXY
portable-commands-IFELSE = WENNSONST
portable-colours-0 = SCHWARZ
portable-colours-1 = BLAU
portable-colours-2 = GRÜN
portable-colours-3 = ROT
portable-course = Der Turtle-Kurs

## The turtle, on the computer and in a terminal

turtle-commands-FORWARD-form = n
turtle-commands-FORWARD-does = geht n Schritte
turtle-commands-BACK-form = n
turtle-commands-BACK-does = geht n Schritte rückwärts
turtle-commands-LEFT-does = Vierteldrehung nach links; LINKS 45 ist die Hälfte
turtle-commands-RIGHT-does = Vierteldrehung nach rechts; RECHTS 45 ist die Hälfte
turtle-commands-DIRECTION-form = d
turtle-commands-DIRECTION-does = 1 ist oben, im Uhrzeigersinn bis 8
turtle-commands-SETPOS-form = x y d
turtle-commands-SETPOS-does = springt dorthin, ohne Spur
turtle-commands-DRAW-does = nimmt den Stift
turtle-commands-ERASE-does = nimmt den Radierer
turtle-commands-UP-does = hebt das Werkzeug
turtle-commands-DOWN-does = senkt das Werkzeug
turtle-commands-REPEAT-form = n ( ... )
turtle-commands-REPEAT-does = wiederholt die Klammer n-mal
turtle-commands-REPCOUNT-does = die Nummer dieser Runde, ab 1
turtle-commands-TO-form = name :a ...
turtle-commands-TO-does = bringt der Schildkröte ein neues Wort bei
turtle-commands-END-does = beendet, was LERNE begonnen hat
turtle-commands-MAKE-form = :a n
turtle-commands-MAKE-does = merkt sich eine Zahl als :a
turtle-commands-IF-form = Test ( ... )
turtle-commands-IF-does = führt die Klammer aus, wenn der Test stimmt
turtle-commands-ELSE-form = ( ... )
turtle-commands-ELSE-does = nach WENN: läuft, wenn der Test nicht stimmt
turtle-commands-WHILE-form = Test ( ... )
turtle-commands-WHILE-does = wiederholt, solange der Test stimmt
turtle-commands-NOT-form = Test
turtle-commands-NOT-does = das Gegenteil des Tests
turtle-commands-WALL-does = Test: Ist direkt vorn eine Wand?
turtle-commands-MARKED-does = Test: Ist das Feld vorn markiert?
turtle-commands-DISPLAY-does = zeigt und druckt den Boden
turtle-commands-POSITION-does = zeigt das Feld als x/y
turtle-commands-UNDO-does = nimmt die letzte Zeile zurück
turtle-commands-RESET-does = leert den Boden, zurück zum Start
turtle-commands-NEW-does = beginnt ein neues Programm auf neuem Boden
turtle-commands-HELP-does = listet die Befehle
turtle-commands-STOP-does = verlässt eine Prozedur; zeigt sonst den Boden, und ~ beendet
turtle-commands-COLOR-form = c
turtle-commands-COLOR-does = wählt einen Stift: 0 SCHWARZ, 1 BLAU, 2 GRÜN oder 3 ROT
turtle-commands-RANDOM-form = n
turtle-commands-RANDOM-does = eine Zufallszahl von 0 bis n - 1
turtle-commands-HOME-does = geht geradewegs zurück zum Start
turtle-commands-SETXY-form = x y
turtle-commands-SETXY-does = geht geradewegs zu diesem Feld
turtle-commands-IFELSE-form = Test ( ... ) ( ... )
turtle-commands-IFELSE-does = WENN und SONST in einem
turtle-samples-house = Haus
turtle-samples-spiral = Spirale
turtle-samples-flower = Blume
turtle-samples-rocket = Rakete
turtle-samples-triangles = Dreiecke
turtle-line = Zeile
turtle-unknownWord =
    { GIVEN($suggestion) ->
        [yes] Unbekanntes Wort "{ $word }" bei Zeichen { $column }. Meinst du { $suggestion }?
       *[no] Unbekanntes Wort "{ $word }" bei Zeichen { $column }. HILFE listet die Befehle.
    }
turtle-notACommand = "{ $sign }" bei Zeichen { $column } ist kein Befehl. HILFE listet sie.
turtle-strayNumber = "{ $word }" bei Zeichen { $column } gehört zu keinem Befehl.
turtle-straySign = Mit "{ $sign }" bei Zeichen { $column } beginnt eine Zahl zu viel. Zum Rechnen schreib 5{ $sign }2 oder 5 { $sign } 2.
turtle-strayTest = { $word } ist ein Test. Er steht hinter WENN oder SOLANGE.
turtle-strayElse = { $word } steht direkt hinter der schließenden Klammer eines WENN.
turtle-strayEnd = Vor diesem { $word } fehlt ein LERNE.
turtle-strayBracket = Die Klammer bei Zeichen { $column } wurde nie geöffnet.
turtle-needs =
    { GIVEN($word) ->
        [yes] { $command } braucht bei Zeichen { $column } { $wanted }, nicht "{ $word }".
       *[no] { $command } braucht bei Zeichen { $column } { $wanted }.
    }
turtle-got = { $command } braucht { $wanted }, nicht { $value }.
turtle-wanted-n = eine ganze Zahl
turtle-wanted-d = eine Richtung (1-8, U, D, L oder R)
turtle-wanted-x = eine ganze Zahl für x
turtle-wanted-y = eine ganze Zahl für y
turtle-wanted-a = ein Vielfaches von 45 Grad
turtle-wanted-test = einen Test wie WAND oder :n > 0
turtle-wanted-name = einen Namen aus Buchstaben
turtle-wanted-variable = eine Variable wie :n
turtle-wanted-opening = eine öffnende Klammer
turtle-wanted-closing = eine schließende Klammer
turtle-wanted-c = eine Farbe (0-3 oder einen Namen wie ROT)
turtle-wanted-positive = eine Zahl ab 1
turtle-neverClosed = Die Klammer von { $word } wird nie geschlossen.
turtle-neverEnded = { $word } { $name } hat kein ENDE.
turtle-onlyOutside = { $word } darf nicht in Klammern oder in einer Prozedur stehen. Fehlt eine Klammer oder ein ENDE?
turtle-notInProcedure = { $word } darf nicht in einer Prozedur stehen.
turtle-lettersOnly = Ein Name besteht nur aus Buchstaben.
turtle-nameTaken = { $name } ist schon ein Befehl. Wähle einen anderen Namen.
turtle-parameterTwice = :{ $name } steht dort zweimal.
turtle-wrongCount =
    { $signature } braucht { $count } { $count ->
        [one] Zahl
       *[other] Zahlen
    }, nicht { $given }.
turtle-noValue = :{ $name } hat noch keinen Wert. SETZE :{ $name } 5 gibt ihm einen.
turtle-noRound = RUNDE zählt nur in einem WIEDERHOLE.
turtle-divisionByZero = Durch 0 kann man nicht teilen.
turtle-numberTooLarge = Diese Zahl ist zu groß.
turtle-callsTooDeep = { $name } geht zu tief: mehr als { $limit } Aufrufe. WENN und STOPP können es beenden.
turtle-endless = Das hört nie auf, darum hat die Schildkröte aufgegeben.
turtle-nestedTooDeep = Klammern gehen höchstens { $limit } Ebenen tief.
turtle-sumTooLong = Ein Befehl darf höchstens { $limit } Zahlen und Klammern haben.
turtle-tooManyCommands = Ein Turtle-Programm darf höchstens { $limit } Befehle und Klammern haben.
turtle-tooManyNames = Die Schildkröte merkt sich höchstens { $limit } Namen.
turtle-tooLong = Ein Turtle-Programm darf höchstens { $limit } Zeichen haben.
turtle-tooLongForTask = Das Programm für eine Aufgabe darf höchstens { $limit } Zeichen haben.
turtle-lineIsFull = Diese Zeile ist voll. Drücke ENTER und mach in der nächsten weiter.
turtle-badFloor = "{ $answer }" ist kein Boden. Gib x/y an: Breite 1-{ $width }, Höhe 1-{ $height }.
turtle-badStart = "{ $answer }" ist kein Start. Gib x,y,d an: ein Feld von 0/0 bis { $lastSquare }, dazu U, D, L oder R.
turtle-needsFloor = Das Programm muss mit Boden und Start beginnen, etwa 20/20 und 0,0,R, je in einer Zeile.
turtle-needsStart = Nach dem Boden fehlt in der nächsten Zeile der Start, etwa 0,0,R.
turtle-wall =
    { $bearing ->
        [north] An die Nordwand gestoßen, bei { $square }
        [north-east] An die Nordostwand gestoßen, bei { $square }
        [east] An die Ostwand gestoßen, bei { $square }
        [south-east] An die Südostwand gestoßen, bei { $square }
        [south] An die Südwand gestoßen, bei { $square }
        [south-west] An die Südwestwand gestoßen, bei { $square }
        [west] An die Westwand gestoßen, bei { $square }
       *[north-west] An die Nordwestwand gestoßen, bei { $square }
    }
turtle-offFloor = { $command }: { $square } liegt nicht auf dem Boden, er endet bei { $lastSquare }
turtle-noPaper = Die Papierrolle ist leer. Zum Weiterdrucken bitte abreißen.
turtle-neverReached = Das Programm endet an einem STOPP in Klammern und kommt nie bis zu dieser Zeile. Entferne das STOPP, oder setz es in eine Prozedur.
turtle-nothingToUndo = Nichts zurückzunehmen
turtle-stopped = Mit BREAK gestoppt
turtle-solved = Gelöst! { $stars }
turtle-unsolved-bumped = Die Schildkröte stößt an eine Wand
turtle-unsolved-onFloor = Boden { $number }: { $problem }
turtle-unsolved-missing =
    { $count } { $count ->
        [one] Feld fehlt
       *[other] Felder fehlen
    }
turtle-unsolved-extra =
    { $count } { $count ->
        [one] Feld
       *[other] Felder
    } zu viel
turtle-shortcuts-task = AUFGABE
turtle-shortcuts-free = FREI
turtle-sheet-atLine = Zeile { $line }: { $problem }
turtle-sheet-none = Das ist kein Arbeitsblatt: Es fehlt eine Zeile, die mit "worksheet:" beginnt.
turtle-sheet-empty = Dieses Arbeitsblatt hat keine Aufgabe.
turtle-sheet-stray = "{ $text }" gehört nicht hierher.
turtle-sheet-noCourseTask = Der Kurs hat die Aufgaben 1 bis { $last }.
turtle-sheet-badPar = par braucht eine ganze Zahl ab 1.
turtle-sheet-idTwice = Eine andere Aufgabe hat dieselbe id. Ändere eine, oder lösche ihre id-Zeile.
turtle-sheet-badId = Diese id ist leer.
turtle-sheet-badGames = games braucht "hidden" oder "shown".
turtle-sheet-badRevision = revision braucht eine ganze Zahl.
turtle-sheet-badRow = Eine Reihe dieses Bodens hat { $width } Felder, jedes eines von . X O E
turtle-sheet-rowsMissing =
    Dieser Boden braucht { $height } { $height ->
        [one] Reihe
       *[other] Reihen
    }.
turtle-sheet-noFloor = Diese Aufgabe hat keinen Boden.
turtle-sheet-tooLarge = Ein Arbeitsblatt darf { $tasks } Aufgaben mit je { $floors } Böden und { $characters } Zeichen haben.
turtle-prompts-floor = Boden x/y?{ " " }
turtle-prompts-start = Start x,y,d?{ " " }
turtle-prompts-command = >{ " " }
turtle-prompts-opening = ...{ " " }
turtle-prompts-closing = ...{ " " }
turtle-prompts-end = ...{ " " }
turtle-prompts-tilde = Mit ~ beenden:{ " " }
turtle-hints-floor = Breite/Höhe tippen, bis { $largest } · [ENTER] nimmt den Vorschlag
turtle-hints-start = Feld und Richtung (U, D, L, R) tippen; 0,0 ist links oben · [ENTER] nimmt den Vorschlag
turtle-hints-blankFloor = Probier VORWÄRTS 5 [ENTER] · [F1]-[F6] fügen Befehle ein · [BANK] und [DEF] weitere
turtle-hints-command = [F1]-[F6] fügen Befehle ein · [ENTER] führt sie aus · [BANK] und [DEF] weitere Befehle · [↑] frühere Zeilen
turtle-hints-solved = [DEF] [X] nächste Aufgabe · [DEF] [Z] frei zeichnen
turtle-hints-mistake = [←] holt die Zeile zum Verbessern zurück
turtle-hints-opening = Die Klammer mit [(] öffnen · [SHIFT] [CL] verwirft die Zeilen
turtle-hints-closing = Weiter, und die Klammer mit [)] schließen · [SHIFT] [CL] verwirft die Zeilen
turtle-hints-end = Weiter, und mit ENDE abschließen: [DEF] [W] · [SHIFT] [CL] verwirft die Zeilen
turtle-hints-tilde = [F6] beendet · die Zeichnung bleibt
turtle-hints-running = [BREAK] stoppt
turtle-hints-paused = [↓] führt den markierten Befehl aus · [ENTER] weiter · [BREAK] stoppt
turtle-describe =
    Auf { $square }, Blick nach { $bearing ->
        [north] Norden
        [north-east] Nordosten
        [east] Osten
        [south-east] Südosten
        [south] Süden
        [south-west] Südwesten
        [west] Westen
       *[north-west] Nordwesten
    } ({ $direction }), { $tool ->
        [pen] Stift
       *[eraser] Radierer
    } { $isDown ->
        [true] unten
       *[false] oben
    }

## The turtle course. Its floors are in roms-free/turtle/course/

course-chapters-1 = Erste Schritte
course-tasks-1-title = Luftballon
course-tasks-1-text = Der Ballon fliegt gleich weg! Zeichne seine Schnur: Tippe VORWÄRTS 5 und drücke ENTER.
course-tasks-1-hint = Die Taste unter dem Schild VORWÄRTS tippt das Wort für dich. Drücke dann 5 und ENTER.
course-tasks-2-title = Regenschirm
course-tasks-2-text = Dem Schirm fehlt der Griff mit Haken. RECHTS und LINKS drehen die Schildkröte auf der Stelle.
course-tasks-2-hint = Geh 6 Schritte und dreh dich nach RECHTS. Gemeint ist rechts für die Schildkröte! RÜCKGÄNGIG nimmt eine Zeile zurück.
course-tasks-3-title = Fahne
course-tasks-3-text = Hisse eine Fahne auf dem Turm. Zähle die Schritte von Feld zu Feld.
course-tasks-3-hint = Der Mast ist 7 Schritte lang. Geh dann um die Fahne herum, an jeder Ecke nach RECHTS.
course-tasks-4-title = Berge
course-tasks-4-text = Für Hänge brauchst du kleinere Drehungen. LINKS 45 und RECHTS 45 drehen nur halb so weit.
course-tasks-4-hint = Beginne mit LINKS 45 VORWÄRTS 4. Auf dem Gipfel reicht ein einfaches RECHTS.
course-tasks-5-title = Katzenaugen
course-tasks-5-text = Gib der Katze zwei Augen. Nach STIFTHOCH hinterlässt die Schildkröte keine Spur, nach STIFTAB zeichnet sie wieder. Die Taste ▲▼ zeigt beide Wörter.
course-tasks-5-hint = Zeichne ein Auge mit VORWÄRTS 1. Dann STIFTHOCH, hinübergehen und STIFTAB.
course-tasks-6-title = Kürbis
course-tasks-6-text = Schnitze dem Kürbis ein Grinsen. LÖSCHEN tauscht den Stift gegen einen Radierer.
course-tasks-6-hint = Zuerst LÖSCHEN. Dann ein schräger Schritt, vier gerade und ein schräger nach oben.
course-tasks-7-title = Pfeil
course-tasks-7-text = Volltreffer! RÜCKWÄRTS geht zurück, ohne sich umzudrehen. DEF und dann B tippt es.
course-tasks-7-hint = An der Spitze: LINKS 45 RÜCKWÄRTS 3 VORWÄRTS 3. Dreh dich dann für die andere Seite nach RECHTS.
course-tasks-8-title = Herz
course-tasks-8-text = Zeig, was du kannst, und zeichne ein Herz in einem Zug.
course-tasks-8-hint = Fast jede Ecke ist LINKS 45 oder LINKS. Nur die Kerbe oben geht nach RECHTS.
course-chapters-2 = Schleifen
course-tasks-9-title = Bilderrahmen
course-tasks-9-text = Vier Seiten, alle gleich. WIEDERHOLE 4 ( ... ) führt viermal aus, was in der Klammer steht.
course-tasks-9-hint = Eine Seite und eine Ecke sind VORWÄRTS 10 RECHTS. Schreib das in die Klammer.
course-tasks-10-title = Uhr
course-tasks-10-text = Die Uhr hat acht Seiten. Welche zwei Befehle kommen immer wieder?
course-tasks-10-hint = Jede Seite ist 4 Schritte lang, und jede Ecke ist RECHTS 45.
course-tasks-11-title = Treppe
course-tasks-11-text = Bau die Treppe hinauf zum Pokal.
course-tasks-11-hint = Zeichne eine Stufe so, dass die Schildkröte danach wieder nach oben schaut. Wiederhole das 5-mal.
course-tasks-12-title = Wunderkerze
course-tasks-12-text = Acht Funken fliegen aus der Mitte.
course-tasks-12-hint = Ein Funke: VORWÄRTS, genauso weit RÜCKWÄRTS, dann eine halbe Drehung.
course-tasks-13-title = Krokodil
course-tasks-13-text = Das Krokodil hat seine Zähne verloren! Gib ihm einen Zickzack aus neuen.
course-tasks-13-hint = Ein Zahn geht 2 Schritte hinab und 2 hinauf. Dreh dich so, dass der nächste beginnen kann.
course-tasks-14-title = Burg
course-tasks-14-text = Setz vier Zinnen auf die Burgmauer.
course-tasks-14-hint = Hinauf, hinüber, hinab, hinüber: zweimal RECHTS und zweimal LINKS.
course-chapters-3 = Schleifen in Schleifen
course-tasks-15-title = Geschenk
course-tasks-15-text = Das Paket besteht aus vier Quadraten. Ein WIEDERHOLE darf in einem anderen WIEDERHOLE stehen.
course-tasks-15-hint = Die innere Schleife zeichnet ein Quadrat. Die äußere dreht nach jedem Quadrat nach RECHTS.
course-tasks-16-title = Zug
course-tasks-16-text = Häng drei Wagen an die Lok.
course-tasks-16-hint = Ein Wagen ist ein Quadrat mit Seiten von 3. Geh dann 5 Schritte weiter zum nächsten.
course-tasks-17-title = Glücksklee
course-tasks-17-text = Vier runde Blätter wachsen aus einem Punkt.
course-tasks-17-hint = Ein Blatt hat die Form der Uhr, mit Seiten von 2. Geh vor jedem ein Stück hinaus und danach zurück.
course-tasks-18-title = Edelstein
course-tasks-18-text = Dieser Edelstein besteht aus vier Treppen.
course-tasks-18-hint = Zeichne eine Treppe wie zuvor, mit 3 Stufen. Geh nach jeder Treppe 2 weiter und dreh dich.
course-tasks-19-title = Schneeflocke
course-tasks-19-text = Jeder der vier Arme endet in einer Gabel mit drei Zinken.
course-tasks-19-hint = Geh 5 hinaus und dreh dich LINKS 45. Die Gabel ist eine kleine Wunderkerze. Finde dann zurück zur Mitte.
course-chapters-4 = Eigene Wörter
course-tasks-20-title = Sternennacht
course-tasks-20-text = Bring der Schildkröte ein Wort bei: LERNE STERN ... ENDE. Ab dann zeichnet STERN einen. SPRINGE x y U springt zum nächsten Platz.
course-tasks-20-hint = LERNE STERN WIEDERHOLE 4 ( VORWÄRTS 1 RÜCKWÄRTS 1 RECHTS ) ENDE. Dann STERN, SPRINGE 7 7 U, STERN und so weiter. Die Zahlen stehen am Rand des Bodens.
course-tasks-21-title = Möwen
course-tasks-21-text = Drei Möwen folgen dem Boot. Bring der Schildkröte MÖWE bei.
course-tasks-21-hint = Eine Möwe geht 1 Schritt gerade, 2 schräg hinab, 2 schräg hinauf und 1 gerade. Jede beginnt am linken Flügel, mit Richtung R.
course-tasks-22-title = Aquarium
course-tasks-22-text = Setz drei Fische ins Wasser.
course-tasks-22-hint = Beginne oben an der Flosse, mit Richtung D. Der Körper ist ein Quadrat, das auf der Spitze steht.
course-tasks-23-title = Dorf
course-tasks-23-text = Bau drei Häuser. Ein eigenes Wort darf ein anderes nutzen: HAUS kann MAUERN und DACH aufrufen.
course-tasks-23-hint = Die Mauern sind ein Quadrat mit Seiten von 4. Jedes Haus beginnt an seiner linken oberen Ecke, mit Richtung R.
course-tasks-24-title = Roboter
course-tasks-24-text = Quadrate in vielen Größen! Nach LERNE KISTE :n ... ENDE nimmt das Wort eine Zahl: KISTE 6. Innen schreibst du VORWÄRTS :n.
course-tasks-24-hint = LERNE KISTE :n WIEDERHOLE 4 ( VORWÄRTS :n RECHTS ) ENDE. Der Kopf ist KISTE 9, ein Auge KISTE 1. SHIFT und * tippen den Doppelpunkt.
course-tasks-25-title = Skyline
course-tasks-25-text = Jeder Turm hat seine eigene Breite und Höhe. Ein Wort kann zwei Zahlen nehmen: LERNE TURM :b :h.
course-tasks-25-hint = Hinauf, hinüber, hinab und ganz umdrehen: So beginnt der nächste Turm, wo dieser endet. Der erste ist TURM 4 6.
course-chapters-5 = Zahlen, die sich ändern
course-tasks-26-title = Schnecke
course-tasks-26-text = RUNDE ist in der ersten Runde einer Schleife 1, dann 2, 3 und so weiter. Wickle damit das Schneckenhaus auf.
course-tasks-26-hint = Jede Seite ist einen Schritt länger als die vorige: VORWÄRTS RUNDE RECHTS. Es sind 11 Seiten.
course-tasks-27-title = Panflöte
course-tasks-27-text = Jedes Rohr ist 2 länger als das vorige. Die Schildkröte kann rechnen: VORWÄRTS RUNDE * 2.
course-tasks-27-hint = Geh oben 2 weiter, das Rohr hinab und genauso weit RÜCKWÄRTS. Es sind 7 Rohre.
course-tasks-28-title = Tannenbaum
course-tasks-28-text = Die Zweige werden nach unten immer breiter.
course-tasks-28-hint = Geh 2 am Stamm hinab. Dann RUNDE zur Seite, doppelt so weit zurück und wieder zur Mitte.
course-tasks-29-title = Tunnel
course-tasks-29-text = SETZE :n 16 merkt sich eine Zahl, und SETZE :n :n - 4 macht sie kleiner. Grab dich immer tiefer!
course-tasks-29-hint = Zeichne ein Quadrat mit Seiten von :n. Geh 2 schräge Schritte nach innen und zieh 4 von :n ab. Mach das viermal.
course-tasks-30-title = Regenbogen
course-tasks-30-text = Drei Bögen, jeder kleiner als der vorige. Bring der Schildkröte für alle einen BOGEN :n bei.
course-tasks-30-hint = Ein Bogen besteht aus fünf Seiten der Uhr. Sie sind 6, 4 und 2 lang und beginnen bei x = 0, 3 und 6.
course-chapters-6 = Die Schildkröte tastet
course-tasks-31-title = Brücke
course-tasks-31-text = Ein Programm muss alle drei Flüsse überbrücken. SOLANGE NICHT WAND ( ... ) wiederholt, bis direkt vorn eine Wand ist.
course-tasks-31-hint = Geh Schritt für Schritt: SOLANGE NICHT WAND ( VORWÄRTS 1 ). DEF und ein Buchstabe tippen die neuen Wörter.
course-tasks-32-title = Angeln
course-tasks-32-text = Lass die Schnur hinab, bis sie den Fisch erreicht. MARKIERT prüft das Feld vor der Schildkröte.
course-tasks-32-hint = Genau wie bei der Brücke, aber mit NICHT MARKIERT als Test.
course-tasks-33-title = Schafweide
course-tasks-33-text = Zäune die Weide ein, egal wie groß sie ist. Stoß nicht an die Wand!
course-tasks-33-hint = Viermal: bis zur Wand gehen, dann nach RECHTS drehen.
course-tasks-34-title = Spaghetti
course-tasks-34-text = Schlürf mit dem Radierer die ganze Nudel auf. WENN MARKIERT ( ... ) SONST ( ... ) wählt zwischen zwei Wegen.
course-tasks-34-hint = Ist vorn Nudel, geh einen Schritt. Wenn nicht, dreh dich. Wiederhole das 100-mal.
course-tasks-35-title = Blumenbeet
course-tasks-35-text = Geh mit gehobenem Stift am Beet entlang und lass aus jedem Samen eine Blume wachsen.
course-tasks-35-hint = Bring BLUME so bei, dass die Schildkröte endet, wo sie begann. Solange keine Wand kommt: WENN MARKIERT ( VORWÄRTS 1 BLUME ) SONST ( VORWÄRTS 1 ).
course-tasks-36-title = Ein Dach für jedes Haus
course-tasks-36-text = Zähle die Schritte bis zur Wand in einer Variablen. Dann weißt du, wie groß das Dach sein muss.
course-tasks-36-hint = Beginne mit SETZE :n 0 und zähle bei jedem Schritt 1 dazu. Jede Dachschräge ist :n / 2 lang.
course-chapters-7 = Wörter, die sich selbst rufen
course-tasks-37-title = Torte
course-tasks-37-text = Eine Torte ist eine Schicht mit einer kleineren Torte darauf. TORTE :n darf also TORTE :n - 4 rufen, bis STOPP es beendet.
course-tasks-37-hint = Beginne das Wort mit WENN :n < 4 ( STOPP ). Zeichne eine Schicht, 3 hoch und :n breit, geh 3 hinauf und 2 hinein und ruf das Wort wieder. Starte mit TORTE 16.
course-tasks-38-title = Baum
course-tasks-38-text = Ein Baum ist ein Stamm mit zwei kleineren Bäumen darauf, einem nach links und einem nach rechts.
course-tasks-38-hint = BAUM :n stoppt, wenn :n < 1. Sonst: VORWÄRTS :n, LINKS 45, BAUM :n - 2, RECHTS, BAUM :n - 2 und zurück zum Anfang. Starte mit BAUM 7.
course-tasks-39-title = Eiskristall
course-tasks-39-text = Ein Kristall hat vier Arme, und am Ende von jedem sitzt ein Kristall, der ein Drittel so groß ist.
course-tasks-39-hint = Viermal: VORWÄRTS :n, der kleinere Kristall mit :n / 3, RÜCKWÄRTS :n, RECHTS. Starte mit 6 und stoppe unter 1.
course-tasks-40-title = Das große Labyrinth
course-tasks-40-text = Die Hilbert-Kurve: vier kleinere Labyrinthe, verbunden durch drei kurze Wege. Das erste und das letzte sind gespiegelt.
course-tasks-40-hint = IRRWEG :n :w stoppt bei :n = 0. Er geht RECHTS :w, Spiegelbild, Weg, LINKS :w, Irrweg, Weg, Irrweg, LINKS :w, Weg, Spiegelbild, RECHTS :w. Ein Weg ist VORWÄRTS 2, ein Spiegelbild IRRWEG :n-1 -:w. Starte mit IRRWEG 3 90.

## The turtle, around the computer

turtlePage-dialogs-course = Aufgaben
turtlePage-dialogs-handIn = Abgeben
turtlePage-dialogs-worksheet = Mein Arbeitsblatt
turtlePage-dialogs-class = Klassentabelle
turtlePage-dialogs-print = Auf Papier
turtlePage-freeDrawing = Frei zeichnen
turtlePage-makeTask = Aufgabe erstellen
turtlePage-notPaperwork = { $name } ist keine Abgabe und wurde ausgelassen.
turtlePage-hasNewer = Du hast eine neuere Fassung dieses Arbeitsblatts, darum ist die geöffnet.
turtlePage-replacePicture = Für die Aufgabe nehmen
turtlePage-welcome-title = Zeichne mit der Schildkröte
turtlePage-welcome-text = Sag ihr, wohin sie gehen soll, und sie zieht eine Spur. Lern es in 40 Aufgaben, oder drück zweimal ENTER für einen leeren Boden.
turtlePage-welcome-course = Zum Kurs
turtlePage-welcome-free = Leerer Boden
turtlePage-floor = Der Boden der Schildkröte
turtlePage-floorInWords =
    { GIVEN($rows) ->
        [yes] Boden { $size }. { $rows }
       *[no] Boden { $size }. Nichts ist markiert.
    }
turtlePage-row = Zeile { $y }: { $squares }.
turtlePage-range = { $from } bis { $to }
turtlePage-speed = Tempo der Schildkröte
turtlePage-speeds-slow = Langsam
turtlePage-speeds-normal = Normal
turtlePage-speeds-fast = Schnell
turtlePage-speeds-instant = Sofort
turtlePage-samples = Zum Zeichnen
turtlePage-program = Dein Programm
turtlePage-emptyProgram = Jede Zeile, die du tippst, landet hier. Du kannst auch im Editor schreiben.
turtlePage-emptyProgramWithoutEditor = Jede Zeile, die du tippst, landet hier.
turtlePage-titleAbove = Was über dem Boden steht, ist ein Titel und läuft nicht.
turtlePage-position = Position
turtlePage-direction = Richtung
turtlePage-run = Start
turtlePage-goOn = Weiter
turtlePage-step = Schritt
turtlePage-stop = Stopp
turtlePage-task = Aufgabe
turtlePage-worksheet = Arbeitsblatt
turtlePage-handIn = Abgabe
turtlePage-clearedTable = Klassentabelle: { $count } Abgaben
turtlePage-answers = Programme zu Aufgaben
turtlePage-solutions = Gelöste Aufgaben
turtlePage-settings = Einstellungen der Turtle
turtlePage-nextTask = Nächste Aufgabe
turtlePage-next = Nächste
turtlePage-check = Prüfen
turtlePage-startOver = Von vorn
turtlePage-hint = Tipp
turtlePage-floorNumber =
    { $passes ->
        [true] Boden { $number }, gelöst
        [false] Boden { $number }, nicht gelöst
       *[untried] Boden { $number }
    }
turtlePage-missing =
    { $squares } { $squares ->
        [one] fehlt
       *[other] fehlen
    }
turtlePage-extra = { $squares } zu viel
turtlePage-runToCheck = Starte das Programm, um es zu prüfen.
turtlePage-par =
    Drei Sterne für { $par } { $par ->
        [one] Befehl
       *[other] Befehle
    }{ $size ->
        [0] { "" }
       *[other] ; du hast { $size }
    }
turtlePage-solved = Gelöst!
turtlePage-commandsUsed =
    { $size ->
        [one] Mit nur { $size } Befehl.
       *[other] Mit nur { $size } Befehlen.
    }
turtlePage-couldBeShorter =
    { $size ->
        [one] Mit { $size } Befehl. Schaffst du es mit { $par }?
       *[other] Mit { $size } Befehlen. Schaffst du es mit { $par }?
    }
turtlePage-stars = { $count } von { $most } Sternen
turtlePage-drawing = Zeichnung
turtlePage-version =
    { $lines ->
        [one] { $name }, { $lines } Zeile
       *[other] { $name }, { $lines } Zeilen
    }
turtlePage-damaged = Diese Zeichnung ist beschädigt.
turtlePage-saveProgram = Programm (.txt)
turtlePage-saveText = Als Text
turtlePage-savePng = Als PNG
turtlePage-links-drawing = Der Link enthält die Zeichnung und ihr Programm. Nichts wird hochgeladen.
turtlePage-links-task = Der Link führt zu dieser Aufgabe, ohne dein Programm. Das verschickst du mit „Abgeben“.
turtlePage-links-none = Zeichne erst etwas, dann gibt es einen Link dazu.

## The turtle's help

turtleHelp-lead = Die Schildkröte geht über einen Boden aus Feldern, und ihr Stift markiert jedes. Tippe eine Zeile und drücke ENTER.
turtleHelp-lessons-walk = Gehen und drehen.
turtleHelp-lessons-loop = Wiederholen, was in der Klammer steht.
turtleHelp-lessons-teach = Ihr ein eigenes Wort beibringen.
turtleHelp-lessons-feel = Sie tasten lassen.
turtleHelp-box = KISTE
turtleHelp-keys = Die beschrifteten Tasten tippen die Befehle, und ▲▼ bringt weitere. DEF und ein Buchstabe tippen den Rest.
turtleHelp-topics-moving = Bewegen
turtleHelp-topics-drawing = Stift und Radierer
turtleHelp-topics-looping = Schleifen
turtleHelp-topics-teaching = Eigene Wörter und Zahlen
turtleHelp-topics-deciding = Entscheiden
turtleHelp-topics-managing = Anschauen und neu beginnen
turtleHelp-sums = Wo eine Zahl steht, darf eine Rechnung stehen: + - * / und Klammern. Ein Test vergleicht zwei mit = < > <= >= <>. Das Feld 0/0 liegt links oben.

## Worksheets and hand-ins

school-saveFile = Als Datei speichern
school-paper-noAnswer = Für diese Aufgabe ist keine Lösung bekannt.
school-paper-name = Name:
school-paper-answers = Mit Lösungen
school-paper-card = Befehlskarte
school-paper-what = Was gedruckt wird
school-course-solved = { $solved } von { $all } Aufgaben des Kurses gelöst
school-course-remove = Dieses Arbeitsblatt entfernen
school-course-removed = Das Arbeitsblatt ist entfernt. Deine Programme sind wieder da, wenn du es erneut öffnest.
school-course-teachers = Für Lehrkräfte
school-handIn-name = Dein Name
school-handIn-older =
    { $newer ->
        [1] { $title } (älter)
       *[other] { $title } (älter, { $newer })
    }
school-handIn-summary =
    { $begun ->
        [0] { $title }: { $solved } von { $all } gelöst
       *[other] { $title }: { $solved } von { $all } gelöst, { $begun } begonnen
    }
school-handIn-needsName = Tippe deinen Namen, dann bekommst du eine Datei, einen Link und einen QR-Code für deine Lehrkraft.
school-handIn-about = Gib deiner Lehrkraft die Datei, den Link oder den QR-Code. Darin steckt dein bestes Programm für jede Aufgabe.
school-maker-plainTitle = Arbeitsblatt
school-maker-plainTask = Aufgabe { $number }
school-maker-drawFirst = Bitte erst frei zeichnen. Dieses Bild wird dann zur Aufgabe.
school-maker-about = Ein Bild zeichnen, dann „Aufgabe erstellen“ wählen. Die Klasse sieht das Bild, nie das Programm.
school-maker-sheetTitle = Titel des Arbeitsblatts
school-maker-title = Aufgabe
school-maker-text = Text
school-maker-hint = Tipp
school-maker-par = Befehle für 3 Sterne
school-maker-remove = Diese Aufgabe entfernen
school-maker-moveUp = Nach oben
school-maker-hidesGames = Die Spiele ausblenden
school-maker-redraw = Das Bild neu zeichnen
school-maker-addDrawing = Meine Zeichnung dazu
school-maker-draw = Ein Bild zeichnen
school-maker-fromCourse = Aus dem Kurs dazu …
school-maker-wholeChapter = Das ganze Kapitel
school-maker-clear = Neues beginnen
school-maker-noWorksheet = Die Datei enthält kein Arbeitsblatt.
school-maker-handOut = Austeilen
school-maker-aboutHandingOut = Link, QR-Code und Datei enthalten jeweils das ganze Arbeitsblatt.
school-maker-tryIt = Ausprobieren
school-class-empty = Die Dateien der Klasse hierher ziehen oder ihre Links einfügen. Jedes Programm wird auf diesem Gerät ausgeführt und geprüft.
school-class-forTeacher = Abgaben werden für die Lehrkraft aufgehoben. Ihre Tabelle zeigt sich bei „Nur ich“.
school-class-goOnAs = Als { $name } weitermachen
school-class-arrived = Das ist die Abgabe von { $name }. Bist du das?
school-class-checking = Die Programme werden geprüft …
school-class-about = Jedes Programm wurde neu geprüft. Ein Klick auf einen Namen zeigt die Programme.
school-class-worksheets = Arbeitsblätter
school-class-sheet = { $title } ({ $handIns })
school-class-noPrograms = Diese Abgabe enthält kein Programm.
school-class-remove = Die Abgaben dieses Kindes entfernen
school-class-removed = Die Abgabe ist entfernt.
school-class-table = Namen und Aufgaben
school-class-solvedBy = Geschafft (von { $pupils })
school-class-add = Dateien öffnen
school-class-links = Links aus der Klasse
school-class-addLinks = Hinzufügen
school-class-print = Drucken
school-class-printAll = Mit Programmen drucken
school-class-clear = Leeren
school-class-cleared = Die Tabelle ist geleert.
school-class-watch = Ablaufen lassen

## The class table

classTable-name = Name
classTable-className = Klasse
classTable-task = Aufgabe
classTable-solved = Gelöst
classTable-stars = Sterne
classTable-untitled = Arbeitsblatt
classTable-csvSeparator = ;
classTable-summary =
    { $solved } von { $tasks } gelöst, { $stars } { $stars ->
        [one] Stern
       *[other] Sterne
    }
classTable-commands =
    { $count } { $count ->
        [one] Befehl
       *[other] Befehle
    }
classTable-noFiles = In diesem Ordner sind keine Dateien.
classTable-noHandIn = Das ist keine Abgabe.
classTable-linkNumber = Link { $number }: { $problem }
classTable-onlyWorksheet = Das ist ein Arbeitsblatt, ohne Namen und Programme. Es lässt sich auf der Seite öffnen.
classTable-tooMany = Höchstens { $limit } Abgaben lassen sich auf einmal prüfen.

## The BASIC course. The words that a program has to print stay as they are

lessons-course = Der BASIC-Kurs
lessons-about-sum-title = Eine Rechnung
lessons-about-sum-text = Wie viele Stunden hat eine Woche? Lass den Computer 7*24 rechnen. Der Stern heißt mal. Folge den leuchtenden Tasten.
lessons-about-sum-hint = Eine Programmzeile beginnt mit ihrer Nummer. PRINT zeigt, was dahinter steht.
lessons-about-words-title = Wörter
lessons-about-words-text = Lass den Computer in Zeile 10 HELLO sagen und in Zeile 20 etwas Eigenes. Wörter stehen in Anführungszeichen: PRINT "HI". Nach jedem PRINT wartet er auf ENTER.
lessons-about-words-hint = Drück MODE, bis oben PRO steht, und tippe 10 PRINT "HELLO". Für Anführungszeichen drück SHIFT und dann die zweite Taste der obersten Reihe.
lessons-about-variable-title = Eine Variable
lessons-about-variable-text = Ein Buchstabe kann sich eine Zahl merken. In A steht, wie viele Spinnen da sind, und jede hat 8 Beine. Schreib eine Zeile, die alle Beine zeigt. Zum Testen tippe A=4 und ENTER vor RUN.
lessons-about-variable-hint = Schreib A, wo die Zahl der Spinnen stünde. Dein Programm darf A nicht selbst setzen. Um eine Zeile zu löschen, tippe in PRO nur ihre Nummer.
lessons-about-input-title = Fragen
lessons-about-input-text = INPUT A wartet auf eine Zahl und merkt sie sich in A. Frag, wie alt jemand ist, und zeig das Alter in 10 Jahren.
lessons-about-input-hint = Zeile 10 fragt mit INPUT A. Zeile 20 zeigt eine Rechnung mit A.
lessons-about-name-title = Ein Gruß
lessons-about-name-text = Ein Buchstabe mit $, etwa N$, merkt sich ein Wort. Frag nach einem Namen, und grüße mit HELLO und dem Namen.
lessons-about-name-hint = Ein Semikolon verbindet zwei Dinge in einem PRINT: PRINT "BYE ";N$. Für $ drück SHIFT und dann die vierte Taste der obersten Reihe.
lessons-about-if-title = Der Tresor
lessons-about-if-text = IF führt den Rest seiner Zeile nur aus, wenn der Test stimmt. Frag nach einem Code, und zeig OPEN nur, wenn er 15 ist.
lessons-about-if-hint = IF A=1 PRINT "EINS" zeigt nur etwas, wenn A gleich 1 ist.
lessons-about-larger-title = Was ist größer?
lessons-about-larger-text = Frag nach zwei Zahlen, und zeig nur die größere. Sind sie gleich, zeig diese Zahl. Ein Test kann auch < und > benutzen.
lessons-about-larger-hint = INPUT A,B fragt zweimal. Um nach IF eine Variable zu ändern, schreib LET: IF B>A LET A=B.
lessons-about-for-title = Zählen
lessons-about-for-text = Die Zeilen zwischen FOR I=1 TO 5 und NEXT I laufen fünfmal, und I zählt mit. Frag nach einer Zahl, und zähl von 1 bis dorthin.
lessons-about-for-hint = Du brauchst vier Zeilen: INPUT, FOR, PRINT und NEXT. Nach TO darf eine Variable stehen.
lessons-about-die-title = Ein Würfel
lessons-about-die-text = RND 6 wählt eine Zahl von 1 bis 6, und GOTO 10 schickt den Computer zurück zu Zeile 10. Bau einen Würfel, der bei jedem ENTER neu wirft. Folge den leuchtenden Tasten.
lessons-about-die-hint = Ein Programm, das immer weiterläuft, hält mit der Taste ON an, die auch BREAK heißt.
lessons-about-beep-title = Die Uhr schlägt
lessons-about-beep-text = BEEP 2 piept zweimal. Frag, wie spät es ist, und piepe so oft, wie eine Turmuhr schlagen würde.
lessons-about-beep-hint = Nach BEEP darf eine Variable stehen. Für einen anderen Ton probier BEEP 2,50.
lessons-about-dots-title = Punkte
lessons-about-dots-text = GPRINT zeichnet Spalten aus sieben Punkten. Von oben zählen sie 1, 2, 4, 8, 16, 32 und 64, und du addierst die dunklen. Zeichne einen leeren Kasten, vier Spalten breit und sieben Punkte hoch.
lessons-about-dots-hint = GPRINT 127;1 zeichnet eine volle Spalte und dann einen Punkt oben. Oben und unten zusammen sind 1+64.
lessons-about-bar-title = Ein Balken
lessons-about-bar-text = Frag nach einer Zahl, und zeichne einen Balken aus so vielen Spalten. Mit einem Semikolon am Ende von GPRINT geht das nächste daneben weiter. Nach WAIT 0 wartet der Computer nicht auf ENTER. Eine letzte Zeile WAIT:GPRINT 0 lässt das Bild stehen.
lessons-about-bar-hint = Setz GPRINT 127; zwischen FOR und NEXT, und WAIT 0 davor.
lessons-about-keys-title = Welche Taste?
lessons-about-keys-text = INKEY$ ist die Taste, die gerade gedrückt ist, sonst "". Es wartet nicht. Schau immer wieder nach, bis eine Taste gedrückt wird, und zeig dann diese Taste.
lessons-about-keys-hint = Zeile 10 ist K$=INKEY$. Zeile 20 springt dorthin zurück, wenn K$="" ist.
lessons-about-plotter-title = Der Plotter
lessons-about-plotter-text = GRAPH macht den Plotter bereit, und LINE (0,0)-(50,20) zieht eine Linie zwischen zwei Punkten. Frag nach einer Größe, und zeichne ein Quadrat mit so langen Seiten.
lessons-about-plotter-hint = Mit ,0,1,B hinter den zwei Punkten zeichnet LINE dazwischen einen Kasten, mit Stift 1.
lessons-about-game-title = Dein eigenes Spiel
lessons-about-game-text = Bau ein kleines Spiel. Es braucht Zufall mit RND und jemanden, der mit INPUT oder INKEY$ antwortet. Wenn es läuft, schick es mit Teilen weiter.
lessons-about-game-hint = Eine Idee: S=RND 10 ist geheim. Lass raten, zeig MEHR oder WENIGER, und spring zurück, bis es stimmt.

## What keeps a program from passing a BASIC lesson, in a child's words

judge-flaws-empty = Es gibt noch kein Programm. Drück MODE für PRO, und tippe eine Zeile, die mit 10 beginnt.
judge-flaws-tooLong = Ein Programm für eine Lektion darf { $most } Zeichen haben.
judge-flaws-triedWith = Es wurde mit { $inputs } probiert.
judge-flaws-lacks = Lass den Computer arbeiten: Dein Programm braucht { $word }.
judge-flaws-asksTooLittle =
    { $answers ->
        [one] Dein Programm fragt nicht. Es braucht ein INPUT.
       *[other] Dein Programm muss mit INPUT nach { $answers } Zahlen fragen.
    }
judge-flaws-asksTooMuch = Dein Programm wartet an einem INPUT, das diese Lektion nicht braucht.
judge-flaws-silent = Dein Programm zeigt nichts. Gibt es ein PRINT, und kommt es dort an?
judge-flaws-endless = Dein Programm läuft im Kreis und kommt nie zu einem PRINT.
judge-flaws-shows = Es soll { $wanted } zeigen, zeigt aber { $shown }.
judge-flaws-never = Es zeigt { $shown }, soll es dann aber nicht.
judge-flaws-needsQuotes = Es zeigt 0. Setz ein Wort in Anführungszeichen, wie in PRINT "{ $word }".
judge-flaws-faces = Ein Würfel wirft jede Zahl von 1 bis { $sides } und keine andere. Deiner wirft { $shown }.
judge-flaws-throwsAgain = Dein Würfel hört auf. Schließ mit GOTO, damit er immer wieder wirft.
judge-flaws-beeps = Gewünschte Töne: { $wanted }. Gehörte Töne: { $heard }.
judge-flaws-noDots = Dein Programm zeichnet keine Punkte. Es braucht ein GPRINT.
judge-flaws-dots = Deine Spalten sind { $drawn }. Der Kasten hat eine volle, zwei nur mit oben und unten, und eine volle, verbunden mit Semikolons.
judge-flaws-bar = Der Balken braucht { $wanted } Spalten ohne Lücke. Deiner hat { $drawn }. Endet GPRINT mit einem Semikolon?
judge-flaws-noInk = Das Papier bleibt leer. Dein Programm braucht GRAPH und dann LINE.
judge-flaws-size = Das Quadrat soll { $side } mal { $side } groß sein. Dein Bild ist { $width } mal { $height }.
judge-flaws-sides = Die Größe stimmt, aber ein Quadrat braucht alle vier Seiten.
judge-flaws-noPlayer = Es passiert immer dasselbe, egal was man spielt. Frag mit INPUT oder INKEY$, und entscheide mit IF.
judge-errors-inLine = Zeile { $line }:
judge-errors-syntax = Das versteht der Computer nicht. Prüf die Schreibweise, und ob Wörter in Anführungszeichen stehen.
judge-errors-unmatched = Zu diesem NEXT fehlt ein FOR mit demselben Buchstaben, oder zu RETURN ein GOSUB.
judge-errors-mixed = Wörter und Zahlen sind vermischt. Ein Wort braucht eine Variable mit $, eine Zahl eine ohne.
judge-errors-noLine = Keine Zeile hat die Nummer, zu der du springen willst.
judge-errors-range = Eine Zahl ist für diesen Befehl zu groß oder zu klein.
judge-errors-variableExpected = Hier muss eine Variable stehen, etwa A.
judge-errors-wrongMode = Das geht in diesem Modus nicht: PRO ist zum Schreiben, RUN zum Starten.
judge-errors-noRoomForInput = Die Anzeige ist zu voll für eine Frage. Setz CLS vor INPUT.
judge-errors-divisionByZero = Durch 0 kann man nicht teilen.
judge-errors-plotterMode = Der Plotter ist nicht bereit zum Zeichnen. Er braucht zuerst GRAPH.
judge-errors-other = Das kann der Computer nicht ausführen.
judge-errors-notUnderstood = Eine Zeile mit Nummer braucht PRO: Drück CL, dann MODE, und tippe sie neu. Hatte sie keine Nummer, prüf die Schreibweise.
judge-errors-badAnswer = Dieses INPUT nimmt nur eine Zahl. Für ein Wort braucht die Variable ein $, wie in INPUT N$. Drück CL und dann ON, und ändere die Zeile in PRO.
judge-errors-mendLine = Drück CL, dann MODE, und tippe Zeile { $line } neu.
judge-errors-typeAgain = Drück CL, und tippe es neu.
judge-errors-changeMode = Drück CL, dann MODE, und tippe es neu.

## A BASIC lesson, around the computer

lessonPage-howTo = MODE wechselt zwischen PRO zum Schreiben und RUN. Tippe RUN, um dein Programm zu testen und zu prüfen.
lessonPage-noLines = Hier landen die Zeilen deines Programms.
lessonPage-program = Dein Programm
lessonPage-litKeys = Leuchttasten
lessonPage-lesson = Lektion

## The lit keys that lead through a program

keyGuide-press = Drücke
keyGuide-slip = Die nicht. Drücke
keyGuide-detour = Macht nichts. Drücke

## Who is working

pupils-about = Jeder Name hat auf diesem Gerät eigene Programme und Sterne.
pupils-newHere = Neu hier?
pupils-name = Dein Name
pupils-className = Klasse, wenn du magst
pupils-start = Los
pupils-taken = { $name } steht schon in der Liste. Tipp auf den Namen, wenn du das bist. Sonst ergänze deine Klasse oder einen Buchstaben deines Nachnamens.
pupils-manage = Namen entfernen
pupils-pick = Wähle ein Kind oder eine ganze Klasse, um sie von diesem Gerät zu entfernen.
pupils-wholeClass = Ganze { $name }
pupils-warning = Das löscht auf diesem Gerät alle Arbeiten und den Verlauf von { $names }, samt Abgaben. Nur eine Sicherung bringt sie zurück.
pupils-backUp = Erst eine Sicherung speichern
pupils-erase = Endgültig löschen
pupils-cancel = Abbrechen
pupils-pin = Gib die PIN dieses Geräts ein.
pupils-verdicts-wrong = Das ist nicht die PIN.
pupils-verdicts-tooSoon = Zu viele Versuche. Warte eine halbe Minute.
pupils-erased = Gelöscht: { $names }.

## BASIC

basic-hints-RUN = Rechnung oder RUN tippen, dann [ENTER] · [MODE] zum Programmieren · [BREAK] zum Start
basic-hints-PRO = Tippe eine Zeile wie 10 PRINT 1 · [UP] [DOWN] blättern · [MODE] zum Ausführen
basic-hints-RESERVE = [F1] bis [F6] mit Text belegen · [BANK] nächste Ebene · [MODE] zurück
basic-hints-locked = Rechnung oder RUN tippen, dann [ENTER] · UNLOCK gibt [MODE] frei · [BREAK] zum Start
basic-hints-typing = [ENTER] schließt ab · [LEFT] [RIGHT] bewegen · [CL] löscht
basic-hints-result = [+] [-] [*] [/] rechnen weiter · [LEFT] ändert die Eingabe · [CL] löscht
basic-hints-listed = [UP] [DOWN] blättern · [LEFT] [RIGHT] ändern · nächste Zeile tippen · [MODE] zum Ausführen
basic-hints-stopped = CONT [ENTER] setzt fort · [DOWN] führt eine Zeile aus · [CL] löscht
basic-hints-waiting = [ENTER] weiter · [BREAK] hält an
basic-hints-running = [BREAK] hält an
basic-hints-asking = Antwort tippen, dann [ENTER] · [BREAK] hält an
basic-hints-entryError = [LEFT] ändert die Eingabe
basic-hints-codeStopped = Der Maschinencode hat angehalten · Weiter oder Schritt im Editor · [CL] löscht
basic-notices-erased = Programm und Variablen sind gelöscht. Die Pfeiltaste nach oben holt sie zurück.
basic-notices-howToClear = CL löscht den Fehler.
basic-errors-1 = BASIC kann das nicht lesen. Prüfe Schreibweise und Klammern.
basic-errors-2 = Zu NEXT fehlt das FOR oder zu RETURN das GOSUB.
basic-errors-4 = READ findet keine DATA-Werte mehr.
basic-errors-5 = Dieses Feld gibt es schon. CLEAR oder RUN löscht es.
basic-errors-6 = Dieses Feld braucht zuerst ein DIM.
basic-errors-7 = Die Variable passt nicht: Nur Namen mit $ nehmen Text auf.
basic-errors-8 = Ein Feld hat höchstens zwei Dimensionen.
basic-errors-9 = Der Index ist größer, als DIM erlaubt.
basic-errors-10 = Für Variablen ist kein Speicher mehr frei.
basic-errors-11 = Diese Zeile oder Marke gibt es im Programm nicht.
basic-errors-12 = Ein USING-Format besteht aus # * + , . ^ und &.
basic-errors-13 = Der Speicher für das Programm oder die RESERVE-Tasten ist voll.
basic-errors-14 = Schleifen oder Klammern sind zu tief verschachtelt.
basic-errors-15 = GOSUB ist zu tief verschachtelt, oder Texte sind länger als 80 Zeichen.
basic-errors-16 = Diese Zahl ist zu groß.
basic-errors-17 = Text und Zahlen sind vermischt.
basic-errors-18 = Die Funktion hat die falsche Zahl von Argumenten.
basic-errors-19 = Ein Wert liegt außerhalb des erlaubten Bereichs.
basic-errors-20 = @ braucht eine Zahl in Klammern.
basic-errors-21 = Hier fehlt eine Variable oder eine Anweisung.
basic-errors-22 = Das Programm passt nicht in den Speicher.
basic-errors-23 = TIME schreibt man MMTTHH.mmss, mit einem Monat bis 12.
basic-errors-25 = NEW nimmt 0 oder eine Adresse im RAM hinter den RESERVE-Texten.
basic-errors-26 = Das geht in diesem Modus nicht.
basic-errors-27 = Dieses Wort gehört zu einem Gerät, das nicht angeschlossen ist.
basic-errors-30 = Zeilennummern reichen von 1 bis 65279.
basic-errors-32 = Der Cursor steht für INPUT zu weit rechts.
basic-errors-34 = OPN kennt nur das Gerät "LCD".
basic-errors-36 = Die Zahl passt nicht in das USING-Format, in dem das Vorzeichen ein # braucht.
basic-errors-37 = Das Ergebnis ist größer als 9.999999999E99.
basic-errors-38 = Division durch null.
basic-errors-39 = Die Funktion oder Potenz ist für diesen Wert nicht definiert, oder ihr Ergebnis ist zu groß.
basic-errors-40 = Im Regal liegt nichts mit diesem Namen.
basic-errors-42 = Das Regal ist voll.
basic-errors-43 = Die Datei im Regal weicht vom Speicher ab.
basic-errors-44 = Die Daten im Regal sind beschädigt.
basic-errors-70 = Plotter-Koordinaten reichen von -2048 bis 2047.
basic-errors-71 = Das Papier kann nicht 10 cm oder mehr zurück.
basic-errors-73 = Der Plotter ist im falschen Modus: TEXT oder GRAPH.
basic-errors-74 = LINE und RLINE zeichnen höchstens sechs Linien.
basic-errors-76 = Die Zahl ist breiter als das Papier. Wähle ein kleineres CSIZE.
basic-errors-78 = Die Papierrolle ist voll. Reiß sie ab, um weiterzudrucken.
basic-errors-131 = Ein Text kann kein Vorzeichen haben.
basic-why-lineInRunMode = Eine Programmzeile braucht den Modus PRO. Drücke CL, dann MODE, und tippe sie noch einmal.
basic-why-lineWhileLocked = Eine Programmzeile braucht den Modus PRO. Drücke CL, gib UNLOCK ein und drücke dann MODE.
basic-why-defOutsideRun = DEF startet ein Programm nur im Modus RUN. Drücke CL, dann MODE.
basic-why-entryInReserve = Im Modus RESERVE zuerst eine Funktionstaste drücken. MODE führt zurück zu RUN.
basic-why-nothingToContinue = Es gibt kein angehaltenes Programm zum Fortsetzen. RUN startet es neu.
basic-why-noWebAssembly = BASIC braucht WebAssembly, das dieser Browser oder diese Website nicht erlaubt. Die anderen Programme laufen auch ohne.
basic-why-nothingToSave = Es gibt kein Programm zum Speichern.
basic-why-noQuotes = Tippe den Text ohne Anführungszeichen.
basic-why-mustEndLine = Nach GOTO, RETURN oder END darf in der Zeile nichts mehr stehen, auch kein Kommentar.
basic-why-letNeeded = Auf die Bedingung muss eine Anweisung folgen. Eine Zuweisung braucht hier LET.
basic-why-badHex = Ein GPRINT-Text darf nur die Ziffern 0-9 und die Großbuchstaben A-F enthalten.
basic-why-damagedFile = Diese Datei wurde von einem beschädigten Band gerettet. Laden im Regal nimmt sie trotzdem.
basic-why-otherVariables = INPUT# braucht dieselben Arten von Variablen und gleich große Felder wie beim PRINT#.
basic-why-wholeStep = STEP lässt die Nachkommastellen weg, und der Rest darf nicht 0 sein.
basic-why-oneStatement = Direkt getippt geht nur eine Anweisung auf einmal.
basic-why-onlyInProgram = Diese Anweisung geht nur in einer Programmzeile.
basic-why-onlyAtPrompt = Dieser Befehl geht nur direkt getippt, nicht im Programm.
basic-noRamFor = Der Code gehört nach &{ $first } bis &{ $last }, wo dieser Rechner kein RAM hat. CLOAD M "NAME";Adresse lädt ihn anderswohin.
basic-notOnShelf-code =
    { GIVEN($name) ->
        [yes] Im Regal steht kein Maschinencode namens "{ $name }".
       *[no] Im Regal steht noch kein Maschinencode.
    }
basic-notOnShelf-reserve =
    { GIVEN($name) ->
        [yes] Im Regal stehen keine RESERVE-Tasten namens "{ $name }".
       *[no] Im Regal stehen noch keine RESERVE-Tasten.
    }
basic-notOnShelf-basic =
    { GIVEN($name) ->
        [yes] Das Regal enthält kein Programm namens "{ $name }".
       *[no] Das Regal enthält noch kein Programm von dir.
    }
basic-notOnShelf-data =
    { GIVEN($name) ->
        [yes] Das Regal enthält keine Daten namens "{ $name }".
       *[no] Das Regal enthält noch keine Daten von dir.
    }
basic-wrongMode = { $keyword } geht nur im Modus { $mode }. Drücke CL, dann MODE, und tippe es noch einmal.
basic-wrongPlotterMode = Das geht nur im Modus { $mode } des Plotters. Setze { $mode } davor.
basic-damaged =
    Das Programm ist bei Byte { $byte }{ GIVEN($line) ->
        [yes] , nach Zeile { $line },
       *[no] { "" }
    } beschädigt oder abgeschnitten.
basic-lineTooLong = Das ist zu lang: Eine Zeile fasst { $most } Bytes.
basic-noSuchCharacter = BASIC kennt das Zeichen { $char } nicht.
basic-programTooLarge = Das Programm ist zu groß: Es braucht { $bytes } Bytes, der Speicher fasst { $most }.
basic-room-larger = Ein größerer Speicher würde reichen.
basic-room-taken = Den Rest belegen Variablen oder das, was NEW beiseitegelegt hat.
basic-notInChained = Das Programm "{ $name }" hat diese Zeile oder Marke nicht und wurde nicht geladen.

## BASIC's keywords. An underscore stands for $ or #

reference-groups-commands = Befehle
reference-groups-variables = Variablen
reference-groups-control = Sprünge und Schleifen
reference-groups-display = Anzeige, Tasten und Ton
reference-groups-numbers = Zahlen
reference-groups-angles = Winkel
reference-groups-strings = Text
reference-groups-plotter = Plotter
reference-groups-shelf = Regal
reference-groups-memory = Speicher
reference-does-RUN = Startet das Programm am Anfang oder bei einer Zeile oder Marke
reference-does-CONT = Setzt nach STOP oder BREAK fort
reference-does-LIST = Zeigt eine Zeile, im Modus PRO
reference-does-NEW = Löscht Programm und Variablen, im Modus PRO. Mit einer Adresse beginnen Programme dann dort
reference-does-TRON = Hält nach jeder Zeile an
reference-does-TROFF = Beendet TRON
reference-does-LOCK = Sperrt die Taste MODE
reference-does-UNLOCK = Gibt die Taste MODE frei
reference-does-LET = Weist zu; nötig nur direkt nach IF
reference-does-INPUT = Fragt nach einem Wert
reference-does-DIM = Legt Felder an
reference-does-CLEAR = Löscht alle Variablen
reference-does-DATA = Zählt Werte auf; muss am Zeilenanfang stehen
reference-does-READ = Holt die nächsten Werte aus DATA
reference-does-RESTORE = Liest DATA neu, von vorn oder ab einer Zeile
reference-does-AREAD = Übernimmt, was beim Start mit DEF in der Anzeige stand
reference-does-GOTO = Springt zu einer Zeile oder Marke
reference-does-GOSUB = Ruft ein Unterprogramm auf
reference-does-RETURN = Kehrt aus dem Unterprogramm zurück
reference-does-IF = Überspringt den Rest der Zeile, wenn die Bedingung nicht gilt
reference-does-FOR = Beginnt eine Schleife; STEP darf fehlen
reference-does-NEXT = Schließt eine Schleife
reference-does-ON = Wählt einen Sprung aus einer Liste; auch mit GOSUB
reference-does-ERROR = Legt fest, wohin Fehler führen
reference-does-STOP = Hält an, bis CONT
reference-does-END = Beendet das Programm
reference-does-REM = Macht den Rest der Zeile zum Kommentar
reference-does-ARUN = Startet als erste Anweisung das Programm beim Einschalten
reference-does-PRINT = Zeigt Werte und wartet
reference-does-PAUSE = Zeigt Werte für einen Moment
reference-does-WAIT = Lässt jedes PRINT so viele 64stel Sekunden stehen; allein bis ENTER
reference-does-USING = Legt das Format fest; allein hebt es das Format auf
reference-does-CLS = Löscht die Anzeige
reference-does-CURSOR = Geht zu einem Zeichen, 0 bis 25
reference-does-GCURSOR = Geht zu einer Punktspalte, 0 bis 155
reference-does-GPRINT = Zeichnet Punktspalten, mit Bit 0 oben
reference-does-POINT = Die Punkte einer Spalte
reference-does-INKEY_ = Die gedrückte Taste oder ein leerer Text
reference-does-BEEP = Piept: Anzahl, Tonhöhe (0 ist hoch) und Länge
reference-does-OFF = Schaltet stumm, bis BEEP ON
reference-does-ABS = Der Betrag
reference-does-SGN = Das Vorzeichen: -1, 0 oder 1
reference-does-INT = Rundet ab
reference-does-SQR = Die Quadratwurzel, auch √
reference-does-LN = Der natürliche Logarithmus
reference-does-LOG = Der Zehnerlogarithmus
reference-does-EXP = Die Potenz von e
reference-does-RND = Eine ganze Zufallszahl ab 1; bei 0 ein Bruch
reference-does-RANDOM = Beginnt eine neue Folge für RND
reference-does-AND = Beides; bitweise
reference-does-OR = Eines oder beides; bitweise
reference-does-NOT = Kehrt jedes Bit um; NOT 0 ist also -1
reference-does-TIME = Die Uhr als MMTTHH.mmss; lässt sich stellen
reference-does-PI = Die Zahl π
reference-does-SIN = Der Sinus
reference-does-COS = Der Kosinus
reference-does-TAN = Der Tangens
reference-does-ASN = Der Winkel mit diesem Sinus
reference-does-ACS = Der Winkel mit diesem Kosinus
reference-does-ATN = Der Winkel mit diesem Tangens
reference-does-DEGREE = Misst Winkel in Grad
reference-does-RADIAN = Misst Winkel im Bogenmaß
reference-does-GRAD = Misst Winkel in Gon, 400 je Kreis
reference-does-DEG = Grad, Minuten und Sekunden als Dezimalzahl
reference-does-DMS = Eine Dezimalzahl als Grad, Minuten und Sekunden
reference-does-LEN = Die Länge
reference-does-LEFT_ = Die ersten Zeichen
reference-does-RIGHT_ = Die letzten Zeichen
reference-does-MID_ = Ein Stück: wo es beginnt und wie lang es ist
reference-does-ASC = Der Code des ersten Zeichens
reference-does-CHR_ = Das Zeichen zu einem Code
reference-does-STR_ = Eine Zahl als Text
reference-does-VAL = Ein Text als Zahl
reference-does-TEXT = Schaltet auf Zeilendruck
reference-does-GRAPH = Schaltet auf Zeichnen
reference-does-LPRINT = Druckt auf das Papier
reference-does-LLIST = Druckt das Programm oder einen Teil
reference-does-COLOR = Wählt einen Stift: 0 schwarz, 1 blau, 2 grün, 3 rot
reference-does-CSIZE = Setzt die Schriftgröße, 1 bis 9
reference-does-LF = Schiebt Zeilen vor; eine negative Zahl zurück
reference-does-TAB = Geht zu einer Spalte, auch in LPRINT
reference-does-LCURSOR = Geht zu einer Spalte
reference-does-GLCURSOR = Fährt mit gehobenem Stift
reference-does-SORGN = Macht den Ort des Stifts zum Ursprung
reference-does-LINE = Zeichnet durch Punkte; Linienart, Farbe und B für ein Rechteck dürfen folgen
reference-does-RLINE = Wie LINE, jeder Punkt zählt vom vorigen aus
reference-does-ROTATE = Dreht Text: 0 nach rechts, 1 unten, 2 links, 3 oben
reference-does-TEST = Zeichnet mit jedem Stift ein Kästchen
reference-does-CSAVE = Speichert das Programm; CSAVE M "N";von,bis den Speicher
reference-does-CLOAD = Lädt ein Programm; CLOAD? vergleicht nur, CLOAD M lädt Maschinencode
reference-does-MERGE = Hängt ein Programm an
reference-does-CHAIN = Lädt und startet ein Programm; die Variablen bleiben
reference-does-PRINT_ = Speichert Variablen als nächsten Datensatz
reference-does-INPUT_ = Liest den nächsten Datensatz gespeicherter Variablen
reference-does-RMT = Wird angenommen; das Regal hat keinen Motor
reference-does-MEM = Die freien Bytes
reference-does-STATUS = 0 freie Bytes, 1 Programmgröße, 2 Programmende, 3 Beginn der Variablen, 4 zuletzt verlassene Zeile
reference-does-PEEK = Das Byte an einer Adresse
reference-does-POKE = Schreibt Bytes
reference-does-PEEK_ = Liest einen Port
reference-does-POKE_ = Schreibt in einen Port; 64000 klickt
reference-does-CALL = Führt Maschinencode aus, auch mit einer Variablen; &E33F schaltet aus, bis ON kommt
reference-does-OPN = Nimmt nur das LCD und ändert nichts

## Machine code

machineCode-empty = Bei { $address } ist der Speicher leer. Der Maschinencode muss vor dem Aufruf geladen werden.
machineCode-lacking = Der Maschinencode sprang nach { $address }, in eine Routine aus Sharps ROM, die Pocket 1500 nicht hat.
machineCode-undefined = Der Maschinencode stieß bei { $address } auf { $opcode }, und das ist kein Befehl des Prozessors.
machineCode-raised = Der Maschinencode hat den Fehler { $code } gemeldet.
machineCode-overrun = Der Maschinencode lief durch leeren Speicher weiter, bis { $address }. Vielleicht fehlt am Ende ein RTN.

## BASIC, around the computer

basicPage-loaded =
    { GIVEN($name) ->
        [yes] { $name } ist geladen.
       *[no] Das Listing ist geladen.
    }
basicPage-moreNotices = Es gibt { $count } weitere solche Hinweise. pocket1500 convert nennt sie.
basicPage-reading = { $name } wird gelesen
basicPage-mendFirst = Erst muss der Text im Editor berichtigt werden. { $cause }
basicPage-olderProgram = Der Text im Editor hat einen Fehler. Bis er berichtigt ist, nehmen RUN und CSAVE das Programm von vorher.
basicPage-olderCode = Im Speicher steht nicht, was der Assembler-Quelltext sagt. Starte ihn, um ihn zu laden.
basicPage-realMachine = Ein echter PC-1500
basicPage-bytesAt = Bytes bei &{ $address }: { $bytes }
basicPage-version =
    { $lines ->
        [0] { $name }, kein Programm
        [one] { $name }, eine Zeile
       *[other] { $name }, { $lines } Zeilen
    }
basicPage-kinds-basic = BASIC
basicPage-kinds-code = Maschinencode
basicPage-kinds-data = Daten für INPUT#
basicPage-kinds-reserve = RESERVE-Tasten
basicPage-loadedAt = { $name } ist nach &{ $address } geladen.
basicPage-callStarts = CALL &{ $address } startet es.
basicPage-overProgram = Es hat einen Teil des BASIC-Programms überschrieben; Rückgängig bringt ihn zurück.
basicPage-partlyDamaged = Teile davon sind beschädigt; sein Text nennt sie.
basicPage-show = Zeigen
basicPage-allShelved = Was sie für BASIC enthalten, steht im Regal.
basicPage-stillMarked = Es wurde aus einer beschädigten Datei gerettet. Prüfe die markierten Zeilen, ab { $line }.
basicPage-records =
    { $count ->
        [one] ein Datensatz
       *[other] { $count } Datensätze
    }
basicPage-shelved = Aus { $source } im Regal: { $names }.
basicPage-lacksTail = Einem Listing fehlen die Bytes nach dem Ende dieses Programms. WAV und CE-158 enthalten sie.
basicPage-damaged = { $name } ist beschädigt. { $faults }
basicPage-aboutLink = Der Link selbst enthält das Programm, so wie es jetzt ist. Nichts wird hochgeladen.
basicPage-linkMayLackCode = Ein CALL berechnet seine Adresse, darum fehlt dem Link vielleicht dieser Maschinencode. Schreib die Adresse als Zahl.
basicPage-linkHasCode = Der Maschinencode und die Dateien, die es braucht, reisen mit.
basicPage-nothingToShare = Es gibt noch kein Programm zum Teilen.
basicPage-forms-bas = Listing (.bas)
basicPage-forms-img = Abbild (.img)
basicPage-forms-wav = Kassette (.wav)
basicPage-forms-ce158 = CE-158 (.img)
basicPage-forms-asm = Assembler (.asm)
basicPage-forms-txt = Text (.txt)
basicPage-arrowsAsDigits = Pfeiltasten als 8, 4, 6 und 2
basicPage-sides-basic = BASIC
basicPage-sides-assembly = Assembler
basicPage-sourceReplaced = Der bisherige Quelltext liegt im Verlauf.
basicPage-writeAssembly = Assembler und Monitor
basicPage-isAssembly = Das ist Assembler. Start verschiebt den Text in einen eigenen Reiter und führt ihn aus.
basicPage-settings-arrowsAsDigits = Pfeiltasten gelten in Spielen als 8, 4, 6 und 2
basicPage-settings-memory = Speicher
basicPage-settings-variablesErased = Die Felder und zweistelligen Namen passten nicht und sind gelöscht. Rückgängig holt sie zurück.
basicPage-settings-sizes-2 = 2 KB: PC-1500
basicPage-settings-sizes-6 = 6 KB: PC-1500A
basicPage-settings-sizes-10 = 10 KB: PC-1500 mit CE-155
basicPage-settings-sizes-14 = 14 KB: PC-1500A mit CE-155
basicPage-settings-sizes-18 = 18 KB: PC-1500 mit CE-161
basicPage-settings-sizes-22 = 22 KB: PC-1500A mit CE-161
basicPage-settings-sizes-roomy = 28 KB: mehr als jeder echte
basicPage-settings-rules = Regeln für IF und NEXT
basicPage-settings-roms-late = Neuerer PC-1500, PC-1500A
basicPage-settings-roms-early = Älterer PC-1500
basicPage-turnPhone = Dreh das Handy für ein größeres Bild.
basicPage-orTry = Tippe eine Rechnung oder ein Programm, oder probiere eines von diesen.

## BASIC in the editor

basicEditor-notStored = { $cause } Dein Text bleibt erhalten, aber der Rechner nimmt ihn erst, wenn das behoben ist.
basicEditor-moreElements = und weitere
basicEditor-blankElements = der Rest ist leer
basicEditor-joined = Hier wurden zwei gedruckte Zeilen verbunden.
basicEditor-renumbered-hidden =
    { $count ->
        [one] In Zeile { $lines } wird eine Zeilennummer erst im Lauf berechnet, oder sie steht nach einem Fehler.
       *[other] In den Zeilen { $lines } wird eine Zeilennummer erst im Lauf berechnet, oder sie steht nach einem Fehler.
    }
basicEditor-renumbered-dangling =
    { $count ->
        [one] In Zeile { $lines } führt ein Sprung zu keiner Zeile.
       *[other] In den Zeilen { $lines } führt ein Sprung zu keiner Zeile.
    }
basicEditor-renumbered-held = Dem kann das Nummerieren nicht folgen, darum ist nichts geändert.
basicEditor-renumbered-done = Die Zeilen und ihre Sprünge sind neu nummeriert.
basicEditor-renumbered-check =
    { $count ->
        [one] Passe die Zeilennummern in Zeile { $lines } von Hand an, oder mache es rückgängig.
       *[other] Passe die Zeilennummern in den Zeilen { $lines } von Hand an, oder mache es rückgängig.
    }

## BASIC's help

basicHelp-help-lead = BASIC ist ein Rechner, der auch Programme ausführt. MODE wechselt zwischen beidem: RUN rechnet, PRO schreibt.
basicHelp-help-steps-calculate = Rechnen:
basicHelp-help-steps-write = Eine Zeile schreiben:
basicHelp-help-steps-run = Starten:
basicHelp-help-more = ENTER geht nach jedem PRINT weiter, CL löscht einen Fehler. DEF und eine Taste der oberen Reihe tippt das Wort, das darüber steht. Im Regal stehen Programme zum Ausprobieren.
basicHelp-help-keywords = Alle Befehle

## BASIC's samples

basicSamples-FLIP-title = Flip
basicSamples-FLIP-about = Maschinencode. Jede Taste kehrt die Schwerkraft um: Friss die Krümel, meide die Felsen.
basicSamples-PRELUDE-title = Präludium
basicSamples-PRELUDE-about = Maschinencode. Bach, mit der laufenden Welle jedes Tons. ON beendet es.
basicSamples-HURDLES-title = Hürdenlauf
basicSamples-HURDLES-about = SPACE startet und springt über die Hürden. Bleib unter den Vögeln!
basicSamples-TENS-title = Zehner
basicSamples-TENS-about = SPACE startet. Ziffern greifen an: Triff die erste mit der Taste, die sie zu zehn ergänzt.
basicSamples-ECHO-title = Echo
basicSamples-ECHO-about = SPACE startet. Spiel eine immer längere Melodie auf den Tasten 1 bis 4 nach.
basicSamples-ELISE-title = Für Elise
basicSamples-ELISE-about = Beethoven auf dem Piepser, mit den Noten in der Anzeige. ON hält an.
basicSamples-CLOCK-title = Uhr
basicSamples-CLOCK-about = Zeit, Datum und ein Sekundenbalken; sie schlägt die Stunden. ON hält an.
basicSamples-SPIRO-title = Rosette
basicSamples-SPIRO-about = Zeichnet eine Rosette in vier Farben. Tippe die Zahl der Blätter, dann ENTER.
basicSamples-TREE-title = Apfelbaum
basicSamples-TREE-about = Lässt mit jedem RUN einen neuen Baum auf dem Plotter wachsen.
basicSamples-CALENDAR-title = Kalender
basicSamples-CALENDAR-about = Zeichnet ein Monatsblatt. Tippe Jahr und Monat, jeweils mit ENTER.
published-samples = Programme zum Ausprobieren
published-run = { $name } starten
published-open = { $title } öffnen
published-by = von { $author }
published-again = Von vorn
published-instructions = Anleitung
published-search = Suchen
published-none = Kein Programm hat diese Wörter.
published-more = Es gibt noch { $count } weitere. Die Suche findet sie.
published-absent = Diese Seite hat kein Programm namens "{ $name }".
published-unreachable = Die Seite ist gerade nicht erreichbar. Ohne Netz gibt es nur, was schon einmal geöffnet wurde.
realMachine-way = Verbindung
realMachine-ways-cable = Tonkabel zum CE-150
realMachine-ways-usb = CE-158X über USB
realMachine-ways-rs232 = CE-158 über RS-232
realMachine-file = Datei
realMachine-inMemory = Das Programm im Speicher
realMachine-steps-cable = Verbinde den Kopfhörerausgang mit der Buchse EAR des CE-150. Dreh die Lautstärke auf und schalte alle Klangeffekte aus.
realMachine-steps-setUp = Tippe nach jedem Einschalten und jedem NEW am PC-1500:
realMachine-steps-load = Bevor du hier startest, tippe am PC-1500:
realMachine-steps-inReserve = Bevor du hier startest, tippe am PC-1500 im Modus RESERVE:
realMachine-steps-withVariables = Bevor du hier startest, tippe dies am PC-1500, gefolgt von den Variablen:
realMachine-steps-save = Die Seite hört zu. Speichere jetzt am PC-1500, mit einem hiervon:
realMachine-steps-nothing = Noch gibt es nichts zu senden. Schreib oder öffne erst ein Programm.
realMachine-play = Band abspielen
realMachine-send = Senden
realMachine-receive = Empfangen
realMachine-cancel = Abbrechen
realMachine-progress = Fortschritt
realMachine-sent = Alles ist hinaus. Der PC-1500 zeigt sein Bereitzeichen, wenn das Laden gelungen ist.
realMachine-noSerial = Ein CE-158 braucht Web Serial: Chrome oder Firefox am Rechner und eine Seite mit HTTPS.
realMachine-portBusy = Der Anschluss lässt sich nicht öffnen. Vielleicht benutzt ihn ein anderes Programm.
realMachine-portLost = Die Verbindung ist abgerissen. Prüf das Kabel und fang auf beiden Seiten neu an.
realMachine-noHeader = Was ankam, ist keine Datei eines CE-158. Prüf, ob beide Seiten dieselbe Geschwindigkeit haben.

## The assembler

assembler-at = Zeile { $row }, Stelle { $place }: { $text }
assembler-included = In { $file }, Zeile { $row }: { $text }
assembler-more = Es gibt noch mehr Fehler.
assembler-tooDeep = Das ist tiefer als { $most } Stufen verschachtelt oder verweist auf sich selbst.
assembler-noOrigin = Ohne .ORG ist der Code für &{ $address }. Von den echten Geräten hat nur der PC-1500A dort Platz.
assembler-gaps = Die Datei hat Nullen für die { $bytes } Bytes, die .ORG überspringt, und das Laden schreibt auch diese.
assembler-outOfTurn = Dieses Zeichen wird zuerst gerechnet, während TASM von links nach rechts geht. Klammern machen es eindeutig, ebenso das .END von TASM.
assembler-noCode = Der Quelltext ergibt keine Bytes.
assembler-unexpected = { $found } gehört nicht hierher. Ein Kommentar beginnt mit einem Semikolon.
assembler-missing = Hier fehlt { $sign }.
assembler-noValue = Hier fehlt eine Zahl oder ein Name.
assembler-noName = Hier fehlt ein Name.
assembler-noText = Hier fehlt ein Text in Anführungszeichen.
assembler-badNumber = { $text } ist keine Zahl. Möglich sind 255, $FF, 0xFF, &FF und %11111111.
assembler-badCharacter = Der PC-1500 hat kein { $char }.
assembler-oneCharacter = Nur ein einzelnes Zeichen kann für eine Zahl stehen.
assembler-byZero = Hier wird durch null geteilt.
assembler-tooLarge = Das passt nicht in 32 Bit.
assembler-outOfRange = Das ergibt { $value }, erlaubt ist { $least } bis { $most }.
assembler-unknownName =
    { $name } ist nicht definiert.{ GIVEN($guess) ->
        [yes] { " " }Ist { $guess } gemeint?
       *[no] { "" }
    }
assembler-notYet = { $name } muss vor dieser Zeile definiert sein.
assembler-twice = { $name } ist schon definiert, in Zeile { $row }.
assembler-register = { $name } ist ein Register und kann kein Name sein.
assembler-unknownInstruction =
    { $name } ist kein Befehl des LH5801.{ GIVEN($guess) ->
        [yes] { " " }Ist { $guess } gemeint?
       *[no] { "" }
    }
assembler-unknownDirective =
    Die Anweisung { $name } ist unbekannt.{ GIVEN($guess) ->
        [yes] { " " }Ist { $guess } gemeint?
       *[no] { "" }
    }
assembler-noOperands = { $name } hat keinen Operanden.
assembler-badOperands = { $name } hat eine dieser Formen: { $forms }
assembler-tooFar = Das Ziel ist { $bytes } Bytes entfernt, eine Verzweigung reicht 255 weit. JMP erreicht alles.
assembler-onlyBack = LOP verzweigt nur rückwärts.
assembler-badVector = VEJ nimmt eine gerade Zahl von $C0 bis $F6. Die anderen nimmt VMJ.
assembler-pastTheEnd = Der Code reicht über $FFFF hinaus.
assembler-overlap = { $address } ist schon belegt, durch Zeile { $row }.
assembler-arguments = { $name } erwartet { $count } in der Klammer.
assembler-noIf = Vor { $name } steht kein #if, #ifdef oder #ifndef.
assembler-noFile = { $name } lässt sich nicht einbinden. Das tut nur pocket1500 convert, und nur aus dem Ordner des Quelltexts.
assembler-z80 = { $name } gehört zu den Z80-artigen Befehlsnamen von lhasm und mancher Quellen für TASM. Dieser Assembler nimmt nur die von Sharp, etwa LDA und LDI.
assembler-bareDistance = ASLH5801 nimmt { $number } als Abstand, hier ist es aber eine Adresse. Gib ein Vorzeichen an oder nimm eine Marke.
assembler-registerV = { $name } ist bei ASLH5801 ein Register, das Sharp nicht beschreibt. Dieser Assembler kennt es nicht.

## The assembly tab and the monitor

assemblyPage-example =
    LDI A,'!'
    SJP $ED4D ; zeichnet A
    SJP $E669 ; piept
    SJP $E243 ; wartet auf Taste
    RTN
assemblyPage-size = { $bytes } Byte ab { $address }
assemblyPage-unloaded = noch nicht im Speicher
assemblyPage-save = Quelltext speichern (.asm)
assemblyPage-shelve = Code ins Regal stellen
assemblyPage-shelved = { $name } steht im Regal, für CLOAD M oder zum Speichern als WAV.
assemblyPage-clash-absent = Dieses Gerät hat bei { $address } kein RAM. Wähle mit .ORG einen anderen Platz.
assemblyPage-clash-program = Der Code liegt bei { $address } über dem BASIC-Programm.
assemblyPage-clash-variables = Der Code liegt bei { $address } über den BASIC-Variablen.
assemblyPage-clash-reserve = Der Code liegt bei { $address } über den RESERVE-Tasten.
assemblyPage-overwritten = Was dort stand, liegt im Verlauf.
assemblyPage-monitor = Monitor
assemblyPage-registers = Register
assemblyPage-inSystem = P steht im System. Ein Schritt führt die ganze Routine aus.
assemblyPage-views-code = Code
assemblyPage-views-memory = Speicher
assemblyPage-breakpoint = Haltepunkt
assemblyPage-address = Adresse
assemblyPage-addressHint = Hexadezimal, oder eines von X, Y, U, S und P
assemblyPage-previous = Niedrigere Adressen
assemblyPage-next = Höhere Adressen

## Listings and sources

source-listing-noProgram = Das ist kein BASIC-Listing: Keine Zeile beginnt mit Zeilennummer und Anweisung.
source-listing-tooLong = Das Listing ist zu lang: Die Grenze liegt bei { $characters } Zeichen und { $rows } Textzeilen.
source-listing-unnumbered = Textzeile { $row } hat keine Zeilennummer. Gehört sie zur Zeile darüber, verbinde beide; ein Kommentar beginnt mit '.
source-listing-wrapped = Textzeile { $row } beginnt mit einer Zahl, ist aber keine Programmzeile. Gehört sie zur Zeile darüber, verbinde beide; ein Kommentar beginnt mit '.
source-listing-leftOut =
    { $count ->
        [one] Textzeile { $first } ist keine Programmzeile und wurde ausgelassen.
       *[other] Der Text von Textzeile { $first } bis { $last } enthält keine Programmzeile und wurde ausgelassen.
    }
source-listing-aboutLine = Zeile { $number } (Textzeile { $row }) { $what }.
source-listing-badNumber = hat eine Nummer außerhalb von 1 bis { $most }
source-listing-oldEncoding = enthält einen Buchstaben in alter Kodierung. Speichere die Datei als UTF-8
source-listing-stranger = enthält das Zeichen { $char }, das der Rechner nicht kennt
source-listing-lineTooLong = ist zu lang: Sie braucht { $bytes } Bytes, eine Zeile fasst { $most }
source-listing-twice = kommt zweimal vor, mit anderem Text in Textzeile { $row }
source-listing-empty = ist nur eine Zahl und wurde ausgelassen. Gehört sie zur Zeile darüber, verbinde beide
source-listing-noStatement = beginnt mit keiner Anweisung, wurde aber als Zeile übernommen
source-listing-outOfOrder = steht nach Textzeile { $rowAbove } außer der Reihe und wurde einsortiert
source-listing-afterUnfinished = wurde als eigene Zeile übernommen. Ist sie der Rest von Textzeile { $rowAbove }, verbinde beide
source-listing-escape = enthält { $spelling }, das als ein Zeichen gelesen wurde
source-listing-rootByte = enthält das Byte FB, das als √ gelesen wurde. Ist es ein Buchstabe, speichere die Datei als UTF-8
source-listing-otherFile = Das ist der Text einer Datendatei, von Maschinencode oder der RESERVE-Tasten, und der ist nur zum Lesen. Öffne stattdessen die WAV-Datei oder das CE-158-Abbild.
source-listing-joined = Das Listing war umbrochen, wie der Plotter es druckt. Zeilen, deren Teile verbunden wurden: { $count }.
source-listing-mistypedNumber = Textzeile { $row } beginnt mit { $typed }. Ist damit die Zeilennummer { $meant } gemeint?
source-listing-mayBeRest = Diese Zeilen folgen einer vollen Druckzeile und sind vielleicht der Rest der Zeile darüber: { $lines }.
source-listing-joinedInText = Prüf die Leerzeichen in den Texten dieser Zeilen: { $lines }.
source-sourceTooLong = Ein Quelltext darf { $most } Zeichen haben, samt allem, was er einbindet und definiert.

## Program files and tapes

files-file-tooLarge = Die Datei ist zu groß: Die Grenze liegt bei { $wavMegabytes } MB für WAV und bei { $otherMegabytes } MB für Listings und Abbilder.
files-file-otherAudio = Diese Aufnahme ist { $format }, keine WAV-Datei. Bitte erst als WAV speichern, oder auf die Seite ziehen.
files-file-picture = Das ist ein { $format }-Bild, kein Programm und keine Aufnahme.
files-file-document = Diese Datei ist { $format }, kein reiner Text. Bitte das Listing erst als .txt speichern.
files-file-moreNotices = Ab Textzeile { $row } gibt es { $count } weitere Hinweise.
files-file-tooLongToTransfer = Die Datei hat { $bytes } Bytes; auf einem Band oder für das CE-158 fasst sie höchstens { $most }.
files-file-noLine = Die Datei enthält keine Programmzeile.
files-file-notBasic = Darin ist kein BASIC-Programm.
files-file-nothingLoaded = Es wurde nichts geladen.
files-file-notShelved = Nicht ins Regal gestellt: { $names }. { $cause }
files-file-tooMany = Das Abbild enthält zu viele Dateien: Die Grenze liegt bei { $most }.
files-file-title =
    { $number } { GIVEN($name) ->
        [yes] { $name }
       *[no] ohne Namen
    } ({ $kind }{ $isDamaged ->
        [true] , beschädigt
       *[false] { "" }
    })
files-file-holds = Enthalten: { $files }.
files-file-alsoHolds = Außerdem enthalten: { $files }.
files-file-callStarts = Der Maschinencode ist geladen. CALL &{ $address } startet ihn.
files-kinds-basic = BASIC
files-kinds-code = Maschinencode
files-kinds-data = Daten
files-kinds-reserve = RESERVE
files-wav-damaged = Der Kopf der WAV-Datei ist beschädigt oder abgeschnitten.
files-wav-coding = Die WAV-Datei ist komprimiert oder hat eine seltene Bittiefe. Bitte als PCM mit 8, 16, 24 oder 32 Bit speichern.
files-wav-shape = Die WAV-Datei nennt { $channels } Kanäle mit { $rateHz } Hz. Ein Band hat 1 bis { $mostChannels }, mit { $leastHz } bis { $mostHz } Hz.
files-wav-tooLong = Die Aufnahme ist zu lang: Die Grenze liegt bei { $minutes } Minuten.
files-tape-nothingHeard = In der Aufnahme ist kein Anfang eines PC-1500-Programms zu hören.
files-tape-rateTooLow = Die Abtastrate von { $rateHz } Hz ist zu niedrig für die Töne des Bandes. Bitte noch einmal mit mindestens { $advisedHz } Hz aufnehmen.
files-damage-blocks =
    { $count ->
        [one] Block { $first } von { $blocks }
       *[other] Blöcke { $first } bis { $last } von { $blocks }
    }
files-damage-header = Vorspann
files-damage-badChecksum = Das Band hat eine falsche Prüfsumme: { $place }, bei { $time }.
files-damage-cutOff = Das Band bricht ab: { $place }, bei { $time }.
files-damage-noHeader = Der Datei bei { $time } fehlt der Vorspann; Anfang, Art und Adresse sind daher unbekannt.
files-damage-inVariable = Variable { $variable }: { $fault }
files-damage-lostVariable =
    Variable { $variable } ist verloren{ GIVEN($time) ->
        [yes] , bei { $time }
       *[no] { "" }
    }, vielleicht auch mehr als eine.
files-damage-noEndMark = Den Daten fehlt die Endmarke. Wurde die Aufnahme dort angehalten, fehlen spätere Variablen.
files-damage-cutShort = Die Datei bricht bei Byte { $bytes } ab: Ihr Kopf verspricht { $promised }.
files-damage-broken =
    Das Programm ist bei Byte { $byte }{ GIVEN($line) ->
        [yes] , nach Zeile { $line },
       *[no] { "" }
    } beschädigt oder abgeschnitten.
files-damage-rescued = Die Datei wurde nach einem Schaden gerettet und trägt noch die Markierungen.
files-damage-marked-lines = Als beschädigt markierte Zeilen: { $lines }.
files-damage-marked-variables = Unsichere Variablen: { $variables }.
files-damage-marked-addresses = Unsichere Adressen: { $spans }.

## Opening and saving in the page

filesPage-cannotDecode = Dieser Browser kann diese { $format }-Datei nicht lesen, oder sie ist beschädigt. Bitte die Aufnahme erst als WAV speichern.
filesPage-tooLong = Die Aufnahme ist zu lang: Die Grenze für { $format } liegt bei { $minutes } Minuten und { $megabytes } MB. Teile sie, oder speichere sie als WAV.
filesPage-notSavedYet = { $name } ist fertig, aber noch nicht gespeichert.
filesPage-save = Speichern
filesPage-byHand-title = Von Hand kopieren
filesPage-byHand-how = Dieser Browser lässt die Seite nichts kopieren. Markiere den Text unten und kopiere ihn selbst.
filesPage-byHand-close = Schließen

## Links and backups

saved-linkTooLarge = Das ist zu viel für einen Link: Er fasst entpackt bis zu { $kilobytes } KB. Bitte eine Datei verwenden.
saved-linkDamaged = Dieser Link ist beschädigt oder unvollständig, darum wurde nichts geöffnet.
saved-linkNewer = Dieser Link stammt von einer neueren Version von Pocket 1500, darum wurde nichts geöffnet.
saved-backupTooLarge = Eine Sicherung hat höchstens { $megabytes } MB. Nichts wurde geändert.
saved-backupNewer = Diese Sicherung stammt von einer neueren Version von Pocket 1500. Nichts wurde geändert.
saved-noBackup = Das ist keine Sicherung von Pocket 1500, oder sie ist unvollständig. Nichts wurde geändert.
saved-backupDamaged = Die Sicherung ist im Abschnitt "{ $section }" beschädigt. Nichts wurde geändert.
saved-badStart = "{ $typed }" startet kein Programm. Schreib RUN, RUN 100 oder eine Taste wie DEF A.
saved-badKey = "{ $typed }" ist keine Taste. Zähl die Tasten mit Leerzeichen auf, wie in 8 4 6 2 SPACE.
saved-aboutTooLong = Das Feld "{ $field }" darf { $most } Zeichen haben.

## The kiosk, and the machine's story

kiosk-title = Der Taschencomputer von 1981
kiosk-welcome = Das ist der Sharp PC-{"\u2060"}1500, und er läuft. Was möchtest du ausprobieren?
kiosk-help = Wähl eine Karte, und es geht los. Zurück bringt dich wieder zu den Karten. Du kannst nichts kaputt machen.
kiosk-back = Zurück
kiosk-access = Große Schrift und Stimme
kiosk-stillThere = Noch da? Berühre den Bildschirm, sonst beginnt alles von vorn.
kiosk-operator = Bedienfeld
kiosk-hostedFault = Die exhibit.json der Website wurde nicht übernommen. { $fault }
kiosk-attract-invitation = Berühre den Bildschirm und spiel mit
kiosk-attract-code-title = Spiel auf deinem Handy
kiosk-attract-code-text = Richte die Kamera auf diesen Code.
kiosk-attract-bestTimes = Die Bestzeiten im Labyrinth
kiosk-withoutTouch-invitation = Drück eine Taste oder klick, und spiel mit
kiosk-withoutTouch-stillThere = Noch da? Drück eine Taste, sonst beginnt alles von vorn.
kiosk-attract-captions-maze = Er versteckt ein Labyrinth. Findest du blind hindurch?
kiosk-attract-captions-drawing = Ein paar Wörter, und die Schildkröte zeichnet.
kiosk-attract-captions-plot = Vier winzige Stifte zeichnen in Farbe.
kiosk-activities-labyrinth-title = Labyrinth
kiosk-activities-labyrinth-about = Merk dir den Weg und geh ihn blind.
kiosk-activities-turtle-title = Turtle
kiosk-activities-turtle-about = Lass die Schildkröte zeichnen.
kiosk-activities-rps-title = Knobeln
kiosk-activities-rps-about = Schere, Stein, Papier. Wer gewinnt?
kiosk-activities-games-title = Spiele
kiosk-activities-games-about = Drei Spiele, sieben Punkte hoch.
kiosk-activities-plotter-title = Plotter
kiosk-activities-plotter-about = Vier Stifte zeichnen dir ein Bild.
kiosk-activities-whirl-title = Wirbel
kiosk-activities-whirl-about = Vier Stifte zeichnen ihn in einer halben Minute.
kiosk-activities-name-title = Namensschild
kiosk-activities-name-about = Tippe deinen Vornamen und drücke ENTER.
kiosk-activities-lesson-title = Dein erstes Programm
kiosk-activities-lesson-about = Zwei Zeilen BASIC, Taste für Taste.
kiosk-activities-story-title = Die Geschichte
kiosk-activities-story-about = Im Vergleich mit dem Handy.
kiosk-activities-parts-title = Was ist was?
kiosk-activities-parts-about = Wähl ein Teil und lerne es kennen.
kiosk-activities-collection-title = Unsere Sammlung
kiosk-activities-collection-about = Eigene Programme und Aufgaben.
kiosk-takeHome-title = Mitnehmen
kiosk-takeHome-code = QR-Code eines Links hierher
kiosk-takeHome-how = Richte die Kamera deines Handys auf diesen Code und mach zu Hause weiter.
kiosk-takeHome-nothing = Noch gibt es nichts mitzunehmen. Löse erst ein Labyrinth, zeichne etwas oder schreibe ein Programm.
kiosk-takeHome-tooLarge = So viel passt in keinen QR-Code. Ein Foto tut es auch!
kiosk-lesson-steps-program-title = Wir bauen einen Würfel
kiosk-lesson-steps-program-text = Ein Programm ist eine Liste von Befehlen. MODE schaltet auf PRO: Dort merkt der Computer sie sich.
kiosk-lesson-steps-throw-title = Der erste Befehl
kiosk-lesson-steps-throw-text = RND 6 wählt eine Zahl von 1 bis 6, und PRINT zeigt sie an. Die 10 ist die Nummer der Zeile.
kiosk-lesson-steps-repeat-title = Der zweite Befehl
kiosk-lesson-steps-repeat-text = GOTO 10 schickt den Computer zurück zu Zeile 10, zum nächsten Wurf.
kiosk-lesson-steps-finish-title = Dein Programm ist gespeichert
kiosk-lesson-steps-finish-text = MODE schaltet zurück auf RUN: Dort laufen Programme ab.
kiosk-lesson-steps-run-title = Starte es
kiosk-lesson-steps-run-text = Auf RUN hin befolgt der Computer deine Befehle, Zeile für Zeile.
kiosk-lesson-steps-play-title = Du hast ein Programm geschrieben!
kiosk-lesson-steps-play-text = Rechts steht dein Wurf. Schaffst du eine Sechs?
kiosk-parts-name = Die Teile des Computers
kiosk-parts-start-title = Wähl ein Teil
kiosk-parts-start-text = Die Anzeige, eine Taste oder das Gehäuse: Alles hat seine Aufgabe.
kiosk-parts-each-display-title = Anzeige
kiosk-parts-each-display-text = Eine Zeile mit 26 Zeichen, aus 156 × 7 Punkten. Ein Programm kann jeden Punkt einzeln schalten, und das reicht für Spiele.
kiosk-parts-each-letters-title = Buchstaben
kiosk-parts-each-letters-text = Sie stehen wie auf einer englischen Schreibmaschine. Programme schrieb man gleich hier, in Großbuchstaben und mit einem Finger.
kiosk-parts-each-numbers-title = Ziffern
kiosk-parts-each-numbers-text = Er ist auch ein Taschenrechner: Rechnung tippen, ENTER drücken, und das Ergebnis hat bis zu zehn Stellen.
kiosk-parts-each-functions-title = Funktionstasten
kiosk-parts-each-functions-text = Sechs leere Tasten zum Selbstbelegen: Jede tippt ein Wort oder eine Formel deiner Wahl. Mit ▲▼ fassen sie drei Sätze.
kiosk-parts-each-shift-title = SHIFT und DEF
kiosk-parts-each-shift-text = SHIFT gibt das orange Zeichen über einer Taste. DEF und ein Buchstabe starten ein Programm oder tippen ein ganzes Wort wie PRINT.
kiosk-parts-each-editing-title = Pfeile und CL
kiosk-parts-each-editing-text = Man sieht nur eine Zeile und blättert mit den Pfeilen durchs Programm. Die rote Taste löscht die Anzeige und jeden Fehler.
kiosk-parts-each-enter-title = ENTER und MODE
kiosk-parts-each-enter-text = ENTER übergibt, was du getippt hast. MODE wechselt zwischen dem Schreiben und dem Ausführen eines Programms.
kiosk-parts-each-power-title = ON und OFF
kiosk-parts-each-power-text = Auch ausgeschaltet behält er dein Programm, solange seine vier Batterien halten. ON stoppt außerdem ein laufendes Programm.
kiosk-parts-each-inside-title = Innenleben
kiosk-parts-each-inside-text = Ein 8-Bit-Prozessor mit 1,3 MHz, 3,5 KB Speicher, eine Uhr und ein Piepser. An der Seite sitzt der Anschluss für den Plotter.
kiosk-story-name = Die Geschichte
kiosk-story-previous = Vorherige
kiosk-story-next = Weiter
kiosk-story-position = { $at } von { $count }
kiosk-story-compared-1 = PC-1500
kiosk-story-compared-2 = Ein Handy von 2024
kiosk-story-chapters-pocket-title = Ein Computer für die Manteltasche
kiosk-story-chapters-pocket-text = 1981 waren die meisten Computer klobige Kästen. Da brachte Sharp den PC-1500 heraus: Tastatur, Anzeige und die Sprache BASIC in einem kleinen Gehäuse, mit vier gewöhnlichen Batterien. In Amerika gab es ihn auch als TRS-80 PC-2.
kiosk-story-chapters-size-title = Die Tasche musste groß sein
kiosk-story-chapters-size-text = Er ist fast dreimal so dick wie ein Handy und wiegt mit Batterien 375 Gramm. Den meisten Platz brauchen die 65 Tasten.
kiosk-story-chapters-size-figures-1 = 195 × 86 × 25 mm
kiosk-story-chapters-size-figures-2 = 152 × 73 × 9 mm
kiosk-story-chapters-memory-title = Speicher für eine Seite
kiosk-story-chapters-memory-text = Vom Speicher waren 1850 Byte für ein Programm frei, etwa eine Schreibmaschinenseite. Jeder Buchstabe zählte. Ein Handy hat über zwei Millionen Mal so viel.
kiosk-story-chapters-memory-figures-1 = 3,5 KB
kiosk-story-chapters-memory-figures-2 = 8.000.000 KB
kiosk-story-chapters-display-title = Sieben Punkte hoch
kiosk-story-chapters-display-text = Die Anzeige hat eine einzige Zeile und eine einzige Farbe. Sie fasst 26 Zeichen. Doch ein Programm kann jeden Punkt einzeln schalten und so winzige Bilder zeichnen.
kiosk-story-chapters-display-figures-1 = 1092 Punkte
kiosk-story-chapters-display-figures-2 = 2.592.000 Punkte
kiosk-story-chapters-price-title = Billig, für einen Computer
kiosk-story-chapters-price-text = 1983 bot ihn eine britische Werbung für 130 Pfund an. Für einen Computer war das sehr wenig: Ein Apple II für den Schreibtisch kostete über tausend Dollar.
kiosk-story-chapters-uses-title = Apps schrieb man selbst
kiosk-story-chapters-uses-text = Mit ihm und seinem Handbuch brachte man sich das Programmieren bei. Fertige Programme berechneten Kredite und Zinsen, landeten auf dem Mond oder spielten Blackjack. Gespeichert wurden sie auf Musikkassetten, und der Plotter zeichnete Kurven in vier Farben.

## The kiosk's set-up and operator's panel

kioskStaff-about = Macht aus diesem Tablet eine Station: Karten, die zum Mitmachen führen, eine Vorführung in den Pausen und ein Neuanfang für jeden Gast. Deine eigene Arbeit bleibt unerreichbar.
kioskStaff-start = Kiosk starten
kioskStaff-leave = Kiosk verlassen
kioskStaff-cancel = Abbrechen
kioskStaff-notStored = Der Speicher des Browsers ist voll oder gesperrt, darum werden PIN, Einstellungen und Ausstellung nicht gespeichert.
kioskStaff-parts = Teile des Bedienfelds
kioskStaff-sheets-setUp = Einrichten
kioskStaff-sheets-settings = Einstellungen
kioskStaff-sheets-bestTimes = Bestzeiten
kioskStaff-sheets-visits = Besuche
kioskStaff-sheets-exhibit = Ausstellung
kioskStaff-sheets-checklist = Checkliste
kioskStaff-offer = { $title } anbieten
kioskStaff-idleTime = Ruhezeit bis zum Neustart
kioskStaff-aboutSettings = Das gilt für dieses Tablet, bis eine neue Ausstellung eigene Einstellungen mitbringt.
kioskStaff-overruled-lead = Die eigenen Einstellungen dieses Tablets weichen ab: { $differences }
kioskStaff-overruled-on = { $title } ist an
kioskStaff-overruled-off = { $title } ist aus
kioskStaff-pin-set = PIN setzen
kioskStaff-pin-change = PIN ändern
kioskStaff-pin-isSet = Eine PIN ist gesetzt. Halte im Kiosk das Logo zwei Sekunden gedrückt, um sie einzugeben.
kioskStaff-pin-none = Ohne PIN bleibt das Bedienfeld geschlossen. Die Adresse mit ?kiosk=off führt immer hinaus.
kioskStaff-pin-choose = Tippe eine neue PIN mit 4 bis 12 Ziffern.
kioskStaff-pin-again = Tippe dieselbe PIN noch einmal.
kioskStaff-pin-differs = Die beiden waren nicht gleich.
kioskStaff-pin-enter = Tippe die PIN.
kioskStaff-pin-wrong = Das ist nicht die PIN.
kioskStaff-pin-tooSoon = Zu viele Versuche. Warte eine halbe Minute.
kioskStaff-pin-tapped = Getippte Ziffern: { $digits }
kioskStaff-pin-takeBack = Eine Ziffer zurücknehmen
kioskStaff-exhibit-builtIn = Dieses Tablet zeigt die eingebaute Ausstellung. Du kannst Titel, Logo, Karten und Programme hinzufügen.
kioskStaff-exhibit-shows = Dieses Tablet zeigt „{ $title }“.
kioskStaff-exhibit-hosted-unknown = Suche nach einer exhibit.json neben der Website …
kioskStaff-exhibit-hosted-good = Neben der Website liegt eine exhibit.json, und dieses Tablet folgt jeder Änderung daran.
kioskStaff-exhibit-hosted-absent = Neben der Website liegt keine exhibit.json. Läge dort eine, würde ihr jedes Tablet folgen.
kioskStaff-exhibit-hosted-unreachable = Die Website ist gerade nicht erreichbar, darum bleibt die Ausstellung, wie sie ist.
kioskStaff-exhibit-hosted-faulty = Die exhibit.json der Website hat einen Fehler, darum bleibt die Ausstellung, wie sie ist. { $fault }
kioskStaff-exhibit-idleDraft = Was zuletzt im Formular eingegeben wurde, wird nicht gezeigt. Den Grund nennt das Formular.
kioskStaff-exhibit-edit = Ausstellung bearbeiten
kioskStaff-exhibit-open = Ausstellungsdatei öffnen
kioskStaff-exhibit-useHosted = Die der Website verwenden
kioskStaff-exhibit-remove = Ausstellung entfernen
kioskStaff-exhibit-draftIsBack = Sie steht wieder im Formular, unter Kiosk und Ausstellung bearbeiten.
kioskStaff-exhibit-opened = Die Ausstellung ist auf diesem Tablet gespeichert.
kioskStaff-exhibit-removed = Die Ausstellung ist von diesem Tablet entfernt.
kioskStaff-formTitle = Deine Ausstellung
kioskStaff-visits-none = Noch keine Besuche. Gezählt wird nur auf diesem Tablet, ohne Angaben zu Personen.
kioskStaff-visits-about = Besuche und ihre Minuten, nur auf diesem Tablet gezählt und ohne Angaben zu Personen. Die Tabelle zeigt die letzten { $days } Tage, die Datei alle.
kioskStaff-visits-save = Als CSV speichern
kioskStaff-visits-day = Tag
kioskStaff-visits-total = Alle Tage
kioskStaff-visits-all = Kiosk
kioskStaff-visits-cards = Karten und Geschichte
kioskStaff-bestTimes-none = Es gibt keine Bestzeiten.
kioskStaff-bestTimes-clear = Bestzeiten löschen
kioskStaff-bestTimes-remove = { $entry } entfernen
kioskStaff-checklist-states-open = Noch nicht geprüft
kioskStaff-checklist-states-passed = Bestanden
kioskStaff-checklist-states-failed = Nicht bestanden
kioskStaff-checklist-no = nein
kioskStaff-checklist-checks-installed-name = Ist installiert
kioskStaff-checklist-checks-installed-remedy = Wähle „Zum Home-Bildschirm“ im Teilen-Menü von Safari oder „App installieren“ im Menü von Chrome. Richte den Kiosk dann in der installierten App ein.
kioskStaff-checklist-checks-offline-name = Läuft offline
kioskStaff-checklist-checks-offline-remedy = Öffne die Website über HTTPS und nicht in einem privaten Fenster. Bleib eine Minute online und prüfe dann erneut.
kioskStaff-checklist-checks-storage-name = Behält seinen Speicher
kioskStaff-checklist-checks-storage-remedy = Der Browser könnte PIN, Ausstellung und Besuche löschen. Installiere die App, erlaube der Website das Speichern und schaffe Platz auf dem Tablet.
kioskStaff-checklist-checks-awake-name = Bleibt wach
kioskStaff-checklist-checks-awake-remedy = Schalte den Stromsparmodus aus. Hilft das nicht, stelle die automatische Sperre des Tablets auf „Nie“.
kioskStaff-checklist-checks-sound-name = Ist zu hören
kioskStaff-checklist-checks-sound-remedy = Stelle Tablet und Kiosk lauter, schalte den Stummmodus aus und trenne alle Kopfhörer.
kioskStaff-checklist-beep = Testton spielen
kioskStaff-checklist-heard = Ich habe ihn gehört
kioskStaff-checklist-notHeard = Ich habe nichts gehört
kioskStaff-checklist-lock = Beschränke zuletzt das Tablet auf diese App, denn das kann keine Webseite tun oder prüfen: „Geführter Zugriff“ auf dem iPad, „App anpinnen“ unter Android.
kioskStaff-checklist-again = Erneut prüfen

## The curator's form

exhibitForm-textLanguage = Sprache der Texte
exhibitForm-preview = Vorschau der Ausstellung
exhibitForm-sections-cards = Karten zur Geschichte
exhibitForm-sections-programs = Deine BASIC-Programme
exhibitForm-sections-worksheets = Deine Arbeitsblätter für die Schildkröte
exhibitForm-sections-settings = Einstellungen für alle Tablets
exhibitForm-labels-title = Titel
exhibitForm-labels-welcome = Begrüßung
exhibitForm-labels-about = Eine Zeile dazu
exhibitForm-labels-text = Text
exhibitForm-labels-logo = Logo
exhibitForm-labels-picture = Bild
exhibitForm-labels-publicAddress = Öffentliche Adresse
exhibitForm-labels-story = Danach die Geschichte des Geräts erzählen
exhibitForm-aboutAddress = Hier erreichen die Handys der Gäste diese Website. Dann können sie eine Zeichnung, ein Programm oder eine Zeit per QR-Code mitnehmen.
exhibitForm-lists-cards-name = Karte { $number }
exhibitForm-lists-cards-add = Karte hinzufügen
exhibitForm-lists-cards-about = Die Gäste blättern sie unter „Die Geschichte“ durch.
exhibitForm-lists-programs-name = BASIC-Programm { $number }
exhibitForm-lists-programs-add = BASIC-Programm hinzufügen
exhibitForm-lists-programs-about = Jedes bekommt eine Karte, die es startet. Füge das Listing ein oder öffne ein Listing, ein Abbild oder ein Band.
exhibitForm-lists-programs-source = Listing
exhibitForm-lists-worksheets-name = Arbeitsblatt { $number }
exhibitForm-lists-worksheets-add = Arbeitsblatt hinzufügen
exhibitForm-lists-worksheets-about = Jedes bekommt eine Karte, die zu seinen Aufgaben führt. Erstelle es in der Schildkröte, speichere es und öffne es hier.
exhibitForm-lists-worksheets-source = Text des Arbeitsblatts
exhibitForm-choosePicture = Bild wählen
exhibitForm-removePicture = Bild entfernen
exhibitForm-noPicture = Das ist kein Bild, das dieser Browser zeigen kann, oder es hat über { $megabytes } MB.
exhibitForm-moveUp = Nach oben
exhibitForm-remove = Entfernen
exhibitForm-removed = „{ $title }“ ist entfernt.
exhibitForm-status-blank = Beginne mit einem Titel. Alles andere ist freiwillig, und fehlt ein Text in einer Sprache, gilt der aus einer anderen.
exhibitForm-status-sound = Dieses Tablet zeigt sie. Für andere Tablets speichere die Datei und öffne sie dort, oder lege sie neben die Website.
exhibitForm-status-faulty = Noch nicht fertig. { $fault }
exhibitForm-status-outrun = Dieses Tablet hat inzwischen die exhibit.json der Website übernommen. Mit deiner nächsten Änderung zeigt es wieder diese hier.
exhibitForm-status-notStored = Der Speicher des Browsers ist voll oder gesperrt. Speichere die Datei, sonst ist alles fort, wenn du gehst.
exhibitForm-editRunning = Die der Website bearbeiten
exhibitForm-save = { $file } speichern
exhibitForm-done = Fertig

## Faults in an exhibit

exhibit-fields-version = Version
exhibit-fields-title = Titel
exhibit-fields-logo = Logo
exhibit-fields-welcome = Begrüßung
exhibit-fields-cards = Karte
exhibit-fields-text = Text
exhibit-fields-picture = Bild
exhibit-fields-story = Geschichte
exhibit-fields-programs = BASIC-Programm
exhibit-fields-worksheets = Arbeitsblatt
exhibit-fields-about = Beschreibung
exhibit-fields-source = Quelltext
exhibit-fields-publicAddress = Öffentliche Adresse
exhibit-fields-settings = Einstellungen
exhibit-fields-language = Sprache
exhibit-fields-volume = Lautstärke
exhibit-fields-offered = Angebotenes Programm
exhibit-fields-idleSeconds = Ruhezeit
exhibit-tooLarge = Eine Ausstellung hat höchstens { $megabytes } MB.
exhibit-noJson = Die Datei ist abgeschnitten oder kein JSON ({ $detail }).
exhibit-noExhibit = Das ist keine Ausstellung. Die kleinste lautet { "{" } "version": 1, "title": "…" { "}" }.
exhibit-newer = Die Datei stammt aus einer neueren Version von Pocket 1500.
exhibit-unknown = Eine Ausstellung hat kein Feld { $name }.
exhibit-hasPin = Eine Ausstellung enthält keine PIN, denn jeder kann sie lesen. Setze die PIN auf jedem Tablet.
exhibit-missing = Das fehlt.
exhibit-tooLong = Das sind { $has } Zeichen, erlaubt sind { $most }.
exhibit-tooMany = Es sind { $has }, erlaubt sind { $most }.
exhibit-tooLow = Der Wert muss mindestens { $least } sein.
exhibit-tooHigh = Der Wert darf höchstens { $most } sein.
exhibit-noPicture = Nötig ist ein vollständiges PNG oder JPEG als Data-URL, mit höchstens { $kilobytes } KB und { $pixels } Pixeln je Seite.
exhibit-noAddress = Sie muss aussehen wie https://museum.example/pocket/, ohne ? und #.
exhibit-handIn = Das ist eine Abgabe und kein Arbeitsblatt.
exhibit-noneOffered = Mindestens eines muss angeboten werden.
exhibit-unfit = { $value } ist hier nicht möglich.

## The command

cli-about = Der Taschencomputer Sharp PC-1500 im Browser, ohne ROM
cli-titles-usage = Aufruf:
cli-titles-arguments = Argumente:
cli-titles-options = Optionen:
cli-titles-commands = Befehle:
cli-options-help = zeigt die Hilfe zum Befehl
cli-options-version = zeigt die Versionsnummer
cli-options-lang = die Sprache
cli-options-default = Vorgabe
cli-options-choices = zur Wahl
cli-options-language = fügt der Website eine Sprache hinzu, aus einer Datei wie es.ftl; auch mehrmals
cli-options-programs = veröffentlicht die Programme dieses Ordners, jedes unter ?open=NAME
cli-usage-error = Fehler: { $cause }
cli-usage-unknownCommand = unbekannter Befehl '{ $name }'
cli-usage-unknownOption = unbekannte Option '{ $name }'
cli-usage-missingArgument = das Argument '{ $name }' fehlt
cli-usage-missingValue = der Option '{ $name }' fehlt ihr Wert
cli-usage-badValue = die Option '{ $name }' kann nicht '{ $value }' sein.
cli-usage-conflict = die Option '{ $name }' geht nicht zusammen mit '{ $other }'
cli-usage-tooMany = zu viele Argumente für '{ $name }': { $given } statt { $most }.
cli-usage-choices = Zur Wahl stehen { $choices }.
cli-usage-guess = (Ist { $name } gemeint?)
cli-usage-wholeNumber = Gib eine ganze Zahl von 0 bis { $most } an.
cli-usage-positiveNumber = Gib eine Zahl über 0 an.
cli-usage-address = Gib eine Adresse hexadezimal an, etwa 40C5.
cli-serve-about = liefert den Taschencomputer an einen Browser aus (die Vorgabe)
cli-serve-port = der Port; 0 nimmt irgendeinen freien
cli-serve-host = die Adresse, an der gelauscht wird
cli-serve-exhibit = liefert diese Datei als exhibit.json aus, der jeder Kiosk folgt
cli-serve-isAt = Pocket 1500 läuft unter { $address }
cli-serve-exhibitIsAt = Die Ausstellung läuft unter { $address }
cli-site-about = schreibt die ganze statische Website in einen Ordner
cli-site-out = ein neuer oder leerer Ordner, oder einer, den dieser Befehl geschrieben hat
cli-site-exhibit = nimmt diese Datei als exhibit.json, der jeder Kiosk folgt
cli-site-notOurs = { $path } ist nicht leer und stammt nicht von diesem Befehl. Wähle einen anderen Ordner.
cli-site-notFolder = { $path } ist eine Datei, kein Ordner.
cli-site-insideBuild = { $path } liegt in der Website des Pakets selbst. Wähle einen anderen Ordner.
cli-site-written = Die Website steht in { $path }, mit diesen Sprachen: { $languages }.
cli-site-inTheWay = { $path } ist im Weg und stammt nicht von diesem Befehl. Verschieb es oder wähl einen anderen Ordner.
cli-site-leadsOut = { $path } ist ein Verweis aus dem Ordner hinaus und wird nicht veröffentlicht.
cli-site-handIn = { $path } ist eine Abgabe aus der Klasse und wird nicht veröffentlicht.
cli-site-nameTaken = { $path } unterscheidet sich nur in der Großschreibung von einer anderen Datei und wird nicht veröffentlicht.
cli-site-loneAbout = Neben { $path } liegt kein Programm dieses Namens.
cli-site-tooMany = { $path } enthält mehr als { $most } Dateien.
cli-site-published = Veröffentlichte Programme: { $count }.
cli-turtle-about = zeichnet mit der Schildkröte; die ersten zwei Zeilen nennen Boden (20/20) und Start (0,0,R). Oder prüft Abgaben
cli-turtle-files = ein Programm der Schildkröte, oder Abgaben und Ordner davon; sonst die Standardeingabe
cli-turtle-csv = schreibt die Tabelle der Abgaben als CSV
cli-rps-about = spielt drei Runden Schere, Stein, Papier
cli-rps-seed = legt die Züge des Computers fest
cli-rps-spock = nimmt Echse und Spock dazu
cli-run-about = führt ein BASIC-Programm mit vollem Tempo aus; INPUT und INKEY$ lesen die Standardeingabe
cli-run-program = ein Listing, ein Abbild, eine WAV-Datei oder Assembler-Quelltext; - ist die Standardeingabe
cli-run-seed = legt die Zahlen von RND fest
cli-run-file = führt die Datei mit dieser Nummer oder diesem Namen aus, statt des ersten Programms
cli-run-start = beginnt bei einer Marke, etwa der einer DEF-Taste, oder bei einer Zeilennummer
cli-run-seconds = hält nach so viel Zeit der Maschine an
cli-run-memory = der Speicher einer echten Maschine, in Kilobyte
cli-run-paper = schreibt das Geplottete: ein Bild, wenn OUT auf .svg endet, sonst Text
cli-run-plotted = Das Programm hat den Plotter benutzt. Mit --paper OUT bleibt das Papier erhalten.
cli-run-timeIsUp = Nach { $seconds } Sekunden der Maschine angehalten.
cli-run-noInput = Zeile { $line } fragt mit INPUT, aber die Standardeingabe ist zu Ende.
cli-run-halted =
    { $line ->
        [0] Der Maschinencode hat angehalten, und nichts wird ihn wecken.
       *[other] Der Maschinencode aus Zeile { $line } hat angehalten, und nichts wird ihn wecken.
    }
cli-run-noKey =
    { $line ->
        [0] Der Maschinencode wartet auf eine Taste, aber die Standardeingabe ist zu Ende.
       *[other] Der Maschinencode aus Zeile { $line } wartet auf eine Taste, aber die Standardeingabe ist zu Ende.
    }
cli-run-keys = Tasten:{ " " }
cli-paper-badEnding = { $path }: Das Papier wird als .svg oder .txt gespeichert
cli-paper-isFolder = { $path } ist ein Ordner. Gib dem Papier einen Dateinamen.
cli-paper-isProgram = { $path } ist das Programm selbst. Gib dem Papier einen anderen Namen.
cli-paper-noText = Das Programm hat gezeichnet, aber keinen Text gedruckt. Ein Bild braucht .svg.
cli-paper-blank = Nichts wurde gedruckt, darum bleibt { $path }, wie es war.
cli-list-about = listet die Dateien auf einem Band oder in einem Abbild
cli-list-files = eine WAV-Datei, ein Abbild oder ein Listing; - ist die Standardeingabe
cli-list-size = { $bytes } Bytes
cli-list-damaged = defekt
cli-list-whole = heil
cli-list-at = bei { $time }
cli-list-entry = startet bei &{ $address }
cli-check-about = nennt die vermutlichen Tippfehler eines BASIC-Listings; gibt es einen, ist der Status 1
cli-check-slip = Zeile { $number }: { $text }
cli-check-none = Keine Tippfehler gefunden.
cli-convert-about = wandelt eine Datei zwischen Listing, Abbild und Kassettenaufnahme um
cli-convert-input = ein Listing, Assembler-Quelltext, ein Abbild oder eine WAV-Datei, am Inhalt erkannt; - ist die Standardeingabe
cli-convert-output = die zu schreibende Datei: .bas, .asm, .img oder .wav; mit --all auch ein Ordner
cli-convert-file = nimmt die Datei mit dieser Nummer oder diesem Namen, statt des ersten Programms
cli-convert-all = schreibt jede Datei aus IN einzeln
cli-convert-damaged = nimmt, was von einer beschädigten Datei lesbar ist, und markiert den Rest
cli-convert-address = nimmt IN als bloßen Maschinencode für diese Adresse
cli-convert-entry = wo dieser Code nach dem Laden startet
cli-convert-force = ersetzt OUT, falls es das gibt
cli-convert-ce158 = setzt den Kopf der seriellen Schnittstelle CE-158 vor ein Abbild
cli-convert-name = der Name der Datei auf dem Band oder in diesem Kopf
cli-convert-entryAlone = --entry gehört zu --address.
cli-convert-badSize = Maschinencode bei &{ $address } hat 1 bis { $most } Bytes.
cli-convert-others = { $files } --file nimmt eine davon, und --all nimmt alle.
cli-convert-noProgram = Darin ist kein BASIC-Programm.
cli-convert-notWritten = Nichts wurde geschrieben. --damaged nimmt, was lesbar ist, und markiert den Rest.
cli-convert-took = Genommen wurde { $name }.
cli-convert-firstProgram = das erste Programm
cli-convert-bareImage = Ein bloßes Abbild nennt weder Art noch Adresse. --ce158 erhält beide.
cli-convert-lacksTail = Diesem Text fehlen die Bytes hinter dem Programmende. Eine WAV-Datei oder ein CE-158-Abbild fasst die ganze Datei.
cli-convert-oneWay = Dieser Text lässt sich nicht zurückwandeln. Eine WAV-Datei oder ein CE-158-Abbild fasst die ganze Datei.
cli-convert-onlyCode = Nur Maschinencode kann zu Assembler-Quelltext werden.
cli-convert-badEnding = { $path } muss auf eines davon enden: { $endings }
cli-convert-onlyImages = --ce158 ist für Abbilder: .img oder .bin
cli-files-standardInput = Standardeingabe
cli-files-numbered = { $source }, Datei { $number }
cli-files-progress = Das Band wird gelesen: { $percent } { "%" }
cli-files-notInIt = Darin ist keine Datei { $name }.
cli-files-exists = { $path } gibt es schon. Mit --force wird es ersetzt.
cli-files-notFile = { $path } ist keine Datei.
cli-files-lineTooLong = Eine Zeile der Standardeingabe ist zu lang: Die Grenze liegt bei { $megabytes } MB.
cli-system-theFile = Die Datei
cli-system-port = Port { $port }
cli-system-absent = { $path }: Diese Datei oder diesen Ordner gibt es nicht.
cli-system-isFolder = { $path } ist ein Ordner, keine Datei.
cli-system-denied = { $what }: Der Zugriff ist verweigert.
cli-system-diskFull = Der Datenträger ist voll.
cli-system-portInUse = Port { $port } ist belegt. Wähle mit --port einen anderen, oder mit --port 0 irgendeinen freien.
cli-system-badHost = { $host } ist keine Adresse dieses Computers. Wähle mit --host eine andere.

## Faults in a language file

languageFile-atLine = Zeile { $line }: { $cause }
languageFile-badName = Eine Sprachdatei heißt nach ihrer Sprache, etwa es.ftl oder pt-BR.ftl.
languageFile-givenTwice = Die Sprache { $language } kommt schon aus einer anderen Datei.
languageFile-tooLarge = Eine Sprachdatei hat höchstens { $megabytes } MB.
languageFile-notUtf8 = Das ist kein UTF-8. Speichere die Datei als UTF-8.
languageFile-empty = Die Datei enthält keine Meldung.
languageFile-syntax = Das ist kein gültiges Fluent ({ $detail }).
languageFile-unknownId = Die englische Datei hat keine Meldung { $id }.
languageFile-twice = { $id } ist schon in Zeile { $line } definiert.
languageFile-attribute = { $id } hat eine Zeile, die mit einem Punkt beginnt. Meldungen haben hier keine Attribute.
languageFile-unknownVariable =
    { $id } hat keine Variable { $name }.{ GIVEN($known) ->
        [yes] { " " }Es gibt: { $known }.
       *[no] { "" }
    }
languageFile-unknownFunction = Die Funktion { $name } gibt es nicht.
languageFile-unknownReference = Diese Datei definiert { $id } nicht.
languageFile-circle = { $id } verweist auf sich selbst.
languageFile-controlCharacter = { $id } enthält ein Steuerzeichen.
languageFile-mismatch = { $id } muss zu { $pattern } passen
languageFile-notOnLcd = { $id } erscheint auf der Anzeige, und die hat kein Zeichen { $char }.
languageFile-tooWide = { $id } braucht { $cells } Stellen der Anzeige und darf { $most } haben.
languageFile-commandTaken = Die Schildkröte kennt { $name } schon, für { $command }.

slips-noLine = Es gibt keine Zeile { $number }.
slips-noLabel = Keine Zeile hat die Marke "{ $label }".
slips-noFor = Zu NEXT { $name } gibt es kein FOR { $name }.
slips-noDim = Das Feld { $name } hat kein DIM.
slips-neverSet = { $name } wird gelesen, aber nie gesetzt.
slips-neverRead = { $name } wird gesetzt, aber nur { $twin } gelesen.
slips-lookalike = Steht { $wrong } versehentlich für { $right }, wie in { $mended }?
slips-number = Ihre Nummer ist als { $typed } getippt, mit einem Buchstaben statt einer Ziffer.
slips-notHex = Ein Text nach GPRINT darf nur 0 bis 9 und A bis F enthalten.
slips-loopEnded = Zu NEXT { $name } fehlt das FOR: Die letzte Schleife mit { $name } endet in Zeile { $number }.
