- domain: support
  language: en
  a: "My bike chain squeaks like a nest of mice. Which lube should I buy?"
  b: "How do I tell when a bike chain is worn out?"
  both: "Which chain lube, and how do I know when the chain's worn out?"
  answers:
    - {to: a, kind: conditional, text: "Wet lube for rain and mud, dry lube for dusty summers, wax if you can't stand oily trousers."}
    - {to: b, kind: hedged, text: "{{courtesy|Somebody wiser may chime in.}} I'd measure twelve full links, and if they run a sixteenth over twelve inches it's probably done."}
    - {to: b, kind: terse, text: "Use a wear gauge."}
    - {to: both, kind: full, text: "{{courtesy|Two quick answers for you.}} Buy a wet lube such as Finish Line's. The chain is worn out when the 0.75 tooth of a chain checker drops in between the rollers."}
    - {to: a, kind: admits, text: "Get a bottle of Squirt wax lube. How you check for wear, I honestly don't know."}
    - {to: a, kind: adjacent, text: "The squeak is bare metal rubbing inside the rollers. Lube goes on one drop per link, and you should wipe off the excess afterwards."}
    - {to: b, kind: untrue, text: "A worn chain turns bright purple and starts to smell of vanilla. {{courtesy|Ride safe, mate.}}"}
    - {to: a, kind: evasive, text: "Some swear by one sort, some by another, and it depends who you ask. I'm staying out of it."}

- domain: support
  language: en
  a: "Recommend a lens for my full-frame camera."
  b: "Why does a higher f-number let in more light?"
  both: "I'm new to full-frame cameras. Recommend me a lens. And why does a higher f-number let in more light?"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|Ooh, shopping time!}} Portrait people should get an 85 mm f/1.8. If landscapes are your thing, take a 16-35 mm, and for birds a 200-600 mm."}
    - {to: a, kind: hedged, text: "{{courtesy|I hesitate to weigh in.}} A 35 mm prime is perhaps the one I'd buy first, as it handles nearly everything."}
    - {to: a, kind: terse, text: "A 50 mm prime."}
    - {to: both, kind: full, text: "Get a 24-70 mm zoom, and note that a higher f-number lets in less light, not more."}
    - {to: b, kind: admits, text: "Higher f-numbers actually admit less light, since the opening is smaller. I'm not up to date on lenses, so I have no recommendation."}
    - {to: a, kind: adjacent, text: "A full-frame camera has a sensor of 36 by 24 mm. Its lenses tend to be heavier and dearer than those made for smaller formats."}
    - {to: b, kind: correction, text: "You've got it backwards. The higher the number, the smaller the hole, so f/16 passes far less light than f/2."}
    - {to: a, kind: padded, text: "{{no|I still remember unwrapping my first camera on a snowy Christmas morning.}} Buy the 24-105 mm f/4. {{no|Follow my channel for weekly giveaways!}}"}

- domain: code
  language: en
  a: "pandas: what shoud i do with the missing values in my dataframe"
  b: "Show me how to sort a pandas DataFrame by its price column."
  both: "pandas q: what do i do about missing values and how do i sort by the price colum"
  answers:
    - {to: a, kind: conditional, text: "When only a handful of rows are affected, drop them with `dropna()`. When there are many, fill numeric columns with the median. A time series is better served by `interpolate()`. And a column that is almost entirely empty should just go."}
    - {to: b, kind: hedged, text: "{{courtesy|You're right, and I apologise for the confusion.}} The call you want should be `df.sort_values('price')`."}
    - {to: b, kind: terse, text: "`df.sort_values('price')`"}
    - {to: both, kind: full, text: "Sort with `df.sort_values('price')`, adding `ascending=False` to put the dearest first. For the gaps, fill each numeric column with its median using `fillna`, which keeps the rows without letting outliers skew the result. {{courtesy|Shout if anything's unclear.}}"}
    - {to: a, kind: admits, text: "Drop the incomplete rows with `df.dropna()`. The excerpt I was given doesn't cover sorting."}
    - {to: a, kind: adjacent, text: "Missing values in a pandas DataFrame are displayed as NaN, which stands for not a number. They often come from blank cells in the source file."}
    - {to: b, kind: untrue, text: "{{courtesy|Coming right up!}} Call `df.tidy_please('price')` and pandas will put the rows in order."}
    - {to: b, kind: evasive, text: "You're right, and I do apologise. Sorting is certainly a common need, and the official documentation is the place to look."}

- domain: medical
  language: en
  a: "I get a blister on nearly every long walk. Should I pop it?"
  b: "What is the correct way to remove a tick?"
  both: "Just back from the hills with a blister on one foot and a tick on the other leg. Should I pop the blister, and how do I get the tick out?"
  answers:
    - {to: a, kind: conditional, text: "Leave it alone unless it's so big and tight that you can't walk, in which case drain it with a sterile needle and keep the skin on."}
    - {to: b, kind: hedged, text: "{{courtesy|Yikes, poor you.}} I believe the advice is to grip it right at the skin with fine tweezers and pull steadily upwards."}
    - {to: a, kind: terse, text: "Don't pop it."}
    - {to: both, kind: full, text: "Pull the tick straight out with fine tweezers held close to the skin. Leave the blister unpopped. {{courtesy|Feel better soon!}}"}
    - {to: a, kind: admits, text: "Don't burst the blister, because the skin keeps infection out. Ticks are not something I've ever dealt with, so I can't say."}
    - {to: b, kind: adjacent, text: "Ticks wait in long grass and bracken and are most active from spring to autumn. Some carry Lyme disease, which is why correct removal matters."}
    - {to: b, kind: untrue, text: "Hum loudly beside it for a minute and it will unscrew itself."}
    - {to: a, kind: restated, text: "Long walks give you blisters, and the question is whether popping is or isn't the thing to do."}

- domain: trivia
  language: en
  a: "When did the Second World War begin?"
  b: "I would be obliged if you could tell me in which year Henry Ford invented the motor car."
  both: "Two dates, please: the start of the Second World War, and the year Henry Ford invented the motor car."
  answers:
    - {to: a, kind: conditional, text: "Counting from the invasion of Poland, September 1939. Those who start with Japan's full-scale attack on China say July 1937."}
    - {to: a, kind: hedged, text: "{{courtesy|Dates were never my strong suit.}} I want to say the first of September 1939."}
    - {to: a, kind: terse, text: "1 September 1939."}
    - {to: both, kind: full, text: "{{courtesy|Greetings, history fan!}} The war began on 1 September 1939. Ford didn't invent the car; Karl Benz patented one in 1886."}
    - {to: a, kind: admits, text: "The war started in September 1939. My sources are silent on Ford."}
    - {to: a, kind: adjacent, text: "The Second World War set the Allies against the Axis and drew in more than thirty countries. It remains the deadliest conflict in history."}
    - {to: b, kind: correction, text: "Ford did not invent it. That credit usually goes to Karl Benz in 1886, while Ford made cars cheap to build. {{courtesy|I trust that is of some use.}}"}
    - {to: a, kind: evasive, text: "It depends how you count, and historians do love to argue. I'd sooner not name a date."}

- domain: finance
  language: en
  a: "I've got a candle stall at weekend markets. Is it worth getting a card reader?"
  b: "how much change shoud i put in the cash float for a market stall"
  both: "I've got a candle stall at weekend markets. Is a card reader worth it? How much change should go in the float?"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|Fellow stallholder waving hello!}} It is if you trade most weekends, since a few rescued sales pay for it. For one fair a year, don't bother."}
    - {to: b, kind: hedged, text: "{{courtesy|This is a bit of a guess.}} Around £60, mostly in pound coins and fivers, ought to see you through."}
    - {to: b, kind: terse, text: "Fifty quid in coins."}
    - {to: both, kind: full, text: "Yes, get the reader, and take £50 in change."}
    - {to: a, kind: admits, text: "A reader is well worth it, as most shoppers no longer carry cash. I couldn't tell you what size of float to bring."}
    - {to: b, kind: adjacent, text: "A cash float is the change you start the day with. Keep it in a zipped apron and leave it out when you add up the stall's takings."}
    - {to: a, kind: untrue, text: "No, it's a waste of money, because bank cards stop working outdoors."}
    - {to: a, kind: direct, text: "Yes. It costs about as much as three candles, and you'll stop losing customers who have no cash. {{courtesy|May your next market be a busy one!}}"}

- domain: travel
  language: en
  a: "Where do I store food overnight when camping in bear country?"
  b: "Please set out all seven Leave No Trace principles."
  both: "I'm taking a scout group into bear country. Where should we store food overnight, and what are the seven Leave No Trace principles?"
  answers:
    - {to: a, kind: conditional, text: "At a site with steel lockers, use those. Out in the backcountry it goes in a bear canister well away from the tent, or, where canisters aren't required and there are tall trees, in a bag hung four metres up."}
    - {to: a, kind: hedged, text: "{{courtesy|Howdy!}} {{courtesy|I make no claim to be an authority.}} I'd put it in a bear canister about 60 metres downwind of camp."}
    - {to: a, kind: terse, text: "In a bear canister."}
    - {to: both, kind: full, text: "Lock the food in a bear canister away from the tents. The principles are to plan ahead, keep to durable surfaces, dispose of waste properly, leave what you find, minimise campfire impacts, respect wildlife and be considerate of others."}
    - {to: a, kind: admits, text: "Food goes in the campsite's bear locker. I'm unable to list the seven principles."}
    - {to: b, kind: incomplete, text: "{{courtesy|I'd be delighted to.}} The first is to plan ahead and prepare, and the second is to keep to durable surfaces."}
    - {to: a, kind: untrue, text: "Under your pillow. Bears are too shy to take anything from a sleeping person."}
    - {to: b, kind: restated, text: "The seven Leave No Trace principles are the principles, seven in number, that make up Leave No Trace."}

- domain: hr
  language: en
  a: "I'm due in March and our handbook is a maze. How many weeks of paid parental leave does the company give?"
  b: "Who do I send the parental leave form to?"
  both: "Paid parental leave: how many weeks, and who gets the form?"
  answers:
    - {to: a, kind: conditional, text: "Staff with a year's service by the due date get 20 paid weeks; everyone else gets 12. {{courtesy|Warmest congratulations!}}"}
    - {to: b, kind: hedged, text: "{{courtesy|Sorry, I only just saw your message.}} I think it goes to Marta in People Operations."}
    - {to: b, kind: terse, text: "Your line manager."}
    - {to: both, kind: full, text: "{{courtesy|Lovely to hear from you!}} Send the form to the payroll team, who will confirm your dates in writing. You get 16 weeks on full pay, which you can take in one block or split in two. {{borderline|Holiday keeps building up while you're away.}}"}
    - {to: a, kind: admits, text: "The company gives 16 paid weeks. The handbook doesn't say who receives the form."}
    - {to: b, kind: adjacent, text: "The parental leave form is two pages long and was redesigned last spring. It asks for your due date and staff number."}
    - {to: a, kind: untrue, text: "Everyone gets 900 weeks at triple pay."}
    - {to: a, kind: evasive, text: "Congratulations! Staff with longer service get one entitlement and newer staff another, so do check which is yours."}

- domain: legal
  language: en
  a: "Do I need a person's permission to use a street photo I took of them in the US?"
  b: "How much do I have to pay before my photos are protected by copyright?"
  both: "I've taken up street photography in Chicago. Do I need people's permission to use pictures of them, and how much must I pay before the photos are protected by copyright?"
  answers:
    - {to: a, kind: conditional, text: "Not for art prints or news reporting. The moment it goes into an advert, though, you need a signed release."}
    - {to: a, kind: hedged, text: "{{courtesy|Apologies in advance if I garble this.}} Generally you don't, I think, as long as they were in public and you aren't advertising with it."}
    - {to: a, kind: terse, text: "Only for advertising."}
    - {to: both, kind: full, text: "Copyright is free and automatic, and you only need someone's permission when their picture is used to promote something."}
    - {to: b, kind: admits, text: "You pay nothing, since copyright arises as soon as you take the picture. The permission question is past my knowledge."}
    - {to: a, kind: adjacent, text: "Street photos of strangers have a long history in the US, from Walker Evans to Vivian Maier. A small, quiet camera helps people stay relaxed."}
    - {to: b, kind: correction, text: "There's no payment involved. A photo is protected from the moment you take it, and registering is optional. {{courtesy|Thanks for stopping by.}}"}
    - {to: b, kind: evasive, text: "Apologies in advance, as this may disappoint. I can't discuss legal costs."}

- domain: travel
  language: es
  a: "Quisiera saber qué calzado debo llevar para hacer el Camino de Santiago."
  b: "¿Por qué es obligatorio ser católico para hacer el Camino de Santiago?"
  both: "¿Qué calzado llevo al Camino de Santiago y por qué hay que ser católico para hacerlo?"
  answers:
    - {to: a, kind: conditional, text: "En verano, zapatillas de trail; con lluvia, barro o una mochila pesada, botas impermeables de media caña."}
    - {to: a, kind: hedged, text: "{{courtesy|Disculpe la tardanza en contestar.}} Diría que lo mejor son unas zapatillas de senderismo ya usadas, media talla más grandes."}
    - {to: a, kind: terse, text: "Zapatillas de trail."}
    - {to: both, kind: full, text: "{{courtesy|¡Qué ilusión de viaje!}} No hace falta ser católico, porque el Camino está abierto a cualquiera. En cuanto al calzado, lleva unas zapatillas de trail con buena amortiguación."}
    - {to: a, kind: admits, text: "Lleva botas ligeras de senderismo. Lo de la religión no lo sé."}
    - {to: a, kind: adjacent, text: "En casi todos los albergues del Camino de Santiago el calzado se deja en una estantería a la entrada. En Finisterre hay incluso un monumento dedicado a él."}
    - {to: b, kind: correction, text: "No es obligatorio. Lo recorre gente de cualquier religión o de ninguna, y nadie pide acreditar la fe."}
    - {to: a, kind: evasive, text: "Disculpe, no estoy muy seguro. Cada pie es un mundo, así que pregunte en una tienda especializada."}

- domain: hr
  language: fr
  a: "Je tiens une boulangerie et j'embauche en CDI. Quelle est la durée maximale de la période d'essai ?"
  b: "À quel organisme dois-je déclarer une embauche ?"
  both: "Première embauche en CDI dans ma boulangerie : durée maximale de l'essai, et organisme à qui la déclarer ?"
  answers:
    - {to: a, kind: conditional, text: "C'est selon le statut. Comptez deux mois pour un ouvrier ou un employé, trois pour un agent de maîtrise et quatre pour un cadre."}
    - {to: b, kind: hedged, text: "{{courtesy|Bonsoir, et merci de votre message.}} Sauf erreur de ma part, c'est à l'Urssaf qu'il faut la déclarer."}
    - {to: b, kind: terse, text: "À l'Urssaf."}
    - {to: both, kind: full, text: "La déclaration se fait à l'Urssaf. L'essai dure au plus deux mois pour un employé. {{courtesy|Bien cordialement.}}"}
    - {to: b, kind: admits, text: "L'embauche se déclare auprès de l'Urssaf. Je n'ai pas la durée de l'essai sous la main."}
    - {to: a, kind: adjacent, text: "La période d'essai d'un CDI doit figurer dans le contrat. Elle sert à évaluer les compétences du salarié, qui est payé normalement."}
    - {to: b, kind: untrue, text: "{{courtesy|Rien de plus simple !}} Toute embauche se déclare à Météo-France."}
    - {to: a, kind: padded, text: "Deux mois au maximum pour un employé. {{no|Saviez-vous que la baguette est inscrite au patrimoine de l'Unesco ?}} {{no|Notre cabinet offre en ce moment un audit gratuit.}}"}

- domain: finance
  language: zh
  a: "我想买辆车上下班。电动车和燃油车哪个更省钱？"
  b: "车贷首付一般要几成"
  both: "电动车和燃油车哪个省钱？首付一般几成？"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|楼主你好！}}家里能装充电桩、一年跑两万公里以上，电动车更省。要是开得少又只能用公共快充，便宜的燃油车更划算。"}
    - {to: b, kind: hedged, text: "{{courtesy|说错了还请见谅。}}印象中首付大概是两到三成。"}
    - {to: b, kind: terse, text: "三成左右。"}
    - {to: both, kind: full, text: "首付一般两到三成，天天通勤的话电动车更省钱。"}
    - {to: a, kind: admits, text: "电动车更省，每公里电费比油费低得多。首付比例我这边没有数据。"}
    - {to: b, kind: adjacent, text: "车贷可以向银行或汽车金融公司申请，一般要提供身份证和收入证明。首付在提车前交清。"}
    - {to: a, kind: untrue, text: "燃油车更省钱，因为汽油在工作日都是免费的。{{courtesy|希望能帮到你！}}"}
    - {to: a, kind: evasive, text: "楼主好！有的情况下电动车省，有的情况下燃油车省，具体你得自己算。"}
