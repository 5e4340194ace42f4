"""One open page: the parts that every command works with."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any

from golf.app import phrases as say
from golf.app.kernel.clock import Clock
from golf.app.kernel.commands import Do
from golf.app.kernel.errands import Browser, Device
from golf.app.kernel.jobs import Jobs
from golf.app.kernel.screen import Message, Screen
from golf.app.kernel.site import Site
from golf.app.kernel.stopwatch import Stopwatch
from golf.app.kernel.winnable import WinnableDeals
from golf.app.model.friends import Friends
from golf.app.model.hand import Hand
from golf.app.model.openings import OPENING_DEALS, opening_hand
from golf.app.records.lines import base36
from golf.app.records.records import Records
from golf.app.storage.keeper import Fault, Keeper, Trouble
from golf.app.storage.store import Storage
from golf.engine.game import Game
from golf.engine.rules import RULES, Rules

Dice = Callable[[int], int]
"""Gives a number from 1 to its argument."""

_IDS = 36**5 - 1
"""An id only has to differ from those of other tries at the same deal."""


class Session:
    def __init__(
        self, storage: Storage, tab: Storage, clock: Clock, dice: Dice, device: Device, site: Site
    ) -> None:
        self.storage, self.clock, self.dice, self.device = storage, clock, dice, device
        self.screen, self.jobs, self.winnable = Screen(), Jobs(), WinnableDeals(dice)
        self.site, openings = site, OPENING_DEALS[site.rules.name]
        opening = opening_hand(openings[dice(len(openings)) - 1], site.rules)
        self._cannot_save = Message()
        self.keeper = Keeper(storage, tab, opening, self._warn)
        self.stopwatch = Stopwatch(storage)
        self.today = self.date_now()
        """As of the latest command."""
        self.offered = self.today
        """The latest day whose daily deal the player knows of."""
        self.linked: tuple[Game, str] | None = None
        """The deal that a link has just opened, and the query if that stays in the address."""
        self.thought_about: Hand | None = None
        """The hand for which thinking ahead was last begun."""

    @property
    def records(self) -> Records:
        return self.keeper.records

    @property
    def hand(self) -> Hand:
        return self.records.table

    @property
    def game_shown(self) -> Game:
        """A study's, if one is on the table."""
        study = self.screen.shown.study
        return study.shown if study else self.hand.game

    @property
    def chosen_rules(self) -> Rules:
        return RULES[self.records.settings.rules]

    @property
    def next_rules(self) -> Rules:
        """Those of a new deal: the chosen ones, or a link's, unless that is a friend's."""
        game, friends_link = self.linked or (None, "")
        is_named = game and not friends_link and game.is_same_deal(self.hand.game)
        return self.hand.game.rules if is_named else self.chosen_rules

    def keep(self, records: Records) -> None:
        """Change the records. They are saved when the command or its job ends."""
        self.keeper.records = records

    def keep_hand(self, hand: Hand) -> None:
        self.keep(self.records.with_table(hand))

    def keep_friends(self, news: Friends) -> None:
        """Add to what is known of them."""
        self.keep(replace(self.records, friends=self.records.friends.joined(news)))

    def take_stamp(self) -> int:
        self.keep(replace(self.records, stamp=self.records.next_stamp(self.clock.now())))
        return self.records.stamp

    def keep_setting(self, name: str, value: Any) -> None:
        settings = self.records.settings
        if vars(settings)[name] != value:
            self.keep(replace(self.records, settings=replace(settings, **{name: value})))

    def date_now(self) -> date:
        return self.clock.date_at(self.clock.now())

    def new_id(self) -> str:
        return base36(self.dice(_IDS))

    def _warn(self, trouble: Trouble) -> None:
        match trouble.fault:
            case Fault.CANNOT_SAVE:
                text = say.CANNOT_SAVE.format(cause=trouble.cause)
                way_out = (
                    (say.OWN_TAB, Do.ASK_BROWSER(Browser.OWN_TAB))
                    if self.site.framed
                    else (say.SAVE_A_COPY, Do.EXPORT)
                )
                self._cannot_save = Message(text, *way_out)
                self.screen.warn(self._cannot_save)
            case Fault.CAN_SAVE_AGAIN:
                self.screen.withdraw(self._cannot_save)
            case Fault.DAMAGED:
                text = say.SAVE_DAMAGED.format(fault=trouble.cause)
                self.screen.warn(Message(text, say.EXPORT_ORIGINAL, Do.EXPORT_DAMAGED))
            case Fault.GONE:
                self.screen.warn(Message(say.SAVE_GONE, say.BRING_IT_BACK, Do.RESTORE))
            case Fault.TOO_NEW:
                self.screen.warn(
                    Message(say.SAVE_NEWER, say.RELOAD, Do.ASK_BROWSER(Browser.RELOAD))
                )
