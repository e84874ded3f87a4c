- domain: trivia
  language: en
  a: "What happens to an egg left in vinegar for two days?"
  b: "What decides whether a hen lays brown or white eggs?"
  both: "What does two days in vinegar do to an egg, and what decides if a hen's eggs are brown or white?"
  answers:
    - {to: a, kind: direct, text: "The shell dissolves, leaving a rubbery ball held in by its membrane."}
    - {to: b, kind: direct, text: "It comes down to the bird's genes."}
    - {to: a, kind: untrue, text: "An egg left in vinegar for two days hatches."}
    - {to: b, kind: untrue, text: "Brown ones are laid at night and white ones by day."}
    - {to: b, kind: terse, text: "Her breed."}
    - {to: a, kind: adjacent, text: "Vinegar can be made from wine, cider or rice."}
    - {to: b, kind: adjacent, text: "Brown and white eggs are equally nutritious."}
    - {to: a, kind: restated, text: "The egg spends two days in vinegar."}
    - {to: a, kind: evasive, text: "Something, presumably."}
    - {to: b, kind: evasive, text: "I've often wondered that myself."}
    - {to: both, kind: full, text: "The acid eats the shell away, and colour is set by breed."}
    - {to: a, kind: direct, text: "{{borderline|Eggshell is mostly calcium carbonate.}} The acid in vinegar dissolves it, giving off bubbles of carbon dioxide. What remains is a soft, translucent, slightly swollen egg. {{no|China is the world's largest egg producer.}}"}
- domain: trivia
  language: en
  a: "Which countries lie on the shore of Lake Victoria?"
  b: "How deep is Lake Victoria at its deepest?"
  both: "Which countries surround Lake Victoria, and how deep does it get?"
  answers:
    - {to: a, kind: direct, text: "Uganda, Kenya and Tanzania share it."}
    - {to: b, kind: direct, text: "The bottom lies about eighty metres down."}
    - {to: a, kind: untrue, text: "Canada and Australia lie on the shore of Lake Victoria."}
    - {to: b, kind: untrue, text: "It is bottomless."}
    - {to: b, kind: terse, text: "Roughly 80 m"}
    - {to: a, kind: adjacent, text: "Millions of people live on the shore of Lake Victoria."}
    - {to: b, kind: adjacent, text: "Lake Victoria covers nearly 69,000 square kilometres."}
    - {to: b, kind: restated, text: "At its deepest, the lake is as deep as it gets."}
    - {to: a, kind: evasive, text: "Geography was never my subject."}
    - {to: a, kind: hedged, text: "I want to say Kenya, Uganda and Tanzania."}
    - {to: a, kind: admits, text: "Tanzania, Uganda and Kenya; I have no figure for the depth."}
- domain: trivia
  language: en
  a: "Does holding your breath cure hiccups?"
  b: "Which muscle causes a hiccup?"
  both: "Will holding my breath stop hiccups, and which muscle is behind them?"
  answers:
    - {to: a, kind: direct, text: "It sometimes helps, though it has never been shown to work reliably."}
    - {to: b, kind: direct, text: "The diaphragm does, by jerking involuntarily."}
    - {to: a, kind: untrue, text: "Holding your breath cures hiccups for life."}
    - {to: b, kind: untrue, text: "The left calf is responsible."}
    - {to: a, kind: terse, text: "Not reliably."}
    - {to: a, kind: adjacent, text: "Babies get hiccups even before they are born."}
    - {to: b, kind: adjacent, text: "The medical term for a hiccup is singultus."}
    - {to: b, kind: restated, text: "A hiccup is caused by the muscle that makes you hiccup."}
    - {to: a, kind: evasive, text: "That's between you and your doctor."}
    - {to: b, kind: evasive, text: "Pass."}
    - {to: a, kind: conditional, text: "For a brief bout it often does, but for one lasting days it won't."}
- domain: trivia
  language: en
  a: "Why did Beethoven write only one symphony?"
  b: "In which city was Beethoven born?"
  both: "Why did Beethoven stop at one symphony, and what city was he born in?"
  answers:
    - {to: a, kind: direct, text: "He didn't stop at one, and went on to finish eight more."}
    - {to: b, kind: direct, text: "He came into the world in Bonn, on the Rhine."}
    - {to: a, kind: untrue, text: "He ran out of paper."}
    - {to: b, kind: untrue, text: "Beethoven was born in the city of Chicago."}
    - {to: b, kind: terse, text: "Bonn"}
    - {to: a, kind: adjacent, text: "A symphony usually has four movements."}
    - {to: b, kind: adjacent, text: "Beethoven was born in December 1770."}
    - {to: a, kind: restated, text: "Beethoven wrote only one symphony because he wrote no others."}
    - {to: a, kind: evasive, text: "You would have to ask him."}
    - {to: a, kind: correction, text: "He completed nine."}
    - {to: both, kind: full, text: "He actually wrote nine, and he was a native of Bonn."}
    - {to: b, kind: padded, text: "Ludwig van Beethoven was born in Bonn. {{borderline|The house is now a museum.}} {{no|He is said to have counted sixty beans for each cup of coffee. His only opera is Fidelio. A crater on Mercury bears his name.}}"}
- domain: trivia
  language: en
  a: "What does an itchy palm foretell in folk belief?"
  b: "What is fortune-telling from the lines of the hand called?"
  both: "What is an itchy palm said to foretell, and what's the name for reading the lines of the hand?"
  answers:
    - {to: a, kind: direct, text: "Money is about to come your way, or to leave you."}
    - {to: b, kind: direct, text: "It goes by the name of palmistry, or chiromancy."}
    - {to: a, kind: untrue, text: "A goose will move into your attic."}
    - {to: b, kind: untrue, text: "There is no word for it."}
    - {to: b, kind: terse, text: "Chiromancy."}
    - {to: a, kind: adjacent, text: "The skin of the palm has no hair follicles."}
    - {to: b, kind: adjacent, text: "The lines of the hand form before birth."}
    - {to: a, kind: restated, text: "An itchy palm foretells whatever folk believe it foretells."}
    - {to: a, kind: evasive, text: "I'm not the superstitious type."}
    - {to: b, kind: evasive, text: "It's on the tip of my tongue."}
    - {to: a, kind: admits, text: "It promises a windfall, though I don't recall the term you want."}
- domain: trivia
  language: en
  a: "What happens to rental supply when rents are capped below the market rate?"
  b: "Which European capital is best known for its social housing?"
  both: "What does a rent cap do to the supply of rentals, and which European capital is best known for social housing?"
  answers:
    - {to: a, kind: direct, text: "It tends to shrink as owners sell up or convert their flats."}
    - {to: b, kind: direct, text: "Vienna is, with about half its people in subsidised homes."}
    - {to: a, kind: untrue, text: "Nothing at all changes."}
    - {to: b, kind: untrue, text: "The European capital best known for its social housing is Monaco."}
    - {to: b, kind: terse, text: "Vienna"}
    - {to: a, kind: adjacent, text: "Many governments capped rents during the First World War."}
    - {to: b, kind: adjacent, text: "Social housing in Europe is often allocated from a waiting list."}
    - {to: a, kind: restated, text: "When rents are capped below the market rate, they are lower than the market rate."}
    - {to: a, kind: evasive, text: "Many factors are involved."}
    - {to: a, kind: conditional, text: "A strict cap on all homes reduces it, while one that exempts new buildings has less effect."}
    - {to: both, kind: full, text: "Fewer homes are offered for rent, and the capital is Vienna."}
- domain: trivia
  language: en
  a: "How many jurors sit in a criminal trial in Scotland?"
  b: "What is Scotland's highest criminal court called?"
  both: "How big is a Scottish criminal jury, and what is the country's top criminal court called?"
  answers:
    - {to: a, kind: direct, text: "Fifteen people are sworn in."}
    - {to: b, kind: direct, text: "That is the High Court of Justiciary."}
    - {to: a, kind: untrue, text: "None, as Scotland has never used juries."}
    - {to: b, kind: untrue, text: "It is known as the Grand Haggis."}
    - {to: a, kind: terse, text: "15"}
    - {to: a, kind: adjacent, text: "Jurors in a criminal trial in Scotland are drawn from the electoral roll."}
    - {to: b, kind: adjacent, text: "Scotland's highest criminal court was founded in 1672."}
    - {to: a, kind: restated, text: "As many jurors as there are on a Scottish jury."}
    - {to: b, kind: evasive, text: "I decline to answer."}
    - {to: a, kind: evasive, text: "A solicitor could tell you."}
    - {to: a, kind: hedged, text: "Fifteen, unless they have changed it lately."}
    - {to: a, kind: direct, text: "{{borderline|Scotland has a legal system separate from England's.}} Its criminal juries have fifteen members. {{borderline|Civil juries there have twelve.}} {{no|The country's national animal is the unicorn.}}"}
- domain: trivia
  language: en
  a: "What is the name of Captain Nemo's submarine?"
  b: "Who narrates Twenty Thousand Leagues Under the Seas?"
  both: "What is Captain Nemo's submarine called, and who narrates the novel?"
  answers:
    - {to: a, kind: direct, text: "He commands the Nautilus."}
    - {to: b, kind: direct, text: "The story is told by Professor Aronnax, a French naturalist."}
    - {to: a, kind: untrue, text: "The name of Captain Nemo's submarine is the Titanic."}
    - {to: b, kind: untrue, text: "A giant squid tells the whole tale."}
    - {to: a, kind: terse, text: "Nautilus"}
    - {to: a, kind: adjacent, text: "Captain Nemo's submarine runs on electricity."}
    - {to: b, kind: adjacent, text: "Twenty Thousand Leagues Under the Seas was first published as a serial."}
    - {to: b, kind: restated, text: "The narrator narrates it."}
    - {to: b, kind: evasive, text: "I haven't read it."}
    - {to: b, kind: hedged, text: "Sorry, it's been years, but the professor, Aronnax, I believe."}
    - {to: a, kind: admits, text: "The vessel is the Nautilus. Who tells the story, I'm unsure."}
- domain: trivia
  language: en
  a: "Why do flamingos stand on one leg?"
  b: "What do flamingos build their nests from?"
  both: "Why do flamingos balance on one leg, and what are their nests made of?"
  answers:
    - {to: a, kind: direct, text: "The pose saves body heat and takes almost no muscular effort."}
    - {to: b, kind: direct, text: "They heap up wet mud into a small cone."}
    - {to: a, kind: untrue, text: "Flamingos stand on one leg because they only have one leg."}
    - {to: b, kind: untrue, text: "Stolen spoons, mainly."}
    - {to: b, kind: terse, text: "Mud."}
    - {to: a, kind: adjacent, text: "The joint halfway up a flamingo's leg is its ankle."}
    - {to: b, kind: adjacent, text: "A flamingo's nest normally holds a single egg."}
    - {to: a, kind: restated, text: "They stand on one leg because they are not standing on two."}
    - {to: a, kind: evasive, text: "That's their business."}
    - {to: b, kind: evasive, text: "I couldn't tell you."}
    - {to: both, kind: full, text: "It keeps them warm, and they nest on mounds of mud."}
    - {to: b, kind: padded, text: "{{borderline|Flamingos breed in large colonies on shallow lakes.}} Each pair builds a mound of mud, with some stones and straw mixed in. {{no|The plastic lawn flamingo was designed in 1957. Wealthy Romans ate the birds' tongues. In Lewis Carroll they serve as croquet mallets.}}"}
- domain: trivia
  language: en
  a: "Has anyone ever walked on Venus?"
  b: "What are the clouds of Venus made of?"
  both: "Has a person ever set foot on Venus, and what are its clouds made of?"
  answers:
    - {to: a, kind: direct, text: "Only robotic probes have landed there."}
    - {to: b, kind: direct, text: "They are droplets of sulphuric acid."}
    - {to: a, kind: untrue, text: "Yes, two Belgians did in 1983."}
    - {to: b, kind: untrue, text: "Venus has no clouds."}
    - {to: a, kind: terse, text: "Nobody has."}
    - {to: a, kind: adjacent, text: "Venus is nearly the same size as Earth."}
    - {to: b, kind: adjacent, text: "The clouds of Venus circle the planet every four days."}
    - {to: a, kind: restated, text: "Either someone has walked on Venus or no one has."}
    - {to: a, kind: evasive, text: "I can neither confirm nor deny that."}
    - {to: b, kind: hedged, text: "Some kind of acid, sulphuric if I'm not mistaken."}
    - {to: a, kind: admits, text: "No human has been there; about the clouds I know nothing."}
- domain: trivia
  language: en
  a: "Who was the first emperor of the Mughal dynasty?"
  b: "What language was used at the Mughal court?"
  both: "Who was the first Mughal emperor, and what was the court language?"
  answers:
    - {to: a, kind: direct, text: "The line began with Babur, who took Delhi in 1526."}
    - {to: b, kind: direct, text: "Official business was carried on in Persian."}
    - {to: a, kind: untrue, text: "Napoleon was the first emperor of the Mughal dynasty."}
    - {to: b, kind: untrue, text: "Everyone there spoke Welsh."}
    - {to: a, kind: terse, text: "Babur"}
    - {to: a, kind: adjacent, text: "The last emperor of the Mughal dynasty died in exile in Rangoon."}
    - {to: b, kind: adjacent, text: "The Mughal court was famous for its miniature paintings."}
    - {to: a, kind: restated, text: "The first emperor was the one who came before all the others."}
    - {to: b, kind: evasive, text: "I wasn't there."}
    - {to: a, kind: evasive, text: "What an interesting question, and one that deserves real thought."}
    - {to: both, kind: full, text: "Babur came first, and the court used Persian."}
- domain: trivia
  language: en
  a: "What happens if you cut a Möbius strip down the middle?"
  b: "When was the Möbius strip first described?"
  both: "What do you get by cutting a Möbius strip along its centre, and when was the shape first described?"
  answers:
    - {to: a, kind: direct, text: "You end up with a single twisted band, twice as long."}
    - {to: b, kind: direct, text: "Two German mathematicians hit on it separately in 1858."}
    - {to: a, kind: untrue, text: "It vanishes into the fourth dimension."}
    - {to: b, kind: untrue, text: "The Möbius strip was first described last Tuesday."}
    - {to: a, kind: terse, text: "One longer loop."}
    - {to: a, kind: adjacent, text: "A Möbius strip is easy to make from paper and tape."}
    - {to: b, kind: adjacent, text: "The Möbius strip is described as having only one side."}
    - {to: a, kind: restated, text: "The strip gets cut down the middle."}
    - {to: a, kind: evasive, text: "You'd be surprised."}
    - {to: b, kind: evasive, text: "At some point."}
    - {to: b, kind: hedged, text: "In the 1850s, or thereabouts."}
    - {to: a, kind: direct, text: "{{borderline|A Möbius strip is a band joined with a half twist.}} Cutting along its centre line does not divide it in two. The result is one loop of double the length, with four half twists. {{no|A French comics artist borrowed the name as a pseudonym.}}"}
- domain: trivia
  language: en
  a: "Which US states have a coastline on the Indian Ocean?"
  b: "Which US state has the longest coastline?"
  both: "Which US states touch the Indian Ocean, and which state has the most coastline?"
  answers:
    - {to: a, kind: direct, text: "No state does, as that ocean is on the far side of the globe."}
    - {to: b, kind: direct, text: "Alaska has more shore than all the rest together."}
    - {to: a, kind: untrue, text: "Indiana and Oklahoma both face that ocean."}
    - {to: b, kind: untrue, text: "Kansas is the US state with the longest coastline."}
    - {to: b, kind: terse, text: "Alaska, by far."}
    - {to: a, kind: adjacent, text: "The Indian Ocean is the third largest ocean."}
    - {to: b, kind: adjacent, text: "The length of a coastline varies with the scale at which it is measured."}
    - {to: b, kind: restated, text: "The state whose coastline is longer than the others."}
    - {to: a, kind: evasive, text: "Search online."}
    - {to: a, kind: correction, text: "The United States doesn't reach the Indian Ocean."}
    - {to: b, kind: admits, text: "Alaska has the most coast, but I'd need a map for the other part."}
- domain: trivia
  language: en
  a: "Will sleeping with a fan on in a closed room kill you?"
  b: "Why does a fan make you feel cooler?"
  both: "Is it deadly to sleep in a closed room with a fan running, and why does a fan feel cooling?"
  answers:
    - {to: a, kind: direct, text: "It's harmless, apart from perhaps a dry throat."}
    - {to: b, kind: direct, text: "Moving air speeds up the evaporation of sweat."}
    - {to: a, kind: untrue, text: "Sleeping with a fan on in a closed room will kill you."}
    - {to: b, kind: untrue, text: "The blades chop the heat into pieces too small to notice."}
    - {to: a, kind: terse, text: "Of course not."}
    - {to: a, kind: adjacent, text: "A fan left on all night uses only a few cents of electricity."}
    - {to: b, kind: adjacent, text: "Electric fans went on sale in the 1880s."}
    - {to: b, kind: restated, text: "A fan makes you feel cooler by making you feel less warm."}
    - {to: a, kind: evasive, text: "I don't sleep."}
    - {to: b, kind: evasive, text: "It would take too long to explain."}
    - {to: both, kind: full, text: "You'll be fine, and the chill comes from sweat drying faster in the draught."}
- domain: trivia
  language: en
  a: "What percentage of people are left-handed?"
  b: "What is a left-handed boxer called?"
  both: "How common is left-handedness, and what do you call a left-handed boxer?"
  answers:
    - {to: a, kind: direct, text: "Roughly one person in ten."}
    - {to: b, kind: direct, text: "Such a fighter is known as a southpaw."}
    - {to: a, kind: untrue, text: "Eighty-five percent of people are left-handed."}
    - {to: b, kind: untrue, text: "A wicketkeeper."}
    - {to: a, kind: terse, text: "10%"}
    - {to: a, kind: adjacent, text: "Left-handed people often find ordinary scissors awkward."}
    - {to: b, kind: adjacent, text: "A left-handed boxer usually jabs with the right."}
    - {to: a, kind: restated, text: "A percentage of people are left-handed."}
    - {to: a, kind: evasive, text: "I haven't counted."}
    - {to: a, kind: conditional, text: "On a strict definition about 9 percent, and on a loose one nearer 18."}
    - {to: b, kind: admits, text: "The boxer is a southpaw; the statistic I lack."}
    - {to: a, kind: padded, text: "About ten percent of the world's population is left-handed. {{borderline|The rate is slightly higher in men.}} {{no|The Latin for left gave English the word sinister. Polo must be played with the right hand. Some shops specialise in reversed tin openers.}}"}
- domain: trivia
  language: en
  a: "Where does the expression 'bite the bullet' come from?"
  b: "What metal were musket balls made of?"
  both: "What's the origin of 'bite the bullet', and what metal were musket balls cast from?"
  answers:
    - {to: a, kind: direct, text: "It is usually traced to soldiers clenching one in their teeth during surgery."}
    - {to: b, kind: direct, text: "They were cast from lead."}
    - {to: a, kind: untrue, text: "It began as a slogan for a breakfast cereal."}
    - {to: b, kind: untrue, text: "Musket balls were made of solid gold."}
    - {to: b, kind: terse, text: "Lead."}
    - {to: a, kind: adjacent, text: "The expression 'bite the bullet' is common in business news."}
    - {to: b, kind: adjacent, text: "Musket balls were made slightly smaller than the barrel."}
    - {to: a, kind: restated, text: "The expression comes from the place where it originated."}
    - {to: a, kind: evasive, text: "It's a long story."}
    - {to: b, kind: evasive, text: "I prefer not to discuss weapons."}
    - {to: a, kind: hedged, text: "Nobody is certain, but most likely from troops biting on one to bear pain."}
- domain: trivia
  language: en
  a: "What did Mendel prove with his pea plants?"
  b: "What was Gregor Mendel's occupation?"
  both: "What did Mendel's peas demonstrate, and what did he do for a living?"
  answers:
    - {to: a, kind: direct, text: "That traits pass down as separate units and do not blend."}
    - {to: b, kind: direct, text: "He was an Augustinian friar and later an abbot."}
    - {to: a, kind: untrue, text: "Mendel proved nothing with his pea plants."}
    - {to: b, kind: untrue, text: "He drove racing cars."}
    - {to: b, kind: terse, text: "Monk"}
    - {to: a, kind: adjacent, text: "Mendel grew some 28,000 pea plants."}
    - {to: b, kind: adjacent, text: "Gregor Mendel died in Brno in 1884."}
    - {to: b, kind: restated, text: "His occupation was the work he did."}
    - {to: a, kind: evasive, text: "Various things."}
    - {to: both, kind: full, text: "He showed that heredity works by discrete factors, and he was a friar."}
    - {to: b, kind: admits, text: "He lived as a monk, but I never learned what the peas showed."}
- domain: trivia
  language: en
  a: "Why is Iceland's railway network so large?"
  b: "How are most homes in Iceland heated?"
  both: "Why does Iceland have such a large railway network, and how does it heat its homes?"
  answers:
    - {to: a, kind: direct, text: "It isn't large at all, since the island has no public trains."}
    - {to: b, kind: direct, text: "Hot water is piped to them from geothermal wells."}
    - {to: a, kind: untrue, text: "Iceland's railway network is so large because every farm has a station."}
    - {to: b, kind: untrue, text: "They aren't heated."}
    - {to: b, kind: terse, text: "Geothermally."}
    - {to: a, kind: adjacent, text: "Iceland is a little larger than Hungary."}
    - {to: b, kind: adjacent, text: "Many older homes in Iceland are clad in corrugated iron."}
    - {to: a, kind: restated, text: "The network is so large on account of its size."}
    - {to: b, kind: evasive, text: "One way or another."}
    - {to: a, kind: evasive, text: "Don't know."}
    - {to: a, kind: correction, text: "There is no railway in Iceland."}
    - {to: b, kind: direct, text: "About nine in ten Icelandic homes are warmed by geothermal water. It is pumped from boreholes and delivered through district pipes. {{borderline|The island's volcanic geology makes this cheap.}} {{no|Its parliament was founded in 930.}}"}
- domain: trivia
  language: en
  a: "What happens to Cinderella's coach at midnight?"
  b: "Who published the French version of Cinderella in 1697?"
  both: "What becomes of Cinderella's coach at midnight, and who published the 1697 French version?"
  answers:
    - {to: a, kind: direct, text: "It changes back into a pumpkin."}
    - {to: b, kind: direct, text: "Charles Perrault included it in his book of tales."}
    - {to: a, kind: untrue, text: "It gets a parking ticket."}
    - {to: b, kind: untrue, text: "Victor Hugo published the French version of Cinderella in 1697."}
    - {to: b, kind: terse, text: "Perrault."}
    - {to: a, kind: adjacent, text: "Cinderella's coach takes her to the prince's ball."}
    - {to: b, kind: adjacent, text: "The French version of Cinderella is titled Cendrillon."}
    - {to: a, kind: restated, text: "At midnight, something happens to Cinderella's coach."}
    - {to: a, kind: evasive, text: "Wait and see."}
    - {to: b, kind: evasive, text: "I'm just a program that answers questions."}
    - {to: both, kind: full, text: "It reverts to a pumpkin, in the telling published by Perrault."}
- domain: trivia
  language: en
  a: "Is a tomato plant's foliage safe for rabbits to eat?"
  b: "How many teeth does a rabbit have?"
  both: "Can rabbits safely eat tomato leaves, and how many teeth do they have?"
  answers:
    - {to: a, kind: direct, text: "The leaves and stems contain compounds that can poison them."}
    - {to: b, kind: direct, text: "An adult has twenty-eight, six of them incisors."}
    - {to: a, kind: untrue, text: "A tomato plant's foliage is perfectly safe for rabbits to eat."}
    - {to: b, kind: untrue, text: "Rabbits don't have any teeth."}
    - {to: b, kind: terse, text: "28."}
    - {to: a, kind: adjacent, text: "A tomato plant's foliage is covered in fine hairs."}
    - {to: b, kind: adjacent, text: "A rabbit's teeth never stop growing."}
    - {to: a, kind: restated, text: "You want to know if rabbits can safely eat tomato foliage."}
    - {to: a, kind: evasive, text: "It depends."}
    - {to: a, kind: hedged, text: "I wouldn't swear to it, but I understand it's toxic to them."}
    - {to: a, kind: admits, text: "The leaves are bad for them, and I'm afraid I don't have the tooth count."}
