"""Angry is a grump, with a soft centre that shows only at the very end."""

from game.text import Phrase

ANY = {
    "challenge": [
        Phrase("I'm the one to beat. You won't."),
        Phrase("That cup is mine. You may look at it, briefly."),
        Phrase("Forget the others. It's me you have to get past."),
    ],
    "pipped": [
        Phrase("{gap} seconds. I demand that somebody measure again."),
        Phrase("By {gap}. I shall be lying awake about that until spring."),
    ],
    "beaten": [
        Phrase("Enjoy it. I've written your name down. In ink."),
        Phrase("The snow was wrong. I've complained."),
        Phrase("I let you past, to see what the back of you looks like. Smug."),
        Phrase("Stop smiling. It's bad for the snow."),
    ],
    "thrashed": [
        Phrase("We will not be discussing that race. Ever."),
        Phrase("I wasn't slow. I was seething, and it takes time."),
    ],
    "scraped": [
        Phrase("By {gap} seconds. Exactly as I planned. I am NOT out of breath."),
        Phrase("You came within {gap} of me. Don't do it again."),
    ],
    "ahead": [
        Phrase("Behind me. It suits you."),
        Phrase("I'd say “well ridden”, but it's wrong to fib near Christmas."),
        Phrase("That was almost fun. Don't tell anyone."),
        Phrase("Do keep trying. It keeps me warm."),
    ],
    "romped": [
        Phrase("Oh, you've arrived. We were about to send the dog."),
        Phrase("I've seen glaciers with more hurry in them."),
    ],
    "rammed": [
        Phrase("And that was no accident. I've been practising."),
        Phrase("You've dented my elbow with your ribs."),
    ],
    "dodged": [
        Phrase("And hold still when I'm barging you. It's only manners."),
        Phrase("I didn't miss you. I was swiping at the air. It knows what it did."),
    ],
    "hit": [Phrase("And you shoved me. ME. That's MY job."), Phrase("You'll be getting a bill for my paintwork.")],
    "overheated": [
        Phrase("Your engine boiled over. I know just how it feels."),
        Phrase("Thank you for all the steam. It has done my ironing."),
    ],
    "wiped-out": [
        Phrase("I saw you fall off. I shall treasure it."),
        Phrase("You left a dent in the track. It's the shape of a nitwit."),
    ],
    "tumbled": [Phrase("And I did not fall. The ground got above itself.")],
    "flawless": [Phrase("All those perfect landings. Nobody likes a show-off.")],
    "retired": [Phrase("Giving up? The first sensible thing you've done.")],
    "took-lead": [
        Phrase("Top of the table. At last, some order round here."),
        Phrase("I lead. You may go back to being scenery."),
    ],
    "lost-lead": [
        Phrase("You're in my place on that table. Don't get comfortable."),
        Phrase("So you lead. It only puts you where I can glare at you."),
    ],
    "decider": [
        Phrase("One race left. You, me, and no excuses. I've brought some, in case."),
        Phrase("The last race settles it. I've sharpened my elbows specially."),
    ],
    "safe": [Phrase("Nobody can catch me now. I'm only staying on to gloat.")],
    "hopeless": [Phrase("I can't catch you now. I can still spoil your afternoon.")],
    "champion": [Phrase("Mine. As I said. Come back when you've learned to ride.")],
    "dethroned": [Phrase("Take it, then. You rode… adequately. There's snow in my eye.")],
    "upstaged": [Phrase("Neither of us. I blame you, for being so distracting.")],
    "resumed": [
        Phrase("Back, are you? I'd only just stopped frowning."),
        Phrase("I've stood here the whole time. My feet would like a word."),
        Phrase("I thought I'd scared you off. I'd told people."),
    ],
    "chat": [
        Phrase("Somebody here is jingling. I will find out who."),
        Phrase("I had a snowman once. He left."),
        Phrase("Don't talk to me between races. Or during."),
        Phrase("This IS my festive face."),
        Phrase("I've been nice. It was a Tuesday. I didn't care for it."),
        Phrase("Whoever knitted my engine a cosy: I'm keeping it, but I'm cross."),
        Phrase("No two snowflakes are alike, and I dislike each one."),
        Phrase("I count to ten when I'm cross. I'm at nine million."),
        Phrase("It was all uphill in my day. We were grateful."),
    ],
}

OWN = {
    "cinder": {
        "hello": [
            Phrase("Let me check my list. Ah, yes. You're on it twice."),
            Phrase("I deliver the coal. I've brought a lump in your size."),
        ],
        "beaten": [
            Phrase("Overtaking a coal elf. That's two lumps."),
            Phrase("You try it with a full sack. Most of it is for you."),
        ],
        "ahead": [
            Phrase("Did you enjoy my soot? There's plenty more."),
            Phrase("Naughty AND slow. I'll need a longer list."),
        ],
        "thrashed": [Phrase("I stopped to make a delivery. Look in your boots.")],
        "overheated": [Phrase("All that smoke, and not a lump of coal burned. Amateur.")],
        "decider": [Phrase("One race left, you or me. I've checked it twice.")],
        "champion": [Phrase("A cup for me, and coal for you. I do love giving.")],
        "dethroned": [Phrase("Fine. You're off the list. Here, have a lump anyway. It's my best one.")],
        "chat": [
            Phrase("Nobody ever leaves a mince pie out for the coal elf."),
            Phrase("Squeeze coal hard enough and you get a diamond. I'm nearly there."),
        ],
    },
    "humbug": {
        "hello": [
            Phrase("So you're the one they're all cheering. Bah."),
            Phrase("Forty winters I've held this cup, and I haven't enjoyed one of them."),
        ],
        "beaten": [
            Phrase("Bah. And, I may add, humbug."),
            Phrase("Three ghosts warned me about you. I should have listened."),
        ],
        "ahead": [
            Phrase("Heh. That was a laugh. You won't hear another."),
            Phrase("Beaten by an old elf with a stick. Put that in a carol."),
        ],
        "thrashed": [Phrase("I was held up by carol singers. They won't do it again.")],
        "rammed": [Phrase("That was the cane. No, you can't have a lick.")],
        "decider": [Phrase("The last race decides it. I've cancelled Christmas, to concentrate.")],
        "champion": [Phrase("Forty-one winters. Now get off my podium, and shut the door behind you.")],
        "dethroned": [Phrase("Bah. Here, have half my cane. Tell nobody. And… merry Christmas.")],
        "chat": [
            Phrase("I like the dark. It's cheap."),
            Phrase("This cane has been in my family for years. Unlicked."),
        ],
    },
    "bramble": {
        "hello": [Phrase("Come closer. No, go on. See what happens.")],
        "beaten": [Phrase("You're a thorn in my side, and I have plenty already.")],
        "ahead": [Phrase("I trust I've made my point. I have four hundred more.")],
        "champion": [Phrase("I win. No hugs. That's for your own good.")],
        "dethroned": [Phrase("You've earned a hug. That is a threat.")],
        "chat": [Phrase("I'm not allowed near the balloons."), Phrase("I had a soft side once. I pruned it.")],
    },
    "timber": {
        "hello": [Phrase("I've felled bigger than you before breakfast. Then I had them for breakfast.")],
        "beaten": [Phrase("Hm. Stumped.")],
        "ahead": [Phrase("Cut you down to size. Could count your rings.")],
        "champion": [Phrase("Good cup. Would be better in wood.")],
        "dethroned": [Phrase("You've got good grain, sapling. Take it, before I get sappy.")],
        "chat": [
            Phrase("This fir on my back? Followed me home."),
            Phrase("When I shout my name, people run. Makes it hard to meet anyone."),
        ],
    },
}
