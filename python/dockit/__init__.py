"""Elite's safe zone and docking computer, exact to the bit, and an autopilot that improves on it.

>>> import dockit
>>> dockit.fly("behind").outcome
'crashed'

The Gymnasium environments are in `dockit.gym`.
"""

from importlib.metadata import version

from dockit._checks import Verdict, import_dumps, verify
from dockit._core import CAUSES, CURES, GAMES, KEYS, OUTCOMES, PHASES, PILOTS, POPULATIONS, SCENARIOS, InputError
from dockit._flight import Flight, fly, fly_many
from dockit._picture import Picture
from dockit._policy import Policy
from dockit._survey import Survey, plot_surveys, survey
from dockit._workshop import Constant, Sweep, Tuned, constants, pokes, sweep, tune

__version__ = version("dockit")

__all__ = [
    "CAUSES",
    "CURES",
    "GAMES",
    "KEYS",
    "OUTCOMES",
    "PHASES",
    "PILOTS",
    "POPULATIONS",
    "SCENARIOS",
    "Constant",
    "Flight",
    "InputError",
    "Picture",
    "Policy",
    "Survey",
    "Sweep",
    "Tuned",
    "Verdict",
    "constants",
    "fly",
    "fly_many",
    "import_dumps",
    "plot_surveys",
    "pokes",
    "survey",
    "sweep",
    "tune",
    "verify",
]
