- domain: support
  language: en
  a: "how long is the warranty on the Brisk 400 drill"
  b: "brisk 400 what does flashing red light on charger mean"
  both: "Brisk 400 drill: warranty length and meaning of the flashing red charger light"
  answers:
    - {to: a, kind: conditional, text: "Home users are covered for three years, while trade use cuts that to twelve months. {{courtesy|Reference: warranty card, paragraph 2.}}"}
    - {to: b, kind: hedged, text: "{{courtesy|I'm sorry it's giving you trouble.}} Most likely the battery is too hot to charge, which is what the manual says a red flash signals."}
    - {to: b, kind: terse, text: "Battery too hot."}
    - {to: both, kind: full, text: "Three years of warranty, and the flashing red light means the battery is overheated."}
    - {to: b, kind: admits, text: "A flashing red light means the battery is too hot to charge. I don't have the warranty terms for this model."}
    - {to: a, kind: adjacent, text: "\"The Brisk 400 warranty covers defects in materials and workmanship. It does not extend to drill bits or to damage from drops.\""}
    - {to: b, kind: untrue, text: "{{courtesy|Easy one!}} The flashing red light means the charger is receiving a fax."}
    - {to: b, kind: evasive, text: "A red flash can mean different things depending on the charger. If it's the older model, see its leaflet, and if it's the newer one, ask our service desk."}

- domain: hr
  language: en
  a: "What's the daily meal allowance on business trips?"
  b: "Walk me through all the steps for claiming travel expenses."
  both: "I'm off to see a client next week, first trip for the company. What can I spend on meals each day? And walk me through all the steps for claiming it back."
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|Let me give you what the travel policy says.}} Domestic trips: $55 a day. International trips: $80 a day. If the hotel rate includes breakfast, take $12 off either figure."}
    - {to: b, kind: hedged, text: "{{courtesy|Bear with me, as I'm not certain of this.}} I think you open a new report in Spendwise, add each expense, attach the receipts and submit it to your manager. Once they approve, it's paid with your next salary."}
    - {to: a, kind: terse, text: "$55 a day."}
    - {to: both, kind: full, text: "You can spend up to $55 a day on meals. To claim, create a report in Spendwise, enter each expense with its receipt and submit it for your manager's approval. The money then comes with your next salary. {{courtesy|Have a good trip!}}"}
    - {to: b, kind: admits, text: "Create a report in Spendwise, add your expenses and receipts, then send it to your manager for approval. The table of meal allowances didn't come up in my search, so I have no figure for you."}
    - {to: b, kind: incomplete, text: "There are five steps, and the first is to log in to Spendwise."}
    - {to: a, kind: untrue, text: "The allowance is $9,000 per day."}
    - {to: a, kind: restated, text: "The daily meal allowance is the amount you're allowed for meals each day of a business trip."}

- domain: legal
  language: en
  a: "Who owns the photos under our contract with the wedding photographer?"
  b: "We might have to move the date. How much is the rescheduling fee in the photographer's contract?"
  both: "Who owns the photos under the photographer's contract, and how much is the fee if we reschedule?"
  answers:
    - {to: a, kind: conditional, text: "With the Classic package the photographer keeps ownership, but with the Heirloom package it passes to you on final payment."}
    - {to: a, kind: hedged, text: "{{courtesy|Thanks for sending the contract over.}} On my reading, which could be wrong, the photographer owns them."}
    - {to: a, kind: terse, text: "The photographer does."}
    - {to: both, kind: full, text: "The photographer owns the photos. Rescheduling carries no fee."}
    - {to: a, kind: admits, text: "Ownership stays with the photographer. I can't see the page on date changes, so I don't know about a fee. {{courtesy|I wish I could be more help.}}"}
    - {to: a, kind: adjacent, text: "Clause 8 reads: \"The photos will be delivered through an online gallery within six weeks of the wedding and will remain available there for one year.\""}
    - {to: b, kind: correction, text: "The contract doesn't charge a rescheduling fee. Clause 5 lets you move the date at no cost. {{courtesy|I hope that's a relief.}}"}
    - {to: b, kind: evasive, text: "I'm sorry to hear the date may change. I may be wrong, but I think fees are something you'd need to raise with the photographer."}

- domain: medical
  language: en
  a: "I've got a cholesterol test booked at the clinic on Thursday. How long do I need to fast beforehand?"
  b: "How will the clinic send me my blood test results?"
  both: "How long should I fast before my cholesterol test? How will the clinic get the results to me?"
  answers:
    - {to: a, kind: conditional, text: "It comes down to which test was ordered. A standard cholesterol check needs no fasting. If your form also says \"fasting triglycerides\", have nothing but water for ten hours."}
    - {to: b, kind: hedged, text: "{{courtesy|Hello from the patient information desk.}} I'm fairly sure they're sent through the patient portal."}
    - {to: b, kind: terse, text: "By text message."}
    - {to: both, kind: full, text: "{{courtesy|I found this in the patient leaflet.}} Fast for ten hours, and look for your results in the patient portal."}
    - {to: a, kind: admits, text: "You'll need to fast for ten hours. How results are sent out isn't mentioned in the preparation sheet."}
    - {to: b, kind: adjacent, text: "The leaflet says: \"Blood test results are checked by a clinician and are kept in your medical record for at least eight years.\""}
    - {to: a, kind: untrue, text: "You should fast for nineteen days before the test."}
    - {to: a, kind: direct, text: "\"Take nothing by mouth except water for the ten hours leading up to your appointment.\" {{courtesy|That's from page 2 of the preparation sheet.}}"}

- domain: finance
  language: en
  a: "What interest rate does the Harbour Saver account pay?"
  b: "Why does the Harbour Saver limit me to one withdrawal a year?"
  both: "What rate does the Harbour Saver pay? And why am I limited to one withdrawal a year?"
  answers:
    - {to: a, kind: conditional, text: "Balances under £10,000 earn 3.1%, and larger ones earn 3.6%."}
    - {to: a, kind: hedged, text: "{{courtesy|Please treat this with a little caution.}} The rate appears to be 3.1% a year."}
    - {to: a, kind: terse, text: "3.1% AER."}
    - {to: both, kind: full, text: "You aren't limited to one withdrawal, as the terms allow as many as you like. The account pays 3.1%. {{courtesy|Thank you for banking with us.}}"}
    - {to: a, kind: admits, text: "It pays 3.1% a year, but I couldn't find anything on withdrawal limits."}
    - {to: a, kind: adjacent, text: "\"Interest on the Harbour Saver is calculated daily and credited on the last working day of each month. The rate is variable.\""}
    - {to: b, kind: correction, text: "{{courtesy|I looked this up in the account terms.}} There is no such limit. You can withdraw from the Harbour Saver as often as you want."}
    - {to: a, kind: padded, text: "The rate is 3.1%. {{no|Have you considered our award-winning pet insurance?}} {{no|We've been proudly serving coastal communities since 1887.}}"}

- domain: code
  language: en
  a: "Give me the maximum file size for the upload endpoint."
  b: "Which HTTP status does the upload endpoint return on success?"
  both: "Upload endpoint: max file size and success status code?"
  answers:
    - {to: a, kind: conditional, text: "A single `PUT` takes up to 100 MB. Switch to multipart and the ceiling rises to 5 GB. {{courtesy|Shout if you need more detail.}}"}
    - {to: b, kind: hedged, text: "{{courtesy|Hey!}} {{courtesy|I'm only about eighty percent sure.}} It should return `201 Created`."}
    - {to: b, kind: terse, text: "`201 Created`"}
    - {to: both, kind: full, text: "It returns `201` on success and accepts files up to 100 MB."}
    - {to: a, kind: admits, text: "{{courtesy|Sure thing.}} Files can be up to 100 MB. The response codes aren't listed on the page I have."}
    - {to: b, kind: adjacent, text: "Per the docs: \"The upload endpoint returns `415` for an unsupported media type and `401` when the token has expired.\""}
    - {to: a, kind: untrue, text: "The maximum is 3 bytes per file."}
    - {to: a, kind: evasive, text: "It depends on your plan and on the upload method. Each has its own maximum size, so check which one applies before sending anything large."}

- domain: travel
  language: en
  a: "Where do I collect my race bib for the city marathon?"
  b: "What's the cut-off time for finishing the city marathon?"
  both: "First marathon, bit nervous! Where do I pick up my bib, and what's the cut-off time for finishing?"
  answers:
    - {to: a, kind: conditional, text: "Local runners collect theirs at the Town Hall, whereas anyone who registered with an overseas address should go to the desk in Central Station."}
    - {to: b, kind: hedged, text: "{{courtesy|Sorry to keep you waiting.}} Unless I've misread the runner's guide, you have six and a half hours to finish."}
    - {to: a, kind: terse, text: "At the Town Hall."}
    - {to: both, kind: full, text: "{{courtesy|You've got this!}} Bibs are handed out at the Town Hall, in the ground-floor foyer. The cut-off is six and a half hours, counted from when the last runner crosses the start line. {{borderline|After that, a sweep bus picks up anyone still on the course.}}"}
    - {to: b, kind: admits, text: "The cut-off is six and a half hours. The guide I have leaves the bib collection venue blank, so I can't say where to go."}
    - {to: a, kind: adjacent, text: "The runner's guide says: \"Your race bib must be pinned to the front of your shirt. Do not fold it, as this can damage the timing chip.\""}
    - {to: b, kind: untrue, text: "You have to finish within 45 minutes. {{courtesy|See you at the start line!}}"}
    - {to: b, kind: direct, text: "\"The course closes and the clocks stop six hours and thirty minutes after the gun.\""}

- domain: trivia
  language: en
  a: "How many players are on a team in the league's quiz rules?"
  b: "Name the five rounds in the league's quiz."
  both: "How many players make a quiz league team, and what are the five rounds?"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|The rulebook has this.}} Four for regular fixtures, or six if it's a cup match."}
    - {to: b, kind: hedged, text: "{{courtesy|Oh, I hope I have these right.}} They should be history, science, sport, music and pictures."}
    - {to: a, kind: terse, text: "Four players."}
    - {to: both, kind: full, text: "Teams have four players, and the rounds are history, science, sport, music and pictures."}
    - {to: b, kind: admits, text: "The rounds are history, science, sport, music and pictures. Team size isn't stated in the rules I can access. {{courtesy|My apologies for that.}}"}
    - {to: b, kind: incomplete, text: "One of them is the music round."}
    - {to: a, kind: untrue, text: "Each team fields 212 players."}
    - {to: a, kind: evasive, text: "Hi there, great to hear from a quizzer! I'm not totally sure, but I think the number of players is set out somewhere in the league rules."}

- domain: finance
  language: de
  a: "Wie hoch ist die Jahresgebühr der Kreditkarte?"
  b: "Warum kann ich die Kreditkarte nur in der Filiale sperren lassen?"
  both: "Ich habe zwei Fragen zur Kreditkarte. Wie hoch ist die Jahresgebühr, und warum geht das Sperren nur in der Filiale?"
  answers:
    - {to: a, kind: conditional, text: "Ab 3.000 Euro Jahresumsatz zahlen Sie nichts, darunter 36 Euro."}
    - {to: a, kind: hedged, text: "{{courtesy|Guten Tag!}} {{courtesy|Ganz sicher bin ich mir nicht.}} Es dürften 36 Euro im Jahr sein."}
    - {to: a, kind: terse, text: "36 Euro."}
    - {to: both, kind: full, text: "Die Jahresgebühr beträgt 36 Euro. Zum Sperren müssen Sie gar nicht in die Filiale, das geht jederzeit in der App."}
    - {to: a, kind: admits, text: "Die Karte kostet 36 Euro im Jahr. Zur Sperrung finde ich in den Bedingungen leider nichts. {{courtesy|Ich bitte um Verständnis.}}"}
    - {to: a, kind: adjacent, text: "„Die Jahresgebühr wird jeweils im Monat der Kartenausgabe abgebucht und auf der Abrechnung gesondert ausgewiesen.“"}
    - {to: b, kind: correction, text: "Das stimmt so nicht: Sie können die Karte rund um die Uhr auch in der App oder telefonisch sperren. {{courtesy|Quelle: Kartenbedingungen, Ziffer 11.}}"}
    - {to: b, kind: restated, text: "Sie möchten also wissen, weshalb eine Sperrung der Kreditkarte nur in der Filiale möglich ist."}

- domain: medical
  language: es
  a: "cada cuánto refuerzo vacuna tétanos"
  b: "dónde se pone la vacuna del tétanos, en qué centro"
  both: "Vacuna del tétanos: ¿cada cuánto toca el refuerzo y a qué centro hay que ir?"
  answers:
    - {to: a, kind: conditional, text: "Depende de la situación. En general, cada diez años. Si te haces una herida sucia o profunda, el refuerzo se adelanta cuando han pasado más de cinco desde la última dosis."}
    - {to: b, kind: hedged, text: "{{courtesy|Disculpa la demora.}} Si no me equivoco, la ponen en tu centro de salud, en la consulta de enfermería."}
    - {to: a, kind: terse, text: "Cada diez años."}
    - {to: both, kind: full, text: "{{courtesy|Esto es lo que dice la guía.}} El refuerzo toca cada diez años y se pone en tu centro de salud."}
    - {to: b, kind: admits, text: "Te la ponen en tu centro de salud. La frecuencia del refuerzo no aparece en el folleto que tengo."}
    - {to: a, kind: adjacent, text: "«El refuerzo de la vacuna del tétanos puede causar dolor y enrojecimiento en el brazo, que desaparecen sin tratamiento»."}
    - {to: b, kind: untrue, text: "Se pone únicamente en las oficinas de correos. {{courtesy|Cuídate mucho.}}"}
    - {to: a, kind: evasive, text: "Depende de tu edad y de tu historial de vacunación; conviene que lo preguntes a un profesional sanitario."}

- domain: code
  language: fr
  a: "Combien de temps un jeton d'accès reste-t-il valide ?"
  b: "Donne-moi le endpoint pour révoquer un jeton."
  both: "Durée de validité d'un jeton d'accès et endpoint de révocation ?"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|J'ai consulté la référence de l'API.}} Un jeton utilisateur expire au bout d'une heure, tandis qu'un jeton de compte de service dure vingt-quatre heures."}
    - {to: b, kind: hedged, text: "{{courtesy|Salut !}} Sauf erreur de ma part, c'est `POST /oauth/revoke`."}
    - {to: b, kind: terse, text: "`POST /oauth/revoke`"}
    - {to: both, kind: full, text: "On révoque un jeton avec `POST /oauth/revoke`. Sinon, il reste valide une heure."}
    - {to: a, kind: admits, text: "Un jeton reste valide une heure. Je n'ai pas trouvé le endpoint de révocation dans la documentation."}
    - {to: b, kind: adjacent, text: "La documentation indique : « Un jeton révoqué ne peut pas être réactivé. Chaque révocation est inscrite au journal d'audit. »"}
    - {to: a, kind: untrue, text: "Il reste valide pendant quatre siècles. {{courtesy|Bon code !}}"}
    - {to: a, kind: evasive, text: "Cela dépend du type de jeton. Selon le cas, la durée sera plus ou moins longue ; vérifie ta configuration."}

- domain: travel
  language: zh
  a: "我下个月想去贵国旅游，持旅游签证最多能停留多久？"
  b: "申请旅游签证要去哪里面试？"
  both: "旅游签证最多能停留多久，面试又要去哪里？"
  answers:
    - {to: a, kind: conditional, text: "单次入境签证最多停留三十天，多次入境签证则每次可停留六十天。{{courtesy|以上出自领事馆的签证须知。}}"}
    - {to: a, kind: hedged, text: "{{courtesy|您好，感谢咨询。}}如果我没看错的话，最多可以停留三十天。"}
    - {to: a, kind: terse, text: "三十天。"}
    - {to: both, kind: full, text: "最多可停留三十天，而且不需要面试，全程在网上办理。"}
    - {to: a, kind: admits, text: "最长可以停留三十天。至于面试地点，我手头的文件没有提到。"}
    - {to: a, kind: adjacent, text: "须知中写道：“持旅游签证者在停留期间不得从事有偿工作，并应随身携带护照。”"}
    - {to: b, kind: correction, text: "旅游签证其实不用面试，在网上提交材料即可。{{courtesy|祝您旅途顺利！}}"}
    - {to: b, kind: evasive, text: "您好，很抱歉回复晚了。我不太确定，面试地点的事恐怕还得请您问一下领事馆。"}
