<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>Tr</name>
    <message>
        <source>The files have the same SHA-256, so the weights are equal too.</source>
        <translation>Die Dateien haben dieselbe SHA-256, also sind auch die Gewichte gleich.</translation>
    </message>
    <message>
        <source>Equal headers do not prove equal weights. Compare the values to be sure.</source>
        <translation>Gleiche Header beweisen keine gleichen Gewichte. Vergleichen Sie zur Sicherheit die Werte.</translation>
    </message>
    <message>
        <source>The files&apos; SHA-256 hashes differ.</source>
        <translation>Die SHA-256-Werte der Dateien unterscheiden sich.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1</source>
        <translation>Die Datei kann nicht geschrieben werden: %1</translation>
    </message>
    <message>
        <source>The whole download is kept as %1.</source>
        <translation>Der vollständige Download bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Expert %1 of %2</source>
        <translation>Experte %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln NaN value(s).</source>
        <translation>
            <numerusform>%1 enthält %Ln NaN-Wert.</numerusform>
            <numerusform>%1 enthält %Ln NaN-Werte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 holds %Ln infinite value(s).</source>
        <translation>
            <numerusform>%1 enthält %Ln unendlichen Wert.</numerusform>
            <numerusform>%1 enthält %Ln unendliche Werte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is all zeros.</source>
        <translation>%1 besteht nur aus Nullen.</translation>
    </message>
    <message numerus="yes">
        <source>The values of %Ln tensor(s) were not checked: there is no decoder for %1.</source>
        <translation>
            <numerusform>Die Werte von %Ln Tensor wurden nicht geprüft: Für %1 gibt es keinen Decoder.</numerusform>
            <numerusform>Die Werte von %Ln Tensoren wurden nicht geprüft: Für %1 gibt es keinen Decoder.</numerusform>
        </translation>
    </message>
    <message>
        <source>No SHA-256 is known for %1, as it is not from the Hub cache or Ollama&apos;s store.</source>
        <translation>Für %1 ist keine SHA-256 bekannt, da die Datei weder aus dem Hub-Cache noch von Ollama stammt.</translation>
    </message>
    <message>
        <source>%1 matches its SHA-256.</source>
        <translation>%1 stimmt mit der SHA-256 überein.</translation>
    </message>
    <message>
        <source>Attention</source>
        <translation>Attention</translation>
    </message>
    <message>
        <source>Feed-forward</source>
        <translation>Feed-Forward</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>Experten</translation>
    </message>
    <message>
        <source>Norms</source>
        <translation>Normen</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>Sonstige</translation>
    </message>
    <message>
        <source>These values lie outside the tensor.</source>
        <translation>Diese Werte liegen außerhalb des Tensors.</translation>
    </message>
    <message>
        <source>No %1 rule can give %2 its type without touching another tensor.</source>
        <translation>Keine %1-Regel kann %2 seinen Typ geben, ohne einen anderen Tensor zu treffen.</translation>
    </message>
    <message>
        <source>A shard or part of a header is missing, so the result would be incomplete. Nothing was written.</source>
        <translation>Ein Shard oder ein Teil eines Headers fehlt, das Ergebnis wäre unvollständig. Es wurde nichts geschrieben.</translation>
    </message>
    <message>
        <source>%1 cannot produce the type %2, so there is no rule for %3.</source>
        <translation>%1 kann den Typ %2 nicht erzeugen, daher gibt es keine Regel für %3.</translation>
    </message>
    <message>
        <source>The quantizer copies norms, vectors and routers unchanged, so it will not honour the rules for %1.</source>
        <translation>Der Quantisierer kopiert Normen, Vektoren und Router unverändert und beachtet daher die Regeln für %1 nicht.</translation>
    </message>
    <message>
        <source>%1 can produce none of this model&apos;s tensors.</source>
        <translation>%1 kann keinen Tensor dieses Modells erzeugen.</translation>
    </message>
    <message>
        <source>Line %1 of the recipe names the unknown type &quot;%2&quot;.</source>
        <translation>Zeile %1 des Rezepts nennt den unbekannten Typ „%2“.</translation>
    </message>
    <message>
        <source>The recipe has more than the limit of %1 rules.</source>
        <translation>Das Rezept überschreitet die Grenze von %1 Regeln.</translation>
    </message>
    <message>
        <source>Line %1 of the recipe is not of the form regex=type: &quot;%2&quot;.</source>
        <translation>Zeile %1 des Rezepts hat nicht die Form regex=typ: „%2“.</translation>
    </message>
    <message>
        <source>The recipe has no rules.</source>
        <translation>Das Rezept enthält keine Regeln.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Line %1: %2 is shadowed by the rule on line %3.</source>
        <translation>Zeile %1: %2 wird von der Regel in Zeile %3 verdeckt.</translation>
    </message>
    <message>
        <source>Line %1: %2 matches nothing.</source>
        <translation>Zeile %1: %2 trifft auf nichts zu.</translation>
    </message>
    <message>
        <source>The shapes of %1 differ: %2 and %3.</source>
        <translation>Die Formen von %1 unterscheiden sich: %2 und %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of numbers and ranges such as 0,3-10.</source>
        <translation>„%1“ ist keine Liste von Zahlen und Bereichen wie 0,3-10.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a tensor type. Types are named like Q4_K, IQ2_XS or F16.</source>
        <translation>„%1“ ist kein Tensortyp. Typen heißen etwa Q4_K, IQ2_XS oder F16.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Whole model</source>
        <translation>Ganzes Modell</translation>
    </message>
    <message>
        <source>The file is truncated: it ends at byte %1, before the data that is needed.</source>
        <translation>Die Datei ist abgeschnitten: Sie endet bei Byte %1, vor den benötigten Daten.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>The padding after the last tensor is missing in %1, so ggml cannot read the whole file. Rewriting it adds the padding.</source>
        <translation>In %1 fehlen die Füllbytes nach dem letzten Tensor, daher kann ggml die Datei nicht ganz lesen. Neuschreiben ergänzt sie.</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>Dafür reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>The JSON is not valid: %1</source>
        <translation>Das JSON ist ungültig: %1</translation>
    </message>
    <message>
        <source>The JSON has more than the limit of %1 values.</source>
        <translation>Das JSON überschreitet die Grenze von %1 Werten.</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation>Das JSON ist tiefer verschachtelt als die Grenze von %1 Ebenen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a valid regular expression: %2 at character %3.</source>
        <translation>„%1“ ist kein gültiger regulärer Ausdruck: %2 bei Zeichen %3.</translation>
    </message>
    <message>
        <source>The regular expression &quot;%1&quot; needs more than the limit of %2 steps on &quot;%3&quot;. Avoid nested repetition.</source>
        <translation>Der reguläre Ausdruck „%1“ braucht für „%3“ mehr als die Grenze von %2 Schritten. Vermeiden Sie verschachtelte Wiederholungen.</translation>
    </message>
    <message>
        <source>%1, byte %2</source>
        <translation>%1, Byte %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>scalar</source>
        <translation>Skalar</translation>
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
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a value of type %2.</source>
        <translation>„%1“ ist kein Wert vom Typ %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a JSON array of %2 values.</source>
        <translation>„%1“ ist kein JSON-Array aus %2-Werten.</translation>
    </message>
    <message>
        <source>The bitmap size must be 1 to %1 pixels.</source>
        <translation>Die Bitmapgröße muss 1 bis %1 Pixel betragen.</translation>
    </message>
    <message>
        <source>%1 has the type %2 instead of %3.</source>
        <translation>%1 hat den Typ %2 statt %3.</translation>
    </message>
    <message>
        <source>%1 has the wrong shape, %2.</source>
        <translation>%1 hat die falsche Form %2.</translation>
    </message>
    <message>
        <source>%1 is cut off, overlaps another tensor or is too large.</source>
        <translation>%1 ist abgeschnitten, überlappt einen anderen Tensor oder ist zu groß.</translation>
    </message>
    <message>
        <source>There are %1 points but %2 flags.</source>
        <translation>Es gibt %1 Punkte, aber %2 Flags.</translation>
    </message>
    <message>
        <source>The contour ends do not rise to the last of the %1 points.</source>
        <translation>Die Konturenden steigen nicht bis zum letzten der %1 Punkte an.</translation>
    </message>
    <message>
        <source>A point has a flag other than 0, 1 or 2.</source>
        <translation>Ein Punkt hat ein anderes Flag als 0, 1 oder 2.</translation>
    </message>
    <message>
        <source>Cubic controls do not come in pairs between on-curve points.</source>
        <translation>Kubische Kontrollpunkte stehen nicht paarweise zwischen Kurvenpunkten.</translation>
    </message>
    <message>
        <source>This is not a font GGUF: it needs the architecture &quot;font&quot; and font.codepoint_labels.</source>
        <translation>Dies ist kein Schrift-GGUF: Nötig sind die Architektur „font“ und font.codepoint_labels.</translation>
    </message>
    <message>
        <source>The metrics tensors are missing, of the wrong type, or too short to cover this glyph.</source>
        <translation>Die Metrik-Tensoren fehlen, haben den falschen Typ oder sind zu kurz für diese Glyphe.</translation>
    </message>
    <message>
        <source>The outline is too large to render at this size.</source>
        <translation>Der Umriss ist zu groß, um ihn in dieser Größe zu rastern.</translation>
    </message>
    <message>
        <source>FreeType cannot render this outline.</source>
        <translation>FreeType kann diesen Umriss nicht rastern.</translation>
    </message>
    <message>
        <source>Glyph %1 of the font is damaged.</source>
        <translation>Glyphe %1 der Schrift ist beschädigt.</translation>
    </message>
    <message>
        <source>There is no face %1: the file has faces 0 to %2.</source>
        <translation>Es gibt keinen Schnitt %1: Die Datei hat die Schnitte 0 bis %2.</translation>
    </message>
    <message>
        <source>This is a colour-only font: its characters are colour bitmaps or layers, with no outlines of their own to store.</source>
        <translation>Dies ist eine reine Farbschrift: Ihre Zeichen sind Farbbitmaps oder Ebenen ohne eigene Umrisse.</translation>
    </message>
    <message>
        <source>This is a bitmap-only font: it has no outlines to store.</source>
        <translation>Dies ist eine reine Bitmapschrift: Sie hat keine Umrisse.</translation>
    </message>
    <message>
        <source>The font maps no Unicode character to an outline.</source>
        <translation>Die Schrift ordnet keinem Unicode-Zeichen einen Umriss zu.</translation>
    </message>
    <message>
        <source>This is not the font that the file was made from: %1 has other components there.</source>
        <translation>Aus dieser Schrift wurde die Datei nicht erzeugt: %1 hat dort andere Komponenten.</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projektor</translation>
    </message>
    <message>
        <source>Imatrix</source>
        <translation>Imatrix</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurfsmodell</translation>
    </message>
    <message>
        <source>Manifest</source>
        <translation>Manifest</translation>
    </message>
    <message>
        <source>Model %1 of the manifest (%2) has no usable url and is left out.</source>
        <translation>Modell %1 des Manifests (%2) hat keine brauchbare URL und wird ausgelassen.</translation>
    </message>
    <message>
        <source>There is no GGUF, safetensors or tpack model here.</source>
        <translation>Hier gibt es kein GGUF-, Safetensors- oder tpack-Modell.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found here. The choices are:</source>
        <translation>„%1“ wurde hier nicht gefunden. Zur Wahl stehen:</translation>
    </message>
    <message>
        <source>There are several models here. Name one by adding :NAME to the address:</source>
        <translation>Hier gibt es mehrere Modelle. Wählen Sie eines, indem Sie :NAME an die Adresse anhängen:</translation>
    </message>
    <message>
        <source>Type id %1 is read as %2 of %3 (%4 bytes per %5 weights), because %6 does not fit the space in the file. It is used by %7.</source>
        <translation>Typ-ID %1 wird als %2 von %3 gelesen (%4 Bytes je %5 Gewichte), weil %6 nicht zum Platz in der Datei passt. Verwendet von %7.</translation>
    </message>
    <message>
        <source>The type %1 was removed from %2, whose current versions do not load it. It is used by %3.</source>
        <translation>Der Typ %1 wurde aus %2 entfernt; aktuelle Versionen laden ihn nicht. Verwendet von %3.</translation>
    </message>
    <message>
        <source>The type %1 needs %2. It is used by %3.</source>
        <translation>Der Typ %1 benötigt %2. Verwendet von %3.</translation>
    </message>
    <message>
        <source>Unknown type id %1: the file is newer than this program or from a fork. The size is unknown for %2.</source>
        <translation>Unbekannte Typ-ID %1: Die Datei ist neuer als dieses Programm oder stammt aus einem Fork. Die Größe von %2 ist unbekannt.</translation>
    </message>
    <message>
        <source>The model needs %1, as it uses %2.</source>
        <translation>Das Modell benötigt %1, da es %2 verwendet.</translation>
    </message>
    <message>
        <source>Duplicate metadata keys, which llama.cpp refuses: %1. The last value counts here.</source>
        <translation>Doppelte Metadatenschlüssel, die llama.cpp ablehnt: %1. Hier gilt der letzte Wert.</translation>
    </message>
    <message>
        <source>Nested arrays, which llama.cpp refuses: %1.</source>
        <translation>Verschachtelte Arrays, die llama.cpp ablehnt: %1.</translation>
    </message>
    <message>
        <source>A metadata key is empty, which llama.cpp refuses.</source>
        <translation>Ein Metadatenschlüssel ist leer, was llama.cpp ablehnt.</translation>
    </message>
    <message>
        <source>general.alignment is %1 (%2), but llama.cpp needs a u32 power of two. The file is read with alignment %3.</source>
        <translation>general.alignment ist %1 (%2), llama.cpp braucht aber eine Zweierpotenz als u32. Die Datei wird mit Ausrichtung %3 gelesen.</translation>
    </message>
    <message>
        <source>llama.cpp needs the key %1, of type %2, in a split model.</source>
        <translation>llama.cpp braucht in einem geteilten Modell den Schlüssel %1 vom Typ %2.</translation>
    </message>
    <message>
        <source>llama.cpp needs each tensor aligned right after the one before it, but there is a gap or a change of order at %1.</source>
        <translation>llama.cpp erwartet jeden Tensor ausgerichtet direkt nach dem vorigen, aber bei %1 gibt es eine Lücke oder eine andere Reihenfolge.</translation>
    </message>
    <message>
        <source>%1 overlaps %2 by %3 bytes, so at least one of them holds wrong data.</source>
        <translation>%1 überlappt %2 um %3 Bytes; mindestens einer enthält falsche Daten.</translation>
    </message>
    <message>
        <source>%1 has %2 unused bytes after its last tensor.</source>
        <translation>%1 hat nach dem letzten Tensor %2 ungenutzte Bytes.</translation>
    </message>
    <message>
        <source>Duplicate tensor names, which loaders refuse: %1.</source>
        <translation>Doppelte Tensornamen, die Ladeprogramme ablehnen: %1.</translation>
    </message>
    <message>
        <source>The shape does not fit the type&apos;s blocks or the stored size for %1.</source>
        <translation>Bei %1 passt die Form nicht zu den Blöcken des Typs oder zur gespeicherten Größe.</translation>
    </message>
    <message>
        <source>Names longer than 63 bytes, which llama.cpp refuses: %1.</source>
        <translation>Namen über 63 Bytes, die llama.cpp ablehnt: %1.</translation>
    </message>
    <message>
        <source>More than 4 dimensions, which llama.cpp refuses: %1.</source>
        <translation>Mehr als 4 Dimensionen, was llama.cpp ablehnt: %1.</translation>
    </message>
    <message>
        <source>A model may have 1 to %1 shards; this is past the limit.</source>
        <translation>Ein Modell darf 1 bis %1 Shards haben; diese Grenze ist überschritten.</translation>
    </message>
    <message>
        <source>The index names the file &quot;%1&quot;, which is outside its own folder. It was not read.</source>
        <translation>Der Index nennt die Datei „%1“ außerhalb seines Ordners. Sie wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>The first part, %1, is missing. It holds the header; put it beside this one.</source>
        <translation>Der erste Teil, %1, fehlt. Er enthält den Header; legen Sie ihn neben diesen.</translation>
    </message>
    <message>
        <source>The file is probably damaged.</source>
        <translation>Die Datei ist wahrscheinlich beschädigt.</translation>
    </message>
    <message>
        <source>The header claims at least %1 bytes; the limit is %2.</source>
        <translation>Der Header gibt mindestens %1 Bytes an; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>The header is damaged: the key &quot;%1&quot; has the unknown value type %2.</source>
        <translation>Der Header ist beschädigt: Der Schlüssel „%1“ hat den unbekannten Werttyp %2.</translation>
    </message>
    <message>
        <source>A string claims %1 bytes; the limit is %2.</source>
        <translation>Eine Zeichenkette gibt %1 Bytes an; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>This is not a GGUF file.</source>
        <translation>Dies ist keine GGUF-Datei.</translation>
    </message>
    <message>
        <source>GGUF version %1 is not supported; versions 1 to 3 are. The file is damaged, or newer than this program.</source>
        <translation>GGUF-Version %1 wird nicht unterstützt, nur 1 bis 3. Die Datei ist beschädigt oder neuer als dieses Programm.</translation>
    </message>
    <message>
        <source>The header claims %1 tensors; the limit is %2.</source>
        <translation>Der Header gibt %1 Tensoren an; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>The header claims %1 metadata keys; the limit is %2.</source>
        <translation>Der Header gibt %1 Metadatenschlüssel an; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>An array claims %1 items; the limit is %2.</source>
        <translation>Ein Array gibt %1 Einträge an; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>Arrays are nested %1 deep; the limit is %2.</source>
        <translation>Arrays sind %1 Ebenen tief verschachtelt; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>A tensor claims %1 dimensions; the limit is %2.</source>
        <translation>Ein Tensor gibt %1 Dimensionen an; die Grenze ist %2.</translation>
    </message>
    <message>
        <source>The file is truncated inside its header, after %1 of %2 metadata keys and %3 of %4 tensor entries. Download it again.</source>
        <translation>Die Datei ist im Header abgeschnitten, nach %1 von %2 Schlüsseln und %3 von %4 Tensoreinträgen. Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>The size of tensor %1 overflows: its shape is %2. The file is damaged.</source>
        <translation>Die Größe von Tensor %1 läuft über: Seine Form ist %2. Die Datei ist beschädigt.</translation>
    </message>
    <message>
        <source>The file is GGUF version 1, which current runtimes do not load. Rewriting it gives version 3.</source>
        <translation>Die Datei hat GGUF-Version 1, die aktuelle Laufzeitumgebungen nicht laden. Neuschreiben ergibt Version 3.</translation>
    </message>
    <message>
        <source>The file is big-endian and needs a big-endian runtime. What is written from it here is little-endian.</source>
        <translation>Die Datei ist Big-Endian und braucht eine passende Laufzeitumgebung. Was hier daraus geschrieben wird, ist Little-Endian.</translation>
    </message>
    <message>
        <source>The file is truncated inside its header. Download it again.</source>
        <translation>Die Datei ist im Header abgeschnitten. Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>The entry of tensor %1 has no valid shape and position. The header is damaged.</source>
        <translation>Der Eintrag von Tensor %1 hat keine gültige Form und Position. Der Header ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 has the unknown type &quot;%2&quot;. Its bytes can be copied but not decoded.</source>
        <translation>%1 hat den unbekannten Typ „%2“. Die Bytes lassen sich kopieren, aber nicht decodieren.</translation>
    </message>
    <message>
        <source>Pack version %1 is not supported; version 1 is.</source>
        <translation>Pack-Version %1 wird nicht unterstützt, nur Version 1.</translation>
    </message>
    <message>
        <source>The pack&apos;s header has no list of tensors.</source>
        <translation>Der Header des Packs hat keine Tensorliste.</translation>
    </message>
    <message>
        <source>The ternary tensor %1 has no scale. The header is damaged.</source>
        <translation>Der ternäre Tensor %1 hat keine Skalierung. Der Header ist beschädigt.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of %1.</source>
        <translation>Die Datei überschreitet die Grenze von %1.</translation>
    </message>
    <message>
        <source>The part %1 is missing, so nothing from there on can be read.</source>
        <translation>Der Teil %1 fehlt, daher ist ab dort nichts lesbar.</translation>
    </message>
    <message>
        <source>The file is split into %1 parts. Join them with cat before loading it in llama.cpp.</source>
        <translation>Die Datei ist in %1 Teile zerlegt. Verbinden Sie sie mit cat, bevor llama.cpp sie lädt.</translation>
    </message>
    <message>
        <source>Offline: this is the model as it was last seen, from the cache.</source>
        <translation>Offline: Dies ist der zuletzt gesehene Stand des Modells aus dem Cache.</translation>
    </message>
    <message>
        <source>The server ignores Range requests. Headers can be read, but single tensors only from small files.</source>
        <translation>Der Server ignoriert Range-Anfragen. Header sind lesbar, einzelne Tensoren nur aus kleinen Dateien.</translation>
    </message>
    <message>
        <source>The index lists tensors that no shard holds: %1.</source>
        <translation>Der Index nennt Tensoren, die in keinem Shard stehen: %1.</translation>
    </message>
    <message>
        <source>This is a pack manifest. Name one of its models by adding :ID to the address.</source>
        <translation>Dies ist ein Pack-Manifest. Wählen Sie ein Modell, indem Sie :ID an die Adresse anhängen.</translation>
    </message>
    <message>
        <source>The model has changed since this tensor map was made: %1 differs. Open the model itself, or make a new map.</source>
        <translation>Das Modell hat sich seit dieser Tensorkarte geändert: %1 weicht ab. Öffnen Sie das Modell selbst oder erstellen Sie eine neue Karte.</translation>
    </message>
    <message>
        <source>format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>%1 (shard %2 of %3)</source>
        <translation>%1 (Shard %2 von %3)</translation>
    </message>
    <message>
        <source>%1 does not match the other shards (%2). It is from a different model or was renamed.</source>
        <translation>%1 passt nicht zu den anderen Shards (%2). Die Datei stammt aus einem anderen Modell oder wurde umbenannt.</translation>
    </message>
    <message>
        <source>The shards hold %1 tensors but split.tensors.count says %2. They may be from different models.</source>
        <translation>Die Shards enthalten %1 Tensoren, split.tensors.count nennt aber %2. Sie stammen vielleicht aus verschiedenen Modellen.</translation>
    </message>
    <message>
        <source>The file is empty. The download probably failed; get it again.</source>
        <translation>Die Datei ist leer. Der Download ist wohl fehlgeschlagen; holen Sie sie erneut.</translation>
    </message>
    <message>
        <source>This is a PyTorch checkpoint (a pickle, often in a zip). Open the model&apos;s safetensors or GGUF release instead.</source>
        <translation>Dies ist ein PyTorch-Checkpoint (ein Pickle, oft in einem Zip). Öffnen Sie stattdessen die Safetensors- oder GGUF-Fassung.</translation>
    </message>
    <message>
        <source>This is a zip archive or a PyTorch checkpoint. Unpack it, or open the model&apos;s safetensors or GGUF release.</source>
        <translation>Dies ist ein Zip-Archiv oder ein PyTorch-Checkpoint. Entpacken Sie es oder öffnen Sie die Safetensors- oder GGUF-Fassung.</translation>
    </message>
    <message>
        <source>This is a compressed archive. Unpack it first.</source>
        <translation>Dies ist ein komprimiertes Archiv. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>This is a Git LFS pointer, not the model. Run &quot;git lfs pull&quot; in the clone, or open the model&apos;s Hub link.</source>
        <translation>Dies ist ein Git-LFS-Zeiger, nicht das Modell. Führen Sie im Klon „git lfs pull“ aus oder öffnen Sie den Hub-Link.</translation>
    </message>
    <message>
        <source>This is a web page (HTML or XML), not the model. The link led to a page or an error; use the file&apos;s download link.</source>
        <translation>Dies ist eine Webseite (HTML oder XML), nicht das Modell. Der Link führte zu einer Seite oder einem Fehler; verwenden Sie den Download-Link.</translation>
    </message>
    <message>
        <source>This is not a GGUF, safetensors or tpack file: it starts with the bytes %1. If it is a later part of a split file, open the first part.</source>
        <translation>Dies ist keine GGUF-, Safetensors- oder tpack-Datei: Sie beginnt mit den Bytes %1. Ist sie ein späterer Teil einer zerlegten Datei, öffnen Sie den ersten.</translation>
    </message>
    <message>
        <source>This is a server&apos;s JSON error reply, not the model: &quot;%1&quot;. Fix that cause and download it again.</source>
        <translation>Dies ist die JSON-Fehlermeldung eines Servers, nicht das Modell: „%1“. Beheben Sie die Ursache und laden Sie es erneut herunter.</translation>
    </message>
    <message>
        <source>This JSON is not a tensor map, a pack manifest or a safetensors index. Open the model&apos;s weights file instead.</source>
        <translation>Dieses JSON ist weder Tensorkarte noch Pack-Manifest noch Safetensors-Index. Öffnen Sie die Gewichtsdatei des Modells.</translation>
    </message>
    <message>
        <source>The tensor map is damaged: the entry &quot;%1&quot; lacks a valid name, dims, type, off or nbytes.</source>
        <translation>Die Tensorkarte ist beschädigt: Dem Eintrag „%1“ fehlt ein gültiges name, dims, type, off oder nbytes.</translation>
    </message>
    <message>
        <source>The tensor map is damaged: shard %1 lacks data_start or tensors.</source>
        <translation>Die Tensorkarte ist beschädigt: Shard %1 fehlt data_start oder tensors.</translation>
    </message>
    <message>
        <source>The tensor map skips a shard number, so some tensors are missing.</source>
        <translation>Die Tensorkarte überspringt eine Shard-Nummer, daher fehlen Tensoren.</translation>
    </message>
    <message>
        <source>There is no decoder for %1, the type of %2. Its stored bytes can still be viewed and copied.</source>
        <translation>Für %1, den Typ von %2, gibt es keinen Decoder. Die gespeicherten Bytes lassen sich ansehen und kopieren.</translation>
    </message>
    <message>
        <source>%1 is damaged: it holds a byte above 242, which is not five trits.</source>
        <translation>%1 ist beschädigt: Ein Byte über 242 ergibt keine fünf Trits.</translation>
    </message>
    <message>
        <source>Only the description of %1 is here, not its weights.</source>
        <translation>Hier liegt nur die Beschreibung von %1 vor, nicht die Gewichte.</translation>
    </message>
    <message>
        <source>The file is truncated, and %1 lies past its end. Download it again.</source>
        <translation>Die Datei ist abgeschnitten, und %1 liegt hinter ihrem Ende. Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>%1 is not a ternary tensor.</source>
        <translation>%1 ist kein ternärer Tensor.</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>Header</translation>
    </message>
    <message>
        <source>Listing</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>The folder cannot be created.</source>
        <translation>Der Ordner kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>this window</source>
        <translation>diesem Fenster</translation>
    </message>
    <message>
        <source>The server asked for a pause. Waiting %1.</source>
        <translation>Der Server bittet um eine Pause. Wartezeit: %1.</translation>
    </message>
    <message>
        <source>%1 redirected to an insecure address, which was not followed.</source>
        <translation>%1 leitete auf eine unsichere Adresse um, der nicht gefolgt wurde.</translation>
    </message>
    <message>
        <source>The server redirected more than the limit of %1 times.</source>
        <translation>Der Server hat öfter umgeleitet als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The file was not found on the server (HTTP %1). Check the link.</source>
        <translation>Die Datei wurde auf dem Server nicht gefunden (HTTP %1). Prüfen Sie den Link.</translation>
    </message>
    <message>
        <source>The server denied access (HTTP %1). The link may have expired or need a login.</source>
        <translation>Der Server verweigert den Zugriff (HTTP %1). Der Link ist vielleicht abgelaufen oder braucht eine Anmeldung.</translation>
    </message>
    <message>
        <source>The server&apos;s rate limit was reached (HTTP 429). Try again in a few minutes; on the Hub, a token raises the limit.</source>
        <translation>Das Anfragelimit des Servers ist erreicht (HTTP 429). Versuchen Sie es in einigen Minuten erneut; auf dem Hub erhöht ein Token das Limit.</translation>
    </message>
    <message>
        <source>The server answered with HTTP %1. Try again later.</source>
        <translation>Der Server antwortete mit HTTP %1. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made: %2</source>
        <translation>Keine sichere Verbindung zu %1 möglich: %2</translation>
    </message>
    <message>
        <source>The connection to %1 broke before the reply was complete.</source>
        <translation>Die Verbindung zu %1 brach ab, bevor die Antwort vollständig war.</translation>
    </message>
    <message>
        <source>%1 cannot be reached. You may be offline: check the connection and the proxy.</source>
        <translation>%1 ist nicht erreichbar. Sie sind vielleicht offline: Prüfen Sie Verbindung und Proxy.</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2.</source>
        <translation>%1 hat %2 lang nichts gesendet.</translation>
    </message>
    <message>
        <source>Offline mode is on (HF_HUB_OFFLINE), and this is not in the cache.</source>
        <translation>Der Offline-Modus ist aktiv (HF_HUB_OFFLINE), und dies liegt nicht im Cache.</translation>
    </message>
    <message>
        <source>%1 is gated, and your token has no access. Request access on its page, and check that the token is valid and may read gated repositories.</source>
        <translation>%1 ist zugangsbeschränkt, und Ihr Token hat keinen Zugriff. Beantragen Sie ihn auf der Modellseite und prüfen Sie, ob das Token gültig ist und beschränkte Repositorys lesen darf.</translation>
    </message>
    <message>
        <source>The revision &quot;%1&quot; was not found in %2.</source>
        <translation>Die Revision „%1“ wurde in %2 nicht gefunden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not found in %2.</source>
        <translation>„%1“ wurde in %2 nicht gefunden.</translation>
    </message>
    <message>
        <source>The Hub has disabled access to %1.</source>
        <translation>Der Hub hat den Zugriff auf %1 gesperrt.</translation>
    </message>
    <message>
        <source>The Hub did not accept the token.</source>
        <translation>Der Hub hat das Token nicht akzeptiert.</translation>
    </message>
    <message>
        <source>The repository %1 was not found, or your token may not see it. Check the spelling.</source>
        <translation>Das Repository %1 wurde nicht gefunden, oder Ihr Token darf es nicht sehen. Prüfen Sie die Schreibweise.</translation>
    </message>
    <message>
        <source>The repository %1 was not found or is private, and the Hub did not accept the token. Check both.</source>
        <translation>Das Repository %1 wurde nicht gefunden oder ist privat, und der Hub hat das Token nicht akzeptiert. Prüfen Sie beides.</translation>
    </message>
    <message>
        <source>%1 did not answer as a Hub does. Check the endpoint and the proxy.</source>
        <translation>%1 antwortet nicht wie ein Hub. Prüfen Sie Endpunkt und Proxy.</translation>
    </message>
    <message>
        <source>The repository has more than the limit of %1 files. Open one of its folders.</source>
        <translation>Das Repository überschreitet die Grenze von %1 Dateien. Öffnen Sie einen seiner Ordner.</translation>
    </message>
    <message>
        <source>The file changed after it was opened. Open it again.</source>
        <translation>Die Datei wurde nach dem Öffnen geändert. Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>The output is a folder. Name a file.</source>
        <translation>Die Ausgabe ist ein Ordner. Geben Sie eine Datei an.</translation>
    </message>
    <message>
        <source>This is not a regular file.</source>
        <translation>Dies ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>The output is one of the sources, and a source is never changed. Choose another name.</source>
        <translation>Die Ausgabe ist eine der Quellen, und Quellen werden nie verändert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>This link is not valid. Copy it again.</source>
        <translation>Dieser Link ist ungültig. Kopieren Sie ihn erneut.</translation>
    </message>
    <message>
        <source>Give a path, a link or owner/repository.</source>
        <translation>Geben Sie einen Pfad, einen Link oder Besitzer/Repository an.</translation>
    </message>
    <message>
        <source>Links that start with %1:// are not supported. Use http, https, hf or file.</source>
        <translation>Links mit %1:// werden nicht unterstützt. Verwenden Sie http, https, hf oder file.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder dieser Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>The disk is full. Free some space and try again.</source>
        <translation>Der Datenträger ist voll. Schaffen Sie Platz und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Another run is already writing this output. Wait for it, or choose another name.</source>
        <translation>Ein anderer Lauf schreibt diese Ausgabe bereits. Warten Sie darauf oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The file shrank while it was being read. Open it again.</source>
        <translation>Die Datei wurde beim Lesen kleiner. Öffnen Sie sie erneut.</translation>
    </message>
    <message>
        <source>The file changed on the server while it was being read. Try again to get the new version.</source>
        <translation>Die Datei hat sich beim Lesen auf dem Server geändert. Versuchen Sie es erneut, um die neue Fassung zu erhalten.</translation>
    </message>
    <message>
        <source>The server sent other bytes than were asked for.</source>
        <translation>Der Server hat andere Bytes gesendet als angefordert.</translation>
    </message>
    <message>
        <source>The server ignores Range requests, so it can only send the whole file (%1). Fetch the whole model, then open your copy.</source>
        <translation>Der Server ignoriert Range-Anfragen und kann nur die ganze Datei senden (%1). Holen Sie das ganze Modell und öffnen Sie Ihre Kopie.</translation>
    </message>
    <message>
        <source>The server compressed the file (%1) although asked not to, so byte ranges cannot be trusted.</source>
        <translation>Der Server hat die Datei ungefragt komprimiert (%1), daher sind Bytebereiche nicht verlässlich.</translation>
    </message>
    <message>
        <source>The server ignores Range requests and gives no size. Fetch the whole model, then open your copy.</source>
        <translation>Der Server ignoriert Range-Anfragen und nennt keine Größe. Holen Sie das ganze Modell und öffnen Sie Ihre Kopie.</translation>
    </message>
    <message>
        <source>This is not a folder or a repository.</source>
        <translation>Dies ist weder Ordner noch Repository.</translation>
    </message>
    <message>
        <source>There is no metadata key &quot;%1&quot;.</source>
        <translation>Es gibt keinen Metadatenschlüssel „%1“.</translation>
    </message>
    <message>
        <source>general.alignment must be a power of two.</source>
        <translation>general.alignment muss eine Zweierpotenz sein.</translation>
    </message>
    <message>
        <source>Only GGUF metadata can be edited. Export the tensors to GGUF first.</source>
        <translation>Nur GGUF-Metadaten sind änderbar. Exportieren Sie die Tensoren zuerst als GGUF.</translation>
    </message>
    <message>
        <source>Only the first of %1 shards is written. Use it in place of %2, beside the other shards.</source>
        <translation>Nur der erste von %1 Shards wird geschrieben. Verwenden Sie ihn anstelle von %2, neben den anderen Shards.</translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation>Prüfung</translation>
    </message>
    <message>
        <source>The download ended early, and the file is truncated. Try again.</source>
        <translation>Der Download endete vorzeitig, die Datei ist abgeschnitten. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The shape of %1 is %2 in the base but %3 in the donor.</source>
        <translation>Die Form von %1 ist in der Basis %2, im Spender aber %3.</translation>
    </message>
    <message>
        <source>The donor has expert %1 of %2, which the base lacks.</source>
        <translation>Der Spender hat Experte %1 von %2, der in der Basis fehlt.</translation>
    </message>
    <message>
        <source>The donor holds single experts of %1 as %2, but the base&apos;s type is %3. Experts can replace only their own type.</source>
        <translation>Der Spender enthält einzelne Experten von %1 als %2, die Basis hat aber den Typ %3. Experten können nur den eigenen Typ ersetzen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches no tensor.</source>
        <translation>„%1“ trifft auf keinen Tensor zu.</translation>
    </message>
    <message>
        <source>The donor&apos;s architecture is %1 but the base&apos;s is %2, so it cannot supply %3.</source>
        <translation>Die Architektur des Spenders ist %1, die der Basis %2; er kann %3 nicht liefern.</translation>
    </message>
    <message>
        <source>The donor lacks %1, which the pattern takes from it.</source>
        <translation>Dem Spender fehlt %1, das laut Muster von ihm kommen soll.</translation>
    </message>
    <message>
        <source>This was written by a newer Tensorscope. Update the program to use it.</source>
        <translation>Dies stammt von einem neueren Tensorscope. Aktualisieren Sie das Programm.</translation>
    </message>
    <message>
        <source>GGUF cannot hold %1: its name is longer than 63 bytes. Leave it out, or choose another format.</source>
        <translation>GGUF kann %1 nicht aufnehmen: Der Name ist länger als 63 Bytes. Lassen Sie ihn aus oder wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>GGUF cannot hold %1: it has more than 4 dimensions. Leave it out, or choose another format.</source>
        <translation>GGUF kann %1 nicht aufnehmen: mehr als 4 Dimensionen. Lassen Sie ihn aus oder wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>GGUF cannot hold %1: it has no type like %2. Leave it out, or choose another format.</source>
        <translation>GGUF kann %1 nicht aufnehmen: Es hat keinen Typ wie %2. Lassen Sie ihn aus oder wählen Sie ein anderes Format.</translation>
    </message>
    <message>
        <source>%1 is big-endian, and the layout of %2 is not known, so it cannot be converted.</source>
        <translation>%1 ist Big-Endian, und der Aufbau von %2 ist unbekannt; eine Umwandlung ist nicht möglich.</translation>
    </message>
    <message>
        <source>The recorded expert numbers do not fit the shape of %1.</source>
        <translation>Die vermerkten Expertennummern passen nicht zur Form von %1.</translation>
    </message>
    <message>
        <source>%1 cannot be cut into experts, because of its type %2.</source>
        <translation>%1 lässt sich wegen des Typs %2 nicht in Experten zerlegen.</translation>
    </message>
    <message>
        <source>The selection matches no tensor.</source>
        <translation>Die Auswahl trifft auf keinen Tensor zu.</translation>
    </message>
    <message>
        <source>Safetensors cannot hold %1: its name is repeated or reserved.</source>
        <translation>Safetensors kann %1 nicht aufnehmen: Der Name ist doppelt oder reserviert.</translation>
    </message>
    <message>
        <source>The model has no tensor named %1.</source>
        <translation>Das Modell hat keinen Tensor namens %1.</translation>
    </message>
    <message>
        <source>No selected tensor is cut by the choice of experts, so all come whole.</source>
        <translation>Die Wahl der Experten betrifft keinen gewählten Tensor, daher kommen alle ganz.</translation>
    </message>
    <message>
        <source>A subset does not run as a model. It can be inspected, and used as a donor for a hybrid.</source>
        <translation>Eine Teilmenge läuft nicht als Modell. Sie lässt sich untersuchen und als Spender für einen Hybrid verwenden.</translation>
    </message>
    <message>
        <source>Two outputs would have this name, because the model repeats it.</source>
        <translation>Zwei Ausgaben hätten diesen Namen, weil das Modell ihn wiederholt.</translation>
    </message>
    <message>
        <source>There is not enough free space: %1 is needed and %2 is free.</source>
        <translation>Der freie Platz reicht nicht: %1 werden gebraucht, %2 sind frei.</translation>
    </message>
    <message>
        <source>The source, the selection or the partial file changed since the interrupted run, so this starts over.</source>
        <translation>Quelle, Auswahl oder Teildatei haben sich seit dem unterbrochenen Lauf geändert, daher beginnt er von vorn.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s), %1 at %2 bpw, %3 to download</source>
        <translation>
            <numerusform>%Ln Tensor, %1 bei %2 bpw, %3 herunterzuladen</numerusform>
            <numerusform>%Ln Tensoren, %1 bei %2 bpw, %3 herunterzuladen</numerusform>
        </translation>
    </message>
    <message>
        <source>Repository</source>
        <translation>Repository</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Downloads</translation>
    </message>
    <message>
        <source>Likes</source>
        <translation>Likes</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
    <message>
        <source>This is not a repository, a folder or a pack manifest.</source>
        <translation>Dies ist weder Repository noch Ordner noch Pack-Manifest.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Cached</source>
        <translation>Im Cache</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Pfad</translation>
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
        <source>Store</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Last used</source>
        <translation>Zuletzt verwendet</translation>
    </message>
    <message>
        <source>The cache is empty.</source>
        <translation>Der Cache ist leer.</translation>
    </message>
    <message>
        <source>%1 freed.</source>
        <translation>%1 freigegeben.</translation>
    </message>
    <message>
        <source>A file, folder, link, owner/repo:QUANT or tensor map</source>
        <translation>Datei, Ordner, Link, owner/repo:QUANT oder Tensorkarte</translation>
    </message>
    <message>
        <source>Replace an existing output</source>
        <translation>Vorhandene Ausgabe ersetzen</translation>
    </message>
    <message>
        <source>Where to write</source>
        <translation>Ziel der Ausgabe</translation>
    </message>
    <message>
        <source>Show the cost and write nothing</source>
        <translation>Aufwand zeigen und nichts schreiben</translation>
    </message>
    <message>
        <source>Also save the request as a plan file</source>
        <translation>Den Auftrag auch als Plandatei speichern</translation>
    </message>
    <message>
        <source>Threads to use; all cores by default</source>
        <translation>Anzahl der Threads; standardmäßig alle Kerne</translation>
    </message>
    <message>
        <source>Only these slices of stacked expert tensors</source>
        <translation>Nur diese Scheiben gestapelter Expertentensoren</translation>
    </message>
    <message>
        <source>Tensors whose name contains a match; repeatable</source>
        <translation>Tensoren, deren Name einen Treffer enthält; wiederholbar</translation>
    </message>
    <message>
        <source>The tensor of this name; repeatable</source>
        <translation>Der Tensor dieses Namens; wiederholbar</translation>
    </message>
    <message>
        <source>Only these types</source>
        <translation>Nur diese Typen</translation>
    </message>
    <message>
        <source>Only these layers</source>
        <translation>Nur diese Schichten</translation>
    </message>
    <message>
        <source>Leave out these tensors; repeatable</source>
        <translation>Diese Tensoren auslassen; wiederholbar</translation>
    </message>
    <message>
        <source>Every tensor</source>
        <translation>Alle Tensoren</translation>
    </message>
    <message>
        <source>At most so many bytes a second</source>
        <translation>Höchstens so viele Bytes pro Sekunde</translation>
    </message>
    <message>
        <source>Inspect, compare, download and splice GGUF models.</source>
        <translation>GGUF-Modelle untersuchen, vergleichen, herunterladen und kombinieren.</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe zeigen</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version zeigen</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>(required)</source>
        <translation>(erforderlich)</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Summary and problems</source>
        <translation>Übersicht und Probleme</translation>
    </message>
    <message>
        <source>List tensors in file order</source>
        <translation>Tensoren in Dateireihenfolge auflisten</translation>
    </message>
    <message>
        <source>Print CSV</source>
        <translation>CSV ausgeben</translation>
    </message>
    <message>
        <source>Print the selection as one regex, or as llama.cpp&apos;s -ot argument</source>
        <translation>Die Auswahl als eine Regex oder als -ot-Argument für llama.cpp ausgeben</translation>
    </message>
    <message>
        <source>Print metadata</source>
        <translation>Metadaten ausgeben</translation>
    </message>
    <message>
        <source>Only this key, whole</source>
        <translation>Nur dieser Schlüssel, vollständig</translation>
    </message>
    <message>
        <source>Write the tensor map</source>
        <translation>Die Tensorkarte schreiben</translation>
    </message>
    <message>
        <source>With BASE as the source: the shard count and the output</source>
        <translation>Mit BASE als Quelle: Shard-Anzahl und Ausgabe</translation>
    </message>
    <message>
        <source>Statistics of tensor values</source>
        <translation>Statistik der Tensorwerte</translation>
    </message>
    <message>
        <source>Check a model&apos;s health</source>
        <translation>Zustand eines Modells prüfen</translation>
    </message>
    <message>
        <source>Also read the weights</source>
        <translation>Auch die Gewichte lesen</translation>
    </message>
    <message>
        <source>Also compare each file with its published SHA-256</source>
        <translation>Jede Datei auch mit ihrer veröffentlichten SHA-256 vergleichen</translation>
    </message>
    <message>
        <source>Compare models</source>
        <translation>Modelle vergleichen</translation>
    </message>
    <message>
        <source>The other models; none to compare all quantizations of A</source>
        <translation>Die anderen Modelle; ohne Angabe alle Quantisierungen von A</translation>
    </message>
    <message>
        <source>With --values, read only the start of each tensor</source>
        <translation>Mit --values nur den Anfang jedes Tensors lesen</translation>
    </message>
    <message>
        <source>Print a Markdown table by role</source>
        <translation>Markdown-Tabelle nach Rollen ausgeben</translation>
    </message>
    <message>
        <source>Print the quant assignment as rules</source>
        <translation>Die Typzuordnung als Regeln ausgeben</translation>
    </message>
    <message>
        <source>The program that will read the rules</source>
        <translation>Das Programm, das die Regeln liest</translation>
    </message>
    <message>
        <source>Download tensors</source>
        <translation>Tensoren herunterladen</translation>
    </message>
    <message>
        <source>The output format; gguf by default</source>
        <translation>Das Ausgabeformat; standardmäßig gguf</translation>
    </message>
    <message>
        <source>Write ternary tensors as I8 and NAME.scale</source>
        <translation>Ternäre Tensoren als I8 und NAME.scale schreiben</translation>
    </message>
    <message>
        <source>Build a hybrid from several models</source>
        <translation>Einen Hybrid aus mehreren Modellen bauen</translation>
    </message>
    <message>
        <source>Take these tensors from a donor; the first match wins</source>
        <translation>Diese Tensoren von einem Spender nehmen; der erste Treffer gilt</translation>
    </message>
    <message>
        <source>Also add matching tensors that the base lacks</source>
        <translation>Auch passende Tensoren ergänzen, die der Basis fehlen</translation>
    </message>
    <message>
        <source>Write shards of at most this size</source>
        <translation>Shards von höchstens dieser Größe schreiben</translation>
    </message>
    <message>
        <source>Set a key; a new one is a string unless written KEY:TYPE</source>
        <translation>Schlüssel setzen; ein neuer ist Text, außer als KEY:TYPE geschrieben</translation>
    </message>
    <message>
        <source>Set a key to a file&apos;s text</source>
        <translation>Schlüssel auf den Text einer Datei setzen</translation>
    </message>
    <message>
        <source>Remove a key</source>
        <translation>Schlüssel entfernen</translation>
    </message>
    <message>
        <source>Carry out a saved plan</source>
        <translation>Gespeicherten Plan ausführen</translation>
    </message>
    <message>
        <source>A plan file</source>
        <translation>Eine Plandatei</translation>
    </message>
    <message>
        <source>Encode and read font GGUFs</source>
        <translation>Schrift-GGUFs erzeugen und lesen</translation>
    </message>
    <message>
        <source>Write a font GGUF</source>
        <translation>Ein Schrift-GGUF schreiben</translation>
    </message>
    <message>
        <source>Pixels per em of the bitmaps; 32 by default</source>
        <translation>Pixel pro Geviert der Bitmaps; standardmäßig 32</translation>
    </message>
    <message>
        <source>Store this file&apos;s text as the licence</source>
        <translation>Den Text dieser Datei als Lizenz speichern</translation>
    </message>
    <message>
        <source>Show one glyph, or write it as SVG</source>
        <translation>Eine Glyphe zeigen oder als SVG schreiben</translation>
    </message>
    <message>
        <source>Resolve composites from the original font</source>
        <translation>Zusammengesetzte Glyphen aus der Originalschrift auflösen</translation>
    </message>
    <message>
        <source>Search the Hub</source>
        <translation>Im Hub suchen</translation>
    </message>
    <message>
        <source>What to look for</source>
        <translation>Suchbegriffe</translation>
    </message>
    <message>
        <source>At most so many results</source>
        <translation>Höchstens so viele Ergebnisse</translation>
    </message>
    <message>
        <source>Also repositories without GGUF files</source>
        <translation>Auch Repositorys ohne GGUF-Dateien</translation>
    </message>
    <message>
        <source>List the models of a repository, folder or manifest</source>
        <translation>Modelle eines Repositorys, Ordners oder Manifests auflisten</translation>
    </message>
    <message>
        <source>A branch, tag or commit</source>
        <translation>Ein Branch, Tag oder Commit</translation>
    </message>
    <message>
        <source>Save a model&apos;s files as published, in the cache or a folder</source>
        <translation>Dateien eines Modells wie veröffentlicht im Cache oder einem Ordner speichern</translation>
    </message>
    <message>
        <source>List the models on this disk</source>
        <translation>Modelle auf diesem Datenträger auflisten</translation>
    </message>
    <message>
        <source>More folders to look in</source>
        <translation>Weitere zu durchsuchende Ordner</translation>
    </message>
    <message>
        <source>View or clear the cache</source>
        <translation>Cache ansehen oder leeren</translation>
    </message>
    <message>
        <source>List what is cached</source>
        <translation>Inhalt des Caches auflisten</translation>
    </message>
    <message>
        <source>Empty the cache</source>
        <translation>Cache leeren</translation>
    </message>
    <message>
        <source>Run with --help to see the commands and their flags.</source>
        <translation>Mit --help sehen Sie die Befehle und ihre Optionen.</translation>
    </message>
    <message>
        <source>The output stream could not be written.</source>
        <translation>Der Ausgabestrom konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Name two models, or a repository or folder that holds several.</source>
        <translation>Nennen Sie zwei Modelle oder ein Repository bzw. einen Ordner mit mehreren.</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>Relative error</source>
        <translation>Relativer Fehler</translation>
    </message>
    <message>
        <source>Largest error</source>
        <translation>Größter Fehler</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>Kosinus</translation>
    </message>
    <message>
        <source>No tensor differs.</source>
        <translation>Kein Tensor unterscheidet sich.</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>With the recipe</source>
        <translation>Mit dem Rezept</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) match no rule and keep their type.</source>
        <translation>
            <numerusform>%Ln Tensor passt zu keiner Regel und behält seinen Typ.</numerusform>
            <numerusform>%Ln Tensoren passen zu keiner Regel und behalten ihren Typ.</numerusform>
        </translation>
    </message>
    <message>
        <source>--values compares exactly two models.</source>
        <translation>--values vergleicht genau zwei Modelle.</translation>
    </message>
    <message>
        <source>Sample: the first %1 values of each tensor.</source>
        <translation>Stichprobe: die ersten %1 Werte jedes Tensors.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a format. Use %2.</source>
        <translation>„%1“ ist kein Format. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>Apply it with:</source>
        <translation>Anwenden mit:</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>noch %1</translation>
    </message>
    <message>
        <source>The font has no glyph for %1.</source>
        <translation>Die Schrift hat keine Glyphe für %1.</translation>
    </message>
    <message>
        <source>Advance</source>
        <translation>Dickte</translation>
    </message>
    <message>
        <source>Bounding box</source>
        <translation>Begrenzung</translation>
    </message>
    <message>
        <source>Contours</source>
        <translation>Konturen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>Komponenten</translation>
    </message>
    <message>
        <source>Bitmap</source>
        <translation>Bitmap</translation>
    </message>
    <message>
        <source>Name the output with -o.</source>
        <translation>Geben Sie die Ausgabe mit -o an.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln glyph(s)</source>
        <translation>
            <numerusform>%Ln Glyphe</numerusform>
            <numerusform>%Ln Glyphen</numerusform>
        </translation>
    </message>
    <message>
        <source>The glyph %1 is damaged: %2</source>
        <translation>Die Glyphe %1 ist beschädigt: %2</translation>
    </message>
    <message>
        <source>The outline of this composite glyph is not stored in the file. Give the original font with --source-font.</source>
        <translation>Der Umriss dieser zusammengesetzten Glyphe steht nicht in der Datei. Geben Sie die Originalschrift mit --source-font an.</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Form</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>bpw</source>
        <translation>bpw</translation>
    </message>
    <message>
        <source>Shard</source>
        <translation>Shard</translation>
    </message>
    <message>
        <source>%1 on the CPU, %2 left for the GPU</source>
        <translation>%1 auf der CPU, %2 bleiben für die GPU</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of shards.</source>
        <translation>„%1“ ist keine Shard-Anzahl.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Architecture</source>
        <translation>Architektur</translation>
    </message>
    <message>
        <source>Tensors</source>
        <translation>Tensoren</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Bits per weight</source>
        <translation>Bits pro Gewicht</translation>
    </message>
    <message>
        <source>Shards</source>
        <translation>Shards</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Use &quot;map SOURCE -o OUT&quot; or &quot;map BASE NSHARDS OUT&quot;.</source>
        <translation>Verwenden Sie „map SOURCE -o OUT“ oder „map BASE NSHARDS OUT“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a size such as 500M or 48G.</source>
        <translation>„%1“ ist keine Größe wie 500M oder 48G.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not of the form KEY=VALUE.</source>
        <translation>„%1“ hat nicht die Form KEY=VALUE.</translation>
    </message>
    <message>
        <source>Say which tensors to get: --match, --name, --type, --layers or --all.</source>
        <translation>Geben Sie die Tensoren an: --match, --name, --type, --layers oder --all.</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>Streuung</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>Nullen</translation>
    </message>
    <message>
        <source>NaNs</source>
        <translation>NaNs</translation>
    </message>
    <message>
        <source>Infinities</source>
        <translation>Unendlich</translation>
    </message>
    <message>
        <source>Expert %1</source>
        <translation>Experte %1</translation>
    </message>
    <message>
        <source>None of the selected tensors could be decoded.</source>
        <translation>Keiner der gewählten Tensoren ließ sich decodieren.</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>Models to choose from</source>
        <translation>Modelle zur Auswahl</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Choose a model. Opening one reads only its headers.</source>
        <translation>Wählen Sie ein Modell. Beim Öffnen werden nur die Header gelesen.</translation>
    </message>
    <message>
        <source>On this disk</source>
        <translation>Auf diesem Datenträger</translation>
    </message>
    <message>
        <source>Fetch for offline use (%1)</source>
        <translation>Für offline holen (%1)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Download…</source>
        <translation>Herunterladen…</translation>
    </message>
    <message>
        <source>Compare all quantizations</source>
        <translation>Alle Quantisierungen vergleichen</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelle</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Compare all</source>
        <translation>Alle vergleichen</translation>
    </message>
    <message>
        <source>Download Model</source>
        <translation>Modell herunterladen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei</numerusform>
            <numerusform>%Ln Dateien</numerusform>
        </translation>
    </message>
    <message>
        <source>No models found</source>
        <translation>Keine Modelle gefunden</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Compare with the Open Model</source>
        <translation>Mit dem offenen Modell vergleichen</translation>
    </message>
    <message>
        <source>Use as a Donor</source>
        <translation>Als Spender verwenden</translation>
    </message>
    <message>
        <source>Copy Address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>Add a Model Folder…</source>
        <translation>Modellordner hinzufügen…</translation>
    </message>
    <message>
        <source>Scan This Disk Again</source>
        <translation>Datenträger erneut durchsuchen</translation>
    </message>
    <message>
        <source>Clear Recent</source>
        <translation>Verlauf leeren</translation>
    </message>
    <message>
        <source>Branch, tag or commit</source>
        <translation>Branch, Tag oder Commit</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Überblick</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>Vergleichen mit…</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>Hybrid</translation>
    </message>
    <message>
        <source>Start a hybrid of A with the selected tensors from B</source>
        <translation>Hybrid aus A mit den gewählten Tensoren aus B beginnen</translation>
    </message>
    <message>
        <source>Compare values</source>
        <translation>Werte vergleichen</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>Choose another model above, or paste its link. A comparison reads only headers.</source>
        <translation>Wählen Sie oben ein anderes Modell oder fügen Sie seinen Link ein. Ein Vergleich liest nur Header.</translation>
    </message>
    <message>
        <source>Reading headers</source>
        <translation>Header werden gelesen</translation>
    </message>
    <message>
        <source>Reading the weights</source>
        <translation>Gewichte werden gelesen</translation>
    </message>
    <message>
        <source>Export Picture…</source>
        <translation>Bild exportieren…</translation>
    </message>
    <message>
        <source>Copy Markdown Table</source>
        <translation>Markdown-Tabelle kopieren</translation>
    </message>
    <message>
        <source>Save Markdown Table…</source>
        <translation>Markdown-Tabelle speichern…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>This colouring needs a scan of all weights.</source>
        <translation>Für diese Färbung müssen alle Gewichte gelesen werden.</translation>
    </message>
    <message>
        <source>Download a sample of %1</source>
        <translation>Stichprobe von %1 laden</translation>
    </message>
    <message>
        <source>Compare all values (%1)</source>
        <translation>Alle Werte vergleichen (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) could not be compared: %1</source>
        <translation>
            <numerusform>%Ln Tensor ließ sich nicht vergleichen: %1</numerusform>
            <numerusform>%Ln Tensoren ließen sich nicht vergleichen: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Model A</source>
        <translation>Modell A</translation>
    </message>
    <message>
        <source>Model B</source>
        <translation>Modell B</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>1 − cosine</source>
        <translation>1 − Kosinus</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>%1 (sample)</source>
        <translation>%1 (Stichprobe)</translation>
    </message>
    <message>
        <source>Changed tensors</source>
        <translation>Geänderte Tensoren</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Changed metadata</source>
        <translation>Geänderte Metadaten</translation>
    </message>
    <message>
        <source>Change in size</source>
        <translation>Größenänderung</translation>
    </message>
    <message>
        <source>Line differences</source>
        <translation>Zeilenunterschiede</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>RMSE of each expert</source>
        <translation>RMSE jedes Experten</translation>
    </message>
    <message>
        <source>Import Font</source>
        <translation>Schrift importieren</translation>
    </message>
    <message>
        <source>Save to</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>Lizenz</translation>
    </message>
    <message>
        <source>From the font&apos;s name table</source>
        <translation>Aus der Namenstabelle der Schrift</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Durchsuchen…</translation>
    </message>
    <message>
        <source>Bitmap size</source>
        <translation>Bitmapgröße</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>As the system says</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>One folder on each line</source>
        <translation>Ein Ordner pro Zeile</translation>
    </message>
    <message>
        <source>Download folder</source>
        <translation>Download-Ordner</translation>
    </message>
    <message>
        <source>Connections</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>Tempolimit</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Takes effect at the next start. The texts are model-translated.</source>
        <translation>Gilt ab dem nächsten Start. Die Texte wurden von einem Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Model folders</source>
        <translation>Modellordner</translation>
    </message>
    <message>
        <source>Token in use</source>
        <translation>Verwendetes Token</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>Endpunkt</translation>
    </message>
    <message>
        <source>HF_ENDPOINT is set, so %1 is used.</source>
        <translation>HF_ENDPOINT ist gesetzt, daher wird %1 verwendet.</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Token</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Cache limit</source>
        <translation>Cache-Grenze</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>None. Public repositories need none.</source>
        <translation>Keines. Öffentliche Repositorys brauchen keines.</translation>
    </message>
    <message>
        <source>From %1. It belongs to %2.</source>
        <translation>Aus %1. Es gehört %2.</translation>
    </message>
    <message>
        <source>From %1. %2</source>
        <translation>Aus %1. %2</translation>
    </message>
    <message>
        <source>%1 in use</source>
        <translation>%1 belegt</translation>
    </message>
    <message>
        <source>For this run only; never stored</source>
        <translation>Nur für diesen Lauf; wird nie gespeichert</translation>
    </message>
    <message>
        <source>Glyph</source>
        <translation>Glyphe</translation>
    </message>
    <message>
        <source>Scroll or press + and - to zoom. Drag or use the arrow keys to pan.</source>
        <translation>Zoomen mit dem Mausrad oder + und -. Verschieben durch Ziehen oder mit den Pfeiltasten.</translation>
    </message>
    <message>
        <source>Stored minus rendered: at most %1</source>
        <translation>Gespeichert minus gerastert: höchstens %1</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>Grundlinie</translation>
    </message>
    <message>
        <source>ascender</source>
        <translation>Oberlänge</translation>
    </message>
    <message>
        <source>descender</source>
        <translation>Unterlänge</translation>
    </message>
    <message>
        <source>Glyphs</source>
        <translation>Glyphen</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>Familie</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Stil</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Stärke</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Units per em</source>
        <translation>Einheiten pro Geviert</translation>
    </message>
    <message>
        <source>Copyright</source>
        <translation>Urheberrecht</translation>
    </message>
    <message>
        <source>Website</source>
        <translation>Website</translation>
    </message>
    <message numerus="yes">
        <source>%Ln contour(s)</source>
        <translation>
            <numerusform>%Ln Kontur</numerusform>
            <numerusform>%Ln Konturen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>glyph id %1 at %2, %3</source>
        <translation>Glyphen-ID %1 bei %2, %3</translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>Schriftprobe</translation>
    </message>
    <message>
        <source>Font facts</source>
        <translation>Schriftdaten</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Set from</source>
        <translation>Setzen aus</translation>
    </message>
    <message>
        <source>From outlines</source>
        <translation>Aus Umrissen</translation>
    </message>
    <message>
        <source>From bitmaps</source>
        <translation>Aus Bitmaps</translation>
    </message>
    <message>
        <source>All blocks</source>
        <translation>Alle Blöcke</translation>
    </message>
    <message>
        <source>The outline of this composite glyph is not stored in the file, so its bitmap is shown.</source>
        <translation>Der Umriss dieser zusammengesetzten Glyphe steht nicht in der Datei, daher wird ihre Bitmap gezeigt.</translation>
    </message>
    <message>
        <source>Resolve from the font…</source>
        <translation>Aus der Schrift auflösen…</translation>
    </message>
    <message>
        <source>Export Picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>This glyph has no outline to write as SVG. Export it as PNG.</source>
        <translation>Diese Glyphe hat keinen Umriss für ein SVG. Exportieren Sie sie als PNG.</translation>
    </message>
    <message>
        <source>Find a glyph</source>
        <translation>Glyphe suchen</translation>
    </message>
    <message>
        <source>Character, U+00E9 or name</source>
        <translation>Zeichen, U+00E9 oder Name</translation>
    </message>
    <message>
        <source>Unicode block</source>
        <translation>Unicode-Block</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Nummern</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metrik</translation>
    </message>
    <message>
        <source>No bitmap</source>
        <translation>Keine Bitmap</translation>
    </message>
    <message>
        <source>Stored bitmap</source>
        <translation>Gespeicherte Bitmap</translation>
    </message>
    <message>
        <source>Text to set</source>
        <translation>Probetext</translation>
    </message>
    <message>
        <source>Values not checked</source>
        <translation>Werte nicht geprüft</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>In Ordnung</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Largest magnitude</source>
        <translation>Größter Betrag</translation>
    </message>
    <message>
        <source>Share of zeros</source>
        <translation>Anteil der Nullen</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>of bytes</source>
        <translation>Anteil</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>This file has no tensors.</source>
        <translation>Diese Datei hat keine Tensoren.</translation>
    </message>
    <message>
        <source>Layer %1</source>
        <translation>Schicht %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s)</source>
        <translation>
            <numerusform>%Ln Tensor</numerusform>
            <numerusform>%Ln Tensoren</numerusform>
        </translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Add a donor</source>
        <translation>Spender hinzufügen</translation>
    </message>
    <message>
        <source>Copy as Command</source>
        <translation>Als Befehl kopieren</translation>
    </message>
    <message>
        <source>Save Plan…</source>
        <translation>Plan speichern…</translation>
    </message>
    <message>
        <source>Open Hybrid Plan…</source>
        <translation>Hybridplan öffnen…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Takes these tensors; the first rule that matches wins</source>
        <translation>Liefert diese Tensoren; die erste passende Regel gilt</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Aufwand</translation>
    </message>
    <message>
        <source>Paint with</source>
        <translation>Malen mit</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>This plan is not for a hybrid. Carry it out with the run command.</source>
        <translation>Dieser Plan ist nicht für einen Hybrid. Führen Sie ihn mit dem Befehl run aus.</translation>
    </message>
    <message>
        <source>%1 (base)</source>
        <translation>%1 (Basis)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln shard(s)</source>
        <translation>
            <numerusform>%Ln Shard</numerusform>
            <numerusform>%Ln Shards</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove the newest rule</source>
        <translation>Neueste Regel entfernen</translation>
    </message>
    <message>
        <source>Now add the donor that supplies the selected tensors.</source>
        <translation>Fügen Sie nun den Spender für die gewählten Tensoren hinzu.</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>Regex</translation>
    </message>
    <message>
        <source>Or type a regex and press Enter</source>
        <translation>Oder Regex und Eingabetaste</translation>
    </message>
    <message>
        <source>Shard size</source>
        <translation>Shard-Größe</translation>
    </message>
    <message>
        <source>Shard size, e.g. 48G</source>
        <translation>Shard-Größe, z. B. 48G</translation>
    </message>
    <message>
        <source>Add tensors that the base lacks</source>
        <translation>Tensoren ergänzen, die der Basis fehlen</translation>
    </message>
    <message>
        <source>Remove rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Build…</source>
        <translation>Bauen…</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>Block %1, at byte %2</source>
        <translation>Block %1, bei Byte %2</translation>
    </message>
    <message>
        <source>Group scales</source>
        <translation>Gruppenskalen</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Log. Skala</translation>
    </message>
    <message>
        <source>Shard %1, byte %2</source>
        <translation>Shard %1, Byte %2</translation>
    </message>
    <message>
        <source>At byte %1</source>
        <translation>Bei Byte %1</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Sample: %1 of %2 rows (%3). The figures cover only these.</source>
        <translation>Stichprobe: %1 von %2 Zeilen (%3). Die Zahlen gelten nur für diese.</translation>
    </message>
    <message>
        <source>Download and scan %1</source>
        <translation>%1 laden und prüfen</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translation>Skalierung %1</translation>
    </message>
    <message>
        <source>Deviation of each expert</source>
        <translation>Streuung jedes Experten</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Block</translation>
    </message>
    <message>
        <source>Picture of the values</source>
        <translation>Bild der Werte</translation>
    </message>
    <message>
        <source>0 (root scale)</source>
        <translation>0 (Wurzelskala)</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird angehalten…</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Not finished. It resumes where it stopped.</source>
        <translation>Nicht fertig. Es geht dort weiter, wo es aufhörte.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Startet…</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausieren</translation>
    </message>
    <message>
        <source>Show in folder</source>
        <translation>Im Ordner zeigen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Downloads and hybrids appear here.</source>
        <translation>Downloads und Hybride erscheinen hier.</translation>
    </message>
    <message>
        <source>Clear finished</source>
        <translation>Erledigte entfernen</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>Schwere</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problem</translation>
    </message>
    <message>
        <source>Download Tensors</source>
        <translation>Tensoren herunterladen</translation>
    </message>
    <message>
        <source>Build Hybrid</source>
        <translation>Hybrid bauen</translation>
    </message>
    <message>
        <source>Save Edited Model</source>
        <translation>Bearbeitetes Modell speichern</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Working out the cost…</source>
        <translation>Aufwand wird berechnet…</translation>
    </message>
    <message>
        <source>Stored bytes, one file each</source>
        <translation>Gespeicherte Bytes, je eine Datei</translation>
    </message>
    <message>
        <source>All, or for example 0-7</source>
        <translation>Alle, oder zum Beispiel 0-7</translation>
    </message>
    <message>
        <source>Choose where to save it.</source>
        <translation>Wählen Sie den Speicherort.</translation>
    </message>
    <message>
        <source>%1 to download</source>
        <translation>%1 herunterzuladen</translation>
    </message>
    <message>
        <source>The files are saved as published, and checked against the Hub&apos;s SHA-256.</source>
        <translation>Die Dateien werden wie veröffentlicht gespeichert und mit der SHA-256 des Hubs verglichen.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Index</translation>
    </message>
    <message>
        <source>Metadata</source>
        <translation>Metadaten</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>Einträge</translation>
    </message>
    <message>
        <source>Only the first %1 are shown. The meta command prints all.</source>
        <translation>Nur die ersten %1 werden gezeigt. Der Befehl meta gibt alles aus.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not saved yet. Saving writes a new file, and leaves the source as it is.</source>
        <translation>
            <numerusform>%Ln Änderung ist noch nicht gespeichert. Speichern schreibt eine neue Datei; die Quelle bleibt unverändert.</numerusform>
            <numerusform>%Ln Änderungen sind noch nicht gespeichert. Speichern schreibt eine neue Datei; die Quelle bleibt unverändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Add key…</source>
        <translation>Neuer Schlüssel…</translation>
    </message>
    <message>
        <source>Search keys and values</source>
        <translation>Schlüssel und Werte durchsuchen</translation>
    </message>
    <message>
        <source>Search items</source>
        <translation>Einträge durchsuchen</translation>
    </message>
    <message>
        <source>Search items, or type an index</source>
        <translation>Einträge durchsuchen oder Index eingeben</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>A picture&apos;s name must end in .png or .svg.</source>
        <translation>Der Name eines Bildes muss auf .png oder .svg enden.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>Schriften</translation>
    </message>
    <message>
        <source>Choose from the list, or paste a path or link and press Enter</source>
        <translation>Aus der Liste wählen oder Pfad bzw. Link einfügen und Eingabetaste drücken</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Import Recipe…</source>
        <translation>Rezept importieren…</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>%1 parameters</source>
        <translation>%1 Parameter</translation>
    </message>
    <message>
        <source>tensor map</source>
        <translation>Tensorkarte</translation>
    </message>
    <message>
        <source>Sample model</source>
        <translation>Beispielmodell</translation>
    </message>
    <message>
        <source>Sample font</source>
        <translation>Beispielschrift</translation>
    </message>
    <message>
        <source>The scan found no NaN, no infinity and nothing that is all zeros.</source>
        <translation>Die Prüfung fand kein NaN, nichts Unendliches und nichts, das nur aus Nullen besteht.</translation>
    </message>
    <message>
        <source>Every file matches its SHA-256.</source>
        <translation>Jede Datei stimmt mit ihrer SHA-256 überein.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 gespeichert.</translation>
    </message>
    <message>
        <source>Size rows by bytes</source>
        <translation>Zeilenhöhe nach Bytes</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Scan values</source>
        <translation>Werte prüfen</translation>
    </message>
    <message>
        <source>Replace in a Hybrid</source>
        <translation>In einem Hybrid ersetzen</translation>
    </message>
    <message>
        <source>Copy as Table</source>
        <translation>Als Tabelle kopieren</translation>
    </message>
    <message>
        <source>Copy as Regex</source>
        <translation>Als Regex kopieren</translation>
    </message>
    <message>
        <source>Copy as -ot Argument</source>
        <translation>Als -ot-Argument kopieren</translation>
    </message>
    <message>
        <source>Select All Shown</source>
        <translation>Alle angezeigten auswählen</translation>
    </message>
    <message>
        <source>Invert Selection</source>
        <translation>Auswahl umkehren</translation>
    </message>
    <message>
        <source>Clear Selection</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Drag to select</source>
        <translation>Zum Auswählen ziehen</translation>
    </message>
    <message>
        <source>%1 selected, %2</source>
        <translation>%1 gewählt, %2</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter by regex or type</source>
        <translation>Filter: Regex oder Typ</translation>
    </message>
    <message>
        <source>&amp;Tensors</source>
        <translation>&amp;Tensoren</translation>
    </message>
    <message>
        <source>Write the picture as PNG or SVG, and exit</source>
        <translation>Das Bild als PNG oder SVG schreiben und beenden</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Farbschema</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Use tensorscope-cli, or --export-heatmap.</source>
        <translation>Es gibt keinen Bildschirm für ein Fenster. Verwenden Sie tensorscope-cli oder --export-heatmap.</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open File…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Open Folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Open Link</source>
        <translation>Link öffnen</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Jobs and Problems</source>
        <translation>Aufträge und Probleme</translation>
    </message>
    <message>
        <source>T&amp;ools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>Check SHA-256</source>
        <translation>SHA-256 prüfen</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>About Tensorscope</source>
        <translation>Über Tensorscope</translation>
    </message>
    <message>
        <source>MIT licence. The block formats and codebooks are those of ggml. The translations are model-translated.</source>
        <translation>MIT-Lizenz. Blockformate und Codebücher sind die von ggml. Die Übersetzungen stammen von einem Sprachmodell.</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Compare the open model with the one in the address bar</source>
        <translation>Das offene Modell mit dem in der Adressleiste vergleichen</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message numerus="yes">
        <source>%Ln job(s) still running. What is done is kept, and you can resume after the next start.</source>
        <translation>
            <numerusform>%Ln Auftrag läuft noch. Das Erledigte bleibt erhalten und lässt sich nach dem nächsten Start fortsetzen.</numerusform>
            <numerusform>%Ln Aufträge laufen noch. Das Erledigte bleibt erhalten und lässt sich nach dem nächsten Start fortsetzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>Weiterlaufen lassen</translation>
    </message>
    <message>
        <source>Path, link, owner/repo:QUANT, or search words</source>
        <translation>Pfad, Link, owner/repo:QUANT oder Suchbegriffe</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>The server cannot be reached</source>
        <translation>Der Server ist nicht erreichbar</translation>
    </message>
    <message>
        <source>No access</source>
        <translation>Kein Zugriff</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>This is not a model</source>
        <translation>Dies ist kein Modell</translation>
    </message>
    <message>
        <source>This cannot be opened</source>
        <translation>Dies lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>Paste a Hugging Face link above to see where a model&apos;s bits went, without downloading it. Or type words to search the Hub, or drop a file here.</source>
        <translation>Fügen Sie oben einen Hugging-Face-Link ein, um ohne Download zu sehen, wohin die Bits eines Modells gehen. Oder suchen Sie im Hub, oder ziehen Sie eine Datei hierher.</translation>
    </message>
    <message>
        <source>The two models hold different experts of %1, so its values are not compared.</source>
        <translation>Die beiden Modelle enthalten verschiedene Experten von %1, daher werden die Werte nicht verglichen.</translation>
    </message>
    <message>
        <source>Trying again in %1; giving up in %2.</source>
        <translation>Neuer Versuch in %1; Abbruch in %2.</translation>
    </message>
    <message>
        <source>The system allows this program no more threads or open files. Raise its limits, or close other programs.</source>
        <translation>Das System erlaubt diesem Programm keine weiteren Threads oder offenen Dateien. Erhöhen Sie die Grenzen oder schließen Sie andere Programme.</translation>
    </message>
    <message>
        <source>The map would be past the limit of %1 or %2 values, so it could not be opened again.</source>
        <translation>Die Tensorkarte läge über der Grenze von %1 oder %2 Werten und ließe sich nicht wieder öffnen.</translation>
    </message>
    <message>
        <source>Gave up after %1. What is done is kept, and the next run resumes.</source>
        <translation>Nach %1 abgebrochen. Das Erreichte bleibt erhalten, und der nächste Lauf setzt dort fort.</translation>
    </message>
    <message>
        <source>The cached copy of %1 was damaged, and has been dropped.</source>
        <translation>Die Kopie von %1 im Cache war beschädigt und wurde verworfen.</translation>
    </message>
    <message>
        <source>The server sent a page in place of the file.</source>
        <translation>Der Server hat statt der Datei eine Webseite gesendet.</translation>
    </message>
    <message>
        <source>The connection to %1 is too slow.</source>
        <translation>Die Verbindung zu %1 ist zu langsam.</translation>
    </message>
    <message>
        <source>The server sent a file with the %1 hash %2 instead of the published %3. Only this file was dropped.</source>
        <translation>Der Server hat eine Datei mit dem %1-Hash %2 statt des veröffentlichten %3 gesendet. Nur diese Datei wurde verworfen.</translation>
    </message>
    <message>
        <source>%1 has neither one value nor a part for each expert of %2, so it cannot be cut.</source>
        <translation>%1 hat weder einen einzigen Wert noch einen Teil je Experte von %2 und lässt sich daher nicht zuschneiden.</translation>
    </message>
    <message>
        <source>Only one of the base and the donor has %1, so their experts cannot be mixed.</source>
        <translation>Nur eines von Basis und Spender hat %1, daher lassen sich ihre Experten nicht mischen.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Es fehlt.</translation>
    </message>
    <message>
        <source>The plan&apos;s field &quot;%1&quot; is wrong. %2</source>
        <translation>Das Feld „%1“ des Plans ist falsch. %2</translation>
    </message>
    <message>
        <source>It must be a text in quotes.</source>
        <translation>Es muss ein Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>It must be a list of texts, such as [&quot;a&quot;, &quot;b&quot;].</source>
        <translation>Es muss eine Liste von Texten sein, etwa [&quot;a&quot;, &quot;b&quot;].</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Es muss true oder false sein.</translation>
    </message>
    <message>
        <source>It must be a whole number, zero or more.</source>
        <translation>Es muss eine ganze Zahl ab null sein.</translation>
    </message>
    <message>
        <source>It must be a list of objects.</source>
        <translation>Es muss eine Liste von Objekten sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of: %2.</source>
        <translation>„%1“ ist keiner dieser Werte: %2.</translation>
    </message>
    <message>
        <source>This kind of plan has no such field.</source>
        <translation>Diese Art von Plan hat kein solches Feld.</translation>
    </message>
    <message>
        <source>It is given twice.</source>
        <translation>Es ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>The partial file was removed, replaced or changed while it was being written. Try again; what is still right is kept.</source>
        <translation>Die Teildatei wurde während des Schreibens entfernt, ersetzt oder geändert. Versuchen Sie es erneut; was noch stimmt, bleibt erhalten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches only scales such as %2, which stay with their weight. Take %3 instead.</source>
        <translation>„%1“ trifft nur Skalierungen wie %2, die bei ihrem Gewicht bleiben. Übernehmen Sie stattdessen %3.</translation>
    </message>
    <message>
        <source>The donor is a subset that has %1 without its scale. Download that subset again.</source>
        <translation>Der Spender ist eine Teilmenge, die %1 ohne dessen Skalierung enthält. Laden Sie diese Teilmenge erneut herunter.</translation>
    </message>
    <message>
        <source>The unknown type id %1 has one size in %2 and another in %3, so the sources mean different types by it.</source>
        <translation>Die unbekannte Typ-ID %1 hat in %2 eine andere Größe als in %3; die Quellen meinen damit also verschiedene Typen.</translation>
    </message>
    <message>
        <source>Type id %1 means %2 for %3 but %4 for %5, and one file cannot hold both. Take all tensors of that id from one source.</source>
        <translation>Die Typ-ID %1 bedeutet %2 für %3, aber %4 für %5, und eine Datei kann nicht beides enthalten. Übernehmen Sie alle Tensoren dieser ID aus einer Quelle.</translation>
    </message>
    <message>
        <source>%1 is %2, but in this file it would be read as %3. Add a larger tensor of its type.</source>
        <translation>%1 ist %2, würde in dieser Datei aber als %3 gelesen. Fügen Sie einen größeren Tensor desselben Typs hinzu.</translation>
    </message>
    <message>
        <source>This is not a Tensorscope plan: its &quot;format&quot; is not &quot;tensorscope-plan&quot;.</source>
        <translation>Dies ist kein Tensorscope-Plan: Sein „format“ ist nicht „tensorscope-plan“.</translation>
    </message>
    <message>
        <source>Scales come with their weights: %1.</source>
        <translation>Skalierungen werden mit ihren Gewichten übernommen: %1.</translation>
    </message>
    <message>
        <source>These keep their own type, since F32 would round them: %1.</source>
        <translation>Diese behalten ihren Typ, da F32 sie runden würde: %1.</translation>
    </message>
    <message>
        <source>The source or the selection changed since the interrupted run, so %1 of it cannot be used.</source>
        <translation>Quelle oder Auswahl haben sich seit dem unterbrochenen Lauf geändert, daher sind %1 davon nicht verwendbar.</translation>
    </message>
    <message>
        <source>The file keeps changing after it is written. Check the disk, and that no other program writes to it.</source>
        <translation>Die Datei ändert sich nach dem Schreiben immer wieder. Prüfen Sie den Datenträger und ob ein anderes Programm in sie schreibt.</translation>
    </message>
    <message>
        <source>%1 of %2 changed on disk, and will be copied again.</source>
        <translation>%1 von %2 haben sich auf dem Datenträger geändert und werden erneut kopiert.</translation>
    </message>
    <message>
        <source>%1 does not have its published hash, and will be fetched again.</source>
        <translation>%1 hat nicht den veröffentlichten Hash und wird erneut geholt.</translation>
    </message>
    <message>
        <source>At most so many connections; 8 for weights by default</source>
        <translation>Höchstens so viele Verbindungen; für Gewichte standardmäßig 8</translation>
    </message>
    <message>
        <source>How long to wait for a server that stops answering</source>
        <translation>Wie lange auf einen Server gewartet wird, der nicht mehr antwortet</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time such as 90s, 30m or 8h.</source>
        <translation>„%1“ ist keine Dauer wie 90s, 30m oder 8h.</translation>
    </message>
    <message>
        <source>The plan and the output would have the same name. Choose another.</source>
        <translation>Plan und Ausgabe hätten denselben Namen. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>None of the experts %1 is in %2.</source>
        <translation>Keiner der Experten %1 ist in %2 enthalten.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Wait out an outage</source>
        <translation>Ausfall abwarten</translation>
    </message>
    <message>
        <source>min</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>The donor has no %1, so its experts get the factor 1.</source>
        <translation>Der Spender hat kein %1, daher erhalten seine Experten den Faktor 1.</translation>
    </message>
    <message>
        <source>The server&apos;s listing cannot be read, so no published hash is checked.</source>
        <translation>Die Dateiliste des Servers ist nicht lesbar, daher wird kein veröffentlichter Hash geprüft.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not take %2: a scale stays with its weight.</source>
        <translation>„%1“ übernimmt %2 nicht: Eine Skalierung bleibt bei ihrem Gewicht.</translation>
    </message>
    <message>
        <source>The donor holds only some experts of %1, so it cannot be added to the base.</source>
        <translation>Der Spender enthält nur einige Experten von %1, daher lässt es sich der Basis nicht hinzufügen.</translation>
    </message>
    <message>
        <source>An older subset holds %1 without a scale. If its source has one, the result is wrong: download that subset again.</source>
        <translation>Eine ältere Teilmenge enthält %1 ohne Skalierung. Hat ihre Quelle eine, ist das Ergebnis falsch: Laden Sie diese Teilmenge erneut herunter.</translation>
    </message>
    <message>
        <source>These come with all their experts, as their shape cannot be cut: %1.</source>
        <translation>Diese kommen mit allen Experten, da sich ihre Form nicht zerschneiden lässt: %1.</translation>
    </message>
    <message>
        <source>NumPy arrays, one file each</source>
        <translation>NumPy-Arrays, je eine Datei</translation>
    </message>
    <message>
        <source>State space</source>
        <translation>Zustandsraum</translation>
    </message>
    <message>
        <source>%1 to %2 by layer</source>
        <translation>%1 bis %2, je nach Schicht</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Schichten</translation>
    </message>
    <message>
        <source>Prediction layers</source>
        <translation>Vorhersageschichten</translation>
    </message>
    <message>
        <source>Dense layers</source>
        <translation>Dichte Schichten</translation>
    </message>
    <message>
        <source>Context length</source>
        <translation>Kontextlänge</translation>
    </message>
    <message>
        <source>Embedding length</source>
        <translation>Einbettungslänge</translation>
    </message>
    <message>
        <source>Vocabulary</source>
        <translation>Vokabular</translation>
    </message>
    <message>
        <source>Feed-forward length</source>
        <translation>Feed-forward-Länge</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Köpfe</translation>
    </message>
    <message>
        <source>Key-value heads</source>
        <translation>Key-Value-Köpfe</translation>
    </message>
    <message>
        <source>Key length</source>
        <translation>Key-Länge</translation>
    </message>
    <message>
        <source>Value length</source>
        <translation>Value-Länge</translation>
    </message>
    <message>
        <source>Sliding window</source>
        <translation>Gleitendes Fenster</translation>
    </message>
    <message>
        <source>Experts used</source>
        <translation>Genutzte Experten</translation>
    </message>
    <message>
        <source>Shared experts</source>
        <translation>Gemeinsame Experten</translation>
    </message>
    <message>
        <source>Expert length</source>
        <translation>Expertenlänge</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>Adapter</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>Ternary pack</source>
        <translation>Ternäres Paket</translation>
    </message>
    <message>
        <source>No installed outline font was found.</source>
        <translation>Es wurde keine installierte Konturschrift gefunden.</translation>
    </message>
    <message>
        <source>This file is %1 shards joined with cat, which llama.cpp cannot load.</source>
        <translation>Diese Datei besteht aus %1 mit cat verbundenen Shards, was llama.cpp nicht laden kann.</translation>
    </message>
    <message>
        <source>This is a font, not a font GGUF.</source>
        <translation>Dies ist eine Schrift, kein Schrift-GGUF.</translation>
    </message>
    <message>
        <source>This model (%1) is larger than the cache limit (%2).</source>
        <translation>Dieses Modell (%1) ist größer als die Cache-Grenze (%2).</translation>
    </message>
    <message>
        <source>%1 is gated. Accept its terms on its page. It also needs a token.</source>
        <translation>%1 ist zugangsbeschränkt. Akzeptieren Sie die Bedingungen auf seiner Seite. Außerdem ist ein Token nötig.</translation>
    </message>
    <message>
        <source>The repository %1 was not found or is private. Check the spelling. A private one needs a token.</source>
        <translation>Das Repository %1 wurde nicht gefunden oder ist privat. Prüfen Sie die Schreibweise. Ein privates braucht ein Token.</translation>
    </message>
    <message>
        <source>The output already exists.</source>
        <translation>Die Ausgabe existiert bereits.</translation>
    </message>
    <message>
        <source>An unfinished download of another selection or revision is at this output, and %1 of it would be lost. Finish or cancel it first.</source>
        <translation>An dieser Ausgabe liegt ein unfertiger Download einer anderen Auswahl oder Revision, von dem %1 verloren gingen. Schließen Sie ihn zuerst ab oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>The first shard cannot be rewritten alone. A merged copy of the model can be edited.</source>
        <translation>Der erste Shard lässt sich nicht allein neu schreiben. Eine zusammengeführte Kopie des Modells lässt sich bearbeiten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; matches only tensors that the base lacks.</source>
        <translation>„%1“ trifft nur Tensoren, die der Basis fehlen.</translation>
    </message>
    <message>
        <source>The base lacks %1. They are left out.</source>
        <translation>Der Basis fehlen %1. Sie werden ausgelassen.</translation>
    </message>
    <message>
        <source>Choose another name, or replace it with --force.</source>
        <translation>Wählen Sie einen anderen Namen oder ersetzen Sie sie mit --force.</translation>
    </message>
    <message>
        <source>Add them with --add-missing.</source>
        <translation>Fügen Sie sie mit --add-missing hinzu.</translation>
    </message>
    <message>
        <source>Save it to a folder with -o, or raise TENSORSCOPE_CACHE_LIMIT.</source>
        <translation>Speichern Sie es mit -o in einem Ordner oder erhöhen Sie TENSORSCOPE_CACHE_LIMIT.</translation>
    </message>
    <message>
        <source>Give one in HF_TOKEN.</source>
        <translation>Geben Sie eines in HF_TOKEN an.</translation>
    </message>
    <message>
        <source>&quot;font encode FONT -o OUT&quot; turns a font into a font GGUF.</source>
        <translation>„font encode FONT -o OUT“ macht aus einer Schrift ein Schrift-GGUF.</translation>
    </message>
    <message>
        <source>&quot;splice SOURCE -o OUT&quot; merges the shards.</source>
        <translation>„splice SOURCE -o OUT“ führt die Shards zusammen.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>To take them, tick &quot;Add tensors that the base lacks&quot;.</source>
        <translation>Um sie zu übernehmen, aktivieren Sie „Tensoren ergänzen, die der Basis fehlen“.</translation>
    </message>
    <message>
        <source>Save it to a folder, or raise the cache limit in Tools &gt; Settings.</source>
        <translation>Speichern Sie es in einem Ordner oder erhöhen Sie die Cache-Grenze unter Extras &gt; Einstellungen.</translation>
    </message>
    <message>
        <source>Give one in Tools &gt; Settings.</source>
        <translation>Geben Sie eines unter Extras &gt; Einstellungen an.</translation>
    </message>
    <message>
        <source>File &gt; Import Font turns a font into a font GGUF.</source>
        <translation>Datei &gt; Schrift importieren macht aus einer Schrift ein Schrift-GGUF.</translation>
    </message>
    <message>
        <source>Build a hybrid without a donor to merge the shards.</source>
        <translation>Erstellen Sie einen Hybrid ohne Spender, um die Shards zusammenzuführen.</translation>
    </message>
    <message>
        <source>Log each request on standard error</source>
        <translation>Jede Anfrage auf der Standardfehlerausgabe protokollieren</translation>
    </message>
    <message>
        <source>Print what helps a bug report</source>
        <translation>Angaben für einen Fehlerbericht ausgeben</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard. They name the repositories that were read last, and hold no token.</source>
        <translation>Die Diagnose liegt in der Zwischenablage. Sie nennt die zuletzt gelesenen Repositorys und enthält kein Token.</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>Diagnose kopieren</translation>
    </message>
    <message>
        <source>The donor&apos;s architecture is %1 but the base&apos;s is %2.</source>
        <translation>Die Architektur des Spenders ist %1, die der Basis aber %2.</translation>
    </message>
    <message>
        <source>No source has %1 as %2.</source>
        <translation>Keine Quelle hat %1 als %2.</translation>
    </message>
    <message>
        <source>%1 is added to the base, or made of several models&apos; experts.</source>
        <translation>%1 wird der Basis hinzugefügt oder besteht aus Experten mehrerer Modelle.</translation>
    </message>
    <message>
        <source>Name the recipe to convert with --import.</source>
        <translation>Nennen Sie das umzuwandelnde Rezept mit --import.</translation>
    </message>
    <message>
        <source>With --import, print that recipe in the chosen format</source>
        <translation>Mit --import: dieses Rezept im gewählten Format ausgeben</translation>
    </message>
    <message>
        <source>K|M|B|T</source>
        <extracomment>The short forms of thousand, million, 10^9 and 10^12. In many languages a billion is 10^12.</extracomment>
        <translation>Tsd.|Mio.|Mrd.|Bio.</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Fehlt</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>Auszug</translation>
    </message>
    <message>
        <source>%1 holds only the experts %2, and not %3.</source>
        <translation>%1 enthält nur die Experten %2, nicht aber %3.</translation>
    </message>
    <message>
        <source>Experts run from 0 to %1 in %2, so there is no expert %3.</source>
        <translation>Die Experten in %2 reichen von 0 bis %1, einen Experten %3 gibt es also nicht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s), %1 to download</source>
        <translation>
            <numerusform>%Ln Datei, %1 herunterzuladen</numerusform>
            <numerusform>%Ln Dateien, %1 herunterzuladen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s), %1</source>
        <translation>
            <numerusform>%Ln Änderung, %1</numerusform>
            <numerusform>%Ln Änderungen, %1</numerusform>
        </translation>
    </message>
    <message>
        <source>An unfinished job writes this file. Choose another name, or finish or cancel that job.</source>
        <translation>Ein unfertiger Auftrag schreibt diese Datei. Wählen Sie einen anderen Namen, oder führen Sie den Auftrag zu Ende oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 auf %2 setzen</translation>
    </message>
    <message>
        <source>This plan fetches whole files, and has no tensors to plan.</source>
        <translation>Dieser Plan holt ganze Dateien und hat keine Tensoren zu planen.</translation>
    </message>
    <message>
        <source>That is the open model. Choose another to compare with.</source>
        <translation>Das ist das geöffnete Modell. Wählen Sie ein anderes zum Vergleichen.</translation>
    </message>
    <message>
        <source>Add the donor %1</source>
        <translation>Spender %1 hinzufügen</translation>
    </message>
    <message>
        <source>Remove the donor %1</source>
        <translation>Spender %1 entfernen</translation>
    </message>
    <message>
        <source>Paint with %1</source>
        <translation>Mit %1 malen</translation>
    </message>
    <message>
        <source>Open the plan</source>
        <translation>Plan öffnen</translation>
    </message>
    <message numerus="yes">
        <source>A hybrid of %Ln rule(s)</source>
        <translation>
            <numerusform>Ein Hybrid aus %Ln Regel</numerusform>
            <numerusform>Ein Hybrid aus %Ln Regeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Revert %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) to the metadata</source>
        <translation>
            <numerusform>%Ln Änderung an den Metadaten</numerusform>
            <numerusform>%Ln Änderungen an den Metadaten</numerusform>
        </translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Regeln bearbeiten</translation>
    </message>
    <message>
        <source>Convert the rules</source>
        <translation>Regeln umwandeln</translation>
    </message>
    <message>
        <source>Import the recipe</source>
        <translation>Rezept importieren</translation>
    </message>
    <message>
        <source>Reset the rules</source>
        <translation>Regeln zurücksetzen</translation>
    </message>
    <message>
        <source>An edited recipe</source>
        <translation>Ein bearbeitetes Rezept</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Vorschläge</translation>
    </message>
    <message>
        <source>That looks like a token, so it was not sent. Give it in Tools &gt; Settings.</source>
        <translation>Das sieht wie ein Token aus und wurde deshalb nicht gesendet. Geben Sie es unter Extras &gt; Einstellungen an.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vorwärts</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Empty the cache?</source>
        <translation>Cache leeren?</translation>
    </message>
    <message>
        <source>%1 will be deleted, with the models that were fetched for offline use.</source>
        <translation>%1 werden gelöscht, auch die für offline geholten Modelle.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>This is already there: %1. Choose another name, or replace it.</source>
        <translation>Das gibt es schon: %1. Wählen Sie einen anderen Namen, oder ersetzen Sie es.</translation>
    </message>
    <message>
        <source>Close the inspector</source>
        <translation>Inspektor schließen</translation>
    </message>
    <message>
        <source>Cancel %1?</source>
        <translation>%1 abbrechen?</translation>
    </message>
    <message>
        <source>What is done so far will be deleted: %1.</source>
        <translation>Was bisher fertig ist, wird gelöscht: %1.</translation>
    </message>
    <message>
        <source>Cancel and delete</source>
        <translation>Abbrechen und löschen</translation>
    </message>
    <message>
        <source>Replace what is there?</source>
        <translation>Vorhandenes ersetzen?</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>It will not be offered again after a restart. %1</source>
        <translation>Er wird nach einem Neustart nicht wieder angeboten. %1</translation>
    </message>
    <message>
        <source>Private Link</source>
        <translation>Privater Link</translation>
    </message>
    <message>
        <source>This link needs its password or signature, which is never stored. Paste the whole link again.</source>
        <translation>Dieser Link braucht sein Passwort oder seine Signatur, die nie gespeichert werden. Fügen Sie den ganzen Link noch einmal ein.</translation>
    </message>
    <message>
        <source>Whole link</source>
        <translation>Ganzer Link</translation>
    </message>
    <message>
        <source>This link leads to another file.</source>
        <translation>Dieser Link führt zu einer anderen Datei.</translation>
    </message>
    <message>
        <source>Free space</source>
        <translation>Freier Platz</translation>
    </message>
    <message>
        <source>%1 free</source>
        <translation>%1 frei</translation>
    </message>
    <message>
        <source>Files that are already there are checked, and kept if they are right.</source>
        <translation>Vorhandene Dateien werden geprüft und behalten, wenn sie stimmen.</translation>
    </message>
    <message>
        <source>Quit now?</source>
        <translation>Jetzt beenden?</translation>
    </message>
    <message>
        <source>Quit, and lose this work?</source>
        <translation>Beenden und diese Arbeit verlieren?</translation>
    </message>
    <message>
        <source>New Tab</source>
        <translation>Neuer Tab</translation>
    </message>
    <message>
        <source>Close Tab</source>
        <translation>Tab schließen</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Next Tab</source>
        <translation>Nächster Tab</translation>
    </message>
    <message>
        <source>Previous Tab</source>
        <translation>Vorheriger Tab</translation>
    </message>
    <message>
        <source>That cannot be done with this kind of file.</source>
        <translation>Das geht mit dieser Art von Datei nicht.</translation>
    </message>
    <message>
        <source>Download and check %1</source>
        <translation>%1 laden und abgleichen</translation>
    </message>
    <message>
        <source>This streams every weight from the server, and keeps none of them.</source>
        <translation>Dabei wird jedes Gewicht vom Server gelesen und keines behalten.</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>Suchergebnisse</translation>
    </message>
    <message>
        <source>Search: %1</source>
        <translation>Suche: %1</translation>
    </message>
    <message>
        <source>Repositories on the Hub, the most downloaded first.</source>
        <translation>Repositorys auf dem Hub, die meistgeladenen zuerst.</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Looking for a newer version</source>
        <translation>Suche nach einer neueren Version</translation>
    </message>
    <message>
        <source>%1 holds several models. Name one of them.</source>
        <translation>%1 enthält mehrere Modelle. Nennen Sie eines davon.</translation>
    </message>
    <message>
        <source>The file has not changed.</source>
        <translation>Die Datei hat sich nicht geändert.</translation>
    </message>
    <message>
        <source>Load %1 anew, and lose this work?</source>
        <translation>%1 neu laden und diese Arbeit verlieren?</translation>
    </message>
    <message>
        <source>Discard and reload</source>
        <translation>Verwerfen und neu laden</translation>
    </message>
    <message>
        <source>Keep working</source>
        <translation>Weiterarbeiten</translation>
    </message>
    <message>
        <source>Open tabs</source>
        <translation>Offene Tabs</translation>
    </message>
    <message>
        <source>Close %1, and lose this work?</source>
        <translation>%1 schließen und diese Arbeit verlieren?</translation>
    </message>
    <message>
        <source>Discard and close</source>
        <translation>Verwerfen und schließen</translation>
    </message>
    <message>
        <source>Problems of the compared models</source>
        <translation>Probleme der verglichenen Modelle</translation>
    </message>
    <message>
        <source>Refusal</source>
        <translation>Ablehnung</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Remove this donor and its rules</source>
        <translation>Diesen Spender und seine Regeln entfernen</translation>
    </message>
    <message>
        <source>%1 (no effect)</source>
        <translation>%1 (ohne Wirkung)</translation>
    </message>
    <message>
        <source>Pending changes</source>
        <translation>Ausstehende Änderungen</translation>
    </message>
    <message>
        <source>Being edited…</source>
        <translation>Wird bearbeitet…</translation>
    </message>
    <message>
        <source>The changes were saved as a new file. The source is as it was.</source>
        <translation>Die Änderungen wurden als neue Datei gespeichert. Die Quelle ist unverändert.</translation>
    </message>
    <message>
        <source>Was: %1</source>
        <translation>Vorher: %1</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Hinzugefügt</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
    <message>
        <source>What is wrong with the filter</source>
        <translation>Was am Filter nicht stimmt</translation>
    </message>
    <message>
        <source>No tensor matches this filter.</source>
        <translation>Kein Tensor passt zu diesem Filter.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Why it waits</source>
        <translation>Grund des Wartens</translation>
    </message>
    <message>
        <source>Trying again. %1</source>
        <translation>Neuer Versuch. %1</translation>
    </message>
    <message>
        <source>What would be lost</source>
        <translation>Was verloren ginge</translation>
    </message>
    <message>
        <source>A check that is still reading the weights</source>
        <translation>Eine Prüfung, die noch die Gewichte liest</translation>
    </message>
    <message>
        <source>Results that took a download of %1</source>
        <translation>Ergebnisse, für die %1 geladen wurden</translation>
    </message>
    <message>
        <source>A comparison that is still reading the weights</source>
        <translation>Ein Vergleich, der noch die Gewichte liest</translation>
    </message>
    <message>
        <source>%1 describes the shards and cannot be edited.</source>
        <translation>%1 beschreibt die Shards und lässt sich nicht bearbeiten.</translation>
    </message>
    <message>
        <source>What you typed for %1 is not applied yet, and is left out.</source>
        <translation>Ihre Eingabe für %1 ist noch nicht übernommen und wird weggelassen.</translation>
    </message>
    <message>
        <source>Comments, and rules that match no tensor, are not converted. Undo brings them back.</source>
        <translation>Kommentare und Regeln, die auf keinen Tensor passen, werden nicht umgewandelt. Rückgängig holt sie zurück.</translation>
    </message>
    <message>
        <source>Its changes are lost, unless their tab is still open.</source>
        <translation>Seine Änderungen gehen verloren, falls ihr Tab nicht mehr offen ist.</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>This is already there: %1. Choose another folder, or replace it.</source>
        <translation>Das ist schon vorhanden: %1. Wählen Sie einen anderen Ordner oder ersetzen Sie es.</translation>
    </message>
    <message>
        <source>The server cannot be reached, so the model stays as it was last seen.</source>
        <translation>Der Server ist nicht erreichbar, daher bleibt das Modell auf dem zuletzt gesehenen Stand.</translation>
    </message>
    <message>
        <source>A job is saving the changes as a new file.</source>
        <translation>Ein Auftrag speichert die Änderungen als neue Datei.</translation>
    </message>
    <message>
        <source>The values of %1 were not checked, as they cannot be decoded the way they are stored.</source>
        <translation>Die Werte von %1 wurden nicht geprüft, da sie sich so, wie sie gespeichert sind, nicht dekodieren lassen.</translation>
    </message>
    <message>
        <source>%1 stores its rows in groups of %2, and the rows of %3 do not fill them.</source>
        <translation>%1 speichert seine Zeilen in Gruppen zu %2, und die Zeilen von %3 füllen sie nicht.</translation>
    </message>
    <message>
        <source>No single program loads all types of this model.</source>
        <translation>Kein einzelnes Programm lädt alle Typen dieses Modells.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>no single program</source>
        <translation>keinem einzelnen Programm</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Braucht %1</translation>
    </message>
    <message>
        <source>No single program loads it</source>
        <translation>Kein einzelnes Programm lädt es</translation>
    </message>
    <message>
        <source>Has removed or unknown types</source>
        <translation>Hat entfernte oder unbekannte Typen</translation>
    </message>
    <message>
        <source>For %1 it needs %2.</source>
        <translation>Für %1 braucht es %2.</translation>
    </message>
    <message>
        <source>an older version of %1</source>
        <translation>eine ältere Version von %1</translation>
    </message>
    <message>
        <source>a newer program or another fork</source>
        <translation>ein neueres Programm oder einen anderen Fork</translation>
    </message>
    <message>
        <source>No single program loads all types of this hybrid.</source>
        <translation>Kein einzelnes Programm lädt alle Typen dieses Hybrids.</translation>
    </message>
    <message>
        <source>This hybrid needs another program than its base.</source>
        <translation>Dieser Hybrid braucht ein anderes Programm als seine Basis.</translation>
    </message>
    <message>
        <source>So that nothing applies them twice, these scales are written as ones: %1.</source>
        <translation>Damit nichts sie doppelt anwendet, werden diese Skalen als Einsen geschrieben: %1.</translation>
    </message>
    <message>
        <source>Do not multiply weights by their companion scales</source>
        <translation>Gewichte nicht mit ihren zugehörigen Skalen multiplizieren</translation>
    </message>
    <message>
        <source>Types load in</source>
        <translation>Typen laden in</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Braucht</translation>
    </message>
    <message>
        <source>--stored leaves the scales out.</source>
        <translation>--stored lässt die Skalen weg.</translation>
    </message>
    <message>
        <source>These are multiplied by their scales: %1.</source>
        <translation>Diese sind mit ihren Skalen multipliziert: %1.</translation>
    </message>
    <message>
        <source>Row %1 of the %2 in this block</source>
        <translation>Zeile %1 der %2 in diesem Block</translation>
    </message>
    <message>
        <source>Multiplied by</source>
        <translation>Multipliziert mit</translation>
    </message>
    <message>
        <source>Row scale</source>
        <translation>Zeilenskala</translation>
    </message>
    <message>
        <source>Multiply by its scale</source>
        <translation>Mit seiner Skala multiplizieren</translation>
    </message>
    <message>
        <source>Multiply weights by their scales</source>
        <translation>Gewichte mit ihren Skalen multiplizieren</translation>
    </message>
    <message>
        <source>Click to select these tensors.</source>
        <translation>Klicken, um diese Tensoren auszuwählen.</translation>
    </message>
    <message>
        <source>To leave the scales out, untick &quot;Multiply weights by their scales&quot;.</source>
        <translation>Um die Skalen wegzulassen, schalten Sie „Gewichte mit ihren Skalen multiplizieren“ aus.</translation>
    </message>
    <message>
        <source>no known current program</source>
        <translation>keinem bekannten aktuellen Programm</translation>
    </message>
    <message>
        <source>The two samples have different shapes, so their difference cannot be drawn.</source>
        <translation>Die beiden Stichproben haben verschiedene Formen, daher lässt sich ihre Differenz nicht zeichnen.</translation>
    </message>
    <message>
        <source>These scales are left out of their weights&apos; values, because of their shape, their type or a zero point: %1.</source>
        <translation>Diese Skalen fehlen in den Werten ihrer Gewichte, wegen ihrer Form, ihres Typs oder eines Nullpunkts: %1.</translation>
    </message>
    <message>
        <source>The blocks of %1 cannot be decoded without the scale that follows them.</source>
        <translation>Die Blöcke von %1 lassen sich nicht ohne die Skala dekodieren, die ihnen folgt.</translation>
    </message>
    <message>
        <source>Sample: the start of %1 of %2 rows (%3). The figures cover only that.</source>
        <translation>Stichprobe: der Anfang von %1 der %2 Zeilen (%3). Die Zahlen gelten nur dafür.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an amount of memory such as 24G or 512M.</source>
        <translation>„%1“ ist keine Speichergröße wie 24G oder 512M.</translation>
    </message>
    <message>
        <source>Give %1 a unit, such as M or G.</source>
        <translation>Geben Sie zu %1 eine Einheit an, etwa M oder G.</translation>
    </message>
    <message>
        <source>%1 is more memory than can be planned for.</source>
        <translation>%1 ist mehr Speicher, als sich planen lässt.</translation>
    </message>
    <message>
        <source>The command has a %1 that is never closed.</source>
        <translation>Im Befehl wird ein %1 nicht geschlossen.</translation>
    </message>
    <message>
        <source>llama.cpp uses at most %1 cards.</source>
        <translation>llama.cpp nutzt höchstens %1 Karten.</translation>
    </message>
    <message>
        <source>%1 unified, %2</source>
        <translation>%1 gemeinsam, %2</translation>
    </message>
    <message>
        <source>%1, %2 for the GPU</source>
        <translation>%1, %2 für die GPU</translation>
    </message>
    <message>
        <source>%1 RAM, no GPU</source>
        <translation>%1 RAM, keine GPU</translation>
    </message>
    <message>
        <source>The machine has no RAM.</source>
        <translation>Der Rechner hat kein RAM.</translation>
    </message>
    <message>
        <source>Unified memory has one GPU, so give at most one size for it.</source>
        <translation>Gemeinsamer Speicher hat eine GPU; geben Sie höchstens eine Größe an.</translation>
    </message>
    <message>
        <source>A context has from 1 to %1 tokens.</source>
        <translation>Ein Kontext hat 1 bis %1 Token.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a list of cards such as 24G,16G or 2x24G.</source>
        <translation>„%1“ ist keine Liste von Karten wie 24G,16G oder 2x24G.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a context such as 8192 or 32k, of at most %2 tokens.</source>
        <translation>„%1“ ist kein Kontext wie 8192 oder 32k mit höchstens %2 Token.</translation>
    </message>
    <message>
        <source>llama.cpp cannot keep this model&apos;s cache in %1: heads of %2 values are no multiple of its blocks of %3.</source>
        <translation>llama.cpp kann den Cache dieses Modells nicht in %1 halten: Köpfe mit %2 Werten sind kein Vielfaches der Blöcke zu %3.</translation>
    </message>
    <message>
        <source>The model does not say how long its context is, so one must be given.</source>
        <translation>Das Modell nennt keine Kontextlänge, daher muss eine angegeben werden.</translation>
    </message>
    <message>
        <source>llama.cpp runs from 1 to %1 sequences.</source>
        <translation>llama.cpp verarbeitet 1 bis %1 Sequenzen.</translation>
    </message>
    <message>
        <source>A batch has at least one token.</source>
        <translation>Ein Batch hat mindestens ein Token.</translation>
    </message>
    <message>
        <source>llama.cpp quantizes the values in its cache only with flash attention, which is off.</source>
        <translation>llama.cpp quantisiert die Werte im Cache nur mit Flash Attention, und die ist aus.</translation>
    </message>
    <message>
        <source>%1 takes a whole number in digits, not &quot;%2&quot;.</source>
        <translation>%1 erwartet eine ganze Zahl in Ziffern, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 does not take &quot;%2&quot;. Examples: %3</source>
        <translation>%1 nimmt „%2“ nicht an. Beispiele: %3</translation>
    </message>
    <message>
        <source>The metadata gives layer %1 no usable number or length of heads.</source>
        <translation>Die Metadaten nennen für Schicht %1 keine brauchbare Anzahl oder Länge der Köpfe.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>%1 takes PATTERN=DEVICE, and is cut at every comma. &quot;%2&quot; names no device.</source>
        <translation>%1 erwartet MUSTER=GERÄT und wird an jedem Komma getrennt. „%2“ nennt kein Gerät.</translation>
    </message>
    <message>
        <source>The rule &quot;%1&quot; names a device that is not in use. These are: %2.</source>
        <translation>Die Regel „%1“ nennt ein Gerät, das nicht verwendet wird. Verwendet werden: %2.</translation>
    </message>
    <message>
        <source>Unified memory</source>
        <translation>Gemeinsamer Speicher</translation>
    </message>
    <message>
        <source>These rules match nothing: %1</source>
        <translation>Diese Regeln treffen auf nichts zu: %1</translation>
    </message>
    <message>
        <source>These rules do nothing, as an earlier one takes all that they match: %1</source>
        <translation>Diese Regeln bewirken nichts, weil eine frühere alle ihre Treffer nimmt: %1</translation>
    </message>
    <message>
        <source>Without -ngl, all layers are counted on the GPU. If they do not fit, llama.cpp moves some by itself.</source>
        <translation>Ohne -ngl werden alle Schichten der GPU zugerechnet. Passen sie nicht, verschiebt llama.cpp selbst einige.</translation>
    </message>
    <message>
        <source>-sm %1 is counted as a split by layers, so each card&apos;s part is a guess.</source>
        <translation>-sm %1 wird wie eine Aufteilung nach Schichten gerechnet; der Anteil jeder Karte ist daher geraten.</translation>
    </message>
    <message>
        <source>The model was trained for %1 tokens, fewer than this context.</source>
        <translation>Das Modell wurde für %1 Token trainiert, weniger als dieser Kontext.</translation>
    </message>
    <message>
        <source>The system must let the GPU take %1, which may be more than it does by default.</source>
        <translation>Das System muss der GPU %1 überlassen, womöglich mehr als voreingestellt.</translation>
    </message>
    <message>
        <source>Fits on the GPU</source>
        <translation>Passt auf die GPU</translation>
    </message>
    <message>
        <source>Fits with RAM</source>
        <translation>Passt mit RAM</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>Zu groß</translation>
    </message>
    <message>
        <source>this machine has no %1</source>
        <translation>dieser Rechner hat kein %1</translation>
    </message>
    <message>
        <source>%1 lacks %2</source>
        <translation>%1 fehlen %2</translation>
    </message>
    <message>
        <source>Too tight for the margin: %1</source>
        <translation>Zu knapp für die Reserve: %1</translation>
    </message>
    <message>
        <source>Does not fit: %1</source>
        <translation>Passt nicht: %1</translation>
    </message>
    <message>
        <source>There is no room for the GPU to borrow weights from RAM, so prompts are read more slowly.</source>
        <translation>Die GPU hat keinen Platz, um Gewichte aus dem RAM zu leihen; Prompts werden daher langsamer gelesen.</translation>
    </message>
    <message>
        <source>The rule moves nothing. It keeps the cards from working as a pipeline, for whose buffers there is no room.</source>
        <translation>Die Regel verschiebt nichts. Sie verhindert, dass die Karten als Pipeline arbeiten, für deren Puffer kein Platz ist.</translation>
    </message>
    <message>
        <source>It fits with a context of at most %1 tokens.</source>
        <translation>Es passt mit einem Kontext von höchstens %1 Token.</translation>
    </message>
    <message>
        <source>It fits with a %1 cache.</source>
        <translation>Es passt mit einem %1-Cache.</translation>
    </message>
    <message>
        <source>The next quantization down that fits is %1 (%2).</source>
        <translation>Die nächstkleinere Quantisierung, die passt, ist %1 (%2).</translation>
    </message>
    <message>
        <source>No shorter context or smaller cache makes it fit. It takes a smaller model or more memory.</source>
        <translation>Weder ein kürzerer Kontext noch ein kleinerer Cache genügt. Es braucht ein kleineres Modell oder mehr Speicher.</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Kontext</translation>
    </message>
    <message>
        <source>Compute (estimate)</source>
        <translation>Rechenpuffer (geschätzt)</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Kept free</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Capacity</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>For %1, with a context of %2 in %3.</source>
        <translation>Für %1, mit einem Kontext von %2 in %3.</translation>
    </message>
    <message>
        <source>%1 of the weights are on the GPU. A token reads %2 from RAM.</source>
        <translation>%1 der Gewichte liegen auf der GPU. Ein Token liest %2 aus dem RAM.</translation>
    </message>
    <message>
        <source>Longest context: %1.</source>
        <translation>Längster Kontext: %1.</translation>
    </message>
    <message>
        <source>Longest context: %1, or %2 on the GPU alone.</source>
        <translation>Längster Kontext: %1, oder %2 allein auf der GPU.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>On the GPU</source>
        <translation>Auf der GPU</translation>
    </message>
    <message>
        <source>Longest context</source>
        <translation>Längster Kontext</translation>
    </message>
    <message>
        <source>RAM read per token</source>
        <translation>RAM je Token</translation>
    </message>
    <message>
        <source>Too large by %1</source>
        <translation>Um %1 zu groß</translation>
    </message>
    <message>
        <source>What %1 adds is not counted.</source>
        <translation>Was %1 hinzufügt, wird nicht mitgezählt.</translation>
    </message>
    <message>
        <source>These figures are a guess: the architecture %1 has no rules here, which follow llama.cpp %2, so it gets the general ones.</source>
        <translation>Diese Zahlen sind geraten: Die Regeln folgen llama.cpp %2 und kennen die Architektur %1 nicht, daher gelten die allgemeinen.</translation>
    </message>
    <message>
        <source>These figures are a guess from the tensors&apos; shapes: the metadata lacks %1.</source>
        <translation>Diese Zahlen sind aus den Formen der Tensoren geraten: In den Metadaten fehlt %1.</translation>
    </message>
    <message>
        <source>%1. The figures and flags are llama.cpp&apos;s, and another program&apos;s may differ.</source>
        <translation>%1. Zahlen und Optionen sind die von llama.cpp; die eines anderen Programms können abweichen.</translation>
    </message>
    <message>
        <source>This is a subset of a model, and only the tensors in it are counted.</source>
        <translation>Dies ist eine Teilmenge eines Modells, und nur ihre Tensoren werden gezählt.</translation>
    </message>
    <message>
        <source>The metadata does not give the number and the width of the layers, so memory cannot be planned.</source>
        <translation>Die Metadaten nennen Anzahl und Breite der Schichten nicht, daher lässt sich der Speicher nicht planen.</translation>
    </message>
    <message>
        <source>llama.cpp loads at most %1 layers, and this model has %2.</source>
        <translation>llama.cpp lädt höchstens %1 Schichten, und dieses Modell hat %2.</translation>
    </message>
    <message>
        <source>The model is larger than can be planned for.</source>
        <translation>Das Modell ist größer, als sich planen lässt.</translation>
    </message>
    <message>
        <source>Memory is planned only for GGUF models that llama.cpp runs.</source>
        <translation>Speicher wird nur für GGUF-Modelle geplant, die llama.cpp ausführt.</translation>
    </message>
    <message>
        <source>A shard or part of a header is missing, so the model&apos;s size is not known.</source>
        <translation>Ein Shard oder ein Teil eines Headers fehlt, daher ist die Größe des Modells unbekannt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a cache type. Use %2.</source>
        <translation>„%1“ ist kein Cache-Typ. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>There is no such file here or beside the model.</source>
        <translation>Diese Datei gibt es weder hier noch neben dem Modell.</translation>
    </message>
    <message>
        <source>This is no projector.</source>
        <translation>Dies ist kein Projektor.</translation>
    </message>
    <message>
        <source>The projector is not counted. %1</source>
        <translation>Der Projektor wird nicht mitgezählt. %1</translation>
    </message>
    <message>
        <source>The draft model is not counted. %1</source>
        <translation>Das Entwurfsmodell wird nicht mitgezählt. %1</translation>
    </message>
    <message>
        <source>With llama.cpp&apos;s flags, give the context and the cache type as -c, -ctk and -ctv.</source>
        <translation>Geben Sie neben den Optionen von llama.cpp Kontext und Cache-Typ als -c, -ctk und -ctv an.</translation>
    </message>
    <message>
        <source>There is no GGUF model here.</source>
        <translation>Hier gibt es kein GGUF-Modell.</translation>
    </message>
    <message>
        <source>Margin %1, context %2, cache %3, commands for %4.</source>
        <translation>Reserve %1, Kontext %2, Cache %3, Befehle für %4.</translation>
    </message>
    <message>
        <source>Plan a model&apos;s memory in llama.cpp</source>
        <translation>Den Speicher eines Modells in llama.cpp planen</translation>
    </message>
    <message>
        <source>A projector to load beside the model</source>
        <translation>Ein Projektor, der neben dem Modell geladen wird</translation>
    </message>
    <message>
        <source>A draft model to load beside it</source>
        <translation>Ein Entwurfsmodell, das daneben geladen wird</translation>
    </message>
    <message>
        <source>After --, give llama.cpp&apos;s flags or a whole command to see what they allocate.</source>
        <translation>Geben Sie nach -- die Optionen von llama.cpp oder einen ganzen Befehl an, um zu sehen, was sie belegen.</translation>
    </message>
    <message>
        <source>Show or save the machine to plan for</source>
        <translation>Den Rechner anzeigen oder speichern, für den geplant wird</translation>
    </message>
    <message>
        <source>Take the RAM and the NVIDIA cards of this computer</source>
        <translation>RAM und NVIDIA-Karten dieses Computers übernehmen</translation>
    </message>
    <message>
        <source>Keep it in the settings</source>
        <translation>In den Einstellungen behalten</translation>
    </message>
    <message>
        <source>The less a token reads from RAM, the faster a model runs. Compute buffers are estimates. Add :NAME to the address for a model&apos;s command.</source>
        <translation>Je weniger ein Token aus dem RAM liest, desto schneller läuft ein Modell. Rechenpuffer sind geschätzt. Hängen Sie :NAME an die Adresse an, um den Befehl eines Modells zu erhalten.</translation>
    </message>
    <message>
        <source>%1 does not take &quot;%2&quot;. Use %3.</source>
        <translation>%1 nimmt „%2“ nicht an. Verwenden Sie %3.</translation>
    </message>
    <message>
        <source>The memory of each card, or none</source>
        <translation>Der Speicher jeder Karte, oder none</translation>
    </message>
    <message>
        <source>The machine&apos;s RAM</source>
        <translation>Das RAM des Rechners</translation>
    </message>
    <message>
        <source>The context, in tokens</source>
        <translation>Der Kontext in Token</translation>
    </message>
    <message>
        <source>The type of the cache</source>
        <translation>Der Typ des Caches</translation>
    </message>
    <message>
        <source>How llama.cpp reaches the cards</source>
        <translation>Wie llama.cpp die Karten anspricht</translation>
    </message>
    <message>
        <source>The GPU shares the RAM, as it always does with metal</source>
        <translation>Die GPU teilt sich das RAM, wie immer bei metal</translation>
    </message>
    <message>
        <source>Memory to keep free on each card and in RAM</source>
        <translation>Speicher, der auf jeder Karte und im RAM frei bleibt</translation>
    </message>
    <message>
        <source>The shell that commands are quoted for</source>
        <translation>Die Shell, für die Befehle maskiert werden</translation>
    </message>
    <message>
        <source>Without --ram, this computer&apos;s %1 are used.</source>
        <translation>Ohne --ram gelten die %1 dieses Computers.</translation>
    </message>
    <message>
        <source>Describe the machine with --vram and --ram, or save this one with &quot;tensorscope-cli machine --detect --save&quot;.</source>
        <translation>Beschreiben Sie den Rechner mit --vram und --ram, oder speichern Sie diesen mit „tensorscope-cli machine --detect --save“.</translation>
    </message>
    <message>
        <source>Change the context</source>
        <translation>Kontext ändern</translation>
    </message>
    <message>
        <source>Change the cache type</source>
        <translation>Cache-Typ ändern</translation>
    </message>
    <message>
        <source>Change the projector</source>
        <translation>Projektor ändern</translation>
    </message>
    <message>
        <source>Change the draft model</source>
        <translation>Entwurfsmodell ändern</translation>
    </message>
    <message>
        <source>Change the machine</source>
        <translation>Rechner ändern</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>Edit the command</source>
        <translation>Befehl bearbeiten</translation>
    </message>
    <message>
        <source>Paste a command</source>
        <translation>Befehl einfügen</translation>
    </message>
    <message>
        <source>Choose the placement</source>
        <translation>Verteilung wählen</translation>
    </message>
    <message>
        <source>A painted placement whose command is not copied</source>
        <translation>Eine gemalte Verteilung, deren Befehl nicht kopiert wurde</translation>
    </message>
    <message>
        <source>Estimated from its size and the header of another quantization.</source>
        <translation>Geschätzt aus der Größe und dem Header einer anderen Quantisierung.</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Rechner</translation>
    </message>
    <message>
        <source>Models are fitted to this machine. It need not be the one in front of you.</source>
        <translation>Modelle werden für diesen Rechner geplant. Es muss nicht der sein, vor dem Sie sitzen.</translation>
    </message>
    <message>
        <source>Read every header</source>
        <translation>Alle Header lesen</translation>
    </message>
    <message>
        <source>Machine…</source>
        <translation>Rechner…</translation>
    </message>
    <message>
        <source>What fits my machine?</source>
        <translation>Was passt auf meinen Rechner?</translation>
    </message>
    <message>
        <source>Reading headers…</source>
        <translation>Header werden gelesen…</translation>
    </message>
    <message>
        <source>The less a token reads from RAM, the faster a model runs. These are estimates.</source>
        <translation>Je weniger ein Token aus dem RAM liest, desto schneller läuft ein Modell. Dies sind Schätzungen.</translation>
    </message>
    <message>
        <source>The command is copied.</source>
        <translation>Der Befehl ist kopiert.</translation>
    </message>
    <message>
        <source>The clipboard holds no llama.cpp command.</source>
        <translation>Die Zwischenablage enthält keinen llama.cpp-Befehl.</translation>
    </message>
    <message>
        <source>Context in tokens</source>
        <translation>Kontext in Token</translation>
    </message>
    <message>
        <source>Not loaded</source>
        <translation>Nicht geladen</translation>
    </message>
    <message>
        <source>Notes on the plan</source>
        <translation>Hinweise zum Plan</translation>
    </message>
    <message>
        <source>Load beside it</source>
        <translation>Daneben laden</translation>
    </message>
    <message>
        <source>A projector or a draft model to load beside the model</source>
        <translation>Ein Projektor oder Entwurfsmodell, das neben dem Modell geladen wird</translation>
    </message>
    <message>
        <source>Drag over the heatmap to move tensors to this device</source>
        <translation>Ziehen Sie über die Heatmap, um Tensoren auf dieses Gerät zu verschieben</translation>
    </message>
    <message>
        <source>Paint onto</source>
        <translation>Malen auf</translation>
    </message>
    <message>
        <source>Reading the headers of the models that are loaded beside it…</source>
        <translation>Die Header der daneben geladenen Modelle werden gelesen…</translation>
    </message>
    <message>
        <source>Model alone</source>
        <translation>Nur Modell</translation>
    </message>
    <message>
        <source>%1, and as the output %2</source>
        <translation>%1, und als Ausgabe %2</translation>
    </message>
    <message>
        <source>Cache type</source>
        <translation>Cache-Typ</translation>
    </message>
    <message>
        <source>Choose for me</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Use for this model only</source>
        <translation>Nur für dieses Modell</translation>
    </message>
    <message>
        <source>Save as my machine</source>
        <translation>Als meinen Rechner speichern</translation>
    </message>
    <message>
        <source>Back to my machine</source>
        <translation>Zurück zu meinem Rechner</translation>
    </message>
    <message>
        <source>Describe it once, and see what fits before you download. It need not be this one.</source>
        <translation>Einmal beschreiben und vor dem Download sehen, was passt. Es muss nicht dieser sein.</translation>
    </message>
    <message>
        <source>Which machine will run the model?</source>
        <translation>Auf welchem Rechner soll das Modell laufen?</translation>
    </message>
    <message>
        <source>Compute buffers are estimates.</source>
        <translation>Rechenpuffer sind geschätzt.</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>Rechnen</translation>
    </message>
    <message>
        <source>The repository&apos;s</source>
        <translation>Der des Repositorys</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere Quelle…</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Einzelheiten</translation>
    </message>
    <message>
        <source>Use the shorter context</source>
        <translation>Den kürzeren Kontext verwenden</translation>
    </message>
    <message>
        <source>Use the smaller cache</source>
        <translation>Den kleineren Cache verwenden</translation>
    </message>
    <message>
        <source>Open the smaller quantization</source>
        <translation>Die kleinere Quantisierung öffnen</translation>
    </message>
    <message>
        <source>No machine is described</source>
        <translation>Kein Rechner ist beschrieben</translation>
    </message>
    <message>
        <source>Here only: %1</source>
        <translation>Nur hier: %1</translation>
    </message>
    <message>
        <source>What this command allocates</source>
        <translation>Was dieser Befehl belegt</translation>
    </message>
    <message>
        <source>Use a context of %1</source>
        <translation>Kontext von %1 verwenden</translation>
    </message>
    <message>
        <source>Use a %1 cache</source>
        <translation>%1-Cache verwenden</translation>
    </message>
    <message>
        <source>Open %1</source>
        <translation>%1 öffnen</translation>
    </message>
    <message>
        <source>About the machine</source>
        <translation>Zum Rechner</translation>
    </message>
    <message>
        <source>GPU memory</source>
        <translation>GPU-Speicher</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Backend</source>
        <translation>Backend</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Kept free on each card and in RAM</source>
        <translation>Bleibt auf jeder Karte und im RAM frei</translation>
    </message>
    <message>
        <source>Usual context</source>
        <translation>Üblicher Kontext</translation>
    </message>
    <message>
        <source>In tokens, such as 32k</source>
        <translation>In Token, etwa 32k</translation>
    </message>
    <message>
        <source>Usual cache type</source>
        <translation>Üblicher Cache-Typ</translation>
    </message>
    <message>
        <source>Shell</source>
        <translation>Shell</translation>
    </message>
    <message>
        <source>How much of the RAM the GPU may take; blank for all</source>
        <translation>Wie viel RAM die GPU nehmen darf; leer für alles</translation>
    </message>
    <message>
        <source>One size for each card, such as 24G, 16G; blank for none</source>
        <translation>Je Karte eine Größe, etwa 24G, 16G; leer für keine</translation>
    </message>
    <message>
        <source>The RAM is this computer&apos;s. No NVIDIA card was found; enter any others yourself.</source>
        <translation>Das RAM ist das dieses Computers. Keine NVIDIA-Karte gefunden; tragen Sie andere selbst ein.</translation>
    </message>
    <message>
        <source>This computer&apos;s RAM and NVIDIA cards are filled in.</source>
        <translation>RAM und NVIDIA-Karten dieses Computers sind eingetragen.</translation>
    </message>
    <message>
        <source>Say how much RAM the machine has.</source>
        <translation>Geben Sie an, wie viel RAM der Rechner hat.</translation>
    </message>
    <message>
        <source>For example %1</source>
        <translation>Zum Beispiel %1</translation>
    </message>
    <message>
        <source>The GPU shares the RAM</source>
        <translation>Die GPU teilt sich das RAM</translation>
    </message>
    <message>
        <source>Longest on GPU</source>
        <translation>Längster auf GPU</translation>
    </message>
    <message>
        <source>Move selection</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>The GPU cannot take %1 of a unified memory of %2. Give the whole memory as the RAM.</source>
        <translation>Die GPU kann nicht %1 eines gemeinsamen Speichers von %2 belegen. Geben Sie den ganzen Speicher als RAM an.</translation>
    </message>
    <message>
        <source>This has neither a program of llama.cpp nor any flag.</source>
        <translation>Hier steht weder ein Programm von llama.cpp noch eine Option.</translation>
    </message>
    <message>
        <source>llama.cpp %1 may abort, as the layers from %2 on read a cache that is on another device.</source>
        <translation>llama.cpp %1 kann abbrechen, da die Schichten ab %2 einen Cache auf einem anderen Gerät lesen.</translation>
    </message>
    <message>
        <source>Without -c, the full context of %1 tokens is counted. If that does not fit, llama.cpp shortens it by itself.</source>
        <translation>Ohne -c wird der volle Kontext von %1 Tokens gezählt. Passt er nicht, kürzt llama.cpp ihn von selbst.</translation>
    </message>
    <message>
        <source>Does not fit at the full context: %1</source>
        <translation>Passt nicht mit vollem Kontext: %1</translation>
    </message>
    <message>
        <source>-ts has shares for more cards than are in use.</source>
        <translation>-ts nennt Anteile für mehr Karten, als verwendet werden.</translation>
    </message>
    <message>
        <source>The importance of %1 cannot be read, or is negative or not finite.</source>
        <translation>Die Wichtigkeit von %1 ist unlesbar, negativ oder nicht endlich.</translation>
    </message>
    <message>
        <source>The imatrix has no data for %1.</source>
        <translation>Die Imatrix hat keine Daten für %1.</translation>
    </message>
    <message>
        <source>%1 of the %2 experts of %3 never ran: %4.</source>
        <translation>%1 der %2 Experten von %3 liefen nie: %4.</translation>
    </message>
    <message>
        <source>These make no entry, for their shape or because sums and counts do not pair: %1.</source>
        <translation>Diese ergeben keinen Eintrag, wegen ihrer Form oder weil Summen und Anzahlen nicht zusammenpassen: %1.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>Wichtigkeit</translation>
    </message>
    <message>
        <source>Largest column</source>
        <translation>Größte Spalte</translation>
    </message>
    <message>
        <source>Never ran</source>
        <translation>Lief nie</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>Weights: %1</source>
        <translation>Gewichte: %1</translation>
    </message>
    <message>
        <source>Chunks: %1</source>
        <translation>Abschnitte: %1</translation>
    </message>
    <message>
        <source>Text: %1</source>
        <translation>Text: %1</translation>
    </message>
    <message>
        <source>There is no imatrix here.</source>
        <translation>Hier gibt es keine Imatrix.</translation>
    </message>
    <message>
        <source>This imatrix is for another model: only %1 of its %2 entries fit a weight of %3.</source>
        <translation>Diese Imatrix gehört zu einem anderen Modell: Nur %1 ihrer %2 Einträge passen zu einem Gewicht von %3.</translation>
    </message>
    <message>
        <source>This is not an imatrix.</source>
        <translation>Dies ist keine Imatrix.</translation>
    </message>
    <message>
        <source>The imatrix is cut off or damaged after %1 of its %2 entries. Get it again.</source>
        <translation>Die Imatrix ist nach %1 ihrer %2 Einträge abgeschnitten oder beschädigt. Laden Sie sie erneut.</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>Stichprobe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a known program. Use %2.</source>
        <translation>„%1“ ist kein bekanntes Programm. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>No source is a whole model: each is a subset or lacks a shard.</source>
        <translation>Keine Quelle ist ein ganzes Modell: Jede ist eine Teilmenge, oder ihr fehlt ein Shard.</translation>
    </message>
    <message>
        <source>No source has %1 undamaged and in a type that %2 loads.</source>
        <translation>Keine Quelle hat %1 unbeschädigt und in einem Typ, den %2 lädt.</translation>
    </message>
    <message>
        <source>These types are left out, as %1 cannot load them: %2.</source>
        <translation>Diese Typen bleiben außen vor, da %1 sie nicht laden kann: %2.</translation>
    </message>
    <message>
        <source>It is another model: its sampled values disagree.</source>
        <translation>Es ist ein anderes Modell: Die Werte der Stichprobe weichen ab.</translation>
    </message>
    <message>
        <source>Even the smallest mix, of %1, does not fit on the GPU alone.</source>
        <translation>Selbst der kleinste Mix mit %1 passt nicht allein auf die GPU.</translation>
    </message>
    <message>
        <source>Even the smallest mix, of %1, is too large. %2.</source>
        <translation>Selbst der kleinste Mix mit %1 ist zu groß. %2.</translation>
    </message>
    <message>
        <source>The sample reads %1 from this disk.</source>
        <translation>Die Stichprobe liest %1 von diesem Datenträger.</translation>
    </message>
    <message>
        <source>The sample downloads %1 in about %2 small requests.</source>
        <translation>Die Stichprobe lädt %1 in etwa %2 kleinen Anfragen herunter.</translation>
    </message>
    <message>
        <source>It is not a GGUF.</source>
        <translation>Es ist kein GGUF.</translation>
    </message>
    <message>
        <source>It holds no model&apos;s weights.</source>
        <translation>Es enthält keine Modellgewichte.</translation>
    </message>
    <message>
        <source>It was made from other files. Name it to use it.</source>
        <translation>Es wurde aus anderen Dateien erstellt. Geben Sie es an, um es zu verwenden.</translation>
    </message>
    <message>
        <source>It is another model: its architecture is %1, not %2.</source>
        <translation>Es ist ein anderes Modell: Seine Architektur ist %1, nicht %2.</translation>
    </message>
    <message>
        <source>It is another model: its layer count is %1, not %2.</source>
        <translation>Es ist ein anderes Modell: Seine Schichtzahl ist %1, nicht %2.</translation>
    </message>
    <message>
        <source>It is another model: the shape of %1 is %2, not %3.</source>
        <translation>Es ist ein anderes Modell: Die Form von %1 ist %2, nicht %3.</translation>
    </message>
    <message>
        <source>It is another model: no tensor has the same name.</source>
        <translation>Es ist ein anderes Modell: Kein Tensor hat denselben Namen.</translation>
    </message>
    <message>
        <source>%1 is left out.</source>
        <translation>%1 bleibt außen vor.</translation>
    </message>
    <message>
        <source>There is no GGUF model to mix.</source>
        <translation>Es gibt kein GGUF-Modell zum Mischen.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>To download</source>
        <translation>Herunterzuladen</translation>
    </message>
    <message>
        <source>This mix</source>
        <translation>Dieser Mix</translation>
    </message>
    <message>
        <source>Estimated harm</source>
        <translation>Geschätzter Schaden</translation>
    </message>
    <message>
        <source>Estimated harm %1. No published file is this small.</source>
        <translation>Geschätzter Schaden %1. Keine veröffentlichte Datei ist so klein.</translation>
    </message>
    <message>
        <source>Estimated harm %1, against %2 for %3 (%4).</source>
        <translation>Geschätzter Schaden %1, gegenüber %2 bei %3 (%4).</translation>
    </message>
    <message>
        <source>The sample is weighted by %1.</source>
        <translation>Die Stichprobe wird mit %1 gewichtet.</translation>
    </message>
    <message>
        <source>%1: %2, at a context of %3.</source>
        <translation>%1: %2, bei einem Kontext von %3.</translation>
    </message>
    <message>
        <source>The donor does not hold %1 whole and in the same shape.</source>
        <translation>Der Spender enthält %1 nicht vollständig und in derselben Form.</translation>
    </message>
    <message>
        <source>No mix is that small. The smallest takes %1 (%2 bytes), at %3 bits per weight.</source>
        <translation>Kein Mix ist so klein. Der kleinste braucht %1 (%2 Bytes), bei %3 Bits pro Gewicht.</translation>
    </message>
    <message>
        <source>How much each role and depth matters was learned from measurements by %1.</source>
        <translation>Wie sehr jede Rolle und Tiefe zählt, wurde aus Messungen von %1 gelernt.</translation>
    </message>
    <message>
        <source>Weighted error</source>
        <translation>Gewichteter Fehler</translation>
    </message>
    <message>
        <source>--imatrix weights the values, so add --values.</source>
        <translation>--imatrix gewichtet die Werte; fügen Sie daher --values hinzu.</translation>
    </message>
    <message>
        <source>With --values, also weight each column by its importance</source>
        <translation>Mit --values jede Spalte auch nach ihrer Wichtigkeit gewichten</translation>
    </message>
    <message>
        <source>Show an imatrix&apos;s coverage and importance</source>
        <translation>Abdeckung und Wichtigkeit einer Imatrix anzeigen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number of bits such as 4.25.</source>
        <translation>„%1“ ist keine Bitzahl wie 4.25.</translation>
    </message>
    <message>
        <source>The sample is in the cache.</source>
        <translation>Die Stichprobe liegt im Cache.</translation>
    </message>
    <message>
        <source>Every tensor is as precise as the sources have it.</source>
        <translation>Jeder Tensor ist so genau, wie die Quellen ihn haben.</translation>
    </message>
    <message>
        <source>Build the best model of a size from several quantizations</source>
        <translation>Aus mehreren Quantisierungen das beste Modell einer Größe bauen</translation>
    </message>
    <message>
        <source>Models, or a repository or folder with its imatrix</source>
        <translation>Modelle, oder ein Repository oder Ordner mit seiner Imatrix</translation>
    </message>
    <message>
        <source>The budget as the file&apos;s size</source>
        <translation>Das Budget als Dateigröße</translation>
    </message>
    <message>
        <source>The budget as bits per weight</source>
        <translation>Das Budget in Bits pro Gewicht</translation>
    </message>
    <message>
        <source>For a machine, leave no weights in RAM</source>
        <translation>Bei einem Rechner keine Gewichte im RAM lassen</translation>
    </message>
    <message>
        <source>Weight the sample with this imatrix</source>
        <translation>Die Stichprobe mit dieser Imatrix gewichten</translation>
    </message>
    <message>
        <source>Read at most so much to estimate harm; 0 for nothing</source>
        <translation>Höchstens so viel lesen, um den Schaden zu schätzen; 0 für nichts</translation>
    </message>
    <message>
        <source>Use only types that this program loads</source>
        <translation>Nur Typen verwenden, die dieses Programm lädt</translation>
    </message>
    <message>
        <source>Pin these tensors to a donor; the first match wins</source>
        <translation>Diese Tensoren auf einen Spender festlegen; der erste Treffer gilt</translation>
    </message>
    <message>
        <source>Also save the types as rules for a quantizer</source>
        <translation>Die Typen auch als Regeln für einen Quantisierer speichern</translation>
    </message>
    <message>
        <source>Also name the weights that this imatrix has no data for</source>
        <translation>Auch die Gewichte nennen, für die diese Imatrix keine Daten hat</translation>
    </message>
    <message>
        <source>Mix to a size</source>
        <translation>Auf eine Größe mischen</translation>
    </message>
    <message>
        <source>Stop mixing</source>
        <translation>Mischen beenden</translation>
    </message>
    <message>
        <source>Size of the mix</source>
        <translation>Größe des Mix</translation>
    </message>
    <message>
        <source>Program to run the mix</source>
        <translation>Programm für den Mix</translation>
    </message>
    <message>
        <source>This donor has changed. Remove it, and add it again.</source>
        <translation>Dieser Spender hat sich geändert. Entfernen Sie ihn und fügen Sie ihn erneut hinzu.</translation>
    </message>
    <message>
        <source>A mix starts from a whole GGUF model. Open one, and mix there.</source>
        <translation>Ein Mix geht von einem ganzen GGUF-Modell aus. Öffnen Sie eines und mischen Sie dort.</translation>
    </message>
    <message>
        <source>No other quantization lies beside this model. Add some as donors, then mix.</source>
        <translation>Neben diesem Modell liegt keine andere Quantisierung. Fügen Sie welche als Spender hinzu und mischen Sie dann.</translation>
    </message>
    <message>
        <source>Error weighted by importance</source>
        <translation>Nach Wichtigkeit gewichteter Fehler</translation>
    </message>
    <message>
        <source>Estimated harm against size</source>
        <translation>Geschätzter Schaden über der Größe</translation>
    </message>
    <message>
        <source>Estimated harm (lower is better)</source>
        <translation>Geschätzter Schaden (weniger ist besser)</translation>
    </message>
    <message>
        <source>Harm is an estimate without a unit. It only ranks the files of this one model.</source>
        <translation>Der Schaden ist eine Schätzung ohne Einheit. Er ordnet nur die Dateien dieses einen Modells.</translation>
    </message>
    <message>
        <source>%1: %2, estimated harm %3</source>
        <translation>%1: %2, geschätzter Schaden %3</translation>
    </message>
    <message>
        <source>Choose the best version of each tensor from all quantizations of this model</source>
        <translation>Aus allen Quantisierungen dieses Modells die beste Fassung jedes Tensors wählen</translation>
    </message>
    <message>
        <source>Save as Recipe…</source>
        <translation>Als Rezept speichern…</translation>
    </message>
    <message>
        <source>The donors were not read.</source>
        <translation>Die Spender wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>The open model is the base. Mix its quantizations to a size, or add a donor and drag over the tensors to take from it.</source>
        <translation>Das geöffnete Modell ist die Basis. Mischen Sie seine Quantisierungen auf eine Größe, oder fügen Sie einen Spender hinzu und ziehen Sie über die Tensoren, die er liefern soll.</translation>
    </message>
    <message>
        <source>Choose an imatrix…</source>
        <translation>Imatrix wählen…</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>Mix</translation>
    </message>
    <message>
        <source>A size such as 20G, or bits such as 4.25 bpw</source>
        <translation>Eine Größe wie 20G, oder Bits wie 4.25 bpw</translation>
    </message>
    <message>
        <source>What the estimate rests on</source>
        <translation>Worauf die Schätzung beruht</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Fit my machine</source>
        <translation>Passend zum Rechner</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Stichprobe läuft</translation>
    </message>
    <message>
        <source>Runs in</source>
        <translation>Läuft in</translation>
    </message>
    <message>
        <source>On the GPU Alone</source>
        <translation>Nur auf der GPU</translation>
    </message>
    <message>
        <source>With RAM</source>
        <translation>Mit RAM</translation>
    </message>
    <message>
        <source>Refine with a sample</source>
        <translation>Mit Stichprobe verfeinern</translation>
    </message>
    <message>
        <source>Further notes in the tooltip: %1</source>
        <translation>Weitere Hinweise im Tooltip: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a size such as 20G nor bits such as 4.25 bpw.</source>
        <translation>„%1“ ist weder eine Größe wie 20G noch eine Bitzahl wie 4.25 bpw.</translation>
    </message>
    <message>
        <source>No machine is described yet.</source>
        <translation>Es ist noch kein Rechner beschrieben.</translation>
    </message>
    <message>
        <source>Describe it</source>
        <translation>Beschreiben</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Schicht</translation>
    </message>
    <message>
        <source>Every expert ran.</source>
        <translation>Jeder Experte lief.</translation>
    </message>
    <message>
        <source>%1 of the %2 experts of all layers never ran.</source>
        <translation>%1 der %2 Experten aller Schichten liefen nie.</translation>
    </message>
    <message>
        <source>How often each expert ran</source>
        <translation>Wie oft jeder Experte lief</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>Lief</translation>
    </message>
    <message>
        <source>Tokens, against an even share</source>
        <translation>Tokens, gegenüber gleichem Anteil</translation>
    </message>
    <message>
        <source>Layer %1, expert %2</source>
        <translation>Schicht %1, Experte %2</translation>
    </message>
    <message>
        <source>Tokens: %1, which is %2 times an even share</source>
        <translation>Tokens: %1, das %2-Fache eines gleichen Anteils</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Kalibrierung</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>Export Picture of the Experts…</source>
        <translation>Bild der Experten exportieren…</translation>
    </message>
    <message>
        <source>Choose an imatrix</source>
        <translation>Imatrix wählen</translation>
    </message>
    <message>
        <source>Reading the imatrix</source>
        <translation>Imatrix wird gelesen</translation>
    </message>
    <message>
        <source>The imatrix was not read.</source>
        <translation>Die Imatrix wurde nicht gelesen.</translation>
    </message>
    <message>
        <source>This needs an imatrix, and none lies beside the model.</source>
        <translation>Dafür ist eine Imatrix nötig, und neben dem Modell liegt keine.</translation>
    </message>
    <message>
        <source>This colouring needs the values of %1.</source>
        <translation>Diese Färbung braucht die Werte von %1.</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>%1 herunterladen</translation>
    </message>
    <message>
        <source>Colour the heatmap by the imatrix that lies beside this model</source>
        <translation>Die Heatmap nach der Imatrix färben, die neben diesem Modell liegt</translation>
    </message>
    <message>
        <source>Show importance</source>
        <translation>Wichtigkeit zeigen</translation>
    </message>
    <message>
        <source>Covered</source>
        <translation>Abgedeckt</translation>
    </message>
    <message>
        <source>Some experts never ran</source>
        <translation>Einige Experten liefen nie</translation>
    </message>
    <message>
        <source>Importance: mean square of the input</source>
        <translation>Wichtigkeit: mittleres Quadrat der Eingabe</translation>
    </message>
    <message>
        <source>Share of the largest column</source>
        <translation>Anteil der größten Spalte</translation>
    </message>
    <message>
        <source>Experts that never ran: %1</source>
        <translation>Experten, die nie liefen: %1</translation>
    </message>
    <message>
        <source>The imatrix has a fault.</source>
        <translation>Die Imatrix hat einen Fehler.</translation>
    </message>
    <message>
        <source>The mix has the tensors of %1, so it lacks these of %2: %3.</source>
        <translation>Der Mix hat die Tensoren von %1, daher fehlen ihm diese aus %2: %3.</translation>
    </message>
    <message>
        <source>These tensors of %1 cannot come from %2, where they are missing: %3.</source>
        <translation>Diese Tensoren von %1 können nicht aus %2 stammen, da sie dort fehlen: %3.</translation>
    </message>
    <message>
        <source>The model is named &quot;%1&quot; in %2, not &quot;%3&quot;. Leave that out if it is a fine-tune.</source>
        <translation>Das Modell heißt in %2 „%1“, nicht „%3“. Lassen Sie das weg, falls es ein Finetune ist.</translation>
    </message>
    <message>
        <source>These tensors of %1 are left out, as they are cut off, damaged or next to damage: %2.</source>
        <translation>Diese Tensoren von %1 bleiben außen vor, da sie abgeschnitten oder beschädigt sind oder an einen Schaden grenzen: %2.</translation>
    </message>
    <message>
        <source>Without an imatrix, all columns count the same.</source>
        <translation>Ohne Imatrix zählen alle Spalten gleich.</translation>
    </message>
    <message>
        <source>The estimates come from type and role alone, and only the headers show that the files are one model.</source>
        <translation>Die Schätzungen beruhen allein auf Typ und Rolle, und nur die Header zeigen, dass die Dateien dasselbe Modell sind.</translation>
    </message>
    <message>
        <source>%1 is within that size as it is.</source>
        <translation>%1 hält diese Größe bereits unverändert ein.</translation>
    </message>
    <message>
        <source>Give one budget: --size, --bpw, or a machine with --vram, --ram and --context.</source>
        <translation>Geben Sie genau ein Budget an: --size, --bpw oder einen Rechner mit --vram, --ram und --context.</translation>
    </message>
    <message>
        <source>The recipe and another output would have the same name. Choose another.</source>
        <translation>Das Rezept und eine andere Ausgabe hätten denselben Namen. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>There is only one source. Name a repository or folder to mix all of its quantizations.</source>
        <translation>Es gibt nur eine Quelle. Nennen Sie ein Repository oder einen Ordner, um alle seine Quantisierungen zu mischen.</translation>
    </message>
    <message>
        <source>The sample does not cover every source yet.</source>
        <translation>Die Stichprobe deckt noch nicht alle Quellen ab.</translation>
    </message>
    <message>
        <source>No mix is as small as %1. This is the smallest.</source>
        <translation>Kein Mix ist nur %1 groß. Dies ist der kleinste.</translation>
    </message>
    <message>
        <source>%1 has the SHA-256 %2 instead of %3. It is damaged; repair it or download it again.</source>
        <translation>%1 hat die SHA-256 %2 statt %3. Die Datei ist beschädigt; reparieren Sie sie oder laden Sie sie erneut herunter.</translation>
    </message>
    <message numerus="yes">
        <source>… and %Ln more line(s)</source>
        <translation>
            <numerusform>… und %Ln weitere Zeile</numerusform>
            <numerusform>… und %Ln weitere Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>The lines are the same, but for where they break or the text ends.</source>
        <translation>Die Zeilen sind gleich, bis auf die Umbrüche oder das Textende.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) with another type, shape or name</source>
        <translation>
            <numerusform>%Ln Tensor mit anderem Typ, anderer Form oder anderem Namen</numerusform>
            <numerusform>%Ln Tensoren mit anderem Typ, anderer Form oder anderem Namen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is %2, but the ids run from 0 to %3.</source>
        <translation>%1 ist %2, aber die IDs reichen von 0 bis %3.</translation>
    </message>
    <message numerus="yes">
        <source>There are %1 tokens, but %2 has %Ln item(s).</source>
        <translation>
            <numerusform>Es gibt %1 Tokens, aber %2 hat %Ln Eintrag.</numerusform>
            <numerusform>Es gibt %1 Tokens, aber %2 hat %Ln Einträge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %1 tokens, but %2 has %Ln row(s), which llama.cpp refuses.</source>
        <translation>
            <numerusform>Es gibt %1 Tokens, aber %2 hat %Ln Zeile, was llama.cpp ablehnt.</numerusform>
            <numerusform>Es gibt %1 Tokens, aber %2 hat %Ln Zeilen, was llama.cpp ablehnt.</numerusform>
        </translation>
    </message>
    <message>
        <source>The chat template ends a turn with %1, but token %2 is not a control token (its type is %3). A runtime may print it and go on.</source>
        <translation>Die Chat-Vorlage beendet einen Beitrag mit %1, aber Token %2 ist kein Steuertoken (sein Typ ist %3). Eine Laufzeitumgebung gibt es womöglich aus und macht weiter.</translation>
    </message>
    <message>
        <source>The chat template ends a turn with %1, which is not a control token, nor any single token of this vocabulary. The model may never stop.</source>
        <translation>Die Chat-Vorlage beendet einen Beitrag mit %1. Das ist kein Steuertoken und auch kein einzelnes Token dieses Vokabulars. Das Modell hört womöglich nie auf.</translation>
    </message>
    <message>
        <source>An edit of %1 was interrupted, so other programs may not load it. This shows it with the header that was saved before.</source>
        <translation>Eine Bearbeitung von %1 wurde unterbrochen, daher laden andere Programme die Datei womöglich nicht. Hier erscheint sie mit dem zuvor gesicherten Header.</translation>
    </message>
    <message>
        <source>%1 is truncated: its last %2 bytes are missing. Repair it or download it again. Incomplete: %3.</source>
        <translation>%1 ist abgeschnitten: Die letzten %2 Bytes fehlen. Reparieren Sie die Datei oder laden Sie sie erneut herunter. Unvollständig: %3.</translation>
    </message>
    <message>
        <source>There is no chat template here.</source>
        <translation>Hier gibt es keine Chat-Vorlage.</translation>
    </message>
    <message>
        <source>This saved header is damaged. Remove it to go on.</source>
        <translation>Dieser gesicherte Header ist beschädigt. Entfernen Sie ihn, um fortzufahren.</translation>
    </message>
    <message>
        <source>Reading the source</source>
        <translation>Quelle wird gelesen</translation>
    </message>
    <message>
        <source>Nothing tells where this file was published.</source>
        <translation>Nichts verrät, wo diese Datei veröffentlicht wurde.</translation>
    </message>
    <message>
        <source>A file cannot be compared with itself.</source>
        <translation>Eine Datei kann nicht mit sich selbst verglichen werden.</translation>
    </message>
    <message>
        <source>This file belongs to %1, which has no place for other content under its name.</source>
        <translation>Diese Datei liegt in einem Speicher (%1), der unter ihrem Namen keinen anderen Inhalt zulässt.</translation>
    </message>
    <message>
        <source>The server ignores Range requests, so the whole file is downloaded.</source>
        <translation>Der Server ignoriert Range-Anfragen, daher wird die ganze Datei heruntergeladen.</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>The server&apos;s bytes have the hash %1 instead of the published %2. Nothing was changed.</source>
        <translation>Die Bytes des Servers haben den Hash %1 statt des veröffentlichten %2. Es wurde nichts geändert.</translation>
    </message>
    <message>
        <source>Looking for damage</source>
        <translation>Suche nach Schäden</translation>
    </message>
    <message>
        <source>There is no such file or folder. This needs a model on this disk.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht. Hierfür muss das Modell auf diesem Datenträger liegen.</translation>
    </message>
    <message>
        <source>%1 was edited in place.</source>
        <translation>%1 wurde direkt bearbeitet.</translation>
    </message>
    <message>
        <source>%1 was rewritten after it was downloaded.</source>
        <translation>%1 wurde nach dem Herunterladen neu geschrieben.</translation>
    </message>
    <message>
        <source>%1 is a hybrid or a subset, made from other files.</source>
        <translation>%1 ist ein Hybrid oder ein Auszug aus anderen Dateien.</translation>
    </message>
    <message>
        <source>the Hugging Face cache</source>
        <translation>Hugging-Face-Cache</translation>
    </message>
    <message>
        <source>Ollama&apos;s store</source>
        <translation>Modellordner von Ollama</translation>
    </message>
    <message>
        <source>Tensorscope&apos;s cache</source>
        <translation>Cache von Tensorscope</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) with other values</source>
        <translation>
            <numerusform>%Ln Tensor mit anderen Werten</numerusform>
            <numerusform>%Ln Tensoren mit anderen Werten</numerusform>
        </translation>
    </message>
    <message>
        <source>These keys get their published values, which reverts any edit of yours: %1.</source>
        <translation>Diese Schlüssel erhalten ihre veröffentlichten Werte, was eigene Änderungen zurücksetzt: %1.</translation>
    </message>
    <message>
        <source>A repair would revert that.</source>
        <translation>Eine Reparatur würde das zurücksetzen.</translation>
    </message>
    <message>
        <source>This does not look like a copy of %1. A repair would replace it.</source>
        <translation>Das sieht nicht nach einer Kopie von %1 aus. Eine Reparatur würde die Datei ersetzen.</translation>
    </message>
    <message>
        <source>Nothing shows where the file differs, so it is compared until its hash agrees.</source>
        <translation>Nichts zeigt, wo die Datei abweicht. Sie wird daher verglichen, bis ihr Hash stimmt.</translation>
    </message>
    <message>
        <source>Files are written anew, which needs %1 of free space.</source>
        <translation>Dateien werden neu geschrieben; dafür müssen %1 frei sein.</translation>
    </message>
    <message>
        <source>The model is now published in other files. These stay, and can be removed afterwards: %1.</source>
        <translation>Das Modell ist jetzt in anderen Dateien veröffentlicht. Diese bleiben und können danach entfernt werden: %1.</translation>
    </message>
    <message>
        <source>No hash is published, so every byte has to be downloaded and compared.</source>
        <translation>Es ist kein Hash veröffentlicht, daher muss jedes Byte heruntergeladen und verglichen werden.</translation>
    </message>
    <message>
        <source>Resuming</source>
        <translation>Fortsetzung</translation>
    </message>
    <message>
        <source>Writing</source>
        <translation>Schreiben</translation>
    </message>
    <message>
        <source>Comparing samples</source>
        <translation>Stichproben werden verglichen</translation>
    </message>
    <message>
        <source>As published</source>
        <translation>Wie veröffentlicht</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>Beschädigt</translation>
    </message>
    <message>
        <source>Older revision</source>
        <translation>Ältere Revision</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>Weicht ab</translation>
    </message>
    <message>
        <source>No published hash</source>
        <translation>Kein veröffentlichter Hash</translation>
    </message>
    <message>
        <source>Only a plain little-endian GGUF of version 2 or 3 can be edited in place.</source>
        <translation>Nur eine einfache Little-Endian-GGUF der Version 2 oder 3 lässt sich direkt bearbeiten.</translation>
    </message>
    <message>
        <source>This file belongs to %1, which relies on its content.</source>
        <translation>Diese Datei liegt in einem Speicher (%1), der sich auf ihren Inhalt verlässt.</translation>
    </message>
    <message>
        <source>This file has other names (hard links), which would change with it.</source>
        <translation>Diese Datei hat weitere Namen (harte Links), die sich mit ihr ändern würden.</translation>
    </message>
    <message>
        <source>This file is read-only.</source>
        <translation>Diese Datei ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Another alignment moves every tensor, so it cannot be set in place.</source>
        <translation>Eine andere Ausrichtung verschiebt jeden Tensor und lässt sich daher nicht direkt setzen.</translation>
    </message>
    <message numerus="yes">
        <source>The new header is %Ln byte(s) longer than the room before the tensors.</source>
        <translation>
            <numerusform>Der neue Header ist %Ln Byte länger als der Platz vor den Tensoren.</numerusform>
            <numerusform>Der neue Header ist %Ln Bytes länger als der Platz vor den Tensoren.</numerusform>
        </translation>
    </message>
    <message>
        <source>The new header leaves a gap that is too small to pad.</source>
        <translation>Der neue Header lässt eine Lücke, die zum Auffüllen zu klein ist.</translation>
    </message>
    <message>
        <source>The file ends before the new header would.</source>
        <translation>Die Datei endet vor dem Ende des neuen Headers.</translation>
    </message>
    <message>
        <source>Only a file on this disk can be edited in place.</source>
        <translation>Nur eine Datei auf diesem Datenträger lässt sich direkt bearbeiten.</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>The model is as published. There is nothing to fetch.</source>
        <translation>Das Modell ist wie veröffentlicht. Es gibt nichts zu laden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) to update:</source>
        <translation>
            <numerusform>%Ln Datei zu aktualisieren:</numerusform>
            <numerusform>%Ln Dateien zu aktualisieren:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) to mend:</source>
        <translation>
            <numerusform>%Ln Datei zu reparieren:</numerusform>
            <numerusform>%Ln Dateien zu reparieren:</numerusform>
        </translation>
    </message>
    <message>
        <source>up to %1 of %2 to download.</source>
        <translation>bis zu %1 von %2 herunterzuladen.</translation>
    </message>
    <message>
        <source>about %1 of %2 to download.</source>
        <translation>etwa %1 von %2 herunterzuladen.</translation>
    </message>
    <message>
        <source>Reading the published header</source>
        <translation>Veröffentlichter Header wird gelesen</translation>
    </message>
    <message>
        <source>The server gives no size, so the file can only be fetched whole.</source>
        <translation>Der Server nennt keine Größe, daher lässt sich die Datei nur ganz laden.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>%1 is damaged, or another program has changed it.</source>
        <translation>%1 ist beschädigt, oder ein anderes Programm hat die Datei geändert.</translation>
    </message>
    <message>
        <source>%1 is intact, but an older revision than the one published now.</source>
        <translation>%1 ist unversehrt, aber eine ältere Revision als die jetzt veröffentlichte.</translation>
    </message>
    <message>
        <source>%1 was edited, so it cannot have the published hash.</source>
        <translation>%1 wurde bearbeitet und kann daher nicht den veröffentlichten Hash haben.</translation>
    </message>
    <message>
        <source>%1 is not the published file. It may be damaged, edited or another revision.</source>
        <translation>%1 ist nicht die veröffentlichte Datei. Sie kann beschädigt, bearbeitet oder eine andere Revision sein.</translation>
    </message>
    <message>
        <source>No hash is published for %1.</source>
        <translation>Für %1 ist kein Hash veröffentlicht.</translation>
    </message>
    <message>
        <source>%1 So this compares with the hashes from the time of the download, and shows no update.</source>
        <translation>%1 Daher wird mit den Hashes vom Zeitpunkt des Downloads verglichen, was keine Aktualisierung zeigt.</translation>
    </message>
    <message>
        <source>A statement starts with a word such as if, for or set.</source>
        <translation>Eine Anweisung beginnt mit einem Wort wie if, for oder set.</translation>
    </message>
    <message>
        <source>%1 is not a statement.</source>
        <translation>%1 ist keine Anweisung.</translation>
    </message>
    <message>
        <source>This %1 is not closed with %2.</source>
        <translation>Dieses %1 wird nicht mit %2 geschlossen.</translation>
    </message>
    <message>
        <source>This %1 belongs to no open block.</source>
        <translation>Dieses %1 gehört zu keinem offenen Block.</translation>
    </message>
    <message>
        <source>This %1 does not fit the %2 in line %3, which is still open.</source>
        <translation>Dieses %1 passt nicht zum %2 in Zeile %3, das noch offen ist.</translation>
    </message>
    <message>
        <source>This %1 comes after the else of its block.</source>
        <translation>Dieses %1 steht nach dem else seines Blocks.</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>This tag is empty.</source>
        <translation>Dieses Tag ist leer.</translation>
    </message>
    <message>
        <source>This string is not closed.</source>
        <translation>Diese Zeichenkette wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>%1 has no meaning inside a tag. Is a quote or a delimiter missing before it?</source>
        <translation>%1 hat in einem Tag keine Bedeutung. Fehlt davor ein Anführungszeichen oder ein Begrenzer?</translation>
    </message>
    <message>
        <source>This %1 closes nothing.</source>
        <translation>Dieses %1 schließt nichts.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>User-defined</source>
        <translation>Benutzerdefiniert</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>Ungenutzt</translation>
    </message>
    <message>
        <source>Byte</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>Undefined</source>
        <translation>Undefiniert</translation>
    </message>
    <message>
        <source>Start of text</source>
        <translation>Textanfang</translation>
    </message>
    <message>
        <source>End of text</source>
        <translation>Textende</translation>
    </message>
    <message>
        <source>End of turn</source>
        <translation>Beitragsende</translation>
    </message>
    <message>
        <source>End of message</source>
        <translation>Nachrichtenende</translation>
    </message>
    <message>
        <source>Padding</source>
        <translation>Auffüllung</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>Trenner</translation>
    </message>
    <message>
        <source>%1 (no such token)</source>
        <translation>%1 (kein solches Token)</translation>
    </message>
    <message>
        <source>%1 is %2, and has no item %3.</source>
        <translation>%1 ist %2 und hat keinen Eintrag %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither an id nor a token of this vocabulary.</source>
        <translation>„%1“ ist weder eine ID noch ein Token dieses Vokabulars.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) fit in place, with %1 to spare.</source>
        <translation>
            <numerusform>%Ln Änderung passt direkt in die Datei; %1 bleiben frei.</numerusform>
            <numerusform>%Ln Änderungen passen direkt in die Datei; %1 bleiben frei.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) written in place, with %1 to spare.</source>
        <translation>
            <numerusform>%Ln Änderung direkt geschrieben; %1 bleiben frei.</numerusform>
            <numerusform>%Ln Änderungen direkt geschrieben; %1 bleiben frei.</numerusform>
        </translation>
    </message>
    <message>
        <source>An earlier edit had been interrupted. The header from before it was put back.</source>
        <translation>Eine frühere Bearbeitung war unterbrochen worden. Der Header von davor wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>--in-place changes the file itself, so leave out -o.</source>
        <translation>--in-place ändert die Datei selbst; lassen Sie -o weg.</translation>
    </message>
    <message>
        <source>Rewrite metadata, into a new file or in place</source>
        <translation>Metadaten neu schreiben, in eine neue Datei oder direkt</translation>
    </message>
    <message>
        <source>Take the chat template from a file, a model or a repository</source>
        <translation>Die Chat-Vorlage aus einer Datei, einem Modell oder einem Repository übernehmen</translation>
    </message>
    <message>
        <source>Rewrite only the header of the file itself, if the new one fits</source>
        <translation>Nur den Header der Datei selbst neu schreiben, wenn der neue passt</translation>
    </message>
    <message>
        <source>KEY[INDEX] sets one item of an array. A special token may be given by its text, and a token&apos;s type by its name.</source>
        <translation>KEY[INDEX] setzt einen Eintrag eines Arrays. Ein Sondertoken kann durch seinen Text angegeben werden, der Typ eines Tokens durch seinen Namen.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>A file, any shard, or a folder with one model</source>
        <translation>Eine Datei, ein beliebiger Shard oder ein Ordner mit einem Modell</translation>
    </message>
    <message>
        <source>Where it is published, unless that is known from its download</source>
        <translation>Wo es veröffentlicht ist, sofern das nicht vom Download bekannt ist</translation>
    </message>
    <message>
        <source>Compare a local model with its published hashes</source>
        <translation>Ein lokales Modell mit seinen veröffentlichten Hashes vergleichen</translation>
    </message>
    <message>
        <source>Make a local model equal to the published one, fetching little</source>
        <translation>Ein lokales Modell dem veröffentlichten angleichen und dabei wenig laden</translation>
    </message>
    <message>
        <source>-o names a folder for the mended model, and leaves the local one as it is. --force also reverts a file that was edited on purpose.</source>
        <translation>-o nennt einen Ordner für das reparierte Modell und lässt das lokale, wie es ist. --force setzt auch eine absichtlich bearbeitete Datei zurück.</translation>
    </message>
    <message>
        <source>&quot;repair FILE&quot; fetches only what differs.</source>
        <translation>„repair FILE“ lädt nur, was abweicht.</translation>
    </message>
    <message>
        <source>Name its repository or link with --from.</source>
        <translation>Nennen Sie das Repository oder den Link mit --from.</translation>
    </message>
    <message>
        <source>Allow it with --force, or keep this file and write to a folder with -o.</source>
        <translation>Erlauben Sie es mit --force, oder behalten Sie diese Datei und schreiben Sie mit -o in einen Ordner.</translation>
    </message>
    <message>
        <source>Write the model to a folder with -o.</source>
        <translation>Schreiben Sie das Modell mit -o in einen Ordner.</translation>
    </message>
    <message>
        <source>Write a copy with -o in place of --in-place.</source>
        <translation>Schreiben Sie mit -o statt --in-place eine Kopie.</translation>
    </message>
    <message>
        <source>&quot;edit FILE --in-place&quot; puts that header back.</source>
        <translation>„edit FILE --in-place“ stellt diesen Header wieder her.</translation>
    </message>
    <message>
        <source>Special token</source>
        <translation>Sondertoken</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>A tensor map leaves the vocabulary out. Name the model itself.</source>
        <translation>Eine Tensorkarte lässt das Vokabular weg. Nennen Sie das Modell selbst.</translation>
    </message>
    <message>
        <source>This file holds no vocabulary.</source>
        <translation>Diese Datei enthält kein Vokabular.</translation>
    </message>
    <message>
        <source>No token matches.</source>
        <translation>Kein Token passt.</translation>
    </message>
    <message>
        <source>List the vocabulary and the special tokens</source>
        <translation>Das Vokabular und die Sondertokens auflisten</translation>
    </message>
    <message>
        <source>Only tokens whose readable or stored text matches</source>
        <translation>Nur Tokens, deren lesbarer oder gespeicherter Text passt</translation>
    </message>
    <message>
        <source>Only control and user-defined tokens</source>
        <translation>Nur Steuertokens und benutzerdefinierte Tokens</translation>
    </message>
    <message>
        <source>&quot;verify FILE&quot; asks the publisher for the hash.</source>
        <translation>„verify FILE“ fragt den Herausgeber nach dem Hash.</translation>
    </message>
    <message>
        <source>No SHA-256 is known.</source>
        <translation>Es ist keine SHA-256 bekannt.</translation>
    </message>
    <message>
        <source>A repair that is still running. What it has fetched is kept for the next.</source>
        <translation>Eine Reparatur, die noch läuft. Was sie geladen hat, bleibt für die nächste erhalten.</translation>
    </message>
    <message>
        <source>Repair (%1)</source>
        <translation>Reparieren (%1)</translation>
    </message>
    <message>
        <source>Check for an update…</source>
        <translation>Nach Aktualisierung suchen…</translation>
    </message>
    <message>
        <source>Repair…</source>
        <translation>Reparieren…</translation>
    </message>
    <message>
        <source>Restore header</source>
        <translation>Header wiederherstellen</translation>
    </message>
    <message>
        <source>Repairing</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Why the repair stopped</source>
        <translation>Warum die Reparatur anhielt</translation>
    </message>
    <message>
        <source>The repair was stopped. The model is as it was, and what was fetched is kept.</source>
        <translation>Die Reparatur wurde angehalten. Das Modell ist unverändert, und das Geladene bleibt erhalten.</translation>
    </message>
    <message>
        <source>Also read the local files, to find damage</source>
        <translation>Auch die lokalen Dateien lesen, um Schäden zu finden</translation>
    </message>
    <message>
        <source>Repair Model</source>
        <translation>Modell reparieren</translation>
    </message>
    <message>
        <source>Check for an Update</source>
        <translation>Nach Aktualisierung suchen</translation>
    </message>
    <message>
        <source>Published at</source>
        <translation>Veröffentlicht unter</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Press Enter to check.</source>
        <translation>Drücken Sie zum Prüfen die Eingabetaste.</translation>
    </message>
    <message>
        <source>Repair</source>
        <translation>Reparieren</translation>
    </message>
    <message>
        <source>Where was this model published? Nothing on this disk tells.</source>
        <translation>Wo wurde dieses Modell veröffentlicht? Nichts auf diesem Datenträger verrät es.</translation>
    </message>
    <message>
        <source>There is no newer revision.</source>
        <translation>Es gibt keine neuere Revision.</translation>
    </message>
    <message>
        <source>Update (%1)</source>
        <translation>Aktualisieren (%1)</translation>
    </message>
    <message>
        <source>A repository, a link or another copy</source>
        <translation>Ein Repository, ein Link oder eine andere Kopie</translation>
    </message>
    <message>
        <source>Where the model is now</source>
        <translation>Wo das Modell jetzt liegt</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Replace anyway</source>
        <translation>Trotzdem ersetzen</translation>
    </message>
    <message>
        <source>Open in the template editor</source>
        <translation>Im Vorlageneditor öffnen</translation>
    </message>
    <message>
        <source>Show in the vocabulary</source>
        <translation>Im Vokabular zeigen</translation>
    </message>
    <message>
        <source>Parts of the metadata</source>
        <translation>Teile der Metadaten</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Chat template</source>
        <translation>Chat-Vorlage</translation>
    </message>
    <message>
        <source>The changes were saved in place.</source>
        <translation>Die Änderungen wurden direkt gespeichert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln change(s) not saved yet. The new header fits in place of the old.</source>
        <translation>
            <numerusform>%Ln Änderung noch nicht gespeichert. Der neue Header passt an die Stelle des alten.</numerusform>
            <numerusform>%Ln Änderungen noch nicht gespeichert. Der neue Header passt an die Stelle des alten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change %1 itself? Its weights stay as they are.</source>
        <translation>%1 selbst ändern? Die Gewichte bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Change the file</source>
        <translation>Datei ändern</translation>
    </message>
    <message>
        <source>Save in place</source>
        <translation>Direkt speichern</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Load from file…</source>
        <translation>Aus Datei laden…</translation>
    </message>
    <message>
        <source>Take from another model</source>
        <translation>Aus anderem Modell übernehmen</translation>
    </message>
    <message>
        <source>Template check</source>
        <translation>Prüfung der Vorlage</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>This model has no chat template.</source>
        <translation>Dieses Modell hat keine Chat-Vorlage.</translation>
    </message>
    <message>
        <source>Load a template, take another model&apos;s, or write one.</source>
        <translation>Laden Sie eine Vorlage, übernehmen Sie die eines anderen Modells oder schreiben Sie eine.</translation>
    </message>
    <message>
        <source>Write one</source>
        <translation>Selbst schreiben</translation>
    </message>
    <message>
        <source>Go to the line</source>
        <translation>Zur Zeile</translation>
    </message>
    <message>
        <source>Every delimiter and block is closed. The template is not rendered here.</source>
        <translation>Alle Begrenzer und Blöcke sind geschlossen. Die Vorlage wird hier nicht ausgeführt.</translation>
    </message>
    <message>
        <source>That template is the same as this one.</source>
        <translation>Jene Vorlage ist dieselbe wie diese.</translation>
    </message>
    <message>
        <source>Replace the template, and lose what you typed?</source>
        <translation>Die Vorlage ersetzen und das Eingegebene verlieren?</translation>
    </message>
    <message>
        <source>Named template</source>
        <translation>Benannte Vorlage</translation>
    </message>
    <message>
        <source>Show type</source>
        <translation>Typ anzeigen</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Alle Typen</translation>
    </message>
    <message>
        <source>Stored as</source>
        <translation>Gespeichert als</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Tokens</translation>
    </message>
    <message>
        <source>Search tokens</source>
        <translation>Tokens suchen</translation>
    </message>
    <message>
        <source>Search tokens, or type an id</source>
        <translation>Tokens suchen oder eine ID eingeben</translation>
    </message>
    <message>
        <source>Special tokens</source>
        <translation>Sondertokens</translation>
    </message>
    <message>
        <source>Tokenizer problems</source>
        <translation>Probleme des Tokenizers</translation>
    </message>
    <message>
        <source>Chosen token</source>
        <translation>Gewähltes Token</translation>
    </message>
    <message>
        <source>To change a special token, choose it here and then its token in the list.</source>
        <translation>Um ein Sondertoken zu ändern, wählen Sie es hier und dann sein Token in der Liste.</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Nicht gesetzt</translation>
    </message>
    <message>
        <source>No such token</source>
        <translation>Kein solches Token</translation>
    </message>
    <message>
        <source>Use as &quot;%1&quot;</source>
        <translation>Als „%1“ verwenden</translation>
    </message>
    <message>
        <source>Token type</source>
        <translation>Tokentyp</translation>
    </message>
    <message>
        <source>A repair fetches only what differs.</source>
        <translation>Eine Reparatur lädt nur, was abweicht.</translation>
    </message>
    <message>
        <source>Name its repository or link in Tools &gt; Repair.</source>
        <translation>Nennen Sie das Repository oder den Link unter Extras &gt; Reparieren.</translation>
    </message>
    <message>
        <source>To keep this file, save the published model to another folder.</source>
        <translation>Um diese Datei zu behalten, speichern Sie das veröffentlichte Modell in einem anderen Ordner.</translation>
    </message>
    <message>
        <source>Save the model to another folder.</source>
        <translation>Speichern Sie das Modell in einem anderen Ordner.</translation>
    </message>
    <message>
        <source>&quot;Save as&quot; writes a copy.</source>
        <translation>„Speichern unter“ schreibt eine Kopie.</translation>
    </message>
    <message>
        <source>&quot;Restore header&quot; puts it back.</source>
        <translation>„Header wiederherstellen“ setzt ihn wieder ein.</translation>
    </message>
    <message>
        <source>The tokens %1 and %2 are both %3, which llama.cpp refuses.</source>
        <translation>Die Tokens %1 und %2 sind beide %3, was llama.cpp ablehnt.</translation>
    </message>
    <message>
        <source>The output is a folder, in which the files keep their published names.</source>
        <translation>Die Ausgabe ist ein Ordner, in dem die Dateien ihre veröffentlichten Namen behalten.</translation>
    </message>
    <message>
        <source>This links to %1, which is not there. Connect its disk, or remove the link.</source>
        <translation>Dies verweist auf %1, das nicht da ist. Schließen Sie den Datenträger an oder entfernen Sie den Link.</translation>
    </message>
    <message>
        <source>The hash of %1 still disagrees. Finding the rest may download up to %2 more.</source>
        <translation>Der Hash von %1 stimmt noch nicht. Die Suche nach dem Rest kann bis zu %2 zusätzlich herunterladen.</translation>
    </message>
    <message>
        <source>Most weights of %1 have changed since it was downloaded, which is no usual damage.</source>
        <translation>Die meisten Gewichte von %1 haben sich seit dem Download geändert, was kein üblicher Schaden ist.</translation>
    </message>
    <message>
        <source>%1 of %2 looks edited since it was downloaded.</source>
        <translation>%1 in %2 scheint seit dem Download bearbeitet worden zu sein.</translation>
    </message>
    <message>
        <source>This file is not one of those that were named. A repair would replace it.</source>
        <translation>Diese Datei gehört nicht zu den genannten. Eine Reparatur würde sie ersetzen.</translation>
    </message>
    <message>
        <source>%1 does not have the hash that this file was downloaded with, so it may be the damaged one.</source>
        <translation>%1 hat nicht den Hash, mit dem diese Datei heruntergeladen wurde, und könnte daher selbst beschädigt sein.</translation>
    </message>
    <message>
        <source>The path that was named keeps the old revision. In the Hugging Face cache, the new one is %1.</source>
        <translation>Der genannte Pfad behält die alte Revision. Die neue liegt im Hugging-Face-Cache unter %1.</translation>
    </message>
    <message>
        <source>What is published has changed too since the download.</source>
        <translation>Auch das Veröffentlichte hat sich seit dem Download geändert.</translation>
    </message>
    <message>
        <source>Most weights of %1 will be replaced.</source>
        <translation>Die meisten Gewichte von %1 werden ersetzt.</translation>
    </message>
    <message>
        <source>Another repair of this file is running. Wait for it to end.</source>
        <translation>Eine andere Reparatur dieser Datei läuft. Warten Sie auf ihr Ende.</translation>
    </message>
    <message>
        <source>the bytes come from the other copy.</source>
        <translation>die Bytes kommen aus der anderen Kopie.</translation>
    </message>
    <message>
        <source>Every byte was compared, but no hash proves it.</source>
        <translation>Jedes Byte wurde verglichen, aber kein Hash belegt es.</translation>
    </message>
    <message>
        <source>The files that were mended have their hashes. The others were not read.</source>
        <translation>Die reparierten Dateien haben ihre Hashes. Die anderen wurden nicht gelesen.</translation>
    </message>
    <message>
        <source>The hash proves the weights, and your edits were kept.</source>
        <translation>Der Hash belegt die Gewichte, und Ihre Änderungen blieben erhalten.</translation>
    </message>
    <message>
        <source>Every file has the hash of the other copy.</source>
        <translation>Jede Datei hat den Hash der anderen Kopie.</translation>
    </message>
    <message>
        <source>Every file has its published hash.</source>
        <translation>Jede Datei hat ihren veröffentlichten Hash.</translation>
    </message>
    <message>
        <source>Downloaded %1.</source>
        <translation>%1 heruntergeladen.</translation>
    </message>
    <message>
        <source>The model is published in other files, so no hash is known for %1.</source>
        <translation>Das Modell ist in anderen Dateien veröffentlicht, daher ist für %1 kein Hash bekannt.</translation>
    </message>
    <message>
        <source>An edit of %1 was interrupted. The next edit in place puts its header back.</source>
        <translation>Eine Bearbeitung von %1 wurde unterbrochen. Die nächste direkte Bearbeitung stellt den Header wieder her.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translation>Maske</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a token&apos;s type. Use %2.</source>
        <translation>„%1“ ist kein Tokentyp. Verwenden Sie %2.</translation>
    </message>
    <message>
        <source>Weights to fetch</source>
        <translation>Zu ladende Gewichte</translation>
    </message>
    <message>
        <source>Keep a header that was edited in place, and mend only the weights</source>
        <translation>Einen direkt bearbeiteten Header behalten und nur die Gewichte reparieren</translation>
    </message>
    <message>
        <source>Allow it with --force, or mend only the weights with --keep-edits.</source>
        <translation>Erlauben Sie es mit --force, oder reparieren Sie mit --keep-edits nur die Gewichte.</translation>
    </message>
    <message>
        <source>Apply or cancel what you typed for %1 first.</source>
        <translation>Übernehmen oder verwerfen Sie zuerst Ihre Eingabe für %1.</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Not read</source>
        <translation>Nicht gelesen</translation>
    </message>
    <message>
        <source>Save this work first, as it cannot be saved once the file has changed: %1.</source>
        <translation>Speichern Sie zuerst diese Arbeit, denn nach der Änderung der Datei geht das nicht mehr: %1.</translation>
    </message>
    <message>
        <source>Keep my edits</source>
        <translation>Meine Änderungen behalten</translation>
    </message>
    <message>
        <source>To mend only the weights, tick &quot;Keep my edits&quot;.</source>
        <translation>Um nur die Gewichte zu reparieren, wählen Sie „Meine Änderungen behalten“.</translation>
    </message>
    <message>
        <source>llama.cpp cannot apply this adapter: %1.</source>
        <translation>llama.cpp kann diesen Adapter nicht anwenden: %1.</translation>
    </message>
    <message>
        <source>a control vector has F32 vectors of one length, named from direction.1 on, unlike %1</source>
        <translation>ein Steuervektor hat F32-Vektoren gleicher Länge, benannt ab direction.1, anders als %1</translation>
    </message>
    <message>
        <source>%1 must be &quot;%2&quot;</source>
        <translation>%1 muss „%2“ sein</translation>
    </message>
    <message>
        <source>general.architecture must be that of its base model, and is &quot;%1&quot;</source>
        <translation>general.architecture muss die des Basismodells sein, ist aber „%1“</translation>
    </message>
    <message>
        <source>its tensors&apos; names must end in .lora_a or .lora_b, unlike %1</source>
        <translation>die Namen seiner Tensoren müssen auf .lora_a oder .lora_b enden, anders als %1</translation>
    </message>
    <message>
        <source>it has only one of lora_a and lora_b for %1</source>
        <translation>für %1 hat er nur einen von lora_a und lora_b</translation>
    </message>
    <message>
        <source>lora_a and lora_b differ in rank, or one is transposed, for %1</source>
        <translation>für %1 haben lora_a und lora_b verschiedenen Rang, oder einer ist transponiert</translation>
    </message>
    <message>
        <source>Only a LoRA adapter in GGUF can be checked against a base model.</source>
        <translation>Nur ein LoRA-Adapter in GGUF lässt sich gegen ein Basismodell prüfen.</translation>
    </message>
    <message>
        <source>The base must be a model in GGUF.</source>
        <translation>Die Basis muss ein Modell in GGUF sein.</translation>
    </message>
    <message>
        <source>it is for the architecture %1, and the base has %2</source>
        <translation>er ist für die Architektur %1, die Basis hat aber %2</translation>
    </message>
    <message>
        <source>the base has no %1</source>
        <translation>der Basis fehlt %1</translation>
    </message>
    <message>
        <source>it was made for another shape of %1</source>
        <translation>er wurde für eine andere Form von %1 erstellt</translation>
    </message>
    <message>
        <source>%1 is %2, but llama.cpp needs %3.</source>
        <translation>%1 ist %2, aber llama.cpp braucht %3.</translation>
    </message>
    <message>
        <source>%1 is absent, but llama.cpp needs %2.</source>
        <translation>%1 fehlt, aber llama.cpp braucht %2.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>%1, since %2 is %3</source>
        <translation>%1, da %2 gleich %3 ist</translation>
    </message>
    <message>
        <source>a divisor of %1</source>
        <translation>einen Teiler von %1</translation>
    </message>
    <message numerus="yes">
        <source>one item for each of the %Ln layer(s)</source>
        <translation>
            <numerusform>einen Eintrag für die %Ln Schicht</numerusform>
            <numerusform>einen Eintrag für jede der %Ln Schichten</numerusform>
        </translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>eines von %1</translation>
    </message>
    <message>
        <source>%1, the length of a head&apos;s key</source>
        <translation>%1, die Länge des Schlüssels eines Kopfes</translation>
    </message>
    <message>
        <source>%1 has the type %2, which llama.cpp refuses: it needs %3.</source>
        <translation>%1 hat den Typ %2, den llama.cpp ablehnt: Es braucht %3.</translation>
    </message>
    <message>
        <source>llama.cpp needs keys that are not here: %1.</source>
        <translation>llama.cpp braucht Schlüssel, die hier fehlen: %1.</translation>
    </message>
    <message>
        <source>There is no tokenizer.ggml.model, so llama.cpp finds no tokenizer. Convert the model again.</source>
        <translation>tokenizer.ggml.model fehlt, daher findet llama.cpp keinen Tokenizer. Konvertieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>%1 is &quot;%2&quot;, which llama.cpp, as of %3, does not know. The model needs a newer version or a fork, or the name is wrong.</source>
        <translation>%1 ist „%2“, was llama.cpp (Stand %3) nicht kennt. Das Modell braucht eine neuere Version oder einen Fork, oder der Name ist falsch.</translation>
    </message>
    <message>
        <source>The tokenizer lacks %1, which llama.cpp needs. Convert the model again.</source>
        <translation>Dem Tokenizer fehlt %1, das llama.cpp braucht. Konvertieren Sie das Modell erneut.</translation>
    </message>
    <message>
        <source>The command has no value after %1.</source>
        <translation>Im Befehl fehlt der Wert nach %1.</translation>
    </message>
    <message>
        <source>llama-quantize reads %1 only in front of the files.</source>
        <translation>llama-quantize liest %1 nur vor den Dateien.</translation>
    </message>
    <message>
        <source>The preview does not show what %1 does.</source>
        <translation>Die Vorschau zeigt nicht, was %1 bewirkt.</translation>
    </message>
    <message>
        <source>The rules are in %1, which the script does not set. Paste them too.</source>
        <translation>Die Regeln stehen in %1, das das Skript nicht setzt. Fügen Sie sie ebenfalls ein.</translation>
    </message>
    <message>
        <source>The rules are in the file %1. Save it beside the script and import the script, or import that file.</source>
        <translation>Die Regeln stehen in der Datei %1. Speichern Sie sie neben dem Skript und importieren Sie das Skript, oder importieren Sie diese Datei.</translation>
    </message>
    <message>
        <source>%1 names the unknown type &quot;%2&quot;.</source>
        <translation>%1 nennt den unbekannten Typ „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no preset that Tensorscope knows.</source>
        <translation>„%1“ ist keine Voreinstellung, die Tensorscope kennt.</translation>
    </message>
    <message>
        <source>The script has no rules, and no llama-quantize command with a preset.</source>
        <translation>Das Skript hat keine Regeln und keinen llama-quantize-Befehl mit einer Voreinstellung.</translation>
    </message>
    <message>
        <source>The script is longer than the limit of %1 characters.</source>
        <translation>Das Skript ist länger als die Grenze von %1 Zeichen.</translation>
    </message>
    <message>
        <source>The script quantizes %1 times. This is what run %2 gives.</source>
        <translation>Das Skript quantisiert %1-mal. Dies ist das Ergebnis von Lauf %2.</translation>
    </message>
    <message>
        <source>%1 has the shape %2, but by %3 llama.cpp expects %4, and refuses it.</source>
        <translation>%1 hat die Form %2, aber nach %3 erwartet llama.cpp %4 und lehnt es ab.</translation>
    </message>
    <message numerus="yes">
        <source>So it is with %Ln more tensor(s).</source>
        <translation>
            <numerusform>Das gilt für %Ln weiteren Tensor.</numerusform>
            <numerusform>Das gilt für %Ln weitere Tensoren.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1.expert_count is %2, but there are no experts, which llama.cpp refuses.</source>
        <translation>%1.expert_count ist %2, aber es gibt keine Experten, was llama.cpp ablehnt.</translation>
    </message>
    <message>
        <source>%1 is %2, but there are tensors of block %3, which llama.cpp refuses.</source>
        <translation>%1 ist %2, aber es gibt Tensoren von Block %3, was llama.cpp ablehnt.</translation>
    </message>
    <message>
        <source>%1 is %2, but block %3 has no tensors, which llama.cpp refuses.</source>
        <translation>%1 ist %2, aber Block %3 hat keine Tensoren, was llama.cpp ablehnt.</translation>
    </message>
    <message>
        <source>llama.cpp needs tensors that are not here: %1.</source>
        <translation>llama.cpp braucht Tensoren, die hier fehlen: %1.</translation>
    </message>
    <message>
        <source>llama.cpp, as of %1, has no use for these tensors in the architecture %2, and refuses a model with any to spare: %3.</source>
        <translation>llama.cpp (Stand %1) verwendet diese Tensoren in der Architektur %2 nicht und lehnt ein Modell mit überzähligen ab: %3.</translation>
    </message>
    <message>
        <source>Norms and biases must be F32, or llama.cpp stops when it runs them on the CPU: %1.</source>
        <translation>Normen und Bias-Vektoren müssen F32 sein, sonst bricht llama.cpp ab, wenn es sie auf der CPU ausführt: %1.</translation>
    </message>
    <message>
        <source>llama.cpp, as of %1, has no architecture &quot;%2&quot;. The model needs a newer version, a fork or another program, or the name is wrong.</source>
        <translation>llama.cpp (Stand %1) hat keine Architektur „%2“. Das Modell braucht eine neuere Version, einen Fork oder ein anderes Programm, oder der Name ist falsch.</translation>
    </message>
    <message>
        <source>quant_downloader.sh reads only a file whose name ends in .recipe or .recipe.txt.</source>
        <translation>quant_downloader.sh liest nur Dateien, deren Name auf .recipe oder .recipe.txt endet.</translation>
    </message>
    <message>
        <source>Line %1: llama-quantize refuses this rule, as std::regex does not know &quot;%2&quot;.</source>
        <translation>Zeile %1: llama-quantize lehnt diese Regel ab, da std::regex „%2“ nicht kennt.</translation>
    </message>
    <message>
        <source>Line %1: llama-quantize refuses this rule, as it ends the pattern at the first equals sign.</source>
        <translation>Zeile %1: llama-quantize lehnt diese Regel ab, da es das Muster am ersten Gleichheitszeichen beendet.</translation>
    </message>
    <message>
        <source>Line %1: llama-quantize lowers the pattern, so %2 becomes %3.</source>
        <translation>Zeile %1: llama-quantize schreibt das Muster klein, so wird %2 zu %3.</translation>
    </message>
    <message>
        <source>This concerns %1.</source>
        <translation>Das betrifft %1.</translation>
    </message>
    <message>
        <source>The quantizer copies norms, routers and other small tensors, whatever the rules say.</source>
        <translation>Der Quantisierer kopiert Normen, Router und andere kleine Tensoren, gleich was die Regeln sagen.</translation>
    </message>
    <message>
        <source>Blocks of %1 do not fit the rows, so llama-quantize stops.</source>
        <translation>Blöcke von %1 passen nicht in die Zeilen, daher bricht llama-quantize ab.</translation>
    </message>
    <message>
        <source>Blocks of %1 do not fit the rows, so the quantizer takes %2.</source>
        <translation>Blöcke von %1 passen nicht in die Zeilen, daher nimmt der Quantisierer %2.</translation>
    </message>
    <message>
        <source>Blocks of %1 do not fit the rows, so the quantizer takes %2, or in older builds stops.</source>
        <translation>Blöcke von %1 passen nicht in die Zeilen, daher nimmt der Quantisierer %2 oder bricht in älteren Versionen ab.</translation>
    </message>
    <message>
        <source>%1 needs imatrix data, which a token embedding does not get, so llama-quantize stops.</source>
        <translation>%1 braucht Imatrix-Daten, die eine Token-Einbettung nicht bekommt, daher bricht llama-quantize ab.</translation>
    </message>
    <message>
        <source>%1 needs imatrix data, so llama-quantize stops unless llama-imatrix ran with --process-output.</source>
        <translation>%1 braucht Imatrix-Daten, daher bricht llama-quantize ab, sofern llama-imatrix nicht mit --process-output lief.</translation>
    </message>
    <message>
        <source>%1 needs imatrix data, and the command has no --imatrix, so llama-quantize stops.</source>
        <translation>%1 braucht Imatrix-Daten, und der Befehl hat kein --imatrix, daher bricht llama-quantize ab.</translation>
    </message>
    <message>
        <source>With the preset %1, llama-quantize ignores all rules. Choose Q8_0, and add a last rule for the rest.</source>
        <translation>Mit der Voreinstellung %1 übergeht llama-quantize alle Regeln. Wählen Sie Q8_0 und fügen Sie eine letzte Regel für den Rest hinzu.</translation>
    </message>
    <message>
        <source>With --pure, llama-quantize b9222 ignores all rules, as shown here. Later builds apply them.</source>
        <translation>Mit --pure übergeht llama-quantize b9222 alle Regeln, wie hier gezeigt. Spätere Versionen wenden sie an.</translation>
    </message>
    <message>
        <source>This model is quantized already. llama-quantize needs its F16 or BF16 version, or --allow-requantize.</source>
        <translation>Dieses Modell ist bereits quantisiert. llama-quantize braucht seine F16- oder BF16-Fassung oder --allow-requantize.</translation>
    </message>
    <message>
        <source>The types of tensors without a rule are an estimate: the presets of ik_llama.cpp make more exceptions than those of llama.cpp.</source>
        <translation>Die Typen der Tensoren ohne Regel sind geschätzt: Die Voreinstellungen von ik_llama.cpp machen mehr Ausnahmen als die von llama.cpp.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tensor(s) match no rule and follow the preset %1.</source>
        <translation>
            <numerusform>%Ln Tensor passt zu keiner Regel und folgt der Voreinstellung %1.</numerusform>
            <numerusform>%Ln Tensoren passen zu keiner Regel und folgen der Voreinstellung %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Line %1 is no rule, and is taken for a title: &quot;%2&quot;.</source>
        <translation>Zeile %1 ist keine Regel und gilt als Titel: „%2“.</translation>
    </message>
    <message>
        <source>The script&apos;s variables hold more than the limit of %1 characters.</source>
        <translation>Die Variablen des Skripts überschreiten die Grenze von %1 Zeichen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 is incomplete: it lacks %Ln file(s).</source>
        <translation>
            <numerusform>%1 ist unvollständig: %Ln Datei fehlt.</numerusform>
            <numerusform>%1 ist unvollständig: %Ln Dateien fehlen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keys or names end in NUL, or hold one: %1. llama.cpp reads each only up to there, but other programs, this one too, do not find them by their usual names.</source>
        <translation>Schlüssel oder Namen enden auf NUL oder enthalten eines: %1. llama.cpp liest sie nur bis dorthin, aber andere Programme, auch dieses, finden sie nicht unter ihren üblichen Namen.</translation>
    </message>
    <message>
        <source>These are stored in another shape than their true one, which exports to NumPy and safetensors restore: %1.</source>
        <translation>Diese sind in einer anderen als ihrer wahren Form gespeichert, die Exporte nach NumPy und safetensors wiederherstellen: %1.</translation>
    </message>
    <message>
        <source>The file holds a vocabulary and no weights. It can tokenize text, but does not run as a model.</source>
        <translation>Die Datei enthält ein Vokabular und keine Gewichte. Sie kann Text in Tokens zerlegen, läuft aber nicht als Modell.</translation>
    </message>
    <message>
        <source>The file holds no weights, so it does not run as a model.</source>
        <translation>Die Datei enthält keine Gewichte und läuft daher nicht als Modell.</translation>
    </message>
    <message>
        <source>This is read from the copy that another program has downloaded: %1</source>
        <translation>Gelesen wird die Kopie, die ein anderes Programm heruntergeladen hat: %1</translation>
    </message>
    <message>
        <source>The file starts with nothing but zeros. Either its download never finished, so get it again; or llama-quantize, which writes the header last, stopped early, so run it again.</source>
        <translation>Die Datei beginnt mit lauter Nullen. Entweder wurde ihr Download nie fertig, dann laden Sie sie erneut; oder llama-quantize, das den Header zuletzt schreibt, brach vorzeitig ab, dann führen Sie es erneut aus.</translation>
    </message>
    <message>
        <source>It holds a LoRA adapter. Convert the original with llama.cpp&apos;s convert_lora_to_gguf.py.</source>
        <translation>Er enthält einen LoRA-Adapter. Konvertieren Sie das Original mit convert_lora_to_gguf.py von llama.cpp.</translation>
    </message>
    <message>
        <source>Get a GGUF release, or convert it with llama.cpp&apos;s convert_llama_ggml_to_gguf.py.</source>
        <translation>Holen Sie eine GGUF-Fassung oder konvertieren Sie ihn mit convert_llama_ggml_to_gguf.py von llama.cpp.</translation>
    </message>
    <message>
        <source>It does not hold a LLaMA model, so llama.cpp cannot convert it. Get a GGUF release, or use the program that it was made for.</source>
        <translation>Er enthält kein LLaMA-Modell, daher kann llama.cpp ihn nicht konvertieren. Holen Sie eine GGUF-Fassung oder nutzen Sie das Programm, für das er gemacht wurde.</translation>
    </message>
    <message>
        <source>This may be a whisper.cpp model. GGML is that program&apos;s current format, so the file needs no conversion. To inspect the model, open its safetensors release.</source>
        <translation>Dies ist vielleicht ein Modell für whisper.cpp. GGML ist dessen aktuelles Format, die Datei muss also nicht konvertiert werden. Öffnen Sie zum Untersuchen die safetensors-Fassung des Modells.</translation>
    </message>
    <message>
        <source>This is a legacy GGML container (%1), from before GGUF.</source>
        <translation>Dies ist ein alter GGML-Container (%1) aus der Zeit vor GGUF.</translation>
    </message>
    <message>
        <source>This is a tar archive. Unpack it first.</source>
        <translation>Dies ist ein tar-Archiv. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>This is probably a llamafile: a program with a GGUF file zipped into it. Take that out with unzip.</source>
        <translation>Dies ist wohl ein llamafile: ein Programm mit eingepackter GGUF-Datei. Holen Sie diese mit unzip heraus.</translation>
    </message>
    <message>
        <source>This is probably a file in the %1 format, which is not read here. Open the model&apos;s safetensors or GGUF release instead.</source>
        <translation>Dies ist wohl eine Datei im Format %1, das hier nicht gelesen wird. Öffnen Sie stattdessen die safetensors- oder GGUF-Fassung des Modells.</translation>
    </message>
    <message>
        <source>This is probably a SentencePiece tokenizer, which has no weights. Open the model&apos;s weights file instead.</source>
        <translation>Dies ist wohl ein SentencePiece-Tokenizer, der keine Gewichte hat. Öffnen Sie stattdessen die Gewichtsdatei des Modells.</translation>
    </message>
    <message>
        <source>This is a program or a library, not a model.</source>
        <translation>Dies ist ein Programm oder eine Bibliothek, kein Modell.</translation>
    </message>
    <message>
        <source>This is a picture, a recording or a document, not a model.</source>
        <translation>Dies ist ein Bild, eine Aufnahme oder ein Dokument, kein Modell.</translation>
    </message>
    <message>
        <source>This is a server&apos;s error reply, not the model: &quot;%1&quot;. Fix that cause and download it again.</source>
        <translation>Dies ist die Fehlerantwort eines Servers, nicht das Modell: „%1“. Beheben Sie die Ursache und laden Sie es erneut.</translation>
    </message>
    <message>
        <source>This is a git-annex pointer, not the model. Run &quot;git annex get&quot; in the clone.</source>
        <translation>Dies ist ein git-annex-Verweis, nicht das Modell. Führen Sie „git annex get“ im Klon aus.</translation>
    </message>
    <message>
        <source>This is probably a Modelfile of Ollama&apos;s. Open the file or the model that its FROM line names.</source>
        <translation>Dies ist wohl ein Modelfile von Ollama. Öffnen Sie die Datei oder das Modell aus seiner FROM-Zeile.</translation>
    </message>
    <message>
        <source>This is a text file, not a GGUF, safetensors or tpack model.</source>
        <translation>Dies ist eine Textdatei, kein GGUF-, safetensors- oder tpack-Modell.</translation>
    </message>
    <message>
        <source>This is a saved plan, not a model. Run it, or open the model that it names.</source>
        <translation>Dies ist ein gespeicherter Plan, kein Modell. Führen Sie ihn aus oder öffnen Sie das Modell, das er nennt.</translation>
    </message>
    <message>
        <source>This JSON is a model&apos;s configuration or tokenizer, which has no weights. Open its folder or repository instead.</source>
        <translation>Dieses JSON ist die Konfiguration oder der Tokenizer eines Modells und hat keine Gewichte. Öffnen Sie stattdessen den Ordner oder das Repository.</translation>
    </message>
    <message>
        <source>This is a manifest of Ollama&apos;s, and the model that it names is not beside it. Open it in Ollama&apos;s store, after a pull.</source>
        <translation>Dies ist ein Manifest von Ollama, und das genannte Modell liegt nicht daneben. Öffnen Sie es nach einem Pull in Ollamas Speicher.</translation>
    </message>
    <message>
        <source>It has no weight_map.</source>
        <translation>Er hat keine weight_map.</translation>
    </message>
    <message>
        <source>The index %1 describes other files than are here: %2. A program that follows it will not load the model.</source>
        <translation>Der Index %1 beschreibt andere Dateien als die vorhandenen: %2. Ein Programm, das ihm folgt, lädt das Modell nicht.</translation>
    </message>
    <message>
        <source>The index %1 cannot be read, so the files&apos; names say which belong together.</source>
        <translation>Der Index %1 ist nicht lesbar, daher entscheiden die Dateinamen, was zusammengehört.</translation>
    </message>
    <message>
        <source>its header is larger than %1</source>
        <translation>ihr Header ist größer als %1</translation>
    </message>
    <message>
        <source>its header is not strict JSON padded with spaces</source>
        <translation>ihr Header ist kein striktes, mit Leerzeichen aufgefülltes JSON</translation>
    </message>
    <message>
        <source>__metadata__ is not one JSON object</source>
        <translation>__metadata__ ist nicht genau ein JSON-Objekt</translation>
    </message>
    <message>
        <source>metadata values must be strings, and that of %1 is not</source>
        <translation>Metadatenwerte müssen Zeichenketten sein, der von %1 ist keine</translation>
    </message>
    <message>
        <source>it has no type %1</source>
        <translation>sie kennt keinen Typ %1</translation>
    </message>
    <message>
        <source>the entry of %1 repeats a field, or has a size that is no plain integer</source>
        <translation>der Eintrag von %1 wiederholt ein Feld oder hat eine Größe, die keine einfache Ganzzahl ist</translation>
    </message>
    <message>
        <source>each tensor must start where the one before it ends, and %1 does not</source>
        <translation>jeder Tensor muss dort beginnen, wo der vorige endet, und %1 tut das nicht</translation>
    </message>
    <message>
        <source>it has %1 unused bytes after its last tensor</source>
        <translation>nach ihrem letzten Tensor stehen %1 ungenutzte Bytes</translation>
    </message>
    <message>
        <source>The safetensors library refuses the file: %1.</source>
        <translation>Die safetensors-Bibliothek lehnt die Datei ab: %1.</translation>
    </message>
    <message>
        <source>%1 (incomplete)</source>
        <translation>%1 (unvollständig)</translation>
    </message>
    <message>
        <source>The shards count from 0, and no index says whether there should be a %1.</source>
        <translation>Die Shards zählen ab 0, und kein Index sagt, ob es %1 geben sollte.</translation>
    </message>
    <message>
        <source>llama.cpp finds shards only by names with a hyphen and five digits, counted from 1. Rename them to %1 and so on.</source>
        <translation>llama.cpp findet Shards nur unter Namen mit Bindestrich und fünf Ziffern, ab 1 gezählt. Benennen Sie sie in %1 usw. um.</translation>
    </message>
    <message>
        <source>Missing shard %1 of %2. Its tensors are not shown.</source>
        <translation>Shard %1 von %2 fehlt. Seine Tensoren werden nicht gezeigt.</translation>
    </message>
    <message>
        <source>Not found: %1.</source>
        <translation>Nicht gefunden: %1.</translation>
    </message>
    <message>
        <source>Shards belong in one folder, named NAME-00001-of-%1 and so on.</source>
        <translation>Shards gehören in einen Ordner, benannt NAME-00001-of-%1 usw.</translation>
    </message>
    <message>
        <source>The file is whole, with all %1 tensors, but its split keys are left over and call it the first of %2 shards. llama.cpp then looks for the others, and stops.</source>
        <translation>Die Datei ist mit allen %1 Tensoren vollständig, aber übrig gebliebene Split-Schlüssel nennen sie den ersten von %2 Shards. llama.cpp sucht dann die anderen und bricht ab.</translation>
    </message>
    <message>
        <source>%1 is not the published file, so it is not used.</source>
        <translation>%1 ist nicht die veröffentlichte Datei und wird daher nicht verwendet.</translation>
    </message>
    <message>
        <source>%1 names %2, which holds no certificate in PEM form. Correct or unset it.</source>
        <translation>%1 nennt %2, das kein Zertifikat in PEM-Form enthält. Korrigieren oder entfernen Sie die Variable.</translation>
    </message>
    <message>
        <source>The account&apos;s download allowance is used up (HTTP %1). Wait until it is renewed, or raise it on the Hub.</source>
        <translation>Das Download-Kontingent des Kontos ist aufgebraucht (HTTP %1). Warten Sie, bis es erneuert wird, oder erhöhen Sie es auf dem Hub.</translation>
    </message>
    <message>
        <source>The server refused the request (HTTP %1).</source>
        <translation>Der Server hat die Anfrage abgelehnt (HTTP %1).</translation>
    </message>
    <message>
        <source>The Hub did not accept the token from %1, which may have expired. Public repositories are read without it.</source>
        <translation>Der Hub hat das Token aus %1 nicht angenommen; es ist vielleicht abgelaufen. Öffentliche Repositorys werden ohne es gelesen.</translation>
    </message>
    <message>
        <source>The server says: &quot;%1&quot;</source>
        <translation>Der Server sagt: „%1“</translation>
    </message>
    <message>
        <source>For a slow mirror, raise HF_HUB_ETAG_TIMEOUT.</source>
        <translation>Erhöhen Sie für einen langsamen Spiegel HF_HUB_ETAG_TIMEOUT.</translation>
    </message>
    <message>
        <source>If your organization has an authority of its own, name its certificate in SSL_CERT_FILE.</source>
        <translation>Hat Ihre Organisation eine eigene Zertifizierungsstelle, nennen Sie deren Zertifikat in SSL_CERT_FILE.</translation>
    </message>
    <message>
        <source>Your token has no permission to read %1. Check its settings on the Hub.</source>
        <translation>Ihr Token darf %1 nicht lesen. Prüfen Sie seine Einstellungen auf dem Hub.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln weight(s) are packed (%1). Parameters and bits count their codes, with the scales as overhead. Shapes and values are those that are stored.</source>
        <translation>
            <numerusform>%Ln Gewicht ist gepackt (%1). Parameter und Bits zählen seine Codes, die Skalen als Zusatz. Formen und Werte sind die gespeicherten.</numerusform>
            <numerusform>%Ln Gewichte sind gepackt (%1). Parameter und Bits zählen ihre Codes, die Skalen als Zusatz. Formen und Werte sind die gespeicherten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Packed integers are counted as stored, so the parameters are too few and the bits too many: neither the shapes nor a config.json give the width of %1.</source>
        <translation>Gepackte Ganzzahlen werden wie gespeichert gezählt, daher sind es zu wenige Parameter und zu viele Bits: Weder die Formen noch eine config.json nennen die Breite von %1.</translation>
    </message>
    <message>
        <source>This file was saved, but it is only shard %1 of %2, and its name does not lead to the others. The model is incomplete.</source>
        <translation>Diese Datei wurde gespeichert, ist aber nur Shard %1 von %2, und ihr Name führt nicht zu den anderen. Das Modell ist unvollständig.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln file(s) will come from the cache of another program, with no download.</source>
        <translation>
            <numerusform>%Ln Datei kommt ohne Download aus dem Cache eines anderen Programms.</numerusform>
            <numerusform>%Ln Dateien kommen ohne Download aus dem Cache eines anderen Programms.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are written in their true shape: %1.</source>
        <translation>Diese werden in ihrer wahren Form geschrieben: %1.</translation>
    </message>
    <message>
        <source>Preview rules, a command or a script on the model instead</source>
        <translation>Stattdessen Regeln, einen Befehl oder ein Skript am Modell vorab zeigen</translation>
    </message>
    <message>
        <source>&quot;splice SOURCE -o OUT&quot; writes it without them.</source>
        <translation>„splice SOURCE -o OUT“ schreibt sie ohne diese.</translation>
    </message>
    <message>
        <source>&quot;edit SOURCE --set KEY=VALUE&quot; stores a known key with its type.</source>
        <translation>„edit SOURCE --set KEY=VALUE“ speichert einen bekannten Schlüssel mit seinem Typ.</translation>
    </message>
    <message>
        <source>To see or hear, this model needs its projector, %1 (%2). Add --with-projector to fetch that too.</source>
        <translation>Zum Sehen oder Hören braucht dieses Modell seinen Projektor, %1 (%2). Mit --with-projector wird er mitgeladen.</translation>
    </message>
    <message>
        <source>No projector is published with this model.</source>
        <translation>Mit diesem Modell ist kein Projektor veröffentlicht.</translation>
    </message>
    <message>
        <source>Also the projector of a vision or audio model</source>
        <translation>Auch den Projektor eines Bild- oder Audiomodells</translation>
    </message>
    <message>
        <source>Also this projector</source>
        <translation>Auch diesen Projektor</translation>
    </message>
    <message>
        <source>Also check that this adapter can be applied to that model</source>
        <translation>Auch prüfen, ob dieser Adapter auf jenes Modell anwendbar ist</translation>
    </message>
    <message>
        <source>The adapter fits that model&apos;s tensors.</source>
        <translation>Der Adapter passt zu den Tensoren jenes Modells.</translation>
    </message>
    <message>
        <source>With its projector, for images or sound: %1 (%2)</source>
        <translation>Mit seinem Projektor für Bilder oder Ton: %1 (%2)</translation>
    </message>
    <message>
        <source>Check against a base model…</source>
        <translation>Gegen ein Basismodell prüfen…</translation>
    </message>
    <message>
        <source>The path or link of the model that this adapter is for:</source>
        <translation>Pfad oder Link des Modells, für das dieser Adapter ist:</translation>
    </message>
    <message>
        <source>Build a hybrid without a donor to write it without them.</source>
        <translation>Bauen Sie einen Hybrid ohne Spender, um sie ohne diese zu schreiben.</translation>
    </message>
    <message>
        <source>The Metadata view stores a known key with its type.</source>
        <translation>Die Ansicht Metadaten speichert einen bekannten Schlüssel mit seinem Typ.</translation>
    </message>
    <message>
        <source>The vocabulary has no tokens for single bytes, so llama.cpp aborts on a text with a character that is not in it.</source>
        <translation>Das Vokabular hat keine Tokens für einzelne Bytes, daher bricht llama.cpp bei einem Text mit einem unbekannten Zeichen ab.</translation>
    </message>
    <message>
        <source>llama-quantize wants a blank after %1, not an equals sign.</source>
        <translation>llama-quantize erwartet nach %1 ein Leerzeichen, kein Gleichheitszeichen.</translation>
    </message>
    <message>
        <source>llama-quantize refuses several rules after one --tensor-type. Give each its own.</source>
        <translation>llama-quantize lehnt mehrere Regeln nach einem --tensor-type ab. Geben Sie jeder ihr eigenes.</translation>
    </message>
    <message>
        <source>llama-quantize refuses a file with anything but rules, such as &quot;%1&quot;.</source>
        <translation>llama-quantize lehnt eine Datei ab, die etwas anderes als Regeln enthält, etwa „%1“.</translation>
    </message>
    <message>
        <source>A condition in the script may change %1. The preview takes the first value.</source>
        <translation>Eine Bedingung im Skript kann %1 ändern. Die Vorschau nimmt den ersten Wert.</translation>
    </message>
    <message>
        <source>llama.cpp cannot multiply with weights of plain integers or F64: %1.</source>
        <translation>llama.cpp kann nicht mit Gewichten aus einfachen Ganzzahlen oder F64 multiplizieren: %1.</translation>
    </message>
    <message>
        <source>This is only a part of a model: most of the tensors that the architecture %1 needs are not here, so llama.cpp does not load it.</source>
        <translation>Dies ist nur ein Teil eines Modells: Die meisten Tensoren der Architektur %1 fehlen, daher lädt llama.cpp es nicht.</translation>
    </message>
    <message>
        <source>Weights cannot be quantized to %1, so llama-quantize stops.</source>
        <translation>Gewichte lassen sich nicht zu %1 quantisieren, daher bricht llama-quantize ab.</translation>
    </message>
    <message>
        <source>Offline, only what is in a cache is known.</source>
        <translation>Offline ist nur bekannt, was in einem Cache liegt.</translation>
    </message>
    <message>
        <source>The index %1 leaves out %2, so those tensors are not shown.</source>
        <translation>Der Index %1 lässt %2 aus, daher werden diese Tensoren nicht gezeigt.</translation>
    </message>
    <message>
        <source>The only file with the label %1 is a projector, not the model. To open it, give its name.</source>
        <translation>Die einzige Datei mit der Bezeichnung %1 ist ein Projektor, nicht das Modell. Geben Sie zum Öffnen ihren Namen an.</translation>
    </message>
    <message>
        <source>The file is Ollama&apos;s. Remove the model there, and pull it again.</source>
        <translation>Die Datei gehört Ollama. Entfernen Sie das Modell dort und holen Sie es erneut.</translation>
    </message>
    <message>
        <source>small tensors</source>
        <translation>kleine Tensoren</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>A section for a model card, with a table by role</source>
        <translation>Ein Abschnitt für eine Modellkarte, mit einer Tabelle nach Rollen</translation>
    </message>
    <message>
        <source>The picture that this section shows</source>
        <translation>Das Bild, das dieser Abschnitt zeigt</translation>
    </message>
    <message>
        <source>No problems were found in the headers or the values.</source>
        <translation>Weder in den Headern noch in den Werten wurden Probleme gefunden.</translation>
    </message>
    <message>
        <source>No problems were found in the headers. The values have not been scanned.</source>
        <translation>In den Headern wurden keine Probleme gefunden. Die Werte sind noch nicht geprüft.</translation>
    </message>
    <message>
        <source>No model is open.</source>
        <translation>Kein Modell ist geöffnet.</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>Revision</translation>
    </message>
    <message>
        <source>No imatrix lies beside this model. Name one with --imatrix.</source>
        <translation>Neben diesem Modell liegt keine Imatrix. Geben Sie eine mit --imatrix an.</translation>
    </message>
    <message>
        <source>The error is that between two models. Give both.</source>
        <translation>Der Fehler ist der zwischen zwei Modellen. Geben Sie beide an.</translation>
    </message>
    <message>
        <source>Describe your machine first, with &quot;tensorscope-cli machine --save&quot;.</source>
        <translation>Beschreiben Sie zuerst Ihren Rechner, mit &quot;tensorscope-cli machine --save&quot;.</translation>
    </message>
    <message>
        <source>The imatrix for the colour importance</source>
        <translation>Die Imatrix für die Färbung importance</translation>
    </message>
    <message>
        <source>Size rows by bytes, which is the default</source>
        <translation>Zeilenhöhe nach Bytes; das ist der Standard</translation>
    </message>
    <message>
        <source>Give all rows one height</source>
        <translation>Allen Zeilen dieselbe Höhe geben</translation>
    </message>
    <message>
        <source>For several models, a table of role by model</source>
        <translation>Bei mehreren Modellen eine Tabelle von Rolle und Modell</translation>
    </message>
    <message>
        <source>The picture&apos;s width</source>
        <translation>Die Breite des Bildes</translation>
    </message>
    <message>
        <source>The width must be from %1 to %2 pixels.</source>
        <translation>Die Breite muss zwischen %1 und %2 Pixeln liegen.</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Show the whole matrix</source>
        <translation>Die ganze Matrix zeigen</translation>
    </message>
    <message>
        <source>Go to the fault</source>
        <translation>Zur Fehlstelle</translation>
    </message>
    <message>
        <source>Zoom in on the first NaN or infinity</source>
        <translation>Auf den ersten NaN- oder unendlichen Wert zoomen</translation>
    </message>
    <message>
        <source>Share done</source>
        <translation>Erledigter Anteil</translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Nebeneinander</translation>
    </message>
    <message>
        <source>Types and bytes</source>
        <translation>Typen und Bytes</translation>
    </message>
    <message>
        <source>Faded: the same in both</source>
        <translation>Blass: in beiden gleich</translation>
    </message>
    <message>
        <source>Picture of the difference</source>
        <translation>Bild der Differenz</translation>
    </message>
    <message>
        <source>Select a tensor on the maps or in the list to see both versions and their difference.</source>
        <translation>Wählen Sie auf den Karten oder in der Liste einen Tensor, um beide Fassungen und ihre Differenz zu sehen.</translation>
    </message>
    <message>
        <source>The two models do not have %1 in the same shape.</source>
        <translation>Die beiden Modelle haben %1 nicht in derselben Form.</translation>
    </message>
    <message>
        <source>Whole tensor</source>
        <translation>Ganzer Tensor</translation>
    </message>
    <message>
        <source>A sample of %1 rows</source>
        <translation>Eine Stichprobe von %1 Zeilen</translation>
    </message>
    <message>
        <source>of parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>The picture is on the clipboard.</source>
        <translation>Das Bild ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Copy for model card</source>
        <translation>Für Modellkarte kopieren</translation>
    </message>
    <message>
        <source>The Markdown is on the clipboard. Upload the picture as %1.</source>
        <translation>Das Markdown ist in der Zwischenablage. Laden Sie das Bild als %1 hoch.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 Pixel</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Model card</source>
        <translation>Modellkarte</translation>
    </message>
    <message>
        <source>Wide</source>
        <translation>Breit</translation>
    </message>
    <message>
        <source>From a donor</source>
        <translation>Von einem Spender</translation>
    </message>
    <message>
        <source>%1 against the base</source>
        <translation>%1 gegenüber der Basis</translation>
    </message>
    <message>
        <source>As llama.cpp expects, or else text</source>
        <translation>Wie llama.cpp ihn erwartet, sonst Text</translation>
    </message>
    <message>
        <source>Add Key</source>
        <translation>Schlüssel hinzufügen</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neuer Schlüssel</translation>
    </message>
    <message>
        <source>New value</source>
        <translation>Neuer Wert</translation>
    </message>
    <message>
        <source>A list is written as [1, 2, 3]</source>
        <translation>Eine Liste schreibt sich [1, 2, 3]</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>bits per layer</source>
        <translation>Bits je Schicht</translation>
    </message>
    <message>
        <source>bits</source>
        <translation>Bits</translation>
    </message>
    <message>
        <source>Truncated or overlapping</source>
        <translation>Abgeschnitten oder überlappend</translation>
    </message>
    <message>
        <source>The bars beside the picture are the root mean square of each column and row. Outliers are amber.</source>
        <translation>Die Balken neben dem Bild sind das quadratische Mittel jeder Spalte und Zeile. Ausreißer sind orange.</translation>
    </message>
    <message>
        <source>Chunks: %1, each of %2 tokens</source>
        <translation>Abschnitte: %1 zu je %2 Tokens</translation>
    </message>
    <message>
        <source>A map of the tensors</source>
        <translation>Eine Karte der Tensoren</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>The file is truncated at the very start of its header. Download it again.</source>
        <translation>Die Datei ist gleich am Anfang ihres Headers abgeschnitten. Laden Sie sie erneut herunter.</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>A table compares models. Give several, or their repository.</source>
        <translation>Eine Tabelle vergleicht Modelle. Geben Sie mehrere an, oder ihr Repository.</translation>
    </message>
    <message>
        <source>This comparison cannot be coloured by %1.</source>
        <translation>Dieser Vergleich lässt sich nicht nach %1 färben.</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Statistics of all experts</source>
        <translation>Statistik aller Experten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s)</source>
        <translation>
            <numerusform>%Ln Problem</numerusform>
            <numerusform>%Ln Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Bytes gained</source>
        <translation>Bytes hinzu</translation>
    </message>
    <message>
        <source>Bytes lost</source>
        <translation>Bytes gespart</translation>
    </message>
    <message>
        <source>B − A, on its own scale</source>
        <translation>B − A, mit eigener Skala</translation>
    </message>
    <message>
        <source>This key is there already. Choose it in the list to edit it.</source>
        <translation>Diesen Schlüssel gibt es schon. Wählen Sie ihn in der Liste, um ihn zu bearbeiten.</translation>
    </message>
    <message>
        <source>Extract…</source>
        <translation>Extrahieren…</translation>
    </message>
    <message>
        <source>Amber is far from the others. Red is all zero, or not finite.</source>
        <translation>Orange weicht stark von den anderen ab. Rot ist ganz null oder nicht endlich.</translation>
    </message>
    <message>
        <source>%1 (log scale)</source>
        <translation>%1 (logarithmisch)</translation>
    </message>
    <message>
        <source>A font cannot have more than %1 glyphs.</source>
        <translation>Eine Schrift kann nicht mehr als %1 Glyphen haben.</translation>
    </message>
    <message>
        <source>This is not a font that FreeType can read. TTF, OTF, TTC, WOFF, WOFF2 and Type 1 work.</source>
        <translation>Das ist keine Schrift, die FreeType lesen kann. TTF, OTF, TTC, WOFF, WOFF2 und Type 1 gehen.</translation>
    </message>
    <message>
        <source>These damaged glyphs are left blank: %1.</source>
        <translation>Diese beschädigten Glyphen bleiben leer: %1.</translation>
    </message>
    <message>
        <source>FreeType refuses the font that this file&apos;s tables and keys make.</source>
        <translation>FreeType lehnt die Schrift ab, die sich aus den Tabellen und Schlüsseln dieser Datei ergibt.</translation>
    </message>
    <message>
        <source>Kerning and marks are placed as in the variable font&apos;s default instance.</source>
        <translation>Unterschneidung und Akzente sitzen wie in der Standardinstanz der variablen Schrift.</translation>
    </message>
    <message>
        <source>Hinting is missing, as the outlines were built anew.</source>
        <translation>Das Hinting fehlt, da die Umrisse neu aufgebaut wurden.</translation>
    </message>
    <message>
        <source>The licence or another name is cut short, as a font has room for 32,767 characters.</source>
        <translation>Die Lizenz oder ein anderer Name ist gekürzt, da eine Schrift Platz für 32.767 Zeichen hat.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln character(s) are missing, as their glyphs are damaged or are composites whose parts are not stored: %1.</source>
        <translation>
            <numerusform>%Ln Zeichen fehlt, da seine Glyphe beschädigt ist oder aus Teilen besteht, die nicht gespeichert sind: %1.</numerusform>
            <numerusform>%Ln Zeichen fehlen, da ihre Glyphen beschädigt sind oder aus Teilen bestehen, die nicht gespeichert sind: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Kerning, ligatures and other layout tables, glyphs without a code point, and hinting are missing, as format %1 does not store them.</source>
        <translation>Unterschneidung, Ligaturen und andere Layouttabellen, Glyphen ohne Codepunkt und das Hinting fehlen, da Format %1 sie nicht speichert.</translation>
    </message>
    <message>
        <source>The ascender, the descender and the line gap are missing, so the line spacing is an estimate.</source>
        <translation>Oberlänge, Unterlänge und Durchschuss fehlen, daher ist der Zeilenabstand geschätzt.</translation>
    </message>
    <message>
        <source>The licence text is missing.</source>
        <translation>Der Lizenztext fehlt.</translation>
    </message>
    <message>
        <source>Several faces are called &quot;%1&quot;. The faces are: %2.</source>
        <translation>Mehrere Schnitte heißen &quot;%1&quot;. Die Schnitte sind: %2.</translation>
    </message>
    <message>
        <source>There is no face %1. The faces are: %2.</source>
        <translation>Es gibt keinen Schnitt %1. Die Schnitte sind: %2.</translation>
    </message>
    <message>
        <source>%1 is not a variable font with named instances.</source>
        <translation>%1 ist keine variable Schrift mit benannten Instanzen.</translation>
    </message>
    <message>
        <source>There is no instance &quot;%1&quot;. The instances are: %2.</source>
        <translation>Es gibt keine Instanz &quot;%1&quot;. Die Instanzen sind: %2.</translation>
    </message>
    <message>
        <source>Stylistic set %1</source>
        <translation>Formatsatz %1</translation>
    </message>
    <message>
        <source>Character variant %1</source>
        <translation>Zeichenvariante %1</translation>
    </message>
    <message>
        <source>Small capitals from capitals</source>
        <translation>Kapitälchen aus Großbuchstaben</translation>
    </message>
    <message>
        <source>Contextual alternates</source>
        <translation>Kontextabhängige Varianten</translation>
    </message>
    <message>
        <source>Forms for capitals</source>
        <translation>Formen für Großbuchstaben</translation>
    </message>
    <message>
        <source>Discretionary ligatures</source>
        <translation>Bedingte Ligaturen</translation>
    </message>
    <message>
        <source>Final forms</source>
        <translation>Endformen</translation>
    </message>
    <message>
        <source>Fractions</source>
        <translation>Brüche</translation>
    </message>
    <message>
        <source>Initial forms</source>
        <translation>Anfangsformen</translation>
    </message>
    <message>
        <source>Kerning</source>
        <translation>Unterschneidung</translation>
    </message>
    <message>
        <source>Ligatures</source>
        <translation>Ligaturen</translation>
    </message>
    <message>
        <source>Local forms</source>
        <translation>Regionale Formen</translation>
    </message>
    <message>
        <source>Placing of marks</source>
        <translation>Platzierung von Akzenten</translation>
    </message>
    <message>
        <source>Medial forms</source>
        <translation>Mittelformen</translation>
    </message>
    <message>
        <source>Old-style figures</source>
        <translation>Mediävalziffern</translation>
    </message>
    <message>
        <source>Required ligatures</source>
        <translation>Erforderliche Ligaturen</translation>
    </message>
    <message>
        <source>Stylistic alternates</source>
        <translation>Stilvarianten</translation>
    </message>
    <message>
        <source>Small capitals</source>
        <translation>Kapitälchen</translation>
    </message>
    <message>
        <source>Subscript</source>
        <translation>Tiefgestellt</translation>
    </message>
    <message>
        <source>Superscript</source>
        <translation>Hochgestellt</translation>
    </message>
    <message>
        <source>Tabular figures</source>
        <translation>Tabellenziffern</translation>
    </message>
    <message>
        <source>Slashed zero</source>
        <translation>Durchgestrichene Null</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is listed, but its tensor is not in the file.</source>
        <translation>Die Tabelle %1 der Schrift ist aufgeführt, aber ihr Tensor ist nicht in der Datei.</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is cut off, overlaps another tensor or is too large.</source>
        <translation>Die Tabelle %1 der Schrift ist abgeschnitten, überlappt einen anderen Tensor oder ist zu groß.</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is damaged: it does not match its checksum.</source>
        <translation>Die Tabelle %1 der Schrift ist beschädigt: Sie passt nicht zu ihrer Prüfsumme.</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is damaged: HarfBuzz cannot use it.</source>
        <translation>Die Tabelle %1 der Schrift ist beschädigt: HarfBuzz kann sie nicht verwenden.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a feature such as smcp, -liga or salt=2.</source>
        <translation>&quot;%1&quot; ist kein Merkmal wie smcp, -liga oder salt=2.</translation>
    </message>
    <message>
        <source>The original font had no layout tables, so text is set plainly: without kerning, ligatures or joining.</source>
        <translation>Die ursprüngliche Schrift hatte keine Layouttabellen, daher wird Text schlicht gesetzt: ohne Unterschneidung, Ligaturen und Verbindungen.</translation>
    </message>
    <message>
        <source>A font GGUF of format %1 has no layout tables, so text is set plainly: without kerning, ligatures or joining. Encode the original font again to get them.</source>
        <translation>Eine Schrift-GGUF im Format %1 hat keine Layouttabellen, daher wird Text schlicht gesetzt: ohne Unterschneidung, Ligaturen und Verbindungen. Kodieren Sie die ursprüngliche Schrift erneut, um sie zu erhalten.</translation>
    </message>
    <message>
        <source>The font&apos;s table %1 is missing or damaged, so text is set plainly: without kerning, ligatures or joining.</source>
        <translation>Die Tabelle %1 der Schrift fehlt oder ist beschädigt, daher wird Text schlicht gesetzt: ohne Unterschneidung, Ligaturen und Verbindungen.</translation>
    </message>
    <message>
        <source>This collection has several faces, and the first was stored. Choose with --face: %1.</source>
        <translation>Diese Sammlung hat mehrere Schnitte; der erste wurde gespeichert. Wählen Sie mit --face: %1.</translation>
    </message>
    <message>
        <source>This is a variable font, and its default, %1, was stored. Choose with --instance: %2.</source>
        <translation>Das ist eine variable Schrift; ihr Standard, %1, wurde gespeichert. Wählen Sie mit --instance: %2.</translation>
    </message>
    <message>
        <source>A font is written as .ttf or .otf.</source>
        <translation>Eine Schrift wird als .ttf oder .otf geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln composite(s) were put together from the parts that Unicode and their boxes point to.</source>
        <translation>
            <numerusform>%Ln zusammengesetzte Glyphe wurde aus den Teilen gebildet, auf die Unicode und ihr Rahmen deuten.</numerusform>
            <numerusform>%Ln zusammengesetzte Glyphen wurden aus den Teilen gebildet, auf die Unicode und ihre Rahmen deuten.</numerusform>
        </translation>
    </message>
    <message>
        <source>The outlines are cubic. Such a font is usually named .otf.</source>
        <translation>Die Umrisse sind kubisch. Eine solche Schrift heißt gewöhnlich .otf.</translation>
    </message>
    <message>
        <source>A TTF, OTF, TTC, WOFF, WOFF2 or Type 1 file</source>
        <translation>Eine TTF-, OTF-, TTC-, WOFF-, WOFF2- oder Type-1-Datei</translation>
    </message>
    <message>
        <source>The face of a collection, by its name or its number from 0</source>
        <translation>Der Schnitt einer Sammlung, mit seinem Namen oder seiner Nummer ab 0</translation>
    </message>
    <message>
        <source>A named instance of a variable font</source>
        <translation>Eine benannte Instanz einer variablen Schrift</translation>
    </message>
    <message>
        <source>Write an installable font</source>
        <translation>Eine installierbare Schrift schreiben</translation>
    </message>
    <message>
        <source>U+00E9, a character, a glyph name or gid42</source>
        <translation>U+00E9, ein Zeichen, ein Glyphenname oder gid42</translation>
    </message>
    <message>
        <source>Offset in x</source>
        <translation>Versatz in x</translation>
    </message>
    <message>
        <source>Offset in y</source>
        <translation>Versatz in y</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Code point</source>
        <translation>Codepunkt</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Set a line of text</source>
        <translation>Eine Zeile Text setzen</translation>
    </message>
    <message>
        <source>Switch features, as in smcp,-liga</source>
        <translation>Merkmale schalten, wie in smcp,-liga</translation>
    </message>
    <message>
        <source>The direction; by default that of the text</source>
        <translation>Die Richtung; standardmäßig die des Textes</translation>
    </message>
    <message>
        <source>The language of the text, as in sr</source>
        <translation>Die Sprache des Textes, etwa sr</translation>
    </message>
    <message>
        <source>Set a line that mixes directions or scripts, as an editor does</source>
        <translation>Eine Zeile mit gemischten Richtungen oder Schriftsystemen setzen, wie ein Editor</translation>
    </message>
    <message>
        <source>List or find glyphs</source>
        <translation>Glyphen auflisten oder suchen</translation>
    </message>
    <message>
        <source>Only those without a code point</source>
        <translation>Nur die ohne Codepunkt</translation>
    </message>
    <message>
        <source>Count the characters by Unicode block</source>
        <translation>Die Zeichen nach Unicode-Block zählen</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Instance</source>
        <translation>Instanz</translation>
    </message>
    <message>
        <source>The whole variable font, shown as %1</source>
        <translation>Die ganze variable Schrift, gezeigt als %1</translation>
    </message>
    <message>
        <source>%1   glyph %2, without a code point</source>
        <translation>%1   Glyphe %2, ohne Codepunkt</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1 bei %2, %3</translation>
    </message>
    <message>
        <source>Export glyph…</source>
        <translation>Glyphe exportieren…</translation>
    </message>
    <message>
        <source>Save as font…</source>
        <translation>Als Schrift speichern…</translation>
    </message>
    <message>
        <source>Without a code point</source>
        <translation>Ohne Codepunkt</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Click a glyph, or use the arrow keys, to open it.</source>
        <translation>Klicken Sie auf eine Glyphe oder nutzen Sie die Pfeiltasten, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>No character has a usable glyph in this file, so it gives no font.</source>
        <translation>Kein Zeichen hat in dieser Datei eine brauchbare Glyphe, daher ergibt sie keine Schrift.</translation>
    </message>
    <message>
        <source>The font&apos;s encoding cannot be converted to Unicode. Its one-byte codes were moved to U+F000 and up, but for those known to be ASCII, and longer ones have no code point.</source>
        <translation>Die Kodierung der Schrift lässt sich nicht in Unicode umwandeln. Ihre Ein-Byte-Codes wurden nach U+F000 und folgende verschoben, außer denen, die sicher ASCII sind; längere haben keinen Codepunkt.</translation>
    </message>
    <message>
        <source>The file has no glyph ids, so a glyph&apos;s number is its position in the file.</source>
        <translation>Die Datei hat keine Glyphen-IDs, daher ist die Nummer einer Glyphe ihre Position in der Datei.</translation>
    </message>
    <message>
        <source>The text; after -- if it starts with a dash</source>
        <translation>Der Text; nach --, wenn er mit einem Strich beginnt</translation>
    </message>
    <message>
        <source>Shard %1 is there twice, which a map cannot show.</source>
        <translation>Shard %1 ist doppelt vorhanden, was eine Karte nicht darstellen kann.</translation>
    </message>
    <message>
        <source>Another program has this file open. Close it there, and try again.</source>
        <translation>Ein anderes Programm hat diese Datei geöffnet. Schließen Sie sie dort und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Windows keeps the name %1 for a device. Choose another.</source>
        <translation>Windows reserviert den Namen %1 für ein Gerät. Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>On Windows, a name can neither hold any of %1 nor end in a dot or a space.</source>
        <translation>Unter Windows darf ein Name keines der Zeichen %1 enthalten und nicht auf einen Punkt oder ein Leerzeichen enden.</translation>
    </message>
</context>
</TS>
