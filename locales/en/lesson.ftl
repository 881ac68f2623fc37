### What every lesson says. Each one's own words are in the folder “lessons”.

# $number (number), $title (text)
numbered = Lesson { $number }: { $title }
# $step (count), $steps (count)
step-of = Step { $step } of { $steps }
# $done (count), $all (count)
count = { $done } of { $all } done
back = Back
next = Next →
skip = Skip →
next-slide = Next
this-lesson = This lesson
skip-step = Skip this step
start-again = Start the lesson again
start-again-warning = Your answers, your sentence and your stars in this lesson will be deleted, and you get a new machine.
leave = Leave the lesson
projector = Projector view
pupils-view = Pupils’ view
set-aside = The saved lesson is damaged or from a newer Nimlab. It has been set aside, and this is a new start.
tried-enough = **Well tried!** That was a hard one. Press Next.
no-class-machine = **Scan your teacher’s new code.** No code? Play your own machine.
# $games (count)
record =
    { $games ->
        [one] **Your record: { $games } game.**
       *[other] **Your record: { $games } games.**
    }
guessed = **Good, let’s find out.** Press Next.
# $guess (text)
you-guessed = Your guess was “{ $guess }”.
# $why (text)
right = **Right!** { $why }
# $why (text)
wrong = **Not quite.** { $why } Try again.
sentence-task = **Finish the sentence** in your own words.
hand-in-task = Type your team’s name. **Copy the line** for your teacher.
pooled = **Paste it** where your teacher says. Then look at the projector.
handed-in = **Paste it** where your teacher says, and you are done!
join = One device for each pair. **Scan the code, or open the link.**
# $step (count)
on-your-device = Step { $step }, on your device
# $question (text)
discuss = **Talk about it:** { $question }
merge = All your machines become **one**.
share-back = **Scan this code** to get the class’s machine.
nothing-merged = No machines were handed in, so each pair goes on with its own.
results = **What did we answer?**
