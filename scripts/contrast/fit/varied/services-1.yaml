- domain: support
  language: en
  a: "When is the garden waste bin emptied?"
  b: "Why does the council charge for a replacement bin lid?"
  both: "When is the garden waste bin emptied, and why does the council charge for a replacement lid?"
  answers:
    - {to: a, kind: conditional, text: "Streets north of the canal are done on Tuesdays, and those south of it on Fridays."}
    - {to: a, kind: hedged, text: "{{courtesy|Apologies for the slow reply.}} As far as I can tell, the crew comes for it every second Tuesday."}
    - {to: a, kind: terse, text: "Alternate Tuesdays."}
    - {to: both, kind: full, text: "{{courtesy|Thanks for writing to us.}} Garden waste goes every other Tuesday, and lids are charged for because the council has to buy them in from the manufacturer."}
    - {to: a, kind: admits, text: "The garden bin is emptied on alternate Tuesdays. I couldn't find any reason given for a lid charge."}
    - {to: a, kind: adjacent, text: "The garden waste bin is the brown one. It takes grass, leaves and small branches, but no soil or rubble."}
    - {to: b, kind: correction, text: "There is no charge, actually: broken lids are replaced free. {{courtesy|Enjoy the rest of your week!}}"}
    - {to: a, kind: evasive, text: "That varies with where you live and the time of year, so the waste team would be the people to ask."}

- domain: finance
  language: en
  a: "whats the exess on my home insurance"
  b: "how do i report a burst pipe claim"
  both: "whats the exess on my home insurance and how do i report a burst pipe claim"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|Here is how it works.}} For water damage you pay the first £350. For subsidence it is £1,000, and for anything else £100."}
    - {to: b, kind: hedged, text: "{{courtesy|Oh no, I'm sorry to hear that.}} I believe the quickest way is to open the app, tap New claim and upload photos of the damage."}
    - {to: a, kind: terse, text: "£350."}
    - {to: both, kind: full, text: "Report the pipe under New claim in the app. Your excess is £350."}
    - {to: b, kind: admits, text: "You report it by filling in the New claim form in the app. Your policy schedule isn't available to me, so I can't tell you the excess. {{courtesy|Hope things dry out soon.}}"}
    - {to: b, kind: adjacent, text: "Burst pipes are among the most common winter claims. Lagging the pipes in the loft makes them much less likely to freeze."}
    - {to: a, kind: untrue, text: "Your excess is ninety thousand pounds, payable in coins."}
    - {to: b, kind: evasive, text: "Sorry to hear about the pipe! I'm not completely sure how that gets reported, to be honest. Hope you get it sorted."}

- domain: legal
  language: en
  a: "I moved out of my flat last weekend and handed back the keys. How long does the landlord have to return my deposit?"
  b: "Who pays for repainting at the end of a tenancy?"
  both: "I moved out of my flat last weekend. How long does the landlord have to return my deposit? And who pays for repainting?"
  answers:
    - {to: b, kind: conditional, text: "If the walls have only faded or picked up light scuffs, the landlord does. If you stained them or changed the colour without permission, the bill is yours."}
    - {to: a, kind: hedged, text: "{{courtesy|I could be mistaken here.}} My understanding is that it has to be back with you within ten days of your asking for it."}
    - {to: b, kind: terse, text: "The landlord."}
    - {to: both, kind: full, text: "{{courtesy|Congratulations on the move!}} The deposit must be returned within ten days of your request. Repainting falls to the landlord unless you damaged the walls, since ordinary wear can't be charged to a tenant. {{borderline|Keep your move-out photos in case of a dispute.}}"}
    - {to: a, kind: admits, text: "The landlord has ten days to pay it back. On repainting, the guidance I have is silent."}
    - {to: a, kind: adjacent, text: "A landlord must hold the deposit in an approved protection scheme, and it can be no more than five weeks' rent."}
    - {to: a, kind: untrue, text: "Landlords get a full eleven years to hand a deposit back. {{courtesy|All the best in the new place.}}"}
    - {to: b, kind: evasive, text: "It depends on the tenancy, the state of the property and a number of other things. A housing adviser could go through it with you."}

- domain: code
  language: en
  a: "Tell me how to connect to the office VPN."
  b: "Why do we have to change our passwords every week?"
  both: "Tell me how to connect to the office VPN and why we have to change our passwords every week."
  answers:
    - {to: a, kind: conditional, text: "On a company laptop, click the shield in the taskbar and choose Connect. On your own machine, install the client from the IT portal first, then sign in with your work account. On a phone, switch on Work VPN in Settings."}
    - {to: a, kind: hedged, text: "{{courtesy|Morning!}} Unless the setup has changed, you open SecureLink, pick Head Office and approve the prompt on your phone."}
    - {to: a, kind: terse, text: "Open SecureLink, click Connect."}
    - {to: both, kind: full, text: "Open SecureLink and click Connect for the VPN; the weekly password change is there to limit how long a stolen password stays usable."}
    - {to: a, kind: admits, text: "Launch SecureLink, sign in and press Connect. I have nothing on the reasoning behind the password rule. {{courtesy|Sorry I can't cover both.}}"}
    - {to: a, kind: incomplete, text: "Connecting takes four steps. The first is to download the client from the IT portal."}
    - {to: b, kind: correction, text: "{{courtesy|Happy to clear this up.}} You don't have to change it weekly. Passwords here expire only once a year."}
    - {to: b, kind: restated, text: "The weekly password change is required because passwords have to be changed each week."}

- domain: hr
  language: en
  a: "Could you please confirm the date on which salaries are paid?"
  b: "At what rate is overtime compensated?"
  both: "Could you please confirm the date on which salaries are paid, as well as the rate at which overtime is compensated?"
  answers:
    - {to: b, kind: conditional, text: "Weekday hours earn time and a half, whereas Sundays and public holidays earn double."}
    - {to: a, kind: hedged, text: "{{courtesy|Thank you for your enquiry.}} To the best of my knowledge, salaries reach accounts on the 25th of each month."}
    - {to: a, kind: terse, text: "On the 25th."}
    - {to: both, kind: full, text: "Salaries are paid on the 25th. Overtime is compensated at 1.5 times the hourly rate. {{courtesy|With kind regards from the payroll office.}}"}
    - {to: b, kind: admits, text: "Overtime is paid at time and a half. Regrettably, the pay calendar is not among my documents, so I cannot confirm the salary date."}
    - {to: b, kind: adjacent, text: "Overtime must be approved in advance by your line manager and recorded on the weekly timesheet."}
    - {to: b, kind: untrue, text: "Each overtime hour is compensated at forty times the normal rate."}
    - {to: a, kind: padded, text: "{{courtesy|A pleasure to hear from you.}} Salaries are paid on the 25th. {{no|Our payroll team recently won a regional award for excellence.}} {{no|Nothing in this message forms part of your contract.}} {{no|Tickets for the staff raffle are now on sale in reception.}}"}

- domain: medical
  language: en
  a: "How long do I need to fast before my blood test?"
  b: "Where will I find the results of my blood test?"
  both: "I've got a blood test on Thursday and I've never had one at this clinic. How long should I fast beforehand, and where will I find the results?"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|Good thing to check.}} That comes down to the test: eight hours for glucose, twelve for a lipid panel, and not at all for a blood count."}
    - {to: b, kind: hedged, text: "I'm not certain, but they should appear under Test Results in the patient portal."}
    - {to: a, kind: terse, text: "Twelve hours."}
    - {to: both, kind: full, text: "Fast for twelve hours. The results will be in the patient portal. {{courtesy|Hope it goes smoothly!}}"}
    - {to: b, kind: admits, text: "{{courtesy|Hello, and thanks for your message.}} Results are posted in the patient portal. I can't see any fasting instructions, so I don't know how long you need to go without food."}
    - {to: a, kind: adjacent, text: "Fasting matters because food raises the sugar and fat in your blood, which can distort the readings."}
    - {to: b, kind: untrue, text: "They are printed on page three of the local newspaper."}
    - {to: a, kind: evasive, text: "Good thing to ask! Some tests need one thing and some another, so it really comes down to your situation. Please check with the nurse."}

- domain: travel
  language: en
  a: "Can I take my bike on the train?"
  b: "Monthly rail pass price?"
  both: "Bikes allowed on the train? Monthly pass price?"
  answers:
    - {to: a, kind: conditional, text: "A folding bike, yes, at any time. A full-size one only outside the weekday rush hours of 7 to 9 and 4 to 6."}
    - {to: b, kind: hedged, text: "{{courtesy|Don't hold me to this.}} It was £92 a month when the fares were last published."}
    - {to: a, kind: terse, text: "Yes, you can."}
    - {to: both, kind: full, text: "The monthly pass is £92, and yes, bikes are welcome on board."}
    - {to: a, kind: admits, text: "Yes, bikes can travel in the end carriage. I haven't got the fare table, so no price for the pass. {{courtesy|Safe riding!}}"}
    - {to: b, kind: adjacent, text: "The monthly pass is loaded onto a smartcard and gives unlimited journeys in the zones you choose."}
    - {to: b, kind: untrue, text: "{{courtesy|Glad you asked.}} A month's pass costs four pence."}
    - {to: a, kind: evasive, text: "If it's one sort of bike the rules may be different than for another, and the route can matter too. Station staff will know."}

- domain: trivia
  language: en
  a: "Why are British post boxes painted blue?"
  b: "When was the first adhesive postage stamp issued?"
  both: "My daughter is doing a school project on the post. Why are British post boxes painted blue, and when was the first adhesive stamp issued?"
  answers:
    - {to: b, kind: conditional, text: "If you count from the day it went on sale, 1 May 1840; if from the day it became valid, 6 May 1840."}
    - {to: b, kind: hedged, text: "{{courtesy|Let me think.}} I'm fairly sure that was in May 1840."}
    - {to: b, kind: terse, text: "In 1840."}
    - {to: both, kind: full, text: "{{courtesy|What a fun project!}} The boxes are actually red, not blue, a colour chosen to make them easy to spot. The first adhesive stamp came out in May 1840."}
    - {to: b, kind: admits, text: "The first adhesive stamp was issued in 1840. I don't know the story behind the colour of the boxes."}
    - {to: b, kind: adjacent, text: "The first adhesive stamp bore a profile of Queen Victoria and had to be cut from the sheet with scissors."}
    - {to: a, kind: correction, text: "They aren't blue. Standard British post boxes are red, because the earlier green ones were too hard to see."}
    - {to: b, kind: direct, text: "It was issued in May 1840. {{borderline|It is known as the Penny Black.}} {{courtesy|Source: the postal museum's guide.}}"}

- domain: medical
  language: en
  a: "how often shoud i worm my cat"
  b: "what does it cost to get a cat microchiped"
  both: "just adopted a cat, how often shoud i worm her and what does microchiping cost"
  answers:
    - {to: a, kind: conditional, text: "Monthly if she goes out and hunts, every three months if she stays indoors."}
    - {to: b, kind: hedged, text: "{{courtesy|Hi, lovely to hear from a cat owner!}} I think you're looking at about £25 for the chip."}
    - {to: a, kind: terse, text: "Every three months."}
    - {to: both, kind: full, text: "Worm her every three months. Microchipping is £25, registration included. {{courtesy|Give her a chin scratch from us.}}"}
    - {to: b, kind: admits, text: "Chipping costs £25. How often to worm her isn't something I have details on."}
    - {to: a, kind: adjacent, text: "Cats pick up worms from fleas and from prey. Wormers come as tablets, pastes and spot-on drops."}
    - {to: a, kind: untrue, text: "Cats need worming once an hour, day and night."}
    - {to: b, kind: direct, text: "{{courtesy|Sure thing.}} We charge £25 to microchip a cat. {{borderline|It can be done at the same visit as a vaccination.}}"}

- domain: support
  language: de
  a: "Wie melde ich meinen Zählerstand?"
  b: "Wie lang ist die Kündigungsfrist für meinen Stromvertrag?"
  both: "Ich ziehe bald um. Wie melde ich meinen Zählerstand, und wie lang ist die Kündigungsfrist für den Stromvertrag?"
  answers:
    - {to: b, kind: conditional, text: "In der Grundversorgung sind es zwei Wochen, in einem Sondertarif ein Monat zum Ende der Laufzeit."}
    - {to: a, kind: hedged, text: "{{courtesy|Entschuldigen Sie die Wartezeit.}} Soweit ich weiß, tragen Sie ihn einfach im Kundenportal unter „Mein Zähler“ ein."}
    - {to: b, kind: terse, text: "Zwei Wochen."}
    - {to: both, kind: full, text: "{{courtesy|Guten Tag!}} Den Zählerstand geben Sie im Kundenportal ein. Die Kündigungsfrist beträgt zwei Wochen."}
    - {to: a, kind: admits, text: "Den Stand melden Sie per Foto in unserer App. Zur Kündigungsfrist liegen mir keine Angaben vor."}
    - {to: a, kind: adjacent, text: "Der Zählerstand ist die Grundlage Ihrer Jahresabrechnung. Fehlt er, wird der Verbrauch geschätzt."}
    - {to: b, kind: untrue, text: "Die Frist beträgt fünfundzwanzig Jahre. {{courtesy|Viele Grüße aus dem Kundenzentrum.}}"}
    - {to: b, kind: evasive, text: "Das hängt von Ihrem Tarif und einigen weiteren Umständen ab. Fragen Sie am besten bei unserer Hotline nach."}

- domain: finance
  language: es
  a: "¿Cuánto tarda en llegar una transferencia?"
  b: "¿Por qué me cobran por consultar el saldo en la app?"
  both: "¿Cuánto tarda en llegar una transferencia y por qué me cobran por consultar el saldo en la app?"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|Te lo explico.}} Si es inmediata, llega en segundos; si es ordinaria, al siguiente día hábil. Fuera de Europa tarda hasta cinco días."}
    - {to: a, kind: hedged, text: "{{courtesy|Perdona la espera.}} Creo que suele llegar en un día hábil."}
    - {to: a, kind: terse, text: "Un día hábil."}
    - {to: both, kind: full, text: "La transferencia llega en un día hábil, y el cobro por consultar el saldo se debe a que tu cuenta básica no incluye la banca móvil."}
    - {to: a, kind: admits, text: "Llega al siguiente día hábil. Sobre el motivo de ese cobro no tengo información."}
    - {to: a, kind: adjacent, text: "Para hacer una transferencia necesitas el IBAN y el nombre del destinatario. También puedes añadir un concepto."}
    - {to: b, kind: correction, text: "En realidad no te cobramos nada por eso: consultar el saldo en la app es gratis. {{courtesy|¡Que tengas buen día!}}"}
    - {to: a, kind: evasive, text: "Perdona, no estoy muy segura. Depende de muchos factores, así que mejor pregunta en tu oficina."}

- domain: legal
  language: fr
  a: "Quel préavis dois-je donner pour quitter mon logement ?"
  b: "Qui doit payer l'entretien annuel de la chaudière ?"
  both: "Je suis locataire depuis deux ans. Quel préavis dois-je donner pour partir ? Et qui paie l'entretien annuel de la chaudière ?"
  answers:
    - {to: a, kind: conditional, text: "Un mois si le logement est meublé ou situé en zone tendue, trois mois dans les autres cas."}
    - {to: b, kind: hedged, text: "{{courtesy|Bonjour, et merci pour votre question.}} Sauf erreur de ma part, c'est au locataire de le payer."}
    - {to: b, kind: terse, text: "Le locataire."}
    - {to: both, kind: full, text: "L'entretien de la chaudière est à votre charge, et votre préavis est de trois mois. {{courtesy|Bonne continuation !}}"}
    - {to: a, kind: admits, text: "{{courtesy|Voici ce que j'ai trouvé.}} Le préavis est de trois mois. Pour la chaudière, je n'ai pas l'information."}
    - {to: b, kind: adjacent, text: "L'entretien annuel comprend le nettoyage du brûleur et la mesure du monoxyde de carbone. Il dure environ une heure."}
    - {to: a, kind: untrue, text: "Vous devez prévenir le propriétaire neuf ans à l'avance."}
    - {to: a, kind: evasive, text: "Si votre bail est d'un certain type, le délai peut changer, et la commune compte aussi. Renseignez-vous auprès d'un juriste."}
