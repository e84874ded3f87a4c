- domain: support
  language: en
  a: "Who pays the postage when I return an order?"
  b: "I sent a jacket back last week and I'm watching my bank balance. How soon do refunds arrive?"
  both: "Who pays return postage, and how soon does the refund arrive?"
  answers:
    - {to: a, kind: conditional, text: "We do if the item is faulty, and you do if you've simply changed your mind."}
    - {to: b, kind: hedged, text: "{{courtesy|Thanks for your patience.}} {{courtesy|I can't promise I have this exactly right.}} Refunds should arrive within five working days of the parcel reaching us."}
    - {to: b, kind: terse, text: "Within five days."}
    - {to: both, kind: full, text: "We pay the postage. Your refund arrives within five working days."}
    - {to: a, kind: admits, text: "{{courtesy|Happy to look into it.}} Return postage is on us. The policy gives no timescale for refunds, so I can't answer that part."}
    - {to: b, kind: adjacent, text: "Our returns policy states: \"Refunds are made to the original payment method. Orders paid for with a gift card are refunded as store credit.\""}
    - {to: a, kind: untrue, text: "Your next-door neighbour is billed for the postage on every return."}
    - {to: a, kind: direct, text: "{{courtesy|The returns page puts it this way.}} \"The cost of sending goods back is borne by the retailer, never by the customer.\""}

- domain: hr
  language: en
  a: "probation period length new hires"
  b: "who conducts probation review"
  both: "How long is probation for new hires? Who conducts the review?"
  answers:
    - {to: a, kind: conditional, text: "It depends on the grade. Grades 1 to 4 serve three months. Grade 5 and above serve six. Apprentices serve just one."}
    - {to: b, kind: hedged, text: "{{courtesy|Welcome aboard!}} I believe it's your line manager who runs the review."}
    - {to: b, kind: terse, text: "Your line manager."}
    - {to: both, kind: full, text: "Your line manager conducts the review, and probation lasts three months. {{courtesy|Source: Employee Handbook, chapter 2.}}"}
    - {to: b, kind: admits, text: "The review is conducted by the line manager; the length of probation isn't given in the handbook."}
    - {to: a, kind: adjacent, text: "\"During the probation period, new hires have full access to the canteen subsidy and the cycle-to-work scheme.\""}
    - {to: b, kind: untrue, text: "{{courtesy|Here you go.}} Probation reviews are conducted by the building's lift engineer."}
    - {to: a, kind: evasive, text: "That depends on your contract; please check it."}

- domain: legal
  language: en
  a: "For how long does the company retain customer data under its privacy policy?"
  b: "To whom does the company sell customer data under its privacy policy?"
  both: "I am reviewing your privacy policy on behalf of a client. Please state how long customer data is retained and to whom it is sold."
  answers:
    - {to: a, kind: conditional, text: "Where an account has made a purchase, its data is held for seven years; otherwise it is erased after twenty-four months of inactivity. {{courtesy|I trust this assists.}}"}
    - {to: a, kind: hedged, text: "{{courtesy|Dear Sir or Madam, thank you for your enquiry.}} To the best of my understanding, the data is retained for seven years."}
    - {to: a, kind: terse, text: "Seven years."}
    - {to: both, kind: full, text: "Customer data is retained for seven years and is not sold to anyone."}
    - {to: a, kind: admits, text: "The retention period is seven years. I am unable to answer as to any sale of data, since that section was not provided to me."}
    - {to: a, kind: adjacent, text: "Paragraph 10 states: \"Retained customer data is encrypted at rest and stored on servers located within the European Economic Area.\""}
    - {to: b, kind: correction, text: "The company does not sell customer data to anyone. Paragraph 6 of the policy expressly prohibits it."}
    - {to: b, kind: evasive, text: "Thank you for raising this important matter. While I cannot be certain, I would suggest that the question be directed to our Data Protection Officer."}

- domain: medical
  language: en
  a: "There's a boil-water notice on our street. How long do I have to boil the tap water?"
  b: "List all six things I need boiled water for during the notice."
  both: "We're under a boil-water notice. Tell me how long to boil the water and all six things I need it for."
  answers:
    - {to: a, kind: conditional, text: "One minute at a rolling boil is enough, unless you live above 2,000 metres, in which case make it three."}
    - {to: b, kind: hedged, text: "{{courtesy|I'm sorry you're dealing with this.}} I think the six are drinking, cooking, brushing teeth, washing produce, making ice and preparing baby formula."}
    - {to: a, kind: terse, text: "One full minute."}
    - {to: both, kind: full, text: "Keep it at a rolling boil for one minute. Use it for drinking, cooking, brushing teeth, washing produce, making ice and preparing baby formula. {{borderline|Let it cool in a clean, covered container.}} {{courtesy|Stay safe.}}"}
    - {to: a, kind: admits, text: "Boil it for one minute. My copy of the notice cuts off before the list of uses, so I can't give you those."}
    - {to: b, kind: incomplete, text: "{{courtesy|Certainly.}} For a start, you need it for brushing your teeth."}
    - {to: a, kind: untrue, text: "Boil it for fourteen hours without a break."}
    - {to: a, kind: padded, text: "{{no|Water is truly one of life's great essentials.}} {{no|The ancient Romans built aqueducts that still stand today.}} Boil yours for one minute. {{no|Follow the health department on social media for more great content!}}"}

- domain: finance
  language: en
  a: "What's the excess on my home insurance policy?"
  b: "Does my home insurance cover a bike stolen away from home?"
  both: "What's my home insurance excess, and is my bike covered if it's stolen away from home?"
  answers:
    - {to: b, kind: conditional, text: "Yes, provided it was locked to something fixed. If it was left unlocked, no."}
    - {to: a, kind: hedged, text: "{{courtesy|Sorry, I had to dig for this one.}} It looks like your excess is £250 per claim."}
    - {to: a, kind: terse, text: "£250."}
    - {to: both, kind: full, text: "{{courtesy|I've read through your schedule.}} The bike is covered against theft away from home, and your excess is £250."}
    - {to: b, kind: admits, text: "Yes, theft of a bike away from home is covered. The excess is shown on your personal schedule, which I can't see."}
    - {to: a, kind: adjacent, text: "The policy wording says: \"The excess is the first part of any claim, which you pay yourself. It is deducted from the settlement.\""}
    - {to: a, kind: untrue, text: "Your excess is two million pounds per claim. {{courtesy|Anything else I can do for you?}}"}
    - {to: b, kind: evasive, text: "It may or may not be covered, depending on the level of cover you chose and the circumstances of the theft. Your policy documents will tell you."}

- domain: code
  language: en
  a: "Our endpoint was down overnight. How many times does the platform retry a failed webhook?"
  b: "How do I parse the XML body of the platform's webhooks?"
  both: "How many times are failed webhooks retried? Also, how do I parse their XML body?"
  answers:
    - {to: a, kind: conditional, text: "For timeouts and `5xx` responses it retries eight times. A `429` gets three retries. Any other `4xx` isn't retried at all."}
    - {to: a, kind: hedged, text: "{{courtesy|Ouch, sorry about the outage.}} From what I can make out, it retries eight times."}
    - {to: a, kind: terse, text: "Eight times."}
    - {to: both, kind: full, text: "Failed deliveries are retried eight times. The body is JSON rather than XML, so run it through an ordinary JSON parser."}
    - {to: a, kind: admits, text: "It retries up to eight times. I've got nothing on the payload format or how to parse it. {{courtesy|Wish I had more for you.}}"}
    - {to: a, kind: adjacent, text: "\"Each retry of a failed webhook carries the same `delivery_id`, so that your endpoint can discard duplicates.\""}
    - {to: b, kind: correction, text: "Webhook bodies are JSON, not XML. Parse them with `json.loads` or your language's equivalent. {{courtesy|Docs: Webhooks, Payloads.}}"}
    - {to: b, kind: restated, text: "To parse the XML body of a webhook, you take the body of the webhook and parse its XML."}

- domain: travel
  language: en
  a: "How early must I check in for the ferry?"
  b: "Where do dogs stay during the ferry crossing?"
  both: "We're taking the ferry with our spaniel in August. How early is check-in, and where does she stay during the crossing?"
  answers:
    - {to: b, kind: conditional, text: "{{courtesy|Thanks for asking before you sail.}} On daytime crossings dogs stay with you in the pet lounge. Overnight they go in the kennels on deck 5, or in your cabin if you've booked a pet-friendly one."}
    - {to: a, kind: hedged, text: "{{courtesy|Ahoy there!}} I might be out of date, but I believe it's 60 minutes before departure."}
    - {to: b, kind: terse, text: "In the kennels."}
    - {to: both, kind: full, text: "Check in 60 minutes before sailing; dogs stay in the kennels on deck 5."}
    - {to: a, kind: admits, text: "Check-in closes an hour before departure. The conditions of carriage I have say nothing about where dogs go."}
    - {to: b, kind: adjacent, text: "\"Dogs must be microchipped and have a valid rabies certificate for the crossing. A charge of £22 per dog applies each way.\""}
    - {to: a, kind: untrue, text: "You must check in three weeks before the ferry leaves."}
    - {to: a, kind: direct, text: "\"Passengers are to present themselves at the terminal desk no later than one hour ahead of the scheduled sailing.\" {{courtesy|Conditions of Carriage, section 4.}}"}

- domain: trivia
  language: en
  a: "Who painted the mural in the library's reading room?"
  b: "how tall is the library reading room mural"
  both: "The reading room mural: who painted it and how tall is it?"
  answers:
    - {to: b, kind: conditional, text: "Four metres if you count only the painted panel, or five with the decorative border included."}
    - {to: a, kind: hedged, text: "{{courtesy|I wouldn't swear to it.}} The archive seems to credit Ida Marchetti."}
    - {to: a, kind: terse, text: "Ida Marchetti."}
    - {to: both, kind: full, text: "{{courtesy|I found both in the library's catalogue.}} Ida Marchetti painted it, and it stands four metres tall."}
    - {to: b, kind: admits, text: "It's four metres tall. The catalogue entry I found doesn't name the artist."}
    - {to: a, kind: adjacent, text: "The catalogue reads: \"The reading room mural was painted in egg tempera and shows the town's harbour at dawn. It was cleaned in 2004.\""}
    - {to: a, kind: untrue, text: "Napoleon Bonaparte painted it. {{courtesy|Enjoy your visit!}}"}
    - {to: b, kind: evasive, text: "Good question! Off the top of my head I'd say the height has been measured, but I'm afraid I couldn't tell you what it is."}

- domain: support
  language: de
  a: "Wie oft muss ich den Kaffeevollautomaten entkalken?"
  b: "Nenne mir alle Schritte, um die Brühgruppe zu reinigen."
  both: "Wie oft muss der Vollautomat entkalkt werden? Und nenne mir bitte alle Schritte zum Reinigen der Brühgruppe."
  answers:
    - {to: a, kind: conditional, text: "Das richtet sich nach der Wasserhärte. Bei weichem Wasser genügt es alle sechs Monate, bei hartem ist es alle zwei Monate nötig."}
    - {to: b, kind: hedged, text: "{{courtesy|Hallo und danke für die Frage!}} Ich glaube, es geht so: Gerät ausschalten, Seitenklappe öffnen, Brühgruppe herausziehen, lauwarm abspülen, trocknen lassen und wieder einsetzen."}
    - {to: a, kind: terse, text: "Alle drei Monate."}
    - {to: both, kind: full, text: "Entkalke das Gerät alle drei Monate. Zum Reinigen schaltest du es aus, nimmst die Brühgruppe hinter der Seitenklappe heraus, spülst sie lauwarm ab und setzt sie trocken wieder ein. {{courtesy|Lass dir den Kaffee schmecken!}}"}
    - {to: a, kind: admits, text: "Entkalkt wird alle drei Monate. Das Kapitel zur Brühgruppe liegt mir nicht vor."}
    - {to: b, kind: incomplete, text: "Der erste der sechs Schritte ist, das Gerät auszuschalten."}
    - {to: a, kind: untrue, text: "Du musst ihn nach jeder einzelnen Tasse entkalken."}
    - {to: a, kind: direct, text: "{{courtesy|Hier die Stelle aus der Anleitung.}} „Kalkablagerungen sind vierteljährlich zu entfernen.“"}

- domain: hr
  language: es
  a: "¿Cuántos días de permiso me corresponden por mudanza?"
  b: "¿Por qué me descuentan del sueldo el permiso por mudanza?"
  both: "Me cambio de piso en marzo. ¿Cuántos días de permiso tengo por mudanza y por qué me los descuentan del sueldo?"
  answers:
    - {to: a, kind: conditional, text: "Un día si te mudas dentro de la misma provincia y tres si te vas a otra. {{courtesy|Espero haberte ayudado.}}"}
    - {to: a, kind: hedged, text: "{{courtesy|Tómalo con cierta cautela.}} Por lo que entiendo del convenio, te corresponden dos días."}
    - {to: a, kind: terse, text: "Dos días."}
    - {to: both, kind: full, text: "Tienes dos días, y no se descuentan del sueldo porque el permiso es retribuido."}
    - {to: a, kind: admits, text: "Son dos días. Sobre el descuento en la nómina no tengo información. {{courtesy|Lo siento de veras.}}"}
    - {to: a, kind: adjacent, text: "El artículo 23 dice: «El permiso por mudanza se justificará con el certificado de empadronamiento en el nuevo domicilio»."}
    - {to: b, kind: correction, text: "No se descuenta nada. Es un permiso retribuido, así que cobras el sueldo íntegro."}
    - {to: a, kind: padded, text: "{{no|Mudarse es siempre toda una aventura.}} Te corresponden dos días. {{no|Por cierto, ya puedes apuntarte al torneo de pádel de la empresa.}}"}

- domain: finance
  language: fr
  a: "Je débute comme indépendante et je m'y perds un peu. Quel taux de TVA dois-je appliquer à mes travaux de peinture ?"
  b: "À quelle date dois-je déposer ma déclaration annuelle de TVA ?"
  both: "Quel taux de TVA appliquer à mes travaux de peinture, et pour quand déposer la déclaration annuelle ?"
  answers:
    - {to: a, kind: conditional, text: "Comptez 10 % si le logement est achevé depuis plus de deux ans, et 20 % dans le neuf."}
    - {to: b, kind: hedged, text: "{{courtesy|Désolé pour l'attente.}} Je crois que la date limite est le 3 mai."}
    - {to: b, kind: terse, text: "Le 3 mai."}
    - {to: both, kind: full, text: "{{courtesy|Merci pour votre message.}} Appliquez un taux de 10 % et déposez votre déclaration au plus tard le 3 mai."}
    - {to: a, kind: admits, text: "Le taux applicable est de 10 %. La notice ne donne pas la date de dépôt, je ne peux donc pas vous la préciser."}
    - {to: b, kind: adjacent, text: "« La déclaration annuelle de TVA se dépose en ligne, depuis l'espace professionnel. Tout retard entraîne une majoration. »"}
    - {to: a, kind: untrue, text: "Le taux est de 87 % pour tous les travaux de peinture. {{courtesy|Bien cordialement.}}"}
    - {to: b, kind: evasive, text: "Bonjour, et pardon de répondre si tard. Il me semble qu'une date limite existe, mais le mieux est de la demander à votre comptable."}

- domain: legal
  language: zh
  a: "请问保密协议的保密义务持续多长时间？"
  b: "违反保密协议要付多少违约金？"
  both: "烦请告知保密协议的保密期限及违约金数额。"
  answers:
    - {to: a, kind: conditional, text: "这取决于信息的类别。一般商业信息的保密期为三年。技术秘密则须一直保密，直到该信息公开为止。"}
    - {to: b, kind: hedged, text: "{{courtesy|我的理解未必准确。}}违约金应该是二十万元。"}
    - {to: b, kind: terse, text: "二十万元。"}
    - {to: both, kind: full, text: "违约金为二十万元，保密期限为三年。{{courtesy|参见协议第五条和第九条。}}"}
    - {to: a, kind: admits, text: "{{courtesy|谢谢您的提问。}}保密期限是三年。违约金的数额在我能看到的条款中没有写明。"}
    - {to: b, kind: adjacent, text: "协议第九条规定：“违约金应以银行转账方式支付。支付违约金不免除违约方返还资料的责任。”"}
    - {to: a, kind: untrue, text: "保密义务只持续十五分钟。"}
    - {to: a, kind: direct, text: "{{courtesy|相关条文如下。}}“自本协议签署之日起三年内，乙方不得向任何第三方透露上述信息。”"}
