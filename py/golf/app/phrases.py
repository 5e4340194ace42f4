"""Everything that the page says to a player, so that it can be read as one voice.

The voice is a friendly caddie's: good news first, one thing at a time, and no term but those that
docs/contributing.md lists. Blanks are named. A comment that begins `#:` is a note for translators.
docs/contributing.md says how these words reach the markup, the scripts and the catalogues.
"""

from golf.analysis import advice
from golf.app.plural import Plural

# The game's name. A host may give it another.
NAME = "Golf Solitaire"
#: Under the icon on a home screen.
SHORT_NAME = "Golf"
TAB_TITLE = "Golf Solitaire: free, offline, with a caddie who makes you better"
DESCRIPTION = (
    "Golf Solitaire with winnable deals, a daily to share, and puzzles with a proof. "
    "Free and offline, with no ads."
)
PREVIEW = "Clear seven columns, one rank up or down at a time. Free, with no ads and no account."
BACK_TO_SITE = "Back to {site}"
OWN_TAB = "Open in a new tab"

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
#: A play is THE_CARD, a chain such as 8–7–6, or one of the next two. Each must fit as the object
#: of "take" or "play". Plays fill {cards}, {play}, {best}, {move}, {other}, {chain}, {losing} and
#: {winning}.
A_DRAW = "a draw"
CHAIN_WITH = "{chain} using {card}"

# Joining words, and counting
OR = " or "
BETWEEN_ITEMS = ", "
BETWEEN_PARTS = " · "
FULL_STOP = "."
COLON = ":"
QUOTED = "“{text}”"
NOT_YET = "–"
#: The first day of a month, in a date. French has "{n}er".
FIRST_OF_MONTH = "{n}"
CARDS_LEFT = Plural("{n} card left", "{n} cards left")

# Languages
LANGUAGE = "Language"
#: A link on the other languages' pages. Name your own language in it.
PLAY_IN_THIS_LANGUAGE = "Play in English"
MODEL_TRANSLATED = (
    "All languages except English are model-translated: an AI wrote them, so they may have "
    "mistakes."
)
LANGUAGE_OUT_OF_REACH = "That language isn’t on this device yet. Go online, and try again."

# Loading
LOADING = "Loading"
COMING = "That needs the rest of the game, which is still loading. Try it again in a moment."
NOT_COMING = "That needs the rest of the game, which hasn’t loaded."
NEXT_DEAL_WAITS = "The next deal is waiting for the rest of the game to load."
SETTING_UP = "Setting up this game…"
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
#: On a small badge beside the waste. {chain} is a number of cards.
CHAIN_OF = "Chain {chain}"
SOUND = "Sound"

# What is being played
RULE_NAMES = {"easy": "Easy", "hard": "Hard", "classic": "Classic"}
DEAL_NUMBER = "Deal {deal}"
#: In the table's subtitle, which has about 32 letters in all.
DEAL_SHORT = "No. {deal}"
DAILY_OF = "Daily, {day}"
ROUND_NUMBER = "Round {number}"
HOLE_OF_ROUND = "Hole {hole}, round {number}"
HOLE_OF = "Hole {hole} of {holes}"
PAR_IS = "Par {par}"
NO_UNDO = "No undo"
#: {game} is a game's name, such as DEAL_NUMBER. {rules} is one of RULE_NAMES.
NOW_PLAYING = "{game}, {rules} rules."
GAME_KEPT = "{game} will wait for you."
GAME_GIVEN_UP = "{game} counts as given up, unless you go back."
BACK_TO_IT = "Back to it"
NO_LONGER_IN_HAND = "That game has already been finished."
AT_ITS_START = "This deal is already at its start."
CLOCK_FROM_NEXT_DEAL = "The clock starts with your next deal."
FOR_NEXT_DEAL = "That will apply from your next deal. This game stays as it is."

# The first game
#: The line under the cards has room for about 90 letters. Don't begin a lesson with {rank}.
LESSON_GOAL = "Clear the table! Pick any uncovered card one above or below {rank}."
LESSON_GOAL_DRAW = "Clear the table! Nothing goes on {rank} yet, so draw from the face-down stock."
LESSON_PICK = "Now {rank} is on top. Pick a card one above or below it, in any suit."
LESSON_WRAP = "Aces and kings go on each other too, so {rank} takes a card either way."
LESSON_NO_WRAP = "Pick a card one rank from {rank}. Here aces and kings don’t go on each other."
#: Here {chain} is a number of cards.
LESSON_CHAIN = (
    "That’s a chain of {chain}. Before you pick a card, look at which ones could follow it."
)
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
WASTE_LABEL = "Waste: {card}. See the cards played"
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
NO_MOVES_LEFT = "No moves left."
HINT_CLEARED = "Hint cleared."
BACK_TO_GAME = "Back to your game."
BACK_TO_REVIEW = "Back to the review."

# The ending
#: Keep an ending short: in English it has 20 words at most.
YOU_WIN = "You win!"
#: A hole of a round with no cards left.
CLEARED = "Cleared!"
#: The cards still in the stock, after a win.
TO_SPARE = Plural("{n} card to spare", "{n} cards to spare")
#: This and the next are results in a list, like CARDS_LEFT.
WON = "Won"
WON_TO_SPARE = Plural("Won, {n} to spare", "Won, {n} to spare")
STARS = Plural("{n} star of 3", "{n} stars of 3")
YOU = "You"
CADDIE = "Caddie"
BEST_POSSIBLE = "Best possible"
#: At an ending that has earned all the stars that its deal allows. {n} is 1 or 2.
MOST_STARS = Plural("Best possible: {n} star", "Best possible: {n} stars")
WATCH = "Watch"
#: An ending's buttons, up to four, share 300 pixels, so keep them short.
NEXT_DEAL = "Next deal"
NEXT_HOLE = "Next hole"
DRAWS_KIND = "You were lucky with the draws."
DRAWS_UNKIND = "You were unlucky with the draws."
DRAWS_EVEN = "Your luck with the draws was about average."
#: This and the next two stand in a list.
HELP_UNDO = "with undo"
HELP_HINT = "with hints"
HELP_REPEAT = "on a second go"
FIRST_WIN = "Your first win!"
BEST_CHAIN = "Your longest chain yet: {n}!"
BEST_SPARE = "Your best win yet!"
BEST_ROUND_YET = "Your best round yet!"
WINS_IN_A_ROW = Plural("{n} win in a row!", "{n} wins in a row!")
DAYS_IN_A_ROW = Plural("{n}-day streak", "{n}-day streak")

# Hints
TAKE = "Take {cards}."
DO_DRAW = "Draw."
#: A hint is one of these and a reason, in about 150 letters.
TAKE_RATHER = "I’d take {cards} rather than {other}."
STOP_RATHER = "I’d take {cards} and then draw, rather than take {other}."
GO_ON_RATHER = "I’d take {cards} rather than stop at {card}."
STOP_SHORT = "I’d take {cards} and then draw, rather than go on to {other}."
#: Both plays begin with {chain}.
FORK_RATHER = "I’d take {chain}, and finish with {cards} rather than with {other}."
#: Both plays have the same ranks. {card} and {other} are two cards of one rank.
SUIT_RATHER = "I’d take {cards}, using {card} rather than {other}."
DRAW_RATHER = "I’d draw rather than take {other}."
TAKE_FIRST = "I’d take {cards} before drawing."
#: One of these four replaces the reason. Here {other} is the figure for the other play.
CHANCE_ALONE = "Your chance of winning is then {chance}."
CHANCE_AGAINST = "Your chance of winning is then {chance}, instead of {other}."
#: In these two, each number always has a fraction, such as 2.5.
CARDS_ALONE = "On average, the game then ends with about {cards} cards left."
CARDS_AGAINST = "On average, the game then ends with about {cards} cards left, instead of {other}."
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
STILL_WINNABLE = "Yes! I peeked at the stock, and there’s still a way."
NO_LONGER_WINNABLE = "Not from here. I peeked at the stock, and there was a way earlier."
NEVER_WINNABLE = Plural(
    "I peeked at the stock: nobody could win this deal. The best is {n} card left.",
    "I peeked at the stock: nobody could win this deal. The best is {n} cards left.",
)
PEEK_SHOWS_WIN = "I peeked at the stock, and this leads to a win."
TAKEN_BACK = Plural(
    "Back {n} move. With this stock {losing} loses, and {winning} wins.",
    "Back {n} moves. With this stock {losing} loses, and {winning} wins.",
)

# Habits, and why one play beats another
HABITS = advice.ADVICE
#: These follow the advice. "That" is the advised play.
WHY_TAKES_MORE = Plural("That clears one more card.", "That clears {n} more cards.")
WHY_TAKES_ANY = Plural(
    "That clears a card without using up a draw.", "That clears {n} cards without using up a draw."
)
WHY_DIGS = "That takes {card} from a tall column, and tall columns are the hardest to clear."
WHY_SPARES_SHORT = "That leaves {card} for later, as its column is short and can wait."
WHY_SHEDS = "That gets rid of {card}, which is hard to clear: you can only take it after {draw}."
#: In these two, what follows "instead of" is what the same draw would take after the other play.
WHY_READIES = Plural(
    "That pays off if your next draw is {draw}: you could take {chain} instead of just one card.",
    "That pays off if your next draw is {draw}: you could take {chain} instead of just {n} cards.",
)
WHY_COVERS = "That pays off if your next draw is {draw}: you could take {chain} instead of nothing."
#: {n} is 2, 3 or 4.
WHY_THINS = "Take {card} while you can: the table has {n} of that rank, and each needs {draw}."
WHY_SAVES = "Later you’ll need {draw} to put {needy} on, so save {card} for that."
WHY_SEARCHED = "There’s no simple reason, but I expect it to do better on average."
CLUE = "A clue: {habit}."

# The review
#: A button, and a title.
REVIEW = "Review"
FINISH_FIRST = "That’s for when the game is over."
MOVES_NOT_KEPT = "That game’s moves weren’t kept, so it can’t be reviewed."
SLIPS = Plural("{n} slip", "{n} slips")
NO_SLIPS = "No slips"
SLIPS_EXPLAINED = Plural(
    "You made {n} slip: a turn where another play was clearly better.",
    "You made {n} slips: turns where another play was clearly better.",
)
FIRST_SLIP = "Find a better play"
CARDS_LEFT_HEADING = "Cards left"
NO_LATER_SLIP = "There are no more slips."
NO_EARLIER_SLIP = "There is no slip before this."
OUTLOOK_CHART = "Turn, on a chart of the cards that you could expect to leave"
LEGEND_CARDS = "Cards left, expected"
LEGEND_SLIP = "Slips"
TURN_OF = "Turn {turn} of {turns}"
TURN_SLIP = "Turn {turn}: a slip"
NO_PICKS = "No picks"
#: Over the figures beside two plays, such as 2.5 and 4.0.
CARDS_TO_EXPECT = "Cards left when the game ends, on average"
#: One of those figures, when it is an estimate.
ROUGHLY = "about {cards}"
CHANCE_LOST = "Your play lowered your chance of winning."
YOU_PLAYED = "You played {play}."
BOTH_PLAYED = "You played {play}, and the caddie would play {best}."
FIND_BETTER = "There’s a better play here. Can you find it?"
AS_THE_CADDIE = "Just what I’d have played."
AS_GOOD_AS_CADDIE = "That’s about as good as my play."
NOTHING_FITTED = "No card fitted, so there was no choice."
TRY_AGAIN = "Try again"
SHOW_ME = "Show me"
PLAY_FROM_HERE = "Play from here"
NOT_COUNTED = "Not counted"
TRYING_OUT = "Play on as you like. Nothing here is counted."
#: Each blank is a result: CARDS_LEFT, WON or WON_TO_SPARE.
TRIED_OUT = "This way: {now}. Your game: {before}."

# Puzzles, and the other positions to solve
PUZZLES = "Puzzles"
#: Under PUZZLES, on a tile of the menu.
CLEAR_IT_WHATEVER = "No luck needed"
ABOUT_PUZZLES = "Endings that can be cleared whatever order the stock is in."
PUZZLE_NUMBER = "Puzzle {n}"
PUZZLE_TASK = "Clear the table, whatever order the stock is in."
#: Before the cards that are still in the stock.
TO_COME = "To come"
NEXT_PUZZLE = "Next puzzle"
NEXT = "Next"
SOLVED = "Solved!"
RATING = "Rating"
YOUR_RATING = "Your rating {n}"
PROVISIONAL_RATING = "Provisional rating"
PROVISIONAL_RATING_IS = "Provisional rating {n}"
PUZZLE_RATING_PROVISIONAL = "Puzzle rating (provisional)"
PUZZLE_IS_RATED = "This puzzle is rated {n}."
#: Puzzles one after another, until three have been missed.
PUZZLE_RUN = "Puzzle run"
ABOUT_RUN = "Three lives, and it gets hard fast. Unrated."
SOLVED_IS = "Solved: {n}"
LIVES_LEFT = Plural("{n} life left", "{n} lives left")
RUN_IS_OVER = "No lives left"
YOUR_RESULT = "Your result"
#: These two stand over a number of puzzles solved.
THIS_RUN = "This run"
BEST_RUN = "Best run"
ANOTHER_RUN = "Another run"
NONE_LEFT = "That was the last one for now."
WELCOME_TURN = "A turn that you found tricky is back."
#: {play} is a card or a chain, such as "8–7–6". A stranded card can never be taken.
TRAP_AVOIDED = "It was tempting to start with {play}, but that would have stranded {card}."
TRAP_AVOIDED_IF = (
    "It was tempting to start with {play}, but if {draws} had come next, "
    "that would have stranded {card}."
)
DRAWING_PASSES_UP = "Drawing passes up {card}, and there is no second chance."
DRAWING_STRANDS = "If you draw now, you can never take {card}."
DRAWING_LOSES = "If you draw now, you can’t clear the table."
UNRATED = "Unrated"
MISSED_BEFORE = "Missed before"
FROM_YOUR_GAMES = "From your games"
#: In these three, {draws} is one rank or a list of them, in the order drawn, such as "4, K".
REFUTED = "If {draws} comes next from the stock, you can never take {card}."
REFUTED_SOME = "If {draws} comes next from the stock, you can’t clear the table."
REFUTED_BY_GUESS = "If {draws} comes next from the stock, you have to guess what comes after."
LOST_ANYWAY = "Now you can never take {card}, whatever comes."
LOST_SOME = "Now you can’t clear the table, whatever comes."
KEEPS_IT_SURE = "The win stays sure with {play}."
FIND_THE_PLAY = "What’s the best play?"
STOP_HERE = "Stop here"
JUST_DRAW = "Take no card"
NOT_QUITE = "Not quite"
PLAY_ON = "Tap a card to play on."
TURN_IS_OVER = "That turn is played."
ANOTHER = "Another"
BACK_TO_THE_REVIEW = "Back to the review"

# Watching
A_SHARED_GAME = "A shared game"
THEIR_GAME = "{name}’s game"
BEST_GAME = "The best possible game"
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
ONLY_ON_SHOW = "You’re only watching this game. Press Done to go back to yours."

# The guide's habits and worked positions
WORKED_POSITION = "Columns, uncovered card first: {columns}. Waste: {waste}. To come: {stock}."
#: {cards} always has a fraction, such as 2.5.
WORTH = "{rules}: {cards} cards"
WORTHLESS = "{rules}: no gain"
WORKED_WASTE = "Waste"
WORKED_TO_COME = "To come"

# The cards played
WASTE_TITLE = "Cards played"
WASTE_ROW = "Already played"
IN_STOCK_ROW = "Still in the stock"

# The daily deal
DAILY_DEAL = "Daily deal"
DAILY_SIGN_WAITING = "Daily deal: today’s is waiting"
DAILY_SIGN_DONE = "Daily deal: done for today"
#: Under DAILY_DEAL, in the menu.
WAITING_TODAY = "Today’s is waiting"
DONE_FOR_TODAY = "Done for today"
#: How hard a day's deal is, from the easiest to the hardest.
DAILY_LEVELS = ("Gentle", "Moderate", "Tricky", "Tough")
TODAYS_DEAL = "Today’s deal"
PLAY_TODAY = "Play today’s deal"
PLAY_TODAY_AGAIN = "Play today’s deal again"
GO_ON_WITH_TODAY = "Continue today’s deal"
DAY_STREAK = "Days in a row"
BEST_STREAK = "Best streak"
EARLIER_MONTH = "Earlier month"
LATER_MONTH = "Later month"
PLAYED_LATE = "played late"
TOO_LATE_FOR_STREAK = "That day has passed, so this won’t count for your streak or your week."
ABOUT_DAILY = (
    "One deal a day, the same for everyone, and it can be won. "
    "Play it on its day to keep your streak."
)

# Rounds
ROUNDS = "Rounds"
SCORECARD = "Scorecard"
#: Under ROUNDS, on a tile of the menu.
THREE_OR_NINE = "Three holes or nine"
ABOUT_ROUNDS = "Leave as few cards as you can on each hole. Par is a good score."
HOLES = Plural("{n} hole", "{n} holes")
START_ROUND = "Start a round"
ANOTHER_ROUND = "Another round"
ROUND_BY_NUMBER = "Or play a round by its number"
PLAY_HOLE = "Play hole {hole}"
PLAY_ROUND_AGAIN = "Play this round again"
#: This and the next two head a scorecard's narrow columns and rows.
HOLE = "Hole"
PAR = "Par"
TOTAL = "Total"
#: In place of TOTAL, after this many holes.
AFTER_HOLE = "After {n}"
HOLES_OPEN = "Choose your score to review that hole, or a friend’s to watch it."
#: This and the next two fill {to_par}, and also stand alone.
LEVEL_PAR = "even with par"
OVER_PAR = "{n} over par"
UNDER_PAR = "{n} under par"
#: The first letter is made a capital.
ROUND_SO_FAR = Plural("{to_par} after {n} hole.", "{to_par} after {n} holes.")
GIVE_UP_ROUND = "Give up"
ROUND_GIVEN_UP = "The round is given up. Its games stay in your history."
SCORECARD_KEEPS = "The scorecard keeps your first score here: {n}."

# Rounds that an earlier release played against an opponent
MATCH_WON = "You beat {name} by {n}."
MATCH_LOST = "You lost to {name} by {n}."
MATCH_LEVEL = "You’re level with {name}."
TOUR_MATCH = "A match on the old Tour"

# The Tour
TOUR = "The Tour"
TOUR_OFFER = "The Tour has nine courses, each with its own opponent."
MAP = "Map"
COURSE_NAMES = (
    "Clover Meadow",
    "Orchard Park",
    "Lily Pond",
    "Harvest Downs",
    "Red Canyon",
    "Autumn Wood",
    "Pine Ridge",
    "Dune Links",
    "The Summit",
)
#: What each course's opponent says of its deals.
GREETINGS = (
    "No hurry. These cards forgive a slip or two.",
    "Look sharp! There’s a chain waiting at the start.",
    "Hop along: most draws here find a card to play.",
    "Stretch your legs. The chains run long here.",
    "Dig! One column hides a chain of four.",
    "Aces and kings block the way. Plan how to get past them.",
    "Count carefully. It often comes down to the last draws.",
    "Be patient. These deals start slowly.",
    "Up here, the longest chain leads you astray.",
)
HOLE_NUMBER = "Hole {hole}"
HOLE_OF_COURSE = "{course}, hole {hole}"
COURSE_PROGRESS = "Holes won: {won} of {holes}. Stars: {stars}"
OPPONENT_HAS = Plural("Your opponent has {n} card left.", "Your opponent has {n} cards left.")
#: The name is one of OPPONENTS.
OPPONENT_BEATEN = "You beat {name}!"
#: After an ending with no star, with one, and with two.
NEXT_STAR_NEEDS = (
    "A star needs 5 cards or fewer.",
    "Clear the table for two stars.",
    "Three stars need 3 cards to spare.",
)
NEW_CARDS = "New cards"
NEXT_COURSE = "Next course"
COURSE_WON = "You’ve won {course}!"
NEW_CARD_BACK = "A new card back!"
TROPHIES = {"bronze": "Bronze trophy", "silver": "Silver trophy", "gold": "Gold trophy"}
TROPHY_AND_TABLE = "{trophy}, new table"
ABOUT_PRIZES = (
    "Win nine holes for this course’s card back, and all 18 for its table and trophy. "
    "The trophy is silver with {silver} stars, and gold with {gold}."
)
TRADITIONAL = "Traditional scoring"
#: Each is an object within a sentence, and fills {name} in the three results of a match.
OPPONENTS = {
    "tortoise": "the Tortoise",
    "magpie": "the Magpie",
    "frog": "the Frog",
    "hare": "the Hare",
    "mole": "the Mole",
    "fox": "the Fox",
    "habits": "the Owl",
    "heron": "the Heron",
    "caddie": "the caddie",
}
#: One of the list under IMPORT_WILL.
WILL_ADD_TOUR = "add to your progress on the Tour"

# Coming back on another day
WELCOME_DAILY = "Today’s deal is waiting."
WELCOME_STREAK = Plural(
    "Today’s deal would make it two days in a row.", "Today’s deal keeps your {n}-day streak."
)
WELCOME_PRACTICE = "A puzzle that you missed is back."
TRY_IT = "Try it"

# Friends
#: The name of someone who gave none. It has 16 letters at most.
PLAYER_NUMBER = "Player {n}"
FRIENDS = "Friends"
AGAINST = "Against {name}"
#: Before a list of friends' names and results.
TO_BEAT = "To beat: {scores}"
#: This and the next five are an ending's heading.
YOU_BEAT = "You beat {name}!"
THEY_WIN = "{name} wins"
A_TIE = "A tie"
YOU_LEAD = "You lead!"
THEY_LEAD = "{name} leads"
SHARED_LEAD = "A tie for the lead"
FIRST_FINISH_COUNTS = "Your first result counts."
THIS_WEEK = "This week"
WEEK_RULE = (
    "Each daily adds its stars to your week. A game with help adds one star at most, and a late "
    "game adds none."
)
LAST_WEEK = "Last week"
LAST_WINNER = "Last week’s winner: {names}"
LAST_WINNERS = "Last week’s winners: {names}"
#: Before a list of names, each with its number.
THIS_WEEKS_STARS = "Stars this week: {totals}"
THAT_WEEKS_STARS = "Stars that week: {totals}"
YET_TO_PLAY = "Yet to play: {names}"
#: The last line of a message, before its link.
YOUR_TURN = "Same cards, your turn:"
HELP_COSTS_STARS = (
    "If you use a hint, peek at the stock, start again or undo a draw, this game earns one star at "
    "most in your group. Press again to go ahead."
)
GROUP = "Group"
#: A group that is called after its founder.
GROUP_OF = "{name}’s group"
GROUP_NAME = "Name this group"
WHICH_GROUP = "Which group is it for?"
ONE_CHAT_ONE_GROUP = (
    "If these groups are all in one chat, choose one of them and leave the others. Anyone who "
    "opens its link joins it."
)
ANOTHER_GROUP = "Start another group"
LEAVE_GROUP = "Leave this group"
REJOIN_GROUP = "Rejoin this group"
GROUP_LEFT = "You have left that group. Opening its link brings you back."
TYPE_A_NAME = "Type a name, so that your friends know whose result it is."
NAME_TAKEN = "Someone here is called {name} already. If that isn’t you, type another name."
THATS_ME = "That’s me"
FIRST_FINISH_IS_SENT = "Your first result is the one that is sent."
PASTE_A_LINK = "Paste a link"
NOT_OUR_LINK = "That isn’t a link to this game."
DISMISS = "Dismiss: {name}"
DISMISSED = "Dismissed."
SHARE = "Share"
YOUR_NAME = "Your name"
SEND = "Send"
COPY = "Copy"
TOO_MANY_IN_LINK = "A link holds {most} people at most, so the rest are left out."
LINK_DAMAGED = "Part of this link is damaged or cut off, so a result may be missing."
NOT_IN_LINK = "Your result isn’t in this link."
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
TYPE_A_ROUND = "Type a round number, from 1 to {last}."
NOT_A_COURSE = "{text} is not a course of the Tour: use 1 to {last}."
NOT_A_ROUND = "{text} is not a round number: use 1 to {last}."
NOT_A_PUZZLE = "{text} is not a puzzle number: use 1 to {last}."
#: The three names are what a link has, so they stay as they are.
NOT_A_RULE_SET = "{text} is not a rule set: choose easy, hard or classic."
#: The d is what a link has, so it stays as it is.
NOT_A_MOVE = "{text} is not a move: moves are 1 to 7 and d."
NOT_A_LENGTH = "A round has 3 or 9 holes, not {text}."
NOT_A_DATE = "{text} is not a date: write it like {example}."
DAILY_TOO_SOON = "The daily deal for {day} isn’t ready yet."
DAILY_TOO_OLD = "Daily deals begin on {day}."

# The menu
UNFINISHED = "Unfinished"
NO_UNFINISHED = "You have no unfinished games."
MORE = "More"
READY_OFFLINE = "Ready to play offline"

# Rules and settings
RULES = "Rules"
PLAIN_GOLF = "Plain Golf"
RULE_SUMMARIES = {
    "easy": "Aces and kings go on each other.",
    "hard": "Aces and kings don’t go on each other.",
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
    "no_undo": ("No undo", "You can’t take a move back."),
    "stock_strip": ("Count the stock", "Shows how many of each rank are still in the stock."),
    "mark_playable": ("Mark cards that fit", ""),
    "timer": ("Clock", "It stops while you’re away."),
    "sound": ("Sound", ""),
    "four_colour": ("Four-colour suits", "Blue diamonds and green clubs."),
    "left_handed": ("Left-handed", "The stock and the controls change sides."),
    "shortcuts": ("Letter and number keys", ""),
}
CHOICES = {
    "deals": ("Deals", {"gentle": "Gentle", "winnable": "Winnable", "any": "Any"}),
    "holes": ("Holes", {"3": "Three", "9": "Nine"}),
    "theme": ("Table", {"green": "Green", "blue": "Blue", "wine": "Wine", "slate": "Slate"}),
    "back": (
        "Card backs",
        {
            "argyle": "Argyle",
            "tartan": "Tartan",
            "dimples": "Dimples",
            "waves": "Waves",
            "sunrise": "Sunrise",
        },
    ),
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
    ("← →", "Move between columns, or step through a replay"),
    ("↑ ↓", "Move between the columns and the stock"),
    ("Enter", "Pick, draw or press. Space does too"),
    ("Esc", "Clear a hint, close a dialog, or leave a review"),
)

# Statistics and history
STATISTICS = "Statistics"
HANDICAP = "Handicap"
ABOUT_HANDICAP = (
    "How many more cards you leave over nine holes than the caddie would, with the luck taken out. "
    "Lower is better. Games with help don’t count, and neither do the Tour, the daily or gentle "
    "deals."
)
HANDICAP_NEEDS = Plural(
    "To get your handicap, play {n} more hole in Rounds without help.",
    "To get your handicap, play {n} more holes in Rounds without help.",
)
NO_HANDICAP = "No handicap yet."
YOUR_HANDICAP = "Your handicap is about {n}."
PUZZLE_RATING = "Puzzle rating"
RATING_IS = "Rating {n}"
RATING_TREND = "Your latest ratings, oldest first: {figures}"
YOUR_LEAK = "A habit to work on"
STREAK = "Wins in a row"
MORE_FIGURES = "More figures"
WITH_HELP = "with help"
GAMES = "Games"
WINS = "Wins"
ALL_STARS = "Stars"
UNAIDED_WINS = "Wins without help"
#: A tab, for all rule sets.
ALL = "All"
WINS_AND_SHARE = "{wins} ({share})"
#: Of one game, and then of a count of games.
GIVEN_UP = "Given up"
GAMES_GIVEN_UP = "Given up"
LONGEST_CHAIN = "Longest chain"
BEST_ROUND = "Best round"
BEST_ROUND_OF = "Best round ({terms})"
RESULTS_DAMAGED = Plural(
    "{n} saved result is damaged, and is left out.",
    "{n} saved results are damaged, and are left out.",
)
CLEAR_STATISTICS = "Clear statistics…"
CLEAR_QUESTION = "Clear your statistics?"
ABOUT_CLEARING = "This forgets your results, your streaks and your handicap. Everything else stays."
NOTHING_CLEARED = "Nothing was cleared: {cause}."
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
    "Your statistics are back, except for one damaged result.",
    "Your statistics are back, except for {n} damaged results.",
)
NOTHING_TO_BRING_BACK = "There is nothing to bring back."
HISTORY = "History"
NO_HISTORY = "Your games will be here once you have finished one."
A_ROUND = "A round, {to_par}"
PLAY_AGAIN = "Play again: {game}"
GO_BACK_TO_IT = "you can go back to it"
EARLIER_GAMES = "Earlier games"
LATER_GAMES = "Later games"

# Moving to another device
TRANSFER = "Save or restore a copy"
RESTORE_A_COPY = "Restore a copy"
LAST_COPY = "Last copy: {date}"
ABOUT_TRANSFER = (
    "Your games live in this browser and nowhere else. A copy keeps them safe, and takes them to "
    "another device or into the home-screen app."
)
HOME_SCREEN_STEPS = (
    "Safari can delete a website’s games if you stay away, but it leaves an app’s alone. Choose "
    "“Copy as text”. Then in Safari’s Share menu choose “Add to Home Screen” (on a Mac, “Add to "
    "Dock”), open the app, and paste the text under “Restore a copy”. Friends’ links open outside "
    "the app, so use “Paste a link” there, under “Daily deal”."
)
SEND_COPY = "Send a copy"
SAVE_FILE = "Save a file"
COPY_AS_TEXT = "Copy as text"
YOUR_COPY = "Your copy"
OPEN_FILE = "Open a file…"
PASTE_HERE = "Or paste a copy, or a friend’s link"
LOOK_IN_DOWNLOADS = "Look for the file in your downloads."
WILL_ADD_FRIENDS = "add your friends’ results"
WILL_ADD_PUZZLES = "add to your puzzles"
OPEN = "Open"
ABOUT_IMPORT = "You’ll see what a copy adds first. Nothing is lost or counted twice."
TEXT_COPIED = "Copied. On the other device, paste it under “Restore a copy”."
COPY_SENT = "Sent. On the other device, open the file under “Restore a copy”."
IMPORT_QUESTION = "Import this copy?"
IMPORT_WILL = "This will:"
WILL_ADD_RESULTS = Plural("add {n} result", "add {n} results")
WILL_ADD_GAMES = Plural("add {n} unfinished game", "add {n} unfinished games")
WILL_ADD_ROUNDS = Plural("add {n} round in play", "add {n} rounds in play")
WILL_SWITCH = "put “{game}” on the table"
WILL_USE_SETTINGS = "use the copy’s settings"
LEFT_OUT = Plural("One damaged part is left out:", "{n} damaged parts are left out:")
AND_MORE = "and {n} more"
NOTHING_NEW = "There is nothing new in this copy."
IMPORT = "Import"
IMPORTED = "Your games are here now."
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
BROWSER_FORGETS = "Safari can delete your games if you stay away."
KEEP_THEM_SAFE = "Keep them safe"
FRAME_FORGETS = "Games played inside another page are saved separately, and may be lost."
SAVE_DELETED = "The browser has deleted your games, but this tab still has a copy."
BRING_IT_BACK = "Bring it back"
BACK_BUT_THE_OLDEST = (
    "Your games are back, except for some older ones that didn’t fit in this tab’s copy."
)
SITE_GONE = (
    "The game’s website isn’t working right now. You can still play, but save a copy in case it "
    "doesn’t come back."
)
#: This and the next three fill {cause}.
STORAGE_FULL = "the browser’s storage is full"
STORAGE_BLOCKED = "the browser blocks site data"
STORAGE_FAILED = "the browser can’t write to its storage"
STORAGE_NEWER = "the save here is from a newer version of the game"
SAVE_NEWER = (
    "Your save is from a newer version of the game. "
    "It is left as it is, so play here won’t be saved."
)
SAVE_DAMAGED = "Your save was damaged ({fault}). Everything that could be read has been kept."
EXPORT_ORIGINAL = "Save the original"
DAMAGED_KEPT = "A damaged save has been kept, just as it was found."
EXPORT_DAMAGED = "Save the damaged data"
#: These fill {fault}.
FAULT_GARBLED = "it is cut short or garbled"
FAULT_VERSION = "it has no version number"
FAULT_LINE = "{line} can’t be read"
FAULT_SCORE = "the moves of deal {deal} don’t give its score"
FAULT_MOVES = "deal {deal} has a move that can’t be played"
