"""Chinchón as both Argentina and Uruguay say it."""

from gin.text.locale import Templates

TEXT: Templates = {
    "table.pile": "Pozo",
    "table.close": {
        "one": "Corte: una carta, hasta {n}",
        "several": "Cortas con {n} o menos",
        "clean": "Cortas si ligan las siete",
        "first-lap": "Aún no se puede cortar",
    },
    "button.knock": {
        "knock": "Cortar",
        "clean": "Cortar {n:+d}",
    },
    "news.knock": {
        "you": "Cortaste tirando {card:the}.",
        "other": "{Name} cortó tirando {card:the}.",
    },
    "news.gives-up": {
        "clean": "Así perderías el corte de {n:+d}.",
    },
    "prompt.can-end": {
        "knock": "Puedes cortar: elige una carta.",
        "clean": "¡Puedes cortar con {n:+d}! Elige una carta.",
    },
    "prompt.end-now": {
        "knock": "Corta, o descarta para seguir.",
        "clean": "Corta con {n:+d}, o descarta para seguir.",
    },
    "prompt.last-chance": {
        "knock": "Último turno: corta o se anula la mano.",
        "clean": "Corta con {n:+d} o se anula la mano.",
        "chinchon": "Último turno: ¡corta con tu chinchón!",
    },
    "prompt.sure": {
        "knock": "¿Seguro? Vuelve a cortar.",
    },
    "refusal": {
        "first-lap": "No se corta hasta que todos hayan jugado.",
        "would-go-out": "Al cortar llegarías a {total}: te pasas de {most}.",
    },
    "tip": {
        "goal": "Forma escaleras y piernas. Empieza tomando una carta de uno de los dos montones.",
        "one": "Una línea marca lo que ligas. Para cortar, deja una sola suelta, de {n} o menos.",
        "several": "Una línea marca lo que ligas. Para cortar, tus sueltas deben sumar {n} o menos.",
        "clean": "Una línea marca lo que ligas. Para cortar, tienen que ligar las siete cartas.",
    },
    "result.knock": {
        "you": "Cortas",
        "other": "{Name} corta",
    },
    "result.clean": {
        "you": "¡Cortas con las siete ligadas!",
        "other": "{Name} corta con las siete ligadas",
    },
    "result.run-of-seven": {
        "you": "¡Cortas con escalera de siete!",
        "other": "{Name} corta con escalera de siete",
    },
    "result.void-why": {
        "stock": "Nadie cortó, ni después de barajar {n} veces. Nadie suma puntos.",
    },
    "layouts.knock": "Cortar con {n}",
    "sheet.kind": {
        "close": "corte",
    },
    "level.about": {
        "beginner": "Piensa sobre todo en sus puntos, descarta sin mucho tino y corta en cuanto puede.",
        "club": "Prepara su próxima jugada y corta en cuanto puede, vaya como vaya el marcador.",
    },
    "rules.about": {
        "spain": "40 cartas. Se corta con una carta baja.",
        "conga": "La de Uruguay, con comodines. Se corta desde el primer turno.",
    },
    "option": {
        "close_limit": "Máximo de puntos para cortar",
        "loose_cards": "Cartas sueltas al cortar",
        "first_lap_close": "Cortar en la primera vuelta",
        "closing_out": "Cortar aunque te pases",
    },
    "option.about": {
        "loose_cards": "Cuántas cartas sin ligar puede tener quien corta.",
        "layoffs": "Dónde pueden añadir los demás sus sueltas tras un corte.",
        "wild_chinchon": "Lo que anota quien corta así.",
    },
    "option.changed": {
        "close_limit": "corte con {n}",
        "first_lap_close=True": "corte desde el primer turno",
        "first_lap_close=False": "sin corte en la primera vuelta",
        "closing_out=True": "corte aunque te pases",
        "closing_out=False": "sin corte si te pasas",
    },
    "choice": {
        "closer": "Lo de quien corta",
    },
    "stats.figure": {
        "hands": "Manos que cortas",
        "hands_lost": "Manos que cortan otros",
        "cleans": "Cortes con las siete ligadas",
    },
    "errors.kind": {
        "knocks": "Al cortar",
    },
    "spoken.may-knock": "Sin ella te {n:queda|quedan} {n} {n:punto|puntos}. Puedes cortar.",
    "keys.does": {
        "k": "Cortar",
    },
    "move": {
        "knock": "Cortar tirando {card:the}",
        "clean": "Cortar con las siete tirando {card:the}",
    },
    "reason": {
        "keep-closers": "Guardando {other:the}, {n} {n:carta|cartas} por salir {n:permite|permiten} cortar; con {card:the}, {fewer}.",
        "keep-low": "Se puede cortar con {other:the} sin ligar, y con {card:the} no.",
        "take-close": "{Card:the} permite cortar ya, con {score}.",
        "take-closers": "Con {card:the} en lugar de {other:the}, habría {n} {n:carta|cartas} por salir para cortar, frente a {fewer} ahora.",
        "draw-better": "{Card:the} permite cortar con {score}, pero hay {n} {n:carta|cartas} por salir para ligar las siete y anotar menos.",
        "draw-close": "{Card:the} no permite cortar, y hay {n} {n:carta|cartas} por salir que sí.",
        "close-now": "Se puede cortar ya con {score}, y dejar a los demás con sus cartas sueltas.",
        "close-last-turn": "Es el último turno: descartar sin más anula la mano, y cortar anota {score}.",
        "close-lower": "Cortar tirando {card:the} anota {low}; tirando {other:the}, {high}.",
        "wait-chinchon": "Se podría cortar con {score}, pero para el chinchón solo {n:falta|faltan} {outs:each}, que aún {n:puede|pueden} salir.",
        "wait-clean": "Se podría cortar con {score}, pero hay {n} {n:carta|cartas} por salir para ligar las siete.",
        "wait-better": "Se podría cortar con {score}, pero hay {n} {n:carta|cartas} por salir para mejorarlo.",
        "wait-void": "Descartar sin más anula ahora la mano, y conviene más que cortar con {score}.",
        "near-knock": "Hay poca diferencia: cortar tirando {card:the} es casi igual de bueno.",
        "behind-knock": "Cortar tirando {card:the} cuesta cerca de {n} {n:punto|puntos}.",
        "race": "Tu probabilidad de cortar primero rondaría el {low} %, y no el {high} %.",
    },
    "reason.rule": {
        "close": "Por regla general, se corta en cuanto se puede.",
    },
    "reason.figure": {
        "fatal": "{Other:the} le permite cortar cerca del {high} % de las veces; {card:the}, el {low} %.",
        "beaten": "Otro corta antes cerca del {risk} % de las veces.",
        "count": "Al cortar, cada rival anota cerca de {theirs}.",
        "race": "Cada rival anota cerca de {theirs}. Esperando, otro corta antes el {risk} % de las veces.",
    },
    "hint.legend": "La probabilidad, en porcentaje, de que otro jugador tenga cada carta que no está en tu mano ni en el pozo. Las del recuadro se tomaron a la vista.",
    "help.title": {
        "knock": "Cortar",
        "melds": "Los juegos",
    },
    "help.goal": "Liga tus siete cartas y corta. Cada carta suelta suma puntos en contra. Quien pasa de {n} queda fuera, y gana el último que sigue en juego.",
    "help.melds": "Una escalera son tres o más cartas seguidas del mismo palo. Una pierna son tres cartas del mismo número, y admite la cuarta. Cada carta sirve en un solo juego. Tus cartas se agrupan solas, con una raya bajo cada juego.",
    "help.melds-picture": "Una escalera y una pierna.",
    "help.wild-limits": "Un juego necesita al menos dos cartas normales y admite dos comodines como mucho. Un comodín suelto vale {n}.",
    "help.close": {
        "one": "Puedes cortar cuando, al descartar, te queda como mucho una carta suelta, de {n} o menos.",
        "several": "Puedes cortar cuando, al descartar, tus cartas sueltas suman {n} o menos.",
        "clean": "Solo puedes cortar cuando, al descartar, ligan tus siete cartas.",
    },
    "help.knock-picture": "Dos juegos y una carta suelta de {n} {n:punto|puntos}: ya se puede cortar.",
    "help.first-lap": "Nadie puede cortar hasta que todos hayan jugado una vez.",
    "help.closing-out": "No puedes cortar si con tus propias cartas sueltas pasas de {n}.",
    "help.knock-how": "Elige la carta que sobra y toca Cortar, sin descartarla antes. Esa carta nunca cuenta.",
    "help.score-knock": "Cada uno suma sus cartas sueltas, también quien corta. Tener menos que quien corta no da ningún premio.",
    "help.clean": "Cortar con las siete ligadas resta 10 puntos.",
    "help.ask": {
        "knock": "¿Tengo que cortar en cuanto pueda?",
    },
    "help.answer": {
        "knock": "No. Esperar puede darte un −10 o un chinchón, pero da tiempo a los demás para ligar, o para cortar antes.",
    },
    "help.brief": {
        "melds": "Forma escaleras y piernas. Las cartas sueltas cuentan en contra.",
        "one": "Corta con una sola suelta, de {n} o menos; sin ninguna, restas 10.",
        "several": "Corta si tus sueltas suman {n} o menos; sin ninguna, restas 10.",
        "clean": "Corta cuando liguen las siete, y restas 10.",
    },
    "help.brief-picture": "Una escalera, una pierna y {n} puntos sueltos.",
    "help.gin-picture": "Dos juegos y nada suelto: ya se puede cortar.",
    "sort.by": {
        "melds": "Juegos",
    },
    "pad.who": "¿Quién cortó?",
    "pad.fault": {
        "over-limit": "{Name} no puede cortar con {n}: el límite es {limit}.",
        "too-many-loose": "{Name} tiene varias cartas sueltas, y solo puede cortar con una.",
        "would-go-out": "{Name} no puede cortar: con {total} se pasaría del límite.",
        "out": "{Name} ya está fuera, y no pudo cortar.",
    },
}
