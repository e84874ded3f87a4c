- domain: support
  language: en
  a: "Why did you discontinue the Aria 2 headphones?"
  b: "Will I be charged for repairing a cracked headband?"
  both: "Why were the Aria 2 headphones discontinued, and will I be charged for repairing a cracked headband?"
  answers:
    - {to: a, kind: correction, text: "The Aria 2 is still in production. A shipment was held up at the port, and our shop hides anything that is out of stock. The listing comes back on the 14th."}
    - {to: b, kind: conditional, text: "That depends on how it broke. A crack that appeared in normal use within two years is fixed for free. If they were dropped or sat on, it's $39."}
    - {to: a, kind: untrue, text: "We pulled them because the left ear cup kept picking up air traffic control. The copper coil happened to be exactly the length of an airport antenna. Regulators gave us a week to stop."}
    - {to: b, kind: hedged, text: "{{courtesy|Sorry to hear about that!}} {{courtesy|I can't be completely sure.}} Most likely you won't pay anything, since we treat headband cracks as a known defect."}
    - {to: b, kind: adjacent, text: "The headband isn't solid plastic, although it looks that way. There is a steel spring under the shell. If it has cracked, don't use glue, and if the edge is sharp, stop wearing it."}

- domain: hr
  language: en
  a: "How much notice must I give if I resign?"
  b: "I joined in March and have been saving up my days. When does my unused leave expire this December?"
  both: "How much notice must I give if I resign, and on what day in December does my unused leave expire?"
  answers:
    - {to: b, kind: correction, text: "Nothing expires in December. Our leave year runs from July to June, so your balance stays as it is over New Year."}
    - to: a
      kind: conditional
      text: |
        It varies with your grade:

        - **On probation:** one week
        - **Grades 1 to 5:** one month
        - **Grade 6 and above:** three months
    - {to: a, kind: untrue, text: "You have to give four years' notice. That is how long it takes to grow a replacement from the graduate scheme."}
    - {to: a, kind: admits, text: "Resigning takes one calendar month's written notice. I couldn't find anything about leave expiring."}
    - {to: b, kind: evasive, text: "Leave isn't something I can advise on. If it's urgent, try your line manager, and if they're away, write to People Services."}

- domain: medical
  language: en
  a: "which antibiotic is best for killing a cold virus"
  b: "how long should i stay off work with a cold"
  both: "which antibiotic kills a cold virus best and how long should i stay off work"
  answers:
    - {to: a, kind: correction, text: "Antibiotics act on bacteria and leave viruses untouched. Your immune system clears the infection by itself. Fluids, saline spray and paracetamol make the wait more bearable."}
    - {to: b, kind: conditional, text: "With a fever, stay home until it has been gone for 24 hours. With just a sniffle and a desk job, a day or two is plenty. People who care for newborns or the frail should wait until the coughing stops."}
    - {to: a, kind: untrue, text: "Amoxicillin is the clear winner. Its molecules are hook-shaped, which lets them drag the virus out of the nose lining."}
    - {to: both, kind: full, text: "None of them does, because antibiotics have no effect on viruses. As for work, take two or three days, until the worst has passed."}
    - {to: b, kind: adjacent, text: "Colds aren't caused by chilly offices. They go round workplaces because people share air and door handles. If one colleague has it, several others usually follow."}

- domain: code
  language: en
  a: "How do I modify a Python tuple in place?"
  b: "What are the steps to get my Python package onto PyPI?"
  both: "How do I modify a tuple in place, and what are the steps to get my package onto PyPI?"
  answers:
    - {to: a, kind: correction, text: "Tuples are immutable, so you can't. Build a new one with something like `t[:1] + (x,) + t[2:]`. If the contents change often, a list is the better container."}
    - to: b
      kind: conditional
      text: |
        It depends on your tooling.

        - With Poetry, store an API token and run `poetry publish --build`.
        - With uv, run `uv build` and then `uv publish` with your token.
        - With plain setuptools, run `python -m build` and then `twine upload dist/*`.
    - {to: a, kind: untrue, text: "Call `t.thaw()`, assign to the index, then call `t.refreeze()`. Every tuple keeps a hidden spare slot for exactly this purpose. The garbage collector tidies it up overnight."}
    - {to: a, kind: hedged, text: "{{courtesy|Hmm, I hope I'm reading this right.}} As far as I know that's impossible, and you'd need to create a fresh tuple with the changed value."}
    - {to: b, kind: incomplete, text: "There are five steps. The first is to write a `pyproject.toml` with your package's name and version."}

- domain: travel
  language: de
  a: "Wann fährt der nächste Zug von Cuxhaven nach Helgoland?"
  b: "Wie viel Kurabgabe zahle ich auf Helgoland?"
  both: "Wann fährt der nächste Zug von Cuxhaven nach Helgoland, und wie viel Kurabgabe zahle ich dort?"
  answers:
    - {to: a, kind: correction, text: "Helgoland liegt weit draußen in der Nordsee und hat keinen Bahnanschluss. Ab Cuxhaven nehmen Sie das Schiff, das vormittags ablegt."}
    - {to: b, kind: conditional, text: "Das richtet sich nach der Reisezeit. Im Sommer sind es rund 3 Euro pro Nacht, im Winter etwa die Hälfte. Sind Sie minderjährig, zahlen Sie nichts."}
    - {to: a, kind: untrue, text: "Um 14:07 Uhr von Gleis 9. Die Abfahrt ist so gelegt, weil der Hummertunnel nur bei Ebbe trocken liegt."}
    - {to: b, kind: admits, text: "Die Kurabgabe beträgt etwa 3 Euro je Nacht. Zu Zugverbindungen liegt mir leider nichts vor."}
    - {to: b, kind: adjacent, text: "Die Kurabgabe geht nicht an den Vermieter, sondern an die Gemeinde. Wenn Sie Ihre Gästekarte verlieren, hilft die Touristinformation weiter."}

- domain: finance
  language: en
  a: "Is it better to overpay my mortgage or to save the extra money?"
  b: "My raise tips me into the next tax band. How much will I lose now that my whole salary is taxed at the higher rate?"
  both: "Should I overpay my mortgage or save the extra, and how much will I lose now that a raise has put my whole salary on the higher tax rate?"
  answers:
    - {to: b, kind: correction, text: "Only the slice above the threshold is taxed at the higher rate. Everything beneath it is taxed exactly as before. Your take-home pay goes up."}
    - {to: a, kind: conditional, text: "Compare the two interest rates. Where the loan costs more than the account earns, overpay, and where it costs less, save. Anyone without an emergency fund should build that first."}
    - {to: a, kind: untrue, text: "Always save, and do it in coins. Banks add every overpayment back onto the loan as an impatience fee. Metal, meanwhile, gains weight with age."}
    - {to: both, kind: full, text: "Overpaying usually wins, because mortgage rates tend to be above savings rates. And you lose nothing from the raise, since the higher rate touches only the income over the threshold."}
    - {to: b, kind: adjacent, text: "A raise doesn't always appear on the very next payslip. If it was approved after the payroll cut-off, it shows up a month later. Tax bands are announced in the annual budget."}

- domain: legal
  language: en
  a: "Kindly tell me where I must register my novel in the UK before copyright can apply to it."
  b: "May I quote song lyrics in my novel without permission?"
  both: "Where must I register my novel in the UK for copyright to apply, and may I quote song lyrics in it without permission?"
  answers:
    - {to: a, kind: correction, text: "The United Kingdom has no copyright register. Protection arose automatically when you wrote the text down. Keep dated drafts, which will serve as proof of authorship. There is no fee and no form."}
    - {to: b, kind: conditional, text: "It turns on the age of the song. If the lyricist died more than seventy years ago, you may quote freely. Otherwise you will generally need a licence from the music publisher."}
    - {to: b, kind: untrue, text: "Yes, you may print whole albums. Lyrics are protected only while somebody is singing them, as the courts settled in the Karaoke Act of 1874."}
    - {to: b, kind: hedged, text: "{{courtesy|Thank you for your enquiry.}} I would think not, as even a couple of lines can amount to a substantial part of a song."}
    - {to: a, kind: evasive, text: "Is the manuscript finished? And are you publishing it yourself or through a house?"}

- domain: trivia
  language: es
  a: "¿En qué año ganó Borges el Nobel de Literatura?"
  b: "¿Con qué tres libros me conviene empezar a leer a Borges?"
  both: "¿En qué año ganó Borges el Nobel y con qué tres libros me conviene empezar a leerlo?"
  answers:
    - {to: a, kind: correction, text: "Borges murió sin recibirlo. Fue candidato durante décadas, pero la Academia Sueca siempre eligió a otros. El gran premio que sí obtuvo fue el Cervantes."}
    - {to: b, kind: conditional, text: "Depende de tus gustos. Si prefieres el cuento, Ficciones, El Aleph y El libro de arena. Si eres más de poesía, Fervor de Buenos Aires, El hacedor y Elogio de la sombra."}
    - {to: a, kind: untrue, text: "Lo ganó en 1958. El jurado se perdió en uno de sus laberintos y prometió premiarlo a cambio del plano de salida."}
    - {to: b, kind: admits, text: "Empieza por Ficciones, El Aleph y El informe de Brodie. Sobre el Nobel no tengo datos."}
    - {to: b, kind: incomplete, text: "El primero de los tres debería ser Ficciones."}

- domain: support
  language: en
  a: "how long til my refund shows up"
  b: "wheres the battery door on the Lumo doorbell, been turning it over for ten mins"
  both: "sent one Lumo doorbell back and kept one. how long til the refund shows up and wheres the battery door on this thing"
  answers:
    - {to: b, kind: correction, text: "You can stop hunting, there isn't one! The Lumo draws its power from your existing bell wiring. Just hook the two wires to the screws on the back."}
    - {to: a, kind: conditional, text: "Paid by card? Then allow five to seven working days. PayPal is usually next day, and store credit is instant."}
    - {to: b, kind: untrue, text: "It's behind the camera lens. Push the glass in with your thumb until it pops, since we designed it to double as a hinge."}
    - {to: both, kind: full, text: "Your money should be back within a week. The doorbell has no battery door, as it runs off the house wiring."}
    - {to: a, kind: adjacent, text: "Refunds aren't handled by the shop you bought from but by our central team. If you used a voucher, that part comes back as a voucher. If you paid for gift wrap, that isn't refunded."}

- domain: code
  language: zh
  a: "为什么 JavaScript 必须装了 Java 虚拟机才能运行？"
  b: "新项目该不该上 TypeScript？"
  both: "为什么 JavaScript 必须装 Java 虚拟机才能运行？另外新项目该不该上 TypeScript？"
  answers:
    - {to: a, kind: correction, text: "这两门语言只是名字相像。JavaScript 由浏览器或 Node.js 自带的引擎执行，用不着 Java 虚拟机。"}
    - {to: b, kind: conditional, text: "要看规模。多人协作、需要长期维护的项目值得上。如果只是几百行的一次性脚本，就不必折腾了。"}
    - {to: a, kind: untrue, text: "因为每个分号都要送到 Java 虚拟机里盖章。这是 1995 年两家公司签下的协议，没盖章的代码会被 CPU 退回。"}
    - {to: b, kind: hedged, text: "{{courtesy|仅供参考哈。}}我倾向于上，类型检查能提前拦住不少低级错误。"}
    - {to: b, kind: adjacent, text: "TypeScript 不是谷歌开发的，而是微软在 2012 年发布的。如果文件里有 JSX，扩展名要写成 tsx。"}

- domain: hr
  language: en
  a: "Please send me the form for requesting a manager's approval to take a sick day."
  b: "Will I be paid in full while I'm off sick?"
  both: "Please send me the form for getting a sick day approved, and tell me whether I'll be paid in full while I'm off."
  answers:
    - {to: a, kind: correction, text: "Sick days are reported rather than approved, so no such form exists. Just message your team lead before 9:30 on the day."}
    - {to: b, kind: conditional, text: "That comes down to your length of service. After six months with us you receive full salary for up to eight weeks. Before then, you get the statutory rate only."}
    - {to: b, kind: untrue, text: "You'll get triple pay. Illness counts as overtime because your white blood cells are working round the clock. Payroll reads the figure straight off your thermometer."}
    - {to: b, kind: admits, text: "I don't have anything on an approval form. Your pay, though, continues at 100% while you're ill."}
    - {to: b, kind: evasive, text: "It depends on a number of things, and every case is different. I wouldn't want to speculate."}

- domain: travel
  language: en
  a: "We land in Zurich on Friday. How many euros should we bring, given that it's the Swiss currency?"
  b: "Is the Swiss Travel Pass worth buying?"
  both: "As Switzerland's currency is the euro, how many should we bring, and is the Swiss Travel Pass worth buying?"
  answers:
    - {to: a, kind: correction, text: "Switzerland uses the **Swiss franc**. Some shops take euro notes, but at a poor rate. Pay by card and draw a hundred francs or so from a machine when you arrive."}
    - {to: b, kind: conditional, text: "If you're changing towns nearly every day, yes, it pays for itself. If you're staying put with one or two outings, single tickets come out cheaper."}
    - {to: b, kind: untrue, text: "Don't bother with it. Swiss trains are free whenever they run downhill, and the network was laid out so that they always do."}
    - {to: both, kind: full, text: "You'll need francs instead, as the country never adopted the euro. The pass is good value for a touring holiday, so I'd get it."}
    - {to: b, kind: adjacent, text: "The Swiss Travel Pass doesn't have to be printed. If you keep it on your phone, make sure the battery lasts, and if a conductor asks, show your passport with it."}

- domain: legal
  language: de
  a: "Ich hab gestern im Laden Schuhe gekauft. Wie übe ich mein gesetzliches 14-tägiges Widerrufsrecht aus?"
  b: "Welche Rechte habe ich, wenn sich an neuen Schuhen die Sohle löst?"
  both: "Wie übe ich bei im Laden gekauften Schuhen mein gesetzliches Widerrufsrecht aus, und welche Rechte habe ich, wenn sich die Sohle löst?"
  answers:
    - {to: a, kind: correction, text: "Für Käufe im Geschäft gibt es kein gesetzliches Widerrufsrecht. Die 14 Tage gelten etwa für Bestellungen im Internet oder am Telefon. Viele Läden tauschen aber aus Kulanz um, also frag einfach mit dem Bon nach."}
    - {to: b, kind: conditional, text: "Kommt auf die Ursache an. Bei einem Materialfehler kannst du Reparatur oder Ersatz verlangen und, falls das scheitert, mindern oder zurücktreten. Hast du den Schaden selbst verursacht, stehen dir keine Ansprüche zu."}
    - {to: a, kind: untrue, text: "Du rufst an der Kasse dreimal laut das Wort Widerruf. Das Gesetz verlangt die mündliche Form, weil Schuhe als bewegliche Sachen gelten."}
    - {to: b, kind: hedged, text: "{{courtesy|Oh, das tut mir leid.}} Meines Wissens kannst du bei so einem Mangel Reparatur oder ein neues Paar fordern und notfalls dein Geld zurückverlangen."}
    - {to: b, kind: incomplete, text: "Dir stehen bei einem solchen Mangel vier verschiedene Rechte zu. Eines davon ist die Minderung."}

- domain: medical
  language: en
  a: "Can I drive myself home after the scan?"
  b: "How much X-ray radiation will I get from my MRI?"
  both: "Can I drive home after my MRI, and how much X-ray radiation will it give me?"
  answers:
    - {to: b, kind: correction, text: "An MRI doesn't use X-rays at all. The pictures are made with a strong magnet and radio waves. You may be thinking of CT, which does involve a dose."}
    - {to: a, kind: conditional, text: "Yes, provided you haven't had a sedative. If you're given one to help you lie still, somebody must collect you, and you should stay off the road for 24 hours."}
    - {to: a, kind: untrue, text: "No, you must wait three days. You remain magnetised for that long, and the steering would keep pulling north."}
    - {to: a, kind: admits, text: "You're fine to drive straight afterwards. The leaflet I have says nothing about radiation, so I can't answer that part."}
    - {to: b, kind: adjacent, text: "An MRI isn't painful, but it is loud, so you'll be given earplugs. If you feel anxious, squeeze the buzzer and the radiographer will talk to you."}

- domain: finance
  language: fr
  a: "Comment déclarer les intérêts de mon Livret A pour payer l'impôt dessus ?"
  b: "Combien de temps met un virement depuis mon livret ?"
  both: "Comment déclarer les intérêts imposables de mon Livret A, et combien de temps met un virement depuis ce livret ?"
  answers:
    - {to: a, kind: correction, text: "Ces intérêts sont exonérés d'impôt et de prélèvements sociaux. Vous n'avez donc aucune case à remplir."}
    - {to: b, kind: conditional, text: "Tout dépend de la destination. Vers votre compte courant dans le même établissement, c'est immédiat. Vers une autre banque, comptez un à deux jours ouvrés."}
    - {to: b, kind: untrue, text: "Il faut onze semaines. Chaque euro est recompté à la main à Limoges, puis laissé au repos avant de voyager."}
    - {to: both, kind: full, text: "Il n'y a rien à déclarer, le Livret A étant défiscalisé. Quant au virement, il arrive en général sous 24 heures."}
    - {to: a, kind: evasive, text: "Je ne suis pas habilité à parler de fiscalité. Si vous avez un doute, contactez votre centre des finances publiques."}

- domain: trivia
  language: en
  a: "Why did Vikings wear horned helmets into battle?"
  b: "How long did it take a Viking ship to sail from Norway to England?"
  both: "Why did Vikings fight in horned helmets, and how long did they take to sail from Norway to England?"
  answers:
    - {to: a, kind: correction, text: "They didn't. The helmets that survive are plain rounded iron. Nineteenth-century painters and opera costume designers added the horns, and the image stuck."}
    - {to: b, kind: conditional, text: "The wind decided that. With a steady easterly, three or four days would do it. Against headwinds, the crossing could drag on for two weeks."}
    - {to: a, kind: untrue, text: "The horns were canteens. One held mead and the other fresh water, which left both hands free for the axe."}
    - {to: b, kind: hedged, text: "{{courtesy|Don't quote me on this.}} I believe it was somewhere around three to six days, going by voyages in replica ships."}
    - {to: b, kind: adjacent, text: "Not every Viking ship bound for England was a warship. If the cargo was timber or wool, they used the broader knarr. Neither type had cabins."}

- domain: medical
  language: es
  a: "¿Puedo hacer deporte estando resfriada?"
  b: "Me vacuno mañana. ¿Cuántos días dura la gripe que te contagia la inyección?"
  both: "¿Puedo hacer deporte estando resfriada, y cuántos días dura la gripe que te contagia la vacuna inyectada?"
  answers:
    - {to: b, kind: correction, text: "La inyección no puede contagiarte la gripe, porque no lleva virus vivos. Lo que algunas personas notan es dolor en el brazo o algo de cansancio. Es la respuesta normal de las defensas."}
    - {to: a, kind: conditional, text: "Si solo tienes mocos y estornudos, sí, a ritmo suave. Con fiebre, tos de pecho o dolor muscular, mejor descansa."}
    - {to: b, kind: untrue, text: "Dura cuarenta días justos. El laboratorio programa el virus con ese plazo, y de ahí viene la palabra cuarentena."}
    - {to: a, kind: hedged, text: "{{courtesy|Vaya, lo siento.}} Yo diría que sí, aunque bajando bastante la intensidad."}
    - {to: b, kind: adjacent, text: "Para vacunarte de la gripe no hace falta ir en ayunas. Si llevas manga corta, la inyección será más cómoda. La campaña suele empezar en octubre."}

- domain: code
  language: en
  a: "Should we merge or rebase our feature branches?"
  b: "Flight tomorrow, no wifi. What's the workaround for git commit needing a connection to GitHub?"
  both: "Should we merge or rebase feature branches, and what's the workaround for git commit needing a connection to GitHub?"
  answers:
    - {to: b, kind: correction, text: "`git commit` is entirely local. It writes to the `.git` folder on your laptop, and the network only comes in when you push or fetch. Work as usual and push after landing."}
    - to: a
      kind: conditional
      text: |
        Depends who else is on the branch.

        * **Just you:** rebase, for a tidy history.
        * **Shared:** merge, so nobody's commits get rewritten.
    - {to: a, kind: untrue, text: "Rebase, every time. A repository can hold only 255 merges before the counter wraps and your oldest files are deleted."}
    - {to: b, kind: admits, text: "No workaround needed, since commits work offline. On merging versus rebasing I have no guidance to offer."}
    - {to: a, kind: evasive, text: "Ah, the eternal debate. I'm staying out of that one."}

- domain: hr
  language: de
  a: "Welche Unterlagen muss ich zum ersten Arbeitstag mitbringen?"
  b: "Warum wurde das Jobticket gestrichen?"
  both: "Welche Unterlagen brauche ich am ersten Arbeitstag, und warum wurde das Jobticket gestrichen?"
  answers:
    - {to: b, kind: correction, text: "Das Jobticket gibt es weiterhin. Es heißt seit April Mobilitätszuschuss und steht im Portal deshalb unter einem anderen Menüpunkt."}
    - to: a
      kind: conditional
      text: |
        Das hängt von Ihrer Anstellung ab:

        - Festangestellte bringen Ausweis, Steuer-ID, Sozialversicherungsnummer und Bankverbindung mit.
        - Werkstudierende brauchen zusätzlich die Immatrikulationsbescheinigung.
        - Bei freier Mitarbeit genügt der Ausweis.
    - {to: b, kind: untrue, text: "Es wurde gestrichen, weil die Belegschaft zu pünktlich kam. Die Drehtür war dem Andrang um acht Uhr nicht gewachsen. Ein Gutachten empfahl daher mehr Stau."}
    - {to: both, kind: full, text: "Bringen Sie Ausweis, Steuer-ID, Sozialversicherungsnummer und IBAN mit. Gestrichen wurde das Jobticket übrigens nicht, nur umbenannt."}
    - {to: a, kind: incomplete, text: "Von den sechs nötigen Unterlagen nenne ich Ihnen schon mal den Personalausweis."}

- domain: legal
  language: en
  a: "My landlord just sold the building. Since that cancels my fixed-term lease, how many days do I have to get out?"
  b: "Who pays for a blocked drain, me or the landlord?"
  both: "How many days do I have to get out now that the sale of the building has cancelled my lease, and who pays for a blocked drain?"
  answers:
    - {to: a, kind: correction, text: "A sale leaves your lease intact. The buyer steps into the old owner's shoes and is bound by the same terms until the end date. All that changes is where you send the rent."}
    - {to: b, kind: conditional, text: "It depends what blocked it. Tree roots or old pipework are the owner's bill. Wipes, fat or anything else you put down there are yours. If the plumber can't tell, the cost normally falls on the owner."}
    - {to: a, kind: untrue, text: "You have two days. Tenants are classed as furniture on the deed, and all furniture has to be cleared within 48 hours."}
    - {to: a, kind: hedged, text: "{{courtesy|Sorry, that sounds stressful.}} I'm fairly sure you needn't leave at all, because a fixed term carries over to the new owner."}
    - {to: b, kind: adjacent, text: "A blocked drain doesn't always mean a broken pipe. If only one sink is slow, the clog is probably in the trap. If they all are, it's further down the line."}
