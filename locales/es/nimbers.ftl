introduction = Los nimbers son montones de Nim con los que se puede calcular.
parts = Para probar
mex = Mex
build = Crear
tables = Tablas
calculator = Calcular
games = Juegos
mex-title = El mex es el menor número que falta
mex-set = Toca números para ponerlos en el conjunto o quitarlos
mex-is = mex { $set } = **{ $mex }**
mex-task = ¿Puedes hacer que el mex sea 5 con dos toques? ¿Y 0 con uno? ¿Qué números no cambian nada?
build-title = Crea los nimbers desde la nada
next-step = Otro paso
start-again = Reiniciar
build-nothing = Hay dos herramientas: sumar dos nimbers que tengas o, si ninguna suma es nueva, tomar el mex de todos.
build-zero = Aún no tienes nada, y el mex de nada es **0**.
build-mex = Ninguna suma de lo que tenías es nueva, así que toma el mex: **{ $nimber }**.
build-sum = { $a } ⊕ { $b } es nuevo: da **{ $sum }**.
build-last = { $a } ⊕ { $b } da **{ $sum }**. ¿Qué nimbers necesitaron el mex? ¿Cuál será el siguiente?
tables-title = Elige una celda, tocándola o con las flechas
table = Tabla
addition = Suma ⊕
multiplication = Multiplicación ⊗
show = Mostrar
one-cell = Una celda
identity = El neutro
inverses = Inversos
sum-is-mex = **{ $a } ⊕ { $b } = { $sum }**, el mex de las celdas marcadas arriba y a la izquierda: { $set }. En binario, es sumar sin llevar.
product-is = **{ $a } ⊗ { $b } = { $product }**, el menor valor que respeta las leyes habituales de la aritmética.
product-is-one = **{ $a } ⊗ { $b } = 1**, así que dividir por { $a } es lo mismo que multiplicar por { $b }.
sum-identity = Sumar **0** no cambia nada, así que su fila y su columna repiten los encabezados.
sum-inverses = Toda la diagonal es 0: **cada nimber más él mismo da 0**, así que restar es igual que sumar. Esto se llama característica 2.
product-identity = Multiplicar por **1** no cambia nada, así que su fila y su columna repiten los encabezados.
product-inverses = Cada fila, salvo la del 0, tiene justo un **1**. Así que puedes dividir por cualquier nimber menos el 0, sin necesitar fracciones.
calculator-title = Calcula con nimbers
expression = Usa + - * / ^ ( ) sqrt( ) y mex( )
mistake-at = En el carácter { $place }: { $cause }
too-long = el límite es de { $most } caracteres.
too-deep = el límite es de { $most } paréntesis, unos dentro de otros.
too-large = los números deben ser menores que 2^128.
division-by-zero = esto es 0, y no se puede dividir por cero.
expected-number = aquí debe ir un número entero, un paréntesis, sqrt o mex.
expected-operator = aquí debe ir uno de los signos + - * / ^.
expected-opening = aquí debe abrirse un paréntesis.
expected-closing = falta cerrar un paréntesis.
unopened-bracket = este paréntesis nunca se abrió.
bad-exponent = el exponente debe ser un solo número entero, como en 2^5.
games-title = Cada juego así es un nimber
game = Cantidades o código octal
last-heap = Hasta el montón
chosen-heap = Explicar montón
take-preset = Quita { $amounts }
kayles = Kayles
dawson = Ajedrez de Dawson
kayles-rules = Derriba un bolo o dos vecinos, lo que puede dividir la fila.
dawson-rules = Quita una ficha de una fila, junto con sus vecinas.
proven = { $period } Está demostrado, y un periodo aparece sombreado.
unproven = Los valores hasta el montón { $heap } no demuestran un periodo. Aumenta «Hasta el montón» para ver más.
chart = Valor de Grundy de cada montón. Las marcas rojas indican los que pierden.
leave = dejar { $heaps }
worth = El montón { $heap } vale **{ $value }**: el menor valor al que no llega ninguna jugada. Se juega como un montón de Nim de { $value }.
worth-nothing = El montón { $heap } vale **0**, pues ninguna jugada llega a un 0. Quien tiene el turno pierde.
worth-nothing-stuck = El montón { $heap } no tiene jugadas, así que vale **0**. Quien tiene el turno pierde.
must-be = Debe ser { $allowed }.
allowed-games = una lista de cantidades de 1 a { $amount }, como 1,3,4, o un código octal de hasta { $digits } cifras de 0 a 7, como .77 o 4.72
help =
    Un **nimber** es un montón de Nim visto como número. Sumar dos significa jugar con ambos montones a la vez. Dos montones iguales son una posición perdida, como no tener ninguno, así que 1 ⊕ 1 = 0.
    # Mex
    Viene de «mínimo excluido»: el menor de 0, 1, 2, … que no está en un conjunto. Una posición vale el mex de las posiciones a las que se llega con una jugada. Ese es su **valor de Grundy**, y 0 significa que quien tiene el turno pierde.
    # Multiplicar
    a ⊗ b es el mex de todos los (x ⊗ b) ⊕ (a ⊗ y) ⊕ (x ⊗ y), con x menor que a, e y menor que b. Así puedes sumar, restar, multiplicar y dividir como siempre: los nimbers forman un **cuerpo** (o campo).
    # Códigos octales
    La cifra k tras el punto dice qué puede quedar al quitar k fichas. Suma 1 si puede no quedar nada, 2 si un montón y 4 si dos montones. Kayles es .77: quita 1 o 2 y deja cualquiera de esas opciones.
    # Periodos
    Un patrón puede romperse muy tarde, así que solo se da un periodo cuando se repiten suficientes valores para que un teorema demuestre que sigue para siempre.
play-game = Jugar a este juego
