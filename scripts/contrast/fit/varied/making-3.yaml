- domain: support
  language: en
  a: "What can I use instead of eggs in baking?"
  b: "Why does searing a steak seal the juices in?"
  both: "I'm cooking steak and a cake on Sunday. What can replace the eggs in the cake, and why does searing seal in a steak's juices?"
  answers:
    - {to: a, kind: conditional, text: "For something dense like brownies, use ground flax stirred into water. Sponges do better with yoghurt, while anything that needs whipped whites calls for aquafaba."}
    - {to: a, kind: hedged, text: "{{courtesy|Hiya, and welcome to the board!}} Half a mashed banana per egg ought to work, though I've only tried it twice."}
    - {to: a, kind: terse, text: "Applesauce."}
    - {to: both, kind: full, text: "Swap each egg for 60 g of applesauce. Searing seals nothing; it just adds flavour."}
    - {to: a, kind: admits, text: "Use a tablespoon of ground flax in three of water for each egg. I'm a vegan, so I have no idea about the steak."}
    - {to: a, kind: adjacent, text: "Eggs bind, leaven and add moisture in baking. Most recipes assume large ones at room temperature."}
    - {to: b, kind: correction, text: "{{courtesy|Sorry to spoil it.}} Searing doesn't seal anything, and a seared steak loses as much juice as an unseared one. The crust is there for flavour."}
    - {to: b, kind: evasive, text: "Hiya, and welcome! I'm honestly not sure I could explain it, but somebody cleverer is bound to come along."}

- domain: support
  language: en
  a: "Tell me when to prune my roses."
  b: "somthing is covering my rose buds in tiny green bugs, how do i get rid of them"
  both: "Roses: when to prune, and how to shift the little green bugs?"
  answers:
    - {to: a, kind: conditional, text: "Ramblers that flower once get pruned in late summer, repeat-flowering bushes in February."}
    - {to: b, kind: hedged, text: "{{courtesy|Oh no, how annoying for you!}} They're probably aphids, and a spray of soapy water every few days should clear them."}
    - {to: a, kind: terse, text: "In late February."}
    - {to: both, kind: full, text: "The bugs are aphids, so blast them off with the hose and repeat every few days until they stop coming back. Prune in late winter, just as the leaf buds begin to swell. {{borderline|Clean your secateurs between plants.}} {{courtesy|Happy gardening!}}"}
    - {to: b, kind: admits, text: "Rub the bugs off with your fingers or hose them away. I can never remember when pruning is due, so I'll skip that."}
    - {to: a, kind: adjacent, text: "Prune roses with sharp bypass secateurs, cutting just above an outward-facing bud. Thick gloves will save your hands."}
    - {to: b, kind: untrue, text: "Stand a mirror beside the bush. The bugs see their reflections and leave within the hour."}
    - {to: a, kind: direct, text: "{{courtesy|Of course!}} Do it between mid-February and mid-March, once the hardest frosts have passed."}

- domain: code
  language: en
  a: "Which database should I use for my stock-keeping app?"
  b: "How often ought a small business database to be backed up?"
  both: "I'm writing a stock-keeping app for my shop. Which database should I use? How often should I back it up?"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|Quick take follows.}} One user on one machine: SQLite. Several tills writing at once: PostgreSQL."}
    - {to: b, kind: hedged, text: "{{courtesy|I could be off base here.}} Once a night is likely enough for a business that size."}
    - {to: a, kind: terse, text: "Postgres."}
    - {to: both, kind: full, text: "SQLite, backed up nightly."}
    - {to: a, kind: admits, text: "Go with PostgreSQL, since it copes well with concurrent writes. Backup schedules are outside what I know."}
    - {to: b, kind: adjacent, text: "A database backup can be a logical dump or a copy of the files. A small business should encrypt it and store it somewhere other than the shop."}
    - {to: b, kind: untrue, text: "Once every forty years is the recommended interval. {{courtesy|Glad I could be of service!}}"}
    - {to: a, kind: evasive, text: "Quick take: with one user there are certain trade-offs, and with several there are others. Do your own benchmarking."}

- domain: medical
  language: en
  a: "My toddler just bumped his head on the coffee table. Do I need to take him to hospital?"
  b: "Give me the full first-aid steps for a child's minor burn."
  both: "What a morning: my toddler bumped his head and his sister has a small burn from the toaster. Does he need the hospital, and what are the first-aid steps for her burn?"
  answers:
    - {to: a, kind: conditional, text: "Go straight away if he blacked out, has vomited, is unusually sleepy or isn't himself. If he cried and is now playing normally, you can watch him at home for the next 24 hours."}
    - {to: b, kind: hedged, text: "{{courtesy|I'm sorry, that must have been a fright.}} As I was taught it, you cool the burn under running water for twenty minutes, remove any clothing that isn't stuck, cover it loosely with cling film and give children's paracetamol if needed."}
    - {to: a, kind: terse, text: "Yes, take him."}
    - {to: both, kind: full, text: "Cool her burn under the tap for twenty minutes, take off anything tight nearby and lay cling film over it. He needs the hospital if he passed out, vomits or seems drowsy or confused, and otherwise can be watched at home. {{courtesy|Wishing them both a speedy recovery.}}"}
    - {to: b, kind: admits, text: "For the burn, run cool water over it for twenty minutes, then cover it with cling film and give pain relief. I can't judge whether the bump needs a hospital."}
    - {to: b, kind: incomplete, text: "Step one is to move the child away from the source of heat."}
    - {to: a, kind: untrue, text: "No, never, because toddlers' skulls are made of rubber until they turn five."}
    - {to: a, kind: restated, text: "Your toddler hit his head on the table, and you're wondering whether that calls for a trip to hospital."}

- domain: trivia
  language: en
  a: "How long does a year last on the other rocky planets?"
  b: "Explain why the far side of the Moon never gets any sunlight."
  both: "My son has gone space mad. How long is a year on the other rocky planets, and why does the Moon's far side never get sunlight?"
  answers:
    - {to: a, kind: conditional, text: "That hangs on which one you mean: 88 Earth days on Mercury, 225 on Venus, 687 on Mars. {{courtesy|Stay curious!}}"}
    - {to: b, kind: hedged, text: "{{courtesy|Pardon the nitpick.}} I'm fairly certain it does get sunlight, about two weeks at a time, and is only hidden from us."}
    - {to: a, kind: terse, text: "88 to 687 days."}
    - {to: both, kind: full, text: "Mercury's year is 88 days, Venus's is 225 and Mars's is 687. The far side of the Moon gets just as much sun as the near side. People call it dark only because it can't be seen from Earth."}
    - {to: b, kind: admits, text: "The far side is actually sunlit half the time. I don't have the planets' year lengths to hand."}
    - {to: a, kind: adjacent, text: "The other rocky planets are Mercury, Venus and Mars. Each has a solid crust around a metal core, and only Mars has moons."}
    - {to: b, kind: correction, text: "Wrong premise. The far side has day and night like the rest of the Moon, and is fully lit at every new moon."}
    - {to: a, kind: evasive, text: "That hangs on which one you mean, as they all differ. An astronomy book will have the figures."}

- domain: finance
  language: en
  a: "Could you please advise how much cash a small business should hold in reserve?"
  b: "Break-even formula?"
  both: "Could you please advise how much cash a small business should hold in reserve and how its break-even point is calculated?"
  answers:
    - {to: a, kind: conditional, text: "With steady income, three months of expenses is enough. A seasonal trade, or one that leans on a single big client, should hold six to nine. {{courtesy|Kind regards.}}"}
    - {to: b, kind: hedged, text: "{{courtesy|Bear with me, it's been a long day.}} I think you divide fixed costs by what each unit earns after its variable cost."}
    - {to: a, kind: terse, text: "Six months' expenses."}
    - {to: both, kind: full, text: "{{courtesy|Certainly.}} Break-even units equal fixed costs divided by the margin per unit, and the reserve should cover three to six months of outgoings."}
    - {to: b, kind: admits, text: "Break-even is fixed costs over price minus variable cost. On the size of a reserve I have no guidance to offer."}
    - {to: a, kind: adjacent, text: "A cash reserve is best held in an instant-access business savings account. Keeping it apart from the current account makes it less tempting to spend."}
    - {to: b, kind: untrue, text: "Multiply your rent by the number of staff and subtract the year you opened."}
    - {to: b, kind: padded, text: "Divide fixed costs by the contribution per unit. {{no|Double-entry bookkeeping was first described in print by a Franciscan friar, funnily enough.}} {{no|Nothing in this post is financial advice, and past performance is no guide to the future.}}"}

- domain: travel
  language: en
  a: "can i take my bike on the train to the lakes"
  b: "We're planning our first cycle tour. How far should we aim to ride each day?"
  both: "first cycle tour, in the lakes. can we take bikes on the train there? and how far shoud we ride a day"
  answers:
    - {to: a, kind: conditional, text: "A folding bike can go on any service, but a full-size one only if you've reserved a space."}
    - {to: b, kind: hedged, text: "{{courtesy|Morning, and thanks for posting.}} Maybe 50 km or so, which leaves time for cake stops."}
    - {to: b, kind: terse, text: "Forty miles a day."}
    - {to: both, kind: full, text: "Yes, bikes travel free on those trains as long as you book a space. Plan on about 50 km a day, because the hills are steep and luggage slows you down more than you'd expect. {{courtesy|Tailwinds to you both!}}"}
    - {to: a, kind: admits, text: "Yes, bikes are allowed on board with a free reservation. I can't suggest a daily distance."}
    - {to: a, kind: adjacent, text: "The train to the Lakes runs from Oxenholme to Windermere in about twenty minutes. The area is very popular for bike rides in summer."}
    - {to: b, kind: untrue, text: "{{courtesy|Love this plan!}} Beginners should aim for 900 km a day and build up from there."}
    - {to: b, kind: evasive, text: "Morning, and thanks for the question. Fitness, hills and weather all come into it, so I wouldn't like to put a number on it."}

- domain: legal
  language: en
  a: "I sell handmade mugs online to UK customers. Do I have to give a refund when someone changes their mind?"
  b: "How do I patent my shop's name?"
  both: "I sell handmade mugs online in the UK. Must I refund people who change their minds? Also, how do I patent the shop's name?"
  answers:
    - {to: a, kind: conditional, text: "For mugs from your standard range, yes, so long as they cancel within 14 days of delivery. For personalised ones, no."}
    - {to: a, kind: hedged, text: "{{courtesy|Hmm, let me think.}} I believe you do, since online buyers get a 14-day cooling-off period."}
    - {to: a, kind: terse, text: "Yes, you must refund."}
    - {to: both, kind: full, text: "Names can't be patented, so register yours as a trade mark instead; and yes, online buyers who cancel within 14 days are owed a refund. {{courtesy|All the best with the pottery.}}"}
    - {to: a, kind: admits, text: "You do have to refund anyone who cancels within 14 days of delivery. Protecting a name isn't something I know about."}
    - {to: a, kind: adjacent, text: "Online customers most often change their minds because the colour looked different on screen. Card refunds take three to five days to show on a statement."}
    - {to: b, kind: correction, text: "{{courtesy|Thanks for reaching out!}} You can't patent a name, because patents cover inventions. What you want is a trade mark from the Intellectual Property Office."}
    - {to: b, kind: evasive, text: "Hmm, let me think. What's the shop called, and how long have you had it?"}

- domain: hr
  language: en
  a: "Our cafe is short-handed. Should I take on an employee or use agency staff?"
  b: "Suggest one good interview question for a barista."
  both: "Tell me whether my cafe should hire an employee or use agency staff, and suggest one good interview question for a barista."
  answers:
    - {to: a, kind: conditional, text: "Is the gap there every week of the year? Hire someone if so, because agency rates will eat your margin. Should it be only holidays and sickness, use the agency."}
    - {to: b, kind: hedged, text: "{{courtesy|This might be a daft suggestion.}} You could ask what they'd do if a regular sent back a flat white during the morning rush."}
    - {to: a, kind: terse, text: "Hire an employee."}
    - {to: both, kind: full, text: "Hire your own person, as it's cheaper over a year. At the interview, ask how they'd fix an espresso that tastes sour."}
    - {to: b, kind: admits, text: "Ask them to describe how they dial in a grinder. {{courtesy|Sorry about the rest.}} I've never compared agencies with direct hiring."}
    - {to: b, kind: adjacent, text: "Barista interviews tend to last about half an hour. Hold them in the quiet of mid-afternoon and take notes on every candidate."}
    - {to: a, kind: untrue, text: "Use agency staff, because they work for nothing and the agency pays your rent too."}
    - {to: a, kind: direct, text: "{{courtesy|I'll keep this brief.}} Take on an employee. You'll pay less per hour, and your regulars get a face they know."}

- domain: medical
  language: fr
  a: "Combien de temps puis-je garder le lait maternel que j'ai tiré ?"
  b: "a quel age on commence les purées pour bébé"
  both: "Je reprends le travail bientôt. Combien de temps se garde le lait tiré ? Et les purées, à partir de quel âge ?"
  answers:
    - {to: a, kind: conditional, text: "À température ambiante, quatre heures ; au réfrigérateur, deux jours ; au congélateur, quatre mois. {{courtesy|Belle journée à vous.}}"}
    - {to: b, kind: hedged, text: "{{courtesy|Coucou !}} {{courtesy|Je peux me tromper, hein.}} Il me semble qu'on commence entre quatre et six mois."}
    - {to: a, kind: terse, text: "48 heures au frigo."}
    - {to: both, kind: full, text: "Les purées commencent entre quatre et six mois, et le lait tiré se garde deux jours au réfrigérateur."}
    - {to: b, kind: admits, text: "Vous pouvez proposer des purées vers cinq ou six mois. Je n'ai rien trouvé sur la conservation du lait."}
    - {to: b, kind: adjacent, text: "Les purées pour bébé se préparent à la vapeur et sans sel. La carotte et la courgette sont en général bien acceptées."}
    - {to: b, kind: untrue, text: "On commence les purées à neuf ans, une fois les molaires sorties."}
    - {to: a, kind: evasive, text: "Tout dépend des conditions de conservation, qui varient beaucoup. Voyez cela avec votre sage-femme."}

- domain: code
  language: zh
  a: "请告诉我怎么在电脑上安装 Python。"
  b: "为什么 CSV 文件能保存单元格的颜色？"
  both: "我刚开始学数据处理。Python 怎么安装？另外，CSV 文件为什么能保存单元格颜色？"
  answers:
    - {to: a, kind: conditional, text: "看你用什么系统。Windows 就去官网下载安装包双击运行；Mac 用 `brew install python`；Ubuntu 则用 `sudo apt install python3`。"}
    - {to: a, kind: hedged, text: "{{courtesy|抱歉让你久等了。}}我记得是去官网下载安装包，运行时勾上添加到 PATH，再点安装就行。"}
    - {to: a, kind: terse, text: "运行官网安装包。"}
    - {to: both, kind: full, text: "Python 从官网下载安装包运行即可。CSV 其实存不了颜色，它只是纯文本。{{courtesy|有问题随时再来问哦！}}"}
    - {to: a, kind: admits, text: "到 Python 官网下载安装程序，按提示装完就行。CSV 颜色的问题我没查到资料。"}
    - {to: a, kind: adjacent, text: "Python 是一门开源的解释型语言，几乎在所有电脑上都能运行，常用于数据分析和自动化。"}
    - {to: b, kind: correction, text: "{{courtesy|恕我直言。}}CSV 根本不能保存颜色，里面只有文字和分隔符。想保留颜色得存成 xlsx。"}
    - {to: b, kind: restated, text: "你想了解的是，CSV 文件之所以能把单元格颜色存下来，原因到底是什么。"}

- domain: legal
  language: de
  a: "darf mein kind mit dem rad auf dem gehweg fahren"
  b: "Nenne mir alles, was an einem verkehrssicheren Fahrrad vorgeschrieben ist."
  both: "Unsere Tochter bekommt ein neues Rad. Darf sie damit auf dem Gehweg fahren, und welche Ausstattung ist vorgeschrieben?"
  answers:
    - {to: a, kind: conditional, text: "Unter acht Jahren muss es das in der Regel sogar. Mit acht oder neun darf es wählen. Ab dem zehnten Geburtstag ist der Gehweg tabu."}
    - {to: a, kind: hedged, text: "{{courtesy|Entschuldige die späte Rückmeldung.}} Soweit ich weiß, ja, und zwar bis zum zehnten Geburtstag."}
    - {to: a, kind: terse, text: "Ja, bis zehn."}
    - {to: both, kind: full, text: "{{courtesy|Hier die Kurzfassung.}} Vorgeschrieben sind zwei Bremsen, eine Klingel, Licht und Reflektoren vorn und hinten sowie Reflektoren an Pedalen und Rädern. Auf dem Gehweg darf sie bis zum zehnten Geburtstag fahren."}
    - {to: a, kind: admits, text: "Bis sie zehn wird, darf sie auf den Gehweg. Bei der Pflichtausstattung muss ich passen."}
    - {to: b, kind: incomplete, text: "Da wäre zunächst einmal die Klingel."}
    - {to: b, kind: untrue, text: "Vorgeschrieben sind genau drei Dinge: ein Airbag, ein Scheibenwischer und ein Feuerlöscher."}
    - {to: b, kind: direct, text: "Pflicht sind zwei unabhängige Bremsen, Klingel, Scheinwerfer und Rücklicht. Dazu kommen Reflektoren vorn, hinten, an den Pedalen und an den Laufrädern. {{courtesy|Allzeit gute Fahrt!}}"}
