### Brazilian Portuguese, model-translated.

name = Português (Brasil)
tag = pt-BR
direction = ltr
decimal-mark = {","}
thousands-mark = {"."}
marks-from = 1000
list-separator = {", "}
csv-separator = {";"}
