"""What a daily deal's hand is played for."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated

from golf.app.model.played_for import PlayedFor
from golf.app.records.codec import DAY


@dataclass(frozen=True)
class Daily(PlayedFor):
    day: Annotated[date, DAY]

    @property
    def streak_day(self) -> date:
        return self.day
