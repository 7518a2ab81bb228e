"""Tallymate's own clue cards, written by a language model for this project.

Each is true of many things, so that a chain of five or six still has an answer.
"""

_LOOKS = """
Mostly white | Can be black | Sometimes pink | Comes in blue | Has some yellow on it | Often brown
Grey or silver | Could be orange | Has a bit of red | Can be as green as grass | Comes in purple
Has a golden look | Comes in many colours | More than one colour at once | Changes colour
May have stripes | May have spots | Catches the light | Lets light through | Easy to spot
Easy to overlook | Nice to look at | A bit ugly | Looks funny | Has a pattern | Has writing on it
Has numbers on it | Looks the same upside down | Left side matches the right | No two are alike
Easy to draw | Visible in the dark | Different inside and out | Fades with time
"""

_SHAPES = """
Rounder than it is square | Has corners | Has a point | Has a flat side | Long and thin | Curved
Taller than it is wide | Wider than it is tall | Has a hole in it | Hollow somewhere | Has layers
Has a top and a bottom | Has a front and a back | Has legs | Has a tail of sorts | Has a neck
Has a face | Has teeth | Has a skin | Has a handle | Has a lid or a door | Has moving parts
Made of many pieces | All one piece | Has an edge | Has something inside | Changes shape
Fits in a pocket | Fits in a shoebox | Fits in a bathtub | Too big for a backpack
Bigger than your head | Smaller than your thumb | Taller than a toddler | Longer than your arm
Would go through a doorway | Comes in different sizes | Lighter than an apple
Heavier than a cat | Takes two to lift | Can be held in one hand | Starts out small
"""

_FEEL = """
Smooth to the touch | Rough in places | Soft enough to squeeze | Hard enough to knock on
Can be sticky | Can be slippery | Fuzzy or furry | Bumpy | Could scratch you | Bendy | Stretches
Springs back | Sometimes wet | Best kept dry | Can feel warm | Can feel cold | Can get very hot
Breaks if dropped | Survives being stepped on | Crumbles | Can be torn | Tickles | Wobbles
Has a smell | Smells pleasant | Can get smelly | Has no smell | Tastes sweet | Tastes salty
Safe to lick | Not for eating | Crunches | Makes a noise | Usually silent | Can be loud
Hums or buzzes | Rattles when shaken | Squeaks or creaks | Lands with a thud | Could wake you up
"""

_MAKING = """
Has metal in it | Has wood in it | Has plastic in it | Partly cloth | Partly paper | Partly glass
Has water in it | Has air in it | Comes from a plant | Comes from an animal | Dug from the ground
Made in a factory | Can be made at home | Not made by people | Alive, or once was | Never alive
Takes skill to make | Older than your grandparents | Known to the Romans | A modern invention
Lasts for years | Gone within a month | Can be recycled | Rots in the end | Would burn
Can melt | Can rust | Needs power | Works in a power cut | Needs sunlight | Needs water
"""

_PLACES = """
At home in a cupboard | Seen at the dinner table | Belongs in a bathroom | Kept in a bedroom
Could be in the fridge | Turns up under the sofa | Stored in an attic | Lives in a shed
Found in a garden | Found in most homes | Seen in a classroom | Seen in an office
Found at a hospital | Sold at a supermarket | Sold at a toy shop | Sold at a market stall
Found on a farm | Seen at a zoo | Found in a forest | Found at the seaside | Found in or near water
Found up a mountain | Could be in a desert | Found in a jungle | At home in the snow
Seen in a city street | Seen in a park | Found at a playground | Seen at a fair or circus
Shown in a museum | Seen on a stage | Found at a sports ground | Found in a restaurant
Found on a building site | Found in a castle | Carried on a ship | Allowed on a plane
Travels by car | Has been to space | Seen from a train window | Sometimes overhead
Usually on the ground | Sometimes underground | Hangs from something | Sits on a shelf
Happier indoors | Stays out all night | Found all over the world | Comes from far away
Within a mile of here | Not in this room | Found near a window | Kept in a box | Ends up in a bin
"""

_BEHAVIOUR = """
Floats | Sinks | Rolls downhill | Can spin | Bounces a little | Goes up and down | Swings or sways
Can travel through the air | Moves by itself | Stays where you put it | Faster than you
Slow to get going | Blows about in the wind | Drips or leaks | Soaks things up | Opens and closes
Folds up | Gets bigger | Gets smaller with use | Wears out | Gets dirty | Makes a mess
Leaves a mark | Casts a shadow | Gets tangled | Gets stuck | Gets lost easily | Falls over
Can be stacked | Holds other things | Covers something | Protects something | Joins things up
Carries things | Attracts insects | Gathers dust | Comes in pairs | Comes in a bunch or pack
Usually on its own | Changes with the seasons | Busier by day | Hides well | Needs refilling
"""

_USES = """
You can wear it | You can sit on it | You can throw it | You can hide behind it | You can climb it
You can push it along | You can pour it | You can cut it | You can wash it | You can paint it
You can post it | You can hug it | You can play with it | You can share it | You can borrow it
You can count them | Can be eaten | Used in cooking | Helps with cleaning | Helps you get around
Helps you relax | Helps you learn | Keeps you warm | Cools you down | Used every day
Used only once | Used for a job | Used in a sport | Used with both hands | Touches your feet
Goes near your mouth | Handy in an emergency | Handy in the rain | Taken on holiday
Good on a picnic | Good for camping | Seen at a party | Seen at a wedding | Part of the morning
Part of bedtime | Better in summer | Better in winter | Needs looking after | Takes practice
Comes with instructions | Could prop a door open | Works as a decoration
"""

_OPINIONS = """
Costs less than lunch | Costs more than a bicycle | Can be had for free | Makes a good present
People collect them | Worth stealing | Children love it | Grown-ups like it more | Safe for a baby
A dog would want it | A cat would ignore it | A pirate might have one | A wizard could use it
A teacher might bring it | Fit for a queen | Grandma has one | Good for you | Bad in large amounts
Can be dangerous | A little scary | Can be annoying | Makes people smile | Rather boring
Hard to live without | Nobody really needs it | One is enough | You have touched one
You saw one this week | You would not want it in your bed | Would hurt to step on
Appears in fairy tales | Appears in cartoons | There is a song about it | Often photographed
People give it a name | Said to be lucky | Old-fashioned | Hard to gift-wrap | Worth waiting for
Its name is one syllable | Its name has a double letter | Its name has an R in it
Its name begins with A to M | Its name begins with N to Z | Its name is easy to rhyme
"""

STANDARD_DECK = tuple(
    card.strip()
    for group in (_LOOKS, _SHAPES, _FEEL, _MAKING, _PLACES, _BEHAVIOUR, _USES, _OPINIONS)
    for line in group.strip().splitlines()
    for card in line.split("|")
)
