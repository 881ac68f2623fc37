### Turkish, model-translated.

name = Türkçe
tag = tr
direction = ltr
decimal-mark = {","}
thousands-mark = {"."}
marks-from = 1000
list-separator = {", "}
csv-separator = {";"}
