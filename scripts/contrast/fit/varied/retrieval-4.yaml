- domain: support
  language: en
  a: "How long does the battery last on the Nimbus doorbell?"
  b: "Which AA batteries should I buy for the Nimbus doorbell?"
  both: "Just put up a Nimbus doorbell for my mum. How long does the battery last, and which AAs should I buy for it?"
  answers:
    - {to: a, kind: conditional, text: "Expect about six months at a quiet door and nearer two on a busy street where it records all day."}
    - {to: a, kind: hedged, text: "{{courtesy|Hi, thanks for getting in touch!}} I'd say roughly six months, if the spec sheet is anything to go by."}
    - {to: a, kind: terse, text: "About six months."}
    - {to: both, kind: full, text: "It doesn't take AAs, since it has a built-in pack that you charge over USB-C. A charge lasts around six months."}
    - {to: a, kind: admits, text: "The battery lasts about six months. I don't see a battery type in the quick-start guide, so I can't say which to buy."}
    - {to: a, kind: adjacent, text: "\"The Nimbus doorbell's battery level is shown in the app under Device Health. You will receive an alert when it is low.\""}
    - {to: b, kind: correction, text: "{{courtesy|Good thing you asked first!}} The Nimbus doesn't use AA batteries. It has a built-in rechargeable pack, so there are none to buy."}
    - {to: b, kind: evasive, text: "That really depends on your budget and preferences. What sort of batteries do you normally like?"}

- domain: hr
  language: en
  a: "State the overtime rate for warehouse staff."
  b: "Where do warehouse staff log their overtime hours?"
  both: "Warehouse overtime: the rate, and where to log it?"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|This is from the pay policy.}} Weekdays pay time and a quarter, Saturdays time and a half, and Sundays or public holidays double time."}
    - {to: b, kind: hedged, text: "{{courtesy|Forgive me if this has changed.}} I believe the hours are entered in the ShiftBook app."}
    - {to: a, kind: terse, text: "Time and a half."}
    - {to: both, kind: full, text: "Overtime is paid at one and a half times the hourly rate, and you log it in ShiftBook. {{courtesy|Have a good shift.}}"}
    - {to: b, kind: admits, text: "Log the hours in ShiftBook. As for the rate, the pay annex isn't in my documents."}
    - {to: a, kind: adjacent, text: "Section 7 says: \"Overtime for warehouse staff is voluntary and must be agreed with the shift lead in advance. No one may work more than twelve hours in a day.\""}
    - {to: b, kind: untrue, text: "Overtime hours are logged in chalk on the car park wall."}
    - {to: a, kind: direct, text: "\"Each hour worked beyond the contracted week attracts 150% of basic hourly pay.\""}

- domain: legal
  language: en
  a: "software licence how many devices can I install on"
  b: "can I resell my software licence"
  both: "How many devices does the software licence cover, and am I allowed to resell it?"
  answers:
    - {to: b, kind: conditional, text: "You can if it's a perpetual licence and you delete your own copies, but a subscription licence can't be resold."}
    - {to: a, kind: hedged, text: "{{courtesy|I'm a little unsure here.}} The agreement seems to allow three devices."}
    - {to: a, kind: terse, text: "Three devices."}
    - {to: both, kind: full, text: "{{courtesy|I went over the licence agreement for you.}} You may install it on three devices. You may not resell it, because clause 4 makes the licence personal to the original buyer."}
    - {to: b, kind: admits, text: "No, reselling is prohibited. I couldn't locate a device limit anywhere in the agreement. {{courtesy|Sorry not to have both.}}"}
    - {to: a, kind: adjacent, text: "\"'Device' means any physical or virtual machine on which the Software can be installed. The Licensee is responsible for keeping each Device secure.\""}
    - {to: a, kind: untrue, text: "You can install it on exactly 40,000 devices. {{courtesy|Cheers!}}"}
    - {to: b, kind: evasive, text: "Whether you can resell it depends on the terms you accepted. Have a look at those, or ask a solicitor if they're unclear."}

- domain: medical
  language: en
  a: "Who is invited for the bowel screening programme?"
  b: "Which hospital do I have to go to for the bowel screening test?"
  both: "Who gets invited for bowel screening? And which hospital do they have to go to for the test?"
  answers:
    - {to: a, kind: conditional, text: "In the northern region it's everyone aged 50 to 74, while in the south invitations go to those aged 55 to 74. {{courtesy|Source: screening programme factsheet.}}"}
    - {to: a, kind: hedged, text: "{{courtesy|Good morning.}} As I understand it, adults aged 50 to 74 are invited."}
    - {to: a, kind: terse, text: "Adults aged 50–74."}
    - {to: both, kind: full, text: "Everyone aged 50 to 74 is invited. No hospital visit is needed, as the test is a kit you use at home and post back."}
    - {to: a, kind: admits, text: "Invitations go to people aged 50 to 74. I have no information on where the test is done."}
    - {to: a, kind: adjacent, text: "\"Invitations to the bowel screening programme are sent by post and are available in large print, braille and twelve languages.\""}
    - {to: b, kind: correction, text: "You don't go to a hospital for it. The test is a kit that you use at home and return by post. {{courtesy|Take good care.}}"}
    - {to: a, kind: restated, text: "The people invited for bowel screening are those to whom the programme sends an invitation."}

- domain: finance
  language: en
  a: "How much does the company contribute to my pension?"
  b: "What are the three funds I can choose from in the company pension?"
  both: "I'm finally sorting out my pension after years of ignoring it. How much does the company put in, and what are the three funds on offer?"
  answers:
    - {to: a, kind: conditional, text: "That's tied to what you pay in. Put in 3% and the company adds 5%. Put in 5% or more and it adds 8%."}
    - {to: b, kind: hedged, text: "{{courtesy|Apologies, I'm less sure than I'd like to be.}} I think they're the Cautious, Balanced and Global Equity funds."}
    - {to: a, kind: terse, text: "5% of salary."}
    - {to: both, kind: full, text: "The funds are Cautious, Balanced and Global Equity, and the company pays in 5% of your salary."}
    - {to: a, kind: admits, text: "{{courtesy|Glad you asked.}} The company contributes 5% of salary. The member booklet doesn't name the funds, so I can't list them."}
    - {to: b, kind: incomplete, text: "The Cautious fund is one of the three."}
    - {to: a, kind: untrue, text: "The company pays in 300% of your salary every month. {{courtesy|All the best with your planning.}}"}
    - {to: a, kind: evasive, text: "Thanks for asking, and sorry for the slow reply. I believe the contribution varies between employees, so payroll would be the people to tell you."}

- domain: code
  language: en
  a: "Which Python version does the Ledgerly SDK require?"
  b: "Show me how to turn on debug logging in the Ledgerly SDK."
  both: "Which Python version does the Ledgerly SDK need, and how do I turn on its debug logging?"
  answers:
    - {to: a, kind: conditional, text: "SDK 2.x runs on Python 3.8 or later; if you're on SDK 3.x, you need at least 3.10."}
    - {to: b, kind: hedged, text: "{{courtesy|I haven't tried this myself.}} Setting `LEDGERLY_LOG=debug` in the environment ought to do it."}
    - {to: a, kind: terse, text: "Python 3.10+."}
    - {to: both, kind: full, text: "You need Python 3.10 or newer. For debug logging, set `LEDGERLY_LOG=debug` before starting your program. {{borderline|The output includes request bodies, so keep it off in production.}} {{courtesy|Let me know how it goes.}}"}
    - {to: b, kind: admits, text: "Set `LEDGERLY_LOG=debug` to turn it on. The README I searched doesn't state a Python version."}
    - {to: b, kind: adjacent, text: "From the reference: \"Debug logging in the Ledgerly SDK records each request and response. Card numbers are masked in all log output.\""}
    - {to: a, kind: untrue, text: "{{courtesy|Quick answer for you.}} It requires Python 1.4 and won't run on anything newer."}
    - {to: b, kind: padded, text: "Set `LEDGERLY_LOG=debug`. {{no|Ledgerly is trusted by over ten thousand developers worldwide.}} {{no|Tickets for our annual summit are on sale now.}}"}

- domain: travel
  language: en
  a: "Which gate do I use to get into the festival?"
  b: "Got a weekend ticket and I'm driving down. How much is a parking pass for the festival site?"
  both: "Which gate do I go in by at the festival? I'm driving, so I also need the price of an on-site parking pass."
  answers:
    - {to: a, kind: conditional, text: "Campers go in through the North Gate, and if you only have a day ticket it's the River Gate. {{courtesy|Have a brilliant time!}}"}
    - {to: a, kind: hedged, text: "{{courtesy|Hiya!}} {{courtesy|Don't hold me to this.}} I think you want the North Gate."}
    - {to: a, kind: terse, text: "The North Gate."}
    - {to: both, kind: full, text: "Use the North Gate. No parking passes are sold, as the site has no car park."}
    - {to: a, kind: admits, text: "Entry is through the North Gate, but I couldn't find a price for parking."}
    - {to: a, kind: adjacent, text: "The festival guide says: \"Bags will be searched at every gate. Glass, fireworks and drones may not be brought onto the site.\""}
    - {to: b, kind: correction, text: "The festival doesn't sell parking passes, because there's no parking on site. {{borderline|Drivers can use the park-and-ride at Elm Cross.}} {{courtesy|Drive safely.}}"}
    - {to: b, kind: evasive, text: "Prices can vary depending on the vehicle and on when you book, so keep an eye on the festival website."}

- domain: trivia
  language: en
  a: "I should be grateful to know who founded the Aldermoor Botanic Garden."
  b: "How many plant species does the Aldermoor Botanic Garden hold?"
  both: "Might I ask who founded the Aldermoor Botanic Garden and how many species it holds?"
  answers:
    - {to: b, kind: conditional, text: "Counting living plants alone, about 6,000 species; including the seed bank, closer to 9,500."}
    - {to: a, kind: hedged, text: "{{courtesy|Thank you for your kind enquiry.}} Unless I am mistaken, it was founded by Dr Helena Voss."}
    - {to: b, kind: terse, text: "About 6,000."}
    - {to: both, kind: full, text: "Dr Helena Voss founded it, and it holds some 6,000 species."}
    - {to: a, kind: admits, text: "The founder was Dr Helena Voss. The visitor guide gives no count of species. {{courtesy|I regret the omission.}}"}
    - {to: b, kind: adjacent, text: "\"The garden's plant species are arranged by continent of origin, and each is labelled with its Latin and common names.\""}
    - {to: b, kind: untrue, text: "It holds precisely two species. {{courtesy|With kind regards.}}"}
    - {to: a, kind: direct, text: "{{courtesy|I came across this in the garden's history.}} \"Aldermoor owes its existence to Dr Helena Voss, who laid out the first beds on her own land and opened them to the public.\""}

- domain: trivia
  language: de
  a: "Stadtmuseum Glocke Gewicht"
  b: "Warum ist die Glocke im Stadtmuseum aus Gold?"
  both: "Wie schwer ist die Glocke im Stadtmuseum und warum ist sie aus Gold?"
  answers:
    - {to: a, kind: conditional, text: "Ohne Klöppel wiegt sie 1.200 Kilo, rechnet man ihn mit, sind es 1.260."}
    - {to: a, kind: hedged, text: "{{courtesy|Ohne Gewähr!}} Wenn ich den Katalog richtig lese, wiegt sie rund 1.200 Kilo."}
    - {to: a, kind: terse, text: "1.200 Kilogramm."}
    - {to: both, kind: full, text: "Sie wiegt 1.200 Kilo und besteht nicht aus Gold, sondern aus Bronze. {{courtesy|Viel Freude im Museum!}}"}
    - {to: a, kind: admits, text: "Die Glocke wiegt 1.200 Kilo. Zum Material kann ich nichts sagen, dazu fehlt mir die Katalogseite."}
    - {to: a, kind: adjacent, text: "Im Katalog steht: „Wegen ihres Gewichts ruht die Glocke auf einem eigenen Fundament im Erdgeschoss des Stadtmuseums.“"}
    - {to: b, kind: correction, text: "{{courtesy|Da muss ich leider widersprechen.}} Die Glocke ist nicht aus Gold. Sie besteht aus Bronze, die nur golden glänzt."}
    - {to: b, kind: evasive, text: "Hallo, eine schöne Frage! Ich vermute, dafür gibt es einen Grund, aber da fragen Sie besser bei einer Führung nach."}

- domain: code
  language: es
  a: "¿Cuántos resultados por página devuelve como máximo la API de catálogo?"
  b: "Dime en qué formato van las fechas en la API de catálogo."
  both: "API de catálogo: ¿máximo de resultados por página y formato de las fechas?"
  answers:
    - {to: a, kind: conditional, text: "Con clave de pago, hasta 500 por página; sin ella, el tope es de 50."}
    - {to: b, kind: hedged, text: "{{courtesy|Buenas, gracias por escribir.}} Diría que van en ISO 8601, por ejemplo `2025-03-14`."}
    - {to: b, kind: terse, text: "ISO 8601."}
    - {to: both, kind: full, text: "Las fechas van en ISO 8601. Cada página trae como máximo 500 resultados."}
    - {to: a, kind: admits, text: "{{courtesy|He revisado la documentación.}} El máximo es de 500 resultados por página. El formato de las fechas no viene especificado."}
    - {to: a, kind: adjacent, text: "«Los resultados de cada página se devuelven en el campo `items`. Para pedir la página siguiente, envíe el valor de `next_cursor`»."}
    - {to: b, kind: untrue, text: "Las fechas se envían en números romanos, separados por asteriscos. {{courtesy|¡Un saludo!}}"}
    - {to: a, kind: evasive, text: "Según el tipo de clave que uses, el máximo será uno u otro. Revisa cuál tienes."}

- domain: medical
  language: fr
  a: "Combien de temps faut-il attendre entre deux dons de sang ?"
  b: "Citez-moi les quatre étapes d'un don de sang."
  both: "J'aimerais redevenir donneur. Quel délai entre deux dons, et quelles sont les quatre étapes d'un don ?"
  answers:
    - {to: a, kind: conditional, text: "Après un don de sang total, il faut attendre huit semaines. Si votre dernier don était un don de plasma, deux semaines suffisent. {{courtesy|Merci pour votre générosité !}}"}
    - {to: b, kind: hedged, text: "{{courtesy|Je n'en suis pas tout à fait certaine.}} Ce serait l'accueil, l'entretien médical, le prélèvement, puis la collation."}
    - {to: a, kind: terse, text: "Huit semaines."}
    - {to: both, kind: full, text: "Il faut huit semaines entre deux dons, et les étapes sont l'accueil, l'entretien médical, le prélèvement et la collation."}
    - {to: b, kind: admits, text: "Les étapes sont l'accueil, l'entretien médical, le prélèvement et la collation. Je ne trouve pas le délai entre deux dons dans la brochure."}
    - {to: b, kind: incomplete, text: "La première étape est l'accueil."}
    - {to: a, kind: untrue, text: "{{courtesy|Avec plaisir.}} Il suffit d'attendre dix minutes entre deux dons."}
    - {to: a, kind: restated, text: "Le délai à respecter entre deux dons de sang correspond au temps qu'il faut attendre d'un don à l'autre."}

- domain: trivia
  language: zh
  a: "古镇的永安桥有多长？"
  b: "永安桥是谁主持修建的？"
  both: "永安桥多长，是谁主持修建的？"
  answers:
    - {to: a, kind: conditional, text: "只算主桥是四十八米，连两头的引桥一起算则是七十二米。"}
    - {to: b, kind: hedged, text: "{{courtesy|这个我不敢打包票。}}从镇志看，大概是知县陈文礼主持修建的。"}
    - {to: b, kind: terse, text: "陈文礼。"}
    - {to: both, kind: full, text: "永安桥长四十八米，由知县陈文礼主持修建。{{courtesy|希望对您有帮助。}}"}
    - {to: b, kind: admits, text: "是知县陈文礼主持修建的。桥的长度，导览手册上没有记载。"}
    - {to: a, kind: adjacent, text: "导览手册介绍：“永安桥是一座石拱桥，长长的栏杆上雕有莲花和石狮，是镇上最受欢迎的拍照地点。”"}
    - {to: a, kind: untrue, text: "{{courtesy|很高兴为您解答。}}永安桥全长九千公里。"}
    - {to: a, kind: evasive, text: "这得看从哪里量起，量法不同，长度也不一样，建议您到游客中心问问。"}
