- domain: trivia
  language: en
  a: "What happens if you snap a bar magnet in half?"
  b: "Which naturally magnetic rock was used in early compasses?"
  both: "What do you get if you snap a bar magnet in two, and which rock was used in early compasses?"
  answers:
    - {to: a, kind: direct, text: "Each piece becomes a complete magnet with two poles of its own."}
    - {to: b, kind: direct, text: "Navigators relied on lodestone, a form of magnetite."}
    - {to: a, kind: untrue, text: "All the magnetism leaks out onto the floor."}
    - {to: b, kind: untrue, text: "Chalk was the naturally magnetic rock used in early compasses."}
    - {to: b, kind: terse, text: "Lodestone."}
    - {to: a, kind: adjacent, text: "Bar magnets for schools are often painted half red and half blue."}
    - {to: b, kind: adjacent, text: "Early compasses were used in China for divination."}
    - {to: a, kind: restated, text: "The bar magnet is snapped in half."}
    - {to: a, kind: evasive, text: "Good question."}
    - {to: b, kind: evasive, text: "I'm not the one to ask about rocks."}
    - {to: both, kind: full, text: "You get two smaller magnets, and the rock was lodestone."}
    - {to: a, kind: direct, text: "{{borderline|A magnet's field comes from countless aligned atoms throughout the metal.}} Breaking it therefore yields two magnets, each with a north and a south pole. This holds however often it is divided. {{no|Fridge magnets are a popular holiday souvenir.}}"}
- domain: trivia
  language: en
  a: "Which countries have a dragon on their flag?"
  b: "What is the study of flags called?"
  both: "Which countries show a dragon on their flag, and what's the study of flags called?"
  answers:
    - {to: a, kind: direct, text: "Bhutan and Wales do, and Malta has a tiny one."}
    - {to: b, kind: direct, text: "The field is known as vexillology."}
    - {to: a, kind: untrue, text: "Not one country does."}
    - {to: b, kind: untrue, text: "The study of flags is called flagellation."}
    - {to: a, kind: terse, text: "Bhutan, Wales, Malta"}
    - {to: a, kind: adjacent, text: "A dragon on a flag usually stands for power."}
    - {to: b, kind: adjacent, text: "People who study flags hold a world congress every two years."}
    - {to: a, kind: restated, text: "Countries with dragon flags."}
    - {to: b, kind: evasive, text: "It has a name."}
    - {to: a, kind: evasive, text: "Haven't the foggiest."}
    - {to: b, kind: admits, text: "The discipline is vexillology; I can't list the dragon flags."}
- domain: trivia
  language: en
  a: "Do copper bracelets relieve arthritis?"
  b: "Why does copper jewellery turn skin green?"
  both: "Do copper bracelets ease arthritis, and why do they leave the skin green?"
  answers:
    - {to: a, kind: direct, text: "In trials they did no better than a placebo."}
    - {to: b, kind: direct, text: "Sweat reacts with the metal to form coloured salts."}
    - {to: a, kind: untrue, text: "Absolutely, and they regrow the cartilage too."}
    - {to: b, kind: untrue, text: "Copper jewellery turns skin green by attracting moss."}
    - {to: a, kind: terse, text: "They do not."}
    - {to: a, kind: adjacent, text: "Arthritis commonly affects the hands and knees."}
    - {to: b, kind: adjacent, text: "Copper jewellery has been worn for thousands of years."}
    - {to: b, kind: restated, text: "The skin goes green because the jewellery turns it green."}
    - {to: a, kind: evasive, text: "Make up your own mind."}
    - {to: a, kind: hedged, text: "Sorry to disappoint, but it seems they don't."}
    - {to: both, kind: full, text: "They don't help the joints, and the stain is metal corroded by sweat."}
    - {to: a, kind: padded, text: "{{no|Copper is a reddish metal with atomic number 29. Chile mines more of it than any other country. Most goes into electrical wiring.}} Controlled studies have found that bracelets made of it do not reduce arthritic pain. {{borderline|Reported benefits are put down to the placebo effect.}}"}
- domain: trivia
  language: en
  a: "How did Marie Curie celebrate her hundredth birthday?"
  b: "Which elements did Marie Curie discover?"
  both: "How did Marie Curie mark turning a hundred, and which elements did she discover?"
  answers:
    - {to: a, kind: direct, text: "She never reached it, having died at sixty-six."}
    - {to: b, kind: direct, text: "She and her husband found polonium and radium."}
    - {to: a, kind: untrue, text: "Marie Curie celebrated her hundredth birthday by going skydiving."}
    - {to: b, kind: untrue, text: "She discovered none."}
    - {to: b, kind: terse, text: "Radium and polonium"}
    - {to: a, kind: adjacent, text: "Marie Curie was born in Warsaw."}
    - {to: b, kind: adjacent, text: "Marie Curie did her work on the elements in a leaky shed."}
    - {to: a, kind: restated, text: "She celebrated it with a celebration."}
    - {to: a, kind: evasive, text: "I wasn't invited."}
    - {to: a, kind: correction, text: "She died in 1934, long before she would have turned a hundred."}
    - {to: b, kind: admits, text: "The elements were polonium and radium, but I have nothing on the birthday."}
- domain: trivia
  language: en
  a: "What do you get for kissing the Blarney Stone?"
  b: "In which Irish county is the Blarney Stone?"
  both: "What is kissing the Blarney Stone meant to give you, and which county is it in?"
  answers:
    - {to: a, kind: direct, text: "Tradition promises you the gift of persuasive speech."}
    - {to: b, kind: direct, text: "You'll find it in County Cork."}
    - {to: a, kind: untrue, text: "The power to breathe under water."}
    - {to: b, kind: untrue, text: "The Blarney Stone is in the Irish county of Yorkshire."}
    - {to: a, kind: terse, text: "Eloquence."}
    - {to: a, kind: adjacent, text: "Kissing the Blarney Stone involves leaning backwards over a drop."}
    - {to: b, kind: adjacent, text: "The Blarney Stone is a block of limestone."}
    - {to: a, kind: restated, text: "You get what comes to those who kiss it."}
    - {to: a, kind: evasive, text: "I never kiss and tell."}
    - {to: b, kind: evasive, text: "Follow the signs."}
    - {to: both, kind: full, text: "The gift of the gab, and it's in Cork."}
    - {to: a, kind: direct, text: "{{borderline|The Blarney Stone is set in the battlements of a medieval castle.}} Those who kiss it are said to become eloquent and skilled in flattery. {{no|The grounds include a garden of poisonous plants. A former woollen mill nearby is now a shop.}}"}
- domain: trivia
  language: en
  a: "Who coined the phrase 'conspicuous consumption'?"
  b: "What is a Giffen good?"
  both: "Who came up with 'conspicuous consumption', and what is a Giffen good?"
  answers:
    - {to: a, kind: direct, text: "Thorstein Veblen introduced it in 1899."}
    - {to: b, kind: direct, text: "A staple that people buy more of when its price goes up."}
    - {to: a, kind: untrue, text: "Henry VIII, over lunch."}
    - {to: b, kind: untrue, text: "A Giffen good is any product sold in a tin."}
    - {to: a, kind: terse, text: "Veblen"}
    - {to: a, kind: adjacent, text: "The phrase 'conspicuous consumption' refers to spending in order to show off."}
    - {to: b, kind: adjacent, text: "Giffen goods often come up in economics exams."}
    - {to: b, kind: restated, text: "A Giffen good is a good of the Giffen type."}
    - {to: a, kind: evasive, text: "It wasn't me."}
    - {to: b, kind: evasive, text: "Too technical for me, I'm afraid."}
    - {to: a, kind: admits, text: "Veblen coined it. The second term is new to me."}
- domain: trivia
  language: en
  a: "What happens to your estate in England if you die with no will and no relatives?"
  b: "How many witnesses does a will need in England?"
  both: "In England, where does your estate go if you have no will or relatives, and how many witnesses does a will need?"
  answers:
    - {to: a, kind: direct, text: "Everything passes to the Crown."}
    - {to: b, kind: direct, text: "Two people must watch you sign it."}
    - {to: a, kind: untrue, text: "It goes to whoever gets to the house first."}
    - {to: b, kind: untrue, text: "A will needs no witnesses in England."}
    - {to: b, kind: terse, text: "2"}
    - {to: a, kind: adjacent, text: "Over half of adults in England have no will."}
    - {to: b, kind: adjacent, text: "Witnesses to a will in England do not need to read it."}
    - {to: b, kind: restated, text: "It needs the required number of witnesses."}
    - {to: a, kind: evasive, text: "Let's not be morbid."}
    - {to: a, kind: conditional, text: "If you lived in Cornwall or the old county of Lancashire a royal duchy takes it, and otherwise the Treasury does."}
    - {to: both, kind: full, text: "The Crown inherits, and a valid will takes two witnesses."}
- domain: trivia
  language: en
  a: "Why does Miss Havisham keep all her clocks stopped?"
  b: "Who turns out to be Pip's benefactor in Great Expectations?"
  both: "Why has Miss Havisham stopped her clocks, and who is Pip's secret benefactor?"
  answers:
    - {to: a, kind: direct, text: "They mark the moment she learned she had been jilted."}
    - {to: b, kind: direct, text: "The money comes from Magwitch, the convict he once fed."}
    - {to: a, kind: untrue, text: "She can't afford batteries."}
    - {to: b, kind: untrue, text: "Pip's benefactor turns out to be Ebenezer Scrooge."}
    - {to: b, kind: terse, text: "Magwitch."}
    - {to: a, kind: adjacent, text: "Miss Havisham's clocks all show twenty to nine."}
    - {to: b, kind: adjacent, text: "Pip uses his benefactor's money to live in London."}
    - {to: a, kind: restated, text: "She keeps them stopped so that they don't go."}
    - {to: a, kind: evasive, text: "She has her reasons."}
    - {to: b, kind: evasive, text: "That would be telling."}
    - {to: b, kind: hedged, text: "Isn't it the convict, Magwitch? I'm fairly sure it is."}
    - {to: b, kind: padded, text: "{{no|Great Expectations was Dickens's thirteenth novel. It ran in weekly parts from December 1860.}} Pip's fortune proves to come from the transported convict Abel Magwitch. {{borderline|Pip had wrongly credited Miss Havisham.}} {{no|The book has been filmed many times.}}"}
- domain: trivia
  language: en
  a: "Do sharks have bones?"
  b: "Which shark species is the largest?"
  both: "Do sharks have bones, and which kind is the biggest?"
  answers:
    - {to: a, kind: direct, text: "Their skeletons are made entirely of cartilage."}
    - {to: b, kind: direct, text: "The whale shark, which can exceed twelve metres."}
    - {to: a, kind: untrue, text: "Sharks have bones, over nine hundred of them."}
    - {to: b, kind: untrue, text: "The dogfish dwarfs all the others."}
    - {to: a, kind: terse, text: "Nope."}
    - {to: a, kind: adjacent, text: "Sharks have an excellent sense of smell."}
    - {to: b, kind: adjacent, text: "There are more than five hundred shark species."}
    - {to: b, kind: restated, text: "The largest shark species is the biggest one."}
    - {to: a, kind: evasive, text: "I've never been close enough to check."}
    - {to: b, kind: evasive, text: "Next question."}
    - {to: both, kind: full, text: "They have cartilage instead, and the whale shark is largest."}
- domain: trivia
  language: en
  a: "Why is the Dead Sea so salty?"
  b: "How far below sea level is the Dead Sea?"
  both: "What makes the Dead Sea so salty, and how far below sea level does it lie?"
  answers:
    - {to: a, kind: direct, text: "It has no outlet, so water evaporates and leaves its minerals behind."}
    - {to: b, kind: direct, text: "Its surface is some 430 metres down."}
    - {to: a, kind: untrue, text: "A cargo of pretzels sank in it."}
    - {to: b, kind: untrue, text: "The Dead Sea is six miles below sea level."}
    - {to: a, kind: terse, text: "Evaporation without outflow."}
    - {to: a, kind: adjacent, text: "The Dead Sea is so salty that bathers float with ease."}
    - {to: b, kind: adjacent, text: "The Dead Sea is about fifty kilometres long."}
    - {to: a, kind: restated, text: "It is salty because there is a lot of salt in it."}
    - {to: b, kind: evasive, text: "I lack that information."}
    - {to: b, kind: hedged, text: "A bit over 400 metres, give or take."}
    - {to: b, kind: admits, text: "It lies about 1,400 feet below; why it's salty, I never found out."}
    - {to: a, kind: direct, text: "{{borderline|The Dead Sea is a lake fed mainly by the Jordan River.}} No river drains it, and water escapes only by evaporating in the desert heat. Dissolved salts have built up over thousands of years. {{no|Ancient scrolls were found in nearby caves in the 1940s.}}"}
- domain: trivia
  language: en
  a: "What happens if you eat a very large amount of carrots for weeks?"
  b: "What colour were the earliest cultivated carrots?"
  both: "What does eating heaps of carrots for weeks do to you, and what colour were the first farmed ones?"
  answers:
    - {to: a, kind: direct, text: "Your skin takes on a harmless yellowish tinge."}
    - {to: b, kind: direct, text: "The first farmed roots were purple or yellow."}
    - {to: a, kind: untrue, text: "It has no effect whatsoever."}
    - {to: b, kind: untrue, text: "The earliest cultivated carrots were sky blue."}
    - {to: a, kind: terse, text: "You turn orange."}
    - {to: a, kind: adjacent, text: "Carrots keep for weeks in the fridge."}
    - {to: b, kind: adjacent, text: "The earliest cultivated carrots were grown in Central Asia."}
    - {to: a, kind: restated, text: "You will have eaten a very large amount of carrots."}
    - {to: a, kind: evasive, text: "I don't eat, personally."}
    - {to: b, kind: evasive, text: "Your guess is as good as mine."}
    - {to: both, kind: full, text: "Your palms go orange, and the original crop was purple or yellow."}
- domain: trivia
  language: en
  a: "Who was on the British throne when the Titanic sank?"
  b: "Which ship picked up the Titanic's survivors?"
  both: "Who was the British monarch when the Titanic sank, and which ship rescued the survivors?"
  answers:
    - {to: a, kind: direct, text: "George V had been king for two years."}
    - {to: b, kind: direct, text: "The Cunard liner Carpathia took them aboard at dawn."}
    - {to: a, kind: untrue, text: "King Arthur was on the British throne when the Titanic sank."}
    - {to: b, kind: untrue, text: "No ship came, and they all swam home."}
    - {to: b, kind: terse, text: "RMS Carpathia"}
    - {to: a, kind: adjacent, text: "The Titanic was a British ship and sank in April 1912."}
    - {to: b, kind: adjacent, text: "About seven hundred of the Titanic's survivors were picked up."}
    - {to: a, kind: restated, text: "The British monarch of the day."}
    - {to: a, kind: evasive, text: "I always get them muddled."}
    - {to: a, kind: hedged, text: "It would have been George V, I reckon."}
    - {to: a, kind: admits, text: "The king was George V, but the rescue ship's name won't come to me."}
- domain: trivia
  language: en
  a: "What does it mean to carry coals to Newcastle?"
  b: "Which river flows through Newcastle in England?"
  both: "What is meant by carrying coals to Newcastle, and which river runs through the city?"
  answers:
    - {to: a, kind: direct, text: "To bring something to a place that already has plenty of it."}
    - {to: b, kind: direct, text: "The city stands on the Tyne."}
    - {to: a, kind: untrue, text: "To carry coals to Newcastle means to fall in love."}
    - {to: b, kind: untrue, text: "No river goes anywhere near it."}
    - {to: b, kind: terse, text: "Tyne"}
    - {to: a, kind: adjacent, text: "The saying about coals and Newcastle is several centuries old."}
    - {to: b, kind: adjacent, text: "Seven bridges cross the river in central Newcastle."}
    - {to: a, kind: restated, text: "It's when you carry coals to Newcastle."}
    - {to: a, kind: evasive, text: "If you know, you know."}
    - {to: b, kind: evasive, text: "Any local could help you with that."}
    - {to: both, kind: full, text: "It means supplying what isn't needed, and the river is the Tyne."}
- domain: trivia
  language: en
  a: "How many people must be in a room for a shared birthday to be more likely than not?"
  b: "Which date is the rarest birthday?"
  both: "How many people does it take for a shared birthday to be likelier than not, and which birthday is rarest?"
  answers:
    - {to: a, kind: direct, text: "Twenty-three is enough to tip the odds."}
    - {to: b, kind: direct, text: "The leap day, since it comes round only once in four years."}
    - {to: a, kind: untrue, text: "Five thousand people must be in the room."}
    - {to: b, kind: untrue, text: "It's the 45th of March."}
    - {to: b, kind: terse, text: "February 29th"}
    - {to: a, kind: adjacent, text: "The shared birthday puzzle is a favourite of probability teachers."}
    - {to: b, kind: adjacent, text: "September birthdays are especially common in the United States."}
    - {to: a, kind: restated, text: "Enough people to make a shared birthday more likely than not."}
    - {to: a, kind: evasive, text: "Do the maths."}
    - {to: b, kind: evasive, text: "Every birthday is special."}
    - {to: a, kind: admits, text: "You need 23 people; I don't have data on the rarest date."}
    - {to: a, kind: direct, text: "{{borderline|This is known as the birthday problem.}} With 23 people the chance of a match is just over fifty percent. The number is so low because they form 253 different pairs. {{no|Candles on birthday cakes were popularised in Germany.}}"}
- domain: trivia
  language: en
  a: "Why is it illegal to own a bicycle in the Netherlands?"
  b: "What colour are Dutch cycle paths usually paved in?"
  both: "Why does the Netherlands ban owning bicycles, and what colour are its cycle paths?"
  answers:
    - {to: a, kind: direct, text: "It's perfectly lawful, and the country has more bikes than people."}
    - {to: b, kind: direct, text: "Most are laid in red asphalt."}
    - {to: a, kind: untrue, text: "They were banned for frightening the tulips."}
    - {to: b, kind: untrue, text: "Dutch cycle paths are usually paved in purple."}
    - {to: b, kind: terse, text: "Red."}
    - {to: a, kind: adjacent, text: "The Netherlands is a very flat country."}
    - {to: b, kind: adjacent, text: "Dutch cycle paths are usually separated from motor traffic."}
    - {to: a, kind: restated, text: "It is illegal because it is against the law."}
    - {to: a, kind: evasive, text: "I don't make the rules."}
    - {to: a, kind: correction, text: "No such ban exists."}
    - {to: both, kind: full, text: "Owning one is legal, and the paths are generally red."}
- domain: trivia
  language: en
  a: "What makes fireflies glow?"
  b: "What do firefly larvae eat?"
  both: "How do fireflies produce light, and what do their larvae feed on?"
  answers:
    - {to: a, kind: direct, text: "A chemical called luciferin reacts with oxygen in their abdomens."}
    - {to: b, kind: direct, text: "They hunt snails, slugs and worms."}
    - {to: a, kind: untrue, text: "Each one carries a tiny burning coal."}
    - {to: b, kind: untrue, text: "Firefly larvae eat nothing."}
    - {to: b, kind: terse, text: "Mostly snails."}
    - {to: a, kind: adjacent, text: "Fireflies are best seen glowing on warm summer evenings."}
    - {to: b, kind: adjacent, text: "Firefly larvae spend the winter underground."}
    - {to: a, kind: restated, text: "Fireflies glow because they give off light."}
    - {to: a, kind: evasive, text: "Nature is full of wonders."}
    - {to: b, kind: evasive, text: "Unknown to me."}
    - {to: a, kind: hedged, text: "As I understand it, an enzyme reaction in the tail."}
    - {to: a, kind: padded, text: "{{no|Fireflies are the subject of many Japanese poems. One species is the state insect of Pennsylvania.}} Their light is made when the enzyme luciferase oxidises luciferin. {{borderline|The reaction gives off almost no heat.}} {{no|The name was also used for a British fighter plane.}}"}
- domain: trivia
  language: en
  a: "Was Istanbul ever the capital of the Ottoman Empire?"
  b: "Which strait divides Istanbul in two?"
  both: "Was Istanbul ever the Ottoman capital, and which strait runs through it?"
  answers:
    - {to: a, kind: direct, text: "The sultans ruled from there for well over four centuries."}
    - {to: b, kind: direct, text: "The Bosphorus separates its European and Asian sides."}
    - {to: a, kind: untrue, text: "Istanbul was never the capital of the Ottoman Empire."}
    - {to: b, kind: untrue, text: "The Bering Strait runs right through town."}
    - {to: a, kind: terse, text: "It was."}
    - {to: a, kind: adjacent, text: "The Ottoman Empire spanned three continents."}
    - {to: b, kind: adjacent, text: "Ferries cross the strait in Istanbul all day long."}
    - {to: b, kind: restated, text: "Istanbul is divided by the strait that splits it."}
    - {to: a, kind: evasive, text: "I'll leave that to the historians."}
    - {to: b, kind: evasive, text: "Dunno."}
    - {to: a, kind: admits, text: "Yes, from 1453, though I can't name the strait."}
- domain: trivia
  language: en
  a: "What happens to a helium balloon that is let go outdoors?"
  b: "Where does commercial helium come from?"
  both: "What becomes of a helium balloon released outdoors, and where do we get helium?"
  answers:
    - {to: a, kind: direct, text: "It swells as it climbs, bursts a few miles up and falls back as litter."}
    - {to: b, kind: direct, text: "It is separated out of natural gas."}
    - {to: a, kind: untrue, text: "A helium balloon that is let go outdoors ends up on the Moon."}
    - {to: b, kind: untrue, text: "It's squeezed out of clouds."}
    - {to: b, kind: terse, text: "Natural gas wells"}
    - {to: a, kind: adjacent, text: "Helium balloons are made of latex or foil."}
    - {to: b, kind: adjacent, text: "Much commercial helium goes to cooling MRI scanners."}
    - {to: b, kind: restated, text: "Commercial helium comes from sources of helium."}
    - {to: a, kind: evasive, text: "Anything could happen."}
    - {to: a, kind: conditional, text: "A latex one rises until it pops, whereas a foil one often leaks and drifts down far away."}
    - {to: both, kind: full, text: "It rises and eventually pops, and the gas is extracted from underground gas fields."}
- domain: trivia
  language: en
  a: "What is a selkie in Scottish folklore?"
  b: "What is the Scottish name for New Year's Eve?"
  both: "What's a selkie, and what do Scots call New Year's Eve?"
  answers:
    - {to: a, kind: direct, text: "A seal that can shed its skin and walk ashore as a human."}
    - {to: b, kind: direct, text: "Scots know the night as Hogmanay."}
    - {to: a, kind: untrue, text: "A selkie in Scottish folklore is a haunted teapot."}
    - {to: b, kind: untrue, text: "They call it Pancake Day."}
    - {to: b, kind: terse, text: "Hogmanay"}
    - {to: a, kind: adjacent, text: "Selkie stories were collected by folklorists in the 1800s."}
    - {to: b, kind: adjacent, text: "Edinburgh holds a huge street party on New Year's Eve."}
    - {to: a, kind: restated, text: "A selkie is what Scottish folklore calls a selkie."}
    - {to: a, kind: evasive, text: "Never heard of it."}
    - {to: b, kind: evasive, text: "I like quiet evenings in, myself."}
    - {to: b, kind: admits, text: "The holiday is Hogmanay, but the creature has me stumped."}
    - {to: a, kind: direct, text: "Selkies are beings that live as seals in the sea and as people on land. They change form by removing their skins. {{borderline|In many tales a man hides the skin to keep one as his wife.}} {{no|Scotland's coasts also support a large salmon farming industry.}}"}
- domain: trivia
  language: en
  a: "Which countries have won the men's Rugby World Cup?"
  b: "How many players are on a rugby union team?"
  both: "Which nations have won the men's Rugby World Cup, and how many players make up a side?"
  answers:
    - {to: a, kind: direct, text: "South Africa, New Zealand, Australia and England have all lifted it."}
    - {to: b, kind: direct, text: "Each side fields fifteen at a time."}
    - {to: a, kind: untrue, text: "Nepal and Bolivia have won the men's Rugby World Cup."}
    - {to: b, kind: untrue, text: "Just the one, plus a horse."}
    - {to: b, kind: terse, text: "Fifteen."}
    - {to: a, kind: adjacent, text: "Countries that win the Rugby World Cup receive the Webb Ellis Cup."}
    - {to: b, kind: adjacent, text: "Players on a rugby union team are either forwards or backs."}
    - {to: a, kind: restated, text: "It has been won by the winning countries."}
    - {to: a, kind: evasive, text: "Sport bores me."}
    - {to: b, kind: evasive, text: "See the rule book."}
    - {to: b, kind: conditional, text: "In the full game it's fifteen, and in sevens only seven."}
    - {to: b, kind: padded, text: "{{no|Rugby takes its name from a school in Warwickshire. Early balls were made from pigs' bladders.}} A union team has fifteen players on the field. {{borderline|Up to eight substitutes wait on the bench.}} {{no|The sport is hugely popular in Fiji.}}"}
