"""The words of headings, in English, German, French, Spanish and Dutch.

All are in lower case, without accents, and with ss for ß.
"""


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


TEMPERATURE = _set("temp tmp temperature temperatures temperatur temperatura temperatuur")
HUMIDITY = _set("""
    hum humi humid humidity rh feuchte feuchtigkeit humidite hygro hygrometrie humedad vocht
    vochtigheid
""")
PRESSURE = _set("""
    pres press pressure baro barom barometer altimeter qfe qnh qff slp mslp druck pression
    barometre presion barometro druk
""")
INITIALS = _set("t p h hr rf rv")
"""These stand for a quantity only beside its unit."""

INDOOR = _set("""
    in int indoor indoors inside interior internal innen drinnen interieur interieure binnen
""")
OUTDOOR = _set("""
    out ext outdoor outdoors outside exterior external aussen draussen exterieur exterieure buiten
""")

SETPOINT = _set("setpoint sollwert consigne consigna instelpunt")
WANTED = SETPOINT | _set("""
    set setting target desired soll ziel cible objetivo deseada doel gewenste ingestelde instel
""")
HEATING = _set("heat heating heiz heizen heizung chauffage calefaccion verwarming verwarmen")
COOLING = _set("cool cooling kuhl kuhlen kuhlung refroidissement refrigeracion koeling koelen")
LOW = _set("lo low lowest tief tiefst basse baja laag laagste")
HIGH = _set("hi high highest hoch hochst haute alta hoog hoogste")

RELATIVE = _set("rel relative relativ relativer relativa relatieve")
ABSOLUTE = _set("abs absolute absolut absoluter absolue absoluta")
AT_THE_STATION = ABSOLUTE | _set("station qfe")
SEA = _set("sea msl meer meereshohe mer mar zee zeeniveau")
AT_SEA_LEVEL = RELATIVE | SEA | _set("altimeter barometer qnh qff slp mslp")

MEAN = _set("""
    avg average mean mittel mittelwert durchschnitt moyenne moy media promedio gem gemiddelde
""")
EXTREME = _set("min max minimum maximum minimal maximal minimale maximale minima maxima")
SUMMARY = MEAN | EXTREME | _set("""
    total totals subtotal sum summary count median summe gesamt gesamtergebnis somme suma totaal som
""")  # fmt: skip

OTHER_THINGS = EXTREME | _set("""
    dew dp dpt td tau rosee rocio dauw frost wet kugel mouille bulbo natte
    feel feels feelslike app apparent perceived chill index humidex thw thsw wbgt gefuhlt gefuhlte
    hitze ressenti ressentie indice sensacion gevoel gevoels hitte
    soil ground leaf grass boden sol suelo bodem grond water pool wasser eau agua
    flow return boiler vorlauf rucklauf aanvoer retour
    vapor vapour vpd deficit dampf vapeur damp mixing specific g kg gm
    wind rain regen pluie lluvia viento vent
    battery batt batterie bateria batterij akku accu voltage signal linkquality rssi lqi
    cpu gpu chip core board color colour
    trend tendency tendenz tendance tendencia change delta diff difference rate range std step
    offset calibration correction alarm alert threshold limit status comfort error flag qc
    unit units einheit unite unidad eenheid forecast vorhersage prevision verwachting
""")  # fmt: skip
"""A heading with one of these is not the air's own reading, whatever else it says."""

FILLERS = _set("""
    air ambient atm atmospheric barometric current actual measured dry bulb level point pt value
    reading deg degree degrees of the at br luft aktuell aktuelle ist grad wert punkt de du la l d
    en ambiante atmospherique barometrique actuelle niveau aire ambiente atmosferica barometrica
    del nivel lucht huidige graden punt
""")

DATE = _set("date datum fecha day tag jour dia dag")
TIME = DATE | _set("""
    time timestamp stamp ts epoch unix unixtime recorded created changed updated utc gmt zeit
    uhrzeit zeitstempel zeitpunkt heure horodatage temps hora tiempo tijd tijdstip tijdstempel
""")  # fmt: skip

VALUE = _set("value state wert messwert valeur valor waarde")
"""The heading of the one column of readings, in a file that has a row for each."""
DEVICE = _set("""
    entity sensor device node host station module location room mac serial gerat standort raum
    capteur appareil dispositivo ubicacion apparaat locatie
""")
QUANTITY = _set("""
    field measurement metric variable parameter quantity series topic name type unit messgrosse
    einheit mesure unite medida unidad meting eenheid
""")

QUALIFIERS = INDOOR.union(
    OUTDOOR, WANTED, HEATING, COOLING, LOW, HIGH, AT_THE_STATION, AT_SEA_LEVEL, MEAN
)
"""Words that say which reading of a quantity a heading means."""

ACTIONS = {
    **dict.fromkeys(("heating", "preheating"), 1.0),
    **dict.fromkeys(("off", "idle", "fan", "drying", "defrosting"), 0.0),
    "cooling": -1.0,
}
"""Home Assistant's words for what a thermostat is doing, as values of `hvac_action`."""
