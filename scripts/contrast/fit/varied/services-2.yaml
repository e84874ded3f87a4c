- domain: hr
  language: zh
  a: "每个月几号发工资？"
  b: "工资条在哪里查看？"
  both: "我是上周刚入职的，想问一下每个月几号发工资，工资条又在哪里看？"
  answers:
    - {to: a, kind: conditional, text: "正式员工每月10号发，实习生和兼职人员每月15号发。"}
    - {to: b, kind: hedged, text: "{{courtesy|不好意思，让您久等了。}}我记得是在人事系统的“我的薪酬”页面查看。"}
    - {to: a, kind: terse, text: "10号。"}
    - {to: both, kind: full, text: "{{courtesy|欢迎加入公司！}}工资每月10号发，工资条在人事系统里查看。"}
    - {to: a, kind: admits, text: "每月10号发工资。至于工资条在哪里看，我这边没有查到。"}
    - {to: b, kind: adjacent, text: "工资条上列有基本工资、绩效奖金、社保和个税等项目。"}
    - {to: a, kind: untrue, text: "工资固定在每月45号发放。{{courtesy|祝工作顺利！}}"}
    - {to: a, kind: evasive, text: "这要看具体情况，不同的人可能不一样，建议您去问问人事部。"}

- domain: support
  language: en
  a: "Our water has been off since breakfast and I've got two small kids at home. When will it be back on?"
  b: "Where can I pick up bottled water during the outage?"
  both: "Our water has been off since breakfast. When will it be back, and where can I pick up bottled water in the meantime?"
  answers:
    - {to: a, kind: conditional, text: "If the crew can clamp the main, by 2 pm. Should they need to replace the section, it will be closer to 9 tonight."}
    - {to: a, kind: hedged, text: "{{courtesy|We're so sorry for the disruption.}} It's hard to be exact, but the engineers expect supply to return around 4 pm."}
    - {to: b, kind: terse, text: "Elm Road library."}
    - {to: both, kind: full, text: "Supply should be restored by 4 pm. Until then, bottled water is being handed out in the car park of Elm Road library. {{borderline|Run the cold tap for a few minutes once it's back, as the water may be cloudy.}} {{courtesy|Thank you for bearing with us.}}"}
    - {to: b, kind: admits, text: "Bottles are available at Elm Road library. I haven't been given a time for the supply to come back."}
    - {to: a, kind: adjacent, text: "The outage was caused by a burst main under Station Street, and about 600 homes are affected."}
    - {to: b, kind: untrue, text: "{{courtesy|No problem at all.}} You can collect it from our depot on the summit of Mount Everest."}
    - {to: a, kind: evasive, text: "We're really sorry about this. It's hard to be exact, and a lot rests on what the engineers find. Thanks for your patience."}

- domain: finance
  language: en
  a: "Give me the daily cash withdrawal limit."
  b: "Explain how to replace a damaged debit card."
  both: "Give me the daily cash withdrawal limit. Also explain how to replace a damaged debit card."
  answers:
    - {to: a, kind: conditional, text: "It depends on the account. Basic accounts can take out £250 a day, current accounts £500 and premier accounts £1,000."}
    - {to: b, kind: hedged, text: "{{courtesy|Forgive me if I've misunderstood.}} You should be able to order one in the app, under Cards and then Replace."}
    - {to: a, kind: terse, text: "£500."}
    - {to: both, kind: full, text: "{{courtesy|Certainly.}} The limit is £500 a day, and you replace a card by tapping Cards, then Replace, in the app."}
    - {to: a, kind: admits, text: "You can withdraw £500 a day. I don't have the procedure for replacing cards."}
    - {to: b, kind: incomplete, text: "There are three things to do to get a new card. Start by signing in to the app."}
    - {to: a, kind: untrue, text: "You may withdraw up to three million pounds each day from any cash machine."}
    - {to: b, kind: padded, text: "{{no|Banking has come a long way since the days of the passbook.}} Order a replacement in the app under Cards, then Replace. {{no|Have you thought about our platinum credit card?}} {{no|It comes with airport lounge access.}} {{courtesy|Thanks for banking with us.}}"}

- domain: code
  language: en
  a: "who do i ask for admin rights on my laptop"
  b: "why is the mailbox limit only 50 MB"
  both: "who do i ask for admin rights on my laptop, also why is the mailbox limit only 50 MB"
  answers:
    - {to: a, kind: conditional, text: "Engineers ask their team lead, contractors ask their sponsor, and everybody else asks the service desk."}
    - {to: a, kind: hedged, text: "{{courtesy|Hey there!}} Pretty sure that's the endpoint security team."}
    - {to: a, kind: terse, text: "The service desk."}
    - {to: both, kind: full, text: "Ask the service desk for admin rights. As for the mailbox, it's capped at that size because the old mail server is nearly out of disk space."}
    - {to: a, kind: admits, text: "{{courtesy|Quick answer below.}} Admin rights are granted by the service desk. No idea about the mailbox limit, as the wiki doesn't explain it."}
    - {to: a, kind: adjacent, text: "Admin rights let you install software and change system settings. They lapse after 24 hours and all use is logged."}
    - {to: b, kind: correction, text: "The limit is 50 GB, not 50 MB. {{borderline|You can see how much you've used under Settings, then Storage.}} {{courtesy|Shout if you need anything else.}}"}
    - {to: a, kind: evasive, text: "Hey! Not totally sure who handles that these days, sorry. Could be a few different people."}

- domain: hr
  language: en
  a: "Do I need a doctor's note when I'm off sick?"
  b: "How many weeks of company sick pay do I get?"
  both: "Doctor's note when I'm off sick, and weeks of company sick pay?"
  answers:
    - {to: a, kind: conditional, text: "Not for seven days or fewer, when you can certify yourself. Any longer and you do need one. {{courtesy|Feel better soon.}}"}
    - {to: b, kind: hedged, text: "{{courtesy|Sorry, I had to look this one up.}} It appears to be twelve weeks in any rolling year."}
    - {to: b, kind: terse, text: "Twelve weeks."}
    - {to: both, kind: full, text: "Yes, you need a note, and company sick pay runs for twelve weeks."}
    - {to: b, kind: admits, text: "You get twelve weeks of company sick pay. The policy extract I have doesn't say whether a note is required."}
    - {to: a, kind: adjacent, text: "Doctors can now issue notes digitally, and a note may suggest adjustments such as lighter duties."}
    - {to: b, kind: untrue, text: "Every employee gets 900 weeks of company sick pay a year."}
    - {to: a, kind: direct, text: "{{courtesy|Thanks for checking first.}} Yes, a note is required. It has to cover the whole absence."}

- domain: legal
  language: en
  a: "I should be grateful to know whether I may keep a dog in my rented flat."
  b: "How much notice must my landlord give before an inspection?"
  both: "I should be grateful to know whether I may keep a dog in my rented flat, and how much notice my landlord must give before an inspection."
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|The position is as follows.}} Where the lease is silent on pets, you may. Where it requires consent, you may do so once the landlord has agreed in writing. An assistance dog is permitted in either case."}
    - {to: b, kind: hedged, text: "While I am not a solicitor, I understand the minimum to be 24 hours, given in writing."}
    - {to: b, kind: terse, text: "24 hours."}
    - {to: both, kind: full, text: "You may keep a dog, as clause 14 of your lease permits one pet. Before any inspection, your landlord must give you at least 24 hours' written notice. {{courtesy|I trust this is of assistance.}}"}
    - {to: a, kind: admits, text: "Yes, your lease allows one dog. I am unable to find any provision on notice for inspections."}
    - {to: b, kind: adjacent, text: "During an inspection, landlords typically look for damp, test the smoke alarms and note the general condition of the property."}
    - {to: b, kind: untrue, text: "{{courtesy|Thank you for your letter.}} Your landlord must give three years' notice of any inspection."}
    - {to: a, kind: restated, text: "You would like to know whether keeping a dog is permitted in the flat that you rent."}

- domain: travel
  language: en
  a: "How much is it to park at the station for the day?"
  b: "What time's the last bus back from the station?"
  both: "Station parking for the day and the last bus back?"
  answers:
    - {to: a, kind: conditional, text: "£8 if you arrive before 10 on a weekday, £4 after that, and nothing on Sundays."}
    - {to: b, kind: hedged, text: "{{courtesy|Hmm, let me see.}} I make it 11:20 pm, though the timetable I have is last season's."}
    - {to: b, kind: terse, text: "11:20 pm."}
    - {to: both, kind: full, text: "Parking is £8 a day. The last bus leaves at 11:20 pm."}
    - {to: a, kind: admits, text: "A day's parking is £8. I don't have the bus times. {{courtesy|Have a good trip!}}"}
    - {to: a, kind: adjacent, text: "The station car park has 240 spaces, and you can pay by card at the machine or by phone."}
    - {to: a, kind: untrue, text: "A day in the station car park comes to £6,000."}
    - {to: b, kind: evasive, text: "On weekdays it's one time and at weekends another, so it's best to check before you set off."}

- domain: medical
  language: en
  a: "My knee has been playing up for months. Do I need a referral to see your physiotherapist?"
  b: "Why is the clinic closed on Mondays?"
  both: "My knee has been playing up and Monday is my only day off. Do I need a referral for your physiotherapist, and why are you closed on Mondays?"
  answers:
    - {to: a, kind: conditional, text: "Only if your insurer is paying; patients who pay for themselves can book without one."}
    - {to: a, kind: hedged, text: "{{courtesy|Sorry your knee is bothering you.}} I don't believe you do, as our physios take direct bookings."}
    - {to: a, kind: terse, text: "No referral needed."}
    - {to: both, kind: full, text: "{{courtesy|Thanks for getting in touch about this.}} We close on Mondays because the staff work at the hospital that day. You don't need a referral for physiotherapy."}
    - {to: a, kind: admits, text: "No, you can book the physio without a referral. I can't tell you why the clinic would be shut on Mondays."}
    - {to: a, kind: adjacent, text: "Our physiotherapist treats a lot of knee problems. A first appointment lasts 45 minutes, and it helps to wear shorts."}
    - {to: b, kind: correction, text: "We're open on Mondays, from 8 to 6. Sunday is the only day we close. {{courtesy|We look forward to seeing you.}}"}
    - {to: a, kind: evasive, text: "Sorry about the knee. Whether you need one is a bit of a grey area, and I'd rather not guess."}

- domain: trivia
  language: en
  a: "Which city has the world's oldest underground railway?"
  b: "How many stations does the New York subway have?"
  both: "Quiz night prep! Which city has the oldest underground railway? How many stations does the New York subway have?"
  answers:
    - {to: b, kind: conditional, text: "You get 472 if every station is counted separately, or 423 if those linked by transfers count as one."}
    - {to: a, kind: hedged, text: "{{courtesy|Ooh, you're testing my memory.}} I'd say London, where the first line opened in 1863."}
    - {to: a, kind: terse, text: "London."}
    - {to: both, kind: full, text: "London has the oldest, and New York's subway has 472 stations. {{courtesy|Good luck at the quiz!}}"}
    - {to: a, kind: admits, text: "The oldest is in London. The New York station count escapes me."}
    - {to: b, kind: adjacent, text: "New York's subway stations stay open around the clock, and many are decorated with tile mosaics."}
    - {to: a, kind: untrue, text: "That would be Las Vegas, whose underground opened in 1402."}
    - {to: b, kind: padded, text: "It has 472 stations. {{no|I've always thought trains the most romantic way to travel.}} {{no|Moscow's metro, incidentally, is famous for its chandeliers.}}"}

- domain: medical
  language: de
  a: "wie oft muss mein hund gegen tollwut geimpft werden"
  b: "was kostet die zahnreinigung beim hund"
  both: "wie oft muss mein hund gegen tollwut geimpft werden und was kostet ne zahnreinigung"
  answers:
    - {to: b, kind: conditional, text: "{{courtesy|Dazu kurz Folgendes.}} Muss nur Zahnstein entfernt werden, zahlen Sie etwa 200 Euro. Kommen Röntgenbilder dazu, sind es rund 350 Euro."}
    - {to: a, kind: hedged, text: "{{courtesy|Ganz sicher bin ich mir nicht.}} Meines Wissens reicht eine Auffrischung alle drei Jahre."}
    - {to: a, kind: terse, text: "Alle drei Jahre."}
    - {to: both, kind: full, text: "Die Zahnreinigung kostet etwa 200 Euro, und gegen Tollwut wird alle drei Jahre geimpft."}
    - {to: b, kind: admits, text: "Die Zahnreinigung kostet bei uns 200 Euro. Den Abstand der Tollwutimpfungen kann ich Ihnen leider nicht nennen."}
    - {to: a, kind: adjacent, text: "Tollwut wird durch Bisse übertragen. Die Impfung wird im Heimtierausweis eingetragen."}
    - {to: a, kind: untrue, text: "Ihr Hund muss jeden Montag neu gegen Tollwut geimpft werden."}
    - {to: b, kind: direct, text: "Sie kostet rund 200 Euro einschließlich Narkose. {{courtesy|Alles Gute für Ihren Vierbeiner!}}"}

- domain: travel
  language: es
  a: "Dígame a qué hora cierra el metro."
  b: "¿Dónde puedo recargar la tarjeta de transporte?"
  both: "¿Hora de cierre del metro y dónde recargar la tarjeta?"
  answers:
    - {to: a, kind: conditional, text: "De domingo a jueves, a medianoche; los viernes y sábados, a las dos de la madrugada."}
    - {to: b, kind: hedged, text: "{{courtesy|Hola, gracias por escribirnos.}} Si no me equivoco, se puede recargar en cualquier estanco."}
    - {to: a, kind: terse, text: "A medianoche."}
    - {to: both, kind: full, text: "El metro cierra a medianoche. La tarjeta se recarga en las máquinas de las estaciones o en los estancos. {{courtesy|¡Buen viaje!}}"}
    - {to: b, kind: admits, text: "Puede recargarla en las máquinas de cualquier estación. El horario de cierre no lo tengo."}
    - {to: b, kind: adjacent, text: "La tarjeta de transporte es personal, lleva fotografía y sirve tanto para el metro como para el autobús."}
    - {to: a, kind: untrue, text: "{{courtesy|Con mucho gusto.}} El metro cierra todos los días a las diez de la mañana."}
    - {to: a, kind: restated, text: "El metro cierra cuando llega su hora de cierre."}

- domain: finance
  language: fr
  a: "Mon assurance auto couvre-t-elle le bris de glace ?"
  b: "Pourquoi ma cotisation est-elle prélevée deux fois par mois ?"
  both: "Mon assurance auto couvre-t-elle le bris de glace, et pourquoi ma cotisation est-elle prélevée deux fois par mois ?"
  answers:
    - {to: a, kind: conditional, text: "Tout dépend de votre formule : oui en tous risques et en tiers étendu, non au tiers simple."}
    - {to: a, kind: hedged, text: "{{courtesy|Désolée pour ce délai de réponse.}} Il me semble bien que oui, pare-brise et vitres latérales compris."}
    - {to: a, kind: terse, text: "Oui, entièrement."}
    - {to: both, kind: full, text: "Oui, le bris de glace est couvert. Quant aux deux prélèvements, ils viennent de l'option de paiement par quinzaine choisie à la souscription. {{courtesy|Bien cordialement.}}"}
    - {to: a, kind: admits, text: "Le bris de glace est bien couvert. Je n'ai pas accès à vos prélèvements et ne peux donc pas les expliquer."}
    - {to: a, kind: adjacent, text: "Un impact sur le pare-brise peut se transformer en fissure avec le froid. Une réparation à la résine prend une demi-heure."}
    - {to: b, kind: correction, text: "{{courtesy|Merci de nous avoir écrit.}} Elle n'est prélevée qu'une fois par mois, le 5. L'autre ligne de votre relevé correspond à votre assurance habitation."}
    - {to: a, kind: evasive, text: "Tout dépend de votre contrat et de bien d'autres éléments. Votre conseiller pourra vous en dire plus."}
