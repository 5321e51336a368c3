"""The `longball` command. Each subcommand imports what it needs, so that --help is instant."""

import re
import sys
from datetime import datetime
from pathlib import Path
from typing import Any

import click

from longball import reseed, settings
from longball.errors import LongballError

SOURCES = ("statcast", "sprint_speed", "schedule", "lineups", "retrosheet", "register")
DATE = click.DateTime(["%Y-%m-%d"])
OUTPUT_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


class Commands(click.Group):
    """Shows a problem that the user can fix as its message alone, with exit code 1."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # As after `| head`; click ends quietly.
        except (LongballError, OSError) as error:
            raise click.ClickException(str(error)) from error


def _seasons(_context: click.Context, _option: click.Parameter, texts: list[str]) -> list[int]:
    seasons: set[int] = set()
    for text in texts:
        years = re.fullmatch(r"(\d{4})(?:-(\d{4}))?", text)
        span = range(int(years[1]), int(years[2] or years[1]) + 1) if years else range(0)
        if not span:
            raise click.BadParameter(f"{text!r} is not like 2024 or 2015-2024.")
        seasons.update(span)
    return sorted(seasons)


def _check_output(out: Path) -> None:
    database = settings.published_database()
    if out.exists() and database.exists() and out.samefile(database):
        raise click.UsageError("--out names the database itself.")
    if not out.parent.is_dir():
        raise click.UsageError(f"--out names a file in {out.parent}, which is not a folder.")


season_option = click.option(
    "--season",
    "seasons",
    metavar="YEAR",
    multiple=True,
    callback=_seasons,
    help="A season, or a range such as 2015-2024. May be repeated.",
)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="longball", message="%(package)s %(version)s")
def main() -> None:
    """A baseball analytics warehouse: dbt and DuckDB over Statcast and Retrosheet files.

    \b
    LONGBALL_DATA  the folder of your files (default: data)
    LONGBALL_DB    the published database (default: longball.duckdb)
    """


@main.command()
@season_option
@click.option("--start", type=DATE, metavar="YYYY-MM-DD", help="The first day to download.")
@click.option("--end", type=DATE, metavar="YYYY-MM-DD", help="The last day to download.")
@click.option(
    "--source",
    "sources",
    type=click.Choice(SOURCES),
    multiple=True,
    help="Only this source. May be repeated; the default is all.",
)
@click.option(
    "--user-agent",
    envvar="LONGBALL_USER_AGENT",
    show_envvar=True,
    help="How to introduce longball to the sites.",
)
def fetch(
    seasons: list[int],
    start: datetime | None,
    end: datetime | None,
    sources: list[str],
    user_agent: str | None,
) -> None:
    """Download data into LONGBALL_DATA."""
    if start and end and end < start:
        raise click.UsageError("--end is before --start.")
    if user_agent and not re.fullmatch("[ -~]+", user_agent):
        raise click.UsageError("The User-Agent must be one line of ASCII text.")
    from longball.sources import downloads

    downloads.fetch(
        seasons,
        start.date() if start else None,
        end.date() if end else None,
        [source for source in SOURCES if source in sources or not sources],
        user_agent and user_agent.strip(),
    )


@main.command(context_settings={"ignore_unknown_options": True})
@click.option(
    "--target-path",
    # dbt would take a relative path from the project's folder, which may be in site-packages.
    type=click.Path(file_okay=False, resolve_path=True),
    help="The folder for dbt's artifacts.  [default: LONGBALL_DB.work/target]",
)
@click.option("--vars", "variables", metavar="YAML", help="Settings: '{as_of: 2024-04-02}'.")
@click.option("--verbose", is_flag=True, help="Show all of dbt's own output.")
@click.argument("dbt_options", nargs=-1, type=click.UNPROCESSED)
def build(
    target_path: str | None, variables: str | None, verbose: bool, dbt_options: tuple[str, ...]
) -> None:
    """Build the warehouse and publish it to LONGBALL_DB.

    Runs `dbt build` on longball's project from any folder, and takes all of its options, such
    as --select.
    """
    from longball.warehouse import build as warehouse

    if variables is not None:
        warehouse.check_dates(variables)
        dbt_options = ("--vars", variables, *dbt_options)
    sys.exit(warehouse.build(dbt_options, target_path, verbose))


# A query may begin with a comment, which looks like an option.
@main.command(context_settings={"ignore_unknown_options": True})
@click.argument("query")
@click.option("--out", type=OUTPUT_FILE, help="Write the rows to this .csv or .parquet file.")
def sql(query: str, out: Path | None) -> None:
    """Run QUERY on LONGBALL_DB, read-only.

    Prints a table on a terminal, and CSV into a pipe. With - for QUERY, it is read from standard
    input. `longball sql "show tables"` lists the tables.
    """
    if out:
        if out.suffix.lower() not in {".csv", ".parquet"}:
            raise click.UsageError("--out must end in .csv or .parquet.")
        _check_output(out)
    from longball.warehouse.query import answer

    answer(sys.stdin.read() if query == "-" else query, out)


@main.command()
@click.option("--date", "day", type=DATE, metavar="YYYY-MM-DD", help="Another day than today.")
def today(day: datetime | None) -> None:
    """Print the day's likeliest hits and home runs."""
    from longball.today import show

    show(day.date() if day else None, datetime.now().date())


@main.command()
@click.option(
    "--out", type=OUTPUT_FILE, default="longball.html", show_default=True, help="The file to write."
)
@season_option
def report(out: Path, seasons: list[int]) -> None:
    """Write the HTML report from LONGBALL_DB."""
    database = settings.database_to_read()
    _check_output(out)
    from longball.report import write_report

    write_report(database, out, seasons)


@main.command()
def project() -> None:
    """Print the folder of longball's dbt project, to build on it."""
    click.echo(settings.dbt_project())


@main.command("reseed")
@click.argument("name", metavar="NAME", type=click.Choice(reseed.names()))
def reseed_command(name: str) -> None:
    """Learn the seed NAME again from the last build (in a checkout)."""
    click.echo(f"Wrote {reseed.write_seed(name)}")
