"""The `phonocore` command."""

import io
import logging
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

import click

from phonocore import __version__
from phonocore.cli import allophones, classes, contrast, counts, report, simulation
from phonocore.cli.progress_bar import progress_bar
from phonocore.errors import PhonocoreError
from phonocore.notices import logger


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="phonocore")
def phonocore() -> None:
    """Find allophones and phoneme classes in transcribed corpora.

    A terminal gets a readable table, and a pipe gets TSV. Notices go to standard error.
    """


for _module in (allophones, classes, contrast, counts, simulation, report):
    for _command in _module.COMMANDS:
        phonocore.add_command(_command)


def run(arguments: Sequence[str] | None = None) -> int:
    """Run one command, and return its exit status."""
    handler, level = logging.StreamHandler(), logger.level
    logger.addHandler(handler)
    logger.setLevel(logging.INFO)
    try:
        with progress_bar(handler):
            phonocore.main(arguments, prog_name="phonocore", standalone_mode=False)
        sys.stdout.flush()
    except click.exceptions.NoArgsIsHelpError as error:
        error.show()
        return 2
    except click.ClickException as error:
        return _fail(error.format_message(), 2)
    except (click.Abort, KeyboardInterrupt):
        return 130
    except BrokenPipeError:
        return _discard_output(141)
    except PhonocoreError as error:
        return _fail(str(error))
    except MemoryError:
        return _fail("there is not enough memory for this")
    except OSError as error:
        return _discard_output(_fail(str(error)))
    finally:
        logger.removeHandler(handler)
        logger.setLevel(level)
    return 0


def _fail(message: str, status: int = 1) -> int:
    print("Error:", " ".join(message.splitlines()), file=sys.stderr)
    return status


def _discard_output(status: int) -> int:
    """Python would otherwise try to flush again as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return status


def main() -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # As an exception, a request to stop also removes any unfinished file.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))
    # After a failed write, a library's temporary files would each complain again as they close.
    sys.unraisablehook = lambda _: None
    sys.exit(run())
