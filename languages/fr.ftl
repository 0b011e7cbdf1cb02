# French, model-written. en.ftl says what each message is for.

board-size = { $rows } × { $cols } cases
board-cut = { $size }, dont { $count } { $count ->
    [one] retirée
   *[other] retirées
  }
board-hole = { $size }, une case manquante ligne { $row }, colonne { $col }

title = Pavage par des triominos
tiled = Un échiquier ({ $board }) pavé par { $tiles } { $tiles ->
    [one] triomino
   *[other] triominos
  } en L.
untiled = Un échiquier ({ $board }), encore sans pièce.
partly-tiled = Un échiquier ({ $board }) en partie pavé par des triominos en L.
around-hole = Un échiquier ({ $board }) pavé par des L qui grandissent en s’éloignant du trou.
around-motif = Un échiquier ({ $board }) pavé par des L qui grandissent en s’éloignant d’une forme.
by-tiles = Un échiquier ({ $board }) pavé par des triominos en L, un à un.
by-levels = Un échiquier ({ $board }) pavé par des triominos en L, niveau par niveau.
mosaic = Une image en mosaïque de L de toutes tailles.
lettering = Des lettres en mosaïque de L de toutes tailles.
faults = Un échiquier ({ $board }) tel qu’il a été rendu, les cases fautives en rouge.
zoom = Un zoom sans fin dans un échiquier de L, qui rétrécissent vers la case manquante.
  .caption = Un échiquier sans fin, privé d’une case
bare = Un échiquier ({ $board }).
  .title = Un échiquier
holes = Un échiquier ({ $board }). Si l’on retire une case marquée quelconque, le reste se pave par des triominos en L.
  .title = Où peut être le trou
induction = Un échiquier ({ $board }) de côté 2 puissance k, coupé en quatre quadrants. Un triomino au centre couvre une case de chaque quadrant sans trou, si bien qu’il manque une case à tous les quatre.
  .title = L’étape de récurrence
  .caption = { induction.title }
nested = Un échiquier ({ $board }) découpé en L qui entourent le trou, chacun double du précédent.
  .title = Des L emboîtés
pieces = Les quatre orientations d’un triomino en L, chacune un bloc 2 × 2 privé d’un coin.
  .title = Les quatre triominos en L
  .caption = { pieces.title }
piece = Un triomino en L, c’est-à-dire un bloc 2 × 2 privé d’un coin.
  .title = Un triomino en L
  .caption = { piece.title }
base-cases = Quatre échiquiers 2 × 2, chacun privé d’une case différente et couvert par un triomino en L.
  .title = Les cas de base
  .caption = { base-cases.title }
recursion = Un échiquier ({ $board }) séparé en { $parts } { $parts ->
    [one] sous-échiquier
   *[other] sous-échiquiers
  }. Il manque une case à chacun, le trou ou celle d’une pièce posée sur les coupes.
  .title = La récursion
reptile = Un L formé de quatre L deux fois plus petits.
  .title = Le L, une reptuile
  .caption = { reptile.title }
tree = Un échiquier ({ $board }) et l’arbre { $parts ->
    [one] du premier appel
   *[other] des { $parts } premiers appels
  }. Chaque appel pose une pièce au centre de son échiquier, puis en lance un par quadrant.
  .title = L’arbre des appels
only-a-part = Seule une partie est montrée.
labels-cells = Chaque case porte le numéro de sa pièce.
labels-number = Chaque pièce porte son numéro.
labels-level = Chaque pièce porte son niveau.

level = niveau { $number }
ring = anneau { $number }
top-left = en haut à gauche
top-right = en haut à droite
bottom-left = en bas à gauche
bottom-right = en bas à droite
may-be-the-hole = trou possible
may-not = impossible
seed = graine { $number }
sheet = { $count } versions d’une même image.
  .title = Planche contact
part = Partie { $number } sur { $count }.
part-place = Ligne { $row } sur { $rows }, colonne { $col } sur { $cols }

step-empty = Aucune pièce n’est encore posée.
step-first = Il manque une case au quadrant { $corner }, donc la première pièce en prend une à chacun des trois autres. Il en manque alors une à tous.
step-quarter = Dans l’échiquier encadré, il manque une case au quadrant { $corner }. La nouvelle pièce en prend une à chacun des trois autres.
step-corner = Il manque à l’échiquier encadré la case { $corner }, et la nouvelle pièce couvre les trois autres.
step-tile = La nouvelle pièce couvre trois cases de plus.
step-quarters = Dans chacun de ces { $count } échiquiers, il manque une case à un quadrant. Une nouvelle pièce en prend une à chacun des trois autres.
step-corners = Il manque une case à chacun de ces { $count } échiquiers, et une nouvelle pièce couvre les trois autres.
step-level = Le niveau suivant ajoute ses pièces.
step-so-far = Voici les pièces déjà posées.
step-done = Avec { $count } { $count ->
    [one] pièce
   *[other] pièces
  }, l’échiquier est pavé.

lesson-play = Lire
lesson-pause = Pause
lesson-back = Retour
lesson-next = Suivant
lesson-step = Étape
lesson-steps = Étapes
lesson-count = { $number } sur { $count }
lesson-needs-script = Cette page nécessite JavaScript.

exercise-title = Pavez l’échiquier
exercise-rules = Couvrez toutes les cases vides de triominos en L. Choisissez trois cases pour poser une pièce. Choisissez une pièce pour la retirer.
exercise-keys = Les flèches changent de case. Entrée ou Espace la choisit.

exercise-bare = Ligne { $row }, colonne { $col } : vide
exercise-hole = Ligne { $row }, colonne { $col } : le trou
exercise-cut = Ligne { $row }, colonne { $col } : découpée
exercise-tile = Ligne { $row }, colonne { $col } : pièce { $number }
exercise-given = Ligne { $row }, colonne { $col } : pièce { $number }, imposée

exercise-picked = Sélection : { $count } sur 3.
exercise-placed = Pièce posée.
exercise-taken-back = Pièce retirée.
exercise-left = Cases à couvrir : { $count }.
exercise-solved = Bravo ! Tout l’échiquier est pavé.
exercise-refused-line = Ce n’est pas un L : les trois cases sont alignées.
exercise-refused-apart = Ce n’est pas un L : les trois cases doivent tenir dans un carré 2×2.
exercise-refused-hole = Le trou ne doit pas être couvert.
exercise-refused-cut = Cette case ne fait pas partie de l’échiquier.
exercise-refused-given = Cette pièce fait partie de l’énoncé et reste en place.

exercise-hint = Indice
exercise-hint-block = Regardez l’échiquier { $side }×{ $side } qui commence ligne { $row }, colonne { $col }.
exercise-hint-missing = Il lui manque la case ligne { $row }, colonne { $col }. Quelle pièce couvre une case de chacun des trois autres quadrants ? Un autre indice la montre.
exercise-hint-square = Quelle pièce pourrait couvrir la case ligne { $row }, colonne { $col } ? Un autre indice en montre une.
exercise-hint-tile = Posez une pièce sur ces cases :
exercise-square = ligne { $row }, colonne { $col }
exercise-hint-blocked = Pour suivre cet indice, retirez d’abord ce qui gêne. Tout autre pavage est aussi accepté.

exercise-answer = Votre réponse
exercise-copy = Copier
exercise-copied = Réponse copiée.
exercise-copy-by-hand = La réponse est sélectionnée. Copiez-la au clavier ou par le menu.
exercise-download = Télécharger
exercise-downloaded = Si aucun fichier n’arrive, copiez la réponse.
exercise-unsaved = Votre travail ne peut pas être enregistré ici. Copiez la réponse avant de partir.
