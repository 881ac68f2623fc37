### Polish, model-translated.

name = Polski
tag = pl
direction = ltr
decimal-mark = {","}
thousands-mark = {"\u00A0"}
marks-from = 10000
list-separator = {", "}
csv-separator = {";"}
