"""Until the importers have moved."""

from .._fast.readings import BLANK as BLANK
