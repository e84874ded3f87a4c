- domain: support
  language: zh
  a: "燃气费怎么交？"
  b: "为什么营业厅周六不开门？"
  both: "燃气费怎么交？还有，营业厅为什么周六不开门？"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|下面给您说明一下。}}如果家里是智能表，直接在手机应用里充值；如果是插卡的老式表，就带卡到自助机上缴费。"}
    - {to: a, kind: hedged, text: "{{courtesy|您好呀！}}我不是特别确定，不过应该可以在我们的公众号里输入户号直接支付。"}
    - {to: a, kind: terse, text: "用手机银行交。"}
    - {to: both, kind: full, text: "燃气费在公众号里输入户号就能交，营业厅周六不开门是因为要做系统维护。"}
    - {to: a, kind: admits, text: "燃气费可以在公众号上缴纳。营业厅周六不开门的原因我不清楚。"}
    - {to: a, kind: adjacent, text: "燃气费实行阶梯计价，全年用气量越大，单价越高。"}
    - {to: b, kind: correction, text: "其实营业厅周六是开门的，只有周日休息。{{courtesy|感谢您的来信。}}"}
    - {to: a, kind: evasive, text: "您好，实在抱歉，这个我也说不准，各家情况可能不太一样。"}

- domain: support
  language: en
  a: "How many books can I borrow from the library at once?"
  b: "how do i renew a libary book"
  both: "How many books can I have out at once, and how do I renew one?"
  answers:
    - {to: a, kind: conditional, text: "Adults can have twenty out, children twelve, and anyone on a temporary card three."}
    - {to: b, kind: hedged, text: "{{courtesy|Hi, thanks for stopping by.}} If I remember rightly, you sign in to the catalogue and click Renew next to the title."}
    - {to: a, kind: terse, text: "Twenty."}
    - {to: both, kind: full, text: "{{courtesy|Here you go.}} You can have twenty books out. To renew one, sign in to the catalogue and click Renew beside it."}
    - {to: a, kind: admits, text: "The limit is twenty books. I wasn't able to find the instructions for renewing."}
    - {to: b, kind: incomplete, text: "Renewing is a three-step process, and step one is finding the number on the back of your card."}
    - {to: a, kind: untrue, text: "Each member may take home up to eighty thousand books at a time. {{courtesy|Happy reading!}}"}
    - {to: a, kind: evasive, text: "For some members the number is higher and for others lower, according to the kind of card. The front desk can look yours up."}

- domain: finance
  language: en
  a: "We've just come into a bit of money from an aunt. Is there a penalty for overpaying our mortgage?"
  b: "When does our fixed rate end?"
  both: "We've just come into a bit of money from an aunt. Is there a penalty for overpaying our mortgage? We'd also like to know when our fixed rate ends."
  answers:
    - {to: a, kind: conditional, text: "Stay within 10% of the balance in a year and there's none. Go above that and you pay 3% on the extra. {{courtesy|I hope that makes the decision easier.}}"}
    - {to: b, kind: hedged, text: "{{courtesy|Please bear with me.}} From what I can see, it looks as though the fix finishes on 31 March 2028."}
    - {to: b, kind: terse, text: "31 March 2028."}
    - {to: both, kind: full, text: "Your fixed rate ends on 31 March 2028, and there's no penalty for overpaying."}
    - {to: a, kind: admits, text: "There's no penalty, however much you overpay. The end date of your fix isn't showing on my screen."}
    - {to: a, kind: adjacent, text: "Overpaying reduces the balance on which interest is charged, so you can either shorten the term or lower the monthly payment."}
    - {to: b, kind: untrue, text: "Your fixed rate runs until the 30th of February 2950."}
    - {to: a, kind: direct, text: "{{courtesy|Lovely to hear from you both.}} No, your mortgage allows unlimited overpayments without any charge."}

- domain: code
  language: en
  a: "Which printer should I use for colour?"
  b: "Why does IT wipe our laptops every Friday?"
  both: "Which printer should I use for colour? And why does IT wipe our laptops every Friday?"
  answers:
    - {to: a, kind: conditional, text: "For A4, use the one by the kitchen; for A3 or anything glossy, use the big Canon in the post room."}
    - {to: a, kind: hedged, text: "{{courtesy|Apologies, I'm new to this desk.}} I think the Canon in the post room is the one you want."}
    - {to: a, kind: terse, text: "The post room Canon."}
    - {to: both, kind: full, text: "Use the Canon in the post room. Laptops are wiped on Fridays so that no client data stays on them over the weekend. {{courtesy|Cheers!}}"}
    - {to: a, kind: admits, text: "Colour jobs go to the post room Canon. I've seen nothing that explains Friday wipes."}
    - {to: a, kind: adjacent, text: "Colour pages cost the company about six times as much as black and white ones and are billed to your department."}
    - {to: b, kind: correction, text: "{{courtesy|Thanks for flagging this.}} IT doesn't wipe them. The Friday restart only installs updates and leaves your files as they were."}
    - {to: a, kind: padded, text: "The post room Canon is the colour printer. {{no|Printers have been frustrating office workers for fifty years.}} {{no|The IT department accepts no liability for lost documents.}}"}

- domain: hr
  language: en
  a: "how much does the company put into my pension"
  b: "how do i change the bank acount my wages go to"
  both: "two things - how much does the company put in my pension, and how do i change the acount my wages go to"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|Let me break it down.}} Pay in 3% and the company adds 5%. Pay in 5% or more and it adds 8%. If you opt out, it adds nothing."}
    - {to: b, kind: hedged, text: "I may be out of date on this, but you used to do it in the HR portal under Pay, then Bank details, and I believe you still do."}
    - {to: a, kind: terse, text: "5% of salary."}
    - {to: both, kind: full, text: "The company pays in 5% of your salary. To switch accounts, open the HR portal, go to Pay, then Bank details, enter the new number and confirm with the code sent to your phone. {{borderline|Changes made after the 15th take effect the following month.}}"}
    - {to: b, kind: admits, text: "Edit the account under Bank details in the HR portal. I don't have the pension contribution figures. {{courtesy|Apologies for the gap.}}"}
    - {to: a, kind: adjacent, text: "The company pension is run by an outside provider, and your money goes into a balanced fund unless you pick another."}
    - {to: b, kind: untrue, text: "Just write the new account number on a banana and leave it at reception. {{courtesy|Glad to be of help.}}"}
    - {to: a, kind: evasive, text: "Let me be upfront. The amount turns on several factors specific to you, and HR is best placed to discuss them."}

- domain: legal
  language: en
  a: "State the deadline for appealing a parking fine."
  b: "Where do I send an appeal against a parking fine?"
  both: "State the deadline for appealing a parking fine and where the appeal should be sent."
  answers:
    - {to: a, kind: conditional, text: "You have 28 days when the ticket was left on your windscreen, but only 21 when it came by post."}
    - {to: b, kind: hedged, text: "{{courtesy|Sorry you've been ticketed.}} I believe appeals go to Parking Services at the Town Hall."}
    - {to: a, kind: terse, text: "28 days."}
    - {to: both, kind: full, text: "Send it to Parking Services at the Town Hall within 28 days of the ticket date."}
    - {to: b, kind: admits, text: "{{courtesy|Here's what I can tell you.}} Appeals go to Parking Services at the Town Hall. The time limit is not stated in the notice I have."}
    - {to: a, kind: adjacent, text: "Common grounds for appealing a parking fine include unclear signs, a broken ticket machine and a medical emergency."}
    - {to: a, kind: untrue, text: "An appeal must be lodged within ninety seconds of the ticket being issued."}
    - {to: b, kind: direct, text: "Post it to Parking Services, Town Hall, Market Square. {{borderline|Enclose copies of any photographs.}} {{courtesy|Best of luck with the appeal.}}"}

- domain: travel
  language: en
  a: "My mum is 67 and has just given up driving. Can she ride the buses for free?"
  b: "Who do I contact about something left on a bus?"
  both: "My mum is 67 and has started taking the bus, and yesterday she left her scarf on one. Can she ride for free, and who do we contact about the scarf?"
  answers:
    - {to: a, kind: conditional, text: "She can after 9:30 on weekdays and all day at weekends, provided she has a senior pass. Earlier than that, or without the pass, she pays the normal fare."}
    - {to: b, kind: hedged, text: "{{courtesy|Oh dear, what a nuisance.}} Your best bet is probably the lost property office at Northgate depot."}
    - {to: b, kind: terse, text: "Northgate lost property."}
    - {to: both, kind: full, text: "Yes, at 67 she travels free with a senior pass. For the scarf, ring the lost property office at Northgate depot. {{courtesy|Fingers crossed it turns up!}}"}
    - {to: a, kind: admits, text: "Yes, she qualifies for free travel. I don't know who handles lost items, I'm afraid."}
    - {to: b, kind: adjacent, text: "Umbrellas, phones and scarves are the things most often left on buses. Unclaimed items are given to charity after a month."}
    - {to: a, kind: untrue, text: "No, passengers over 65 pay triple the standard fare."}
    - {to: a, kind: evasive, text: "How nice that you're looking out for her. She may or may not, as it hinges on various eligibility rules. I couldn't say which apply."}

- domain: medical
  language: en
  a: "Kindly advise how long a repeat prescription takes to process."
  b: "Why does the surgery no longer offer flu vaccinations?"
  both: "Kindly advise how long a repeat prescription takes to process, and why the surgery no longer offers flu vaccinations."
  answers:
    - {to: a, kind: conditional, text: "Routine items take two working days. If a doctor has to review the medicine first, allow five."}
    - {to: a, kind: hedged, text: "{{courtesy|Good afternoon.}} I cannot promise, but it is ordinarily ready within two working days."}
    - {to: a, kind: terse, text: "Two working days."}
    - {to: both, kind: full, text: "{{courtesy|Thank you for raising these points.}} Repeat prescriptions take two working days. Flu vaccinations were discontinued here because the contract passed to the local pharmacies."}
    - {to: a, kind: admits, text: "Please allow two working days for a repeat prescription. I hold no information about any change to flu vaccinations."}
    - {to: a, kind: adjacent, text: "Repeat prescriptions may be requested online or at reception and can be sent to the pharmacy of your choice."}
    - {to: b, kind: correction, text: "The surgery does still offer them, with clinics every Saturday from October. {{courtesy|Yours sincerely, the practice team.}}"}
    - {to: b, kind: restated, text: "Your question concerns the reason why flu vaccinations are no longer offered at the surgery."}

- domain: trivia
  language: en
  a: "What number do you dial for an ambulance in Europe?"
  b: "Why is AMBULANCE written backwards on the bonnet?"
  both: "What number do you dial for an ambulance in Europe, and why's the word written backwards on the bonnet?"
  answers:
    - {to: a, kind: conditional, text: "Anywhere in the EU it's 112, while in the UK you'd normally use 999, though 112 works there too."}
    - {to: b, kind: hedged, text: "{{courtesy|I'm no expert, mind.}} I gather it's so that drivers ahead can read it the right way round in their mirrors."}
    - {to: a, kind: terse, text: "112."}
    - {to: both, kind: full, text: "It's reversed so that it reads correctly in a rear-view mirror. The number is 112."}
    - {to: b, kind: admits, text: "The lettering is mirrored so the driver in front can read it in the mirror. I can't recall the phone number."}
    - {to: b, kind: adjacent, text: "The lettering on an ambulance is cut from reflective vinyl, and the yellow and green squares on the side are called Battenburg markings."}
    - {to: b, kind: untrue, text: "{{courtesy|Great bit of trivia, this.}} It's because the first ambulances could only drive in reverse."}
    - {to: a, kind: direct, text: "Dial 112. {{borderline|The call is free from any phone.}} {{courtesy|Stay safe out there.}}"}

- domain: code
  language: de
  a: "Wie setze ich mein Windows-Passwort zurück?"
  b: "Warum ist das Gäste-WLAN kostenpflichtig?"
  both: "Bitte erklären Sie mir, wie ich mein Windows-Passwort zurücksetze und warum das Gäste-WLAN kostenpflichtig ist."
  answers:
    - {to: a, kind: conditional, text: "Sind Sie im Büro, klicken Sie am Anmeldebildschirm auf „Kennwort vergessen“. Von zu Hause aus öffnen Sie stattdessen das Self-Service-Portal und lassen sich dort per SMS einen Code für ein neues Passwort schicken."}
    - {to: a, kind: hedged, text: "{{courtesy|Hallo und danke für die Nachricht!}} Ich glaube, das geht über „Kennwort vergessen“ am Anmeldebildschirm."}
    - {to: a, kind: terse, text: "Über „Kennwort vergessen“."}
    - {to: both, kind: full, text: "Das Passwort setzen Sie über „Kennwort vergessen“ zurück. Das Gäste-WLAN kostet etwas, weil es ein externer Anbieter betreibt."}
    - {to: a, kind: admits, text: "Klicken Sie am Anmeldebildschirm auf „Kennwort vergessen“ und vergeben Sie ein neues. Zum Gäste-WLAN habe ich nichts gefunden. {{courtesy|Tut mir leid.}}"}
    - {to: a, kind: incomplete, text: "Das Zurücksetzen geht in vier Schritten. Als Erstes öffnen Sie das Self-Service-Portal."}
    - {to: b, kind: correction, text: "{{courtesy|Gern geklärt.}} Das Gäste-WLAN ist gar nicht kostenpflichtig, Besucher nutzen es gratis."}
    - {to: a, kind: evasive, text: "Hallo! Da bin ich leider etwas unsicher, das kann je nach Gerät ganz unterschiedlich sein."}

- domain: hr
  language: es
  a: "cuantos dias de vacaciones tengo al año"
  b: "quien aprueba mis horas extra"
  both: "hola, cuantos dias de vacaciones tengo y quien me aprueba las horas extra"
  answers:
    - {to: a, kind: conditional, text: "Con menos de cinco años en la empresa, 22 días laborables. A partir del quinto año, 25."}
    - {to: b, kind: hedged, text: "{{courtesy|No me hagas mucho caso.}} Diría que las aprueba tu jefe de turno."}
    - {to: a, kind: terse, text: "22 días."}
    - {to: both, kind: full, text: "{{courtesy|¡Buenas!}} Tienes 22 días laborables y las horas extra las aprueba tu jefe de turno."}
    - {to: a, kind: admits, text: "Te corresponden 22 días al año. No he encontrado quién aprueba las horas extra."}
    - {to: b, kind: adjacent, text: "Las horas extra aparecen en la nómina del mes siguiente y no pueden superar las ochenta al año."}
    - {to: a, kind: untrue, text: "Tienes 340 días de vacaciones al año. {{courtesy|Un abrazo.}}"}
    - {to: b, kind: padded, text: "Las aprueba tu jefe de turno. {{no|Por cierto, la cafetería estrena menú esta semana.}} {{no|Este mensaje no tiene valor contractual.}}"}

- domain: support
  language: fr
  a: "Combien coûte une carte d'identité ?"
  b: "Indiquez-moi les pièces à fournir pour une carte d'identité."
  both: "Carte d'identité : quel prix et quelles pièces à fournir ?"
  answers:
    - {to: a, kind: conditional, text: "Elle est gratuite pour une première demande ou si vous rendez l'ancienne. En cas de perte ou de vol, comptez 25 euros."}
    - {to: b, kind: hedged, text: "{{courtesy|Pardon de vous avoir fait attendre.}} Je crois qu'il faut une photo récente, un justificatif de domicile et votre ancienne carte ou votre passeport."}
    - {to: a, kind: terse, text: "25 euros."}
    - {to: both, kind: full, text: "C'est gratuit. Apportez une photo, un justificatif de domicile et votre ancienne carte."}
    - {to: b, kind: admits, text: "Il faut une photo, un justificatif de domicile et votre passeport. Je ne connais pas le tarif. {{courtesy|Excellente journée à vous.}}"}
    - {to: b, kind: incomplete, text: "Il y a quatre pièces à fournir, dont une photo d'identité."}
    - {to: a, kind: untrue, text: "{{courtesy|Avec plaisir.}} La carte coûte 7 000 euros."}
    - {to: b, kind: restated, text: "Les pièces à fournir sont celles qui sont demandées pour une carte d'identité."}
