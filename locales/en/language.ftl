### What a language decides besides its words.

# In the language itself.
name = English
# As browsers and voices know it, with a region or a script if that matters.
tag = en
# ltr, or rtl for a script that runs from right to left.
direction = ltr
decimal-mark = {"."}
thousands-mark = {","}
# The smallest number that gets a thousands mark.
marks-from = 1000
# Between the first items of a list.
list-separator = {", "}
# What spreadsheets in this language expect between cells.
csv-separator = {","}
