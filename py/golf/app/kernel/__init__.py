"""What every feature works with: the session, commands, jobs, sheets, markup and wording."""
