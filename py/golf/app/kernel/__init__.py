"""What every feature works with: the session, commands, jobs, sheets, modes, markup and wording."""
