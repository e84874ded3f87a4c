- domain: trivia
  language: en
  a: "What happens if you drop a piece of sodium into water?"
  b: "Why is the symbol for sodium Na?"
  both: "What does sodium do when dropped in water, and why is its symbol Na?"
  answers:
    - {to: a, kind: direct, text: "It fizzes across the surface, gives off hydrogen and may catch fire."}
    - {to: b, kind: direct, text: "The letters are short for its Latin name, natrium."}
    - {to: a, kind: untrue, text: "If you drop a piece of sodium into water, nothing happens."}
    - {to: b, kind: untrue, text: "It stands for 'not available', as it was always out of stock."}
    - {to: a, kind: terse, text: "A violent reaction."}
    - {to: a, kind: adjacent, text: "A piece of sodium is soft enough to cut with a butter knife."}
    - {to: b, kind: adjacent, text: "Sodium is element number eleven."}
    - {to: b, kind: restated, text: "Because Na is the symbol for sodium."}
    - {to: a, kind: evasive, text: "I won't go into that."}
    - {to: b, kind: evasive, text: "That's just how it is."}
    - {to: both, kind: full, text: "It reacts fiercely to make hydrogen and lye, and Na abbreviates natrium."}
    - {to: a, kind: direct, text: "{{borderline|Sodium is a highly reactive alkali metal.}} In water it melts into a ball and skates about, forming sodium hydroxide and hydrogen. Larger pieces ignite or explode. {{no|Humphry Davy first isolated it in 1807. It was once widely used in street lamps.}}"}
- domain: trivia
  language: en
  a: "Which countries are completely surrounded by Italy?"
  b: "What is the longest river in Italy?"
  both: "Which countries lie entirely inside Italy, and what is its longest river?"
  answers:
    - {to: a, kind: direct, text: "San Marino and Vatican City are the two."}
    - {to: b, kind: direct, text: "The Po, which runs east to the Adriatic."}
    - {to: a, kind: untrue, text: "There aren't any such countries."}
    - {to: b, kind: untrue, text: "The longest river in Italy is the Mississippi."}
    - {to: b, kind: terse, text: "The Po."}
    - {to: a, kind: adjacent, text: "Italy is surrounded by sea on three sides."}
    - {to: b, kind: adjacent, text: "Many rivers in Italy run low in the summer."}
    - {to: a, kind: restated, text: "The ones that have Italy all around them."}
    - {to: b, kind: evasive, text: "Not sure."}
    - {to: a, kind: evasive, text: "There are websites devoted to exactly this sort of thing."}
    - {to: b, kind: admits, text: "The river is the Po; I'm drawing a blank on the countries."}
- domain: trivia
  language: en
  a: "Does plucking a grey hair make more grow back?"
  b: "Why does hair turn grey with age?"
  both: "Will more grey hairs grow if I pluck one, and why does hair go grey with age?"
  answers:
    - {to: a, kind: direct, text: "Each follicle makes one strand, so you only get the same one again."}
    - {to: b, kind: direct, text: "The cells that supply its pigment gradually die off."}
    - {to: a, kind: untrue, text: "Seven more come to its funeral and stay."}
    - {to: b, kind: untrue, text: "Hair turns grey with age because dust builds up in it."}
    - {to: a, kind: terse, text: "It doesn't."}
    - {to: a, kind: adjacent, text: "Plucking a grey hair is easiest with tweezers."}
    - {to: b, kind: adjacent, text: "Grey hair can be covered with dye."}
    - {to: b, kind: restated, text: "Hair goes grey as you age because it greys as you get older."}
    - {to: a, kind: evasive, text: "I have no hair."}
    - {to: b, kind: evasive, text: "Such is life."}
    - {to: both, kind: full, text: "Plucking doesn't multiply them, and greying comes from follicles running out of melanin."}
- domain: trivia
  language: en
  a: "Who led the first expedition to reach the South Pole?"
  b: "How thick is the ice at the South Pole?"
  both: "Who led the first party to the South Pole, and how thick is the ice there?"
  answers:
    - {to: a, kind: direct, text: "The Norwegian Roald Amundsen did, in December 1911."}
    - {to: b, kind: direct, text: "It goes down nearly three kilometres."}
    - {to: a, kind: untrue, text: "No one has ever reached it."}
    - {to: b, kind: untrue, text: "The ice at the South Pole is four inches thick."}
    - {to: a, kind: terse, text: "Amundsen"}
    - {to: a, kind: adjacent, text: "The first expedition to reach the South Pole travelled by dog sledge."}
    - {to: b, kind: adjacent, text: "The ice at the South Pole drifts about ten metres a year."}
    - {to: a, kind: restated, text: "It was led by its leader."}
    - {to: b, kind: evasive, text: "Go and measure it."}
    - {to: b, kind: hedged, text: "My best recollection is 2,700 metres or so."}
    - {to: a, kind: admits, text: "Amundsen led it, but the thickness is something I don't know."}
    - {to: a, kind: padded, text: "{{borderline|The South Pole was first reached on 14 December 1911.}} The party of five was led by Roald Amundsen. {{no|Antarctica is classed as a desert. It has no native land mammals. Cruise ships bring many tourists to its coast each summer.}}"}
- domain: trivia
  language: en
  a: "How do you keep a vampire from following you, according to folklore?"
  b: "Who wrote the vampire novella Carmilla?"
  both: "How does folklore say you stop a vampire following you, and who wrote Carmilla?"
  answers:
    - {to: a, kind: direct, text: "Scatter seeds behind you, since it must stop and count every one."}
    - {to: b, kind: direct, text: "It is the work of the Irishman Sheridan Le Fanu."}
    - {to: a, kind: untrue, text: "Offer it a cheese sandwich."}
    - {to: b, kind: untrue, text: "The vampire novella Carmilla was written by Mark Twain."}
    - {to: a, kind: terse, text: "Cross running water."}
    - {to: a, kind: adjacent, text: "Vampire folklore was especially strong in the Balkans."}
    - {to: b, kind: adjacent, text: "Carmilla appeared twenty-five years before Dracula."}
    - {to: a, kind: restated, text: "By preventing the vampire from following you."}
    - {to: a, kind: evasive, text: "Let's talk about something nicer."}
    - {to: b, kind: evasive, text: "Check the cover."}
    - {to: both, kind: full, text: "Throw down poppy seeds for it to count; the novella is by Le Fanu."}
- domain: trivia
  language: en
  a: "What happens to exports when a country's currency weakens?"
  b: "Which currency is traded the most worldwide?"
  both: "How does a weaker currency affect exports, and which currency is traded most?"
  answers:
    - {to: a, kind: direct, text: "They get cheaper for foreign buyers and tend to grow."}
    - {to: b, kind: direct, text: "The US dollar is on one side of almost nine trades in ten."}
    - {to: a, kind: untrue, text: "When a country's currency weakens, its exports stop completely."}
    - {to: b, kind: untrue, text: "Chocolate coins lead by a wide margin."}
    - {to: b, kind: terse, text: "USD"}
    - {to: a, kind: adjacent, text: "Most of the world's exports travel by ship."}
    - {to: b, kind: adjacent, text: "Currencies are traded worldwide around the clock on weekdays."}
    - {to: b, kind: restated, text: "The one that people trade more than any other."}
    - {to: a, kind: evasive, text: "Economics is a tricky subject."}
    - {to: a, kind: conditional, text: "They rise if buyers are sensitive to price, and change little if firms rely on imported parts."}
    - {to: b, kind: admits, text: "The dollar is the most traded, though I can't speak to exports."}
- domain: trivia
  language: en
  a: "In which countries is voting compulsory?"
  b: "Which country first gave women the vote in national elections?"
  both: "Where is voting compulsory, and which country first let women vote nationally?"
  answers:
    - {to: a, kind: direct, text: "Australia, Belgium, Brazil and about twenty others require it."}
    - {to: b, kind: direct, text: "New Zealand led the way in 1893."}
    - {to: a, kind: untrue, text: "Voting is not compulsory in any country."}
    - {to: b, kind: untrue, text: "Atlantis got there first."}
    - {to: b, kind: terse, text: "New Zealand, 1893."}
    - {to: a, kind: adjacent, text: "Countries where voting is compulsory tend to have higher turnout."}
    - {to: b, kind: adjacent, text: "Women campaigned for decades to vote in national elections."}
    - {to: a, kind: restated, text: "In the countries where you have to vote."}
    - {to: a, kind: evasive, text: "I'd prefer not to comment on elections."}
    - {to: b, kind: evasive, text: "I forget."}
    - {to: b, kind: hedged, text: "If I remember rightly, New Zealand was the earliest."}
    - {to: a, kind: direct, text: "Voting is mandatory in Australia, Belgium, Luxembourg, Singapore and much of South America. {{borderline|Enforcement varies, and the usual penalty is a small fine.}} {{no|The word ballot comes from the Italian for a little ball.}}"}
- domain: trivia
  language: en
  a: "Why does Hamlet marry Ophelia at the end of the play?"
  b: "In which castle is Hamlet set?"
  both: "Why does Hamlet end up marrying Ophelia, and in which castle does the play take place?"
  answers:
    - {to: a, kind: direct, text: "There is no wedding; she drowns and he is killed in a duel."}
    - {to: b, kind: direct, text: "The action takes place at Elsinore, in Denmark."}
    - {to: a, kind: untrue, text: "Hamlet marries Ophelia at the end of the play for her money."}
    - {to: b, kind: untrue, text: "It all unfolds in Windsor Castle."}
    - {to: b, kind: terse, text: "Elsinore"}
    - {to: a, kind: adjacent, text: "Ophelia is the daughter of Polonius."}
    - {to: b, kind: adjacent, text: "Hamlet opens at night on the castle battlements."}
    - {to: b, kind: restated, text: "It is set in the castle where the play takes place."}
    - {to: a, kind: evasive, text: "That is the question."}
    - {to: a, kind: correction, text: "They never marry."}
    - {to: both, kind: full, text: "He doesn't marry her, as both die, and the castle is Elsinore."}
- domain: trivia
  language: en
  a: "How do octopuses change colour?"
  b: "How long does a common octopus live?"
  both: "How does an octopus change colour, and how long does one live?"
  answers:
    - {to: a, kind: direct, text: "Tiny muscles stretch and shrink sacs of pigment in their skin."}
    - {to: b, kind: direct, text: "Few of them get past their second birthday."}
    - {to: a, kind: untrue, text: "They can't change colour."}
    - {to: b, kind: untrue, text: "A common octopus lives for three centuries."}
    - {to: a, kind: terse, text: "With chromatophores."}
    - {to: a, kind: adjacent, text: "Octopuses are thought to be colour-blind."}
    - {to: b, kind: adjacent, text: "The common octopus lives in rocky coastal waters."}
    - {to: a, kind: restated, text: "Octopuses change colour by turning a different colour."}
    - {to: a, kind: evasive, text: "Somehow."}
    - {to: b, kind: evasive, text: "I'd only be guessing, so I won't."}
    - {to: b, kind: admits, text: "A year or two is the lifespan; the colour trick I can't explain."}
    - {to: b, kind: padded, text: "{{no|The common octopus has three hearts and blue blood. It is widely eaten around the Mediterranean.}} It lives for only one to two years. {{borderline|Females die soon after their eggs hatch.}} {{no|One in a German aquarium became famous for picking football winners.}}"}
- domain: trivia
  language: en
  a: "Is the Sahara bigger than Australia?"
  b: "What does the word Sahara mean?"
  both: "Is the Sahara larger than Australia, and what does its name mean?"
  answers:
    - {to: a, kind: direct, text: "It is, by about one and a half million square kilometres."}
    - {to: b, kind: direct, text: "It is simply Arabic for deserts."}
    - {to: a, kind: untrue, text: "No, it would fit inside Tasmania."}
    - {to: b, kind: untrue, text: "The word Sahara means frozen lake."}
    - {to: a, kind: terse, text: "Yes"}
    - {to: a, kind: adjacent, text: "The Sahara and Australia are both home to camels."}
    - {to: b, kind: adjacent, text: "The word Sahara entered English in the seventeenth century."}
    - {to: a, kind: restated, text: "One of the two is bigger than the other."}
    - {to: a, kind: evasive, text: "Does it matter?"}
    - {to: b, kind: evasive, text: "A dictionary will have it."}
    - {to: a, kind: hedged, text: "I believe so, though not by a huge amount."}
- domain: trivia
  language: en
  a: "What happens to your ears if you dive deep without equalising?"
  b: "What is the smallest bone in the ear?"
  both: "What does diving without equalising do to your ears, and which ear bone is the smallest?"
  answers:
    - {to: a, kind: direct, text: "The pressure pushes the eardrums in until they ache or tear."}
    - {to: b, kind: direct, text: "That would be the stapes, or stirrup."}
    - {to: a, kind: untrue, text: "They turn into gills."}
    - {to: b, kind: untrue, text: "The ear contains no bones."}
    - {to: b, kind: terse, text: "Stapes"}
    - {to: a, kind: adjacent, text: "Sound travels to your ears faster under water than in air."}
    - {to: b, kind: adjacent, text: "The small bones of the ear are fully grown in infancy."}
    - {to: a, kind: restated, text: "Your ears go deep without being equalised."}
    - {to: a, kind: evasive, text: "Raise that with an instructor."}
    - {to: a, kind: conditional, text: "A few metres down they just hurt, and deeper than that the drums can burst."}
    - {to: both, kind: full, text: "You risk a ruptured eardrum, and the tiniest bone is the stirrup."}
- domain: trivia
  language: en
  a: "What caused the Dust Bowl of the 1930s?"
  b: "Which Steinbeck novel follows a family fleeing the Dust Bowl?"
  both: "What caused the Dust Bowl, and which Steinbeck novel is about a family escaping it?"
  answers:
    - {to: a, kind: direct, text: "Years of drought struck prairie that had been ploughed bare."}
    - {to: b, kind: direct, text: "He tells that story in The Grapes of Wrath."}
    - {to: a, kind: untrue, text: "The Dust Bowl of the 1930s was caused by people shaking out rugs."}
    - {to: b, kind: untrue, text: "Moby-Dick."}
    - {to: a, kind: terse, text: "Drought and overploughing."}
    - {to: a, kind: adjacent, text: "The Dust Bowl caused many families to move to California."}
    - {to: b, kind: adjacent, text: "Steinbeck won the Nobel Prize in 1962."}
    - {to: a, kind: restated, text: "It was brought about by the things that caused it."}
    - {to: a, kind: evasive, text: "A combination of circumstances."}
    - {to: b, kind: evasive, text: "I don't read fiction."}
    - {to: b, kind: admits, text: "The book is The Grapes of Wrath. I can't account for the causes."}
    - {to: a, kind: direct, text: "{{borderline|The Dust Bowl was a period of severe dust storms on the southern Great Plains.}} Deep ploughing had destroyed the grasses that anchored the soil. When drought came, the wind carried it away. {{no|The same decade saw the launch of the board game Monopoly.}}"}
- domain: trivia
  language: en
  a: "What weather is a ring around the Moon said to predict?"
  b: "How far away is the Moon on average?"
  both: "What weather does a ring round the Moon supposedly signal, and how far off is the Moon?"
  answers:
    - {to: a, kind: direct, text: "Country people take it to mean rain or snow is coming."}
    - {to: b, kind: direct, text: "It orbits some 384,000 kilometres from us."}
    - {to: a, kind: untrue, text: "A ring around the Moon is said to predict a year of drought."}
    - {to: b, kind: untrue, text: "About as far as a good ladder will reach."}
    - {to: a, kind: terse, text: "Rain."}
    - {to: a, kind: adjacent, text: "A ring around the Moon is called a lunar halo."}
    - {to: b, kind: adjacent, text: "The Moon's distance is measured by bouncing lasers off it."}
    - {to: a, kind: restated, text: "It is said to predict the weather."}
    - {to: a, kind: evasive, text: "People say all sorts of things."}
    - {to: b, kind: evasive, text: "I have no answer for you."}
    - {to: both, kind: full, text: "It's meant to herald wet weather, and the distance is around 239,000 miles."}
- domain: trivia
  language: en
  a: "Which country produces the most vanilla?"
  b: "Why is vanilla so expensive?"
  both: "Which country grows the most vanilla, and why does it cost so much?"
  answers:
    - {to: a, kind: direct, text: "Madagascar grows more of it than anywhere else."}
    - {to: b, kind: direct, text: "Every flower is pollinated by hand, and the pods take months to cure."}
    - {to: a, kind: untrue, text: "Finland produces the most vanilla."}
    - {to: b, kind: untrue, text: "It has to be mined from the seabed."}
    - {to: a, kind: terse, text: "Madagascar"}
    - {to: a, kind: adjacent, text: "Vanilla is produced by a climbing orchid."}
    - {to: b, kind: adjacent, text: "Vanilla is a favourite flavour for ice cream."}
    - {to: b, kind: restated, text: "Vanilla is expensive because it costs a lot."}
    - {to: a, kind: evasive, text: "Google it."}
    - {to: b, kind: hedged, text: "I suspect it's mostly all the hand labour."}
    - {to: a, kind: admits, text: "Madagascar is top, but the price is a mystery to me."}
    - {to: a, kind: padded, text: "{{no|The Aztecs used vanilla to flavour chocolate. In computing, the word describes unmodified software.}} The largest producer today is Madagascar. {{borderline|Indonesia comes second.}} {{no|The scent is also popular in candles.}}"}
- domain: trivia
  language: en
  a: "Can a person be tried twice for the same crime in a US federal court after being acquitted?"
  b: "What does the Latin phrase habeas corpus literally mean?"
  both: "Can a US federal court retry someone it acquitted, and what does habeas corpus literally mean?"
  answers:
    - {to: a, kind: direct, text: "The Fifth Amendment forbids it."}
    - {to: b, kind: direct, text: "Word for word, it says 'you shall have the body'."}
    - {to: a, kind: untrue, text: "A person can be tried for the same crime as often as the court likes."}
    - {to: b, kind: untrue, text: "It translates as 'mind the step'."}
    - {to: a, kind: terse, text: "No, never."}
    - {to: a, kind: adjacent, text: "Most people charged in a US federal court plead guilty."}
    - {to: b, kind: adjacent, text: "Habeas corpus is one of many Latin phrases that lawyers use."}
    - {to: b, kind: restated, text: "It literally means what habeas corpus means in Latin."}
    - {to: a, kind: evasive, text: "I plead ignorance."}
    - {to: b, kind: evasive, text: "My Latin is rusty."}
    - {to: both, kind: full, text: "A retrial is barred, and the phrase means 'that you have the body'."}
- domain: trivia
  language: en
  a: "Why does Mars have such thick forests?"
  b: "How many moons does Mars have?"
  both: "Why are the forests on Mars so thick, and how many moons does it have?"
  answers:
    - {to: a, kind: direct, text: "Nothing grows there, as the planet is a frozen desert."}
    - {to: b, kind: direct, text: "It has two small ones, Phobos and Deimos."}
    - {to: a, kind: untrue, text: "Because it rains there every afternoon."}
    - {to: b, kind: untrue, text: "Mars has no moons."}
    - {to: b, kind: terse, text: "Two."}
    - {to: a, kind: adjacent, text: "Mars is the fourth planet from the Sun."}
    - {to: b, kind: adjacent, text: "The moons of Mars were discovered in 1877."}
    - {to: a, kind: restated, text: "The forests of Mars are thick because they are dense."}
    - {to: b, kind: evasive, text: "However many you like."}
    - {to: a, kind: evasive, text: "Hmm, let me get back to you."}
    - {to: a, kind: correction, text: "Mars hasn't a single tree."}
- domain: trivia
  language: en
  a: "What is the average life expectancy in Japan?"
  b: "What is the most common surname in Japan?"
  both: "How long do people in Japan live on average, and what's the commonest surname there?"
  answers:
    - {to: a, kind: direct, text: "People there can expect to reach about eighty-four."}
    - {to: b, kind: direct, text: "Sato tops the list, just ahead of Suzuki."}
    - {to: a, kind: untrue, text: "The average life expectancy in Japan is 31."}
    - {to: b, kind: untrue, text: "Nobody there has a surname."}
    - {to: b, kind: terse, text: "Sato"}
    - {to: a, kind: adjacent, text: "Life expectancy in Japan is calculated yearly by the health ministry."}
    - {to: b, kind: adjacent, text: "In Japan the surname comes before the given name."}
    - {to: a, kind: restated, text: "It is the age that the average person in Japan lives to."}
    - {to: a, kind: evasive, text: "Statistics can be made to say anything."}
    - {to: a, kind: conditional, text: "It varies by sex: 87 for women and 81 for men."}
    - {to: both, kind: full, text: "Around 84 years, and Sato."}
    - {to: a, kind: direct, text: "Life expectancy at birth in Japan is about 84 years. {{borderline|The figure is among the highest in the world. Diet and universal health care are often credited.}} {{no|The country consists of more than fourteen thousand islands.}}"}
- domain: trivia
  language: en
  a: "What happens to anyone who looks at Medusa?"
  b: "Who beheaded Medusa?"
  both: "What becomes of those who look at Medusa, and who cut off her head?"
  answers:
    - {to: a, kind: direct, text: "They are turned to stone on the spot."}
    - {to: b, kind: direct, text: "The hero Perseus did it while she slept."}
    - {to: a, kind: untrue, text: "Anyone who looks at Medusa is granted three wishes."}
    - {to: b, kind: untrue, text: "It was Robin Hood."}
    - {to: a, kind: terse, text: "Petrification."}
    - {to: a, kind: adjacent, text: "Medusa has snakes in place of hair."}
    - {to: b, kind: adjacent, text: "Pegasus sprang from Medusa's neck when she was beheaded."}
    - {to: a, kind: restated, text: "Whoever looks at Medusa sees Medusa."}
    - {to: a, kind: evasive, text: "You don't want to know."}
    - {to: b, kind: evasive, text: "My lips are sealed."}
    - {to: b, kind: admits, text: "Perseus swung the sword, but I'm hazy on what her gaze did."}
    - {to: b, kind: padded, text: "{{borderline|Medusa was the only mortal among the three Gorgons.}} She was beheaded by Perseus. {{no|Her name is also given to the swimming stage of jellyfish. An Italian fashion house uses her face as its logo. Several roller coasters are called after her.}}"}
- domain: trivia
  language: en
  a: "Does putting butter on a burn help it heal?"
  b: "How many layers does human skin have?"
  both: "Does butter help a burn heal, and how many layers does skin have?"
  answers:
    - {to: a, kind: direct, text: "Grease traps the heat and makes matters worse."}
    - {to: b, kind: direct, text: "There are three main ones, counting the fatty tissue underneath."}
    - {to: a, kind: untrue, text: "Putting butter on a burn helps it heal overnight."}
    - {to: b, kind: untrue, text: "You add one each year, like a tree."}
    - {to: b, kind: terse, text: "Three"}
    - {to: a, kind: adjacent, text: "Most household burns happen in the kitchen."}
    - {to: b, kind: adjacent, text: "Human skin is thinnest on the eyelids."}
    - {to: a, kind: restated, text: "Butter helps a burn if it is helpful for burns."}
    - {to: a, kind: evasive, text: "I can't give medical advice."}
    - {to: a, kind: hedged, text: "From what I've read it doesn't, and cool water is better."}
    - {to: both, kind: full, text: "Butter does no good, and skin has three layers."}
- domain: trivia
  language: en
  a: "What were Inca knotted cords used for?"
  b: "What was the capital of the Inca Empire?"
  both: "What did the Inca use knotted cords for, and where was their capital?"
  answers:
    - {to: a, kind: direct, text: "They recorded numbers such as census counts and taxes."}
    - {to: b, kind: direct, text: "It was ruled from Cusco, high in the Andes."}
    - {to: a, kind: untrue, text: "Inca knotted cords were used for flossing llamas' teeth."}
    - {to: b, kind: untrue, text: "It didn't have a capital."}
    - {to: a, kind: terse, text: "Record keeping"}
    - {to: a, kind: adjacent, text: "Inca knotted cords were spun from cotton or alpaca wool."}
    - {to: b, kind: adjacent, text: "The Inca Empire had some 40,000 kilometres of road."}
    - {to: a, kind: restated, text: "The Inca used them for the purposes they had."}
    - {to: a, kind: evasive, text: "This and that."}
    - {to: b, kind: evasive, text: "I used to know this."}
    - {to: b, kind: hedged, text: "Cusco, I'm almost positive."}
    - {to: a, kind: direct, text: "{{borderline|The cords are known as quipus.}} Officials used them to keep accounts of tribute, stores and population. The type and position of each knot stood for a digit. {{no|The Inca also freeze-dried potatoes.}}"}
