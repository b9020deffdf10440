"""The page in French. The catalogue makes the space before : ; ? ! a no-break one."""

TEXT = {
    # Cards
    "card.indices": "A 2 3 4 5 6 7 8 9 10 V D R",
    "card.ranks": "as 2 3 4 5 6 7 8 9 10 valet dame roi",
    "card.suits": "trèfle carreau cœur pique",
    "card.name": "{rank} de {suit}",
    "card.new": "que vous venez de tirer",
    # The table
    "you": "Vous",
    "they": "Ordinateur",
    "they.short": "Ordi",
    "table.target": "en {n}",
    "table.target-three": "partie {game}, en {n}",
    "table.stock": "Pioche · {n}",
    "table.stock-label": "Pioche, {n} cartes",
    "table.pile": "Défausse",
    "table.pile-label": "Défausse : {card:card}",
    "table.pile-empty": "Défausse : vide",
    "table.hand": "Votre main",
    "table.opponent": "La main de l’ordinateur",
    "table.deadwood": "Cartes mortes",
    "table.limit": "Frappe à {n} ou moins",
    "table.gin-only": "Gin seulement",
    "table.doubled": "×2",
    "table.doubled-label": "Retourne à pique : cette manche compte double",
    "button.pass": "Passer",
    "button.discard": "Défausser",
    "button.knock": "Frapper",
    "button.gin": "Gin",
    "button.big-gin": "Grand gin",
    "button.layouts": "Étaler…",
    "button.next-hand": "Manche suivante",
    "button.new-game": "Nouvelle partie",
    "button.sheet": "Feuille de marque",
    "button.statistics": "Statistiques",
    "button.help": "Comment jouer",
    "button.close": "Fermer",
    "button.cancel": "Annuler",
    "button.ok": "OK",
    "button.language": "EN",
    "button.language-label": "EN: switch to English",
    # The status line
    "news.you-dealt": "Vous avez donné : l’ordinateur commence.",
    "news.they-dealt": "L’ordinateur a donné : vous commencez.",
    "news.you-pass": "Vous avez passé.",
    "news.you-take": "Vous avez pris {card:card}.",
    "news.you-draw": "Vous avez pioché {card:card}.",
    "news.you-discard": "Vous avez défaussé {card:card}.",
    "news.they-pass": "L’ordinateur a passé.",
    "news.they-take": "L’ordinateur a pris {card:card}.",
    "news.they-draw": "L’ordinateur a pioché.",
    "news.they-discard": "L’ordinateur a défaussé {card:card}.",
    "news.they-take-discard": "L’ordinateur a pris {taken:card} et défaussé {card:card}.",
    "news.they-draw-discard": "L’ordinateur a pioché et défaussé {card:card}.",
    "prompt.waiting": "L’ordinateur joue…",
    "prompt.offer": "Prenez {card:card}, ou passez.",
    "prompt.draw": "Piochez, ou prenez {card:card}.",
    "prompt.stock": "Piochez une carte.",
    "prompt.discard": "Choisissez une carte à défausser.",
    "prompt.last-turn": "Dernier tour : défaussez une carte.",
    "prompt.knock": "Défaussez ; vous pouvez frapper.",
    "prompt.gin": "Choisissez la carte à jeter : gin !",
    "prompt.big-gin": "Tout se combine : grand gin !",
    "refusal.hand-over": "Cette manche est terminée.",
    "refusal.not-your-turn": "Attendez votre tour.",
    "refusal.answer-offer": "Répondez d’abord à l’offre de la retourne.",
    "refusal.no-offer": "On ne passe que sur la retourne.",
    "refusal.both-passed": "Vous avez tous deux refusé cette carte.",
    "refusal.draw-first": "Un tour commence par prendre une carte.",
    "refusal.already-drew": "Vous avez déjà onze cartes.",
    "refusal.not-held": "Sélectionnez d’abord une de vos cartes.",
    "refusal.just-taken": "La carte prise ne se défausse pas aussitôt.",
    "refusal.over-limit": "Il resterait {n} {n:point|points} ; la limite est de {limit}.",
    "refusal.gin-only": "Il resterait {n} {n:point|points} ; il faut faire gin.",
    # The end of a hand
    "result.knock-you": "Vous frappez et gagnez",
    "result.knock-they": "L’ordinateur frappe et gagne",
    "result.gin-you": "Gin ! Vous gagnez la manche",
    "result.gin-they": "L’ordinateur fait gin",
    "result.big-gin-you": "Grand gin ! Vous gagnez",
    "result.big-gin-they": "L’ordinateur fait grand gin",
    "result.undercut-you": "Vous sous-coupez l’ordinateur !",
    "result.undercut-they": "L’ordinateur vous sous-coupe",
    "result.void": "Manche annulée",
    "result.void-stock": (
        "Il reste deux cartes dans la pioche et personne n’a frappé. Personne ne marque."
    ),
    "result.void-takes": "La défausse a été prise {n} fois de suite. Personne ne marque.",
    "result.layoff-you": "Vous posez {cards:cards} sur {meld:cards}.",
    "result.layoff-they": "L’ordinateur pose {cards:cards} sur {meld:cards}.",
    "term.deadwood-you": "vos cartes mortes",
    "term.deadwood-they": "ses cartes mortes",
    "term.gin": "prime",
    "term.big-gin": "prime",
    "term.undercut": "prime",
    "term.spade": "pique",
    "term.points-you": "pour vous",
    "term.points-they": "pour l’ordi",
    "layouts.title": "Étaler vos cartes",
    "layouts.intro": (
        "Votre façon d’étaler décide de ce que l’ordinateur peut poser. La première est celle "
        "par défaut."
    ),
    "layouts.knock": "Frapper à {n}",
    "layouts.open": "Il peut poser {cards:cards}",
    "layouts.closed": "Il ne peut rien poser",
    # The score sheet and the end of a game
    "sheet.hand": "Manche",
    "sheet.game": "Partie {n}",
    "sheet.empty": "Aucune manche n’a encore été marquée.",
    "sheet.kind-knock": "frappe",
    "sheet.kind-gin": "gin",
    "sheet.kind-big-gin": "grand gin",
    "sheet.kind-undercut": "sous-coupe",
    "sheet.kind-void": "annulée",
    "sheet.points": "Points des manches",
    "sheet.game-bonus": "Prime de partie",
    "sheet.hand-bonus": "Manches gagnées, {n} chacune",
    "sheet.shutout": "Blanchissage",
    "sheet.total": "Total",
    "sheet.sum": "Somme des trois parties : vous {mine}, l’ordinateur {theirs}.",
    "sheet.about": "{rules} · {level} · en {n} {n:point|points}",
    "over.you": "Vous gagnez la partie !",
    "over.they": "L’ordinateur gagne la partie",
    "over.target-you": "Vous avez atteint {n} avant l’ordinateur.",
    "over.target-they": "Il a atteint {n} avant vous.",
    "over.total-you": "Vous avez atteint {n} et le meilleur total.",
    "over.total-they": "Il a atteint {n} et le meilleur total.",
    "over.overtook-you": "L’ordinateur a atteint {n} le premier, mais votre total est meilleur.",
    "over.overtook-they": "Vous avez atteint {n} avant lui, mais son total est meilleur.",
    "over.sum-you": "Votre somme des trois parties est la meilleure.",
    "over.sum-they": "Sa somme des trois parties est la meilleure.",
    "over.tie-you": "Les totaux sont égaux, et vous avez fini la partie.",
    "over.tie-they": "Les totaux sont égaux, et il a fini la partie.",
    # A new game
    "setup.level": "Adversaire",
    "setup.rules": "Règles",
    "setup.options": "Options",
    "setup.changed": "Options ({n} {n:modifiée|modifiées})",
    "setup.start": "Distribuer",
    "setup.abandon": "Abandonner et distribuer",
    "setup.warning": (
        "Abandonner la partie en cours ? Elle comptera comme abandon et mettra fin à votre série."
    ),
    "setup.range": "{option} : entrez un nombre entier de {low} à {high}.",
    "setup.choice": "{option} : choisissez dans la liste.",
    "setup.upcard": "{option} : il faut une retourne, et l’ouverture à onze cartes n’en a pas.",
    "level.casual": "Amateur",
    "rules.standard": "Standard",
    "rules.traditional": "Traditionnel",
    "rules.classic": "Classique",
    "rules.oklahoma": "Oklahoma",
    "rules.straight": "Gin pur",
    "rules.hollywood": "Hollywood",
    "rules.custom": "Personnalisé",
    "rules.standard-about": "En 100 points. Gin et sous-coupe à 25.",
    "rules.traditional-about": "Ajoute 100 par partie et 25 par manche.",
    "rules.classic-about": "À l’ancienne : gin 20, sous-coupe 10.",
    "rules.oklahoma-about": "La retourne fixe la limite ; pique double.",
    "rules.straight-about": "On ne frappe pas : seul le gin gagne.",
    "rules.hollywood-about": "Trois parties marquées de front.",
    "option.target": "Objectif",
    "option.hollywood": "Trois parties de front",
    "option.opening": "Ouverture",
    "option.knock_limit": "Limite de frappe",
    "option.gin_bonus": "Prime de gin",
    "option.big_gin": "Grand gin",
    "option.big_gin_bonus": "Prime de grand gin",
    "option.undercut_bonus": "Prime de sous-coupe",
    "option.game_bonus": "Prime de partie",
    "option.hand_bonus": "Prime par manche",
    "option.shutout": "Doublé si blanchissage",
    "option.spade_doubles": "Doublé si retourne à pique",
    "option.next_dealer": "Donneur suivant",
    "choice.False": "Non",
    "choice.True": "Oui",
    "choice.0": "Gin seulement",
    "choice.upcard": "Selon la retourne",
    "choice.free": "Tour normal",
    "choice.offer": "Retourne offerte",
    "choice.eleven": "Onze cartes",
    "choice.nothing": "Rien",
    "choice.bonus": "La prime de partie",
    "choice.points": "Les points",
    "choice.both": "Points et prime",
    "choice.everything": "Tout",
    "choice.alternate": "À tour de rôle",
    "choice.winner": "Le gagnant",
    "choice.loser": "Le perdant",
    # Statistics
    "stats.all-levels": "Tous niveaux",
    "stats.all-rules": "Toutes règles",
    "stats.empty": "Rien pour l’instant. Vos résultats apparaissent après chaque manche.",
    "stats.percent": "{n:.0f} %",
    "stats.of": "{n} sur {total}",
    "stats.games": "Parties gagnées",
    "stats.hands": "Manches gagnées",
    "stats.points": "Points par manche",
    "stats.points-against": "contre {n:.1f}",
    "stats.games_lost": "Parties perdues",
    "stats.games_abandoned": "Parties abandonnées",
    "stats.streak": "Série en cours",
    "stats.best_streak": "Meilleure série",
    "stats.hands_lost": "Manches perdues",
    "stats.hands_void": "Manches annulées",
    "stats.best_hand": "Meilleure manche",
    "stats.gins": "Gins",
    "stats.knocks": "Frappes",
    "stats.undercuts_made": "Sous-coupes réussies",
    "stats.undercuts_suffered": "Sous-coupes subies",
    "stats.chart": "Victoires moins défaites",
    "stats.chart-text": (
        "Depuis le {first} : {won} {won:gagnée|gagnées} et {lost} {lost:perdue|perdues}. Le "
        "solde a varié de {low} à {high}."
    ),
    "stats.recent": "Parties récentes",
    "stats.kept": (
        "Les totaux sont gardés pour toujours. Le graphique, la liste et le détail des coups "
        "couvrent vos {n} dernières parties."
    ),
    "stats.won": "Gagnée",
    "stats.lost": "Perdue",
    "stats.abandoned": "Abandonnée",
    "stats.reset": "Effacer les statistiques",
    "stats.reset-ask": (
        "Effacer toutes vos statistiques et vos parties récentes ? C’est définitif. La partie "
        "en cours est conservée."
    ),
    "stats.reset-yes": "Effacer",
    # Saving
    "problem.unreadable-game": (
        "Votre partie enregistrée est illisible. Elle a été mise de côté et une nouvelle partie "
        "commence."
    ),
    "problem.unreadable-statistics": (
        "Vos statistiques sont illisibles. Elles ont été mises de côté et repartent de zéro."
    ),
    "problem.unreadable-settings": (
        "Vos réglages sont illisibles. Ils ont été mis de côté et les réglages d’origine rétablis."
    ),
    "problem.newer": (
        "Votre sauvegarde vient d’une version plus récente du jeu et reste intacte. Rechargez "
        "la page pour mettre à jour ; d’ici là, rien n’est enregistré."
    ),
    "problem.unsaved": (
        "Le stockage de ce navigateur est plein ou bloqué. Vous pouvez continuer, mais seul un "
        "export gardera votre partie."
    ),
    "they.shortest": "Ordi",
    "level.beginner": "Débutant",
    "level.club": "Club",
    "level.expert": "Expert",
    "problem.recovered-game": (
        "Votre partie enregistrée était abîmée. Elle a été mise de côté, et le jeu reprend à la "
        "dernière position valable."
    ),
    "problem.recovered-statistics": (
        "Vos statistiques étaient abîmées. Elles ont été mises de côté et rétablies à partir "
        "d’une copie."
    ),
    "problem.recovered-settings": (
        "Vos réglages étaient abîmés. Ils ont été mis de côté et rétablis à partir d’une copie."
    ),
    "paused.title": "En pause",
    "paused.text": "La partie se joue dans un autre onglet, ou ses données ont changé.",
    "paused.resume": "Jouer ici",
    "crash.title": "Une erreur est survenue",
    "crash.text": (
        "Votre partie est gardée telle qu’au dernier coup. Si l’erreur revient, vous pouvez "
        "l’abandonner, ce qui met fin à votre série."
    ),
    "crash.resume": "Continuer",
    "button.settings": "Réglages",
    "button.export": "Exporter",
    "button.import": "Importer…",
    "data.title": "Vos données",
    "data.about": (
        "Votre partie, vos statistiques et vos réglages ne sont gardés que dans ce navigateur, "
        "avec le détail de vos {n} dernières parties. Exportez-les dans un fichier pour les "
        "conserver ou les transférer."
    ),
    "import.title": "Importer",
    "import.checking": "Vérification du fichier…",
    "import.file": "Fichier",
    "import.here": "Actuel",
    "import.score": "Partie en cours",
    "import.ask": (
        "Remplacer votre partie, vos statistiques et vos réglages par ceux du fichier ? C’est "
        "définitif."
    ),
    "import.replace": "Remplacer",
    "import.invalid": "Ce fichier n’est pas un export valable de Gin Rummy. Rien n’a été modifié.",
    "import.large": "Ce fichier dépasse 10 Mo, bien plus qu’un export. Rien n’a été modifié.",
    "import.newer": (
        "Ce fichier vient d’une version plus récente du jeu. Mettez le jeu à jour, puis réessayez."
    ),
    "import.unsaved": (
        "Ce navigateur ne peut pas enregistrer le contenu du fichier. Rien n’a été modifié."
    ),
    "offline.title": "Hors ligne",
    "offline.ready": "Le jeu fonctionne désormais hors ligne.",
    "offline.preparing": "Le jeu ne fonctionne pas encore hors ligne.",
    "offline.unavailable": "Ce navigateur ne peut pas garder le jeu hors ligne à cette adresse.",
    "offline.update": "Une nouvelle version est prête. Votre partie sera conservée.",
    "button.update": "Mettre à jour",
    "card.run": "dans une séquence",
    "card.set": "dans un brelan ou un carré",
    "card.loose": "carte morte",
    "card.laid-off": "carte posée",
    "table.result": "Résultat",
    "button.sort": "Trier",
    "button.log": "Coups",
    "button.undo": "Annuler",
    "button.no-tips": "Masquer",
    "news.you-knock": "Vous avez fini la manche en défaussant {card:card}.",
    "news.they-knock": "L’ordinateur a fini la manche en défaussant {card:card}.",
    "news.you-big-gin": "Vous avez étalé vos onze cartes.",
    "news.they-big-gin": "L’ordinateur a étalé ses onze cartes.",
    "news.undone": "Votre dernier tour a été annulé.",
    # The log, and what a screen reader hears
    "log.title": "Coups joués",
    "log.you-deal": "Vous avez donné.",
    "log.they-deal": "L’ordinateur a donné.",
    "log.you-deal-upcard": "Vous avez donné et retourné {card:card}.",
    "log.they-deal-upcard": "L’ordinateur a donné et retourné {card:card}.",
    "memory.pile": "Défaussées : {cards:cards}.",
    "memory.known": "L’ordinateur a : {cards:cards}.",
    "memory.legend": (
        "Les cartes simples sont dans la défausse. Les cartes encadrées ont été prises par "
        "l’ordinateur, qui les a encore."
    ),
    "spoken.run": "Séquence : {cards:cards}.",
    "spoken.set": "Même rang : {cards:cards}.",
    "spoken.loose": "Cartes mortes : {cards:cards}.",
    "spoken.deadwood": "Cartes mortes : {n}.",
    "spoken.deadwoods": "Cartes mortes : vous {mine}, l’ordinateur {theirs}.",
    "spoken.points-you": "Vous marquez {n}.",
    "spoken.points-they": "L’ordinateur marque {n}.",
    "spoken.score": "Score : vous {mine}, l’ordinateur {theirs}, {target}.",
    "spoken.leaves": "La défausser laisse {n}.",
    "spoken.may-knock": "La défausser laisse {n}. Vous pouvez frapper.",
    # Tips, sorting, settings and keys
    "tip.goal": "Formez des séquences et des brelans. Prenez d’abord une carte sur un des tas.",
    "tip.offer": "Formez des séquences et des brelans. Prenez la carte visible, ou passez.",
    "tip.discard": "Choisissez une carte inutile, puis Défausser. Ou glissez-la sur la défausse.",
    "tip.deadwood": (
        "Les combinaisons sont soulignées. Le reste doit descendre à {n} {n:point|points}."
    ),
    "tip.knock": "Vous pouvez finir la manche : choisissez {card:card}, puis Frapper ou Gin.",
    "sort.title": "Trier la main",
    "sort.melds": "Combinaisons",
    "sort.suit": "Couleur",
    "sort.rank": "Rang",
    "sort.about": (
        "Vous pouvez aussi glisser les cartes dans l’ordre de votre choix, pour cette manche. "
        "Après avoir pioché, vous pouvez en sélectionner une et la déplacer d’ici."
    ),
    "sort.left": "{card:card} à gauche",
    "sort.right": "{card:card} à droite",
    "setting.speed": "Animations",
    "setting.four_colours": "Jeu à quatre couleurs",
    "setting.large_indices": "Très grands chiffres et symboles",
    "setting.memory_aid": "Aide-mémoire : défausse et cartes connues",
    "setting.sounds": "Bruit des cartes",
    "setting.tips": "Astuces pour cette manche",
    "setting.shortcuts": "Raccourcis à une touche",
    "speed.slow": "Lentes",
    "speed.normal": "Normales",
    "speed.fast": "Rapides",
    "speed.off": "Aucune",
    "stats.games_assisted": "Parties assistées",
    "stats.assisted": "assistée",
    "keys.title": "Clavier",
    "keys.about": (
        "Tab et Entrée donnent aussi accès à tout. Les raccourcis à une touche se désactivent "
        "dans les réglages. Avec un lecteur d’écran, passez en mode formulaire."
    ),
    "keys.shift": "Maj ← →",
    "keys.arrows": "Choisir une carte",
    "keys.place": "Déplacer la carte",
    "keys.draw": "Piocher",
    "keys.take": "Prendre la défausse",
    "keys.pass": "Passer",
    "keys.discard": "Défausser",
    "keys.knock": "Frapper, ou gin",
    "keys.next": "Manche ou partie suivante",
    "keys.undo": "Annuler votre tour",
    "keys.next-sort": "Changer de tri",
    "keys.log": "Coups de la manche",
    "keys.say-hand": "Lire la main",
    "keys.say-upcard": "Lire les tas",
    "keys.say-deadwood": "Lire les cartes mortes",
    "keys.say-score": "Lire le score",
    "keys.keys": "Cette liste",
    # The coach
    "button.hint": "Conseil",
    "button.review": "Analyser",
    "cost": "−{n:.1f} pts",
    "move.pass": "Laisser {card:card}",
    "move.take": "Prendre {card:card}",
    "move.draw": "Piocher et laisser {card:card}",
    "move.discard": "Défausser {card:card}",
    "move.knock": "Frapper en défaussant {card:card}",
    "move.big-gin": "Faire grand gin",
    "reason.forced": "Vous avez tous deux passé : il faut piocher.",
    "reason.no-meld": (
        "{card:card} ne se combine pas. Cartes encore en jeu qui se combineraient : {n}."
    ),
    "reason.melds-too-little": (
        "{card:card} se combine, mais rapporte trop peu pour y passer un tour. Cartes encore en "
        "jeu qui se combineraient : {n}."
    ),
    "reason.take-melds": "Elle se combine, et peut ramener vos cartes mortes de {old} à {new}.",
    "reason.take-lowers": (
        "Elle ne se combine pas, mais peut ramener vos cartes mortes de {old} à {new}."
    ),
    "reason.take-opens": (
        "Avec elle, {new} {new:carte|cartes} encore en jeu se {new:combinerait|combineraient}, "
        "contre {old}."
    ),
    "reason.take-waits": "Elle ne réduit pas vos cartes mortes, mais piocher promet encore moins.",
    "reason.keeps": (
        "Laisse {points} {points:point|points} de cartes mortes, et {n} "
        "{n:carte utile|cartes utiles} encore en jeu."
    ),
    "reason.leaves": "Laisse {points} {points:point|points} de cartes mortes.",
    "reason.safe": "L’ordinateur ne peut pas combiner {card:card}.",
    "reason.feeds-taken": "L’ordinateur a pris {taken:card}, donc jeter {card:card} est dangereux.",
    "reason.riskier": (
        "Jeter {card:card} est plus risqué : environ {n} % de chances de servir l’ordinateur."
    ),
    "reason.sure-win": "Ce coup gagne la partie, quelles que soient les cartes de l’ordinateur.",
    "reason.gin": "Aucune carte morte : un gin ne se sous-coupe pas.",
    "reason.big-gin": "Vos onze cartes se combinent.",
    "reason.knock": "Frapper vaut environ {best:+d} {best:point|points} ; continuer, {other:+d}.",
    "reason.play-on": "Continuer vaut environ {best:+d} {best:point|points} ; frapper, {other:+d}.",
    "reason.knock-for-game": "À ce score, frapper donne plus de chances de gagner la partie.",
    "reason.play-on-for-game": (
        "À ce score, continuer donne plus de chances de gagner la partie que frapper."
    ),
    "hint.thinking": "Réflexion…",
    "hint.map": "Ses cartes probables",
    "hint.legend": (
        "La probabilité, en pour cent, que l’ordinateur ait chaque carte que vous n’avez pas "
        "vue. Les cartes encadrées sont certaines."
    ),
    "hint.likeliest": "Les cartes les plus probables : {cards}.",
    "grade.good": "Bon coup",
    "grade.inaccuracy": "Imprécision",
    "grade.mistake": "Erreur",
    "grade.blunder": "Gaffe",
    "review.title": "Analyse",
    "review.hand": "Manche {n} sur {total}",
    "review.hand-before": "Manche précédente",
    "review.hand-after": "Manche suivante",
    "review.back": "Coup précédent",
    "review.forward": "Coup suivant",
    "review.mistake": "Erreur suivante",
    "review.result": "Résultat",
    "review.luck": "Chance",
    "review.given": "Points cédés",
    "review.luck-parts": (
        "Donne {deal:+.1f} · vos pioches {own_draws:+.1f} · les siennes {other_draws:+.1f}"
    ),
    "review.working": "Analyse en cours",
    "review.open-handed": "Montrer les cartes de l’ordinateur",
    "review.retry": "Réessayer",
    "review.answer": "Meilleur coup",
    "review.best": "Le mieux : « {move} ».",
    "review.graph": "Vos chances de gagner",
    "review.graph-text": "Après chaque manche : {chances}.",
    "review.decisions": "Vos décisions",
    "review.replay": "La rejouer",
    "review.swap": "Jouer l’autre main",
    "review.watch": "Voir jouer l’Expert",
    "review.link-deal": "Lien vers la donne",
    "review.link-hand": "Lien vers la manche",
    "review.link": "Lien",
    "review.copied": "Le lien est prêt à être collé.",
    "retry.best": "C’est le meilleur coup.",
    "retry.other": "{grade}, −{n:.1f} pts. Le mieux : « {best} ».",
    "errors.title": "Taux d’erreur",
    "errors.draws": "Pioches",
    "errors.discards": "Défausses",
    "errors.knocks": "Frappes",
    "errors.game": "taux d’erreur {n:.0f}",
    "errors.about": (
        "Points cédés pour 100 décisions, partie après partie : {rate:.1f} sur {n} "
        "{n:partie|parties}."
    ),
    "errors.working": "Analyse en cours : encore {n} {n:partie|parties}…",
    "stats.no-record": "Aucune manche terminée de cette partie n’est conservée.",
    # Fair deals
    "deal.short": "Donne",
    "deal.title": "Cette donne",
    "deal.fingerprint": "Empreinte :",
    "deal.seed": "Graine :",
    "deal.order": "Ordre :",
    "deal.proves": (
        "L’empreinte s’affiche avant le premier coup. Après la manche, l’analyse révèle la "
        "graine et l’ordre du paquet, qui permettent à chacun de la recalculer. Si elle "
        "concorde, l’ordre était fixé avant de jouer."
    ),
    "deal.limits": (
        "Cela ne prouve ni que la graine a été tirée au hasard, ni que l’ordinateur ne regarde "
        "pas vos cartes. Pour cela, il y a le code source, public, et votre propre relevé dans "
        "les statistiques."
    ),
    "fortune.title": "Vos cartes face au hasard",
    "fortune.deals": "Cartes mortes reçues, en moyenne",
    "fortune.draws": "Pioches qui se combinent",
    "fortune.about": (
        "Sur {n} {n:manche|manches}, tous niveaux confondus. Avec des cartes honnêtes, chaque "
        "nombre tombe 19 fois sur 20 dans la fourchette indiquée."
    ),
    "practice.replay": "Donne rejouée, hors partie",
    "practice.swap": "Autre main, hors partie",
    "practice.watch": "L’Expert joue, hors partie",
    "practice.retry": "Nouvel essai, hors partie",
    "practice.link": "Donne partagée, hors partie",
    "practice.back-game": "‹ Ma partie",
    "practice.back-review": "‹ Analyse",
    "practice.leave-game": "Retour à ma partie",
    "practice.leave-review": "Retour à l’analyse",
    "prompt.watching": "L’Expert joue vos cartes.",
    "link.title": "Ce lien ne marche pas",
    "link.damaged": (
        "Il est abîmé ou incomplet. Redemandez-le et copiez-le en entier. Votre partie est intacte."
    ),
    "link.long": "Il est bien plus long qu’un lien vers une manche. Votre partie est intacte.",
    "keys.hint": "Conseil",
    "keys.review": "Analyser",
    "table.final": "au total",
    "prompt.last-knock": "Dernier tour : frappez, ou tout s’annule.",
}
