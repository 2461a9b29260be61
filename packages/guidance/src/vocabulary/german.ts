/** German, by the English that it means. A `*` finds a word in its inflections and compounds too. */
export const GERMAN = `
table: tabelle*
tables list: tabellen
column: spalte*, feld*, felder*
row: zeile*, datensatz*, datensaetze*, saetze, eintrag*, eintraege*
view: sicht, sichten, ansicht*
schema: schemata, schemen
index: indizes, indexe, indices
procedure: prozedur*
function: funktion*
library: bibliothek*
sequence: sequenz*, nummernkreis*
synonym: synonyme
object: objekt*
partition: partitionier*, partitionen
key: schluessel*
foreign key referential: fremdschluessel*, verwaist*, referenziell*, referentiell*, integritaet*, waisen*
data: daten, bestand
database: datenbank*
file: datei, dateien
folder: ordner*, verzeichnis*
value: wert, werte, werten
type: datentyp*, typen
list: liste*, auflist*, gibt es, existier*, vorhanden*, alle
show: zeig*, anzeig*, ausgeben, gib, ansehen, anschauen, sehen
find: such*, finde*, ermittel*, aufspuer*, wo
inspect: aufbau, aufgebaut, struktur*, beschreib*
definition source: quelltext*, quellcode*
create: anleg*, erstell*, erzeug*, einricht*, neu, neue, neuen, neuer, neues, lege, leg
drop delete: loesch*, entfern*, aufraeum*, bereinig*, wegwerf*
update alter: aender*, aktualisier*, setze*, anpass*
copy: kopie*, klon*, duplizier*
compare difference: vergleich*, unterschied*, unterscheid*, abweich*, abgleich*, differenz*
sync: synchronisier*, angleich*
import: importier*, einles*, einspiel*, hochlad*, laden, lade, einlad*
export: exportier*, herunterlad*, ausleit*, rausschreib*, abzug, abziehen
mass many: massen*, viele, mehrere, saemtliche*, auf einmal
start: starte*, hochfahr*, anschalt*, einschalt*
stop: stopp*, anhalt*, herunterfahr*, runterfahr*, abschalt*, ausschalt*
cancel: abbrech*, beend*, abschiess*
run execute: ausfuehr*, aufruf*, fuehre, rufe
check: pruef*, kontrollier*, teste*, checke*
validate rule: validier*, regel*, ungueltig*, gueltig*, plausib*
backup: sicherung*, sichern, sichere, gesichert*
restore: wiederherstell*, zurueckspiel*, zurueckhol*, ruecksicher*
enable: aktivier*
grant: vergeb*, erteil*, zuweis*, gewaehr*, berechtigen
privilege: recht, rechte*, berechtig*, privileg*, zugriff*, darf, duerfen
missing: fehlt, fehlen, fehlend*, unzureichend*
role: rolle, rollen*
chain: vererb*, geerbt*, woher
user: benutzer*, nutzer*, anwender*, konto, konten, wer
password: passwort*, kennwort*, passwoert*, kennwoert*
policy: richtlinie*, ablauf*, abgelaufen*
credential: zugangsdaten*, anmeldedaten*
security: sicherheit*, schwachstell*, haertung*, risik*, unsicher*
audit log: revisionssicher*, pruefprotokoll*, nachvollzieh*
encryption: verschluessel*
certificate: zertifikat*
mask: maskier*, anonymisier*, pseudonymisier*, unkenntlich*, dsgvo, datenschutz*, personenbezogen*, schwaerz*
slow: langsam*, traege, dauert, dauern, ewig, lahm*, performanz*, zaeh
expensive: teuer*, teure*, langsamste*, aufwaendig*, aufwendig*
long running: langlaeufer*, langlaufend*, lange, laufzeit*
running: laeuft, laufen, laufend*
statement query: abfrage*, anweisung*
plan: ausfuehrungsplan*, zugriffsplan*, zugriffspfad*
block lock: sperr*, blockier*, haengt, haengen, warte*
deadlock: verklemmung*
health: gesund*, zustand*, in ordnung, einwandfrei, sauber, systemcheck*
diagnose problem: stoerung*, problem*, ursache*, stimmt nicht, fehlersuche*
error: fehler*, fehlgeschlagen*
crash dump: absturz*, abgestuerzt*, abstuerze*
alert: alarm*, warnung*, meldung*
recommendation: empfehl*, empfiehl*, optimier*, vorschlag*, vorschlaege*, verbesser*
memory: speicher, speichers, arbeitsspeicher*, hauptspeicher*, speicherverbrauch*, speicherauslast*, speichernutzung*, speicherbedarf*, speicherfresser*
leak grow: speicherleck*, waechst, wachstum*, steigt
usage: verbrauch*, auslast*, nutzung*, belegt*, belegung*, frisst
disk: platte*, speicherplatz*, datentraeger*, dateisystem*, voll, fuellstand*, platz
size: gross, grosse*, groesse*, groesste*
reclaim: freigeb*, zurueckgewinn*, verkleiner*
fragmentation: fragmentier*
compression: komprimier*, kompression*
host: rechner*, maschine*, prozessor*, betriebssystem*, kerne
connection session: verbindung*, sitzung*, angemeldet*, eingeloggt*, verbunden*
connect: verbinde*, anmelden, einloggen, erreichbar*
configuration parameter: einstellung*, konfigur*, eingestellt*
replication: replikation*, replizier*, spiegelung*
duplicate: dublette*, doublette*, duplikat*, doppelt*, mehrfach*
profile: verteilung*, statistik*, nullwert*, profilier*
quality: qualitaet*
generate test data: testdaten*, beispieldaten*, generier*, spieldaten*
lineage source: herkunft*, stammen, stammt, datenfluss*
dependency: abhaengig*, verwendungsnachweis*, verwendet, auswirkung*
diagram: diagramm*, zeichne*, datenmodell*, beziehung*, grafisch*
documentation: doku*, handbuch*, anleitung*, hilfe
example: beispiel*
template: vorlage*
convert: umwandel*, konvertier*, umwandl*
rename: umbenenn*
time series: zeitreihe*, prognose*, ausreisser*
query select: umsatz*, summe*, durchschnitt*, anzahl, wie viele, wieviele
business: kunde*, auftrag*, auftraege*, bestellung*, rechnung*, lieferant*, beleg, belege, mitarbeiter*
system information: systeminfo*
trace file: protokolldatei*, logdatei*
hot access: meistgenutzt*, meistgelesen*
join: verknuepf*
parameter: eingabeparameter*
instance: instanz*
service: dienst*
group: gruppe*
current: aktuell*, gerade, jetzt, momentan*, derzeit*
history: gestern, letzte*, verlauf*
fulltext full text index: volltext*
spatial: geodaten*, raeumlich*
training user: schulung*, teilnehmer*
create: hinzufueg*, ergaenz*, aufsetz*, bereitstell*
update alter: entsperr*, zuruecksetz*, erhoeh*, korrigier*, ueberschreib*
drop delete: leeren, abraeum*, loswerden
revoke: entzieh*, wegnehm*
export: speichern, speichere, exportdatei*, rauszieh*
copy: uebertrag*, uebernehm*
compare difference: identisch*, uebereinstimm*, ueberein, gegenueberstell*
sample row: stichprobe*, vorschau*, beispielzeile*, paar zeilen, ersten zeilen
content: inhalt*
length column type: laenge, feldlaenge*, spaltenlaenge*
primary key constraint: primaerschluessel*, einschraenkung*
find business: welcher tabelle, wo stehen, wo steht, wo liegen, wo finde, abgelegt*
connect error: verbindungsfehler*, verbindungsproblem*, verbindungsabbruch*, keine verbindung, nicht verbinden, nicht erreichbar
user deactivate: benutzer gesperrt, konto gesperrt, deaktivier*
version: versionsstand*, releasestand*, patchstand*
trigger: ausloeser*, automatisch*
job: hintergrund*, fortschritt*
status: fertig, stand
limit: begrenz*, beschraenk*, drossel*, grenze*
cache: puffer*, zwischenspeicher*
cloud instance: cloudinstanz*
subscription: abonn*
definition source: definiert, programmcode*, logik
pattern name: beginnen, beginnt, anfangen, enden, endet, namens, praefix*
history: nachts, heute nacht, vorgestern, vorhin, kuerzlich*
business: artikel*, ware, waren, preis*, zahlung*, lieferung*, vertrag*, vertraege*, buchung*, filiale*, werk, kostenstelle*, adresse*, verkauf*
`;

export const GERMAN_STOP_WORDS: readonly string[] = (
  "der die das den dem des ein eine einen einem einer eines und oder aber ist sind war wird werden wurde wurden hat " +
  "haben habe es ich wir mir mich uns du sie er man mein meine meiner meinem meinen unser unsere unserer im am auf " +
  "aus bei mit von vom zu zum zur fuer nach ueber um als wie was welche welcher welches welchen bitte mal einmal " +
  "noch auch denn doch so sich kann kannst koennen soll muss moechte brauche dass ob diese dieser dieses diesem hier da"
).split(" ");
