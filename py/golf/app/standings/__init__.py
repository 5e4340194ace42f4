"""Who is ahead on a board and in a week, as figures and as markup."""
