- domain: trivia
  language: en
  a: "What happens if you put raw pineapple in a gelatin dessert?"
  b: "Where was the pineapple first cultivated?"
  both: "What does raw pineapple do to a gelatin dessert, and where was the fruit first cultivated?"
  answers:
    - {to: a, kind: direct, text: "It stays runny, because an enzyme cuts up the protein that would make it firm."}
    - {to: b, kind: direct, text: "People first grew it in South America, around the Paraná and Paraguay rivers."}
    - {to: a, kind: untrue, text: "Nothing happens to the dessert."}
    - {to: b, kind: untrue, text: "The pineapple was first cultivated in Norway."}
    - {to: a, kind: terse, text: "It won't set."}
    - {to: a, kind: adjacent, text: "Gelatin desserts are sold as a flavoured powder in small boxes."}
    - {to: b, kind: adjacent, text: "A cultivated pineapple takes about two years to bear fruit."}
    - {to: a, kind: restated, text: "You get a gelatin dessert that has had raw pineapple put in it."}
    - {to: a, kind: evasive, text: "Try it and see."}
    - {to: b, kind: evasive, text: "No idea."}
    - {to: both, kind: full, text: "It keeps the jelly from setting, and it was first farmed in South America."}
    - {to: b, kind: padded, text: "{{borderline|The pineapple is a tropical plant of the bromeliad family.}} Indigenous farmers domesticated it in lowland South America. {{no|Its leaf fibre can be woven into a stiff, shiny cloth. A cup of the flesh has about 80 calories. Its use on pizza divides opinion.}}"}
- domain: trivia
  language: en
  a: "Which countries share a land border with Paraguay?"
  b: "What currency is used in Paraguay?"
  both: "Which countries border Paraguay and what money does it use?"
  answers:
    - {to: a, kind: direct, text: "Its neighbours are Argentina, Bolivia and Brazil."}
    - {to: b, kind: direct, text: "Paraguayans pay in guaraníes."}
    - {to: a, kind: untrue, text: "No countries share a land border with Paraguay."}
    - {to: b, kind: untrue, text: "They pay for everything with seashells."}
    - {to: b, kind: terse, text: "The guaraní"}
    - {to: a, kind: adjacent, text: "Much of Paraguay's border follows the course of rivers."}
    - {to: b, kind: adjacent, text: "Paraguay earns a lot of money from soybeans and electricity."}
    - {to: a, kind: restated, text: "The countries that are next to Paraguay."}
    - {to: a, kind: evasive, text: "Get an atlas."}
    - {to: b, kind: evasive, text: "I have never been there."}
    - {to: a, kind: admits, text: "Brazil, Argentina and Bolivia border it, but the currency escapes me."}
- domain: trivia
  language: en
  a: "Who created the detective Father Brown?"
  b: "In what year did the first Father Brown story appear?"
  both: "Who created Father Brown, and in what year did the first story appear?"
  answers:
    - {to: a, kind: direct, text: "He is the invention of G. K. Chesterton."}
    - {to: b, kind: direct, text: "The first one, The Blue Cross, was printed in 1910."}
    - {to: a, kind: untrue, text: "The detective Father Brown was created by Jane Austen."}
    - {to: b, kind: untrue, text: "It came out in 1492."}
    - {to: a, kind: terse, text: "Chesterton"}
    - {to: a, kind: adjacent, text: "Father Brown is a Catholic priest who solves crimes."}
    - {to: b, kind: adjacent, text: "The first Father Brown story is about a jewelled cross."}
    - {to: a, kind: restated, text: "Father Brown was created by his creator."}
    - {to: b, kind: evasive, text: "I'm hopeless with dates."}
    - {to: a, kind: hedged, text: "I may be mixing up my authors, but I think G. K. Chesterton."}
    - {to: both, kind: full, text: "Chesterton, starting in 1910."}
    - {to: a, kind: direct, text: "{{borderline|Father Brown is a fictional priest and amateur sleuth who appears in some fifty stories.}} He was created by the English writer G. K. Chesterton. Chesterton modelled him on a parish priest he had befriended. {{no|A recent television version is filmed in the Cotswolds.}}"}
- domain: trivia
  language: en
  a: "Does eating bread crusts make your hair curly?"
  b: "Why is the crust of a loaf darker than the inside?"
  both: "Do bread crusts curl your hair, and why are they darker than the rest of the loaf?"
  answers:
    - {to: a, kind: direct, text: "No, curl depends on the shape of your follicles, which is inherited."}
    - {to: b, kind: direct, text: "The surface gets hot enough for sugars and proteins to brown, while the moist middle does not."}
    - {to: a, kind: untrue, text: "Eating bread crusts makes your hair curly within a week."}
    - {to: b, kind: untrue, text: "Bakers paint it with shoe polish."}
    - {to: a, kind: terse, text: "No."}
    - {to: a, kind: adjacent, text: "Many children leave their bread crusts on the plate."}
    - {to: b, kind: adjacent, text: "The inside of a loaf is known as the crumb."}
    - {to: b, kind: restated, text: "The crust is darker because the inside is lighter."}
    - {to: a, kind: evasive, text: "I'd rather not say."}
    - {to: b, kind: evasive, text: "There are reasons."}
    - {to: a, kind: hedged, text: "Probably not, as far as anyone can tell."}
- domain: trivia
  language: en
  a: "Why did the Romans build the Eiffel Tower?"
  b: "How often is the Eiffel Tower repainted?"
  both: "Why did the Romans build the Eiffel Tower, and how often does it get repainted?"
  answers:
    - {to: a, kind: direct, text: "It was put up as the gateway to the 1889 World's Fair, and by French engineers, not Romans."}
    - {to: b, kind: direct, text: "It gets a fresh coat roughly every seven years."}
    - {to: a, kind: untrue, text: "The Romans built the Eiffel Tower to watch for Gauls."}
    - {to: b, kind: untrue, text: "It has never been repainted."}
    - {to: b, kind: terse, text: "Every seven years"}
    - {to: a, kind: adjacent, text: "The Eiffel Tower stands close to the Seine."}
    - {to: b, kind: adjacent, text: "The Eiffel Tower is painted by hand, with brushes."}
    - {to: b, kind: restated, text: "It is repainted as often as they repaint it."}
    - {to: a, kind: evasive, text: "No comment."}
    - {to: a, kind: correction, text: "They didn't; it dates from the nineteenth century."}
    - {to: b, kind: admits, text: "Painters redo it about once in seven years; why it was built I can't tell you."}
- domain: trivia
  language: en
  a: "What is supposed to happen if you whistle on board a sailing ship?"
  b: "Which animal did sailors consider lucky to keep aboard?"
  both: "In sailors' lore, what does whistling on board bring, and which animal was lucky to keep?"
  answers:
    - {to: a, kind: direct, text: "You were said to call up a gale."}
    - {to: b, kind: direct, text: "A cat, above all a black one, was thought to protect the vessel."}
    - {to: a, kind: untrue, text: "If you whistle on board a sailing ship, you will marry a mermaid."}
    - {to: b, kind: untrue, text: "No crew would leave port without a giraffe."}
    - {to: b, kind: terse, text: "Cats."}
    - {to: a, kind: adjacent, text: "Whistling is done by blowing air through pursed lips."}
    - {to: b, kind: adjacent, text: "Animals kept aboard needed a share of the fresh water."}
    - {to: b, kind: restated, text: "Sailors considered the lucky animal to be lucky."}
    - {to: a, kind: evasive, text: "I can't whistle."}
    - {to: b, kind: evasive, text: "Ask a sailor."}
    - {to: both, kind: full, text: "Whistling raises a storm, and the lucky beast was the ship's cat."}
    - {to: a, kind: padded, text: "{{borderline|Seafarers observed many taboos meant to keep the weather fair.}} Whistling was held to challenge the wind and bring on a storm. {{no|Sails were commonly sewn from flax canvas. The fastest clippers carried tea from China. Several are preserved as museums.}}"}
- domain: trivia
  language: en
  a: "What happens to a bond's price when interest rates rise?"
  b: "Why is a bond's interest payment called a coupon?"
  both: "How do rising rates affect a bond's price, and why is the interest payment called a coupon?"
  answers:
    - {to: a, kind: direct, text: "It drops, since newer issues pay more."}
    - {to: b, kind: direct, text: "Paper certificates had slips that holders cut off and traded for each payment."}
    - {to: a, kind: untrue, text: "When interest rates rise, a bond's price rises too."}
    - {to: b, kind: untrue, text: "The name honours a duke of Coupon, who invented debt."}
    - {to: a, kind: terse, text: "It falls."}
    - {to: a, kind: adjacent, text: "Bond prices are quoted as a percentage of face value."}
    - {to: b, kind: adjacent, text: "Coupons on many bonds are paid twice a year."}
    - {to: b, kind: restated, text: "It's called a coupon because coupon is what it's called."}
    - {to: a, kind: evasive, text: "It's complicated."}
    - {to: a, kind: conditional, text: "That depends on the bond: a fixed-rate one loses value, while a floating-rate one barely moves."}
    - {to: a, kind: admits, text: "The price goes down. I don't know the story behind the word."}
- domain: trivia
  language: en
  a: "Is it legal to drive barefoot in Australia?"
  b: "On which side of the road do Australians drive?"
  both: "May you drive barefoot in Australia, and which side of the road do they use?"
  answers:
    - {to: a, kind: direct, text: "Yes, no road rule requires shoes, provided you stay in control of the car."}
    - {to: b, kind: direct, text: "Traffic there keeps to the left."}
    - {to: a, kind: untrue, text: "It is illegal to drive barefoot in Australia."}
    - {to: b, kind: untrue, text: "Straight down the middle, taking turns."}
    - {to: b, kind: terse, text: "Left."}
    - {to: a, kind: adjacent, text: "Going barefoot is common in Australian beach towns."}
    - {to: b, kind: adjacent, text: "Australians often drive very long distances by road."}
    - {to: a, kind: restated, text: "Driving barefoot in Australia is legal unless it is illegal."}
    - {to: a, kind: evasive, text: "I am not a lawyer."}
    - {to: b, kind: evasive, text: "You'll find out when you get there."}
    - {to: both, kind: full, text: "Bare feet are allowed, and you keep left."}
- domain: trivia
  language: en
  a: "What share of the Earth's atmosphere is argon?"
  b: "Who discovered argon?"
  both: "How much of the air is argon, and who discovered the gas?"
  answers:
    - {to: a, kind: direct, text: "It makes up a little under one percent of dry air."}
    - {to: b, kind: direct, text: "Lord Rayleigh and William Ramsay identified it together."}
    - {to: a, kind: untrue, text: "There is none in the air."}
    - {to: b, kind: untrue, text: "Jason and the Argonauts did."}
    - {to: a, kind: terse, text: "0.93%"}
    - {to: a, kind: adjacent, text: "Argon in the Earth's atmosphere is colourless and has no smell."}
    - {to: b, kind: adjacent, text: "Argon was discovered in 1894."}
    - {to: a, kind: restated, text: "Argon makes up the share of the atmosphere that is argon."}
    - {to: b, kind: evasive, text: "Somebody or other."}
    - {to: a, kind: evasive, text: "That figure can be found in any good chemistry textbook."}
    - {to: a, kind: hedged, text: "Around one percent, if memory serves."}
    - {to: a, kind: direct, text: "{{borderline|Argon is the third most abundant gas in the atmosphere.}} It accounts for about 0.93 percent by volume. That is more than twenty times the share of carbon dioxide. {{no|Its name derives from a Greek word for lazy.}}"}
- domain: trivia
  language: en
  a: "Which mammals have feathers?"
  b: "What are feathers made of?"
  both: "Which mammals have feathers, and what substance are feathers made of?"
  answers:
    - {to: a, kind: direct, text: "There are none; among living animals only birds grow them."}
    - {to: b, kind: direct, text: "They consist mostly of a tough protein called keratin."}
    - {to: a, kind: untrue, text: "Bats and flying squirrels do."}
    - {to: b, kind: untrue, text: "Feathers are made of cotton."}
    - {to: b, kind: terse, text: "Keratin"}
    - {to: a, kind: adjacent, text: "Mammals feed their young on milk."}
    - {to: b, kind: adjacent, text: "Feathers wear out and are replaced in a moult."}
    - {to: a, kind: restated, text: "The feathered mammals have feathers."}
    - {to: b, kind: evasive, text: "Beats me."}
    - {to: a, kind: correction, text: "Mammals grow hair instead."}
    - {to: b, kind: admits, text: "The material is keratin, though I couldn't say about the mammals."}
- domain: trivia
  language: en
  a: "What does the saying 'a watched pot never boils' mean?"
  b: "At what temperature does water boil on top of Kilimanjaro?"
  both: "What is meant by 'a watched pot never boils', and at what temperature would a pot boil on top of Kilimanjaro?"
  answers:
    - {to: a, kind: direct, text: "Time seems to drag when you wait impatiently for something."}
    - {to: b, kind: direct, text: "In that thin air it starts bubbling near 80 degrees Celsius."}
    - {to: a, kind: untrue, text: "It warns you never to lend money to a cook."}
    - {to: b, kind: untrue, text: "Water does not boil at any temperature on top of Kilimanjaro."}
    - {to: b, kind: terse, text: "About 81 °C"}
    - {to: a, kind: adjacent, text: "'A watched pot never boils' has been in print since the 1800s."}
    - {to: b, kind: adjacent, text: "Climbers on Kilimanjaro boil their water to make it safe to drink."}
    - {to: a, kind: restated, text: "It means that a watched pot never boils."}
    - {to: a, kind: evasive, text: "Whatever you want it to."}
    - {to: b, kind: evasive, text: "I didn't bring a thermometer."}
    - {to: both, kind: full, text: "The proverb says waiting makes things feel slower, and on that summit water boils at roughly 80 °C."}
- domain: trivia
  language: en
  a: "What ended the War of the Spanish Succession?"
  b: "Whose death set off the War of the Spanish Succession?"
  both: "Whose death started the War of the Spanish Succession, and what brought it to an end?"
  answers:
    - {to: a, kind: direct, text: "The treaties of Utrecht, Rastatt and Baden brought the fighting to a close."}
    - {to: b, kind: direct, text: "It broke out after King Charles II died childless."}
    - {to: a, kind: untrue, text: "Nothing ended it, and it is still being fought."}
    - {to: b, kind: untrue, text: "The death of Julius Caesar set off the War of the Spanish Succession."}
    - {to: a, kind: terse, text: "The Peace of Utrecht"}
    - {to: a, kind: adjacent, text: "The War of the Spanish Succession involved most of western Europe."}
    - {to: b, kind: adjacent, text: "Hundreds of thousands of soldiers met their death in that war."}
    - {to: a, kind: restated, text: "The war ended when it came to an end."}
    - {to: b, kind: evasive, text: "That was before my time."}
    - {to: b, kind: hedged, text: "Don't quote me, but I believe it was the death of Charles II of Spain."}
    - {to: a, kind: admits, text: "It closed with the Utrecht settlement; I forget who had died."}
    - {to: a, kind: padded, text: "{{borderline|The war set France and Spain against a coalition including Britain and Austria.}} It was ended by peace treaties signed at Utrecht and Rastatt in 1713 and 1714. {{no|Officers of the period wore long wigs. Blenheim Palace, named for one of the battles, now has a hedge maze. The grounds are often hired for filming.}}"}
- domain: trivia
  language: en
  a: "What happens if you touch the leaves of a stinging nettle?"
  b: "Which butterflies lay their eggs on nettles?"
  both: "What happens when you touch a stinging nettle, and which butterflies breed on it?"
  answers:
    - {to: a, kind: direct, text: "You get a burning, itchy rash that fades in a few hours."}
    - {to: b, kind: direct, text: "The peacock, the red admiral and the small tortoiseshell all do."}
    - {to: a, kind: untrue, text: "Your fingers turn to wood."}
    - {to: b, kind: untrue, text: "Not a single butterfly does."}
    - {to: a, kind: terse, text: "It hurts."}
    - {to: a, kind: adjacent, text: "The leaves of a stinging nettle grow in opposite pairs."}
    - {to: b, kind: adjacent, text: "Butterfly eggs are about the size of a pinhead."}
    - {to: a, kind: restated, text: "If you touch the leaves, you have touched a nettle."}
    - {to: a, kind: evasive, text: "Why do you ask?"}
    - {to: b, kind: evasive, text: "Insects are outside my area, so I will leave that one alone."}
    - {to: a, kind: conditional, text: "With a fresh plant you come up in painful bumps, but with a cooked one you feel nothing."}
- domain: trivia
  language: en
  a: "Who kills the dragon Smaug?"
  b: "Under which mountain does Smaug keep his hoard?"
  both: "Who kills Smaug, and which mountain holds his treasure?"
  answers:
    - {to: a, kind: direct, text: "Bard the Bowman brings him down with a single arrow."}
    - {to: b, kind: direct, text: "His gold lies beneath Erebor, the Lonely Mountain."}
    - {to: a, kind: untrue, text: "Nobody kills him."}
    - {to: b, kind: untrue, text: "Smaug keeps his hoard under Mount Fuji."}
    - {to: a, kind: terse, text: "Bard."}
    - {to: a, kind: adjacent, text: "The dragon Smaug kills a great many dwarves."}
    - {to: b, kind: adjacent, text: "Smaug's hoard includes a jewel called the Arkenstone."}
    - {to: a, kind: restated, text: "Smaug is killed by the one who slays him."}
    - {to: a, kind: evasive, text: "No spoilers from me."}
    - {to: b, kind: evasive, text: "Read the book."}
    - {to: both, kind: full, text: "Bard shoots him, and the treasure is under the Lonely Mountain."}
    - {to: a, kind: direct, text: "{{borderline|Smaug is the chief villain of The Hobbit.}} He is slain by Bard, an archer of Lake-town. Bard aims at a bare patch in the dragon's armoured breast. {{no|The novel has been translated into more than fifty languages.}}"}
- domain: trivia
  language: en
  a: "Can you catch warts from handling a frog?"
  b: "Why do frogs need to keep their skin moist?"
  both: "Can a frog give you warts, and why must its skin stay moist?"
  answers:
    - {to: a, kind: direct, text: "You can't, since they come from a virus that only people carry."}
    - {to: b, kind: direct, text: "They breathe partly through it, and oxygen only crosses a wet surface."}
    - {to: a, kind: untrue, text: "Yes, you can catch warts from handling a frog."}
    - {to: b, kind: untrue, text: "Otherwise they would burst into flames."}
    - {to: b, kind: terse, text: "To breathe."}
    - {to: a, kind: adjacent, text: "Warts can be removed by freezing."}
    - {to: b, kind: adjacent, text: "Frogs shed their skin regularly and usually eat it."}
    - {to: b, kind: restated, text: "Frogs keep their skin moist so that it is moist."}
    - {to: a, kind: evasive, text: "Who knows?"}
    - {to: a, kind: hedged, text: "I'm no doctor, but I'm fairly sure you cannot."}
    - {to: a, kind: admits, text: "Frogs don't spread warts; the reason for the dampness is beyond me."}
- domain: trivia
  language: en
  a: "Which countries use the Swiss franc as their official currency?"
  b: "How many languages are printed on a Swiss banknote?"
  both: "Which countries officially use the Swiss franc, and how many languages appear on its notes?"
  answers:
    - {to: a, kind: direct, text: "It is legal tender in Switzerland and Liechtenstein."}
    - {to: b, kind: direct, text: "Each note carries four, one of them Romansh."}
    - {to: a, kind: untrue, text: "Sweden, Peru and Mongolia."}
    - {to: b, kind: untrue, text: "Ninety languages are printed on a Swiss banknote."}
    - {to: b, kind: terse, text: "Four"}
    - {to: a, kind: adjacent, text: "Investors regard the Swiss franc as a safe currency."}
    - {to: b, kind: adjacent, text: "Swiss banknotes are printed with an upright design."}
    - {to: a, kind: restated, text: "It is used by those countries whose official currency it is."}
    - {to: b, kind: evasive, text: "Count them yourself."}
    - {to: a, kind: evasive, text: "I don't follow such things."}
    - {to: both, kind: full, text: "Switzerland and Liechtenstein use it, and the notes are in four languages."}
- domain: trivia
  language: en
  a: "How long does sunlight take to reach Neptune?"
  b: "What gives Neptune its blue colour?"
  both: "How long does light from the Sun take to get to Neptune, and what makes the planet blue?"
  answers:
    - {to: a, kind: direct, text: "The trip lasts a little over four hours."}
    - {to: b, kind: direct, text: "Methane in its atmosphere soaks up red light."}
    - {to: a, kind: untrue, text: "It never gets there."}
    - {to: b, kind: untrue, text: "An ocean of ink covers the whole planet."}
    - {to: b, kind: terse, text: "Methane."}
    - {to: a, kind: adjacent, text: "The sunlight that reaches Neptune is very faint."}
    - {to: b, kind: adjacent, text: "Neptune takes its name from the Roman god of the sea."}
    - {to: b, kind: restated, text: "Neptune's blue colour comes from its being blue."}
    - {to: a, kind: evasive, text: "Hard to say."}
    - {to: a, kind: hedged, text: "Something like 250 minutes, I'd guess."}
    - {to: b, kind: admits, text: "The tint is due to methane, but I haven't got the travel time."}
    - {to: a, kind: padded, text: "{{borderline|Neptune orbits about 4.5 billion kilometres from the Sun.}} Light covers that distance in roughly four hours and ten minutes. {{no|The planet has the strongest winds in the Solar System. Its largest moon is Triton. Holst gave it the last movement of his orchestral suite.}}"}
- domain: trivia
  language: en
  a: "When did Canada abolish its monarchy?"
  b: "In which year did Canada adopt the maple leaf flag?"
  both: "When did Canada get rid of its monarchy, and when did it adopt the maple leaf flag?"
  answers:
    - {to: a, kind: direct, text: "It never has, and the King remains head of state."}
    - {to: b, kind: direct, text: "The present flag was first raised in February 1965."}
    - {to: a, kind: untrue, text: "Canada abolished its monarchy in 1921."}
    - {to: b, kind: untrue, text: "Vikings chose that flag for it in the year 1002."}
    - {to: b, kind: terse, text: "Flag adopted 1965."}
    - {to: a, kind: adjacent, text: "Canada has ten provinces and three territories."}
    - {to: b, kind: adjacent, text: "The maple leaf on Canada's flag has eleven points."}
    - {to: b, kind: restated, text: "Canada adopted the flag in the year of its adoption."}
    - {to: a, kind: evasive, text: "I stay out of politics."}
    - {to: b, kind: evasive, text: "Look it up."}
    - {to: a, kind: correction, text: "Canada is still a constitutional monarchy."}
- domain: trivia
  language: en
  a: "What are the odds of rolling a double six with two dice?"
  b: "What do the opposite faces of a standard die add up to?"
  both: "How likely is a double six with two dice, and what do a die's opposite faces sum to?"
  answers:
    - {to: a, kind: direct, text: "One throw in thirty-six, on average."}
    - {to: b, kind: direct, text: "Each pair of sides totals seven."}
    - {to: a, kind: untrue, text: "Fifty-fifty, since you either get it or you don't."}
    - {to: b, kind: untrue, text: "The opposite faces of a standard die add up to twenty."}
    - {to: a, kind: terse, text: "About 2.8%."}
    - {to: a, kind: adjacent, text: "A double six is nicknamed boxcars."}
    - {to: b, kind: adjacent, text: "The dots on the faces of a standard die are called pips."}
    - {to: b, kind: restated, text: "They add up to the sum of the two opposite faces."}
    - {to: a, kind: evasive, text: "I don't gamble."}
    - {to: a, kind: conditional, text: "If the dice are fair it is 1 in 36, and if they are weighted toward six it is higher."}
    - {to: both, kind: full, text: "The chance is 1/36, and opposite sides make seven."}
- domain: trivia
  language: en
  a: "According to legend, what will happen if the ravens leave the Tower of London?"
  b: "Who ordered the building of the Tower of London?"
  both: "What does legend say will follow if the ravens leave the Tower of London, and who had the Tower built?"
  answers:
    - {to: a, kind: direct, text: "The Crown will fall, and the kingdom with it."}
    - {to: b, kind: direct, text: "It was begun at the command of William the Conqueror."}
    - {to: a, kind: untrue, text: "The Thames will fill with custard."}
    - {to: b, kind: untrue, text: "No one ordered it; it is a natural rock formation."}
    - {to: b, kind: terse, text: "William I"}
    - {to: a, kind: adjacent, text: "The ravens at the Tower of London are fed on raw meat."}
    - {to: b, kind: adjacent, text: "Some of the stone for building the Tower was shipped from Caen."}
    - {to: a, kind: restated, text: "If the ravens leave, the Tower will have no ravens."}
    - {to: a, kind: evasive, text: "Time will tell."}
    - {to: b, kind: evasive, text: "I have nothing to offer on that."}
    - {to: a, kind: admits, text: "Britain is supposed to collapse, but I can't name the builder."}
    - {to: a, kind: direct, text: "{{borderline|At least six ravens are kept at the Tower at all times.}} Tradition holds that the fortress and the realm will fall should they depart. {{borderline|The belief probably dates only from Victorian times.}} {{no|The nearest Underground station is Tower Hill.}}"}
