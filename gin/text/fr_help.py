"""The help page in French."""

TEXT = {
    "help.in-force": "Règles en vigueur : {rules}.",
    "help.goal-title": "Le but",
    "help.goal": (
        "Formez des combinaisons avec vos dix cartes, et terminez la manche quand le reste de "
        "votre main compte moins que celui de l’adversaire. Le gagnant de chaque manche marque "
        "des points, et la partie se joue en {n}."
    ),
    "help.deal-title": "La donne",
    "help.deal-free": (
        "Chaque joueur reçoit dix cartes d’un jeu de 52. La suivante, la retourne, ouvre la "
        "défausse ; les 31 autres forment la pioche. Le joueur qui n’a pas donné commence."
    ),
    "help.deal-offer": (
        "Chaque joueur reçoit dix cartes d’un jeu de 52. La suivante est la retourne ; les 31 "
        "autres forment la pioche. Le joueur qui n’a pas donné peut prendre la retourne ou "
        "passer, puis c’est au donneur. Si tous deux passent, le premier pioche."
    ),
    "help.deal-eleven": (
        "Le donneur reçoit dix cartes d’un jeu de 52, et son adversaire onze. Il n’y a pas de "
        "retourne : celui qui a onze cartes commence par défausser. Les 31 autres forment la "
        "pioche."
    ),
    "help.dealer-alternate": (
        "Le premier donneur est tiré au sort ; ensuite, on donne à tour de rôle."
    ),
    "help.dealer-winner": (
        "Le premier donneur est tiré au sort ; ensuite, le gagnant d’une manche donne la suivante."
    ),
    "help.dealer-loser": (
        "Le premier donneur est tiré au sort ; ensuite, le perdant d’une manche donne la suivante."
    ),
    "help.turn-title": "Un tour",
    "help.turn": (
        "Touchez la pioche ou la défausse pour en prendre la première carte, ou glissez-la vers "
        "votre main. Sélectionnez ensuite une carte, puis Défausser, ou glissez-la sur la "
        "défausse. Vous pouvez jeter la carte que vous venez de piocher, mais pas celle que "
        "vous venez de prendre dans la défausse. Annuler reprend votre dernier tour, et la "
        "partie compte alors comme assistée."
    ),
    "help.melds-title": "Les combinaisons",
    "help.melds": (
        "Une séquence réunit au moins trois cartes qui se suivent dans une même couleur. Un "
        "brelan réunit trois cartes de même rang, un carré quatre. Une carte ne sert que dans "
        "une combinaison. Votre main se range toute seule, avec un trait sous chaque "
        "combinaison."
    ),
    "help.melds-picture": "Une séquence et un brelan.",
    "help.deadwood": (
        "Les autres cartes sont des cartes mortes. L’as compte 1, le valet, la dame et le roi "
        "10, et les autres leur valeur."
    ),
    "help.deadwood-picture": "1 + 7 + 10 = {n} points de cartes mortes.",
    "help.knock-title": "Frapper",
    "help.knock-limit": (
        "Si votre défausse vous laisse au plus {n} {n:point|points} de cartes mortes, vous "
        "pouvez frapper pour finir la manche."
    ),
    "help.knock-upcard": (
        "La valeur de la retourne est la limite de la manche, rappelée au-dessus de vos cartes. "
        "Si votre défausse ne vous laisse pas plus de points de cartes mortes, vous pouvez "
        "frapper pour finir la manche. Un as impose de faire gin."
    ),
    "help.knock-gin-only": (
        "Avec ces règles, on ne frappe pas avec des cartes mortes : seul le gin finit la "
        "manche. Sélectionnez votre défausse, puis Gin."
    ),
    "help.knock-picture": (
        "Trois combinaisons et {n} {n:point|points} de cartes mortes : on peut frapper."
    ),
    "help.knock-how": (
        "Sélectionnez votre défausse, puis Frapper. Les deux joueurs étalent alors leur main. "
        "Si vos cartes s’étalent de plusieurs façons utiles, le bouton Étaler vous laisse "
        "choisir."
    ),
    "help.gin-title": "Le gin et les cartes posées",
    "help.gin": (
        "Finir la manche sans aucune carte morte, c’est faire gin. Le gin rapporte une prime de "
        "{n} et gagne toujours."
    ),
    "help.big-gin": (
        "Si vos onze cartes se combinent après la pioche, vous pouvez finir sans défausser. "
        "C’est le grand gin, dont la prime est de {n}."
    ),
    "help.layoffs": (
        "Après toute autre frappe, le défenseur peut poser ses cartes sur les combinaisons du "
        "frappeur, et elles ne comptent plus. On ne pose rien sur un gin, et le frappeur ne "
        "pose jamais. Le jeu pose pour vous, au mieux."
    ),
    "help.layoff-picture": "Le 6 se pose sur la séquence du frappeur, puis le 5.",
    "help.score-title": "Les points et la sous-coupe",
    "help.score-knock": (
        "Le frappeur marque la différence de cartes mortes : 1 contre 18 rapporte 17."
    ),
    "help.score-gin": (
        "Le gin rapporte {n} plus les cartes mortes du défenseur : contre 18, cela fait {total}."
    ),
    "help.score-undercut": (
        "Si le défenseur a autant de points ou moins, c’est une sous-coupe : il marque la "
        "différence plus {n}."
    ),
    "help.score-spade": (
        "Quand la retourne est un pique, tous les points de la manche sont doublés, prime comprise."
    ),
    "help.end-title": "La fin de la partie",
    "help.end": "La partie s’arrête quand un joueur atteint {n} {n:point|points} de manches.",
    "help.end-hollywood": (
        "Trois parties se partagent les mêmes manches. Votre premier gain s’inscrit dans la "
        "partie 1, le deuxième dans les parties 1 et 2, les suivants dans les trois. Chaque "
        "partie se ferme à {n}, et l’on saute une partie fermée."
    ),
    "help.end-game-bonus": "Le joueur qui atteint l’objectif ajoute une prime de partie de {n}.",
    "help.end-hand-bonus": (
        "Chacun ajoute ensuite {n} par manche gagnée. Ces points ne comptent jamais pour "
        "atteindre l’objectif."
    ),
    "help.end-shutout-bonus": (
        "Si l’autre n’a gagné aucune manche, c’est un blanchissage : la prime de partie est "
        "doublée."
    ),
    "help.end-shutout-points": (
        "Si l’autre n’a gagné aucune manche, c’est un blanchissage : les points des manches "
        "sont doublés."
    ),
    "help.end-shutout-both": (
        "Si l’autre n’a gagné aucune manche, c’est un blanchissage : les points des manches et "
        "la prime de partie sont doublés."
    ),
    "help.end-shutout-everything": (
        "Si l’autre n’a gagné aucune manche, c’est un blanchissage : tout le total est doublé."
    ),
    "help.end-total": (
        "Le meilleur total l’emporte : celui qui a atteint l’objectif peut donc perdre. À "
        "égalité, c’est lui qui gagne."
    ),
    "help.end-sum": (
        "La meilleure somme des trois parties l’emporte. À égalité, celui qui a fermé la "
        "dernière gagne."
    ),
    "help.ask-ace": "L’as peut-il suivre le roi ?",
    "help.answer-ace": "Non. A-2-3 est une séquence ; D-R-A et R-A-2 n’en sont pas.",
    "help.ask-stock": "Et si la pioche s’épuise ?",
    "help.answer-stock": (
        "Les deux dernières cartes ne se piochent pas. Celui qui pioche la précédente finit son "
        "tour et peut terminer la manche. Sinon, la manche est annulée : personne ne marque, "
        "et le même donneur redonne. Il en va de même si la défausse est prise {n} fois de "
        "suite."
    ),
    "help.ask-knock": "Dois-je frapper dès que je le peux ?",
    "help.answer-knock": (
        "Non, pas même avec un gin. Attendre peut vous valoir un gin ou une sous-coupe, mais "
        "laisse aussi du temps à l’adversaire."
    ),
    "help.ask-saved": "Ma partie est-elle enregistrée si je quitte la page ?",
    "help.answer-saved": (
        "Oui, après chaque coup, avec vos statistiques. Elles restent dans ce navigateur et ne "
        "sont envoyées nulle part. Effacer vos données de navigation remet tout à zéro."
    ),
    "help.ask-peek": "L’ordinateur voit-il mes cartes ?",
    "help.answer-peek": (
        "Non. Il connaît ses cartes et celles qui ont été visibles, comme une personne à sa "
        "place. Chaque paquet est battu avant la manche à partir du hasard sécurisé de votre "
        "appareil, quels que soient le niveau et le score."
    ),
    "help.ask-coach": "Comment progresser ?",
    "help.answer-coach": (
        "Conseil donne le meilleur coup et sa raison ; la partie compte alors comme assistée. "
        "Après une manche, Analyser note chacune de vos décisions d’après ce que vous pouviez "
        "savoir, et fait la part de la chance et du jeu."
    ),
}
