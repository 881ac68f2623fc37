### Ukrainian, model-translated.

name = Українська
tag = uk
direction = ltr
decimal-mark = {","}
thousands-mark = {"\u00A0"}
marks-from = 1000
list-separator = {", "}
csv-separator = {";"}
