"""Everything that the page says to a player, so that it can be read as one voice.

The voice is a friendly caddie's: good news first, one thing at a time, and a golfing word explained
where it is first met. Blanks are named. A comment that begins `#:` is a note for translators.
docs/languages.md says how these words reach the markup, the scripts and the catalogues.
"""

from golf.analysis import advice
from golf.app.plural import Plural

# The game's name. A host may give it another.
NAME = "Golf Solitaire"
#: Under the icon on a home screen.
SHORT_NAME = "Golf"
TAB_TITLE = "Golf Solitaire: free, offline, with a caddie who makes you better"
DESCRIPTION = (
    "Golf Solitaire with winnable deals, a fair caddie and a coach who tells skill from luck. "
    "Free and offline, with no ads."
)
PREVIEW = "Clear seven columns, one rank up or down at a time. Free, with no ads and no account."
BACK_TO_SITE = "Back to {site}"
OWN_TAB = "Open in a new tab"
KEPT_APART = "Scores here may not follow you to the full site."

# Cards and plays
#: A rank alone, for CARD.
RANKS = ("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")
#: Fills {rank} and {top}, in the form for a sentence's subject. Build those sentences around it.
THE_RANK = tuple(f"the {rank}" for rank in RANKS)
#: Fills {wanted} and {draw}, in the form for a sentence's subject.
A_RANK = (
    *("an ace", "a 2", "a 3", "a 4", "a 5", "a 6", "a 7", "an 8", "a 9", "a 10"),
    *("a jack", "a queen", "a king"),
)
#: The one letter in a card's corner, as your players' cards have it.
INDICES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
#: A card's bare name, which a screen reader reads after a colon or in a list.
CARD = "{rank} of {suit}"
#: Fills {card} and {needy} in the caddie's advice, in the form for the object of "take".
THE_CARD = tuple(f"the {rank} of {{suit}}" for rank in RANKS)
#: Joins the ranks of a chain, as in 8–7–6. No spaces.
BETWEEN_CARDS = "–"
#: A play is THE_CARD, a chain such as 8–7–6, or one of the next four. Each must fit as the object
#: of "take" or "play". Plays fill {cards}, {play}, {best}, {move}, {other}, {chain}, {losing} and
#: {winning}.
A_DRAW = "a draw"
DRAWING = "drawing now"
A_CHAIN_OF = Plural("a chain of {n}", "a chain of {n}")
CHAIN_WITH = "{chain} with {card}"

# Joining words, and counting
OR = " or "
BETWEEN_ITEMS = ", "
BETWEEN_PARTS = " · "
FULL_STOP = "."
COLON = ":"
QUOTED = "“{text}”"
NOT_YET = "–"
#: A stroke is a card left on the table at the end, as in golf: fewer is better.
STROKES = Plural("{n} stroke", "{n} strokes")
#: This and the next fill {cost}, and {strokes} in the review: the object of "cost" or "save".
ABOUT_STROKES = Plural("about a stroke", "about {n} strokes")
ABOUT_HALF_A_STROKE = "about half a stroke"
CARDS_LEFT = Plural("{n} card left", "{n} cards left")

# Languages
LANGUAGE = "Language"
#: A link on the other languages' pages. Name your own language in it.
PLAY_IN_THIS_LANGUAGE = "Play in English"
MODEL_TRANSLATED = "All but English are model-translated: an AI wrote them, and may have erred."
LANGUAGE_OUT_OF_REACH = "That language isn’t on this device yet. Go online, and try again."

# Loading
LOADING = "Your caddie is on the way"
COMING = "One moment: your caddie is still on the way."
NOT_COMING = "That needs the rest of the game, which hasn’t loaded. You can still play cards."
EARLY_MISFIT = "That doesn’t go on {rank}."
SETTING_UP = "Setting up this game…"
ADDING_UP = "Adding up your score…"
NEEDS_JAVASCRIPT = "The game needs JavaScript and a recent browser. Check both, then reload."
NEEDS_WEBASSEMBLY = "The game needs WebAssembly, which this browser lacks or has turned off."
BROWSER_TOO_OLD = (
    "This browser is too old for the game. "
    "It needs Chrome or Edge 112, Firefox 113, Safari 16.4, or anything later."
)
DOWNLOAD_FAILED = "The rest of the game could not be downloaded. Check your connection."
START_FAILED = "The game could not start: {cause}"
PYTHON_FAILED = "Python ran into an error."
RETRY = "Retry"
SOMETHING_WRONG = "Something went wrong ({fault}). Your save is safe."

# The table and its controls
THE_GAME = "Game"
CONTROLS = "Controls"
#: Under the number of cards left on the table. Up to 8 letters.
TO_GO = "to go"
#: Turn a card from the stock.
DRAW = "Draw"
#: This and the next thirteen are under the toolbar's icons. Aim for 7 letters, or two short words.
UNDO = "Undo"
REDO = "Redo"
HINT = "Hint"
RESET = "Reset"
NEW = "New"
MENU = "Menu"
BACK = "Back"
FORWARD = "Forward"
#: A button beside a number box.
PLAY = "Play"
#: Plays a finished game back by itself.
RUN = "Replay"
PAUSE = "Pause"
DONE = "Done"
PLAY_IT = "Play it"
#: A slip is a costly choice.
PREVIOUS_SLIP = "Previous slip"
NEXT_SLIP = "Next slip"
OK = "OK"
CLOSE = "Close"
CANCEL = "Cancel"
RELOAD = "Reload"
FULL_SCREEN = "Full screen"
FILL_SCREEN = "Fill the screen"
HOW_TO_PLAY = "How to play"
THINKING = "Thinking…"
ONE_MOMENT = "One moment…"
STILL_IN_STOCK = "Still in the stock"

# What is being played
RULE_NAMES = {"easy": "Easy", "hard": "Hard", "classic": "Classic"}
DEAL_NUMBER = "Deal {deal}"
#: In the table's subtitle, which has about 32 letters in all.
DEAL_SHORT = "No. {deal}"
DAILY_OF = "Daily, {day}"
COURSE_NUMBER = "Course {course}"
HOLE_OF_COURSE = "Hole {hole}, course {course}"
HOLE_OF_STAGE = "Hole {hole} of “{stage}”"
HOLE_OF = "Hole {hole} of {holes}"
PAR_IS = "Par {par}"
KINDS = {"gentle": "Gentle", "winnable": "Winnable", "any": "Any", "tour": "Tour"}
NOT_WINNABLE = "Can’t be won"
NO_UNDO = "No undo"
#: {game} is a game's name, such as DEAL_NUMBER. {rules} is one of RULE_NAMES.
NOW_PLAYING = "{game}, {rules} rules."
GAME_KEPT = "{game} will wait for you."
GAME_GIVEN_UP = "{game} counts as given up, unless you go back."
BACK_TO_IT = "Back to it"
NO_LONGER_IN_HAND = "That game has been finished since."
AT_ITS_START = "This deal is at its start."
FOR_NEXT_DEAL = "That’s for your next deal. This game stays as it is."

# The first game
#: The line under the cards has room for about 90 letters. Don't begin a lesson with {rank}.
LESSON_GOAL = "Clear the table! Pick any uncovered card one above or below {rank}."
LESSON_GOAL_DRAW = "Clear the table! Nothing goes on {rank} yet, so draw from the face-down stock."
LESSON_PICK = "Now {rank} is on top. Pick a card one above or below it, in any suit."
LESSON_WRAP = "Aces and kings go on each other too, so {rank} takes a card either way."
LESSON_NO_WRAP = "Pick a card one rank from {rank}. Here aces and kings don’t link."
#: Here {chain} is a number of cards.
LESSON_CHAIN = "That’s a chain of {chain}. Before you pick, trace where each card would lead."
LESSON_TALL = "You have a choice. When in doubt, dig the taller column."
LESSON_DRAW = "Nothing goes on {rank}, so draw from the face-down stock. It won’t refill."
GOT_IT = "Got it"

# Moves that can't be made
#: The first letter is made a capital.
DOES_NOT_FIT = "{rank} doesn’t fit: {top} takes {wanted}."
NOTHING_GOES_ON = "{rank} doesn’t fit: nothing goes on a king in these rules."
COLUMN_EMPTY = "Column {column} is empty, and stays empty."
STOCK_EMPTY = "The stock is empty."
STOCK_EMPTY_PLAY_ON = "The stock is empty, but a card still fits."
ALREADY_WON = "The game is already won."
GAME_OVER = "The game is over."
NOTHING_TO_UNDO = "There is nothing to undo."
NOTHING_TO_REDO = "There is nothing to redo."
UNDO_IS_OFF = "Undo is off for this game."

# For a screen reader
COLUMN_LABEL = "Column {column}: {card}. Behind it: {behind}"
COLUMN_LABEL_FITS = "Column {column}: {card}, fits. Behind it: {behind}"
COLUMN_LABEL_EMPTY = "Column {column}: empty"
NOTHING_BEHIND = "nothing"
STOCK_LABEL = "Draw. {n} in the stock. Waste: {card}"
WASTE_LABEL = "Waste: {card}. See what has gone"
SUGGESTED = "{label}. Suggested"
EMPTY = "empty"
PICKED = "Picked column {column}."
DREW = "Drew."
UNDONE = "Undone."
STATE = "Waste: {card}. {left} left, {stock} in the stock."
#: Here {chain} is a number of cards.
STATE_IN_CHAIN = "Waste: {card}. Chain of {chain}. {left} left, {stock} in the stock."
#: {cards} is a list of cards, or of columns' numbers.
COLUMNS_READ = "Columns: {cards}."
NO_MOVES_LEFT = Plural("No moves left. {n} stroke.", "No moves left. {n} strokes.")
CADDIE_TOOK = Plural("The caddie took {n} stroke.", "The caddie took {n} strokes.")
ROUND_UNDER_PAR = "A round under par!"
HINT_CLEARED = "Hint cleared."
BACK_TO_GAME = "Back to your game."
BACK_TO_REVIEW = "Back to the review."

# The ending
#: A win: no cards left.
HOLE_IN_ONE = "Hole in one!"
NOTHING_FITS = "Nothing goes on {rank}."
CARDS_ARE_STROKES = "Each card left is a stroke."
CLEARED_TO_SPARE = Plural("Cleared with {n} card to spare.", "Cleared with {n} cards to spare.")
CLEARED_AT_LAST = "Cleared on the very last card."
IN_TIME = "Time: {time}."
YOU = "You"
CADDIE = "Caddie"
BEST_POSSIBLE = "Best possible"
WATCH = "Watch"
#: An ending's three buttons share 300 pixels, so keep them short.
NEXT_DEAL = "Next deal"
NEXT_HOLE = "Next hole"
GRADING = "Your caddie is going over the game…"
WELL_PLAYED_GAME = "Well played: you hardly gave a stroke away."
COULD_HAVE_SAVED = "Other choices could have saved {cost}."
TOOK_RISKS = "There was a safer way to play it."
THEY_PLAYED_WELL = "{name} played it well."
THEY_COULD_HAVE_SAVED = "{name} could have saved {cost}."
THEY_MISSED_A_CHANCE = "{name} missed a chance to win."
SLIPS_COST_CHANCE = Plural(
    "One choice gave up a chance to win.", "{n} choices gave up chances to win."
)
#: Fills {cost}.
A_CHANCE_TO_WIN = "a chance to win"
DRAWS_KIND = "The draws were kind."
DRAWS_UNKIND = "The draws were unkind."
DRAWS_EVEN = "The luck evened out."
ABOUT_CADDIE = "Your caddie is the computer. It played the same cards."
#: This and the next three fill {help}, and also stand alone in lists.
HELP_UNDO = "with undo"
HELP_HINT = "with hints"
HELP_PEEK = "with a peek at the stock"
HELP_REPEAT = "on a second go"
PLAYED_WITH_HELP = "Played {help}, so it’s counted apart."
THEY_PLAYED_WITH_HELP = "{name} played {help}."
EARLIER_ENDING_STANDS = "Your earlier finish is the one that counts."
BEAT_THE_CADDIE = "You beat the caddie."
HABIT_KEPT = "A habit well kept: {habit}."
FIRST_WIN = "Your first win! A hole in one is a game with no cards left."
FIRST_WIN_SHORT = "Your first win!"
BEST_CHAIN = "Your longest chain yet: {n}."
BEST_SPARE = Plural("Your most to spare yet: {n} card.", "Your most to spare yet: {n} cards.")
BEST_STREAK_YET = Plural(
    "Your best streak yet: {n} win in a row.", "Your best streak yet: {n} wins in a row."
)
BEST_ROUND_YET = "Your best round yet: {standing}."
BEST_HANDICAP = "Your best handicap yet: {handicap}. It falls as you play better."
DAILY_STREAK = Plural("Daily streak: {n} day.", "Daily streak: {n} days in a row.")

# Hints
#: A hint is this and a reason, in about 100 letters.
TAKE = "Take {cards}."
DO_DRAW = "Draw."
CHANCE_TO_WIN = "{chance} to win"
#: This, the one before and the next fill {odds}.
STROKES_TO_EXPECT = Plural("about {n} stroke", "about {n} strokes")
#: For a number with a fraction, such as 2.5.
TENTHS_TO_EXPECT = "about {strokes} strokes"
#: {figure} is a bare percentage or number.
ODDS_AGAINST = "That’s {odds}, against {figure} for {other}."
ODDS_CLOSE = "That’s {odds}; {other} is about as good."
ODDS_ALONE = "That’s {odds}."
NOTHING_BUT_DRAW = "Nothing fits, so draw."
ODDS = "Odds"
WHY = "Why"
CLEARS_THE_TABLE = "That clears the table."
LEAVES_FEWEST = Plural(
    "That leaves {n} card, the fewest you can.", "That leaves {n} cards, the fewest you can."
)
CAN_I_WIN = "Can I still win?"
TAKE_ME_BACK = "Take me back"
PEEKS = "Peeks at the face-down cards"
PEEKS_BACK = "Peeks for your last chance to win"
STILL_WINNABLE = "Yes! I peeked at the stock, and there’s still a way."
NO_LONGER_WINNABLE = "Not from here. I peeked at the stock, and there was a way earlier."
NEVER_WINNABLE = Plural(
    "I peeked at the stock: nobody could win this deal. The best is {n} stroke.",
    "I peeked at the stock: nobody could win this deal. The best is {n} strokes.",
)
PEEK_SHOWS_WIN = "Our peek at the stock showed that it wins."
TAKEN_BACK = Plural(
    "Back {n} move. With this stock {losing} loses, and {winning} wins.",
    "Back {n} moves. With this stock {losing} loses, and {winning} wins.",
)

# Habits, and why one play beats another
HABITS = advice.ADVICE
#: A habit's name, and one of the next sentences. Their "it" is the play that is advised.
BY_HABIT = "{habit}. {why}"
WHY_TAKES_MORE = Plural(
    "It takes one more card than {other}.", "It takes {n} more cards than {other}."
)
WHY_TAKES_ANY = Plural("A draw now would pass up a card.", "A draw now would pass up {n} cards.")
WHY_DIGS = "It takes {card} from a tall column."
WHY_SPARES_SHORT = "It spares {card}, so its column doesn’t run short."
WHY_SHEDS = "It gets rid of {card}."
WHY_READIES = "It leaves {chain} for a draw to set off."
WHY_COVERS = Plural(
    "It leaves {card} free, for a draw that would be wasted.",
    "It leaves {card} free, for {n} draws that would be wasted.",
)
WHY_THINS = "It takes {card}, one of {n} of that rank."
WHY_SPARES_HOST = Plural(
    "It saves {card}, since {n} card here goes on it.",
    "It saves {card}, since {n} cards here go on it.",
)
KEY_UNCOVERS = Plural(
    "It frees {card}, which fits {n} card to come.",
    "It frees {card}, which fits {n} cards to come.",
)
KEY_KEEPS = "It saves {card} for {needy}."
KEY_TAKES = Plural(
    "Only {n} card to come would take {card}, so now is its chance.",
    "Only {n} cards to come would take {card}, so now is its chance.",
)
KEY_LAST = "No card to come would take {card}, so now is its chance."
KEY_DRAW = "Then if {draw} comes, you can play {chain}."
KEY_OPENS = "It uncovers {card}, which {other} leaves buried."
KEY_GONE = "It takes {card}, which {other} leaves."
KEY_LEFT = "It leaves {card} for later."
CLUE = "A clue: {habit}."

# The review
#: A button, and a title.
REVIEW = "Review"
FINISH_FIRST = "That’s for when the game is over."
MOVES_NOT_KEPT = "That game’s moves weren’t kept, so it can’t be reviewed."
SLIPS = Plural("{n} slip", "{n} slips")
NO_SLIPS = "No slips"
NO_LATER_SLIP = "There are no more slips."
NO_EARLIER_SLIP = "There is no slip before this."
OUTLOOK_CHART = "Turn, on a chart of your chances"
LEGEND_LUCK = "Your chances"
LEGEND_SLIP = "Slips: costly choices"
TURN_OF = "Turn {turn} of {turns}"
TURN_SLIP = "Turn {turn} cost {cost}"
#: In place of that, in a game that was won all the same.
TURN_RISKY = "Turn {turn} had a safer play"
NO_PICKS = "No picks"
YOU_PLAYED = "You played {play}."
BOTH_PLAYED = "You played {play}, and the caddie would play {best}."
FIND_BETTER = "There’s a better play here. Can you find it?"
AS_THE_CADDIE = "Just what I’d have played."
AS_GOOD_AS_CADDIE = "Close to mine."
NOTHING_FITTED = "No card fitted, so there was no choice."
DRAW_COST = "In your game, the next draw cost {strokes}."
DRAW_SAVED = "In your game, the next draw saved {strokes}."
HINDSIGHT = Plural("With hindsight: {n} stroke at best.", "With hindsight: {n} strokes at best.")
HINDSIGHT_NONE_BETTER = "Even with hindsight, nobody could do better."
HINDSIGHT_WIN = "With hindsight, it could be won."
TRY_AGAIN = "Try again"
SHOW_ME = "Show me"
PLAY_FROM_HERE = "Play from here"
NOT_COUNTED = "Just for practice"
TRYING_OUT = "Play on as you like. Nothing here is counted."
TRIED_OUT = "{strokes} this way, against {before} in your game."

# Trying again, and practice
PRACTICE = "Practice"
PRACTICE_OF = "{n} of {of} today"
AN_EXTRA = "One more"
FIND_THE_PLAY = "What’s the best play?"
HOW_TO_ANSWER = "Pick the cards you would take on this turn. You may stop early, or take none."
STOP_HERE = "I’d stop here"
JUST_DRAW = "I’d take none"
THATS_IT = "That’s the one"
JUST_AS_GOOD = "That’s just as good"
NOT_QUITE = "That costs {cost}"
BEST_WAS = "I’d play {play}."
COMES_BACK = "We’ll try it again another day."
TURN_IS_OVER = "That turn is played."
ANOTHER = "Another"
BACK_TO_THE_REVIEW = "Back to the review"

# Watching
A_SHARED_GAME = "A shared game"
CADDIES_GAME = "The caddie’s game"
A_FRIENDS_GAME = "Your friend’s game"
THEIR_GAME = "{name}’s game"
BEST_GAME = "With hindsight"
MOVE_OF = "Move {number} of {count}: {move}."
THE_END = "The end: {score}"
UNFINISHED_GAME = "Unfinished"
STOPS_HERE = Plural(
    "The game stops here, unfinished, with {n} card left.",
    "The game stops here, unfinished, with {n} cards left.",
)
START_OF_GAME = "This is the start of the game."
END_OF_GAME = "This is the end of the game."
NO_HELP_HERE = "I can only help with that in your own game."
ONLY_ON_SHOW = "This game is only on show. Done takes you back to yours."

# The guide's habits and worked positions
WORKED_POSITION = "Columns, uncovered card first: {columns}. Waste: {waste}. To come: {stock}."
#: {strokes} always has a fraction, such as 2.5.
WORTH = "{rules}: {strokes} strokes"
WORTHLESS = "{rules}: no gain"
WORKED_WASTE = "Waste"
WORKED_TO_COME = "To come"

# What has gone
GONE = "What has gone"
GONE_ROW = "Already played"
IN_STOCK_ROW = "Still in the stock"

# The daily deal
DAILY_DEAL = "Daily deal"
DAILY_WAITING = "Today’s is waiting"
DAILY_DONE = "Done for today"
DAILY_SIGN_WAITING = "Daily deal: today’s is waiting"
DAILY_SIGN_DONE = "Daily deal: done for today"
NEW_DAY = "A new day, and a new daily deal."
PLAY_TODAY = "Play today’s deal"
PLAY_TODAY_AGAIN = "Play today’s deal again"
GO_ON_WITH_TODAY = "Go on with today’s deal"
DAY_STREAK = "Days in a row"
BEST_STREAK = "Best streak"
EARLIER_MONTH = "Earlier month"
LATER_MONTH = "Later month"
PLAYED_LATE = "played late"
ABOUT_DAILY = (
    "One deal a day, the same for everyone, and it can be won. "
    "Play it on its day to keep your streak. A score in brackets had help."
)

# Rounds
ROUNDS = "Rounds"
SCORECARD = "Scorecard"
THREE_OR_NINE = "Three holes or nine"
ON_HOLE = "On hole {hole}"
ABOUT_SCORING = {
    "standard": "Each card left is a stroke. Par is a good score to aim for on each hole.",
    "traditional": "A win scores −1 for each card left in the stock. Aim for par: 5 a hole.",
}
ABOUT_PAR = "Par, a good score, is {par} here. Try to leave no more cards than that."
SCORINGS = {"standard": "Standard scoring", "traditional": "Traditional scoring"}
HOLES = Plural("{n} hole", "{n} holes")
OPPONENT = "Opponent"
ABOUT_OPPONENTS = "The game’s own characters, weakest first. None sees the order of the stock."
GIVES_HANDICAP = "Gives you a head start: your handicap."
AHEAD_OF = "{n} ahead of {name}"
BEHIND = "{n} behind {name}"
LEVEL_WITH = "Level with {name}"
OPPONENT_TOOK = "{name}: {strokes}."
START_ROUND = "Start a round"
ANOTHER_ROUND = "Another round"
COURSE_BY_NUMBER = "Or play a course by its number"
PLAY_HOLE = "Play hole {hole}"
PLAY_COURSE_AGAIN = "Play this course again"
ON_THE_TEE = "On the first tee"
#: This and the next three head a scorecard's narrow columns and rows.
HOLE = "Hole"
PAR = "Par"
NET = "Net"
TOTAL = "Total"
HOLES_OPEN = "Choose your score to review that hole, or theirs to watch it."
NO_HOLES_KEPT = Plural("{n} stroke in all.", "{n} strokes in all.")
#: This and the next two fill {standing}, and also stand alone.
LEVEL_PAR = "even with par"
OVER_PAR = "{n} over par"
UNDER_PAR = "{n} under par"
SCORE_NAMES = {
    -3: "an albatross",
    -2: "an eagle",
    -1: "a birdie",
    0: "par",
    1: "a bogey",
    2: "a double bogey",
}
HOLE_SCORE = "{strokes}: {name}"
THAT_IS = "That’s {standing}."
ROUND_SO_FAR = Plural("You’re {standing} after {n} hole.", "You’re {standing} after {n} holes.")
ROUND_WON = "What a round: {standing}!"
ROUND_OVER = "Round over: {standing}"
SCORECARD_KEEPS = "The scorecard keeps your first score here: {n}."
#: Before the last hole's scores.
ON_THIS_HOLE = "On this hole:"
MATCH_AHEAD = "You lead {name} by {n}."
MATCH_BEHIND = "You trail {name} by {n}."
MATCH_WON = "You beat {name} by {n}."
MATCH_LOST = "You lost to {name} by {n}."
MATCH_LEVEL = "You’re level with {name}."
MATCH_TO_BEAT = "{name} took {n} in all."
MATCH_GIVES = Plural(
    "Your handicap gives you a head start of {n} stroke.",
    "Your handicap gives you a head start of {n} strokes.",
)
MATCH_COUNTING = Plural(
    "Net takes off your head start of {n} stroke.", "Net takes off your head start of {n} strokes."
)
MATCH_NO_HANDICAP = "After a few games you get a handicap: a head start against the caddie."

# The opponents, weakest first: each one's name, that name within a sentence, and its style
#: 0 is the name alone, 1 the name as an object within a sentence, and 2 its style. A friend's name
#: fills the same blanks, so sentences can't inflect {name}.
OPPONENTS = {
    "tortoise": (
        "Tortoise",
        "the Tortoise",
        "Always nibbles at the shortest column.",
    ),
    "magpie": ("Magpie", "the Magpie", "Grabs the first card that catches its eye."),
    "frog": ("Frog", "the Frog", "Hops to a card that another can follow, and sees no further."),
    "hare": ("Hare", "the Hare", "Dashes down the longest chain, and forgets the tall columns."),
    "mole": ("Mole", "the Mole", "Digs the tall columns, blind to aces, kings and the next run."),
    "fox": ("Fox", "the Fox", "Lays runs in wait, but overlooks dead draws and crowded ranks."),
    "habits": ("Owl", "the Owl", "Keeps all six habits, and never looks further."),
    "heron": ("Heron", "the Heron", "Keeps the habits, then works out the last nine draws."),
    "caddie": ("Caddie", "the caddie", "Weighs every turn by the odds."),
}

# The Tour
TOUR = "The Tour"
ABOUT_TOUR = (
    "Learn a habit, then beat a player who lacks it over three holes. Play them in any order."
)
#: Here a course is a lesson and its three holes. Use the same word as for a golf course if it will
#: do.
COURSES = "Courses"
FINALS = "Finals"
FINAL_NAMES = {"quarter": "Quarter-final", "semi": "Semi-final", "final": "The final"}
TOUR_UNBEGUN = "Learn six habits"
STAGES_WON = "{n} of {of} won"
TOUR_WON = "You have won the whole Tour! Any match can be played again."
UP_NEXT = "Up next"
START_STAGE = "Start"
STAGE_WON = "Won"
STAGE_WON_WITH_HELP = "Won with help"
STAGE_TRIED = "Not won yet"
COURSE_OF = "Course {n} of {of}"
SEE_LESSON = "See the lesson: {habit}"
TWO_WAYS = "There are two ways to play this turn. Play the better one."
ABOUT_STRIP = "The strip counts the cards to come."
SKIP = "Skip"
TAKE_ON = "Take on {name}"
FIRST_TEE = "Leave fewer cards than {name}, over three holes."
IN_OTHER_RULES = "{rules} rules: {summary}"
STAGE_BEATEN = "You beat {name} by {n}!"
MATCH_TOTALS = "Over three holes you took {ours}, and {name} took {theirs}. On this hole:"
ON_WITH_TOUR = "On with the Tour"
FRESH_HOLES = "Fresh holes"
NO_FRESH_HOLES = "You have played all of these holes before, so this match is a second go."
TRY_THIS = "Try this on fresh holes:"
TRY_REVIEWING = "Review your holes from the scorecard, then try fresh ones."
#: One of the list under IMPORT_WILL.
WILL_ADD_TOUR = "add to your progress on the Tour"

# Coming back on another day
WELCOME_DAILY = "Today’s deal is waiting."
WELCOME_STREAK = Plural(
    "Today’s deal would make it two days in a row.", "Today’s deal keeps your {n}-day streak."
)
WELCOME_PRACTICE = "A position is due for another look."
WELCOME_TOUR = "Next on the Tour: {stage}."
TRY_IT = "Try it"

# Challenges and sharing
A_FRIEND = "Your friend"
#: As an object within a sentence.
A_FRIEND_WITHIN = "your friend"
AGAINST = "Against {name}"
AGAINST_A_FRIEND = "A friend’s challenge"
TO_BEAT = Plural("{n} stroke to beat", "{n} strokes to beat")
TO_MATCH_A_WIN = "A hole in one to match"
#: {n} is a score.
RIVAL_TOOK = "{name} took {n}"
ALL_SQUARE = "A tie"
YOU_WIN_BY = "You win by {n}!"
THEY_WIN_BY = "{name} wins by {n}"
CHALLENGE_FROM = "{name}’s challenge"
DISMISS_CHALLENGE = "Dismiss: {challenge}"
ANSWERS_ANOTHER = "This reply answers a game played elsewhere, so it meets your game from here."
YOUR_OWN_LINK = "This is your own challenge. Send it to a friend."
CHALLENGE_DISMISSED = "The challenge is dismissed."
#: Fills {name} in the next three, when the friend gave none.
YOU_WITHIN = "you"
I_WON = "I beat {name} by {n}."
I_LOST = "I lost to {name} by {n}."
I_TIED = "I tied with {name}."
SHARE = "Share"
#: A button.
ANSWER = "Reply"
CHALLENGE_A_FRIEND = "Challenge a friend"
ABOUT_CHALLENGE = "A friend gets the same cards and your score to beat, then sees how you played."
ABOUT_LINK = "A friend gets the same cards. Finish first, and they get your score to beat too."
ABOUT_REPLY = "Your friend gets the result, and can see how you played."
YOUR_NAME = "Your name, if you like"
SEND_CHALLENGE = "Send the challenge"
COPY_CHALLENGE = "Copy the challenge"
SEND_REPLY = "Send your reply"
COPY_REPLY = "Copy your reply"
SEND_LINK = "Send the link"
COPY_LINK = "Copy the link"
LINK_COPIED = "Copied. Paste it into a message."
COPY_IT_YOURSELF = "The browser wouldn’t do that. Select the text and copy it yourself."
NO_RIVAL = "Here are the cards, but there’s no one to beat. {why}"
RIVAL_CUT = "The game in the link stops before its end, so the link may have been cut short."
RIVAL_ILLEGAL = "The game in the link has a move that can’t be played."
RIVAL_TOO_MANY_GAMES = "The link has more games than there are deals."

# Links
BAD_LINK = "This link can’t be opened. {why}"
LINK_TWO_THINGS = "It asks for both “{one}” and “{other}”."
LINK_MOVES_ALONE = "It has moves but no deal number."
LINK_BAD_MOVE = "Move {number} can’t be played. {why}"
TYPE_A_DEAL = "Type a deal number, from 1 to {last}."
NOT_A_DEAL = "{text} is not a deal number: use 1 to {last}."
TYPE_A_COURSE = "Type a course number, from 1 to {last}."
NOT_A_COURSE = "{text} is not a course number: use 1 to {last}."
#: The three names are what a link has, so they stay as they are.
NOT_A_RULE_SET = "{text} is not a rule set: choose easy, hard or classic."
#: The d is what a link has, so it stays as it is.
NOT_A_MOVE = "{text} is not a move: moves are 1 to 7 and d."
NOT_A_LENGTH = "A round has 3 or 9 holes, not {text}."
#: The two names are what a link has, so they stay as they are.
NOT_A_SCORING = "{text} is not a scoring: choose standard or traditional."
NOT_A_DATE = "{text} is not a date: write it like {example}."
DAILY_TOO_SOON = "The daily deal for {day} isn’t ready yet."
DAILY_TOO_OLD = "Daily deals begin on {day}."

# The menu
SINGLE_DEAL = "Single deal"
#: {rules} is one of RULE_NAMES.
RULES_ARE = "{rules} rules"
TO_PRACTISE = "{n} to practise"
PRACTICE_DONE = "Done for today"
THIS_GAME = "This game"
UNFINISHED = "Unfinished"
ALL_UNFINISHED = Plural("The {n} unfinished game", "All {n} unfinished games")
NO_UNFINISHED = "Nothing is waiting."
MORE = "More"
READY_OFFLINE = "Ready to play offline"

# Rules and settings
RULES = "Rules"
RULE_SUMMARIES = {
    "easy": "Aces and kings go on each other.",
    "hard": "Aces and kings don’t connect.",
    "classic": "Nothing goes on a king, either. The hardest.",
}
ABOUT_DEALS = {
    "gentle": "Picked so that careful play usually wins.",
    "winnable": "A win exists, but it can be very hard to find.",
    "any": "Straight from the shuffle. Some can’t be won.",
}
NEW_DEAL = "New deal"
DEAL_BY_NUMBER = "Or play a deal by its number"
NUMBER_RANGE = "1 to {last}"
SETTINGS = "Settings"
SWITCHES = {
    "large_print": ("Large print", "Bigger cards and bigger words."),
    "no_undo": ("No undo", "Every move stands."),
    "coach": ("Coach", "A word on your play after each game."),
    "stock_strip": ("Count the stock", "A strip shows how many of each rank are to come."),
    "mark_playable": ("Mark cards that fit", ""),
    "timer": ("Clock", "It stops while you’re away."),
    "sound": ("Sounds", ""),
    "four_colour": ("Four-colour suits", "Blue diamonds and green clubs."),
    "left_handed": ("Left-handed", "The stock and the controls change sides."),
    "shortcuts": ("Letter and number keys", ""),
}
CHOICES = {
    "deals": ("Deals", {kind: KINDS[kind] for kind in ABOUT_DEALS}),
    "holes": ("Holes", {"3": "Three", "9": "Nine"}),
    "scoring": ("Scoring", {"standard": "Standard", "traditional": "Traditional"}),
    "theme": ("Table", {"green": "Green", "blue": "Blue", "wine": "Wine", "slate": "Slate"}),
    "back": ("Card backs", {"argyle": "Argyle", "tartan": "Tartan", "dimples": "Dimples"}),
    "scheme": ("Light or dark", {"auto": "Auto", "light": "Light", "dark": "Dark"}),
    "speed": ("Animation", {"slow": "Slow", "normal": "Normal", "fast": "Fast", "off": "Off"}),
}

# Keys
KEYBOARD = "Keyboard"
KEY_PICK = "Pick from that column"
KEY_ODDS = "Hint, with the odds"
KEY_RESET = "Reset: start this deal again"
KEY_DESCRIBE = "Read the table to a screen reader"
KEY_LIST = "This list"
#: Each is a key, as its cap is printed, and what it does.
OTHER_KEYS = (
    ("Ctrl+Z", "Undo. With Shift, or Ctrl+Y, redo. Cmd on a Mac"),
    ("← →", "Move between columns, or step through a game on show"),
    ("↑ ↓", "Move between the columns and the stock"),
    ("Enter", "Pick, draw or press. Space does too"),
    ("Esc", "Clear a hint, close a dialog, or leave a review"),
)
KEYS_ON_OFF = "Turn letter keys on or off"

# Statistics and history
STATISTICS = "Statistics"
STATISTICS_AND_HISTORY = "Statistics and history"
KIND_OF_DEAL = "Kind of deal"
HANDICAP = "Handicap"
ABOUT_HANDICAP = (
    "Your head start against the caddie: the strokes that better choices would save in nine deals."
)
HANDICAP_NEEDS = Plural(
    "Finish {n} more game on your own to get a handicap.",
    "Finish {n} more games on your own to get a handicap.",
)
HANDICAP_DOWN = "Down {by} lately."
HANDICAP_UP = "Up {by} lately."
HANDICAP_TREND = "Your handicap, oldest first: {figures}"
YOUR_LEAK = "A habit to work on"
LEAK_LOOKING = "Your caddie is going over your latest games…"
LEAK_NEEDS = Plural(
    "Finish {n} more game on your own, and I’ll look for the habit that costs you most.",
    "Finish {n} more games on your own, and I’ll look for the habit that costs you most.",
)
NO_LEAK = "No one habit stands out in your latest games."
LEAK_COSTS = "Keeping it would save you {cost} over nine deals."
LEAK_MENDING = "You’re getting better at it."
LEAK_STEADY = "Keep at it."
LEAK_TOO_SOON = "It’s too soon to see a change."
PRACTISE_IT = "Practise it"
WON_UNHELPED = "Won on your own"
STREAK = "Wins in a row"
BEAT_CADDIE = "Beat the caddie"
TIED_CADDIE = "Tied with the caddie"
LOST_TO_CADDIE = "Lost to the caddie"
MORE_FIGURES = "More figures"
GAMES_BY_STROKES = "Games by strokes"
ON_YOUR_OWN = "On your own"
WITH_HELP = "With help"
GAMES = "Games"
WINS = "Wins"
WINS_AND_SHARE = "{wins} ({share})"
#: Of one game, and then of a count of games.
GIVEN_UP = "Given up"
GAMES_GIVEN_UP = "Given up"
AVERAGE_STROKES = "Average strokes"
LONGEST_CHAIN = "Longest chain"
BEST_ROUND = "Best round"
BEST_ROUND_OF = "Best round ({terms})"
HOW_COUNTED = (
    "A game counts when it ends or you give it up. Undo, a hint, a peek or a second go is help."
)
RESULTS_DAMAGED = Plural(
    "{n} saved result is damaged, and is left out.",
    "{n} saved results are damaged, and are left out.",
)
CLEAR_STATISTICS = "Clear statistics…"
CLEAR_QUESTION = "Clear your statistics?"
ABOUT_CLEARING = (
    "This forgets every result, streak and handicap. "
    "Your settings, your unfinished games and your place on the Tour stay."
)
KEPT_FOR_DAYS = Plural(
    "For {n} day, Statistics can bring it all back.",
    "For {n} days, Statistics can bring it all back.",
)
KEEP_THEM = "Keep them"
SAVE_A_COPY_FIRST = "Save a copy first"
CLEAR = "Clear"
UNDO_CLEARING = "Undo"
STATISTICS_CLEARED = "Your statistics are cleared."
CLEARED_WITH_NO_ROOM = "Cleared. The storage is full, so Undo lasts only until you leave."
NOTHING_TO_CLEAR = "There is nothing to clear."
BRING_BACK = "Bring back what was cleared on {day}"
BROUGHT_BACK = "Your statistics are back."
BROUGHT_BACK_BUT = Plural(
    "Your statistics are back, but for one damaged result.",
    "Your statistics are back, but for {n} damaged results.",
)
NOTHING_TO_BRING_BACK = "There is nothing to bring back."
HISTORY = "History"
ABOUT_HISTORY = "Every game and round, by date"
NO_HISTORY = "Your games will be here once you have finished one."
A_ROUND = "A round, {standing}"
WELL_PLAYED = "well played"
LOST_BY_CHOICE = "strokes lost by choices: {strokes}"
PLAY_AGAIN = "Play again: {game}"
GO_BACK_TO_IT = "you can go back to it"
EARLIER_GAMES = "Earlier games"
LATER_GAMES = "Later games"

# Moving to another device
TRANSFER = "Back up or move"
NO_COPY = "No copy made yet"
LAST_COPY = "Last copy: {date}"
ABOUT_TRANSFER = (
    "Your games live in this browser and nowhere else. A copy keeps them safe, and takes them to "
    "another device or into the home-screen app."
)
FROM_THIS_DEVICE = "From here"
TO_THIS_DEVICE = "To here"
SEND_COPY = "Send a copy"
SAVE_FILE = "Save a file"
COPY_AS_TEXT = "Copy as text"
YOUR_COPY = "Your copy"
OPEN_FILE = "Open a file…"
PASTE_HERE = "Or paste the text of a copy"
OPEN = "Open"
ABOUT_IMPORT = "You’ll see what a copy adds first. Nothing is lost or counted twice."
FILE_SAVED = "Saved. Look for the file in your downloads."
TEXT_COPIED = "Copied. On the other device, paste it into “Back up or move”."
COPY_SENT = "Sent. On the other device, open the file from “Back up or move”."
IMPORT_QUESTION = "Import this copy?"
IMPORT_WILL = "This will:"
WILL_ADD_RESULTS = Plural("add {n} result", "add {n} results")
WILL_ADD_GAMES = Plural("add {n} unfinished game", "add {n} unfinished games")
WILL_ADD_ROUNDS = Plural("add {n} round in play", "add {n} rounds in play")
WILL_ADD_CHALLENGES = Plural("add {n} challenge", "add {n} challenges")
WILL_SWITCH = "put “{game}” on the table"
WILL_USE_SETTINGS = "use the copy’s settings"
LEFT_OUT = Plural("One damaged part is left out:", "{n} damaged parts are left out:")
AND_MORE = "and {n} more"
NOTHING_NEW = "There is nothing new in this copy."
IMPORT = "Import"
IMPORTED = "Your games are in."
NOTHING_IMPORTED = "Nothing was imported: {cause}."
NOTHING_CHANGED = "{why} Nothing was changed."
COPY_EMPTY = "The copy is empty."
COPY_TOO_LARGE = "The copy is too large: the limit is {limit} MB."
COPY_NOT_OURS = "That is not a Golf Solitaire copy."
COPY_NEWER = "The copy is from a newer version of the game. Reload to update."
COPY_DAMAGED = "The copy is damaged: {fault}."
#: [end] stays as it is.
COPY_CUT = "The text is cut short: it should finish with [end]."
COPY_GARBLED = "Part of the text is missing or has been changed."

# Trouble with the save
CANNOT_SAVE = "Your progress can’t be saved: {cause}. You can still play."
SAVE_A_COPY = "Save a copy"
#: This and the next two fill {cause}.
STORAGE_FULL = "the browser’s storage is full"
STORAGE_BLOCKED = "the browser blocks site data"
STORAGE_NEWER = "the save here is from a newer version of the game"
SAVE_NEWER = (
    "Your save is from a newer version of the game. "
    "It is left as it is, so play here won’t be saved."
)
SAVE_DAMAGED = "Your save was damaged ({fault}). What was sound is kept."
EXPORT_ORIGINAL = "Save the original"
DAMAGED_KEPT = "A damaged save was kept as it was found."
EXPORT_DAMAGED = "Save the damaged data"
#: These fill {fault}.
FAULT_GARBLED = "it is cut short or garbled"
FAULT_VERSION = "it has no version number"
FAULT_LINE = "{line} can’t be read"
FAULT_SCORE = "the moves of deal {deal} don’t give its score"
FAULT_MOVES = "deal {deal} has a move that can’t be played"
