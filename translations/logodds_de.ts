<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>AdjustedPage</name>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>The matrix to adjust</source>
        <translation>Die anzupassende Matrix</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>Their residue frequencies become the matrix&apos;s background</source>
        <translation>Ihre Resthäufigkeiten werden zum Hintergrund der Matrix</translation>
    </message>
    <message>
        <source>Add Sequences…</source>
        <translation>Sequenzen hinzufügen…</translation>
    </message>
    <message>
        <source>The heatmap shows</source>
        <translation>Die Heatmap zeigt</translation>
    </message>
    <message>
        <source>What moved</source>
        <translation>Was sich änderte</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>For proteins unlike the average, such as those of membranes or of an AT-rich genome. A match of residues that are common there says less.</source>
        <translation>Für untypische Proteine, etwa aus Membranen oder einem AT-reichen Genom. Ein Treffer dort häufiger Reste sagt weniger aus.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Composition</source>
        <translation>Zusammensetzung</translation>
    </message>
    <message>
        <source>Residues</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>What matrix suits my sequences?</source>
        <translation>Welche Matrix passt zu meinen Sequenzen?</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>Die Berechnung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Add the sequences whose composition the matrix is to suit. They need no labels.</source>
        <translation>Fügen Sie die Sequenzen hinzu, zu deren Zusammensetzung die Matrix passen soll. Sie brauchen keine Labels.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Residue</source>
        <translation>Aminosäure</translation>
    </message>
    <message>
        <source>Before (%)</source>
        <translation>Vorher (%)</translation>
    </message>
    <message>
        <source>Its frequency in the data behind the matrix</source>
        <translation>Seine Häufigkeit in den Daten hinter der Matrix</translation>
    </message>
    <message>
        <source>After (%)</source>
        <translation>Nachher (%)</translation>
    </message>
    <message>
        <source>Its frequency in the sequences</source>
        <translation>Seine Häufigkeit in den Sequenzen</translation>
    </message>
    <message>
        <source>Shift (bits)</source>
        <translation>Verschiebung (Bit)</translation>
    </message>
    <message>
        <source>A pair&apos;s score moves by the shifts of both its residues</source>
        <translation>Der Score eines Paars ändert sich um die Verschiebungen beider Reste</translation>
    </message>
    <message>
        <source>%1 suits %2 as it is.</source>
        <translation>%1 passt unverändert zu %2.</translation>
    </message>
    <message>
        <source>No score moves by enough to round differently.</source>
        <translation>Kein Score verschiebt sich so weit, dass er anders gerundet wird.</translation>
    </message>
    <message>
        <source>The adjusted matrix</source>
        <translation>Die angepasste Matrix</translation>
    </message>
    <message>
        <source>The composition, before and after</source>
        <translation>Die Zusammensetzung, vorher und nachher</translation>
    </message>
    <message>
        <source>How far each residue&apos;s scores move</source>
        <translation>Wie weit sich die Scores jedes Rests verschieben</translation>
    </message>
    <message>
        <source>For %1, the scores of %3 move: %2 up and %4 down.</source>
        <translation>Für %1 ändern sich die Scores von %3: %2 nach oben, %4 nach unten.</translation>
    </message>
</context>
<context>
    <name>AlignPage</name>
    <message>
        <source>Alignments or benchmark</source>
        <translation>Alignments oder Benchmark</translation>
    </message>
    <message>
        <source>One family</source>
        <translation>Eine Familie</translation>
    </message>
    <message>
        <source>Which matrix aligns best?</source>
        <translation>Welche Matrix aligniert am besten?</translation>
    </message>
</context>
<context>
    <name>AlignmentLesson</name>
    <message>
        <source>Table of scores</source>
        <translation>Tabelle der Scores</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignment</translation>
    </message>
    <message>
        <source>Click any cell. Then switch to Global.</source>
        <translation>Klicken Sie auf eine Zelle. Wechseln Sie dann zu „Global“.</translation>
    </message>
    <message>
        <source>The traceback</source>
        <translation>Das Traceback</translation>
    </message>
    <message>
        <source>List all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Shows every alignment with the best score.</source>
        <translation>Zeigt alle Alignments mit dem besten Score.</translation>
    </message>
    <message>
        <source>How far the work has come</source>
        <translation>Fortschritt der Rechnung</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>The best score of each cell, or one of Gotoh&apos;s three tables</source>
        <translation>Der beste Score jeder Zelle oder eine der drei Tabellen von Gotoh</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>↖ Pair</source>
        <translation>↖ Paar</translation>
    </message>
    <message>
        <source>↑ Gap</source>
        <translation>↑ Lücke</translation>
    </message>
    <message>
        <source>← Gap</source>
        <translation>← Lücke</translation>
    </message>
    <message>
        <source>Needleman–Wunsch: the table</source>
        <translation>Needleman–Wunsch: die Tabelle</translation>
    </message>
    <message>
        <source>An alignment earns a score s for each match or mismatch, and pays g for each letter against a gap. There are too many alignments to try.</source>
        <translation>Ein Alignment erhält für jedes Match oder Mismatch einen Score s und zahlt g für jeden Buchstaben gegenüber einer Lücke. Es gibt zu viele Alignments, um alle zu probieren.</translation>
    </message>
    <message>
        <source>But each ends in one of three ways. So a table is filled with the best score F of every two beginnings.</source>
        <translation>Doch jedes endet auf eine von drei Arten. Also füllt man eine Tabelle mit dem besten Score F für je zwei Präfixe.</translation>
    </message>
    <message>
        <source>Press Step or Play. Type DNA or protein of your own.</source>
        <translation>Klicken Sie auf „Schritt“ oder „Abspielen“. Geben Sie eigene DNA oder Proteine ein.</translation>
    </message>
    <message>
        <source>The last cell holds the best score. From there the arrows lead back to the start, and the alignment grows from right to left.</source>
        <translation>Die letzte Zelle enthält den besten Score. Von dort führen die Pfeile zurück zum Anfang, und das Alignment wächst von rechts nach links.</translation>
    </message>
    <message>
        <source>A diagonal step pairs two letters. A step up or to the left sets a letter against a gap.</source>
        <translation>Ein diagonaler Schritt paart zwei Buchstaben. Ein Schritt nach oben oder links stellt einen Buchstaben einer Lücke gegenüber.</translation>
    </message>
    <message>
        <source>Step through it. Then make gaps dearer.</source>
        <translation>Gehen Sie es schrittweise durch. Erhöhen Sie dann die Lückenkosten.</translation>
    </message>
    <message>
        <source>Equally good alignments</source>
        <translation>Gleich gute Alignments</translation>
    </message>
    <message>
        <source>Where a cell has two arrows, the path forks. Every path is an alignment with the same best score.</source>
        <translation>Hat eine Zelle zwei Pfeile, gabelt sich der Pfad. Jeder Pfad ist ein Alignment mit demselben besten Score.</translation>
    </message>
    <message>
        <source>A program reports just one of them, so the exact place of a gap often means little.</source>
        <translation>Ein Programm gibt nur eines davon aus; die genaue Lage einer Lücke besagt daher oft wenig.</translation>
    </message>
    <message>
        <source>Click an alignment to see its path.</source>
        <translation>Klicken Sie auf ein Alignment, um seinen Pfad zu sehen.</translation>
    </message>
    <message>
        <source>Smith–Waterman</source>
        <translation>Smith–Waterman</translation>
    </message>
    <message>
        <source>Often only parts of two sequences are related. A local alignment may start afresh at 0, so no cell is negative.</source>
        <translation>Oft sind nur Teile zweier Sequenzen verwandt. Ein lokales Alignment darf bei 0 neu beginnen, daher ist keine Zelle negativ.</translation>
    </message>
    <message>
        <source>Its traceback starts at the highest cell and stops at the first 0.</source>
        <translation>Sein Traceback beginnt in der höchsten Zelle und endet bei der ersten 0.</translation>
    </message>
    <message>
        <source>Scores from a matrix</source>
        <translation>Scores aus einer Matrix</translation>
    </message>
    <message>
        <source>For proteins, one score for all mismatches is too crude. A matrix gives each pair its own, and the algorithm stays the same.</source>
        <translation>Für Proteine ist ein einziger Score für alle Mismatches zu grob. Eine Matrix gibt jedem Paar einen eigenen; der Algorithmus bleibt derselbe.</translation>
    </message>
    <message>
        <source>The best alignment is best only under its scores. The gap cost must suit the matrix&apos;s unit.</source>
        <translation>Das beste Alignment ist nur für seine Scores das beste. Die Lückenkosten müssen zur Einheit der Matrix passen.</translation>
    </message>
    <message>
        <source>Click the cell of W with W. Then try PAM30.</source>
        <translation>Klicken Sie auf die Zelle von W mit W. Probieren Sie dann PAM30.</translation>
    </message>
    <message>
        <source>Affine gaps</source>
        <translation>Affine Lückenkosten</translation>
    </message>
    <message>
        <source>One mutation can insert many residues. So a gap costs a to open, and only b for each of its k letters.</source>
        <translation>Eine Mutation kann viele Reste einfügen. Daher kostet eine Lücke a für das Öffnen und nur b für jeden ihrer k Buchstaben.</translation>
    </message>
    <message>
        <source>A cell now looks back over gaps of every length. Gotoh&apos;s method saves that work with a table for each of the three endings.</source>
        <translation>Eine Zelle blickt nun über Lücken jeder Länge zurück. Gotohs Methode spart diese Arbeit mit je einer Tabelle für die drei möglichen Enden.</translation>
    </message>
    <message>
        <source>Set Open to 0, and watch the gaps scatter.</source>
        <translation>Setzen Sie „Öffnen“ auf 0: Die Lücken verstreuen sich.</translation>
    </message>
    <message>
        <source>Best alignments: %1</source>
        <translation>Beste Alignments: %1</translation>
    </message>
    <message>
        <source>Best score that ends with: %1</source>
        <translation>Bester Score mit dem Ende: %1</translation>
    </message>
</context>
<context>
    <name>AlphabetDialog</name>
    <message>
        <source>What Do the Letters Stand For?</source>
        <translation>Wofür stehen die Buchstaben?</translation>
    </message>
    <message>
        <source>Protein</source>
        <translation>Protein</translation>
    </message>
    <message>
        <source>DNA</source>
        <translation>DNA</translation>
    </message>
    <message>
        <source>RNA</source>
        <translation>RNA</translation>
    </message>
    <message>
        <source>3Di, the structural alphabet of Foldseek</source>
        <translation>3Di, das Strukturalphabet von Foldseek</translation>
    </message>
    <message>
        <source>My own letters</source>
        <translation>Eigene Buchstaben</translation>
    </message>
    <message>
        <source>Count the letters of another file (optional)</source>
        <translation>Die Buchstaben einer anderen Datei zählen (optional)</translation>
    </message>
    <message>
        <source>Sequences with the same names and lengths as the aligned ones, such as their 3Di states or secondary structure.</source>
        <translation>Sequenzen mit denselben Namen und Längen wie die alignierten, etwa ihre 3Di-Zustände oder ihre Sekundärstruktur.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Sequences Whose Letters Count</source>
        <translation>Sequenzen, deren Buchstaben zählen</translation>
    </message>
    <message>
        <source>2 to 30 letters or digits, as HEC; or with names and colours, as H=helix #d62728, E=strand, C=coil.</source>
        <translation>2 bis 30 Buchstaben oder Ziffern, wie HEC; oder mit Namen und Farben, wie H=helix #d62728, E=strand, C=coil.</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>Alphabet</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Buchstaben</translation>
    </message>
</context>
<context>
    <name>BenchmarkAnswer</name>
    <message>
        <source>%1 finds %2% of the relatives in %3.</source>
        <translation>%1 findet %2&#xa0;% der Verwandten in %3.</translation>
    </message>
    <message>
        <source>Choose a second matrix to compare it with.</source>
        <translation>Wählen Sie eine zweite Matrix zum Vergleich.</translation>
    </message>
    <message>
        <source>%1 finds the most.</source>
        <translation>%1 findet die meisten.</translation>
    </message>
    <message>
        <source>This may change, as not all searches are done.</source>
        <translation>Das kann sich ändern, denn noch sind nicht alle Suchen fertig.</translation>
    </message>
    <message>
        <source>%1 finds the most relatives, but its lead over %2 may be chance.</source>
        <translation>%1 findet die meisten Verwandten, doch der Vorsprung vor %2 kann Zufall sein.</translation>
    </message>
    <message>
        <source>It beats %1, the best standard matrix here.</source>
        <translation>Sie schlägt %1, die hier beste Standardmatrix.</translation>
    </message>
    <message>
        <source>It is behind %1, the best standard matrix here.</source>
        <translation>Sie liegt hinter %1, der hier besten Standardmatrix.</translation>
    </message>
    <message>
        <source>It is level with %1, the best standard matrix here.</source>
        <translation>Sie liegt gleichauf mit %1, der hier besten Standardmatrix.</translation>
    </message>
    <message>
        <source>Of %1 libraries, the first is better on %2 and worse on %3.</source>
        <translation>Von %1 Bibliotheken ist die erste auf %2 besser und auf %3 schlechter.</translation>
    </message>
    <message>
        <source>The measures disagree on %1, the best standard matrix here.</source>
        <translation>Bei %1, der hier besten Standardmatrix, widersprechen sich die Maße.</translation>
    </message>
    <message>
        <source>Coverage is %1% against %2%.</source>
        <translation>Die Abdeckung beträgt %1&#xa0;% gegenüber %2&#xa0;%.</translation>
    </message>
    <message>
        <source>Sensitivity is %1% against %2%.</source>
        <translation>Die Sensitivität beträgt %1&#xa0;% gegenüber %2&#xa0;%.</translation>
    </message>
    <message>
        <source>Coverage is %1% against %2% (95% interval of the difference: %3 to %4 points).</source>
        <translation>Abdeckung: %1&#xa0;% gegenüber %2&#xa0;% (95-%-Intervall der Differenz: %3 bis %4 Punkte).</translation>
    </message>
    <message>
        <source>Sensitivity is %1% against %2% (%3 to %4 points).</source>
        <translation>Sensitivität: %1&#xa0;% gegenüber %2&#xa0;% (%3 bis %4 Punkte).</translation>
    </message>
    <message>
        <source>Coverage is %1% against %2% (95% interval of the difference without the overlap: %3 to %4 points).</source>
        <translation>Abdeckung: %1&#xa0;% gegenüber %2&#xa0;% (95-%-Intervall der Differenz ohne die Überlappung: %3 bis %4 Punkte).</translation>
    </message>
</context>
<context>
    <name>BenchmarkDialogs</name>
    <message>
        <source>Benchmark Options</source>
        <translation>Benchmark-Optionen</translation>
    </message>
    <message>
        <source>Each way of searching gets a curve of its own. Changing how hits are judged needs no new search.</source>
        <translation>Jede Suchart erhält eine eigene Kurve. Eine andere Bewertung der Treffer erfordert keine neue Suche.</translation>
    </message>
    <message>
        <source>Search with SSEARCH&apos;s statistics</source>
        <translation>Mit der Statistik von SSEARCH suchen</translation>
    </message>
    <message>
        <source>As in the papers: each query&apos;s scores are regressed on the subjects&apos; lengths.</source>
        <translation>Wie in den Publikationen: Regression der Scores jeder Anfrage auf die Längen der Zielsequenzen.</translation>
    </message>
    <message>
        <source>Search with two-way statistics</source>
        <translation>Mit beidseitiger Statistik suchen</translation>
    </message>
    <message>
        <source>Also corrects for subjects that score high against everything.</source>
        <translation>Korrigiert auch Zielsequenzen, die gegen alles hohe Scores erzielen.</translation>
    </message>
    <message>
        <source>Search with neighbour statistics</source>
        <translation>Mit Nachbarstatistik suchen</translation>
    </message>
    <message>
        <source>Two-way, and pairs that share significant hits move up.</source>
        <translation>Beidseitig; zudem rücken Paare mit gemeinsamen signifikanten Treffern auf.</translation>
    </message>
    <message>
        <source>Profile search rounds</source>
        <translation>Runden der Profilsuche</translation>
    </message>
    <message>
        <source>Also search with profiles, for at most this many rounds: 10, or 2,5,10.</source>
        <translation>Auch mit Profilen suchen, höchstens so viele Runden: 10 oder 2,5,10.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>Errors per query</source>
        <translation>Fehler pro Anfrage</translation>
    </message>
    <message>
        <source>Coverage is compared where the ranking has made this many errors for each query.</source>
        <translation>Die Abdeckung wird dort verglichen, wo die Rangliste so viele Fehler pro Anfrage enthält.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Maß</translation>
    </message>
    <message>
        <source>Quadratic counts each superfamily alike, linear each sequence, plain each pair.</source>
        <translation>Quadratisch zählt jede Superfamilie gleich, linear jede Sequenz, einfach jedes Paar.</translation>
    </message>
    <message>
        <source>Ignore hits between superfamilies of one fold</source>
        <translation>Treffer zwischen Superfamilien einer Faltung ignorieren</translation>
    </message>
    <message>
        <source>They may be distant homologs. The papers count them as errors.</source>
        <translation>Es können entfernte Homologe sein. Die Publikationen zählen sie als Fehler.</translation>
    </message>
    <message>
        <source>Bootstrap rounds</source>
        <translation>Bootstrap-Runden</translation>
    </message>
    <message>
        <source>How often the sequences are reweighted, to see how much is chance.</source>
        <translation>Wie oft die Sequenzen neu gewichtet werden, um den Einfluss des Zufalls zu sehen.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>For the bootstrap and the preview&apos;s sample.</source>
        <translation>Für den Bootstrap und die Stichprobe der Vorschau.</translation>
    </message>
    <message>
        <source>Change the benchmark&apos;s options</source>
        <translation>Benchmark-Optionen ändern</translation>
    </message>
    <message>
        <source>Add a Range of Thresholds</source>
        <translation>Schwellenreihe hinzufügen</translation>
    </message>
    <message>
        <source>Derives one matrix for each clustering threshold, and adds them all to the benchmark.</source>
        <translation>Leitet für jede Clusterschwelle eine Matrix ab und fügt alle dem Benchmark hinzu.</translation>
    </message>
    <message>
        <source>Alignments</source>
        <translation>Alignments</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>From (% identity)</source>
        <translation>Von (% Identität)</translation>
    </message>
    <message>
        <source>To (% identity)</source>
        <translation>Bis (% Identität)</translation>
    </message>
    <message>
        <source>In steps of</source>
        <translation>Schrittweite</translation>
    </message>
    <message>
        <source>Add %1 matrices</source>
        <translation>%1 Matrizen hinzufügen</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Cut a Library Down</source>
        <translation>Bibliothek ausdünnen</translation>
    </message>
    <message>
        <source>Close relatives are easy to find with any matrix. This writes a library in which no two sequences are more identical than you choose, and adds it to the benchmark.</source>
        <translation>Nahe Verwandte findet jede Matrix leicht. Hiermit wird eine Bibliothek geschrieben, in der keine zwei Sequenzen die gewählte Identität überschreiten, und dem Benchmark hinzugefügt.</translation>
    </message>
    <message>
        <source>Maximum identity (%)</source>
        <translation>Maximale Identität (%)</translation>
    </message>
    <message>
        <source>Cut %1 down</source>
        <translation>%1 ausdünnen</translation>
    </message>
    <message>
        <source>FASTA (*.fa *.fasta)</source>
        <translation>FASTA (*.fa *.fasta)</translation>
    </message>
    <message>
        <source>Search with checked statistics</source>
        <translation>Mit geprüfter Statistik suchen</translation>
    </message>
    <message>
        <source>Right for any library. Tags and low complexity make no hit significant.</source>
        <translation>Richtig für jede Bibliothek. Tags und geringe Komplexität machen keinen Treffer signifikant.</translation>
    </message>
    <message>
        <source>Search with SSEARCH&apos;s statistics, two-way</source>
        <translation>Mit der Statistik von SSEARCH suchen, beidseitig</translation>
    </message>
    <message>
        <source>Search with SSEARCH&apos;s statistics and neighbours</source>
        <translation>Mit der Statistik von SSEARCH und Nachbarn suchen</translation>
    </message>
    <message>
        <source>Search every gap setting in full</source>
        <translation>Mit allen Lückenkosten vollständig suchen</translation>
    </message>
    <message>
        <source>Otherwise a large library is screened, and only the leading settings are searched in full.</source>
        <translation>Sonst wird eine große Bibliothek vorgeprüft und nur mit den führenden Einstellungen vollständig gesucht.</translation>
    </message>
    <message>
        <source>Add a Range of Distances</source>
        <translation>Eine Reihe von Distanzen hinzufügen</translation>
    </message>
    <message>
        <source>Makes one matrix for each distance under a model, and adds them all to the benchmark.</source>
        <translation>Erzeugt für jede Distanz unter einem Modell eine Matrix und fügt alle dem Benchmark hinzu.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>From (PAM)</source>
        <translation>Von (PAM)</translation>
    </message>
    <message>
        <source>To (PAM)</source>
        <translation>Bis (PAM)</translation>
    </message>
    <message>
        <source>Profile Options</source>
        <translation>Profiloptionen</translation>
    </message>
    <message>
        <source>They hold for every profile search of this benchmark.</source>
        <translation>Sie gelten für jede Profilsuche dieses Benchmarks.</translation>
    </message>
    <message>
        <source>Pseudocount</source>
        <translation>Pseudocount</translation>
    </message>
    <message>
        <source>How much the matrix counts in a profile, beside the hits</source>
        <translation>Wie viel die Matrix in einem Profil neben den Treffern zählt</translation>
    </message>
    <message>
        <source>by each column&apos;s conservation</source>
        <translation>nach Konservierung der Spalte</translation>
    </message>
    <message>
        <source>Profile Options…</source>
        <translation>Profiloptionen…</translation>
    </message>
</context>
<context>
    <name>BenchmarkPage</name>
    <message>
        <source>Add a Library…</source>
        <translation>Bibliothek hinzufügen…</translation>
    </message>
    <message>
        <source>Set Up a Benchmark</source>
        <translation>Benchmark einrichten</translation>
    </message>
    <message>
        <source>Find the File…</source>
        <translation>Datei suchen…</translation>
    </message>
    <message>
        <source>Use It as It Is Now</source>
        <translation>Jetzigen Stand verwenden</translation>
    </message>
    <message>
        <source>Benchmark My Data</source>
        <translation>Meine Daten testen</translation>
    </message>
    <message>
        <source>This benchmark leaves out data that you have added.</source>
        <translation>Dieser Benchmark lässt Daten aus, die Sie hinzugefügt haben.</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Shows the relatives that only one of the two finds</source>
        <translation>Zeigt die Verwandten, die nur eine der beiden findet</translation>
    </message>
    <message>
        <source>Export Matrix…</source>
        <translation>Matrix exportieren…</translation>
    </message>
    <message>
        <source>Writes it for another program, with the gap costs that did best</source>
        <translation>Schreibt sie für ein anderes Programm, mit den besten Lückenkosten</translation>
    </message>
    <message>
        <source>Which matrix finds the most relatives?</source>
        <translation>Welche Matrix findet die meisten Verwandten?</translation>
    </message>
    <message>
        <source>A benchmark searches a library of labelled sequences against itself, to see which matrix finds the most relatives. Add such a library, for example one of ASTRAL&apos;s.</source>
        <translation>Ein Benchmark durchsucht eine Bibliothek gelabelter Sequenzen mit sich selbst und zeigt so, welche Matrix die meisten Verwandten findet. Fügen Sie eine solche Bibliothek hinzu, etwa eine von ASTRAL.</translation>
    </message>
    <message>
        <source>Find out which of this study&apos;s matrices finds the most relatives in its libraries.</source>
        <translation>Finden Sie heraus, welche Matrix dieser Studie in deren Bibliotheken die meisten Verwandten findet.</translation>
    </message>
    <message>
        <source>Further warnings, which the report lists: %1.</source>
        <translation>Weitere Warnungen, die der Bericht nennt: %1.</translation>
    </message>
    <message>
        <source>Choose a Label Table…</source>
        <translation>Labeltabelle wählen…</translation>
    </message>
    <message>
        <source>Adds a benchmark of the matrices and libraries that you brought, against the usual matrix</source>
        <translation>Fügt einen Benchmark Ihrer eigenen Matrizen und Bibliotheken gegen die übliche Matrix hinzu</translation>
    </message>
</context>
<context>
    <name>BlockLesson</name>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>First table</source>
        <translation>Erste Tabelle</translation>
    </message>
    <message>
        <source>Second table</source>
        <translation>Zweite Tabelle</translation>
    </message>
    <message>
        <source>Identities</source>
        <translation>Identitäten</translation>
    </message>
    <message>
        <source>A substitution matrix is counted from blocks: related sequences, aligned without gaps. Residues that share a column have replaced each other in evolution.</source>
        <translation>Eine Substitutionsmatrix wird aus Blöcken ausgezählt: verwandten, lückenlos alignierten Sequenzen. Reste derselben Spalte haben einander in der Evolution ersetzt.</translation>
    </message>
    <message>
        <source>First, every row is compared with every other, and the columns in which they agree are counted.</source>
        <translation>Zuerst vergleicht man jede Zeile mit jeder anderen und zählt die Spalten, in denen sie übereinstimmen.</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Databases hold many near copies of a few well-studied proteins, which would drown out the rest.</source>
        <translation>Datenbanken enthalten viele fast gleiche Kopien weniger gut untersuchter Proteine, die alles andere übertönen würden.</translation>
    </message>
    <message>
        <source>So rows are linked if their identity reaches a threshold, the 62 of BLOSUM62. Rows joined by any chain of links form one cluster.</source>
        <translation>Daher werden Zeilen verknüpft, wenn ihre Identität eine Schwelle erreicht: die 62 in BLOSUM62. Zeilen, die eine Kette von Verknüpfungen verbindet, bilden einen Cluster.</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Each cluster counts as one sequence, so each of its rows counts as a fraction of one.</source>
        <translation>Jeder Cluster zählt als eine Sequenz, jede seiner Zeilen also als Bruchteil davon.</translation>
    </message>
    <message>
        <source>A pair of rows weighs 1 over the product of their clusters&apos; sizes. Pairs within one cluster do not count at all.</source>
        <translation>Ein Zeilenpaar wiegt 1 geteilt durch das Produkt der beiden Clustergrößen. Paare innerhalb eines Clusters zählen gar nicht.</translation>
    </message>
    <message>
        <source>Click a weight to see where it comes from.</source>
        <translation>Klicken Sie auf ein Gewicht, um zu sehen, wie es entsteht.</translation>
    </message>
    <message>
        <source>Pair counts</source>
        <translation>Paaranzahlen</translation>
    </message>
    <message>
        <source>In each column, every pair of rows shows a pair of residues, and adds its weight to the count of that pair.</source>
        <translation>In jeder Spalte zeigt jedes Zeilenpaar ein Restepaar und erhöht dessen Anzahl um sein Gewicht.</translation>
    </message>
    <message>
        <source>We do not know which residue came first, so AS and SA are the same pair.</source>
        <translation>Wir wissen nicht, welcher Rest zuerst da war; AS und SA sind daher dasselbe Paar.</translation>
    </message>
    <message>
        <source>Click a count to see the cells that add to it.</source>
        <translation>Klicken Sie auf eine Anzahl, um die Zellen zu sehen, die dazu beitragen.</translation>
    </message>
    <message>
        <source>Frequencies</source>
        <translation>Häufigkeiten</translation>
    </message>
    <message>
        <source>Click a pair in either table.</source>
        <translation>Klicken Sie in einer der Tabellen auf ein Paar.</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Odds</translation>
    </message>
    <message>
        <source>The odds are the observed frequency over the expected one. Above 1, a pair speaks for common ancestry; below 1, against it.</source>
        <translation>Die Odds sind die beobachtete Häufigkeit geteilt durch die erwartete. Über 1 spricht ein Paar für gemeinsame Abstammung, unter 1 dagegen.</translation>
    </message>
    <message>
        <source>The odds of an alignment&apos;s columns multiply. Their logarithms can simply be added, and to base 2 they are in bits.</source>
        <translation>Die Odds der Spalten eines Alignments multiplizieren sich. Ihre Logarithmen kann man einfach addieren; zur Basis 2 haben sie die Einheit Bit.</translation>
    </message>
    <message>
        <source>Rounding</source>
        <translation>Die Rundung</translation>
    </message>
    <message>
        <source>Search programs want whole numbers, so the bits are multiplied by k and rounded.</source>
        <translation>Suchprogramme wollen ganze Zahlen, daher werden die Bitwerte mit k multipliziert und gerundet.</translation>
    </message>
    <message>
        <source>Identical columns of each two rows</source>
        <translation>Identische Spalten je Zeilenpaar</translation>
    </message>
    <message>
        <source>Identical columns; linked rows are coloured</source>
        <translation>Identische Spalten; verknüpfte Zeilen farbig</translation>
    </message>
    <message>
        <source>Weight of each two rows</source>
        <translation>Gewicht je Zeilenpaar</translation>
    </message>
    <message>
        <source>Clusters: %1</source>
        <translation>Cluster: %1</translation>
    </message>
    <message>
        <source>Cells that add to %1</source>
        <translation>Zellen, die zu %1 beitragen</translation>
    </message>
    <message>
        <source>Weighted count of each pair</source>
        <translation>Gewichtete Anzahl je Paar</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Expected by chance</source>
        <translation>Zufällig erwartet</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>Bits × %1</source>
        <translation>Bit × %1</translation>
    </message>
    <message>
        <source>Scores (%1)</source>
        <translation>Scores (%1)</translation>
    </message>
    <message>
        <source>Find a pair that is more frequent than by chance.</source>
        <translation>Finden Sie ein Paar, das häufiger ist als zufällig erwartet.</translation>
    </message>
    <message>
        <source>The lesson on the two bugs shows how the three differ.</source>
        <translation>Die Lektion über die zwei Fehler zeigt, worin sich die drei unterscheiden.</translation>
    </message>
    <message>
        <source>Cluster at</source>
        <translation>Clustern bei</translation>
    </message>
    <message>
        <source>Use clusters</source>
        <translation>Clustern</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>By entropy</source>
        <translation>Nach Entropie</translation>
    </message>
    <message>
        <source>Click a number to see its columns, or type a block of your own in any letters.</source>
        <translation>Klicken Sie auf eine Zahl, um ihre Spalten zu sehen, oder geben Sie einen eigenen Block aus beliebigen Buchstaben ein.</translation>
    </message>
    <message>
        <source>Lower the threshold and watch the clusters merge, or switch clustering off.</source>
        <translation>Senken Sie die Schwelle, bis Cluster verschmelzen, oder schalten Sie das Clustern aus.</translation>
    </message>
    <message>
        <source>A pair&apos;s observed frequency q is its share of all counts c. A residue&apos;s frequency p is its share of both places in all pairs.</source>
        <translation>Die beobachtete Häufigkeit q eines Paares ist sein Anteil an allen Anzahlen c. Die Häufigkeit p eines Restes ist sein Anteil an beiden Plätzen aller Paare.</translation>
    </message>
    <message>
        <source>By chance a pair would have the frequency e. Two different residues can meet in two ways.</source>
        <translation>Bei zufälliger Paarung hätte ein Paar die Häufigkeit e. Zwei verschiedene Reste können auf zwei Arten zusammentreffen.</translation>
    </message>
    <message>
        <source>Any unit 1/k will do. The BLOSUM programs go by the entropy H: the less a pair tells, the finer the unit.</source>
        <translation>Jede Einheit 1/k ist möglich. Die BLOSUM-Programme richten sich nach der Entropie H: Je weniger ein Paar aussagt, desto feiner die Einheit.</translation>
    </message>
    <message>
        <source>Click a score to see it rounded, and try another unit.</source>
        <translation>Klicken Sie auf einen Score, um die Rundung zu sehen, und probieren Sie eine andere Einheit.</translation>
    </message>
</context>
<context>
    <name>BugsLesson</name>
    <message>
        <source>Order as typed</source>
        <translation>Reihenfolge zurücksetzen</translation>
    </message>
    <message>
        <source>Rows, which Ctrl and the arrow keys move</source>
        <translation>Zeilen, verschiebbar mit Strg und den Pfeiltasten</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The columns of the block</source>
        <translation>Die Spalten des Blocks</translation>
    </message>
    <message>
        <source>Identities</source>
        <translation>Identitäten</translation>
    </message>
    <message>
        <source>Whether each method links the rows</source>
        <translation>Ob die jeweilige Methode die Zeilen verknüpft</translation>
    </message>
    <message>
        <source>Lowest identity that links</source>
        <translation>Niedrigste verknüpfende Identität</translation>
    </message>
    <message>
        <source>Blocks that cluster differently</source>
        <translation>Unterschiedlich geclusterte Blöcke</translation>
    </message>
    <message>
        <source>Rows that only the old rule joins</source>
        <translation>Zeilen, die nur die alte Regel verbindet</translation>
    </message>
    <message>
        <source>The order of the rows</source>
        <translation>Die Reihenfolge der Zeilen</translation>
    </message>
    <message>
        <source>The program that made BLOSUM62 in 1992 did not do what its paper says. It weighted a pair of rows by the cluster of the later row alone.</source>
        <translation>Das Programm, das 1992 BLOSUM62 berechnete, tat nicht, was die Publikation beschreibt. Es gewichtete ein Zeilenpaar allein nach dem Cluster der späteren Zeile.</translation>
    </message>
    <message>
        <source>So the same sequences in another order give another matrix. RBLOSUM mended this in 2008.</source>
        <translation>Dieselben Sequenzen ergeben in anderer Reihenfolge also eine andere Matrix. RBLOSUM behob das 2008.</translation>
    </message>
    <message>
        <source>Drag row 2 to the bottom. Only BLOSUM changes.</source>
        <translation>Ziehen Sie Zeile 2 ganz nach unten. Nur BLOSUM ändert sich.</translation>
    </message>
    <message>
        <source>The threshold, rounded down</source>
        <translation>Die abgerundete Schwelle</translation>
    </message>
    <message>
        <source>The program also turned the threshold into a whole number of columns, and dropped the fraction.</source>
        <translation>Das Programm rechnete die Schwelle außerdem in eine ganze Zahl von Spalten um und schnitt die Nachkommastellen ab.</translation>
    </message>
    <message>
        <source>Rows are thus linked below the threshold, most of all in narrow blocks. RBLOSUM kept this bug. CorBLOSUM mended it in 2016.</source>
        <translation>So werden Zeilen schon unter der Schwelle verknüpft, vor allem in schmalen Blöcken. RBLOSUM behielt diesen Fehler, CorBLOSUM behob ihn 2016.</translation>
    </message>
    <message>
        <source>Raise the identities by one, or try a width of 100.</source>
        <translation>Erhöhen Sie die Identitäten um eins oder probieren Sie die Breite 100.</translation>
    </message>
    <message>
        <source>In a real database</source>
        <translation>In einer echten Datenbank</translation>
    </message>
    <message>
        <source>One link too many can join two large clusters, and then every pair between them is lost.</source>
        <translation>Eine Verknüpfung zu viel kann zwei große Cluster verbinden, und alle Paare zwischen ihnen gehen verloren.</translation>
    </message>
    <message>
        <source>The table lists the blocks that the two rules cluster differently. Below it are the rows that only the old rule joins, grouped as the exact rule has them.</source>
        <translation>Die Tabelle nennt die Blöcke, die beide Regeln unterschiedlich clustern. Darunter stehen die Zeilen, die nur die alte Regel verbindet, gruppiert nach der exakten Regel.</translation>
    </message>
    <message>
        <source>Choose a block, or try other alignments.</source>
        <translation>Wählen Sie einen Block oder probieren Sie andere Alignments.</translation>
    </message>
    <message>
        <source>Rows, with BLOSUM&apos;s clusters</source>
        <translation>Zeilen mit den Clustern von BLOSUM</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Asks for</source>
        <translation>Verlangt</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Verknüpft</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Width of the block (columns)</source>
        <translation>Breite des Blocks (Spalten)</translation>
    </message>
    <message>
        <source>Lowest identity that links (%)</source>
        <translation>Verknüpft ab Identität (%)</translation>
    </message>
    <message>
        <source>BLOSUM and RBLOSUM</source>
        <translation>BLOSUM und RBLOSUM</translation>
    </message>
    <message>
        <source>%1% of %2 columns is %3.</source>
        <translation>%1&#xa0;% von %2 Spalten sind %3.</translation>
    </message>
    <message>
        <source>The old rule asks for %1 identities, which is %2%.</source>
        <translation>Die alte Regel verlangt %1 Identitäten, also %2&#xa0;%.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>From column</source>
        <translation>Ab Spalte</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Old rule</source>
        <translation>Alte Regel</translation>
    </message>
    <message>
        <source>Clusters under the threshold rounded down</source>
        <translation>Cluster bei abgerundeter Schwelle</translation>
    </message>
    <message>
        <source>Exact rule</source>
        <translation>Exakte Regel</translation>
    </message>
    <message>
        <source>Clusters under the exact threshold</source>
        <translation>Cluster bei exakter Schwelle</translation>
    </message>
    <message>
        <source>Clustered differently: %1 of %2 blocks, in %3 of %4 families.</source>
        <translation>Unterschiedlich geclustert: %1 von %2 Blöcken, in %3 von %4 Familien.</translation>
    </message>
    <message>
        <source>Of the 210 scores in half bits, mending the weights changes %1, and mending the threshold then changes %2.</source>
        <translation>Geänderte Scores (von 210, in halben Bit): %1 durch die Korrektur der Gewichte, dann %2 durch die der Schwelle.</translation>
    </message>
    <message>
        <source>%1: %2, total %3</source>
        <translation>%1: %2, Summe %3</translation>
    </message>
</context>
<context>
    <name>ChemistryLesson</name>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Scores by chemical group</source>
        <translation>Scores nach chemischer Gruppe</translation>
    </message>
    <message>
        <source>Scores against a property</source>
        <translation>Scores gegen eine Eigenschaft</translation>
    </message>
    <message>
        <source>Like replaces like</source>
        <translation>Ähnliches ersetzt Ähnliches</translation>
    </message>
    <message>
        <source>Mutations strike at random, but a protein must still fold and work. So a residue is mostly replaced by one of similar size, charge and liking for water.</source>
        <translation>Mutationen treffen zufällig, doch ein Protein muss sich weiter falten und funktionieren. Daher wird ein Rest meist durch einen von ähnlicher Größe, Ladung und Hydrophilie ersetzt.</translation>
    </message>
    <message>
        <source>A matrix scores a pair by how much more often relatives show it (q) than chance would (p × p). No chemistry goes in, yet the chemical groups come out.</source>
        <translation>Eine Matrix bewertet ein Paar danach, wie viel öfter es bei Verwandten vorkommt (q) als durch Zufall (p × p). Chemie geht nicht ein, und doch zeigen sich die chemischen Gruppen.</translation>
    </message>
    <message>
        <source>Click I–V, then D–L.</source>
        <translation>Klicken Sie auf I–V, dann auf D–L.</translation>
    </message>
    <message>
        <source>Scores follow chemistry</source>
        <translation>Scores folgen der Chemie</translation>
    </message>
    <message>
        <source>Each point is one of the 190 substitutions. The more two residues differ, the more rarely one takes the other&apos;s place.</source>
        <translation>Jeder Punkt ist eine der 190 Substitutionen. Je verschiedener zwei Reste sind, desto seltener ersetzt der eine den anderen.</translation>
    </message>
    <message>
        <source>No single property tells all. The genetic code matters too, as some changes need two or three mutations.</source>
        <translation>Keine Eigenschaft allein erklärt alles. Auch der genetische Code zählt, denn manche Austausche brauchen zwei oder drei Mutationen.</translation>
    </message>
    <message>
        <source>Go through the properties, then compare PAM250.</source>
        <translation>Gehen Sie die Eigenschaften durch und vergleichen Sie dann mit PAM250.</translation>
    </message>
    <message>
        <source>Rare residues count for more</source>
        <translation>Seltene Reste zählen mehr</translation>
    </message>
    <message>
        <source>Not all identities are alike. Two leucines often meet by chance, and two tryptophans hardly ever.</source>
        <translation>Nicht alle Identitäten wiegen gleich. Zwei Leucine treffen oft zufällig zusammen, zwei Tryptophane fast nie.</translation>
    </message>
    <message>
        <source>A residue&apos;s score with itself follows from the chance that it is kept, over its frequency. So rare and irreplaceable residues score highest.</source>
        <translation>Der Score eines Restes mit sich selbst folgt aus der Wahrscheinlichkeit, dass er erhalten bleibt, geteilt durch seine Häufigkeit. Seltene, unersetzliche Reste liegen daher vorn.</translation>
    </message>
    <message>
        <source>Find the residues that score more than their rarity explains.</source>
        <translation>Finden Sie die Reste, deren Score höher ist, als ihre Seltenheit erklärt.</translation>
    </message>
    <message>
        <source>Score (bits)</source>
        <translation>Score (Bit)</translation>
    </message>
    <message>
        <source>This property accounts for %1% of the variance of the scores, and all properties for %2%.</source>
        <translation>Diese Eigenschaft erklärt %1&#xa0;% der Varianz der Scores, alle zusammen erklären %2&#xa0;%.</translation>
    </message>
    <message>
        <source>Frequency (%)</source>
        <translation>Häufigkeit (%)</translation>
    </message>
    <message>
        <source>Score with itself (%1)</source>
        <translation>Score mit sich selbst (%1)</translation>
    </message>
</context>
<context>
    <name>ChoiceLesson</name>
    <message>
        <source>Identity</source>
        <translation>Identität</translation>
    </message>
    <message>
        <source>Evidence collected by each matrix</source>
        <translation>Evidenz, die jede Matrix sammelt</translation>
    </message>
    <message>
        <source>The best local alignment under each matrix</source>
        <translation>Das beste lokale Alignment mit jeder Matrix</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignment</translation>
    </message>
    <message>
        <source>A matrix for each distance</source>
        <translation>Für jede Distanz eine Matrix</translation>
    </message>
    <message>
        <source>Relatives at some distance show the pairs q. Each of their columns earns B bits on average, and most of all under the matrix made for that distance.</source>
        <translation>Verwandte einer bestimmten Distanz zeigen die Paare q. Jede ihrer Spalten bringt im Mittel B Bit, am meisten mit der Matrix für diese Distanz.</translation>
    </message>
    <message>
        <source>A hit needs about 30 bits to stand out, which takes L columns. A matrix for the wrong distance needs more, or never gets there.</source>
        <translation>Ein Treffer braucht etwa 30 Bit, um aufzufallen, und dafür L Spalten. Eine Matrix für die falsche Distanz braucht mehr oder schafft es nie.</translation>
    </message>
    <message>
        <source>Move the identity, and watch the best matrix change.</source>
        <translation>Ändern Sie die Identität und sehen Sie, wie die beste Matrix wechselt.</translation>
    </message>
    <message>
        <source>Why BLOSUM62 is the default</source>
        <translation>Warum BLOSUM62 der Standard ist</translation>
    </message>
    <message>
        <source>Close relatives are found with any matrix, so the default suits distant ones. Here they evolve under the newer model LG.</source>
        <translation>Nahe Verwandte findet jede Matrix, daher ist der Standard auf entfernte ausgelegt. Hier evolvieren sie nach dem neueren Modell LG.</translation>
    </message>
    <message>
        <source>Short queries are the exception. They can only reach 30 bits with close relatives, and need a matrix of high entropy H.</source>
        <translation>Kurze Anfragen sind die Ausnahme. Sie erreichen 30 Bit nur mit nahen Verwandten und brauchen eine Matrix hoher Entropie H.</translation>
    </message>
    <message>
        <source>Find the identity that a query of 20 residues needs.</source>
        <translation>Finden Sie die Identität, die eine Anfrage aus 20 Resten braucht.</translation>
    </message>
    <message>
        <source>The matrix decides</source>
        <translation>Die Matrix entscheidet</translation>
    </message>
    <message>
        <source>The best alignment is best only under its scores. Here two distant relatives are aligned under several matrices, each with its usual gap costs.</source>
        <translation>Das beste Alignment ist nur für seine Scores das beste. Hier werden zwei entfernte Verwandte mit mehreren Matrizen aligniert, jeweils mit den üblichen Lückenkosten.</translation>
    </message>
    <message>
        <source>A matrix of high entropy expects close relatives, and finds a short stretch of high identity. One of low entropy reaches further.</source>
        <translation>Eine Matrix hoher Entropie erwartet nahe Verwandte und findet einen kurzen Abschnitt hoher Identität. Eine mit niedriger Entropie reicht weiter.</translation>
    </message>
    <message>
        <source>Go down the table, or paste two sequences of your own.</source>
        <translation>Gehen Sie die Tabelle durch oder fügen Sie zwei eigene Sequenzen ein.</translation>
    </message>
    <message>
        <source>Identity (%)</source>
        <translation>Identität (%)</translation>
    </message>
    <message>
        <source>Bits, as % of the most</source>
        <translation>Bit, in&#xa0;% des Maximums</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>H (bits)</source>
        <translation>H (Bit)</translation>
    </message>
    <message>
        <source>Bits a column</source>
        <translation>Bit je Spalte</translation>
    </message>
    <message>
        <source>Columns for 30 bits</source>
        <translation>Spalten für 30 Bit</translation>
    </message>
    <message>
        <source>%1% identity is %2 PAM, where a column holds %3 bits. %4 collects the most.</source>
        <translation>%1&#xa0;% Identität entsprechen %2 PAM; eine Spalte enthält dort %3 Bit. %4 holt davon am meisten heraus.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Under %1 the alignment has %2 columns, %3 of them identical and %4 with a gap.</source>
        <translation>Mit %1 hat das Alignment %2 Spalten, davon %3 identisch und %4 mit Lücke.</translation>
    </message>
</context>
<context>
    <name>Controls</name>
    <message>
        <source>Copy, export and more</source>
        <translation>Kopieren, exportieren und mehr</translation>
    </message>
</context>
<context>
    <name>DataPage</name>
    <message>
        <source>Get Public Data…</source>
        <translation>Öffentliche Daten holen…</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Alignments, libraries, matrices or hits: each goes where its content says.</source>
        <translation>Alignments, Bibliotheken, Matrizen oder Treffer: Der Inhalt bestimmt, wohin eine Datei kommt.</translation>
    </message>
    <message>
        <source>What does this study hold?</source>
        <translation>Was enthält diese Studie?</translation>
    </message>
    <message>
        <source>Add Files</source>
        <translation>Dateien hinzufügen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Choose a Label Table…</source>
        <translation>Labeltabelle wählen…</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Export Matrix…</source>
        <translation>Matrix exportieren…</translation>
    </message>
    <message>
        <source>A file of %1 is missing.</source>
        <translation>Eine Datei von %1 fehlt.</translation>
    </message>
    <message>
        <source>A file of %1 has changed.</source>
        <translation>Eine Datei von %1 hat sich geändert.</translation>
    </message>
    <message>
        <source>Locate the File…</source>
        <translation>Datei suchen…</translation>
    </message>
    <message>
        <source>Locate the Folder…</source>
        <translation>Ordner suchen…</translation>
    </message>
    <message>
        <source>Use It as It Is Now</source>
        <translation>Jetzigen Stand verwenden</translation>
    </message>
    <message>
        <source>Alphabet…</source>
        <translation>Alphabet…</translation>
    </message>
</context>
<context>
    <name>DayhoffLesson</name>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Relatives stand in brackets, separated by commas. An ancestor may follow its bracket, as in (ACGH,DBGH)ABGH; otherwise it is inferred.</source>
        <translation>Verwandte stehen in Klammern, durch Kommas getrennt. Auf die Klammer darf ihr Vorfahr folgen, wie in (ACGH,DBGH)ABGH; sonst wird er rekonstruiert.</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Scores at this distance</source>
        <translation>Scores bei dieser Distanz</translation>
    </message>
    <message>
        <source>Identity against distance</source>
        <translation>Identität gegen Distanz</translation>
    </message>
    <message>
        <source>Accepted point mutations</source>
        <translation>Akzeptierte Punktmutationen</translation>
    </message>
    <message>
        <source>Dayhoff took close relatives, in which a position has hardly changed twice. She joined them in a tree, and inferred the ancestors that need the fewest changes (coloured).</source>
        <translation>Dayhoff nahm nahe Verwandte, bei denen sich kaum eine Position zweimal geändert hat. Sie verband sie zu einem Baum und rekonstruierte die Vorfahren mit den wenigsten Austauschen (farbig).</translation>
    </message>
    <message>
        <source>Each change along a branch adds 1 to the count A, in both directions. This is the small tree of her paper.</source>
        <translation>Jeder Austausch entlang eines Astes erhöht die Anzahl A um 1, in beiden Richtungen. Dies ist der kleine Baum aus ihrer Publikation.</translation>
    </message>
    <message>
        <source>Click a count, or type a tree of your own.</source>
        <translation>Klicken Sie auf eine Anzahl oder geben Sie einen eigenen Baum ein.</translation>
    </message>
    <message>
        <source>Mutabilities</source>
        <translation>Mutabilitäten</translation>
    </message>
    <message>
        <source>A common residue has more occasions to change. So its changes are divided by its occurrences n, which gives its mutability m.</source>
        <translation>Ein häufiger Rest hat mehr Gelegenheit zu mutieren. Daher teilt man seine Austausche durch seine Vorkommen n und erhält seine Mutabilität m.</translation>
    </message>
    <message>
        <source>Its frequency f is its share of all occurrences.</source>
        <translation>Seine Häufigkeit f ist sein Anteil an allen Vorkommen.</translation>
    </message>
    <message>
        <source>Click a row. Then try the tree (ADA,ADB).</source>
        <translation>Klicken Sie auf eine Zeile. Probieren Sie dann den Baum (ADA,ADB).</translation>
    </message>
    <message>
        <source>PAM1</source>
        <translation>PAM1</translation>
    </message>
    <message>
        <source>M is the chance that a row&apos;s letter becomes a column&apos;s. A letter changes by its mutability, and into what the counts say.</source>
        <translation>M ist die Wahrscheinlichkeit, dass der Buchstabe der Zeile zu dem der Spalte wird. Wie oft er sich ändert, sagt die Mutabilität; wozu, sagen die Anzahlen.</translation>
    </message>
    <message>
        <source>The factor c makes 1 letter in 100 change. That distance is 1 PAM.</source>
        <translation>Der Faktor c sorgt dafür, dass sich 1 von 100 Buchstaben ändert. Diese Distanz ist 1 PAM.</translation>
    </message>
    <message>
        <source>Click a chance. Each row adds up to 1.</source>
        <translation>Klicken Sie auf eine Wahrscheinlichkeit. Jede Zeile hat die Summe 1.</translation>
    </message>
    <message>
        <source>Powers of PAM1</source>
        <translation>Potenzen von PAM1</translation>
    </message>
    <message>
        <source>If each change is independent of the last, a longer time is PAM1 applied again and again.</source>
        <translation>Ist jeder Austausch vom vorigen unabhängig, erhält man längere Zeiten, indem man PAM1 wiederholt anwendet.</translation>
    </message>
    <message>
        <source>Letters then change through others, and change back. So identity falls more slowly than the distance grows.</source>
        <translation>Buchstaben ändern sich dann über Zwischenstufen und mutieren zurück. Die Identität sinkt daher langsamer, als die Distanz wächst.</translation>
    </message>
    <message>
        <source>Set 2 PAM, and watch A become B by a detour.</source>
        <translation>Stellen Sie 2 PAM ein: A wird über einen Umweg zu B.</translation>
    </message>
    <message>
        <source>From chances to scores</source>
        <translation>Von Wahrscheinlichkeiten zu Scores</translation>
    </message>
    <message>
        <source>The chance that a has become b is held against the chance of meeting b anyway. These odds are the same in both directions.</source>
        <translation>Die Wahrscheinlichkeit, dass a zu b geworden ist, wird durch die geteilt, ohnehin auf b zu treffen. Diese Odds sind in beiden Richtungen gleich.</translation>
    </message>
    <message>
        <source>Dayhoff wrote them as ten times their logarithm to base 10, which is close to thirds of a bit.</source>
        <translation>Dayhoff gab sie als das Zehnfache ihres Zehnerlogarithmus an, was etwa Drittelbit entspricht.</translation>
    </message>
    <message>
        <source>Raise the distance, and watch the scores fade.</source>
        <translation>Erhöhen Sie die Distanz und sehen Sie, wie die Scores verblassen.</translation>
    </message>
    <message>
        <source>The real PAM series</source>
        <translation>Die echte PAM-Serie</translation>
    </message>
    <message>
        <source>Dayhoff did this with 1572 changes in 71 families. One PAM1 gives the whole series, and a higher number is for more distant relatives.</source>
        <translation>Dayhoff rechnete so mit 1572 Austauschen in 71 Familien. Eine PAM1 liefert die ganze Serie; höhere Nummern stehen für entferntere Verwandte.</translation>
    </message>
    <message>
        <source>The errors of PAM1 grow with every power. BLOSUM counts distant relatives directly, and its numbers run the other way.</source>
        <translation>Ihre Fehler wachsen mit jeder Potenz. BLOSUM zählt entfernte Verwandte direkt aus, und die Nummern laufen umgekehrt.</translation>
    </message>
    <message>
        <source>Find the distance at which half of the residues are identical.</source>
        <translation>Finden Sie die Distanz, bei der die Hälfte der Reste identisch ist.</translation>
    </message>
    <message>
        <source>Scores of PAM%1</source>
        <translation>Scores von PAM%1</translation>
    </message>
    <message>
        <source>Chances of PAM%1, from the row to the column</source>
        <translation>Wahrscheinlichkeiten in PAM%1, Zeile zu Spalte</translation>
    </message>
    <message>
        <source>Identity (%)</source>
        <translation>Identität (%)</translation>
    </message>
</context>
<context>
    <name>DotsLesson</name>
    <message>
        <source>Dot plot</source>
        <translation>Dotplot</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>What a window must score to get a dot</source>
        <translation>Der Score, den ein Fenster für einen Punkt braucht</translation>
    </message>
    <message>
        <source>A dot for each match</source>
        <translation>Ein Punkt für jedes Match</translation>
    </message>
    <message>
        <source>Write one sequence across and the other down, and set a dot wherever their letters agree.</source>
        <translation>Man schreibt eine Sequenz waagerecht, die andere senkrecht und setzt einen Punkt, wo ihre Buchstaben übereinstimmen.</translation>
    </message>
    <message>
        <source>A stretch that both share shows as a diagonal. A repeat gives parallel diagonals, and an insertion shifts a diagonal sideways.</source>
        <translation>Ein gemeinsamer Abschnitt erscheint als Diagonale. Eine Wiederholung ergibt parallele Diagonalen, eine Insertion versetzt eine Diagonale seitlich.</translation>
    </message>
    <message>
        <source>Type the same sequence twice, and look for its repeats.</source>
        <translation>Geben Sie zweimal dieselbe Sequenz ein und suchen Sie ihre Wiederholungen.</translation>
    </message>
    <message>
        <source>Window and threshold</source>
        <translation>Fenster und Schwelle</translation>
    </message>
    <message>
        <source>In DNA every fourth pair agrees by chance, and such dots hide the diagonals.</source>
        <translation>In DNA stimmt jedes vierte Paar zufällig überein, und solche Punkte verdecken die Diagonalen.</translation>
    </message>
    <message>
        <source>So a window of w letters slides along each diagonal. Its middle gets a dot only if the matches in it reach a threshold t.</source>
        <translation>Daher gleitet ein Fenster von w Buchstaben über jede Diagonale. Seine Mitte erhält nur dann einen Punkt, wenn die Matches darin eine Schwelle t erreichen.</translation>
    </message>
    <message>
        <source>Set both to 1 to see the noise. Click a cell to see its window.</source>
        <translation>Setzen Sie beide auf 1, um das Rauschen zu sehen. Ein Klick auf eine Zelle zeigt ihr Fenster.</translation>
    </message>
    <message>
        <source>Scores in place of matches</source>
        <translation>Scores statt Matches</translation>
    </message>
    <message>
        <source>Distant proteins have few identical residues, but many similar ones. So the window adds up the scores of a matrix.</source>
        <translation>Entfernt verwandte Proteine haben wenige identische, aber viele ähnliche Reste. Daher summiert das Fenster die Scores einer Matrix.</translation>
    </message>
    <message>
        <source>A dot plot shows every likeness at once, but does not say which path through them is best. That takes an alignment.</source>
        <translation>Ein Dotplot zeigt alle Ähnlichkeiten zugleich, sagt aber nicht, welcher Pfad durch sie der beste ist. Dazu braucht es ein Alignment.</translation>
    </message>
    <message>
        <source>Raise the threshold until the shuffled sequence gives no dots.</source>
        <translation>Erhöhen Sie die Schwelle, bis die permutierte Sequenz keine Punkte mehr ergibt.</translation>
    </message>
</context>
<context>
    <name>Downloads</name>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
</context>
<context>
    <name>DriftLesson</name>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>The first round searches with BLOSUM62, each later one with a profile.</source>
        <translation>Die erste Runde sucht mit BLOSUM62, jede weitere mit einem Profil.</translation>
    </message>
    <message>
        <source>Significant hits in each round</source>
        <translation>Signifikante Treffer je Runde</translation>
    </message>
    <message>
        <source>The chosen round</source>
        <translation>Die gewählte Runde</translation>
    </message>
    <message>
        <source>Significant hits of the round</source>
        <translation>Signifikante Treffer der Runde</translation>
    </message>
    <message>
        <source>A profile learns from its hits</source>
        <translation>Ein Profil lernt aus seinen Treffern</translation>
    </message>
    <message>
        <source>A matrix scores a residue alike wherever it stands. A profile is built from a search&apos;s significant hits, and knows what each position tolerates.</source>
        <translation>Eine Matrix bewertet einen Rest überall gleich. Ein Profil entsteht aus den signifikanten Treffern einer Suche und weiß, was jede Position toleriert.</translation>
    </message>
    <message>
        <source>Searching again with it finds more distant relatives. This library is constructed, so the truth is known: the query is a kinase.</source>
        <translation>Eine neue Suche damit findet entferntere Verwandte. Diese Bibliothek ist konstruiert, die Wahrheit also bekannt: Die Anfrage ist eine Kinase.</translation>
    </message>
    <message>
        <source>Go through the rounds and count the kinases.</source>
        <translation>Gehen Sie die Runden durch und zählen Sie die Kinasen.</translation>
    </message>
    <message>
        <source>One wrong hit</source>
        <translation>Ein falscher Treffer</translation>
    </message>
    <message>
        <source>The query&apos;s tail happens to resemble one transporter, named bridge. It passes the inclusion threshold and enters the profile.</source>
        <translation>Das Ende der Anfrage ähnelt zufällig einem Transporter namens „bridge“. Er passiert die Aufnahmeschwelle und gelangt ins Profil.</translation>
    </message>
    <message>
        <source>The profile then finds the bridge&apos;s relatives, which enter too. Their E-values look convincing, because the profile now describes them.</source>
        <translation>Das Profil findet nun die Verwandten von „bridge“, die ebenfalls aufgenommen werden. Ihre E-Werte wirken überzeugend, weil das Profil jetzt sie beschreibt.</translation>
    </message>
    <message>
        <source>Find the bridge in round 1, then follow the errors.</source>
        <translation>Finden Sie „bridge“ in Runde 1 und verfolgen Sie dann die Fehler.</translation>
    </message>
    <message>
        <source>The literature filter</source>
        <translation>Der Literaturfilter</translation>
    </message>
    <message>
        <source>What is written about a protein is evidence apart from its sequence. The filter compares each hit&apos;s words with the query&apos;s, and keeps the least similar hits out of the profile.</source>
        <translation>Was über ein Protein geschrieben wurde, ist ein von der Sequenz unabhängiges Indiz. Der Filter vergleicht die Wörter jedes Treffers mit denen der Anfrage und hält die unähnlichsten Treffer aus dem Profil heraus.</translation>
    </message>
    <message>
        <source>Significant in round %1: kinases %2, unrelated %3</source>
        <translation>Signifikant in Runde %1: Kinasen&#xa0;%2, nicht&#xa0;verwandt&#xa0;%3</translation>
    </message>
    <message>
        <source>Kept out of the next profile: %1</source>
        <translation>Vom nächsten Profil ausgeschlossen: %1</translation>
    </message>
    <message>
        <source>Significant hits</source>
        <translation>Signifikante Treffer</translation>
    </message>
    <message>
        <source>Kinases</source>
        <translation>Kinasen</translation>
    </message>
    <message>
        <source>Unrelated</source>
        <translation>Nicht verwandt</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Round 1 has no profile yet</source>
        <translation>Runde 1 hat noch kein Profil</translation>
    </message>
    <message>
        <source>The profile of round %1</source>
        <translation>Das Profil von Runde %1</translation>
    </message>
    <message>
        <source>Position in the query</source>
        <translation>Position in der Anfrage</translation>
    </message>
    <message>
        <source>Information (bits)</source>
        <translation>Information (Bit)</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>E-value</source>
        <translation>E-Wert</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>homolog</source>
        <translation>Homolog</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The hits of round %1</source>
        <translation>Die Treffer von Runde %1</translation>
    </message>
    <message>
        <source>Similarity of the text to the query&apos;s</source>
        <translation>Textähnlichkeit zur Anfrage</translation>
    </message>
    <message>
        <source>Kinases found in round %1: %2. The next step shows what else is found.</source>
        <translation>In Runde %1 gefundene Kinasen: %2. Der nächste Schritt zeigt, was sonst gefunden wird.</translation>
    </message>
    <message>
        <source>Leave out by text</source>
        <translation>Textfilter</translation>
    </message>
    <message>
        <source>They are still reported, but draw no others in. Leaving out too many costs true relatives.</source>
        <translation>Sie werden weiter gemeldet, ziehen aber keine anderen nach. Wer zu viele auslässt, verliert echte Verwandte.</translation>
    </message>
    <message>
        <source>Leave out 0%, then 80%.</source>
        <translation>Stellen Sie den Textfilter auf 0&#xa0;%, dann auf 80&#xa0;%.</translation>
    </message>
    <message>
        <source>kept out</source>
        <translation>ausgelassen</translation>
    </message>
</context>
<context>
    <name>EvalueLesson</name>
    <message>
        <source>Score S</source>
        <translation>Score S</translation>
    </message>
    <message>
        <source>The alignment&apos;s score in matrix units</source>
        <translation>Der Score des Alignments in Matrixeinheiten</translation>
    </message>
    <message>
        <source>Query m</source>
        <translation>Anfrage m</translation>
    </message>
    <message>
        <source>The letters of the query</source>
        <translation>Die Zahl der Buchstaben der Anfrage</translation>
    </message>
    <message>
        <source>Library n</source>
        <translation>Bibliothek n</translation>
    </message>
    <message>
        <source>The letters of all sequences that are searched</source>
        <translation>Die Zahl der Buchstaben aller durchsuchten Sequenzen</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Verlängern</translation>
    </message>
    <message>
        <source>E-values by score</source>
        <translation>E-Werte nach Score</translation>
    </message>
    <message>
        <source>How many by chance?</source>
        <translation>Wie viele durch Zufall?</translation>
    </message>
    <message>
        <source>A query of m letters can start an alignment at m × n places in a library of n letters. Each further point of score S makes a chance alignment rarer by the same factor.</source>
        <translation>Eine Anfrage aus m Buchstaben kann in einer Bibliothek aus n Buchstaben an m × n Stellen ein Alignment beginnen. Jeder weitere Punkt im Score S macht ein Zufallsalignment um denselben Faktor seltener.</translation>
    </message>
    <message>
        <source>E is how many are expected to reach S. The constants λ and K belong to the scores; these are for BLOSUM62 with gaps 11/1.</source>
        <translation>E ist die erwartete Zahl derer, die S erreichen. Die Konstanten λ und K hängen von den Scores ab; diese gelten für BLOSUM62 mit Lückenkosten 11/1.</translation>
    </message>
    <message>
        <source>Double the library. Then add 3 to the score.</source>
        <translation>Verdoppeln Sie die Bibliothek. Erhöhen Sie dann den Score um 3.</translation>
    </message>
    <message>
        <source>Bit scores</source>
        <translation>Bit-Scores</translation>
    </message>
    <message>
        <source>A raw score means nothing without its matrix. The bit score takes λ and K in, and so can be compared between searches.</source>
        <translation>Ein Rohscore besagt ohne seine Matrix nichts. Der Bit-Score rechnet λ und K ein und ist daher zwischen Suchen vergleichbar.</translation>
    </message>
    <message>
        <source>Each bit halves the E-value. Unlike the E-value, it does not depend on the library.</source>
        <translation>Jedes Bit halbiert den E-Wert. Anders als dieser hängt der Bit-Score nicht von der Bibliothek ab.</translation>
    </message>
    <message>
        <source>Change the library: the bits stay.</source>
        <translation>Ändern Sie die Bibliothek: Der Bit-Score bleibt.</translation>
    </message>
    <message>
        <source>Where λ comes from</source>
        <translation>Woher λ kommt</translation>
    </message>
    <message>
        <source>Any scores are log-odds in some unit, and λ is that unit. It is the positive number for which the odds of a random pair average 1.</source>
        <translation>Alle Scores sind Log-Odds in irgendeiner Einheit, und λ ist diese Einheit: die positive Zahl, für die die Odds eines Zufallspaares im Mittel 1 sind.</translation>
    </message>
    <message>
        <source>It exists only if a random pair is expected to score below 0, and some pair scores above 0.</source>
        <translation>Es gibt sie nur, wenn der erwartete Score eines Zufallspaares unter 0 liegt und mindestens ein Paar über 0.</translation>
    </message>
    <message>
        <source>Compare PAM250, whose unit is finer, and +1/-1 for DNA.</source>
        <translation>Vergleichen Sie PAM250 mit seiner feineren Einheit und +1/-1 für DNA.</translation>
    </message>
    <message>
        <source>With gaps</source>
        <translation>Mit Lücken</translation>
    </message>
    <message>
        <source>Gaps give chance more ways to score, so λ falls. No formula gives it: here λ and K are fitted to alignments of random sequences.</source>
        <translation>Lücken geben dem Zufall mehr Möglichkeiten, daher sinkt λ. Eine Formel dafür gibt es nicht: Hier werden λ und K an Alignments von Zufallssequenzen angepasst.</translation>
    </message>
    <message>
        <source>If gaps are too cheap, unrelated sequences align from end to end, and E-values have no meaning.</source>
        <translation>Sind Lücken zu billig, werden nicht verwandte Sequenzen auf ganzer Länge aligniert, und E-Werte verlieren ihren Sinn.</translation>
    </message>
    <message>
        <source>Lower the opening cost step by step.</source>
        <translation>Senken Sie die Öffnungskosten Schritt für Schritt.</translation>
    </message>
    <message>
        <source>Bit score</source>
        <translation>Bit-Score</translation>
    </message>
    <message>
        <source>Raw score</source>
        <translation>Rohscore</translation>
    </message>
    <message>
        <source>E-value</source>
        <translation>E-Wert</translation>
    </message>
    <message>
        <source>Mean odds of a random pair</source>
        <translation>Mittlere Odds eines Zufallspaares</translation>
    </message>
</context>
<context>
    <name>EvolutionLesson</name>
    <message>
        <source>Evolve under</source>
        <translation>Evolution mit</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Another seed evolves other families.</source>
        <translation>Ein anderer Startwert erzeugt andere Familien.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familien</translation>
    </message>
    <message>
        <source>Clade size</source>
        <translation>Kladengröße</translation>
    </message>
    <message>
        <source>Use clusters</source>
        <translation>Clustern</translation>
    </message>
    <message>
        <source>Scores at this distance</source>
        <translation>Scores bei dieser Distanz</translation>
    </message>
    <message>
        <source>Derived against true scores</source>
        <translation>Abgeleitete gegen wahre Scores</translation>
    </message>
    <message>
        <source>The course along the slider</source>
        <translation>Der Verlauf entlang des Reglers</translation>
    </message>
    <message>
        <source>Every matrix has a distance</source>
        <translation>Jede Matrix hat eine Distanz</translation>
    </message>
    <message>
        <source>With distance the scores fade, and so does the relative entropy H. Distant relatives need a longer alignment to stand out from chance.</source>
        <translation>Mit der Distanz verblassen die Scores, und die relative Entropie H sinkt. Entfernte Verwandte brauchen ein längeres Alignment, um sich vom Zufall abzuheben.</translation>
    </message>
    <message>
        <source>Move the distance and watch the diagonal.</source>
        <translation>Ändern Sie die Distanz und achten Sie auf die Diagonale.</translation>
    </message>
    <message>
        <source>More data, closer to the truth</source>
        <translation>Mehr Daten, näher an der Wahrheit</translation>
    </message>
    <message>
        <source>Each point is a pair of residues. Rare pairs stray furthest, and four times the data halves the error.</source>
        <translation>Jeder Punkt ist ein Restepaar. Seltene Paare streuen am stärksten, und viermal so viele Daten halbieren den Fehler.</translation>
    </message>
    <message>
        <source>Add families until the points lie on the line.</source>
        <translation>Fügen Sie Familien hinzu, bis die Punkte auf der Geraden liegen.</translation>
    </message>
    <message>
        <source>One clade, oversampled</source>
        <translation>Eine überrepräsentierte Klade</translation>
    </message>
    <message>
        <source>In each family, one lineage is now sequenced many times over. Most pairs of rows are then close relatives.</source>
        <translation>In jeder Familie wird nun eine Linie vielfach sequenziert. Die meisten Zeilenpaare sind dann nahe Verwandte.</translation>
    </message>
    <message>
        <source>Identities score too high and substitutions too low, and more such data does not help. Clustering makes the clade count once.</source>
        <translation>Identitäten erhalten zu hohe Scores, Substitutionen zu niedrige, und mehr solcher Daten hilft nicht. Durch Clustern zählt die Klade nur einmal.</translation>
    </message>
    <message>
        <source>Grow the clade, then use clusters.</source>
        <translation>Vergrößern Sie die Klade und wählen Sie dann „Clustern“.</translation>
    </message>
    <message>
        <source>Score (bits)</source>
        <translation>Score (Bit)</translation>
    </message>
    <message>
        <source>Relative entropy (bits)</source>
        <translation>Relative Entropie (Bit)</translation>
    </message>
    <message>
        <source>At distance %1, identity is %2% and H is %3 bits.</source>
        <translation>Bei der Distanz %1 ist die Identität %2&#xa0;% und H = %3 Bit.</translation>
    </message>
    <message>
        <source>Columns needed for 30 bits of evidence: %1</source>
        <translation>Nötige Spalten für 30 Bit Evidenz: %1</translation>
    </message>
    <message>
        <source>Families: %1, each of %2 rows and %3 columns.</source>
        <translation>Familien: %1, jede mit %2 Zeilen und %3 Spalten.</translation>
    </message>
    <message>
        <source>Clustered</source>
        <translation>Geclustert</translation>
    </message>
    <message>
        <source>Not clustered</source>
        <translation>Nicht geclustert</translation>
    </message>
    <message>
        <source>Rows in the clade</source>
        <translation>Zeilen in der Klade</translation>
    </message>
    <message>
        <source>Families: %1, each with a clade of %2.</source>
        <translation>Familien: %1, jede mit einer Klade der Größe %2.</translation>
    </message>
    <message>
        <source>Error (bits, root mean square)</source>
        <translation>Fehler (Bit, quadr. Mittel)</translation>
    </message>
    <message>
        <source>Substitutions</source>
        <translation>Substitutionen</translation>
    </message>
    <message>
        <source>Identities</source>
        <translation>Identitäten</translation>
    </message>
    <message>
        <source>True score (bits)</source>
        <translation>Wahrer Score (Bit)</translation>
    </message>
    <message>
        <source>Derived score (bits)</source>
        <translation>Abgeleiteter Score (Bit)</translation>
    </message>
    <message>
        <source>Every family is one cluster, so there are no pairs. Raise the threshold.</source>
        <translation>Jede Familie ist ein einziger Cluster, es gibt also keine Paare. Erhöhen Sie die Schwelle.</translation>
    </message>
    <message>
        <source>The scores are off by %1 bits.</source>
        <translation>Die Scores weichen um %1 Bit ab.</translation>
    </message>
    <message>
        <source>H is %1 bits; the true value is %2.</source>
        <translation>H beträgt %1 Bit; der wahre Wert ist %2.</translation>
    </message>
    <message>
        <source>Pairs never seen: %1 of 210.</source>
        <translation>Nie beobachtete Paare: %1 von 210.</translation>
    </message>
    <message>
        <source>A matrix&apos;s scores imply how often each residue turns into each other. Here that process runs for a shorter or longer time; a distance of 1 gives the matrix itself.</source>
        <translation>Aus den Scores einer Matrix folgt, wie oft jeder Rest in jeden anderen übergeht. Hier läuft dieser Prozess kürzer oder länger; die Distanz 1 ergibt die Matrix selbst.</translation>
    </message>
    <message>
        <source>Now the true matrix is known, so the method can be tested. Families are evolved under it, and a matrix is derived from them as from any block.</source>
        <translation>Nun ist die wahre Matrix bekannt, sodass sich die Methode prüfen lässt. Familien evolvieren nach dieser Matrix, und aus ihnen wird wie aus jedem Block eine neue abgeleitet.</translation>
    </message>
</context>
<context>
    <name>ExerciseLesson</name>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed gives the same exercises everywhere. It is the number of the worksheet.</source>
        <translation>Derselbe Startwert ergibt überall dieselben Übungen. Er ist die Nummer des Arbeitsblatts.</translation>
    </message>
    <message>
        <source>Export Worksheets…</source>
        <translation>Arbeitsblätter exportieren…</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>Verdict on answer %1</source>
        <translation>Bewertung von Antwort %1</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>Rechenweg</translation>
    </message>
    <message>
        <source>Working of question %1</source>
        <translation>Rechenweg zu Frage %1</translation>
    </message>
    <message>
        <source>Type an answer and press Enter. To check homework, set the seed to the number of the worksheet.</source>
        <translation>Geben Sie eine Antwort ein und drücken Sie die Eingabetaste. Um Hausaufgaben zu prüfen, wählen Sie die Nummer des Arbeitsblatts als Startwert.</translation>
    </message>
    <message>
        <source>Files written to %1: %2</source>
        <translation>Nach %1 geschriebene Dateien: %2</translation>
    </message>
    <message>
        <source>Passphrase</source>
        <translation>Kennwort</translation>
    </message>
    <message>
        <source>With a passphrase each seed gives other exercises, so a sheet&apos;s number does not reveal its key. It is not saved.</source>
        <translation>Mit einem Kennwort ergibt jeder Startwert andere Übungen, sodass die Nummer eines Blatts die Lösung nicht verrät. Es wird nicht gespeichert.</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Fills the tables in. A click on a cell then shows its working.</source>
        <translation>Füllt die Tabellen aus. Ein Klick auf eine Zelle zeigt dann ihren Rechenweg.</translation>
    </message>
    <message>
        <source>Writes a PDF of sheets, a PDF of their keys and a marking table.</source>
        <translation>Schreibt ein PDF mit Arbeitsblättern, eines mit Lösungsblättern und eine Korrekturtabelle.</translation>
    </message>
    <message>
        <source>First table</source>
        <translation>Erste Tabelle</translation>
    </message>
    <message>
        <source>Second table</source>
        <translation>Zweite Tabelle</translation>
    </message>
    <message>
        <source>Third table</source>
        <translation>Dritte Tabelle</translation>
    </message>
    <message>
        <source>To fill a table in, click a blank cell and type.</source>
        <translation>Zum Ausfüllen klicken Sie auf eine leere Zelle und tippen den Wert ein.</translation>
    </message>
    <message>
        <source>The folder has a class set already. Replace it?</source>
        <translation>Der Ordner enthält schon einen Klassensatz. Soll er ersetzt werden?</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>Writing %1</source>
        <translation>%1 wird geschrieben</translation>
    </message>
</context>
<context>
    <name>GapsLesson</name>
    <message>
        <source>Upper table</source>
        <translation>Obere Tabelle</translation>
    </message>
    <message>
        <source>Lower table</source>
        <translation>Untere Tabelle</translation>
    </message>
    <message>
        <source>Residues in blocks, by family</source>
        <translation>Reste in Blöcken, je Familie</translation>
    </message>
    <message>
        <source>What a gap costs the count</source>
        <translation>Was eine Lücke die Zählung kostet</translation>
    </message>
    <message>
        <source>The BLOSUM methods count only blocks. One gap in one row discards the whole column, and the columns between two gaps go too if they are few.</source>
        <translation>Die BLOSUM-Methoden zählen nur Blöcke. Eine Lücke in einer Zeile verwirft die ganze Spalte, und auch die Spalten zwischen zwei Lücken entfallen, wenn es wenige sind.</translation>
    </message>
    <message>
        <source>PFASUM takes the whole alignment and skips only the gaps themselves. So it also learns from the variable regions.</source>
        <translation>PFASUM nimmt das ganze Alignment und überspringt nur die Lücken selbst. So lernt es auch aus den variablen Regionen.</translation>
    </message>
    <message>
        <source>Uncertain letters</source>
        <translation>Unsichere Buchstaben</translation>
    </message>
    <message>
        <source>The BLOSUM methods read B as D and Z as E, and skip J and X.</source>
        <translation>Die BLOSUM-Methoden lesen B als D und Z als E und überspringen J und X.</translation>
    </message>
    <message>
        <source>PFASUM shares a pair equally among the residues that its letters may stand for. It also divides a family&apos;s counts by its number of rows, to hold large families back.</source>
        <translation>PFASUM verteilt ein Paar gleichmäßig auf die Reste, für die seine Buchstaben stehen können. Zudem teilt es die Anzahlen einer Familie durch ihre Zeilenzahl, um große Familien zu dämpfen.</translation>
    </message>
    <message>
        <source>Click a column with B, Z, J, X or a gap.</source>
        <translation>Klicken Sie auf eine Spalte mit B, Z, J, X oder einer Lücke.</translation>
    </message>
    <message>
        <source>In a real database</source>
        <translation>In einer echten Datenbank</translation>
    </message>
    <message>
        <source>The more rows a family has, the likelier it is that one of them has a gap in any given column.</source>
        <translation>Je mehr Zeilen eine Familie hat, desto eher hat eine davon in einer gegebenen Spalte eine Lücke.</translation>
    </message>
    <message>
        <source>So blocks tend to keep least of the families that could tell most. Each point is one family; PFASUM uses all the residues of each.</source>
        <translation>Blöcke behalten daher oft gerade von den ergiebigsten Familien am wenigsten. Jeder Punkt ist eine Familie; PFASUM nutzt alle ihre Reste.</translation>
    </message>
    <message>
        <source>Raise the narrowest block, or point at a family.</source>
        <translation>Erhöhen Sie die Mindestblockbreite oder zeigen Sie auf eine Familie.</translation>
    </message>
    <message>
        <source>What %1 keeps</source>
        <translation>Was %1 behält</translation>
    </message>
    <message>
        <source>Letters that %1 keeps: %2</source>
        <translation>Buchstaben, die %1 behält: %2</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignment</translation>
    </message>
    <message>
        <source>%1 counts %2 in all from column %3.</source>
        <translation>%1, Summe aus Spalte %3: %2</translation>
    </message>
    <message>
        <source>Counts from column %1</source>
        <translation>Anzahlen aus Spalte %1</translation>
    </message>
    <message>
        <source>Rows of the family</source>
        <translation>Zeilen der Familie</translation>
    </message>
    <message>
        <source>Residues that lie in blocks (%)</source>
        <translation>Reste in Blöcken (%)</translation>
    </message>
    <message>
        <source>Blocks hold %1 of the %2 residues, which is %3%.</source>
        <translation>Blöcke enthalten %1 der %2 Reste, also %3&#xa0;%.</translation>
    </message>
    <message>
        <source>Families without any block: %1 of %2.</source>
        <translation>Familien ohne Block: %1 von %2.</translation>
    </message>
    <message>
        <source>Replace a letter of the fourth column with a gap.</source>
        <translation>Ersetzen Sie einen Buchstaben der vierten Spalte durch eine Lücke.</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>Affine gap cost</source>
        <translation>Affine Lückenkosten</translation>
    </message>
    <message>
        <source>A gap of length k costs open + k × extend, so one long gap is cheaper than several short ones.</source>
        <translation>Eine Lücke der Länge k kostet Öffnen + k × Verlängern; eine lange Lücke ist also billiger als mehrere kurze.</translation>
    </message>
    <message>
        <source>Ambiguity code</source>
        <translation>Mehrdeutigkeitscode</translation>
    </message>
    <message>
        <source>A letter for an uncertain residue: B is N or D, Z is Q or E, J is I or L, and X is any.</source>
        <translation>Ein Buchstabe für einen unsicheren Rest: B ist N oder D, Z ist Q oder E, J ist I oder L, X ist beliebig.</translation>
    </message>
    <message>
        <source>Background frequency</source>
        <translation>Hintergrundhäufigkeit</translation>
    </message>
    <message>
        <source>How often a residue occurs, whatever it is paired with. It is written p.</source>
        <translation>Wie oft ein Rest vorkommt, unabhängig von seinem Partner. Man schreibt dafür p.</translation>
    </message>
    <message>
        <source>Bit</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>The unit of a logarithm to base 2. A score of one bit more means odds twice as high.</source>
        <translation>Die Einheit eines Logarithmus zur Basis 2. Ein um ein Bit höherer Score bedeutet doppelt so hohe Odds.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>A stretch of a multiple alignment in which no row has a gap.</source>
        <translation>Ein Abschnitt eines multiplen Alignments, in dem keine Zeile eine Lücke hat.</translation>
    </message>
    <message>
        <source>BLOSUM</source>
        <translation>BLOSUM</translation>
    </message>
    <message>
        <source>The matrices of Henikoff and Henikoff (1992), counted from clustered blocks. The number in the name is the clustering threshold.</source>
        <translation>Die Matrizen von Henikoff und Henikoff (1992), ausgezählt aus geclusterten Blöcken. Die Zahl im Namen ist die Clusterschwelle.</translation>
    </message>
    <message>
        <source>Bootstrap</source>
        <translation>Bootstrap</translation>
    </message>
    <message>
        <source>Repeating a measurement with random weights on the data, to see how much it depends on the sample.</source>
        <translation>Das Wiederholen einer Messung mit zufällig gewichteten Daten, um zu sehen, wie stark sie von der Stichprobe abhängt.</translation>
    </message>
    <message>
        <source>Clade</source>
        <translation>Klade</translation>
    </message>
    <message>
        <source>An ancestor with all its descendants.</source>
        <translation>Ein Vorfahr mit all seinen Nachkommen.</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Rows that are joined by a chain of links, where a link is an identity at or above the threshold. A cluster counts as one sequence.</source>
        <translation>Zeilen, die eine Kette von Verknüpfungen verbindet; verknüpft sind Zeilen, deren Identität die Schwelle erreicht. Ein Cluster zählt als eine Sequenz.</translation>
    </message>
    <message>
        <source>CorBLOSUM</source>
        <translation>CorBLOSUM</translation>
    </message>
    <message>
        <source>BLOSUM with both the weights and the threshold corrected (Hess et al. 2016).</source>
        <translation>BLOSUM mit korrigierten Gewichten und korrigierter Schwelle (Hess et al. 2016).</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>The share of homologous pairs that rank above the cut. It is averaged over superfamilies, so that large ones do not dominate.</source>
        <translation>Der Anteil homologer Paare, die in der Rangliste vor dem Schnitt stehen (engl. coverage). Er wird über die Superfamilien gemittelt, damit große nicht dominieren.</translation>
    </message>
    <message>
        <source>Evolutionary distance</source>
        <translation>Evolutionäre Distanz</translation>
    </message>
    <message>
        <source>How much substitution separates two sequences, counting changes that later ones have hidden.</source>
        <translation>Wie viele Substitutionen zwei Sequenzen trennen, einschließlich derer, die von späteren verdeckt wurden.</translation>
    </message>
    <message>
        <source>Profile drift</source>
        <translation>Profildrift</translation>
    </message>
    <message>
        <source>An unrelated sequence enters a profile and draws in its own relatives in later rounds.</source>
        <translation>Eine nicht verwandte Sequenz gelangt in ein Profil und zieht in späteren Runden ihre eigenen Verwandten nach.</translation>
    </message>
    <message>
        <source>Dynamic programming</source>
        <translation>Dynamische Programmierung</translation>
    </message>
    <message>
        <source>Finding the best alignment by filling a table with the best scores of shorter alignments.</source>
        <translation>Das beste Alignment wird gefunden, indem man eine Tabelle mit den besten Scores kürzerer Alignments füllt.</translation>
    </message>
    <message>
        <source>Errors per query</source>
        <translation>Fehler pro Anfrage</translation>
    </message>
    <message>
        <source>The number of unrelated pairs above the cut, divided by the number of queries.</source>
        <translation>Die Zahl nicht verwandter Paare vor dem Schnitt, geteilt durch die Zahl der Anfragen.</translation>
    </message>
    <message>
        <source>E-value</source>
        <translation>E-Wert</translation>
    </message>
    <message>
        <source>How many unrelated sequences of the library are expected to score this well by chance.</source>
        <translation>Wie viele nicht verwandte Sequenzen der Bibliothek erwartungsgemäß durch Zufall einen so guten Score erreichen.</translation>
    </message>
    <message>
        <source>Expected score</source>
        <translation>Erwarteter Score</translation>
    </message>
    <message>
        <source>The mean score of a random pair of residues. Local alignment needs it to be negative.</source>
        <translation>Der mittlere Score eines zufälligen Restepaares. Für lokale Alignments muss er negativ sein.</translation>
    </message>
    <message>
        <source>Extreme-value distribution</source>
        <translation>Extremwertverteilung</translation>
    </message>
    <message>
        <source>The distribution of the best of many tries, also named after Gumbel. Its upper tail is far longer than the normal distribution&apos;s.</source>
        <translation>Die Verteilung des besten von vielen Versuchen, auch Gumbel-Verteilung genannt. Ihr oberer Ausläufer ist weit länger als der der Normalverteilung.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Related sequences, aligned with each other.</source>
        <translation>Verwandte, miteinander alignierte Sequenzen.</translation>
    </message>
    <message>
        <source>Global alignment</source>
        <translation>Globales Alignment</translation>
    </message>
    <message>
        <source>An alignment of two sequences from end to end (Needleman and Wunsch).</source>
        <translation>Ein Alignment zweier Sequenzen auf ganzer Länge (Needleman und Wunsch).</translation>
    </message>
    <message>
        <source>Homolog</source>
        <translation>Homolog</translation>
    </message>
    <message>
        <source>A sequence that shares an ancestor with another. In a benchmark, a member of the same superfamily.</source>
        <translation>Eine Sequenz, die mit einer anderen einen Vorfahren teilt. In einem Benchmark ein Mitglied derselben Superfamilie.</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identität</translation>
    </message>
    <message>
        <source>The number or share of columns in which two rows have the same residue.</source>
        <translation>Die Zahl oder der Anteil der Spalten, in denen zwei Zeilen denselben Rest haben.</translation>
    </message>
    <message>
        <source>Inclusion threshold</source>
        <translation>Aufnahmeschwelle</translation>
    </message>
    <message>
        <source>The E-value below which a hit goes into the next round&apos;s profile.</source>
        <translation>Der E-Wert, unter dem ein Treffer in das Profil der nächsten Runde eingeht.</translation>
    </message>
    <message>
        <source>Literature filter</source>
        <translation>Literaturfilter</translation>
    </message>
    <message>
        <source>Keeps out of a profile those hits whose descriptions and papers are least like the query&apos;s.</source>
        <translation>Hält die Treffer aus einem Profil heraus, deren Beschreibungen und Publikationen denen der Anfrage am wenigsten ähneln.</translation>
    </message>
    <message>
        <source>Local alignment</source>
        <translation>Lokales Alignment</translation>
    </message>
    <message>
        <source>The best-scoring alignment of any part of one sequence with any part of another (Smith and Waterman).</source>
        <translation>Das Alignment mit dem besten Score zwischen beliebigen Abschnitten zweier Sequenzen (Smith und Waterman).</translation>
    </message>
    <message>
        <source>Log-odds score</source>
        <translation>Log-Odds-Score</translation>
    </message>
    <message>
        <source>The logarithm of the odds. Adding such scores along an alignment multiplies the odds of its columns.</source>
        <translation>Der Logarithmus der Odds. Addiert man solche Scores entlang eines Alignments, multipliziert man die Odds seiner Spalten.</translation>
    </message>
    <message>
        <source>Substitution matrix</source>
        <translation>Substitutionsmatrix</translation>
    </message>
    <message>
        <source>A table with a score for aligning each residue with each other.</source>
        <translation>Eine Tabelle mit einem Score für das Alignieren jedes Restes mit jedem anderen.</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Odds</translation>
    </message>
    <message>
        <source>How often a pair is seen in related sequences, divided by how often chance would produce it.</source>
        <translation>Wie oft ein Paar in verwandten Sequenzen vorkommt, geteilt dadurch, wie oft der Zufall es hervorbrächte.</translation>
    </message>
    <message>
        <source>Pair count</source>
        <translation>Paaranzahl</translation>
    </message>
    <message>
        <source>How often two residues share a column, summed over all pairs of rows with their weights.</source>
        <translation>Wie oft zwei Reste in derselben Spalte stehen, summiert über alle Zeilenpaare mit ihren Gewichten.</translation>
    </message>
    <message>
        <source>PAM</source>
        <translation>PAM</translation>
    </message>
    <message>
        <source>Dayhoff&apos;s matrices, extrapolated from close relatives. The number in the name is the distance in substitutions per 100 residues.</source>
        <translation>Dayhoffs Matrizen, von nahen Verwandten aus extrapoliert. Die Zahl im Namen ist die Distanz in Substitutionen pro 100 Reste.</translation>
    </message>
    <message>
        <source>PFASUM</source>
        <translation>PFASUM</translation>
    </message>
    <message>
        <source>Matrices counted from whole Pfam seed alignments, with their gapped columns and ambiguity codes (Keul et al. 2017).</source>
        <translation>Matrizen, die aus ganzen Pfam-Seed-Alignments ausgezählt sind, samt Spalten mit Lücken und Mehrdeutigkeitscodes (Keul et al. 2017).</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>A row of 20 scores for each position of a query, learned from the query&apos;s hits.</source>
        <translation>Eine Reihe von 20 Scores für jede Position einer Anfrage, gelernt aus deren Treffern.</translation>
    </message>
    <message>
        <source>Pseudocount</source>
        <translation>Pseudocount</translation>
    </message>
    <message>
        <source>Counts that a matrix lends to a profile, so that a residue not yet seen at a position stays possible.</source>
        <translation>Anzahlen, die eine Matrix einem Profil leiht, damit ein an einer Position noch nicht beobachteter Rest möglich bleibt.</translation>
    </message>
    <message>
        <source>Z as published</source>
        <translation>Publiziertes Z</translation>
    </message>
    <message>
        <source>A difference in mean coverage divided by the standard error of the bootstrap means. It grows with the root of the number of rounds.</source>
        <translation>Eine Differenz der mittleren Abdeckung, geteilt durch den Standardfehler der Bootstrap-Mittelwerte. Sie wächst mit der Wurzel der Rundenzahl.</translation>
    </message>
    <message>
        <source>RBLOSUM</source>
        <translation>RBLOSUM</translation>
    </message>
    <message>
        <source>BLOSUM with the weights corrected, so that row order does not matter (Styczynski et al. 2008).</source>
        <translation>BLOSUM mit korrigierten Gewichten, sodass die Reihenfolge der Zeilen keine Rolle spielt (Styczynski et al. 2008).</translation>
    </message>
    <message>
        <source>Relative entropy</source>
        <translation>Relative Entropie</translation>
    </message>
    <message>
        <source>The mean score in bits of a pair from related sequences, written H. It is the evidence that one aligned column gives.</source>
        <translation>Der mittlere Score eines Paares aus verwandten Sequenzen in Bit, geschrieben H. Er ist die Evidenz, die eine alignierte Spalte liefert.</translation>
    </message>
    <message>
        <source>Residue</source>
        <translation>Rest</translation>
    </message>
    <message>
        <source>One amino acid of a protein, written as one of 20 letters.</source>
        <translation>Eine Aminosäure eines Proteins, geschrieben als einer von 20 Buchstaben.</translation>
    </message>
    <message>
        <source>Matrix unit</source>
        <translation>Matrixeinheit</translation>
    </message>
    <message>
        <source>The fraction of a bit, 1/k, to which a matrix&apos;s scores are rounded.</source>
        <translation>Der Bruchteil eines Bits, 1/k, auf den die Scores einer Matrix gerundet sind.</translation>
    </message>
    <message>
        <source>Superfamily</source>
        <translation>Superfamilie</translation>
    </message>
    <message>
        <source>Proteins whose structure or function shows a common ancestor, even where their sequences hardly do.</source>
        <translation>Proteine, deren Struktur oder Funktion einen gemeinsamen Vorfahren erkennen lässt, auch wo ihre Sequenzen das kaum tun.</translation>
    </message>
    <message>
        <source>Target frequency</source>
        <translation>Zielhäufigkeit</translation>
    </message>
    <message>
        <source>How often a pair of residues is observed in alignments of related sequences. It is written q.</source>
        <translation>Wie oft ein Restepaar in Alignments verwandter Sequenzen beobachtet wird. Man schreibt dafür q.</translation>
    </message>
    <message>
        <source>Clustering threshold</source>
        <translation>Clusterschwelle</translation>
    </message>
    <message>
        <source>The percent identity at which two rows are linked. A lower one leaves more distant pairs to count.</source>
        <translation>Die prozentuale Identität, ab der zwei Zeilen verknüpft werden. Bei einer niedrigeren bleiben entferntere Paare zum Zählen übrig.</translation>
    </message>
    <message>
        <source>Traceback</source>
        <translation>Traceback</translation>
    </message>
    <message>
        <source>The walk back through the table, along the winning candidates, that recovers the alignment.</source>
        <translation>Der Weg zurück durch die Tabelle, entlang der jeweils besten Kandidaten, der das Alignment rekonstruiert.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>What each column of two rows adds to the counts: 1 over the product of their clusters&apos; sizes.</source>
        <translation>Was jede Spalte zweier Zeilen zu den Anzahlen beiträgt: 1 geteilt durch das Produkt ihrer Clustergrößen.</translation>
    </message>
    <message>
        <source>z-score</source>
        <translation>z-Score</translation>
    </message>
    <message>
        <source>How many standard deviations a score lies above the mean for unrelated sequences of that length.</source>
        <translation>Um wie viele Standardabweichungen ein Score über dem Mittel nicht verwandter Sequenzen dieser Länge liegt.</translation>
    </message>
    <message>
        <source>Bit score</source>
        <translation>Bit-Score</translation>
    </message>
    <message>
        <source>An alignment&apos;s score with λ and K taken in, so that it means the same under every matrix.</source>
        <translation>Der Score eines Alignments, in den λ und K eingerechnet sind, sodass er bei jeder Matrix dasselbe bedeutet.</translation>
    </message>
    <message>
        <source>Dot plot</source>
        <translation>Dotplot</translation>
    </message>
    <message>
        <source>One sequence across and another down, with a dot wherever they are alike.</source>
        <translation>Eine Sequenz waagerecht, eine andere senkrecht, mit einem Punkt überall dort, wo sie sich ähneln.</translation>
    </message>
    <message>
        <source>λ and K</source>
        <translation>λ und K</translation>
    </message>
    <message>
        <source>The constants of a scoring system in the E-value. λ is what a point of score is worth, and K the share of all places that count as separate tries.</source>
        <translation>Die Konstanten eines Bewertungsschemas im E-Wert. λ ist der Wert eines Score-Punkts, K der Anteil aller Stellen, die als unabhängige Versuche zählen.</translation>
    </message>
    <message>
        <source>Mutability</source>
        <translation>Mutabilität</translation>
    </message>
    <message>
        <source>How often a residue changes, divided by how often it occurs.</source>
        <translation>Wie oft ein Rest ausgetauscht wird, geteilt dadurch, wie oft er vorkommt.</translation>
    </message>
    <message>
        <source>Parsimony</source>
        <translation>Parsimonie</translation>
    </message>
    <message>
        <source>Choosing the ancestors that explain the sequences with the fewest changes.</source>
        <translation>Die Wahl der Vorfahren, die die Sequenzen mit den wenigsten Austauschen erklären.</translation>
    </message>
    <message>
        <source>Accepted point mutation</source>
        <translation>Akzeptierte Punktmutation</translation>
    </message>
    <message>
        <source>The replacement of one residue by another that natural selection has let pass.</source>
        <translation>Der Austausch eines Restes gegen einen anderen, den die natürliche Selektion zugelassen hat.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>How many neighbouring pairs along a diagonal are judged together for one dot.</source>
        <translation>Wie viele benachbarte Paare einer Diagonale gemeinsam über einen Punkt entscheiden.</translation>
    </message>
</context>
<context>
    <name>HitAnswers</name>
    <message>
        <source>By the labels: %1 true, %2 false.</source>
        <translation>Laut Labels: %1 richtig, %2 falsch.</translation>
    </message>
    <message>
        <source>%1 finds no likely relative of %2.</source>
        <translation>%1 findet keinen wahrscheinlichen Verwandten von %2.</translation>
    </message>
    <message>
        <source>%1 finds one likely relative of %2.</source>
        <translation>%1 findet einen wahrscheinlichen Verwandten von %2.</translation>
    </message>
    <message>
        <source>%1 finds %3 likely relatives of %2.</source>
        <translation>%1 findet %3 wahrscheinliche Verwandte von %2.</translation>
    </message>
    <message>
        <source>Hits: %1 of %2 sequences. E-values are fitted to shuffled sequences.</source>
        <translation>Treffer: %1 von %2 Sequenzen. Die E-Werte sind an permutierte Sequenzen angepasst.</translation>
    </message>
    <message>
        <source>Hits: %1 of %2 sequences. E-values are fitted to the library&apos;s own scores.</source>
        <translation>Treffer: %1 von %2 Sequenzen. Die E-Werte sind an die Scores der Bibliothek angepasst.</translation>
    </message>
    <message>
        <source>Likely means an E-value below %1.</source>
        <translation>Wahrscheinlich heißt: E-Wert unter %1.</translation>
    </message>
    <message>
        <source>Likely relatives: %1 with %2, and %3 with %4.</source>
        <translation>Wahrscheinliche Verwandte: %1 mit %2 und %3 mit %4.</translation>
    </message>
    <message>
        <source>Found by both: %1. One query proves little; the Benchmark page judges them on all.</source>
        <translation>Von beiden gefunden: %1. Eine Anfrage beweist wenig; die Seite Benchmark prüft alle.</translation>
    </message>
    <message>
        <source>The search converged in round %1.</source>
        <translation>Die Suche konvergierte in Runde %1.</translation>
    </message>
    <message>
        <source>The search stopped after round %1, without converging.</source>
        <translation>Die Suche endete nach Runde %1, ohne zu konvergieren.</translation>
    </message>
    <message>
        <source>Relatives in the profile after round %1: %2.</source>
        <translation>Verwandte im Profil nach Runde %1: %2.</translation>
    </message>
    <message>
        <source>New: %1, entered before: %2, kept out: %3.</source>
        <translation>Neu: %1, schon aufgenommen: %2, ausgelassen: %3.</translation>
    </message>
    <message>
        <source>%1: %2% of the hits are relatives, and %3% of the relatives are found.</source>
        <translation>%1: %2&#xa0;% der Treffer sind Verwandte, und %3&#xa0;% der Verwandten werden gefunden.</translation>
    </message>
    <message>
        <source>Without the filter it is %1% and %2%.</source>
        <translation>Ohne den Filter sind es %1&#xa0;% und %2&#xa0;%.</translation>
    </message>
</context>
<context>
    <name>LearnPage</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>The step before (Page Up)</source>
        <translation>Der vorige Schritt (Bild auf)</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>The next step (Page Down)</source>
        <translation>Der nächste Schritt (Bild ab)</translation>
    </message>
    <message>
        <source>Lesson text</source>
        <translation>Text der Lektion</translation>
    </message>
    <message>
        <source>What the figure shows</source>
        <translation>Was die Abbildung zeigt</translation>
    </message>
    <message>
        <source>Look up</source>
        <translation>Nachschlagen</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No entry has these words.</source>
        <translation>Kein Eintrag enthält diese Wörter.</translation>
    </message>
    <message>
        <source>How do matrices work?</source>
        <translation>Wie wirken Matrizen?</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Building the guide tree</source>
        <translation>Leitbaum wird erstellt</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>There are no sequences to align</source>
        <translation>Es gibt keine Sequenzen zum Alignieren</translation>
    </message>
    <message>
        <source>There are %1 sequences, and at most %2 can be aligned</source>
        <translation>Es sind %1 Sequenzen; höchstens %2 können aligniert werden</translation>
    </message>
    <message>
        <source>Sequence %1 has no residues</source>
        <translation>Sequenz %1 hat keine Reste</translation>
    </message>
    <message>
        <source>Sequence %1 has %2 residues, and at most %3 can be aligned</source>
        <translation>Sequenz %1 hat %2 Reste; höchstens %3 können aligniert werden</translation>
    </message>
    <message>
        <source>The sequences have %1 residues in all, and at most %2 can be aligned</source>
        <translation>Die Sequenzen haben zusammen %1 Reste; höchstens %2 können aligniert werden</translation>
    </message>
    <message>
        <source>Aligning</source>
        <translation>Alignment wird berechnet</translation>
    </message>
    <message>
        <source>The alignment would have more than %1 columns. Are the sequences related, and are the gap costs high enough?</source>
        <translation>Das Alignment hätte mehr als %1 Spalten. Sind die Sequenzen verwandt und die Lückenkosten hoch genug?</translation>
    </message>
    <message>
        <source>Gap costs must lie between 0 and %1</source>
        <translation>Lückenkosten müssen zwischen 0 und %1 liegen</translation>
    </message>
    <message>
        <source>Sequences of %1 and %2 residues are too long for scores and gap costs this large</source>
        <translation>Sequenzen mit %1 und %2 Resten sind für so große Scores und Lückenkosten zu lang</translation>
    </message>
    <message>
        <source>Comparing the sequences</source>
        <translation>Sequenzen werden verglichen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>There is not enough memory</source>
        <translation>Der Arbeitsspeicher reicht nicht aus</translation>
    </message>
    <message>
        <source>cannot be read (%1)</source>
        <translation>kann nicht gelesen werden (%1)</translation>
    </message>
    <message>
        <source>cannot be written (%1)</source>
        <translation>kann nicht geschrieben werden (%1)</translation>
    </message>
    <message>
        <source>%1 takes whole numbers or rising ranges, such as 5..20 or 9,11,13, and not &quot;%2&quot;</source>
        <translation>%1 erwartet ganze Zahlen oder steigende Bereiche wie 5..20 oder 9,11,13, nicht „%2“</translation>
    </message>
    <message>
        <source>Sequence %1 has %2 residues, but %3 in the reference</source>
        <translation>Sequenz %1 hat %2 Reste, in der Referenz aber %3</translation>
    </message>
    <message>
        <source>Sequence %1 has %2 at position %3, but %4 in the reference</source>
        <translation>Sequenz %1 hat %2 an Position %3, in der Referenz aber %4</translation>
    </message>
    <message>
        <source>Sequence %1 of the reference is not among those aligned</source>
        <translation>Sequenz %1 der Referenz ist nicht unter den alignierten</translation>
    </message>
    <message>
        <source>Column %1 of the reference is upper case in %2 but lower case in %3</source>
        <translation>Spalte %1 der Referenz ist in %2 groß-, in %3 aber kleingeschrieben</translation>
    </message>
    <message>
        <source>Building the guide trees</source>
        <translation>Leitbäume werden erstellt</translation>
    </message>
    <message>
        <source>A bootstrap needs at least 2 rounds</source>
        <translation>Ein Bootstrap braucht mindestens 2 Runden</translation>
    </message>
    <message>
        <source>Bootstrapping</source>
        <translation>Bootstrap läuft</translation>
    </message>
    <message>
        <source>no sequence has a label, so homologs cannot be told from errors. Give a table of labels, or use headers such as ASTRAL&apos;s</source>
        <translation>keine Sequenz hat ein Label, daher lassen sich Homologe nicht von Fehlern unterscheiden. Geben Sie eine Labeltabelle an oder verwenden Sie Kopfzeilen wie die von ASTRAL</translation>
    </message>
    <message>
        <source>no two sequences share a label, so there are no homologs to find</source>
        <translation>keine zwei Sequenzen haben dasselbe Label, daher gibt es keine Homologen zu finden</translation>
    </message>
    <message>
        <source>no entry can be a query: that takes a superfamily of %1 members, and a Swiss-Prot entry with %2 references</source>
        <translation>kein Eintrag eignet sich als Anfrage: Nötig sind eine Superfamilie mit %1 Mitgliedern und ein Swiss-Prot-Eintrag mit %2 Literaturangaben</translation>
    </message>
    <message>
        <source>Searching with and without the filter</source>
        <translation>Suche mit und ohne Filter</translation>
    </message>
    <message>
        <source>Reading the reference alignments</source>
        <translation>Referenzalignments werden gelesen</translation>
    </message>
    <message>
        <source>There is no reference of this name in %1</source>
        <translation>In %1 gibt es keine Referenz dieses Namens</translation>
    </message>
    <message>
        <source>References with no sequences in %1, which are left out: %2</source>
        <translation>Ausgelassene Referenzen ohne Sequenzen in %1: %2</translation>
    </message>
    <message>
        <source>It has no upper-case column of two residues</source>
        <translation>Es hat keine großgeschriebene Spalte mit zwei Resten</translation>
    </message>
    <message>
        <source>Families that cannot be scored and are left out: %1. The first is %2</source>
        <translation>Nicht bewertbare und daher ausgelassene Familien: %1. Die erste ist %2</translation>
    </message>
    <message>
        <source>%1 has no upper-case column of two residues, so it scores 0</source>
        <translation>%1 hat keine großgeschriebene Spalte mit zwei Resten und erhält daher 0</translation>
    </message>
    <message>
        <source>A benchmark folder needs both in/ and ref/</source>
        <translation>Ein Benchmark-Ordner braucht sowohl in/ als auch ref/</translation>
    </message>
    <message>
        <source>There is no alignment to score against</source>
        <translation>Es gibt kein Alignment, an dem gemessen werden kann</translation>
    </message>
    <message>
        <source>Reading alignments</source>
        <translation>Alignments werden gelesen</translation>
    </message>
    <message>
        <source>these are Swiss-Prot entries, not an alignment; align them first</source>
        <translation>dies sind Swiss-Prot-Einträge, kein Alignment; alignieren Sie sie zuerst</translation>
    </message>
    <message>
        <source>there are several alignments in it, where one is needed</source>
        <translation>die Datei enthält mehrere Alignments, erwartet wird eines</translation>
    </message>
    <message>
        <source>expected a segment such as &quot;NAME ( 12) ACDEF&quot; or the block&apos;s closing //, but found &quot;%1&quot;</source>
        <translation>erwartet wurde ein Segment wie „NAME ( 12) ACDEF“ oder das abschließende // des Blocks, gefunden wurde „%1“</translation>
    </message>
    <message>
        <source>segment &quot;%1&quot; has no residues</source>
        <translation>Segment „%1“ hat keine Reste</translation>
    </message>
    <message>
        <source>segment &quot;%1&quot; has %2 residues, but those before it have %3</source>
        <translation>Segment „%1“ hat %2 Reste, die vorigen aber %3</translation>
    </message>
    <message>
        <source>the block that starts here has no closing //; the file may be cut off</source>
        <translation>dem hier beginnenden Block fehlt das abschließende //; die Datei ist womöglich unvollständig</translation>
    </message>
    <message>
        <source>the entry that starts here has no BL line; the file may be cut off</source>
        <translation>dem hier beginnenden Eintrag fehlt die BL-Zeile; die Datei ist womöglich unvollständig</translation>
    </message>
    <message>
        <source>there are no sequences in it</source>
        <translation>enthält keine Sequenzen</translation>
    </message>
    <message>
        <source>families without rows skipped: %1</source>
        <translation>übersprungene Familien ohne Zeilen: %1</translation>
    </message>
    <message>
        <source>Protein domains of known structure, no two more than %1% identical, labelled by superfamily. Both matrix papers benchmark on these.</source>
        <translation>Proteindomänen bekannter Struktur, paarweise zu höchstens %1&#xa0;% identisch, mit der Superfamilie als Label. Beide Matrix-Publikationen nutzen sie als Benchmark.</translation>
    </message>
    <message>
        <source>The 2,106 ungapped blocks from which the BLOSUM series was derived.</source>
        <translation>Die 2106 lückenlosen Blöcke, aus denen die BLOSUM-Serie abgeleitet wurde.</translation>
    </message>
    <message>
        <source>The current release of all reviewed proteins, with their annotation and references, for profile search with the literature filter.</source>
        <translation>Die aktuelle Version aller kuratierten Proteine mit Annotation und Literaturangaben, für die Profilsuche mit Literaturfilter.</translation>
    </message>
    <message>
        <source>The 90 published matrices, from the seed alignments of Pfam 29.0.</source>
        <translation>Die 90 publizierten Matrizen aus den Seed-Alignments von Pfam 29.0.</translation>
    </message>
    <message>
        <source>The seed alignments of 16,295 families, from which PFASUM was derived.</source>
        <translation>Die Seed-Alignments der 16.295 Familien, aus denen PFASUM abgeleitet wurde.</translation>
    </message>
    <message>
        <source>The seed alignments of the newest release.</source>
        <translation>Die Seed-Alignments der neuesten Version.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts with a character that is neither a residue nor a gap</source>
        <translation>„%1“ beginnt mit einem Zeichen, das weder Rest noch Lücke ist</translation>
    </message>
    <message>
        <source>closing stops (*) left out: %1</source>
        <translation>ausgelassene Stoppzeichen (*) am Ende: %1</translation>
    </message>
    <message>
        <source>stops (*) inside sequences read as X: %1</source>
        <translation>als X gelesene Stoppzeichen (*) in Sequenzen: %1</translation>
    </message>
    <message>
        <source>question marks read as X: %1</source>
        <translation>als X gelesene Fragezeichen: %1</translation>
    </message>
    <message>
        <source>digits among the residues skipped: %1</source>
        <translation>übersprungene Ziffern zwischen den Resten: %1</translation>
    </message>
    <message>
        <source>a second alignment starts here; give each its own file</source>
        <translation>hier beginnt ein zweites Alignment; speichern Sie jedes in einer eigenen Datei</translation>
    </message>
    <message>
        <source>expected a name and its residues, but found &quot;%1&quot;</source>
        <translation>erwartet wurden ein Name und seine Reste, gefunden wurde „%1“</translation>
    </message>
    <message>
        <source>&quot;%1&quot; comes before the first header; remove it, or start it with &gt; or ;</source>
        <translation>„%1“ steht vor der ersten Kopfzeile; entfernen Sie es oder beginnen Sie die Zeile mit &gt; oder ;</translation>
    </message>
    <message>
        <source>read as A2M or A3M; lower-case insertions dropped: %1</source>
        <translation>als A2M oder A3M gelesen; verworfene kleingeschriebene Insertionen: %1</translation>
    </message>
    <message>
        <source>in A2M and A3M, every row must have the same number of capitals and dashes</source>
        <translation>in A2M und A3M muss jede Zeile gleich viele Großbuchstaben und Striche haben</translation>
    </message>
    <message>
        <source>align the sequences first, or write insertions in lower case as A3M does</source>
        <translation>alignieren Sie die Sequenzen zuerst oder schreiben Sie Insertionen wie in A3M klein</translation>
    </message>
    <message>
        <source>the library has no sequence named &quot;%1&quot;</source>
        <translation>die Bibliothek hat keine Sequenz namens „%1“</translation>
    </message>
    <message>
        <source>the library has several sequences named &quot;%1&quot;; give each its own name</source>
        <translation>die Bibliothek hat mehrere Sequenzen namens „%1“; geben Sie jeder einen eigenen Namen</translation>
    </message>
    <message>
        <source>expected BLAST&apos;s 12 columns, or query, subject and E-value, but found %1 columns; name them in a header row</source>
        <translation>erwartet wurden die 12 Spalten von BLAST oder Anfrage, Zielsequenz und E-Wert, gefunden wurden %1 Spalten; benennen Sie sie in einer Kopfzeile</translation>
    </message>
    <message>
        <source>the row has %1 columns, too few; the file may be cut off</source>
        <translation>die Zeile hat mit %1 Spalten zu wenige; die Datei ist womöglich unvollständig</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no E-value</source>
        <translation>„%1“ ist kein E-Wert</translation>
    </message>
    <message>
        <source>there are more than %1 hits, the most that is read</source>
        <translation>es gibt mehr als %1 Treffer; mehr werden nicht gelesen</translation>
    </message>
    <message>
        <source>there are no hits in it</source>
        <translation>enthält keine Treffer</translation>
    </message>
    <message>
        <source>self-hits left out: %1; further rows of a pair left out: %2</source>
        <translation>ausgelassene Selbsttreffer: %1; ausgelassene weitere Zeilen eines Paares: %2</translation>
    </message>
    <message>
        <source>Reading hits</source>
        <translation>Treffer werden gelesen</translation>
    </message>
    <message>
        <source>the server sends far more than this data should be</source>
        <translation>der Server sendet weit mehr, als diese Daten umfassen sollten</translation>
    </message>
    <message>
        <source>the server did not state the file&apos;s length, so it may be cut off</source>
        <translation>der Server hat die Länge der Datei nicht genannt, sie ist daher womöglich unvollständig</translation>
    </message>
    <message>
        <source>what arrived is not the expected file: its checksum differs</source>
        <translation>empfangen wurde nicht die erwartete Datei: Die Prüfsumme weicht ab</translation>
    </message>
    <message>
        <source>a label table needs two columns, name and label, or a header row with &quot;name&quot; and &quot;label&quot; in it</source>
        <translation>eine Labeltabelle braucht zwei Spalten, Name und Label, oder eine Kopfzeile mit „name“ und „label“</translation>
    </message>
    <message>
        <source>there are more than two words; separate name and label by a tab or a comma</source>
        <translation>hier stehen mehr als zwei Wörter; trennen Sie Name und Label durch einen Tabulator oder ein Komma</translation>
    </message>
    <message>
        <source>the table is larger than the largest library that is read</source>
        <translation>die Tabelle ist größer als die größte lesbare Bibliothek</translation>
    </message>
    <message>
        <source>there are no labels in it</source>
        <translation>enthält keine Labels</translation>
    </message>
    <message>
        <source>this is an HTML page, perhaps a server&apos;s error page; download the file again</source>
        <translation>dies ist eine HTML-Seite, vielleicht die Fehlerseite eines Servers; laden Sie die Datei erneut herunter</translation>
    </message>
    <message>
        <source>the line is longer than %1 MB, the most that is read</source>
        <translation>die Zeile ist länger als %1 MB; mehr wird nicht gelesen</translation>
    </message>
    <message>
        <source>there is a zero byte, so this is no text file, or a damaged one</source>
        <translation>die Datei enthält ein Nullbyte, ist also keine Textdatei oder beschädigt</translation>
    </message>
    <message>
        <source>the gzip file is cut off; download or copy it again</source>
        <translation>die gzip-Datei ist unvollständig; laden oder kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the gzip file is damaged; download or copy it again</source>
        <translation>die gzip-Datei ist beschädigt; laden oder kopieren Sie sie erneut</translation>
    </message>
    <message>
        <source>the folder holds no files</source>
        <translation>der Ordner enthält keine Dateien</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number</source>
        <translation>„%1“ ist keine Zahl</translation>
    </message>
    <message>
        <source>this is no substitution matrix: there is no line of column letters such as &quot;A R N D ...&quot;</source>
        <translation>dies ist keine Substitutionsmatrix: Es fehlt eine Zeile mit Spaltenbuchstaben wie „A R N D ...“</translation>
    </message>
    <message>
        <source>a second matrix starts here; give each its own file</source>
        <translation>hier beginnt eine zweite Matrix; speichern Sie jede in einer eigenen Datei</translation>
    </message>
    <message>
        <source>there are two columns %1</source>
        <translation>es gibt zwei Spalten %1</translation>
    </message>
    <message>
        <source>there is no column %1</source>
        <translation>es gibt keine Spalte %1</translation>
    </message>
    <message>
        <source>there are more rows than columns</source>
        <translation>es gibt mehr Zeilen als Spalten</translation>
    </message>
    <message>
        <source>there is a row %1 but no column %1</source>
        <translation>es gibt eine Zeile %1, aber keine Spalte %1</translation>
    </message>
    <message>
        <source>there are two rows %1</source>
        <translation>es gibt zwei Zeilen %1</translation>
    </message>
    <message>
        <source>there is no row %1; the file may be cut off</source>
        <translation>es gibt keine Zeile %1; die Datei ist womöglich unvollständig</translation>
    </message>
    <message>
        <source>row %1 has %2 scores, where %3 are needed</source>
        <translation>Zeile %1 hat %2 Scores, nötig sind %3</translation>
    </message>
    <message>
        <source>this is no substitution matrix: it is far too large</source>
        <translation>dies ist keine Substitutionsmatrix: Die Datei ist viel zu groß</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the rows and columns %1 are skipped</source>
        <translation>die Zeilen und Spalten %1 werden übersprungen</translation>
    </message>
    <message>
        <source>lines of text beside the scores skipped: %1</source>
        <translation>übersprungene Textzeilen neben den Scores: %1</translation>
    </message>
    <message>
        <source>this MEDLINE record has no PMID line</source>
        <translation>diesem MEDLINE-Eintrag fehlt die PMID-Zeile</translation>
    </message>
    <message>
        <source>a MEDLINE line is indented or starts with a tag such as &quot;AB  -&quot;, unlike &quot;%1&quot;</source>
        <translation>eine MEDLINE-Zeile ist eingerückt oder beginnt mit einem Kürzel wie „AB  -“, anders als „%1“</translation>
    </message>
    <message>
        <source>the MSF header has no closing //; the file may be cut off</source>
        <translation>dem MSF-Kopf fehlt das abschließende //; die Datei ist womöglich unvollständig</translation>
    </message>
    <message>
        <source>the header names %1 rows, but %2 follow</source>
        <translation>der Kopf nennt %1 Zeilen, es folgen aber %2</translation>
    </message>
    <message>
        <source>the header states %1 columns, but %2 follow; the file may be cut off</source>
        <translation>der Kopf nennt %1 Spalten, es folgen aber %2; die Datei ist womöglich unvollständig</translation>
    </message>
    <message>
        <source>the alignment has no residues</source>
        <translation>das Alignment hat keine Reste</translation>
    </message>
    <message>
        <source>the rows do not fit the %1 rows of %2 columns that line %3 states</source>
        <translation>die Zeilen passen nicht zu den %1 Zeilen mit %2 Spalten, die Zeile %3 angibt</translation>
    </message>
    <message>
        <source>the rows can be read as interleaved and as sequential; put each on one line, or save the alignment as FASTA</source>
        <translation>die Sequenzen lassen sich verschränkt (interleaved) und sequenziell lesen; schreiben Sie jede in eine Zeile oder speichern Sie das Alignment als FASTA</translation>
    </message>
    <message>
        <source>the XML is not well formed (%1)</source>
        <translation>das XML ist nicht wohlgeformt (%1)</translation>
    </message>
    <message>
        <source>the file is cut off inside this PubMed article</source>
        <translation>die Datei bricht in diesem PubMed-Artikel ab</translation>
    </message>
    <message>
        <source>this XML file holds no PubmedArticle</source>
        <translation>diese XML-Datei enthält keinen PubmedArticle</translation>
    </message>
    <message>
        <source>the alignment has more than %1 rows, the most that is read</source>
        <translation>das Alignment hat mehr als %1 Zeilen; mehr werden nicht gelesen</translation>
    </message>
    <message>
        <source>the alignment has more than %1 cells, the most that is read</source>
        <translation>das Alignment hat mehr als %1 Zellen; mehr werden nicht gelesen</translation>
    </message>
    <message>
        <source>row &quot;%1&quot; has %2 columns, but &quot;%3&quot; has %4</source>
        <translation>Zeile „%1“ hat %2 Spalten, „%3“ aber %4</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>sequence &quot;%1&quot; has more than %2 residues, the most that is read</source>
        <translation>Sequenz „%1“ hat mehr als %2 Reste; mehr werden nicht gelesen</translation>
    </message>
    <message>
        <source>there are more than %1 sequences or %2 MB of them, the most that is read</source>
        <translation>es sind mehr als %1 Sequenzen oder %2 MB; mehr wird nicht gelesen</translation>
    </message>
    <message>
        <source>sequences that look like DNA but are read as protein: %1, the first at line %2</source>
        <translation>Sequenzen, die wie DNA aussehen, aber als Protein gelesen werden: %1, die erste in Zeile %2</translation>
    </message>
    <message>
        <source>sequences without residues skipped: %1, the first being &quot;%2&quot;</source>
        <translation>übersprungene Sequenzen ohne Reste: %1, als erste „%2“</translation>
    </message>
    <message>
        <source>gaps removed: %1</source>
        <translation>entfernte Lücken: %1</translation>
    </message>
    <message>
        <source>sequences with U or O, which a search scores as C and K: %1</source>
        <translation>Sequenzen mit U oder O, die eine Suche als C und K bewertet: %1</translation>
    </message>
    <message>
        <source>Reading sequences</source>
        <translation>Sequenzen werden gelesen</translation>
    </message>
    <message>
        <source>Reading labels</source>
        <translation>Labels werden gelesen</translation>
    </message>
    <message>
        <source>sequences left without a label because they have several: %1</source>
        <translation>Sequenzen, die ohne Label bleiben, weil sie mehrere haben: %1</translation>
    </message>
    <message>
        <source>it labels none of the sequences of %1, whose first is named &quot;%2&quot;</source>
        <translation>gibt keiner Sequenz von %1 ein Label; die erste dort heißt „%2“</translation>
    </message>
    <message>
        <source>%1: sequences without a label: %2 of %3</source>
        <translation>%1: Sequenzen ohne Label: %2 von %3</translation>
    </message>
    <message>
        <source>the alignment that starts here has no closing //; the file may be cut off</source>
        <translation>dem hier beginnenden Alignment fehlt das abschließende //; die Datei ist womöglich unvollständig</translation>
    </message>
    <message>
        <source>entry %1 does not end with //</source>
        <translation>Eintrag %1 endet nicht mit //</translation>
    </message>
    <message>
        <source>a Swiss-Prot line starts with a code of two letters, unlike &quot;%1&quot;</source>
        <translation>eine Swiss-Prot-Zeile beginnt mit einem Kürzel aus zwei Buchstaben, anders als „%1“</translation>
    </message>
    <message>
        <source>entry %1 ends without a sequence</source>
        <translation>Eintrag %1 endet ohne Sequenz</translation>
    </message>
    <message>
        <source>entry %1 has %2 residues, but its SQ line says %3</source>
        <translation>Eintrag %1 hat %2 Reste, seine SQ-Zeile nennt aber %3</translation>
    </message>
    <message>
        <source>this line belongs to a reference, but no RN line is above it</source>
        <translation>diese Zeile gehört zu einer Literaturangabe, doch darüber steht keine RN-Zeile</translation>
    </message>
    <message>
        <source>the SQ line does not give the sequence&apos;s length</source>
        <translation>die SQ-Zeile nennt die Länge der Sequenz nicht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a line of residues</source>
        <translation>„%1“ ist keine Zeile mit Resten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a PubMed or MEDLINE id</source>
        <translation>„%1“ ist keine PubMed- oder MEDLINE-ID</translation>
    </message>
    <message>
        <source>a Swiss-Prot entry starts with an ID line, unlike &quot;%1&quot;</source>
        <translation>ein Swiss-Prot-Eintrag beginnt mit einer ID-Zeile, anders als „%1“</translation>
    </message>
    <message>
        <source>the quote that opens here is never closed</source>
        <translation>das hier geöffnete Anführungszeichen wird nie geschlossen</translation>
    </message>
    <message>
        <source>Family %1 has %2 rows and %3 columns; the limits are %4 and %5</source>
        <translation>Familie %1 hat %2 Zeilen und %3 Spalten; die Grenzen sind %4 und %5</translation>
    </message>
    <message>
        <source>Columns kept: %1 of %2. Only runs of %3 or more columns without a gap count; PFASUM uses all.</source>
        <translation>Verwendete Spalten: %1 von %2. Es zählen nur lückenlose Abschnitte ab %3 Spalten; PFASUM verwendet alle.</translation>
    </message>
    <message>
        <source>Families with no column that counts: %1 of %2.</source>
        <translation>Familien, in denen keine Spalte zählt: %1 von %2.</translation>
    </message>
    <message>
        <source>Families of one row, which yield no pairs: %1.</source>
        <translation>Familien mit nur einer Zeile, die keine Paare liefern: %1.</translation>
    </message>
    <message>
        <source>Rows dropped for having no residues: %1.</source>
        <translation>Verworfene Zeilen ohne Reste: %1.</translation>
    </message>
    <message>
        <source>Letters shared between the two residues they stand for: %1 B, %2 Z, %3 J.</source>
        <translation>Auf ihre beiden möglichen Reste verteilte Buchstaben: %1 B, %2 Z, %3 J.</translation>
    </message>
    <message>
        <source>Letters shared among all 20 residues (X, U, O): %1.</source>
        <translation>Auf alle 20 Reste verteilte Buchstaben (X, U, O): %1.</translation>
    </message>
    <message>
        <source>Letters mapped: %1 B to D, %2 Z to E.</source>
        <translation>Ersetzte Buchstaben: %1 B durch D, %2 Z durch E.</translation>
    </message>
    <message>
        <source>Letters that yield no pairs (X, J, U, O): %1.</source>
        <translation>Buchstaben, die keine Paare liefern (X, J, U, O): %1.</translation>
    </message>
    <message>
        <source>The threshold must be from 0 to 100, not %1</source>
        <translation>Die Schwelle muss zwischen 0 und 100 liegen, nicht bei %1</translation>
    </message>
    <message>
        <source>There is no family called %1 to leave out</source>
        <translation>Es gibt keine Familie namens %1, die sich auslassen ließe</translation>
    </message>
    <message>
        <source>The scale must be from 1 to %1, not %2</source>
        <translation>Die Skalierung muss zwischen 1 und %1 liegen, nicht bei %2</translation>
    </message>
    <message>
        <source>The minimum block width must be at least 1, not %1</source>
        <translation>Die Mindestblockbreite muss mindestens 1 sein, nicht %1</translation>
    </message>
    <message>
        <source>Families left out: %1.</source>
        <translation>Ausgelassene Familien: %1.</translation>
    </message>
    <message>
        <source>Pairs that were never seen, and take BLOSUM62&apos;s score (%1 of %2): %3</source>
        <translation>Nie beobachtete Paare, die den Score von BLOSUM62 erhalten (%1 von %2): %3</translation>
    </message>
    <message>
        <source>Resampling families</source>
        <translation>Resampling der Familien</translation>
    </message>
    <message>
        <source>Comparing the rows of each family</source>
        <translation>Zeilen jeder Familie werden verglichen</translation>
    </message>
    <message>
        <source>Counting %1 pairs at every threshold</source>
        <translation>%1-Paare werden bei jeder Schwelle gezählt</translation>
    </message>
    <message>
        <source>Counting the pairs of each family</source>
        <translation>Paare jeder Familie werden gezählt</translation>
    </message>
    <message>
        <source>No matrix: no block is left to count. Lower the minimum block width, leave fewer families out, or use PFASUM, which counts columns with gaps too</source>
        <translation>Keine Matrix: Es bleibt kein Block zum Zählen. Senken Sie die Mindestblockbreite, lassen Sie weniger Familien aus oder verwenden Sie PFASUM, das auch Spalten mit Lücken zählt</translation>
    </message>
    <message>
        <source>No matrix: the pairs are just those expected by chance, so the relative entropy is 0</source>
        <translation>Keine Matrix: Die Paare sind genau die zufällig erwarteten, die relative Entropie ist also 0</translation>
    </message>
    <message>
        <source>No matrix: no column has standard residues in two different clusters</source>
        <translation>Keine Matrix: Keine Spalte hat Standardreste in zwei verschiedenen Clustern</translation>
    </message>
    <message>
        <source>No matrix: every alignment has only one row</source>
        <translation>Keine Matrix: Jedes Alignment hat nur eine Zeile</translation>
    </message>
    <message>
        <source>No matrix: at %1% identity every alignment is one cluster, so there are no pairs to count. Raise the threshold</source>
        <translation>Keine Matrix: Bei %1&#xa0;% Identität ist jedes Alignment ein einziger Cluster, es gibt also keine Paare zu zählen. Erhöhen Sie die Schwelle</translation>
    </message>
    <message>
        <source>%1 is not symmetric in %2, so a triangle cannot hold it</source>
        <translation>%1 ist in %2 nicht symmetrisch und passt daher in kein Dreieck</translation>
    </message>
    <message>
        <source>The scores of %1 are no log-odds, so it has no target frequencies</source>
        <translation>Die Scores von %1 sind keine Log-Odds, daher gibt es keine Zielhäufigkeiten</translation>
    </message>
    <message>
        <source>The scores of %1 are no log-odds, which MMseqs2 needs</source>
        <translation>Die Scores von %1 sind keine Log-Odds, wie MMseqs2 sie braucht</translation>
    </message>
    <message>
        <source>SSEARCH ignores a matrix with - or + in its name; choose another name than %1</source>
        <translation>SSEARCH ignoriert eine Matrix mit - oder + im Namen; wählen Sie einen anderen Namen als %1</translation>
    </message>
    <message>
        <source>MMseqs2 needs a name that ends in .out and has no comma or colon; choose another name than %1</source>
        <translation>MMseqs2 braucht einen Namen, der auf .out endet und weder Komma noch Doppelpunkt enthält; wählen Sie einen anderen Namen als %1</translation>
    </message>
    <message>
        <source>%1 rescales the matrix and weighs gaps in its own way, so its own gap costs are kept.</source>
        <translation>%1 skaliert die Matrix um und gewichtet Lücken auf eigene Weise; seine eigenen Lückenkosten bleiben daher erhalten.</translation>
    </message>
    <message>
        <source>HMMER takes gap costs as probabilities; these are worth the same number of bits.</source>
        <translation>HMMER erwartet Lückenkosten als Wahrscheinlichkeiten; diese entsprechen gleich vielen Bit.</translation>
    </message>
    <message>
        <source>MMseqs2 rescales the matrix to half bits, so the gap costs are in half bits.</source>
        <translation>MMseqs2 skaliert die Matrix auf halbe Bit um, daher sind die Lückenkosten in halben Bit angegeben.</translation>
    </message>
    <message>
        <source>If DIAMOND cannot work out its statistics, raise the gap costs.</source>
        <translation>Falls DIAMOND seine Statistik nicht berechnen kann, erhöhen Sie die Lückenkosten.</translation>
    </message>
    <message>
        <source>%1 counts a gap&apos;s first residue in its opening, so %2/%3 becomes %4/%3.</source>
        <translation>%1 rechnet die erste Position einer Lücke zum Öffnen, daher wird %2/%3 zu %4/%3.</translation>
    </message>
    <message>
        <source>%1 is no matrix format; choose one of %2</source>
        <translation>%1 ist kein Matrixformat; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>There is no export for %1; choose one of %2</source>
        <translation>Für %1 gibt es keinen Export; zur Wahl stehen %2</translation>
    </message>
    <message>
        <source>%1 takes no decimals, so the scores are rounded.</source>
        <translation>%1 akzeptiert keine Dezimalzahlen, daher werden die Scores gerundet.</translation>
    </message>
    <message>
        <source>The matrix is not symmetric in %1, and %2 may use only one triangle.</source>
        <translation>Die Matrix ist in %1 nicht symmetrisch, und %2 verwendet womöglich nur ein Dreieck.</translation>
    </message>
    <message>
        <source>Yes: the expected score is negative and some scores are positive.</source>
        <translation>Ja: Der erwartete Score ist negativ, und einige Scores sind positiv.</translation>
    </message>
    <message>
        <source>No: no score is positive, so nothing ever aligns.</source>
        <translation>Nein: Kein Score ist positiv, daher wird nie etwas aligniert.</translation>
    </message>
    <message>
        <source>No: the expected score is not negative, so unrelated sequences align from end to end.</source>
        <translation>Nein: Der erwartete Score ist nicht negativ, daher werden nicht verwandte Sequenzen auf ganzer Länge aligniert.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 bit (estimated)</source>
        <translation>%1 Bit (geschätzt)</translation>
    </message>
    <message>
        <source>%1 bit</source>
        <translation>%1 Bit</translation>
    </message>
    <message>
        <source>1/%1 bit</source>
        <translation>1/%1 Bit</translation>
    </message>
    <message>
        <source>1/%1 bit (estimated)</source>
        <translation>1/%1 Bit (geschätzt)</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>%1, clustered at %2%</source>
        <translation>%1, geclustert bei %2&#xa0;%</translation>
    </message>
    <message>
        <source>How the scores were made from the data.</source>
        <translation>Wie die Scores aus den Daten berechnet wurden.</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>What one point of score is worth.</source>
        <translation>Was ein Score-Punkt wert ist.</translation>
    </message>
    <message>
        <source>Relative entropy</source>
        <translation>Relative Entropie</translation>
    </message>
    <message>
        <source>The mean score of a pair of residues in related sequences. The lower it is, the more distant the relatives that the matrix suits.</source>
        <translation>Der mittlere Score eines Restepaares in verwandten Sequenzen. Je niedriger er ist, desto entfernter die Verwandten, für die sich die Matrix eignet.</translation>
    </message>
    <message>
        <source>Expected score</source>
        <translation>Erwarteter Score</translation>
    </message>
    <message>
        <source>The mean score of a pair of residues in unrelated sequences.</source>
        <translation>Der mittlere Score eines Restepaares in nicht verwandten Sequenzen.</translation>
    </message>
    <message>
        <source>Lambda</source>
        <translation>Lambda</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>How fast the chance of an ungapped score falls as the score rises, with Robinson&apos;s residue frequencies as in BLAST.</source>
        <translation>Wie schnell die Wahrscheinlichkeit eines lückenlosen Scores mit dessen Höhe fällt, mit den Restehäufigkeiten nach Robinson wie in BLAST.</translation>
    </message>
    <message>
        <source>Target identity</source>
        <translation>Zielidentität</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>The share of identical residues in the alignments that the matrix suits best.</source>
        <translation>Der Anteil identischer Reste in den Alignments, für die sich die Matrix am besten eignet.</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1 to %2, rounded for alignment</source>
        <translation>%1 bis %2, zum Alignieren gerundet</translation>
    </message>
    <message>
        <source>Symmetric</source>
        <translation>Symmetrisch</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No: %1</source>
        <translation>Nein: %1</translation>
    </message>
    <message>
        <source>Whether each pair scores the same both ways round.</source>
        <translation>Ob jedes Paar in beiden Richtungen denselben Score hat.</translation>
    </message>
    <message>
        <source>Never observed</source>
        <translation>Nie beobachtet</translation>
    </message>
    <message>
        <source>Pairs that the data never showed. They have BLOSUM62&apos;s score.</source>
        <translation>Paare, die in den Daten nie vorkamen. Sie haben den Score von BLOSUM62.</translation>
    </message>
    <message>
        <source>Fit for local alignment</source>
        <translation>Für lokale Alignments geeignet</translation>
    </message>
    <message>
        <source>Local alignment needs a negative expected score and at least one positive score.</source>
        <translation>Ein lokales Alignment braucht einen negativen erwarteten Score und mindestens einen positiven Score.</translation>
    </message>
    <message>
        <source>Default gap costs</source>
        <translation>Standard-Lückenkosten</translation>
    </message>
    <message>
        <source>Open and extend: a gap of length k costs open + k × extend.</source>
        <translation>Öffnen und Verlängern: Eine Lücke der Länge k kostet Öffnen + k × Verlängern.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The data that the matrix was made from.</source>
        <translation>Die Daten, aus denen die Matrix entstand.</translation>
    </message>
    <message>
        <source>Citation</source>
        <translation>Literatur</translation>
    </message>
    <message>
        <source>target frequencies turned into scores in units of 1/%1 bit</source>
        <translation>Zielhäufigkeiten in Scores der Einheit 1/%1 Bit umgerechnet</translation>
    </message>
    <message>
        <source>scores too coarse to round turned into units of 1/%1 bit</source>
        <translation>zum Runden zu grobe Scores in die Einheit 1/%1 Bit umgerechnet</translation>
    </message>
    <message>
        <source>in its unit, the scores pass the limit of %1</source>
        <translation>in dieser Einheit überschreiten die Scores die Grenze von %1</translation>
    </message>
    <message>
        <source>pairs that were never observed have BLOSUM62&apos;s score: %1</source>
        <translation>nie beobachtete Paare haben den Score von BLOSUM62: %1</translation>
    </message>
    <message>
        <source>%1 is not symmetric in %2; the row is the query&apos;s residue</source>
        <translation>%1 ist in %2 nicht symmetrisch; die Zeile ist der Rest der Anfrage</translation>
    </message>
    <message>
        <source>There is no matrix or file named %1. Did you mean %2?</source>
        <translation>Es gibt keine Matrix oder Datei namens %1. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>There is no matrix or file named %1. &quot;logodds-cli matrix list&quot; shows the names</source>
        <translation>Es gibt keine Matrix oder Datei namens %1. „logodds-cli matrix list“ zeigt die Namen</translation>
    </message>
    <message>
        <source>%1 is taken as the name of a matrix; write ./%1 for the file</source>
        <translation>%1 gilt als Name einer Matrix; schreiben Sie ./%1 für die Datei</translation>
    </message>
    <message>
        <source>The scale must be above 0</source>
        <translation>Die Skalierung muss größer als 0 sein</translation>
    </message>
    <message>
        <source>At the scale %1, scores pass the limit of %2</source>
        <translation>Bei der Skalierung %1 überschreiten Scores die Grenze von %2</translation>
    </message>
    <message>
        <source>%1 has no relative entropy to match: its scores are not log-odds</source>
        <translation>%1 hat keine relative Entropie zum Angleichen: Die Scores sind keine Log-Odds</translation>
    </message>
    <message>
        <source>No threshold yields a matrix to match with %1</source>
        <translation>Keine Schwelle liefert eine Matrix, die sich an %1 angleichen ließe</translation>
    </message>
    <message>
        <source>No threshold comes close to the %2 bit of %1. The nearest is %3%, with %4 bit.</source>
        <translation>Keine Schwelle kommt den %2 Bit von %1 nahe. Am nächsten liegt %3&#xa0;% mit %4 Bit.</translation>
    </message>
    <message>
        <source>%1 has about %2 bit and threshold %3% about %4 bit, both estimated from rounded scores.</source>
        <translation>%1 hat etwa %2 Bit und die Schwelle %3&#xa0;% etwa %4 Bit, beides aus gerundeten Scores geschätzt.</translation>
    </message>
    <message>
        <source>Nearest to %1 (%2 bit) is threshold %3% (%4 bit).</source>
        <translation>Am nächsten an %1 (%2 Bit) liegt die Schwelle %3&#xa0;% (%4 Bit).</translation>
    </message>
    <message>
        <source>papers that no entry cites, and that are not used: %1 of %2</source>
        <translation>Publikationen, die kein Eintrag zitiert und die ungenutzt bleiben: %1 von %2</translation>
    </message>
    <message>
        <source>The maximum identity must be above 0 and at most 100%</source>
        <translation>Die maximale Identität muss über 0 liegen und darf höchstens 100&#xa0;% betragen</translation>
    </message>
    <message>
        <source>Cutting to %1% identity</source>
        <translation>Ausdünnen auf %1&#xa0;% Identität</translation>
    </message>
    <message>
        <source>The library has no text, so no hits can be dropped by it. Use a Swiss-Prot file, or add a table of names and texts</source>
        <translation>Die Bibliothek hat keine Texte, nach denen sich Treffer verwerfen ließen. Verwenden Sie eine Swiss-Prot-Datei oder fügen Sie eine Tabelle mit Namen und Texten hinzu</translation>
    </message>
    <message>
        <source>Searching with profiles</source>
        <translation>Suche mit Profilen</translation>
    </message>
    <message>
        <source>No hits are dropped for a query that has no text</source>
        <translation>Bei einer Anfrage ohne Text werden keine Treffer verworfen</translation>
    </message>
    <message>
        <source>The number of rounds must be from 1 to %1</source>
        <translation>Die Zahl der Runden muss zwischen 1 und %1 liegen</translation>
    </message>
    <message>
        <source>The E-value for inclusion must be above 0 and at most 10</source>
        <translation>Der E-Wert für die Aufnahme muss über 0 liegen und darf höchstens 10 betragen</translation>
    </message>
    <message>
        <source>The highest E-value must be above 0</source>
        <translation>Der höchste E-Wert muss größer als 0 sein</translation>
    </message>
    <message>
        <source>The pseudocount must be from 0.01 to 1000</source>
        <translation>Der Pseudocount muss zwischen 0,01 und 1000 liegen</translation>
    </message>
    <message>
        <source>The share of hits to drop must be at least 0 and below 1: 0.1 drops 10%</source>
        <translation>Der Anteil zu verwerfender Treffer muss mindestens 0 und kleiner als 1 sein: 0,1 verwirft 10&#xa0;%</translation>
    </message>
    <message>
        <source>Reading the literature</source>
        <translation>Literatur wird gelesen</translation>
    </message>
    <message>
        <source>this is neither MEDLINE text nor PubMed XML, and no row of it starts with the name of a sequence in the library</source>
        <translation>dies ist weder MEDLINE-Text noch PubMed-XML, und keine Zeile beginnt mit dem Namen einer Sequenz der Bibliothek</translation>
    </message>
    <message>
        <source>names that are not in the library: %1 of %2</source>
        <translation>Namen, die nicht in der Bibliothek stehen: %1 von %2</translation>
    </message>
    <message>
        <source>The library cites no paper by PubMed id, as only Swiss-Prot entries do</source>
        <translation>Die Bibliothek zitiert keine Publikation mit PubMed-ID; das tun nur Swiss-Prot-Einträge</translation>
    </message>
    <message>
        <source>%1 cannot make a profile: it needs a positive score and a negative expected score</source>
        <translation>Mit %1 lässt sich kein Profil bilden: Nötig sind ein positiver Score und ein negativer erwarteter Score</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referenzen</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>The cost of a gap&apos;s first column</source>
        <translation>Die Kosten der ersten Spalte einer Lücke</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Verlängern</translation>
    </message>
    <message>
        <source>The cost of each further column of a gap</source>
        <translation>Die Kosten jeder weiteren Spalte einer Lücke</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>The share of the reference&apos;s residue pairs that are aligned</source>
        <translation>Der Anteil der Restepaare der Referenz, die aligniert sind</translation>
    </message>
    <message>
        <source>TC</source>
        <translation>TC</translation>
    </message>
    <message>
        <source>The share of the reference&apos;s core columns that are whole</source>
        <translation>Der Anteil der Kernspalten der Referenz, die vollständig sind</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The lower end of the 95% interval</source>
        <translation>Die Untergrenze des 95-%-Intervalls</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The upper end of the 95% interval</source>
        <translation>Die Obergrenze des 95-%-Intervalls</translation>
    </message>
    <message>
        <source>Each matrix is at the one gap setting that gives it the highest mean Q.</source>
        <translation>Jede Matrix hat die eine Lückeneinstellung, mit der ihr mittleres Q am höchsten ist.</translation>
    </message>
    <message>
        <source>As published, each set is at its own best gap setting, which takes the reference to find.</source>
        <translation>Wie publiziert hat jeder Satz seine eigene beste Lückeneinstellung, die sich nur mit der Referenz finden lässt.</translation>
    </message>
    <message>
        <source>On %1, %2 has a mean Q of %3.</source>
        <translation>Auf %1 hat %2 ein mittleres Q von %3.</translation>
    </message>
    <message>
        <source>On %1, %2 aligns best, with a mean Q of %3. It leads %4 by %5 (95% interval %6 to %7).</source>
        <translation>Auf %1 aligniert %2 am besten, mit einem mittleren Q von %3. Der Vorsprung vor %4 beträgt %5 (95-%-Intervall %6 bis %7).</translation>
    </message>
    <message>
        <source>On %1, %2 has the highest mean Q, %3, but its lead of %5 over %4 may be chance (95% interval %6 to %7).</source>
        <translation>Auf %1 hat %2 das höchste mittlere Q, %3, doch der Vorsprung von %5 vor %4 kann Zufall sein (95-%-Intervall %6 bis %7).</translation>
    </message>
    <message>
        <source>Mean accuracy on %1 (sets: %2)</source>
        <translation>Mittlere Genauigkeit auf %1 (Sätze: %2)</translation>
    </message>
    <message>
        <source>Accuracy on each set of %1</source>
        <translation>Genauigkeit auf jedem Satz von %1</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Satz</translation>
    </message>
    <message>
        <source>Mean accuracy by matrix on %1</source>
        <translation>Mittlere Genauigkeit je Matrix auf %1</translation>
    </message>
    <message>
        <source>Mean accuracy by matrix on %1, as published</source>
        <translation>Mittlere Genauigkeit je Matrix auf %1, wie publiziert</translation>
    </message>
    <message>
        <source>Matrix against matrix on %1</source>
        <translation>Matrix gegen Matrix auf %1</translation>
    </message>
    <message>
        <source>Matrix against matrix on %1, as published</source>
        <translation>Matrix gegen Matrix auf %1, wie publiziert</translation>
    </message>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>A - B</source>
        <translation>A - B</translation>
    </message>
    <message>
        <source>The difference in mean Q</source>
        <translation>Die Differenz im mittleren Q</translation>
    </message>
    <message>
        <source>A &gt;= B (%)</source>
        <translation>A &gt;= B (%)</translation>
    </message>
    <message>
        <source>The sets that A aligns at least as well as B</source>
        <translation>Die Sätze, die A mindestens so gut aligniert wie B</translation>
    </message>
    <message>
        <source>A &gt; B (%)</source>
        <translation>A &gt; B (%)</translation>
    </message>
    <message>
        <source>The sets that A aligns better than B</source>
        <translation>Die Sätze, die A besser aligniert als B</translation>
    </message>
    <message>
        <source>A &lt; B (%)</source>
        <translation>A &lt; B (%)</translation>
    </message>
    <message>
        <source>The sets that B aligns better than A</source>
        <translation>Die Sätze, die B besser aligniert als A</translation>
    </message>
    <message>
        <source>Aligning %1 with %2</source>
        <translation>%1 wird mit %2 aligniert</translation>
    </message>
    <message>
        <source>Multiple alignment: %1</source>
        <translation>Multiples Alignment: %1</translation>
    </message>
    <message>
        <source>On %1, %2 of %3 matrices are finished.</source>
        <translation>Auf %1 sind %2 von %3 Matrizen fertig.</translation>
    </message>
    <message>
        <source>Sequences were aligned in one progressive pass along a guide tree of word distances, as in MUSCLE (Edgar 2004), where a gap of length k costs open + (k - 1) extend.</source>
        <translation>Die Sequenzen wurden wie in MUSCLE (Edgar 2004) in einem progressiven Durchgang entlang eines Leitbaums aus Wortdistanzen aligniert, wobei eine Lücke der Länge k Öffnen + (k - 1) × Verlängern kostet.</translation>
    </message>
    <message>
        <source>Accuracy is the share of residue pairs (Q) and of columns (TC) that are reproduced in the core of each reference, averaged over the sets (Keul et al. 2017).</source>
        <translation>Die Genauigkeit ist der Anteil der Restepaare (Q) und der Spalten (TC), die im Kern jeder Referenz reproduziert werden, gemittelt über die Sätze (Keul et al. 2017).</translation>
    </message>
    <message>
        <source>Its 95% intervals come from %1 rounds of a Bayesian bootstrap over the sets, with the same weights for every matrix.</source>
        <translation>Ihre 95-%-Intervalle stammen aus %1 Runden eines Bayes-Bootstraps über die Sätze, mit denselben Gewichten für jede Matrix.</translation>
    </message>
    <message>
        <source>%1 of the %2 sequences of %3 remain at %4% identity</source>
        <translation>%1 der %2 Sequenzen von %3 bleiben bei %4&#xa0;% Identität übrig</translation>
    </message>
    <message>
        <source>%1 yields no matrix at %2%</source>
        <translation>%1 liefert bei %2&#xa0;% keine Matrix</translation>
    </message>
    <message>
        <source>%1 yields no matrix at any of these thresholds</source>
        <translation>%1 liefert bei keiner dieser Schwellen eine Matrix</translation>
    </message>
    <message>
        <source>exists already, with other content</source>
        <translation>existiert bereits mit anderem Inhalt</translation>
    </message>
    <message>
        <source>Copying the results</source>
        <translation>Ergebnisse werden kopiert</translation>
    </message>
    <message>
        <source>Table 1: relative entropy in bits</source>
        <translation>Tabelle 1: relative Entropie in Bit</translation>
    </message>
    <message>
        <source>Measured where the matrix was derived from that BLOCKS release.</source>
        <translation>Gemessen, wo die Matrix aus dieser BLOCKS-Version abgeleitet wurde.</translation>
    </message>
    <message>
        <source>BLOCKS</source>
        <translation>BLOCKS</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publiziert</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>With ties by Z as published</source>
        <translation>Mit Gleichstand nach publiziertem Z</translation>
    </message>
    <message>
        <source>By the paired interval</source>
        <translation>Nach dem gepaarten Intervall</translation>
    </message>
    <message>
        <source>Comparisons</source>
        <translation>Vergleiche</translation>
    </message>
    <message>
        <source>CorBLOSUM at least as good, in % of comparisons</source>
        <translation>CorBLOSUM mindestens gleich gut, in % der Vergleiche</translation>
    </message>
    <message>
        <source>The paper&apos;s figures are approximate, and over all 51 libraries.</source>
        <translation>Die Zahlen der Publikation sind Näherungen und gelten für alle 51 Bibliotheken.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>BLOSUM, on all libraries</source>
        <translation>BLOSUM, auf allen Bibliotheken</translation>
    </message>
    <message>
        <source>BLOSUM, on SCOPe</source>
        <translation>BLOSUM, auf SCOPe</translation>
    </message>
    <message>
        <source>RBLOSUM, on SCOPe</source>
        <translation>RBLOSUM, auf SCOPe</translation>
    </message>
    <message>
        <source>Table 2: CorBLOSUM at least as good as BLOSUM, in % of releases</source>
        <translation>Tabelle 2: CorBLOSUM mindestens so gut wie BLOSUM, in % der Versionen</translation>
    </message>
    <message>
        <source>The paper used 17 releases of each subset.</source>
        <translation>Die Publikation verwendete 17 Versionen jeder Teilmenge.</translation>
    </message>
    <message>
        <source>Entropy of</source>
        <translation>Entropie von</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>Teilmenge</translation>
    </message>
    <message>
        <source>Table 4: the best standard and the best PFASUM matrix</source>
        <translation>Tabelle 4: die beste Standard- und die beste PFASUM-Matrix</translation>
    </message>
    <message>
        <source>Quadratic coverage at 0.01 errors per query.</source>
        <translation>Quadratische Abdeckung bei 0,01 Fehlern pro Anfrage.</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>Best gaps here</source>
        <translation>Beste Lückenkosten hier</translation>
    </message>
    <message>
        <source>Measured at those</source>
        <translation>Damit gemessen</translation>
    </message>
    <message>
        <source>Table 5: % of sets that PFASUM aligns at least as well, and better</source>
        <translation>Tabelle 5: % der Sätze, die PFASUM mindestens gleich gut bzw. besser aligniert</translation>
    </message>
    <message>
        <source>Each set is at its own best gap setting, as in the paper. Its figures for VTML160 fit FASTA&apos;s older vtml160.mat better than the built-in matrix.</source>
        <translation>Wie in der Publikation hat jeder Satz seine eigene beste Lückeneinstellung. Deren Zahlen für VTML160 passen besser zur älteren vtml160.mat von FASTA als zur eingebauten Matrix.</translation>
    </message>
    <message>
        <source>Better, published</source>
        <translation>Besser, publiziert</translation>
    </message>
    <message>
        <source>Better, measured</source>
        <translation>Besser, gemessen</translation>
    </message>
    <message>
        <source>Published and measured</source>
        <translation>Publiziert und gemessen</translation>
    </message>
    <message>
        <source>A preview does not compare with the paper, so it is left out here.</source>
        <translation>Eine Vorschau ist mit der Publikation nicht vergleichbar und fehlt daher hier.</translation>
    </message>
    <message>
        <source>A later paper (doi 10.1186/s13104-018-3415-5) disputes these findings, and found RBLOSUM the better.</source>
        <translation>Eine spätere Publikation (doi 10.1186/s13104-018-3415-5) bestreitet diese Befunde und fand RBLOSUM besser.</translation>
    </message>
    <message>
        <source>BLOSUM, RBLOSUM and CorBLOSUM from three BLOCKS releases, on 51 ASTRAL libraries. The 18 matrices are built in; BLOCKS is needed only to derive them again.</source>
        <translation>BLOSUM, RBLOSUM und CorBLOSUM aus drei BLOCKS-Versionen auf 51 ASTRAL-Bibliotheken. Die 18 Matrizen sind eingebaut; BLOCKS ist nur nötig, um sie neu abzuleiten.</translation>
    </message>
    <message>
        <source>The three best PFASUM matrices against 16 standard ones, on three ASTRAL libraries and three alignment benchmarks.</source>
        <translation>Die drei besten PFASUM-Matrizen gegen 16 Standardmatrizen, auf drei ASTRAL-Bibliotheken und drei Alignment-Benchmarks.</translation>
    </message>
    <message>
        <source>There is no ready study named %1</source>
        <translation>Es gibt keine vorbereitete Studie namens %1</translation>
    </message>
    <message>
        <source>does not exist</source>
        <translation>existiert nicht</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>%1, %2 rounds</source>
        <translation>%1, %2 Runden</translation>
    </message>
    <message>
        <source>%1, two-way</source>
        <translation>%1, beidseitig</translation>
    </message>
    <message>
        <source>%1, neighbours</source>
        <translation>%1, Nachbarn</translation>
    </message>
    <message>
        <source>The stored hits do not belong to this library</source>
        <translation>Die gespeicherten Treffer gehören nicht zu dieser Bibliothek</translation>
    </message>
    <message>
        <source>not significant</source>
        <translation>nicht signifikant</translation>
    </message>
    <message>
        <source>A is better</source>
        <translation>A ist besser</translation>
    </message>
    <message>
        <source>B is better</source>
        <translation>B ist besser</translation>
    </message>
    <message>
        <source>Only a sample of whole superfamilies with about %1 sequences was searched.</source>
        <translation>Durchsucht wurde nur eine Stichprobe ganzer Superfamilien mit etwa %1 Sequenzen.</translation>
    </message>
    <message>
        <source>Profile searches ran for up to %1 rounds (Altschul et al. 1997).</source>
        <translation>Profilsuchen liefen bis zu %1 Runden (Altschul et al. 1997).</translation>
    </message>
    <message>
        <source>Two-way statistics also standardise each subject&apos;s scores over all queries.</source>
        <translation>Die beidseitige Statistik standardisiert zusätzlich die Scores jeder Zielsequenz über alle Anfragen.</translation>
    </message>
    <message>
        <source>Neighbour statistics standardise each subject&apos;s scores over all queries, and move up pairs that share significant hits.</source>
        <translation>Die Nachbarstatistik standardisiert die Scores jeder Zielsequenz über alle Anfragen und stuft Paare mit gemeinsamen signifikanten Treffern höher ein.</translation>
    </message>
    <message>
        <source>Hits within a superfamily counted as true, other hits within a fold were ignored, and all the rest counted as errors.</source>
        <translation>Treffer innerhalb einer Superfamilie galten als richtig, andere Treffer innerhalb einer Faltung wurden ignoriert, alle übrigen galten als Fehler.</translation>
    </message>
    <message>
        <source>Hits within a superfamily counted as true and all others as errors.</source>
        <translation>Treffer innerhalb einer Superfamilie galten als richtig, alle anderen als Fehler.</translation>
    </message>
    <message>
        <source>%1 was the measure (Brenner et al. 1998; Green and Brenner 2002), as in Hess et al. (2016) and Keul et al. (2017).</source>
        <translation>%1 diente als Maß (Brenner et al. 1998; Green und Brenner 2002), wie bei Hess et al. (2016) und Keul et al. (2017).</translation>
    </message>
    <message>
        <source>Linear coverage</source>
        <translation>Lineare Abdeckung</translation>
    </message>
    <message>
        <source>Plain coverage</source>
        <translation>Einfache Abdeckung</translation>
    </message>
    <message>
        <source>Quadratic coverage</source>
        <translation>Quadratische Abdeckung</translation>
    </message>
    <message>
        <source>%1 at %2 errors per query</source>
        <translation>%1 bei %2 Fehlern pro Anfrage</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 and %2 do not differ significantly: the 95% interval is %3 to %4.</source>
        <translation>%1 und %2 unterscheiden sich nicht signifikant: Das 95-%-Intervall reicht von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 is better than %2: the 95% interval is %3 to %4.</source>
        <translation>%1 ist besser als %2: Das 95-%-Intervall reicht von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 is worse than %2: the 95% interval is %3 to %4.</source>
        <translation>%1 ist schlechter als %2: Das 95-%-Intervall reicht von %3 bis %4.</translation>
    </message>
    <message>
        <source>On %1, %2 has the highest coverage, %3.</source>
        <translation>Auf %1 hat %2 die höchste Abdeckung, %3.</translation>
    </message>
    <message>
        <source>Preview on a sample of whole superfamilies with about %1 sequences. Its coverage is not that of the whole library.</source>
        <translation>Vorschau auf einer Stichprobe ganzer Superfamilien mit etwa %1 Sequenzen. Ihre Abdeckung ist nicht die der ganzen Bibliothek.</translation>
    </message>
    <message>
        <source>The hits of %1 on %2 run out before the errors allowed; a search to a higher E-value may find more.</source>
        <translation>Die Treffer von %1 auf %2 enden, bevor die erlaubten Fehler erreicht sind; eine Suche bis zu einem höheren E-Wert findet womöglich mehr.</translation>
    </message>
    <message>
        <source>Best settings</source>
        <translation>Beste Einstellungen</translation>
    </message>
    <message>
        <source>A gap of length k costs open + k × extend</source>
        <translation>Eine Lücke der Länge k kostet Öffnen + k × Verlängern</translation>
    </message>
    <message>
        <source>Quadratic</source>
        <translation>Quadratisch</translation>
    </message>
    <message>
        <source>The share of homologs found, each superfamily counting alike</source>
        <translation>Der Anteil gefundener Homologer, wobei jede Superfamilie gleich zählt</translation>
    </message>
    <message>
        <source>With the gap costs picked on one half of the folds and scored on the other</source>
        <translation>Mit Lückenkosten, die auf einer Hälfte der Faltungen gewählt und auf der anderen bewertet wurden</translation>
    </message>
    <message>
        <source>95% from</source>
        <translation>95&#xa0;% von</translation>
    </message>
    <message>
        <source>The bootstrap interval of this coverage alone</source>
        <translation>Das Bootstrap-Intervall dieser Abdeckung allein</translation>
    </message>
    <message>
        <source>95% to</source>
        <translation>95&#xa0;% bis</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>Linear</translation>
    </message>
    <message>
        <source>The share of homologs found, each sequence counting alike</source>
        <translation>Der Anteil gefundener Homologer, wobei jede Sequenz gleich zählt</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>Einfach</translation>
    </message>
    <message>
        <source>The share of homologs found, each pair counting alike</source>
        <translation>Der Anteil gefundener Homologer, wobei jedes Paar gleich zählt</translation>
    </message>
    <message>
        <source>True hits</source>
        <translation>Richtige</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einst.</translation>
    </message>
    <message>
        <source>The gap settings that are finished</source>
        <translation>Die fertig berechneten Lückeneinstellungen</translation>
    </message>
    <message>
        <source>Paired comparisons</source>
        <translation>Gepaarte Vergleiche</translation>
    </message>
    <message>
        <source>Paired comparisons with the best</source>
        <translation>Gepaarte Vergleiche mit der besten Matrix</translation>
    </message>
    <message>
        <source>The difference of the two coverages</source>
        <translation>Die Differenz der beiden Abdeckungen</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>The mean difference over the bootstrap rounds</source>
        <translation>Die mittlere Differenz über die Bootstrap-Runden</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Paired Z</source>
        <translation>Z gepaart</translation>
    </message>
    <message>
        <source>The mean difference over its standard deviation</source>
        <translation>Die mittlere Differenz, geteilt durch ihre Standardabweichung</translation>
    </message>
    <message>
        <source>Z as published</source>
        <translation>Z publ.</translation>
    </message>
    <message>
        <source>The papers&apos; statistic, which calls almost any difference significant</source>
        <translation>Die Statistik der Publikationen, nach der fast jede Differenz signifikant ist</translation>
    </message>
    <message>
        <source>At least as good, by Z as published</source>
        <translation>Mindestens gleich gut, nach dem publizierten Z</translation>
    </message>
    <message>
        <source>The percentage of the %1 libraries on which the row&apos;s matrix is at least as good as the one with the column&apos;s number. An insignificant difference counts as a tie.</source>
        <translation>Der Prozentsatz der %1 Bibliotheken, auf denen die Matrix der Zeile mindestens so gut ist wie die mit der Nummer der Spalte. Eine nicht signifikante Differenz gilt als Gleichstand.</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>Nr.</translation>
    </message>
    <message>
        <source>Search benchmark: %1</source>
        <translation>Such-Benchmark: %1</translation>
    </message>
    <message>
        <source>Unfinished: %1 of %2 searches are done.</source>
        <translation>Unvollständig: %1 von %2 Suchen sind fertig.</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 days</source>
        <translation>%1 Tage</translation>
    </message>
    <message>
        <source>A name cannot be empty</source>
        <translation>Ein Name darf nicht leer sein</translation>
    </message>
    <message>
        <source>The name %1 is taken</source>
        <translation>Der Name %1 ist vergeben</translation>
    </message>
    <message>
        <source>is not built in</source>
        <translation>ist nicht eingebaut</translation>
    </message>
    <message>
        <source>%1 is missing or cannot be read</source>
        <translation>%1 fehlt oder kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>%1 has changed since it joined the study</source>
        <translation>%1 hat sich seit der Aufnahme in die Studie geändert</translation>
    </message>
    <message>
        <source>%1, so the results for %2 are left out</source>
        <translation>%1, daher fehlen die Ergebnisse für %2</translation>
    </message>
    <message>
        <source>%1 has a value that it cannot have</source>
        <translation>%1 hat einen unzulässigen Wert</translation>
    </message>
    <message>
        <source>this is not a study, or it is damaged</source>
        <translation>dies ist keine Studie, oder sie ist beschädigt</translation>
    </message>
    <message>
        <source>the study has format version %1, and this LogOdds reads up to version %2. Open it with a newer LogOdds</source>
        <translation>die Studie hat die Formatversion %1, dieses LogOdds liest aber nur bis Version %2. Öffnen Sie sie mit einem neueren LogOdds</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Checksums are XXH3-128.</source>
        <translation>Die Prüfsummen sind XXH3-128.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Checksum</source>
        <translation>Prüfsumme</translation>
    </message>
    <message>
        <source>%1 without clustering, from %2</source>
        <translation>%1 ohne Clustern, aus %2</translation>
    </message>
    <message>
        <source>%1 at %2% from %3</source>
        <translation>%1 bei %2&#xa0;% aus %3</translation>
    </message>
    <message>
        <source>%1, families left out: %2</source>
        <translation>%1, ausgelassene Familien: %2</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrizen</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Herkunft</translation>
    </message>
    <message>
        <source>Units per bit</source>
        <translation>Einheiten pro Bit</translation>
    </message>
    <message>
        <source>Entropy (bits)</source>
        <translation>Entropie (Bit)</translation>
    </message>
    <message>
        <source>Checksum of the scores</source>
        <translation>Prüfsumme der Scores</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Methoden</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation>Startwerte</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Bootstrap rounds</source>
        <translation>Bootstrap-Runden</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Versions, checksums and seeds</source>
        <translation>Versionen, Prüfsummen und Startwerte</translation>
    </message>
    <message>
        <source>LogOdds %1, search method version %2, study format version %3.</source>
        <translation>LogOdds %1, Version %2 der Suchmethode, Version %3 des Studienformats.</translation>
    </message>
    <message>
        <source>%1 is listed twice</source>
        <translation>%1 ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>The study holds nothing named %1</source>
        <translation>Die Studie enthält nichts namens %1</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4</source>
        <translation>%1 muss zwischen %2 und %3 liegen, nicht bei %4</translation>
    </message>
    <message>
        <source>A gap grid needs both opening and extension costs</source>
        <translation>Ein Lückenraster braucht Öffnungs- und Verlängerungskosten</translation>
    </message>
    <message>
        <source>The costs of a gap grid must rise</source>
        <translation>Die Kosten eines Lückenrasters müssen steigen</translation>
    </message>
    <message>
        <source>The number of bootstrap rounds</source>
        <translation>Die Zahl der Bootstrap-Runden</translation>
    </message>
    <message>
        <source>The matrix %1 is damaged</source>
        <translation>Die Matrix %1 ist beschädigt</translation>
    </message>
    <message>
        <source>A benchmark needs at least one way of searching</source>
        <translation>Ein Benchmark braucht mindestens eine Suchart</translation>
    </message>
    <message>
        <source>Errors per query</source>
        <translation>Fehler pro Anfrage</translation>
    </message>
    <message>
        <source>The size of a preview</source>
        <translation>Die Größe einer Vorschau</translation>
    </message>
    <message>
        <source>The threshold</source>
        <translation>Die Schwelle</translation>
    </message>
    <message>
        <source>Waiting for another process that works on this study</source>
        <translation>Warten auf einen anderen Prozess, der an dieser Studie arbeitet</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>How many clusters are there?</source>
        <translation>Wie viele Cluster gibt es?</translation>
    </message>
    <message>
        <source>What is the weight of rows %1 and %2?</source>
        <translation>Welches Gewicht haben die Zeilen %1 und %2?</translation>
    </message>
    <message>
        <source>What is the weighted count of the pair %1?</source>
        <translation>Wie groß ist die gewichtete Anzahl des Paares %1?</translation>
    </message>
    <message>
        <source>What is the weighted count of all pairs?</source>
        <translation>Wie groß ist die gewichtete Anzahl aller Paare?</translation>
    </message>
    <message>
        <source>What is the background frequency of %1?</source>
        <translation>Wie groß ist die Hintergrundhäufigkeit von %1?</translation>
    </message>
    <message>
        <source>What is the score of %1 in half bits?</source>
        <translation>Welchen Score hat %1 in halben Bit?</translation>
    </message>
    <message>
        <source>What does the local table hold in row %1 (%2), column %3 (%4)?</source>
        <translation>Was steht in der lokalen Tabelle in Zeile %1 (%2), Spalte %3 (%4)?</translation>
    </message>
    <message>
        <source>What is the score of the best local alignment?</source>
        <translation>Welchen Score hat das beste lokale Alignment?</translation>
    </message>
    <message>
        <source>What does the global table hold in row %1 (%2), column %3 (%4)?</source>
        <translation>Was steht in der globalen Tabelle in Zeile %1 (%2), Spalte %3 (%4)?</translation>
    </message>
    <message>
        <source>What is the score of the best global alignment?</source>
        <translation>Welchen Score hat das beste globale Alignment?</translation>
    </message>
    <message>
        <source>The scores of %1 are no log-odds, so nothing can evolve under them</source>
        <translation>Die Scores von %1 sind keine Log-Odds, daher lässt sich damit keine Evolution simulieren</translation>
    </message>
    <message>
        <source>“%1” is not an amino acid, B, Z, J, X or a gap.</source>
        <translation>„%1“ ist weder eine Aminosäure noch B, Z, J, X oder eine Lücke.</translation>
    </message>
    <message>
        <source>A lesson takes at most %1 rows.</source>
        <translation>Eine Lektion erlaubt höchstens %1 Zeilen.</translation>
    </message>
    <message>
        <source>Row %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>A lesson takes at most %1 columns.</source>
        <translation>Eine Lektion erlaubt höchstens %1 Spalten.</translation>
    </message>
    <message>
        <source>Row %1 has only gaps.</source>
        <translation>Zeile %1 hat nur Lücken.</translation>
    </message>
    <message>
        <source>Type at least two rows, one on each line.</source>
        <translation>Geben Sie mindestens zwei Sequenzen ein, eine pro Zeile.</translation>
    </message>
    <message>
        <source>Row %1 has length %2, but the block is %3 wide.</source>
        <translation>Zeile %1 hat die Länge %2, der Block aber die Breite %3.</translation>
    </message>
    <message>
        <source>Type a sequence.</source>
        <translation>Geben Sie eine Sequenz ein.</translation>
    </message>
    <message>
        <source>Position %1: %2</source>
        <translation>Position %1: %2</translation>
    </message>
    <message>
        <source>This figure takes at most %1 residues.</source>
        <translation>Diese Abbildung erlaubt höchstens %1 Reste.</translation>
    </message>
    <message>
        <source>↖ Pair %1 with %2: %3</source>
        <translation>↖ %1 mit %2 paaren: %3</translation>
    </message>
    <message>
        <source>↑ Gap of %1 from above: %2</source>
        <translation>↑ Lücke (%1) von oben: %2</translation>
    </message>
    <message>
        <source>← Gap of %1 from the left: %2</source>
        <translation>← Lücke (%1) von links: %2</translation>
    </message>
    <message>
        <source>Rows %1 and %2 agree in %3 of %4 columns, which is %5%.</source>
        <translation>Die Zeilen %1 und %2 stimmen in %3 von %4 Spalten überein, also zu %5&#xa0;%.</translation>
    </message>
    <message>
        <source>%1% of %2 columns is %3, so %4 links rows that agree in %5 or more.</source>
        <translation>%1&#xa0;% von %2 Spalten sind %3, daher verknüpft %4 Zeilen, die in mindestens %5 übereinstimmen.</translation>
    </message>
    <message>
        <source>Clusters: %1</source>
        <translation>Cluster: %1</translation>
    </message>
    <message>
        <source>Rows %1 and %2 are in one cluster, so their weight is 0.</source>
        <translation>Die Zeilen %1 und %2 liegen im selben Cluster, ihr Gewicht ist also 0.</translation>
    </message>
    <message>
        <source>Of rows %1 and %2, BLOSUM looks only at the later. Its cluster has size %3, so the weight is %4.</source>
        <translation>Von den Zeilen %1 und %2 beachtet BLOSUM nur die spätere. Ihr Cluster hat die Größe %3, das Gewicht ist also %4.</translation>
    </message>
    <message>
        <source>Rows %1 and %2 are in clusters of size %3 and %4, so their weight is 1/(%3 × %4) = %5.</source>
        <translation>Die Zeilen %1 und %2 liegen in Clustern der Größe %3 und %4, ihr Gewicht ist also 1/(%3 × %4) = %5.</translation>
    </message>
    <message>
        <source>No column shows %1 in rows of different clusters, so its count is 0.</source>
        <translation>Keine Spalte zeigt %1 in Zeilen verschiedener Cluster, die Anzahl ist also 0.</translation>
    </message>
    <message>
        <source>%1 occurs in rows %2. Each adds its columns times its weight:</source>
        <translation>%1 kommt in den Zeilen %2 vor. Jedes Zeilenpaar trägt Spaltenzahl mal Gewicht bei:</translation>
    </message>
    <message>
        <source>All pairs: %1</source>
        <translation>Alle Paare: %1</translation>
    </message>
    <message>
        <source>Observed %1: %2 ÷ %3 = %4</source>
        <translation>%1 beobachtet: %2 ÷ %3 = %4</translation>
    </message>
    <message>
        <source>Expected %1: %2 × %3 = %4</source>
        <translation>%1 erwartet: %2 × %3 = %4</translation>
    </message>
    <message>
        <source>Odds of %1: %2 ÷ %3 = %4</source>
        <translation>Odds von %1: %2 ÷ %3 = %4</translation>
    </message>
    <message>
        <source>log₂(%1) = %2 bits</source>
        <translation>log₂(%1) = %2 Bit</translation>
    </message>
    <message>
        <source>Score of %1: %2 × %3 = %4, which rounds to %5.</source>
        <translation>Score von %1: %2 × %3 = %4, gerundet %5.</translation>
    </message>
    <message>
        <source>An alignment may start here at no cost, so the cell is 0.</source>
        <translation>Ein Alignment darf hier kostenlos beginnen, die Zelle ist also 0.</translation>
    </message>
    <message>
        <source>The margin is one gap of length %1: −(%2 + %1 × %3) = %4</source>
        <translation>Der Rand ist eine Lücke der Länge %1: −(%2 + %1 × %3) = %4</translation>
    </message>
    <message>
        <source>The cell takes the best of these and 0: %1</source>
        <translation>Die Zelle erhält das Maximum aus diesen und 0: %1</translation>
    </message>
    <message>
        <source>The cell takes the best: %1</source>
        <translation>Die Zelle erhält das Maximum: %1</translation>
    </message>
    <message>
        <source>No pair scores above 0, so the best local alignment is empty.</source>
        <translation>Kein Paar hat einen Score über 0, das beste lokale Alignment ist also leer.</translation>
    </message>
    <message>
        <source>From the highest cell, the traceback aligns %1 with %2.</source>
        <translation>Von der höchsten Zelle aus aligniert das Traceback %1 mit %2.</translation>
    </message>
    <message>
        <source>From the last cell, the traceback aligns %1 with %2.</source>
        <translation>Von der letzten Zelle aus aligniert das Traceback %1 mit %2.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>Writing worksheets</source>
        <translation>Arbeitsblätter werden geschrieben</translation>
    </message>
    <message>
        <source>There is no matrix %1</source>
        <translation>Es gibt keine Matrix %1</translation>
    </message>
    <message>
        <source>The report is in %1</source>
        <translation>Der Bericht liegt in %1</translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation>%1 wird heruntergeladen</translation>
    </message>
    <message>
        <source>the download failed (%1)</source>
        <translation>der Download ist fehlgeschlagen (%1)</translation>
    </message>
    <message>
        <source>the server answered with status %1</source>
        <translation>der Server hat mit Status %1 geantwortet</translation>
    </message>
    <message>
        <source>Align %1 (columns) with %2 (rows) under BLOSUM62. A gap of length k costs %3 + k × %4. Row 0 and column 0 are the margins.</source>
        <translation>Alignieren Sie %1 (Spalten) und %2 (Zeilen) mit BLOSUM62. Eine Lücke der Länge k kostet %3 + k × %4. Zeile 0 und Spalte 0 sind die Ränder.</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <extracomment>The whole and the fractional digits of a number.</extracomment>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>the name &quot;%1 %2&quot; has a blank in it; write _ in its place</source>
        <translation>der Name „%1 %2“ enthält ein Leerzeichen; schreiben Sie stattdessen _</translation>
    </message>
    <message>
        <source>its title says target frequencies, but they are not shares that sum to 1</source>
        <translation>laut Titel sind es Zielhäufigkeiten, doch die Werte sind keine Anteile mit der Summe 1</translation>
    </message>
    <message>
        <source>%1,%2</source>
        <extracomment>The thousands and the last three digits of a large number.</extracomment>
        <translation>%1.%2</translation>
    </message>
    <message>
        <source>lines outside the blocks skipped: %1, the first at line %2</source>
        <translation>Übersprungene Zeilen außerhalb der Blöcke: %1, die erste in Zeile %2</translation>
    </message>
    <message>
        <source>Pfam seeds current</source>
        <translation>Pfam-Seeds, aktuell</translation>
    </message>
    <message>
        <source>Pfam seeds %1</source>
        <translation>Pfam-Seeds %1</translation>
    </message>
    <message>
        <source>PFASUM11 to PFASUM100</source>
        <translation>PFASUM11 bis PFASUM100</translation>
    </message>
    <message>
        <source>something that is not gzipped follows the gzip data; &quot;gzip -dcf&quot; unpacks the file and keeps both parts</source>
        <translation>auf die gzip-Daten folgt etwas, das nicht mit gzip gepackt ist; „gzip -dcf“ entpackt die Datei und behält beide Teile</translation>
    </message>
    <message>
        <source>Files with a note like &quot;%1&quot;: %2, of which the first %3 are listed.</source>
        <translation>Dateien mit einer Meldung wie „%1“: %2; die ersten %3 sind aufgeführt.</translation>
    </message>
    <message>
        <source>The scores are rounded; the format &quot;decimal&quot; keeps them as they are</source>
        <translation>Die Scores sind gerundet; das Format „decimal“ lässt sie unverändert</translation>
    </message>
    <message>
        <source>This layout has four decimals, too few to give every score back; sij keeps them</source>
        <translation>Dieses Layout hat vier Dezimalstellen, zu wenige, um jeden Score wiederzugeben; sij erhält sie</translation>
    </message>
    <message>
        <source>Gaps of %1 had the highest coverage of %2 settings on %3, in the benchmark “%4”.</source>
        <translation>Die Lückenkosten %1 hatten im Benchmark „%4“ auf %3 die höchste Abdeckung von %2 Einstellungen.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Pfam seeds</source>
        <translation>Pfam-Seeds</translation>
    </message>
    <message>
        <source>Other Pfam families</source>
        <translation>Andere Pfam-Familien</translation>
    </message>
    <message>
        <source>Swiss-Prot sample</source>
        <translation>Swiss-Prot-Auszug</translation>
    </message>
    <message>
        <source>Example searches</source>
        <translation>Beispielsuchen</translation>
    </message>
    <message>
        <source>Example families</source>
        <translation>Beispielfamilien</translation>
    </message>
    <message>
        <source>Example alignments</source>
        <translation>Beispielalignments</translation>
    </message>
    <message>
        <source>%1 The columns are the %2 with the highest mean coverage.</source>
        <translation>%1 Die Spalten sind die %2 mit der höchsten mittleren Abdeckung.</translation>
    </message>
    <message>
        <source>With so few families, the true intervals are wider still.</source>
        <translation>Bei so wenigen Familien sind die wahren Intervalle noch breiter.</translation>
    </message>
    <message>
        <source>a sample of %1</source>
        <translation>einer Stichprobe von %1</translation>
    </message>
    <message>
        <source>is a pipe or a device, and a study needs data that it can read again; save it to a file</source>
        <translation>ist eine Pipe oder ein Gerät, eine Studie muss ihre Daten aber erneut lesen können; speichern Sie sie in einer Datei</translation>
    </message>
    <message>
        <source>The output would replace %1, which is an input; choose another name</source>
        <translation>Die Ausgabe würde die Eingabe %1 ersetzen; wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>is a pipe, which can be read only once, and it is needed twice; save it to a file</source>
        <translation>ist eine Pipe, die nur einmal gelesen werden kann, aber zweimal gebraucht wird; speichern Sie sie in einer Datei</translation>
    </message>
    <message>
        <source>Two outputs would replace each other in %1; choose another name for one</source>
        <translation>Zwei Ausgaben würden einander in %1 ersetzen; wählen Sie für eine einen anderen Namen</translation>
    </message>
    <message>
        <source>pairs without a value get the mean of the other exchanges, %1: %2</source>
        <translation>Paare ohne Wert erhalten das Mittel der übrigen Austausche, %1: %2</translation>
    </message>
    <message>
        <source>these are GenPept entries, not an alignment; align them first</source>
        <translation>dies sind GenPept-Einträge, kein Alignment; alignieren Sie sie zuerst</translation>
    </message>
    <message>
        <source>Insert columns, which hold only lower case and gaps, left out: %1.</source>
        <translation>Ausgelassene Insertionsspalten, die nur Kleinbuchstaben und Lücken enthalten: %1.</translation>
    </message>
    <message>
        <source>the archive has a password; unpack it first</source>
        <translation>das Archiv hat ein Passwort; entpacken Sie es zuerst</translation>
    </message>
    <message>
        <source>something else follows the compressed data</source>
        <translation>auf die komprimierten Daten folgt noch etwas anderes</translation>
    </message>
    <message>
        <source>the archive is cut off or damaged; download or copy it again</source>
        <translation>das Archiv ist abgeschnitten oder beschädigt; laden oder kopieren Sie es erneut</translation>
    </message>
    <message>
        <source>there are no &quot;&gt;name&quot; lines to part them, so the layout of its %1 lines decides the number of sequences: %2</source>
        <translation>es gibt keine trennenden „&gt;Name“-Zeilen, daher bestimmt die Anordnung der %1 Zeilen die Zahl der Sequenzen: %2</translation>
    </message>
    <message>
        <source>this BLC column has %1 cells, but there are %2 names</source>
        <translation>diese BLC-Spalte hat %1 Zellen, es gibt aber %2 Namen</translation>
    </message>
    <message>
        <source>the BLC columns that start here have no closing *; the file may be cut off</source>
        <translation>den hier beginnenden BLC-Spalten fehlt der abschließende *; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>dots read as the first row&apos;s residue: %1</source>
        <translation>Punkte als Rest der ersten Zeile gelesen: %1</translation>
    </message>
    <message>
        <source>frameshifts (!) read as gaps: %1</source>
        <translation>Rasterverschiebungen (!) als Lücken gelesen: %1</translation>
    </message>
    <message>
        <source>the last command has no closing semicolon; the file may be cut off</source>
        <translation>dem letzten Befehl fehlt das abschließende Semikolon; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>the data type is %1, not protein</source>
        <translation>der Datentyp ist %1, nicht Protein</translation>
    </message>
    <message>
        <source>HH-suite&apos;s rows of structure or consensus skipped: %1</source>
        <translation>Struktur- oder Konsensuszeilen der HH-suite übersprungen: %1</translation>
    </message>
    <message>
        <source>nucleic acids (mol:na) skipped: %1</source>
        <translation>Nukleinsäuren (mol:na) übersprungen: %1</translation>
    </message>
    <message>
        <source>placeholder records skipped: %1, the first saying &quot;%2&quot;</source>
        <translation>Platzhalter-Einträge übersprungen: %1, der erste lautet „%2“</translation>
    </message>
    <message>
        <source>it is packed too many times over; unpack it first</source>
        <translation>sie ist zu oft ineinander verpackt; entpacken Sie sie zuerst</translation>
    </message>
    <message>
        <source>the file expands more than %1 times, as real data does not; if it is sound, unpack it first</source>
        <translation>die Datei wächst beim Entpacken auf mehr als das %1-Fache, was echte Daten nicht tun; ist sie in Ordnung, entpacken Sie sie zuerst</translation>
    </message>
    <message>
        <source>this is only a link; pack the file itself, or unpack the archive</source>
        <translation>dies ist nur eine Verknüpfung; packen Sie die Datei selbst ein oder entpacken Sie das Archiv</translation>
    </message>
    <message>
        <source>the archive holds no files</source>
        <translation>das Archiv enthält keine Dateien</translation>
    </message>
    <message>
        <source>none of its %1 files can be used; the first is %2</source>
        <translation>keine der %1 Dateien ist verwendbar; die erste ist %2</translation>
    </message>
    <message>
        <source>%1: files of other kinds skipped: %2 (%3)</source>
        <translation>%1: Dateien anderer Art übersprungen: %2 (%3)</translation>
    </message>
    <message>
        <source>entry %1 has %2 residues, but its LOCUS line says %3</source>
        <translation>Eintrag %1 hat %2 Reste, laut LOCUS-Zeile aber %3</translation>
    </message>
    <message>
        <source>the entry that starts here has no closing //; the file may be cut off</source>
        <translation>dem hier beginnenden Eintrag fehlt das abschließende //; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>a GenPept entry starts with a LOCUS line, unlike &quot;%1&quot;</source>
        <translation>ein GenPept-Eintrag beginnt mit einer LOCUS-Zeile, anders als „%1“</translation>
    </message>
    <message>
        <source>the header names no column of E-values</source>
        <translation>die Kopfzeile nennt keine Spalte mit E-Werten</translation>
    </message>
    <message>
        <source>the E-values are taken from column %1</source>
        <translation>die E-Werte stammen aus Spalte %1</translation>
    </message>
    <message>
        <source>no value is below 1</source>
        <translation>kein Wert liegt unter 1</translation>
    </message>
    <message>
        <source>self-hits have higher values than other hits</source>
        <translation>Selbsttreffer haben höhere Werte als andere Treffer</translation>
    </message>
    <message>
        <source>all values are whole numbers</source>
        <translation>alle Werte sind ganze Zahlen</translation>
    </message>
    <message>
        <source>no value lies between 0 and 0.001</source>
        <translation>kein Wert liegt zwischen 0 und 0,001</translation>
    </message>
    <message>
        <source>column %1 holds no E-values, as %2; name the columns in a header row</source>
        <translation>Spalte %1 enthält keine E-Werte (%2); benennen Sie die Spalten in einer Kopfzeile</translation>
    </message>
    <message>
        <source>lines of text among the hits skipped: %1</source>
        <translation>Textzeilen zwischen den Treffern übersprungen: %1</translation>
    </message>
    <message>
        <source>the names are taken from the second column, and the labels from the first</source>
        <translation>die Namen stammen aus der zweiten Spalte, die Labels aus der ersten</translation>
    </message>
    <message>
        <source>this is UTF-16 text without a byte order mark; save it as UTF-8</source>
        <translation>dies ist UTF-16-Text ohne Byte-Order-Mark; speichern Sie ihn als UTF-8</translation>
    </message>
    <message>
        <source>this archive is none of gzip, bzip2, xz, zstd, zip and tar; unpack it first</source>
        <translation>dieses Archiv ist weder gzip, bzip2, xz, zstd, zip noch tar; entpacken Sie es zuerst</translation>
    </message>
    <message>
        <source>the archive also holds &quot;%1&quot;, but one file is needed; unpack it first</source>
        <translation>das Archiv enthält auch „%1“, gebraucht wird aber eine einzige Datei; entpacken Sie es zuerst</translation>
    </message>
    <message>
        <source>this is a workbook or a word-processor file; copy and paste its content, or save it as CSV or plain text</source>
        <translation>dies ist eine Arbeitsmappe oder ein Textverarbeitungsdokument; kopieren Sie den Inhalt und fügen Sie ihn ein, oder speichern Sie ihn als CSV oder reinen Text</translation>
    </message>
    <message>
        <source>the columns are wrapped, and the rows differ from those above</source>
        <translation>die Spalten sind umbrochen, und die Zeilen weichen von den obigen ab</translation>
    </message>
    <message>
        <source>a pair has several numbers; keep one, or title its column &quot;score&quot;</source>
        <translation>ein Paar hat mehrere Zahlen; behalten Sie eine oder nennen Sie ihre Spalte „score“</translation>
    </message>
    <message>
        <source>the pair %1-%2 has no score</source>
        <translation>das Paar %1-%2 hat keinen Score</translation>
    </message>
    <message>
        <source>the score %1 is beyond the limit of %2 either way; use a coarser unit, or divide counts by their sum</source>
        <translation>der Score %1 liegt jenseits der Grenze von ±%2; nehmen Sie eine gröbere Einheit oder teilen Sie Anzahlen durch ihre Summe</translation>
    </message>
    <message>
        <source>the columns have no labels; add a line of letters such as &quot;A R N D ...&quot;</source>
        <translation>die Spalten sind unbeschriftet; ergänzen Sie eine Zeile mit Buchstaben wie „A R N D ...“</translation>
    </message>
    <message>
        <source>this is a rate model in PAML&apos;s format, not a score matrix: it has exchange rates, which give scores only at a chosen evolutionary distance</source>
        <translation>dies ist ein Ratenmodell im PAML-Format, keine Score-Matrix: Seine Austauschraten ergeben Scores erst bei einer gewählten evolutionären Distanz</translation>
    </message>
    <message>
        <source>it holds %1 matrices; choose one by its accession, as in %2:%3</source>
        <translation>sie enthält %1 Matrizen; wählen Sie eine über ihre Kennung, etwa %2:%3</translation>
    </message>
    <message>
        <source>it has no AAindex entry %1</source>
        <translation>sie hat keinen AAindex-Eintrag %1</translation>
    </message>
    <message>
        <source>it has no AAindex entry %1; these mention it: %2</source>
        <translation>sie hat keinen AAindex-Eintrag %1; diese erwähnen ihn: %2</translation>
    </message>
    <message>
        <source>one triangle is empty or all zero, so it is taken from the other</source>
        <translation>ein Dreieck ist leer oder ganz null und wird daher vom anderen übernommen</translation>
    </message>
    <message>
        <source>the columns have no labels, and are taken in the order of the rows</source>
        <translation>die Spalten sind unbeschriftet und werden in der Reihenfolge der Zeilen gelesen</translation>
    </message>
    <message>
        <source>a NEXUS matrix that is transposed or has no names is not read; save it as FASTA</source>
        <translation>eine transponierte oder namenlose NEXUS-Matrix wird nicht gelesen; speichern Sie sie als FASTA</translation>
    </message>
    <message>
        <source>the matrix that starts here has no closing semicolon; the file may be cut off</source>
        <translation>der hier beginnenden Matrix fehlt das abschließende Semikolon; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>the NEXUS block has no matrix; the file may be cut off</source>
        <translation>der NEXUS-Block hat keine Matrix; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>this NEXUS file has no DATA or CHARACTERS block</source>
        <translation>diese NEXUS-Datei hat keinen DATA- oder CHARACTERS-Block</translation>
    </message>
    <message>
        <source>sequences read from three-letter codes: %1</source>
        <translation>aus Dreibuchstabencodes gelesene Sequenzen: %1</translation>
    </message>
    <message>
        <source>these are not several aligned rows, one a line; align them first, or give each row a line &quot;&gt;name&quot; as in FASTA</source>
        <translation>dies sind nicht mehrere alignierte Sequenzen, eine je Zeile; alignieren Sie sie zuerst oder geben Sie jeder eine Zeile „&gt;Name“ wie in FASTA</translation>
    </message>
    <message>
        <source>the rows are in three-letter codes; write one letter for each residue</source>
        <translation>die Zeilen stehen in Dreibuchstabencodes; schreiben Sie einen Buchstaben je Rest</translation>
    </message>
    <message>
        <source>&quot;%1&quot; starts none of the formats that are read: FASTA, Stockholm, BLOCKS, Clustal, MSF, PHYLIP, NEXUS, MEGA, BLC, Swiss-Prot, GenPept and tables</source>
        <translation>mit „%1“ beginnt keines der lesbaren Formate: FASTA, Stockholm, BLOCKS, Clustal, MSF, PHYLIP, NEXUS, MEGA, BLC, Swiss-Prot, GenPept und Tabellen</translation>
    </message>
    <message>
        <source>no column holds residues; give that column the title &quot;sequence&quot;</source>
        <translation>keine Spalte enthält Reste; nennen Sie die betreffende Spalte „sequence“</translation>
    </message>
    <message>
        <source>the UTF-16 text is damaged or cut off</source>
        <translation>der UTF-16-Text ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>%1 is unfit for local alignment: no score is above 0. Add a constant that makes the identities positive and leaves the expected score negative</source>
        <translation>%1 taugt nicht für lokale Alignments: Kein Score liegt über 0. Addieren Sie eine Konstante, die die Identitäten positiv macht und den erwarteten Score negativ lässt</translation>
    </message>
    <message>
        <source>%1 holds probabilities, not scores. Divide each by the background frequency and take the logarithm, or give the pairs&apos; target frequencies, which sum to 1</source>
        <translation>%1 enthält Wahrscheinlichkeiten, keine Scores. Teilen Sie jede durch die Hintergrundhäufigkeit und logarithmieren Sie, oder geben Sie die Zielhäufigkeiten der Paare an, deren Summe 1 ist</translation>
    </message>
    <message>
        <source>%1 holds odds ratios, not scores. Take their logarithms, such as 2 log2(odds)</source>
        <translation>%1 enthält Odds, keine Scores. Logarithmieren Sie sie, etwa als 2 log2(Odds)</translation>
    </message>
    <message>
        <source>%1 holds counts, not scores. Divide each by their sum, and the file is read as target frequencies</source>
        <translation>%1 enthält Anzahlen, keine Scores. Teilen Sie jede durch die Summe, dann wird die Datei als Zielhäufigkeiten gelesen</translation>
    </message>
    <message>
        <source>The decimals of %1 are rounded to whole scores: by %2 on average and %3 at most, where the scores run from %4 to %5</source>
        <translation>Die Dezimalzahlen von %1 werden auf ganze Scores gerundet: im Mittel um %2, höchstens um %3, bei Scores von %4 bis %5</translation>
    </message>
    <message>
        <source>These scores are unfit for local alignment, so there are no E-values. Use a matrix of log-odds, whose expected score is negative and whose identities score above 0</source>
        <translation>Diese Scores taugen nicht für lokale Alignments, daher gibt es keine E-Werte. Nehmen Sie eine Log-Odds-Matrix mit negativem erwartetem Score und Identitäten über 0</translation>
    </message>
    <message>
        <source>At gap costs of %1 alignments are not local: chance scores grow with the sequences&apos; length, so there are no E-values. Use higher costs, such as %2</source>
        <translation>Bei Lückenkosten von %1 sind Alignments nicht lokal: Zufallsscores wachsen mit der Sequenzlänge, daher gibt es keine E-Werte. Nehmen Sie höhere Kosten, etwa %2</translation>
    </message>
    <message>
        <source>Chance alignments are not local under these scores and gap costs, so SSEARCH&apos;s E-values are too small</source>
        <translation>Bei diesen Scores und Lückenkosten sind Zufallsalignments nicht lokal, daher sind die E-Werte von SSEARCH zu klein</translation>
    </message>
    <message>
        <source>SSEARCH&apos;s fit disagrees with the checked fit by more than 100 times in the E-value, as it does where a library is rich in relatives or duplicates. Use the checked statistics</source>
        <translation>Die Anpassung von SSEARCH weicht im E-Wert um mehr als das Hundertfache von der geprüften ab, wie bei Bibliotheken voller Verwandter oder Duplikate. Nehmen Sie die geprüfte Statistik</translation>
    </message>
    <message>
        <source>SSEARCH&apos;s fit never finds a subject of under 10 residues. The checked statistics do</source>
        <translation>Die Anpassung von SSEARCH findet nie eine Zielsequenz unter 10 Resten, die geprüfte Statistik schon</translation>
    </message>
    <message>
        <source>Tags and stretches of low complexity in the queries count for the scores, but not for the E-values</source>
        <translation>Tags und Abschnitte geringer Komplexität in den Anfragen zählen für die Scores, aber nicht für die E-Werte</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 aus %2</translation>
    </message>
    <message>
        <source>Tags and stretches of low complexity were masked, and scores were ranked by an extreme-value fit to shuffled sequences, refined by the library&apos;s own scores where they agreed with it.</source>
        <translation>Tags und Abschnitte geringer Komplexität wurden maskiert und die Scores nach einer Extremwertanpassung an permutierte Sequenzen gereiht, verfeinert durch die Scores der Bibliothek selbst, soweit diese dazu passten.</translation>
    </message>
    <message>
        <source>Scores were ranked by their regression on length, as in SSEARCH (Pearson 1998).</source>
        <translation>Die Scores wurden wie in SSEARCH nach ihrer Regression auf die Länge gereiht (Pearson 1998).</translation>
    </message>
    <message>
        <source>%1, SSEARCH&apos;s fit</source>
        <translation>%1, Anpassung von SSEARCH</translation>
    </message>
    <message>
        <source>the matrix</source>
        <translation>die Matrix</translation>
    </message>
    <message>
        <source>the library</source>
        <translation>die Bibliothek</translation>
    </message>
    <message>
        <source>Counts gap-free blocks as the 1992 program did: the threshold is rounded down, and a pair is weighted by only one of its two clusters.</source>
        <translation>Zählt lückenlose Blöcke wie das Programm von 1992: Die Schwelle wird abgerundet und ein Paar nur nach einem seiner Cluster gewichtet.</translation>
    </message>
    <message>
        <source>BLOSUM with each pair weighted by both of its clusters.</source>
        <translation>BLOSUM, wobei jedes Paar nach beiden Clustern gewichtet wird.</translation>
    </message>
    <message>
        <source>Counts gap-free blocks, as BLOSUM was meant to.</source>
        <translation>Zählt lückenlose Blöcke, wie BLOSUM gedacht war.</translation>
    </message>
    <message>
        <source>Counts every column, also with gaps, and divides a family by its rows.</source>
        <translation>Zählt jede Spalte, auch mit Lücken, und teilt eine Familie durch ihre Zeilenzahl.</translation>
    </message>
    <message>
        <source>they are alike, but not in the same columns</source>
        <translation>sie ähneln einander, aber nicht in denselben Spalten</translation>
    </message>
    <message>
        <source>the residues in a column agree hardly better than by chance</source>
        <translation>die Reste einer Spalte stimmen kaum besser überein als zufällig</translation>
    </message>
    <message>
        <source>The rows of these families look unaligned: %1. Align each family first, with MUSCLE or MAFFT</source>
        <translation>Die Zeilen dieser Familien wirken unaligniert: %1. Alignieren Sie jede Familie zuerst mit MUSCLE oder MAFFT</translation>
    </message>
    <message>
        <source>The rows of %1 look unaligned: %2. Align related sequences first, with MUSCLE or MAFFT, or leave the family out</source>
        <translation>Die Zeilen von %1 wirken unaligniert: %2. Alignieren Sie verwandte Sequenzen zuerst mit MUSCLE oder MAFFT oder lassen Sie die Familie aus</translation>
    </message>
    <message>
        <source>there is only one label, so no hit can be an error. Add other superfamilies</source>
        <translation>es gibt nur ein Label, also kann kein Treffer ein Fehler sein. Fügen Sie andere Superfamilien hinzu</translation>
    </message>
    <message>
        <source>its superfamilies share residues, or a fold whose hits are ignored, so no hit can be an error. Add other superfamilies</source>
        <translation>ihre Superfamilien teilen Reste oder eine Faltung, deren Treffer ignoriert werden, also kann kein Treffer ein Fehler sein. Fügen Sie andere Superfamilien hinzu</translation>
    </message>
    <message>
        <source>%1: pairs of families that share residues, and so are not each other&apos;s errors: %2, the first being %3 and %4</source>
        <translation>%1: Familienpaare, die Reste teilen und daher füreinander keine Fehler sind: %2, zuerst %3 und %4</translation>
    </message>
    <message>
        <source>The library has no superfamily &quot;%1&quot; to mark as related</source>
        <translation>Die Bibliothek hat keine Superfamilie „%1“, die sich als verwandt markieren ließe</translation>
    </message>
    <message>
        <source>%1 can only be related to another superfamily</source>
        <translation>%1 kann nur mit einer anderen Superfamilie verwandt sein</translation>
    </message>
    <message>
        <source>With these superfamilies marked as related, no hit can be an error</source>
        <translation>Gelten diese Superfamilien als verwandt, kann kein Treffer ein Fehler sein</translation>
    </message>
    <message>
        <source>there are more than %1 sequences, the most that is searched</source>
        <translation>es sind mehr als %1 Sequenzen, und mehr werden nicht durchsucht</translation>
    </message>
    <message>
        <source>A temporary file for what does not fit in memory cannot be used (%1). Set TMPDIR to a folder with enough room</source>
        <translation>Eine temporäre Datei für das, was nicht in den Speicher passt, lässt sich nicht nutzen (%1). Setzen Sie TMPDIR auf einen Ordner mit genug Platz</translation>
    </message>
    <message>
        <source>HMMER takes gap costs as probabilities, and has none for gaps so cheap; these are the nearest.</source>
        <translation>HMMER nimmt Lückenkosten als Wahrscheinlichkeiten und hat keine für so billige Lücken; dies sind die nächstliegenden.</translation>
    </message>
    <message>
        <source>Gapped lambda and K: %1.</source>
        <translation>Lambda und K mit Lücken: %1.</translation>
    </message>
    <message>
        <source>If it is 1/K bit, add @K to the matrix&apos;s name in a command, or use Set Unit in the window&apos;s fact sheet.</source>
        <translation>Ist sie 1/K Bit, hängen Sie in einem Befehl @K an den Namen der Matrix oder wählen Sie im Steckbrief des Fensters „Einheit festlegen“.</translation>
    </message>
    <message>
        <source>from its data</source>
        <translation>aus ihren Daten</translation>
    </message>
    <message>
        <source>as published</source>
        <translation>wie publiziert</translation>
    </message>
    <message>
        <source>estimated from the scores</source>
        <translation>aus den Scores geschätzt</translation>
    </message>
    <message>
        <source>unknown; Robinson&apos;s stand in</source>
        <translation>unbekannt; ersatzweise die von Robinson</translation>
    </message>
    <message>
        <source>unknown; Foldseek&apos;s stand in</source>
        <translation>unbekannt; ersatzweise die von Foldseek</translation>
    </message>
    <message>
        <source>unknown; equal ones stand in</source>
        <translation>unbekannt; ersatzweise gleiche</translation>
    </message>
    <message>
        <source>unknown. %1</source>
        <translation>unbekannt. %1</translation>
    </message>
    <message>
        <source>The unit of %1 is unknown, so 1/%2 bit stands in, as the spread of its scores suggests. %3</source>
        <translation>Die Einheit von %1 ist unbekannt; ersatzweise gilt 1/%2 Bit, wie die Streuung der Scores nahelegt. %3</translation>
    </message>
    <message>
        <source>This needs the unit of %1, which is unknown. %2</source>
        <translation>Dafür wird die Einheit von %1 gebraucht, die unbekannt ist. %2</translation>
    </message>
    <message>
        <source>none at gap costs %1, where alignments are not local</source>
        <translation>keine bei Lückenkosten %1, wo Alignments nicht lokal sind</translation>
    </message>
    <message>
        <source>%1 and %2 at gap costs %3</source>
        <translation>%1 und %2 bei Lückenkosten %3</translation>
    </message>
    <message>
        <source>Alphabet</source>
        <translation>Alphabet</translation>
    </message>
    <message>
        <source>What the letters stand for.</source>
        <translation>Wofür die Buchstaben stehen.</translation>
    </message>
    <message>
        <source>How fast the chance of an ungapped score falls as the score rises.</source>
        <translation>Wie schnell die Chance auf einen lückenlosen Score mit dessen Höhe fällt.</translation>
    </message>
    <message>
        <source>Gapped lambda and K</source>
        <translation>Lambda und K mit Lücken</translation>
    </message>
    <message>
        <source>being worked out…</source>
        <translation>wird berechnet…</translation>
    </message>
    <message>
        <source>Unrelated sequences of lengths m and n have about K m n exp(−lambda S) alignments that score S or more. Estimated from random sequences.</source>
        <translation>Nicht verwandte Sequenzen der Längen m und n haben etwa K m n exp(−Lambda S) Alignments mit einem Score ab S. Aus Zufallssequenzen geschätzt.</translation>
    </message>
    <message>
        <source>Residue frequencies</source>
        <translation>Resthäufigkeiten</translation>
    </message>
    <message>
        <source>Where the background frequencies of the residues come from.</source>
        <translation>Woher die Hintergrundhäufigkeiten der Reste stammen.</translation>
    </message>
    <message>
        <source>%1% (estimated)</source>
        <translation>%1&#xa0;% (geschätzt)</translation>
    </message>
    <message>
        <source>The lowest and highest score among the residues.</source>
        <translation>Der niedrigste und der höchste Score unter den Resten.</translation>
    </message>
    <message>
        <source>Row *</source>
        <translation>Zeile *</translation>
    </message>
    <message>
        <source>a stop codon in translated DNA; kept for other programs, not used here</source>
        <translation>ein Stoppcodon in übersetzter DNA; für andere Programme behalten, hier ungenutzt</translation>
    </message>
    <message>
        <source>LogOdds drops a * that ends a sequence, and scores any other as X.</source>
        <translation>LogOdds entfernt einen * am Ende einer Sequenz und bewertet jeden anderen wie X.</translation>
    </message>
    <message>
        <source>Pairs that the data never showed. Their scores come from pseudocounts.</source>
        <translation>Paare, die in den Daten nie vorkamen. Ihre Scores stammen aus Pseudocounts.</translation>
    </message>
    <message>
        <source>Pseudocounts</source>
        <translation>Pseudocounts</translation>
    </message>
    <message>
        <source>%1 pairs</source>
        <translation>%1 Paare</translation>
    </message>
    <message>
        <source>Pairs of chance, with the data&apos;s own frequencies, that were added to the counts.</source>
        <translation>Zufallspaare mit den Häufigkeiten der Daten, die zu den Anzahlen addiert wurden.</translation>
    </message>
    <message>
        <source>%1 is unfit for local alignment: its expected score of %2 is so near 0 that chance alignments run from end to end. Subtract %3 from every score</source>
        <translation>%1 taugt nicht für lokale Alignments: Der erwartete Score von %2 liegt so nah bei 0, dass Zufallsalignments über die volle Länge laufen. Ziehen Sie von jedem Score %3 ab</translation>
    </message>
    <message>
        <source>A unit is 1/K bit for K from 0.01 to %1, not %2</source>
        <translation>Eine Einheit ist 1/K Bit mit K von 0,01 bis %1, nicht %2</translation>
    </message>
    <message>
        <source>alanine</source>
        <translation>Alanin</translation>
    </message>
    <message>
        <source>arginine</source>
        <translation>Arginin</translation>
    </message>
    <message>
        <source>asparagine</source>
        <translation>Asparagin</translation>
    </message>
    <message>
        <source>aspartate</source>
        <translation>Aspartat</translation>
    </message>
    <message>
        <source>cysteine</source>
        <translation>Cystein</translation>
    </message>
    <message>
        <source>glutamine</source>
        <translation>Glutamin</translation>
    </message>
    <message>
        <source>glutamate</source>
        <translation>Glutamat</translation>
    </message>
    <message>
        <source>glycine</source>
        <translation>Glycin</translation>
    </message>
    <message>
        <source>histidine</source>
        <translation>Histidin</translation>
    </message>
    <message>
        <source>isoleucine</source>
        <translation>Isoleucin</translation>
    </message>
    <message>
        <source>leucine</source>
        <translation>Leucin</translation>
    </message>
    <message>
        <source>lysine</source>
        <translation>Lysin</translation>
    </message>
    <message>
        <source>methionine</source>
        <translation>Methionin</translation>
    </message>
    <message>
        <source>phenylalanine</source>
        <translation>Phenylalanin</translation>
    </message>
    <message>
        <source>proline</source>
        <translation>Prolin</translation>
    </message>
    <message>
        <source>serine</source>
        <translation>Serin</translation>
    </message>
    <message>
        <source>threonine</source>
        <translation>Threonin</translation>
    </message>
    <message>
        <source>tryptophan</source>
        <translation>Tryptophan</translation>
    </message>
    <message>
        <source>tyrosine</source>
        <translation>Tyrosin</translation>
    </message>
    <message>
        <source>valine</source>
        <translation>Valin</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one letter; name the letters of an alphabet as in H=helix,E=strand,C=coil</source>
        <translation>„%1“ ist nicht ein einzelner Buchstabe; benennen Sie die Buchstaben eines Alphabets wie in H=helix,E=strand,C=coil</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no colour such as #d62728</source>
        <translation>„%1“ ist keine Farbe wie #d62728</translation>
    </message>
    <message>
        <source>The name of %1 must be one line of at most %2 characters</source>
        <translation>Der Name von %1 muss eine Zeile mit höchstens %2 Zeichen sein</translation>
    </message>
    <message>
        <source>An alphabet has letters from A to Z and digits, and &quot;%1&quot; is neither</source>
        <translation>Ein Alphabet besteht aus Buchstaben von A bis Z und Ziffern; „%1“ ist keines von beiden</translation>
    </message>
    <message>
        <source>The alphabet has %1 twice; capitals and small letters are the same</source>
        <translation>Das Alphabet enthält %1 doppelt; Groß- und Kleinbuchstaben gelten als gleich</translation>
    </message>
    <message>
        <source>An alphabet is protein, dna, rna, 3di, or 2 to %1 letters, not %2</source>
        <translation>Ein Alphabet ist protein, dna, rna, 3di oder 2 bis %1 Buchstaben, nicht %2</translation>
    </message>
    <message>
        <source>adenine</source>
        <translation>Adenin</translation>
    </message>
    <message>
        <source>cytosine</source>
        <translation>Cytosin</translation>
    </message>
    <message>
        <source>guanine</source>
        <translation>Guanin</translation>
    </message>
    <message>
        <source>thymine</source>
        <translation>Thymin</translation>
    </message>
    <message>
        <source>uracil</source>
        <translation>Uracil</translation>
    </message>
    <message>
        <source>protein</source>
        <translation>Protein</translation>
    </message>
    <message>
        <source>Different alphabets cannot be combined: that of %1 is %2, and that of %3 is %4</source>
        <translation>Verschiedene Alphabete lassen sich nicht kombinieren. %1: %2; %3: %4</translation>
    </message>
    <message>
        <source>%1 is only for proteins, and the alphabet here is %2</source>
        <translation>%1 gibt es nur für Proteine, das Alphabet hier ist aber %2</translation>
    </message>
    <message>
        <source>On %1, %2 has the highest mean Q, %3. %4</source>
        <translation>Auf %1 hat %2 das höchste mittlere Q, %3. %4</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Datenreihe</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Share of residue pairs aligned right (mean Q), with its 95% interval</source>
        <translation>Anteil richtig alignierter Restpaare (mittleres Q) mit 95-%-Intervall</translation>
    </message>
    <message>
        <source>Gap extension cost</source>
        <translation>Verlängern</translation>
    </message>
    <message>
        <source>Gap opening cost</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Mean Q</source>
        <translation>Mittleres Q</translation>
    </message>
    <message>
        <source>□ the best setting</source>
        <translation>□ die beste Einstellung</translation>
    </message>
    <message>
        <source>Q with %1</source>
        <translation>Q mit %1</translation>
    </message>
    <message>
        <source>The percentage of sets that %1 aligns at least as well as the row&apos;s matrix and, in brackets, better.</source>
        <translation>Der Prozentsatz der Sätze, die %1 mindestens so gut aligniert wie die Matrix der Zeile, in Klammern: besser.</translation>
    </message>
    <message>
        <source>Q of A</source>
        <translation>Q von A</translation>
    </message>
    <message>
        <source>Q of B</source>
        <translation>Q von B</translation>
    </message>
    <message>
        <source>A − B</source>
        <translation>A − B</translation>
    </message>
    <message>
        <source>The difference in Q</source>
        <translation>Die Differenz in Q</translation>
    </message>
    <message>
        <source>TC of A</source>
        <translation>TC von A</translation>
    </message>
    <message>
        <source>TC of B</source>
        <translation>TC von B</translation>
    </message>
    <message>
        <source>Mean Q on %1, with each matrix at its best gap setting.</source>
        <translation>Mittleres Q auf %1, jede Matrix bei ihrer besten Lückeneinstellung.</translation>
    </message>
    <message>
        <source>Mean Q on %1 at every gap setting.</source>
        <translation>Mittleres Q auf %1 bei jeder Lückeneinstellung.</translation>
    </message>
    <message>
        <source>Q of each set of %1 with the two best matrices.</source>
        <translation>Q jedes Satzes von %1 mit den beiden besten Matrizen.</translation>
    </message>
    <message>
        <source>How %1 differs from other matrices of the study.</source>
        <translation>Wie sich %1 von anderen Matrizen der Studie unterscheidet.</translation>
    </message>
    <message>
        <source>The study&apos;s matrices among the built-in ones, by the principal components of their scores.</source>
        <translation>Die Matrizen der Studie unter den eingebauten, nach den Hauptkomponenten ihrer Scores.</translation>
    </message>
    <message>
        <source>Difference: %1 (%2)</source>
        <translation>Differenz: %1 (%2)</translation>
    </message>
    <message>
        <source>Before rounding: %1</source>
        <translation>Vor dem Runden: %1</translation>
    </message>
    <message>
        <source>A rounding flip</source>
        <translation>Ein Rundungseffekt</translation>
    </message>
    <message>
        <source>◥ marks a rounding flip: most of the difference comes from rounding.</source>
        <translation>◥ markiert einen Rundungseffekt: Die Differenz entsteht überwiegend durch das Runden.</translation>
    </message>
    <message>
        <source>Residue</source>
        <translation>Aminosäure</translation>
    </message>
    <message>
        <source>Difference (%1)</source>
        <translation>Differenz (%1)</translation>
    </message>
    <message>
        <source>Blue where it scores higher, red where lower.</source>
        <translation>Blau, wo sie höher bewertet, rot, wo niedriger.</translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation>%1 minus %2</translation>
    </message>
    <message>
        <source>%1 minus each of these</source>
        <translation>%1 minus jede dieser Matrizen</translation>
    </message>
    <message>
        <source>Scores of %1 (%2)</source>
        <translation>Scores von %1 (%2)</translation>
    </message>
    <message>
        <source>Substitutions</source>
        <translation>Substitutionen</translation>
    </message>
    <message>
        <source>Identities</source>
        <translation>Identitäten</translation>
    </message>
    <message>
        <source>The dashed line is equality. Named pairs lie farthest from the fit. Pairs with equal scores coincide.</source>
        <translation>Gestrichelt: Gleichheit. Beschriftete Paare liegen am weitesten von der Geraden. Paare mit gleichen Scores fallen zusammen.</translation>
    </message>
    <message>
        <source>Least squares, slope %1</source>
        <translation>Ausgleichsgerade, Steigung %1</translation>
    </message>
    <message>
        <source>%1 (as %2)</source>
        <translation>%1 (wie %2)</translation>
    </message>
    <message>
        <source>Background frequencies</source>
        <translation>Hintergrundhäufigkeiten</translation>
    </message>
    <message>
        <source>Frequency (%)</source>
        <translation>Häufigkeit (%)</translation>
    </message>
    <message>
        <source>%1 (estimated)</source>
        <translation>%1 (geschätzt)</translation>
    </message>
    <message>
        <source>First component (bits), %1% of the variance</source>
        <translation>Erste Komponente (Bit), %1&#xa0;% der Varianz</translation>
    </message>
    <message>
        <source>Second component (bits), %1% of the variance</source>
        <translation>Zweite Komponente (Bit), %1&#xa0;% der Varianz</translation>
    </message>
    <message>
        <source>This study</source>
        <translation>Diese Studie</translation>
    </message>
    <message>
        <source>Relative entropy against the clustering threshold, for %1.</source>
        <translation>Relative Entropie gegen die Clusterschwelle, für %1.</translation>
    </message>
    <message>
        <source>Clustering threshold (% identity)</source>
        <translation>Clusterschwelle (% Identität)</translation>
    </message>
    <message>
        <source>Relative entropy (bits)</source>
        <translation>Relative Entropie (Bit)</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Weighted pairs</source>
        <translation>Gewichtete Paare</translation>
    </message>
    <message>
        <source>Weighted count (log₁₀)</source>
        <translation>Gewichtete Anzahl (log₁₀)</translation>
    </message>
    <message>
        <source>%1: weighted count %2</source>
        <translation>%1: gewichtete Anzahl %2</translation>
    </message>
    <message>
        <source>Reach of the 95% interval (%1)</source>
        <translation>Reichweite des 95-%-Intervalls (%1)</translation>
    </message>
    <message>
        <source>◥ may be off by more than one unit</source>
        <translation>◥ kann um mehr als eine Einheit abweichen</translation>
    </message>
    <message>
        <source>%1: 95% interval %2</source>
        <translation>%1: 95-%-Intervall %2</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis %1</translation>
    </message>
    <message>
        <source>%1: preview on %2 sequences</source>
        <translation>%1: Vorschau auf %2 Sequenzen</translation>
    </message>
    <message>
        <source>Share of relatives found (coverage)</source>
        <translation>Anteil gefundener Verwandter (Abdeckung)</translation>
    </message>
    <message>
        <source>Bands are 95% bootstrap intervals.</source>
        <translation>Die Bänder sind 95-%-Bootstrap-Intervalle.</translation>
    </message>
    <message>
        <source>%1 of %2 curves. Bands are 95% bootstrap intervals.</source>
        <translation>%1 von %2 Kurven. Die Bänder sind 95-%-Bootstrap-Intervalle.</translation>
    </message>
    <message>
        <source>Whiskers: 95% interval of the difference from the best. ≈ not significant.</source>
        <translation>Fehlerbalken: 95-%-Intervall der Differenz zur besten. ≈ nicht signifikant.</translation>
    </message>
    <message>
        <source>The best %1 of %2</source>
        <translation>Die besten %1 von %2</translation>
    </message>
    <message>
        <source>%1. □ the matrix&apos;s best setting.</source>
        <translation>%1. □ die beste Einstellung der Matrix.</translation>
    </message>
    <message>
        <source>%1 × passed over, as alignments are not local.</source>
        <translation>%1 × übergangen, da die Alignments nicht lokal sind.</translation>
    </message>
    <message>
        <source>Preview on samples of the libraries</source>
        <translation>Vorschau auf Stichproben der Bibliotheken</translation>
    </message>
    <message>
        <source>Coverage less the library&apos;s best</source>
        <translation>Abdeckung minus Bestwert der Bibliothek</translation>
    </message>
    <message>
        <source>%1. □ the library&apos;s best; ◥ not significantly below it.</source>
        <translation>%1. □ Bestwert der Bibliothek; ◥ nicht signifikant darunter.</translation>
    </message>
    <message>
        <source>Best coverage by matrix and library.</source>
        <translation>Beste Abdeckung je Matrix und Bibliothek.</translation>
    </message>
    <message>
        <source>Errors per query against coverage on %1.</source>
        <translation>Fehler pro Anfrage gegen Abdeckung auf %1.</translation>
    </message>
    <message>
        <source>Best coverage by matrix on %1.</source>
        <translation>Beste Abdeckung je Matrix auf %1.</translation>
    </message>
    <message>
        <source>Coverage of the best matrices over the gap grid on %1.</source>
        <translation>Abdeckung der besten Matrizen über das Lückenraster auf %1.</translation>
    </message>
    <message>
        <source>Coverage against clustering threshold on %1.</source>
        <translation>Abdeckung gegen Clusterschwelle auf %1.</translation>
    </message>
    <message>
        <source>matrix units</source>
        <translation>Matrixeinheiten</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>Score (%1)</source>
        <translation>Score (%1)</translation>
    </message>
    <message>
        <source>▨ never observed; the score is BLOSUM62&apos;s</source>
        <translation>▨ nie beobachtet; der Score stammt von BLOSUM62</translation>
    </message>
    <message>
        <source>On %1 with %2 %3, %4 queries have %5 homologs to find.</source>
        <translation>Auf %1 mit %2 %3 haben %4 Anfragen %5 Homologe zu finden.</translation>
    </message>
    <message>
        <source>%1 The filter does not raise their average precision of %2.</source>
        <translation>%1 Der Filter erhöht ihre mittlere Präzision von %2 nicht.</translation>
    </message>
    <message>
        <source>%1 Their average precision rises from %2 to %3 with %4% dropped.</source>
        <translation>%1 Ihre mittlere Präzision steigt von %2 auf %3, wenn %4&#xa0;% ausgelassen werden.</translation>
    </message>
    <message>
        <source>Literature filter: %1</source>
        <translation>Literaturfilter: %1</translation>
    </message>
    <message>
        <source>Precision and recall by the share dropped</source>
        <translation>Präzision und Sensitivität nach verworfenem Anteil</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Präzision</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Average precision</source>
        <translation>Mittlere Präzision</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Queries changed</source>
        <translation>Geänderte Anfragen</translation>
    </message>
    <message>
        <source>Queries whose outcome changed</source>
        <translation>Anfragen mit geändertem Ergebnis</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Filtered</source>
        <translation>Gefiltert</translation>
    </message>
    <message>
        <source>The literature filter kept the hits whose text was least like the query&apos;s out of each profile (Chang et al. 2001).</source>
        <translation>Der Literaturfilter hielt die Treffer, deren Text dem der Anfrage am wenigsten glich, aus jedem Profil heraus (Chang et al. 2001).</translation>
    </message>
    <message>
        <source>%1%2%3</source>
        <translation>%1%2%3</translation>
    </message>
    <message>
        <source>Each matrix had a grid of gap costs to suit its unit, which grew until the best setting was inside it.</source>
        <translation>Jede Matrix erhielt ein zu ihrer Einheit passendes Lückenraster, das wuchs, bis die beste Einstellung im Inneren lag.</translation>
    </message>
    <message>
        <source>Each matrix had its default gap costs.</source>
        <translation>Jede Matrix hatte ihre üblichen Lückenkosten.</translation>
    </message>
    <message>
        <source>Gap opening costs of %1 were tried with extension costs of %2.</source>
        <translation>Öffnungskosten von %1 wurden mit Verlängerungskosten von %2 erprobt.</translation>
    </message>
    <message>
        <source>Hits below an E-value of %1 went into the next profile.</source>
        <translation>Treffer mit einem E-Wert unter %1 gingen in das nächste Profil ein.</translation>
    </message>
    <message>
        <source>Profile searches left low complexity unmasked.</source>
        <translation>Profilsuchen ließen geringe Komplexität unmaskiert.</translation>
    </message>
    <message>
        <source>Their hits were rescored for residue composition.</source>
        <translation>Ihre Treffer wurden nach der Restzusammensetzung neu bewertet.</translation>
    </message>
    <message>
        <source>The pseudocount was %1.</source>
        <translation>Der Pseudocount betrug %1.</translation>
    </message>
    <message>
        <source>Rare words counted more in comparing texts.</source>
        <translation>Seltene Wörter zählten beim Textvergleich mehr.</translation>
    </message>
    <message>
        <source>The %1% of hits whose text was least like the query&apos;s stayed out of each profile (Chang et al. 2001).</source>
        <translation>Die %1&#xa0;% der Treffer, deren Text dem der Anfrage am wenigsten glich, blieben aus jedem Profil heraus (Chang et al. 2001).</translation>
    </message>
    <message>
        <source>A gap of length k cost open + k × extend.</source>
        <translation>Eine Lücke der Länge k kostete Öffnen + k × Verlängern.</translation>
    </message>
    <message>
        <source>Hits between families that shared residues were ignored.</source>
        <translation>Treffer zwischen Familien mit gemeinsamen Resten wurden ignoriert.</translation>
    </message>
    <message>
        <source>Differences were tested by a concerted Bayesian bootstrap (Price et al. 2005) of %1 rounds with seed %2, which also weighted whole superfamilies.</source>
        <translation>Unterschiede wurden mit einem konzertierten Bayes-Bootstrap (Price et al. 2005) von %1 Runden mit Startwert %2 geprüft, der auch ganze Superfamilien gewichtete.</translation>
    </message>
    <message>
        <source>With %1 on %2: %3.</source>
        <translation>Mit %1 auf %2: %3.</translation>
    </message>
    <message>
        <source>%1 has no results, as its alignments are not local at any of the gap costs tried. Choose higher ones, or have them found.</source>
        <translation>%1 hat keine Ergebnisse, da ihre Alignments bei keinen der erprobten Lückenkosten lokal sind. Wählen Sie höhere oder lassen Sie die besten finden.</translation>
    </message>
    <message>
        <source>Other half&apos;s gaps</source>
        <translation>Lücken der anderen Hälfte</translation>
    </message>
    <message>
        <source>Not local</source>
        <translation>Nicht lokal</translation>
    </message>
    <message>
        <source>The gap settings that were passed over, as they are too low for E-values</source>
        <translation>Die Lückeneinstellungen, die übergangen wurden, weil sie für E-Werte zu niedrig sind</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>The superfamilies with close relatives in the matrix&apos;s source, which flatter these figures</source>
        <translation>Die Superfamilien mit nahen Verwandten in der Quelle der Matrix, die diese Zahlen schönen</translation>
    </message>
    <message>
        <source>The intervals of all pairs, on all libraries, hold together</source>
        <translation>Die Intervalle aller Paare auf allen Bibliotheken gelten gemeinsam</translation>
    </message>
    <message>
        <source>At least as good, by the verdicts</source>
        <translation>Mindestens so gut, nach den Urteilen</translation>
    </message>
    <message>
        <source>sets</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>superfamilies</source>
        <translation>Superfamilien</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>There is no verdict: that takes at least %1 %2, and here there are %3.</source>
        <translation>Es gibt kein Urteil: Das braucht mindestens %1 %2, hier sind es %3.</translation>
    </message>
    <message>
        <source>%1 may have been derived from these very sequences, so there is no verdict.</source>
        <translation>%1 könnte aus eben diesen Sequenzen abgeleitet sein, daher gibt es kein Urteil.</translation>
    </message>
    <message>
        <source>The verdict on %1 and %2 waits for their bootstraps.</source>
        <translation>Das Urteil über %1 und %2 wartet auf deren Bootstraps.</translation>
    </message>
    <message>
        <source>too few to tell</source>
        <translation>zu wenige</translation>
    </message>
    <message>
        <source>source not checked</source>
        <translation>Quelle ungeprüft</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>unfertig</translation>
    </message>
    <message>
        <source>Between equal matrices, one table in twenty has any verdict at all</source>
        <translation>Bei gleich guten Matrizen enthält nur eine von zwanzig Tabellen überhaupt ein Urteil</translation>
    </message>
    <message>
        <source>Those compared on: all that overlap the source of neither matrix</source>
        <translation>Die verglichenen: alle, die mit der Quelle keiner der beiden Matrizen überlappen</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Superfamilies</source>
        <translation>Superfamilien</translation>
    </message>
    <message>
        <source>on the edge</source>
        <translation>am Rand</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>If the best setting is on the edge of the grid, a better one may lie beyond it</source>
        <translation>Liegt die beste Einstellung am Rand des Rasters, kann es jenseits davon eine bessere geben</translation>
    </message>
    <message>
        <source>Only the %1 %2 that overlap no matrix&apos;s source count. %3</source>
        <translation>Es zählen nur die %1 %2, die mit keiner Matrixquelle überlappen. %3</translation>
    </message>
    <message>
        <source>In %1, %2 %3 overlap the source of %4. They flatter its figures, and are left out of its verdicts.</source>
        <translation>In %1 überlappen %2 %3 mit der Quelle von %4. Sie schönen deren Zahlen und zählen für deren Urteile nicht.</translation>
    </message>
    <message>
        <source>The source of %1 is not at hand, so its overlap with %2 is unknown and it cannot be called better. Add those alignments to the study.</source>
        <translation>Die Quelle von %1 liegt nicht vor. Ihre Überlappung mit %2 ist daher unbekannt, und sie kann nicht als besser gelten. Fügen Sie jene Alignments der Studie hinzu.</translation>
    </message>
    <message>
        <source>On %1, the best gap costs are on the edge of the grid, and better ones may lie beyond it, for %2.</source>
        <translation>Auf %1 liegen die besten Lückenkosten am Rand des Rasters, und jenseits davon kann es bessere geben, für %2.</translation>
    </message>
    <message>
        <source>A difference was called significant where its 95% interval left out 0, on at least %1 %2 without close relatives in the source of either matrix. The intervals held for all comparisons at once, and allowed for the choice of the best gap setting.</source>
        <translation>Ein Unterschied galt als signifikant, wenn sein 95-%-Intervall die 0 ausschloss; dafür brauchte es mindestens %1 %2 ohne nahe Verwandte in der Quelle einer der Matrizen. Die Intervalle galten für alle Vergleiche zugleich und berücksichtigten die Wahl der besten Lückeneinstellung.</translation>
    </message>
    <message>
        <source>%1 is not a key of a study. The keys there are: %2</source>
        <translation>%1 ist kein Schlüssel einer Studie. Die Schlüssel dort sind: %2</translation>
    </message>
    <message>
        <source>JSON allows no comma before %1</source>
        <translation>JSON erlaubt kein Komma vor %1</translation>
    </message>
    <message>
        <source>the JSON has a slip at column %1, in %2: %3</source>
        <translation>das JSON hat einen Fehler in Spalte %1, bei %2: %3</translation>
    </message>
    <message>
        <source>A gap grid either has costs or finds them, not both</source>
        <translation>Ein Lückenraster hat entweder Kosten oder findet sie, nicht beides</translation>
    </message>
    <message>
        <source>Choosing the queries for %1</source>
        <translation>Anfragen für %1 werden gewählt</translation>
    </message>
    <message>
        <source>%1, %2% dropped</source>
        <translation>%1, %2&#xa0;% ausgelassen</translation>
    </message>
    <message>
        <source>is gone or damaged. Delete it, and run the benchmark again</source>
        <translation>fehlt oder ist beschädigt. Löschen Sie die Datei und starten Sie den Benchmark erneut</translation>
    </message>
    <message>
        <source>Bootstrapping %1 on %2</source>
        <translation>Bootstrap für %1 auf %2</translation>
    </message>
    <message>
        <source>Updating the figures of %1</source>
        <translation>Zahlen von %1 werden aktualisiert</translation>
    </message>
    <message>
        <source>Looking for overlap with a matrix&apos;s source</source>
        <translation>Überlappung mit der Quelle einer Matrix wird gesucht</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>was saved by something else meanwhile, so it is not replaced</source>
        <translation>wurde inzwischen von anderer Seite gespeichert und wird daher nicht ersetzt</translation>
    </message>
    <message>
        <source>the sequences</source>
        <translation>die Sequenzen</translation>
    </message>
    <message>
        <source>Ambiguous and unknown letters, which yield no pairs: %1.</source>
        <translation>Mehrdeutige und unbekannte Buchstaben, die keine Paare ergeben: %1.</translation>
    </message>
    <message>
        <source>Pseudocounts must be above 0 and at most %1, not %2</source>
        <translation>Pseudocounts müssen über 0 liegen und dürfen höchstens %1 betragen, nicht %2</translation>
    </message>
    <message>
        <source>Pairs that were never seen, and are scored by a pseudocount (%1 of %2): %3</source>
        <translation>Nie beobachtete Paare, die ein Pseudocount bewertet (%1 von %2): %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is DNA or RNA, and the rest is protein</source>
        <translation>„%1“ ist DNA oder RNA, das Übrige aber Protein</translation>
    </message>
    <message>
        <source>several sequences are named %1</source>
        <translation>mehrere Sequenzen heißen %1</translation>
    </message>
    <message>
        <source>%1 has %2 letters here and %3 residues in the alignment, which does not say where they start</source>
        <translation>%1 hat hier %2 Buchstaben und %3 Reste im Alignment, das nicht angibt, wo sie beginnen</translation>
    </message>
    <message>
        <source>the row %1 has %2 residues, which do not fit these positions of the %3 letters here</source>
        <translation>die Zeile %1 hat %2 Reste, die nicht zu diesen Positionen der %3 Buchstaben hier passen</translation>
    </message>
    <message>
        <source>it has none of the aligned sequences: they have names such as &quot;%1&quot;, and it has &quot;%2&quot;</source>
        <translation>sie enthält keine der alignierten Sequenzen: Diese heißen etwa „%1“, sie hat aber „%2“</translation>
    </message>
    <message>
        <source>Rows left out because %1 does not have them: %2 of %3, the first being &quot;%4&quot;.</source>
        <translation>Zeilen, die ausgelassen wurden, weil %1 sie nicht enthält: %2 von %3, zuerst „%4“.</translation>
    </message>
    <message>
        <source>no two columns hold aligned rows; give them the titles qaln and taln</source>
        <translation>es gibt keine zwei Spalten mit alignierten Zeilen; nennen Sie sie qaln und taln</translation>
    </message>
    <message>
        <source>these pairwise alignments have no letters of their own</source>
        <translation>diese paarweisen Alignments haben keine eigenen Buchstaben</translation>
    </message>
    <message>
        <source>Give the sequences with --letters-from</source>
        <translation>Geben Sie die Sequenzen mit --letters-from an</translation>
    </message>
    <message>
        <source>there is no pair of equally long aligned rows here; the file may be cut off</source>
        <translation>hier steht kein Paar gleich langer alignierter Zeilen; die Datei ist vielleicht abgeschnitten</translation>
    </message>
    <message>
        <source>there are no pairs of different sequences in it</source>
        <translation>sie enthält keine Paare verschiedener Sequenzen</translation>
    </message>
    <message>
        <source>sequences aligned with themselves skipped: %1</source>
        <translation>mit sich selbst alignierte Sequenzen übersprungen: %1</translation>
    </message>
    <message>
        <source>only the close pairs (P) count</source>
        <translation>nur die nahen Paare (P) zählen</translation>
    </message>
    <message>
        <source>there is no column %1, which the alphabet %2 needs; --alphabet chooses another</source>
        <translation>es fehlt die Spalte %1, die das Alphabet %2 braucht; --alphabet wählt ein anderes</translation>
    </message>
    <message>
        <source>this is no substitution matrix for the alphabet %1: no line has its letters</source>
        <translation>dies ist keine Substitutionsmatrix für das Alphabet %1: Keine Zeile enthält dessen Buchstaben</translation>
    </message>
    <message>
        <source>the alphabet of this matrix is %1, not %2</source>
        <translation>das Alphabet dieser Matrix ist %1, nicht %2</translation>
    </message>
    <message>
        <source>Say what they are: --alphabet %1, or --alphabet protein</source>
        <translation>Geben Sie an, was sie sind: --alphabet %1 oder --alphabet protein</translation>
    </message>
    <message>
        <source>these letters look like Foldseek&apos;s 3Di, not like protein</source>
        <translation>diese Buchstaben sehen nach Foldseeks 3Di aus, nicht nach Protein</translation>
    </message>
    <message>
        <source>the composition of these letters is far from any protein&apos;s</source>
        <translation>die Zusammensetzung dieser Buchstaben ist weit von der jedes Proteins entfernt</translation>
    </message>
    <message>
        <source>%1: read as 3Di, although the letters look like protein</source>
        <translation>%1: als 3Di gelesen, obwohl die Buchstaben nach Protein aussehen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has letters that are not in the alphabet %2, such as %3</source>
        <translation>„%1“ enthält Buchstaben außerhalb des Alphabets %2, etwa %3</translation>
    </message>
    <message>
        <source>%1: letters that are not in the alphabet %2 read as unknown: %3</source>
        <translation>%1: Buchstaben außerhalb des Alphabets %2 als unbekannt gelesen: %3</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>it has only nucleic acids (mol:na), which are read with --alphabet dna</source>
        <translation>sie enthält nur Nukleinsäuren (mol:na), die mit --alphabet dna gelesen werden</translation>
    </message>
    <message>
        <source>proteins (mol:protein) skipped: %1</source>
        <translation>Proteine (mol:protein) übersprungen: %1</translation>
    </message>
    <message>
        <source>this is DNA or RNA, and the rest is protein</source>
        <translation>dies ist DNA oder RNA, das Übrige aber Protein</translation>
    </message>
    <message>
        <source>In %1 a match must score more than a mismatch, and neither may pass %2</source>
        <translation>In %1 muss eine Übereinstimmung mehr zählen als eine Abweichung, und keine darf %2 überschreiten</translation>
    </message>
    <message>
        <source>%1 takes no matrix of the alphabet %2</source>
        <translation>%1 nimmt keine Matrix des Alphabets %2</translation>
    </message>
    <message>
        <source>There is no export of the alphabet %1 for %2; choose one of %3</source>
        <translation>Für %2 gibt es keinen Export des Alphabets %1; wählen Sie eines von %3</translation>
    </message>
    <message>
        <source>%1 takes the letters for protein, so its scores hold but its E-values do not.</source>
        <translation>%1 hält die Buchstaben für Protein; die Scores stimmen daher, die E-Werte aber nicht.</translation>
    </message>
    <message>
        <source>The alphabet of %1 is %2, not %3</source>
        <translation>Das Alphabet von %1 ist %2, nicht %3</translation>
    </message>
    <message>
        <source>%1 scores, correlation %2</source>
        <translation>%1 Scores, Korrelation %2</translation>
    </message>
    <message>
        <source>▨ never observed; the score is from a pseudocount</source>
        <translation>▨ nie beobachtet; der Score stammt aus einem Pseudocount</translation>
    </message>
    <message>
        <source>A search with profiles</source>
        <translation>Eine Suche mit Profilen</translation>
    </message>
    <message>
        <source>Tandem repeats in the queries count for the scores, but not for the E-values</source>
        <translation>Tandemwiederholungen in den Anfragen zählen für die Scores, aber nicht für die E-Werte</translation>
    </message>
    <message>
        <source>%1, in the letters of %2</source>
        <translation>%1, in den Buchstaben von %2</translation>
    </message>
    <message>
        <source>%1, with %2 pseudocounts</source>
        <translation>%1, mit %2 Pseudocounts</translation>
    </message>
    <message>
        <source>Write the two scores as in +2/-1</source>
        <translation>Schreiben Sie die beiden Scores wie in +2/-1</translation>
    </message>
    <message>
        <source>%1 takes no numbers so large, so the scores and the gap costs are divided by %2.</source>
        <translation>%1 nimmt keine so großen Zahlen, daher werden Scores und Lückenkosten durch %2 geteilt.</translation>
    </message>
    <message>
        <source>Sensitivity up to the first wrong fold</source>
        <translation>Sensitivität bis zur ersten falschen Faltung</translation>
    </message>
    <message>
        <source>Sensitivity by matrix on %1.</source>
        <translation>Sensitivität je Matrix auf %1.</translation>
    </message>
    <message>
        <source>Change (bits)</source>
        <translation>Änderung (Bit)</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Folds that decide when to stop</source>
        <translation>Faltungen, die über das Ende entscheiden</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Left of the line, only the gap costs move.</source>
        <translation>Links der Linie ändern sich nur die Lückenkosten.</translation>
    </message>
    <message>
        <source>On unseen folds</source>
        <translation>Auf ungesehenen Faltungen</translation>
    </message>
    <message>
        <source>Gap costs</source>
        <translation>Lückenkosten</translation>
    </message>
    <message>
        <source>To open and to extend, in the unit beside them</source>
        <translation>Zum Öffnen und Verlängern, in der Einheit daneben</translation>
    </message>
    <message>
        <source>Up to the first wrong fold</source>
        <translation>Bis zur ersten falschen Faltung</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gewinn</translation>
    </message>
    <message>
        <source>Over the row above</source>
        <translation>Gegenüber der Zeile darüber</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Der Ausgangspunkt</translation>
    </message>
    <message>
        <source>Only unit and gaps tuned</source>
        <translation>Nur Einheit und Lücken optimiert</translation>
    </message>
    <message>
        <source>Scores tuned too</source>
        <translation>Auch Scores optimiert</translation>
    </message>
    <message>
        <source>%1 finds more relatives than %2.</source>
        <translation>%1 findet mehr Verwandte als %2.</translation>
    </message>
    <message>
        <source>%1 finds fewer relatives than %2.</source>
        <translation>%1 findet weniger Verwandte als %2.</translation>
    </message>
    <message>
        <source>%1 is level with %2: the difference may be chance.</source>
        <translation>%1 liegt mit %2 gleichauf: Der Unterschied kann Zufall sein.</translation>
    </message>
    <message>
        <source>This library is too small to tell whether %1 beats %2.</source>
        <translation>Ob %1 besser ist als %2, kann diese kleine Bibliothek nicht zeigen.</translation>
    </message>
    <message>
        <source>This library cannot tell whether %1 beats %2.</source>
        <translation>Ob %1 besser ist als %2, kann diese Bibliothek nicht zeigen.</translation>
    </message>
    <message>
        <source>It is too early to tell whether %1 beats %2.</source>
        <translation>Ob %1 besser ist als %2, lässt sich noch nicht sagen.</translation>
    </message>
    <message>
        <source>%1 finds more relatives than %2, by both measures.</source>
        <translation>%1 findet nach beiden Maßen mehr Verwandte als %2.</translation>
    </message>
    <message>
        <source>The measures disagree: %1 beats %2 by coverage, but loses by sensitivity.</source>
        <translation>Die Maße widersprechen sich: %1 schlägt %2 in der Abdeckung, verliert aber in der Sensitivität.</translation>
    </message>
    <message>
        <source>%1 finds more relatives than %2 by coverage, but sensitivity cannot tell them apart.</source>
        <translation>%1 findet nach der Abdeckung mehr Verwandte als %2, die Sensitivität unterscheidet sie aber nicht.</translation>
    </message>
    <message>
        <source>%1 finds fewer relatives than %2, by both measures.</source>
        <translation>%1 findet nach beiden Maßen weniger Verwandte als %2.</translation>
    </message>
    <message>
        <source>The measures disagree: %1 beats %2 by sensitivity, but loses by coverage.</source>
        <translation>Die Maße widersprechen sich: %1 schlägt %2 in der Sensitivität, verliert aber in der Abdeckung.</translation>
    </message>
    <message>
        <source>%1 finds fewer relatives than %2 by coverage, but sensitivity cannot tell them apart.</source>
        <translation>%1 findet nach der Abdeckung weniger Verwandte als %2, die Sensitivität unterscheidet sie aber nicht.</translation>
    </message>
    <message>
        <source>%1 finds more relatives than %2 by sensitivity; this library is too small for coverage to decide.</source>
        <translation>%1 findet nach der Sensitivität mehr Verwandte als %2; für die Abdeckung ist die Bibliothek zu klein.</translation>
    </message>
    <message>
        <source>%1 finds more relatives than %2 by sensitivity, but coverage cannot tell them apart.</source>
        <translation>%1 findet nach der Sensitivität mehr Verwandte als %2, die Abdeckung unterscheidet sie aber nicht.</translation>
    </message>
    <message>
        <source>%1 finds fewer relatives than %2 by sensitivity; this library is too small for coverage to decide.</source>
        <translation>%1 findet nach der Sensitivität weniger Verwandte als %2; für die Abdeckung ist die Bibliothek zu klein.</translation>
    </message>
    <message>
        <source>%1 finds fewer relatives than %2 by sensitivity, but coverage cannot tell them apart.</source>
        <translation>%1 findet nach der Sensitivität weniger Verwandte als %2, die Abdeckung unterscheidet sie aber nicht.</translation>
    </message>
    <message>
        <source>%1 is level with %2 by sensitivity; this library is too small for coverage to decide.</source>
        <translation>%1 liegt in der Sensitivität mit %2 gleichauf; für die Abdeckung ist die Bibliothek zu klein.</translation>
    </message>
    <message>
        <source>At the setting with the best coverage, sensitivity was the share of a query&apos;s relatives that ranked above its first hit in another fold, averaged by superfamily. Its differences were tested under random weights of the superfamilies.</source>
        <translation>Bei der Einstellung mit der besten Abdeckung war die Sensitivität der Anteil der Verwandten einer Anfrage, die vor ihrem ersten Treffer in einer anderen Faltung standen, gemittelt nach Superfamilien. Ihre Unterschiede wurden mit zufälligen Gewichten der Superfamilien geprüft.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>In %1, these superfamilies are marked as related, so hits between them are no errors: %2.</source>
        <translation>In %1 sind diese Superfamilien als verwandt markiert, sodass Treffer zwischen ihnen keine Fehler sind: %2.</translation>
    </message>
    <message>
        <source>%1 %2 has the highest sensitivity, %3.</source>
        <translation>%1 %2 hat die höchste Sensitivität, %3.</translation>
    </message>
    <message>
        <source>For many queries, the hits of %1 on %2 run out before a wrong fold, so its sensitivity may be higher with a search to a higher E-value.</source>
        <translation>Bei vielen Anfragen enden die Treffer von %1 auf %2 vor einer falschen Faltung; eine Suche bis zu einem höheren E-Wert kann die Sensitivität erhöhen.</translation>
    </message>
    <message>
        <source>%1 chooses the setting. The best of many gap settings is optimistic; the figure at the other half&apos;s gaps is not.</source>
        <translation>Die Einstellung bestimmt: %1. Die beste von vielen Lückeneinstellungen ist optimistisch, der Wert bei den Lückenkosten der anderen Hälfte nicht.</translation>
    </message>
    <message>
        <source>The share of relatives above a query&apos;s first hit in a wrong fold, each superfamily counting alike</source>
        <translation>Der Anteil der Verwandten vor dem ersten Treffer einer Anfrage in einer falschen Faltung; jede Superfamilie zählt gleich</translation>
    </message>
    <message>
        <source>By query</source>
        <translation>Je Anfrage</translation>
    </message>
    <message>
        <source>Sensitivity, each query counting alike</source>
        <translation>Sensitivität; jede Anfrage zählt gleich</translation>
    </message>
    <message>
        <source>Coverage and sensitivity of A less those of B, each at its best setting. The intervals hold for all comparisons together, and allow for the choice of that setting. Z as published grows with the number of bootstrap rounds, and is only for comparing with the papers.</source>
        <translation>Abdeckung und Sensitivität von A minus die von B, jeweils bei der besten Einstellung. Die Intervalle gelten für alle Vergleiche gemeinsam und berücksichtigen die Wahl dieser Einstellung. Z wie publiziert wächst mit der Zahl der Bootstrap-Runden und dient nur dem Vergleich mit den Publikationen.</translation>
    </message>
    <message>
        <source>The difference of the two sensitivities</source>
        <translation>Die Differenz der beiden Sensitivitäten</translation>
    </message>
    <message>
        <source>The verdict by sensitivity</source>
        <translation>Das Urteil nach der Sensitivität</translation>
    </message>
    <message>
        <source>Errors above the cut</source>
        <translation>Fehler über dem Schnitt</translation>
    </message>
    <message>
        <source>If one pair of superfamilies has many of them, the two may in truth be related.</source>
        <translation>Entfallen viele auf ein Paar von Superfamilien, sind die beiden vielleicht in Wahrheit verwandt.</translation>
    </message>
    <message>
        <source>Pairs of superfamilies</source>
        <translation>Paare von Superfamilien</translation>
    </message>
    <message>
        <source>Most between</source>
        <translation>Die meisten zwischen</translation>
    </message>
    <message>
        <source>and</source>
        <translation>und</translation>
    </message>
    <message>
        <source>Their errors</source>
        <translation>Deren Fehler</translation>
    </message>
    <message>
        <source>%1 and its gap costs were tuned from %2 at %3 on %4, by stochastic gradient ascent on a smooth form of sensitivity up to the first wrong fold, in %5 rounds with seed %6. One set of folds was kept aside to decide when to stop, and another to report on.</source>
        <translation>%1 und ihre Lückenkosten wurden ausgehend von %2 bei %3 auf %4 optimiert, durch stochastischen Gradientenanstieg auf einer geglätteten Sensitivität bis zur ersten falschen Faltung, in %5 Runden mit Startwert %6. Ein Teil der Faltungen wurde zurückgehalten, um über das Ende zu entscheiden, ein weiterer für den Bericht.</translation>
    </message>
    <message>
        <source>%1, tuned on %2</source>
        <translation>%1, optimiert auf %2</translation>
    </message>
    <message>
        <source>%1 %2 %3</source>
        <translation>%1 %2 %3</translation>
    </message>
    <message>
        <source>This tuning cannot be resumed if it is interrupted. %1</source>
        <translation>Diese Optimierung lässt sich nach einer Unterbrechung nicht fortsetzen. %1</translation>
    </message>
    <message>
        <source>tuning needs at least %1 folds or families that have two or more related sequences, so as to keep some aside, and here there are %2. Hundreds are better</source>
        <translation>die Optimierung braucht mindestens %1 Faltungen oder Familien mit zwei oder mehr verwandten Sequenzen, um einige zurückzuhalten; hier sind es %2. Hunderte sind besser</translation>
    </message>
    <message>
        <source>%1 (95% interval %2 to %3)</source>
        <translation>%1 (95-%-Intervall %2 bis %3)</translation>
    </message>
    <message>
        <source>There is no telling whether tuning gained anything: that takes %1 superfamilies in the unseen folds, and there are %2.</source>
        <translation>Ob die Optimierung etwas gebracht hat, lässt sich nicht sagen: Das braucht %1 Superfamilien in den ungesehenen Faltungen, es sind aber %2.</translation>
    </message>
    <message>
        <source>Tuning lost sensitivity on unseen folds: %1. Keep the start.</source>
        <translation>Die Optimierung hat auf ungesehenen Faltungen Sensitivität gekostet: %1. Bleiben Sie beim Ausgangspunkt.</translation>
    </message>
    <message>
        <source>Tuning raised sensitivity on unseen folds by %1. The new scores give %2.</source>
        <translation>Die Optimierung hat die Sensitivität auf ungesehenen Faltungen um %1 erhöht. Die neuen Scores bringen %2.</translation>
    </message>
    <message>
        <source>Tuning raised sensitivity on unseen folds by %1, but a finer unit and new gap costs may be all of it: the new scores give %2.</source>
        <translation>Die Optimierung hat die Sensitivität auf ungesehenen Faltungen um %1 erhöht, doch das kann ganz an der feineren Einheit und den neuen Lückenkosten liegen: Die neuen Scores bringen %2.</translation>
    </message>
    <message>
        <source>On %1 unseen superfamilies, sensitivity was %2 for the start, %3 with only its unit and gap costs tuned, and %4 for the tuned matrix.</source>
        <translation>Auf %1 ungesehenen Superfamilien betrug die Sensitivität %2 für den Ausgangspunkt, %3 nach Optimierung nur von Einheit und Lückenkosten und %4 für die optimierte Matrix.</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>Optimierung</translation>
    </message>
    <message>
        <source>Resuming an interrupted tuning after round %1</source>
        <translation>Unterbrochene Optimierung wird nach Runde %1 fortgesetzt</translation>
    </message>
    <message>
        <source>Tuning the scores, round %1</source>
        <translation>Scores werden optimiert, Runde %1</translation>
    </message>
    <message>
        <source>Tuning the gap costs, round %1</source>
        <translation>Lückenkosten werden optimiert, Runde %1</translation>
    </message>
    <message>
        <source>Measuring on unseen folds</source>
        <translation>Messung auf ungesehenen Faltungen</translation>
    </message>
    <message>
        <source>Tuning takes from 1 to %1 rounds</source>
        <translation>Eine Optimierung dauert 1 bis %1 Runden</translation>
    </message>
    <message>
        <source>Coverage and sensitivity of A less those of B. A difference is real if its interval leaves out 0. Double-click a row to see why they differ.</source>
        <translation>Abdeckung und Sensitivität von A minus die von B. Ein Unterschied ist echt, wenn sein Intervall die 0 ausschließt. Ein Doppelklick auf eine Zeile zeigt den Grund.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>%1 weitere</translation>
    </message>
    <message>
        <source>%1 to %2 in steps of %3</source>
        <translation>%1 bis %2 in Schritten von %3</translation>
    </message>
    <message>
        <source>The model %1 is damaged</source>
        <translation>Das Modell %1 ist beschädigt</translation>
    </message>
    <message>
        <source>In the model %1, %2 never turns into %3, so that pair has no score. It needs exchangeabilities above 0 that lead from one to the other</source>
        <translation>Im Modell %1 wird %2 nie zu %3, daher hat dieses Paar keinen Score. Nötig sind Austauschbarkeiten über 0, die vom einen zum anderen führen</translation>
    </message>
    <message>
        <source>Too little data for a model: neighbouring rows differ in %1 places, and it needs at least %2. Add families or more varied rows, or use a built-in model</source>
        <translation>Zu wenig Daten für ein Modell: Benachbarte Zeilen unterscheiden sich an %1 Stellen, nötig sind mindestens %2. Fügen Sie Familien oder verschiedenere Zeilen hinzu, oder nehmen Sie ein eingebautes Modell</translation>
    </message>
    <message>
        <source>Too little data for a model: it needs every residue, and no aligned column has %1</source>
        <translation>Zu wenig Daten für ein Modell: Es braucht jeden Rest, und keine alignierte Spalte enthält %1</translation>
    </message>
    <message>
        <source>Estimated from %1 differences in %2 pairs of rows. Families: %3. %4</source>
        <translation>Geschätzt aus %1 Unterschieden in %2 Zeilenpaaren. Familien: %3. %4</translation>
    </message>
    <message>
        <source>The rates of columns differ, with a gamma shape of about %1.</source>
        <translation>Die Raten der Spalten unterscheiden sich, mit einer Gamma-Form von etwa %1.</translation>
    </message>
    <message>
        <source>One rate fits all columns.</source>
        <translation>Eine Rate passt für alle Spalten.</translation>
    </message>
    <message>
        <source>Estimating the model</source>
        <translation>Modell wird geschätzt</translation>
    </message>
    <message>
        <source>Exchangeabilities that rest on fewer than ten substitutions, and are rough: %1 of %2.</source>
        <translation>Austauschbarkeiten, die auf weniger als zehn Substitutionen beruhen und ungenau sind: %1 von %2.</translation>
    </message>
    <message>
        <source>the data</source>
        <translation>die Daten</translation>
    </message>
    <message>
        <source>%1 is neither a file nor one of the models %2</source>
        <translation>%1 ist weder eine Datei noch eines der Modelle %2</translation>
    </message>
    <message>
        <source>name one of its models, as FILE:NAME. It has %1</source>
        <translation>nennen Sie eines ihrer Modelle als FILE:NAME. Sie enthält %1</translation>
    </message>
    <message>
        <source>The distance must be from %1 to %2 substitutions a site (PAM %3 to %4), not %5</source>
        <translation>Die Distanz muss zwischen %1 und %2 Substitutionen je Position liegen (PAM %3 bis %4), nicht %5</translation>
    </message>
    <message>
        <source>No matrix: at this distance the pairs are just those expected by chance. Take a shorter one</source>
        <translation>Keine Matrix: Bei dieser Distanz sind die Paare genau die zufällig erwarteten. Wählen Sie eine kürzere</translation>
    </message>
    <message>
        <source>Under %1, identity lies between %2% and %3%, so no distance gives %4%</source>
        <translation>Unter %1 liegt die Identität zwischen %2 % und %3 %, also ergibt keine Distanz %4 %</translation>
    </message>
    <message>
        <source>Under %1, relative entropy lies between %2 and %3 bits, so no distance gives %4</source>
        <translation>Unter %1 liegt die relative Entropie zwischen %2 und %3 Bit, also ergibt keine Distanz %4</translation>
    </message>
    <message>
        <source>%1 changes %2 times as fast as the average residue.</source>
        <translation>%1 ändert sich %2-mal so schnell wie der durchschnittliche Rest.</translation>
    </message>
    <message>
        <source>At PAM %1, %2% of all %3 are %3 again, and %4% of those never changed.</source>
        <translation>Bei PAM %1 sind %2 % aller %3 wieder %3, und %4 % davon haben sich nie geändert.</translation>
    </message>
    <message>
        <source>%1 turns into %2 at a rate of %3: their exchangeability, %4, times the frequency of %2.</source>
        <translation>%1 wird mit der Rate %3 zu %2: ihre Austauschbarkeit, %4, mal die Häufigkeit von %2.</translation>
    </message>
    <message>
        <source>At PAM %1, %2% of all %3 have become %4, and %5% of those in one step.</source>
        <translation>Bei PAM %1 sind %2 % aller %3 zu %4 geworden, und %5 % davon in einem Schritt.</translation>
    </message>
    <message>
        <source>The likeliest detour is through %1.</source>
        <translation>Der wahrscheinlichste Umweg führt über %1.</translation>
    </message>
    <message>
        <source>By chance %1% would be %2, so the odds are %3, or %4 bits.</source>
        <translation>Zufällig wären %1 % %2, also sind die Odds %3 oder %4 Bit.</translation>
    </message>
    <message>
        <source>In units of 1/%1 bit that is %2, which rounds to %3.</source>
        <translation>In Einheiten von 1/%1 Bit ist das %2, gerundet %3.</translation>
    </message>
    <message>
        <source>Finding distances and rates</source>
        <translation>Distanzen und Raten werden bestimmt</translation>
    </message>
    <message>
        <source>this is no model. One has exchangeabilities and then frequencies, as PAML&apos;s .dat files do</source>
        <translation>dies ist kein Modell. Eines enthält Austauschbarkeiten und dann Häufigkeiten, wie die .dat-Dateien von PAML</translation>
    </message>
    <message>
        <source>a model of %1 letters needs %2 exchangeabilities and then %1 frequencies, but there are only %3 numbers in a row</source>
        <translation>ein Modell mit %1 Buchstaben braucht %2 Austauschbarkeiten und dann %1 Häufigkeiten, aber es folgen nur %3 Zahlen aufeinander</translation>
    </message>
    <message>
        <source>the %1 numbers after the exchangeabilities must be frequencies, each above 0 and together 1, but their sum is %2 and their least is %3</source>
        <translation>die %1 Zahlen nach den Austauschbarkeiten müssen Häufigkeiten sein, jede über 0 und zusammen 1, aber ihre Summe ist %2 und die kleinste %3</translation>
    </message>
    <message>
        <source>the rate between %1 and %2 is negative</source>
        <translation>die Rate zwischen %1 und %2 ist negativ</translation>
    </message>
    <message>
        <source>the model is not reversible: %1 turns into %2 more often than %2 into %1. A score holds for both directions, so it needs a reversible model, such as IQ-TREE&apos;s GTR20 in place of NONREV</source>
        <translation>das Modell ist nicht reversibel: %1 wird öfter zu %2 als %2 zu %1. Ein Score gilt für beide Richtungen und braucht daher ein reversibles Modell, etwa GTR20 statt NONREV in IQ-TREE</translation>
    </message>
    <message>
        <source>it has no model called %1</source>
        <translation>sie enthält kein Modell namens %1</translation>
    </message>
    <message>
        <source>%1 cannot be adjusted: in its unit, its scores are too extreme for log-odds</source>
        <translation>%1 lässt sich nicht anpassen: In ihrer Einheit sind die Scores zu extrem für Log-Odds</translation>
    </message>
    <message>
        <source>Too little data for a composition: %1 has %2 standard residues, and it needs at least %3</source>
        <translation>Zu wenig Daten für eine Zusammensetzung: %1 hat %2 Standardreste, nötig sind mindestens %3</translation>
    </message>
    <message>
        <source>Residues that %1 lacks, and that count half each: %2</source>
        <translation>Reste, die in %1 fehlen und je halb zählen: %2</translation>
    </message>
    <message>
        <source>Pairs with %1 fall most (%2% of the residues, against the matrix&apos;s %3%), and pairs with %4 rise most (%5%, against %6%).</source>
        <translation>Paare mit %1 fallen am stärksten (%2 % der Reste, gegenüber %3 % der Matrix), Paare mit %4 steigen am stärksten (%5 %, gegenüber %6 %).</translation>
    </message>
    <message>
        <source>Hydrophobicity</source>
        <translation>Hydrophobie</translation>
    </message>
    <message>
        <source>Difference in Kyte-Doolittle hydropathy</source>
        <translation>Differenz der Kyte-Doolittle-Hydropathie</translation>
    </message>
    <message>
        <source>changes of hydrophobicity</source>
        <translation>Änderungen der Hydrophobie</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volumen</translation>
    </message>
    <message>
        <source>Difference in volume (Å³)</source>
        <translation>Volumendifferenz (Å³)</translation>
    </message>
    <message>
        <source>changes of size</source>
        <translation>Änderungen der Größe</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Ladung</translation>
    </message>
    <message>
        <source>Difference in charge</source>
        <translation>Ladungsdifferenz</translation>
    </message>
    <message>
        <source>changes of charge</source>
        <translation>Änderungen der Ladung</translation>
    </message>
    <message>
        <source>Aromaticity</source>
        <translation>Aromatizität</translation>
    </message>
    <message>
        <source>An aromatic ring is gained or lost (1) or not (0)</source>
        <translation>Aromatischer Ring kommt hinzu oder entfällt (1) oder nicht (0)</translation>
    </message>
    <message>
        <source>gains and losses of an aromatic ring</source>
        <translation>Gewinn und Verlust eines aromatischen Rings</translation>
    </message>
    <message>
        <source>β-branching</source>
        <translation>β-Verzweigung</translation>
    </message>
    <message>
        <source>A β-branch is gained or lost (1) or not (0)</source>
        <translation>β-Verzweigung kommt hinzu oder entfällt (1) oder nicht (0)</translation>
    </message>
    <message>
        <source>gains and losses of a β-branch</source>
        <translation>Gewinn und Verlust einer β-Verzweigung</translation>
    </message>
    <message>
        <source>Helix propensity</source>
        <translation>Helixneigung</translation>
    </message>
    <message>
        <source>Difference in helix propensity (kcal/mol)</source>
        <translation>Differenz der Helixneigung (kcal/mol)</translation>
    </message>
    <message>
        <source>changes of helix propensity</source>
        <translation>Änderungen der Helixneigung</translation>
    </message>
    <message>
        <source>Codon distance</source>
        <translation>Codondistanz</translation>
    </message>
    <message>
        <source>Fewest base changes between the codons</source>
        <translation>Mindestzahl der Basenwechsel zwischen den Codons</translation>
    </message>
    <message>
        <source>substitutions that need several base changes</source>
        <translation>Substitutionen mit mehreren Basenwechseln</translation>
    </message>
    <message>
        <source>purines</source>
        <translation>Purine</translation>
    </message>
    <message>
        <source>pyrimidines</source>
        <translation>Pyrimidine</translation>
    </message>
    <message>
        <source>thiol</source>
        <translation>Thiol</translation>
    </message>
    <message>
        <source>small</source>
        <translation>klein</translation>
    </message>
    <message>
        <source>acid, amide</source>
        <translation>Säure, Amid</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>basisch</translation>
    </message>
    <message>
        <source>aliphatic</source>
        <translation>aliphatisch</translation>
    </message>
    <message>
        <source>aromatic</source>
        <translation>aromatisch</translation>
    </message>
    <message>
        <source>%1 punishes %2 more than %3 does.</source>
        <translation>%1 bestraft %2 stärker als %3.</translation>
    </message>
    <message>
        <source>Explaining scores by the chemistry of the residues</source>
        <translation>Das Erklären der Scores durch die Chemie der Reste</translation>
    </message>
    <message>
        <source>%1 and %2 rank and space all substitutions alike.</source>
        <translation>%1 und %2 ordnen alle Substitutionen in gleicher Folge und gleichen Abständen.</translation>
    </message>
    <message>
        <source>No one property explains how %1 differs from %2.</source>
        <translation>Keine einzelne Eigenschaft erklärt, wie %1 von %2 abweicht.</translation>
    </message>
    <message>
        <source>%1 scores all substitutions alike.</source>
        <translation>%1 bewertet alle Substitutionen gleich.</translation>
    </message>
    <message>
        <source>No one property explains the scores of %1.</source>
        <translation>Keine einzelne Eigenschaft erklärt die Scores von %1.</translation>
    </message>
    <message>
        <source>%1 punishes %2 above all.</source>
        <translation>%1 bestraft vor allem %2.</translation>
    </message>
    <message>
        <source>%1 rewards %2 above all.</source>
        <translation>%1 belohnt vor allem %2.</translation>
    </message>
    <message>
        <source>%1 explains %2% of the variance among the 190 substitutions, and all seven properties together %3%.</source>
        <translation>%1 erklärt %2&#xa0;% der Varianz unter den 190 Substitutionen, alle sieben Eigenschaften zusammen %3&#xa0;%.</translation>
    </message>
    <message>
        <source>%1 explains %2% of the variance among the 190 differences, and all seven properties together %3%.</source>
        <translation>%1 erklärt %2&#xa0;% der Varianz unter den 190 Differenzen, alle sieben Eigenschaften zusammen %3&#xa0;%.</translation>
    </message>
    <message>
        <source>%1 holds distances, not scores: unlike residues have the higher numbers. Turn it into scores on the Compare page, or with &quot;matrix convert --to-scores&quot;</source>
        <translation>%1 enthält Distanzen, keine Scores: Unähnliche Reste haben die höheren Zahlen. Wandeln Sie sie auf der Seite „Vergleichen“ oder mit &quot;matrix convert --to-scores&quot; in Scores um</translation>
    </message>
    <message>
        <source>Optimised to find distant relatives</source>
        <translation>Optimiert, um entfernte Verwandte zu finden</translation>
    </message>
    <message>
        <source>Searching and aligning distant relatives</source>
        <translation>Entfernte Verwandte suchen und alignieren</translation>
    </message>
    <message>
        <source>Changes among close relatives, extrapolated to 250 PAM</source>
        <translation>Änderungen unter nahen Verwandten, auf 250 PAM extrapoliert</translation>
    </message>
    <message>
        <source>Aligning proteins of like structure</source>
        <translation>Proteine ähnlicher Struktur alignieren</translation>
    </message>
    <message>
        <source>What the genetic code alone would give</source>
        <translation>Was der genetische Code allein ergäbe</translation>
    </message>
    <message>
        <source>Likeness in chemistry and in the genetic code</source>
        <translation>Ähnlichkeit in Chemie und genetischem Code</translation>
    </message>
    <message>
        <source>Testing sequences for relationship</source>
        <translation>Sequenzen auf Verwandtschaft prüfen</translation>
    </message>
    <message>
        <source>Likeness in physical properties</source>
        <translation>Ähnlichkeit physikalischer Eigenschaften</translation>
    </message>
    <message>
        <source>Predicting secondary structure</source>
        <translation>Sekundärstruktur vorhersagen</translation>
    </message>
    <message>
        <source>Searching structures as 3Di letters</source>
        <translation>Strukturen als 3Di-Buchstaben suchen</translation>
    </message>
    <message>
        <source>Distances between residues</source>
        <translation>Distanzen zwischen Resten</translation>
    </message>
    <message>
        <source>Searching for distant relatives</source>
        <translation>Entfernte Verwandte suchen</translation>
    </message>
    <message>
        <source>General searches</source>
        <translation>Allgemeine Suchen</translation>
    </message>
    <message>
        <source>Searching for close relatives, or with short queries</source>
        <translation>Suche nach nahen Verwandten oder mit kurzen Anfragen</translation>
    </message>
    <message>
        <source>%1 holds distances, which are turned into scores here.</source>
        <translation>%1 enthält Distanzen, die hier in Scores umgewandelt werden.</translation>
    </message>
    <message>
        <source>%1 holds similarities that are no log-odds, which are turned into scores here.</source>
        <translation>%1 enthält Ähnlichkeiten, die keine Log-Odds sind und hier in Scores umgewandelt werden.</translation>
    </message>
    <message>
        <source>%1 holds scores already</source>
        <translation>%1 enthält bereits Scores</translation>
    </message>
    <message>
        <source>A reduced alphabet has from 2 to %1 letters here, not %2</source>
        <translation>Ein reduziertes Alphabet hat hier 2 bis %1 Buchstaben, nicht %2</translation>
    </message>
    <message>
        <source>%1 (%2 sets)</source>
        <translation>%1 (%2 Sätze)</translation>
    </message>
    <message>
        <source>Multiple alignment was benchmarked with %1 on the reference alignments of %2.</source>
        <translation>Das multiple Alignment wurde mit %1 an den Referenzalignments von %2 getestet.</translation>
    </message>
    <message>
        <source>The data came from %1.</source>
        <translation>Die Daten stammten aus %1.</translation>
    </message>
    <message>
        <source>Shaded by its difference from %1 below the diagonal, and from %2 above it. The diagonal is shaded like the cells below it.</source>
        <translation>Unter der Diagonale nach der Differenz zu %1 gefärbt, darüber nach der zu %2. Die Diagonale ist wie die Zellen darunter gefärbt.</translation>
    </message>
    <message>
        <source>Others</source>
        <translation>Andere</translation>
    </message>
    <message>
        <source>First component of shape, %1% of the variance</source>
        <translation>Erste Formkomponente, %1&#xa0;% der Varianz</translation>
    </message>
    <message>
        <source>Second component of shape, %1% of the variance</source>
        <translation>Zweite Formkomponente, %1&#xa0;% der Varianz</translation>
    </message>
    <message>
        <source>Distances</source>
        <translation>Distanzen</translation>
    </message>
    <message>
        <source>true</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>false</source>
        <translation>falsch</translation>
    </message>
    <message>
        <source>Position in %1</source>
        <translation>Position in %1</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Each line is the stretch that a hit covers.</source>
        <translation>Jede Linie ist der Abschnitt, den ein Treffer abdeckt.</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>False hits</source>
        <translation>Falsche</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>Unbewertet</translation>
    </message>
    <message>
        <source>Difference (bits)</source>
        <translation>Differenz (Bit)</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>%1 ×%2</source>
        <translation>%1 ×%2</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>all others</source>
        <translation>übrige</translation>
    </message>
    <message>
        <source>The alignment of %1 is worth %2 bits under it, and %3 under %4.</source>
        <translation>Das Alignment von %1 ist mit dieser Matrix %2 Bit wert, mit %4 sind es %3.</translation>
    </message>
    <message>
        <source>* Of unknown unit, and scaled by the spread of its scores.</source>
        <translation>* Einheit unbekannt, nach der Streuung der Scores skaliert.</translation>
    </message>
    <message>
        <source>† Distances, turned into scores.</source>
        <translation>† Distanzen, in Scores umgewandelt.</translation>
    </message>
    <message>
        <source>‡ Similarities, turned into scores.</source>
        <translation>‡ Ähnlichkeiten, in Scores umgewandelt.</translation>
    </message>
    <message>
        <source>Correlation of the scores of %1 matrices</source>
        <translation>Korrelation der Scores von %1 Matrizen</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>Korrelation</translation>
    </message>
    <message>
        <source>Click a cell to open the pair. Scroll to zoom in.</source>
        <translation>Klick auf eine Zelle öffnet das Paar. Scrollen vergrößert.</translation>
    </message>
    <message>
        <source>Scores on one scale</source>
        <translation>Scores auf einer Skala</translation>
    </message>
    <message>
        <source>Click a panel to compare the first matrix with it.</source>
        <translation>Klick auf ein Feld vergleicht die erste Matrix damit.</translation>
    </message>
    <message>
        <source>Distance (PAM)</source>
        <translation>Distanz (PAM)</translation>
    </message>
    <message>
        <source>Exchangeabilities of %1</source>
        <translation>Austauschbarkeiten von %1</translation>
    </message>
    <message>
        <source>The larger a bubble, the more readily the two replace each other.</source>
        <translation>Je größer die Blase, desto leichter ersetzen sich die beiden.</translation>
    </message>
    <message>
        <source>Identity (%)</source>
        <translation>Identität (%)</translation>
    </message>
    <message>
        <source>Score (bits)</source>
        <translation>Score (Bit)</translation>
    </message>
    <message>
        <source>The exchangeabilities of the model %1.</source>
        <translation>Die Austauschbarkeiten des Modells %1.</translation>
    </message>
    <message>
        <source>The residues in %1</source>
        <translation>Die Reste in %1</translation>
    </message>
    <message>
        <source>First eigenvector, %1%</source>
        <translation>Erster Eigenvektor, %1&#xa0;%</translation>
    </message>
    <message>
        <source>Second eigenvector, %1%</source>
        <translation>Zweiter Eigenvektor, %1&#xa0;%</translation>
    </message>
    <message>
        <source>1 − correlation of rows</source>
        <translation>1 − Korrelation der Zeilen</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>%1 ◥ estimated.</source>
        <translation>%1 ◥ geschätzt.</translation>
    </message>
    <message>
        <source>Each matrix is at its best gap setting. Whiskers: 95% interval of the difference from the best (dashed). Where they cross that line, it may be chance.</source>
        <translation>Jede Matrix hat ihre beste Lückeneinstellung. Fehlerbalken: 95-%-Intervall der Differenz zur besten (gestrichelt). Wo sie diese Linie kreuzen, kann es Zufall sein.</translation>
    </message>
    <message>
        <source>Each matrix is at its best gap setting. Whiskers: 95% bootstrap interval of each coverage alone.</source>
        <translation>Jede Matrix hat ihre beste Lückeneinstellung. Fehlerbalken: 95-%-Bootstrap-Intervall jeder Abdeckung für sich.</translation>
    </message>
    <message>
        <source>Coverage against a model&apos;s distance on %1.</source>
        <translation>Abdeckung gegen die Distanz eines Modells auf %1.</translation>
    </message>
    <message>
        <source>The model %1</source>
        <translation>Das Modell %1</translation>
    </message>
    <message>
        <source>The %1 family</source>
        <translation>Die %1-Familie</translation>
    </message>
    <message>
        <source>%1: %2 was never observed.</source>
        <translation>%1: %2 wurde nie beobachtet.</translation>
    </message>
    <message>
        <source>%1 PAM</source>
        <translation>%1 PAM</translation>
    </message>
    <message>
        <source>%1: %2 goes from %3 bits at %4 to %5 bits at %6.</source>
        <translation>%1: %2 geht von %3 Bit bei %4 auf %5 Bit bei %6.</translation>
    </message>
    <message>
        <source>Steps come from rounding, and from changes of unit along the family.</source>
        <translation>Stufen entstehen durch Rundung und durch Wechsel der Einheit innerhalb der Familie.</translation>
    </message>
    <message>
        <source>Click a point to compare with its matrix.</source>
        <translation>Klick auf einen Punkt vergleicht mit seiner Matrix.</translation>
    </message>
    <message>
        <source>What explains %1</source>
        <translation>Was %1 erklärt</translation>
    </message>
    <message>
        <source>Variance explained (%)</source>
        <translation>Erklärte Varianz (%)</translation>
    </message>
    <message>
        <source>By itself</source>
        <translation>Allein</translation>
    </message>
    <message>
        <source>Beyond the others</source>
        <translation>Zusätzlich</translation>
    </message>
    <message>
        <source>Click a bar for its scatter plot.</source>
        <translation>Klick auf einen Balken zeigt sein Streudiagramm.</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>%1: r² = %2</source>
        <translation>%1: r² = %2</translation>
    </message>
    <message>
        <source>Predicted from all properties (bits)</source>
        <translation>Aus allen Eigenschaften vorhergesagt (Bit)</translation>
    </message>
    <message>
        <source>%1 (bits)</source>
        <translation>%1 (Bit)</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>Ausgleichsgerade</translation>
    </message>
    <message>
        <source>Named pairs lie farthest from the least-squares line.</source>
        <translation>Benannte Paare liegen am weitesten von der Ausgleichsgeraden.</translation>
    </message>
    <message>
        <source>Scores were rounded to units of %1.</source>
        <translation>Die Scores wurden auf Einheiten von %1 gerundet.</translation>
    </message>
    <message>
        <source>Scores were rounded to units of between %1 and %2.</source>
        <translation>Die Scores wurden auf Einheiten zwischen %1 und %2 gerundet.</translation>
    </message>
    <message>
        <source>%1 matrices made as described</source>
        <translation>%1 wie beschrieben erstellten Matrizen</translation>
    </message>
    <message>
        <source>All results were computed with LogOdds %1.</source>
        <translation>Alle Ergebnisse wurden mit LogOdds %1 berechnet.</translation>
    </message>
    <message>
        <source>%1 (%2 sequences; %3 superfamilies with homologs to find)</source>
        <translation>%1 (%2 Sequenzen; %3 Superfamilien mit zu findenden Homologen)</translation>
    </message>
    <message>
        <source>%1 (%2 sequences)</source>
        <translation>%1 (%2 Sequenzen)</translation>
    </message>
    <message>
        <source>Homology search was benchmarked with %1 on %2.</source>
        <translation>Die Homologiesuche wurde mit %1 auf %2 getestet.</translation>
    </message>
    <message>
        <source>Hits from %1 on %2 were judged in the same way.</source>
        <translation>Treffer von %1 auf %2 wurden ebenso bewertet.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 für %2</translation>
    </message>
    <message>
        <source>Each matrix was judged at the costs that gave it the highest coverage on that library.</source>
        <translation>Jede Matrix wurde bei den Kosten bewertet, die ihr auf der jeweiligen Bibliothek die höchste Abdeckung gaben.</translation>
    </message>
    <message>
        <source>Each matrix was judged at the costs (open/extend) that gave it the highest coverage: %1.</source>
        <translation>Jede Matrix wurde bei den Kosten (Öffnen/Verlängern) bewertet, die ihr die höchste Abdeckung gaben: %1.</translation>
    </message>
    <message>
        <source>The costs (open/extend) were %1.</source>
        <translation>Die Kosten (Öffnen/Verlängern) betrugen %1.</translation>
    </message>
    <message>
        <source>Every sequence was searched against all others of its library by exact local alignment with affine gaps (Smith and Waterman 1981).</source>
        <translation>Jede Sequenz wurde durch exaktes lokales Alignment mit affinen Lückenkosten gegen alle anderen ihrer Bibliothek gesucht (Smith und Waterman 1981).</translation>
    </message>
    <message>
        <source>Estimated</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>Those of them that were only screened. The best never is.</source>
        <translation>Diejenigen davon, die nur geschätzt wurden. Die beste ist es nie.</translation>
    </message>
    <message>
        <source>Gap settings were screened by aligning the hits of one full search again, with estimated statistics, and the leading ones were searched in full. All figures for best settings come from full searches.</source>
        <translation>Die Lückenkosten wurden vorgeprüft, indem die Treffer einer vollständigen Suche mit geschätzter Statistik neu aligniert wurden; mit den führenden wurde vollständig gesucht. Alle Werte für beste Einstellungen stammen aus vollständigen Suchen.</translation>
    </message>
    <message>
        <source>Unit: %1.</source>
        <translation>Einheit: %1.</translation>
    </message>
    <message>
        <source>Scores of the study&apos;s own matrices</source>
        <translation>Scores der eigenen Matrizen der Studie</translation>
    </message>
    <message>
        <source>These are %1 of %2. The study file holds them all.</source>
        <translation>Dies sind %1 von %2. Die Studiendatei enthält alle.</translation>
    </message>
    <message>
        <source>The scores of %1.</source>
        <translation>Die Scores von %1.</translation>
    </message>
    <message>
        <source>Screening gap costs</source>
        <translation>Lückenkosten werden vorgeprüft</translation>
    </message>
    <message>
        <source>%1, adjusted to the composition of %2</source>
        <translation>%1, angepasst an die Zusammensetzung von %2</translation>
    </message>
    <message>
        <source>%1 was adjusted to the composition of %2 (Yu et al. 2003).</source>
        <translation>%1 wurde an die Zusammensetzung von %2 angepasst (Yu et al. 2003).</translation>
    </message>
    <message>
        <source>the alignments of %1</source>
        <translation>den Alignments von %1</translation>
    </message>
    <message>
        <source>%1 (one family, %3 sequences)</source>
        <translation>%1 (eine Familie, %3 Sequenzen)</translation>
    </message>
    <message>
        <source>%1 (%2 families, %3 sequences)</source>
        <translation>%1 (%2 Familien, %3 Sequenzen)</translation>
    </message>
    <message>
        <source>with sequences clustered at %1% identity</source>
        <translation>mit Clustern der Sequenzen bei %1&#xa0;% Identität</translation>
    </message>
    <message>
        <source>without clustering</source>
        <translation>ohne Clustern</translation>
    </message>
    <message>
        <source>%1 and without clustering</source>
        <translation>%1 und ohne Clustern</translation>
    </message>
    <message>
        <source>A matrix was derived from %1 by the %2 method (%3), %4.</source>
        <translation>Eine Matrix wurde aus %1 nach der %2-Methode (%3) abgeleitet, %4.</translation>
    </message>
    <message>
        <source>Matrices were derived from %1 by the %2 method (%3), %4.</source>
        <translation>Matrizen wurden aus %1 nach der %2-Methode (%3) abgeleitet, %4.</translation>
    </message>
    <message>
        <source>For %1, gapped alignments were cut into gap-free blocks of at least %2 columns.</source>
        <translation>Für %1 wurden Alignments mit Lücken in lückenlose Blöcke von mindestens %2 Spalten geschnitten.</translation>
    </message>
    <message>
        <source>These families of %1 were left out: %2.</source>
        <translation>Diese Familien von %1 wurden ausgelassen: %2.</translation>
    </message>
    <message>
        <source>The letters that %1 has at the aligned positions were counted.</source>
        <translation>Gezählt wurden die Buchstaben, die %1 an den alignierten Positionen hat.</translation>
    </message>
    <message>
        <source>The counts were smoothed with %1 pseudocounts.</source>
        <translation>Die Anzahlen wurden mit %1 Pseudocounts geglättet.</translation>
    </message>
    <message>
        <source>The model %1 at PAM %2</source>
        <translation>Das Modell %1 bei PAM %2</translation>
    </message>
    <message>
        <source>The model %1 was estimated from the alignments %2 by maximum likelihood over pairs of near neighbours (after Prillo et al. 2023), with gamma-distributed rates among columns.</source>
        <translation>Das Modell %1 wurde aus den Alignments %2 mit Maximum Likelihood über Paare naher Nachbarn geschätzt (nach Prillo et al. 2023), mit gammaverteilten Raten der Spalten.</translation>
    </message>
    <message>
        <source>Screening gap costs for %1 on %2</source>
        <translation>Lückenkosten für %1 auf %2 werden vorgeprüft</translation>
    </message>
    <message>
        <source>Refining the estimate for %1</source>
        <translation>Die Schätzung für %1 wird verfeinert</translation>
    </message>
    <message>
        <source>Click an estimate to search it in full.</source>
        <translation>Klick auf eine Schätzung sucht dort vollständig.</translation>
    </message>
    <message>
        <source>Click a cell to follow it.</source>
        <translation>Klick auf eine Zelle verfolgt sie.</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of this size and resolution</source>
        <translation>Für ein Bild dieser Größe und Auflösung reicht der Speicher nicht</translation>
    </message>
    <message>
        <source>Matrices were computed from the substitution model %1, as log-odds at %2 PAM.</source>
        <translation>Matrizen wurden aus dem Substitutionsmodell %1 als Log-Odds bei %2 PAM berechnet.</translation>
    </message>
    <message>
        <source>%1 may fail to work out its statistics for gaps so cheap, so %2 becomes %3.</source>
        <translation>%1 kann bei so billigen Lücken an der Berechnung seiner Statistik scheitern, daher wird %2 zu %3.</translation>
    </message>
    <message>
        <source>%1 is unfit for local alignment: its expected score is %2, not below 0, so any two sequences align from end to end. Subtract more than that from every score, as &quot;matrix convert --to-scores&quot; does for a table without a unit</source>
        <translation>%1 taugt nicht für lokale Alignments: Der erwartete Score ist %2 und liegt nicht unter 0, daher werden beliebige Sequenzen auf ganzer Länge aligniert. Ziehen Sie von jedem Score mehr als diesen Wert ab, wie es &quot;matrix convert --to-scores&quot; bei einer Tabelle ohne Einheit tut</translation>
    </message>
    <message>
        <source>%1 is not built in. Download it with &quot;Get Data&quot; in the window, or from %2, and give its file</source>
        <translation>%1 ist nicht eingebaut. Laden Sie die Matrix im Fenster mit „Daten beziehen“ oder von %2 herunter und geben Sie ihre Datei an</translation>
    </message>
    <message>
        <source>No filter</source>
        <translation>Ohne Filter</translation>
    </message>
    <message>
        <source>%1% left out</source>
        <translation>%1&#xa0;% ausgelassen</translation>
    </message>
    <message>
        <source>Recall (share of the homologs found)</source>
        <translation>Sensitivität (Anteil gefundener Homologer)</translation>
    </message>
    <message>
        <source>Precision (share of the hits that are homologs)</source>
        <translation>Präzision (Anteil homologer Treffer)</translation>
    </message>
    <message>
        <source>The hits of all queries pooled by E-value; interpolated precision. Queries: %1.</source>
        <translation>Die Treffer aller Anfragen, nach E-Wert vereint; interpolierte Präzision. Anfragen: %1.</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>The share of the significant hits that are homologs</source>
        <translation>Der Anteil der signifikanten Treffer, die Homologe sind</translation>
    </message>
    <message>
        <source>The share of the homologs that are significant hits</source>
        <translation>Der Anteil der Homologen, die signifikante Treffer sind</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>The area under the curve: the average precision</source>
        <translation>Die Fläche unter der Kurve: die mittlere Präzision</translation>
    </message>
    <message>
        <source>Significant hits from another superfamily</source>
        <translation>Signifikante Treffer aus einer anderen Superfamilie</translation>
    </message>
    <message>
        <source>Those whose outcome is not as without the filter</source>
        <translation>Anfragen, deren Ergebnis anders ist als ohne Filter</translation>
    </message>
    <message>
        <source>Without the filter</source>
        <translation>Ohne Filter</translation>
    </message>
    <message>
        <source>The same with the filter</source>
        <translation>Dasselbe mit Filter</translation>
    </message>
    <message>
        <source>Converged</source>
        <translation>Konvergiert</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>no</source>
        <translation>nein</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>The query and its chosen hits: %1.</source>
        <translation>Die Anfrage und ihre gewählten Treffer: %1.</translation>
    </message>
    <message>
        <source>Turn the wheel to zoom.</source>
        <translation>Zoomen Sie mit dem Mausrad.</translation>
    </message>
    <message>
        <source>Score corrected for length (z)</source>
        <translation>Längenkorrigierter Score (z)</translation>
    </message>
    <message>
        <source>Sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>Fitted chance scores</source>
        <translation>Angepasste Zufallsverteilung</translation>
    </message>
    <message>
        <source>The last bar holds all higher scores too.</source>
        <translation>Der letzte Balken enthält auch alle höheren Scores.</translation>
    </message>
    <message>
        <source>E-value, %1</source>
        <translation>E-Wert, %1</translation>
    </message>
    <message>
        <source>A hit that one search lacks is drawn at 100, and none below 1e-30.</source>
        <translation>Treffer, die einer Suche fehlen, stehen bei 100; keiner steht unter 1e-30.</translation>
    </message>
    <message>
        <source>Text similarity</source>
        <translation>Textähnlichkeit</translation>
    </message>
    <message>
        <source>E-value</source>
        <translation>E-Wert</translation>
    </message>
    <message>
        <source>inclusion</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>E-values below 1e-30 are drawn there.</source>
        <translation>E-Werte unter 1e-30 sind bei 1e-30 eingezeichnet.</translation>
    </message>
    <message>
        <source>Too weak</source>
        <translation>Zu schwach</translation>
    </message>
    <message>
        <source>In the profile</source>
        <translation>Im Profil</translation>
    </message>
    <message>
        <source>Kept out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Entered before</source>
        <translation>Schon aufgenommen</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Residue of the hit</source>
        <translation>Aminosäure des Treffers</translation>
    </message>
    <message>
        <source>Position in the query</source>
        <translation>Position in der Anfrage</translation>
    </message>
    <message>
        <source>Score (matrix units)</source>
        <translation>Score (Matrixeinheiten)</translation>
    </message>
    <message>
        <source>X is a masked residue.</source>
        <translation>X ist ein maskierter Rest.</translation>
    </message>
    <message>
        <source>How many unrelated sequences of this library would score as high by chance</source>
        <translation>Wie viele nicht verwandte Sequenzen dieser Bibliothek zufällig einen so hohen Score erreichen würden</translation>
    </message>
    <message>
        <source>The cosine between the words of the hit and of the query, from 0 to 1</source>
        <translation>Der Kosinus zwischen den Wörtern des Treffers und der Anfrage, von 0 bis 1</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>The library&apos;s label. The search does not use it.</source>
        <translation>Das Label aus der Bibliothek. Die Suche verwendet es nicht.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>since round %1</source>
        <translation>seit Runde %1</translation>
    </message>
    <message>
        <source>kept out</source>
        <translation>ausgelassen</translation>
    </message>
    <message>
        <source>the query</source>
        <translation>die Anfrage</translation>
    </message>
    <message>
        <source>put in by you</source>
        <translation>von Ihnen aufgenommen</translation>
    </message>
    <message>
        <source>left out by you</source>
        <translation>von Ihnen ausgeschlossen</translation>
    </message>
    <message>
        <source>too weak</source>
        <translation>zu schwach</translation>
    </message>
    <message>
        <source>The score on a scale that all matrices share</source>
        <translation>Der Score auf einer Skala, die für alle Matrizen gilt</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>The Smith-Waterman score, in the matrix&apos;s units</source>
        <translation>Der Smith-Waterman-Score in Matrixeinheiten</translation>
    </message>
    <message>
        <source>% identity</source>
        <translation>% Identität</translation>
    </message>
    <message>
        <source>The percentage of the alignment&apos;s columns that are identical</source>
        <translation>Der Prozentsatz identischer Spalten im Alignment</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>The columns of the alignment</source>
        <translation>Die Spalten des Alignments</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>Strang</translation>
    </message>
    <message>
        <source>− where the hit is on the other strand</source>
        <translation>−, wenn der Treffer auf dem anderen Strang liegt</translation>
    </message>
    <message>
        <source>True if the hit has the query&apos;s label, and false if it has another</source>
        <translation>Richtig, wenn der Treffer das Label der Anfrage hat, und falsch, wenn er ein anderes hat</translation>
    </message>
    <message>
        <source>The hit&apos;s place under %1</source>
        <translation>Der Rang des Treffers mit %1</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Whether the hit goes into the next round&apos;s profile. Click to overrule.</source>
        <translation>Ob der Treffer in das Profil der nächsten Runde eingeht. Klicken Sie, um selbst zu entscheiden.</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>What this round did with the hit</source>
        <translation>Was diese Runde mit dem Treffer gemacht hat</translation>
    </message>
    <message>
        <source>%1 (%2, r=%3)</source>
        <translation>%1 (%2, r=%3)</translation>
    </message>
    <message>
        <source>The residues&apos; tree, cut into %1 groups</source>
        <translation>Der Baum der Reste, in %1 Gruppen geteilt</translation>
    </message>
    <message>
        <source>Whiskers: 95% interval of the difference from the best, without the overlap. ≈ not significant.</source>
        <translation>Fehlerbalken: 95-%-Intervall der Differenz zur besten, ohne die Überlappung. ≈ nicht signifikant.</translation>
    </message>
    <message>
        <source>What tuning has changed</source>
        <translation>Was die Optimierung geändert hat</translation>
    </message>
    <message>
        <source>Scores in %1, at gap costs %2.</source>
        <translation>Scores in %1, bei Lückenkosten %2.</translation>
    </message>
    <message>
        <source>Blue where tuning raised them.</source>
        <translation>Blau, wo die Optimierung sie erhöht hat.</translation>
    </message>
    <message>
        <source>Sensitivity by round</source>
        <translation>Sensitivität je Runde</translation>
    </message>
    <message>
        <source>SSEARCH&apos;s fit gives no E-values in the alphabet %1, where they can be hundreds of times too low. Use the checked statistics</source>
        <translation>Die Anpassung von SSEARCH liefert im Alphabet %1 keine E-Werte, da sie dort mehrhundertfach zu niedrig sein können. Nehmen Sie die geprüfte Statistik</translation>
    </message>
    <message>
        <source>Bootstrapping the matrices on %1</source>
        <translation>Bootstrap für die Matrizen auf %1</translation>
    </message>
    <message>
        <source>A lesson takes a tree of at most %1 sequences, ancestors included.</source>
        <translation>In einer Lektion darf ein Baum samt Vorfahren höchstens %1 Sequenzen haben.</translation>
    </message>
    <message>
        <source>A bracket is not closed.</source>
        <translation>Eine Klammer ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>“%1” does not belong here.</source>
        <translation>„%1“ gehört nicht hierher.</translation>
    </message>
    <message>
        <source>A sequence is missing at the end.</source>
        <translation>Am Ende fehlt eine Sequenz.</translation>
    </message>
    <message>
        <source>A sequence is missing before “%1”.</source>
        <translation>Vor „%1“ fehlt eine Sequenz.</translation>
    </message>
    <message>
        <source>Type a tree in brackets, such as (ADA,ADB).</source>
        <translation>Geben Sie einen Baum in Klammern ein, etwa (ADA,ADB).</translation>
    </message>
    <message>
        <source>%1 and %2 differ in length.</source>
        <translation>%1 und %2 sind verschieden lang.</translation>
    </message>
    <message>
        <source>The window does not fit here, so there is no dot.</source>
        <translation>Das Fenster passt hier nicht hin, also gibt es keinen Punkt.</translation>
    </message>
    <message>
        <source>%1 against %2 scores %3. That reaches %4, so there is a dot.</source>
        <translation>%1 gegen %2 ergibt %3. Das erreicht %4, also gibt es einen Punkt.</translation>
    </message>
    <message>
        <source>%1 against %2 scores %3. That is below %4, so there is no dot.</source>
        <translation>%1 gegen %2 ergibt %3. Das liegt unter %4, also gibt es keinen Punkt.</translation>
    </message>
    <message>
        <source>In a local table the margins are 0.</source>
        <translation>In einer lokalen Tabelle sind die Ränder 0.</translation>
    </message>
    <message>
        <source>A global alignment pays for the gaps at its ends.</source>
        <translation>Ein globales Alignment zahlt für die Lücken an seinen Enden.</translation>
    </message>
    <message>
        <source>No cell of a local table is below 0.</source>
        <translation>Keine Zelle einer lokalen Tabelle liegt unter 0.</translation>
    </message>
    <message>
        <source>Only a local table starts afresh at 0.</source>
        <translation>Nur eine lokale Tabelle beginnt bei 0 neu.</translation>
    </message>
    <message>
        <source>That is the diagonal alone. A gap does better here.</source>
        <translation>Das ist nur die Diagonale. Eine Lücke ist hier besser.</translation>
    </message>
    <message>
        <source>That is one of the candidates, but another is higher.</source>
        <translation>Das ist einer der Kandidaten, aber ein anderer ist höher.</translation>
    </message>
    <message>
        <source>That is the pair&apos;s score alone. Add it to the cell above and to the left.</source>
        <translation>Das ist nur der Score des Paares. Addieren Sie ihn zur Zelle links oben.</translation>
    </message>
    <message>
        <source>A gap pays for its opening and for each letter, the first included.</source>
        <translation>Eine Lücke kostet das Öffnen und jeden Buchstaben, auch den ersten.</translation>
    </message>
    <message>
        <source>Local table</source>
        <translation>Lokale Tabelle</translation>
    </message>
    <message>
        <source>Global table</source>
        <translation>Globale Tabelle</translation>
    </message>
    <message>
        <source>A global alignment ends in the last cell, not in the highest.</source>
        <translation>Ein globales Alignment endet in der letzten Zelle, nicht in der höchsten.</translation>
    </message>
    <message>
        <source>A local alignment ends in the highest cell, not in the last.</source>
        <translation>Ein lokales Alignment endet in der höchsten Zelle, nicht in der letzten.</translation>
    </message>
    <message>
        <source>In random DNA of equal frequencies, what share of the windows of %1 have %2 or more matches?</source>
        <translation>Welcher Anteil der Fenster der Länge %1 hat in zufälliger DNA mit gleich häufigen Basen mindestens %2 Matches?</translation>
    </message>
    <message>
        <source>Of the %1 words of %2 letters, this many match a given word in %3 or more places: %4</source>
        <translation>Von den %1 Wörtern aus %2 Buchstaben stimmen so viele an mindestens %3 Stellen mit einem gegebenen Wort überein: %4</translation>
    </message>
    <message>
        <source>Their share is %1.</source>
        <translation>Ihr Anteil ist %1.</translation>
    </message>
    <message>
        <source>That is for exactly so many matches. More give a dot too.</source>
        <translation>Das gilt für genau so viele Matches. Auch mehr ergeben einen Punkt.</translation>
    </message>
    <message>
        <source>The matches may lie anywhere in the window.</source>
        <translation>Die Matches können überall im Fenster liegen.</translation>
    </message>
    <message>
        <source>The scores are in half bits, so two points make one bit.</source>
        <translation>Die Scores sind in halben Bit angegeben; zwei Punkte sind also ein Bit.</translation>
    </message>
    <message>
        <source>%1 is aligned with %2 without gaps. The table has their BLOSUM62 scores, in half bits.</source>
        <translation>%1 ist lückenlos mit %2 aligniert. Die Tabelle enthält ihre BLOSUM62-Scores in halben Bit.</translation>
    </message>
    <message>
        <source>What share of the columns are identical?</source>
        <translation>Welcher Anteil der Spalten ist identisch?</translation>
    </message>
    <message>
        <source>Identical columns: %1 of %2, which is %3.</source>
        <translation>Identische Spalten: %1 von %2, also %3.</translation>
    </message>
    <message>
        <source>Similar residues are not identical.</source>
        <translation>Ähnliche Reste sind nicht identisch.</translation>
    </message>
    <message>
        <source>How many columns score above 0 without being identical?</source>
        <translation>Wie viele Spalten haben einen Score über 0, ohne identisch zu sein?</translation>
    </message>
    <message>
        <source>Columns above 0: %1. Identical ones: %2. That leaves %3.</source>
        <translation>Spalten über 0: %1. Identische: %2. Differenz: %3.</translation>
    </message>
    <message>
        <source>Leave the identical columns out.</source>
        <translation>Lassen Sie die identischen Spalten weg.</translation>
    </message>
    <message>
        <source>What is the alignment&apos;s score?</source>
        <translation>Welchen Score hat das Alignment?</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>Score: %1</translation>
    </message>
    <message>
        <source>The negative columns count too.</source>
        <translation>Auch die negativen Spalten zählen.</translation>
    </message>
    <message>
        <source>How many bits is that?</source>
        <translation>Wie viele Bit sind das?</translation>
    </message>
    <message>
        <source>%1 ÷ 2 = %2 bits</source>
        <translation>%1 ÷ 2 = %2 Bit</translation>
    </message>
    <message>
        <source>How many times as often as chance do relatives show the pair %1%2?</source>
        <translation>Wievielmal so oft wie durch Zufall kommt das Paar %1%2 bei Verwandten vor?</translation>
    </message>
    <message>
        <source>2 to the power of %1/2 = %2</source>
        <translation>2 hoch %1/2 = %2</translation>
    </message>
    <message>
        <source>Those are the bits. The odds are 2 to that power.</source>
        <translation>Das ist der Wert in Bit. Die Odds sind 2 hoch diesen Wert.</translation>
    </message>
    <message>
        <source>Matches in each window</source>
        <translation>Matches je Fenster</translation>
    </message>
    <message>
        <source>The window also takes the cell before and the cell after on the diagonal.</source>
        <translation>Das Fenster umfasst auch die Zellen davor und danach auf der Diagonale.</translation>
    </message>
    <message>
        <source>Row by row: %1</source>
        <translation>Zeile für Zeile: %1</translation>
    </message>
    <message>
        <source>Compare %1 (columns) with %2 (rows) through a window of 3 letters. Write the matches of each window into the cell at its middle.</source>
        <translation>Vergleichen Sie %1 (Spalten) und %2 (Zeilen) mit einem Fenster von 3 Buchstaben. Tragen Sie die Zahl der Matches jedes Fensters in seine mittlere Zelle ein.</translation>
    </message>
    <message>
        <source>How many dots does the plain plot have, with one for each match?</source>
        <translation>Wie viele Punkte hat der einfache Dotplot mit einem Punkt je Match?</translation>
    </message>
    <message>
        <source>How many dots are there with this window and a threshold of 2?</source>
        <translation>Wie viele Punkte gibt es mit diesem Fenster und der Schwelle 2?</translation>
    </message>
    <message>
        <source>A window that just reaches the threshold gets a dot too.</source>
        <translation>Auch ein Fenster, das die Schwelle gerade erreicht, erhält einen Punkt.</translation>
    </message>
    <message>
        <source>Align %1 (columns) with %2 (rows) by Needleman–Wunsch. A match scores %3, a mismatch −1, and each letter against a gap −%4.</source>
        <translation>Alignieren Sie %1 (Spalten) und %2 (Zeilen) nach Needleman–Wunsch. Ein Match zählt %3, ein Mismatch −1 und jeder Buchstabe gegenüber einer Lücke −%4.</translation>
    </message>
    <message>
        <source>How many alignments have that score?</source>
        <translation>Wie viele Alignments haben diesen Score?</translation>
    </message>
    <message>
        <source>Look for a cell on the path that has two arrows.</source>
        <translation>Suchen Sie auf dem Pfad eine Zelle mit zwei Pfeilen.</translation>
    </message>
    <message>
        <source>A class set has 1 to %1 sheets</source>
        <translation>Ein Klassensatz hat 1 bis %1 Blätter</translation>
    </message>
    <message>
        <source>The sheets&apos; numbers must lie between 1 and %1</source>
        <translation>Die Nummern der Blätter müssen zwischen 1 und %1 liegen</translation>
    </message>
    <message>
        <source>The exercises have the numbers 1 to %1</source>
        <translation>Die Übungen haben die Nummern 1 bis %1</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Blatt</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>In the key</source>
        <translation>Im Lösungsblatt</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>That is without clustering.</source>
        <translation>Das ist der Wert ohne Clustern.</translation>
    </message>
    <message>
        <source>Each column counts with the weight of its two rows.</source>
        <translation>Jede Spalte zählt mit dem Gewicht ihres Zeilenpaares.</translation>
    </message>
    <message>
        <source>Count each two rows once, not in both orders.</source>
        <translation>Zählen Sie jedes Zeilenpaar einmal, nicht in beiden Reihenfolgen.</translation>
    </message>
    <message>
        <source>Those are bits. Half bits are twice as many.</source>
        <translation>Das sind Bit. In halben Bit ist es das Doppelte.</translation>
    </message>
    <message>
        <source>Two equal residues meet in only one way, so there is no factor 2.</source>
        <translation>Zwei gleiche Reste treffen nur auf eine Art zusammen, der Faktor 2 entfällt also.</translation>
    </message>
    <message>
        <source>Two different residues meet in two ways, so 2 × p × p are expected.</source>
        <translation>Zwei verschiedene Reste treffen auf zwei Arten zusammen, erwartet wird also 2 × p × p.</translation>
    </message>
    <message>
        <source>Take the logarithm to base 2.</source>
        <translation>Nehmen Sie den Logarithmus zur Basis 2.</translation>
    </message>
    <message>
        <source>Weighted pair counts</source>
        <translation>Gewichtete Paaranzahlen</translation>
    </message>
    <message>
        <source>The weight is 1 over the product of both clusters&apos; sizes.</source>
        <translation>Das Gewicht ist 1 geteilt durch das Produkt der beiden Clustergrößen.</translation>
    </message>
    <message>
        <source>Derive scores from this block by the CorBLOSUM method, clustering at %1% identity. Write the counts as fractions.</source>
        <translation>Leiten Sie aus diesem Block Scores nach der CorBLOSUM-Methode ab; clustern Sie bei %1&#xa0;% Identität. Schreiben Sie die Anzahlen als Brüche.</translation>
    </message>
    <message>
        <source>Some rows reach the threshold.</source>
        <translation>Einige Zeilen erreichen die Schwelle.</translation>
    </message>
    <message>
        <source>A row that stands alone is a cluster too.</source>
        <translation>Auch eine einzelne Zeile ist ein Cluster.</translation>
    </message>
    <message>
        <source>A pair with another residue counts only half.</source>
        <translation>Ein Paar mit einem anderen Rest zählt nur halb.</translation>
    </message>
    <message>
        <source>Accepted point mutations</source>
        <translation>Akzeptierte Punktmutationen</translation>
    </message>
    <message>
        <source>Each change counts once here, whatever its direction.</source>
        <translation>Jeder Austausch zählt hier einmal, gleich in welcher Richtung.</translation>
    </message>
    <message>
        <source>An ancestor is at the end of three branches, so its letters count three times.</source>
        <translation>Ein Vorfahr liegt am Ende dreier Äste, seine Buchstaben zählen also dreifach.</translation>
    </message>
    <message>
        <source>Follow Dayhoff on this tree. It has five branches, one of which joins the two ancestors. Count the changes along each branch, and the letters at both of its ends.</source>
        <translation>Gehen Sie an diesem Baum wie Dayhoff vor. Er hat fünf Äste, von denen einer die beiden Vorfahren verbindet. Zählen Sie die Austausche entlang jedes Astes und die Buchstaben an seinen beiden Enden.</translation>
    </message>
    <message>
        <source>What is the mutability of %1, its changes over its occurrences?</source>
        <translation>Wie groß ist die Mutabilität von %1, also Austausche geteilt durch Vorkommen?</translation>
    </message>
    <message>
        <source>What factor c on the mutabilities makes 1 letter in 100 change?</source>
        <translation>Mit welchem Faktor c vor den Mutabilitäten ändert sich 1 von 100 Buchstaben?</translation>
    </message>
    <message>
        <source>That is the share of letters that change. Divide 1/100 by it.</source>
        <translation>Das ist der Anteil der Buchstaben, die sich ändern. Teilen Sie 1/100 durch ihn.</translation>
    </message>
    <message>
        <source>What is the chance in PAM1 that %1 becomes %2?</source>
        <translation>Mit welcher Wahrscheinlichkeit wird %1 in PAM1 zu %2?</translation>
    </message>
    <message>
        <source>That is the chance of any change. Take this letter&apos;s share of it.</source>
        <translation>Das ist die Wahrscheinlichkeit irgendeines Austauschs. Nehmen Sie davon den Anteil dieses Buchstabens.</translation>
    </message>
    <message>
        <source>That is the other direction.</source>
        <translation>Das ist die Gegenrichtung.</translation>
    </message>
    <message>
        <source>Multiply by the factor c.</source>
        <translation>Multiplizieren Sie mit dem Faktor c.</translation>
    </message>
    <message>
        <source>Scoring an alignment</source>
        <translation>Ein Alignment bewerten</translation>
    </message>
    <message>
        <source>A dot plot</source>
        <translation>Ein Dotplot</translation>
    </message>
    <message>
        <source>A global alignment</source>
        <translation>Ein globales Alignment</translation>
    </message>
    <message>
        <source>A matrix and affine gaps</source>
        <translation>Matrix und affine Lücken</translation>
    </message>
    <message>
        <source>From a block to a score</source>
        <translation>Vom Block zum Score</translation>
    </message>
    <message>
        <source>From a tree to PAM1</source>
        <translation>Vom Baum zu PAM1</translation>
    </message>
    <message>
        <source>Scores and entropy</source>
        <translation>Scores und Entropie</translation>
    </message>
    <message>
        <source>An E-value and a bit score</source>
        <translation>E-Wert und Bit-Score</translation>
    </message>
    <message>
        <source>Choosing scores</source>
        <translation>Scores wählen</translation>
    </message>
    <message>
        <source>Look at the sign.</source>
        <translation>Achten Sie auf das Vorzeichen.</translation>
    </message>
    <message>
        <source>The answer is a whole number.</source>
        <translation>Die Antwort ist eine ganze Zahl.</translation>
    </message>
    <message>
        <source>That is close, but rounded too far. Give more digits.</source>
        <translation>Nah dran, aber zu stark gerundet. Geben Sie mehr Stellen an.</translation>
    </message>
    <message>
        <source>If that is a percentage, write the percent sign.</source>
        <translation>Falls das Prozent sind, schreiben Sie das Prozentzeichen dazu.</translation>
    </message>
    <message>
        <source>The fraction is upside down.</source>
        <translation>Zähler und Nenner sind vertauscht.</translation>
    </message>
    <message>
        <source>%1 (a whole number)</source>
        <translation>%1 (ganze Zahl)</translation>
    </message>
    <message>
        <source>%1 (a fraction, or 3 significant digits)</source>
        <translation>%1 (Bruch oder 3 signifikante Stellen)</translation>
    </message>
    <message>
        <source>%1 (2 decimals)</source>
        <translation>%1 (2 Dezimalstellen)</translation>
    </message>
    <message>
        <source>%1 (2 significant digits)</source>
        <translation>%1 (2 signifikante Stellen)</translation>
    </message>
    <message>
        <source>%1 (2 decimals, or rounded to a whole number)</source>
        <translation>%1 (2 Dezimalstellen oder ganzzahlig gerundet)</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>That is no number. Write it like 7/3, 2.33, −4, 25% or 3e-5.</source>
        <translation>Das ist keine Zahl. Schreiben Sie etwa 7/3; 2,33; −4; 25&#xa0;% oder 3e-5.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Not yet. Try again, or look at the working.</source>
        <translation>Noch nicht. Versuchen Sie es erneut oder sehen Sie sich den Rechenweg an.</translation>
    </message>
    <message>
        <source>Not yet. %1</source>
        <translation>Noch nicht. %1</translation>
    </message>
    <message>
        <source>log₂(%1 ÷ %2) = %3 bits</source>
        <translation>log₂(%1 ÷ %2) = %3 Bit</translation>
    </message>
    <message>
        <source>Those are the odds. The score is their logarithm.</source>
        <translation>Das sind die Odds. Der Score ist ihr Logarithmus.</translation>
    </message>
    <message>
        <source>By chance 1/4 of the pairs match, and 3/4 do not.</source>
        <translation>Durch Zufall stimmt 1/4 der Paare überein, 3/4 nicht.</translation>
    </message>
    <message>
        <source>30 ÷ %1 = %2 columns</source>
        <translation>30 ÷ %1 = %2 Spalten</translation>
    </message>
    <message>
        <source>Divide the 30 bits by the bits of one column.</source>
        <translation>Teilen Sie die 30 Bit durch die Bit einer Spalte.</translation>
    </message>
    <message>
        <source>How many bits does a column earn on average under +1/−%1?</source>
        <translation>Wie viele Bit bringt eine Spalte im Mittel mit +1/−%1?</translation>
    </message>
    <message>
        <source>Mean score: %1 − %2 × %3 = %4</source>
        <translation>Mittlerer Score: %1 − %2 × %3 = %4</translation>
    </message>
    <message>
        <source>%1 × %2 ÷ ln 2 = %3 bits</source>
        <translation>%1 × %2 ÷ ln 2 = %3 Bit</translation>
    </message>
    <message>
        <source>That is the raw score. Multiply by λ and divide by ln 2.</source>
        <translation>Das ist der Rohscore. Multiplizieren Sie mit λ und teilen Sie durch ln 2.</translation>
    </message>
    <message>
        <source>Divide by ln 2 to get bits.</source>
        <translation>Teilen Sie durch ln 2, um Bit zu erhalten.</translation>
    </message>
    <message>
        <source>What should a match score, in bits?</source>
        <translation>Welchen Score in Bit sollte ein Match haben?</translation>
    </message>
    <message>
        <source>What should a mismatch score, in bits?</source>
        <translation>Welchen Score in Bit sollte ein Mismatch haben?</translation>
    </message>
    <message>
        <source>%1 × %2 − %3 × %4 = %5 bits</source>
        <translation>%1 × %2 − %3 × %4 = %5 Bit</translation>
    </message>
    <message>
        <source>The entropy weighs by the relatives&apos; pairs, and the expected score by those of chance.</source>
        <translation>Die Entropie gewichtet mit den Paaren der Verwandten, der erwartete Score mit denen des Zufalls.</translation>
    </message>
    <message>
        <source>The mismatches count too.</source>
        <translation>Auch die Mismatches zählen.</translation>
    </message>
    <message>
        <source>Two DNA sequences are %1% identical. The four bases are equally frequent, and all mismatches are alike. Work out their log-odds scores.</source>
        <translation>Zwei DNA-Sequenzen sind zu %1&#xa0;% identisch. Die vier Basen sind gleich häufig, ebenso alle Mismatches. Berechnen Sie die Log-Odds-Scores.</translation>
    </message>
    <message>
        <source>What is the relative entropy H, in bits?</source>
        <translation>Wie groß ist die relative Entropie H in Bit?</translation>
    </message>
    <message>
        <source>What does a random pair score on average, in bits?</source>
        <translation>Welchen Score in Bit hat ein Zufallspaar im Mittel?</translation>
    </message>
    <message>
        <source>How many columns give 30 bits?</source>
        <translation>Wie viele Spalten ergeben 30 Bit?</translation>
    </message>
    <message>
        <source>A query of m = %1 residues is searched against n = %2 residues, with λ = %3 and K = %4. A hit scores S = %5. Make no correction for the ends of sequences.</source>
        <translation>Mit einer Anfrage aus m = %1 Resten werden n = %2 Reste durchsucht, bei λ = %3 und K = %4. Ein Treffer hat den Score S = %5. Rechnen Sie ohne Korrektur für die Sequenzenden.</translation>
    </message>
    <message>
        <source>What is its E-value?</source>
        <translation>Welchen E-Wert hat er?</translation>
    </message>
    <message>
        <source>K is missing from the product.</source>
        <translation>Im Produkt fehlt K.</translation>
    </message>
    <message>
        <source>Multiply by both lengths.</source>
        <translation>Multiplizieren Sie mit beiden Längen.</translation>
    </message>
    <message>
        <source>How likely is at least one such hit by chance?</source>
        <translation>Wie wahrscheinlich ist mindestens ein solcher Zufallstreffer?</translation>
    </message>
    <message>
        <source>P = 1 − exp(−%1) = %2</source>
        <translation>P = 1 − exp(−%1) = %2</translation>
    </message>
    <message>
        <source>That is the expected number. The two agree only when they are small.</source>
        <translation>Das ist die erwartete Anzahl. Beide stimmen nur bei kleinen Werten überein.</translation>
    </message>
    <message>
        <source>That is the chance of none.</source>
        <translation>Das ist die Wahrscheinlichkeit für keinen Treffer.</translation>
    </message>
    <message>
        <source>What is its bit score?</source>
        <translation>Welchen Bit-Score hat er?</translation>
    </message>
    <message>
        <source>Subtract ln K, which is negative.</source>
        <translation>Ziehen Sie ln K ab; dieser Wert ist negativ.</translation>
    </message>
    <message>
        <source>What is the E-value of a hit with %1 more bits, in a library %2 times as large?</source>
        <translation>Welchen E-Wert hat ein Treffer mit %1 Bit mehr in einer %2-mal so großen Bibliothek?</translation>
    </message>
    <message>
        <source>%1 × %2 ÷ %3 = %4</source>
        <translation>%1 × %2 ÷ %3 = %4</translation>
    </message>
    <message>
        <source>Each bit more halves the E-value.</source>
        <translation>Jedes weitere Bit halbiert den E-Wert.</translation>
    </message>
    <message>
        <source>The E-value grows with the library.</source>
        <translation>Der E-Wert wächst mit der Bibliothek.</translation>
    </message>
    <message>
        <source>What is the lowest raw score with E ≤ 0.001 in the first library?</source>
        <translation>Welches ist der niedrigste Rohscore mit E ≤ 0,001 in der ersten Bibliothek?</translation>
    </message>
    <message>
        <source>ln(K m n ÷ 0.001) ÷ λ = %1, so it takes %2.</source>
        <translation>ln(K m n ÷ 0,001) ÷ λ = %1, nötig ist also %2.</translation>
    </message>
    <message>
        <source>That falls just short. Round up.</source>
        <translation>Das reicht knapp nicht. Runden Sie auf.</translation>
    </message>
    <message>
        <source>How many columns give 30 bits under the better of the two?</source>
        <translation>Wie viele Spalten ergeben 30 Bit mit dem besseren der beiden Schemata?</translation>
    </message>
    <message>
        <source>The better scores earn more bits a column.</source>
        <translation>Die besseren Scores bringen mehr Bit je Spalte.</translation>
    </message>
    <message>
        <source>You look for DNA relatives of %1% identity. With equal frequencies, the scores +1/−1 have λ = %2, and +1/−%3 have λ = %4. A score S is worth λS ÷ ln 2 bits.</source>
        <translation>Sie suchen verwandte DNA mit %1&#xa0;% Identität. Bei gleich häufigen Basen haben die Scores +1/−1 ein λ = %2 und +1/−%3 ein λ = %4. Ein Score S entspricht λS ÷ ln 2 Bit.</translation>
    </message>
    <message>
        <source>For what share of identical pairs are +1/−%1 the ideal scores?</source>
        <translation>Für welchen Anteil identischer Paare sind +1/−%1 die idealen Scores?</translation>
    </message>
    <message>
        <source>Matches have the odds exp(λ × 1), so 1/4 × exp(%1) = %2.</source>
        <translation>Matches haben die Odds exp(λ × 1), also 1/4 × exp(%1) = %2.</translation>
    </message>
    <message>
        <source>Those are the odds. Multiply by the chance of a match.</source>
        <translation>Das sind die Odds. Multiplizieren Sie mit der Wahrscheinlichkeit eines zufälligen Matches.</translation>
    </message>
    <message>
        <source>There are four kinds of match.</source>
        <translation>Es gibt vier Arten von Matches.</translation>
    </message>
    <message>
        <source>%1 (%2) makes up %3% of all residues, and scores %4 with itself.</source>
        <translation>%1 (%2) macht %3&#xa0;% aller Reste aus und hat mit sich selbst den Score %4.</translation>
    </message>
    <message>
        <source>%1 (%2) and %3 (%4) score %5.</source>
        <translation>%1 (%2) und %3 (%4) haben den Score %5.</translation>
    </message>
    <message>
        <source>Relatives show this pair %1 times as often as chance would.</source>
        <translation>Bei Verwandten kommt dieses Paar %1-mal so oft vor wie durch Zufall.</translation>
    </message>
    <message>
        <source>They differ by %1 in hydropathy, %2 Å³ in volume and %3 in charge.</source>
        <translation>Sie unterscheiden sich um %1 in der Hydropathie, %2 Å³ im Volumen und %3 in der Ladung.</translation>
    </message>
    <message>
        <source>“%1” is not a letter from A to Z.</source>
        <translation>„%1“ ist kein Buchstabe von A bis Z.</translation>
    </message>
    <message>
        <source>These scores are for %1, which has no letter %2. Choose other scores.</source>
        <translation>Diese Scores gelten für %1; dort gibt es den Buchstaben %2 nicht. Wählen Sie andere Scores.</translation>
    </message>
    <message>
        <source>E = %1 × %2 × %3 × exp(−%4 × %5) = %6</source>
        <translation>E = %1 × %2 × %3 × exp(−%4 × %5) = %6</translation>
    </message>
    <message>
        <source>S′ = (%1 × %2 − ln %3) ÷ ln 2 = %4 bits</source>
        <translation>S′ = (%1 × %2 − ln %3) ÷ ln 2 = %4 Bit</translation>
    </message>
    <message>
        <source>E = %1 × %2 ÷ 2 to the power of %3 = %4</source>
        <translation>E = %1 × %2 ÷ 2 hoch %3 = %4</translation>
    </message>
    <message>
        <source>This tree has too few changes for a PAM1 matrix. Make its sequences differ more.</source>
        <translation>Dieser Baum hat zu wenige Austausche für eine PAM1-Matrix. Machen Sie seine Sequenzen unähnlicher.</translation>
    </message>
    <message>
        <source>A letter that stays the same is no mutation.</source>
        <translation>Ein Buchstabe, der gleich bleibt, ist keine Mutation.</translation>
    </message>
    <message>
        <source>Changes between %1 and %2 along the branches, in either direction: %3</source>
        <translation>Austausche zwischen %1 und %2 entlang der Äste, in beiden Richtungen: %3</translation>
    </message>
    <message>
        <source>Occurrences of %1 at both ends of all branches: %2. Its changes: %3.</source>
        <translation>Vorkommen von %1 an beiden Enden aller Äste: %2. Austausche: %3.</translation>
    </message>
    <message>
        <source>Its mutability is %1 ÷ %2 = %3, and its frequency is %4.</source>
        <translation>Die Mutabilität ist %1 ÷ %2 = %3, die Häufigkeit %4.</translation>
    </message>
    <message>
        <source>Along a branch, %1 of the letters change, so c = 1/100 ÷ %1 = %2.</source>
        <translation>Entlang eines Astes ändert sich der Anteil %1 der Buchstaben, also ist c = 1/100 ÷ %1 = %2.</translation>
    </message>
    <message>
        <source>%1 stays: 1 − %2 × %3 = %4</source>
        <translation>%1 bleibt: 1 − %2 × %3 = %4</translation>
    </message>
    <message>
        <source>%1 never changes in this tree.</source>
        <translation>%1 ändert sich in diesem Baum nie.</translation>
    </message>
    <message>
        <source>%1 becomes %2: %3 × %4 × %5/%6 = %7</source>
        <translation>%1 wird zu %2: %3 × %4 × %5/%6 = %7</translation>
    </message>
    <message>
        <source>After %1 PAM, %2 has become %3 with a chance of %4; after 1 PAM that is %5.</source>
        <translation>Nach %1 PAM steht für %2 mit der Wahrscheinlichkeit %4 ein %3; nach 1 PAM beträgt sie %5.</translation>
    </message>
    <message>
        <source>%1 changes in 100 letters leave %2% of them identical.</source>
        <translation>Nach %1 Austauschen je 100 Buchstaben sind noch %2&#xa0;% identisch.</translation>
    </message>
    <message>
        <source>At this distance no chain of changes leads from %1 to %2, and odds of 0 have no logarithm.</source>
        <translation>Bei dieser Distanz führt keine Kette von Austauschen von %1 zu %2, und Odds von 0 haben keinen Logarithmus.</translation>
    </message>
    <message>
        <source>Score of %1%2: 10 × log₁₀(%3 ÷ %4) = %5</source>
        <translation>Score von %1%2: 10 × log₁₀(%3 ÷ %4) = %5</translation>
    </message>
    <message>
        <source>Without clustering, each row stands alone and every pair of rows weighs 1.</source>
        <translation>Ohne Clustern steht jede Zeile für sich, und jedes Zeilenpaar wiegt 1.</translation>
    </message>
    <message>
        <source>Each pair of rows weighs 1, so the count of %1 is how often it is seen: %2</source>
        <translation>Jedes Zeilenpaar wiegt 1, die Anzahl von %1 ist also die Zahl seiner Vorkommen: %2</translation>
    </message>
    <message>
        <source>%1 was never seen, and odds of 0 have no logarithm. That takes more data, or a pseudocount.</source>
        <translation>%1 wurde nie beobachtet, und Odds von 0 haben keinen Logarithmus. Nötig sind mehr Daten oder ein Pseudocount.</translation>
    </message>
    <message>
        <source>H = %1 bits, for which the BLOSUM programs take k = %2.</source>
        <translation>H = %1 Bit; dafür nehmen die BLOSUM-Programme k = %2.</translation>
    </message>
    <message>
        <source>A random pair is expected to score %1 bits.</source>
        <translation>Der erwartete Score eines Zufallspaares ist %1 Bit.</translation>
    </message>
    <message>
        <source>The margin sets every letter so far against a gap: %1 × %2 = %3</source>
        <translation>Der Rand stellt jeden bisherigen Buchstaben einer Lücke gegenüber: %1 × %2 = %3</translation>
    </message>
    <message>
        <source>The traceback starts at the cell with %1.</source>
        <translation>Das Traceback beginnt in der Zelle mit %1.</translation>
    </message>
    <message>
        <source>↖ A diagonal step pairs %1 with %2.</source>
        <translation>↖ Ein diagonaler Schritt paart %1 mit %2.</translation>
    </message>
    <message>
        <source>↑ A step up sets %1 against a gap.</source>
        <translation>↑ Ein Schritt nach oben stellt %1 einer Lücke gegenüber.</translation>
    </message>
    <message>
        <source>← A step to the left sets %1 against a gap.</source>
        <translation>← Ein Schritt nach links stellt %1 einer Lücke gegenüber.</translation>
    </message>
    <message>
        <source>Tuning gained nothing beyond chance on unseen folds: %1.</source>
        <translation>Die Optimierung hat auf ungesehenen Faltungen nichts gebracht, was über den Zufall hinausgeht: %1.</translation>
    </message>
    <message>
        <source>Only the first %1 are listed.</source>
        <translation>Nur die ersten %1 sind aufgeführt.</translation>
    </message>
    <message>
        <source>Dots: %1. With the second sequence shuffled: %2.</source>
        <translation>Punkte: %1. Mit permutierter zweiter Sequenz: %2.</translation>
    </message>
    <message>
        <source>The window is longer than a sequence, so there are no dots.</source>
        <translation>Das Fenster ist länger als eine der Sequenzen, daher gibt es keine Punkte.</translation>
    </message>
    <message>
        <source>The chance of at least one is %1.</source>
        <translation>Die Wahrscheinlichkeit für mindestens einen Zufallstreffer ist %1.</translation>
    </message>
    <message>
        <source>The simulation gives λ = %1 and K = %2.</source>
        <translation>Die Simulation ergibt λ = %1 und K = %2.</translation>
    </message>
    <message>
        <source>n = %1</source>
        <translation>n = %1</translation>
    </message>
    <message>
        <source>A random pair scores %1 on average.</source>
        <translation>Ein Zufallspaar hat im Mittel den Score %1.</translation>
    </message>
    <message>
        <source>Without gaps λ = %1, so a point of score is worth %2 bits.</source>
        <translation>Ohne Lücken ist λ = %1; ein Score-Punkt entspricht also %2 Bit.</translation>
    </message>
    <message>
        <source>These scores have no λ.</source>
        <translation>Diese Scores haben kein λ.</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Cells that are right: %1 of %2</source>
        <translation>Richtige Zellen: %1 von %2</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Align</source>
        <translation>Alignieren</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>Benchmark</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Ableiten</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Lernen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Counting pairs</source>
        <translation>Paare zählen</translation>
    </message>
    <message>
        <source>Tuning for search</source>
        <translation>Für die Suche optimieren</translation>
    </message>
    <message>
        <source>A model of evolution</source>
        <translation>Ein Evolutionsmodell</translation>
    </message>
    <message>
        <source>Adjusting to a composition</source>
        <translation>Anpassen an Zusammensetzung</translation>
    </message>
</context>
<context>
    <name>PaperDialog</name>
    <message>
        <source>The data that the paper used</source>
        <translation>Die Daten, die die Publikation verwendete</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Herunterladen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>Download &amp;All</source>
        <translation>&amp;Alle herunterladen</translation>
    </message>
    <message>
        <source>Download all</source>
        <translation>Alle herunterladen</translation>
    </message>
    <message>
        <source>Use a Local &amp;Copy…</source>
        <translation>Lokale &amp;Kopie verwenden…</translation>
    </message>
    <message>
        <source>Use a local copy</source>
        <translation>Lokale Kopie verwenden</translation>
    </message>
    <message>
        <source>Look in a &amp;Folder…</source>
        <translation>In &amp;Ordner suchen…</translation>
    </message>
    <message>
        <source>Look in a folder</source>
        <translation>In einem Ordner suchen</translation>
    </message>
    <message>
        <source>Finds local copies that have their usual names</source>
        <translation>Findet lokale Kopien, die ihre üblichen Namen tragen</translation>
    </message>
    <message>
        <source>Add to the Open Study</source>
        <translation>Zur offenen Studie hinzufügen</translation>
    </message>
    <message>
        <source>Open the Study</source>
        <translation>Studie öffnen</translation>
    </message>
    <message>
        <source>In the study</source>
        <translation>In der Studie</translation>
    </message>
    <message>
        <source>Needs a local copy</source>
        <translation>Lokale Kopie nötig</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>Wird heruntergeladen…</translation>
    </message>
    <message>
        <source>Can be downloaded</source>
        <translation>Herunterladbar</translation>
    </message>
    <message>
        <source>Deriving matrices</source>
        <translation>Ableiten von Matrizen</translation>
    </message>
    <message>
        <source>Search benchmark</source>
        <translation>Such-Benchmark</translation>
    </message>
    <message>
        <source>Alignment benchmark</source>
        <translation>Alignment-Benchmark</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>At hand: %1 of %2. The study runs on whatever part is there, and you can add more later. Nothing goes online until you download.</source>
        <translation>Vorhanden: %1 von %2. Die Studie läuft mit dem, was da ist; weitere Daten können Sie später hinzufügen. Eine Verbindung ins Netz entsteht erst beim Herunterladen.</translation>
    </message>
    <message>
        <source>A Local Copy of %1</source>
        <translation>Lokale Kopie von %1</translation>
    </message>
    <message>
        <source>A Folder with Local Copies</source>
        <translation>Ordner mit lokalen Kopien</translation>
    </message>
    <message>
        <source>Looking for local copies</source>
        <translation>Lokale Kopien werden gesucht</translation>
    </message>
    <message>
        <source>Setting up %1</source>
        <translation>%1 wird eingerichtet</translation>
    </message>
    <message>
        <source>Add the paper&apos;s data</source>
        <translation>Daten der Publikation hinzufügen</translation>
    </message>
    <message>
        <source>The download failed</source>
        <translation>Der Download ist fehlgeschlagen</translation>
    </message>
</context>
<context>
    <name>ReportExport</name>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>Webseite (*.html)</translation>
    </message>
    <message>
        <source>Export Report</source>
        <translation>Bericht exportieren</translation>
    </message>
    <message>
        <source>Gathering the report</source>
        <translation>Bericht wird zusammengestellt</translation>
    </message>
    <message>
        <source>Save the study first, in a folder that the cluster can reach.</source>
        <translation>Speichern Sie die Studie zuerst in einem Ordner, den der Rechencluster erreicht.</translation>
    </message>
    <message>
        <source>Export Cluster Workflow</source>
        <translation>Workflow für Rechencluster exportieren</translation>
    </message>
    <message>
        <source>Drawing the figures</source>
        <translation>Abbildungen werden gezeichnet</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>Bericht wird geschrieben</translation>
    </message>
</context>
<context>
    <name>ReportWriter</name>
    <message>
        <source>Figure %1. %2</source>
        <translation>Abbildung %1. %2</translation>
    </message>
</context>
<context>
    <name>ResidueKind</name>
    <message>
        <source>aliphatic</source>
        <translation>aliphatisch</translation>
    </message>
    <message>
        <source>aromatic</source>
        <translation>aromatisch</translation>
    </message>
    <message>
        <source>basic</source>
        <translation>basisch</translation>
    </message>
    <message>
        <source>acidic</source>
        <translation>sauer</translation>
    </message>
    <message>
        <source>polar</source>
        <translation>polar</translation>
    </message>
    <message>
        <source>glycine</source>
        <translation>Glycin</translation>
    </message>
    <message>
        <source>proline</source>
        <translation>Prolin</translation>
    </message>
    <message>
        <source>cysteine</source>
        <translation>Cystein</translation>
    </message>
    <message>
        <source>%1 bits</source>
        <translation>%1 Bit</translation>
    </message>
</context>
<context>
    <name>RunButton</name>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
</context>
<context>
    <name>SearchPage</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>The sequences to search</source>
        <translation>Die zu durchsuchenden Sequenzen</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Abstracts and other texts about the library, for the literature filter</source>
        <translation>Abstracts und andere Texte zur Bibliothek, für den Literaturfilter</translation>
    </message>
    <message>
        <source>Kinds of search</source>
        <translation>Sucharten</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Two matrices</source>
        <translation>Zwei Matrizen</translation>
    </message>
    <message>
        <source>Profile search</source>
        <translation>Profilsuche</translation>
    </message>
    <message>
        <source>Use abstracts or a table of texts…</source>
        <translation>Abstracts oder Texttabelle verwenden…</translation>
    </message>
    <message>
        <source>Stop using them</source>
        <translation>Nicht mehr verwenden</translation>
    </message>
    <message>
        <source>Save the PubMed ids that the library cites…</source>
        <translation>Von der Bibliothek zitierte PubMed-IDs speichern…</translation>
    </message>
    <message>
        <source>Change the texts of %1</source>
        <translation>Texte von %1 ändern</translation>
    </message>
    <message>
        <source>MEDLINE text, PubMed XML, or a table of names and texts</source>
        <translation>MEDLINE-Text, PubMed-XML oder eine Tabelle mit Namen und Texten</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 lesen</translation>
    </message>
    <message>
        <source>Collect PubMed ids</source>
        <translation>PubMed-IDs sammeln</translation>
    </message>
    <message>
        <source>Save PubMed ids</source>
        <translation>PubMed-IDs speichern</translation>
    </message>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
    <message>
        <source>Add a Library…</source>
        <translation>Bibliothek hinzufügen…</translation>
    </message>
    <message>
        <source>Choosing a matrix sets the gap costs that suit it.</source>
        <translation>Die Wahl einer Matrix stellt die passenden Lückenkosten ein.</translation>
    </message>
    <message>
        <source>Abstracts</source>
        <translation>Abstracts</translation>
    </message>
    <message>
        <source>Does the text filter help?</source>
        <translation>Hilft der Textfilter?</translation>
    </message>
    <message>
        <source>Open Queries…</source>
        <translation>Anfragen öffnen…</translation>
    </message>
    <message>
        <source>Reads queries from a FASTA or Swiss-Prot file</source>
        <translation>Liest Anfragen aus einer FASTA- oder Swiss-Prot-Datei</translation>
    </message>
    <message>
        <source>What is related to my sequence?</source>
        <translation>Was ist mit meiner Sequenz verwandt?</translation>
    </message>
    <message>
        <source>Paste a query on the left, or open a file of them.</source>
        <translation>Fügen Sie links eine Anfrage ein oder öffnen Sie eine Datei mit Anfragen.</translation>
    </message>
    <message>
        <source>E-values as in SSEARCH</source>
        <translation>E-Werte wie in SSEARCH</translation>
    </message>
    <message>
        <source>Fits the library&apos;s own scores, as the papers did. Otherwise the fit is checked against shuffled sequences, which is right for any library.</source>
        <translation>Passt an die Scores der Bibliothek selbst an, wie in den Publikationen. Sonst wird die Anpassung an permutierten Sequenzen geprüft, was für jede Bibliothek richtig ist.</translation>
    </message>
    <message>
        <source>A search needs a library: a FASTA or Swiss-Prot file of sequences.</source>
        <translation>Eine Suche braucht eine Bibliothek: eine FASTA- oder Swiss-Prot-Datei mit Sequenzen.</translation>
    </message>
    <message>
        <source>The alphabet of the query is %1, and that of the library is %2. Paste a query of the library&apos;s alphabet on the left.</source>
        <translation>Das Alphabet der Anfrage ist %1, das der Bibliothek %2. Fügen Sie links eine Anfrage im Alphabet der Bibliothek ein.</translation>
    </message>
    <message>
        <source>Try the Library&apos;s First Sequence</source>
        <translation>Erste Sequenz der Bibliothek nehmen</translation>
    </message>
</context>
<context>
    <name>SheetWriter</name>
    <message>
        <source>Answer keys</source>
        <translation>Lösungsblätter</translation>
    </message>
    <message>
        <source>Worksheets</source>
        <translation>Arbeitsblätter</translation>
    </message>
    <message>
        <source>Answer key %1</source>
        <translation>Lösungsblatt %1</translation>
    </message>
    <message>
        <source>Worksheet %1</source>
        <translation>Arbeitsblatt %1</translation>
    </message>
    <message>
        <source>Room for your working</source>
        <translation>Platz für Ihren Rechenweg</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Name: %1</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, Seite %2</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>SignificanceLesson</name>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>One member of each family of the example&apos;s library</source>
        <translation>Ein Mitglied jeder Familie der Beispielbibliothek</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>How many of the ranked hits are accepted</source>
        <translation>Wie viele Treffer der Rangliste akzeptiert werden</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Scores by chance</source>
        <translation>Zufällige Scores</translation>
    </message>
    <message>
        <source>Homologs and errors along the ranking</source>
        <translation>Homologe und Fehler entlang der Rangliste</translation>
    </message>
    <message>
        <source>The hits on both sides of the cut</source>
        <translation>Die Treffer beiderseits des Schnitts</translation>
    </message>
    <message>
        <source>Differences in coverage</source>
        <translation>Differenzen der Abdeckung</translation>
    </message>
    <message>
        <source>Z against the number of rounds</source>
        <translation>Z gegen die Zahl der Runden</translation>
    </message>
    <message>
        <source>Even unrelated sequences have a best local alignment. Here a query meets shuffled sequences, and each score is corrected for length to a z-score.</source>
        <translation>Auch nicht verwandte Sequenzen haben ein bestes lokales Alignment. Hier trifft eine Anfrage auf permutierte Sequenzen, und jeder Score wird längenkorrigiert zu einem z-Score.</translation>
    </message>
    <message>
        <source>Each is the best of many tries, so they follow the extreme-value distribution. A normal distribution would take its long tail for discoveries.</source>
        <translation>Jeder ist der beste von vielen Versuchen, daher folgen sie der Extremwertverteilung. Eine Normalverteilung hielte deren langen Ausläufer für Entdeckungen.</translation>
    </message>
    <message>
        <source>Try other queries and matrices. The shape stays.</source>
        <translation>Probieren Sie andere Anfragen und Matrizen. Die Form bleibt.</translation>
    </message>
    <message>
        <source>E-values</source>
        <translation>E-Werte</translation>
    </message>
    <message>
        <source>That distribution gives the chance of reaching a score. Times the size of the library, it is the E-value.</source>
        <translation>Diese Verteilung liefert die Wahrscheinlichkeit, einen Score zu erreichen. Multipliziert mit der Größe der Bibliothek ergibt sie den E-Wert.</translation>
    </message>
    <message>
        <source>If E-values are honest, about 10 unrelated sequences have one of 10 or less, and their curve follows the dashed line. Homologs lie far above it.</source>
        <translation>Stimmen die E-Werte, so haben etwa 10 nicht verwandte Sequenzen einen von höchstens 10, und ihre Kurve folgt der gestrichelten Linie. Homologe liegen weit darüber.</translation>
    </message>
    <message>
        <source>Find a query with homologs that look like chance.</source>
        <translation>Finden Sie eine Anfrage mit Homologen, die wie Zufall aussehen.</translation>
    </message>
    <message>
        <source>The cut and coverage</source>
        <translation>Schnitt und Abdeckung</translation>
    </message>
    <message>
        <source>To judge a matrix, every sequence of a labelled library is searched against all others, and all hits are ranked in one list.</source>
        <translation>Um eine Matrix zu beurteilen, sucht man mit jeder Sequenz einer klassifizierten Bibliothek gegen alle anderen und ordnet alle Treffer in einer Rangliste.</translation>
    </message>
    <message>
        <source>A later cut finds more homologs and makes more errors. The papers cut at 0.01 errors per query, and report the coverage there.</source>
        <translation>Ein späterer Schnitt findet mehr Homologe und macht mehr Fehler. Die Publikationen schneiden bei 0,01 Fehlern pro Anfrage und geben dort die Abdeckung an.</translation>
    </message>
    <message>
        <source>Drag the cut along the ranking.</source>
        <translation>Ziehen Sie den Schnitt entlang der Rangliste.</translation>
    </message>
    <message>
        <source>Is the difference real?</source>
        <translation>Ist die Differenz echt?</translation>
    </message>
    <message>
        <source>Each bootstrap round reweights the sequences and compares two matrices again. A difference is real if the middle 95% of the rounds leave out 0.</source>
        <translation>Jede Bootstrap-Runde gewichtet die Sequenzen neu und vergleicht zwei Matrizen erneut. Eine Differenz ist echt, wenn die mittleren 95&#xa0;% der Runden die 0 ausschließen.</translation>
    </message>
    <message>
        <source>The papers&apos; Z also divides the spread by the root of the number of rounds. But rounds are not new data, so enough of them make any difference look significant.</source>
        <translation>Das Z der Publikationen teilt die Streuung zudem durch die Wurzel der Rundenzahl. Doch Runden sind keine neuen Daten: Mit genügend vielen wirkt jede Differenz signifikant.</translation>
    </message>
    <message>
        <source>Add rounds: Z grows, and the interval stays.</source>
        <translation>Erhöhen Sie die Rundenzahl: Z wächst, das Intervall bleibt.</translation>
    </message>
    <message>
        <source>z-score</source>
        <translation>z-Score</translation>
    </message>
    <message>
        <source>Shuffled sequences</source>
        <translation>Permutierte Sequenzen</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>Extreme-value distribution</source>
        <translation>Extremwertverteilung</translation>
    </message>
    <message>
        <source>Normal distribution</source>
        <translation>Normalverteilung</translation>
    </message>
    <message>
        <source>The best of %1 shuffled sequences scores %2, which is z = %3.</source>
        <translation>Die beste von %1 permutierten Sequenzen erreicht %2, also z = %3.</translation>
    </message>
    <message>
        <source>E-value</source>
        <translation>E-Wert</translation>
    </message>
    <message>
        <source>Sequences with this E-value or less</source>
        <translation>Sequenzen bis zu diesem E-Wert</translation>
    </message>
    <message>
        <source>Homologs</source>
        <translation>Homologe</translation>
    </message>
    <message>
        <source>Other families</source>
        <translation>Andere Familien</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Permutiert</translation>
    </message>
    <message>
        <source>Expected by chance</source>
        <translation>Zufällig erwartet</translation>
    </message>
    <message>
        <source>E ≤ %1: homologs %2, other families %3, shuffled %4</source>
        <translation>E ≤ %1: Homologe&#xa0;%2, andere Familien&#xa0;%3, permutiert&#xa0;%4</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Hits, best first</source>
        <translation>Treffer, beste zuerst</translation>
    </message>
    <message>
        <source>Found so far</source>
        <translation>Bisher gefunden</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>homolog</source>
        <translation>Homolog</translation>
    </message>
    <message>
        <source>error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Above the cut: homologs %1, errors %2</source>
        <translation>Vor dem Schnitt: Homologe&#xa0;%1, Fehler&#xa0;%2</translation>
    </message>
    <message>
        <source>Errors per query: %1</source>
        <translation>Fehler pro Anfrage: %1</translation>
    </message>
    <message>
        <source>Coverage: %1</source>
        <translation>Abdeckung: %1</translation>
    </message>
    <message>
        <source>Difference in coverage</source>
        <translation>Differenz der Abdeckung</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>Wie publiziert</translation>
    </message>
    <message>
        <source>Paired</source>
        <translation>Gepaart</translation>
    </message>
    <message>
        <source>significant</source>
        <translation>signifikant</translation>
    </message>
    <message>
        <source>The interval, %1 to %2, leaves out 0: the difference is real.</source>
        <translation>Das Intervall von %1 bis %2 schließt die 0 aus: Die Differenz ist echt.</translation>
    </message>
    <message>
        <source>The interval, %1 to %2, includes 0: no difference is shown.</source>
        <translation>Das Intervall von %1 bis %2 enthält die 0: Eine Differenz ist nicht belegt.</translation>
    </message>
    <message>
        <source>After %1 rounds the difference is %2, and Z as published is %3.</source>
        <translation>Nach %1 Runden beträgt die Differenz %2 und das publizierte Z %3.</translation>
    </message>
    <message>
        <source>So many are expected to do as well: %1. Under a normal distribution it would be %2.</source>
        <translation>Erwartete Zahl ebenso guter Sequenzen: %1. Bei einer Normalverteilung wären es %2.</translation>
    </message>
    <message>
        <source>No difference</source>
        <translation>Keine Differenz</translation>
    </message>
    <message>
        <source>2.5%</source>
        <translation>2,5&#xa0;%</translation>
    </message>
    <message>
        <source>97.5%</source>
        <translation>97,5&#xa0;%</translation>
    </message>
</context>
<context>
    <name>StartPage</name>
    <message>
        <source>Open a Study…</source>
        <translation>Studie öffnen…</translation>
    </message>
    <message>
        <source>What would you like to do?</source>
        <translation>Was möchten Sie tun?</translation>
    </message>
    <message>
        <source>New Empty Study</source>
        <translation>Neue leere Studie</translation>
    </message>
    <message>
        <source>Make a matrix from my alignments</source>
        <translation>Matrix aus meinen Alignments</translation>
    </message>
    <message>
        <source>Count which residues replace each other in your protein families, and see why each score is what it is.</source>
        <translation>Zählen, welche Reste einander in Ihren Familien ersetzen, und jeden Score verstehen.</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Choose files of alignments</source>
        <translation>Dateien mit Alignments wählen</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Choose a folder of alignments</source>
        <translation>Einen Ordner mit Alignments wählen</translation>
    </message>
    <message>
        <source>Compare matrices</source>
        <translation>Matrizen vergleichen</translation>
    </message>
    <message>
        <source>See where yours differs from BLOSUM62, PAM250 or any of over a hundred others.</source>
        <translation>Sehen, wo Ihre von BLOSUM62, PAM250 oder über hundert anderen abweicht.</translation>
    </message>
    <message>
        <source>My Matrix…</source>
        <translation>Meine Matrix…</translation>
    </message>
    <message>
        <source>Find the best matrix for my library</source>
        <translation>Beste Matrix für meine Bibliothek</translation>
    </message>
    <message>
        <source>Measure which matrix finds the most relatives among your labelled sequences.</source>
        <translation>Messen, welche Matrix in Ihren gelabelten Sequenzen die meisten Verwandten findet.</translation>
    </message>
    <message>
        <source>My Library…</source>
        <translation>Meine Bibliothek…</translation>
    </message>
    <message>
        <source>Search for relatives</source>
        <translation>Verwandte suchen</translation>
    </message>
    <message>
        <source>Search your sequences with any matrix, once or round by round with a profile.</source>
        <translation>Ihre Sequenzen mit jeder Matrix durchsuchen, einmal oder in Runden mit einem Profil.</translation>
    </message>
    <message>
        <source>My Sequences…</source>
        <translation>Meine Sequenzen…</translation>
    </message>
    <message>
        <source>Learn how it works</source>
        <translation>Lernen, wie es geht</translation>
    </message>
    <message>
        <source>Start the Lessons</source>
        <translation>Lektionen beginnen</translation>
    </message>
    <message>
        <source>Reproduce a paper</source>
        <translation>Publikation nachrechnen</translation>
    </message>
    <message>
        <source>Rerun the benchmarks of CorBLOSUM or PFASUM, beside their published figures.</source>
        <translation>Die Benchmarks von CorBLOSUM oder PFASUM neben den publizierten Zahlen wiederholen.</translation>
    </message>
    <message>
        <source>Hess 2016…</source>
        <translation>Hess 2016…</translation>
    </message>
    <message>
        <source>Keul 2017…</source>
        <translation>Keul 2017…</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>Letzte Studien</translation>
    </message>
    <message>
        <source>You can also drop files anywhere on this window.</source>
        <translation>Sie können Dateien auch einfach auf dieses Fenster ziehen.</translation>
    </message>
    <message>
        <source>See the Example</source>
        <translation>Beispiel ansehen</translation>
    </message>
    <message>
        <source>A study holds your data, matrices and results. Those that you save appear here.</source>
        <translation>Eine Studie enthält Ihre Daten, Matrizen und Ergebnisse. Gespeicherte erscheinen hier.</translation>
    </message>
    <message>
        <source>LogOdds makes substitution matrices for proteins, DNA or any alphabet, and tells you whether they search and align better than the standard ones.</source>
        <translation>LogOdds erstellt Substitutionsmatrizen für Proteine, DNA oder jedes andere Alphabet und zeigt, ob sie besser suchen und alignieren als die Standardmatrizen.</translation>
    </message>
    <message>
        <source>Twelve lessons with figures to play with, and exercises for a class.</source>
        <translation>Zwölf Lektionen mit Abbildungen zum Ausprobieren und Übungen für einen Kurs.</translation>
    </message>
</context>
<context>
    <name>TuningPage</name>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Labelled sequences. Some of their folds are kept aside.</source>
        <translation>Gelabelte Sequenzen. Einige ihrer Faltungen werden zurückgehalten.</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Ausgehen von</translation>
    </message>
    <message>
        <source>Gap costs</source>
        <translation>Lückenkosten</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>The same seed gives the same matrix</source>
        <translation>Derselbe Startwert ergibt dieselbe Matrix</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>Max. Runden</translation>
    </message>
    <message>
        <source>It stops sooner if the folds kept aside gain no more</source>
        <translation>Sie endet früher, wenn die zurückgehaltenen Faltungen nichts mehr gewinnen</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>Optimieren</translation>
    </message>
    <message>
        <source>Fits scores and gap costs to the library, or goes on with an interrupted tuning</source>
        <translation>Passt Scores und Lückenkosten an die Bibliothek an oder setzt eine unterbrochene Optimierung fort</translation>
    </message>
    <message>
        <source>What tuning has changed</source>
        <translation>Was die Optimierung geändert hat</translation>
    </message>
    <message>
        <source>Sensitivity by round</source>
        <translation>Sensitivität je Runde</translation>
    </message>
    <message>
        <source>Sensitivity on unseen folds</source>
        <translation>Sensitivität auf ungesehenen Faltungen</translation>
    </message>
    <message>
        <source>Add a Library…</source>
        <translation>Bibliothek hinzufügen…</translation>
    </message>
    <message>
        <source>Which scores find the most relatives?</source>
        <translation>Welche Scores finden die meisten Verwandten?</translation>
    </message>
    <message>
        <source>The tuning was interrupted.</source>
        <translation>Die Optimierung wurde unterbrochen.</translation>
    </message>
    <message>
        <source>Press Tune to go on from the last finished round.</source>
        <translation>Mit „Optimieren“ geht es nach der letzten fertigen Runde weiter.</translation>
    </message>
    <message>
        <source>Stop and Keep</source>
        <translation>Anhalten und behalten</translation>
    </message>
    <message>
        <source>Measuring the start…</source>
        <translation>Ausgangspunkt wird gemessen…</translation>
    </message>
    <message>
        <source>Tuning fits a matrix and its gap costs to find more relatives in a labelled library, and reports on folds that it has not seen. Choose the library and a start, then press Tune.</source>
        <translation>Die Optimierung passt eine Matrix und ihre Lückenkosten so an, dass sie in einer gelabelten Bibliothek mehr Verwandte findet, und berichtet über Faltungen, die sie nicht gesehen hat. Wählen Sie Bibliothek und Ausgangspunkt und dann „Optimieren“.</translation>
    </message>
    <message>
        <source>Tuning needs a library of labelled sequences, for example one of ASTRAL&apos;s.</source>
        <translation>Die Optimierung braucht eine Bibliothek gelabelter Sequenzen, etwa eine von ASTRAL.</translation>
    </message>
    <message>
        <source>Tuning %1</source>
        <translation>%1 wird optimiert</translation>
    </message>
    <message>
        <source>This cannot be tuned.</source>
        <translation>Das lässt sich nicht optimieren.</translation>
    </message>
    <message>
        <source>Measuring %1 on unseen folds…</source>
        <translation>%1 wird auf ungesehenen Faltungen gemessen…</translation>
    </message>
    <message>
        <source>Tuning the scores of %1…</source>
        <translation>Die Scores von %1 werden optimiert…</translation>
    </message>
    <message>
        <source>Tuning the gap costs of %1…</source>
        <translation>Die Lückenkosten von %1 werden optimiert…</translation>
    </message>
    <message>
        <source>Whether it gains anything is measured at the end, on other folds than the curve&apos;s.</source>
        <translation>Ob es etwas bringt, wird am Ende gemessen, auf anderen Faltungen als denen der Kurve.</translation>
    </message>
</context>
<context>
    <name>logodds::AccuracyView</name>
    <message>
        <source>The reference alignments whose results are shown.</source>
        <translation>Die Referenzalignments, deren Ergebnisse angezeigt werden.</translation>
    </message>
    <message>
        <source>Gap costs</source>
        <translation>Lückenkosten</translation>
    </message>
    <message>
        <source>Each matrix at the one setting with its highest mean Q, or each set at its own best setting, as in the PFASUM paper. The second takes the reference to find, so no user could reach its Q.</source>
        <translation>Jede Matrix bei der einen Einstellung mit ihrem höchsten mittleren Q, oder jeder Satz bei seiner eigenen besten Einstellung wie in der PFASUM-Publikation. Letztere lässt sich nur mit der Referenz finden; in der Praxis ist dieses Q also unerreichbar.</translation>
    </message>
    <message>
        <source>The matrix on the scatter plot&apos;s vertical axis.</source>
        <translation>Die Matrix auf der senkrechten Achse des Streudiagramms.</translation>
    </message>
    <message>
        <source>The matrix on the scatter plot&apos;s horizontal axis.</source>
        <translation>Die Matrix auf der waagerechten Achse des Streudiagramms.</translation>
    </message>
    <message>
        <source>Mean Q by matrix</source>
        <translation>Mittleres Q je Matrix</translation>
    </message>
    <message>
        <source>Mean Q over the gap costs</source>
        <translation>Mittleres Q über die Lückenkosten</translation>
    </message>
    <message>
        <source>Q of each set with two matrices</source>
        <translation>Q jedes Satzes mit zwei Matrizen</translation>
    </message>
    <message>
        <source>How often one matrix is at least as good as another</source>
        <translation>Wie oft eine Matrix mindestens so gut ist wie eine andere</translation>
    </message>
    <message>
        <source>Mean accuracy by matrix</source>
        <translation>Mittlere Genauigkeit je Matrix</translation>
    </message>
    <message>
        <source>Paired differences in mean Q</source>
        <translation>Gepaarte Differenzen im mittleren Q</translation>
    </message>
    <message>
        <source>Accuracy on each set</source>
        <translation>Genauigkeit je Satz</translation>
    </message>
    <message>
        <source>% of sets on which the column&apos;s matrix is at least as good as the row&apos;s (and better).</source>
        <translation>% der Sätze, auf denen die Matrix der Spalte mindestens so gut ist wie die der Zeile (und besser).</translation>
    </message>
    <message>
        <source>Mean Q of A less that of B, with its paired 95% interval. Bold ones exclude 0.</source>
        <translation>Mittleres Q von A minus das von B, mit gepaartem 95-%-Intervall. Fett: schließt 0 aus.</translation>
    </message>
    <message>
        <source>Q is the share of residue pairs that are right, and TC that of whole columns.</source>
        <translation>Q ist der Anteil richtiger Restepaare, TC der vollständiger Spalten.</translation>
    </message>
    <message>
        <source>Double-click a set to see its alignments.</source>
        <translation>Ein Doppelklick auf einen Satz zeigt seine Alignments.</translation>
    </message>
    <message>
        <source>Results for</source>
        <translation>Ergebnisse für</translation>
    </message>
    <message>
        <source>Judge each matrix at</source>
        <translation>Jede Matrix bewerten bei</translation>
    </message>
    <message>
        <source>Matrix A</source>
        <translation>Matrix A</translation>
    </message>
    <message>
        <source>Matrix B</source>
        <translation>Matrix B</translation>
    </message>
    <message>
        <source>Its best gap costs</source>
        <translation>Ihren besten Lückenkosten</translation>
    </message>
    <message>
        <source>The best for each set, as published</source>
        <translation>Den besten je Satz, wie publiziert</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>Set by set</source>
        <translation>Satz für Satz</translation>
    </message>
    <message>
        <source>Is it chance?</source>
        <translation>Ist es Zufall?</translation>
    </message>
    <message>
        <source>These references cannot tell whether %1 aligns better than %2.</source>
        <translation>Ob %1 besser aligniert als %2, können diese Referenzen nicht zeigen.</translation>
    </message>
    <message>
        <source>%1 and %2 align about equally well: the difference may be chance.</source>
        <translation>%1 und %2 alignieren etwa gleich gut: Der Unterschied kann Zufall sein.</translation>
    </message>
    <message>
        <source>%1 aligns better than %2.</source>
        <translation>%1 aligniert besser als %2.</translation>
    </message>
    <message>
        <source>%1 aligns worse than %2.</source>
        <translation>%1 aligniert schlechter als %2.</translation>
    </message>
    <message>
        <source>They get %1% and %2% of the reference&apos;s residue pairs right (mean Q).</source>
        <translation>Sie treffen %1&#xa0;% und %2&#xa0;% der Restpaare der Referenz (mittleres Q).</translation>
    </message>
    <message>
        <source>Each point is a set.</source>
        <translation>Jeder Punkt ist ein Satz.</translation>
    </message>
    <message>
        <source>Click one to see its alignments.</source>
        <translation>Ein Klick zeigt seine Alignments.</translation>
    </message>
</context>
<context>
    <name>logodds::AlignmentBenchmarkTab</name>
    <message>
        <source>Trusted alignments, whose sequences are aligned again and compared with them.</source>
        <translation>Verlässliche Alignments, deren Sequenzen neu aligniert und mit ihnen verglichen werden.</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrizen</translation>
    </message>
    <message>
        <source>Results are kept as they finish, so a run that was stopped goes on from there.</source>
        <translation>Fertige Ergebnisse bleiben erhalten; ein gestoppter Lauf setzt dort wieder an.</translation>
    </message>
    <message>
        <source>New alignment benchmark</source>
        <translation>Neuer Alignment-Benchmark</translation>
    </message>
    <message>
        <source>An alignment benchmark realigns the study&apos;s references with several matrices, and scores the results.</source>
        <translation>Ein Alignment-Benchmark aligniert die Referenzen der Studie mit mehreren Matrizen neu und bewertet die Ergebnisse.</translation>
    </message>
    <message>
        <source>New Benchmark</source>
        <translation>Neuer Benchmark</translation>
    </message>
    <message>
        <source>To find out which matrix aligns best, add reference alignments: a folder with in/ and ref/, such as BAliBASE, or any alignment database.</source>
        <translation>Um herauszufinden, welche Matrix am besten aligniert, fügen Sie Referenzalignments hinzu: einen Ordner mit in/ und ref/, etwa BAliBASE, oder eine beliebige Alignment-Datenbank.</translation>
    </message>
    <message>
        <source>Add References…</source>
        <translation>Referenzen hinzufügen…</translation>
    </message>
    <message>
        <source>Add an Alignment Benchmark</source>
        <translation>Alignment-Benchmark hinzufügen</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignment</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>Each matrix appears here once the benchmark has run it.</source>
        <translation>Jede Matrix erscheint hier, sobald der Benchmark sie berechnet hat.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Aligning…</source>
        <translation>Wird aligniert…</translation>
    </message>
    <message>
        <source>About %1 of work is left.</source>
        <translation>Verbleibende Rechenzeit: etwa %1.</translation>
    </message>
    <message>
        <source>All results are in.</source>
        <translation>Alle Ergebnisse liegen vor.</translation>
    </message>
    <message>
        <source>Saved setup</source>
        <translation>Gespeicherter Aufbau</translation>
    </message>
    <message>
        <source>Reference alignments</source>
        <translation>Referenzalignments</translation>
    </message>
    <message>
        <source>New Setup</source>
        <translation>Neuer Aufbau</translation>
    </message>
    <message>
        <source>Choose references and matrices on the left.</source>
        <translation>Wählen Sie links Referenzen und Matrizen.</translation>
    </message>
</context>
<context>
    <name>logodds::AlignmentInputs</name>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Scores pairs by a matrix, in place of match and mismatch.</source>
        <translation>Bewertet Paare mit einer Matrix statt mit Match und Mismatch.</translation>
    </message>
    <message>
        <source>Match</source>
        <translation>Match</translation>
    </message>
    <message>
        <source>The score of two equal letters</source>
        <translation>Der Score zweier gleicher Buchstaben</translation>
    </message>
    <message>
        <source>Mismatch</source>
        <translation>Mismatch</translation>
    </message>
    <message>
        <source>The score of two different letters</source>
        <translation>Der Score zweier verschiedener Buchstaben</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Verlängern</translation>
    </message>
    <message>
        <source>Gap cost</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>What each letter against a gap costs</source>
        <translation>Was jeder Buchstabe gegenüber einer Lücke kostet</translation>
    </message>
    <message>
        <source>Kind of alignment</source>
        <translation>Art des Alignments</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
</context>
<context>
    <name>logodds::AlignmentPane</name>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Saves this alignment as aligned FASTA.</source>
        <translation>Speichert dieses Alignment als aligniertes FASTA.</translation>
    </message>
    <message>
        <source>Q is the share of the reference&apos;s residue pairs that are aligned, and TC the share of its columns that are whole. Only its core columns count, which are in upper case.</source>
        <translation>Q ist der Anteil der Restepaare der Referenz, die aligniert sind, TC der Anteil ihrer Spalten, die vollständig sind. Es zählen nur ihre großgeschriebenen Kernspalten.</translation>
    </message>
    <message>
        <source>Save the Alignment</source>
        <translation>Alignment speichern</translation>
    </message>
    <message>
        <source>Aligned FASTA (*.afa *.fa *.fasta)</source>
        <translation>Aligniertes FASTA (*.afa *.fa *.fasta)</translation>
    </message>
</context>
<context>
    <name>logodds::AlignmentView</name>
    <message>
        <source>Alignment</source>
        <translation>Alignment</translation>
    </message>
    <message>
        <source>&amp;Copy as FASTA</source>
        <translation>Als FASTA &amp;kopieren</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Next Marked Column</source>
        <translation>&amp;Nächste markierte Spalte</translation>
    </message>
    <message>
        <source>&amp;Previous Marked Column</source>
        <translation>&amp;Vorige markierte Spalte</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Verk&amp;leinern</translation>
    </message>
    <message>
        <source>%1: a gap in column %2</source>
        <translation>%1: eine Lücke in Spalte %2</translation>
    </message>
    <message>
        <source>%1: %2 in column %3</source>
        <translation>%1: %2 in Spalte %3</translation>
    </message>
    <message>
        <source>%1: %2 (%3) in column %4</source>
        <translation>%1: %2 (%3) in Spalte %4</translation>
    </message>
</context>
<context>
    <name>logodds::BenchmarkSetup</name>
    <message>
        <source>A study can hold several. They share their stored searches.</source>
        <translation>Eine Studie kann mehrere enthalten. Sie teilen sich ihre gespeicherten Suchen.</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Labelled sequences. Each library is searched against itself.</source>
        <translation>Sequenzen mit Labels. Jede Bibliothek wird gegen sich selbst durchsucht.</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrizen</translation>
    </message>
    <message>
        <source>A preview is quick: it searches a seeded sample of whole superfamilies.</source>
        <translation>Eine Vorschau ist schnell: Sie durchsucht eine reproduzierbare Stichprobe ganzer Superfamilien.</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Finished searches are kept, and never repeated.</source>
        <translation>Fertige Suchen bleiben erhalten und werden nie wiederholt.</translation>
    </message>
    <message>
        <source>Whole libraries</source>
        <translation>Ganze Bibliotheken</translation>
    </message>
    <message>
        <source>Preview of %1</source>
        <translation>Vorschau mit %1</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>Optionen…</translation>
    </message>
    <message>
        <source>Statistics, profile search, the error level and the bootstrap</source>
        <translation>Statistik, Profilsuche, Fehlerniveau und Bootstrap</translation>
    </message>
    <message>
        <source>Choose libraries</source>
        <translation>Bibliotheken wählen</translation>
    </message>
    <message>
        <source>Choose matrices</source>
        <translation>Matrizen wählen</translation>
    </message>
    <message>
        <source>Change the gap grid</source>
        <translation>Lückenraster ändern</translation>
    </message>
    <message>
        <source>Switch the preview</source>
        <translation>Vorschau umschalten</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>A Range of Thresholds…</source>
        <translation>Schwellenreihe…</translation>
    </message>
    <message>
        <source>Another Program&apos;s Hits…</source>
        <translation>Treffer eines anderen Programms…</translation>
    </message>
    <message>
        <source>A Library Cut Down by Identity…</source>
        <translation>Nach Identität ausgedünnte Bibliothek…</translation>
    </message>
    <message>
        <source>Add a benchmark</source>
        <translation>Benchmark hinzufügen</translation>
    </message>
    <message>
        <source>Searches done: %1 of %2</source>
        <translation>Fertige Suchen: %1 von %2</translation>
    </message>
    <message>
        <source>Searches to do: %1, in about %2</source>
        <translation>Offene Suchen: %1, Dauer etwa %2</translation>
    </message>
    <message>
        <source>My data</source>
        <translation>Meine Daten</translation>
    </message>
    <message>
        <source>Saved setup</source>
        <translation>Gespeicherter Aufbau</translation>
    </message>
    <message>
        <source>How much to search</source>
        <translation>Umfang der Suche</translation>
    </message>
    <message>
        <source>A Copy of This Setup</source>
        <translation>Eine Kopie dieses Aufbaus</translation>
    </message>
    <message>
        <source>A Range of a Model&apos;s Distances…</source>
        <translation>Distanzen eines Modells…</translation>
    </message>
    <message>
        <source>Beside the hits of: %1</source>
        <translation>Dazu die Treffer von: %1</translation>
    </message>
</context>
<context>
    <name>logodds::BenchmarkViews</name>
    <message>
        <source>The library whose results are shown</source>
        <translation>Die Bibliothek, deren Ergebnisse angezeigt werden</translation>
    </message>
    <message>
        <source>Errors per query against coverage</source>
        <translation>Fehler pro Anfrage gegen Abdeckung</translation>
    </message>
    <message>
        <source>Best coverage by matrix</source>
        <translation>Beste Abdeckung je Matrix</translation>
    </message>
    <message>
        <source>Best settings</source>
        <translation>Beste Einstellungen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Coverage over the gap grid</source>
        <translation>Abdeckung über das Lückenraster</translation>
    </message>
    <message>
        <source>Coverage against clustering threshold</source>
        <translation>Abdeckung gegen Clusterschwelle</translation>
    </message>
    <message>
        <source>Best coverage by matrix and library</source>
        <translation>Beste Abdeckung je Matrix und Bibliothek</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Paired comparisons</source>
        <translation>Gepaarte Vergleiche</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>Paare</translation>
    </message>
    <message>
        <source>At least as good</source>
        <translation>Mindestens gleich gut</translation>
    </message>
    <message>
        <source>Ties by</source>
        <translation>Gleichstand nach</translation>
    </message>
    <message>
        <source>All libraries</source>
        <translation>Alle Bibliotheken</translation>
    </message>
    <message>
        <source>Published and measured</source>
        <translation>Publiziert und gemessen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publiziert</translation>
    </message>
    <message>
        <source>All, or with the best if there are many</source>
        <translation>Alle; bei vielen nur mit der besten</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Z as published</source>
        <translation>Publiziertes Z</translation>
    </message>
    <message>
        <source>The best matrices</source>
        <translation>Die besten Matrizen</translation>
    </message>
    <message>
        <source>Add a Range of Thresholds…</source>
        <translation>Schwellenreihe hinzufügen…</translation>
    </message>
    <message>
        <source>This benchmark needs a library of labelled sequences to search.</source>
        <translation>Dieser Benchmark braucht eine Bibliothek von Sequenzen mit Labels.</translation>
    </message>
    <message>
        <source>Add a Library…</source>
        <translation>Bibliothek hinzufügen…</translation>
    </message>
    <message>
        <source>Results for</source>
        <translation>Ergebnisse für</translation>
    </message>
    <message>
        <source>Show all statistics</source>
        <translation>Alle Kennzahlen zeigen</translation>
    </message>
    <message>
        <source>Adds the other measures of coverage, and the papers&apos; Z, to the tables</source>
        <translation>Ergänzt die Tabellen um die anderen Maße der Abdeckung und das Z der Publikationen</translation>
    </message>
    <message>
        <source>Ranking</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>Gap costs</source>
        <translation>Lückenkosten</translation>
    </message>
    <message>
        <source>Is it chance?</source>
        <translation>Ist es Zufall?</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>The verdicts</source>
        <translation>Die Urteile</translation>
    </message>
    <message>
        <source>Choose libraries and matrices on the left.</source>
        <translation>Wählen Sie links Bibliotheken und Matrizen.</translation>
    </message>
    <message>
        <source>Press Run, and the plots fill in as the searches finish. For a first answer in seconds, choose a preview on the left.</source>
        <translation>Starten Sie den Benchmark; die Diagramme füllen sich, sobald Suchen fertig sind. Für eine erste Antwort in Sekunden wählen Sie links eine Vorschau.</translation>
    </message>
    <message>
        <source>A comparison needs the results of two matrices. Choose them on the left.</source>
        <translation>Ein Vergleich braucht die Ergebnisse zweier Matrizen. Wählen Sie sie links.</translation>
    </message>
    <message>
        <source>Choose a grid of gap costs on the left to see how coverage depends on them.</source>
        <translation>Wählen Sie links ein Lückenraster, um zu sehen, wie die Abdeckung von den Kosten abhängt.</translation>
    </message>
    <message>
        <source>With results for several libraries, this shows on how many of them one matrix is at least as good as another. Choose them on the left, or add one that is cut down by identity.</source>
        <translation>Bei Ergebnissen für mehrere Bibliotheken steht hier, auf wie vielen eine Matrix mindestens so gut ist wie eine andere. Wählen Sie sie links oder fügen Sie eine nach Identität ausgedünnte hinzu.</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>Reihen nach</translation>
    </message>
    <message>
        <source>Coverage counts the relatives above one cut for all queries. Sensitivity counts those above each query&apos;s own first error, and tells matrices apart more often.</source>
        <translation>Die Abdeckung zählt die Verwandten über einem Schnitt für alle Anfragen. Die Sensitivität zählt die vor dem ersten Fehler jeder Anfrage und unterscheidet Matrizen häufiger.</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Coverage against a model&apos;s distance</source>
        <translation>Abdeckung gegen die Distanz eines Modells</translation>
    </message>
    <message>
        <source>Ranges</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>This plot needs the results of one method at several clustering thresholds, or of one model at several distances.</source>
        <translation>Dieses Diagramm braucht Ergebnisse einer Methode bei mehreren Clustering-Schwellen oder eines Modells bei mehreren Distanzen.</translation>
    </message>
</context>
<context>
    <name>logodds::BlockEditor</name>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Type or paste aligned rows, one on each line.</source>
        <translation>Geben oder fügen Sie alignierte Sequenzen ein, eine pro Zeile.</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Beispiel</translation>
    </message>
    <message>
        <source>Puts the lesson&apos;s own rows back. Undo brings yours back.</source>
        <translation>Stellt die Zeilen der Lektion wieder her. „Rückgängig“ bringt Ihre zurück.</translation>
    </message>
</context>
<context>
    <name>logodds::BrowserOffer</name>
    <message>
        <source>Open in the &amp;Browser</source>
        <translation>Im &amp;Browser öffnen</translation>
    </message>
    <message>
        <source>Open in the browser</source>
        <translation>Im Browser öffnen</translation>
    </message>
    <message>
        <source>Use the Sa&amp;ved File…</source>
        <translation>Gespeicherte Datei &amp;verwenden…</translation>
    </message>
    <message>
        <source>Use the saved file</source>
        <translation>Gespeicherte Datei verwenden</translation>
    </message>
    <message>
        <source>%1

Your browser may get through. Save the file there (from a page of text, as plain text), and then choose it here.</source>
        <translation>%1

Vielleicht kommt Ihr Browser durch. Speichern Sie die Datei dort (eine Textseite als reinen Text) und wählen Sie sie dann hier.</translation>
    </message>
    <message>
        <source>The Saved File of %1</source>
        <translation>Die gespeicherte Datei von %1</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
</context>
<context>
    <name>logodds::BuildPanel</name>
    <message>
        <source>Change the threshold</source>
        <translation>Schwelle ändern</translation>
    </message>
</context>
<context>
    <name>logodds::BuildSession</name>
    <message>
        <source>The work was cancelled.</source>
        <translation>Die Berechnung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>%1 at every threshold</source>
        <translation>%1 bei jeder Schwelle</translation>
    </message>
    <message>
        <source>Clustering %1 for %2</source>
        <translation>%1 wird für %2 geclustert</translation>
    </message>
    <message>
        <source>Resampling families</source>
        <translation>Resampling der Familien</translation>
    </message>
    <message>
        <source>Counting the pairs of each family</source>
        <translation>Paare jeder Familie werden gezählt</translation>
    </message>
</context>
<context>
    <name>logodds::CellPanel</name>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>How often the two residues share a column in rows of different clusters, with each cluster weighted as one sequence</source>
        <translation>Wie oft die beiden Reste in Zeilen verschiedener Cluster in derselben Spalte stehen, wobei jeder Cluster wie eine Sequenz zählt</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Beobachtet</translation>
    </message>
    <message>
        <source>The count as a part of all pairs</source>
        <translation>Die Anzahl als Anteil aller Paare</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>Erwartet</translation>
    </message>
    <message>
        <source>How often chance alone would pair them: the product of their frequencies, doubled for two different residues because either may come first</source>
        <translation>Wie oft der Zufall allein sie paaren würde: das Produkt ihrer Häufigkeiten, bei zwei verschiedenen Resten verdoppelt, weil jeder zuerst stehen kann</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Odds</translation>
    </message>
    <message>
        <source>Observed over expected. Above 1, relatives favour this pair.</source>
        <translation>Beobachtet geteilt durch erwartet. Über 1 ist dieses Paar bei Verwandten bevorzugt.</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>The logarithm of the odds, so that the scores of columns add up</source>
        <translation>Der Logarithmus der Odds, damit sich die Scores der Spalten addieren</translation>
    </message>
    <message>
        <source>Scaled</source>
        <translation>Skaliert</translation>
    </message>
    <message>
        <source>The bits in the matrix&apos;s unit</source>
        <translation>Die Bit in der Einheit der Matrix</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Rounded to the nearest whole number</source>
        <translation>Auf die nächste ganze Zahl gerundet</translation>
    </message>
    <message>
        <source>95% range</source>
        <translation>95-%-Bereich</translation>
    </message>
    <message>
        <source>The range of the scaled score when the families are drawn again at random</source>
        <translation>Der Bereich des skalierten Scores, wenn die Familien zufällig neu gezogen werden</translation>
    </message>
    <message>
        <source>The families that contribute most</source>
        <translation>Die Familien mit dem größten Beitrag</translation>
    </message>
    <message>
        <source>%1: %2 and %3</source>
        <translation>%1: %2 und %3</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 × %2 = %3</source>
        <translation>%1 × %2 = %3</translation>
    </message>
    <message>
        <source>2 × %1 × %2 = %3</source>
        <translation>2 × %1 × %2 = %3</translation>
    </message>
    <message>
        <source>%1 ÷ %2 = %3</source>
        <translation>%1 ÷ %2 = %3</translation>
    </message>
    <message>
        <source>log₂ %1 = %2</source>
        <translation>log₂ %1 = %2</translation>
    </message>
    <message>
        <source>never observed</source>
        <translation>nie beobachtet</translation>
    </message>
    <message>
        <source>%1, from BLOSUM62</source>
        <translation>%1, aus BLOSUM62</translation>
    </message>
    <message>
        <source>These data never pair the two, so the score is borrowed.</source>
        <translation>In diesen Daten bilden die beiden nie ein Paar, daher ist der Score entlehnt.</translation>
    </message>
    <message>
        <source>Related sequences pair these residues %1 times as often as chance would.</source>
        <translation>Verwandte Sequenzen paaren diese Reste %1-mal so oft wie der Zufall.</translation>
    </message>
    <message>
        <source>too few families</source>
        <translation>zu wenige Familien</translation>
    </message>
    <message>
        <source>The family&apos;s share of the cell&apos;s count</source>
        <translation>Der Anteil der Familie an der Anzahl dieser Zelle</translation>
    </message>
    <message>
        <source>From family</source>
        <translation>Aus Familie</translation>
    </message>
    <message>
        <source>The families that give most to this cell. Click one to see its alignment.</source>
        <translation>Die Familien, die am meisten zu dieser Zelle beitragen. Ein Klick zeigt das Alignment.</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>Anteil (%)</translation>
    </message>
    <message>
        <source>%1, from a pseudocount</source>
        <translation>%1, aus einem Pseudocount</translation>
    </message>
    <message>
        <source>These data never pair the two, so a pseudocount sets the score.</source>
        <translation>In diesen Daten bilden die beiden nie ein Paar, daher bestimmt ein Pseudocount den Score.</translation>
    </message>
</context>
<context>
    <name>logodds::ChartPlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Interval: %1 to %2</source>
        <translation>Intervall: %1 bis %2</translation>
    </message>
</context>
<context>
    <name>logodds::ClassSetDialog</name>
    <message>
        <source>Sheets, from number %1 on</source>
        <translation>Blätter, ab Nummer %1</translation>
    </message>
    <message>
        <source>Export Worksheets</source>
        <translation>Arbeitsblätter exportieren</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>There is no passphrase, so students can look up their key by the sheet&apos;s number.</source>
        <translation>Ohne Kennwort können Studierende ihre Lösung über die Nummer des Blatts nachschlagen.</translation>
    </message>
    <message>
        <source>Only with your passphrase does a sheet&apos;s number lead to its key. It is not saved.</source>
        <translation>Nur mit Ihrem Kennwort führt die Nummer eines Blatts zur Lösung. Es wird nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>logodds::ComparePage</name>
    <message>
        <source>The matrix in hand. Blue cells are those that it scores higher.</source>
        <translation>Die betrachtete Matrix. Blaue Zellen bewertet sie höher.</translation>
    </message>
    <message>
        <source>The matrix that is subtracted from the first.</source>
        <translation>Die Matrix, die von der ersten abgezogen wird.</translation>
    </message>
    <message>
        <source>The order of the residues. Clustered brings together those that the first matrix treats alike.</source>
        <translation>Die Reihenfolge der Reste. „Geclustert“ stellt zusammen, was die erste Matrix ähnlich behandelt.</translation>
    </message>
    <message>
        <source>Whole scores are compared in matrix units if the matrices share one, and in bits otherwise. Unrounded scores are known for derived and decimal matrices.</source>
        <translation>Ganzzahlige Scores werden in Matrixeinheiten verglichen, wenn beide Matrizen dieselbe Einheit haben, sonst in Bit. Ungerundete Scores sind für abgeleitete und dezimale Matrizen bekannt.</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Alphabetical</source>
        <translation>Alphabetisch</translation>
    </message>
    <message>
        <source>By chemistry</source>
        <translation>Chemisch</translation>
    </message>
    <message>
        <source>Clustered</source>
        <translation>Geclustert</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Swap the two matrices</source>
        <translation>Die beiden Matrizen tauschen</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Where the matrices lie among all known ones</source>
        <translation>Wo die Matrizen unter allen bekannten liegen</translation>
    </message>
    <message>
        <source>Facts</source>
        <translation>Steckbrief</translation>
    </message>
    <message>
        <source>Unit, λ, entropy, frequencies and source</source>
        <translation>Einheit, λ, Entropie, Häufigkeiten und Quelle</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Change the scores of a copy by hand</source>
        <translation>Die Scores einer Kopie von Hand ändern</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Add a matrix from a file. You can also drop the file on the window.</source>
        <translation>Eine Matrix aus einer Datei hinzufügen. Sie können die Datei auch in das Fenster ziehen.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Add the matrix on the clipboard, from a paper or a spreadsheet</source>
        <translation>Die Matrix aus der Zwischenablage hinzufügen, etwa aus einer Publikation oder Tabellenkalkulation</translation>
    </message>
    <message>
        <source>Write the first matrix for another program</source>
        <translation>Die erste Matrix für ein anderes Programm schreiben</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>Order of the residues</source>
        <translation>Reihenfolge der Reste</translation>
    </message>
    <message>
        <source>Compare as</source>
        <translation>Vergleichen als</translation>
    </message>
    <message>
        <source>Whole scores</source>
        <translation>Ganze Scores</translation>
    </message>
    <message>
        <source>Bits</source>
        <translation>Bit</translation>
    </message>
    <message>
        <source>Scores before rounding</source>
        <translation>Scores vor dem Runden</translation>
    </message>
    <message>
        <source>How does my matrix differ from others?</source>
        <translation>Worin weicht meine Matrix von anderen ab?</translation>
    </message>
    <message>
        <source>Export Matrix…</source>
        <translation>Matrix exportieren…</translation>
    </message>
    <message>
        <source>A typical difference is %1 bits (root mean square), and the largest is at %2.</source>
        <translation>Ein typischer Unterschied beträgt %1 Bit (quadratisches Mittel), der größte liegt bei %2.</translation>
    </message>
    <message>
        <source>Correlation: %1.</source>
        <translation>Korrelation: %1.</translation>
    </message>
    <message>
        <source>Real changes: %1. Rounding flips: %2.</source>
        <translation>Echte Änderungen: %1. Rundungseffekte: %2.</translation>
    </message>
    <message>
        <source>%1 and %2 agree in all %3 scores.</source>
        <translation>%1 und %2 stimmen in allen %3 Scores überein.</translation>
    </message>
    <message>
        <source>From %2 it typically differs by %1 bits.</source>
        <translation>Von %2 weicht sie typischerweise um %1 Bit ab.</translation>
    </message>
    <message>
        <source>%1 differs from %2 in %3 of %6 scores: %4 higher, %5 lower.</source>
        <translation>%1 weicht in %3 von %6 Scores von %2 ab: %4 höher, %5 niedriger.</translation>
    </message>
    <message>
        <source>Turn into Scores</source>
        <translation>In Scores wandeln</translation>
    </message>
    <message>
        <source>Add a matrix of log-odds that follow these numbers in a straight line</source>
        <translation>Eine Matrix aus Log-Odds hinzufügen, die diesen Zahlen linear folgen</translation>
    </message>
    <message>
        <source>Browse the library…</source>
        <translation>Bibliothek öffnen…</translation>
    </message>
    <message>
        <source>Find matrices by name, year and purpose</source>
        <translation>Matrizen nach Name, Jahr und Zweck finden</translation>
    </message>
    <message>
        <source>Where the two matrices differ</source>
        <translation>Wo sich die beiden Matrizen unterscheiden</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>What the chemistry of the amino acids explains</source>
        <translation>Was die Chemie der Aminosäuren erklärt</translation>
    </message>
    <message>
        <source>Residues</source>
        <translation>Reste</translation>
    </message>
    <message>
        <source>The residues as the first matrix sees them, and reduced alphabets</source>
        <translation>Die Reste aus Sicht der ersten Matrix und reduzierte Alphabete</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Datenreihe</translation>
    </message>
    <message>
        <source>One score along thresholds, distances or a published family</source>
        <translation>Ein Score entlang von Schwellen, Distanzen oder einer publizierten Familie</translation>
    </message>
    <message>
        <source>Many</source>
        <translation>Viele</translation>
    </message>
    <message>
        <source>Any set of matrices at once</source>
        <translation>Beliebige Matrizen auf einmal</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>%1 holds distances, not scores.</source>
        <translation>%1 enthält Distanzen, keine Scores.</translation>
    </message>
    <message>
        <source>Unlike residues have the higher numbers, so its difference from scores means little.</source>
        <translation>Unähnliche Reste haben die höheren Zahlen, daher sagt die Differenz zu Scores wenig aus.</translation>
    </message>
    <message>
        <source>%1 holds similarities that are no log-odds.</source>
        <translation>%1 enthält Ähnlichkeiten, die keine Log-Odds sind.</translation>
    </message>
</context>
<context>
    <name>logodds::ComparisonTab</name>
    <message>
        <source>Marked columns have a bar in the ruler and stronger colours. In an alignment, N and P go to the next and the previous.</source>
        <translation>Markierte Spalten haben einen Balken im Lineal und kräftigere Farben. Im Alignment springen N und P zur nächsten und zur vorigen.</translation>
    </message>
    <message>
        <source>Matrix A</source>
        <translation>Matrix A</translation>
    </message>
    <message>
        <source>Alignment with matrix A</source>
        <translation>Alignment mit Matrix A</translation>
    </message>
    <message>
        <source>Matrix B</source>
        <translation>Matrix B</translation>
    </message>
    <message>
        <source>Alignment with matrix B</source>
        <translation>Alignment mit Matrix B</translation>
    </message>
    <message>
        <source>Reference alignment</source>
        <translation>Referenzalignment</translation>
    </message>
    <message>
        <source>Where A and B differ</source>
        <translation>Wo A und B abweichen</translation>
    </message>
    <message>
        <source>Where they are wrong</source>
        <translation>Wo sie falsch liegen</translation>
    </message>
    <message>
        <source>Stopped. Change a setting to align again.</source>
        <translation>Gestoppt. Ändern Sie eine Einstellung, um neu zu alignieren.</translation>
    </message>
    <message>
        <source>Opening and extension cost in matrix units. As in MUSCLE, and unlike in a search, a gap of length k costs open + (k − 1) × extend.</source>
        <translation>Öffnungs- und Verlängerungskosten in Matrixeinheiten. Wie in MUSCLE und anders als bei einer Suche kostet eine Lücke der Länge k Öffnen + (k − 1) × Verlängern.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Open or paste some related sequences to see how two matrices align them.</source>
        <translation>Öffnen Sie einige verwandte Sequenzen oder fügen Sie sie ein, um zu sehen, wie zwei Matrizen sie alignieren.</translation>
    </message>
    <message>
        <source>Open Sequences…</source>
        <translation>Sequenzen öffnen…</translation>
    </message>
    <message>
        <source>Aligning…</source>
        <translation>Wird aligniert…</translation>
    </message>
    <message>
        <source>Aligning %1</source>
        <translation>%1 wird aligniert</translation>
    </message>
    <message>
        <source>Columns with a mistake: %1 of %2</source>
        <translation>Spalten mit Fehler: %1 von %2</translation>
    </message>
    <message>
        <source>Columns that differ: %1 of %2</source>
        <translation>Abweichende Spalten: %1 von %2</translation>
    </message>
    <message>
        <source>A residue here is apart from others of its reference column.</source>
        <translation>Ein Rest hier ist von anderen seiner Referenzspalte getrennt.</translation>
    </message>
    <message>
        <source>The other alignment does not have this column.</source>
        <translation>Das andere Alignment hat diese Spalte nicht.</translation>
    </message>
    <message>
        <source>Core columns that A or B gets wrong: %1 of %2</source>
        <translation>Kernspalten, die in A oder B falsch sind: %1 von %2</translation>
    </message>
    <message>
        <source>Core columns that only one of A and B gets right: %1 of %2</source>
        <translation>Kernspalten, die nur in A oder nur in B richtig sind: %1 von %2</translation>
    </message>
    <message>
        <source>A or B does not keep this column whole.</source>
        <translation>A oder B hält diese Spalte nicht zusammen.</translation>
    </message>
    <message>
        <source>Only one of A and B keeps this column whole.</source>
        <translation>Nur A oder nur B hält diese Spalte zusammen.</translation>
    </message>
    <message>
        <source>Mark the columns</source>
        <translation>Spalten markieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Aligns the sequences on the clipboard.</source>
        <translation>Aligniert die Sequenzen aus der Zwischenablage.</translation>
    </message>
    <message>
        <source>Opens a file of sequences to align. Gaps in them are ignored.</source>
        <translation>Öffnet eine Datei mit zu alignierenden Sequenzen. Lücken darin werden ignoriert.</translation>
    </message>
    <message>
        <source>Gap costs (open / extend)</source>
        <translation>Lückenkosten (Öffnen / Verl.)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Pairs right (Q): %1 · Columns right (TC): %2 · %3</source>
        <translation>Paare richtig (Q): %1 · Spalten richtig (TC): %2 · %3</translation>
    </message>
    <message>
        <source>%1 and %2 align these sequences differently in %3 of %4 columns.</source>
        <translation>%1 und %2 alignieren diese Sequenzen in %3 von %4 Spalten verschieden.</translation>
    </message>
    <message>
        <source>Open a reference alignment to see which is right.</source>
        <translation>Öffnen Sie ein Referenzalignment, um zu sehen, was richtig ist.</translation>
    </message>
    <message>
        <source>On %1, %2 aligns %3% of the residue pairs right, and %4 %5%.</source>
        <translation>Bei %1 aligniert %2 %3&#xa0;% der Restpaare richtig und %4 %5&#xa0;%.</translation>
    </message>
    <message>
        <source>One family proves little. The other tabs judge the matrices on all of them.</source>
        <translation>Eine Familie beweist wenig. Die anderen Reiter prüfen die Matrizen an allen.</translation>
    </message>
</context>
<context>
    <name>logodds::CountedPage</name>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Resume the work</source>
        <translation>Berechnung fortsetzen</translation>
    </message>
    <message>
        <source>What matrix do my alignments give?</source>
        <translation>Welche Matrix ergeben meine Alignments?</translation>
    </message>
    <message>
        <source>Alignments</source>
        <translation>Alignments</translation>
    </message>
    <message>
        <source>The alignments to derive a matrix from</source>
        <translation>Die Alignments, aus denen eine Matrix abgeleitet wird</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Add a Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Why this score?</source>
        <translation>Warum dieser Score?</translation>
    </message>
    <message>
        <source>Which threshold?</source>
        <translation>Welche Schwelle?</translation>
    </message>
    <message>
        <source>Is my data enough?</source>
        <translation>Genug Daten?</translation>
    </message>
    <message>
        <source>Families</source>
        <translation>Familien</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Add Alignments…</source>
        <translation>Alignments hinzufügen…</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>Read the Files as They Are Now</source>
        <translation>Jetzigen Stand der Dateien lesen</translation>
    </message>
    <message>
        <source>Clustering and counting…</source>
        <translation>Clustern und Zählen…</translation>
    </message>
    <message>
        <source>An aligned pair holds %1 bits (relative entropy), against %2; a chance pair scores %3. Counted from %4 pairs in %5 clusters.</source>
        <translation>Ein aligniertes Paar trägt %1 Bit (relative Entropie), gegenüber %2; ein Zufallspaar erzielt %3. Gezählt aus %4 Paaren in %5 Clustern.</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>Use the changed files</source>
        <translation>Geänderte Dateien verwenden</translation>
    </message>
    <message>
        <source>A matrix is derived from alignments of related sequences. Add BLOCKS, Stockholm, FASTA, Clustal, MSF or PHYLIP files, or drop them on the window.</source>
        <translation>Eine Matrix wird aus Alignments verwandter Sequenzen abgeleitet. Fügen Sie BLOCKS-, Stockholm-, FASTA-, Clustal-, MSF- oder PHYLIP-Dateien hinzu oder ziehen Sie sie auf das Fenster.</translation>
    </message>
</context>
<context>
    <name>logodds::CourseOverview</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Why similar residues score high</source>
        <translation>Ähnliche Reste, hohe Scores</translation>
    </message>
    <message>
        <source>Size, charge and rarity, read from a matrix</source>
        <translation>Größe, Ladung und Seltenheit, aus einer Matrix abgelesen</translation>
    </message>
    <message>
        <source>Dot plots</source>
        <translation>Dotplots</translation>
    </message>
    <message>
        <source>Seeing likeness through a window and a threshold</source>
        <translation>Ähnlichkeit sehen, mit Fenster und Schwelle</translation>
    </message>
    <message>
        <source>Aligning two sequences</source>
        <translation>Zwei Sequenzen alignieren</translation>
    </message>
    <message>
        <source>Needleman–Wunsch, Smith–Waterman, matrices and affine gaps</source>
        <translation>Needleman–Wunsch, Smith–Waterman, Matrizen und affine Lücken</translation>
    </message>
    <message>
        <source>From a block to a matrix</source>
        <translation>Vom Block zur Matrix</translation>
    </message>
    <message>
        <source>How BLOSUM is counted, in exact fractions</source>
        <translation>Wie BLOSUM ausgezählt wird, in exakten Brüchen</translation>
    </message>
    <message>
        <source>From a tree to PAM</source>
        <translation>Vom Baum zu PAM</translation>
    </message>
    <message>
        <source>Dayhoff&apos;s mutations, PAM1 and its powers</source>
        <translation>Dayhoffs Mutationen, PAM1 und ihre Potenzen</translation>
    </message>
    <message>
        <source>Entropy and distance</source>
        <translation>Entropie und Distanz</translation>
    </message>
    <message>
        <source>How scores fade with time, and how much data they need</source>
        <translation>Wie Scores verblassen und wie viele Daten sie brauchen</translation>
    </message>
    <message>
        <source>E-values and bit scores</source>
        <translation>E-Werte und Bit-Scores</translation>
    </message>
    <message>
        <source>How often chance alone reaches a score</source>
        <translation>Wie oft der Zufall allein einen Score erreicht</translation>
    </message>
    <message>
        <source>Choosing a matrix</source>
        <translation>Eine Matrix wählen</translation>
    </message>
    <message>
        <source>Which one suits close relatives, and which distant ones</source>
        <translation>Welche zu nahen Verwandten passt, welche zu entfernten</translation>
    </message>
    <message>
        <source>Putting a matrix to the test</source>
        <translation>Eine Matrix auf dem Prüfstand</translation>
    </message>
    <message>
        <source>Chance scores, coverage and the bootstrap</source>
        <translation>Zufällige Scores, Abdeckung und Bootstrap</translation>
    </message>
    <message>
        <source>The two bugs in BLOSUM62</source>
        <translation>Die zwei Fehler in BLOSUM62</translation>
    </message>
    <message>
        <source>What RBLOSUM and CorBLOSUM mended</source>
        <translation>Was RBLOSUM und CorBLOSUM behoben haben</translation>
    </message>
    <message>
        <source>Gaps and ambiguity</source>
        <translation>Lücken und Mehrdeutigkeit</translation>
    </message>
    <message>
        <source>What PFASUM keeps and BLOSUM throws away</source>
        <translation>Was PFASUM behält und BLOSUM verwirft</translation>
    </message>
    <message>
        <source>Profile drift</source>
        <translation>Profildrift</translation>
    </message>
    <message>
        <source>How one wrong hit draws in more, and what stops it</source>
        <translation>Wie ein falscher Treffer weitere nachzieht und was hilft</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Übungen</translation>
    </message>
    <message>
        <source>Marked on screen, or printed for a class with their keys</source>
        <translation>Am Bildschirm korrigiert oder mit Lösungen gedruckt</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossar</translation>
    </message>
    <message>
        <source>The terms of the course, each in a sentence or two</source>
        <translation>Die Begriffe des Kurses, in je ein bis zwei Sätzen</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>First ideas</source>
        <translation>Grundideen</translation>
    </message>
    <message>
        <source>Where scores come from</source>
        <translation>Woher Scores kommen</translation>
    </message>
    <message>
        <source>Using scores</source>
        <translation>Scores anwenden</translation>
    </message>
    <message>
        <source>The research</source>
        <translation>Die Forschung</translation>
    </message>
</context>
<context>
    <name>logodds::DataList</name>
    <message>
        <source>Contents of the study</source>
        <translation>Inhalt der Studie</translation>
    </message>
    <message>
        <source>Alignments</source>
        <translation>Alignments</translation>
    </message>
    <message>
        <source>Add Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>Add a Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>Bibliotheken</translation>
    </message>
    <message>
        <source>Sequences to search; with labels, also to benchmark on</source>
        <translation>Sequenzen zum Durchsuchen; mit Labels auch für Benchmarks</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrizen</translation>
    </message>
    <message>
        <source>The built-in ones can be chosen anywhere, and need no adding</source>
        <translation>Die eingebauten sind überall wählbar, ohne sie hinzuzufügen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Reference alignments</source>
        <translation>Referenzalignments</translation>
    </message>
    <message>
        <source>Trusted alignments to judge multiple alignments by</source>
        <translation>Verlässliche Alignments, an denen multiple Alignments gemessen werden</translation>
    </message>
    <message>
        <source>Other programs&apos; hits</source>
        <translation>Externe Treffer</translation>
    </message>
    <message>
        <source>Another program&apos;s search of a library against itself</source>
        <translation>Die Suche eines anderen Programms in einer Bibliothek gegen sich selbst</translation>
    </message>
    <message>
        <source>Search benchmarks</source>
        <translation>Such-Benchmarks</translation>
    </message>
    <message>
        <source>Alignment benchmarks</source>
        <translation>Alignment-Benchmarks</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Eingebaut</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>Dateien: %1</translation>
    </message>
    <message>
        <source>⚠ missing: %1</source>
        <translation>⚠ fehlt: %1</translation>
    </message>
    <message>
        <source>⚠ changed: %1</source>
        <translation>⚠ geändert: %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>Literature benchmarks</source>
        <translation>Literatur-Benchmarks</translation>
    </message>
    <message>
        <source>Aligned families to make matrices from</source>
        <translation>Alignierte Familien, aus denen Matrizen entstehen</translation>
    </message>
</context>
<context>
    <name>logodds::DataWatch</name>
    <message>
        <source>Checking the data files</source>
        <translation>Datendateien werden geprüft</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
</context>
<context>
    <name>logodds::DatabasePicker</name>
    <message>
        <source>Alignments</source>
        <translation>Alignments</translation>
    </message>
    <message>
        <source>Any alignments that are added to the study can be chosen here.</source>
        <translation>Alle Alignments, die der Studie hinzugefügt wurden, stehen hier zur Wahl.</translation>
    </message>
    <message>
        <source>Built-in example</source>
        <translation>Eingebautes Beispiel</translation>
    </message>
</context>
<context>
    <name>logodds::DifferenceView</name>
    <message>
        <source>Superfamilies in which A and B differ</source>
        <translation>Superfamilien, in denen sich A und B unterscheiden</translation>
    </message>
    <message>
        <source>Pairs that only one of them finds</source>
        <translation>Paare, die nur eine der beiden findet</translation>
    </message>
    <message>
        <source>Comparing the hits</source>
        <translation>Treffer werden verglichen</translation>
    </message>
    <message>
        <source>Superfamily</source>
        <translation>Superfamilie</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>Mitglieder</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Beide</translation>
    </message>
    <message>
        <source>Ordered pairs of homologs that A and B both find</source>
        <translation>Geordnete Paare von Homologen, die sowohl A als auch B findet</translation>
    </message>
    <message>
        <source>Only A</source>
        <translation>Nur A</translation>
    </message>
    <message>
        <source>Only B</source>
        <translation>Nur B</translation>
    </message>
    <message>
        <source>A − B</source>
        <translation>A − B</translation>
    </message>
    <message>
        <source>This superfamily&apos;s share of the difference in quadratic coverage</source>
        <translation>Der Anteil dieser Superfamilie an der Differenz der quadratischen Abdeckung</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Zielsequenz</translation>
    </message>
    <message>
        <source>Found by</source>
        <translation>Gefunden von</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>In the ranking that finds it: a z-score, or −ln E</source>
        <translation>In der Rangliste, die das Paar findet: ein z-Score oder −ln E</translation>
    </message>
    <message>
        <source>A table of hits holds no alignments.</source>
        <translation>Eine Treffertabelle enthält keine Alignments.</translation>
    </message>
</context>
<context>
    <name>logodds::DistanceControl</name>
    <message>
        <source>How far apart the relatives are that the matrix suits. PAM counts substitutions in 100 sites, of which some hit the same site again.</source>
        <translation>Wie weit die Verwandten entfernt sind, zu denen die Matrix passt. PAM zählt Substitutionen je 100 Positionen, von denen manche dieselbe Position erneut treffen.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>In PAM</source>
        <translation>In PAM</translation>
    </message>
    <message>
        <source>In % identity</source>
        <translation>In % Identität</translation>
    </message>
    <message>
        <source>In bits of entropy</source>
        <translation>In Bit Entropie</translation>
    </message>
    <message>
        <source>Distance as a number</source>
        <translation>Distanz als Zahl</translation>
    </message>
</context>
<context>
    <name>logodds::DotChart</name>
    <message>
        <source>Position in the first</source>
        <translation>Position in der ersten</translation>
    </message>
    <message>
        <source>Position in the second</source>
        <translation>Position in der zweiten</translation>
    </message>
    <message>
        <source>Dots in the run</source>
        <translation>Punkte in Folge</translation>
    </message>
    <message>
        <source>Position %1 against position %2</source>
        <translation>Position %1 gegen Position %2</translation>
    </message>
</context>
<context>
    <name>logodds::ErrorsView</name>
    <message>
        <source>Errors of</source>
        <translation>Fehler von</translation>
    </message>
    <message>
        <source>Mark as Related</source>
        <translation>Als verwandt markieren</translation>
    </message>
    <message>
        <source>Hits between two superfamilies that are marked as related are neither true nor errors. It holds for every benchmark of this library, and needs no new search.</source>
        <translation>Treffer zwischen zwei als verwandt markierten Superfamilien sind weder richtig noch Fehler. Das gilt für jeden Benchmark dieser Bibliothek und braucht keine neue Suche.</translation>
    </message>
    <message>
        <source>Pairs of superfamilies with errors above the cut</source>
        <translation>Paare von Superfamilien mit Fehlern über dem Schnitt</translation>
    </message>
    <message>
        <source>Their errors</source>
        <translation>Deren Fehler</translation>
    </message>
    <message>
        <source>Reading the errors</source>
        <translation>Fehler werden gelesen</translation>
    </message>
    <message>
        <source>Superfamily</source>
        <translation>Superfamilie</translation>
    </message>
    <message>
        <source>Taken for</source>
        <translation>Verwechselt mit</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>In both directions</source>
        <translation>In beide Richtungen</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>Faltungen</translation>
    </message>
    <message>
        <source>marked as related</source>
        <translation>als verwandt markiert</translation>
    </message>
    <message>
        <source>both %1</source>
        <translation>beide %1</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>Errors above the cut: %1. Pairs of superfamilies among them: %2. The first pair has %3%.</source>
        <translation>Fehler über dem Schnitt: %1. Paare von Superfamilien darunter: %2. Auf das erste Paar entfallen %3&#xa0;%.</translation>
    </message>
    <message>
        <source>There is no error above the cut. Allow more under Options to see some.</source>
        <translation>Über dem Schnitt gibt es keinen Fehler. Erlauben Sie unter Optionen mehr, um welche zu sehen.</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Zielsequenz</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>A z-score, or −ln E</source>
        <translation>Ein z-Score oder −ln E</translation>
    </message>
    <message>
        <source>Remove the Mark</source>
        <translation>Markierung entfernen</translation>
    </message>
    <message>
        <source>A table of hits holds no alignments.</source>
        <translation>Eine Treffertabelle enthält keine Alignments.</translation>
    </message>
    <message>
        <source>Mark %1 and %2 as Related</source>
        <translation>%1 und %2 als verwandt markieren</translation>
    </message>
    <message>
        <source>Remove the Mark of %1 and %2</source>
        <translation>Markierung von %1 und %2 entfernen</translation>
    </message>
</context>
<context>
    <name>logodds::ExportDialog</name>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Each program needs its own letters, rounding and file name.</source>
        <translation>Jedes Programm braucht eigene Buchstaben, Rundung und Dateinamen.</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Die Datei</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>Export Matrix</source>
        <translation>Matrix exportieren</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>File format: %1</source>
        <translation>Dateiformat: %1</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Command line, with the gap costs as that program counts them:</source>
        <translation>Befehlszeile, mit den Lückenkosten in der Zählweise dieses Programms:</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Looking up the best gap costs</source>
        <translation>Die besten Lückenkosten werden gesucht</translation>
    </message>
    <message>
        <source>Estimating gapped lambda and K</source>
        <translation>Lambda und K mit Lücken werden geschätzt</translation>
    </message>
</context>
<context>
    <name>logodds::FactsView</name>
    <message>
        <source>Fact sheet</source>
        <translation>Steckbrief</translation>
    </message>
    <message>
        <source>Background frequencies</source>
        <translation>Hintergrundhäufigkeiten</translation>
    </message>
    <message>
        <source>Estimating gapped lambda and K</source>
        <translation>Lambda und K mit Lücken werden geschätzt</translation>
    </message>
    <message>
        <source>Set Unit…</source>
        <translation>Einheit festlegen…</translation>
    </message>
    <message>
        <source>Set Unit</source>
        <translation>Einheit festlegen</translation>
    </message>
    <message>
        <source>Say what one point of this matrix&apos;s scores is worth</source>
        <translation>Angeben, was ein Punkt der Scores dieser Matrix wert ist</translation>
    </message>
    <message>
        <source>One point of score is 1/K bit, where K is:</source>
        <translation>Ein Score-Punkt ist 1/K Bit, mit K:</translation>
    </message>
    <message>
        <source>Set the unit of %1</source>
        <translation>Einheit von %1 festlegen</translation>
    </message>
</context>
<context>
    <name>logodds::FamiliesPanel</name>
    <message>
        <source>The families of the database</source>
        <translation>Die Familien der Datenbank</translation>
    </message>
    <message>
        <source>Find a family</source>
        <translation>Familie suchen</translation>
    </message>
    <message>
        <source>Leave out the selected families</source>
        <translation>Die ausgewählten Familien auslassen</translation>
    </message>
    <message>
        <source>Use all families</source>
        <translation>Alle Familien nutzen</translation>
    </message>
    <message>
        <source>Use a family</source>
        <translation>Familie nutzen</translation>
    </message>
    <message>
        <source>Leave families out</source>
        <translation>Familien auslassen</translation>
    </message>
    <message>
        <source>Families used: %1 of %2.</source>
        <translation>Genutzte Familien: %1 von %2.</translation>
    </message>
    <message>
        <source>Families used: %1 of %2. Counting clusters and pairs…</source>
        <translation>Genutzte Familien: %1 von %2. Cluster und Paare werden gezählt…</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Untick a family to leave it out of the matrix</source>
        <translation>Entfernen Sie das Häkchen, um eine Familie aus der Matrix auszulassen</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Click a family to see its alignment</source>
        <translation>Ein Klick auf eine Familie zeigt ihr Alignment</translation>
    </message>
    <message>
        <source>% pairs</source>
        <translation>% Paare</translation>
    </message>
    <message>
        <source>The family&apos;s share of all weighted pairs</source>
        <translation>Der Anteil der Familie an allen gewichteten Paaren</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>At this threshold, summed over the family&apos;s blocks</source>
        <translation>Bei dieser Schwelle, summiert über die Blöcke der Familie</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>The columns that this method counts</source>
        <translation>Die Spalten, die diese Methode zählt</translation>
    </message>
    <message>
        <source>Listing the families</source>
        <translation>Die Familien werden aufgelistet</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Gezählt</translation>
    </message>
    <message>
        <source>Leave Out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Use All</source>
        <translation>Alle nutzen</translation>
    </message>
</context>
<context>
    <name>logodds::FamilyView</name>
    <message>
        <source>The family&apos;s alignment</source>
        <translation>Das Alignment der Familie</translation>
    </message>
    <message>
        <source>← Matrix</source>
        <translation>← Matrix</translation>
    </message>
    <message>
        <source>Back to the matrix</source>
        <translation>Zurück zur Matrix</translation>
    </message>
    <message>
        <source>Back to the matrix (Esc)</source>
        <translation>Zurück zur Matrix (Esc)</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Each run of columns without a gap is clustered on its own. The count is its part in the cell.</source>
        <translation>Jeder lückenlose Abschnitt wird für sich geclustert. Die Anzahl ist sein Beitrag zur Zelle.</translation>
    </message>
    <message>
        <source>Clustering…</source>
        <translation>Wird geclustert…</translation>
    </message>
    <message>
        <source>Showing %1</source>
        <translation>%1 wird angezeigt</translation>
    </message>
    <message>
        <source>This column adds to the count of %1.</source>
        <translation>Diese Spalte trägt zur Anzahl von %1 bei.</translation>
    </message>
    <message>
        <source>Columns %1–%2: count %3</source>
        <translation>Spalten %1–%2: Anzahl %3</translation>
    </message>
    <message>
        <source>This method counts none of the family&apos;s columns.</source>
        <translation>Diese Methode zählt keine Spalte der Familie.</translation>
    </message>
    <message>
        <source>Rows: %1. Clusters: %2. No column adds to %3.</source>
        <translation>Zeilen: %1. Cluster: %2. Keine Spalte trägt zu %3 bei.</translation>
    </message>
    <message>
        <source>Rows: %1. Clusters: %2. The marked columns (keys N, P) add %4 to %3.</source>
        <translation>Zeilen: %1. Cluster: %2. Die markierten Spalten (Tasten N, P) tragen %4 zu %3 bei.</translation>
    </message>
</context>
<context>
    <name>logodds::FigureDialog</name>
    <message>
        <source>One column (%1 mm)</source>
        <translation>Eine Spalte (%1 mm)</translation>
    </message>
    <message>
        <source>One and a half columns (%1 mm)</source>
        <translation>Anderthalb Spalten (%1 mm)</translation>
    </message>
    <message>
        <source>Two columns (%1 mm)</source>
        <translation>Zwei Spalten (%1 mm)</translation>
    </message>
    <message>
        <source>Slide (%1 mm)</source>
        <translation>Folie (%1 mm)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Export Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>to suit</source>
        <translation>passend</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Type size</source>
        <translation>Schriftgrad</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Footnote</source>
        <translation>Fußnote</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Below</source>
        <translation>Unten</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Oben rechts</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Unten links</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Unten rechts</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbig</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>dpi</source>
        <translation>dpi</translation>
    </message>
    <message>
        <source>Of a PNG file and of a copy. SVG and PDF are vectors.</source>
        <translation>Für PNG-Dateien und Kopien. SVG und PDF sind Vektorgrafiken.</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>%1, about %2 × %3 pixels</source>
        <translation>%1, etwa %2 × %3 Pixel</translation>
    </message>
</context>
<context>
    <name>logodds::FilterTab</name>
    <message>
        <source>A query needs four references. As in the paper, count only those that have an abstract.</source>
        <translation>Eine Anfrage braucht vier Literaturangaben. Wie in der Publikation zählen nur solche mit Abstract.</translation>
    </message>
    <message>
        <source>Searches with every entry that qualifies, not only with the hardest of each superfamily</source>
        <translation>Sucht mit jedem geeigneten Eintrag, nicht nur mit dem schwierigsten jeder Superfamilie</translation>
    </message>
    <message>
        <source>Precision against recall</source>
        <translation>Präzision gegen Sensitivität</translation>
    </message>
    <message>
        <source>Queries whose outcome changed</source>
        <translation>Anfragen mit geändertem Ergebnis</translation>
    </message>
    <message>
        <source>Does the literature filter help on %1? This searches with one entry of each superfamily, with 0, 5, 10 and 20% of the hits dropped. It needs a Swiss-Prot library.</source>
        <translation>Hilft der Literaturfilter bei %1? Hier wird mit einem Eintrag jeder Superfamilie gesucht, wobei 0, 5, 10 und 20&#xa0;% der Treffer verworfen werden. Dazu ist eine Swiss-Prot-Bibliothek nötig.</translation>
    </message>
    <message>
        <source>%1: the outcome changed for %2 of %3 queries</source>
        <translation>%1: anderes Ergebnis bei %2 von %3 Anfragen</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <translation>%1 wird geprüft</translation>
    </message>
    <message>
        <source>Add a Library…</source>
        <translation>Bibliothek hinzufügen…</translation>
    </message>
    <message>
        <source>Only references with abstracts</source>
        <translation>Nur Referenzen mit Abstract</translation>
    </message>
    <message>
        <source>Search with every entry</source>
        <translation>Mit jedem Eintrag suchen</translation>
    </message>
    <message>
        <source>Measuring the filter takes the references of a Swiss-Prot library, and %1 is not one. Choose one on the left, or add one.</source>
        <translation>Um den Filter zu messen, braucht es die Referenzen einer Swiss-Prot-Bibliothek, und %1 ist keine. Wählen Sie links eine oder fügen Sie eine hinzu.</translation>
    </message>
    <message>
        <source>Measure the Filter</source>
        <translation>Filter messen</translation>
    </message>
    <message>
        <source>Precision and recall by the share left out</source>
        <translation>Präzision und Sensitivität nach ausgelassenem Anteil</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Literature filter</source>
        <translation>Literaturfilter</translation>
    </message>
    <message>
        <source>Add a benchmark</source>
        <translation>Benchmark hinzufügen</translation>
    </message>
    <message>
        <source>Searches done: %1 of %2</source>
        <translation>Fertige Suchen: %1 von %2</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
</context>
<context>
    <name>logodds::GapGridEditor</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Gap opening costs, such as 5..20 or 9,11,13</source>
        <translation>Öffnungskosten einer Lücke, etwa 5..20 oder 9,11,13</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>Verlängern</translation>
    </message>
    <message>
        <source>Gap extension costs, such as 1..3</source>
        <translation>Verlängerungskosten einer Lücke, etwa 1..3</translation>
    </message>
    <message>
        <source>Each matrix&apos;s default</source>
        <translation>Standard jeder Matrix</translation>
    </message>
    <message>
        <source>Hess et al. 2016</source>
        <translation>Hess et al. 2016</translation>
    </message>
    <message>
        <source>Keul et al. 2017</source>
        <translation>Keul et al. 2017</translation>
    </message>
    <message>
        <source>Your own grid</source>
        <translation>Eigenes Raster</translation>
    </message>
    <message>
        <source>Gap costs to try</source>
        <translation>Zu erprobende Lückenkosten</translation>
    </message>
    <message>
        <source>Every opening cost is tried with every extension cost, in matrix units. To find the best, each matrix gets a grid that suits its unit and grows until the best setting is inside.</source>
        <translation>Alle Öffnungskosten werden mit allen Verlängerungskosten erprobt, in Matrixeinheiten. Um die besten zu finden, erhält jede Matrix ein zu ihrer Einheit passendes Raster, das wächst, bis die beste Einstellung im Inneren liegt.</translation>
    </message>
    <message>
        <source>Find the best</source>
        <translation>Die besten finden</translation>
    </message>
    <message>
        <source>e.g. %1</source>
        <translation>z. B. %1</translation>
    </message>
</context>
<context>
    <name>logodds::GapPicker</name>
    <message>
        <source>Gap opening cost</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Gap extension cost</source>
        <translation>Verlängern</translation>
    </message>
    <message>
        <source>Opening and extension cost in matrix units: a gap of length k costs open + k × extend.</source>
        <translation>Öffnungs- und Verlängerungskosten in Matrixeinheiten: Eine Lücke der Länge k kostet Öffnen + k × Verlängern.</translation>
    </message>
    <message>
        <source>Gap costs (open / extend)</source>
        <translation>Lückenkosten (Öffnen / Verl.)</translation>
    </message>
</context>
<context>
    <name>logodds::GetDataDialog</name>
    <message>
        <source>Alignments</source>
        <translation>Alignments</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrizen</translation>
    </message>
    <message>
        <source>about %1</source>
        <translation>etwa %1</translation>
    </message>
    <message>
        <source>Public data</source>
        <translation>Öffentliche Daten</translation>
    </message>
    <message>
        <source>Download progress</source>
        <translation>Fortschritt des Downloads</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Download</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>&amp;Stoppen</translation>
    </message>
    <message>
        <source>Stop the download</source>
        <translation>Download stoppen</translation>
    </message>
    <message>
        <source>&amp;Add to Study</source>
        <translation>Zur Studie hin&amp;zufügen</translation>
    </message>
    <message>
        <source>Add to the study</source>
        <translation>Zur Studie hinzufügen</translation>
    </message>
    <message>
        <source>Get Data</source>
        <translation>Daten beziehen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter, such as ASTRAL40</source>
        <translation>Filter, etwa ASTRAL40</translation>
    </message>
    <message>
        <source>Nothing goes online until you press Download. Files are kept in %1.</source>
        <translation>Eine Verbindung ins Netz entsteht erst, wenn Sie auf „Herunterladen“ klicken. Die Dateien liegen in %1.</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Wird heruntergeladen</translation>
    </message>
    <message>
        <source>Downloaded</source>
        <translation>Heruntergeladen</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Alignments make matrices. Libraries are searched, to benchmark them.</source>
        <translation>Aus Alignments entstehen Matrizen. Bibliotheken werden durchsucht, um die Matrizen zu bewerten.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>&amp;Retry</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>&amp;Herunterladen</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>Nichts passt zum Filter</translation>
    </message>
    <message>
        <source>%1

Credit: %2

Cite: %3

From: %4
%5</source>
        <translation>%1

Urheber: %2

Zu zitieren: %3

Quelle: %4
%5</translation>
    </message>
    <message>
        <source>No checksum is known, so its format is checked.</source>
        <translation>Eine Prüfsumme ist nicht bekannt, daher wird das Format geprüft.</translation>
    </message>
    <message>
        <source>It is checked against a known checksum.</source>
        <translation>Die Datei wird mit einer bekannten Prüfsumme verglichen.</translation>
    </message>
    <message>
        <source>Downloaded. Choose them by name in any list of matrices, or in logodds-cli.</source>
        <translation>Heruntergeladen. Sie können sie in jeder Matrizenliste und in logodds-cli mit ihrem Namen wählen.</translation>
    </message>
    <message>
        <source>Waiting for other jobs</source>
        <translation>Wartet auf andere Aufträge</translation>
    </message>
</context>
<context>
    <name>logodds::GridPlot</name>
    <message>
        <source>Export Figure…</source>
        <translation>Abbildung exportieren…</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>Abbildung kopieren</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
</context>
<context>
    <name>logodds::HeatmapPlot</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>The cells are too small for their numbers, and show colours alone. A wider figure, smaller type or fewer matrices would make room.</source>
        <translation>Die Zellen sind zu klein für ihre Zahlen und zeigen nur Farben. Eine breitere Abbildung, kleinere Schrift oder weniger Matrizen schaffen Platz.</translation>
    </message>
</context>
<context>
    <name>logodds::HitView</name>
    <message>
        <source>Alignment of the hit</source>
        <translation>Alignment des Treffers</translation>
    </message>
    <message>
        <source>%1: score %2, length %3, identity %4%, gaps %5</source>
        <translation>%1: Score %2, Länge %3, Identität %4&#xa0;%, Lücken %5</translation>
    </message>
    <message>
        <source>Aligning…</source>
        <translation>Wird aligniert…</translation>
    </message>
    <message>
        <source>Align with %1</source>
        <translation>Mit %1 alignieren</translation>
    </message>
    <message>
        <source>%1, other strand</source>
        <translation>%1, anderer Strang</translation>
    </message>
</context>
<context>
    <name>logodds::HitsTab</name>
    <message>
        <source>About this many unrelated sequences will be listed by chance</source>
        <translation>Etwa so viele nicht verwandte Sequenzen erscheinen zufällig in der Liste</translation>
    </message>
    <message>
        <source>Hits</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>Scores of the whole library</source>
        <translation>Scores der ganzen Bibliothek</translation>
    </message>
    <message>
        <source>Local</source>
        <translation>Lokal</translation>
    </message>
    <message>
        <source>Global</source>
        <translation>Global</translation>
    </message>
    <message>
        <source>Shows only the hits that contain this text</source>
        <translation>Zeigt nur die Treffer, die diesen Text enthalten</translation>
    </message>
    <message>
        <source>Search with %1</source>
        <translation>Suche nach %1</translation>
    </message>
    <message>
        <source>No hit is selected.</source>
        <translation>Kein Treffer ist ausgewählt.</translation>
    </message>
    <message>
        <source>List hits up to an E-value of</source>
        <translation>Treffer bis zu einem E-Wert von</translation>
    </message>
    <message>
        <source>Find among the hits</source>
        <translation>In den Treffern suchen</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignment</translation>
    </message>
    <message>
        <source>Local aligns the parts that match best, as the search does; global aligns both from end to end. Stacked has all hits under the query, with a logo of the chosen ones.</source>
        <translation>Lokal aligniert wie die Suche die am besten passenden Teile, global beide von Anfang bis Ende. Stapel zeigt alle Treffer unter der Anfrage, mit einem Logo der gewählten.</translation>
    </message>
    <message>
        <source>Hits along the query</source>
        <translation>Treffer entlang der Anfrage</translation>
    </message>
    <message>
        <source>The hits under the query</source>
        <translation>Die Treffer unter der Anfrage</translation>
    </message>
    <message>
        <source>Stacked</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Chosen Hits</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>The rows that you select with Ctrl or Shift, or else the likely relatives</source>
        <translation>Die Zeilen, die Sie mit Strg oder Umschalt wählen, sonst die wahrscheinlichen Verwandten</translation>
    </message>
    <message>
        <source>Save as FASTA…</source>
        <translation>Als FASTA speichern…</translation>
    </message>
    <message>
        <source>Save as an Alignment…</source>
        <translation>Als Alignment speichern…</translation>
    </message>
    <message>
        <source>Save and Make a Matrix from Them…</source>
        <translation>Speichern und Matrix ableiten…</translation>
    </message>
    <message>
        <source>Save the Chosen Hits</source>
        <translation>Gewählte Treffer speichern</translation>
    </message>
    <message>
        <source>FASTA (*.fa *.fasta *.afa)</source>
        <translation>FASTA (*.fa *.fasta *.afa)</translation>
    </message>
    <message>
        <source>Chosen Hits: %1</source>
        <translation>Auswahl: %1</translation>
    </message>
    <message>
        <source>Logo of the chosen hits</source>
        <translation>Logo der gewählten Treffer</translation>
    </message>
</context>
<context>
    <name>logodds::IntervalsPanel</name>
    <message>
        <source>The 95% interval of each score</source>
        <translation>Das 95-%-Intervall jedes Scores</translation>
    </message>
    <message>
        <source>There is no matrix to judge.</source>
        <translation>Es gibt keine Matrix zu beurteilen.</translation>
    </message>
    <message>
        <source>Resampling families…</source>
        <translation>Resampling der Familien…</translation>
    </message>
    <message>
        <source>Only one family yields pairs, so there is nothing to resample.</source>
        <translation>Nur eine Familie liefert Paare, ein Resampling ist daher nicht möglich.</translation>
    </message>
    <message>
        <source>Resampling %1 families moves no observed score by more than one unit (%2).</source>
        <translation>Das Resampling von %1 Familien verschiebt keinen beobachteten Score um mehr als eine Einheit (%2).</translation>
    </message>
    <message>
        <source>The data are enough for this unit.</source>
        <translation>Die Daten reichen für diese Einheit aus.</translation>
    </message>
    <message>
        <source>More families, or a coarser unit, would steady them.</source>
        <translation>Mehr Familien oder eine gröbere Einheit würden sie stabilisieren.</translation>
    </message>
    <message>
        <source>Pairs never observed, which take BLOSUM62&apos;s score: %1.</source>
        <translation>Nie beobachtete Paare, die den Score von BLOSUM62 erhalten: %1.</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>The weighted count of the pair</source>
        <translation>Die gewichtete Anzahl des Paares</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Unrounded</source>
        <translation>Ungerundet</translation>
    </message>
    <message>
        <source>The score before rounding, in the matrix&apos;s unit</source>
        <translation>Der Score vor dem Runden, in der Einheit der Matrix</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>The lower end of the 95% interval; empty if resamples often lack the pair</source>
        <translation>Die Untergrenze des 95-%-Intervalls; leer, wenn das Paar in den Stichproben oft fehlt</translation>
    </message>
    <message>
        <source>High</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The upper end of the 95% interval</source>
        <translation>Die Obergrenze des 95-%-Intervalls</translation>
    </message>
    <message>
        <source>Resampling %1 families moves %2 of the %4 scores by more than one unit (%3).</source>
        <translation>Das Resampling von %1 Familien verschiebt %2 der %4 Scores um mehr als eine Einheit (%3).</translation>
    </message>
    <message>
        <source>Pairs never observed, which a pseudocount scores: %1.</source>
        <translation>Nie beobachtete Paare, die ein Pseudocount bewertet: %1.</translation>
    </message>
</context>
<context>
    <name>logodds::ItemListPicker</name>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
</context>
<context>
    <name>logodds::ItemPicker</name>
    <message>
        <source>Match and mismatch…</source>
        <translation>Match und Mismatch…</translation>
    </message>
    <message>
        <source>Match and Mismatch</source>
        <translation>Match und Mismatch</translation>
    </message>
    <message>
        <source>The scores of a match and of a mismatch</source>
        <translation>Die Scores einer Übereinstimmung und einer Abweichung</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>logodds::ItemSummaries</name>
    <message>
        <source>Matrices: %1 · on %2</source>
        <translation>Matrizen: %1 · auf %2</translation>
    </message>
    <message>
        <source>Families: %1 · Sequences: %2</source>
        <translation>Familien: %1 · Sequenzen: %2</translation>
    </message>
    <message>
        <source>Sequences: %1 · no labels</source>
        <translation>Sequenzen: %1 · keine Labels</translation>
    </message>
    <message>
        <source>Sequences: %1 · Labelled families: %2</source>
        <translation>Sequenzen: %1 · Gelabelte Familien: %2</translation>
    </message>
    <message>
        <source>Sets: %1</source>
        <translation>Sätze: %1</translation>
    </message>
    <message>
        <source>A search of %1 against itself</source>
        <translation>Eine Suche von %1 gegen sich selbst</translation>
    </message>
    <message>
        <source>Derived here</source>
        <translation>Hier abgeleitet</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>Publiziert</translation>
    </message>
    <message>
        <source>Imported or edited</source>
        <translation>Importiert oder bearbeitet</translation>
    </message>
    <message>
        <source>%1 bits per aligned pair</source>
        <translation>%1 Bit je aligniertem Paar</translation>
    </message>
    <message>
        <source>Counting %1</source>
        <translation>%1 wird gezählt</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
</context>
<context>
    <name>logodds::IterationControls</name>
    <message>
        <source>The search stops sooner once a round brings nothing new</source>
        <translation>Die Suche endet früher, sobald eine Runde nichts Neues bringt</translation>
    </message>
    <message>
        <source>Hits below this E-value go into the next round&apos;s profile</source>
        <translation>Treffer unter diesem E-Wert gehen in das Profil der nächsten Runde ein</translation>
    </message>
    <message>
        <source>The literature filter: this share of the significant hits, those whose text is least like the query&apos;s, stays out of each profile</source>
        <translation>Der Literaturfilter: Dieser Anteil der signifikanten Treffer, deren Text dem der Anfrage am wenigsten ähnelt, bleibt aus jedem Profil ausgeschlossen</translation>
    </message>
    <message>
        <source>SEG hides stretches of low complexity, which match each other by chance</source>
        <translation>SEG verdeckt Abschnitte geringer Komplexität, die zufällig zueinander passen</translation>
    </message>
    <message>
        <source>Lowers the score of a hit whose residues would suit the profile in any order</source>
        <translation>Senkt den Score eines Treffers, dessen Reste in jeder Reihenfolge zum Profil passen würden</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Most rounds</source>
        <translation>Max. Runden</translation>
    </message>
    <message>
        <source>Include below E</source>
        <translation>Aufnahme bis E</translation>
    </message>
    <message>
        <source>Leave out by text</source>
        <translation>Textfilter</translation>
    </message>
    <message>
        <source>Weigh words</source>
        <translation>Wortgewicht</translation>
    </message>
    <message>
        <source>By count is how Chang, Raychaudhuri and Altman compared texts. By rarity (IDF) gives rare words, and papers that few entries cite, more weight.</source>
        <translation>Nach Anzahl verglichen Chang, Raychaudhuri und Altman die Texte. Nach Seltenheit (IDF) erhalten seltene Wörter und selten zitierte Publikationen mehr Gewicht.</translation>
    </message>
    <message>
        <source>Mask low complexity</source>
        <translation>Geringe Komplexität maskieren</translation>
    </message>
    <message>
        <source>Correct for composition</source>
        <translation>Zusammensetzung korrigieren</translation>
    </message>
    <message>
        <source>By count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>By rarity</source>
        <translation>Seltenheit</translation>
    </message>
</context>
<context>
    <name>logodds::JobPanel</name>
    <message>
        <source>Nothing is running.</source>
        <translation>Es läuft nichts.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Aufträge</translation>
    </message>
</context>
<context>
    <name>logodds::JobRow</name>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Run sooner</source>
        <translation>Früher ausführen</translation>
    </message>
    <message>
        <source>Run later</source>
        <translation>Später ausführen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>%1 · %2 left</source>
        <translation>%1 · noch %2</translation>
    </message>
</context>
<context>
    <name>logodds::Lesson</name>
    <message>
        <source>Cluster at</source>
        <translation>Clustern bei</translation>
    </message>
    <message>
        <source>Narrowest block</source>
        <translation>Mindestblockbreite</translation>
    </message>
    <message>
        <source>Runs of fewer gap-free columns do not count as blocks.</source>
        <translation>Kürzere lückenlose Abschnitte zählen nicht als Blöcke.</translation>
    </message>
    <message>
        <source>Working this out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>The work was cancelled. Click the step&apos;s number to start again.</source>
        <translation>Die Berechnung wurde abgebrochen. Klicken Sie auf die Nummer des Schritts, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>Change the Lecture</source>
        <translation>Vorlesung ändern</translation>
    </message>
</context>
<context>
    <name>logodds::LibraryDialog</name>
    <message>
        <source>Matrices</source>
        <translation>Matrizen</translation>
    </message>
    <message>
        <source>Use as the Matrix</source>
        <translation>Als Matrix nutzen</translation>
    </message>
    <message>
        <source>Compare With It</source>
        <translation>Damit vergleichen</translation>
    </message>
    <message>
        <source>Show them side by side, with their correlations and tree</source>
        <translation>Nebeneinander zeigen, mit Korrelationen und Baum</translation>
    </message>
    <message>
        <source>Library of Matrices</source>
        <translation>Matrizenbibliothek</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Name, author, year or purpose: “distant 1990-1999”</source>
        <translation>Name, Autor, Jahr oder Zweck: „entfernt 1990-1999“</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Jahr</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>Zweck</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Compare These %1</source>
        <translation>Diese %1 vergleichen</translation>
    </message>
    <message>
        <source>Compare All %1</source>
        <translation>Alle %1 vergleichen</translation>
    </message>
    <message>
        <source>No matrix has all of these words.</source>
        <translation>Keine Matrix enthält alle diese Wörter.</translation>
    </message>
</context>
<context>
    <name>logodds::MainWindow</name>
    <message>
        <source>Benchmarking the example</source>
        <translation>Benchmark des Beispiels</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>%1[*] – LogOdds</source>
        <translation>%1[*] – LogOdds</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Switch Now</source>
        <translation>Jetzt wechseln</translation>
    </message>
    <message>
        <source>At the Next Start</source>
        <translation>Beim nächsten Start</translation>
    </message>
    <message>
        <source>Jobs Are Running</source>
        <translation>Aufträge laufen noch</translation>
    </message>
    <message>
        <source>Stop the running jobs and quit? Finished benchmark searches are kept.</source>
        <translation>Laufende Aufträge stoppen und beenden? Fertige Benchmark-Suchen bleiben erhalten.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Switching now keeps the study, but stops running jobs and resets the controls of the pages.</source>
        <translation>Beim sofortigen Wechsel bleibt die Studie erhalten, aber laufende Aufträge werden beendet und die Einstellungen der Seiten zurückgesetzt.</translation>
    </message>
</context>
<context>
    <name>logodds::Manual</name>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>LogOdds Manual</source>
        <translation>LogOdds-Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
</context>
<context>
    <name>logodds::ManyView</name>
    <message>
        <source>Among these %1 matrices, %2 is most like %3.</source>
        <translation>Unter diesen %1 Matrizen ähnelt %2 am meisten %3.</translation>
    </message>
    <message>
        <source>Their correlation is %1. It is least like %2, at %3.</source>
        <translation>Ihre Korrelation beträgt %1. Am wenigsten ähnelt sie %2, mit %3.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Also compared with</source>
        <translation>Auch verglichen mit</translation>
    </message>
    <message>
        <source>More matrices. To take many at once, select them in the library.</source>
        <translation>Weitere Matrizen. Viele auf einmal wählen Sie in der Bibliothek.</translation>
    </message>
    <message>
        <source>Take the study&apos;s</source>
        <translation>Aus der Studie</translation>
    </message>
    <message>
        <source>All of the study&apos;s matrices, and well-known ones if those are few</source>
        <translation>Alle Matrizen der Studie, dazu bekannte, wenn es wenige sind</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>All panels share one colour scale.</source>
        <translation>Alle Felder haben dieselbe Farbskala.</translation>
    </message>
    <message>
        <source>Many matrices at once</source>
        <translation>Viele Matrizen zugleich</translation>
    </message>
    <message>
        <source>Correlations and tree</source>
        <translation>Korrelationen und Baum</translation>
    </message>
    <message>
        <source>Scores on one scale</source>
        <translation>Scores auf einer Skala</translation>
    </message>
    <message>
        <source>Differences from the first</source>
        <translation>Differenzen zur ersten</translation>
    </message>
    <message>
        <source>%1 to %2 of %3</source>
        <translation>%1 bis %2 von %3</translation>
    </message>
</context>
<context>
    <name>logodds::MapView</name>
    <message>
        <source>Map of matrices</source>
        <translation>Karte der Matrizen</translation>
    </message>
    <message>
        <source>Nearest matrices</source>
        <translation>Nächstliegende Matrizen</translation>
    </message>
    <message>
        <source>Mapping the matrices</source>
        <translation>Karte der Matrizen wird berechnet</translation>
    </message>
    <message>
        <source>Nearest to %1</source>
        <translation>Am nächsten an %1</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Click a point, or double-click a row, to compare with it. Zoom in for more names.</source>
        <translation>Zum Vergleichen einen Punkt anklicken oder eine Zeile doppelklicken. Zoomen zeigt mehr Namen.</translation>
    </message>
    <message>
        <source>The root mean square difference of the scores, in bits</source>
        <translation>Das quadratische Mittel der Score-Unterschiede, in Bit</translation>
    </message>
    <message>
        <source>Place by</source>
        <translation>Lage nach</translation>
    </message>
    <message>
        <source>By shape, a matrix and any multiple of it lie at one place, so entropy no longer leads the map.</source>
        <translation>Nach der Form liegen eine Matrix und jedes Vielfache von ihr am selben Ort, sodass die Entropie die Karte nicht mehr bestimmt.</translation>
    </message>
    <message>
        <source>Built-in series</source>
        <translation>Eingebaute Serien</translation>
    </message>
    <message>
        <source>Scores in bits</source>
        <translation>Scores in Bit</translation>
    </message>
    <message>
        <source>Shape alone</source>
        <translation>Nur Form</translation>
    </message>
    <message>
        <source>The root of 2 − 2 × correlation</source>
        <translation>Die Wurzel aus 2 − 2 × Korrelation</translation>
    </message>
    <message>
        <source>Of these %1 matrices, %2 is nearest to %3.</source>
        <translation>Von diesen %1 Matrizen liegt %2 am nächsten an %3.</translation>
    </message>
    <message>
        <source>The map shows %1% of how they differ; the distances in the table are exact.</source>
        <translation>Die Karte zeigt %1&#xa0;% ihrer Unterschiede; die Distanzen in der Tabelle sind exakt.</translation>
    </message>
</context>
<context>
    <name>logodds::MatchPanel</name>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>The matrix whose entropy is matched, and from which the heatmap shows differences</source>
        <translation>Die Matrix, an deren Entropie angeglichen wird und zu der die Heatmap Differenzen zeigt</translation>
    </message>
    <message>
        <source>Match Its Entropy</source>
        <translation>Entropie angleichen</translation>
    </message>
    <message>
        <source>Sets the threshold whose relative entropy is nearest to that of the other matrix. Only at equal entropy are two matrices compared fairly.</source>
        <translation>Stellt die Schwelle ein, deren relative Entropie der der anderen Matrix am nächsten liegt. Nur bei gleicher Entropie ist der Vergleich zweier Matrizen fair.</translation>
    </message>
    <message>
        <source>Matching the entropy</source>
        <translation>Entropie wird angeglichen</translation>
    </message>
    <message>
        <source>Match the entropy</source>
        <translation>Entropie angleichen</translation>
    </message>
</context>
<context>
    <name>logodds::MatrixEditor</name>
    <message>
        <source>Keep it symmetric</source>
        <translation>Symmetrisch halten</translation>
    </message>
    <message>
        <source>A score typed for W–Y also goes to Y–W.</source>
        <translation>Ein für W–Y eingegebener Score gilt auch für Y–W.</translation>
    </message>
    <message>
        <source>Difference heatmap</source>
        <translation>Heatmap der Differenzen</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>“%1” is no score. Type a number from −%2 to %2.</source>
        <translation>„%1“ ist kein Score. Geben Sie eine Zahl von −%2 bis %2 ein.</translation>
    </message>
    <message>
        <source>%1 stays as it is. Make a copy, and type scores into that.</source>
        <translation>%1 bleibt unverändert. Legen Sie eine Kopie an und geben Sie dort Scores ein.</translation>
    </message>
    <message>
        <source>Edit a Copy</source>
        <translation>Kopie bearbeiten</translation>
    </message>
    <message>
        <source>Fit for local alignment? %1</source>
        <translation>Für lokale Alignments geeignet? %1</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>%1 bearbeiten</translation>
    </message>
</context>
<context>
    <name>logodds::MatrixPanel</name>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Unsicherheit</translation>
    </message>
    <message>
        <source>Pair counts</source>
        <translation>Paaranzahlen</translation>
    </message>
    <message>
        <source>The derived matrix</source>
        <translation>Die abgeleitete Matrix</translation>
    </message>
    <message>
        <source>Difference from %1</source>
        <translation>Differenz zu %1</translation>
    </message>
    <message>
        <source>Resampling families…</source>
        <translation>Resampling der Familien…</translation>
    </message>
    <message>
        <source>There are too few families to resample.</source>
        <translation>Für ein Resampling gibt es zu wenige Familien.</translation>
    </message>
    <message>
        <source>The heatmap shows</source>
        <translation>Die Heatmap zeigt</translation>
    </message>
</context>
<context>
    <name>logodds::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Empty Study</source>
        <translation>&amp;Leere Studie</translation>
    </message>
    <message>
        <source>The E&amp;xample</source>
        <translation>&amp;Beispiel</translation>
    </message>
    <message>
        <source>&amp;Open Study…</source>
        <translation>Studie ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Add Al&amp;ignments…</source>
        <translation>&amp;Alignments hinzufügen…</translation>
    </message>
    <message>
        <source>Add a &amp;Folder of Alignments…</source>
        <translation>&amp;Ordner mit Alignments hinzufügen…</translation>
    </message>
    <message>
        <source>Add a Folder of Alignments</source>
        <translation>Ordner mit Alignments hinzufügen</translation>
    </message>
    <message>
        <source>Add &amp;Library…</source>
        <translation>B&amp;ibliothek hinzufügen…</translation>
    </message>
    <message>
        <source>Add Referen&amp;ce Alignments…</source>
        <translation>&amp;Referenzalignments hinzufügen…</translation>
    </message>
    <message>
        <source>Import &amp;Matrix…</source>
        <translation>&amp;Matrix importieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>No studies yet</source>
        <translation>Noch keine Studien</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Paste Matrix</source>
        <translation>Matrix &amp;einfügen</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>&amp;Präsentationsmodus</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Farbschema</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;About LogOdds</source>
        <translation>Über &amp;LogOdds</translation>
    </message>
    <message>
        <source>About LogOdds</source>
        <translation>Über LogOdds</translation>
    </message>
    <message>
        <source>Add Hi&amp;ts of Another Program…</source>
        <translation>&amp;Treffer eines anderen Programms hinzufügen…</translation>
    </message>
    <message>
        <source>Study &amp;Title…</source>
        <translation>&amp;Titel der Studie…</translation>
    </message>
    <message>
        <source>Study Title</source>
        <translation>Titel der Studie</translation>
    </message>
    <message>
        <source>The title of its report:</source>
        <translation>Der Titel ihres Berichts:</translation>
    </message>
    <message>
        <source>The Study of &amp;Hess et al. 2016…</source>
        <translation>Studie von &amp;Hess et al. 2016…</translation>
    </message>
    <message>
        <source>The Study of &amp;Keul et al. 2017…</source>
        <translation>Studie von &amp;Keul et al. 2017…</translation>
    </message>
    <message>
        <source>Get &amp;Data…</source>
        <translation>&amp;Daten beziehen…</translation>
    </message>
    <message>
        <source>&amp;Export Matrix…</source>
        <translation>Matrix e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export Report as &amp;HTML…</source>
        <translation>Bericht als &amp;HTML exportieren…</translation>
    </message>
    <message>
        <source>Export Report as &amp;PDF…</source>
        <translation>Bericht als &amp;PDF exportieren…</translation>
    </message>
    <message>
        <source>Export Cluster &amp;Workflow…</source>
        <translation>&amp;Workflow für Rechencluster exportieren…</translation>
    </message>
    <message>
        <source>LogOdds %1

A workbench for substitution matrices.

Free software under the GNU General Public License, version 3 or later. Built with Qt %2 and QCustomPlot.</source>
        <translation>LogOdds %1

Eine Arbeitsumgebung für Substitutionsmatrizen.

Freie Software unter der GNU General Public License, Version 3 oder neuer. Erstellt mit Qt %2 und QCustomPlot.</translation>
    </message>
</context>
<context>
    <name>logodds::ModelDetails</name>
    <message>
        <source>The score against the distance</source>
        <translation>Der Score gegen die Distanz</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>What to plot against the distance</source>
        <translation>Was gegen die Distanz aufgetragen wird</translation>
    </message>
    <message>
        <source>The model against the distance</source>
        <translation>Das Modell gegen die Distanz</translation>
    </message>
    <message>
        <source>Exchangeabilities</source>
        <translation>Austauschbarkeiten</translation>
    </message>
    <message>
        <source>Relative entropy</source>
        <translation>Relative Entropie</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>Identität</translation>
    </message>
    <message>
        <source>Why this score?</source>
        <translation>Warum dieser Score?</translation>
    </message>
    <message>
        <source>Which distance?</source>
        <translation>Welche Distanz?</translation>
    </message>
    <message>
        <source>%1: %2 and %3</source>
        <translation>%1: %2 und %3</translation>
    </message>
    <message>
        <source>Click, or drag the line, to set the distance.</source>
        <translation>Klicken oder ziehen Sie die Linie, um die Distanz zu wählen.</translation>
    </message>
</context>
<context>
    <name>logodds::ModelPage</name>
    <message>
        <source>Save Model…</source>
        <translation>Modell speichern…</translation>
    </message>
    <message>
        <source>Writes the model to a file for IQ-TREE, RAxML or PAML</source>
        <translation>Schreibt das Modell in eine Datei für IQ-TREE, RAxML oder PAML</translation>
    </message>
    <message>
        <source>What matrix does a model give?</source>
        <translation>Welche Matrix ergibt ein Modell?</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>Die Berechnung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>The rates at which residues replace each other</source>
        <translation>Die Raten, mit denen Reste einander ersetzen</translation>
    </message>
    <message>
        <source>Open a File…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>A model from PAML or IQ-TREE</source>
        <translation>Ein Modell aus PAML oder IQ-TREE</translation>
    </message>
    <message>
        <source>Estimate…</source>
        <translation>Schätzen…</translation>
    </message>
    <message>
        <source>Adds alignments, and estimates a model from them</source>
        <translation>Fügt Alignments hinzu und schätzt daraus ein Modell</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>The matrix whose entropy is matched, and from which the heatmap shows differences</source>
        <translation>Die Matrix, an deren Entropie angeglichen wird und zu der die Heatmap Differenzen zeigt</translation>
    </message>
    <message>
        <source>Match Its Entropy</source>
        <translation>Entropie angleichen</translation>
    </message>
    <message>
        <source>Sets the distance with the relative entropy of the other matrix. Only at equal entropy are two matrices compared fairly.</source>
        <translation>Wählt die Distanz mit der relativen Entropie der anderen Matrix. Nur bei gleicher Entropie werden zwei Matrizen fair verglichen.</translation>
    </message>
    <message>
        <source>The heatmap shows</source>
        <translation>Die Heatmap zeigt</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>The model&apos;s matrix</source>
        <translation>Die Matrix des Modells</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Difference from %1</source>
        <translation>Differenz zu %1</translation>
    </message>
    <message>
        <source>Estimating a model from %1</source>
        <translation>Modell wird aus %1 geschätzt</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Such relatives are %1% identical, and an aligned pair holds %2 bits, against %3.</source>
        <translation>Solche Verwandten sind zu %1 % identisch, und ein aligniertes Paar trägt %2 Bit, gegenüber %3.</translation>
    </message>
    <message>
        <source>Open a Model</source>
        <translation>Ein Modell öffnen</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Save the Model</source>
        <translation>Das Modell speichern</translation>
    </message>
    <message>
        <source>Models (*.dat)</source>
        <translation>Modelle (*.dat)</translation>
    </message>
</context>
<context>
    <name>logodds::ModelPicker</name>
    <message>
        <source>Estimated from %1</source>
        <translation>Geschätzt aus %1</translation>
    </message>
</context>
<context>
    <name>logodds::Navigation</name>
    <message>
        <source>Files that are missing or have changed: %1</source>
        <translation>Fehlende oder geänderte Dateien: %1</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>logodds::NotesPanel</name>
    <message>
        <source>Notes</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Clear All</source>
        <translation>Alle löschen</translation>
    </message>
</context>
<context>
    <name>logodds::PairsView</name>
    <message>
        <source>Difference heatmap</source>
        <translation>Heatmap der Differenzen</translation>
    </message>
    <message>
        <source>Pairs that differ</source>
        <translation>Abweichende Paare</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Unrounded</source>
        <translation>Ungerundet</translation>
    </message>
    <message>
        <source>The difference before rounding. Rounding flips are dimmed.</source>
        <translation>Die Differenz vor dem Runden. Rundungseffekte sind abgeblendet.</translation>
    </message>
    <message>
        <source>This</source>
        <translation>Diese</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
</context>
<context>
    <name>logodds::Plot</name>
    <message>
        <source>Export Figure</source>
        <translation>Abbildung exportieren</translation>
    </message>
    <message>
        <source>Export Numbers as CSV…</source>
        <translation>Zahlen als CSV exportieren…</translation>
    </message>
    <message>
        <source>Reset Zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Export this figure. Scroll to zoom, drag to move, and double-click to see all of it.</source>
        <translation>Diese Abbildung exportieren. Das Mausrad zoomt, Ziehen verschiebt, ein Doppelklick zeigt alles.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Export Figure…</source>
        <translation>Abbildung exportieren…</translation>
    </message>
    <message>
        <source>Copy Figure</source>
        <translation>Abbildung kopieren</translation>
    </message>
</context>
<context>
    <name>logodds::QueryPanel</name>
    <message>
        <source>Query</source>
        <translation>Anfrage</translation>
    </message>
    <message>
        <source>The query&apos;s sequence</source>
        <translation>Die Sequenz der Anfrage</translation>
    </message>
    <message>
        <source>Load queries</source>
        <translation>Anfragen laden</translation>
    </message>
    <message>
        <source>Paste one or more sequences here, as FASTA or as bare letters.</source>
        <translation>Fügen Sie hier eine oder mehrere Sequenzen ein, als FASTA oder als bloße Buchstaben.</translation>
    </message>
    <message>
        <source>Read %1</source>
        <translation>%1 lesen</translation>
    </message>
    <message>
        <source>The queries that you pasted or loaded. Type to find one by name. Double-click a hit to add it.</source>
        <translation>Die eingefügten oder geladenen Anfragen. Tippen Sie, um eine nach Namen zu finden. Ein Doppelklick auf einen Treffer fügt ihn hinzu.</translation>
    </message>
    <message>
        <source>Add a query</source>
        <translation>Anfrage hinzufügen</translation>
    </message>
    <message>
        <source>Edit the queries</source>
        <translation>Anfragen bearbeiten</translation>
    </message>
    <message>
        <source>Query %1 of %2, length %3</source>
        <translation>Anfrage %1 von %2, Länge %3</translation>
    </message>
</context>
<context>
    <name>logodds::RecipeBar</name>
    <message>
        <source>Rows that are at least this identical form a cluster, which counts as one sequence. A lower threshold gives a matrix for more distant relatives.</source>
        <translation>Zeilen mit mindestens dieser Identität bilden einen Cluster, der als eine Sequenz zählt. Eine niedrigere Schwelle ergibt eine Matrix für entferntere Verwandte.</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>How rows are clustered and pairs are weighted</source>
        <translation>Wie Zeilen geclustert und Paare gewichtet werden</translation>
    </message>
    <message>
        <source>Cluster similar rows</source>
        <translation>Ähnliche Zeilen clustern</translation>
    </message>
    <message>
        <source>Without clustering, every pair of rows counts in full.</source>
        <translation>Ohne Clustern zählt jedes Zeilenpaar voll.</translation>
    </message>
    <message>
        <source>Clustering threshold</source>
        <translation>Clusterschwelle</translation>
    </message>
    <message>
        <source>Clustering threshold in percent</source>
        <translation>Clusterschwelle in Prozent</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Change the method</source>
        <translation>Methode ändern</translation>
    </message>
    <message>
        <source>Rows this identical count as one. Lower suits more distant relatives.</source>
        <translation>So ähnliche Zeilen zählen als eine. Weniger passt zu fernen Verwandten.</translation>
    </message>
    <message>
        <source>Change the unit</source>
        <translation>Einheit ändern</translation>
    </message>
</context>
<context>
    <name>logodds::RecipePage</name>
    <message>
        <source>Make a matrix by</source>
        <translation>Matrix erstellen durch</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Writes this matrix to a file for another program</source>
        <translation>Schreibt diese Matrix in eine Datei für ein anderes Programm</translation>
    </message>
    <message>
        <source>Add to Study</source>
        <translation>Zur Studie hinzufügen</translation>
    </message>
    <message>
        <source>Adds this matrix to the study, to compare, benchmark and search with (Ctrl+D)</source>
        <translation>Nimmt diese Matrix in die Studie auf, für Vergleiche, Benchmarks und Suchen (Strg+D)</translation>
    </message>
    <message>
        <source>Compare It</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>This matrix is in the study. See how it differs from others.</source>
        <translation>Diese Matrix ist in der Studie. Sehen Sie, worin sie von anderen abweicht.</translation>
    </message>
    <message>
        <source>Ctrl+D</source>
        <translation>Ctrl+D</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Unit of the scores</source>
        <translation>Einheit der Scores</translation>
    </message>
    <message>
        <source>Scores are rounded to this part of a bit. The automatic unit is finer the lower the relative entropy, as in the papers.</source>
        <translation>Scores werden auf diesen Bruchteil eines Bits gerundet. Wie in den Publikationen ist die automatische Einheit umso feiner, je niedriger die relative Entropie ist.</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source> bit</source>
        <translation> Bit</translation>
    </message>
    <message>
        <source>%1 cannot be set against %2, whose scores are not log-odds.</source>
        <translation>%1 lässt sich nicht mit %2 vergleichen, deren Scores keine Log-Odds sind.</translation>
    </message>
    <message>
        <source>%1 suits more distant relatives than %2 does.</source>
        <translation>%1 passt zu entfernteren Verwandten als %2.</translation>
    </message>
    <message>
        <source>%1 suits closer relatives than %2 does.</source>
        <translation>%1 passt zu näheren Verwandten als %2.</translation>
    </message>
    <message>
        <source>%1 suits relatives as distant as %2 does.</source>
        <translation>%1 passt zu ebenso entfernten Verwandten wie %2.</translation>
    </message>
    <message>
        <source>Of %1 scores, higher (blue): %2; lower (red): %3.</source>
        <translation>Von %1 Scores höher (blau): %2; niedriger (rot): %3.</translation>
    </message>
</context>
<context>
    <name>logodds::Recovery</name>
    <message>
        <source>LogOdds did not close properly. Your unsaved changes are back; save to keep them.</source>
        <translation>LogOdds wurde nicht ordnungsgemäß beendet. Ihre ungespeicherten Änderungen sind wiederhergestellt; speichern Sie, um sie zu behalten.</translation>
    </message>
    <message>
        <source>Keeping a copy of unsaved changes</source>
        <translation>Eine Kopie der ungespeicherten Änderungen wird angelegt</translation>
    </message>
</context>
<context>
    <name>logodds::ResidueCard</name>
    <message>
        <source>Structure of the amino acid</source>
        <translation>Struktur der Aminosäure</translation>
    </message>
    <message>
        <source>Hydropathy %1, charge %2</source>
        <translation>Hydropathie %1, Ladung %2</translation>
    </message>
    <message>
        <source>Volume %1 Å³</source>
        <translation>Volumen %1 Å³</translation>
    </message>
    <message>
        <source>Costs a helix %1 kcal/mol</source>
        <translation>Helixkosten %1 kcal/mol</translation>
    </message>
    <message>
        <source>Aromatic</source>
        <translation>Aromatisch</translation>
    </message>
    <message>
        <source>Branched at the β carbon</source>
        <translation>Am β-Kohlenstoff verzweigt</translation>
    </message>
    <message>
        <source>Codons: %1</source>
        <translation>Codons: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Best with %1</source>
        <translation>Am besten mit %1</translation>
    </message>
</context>
<context>
    <name>logodds::ResiduesView</name>
    <message>
        <source>Letters of the reduced alphabet</source>
        <translation>Buchstaben (reduziertes Alphabet)</translation>
    </message>
    <message>
        <source>Into how many groups the tree is cut. You can also drag the cut.</source>
        <translation>In wie viele Gruppen der Baum geteilt wird. Sie können den Schnitt auch ziehen.</translation>
    </message>
    <message>
        <source>Residue</source>
        <translation>Aminosäure</translation>
    </message>
    <message>
        <source>You can also click it in the map or in the tree.</source>
        <translation>Sie können ihn auch in der Karte oder im Baum anklicken.</translation>
    </message>
    <message>
        <source>Map of the residues</source>
        <translation>Karte der Reste</translation>
    </message>
    <message>
        <source>Tree of the residues</source>
        <translation>Baum der Reste</translation>
    </message>
    <message>
        <source>Scores of the reduced alphabet</source>
        <translation>Scores des reduzierten Alphabets</translation>
    </message>
    <message>
        <source>Add to Study</source>
        <translation>Zur Studie hinzufügen</translation>
    </message>
    <message>
        <source>Keep the reduced matrix. It scores the same sequences as the whole one, and can be benchmarked like any other.</source>
        <translation>Die reduzierte Matrix behalten. Sie bewertet dieselben Sequenzen wie die vollständige und lässt sich wie jede andere im Benchmark testen.</translation>
    </message>
    <message>
        <source>The reduced matrix keeps %1% of the relative entropy: %2 of %3 bits.</source>
        <translation>Die reduzierte Matrix behält %1&#xa0;% der relativen Entropie: %2 von %3 Bit.</translation>
    </message>
    <message>
        <source>%1 groups the residues as %2.</source>
        <translation>%1 gruppiert die Reste als %2.</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
</context>
<context>
    <name>logodds::RoundsTab</name>
    <message>
        <source>Words about the query, to compare with each hit&apos;s text. Leave it empty if the query is in the library.</source>
        <translation>Wörter über die Anfrage, zum Vergleich mit dem Text jedes Treffers. Lassen Sie das Feld leer, wenn die Anfrage in der Bibliothek steht.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>The round that is shown</source>
        <translation>Die angezeigte Runde</translation>
    </message>
    <message>
        <source>Lets the search decide again on every hit that you ticked or unticked</source>
        <translation>Lässt die Suche wieder über jeden Treffer entscheiden, den Sie an- oder abgewählt haben</translation>
    </message>
    <message>
        <source>Hits of the round</source>
        <translation>Treffer der Runde</translation>
    </message>
    <message>
        <source>Hits by round</source>
        <translation>Treffer je Runde</translation>
    </message>
    <message>
        <source>E-value against text similarity</source>
        <translation>E-Wert gegen Textähnlichkeit</translation>
    </message>
    <message>
        <source>The profile that this round searched with</source>
        <translation>Das Profil, mit dem diese Runde gesucht hat</translation>
    </message>
    <message>
        <source>Export PSSM</source>
        <translation>PSSM exportieren</translation>
    </message>
    <message>
        <source>Saves the profile that this round searched with, as text in PSI-BLAST&apos;s layout</source>
        <translation>Speichert das Profil, mit dem diese Runde gesucht hat, als Text im Format von PSI-BLAST</translation>
    </message>
    <message>
        <source>Text similarity</source>
        <translation>Textähnlichkeit</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>Profil</translation>
    </message>
    <message>
        <source>Profile search with %1</source>
        <translation>Profilsuche nach %1</translation>
    </message>
    <message>
        <source>No hit is selected.</source>
        <translation>Kein Treffer ist ausgewählt.</translation>
    </message>
    <message>
        <source>It shares no words with the query.</source>
        <translation>Der Treffer hat kein Wort mit der Anfrage gemeinsam.</translation>
    </message>
    <message>
        <source>Shared words: %1</source>
        <translation>Gemeinsame Wörter: %1</translation>
    </message>
    <message>
        <source>Each word&apos;s part of the similarity: %1</source>
        <translation>Der Anteil jedes Wortes an der Ähnlichkeit: %1</translation>
    </message>
    <message>
        <source>ASCII PSSM (*.pssm)</source>
        <translation>ASCII-PSSM (*.pssm)</translation>
    </message>
    <message>
        <source>Words about the query</source>
        <translation>Wörter zur Anfrage</translation>
    </message>
    <message>
        <source>Undo My Ticks</source>
        <translation>Meine Häkchen zurücknehmen</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Taken from the library</source>
        <translation>Aus der Bibliothek</translation>
    </message>
    <message>
        <source>Export Profile…</source>
        <translation>Profil exportieren…</translation>
    </message>
    <message>
        <source>This library has no text. Choose a Swiss-Prot library, or add a table of names and texts under Abstracts.</source>
        <translation>Diese Bibliothek hat keinen Text. Wählen Sie eine Swiss-Prot-Bibliothek oder fügen Sie unter Abstracts eine Tabelle mit Namen und Texten hinzu.</translation>
    </message>
    <message>
        <source>The query has no words in common with the library&apos;s texts. Type a few about it on the left.</source>
        <translation>Die Anfrage hat mit den Texten der Bibliothek kein Wort gemeinsam. Geben Sie links einige Wörter zu ihr ein.</translation>
    </message>
</context>
<context>
    <name>logodds::RunController</name>
    <message>
        <source>Reading the results</source>
        <translation>Ergebnisse werden gelesen</translation>
    </message>
    <message>
        <source>Running “%1”</source>
        <translation>„%1“ läuft</translation>
    </message>
</context>
<context>
    <name>logodds::ScatterView</name>
    <message>
        <source>Scatter plot of the scores</source>
        <translation>Streudiagramm der Scores</translation>
    </message>
</context>
<context>
    <name>logodds::ScoreDifferenceView</name>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>The first matrix minus the second</source>
        <translation>Die erste Matrix minus die zweite</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Both matrices as they are</source>
        <translation>Beide Matrizen, wie sie sind</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Streudiagramm</translation>
    </message>
    <message>
        <source>The scores of one matrix against those of the other</source>
        <translation>Die Scores der einen Matrix gegen die der anderen</translation>
    </message>
    <message>
        <source>Split triangle</source>
        <translation>Zwei Dreiecke</translation>
    </message>
    <message>
        <source>The first matrix&apos;s scores, shaded by its difference from two others</source>
        <translation>Die Scores der ersten Matrix, gefärbt nach der Differenz zu zwei anderen</translation>
    </message>
</context>
<context>
    <name>logodds::ScoresView</name>
    <message>
        <source>Scores of the first matrix</source>
        <translation>Scores der ersten Matrix</translation>
    </message>
    <message>
        <source>Scores of the second matrix</source>
        <translation>Scores der zweiten Matrix</translation>
    </message>
</context>
<context>
    <name>logodds::SearchTab</name>
    <message>
        <source>The search was cancelled.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
</context>
<context>
    <name>logodds::SequencePairEditor</name>
    <message>
        <source>First</source>
        <translation>Erste</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>Zweite</translation>
    </message>
    <message>
        <source>First sequence. %1</source>
        <translation>Erste Sequenz. %1</translation>
    </message>
    <message>
        <source>Second sequence. %1</source>
        <translation>Zweite Sequenz. %1</translation>
    </message>
</context>
<context>
    <name>logodds::SeriesPanel</name>
    <message>
        <source>Plot</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>What to plot against the threshold</source>
        <translation>Was gegen die Schwelle aufgetragen wird</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Each method against the clustering threshold</source>
        <translation>Jede Methode gegen die Clusterschwelle</translation>
    </message>
    <message>
        <source>Relative entropy</source>
        <translation>Relative Entropie</translation>
    </message>
    <message>
        <source>Weighted pairs</source>
        <translation>Gewichtete Paare</translation>
    </message>
    <message>
        <source>Click, or drag the line, to set the threshold.</source>
        <translation>Klicken oder die Linie ziehen, um die Schwelle zu setzen.</translation>
    </message>
</context>
<context>
    <name>logodds::SeriesView</name>
    <message>
        <source>Series</source>
        <translation>Datenreihe</translation>
    </message>
    <message>
        <source>A published family, a model at growing distances, or your alignments at every threshold</source>
        <translation>Eine publizierte Familie, ein Modell bei wachsenden Distanzen oder Ihre Alignments bei jeder Schwelle</translation>
    </message>
    <message>
        <source>The cell to follow</source>
        <translation>Die verfolgte Zelle</translation>
    </message>
    <message>
        <source>The cell&apos;s score along the series</source>
        <translation>Der Score der Zelle entlang der Serie</translation>
    </message>
    <message>
        <source>The series was not finished.</source>
        <translation>Die Serie wurde nicht fertig berechnet.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>No series is known in this alphabet. Derive a matrix or a model on the Build page.</source>
        <translation>In diesem Alphabet ist keine Serie bekannt. Leiten Sie auf der Seite „Ableiten“ eine Matrix oder ein Modell ab.</translation>
    </message>
    <message>
        <source>The dashed lines are its scores in the two matrices.</source>
        <translation>Die gestrichelten Linien sind ihre Scores in den beiden Matrizen.</translation>
    </message>
    <message>
        <source>Working out the series…</source>
        <translation>Serie wird berechnet…</translation>
    </message>
    <message>
        <source>Working out the series</source>
        <translation>Serie wird berechnet</translation>
    </message>
</context>
<context>
    <name>logodds::SetChooser</name>
    <message>
        <source>Sequences</source>
        <translation>Sequenzen</translation>
    </message>
    <message>
        <source>The study&apos;s reference alignments, and the sequences that you opened or pasted.</source>
        <translation>Die Referenzalignments der Studie und die Sequenzen, die Sie geöffnet oder eingefügt haben.</translation>
    </message>
    <message>
        <source>The family to align. Type to find one by name.</source>
        <translation>Die zu alignierende Familie. Tippen Sie, um nach dem Namen zu suchen.</translation>
    </message>
    <message>
        <source>Open a reference</source>
        <translation>Referenz öffnen</translation>
    </message>
    <message>
        <source>Opens the right alignment of all or some of your sequences, to score against.</source>
        <translation>Öffnet das richtige Alignment aller oder einiger Ihrer Sequenzen als Maßstab.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Open Sequences to Align</source>
        <translation>Sequenzen zum Alignieren öffnen</translation>
    </message>
    <message>
        <source>Pasted sequences</source>
        <translation>Eingefügte Sequenzen</translation>
    </message>
    <message>
        <source>Open the Reference Alignment</source>
        <translation>Referenzalignment öffnen</translation>
    </message>
    <message>
        <source>Reading sequences</source>
        <translation>Sequenzen werden gelesen</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy some sequences first.</source>
        <translation>Die Zwischenablage enthält keinen Text. Kopieren Sie zuerst einige Sequenzen.</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Open a Reference…</source>
        <translation>Referenz öffnen…</translation>
    </message>
</context>
<context>
    <name>logodds::StatusBar</name>
    <message>
        <source>Show all jobs, and change their order</source>
        <translation>Alle Aufträge anzeigen und ihre Reihenfolge ändern</translation>
    </message>
    <message>
        <source>Show errors, and what was mapped or skipped</source>
        <translation>Fehler anzeigen und was ersetzt oder übersprungen wurde</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>Jobs: %1</source>
        <translation>Aufträge: %1</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Meldungen</translation>
    </message>
    <message>
        <source>Notes: %1</source>
        <translation>Meldungen: %1</translation>
    </message>
</context>
<context>
    <name>logodds::StudyFiles</name>
    <message>
        <source>Studies (*.logodds);;All files (*)</source>
        <translation>Studien (*.logodds);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>A window holds one study, so only %1 was opened.</source>
        <translation>Ein Fenster enthält nur eine Studie, daher wurde nur %1 geöffnet.</translation>
    </message>
    <message>
        <source>Add Reference Alignments</source>
        <translation>Referenzalignments hinzufügen</translation>
    </message>
    <message>
        <source>Add Alignments</source>
        <translation>Alignments hinzufügen</translation>
    </message>
    <message>
        <source>Add Library</source>
        <translation>Bibliothek hinzufügen</translation>
    </message>
    <message>
        <source>Import Matrix</source>
        <translation>Matrix importieren</translation>
    </message>
    <message>
        <source>Open Study</source>
        <translation>Studie öffnen</translation>
    </message>
    <message>
        <source>Save Study</source>
        <translation>Studie speichern</translation>
    </message>
    <message>
        <source>Copying the results…</source>
        <translation>Ergebnisse werden kopiert…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Unsaved Changes</source>
        <translation>Ungespeicherte Änderungen</translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Looking at the files</source>
        <translation>Die Dateien werden geprüft</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Making the example</source>
        <translation>Das Beispiel wird erstellt</translation>
    </message>
    <message>
        <source>Saving %1</source>
        <translation>%1 wird gespeichert</translation>
    </message>
    <message>
        <source>Finishing the export</source>
        <translation>Der Export wird abgeschlossen</translation>
    </message>
    <message>
        <source>%1 was changed outside this window. Saving will ask which changes to keep.</source>
        <translation>%1 wurde außerhalb dieses Fensters geändert. Beim Speichern wird gefragt, welche Änderungen bleiben.</translation>
    </message>
    <message>
        <source>Reload %1</source>
        <translation>%1 neu laden</translation>
    </message>
    <message>
        <source>%1 was changed outside this window, and has been reloaded.</source>
        <translation>%1 wurde außerhalb dieses Fensters geändert und neu geladen.</translation>
    </message>
    <message>
        <source>Study Changed</source>
        <translation>Studie geändert</translation>
    </message>
    <message>
        <source>Another window or a command has changed %1, and you have unsaved changes too.</source>
        <translation>Ein anderes Fenster oder ein Befehl hat %1 geändert, und auch Sie haben ungespeicherte Änderungen.</translation>
    </message>
    <message>
        <source>Save yours under another name to keep both.</source>
        <translation>Speichern Sie Ihre unter anderem Namen, um beide zu behalten.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite Theirs</source>
        <translation>Andere überschreiben</translation>
    </message>
    <message>
        <source>Discard Mine</source>
        <translation>Meine verwerfen</translation>
    </message>
</context>
<context>
    <name>logodds::SummaryPanel</name>
    <message>
        <source>Residue composition</source>
        <translation>Aminosäurezusammensetzung</translation>
    </message>
    <message>
        <source>Narrowest block</source>
        <translation>Mindestblockbreite</translation>
    </message>
    <message>
        <source>From an alignment with gaps, the BLOSUM methods count only runs of at least this many columns without a gap. PFASUM counts every column.</source>
        <translation>Aus einem Alignment mit Lücken zählen die BLOSUM-Methoden nur lückenlose Abschnitte mit mindestens so vielen Spalten. PFASUM zählt jede Spalte.</translation>
    </message>
    <message>
        <source> columns</source>
        <translation> Spalten</translation>
    </message>
    <message>
        <source>Change the narrowest block</source>
        <translation>Mindestblockbreite ändern</translation>
    </message>
    <message>
        <source>Clustering…</source>
        <translation>Wird geclustert…</translation>
    </message>
    <message>
        <source>Families: %1 used, %2 left out. Blocks: %3.</source>
        <translation>Familien: %1 genutzt, %2 ausgelassen. Blöcke: %3.</translation>
    </message>
    <message>
        <source>Rows: %1; a family has %2 to %3, median %4.</source>
        <translation>Zeilen: %1; je Familie %2 bis %3, Median %4.</translation>
    </message>
    <message>
        <source>Columns: %1; a family has %2 to %3, median %4.</source>
        <translation>Spalten: %1; je Familie %2 bis %3, Median %4.</translation>
    </message>
    <message>
        <source>Nothing was skipped.</source>
        <translation>Nichts wurde übersprungen.</translation>
    </message>
    <message>
        <source>Residue</source>
        <translation>Aminosäure</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>Anteil (%)</translation>
    </message>
    <message>
        <source>These data</source>
        <translation>Diese Daten</translation>
    </message>
    <message>
        <source>Robinson 1991</source>
        <translation>Robinson 1991</translation>
    </message>
    <message>
        <source>Pseudocounts</source>
        <translation>Pseudocounts</translation>
    </message>
    <message>
        <source>So many pairs of chance, with the data&apos;s own frequencies, are added to the counts. They steady the scores of rare pairs, and give one to those never seen.</source>
        <translation>So viele Zufallspaare mit den Häufigkeiten der Daten werden zu den Anzahlen addiert. Sie stabilisieren die Scores seltener Paare und geben nie beobachteten einen.</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keines</translation>
    </message>
    <message>
        <source>Change the pseudocounts</source>
        <translation>Pseudocounts ändern</translation>
    </message>
    <message>
        <source>Usual in %1</source>
        <translation>Üblich in %1</translation>
    </message>
</context>
<context>
    <name>logodds::TableView</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export Table</source>
        <translation>Tabelle exportieren</translation>
    </message>
    <message>
        <source>Comma-separated values (*.csv)</source>
        <translation>Kommagetrennte Werte (*.csv)</translation>
    </message>
</context>
<context>
    <name>logodds::TriangleView</name>
    <message>
        <source>The cells above the diagonal are shaded by the difference from this matrix, and those below it by the difference from the second.</source>
        <translation>Die Zellen über der Diagonale sind nach der Differenz zu dieser Matrix gefärbt, die darunter nach der Differenz zur zweiten.</translation>
    </message>
    <message>
        <source>Split triangle</source>
        <translation>Zwei Dreiecke</translation>
    </message>
    <message>
        <source>Above the diagonal, compared with</source>
        <translation>Über der Diagonale verglichen mit</translation>
    </message>
</context>
<context>
    <name>logodds::TwoMatricesTab</name>
    <message>
        <source>Hits under both matrices</source>
        <translation>Treffer mit beiden Matrizen</translation>
    </message>
    <message>
        <source>E-values under both matrices</source>
        <translation>E-Werte mit beiden Matrizen</translation>
    </message>
    <message>
        <source>Search with %1 under two matrices</source>
        <translation>Suche nach %1 mit zwei Matrizen</translation>
    </message>
    <message>
        <source>No hit is selected.</source>
        <translation>Kein Treffer ist ausgewählt.</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>Verglichen mit</translation>
    </message>
    <message>
        <source>Gap costs (open / extend)</source>
        <translation>Lückenkosten (Öffnen / Verl.)</translation>
    </message>
    <message>
        <source>The residue pairs that make the difference</source>
        <translation>Die Restpaare, die den Unterschied machen</translation>
    </message>
    <message>
        <source>%1, which misses it</source>
        <translation>%1, die ihn verfehlt</translation>
    </message>
</context>
<context>
    <name>logodds::WhyView</name>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Scatter plot of</source>
        <translation>Streudiagramm für</translation>
    </message>
    <message>
        <source>The property whose differences are plotted against the scores</source>
        <translation>Die Eigenschaft, deren Differenzen gegen die Scores aufgetragen werden</translation>
    </message>
    <message>
        <source>What each property explains</source>
        <translation>Was jede Eigenschaft erklärt</translation>
    </message>
    <message>
        <source>The scores against one property</source>
        <translation>Die Scores gegen eine Eigenschaft</translation>
    </message>
    <message>
        <source>The difference</source>
        <translation>Die Differenz</translation>
    </message>
    <message>
        <source>The first matrix</source>
        <translation>Die erste Matrix</translation>
    </message>
    <message>
        <source>The second matrix</source>
        <translation>Die zweite Matrix</translation>
    </message>
    <message>
        <source>What explains most</source>
        <translation>Was am meisten erklärt</translation>
    </message>
</context>
<context>
    <name>logodds::Workspace</name>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Pasted matrix</source>
        <translation>Eingefügte Matrix</translation>
    </message>
    <message>
        <source>Locate %1</source>
        <translation>%1 suchen</translation>
    </message>
    <message>
        <source>%1 holds hits. Add the library that was searched first.</source>
        <translation>%1 enthält Treffer. Fügen Sie zuerst die durchsuchte Bibliothek hinzu.</translation>
    </message>
    <message>
        <source>Which library was searched against itself?</source>
        <translation>Welche Bibliothek wurde gegen sich selbst durchsucht?</translation>
    </message>
    <message>
        <source>Find by title or author</source>
        <translation>Nach Titel oder Autor suchen</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrizen</translation>
    </message>
    <message>
        <source>The file holds %1 matrices. Which do you want?</source>
        <translation>Die Datei enthält %1 Matrizen. Welche möchten Sie?</translation>
    </message>
    <message>
        <source>Tabular Hits of BLAST, SSEARCH, MMseqs2, DIAMOND or HMMER</source>
        <translation>Treffertabelle von BLAST, SSEARCH, MMseqs2, DIAMOND oder HMMER</translation>
    </message>
    <message>
        <source>Copy %1</source>
        <translation>%1 kopieren</translation>
    </message>
    <message>
        <source>Choose a Label Table</source>
        <translation>Labeltabelle wählen</translation>
    </message>
    <message>
        <source>How should the letters of %1 be read?</source>
        <translation>Wie sollen die Buchstaben von %1 gelesen werden?</translation>
    </message>
    <message>
        <source>Change the alphabet of %1</source>
        <translation>Alphabet von %1 ändern</translation>
    </message>
</context>
</TS>
