"""`python -m longball`, the same as the `longball` command."""

from longball.cli import main

main(prog_name="longball")
