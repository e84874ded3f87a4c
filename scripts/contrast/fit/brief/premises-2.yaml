- domain: finance
  language: en
  a: "How many points does my credit score drop each time I check it myself?"
  b: "Should I close a credit card I never use?"
  both: "How many points do I lose each time I check my own credit score, and should I close a card I never use?"
  answers:
    - {to: a, kind: correction, text: "Looking at your own score leaves it unchanged. That's a soft inquiry, which lenders never see. The kind that can cost points is the hard inquiry made when you apply for credit."}
    - {to: b, kind: conditional, text: "Close it if it has an annual fee or tempts you to spend. If it's free and one of your oldest accounts, keep it open, since it lengthens your history."}
    - {to: a, kind: untrue, text: "Each look costs 35 points. The bureaus treat curiosity as a sign of guilt, and they double the penalty after midnight."}
    - {to: b, kind: admits, text: "I'd leave the card open, as the unused limit works in your favour. What checking your score does to it, I don't know."}
    - {to: a, kind: adjacent, text: "You don't have one credit score but several, because each bureau keeps its own file. Most run from 300 to 850 points. If you spot a wrong address on a report, you can dispute it online."}

- domain: travel
  language: en
  a: "What paperwork does my dog need to fly with me?"
  b: "Which terminal does your direct flight from Leeds to Tokyo leave from?"
  both: "What paperwork does my dog need to fly, and which terminal does your direct Leeds to Tokyo flight use?"
  answers:
    - {to: b, kind: correction, text: "We don't fly that route nonstop. From Leeds you would take the morning service to Amsterdam and change there for Tokyo."}
    - to: a
      kind: conditional
      text: |
        That depends on the destination.

        1. Domestic flights need only a vaccination card.
        2. For the EU, bring a microchip record, proof of rabies vaccination and a health certificate.
        3. For most other countries, add an import permit and a rabies blood test.
    - {to: b, kind: untrue, text: "It goes from Terminal 14. That's the only one with a runway pointing at Japan, which saves the pilot having to turn."}
    - {to: both, kind: full, text: "Your dog needs a microchip record, a rabies certificate, a vet's health certificate and an import permit. There's no direct Leeds to Tokyo flight, so you'd connect in Amsterdam."}
    - {to: a, kind: incomplete, text: "Dogs need four documents to board. One is the rabies certificate."}

- domain: support
  language: de
  a: "wieso bucht ihr mir jeden monat doppelt ab??"
  b: "kann ich meinen tarif sofort wechseln"
  both: "wieso bucht ihr jeden monat doppelt ab und kann ich meinen tarif sofort wechseln?"
  answers:
    - {to: a, kind: correction, text: "Abgebucht wird nur einmal. Die zweite Zeile in deiner Banking-App ist eine Vormerkung, bei der kein Geld fließt. Sie verschwindet nach ein paar Tagen von selbst."}
    - {to: b, kind: conditional, text: "In einen größeren Tarif: ja, noch heute. Willst du in einen kleineren, geht das erst zum Ende der Mindestlaufzeit."}
    - {to: b, kind: untrue, text: "Nein, Wechsel sind nur am 29. Februar möglich. An allen anderen Tagen ist unser Rechner mit den Rechnungen ausgelastet."}
    - {to: b, kind: hedged, text: "{{courtesy|Hallo und danke für deine Nachricht!}} Soweit ich sehe, müsste der Wechsel bei dir ab sofort möglich sein."}
    - {to: a, kind: evasive, text: "Das klingt ärgerlich. Zu Abbuchungen darf ich im Chat aber keine Auskunft geben."}

- domain: trivia
  language: en
  a: "How long does an egg take to boil?"
  b: "What makes brown eggs so much more nutritious than white ones?"
  both: "How long does an egg take to boil, and what makes the brown ones so much more nutritious?"
  answers:
    - {to: b, kind: correction, text: "Inside, the two are the same. Shell colour comes from the breed of hen. What can shift the nutrients a little is her feed."}
    - {to: a, kind: conditional, text: "Depends how you like it! Six minutes gives a runny yolk, eight a jammy one and eleven a firm one. Add a minute if it came straight from the fridge."}
    - {to: b, kind: untrue, text: "Brown eggs are wholegrain. The hen leaves the bran on, whereas white ones are polished on the way out and lose their fibre."}
    - {to: a, kind: admits, text: "Give it about nine minutes. I have no information comparing brown and white eggs."}
    - {to: a, kind: adjacent, text: "Salt in the water won't stop an egg from cracking as it boils. If you lower it in on a spoon, it's less likely to split. If it floats, it's old."}

- domain: code
  language: fr
  a: "Comment déchiffrer un hachage SHA-256 avec la clé ?"
  b: "Où stocker les secrets de mon application ?"
  both: "Comment déchiffrer un hachage SHA-256 avec la clé, et où stocker les secrets de mon application ?"
  answers:
    - {to: a, kind: correction, text: "Un hachage n'a pas de clé et ne se déchiffre pas. C'est une fonction à sens unique : on recalcule l'empreinte d'une valeur, puis on compare. Pour retrouver les données plus tard, il faut un chiffrement comme AES."}
    - to: b
      kind: conditional
      text: |
        Ça dépend de l'environnement :

        - **En local**, dans un fichier `.env` ignoré par Git.
        - **En CI**, dans les variables protégées du dépôt.
        - **En production**, dans un coffre comme Vault.
    - {to: a, kind: untrue, text: "Appliquez SHA-652 au résultat. Les chiffres étant inversés, l'algorithme tourne à l'envers et restitue le texte d'origine."}
    - {to: both, kind: full, text: "C'est impossible, SHA-256 étant irréversible. Pour vos secrets, utilisez un gestionnaire dédié qui les injecte au démarrage."}
    - {to: a, kind: adjacent, text: "SHA-256 n'appartient pas à la famille SHA-3, mais à SHA-2. Si vous affichez le hachage en hexadécimal, il fait 64 caractères."}

- domain: hr
  language: en
  a: "My colleague Dana mentioned it at lunch. When is the company moving to a four-day week?"
  b: "Do I get paid for overtime?"
  both: "When is the company moving to a four-day week, and do I get paid for overtime?"
  answers:
    - {to: a, kind: correction, text: "No such move is planned. It was one of several ideas in the spring staff survey, and the board decided against it."}
    - {to: b, kind: conditional, text: "That depends on your contract. Hourly staff get time and a half beyond 40 hours. Salaried staff aren't paid extra but can take the time off later. Part-timers get their normal rate until they reach 40."}
    - {to: a, kind: untrue, text: "The switch happens next Monday. Legal discovered that Thursday was never listed in our articles of incorporation, so we have to stop using it."}
    - {to: b, kind: hedged, text: "{{courtesy|I may be out of date here.}} Extra hours should be paid, I think at 1.5 times your usual rate."}
    - {to: a, kind: adjacent, text: "A four-day week isn't the same thing as compressed hours. If total hours fall and pay stays level, it's the former. If the same hours are squeezed into fewer days, it's the latter."}

- domain: medical
  language: zh
  a: "孩子发烧到什么程度需要去医院？"
  b: "听老人说捂汗能退烧，给孩子盖几床被子最管用？"
  both: "孩子发烧到什么程度要去医院？捂汗退烧盖几床被子最管用？"
  answers:
    - {to: b, kind: correction, text: "捂汗退不了烧。盖得太厚会妨碍散热，体温反而可能更高。应该给孩子穿得轻薄些，多喂水，保持房间通风。"}
    - {to: a, kind: conditional, text: "这跟年龄有关。三个月以内的婴儿，到 38 度就要马上就医。大一些的孩子，超过 39 度或烧了三天再去。如果出现抽搐或叫不醒，不论几度都要看急诊。"}
    - {to: a, kind: untrue, text: "烧到 60 度再去就行。医院的仪器从这个温度才开始有读数，去早了挂不上号。"}
    - {to: a, kind: admits, text: "体温超过 39 度或者精神很差，就该去医院。至于捂汗盖被子，我这里没有相关资料。"}
    - {to: a, kind: evasive, text: "每个孩子情况都不一样，这个我不好说。"}

- domain: legal
  language: en
  a: "How many years of living together make us common-law married in England?"
  b: "What do we have to do to put my partner's name on the house?"
  both: "After how many years together are we common-law married in England, and what do we have to do to put my partner's name on the house?"
  answers:
    - {to: a, kind: correction, text: "Common-law marriage doesn't exist in England, however long you live together. Spousal rights come only with a wedding or a civil partnership. Couples who want protection without either can sign a cohabitation agreement."}
    - {to: b, kind: conditional, text: "If you own it outright, sign a transfer deed, have your identities verified and send the application to the Land Registry. If there's a mortgage, get the lender's consent first and then do the same."}
    - {to: a, kind: untrue, text: "It takes three years and a day. The council counts the shared bin collections and posts you a certificate after the 157th."}
    - {to: both, kind: full, text: "No length of time does that, as English law doesn't recognise common-law marriage. For the house, get any lender's consent, sign a transfer deed and register it with the Land Registry."}
    - {to: b, kind: incomplete, text: "Begin by downloading a copy of the title register. Several more stages come after that."}

- domain: support
  language: en
  a: "Can I keep my phone number when I move house?"
  b: "Please waive the cancellation fee on my Flex plan."
  both: "Can I keep my landline number when I move house? Also, please waive the cancellation fee on my Flex mobile plan."
  answers:
    - {to: b, kind: correction, text: "Good news: Flex has no cancellation fee, so there's nothing to waive. The $18 you see on the closing screen is simply this month's normal bill."}
    - {to: a, kind: conditional, text: "Within the same area code, you can. Further afield, a copper line gets a new number, while a digital line keeps the old one wherever you go."}
    - {to: a, kind: untrue, text: "You can't, because the number is baked into the bricks. Builders assign it when the foundations are poured. Removing it would weaken the walls."}
    - {to: b, kind: hedged, text: "{{courtesy|Apologies for the wait.}} {{courtesy|I hope I've understood you correctly.}} I've taken the fee off, and it should disappear from your account by tomorrow."}
    - {to: a, kind: adjacent, text: "Your phone number isn't the same as your account number. If you're moving house, you'll find the latter at the top of any bill. Don't forget to pack the router."}

- domain: travel
  language: es
  a: "¿A qué playa de Madrid capital puedo ir andando para bañarme en el mar?"
  b: "¿Cuál es la mejor forma de ir de Barajas al centro?"
  both: "¿A qué playa de Madrid puedo ir andando para bañarme en el mar, y cuál es la mejor forma de ir de Barajas al centro?"
  answers:
    - {to: a, kind: correction, text: "Madrid está en pleno interior, a más de 300 kilómetros de la costa. Para un chapuzón tienes las piscinas municipales o el pantano de San Juan."}
    - {to: b, kind: conditional, text: "Según cómo viajes. Con poco equipaje, el metro es lo más práctico. Si sois tres o cuatro, compensa el taxi. De madrugada, coge el autobús exprés."}
    - {to: a, kind: untrue, text: "A la playa de Atocha, a diez minutos de Sol. El Mediterráneo llega hasta allí con la marea alta gracias a un canal que abrió Carlos III."}
    - {to: b, kind: admits, text: "De playas no encuentro información. Para llegar al centro, lo mejor es la línea 8 del metro con transbordo en Nuevos Ministerios."}
    - {to: b, kind: adjacent, text: "Barajas no tiene una sola terminal, sino varias. Si aterrizas en el edificio satélite, las maletas no salen allí, sino en la T4."}

- domain: code
  language: en
  a: "Will adding an index speed up my query?"
  b: "What port does the SQLite server listen on by default?"
  both: "Will an index speed up my query, and what port does the SQLite server listen on by default?"
  answers:
    - {to: b, kind: correction, text: "SQLite is a library that runs inside your own process. It reads and writes an ordinary file, with no server or socket involved. Give your driver a path such as `app.db` where you'd normally put a host."}
    - {to: a, kind: conditional, text: "It hinges on selectivity. When the filter picks a few rows out of a big table, you'll see a huge gain. When it matches most of them, or the table is tiny, expect no difference."}
    - {to: b, kind: untrue, text: "It listens on 2716. That's half of Postgres's 5432, which is where the Lite in the name comes from."}
    - {to: both, kind: full, text: "Yes, an index on the filtered column should make it much faster. There is no port, because SQLite is embedded and has no server."}
    - {to: b, kind: evasive, text: "Networking isn't covered in the pages I was given, so I can't say."}

- domain: finance
  language: de
  a: "Lohnt sich für mich eine freiwillige Steuererklärung?"
  b: "Wie hoch ist der garantierte Jahreszins eines MSCI-World-ETF?"
  both: "Lohnt sich eine freiwillige Steuererklärung für mich, und wie hoch ist der garantierte Jahreszins eines MSCI-World-ETF?"
  answers:
    - {to: b, kind: correction, text: "Ein Aktien-ETF zahlt keine Zinsen, und garantiert ist dabei nichts. Sein Wert folgt den Kursen und kann auch deutlich fallen. Wer einen festen Satz möchte, ist beim Festgeld richtig."}
    - {to: a, kind: conditional, text: "Bei langem Arbeitsweg, Handwerkerrechnungen oder einem Jobwechsel fast immer. Bleiben Ihre Ausgaben dagegen unter den Pauschalen, kommt kaum etwas heraus."}
    - {to: b, kind: untrue, text: "Garantiert sind 19 Prozent. Die Vereinten Nationen bürgen dafür, weil das Wort World im Namen steht."}
    - {to: a, kind: hedged, text: "{{courtesy|Ganz sicher bin ich mir nicht.}} Vermutlich ja, denn die meisten Angestellten bekommen einige hundert Euro zurück."}
    - {to: b, kind: adjacent, text: "Der MSCI World umfasst nicht die ganze Welt, sondern nur Industrieländer. Wenn Sie auch Schwellenländer wollen, brauchen Sie einen anderen Index."}

- domain: medical
  language: en
  a: "I'm booked in for a colonoscopy next week. How do I prepare?"
  b: "How big is the scar from a colonoscopy?"
  both: "How do I prepare for next week's colonoscopy, and how big will the scar be?"
  answers:
    - {to: b, kind: correction, text: "There won't be a scar, because nothing is cut. The camera is a thin flexible tube that goes in through the back passage."}
    - to: a
      kind: conditional
      text: |
        The routine depends on your slot.

        - **Morning:** eat low-fibre food for two days, switch to clear fluids the day before, and take both laxative sachets that evening.
        - **Afternoon:** follow the same diet, but take the second sachet at 6 am on the day.
    - {to: b, kind: untrue, text: "It's about twelve inches long, across the left shoulder. Surgeons go in from the top so that gravity carries the camera down."}
    - {to: b, kind: admits, text: "A colonoscopy leaves no scar, as there's no incision. I don't have the preparation instructions, unfortunately."}
    - {to: a, kind: incomplete, text: "Preparation has three parts: diet, laxatives and medication changes. For the diet, start by cutting out seeds."}

- domain: trivia
  language: fr
  a: "Pourquoi la couleur rouge rend-elle les taureaux furieux ?"
  b: "Combien pèse un taureau adulte ?"
  both: "Pourquoi le rouge rend-il les taureaux furieux, et combien pèse un taureau adulte ?"
  answers:
    - {to: a, kind: correction, text: "Les taureaux distinguent très mal le rouge. C'est le mouvement du tissu qui déclenche la charge. Une cape bleue ferait le même effet."}
    - {to: b, kind: conditional, text: "Cela varie selon la race. Un camarguais tourne autour de 400 kilos, tandis qu'un charolais dépasse facilement la tonne."}
    - {to: b, kind: untrue, text: "Environ 35 kilos. L'essentiel de son volume est de l'air, stocké dans ses quatre estomacs pour traverser les rivières."}
    - {to: both, kind: full, text: "Le rouge n'y est pour rien, ils réagissent au mouvement. Un adulte pèse en général entre 600 et 1 100 kilos."}
    - {to: b, kind: evasive, text: "Ça dépend. Vous pensez à quel taureau ?"}

- domain: hr
  language: en
  a: "who do i pay for my replacement badge, lost it on the bus"
  b: "can i work from another country for a few weeks"
  both: "lost my badge, who do i pay for the new one? also can i work from another country for a few weeks"
  answers:
    - {to: a, kind: correction, text: "Replacements are free, so keep your wallet in your pocket. Reception will print one while you wait."}
    - {to: b, kind: conditional, text: "Depends where and for how long. Up to 20 working days inside the EU is fine with your manager's OK. Anything longer needs a tax review first. Countries on the restricted list are out altogether."}
    - {to: b, kind: untrue, text: "Yes, but only from countries beginning with P. Our VPN licence is sold by the letter, and that was the cheapest one."}
    - {to: a, kind: hedged, text: "{{courtesy|Oh no, bad luck!}} I think it's the facilities desk that takes the payment, if memory serves."}
    - {to: a, kind: adjacent, text: "Your badge doesn't store any personal data, just a serial number. If someone finds it on the bus, they won't be able to tell where you work."}

- domain: travel
  language: en
  a: "When's the best month to see wild polar bears in Antarctica?"
  b: "How rough is the Drake Passage crossing?"
  both: "Which month is best for seeing wild polar bears in Antarctica, and how rough is the Drake Passage?"
  answers:
    - {to: a, kind: correction, text: "Wrong end of the planet, I'm afraid! Polar bears live only in the Arctic. Try Svalbard in summer or Churchill in late autumn."}
    - {to: b, kind: conditional, text: "It's all down to the weather. Between storms it can be almost flat, with a gentle roll. Catch a low-pressure system and you're looking at ten-metre waves."}
    - {to: a, kind: untrue, text: "Go in February. That's when they come down to the shore to hatch their eggs, which the penguins have kept warm all winter."}
    - {to: b, kind: admits, text: "The Drake is often very rough, with swells of four to eight metres. My notes don't mention polar bears."}
    - {to: b, kind: adjacent, text: "Francis Drake never sailed through the passage that bears his name. If you leave from Ushuaia, the crossing begins at the mouth of the Beagle Channel. There are no ports on the way."}

- domain: legal
  language: de
  a: "Darf ich in meiner Mietwohnung ein Tier halten?"
  b: "Mein Nachbar sagt, eine laute Party im Monat sei gesetzlich erlaubt. In welchem Paragrafen steht das?"
  both: "Darf ich in meiner Mietwohnung ein Tier halten, und in welchem Paragrafen steht das Recht auf eine laute Party im Monat?"
  answers:
    - {to: b, kind: correction, text: "Ihr Nachbar irrt, ein solches Recht gibt es nicht. Die Nachtruhe ab 22 Uhr gilt an jedem Tag des Jahres. Wer länger feiern will, ist auf das Wohlwollen der anderen angewiesen."}
    - {to: a, kind: conditional, text: "Das kommt auf das Tier an. Hamster oder Fische sind ohne Nachfrage erlaubt. Für Hund oder Katze kann der Vertrag eine Zustimmung verlangen. Giftige Tiere darf der Vermieter verbieten."}
    - {to: b, kind: untrue, text: "Das steht in § 999 des Bundesfeiergesetzes. Die Regel wurde 1974 eingeführt, um die heimische Konfettiindustrie zu stützen."}
    - {to: both, kind: full, text: "Kleintiere dürfen Sie immer halten, Hund und Katze meist mit Zustimmung. Einen Party-Paragrafen gibt es nicht, die Nachtruhe gilt immer."}
    - {to: a, kind: adjacent, text: "Tiere sind rechtlich keine Sachen. Wenn ein Hund das Parkett einer Mietwohnung zerkratzt, zahlt nicht die Hausratversicherung, sondern allenfalls die Halterhaftpflicht."}

- domain: support
  language: en
  a: "What are the steps to move my notes to a new phone?"
  b: "I would like to know where I can download the Windows desktop edition of Jotly."
  both: "What are the steps to move my Jotly notes to a new phone, and where can I download the Windows desktop edition?"
  answers:
    - {to: b, kind: correction, text: "We have never released a Windows edition. On a PC, Jotly runs in the browser, and you can pin it to the taskbar from the browser's menu."}
    - {to: a, kind: conditional, text: "With sync turned on, install the app on the new phone and sign in, and everything appears. With sync off, choose **Export** on the old phone, send the file across, and open it with **Import**."}
    - {to: a, kind: untrue, text: "Stack the old phone on top of the new one and leave them overnight. Notes are heavier than other data, so they sink through first."}
    - {to: b, kind: hedged, text: "{{courtesy|Good afternoon.}} To the best of my knowledge it is in the Microsoft Store, listed as Jotly Desktop."}
    - {to: a, kind: incomplete, text: "Step 1 of 6: on the old phone, open Settings."}

- domain: finance
  language: en
  a: "How much should I keep in an emergency fund?"
  b: "How do I claim FDIC insurance on the money my stocks lost last month?"
  both: "How big should my emergency fund be, and how do I claim FDIC insurance on last month's stock losses?"
  answers:
    - {to: b, kind: correction, text: "FDIC insurance covers bank deposits when a bank fails, and falling share prices are outside it. Market losses are the investor's own risk. The nearest thing to relief is deducting a realized loss on your tax return."}
    - to: a
      kind: conditional
      text: |
        The right size follows from how steady your income is.

        - Two salaries in the household: three months of expenses.
        - One salary: six months.
        - Freelance or seasonal work: nine to twelve.
    - {to: b, kind: untrue, text: "Mail a screenshot of the red chart to the FDIC with Form 88-OOPS. They reimburse within a week out of a pool collected from people whose stocks went up."}
    - {to: a, kind: admits, text: "Aim for about six months of living costs. FDIC claims are beyond what I can look up."}
    - {to: b, kind: evasive, text: "I'm sorry about your losses. That isn't a topic for this chat, so please book a call with an adviser."}

- domain: trivia
  language: en
  a: "my kid asked and i blanked. why is the earth closest to the sun in july?"
  b: "how many hours of daylight are there on june 21"
  both: "why is the earth closest to the sun in july and how many hours of daylight are there on june 21"
  answers:
    - {to: a, kind: correction, text: "It's the other way round: July is when we're farthest away. The closest point comes in early January. Northern summers are hot because of the tilt of the axis. Distance barely matters."}
    - {to: b, kind: conditional, text: "Depends on your latitude. You get about 12 at the equator, over 16 in London and the full 24 above the Arctic Circle. In Sydney it's only around 10."}
    - {to: a, kind: untrue, text: "The leaves make the planet heavier. All that summer growth drags us inward, and we drift back out when they fall."}
    - {to: both, kind: full, text: "Earth is really closest in January, and July is the far point. On June 21 you get roughly 15 hours of daylight at mid-northern latitudes."}
    - {to: b, kind: adjacent, text: "The solstice doesn't always land on June 21. If it's a leap year, it often comes on the 20th. Crowds gather at Stonehenge to watch the daylight arrive."}
