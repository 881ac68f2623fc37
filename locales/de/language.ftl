### German, model-translated.

name = Deutsch
tag = de
direction = ltr
decimal-mark = {","}
thousands-mark = {"."}
marks-from = 1000
list-separator = {", "}
csv-separator = {";"}
