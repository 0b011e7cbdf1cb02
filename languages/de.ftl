# German, model-written. en.ftl says what each message is for.

board-size = { $rows } × { $cols } Felder
board-cut = { $size }, davon { $count } ausgeschnitten
board-hole = { $size }, eines fehlt in Zeile { $row }, Spalte { $col }

title = Tromino-Parkettierung
tiled = Ein Brett ({ $board }), überdeckt mit { $tiles } { $tiles ->
    [one] L-Tromino
   *[other] L-Trominos
  }.
untiled = Ein Brett ({ $board }), noch ohne Steine.
partly-tiled = Ein Brett ({ $board }), teilweise mit L-Trominos überdeckt.
around-hole = Ein Brett ({ $board }), überdeckt mit L-Formen, die vom Loch aus größer werden.
around-motif = Ein Brett ({ $board }), überdeckt mit L-Formen, die von einer Figur aus größer werden.
by-tiles = Ein Brett ({ $board }), Stein für Stein mit L-Trominos überdeckt.
by-levels = Ein Brett ({ $board }), Ebene für Ebene mit L-Trominos überdeckt.
mosaic = Ein Bild als Mosaik aus L-Formen vieler Größen.
lettering = Buchstaben als Mosaik aus L-Formen vieler Größen.
faults = Ein Brett ({ $board }), wie es abgegeben wurde; fehlerhafte Felder sind rot.
zoom = Ein endloser Zoom in ein Brett aus L-Formen, die zum fehlenden Feld hin kleiner werden.
  .caption = Ein endloses Brett, dem ein Feld fehlt
bare = Ein Brett ({ $board }).
  .title = Ein Brett
holes = Ein Brett ({ $board }). Entfernt man ein beliebiges markiertes Feld, lässt sich der Rest mit L-Trominos überdecken.
  .title = Wo das Loch liegen kann
induction = Ein Brett ({ $board }) der Seitenlänge 2 hoch k, in vier Quadranten geteilt. Ein L-Tromino in der Mitte überdeckt je ein Feld der drei Quadranten ohne Loch, sodass allen vieren ein Feld fehlt.
  .title = Der Induktionsschritt
  .caption = { induction.title }
nested = Ein Brett ({ $board }), zerlegt in L-Formen um das Loch, jede doppelt so groß wie die vorige.
  .title = Verschachtelte L-Formen
pieces = Die vier Lagen eines L-Trominos, jeweils ein 2 × 2-Block ohne eine Ecke.
  .title = Die vier L-Trominos
  .caption = { pieces.title }
piece = Ein L-Tromino: ein 2 × 2-Block ohne eine Ecke.
  .title = Ein L-Tromino
  .caption = { piece.title }
base-cases = Vier 2 × 2-Bretter. Jedem fehlt ein anderes Feld, und ein L-Tromino überdeckt den Rest.
  .title = Der Induktionsanfang
  .caption = { base-cases.title }
recursion = Ein Brett ({ $board }), zerlegt in { $parts } { $parts ->
    [one] Teilbrett
   *[other] Teilbretter
  }. Jedem fehlt ein Feld: das Loch oder ein Feld eines Steins, der über den Schnitten liegt.
  .title = Die Rekursion
reptile = Ein L aus vier halb so großen L-Formen.
  .title = Das L als Rep-Tile
  .caption = { reptile.title }
tree = Ein Brett ({ $board }) und der Baum { $parts ->
    [one] des ersten Aufrufs
   *[other] der ersten { $parts } Aufrufe
  }. Jeder Aufruf legt einen Stein in die Mitte seines Bretts und ruft sich für jeden Quadranten auf.
  .title = Der Aufrufbaum
only-a-part = Zu sehen ist nur ein Ausschnitt.
labels-cells = Jedes Feld zeigt die Nummer seines Steins.
labels-number = Jeder Stein zeigt seine Nummer.
labels-level = Jeder Stein zeigt seine Ebene.

level = Ebene { $number }
ring = Ring { $number }
top-left = oben links
top-right = oben rechts
bottom-left = unten links
bottom-right = unten rechts
may-be-the-hole = als Loch möglich
may-not = nicht möglich
seed = Startwert { $number }
sheet = { $count } Varianten eines Bildes.
  .title = Kontaktabzug
part = Teil { $number } von { $count }.
part-place = Zeile { $row } von { $rows }, Spalte { $col } von { $cols }

step-empty = Noch liegt kein Stein.
step-first = Dem Quadranten { $corner } fehlt ein Feld, also nimmt der erste Stein je eines der drei anderen. Nun fehlt jedem Quadranten eines.
step-quarter = Im umrahmten Brett fehlt dem Quadranten { $corner } ein Feld. Der neue Stein nimmt je eines der drei anderen.
step-corner = Dem umrahmten Brett fehlt das Feld { $corner }, und der neue Stein überdeckt die drei anderen.
step-tile = Der neue Stein überdeckt drei weitere Felder.
step-quarters = In jedem dieser { $count } Bretter fehlt einem Quadranten ein Feld. Ein neuer Stein nimmt je eines der drei anderen.
step-corners = Jedem dieser { $count } Bretter fehlt ein Feld, und ein neuer Stein überdeckt die drei anderen.
step-level = Die nächste Ebene legt ihre Steine.
step-so-far = Das sind die bisherigen Steine.
step-done = Mit { $count } { $count ->
    [one] Stein
   *[other] Steinen
  } ist das Brett überdeckt.

lesson-play = Start
lesson-pause = Pause
lesson-back = Zurück
lesson-next = Weiter
lesson-step = Schritt
lesson-steps = Schritte
lesson-count = { $number } von { $count }
lesson-needs-script = Diese Seite braucht JavaScript.

exercise-title = Parkettiere das Brett
exercise-rules = Bedecke alle freien Felder mit L-Trominos. Wähle drei Felder, um einen Stein zu legen. Wähle einen Stein, um ihn zurückzunehmen.
exercise-keys = Die Pfeiltasten wechseln das Feld. Eingabe- oder Leertaste wählt es.

exercise-bare = Zeile { $row }, Spalte { $col }: frei
exercise-hole = Zeile { $row }, Spalte { $col }: das Loch
exercise-cut = Zeile { $row }, Spalte { $col }: ausgeschnitten
exercise-tile = Zeile { $row }, Spalte { $col }: Stein { $number }
exercise-given = Zeile { $row }, Spalte { $col }: Stein { $number }, vorgegeben

exercise-picked = Gewählt: { $count } von 3.
exercise-placed = Stein gelegt.
exercise-taken-back = Stein zurückgenommen.
exercise-left = Noch freie Felder: { $count }.
exercise-solved = Gelöst! Das ganze Brett ist parkettiert.
exercise-refused-line = Das ist kein L: Die drei Felder liegen auf einer Linie.
exercise-refused-apart = Das ist kein L: Die drei Felder müssen in einen 2×2-Block passen.
exercise-refused-hole = Das Loch bleibt frei.
exercise-refused-cut = Dieses Feld gehört nicht zum Brett.
exercise-refused-given = Dieser Stein ist vorgegeben und bleibt liegen.

exercise-hint = Tipp
exercise-hint-block = Betrachte das { $side }×{ $side }-Brett ab Zeile { $row }, Spalte { $col }.
exercise-hint-missing = Ihm fehlt das Feld in Zeile { $row }, Spalte { $col }. Welcher Stein bedeckt je ein Feld der drei anderen Quadranten? Ein weiterer Tipp zeigt ihn.
exercise-hint-square = Welcher Stein könnte Zeile { $row }, Spalte { $col } bedecken? Ein weiterer Tipp zeigt einen.
exercise-hint-tile = Lege einen Stein auf diese Felder:
exercise-square = Zeile { $row }, Spalte { $col }
exercise-hint-blocked = Um dem Tipp zu folgen, nimm erst zurück, was im Weg liegt. Andere Parkettierungen gelten auch.

exercise-answer = Deine Lösung
exercise-copy = Kopieren
exercise-copied = Kopiert.
exercise-copy-by-hand = Die Lösung ist markiert. Kopiere sie per Tastatur oder Menü.
exercise-download = Herunterladen
exercise-downloaded = Falls keine Datei ankommt, kopiere die Lösung.
exercise-unsaved = Deine Arbeit kann hier nicht gespeichert werden. Kopiere die Lösung, bevor du die Seite verlässt.
