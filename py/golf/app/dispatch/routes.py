"""What each command does. A command takes effect at once, or returns the work that will.

The start loads only the table. A feature is imported by the first command that needs it.
"""

from typing import assert_never

from golf.app import phrases as say
from golf.app.dispatch.topics import open_topic
from golf.app.kernel import commands
from golf.app.kernel.commands import Ask, Command, Do
from golf.app.kernel.errands import Browser
from golf.app.kernel.jobs import Job
from golf.app.kernel.session import Session
from golf.app.model.tour import STAGES
from golf.app.model.typed import parse_course, parse_deal
from golf.app.model.venue import Venue
from golf.app.table import deals, play, terms
from golf.engine.errors import GolfError
from golf.engine.game import Game
from golf.engine.position import DRAW


def dispatch(session: Session, command: Command) -> Job:
    study = session.screen.shown.study
    match command:
        case commands.Move(move) if study:
            return study.move(session, move)
        case commands.Move(move):
            play.move(session, move)
        case Do():
            return _do(session, command)
        case Ask():
            return study.ask(session, command) if study else None
        case commands.Scrub(turn):
            return study.go_to(session, turn) if study else None
        case commands.Open(topic):
            return open_topic(session, topic)
        case commands.Choose(setting, value):
            return terms.choose(session, setting, value)
        case commands.PlayDeal(rules, typed):
            deals.play_deal(session, parse_deal(typed), rules)
        case commands.Resume(path):
            deals.resume(session, path)
        case commands.PlayAgain(rules, deal, daily):
            deals.play_again(session, deal, rules, daily)
        case commands.PlayToday(rules):
            return dispatch(session, commands.PlayDaily(session.today, rules))
        case commands.PlayDaily(day, rules):
            from golf.app.daily.play import play_daily  # spares the start

            return play_daily(session, day, rules)
        case commands.PlayCourse(rules, typed):
            from golf.app.rounds.play import play_chosen_course  # spares the start

            return play_chosen_course(session, parse_course(typed), rules)
        case commands.StartRound(rules, course, holes, scoring, opponent):
            from golf.app.rounds.play import start_round  # spares the start

            return start_round(session, Venue(rules, course, holes, scoring), opponent)
        case commands.PlayStage(stage):
            from golf.app.tour.play import play_stage  # spares the start

            return play_stage(session, STAGES[stage])
        case commands.ShowLesson(stage):
            from golf.app.tour.lesson import show_lesson  # spares the start

            show_lesson(session, STAGES[stage])
        case commands.WatchOpponent(opponent, deal, rules):
            from golf.app.coach.watching import watch_opponent  # spares the start

            return watch_opponent(session, opponent, Game(deal, rules))
        case commands.OpenChallenge(key):
            from golf.app.rivals.challenge import open_challenge  # spares the start

            return open_challenge(session, key)
        case commands.DismissChallenge(key):
            from golf.app.rivals.challenge import dismiss  # spares the start

            dismiss(session, key)
        case commands.ShareRound(path):
            from golf.app.rivals.sharing import share_logged_round  # spares the start

            return share_logged_round(session, path)
        case commands.ResumeRound(path):
            from golf.app.rounds.play import resume  # spares the start

            resume(session, path)
        case commands.ReviewGame(moves=""):
            raise GolfError(say.MOVES_NOT_KEPT)
        case commands.ReviewGame(deal, rules, moves):
            from golf.app.coach.review import open_review  # spares the start

            return open_review(session, Game(deal, rules, moves))
        case commands.WatchHole(deal, rules, moves):
            from golf.app.coach.watching import watch  # spares the start

            watch(session, say.A_FRIENDS_GAME, Game(deal, rules).play(moves))
        case commands.PractiseLeak(rules):
            from golf.app.coach.practice import practise_leak  # spares the start

            return practise_leak(session, rules)
        case commands.ShowCalendar(month, rules):
            from golf.app.daily.calendar import open_calendar  # spares the start

            return open_calendar(session, month, rules)
        case commands.ShowStatistics(rules, kind):
            from golf.app.history.statistics import open_statistics  # spares the start

            return open_statistics(session, rules, kind)
        case commands.ShowHistory(page):
            from golf.app.history.finished import open_history  # spares the start

            return open_history(session, page)
        case commands.ShowRound(path):
            from golf.app.rounds.scorecard import open_logged_round  # spares the start

            return open_logged_round(session, path)
        case commands.Offer(content):
            from golf.app.transfer.importing import offer  # spares the start

            return offer(session, content)
        case commands.Report(outcome):
            if sheet := session.screen.shown.sheet:
                sheet.report(session, outcome)
        case _:
            assert_never(command)
    return None


def _do(session: Session, command: Do) -> Job:
    screen, study = session.screen, session.screen.shown.study
    match command:
        case Do.DRAW:
            return dispatch(session, commands.Move(DRAW))
        case Do.UNDO | Do.REDO if study:
            return study.step(session, -1 if command is Do.UNDO else 1)
        case Do.RESET if study:
            return study.go_to(session, 0)
        case Do.UNDO:
            play.undo(session)
        case Do.REDO:
            play.redo(session)
        case Do.NEXT if played := session.records.round_of(session.hand):
            from golf.app.rounds.play import play_on  # spares the start

            play_on(session, played)
        case Do.NEW | Do.NEXT:
            return deals.new(session)
        case Do.RESET:
            deals.reset(session)
        case Do.TODAY:
            return dispatch(session, commands.PlayToday(session.next_rules))
        case Do.NEW_ROUND:
            from golf.app.rounds.play import new_round  # spares the start

            return new_round(session)
        case Do.DESCRIBE:
            play.describe(session)
        case Do.END_LESSON:
            session.keep_setting("taught", True)
        case Do.TICK:
            play.tick(session)
        case Do.DONE:
            play.leave_study(session)
        case Do.ESCAPE:
            play.escape(session)
        case Do.CLOSE:
            screen.close()
        case Do.DISMISS:
            screen.dismiss()
        case Do.RELOAD:
            screen.send(Browser.RELOAD)
        case Do.FILL_SCREEN:
            screen.send(Browser.FILL_SCREEN)
        case Do.OWN_TAB:
            screen.dismiss()
            screen.send(Browser.OWN_TAB)
        case Do.CHOOSE_FILE:
            screen.send(Browser.CHOOSE_FILE)
        case Do.HINT | Do.ODDS | Do.CHECK | Do.TAKE_BACK:
            from golf.app.coach import hints  # spares the start

            helps = {
                Do.HINT: hints.hint,
                Do.ODDS: hints.hint_with_odds,
                Do.CHECK: hints.check,
                Do.TAKE_BACK: hints.take_back,
            }
            return helps[command](session)
        case Do.REVIEW:
            from golf.app.coach.review import open_review  # spares the start

            return open_review(session, session.hand.game)
        case Do.WATCH_CADDIE | Do.WATCH_RIVAL:
            from golf.app.coach import watching  # spares the start

            watch = watching.watch_caddie if command is Do.WATCH_CADDIE else watching.watch_rival
            return watch(session)
        case Do.PRACTISE:
            from golf.app.coach.practice import practise  # spares the start

            return practise(session)
        case Do.EXPORT | Do.EXPORT_DAMAGED:
            from golf.app.transfer import exporting  # spares the start

            export = exporting.export if command is Do.EXPORT else exporting.export_damaged
            return export(session)
        case Do.BRING_BACK:
            from golf.app.transfer.clearing import bring_back  # spares the start

            return bring_back(session)
        case Do.SHARE | Do.COPY_SHARE | Do.SEND_EXPORT | Do.COPY_EXPORT | Do.IMPORT | Do.CLEAR:
            # These act on what their sheet shows, and mean nothing without it.
            if sheet := screen.shown.sheet:
                sheet.act(session, command)
        case _:
            assert_never(command)
    return None
