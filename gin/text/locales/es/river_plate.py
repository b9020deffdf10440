"""Chinchón as both Argentina and Uruguay say it."""

from gin.text.locale import Templates

TEXT: Templates = {
    "loader.stalled": "El resto del juego no llega. Revisá tu conexión o recargá la página.",
    "seat.column": {
        "you": "Vos",
    },
    "seat.narrow": {
        "you": "Vos",
    },
    "table.pile": "Pozo",
    "button.knock": {
        "knock": "Cortar",
        "clean": "Cortar {n:+d}",
    },
    "news.dealt": {
        "you": "Repartiste vos: empieza {other}.",
        "other": "Repartió {name}: empezás vos.",
    },
    "news.deal": {
        "you": "Repartiste vos.",
    },
    "news.knock": {
        "you": "Cortaste tirando {card:the}.",
        "other": "{Name} cortó tirando {card:the}.",
    },
    "prompt.draw": "Robá del mazo o tomá {card:the}.",
    "prompt.stock": "Robá del mazo.",
    "prompt.discard": "Elegí una carta para descartar.",
    "prompt.last-turn": "Último turno: descartá una carta.",
    "prompt.can-end": {
        "knock": "Podés cortar: elegí una carta.",
        "clean": "¡Podés cortar con {n:+d}! Elegí una carta.",
        "chinchon": "¡Chinchón! Elegí la carta que sobra.",
    },
    "prompt.end-now": {
        "knock": "Cortá, o descartá para seguir.",
        "clean": "Cortá con {n:+d}, o descartá para seguir.",
        "chinchon": "¡Tocá Chinchón y ganás la partida!",
    },
    "prompt.last-chance": {
        "knock": "Último turno: cortá o se anula la mano.",
        "clean": "Cortá con {n:+d} o se anula la mano.",
        "chinchon": "Último turno: ¡cortá con tu chinchón!",
    },
    "prompt.sure": {
        "discard": "¿Seguro? Volvé a descartarla.",
        "knock": "¿Seguro? Volvé a cortar.",
    },
    "refusal": {
        "not-your-turn": "Esperá tu turno.",
        "draw-first": "Primero robá o tomá una carta.",
        "already-drew": "Ya tenés ocho cartas.",
        "just-taken": "No podés tirar la que acabás de tomar.",
        "first-lap": "No se corta hasta que todos hayan jugado.",
        "would-go-out": "Al cortar llegarías a {total}: te pasás de {most}.",
        "ace": "Así solo se corta si {card:the} es comodín, y aquí no lo es.",
        "too-many-wilds": "Con estas reglas solo se corta con un comodín.",
        "not-held": "Primero elegí una de tus cartas.",
    },
    "players.same": "Poné un nombre distinto a cada jugador.",
    "result.knock": {
        "you": "Cortás",
        "other": "{Name} corta",
    },
    "result.void-why": {
        "stock": "Nadie cortó, ni después de barajar {n} veces. Nadie suma puntos.",
    },
    "over.winner": {
        "you": "¡Ganás la partida!",
    },
    "level.about": {
        "beginner": "Piensa sobre todo en sus puntos, descarta sin mucho tino y corta en cuanto puede.",
        "club": "Prepara su próxima jugada y corta en cuanto puede, vaya como vaya el marcador.",
    },
    "rival.record": {
        "none": "Aún no tenés partidas terminadas contra él.",
    },
    "problem.newer": "Tus datos vienen de una versión más nueva del juego y quedan intactos. Recargá la página para actualizar; hasta entonces no se guarda nada.",
    "problem.unsaved": "El almacenamiento de este navegador está lleno o bloqueado: lo que hagas puede perderse al salir. Si exportás, lo conservás todo.",
    "safari": {
        "tab": "Safari borra tus partidas tras siete días sin visitas. Para conservarlas: exportalas, añadí el juego a la pantalla de inicio o al Dock e importalas ahí.",
        "app": "Esta app guarda sus propios datos y empieza vacía. Para traer tus partidas, exportalas desde el juego en Safari e importalas aquí.",
    },
    "paused.why": {
        "diverged": "En otra pestaña se siguió jugando. Esta tiene jugadas que no se pudieron guardar: si jugás aquí se pierden. Para conservarlas, exportá antes.",
        "cleared": "Se borraron los datos del juego en este navegador. Si jugás aquí, empezás de cero; si exportás, conservás todo lo que tenías.",
    },
    "crash.text": "Tu partida está guardada hasta la última jugada. Si el error se repite, podés abandonar, lo que pone fin a tu racha.",
    "offline.state": {
        "ready": "Ya podés jugar sin conexión.",
    },
    "spoken.figure": {
        "you": "{n} para vos",
    },
    "spoken.points": {
        "you": "Anotás {n} {n:punto|puntos}.",
    },
    "spoken.leaves": "Si la descartás, te {n:queda|quedan} {n} {n:punto|puntos}.",
    "spoken.may-knock": "Sin ella te {n:queda|quedan} {n} {n:punto|puntos}. Podés cortar.",
    "sort.title": "Ordená tus cartas",
    "sort.by": {
        "melds": "Juegos",
    },
    "sort.about": "También podés arrastrar las cartas y ordenarlas a tu gusto para esta mano. O, después de robar, elegir una y volver aquí para moverla.",
    "tip": "También podés arrastrar una carta: hacia arriba para descartarla, o por tu mano para ordenarla.",
    "layouts.knock": "Cortar con {n}",
    "setup.fault": {
        "range": "{option}: escribí un número entero de {low} a {high}.",
        "choice": "{option}: elegí una opción de la lista.",
    },
    "stats.figure": {
        "hands": "Manos que cortás",
        "hands_lost": "Manos que cortan otros",
        "cleans": "Cortes con las siete ligadas",
    },
    "errors.kind": {
        "knocks": "Al cortar",
    },
    "data.about": "Tus partidas, estadísticas y ajustes se guardan solo en este navegador, con las jugadas de tus últimas {n} partidas. Exportalos a un archivo para conservarlos o llevarlos a otro dispositivo.",
    "import.fault": {
        "newer": "Viene de una versión más nueva del juego. Actualizá el juego y volvé a intentarlo.",
    },
    "link.damaged": "Está dañado o incompleto. Pedilo otra vez y copialo entero. Tu partida está intacta.",
    "help.title": {
        "melds": "Los juegos",
        "knock": "Cortar",
    },
    "help.goal": "Ligá tus siete cartas y cortá. Cada carta suelta suma puntos en contra. Quien pasa de {n} queda fuera, y gana el último que sigue en juego.",
    "help.turn": "Tocá uno de los dos montones para tomar la carta de arriba, o arrastrala hacia tus cartas. Después elegí una y tocá Descartar, o arrastrala al montón que está boca arriba. Podés tirar la carta que acabás de robar del mazo, pero no la que acabás de tomar del otro montón. Contra la máquina, Deshacer anula tu último turno, y la partida queda marcada «con ayuda».",
    "help.melds": "Una escalera son tres o más cartas seguidas del mismo palo. Una pierna son tres cartas del mismo número, y admite la cuarta. Cada carta sirve en un solo juego. Tus cartas se agrupan solas, con una raya bajo cada juego.",
    "help.melds-picture": "Una escalera y una pierna.",
    "help.knock-picture": "Dos juegos y una carta suelta de {n} {n:punto|puntos}: ya se puede cortar.",
    "help.knock-how": "Elegí la carta que sobra y tocá Cortar, sin descartarla antes. Esa carta nunca cuenta.",
    "help.score-knock": "Cada uno suma sus cartas sueltas, también quien corta. Tener menos que quien corta no da ningún premio.",
    "help.ask": {
        "knock": "¿Tengo que cortar en cuanto pueda?",
    },
    "help.answer": {
        "saved": "Sí, después de cada jugada, junto con tus estadísticas. Se quedan en este navegador y no se envían a ningún sitio. Si borrás los datos de navegación, se pierden.",
        "train": "El menú tiene lecciones breves, problemas que repasan tus propios errores, un reparto del día y tu nivel, que muestra dónde perdés puntos.",
        "knock": "No. Esperar puede darte un −10 o un chinchón, pero da tiempo a los demás para ligar, o para cortar antes.",
        "friend": "Sí, en este dispositivo. En Nueva partida, elegí «Una persona» para alguno de los lugares de la mesa. Las cartas se ocultan mientras se pasa el dispositivo, y tu partida contra la máquina te espera.",
    },
    "help.brief": {
        "melds": "Formá escaleras y piernas. Las cartas sueltas cuentan en contra.",
        "one": "Cortá con una sola suelta, de {n} o menos; sin ninguna, restás 10.",
        "several": "Cortá si tus sueltas suman {n} o menos; sin ninguna, restás 10.",
        "clean": "Cortá cuando liguen las siete, y restás 10.",
    },
    "help.brief-picture": "Una escalera, una pierna y {n} puntos sueltos.",
    "pad.about": {
        "first": "¿Jugás con cartas de verdad? Decí cómo terminó cada mano, y el anotador calcula el resto.",
    },
    "pad.who": "¿Quién cortó?",
    "pad.pick": "Tocá las {n} cartas que tiene {name}. El último descarte no cuenta.",
    "pad.fault": {
        "over-limit": "{Name} no puede cortar con {n}: el límite es {limit}.",
        "too-many-loose": "{Name} tiene varias cartas sueltas, y solo puede cortar con una.",
        "would-go-out": "{Name} no puede cortar: con {total} se pasaría del límite.",
        "out": "{Name} ya está fuera, y no pudo cortar.",
        "ace": "{Name} solo podría cortar si el as de oros fuera comodín, y con estas reglas no lo es.",
        "too-many-wilds": "{Name} solo puede cortar con un comodín.",
    },
    "pad.full": "En una hoja caben {n} manos. Empezá una partida nueva.",
    "pad.copy": {
        "refused": "El navegador no la copió. Seleccioná el texto de abajo y copialo.",
    },
    "move": {
        "knock": "Cortar tirando {card:the}",
        "clean": "Cortar con las siete tirando {card:the}",
    },
    "reason": {
        "score": "Decide el marcador: llevás {mine}, tu rival {theirs}, y el límite es {limit}. Con los dos a 0, convendría la otra jugada.",
        "near-knock": "Hay poca diferencia: cortar tirando {card:the} es casi igual de bueno.",
        "behind-knock": "Cortar tirando {card:the} cuesta cerca de {n} {n:punto|puntos}.",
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
        "score-table": "Decide el marcador: llevás {mine}, el rival más cargado {theirs}, y el límite es {limit}. Con todos a 0, convendría la otra jugada.",
        "race": "Tu probabilidad de cortar primero rondaría el {low} %, y no el {high} %.",
    },
    "reason.figure": {
        "beaten": "Otro corta antes cerca del {risk} % de las veces.",
        "fatal": "{Other:the} le permite cortar cerca del {high} % de las veces; {card:the}, el {low} %.",
        "count": "Al cortar, cada rival anota cerca de {theirs}.",
        "race": "Cada rival anota cerca de {theirs}. Esperando, otro corta antes el {risk} % de las veces.",
    },
    "hint.legend": "La probabilidad, en porcentaje, de que otro jugador tenga cada carta que no está en tu mano ni en el pozo. Las del recuadro se tomaron a la vista.",
    "review.copy": {
        "refused": "El navegador no copió el enlace. Seleccionalo arriba y copialo.",
    },
    "analyse.zone": {
        "pile": "Pozo",
    },
    "analyse.about": {
        "pile": "Todo el pozo desde que se barajó, en orden. La última carta es la de arriba.",
    },
    "analyse.paste": "O escribilas",
    "analyse.fault": {
        "ambiguous": "«{word}» puede ser más de una carta. Escribí el palo completo.",
    },
    "analyse.pile": "Pozo: {cards}",
    "rating.none": "Tu nivel aparece dentro de {n} {n:decisión|decisiones}. Jugá contra la máquina, sin pistas y sin deshacer.",
    "idea.title": {
        "melds": "Romper juegos",
        "knock": "No cortar a tiempo",
        "wait": "Cortar demasiado pronto",
    },
    "idea.advice": {
        "melds": "Antes de tocar un juego, mirá qué queda suelto. Suele ser mejor tirar otra carta.",
        "outs": "Contá las cartas que aún pueden completar cada pareja, y guardá las que tengan más.",
        "deadwood": "Las cartas altas son las que más cuestan cuando otro corta. Se tiran, salvo que estén a punto de ligar.",
        "take": "Antes de robar conviene mirar el descarte: puede ligar, o acercarte al corte.",
        "draw": "Un descarte que no liga rara vez vale más que robar, y al tomarlo enseñás lo que juntás.",
        "knock": "Se corta en cuanto se puede, con los menos puntos, salvo que algo mucho mejor esté a una carta.",
    },
    "puzzle.ask": {
        "discard": "Encontrá la mejor jugada.",
        "draw": "¿Mazo o pozo?",
    },
    "puzzle.score": "Llevás {mine}, y el rival {theirs}.",
    "puzzle.theme": {
        "melds": "Juegos",
        "knock": "Cuándo cortar",
        "wait": "Cuándo cortar",
    },
    "challenge.intro": {
        "fresh": "{Name} jugó estas mismas cartas. ¿Lo hacés mejor?",
        "midway": "{Name} jugó estas cartas con {mine}–{theirs}. ¿Lo hacés mejor?",
    },
    "daily.unplayed": {
        "past": "Ese día no jugaste. Aún podés, pero no contará.",
    },
    "lesson.intro": {
        "new": "Unos dos minutos cada una, en la mesa de verdad. Con las tres primeras ya podés jugar.",
        "ready": "Ya sabés lo suficiente para jugar una partida. Las demás lecciones te ayudarán a ganarla.",
    },
    "lesson.title": {
        "melds": "Escaleras y piernas",
        "closing": "Cortar",
    },
    "lesson.about": {
        "layoffs": "Aprovechar lo que baja quien corta",
        "waiting": "Cuándo no cortar todavía",
    },
    "reading.row": {
        "you": "Vos",
    },
    "reading.ask": "Tiene {cards:cards}. Marcá otras {n} cartas que tenga, o que le liguen.",
    "reading.outcome": "Aciertos de {total}: vos {mine}, el Experto {experts}",
    "reading.whose": {
        "you": "Vos:",
    },
    "reading.so-far": "En {n} manos: vos {mine}, el Experto {experts}.",
    "table.close": {
        "one": "Corte: una carta, hasta {n}",
        "several": "Cortás con {n} o menos",
        "clean": "Cortás si ligan las siete",
        "first-lap": "1.ª vuelta: no se corta",
    },
    "news.gives-up": {
        "clean": "Así perderías el corte de {n:+d}.",
    },
    "result.clean": {
        "you": "¡Cortás con las siete ligadas!",
        "other": "{Name} corta con las siete ligadas",
    },
    "result.run-of-seven": {
        "you": "¡Cortás con escalera de siete!",
        "other": "{Name} corta con escalera de siete",
    },
    "result.out": {
        "you": "Quedás fuera, con {n}.",
    },
    "result.back": {
        "you": "Te reenganchás con {n}.",
    },
    "sheet.kind": {
        "close": "corte",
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
        "wilds_to_close": "Comodines al cortar",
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
        "closing_out=False": "sin corte si te pasás",
        "wilds_to_close": "{n} {n:comodín|comodines} al cortar",
    },
    "choice": {
        "closer": "Lo de quien corta",
    },
    "keys.does": {
        "k": "Cortar",
    },
    "keys.about": "Con el tabulador y la tecla Intro (Enter) también se llega a todo. Los atajos de una tecla se desactivan en Ajustes. Con un lector de pantalla, usá su modo foco.",
    "reason.rule": {
        "close": "Por regla general, se corta en cuanto se puede.",
    },
    "help.wild-limits": "Un juego necesita al menos dos cartas normales y admite dos comodines como mucho. Un comodín suelto vale {n}.",
    "help.close": {
        "one": "Podés cortar cuando, al descartar, te queda como mucho una carta suelta, de {n} o menos.",
        "several": "Podés cortar cuando, al descartar, tus cartas sueltas suman {n} o menos.",
        "clean": "Solo podés cortar cuando, al descartar, ligan tus siete cartas.",
    },
    "help.first-lap": "Nadie puede cortar hasta que todos hayan jugado una vez.",
    "help.closing-out": "No podés cortar si con tus propias cartas sueltas pasás de {n}.",
    "help.clean": "Cortar con las siete ligadas resta 10 puntos.",
    "help.gin-picture": "Dos juegos y nada suelto: ya se puede cortar.",
    "help.one-wild": "Solo se puede cortar con un comodín entre las siete cartas.",
    "lesson.step": {
        "melds-2": "También liga una pierna: tres o cuatro cartas del mismo número. El turno empieza tomando una carta. A {pair:cards} les falta una: tocá {card:the}, boca arriba.",
        "melds-3": "Una línea marca lo que ligás. El turno termina con un descarte. {Card:the} no liga con nada: tocá esa carta, y luego Descartar.",
        "melds-4": "Tu rival tiró {card:the}, que no te sirve. Probá suerte: tocá el mazo, boca abajo.",
        "melds-5": "Las cartas sueltas cuentan en contra: cuanto más altas, peor. Descartá la suelta que más cuesta.",
        "closing-1": "Podés terminar la mano, es decir cortar, cuando ligás seis cartas y la suelta es un 5 o menos. Ahora tenés {n} puntos sueltos.",
        "closing-3": "Sin {card:the}, solo queda sin ligar {other:the}. Tocá la carta que sobra, y luego Cortar en vez de Descartar.",
        "closing-4": "Cada uno anota sus sueltas, también quien corta. Los puntos van en contra: quien pasa de 100 queda fuera, y gana el último.",
        "closing-5": "Otra mano. {Card:the} alarga tu escalera, y ligan las siete. Cortá con la que sobra.",
        "closing-6": "Con las siete ligadas restás 10. Siete seguidas del mismo palo son chinchón, y ganan la partida en el acto.",
        "wilds-1": "En muchas mesas se juega con comodines. A {pair:cards} les falta el 6, y el descarte no ayuda. Robá del mazo.",
        "wilds-3": "Ya ligás seis cartas. Cortá, dejando los menos puntos posibles.",
        "layoffs-2": "Si era para una escalera de oros, {card:the} quizá entre en ella. Descartá tu otra carta alta.",
        "waiting-1": "Podrías cortar con {card:the} y anotar 5. Pero varias cartas, como {outs:cards}, ligarían las siete, para restar 10.",
        "waiting-2": "Es pronto, y hay tiempo de intentarlo. Descartá {card:the} sin cortar.",
        "waiting-3": "Ese descarte no te sirve. Robá.",
        "waiting-4": "Ahí está. Cortá con las siete.",
        "waiting-5": "Salió bien, pero mientras tanto los demás también ligan. Incluso al principio, esperar apenas iguala a cortar. Tarde, o con pocas cartas útiles, se corta.",
        "waiting-6": "Ahora tenés seis seguidas, y podrías cortar con 4. ¿Cortar, o descartar y esperar?",
        "limit-2": "Llevás 95, y tu rival 20. Podrías cortar con 2, y {outs:cards} te darían el −10. ¿Cortar, o descartar y esperar?",
        "limit-3": "Con 97, la próxima mano perdida sería la última. Necesitás margen, y con solo 2 sueltos no quedarías fuera aunque el rival cortara ahora.",
        "limit-4": "Ahora tu rival lleva 92, y solo jugó un turno. Podrías cortar con 5. ¿Cortar, o descartar y esperar?",
        "limit-5": "Bastaban nueve puntos sueltos para dejarlo fuera. Si un rival está cerca del límite, se corta antes de que ligue.",
    },
    "compare.ending": {
        "close": "Cortó",
        "clean": "Cortó con las siete",
        "caught": "Cortó otro",
    },
    "deal.verdict": {
        "unnoted": "Las cartas salieron en el orden de abajo, que da el código {code}. Para probar que un reparto estaba fijado de antemano, abrí también esta ventana antes de que termine la mano.",
    },
}
