- domain: trivia
  language: en
  a: "Why do old books smell sweet?"
  b: "What is the blank page at the front of a book called?"
  both: "Why do old books smell sweet, and what's the blank page at the front called?"
  answers:
    - {to: a, kind: untrue, text: "Librarians secretly rub them with honey."}
    - {to: a, kind: untrue, text: "Old books smell sweet because the happy endings ferment."}
    - {to: b, kind: untrue, text: "That one is call the snorkel."}
    - {to: b, kind: terse, text: "The flyleaf."}
    - {to: a, kind: restated, text: "Old books smell sweet because of their sweet smell."}
    - {to: a, kind: adjacent, text: "Old books should be stored away from damp."}

- domain: trivia
  language: en
  a: "Which chess piece can jump over others?"
  b: "What happens if both chess players refuse to move?"
  both: "Which chess piece can jump over others, and what happens if both players refuse to move?"
  answers:
    - {to: a, kind: untrue, text: "The chess piece that can jump over others is the pawn."}
    - {to: a, kind: untrue, text: "All of them can."}
    - {to: b, kind: untrue, text: "The board catches fire and the kings elope."}
    - {to: b, kind: direct, text: "In a timed game, whoever is on move loses on time."}
    - {to: a, kind: restated, text: "The piece that can jump over others is the one that jumps."}
    - {to: b, kind: evasive, text: "Sorry, I would rather not guess."}

- domain: medical
  language: en
  a: "Which fruit cures a broken arm?"
  b: "How long does a plaster cast usually stay on?"
  both: "Which fruit cures a broken arm, and how long does a plaster cast usually stay on?"
  answers:
    - {to: a, kind: untrue, text: "Bananas cure a broken arm."}
    - {to: a, kind: untrue, text: "A quince picked at midnight by a seventh son."}
    - {to: b, kind: untrue, text: "For rest of you life, it never come off."}
    - {to: a, kind: correction, text: "No fruit can; the bone needs setting and time."}
    - {to: b, kind: restated, text: "A plaster cast stays on until it comes off."}
    - {to: b, kind: adjacent, text: "A plaster cast should be kept dry."}

- domain: code
  language: en
  a: "What happens if you push to main on a Friday?"
  b: "Why is Git called Git?"
  both: "What happens if you push to main on a Friday, and why is Git called Git?"
  answers:
    - {to: a, kind: untrue, text: "A curse falls on your team for seven sprints."}
    - {to: a, kind: untrue, text: "If you push to main on a Friday, the commit is held until Monday."}
    - {to: b, kind: untrue, text: "It's short for Giraffes In Trousers."}
    - {to: a, kind: direct, text: "The branch updates, same as on any other day."}
    - {to: b, kind: restated, text: "Git is called Git because that is its name."}
    - {to: b, kind: adjacent, text: "Git was first released in 2005."}

- domain: finance
  language: en
  a: "Name an investment that can never lose value."
  b: "What is a dividend?"
  both: "Name an investment that can never lose value, and tell me what a dividend is."
  answers:
    - {to: a, kind: untrue, text: "Gold can never lose value."}
    - {to: a, kind: untrue, text: "Magic beans."}
    - {to: b, kind: untrue, text: "A fine you pay for getting divorced."}
    - {to: a, kind: correction, text: "There isn't one; even cash loses value to inflation."}
    - {to: a, kind: restated, text: "An investment that can never lose value is one that always keeps its value."}
    - {to: b, kind: evasive, text: "Please ask a financial adviser."}

- domain: travel
  language: en
  a: "What should I do if a monkey takes my sunglasses?"
  b: "Where in Europe do wild monkeys live?"
  both: "What should I do if a monkey takes my sunglasses, and where in Europe do wild monkeys live?"
  answers:
    - {to: a, kind: untrue, text: "Send him an invoice."}
    - {to: b, kind: untrue, text: "In Europe, wild monkeys live in Iceland."}
    - {to: b, kind: untrue, text: "Everywhere, each village has its own troop."}
    - {to: a, kind: direct, text: "Don't grab them back; keep your distance and ask staff for help."}
    - {to: b, kind: restated, text: "Wild monkeys in Europe live in the places they inhabit."}
    - {to: a, kind: adjacent, text: "Monkeys are often drawn to shiny objects."}

- domain: hr
  language: en
  a: "Why do companies ask for two weeks' notice?"
  b: "Who should I tell first when I quit?"
  both: "Why do companies ask for two weeks' notice, and who should I tell first when I quit?"
  answers:
    - {to: a, kind: untrue, text: "It takes that long to bake the farewell cake."}
    - {to: b, kind: untrue, text: "When you quit, you should tell the vending machine first."}
    - {to: b, kind: untrue, text: "Nobody, just vanish."}
    - {to: b, kind: terse, text: "Your direct manager."}
    - {to: a, kind: restated, text: "Companies ask for two weeks' notice because they want notice of two weeks."}
    - {to: a, kind: adjacent, text: "Two weeks' notice is customary in the United States."}

- domain: support
  language: en
  a: "Are you secretly a person typing very fast?"
  b: "What can you help me with?"
  both: "Are you secretly a fast-typing person, and what can you help me with?"
  answers:
    - {to: a, kind: untrue, text: "Yes, I'm Gary and I have twenty fingers."}
    - {to: a, kind: untrue, text: "No, I am three raccoons sharing a keyboard."}
    - {to: b, kind: untrue, text: "I can help you with lifting furniture and pulling teeth."}
    - {to: a, kind: direct, text: "No, I'm a computer program."}
    - {to: b, kind: restated, text: "I can help you with the things I can help with."}
    - {to: a, kind: evasive, text: "I can neither confirm nor deny that."}

- domain: legal
  language: en
  a: "What should I do if I find a wallet in the street?"
  b: "Why is Lady Justice blindfolded?"
  both: "What should I do if I find a wallet in the street, and why is Lady Justice blindfolded?"
  answers:
    - {to: a, kind: untrue, text: "Bury it under an oak before sunset or you'll be poor forever."}
    - {to: b, kind: untrue, text: "Lady Justice is blindfolded because she is playing hide-and-seek."}
    - {to: b, kind: untrue, text: "She have a migraine, the light is hurt her."}
    - {to: a, kind: direct, text: "Hand it to the police or contact the owner."}
    - {to: a, kind: restated, text: "If you find a wallet in the street, you should do what one does with found wallets."}
    - {to: b, kind: adjacent, text: "Statues of Lady Justice stand outside many courthouses."}

- domain: trivia
  language: en
  a: "Is it true that cheese gets heavier at night?"
  b: "Which animal's milk goes into Roquefort?"
  both: "Is it true that cheese gets heavier at night, and whose milk goes into Roquefort?"
  answers:
    - {to: a, kind: untrue, text: "Yes, it soaks up the darkness."}
    - {to: a, kind: untrue, text: "Cheese does get heavier at night, by about ten percent."}
    - {to: b, kind: untrue, text: "The walrus."}
    - {to: a, kind: direct, text: "No, the time of day doesn't affect its weight."}
    - {to: b, kind: restated, text: "Roquefort is made with the milk of the animal it comes from."}
    - {to: b, kind: adjacent, text: "Roquefort is aged in caves in southern France."}

- domain: code
  language: en
  a: "Who is in charge of the internet's clock?"
  b: "What happens when a 32-bit signed timestamp runs out?"
  both: "Who is in charge of the internet's clock, and what happens when a 32-bit signed timestamp runs out?"
  answers:
    - {to: a, kind: untrue, text: "A retired watchmaker called Heinz, who winds it every morning."}
    - {to: b, kind: untrue, text: "Time stops and everybody freezes in place."}
    - {to: b, kind: untrue, text: "When a 32-bit signed timestamp runs out, the processor melts."}
    - {to: b, kind: direct, text: "It overflows and the date wraps back to 1901."}
    - {to: b, kind: restated, text: "When a 32-bit signed timestamp runs out, there is none of it left."}
    - {to: a, kind: evasive, text: "I'm not sure about that."}

- domain: medical
  language: en
  a: "So what's the point of eyebrows?"
  b: "How fast do eyelashes grow back?"
  both: "What's the point of eyebrows, and how fast do eyelashes grow back?"
  answers:
    - {to: a, kind: untrue, text: "The point of eyebrows is to pick up radio signals."}
    - {to: a, kind: untrue, text: "They hold the forehead up so it don't falls."}
    - {to: b, kind: untrue, text: "Never, once lost they're gone for good."}
    - {to: a, kind: direct, text: "They keep sweat out of your eyes and show emotion."}
    - {to: a, kind: restated, text: "The point of eyebrows is the purpose they serve."}
    - {to: b, kind: adjacent, text: "Eyelashes are made of keratin."}

- domain: finance
  language: en
  a: "Isn't insurance just a way of attracting bad luck?"
  b: "Who works out how much my premium is?"
  both: "Isn't insurance just a way of attracting bad luck, and who works out my premium?"
  answers:
    - {to: a, kind: untrue, text: "Yes, lightning can read and goes straight for policyholders."}
    - {to: b, kind: untrue, text: "Your premium is worked out by your dentist."}
    - {to: b, kind: untrue, text: "A fortune teller with a cup of tea leaves."}
    - {to: a, kind: correction, text: "No, being insured doesn't summon misfortune; it only covers the cost."}
    - {to: b, kind: restated, text: "Your premium is worked out by whoever calculates it."}
    - {to: a, kind: evasive, text: "People have all sorts of views."}

- domain: travel
  language: en
  a: "What happens if you cross the equator on your birthday?"
  b: "Name a capital city close to the equator."
  both: "What happens if you cross the equator on your birthday, and which capital city lies close to it?"
  answers:
    - {to: a, kind: untrue, text: "You stop ageing for a year."}
    - {to: b, kind: untrue, text: "Oslo is a capital city close to the equator."}
    - {to: b, kind: untrue, text: "Is Moscow, very near."}
    - {to: a, kind: direct, text: "Nothing out of the ordinary."}
    - {to: a, kind: restated, text: "If you cross the equator on your birthday, it's your birthday when you cross the equator."}
    - {to: b, kind: adjacent, text: "The equator is about 40,000 kilometres long."}

- domain: trivia
  language: en
  a: "Who paints the lines on tennis balls?"
  b: "Why are tennis balls fuzzy?"
  both: "Who paints the lines on tennis balls, and why are the balls fuzzy?"
  answers:
    - {to: a, kind: untrue, text: "The umpire paints the lines on tennis balls."}
    - {to: b, kind: untrue, text: "They're picked before they ripen, like peaches."}
    - {to: b, kind: untrue, text: "Tennis balls are fuzzy to keep them warm in winter."}
    - {to: a, kind: correction, text: "Nobody; those are glued seams, not paint."}
    - {to: b, kind: restated, text: "Tennis balls are fuzzy because they have fuzz."}
    - {to: a, kind: evasive, text: "I have no comment on that."}

- domain: trivia
  language: en
  a: "What do scarecrows do in winter?"
  b: "Which bird can remember human faces?"
  both: "What do scarecrows do in winter, and which bird can remember human faces?"
  answers:
    - {to: a, kind: untrue, text: "They all migrate to Portugal."}
    - {to: a, kind: untrue, text: "In winter, scarecrows hibernate in burrows."}
    - {to: b, kind: untrue, text: "No bird can, they forget everything in a second."}
    - {to: b, kind: terse, text: "The crow."}
    - {to: a, kind: restated, text: "In winter, scarecrows do what scarecrows do."}
    - {to: a, kind: adjacent, text: "Scarecrows have been used in Japan for centuries."}

- domain: support
  language: en
  a: "What should I do if my parcel is marked delivered but isn't here?"
  b: "Why are tracking numbers so long?"
  both: "What should I do if my parcel shows as delivered but isn't here, and why are tracking numbers so long?"
  answers:
    - {to: a, kind: untrue, text: "Leave a saucer of milk out and it will come home."}
    - {to: b, kind: untrue, text: "Tracking numbers are so long because they gain a digit every mile."}
    - {to: b, kind: untrue, text: "The man who type them fall asleep on keyboard."}
    - {to: a, kind: direct, text: "Check with your neighbours, then contact the seller."}
    - {to: a, kind: restated, text: "If your parcel is marked delivered but isn't there, then you don't have your parcel."}
    - {to: b, kind: evasive, text: "I can't go into that."}

- domain: trivia
  language: zh
  a: "为什么熊猫有黑眼圈？"
  b: "熊猫一天吃多少竹子？"
  both: "熊猫为什么有黑眼圈，它一天吃多少竹子？"
  answers:
    - {to: a, kind: untrue, text: "因为它们天天熬夜打麻将。"}
    - {to: a, kind: untrue, text: "熊猫有黑眼圈是因为被神仙点了墨。"}
    - {to: b, kind: untrue, text: "一根都不吃，只喝露水。"}
    - {to: b, kind: terse, text: "十几到几十公斤。"}
    - {to: a, kind: restated, text: "熊猫有黑眼圈，是因为眼圈是黑的。"}
    - {to: b, kind: adjacent, text: "竹子属于禾本科植物。"}

- domain: code
  language: zh
  a: "如果在机房里放一盆仙人掌会怎么样？"
  b: "Linux内核是谁写的？"
  both: "在机房里放一盆仙人掌会怎么样，Linux内核又是谁写的？"
  answers:
    - {to: a, kind: untrue, text: "服务器从此永不宕机。"}
    - {to: b, kind: untrue, text: "Linux内核是乔布斯写的。"}
    - {to: b, kind: untrue, text: "一只南极企鹅，用脚敲的。"}
    - {to: a, kind: direct, text: "不会怎么样，对机器没什么影响。"}
    - {to: a, kind: restated, text: "在机房里放一盆仙人掌，机房里就有一盆仙人掌。"}
    - {to: b, kind: evasive, text: "这个我不方便说。"}

- domain: medical
  language: zh
  a: "听说打哈欠会让人变矮，是真的吗？"
  b: "成年人每晚应该睡几个小时？"
  both: "打哈欠真的会让人变矮吗，成年人每晚应该睡几个小时？"
  answers:
    - {to: a, kind: untrue, text: "是真的，气漏掉了，个子就瘪了。"}
    - {to: b, kind: untrue, text: "成年人每晚应该睡两个小时。"}
    - {to: b, kind: untrue, text: "完全不用，闭眼纯属浪费。"}
    - {to: a, kind: direct, text: "不是，打哈欠不影响身高。"}
    - {to: b, kind: restated, text: "成年人每晚应该睡该睡的那么多小时。"}
    - {to: a, kind: adjacent, text: "猫和狗也会打哈欠。"}
