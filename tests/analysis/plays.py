"""A turn's plays, found by trying every pick."""


def every_chain(position):
    yield ""
    for pick in position.picks:
        yield from (pick + rest for rest in every_chain(position.play(pick)))


def ranks_left(position, picks):
    return sorted([card.rank for card in cards] for cards in position.after(picks).columns)
