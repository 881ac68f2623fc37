### French, model-translated.

name = Français
tag = fr
direction = ltr
decimal-mark = {","}
thousands-mark = {"\u202F"}
marks-from = 1000
list-separator = {", "}
csv-separator = {";"}
