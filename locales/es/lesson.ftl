numbered = Lección { $number }: { $title }
step-of = Paso { $step } de { $steps }
count = Llevas { $done } de { $all }
back = Atrás
next = Siguiente →
skip = Saltar →
next-slide = Siguiente
this-lesson = Esta lección
skip-step = Saltar este paso
start-again = Reiniciar la lección
start-again-warning = Se borrarán tus respuestas, tu frase y tus estrellas de esta lección, y tendrás una máquina nueva.
leave = Salir de la lección
projector = Vista de proyector
pupils-view = Vista del alumnado
set-aside = La lección guardada está dañada o es de un Nimlab más reciente. Quedó apartada, y empiezas de nuevo.
tried-enough = **¡Buen intento!** Era difícil. Pulsa Siguiente.
no-class-machine = **Escanea el código nuevo de tu profe.** Si no hay, usa tu máquina.
record =
    { $games ->
        [one] **Tu récord: { $games } partida.**
       *[other] **Tu récord: { $games } partidas.**
    }
guessed = **Bien, vamos a verlo.** Pulsa Siguiente.
you-guessed = Tú dijiste: «{ $guess }».
right = **¡Correcto!** { $why }
wrong = **No del todo.** { $why } Prueba otra vez.
sentence-task = **Completa la frase** con tus palabras.
hand-in-task = Escribe el nombre de tu equipo. **Copia la línea** para tu profe.
pooled = **Pégala** donde diga tu profe. Luego mira el proyector.
handed-in = **Pégala** donde diga tu profe, ¡y ya está!
join = Un dispositivo por pareja. **Escanea el código o abre el enlace.**
on-your-device = Paso { $step }, en tu dispositivo
discuss = **Para conversar:** { $question }
merge = Todas las máquinas se vuelven **una**.
share-back = **Escanea este código** para recibir la máquina de la clase.
nothing-merged = No se entregó ninguna máquina, así que cada pareja sigue con la suya.
results = **¿Qué respondimos?**
