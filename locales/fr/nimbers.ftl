introduction = Les nimbers sont des tas de Nim avec lesquels on calcule.
parts = À essayer
mex = Mex
build = Créer
tables = Tables
calculator = Calcul
games = Jeux
mex-title = Le mex est le plus petit nombre qui manque
mex-set = Touche des nombres pour les ajouter à l’ensemble ou les enlever
mex-is = mex { $set } = **{ $mex }**
mex-task = Peux-tu obtenir un mex de 5 en touchant deux nombres ? De 0 avec un seul ? Quels nombres ne changent rien ?
build-title = Crée les nimbers à partir de rien
next-step = Étape suivante
start-again = Recommencer
build-nothing = Il y a deux outils : additionner deux nimbers que tu as ou, si aucune somme n’est nouvelle, prendre le mex de tous.
build-zero = Tu n’as encore rien, et le mex de rien est **0**.
build-mex = Aucune somme n’est nouvelle, alors prends le mex : **{ $nimber }**.
build-sum = { $a } ⊕ { $b } est nouveau : c’est **{ $sum }**.
build-last = { $a } ⊕ { $b } fait **{ $sum }**. Pour quels nimbers a-t-il fallu le mex ? Quel sera le prochain ?
tables-title = Choisis une case, en la touchant ou avec les flèches
table = Table
addition = Addition ⊕
multiplication = Multiplication ⊗
show = Montrer
one-cell = Une case
identity = Le neutre
inverses = Inverses
sum-is-mex = **{ $a } ⊕ { $b } = { $sum }**, le mex des cases marquées au-dessus et à gauche : { $set }. En binaire, c’est une addition sans retenue.
product-is = **{ $a } ⊗ { $b } = { $product }**, la plus petite valeur qui respecte les règles de calcul habituelles.
product-is-one = **{ $a } ⊗ { $b } = 1**, donc diviser par { $a } revient à multiplier par { $b }.
sum-identity = Ajouter **0** ne change rien : sa ligne et sa colonne répètent les en-têtes.
sum-inverses = La diagonale n’a que des 0 : **tout nimber plus lui-même fait 0**, donc moins revient à plus. On parle de caractéristique 2.
product-identity = Multiplier par **1** ne change rien : sa ligne et sa colonne répètent les en-têtes.
product-inverses = Chaque ligne, sauf celle de 0, a un seul **1**. On peut donc diviser par tout nimber sauf 0, sans aucune fraction.
calculator-title = Calcule avec les nimbers
expression = Utilise + - * / ^ ( ) sqrt( ) et mex( )
mistake-at = Au caractère { $place } : { $cause }
too-long =
    { $most ->
        [one] la limite est de { $most } caractère.
       *[other] la limite est de { $most } caractères.
    }
too-deep =
    { $most ->
        [one] la limite est de { $most } niveau de parenthèses.
       *[other] la limite est de { $most } niveaux de parenthèses.
    }
too-large = les nombres doivent être inférieurs à 2^128.
division-by-zero = ceci vaut 0, et on ne peut pas diviser par zéro.
expected-number = il faut ici un entier, une parenthèse, sqrt ou mex.
expected-operator = il faut ici un signe parmi + - * / ^.
expected-opening = il faut ici une parenthèse ouvrante.
expected-closing = il manque une parenthèse fermante.
unopened-bracket = cette parenthèse n’a jamais été ouverte.
bad-exponent = un exposant doit être un seul entier, comme dans 2^5.
games-title = Chaque jeu de ce type est un nimber
game = Prises ou code octal
last-heap = Jusqu’au tas
chosen-heap = Expliquer le tas
take-preset = Prendre { $amounts }
kayles = Kayles
dawson = Échecs de Dawson
kayles-rules = Renverse une quille ou deux voisines, ce qui peut couper la rangée.
dawson-rules = Prends un pion dans une rangée, avec ses voisins.
proven = { $period } C’est prouvé, et une période est colorée.
unproven = Jusqu’au tas { $heap }, les valeurs ne prouvent aucune période. Augmente « Jusqu’au tas » pour voir plus loin.
chart = Valeur de Grundy de chaque tas. Les marques rouges montrent les tas perdants.
leave = laisser { $heaps }
worth = Le tas { $heap } vaut **{ $value }** : la plus petite valeur qu’aucun coup n’atteint. Il se joue comme un tas de Nim de { $value }.
worth-nothing = Le tas { $heap } vaut **0**, car aucun coup n’atteint un 0. Celui qui doit jouer perd.
worth-nothing-stuck = Le tas { $heap } n’offre aucun coup, donc il vaut **0**. Celui qui doit jouer perd.
must-be = Il faut { $allowed }.
allowed-games =
    { $digits ->
        [one] des quantités de 1 à { $amount }, comme 1,3,4, ou un code octal d’au plus { $digits } chiffre de 0 à 7, comme .77 ou 4.72
       *[other] des quantités de 1 à { $amount }, comme 1,3,4, ou un code octal d’au plus { $digits } chiffres de 0 à 7, comme .77 ou 4.72
    }
help =
    Un **nimber** est un tas de Nim vu comme un nombre. En additionner deux, c’est jouer les deux tas côte à côte. Deux tas égaux sont perdants, comme s’il n’y avait aucun tas : donc 1 ⊕ 1 = 0.
    # Mex
    Abréviation de « minimum exclu » : le plus petit des nombres 0, 1, 2, … absent d’un ensemble. Une position vaut le mex des positions qu’on peut atteindre en un coup. C’est sa **valeur de Grundy**, et 0 signifie que celui qui doit jouer perd.
    # Multiplier
    a ⊗ b est le mex de tous les (x ⊗ b) ⊕ (a ⊗ y) ⊕ (x ⊗ y), avec x inférieur à a et y inférieur à b. On peut alors additionner, soustraire, multiplier et diviser comme d’habitude : les nimbers forment un **corps**.
    # Codes octaux
    Le chiffre numéro k après le point dit ce qu’on peut laisser en prenant k pions. Ajoute 1 pour rien, 2 pour un tas et 4 pour deux tas. Kayles est .77 : on en prend 1 ou 2, et les trois cas sont permis.
    # Périodes
    Un motif peut se briser très tard. Une période n’est donc donnée que si assez de valeurs se répètent pour qu’un théorème prouve qu’elle dure toujours.
play-game = Jouer à ce jeu
