# Spanish, model-written. en.ftl says what each message is for.

board-size = { $rows } × { $cols } casillas
board-cut = { $size }, con { $count } { $count ->
    [one] recortada
   *[other] recortadas
  }
board-hole = { $size }, falta una en la fila { $row }, columna { $col }

title = Teselado con triominós
tiled = Un tablero ({ $board }) cubierto con { $tiles } { $tiles ->
    [one] triominó
   *[other] triominós
  } en L.
untiled = Un tablero ({ $board }), aún sin piezas.
partly-tiled = Un tablero ({ $board }) cubierto en parte con triominós en L.
around-hole = Un tablero ({ $board }) cubierto con eles que crecen al alejarse del hueco.
around-motif = Un tablero ({ $board }) cubierto con eles que crecen al alejarse de una figura.
by-tiles = Un tablero ({ $board }) que se cubre con triominós en L, uno a uno.
by-levels = Un tablero ({ $board }) que se cubre con triominós en L, nivel a nivel.
mosaic = Un mosaico de una imagen, hecho con eles de muchos tamaños.
lettering = Un mosaico de letras, hecho con eles de muchos tamaños.
faults = Un tablero ({ $board }) tal como se entregó, con las casillas erróneas en rojo.
zoom = Un zoom sin fin en un tablero de eles, que menguan hacia la casilla que falta.
  .caption = Un tablero sin fin al que le falta una casilla
bare = Un tablero ({ $board }).
  .title = Un tablero
holes = Un tablero ({ $board }). Si se quita cualquier casilla sombreada, el resto puede cubrirse con triominós en L.
  .title = Dónde puede estar el hueco
induction = Un tablero ({ $board }) de lado 2 elevado a k, dividido en cuatro cuadrantes. Un triominó en el centro cubre una casilla de cada cuadrante sin hueco, de modo que a los cuatro les falta una.
  .title = El paso inductivo
  .caption = { induction.title }
nested = Un tablero ({ $board }) dividido en eles que rodean el hueco, cada una el doble de la anterior.
  .title = Eles anidadas
pieces = Las cuatro orientaciones de un triominó en L, cada una un bloque de 2 × 2 sin una esquina.
  .title = Los cuatro triominós en L
  .caption = { pieces.title }
piece = Un triominó en L: un bloque de 2 × 2 sin una esquina.
  .title = Un triominó en L
  .caption = { piece.title }
base-cases = Cuatro tableros de 2 × 2. A cada uno le falta una casilla distinta, y un triominó en L cubre el resto.
  .title = Los casos base
  .caption = { base-cases.title }
recursion = Un tablero ({ $board }) separado en { $parts } { $parts ->
    [one] subtablero
   *[other] subtableros
  }. A cada uno le falta una casilla: el hueco, o la de una pieza que cruza los cortes.
  .title = La recursión
reptile = Una L formada por cuatro eles de la mitad de tamaño.
  .title = La L como repitesela
  .caption = { reptile.title }
tree = Un tablero ({ $board }) y el árbol de { $parts ->
    [one] la primera llamada
   *[other] las { $parts } primeras llamadas
  }. Cada llamada coloca una pieza en el centro de su tablero y hace otra por cuadrante.
  .title = El árbol de llamadas
only-a-part = Solo se muestra una parte.
labels-cells = Cada casilla muestra el número de su pieza.
labels-number = Cada pieza muestra su número.
labels-level = Cada pieza muestra su nivel.

level = nivel { $number }
ring = anillo { $number }
top-left = arriba a la izquierda
top-right = arriba a la derecha
bottom-left = abajo a la izquierda
bottom-right = abajo a la derecha
may-be-the-hole = puede ser el hueco
may-not = no puede
seed = semilla { $number }
sheet = { $count } versiones de una imagen.
  .title = Hoja de contactos
part = Parte { $number } de { $count }.
part-place = Fila { $row } de { $rows }, columna { $col } de { $cols }

step-empty = Aún no hay ninguna pieza.
step-first = Al cuadrante de { $corner } le falta una casilla, así que la primera pieza toma una de cada uno de los otros tres. Ahora a todos les falta una.
step-quarter = En el tablero enmarcado, al cuadrante de { $corner } le falta una casilla. La nueva pieza toma una de cada uno de los otros tres.
step-corner = Al tablero enmarcado le falta la casilla de { $corner }, y la nueva pieza cubre las otras tres.
step-tile = La nueva pieza cubre tres casillas más.
step-quarters = En cada uno de estos { $count } tableros, a un cuadrante le falta una casilla. Una pieza nueva toma una de cada uno de los otros tres.
step-corners = A cada uno de estos { $count } tableros le falta una casilla, y una pieza nueva cubre las otras tres.
step-level = El siguiente nivel añade sus piezas.
step-so-far = Estas son las piezas hasta ahora.
step-done = Con { $count } { $count ->
    [one] pieza
   *[other] piezas
  }, el tablero queda cubierto.

lesson-play = Iniciar
lesson-pause = Pausa
lesson-back = Anterior
lesson-next = Siguiente
lesson-step = Paso
lesson-steps = Pasos
lesson-count = { $number } de { $count }
lesson-needs-script = Esta página necesita JavaScript.

exercise-title = Cubre el tablero
exercise-rules = Cubre todas las casillas vacías con trominós en L. Elige tres casillas para colocar una pieza. Elige una pieza para quitarla.
exercise-keys = Las flechas recorren el tablero. Intro o Espacio elige una casilla.

exercise-bare = Fila { $row }, columna { $col }: vacía
exercise-hole = Fila { $row }, columna { $col }: el hueco
exercise-cut = Fila { $row }, columna { $col }: recortada
exercise-tile = Fila { $row }, columna { $col }: pieza { $number }
exercise-given = Fila { $row }, columna { $col }: pieza { $number }, fija

exercise-picked = Elegidas: { $count } de 3.
exercise-placed = Pieza colocada.
exercise-taken-back = Pieza quitada.
exercise-left = Casillas por cubrir: { $count }.
exercise-solved = ¡Resuelto! Todo el tablero está cubierto.
exercise-refused-line = No es una L: las tres casillas están alineadas.
exercise-refused-apart = No es una L: las tres casillas deben caber en un bloque de 2×2.
exercise-refused-hole = El hueco queda sin cubrir.
exercise-refused-cut = Esa casilla no forma parte del tablero.
exercise-refused-given = Esa pieza es parte del enunciado y no se puede quitar.

exercise-hint = Pista
exercise-hint-block = Mira el tablero de { $side }×{ $side } que empieza en la fila { $row }, columna { $col }.
exercise-hint-missing = Le falta la casilla de la fila { $row }, columna { $col }. ¿Qué pieza cubre una casilla de cada uno de los otros tres cuadrantes? Otra pista la muestra.
exercise-hint-square = ¿Qué pieza podría cubrir la fila { $row }, columna { $col }? Otra pista muestra una.
exercise-hint-tile = Coloca una pieza en estas casillas:
exercise-square = fila { $row }, columna { $col }
exercise-hint-blocked = Para seguir esta pista, quita primero lo que estorba. También valen otras soluciones.

exercise-answer = Tu respuesta
exercise-copy = Copiar
exercise-copied = Copiada.
exercise-copy-by-hand = La respuesta está seleccionada. Cópiala con el teclado o el menú.
exercise-download = Descargar
exercise-downloaded = Si no se descarga ningún archivo, copia la respuesta.
exercise-unsaved = Aquí no se puede guardar tu trabajo. Copia la respuesta antes de salir.
