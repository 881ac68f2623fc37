### Spanish, model-translated.

name = Español
tag = es
direction = ltr
decimal-mark = {","}
thousands-mark = {"."}
marks-from = 10000
list-separator = {", "}
csv-separator = {";"}
