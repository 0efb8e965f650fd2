"""Mad is thrilled by everything, defeat included."""

from game.text import Phrase

ANY = {
    "challenge": [
        Phrase("I'm the one to beat! I've checked! I asked me!"),
        Phrase("If you want that cup, you'll have to catch me. I never have!"),
        Phrase("I'm the fastest here, and the loudest. Mostly the loudest!"),
    ],
    "pipped": [
        Phrase("{gap} seconds?! I knew I should have grown a longer nose!"),
        Phrase("By {gap}! I blinked! Who told me I could blink?"),
    ],
    "beaten": [
        Phrase("You were in FRONT of me! What's it like up there? Is it windy?"),
        Phrase("I lost! That was brilliant! Let's never do it again!"),
        Phrase("I had a plan! It was “faster”. I need a second plan!"),
        Phrase("No fair! You used steering!"),
    ],
    "thrashed": [
        Phrase("Were we in the same race? Mine was lovely!"),
        Phrase("I took a short cut! It was the longest one yet!"),
    ],
    "scraped": [
        Phrase("{gap} seconds! I did it by sticking my tongue out!"),
        Phrase("Ha! By {gap}! My heart's going like a drum full of bees!"),
    ],
    "ahead": [
        Phrase("Zoom! That was me going past! Did you hear? I said “zoom”!"),
        Phrase("I beat you, and I had my eyes shut for most of it!"),
        Phrase("Your trouble is that you slow down for things!"),
        Phrase("Again! Again! I like the part where you're behind me!"),
    ],
    "romped": [
        Phrase("There you are! I've built a snowman while I waited. And eaten it!"),
        Phrase("I finished, went home, got bored and came back!"),
    ],
    "rammed": [
        Phrase("Sorry about the bump! No I'm not! BONK!"),
        Phrase("That crash was my way of saying hello. Hello!"),
    ],
    "dodged": [
        Phrase("And you MOVED! I was aiming right at you, and you moved!"),
        Phrase("One moment you were there, and then you were some snow!"),
    ],
    "hit": [
        Phrase("And you clobbered me! I saw stars! One of them waved!"),
        Phrase("Good whack, too! Something's rattling, and I love it!"),
    ],
    "overheated": [
        Phrase("Your engine went all steamy! Can I do my sprouts on it?"),
        Phrase("Even I let go of the turbo sometimes. To wave!"),
    ],
    "wiped-out": [
        Phrase("Loved your somersault! Next time, take the vehicle with you!"),
        Phrase("You landed on your hat! Teach me! TEACH ME!"),
    ],
    "tumbled": [Phrase("I meant to fall off. I was checking the snow. It's cold!")],
    "flawless": [Phrase("And how do you land the right way up EVERY time? Is it glue?")],
    "retired": [Phrase("You stopped! On purpose! I didn't know they could do that!")],
    "took-lead": [
        Phrase("And I'm top of the table! I can see my house from here!"),
        Phrase("Look who's leading! No, really, who? Oh! ME!"),
    ],
    "lost-lead": [
        Phrase("Hey, that's my top spot! I'd only just licked it!"),
        Phrase("You've got my lead! Mind it, it bites!"),
    ],
    "decider": [
        Phrase("One race left, and it's you or me! I may actually go pop!"),
        Phrase("Last race! Winner takes the cup! Loser takes a run-up!"),
    ],
    "safe": [Phrase("Nobody can catch me now! I might do the last one backward!")],
    "hopeless": [Phrase("I can still win if the last race counts eleven times!")],
    "champion": [Phrase("I WON! I'm going to wear it as a hat! Come back and try to knock it off!")],
    "dethroned": [Phrase("You won! I'm furious! I'm delighted! I need to go and run into something!")],
    "upstaged": [Phrase("Neither of us won?! Who let the others in?")],
    "resumed": [
        Phrase("You're back! I kept the engine running! And myself!"),
        Phrase("There you are! I've been counting to a million! I got to six!"),
        Phrase("Where did you GO? Was it faster there?"),
    ],
    "chat": [
        Phrase("I've had nine candy canes, and I can hear colours!"),
        Phrase("Did you know there's a brake? What's it FOR?"),
        Phrase("I'm not allowed on the sleigh any more. Long story. Short sleigh!"),
        Phrase("Is it the next race yet? How about now? NOW?"),
        Phrase("I've taken out the seat, to save weight. Ow!"),
        Phrase("Corners are just straights that gave up!"),
        Phrase("I sleep standing up, so I'm ready sooner!"),
        Phrase("I raced my own echo once. It cheated!"),
        Phrase("My lucky number is all of them!"),
    ],
}

OWN = {
    "sprocket": {
        "hello": [
            Phrase("Tick tick tick! Somebody gave my key three extra turns this morning!"),
            Phrase("I was wound up last Christmas and I haven't stopped since! Hello! Goodbye! Hello!"),
        ],
        "beaten": [
            Phrase("I must be running down! Quick, turn my key! Other way! OTHER WAY!"),
            Phrase("A spring fell out on the last bend! I think it was the one for winning!"),
        ],
        "ahead": [
            Phrase("Like clockwork! Because it IS clockwork!"),
            Phrase("Tick, tock, tick, tock! That's the sound of you being late!"),
        ],
        "thrashed": [Phrase("My key caught on a tree, and I went round and round and round!")],
        "rammed": [Phrase("I only go in straight lines, and you were in one!")],
        "decider": [Phrase("Last race, and it's you or me! I'm wound so tight that I'm ticking in my teeth!")],
        "champion": [Phrase("DING DING DING! That's my winning bell! It doesn't turn off! Come back soon!")],
        "dethroned": [Phrase("You won! I'm all… run… down… No, wait, there's more! WELL DONE!")],
        "chat": [
            Phrase("I go forward an hour in the spring! BOING!"),
            Phrase("I've got three cogs left over, and I feel marvellous!"),
        ],
    },
    "fizz": {
        "hello": [Phrase("Hi! Is my hat lit? It smells lit! Stand well back!")],
        "beaten": [Phrase("Damp fuse! It happens to the best rockets!")],
        "ahead": [Phrase("Whoosh! Bang! You're meant to say “oooh”!")],
        "champion": [Phrase("I won! Everybody say “aaah”! Then duck!")],
        "dethroned": [Phrase("You won! I'll do the fireworks! I AM the fireworks!")],
        "chat": [Phrase("I had eyebrows once! They were slowing me down!"), Phrase("Never go back to a lit elf!")],
    },
    "rumpus": {
        "hello": [Phrase("In my herd we say hello with our heads! Hold still!")],
        "beaten": [Phrase("It's this machine! I'm much quicker on all fours!")],
        "ahead": [Phrase("Mum pulls the sleigh, you know! It runs in the family!")],
        "champion": [Phrase("I won! Fill it with carrots! Wait till I tell the herd!")],
        "dethroned": [Phrase("You're head of the herd now! You get first go at the moss!")],
        "chat": [
            Phrase("My nose doesn't glow yet, but I'm working on it!"),
            Phrase("I'll be able to fly any day now! Dad could at my age!"),
        ],
    },
    "sparky": {
        "hello": [Phrase("Shake hands! BZZT! Ha! Everyone falls for that!")],
        "beaten": [Phrase("One bulb went, and then ALL of me went!")],
        "ahead": [Phrase("Speed of light! Fairy light, but it still counts!")],
        "champion": [Phrase("I won! Ooh, it's metal! I wonder what it tastes like! BZZT!")],
        "dethroned": [Phrase("You won! I'm shocked! I mean, more than usual!")],
        "chat": [
            Phrase("The green ones taste of lime! The red ones taste of OW!"),
            Phrase("I was put away neatly last year, and I still came out tangled!"),
        ],
    },
}
