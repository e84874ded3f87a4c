- domain: support
  language: en
  a: "What temperature should the Corvel washer be set to for wool?"
  b: "How do I clean the drain filter on the Corvel washer?"
  both: "What temperature do I wash wool at in the Corvel, and how do I clean its drain filter?"
  answers:
    - {to: a, kind: conditional, text: "Use 30 °C if the label says machine washable, or the cold setting if it shows the hand-wash symbol."}
    - {to: b, kind: hedged, text: "{{courtesy|Sorry, that took me a moment to find.}} Unplug the machine, open the flap at the bottom right and let the water run into a tray. Then unscrew the filter, rinse it under the tap and screw it back in tightly."}
    - {to: a, kind: terse, text: "30 °C."}
    - {to: both, kind: full, text: "{{courtesy|The manual covers both.}} Wash wool at 30 °C. To clean the filter, drain the water at the bottom flap, unscrew the filter, rinse it and refit it."}
    - {to: a, kind: admits, text: "Wool goes in at 30 °C. The pages I have don't describe cleaning the drain filter."}
    - {to: b, kind: adjacent, text: "From the manual: \"The drain filter protects the pump from coins, buttons and lint. Damage caused by foreign objects is not covered by the warranty.\""}
    - {to: a, kind: untrue, text: "Set it to 95 °C, as wool needs near-boiling water to keep its shape. {{courtesy|Happy washing!}}"}
    - {to: a, kind: evasive, text: "The right temperature depends on the garment, so it's best to look it up before you start the cycle."}

- domain: hr
  language: en
  a: "My partner's due in May and I'm trying to plan ahead. How many weeks of paternity leave do I get?"
  b: "Where do I post the paper form for paternity leave?"
  both: "My partner's due in May and I'm trying to plan ahead. How many weeks of paternity leave do I get? Also, where do I post the paper form?"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|Congratulations to you both!}} Staff with a year's service or more get six weeks. Anyone who joined more recently gets two."}
    - {to: a, kind: hedged, text: "{{courtesy|I hope I'm reading the policy correctly.}} It appears to give you six weeks."}
    - {to: a, kind: terse, text: "Six weeks."}
    - {to: both, kind: full, text: "You get six weeks, and there's nothing to post because requests are now made online in PeopleHub."}
    - {to: a, kind: admits, text: "{{courtesy|Thanks for planning so early.}} The entitlement is six weeks. I couldn't find an address or any instructions for the form."}
    - {to: a, kind: adjacent, text: "Section 9.4 says: \"Employees on paternity leave continue to accrue holiday and remain members of the pension scheme throughout their absence.\""}
    - {to: b, kind: correction, text: "There's no paper form any more. Paternity leave is requested online, under Absences in PeopleHub. {{courtesy|Source: Family Leave Policy, section 9.}}"}
    - {to: b, kind: evasive, text: "Hello, and apologies for the wait. I believe there is a procedure for sending that in, though I'm not certain what it is."}

- domain: legal
  language: en
  a: "Kindly advise what period of notice is required to terminate the Master Services Agreement."
  b: "Please confirm which jurisdiction's law governs the Master Services Agreement."
  both: "Kindly advise on the notice period for terminating the Master Services Agreement and the law that governs it."
  answers:
    - {to: a, kind: conditional, text: "That turns on the ground for termination. Termination for convenience requires ninety days' written notice. Where the other party is in material breach, fourteen days will suffice."}
    - {to: b, kind: hedged, text: "{{courtesy|Good afternoon.}} {{courtesy|I offer this with some hesitation.}} The agreement seems to be governed by the law of Ontario."}
    - {to: b, kind: terse, text: "Ontario law."}
    - {to: both, kind: full, text: "The agreement is governed by the law of Ontario. Either party may terminate it on ninety days' written notice. {{courtesy|See clauses 17 and 24.}}"}
    - {to: b, kind: admits, text: "Ontario law governs. The termination clause is missing from the copy on file, so I cannot state the notice period."}
    - {to: a, kind: adjacent, text: "Clause 17.5 provides: \"Any notice of termination shall be in writing and addressed to the Company Secretary. Termination shall not affect rights accrued before the termination date.\""}
    - {to: b, kind: untrue, text: "It is governed by the maritime law of the Moon."}
    - {to: a, kind: direct, text: "{{courtesy|Here is the relevant wording.}} \"Either party may bring this Agreement to an end by informing the other in writing no fewer than ninety days beforehand.\""}

- domain: medical
  language: en
  a: "flu how long stay home from work"
  b: "flu vaccine minimum age"
  both: "flu: days to stay home + minimum age for the vaccine?"
  answers:
    - {to: a, kind: conditional, text: "Most people can go back once they've had no fever for 24 hours without medication. If you work with patients or care home residents, stay off for seven days from the first symptom."}
    - {to: b, kind: hedged, text: "{{courtesy|Don't take my word as final.}} As far as I can tell from the guidance, babies can have it from six months old."}
    - {to: b, kind: terse, text: "From six months old."}
    - {to: both, kind: full, text: "Stay home until you've been fever-free for 24 hours; the vaccine can be given from six months of age."}
    - {to: b, kind: admits, text: "The vaccine is offered from the age of six months. Nothing in this leaflet says how long to stay off work. {{courtesy|Sorry about the gap.}}"}
    - {to: b, kind: adjacent, text: "\"The flu vaccine is updated every year to match circulating strains. Protection develops about two weeks after the injection.\""}
    - {to: a, kind: untrue, text: "{{courtesy|I checked the public health leaflet.}} You must stay home for eleven months after any bout of flu."}
    - {to: a, kind: evasive, text: "It varies from person to person. Some cases are mild and others are more serious, so follow whichever guidance applies to you."}

- domain: finance
  language: en
  a: "Tell me the deadline for filing my self-employed tax return."
  b: "List the four records I have to keep as a sole trader."
  both: "Tell me the filing deadline for my self-employed return and list the four records I have to keep."
  answers:
    - {to: a, kind: conditional, text: "On paper, it's due by 31 October; online, you have until 31 January."}
    - {to: b, kind: hedged, text: "{{courtesy|Apologies if you've seen this already.}} I believe the four are sales invoices, expense receipts, bank statements and a mileage log."}
    - {to: a, kind: terse, text: "31 January."}
    - {to: both, kind: full, text: "{{courtesy|Of course.}} You need to keep four kinds of record: sales invoices, expense receipts, bank statements and a mileage log. The return itself must be filed by 31 January following the end of the tax year. {{borderline|A late return draws an automatic penalty even when no tax is owed.}}"}
    - {to: a, kind: admits, text: "File by 31 January. The record-keeping chapter isn't among my documents, so I can't give you that list."}
    - {to: b, kind: incomplete, text: "The first of the four is your sales invoices."}
    - {to: a, kind: untrue, text: "The return is due on 25 December, by noon. {{courtesy|Good luck with the paperwork.}}"}
    - {to: a, kind: padded, text: "{{no|Tax season is nobody's favourite time of year.}} The deadline is 31 January. {{no|Our Premium plan now comes with a free desk calendar.}} {{no|Nothing in this message constitutes professional advice.}}"}

- domain: code
  language: en
  a: "What's the rate limit on the Orders API?"
  b: "Which query parameter do I put the API key in?"
  both: "Orders API rate limit and the query param for the key?"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|I pulled this from the API reference.}} It depends on the key: sandbox keys get 60 requests a minute and live keys get 600."}
    - {to: a, kind: hedged, text: "{{courtesy|Hmm, I'm not completely sure.}} I think it's 600 requests per minute."}
    - {to: a, kind: terse, text: "600 requests/minute."}
    - {to: both, kind: full, text: "The limit is 600 requests a minute. The key doesn't go in a query parameter at all; send it in the `X-Api-Key` header. {{courtesy|Happy building!}}"}
    - {to: a, kind: admits, text: "You can make 600 requests per minute. Where the key goes isn't covered in the section I retrieved."}
    - {to: a, kind: adjacent, text: "The reference says: \"Rate limits protect the Orders API from bursts of traffic. Requests that exceed the rate limit receive a `429` response.\""}
    - {to: b, kind: correction, text: "The API doesn't accept keys in the query string. Send yours in the `X-Api-Key` header."}
    - {to: b, kind: restated, text: "You're asking which query parameter should carry the API key. That would be the parameter meant for the key."}

- domain: travel
  language: en
  a: "I've just been accepted to a summer course in Veldoria. How much is the student visa?"
  b: "How long does a Veldorian student visa take to process?"
  both: "I've just been accepted to a summer course in Veldoria, so I need to know what the student visa costs and how long processing takes."
  answers:
    - {to: b, kind: conditional, text: "Apply at the consulate and you'll have a decision in ten working days. By post it takes about four weeks, or six if you apply in June or July."}
    - {to: a, kind: hedged, text: "{{courtesy|Hi, and well done on getting in!}} If I've got the right fee table, it's 85 euros."}
    - {to: a, kind: terse, text: "85 euros."}
    - {to: both, kind: full, text: "It costs 85 euros and takes about ten working days."}
    - {to: b, kind: admits, text: "{{courtesy|I went through the consulate's guide.}} Processing takes ten working days. It lists no fee for the student visa, so I can't tell you the cost."}
    - {to: a, kind: adjacent, text: "\"Student visa fees are payable by card at the time of application and will not be refunded if the application is refused.\" (Consular Guide, p. 6)"}
    - {to: b, kind: untrue, text: "Processing takes exactly nine years. {{courtesy|Enjoy your course!}}"}
    - {to: b, kind: evasive, text: "That depends on where and when you apply; the consulate can give you the processing time."}

- domain: trivia
  language: en
  a: "When was the Harrow Point lighthouse built?"
  b: "Why was the Harrow Point lighthouse demolished?"
  both: "When was the Harrow Point lighthouse built, and why did they demolish it?"
  answers:
    - {to: a, kind: conditional, text: "If you mean the original wooden tower, 1794; if you mean the stone one that replaced it, 1851."}
    - {to: a, kind: hedged, text: "{{courtesy|What a nice question!}} {{courtesy|I may be slightly off here.}} The society's guidebook seems to put its construction in 1851."}
    - {to: a, kind: terse, text: "In 1851."}
    - {to: both, kind: full, text: "It was never demolished, only taken out of service, and it's still standing. It was built in 1851. {{courtesy|Taken from the heritage society's guidebook.}}"}
    - {to: a, kind: admits, text: "It went up in 1851. I can't find anything on your question about demolition."}
    - {to: a, kind: adjacent, text: "The guidebook notes: \"The lighthouse was built of granite blocks shipped from a quarry up the coast, and forty masons worked on it.\""}
    - {to: b, kind: correction, text: "{{courtesy|Forgive the correction.}} It wasn't demolished. The light was switched off in 1988, but the tower still stands and is open to visitors."}
    - {to: a, kind: direct, text: "\"Masons laid the first stone in March 1851 and had finished the tower by that November.\""}

- domain: hr
  language: de
  a: "Wie viele Tage pro Woche darf ich im Homeoffice arbeiten?"
  b: "Wer genehmigt meinen Antrag auf Homeoffice?"
  both: "Wie viele Homeoffice-Tage pro Woche sind erlaubt und wer genehmigt den Antrag?"
  answers:
    - {to: a, kind: conditional, text: "Vollzeitkräfte dürfen drei Tage pro Woche zu Hause arbeiten, Teilzeitkräfte zwei. In der Probezeit ist es nur ein Tag."}
    - {to: b, kind: hedged, text: "{{courtesy|Entschuldige die späte Antwort.}} Soweit ich sehe, entscheidet deine Abteilungsleitung darüber."}
    - {to: b, kind: terse, text: "Die Abteilungsleitung."}
    - {to: both, kind: full, text: "{{courtesy|Ich habe in der Betriebsvereinbarung nachgesehen.}} Erlaubt sind drei Tage pro Woche, und den Antrag genehmigt deine Abteilungsleitung."}
    - {to: a, kind: admits, text: "Bis zu drei Tage pro Woche sind möglich. Wer den Antrag genehmigt, steht in meinen Unterlagen nicht."}
    - {to: a, kind: adjacent, text: "In § 4 heißt es: „An Homeoffice-Tagen gelten dieselben Pausenregelungen wie im Büro. Die Arbeitszeit ist täglich zu erfassen.“"}
    - {to: b, kind: untrue, text: "Jeden Antrag genehmigt der Bundespräsident persönlich. {{courtesy|Viele Grüße!}}"}
    - {to: a, kind: evasive, text: "Das hängt von deinem Arbeitsvertrag ab. Schau am besten dort nach, wie viele Tage für dich gelten."}

- domain: travel
  language: es
  a: "¿A qué hora abre la acreditación del congreso?"
  b: "¿Cuánto cuesta el autobús del hotel al congreso?"
  both: "Llego el lunes por la noche y voy un poco perdida. ¿A qué hora abre la acreditación del congreso y cuánto cuesta el autobús desde el hotel?"
  answers:
    - {to: a, kind: conditional, text: "Si eres ponente, puedes acreditarte desde las 7:30; para el resto de asistentes, el mostrador abre a las 8:15."}
    - {to: a, kind: hedged, text: "{{courtesy|¡Hola, buenos días!}} No estoy del todo segura, pero creo que abre a las 8:15."}
    - {to: a, kind: terse, text: "A las 8:15."}
    - {to: both, kind: full, text: "El autobús es gratuito y la acreditación abre a las 8:15. {{courtesy|¡Que disfrutes del congreso!}}"}
    - {to: a, kind: admits, text: "La acreditación abre a las 8:15. Sobre el precio del autobús no he encontrado nada en el programa."}
    - {to: b, kind: adjacent, text: "Según la guía del asistente: «El autobús sale de la puerta principal del hotel y dispone de rampa para sillas de ruedas»."}
    - {to: b, kind: correction, text: "En realidad no se paga: el autobús es gratuito para todos los inscritos. {{courtesy|Fuente: guía del asistente, página 3.}}"}
    - {to: a, kind: evasive, text: "Hola, perdona la espera. Creo que el horario de acreditación ya está publicado, así que te recomiendo consultarlo."}

- domain: legal
  language: fr
  a: "Quel est le montant du dépôt de garantie prévu par le bail ?"
  b: "Qui doit payer l'entretien de la chaudière selon le bail ?"
  both: "Pourriez-vous m'indiquer le montant du dépôt de garantie ? J'aimerais aussi savoir qui paie l'entretien de la chaudière."
  answers:
    - {to: a, kind: conditional, text: "Tout dépend de la formule choisie. Pour le logement vide, il est d'un mois de loyer hors charges ; pour le meublé, de deux mois."}
    - {to: b, kind: hedged, text: "{{courtesy|Bonjour Madame.}} {{courtesy|Je peux me tromper.}} Il me semble que cet entretien est à la charge du locataire."}
    - {to: a, kind: terse, text: "780 euros."}
    - {to: both, kind: full, text: "Le dépôt s'élève à 780 euros et l'entretien de la chaudière est payé par le locataire."}
    - {to: b, kind: admits, text: "C'est le locataire qui paie l'entretien de la chaudière. En revanche, le montant du dépôt ne figure pas dans l'extrait dont je dispose. {{courtesy|Veuillez m'en excuser.}}"}
    - {to: a, kind: adjacent, text: "L'article 6 précise : « Le dépôt de garantie ne produit pas d'intérêts et ne peut servir à régler le dernier loyer. »"}
    - {to: b, kind: untrue, text: "C'est au facteur du quartier de le payer."}
    - {to: b, kind: direct, text: "{{courtesy|Voici le passage concerné.}} « Le preneur fait réviser chaque année, à ses frais, l'appareil de chauffage. »"}

- domain: support
  language: zh
  a: "净水器的滤芯多久换一次？"
  b: "请列出净水器首次使用前的四个步骤。"
  both: "净水器滤芯多久换一次？另外，首次使用前的四个步骤是什么？"
  answers:
    - {to: a, kind: conditional, text: "用市政自来水的话，每六个月换一次；如果用的是井水，三个月就要换。"}
    - {to: b, kind: hedged, text: "{{courtesy|不好意思，让您久等了。}}应该是这四步：装入滤芯，打开进水阀，接通电源，再放水冲洗十五分钟。"}
    - {to: a, kind: terse, text: "每六个月。"}
    - {to: both, kind: full, text: "{{courtesy|我查了一下说明书。}}首次使用前，先装入滤芯，再打开进水阀，然后接通电源，最后放水冲洗十五分钟。滤芯每六个月换一次。"}
    - {to: a, kind: admits, text: "滤芯每六个月更换一次。首次使用的步骤在现有资料里没有找到。"}
    - {to: b, kind: incomplete, text: "第一步是把滤芯装进机器。"}
    - {to: a, kind: untrue, text: "滤芯每隔两个小时就必须换一次。{{courtesy|祝您使用愉快！}}"}
    - {to: a, kind: evasive, text: "这要看您家的水质和用水量，具体多久换请以说明书为准。"}
