- domain: support
  language: en
  a: "What shutter speed should I use to photograph my dog?"
  b: "I'm tired of orange pictures in my living room. Which setting fixes the colour?"
  both: "I mostly shoot my dog in the living room. What shutter speed should I use, and which setting gets rid of the orange cast?"
  answers:
    - {to: a, kind: conditional, text: "Asleep on the sofa, 1/125 will do; trotting about, 1/500; running flat out, 1/2000."}
    - {to: b, kind: hedged, text: "{{courtesy|Forgive me if you've tried this already.}} It's most likely white balance, so switch that to tungsten."}
    - {to: b, kind: terse, text: "White balance."}
    - {to: both, kind: full, text: "Use 1/500 and set white balance to about 3000 K. {{courtesy|Give the pup a pat from me!}}"}
    - {to: a, kind: admits, text: "Shoot at 1/640 or faster. I don't know which setting deals with the orange."}
    - {to: a, kind: adjacent, text: "Shutter speed is how long the sensor is exposed to light. For dog photographs, get down to eye level and hold a treat just above the lens."}
    - {to: a, kind: untrue, text: "{{courtesy|Easy one.}} Thirty seconds, handheld, freezes any dog in mid-leap."}
    - {to: b, kind: evasive, text: "Forgive me, I'm a bit rusty on this. There could be a setting for it, so maybe look through the manual."}

- domain: support
  language: en
  a: "how ofen does my car need an oil change"
  b: "Which spark plugs should I buy for my diesel Golf?"
  both: "diesel golf. how ofen do i change the oil + which spark plugs do i buy"
  answers:
    - {to: a, kind: conditional, text: "Mostly motorway miles? Then every 10,000 is fine. If it lives on short cold trips around town, change it every 5,000."}
    - {to: a, kind: hedged, text: "{{courtesy|Evening, all.}} {{courtesy|Don't quote me on this.}} I reckon once a year or 10,000 miles, whichever comes first."}
    - {to: a, kind: terse, text: "Every 10,000 miles."}
    - {to: both, kind: full, text: "Don't buy any plugs, because a diesel has no spark plugs. It ignites its fuel by compression. The oil needs changing every 10,000 miles or once a year. {{borderline|Replace the filter at the same time.}}"}
    - {to: a, kind: admits, text: "Change the oil yearly. I don't have a parts list, so I can't tell you about plugs."}
    - {to: a, kind: adjacent, text: "An oil change means draining the sump, swapping the filter and refilling. The old oil has to go to a recycling centre."}
    - {to: b, kind: correction, text: "{{courtesy|No offence meant.}} Diesels don't have spark plugs, so there are none to buy. They use glow plugs, which only help with cold starts."}
    - {to: a, kind: padded, text: "{{no|Cars have come a long way since the days of the starting handle.}} Change the oil every twelve months. {{no|Book with us this week and get a free air freshener!}}"}

- domain: code
  language: en
  a: "Give me a way to remove duplicate rows in Excel."
  b: "How do I keep the header row visible while I scroll in Excel?"
  both: "Give me a way to remove duplicate rows in Excel. Then tell me how to keep the header visible while scrolling."
  answers:
    - {to: a, kind: conditional, text: "If you're happy to change the original, use Remove Duplicates on the Data tab. If it has to stay intact, put `=UNIQUE(A2:D500)` on another sheet instead."}
    - {to: b, kind: hedged, text: "{{courtesy|Oops, sorry for the mix-up earlier!}} It should be under View, Freeze Panes, Freeze Top Row."}
    - {to: b, kind: terse, text: "Freeze Top Row."}
    - {to: both, kind: full, text: "{{courtesy|Short version below.}} Data > Remove Duplicates clears the repeats, and View > Freeze Panes pins the header."}
    - {to: b, kind: admits, text: "Freeze Panes on the View tab keeps the header in place. The help pages I can see don't mention removing duplicates."}
    - {to: a, kind: adjacent, text: "Duplicate rows usually creep into Excel when two exports are pasted together. They inflate totals and make pivot tables misleading."}
    - {to: b, kind: untrue, text: "Type the header in capitals and Excel pins it to the top automatically. {{courtesy|Happy spreadsheeting!}}"}
    - {to: a, kind: restated, text: "To remove duplicate rows in Excel, you take the rows that are duplicates and remove them."}

- domain: medical
  language: en
  a: "How long are cooked leftovers safe to keep?"
  b: "Please state the internal temperature at which chicken is safe to eat."
  both: "Please state the safe internal temperature for chicken, together with the length of time for which leftovers may be kept."
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|Smart of you to check!}} In the fridge you have three to four days, in the freezer about three months, and left out on the counter only two hours."}
    - {to: b, kind: hedged, text: "{{courtesy|I'm going from memory here.}} I think the thickest part has to reach 74 °C."}
    - {to: b, kind: terse, text: "165 °F."}
    - {to: both, kind: full, text: "Cook it to 74 °C and eat the leftovers within three days."}
    - {to: b, kind: admits, text: "Chicken is safe at 74 °C. {{courtesy|I do beg your pardon.}} Storage times are missing from my reference."}
    - {to: b, kind: adjacent, text: "To take the internal temperature of chicken, push the probe into the thickest part without touching bone. Wash the probe between readings."}
    - {to: a, kind: untrue, text: "Once cooked, food stays safe for two years on a windowsill."}
    - {to: a, kind: evasive, text: "Smart to ask! Some leftovers keep for longer and others for less, so it really varies."}

- domain: finance
  language: en
  a: "My old hatchback just failed its inspection and I'm torn. Should I repair it or replace it?"
  b: "Where can I find out what my car is worth?"
  both: "My old hatchback failed its inspection. Repair or replace? And where can I get it valued?"
  answers:
    - {to: a, kind: conditional, text: "Repair it when the bill is under half the car's value and the body is sound. With structural rust or a bigger bill than that, replace it."}
    - {to: a, kind: hedged, text: "{{courtesy|Ugh, my sympathies.}} {{courtesy|This is only my two cents.}} I'd lean towards fixing it, since one repair usually costs less than a year of car payments."}
    - {to: b, kind: terse, text: "Kelley Blue Book."}
    - {to: both, kind: full, text: "Repair it. Most inspection failures are brakes, tyres or lights, and those cost far less than another car. For a valuation, put the registration and mileage into Auto Trader's free tool, then compare it with adverts for the same model. {{courtesy|Let us know how you get on.}}"}
    - {to: b, kind: admits, text: "Parkers will value it online for free. Whether to fix it or replace it is a call I can't make."}
    - {to: b, kind: adjacent, text: "What a car is worth falls fastest in its first three years. Unusual colours and a patchy service history push it down further."}
    - {to: b, kind: untrue, text: "Any pharmacy will tell you, as they hold the official car valuations behind the counter."}
    - {to: a, kind: evasive, text: "Repairing may be right in some cases and replacing in others. Only you can weigh that up."}

- domain: trivia
  language: en
  a: "What colour do bigleaf hydrangeas flower?"
  b: "Which tree do pineapples grow on?"
  both: "Settle two arguments from our allotment: what colour do bigleaf hydrangeas flower, and which tree do pineapples grow on?"
  answers:
    - {to: a, kind: conditional, text: "Blue in acid soil, pink in alkaline, and a muddled mauve in between."}
    - {to: a, kind: hedged, text: "{{courtesy|Hi from a long-time lurker.}} They're usually pink or blue, if I'm not mistaken."}
    - {to: a, kind: terse, text: "Pink or blue."}
    - {to: both, kind: full, text: "{{courtesy|What a fun pair of questions!}} Pineapples don't grow on a tree but on a low, spiky plant at ground level. Bigleaf hydrangeas flower blue, pink or purple, and a few varieties are white."}
    - {to: b, kind: admits, text: "There's no such tree, as pineapples grow on a knee-high plant. Hydrangea colours are beyond me."}
    - {to: a, kind: adjacent, text: "Bigleaf hydrangeas come from Japan and flower on the previous year's wood. They like morning sun and plenty of moisture."}
    - {to: b, kind: correction, text: "Pineapples aren't tree fruit. Each one rises from the middle of a bromeliad about a metre tall."}
    - {to: b, kind: restated, text: "You'd like to know the name of the tree that bears pineapples. Lovely question!"}

- domain: travel
  language: en
  a: "When's the best time to go to Iceland for an outdoor trip?"
  b: "im renting a car in iceland, what kind do i need for the F roads"
  both: "Iceland outdoor trip: best time to go and type of car for the F-roads?"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|Oh, how exciting!}} Hikers should go in July or August, when the highland trails are open. If it's the northern lights you're after, pick October to March. For puffins, June. Anyone mainly avoiding crowds will like September."}
    - {to: b, kind: hedged, text: "{{courtesy|Happy to be corrected on this.}} My understanding is that you need a proper 4x4 with high clearance."}
    - {to: a, kind: terse, text: "Late July."}
    - {to: both, kind: full, text: "Go in August and rent a high-clearance 4x4."}
    - {to: a, kind: admits, text: "July is the best month. I never drove there, so someone else will have to cover the car."}
    - {to: b, kind: adjacent, text: "The F in F-road stands for the Icelandic word for mountain. Most car rental desks are at Keflavík airport and will want to see a credit card."}
    - {to: b, kind: untrue, text: "You need a low two-seater convertible, because those float over the river crossings. {{courtesy|Have a brilliant holiday!}}"}
    - {to: a, kind: direct, text: "Mid-June to late August is best. The days are long and the weather is at its mildest. {{courtesy|Send us pictures!}}"}

- domain: legal
  language: en
  a: "My neighbour's apple tree hangs right over my vegetable beds. Am I allowed to cut the branches back?"
  b: "How high can a garden fence be in England without planning permission?"
  both: "I'm redoing my garden in England. Am I allowed to cut back my neighbour's overhanging branches? I also need to know how high a fence can go without planning permission."
  answers:
    - {to: a, kind: conditional, text: "Yes, as far as the boundary, provided the tree isn't protected; if it has a preservation order, you need the council's consent first."}
    - {to: b, kind: hedged, text: "{{courtesy|I hope I've understood you properly.}} The limit should be two metres, or one metre beside a road."}
    - {to: b, kind: terse, text: "Two metres."}
    - {to: both, kind: full, text: "{{courtesy|Right, here goes.}} You may trim the branches back to the boundary line, but no further. A fence can be up to two metres high without permission, or one metre where it borders a road. {{borderline|Offer the cuttings back, as they still belong to your neighbour.}}"}
    - {to: a, kind: admits, text: "You can cut them back to your boundary. I wasn't able to find the fence height limit."}
    - {to: b, kind: adjacent, text: "Planning permission for a garden fence is handled by the local council. Applications are made online and normally take about eight weeks."}
    - {to: a, kind: untrue, text: "Yes, and once a single leaf crosses the line you may legally fell every tree on their land. {{courtesy|Cheers.}}"}
    - {to: a, kind: evasive, text: "I hope I've understood you. Whether you may cut them turns on a number of legal factors, and I'm not in a position to go through those."}

- domain: hr
  language: en
  a: "How much notice must I give an employee at my UK bike shop before dismissing them?"
  b: "List everything a UK payslip has to show."
  both: "I run a bike shop in the UK. How much notice do I owe someone I dismiss, and what does a payslip have to show?"
  answers:
    - {to: a, kind: conditional, text: "Length of service decides it. From one month to two years they get a week. After that it's a week for each full year, capped at twelve."}
    - {to: a, kind: hedged, text: "{{courtesy|Sorry to hear it has come to that.}} I'm fairly sure the minimum is a week per full year worked, and at least one week after their first month."}
    - {to: a, kind: terse, text: "One week per year."}
    - {to: both, kind: full, text: "Payslips must show gross pay, deductions, net pay and the hours where pay varies by time worked. Notice is a week per full year of service, with a minimum of one and a maximum of twelve."}
    - {to: b, kind: admits, text: "A payslip needs gross pay, deductions, net pay and any variable hours. Notice periods aren't in the payroll guide I'm working from."}
    - {to: b, kind: incomplete, text: "{{courtesy|Sure thing!}} For a start, it has to show gross pay."}
    - {to: a, kind: untrue, text: "Twenty minutes is the legal notice, however long they've been with you."}
    - {to: b, kind: padded, text: "It must show gross pay, deductions, net pay and hours if pay varies with them. {{no|Our payroll app is trusted by nine thousand happy shops.}} {{no|Sign up today and your first month is free.}}"}

- domain: support
  language: zh
  a: "清蒸鱼要蒸多久？"
  b: "我每次做鱼都有腥味，家里人不爱吃。怎么去腥？"
  both: "清蒸鱼要蒸多久，怎么去腥？"
  answers:
    - {to: a, kind: conditional, text: "一斤左右的蒸八分钟，两斤的蒸十二分钟，要是切成薄片，四分钟就够。"}
    - {to: b, kind: hedged, text: "{{courtesy|不好意思，我也是半路出家。}}我觉得把肚子里的黑膜和血刮干净，再用葱姜料酒抹一遍，应该就不腥了。"}
    - {to: a, kind: terse, text: "蒸八分钟。"}
    - {to: both, kind: full, text: "{{courtesy|来啦，这就告诉你！}}去腥要刮净黑膜、垫上姜片，蒸完把盘里的汤倒掉。时间是水开后大火蒸八分钟。"}
    - {to: a, kind: admits, text: "水开后蒸八到十分钟。去腥的办法我不清楚。"}
    - {to: a, kind: adjacent, text: "清蒸鱼是粤菜里的家常菜，常用鲈鱼或石斑鱼。上桌前一般会淋蒸鱼豉油。"}
    - {to: b, kind: untrue, text: "把鱼放在太阳底下用可乐泡三天，腥味就全没了。{{courtesy|祝你下厨愉快！}}"}
    - {to: a, kind: evasive, text: "这要看鱼的大小、火力和锅具，不好一概而论，你还是问问会做饭的人吧。"}

- domain: trivia
  language: de
  a: "Wie schnell breitet sich Schall aus?"
  b: "Könnten Sie mir bitte erläutern, weshalb Einstein den Nobelpreis für die Relativitätstheorie erhielt?"
  both: "Für ein Referat brauche ich zwei Auskünfte. Wie schnell ist der Schall, und weshalb erhielt Einstein den Nobelpreis für die Relativitätstheorie?"
  answers:
    - {to: a, kind: conditional, text: "Je nach Medium: In Luft sind es rund 343 Meter pro Sekunde, in Wasser knapp 1500 und in Stahl etwa 5900. {{courtesy|Viele Grüße aus Kassel!}}"}
    - {to: a, kind: hedged, text: "{{courtesy|Puh, mein Physikunterricht ist lange her.}} Es müssten ungefähr 340 Meter pro Sekunde sein."}
    - {to: a, kind: terse, text: "343 m/s."}
    - {to: both, kind: full, text: "Schall schafft in Luft etwa 343 m/s, und Einstein bekam den Preis gar nicht für die Relativitätstheorie, sondern für den photoelektrischen Effekt."}
    - {to: a, kind: admits, text: "In Luft sind es 343 Meter pro Sekunde. Zu Einsteins Nobelpreis finde ich in meinen Unterlagen nichts."}
    - {to: a, kind: adjacent, text: "Schall breitet sich als Druckwelle aus. Menschen hören Frequenzen zwischen etwa 20 und 20000 Hertz."}
    - {to: b, kind: correction, text: "Dafür hat er ihn nie bekommen. Ausgezeichnet wurde seine Erklärung des photoelektrischen Effekts."}
    - {to: b, kind: restated, text: "Sie möchten also wissen, aus welchem Grund Einstein für die Relativitätstheorie mit dem Nobelpreis geehrt wurde."}

- domain: finance
  language: es
  a: "cuanto deberia cobrar por una sesion de fotos"
  b: "Trabajo como fotógrafa por mi cuenta. ¿Qué programa me recomiendas para hacer facturas?"
  both: "Acabo de empezar como fotógrafa. ¿Cuánto cobro por sesión y con qué programa hago las facturas?"
  answers:
    - {to: a, kind: conditional, text: "Depende del encargo. Un retrato de una hora, unos 100 euros; una sesión familiar, 180; y si es para publicidad, de 400 en adelante."}
    - {to: b, kind: hedged, text: "{{courtesy|¡Hola, compañera!}} {{courtesy|Tómalo con pinzas.}} Creo que Holded te iría bien, porque es fácil de usar."}
    - {to: a, kind: terse, text: "Unos 150 euros."}
    - {to: both, kind: full, text: "Cobra unos 120 euros por sesión, con la edición incluida. Las facturas hazlas con Quipu, que las numera solo y calcula el IVA. {{courtesy|¡Mucho éxito con el negocio!}}"}
    - {to: b, kind: admits, text: "Para facturar, usa Contasimple. De tarifas no te sé decir, lo siento."}
    - {to: b, kind: adjacent, text: "Las facturas deben llevar número correlativo, fecha y los datos fiscales de ambas partes. Conviene guardar copia de todas."}
    - {to: a, kind: untrue, text: "Lo normal es cobrar tres céntimos por sesión; nadie paga más."}
    - {to: a, kind: padded, text: "{{no|La fotografía es el arte de detener el tiempo, como decía mi abuelo.}} Cobra 130 euros por sesión. {{no|Por cierto, vendo un trípode casi nuevo.}}"}
