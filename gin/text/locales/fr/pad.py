"""The score pad."""

from gin.text.locale import Templates

TEXT: Templates = {
    "pad.about": {
        "first": "Vous jouez avec de vraies cartes ? Dites comment finit chaque manche, et le carnet calcule le reste.",
        "next": "La partie du carnet est conservée dans les parties passées.",
    },
    "pad.first-dealer": "Premier donneur",
    "pad.button": {
        "begin": "Commencer",
        "cancel": "Annuler",
        "again": "Une autre partie",
        "new": "Nouvelle partie",
        "past": "Parties passées",
        "copy": "Copier",
        "put-back": "Revenir en arrière",
    },
    "pad.deals": "{Name} donne.",
    "pad.who": "Qui a frappé ?",
    "pad.nobody": "Personne",
    "pad.how": "La fin de la manche",
    "pad.hand": "Manche {n}",
    "pad.ask": "Cartes mortes, après la pose chez le frappeur",
    "pad.enter": {
        "next": "Suivant",
        "save": "Valider",
    },
    "pad.erase": "Effacer un chiffre",
    "pad.upcard-value": {
        "ace": "As",
        "number": "{n}",
        "ten": "10, V, D ou R",
    },
    "pad.spade": "C’était un pique",
    "pad.cards": "Saisir les cartes",
    "pad.remove": "Supprimer la manche",
    "pad.correct": "Corriger la manche {n}",
    "pad.cards-title": "Les cartes",
    "pad.pick": "Touchez les {n} cartes que tient {name}. La dernière défausse n’en fait pas partie.",
    "pad.show": "Abattre",
    "pad.holds": "{Name} : {n} {n:point|points}",
    "pad.fault": {
        "missing": "Il manque les points pour {name}.",
        "too-many": "{Name} ne peut pas avoir {n} : aucune main ne dépasse {most}.",
        "over-limit": "{Name} ne peut pas frapper avec {n} : la limite est {limit}.",
        "gin-only": "{Name} a {n} {n:point|points} de cartes mortes, et seul le gin peut finir cette manche.",
        "cards": "{Name} a {n} {n:carte|cartes}, et non {size}.",
        "upcard": "Indiquez la valeur de la retourne.",
    },
    "pad.uncounted": {
        "ended": "La partie finit maintenant à la manche {hand}. {n} {n:manche suivante est conservée, mais ne compte|manches suivantes sont conservées, mais ne comptent} pas.",
        "impossible": "La manche {hand} ne va plus. {fault} Tant qu’elle n’est pas corrigée ou supprimée, {n} {n:manche ne compte|manches ne comptent} pas.",
    },
    "pad.ignored": "{Name} sort maintenant avant la manche {n} : ses points suivants sont conservés, mais ne comptent pas.",
    "pad.full": "Une feuille contient {n} manches. Commencez une nouvelle partie.",
    "pad.copy": {
        "done": "La feuille est prête à être collée.",
        "refused": "Le navigateur n’a pas pu copier. Sélectionnez le texte ci-dessous pour le copier.",
    },
    "pad.line": "{label} : {figures}",
    "pad.column": "{name} ({game})",
    "pad.won": "{Name} a gagné",
    "pad.unfinished": "Inachevée",
    "pad.kept": "Les {n} dernières parties sont conservées en entier. Les plus anciennes restent dans les décomptes.",
    "pad.other-layout": "Elles étaient combinées autrement",
    "pad.totals": "Totaux : {scores}.",
}
