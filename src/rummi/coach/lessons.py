"""The lessons: the standard rules for someone who has never played, and then some strategy."""

from __future__ import annotations

from rummi.coach.lesson_types import Example, Lesson, Task
from rummi.core.messages import Message

_SETS = Lesson(
    "sets",
    Message("Runs and groups"),
    Message("The two kinds of set."),
    "r3 r4 r5",
    Message(
        "You start with 14 tiles on your rack, and the first to lay them all on the table wins. "
        "Tiles go down in sets of three or more, and there are two kinds."
    ),
    (
        Example("b6 b7 b8 b9", Message("A run: one colour, the numbers in a row.")),
        Example("k5 b5 r5", Message("A group: one number, each tile of another colour.")),
        Example("r4 b5 r6", Message("A run never mixes colours."), allowed=False),
        Example("o9 k9 k9", Message("A group never repeats a colour."), allowed=False),
    ),
    (
        Task(
            Message(
                "Lay a run. Tap the red 3, 4 and 5, then tap the green table, or drag them "
                "there. Press Done to end your turn."
            ),
            Message("That is a run. It could go on up to 13, but never round the corner to 1."),
            rack="r3 r4 r5",
        ),
        Task(
            Message("Now lay a group. One of these tiles has to stay on your rack."),
            Message("Every tile is in the box twice, but a group takes each colour only once."),
            rack="k8 b8 b8 o8",
            spare=1,
        ),
        Task(
            Message(
                "A turn can lay several sets. Find a run and a group here, and empty your rack. "
                "The Runs and Groups buttons sort it."
            ),
            Message("Your rack is empty. That is called going out, and it wins the round."),
            rack="b11 r2 b9 o2 b12 k2 b10",
        ),
    ),
)

_OPENING = Lesson(
    "opening",
    Message("The opening"),
    Message("Your first sets must be worth 30."),
    "k10 b10 o10",
    Message(
        "In each turn you either play or draw a tile. Your first play is your opening: sets from "
        "your own rack whose numbers add up to 30 or more."
    ),
    (
        Example("k10 b10 o10", Message("10 + 10 + 10 is 30: just enough.")),
        Example("r2 r3 r4, k7 b7 o7", Message("Sets add up: 9 and 21 make 30.")),
        Example("b7 b8 b9", Message("A good run, but 24 is too little to open."), allowed=False),
    ),
    (
        Task(
            Message("Open with a set worth 30 or more. Your total shows above the rack."),
            Message("You have opened. From your next turn on, sets of any value will do."),
            rack="k9 k10 k11 b4 o13 r1 r2",
            opened=False,
            spare=4,
        ),
        Task(
            Message("No set here is worth 30 alone. Open with two of them."),
            Message("Together they pass 30. All of an opening must be laid in one turn."),
            rack="k7 b7 b12 o1 o7 r3 r4 r5",
            opened=False,
            spare=2,
        ),
        Task(
            Message(
                "Someone has laid a run, and your orange 10 would fit. But until you have "
                "opened, you may not use the table. What can you do in this turn?"
            ),
            Message(
                "Right: with no opening, you draw, and that ends your turn. The new tile gives "
                "you three 12s for the next one."
            ),
            table="o7 o8 o9",
            rack="k12 b1 b2 b3 o10 r12",
            opened=False,
            draws="b12",
        ),
    ),
)

_ADDING = Lesson(
    "adding",
    Message("Adding to sets"),
    Message("Sets on the table belong to everyone."),
    "b4 b5 b6 b7",
    Message(
        "Once you have opened, the table is yours too. You may add to any set, whoever laid it, "
        "and a single tile is enough for a turn."
    ),
    (
        Example(
            "b4 b5 b6",
            Message("A run grows at either end. Your tiles are in gold."),
            then="b3 b4 b5 b6 b7",
        ),
        Example("k9 b9 r9", Message("A group takes its fourth colour."), then="k9 b9 o9 r9"),
        Example("r12 r13 r1", Message("A run ends at 13."), allowed=False),
    ),
    (
        Task(
            Message("Add both tiles to the run. Tap a tile and then the run, or drag it there."),
            Message("Drop a tile anywhere on a set, and it finds its place."),
            table="o5 o6 o7",
            rack="o4 o8",
        ),
        Task(
            Message("Two of your three tiles fit. Find their places."),
            Message("The black 11 had no place: that group has its black tile already."),
            table="k11 b11 r11, k2 k3 k4, b7 b8 b9",
            rack="k11 b10 o11",
            spare=1,
        ),
        Task(
            Message("Go out: add to the table and lay a new set, all in one turn."),
            Message("Out! The others lose the sum of their racks, and you gain it all."),
            table="r8 r9 r10, k3 b3 o3",
            rack="k6 b6 o6 r3 r11 r12",
        ),
    ),
)

_REARRANGING = Lesson(
    "rearranging",
    Message("Rearranging"),
    Message("Take the table apart to make room."),
    "k4 o4 r4",
    Message(
        "This is the heart of the game. You may move any tiles on the table, as long as you lay "
        "at least one of your own and every tile lies in a set when you finish."
    ),
    (
        Example(
            "k7 b7 o7 r7",
            Message("Borrow a tile that a set can spare, and add your own (in gold)."),
            then="k7 b7 o7, r7 r8 r9",
        ),
        Example(
            "b1 b2 b3 b4 b5",
            Message("Split a run, and fill the gap from your rack."),
            then="b1 b2 b3, b3 b4 b5",
        ),
        Example("o10 o11", Message("Nothing may be left over, or go to your rack."), allowed=False),
    ),
    (
        Task(
            Message("Your 5 and 6 need a blue 4. Take it from the group, and make a run."),
            Message("A group of four can always spare a tile."),
            table="k4 b4 o4 r4",
            rack="b5 b6",
        ),
        Task(
            Message("This run has a red 8 already. Split it in two, so that yours fits as well."),
            Message("One run became two, and each still has three tiles."),
            table="r6 r7 r8 r9 r10",
            rack="r8",
        ),
        Task(
            Message("Your 8s need a third. Add to the run first, so that it can spare one."),
            Message("Add at one end, take from the other: you will use that in most games."),
            table="b8 b9 b10",
            rack="k8 b11 o8",
        ),
        Task(
            Message(
                "Take both runs apart, and go out. If you get lost, Undo and Reset put the "
                "tiles back."
            ),
            Message("Two runs became three groups. Only the end of your turn has to be legal."),
            table="k5 k6 k7, o5 o6 o7",
            rack="b6 r5 r7",
        ),
    ),
)

_JOKERS = Lesson(
    "jokers",
    Message("Jokers"),
    Message("Two tiles that can be anything."),
    "r7 J r9",
    Message(
        "The box has two jokers. A joker stands for any tile, and counts as that tile in an "
        "opening. Left on your rack at the end of a round, it costs you 30."
    ),
    (
        Example("r7 J r9", Message("Here the joker is a red 8.")),
        Example("k12 o12 J", Message("Here it is a blue or a red 12.")),
        Example(
            "b2 J b4",
            Message("Fill its place, and you may use it elsewhere on the table."),
            then="b2 b3 b4, k9 o9 J",
        ),
    ),
    (
        Task(
            Message("Open with the help of your joker. Only one of its places reaches 30."),
            Message("As an orange 10, the joker counted 10."),
            rack="k2 k3 b6 o9 o11 J",
            opened=False,
            spare=3,
        ),
        Task(
            Message("Put your black 11 in the joker’s place, and use the joker for your 3 and 4."),
            Message("A joker that you free must stay on the table. It never goes to your rack."),
            table="k10 J k12",
            rack="k11 o3 o4",
        ),
        Task(
            Message("Use all that you have learnt, and go out. The bulb gives you hints."),
            Message("Those are all the rules. The last lesson is about winning."),
            table="b3 b4 b5 b6, k9 r9 J, o1 o2 o3",
            rack="k6 o4 o9 r6 r11 r13",
        ),
    ),
)

_HOLDING = Lesson(
    "holding",
    Message("Holding tiles"),
    Message("What you lay helps everyone."),
    "o11 o12 o13",
    Message(
        "A tile that fits can wait: you can still lay it when you go out. On the table it gives "
        "the others new places. So strong players lay little, draw, and go out all at once."
    ),
    (
        Example(
            "r5 r6 r7",
            Message("Legal, but your 8 makes room for someone’s 9, and frees the 5."),
            allowed=False,
            then="r5 r6 r7 r8",
        ),
        Example(
            "b2 b3 b4 b5 b6 b7",
            Message("Legal, but a long run gives the others many places."),
            allowed=False,
        ),
        Example("k10 b10 o10", Message("A small opening gives least away.")),
    ),
    (
        Task(
            Message("You could open with seven tiles. Open with as few as you can."),
            Message("You may use the table now, and your run is still yours alone."),
            rack="k10 b1 b10 o3 o4 o5 o6 r10",
            opened=False,
            spare=5,
            keep="o3 o4 o5 o6",
        ),
        Task(
            Message(
                "The next player has one tile left. Your red 8 and 9 fit, but you cannot go out "
                "yet. What gives them least?"
            ),
            Message("Their tile was a red 10, and your 8 and 9 would have let them out."),
            table="r5 r6 r7, k12 b12 o12",
            rack="k3 b3 r8 r9",
            draws="o3",
            keep="r8 r9",
        ),
        Task(
            Message("They had to draw, and it is your turn again. Now nothing needs to wait."),
            Message("Holding the 8 and the 9 cost you nothing. Always go out when you can."),
            table="r5 r6 r7, k12 b12 o12",
            rack="k3 b3 o3 r8 r9",
        ),
        Task(
            Message(
                "In another round the pool is empty, and this may be your last turn. Every tile "
                "that you keep will count against you. Lay all that you can."
            ),
            Message(
                "Holding wins more rounds, but a lost one costs more. So shed your tiles when "
                "the round is about to end anyway."
            ),
            table="b9 b10 b11, k4 o4 r4",
            rack="k1 b4 b12 b13",
            spare=1,
        ),
    ),
)

LESSONS = (_SETS, _OPENING, _ADDING, _REARRANGING, _JOKERS, _HOLDING)
