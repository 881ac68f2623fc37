### German, model-translated. Pupils are addressed as “du”.

name = Deutsch
decimal-mark = {","}
thousands-mark = {"."}
csv-separator = {";"}
