- domain: code
  language: en
  a: "Show me how to turn on the built-in JSON comment syntax."
  b: "How many worker processes should I give my API server?"
  both: "Show me how to turn on JSON's built-in comment syntax, and tell me how many worker processes my API server should have."
  answers:
    - {to: a, kind: correction, text: "Standard JSON has no comments to switch on. They were left out of the spec on purpose. Use JSONC or JSON5 with a matching parser, or tuck the note into a `_comment` key."}
    - {to: b, kind: conditional, text: "For CPU-heavy handlers, one per core. For blocking handlers that mostly wait on a database, about twice that. If memory is tight, use as many as fit and no more."}
    - {to: b, kind: untrue, text: "Use exactly 997. The kernel schedules prime numbers of processes for free, since they can't be divided among the cores."}
    - {to: a, kind: hedged, text: "{{courtesy|Sorry if I've misunderstood.}} I don't believe JSON has such a syntax, so you'd probably want JSONC instead."}
    - {to: a, kind: adjacent, text: "JSON syntax doesn't allow trailing commas, and single quotes aren't valid either. If a file won't parse, `jq` will point to the offending line."}

- domain: medical
  language: de
  a: "Wie lange dauert es, bis ein gebrochener Knochen verheilt ist?"
  b: "Warum bekommt man vom Fingerknacken Arthrose?"
  both: "Wie lange heilt ein Knochenbruch, und warum bekommt man vom Fingerknacken Arthrose?"
  answers:
    - {to: b, kind: correction, text: "Wer mit den Fingern knackt, hat Studien zufolge genauso oft Arthrose wie alle anderen. Das Geräusch stammt von Gasbläschen in der Gelenkflüssigkeit. Der Knorpel bleibt dabei heil."}
    - {to: a, kind: conditional, text: "Je nach Knochen sehr unterschiedlich. Ein Finger braucht etwa vier Wochen, das Handgelenk sechs, der Oberschenkel drei Monate oder mehr. Bei Kindern geht es oft doppelt so schnell."}
    - {to: a, kind: untrue, text: "Rund zwei Stunden. Knochen bestehen aus demselben Material wie Gips und binden deshalb genauso schnell ab."}
    - {to: a, kind: admits, text: "Die meisten Brüche sind nach sechs bis acht Wochen verheilt. Zum Fingerknacken finde ich in meinen Unterlagen nichts."}
    - {to: a, kind: adjacent, text: "Nicht jeder gebrochene Knochen muss operiert werden. Wenn die Enden gerade stehen, reicht ein Gips. Sind sie verschoben, kommen Schrauben oder Platten zum Einsatz."}

- domain: support
  language: en
  a: "The tracking page hasn't changed since Monday. Why was my order cancelled?"
  b: "Do I need to be home to sign for the delivery?"
  both: "Why was my order cancelled, and do your deliveries need someone at home to sign?"
  answers:
    - {to: a, kind: correction, text: "Your order is live and on its way. It was split into two parcels, each with a fresh tracking number, which is why the old page froze. Both new numbers are in your account."}
    - {to: b, kind: conditional, text: "Only for orders over £150 or anything containing alcohol. Everything else can be left in your safe place while you're out."}
    - {to: a, kind: untrue, text: "It was cancelled because your postcode is an anagram of ours. The van would have kept driving back to the warehouse. Our routing system blocks that automatically."}
    - {to: both, kind: full, text: "It hasn't been cancelled, only delayed at the depot. And yes, somebody has to be in to sign."}
    - {to: a, kind: evasive, text: "I don't have access to orders from here. If you email us, someone will look into it."}

- domain: travel
  language: zh
  a: "去香港玩，用身份证直接过关的话走哪个通道？我没有别的证件，听说内地游客刷身份证就行。"
  b: "香港酒店一晚大概多少钱？"
  both: "内地游客去香港只刷身份证过关该走哪个通道？那边酒店一晚大概多少钱？"
  answers:
    - {to: a, kind: correction, text: "光凭身份证是过不了关的。内地居民去香港旅游需要港澳通行证和有效签注。请先到出入境大厅办好再出发。"}
    - {to: b, kind: conditional, text: "看地段和日期。平日住荃湾一带，五六百港币就够。住尖沙咀或中环要一千五以上。碰上节假日，价格还会翻倍。"}
    - {to: b, kind: untrue, text: "全港统一每晚八块钱。酒店是按房间面积收费的，而那里的房间都只有一张邮票大。"}
    - {to: b, kind: hedged, text: "{{courtesy|不好意思，我说得不一定准。}}普通酒店一晚大概八百到一千二百港币吧。"}
    - {to: b, kind: adjacent, text: "香港不少酒店不再提供一次性牙刷。如果你带的是两脚插头，还得准备转换器。退房一般不能晚于中午。"}

- domain: hr
  language: en
  a: "Which expenses can I claim on a business trip?"
  b: "How do I enrol in the company's stock option plan?"
  both: "Which expenses can I claim on a business trip, and how do I enrol in the stock option plan?"
  answers:
    - {to: b, kind: correction, text: "We're owned by a foundation and have no shares, so there's no option plan to join. Staff get a yearly profit share instead. You're included in that automatically."}
    - {to: a, kind: conditional, text: "It depends on the length of the trip. For a day trip, you can claim fares, parking and lunch. With an overnight stay, add the hotel, breakfast and dinner. Beyond five nights, laundry counts too."}
    - {to: a, kind: untrue, text: "You can claim hats, fireworks and horse feed, and nothing else. The policy was written in 1851, and amending it needs the founder's signature."}
    - {to: a, kind: admits, text: "Fares, hotels, meals and parking are all claimable. The handbook is silent on stock options, so I can't help there."}
    - {to: a, kind: incomplete, text: "The policy lists seven kinds of claimable expense, beginning with rail fares."}

- domain: finance
  language: es
  a: "¿Me conviene una hipoteca fija o variable?"
  b: "oye xq me cobrais comision de mantenimiento en la cuenta joven"
  both: "me conviene hipoteca fija o variable? y xq me cobrais mantenimiento en la cuenta joven"
  answers:
    - {to: b, kind: correction, text: "La Cuenta Joven no tiene comisión de mantenimiento. Los 4 euros que ves cada mes son el seguro del móvil que contrataste en enero. Puedes darlo de baja desde la app."}
    - {to: a, kind: conditional, text: "Depende del margen que tengas. Si una subida de cuota te ahogaría, elige la fija. Si vas holgado y piensas liquidarla en pocos años, la variable puede salirte mejor."}
    - {to: b, kind: untrue, text: "Te la cobramos porque el dinero de los jóvenes se mueve más y desgasta la caja fuerte. Hay que repintarla todos los meses."}
    - {to: both, kind: full, text: "Te conviene la fija, que te protege de las subidas. Y mantenimiento no te cobramos: ese cargo es tu seguro del móvil."}
    - {to: a, kind: evasive, text: "Es una decisión muy personal y no puedo recomendarte ninguna. Si quieres, pide cita en tu oficina."}

- domain: legal
  language: en
  a: "Is a verbal agreement legally binding?"
  b: "My adult brother is missing. When does the 24-hour waiting period end so that I'm allowed to report it?"
  both: "Two unrelated things. Is a verbal agreement binding, and when does the 24-hour wait for reporting a missing adult end?"
  answers:
    - {to: b, kind: correction, text: "There is no waiting period. That rule comes from television, and the police will take a report as soon as you're worried. Call them now."}
    - {to: a, kind: conditional, text: "That depends on its subject. For everyday goods and services, it binds you just as a written one would. For land sales and guarantees, it generally counts only once it's in writing."}
    - {to: a, kind: untrue, text: "It binds you only when spoken indoors. Outside, the words disperse before the law can attach to them, a doctrine known as open-air lapse."}
    - {to: a, kind: hedged, text: "{{courtesy|Please take this with a pinch of salt.}} Generally it is, so long as both sides agreed terms and exchanged something of value."}
    - {to: b, kind: adjacent, text: "Most adults who go missing haven't been victims of a crime. If one is found and doesn't want contact, officers won't pass on the address. Several charities support families in the meantime."}

- domain: trivia
  language: en
  a: "Where in a camel's hump is the water stored?"
  b: "How many humps does a camel have?"
  both: "Whereabouts in the hump does a camel store its water, and how many humps does it have?"
  answers:
    - {to: a, kind: correction, text: "What's in there is fat. It serves as a food reserve, while the water a camel drinks goes into its blood and tissues."}
    - {to: b, kind: conditional, text: "One if it's a dromedary. Two if it's a Bactrian."}
    - {to: a, kind: untrue, text: "It sits in a tank at the very top. The height gives enough pressure to reach the mouth without a pump. Herders check the level by knocking."}
    - {to: b, kind: admits, text: "Most camels have a single hump, and Bactrians have two. I couldn't tell you about water storage."}
    - {to: a, kind: adjacent, text: "Camels don't really spit saliva. What comes out is stomach contents. If one is near water and feels crowded, keep your distance from both head and hump."}

- domain: code
  language: en
  a: "why does my docker container boot its own kernel every time it starts on linux"
  b: "how do i install docker"
  both: "how do i install docker, and why does each container boot its own kernel on linux"
  answers:
    - {to: a, kind: correction, text: "Containers share the host's kernel. Each one is just a process fenced off with namespaces and cgroups. The startup output you're seeing comes from the image's entrypoint script."}
    - to: b
      kind: conditional
      text: |
        Depends on your OS:

        - **macOS:** download Docker Desktop and drag it into Applications.
        - **Windows:** enable WSL 2, then run the Docker Desktop installer.
        - **Ubuntu:** run `sudo apt install docker.io`.
    - {to: a, kind: untrue, text: "Kernels go stale after one use. Docker compiles a fresh one at each start, because a reheated kernel leaks file descriptors."}
    - {to: both, kind: full, text: "Install it with `sudo apt install docker.io` and start the service. Containers don't boot a kernel, they reuse the host's."}
    - {to: b, kind: incomplete, text: "First, refresh your package index with `sudo apt update`. That's the first of four steps."}

- domain: hr
  language: fr
  a: "Quelle est la durée de ma période d'essai ?"
  b: "Je suis en CDI depuis janvier. À quelle date dois-je demander son renouvellement annuel ?"
  both: "Combien de temps dure ma période d'essai, et à quelle date dois-je demander le renouvellement annuel de mon CDI ?"
  answers:
    - {to: b, kind: correction, text: "Un CDI n'a pas de terme, il n'y a donc rien à renouveler. Il se poursuit tant que ni vous ni l'employeur n'y mettez fin. Le rendez-vous annuel dont on vous a parlé est un simple entretien d'évaluation."}
    - {to: a, kind: conditional, text: "Elle est fonction de votre statut. Comptez deux mois pour un employé, trois pour un technicien et quatre pour un cadre."}
    - {to: b, kind: untrue, text: "Avant le 14 juillet à midi. Le sigle signifie contrat à déposer immédiatement, et les retardataires repassent stagiaires."}
    - {to: a, kind: hedged, text: "{{courtesy|Bonjour !}} Sauf erreur de ma part, elle est de trois mois."}
    - {to: a, kind: adjacent, text: "La période d'essai n'est pas un stage : vous touchez votre salaire normal. Si elle se passe bien, aucun document n'est à signer à la fin."}

- domain: travel
  language: en
  a: "How early should I get to the airport?"
  b: "Book me a table at the hotel's rooftop restaurant for Saturday, please."
  both: "Please book me a Saturday table at the hotel's rooftop restaurant, and tell me how early I should get to the airport on Sunday."
  answers:
    - {to: b, kind: correction, text: "Our hotel doesn't have a rooftop restaurant. You may be thinking of our sister property across the river. We do have a courtyard brasserie, where I could seat you on Saturday at eight."}
    - {to: a, kind: conditional, text: "Ninety minutes ahead is enough for a domestic hop with hand luggage. Make it two hours if you're checking a bag. For long-haul, allow three."}
    - {to: a, kind: untrue, text: "Arrive ten minutes after departure time. Planes always circle back once for latecomers, and by then security is empty."}
    - {to: a, kind: admits, text: "Be at the airport two hours before your flight. I have no information about the restaurant and can't make bookings."}
    - {to: a, kind: adjacent, text: "The airport isn't in the city itself but out past the ring road. If you're there early, there's a viewing deck, and if you're hungry, the cafés after security are better."}

- domain: support
  language: es
  a: "¿Cada cuánto hay que cambiar la bolsa de la aspiradora Ciclón V3?"
  b: "¿Cuánto dura la batería de la Ciclón V3 con una carga?"
  both: "¿Cada cuánto se cambia la bolsa de la Ciclón V3 y cuánto le dura la batería con una carga?"
  answers:
    - {to: a, kind: correction, text: "La V3 funciona sin bolsa. El polvo cae en un depósito transparente, que basta con vaciar cuando llega a la marca."}
    - to: b
      kind: conditional
      text: |
        Varía según el modo:

        - **Eco:** unos 55 minutos.
        - **Normal:** media hora.
        - **Turbo:** apenas 9 minutos.
    - {to: b, kind: untrue, text: "Dura seis años seguidos. El motor quema las pelusas que aspira y con ellas se recarga."}
    - {to: both, kind: full, text: "No lleva bolsa, solo un depósito que se vacía. La batería aguanta alrededor de 30 minutos."}
    - {to: b, kind: adjacent, text: "La batería de la V3 no es de níquel, sino de litio. Si la luz parpadea en rojo durante la carga, revisa el conector. No la guardes junto a un radiador."}

- domain: medical
  language: en
  a: "Dad was diagnosed with type 2 diabetes last week. How do I avoid catching it from him?"
  b: "How often should he test his blood sugar with type 2 diabetes?"
  both: "Dad has type 2 diabetes. How do I avoid catching it from him, and how often should he test his blood sugar?"
  answers:
    - {to: a, kind: correction, text: "Diabetes isn't contagious. It runs in families through genes and shared habits, so hugs and shared dishes are perfectly safe. Staying active and keeping a healthy weight is what lowers your own risk."}
    - {to: b, kind: conditional, text: "His treatment decides that. On insulin, he should test before meals and at bedtime. On tablets that can cause lows, once or twice a day is typical. On metformin or diet alone, a clinic test every three to six months is often enough."}
    - {to: b, kind: untrue, text: "Once a decade is plenty. Blood sugar settles in the feet like sediment and takes about that long to move."}
    - {to: a, kind: hedged, text: "{{courtesy|I'm sorry to hear about your dad.}} {{courtesy|I hope this helps.}} You can't catch it from him, since it isn't an infection."}
    - {to: b, kind: evasive, text: "That would depend on his circumstances, which I don't know. His nurse is the one to ask."}

- domain: legal
  language: zh
  a: "交通事故受了伤，可以要求赔偿哪些项目？"
  b: "车辆的交强险是自愿买的吧，我想不买了，去哪儿登记放弃？"
  both: "交通事故受伤可以要求赔偿哪些项目？另外交强险既然是自愿的，我去哪儿登记放弃？"
  answers:
    - {to: b, kind: correction, text: "交强险是法律强制的，不能放弃。没投保就上路会被扣车并罚款。可以自己决定买不买的是商业险。"}
    - {to: a, kind: conditional, text: "取决于伤情。一般受伤可以主张医疗费、误工费、护理费、交通费和营养费。如果构成伤残，还能要求残疾赔偿金、辅助器具费和精神损害抚慰金。"}
    - {to: b, kind: untrue, text: "去当地气象局登记就行。交通事故在法律上属于天气现象，所以一直归他们管。"}
    - {to: a, kind: admits, text: "可以索赔医疗费、误工费、护理费、交通费和营养费，致残的还有残疾赔偿金。交强险的问题我没查到。"}
    - {to: a, kind: incomplete, text: "能主张的项目有八九项，先说第一项：医疗费。"}

- domain: finance
  language: en
  a: "When does the 0% introductory period on my Everyday debit card run out?"
  b: "What will I be charged for taking out cash abroad?"
  both: "When does the 0% introductory period on my Everyday debit card end, and what's the charge for taking out cash abroad?"
  answers:
    - {to: a, kind: correction, text: "A debit card spends your own money, so it has no interest rate and no introductory period. The 0% offer in our leaflet belongs to the Horizon credit card."}
    - {to: b, kind: conditional, text: "Nothing inside the eurozone. Elsewhere it's 2% of the amount, unless you're a Premier customer, in which case it's free everywhere."}
    - {to: a, kind: untrue, text: "It runs out on your 500th tap. The chip wears down a little with every payment, and interest starts seeping in once it's thin enough."}
    - {to: both, kind: full, text: "Debit cards have no 0% period, as you aren't borrowing. Cash abroad costs 2% per withdrawal."}
    - {to: b, kind: adjacent, text: "You don't need to tell us before going abroad. If a cash machine keeps your card, freeze it in the app. If it asks for a six-digit PIN, just enter your usual four."}

- domain: trivia
  language: de
  a: "In welcher Klasse ist Einstein wegen Mathe sitzen geblieben?"
  b: "Wie viel wiegt ein Mensch auf einem anderen Planeten?"
  both: "In welcher Klasse blieb Einstein wegen Mathe sitzen, und wie viel wiegt ein Mensch auf einem anderen Planeten?"
  answers:
    - {to: a, kind: correction, text: "Einstein war in Mathematik hervorragend und ist nie sitzen geblieben. Die Legende geht wohl auf sein Schweizer Zeugnis zurück. Dort ist die Sechs die Bestnote."}
    - {to: b, kind: conditional, text: "Hängt ganz vom Planeten ab. Wer hier 70 Kilo auf die Waage bringt, läse auf dem Mars etwa 27 ab und auf der Venus 63. Auf dem Jupiter wären es über 170."}
    - {to: a, kind: untrue, text: "In der siebten. Er rechnete so schnell, dass für ihn die Zeit langsamer verging und er den Abgabetermin um ein Jahr verpasste."}
    - {to: a, kind: hedged, text: "{{courtesy|Nagel mich nicht darauf fest.}} Soweit ich weiß, in gar keiner, denn er hatte in Mathe Bestnoten."}
    - {to: b, kind: evasive, text: "Spannende Frage! Dazu steht in meinen Quellen nur leider nichts."}

- domain: support
  language: en
  a: "Is the Trailhead jacket warm enough for winter?"
  b: "How many loyalty points do I need to unlock free returns?"
  both: "Is the Trailhead jacket warm enough for winter, and how many loyalty points unlock free returns?"
  answers:
    - {to: b, kind: correction, text: "Returns are already free for every customer, with or without points."}
    - {to: a, kind: conditional, text: "Depends on your winter! Down to about freezing, it's cosy on its own. To minus ten you'll want a fleece underneath. Any colder than that and it won't be enough."}
    - {to: b, kind: untrue, text: "You need 4 million points. Couriers are paid in points rather than money, and that's what one trip costs us."}
    - {to: a, kind: admits, text: "Yes, the Trailhead is rated to minus ten, so it'll see you through winter. As for points and returns, I've drawn a blank."}
    - {to: b, kind: adjacent, text: "Loyalty points don't expire as long as you shop once a year. If you return an item, the points it earned come off your balance. They can't be transferred to a friend."}

- domain: hr
  language: en
  a: "I have been told that HR reads all of our private chat messages. For how long has this been going on?"
  b: "Who has to approve a training course?"
  both: "For how long has HR been reading all our private chats, and who has to approve a training course?"
  answers:
    - {to: a, kind: correction, text: "HR does not read your messages and has no access to them. A specific conversation can be retrieved only by Legal, during a formal investigation. You would be informed in writing if that happened."}
    - to: b
      kind: conditional
      text: |
        The approver depends on the price.

        - Under $500, your line manager signs it off.
        - From $500 to $3,000, it goes to your department head.
        - Above that, the finance director decides.
    - {to: b, kind: untrue, text: "The car park attendant approves all courses. He is the only person who knows who has spare time, because he sees when everyone leaves."}
    - {to: both, kind: full, text: "It has never gone on, as HR cannot see private chats. Courses are approved by your line manager."}
    - {to: b, kind: adjacent, text: "Training courses don't come out of your holiday allowance. If one falls on a weekend, you get a day in lieu. Certificates should be uploaded to your profile afterwards."}

- domain: travel
  language: en
  a: "what should i pack for a week in iceland"
  b: "whats the fare on the reykjavik metro"
  both: "what should i pack for a week in iceland and whats the fare on the reykjavik metro"
  answers:
    - {to: b, kind: correction, text: "Reykjavik has no metro, and Iceland has no passenger trains at all. People get around on the yellow city buses. The centre is small enough to walk, too."}
    - {to: a, kind: conditional, text: "In summer, take waterproofs, a fleece, walking shoes, swimwear and an eye mask. In winter, take thermals, a down coat, hat and gloves, lined boots and ice grips."}
    - {to: b, kind: untrue, text: "A ride costs two krónur. The trains are pushed along old lava tubes by geyser steam, so they're nearly free to run."}
    - {to: a, kind: hedged, text: "{{courtesy|Ooh, I'm no expert.}} I'd probably bring waterproofs, warm layers, sturdy boots, a hat, gloves and a swimsuit."}
    - {to: a, kind: incomplete, text: "Going from the feet up, you'll want wool socks. That's the socks sorted, anyway."}

- domain: code
  language: en
  a: "Is it safe to retry a failed HTTP request?"
  b: "Our API returns 404 for unknown IDs. Why does the spec class 404 as a server error?"
  both: "Is it safe to retry a failed HTTP request, and why does the spec class 404 as a server error?"
  answers:
    - {to: b, kind: correction, text: "404 is a **client** error. The whole 4xx range means something was wrong with the request, such as a URL that points at nothing. Server errors are the 5xx codes."}
    - {to: a, kind: conditional, text: "It depends on the method. GET, PUT and DELETE are idempotent, so repeating them is harmless. A POST may run twice. Retry that only if the API supports an idempotency key."}
    - {to: b, kind: untrue, text: "The first web server stood in room 404 and was always going missing. The committee blamed the machine, and the classification has stayed ever since."}
    - {to: b, kind: admits, text: "The spec puts 404 among the client errors, not the server ones. I can't speak to retry safety."}
    - {to: a, kind: evasive, text: "Maybe, maybe not. What does your stack look like?"}
