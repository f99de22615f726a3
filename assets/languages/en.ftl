### The English messages, which every other language falls back on. docs/languages.md says how to translate them.

## The language

# What the language calls itself.
# Must match /.{1,30}/
language-name = English

## The page: toolbar, paper, links and storage

page-programs = Programs
page-home = Home
page-menu = Menu
page-help = Help
page-settings = Settings
page-sound = Sound
page-fullScreen = Full screen
page-editor = Editor
page-playView = Play view
page-history = History
page-kiosk = Kiosk
page-shelf = Shelf
page-lessons = Lessons
page-whoIsWorking = Who is working?
page-justMe = Just me
# $name (String)
page-fromShelf = { $name }, from the shelf
page-undo = Undo
page-redo = Redo
page-close = Close
page-dismiss = Dismiss
page-reload = Reload
# $cause (String)
page-failed = That did not work: { $cause }
# $error (String)
page-crashed = The program failed and was closed: { $error }
page-partMissing = A part of the page could not be fetched. Check the connection, then reload.
page-volume = Volume
page-language = Language
page-browsersLanguage = The browser's
page-computer-name = Pocket computer
page-computer-display = Display
page-computer-typing = Type on the pocket computer
# Here and in all hints, a name in square brackets is drawn as that key. Leave it as it is.
page-computer-switchedOff = Switched off · [ON] switches on
page-computer-backspace = Backspace
page-computer-ownKeyboard = This device's keyboard
page-computer-functionKeys = The top keys
page-computer-loupe = The display, enlarged
page-spokenKeys-ON = ON, break
page-spokenKeys-CL = CL, clear
page-spokenKeys-SML = SML, small letters
page-spokenKeys-RCL = RCL, recall
page-spokenKeys-BANK = Function-key bank
page-spokenKeys-UP = Up
page-spokenKeys-DOWN = Down
page-spokenKeys-LEFT = Left
page-spokenKeys-RIGHT = Right
page-spokenKeys-opening = Opening bracket
page-spokenKeys-closing = Closing bracket
page-spokenKeys-point = Point
page-spokenKeys-minus = Minus
page-spokenKeys-times = Times
page-spokenKeys-slash = Slash
page-paper-title = Paper
page-paper-roll = Paper roll
page-paper-tearOff = Tear off
page-paper-tornOff = The paper is torn off.
page-paper-save = Save the paper
page-paper-text = Text
page-paper-tooLongForPng = The roll is too long for a PNG, which takes about 3 m. Save it as SVG.
page-share-action = Share
page-share-title = Share and save
page-link-banner = This is from a link. Your own work is untouched.
page-link-apart = This runs apart. Your own work is untouched.
page-link-keep = Keep on my shelf
page-link-leave = Back to my own work
# On the LCD, in at most 16 cells.
page-link-shelfName = FROM A LINK
# $name (String)
page-link-kept = It is on your shelf, as { $name }.
page-link-nothingToKeep = There is nothing to keep just now.
page-link-resumed = Your changes to this link are back.
page-link-startOver = Start over
page-files-open = Open file
# $name (String), $cause (String)
page-files-notLoaded = { $name } was not loaded. { $cause }
page-files-unknown = No program here can read it.
# $count (Number)
page-files-several = { $count } files were opened, one after the other. History has any that made way.
page-storage-notSaved = Not saved
page-storage-full = The browser's storage is full or blocked, so new work is not being saved. Everything else works, and Settings can save a backup file.
page-storage-unreachable = The browser's storage is blocked or does not answer, so saved work may be missing here, and new work is not saved yet. Nothing is overwritten, and the page keeps trying.
page-storage-newer = Some saved data is from a newer version. It is left untouched, and changes to that part go to History.
page-storage-damaged = Some saved data was damaged and could not be read. It is kept aside, and goes into your backup file.
page-storage-wiped = The browser's storage was cleared. What is open in this tab is being saved again.
page-storage-displaces = Another tab had changed this too. Its version is in History.
page-storage-late = Saved work has come back in place of some changes that did not know of it. Those are in History.
page-storage-silent = The last changes in an earlier or another tab could not be saved in time, and may be lost. If they still come, History will have them.
page-storage-resting = This work has gone on in another tab. A touch or a key brings it back here.

## Home, on the LCD

# On the LCD, in at most 26 cells.
home-greeting = POCKET 1500  PICK A KEY
# These and all other labels of function keys have room for about ten letters.
home-titles-labyrinth = Labyrinth
home-titles-turtle = Turtle
home-titles-rps = Hand game
home-titles-basic = BASIC

## Home, around the computer

homePage-headline = A pocket computer of 1981, running in your browser.
homePage-about = This is the Sharp PC-1500 of 1981, built anew: one line of 156 × 7 dots, 65 keys and a beeper. What you make is saved in this browser.
homePage-programs-labyrinth = See the maze, then walk it blind.
homePage-programs-turtle = Draw by giving commands.
homePage-programs-rps = Rock, paper, scissors.
homePage-programs-basic = Calculate, and write programs.
homePage-inBasic = Written in BASIC:
homePage-daily-name = Daily
# $number (Number)
homePage-daily-title = Daily #{ $number }
homePage-daily-unplayed = not played yet
homePage-daily-underWay = under way
homePage-daily-played = played
# $days (Number)
homePage-daily-streak = streak { $days }
homePage-games-hurdles = Hurdles
homePage-games-tens = Tens
homePage-games-echo = Echo
homePage-games-spiro = Rosette
homePage-games-tree = Apple tree

## Settings, backup and History

owner-settings-highContrast = High-contrast LCD
owner-settings-backup = Backup
owner-settings-aboutBackup = Everything is saved in this browser as you go. A backup file holds all of it.
owner-settings-save = Save a backup
owner-settings-restore = Restore a backup
# $count (Number)
owner-settings-leftOut = The backup had no room for the { $count } oldest versions in History. It has all else.
owner-backup-partial = The browser's storage could not be read, so the backup has only what this tab holds.
owner-backup-restored = The backup is restored.
owner-backup-unsaved = The backup is open, but the browser's storage is full or blocked, so it may be gone when you leave.
owner-backup-nothingNew = All of it was here already.
# $names (String)
owner-backup-replaced = Replaced, with the versions before in History: { $names }.
# $names (String)
owner-backup-added = Added: { $names }.
# $names (String)
owner-backup-changed = Changed: { $names }.
owner-backup-otherPin = It has another kiosk PIN than this device. That PIN is not in use here.
owner-backup-usePin = Use the backup's PIN
owner-backup-pinChanged = The kiosk has the backup's PIN now.
owner-backup-ofLinks = Work in links
owner-kinds-preferences = Settings
owner-kinds-kiosk = Kiosk settings
owner-kinds-visits = Kiosk visits
owner-kinds-kioskScores = The kiosk's best times
owner-kinds-exhibit = Exhibit
owner-kinds-pupils = Pupils
# $versions (Number)
owner-history-about = Whatever is replaced or erased is kept here first: the last { $versions } versions of each kind. Put what you want for good on the shelf.
owner-history-empty = Nothing has been replaced yet.
owner-history-bringBack = Bring back
owner-history-more = Show older versions
owner-history-unreadable = A version that this release cannot read
# $count (Number)
owner-history-moreLines = and { $count } more
owner-history-lacks = Without
owner-history-fromLink = from a link or a sample
# $title (String)
owner-history-isBack = Brought back: { $title }.
owner-history-causes-load = before a load
owner-history-causes-save = before it was saved over
owner-history-causes-erase = before it was erased
owner-history-causes-edit = before an edit
owner-history-causes-run = before a run
owner-history-causes-undo = before Undo or Redo
owner-history-causes-program = before a program replaced it
owner-history-causes-loop = as a running program left it
owner-history-causes-backup = before a backup was restored
owner-history-causes-tab = before another tab took over
owner-history-causes-late = too late to be saved in place
owner-history-causes-damaged = damaged
owner-history-causes-upgrade = as an earlier release saved it
owner-history-causes-link = before a link was opened
owner-history-causes-shared = from a link or a sample

## Help, Share and the shelf

dialogs-help-keypad = The keypad
dialogs-help-aboutKeypad = The blank keys under the display do what their labels say, and ▲▼ switches them to their next bank. ON is also BREAK: it stops what is running, or goes home. SHIFT, tapped first, gives what is printed above a key:
dialogs-help-keyboard = Your keyboard
dialogs-help-aboutKeyboard = Just type. Letters are capitals unless SML is on. F1 to F6 are the labelled keys, but for F5, which reloads the page.
dialogs-help-smallPrint = Pocket 1500 is free software, holds no ROM, and is not connected with Sharp.
dialogs-share-files = Save as a file
dialogs-share-link = Link
dialogs-share-copy = Copy
dialogs-share-copied = It is copied.
dialogs-share-send = Send
dialogs-share-qr = QR code of the link
dialogs-share-tooLongForQr = This link is too long for a QR code.
dialogs-share-embed = Embed it in a page
dialogs-share-embedCode = Embed code
dialogs-share-short = This site has the program, so its address is short.
dialogs-share-about-summary = Add a title and instructions
dialogs-share-about-title = Title
dialogs-share-about-instructions = Instructions
dialogs-share-about-start = It starts with
dialogs-shelf-keepAs = Keep this program as
dialogs-shelf-keep = Keep
dialogs-shelf-empty = What you keep under a name stands here, for as long as you like.
dialogs-shelf-load = Load
# $kind (String), $bytes (Number)
dialogs-shelf-size = { $kind }, { $bytes } bytes
dialogs-shelf-damaged = damaged
# $name (String)
dialogs-shelf-save = Save { $name } as a file
# $name (String)
dialogs-shelf-rename = Rename { $name }
dialogs-shelf-newName = New name
dialogs-shelf-setName = Rename
dialogs-shelf-ofLink = Saved in this link, and not on your shelf
# $name (String)
dialogs-shelf-remove = Remove { $name }
# $names (String)
dialogs-shelf-removed = Removed { $names }.

## The editor

editor-run = Run
editor-forExample = Type here, for example:
editor-goOn = Continue
editor-step = Step
editor-stop = Stop
editor-breakpoint = Breakpoint (F9)
editor-close = Close the editor
editor-program = Program
editor-variables = Variables
editor-memory = Memory in use
# $bytes (Number), $room (Number)
editor-bytes = { $bytes } of { $room } bytes
editor-renumber = Renumber
editor-renumberAnyway = Renumber anyway
editor-alreadyNumbered = The lines are numbered in tens already.

## When the page cannot start

startFailure-title = Pocket 1500 could not start
startFailure-unreachable = A part of the page could not be fetched. Check the connection, and load the page again.
startFailure-oldBrowser = This browser is too old. Update it, or use another.
startFailure-fault = Load the page again. If that does not help, update the browser, or use another.
startFailure-reload = Load again
# A list of browsers follows it.
startFailure-browsers = These work, as do all newer ones:

## The machine

# $most (Number)
machine-badShelfName = A name on the shelf has 1 to { $most } characters.
# $name (String)
machine-shelfNameTaken = The shelf already has a file named { $name }.
# $entries (Number), $megabytes (Number)
machine-shelfFull = The shelf is full: it holds { $entries } entries or { $megabytes } MB. Remove one first.
# $char (String)
machine-noSuchCharacter = The machine has no character { $char }, so nothing was typed.
# $most (Number)
machine-tooMuchToType = That is too much to type: the limit is { $most } characters.
# The key for yes, beside Y and J. N is always no.
# Must match /[A-MO-Z]/
machine-yesKey = Y

## Labyrinth, on the computer

# On the LCD, in at most 8 cells.
labyrinth-modes-classic = CLASSIC
# On the LCD, in at most 8 cells.
labyrinth-modes-easy = EASY
# On the LCD, in at most 8 cells.
labyrinth-modes-daily = DAILY
labyrinth-keys-start = START
labyrinth-keys-levels = LEVELS
labyrinth-keys-peek = PEEK
labyrinth-keys-giveUp = GIVE UP
labyrinth-keys-sure = SURE?
labyrinth-keys-again = AGAIN
labyrinth-keys-next = NEXT
labyrinth-keys-review = THE WAY
labyrinth-keys-done = DONE
labyrinth-keys-home = HOME
# $level (Number)
# On the LCD, in at most 8 cells.
labyrinth-lcd-level = LEVEL { $level }
# $number (Number)
# On the LCD, in at most 8 cells.
labyrinth-lcd-daily = DAILY #{ $number }
# On the LCD, in at most 8 cells.
labyrinth-lcd-duel = DUEL
# $title (String)
# On the LCD, in at most 12 cells.
labyrinth-lcd-ready = { $title }  READY?
# $title (String)
# On the LCD, in at most 14 cells.
labyrinth-lcd-goOn = { $title }  GO ON?
# On the LCD, in at most 14 cells.
labyrinth-lcd-unsolved = NOT SOLVED
# On the LCD, in at most 8 cells.
labyrinth-lcd-wall = WALL!
# On the LCD, in at most 6 cells.
labyrinth-lcd-lost = LOST
# $won (Number), $all (Number)
# On the LCD, in at most 14 cells.
labyrinth-lcd-legs = { $won }/{ $all } LEGS
# $time (String), $best (String)
# On the LCD, in at most 16 cells.
labyrinth-lcd-times = TIME { $time }  BEST { $best }
# $time (String), $friends (String)
# On the LCD, in at most 16 cells.
labyrinth-lcd-duelTimes = YOU { $time }  FRIEND { $friends }
# On the LCD, in at most 22 cells.
labyrinth-lcd-initials = YOUR INITIALS?{ " " }
# On the LCD, in at most 26 cells.
labyrinth-lcd-again = AGAIN? (Y/N)
# On the LCD, in at most 26 cells.
labyrinth-lcd-next = NEXT LEVEL? (Y/N)
# On the LCD, in at most 8 cells.
labyrinth-lcd-layers-passages = MAZE
# On the LCD, in at most 8 cells.
labyrinth-lcd-layers-trail = YOUR WAY
# On the LCD, in at most 8 cells.
labyrinth-lcd-layers-shortestWay = SHORTEST
labyrinth-hints-ready = Ready when you are · [ENTER] starts
labyrinth-hints-pickLevel = Ready when you are · [ENTER] starts · [←][→] pick a level
labyrinth-hints-look = Remember the way: dark dots are passages
labyrinth-hints-lookOrGo = Remember the way, and set off when you like
labyrinth-hints-lookAtLeg = Learn the way to the green dot · Your first step hides it
labyrinth-hints-walk = Walk to the right edge · [←][↑][↓][→] · [G] gives up
labyrinth-hints-walkOrPeek = Walk to the right edge · [←][↑][↓][→] · [SPACE] peeks, and costs 5 s · [G] gives up
labyrinth-hints-walkLeg = Walk to the green dot · [←][↑][↓][→] · [SPACE] peeks, and costs a bump · [G] gives up
labyrinth-hints-lastBump = One more bump loses this leg
labyrinth-hints-lost = This leg is lost. You go on from its end
labyrinth-hints-sure = Give up the whole maze? · Press it again to end this game
labyrinth-hints-topTen = You are in the top ten!
labyrinth-hints-initials = Top ten! Type three letters · [ENTER] done
labyrinth-hints-newMaze = A new maze? · [Y] yes · [N] home
labyrinth-hints-sameMaze = The same maze again? · [Y] yes · [N] levels
labyrinth-hints-next = On to the next level? · [ENTER] yes · [R] this one again · [N] levels
labyrinth-verdicts-gaveUp = Here is the way.
# $time (String)
labyrinth-verdicts-newBest = { $time } seconds: a new best time!
# $time (String), $best (String)
labyrinth-verdicts-slower = { $time } seconds. The best time is { $best }.
# $margin (String)
labyrinth-verdicts-won = You beat your friend by { $margin } seconds!
# $margin (String)
labyrinth-verdicts-lost = Your friend was { $margin } seconds faster.
labyrinth-verdicts-tied = A dead heat!
# $won (Number), $all (Number), $time (String)
labyrinth-verdicts-legs = { $won } of { $all } legs in { $time } seconds.
labyrinth-sides-UP = up
labyrinth-sides-DOWN = down
labyrinth-sides-LEFT = left
labyrinth-sides-RIGHT = right
labyrinth-spoken-look = A maze is shown, then hidden. The goal is the last column, in row 3.
# $x (Number), $y (Number), $walls (String, optional)
labyrinth-spoken-spot =
    { GIVEN($walls) ->
        [yes] Column { $x }, row { $y }. Walls: { $walls }.
       *[no] Column { $x }, row { $y }. Walls: none.
    }
# $side (String)
labyrinth-spoken-wall = Wall, { $side }!
labyrinth-spoken-sure = Press again to give up.
# $leg (Number), $legs (Number), $way (String)
labyrinth-spoken-leg = Leg { $leg } of { $legs }: { $way }.
# $side (String), $steps (Number)
labyrinth-spoken-straight = { $side } { $steps }
# $x (Number), $y (Number)
labyrinth-spoken-position = Column { $x }, row { $y }.
labyrinth-spoken-flag = Flag!
labyrinth-spoken-lost = The leg is lost.
# $place (String)
labyrinth-noSuchGame = There is no game “{ $place }”.
# Must match /[.,]/
labyrinth-decimalSign = .

## Labyrinth, around the computer

labyrinthPage-titles-classic = Classic
labyrinthPage-titles-easy = Easy
labyrinthPage-titles-start = Labyrinth
labyrinthPage-titles-duel = Duel
# $number (Number)
labyrinthPage-titles-daily = Daily #{ $number }
# $number (Number)
labyrinthPage-titles-practice = Practice #{ $number }
# $level (Number)
labyrinthPage-titles-level = Level { $level }
labyrinthPage-modes-classic = Classic
labyrinthPage-modes-easy = Easy
labyrinthPage-modes-daily = Daily
labyrinthPage-tables-classic = Classic
labyrinthPage-tables-easy = Easy
labyrinthPage-tables-dailyLegs = Daily
labyrinthPage-tables-daily = Daily, earlier rules
labyrinthPage-about-classic = Three seconds to learn a way of over 200 moves, and no peeking.
labyrinthPage-about-easy = A third as long as Classic, and you may peek.
labyrinthPage-about-daily = One maze in five stretches, called legs. The third bump loses a leg. Your first attempt counts.
labyrinthPage-about-practice = Five legs, the same for everyone today.
# $time (String)
labyrinthPage-about-duel = Your friend took { $time }. Their ghost shows how far they had got.
labyrinthPage-about-everyLeg = To win, lose no leg.
labyrinthPage-peekCost = A peek lifts the mask for a second. In a leg it costs a bump, and in Easy 5 s.
labyrinthPage-rule-1 = Dark dots are the way.
labyrinthPage-rule-2 = It is covered up.
labyrinthPage-rule-3 = Walk it from memory.
labyrinthPage-prompts-look = Dark dots are the way
labyrinthPage-prompts-walk = Walk to the green dot
labyrinthPage-prompts-lost = This was the way
labyrinthPage-aboutGame = About this game
# $level (Number)
labyrinthPage-play = Play level { $level }
labyrinthPage-start = Start
labyrinthPage-practise = Practise
labyrinthPage-nextLevel = Next level
labyrinthPage-again = Again
labyrinthPage-newMaze = New maze
labyrinthPage-challenge = Challenge
labyrinthPage-levels = Levels
labyrinthPage-bestTimes = Best times
# $time (String)
labyrinthPage-seconds = { $time } s
labyrinthPage-figures-time = Time
labyrinthPage-figures-bumps = Bumps
labyrinthPage-figures-moves = Moves
labyrinthPage-figures-shortest = Shortest
# $count (Number), $most (Number)
labyrinthPage-stars = { $count } of { $most } stars
labyrinthPage-goals-flag = Reach the goal
labyrinthPage-goals-legs = Win every leg
# $most (Number)
labyrinthPage-goals-bumps =
    { $most ->
        [one] One bump at most
       *[other] { $most } bumps at most
    }
# $most (Number)
labyrinthPage-goals-seconds = Within { $most } s
# $level (Number)
labyrinthPage-cleared = Level { $level } cleared!
labyrinthPage-topCleared = You have climbed the whole ladder!
labyrinthPage-typeInitials = Top ten! Type your initials.
labyrinthPage-daily-unsolved = Not solved.
labyrinthPage-daily-practice = An earlier day is practice, and enters no table.
labyrinthPage-daily-figures-streak = Streak
labyrinthPage-daily-figures-longest = Longest
labyrinthPage-daily-figures-played = Played
labyrinthPage-daily-share = Share result
labyrinthPage-daily-copied = Your result is copied.
labyrinthPage-daily-linkCopied = The link is copied.
# $won (Number), $all (Number), $time (String)
labyrinthPage-daily-result = { $won } of { $all } legs in { $time }.
# $leg (Number), $all (Number)
labyrinthPage-daily-underWay = Your attempt waits in leg { $leg } of { $all }.
# $time (String)
labyrinthPage-daily-solvedWhole = Solved in { $time }, under the earlier rules.
labyrinthPage-daily-goOn = Go on
labyrinthPage-daily-calendar = Calendar
labyrinthPage-daily-spread = Days by legs won
labyrinthPage-daily-earlierMonth = The month before
labyrinthPage-daily-laterMonth = The month after
labyrinthPage-daily-pickDay = Pick an earlier day to practise its maze.
labyrinthPage-grades-clean = won
labyrinthPage-grades-bumped = won with a bump
labyrinthPage-grades-lost = lost
labyrinthPage-grades-toCome = to come
# $time (String)
labyrinthPage-sharing-duel = Whoever opens this link races your ghost through your last maze. Your time: { $time }.
labyrinthPage-sharing-none = Finish a level, Easy or Classic, and you get a link that challenges a friend to the same maze.
labyrinthPage-help-lead = Get the orange dot to the green one. The dark dots are the way, but they are hidden while you walk.
labyrinthPage-help-steps-1 = Look at the way, from the orange dot to the green one.
labyrinthPage-help-steps-2 = A mask covers the maze.
labyrinthPage-help-steps-3 = Walk from memory. A wall beeps, and counts as a bump.
labyrinthPage-help-controls = Controls
labyrinthPage-help-move = Move
labyrinthPage-help-byTouch = The arrows, or a swipe on the maze.
labyrinthPage-help-byKeys = Arrows, W A S D, 8 4 6 2, or a gamepad.
labyrinthPage-help-giveUp = Press it twice to end the game and see the way.
labyrinthPage-help-games = Games
labyrinthPage-help-ladder = Twenty levels, with ever longer legs. Stars go to a win, to few bumps and to speed.
labyrinthPage-help-folds = A long maze is folded into rows. Follow the arrow from the end of one row to the start of the next.
labyrinthPage-help-legs = Levels and the Daily are walked in legs. Look for as long as you like, while the clock runs. The third bump loses a leg, and you go on from its end.

## The hand game, on the computer and in a terminal

# On the LCD, in at most 8 cells.
rps-names-0 = rock
# On the LCD, in at most 8 cells.
rps-names-1 = paper
# On the LCD, in at most 8 cells.
rps-names-2 = scissors
# On the LCD, in at most 8 cells.
rps-names-3 = lizard
# On the LCD, in at most 8 cells.
rps-names-4 = Spock
rps-you = You
rps-computer = Computer
rps-winners-you = You won
rps-winners-computer = The computer won
rps-winners-tie = Tie
# $round (Number), $choices (String)
rps-question = Round { $round }: Your move ({ $choices })?{ " " }
# $you (Number), $computer (Number)
rps-totals = Result - You { $you } point(s), Computer { $computer } point(s)
rps-unfinished = the input ended before the third round
# $keys (String)
rps-notAMove = That is no move. Press one of { $keys }.
# On the LCD, in at most 8 cells.
rps-lcd-round = ROUND
# On the LCD, in at most 14 cells.
rps-lcd-winners-you = YOU WON
# On the LCD, in at most 14 cells.
rps-lcd-winners-computer = COMPUTER WON
# On the LCD, in at most 14 cells.
rps-lcd-winners-tie = TIE
# $you (Number), $computer (Number)
# On the LCD, in at most 26 cells.
rps-lcd-totals = RESULT: YOU { $you } COMPUTER { $computer }
# On the LCD, in at most 20 cells.
rps-lcd-again = AGAIN? (Y/N)
# $moves (Number)
rps-keys-variant = { $moves } MOVES
rps-hints-again = [Y] another game · [N] home

## The hand game, around the computer

# $round (Number), $rounds (Number)
rpsPage-round = Round { $round } of { $rounds }
rpsPage-yourMove = Pick your hand
rpsPage-shaking = One, two, three…
# $winner (String), $loser (String)
rpsPage-beats = { $winner } beats { $loser }
# $moves (String)
rpsPage-beaten = beats { $moves }
rpsPage-and = { " " }and{ " " }
rpsPage-verdicts-you = You win the match!
rpsPage-verdicts-computer = The computer wins the match
rpsPage-verdicts-tie = The match is a tie
rpsPage-score = Score
rpsPage-again = Pick a hand to play again
rpsPage-spock = Lizard and Spock
rpsPage-help-lead = Three rounds against the computer, which picks at random and never sees your hand. A win is one point.
rpsPage-help-variant = Two more hands make a tie rarer. You can bring them in at any time, with this key:

## What travels between languages: the turtle's commands, and the title on a hand-in

# A command's name, and then its other spellings. Accents may be left out in a program.
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-FORWARD = FORWARD FD
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-BACK = BACK BK
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-LEFT = LEFT LT
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-RIGHT = RIGHT RT
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-DIRECTION = DIRECTION DIR
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-SETPOS = SETPOS
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-DRAW = DRAW
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-ERASE = ERASE
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-UP = UP PENUP PU
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-DOWN = DOWN PENDOWN PD
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-REPEAT = REPEAT
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-REPCOUNT = REPCOUNT
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-TO = TO
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-END = END
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-MAKE = MAKE
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-IF = IF
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-ELSE = ELSE
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-WHILE = WHILE
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-NOT = NOT
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-WALL = WALL
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-MARKED = MARKED
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-DISPLAY = DISPLAY
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-POSITION = POSITION POS
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-UNDO = UNDO
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-RESET = RESET CS CLEARSCREEN
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-NEW = NEW
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-HELP = HELP
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-STOP = STOP
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-COLOR = COLOR COLOUR
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-RANDOM = RANDOM
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-HOME = HOME
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-SETXY = SETXY
# On the LCD.
# Must match /\p{L}+([ ,]+\p{L}+)*/
portable-commands-IFELSE = IFELSE
# On the LCD.
# Must match /\p{L}+/
portable-colours-0 = BLACK
# On the LCD.
# Must match /\p{L}+/
portable-colours-1 = BLUE
# On the LCD.
# Must match /\p{L}+/
portable-colours-2 = GREEN
# On the LCD.
# Must match /\p{L}+/
portable-colours-3 = RED
portable-course = The turtle course

## The turtle, on the computer and in a terminal

turtle-commands-FORWARD-form = n
turtle-commands-FORWARD-does = walks n steps
turtle-commands-BACK-form = n
turtle-commands-BACK-does = walks n steps backward
turtle-commands-LEFT-does = a quarter turn left; LEFT 45 is half of that
turtle-commands-RIGHT-does = a quarter turn right; RIGHT 45 is half of that
turtle-commands-DIRECTION-form = d
turtle-commands-DIRECTION-does = 1 is up, then clockwise to 8
turtle-commands-SETPOS-form = x y d
turtle-commands-SETPOS-does = jumps there, marking nothing
turtle-commands-DRAW-does = picks the pen
turtle-commands-ERASE-does = picks the eraser
turtle-commands-UP-does = raises the tool
turtle-commands-DOWN-does = lowers the tool
turtle-commands-REPEAT-form = n ( ... )
turtle-commands-REPEAT-does = runs the brackets n times
turtle-commands-REPCOUNT-does = the number of this round, from 1
turtle-commands-TO-form = name :a ...
turtle-commands-TO-does = teaches the turtle a new word
turtle-commands-END-does = ends what TO began
turtle-commands-MAKE-form = :a n
turtle-commands-MAKE-does = remembers a number as :a
turtle-commands-IF-form = test ( ... )
turtle-commands-IF-does = runs the brackets if the test holds
turtle-commands-ELSE-form = ( ... )
turtle-commands-ELSE-does = after IF: runs if the test fails
turtle-commands-WHILE-form = test ( ... )
turtle-commands-WHILE-does = repeats as long as the test holds
turtle-commands-NOT-form = test
turtle-commands-NOT-does = the opposite of the test
turtle-commands-WALL-does = test: is a wall just ahead?
turtle-commands-MARKED-does = test: is the square ahead marked?
turtle-commands-DISPLAY-does = shows and prints the floor
turtle-commands-POSITION-does = shows the square as x/y
turtle-commands-UNDO-does = takes back the last line
turtle-commands-RESET-does = blanks the floor, back to the start
turtle-commands-NEW-does = begins a new program, on a new floor
turtle-commands-HELP-does = lists the commands
turtle-commands-STOP-does = leaves a procedure; elsewhere shows the floor, and ~ ends
turtle-commands-COLOR-form = c
turtle-commands-COLOR-does = picks a pen: 0 BLACK, 1 BLUE, 2 GREEN or 3 RED
turtle-commands-RANDOM-form = n
turtle-commands-RANDOM-does = a number by chance, from 0 to n - 1
turtle-commands-HOME-does = walks straight back to the start
turtle-commands-SETXY-form = x y
turtle-commands-SETXY-does = walks straight to that square
turtle-commands-IFELSE-form = test ( ... ) ( ... )
turtle-commands-IFELSE-does = IF and ELSE in one
turtle-samples-house = House
turtle-samples-spiral = Spiral
turtle-samples-flower = Flower
turtle-samples-rocket = Rocket
turtle-samples-triangles = Triangles
# On the LCD.
turtle-line = line
# $word (String), $column (Number), $suggestion (String, optional)
# On the LCD.
turtle-unknownWord =
    { GIVEN($suggestion) ->
        [yes] Unknown word "{ $word }" at character { $column }. Did you mean { $suggestion }?
       *[no] Unknown word "{ $word }" at character { $column }. HELP lists the commands.
    }
# $sign (String), $column (Number)
# On the LCD.
turtle-notACommand = "{ $sign }" at character { $column } is not a command. HELP lists them.
# $word (String), $column (Number)
# On the LCD.
turtle-strayNumber = No command takes the "{ $word }" at character { $column }.
# $sign (String), $column (Number)
# On the LCD.
turtle-straySign = The "{ $sign }" at character { $column } begins a number too many. For a sum, write 5{ $sign }2 or 5 { $sign } 2.
# $word (String)
# On the LCD.
turtle-strayTest = { $word } is a test. It goes after IF or WHILE.
# $word (String)
# On the LCD.
turtle-strayElse = { $word } goes right after the closing bracket of an IF.
# $word (String)
# On the LCD.
turtle-strayEnd = This { $word } has no TO before it.
# $column (Number)
# On the LCD.
turtle-strayBracket = The bracket at character { $column } was never opened.
# $command (String), $wanted (String), $word (String, optional), $column (Number)
# On the LCD.
turtle-needs =
    { GIVEN($word) ->
        [yes] { $command } needs { $wanted } at character { $column }, not "{ $word }".
       *[no] { $command } needs { $wanted } at character { $column }.
    }
# $command (String), $wanted (String), $value (Number)
# On the LCD.
turtle-got = { $command } needs { $wanted }, not { $value }.
# On the LCD.
turtle-wanted-n = a whole number
# On the LCD.
turtle-wanted-d = a direction (1-8, U, D, L or R)
# On the LCD.
turtle-wanted-x = a whole number for x
# On the LCD.
turtle-wanted-y = a whole number for y
# On the LCD.
turtle-wanted-a = a multiple of 45 degrees
# On the LCD.
turtle-wanted-test = a test, such as WALL or :n > 0,
# On the LCD.
turtle-wanted-name = a name made of letters
# On the LCD.
turtle-wanted-variable = a variable, such as :n,
# On the LCD.
turtle-wanted-opening = an opening bracket
# On the LCD.
turtle-wanted-closing = a closing bracket
# On the LCD.
turtle-wanted-c = a colour (0-3, or a name such as RED)
# On the LCD.
turtle-wanted-positive = a number from 1
# $word (String)
# On the LCD.
turtle-neverClosed = The bracket of { $word } is never closed.
# $word (String), $name (String)
# On the LCD.
turtle-neverEnded = { $word } { $name } has no END.
# $word (String)
# On the LCD.
turtle-onlyOutside = { $word } cannot stand in brackets or in a procedure. Is a bracket or an END missing?
# $word (String)
# On the LCD.
turtle-notInProcedure = { $word } cannot stand in a procedure.
# On the LCD.
turtle-lettersOnly = A name is made of letters only.
# $name (String)
# On the LCD.
turtle-nameTaken = { $name } is a command already. Choose another name.
# $name (String)
# On the LCD.
turtle-parameterTwice = :{ $name } stands there twice.
# The signature is such as BOX :n.
# $signature (String), $count (Number), $given (Number)
# On the LCD.
turtle-wrongCount =
    { $signature } takes { $count } { $count ->
        [one] number
       *[other] numbers
    }, not { $given }.
# $name (String)
# On the LCD.
turtle-noValue = :{ $name } has no value yet. MAKE :{ $name } 5 gives it one.
# On the LCD.
turtle-noRound = REPCOUNT only counts inside a REPEAT.
# On the LCD.
turtle-divisionByZero = Nothing can be divided by 0.
# On the LCD.
turtle-numberTooLarge = That number is too large.
# $name (String), $limit (Number)
# On the LCD.
turtle-callsTooDeep = { $name } goes too deep: more than { $limit } calls. IF and STOP can end it.
# On the LCD.
turtle-endless = This goes on for ever, so the turtle gave up.
# $limit (Number)
# On the LCD.
turtle-nestedTooDeep = Brackets nest at most { $limit } deep.
# $limit (Number)
# On the LCD.
turtle-sumTooLong = A command may have at most { $limit } numbers and brackets.
# $limit (Number)
# On the LCD.
turtle-tooManyCommands = A turtle program may have at most { $limit } commands and brackets.
# $limit (Number)
# On the LCD.
turtle-tooManyNames = The turtle remembers at most { $limit } names.
# $limit (Number)
# On the LCD.
turtle-tooLong = A turtle program may have at most { $limit } characters.
# $limit (Number)
# On the LCD.
turtle-tooLongForTask = A task's program may have at most { $limit } characters.
turtle-lineIsFull = This line is full. Press ENTER, and go on in the next one.
# $answer (String), $width (Number), $height (Number)
# On the LCD.
turtle-badFloor = "{ $answer }" is no floor. Give x/y: width 1-{ $width }, height 1-{ $height }.
# $answer (String), $lastSquare (String)
# On the LCD.
turtle-badStart = "{ $answer }" is no start. Give x,y,d: a square from 0/0 to { $lastSquare }, and U, D, L or R.
# On the LCD.
turtle-needsFloor = The program must begin with a floor and a start, such as 20/20 and 0,0,R, each on its own line.
# On the LCD.
turtle-needsStart = The floor needs a start on the next line, such as 0,0,R.
# The bearing is north, north-east, and so on.
# $bearing (String), $square (String)
# On the LCD.
turtle-wall =
    { $bearing ->
        [north] Hit the north wall at { $square }
        [north-east] Hit the north-east corner wall at { $square }
        [east] Hit the east wall at { $square }
        [south-east] Hit the south-east corner wall at { $square }
        [south] Hit the south wall at { $square }
        [south-west] Hit the south-west corner wall at { $square }
        [west] Hit the west wall at { $square }
       *[north-west] Hit the north-west corner wall at { $square }
    }
# $command (String), $square (String), $lastSquare (String)
# On the LCD.
turtle-offFloor = { $command }: { $square } is off the floor, which ends at { $lastSquare }
# On the LCD.
turtle-noPaper = The paper roll is used up. Tear it off to print again.
# On the LCD.
turtle-neverReached = The program ends at a STOP in brackets, and never gets to this line. Remove that STOP, or move it into a procedure.
# On the LCD.
turtle-nothingToUndo = Nothing to undo
# On the LCD.
turtle-stopped = Stopped by BREAK
# The stars are asterisks.
# $stars (String)
# On the LCD.
turtle-solved = Solved! { $stars }
# On the LCD.
turtle-unsolved-bumped = The turtle bumps into a wall
# $number (Number), $problem (String)
# On the LCD.
turtle-unsolved-onFloor = Floor { $number }: { $problem }
# $count (Number)
# On the LCD.
turtle-unsolved-missing =
    { $count } { $count ->
        [one] square
       *[other] squares
    } missing
# $count (Number)
# On the LCD.
turtle-unsolved-extra =
    { $count } { $count ->
        [one] square
       *[other] squares
    } too many
turtle-shortcuts-task = TASK
turtle-shortcuts-free = FREE
# $line (Number), $problem (String)
turtle-sheet-atLine = Line { $line }: { $problem }
turtle-sheet-none = This is no worksheet: it lacks a line that begins with "worksheet:".
turtle-sheet-empty = This worksheet has no task.
# $text (String)
turtle-sheet-stray = "{ $text }" does not belong here.
# $last (Number)
turtle-sheet-noCourseTask = The course has the tasks 1 to { $last }.
turtle-sheet-badPar = par needs a whole number from 1.
turtle-sheet-idTwice = Another task has the same id. Change one, or remove its id line.
turtle-sheet-badId = This id is empty.
turtle-sheet-badGames = games needs "hidden" or "shown".
turtle-sheet-badRevision = revision needs a whole number.
# $width (Number)
turtle-sheet-badRow = A row of this floor has { $width } squares, each one of . X O E
# $height (Number)
turtle-sheet-rowsMissing =
    This floor needs { $height } { $height ->
        [one] row
       *[other] rows
    }.
turtle-sheet-noFloor = This task has no floor.
# $tasks (Number), $floors (Number), $characters (Number)
turtle-sheet-tooLarge = A worksheet may have { $tasks } tasks of { $floors } floors each, and { $characters } characters.
# On the LCD, in at most 18 cells.
turtle-prompts-floor = Floor x/y?{ " " }
# On the LCD, in at most 18 cells.
turtle-prompts-start = Start x,y,d?{ " " }
# On the LCD, in at most 4 cells.
turtle-prompts-command = >{ " " }
# On the LCD, in at most 4 cells.
turtle-prompts-opening = ...{ " " }
# On the LCD, in at most 4 cells.
turtle-prompts-closing = ...{ " " }
# On the LCD, in at most 4 cells.
turtle-prompts-end = ...{ " " }
# On the LCD, in at most 18 cells.
turtle-prompts-tilde = Enter ~ to end:{ " " }
# $largest (String)
turtle-hints-floor = Type width/height, up to { $largest } · [ENTER] accepts what is shown
turtle-hints-start = Type square and direction (U, D, L, R); 0,0 is top left · [ENTER] accepts what is shown
turtle-hints-blankFloor = Try FORWARD 5 [ENTER] · [F1]-[F6] type commands · [BANK] and [DEF] more of them
turtle-hints-command = [F1]-[F6] type commands · [ENTER] runs the line · [BANK] and [DEF] more commands · [↑] earlier lines
turtle-hints-solved = [DEF] [X] next task · [DEF] [Z] free drawing
turtle-hints-mistake = [←] brings the line back, to mend it
turtle-hints-opening = Open the bracket with [(] · [SHIFT] [CL] drops these lines
turtle-hints-closing = Go on, and close the bracket with [)] · [SHIFT] [CL] drops these lines
turtle-hints-end = Go on, and finish with END: [DEF] [W] · [SHIFT] [CL] drops these lines
turtle-hints-tilde = [F6] ends · the drawing is kept
turtle-hints-running = [BREAK] stops
turtle-hints-paused = [↓] runs the marked command · [ENTER] goes on · [BREAK] stops
# $square (String), $bearing (String), $direction (Number), $tool (String), $isDown (Boolean)
turtle-describe =
    At { $square }, facing { $bearing ->
        [north] north
        [north-east] north-east
        [east] east
        [south-east] south-east
        [south] south
        [south-west] south-west
        [west] west
       *[north-west] north-west
    } ({ $direction }), { $tool ->
        [pen] pen
       *[eraser] eraser
    } { $isDown ->
        [true] down
       *[false] up
    }

## The turtle course. Its floors are in roms-free/turtle/course/

course-chapters-1 = First steps
# On the LCD.
course-tasks-1-title = Balloon
course-tasks-1-text = The balloon is about to fly away! Draw its string: type FORWARD 5, then press ENTER.
course-tasks-1-hint = The key below the label FORWARD types that word for you. Then press 5 and ENTER.
# On the LCD.
course-tasks-2-title = Umbrella
course-tasks-2-text = This umbrella needs a handle with a hook. RIGHT and LEFT turn the turtle on the spot.
course-tasks-2-hint = Walk 6 steps and turn RIGHT. That is the turtle's right, not yours! UNDO takes a line back.
# On the LCD.
course-tasks-3-title = Flag
course-tasks-3-text = Raise a flag on the tower. Count the steps from square to square.
course-tasks-3-hint = The pole is 7 steps long. Then go round the flag, turning RIGHT at each corner.
# On the LCD.
course-tasks-4-title = Mountains
course-tasks-4-text = Slopes need smaller turns. LEFT 45 and RIGHT 45 turn only half as far.
course-tasks-4-hint = Begin with LEFT 45 FORWARD 4. At the summit, a plain RIGHT is just enough.
# On the LCD.
course-tasks-5-title = Cat's eyes
course-tasks-5-text = Give the cat two eyes. After UP the turtle leaves no trace, and after DOWN it draws again. The key ▲▼ shows both words.
course-tasks-5-hint = Draw one eye with FORWARD 1. Then UP, walk across, and DOWN.
# On the LCD.
course-tasks-6-title = Pumpkin
course-tasks-6-text = Carve a grin into the pumpkin. ERASE swaps the pen for an eraser.
course-tasks-6-hint = ERASE first. Then one slanting step, four straight ones, and one slanting step upward.
# On the LCD.
course-tasks-7-title = Arrow
course-tasks-7-text = Bull's eye! BACK walks backward without turning round. DEF and then B types it.
course-tasks-7-hint = At the tip: LEFT 45 BACK 3 FORWARD 3. Then turn RIGHT for the other side.
# On the LCD.
course-tasks-8-title = Heart
course-tasks-8-text = Now use all you know, and draw a heart in one line.
course-tasks-8-hint = Nearly every corner is LEFT 45 or LEFT. Only the dip at the top turns RIGHT.
course-chapters-2 = Loops
# On the LCD.
course-tasks-9-title = Picture frame
course-tasks-9-text = Four sides, all alike. REPEAT 4 ( ... ) runs whatever is in the brackets four times.
course-tasks-9-hint = One side and one corner are FORWARD 10 RIGHT. Put that in the brackets.
# On the LCD.
course-tasks-10-title = Clock
course-tasks-10-text = The clock has eight sides. Which two commands come again and again?
course-tasks-10-hint = Each side is 4 steps long, and each corner is RIGHT 45.
# On the LCD.
course-tasks-11-title = Stairs
course-tasks-11-text = Build the stairs up to the trophy.
course-tasks-11-hint = Draw one stair so that the turtle ends up facing the same way as before. Repeat that 5 times.
# On the LCD.
course-tasks-12-title = Sparkler
course-tasks-12-text = Eight sparks fly out from the middle.
course-tasks-12-hint = One spark: FORWARD, then BACK just as far, then a half turn.
# On the LCD.
course-tasks-13-title = Crocodile
course-tasks-13-text = The crocodile has lost its teeth! Give it a zigzag of new ones.
course-tasks-13-hint = One tooth goes 2 steps down and 2 steps up. Turn so that the next can begin.
# On the LCD.
course-tasks-14-title = Castle
course-tasks-14-text = Finish the castle wall with four battlements.
course-tasks-14-hint = Up, across, down, across: two turns RIGHT and two turns LEFT.
course-chapters-3 = Loops in loops
# On the LCD.
course-tasks-15-title = Present
course-tasks-15-text = The parcel is four squares. A REPEAT may stand inside another REPEAT.
course-tasks-15-hint = The inner loop draws one square. The outer one turns RIGHT after each square.
# On the LCD.
course-tasks-16-title = Train
course-tasks-16-text = Couple three wagons to the engine.
course-tasks-16-hint = A wagon is a square with sides of 3. Then walk on 5 steps to the next one.
# On the LCD.
course-tasks-17-title = Lucky clover
course-tasks-17-text = Four round leaves grow from one point.
course-tasks-17-hint = A leaf is the clock's shape with sides of 2. Begin each with a step out, and step back after it.
# On the LCD.
course-tasks-18-title = Jewel
course-tasks-18-text = This jewel is four flights of stairs.
course-tasks-18-hint = Draw stairs as before, with 3 steps. After each flight, walk 2 and turn.
# On the LCD.
course-tasks-19-title = Snowflake
course-tasks-19-text = Each of the four arms ends in a fork with three prongs.
course-tasks-19-hint = Walk out 5 and turn LEFT 45. The fork is a small sparkler. Then find your way back to the middle.
course-chapters-4 = Your own words
# On the LCD.
course-tasks-20-title = Starry night
course-tasks-20-text = Teach the turtle a word: TO STAR ... END. From then on, STAR draws one. SETPOS x y U jumps to the next place.
course-tasks-20-hint = TO STAR REPEAT 4 ( FORWARD 1 BACK 1 RIGHT ) END. Then STAR, SETPOS 7 7 U, STAR, and so on. The numbers are at the edge of the floor.
# On the LCD.
course-tasks-21-title = Seagulls
course-tasks-21-text = Three gulls follow the boat. Teach the turtle GULL.
course-tasks-21-hint = A gull is 1 step straight, 2 down the slope, 2 up the slope and 1 straight. Each begins at its left wing, facing R.
# On the LCD.
course-tasks-22-title = Aquarium
course-tasks-22-text = Put three fish into the water.
course-tasks-22-hint = Start at the top of the tail, facing D. The body is a square that stands on its corner.
# On the LCD.
course-tasks-23-title = Village
course-tasks-23-text = Build three houses. One of your words may use another: HOUSE can call WALLS and ROOF.
course-tasks-23-hint = The walls are a square with sides of 4. Each house begins at its top left corner, facing R.
# On the LCD.
course-tasks-24-title = Robot
course-tasks-24-text = Squares of many sizes! After TO BOX :n ... END, the word takes a number: BOX 6. Inside, write FORWARD :n.
course-tasks-24-hint = TO BOX :n REPEAT 4 ( FORWARD :n RIGHT ) END. The head is BOX 9, an eye BOX 1. SHIFT and * type the colon.
# On the LCD.
course-tasks-25-title = Skyline
course-tasks-25-text = Every tower has its own width and height. A word can take two numbers: TO TOWER :w :h.
course-tasks-25-hint = Up, across, down, and turn right round, so that the next tower begins where this one ends. The first is TOWER 4 6.
course-chapters-5 = Numbers that change
# On the LCD.
course-tasks-26-title = Snail
course-tasks-26-text = REPCOUNT is 1 in a loop's first round, then 2, 3 and so on. Wind up the snail's shell with it.
course-tasks-26-hint = Each side is one step longer than the last: FORWARD REPCOUNT RIGHT. There are 11 sides.
# On the LCD.
course-tasks-27-title = Pan flute
course-tasks-27-text = Each pipe is 2 longer than the last. The turtle can do sums: FORWARD REPCOUNT * 2.
course-tasks-27-hint = Move 2 along the top, go down the pipe, and come BACK just as far. There are 7 pipes.
# On the LCD.
course-tasks-28-title = Christmas tree
course-tasks-28-text = The branches grow wider towards the ground.
course-tasks-28-hint = Go 2 down the trunk. Then REPCOUNT to one side, twice as far back, and to the middle again.
# On the LCD.
course-tasks-29-title = Tunnel
course-tasks-29-text = MAKE :n 16 remembers a number, and MAKE :n :n - 4 makes it smaller. Dig ever deeper!
course-tasks-29-hint = Draw a square with sides of :n. Go 2 slanting steps inward, and take 4 off :n. Do that four times.
# On the LCD.
course-tasks-30-title = Rainbow
course-tasks-30-text = Three bows, each smaller than the last. Teach the turtle one BOW :n for them all.
course-tasks-30-hint = A bow is five sides of the clock's shape. They are 6, 4 and 2 long, and begin at x = 0, 3 and 6.
course-chapters-6 = A turtle that feels
# On the LCD.
course-tasks-31-title = Bridge
course-tasks-31-text = One program must bridge all three rivers. WHILE NOT WALL ( ... ) repeats until a wall is just ahead.
course-tasks-31-hint = Take one step at a time: WHILE NOT WALL ( FORWARD 1 ). DEF and a letter type the new words.
# On the LCD.
course-tasks-32-title = Fishing
course-tasks-32-text = Let the line down until it reaches the fish. MARKED tests the square ahead.
course-tasks-32-hint = Just like the bridge, but with NOT MARKED as the test.
# On the LCD.
course-tasks-33-title = Sheep pen
course-tasks-33-text = Fence in the meadow, whatever its size. Don't bump into the wall!
course-tasks-33-hint = Four times: walk up to the wall, then turn RIGHT.
# On the LCD.
course-tasks-34-title = Spaghetti
course-tasks-34-text = Slurp up the whole noodle with the eraser. IF MARKED ( ... ) ELSE ( ... ) chooses between two ways.
course-tasks-34-hint = If there is noodle ahead, take a step. If not, turn. Repeat that 100 times.
# On the LCD.
course-tasks-35-title = Flower bed
course-tasks-35-text = Walk along the bed with the pen up, and grow a flower from every seed.
course-tasks-35-hint = Teach FLOWER so that the turtle ends where it began. While there is no wall: IF MARKED ( FORWARD 1 FLOWER ) ELSE ( FORWARD 1 ).
# On the LCD.
course-tasks-36-title = A roof for every house
course-tasks-36-text = Count the steps to the wall in a variable. Then you know how large the roof must be.
course-tasks-36-hint = Begin with MAKE :n 0, and add 1 at each step. Each slope of the roof is :n / 2 long.
course-chapters-7 = Words that call themselves
# On the LCD.
course-tasks-37-title = Birthday cake
course-tasks-37-text = A cake is one layer with a smaller cake on top. So CAKE :n may call CAKE :n - 4, until STOP ends it.
course-tasks-37-hint = Begin the word with IF :n < 4 ( STOP ). Draw a layer 3 high and :n wide, go 3 up and 2 in, and call the word again. Start with CAKE 16.
# On the LCD.
course-tasks-38-title = Tree
course-tasks-38-text = A tree is a trunk with two smaller trees on it, one to the left and one to the right.
course-tasks-38-hint = TREE :n stops if :n < 1. Otherwise: FORWARD :n, LEFT 45, TREE :n - 2, RIGHT, TREE :n - 2, and back to where it began. Start with TREE 7.
# On the LCD.
course-tasks-39-title = Ice crystal
course-tasks-39-text = A crystal has four arms, and at the end of each sits a crystal a third as large.
course-tasks-39-hint = Four times: FORWARD :n, the smaller crystal with :n / 3, BACK :n, RIGHT. Start with 6, and stop below 1.
# On the LCD.
course-tasks-40-title = The great labyrinth
course-tasks-40-text = Hilbert's curve: four smaller labyrinths, joined by three short paths. The first and the last are mirrored.
course-tasks-40-hint = MAZE :n :a stops at :n = 0. It goes RIGHT :a, mirrored maze, path, LEFT :a, maze, path, maze, LEFT :a, path, mirrored maze, RIGHT :a. A path is FORWARD 2; a mirrored maze is MAZE :n-1 -:a. Start with MAZE 3 90.

## The turtle, around the computer

turtlePage-dialogs-course = Tasks
turtlePage-dialogs-handIn = Hand in
turtlePage-dialogs-worksheet = My worksheet
turtlePage-dialogs-class = Class table
turtlePage-dialogs-print = On paper
turtlePage-freeDrawing = Free drawing
turtlePage-makeTask = Make a task
# $name (String)
turtlePage-notPaperwork = { $name } is no hand-in, so it was left out.
turtlePage-hasNewer = You have a newer version of this worksheet, so that one is open.
turtlePage-replacePicture = Use for the task
turtlePage-welcome-title = Draw with the turtle
turtlePage-welcome-text = Tell it where to walk, and it leaves a trail. Learn how in 40 tasks, or press ENTER twice for an empty floor.
turtlePage-welcome-course = Start the course
turtlePage-welcome-free = Empty floor
turtlePage-floor = The turtle's floor
# $size (String), $rows (String, optional)
turtlePage-floorInWords =
    { GIVEN($rows) ->
        [yes] Floor { $size }. { $rows }
       *[no] Floor { $size }. Nothing is marked.
    }
# $y (Number), $squares (String)
turtlePage-row = Row { $y }: { $squares }.
# $from (Number), $to (Number)
turtlePage-range = { $from } to { $to }
turtlePage-speed = The turtle's speed
turtlePage-speeds-slow = Slow
turtlePage-speeds-normal = Normal
turtlePage-speeds-fast = Fast
turtlePage-speeds-instant = At once
turtlePage-samples = Things to draw
turtlePage-program = Your program
turtlePage-emptyProgram = Each line that you type lands here. You can also write in the Editor.
turtlePage-emptyProgramWithoutEditor = Each line that you type lands here.
turtlePage-titleAbove = What stands above the floor is a title, and does not run.
turtlePage-position = Position
turtlePage-direction = Direction
turtlePage-run = Run
turtlePage-goOn = Continue
turtlePage-step = Step
turtlePage-stop = Stop
turtlePage-task = Task
turtlePage-worksheet = Worksheet
turtlePage-handIn = Hand-in
# $count (Number)
turtlePage-clearedTable = Class table: { $count } hand-ins
turtlePage-answers = Programs for tasks
turtlePage-solutions = Solved tasks
turtlePage-settings = The turtle's settings
turtlePage-nextTask = Next task
turtlePage-next = Next
turtlePage-check = Check
turtlePage-startOver = Start over
turtlePage-hint = Hint
# $number (Number), $passes (Boolean, optional)
turtlePage-floorNumber =
    { $passes ->
        [true] Floor { $number }, solved
        [false] Floor { $number }, not solved
       *[untried] Floor { $number }
    }
# $squares (Number)
turtlePage-missing = { $squares } missing
# $squares (Number)
turtlePage-extra = { $squares } too many
turtlePage-runToCheck = Run the program to check it.
# $par (Number), $size (Number)
turtlePage-par =
    Three stars for { $par } { $par ->
        [one] command
       *[other] commands
    }{ $size ->
        [0] { "" }
       *[other] ; you have { $size }
    }
turtlePage-solved = Solved!
# $size (Number)
turtlePage-commandsUsed =
    { $size ->
        [one] With just { $size } command.
       *[other] With just { $size } commands.
    }
# $size (Number), $par (Number)
turtlePage-couldBeShorter =
    { $size ->
        [one] With { $size } command. Can you do it in { $par }?
       *[other] With { $size } commands. Can you do it in { $par }?
    }
# $count (Number), $most (Number)
turtlePage-stars = { $count } of { $most } stars
turtlePage-drawing = Drawing
# $name (String), $lines (Number)
turtlePage-version =
    { $lines ->
        [one] { $name }, { $lines } line
       *[other] { $name }, { $lines } lines
    }
turtlePage-damaged = This drawing is damaged.
turtlePage-saveProgram = Program (.txt)
turtlePage-saveText = Save as text
turtlePage-savePng = Save as PNG
turtlePage-links-drawing = The link holds the drawing and its program. Nothing is uploaded.
turtlePage-links-task = The link leads to this task, without your program. To send that, use Hand in.
turtlePage-links-none = Draw something first, and there will be a link to it.

## The turtle's help

turtleHelp-lead = The turtle walks over a floor of squares, and its pen marks each one. Type a line, and press ENTER.
turtleHelp-lessons-walk = Walk and turn.
turtleHelp-lessons-loop = Repeat what is in the brackets.
turtleHelp-lessons-teach = Teach it a word of your own.
turtleHelp-lessons-feel = Let it feel its way.
# The procedure in the third lesson.
# Must match /\p{Lu}+/
turtleHelp-box = BOX
turtleHelp-keys = The labelled keys type the commands, and ▲▼ brings more of them. DEF and a letter type the rest.
turtleHelp-topics-moving = Moving
turtleHelp-topics-drawing = Pen and eraser
turtleHelp-topics-looping = Loops
turtleHelp-topics-teaching = Your own words and numbers
turtleHelp-topics-deciding = Deciding
turtleHelp-topics-managing = Looking and starting over
turtleHelp-sums = Wherever a number stands, a sum may: + - * / and brackets. A test compares two with = < > <= >= <>. Square 0/0 is at the top left.

## Worksheets and hand-ins

school-saveFile = Save as a file
school-paper-noAnswer = No answer is known for this task.
school-paper-name = Name:
school-paper-answers = With answers
school-paper-card = Command card
school-paper-what = What to print
# $solved (Number), $all (Number)
school-course-solved = { $solved } of { $all } tasks of the course solved
school-course-remove = Remove this worksheet
school-course-removed = The worksheet is removed. Your programs are back when you open it again.
school-course-teachers = For teachers
school-handIn-name = Your name
# $title (String), $newer (Number)
school-handIn-older =
    { $newer ->
        [1] { $title } (older)
       *[other] { $title } (older, { $newer })
    }
# $title (String), $solved (Number), $all (Number), $begun (Number)
school-handIn-summary =
    { $begun ->
        [0] { $title }: { $solved } of { $all } solved
       *[other] { $title }: { $solved } of { $all } solved, { $begun } begun
    }
school-handIn-needsName = Type your name, and you get a file, a link and a QR code for your teacher.
school-handIn-about = Give your teacher the file, the link or the QR code. Each holds your best program for every task.
school-maker-plainTitle = Worksheet
# $number (Number)
school-maker-plainTask = Task { $number }
school-maker-drawFirst = Draw something in free drawing first. That picture becomes the task.
school-maker-about = Draw a picture, and choose Make a task. Pupils see the picture, never your program.
school-maker-sheetTitle = Title of the worksheet
school-maker-title = Task
school-maker-text = Text
school-maker-hint = Hint
school-maker-par = Commands for 3 stars
school-maker-remove = Remove this task
school-maker-moveUp = Move up
school-maker-hidesGames = Keep the games out of sight
school-maker-redraw = Redraw the picture
school-maker-addDrawing = Add my drawing
school-maker-draw = Draw a picture
school-maker-fromCourse = Add from the course…
school-maker-wholeChapter = The whole chapter
school-maker-clear = Start a new one
school-maker-noWorksheet = It holds no worksheet.
school-maker-handOut = Hand it out
school-maker-aboutHandingOut = The link, the QR code and the file each hold the whole worksheet.
school-maker-tryIt = Try it
school-class-empty = Drop the class's files here, or paste their links. Every program is run and checked on this device.
school-class-forTeacher = Hand-ins are kept for the teacher. Their table shows for “Just me”.
# $name (String)
school-class-goOnAs = Go on as { $name }
# $name (String)
school-class-arrived = This is the hand-in of { $name }. Is that you?
school-class-checking = Checking the programs…
school-class-about = Every program was checked afresh. Choose a pupil to see the programs.
school-class-worksheets = Worksheets
# $title (String), $handIns (Number)
school-class-sheet = { $title } ({ $handIns })
school-class-noPrograms = This hand-in has no program.
school-class-remove = Remove this pupil's hand-ins
school-class-removed = The hand-in is removed.
school-class-table = Pupils by tasks
# $pupils (Number)
school-class-solvedBy = Solved by (of { $pupils })
school-class-add = Add files
school-class-links = Links from pupils
school-class-addLinks = Add
school-class-print = Print
school-class-printAll = Print with programs
school-class-clear = Clear
school-class-cleared = The table is cleared.
school-class-watch = Watch it run

## The class table

classTable-name = Name
classTable-className = Class
classTable-task = Task
classTable-solved = Solved
classTable-stars = Stars
classTable-untitled = Worksheet
# What spreadsheets expect where this language is spoken.
# Must match /[,;]/
classTable-csvSeparator = ,
# $solved (Number), $tasks (Number), $stars (Number)
classTable-summary =
    { $solved } of { $tasks } solved, { $stars } { $stars ->
        [one] star
       *[other] stars
    }
# $count (Number)
classTable-commands =
    { $count } { $count ->
        [one] command
       *[other] commands
    }
classTable-noFiles = This folder has no files.
classTable-noHandIn = This is no hand-in.
# $number (Number), $problem (String)
classTable-linkNumber = Link { $number }: { $problem }
classTable-onlyWorksheet = This is a worksheet, with no name and no programs. Open it on the page.
# $limit (Number)
classTable-tooMany = At most { $limit } hand-ins can be checked at once.

## The BASIC course. The words that a program has to print stay as they are

lessons-course = The BASIC course
lessons-about-sum-title = A sum
lessons-about-sum-text = How many hours has a week? Let the computer work out 7*24. The star means times. Follow the lit keys.
lessons-about-sum-hint = A program line begins with its number. PRINT shows what follows it.
lessons-about-words-title = Words
lessons-about-words-text = Make the computer say HELLO in line 10, and something of your own in line 20. Words stand in quotes: PRINT "HI". After each PRINT it waits for ENTER.
lessons-about-words-hint = Press MODE until the display says PRO, and type 10 PRINT "HELLO". For quotes, press SHIFT and then the second key of the top row.
lessons-about-variable-title = A variable
lessons-about-variable-text = A letter can hold a number. A holds how many spiders there are, and each has 8 legs. Write a line that prints all their legs. To try it, type A=4 and ENTER before RUN.
lessons-about-variable-hint = Use A where the number of spiders would stand. Your program must not set A itself. To remove a line, type only its number in PRO.
lessons-about-input-title = Asking
lessons-about-input-text = INPUT A waits for a number, and puts it into A. Ask how old someone is, and print how old they will be in 10 years.
lessons-about-input-hint = Line 10 asks with INPUT A. Line 20 prints a sum with A in it.
lessons-about-name-title = A greeting
lessons-about-name-text = A letter with a $, such as N$, holds a word. Ask for a name, and greet it with HELLO and the name.
lessons-about-name-hint = A semicolon joins two things in one PRINT: PRINT "BYE ";N$. For $, press SHIFT and then the fourth key of the top row.
lessons-about-if-title = The safe
lessons-about-if-text = IF does the rest of its line only when its test is true. Ask for a code, and print OPEN only if it is 15.
lessons-about-if-hint = IF A=1 PRINT "ONE" prints nothing unless A is 1.
lessons-about-larger-title = Which is larger?
lessons-about-larger-text = Ask for two numbers, and print only the larger one. If they are equal, print that number. A test can use < and > too.
lessons-about-larger-hint = INPUT A,B asks twice. To change a variable after IF, write LET: IF B>A LET A=B.
lessons-about-for-title = Counting
lessons-about-for-text = The lines between FOR I=1 TO 5 and NEXT I run five times, and I counts along. Ask for a number, and count up to it from 1.
lessons-about-for-hint = You need four lines: INPUT, FOR, PRINT and NEXT. After TO may stand a variable.
lessons-about-die-title = A die
lessons-about-die-text = RND 6 picks a number from 1 to 6, and GOTO 10 sends the computer back to line 10. Build a die that throws again at each ENTER. Follow the lit keys.
lessons-about-die-hint = A program that goes round for ever stops at the key ON, which is also BREAK.
lessons-about-beep-title = The clock strikes
lessons-about-beep-text = BEEP 2 beeps twice. Ask what time it is, and beep as often as a church clock would strike.
lessons-about-beep-hint = A variable may stand after BEEP. For another pitch, try BEEP 2,50.
lessons-about-dots-title = Dots
lessons-about-dots-text = GPRINT draws columns of seven dots. From the top they count 1, 2, 4, 8, 16, 32 and 64, and you add those that are dark. Draw an empty box, four columns wide and seven dots high.
lessons-about-dots-hint = GPRINT 127;1 draws a full column and then a top dot. Top and bottom together are 1+64.
lessons-about-bar-title = A bar
lessons-about-bar-text = Ask for a number, and draw a bar of that many columns. A semicolon at the end of GPRINT lets the next go on beside it. After WAIT 0, the computer does not wait for ENTER. A last line WAIT:GPRINT 0 keeps the picture on show.
lessons-about-bar-hint = Put GPRINT 127; between FOR and NEXT, and WAIT 0 before them.
lessons-about-keys-title = Which key?
lessons-about-keys-text = INKEY$ is the key that is down right now, or "" if none is. It does not wait. Look again and again until a key is pressed, and then print that key.
lessons-about-keys-hint = Line 10 is K$=INKEY$. Line 20 goes back to it if K$="".
lessons-about-plotter-title = The plotter
lessons-about-plotter-text = GRAPH gets the plotter ready, and LINE (0,0)-(50,20) draws a line between two points. Ask for a size, and draw a square with sides that long.
lessons-about-plotter-hint = With ,0,1,B after its two points, LINE draws a box between them, with pen 1.
lessons-about-game-title = Your own game
lessons-about-game-text = Make a small game. It needs chance from RND, and a player who answers with INPUT or INKEY$. When it works, send it to a friend with Share.
lessons-about-game-hint = An idea: S=RND 10 is a secret. Ask for a guess, print HIGHER or LOWER, and go back until it is right.

## What keeps a program from passing a BASIC lesson, in a child's words

judge-flaws-empty = There is no program yet. Press MODE for PRO, and type a line that begins with 10.
# $most (Number)
judge-flaws-tooLong = A lesson's program may have { $most } characters.
# $inputs (String)
judge-flaws-triedWith = It was tried with { $inputs }.
# $word (String)
judge-flaws-lacks = Let the computer do the work: your program needs { $word }.
# $answers (Number)
judge-flaws-asksTooLittle =
    { $answers ->
        [one] Your program does not ask. It needs an INPUT.
       *[other] Your program has to ask for { $answers } numbers with INPUT.
    }
judge-flaws-asksTooMuch = Your program waits at an INPUT that this lesson does not need.
judge-flaws-silent = Your program shows nothing. Is there a PRINT, and is it reached?
judge-flaws-endless = Your program goes round and round, and never reaches a PRINT.
# $wanted (String), $shown (String)
judge-flaws-shows = It should show { $wanted }, but it shows { $shown }.
# $shown (String)
judge-flaws-never = It shows { $shown }, but then it should not.
# $word (String)
judge-flaws-needsQuotes = It shows 0. Put a word in quotes, as in PRINT "{ $word }".
# $sides (Number), $shown (String)
judge-flaws-faces = A die throws every number from 1 to { $sides }, and no other. Yours throws { $shown }.
judge-flaws-throwsAgain = Your die stops. End with a GOTO, so that it throws again and again.
# $wanted (Number), $heard (Number)
judge-flaws-beeps = Beeps wanted: { $wanted }. Beeps heard: { $heard }.
judge-flaws-noDots = Your program draws no dots. It needs a GPRINT.
# $drawn (String)
judge-flaws-dots = Your columns are { $drawn }. The box has a full one, two with only top and bottom, and a full one, joined by semicolons.
# $wanted (Number), $drawn (Number)
judge-flaws-bar = The bar needs { $wanted } columns with no gap. Yours has { $drawn }. Does GPRINT end in a semicolon?
judge-flaws-noInk = The paper stays blank. Your program needs GRAPH, and then LINE.
# $side (Number), $width (Number), $height (Number)
judge-flaws-size = The square should be { $side } by { $side }. Your picture is { $width } by { $height }.
judge-flaws-sides = The size is right, but a square needs all four sides.
judge-flaws-noPlayer = The same happens whatever the player does. Ask with INPUT or INKEY$, and decide with IF.
# $line (Number)
judge-errors-inLine = Line { $line }:
judge-errors-syntax = The computer does not understand this. Check the spelling, and that words stand in quotes.
judge-errors-unmatched = This NEXT has no FOR with the same letter, or this RETURN no GOSUB.
judge-errors-mixed = Words and numbers got mixed up. A word needs a variable with $, and a number one without.
judge-errors-noLine = No line has the number that you want to go to.
judge-errors-range = A number is too large or too small for this command.
judge-errors-variableExpected = A variable has to stand here, such as A.
judge-errors-wrongMode = This does not work in this mode: PRO is for writing, and RUN for running.
judge-errors-noRoomForInput = The display is too full for a question. Put CLS before INPUT.
judge-errors-divisionByZero = Nothing can be divided by 0.
judge-errors-plotterMode = The plotter is not ready to draw. It needs GRAPH first.
judge-errors-other = The computer cannot do this.
judge-errors-notUnderstood = A line with a number needs PRO: press CL, then MODE, and type it again. If it had no number, check the spelling.
judge-errors-badAnswer = This INPUT takes only a number. For a word, its variable needs a $, as in INPUT N$. Press CL and then ON, and mend the line in PRO.
# $line (Number)
judge-errors-mendLine = Press CL, then MODE, and type line { $line } again.
judge-errors-typeAgain = Press CL, and type it again.
judge-errors-changeMode = Press CL, then MODE, and type it again.

## A BASIC lesson, around the computer

lessonPage-howTo = MODE switches between PRO, where you write, and RUN. Type RUN to try and check your program.
lessonPage-noLines = Your program's lines land here.
lessonPage-program = Your program
lessonPage-litKeys = Lit keys
lessonPage-lesson = Lesson

## The lit keys that lead through a program

keyGuide-press = Press
keyGuide-slip = Not that one. Press
keyGuide-detour = No harm done. Press

## Who is working

pupils-about = Each name has its own programs and stars on this device.
pupils-newHere = New here?
pupils-name = Your name
pupils-className = Class, if you like
pupils-start = Start
# $name (String)
pupils-taken = { $name } is on the list already. Tap the name if it is you. If not, add your class or a letter of your surname.
pupils-manage = Remove pupils
pupils-pick = Choose a pupil or a whole class to remove from this device.
# $name (String)
pupils-wholeClass = All of { $name }
# $names (String)
pupils-warning = This erases all the work and History of { $names } on this device, and their hand-ins. Only a backup can bring it back.
pupils-backUp = Save a backup first
pupils-erase = Erase for good
pupils-cancel = Cancel
pupils-pin = Enter this device's PIN.
pupils-verdicts-wrong = That is not the PIN.
pupils-verdicts-tooSoon = Too many tries. Wait half a minute.
# $names (String)
pupils-erased = Erased: { $names }.

## BASIC

basic-hints-RUN = Type a sum or RUN, then [ENTER] · [MODE] to write a program · [BREAK] home
basic-hints-PRO = Type a line such as 10 PRINT 1 · [UP] [DOWN] list · [MODE] to run
basic-hints-RESERVE = [F1] to [F6] give a key a text · [BANK] next bank · [MODE] back
basic-hints-locked = Type a sum or RUN, then [ENTER] · UNLOCK frees [MODE] · [BREAK] home
basic-hints-typing = [ENTER] finishes · [LEFT] [RIGHT] move · [CL] clears
basic-hints-result = [+] [-] [*] [/] go on from here · [LEFT] edits the entry · [CL] clears
basic-hints-listed = [UP] [DOWN] list · [LEFT] [RIGHT] edit · type the next line · [MODE] to run
basic-hints-stopped = CONT [ENTER] goes on · [DOWN] runs one line · [CL] clears
basic-hints-waiting = [ENTER] goes on · [BREAK] stops
basic-hints-running = [BREAK] stops
basic-hints-asking = Type your answer, then [ENTER] · [BREAK] stops
basic-hints-entryError = [LEFT] edits the entry
basic-hints-codeStopped = The machine code has stopped · Go on or Step in the editor · [CL] clears
basic-notices-erased = Program and variables are erased. The up key brings them back.
basic-notices-howToClear = CL clears the error.
basic-errors-1 = BASIC cannot read this. Check the spelling and the brackets.
basic-errors-2 = NEXT has no FOR, or RETURN has no GOSUB.
basic-errors-4 = READ has run out of DATA.
basic-errors-5 = This array exists already. CLEAR or RUN erases it.
basic-errors-6 = This array needs a DIM first.
basic-errors-7 = The variable is of the wrong kind: only names with $ hold text.
basic-errors-8 = An array has two dimensions at most.
basic-errors-9 = The subscript is larger than DIM allows.
basic-errors-10 = There is no memory left for variables.
basic-errors-11 = The program has no such line or label.
basic-errors-12 = A USING format is made of # * + , . ^ and &.
basic-errors-13 = The memory for the program or the RESERVE keys is full.
basic-errors-14 = Loops or brackets are nested too deeply.
basic-errors-15 = GOSUB is nested too deeply, or strings exceed 80 characters.
basic-errors-16 = This number is too large to write.
basic-errors-17 = Text and numbers are mixed.
basic-errors-18 = The function has the wrong number of arguments.
basic-errors-19 = A value is outside the allowed range.
basic-errors-20 = @ needs a number in brackets.
basic-errors-21 = A variable or a statement is missing here.
basic-errors-22 = The program does not fit in memory.
basic-errors-23 = TIME is written MMDDHH.mmss, with a month up to 12.
basic-errors-25 = NEW takes 0, or an address in RAM after the RESERVE texts.
basic-errors-26 = This does not work in the present mode.
basic-errors-27 = This keyword belongs to a device that is not attached.
basic-errors-30 = Line numbers run from 1 to 65279.
basic-errors-32 = The cursor is too far right for INPUT.
basic-errors-34 = OPN knows only the device "LCD".
basic-errors-36 = The number does not fit the USING format, in which the sign takes one #.
basic-errors-37 = The result is larger than 9.999999999E99.
basic-errors-38 = Division by zero.
basic-errors-39 = The function or power is not defined for this value, or its result is too large.
basic-errors-40 = The shelf holds nothing of this name.
basic-errors-42 = The shelf is full.
basic-errors-43 = The file on the shelf differs from what is in memory.
basic-errors-44 = The data on the shelf is damaged.
basic-errors-70 = Plotter coordinates run from -2048 to 2047.
basic-errors-71 = The paper cannot go back by 10 cm or more.
basic-errors-73 = The plotter is in the wrong mode: TEXT or GRAPH.
basic-errors-74 = LINE and RLINE draw six lines at most.
basic-errors-76 = The number is wider than the paper. Choose a smaller CSIZE.
basic-errors-78 = The paper roll is used up. Tear it off to go on.
basic-errors-131 = A text cannot have a sign.
basic-why-lineInRunMode = If this is a program line, it needs PRO mode. Press CL, then MODE, and type it again.
basic-why-lineWhileLocked = If this is a program line, it needs PRO mode. Press CL, enter UNLOCK, then press MODE.
basic-why-defOutsideRun = DEF starts a program only in RUN mode. Press CL, then MODE.
basic-why-entryInReserve = In RESERVE mode, press a function key first. MODE leads back to RUN mode.
basic-why-nothingToContinue = There is no stopped program to continue. RUN starts it afresh.
basic-why-noWebAssembly = BASIC needs WebAssembly, which this browser or this site does not allow. The other programs work without it.
basic-why-nothingToSave = There is no program to save.
basic-why-noQuotes = Type the text without quotation marks.
basic-why-mustEndLine = Nothing may follow GOTO, RETURN or END on its line, not even a remark.
basic-why-letNeeded = A statement must follow the condition. An assignment needs LET here.
basic-why-badHex = A GPRINT string may hold only the digits 0-9 and the capitals A-F.
basic-why-damagedFile = This file was rescued from a damaged tape. Load, on the shelf, takes it all the same.
basic-why-otherVariables = INPUT# needs the same kinds of variables, and arrays of the same size, as PRINT# saved.
basic-why-wholeStep = STEP drops its fraction, and what is left must not be 0.
basic-why-oneStatement = Only one statement can be typed at a time.
basic-why-onlyInProgram = This statement works only in a program line.
basic-why-onlyAtPrompt = This command works only when it is typed, not in a program.
# $first (String), $last (String)
basic-noRamFor = The code belongs at &{ $first } to &{ $last }, where this machine has no RAM. CLOAD M "NAME";address loads it elsewhere.
# $name (String, optional)
basic-notOnShelf-code =
    { GIVEN($name) ->
        [yes] The shelf holds no machine code named "{ $name }".
       *[no] The shelf holds no machine code yet.
    }
# $name (String, optional)
basic-notOnShelf-reserve =
    { GIVEN($name) ->
        [yes] The shelf holds no RESERVE keys named "{ $name }".
       *[no] The shelf holds no RESERVE keys yet.
    }
# $name (String, optional)
basic-notOnShelf-basic =
    { GIVEN($name) ->
        [yes] The shelf holds no program named "{ $name }".
       *[no] The shelf holds no program of your own yet.
    }
# $name (String, optional)
basic-notOnShelf-data =
    { GIVEN($name) ->
        [yes] The shelf holds no data named "{ $name }".
       *[no] The shelf holds no data of your own yet.
    }
# $keyword (String), $mode (String)
basic-wrongMode = { $keyword } works only in { $mode } mode. Press CL, then MODE, and type it again.
# $mode (String)
basic-wrongPlotterMode = This works only in the plotter's { $mode } mode. Put { $mode } before it.
# $byte (Number), $line (Number, optional)
basic-damaged =
    The program is damaged or cut off at byte { $byte }{ GIVEN($line) ->
        [yes] , after line { $line }
       *[no] { "" }
    }.
# $most (Number)
basic-lineTooLong = That is too long: a line holds { $most } bytes.
# $char (String)
basic-noSuchCharacter = BASIC has no character { $char }.
# $bytes (Number), $most (Number)
basic-programTooLarge = The program is too large: it needs { $bytes } bytes, and the memory holds { $most }.
basic-room-larger = A larger memory size would hold it.
basic-room-taken = Variables, or what NEW has set aside, take the rest.
# $name (String)
basic-notInChained = The program "{ $name }" has no such line or label, and was not loaded.

## BASIC's keywords. An underscore stands for $ or #

reference-groups-commands = Commands
reference-groups-variables = Variables
reference-groups-control = Jumps and loops
reference-groups-display = Display, keys and sound
reference-groups-numbers = Numbers
reference-groups-angles = Angles
reference-groups-strings = Text
reference-groups-plotter = Plotter
reference-groups-shelf = Shelf
reference-groups-memory = Memory
reference-does-RUN = Starts the program, at its first line or at a line or label
reference-does-CONT = Goes on after STOP or BREAK
reference-does-LIST = Shows a line, in PRO mode
reference-does-NEW = Erases program and variables, in PRO mode. With an address, programs then start there
reference-does-TRON = Stops after each line
reference-does-TROFF = Ends TRON
reference-does-LOCK = Disables the MODE key
reference-does-UNLOCK = Enables the MODE key
reference-does-LET = Assigns; needed only straight after IF
reference-does-INPUT = Asks for a value
reference-does-DIM = Makes arrays
reference-does-CLEAR = Erases all variables
reference-does-DATA = Lists values; it must stand first on its line
reference-does-READ = Takes the next values from DATA
reference-does-RESTORE = Reads DATA again, from the start or from a line
reference-does-AREAD = Takes what the display showed when DEF started the line
reference-does-GOTO = Jumps to a line or label
reference-does-GOSUB = Calls a subroutine
reference-does-RETURN = Returns from a subroutine
reference-does-IF = Skips the rest of the line if the condition is false
reference-does-FOR = Starts a loop; STEP may be left out
reference-does-NEXT = Ends a loop
reference-does-ON = Picks a jump from a list; also with GOSUB
reference-does-ERROR = Sets where errors lead
reference-does-STOP = Stops, for CONT
reference-does-END = Ends the program
reference-does-REM = Makes the rest of the line a remark
reference-does-ARUN = As the first statement, runs the program at power-on
reference-does-PRINT = Shows values, and waits
reference-does-PAUSE = Shows values for a moment
reference-does-WAIT = Holds each PRINT for 64ths of a second; alone, until ENTER
reference-does-USING = Sets the format; alone, it cancels it
reference-does-CLS = Clears the display
reference-does-CURSOR = Moves to a character, 0 to 25
reference-does-GCURSOR = Moves to a column of dots, 0 to 155
reference-does-GPRINT = Draws columns of dots, with bit 0 on top
reference-does-POINT = The dots of a column
reference-does-INKEY_ = The key that is down, or an empty string
reference-does-BEEP = Beeps: count, pitch (0 is high) and length
reference-does-OFF = Mutes, until BEEP ON
reference-does-ABS = The size, without the sign
reference-does-SGN = The sign: -1, 0 or 1
reference-does-INT = Rounds down
reference-does-SQR = The square root, also written √
reference-does-LN = The natural logarithm
reference-does-LOG = The logarithm to base 10
reference-does-EXP = The power of e
reference-does-RND = A random whole number from 1 up; for 0, a fraction
reference-does-RANDOM = Starts a new sequence for RND
reference-does-AND = Both; bit by bit
reference-does-OR = One or both; bit by bit
reference-does-NOT = Flips every bit, so NOT 0 is -1
reference-does-TIME = The clock as MMDDHH.mmss; it can be set
reference-does-PI = The number π
reference-does-SIN = The sine
reference-does-COS = The cosine
reference-does-TAN = The tangent
reference-does-ASN = The angle with this sine
reference-does-ACS = The angle with this cosine
reference-does-ATN = The angle with this tangent
reference-does-DEGREE = Measures angles in degrees
reference-does-RADIAN = Measures angles in radians
reference-does-GRAD = Measures angles in gons, 400 to a circle
reference-does-DEG = Degrees, minutes and seconds as a decimal
reference-does-DMS = A decimal as degrees, minutes and seconds
reference-does-LEN = The length
reference-does-LEFT_ = The first characters
reference-does-RIGHT_ = The last characters
reference-does-MID_ = A part: where it starts, and how long it is
reference-does-ASC = The code of the first character
reference-does-CHR_ = The character with a code
reference-does-STR_ = A number as text
reference-does-VAL = Text as a number
reference-does-TEXT = Switches to printing lines
reference-does-GRAPH = Switches to drawing
reference-does-LPRINT = Prints on the paper
reference-does-LLIST = Prints the program, or a part
reference-does-COLOR = Picks a pen: 0 black, 1 blue, 2 green, 3 red
reference-does-CSIZE = Sets the text size, 1 to 9
reference-does-LF = Feeds lines; a negative number goes back
reference-does-TAB = Moves to a column, also within LPRINT
reference-does-LCURSOR = Moves to a column
reference-does-GLCURSOR = Moves with the pen up
reference-does-SORGN = Makes the pen's place the origin
reference-does-LINE = Draws through points; line type, colour and B for a box may follow
reference-does-RLINE = Like LINE, with each point counted from the one before
reference-does-ROTATE = Turns text: 0 runs right, 1 down, 2 left, 3 up
reference-does-TEST = Draws a box with each pen
reference-does-CSAVE = Saves the program; CSAVE M "N";first,last saves memory
reference-does-CLOAD = Loads a program; CLOAD? only compares, CLOAD M loads machine code
reference-does-MERGE = Appends a program
reference-does-CHAIN = Loads and runs a program, keeping the variables
reference-does-PRINT_ = Saves variables, as the next record
reference-does-INPUT_ = Reads the next record of saved variables
reference-does-RMT = Is accepted; the shelf has no motor to switch
reference-does-MEM = The free bytes
reference-does-STATUS = 0 free bytes, 1 program size, 2 its end, 3 the variables' start, 4 the line last left
reference-does-PEEK = The byte at an address
reference-does-POKE = Writes bytes
reference-does-PEEK_ = Reads a port
reference-does-POKE_ = Writes to a port; 64000 clicks
reference-does-CALL = Runs machine code, with a variable if one follows; &E33F switches off until ON
reference-does-OPN = Takes only the LCD, and changes nothing

## Machine code

# $address (String)
machineCode-empty = Memory is empty at { $address }. The machine code must be loaded before it is called.
# $address (String)
machineCode-lacking = The machine code went to { $address }, a routine in Sharp's ROM that Pocket 1500 does not have.
# $opcode (String), $address (String)
machineCode-undefined = The machine code ran into { $opcode } at { $address }, which is no instruction of the processor.
# $code (Number)
machineCode-raised = The machine code has reported error { $code }.
# $address (String)
machineCode-overrun = The machine code ran on through empty memory, up to { $address }. It may lack an RTN at its end.

## BASIC, around the computer

# $name (String, optional)
basicPage-loaded =
    { GIVEN($name) ->
        [yes] Loaded { $name }.
       *[no] Loaded the listing.
    }
# $count (Number)
basicPage-moreNotices = There are { $count } more such notices. pocket1500 convert names them.
# $name (String)
basicPage-reading = Reading { $name }
# $cause (String)
basicPage-mendFirst = The editor's text has to be mended first. { $cause }
basicPage-olderProgram = The editor's text has a mistake. Until it is mended, RUN and CSAVE take the program as it was before.
basicPage-olderCode = Memory does not hold what the assembly source says. Run the source to load it.
basicPage-realMachine = A real PC-1500
# $address (String), $bytes (String)
basicPage-bytesAt = Bytes at &{ $address }: { $bytes }
# $name (String), $lines (Number)
basicPage-version =
    { $lines ->
        [0] { $name }, no program
        [one] { $name }, one line
       *[other] { $name }, { $lines } lines
    }
basicPage-kinds-basic = BASIC
basicPage-kinds-code = Machine code
basicPage-kinds-data = Data for INPUT#
basicPage-kinds-reserve = RESERVE keys
# $name (String), $address (String)
basicPage-loadedAt = Loaded { $name } at &{ $address }.
# $address (String)
basicPage-callStarts = CALL &{ $address } starts it.
basicPage-overProgram = It has overwritten a part of the BASIC program, which Undo brings back.
basicPage-partlyDamaged = Parts of it are damaged; its text names them.
basicPage-show = Show
basicPage-allShelved = What they hold for BASIC is on the shelf.
# $line (Number)
basicPage-stillMarked = It was rescued from damage. Check the marked lines, from { $line } on.
# $count (Number)
basicPage-records =
    { $count ->
        [one] one record
       *[other] { $count } records
    }
# $source (String), $names (String)
basicPage-shelved = On the shelf from { $source }: { $names }.
basicPage-lacksTail = A listing lacks the bytes after this program's end. A WAV or a CE-158 image holds them.
# $name (String), $faults (String)
basicPage-damaged = { $name } is damaged. { $faults }
basicPage-aboutLink = The link itself carries the program, as it is now. Nothing is uploaded.
basicPage-linkMayLackCode = A CALL works its address out, so the link may lack that machine code. Write the address as a number.
basicPage-linkHasCode = The machine code and the files that it needs go with it.
basicPage-nothingToShare = There is no program to share yet.
basicPage-forms-bas = Listing (.bas)
basicPage-forms-img = Image (.img)
basicPage-forms-wav = Cassette (.wav)
basicPage-forms-ce158 = CE-158 (.img)
basicPage-forms-asm = Assembly (.asm)
basicPage-forms-txt = Text (.txt)
basicPage-arrowsAsDigits = Arrow keys as 8, 4, 6 and 2
basicPage-sides-basic = BASIC
basicPage-sides-assembly = Assembly
basicPage-sourceReplaced = The source that was in the editor is in History.
basicPage-writeAssembly = Assembler and monitor
basicPage-isAssembly = This is assembly. Run moves it to a tab of its own, and starts it.
basicPage-settings-arrowsAsDigits = Arrow keys stand for 8, 4, 6 and 2 in games
basicPage-settings-memory = Memory
basicPage-settings-variablesErased = The arrays and two-character names did not fit, and are erased. Undo brings them back.
basicPage-settings-sizes-2 = 2 KB: PC-1500
basicPage-settings-sizes-6 = 6 KB: PC-1500A
basicPage-settings-sizes-10 = 10 KB: PC-1500 with CE-155
basicPage-settings-sizes-14 = 14 KB: PC-1500A with CE-155
basicPage-settings-sizes-18 = 18 KB: PC-1500 with CE-161
basicPage-settings-sizes-22 = 22 KB: PC-1500A with CE-161
basicPage-settings-sizes-roomy = 28 KB: more than any real one
basicPage-settings-rules = Rules for IF and NEXT
basicPage-settings-roms-late = Late PC-1500, PC-1500A
basicPage-settings-roms-early = Early PC-1500
basicPage-turnPhone = Turn the phone for a larger picture.
basicPage-orTry = Type a sum or a program, or try one of these.

## BASIC in the editor

# $cause (String)
basicEditor-notStored = { $cause } Your text is kept, but the machine takes it only once that is mended.
basicEditor-moreElements = and more
basicEditor-blankElements = the rest is empty
basicEditor-joined = Two printed rows were joined here.
# $lines (String), $count (Number)
basicEditor-renumbered-hidden =
    { $count ->
        [one] In line { $lines }, a line number is worked out as the program runs, or stands after a mistake.
       *[other] In lines { $lines }, a line number is worked out as the program runs, or stands after a mistake.
    }
# $lines (String), $count (Number)
basicEditor-renumbered-dangling =
    { $count ->
        [one] In line { $lines }, a jump leads to no line.
       *[other] In lines { $lines }, a jump leads to no line.
    }
basicEditor-renumbered-held = Renumbering cannot follow that, so nothing has been changed.
basicEditor-renumbered-done = The lines and their jumps are renumbered.
# $lines (String), $count (Number)
basicEditor-renumbered-check =
    { $count ->
        [one] Mend the line numbers in line { $lines } by hand, or undo it.
       *[other] Mend the line numbers in lines { $lines } by hand, or undo it.
    }

## BASIC's help

basicHelp-help-lead = BASIC is a calculator that also runs programs. MODE switches between the two: RUN works, PRO writes.
basicHelp-help-steps-calculate = Calculate:
basicHelp-help-steps-write = Write a line:
basicHelp-help-steps-run = Run it:
basicHelp-help-more = ENTER goes on after each PRINT, and CL clears an error. DEF and a key of the top row types the keyword above it. The shelf has programs to try.
basicHelp-help-keywords = Every keyword

## BASIC's samples

basicSamples-FLIP-title = Flip
basicSamples-FLIP-about = Machine code. Any key turns gravity over: eat the crumbs, miss the rocks.
basicSamples-PRELUDE-title = Prelude
basicSamples-PRELUDE-about = Machine code. Bach, with the wave of each note in motion. ON stops it.
basicSamples-HURDLES-title = Hurdles
basicSamples-HURDLES-about = SPACE starts, and jumps the hurdles. Stay under the birds!
basicSamples-TENS-title = Tens
basicSamples-TENS-about = SPACE starts. Digits attack: shoot the first with the key that makes it ten.
basicSamples-ECHO-title = Echo
basicSamples-ECHO-about = SPACE starts. Repeat an ever longer tune on the keys 1 to 4.
basicSamples-ELISE-title = Für Elise
basicSamples-ELISE-about = Beethoven on the beeper, with the notes on the display. ON stops it.
basicSamples-CLOCK-title = Clock
basicSamples-CLOCK-about = Time, date and a bar of seconds; it strikes the hours. ON stops it.
basicSamples-SPIRO-title = Rosette
basicSamples-SPIRO-about = Plots a rosette in four colours. Type the number of petals, then ENTER.
basicSamples-TREE-title = Apple tree
basicSamples-TREE-about = Grows a new tree on the plotter with each RUN.
basicSamples-CALENDAR-title = Calendar
basicSamples-CALENDAR-about = Plots any month. Type the year and the month, each with ENTER.
published-samples = Programs to try
# $name (String)
published-run = Run { $name }
# $title (String)
published-open = Open { $title }
# $author (String)
published-by = by { $author }
published-again = Start again
published-instructions = Instructions
published-search = Search
published-none = No program has these words.
# $count (Number)
published-more = There are { $count } more. Search to find them.
# $name (String)
published-absent = This site has no program named "{ $name }".
published-unreachable = The site cannot be reached just now. Offline, only what was opened before is at hand.
realMachine-way = Connection
realMachine-ways-cable = Sound cable to a CE-150
realMachine-ways-usb = CE-158X on USB
realMachine-ways-rs232 = CE-158 on RS-232
realMachine-file = File
realMachine-inMemory = The program in memory
realMachine-steps-cable = Connect the headphone output to the CE-150's EAR socket. Turn the volume up, and all sound effects off.
realMachine-steps-setUp = After each power-on and each NEW, type on the PC-1500:
realMachine-steps-load = Before you start here, type on the PC-1500:
realMachine-steps-inReserve = Before you start here, type on the PC-1500, in RESERVE mode:
realMachine-steps-withVariables = Before you start here, type this on the PC-1500, followed by the variables:
realMachine-steps-save = The page is listening. Now save on the PC-1500, with one of these:
realMachine-steps-nothing = There is nothing to send yet. Write or open a program first.
realMachine-play = Play the tape
realMachine-send = Send
realMachine-receive = Receive
realMachine-cancel = Cancel
realMachine-progress = Progress
realMachine-sent = All has gone out. The PC-1500 shows its prompt if the load was good.
realMachine-noSerial = A CE-158 needs Web Serial: Chrome or Firefox on a desktop, and a site with HTTPS.
realMachine-portBusy = The port cannot be opened. Another program may be using it.
realMachine-portLost = The connection was lost. Check the cable, and start again on both sides.
realMachine-noHeader = What arrived is no file of a CE-158. Check that both sides have the same speed.

## The assembler

# $row (Number), $place (Number), $text (String)
assembler-at = Row { $row }, place { $place }: { $text }
# $file (String), $row (Number), $text (String)
assembler-included = In { $file }, row { $row }: { $text }
assembler-more = There are more mistakes.
# $most (Number)
assembler-tooDeep = This is nested more than { $most } deep, or refers to itself.
# $address (String)
assembler-noOrigin = With no .ORG, the code is for &{ $address }. Of the real machines, only the PC-1500A has room there.
# $bytes (Number)
assembler-gaps = The file has zeros for the { $bytes } bytes that .ORG skips, and loading it writes those too.
assembler-outOfTurn = This sign is worked out first, while TASM goes from left to right. Brackets make it certain, and so does TASM's .END.
assembler-noCode = The source makes no bytes.
# $found (String)
assembler-unexpected = { $found } does not belong here. A comment starts with a semicolon.
# $sign (String)
assembler-missing = { $sign } is missing here.
assembler-noValue = A number or a name is missing here.
assembler-noName = A name is missing here.
assembler-noText = A text in quotes is missing here.
# $text (String)
assembler-badNumber = { $text } is no number. Write 255, $FF, 0xFF, &FF or %11111111.
# $char (String)
assembler-badCharacter = The PC-1500 has no { $char }.
assembler-oneCharacter = Only one character can stand for a number.
assembler-byZero = This divides by zero.
assembler-tooLarge = This does not fit into 32 bits.
# $value (Number), $least (Number), $most (Number)
assembler-outOfRange = This is { $value }, but must be { $least } to { $most }.
# $name (String), $guess (String, optional)
assembler-unknownName =
    { $name } is not defined.{ GIVEN($guess) ->
        [yes] { " " }Did you mean { $guess }?
       *[no] { "" }
    }
# $name (String)
assembler-notYet = { $name } must be defined above this row.
# $name (String), $row (Number)
assembler-twice = { $name } is defined already, in row { $row }.
# $name (String)
assembler-register = { $name } is a register, and cannot be a name.
# $name (String), $guess (String, optional)
assembler-unknownInstruction =
    { $name } is no instruction of the LH5801.{ GIVEN($guess) ->
        [yes] { " " }Did you mean { $guess }?
       *[no] { "" }
    }
# $name (String), $guess (String, optional)
assembler-unknownDirective =
    The directive { $name } is not known.{ GIVEN($guess) ->
        [yes] { " " }Did you mean { $guess }?
       *[no] { "" }
    }
# $name (String)
assembler-noOperands = { $name } takes no operand.
# $name (String), $forms (String)
assembler-badOperands = { $name } takes one of these: { $forms }
# $bytes (Number)
assembler-tooFar = The target is { $bytes } bytes away, and a branch reaches 255. JMP reaches all.
assembler-onlyBack = LOP only branches back.
assembler-badVector = VEJ takes an even number from $C0 to $F6. VMJ takes the others.
assembler-pastTheEnd = The code runs past $FFFF.
# $address (String), $row (Number)
assembler-overlap = { $address } is filled already, by row { $row }.
# $name (String), $count (Number)
assembler-arguments = { $name } takes { $count } in its brackets.
# $name (String)
assembler-noIf = { $name } has no #if, #ifdef or #ifndef before it.
# $name (String)
assembler-noFile = { $name } cannot be included. Only pocket1500 convert does that, and only from the source's folder.
# $name (String)
assembler-z80 = { $name } is one of the Z80-like mnemonics of lhasm and of some sources for TASM. This assembler takes only Sharp's, such as LDA and LDI.
# $number (Number)
assembler-bareDistance = ASLH5801 takes { $number } as a distance, but here it is an address. Give it a sign, or use a label.
# $name (String)
assembler-registerV = { $name } is ASLH5801's name for a register that Sharp does not document. This assembler lacks it.

## The assembly tab and the monitor

assemblyPage-example =
    LDI A,'!'
    SJP $ED4D ; draws A
    SJP $E669 ; beeps
    SJP $E243 ; waits for a key
    RTN
# $bytes (Number), $address (String)
assemblyPage-size =
    { $bytes ->
        [one] { $bytes } byte at { $address }
       *[other] { $bytes } bytes at { $address }
    }
assemblyPage-unloaded = not in memory yet
assemblyPage-save = Save the source (.asm)
assemblyPage-shelve = Put the code on the shelf
# $name (String)
assemblyPage-shelved = { $name } is on the shelf, for CLOAD M or to save as a WAV.
# $address (String)
assemblyPage-clash-absent = This machine has no RAM at { $address }. Choose another place with .ORG.
# $address (String)
assemblyPage-clash-program = The code lies over the BASIC program at { $address }.
# $address (String)
assemblyPage-clash-variables = The code lies over BASIC's variables at { $address }.
# $address (String)
assemblyPage-clash-reserve = The code lies over the RESERVE keys at { $address }.
assemblyPage-overwritten = What was there is in History.
assemblyPage-monitor = Monitor
assemblyPage-registers = Registers
assemblyPage-inSystem = P is in the system. One step runs its whole routine.
assemblyPage-views-code = Code
assemblyPage-views-memory = Memory
assemblyPage-breakpoint = Breakpoint
assemblyPage-address = Address
assemblyPage-addressHint = In hex, or one of X, Y, U, S and P
assemblyPage-previous = Lower addresses
assemblyPage-next = Higher addresses

## Listings and sources

source-listing-noProgram = This is no BASIC listing: no row starts with a line number and a statement.
# $characters (Number), $rows (Number)
source-listing-tooLong = The listing is too long: the limit is { $characters } characters and { $rows } rows.
# $row (Number)
source-listing-unnumbered = Row { $row } of the listing has no line number. If it belongs to the line above, join the two; if it is a comment, start it with '.
# $row (Number)
source-listing-wrapped = Row { $row } of the listing starts with a number, but is no program line. If it belongs to the line above, join the two; if it is a comment, start it with '.
# $first (Number), $last (Number), $count (Number)
source-listing-leftOut =
    { $count ->
        [one] Row { $first } is no program line, and was left out.
       *[other] The text from row { $first } to row { $last } holds no program line, and was left out.
    }
# The messages below it are what it says of the line.
# $number (Number), $row (Number), $what (String)
source-listing-aboutLine = Line { $number } (row { $row }) { $what }.
# $most (Number)
source-listing-badNumber = has a number outside 1 to { $most }
source-listing-oldEncoding = holds a letter in an old encoding. Save the file as UTF-8
# $char (String)
source-listing-stranger = holds the character { $char }, which the machine lacks
# $bytes (Number), $most (Number)
source-listing-lineTooLong = is too long: it needs { $bytes } bytes, and a line holds { $most }
# $row (Number)
source-listing-twice = appears twice, with different text in row { $row }
source-listing-empty = is only a number, and was left out. If it belongs to the line above, join the two
# $rowAbove (Number)
source-listing-noStatement = starts with no statement, but was taken as a line
# $rowAbove (Number)
source-listing-outOfOrder = is out of order after row { $rowAbove }, and was sorted in
# $rowAbove (Number)
source-listing-afterUnfinished = was taken as a line of its own. If it is the rest of row { $rowAbove }, join the two
# $spelling (String)
source-listing-escape = holds { $spelling }, which was read as one character
source-listing-rootByte = holds the byte FB, which was read as √. If it is a letter, save the file as UTF-8
source-listing-otherFile = This is the text of a data file, of machine code or of the RESERVE keys, which is only for reading. Open its WAV or its CE-158 image instead.
# $count (Number)
source-listing-joined = The listing was wrapped as the plotter prints it. Lines whose rows were joined: { $count }.
# $row (Number), $typed (String), $meant (String)
source-listing-mistypedNumber = Row { $row } of the listing starts with { $typed }. Is that a slip for the line number { $meant }?
# $lines (String)
source-listing-mayBeRest = These lines follow a full row, and may be the rest of the line above: { $lines }.
# $lines (String)
source-listing-joinedInText = Check the spaces in the strings of these lines: { $lines }.
# $most (Number)
source-sourceTooLong = Assembly source may have { $most } characters, with all that it includes and defines.

## Program files and tapes

# $wavMegabytes (Number), $otherMegabytes (Number)
files-file-tooLarge = The file is too large: the limit is { $wavMegabytes } MB for a WAV, and { $otherMegabytes } MB for a listing or an image.
# $format (String)
files-file-otherAudio = This recording is { $format }, not a WAV file. Save it as WAV first, or drop it on the page.
# $format (String)
files-file-picture = This is a { $format } picture, not a program or a recording.
# $format (String)
files-file-document = This file is { $format }, not plain text. Save the listing as .txt first.
# $count (Number), $row (Number)
files-file-moreNotices = There are { $count } more notices, from row { $row } on.
# $bytes (Number), $most (Number)
files-file-tooLongToTransfer = The file has { $bytes } bytes, and one on a tape or for the CE-158 holds { $most } at most.
files-file-noLine = The file holds no program line.
files-file-notBasic = There is no BASIC program in it.
files-file-nothingLoaded = Nothing was loaded.
# $names (String), $cause (String)
files-file-notShelved = Not put on the shelf: { $names }. { $cause }
# $most (Number)
files-file-tooMany = The image holds too many files: the limit is { $most }.
# $number (Number), $name (String, optional), $kind (String), $isDamaged (Boolean)
files-file-title =
    { $number } { GIVEN($name) ->
        [yes] { $name }
       *[no] without a name
    } ({ $kind }{ $isDamaged ->
        [true] , damaged
       *[false] { "" }
    })
# $files (String)
files-file-holds = It holds: { $files }.
# $files (String)
files-file-alsoHolds = It also holds: { $files }.
# $address (String)
files-file-callStarts = The machine code is loaded. CALL &{ $address } starts it.
files-kinds-basic = BASIC
files-kinds-code = machine code
files-kinds-data = data
files-kinds-reserve = RESERVE
files-wav-damaged = The header of the WAV file is damaged or cut off.
files-wav-coding = The WAV file is compressed, or has an unusual depth. Save it as PCM with 8, 16, 24 or 32 bits.
# $channels (Number), $rateHz (Number), $mostChannels (Number), $leastHz (Number), $mostHz (Number)
files-wav-shape = The WAV file says that it has { $channels } channels at { $rateHz } Hz. A tape has 1 to { $mostChannels }, at { $leastHz } to { $mostHz } Hz.
# $minutes (Number)
files-wav-tooLong = The recording is too long: the limit is { $minutes } minutes.
files-tape-nothingHeard = No start of a PC-1500 program can be heard in the recording.
# $rateHz (Number), $advisedHz (Number)
files-tape-rateTooLow = The recording's sample rate of { $rateHz } Hz is too low for the tape's tones. Record it again at { $advisedHz } Hz or more.
# $first (Number), $last (Number), $blocks (Number), $count (Number)
files-damage-blocks =
    { $count ->
        [one] block { $first } of { $blocks }
       *[other] blocks { $first } to { $last } of { $blocks }
    }
files-damage-header = the header
# $place (String), $time (String)
files-damage-badChecksum = The tape has a bad checksum in { $place }, at { $time }.
# $place (String), $time (String)
files-damage-cutOff = The tape is cut off in { $place }, at { $time }.
# $time (String)
files-damage-noHeader = The tape has lost the header of the file at { $time }, so its start, kind and address are not known.
# $variable (Number), $fault (String)
files-damage-inVariable = Variable { $variable }: { $fault }
# $variable (Number), $time (String, optional)
files-damage-lostVariable =
    Variable { $variable } is lost{ GIVEN($time) ->
        [yes] , at { $time }
       *[no] { "" }
    }, and perhaps more than one.
files-damage-noEndMark = The data has no end mark. If the recording was stopped there, later variables are missing.
# $bytes (Number), $promised (Number)
files-damage-cutShort = The file is cut off at byte { $bytes }: its header promises { $promised }.
# $byte (Number), $line (Number, optional)
files-damage-broken =
    The program is damaged or cut off at byte { $byte }{ GIVEN($line) ->
        [yes] , after line { $line }
       *[no] { "" }
    }.
files-damage-rescued = It was rescued from damage, and still has its marks.
# $lines (String)
files-damage-marked-lines = Lines marked as damaged: { $lines }.
# $variables (String)
files-damage-marked-variables = Variables in doubt: { $variables }.
# $spans (String)
files-damage-marked-addresses = Addresses in doubt: { $spans }.

## Opening and saving in the page

# $format (String)
filesPage-cannotDecode = This browser cannot decode this { $format } file, or it is damaged. Save the recording as WAV first.
# $format (String), $minutes (Number), $megabytes (Number)
filesPage-tooLong = The recording is too long: the limit for { $format } is { $minutes } minutes and { $megabytes } MB. Split it, or save it as WAV.
# $name (String)
filesPage-notSavedYet = { $name } is ready, but not saved yet.
filesPage-save = Save
filesPage-byHand-title = Copy by hand
filesPage-byHand-how = This browser does not let the page copy. Select the text below, and copy it yourself.
filesPage-byHand-close = Close

## Links and backups

# $kilobytes (Number)
saved-linkTooLarge = That is too much for a link, which holds up to { $kilobytes } KB unpacked. Use a file.
saved-linkDamaged = This link is damaged or cut off, so nothing was opened. Ask for it again.
saved-linkNewer = This link is from a newer version of Pocket 1500, so nothing was opened.
# $megabytes (Number)
saved-backupTooLarge = A backup has at most { $megabytes } MB. Nothing was changed.
saved-backupNewer = This backup is from a newer version of Pocket 1500. Nothing was changed.
saved-noBackup = This is no Pocket 1500 backup, or it is cut off. Nothing was changed.
# $section (String)
saved-backupDamaged = The backup is damaged in its section "{ $section }". Nothing was changed.
# $typed (String)
saved-badStart = "{ $typed }" starts no program. Write RUN, RUN 100, or a key such as DEF A.
# $typed (String)
saved-badKey = "{ $typed }" is no key. List the keys with spaces between them, as in 8 4 6 2 SPACE.
# $field (String), $most (Number)
saved-aboutTooLong = The field "{ $field }" may have { $most } characters.

## The kiosk, and the machine's story

kiosk-title = The pocket computer of 1981
# The word joiner keeps the machine's name on one line.
kiosk-welcome = This is the Sharp PC-{"\u2060"}1500, and it works. What would you like to try?
kiosk-help = Choose a card to begin. Back brings you to the cards again. You cannot break anything.
kiosk-back = Back
kiosk-access = Large text and voice
kiosk-stillThere = Still there? Touch the screen, or it resets for the next visitor.
kiosk-operator = Operator's panel
# $fault (String)
kiosk-hostedFault = The site's exhibit.json was not taken. { $fault }
kiosk-attract-invitation = Touch the screen to play
kiosk-attract-code-title = Play on your own phone
kiosk-attract-code-text = Point its camera at this code.
kiosk-attract-bestTimes = The best times in the maze
kiosk-withoutTouch-invitation = Press a key or click to play
kiosk-withoutTouch-stillThere = Still there? Press a key, or it resets for the next visitor.
kiosk-attract-captions-maze = It hides a maze. Could you walk it blind?
kiosk-attract-captions-drawing = A few words make the turtle draw.
kiosk-attract-captions-plot = Four tiny pens plot in colour.
kiosk-activities-labyrinth-title = Labyrinth
kiosk-activities-labyrinth-about = Learn a maze, then walk it blind.
kiosk-activities-turtle-title = Turtle
kiosk-activities-turtle-about = Tell it where to go, and it draws.
kiosk-activities-rps-title = Hand game
kiosk-activities-rps-about = Rock, paper, scissors. Who wins?
kiosk-activities-games-title = Games
kiosk-activities-games-about = Three games, seven dots high.
kiosk-activities-plotter-title = Plotter
kiosk-activities-plotter-about = Watch four pens draw a picture.
kiosk-activities-whirl-title = Whirl
kiosk-activities-whirl-about = Four pens draw a whirl in half a minute.
kiosk-activities-name-title = Name plate
kiosk-activities-name-about = Type your first name, then press ENTER.
kiosk-activities-lesson-title = Your first program
kiosk-activities-lesson-about = Two lines of BASIC, key by key.
kiosk-activities-story-title = The story
kiosk-activities-story-about = How it compares with a phone.
kiosk-activities-parts-title = What is what?
kiosk-activities-parts-about = Pick a part, and learn its job.
kiosk-activities-collection-title = Our collection
kiosk-activities-collection-about = Programs and tasks of our own.
kiosk-takeHome-title = Take it home
kiosk-takeHome-code = QR code of a link to this
kiosk-takeHome-how = Point your phone's camera at this code, and carry on at home.
kiosk-takeHome-nothing = There is nothing to take home yet. Finish a maze, draw something or write a program first.
kiosk-takeHome-tooLarge = This is more than a QR code can hold. A photo will have to do!
kiosk-lesson-steps-program-title = Let us build a die
kiosk-lesson-steps-program-text = A program is a list of instructions. MODE switches the computer to PRO, where it stores them.
kiosk-lesson-steps-throw-title = The first instruction
kiosk-lesson-steps-throw-text = RND 6 picks a number from 1 to 6, and PRINT shows it. The 10 is the number of the line.
kiosk-lesson-steps-repeat-title = The second instruction
kiosk-lesson-steps-repeat-text = GOTO 10 sends the computer back to line 10, for another throw.
kiosk-lesson-steps-finish-title = Your program is stored
kiosk-lesson-steps-finish-text = MODE switches back to RUN, where programs are carried out.
kiosk-lesson-steps-run-title = Start it
kiosk-lesson-steps-run-text = RUN makes the computer follow your instructions, line by line.
kiosk-lesson-steps-play-title = You have written a program!
kiosk-lesson-steps-play-text = There is your throw, on the right. Can you get a six?
kiosk-parts-name = The parts of the computer
kiosk-parts-start-title = Pick any part
kiosk-parts-start-text = The display, a key or the case: each has its job.
kiosk-parts-each-display-title = Display
kiosk-parts-each-display-text = One line of 26 characters, made of 156 × 7 dots. A program can switch each dot by itself, which is enough for games.
kiosk-parts-each-letters-title = Letters
kiosk-parts-each-letters-text = They stand as on a typewriter. You wrote your programs right here, in capitals, with one finger.
kiosk-parts-each-numbers-title = Numbers
kiosk-parts-each-numbers-text = It is a calculator too: type a sum, press ENTER, and the answer has up to ten digits.
kiosk-parts-each-functions-title = Function keys
kiosk-parts-each-functions-text = Six blank keys that you teach yourself: each types a word or a formula of your choice. With ▲▼ they hold three sets.
kiosk-parts-each-shift-title = SHIFT and DEF
kiosk-parts-each-shift-text = SHIFT gives the orange sign above a key. DEF and a letter start a program, or type a whole word such as PRINT.
kiosk-parts-each-editing-title = Arrows and CL
kiosk-parts-each-editing-text = With one line to see, you leaf through a program by the arrows. The red key clears the display, and any error.
kiosk-parts-each-enter-title = ENTER and MODE
kiosk-parts-each-enter-text = ENTER hands over what you typed. MODE chooses between writing a program and running it.
kiosk-parts-each-power-title = ON and OFF
kiosk-parts-each-power-text = Switched off, it still keeps your program, for as long as its four batteries last. ON also stops a program that runs.
kiosk-parts-each-inside-title = Inside
kiosk-parts-each-inside-text = An 8-bit processor at 1.3 MHz, 3.5 KB of memory, a clock and a beeper. A socket on the side takes the plotter.
kiosk-story-name = The story
kiosk-story-previous = Previous
kiosk-story-next = Next
# $at (Number), $count (Number)
kiosk-story-position = { $at } of { $count }
kiosk-story-compared-1 = PC-1500
kiosk-story-compared-2 = A phone of 2024
kiosk-story-chapters-pocket-title = A computer for the coat pocket
kiosk-story-chapters-pocket-text = Most computers of 1981 were bulky things. Then Sharp brought out the PC-1500: keyboard, display and the language BASIC in one small case, on four ordinary batteries. In America it was also sold as the TRS-80 PC-2.
kiosk-story-chapters-size-title = It took a large pocket
kiosk-story-chapters-size-text = It is almost three times as thick as a phone, and with its batteries it weighs 375 grams. Most of its face is keys: there are 65.
kiosk-story-chapters-size-figures-1 = 195 × 86 × 25 mm
kiosk-story-chapters-size-figures-2 = 152 × 73 × 9 mm
kiosk-story-chapters-memory-title = One page of memory
kiosk-story-chapters-memory-text = Of the memory, 1,850 bytes were free for a program, which is about one typed page. Every letter counted. A phone has over two million times as much.
kiosk-story-chapters-memory-figures-1 = 3.5 KB
kiosk-story-chapters-memory-figures-2 = 8,000,000 KB
kiosk-story-chapters-display-title = Seven dots high
kiosk-story-chapters-display-text = The display shows a single line, in a single colour. It holds 26 characters. Yet a program can switch each dot by itself, and so draw tiny pictures.
kiosk-story-chapters-display-figures-1 = 1,092 dots
kiosk-story-chapters-display-figures-2 = 2,592,000 dots
kiosk-story-chapters-price-title = Cheap, for a computer
kiosk-story-chapters-price-text = In 1983 a British advertisement offered it for 130 pounds. For a computer, that was very little: an Apple II for the desk cost more than a thousand dollars.
kiosk-story-chapters-uses-title = You wrote your own apps
kiosk-story-chapters-uses-text = People taught themselves to program on it, from its manual. Ready-made programs worked out loans and interest, landed on the Moon or played blackjack. They were kept on music cassettes, and the plotter drew graphs in four colours.

## The kiosk's set-up and operator's panel

kioskStaff-about = Makes this tablet an exhibit: cards that lead to things to do, a demonstration while idle, and a fresh start for each visitor. Your own work stays out of reach.
kioskStaff-start = Start the kiosk
kioskStaff-leave = Leave the kiosk
kioskStaff-cancel = Cancel
kioskStaff-notStored = The browser's storage is full or blocked, so the kiosk's PIN, settings and exhibit are not being saved.
kioskStaff-parts = Parts of the panel
kioskStaff-sheets-setUp = Set-up
kioskStaff-sheets-settings = Settings
kioskStaff-sheets-bestTimes = Best times
kioskStaff-sheets-visits = Visits
kioskStaff-sheets-exhibit = Exhibit
kioskStaff-sheets-checklist = Checklist
# $title (String)
kioskStaff-offer = Offer { $title }
kioskStaff-idleTime = Idle time before a reset
kioskStaff-aboutSettings = These hold for this tablet, until a new exhibit brings its own.
# $differences (String)
kioskStaff-overruled-lead = This tablet's own settings differ: { $differences }
# $title (String)
kioskStaff-overruled-on = { $title } is on
# $title (String)
kioskStaff-overruled-off = { $title } is off
kioskStaff-pin-set = Set PIN
kioskStaff-pin-change = Change PIN
kioskStaff-pin-isSet = A PIN is set. In the kiosk, hold the logo for two seconds to enter it.
kioskStaff-pin-none = Without a PIN, the operator's panel stays shut. Opening the address with ?kiosk=off always leads out.
kioskStaff-pin-choose = Tap a new PIN of 4 to 12 digits.
kioskStaff-pin-again = Tap the same PIN again.
kioskStaff-pin-differs = The two were not the same.
kioskStaff-pin-enter = Tap the PIN.
kioskStaff-pin-wrong = That is not the PIN.
kioskStaff-pin-tooSoon = Too many tries. Wait half a minute.
# $digits (Number)
kioskStaff-pin-tapped = Digits tapped: { $digits }
kioskStaff-pin-takeBack = Take back a digit
kioskStaff-exhibit-builtIn = This tablet shows the built-in exhibit. You can add your title, logo, cards and programs.
# $title (String)
kioskStaff-exhibit-shows = This tablet shows “{ $title }”.
kioskStaff-exhibit-hosted-unknown = Looking for an exhibit.json beside the site…
kioskStaff-exhibit-hosted-good = There is an exhibit.json beside the site, and this tablet follows each change to it.
kioskStaff-exhibit-hosted-absent = There is no exhibit.json beside the site. With one, every tablet follows it.
kioskStaff-exhibit-hosted-unreachable = The site cannot be reached just now, so the exhibit stays as it is.
# $fault (String)
kioskStaff-exhibit-hosted-faulty = The site's exhibit.json has a fault, so the exhibit stays as it is. { $fault }
kioskStaff-exhibit-idleDraft = What was last entered in the form is not on show. The form says why.
kioskStaff-exhibit-edit = Edit the exhibit
kioskStaff-exhibit-open = Open an exhibit file
kioskStaff-exhibit-useHosted = Use the site's exhibit
kioskStaff-exhibit-remove = Remove the exhibit
kioskStaff-exhibit-draftIsBack = It is back in the form, under Kiosk and Edit the exhibit.
kioskStaff-exhibit-opened = The exhibit is saved on this tablet.
kioskStaff-exhibit-removed = The exhibit is removed from this tablet.
kioskStaff-formTitle = Your exhibit
kioskStaff-visits-none = No visits yet. They are counted on this tablet alone, with nothing about any person.
# $days (Number)
kioskStaff-visits-about = Visits and their minutes, counted on this tablet alone, with nothing about any person. The table has the latest { $days } days, and the file all.
kioskStaff-visits-save = Save as CSV
kioskStaff-visits-day = Day
kioskStaff-visits-total = All days
kioskStaff-visits-all = Kiosk
kioskStaff-visits-cards = Cards and story
kioskStaff-bestTimes-none = There are no best times.
kioskStaff-bestTimes-clear = Clear the best times
# $entry (String)
kioskStaff-bestTimes-remove = Remove { $entry }
kioskStaff-checklist-states-open = Not tried yet
kioskStaff-checklist-states-passed = Passed
kioskStaff-checklist-states-failed = Failed
kioskStaff-checklist-no = no
kioskStaff-checklist-checks-installed-name = Is installed
kioskStaff-checklist-checks-installed-remedy = Choose Add to Home Screen in Safari's share menu, or Install app in Chrome's menu. Then set the kiosk up in the installed app.
kioskStaff-checklist-checks-offline-name = Works offline
kioskStaff-checklist-checks-offline-remedy = Open the site over HTTPS, and not in a private window. Stay online for a minute, then check again.
kioskStaff-checklist-checks-storage-name = Keeps its storage
kioskStaff-checklist-checks-storage-remedy = The browser may delete the PIN, the exhibit and the visits. Install the app, allow the site to store data, and free some room on the tablet.
kioskStaff-checklist-checks-awake-name = Stays awake
kioskStaff-checklist-checks-awake-remedy = Switch off the battery saver. If that does not help, set the tablet's Auto-Lock or screen timeout to Never.
kioskStaff-checklist-checks-sound-name = Can be heard
kioskStaff-checklist-checks-sound-remedy = Turn up the tablet's volume and the kiosk's, switch off silent mode, and disconnect any headphones.
kioskStaff-checklist-beep = Play a test beep
kioskStaff-checklist-heard = I heard it
kioskStaff-checklist-notHeard = I heard nothing
kioskStaff-checklist-lock = Last, lock the tablet to this app, which no web page can do or check: Guided Access on an iPad, app pinning on Android.
kioskStaff-checklist-again = Check again

## The curator's form

exhibitForm-textLanguage = Language of the texts
exhibitForm-preview = Preview of the exhibit
exhibitForm-sections-cards = Story cards
exhibitForm-sections-programs = Your BASIC programs
exhibitForm-sections-worksheets = Your turtle worksheets
exhibitForm-sections-settings = Settings for every tablet
exhibitForm-labels-title = Title
exhibitForm-labels-welcome = Welcome
exhibitForm-labels-about = One line about it
exhibitForm-labels-text = Text
exhibitForm-labels-logo = Logo
exhibitForm-labels-picture = Picture
exhibitForm-labels-publicAddress = Public address
exhibitForm-labels-story = Tell the machine's own story after them
exhibitForm-aboutAddress = Where visitors' phones can reach this site. With it, they can take a drawing, a program or a time home by QR code.
# $number (Number)
exhibitForm-lists-cards-name = Card { $number }
exhibitForm-lists-cards-add = Add a card
exhibitForm-lists-cards-about = Visitors leaf through these under “The story”.
# $number (Number)
exhibitForm-lists-programs-name = BASIC program { $number }
exhibitForm-lists-programs-add = Add a BASIC program
exhibitForm-lists-programs-about = Each gets a card that starts it. Paste its listing, or open a listing, an image or a tape.
exhibitForm-lists-programs-source = Listing
# $number (Number)
exhibitForm-lists-worksheets-name = Worksheet { $number }
exhibitForm-lists-worksheets-add = Add a worksheet
exhibitForm-lists-worksheets-about = Each gets a card that leads to its tasks. Make one in the turtle, save it, and open it here.
exhibitForm-lists-worksheets-source = The worksheet's text
exhibitForm-choosePicture = Choose a picture
exhibitForm-removePicture = Remove the picture
# $megabytes (Number)
exhibitForm-noPicture = That is no picture that this browser can show, or it has over { $megabytes } MB.
exhibitForm-moveUp = Move up
exhibitForm-remove = Remove
# $title (String)
exhibitForm-removed = “{ $title }” is removed.
exhibitForm-status-blank = Begin with a title. All else is optional, and a text that one language lacks is taken from another.
exhibitForm-status-sound = This tablet shows it. For other tablets, save the file and open it there, or put it beside the site.
# $fault (String)
exhibitForm-status-faulty = Not ready yet. { $fault }
exhibitForm-status-outrun = This tablet has since taken the site's exhibit.json. With your next change it shows this one again.
exhibitForm-status-notStored = The browser's storage is full or blocked. Save the file, or this is gone when you leave.
exhibitForm-editRunning = Edit the site's instead
# $file (String)
exhibitForm-save = Save { $file }
exhibitForm-done = Done

## Faults in an exhibit

exhibit-fields-version = Version
exhibit-fields-title = Title
exhibit-fields-logo = Logo
exhibit-fields-welcome = Welcome
exhibit-fields-cards = Card
exhibit-fields-text = Text
exhibit-fields-picture = Picture
exhibit-fields-story = Story
exhibit-fields-programs = BASIC program
exhibit-fields-worksheets = Worksheet
exhibit-fields-about = Description
exhibit-fields-source = Source
exhibit-fields-publicAddress = Public address
exhibit-fields-settings = Settings
exhibit-fields-language = Language
exhibit-fields-volume = Volume
exhibit-fields-offered = Offered program
exhibit-fields-idleSeconds = Idle time
# $megabytes (Number)
exhibit-tooLarge = An exhibit has at most { $megabytes } MB.
# $detail (String)
exhibit-noJson = It is cut off, or is not JSON ({ $detail }).
exhibit-noExhibit = It is no exhibit. The least one is { "{" } "version": 1, "title": "…" { "}" }.
exhibit-newer = It is from a newer version of Pocket 1500.
# $name (String)
exhibit-unknown = An exhibit has no field { $name }.
exhibit-hasPin = An exhibit holds no PIN, since anyone can read it. Set the PIN on each tablet.
exhibit-missing = This is missing.
# $has (Number), $most (Number)
exhibit-tooLong = It has { $has } characters, and may have { $most }.
# $has (Number), $most (Number)
exhibit-tooMany = There are { $has }, and there may be { $most }.
# $least (Number)
exhibit-tooLow = It must be { $least } or more.
# $most (Number)
exhibit-tooHigh = It must be { $most } or less.
# $kilobytes (Number), $pixels (Number)
exhibit-noPicture = It must be a whole PNG or JPEG in a data URL, of at most { $kilobytes } KB and { $pixels } pixels a side.
exhibit-noAddress = It must be like https://museum.example/pocket/, with no ? or #.
exhibit-handIn = That is a pupil's hand-in, and no worksheet.
exhibit-noneOffered = At least one must be offered.
# $value (String)
exhibit-unfit = It cannot be { $value }.

## The command

cli-about = The Sharp PC-1500 pocket computer in a browser, with no ROM
cli-titles-usage = Usage:
cli-titles-arguments = Arguments:
cli-titles-options = Options:
cli-titles-commands = Commands:
cli-options-help = display help for command
cli-options-version = output the version number
cli-options-lang = the language
cli-options-default = default
cli-options-choices = choices
cli-options-language = add a language to the site, from a file such as es.ftl; it may be repeated
cli-options-programs = publish the programs in this folder, each at ?open=NAME
# In English, the messages up to cli-usage-guess are as the argument parser words them.
# $cause (String)
cli-usage-error = error: { $cause }
# $name (String)
cli-usage-unknownCommand = unknown command '{ $name }'
# $name (String)
cli-usage-unknownOption = unknown option '{ $name }'
# $name (String)
cli-usage-missingArgument = missing required argument '{ $name }'
# $name (String)
cli-usage-missingValue = option '{ $name }' argument missing
# $name (String), $value (String)
cli-usage-badValue = option '{ $name }' argument '{ $value }' is invalid.
# $name (String), $other (String)
cli-usage-conflict = option '{ $name }' cannot be used with option '{ $other }'
# $name (String), $most (String), $given (String)
cli-usage-tooMany = too many arguments for '{ $name }'. Expected { $most } but got { $given }.
# $choices (String)
cli-usage-choices = Allowed choices are { $choices }.
# $name (String)
cli-usage-guess = (Did you mean { $name }?)
# $most (Number)
cli-usage-wholeNumber = Give a whole number from 0 to { $most }.
cli-usage-positiveNumber = Give a number above 0.
cli-usage-address = Give an address in hex, such as 40C5.
cli-serve-about = serve the pocket computer to a browser (the default)
cli-serve-port = the port; 0 takes any free one
cli-serve-host = the address to listen on
cli-serve-exhibit = serve this file as the site's exhibit.json, which every kiosk follows
# $address (String)
cli-serve-isAt = Pocket 1500 is at { $address }
# $address (String)
cli-serve-exhibitIsAt = The exhibit is at { $address }
cli-site-about = write the whole static site into a folder
cli-site-out = a new or empty folder, or one that this command has written
cli-site-exhibit = take this file as the site's exhibit.json, which every kiosk follows
# $path (String)
cli-site-notOurs = { $path } is not empty, and this command did not write it. Choose another folder.
# $path (String)
cli-site-notFolder = { $path } is a file, not a folder.
# $path (String)
cli-site-insideBuild = { $path } lies in the package's own site. Choose another folder.
# $path (String), $languages (String)
cli-site-written = The site is in { $path }, with these languages: { $languages }.
# $path (String)
cli-site-inTheWay = { $path } is in the way, and this command did not write it. Move it, or choose another folder.
# $path (String)
cli-site-leadsOut = { $path } is a link that leads out of the folder, and is not published.
# $path (String)
cli-site-handIn = { $path } is a pupil's hand-in, and is not published.
# $path (String)
cli-site-nameTaken = { $path } differs from another file only in letter case, and is not published.
# $path (String)
cli-site-loneAbout = { $path } has no program of that name beside it.
# $path (String), $most (Number)
cli-site-tooMany = { $path } holds more than { $most } files.
# $count (Number)
cli-site-published = Programs published: { $count }.
cli-turtle-about = draw with the turtle; the first two lines give floor (20/20) and start (0,0,R). Or check hand-ins
cli-turtle-files = a turtle program, or hand-ins and folders of them; without it, standard input
cli-turtle-csv = write the table of the hand-ins as CSV
cli-rps-about = play three rounds of rock, paper, scissors
cli-rps-seed = fix the computer's moves
cli-rps-spock = add lizard and Spock
cli-run-about = run a BASIC program at full speed; INPUT and INKEY$ read standard input
cli-run-program = a listing, an image, a WAV or assembly source; - is standard input
cli-run-seed = fix the numbers that RND gives
cli-run-file = run the file of this number or name, rather than the first program
cli-run-start = start at a label, such as that of a DEF key, or at a line number
cli-run-seconds = stop after this much of the machine's time
cli-run-memory = the kilobytes of a real machine's memory
cli-run-paper = write what was plotted: a picture if OUT ends in .svg, else text
cli-run-plotted = The program used the plotter. Add --paper OUT to keep the paper.
# $seconds (Number)
cli-run-timeIsUp = Stopped after { $seconds } seconds of the machine's time.
# $line (Number, optional)
cli-run-noInput = Line { $line } asks for INPUT, but standard input has ended.
# $line (Number)
cli-run-halted =
    { $line ->
        [0] The machine code has halted, and nothing will wake it.
       *[other] The machine code of line { $line } has halted, and nothing will wake it.
    }
# $line (Number)
cli-run-noKey =
    { $line ->
        [0] The machine code waits for a key, but standard input has ended.
       *[other] The machine code of line { $line } waits for a key, but standard input has ended.
    }
cli-run-keys = Keys:{ " " }
# $path (String)
cli-paper-badEnding = { $path }: the paper is saved as .svg or .txt
# $path (String)
cli-paper-isFolder = { $path } is a folder. Give the paper a file name.
# $path (String)
cli-paper-isProgram = { $path } is the program itself. Give the paper another name.
cli-paper-noText = The program drew, but printed no text. A picture needs .svg.
# $path (String)
cli-paper-blank = Nothing was printed, so { $path } is left as it was.
cli-list-about = list the files on a tape or in an image
cli-list-files = a WAV, an image or a listing; - is standard input
# $bytes (Number)
cli-list-size = { $bytes } bytes
cli-list-damaged = damaged
cli-list-whole = whole
# $time (String)
cli-list-at = at { $time }
# $address (String)
cli-list-entry = starts at &{ $address }
cli-check-about = name the likely slips of a BASIC listing; the status is 1 if there is one
# $number (String), $text (String)
cli-check-slip = Line { $number }: { $text }
cli-check-none = No slips were found.
cli-convert-about = convert a file between listing, image and cassette recording
cli-convert-input = a listing, assembly source, an image or a WAV, told apart by content; - is standard input
cli-convert-output = the file to write: .bas, .asm, .img or .wav; with --all also a folder
cli-convert-file = take the file of this number or name, rather than the first program
cli-convert-all = write each file of IN on its own
cli-convert-damaged = take what can be read of a damaged file, and mark the rest
cli-convert-address = take IN as bare machine code for this address
cli-convert-entry = where that code starts once it is loaded
cli-convert-force = replace OUT if it exists
cli-convert-ce158 = put the header of the CE-158 serial interface before an image
cli-convert-name = the file's name on the tape or in that header
cli-convert-entryAlone = --entry goes with --address.
# $address (String), $most (Number)
cli-convert-badSize = machine code at &{ $address } has 1 to { $most } bytes.
# $files (String)
cli-convert-others = { $files } --file takes any one, and --all takes all.
cli-convert-noProgram = There is no BASIC program in it.
cli-convert-notWritten = Nothing was written. --damaged takes what can be read, and marks the rest.
# $name (String)
cli-convert-took = Took { $name }.
cli-convert-firstProgram = the first program
cli-convert-bareImage = A bare image does not tell its kind and address. --ce158 keeps them.
cli-convert-lacksTail = This text lacks the bytes after the program's end. A WAV or a CE-158 image holds the whole file.
cli-convert-oneWay = This text cannot be converted back. A WAV or a CE-158 image holds the whole file.
cli-convert-onlyCode = Only machine code can become assembly source.
# $path (String), $endings (String)
cli-convert-badEnding = { $path } must end in one of { $endings }
cli-convert-onlyImages = --ce158 is for images: .img or .bin
cli-files-standardInput = standard input
# $source (String), $number (Number)
cli-files-numbered = { $source }, file { $number }
# $percent (Number)
cli-files-progress = Reading the tape: { $percent }{ "%" }
# $name (String)
cli-files-notInIt = There is no file { $name } in it.
# $path (String)
cli-files-exists = { $path } exists already. Add --force to replace it.
# $path (String)
cli-files-notFile = { $path } is not a file.
# $megabytes (Number)
cli-files-lineTooLong = A line of standard input is too long: the limit is { $megabytes } MB.
cli-system-theFile = The file
# $port (Number)
cli-system-port = Port { $port }
# $path (String)
cli-system-absent = { $path }: there is no such file or folder.
# $path (String)
cli-system-isFolder = { $path } is a folder, not a file.
# $what (String)
cli-system-denied = { $what }: permission is denied.
cli-system-diskFull = The disk is full.
# $port (Number, optional)
cli-system-portInUse = Port { $port } is in use. Choose another with --port, or any free one with --port 0.
# $host (String, optional)
cli-system-badHost = { $host } is no address of this computer. Choose another with --host.

## Faults in a language file

# $line (Number), $cause (String)
languageFile-atLine = Line { $line }: { $cause }
languageFile-badName = A language file is named after its language, such as es.ftl or pt-BR.ftl.
# $language (String)
languageFile-givenTwice = Another file gives the language { $language } already.
# $megabytes (Number)
languageFile-tooLarge = A language file has at most { $megabytes } MB.
languageFile-notUtf8 = This is not UTF-8. Save the file as UTF-8.
languageFile-empty = The file holds no message.
# $detail (String)
languageFile-syntax = This is not valid Fluent ({ $detail }).
# $id (String)
languageFile-unknownId = The English file has no message { $id }.
# $id (String), $line (Number)
languageFile-twice = { $id } is defined already, in line { $line }.
# $id (String)
languageFile-attribute = { $id } has a line that begins with a dot. Messages here have no attributes.
# $id (String), $name (String), $known (String, optional)
languageFile-unknownVariable =
    { $id } has no variable { $name }.{ GIVEN($known) ->
        [yes] { " " }It has: { $known }.
       *[no] { "" }
    }
# $name (String)
languageFile-unknownFunction = There is no function { $name }.
# $id (String)
languageFile-unknownReference = This file does not define { $id }.
# $id (String)
languageFile-circle = { $id } refers to itself.
# $id (String)
languageFile-controlCharacter = { $id } holds a control character.
# $id (String), $pattern (String)
languageFile-mismatch = { $id } must match { $pattern }
# $id (String), $char (String)
languageFile-notOnLcd = { $id } is shown on the LCD, which has no character { $char }.
# $id (String), $cells (Number), $most (Number)
languageFile-tooWide = { $id } needs { $cells } cells of the LCD, and may have { $most }.
# $name (String), $command (String)
languageFile-commandTaken = The turtle knows { $name } already, for { $command }.

# $number (String)
slips-noLine = There is no line { $number }.
# $label (String)
slips-noLabel = No line has the label "{ $label }".
# $name (String)
slips-noFor = NEXT { $name } has no FOR { $name }.
# $name (String)
slips-noDim = The array { $name } has no DIM.
# $name (String)
slips-neverSet = { $name } is read, but never set.
# $name (String), $twin (String)
slips-neverRead = { $name } is set, but only { $twin } is read.
# $wrong (String), $right (String), $mended (String)
slips-lookalike = Is { $wrong } a slip for { $right }, as in { $mended }?
# $typed (String)
slips-number = Its number is typed as { $typed }, with a letter for a digit.
slips-notHex = A string after GPRINT may hold only 0 to 9 and A to F.
# $name (String), $number (String)
slips-loopEnded = NEXT { $name } has no FOR: the last loop of { $name } ends in line { $number }.
