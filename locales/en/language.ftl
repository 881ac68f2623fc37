### What a language decides besides its words.

# In the language itself.
name = English
decimal-mark = {"."}
thousands-mark = {","}
# What spreadsheets in this language expect between cells.
csv-separator = {","}
