"""The score pad."""

from gin.text.locale import Templates

TEXT: Templates = {
    "pad.about": {
        "first": "¿Juegas con cartas de verdad? Di cómo terminó cada mano, y el anotador calcula el resto.",
        "next": "La partida anotada se conserva en las partidas anteriores.",
    },
    "pad.first-dealer": "Reparte primero",
    "pad.button": {
        "begin": "Empezar",
        "cancel": "Cancelar",
        "again": "Otra partida",
        "new": "Nueva partida",
        "past": "Partidas anteriores",
        "copy": "Copiar",
        "put-back": "Deshacer",
    },
    "pad.deals": "Reparte {name}.",
    "pad.who": "¿Quién cerró?",
    "pad.nobody": "Nadie",
    "pad.how": "Cómo terminó la mano",
    "pad.hand": "Mano {n}",
    "pad.ask": "Puntos sueltos, sin las cartas añadidas",
    "pad.enter": {
        "next": "Siguiente",
        "save": "Anotar",
    },
    "pad.erase": "Borrar una cifra",
    "pad.upcard-value": {
        "ace": "As",
        "number": "{n}",
        "ten": "10, J, Q o K",
    },
    "pad.spade": "Era de picas",
    "pad.cards": "Indicar las cartas",
    "pad.remove": "Quitar esta mano",
    "pad.correct": "Corregir la mano {n}",
    "pad.cards-title": "Las cartas",
    "pad.pick": "Toca las {n} cartas que tiene {name}. El último descarte no cuenta.",
    "pad.show": "Mostrar",
    "pad.holds": "{Name}: {n} {n:punto|puntos}",
    "pad.fault": {
        "missing": "Faltan los puntos de {name}.",
        "too-many": "{Name} no puede tener {n}: ninguna mano pasa de {most}.",
        "over-limit": "{Name} no puede cerrar con {n}: el límite es {limit}.",
        "gin-only": "{Name} tiene {n} {n:punto suelto|puntos sueltos}, y esta mano solo termina con gin.",
        "cards": "{Name} tiene {n} {n:carta|cartas}, y no {size}.",
        "upcard": "Indica el valor de la primera carta descubierta.",
    },
    "pad.uncounted": {
        "ended": "Ahora la partida termina en la mano {hand}. {n} {n:mano posterior se conserva, pero no cuenta|manos posteriores se conservan, pero no cuentan}.",
        "impossible": "La mano {hand} ya no encaja. {fault} Hasta corregirla o quitarla, {n} {n:mano no cuenta|manos no cuentan}.",
    },
    "pad.ignored": "Ahora {name} queda fuera antes de la mano {n}: sus puntos posteriores se conservan, pero no cuentan.",
    "pad.full": "En una hoja caben {n} manos. Empieza una partida nueva.",
    "pad.copy": {
        "done": "La hoja está copiada, lista para pegar.",
        "refused": "El navegador no la copió. Selecciona el texto de abajo y cópialo.",
    },
    "pad.line": "{label}: {figures}",
    "pad.column": "{name} ({game})",
    "pad.won": "Ganó {name}",
    "pad.unfinished": "Sin terminar",
    "pad.kept": "Las últimas {n} partidas se guardan enteras. Las anteriores siguen en los recuentos.",
    "pad.other-layout": "Estaban combinadas de otra forma",
    "pad.totals": "Totales: {scores}.",
}
