### French, translated by a language model. The comments in en.ftl say what each message may hold.

## The language

language-name = Français

## The page: toolbar, paper, links and storage

page-programs = Programmes
page-home = Accueil
page-menu = Menu
page-help = Aide
page-settings = Réglages
page-sound = Son
page-fullScreen = Plein écran
page-editor = Éditeur
page-playView = Vue de jeu
page-history = Historique
page-kiosk = Borne
page-shelf = Étagère
page-lessons = Leçons
page-whoIsWorking = Qui travaille ?
page-justMe = Juste moi
page-fromShelf = { $name }, de l'étagère
page-undo = Annuler
page-redo = Rétablir
page-close = Fermer
page-dismiss = Masquer
page-reload = Recharger
page-failed = Cela n'a pas marché : { $cause }
page-crashed = Le programme a échoué et a été fermé : { $error }
page-partMissing = Une partie de la page n'a pas pu être chargée. Vérifie la connexion, puis recharge.
page-volume = Volume
page-language = Langue
page-browsersLanguage = Celle du navigateur
page-computer-name = Ordinateur de poche
page-computer-display = Écran
page-computer-typing = Taper sur l'ordinateur de poche
page-computer-switchedOff = Éteint · [ON] allume
page-computer-backspace = Retour arrière
page-computer-ownKeyboard = Clavier de cet appareil
page-computer-functionKeys = Les touches du haut
page-computer-loupe = L'écran, agrandi
page-spokenKeys-ON = ON, interrompre
page-spokenKeys-CL = CL, effacer
page-spokenKeys-SML = SML, minuscules
page-spokenKeys-RCL = RCL, rappeler
page-spokenKeys-BANK = Série des touches de fonction
page-spokenKeys-UP = Haut
page-spokenKeys-DOWN = Bas
page-spokenKeys-LEFT = Gauche
page-spokenKeys-RIGHT = Droite
page-spokenKeys-opening = Parenthèse ouvrante
page-spokenKeys-closing = Parenthèse fermante
page-spokenKeys-point = Point
page-spokenKeys-minus = Moins
page-spokenKeys-times = Fois
page-spokenKeys-slash = Barre oblique
page-paper-title = Papier
page-paper-roll = Rouleau de papier
page-paper-tearOff = Détacher
page-paper-tornOff = Le papier est détaché.
page-paper-save = Enregistrer le papier
page-paper-text = Texte
page-paper-tooLongForPng = Le rouleau est trop long pour un PNG, qui en prend environ 3 m. Enregistre-le en SVG.
page-share-action = Partager
page-share-title = Partager et enregistrer
page-link-banner = Ceci vient d'un lien. Ton propre travail est intact.
page-link-apart = Ceci tourne à part. Ton propre travail est intact.
page-link-keep = Garder sur mon étagère
page-link-leave = Revenir à mon travail
page-link-shelfName = DEPUIS UN LIEN
page-link-kept = C'est sur ton étagère, sous le nom { $name }.
page-link-nothingToKeep = Il n'y a rien à garder pour l'instant.
page-link-resumed = Tes modifications de ce lien sont de retour.
page-link-startOver = Recommencer
page-files-open = Ouvrir un fichier
page-files-notLoaded = { $name } n'a pas été chargé. { $cause }
page-files-unknown = Aucun programme d'ici ne sait le lire.
page-files-several = { $count } fichiers ont été ouverts l'un après l'autre. Ceux qui ont cédé la place sont dans l'historique.
page-storage-notSaved = Non enregistré
page-storage-full = Le stockage du navigateur est plein ou bloqué : le nouveau travail n'est pas enregistré. Tout le reste fonctionne, et les réglages permettent de créer une sauvegarde.
page-storage-unreachable = Le stockage du navigateur est bloqué ou ne répond pas : du travail enregistré peut manquer ici, et le nouveau n'est pas encore enregistré. Rien n'est écrasé, et la page réessaie.
page-storage-newer = Certaines données viennent d'une version plus récente. Elles restent intactes, et les modifications de cette partie vont dans l'historique.
page-storage-damaged = Certaines données étaient abîmées et illisibles. Elles sont mises de côté, et iront dans ta sauvegarde.
page-storage-wiped = Le stockage du navigateur a été vidé. Ce qui est ouvert dans cet onglet est enregistré à nouveau.
page-storage-displaces = Un autre onglet avait aussi modifié ceci. Sa version est dans l'historique.
page-storage-late = Du travail enregistré est revenu à la place de modifications qui l'ignoraient. Celles-ci sont dans l'historique.
page-storage-silent = Les dernières modifications d'un autre onglet n'ont pas pu être enregistrées à temps, et sont peut-être perdues. Si elles arrivent encore, elles seront dans l'historique.
page-storage-resting = Ce travail a continué dans un autre onglet. Un toucher ou une touche le ramène ici.

## Home, on the LCD

home-greeting = POCKET 1500  À TOI !
home-titles-labyrinth = Labyrinthe
home-titles-turtle = Tortue
home-titles-rps = Chifoumi
home-titles-basic = BASIC

## Home, around the computer

homePage-headline = Un ordinateur de poche de 1981, dans ton navigateur.
homePage-about = Voici le Sharp PC-1500 de 1981, reconstruit : une ligne de 156 × 7 points, 65 touches et un bipeur. Ce que tu crées est enregistré dans ce navigateur.
homePage-programs-labyrinth = Regarde, puis avance à l'aveugle.
homePage-programs-turtle = Dessine en donnant des ordres.
homePage-programs-rps = Pierre, feuille, ciseaux.
homePage-programs-basic = Calcule et programme.
homePage-inBasic = Écrits en BASIC :
homePage-daily-name = Défi du jour
homePage-daily-title = Défi du jour n° { $number }
homePage-daily-unplayed = pas encore joué
homePage-daily-underWay = en cours
homePage-daily-played = joué
homePage-daily-streak = série { $days }
homePage-games-hurdles = Haies
homePage-games-tens = Dix
homePage-games-echo = Écho
homePage-games-spiro = Rosace
homePage-games-tree = Pommier

## Settings, backup and History

owner-settings-highContrast = Écran très contrasté
owner-settings-backup = Sauvegarde
owner-settings-aboutBackup = Tout est enregistré au fur et à mesure dans ce navigateur. Un fichier de sauvegarde contient le tout.
owner-settings-save = Créer une sauvegarde
owner-settings-restore = Restaurer une sauvegarde
owner-settings-leftOut = La sauvegarde n'avait pas de place pour les { $count } plus anciennes versions de l'historique. Tout le reste y est.
owner-backup-partial = Le stockage du navigateur n'a pas pu être lu : la sauvegarde ne contient que ce qui est dans cet onglet.
owner-backup-restored = La sauvegarde est restaurée.
owner-backup-unsaved = La sauvegarde est ouverte, mais le stockage du navigateur est plein ou bloqué : elle peut disparaître à ton départ.
owner-backup-nothingNew = Tout était déjà là.
owner-backup-replaced = Remplacé, avec les versions précédentes dans l'historique : { $names }.
owner-backup-added = Ajouté : { $names }.
owner-backup-changed = Modifié : { $names }.
owner-backup-otherPin = Son code de borne diffère de celui de cet appareil. Il n'est pas utilisé ici.
owner-backup-usePin = Utiliser le code de la sauvegarde
owner-backup-pinChanged = La borne a maintenant le code de la sauvegarde.
owner-backup-ofLinks = Travail dans des liens
owner-kinds-preferences = Réglages
owner-kinds-kiosk = Réglages de la borne
owner-kinds-visits = Visites de la borne
owner-kinds-kioskScores = Meilleurs temps de la borne
owner-kinds-exhibit = Exposition
owner-kinds-pupils = Élèves
owner-history-about = Tout ce qui est remplacé ou effacé est d'abord gardé ici : les { $versions } dernières versions de chaque sorte. Mets sur l'étagère ce que tu veux garder pour de bon.
owner-history-empty = Rien n'a encore été remplacé.
owner-history-bringBack = Rétablir
owner-history-more = Voir les versions plus anciennes
owner-history-unreadable = Une version illisible pour cette édition
owner-history-moreLines = et { $count } de plus
owner-history-lacks = Sans
owner-history-fromLink = d'un lien ou d'un exemple
owner-history-isBack = De retour : { $title }.
owner-history-causes-load = avant un chargement
owner-history-causes-save = avant d'être écrasé
owner-history-causes-erase = avant d'être effacé
owner-history-causes-edit = avant une modification
owner-history-causes-run = avant une exécution
owner-history-causes-undo = avant Annuler ou Rétablir
owner-history-causes-program = avant qu'un programme le remplace
owner-history-causes-loop = tel qu'un programme en cours l'a laissé
owner-history-causes-backup = avant une restauration
owner-history-causes-tab = avant qu'un autre onglet prenne la main
owner-history-causes-late = trop tard pour être enregistré à sa place
owner-history-causes-damaged = abîmé
owner-history-causes-upgrade = tel qu'une ancienne édition l'a enregistré
owner-history-causes-link = avant l'ouverture d'un lien
owner-history-causes-shared = d'un lien ou d'un exemple

## Help, Share and the shelf

dialogs-help-keypad = Le clavier
dialogs-help-aboutKeypad = Les touches vierges sous l'écran font ce que disent leurs étiquettes, et ▲▼ passe à leur série suivante. ON sert aussi de BREAK : il arrête ce qui tourne, ou ramène à l'accueil. SHIFT, pressé d'abord, donne ce qui est écrit au-dessus d'une touche :
dialogs-help-keyboard = Ton clavier
dialogs-help-aboutKeyboard = Tape, tout simplement. Les lettres sont en majuscules, sauf avec SML. F1 à F6 sont les touches étiquetées, sauf F5, qui recharge la page.
dialogs-help-smallPrint = Pocket 1500 est un logiciel libre, ne contient aucune ROM et n'a aucun lien avec Sharp.
dialogs-share-files = Enregistrer un fichier
dialogs-share-link = Lien
dialogs-share-copy = Copier
dialogs-share-copied = C'est copié.
dialogs-share-send = Envoyer
dialogs-share-qr = Code QR du lien
dialogs-share-tooLongForQr = Ce lien est trop long pour un code QR.
dialogs-share-embed = Intégrer dans une page
dialogs-share-embedCode = Code d'intégration
dialogs-share-short = Ce site a le programme, donc son adresse est courte.
dialogs-share-about-summary = Ajouter un titre et un mode d'emploi
dialogs-share-about-title = Titre
dialogs-share-about-instructions = Mode d'emploi
dialogs-share-about-start = Il se lance avec
dialogs-shelf-keepAs = Garder ce programme sous le nom
dialogs-shelf-keep = Garder
dialogs-shelf-empty = Ce que tu gardes sous un nom reste ici, aussi longtemps que tu veux.
dialogs-shelf-load = Charger
dialogs-shelf-size = { $kind }, { $bytes } octets
dialogs-shelf-damaged = abîmé
dialogs-shelf-save = Enregistrer { $name } dans un fichier
dialogs-shelf-rename = Renommer { $name }
dialogs-shelf-newName = Nouveau nom
dialogs-shelf-setName = Renommer
dialogs-shelf-ofLink = Enregistré dans ce lien, et non sur ton étagère
dialogs-shelf-remove = Retirer { $name }
dialogs-shelf-removed = Retiré : { $names }.

## The editor

editor-run = Lancer
editor-forExample = Tape ici, par exemple :
editor-goOn = Continuer
editor-step = Pas
editor-stop = Arrêter
editor-breakpoint = Point d'arrêt (F9)
editor-close = Fermer l'éditeur
editor-program = Programme
editor-variables = Variables
editor-memory = Mémoire utilisée
editor-bytes = { $bytes } octets sur { $room }
editor-renumber = Renuméroter
editor-renumberAnyway = Renuméroter quand même
editor-alreadyNumbered = Les lignes sont déjà numérotées de dix en dix.

## When the page cannot start

startFailure-title = Pocket 1500 n'a pas pu démarrer
startFailure-unreachable = Une partie de la page n'a pas pu être chargée. Vérifie la connexion, puis recharge la page.
startFailure-oldBrowser = Ce navigateur est trop ancien. Mets-le à jour, ou prends-en un autre.
startFailure-fault = Recharge la page. Si cela ne suffit pas, mets le navigateur à jour, ou prends-en un autre.
startFailure-reload = Recharger
startFailure-browsers = Ceux-ci conviennent, comme tous les plus récents :

## The machine

machine-badShelfName = Sur l'étagère, un nom a de 1 à { $most } caractères.
machine-shelfNameTaken = L'étagère a déjà un fichier nommé { $name }.
machine-shelfFull = L'étagère est pleine : elle contient { $entries } fichiers ou { $megabytes } Mo. Retires-en un d'abord.
machine-noSuchCharacter = La machine n'a pas le caractère { $char } : rien n'a été tapé.
machine-tooMuchToType = C'est trop long à taper : la limite est de { $most } caractères.
machine-yesKey = O

## Labyrinth, on the computer

labyrinth-modes-classic = ORIGINAL
labyrinth-modes-easy = FACILE
labyrinth-modes-daily = DU JOUR
labyrinth-keys-start = DÉPART
labyrinth-keys-levels = NIVEAUX
labyrinth-keys-peek = REVOIR
labyrinth-keys-giveUp = ABANDON
labyrinth-keys-sure = SÛR ?
labyrinth-keys-again = ENCORE
labyrinth-keys-next = SUIVANT
labyrinth-keys-review = CHEMIN
labyrinth-keys-done = FINI
labyrinth-keys-home = ACCUEIL
labyrinth-lcd-level = NIV. { $level }
labyrinth-lcd-daily = JOUR { $number }
labyrinth-lcd-duel = DUEL
labyrinth-lcd-ready = { $title }  PRÊT ?
labyrinth-lcd-goOn = { $title }  LA SUITE ?
labyrinth-lcd-unsolved = NON RÉSOLU
labyrinth-lcd-wall = MUR !
labyrinth-lcd-lost = PERDU
labyrinth-lcd-legs = { $won }/{ $all } ÉTAPES
labyrinth-lcd-times = TEMPS { $time }  RECORD { $best }
labyrinth-lcd-duelTimes = TOI { $time }  AMI { $friends }
labyrinth-lcd-initials = TES INITIALES ?{ " " }
labyrinth-lcd-again = ENCORE ? (O/N)
labyrinth-lcd-next = NIVEAU SUIVANT ? (O/N)
labyrinth-lcd-layers-passages = PLAN
labyrinth-lcd-layers-trail = TA ROUTE
labyrinth-lcd-layers-shortestWay = AU MIEUX
labyrinth-hints-ready = Quand tu veux · [ENTER] démarre
labyrinth-hints-pickLevel = Quand tu veux · [ENTER] démarre · [←][→] choix du niveau
labyrinth-hints-look = Retiens le chemin : les points sombres sont les passages
labyrinth-hints-lookOrGo = Retiens le chemin, et pars quand tu veux
labyrinth-hints-lookAtLeg = Retiens le chemin jusqu'au point vert · Ton premier pas le cache
labyrinth-hints-walk = Va jusqu'au bord droit · [←][↑][↓][→] · [G] abandonne
labyrinth-hints-walkOrPeek = Va jusqu'au bord droit · [←][↑][↓][→] · [SPACE] montre, pour 5 s de plus · [G] abandonne
labyrinth-hints-walkLeg = Va jusqu'au point vert · [←][↑][↓][→] · [SPACE] un coup d'œil, qui coûte un choc · [G] abandonne
labyrinth-hints-lastBump = Un choc de plus, et l'étape est perdue
labyrinth-hints-lost = Cette étape est perdue. Tu repars de sa fin
labyrinth-hints-sure = Abandonner tout le labyrinthe ? · Appuie encore pour finir la partie
labyrinth-hints-topTen = Tu es dans les dix meilleurs !
labyrinth-hints-initials = Top dix ! Tape trois lettres · [ENTER] valide
labyrinth-hints-newMaze = Un nouveau labyrinthe ? · [O] oui · [N] accueil
labyrinth-hints-sameMaze = Encore le même ? · [O] oui · [N] niveaux
labyrinth-hints-next = Niveau suivant ? · [ENTER] oui · [R] refaire celui-ci · [N] niveaux
labyrinth-verdicts-gaveUp = Voici le chemin.
labyrinth-verdicts-newBest = { $time } secondes : nouveau record !
labyrinth-verdicts-slower = { $time } secondes. Le record est de { $best }.
labyrinth-verdicts-won = Tu bats ton ami de { $margin } secondes !
labyrinth-verdicts-lost = Ton ami a mis { $margin } secondes de moins.
labyrinth-verdicts-tied = Égalité parfaite !
labyrinth-verdicts-legs = { $won } sur { $all } étapes en { $time } secondes.
labyrinth-sides-UP = en haut
labyrinth-sides-DOWN = en bas
labyrinth-sides-LEFT = à gauche
labyrinth-sides-RIGHT = à droite
labyrinth-spoken-look = Un labyrinthe est montré, puis caché. Le but est la dernière colonne, à la rangée 3.
labyrinth-spoken-spot =
    Colonne { $x }, rangée { $y }. Murs : { GIVEN($walls) ->
        [yes] { $walls }
       *[no] aucun
    }.
labyrinth-spoken-wall = Mur, { $side } !
labyrinth-spoken-sure = Appuie encore pour abandonner.
labyrinth-spoken-leg = Étape { $leg } sur { $legs } : { $way }.
labyrinth-spoken-straight = { $side } { $steps }
labyrinth-spoken-position = Colonne { $x }, rangée { $y }.
labyrinth-spoken-flag = Drapeau !
labyrinth-spoken-lost = L'étape est perdue.
labyrinth-noSuchGame = Il n'y a pas de jeu « { $place } ».
labyrinth-decimalSign = ,

## Labyrinth, around the computer

labyrinthPage-titles-classic = Original
labyrinthPage-titles-easy = Facile
labyrinthPage-titles-start = Labyrinthe
labyrinthPage-titles-duel = Duel
labyrinthPage-titles-daily = Défi du jour n° { $number }
labyrinthPage-titles-practice = Essai libre n° { $number }
labyrinthPage-titles-level = Niveau { $level }
labyrinthPage-modes-classic = Original
labyrinthPage-modes-easy = Facile
labyrinthPage-modes-daily = Du jour
labyrinthPage-tables-classic = Original
labyrinthPage-tables-easy = Facile
labyrinthPage-tables-dailyLegs = Défi du jour
labyrinthPage-tables-daily = Défi, anciennes règles
labyrinthPage-about-classic = Trois secondes pour retenir plus de 200 pas, et pas de coup d'œil.
labyrinthPage-about-easy = Trois fois plus court que l'original, avec droit au coup d'œil.
labyrinthPage-about-daily = Un labyrinthe en cinq étapes. Le troisième choc fait perdre l'étape. Ton premier essai compte.
labyrinthPage-about-practice = Cinq étapes, les mêmes pour tous aujourd'hui.
labyrinthPage-about-duel = Ton ami a mis { $time }. Son fantôme montre où il en était.
labyrinthPage-about-everyLeg = Pour gagner, ne perds aucune étape.
labyrinthPage-peekCost = Un coup d'œil lève le masque une seconde. Dans une étape il coûte un choc, et en Facile 5 s.
labyrinthPage-rule-1 = Les points sombres sont le chemin.
labyrinthPage-rule-2 = Il est caché.
labyrinthPage-rule-3 = Va de mémoire.
labyrinthPage-prompts-look = Suis les points sombres
labyrinthPage-prompts-walk = Va jusqu'au point vert
labyrinthPage-prompts-lost = C'était le chemin
labyrinthPage-aboutGame = À propos de ce jeu
labyrinthPage-play = Jouer le niveau { $level }
labyrinthPage-start = Démarrer
labyrinthPage-practise = S'entraîner
labyrinthPage-nextLevel = Niveau suivant
labyrinthPage-again = Encore
labyrinthPage-newMaze = Un autre
labyrinthPage-challenge = Défier
labyrinthPage-levels = Niveaux
labyrinthPage-bestTimes = Records
labyrinthPage-seconds = { $time } s
labyrinthPage-figures-time = Temps
labyrinthPage-figures-bumps = Chocs
labyrinthPage-figures-moves = Pas
labyrinthPage-figures-shortest = Minimum
labyrinthPage-stars =
    { $count } { $count ->
        [one] étoile
       *[other] étoiles
    } sur { $most }
labyrinthPage-goals-flag = Atteins l'arrivée
labyrinthPage-goals-legs = Gagne chaque étape
labyrinthPage-goals-bumps =
    { $most ->
        [one] Un choc au plus
       *[other] { $most } chocs au plus
    }
labyrinthPage-goals-seconds = En { $most } s
labyrinthPage-cleared = Niveau { $level } réussi !
labyrinthPage-topCleared = Tu as gravi toute l'échelle !
labyrinthPage-typeInitials = Top dix ! Tape tes initiales.
labyrinthPage-daily-unsolved = Non résolu.
labyrinthPage-daily-practice = Un jour passé sert d'entraînement, et n'entre dans aucun tableau.
labyrinthPage-daily-figures-streak = Série
labyrinthPage-daily-figures-longest = Série max.
labyrinthPage-daily-figures-played = Joués
labyrinthPage-daily-share = Partager le résultat
labyrinthPage-daily-copied = Ton résultat est copié.
labyrinthPage-daily-linkCopied = Le lien est copié.
labyrinthPage-daily-result = { $won } sur { $all } étapes en { $time }.
labyrinthPage-daily-underWay = Ton essai attend à l'étape { $leg } sur { $all }.
labyrinthPage-daily-solvedWhole = Résolu en { $time }, selon les anciennes règles.
labyrinthPage-daily-goOn = Continuer
labyrinthPage-daily-calendar = Calendrier
labyrinthPage-daily-spread = Jours par étapes gagnées
labyrinthPage-daily-earlierMonth = Le mois précédent
labyrinthPage-daily-laterMonth = Le mois suivant
labyrinthPage-daily-pickDay = Choisis un jour passé pour t'entraîner sur son labyrinthe.
labyrinthPage-grades-clean = gagnée
labyrinthPage-grades-bumped = gagnée avec un choc
labyrinthPage-grades-lost = perdue
labyrinthPage-grades-toCome = à venir
labyrinthPage-sharing-duel = Qui ouvre ce lien affronte ton fantôme dans ton dernier labyrinthe. Ton temps : { $time }.
labyrinthPage-sharing-none = Termine un niveau, un facile ou un original, et tu auras un lien pour défier un ami dans le même labyrinthe.
labyrinthPage-help-lead = Mène le point orange au point vert. Les points sombres sont le chemin, mais ils sont cachés quand tu marches.
labyrinthPage-help-steps-1 = Regarde le chemin, du point orange au point vert.
labyrinthPage-help-steps-2 = Un masque cache le labyrinthe.
labyrinthPage-help-steps-3 = Avance de mémoire. Un mur fait bip, et compte pour un choc.
labyrinthPage-help-controls = Commandes
labyrinthPage-help-move = Avancer
labyrinthPage-help-byTouch = Les flèches, ou un glissement sur le labyrinthe.
labyrinthPage-help-byKeys = Les flèches, W A S D, 8 4 6 2, ou une manette.
labyrinthPage-help-giveUp = Appuie deux fois pour finir la partie et voir le chemin.
labyrinthPage-help-games = Jeux
labyrinthPage-help-ladder = Vingt niveaux, aux étapes toujours plus longues. Les étoiles vont à la victoire, au peu de chocs et à la vitesse.
labyrinthPage-help-folds = Un long labyrinthe est replié en rangées. Suis la flèche de la fin d'une rangée au début de la suivante.
labyrinthPage-help-legs = Les niveaux et le défi du jour se font par étapes. Regarde aussi longtemps que tu veux, mais le chrono tourne. Le troisième choc fait perdre l'étape, et tu repars de sa fin.

## The hand game, on the computer and in a terminal

rps-names-0 = pierre
rps-names-1 = feuille
rps-names-2 = ciseaux
rps-names-3 = lézard
rps-names-4 = Spock
rps-you = Toi
rps-computer = Ordinateur
rps-winners-you = Tu as gagné
rps-winners-computer = L'ordinateur a gagné
rps-winners-tie = Égalité
rps-question = Manche { $round } : ton coup ({ $choices }) ?{ " " }
rps-totals = Résultat - Toi { $you } point(s), Ordinateur { $computer } point(s)
rps-unfinished = l'entrée s'est terminée avant la troisième manche
rps-notAMove = Ce n'est pas un coup. Appuie sur l'une de ces touches : { $keys }.
rps-lcd-round = MANCHE
rps-lcd-winners-you = GAGNÉ
rps-lcd-winners-computer = PERDU
rps-lcd-winners-tie = ÉGALITÉ
rps-lcd-totals = SCORE: TOI { $you } ORDI { $computer }
rps-lcd-again = ENCORE ? (O/N)
rps-keys-variant = { $moves } COUPS
rps-hints-again = [O] rejouer · [N] accueil

## The hand game, around the computer

rpsPage-round = Manche { $round } sur { $rounds }
rpsPage-yourMove = Choisis ta main
rpsPage-shaking = Chi, fou, mi…
rpsPage-beats = { $winner } bat { $loser }
rpsPage-beaten = bat { $moves }
rpsPage-and = { " " }et{ " " }
rpsPage-verdicts-you = Tu gagnes la partie !
rpsPage-verdicts-computer = L'ordinateur gagne la partie
rpsPage-verdicts-tie = Match nul
rpsPage-score = Score
rpsPage-again = Choisis une main pour rejouer
rpsPage-spock = Lézard et Spock
rpsPage-help-lead = Trois manches contre l'ordinateur, qui choisit au hasard et ne voit jamais ta main. Une victoire vaut un point.
rpsPage-help-variant = Deux mains de plus rendent l'égalité plus rare. Tu peux les ajouter à tout moment, avec cette touche :

## What travels between languages: the turtle's commands, and the title on a hand-in

portable-commands-FORWARD = AVANCE AV
portable-commands-BACK = RECULE RE
portable-commands-LEFT = GAUCHE TOURNEGAUCHE TG GA
portable-commands-RIGHT = DROITE TOURNEDROITE TD DR
portable-commands-DIRECTION = DIRECTION
portable-commands-SETPOS = FIXEPOS FPOS
portable-commands-DRAW = CRAYON DESSINE
portable-commands-ERASE = GOMME
portable-commands-UP = LEVECRAYON LÈVECRAYON LC
portable-commands-DOWN = BAISSECRAYON BC
portable-commands-REPEAT = REPETE RÉPÈTE
portable-commands-REPCOUNT = COMPTEUR
portable-commands-TO = POUR
portable-commands-END = FIN
portable-commands-MAKE = DONNE
portable-commands-IF = SI
portable-commands-ELSE = SINON
portable-commands-WHILE = TANTQUE
portable-commands-NOT = NON
portable-commands-WALL = MUR
portable-commands-MARKED = MARQUE MARQUÉ
portable-commands-DISPLAY = AFFICHE
portable-commands-POSITION = POSITION
portable-commands-UNDO = ANNULE
portable-commands-RESET = VIDEECRAN VIDEÉCRAN VE
portable-commands-NEW = NOUVEAU
portable-commands-HELP = AIDE
portable-commands-STOP = STOP
portable-commands-COLOR = COULEUR
portable-commands-RANDOM = HASARD
portable-commands-HOME = ORIGINE
portable-commands-SETXY = FIXEXY FXY
portable-commands-IFELSE = SISINON
portable-colours-0 = NOIR
portable-colours-1 = BLEU
portable-colours-2 = VERT
portable-colours-3 = ROUGE
portable-course = Le cours de la tortue

## The turtle, on the computer and in a terminal

turtle-commands-FORWARD-form = n
turtle-commands-FORWARD-does = avance de n pas
turtle-commands-BACK-form = n
turtle-commands-BACK-does = recule de n pas
turtle-commands-LEFT-does = un quart de tour à gauche ; GAUCHE 45 en est la moitié
turtle-commands-RIGHT-does = un quart de tour à droite ; DROITE 45 en est la moitié
turtle-commands-DIRECTION-form = d
turtle-commands-DIRECTION-does = 1 est le haut, puis jusqu'à 8 dans le sens horaire
turtle-commands-SETPOS-form = x y d
turtle-commands-SETPOS-does = y saute, sans rien marquer
turtle-commands-DRAW-does = prend le crayon
turtle-commands-ERASE-does = prend la gomme
turtle-commands-UP-does = lève l'outil
turtle-commands-DOWN-does = baisse l'outil
turtle-commands-REPEAT-form = n ( ... )
turtle-commands-REPEAT-does = exécute n fois les parenthèses
turtle-commands-REPCOUNT-does = le numéro de ce tour, à partir de 1
turtle-commands-TO-form = nom :a ...
turtle-commands-TO-does = apprend un nouveau mot à la tortue
turtle-commands-END-does = termine ce que POUR a commencé
turtle-commands-MAKE-form = :a n
turtle-commands-MAKE-does = retient un nombre sous le nom :a
turtle-commands-IF-form = test ( ... )
turtle-commands-IF-does = exécute les parenthèses si le test est vrai
turtle-commands-ELSE-form = ( ... )
turtle-commands-ELSE-does = après SI : s'exécute si le test est faux
turtle-commands-WHILE-form = test ( ... )
turtle-commands-WHILE-does = répète tant que le test est vrai
turtle-commands-NOT-form = test
turtle-commands-NOT-does = le contraire du test
turtle-commands-WALL-does = test : y a-t-il un mur juste devant ?
turtle-commands-MARKED-does = test : la case devant est-elle marquée ?
turtle-commands-DISPLAY-does = montre et imprime le sol
turtle-commands-POSITION-does = montre la case sous la forme x/y
turtle-commands-UNDO-does = annule la dernière ligne
turtle-commands-RESET-does = vide le sol, et revient au départ
turtle-commands-NEW-does = commence un nouveau programme, sur un nouveau sol
turtle-commands-HELP-does = liste les commandes
turtle-commands-STOP-does = quitte une procédure ; ailleurs, montre le sol, et ~ termine
turtle-commands-COLOR-form = c
turtle-commands-COLOR-does = choisit un crayon : 0 NOIR, 1 BLEU, 2 VERT ou 3 ROUGE
turtle-commands-RANDOM-form = n
turtle-commands-RANDOM-does = un nombre au hasard, de 0 à n - 1
turtle-commands-HOME-does = revient tout droit au départ
turtle-commands-SETXY-form = x y
turtle-commands-SETXY-does = va tout droit à cette case
turtle-commands-IFELSE-form = test ( ... ) ( ... )
turtle-commands-IFELSE-does = SI et SINON en un seul mot
turtle-samples-house = Maison
turtle-samples-spiral = Spirale
turtle-samples-flower = Fleur
turtle-samples-rocket = Fusée
turtle-samples-triangles = Triangles
turtle-line = ligne
turtle-unknownWord =
    Mot inconnu "{ $word }" au caractère { $column }. { GIVEN($suggestion) ->
        [yes] Voulais-tu dire { $suggestion } ?
       *[no] AIDE liste les commandes.
    }
turtle-notACommand = "{ $sign }" au caractère { $column } n'est pas une commande. AIDE les liste.
turtle-strayNumber = Aucune commande ne prend le "{ $word }" au caractère { $column }.
turtle-straySign = Le "{ $sign }" au caractère { $column } commence un nombre de trop. Pour un calcul, écris 5{ $sign }2 ou 5 { $sign } 2.
turtle-strayTest = { $word } est un test. Il se place après SI ou TANTQUE.
turtle-strayElse = { $word } se place juste après la parenthèse fermante d'un SI.
turtle-strayEnd = Ce { $word } n'a pas de POUR avant lui.
turtle-strayBracket = La parenthèse au caractère { $column } n'a jamais été ouverte.
turtle-needs =
    { $command } attend { $wanted } au caractère { $column }{ GIVEN($word) ->
        [yes] , et non "{ $word }"
       *[no] { "" }
    }.
turtle-got = { $command } attend { $wanted }, et non { $value }.
turtle-wanted-n = un nombre entier
turtle-wanted-d = une direction (1-8, U, D, L ou R)
turtle-wanted-x = un nombre entier pour x
turtle-wanted-y = un nombre entier pour y
turtle-wanted-a = un multiple de 45 degrés
turtle-wanted-test = un test, comme MUR ou :n > 0,
turtle-wanted-name = un nom fait de lettres
turtle-wanted-variable = une variable, comme :n,
turtle-wanted-opening = une parenthèse ouvrante
turtle-wanted-closing = une parenthèse fermante
turtle-wanted-c = une couleur (0-3, ou un nom comme ROUGE)
turtle-wanted-positive = un nombre à partir de 1
turtle-neverClosed = La parenthèse de { $word } n'est jamais fermée.
turtle-neverEnded = { $word } { $name } n'a pas de FIN.
turtle-onlyOutside = { $word } ne peut être ni entre parenthèses ni dans une procédure. Manque-t-il une parenthèse ou un FIN ?
turtle-notInProcedure = { $word } ne peut pas être dans une procédure.
turtle-lettersOnly = Un nom n'est fait que de lettres.
turtle-nameTaken = { $name } est déjà une commande. Choisis un autre nom.
turtle-parameterTwice = :{ $name } est là deux fois.
turtle-wrongCount =
    { $signature } prend { $count } { $count ->
        [one] nombre
       *[other] nombres
    }, et non { $given }.
turtle-noValue = :{ $name } n'a pas encore de valeur. DONNE :{ $name } 5 lui en donne une.
turtle-noRound = COMPTEUR ne compte que dans un REPETE.
turtle-divisionByZero = On ne peut pas diviser par 0.
turtle-numberTooLarge = Ce nombre est trop grand.
turtle-callsTooDeep = { $name } va trop loin : plus de { $limit } appels. SI et STOP peuvent l'arrêter.
turtle-endless = Cela ne finit jamais : la tortue a abandonné.
turtle-nestedTooDeep = Les parenthèses s'emboîtent sur { $limit } niveaux au plus.
turtle-sumTooLong = Une commande a au plus { $limit } nombres et parenthèses.
turtle-tooManyCommands = Un programme de la tortue a au plus { $limit } commandes et parenthèses.
turtle-tooManyNames = La tortue retient au plus { $limit } noms.
turtle-tooLong = Un programme de la tortue a au plus { $limit } caractères.
turtle-tooLongForTask = Le programme d'un exercice a au plus { $limit } caractères.
turtle-lineIsFull = Cette ligne est pleine. Appuie sur ENTER, et continue à la suivante.
turtle-badFloor = "{ $answer }" n'est pas un sol. Donne x/y : largeur 1-{ $width }, hauteur 1-{ $height }.
turtle-badStart = "{ $answer }" n'est pas un départ. Donne x,y,d : une case de 0/0 à { $lastSquare }, et U, D, L ou R.
turtle-needsFloor = Le programme doit commencer par un sol et un départ, comme 20/20 et 0,0,R, chacun sur sa ligne.
turtle-needsStart = Le sol attend un départ à la ligne suivante, comme 0,0,R.
turtle-wall =
    Mur { $bearing ->
        [north] nord
        [north-east] nord-est
        [east] est
        [south-east] sud-est
        [south] sud
        [south-west] sud-ouest
        [west] ouest
       *[north-west] nord-ouest
    } heurté en { $square }
turtle-offFloor = { $command } : { $square } est hors du sol, qui finit en { $lastSquare }
turtle-noPaper = Le rouleau est épuisé. Détache le papier pour imprimer à nouveau.
turtle-neverReached = Le programme finit à un STOP entre parenthèses, et n'arrive jamais à cette ligne. Retire ce STOP, ou mets-le dans une procédure.
turtle-nothingToUndo = Rien à annuler
turtle-stopped = Arrêté par BREAK
turtle-solved = Réussi ! { $stars }
turtle-unsolved-bumped = La tortue heurte un mur
turtle-unsolved-onFloor = Sol { $number } : { $problem }
turtle-unsolved-missing =
    { $count } { $count ->
        [one] case manque
       *[other] cases manquent
    }
turtle-unsolved-extra =
    { $count } { $count ->
        [one] case
       *[other] cases
    } en trop
turtle-shortcuts-task = EXO
turtle-shortcuts-free = LIBRE
turtle-sheet-atLine = Ligne { $line } : { $problem }
turtle-sheet-none = Ce n'est pas une fiche : il manque une ligne qui commence par "worksheet:".
turtle-sheet-empty = Cette fiche n'a aucun exercice.
turtle-sheet-stray = "{ $text }" n'a pas sa place ici.
turtle-sheet-noCourseTask = Le cours a les exercices 1 à { $last }.
turtle-sheet-badPar = par attend un nombre entier à partir de 1.
turtle-sheet-idTwice = Un autre exercice a le même id. Change-le, ou retire sa ligne id.
turtle-sheet-badId = Cet id est vide.
turtle-sheet-badGames = games attend "hidden" ou "shown".
turtle-sheet-badRevision = revision attend un nombre entier.
turtle-sheet-badRow = Une rangée de ce sol a { $width } cases, chacune parmi . X O E
turtle-sheet-rowsMissing =
    Ce sol demande { $height } { $height ->
        [one] rangée
       *[other] rangées
    }.
turtle-sheet-noFloor = Cet exercice n'a pas de sol.
turtle-sheet-tooLarge = Une fiche peut avoir { $tasks } exercices de { $floors } sols chacun, et { $characters } caractères.
turtle-prompts-floor = Sol x/y?{ " " }
turtle-prompts-start = Départ x,y,d?{ " " }
turtle-prompts-command = >{ " " }
turtle-prompts-opening = ...{ " " }
turtle-prompts-closing = ...{ " " }
turtle-prompts-end = ...{ " " }
turtle-prompts-tilde = ~ pour finir :{ " " }
turtle-hints-floor = Tape largeur/hauteur, jusqu'à { $largest } · [ENTER] accepte ce qui est affiché
turtle-hints-start = Tape la case et la direction (U haut, D bas, L gauche, R droite) ; 0,0 est en haut à gauche · [ENTER] accepte
turtle-hints-blankFloor = Essaie AVANCE 5 [ENTER] · [F1]-[F6] tapent des commandes · [BANK] et [DEF] en ont d'autres
turtle-hints-command = [F1]-[F6] tapent des commandes · [ENTER] exécute la ligne · [BANK] et [DEF] en ont d'autres · [↑] lignes d'avant
turtle-hints-solved = [DEF] [X] exercice suivant · [DEF] [Z] dessin libre
turtle-hints-mistake = [←] ramène la ligne, pour la corriger
turtle-hints-opening = Ouvre la parenthèse avec [(] · [SHIFT] [CL] abandonne ces lignes
turtle-hints-closing = Continue, et ferme la parenthèse avec [)] · [SHIFT] [CL] abandonne ces lignes
turtle-hints-end = Continue, et termine par FIN : [DEF] [W] · [SHIFT] [CL] abandonne ces lignes
turtle-hints-tilde = [F6] termine · le dessin est gardé
turtle-hints-running = [BREAK] arrête
turtle-hints-paused = [↓] exécute la commande marquée · [ENTER] continue · [BREAK] arrête
turtle-describe =
    En { $square }, tournée vers { $bearing ->
        [north] le nord
        [north-east] le nord-est
        [east] l'est
        [south-east] le sud-est
        [south] le sud
        [south-west] le sud-ouest
        [west] l'ouest
       *[north-west] le nord-ouest
    } ({ $direction }), { $tool ->
        [pen] crayon
       *[eraser] gomme
    } { $isDown ->
        [true] en bas
       *[false] en haut
    }

## The turtle course. Its floors are in roms-free/turtle/course/

course-chapters-1 = Premiers pas
course-tasks-1-title = Ballon
course-tasks-1-text = Le ballon va s'envoler ! Dessine sa ficelle : tape AVANCE 5, puis appuie sur ENTER.
course-tasks-1-hint = La touche sous l'étiquette AVANCE tape ce mot pour toi. Appuie ensuite sur 5 et ENTER.
course-tasks-2-title = Parapluie
course-tasks-2-text = Il manque à ce parapluie un manche avec un crochet. DROITE et GAUCHE font tourner la tortue sur place.
course-tasks-2-hint = Fais 6 pas et tourne à DROITE. C'est la droite de la tortue, pas la tienne ! ANNULE reprend une ligne.
course-tasks-3-title = Drapeau
course-tasks-3-text = Hisse un drapeau sur la tour. Compte les pas de case en case.
course-tasks-3-hint = Le mât fait 7 pas. Fais ensuite le tour du drapeau, en tournant à DROITE à chaque coin.
course-tasks-4-title = Montagnes
course-tasks-4-text = Les pentes demandent de plus petits virages. GAUCHE 45 et DROITE 45 tournent deux fois moins.
course-tasks-4-hint = Commence par GAUCHE 45 AVANCE 4. Au sommet, un simple DROITE suffit.
course-tasks-5-title = Yeux de chat
course-tasks-5-text = Donne deux yeux au chat. Après LEVECRAYON, la tortue ne laisse pas de trace ; après BAISSECRAYON, elle dessine à nouveau. La touche ▲▼ montre ces deux mots.
course-tasks-5-hint = Dessine un œil avec AVANCE 1. Puis LEVECRAYON, traverse, et BAISSECRAYON.
course-tasks-6-title = Citrouille
course-tasks-6-text = Creuse un sourire dans la citrouille. GOMME remplace le crayon par une gomme.
course-tasks-6-hint = D'abord GOMME. Puis un pas en biais, quatre tout droit, et un en biais vers le haut.
course-tasks-7-title = Flèche
course-tasks-7-text = En plein dans le mille ! RECULE fait marcher en arrière sans se retourner. DEF puis B le tape.
course-tasks-7-hint = À la pointe : GAUCHE 45 RECULE 3 AVANCE 3. Tourne ensuite à DROITE pour l'autre côté.
course-tasks-8-title = Cœur
course-tasks-8-text = Utilise tout ce que tu sais, et dessine un cœur d'un seul trait.
course-tasks-8-hint = Presque chaque coin est GAUCHE 45 ou GAUCHE. Seul le creux du haut tourne à DROITE.
course-chapters-2 = Boucles
course-tasks-9-title = Cadre
course-tasks-9-text = Quatre côtés, tous pareils. REPETE 4 ( ... ) exécute quatre fois ce qui est entre parenthèses.
course-tasks-9-hint = Un côté et un coin font AVANCE 10 DROITE. Mets cela entre les parenthèses.
course-tasks-10-title = Horloge
course-tasks-10-text = L'horloge a huit côtés. Quelles sont les deux commandes qui reviennent sans cesse ?
course-tasks-10-hint = Chaque côté fait 4 pas, et chaque coin est DROITE 45.
course-tasks-11-title = Escalier
course-tasks-11-text = Construis l'escalier jusqu'à la coupe.
course-tasks-11-hint = Dessine une marche de sorte que la tortue regarde à la fin du même côté qu'avant. Répète cela 5 fois.
course-tasks-12-title = Étincelles
course-tasks-12-text = Huit étincelles jaillissent du centre.
course-tasks-12-hint = Une étincelle : AVANCE, puis RECULE d'autant, puis tourne de 45.
course-tasks-13-title = Crocodile
course-tasks-13-text = Le crocodile a perdu ses dents ! Donne-lui-en de nouvelles, en zigzag.
course-tasks-13-hint = Une dent descend de 2 pas et remonte de 2 pas. Tourne pour que la suivante puisse commencer.
course-tasks-14-title = Château
course-tasks-14-text = Termine le mur du château avec quatre créneaux.
course-tasks-14-hint = Monte, traverse, descends, traverse : deux fois à DROITE et deux fois à GAUCHE.
course-chapters-3 = Des boucles dans des boucles
course-tasks-15-title = Cadeau
course-tasks-15-text = Le paquet est fait de quatre carrés. Un REPETE peut se trouver dans un autre REPETE.
course-tasks-15-hint = La boucle intérieure dessine un carré. L'autre tourne à DROITE après chaque carré.
course-tasks-16-title = Train
course-tasks-16-text = Accroche trois wagons à la locomotive.
course-tasks-16-hint = Un wagon est un carré de 3 de côté. Avance ensuite de 5 pas jusqu'au suivant.
course-tasks-17-title = Trèfle
course-tasks-17-text = Quatre feuilles rondes poussent d'un même point.
course-tasks-17-hint = Une feuille a la forme de l'horloge, avec des côtés de 2. Commence chacune par un pas, et recule d'un pas après.
course-tasks-18-title = Bijou
course-tasks-18-text = Ce bijou est fait de quatre escaliers.
course-tasks-18-hint = Dessine un escalier comme avant, de 3 marches. Après chacun, avance de 2 et tourne.
course-tasks-19-title = Flocon
course-tasks-19-text = Chacune des quatre branches finit par une fourche à trois dents.
course-tasks-19-hint = Avance de 5 et tourne à GAUCHE 45. La fourche est faite de petites étincelles. Retrouve ensuite le centre.
course-chapters-4 = Tes propres mots
course-tasks-20-title = Nuit étoilée
course-tasks-20-text = Apprends un mot à la tortue : POUR ETOILE ... FIN. Ensuite, ETOILE en dessine une. FIXEPOS x y U saute à la place suivante.
course-tasks-20-hint = POUR ETOILE REPETE 4 ( AVANCE 1 RECULE 1 DROITE ) FIN. Puis ETOILE, FIXEPOS 7 7 U, ETOILE, et ainsi de suite. Les nombres sont au bord du sol.
course-tasks-21-title = Mouettes
course-tasks-21-text = Trois mouettes suivent le bateau. Apprends MOUETTE à la tortue.
course-tasks-21-hint = Une mouette fait 1 pas tout droit, 2 en descente, 2 en montée et 1 tout droit. Chacune commence à son aile gauche, vers R.
course-tasks-22-title = Aquarium
course-tasks-22-text = Mets trois poissons dans l'eau.
course-tasks-22-hint = Commence en haut de la queue, vers D. Le corps est un carré posé sur un coin.
course-tasks-23-title = Village
course-tasks-23-text = Construis trois maisons. Un de tes mots peut en utiliser un autre : MAISON peut appeler MURS et TOIT.
course-tasks-23-hint = Les murs sont un carré de 4 de côté. Chaque maison commence à son coin en haut à gauche, vers R.
course-tasks-24-title = Robot
course-tasks-24-text = Des carrés de toutes tailles ! Après POUR CARRE :n ... FIN, le mot prend un nombre : CARRE 6. Dedans, écris AVANCE :n.
course-tasks-24-hint = POUR CARRE :n REPETE 4 ( AVANCE :n DROITE ) FIN. La tête est CARRE 9, un œil CARRE 1. SHIFT et * tapent les deux-points.
course-tasks-25-title = Gratte-ciel
course-tasks-25-text = Chaque tour a sa largeur et sa hauteur. Un mot peut prendre deux nombres : POUR TOUR :l :h.
course-tasks-25-hint = Monte, traverse, descends, et fais demi-tour, pour que la tour suivante commence où finit celle-ci. La première est TOUR 4 6.
course-chapters-5 = Des nombres qui changent
course-tasks-26-title = Escargot
course-tasks-26-text = COMPTEUR vaut 1 au premier tour d'une boucle, puis 2, 3, et ainsi de suite. Enroule avec lui la coquille de l'escargot.
course-tasks-26-hint = Chaque côté fait un pas de plus que le précédent : AVANCE COMPTEUR DROITE. Il y a 11 côtés.
course-tasks-27-title = Flûte de Pan
course-tasks-27-text = Chaque tuyau fait 2 de plus que le précédent. La tortue sait calculer : AVANCE COMPTEUR * 2.
course-tasks-27-hint = Avance de 2 le long du haut, descends le tuyau, et RECULE d'autant. Il y a 7 tuyaux.
course-tasks-28-title = Sapin de Noël
course-tasks-28-text = Les branches s'élargissent vers le sol.
course-tasks-28-hint = Descends le tronc de 2. Puis COMPTEUR d'un côté, deux fois plus en arrière, et retour au milieu.
course-tasks-29-title = Tunnel
course-tasks-29-text = DONNE :n 16 retient un nombre, et DONNE :n :n - 4 le diminue. Creuse toujours plus loin !
course-tasks-29-hint = Dessine un carré de :n de côté. Fais 2 pas en biais vers l'intérieur, et retire 4 à :n. Fais cela quatre fois.
course-tasks-30-title = Arc-en-ciel
course-tasks-30-text = Trois arcs, chacun plus petit que le précédent. Apprends à la tortue un seul ARC :n pour tous.
course-tasks-30-hint = Un arc, ce sont cinq côtés de l'horloge. Ils font 6, 4 et 2 de long, et commencent à x = 0, 3 et 6.
course-chapters-6 = Une tortue qui tâtonne
course-tasks-31-title = Pont
course-tasks-31-text = Un seul programme doit franchir les trois rivières. TANTQUE NON MUR ( ... ) répète jusqu'à ce qu'un mur soit juste devant.
course-tasks-31-hint = Fais un pas à la fois : TANTQUE NON MUR ( AVANCE 1 ). DEF et une lettre tapent les nouveaux mots.
course-tasks-32-title = Pêche
course-tasks-32-text = Fais descendre la ligne jusqu'au poisson. MARQUE teste la case devant.
course-tasks-32-hint = Comme pour le pont, mais avec le test NON MARQUE.
course-tasks-33-title = Enclos
course-tasks-33-text = Clôture le pré, quelle que soit sa taille. Ne heurte pas le mur !
course-tasks-33-hint = Quatre fois : va jusqu'au mur, puis tourne à DROITE.
course-tasks-34-title = Spaghetti
course-tasks-34-text = Avale toute la nouille avec la gomme. SI MARQUE ( ... ) SINON ( ... ) choisit entre deux voies.
course-tasks-34-hint = S'il y a de la nouille devant, fais un pas. Sinon, tourne. Répète cela 100 fois.
course-tasks-35-title = Parterre
course-tasks-35-text = Longe le parterre, crayon levé, et fais pousser une fleur de chaque graine.
course-tasks-35-hint = Apprends FLEUR de sorte que la tortue finisse où elle a commencé. Tant qu'il n'y a pas de mur : SI MARQUE ( AVANCE 1 FLEUR ) SINON ( AVANCE 1 ).
course-tasks-36-title = À chacun son toit
course-tasks-36-text = Compte dans une variable les pas jusqu'au mur. Tu sauras alors quelle taille donner au toit.
course-tasks-36-hint = Commence par DONNE :n 0, et ajoute 1 à chaque pas. Chaque pente du toit fait :n / 2.
course-chapters-7 = Des mots qui s'appellent eux-mêmes
course-tasks-37-title = Gâteau
course-tasks-37-text = Un gâteau, c'est un étage avec un gâteau plus petit dessus. GATEAU :n peut donc appeler GATEAU :n - 4, jusqu'à ce que STOP l'arrête.
course-tasks-37-hint = Commence le mot par SI :n < 4 ( STOP ). Dessine un étage haut de 3 et large de :n, monte de 3, rentre de 2, et rappelle le mot. Pars de GATEAU 16.
course-tasks-38-title = Arbre
course-tasks-38-text = Un arbre, c'est un tronc qui porte deux arbres plus petits, l'un à gauche et l'autre à droite.
course-tasks-38-hint = ARBRE :n s'arrête si :n < 1. Sinon : AVANCE :n, GAUCHE 45, ARBRE :n - 2, DROITE, ARBRE :n - 2, et retour au départ. Pars de ARBRE 7.
course-tasks-39-title = Cristal de glace
course-tasks-39-text = Un cristal a quatre branches, et au bout de chacune se trouve un cristal trois fois plus petit.
course-tasks-39-hint = Quatre fois : AVANCE :n, le petit cristal avec :n / 3, RECULE :n, DROITE. Pars de 6, et arrête sous 1.
course-tasks-40-title = Le grand labyrinthe
course-tasks-40-text = La courbe de Hilbert : quatre labyrinthes plus petits, reliés par trois courts chemins. Le premier et le dernier sont en miroir.
course-tasks-40-hint = LABY :n :a s'arrête à :n = 0. Il fait DROITE :a, laby en miroir, chemin, GAUCHE :a, laby, chemin, laby, GAUCHE :a, chemin, laby en miroir, DROITE :a. Un chemin est AVANCE 2 ; un laby en miroir est LABY :n-1 -:a. Pars de LABY 3 90.

## The turtle, around the computer

turtlePage-dialogs-course = Exercices
turtlePage-dialogs-handIn = Rendre
turtlePage-dialogs-worksheet = Ma fiche
turtlePage-dialogs-class = Tableau de classe
turtlePage-dialogs-print = Sur papier
turtlePage-freeDrawing = Dessin libre
turtlePage-makeTask = Créer un exercice
turtlePage-notPaperwork = { $name } n'est pas une copie, et a été laissé de côté.
turtlePage-hasNewer = Tu as une version plus récente de cette fiche : c'est elle qui est ouverte.
turtlePage-replacePicture = Mettre dans l'exercice
turtlePage-welcome-title = Dessine avec la tortue
turtlePage-welcome-text = Dis-lui où aller, et elle laisse une trace. Apprends en 40 exercices, ou appuie deux fois sur ENTER pour un sol vide.
turtlePage-welcome-course = Commencer le cours
turtlePage-welcome-free = Sol vide
turtlePage-floor = Le sol de la tortue
turtlePage-floorInWords =
    Sol { $size }. { GIVEN($rows) ->
        [yes] { $rows }
       *[no] Rien n'est marqué.
    }
turtlePage-row = Rangée { $y } : { $squares }.
turtlePage-range = { $from } à { $to }
turtlePage-speed = Vitesse de la tortue
turtlePage-speeds-slow = Lente
turtlePage-speeds-normal = Normale
turtlePage-speeds-fast = Rapide
turtlePage-speeds-instant = Immédiate
turtlePage-samples = Idées de dessins
turtlePage-program = Ton programme
turtlePage-emptyProgram = Chaque ligne que tu tapes arrive ici. Tu peux aussi écrire dans l'éditeur.
turtlePage-emptyProgramWithoutEditor = Chaque ligne que tu tapes arrive ici.
turtlePage-titleAbove = Ce qui précède le sol est un titre, et ne s'exécute pas.
turtlePage-position = Position
turtlePage-direction = Direction
turtlePage-run = Lancer
turtlePage-goOn = Continuer
turtlePage-step = Pas
turtlePage-stop = Arrêter
turtlePage-task = Exercice
turtlePage-worksheet = Fiche
turtlePage-handIn = Copie
turtlePage-clearedTable =
    Tableau de classe : { $count } { $count ->
        [one] copie
       *[other] copies
    }
turtlePage-answers = Programmes des exercices
turtlePage-solutions = Exercices réussis
turtlePage-settings = Réglages de la tortue
turtlePage-nextTask = Exercice suivant
turtlePage-next = Suivant
turtlePage-check = Vérifier
turtlePage-startOver = Recommencer
turtlePage-hint = Indice
turtlePage-floorNumber =
    Sol { $number }{ $passes ->
        [true] , réussi
        [false] , non réussi
       *[untried] { "" }
    }
turtlePage-missing = { $squares } à tracer
turtlePage-extra = { $squares } en trop
turtlePage-runToCheck = Lance le programme pour le vérifier.
turtlePage-par =
    Trois étoiles pour { $par } { $par ->
        [one] commande
       *[other] commandes
    }{ $size ->
        [0] { "" }
       *[other] { " " }; tu en as { $size }
    }
turtlePage-solved = Réussi !
turtlePage-commandsUsed =
    Avec seulement { $size } { $size ->
        [one] commande
       *[other] commandes
    }.
turtlePage-couldBeShorter =
    Avec { $size } { $size ->
        [one] commande
       *[other] commandes
    }. Y arrives-tu en { $par } ?
turtlePage-stars =
    { $count } { $count ->
        [one] étoile
       *[other] étoiles
    } sur { $most }
turtlePage-drawing = Dessin
turtlePage-version =
    { $name }, { $lines } { $lines ->
        [one] ligne
       *[other] lignes
    }
turtlePage-damaged = Ce dessin est abîmé.
turtlePage-saveProgram = Programme (.txt)
turtlePage-saveText = Enregistrer en texte
turtlePage-savePng = Enregistrer en PNG
turtlePage-links-drawing = Le lien contient le dessin et son programme. Rien n'est envoyé sur un serveur.
turtlePage-links-task = Le lien mène à cet exercice, sans ton programme. Pour envoyer celui-ci, utilise Rendre.
turtlePage-links-none = Dessine d'abord quelque chose, et il y aura un lien.

## The turtle's help

turtleHelp-lead = La tortue marche sur un sol de cases, et son crayon marque chacune. Tape une ligne, et appuie sur ENTER.
turtleHelp-lessons-walk = Avance et tourne.
turtleHelp-lessons-loop = Répète ce qui est entre parenthèses.
turtleHelp-lessons-teach = Apprends-lui un mot à toi.
turtleHelp-lessons-feel = Laisse-la chercher son chemin.
turtleHelp-box = CARRE
turtleHelp-keys = Les touches étiquetées tapent les commandes, et ▲▼ en amène d'autres. DEF et une lettre tapent le reste.
turtleHelp-topics-moving = Se déplacer
turtleHelp-topics-drawing = Crayon et gomme
turtleHelp-topics-looping = Boucles
turtleHelp-topics-teaching = Tes mots et tes nombres
turtleHelp-topics-deciding = Décider
turtleHelp-topics-managing = Regarder et recommencer
turtleHelp-sums = Partout où va un nombre, un calcul va aussi : + - * / et parenthèses. Un test en compare deux avec = < > <= >= <>. La case 0/0 est en haut à gauche.

## Worksheets and hand-ins

school-saveFile = Enregistrer un fichier
school-paper-noAnswer = Aucune solution n'est connue pour cet exercice.
school-paper-name = Prénom :
school-paper-answers = Avec les solutions
school-paper-card = Carte des commandes
school-paper-what = À imprimer
school-course-solved = Exercices du cours réussis : { $solved } sur { $all }
school-course-remove = Retirer cette fiche
school-course-removed = La fiche est retirée. Tes programmes reviendront si tu la rouvres.
school-course-teachers = Pour les enseignants
school-handIn-name = Ton nom
school-handIn-older =
    { $title } (ancienne{ $newer ->
        [1] { "" }
       *[other] , { $newer }
    })
school-handIn-summary =
    { $title } : { $solved } sur { $all } { $solved ->
        [one] réussi
       *[other] réussis
    }{ $begun ->
        [0] { "" }
       *[other] , { $begun } en cours
    }
school-handIn-needsName = Tape ton nom, et tu auras un fichier, un lien et un code QR pour ton professeur.
school-handIn-about = Donne à ton professeur le fichier, le lien ou le code QR. Chacun contient ton meilleur programme pour chaque exercice.
school-maker-plainTitle = Fiche
school-maker-plainTask = Exercice { $number }
school-maker-drawFirst = Faites d'abord un dessin libre. Cette image devient l'exercice.
school-maker-about = Faites un dessin, puis choisissez Créer un exercice. Les élèves voient l'image, jamais votre programme.
school-maker-sheetTitle = Titre de la fiche
school-maker-title = Exercice
school-maker-text = Texte
school-maker-hint = Indice
school-maker-par = Commandes pour 3 étoiles
school-maker-remove = Retirer cet exercice
school-maker-moveUp = Monter
school-maker-hidesGames = Cacher les jeux
school-maker-redraw = Redessiner l'image
school-maker-addDrawing = Ajouter mon dessin
school-maker-draw = Faire un dessin
school-maker-fromCourse = Ajouter depuis le cours…
school-maker-wholeChapter = Tout le chapitre
school-maker-clear = Nouvelle fiche
school-maker-noWorksheet = Le fichier ne contient aucune fiche.
school-maker-handOut = Distribuer
school-maker-aboutHandingOut = Le lien, le code QR et le fichier contiennent chacun toute la fiche.
school-maker-tryIt = Essayer
school-class-empty = Déposez ici les fichiers de la classe, ou collez leurs liens. Chaque programme est exécuté et vérifié sur cet appareil.
school-class-forTeacher = Les copies sont gardées pour l'enseignant. Leur tableau s'affiche pour « Juste moi ».
school-class-goOnAs = Continuer comme { $name }
school-class-arrived = Voici la copie de { $name }. C'est toi ?
school-class-checking = Vérification des programmes…
school-class-about = Chaque programme vient d'être vérifié. Choisissez un élève pour voir ses programmes.
school-class-worksheets = Fiches
school-class-sheet = { $title } ({ $handIns })
school-class-noPrograms = Cette copie n'a aucun programme.
school-class-remove = Retirer les copies de cet élève
school-class-removed = La copie est retirée.
school-class-table = Élèves et exercices
school-class-solvedBy = Réussites (sur { $pupils })
school-class-add = Ajouter des fichiers
school-class-links = Liens des élèves
school-class-addLinks = Ajouter
school-class-print = Imprimer
school-class-printAll = Imprimer avec les programmes
school-class-clear = Vider
school-class-cleared = Le tableau est vidé.
school-class-watch = Voir l'exécution

## The class table

classTable-name = Nom
classTable-className = Classe
classTable-task = Exercice
classTable-solved = Réussis
classTable-stars = Étoiles
classTable-untitled = Fiche
classTable-csvSeparator = ;
classTable-summary =
    { $solved } sur { $tasks } { $solved ->
        [one] réussi
       *[other] réussis
    }, { $stars } { $stars ->
        [one] étoile
       *[other] étoiles
    }
classTable-commands =
    { $count } { $count ->
        [one] commande
       *[other] commandes
    }
classTable-noFiles = Ce dossier n'a aucun fichier.
classTable-noHandIn = Ce n'est pas une copie.
classTable-linkNumber = Lien { $number } : { $problem }
classTable-onlyWorksheet = C'est une fiche, sans nom ni programmes. Ouvrez-la dans la page.
classTable-tooMany = On peut vérifier au plus { $limit } copies à la fois.

## The BASIC course. The words that a program has to print stay as they are

lessons-course = Le cours de BASIC
lessons-about-sum-title = Un calcul
lessons-about-sum-text = Combien d'heures compte une semaine ? Fais calculer 7*24 à l'ordinateur. L'étoile veut dire fois. Suis les touches allumées.
lessons-about-sum-hint = Une ligne de programme commence par son numéro. PRINT montre ce qui le suit.
lessons-about-words-title = Des mots
lessons-about-words-text = Fais dire HELLO à l'ordinateur en ligne 10, et ce que tu veux en ligne 20. Les mots vont entre guillemets : PRINT "HI". Après chaque PRINT, il attend ENTER.
lessons-about-words-hint = Appuie sur MODE jusqu'à voir PRO, et tape 10 PRINT "HELLO". Pour les guillemets, appuie sur SHIFT puis sur la deuxième touche de la rangée du haut.
lessons-about-variable-title = Une variable
lessons-about-variable-text = Une lettre peut retenir un nombre. A contient le nombre d'araignées, et chacune a 8 pattes. Écris une ligne qui montre toutes leurs pattes. Pour essayer, tape A=4 et ENTER avant RUN.
lessons-about-variable-hint = Mets A à la place du nombre d'araignées. Ton programme ne doit pas changer A. Pour effacer une ligne, tape seulement son numéro en PRO.
lessons-about-input-title = Demander
lessons-about-input-text = INPUT A attend un nombre, et le range dans A. Demande l'âge de quelqu'un, et montre son âge dans 10 ans.
lessons-about-input-hint = La ligne 10 demande avec INPUT A. La ligne 20 montre un calcul avec A.
lessons-about-name-title = Un bonjour
lessons-about-name-text = Une lettre avec un $, comme N$, retient un mot. Demande un prénom, et salue avec HELLO et ce prénom.
lessons-about-name-hint = Un point-virgule relie deux choses dans un PRINT : PRINT "BYE ";N$. Pour $, appuie sur SHIFT puis sur la quatrième touche de la rangée du haut.
lessons-about-if-title = Le coffre
lessons-about-if-text = IF n'exécute la suite de sa ligne que si le test est vrai. Demande un code, et montre OPEN seulement si c'est 15.
lessons-about-if-hint = IF A=1 PRINT "UN" ne montre rien, sauf si A vaut 1.
lessons-about-larger-title = Le plus grand
lessons-about-larger-text = Demande deux nombres, et montre seulement le plus grand. S'ils sont égaux, montre ce nombre. Un test peut aussi utiliser < et >.
lessons-about-larger-hint = INPUT A,B demande deux fois. Pour changer une variable après IF, écris LET : IF B>A LET A=B.
lessons-about-for-title = Compter
lessons-about-for-text = Les lignes entre FOR I=1 TO 5 et NEXT I tournent cinq fois, et I compte les tours. Demande un nombre, et compte de 1 jusqu'à lui.
lessons-about-for-hint = Il faut quatre lignes : INPUT, FOR, PRINT et NEXT. Après TO, tu peux mettre une variable.
lessons-about-die-title = Un dé
lessons-about-die-text = RND 6 tire un nombre de 1 à 6, et GOTO 10 renvoie l'ordinateur à la ligne 10. Fabrique un dé qui se relance à chaque ENTER. Suis les touches allumées.
lessons-about-die-hint = Un programme qui tourne sans fin s'arrête avec la touche ON, qui est aussi BREAK.
lessons-about-beep-title = L'horloge sonne
lessons-about-beep-text = BEEP 2 sonne deux fois. Demande l'heure, et sonne autant de fois qu'un clocher.
lessons-about-beep-hint = Après BEEP, tu peux mettre une variable. Pour une autre note, essaie BEEP 2,50.
lessons-about-dots-title = Des points
lessons-about-dots-text = GPRINT trace des colonnes de sept points. Du haut, ils valent 1, 2, 4, 8, 16, 32 et 64, et tu additionnes les sombres. Trace une boîte vide, large de quatre colonnes et haute de sept points.
lessons-about-dots-hint = GPRINT 127;1 trace une colonne pleine, puis un point en haut. Le haut et le bas ensemble font 1+64.
lessons-about-bar-title = Une barre
lessons-about-bar-text = Demande un nombre, et trace une barre d'autant de colonnes. Un point-virgule à la fin de GPRINT fait continuer le suivant à côté. Après WAIT 0, l'ordinateur n'attend plus ENTER. Une dernière ligne WAIT:GPRINT 0 garde l'image à l'écran.
lessons-about-bar-hint = Mets GPRINT 127; entre FOR et NEXT, et WAIT 0 avant eux.
lessons-about-keys-title = Quelle touche ?
lessons-about-keys-text = INKEY$ est la touche enfoncée en ce moment, ou "" s'il n'y en a pas. Il n'attend pas. Regarde encore et encore jusqu'à ce qu'on appuie, puis montre cette touche.
lessons-about-keys-hint = La ligne 10 est K$=INKEY$. La ligne 20 y retourne si K$="".
lessons-about-plotter-title = Le traceur
lessons-about-plotter-text = GRAPH prépare le traceur, et LINE (0,0)-(50,20) trace un trait entre deux points. Demande une taille, et trace un carré dont les côtés ont cette longueur.
lessons-about-plotter-hint = Avec ,0,1,B après ses deux points, LINE trace un cadre entre eux, avec le stylo 1.
lessons-about-game-title = Ton propre jeu
lessons-about-game-text = Invente un petit jeu. Il lui faut du hasard avec RND, et un joueur qui répond par INPUT ou INKEY$. Quand il marche, envoie-le avec Partager.
lessons-about-game-hint = Une idée : S=RND 10 est un secret. Fais deviner, montre PLUS ou MOINS, et recommence jusqu'à la bonne réponse.

## What keeps a program from passing a BASIC lesson, in a child's words

judge-flaws-empty = Il n'y a pas encore de programme. Appuie sur MODE pour PRO, et tape une ligne qui commence par 10.
judge-flaws-tooLong = Le programme d'une leçon peut avoir { $most } caractères.
judge-flaws-triedWith = Il a été essayé avec { $inputs }.
judge-flaws-lacks = Laisse travailler l'ordinateur : ton programme a besoin de { $word }.
judge-flaws-asksTooLittle =
    { $answers ->
        [one] Ton programme ne demande rien. Il lui faut un INPUT.
       *[other] Ton programme doit demander { $answers } nombres avec INPUT.
    }
judge-flaws-asksTooMuch = Ton programme attend à un INPUT dont cette leçon n'a pas besoin.
judge-flaws-silent = Ton programme ne montre rien. Y a-t-il un PRINT, et y arrive-t-il ?
judge-flaws-endless = Ton programme tourne en rond, et n'arrive jamais à un PRINT.
judge-flaws-shows = Il devrait montrer { $wanted }, mais il montre { $shown }.
judge-flaws-never = Il montre { $shown }, alors qu'il ne devrait pas.
judge-flaws-needsQuotes = Il montre 0. Mets un mot entre guillemets, comme dans PRINT "{ $word }".
judge-flaws-faces = Un dé donne tous les nombres de 1 à { $sides }, et aucun autre. Le tien donne { $shown }.
judge-flaws-throwsAgain = Ton dé s'arrête. Termine par un GOTO, pour qu'il se relance sans fin.
judge-flaws-beeps = Bips attendus : { $wanted }. Bips entendus : { $heard }.
judge-flaws-noDots = Ton programme ne trace aucun point. Il lui faut un GPRINT.
judge-flaws-dots = Tes colonnes sont { $drawn }. La boîte en a une pleine, deux avec seulement le haut et le bas, et une pleine, reliées par des points-virgules.
judge-flaws-bar = La barre doit avoir { $wanted } colonnes sans trou. La tienne en a { $drawn }. GPRINT finit-il par un point-virgule ?
judge-flaws-noInk = Le papier reste blanc. Ton programme a besoin de GRAPH, puis de LINE.
judge-flaws-size = Le carré doit faire { $side } sur { $side }. Ton dessin fait { $width } sur { $height }.
judge-flaws-sides = La taille est bonne, mais un carré a besoin de ses quatre côtés.
judge-flaws-noPlayer = Il se passe la même chose quoi que fasse le joueur. Demande avec INPUT ou INKEY$, et décide avec IF.
judge-errors-inLine = Ligne { $line } :
judge-errors-syntax = L'ordinateur ne comprend pas. Vérifie l'orthographe, et que les mots sont entre guillemets.
judge-errors-unmatched = Ce NEXT n'a pas de FOR avec la même lettre, ou ce RETURN pas de GOSUB.
judge-errors-mixed = Mots et nombres sont mélangés. Un mot va dans une variable avec $, un nombre dans une variable sans.
judge-errors-noLine = Aucune ligne ne porte le numéro où tu veux aller.
judge-errors-range = Un nombre est trop grand ou trop petit pour cette commande.
judge-errors-variableExpected = Il faut ici une variable, comme A.
judge-errors-wrongMode = Cela ne marche pas dans ce mode : PRO sert à écrire, et RUN à exécuter.
judge-errors-noRoomForInput = L'écran est trop plein pour une question. Mets CLS avant INPUT.
judge-errors-divisionByZero = On ne peut pas diviser par 0.
judge-errors-plotterMode = Le traceur n'est pas prêt à dessiner. Il lui faut d'abord GRAPH.
judge-errors-other = L'ordinateur ne peut pas faire cela.
judge-errors-notUnderstood = Une ligne numérotée demande PRO : appuie sur CL, puis sur MODE, et retape-la. Si elle n'avait pas de numéro, vérifie l'orthographe.
judge-errors-badAnswer = Cet INPUT n'accepte qu'un nombre. Pour un mot, sa variable a besoin d'un $, comme dans INPUT N$. Appuie sur CL puis sur ON, et corrige la ligne en PRO.
judge-errors-mendLine = Appuie sur CL, puis sur MODE, et retape la ligne { $line }.
judge-errors-typeAgain = Appuie sur CL, et retape.
judge-errors-changeMode = Appuie sur CL, puis sur MODE, et retape.

## A BASIC lesson, around the computer

lessonPage-howTo = MODE passe de PRO, où tu écris, à RUN. Tape RUN pour essayer et vérifier ton programme.
lessonPage-noLines = Les lignes de ton programme arrivent ici.
lessonPage-program = Ton programme
lessonPage-litKeys = Touches allumées
lessonPage-lesson = Leçon

## The lit keys that lead through a program

keyGuide-press = Appuie sur
keyGuide-slip = Pas celle-là. Appuie sur
keyGuide-detour = Ce n'est rien. Appuie sur

## Who is working

pupils-about = Chaque prénom a ses propres programmes et étoiles sur cet appareil.
pupils-newHere = Première fois ?
pupils-name = Ton prénom
pupils-className = Classe, si tu veux
pupils-start = Commencer
pupils-taken = { $name } est déjà dans la liste. Touche ce prénom si c'est toi. Sinon, ajoute ta classe ou une lettre de ton nom.
pupils-manage = Retirer des élèves
pupils-pick = Choisis un élève ou une classe entière à retirer de cet appareil.
pupils-wholeClass = Toute la { $name }
pupils-warning = Cela efface de cet appareil tout le travail et l'historique de { $names }, ainsi que ses copies. Seule une sauvegarde peut les ramener.
pupils-backUp = Faire d'abord une sauvegarde
pupils-erase = Effacer pour de bon
pupils-cancel = Annuler
pupils-pin = Saisis le code PIN de cet appareil.
pupils-verdicts-wrong = Ce n'est pas le bon code.
pupils-verdicts-tooSoon = Trop d'essais. Attends une demi-minute.
pupils-erased = Effacé : { $names }.

## BASIC

basic-hints-RUN = Tape un calcul ou RUN, puis [ENTER] · [MODE] pour programmer · [BREAK] accueil
basic-hints-PRO = Tape une ligne comme 10 PRINT 1 · [UP] [DOWN] listent · [MODE] pour exécuter
basic-hints-RESERVE = [F1] à [F6] donnent un texte à une touche · [BANK] série suivante · [MODE] retour
basic-hints-locked = Tape un calcul ou RUN, puis [ENTER] · UNLOCK libère [MODE] · [BREAK] accueil
basic-hints-typing = [ENTER] valide · [LEFT] [RIGHT] déplacent · [CL] efface
basic-hints-result = [+] [-] [*] [/] continuent le calcul · [LEFT] modifie la saisie · [CL] efface
basic-hints-listed = [UP] [DOWN] listent · [LEFT] [RIGHT] modifient · tape la ligne suivante · [MODE] pour exécuter
basic-hints-stopped = CONT [ENTER] continue · [DOWN] exécute une ligne · [CL] efface
basic-hints-waiting = [ENTER] continue · [BREAK] arrête
basic-hints-running = [BREAK] arrête
basic-hints-asking = Tape ta réponse, puis [ENTER] · [BREAK] arrête
basic-hints-entryError = [LEFT] modifie la saisie
basic-hints-codeStopped = Le code machine est arrêté · Continue ou avance d'un pas dans l'éditeur · [CL] efface
basic-notices-erased = Le programme et les variables sont effacés. La flèche du haut les ramène.
basic-notices-howToClear = CL efface l'erreur.
basic-errors-1 = BASIC ne comprend pas ceci. Vérifie l'orthographe et les parenthèses.
basic-errors-2 = NEXT n'a pas de FOR, ou RETURN n'a pas de GOSUB.
basic-errors-4 = READ n'a plus de DATA.
basic-errors-5 = Ce tableau existe déjà. CLEAR ou RUN l'efface.
basic-errors-6 = Ce tableau demande d'abord un DIM.
basic-errors-7 = La variable n'est pas du bon type : seuls les noms en $ contiennent du texte.
basic-errors-8 = Un tableau a deux dimensions au plus.
basic-errors-9 = L'indice dépasse ce que permet DIM.
basic-errors-10 = Il ne reste plus de mémoire pour les variables.
basic-errors-11 = Le programme n'a pas cette ligne ou cette étiquette.
basic-errors-12 = Un format USING se compose de # * + , . ^ et &.
basic-errors-13 = La mémoire du programme ou des touches RESERVE est pleine.
basic-errors-14 = Trop de boucles ou de parenthèses sont imbriquées.
basic-errors-15 = Trop de GOSUB sont imbriqués, ou les chaînes dépassent 80 caractères.
basic-errors-16 = Ce nombre est trop grand pour être écrit.
basic-errors-17 = Du texte et des nombres sont mélangés.
basic-errors-18 = La fonction n'a pas le bon nombre d'arguments.
basic-errors-19 = Une valeur est hors des limites permises.
basic-errors-20 = @ demande un nombre entre parenthèses.
basic-errors-21 = Il manque ici une variable ou une instruction.
basic-errors-22 = Le programme ne tient pas en mémoire.
basic-errors-23 = TIME s'écrit MMJJHH.mmss, avec un mois jusqu'à 12.
basic-errors-25 = NEW prend 0, ou une adresse en RAM après les textes RESERVE.
basic-errors-26 = Ceci ne marche pas dans le mode actuel.
basic-errors-27 = Ce mot-clé appartient à un appareil qui n'est pas branché.
basic-errors-30 = Les numéros de ligne vont de 1 à 65279.
basic-errors-32 = Le curseur est trop à droite pour INPUT.
basic-errors-34 = OPN ne connaît que l'appareil "LCD".
basic-errors-36 = Le nombre ne tient pas dans le format USING, où le signe prend un #.
basic-errors-37 = Le résultat dépasse 9.999999999E99.
basic-errors-38 = Division par zéro.
basic-errors-39 = La fonction ou la puissance n'est pas définie pour cette valeur, ou son résultat est trop grand.
basic-errors-40 = L'étagère n'a rien de ce nom.
basic-errors-42 = L'étagère est pleine.
basic-errors-43 = Le fichier de l'étagère diffère de ce qui est en mémoire.
basic-errors-44 = Les données de l'étagère sont abîmées.
basic-errors-70 = Les coordonnées du traceur vont de -2048 à 2047.
basic-errors-71 = Le papier ne peut pas reculer de 10 cm ou plus.
basic-errors-73 = Le traceur n'est pas dans le bon mode : TEXT ou GRAPH.
basic-errors-74 = LINE et RLINE tracent six lignes au plus.
basic-errors-76 = Le nombre est plus large que le papier. Choisis un CSIZE plus petit.
basic-errors-78 = Le rouleau est épuisé. Détache le papier pour continuer.
basic-errors-131 = Un texte ne peut pas avoir de signe.
basic-why-lineInRunMode = Si c'est une ligne de programme, il faut le mode PRO. Appuie sur CL, puis sur MODE, et retape-la.
basic-why-lineWhileLocked = Si c'est une ligne de programme, il faut le mode PRO. Appuie sur CL, entre UNLOCK, puis appuie sur MODE.
basic-why-defOutsideRun = DEF ne lance un programme qu'en mode RUN. Appuie sur CL, puis sur MODE.
basic-why-entryInReserve = En mode RESERVE, appuie d'abord sur une touche de fonction. MODE ramène au mode RUN.
basic-why-nothingToContinue = Il n'y a aucun programme arrêté à continuer. RUN le relance du début.
basic-why-noWebAssembly = BASIC a besoin de WebAssembly, que ce navigateur ou ce site ne permet pas. Les autres programmes s'en passent.
basic-why-nothingToSave = Il n'y a aucun programme à enregistrer.
basic-why-noQuotes = Tape le texte sans guillemets.
basic-why-mustEndLine = Rien ne peut suivre GOTO, RETURN ou END sur sa ligne, pas même une remarque.
basic-why-letNeeded = Une instruction doit suivre la condition. Ici, une affectation demande LET.
basic-why-badHex = Une chaîne de GPRINT ne contient que les chiffres 0-9 et les majuscules A-F.
basic-why-damagedFile = Ce fichier vient d'une cassette abîmée. Charger, sur l'étagère, le prend quand même.
basic-why-otherVariables = INPUT# demande des variables du même type, et des tableaux de même taille, que ceux enregistrés par PRINT#.
basic-why-wholeStep = STEP perd sa partie décimale, et ce qui reste ne doit pas être 0.
basic-why-oneStatement = On ne peut taper qu'une instruction à la fois.
basic-why-onlyInProgram = Cette instruction ne marche que dans une ligne de programme.
basic-why-onlyAtPrompt = Cette commande ne marche que tapée, pas dans un programme.
basic-noRamFor = Le code va de &{ $first } à &{ $last }, où cette machine n'a pas de RAM. CLOAD M "NOM";adresse le charge ailleurs.
basic-notOnShelf-code =
    { GIVEN($name) ->
        [yes] L'étagère n'a pas de code machine nommé "{ $name }".
       *[no] L'étagère n'a pas encore de code machine.
    }
basic-notOnShelf-reserve =
    { GIVEN($name) ->
        [yes] L'étagère n'a pas de touches RESERVE nommées "{ $name }".
       *[no] L'étagère n'a pas encore de touches RESERVE.
    }
basic-notOnShelf-basic =
    { GIVEN($name) ->
        [yes] L'étagère n'a pas de programme nommé "{ $name }".
       *[no] L'étagère n'a pas encore de programme à toi.
    }
basic-notOnShelf-data =
    { GIVEN($name) ->
        [yes] L'étagère n'a pas de données nommées "{ $name }".
       *[no] L'étagère n'a pas encore de données à toi.
    }
basic-wrongMode = { $keyword } ne marche qu'en mode { $mode }. Appuie sur CL, puis sur MODE, et retape-le.
basic-wrongPlotterMode = Ceci ne marche que dans le mode { $mode } du traceur. Mets { $mode } avant.
basic-damaged =
    Le programme est abîmé ou coupé à l'octet { $byte }{ GIVEN($line) ->
        [yes] , après la ligne { $line }
       *[no] { "" }
    }.
basic-lineTooLong = C'est trop long : une ligne contient { $most } octets.
basic-noSuchCharacter = BASIC n'a pas le caractère { $char }.
basic-programTooLarge = Le programme est trop grand : il lui faut { $bytes } octets, et la mémoire en contient { $most }.
basic-room-larger = Il tiendrait dans une mémoire plus grande.
basic-room-taken = Les variables, ou ce que NEW a réservé, prennent le reste.
basic-notInChained = Le programme "{ $name }" n'a pas cette ligne ou cette étiquette, et n'a pas été chargé.

## BASIC's keywords. An underscore stands for $ or #

reference-groups-commands = Commandes
reference-groups-variables = Variables
reference-groups-control = Sauts et boucles
reference-groups-display = Écran, touches et son
reference-groups-numbers = Nombres
reference-groups-angles = Angles
reference-groups-strings = Texte
reference-groups-plotter = Traceur
reference-groups-shelf = Étagère
reference-groups-memory = Mémoire
reference-does-RUN = Lance le programme, au début ou à une ligne ou une étiquette
reference-does-CONT = Continue après STOP ou BREAK
reference-does-LIST = Montre une ligne, en mode PRO
reference-does-NEW = Efface programme et variables, en mode PRO. Avec une adresse, les programmes commencent ensuite là
reference-does-TRON = S'arrête après chaque ligne
reference-does-TROFF = Met fin à TRON
reference-does-LOCK = Bloque la touche MODE
reference-does-UNLOCK = Libère la touche MODE
reference-does-LET = Affecte ; nécessaire seulement juste après IF
reference-does-INPUT = Demande une valeur
reference-does-DIM = Crée des tableaux
reference-does-CLEAR = Efface toutes les variables
reference-does-DATA = Énumère des valeurs ; doit être en tête de sa ligne
reference-does-READ = Prend les valeurs suivantes de DATA
reference-does-RESTORE = Relit DATA, depuis le début ou depuis une ligne
reference-does-AREAD = Prend ce que l'écran montrait quand DEF a lancé la ligne
reference-does-GOTO = Saute à une ligne ou une étiquette
reference-does-GOSUB = Appelle un sous-programme
reference-does-RETURN = Revient d'un sous-programme
reference-does-IF = Saute le reste de la ligne si la condition est fausse
reference-does-FOR = Commence une boucle ; STEP est facultatif
reference-does-NEXT = Termine une boucle
reference-does-ON = Choisit un saut dans une liste ; aussi avec GOSUB
reference-does-ERROR = Fixe où mènent les erreurs
reference-does-STOP = S'arrête, jusqu'à CONT
reference-does-END = Termine le programme
reference-does-REM = Fait du reste de la ligne une remarque
reference-does-ARUN = En première instruction, lance le programme à l'allumage
reference-does-PRINT = Montre des valeurs, et attend
reference-does-PAUSE = Montre des valeurs un instant
reference-does-WAIT = Maintient chaque PRINT, en 64es de seconde ; seul, jusqu'à ENTER
reference-does-USING = Fixe le format ; seul, l'annule
reference-does-CLS = Efface l'écran
reference-does-CURSOR = Va à un caractère, de 0 à 25
reference-does-GCURSOR = Va à une colonne de points, de 0 à 155
reference-does-GPRINT = Dessine des colonnes de points, le bit 0 en haut
reference-does-POINT = Les points d'une colonne
reference-does-INKEY_ = La touche enfoncée, ou une chaîne vide
reference-does-BEEP = Émet des bips : nombre, hauteur (0 est aigu) et durée
reference-does-OFF = Coupe le son, jusqu'à BEEP ON
reference-does-ABS = La valeur, sans le signe
reference-does-SGN = Le signe : -1, 0 ou 1
reference-does-INT = Arrondit vers le bas
reference-does-SQR = La racine carrée, aussi écrite √
reference-does-LN = Le logarithme népérien
reference-does-LOG = Le logarithme en base 10
reference-does-EXP = La puissance de e
reference-does-RND = Un entier au hasard à partir de 1 ; pour 0, une fraction
reference-does-RANDOM = Commence une nouvelle suite pour RND
reference-does-AND = Les deux ; bit à bit
reference-does-OR = L'un ou les deux ; bit à bit
reference-does-NOT = Inverse chaque bit : NOT 0 vaut -1
reference-does-TIME = L'horloge en MMJJHH.mmss ; elle se règle
reference-does-PI = Le nombre π
reference-does-SIN = Le sinus
reference-does-COS = Le cosinus
reference-does-TAN = La tangente
reference-does-ASN = L'angle qui a ce sinus
reference-does-ACS = L'angle qui a ce cosinus
reference-does-ATN = L'angle qui a cette tangente
reference-does-DEGREE = Mesure les angles en degrés
reference-does-RADIAN = Mesure les angles en radians
reference-does-GRAD = Mesure les angles en grades, 400 par tour
reference-does-DEG = Degrés, minutes et secondes en décimal
reference-does-DMS = Un décimal en degrés, minutes et secondes
reference-does-LEN = La longueur
reference-does-LEFT_ = Les premiers caractères
reference-does-RIGHT_ = Les derniers caractères
reference-does-MID_ = Une partie : son début et sa longueur
reference-does-ASC = Le code du premier caractère
reference-does-CHR_ = Le caractère d'un code
reference-does-STR_ = Un nombre en texte
reference-does-VAL = Un texte en nombre
reference-does-TEXT = Passe à l'impression de lignes
reference-does-GRAPH = Passe au dessin
reference-does-LPRINT = Imprime sur le papier
reference-does-LLIST = Imprime le programme, ou une partie
reference-does-COLOR = Choisit un stylo : 0 noir, 1 bleu, 2 vert, 3 rouge
reference-does-CSIZE = Fixe la taille du texte, de 1 à 9
reference-does-LF = Avance le papier ; un nombre négatif le recule
reference-does-TAB = Va à une colonne, aussi dans LPRINT
reference-does-LCURSOR = Va à une colonne
reference-does-GLCURSOR = Se déplace, stylo levé
reference-does-SORGN = Fait de la place du stylo l'origine
reference-does-LINE = Relie des points ; le type de trait, la couleur et B pour un cadre peuvent suivre
reference-does-RLINE = Comme LINE, chaque point étant compté depuis le précédent
reference-does-ROTATE = Tourne le texte : 0 vers la droite, 1 le bas, 2 la gauche, 3 le haut
reference-does-TEST = Trace un carré avec chaque stylo
reference-does-CSAVE = Enregistre le programme ; CSAVE M "N";début,fin enregistre la mémoire
reference-does-CLOAD = Charge un programme ; CLOAD? ne fait que comparer, CLOAD M charge du code machine
reference-does-MERGE = Ajoute un programme à la suite
reference-does-CHAIN = Charge et lance un programme, en gardant les variables
reference-does-PRINT_ = Enregistre des variables, comme enregistrement suivant
reference-does-INPUT_ = Lit l'enregistrement de variables suivant
reference-does-RMT = Est accepté ; l'étagère n'a pas de moteur à commander
reference-does-MEM = Les octets libres
reference-does-STATUS = 0 octets libres, 1 taille du programme, 2 sa fin, 3 début des variables, 4 dernière ligne quittée
reference-does-PEEK = L'octet à une adresse
reference-does-POKE = Écrit des octets
reference-does-PEEK_ = Lit un port
reference-does-POKE_ = Écrit dans un port ; 64000 fait un clic
reference-does-CALL = Exécute du code machine, avec une variable s'il y en a une ; &E33F éteint jusqu'à ON
reference-does-OPN = N'accepte que LCD, et ne change rien

## Machine code

machineCode-empty = La mémoire est vide à { $address }. Le code machine doit être chargé avant d'être appelé.
machineCode-lacking = Le code machine est allé à { $address }, une routine de la ROM de Sharp que Pocket 1500 n'a pas.
machineCode-undefined = Le code machine est tombé sur { $opcode } à { $address }, qui n'est pas une instruction du processeur.
machineCode-raised = Le code machine a signalé l'erreur { $code }.
machineCode-overrun = Le code machine a continué dans la mémoire vide, jusqu'à { $address }. Il manque peut-être un RTN à la fin.

## BASIC, around the computer

basicPage-loaded =
    { GIVEN($name) ->
        [yes] { $name } est chargé.
       *[no] Le listing est chargé.
    }
basicPage-moreNotices = Il y a encore { $count } remarques de ce genre. pocket1500 convert les donne.
basicPage-reading = Lecture de { $name }
basicPage-mendFirst = Il faut d'abord corriger le texte de l'éditeur. { $cause }
basicPage-olderProgram = Le texte de l'éditeur a une erreur. Jusqu'à sa correction, RUN et CSAVE prennent le programme tel qu'il était.
basicPage-olderCode = La mémoire ne contient pas ce que dit la source en assembleur. Lance la source pour la charger.
basicPage-realMachine = Un vrai PC-1500
basicPage-bytesAt = Octets à &{ $address } : { $bytes }
basicPage-version =
    { $name }, { $lines ->
        [0] aucun programme
        [one] une ligne
       *[other] { $lines } lignes
    }
basicPage-kinds-basic = BASIC
basicPage-kinds-code = Code machine
basicPage-kinds-data = Données pour INPUT#
basicPage-kinds-reserve = Touches RESERVE
basicPage-loadedAt = { $name } est chargé à &{ $address }.
basicPage-callStarts = CALL &{ $address } le lance.
basicPage-overProgram = Il a écrasé une partie du programme BASIC, qu'Annuler ramène.
basicPage-partlyDamaged = Des parties sont abîmées ; son texte les indique.
basicPage-show = Voir
basicPage-allShelved = Ce qu'ils contiennent pour BASIC est sur l'étagère.
basicPage-stillMarked = Il était abîmé et a été récupéré. Vérifie les lignes marquées, à partir de { $line }.
basicPage-records =
    { $count ->
        [one] { $count } enregistrement
       *[other] { $count } enregistrements
    }
basicPage-shelved = Sur l'étagère, depuis { $source } : { $names }.
basicPage-lacksTail = Un listing n'a pas les octets qui suivent la fin de ce programme. Un WAV ou une image CE-158 les contient.
basicPage-damaged = { $name } est abîmé. { $faults }
basicPage-aboutLink = Le lien lui-même contient le programme, tel qu'il est. Rien n'est envoyé sur un serveur.
basicPage-linkMayLackCode = Un CALL calcule son adresse, donc ce code machine peut manquer au lien. Écris l'adresse sous forme de nombre.
basicPage-linkHasCode = Le code machine et les fichiers dont il a besoin l'accompagnent.
basicPage-nothingToShare = Il n'y a pas encore de programme à partager.
basicPage-forms-bas = Listing (.bas)
basicPage-forms-img = Image (.img)
basicPage-forms-wav = Cassette (.wav)
basicPage-forms-ce158 = CE-158 (.img)
basicPage-forms-asm = Assembleur (.asm)
basicPage-forms-txt = Texte (.txt)
basicPage-arrowsAsDigits = Flèches comme 8, 4, 6 et 2
basicPage-sides-basic = BASIC
basicPage-sides-assembly = Assembleur
basicPage-sourceReplaced = Le source qui était dans l'éditeur est dans l'historique.
basicPage-writeAssembly = Assembleur et moniteur
basicPage-isAssembly = C'est de l'assembleur. Lancer le déplace dans son propre onglet, et le démarre.
basicPage-settings-arrowsAsDigits = Dans les jeux, les flèches valent 8, 4, 6 et 2
basicPage-settings-memory = Mémoire
basicPage-settings-variablesErased = Les tableaux et les noms de deux caractères ne tenaient pas, et sont effacés. Annuler les ramène.
basicPage-settings-sizes-2 = 2 Ko : PC-1500
basicPage-settings-sizes-6 = 6 Ko : PC-1500A
basicPage-settings-sizes-10 = 10 Ko : PC-1500 avec CE-155
basicPage-settings-sizes-14 = 14 Ko : PC-1500A avec CE-155
basicPage-settings-sizes-18 = 18 Ko : PC-1500 avec CE-161
basicPage-settings-sizes-22 = 22 Ko : PC-1500A avec CE-161
basicPage-settings-sizes-roomy = 28 Ko : plus que tout modèle réel
basicPage-settings-rules = Règles de IF et NEXT
basicPage-settings-roms-late = PC-1500 récent, PC-1500A
basicPage-settings-roms-early = Premiers PC-1500
basicPage-turnPhone = Tourne le téléphone pour mieux voir.
basicPage-orTry = Tape un calcul ou un programme, ou essaie l'un de ceux-ci.

## BASIC in the editor

basicEditor-notStored = { $cause } Ton texte est gardé, mais la machine ne le prendra qu'une fois corrigé.
basicEditor-moreElements = et d'autres
basicEditor-blankElements = le reste est vide
basicEditor-joined = Deux rangées imprimées ont été réunies ici.
basicEditor-renumbered-hidden =
    { $count ->
        [one] À la ligne
       *[other] Aux lignes
    } { $lines }, un numéro de ligne est calculé à l'exécution, ou suit une erreur.
basicEditor-renumbered-dangling =
    { $count ->
        [one] À la ligne
       *[other] Aux lignes
    } { $lines }, un saut ne mène à aucune ligne.
basicEditor-renumbered-held = La renumérotation ne peut pas suivre cela : rien n'a changé.
basicEditor-renumbered-done = Les lignes et leurs sauts sont renumérotés.
basicEditor-renumbered-check =
    { $count ->
        [one] À la ligne
       *[other] Aux lignes
    } { $lines }, corrige les numéros à la main, ou annule.

## BASIC's help

basicHelp-help-lead = BASIC est une calculatrice qui exécute aussi des programmes. MODE passe de l'un à l'autre : RUN exécute, PRO écrit.
basicHelp-help-steps-calculate = Calcule :
basicHelp-help-steps-write = Écris une ligne :
basicHelp-help-steps-run = Lance-la :
basicHelp-help-more = ENTER continue après chaque PRINT, et CL efface une erreur. DEF et une touche de la rangée du haut tapent le mot-clé écrit au-dessus. L'étagère a des programmes à essayer.
basicHelp-help-keywords = Tous les mots-clés

## BASIC's samples

basicSamples-FLIP-title = Flip
basicSamples-FLIP-about = Code machine. Toute touche inverse la gravité : mange les miettes, évite les rochers.
basicSamples-PRELUDE-title = Prélude
basicSamples-PRELUDE-about = Code machine. Du Bach, avec l'onde de chaque note en mouvement. ON l'arrête.
basicSamples-HURDLES-title = Haies
basicSamples-HURDLES-about = SPACE lance le jeu et saute les haies. Reste sous les oiseaux !
basicSamples-TENS-title = Dix
basicSamples-TENS-about = SPACE lance le jeu. Des chiffres attaquent : tire sur le premier avec la touche qui le complète à dix.
basicSamples-ECHO-title = Écho
basicSamples-ECHO-about = SPACE lance le jeu. Répète un air toujours plus long sur les touches 1 à 4.
basicSamples-ELISE-title = Lettre à Élise
basicSamples-ELISE-about = Beethoven au bipeur, avec les notes à l'écran. ON l'arrête.
basicSamples-CLOCK-title = Horloge
basicSamples-CLOCK-about = L'heure, la date et une barre des secondes ; elle sonne les heures. ON l'arrête.
basicSamples-SPIRO-title = Rosace
basicSamples-SPIRO-about = Trace une rosace en quatre couleurs. Tape le nombre de pétales, puis ENTER.
basicSamples-TREE-title = Pommier
basicSamples-TREE-about = Fait pousser un nouvel arbre sur le traceur à chaque RUN.
basicSamples-CALENDAR-title = Calendrier
basicSamples-CALENDAR-about = Trace n'importe quel mois. Tape l'année et le mois, chacun suivi de ENTER.
published-samples = Programmes à essayer
published-run = Lancer { $name }
published-open = Ouvrir { $title }
published-by = par { $author }
published-again = Recommencer
published-instructions = Mode d'emploi
published-search = Chercher
published-none = Aucun programme n'a ces mots.
published-more = Il y en a { $count } de plus. Cherche pour les trouver.
published-absent = Ce site n'a pas de programme nommé "{ $name }".
published-unreachable = Le site est injoignable pour le moment. Hors ligne, seul ce qui a déjà été ouvert est disponible.
realMachine-way = Liaison
realMachine-ways-cable = Câble audio vers un CE-150
realMachine-ways-usb = CE-158X en USB
realMachine-ways-rs232 = CE-158 en RS-232
realMachine-file = Fichier
realMachine-inMemory = Le programme en mémoire
realMachine-steps-cable = Relie la sortie casque à la prise EAR du CE-150. Monte le volume, et coupe tous les effets sonores.
realMachine-steps-setUp = Après chaque mise en marche et chaque NEW, tape sur le PC-1500 :
realMachine-steps-load = Avant de lancer ici, tape sur le PC-1500 :
realMachine-steps-inReserve = Avant de lancer ici, tape sur le PC-1500, en mode RESERVE :
realMachine-steps-withVariables = Avant de lancer ici, tape ceci sur le PC-1500, suivi des variables :
realMachine-steps-save = La page écoute. Enregistre maintenant sur le PC-1500, avec l'un de ceux-ci :
realMachine-steps-nothing = Il n'y a encore rien à envoyer. Écris ou ouvre d'abord un programme.
realMachine-play = Jouer la cassette
realMachine-send = Envoyer
realMachine-receive = Recevoir
realMachine-cancel = Annuler
realMachine-progress = Avancement
realMachine-sent = Tout est parti. Le PC-1500 affiche son invite si le chargement a réussi.
realMachine-noSerial = Un CE-158 demande Web Serial : Chrome ou Firefox sur ordinateur, et un site en HTTPS.
realMachine-portBusy = Le port ne s'ouvre pas. Un autre programme l'utilise peut-être.
realMachine-portLost = La liaison a été perdue. Vérifie le câble, et recommence des deux côtés.
realMachine-noHeader = Ce qui est arrivé n'est pas un fichier de CE-158. Vérifie que les deux côtés ont la même vitesse.

## The assembler

assembler-at = Ligne { $row }, position { $place } : { $text }
assembler-included = Dans { $file }, ligne { $row } : { $text }
assembler-more = Il y a d'autres erreurs.
assembler-tooDeep = Ceci est imbriqué sur plus de { $most } niveaux, ou renvoie à soi-même.
assembler-noOrigin = Sans .ORG, le code est pour &{ $address }. Parmi les vraies machines, seul le PC-1500A a de la place là.
assembler-gaps = Le fichier a des zéros pour les { $bytes } octets que .ORG saute, et son chargement les écrit aussi.
assembler-outOfTurn = Ce signe est calculé d'abord, alors que TASM va de gauche à droite. Des parenthèses lèvent le doute, tout comme le .END de TASM.
assembler-noCode = Le source ne produit aucun octet.
assembler-unexpected = { $found } n'a pas sa place ici. Un commentaire commence par un point-virgule.
assembler-missing = Il manque { $sign } ici.
assembler-noValue = Il manque ici un nombre ou un nom.
assembler-noName = Il manque ici un nom.
assembler-noText = Il manque ici un texte entre guillemets.
assembler-badNumber = { $text } n'est pas un nombre. Écris 255, $FF, 0xFF, &FF ou %11111111.
assembler-badCharacter = Le PC-1500 n'a pas de { $char }.
assembler-oneCharacter = Un seul caractère peut représenter un nombre.
assembler-byZero = Ceci divise par zéro.
assembler-tooLarge = Ceci ne tient pas sur 32 bits.
assembler-outOfRange = Ceci vaut { $value }, mais doit aller de { $least } à { $most }.
assembler-unknownName =
    { $name } n'est pas défini.{ GIVEN($guess) ->
        [yes] { " " }Voulais-tu dire { $guess } ?
       *[no] { "" }
    }
assembler-notYet = { $name } doit être défini au-dessus de cette ligne.
assembler-twice = { $name } est déjà défini, à la ligne { $row }.
assembler-register = { $name } est un registre, et ne peut pas être un nom.
assembler-unknownInstruction =
    { $name } n'est pas une instruction du LH5801.{ GIVEN($guess) ->
        [yes] { " " }Voulais-tu dire { $guess } ?
       *[no] { "" }
    }
assembler-unknownDirective =
    La directive { $name } est inconnue.{ GIVEN($guess) ->
        [yes] { " " }Voulais-tu dire { $guess } ?
       *[no] { "" }
    }
assembler-noOperands = { $name } ne prend pas d'opérande.
assembler-badOperands = { $name } prend l'une de ces formes : { $forms }
assembler-tooFar = La cible est à { $bytes } octets, et un branchement porte à 255. JMP va partout.
assembler-onlyBack = LOP ne branche qu'en arrière.
assembler-badVector = VEJ prend un nombre pair de $C0 à $F6. VMJ prend les autres.
assembler-pastTheEnd = Le code dépasse $FFFF.
assembler-overlap = { $address } est déjà rempli, par la ligne { $row }.
assembler-arguments = { $name } en prend { $count } entre ses parenthèses.
assembler-noIf = { $name } n'est précédé d'aucun #if, #ifdef ou #ifndef.
assembler-noFile = { $name } ne peut pas être inclus. Seul pocket1500 convert le fait, et seulement depuis le dossier du source.
assembler-z80 = { $name } est un des mnémoniques façon Z80 de lhasm et de certaines sources pour TASM. Cet assembleur ne prend que ceux de Sharp, comme LDA et LDI.
assembler-bareDistance = ASLH5801 prend { $number } pour une distance, mais ici c'est une adresse. Donne-lui un signe, ou utilise une étiquette.
assembler-registerV = { $name } est, pour ASLH5801, un registre que Sharp ne documente pas. Cet assembleur ne l'a pas.

## The assembly tab and the monitor

assemblyPage-example =
    LDI A,'!'
    SJP $ED4D ; dessine A
    SJP $E669 ; fait bip
    SJP $E243 ; attend une touche
    RTN
assemblyPage-size =
    { $bytes } { $bytes ->
        [one] octet
       *[other] octets
    } à { $address }
assemblyPage-unloaded = pas encore en mémoire
assemblyPage-save = Enregistrer le source (.asm)
assemblyPage-shelve = Mettre le code sur l'étagère
assemblyPage-shelved = { $name } est sur l'étagère, pour CLOAD M ou pour l'enregistrer en WAV.
assemblyPage-clash-absent = Cette machine n'a pas de RAM à { $address }. Choisis une autre place avec .ORG.
assemblyPage-clash-program = Le code recouvre le programme BASIC à { $address }.
assemblyPage-clash-variables = Le code recouvre les variables de BASIC à { $address }.
assemblyPage-clash-reserve = Le code recouvre les touches RESERVE à { $address }.
assemblyPage-overwritten = Ce qui s'y trouvait est dans l'historique.
assemblyPage-monitor = Moniteur
assemblyPage-registers = Registres
assemblyPage-inSystem = P est dans le système. Un pas exécute toute sa routine.
assemblyPage-views-code = Code
assemblyPage-views-memory = Mémoire
assemblyPage-breakpoint = Point d'arrêt
assemblyPage-address = Adresse
assemblyPage-addressHint = En hexadécimal, ou X, Y, U, S ou P
assemblyPage-previous = Adresses plus basses
assemblyPage-next = Adresses plus hautes

## Listings and sources

source-listing-noProgram = Ce n'est pas un listing BASIC : aucune rangée ne commence par un numéro de ligne et une instruction.
source-listing-tooLong = Le listing est trop long : la limite est de { $characters } caractères et { $rows } rangées.
source-listing-unnumbered = La rangée { $row } du listing n'a pas de numéro de ligne. Si elle prolonge la ligne du dessus, réunis les deux ; si c'est un commentaire, commence-la par '.
source-listing-wrapped = La rangée { $row } du listing commence par un nombre, mais n'est pas une ligne de programme. Si elle prolonge la ligne du dessus, réunis les deux ; si c'est un commentaire, commence-la par '.
source-listing-leftOut =
    { $count ->
        [one] La rangée { $first } n'est pas une ligne de programme, et a été ignorée.
       *[other] Le texte des rangées { $first } à { $last } ne contient aucune ligne de programme, et a été ignoré.
    }
source-listing-aboutLine = La ligne { $number } (rangée { $row }) { $what }.
source-listing-badNumber = a un numéro hors de 1 à { $most }
source-listing-oldEncoding = contient une lettre dans un ancien encodage. Enregistre le fichier en UTF-8
source-listing-stranger = contient le caractère { $char }, que la machine n'a pas
source-listing-lineTooLong = est trop longue : il lui faut { $bytes } octets, et une ligne en contient { $most }
source-listing-twice = apparaît deux fois, avec un autre texte à la rangée { $row }
source-listing-empty = n'est qu'un nombre, et a été ignorée. Si elle prolonge la ligne du dessus, réunis les deux
source-listing-noStatement = ne commence par aucune instruction, mais a été prise comme ligne
source-listing-outOfOrder = n'est pas à sa place après la rangée { $rowAbove }, et a été reclassée
source-listing-afterUnfinished = a été prise comme ligne à part. Si c'est la suite de la rangée { $rowAbove }, réunis les deux
source-listing-escape = contient { $spelling }, qui a été lu comme un seul caractère
source-listing-rootByte = contient l'octet FB, qui a été lu comme √. Si c'est une lettre, enregistre le fichier en UTF-8
source-listing-otherFile = C'est le texte d'un fichier de données, de code machine ou des touches RESERVE, qui ne sert qu'à la lecture. Ouvre plutôt son WAV ou son image CE-158.
source-listing-joined = Le listing était coupé comme le traceur l'imprime. Lignes dont les rangées ont été réunies : { $count }.
source-listing-mistypedNumber = La rangée { $row } du listing commence par { $typed }. Est-ce mis pour le numéro de ligne { $meant } ?
source-listing-mayBeRest = Ces lignes suivent une rangée pleine, et sont peut-être la suite de la ligne du dessus : { $lines }.
source-listing-joinedInText = Vérifie les espaces dans les chaînes de ces lignes : { $lines }.
source-sourceTooLong = Un source assembleur peut avoir { $most } caractères, avec tout ce qu'il inclut et définit.

## Program files and tapes

files-file-tooLarge = Le fichier est trop grand : la limite est de { $wavMegabytes } Mo pour un WAV, et de { $otherMegabytes } Mo pour un listing ou une image.
files-file-otherAudio = Cet enregistrement est en { $format }, pas en WAV. Enregistre-le d'abord en WAV, ou dépose-le sur la page.
files-file-picture = C'est une image { $format }, pas un programme ni un enregistrement.
files-file-document = Ce fichier est en { $format }, pas en texte brut. Enregistre d'abord le listing en .txt.
files-file-moreNotices = Il y a encore { $count } remarques, à partir de la rangée { $row }.
files-file-tooLongToTransfer = Le fichier a { $bytes } octets ; sur cassette ou pour le CE-158, il en a { $most } au plus.
files-file-noLine = Le fichier ne contient aucune ligne de programme.
files-file-notBasic = Il ne contient aucun programme BASIC.
files-file-nothingLoaded = Rien n'a été chargé.
files-file-notShelved = Pas mis sur l'étagère : { $names }. { $cause }
files-file-tooMany = L'image contient trop de fichiers : la limite est de { $most }.
files-file-title =
    { $number } { GIVEN($name) ->
        [yes] { $name }
       *[no] sans nom
    } ({ $kind }{ $isDamaged ->
        [true] , abîmé
       *[false] { "" }
    })
files-file-holds = Il contient : { $files }.
files-file-alsoHolds = Il contient aussi : { $files }.
files-file-callStarts = Le code machine est chargé. CALL &{ $address } le lance.
files-kinds-basic = BASIC
files-kinds-code = code machine
files-kinds-data = données
files-kinds-reserve = RESERVE
files-wav-damaged = L'en-tête du fichier WAV est abîmé ou coupé.
files-wav-coding = Le fichier WAV est compressé, ou d'une résolution inhabituelle. Enregistre-le en PCM sur 8, 16, 24 ou 32 bits.
files-wav-shape = Le fichier WAV annonce { $channels } canaux à { $rateHz } Hz. Une cassette en a de 1 à { $mostChannels }, de { $leastHz } à { $mostHz } Hz.
files-wav-tooLong = L'enregistrement est trop long : la limite est de { $minutes } minutes.
files-tape-nothingHeard = On n'entend aucun début de programme PC-1500 dans l'enregistrement.
files-tape-rateTooLow = L'échantillonnage à { $rateHz } Hz est trop bas pour les sons de la cassette. Enregistre-la à nouveau à { $advisedHz } Hz ou plus.
files-damage-blocks =
    { $count ->
        [one] le bloc { $first } sur { $blocks }
       *[other] les blocs { $first } à { $last } sur { $blocks }
    }
files-damage-header = l'en-tête
files-damage-badChecksum = La cassette a une somme de contrôle fausse dans { $place }, à { $time }.
files-damage-cutOff = La cassette est coupée dans { $place }, à { $time }.
files-damage-noHeader = La cassette a perdu l'en-tête du fichier à { $time } : son début, son type et son adresse sont inconnus.
files-damage-inVariable = Variable { $variable } : { $fault }
files-damage-lostVariable =
    La variable { $variable } est perdue{ GIVEN($time) ->
        [yes] , à { $time }
       *[no] { "" }
    }, et peut-être d'autres aussi.
files-damage-noEndMark = Les données n'ont pas de marque de fin. Si l'enregistrement s'est arrêté là, il manque les variables suivantes.
files-damage-cutShort = Le fichier est coupé à l'octet { $bytes } : son en-tête en annonce { $promised }.
files-damage-broken =
    Le programme est abîmé ou coupé à l'octet { $byte }{ GIVEN($line) ->
        [yes] , après la ligne { $line }
       *[no] { "" }
    }.
files-damage-rescued = Il était abîmé, a été récupéré, et porte encore ses marques.
files-damage-marked-lines = Lignes marquées comme abîmées : { $lines }.
files-damage-marked-variables = Variables douteuses : { $variables }.
files-damage-marked-addresses = Adresses douteuses : { $spans }.

## Opening and saving in the page

filesPage-cannotDecode = Ce navigateur ne sait pas décoder ce fichier { $format }, ou celui-ci est abîmé. Enregistre-le d'abord en WAV.
filesPage-tooLong = L'enregistrement est trop long : la limite en { $format } est de { $minutes } minutes et { $megabytes } Mo. Découpe-le, ou enregistre-le en WAV.
filesPage-notSavedYet = { $name } est prêt, mais pas encore enregistré.
filesPage-save = Enregistrer
filesPage-byHand-title = Copier à la main
filesPage-byHand-how = Ce navigateur ne laisse pas la page copier. Sélectionne le texte ci-dessous, et copie-le toi-même.
filesPage-byHand-close = Fermer

## Links and backups

saved-linkTooLarge = C'est trop pour un lien, qui contient jusqu'à { $kilobytes } Ko décompressés. Utilise un fichier.
saved-linkDamaged = Ce lien est abîmé ou coupé : rien n'a été ouvert. Redemande-le.
saved-linkNewer = Ce lien vient d'une version plus récente de Pocket 1500 : rien n'a été ouvert.
saved-backupTooLarge = Une sauvegarde fait au plus { $megabytes } Mo. Rien n'a changé.
saved-backupNewer = Cette sauvegarde vient d'une version plus récente de Pocket 1500. Rien n'a changé.
saved-noBackup = Ce n'est pas une sauvegarde de Pocket 1500, ou elle est coupée. Rien n'a changé.
saved-backupDamaged = La sauvegarde est abîmée dans sa section "{ $section }". Rien n'a changé.
saved-badStart = "{ $typed }" ne lance aucun programme. Écris RUN, RUN 100, ou une touche comme DEF A.
saved-badKey = "{ $typed }" n'est pas une touche. Sépare les touches par des espaces, comme dans 8 4 6 2 SPACE.
saved-aboutTooLong = Le champ "{ $field }" peut avoir { $most } caractères.

## The kiosk, and the machine's story

kiosk-title = L'ordinateur de poche de 1981
kiosk-welcome = Voici le Sharp PC-{"\u2060"}1500, et il fonctionne. Que veux-tu essayer ?
kiosk-help = Choisis une carte pour commencer. Retour te ramène aux cartes. Tu ne peux rien casser.
kiosk-back = Retour
kiosk-access = Grand texte et voix
kiosk-stillThere = Toujours là ? Touche l'écran, sinon tout recommence pour le prochain visiteur.
kiosk-operator = Panneau du responsable
kiosk-hostedFault = Le fichier exhibit.json du site n'a pas été pris. { $fault }
kiosk-attract-invitation = Touche l'écran pour jouer
kiosk-attract-code-title = Joue sur ton téléphone
kiosk-attract-code-text = Vise ce code avec son appareil photo.
kiosk-attract-bestTimes = Les meilleurs temps du labyrinthe
kiosk-withoutTouch-invitation = Appuie sur une touche ou clique pour jouer
kiosk-withoutTouch-stillThere = Toujours là ? Appuie sur une touche, sinon tout recommence pour le prochain visiteur.
kiosk-attract-captions-maze = Il cache un labyrinthe. Le traverserais-tu à l'aveugle ?
kiosk-attract-captions-drawing = Quelques mots font dessiner la tortue.
kiosk-attract-captions-plot = Quatre petits stylos tracent en couleurs.
kiosk-activities-labyrinth-title = Labyrinthe
kiosk-activities-labyrinth-about = Retiens-le, puis avance à l'aveugle.
kiosk-activities-turtle-title = Tortue
kiosk-activities-turtle-about = Dis-lui où aller, et elle dessine.
kiosk-activities-rps-title = Chifoumi
kiosk-activities-rps-about = Pierre, feuille, ciseaux. Qui gagne ?
kiosk-activities-games-title = Jeux
kiosk-activities-games-about = Trois jeux, hauts de sept points.
kiosk-activities-plotter-title = Traceur
kiosk-activities-plotter-about = Regarde quatre stylos dessiner.
kiosk-activities-whirl-title = Tourbillon
kiosk-activities-whirl-about = Quatre stylos tracent un tourbillon en trente secondes.
kiosk-activities-name-title = Ton prénom
kiosk-activities-name-about = Tape ton prénom, puis appuie sur ENTER.
kiosk-activities-lesson-title = Premier programme
kiosk-activities-lesson-about = Deux lignes de BASIC, pas à pas.
kiosk-activities-story-title = L'histoire
kiosk-activities-story-about = Face à un téléphone d'aujourd'hui.
kiosk-activities-parts-title = À quoi ça sert ?
kiosk-activities-parts-about = Choisis une pièce, et découvre son rôle.
kiosk-activities-collection-title = Notre collection
kiosk-activities-collection-about = Nos programmes et nos exercices.
kiosk-takeHome-title = Emporter
kiosk-takeHome-code = Code QR d'un lien vers ceci
kiosk-takeHome-how = Vise ce code avec ton téléphone, et continue à la maison.
kiosk-takeHome-nothing = Il n'y a encore rien à emporter. Termine d'abord un labyrinthe, un dessin ou un programme.
kiosk-takeHome-tooLarge = C'est trop pour un code QR. Il faudra te contenter d'une photo !
kiosk-lesson-steps-program-title = Fabriquons un dé
kiosk-lesson-steps-program-text = Un programme est une liste d'instructions. MODE met l'ordinateur en PRO, où il les retient.
kiosk-lesson-steps-throw-title = La première instruction
kiosk-lesson-steps-throw-text = RND 6 tire un nombre de 1 à 6, et PRINT le montre. Le 10 est le numéro de la ligne.
kiosk-lesson-steps-repeat-title = La deuxième instruction
kiosk-lesson-steps-repeat-text = GOTO 10 renvoie l'ordinateur à la ligne 10, pour un autre lancer.
kiosk-lesson-steps-finish-title = Ton programme est en mémoire
kiosk-lesson-steps-finish-text = MODE ramène à RUN, où les programmes s'exécutent.
kiosk-lesson-steps-run-title = Lance-le
kiosk-lesson-steps-run-text = RUN fait suivre tes instructions à l'ordinateur, ligne par ligne.
kiosk-lesson-steps-play-title = Tu as écrit un programme !
kiosk-lesson-steps-play-text = Voilà ton lancer, à droite. Feras-tu un six ?
kiosk-parts-name = Les pièces de l'ordinateur
kiosk-parts-start-title = Choisis une pièce
kiosk-parts-start-text = L'écran, une touche ou le boîtier : chacun a son rôle.
kiosk-parts-each-display-title = Écran
kiosk-parts-each-display-text = Une ligne de 26 caractères, faite de 156 × 7 points. Un programme peut allumer chaque point, ce qui suffit pour des jeux.
kiosk-parts-each-letters-title = Lettres
kiosk-parts-each-letters-text = Elles sont rangées comme sur une machine à écrire anglaise. On programmait ici même, en majuscules, d'un doigt.
kiosk-parts-each-numbers-title = Chiffres
kiosk-parts-each-numbers-text = C'est aussi une calculatrice : tape un calcul, appuie sur ENTER, et la réponse a jusqu'à dix chiffres.
kiosk-parts-each-functions-title = Touches de fonction
kiosk-parts-each-functions-text = Six touches vierges, à régler soi-même : chacune tape un mot ou une formule de ton choix. Avec ▲▼, il y en a trois séries.
kiosk-parts-each-shift-title = SHIFT et DEF
kiosk-parts-each-shift-text = SHIFT donne le signe orange au-dessus d'une touche. DEF et une lettre lancent un programme, ou tapent un mot entier comme PRINT.
kiosk-parts-each-editing-title = Flèches et CL
kiosk-parts-each-editing-text = Avec une seule ligne visible, on feuillette le programme avec les flèches. La touche rouge efface l'écran, et toute erreur.
kiosk-parts-each-enter-title = ENTER et MODE
kiosk-parts-each-enter-text = ENTER valide ce que tu as tapé. MODE choisit entre écrire un programme et l'exécuter.
kiosk-parts-each-power-title = ON et OFF
kiosk-parts-each-power-text = Éteint, il garde ton programme, tant que durent ses quatre piles. ON arrête aussi un programme en cours.
kiosk-parts-each-inside-title = À l'intérieur
kiosk-parts-each-inside-text = Un processeur 8 bits à 1,3 MHz, 3,5 Ko de mémoire, une horloge et un bipeur. Une prise sur le côté reçoit le traceur.
kiosk-story-name = L'histoire
kiosk-story-previous = Précédent
kiosk-story-next = Suivant
kiosk-story-position = { $at } sur { $count }
kiosk-story-compared-1 = PC-1500
kiosk-story-compared-2 = Un téléphone de 2024
kiosk-story-chapters-pocket-title = Un ordinateur dans le manteau
kiosk-story-chapters-pocket-text = En 1981, la plupart des ordinateurs étaient encombrants. Puis Sharp a sorti le PC-1500 : clavier, écran et langage BASIC dans un petit boîtier, avec quatre piles ordinaires. En Amérique, il était aussi vendu sous le nom de TRS-80 PC-2.
kiosk-story-chapters-size-title = Il fallait une grande poche
kiosk-story-chapters-size-text = Il est presque trois fois plus épais qu'un téléphone, et pèse 375 grammes avec ses piles. Sa face est surtout faite de touches : il y en a 65.
kiosk-story-chapters-size-figures-1 = 195 × 86 × 25 mm
kiosk-story-chapters-size-figures-2 = 152 × 73 × 9 mm
kiosk-story-chapters-memory-title = Une page de mémoire
kiosk-story-chapters-memory-text = Dans la mémoire, 1 850 octets restaient libres pour un programme, soit environ une page tapée. Chaque lettre comptait. Un téléphone en a plus de deux millions de fois autant.
kiosk-story-chapters-memory-figures-1 = 3,5 Ko
kiosk-story-chapters-memory-figures-2 = 8 000 000 Ko
kiosk-story-chapters-display-title = Haut de sept points
kiosk-story-chapters-display-text = L'écran montre une seule ligne, d'une seule couleur. Elle tient 26 caractères. Mais un programme peut allumer chaque point, et dessiner ainsi de minuscules images.
kiosk-story-chapters-display-figures-1 = 1 092 points
kiosk-story-chapters-display-figures-2 = 2 592 000 points
kiosk-story-chapters-price-title = Pas cher, pour un ordinateur
kiosk-story-chapters-price-text = En 1983, une publicité britannique le proposait à 130 livres. Pour un ordinateur, c'était très peu : un Apple II de bureau coûtait plus de mille dollars.
kiosk-story-chapters-uses-title = On écrivait ses propres applis
kiosk-story-chapters-uses-text = On apprenait seul à programmer, avec son manuel. Des programmes tout faits calculaient prêts et intérêts, se posaient sur la Lune ou jouaient au blackjack. On les gardait sur des cassettes audio, et le traceur dessinait des courbes en quatre couleurs.

## The kiosk's set-up and operator's panel

kioskStaff-about = Fait de cette tablette une exposition : des cartes qui mènent à des activités, une démonstration au repos, et un nouveau départ pour chaque visiteur. Votre propre travail reste hors d'atteinte.
kioskStaff-start = Démarrer la borne
kioskStaff-leave = Quitter la borne
kioskStaff-cancel = Annuler
kioskStaff-notStored = Le stockage du navigateur est plein ou bloqué : le code, les réglages et l'exposition de la borne ne sont pas enregistrés.
kioskStaff-parts = Parties du panneau
kioskStaff-sheets-setUp = Installation
kioskStaff-sheets-settings = Réglages
kioskStaff-sheets-bestTimes = Records
kioskStaff-sheets-visits = Visites
kioskStaff-sheets-exhibit = Exposition
kioskStaff-sheets-checklist = Contrôles
kioskStaff-offer = Proposer { $title }
kioskStaff-idleTime = Inactivité avant remise à zéro
kioskStaff-aboutSettings = Ils valent pour cette tablette, jusqu'à ce qu'une nouvelle exposition apporte les siens.
kioskStaff-overruled-lead = Les réglages propres à cette tablette diffèrent : { $differences }
kioskStaff-overruled-on = { $title } est activé
kioskStaff-overruled-off = { $title } est désactivé
kioskStaff-pin-set = Définir le code
kioskStaff-pin-change = Changer le code
kioskStaff-pin-isSet = Un code est défini. Dans la borne, maintenez le logo deux secondes pour le saisir.
kioskStaff-pin-none = Sans code, le panneau du responsable reste fermé. Ouvrir l'adresse avec ?kiosk=off permet toujours de sortir.
kioskStaff-pin-choose = Saisissez un nouveau code de 4 à 12 chiffres.
kioskStaff-pin-again = Saisissez à nouveau le même code.
kioskStaff-pin-differs = Les deux codes diffèrent.
kioskStaff-pin-enter = Saisissez le code.
kioskStaff-pin-wrong = Ce n'est pas le bon code.
kioskStaff-pin-tooSoon = Trop d'essais. Attendez trente secondes.
kioskStaff-pin-tapped = Chiffres saisis : { $digits }
kioskStaff-pin-takeBack = Effacer un chiffre
kioskStaff-exhibit-builtIn = Cette tablette montre l'exposition d'origine. Vous pouvez ajouter votre titre, votre logo, vos cartes et vos programmes.
kioskStaff-exhibit-shows = Cette tablette montre « { $title } ».
kioskStaff-exhibit-hosted-unknown = Recherche d'un exhibit.json à côté du site…
kioskStaff-exhibit-hosted-good = Il y a un exhibit.json à côté du site, et cette tablette en suit chaque changement.
kioskStaff-exhibit-hosted-absent = Il n'y a pas d'exhibit.json à côté du site. S'il y en a un, chaque tablette le suit.
kioskStaff-exhibit-hosted-unreachable = Le site est injoignable pour l'instant : l'exposition reste telle quelle.
kioskStaff-exhibit-hosted-faulty = Le fichier exhibit.json du site a une erreur : l'exposition reste telle quelle. { $fault }
kioskStaff-exhibit-idleDraft = La dernière saisie du formulaire n'est pas exposée. Le formulaire dit pourquoi.
kioskStaff-exhibit-edit = Modifier l'exposition
kioskStaff-exhibit-open = Ouvrir un fichier d'exposition
kioskStaff-exhibit-useHosted = Utiliser l'exposition du site
kioskStaff-exhibit-remove = Retirer l'exposition
kioskStaff-exhibit-draftIsBack = Elle est de retour dans le formulaire, sous Borne et Modifier l'exposition.
kioskStaff-exhibit-opened = L'exposition est enregistrée sur cette tablette.
kioskStaff-exhibit-removed = L'exposition est retirée de cette tablette.
kioskStaff-formTitle = Votre exposition
kioskStaff-visits-none = Aucune visite pour l'instant. Elles sont comptées sur cette seule tablette, sans aucune donnée personnelle.
kioskStaff-visits-about = Les visites et leurs minutes, comptées sur cette seule tablette, sans aucune donnée personnelle. Le tableau a les { $days } derniers jours, et le fichier les a tous.
kioskStaff-visits-save = Enregistrer en CSV
kioskStaff-visits-day = Jour
kioskStaff-visits-total = Tous les jours
kioskStaff-visits-all = Borne
kioskStaff-visits-cards = Cartes et histoire
kioskStaff-bestTimes-none = Il n'y a aucun record.
kioskStaff-bestTimes-clear = Effacer les records
kioskStaff-bestTimes-remove = Retirer { $entry }
kioskStaff-checklist-states-open = Pas encore essayé
kioskStaff-checklist-states-passed = Réussi
kioskStaff-checklist-states-failed = Échoué
kioskStaff-checklist-no = non
kioskStaff-checklist-checks-installed-name = Est installée
kioskStaff-checklist-checks-installed-remedy = Choisissez Sur l'écran d'accueil dans le menu de partage de Safari, ou Installer l'application dans le menu de Chrome. Réglez ensuite la borne dans l'application installée.
kioskStaff-checklist-checks-offline-name = Marche hors ligne
kioskStaff-checklist-checks-offline-remedy = Ouvrez le site en HTTPS, hors navigation privée. Restez en ligne une minute, puis vérifiez à nouveau.
kioskStaff-checklist-checks-storage-name = Garde ses données
kioskStaff-checklist-checks-storage-remedy = Le navigateur peut supprimer le code, l'exposition et les visites. Installez l'application, autorisez le site à stocker des données, et libérez de la place sur la tablette.
kioskStaff-checklist-checks-awake-name = Reste allumée
kioskStaff-checklist-checks-awake-remedy = Désactivez l'économie d'énergie. Si cela ne suffit pas, réglez le verrouillage automatique ou la mise en veille sur Jamais.
kioskStaff-checklist-checks-sound-name = Se fait entendre
kioskStaff-checklist-checks-sound-remedy = Montez le volume de la tablette et celui de la borne, quittez le mode silencieux, et débranchez tout casque.
kioskStaff-checklist-beep = Jouer un bip d'essai
kioskStaff-checklist-heard = Je l'ai entendu
kioskStaff-checklist-notHeard = Je n'ai rien entendu
kioskStaff-checklist-lock = Enfin, verrouillez la tablette sur cette application, ce qu'aucune page web ne peut faire ni vérifier : Accès guidé sur iPad, épinglage d'application sur Android.
kioskStaff-checklist-again = Vérifier à nouveau

## The curator's form

exhibitForm-textLanguage = Langue des textes
exhibitForm-preview = Aperçu de l'exposition
exhibitForm-sections-cards = Cartes de l'histoire
exhibitForm-sections-programs = Vos programmes BASIC
exhibitForm-sections-worksheets = Vos fiches pour la tortue
exhibitForm-sections-settings = Réglages de toutes les tablettes
exhibitForm-labels-title = Titre
exhibitForm-labels-welcome = Accueil
exhibitForm-labels-about = En une ligne
exhibitForm-labels-text = Texte
exhibitForm-labels-logo = Logo
exhibitForm-labels-picture = Image
exhibitForm-labels-publicAddress = Adresse publique
exhibitForm-labels-story = Raconter ensuite l'histoire de la machine
exhibitForm-aboutAddress = Là où les téléphones des visiteurs peuvent joindre ce site. Ils pourront ainsi emporter un dessin, un programme ou un temps par code QR.
exhibitForm-lists-cards-name = Carte { $number }
exhibitForm-lists-cards-add = Ajouter une carte
exhibitForm-lists-cards-about = Les visiteurs les feuillettent sous « L'histoire ».
exhibitForm-lists-programs-name = Programme BASIC { $number }
exhibitForm-lists-programs-add = Ajouter un programme BASIC
exhibitForm-lists-programs-about = Chacun reçoit une carte qui le lance. Collez son listing, ou ouvrez un listing, une image ou une cassette.
exhibitForm-lists-programs-source = Listing
exhibitForm-lists-worksheets-name = Fiche { $number }
exhibitForm-lists-worksheets-add = Ajouter une fiche
exhibitForm-lists-worksheets-about = Chacune reçoit une carte qui mène à ses exercices. Créez-en une dans la tortue, enregistrez-la, et ouvrez-la ici.
exhibitForm-lists-worksheets-source = Texte de la fiche
exhibitForm-choosePicture = Choisir une image
exhibitForm-removePicture = Retirer l'image
exhibitForm-noPicture = Ce navigateur ne sait pas afficher cette image, ou elle dépasse { $megabytes } Mo.
exhibitForm-moveUp = Monter
exhibitForm-remove = Retirer
exhibitForm-removed = « { $title } » est retiré.
exhibitForm-status-blank = Commencez par un titre. Tout le reste est facultatif, et un texte qui manque dans une langue est pris dans une autre.
exhibitForm-status-sound = Cette tablette la montre. Pour d'autres tablettes, enregistrez le fichier et ouvrez-le là-bas, ou placez-le à côté du site.
exhibitForm-status-faulty = Pas encore prêt. { $fault }
exhibitForm-status-outrun = Cette tablette a pris depuis le fichier exhibit.json du site. À votre prochaine modification, elle montrera de nouveau celle-ci.
exhibitForm-status-notStored = Le stockage du navigateur est plein ou bloqué. Enregistrez le fichier, sinon ceci sera perdu à votre départ.
exhibitForm-editRunning = Modifier plutôt celle du site
exhibitForm-save = Enregistrer { $file }
exhibitForm-done = Terminé

## Faults in an exhibit

exhibit-fields-version = Version
exhibit-fields-title = Titre
exhibit-fields-logo = Logo
exhibit-fields-welcome = Accueil
exhibit-fields-cards = Carte
exhibit-fields-text = Texte
exhibit-fields-picture = Image
exhibit-fields-story = Histoire
exhibit-fields-programs = Programme BASIC
exhibit-fields-worksheets = Fiche
exhibit-fields-about = Description
exhibit-fields-source = Source
exhibit-fields-publicAddress = Adresse publique
exhibit-fields-settings = Réglages
exhibit-fields-language = Langue
exhibit-fields-volume = Volume
exhibit-fields-offered = Programme proposé
exhibit-fields-idleSeconds = Inactivité
exhibit-tooLarge = Une exposition fait au plus { $megabytes } Mo.
exhibit-noJson = Le fichier est coupé, ou n'est pas du JSON ({ $detail }).
exhibit-noExhibit = Ce n'est pas une exposition. La plus petite est { "{" } "version": 1, "title": "…" { "}" }.
exhibit-newer = Elle vient d'une version plus récente de Pocket 1500.
exhibit-unknown = Une exposition n'a pas de champ { $name }.
exhibit-hasPin = Une exposition ne contient pas de code, car tout le monde peut la lire. Définissez le code sur chaque tablette.
exhibit-missing = Ceci manque.
exhibit-tooLong = Il y a { $has } caractères, pour { $most } permis.
exhibit-tooMany = Il y en a { $has }, pour { $most } permis.
exhibit-tooLow = Il faut au moins { $least }.
exhibit-tooHigh = Il faut au plus { $most }.
exhibit-noPicture = Il faut un PNG ou un JPEG complet dans une URL de données, d'au plus { $kilobytes } Ko et { $pixels } pixels de côté.
exhibit-noAddress = Il faut une adresse comme https://musee.example/pocket/, sans ? ni #.
exhibit-handIn = C'est la copie d'un élève, pas une fiche.
exhibit-noneOffered = Il faut en proposer au moins un.
exhibit-unfit = Ceci ne peut pas valoir { $value }.

## The command

cli-about = L'ordinateur de poche Sharp PC-1500 dans un navigateur, sans ROM
cli-titles-usage = Usage :
cli-titles-arguments = Arguments :
cli-titles-options = Options :
cli-titles-commands = Commandes :
cli-options-help = affiche l'aide de la commande
cli-options-version = affiche le numéro de version
cli-options-lang = la langue
cli-options-default = par défaut
cli-options-choices = au choix
cli-options-language = ajoute une langue au site, depuis un fichier tel que es.ftl ; peut être répété
cli-options-programs = publie les programmes de ce dossier, chacun à ?open=NOM
cli-usage-error = erreur : { $cause }
cli-usage-unknownCommand = commande inconnue '{ $name }'
cli-usage-unknownOption = option inconnue '{ $name }'
cli-usage-missingArgument = il manque l'argument '{ $name }'
cli-usage-missingValue = il manque la valeur de l'option '{ $name }'
cli-usage-badValue = l'option '{ $name }' ne peut pas valoir '{ $value }'.
cli-usage-conflict = l'option '{ $name }' est incompatible avec '{ $other }'
cli-usage-tooMany = trop d'arguments pour '{ $name }' : { $given } au lieu de { $most }.
cli-usage-choices = Les choix possibles sont { $choices }.
cli-usage-guess = (Voulais-tu dire { $name } ?)
cli-usage-wholeNumber = Donne un nombre entier de 0 à { $most }.
cli-usage-positiveNumber = Donne un nombre supérieur à 0.
cli-usage-address = Donne une adresse en hexadécimal, par exemple 40C5.
cli-serve-about = sert l'ordinateur de poche à un navigateur (par défaut)
cli-serve-port = le port ; 0 en prend un libre
cli-serve-host = l'adresse d'écoute
cli-serve-exhibit = sert ce fichier comme exhibit.json du site, que suit chaque borne
cli-serve-isAt = Pocket 1500 est sur { $address }
cli-serve-exhibitIsAt = L'exposition est sur { $address }
cli-site-about = écrit tout le site statique dans un dossier
cli-site-out = un dossier nouveau ou vide, ou écrit par cette commande
cli-site-exhibit = prend ce fichier comme exhibit.json du site, que suit chaque borne
cli-site-notOurs = { $path } n'est pas vide, et ne vient pas de cette commande. Choisis un autre dossier.
cli-site-notFolder = { $path } est un fichier, pas un dossier.
cli-site-insideBuild = { $path } se trouve dans le site du paquet lui-même. Choisis un autre dossier.
cli-site-written = Le site est dans { $path }, avec ces langues : { $languages }.
cli-site-inTheWay = { $path } gêne, et cette commande ne l'a pas écrit. Déplace-le, ou choisis un autre dossier.
cli-site-leadsOut = { $path } est un lien qui sort du dossier, et n'est pas publié.
cli-site-handIn = { $path } est le travail rendu d'un élève, et n'est pas publié.
cli-site-nameTaken = { $path } ne diffère d'un autre fichier que par la casse, et n'est pas publié.
cli-site-loneAbout = { $path } n'a pas de programme de ce nom à côté.
cli-site-tooMany = { $path } contient plus de { $most } fichiers.
cli-site-published = Programmes publiés : { $count }.
cli-turtle-about = dessine avec la tortue ; les deux premières lignes donnent le sol (20/20) et le départ (0,0,R). Ou vérifie des copies
cli-turtle-files = un programme de la tortue, ou des copies et des dossiers de copies ; sinon, l'entrée standard
cli-turtle-csv = écrit le tableau des copies en CSV
cli-rps-about = joue trois manches de pierre, feuille, ciseaux
cli-rps-seed = fixe les coups de l'ordinateur
cli-rps-spock = ajoute le lézard et Spock
cli-run-about = exécute un programme BASIC à pleine vitesse ; INPUT et INKEY$ lisent l'entrée standard
cli-run-program = un listing, une image, un WAV ou une source en assembleur ; - est l'entrée standard
cli-run-seed = fixe les nombres que donne RND
cli-run-file = exécute le fichier de ce numéro ou de ce nom, au lieu du premier programme
cli-run-start = démarre à une étiquette, comme celle d'une touche DEF, ou à un numéro de ligne
cli-run-seconds = s'arrête après cette durée, en temps de la machine
cli-run-memory = la mémoire d'une vraie machine, en kilo-octets
cli-run-paper = écrit ce qui a été tracé : une image si OUT finit par .svg, sinon du texte
cli-run-plotted = Le programme a utilisé le traceur. Ajoute --paper OUT pour garder le papier.
cli-run-timeIsUp = Arrêté après { $seconds } secondes en temps de la machine.
cli-run-noInput = La ligne { $line } attend un INPUT, mais l'entrée standard est terminée.
cli-run-halted =
    { $line ->
        [0] Le code machine s'est arrêté, et rien ne le réveillera.
       *[other] Le code machine de la ligne { $line } s'est arrêté, et rien ne le réveillera.
    }
cli-run-noKey =
    { $line ->
        [0] Le code machine attend une touche, mais l'entrée standard est terminée.
       *[other] Le code machine de la ligne { $line } attend une touche, mais l'entrée standard est terminée.
    }
cli-run-keys = Touches :{ " " }
cli-paper-badEnding = { $path } : le papier s'enregistre en .svg ou en .txt
cli-paper-isFolder = { $path } est un dossier. Donne un nom de fichier au papier.
cli-paper-isProgram = { $path } est le programme lui-même. Donne un autre nom au papier.
cli-paper-noText = Le programme a dessiné, sans imprimer de texte. Pour une image, il faut .svg.
cli-paper-blank = Rien n'a été imprimé : { $path } reste tel quel.
cli-list-about = liste les fichiers d'une cassette ou d'une image
cli-list-files = un WAV, une image ou un listing ; - est l'entrée standard
cli-list-size = { $bytes } octets
cli-list-damaged = abîmé
cli-list-whole = intact
cli-list-at = à { $time }
cli-list-entry = démarre à &{ $address }
cli-check-about = signale les fautes de frappe probables d'un listing BASIC ; le statut est 1 s'il y en a une
cli-check-slip = Ligne { $number } : { $text }
cli-check-none = Aucune faute de frappe trouvée.
cli-convert-about = convertit un fichier entre listing, image et enregistrement de cassette
cli-convert-input = un listing, un source assembleur, une image ou un WAV, reconnus à leur contenu ; - est l'entrée standard
cli-convert-output = le fichier à écrire : .bas, .asm, .img ou .wav ; avec --all, aussi un dossier
cli-convert-file = prend le fichier de ce numéro ou de ce nom, au lieu du premier programme
cli-convert-all = écrit à part chaque fichier de IN
cli-convert-damaged = prend ce qui est lisible d'un fichier abîmé, et marque le reste
cli-convert-address = prend IN comme du code machine brut pour cette adresse
cli-convert-entry = où ce code démarre une fois chargé
cli-convert-force = remplace OUT s'il existe
cli-convert-ce158 = place l'en-tête de l'interface série CE-158 devant une image
cli-convert-name = le nom du fichier sur la cassette ou dans cet en-tête
cli-convert-entryAlone = --entry va avec --address.
cli-convert-badSize = le code machine à &{ $address } compte de 1 à { $most } octets.
cli-convert-others = { $files } --file en prend un, et --all les prend tous.
cli-convert-noProgram = Il ne contient aucun programme BASIC.
cli-convert-notWritten = Rien n'a été écrit. --damaged prend ce qui est lisible, et marque le reste.
cli-convert-took = Fichier pris : { $name }.
cli-convert-firstProgram = le premier programme
cli-convert-bareImage = Une image brute ne dit ni son type ni son adresse. --ce158 les conserve.
cli-convert-lacksTail = Il manque à ce texte les octets après la fin du programme. Un WAV ou une image CE-158 contient tout le fichier.
cli-convert-oneWay = Ce texte ne peut pas être reconverti. Un WAV ou une image CE-158 contient tout le fichier.
cli-convert-onlyCode = Seul du code machine peut devenir un source assembleur.
cli-convert-badEnding = { $path } doit finir par l'un de ces suffixes : { $endings }
cli-convert-onlyImages = --ce158 est pour les images : .img ou .bin
cli-files-standardInput = entrée standard
cli-files-numbered = { $source }, fichier { $number }
cli-files-progress = Lecture de la cassette : { $percent } { "%" }
cli-files-notInIt = Il ne contient aucun fichier { $name }.
cli-files-exists = { $path } existe déjà. Ajoute --force pour le remplacer.
cli-files-notFile = { $path } n'est pas un fichier.
cli-files-lineTooLong = Une ligne de l'entrée standard est trop longue : la limite est de { $megabytes } Mo.
cli-system-theFile = Le fichier
cli-system-port = Port { $port }
cli-system-absent = { $path } : ce fichier ou ce dossier n'existe pas.
cli-system-isFolder = { $path } est un dossier, pas un fichier.
cli-system-denied = { $what } : l'accès est refusé.
cli-system-diskFull = Le disque est plein.
cli-system-portInUse = Le port { $port } est occupé. Choisis-en un autre avec --port, ou un libre avec --port 0.
cli-system-badHost = { $host } n'est pas une adresse de cet ordinateur. Choisis-en une autre avec --host.

## Faults in a language file

languageFile-atLine = Ligne { $line } : { $cause }
languageFile-badName = Un fichier de langue porte le nom de sa langue, comme es.ftl ou pt-BR.ftl.
languageFile-givenTwice = Un autre fichier donne déjà la langue { $language }.
languageFile-tooLarge = Un fichier de langue fait au plus { $megabytes } Mo.
languageFile-notUtf8 = Ce n'est pas de l'UTF-8. Enregistre le fichier en UTF-8.
languageFile-empty = Le fichier ne contient aucun message.
languageFile-syntax = Ce n'est pas du Fluent valide ({ $detail }).
languageFile-unknownId = Le fichier anglais n'a pas de message { $id }.
languageFile-twice = { $id } est déjà défini à la ligne { $line }.
languageFile-attribute = { $id } a une ligne qui commence par un point. Ici, les messages n'ont pas d'attributs.
languageFile-unknownVariable =
    { $id } n'a pas de variable { $name }.{ GIVEN($known) ->
        [yes] { " " }Il y a : { $known }.
       *[no] { "" }
    }
languageFile-unknownFunction = La fonction { $name } n'existe pas.
languageFile-unknownReference = Ce fichier ne définit pas { $id }.
languageFile-circle = { $id } renvoie à lui-même.
languageFile-controlCharacter = { $id } contient un caractère de contrôle.
languageFile-mismatch = { $id } doit correspondre à { $pattern }
languageFile-notOnLcd = { $id } paraît sur l'écran, qui n'a pas le caractère { $char }.
languageFile-tooWide = { $id } occupe { $cells } cases de l'écran, pour { $most } permises.
languageFile-commandTaken = La tortue connaît déjà { $name }, pour { $command }.

slips-noLine = Il n'y a pas de ligne { $number }.
slips-noLabel = Aucune ligne n'a l'étiquette "{ $label }".
slips-noFor = NEXT { $name } n'a pas de FOR { $name }.
slips-noDim = Le tableau { $name } n'a pas de DIM.
slips-neverSet = { $name } est lu, mais ne reçoit jamais de valeur.
slips-neverRead = { $name } reçoit une valeur, mais seul { $twin } est lu.
slips-lookalike = { $wrong } est-il mis pour { $right }, comme dans { $mended } ?
slips-number = Son numéro est tapé { $typed }, avec une lettre pour un chiffre.
slips-notHex = Une chaîne après GPRINT ne peut contenir que 0 à 9 et A à F.
slips-loopEnded = NEXT { $name } n'a pas de FOR : la dernière boucle de { $name } finit à la ligne { $number }.
