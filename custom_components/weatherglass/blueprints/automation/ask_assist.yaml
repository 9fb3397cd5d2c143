blueprint:
  name: "Weatherglass: ask Assist"
  description: >-
    Lets Assist answer "Will there be frost tonight?" and "How cold will the garden get?", for the
    places that are exposed to it. One automation serves all places.
  domain: automation
  homeassistant:
    min_version: 2026.3.0
  input:
    sentences:
      name: Sentences
      description: >-
        Words in square brackets may be left out, and `{place}` stands for the name of a place. Use
        no punctuation.
      collapsed: true
      input:
        frost:
          name: Asking about frost
          default:
            - "(will there be|is there going to be) [a] frost [tonight] [in {place}]"
            - "will it freeze [tonight] [in {place}]"
            - "gibt es [heute Nacht] [(im|in) {place}] Frost"
            - "(va t il|va-t-il|est-ce qu'il va) geler [cette nuit] [(dans|au) {place}]"
            - "(va a helar|helará) [esta noche] [en {place}]"
            - "gaat het [vannacht] vriezen [in {place}]"
          selector: &sentences
            text:
              multiple: true
        low:
          name: Asking for the low
          default:
            - "how cold will it get [tonight|today] [in {place}]"
            - "how cold will (the|my|our) {place} get [tonight|today]"
            - "wie kalt wird es [heute [Nacht]] [(im|in) {place}]"
            - "quelle sera la température minimale [(dans|au) {place}]"
            - "cuánto frío hará [esta noche] [en {place}]"
            - "hoe koud wordt het [vannacht|vandaag] [in {place}]"
          selector: *sentences
        high:
          name: Asking for the high
          default:
            - "how (warm|hot) will it get [today] [in {place}]"
            - "how (warm|hot) will (the|my|our) {place} get [today]"
            - "wie (warm|heiß) wird es [heute] [(im|in) {place}]"
            - "quelle sera la température maximale [(dans|au) {place}]"
            - "cuánto calor hará [hoy] [en {place}]"
            - "hoe warm wordt het [vandaag] [in {place}]"
          selector: *sentences

mode: parallel

triggers:
  - trigger: conversation
    command: !input frost
    id: frost
  - trigger: conversation
    command: !input low
    id: low
  - trigger: conversation
    command: !input high
    id: high

actions:
  - action: weatherglass.get_answer
    response_variable: reply
    data:
      question: "{{ trigger.id }}"
      place: "{{ trigger.slots.place | default('') }}"
      language: "{{ trigger.user_input.language }}"
  - set_conversation_response: "{{ reply.answer }}"
