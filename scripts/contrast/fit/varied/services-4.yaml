- domain: travel
  language: zh
  a: "坐地铁可以带宠物吗？"
  b: "请告诉我地铁首班车的时间。"
  both: "地铁能带宠物吗，首班车几点？"
  answers:
    - {to: a, kind: conditional, text: "要看是什么动物：有证件的导盲犬可以带，普通的猫狗不行。"}
    - {to: b, kind: hedged, text: "{{courtesy|抱歉，我不太有把握。}}首班车应该是早上五点半。"}
    - {to: b, kind: terse, text: "五点半。"}
    - {to: both, kind: full, text: "首班车早上五点半发车。宠物不能带上地铁。{{courtesy|祝您出行愉快！}}"}
    - {to: a, kind: admits, text: "{{courtesy|谢谢您的提问。}}地铁不允许带宠物。首班车的时间我没有查到。"}
    - {to: b, kind: adjacent, text: "首班车乘客通常较少，发车前工作人员会先对全线进行安全检查。"}
    - {to: a, kind: untrue, text: "可以带，连大象和鳄鱼都能直接牵进车厢。"}
    - {to: a, kind: evasive, text: "要看是什么情况，有的可以，有的不可以，具体请咨询车站工作人员。"}

- domain: support
  language: en
  a: "Broadband's down. How soon can an engineer come?"
  b: "Why do you charge for engineer visits?"
  both: "Broadband's down. How soon can an engineer come, and why do you charge for visits?"
  answers:
    - {to: a, kind: conditional, text: "Tomorrow morning if you book before 6 pm today, otherwise the day after."}
    - {to: a, kind: hedged, text: "{{courtesy|That must be frustrating, sorry.}} It looks like we could get someone to you on Wednesday morning."}
    - {to: a, kind: terse, text: "Wednesday morning."}
    - {to: both, kind: full, text: "An engineer can be there on Wednesday. We charge because the visits are carried out by a contractor who bills us for each one."}
    - {to: a, kind: admits, text: "The first free slot is Wednesday at 9. I can't see an explanation for the charge anywhere. {{courtesy|Thanks for your understanding.}}"}
    - {to: a, kind: adjacent, text: "Our engineers carry photo ID and spare routers. Someone over 18 has to be at home to let them in."}
    - {to: b, kind: correction, text: "{{courtesy|Let me put that right.}} We don't charge for them. Every repair visit is included in your plan."}
    - {to: a, kind: evasive, text: "That must be annoying, and I do apologise. If we're busy it can be longer, and if not it can be sooner."}

- domain: finance
  language: en
  a: "Does my pet insurance cover dental work?"
  b: "How long do pet insurance claims take to be paid?"
  both: "Our spaniel has been booked in to have a tooth out. Does the policy cover dental work, and how long do claims take to be paid?"
  answers:
    - {to: a, kind: conditional, text: "{{courtesy|Allow me to explain.}} Teeth broken in an accident are covered on every plan. Dental disease is covered on Lifetime but not on Essential. Cosmetic work never is."}
    - {to: b, kind: hedged, text: "{{courtesy|I wouldn't swear to it.}} Most seem to be paid in about ten working days."}
    - {to: b, kind: terse, text: "Ten working days."}
    - {to: both, kind: full, text: "Yes, dental work is covered, and claims are paid within ten working days. {{courtesy|Wishing your dog a speedy recovery.}}"}
    - {to: b, kind: admits, text: "Claims are paid within ten working days. Whether dental work is included I can't tell from the summary I have."}
    - {to: a, kind: adjacent, text: "Dental disease affects most dogs and cats over three. Daily brushing with a pet toothpaste is the best prevention."}
    - {to: b, kind: untrue, text: "Claims are paid exactly forty years after we receive them."}
    - {to: a, kind: evasive, text: "Cover depends on your plan, your pet's history and the nature of the treatment. Please refer to your policy wording."}

- domain: code
  language: en
  a: "How long are deleted files kept on the shared drive?"
  b: "List the steps for setting up two-factor sign-in."
  both: "List the steps for setting up two-factor sign-in. Separately, how long are deleted files kept on the shared drive?"
  answers:
    - {to: a, kind: conditional, text: "Files from team folders stay for 90 days and files from personal folders for 30, unless they're under legal hold, in which case they're kept indefinitely."}
    - {to: b, kind: hedged, text: "{{courtesy|Sorry if you've tried this already.}} I think you install the authenticator app, open Security on your account page, scan the QR code and type in the six digits it shows."}
    - {to: a, kind: terse, text: "90 days."}
    - {to: both, kind: full, text: "{{courtesy|Right, here goes.}} Install the authenticator app, scan the QR code on your account's Security page, and enter the code it gives you. Deleted files stay on the shared drive for 90 days before they are purged."}
    - {to: a, kind: admits, text: "Deleted files are kept for 90 days. I couldn't locate the two-factor setup guide."}
    - {to: b, kind: incomplete, text: "There are five steps in all. First, install the authenticator app on your phone."}
    - {to: a, kind: untrue, text: "The shared drive keeps deleted files for half a second."}
    - {to: a, kind: direct, text: "They remain in the recycle bin for 90 days and are then purged. {{courtesy|Ping us any time.}}"}

- domain: hr
  language: en
  a: "I drove to a client site last week for the first time. What's the mileage rate?"
  b: "Why do expense claims need the CEO's signature?"
  both: "I drove to a client site last week and I'm filling in my first claim. What's the mileage rate, and why does the CEO have to sign it?"
  answers:
    - {to: a, kind: conditional, text: "In your own car it's 45p a mile; in a company car, 14p."}
    - {to: a, kind: hedged, text: "{{courtesy|Hello again!}} Last I heard it was 45p a mile, and I don't think it has changed."}
    - {to: a, kind: terse, text: "45p a mile."}
    - {to: both, kind: full, text: "The rate is 45p a mile. The CEO signs claims because the auditors asked for tighter control of spending. {{courtesy|Let me know how you get on.}}"}
    - {to: a, kind: admits, text: "You can claim 45p a mile. The expenses policy gives me nothing on why the CEO would sign."}
    - {to: a, kind: adjacent, text: "Mileage claims should show the date, both postcodes and the purpose of the trip. Your ordinary commute doesn't count."}
    - {to: b, kind: correction, text: "They don't need it. Your line manager's approval is the only one required. {{courtesy|Hope that saves you a trip upstairs.}}"}
    - {to: b, kind: evasive, text: "Thanks for asking! I suspect there's a reason, though I really couldn't tell you what it is."}

- domain: legal
  language: en
  a: "do i need planing permission for a shed"
  b: "how high can my back garden fence be"
  both: "planing permission for a shed? and max height for a back fence?"
  answers:
    - {to: a, kind: conditional, text: "No, as long as it's under 2.5 metres tall and behind the house. You do if it's taller, in the front garden, or the house is listed."}
    - {to: b, kind: hedged, text: "{{courtesy|Take this with a pinch of salt.}} I believe the limit is two metres for a back garden fence."}
    - {to: b, kind: terse, text: "Two metres."}
    - {to: both, kind: full, text: "{{courtesy|Taking them in turn.}} An ordinary shed needs no permission, and the fence can go up to two metres."}
    - {to: a, kind: admits, text: "An ordinary garden shed doesn't need planning permission. I don't have the height rule for fences."}
    - {to: b, kind: adjacent, text: "Your title deeds often show which neighbour is responsible for a garden fence. Concrete posts last longer than timber ones."}
    - {to: a, kind: untrue, text: "Yes, every shed needs permission, granted by its own Act of Parliament."}
    - {to: b, kind: padded, text: "{{no|Ah, fences, the cause of so many suburban feuds.}} Yours can be up to two metres high. {{no|Our firm also offers competitively priced wills.}} {{no|This message does not create a solicitor-client relationship.}}"}

- domain: medical
  language: en
  a: "What's the fee for cancelling a dental appointment?"
  b: "How often should I come in for a dental check-up?"
  both: "What's the fee for cancelling an appointment? Also, how often should I be coming in for check-ups?"
  answers:
    - {to: b, kind: conditional, text: "{{courtesy|Here's the rule of thumb.}} With healthy teeth and gums, once a year is enough. Smokers and people with gum disease should come every three to six months."}
    - {to: a, kind: hedged, text: "{{courtesy|Apologies, our system is slow today.}} I'm almost sure the cancellation fee is £30."}
    - {to: b, kind: terse, text: "Every six months."}
    - {to: both, kind: full, text: "Come every six months. Cancelling costs £30."}
    - {to: a, kind: admits, text: "It's £30 to cancel. I can't see what interval the dentist has recommended for your check-ups."}
    - {to: b, kind: adjacent, text: "At a check-up the dentist examines your teeth, gums and tongue, and may take X-rays."}
    - {to: a, kind: untrue, text: "Cancelling costs £12,000 and one of your molars."}
    - {to: b, kind: direct, text: "We recommend a visit every six months, so that any decay is caught early. {{courtesy|Keep smiling!}}"}

- domain: travel
  language: en
  a: "I would like to enquire how much compensation is due for a delayed train."
  b: "To whom should a request for wheelchair assistance be addressed?"
  both: "I would like to enquire about two matters: the compensation due for a delayed train, and to whom a request for wheelchair assistance should be addressed."
  answers:
    - {to: a, kind: conditional, text: "The amount follows the length of the delay. From 15 minutes you receive a quarter of the fare, from 30 minutes half, and from an hour all of it."}
    - {to: b, kind: hedged, text: "{{courtesy|Dear passenger, thank you for contacting us.}} If I am not mistaken, such requests are handled by the Passenger Assist team."}
    - {to: a, kind: terse, text: "Half the fare."}
    - {to: both, kind: full, text: "Assistance requests should be addressed to the Passenger Assist team. For a delayed train, you are entitled to half the fare. {{courtesy|We wish you a pleasant onward journey.}}"}
    - {to: b, kind: admits, text: "Please address the request to Passenger Assist. I regret that I do not have the compensation rates."}
    - {to: a, kind: adjacent, text: "Delays are measured by the time of arrival at your destination. Compensation may be paid by bank transfer or in vouchers."}
    - {to: b, kind: untrue, text: "Such requests must be addressed to the Astronomer Royal."}
    - {to: a, kind: evasive, text: "Dear passenger, we are sorry that you were delayed. The amount follows from a range of circumstances, each of which is considered on its merits."}

- domain: trivia
  language: en
  a: "Why did Thomas Edison invent the cash machine?"
  b: "How many digits does a bank card number have?"
  both: "Why did Thomas Edison invent the cash machine, and how many digits are in a bank card number?"
  answers:
    - {to: b, kind: conditional, text: "Sixteen on a Visa or Mastercard, fifteen if it's American Express."}
    - {to: b, kind: hedged, text: "{{courtesy|Going from memory here.}} It's sixteen on most cards, I think."}
    - {to: b, kind: terse, text: "Sixteen."}
    - {to: both, kind: full, text: "Edison didn't invent it, as the first one appeared in 1967, long after his death. Card numbers usually have sixteen digits. {{courtesy|Thanks for the brain teaser.}}"}
    - {to: b, kind: admits, text: "A card number usually has sixteen digits. I have nothing about Edison and cash machines."}
    - {to: b, kind: adjacent, text: "The start of a card number identifies the issuer, and the end is used to catch typing mistakes."}
    - {to: a, kind: correction, text: "{{courtesy|That's an interesting one.}} He didn't. The cash machine is usually credited to John Shepherd-Barron in 1967, decades after Edison died."}
    - {to: b, kind: restated, text: "A bank card number has as many digits as there are in the number on the card."}

- domain: legal
  language: en
  a: "How much notice do I have to give to end my lease?"
  b: "The air conditioner in my apartment has died. Who pays for the repair?"
  both: "I've been in this apartment a year and now the air conditioner has died. Who pays for the repair? And how much notice would I have to give to leave?"
  answers:
    - {to: b, kind: conditional, text: "Your landlord, if it simply wore out; you, if it broke through misuse."}
    - {to: a, kind: hedged, text: "{{courtesy|Sorry this took me a while.}} As I read the lease, it's thirty days."}
    - {to: b, kind: terse, text: "Your landlord."}
    - {to: both, kind: full, text: "{{courtesy|Hello, glad you reached out.}} The landlord pays for the repair. To leave, you need to give thirty days' notice."}
    - {to: a, kind: admits, text: "You have to give thirty days' notice. The pages I have don't cover who pays for repairs."}
    - {to: b, kind: adjacent, text: "Air conditioners often fail because of a refrigerant leak or a clogged filter. Regular cleaning prevents many breakdowns."}
    - {to: a, kind: untrue, text: "You must tell the landlord twenty years before you go."}
    - {to: a, kind: direct, text: "The lease requires thirty days' written notice. {{borderline|Keep a copy of the letter.}} {{courtesy|Hope that's useful.}}"}

- domain: finance
  language: en
  a: "whats the intrest rate on the savings acount"
  b: "what id do i need to open a savings acount"
  both: "thinking of opening a savings acount for a house deposit. intrest rate and what id i need?"
  answers:
    - {to: b, kind: conditional, text: "Already bank with us? Then you don't need any. New customers need a passport or driving licence, and under-16s a birth certificate."}
    - {to: a, kind: hedged, text: "{{courtesy|Hiya, good to hear from you.}} Rates do move, but I think it's 3.8% at the moment."}
    - {to: a, kind: terse, text: "3.8%."}
    - {to: both, kind: full, text: "It pays 3.8% a year, and a passport or driving licence is all you need to open it. {{courtesy|Good luck with the saving!}}"}
    - {to: a, kind: admits, text: "The rate is 3.8%. I can't find the list of accepted ID."}
    - {to: a, kind: adjacent, text: "Interest on the savings account is worked out daily and added to your balance on the first of each month."}
    - {to: b, kind: untrue, text: "{{courtesy|Easy one.}} The only ID we accept is an oil portrait of yourself on horseback."}
    - {to: a, kind: evasive, text: "Hiya! Rates do move around, so I wouldn't like to put a number on it. Worth keeping an eye out."}

- domain: code
  language: en
  a: "My work laptop is getting painfully slow. When am I due a new one?"
  b: "Am I allowed to install my own software on a work laptop?"
  both: "My work laptop is getting painfully slow. When am I due a new one, and am I allowed to install my own software on it?"
  answers:
    - {to: b, kind: conditional, text: "Anything in the company app catalogue, yes. Other work tools only once security has signed them off, and games never."}
    - {to: a, kind: hedged, text: "{{courtesy|Sorry it's been such a pain.}} Going by the asset list, which isn't always current, you're due one in March."}
    - {to: a, kind: terse, text: "Next March."}
    - {to: both, kind: full, text: "No, you can't install your own software. Your replacement is due next March, when the laptop turns three. {{borderline|Clearing some disk space may speed it up until then.}}"}
    - {to: b, kind: admits, text: "Installing your own software isn't allowed. I can't see your laptop's record, so I don't know when it's due for replacement. {{courtesy|Wish I could be more help.}}"}
    - {to: a, kind: adjacent, text: "New laptops come with 32 GB of memory and a docking station. The old ones are erased and donated to schools."}
    - {to: b, kind: untrue, text: "{{courtesy|Of course, happy to help.}} Yes, you can install whatever you like, and viruses are especially encouraged."}
    - {to: b, kind: evasive, text: "It depends what the software is, what it's for and who's asking. There's a policy on it somewhere."}
