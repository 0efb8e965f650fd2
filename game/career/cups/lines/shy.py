"""Shy is sorry to be so fast, and is the only one who gives advice."""

from game.text import Phrase

ANY = {
    "challenge": [
        Phrase("They say I'm the one to beat. Sorry about that."),
        Phrase("I'm, um, rather fast. You'll have to beat me, if it's no trouble."),
        Phrase("I do mean to win, I'm afraid. I hope we can still be friends."),
    ],
    "pipped": [
        Phrase("Only {gap} seconds! I nearly said “excuse me” out loud."),
        Phrase("By {gap}. Oh my. I'll have to sit down in a drift."),
    ],
    "beaten": [
        Phrase("You were ever so good. I'm going to try a tiny bit harder now."),
        Phrase("Well done! I clapped, but I had mittens on."),
        Phrase("It's quite nice behind you. You keep the wind off."),
        Phrase("I don't mind losing. I'll just mind it a little bit, later."),
    ],
    "thrashed": [
        Phrase("You went so far ahead, I thought it was something I'd said."),
        Phrase("I waved, but you were only a dot."),
    ],
    "scraped": [
        Phrase("By {gap} seconds? Oh dear. Shall we call it a draw? No? Oh, good."),
        Phrase("Just {gap}! I held my breath, and I think it made me lighter."),
    ],
    "ahead": [
        Phrase("Sorry! I didn't mean to be in front. It just keeps happening."),
        Phrase("I hope I didn't get snow on you, going past."),
        Phrase("You nearly had me. Well, nearly nearly."),
        Phrase("Everybody was looking at me, so I went faster."),
    ],
    "romped": [
        Phrase("I saved you some cocoa. It's, um, frozen now."),
        Phrase("I was getting worried. Did you go the pretty way?"),
    ],
    "dodged": [Phrase("And you dodge so nicely.")],
    "rammed": [Phrase("Did I bump you? I'll write you a card.")],
    "hit": [
        Phrase("And I'm sorry I was in the way of your elbow."),
        Phrase("That bump didn't hurt. I always squeak like that."),
    ],
    "overheated": [
        Phrase("Um, if you let go of the turbo now and then, it won't boil."),
        Phrase("Your poor engine. A wreath cools it down, you know."),
    ],
    "wiped-out": [
        Phrase("Was that tumble sore? It helps to lean until you match the slope."),
        Phrase("I didn't see you fall off. It was very graceful, though."),
    ],
    "tumbled": [Phrase("You didn't see me fall over, did you? Please say no.")],
    "flawless": [Phrase("And your landings are so quiet. I do like that.")],
    "retired": [Phrase("Going in early? I often want to. I'll keep your place warm.")],
    "took-lead": [
        Phrase("Oh no, I'm top of the table. Everyone can see me up there."),
        Phrase("I seem to be leading. I'd quite like to keep it, sorry."),
    ],
    "lost-lead": [
        Phrase("You're leading now! May I have it back when you've finished?"),
        Phrase("You're top. It's a relief, really. No it isn't."),
    ],
    "decider": [
        Phrase("It all comes down to the last race. My knees have started without me."),
        Phrase("One race left, and it's you or me. Good luck. Not too much."),
    ],
    "safe": [Phrase("I don't think anyone can catch me now. How embarrassing.")],
    "hopeless": [Phrase("I can't catch you now. May I ride near you anyway?")],
    "champion": [Phrase("I won? Do I have to make a speech? …That was it. Please come again.")],
    "dethroned": [Phrase("You won! I'm so glad it was you. I'll beat you next time, if I may.")],
    "upstaged": [Phrase("Neither of us won. Shall we go and stand quietly somewhere?")],
    "resumed": [
        Phrase("Oh, you came back! I didn't touch your points, I promise."),
        Phrase("We all waited. I didn't like to sit down."),
        Phrase("Hello again. I've been brushing the snow off your seat."),
    ],
    "chat": [
        Phrase("I practised saying something fierce. “Boo.” Was it too much?"),
        Phrase("I always thank the ramps."),
        Phrase("The start lights are very bossy, aren't they?"),
        Phrase("I've knitted you a scarf. It's only one row so far."),
        Phrase("I like the bit in the air. It's so peaceful."),
        Phrase("I said sorry to a snowman. He was very nice about it."),
        Phrase("If you need me, I'll be behind this smaller elf."),
        Phrase("I hum in the tunnels. I hope that's allowed."),
        Phrase("This is the most I've talked all year."),
    ],
}

OWN = {
    "button": {
        "hello": [
            Phrase("Hello. This is Bear. I've promised him the cup, and he's told everyone."),
            Phrase("Bear says I have to look you in the eye. There. That's enough."),
        ],
        "beaten": [
            Phrase("Bear isn't cross. He's just facing the other way."),
            Phrase("I've told Bear we were letting you have a turn."),
        ],
        "ahead": [
            Phrase("Bear did the steering. I only held on."),
            Phrase("Bear says “eat my snow”. Bear! I'm so sorry."),
        ],
        "thrashed": [Phrase("I had to stop. Bear felt sick.")],
        "wiped-out": [Phrase("Bear says you can borrow his plaster. It's only been used twice.")],
        "decider": [Phrase("It's all on the last race. Bear can't look. His eyes are sewn on, poor thing.")],
        "champion": [Phrase("Bear is going to sleep in it. He says you may have another try tomorrow.")],
        "dethroned": [Phrase("You won! Bear wants to shake your hand. Um, could he sit in the cup? Just once?")],
        "chat": [
            Phrase("Bear thinks you're nice. He's usually right."),
            Phrase("Bear has had the same stuffing since I was two."),
        ],
    },
    "wisp": {
        "hello": [Phrase("Oh, hello. I fell off the top of the tree, and I'm still on my way down.")],
        "beaten": [Phrase("A breeze got under my wings, and I went to look at a cloud.")],
        "ahead": [Phrase("I don't really touch the snow. I hope that isn't cheating.")],
        "champion": [Phrase("It's nice to be on top of something again. And this one isn't prickly.")],
        "dethroned": [Phrase("You go on top. I'll show you how to stand. The trick is not to sneeze.")],
        "chat": [
            Phrase("I can grant one wish, but only a very small one. Warm socks?"),
            Phrase("I spend most of the year in a box, so this is a treat."),
        ],
    },
    "muffle": {
        "hello": [Phrase("Hello. Could we race quietly, do you think? I'll be at the front, where it's calm.")],
        "beaten": [Phrase("Pardon? You beat me? I thought it had got louder.")],
        "ahead": [Phrase("Sorry. Your engine was so noisy that I had to leave.")],
        "champion": [Phrase("I won. Please don't clap. You could blink, if you like.")],
        "dethroned": [Phrase("Three cheers for you. Hip hip… that's plenty.")],
        "chat": [Phrase("I wear smaller earmuffs under these."), Phrase("Snow does land with a bang, doesn't it?")],
    },
    "wren": {
        "hello": [Phrase("Tweet. I'm the robin. Wren doesn't talk, so I'll be passing things on.")],
        "beaten": [Phrase("Tweet. My fault. I saw a worm, and we went after it.")],
        "ahead": [Phrase("Tweet. I picked that line. Wren just does the pedals.")],
        "champion": [Phrase("Tweet! Finest bird bath I ever won. Wren is speechless. Well, more so.")],
        "dethroned": [Phrase("“Well done.” …That was WREN! Wren SPOKE! Tweet!")],
        "chat": [
            Phrase("Tweet. I'm on all the cards, you know."),
            Phrase("Tweet. Wren just thought something very funny."),
        ],
    },
}
