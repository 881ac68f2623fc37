numbered = Leçon { $number } : { $title }
step-of = Étape { $step } sur { $steps }
count = { $done } sur { $all }
back = Retour
next = Suivant →
skip = Passer →
next-slide = Suivant
this-lesson = Cette leçon
skip-step = Passer cette étape
start-again = Recommencer la leçon
start-again-warning = Tes réponses, ta phrase et tes étoiles de cette leçon seront effacées, et tu auras une machine neuve.
leave = Quitter la leçon
projector = Vue projecteur
pupils-view = Vue élèves
set-aside = La leçon enregistrée est abîmée ou vient d’un Nimlab plus récent. Elle est mise de côté, et on repart du début.
tried-enough = **Bel effort !** C’était difficile. Appuie sur Suivant.
no-class-machine = **Scanne le nouveau code de ta classe.** Pas de code ? Joue contre ta machine.
record =
    { $games ->
        [one] **Ton record : { $games } partie.**
       *[other] **Ton record : { $games } parties.**
    }
guessed = **Bien, vérifions.** Appuie sur Suivant.
you-guessed = Tu avais dit « { $guess } ».
right = **Exact !** { $why }
wrong = **Pas tout à fait.** { $why } Réessaie.
sentence-task = **Termine la phrase** avec tes mots.
hand-in-task = Écris le nom de ton équipe. **Copie la ligne** pour ton ou ta prof.
pooled = **Colle-la** à l’endroit indiqué. Puis regarde la projection.
handed-in = **Colle-la** à l’endroit indiqué, et c’est fini !
join = Un appareil par binôme. **Scanne le code ou ouvre le lien.**
on-your-device = Étape { $step }, sur ton appareil
discuss = **On en parle :** { $question }
merge = Toutes vos machines n’en font plus qu’**une**.
share-back = **Scanne ce code** pour avoir la machine de la classe.
nothing-merged = Aucune machine n’a été rendue : chaque binôme garde la sienne.
results = **Qu’avons-nous répondu ?**
